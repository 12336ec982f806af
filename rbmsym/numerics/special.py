"""Families of derivatives that have closed forms, and functions that would overflow as they are written."""

import math
from collections.abc import Sequence
from functools import cache, reduce
from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from rbmsym.numerics.arithmetic import Arithmetic, Array

_FAR = 14.0


def kink_means(xp: "Arithmetic", centre: Any, variance: Any, orders: Sequence[int]) -> list["Array"]:
    """Derivatives in a of E|h| for h ~ N(a, v)."""
    a, v = xp.array(centre), xp.array(variance)
    sharp = v == 0
    spread = np.where(sharp, xp.array(1), v)
    sign = np.where(sharp, xp.array(1 * (a > 0) - 1 * (a < 0)), xp.erf(a / xp.sqrt(2 * spread)))
    # The density is kept from underflowing, since at T = 0 any density at all makes the replicon diverge.
    exponent = np.minimum(a * a / (2 * spread), 18 * xp.nats)
    density = np.where(sharp, np.where(a == 0, xp.inf, 0 * spread), xp.exp(-exponent) * xp.sqrt(2 / (xp.pi * spread)))
    sign = np.where(a == a, sign, a)
    values = [a * sign + np.where(sharp, v, v * density), sign, density, -a * density / spread]
    for n in range(4, max(orders) + 1):
        values.append(-(a * values[-1] + (n - 3) * values[-2]) / spread)
    return [values[n] for n in orders]


def log_tail(xp: "Arithmetic", x: Any, orders: Sequence[int]) -> list["Array"]:
    """Derivatives of log H(x), from R' = R (R - x) for the hazard R."""
    logarithm, hazard = xp.normal_tail(x)
    slopes: list[Any] = [hazard]
    excess = [hazard - x]
    for n in range(max(orders) - 1):
        slopes.append(sum(math.comb(n, k) * slopes[k] * excess[n - k] for k in range(n + 1)))
        excess.append(slopes[-1] - 1 if n == 0 else slopes[-1])
    # R - x cancels. With more bits the series starts further out: see `Multiprecision`.
    if xp.dtype is not object and (far := np.asarray(x) > _FAR).any():
        slopes = [np.array(slope) for slope in slopes]
        for n, slope in enumerate(slopes):
            slope[far] = far_hazard(np.asarray(x)[far], n)
    return [-slopes[n - 1] if n else logarithm for n in orders]


@cache
def _far_terms(order: int, count: int) -> list[int]:
    c = [1]
    for k in range(1, count):
        c.append(-(2 * k - 1) * c[-1] - sum(c[j] * c[k - 1 - j] for j in range(k)))
    return [(-1) ** order * math.perm(2 * k + order, order) * value for k, value in enumerate(c)][::-1]


def far_hazard(x: "Array", order: int, count: int = 14) -> Any:
    """The derivative of R = x + Σ c_k x^(-2k-1), whose coefficients follow from the same equation."""
    total, small = 0 * x, 1 / (x * x)
    for term in _far_terms(order, count):
        total = total * small + (term if x.dtype == object else float(term))
    return total / x ** (order + 1) + (x if order == 0 else int(order == 1))


def weighted_sum(xp: "Arithmetic", pairs: Sequence[Any]) -> tuple[Any, Any]:
    """(top, rest) with Σ w exp(u) = rest·exp(top), for w_1, u_1, w_2, u_2, ... A term of weight 0 does not count."""
    weights = [xp.array(w) for w in pairs[::2]]
    exponents = [np.where(w == 0, -xp.inf, xp.array(u)) for w, u in zip(weights, pairs[1::2], strict=True)]
    top = reduce(np.maximum, exponents)
    gaps = [np.where(u == top, 0, u - top) for u in exponents]
    rest = sum(w * xp.exp(gap) for w, gap in zip(weights, gaps, strict=True))
    if np.any(balanced := sum(weights) == 0):  # as in H(a) - H(b), where both may be nearly 1
        rest = np.where(balanced, sum(w * xp.expm1(gap) for w, gap in zip(weights, gaps, strict=True)), rest)
    return top, rest


def bessel(xp: "Arithmetic", order: Any, square: Any) -> tuple[Any, Any]:
    """log[I_ν(x)/(x/2)^ν] and 2 I_(ν+1)(x)/(x I_ν(x)), from x²: by the power series below x = 2, else from I_ν."""
    order, square = xp.array(order), xp.array(square)
    is_small = abs(square) < 4
    quarter, x = np.where(is_small, square / 4, 0), xp.sqrt(np.where(is_small, xp.array(4), square))
    series = []
    for nu in (order, order + 1):
        excess = 0 * quarter
        for k in range(math.ceil(xp.bits / 4), 0, -1):
            excess = (1 + excess) * quarter / (k * (k + nu))
        series.append(excess)
    own, above = (_scaled_bessel(xp, nu, x) for nu in (order, order + 1))
    small = xp.log1p(series[0]) - xp.named("loggamma", order + 1), (1 + series[1]) / ((1 + series[0]) * (order + 1))
    large = x + xp.log(own) - order * xp.log(x / 2), 2 * above / (x * own)
    return np.where(is_small, small[0], large[0]), np.where(is_small, small[1], large[1])


def _scaled_bessel(xp: "Arithmetic", order: "Array", x: "Array") -> Any:
    """I_ν(x) exp(-x). SciPy and MPFR give up near x = 1e9, where each term of Hankel's expansion gains 20 bits."""
    far = 1 + 0 * x
    for k in range(xp.bits // 18, 0, -1):
        far = 1 - far * (4 * order * order - (2 * k - 1) ** 2) / (8 * k * x)
    is_far = (x > 1e8) & (order * order < 1e-6 * x)
    if xp.dtype is object:
        near = np.where(is_far, 1 + 0 * x, x)
        value = xp.named("besseli", order, near) * xp.exp(-near)
    else:
        from scipy.special import ive

        value = ive(order, x)
    return np.where(is_far, far / xp.sqrt(2 * xp.pi * x), value)
