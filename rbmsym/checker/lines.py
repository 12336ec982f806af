"""Checking every line of a model."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from types import ModuleType
from typing import Any

import gmpy2
from tqdm import tqdm

from rbmsym.checker.claims import claim
from rbmsym.checker.confirmation import confirm, shared_digits
from rbmsym.checker.cuts import Cut, Origin
from rbmsym.checker.one_step import NARROWEST, barely_broken, unstable_crossing
from rbmsym.checker.report import LineCheck, Report
from rbmsym.checker.setting import exact
from rbmsym.errors import AbsentError, ConvergenceError, InputError
from rbmsym.landscape.arithmetic import OutOfReachError
from rbmsym.language.model import Model
from rbmsym.solver.results import Result
from rbmsym.sources.models import read
from rbmsym.sources.solvers import load
from rbmsym.spelling import read_digits

_DIGITS = 30
_FEWEST = 12  # digits asked of the solver: with fewer, the rounded q may not tell 1 - q
_FLOAT_DIGITS = 10  # what the solver promises, or 1e-13 near zero
_NEAR_ZERO = Fraction(1, 1000)


def check(model: Any = "rbm", /, *, digits: int | None = None, **values: Any) -> Report:
    """Each line of `model` in float64 and to `digits`, confirmed by differentiating the free energy numerically.

    `model` is a name, the path of a model file or a `Model`. Parameters that are not given come from its example.
    `digits` is 30, or 12 for a one-step model. A line that disagrees does not raise: see `passed` on the report.
    """
    digits, solver = read_digits(digits), load(model)
    description = solver.solver.description
    digits = digits or (_FEWEST if description.breaking else _DIGITS)
    origin = Origin(description, values)
    checker = _Checker(read(model).model, solver, digits)
    with tqdm(description.lines, unit="line", delay=2, leave=False, disable=None) as progress:
        lines = {line.name: checker.along(line.name, origin.cuts(line)) for line in progress}
    return Report(description.name, digits, origin.values, lines)


@dataclass(frozen=True)
class _Checker:
    model: Model
    solver: ModuleType
    digits: int

    @property
    def _one_step(self) -> bool:
        return bool(self.solver.solver.description.breaking)

    def along(self, name: str, cuts: Iterator[Cut]) -> LineCheck:
        """On the first of the cuts that crosses the line."""
        tried: dict[str, None] = {}
        for cut in cuts:
            tried |= dict.fromkeys(cut.names)
            try:
                with suppress(AbsentError, InputError):  # a cut beside the given point may lie outside the model
                    if self._one_step:
                        unstable_crossing(self.solver, name, cut)
                    rough = self.solver.line(name, cut.names, **cut.values)
                    break
            except ConvergenceError as error:
                if self._one_step and barely_broken(self.solver, name, cut):
                    return LineCheck("unconfirmed", f"not located, since the gap is below {NARROWEST:g}", cut.values)
                return LineCheck("failed", str(error), cut.values)
        else:
            where = " where its branch is broken" if self._one_step else ""
            return LineCheck("absent", f"not crossed along {', '.join(tried)}{where}")
        result = LineCheck("ok", "", cut.values, {n: rough[n] for n in cut.names})
        try:
            found = self.solver.line(name, cut.names, digits=max(self.digits, _FEWEST), **cut.values)
            result = self._compared(replace(result, mpmath={n: found[n] for n in cut.names}))
            return self._confirmed(result, name, cut, found)
        except OutOfReachError as error:
            return _marked(result, "unconfirmed", f"the second route does not apply: {error}")
        except (AbsentError, ConvergenceError, InputError) as error:
            return _marked(result, "failed", str(error))

    def _compared(self, result: LineCheck) -> LineCheck:
        most, needed = min(self.digits, 16), min(self.digits, _FLOAT_DIGITS)
        result = replace(result, agree=_agreement(result.float64, result.mpmath, most))
        if _agreement(result.float64, result.mpmath, most, _NEAR_ZERO) < needed:
            return _marked(result, "disagrees", f"float64 and mpmath must agree to {needed} digits")
        return result

    def _confirmed(self, result: LineCheck, name: str, cut: Cut, found: Result) -> LineCheck:
        confirmed, required = confirm(self.model, claim(self.model, self.solver, name, cut, found), self.digits)
        if required < self.digits:
            result = _marked(result, "ok", f"the second route stops at {required} digits here")
        result = replace(result, confirmed=confirmed, required=required)
        if confirmed < required:
            return _marked(result, "disagrees", f"the free energy confirms {confirmed} digits of {required}")
        return result


def _agreement(first: Mapping[str, Any], second: Mapping[str, Any], most: int, floor: Fraction = Fraction(0)) -> int:
    pairs = [(exact(first[name]), exact(second[name])) for name in first]
    errors = [abs(a - b) / max(abs(a), abs(b), floor) for a, b in pairs if a != b]
    return shared_digits(gmpy2.mpfr(gmpy2.mpq(max(errors, default=0))), most)


def _marked(result: LineCheck, status: str, note: str) -> LineCheck:
    """A disagreement is never overwritten."""
    status = result.status if result.status == "disagrees" else status
    return replace(result, status=status, note="; ".join(filter(None, (result.note, note))))
