"""Smooth functions whose formulas are 0/0 at zero, such as the derivatives of log(sinh x/x).

Near zero a formula loses some bits for each halving of x, so it is evaluated with that many more. Float64 does this
once, at Chebyshev nodes, and then interpolates.
"""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.polynomial import chebyshev

if TYPE_CHECKING:
    from rbmsym.numerics.arithmetic import Arithmetic, Array

Formula = Callable[..., Sequence[Any]]
_DEGREE = 31
_FIRST = 4.0  # the range that is tried first


def regular(xp: "Arithmetic", formula: Formula, x: Any, loss: int, one_sided: bool) -> list["Array"]:
    """The values of formula(xp, x). `loss` bounds the power of 1/x in its terms. If `one_sided`, x < 0 has no value."""
    x = x if isinstance(x, np.ndarray) and x.dtype == xp.dtype else xp.array(x)
    flat = x.ravel()
    if xp.dtype is object:
        return [xp.array(row).reshape(x.shape) for row in _with_more_bits(formula, flat, xp.bits, loss)]
    low, high, at_zero, series = _interpolant(formula, loss, one_sided)
    is_near = (flat >= low) & (flat <= high)
    values = np.empty((len(at_zero), flat.size))
    values[:, ~is_near] = xp.stack(formula(xp, flat[~is_near]), int((~is_near).sum()))
    near = flat[is_near]
    values[:, is_near] = at_zero[:, None] + near * chebyshev.chebval((2 * near - low - high) / (high - low), series)
    return [row.reshape(x.shape) for row in values]


def _with_more_bits(formula: Formula, x: "Array", bits: int, loss: int) -> "Array":
    from rbmsym.numerics.multiprecision import multiprecision

    smallest = multiprecision(bits).power(2, -2 * bits)
    x = np.where(x == 0, smallest, x)
    halvings = np.nan_to_num(-multiprecision(bits).log(abs(x)).astype(float) / math.log(2), nan=0, neginf=0)
    fine = multiprecision(bits + 64 * math.ceil(loss * (2 + min(halvings.max(initial=0), 8 * bits)) / 64))
    with fine.working():
        x = fine.array(np.where(halvings > 8 * bits, smallest * smallest, x))
        return fine.stack(formula(fine, x), x.size)


@lru_cache(maxsize=256)
def _interpolant(formula: Formula, loss: int, one_sided: bool) -> tuple[float, float, "Array", "Array"]:
    """A range, f(0), and the series of (f(x) - f(0))/x, with which a small f keeps its relative accuracy."""
    from rbmsym.numerics.multiprecision import multiprecision

    xp, nodes = multiprecision(160), chebyshev.chebpts1(_DEGREE + 1)

    def fitted(high: float) -> "Array | None":
        x = xp.array(high * ((1 + nodes) / 2 if one_sided else nodes))
        slopes = ((_with_more_bits(formula, x, xp.bits, loss) - at_zero) / x).astype(float)
        series: Array = chebyshev.chebvander(nodes, _DEGREE).T @ slopes.T / (_DEGREE + 1) * 2
        series[0] /= 2
        return (
            series if high < 1e-6 or (abs(series[-4:]).max(axis=0) <= 4e-15 * abs(series).max(axis=0)).all() else None
        )

    with xp.working():
        at_zero = _with_more_bits(formula, xp.array([0]), xp.bits, loss)
        at_zero, high = np.where(abs(at_zero) < 1e-60, 0, at_zero), _FIRST
        while (series := fitted(high)) is None:
            high /= 2
        # The function may have a larger scale, over which its formula cancels too. But its size must stay the same.
        size = abs(series).max(axis=0)
        while _FIRST <= high < 1e12 and (wider := fitted(4 * high)) is not None and (abs(wider) <= 8 * size).all():
            high, series = 4 * high, wider
    return 0.0 if one_sided else -high, high, at_zero[:, 0].astype(float), series
