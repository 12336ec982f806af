"""From the solver's root to a certificate: a box around it, Krawczyk's test, the domain, and the outputs."""

import math
from collections.abc import Mapping, Sequence
from decimal import MAX_EMAX, MIN_EMIN, ROUND_CEILING, ROUND_FLOOR, Context, Decimal
from functools import partial
from typing import Any

import numpy as np
from flint import arb

from rbmsym.certify.arithmetic import Balls, precision
from rbmsym.certify.candidates import Candidate
from rbmsym.certify.certificate import Certificate
from rbmsym.certify.duals import Dual, dual
from rbmsym.certify.growth import UnboundedError
from rbmsym.certify.krawczyk import box_around_root, holds_one_root
from rbmsym.errors import ConvergenceError
from rbmsym.numerics.arithmetic import Array
from rbmsym.numerics.polish import bits_for
from rbmsym.solver.equations import observe
from rbmsym.solver.lines.systems import Extended
from rbmsym.solver.points import bounds, spellings

_SPARE = (24, 72, 216)  # bits that cancellation and ill conditioning may use up, in successive attempts
_ROW = np.arange(1)
_TINY = 20_000  # bits; what is smaller than this is written as an interval around zero


class _UnprovedError(Exception):
    """This attempt failed, for the reason given."""


def certify(candidate: Candidate, digits: int) -> Certificate:
    reason = ""
    for spare in _SPARE:
        spare += max(0, int(candidate.problem.points.spare_bits()[0]))
        narrow = max(bits_for(digits), 48) + spare
        try:
            with precision(narrow + 2 * spare + 16):
                box = box_around_root(partial(_residuals, candidate), candidate.start.tolist(), narrow, spare)
                balls = enclose_outputs(candidate, box, narrow + spare, spare + 16)
                _check_widths(balls, digits)
                _check_same_root(balls, candidate)
                return Certificate(candidate.answer.branch, digits, {k: _outward(x, digits) for k, x in balls.items()})
        except UnboundedError as error:
            reason = str(error) or "a pole or the edge of the domain lies at the root, or too close to it"
        except _UnprovedError as error:
            reason = str(error)
    raise ConvergenceError(f"cannot certify: {reason}. Move the parameters a little, or take digits without a proof")


def enclose_outputs(candidate: Candidate, box: Sequence[arb], fine: int, rough: int) -> dict[str, arb]:
    """The proof itself: `box` holds exactly one root and lies in the domain. Gives the outputs over it."""
    if not holds_one_root(partial(_residuals, candidate), box, fine, rough):
        raise _UnprovedError("Krawczyk's test fails, as it does at a singular root, such as one on a transition line")
    xp: Any = Balls(fine)
    x = xp.stack(box, 1)
    _check_domain(candidate, Balls(rough), x)
    values = candidate.problem.values(xp, x, _ROW)
    names = [name for name in (*spellings(candidate.model.parameters), *candidate.model.outputs) if name in values]
    balls = {name: arb(dual(values[name]).value) for name in names}
    return {name: ball for name, ball in balls.items() if ball.is_finite()}


def _residuals(candidate: Candidate, xp: Any, unknowns: Sequence[Dual]) -> list[Dual]:
    problem, x = candidate.problem, xp.stack(unknowns, 1)
    if isinstance(problem, Extended):
        return [dual(row) for row in problem.residuals(xp, x, _ROW)]
    return [dual(row) for row in observe(xp, problem.system, x, problem.points.arguments(xp))[0]]


def _check_domain(candidate: Candidate, xp: Any, x: Array) -> None:
    problem = candidate.problem
    arguments = problem.arguments(xp, x, _ROW) if isinstance(problem, Extended) else problem.points.arguments(xp)
    *parts, solved = np.split(x, np.cumsum([len(system.starts) for system in candidate.systems]))
    signs = []
    for system, u in zip(candidate.systems, parts, strict=True):
        signs += list(zip(system.step(xp, *u, *arguments)[2], system.strict, strict=True))
        if not all(dual(closure).value == 0 for closure in system.observe(xp, *u, *arguments)[3]):
            raise _UnprovedError("the equations of the variables that the branch holds at zero do not vanish exactly")
    for name, value in zip(candidate.solved, solved, strict=True):
        low, high, *_ = bounds(spellings(candidate.model.parameters)[name], name)
        signs += [(dual(value) - low, True), (high - dual(value), True)]
    if not next(branch.declared for branch in candidate.model.branches if branch.name == candidate.answer.branch):
        signs += [(requirement.gap(xp, *arguments), True) for requirement in candidate.model.requirements]
    if not all(dual(gap).value > 0 if strict else dual(gap).value >= 0 for gap, strict in signs):
        raise _UnprovedError("the root lies on the edge of the domain, or too close to it")


def _check_widths(balls: Mapping[str, arb], digits: int) -> None:
    for name, ball in balls.items():
        if not ball.rad() * arb(10) ** (digits + 1) < (ball.abs_lower() if ball != 0 else 1):
            raise _UnprovedError(f"the interval of {name} stays wider than {digits} digits")


def _check_same_root(balls: Mapping[str, arb], candidate: Candidate) -> None:
    """A proof of another root than the one that the solver reports would mislead."""
    for name in (*candidate.solved, *candidate.model.outputs):
        reported = candidate.answer[name]
        if math.isfinite(reported) and not math.isclose(
            balls.get(name, math.nan), reported, rel_tol=1e-8, abs_tol=1e-11
        ):
            raise ConvergenceError(
                f"cannot certify: the proof does not confirm the solver's {name}={reported!r}. Please report this"
            )


def _outward(ball: arb, digits: int) -> tuple[Decimal, Decimal]:
    ball = ball if ball.is_exact() else ball + arb(0, arb(2) ** -_TINY)

    def rounded(end: arb, rounding: str) -> Decimal:
        mantissa, exponent = map(int, end.man_exp())
        context = Context(digits, rounding, MIN_EMIN, MAX_EMAX, traps=[])
        return context.divide(mantissa << max(exponent, 0), 1 << max(-exponent, 0))

    return rounded(ball.lower(), ROUND_FLOOR), rounded(ball.upper(), ROUND_CEILING)
