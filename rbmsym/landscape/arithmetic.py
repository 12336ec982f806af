"""Arrays of float64, and of MPFR numbers at the precision of the current context."""

import math
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import cache
from typing import Any

import gmpy2
import mpmath
import numpy as np
from sympy import Expr

from rbmsym.errors import RbmsymError

Number = Any  # a number of either arithmetic, or an array of them

_BESSEL = {"besseli": "iv", "besselk": "kv", "besselj": "jv", "bessely": "yv"}
_FAR_TAIL = 10**4  # erfc underflows even in MPFR soon after


class OutOfReachError(RbmsymError):
    """The free energy as typed cannot be evaluated here."""


def precision(bits: int) -> AbstractContextManager[Any]:
    context: AbstractContextManager[Any]
    context = gmpy2.context(precision=bits, emax=gmpy2.get_emax_max(), emin=gmpy2.get_emin_min())
    return context


class Double:
    bits = 53

    def array(self, values: Any) -> Number:
        return np.asarray(values, float)

    def constant(self, node: Expr) -> Number:
        return _double(node)

    def finite(self, values: Number) -> Number:
        return np.isfinite(values)

    def function(self, name: str) -> Callable[..., Number]:
        """By SymPy's name. `log_erfc` and `log_besseli` stay finite where erfc and besseli do not."""
        if hasattr(np, name):
            return getattr(np, name)  # type: ignore[no-any-return]
        from scipy import special

        if name == "log_erfc":
            return lambda x: special.log_ndtr(-math.sqrt(2) * x) + math.log(2)
        if name == "LogHalfGaussian":
            return _double_half_gaussian
        if name == "log_besseli":
            return lambda n, x: abs(x) + np.log(np.where(abs(x) < 1e9, special.ive(n, abs(x)), _bessel_tail(x)))
        if not hasattr(special, name := {**_BESSEL, "loggamma": "gammaln"}.get(name, name)):
            raise OutOfReachError(f"it cannot evaluate {name}")
        return getattr(special, name)  # type: ignore[no-any-return]


def _double_half_gaussian(g: Number, b: Number) -> Number:
    from scipy.special import erfcx, log_ndtr

    t = -g / np.sqrt(2 * b)
    scaled = np.where(t > 0, np.log(erfcx(t)), t * t + log_ndtr(-math.sqrt(2) * t) + math.log(2))
    return np.where(t > 1e9, -np.log(-g), scaled + np.log(math.pi / (2 * b)) / 2)


def _half_gaussian(g: Number, b: Number) -> Number:
    """Far in the tail, by the asymptotic series of erfc, whose least term is exp(-t²)."""
    bits, t = gmpy2.get_context().precision, -g / gmpy2.sqrt(2 * gmpy2.mpfr(b))
    if not t > math.sqrt(bits):
        return t * t + gmpy2.log(gmpy2.erfc(t) * gmpy2.sqrt(gmpy2.const_pi() / (2 * b)))
    total, term, ratio, odd = gmpy2.mpfr(0), gmpy2.mpfr(1), -b / (g * g), 1
    while total + term != total:
        total, term, odd = total + term, term * ratio * odd, odd + 2
    return gmpy2.log(-total / g)


def _bessel_tail(x: Number) -> Number:
    return 1 / np.sqrt(2 * math.pi * abs(x))


@cache
def _double(node: Expr) -> Number:
    return np.float64(node if node.is_extended_real else math.nan)


class Multiple:
    @property
    def bits(self) -> int:
        return int(gmpy2.get_context().precision)

    def array(self, values: Any) -> Number:
        return np.asarray(_each("mpfr")(np.asarray(values).astype(object)), object)

    def constant(self, node: Expr) -> Number:
        return _multiple(node, self.bits)

    def finite(self, values: Number) -> Number:
        return np.asarray(_each("is_finite")(values), bool)

    def function(self, name: str) -> Callable[..., Number]:
        return _each(name)  # type: ignore[no-any-return]


@cache
def _multiple(node: Expr, bits: int) -> Number:
    if node.is_Rational:
        return gmpy2.mpfr(gmpy2.mpq(node.p, node.q))
    if node.is_infinite and node.is_extended_real:
        return gmpy2.mpfr(float(node))
    return gmpy2.mpfr(str(node.evalf(bits // 3))) if node.is_real else gmpy2.nan()


@cache
def _each(name: str) -> Any:
    own: dict[str, Callable[..., Number]] = {
        "erfc": _erfc,
        "log_erfc": _log_erfc,
        "sign": lambda x: x / abs(x) if x else x,
    }
    if name == "LogHalfGaussian":
        return np.frompyfunc(_half_gaussian, 2, 1)
    if "bessel" in name:
        return np.frompyfunc(lambda *values: _through_mpmath(name, *values), 2, 1)
    if not (function := own.get(name) or getattr(gmpy2, {"loggamma": "lngamma"}.get(name, name), None)):
        raise OutOfReachError(f"it cannot evaluate {name}")
    return np.frompyfunc(function, 1, 1)


def _erfc(x: Number) -> Number:
    """MPFR's own takes milliseconds in the tail, where Laplace's continued fraction needs few terms."""
    bits = gmpy2.get_context().precision
    if not math.sqrt(bits) / 4 < abs(x) < 2 * math.sqrt(bits):
        return gmpy2.erfc(x)
    square = x * x
    fraction = start = square + 0.5
    for n in range(int((bits / abs(x)) ** 2 / 30 + bits / 5), 0, -1):
        fraction = start + (2 * n - 2) - n * (n - 0.5) / fraction
    tail = abs(x) * gmpy2.exp(-square) / (gmpy2.sqrt(gmpy2.const_pi()) * fraction)
    return tail if x > 0 else 2 - tail


def _log_erfc(x: Number) -> Number:
    if x > _FAR_TAIL:
        return _half_gaussian(-2 * x, 2) - x * x - gmpy2.log(gmpy2.const_pi() / 4) / 2
    return gmpy2.log(_erfc(x))


_MP = mpmath.mp.clone()  # the global precision is the user's


def _through_mpmath(name: str, *values: Number) -> Number:
    if not all(map(gmpy2.is_finite, values)):
        return gmpy2.nan()
    _MP.prec = gmpy2.get_context().precision
    order, x = (_MP.mpf(tuple(map(int, gmpy2.mpfr(value).as_mantissa_exp()))) for value in values)
    found = _MP.log(_MP.besseli(order, abs(x))) if name == "log_besseli" else getattr(_MP, name)(order, x)
    if not isinstance(found, _MP.mpf) or not _MP.isfinite(found):
        return gmpy2.mpfr(float(found)) if isinstance(found, _MP.mpf) else gmpy2.nan()
    return int(_MP.sign(found)) * gmpy2.mpfr(int(found.man)) * gmpy2.exp2(int(found.exp))


Arithmetic = Double | Multiple
DOUBLE, MULTIPLE = Double(), Multiple()
