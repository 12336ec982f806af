"""The minimiser of a smooth convex function of one variable, for many points at once and at any precision.

Its slope rises, so each evaluation narrows a bracket. Newton's step is taken where it stays inside and shrinks fast.
Otherwise the bracket is halved, or widened where it is still open.
"""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from rbmsym.numerics.arithmetic import Arithmetic, Array

Slopes = Callable[..., tuple[Any, Any]]  # (xp, u, *arguments) -> the first and the second derivative
_MOST_STEPS = 300


def minimiser(xp: "Arithmetic", slopes: Slopes, low: Any, high: Any, arguments: Sequence[Any]) -> "Array":
    """Between `low` and `high`, or at one of them. NaN where there is none, or where the function is not convex."""
    shape, (low, high, *given) = xp.flat(low, high, *arguments)
    found, rows = xp.array(np.full(low.size, np.nan)), np.arange(low.size)
    for end, side in ((low, 1), (high, -1)):
        if (some := rows[abs(end[rows]) < xp.inf]).size:
            stuck = some[side * xp.stack(slopes(xp, end[some], *(x[some] for x in given)), some.size)[0] >= 0]
            found[stuck], rows = end[stuck], np.setdiff1d(rows, stuck)
    low, high = low[rows], high[rows]
    u, last = np.where((low < 0) & (high > 0), xp.array(0), _between(xp, low, high)), high - low
    for _ in range(_MOST_STEPS + xp.bits):
        slope, curvature = xp.stack(slopes(xp, u, *(x[rows] for x in given)), rows.size)
        low, high = np.where(slope < 0, u, low), np.where(slope > 0, u, high)
        step = np.where(slope == 0, slope, -slope / curvature)
        is_inside = (u + step > low) & (u + step < high)
        # Newton's step squares the error, so the one that moves only the last quarter of the digits is final.
        is_last = (abs(step) <= xp.exp(xp.array(-0.75 * xp.nats)) * abs(u)) & ((curvature < xp.inf) | (slope == 0))
        is_tight = high - low <= 4 * xp.eps * abs(u)
        is_lost = (slope != slope) | (curvature < 0) | ~(abs(u) < 1e150)
        done = (is_last | is_tight) & ~is_lost
        found[rows[done]] = np.where(is_last, u + step, u)[done]
        if not (going := ~done & ~is_lost).any():
            break
        new = np.where(is_inside & (abs(step) < 0.7 * last), u + step, _between(xp, low, high))
        rows, u, low, high, last = (x[going] for x in (rows, new, low, high, abs(new - u)))
    return found.reshape(shape)


def _between(xp: "Arithmetic", low: "Array", high: "Array") -> Any:
    """The middle on a scale that is logarithmic far out, or a point further out if one end is open."""
    a, b = xp.asinh(low), xp.asinh(high)
    outward = xp.sinh(np.where(high < xp.inf, b - 1 - abs(b) / 2, a + 1 + abs(a) / 2))
    middle = np.where(b - a < 1, (low + high) / 2, xp.sinh((a + b) / 2))
    return np.where(high - low < xp.inf, middle, outward)
