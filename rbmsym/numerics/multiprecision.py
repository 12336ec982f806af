"""Arrays of any precision. They hold MPFR numbers, which mpmath's own gmpy2 backend provides.

MPFR is ten times as fast as `mpmath.mpf` and gives NaN where float64 does, so one algorithm serves both.
Results leave as mpmath numbers, and mpmath's global precision is never read or set.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from functools import lru_cache
from typing import Any

import gmpy2
import mpmath
import numpy as np

from rbmsym.numerics.arithmetic import ELEMENTARY, Arithmetic, Array
from rbmsym.numerics.special import far_hazard

_real, _imag = np.frompyfunc(lambda z: z.real, 1, 1), np.frompyfunc(lambda z: z.imag, 1, 1)
_turn = np.frompyfunc(lambda angle: gmpy2.mpc(gmpy2.cos(angle), gmpy2.sin(angle)), 1, 1)


def _erfc(x: Any) -> Any:
    """MPFR's own takes milliseconds in the tail. There n terms of the even continued fraction err by exp(-4 x √n)."""
    bits = gmpy2.get_context().precision
    if not 0.36 * bits**0.5 < x < 2 * bits**0.5:
        return gmpy2.erfc(x)
    with gmpy2.context(precision=bits + 20):
        square = x * x
        rest = base = square - 1.5
        for n in range(math.ceil((bits / float(x)) ** 2 / 30 + bits / 5), 0, -1):
            rest = base + 2 * n - n * (n - 0.5) / rest
        found = x * gmpy2.exp(-square) / (gmpy2.sqrt(gmpy2.const_pi()) * rest)
    return +found


class Multiprecision(Arithmetic):
    dtype = object

    def __init__(self, bits: int) -> None:
        self.bits = bits
        for name in (*ELEMENTARY, "erf"):
            setattr(self, name, np.frompyfunc(getattr(gmpy2, name), 1, 1))
        self.erfc = np.frompyfunc(_erfc, 1, 1)
        self.power = np.frompyfunc(lambda base, exponent: gmpy2.mpfr(base) ** exponent, 2, 1)
        self.pi, self.nan, self.inf = gmpy2.const_pi(bits), gmpy2.nan(), gmpy2.inf()
        self._convert = np.frompyfunc(lambda x: gmpy2.mpfr(gmpy2.mpq(x) if type(x) is Fraction else x, bits), 1, 1)

    def named(self, function: str, *arguments: Any) -> Any:
        mp = _context(self.bits + 10)

        def value(*numbers: Any) -> Any:
            if not all(map(gmpy2.is_finite, numbers)):
                return self.nan
            try:
                found = getattr(mp, function)(*(mp.make_mpf(_to_mpmath(x, self.bits)._mpf_) for x in numbers))
            except (ArithmeticError, ValueError, mpmath.libmp.NoConvergence):
                return self.nan
            if mp.im(found) or not mp.isfinite(found):
                return self.nan
            sign, mantissa, exponent, _ = mp.re(found)._mpf_
            return (-1) ** sign * gmpy2.mpfr(mantissa) * gmpy2.exp2(exponent)

        return np.frompyfunc(value, len(arguments), 1)(*map(self.array, arguments))

    @contextmanager
    def working(self) -> Iterator[None]:
        with gmpy2.context(precision=self.bits), np.errstate(all="ignore"):
            yield

    def array(self, values: Any) -> Array:
        return np.asarray(self._convert(np.asarray(values).astype(object)), dtype=object)

    def dot(self, rows: Array, weights: Array) -> Array:
        result: Array = (rows * weights).sum(axis=-1)
        return result

    def spectrum(self, angle: Array | None, rate: Array, count: int) -> tuple[Array, Array]:
        with gmpy2.context(precision=self.bits + math.ceil(2 * math.log2(count)) + 4):  # lost by the products
            bell = self.exp(-rate)
            ratios = np.repeat((bell * bell)[:, None], count, axis=1)
            ratios[:, 0] = bell
            size = np.cumprod(np.cumprod(ratios, axis=-1), axis=-1)
            if angle is None:
                return size, size
            turns = np.cumprod(np.repeat(_turn(angle)[:, None], count, axis=1), axis=-1)
            return size * _real(turns), size * _imag(turns)

    def normal_tail(self, x: Array) -> tuple[Array, Array]:
        """Far out even MPFR's exponents underflow, and the asymptotic series of x H/φ gains 12 bits a term."""
        tail = self.erfc(x / self.sqrt(2)) / 2
        logarithm, hazard = self.log(tail), self.exp(-x * x / 2) / (self.sqrt(2 * self.pi) * tail)
        if np.any(far := x > 1e4):
            series = 1 + 0 * x
            for k in range(self.bits // 12 + 1, 0, -1):
                series = 1 - (2 * k - 1) * series / (x * x)
            hazard = np.where(far, x / series, hazard)
            logarithm = np.where(far, -x * x / 2 - self.log(self.sqrt(2 * self.pi) * hazard), logarithm)
        return logarithm, hazard

    def log_tail(self, x: Any, orders: Sequence[int]) -> list[Array]:
        """Far out each derivative cancels by x², and a wide mean would refine its rule in vain against that noise."""
        x = self.array(x)
        found = [self.array(value) for value in super().log_tail(x, orders)]
        if np.any(far := np.asarray((x > 3 * self.bits**0.5) & (x < self.inf), bool)):
            for k, order in enumerate(orders):
                if order > 1:
                    found[k] = np.array(found[k], object)
                    found[k][far] = -far_hazard(np.asarray(x, object)[far], order - 1, self.bits // 6 + 6)
        return found


@lru_cache(maxsize=64)
def multiprecision(bits: int) -> Multiprecision:
    return Multiprecision(bits)


@lru_cache(maxsize=16)
def _context(bits: int) -> Any:
    mp = mpmath.mp.clone()
    mp.prec = bits
    return mp


def _to_mpmath(number: Any, bits: int) -> Any:
    if not gmpy2.is_finite(number):
        return mpmath.mpf(float(number))
    mantissa, exponent = gmpy2.mpfr(number, bits).as_mantissa_exp()
    return mpmath.mp.make_mpf(mpmath.libmp.from_man_exp(int(mantissa), int(exponent)))


def to_mpmath(values: Any, digits: int) -> Array:
    """An array of mpmath numbers that hold `digits` digits and a few more."""
    bits = math.ceil((digits + 2) * math.log2(10))
    with np.errstate(all="ignore"):
        return np.asarray(np.frompyfunc(lambda x: _to_mpmath(x, bits), 1, 1)(values), dtype=object)
