"""Points of a curve on which the inner unknowns are stable, and roots on it, for one lane or many.

With the inner block of the Jacobian eliminated, one evaluation gives the step back to the curve, its tangent, and the
last residual with its slope along it. Whatever is not plain, such as a pivot that is not negative, fails the probe.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64
from rbmsym.numerics.lanes import Lanes, Vector, finite, larger, repeated, smaller, where
from rbmsym.numerics.roots.samples import CLOSE, FLOOR

_ITERATIONS = 8
_EXACT = FLOAT64.eps**0.46  # after a Newton step this short, what is left is rounding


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


class _Iterate(NamedTuple):
    """`size` is that of the last step, which led from where the equations had this `jacobian` to `u`."""

    u: Vector
    size: Lanes
    probe: Any = ()
    jacobian: Any = ()


def probe(problem: Problem, guess: Vector, sizes: Vector) -> Probe:
    """At the outer unknown of the guess. Far below its entry in `sizes`, an unknown counts as zero."""
    found: Probe = repeated(_step, _Iterate(guess, np.inf), (problem, sizes, False), _ITERATIONS)[0].probe
    return found


def root(problem: Problem, guess: Vector, sizes: Vector) -> tuple[Vector, Any, Lanes]:
    """The root near the guess, the Jacobian there, and where it was reached."""
    u, _, last, jacobian = repeated(_step, _Iterate(guess, np.inf), (problem, sizes, True), _ITERATIONS)[0]
    return u, jacobian, last.reached


def _step(before: _Iterate, fixed: tuple[Problem, Vector, bool]) -> tuple[_Iterate, Lanes]:
    (function, strict, arguments), sizes, to_root = fixed
    *inner, outer = u = before.u
    residuals, jacobian, guards, gradients = function(FLOAT64, *u, *arguments)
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
            valid, roomy = valid & (guard >= 0), roomy & ~(loss > 0.3)
            share = smaller(share, where(loss > 1, larger(2 - loss - 1e-14, 0.9) / loss, 1.0))
    settled = size < _EXACT
    if not to_root:  # the error that the step leaves in the last residual must be small beside it
        firm = (size < CLOSE * determinant) | (size < before.size / 8) & finite(before.size)
        settled |= (size < CLOSE) & (blur + size * CLOSE * terms < 0.3 * abs(value)) & firm & roomy
        value = where(value == 0, FLOAT64.eps / 4 * abs(slope * outer), value)  # a sample needs a sign
    valid &= finite(value + slope + size)
    u = (*(x + share * step for x, step in zip(inner, change, strict=True)), outer + share * move)
    found = Probe(valid & settled, u, tangent, value, slope, 2 * blur, pull, yardstick, nearest, farthest, closed)
    return _Iterate(u, size, found, jacobian if to_root else ()), valid & ~settled


def _eliminated(
    residuals: Vector, jacobian: Any, zero: Lanes
) -> tuple[list[Lanes], Vector, Lanes, Lanes, Lanes, Lanes]:
    """Gauss–Jordan on the inner block: its step and tangent, the last row, and its determinant and stability."""
    rows = [[*row, residual] for row, residual in zip(jacobian, residuals, strict=True)]
    determinant, stable = 1.0, zero == 0
    for k, own in enumerate(rows[:-1]):
        pivot, columns = zero - own[k], range(k + 1, len(own))
        determinant, stable = determinant * pivot, stable & (pivot > 0)
        for j in columns:
            own[j] = own[j] / pivot
        for row in rows:
            for j in columns if row is not own else ():
                row[j] = row[j] + row[k] * own[j]
    *inner, (*_, slope, value) = rows
    return [row[-1] for row in inner], [row[-2] for row in inner], value + zero, slope + zero, determinant, stable
