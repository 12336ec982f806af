"""Taking a root to any number of digits, with an error estimate from a second, finer evaluation."""

import math
from collections.abc import Callable, Mapping
from typing import Protocol

import numpy as np

from rbmsym.numerics.arithmetic import Arithmetic, Array, floats
from rbmsym.numerics.multiprecision import multiprecision
from rbmsym.numerics.newton import Linearised, Step, newton

_FINER = 24  # bits between an evaluation and the one that checks it
_ROUNDS = 4


class Problem(Protocol):
    def linearise(self, xp: Arithmetic, x: Array, rows: Array) -> Linearised:
        """The equations of the problems numbered `rows`."""

    def values(self, xp: Arithmetic, x: Array, rows: Array) -> dict[str, Array]:
        """What is wanted of a root. Names that start with "?" matter only by their sign, and with "~" not at all.

        One that starts with "+" is NaN if it cannot be had, and the root stands without it.
        """


def bits_for(digits: int) -> int:
    return math.ceil((digits + 1) * math.log2(10))


def polish(
    problem: Problem,
    start: Array,
    floor: Array,
    digits: int,
    spare: int = 0,
    report: Callable[[int], None] = lambda bits: None,
) -> tuple[dict[str, Array], Array, Array]:
    """The values to `digits` significant digits, the root, and which points reached that.

    The precision rises until two evaluations agree. A value that shrinks with each rise is rounding noise
    around zero, and is given as zero once the precision is twice the digits plus `spare` bits. An unknown that
    is smaller than its `floor` counts as of that size.
    """
    count, wanted = start.shape[1], bits_for(digits)
    root, reached = start.astype(object), np.zeros(count, bool)
    results: dict[str, Array] = {}

    def climb(rows: Array, bits: int) -> None:
        for rung in [bits >> k for k in range(12, 0, -1) if bits >> k > 100 + spare]:
            root[:, rows] = _settle(problem, multiprecision(rung + 16), root[:, rows], floor, rows, rung - 16)[0]
            report(rung)
        for left in reversed(range(_ROUNDS)):
            evaluations = []
            for xp in map(multiprecision, (bits, bits + _FINER)):
                root[:, rows], settled, hopeful = _settle(problem, xp, root[:, rows], floor, rows, xp.bits - 8)
                with xp.working():
                    evaluations.append(problem.values(xp, xp.array(root[:, rows]), rows))
                report(xp.bits)
            may_vanish = bits > 2 * wanted + 60 + 3 * spare
            with xp.working():
                values, agreed = _compared(xp, evaluations[0], evaluations[1], wanted, may_vanish, not left)
            for name, value in values.items():
                results.setdefault(name, np.full(count, xp.nan, object))[rows] = value
            reached[rows] = agreed & settled
            rows = rows[~(agreed & settled) & hopeful]
            if not rows.size:
                break
            doubled = 2 * wanted + 64 + 3 * spare
            bits = max(bits + 64, doubled) if bits < doubled else 3 * bits // 2

    extras = _extra_bits(start, spare)
    for extra in np.unique(extras) if count else [0]:  # no point's precision depends on the others
        climb(np.flatnonzero(extras == extra), wanted + 20 + int(extra))
    return results, root, reached


def _extra_bits(start: Array, spare: int) -> Array:
    """Near a transition values go as up to the fourth power of a small root, and could round to zero twice over."""
    sizes = np.abs(floats(start))
    smallest = sizes.min(axis=0, initial=1, where=sizes > 0)
    needed = np.where(smallest < 1e-4, np.minimum(np.rint(-4 * np.log2(smallest)), 4 * spare + 130), 0)
    result: Array = np.maximum(needed, min(spare, 200))
    return result


def _settle(
    problem: Problem, xp: Arithmetic, start: Array, floor: Array, rows: Array, bits: int
) -> tuple[Array, Array, Array]:
    """Newton's method until the next step would be below 2^-bits or is noise; where it got there, or close."""
    right = np.zeros(len(rows))  # bits before the last step

    def settled(step: Step) -> Array:
        relative = abs(step.change) / (abs(step.x) + floor[:, rows[step.rows]] + 1e-300)
        now = (-floats(xp.log(relative)) / math.log(2)).min(axis=0)
        stalled, right[step.rows] = (now < right[step.rows] + 2) & (now > 30), now
        result: Array = ((2 * now - 12 >= bits) | stalled) & (step.size < 1e-6)
        return result

    with xp.working():
        if not len(start):
            return start, np.ones(len(rows), bool), np.ones(len(rows), bool)
        x, converged, *_ = newton(
            xp,
            lambda x, some: problem.linearise(xp, x, rows[some]),
            xp.array(start),
            floor[:, rows],
            settled,
            None,
            30,
            6,
        )
    return x, converged, converged | (right > 8)


def _compared(
    xp: Arithmetic, rough: Mapping[str, Array], fine: Mapping[str, Array], bits: int, may_vanish: bool, last: bool
) -> tuple[dict[str, Array], Array]:
    values, agreements = {}, []
    for name, value in fine.items():
        other, undefined = rough[name], ~np.isfinite(floats(value))
        tolerance = xp.array(2)[()] ** -(4 if name.startswith("?") else bits)
        close = (abs(value - other) <= tolerance * abs(value)) | undefined & ~np.isfinite(floats(other))
        noise = ~close & (abs(value) < xp.array(2)[()] ** (40 + bits // 2 - xp.bits)) & may_vanish
        if name.startswith(("?", "+")):  # such a quantity is of order one, so its noise is known at once
            noise |= (abs(value) < xp.array(2)[()] ** (12 - xp.bits)) & (~close | name.startswith("?"))
        given_up = ~close & (last and name.startswith("+"))
        values[name] = np.where(noise, xp.array(0), np.where(given_up, xp.nan, value))
        agreements.append(close | noise | given_up | name.startswith("~"))
    return values, np.all(agreements, axis=0)
