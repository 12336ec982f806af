"""Points of a curve on which the inner unknowns are stable, and roots on it, for one lane or many.

With the inner block of the Jacobian eliminated, one evaluation gives the step back to the curve, its tangent, and the
last residual with its slope along it. Whatever is not plain, such as a pivot that is not negative, fails the probe.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, SURVEY
from rbmsym.numerics.lanes import Lanes, Vector, finite, larger, no, repeated, smaller, where
from rbmsym.numerics.roots.samples import CLOSE, FLOOR

_ITERATIONS = 8
_EXACT = FLOAT64.eps**0.46  # after a Newton step this short, what is left is rounding
_LOOSE = 0.3
_UNTRIED = np.float64("nan")  # the size of the step before the first


class Problem(NamedTuple):
    """`step(xp, *unknowns, *arguments)` gives the residuals, their Jacobian, the guards and their gradients."""

    step: Callable[..., Any]
    strict: tuple[bool, ...]
    arguments: Vector


class Probe(NamedTuple):
    """The fields are those of `Samples`, with `tangent`, `pull` and `yardstick` for the inner unknowns only.

    `inner` and `outer` are the nearest poles of the outer unknown on either side, as multiples of it. A guard that
    vanishes with it has `closed` the other side of zero.
    """

    reached: Lanes
    u: Vector
    tangent: Vector
    value: Lanes
    slope: Lanes
    blur: Lanes
    pull: Vector
    yardstick: Vector
    inner: Lanes
    outer: Lanes
    closed: Lanes


def probe(problem: Problem, guess: Vector, sizes: Vector) -> Probe:
    """At the outer unknown of the guess. Far below its entry in `sizes`, an unknown counts as zero."""
    u, _, reached, *rest, _ = _iterated(problem, guess, sizes, None)
    return Probe(reached, u, *rest)


def root(problem: Problem, guess: Vector, sizes: Vector, leeway: float = 0.0) -> tuple[Vector, Any, Lanes]:
    """The root near the guess, the Jacobian there, and where it was reached.

    It is exact to rounding, or expected to be within the relative `leeway`.
    """
    u, _, reached, *_, jacobian = _iterated(problem, guess, sizes, leeway)
    return u, jacobian, reached


def _iterated(problem: Problem, guess: Vector, sizes: Vector, leeway: float | None) -> tuple[Any, ...]:
    """The unknowns, the size of the step that led to them, the rest of a probe, and the Jacobian at a root."""
    first: tuple[Any, ...] = (guess, _UNTRIED)
    return repeated(_step, first, (problem, sizes, leeway), _ITERATIONS)[0]


def _step(before: tuple[Any, ...], fixed: tuple[Problem, Vector, float | None]) -> tuple[tuple[Any, ...], Lanes]:
    """Where the leeway is None, the outer unknown stays where it is."""
    (function, strict, arguments), sizes, leeway = fixed
    *inner, outer = u = before[0]
    former, to_root = before[1], leeway is not None
    residuals, jacobian, guards, gradients = function(FLOAT64 if to_root else SURVEY, *u, *arguments)
    zero = 0 * outer
    change, tangent, value, slope, determinant, valid = _eliminated(residuals, jacobian, zero)
    move = -value / slope if to_root else zero
    size, share, yardstick, pull = abs(move / outer), 1.0, [], jacobian[-1][:-1]
    blur = terms = zero
    for k, x in enumerate(inner):
        change[k] = step = change[k] + tangent[k] * move
        yardstick.append(larger(abs(x), FLOOR * sizes[k]))
        size = larger(size, abs(step) / yardstick[k])
        blur, terms = blur + abs(pull[k] * step), terms + abs(pull[k] * x)
    nearest, farthest, closed, roomy = zero, zero + np.inf, zero != 0, valid
    for is_pole, guard, gradient in zip(strict, guards, gradients, strict=True):
        guard, rate, shift, leaning = guard + zero, gradient[-1] + zero, gradient[-1] * move, zero
        for k, step in enumerate(change):
            rate, shift = rate + gradient[k] * tangent[k], shift + gradient[k] * step
            if is_pole:
                yardstick[k], leaning = smaller(yardstick[k], guard / abs(gradient[k])), leaning + abs(gradient[k])
        loss, place = -shift / guard, 1 - guard / (rate * outer)
        closed = closed | (abs(place) < 0.1)
        if is_pole:  # towards a pole the step is Newton's in 1/guard
            valid, size = valid & (guard > 0), larger(size, abs(loss))
            share = smaller(share, where(loss > 1e-3, 1 / (1 + loss), 1.0))
            place = where(leaning == 0, place, zero)
            nearest = where((place > 1e-9) & (place < 1), larger(nearest, place), nearest)
            farthest = where(place > 1, smaller(farthest, place), farthest)
        else:
            # From any other edge it is reflected, since a root may lie on it.
            valid, roomy = valid & (guard >= 0), roomy & no(loss > 0.3)
            share = smaller(share, where(loss > 1, larger(2 - loss - 1e-14, 0.9) / loss, 1.0))
    settled = size < _EXACT
    if leeway:  # convergence is quadratic, at the rate that the last two steps show
        settled |= (size * size * size < leeway * former * former) & (size < former / 100)
    if not to_root:  # the error that the step leaves in the last residual must be small beside it
        firm = (size < CLOSE * determinant) | (size < former / 8)
        settled |= (size < CLOSE) & (blur + size * CLOSE * terms < 0.3 * abs(value)) & firm & roomy
        # Far from any turn, a longer step will do if the last residual hardly feels it.
        settled |= (
            (size < _LOOSE) & (abs(determinant - 1) < _LOOSE) & (blur + size * terms < CLOSE * abs(value)) & roomy
        )
        value = where(value == 0, FLOAT64.eps / 4 * abs(slope * outer), value)  # a sample needs a sign
    valid &= finite(value + slope + size)
    for k, step in enumerate(change):
        inner[k] = inner[k] + share * step
    u = (*inner, outer + share * move)
    found = valid & settled, tangent, value, slope, 2 * blur, pull, yardstick, nearest, farthest, closed
    return (u, size, *found, jacobian if to_root else ()), valid & no(settled)


def _eliminated(
    residuals: Vector, jacobian: Any, zero: Lanes
) -> tuple[list[Lanes], Vector, Lanes, Lanes, Lanes, Lanes]:
    """Gauss–Jordan on the inner block: its step and tangent, the last row, and its determinant and stability."""
    rows = list(map(list, jacobian))
    for row, residual in zip(rows, residuals, strict=False):
        row.append(residual)
    determinant, stable, steps, tangent = zero + 1, zero == 0, [], []
    for k, own in enumerate(rows[:-1]):
        pivot = zero - own[k]
        determinant, stable = determinant * pivot, stable & (pivot > 0)
        for j in range(k + 1, len(own)):
            own[j] = entry = own[j] / pivot
            for row in rows:
                if row is not own:
                    row[j] = row[j] + row[k] * entry
    for row in rows[:-1]:
        steps.append(row[-1])
        tangent.append(row[-2])
    return steps, tangent, rows[-1][-1] + zero, rows[-1][-2] + zero, determinant, stable
