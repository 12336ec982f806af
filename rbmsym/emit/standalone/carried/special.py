"""Functions in forms that do not overflow. `language.special` defines their symbolic counterparts."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
import scipy.special


def logcosh(x: Any) -> Any:
    return abs(x) - np.log1p(np.tanh(abs(x)))


def sech2(x: Any) -> Any:
    return 4 * (decay := np.exp(-2 * abs(x))) / (1 + decay) ** 2


def log_sum(*pairs: Any) -> Any:
    """log Σ w exp(u), for the arguments w, u, w, u, ..."""
    table = np.array(np.broadcast_arrays(*pairs), float)
    exponents = np.where(table[::2] == 0, -np.inf, table[1::2])
    return (top := exponents.max(axis=0)) + np.log(np.sum(table[::2] * np.exp(exponents - top), axis=0))


def inverse_sum(*pairs: Any) -> Any:
    """1/Σ w exp(u), for the arguments w, u, w, u, ..."""
    return 1 / sum(np.where(w == 0, 0, w * np.exp(u)) for w, u in zip(pairs[::2], pairs[1::2], strict=True))


def log_H(order: int, x: Any) -> Any:
    """A derivative of log H(x), with H the upper normal tail. The hazard R = -(log H)' obeys R' = R (R - x)."""
    if order == 0:
        return scipy.special.log_ndtr(-x)
    R = [np.sqrt(2 / np.pi) / scipy.special.erfcx(x / np.sqrt(2))]
    for n in range(order - 1):
        excess = [R[0] - x, *(value - (k == 0) for k, value in enumerate(R[1:]))]
        R.append(sum(math.comb(n, k) * R[k] * excess[n - k] for k in range(n + 1)))
    return -R[-1]


def log_bessel(nu: Any, square: Any) -> Any:
    """log[I_ν(x)/(x/2)^ν] as a function of x²."""
    x, small = np.sqrt(square), np.log(scipy.special.hyp0f1(nu + 1, square / 4)) - scipy.special.gammaln(nu + 1)
    return np.where(square < 4 * (nu + 1), small, np.log(scipy.special.ive(nu, x)) + x - nu * np.log(x / 2))


def bessel_ratio(nu: Any, square: Any) -> Any:
    """2 I_(ν+1)(x)/(x I_ν(x)) as a function of x²."""
    return np.exp(log_bessel(nu + 1, square) - log_bessel(nu, square))


def near_zero(order: int, x: Any, closed: Callable[[Any], Any], radius: float, series: list[float]) -> Any:
    """A derivative from the closed forms, or within this radius from the function's Taylor series."""
    return np.where(abs(x) < radius, np.polynomial.Polynomial(series).deriv(order)(x), closed(x)[order])


def theta(x: Any) -> Any:
    return np.heaviside(x, 0.5)


def ramp(power: int, x: Any) -> Any:
    return np.maximum(x, 0) ** power


def is_zero(x: Any) -> Any:
    return 1.0 * (x == 0)


def within(steps: Any, value: Any) -> Any:
    """steps·value, where the value need not exist beyond the steps."""
    return np.where(steps == 0, 0, steps * value)


def requiring(x: Any) -> Any:
    """Zero where x is positive, and NaN elsewhere."""
    return 0 * np.log(x)


def abs_mean(order: int, a: Any, v: Any = 0) -> Any:
    """A derivative in a of E|a + √v z|."""
    width = np.sqrt(np.maximum(v, 1e-300))
    x = np.clip(a / width, -40, 40)
    slope, bell = scipy.special.erf(x / np.sqrt(2)), np.sqrt(2 / np.pi) * np.exp(-x * x / 2)
    if order < 2:
        return slope if order else a * slope + np.sqrt(v) * bell
    return within(bell, scipy.special.eval_hermitenorm(order - 2, -x) / width ** (order - 1))


def minimiser(slope: Callable[[Any], Any], low: Any, high: Any) -> Any:
    """Where a convex function with this slope is smallest between `low` and `high`, by bisection in asinh u."""
    low, high = np.arcsinh(np.clip(low, -1e15, 1e15)), np.arcsinh(np.clip(high, -1e15, 1e15))
    for _ in range(62):
        is_beyond = slope(np.sinh(middle := (low + high) / 2)) > 0
        low, high = np.where(is_beyond, low, middle), np.where(is_beyond, middle, high)
    return np.sinh(middle)
