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
_WIDEST = 4.0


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

    xp, nodes, high = multiprecision(160), chebyshev.chebpts1(_DEGREE + 1), _WIDEST
    with xp.working():
        at_zero = _with_more_bits(formula, xp.array([0]), xp.bits, loss)
        at_zero = np.where(abs(at_zero) < 1e-60, 0, at_zero)
        while True:
            low = 0.0 if one_sided else -high
            x = xp.array((low + high + (high - low) * nodes) / 2)
            slopes = ((_with_more_bits(formula, x, xp.bits, loss) - at_zero) / x).astype(float)
            series = chebyshev.chebvander(nodes, _DEGREE).T @ slopes.T / (_DEGREE + 1) * 2
            series[0] /= 2
            if high < 1e-6 or (abs(series[-4:]).max(axis=0) <= 4e-15 * abs(series).max(axis=0)).all():
                return low, high, at_zero[:, 0].astype(float), series
            high /= 2
