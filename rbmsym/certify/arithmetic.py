"""The name `xp` of generated code, in balls. It works on one point: each array holds a single `Dual`."""

import itertools
import math
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial, reduce
from typing import Any

import numpy as np
from flint import arb, ctx, fmpq, fmpz_poly

from rbmsym.certify.duals import Dual, added, dual, scaled
from rbmsym.certify.enclosures import Number, enclose, infinite_sign, leans_negative
from rbmsym.certify.growth import Growth, UnboundedError
from rbmsym.certify.quadrature import gaussian_means
from rbmsym.errors import ConvergenceError
from rbmsym.numerics.arithmetic import Array
from rbmsym.numerics.linear import determinant

_TURN = threading.RLock()


@contextmanager
def precision(bits: int) -> Iterator[None]:
    """Flint has one precision for the whole process, so threads take turns."""
    with _TURN, np.errstate(all="ignore"):
        before, ctx.prec = ctx.prec, bits
        try:
            yield
        finally:
            ctx.prec = before


def _through(function: str, x: Any) -> Dual:
    return dual(x).through(function)


def _away_from_left(x: Any) -> Dual:
    return -dual(x) if leans_negative(dual(x).value) else dual(x)


class Pointwise:
    """The functions that an integrand may call. It inherits nothing from `Arithmetic`, whose formulas truncate."""

    nan, inf = Dual(arb.nan()), Dual(arb.pos_inf())
    sqrt, exp, log, sin, cos, atan, asinh, erf, erfc, sigmoid = (
        staticmethod(partial(_through, name))
        for name in ("sqrt", "exp", "log", "sin", "cos", "atan", "asinh", "erf", "erfc", "sigmoid")
    )

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        nested = name.endswith(("means", "integrals")) and not isinstance(self, Balls)
        raise ConvergenceError(
            f"cannot certify: {'nested averages have' if nested else f'the function {name} has'} no ball form. "
            "Digits without a proof are still available"
        )

    @property
    def pi(self) -> Dual:
        return Dual(arb.pi())

    def ratio(self, numerator: int, denominator: int) -> Dual:
        return Dual(fmpq(numerator, denominator))

    def log1p(self, x: Any) -> Dual:
        return self.log(1 + dual(x))

    def power(self, base: Any, exponent: Any) -> Dual:
        return self.exp(dual(exponent) * self.log(base))

    def tan(self, x: Any) -> Dual:
        return self.sin(x) / self.cos(x)

    def asin(self, x: Any) -> Dual:
        return 2 * self.atan(dual(x) / (1 + self.sqrt(1 - dual(x) ** 2)))

    def acos(self, x: Any) -> Dual:
        return self.pi / 2 - self.asin(x)

    def sinh(self, x: Any) -> Dual:
        return (self.exp(x) - self.exp(-x)) / 2

    def cosh(self, x: Any) -> Dual:
        return (self.exp(x) + self.exp(-x)) / 2

    def tanh(self, x: Any) -> Dual:
        return 2 * self.sigmoid(2 * x) - 1

    def atanh(self, x: Any) -> Dual:
        return (self.log1p(x) - self.log1p(-x)) / 2

    def sech2(self, x: Any) -> Dual:
        return 4 * self.sigmoid(2 * x) * self.sigmoid(-2 * x)

    def logcosh(self, x: Any) -> Dual:
        size = _away_from_left(x)
        return size + (-2 * size).through("softplus") - Dual(arb.const_log2())

    def logaddexp(self, x: Any, y: Any) -> Dual:
        x, y = dual(x), dual(y)
        if infinite_sign(x.value) < 0 or leans_negative((x - y).value):
            x, y = y, x
        return _through("softplus", y - x) + dual(x)

    def log_sum(self, *pairs: Any) -> Dual:
        top, rest = self._weighted_sum(pairs)
        return self.log(rest) + top

    def share(self, *pairs: Any) -> Dual:
        top, rest = self._weighted_sum(pairs)
        return self.exp(-top) / rest

    def _weighted_sum(self, pairs: Sequence[Any]) -> tuple[Dual, Dual]:
        """(top, rest) with Σ w exp(u) = rest·exp(top). Each term of rest is a weight times a sigmoid."""
        weights, exponents = pairs[::2], [dual(u) for u in pairs[1::2]]
        others = (reduce(self.logaddexp, exponents[:k] + exponents[k + 1 :]) for k in range(len(exponents)))
        shares = (self.sigmoid(u - other) * w for w, u, other in zip(weights, exponents, others, strict=True))
        return reduce(self.logaddexp, exponents), sum(shares, Dual(0))

    def log_tail(self, x: Any, orders: Sequence[int]) -> list[Dual]:
        """Derivatives of log H, by Leibniz's rule on R' = R (R - x) for the hazard R."""
        slopes = [_through("hazard", x)]
        excess = [slopes[0] - x]
        for n in range(max(orders) - 1):
            slopes.append(sum((math.comb(n, k) * slopes[k] * excess[n - k] for k in range(n + 1)), Dual(0)))
            excess.append(slopes[-1] - int(n == 0))
        return [-slopes[n - 1] if n else _through("log_tail", x) for n in orders]

    def maximum(self, *values: Any) -> Dual:
        """Only where one of them is the largest throughout, so that the result is smooth."""
        duals = [dual(value) for value in values]
        for best in duals:
            gaps = [(best - other).value for other in duals if other is not best]
            if all(_real_part(gap) > 0 or gap == 0 for gap in gaps):
                return best
        raise UnboundedError

    def lowest_eigenvalue(self, *entries: Any) -> Dual:
        """A stand-in with its sign and zeros: the determinant, unless a sum of smaller principal minors is below 0."""
        size = math.isqrt(len(entries))
        for order in range(1, size + 1):
            chosen = itertools.combinations(range(size), order)
            total = dual(sum(determinant([[dual(entries[size * i + j]) for j in c] for i in c]) for c in chosen))
            if order == size or _real_part(total.value) < 0:
                return total
            if not _real_part(total.value) > 0:
                break
        raise UnboundedError

    def if_positive(self, bound: Any, value: Any) -> Dual:
        sign = _real_part(dual(bound).value)
        if not (sign > 0 or sign <= 0):
            raise UnboundedError
        return dual(value) if sign > 0 else self.nan


def _real_part(x: Number) -> Number:
    """Of a growth bound, only the sign is kept."""
    return x.factor if isinstance(x, Growth) else getattr(x, "real", x)


class Balls(Pointwise):
    """Adds Gaussian means, to an absolute error of about 2^-bits, and what the solver's equations ask for."""

    dtype, noise = object, 0.0

    def __init__(self, bits: int) -> None:
        self.bits = bits

    def array(self, values: Any) -> Array:
        return np.asarray(np.frompyfunc(dual, 1, 1)(values), object)

    def stack(self, values: Sequence[Any], count: int) -> Array:
        return np.array([dual(value) for value in values], object).reshape(len(values), count)

    def means(
        self, integrand: Callable[..., Any], centre: Any, variance: Any, arguments: Sequence[Any], *_: Any, **__: Any
    ) -> list[Dual]:
        """Slopes are taken under the integral, which the bounds on their own integrands over the box justify."""
        a, b, rest = dual(centre), self.sqrt(variance), [dual(argument) for argument in arguments]
        unknowns = sorted({k for x in (a, b, *rest) for k in x.slopes})

        def flat(z: Number) -> list[Number]:
            terms = map(dual, integrand(Pointwise(), a + b * Dual(z), *rest))
            return [part for term in terms for part in (term.value, *(term.slopes.get(k, 0) for k in unknowns))]

        parts = self._means(flat, b)
        rows = [parts[k : k + 1 + len(unknowns)] for k in range(0, len(parts), 1 + len(unknowns))]
        return [Dual(value, dict(zip(unknowns, slopes, strict=True))) for value, *slopes in rows]

    def integrals(
        self, integrand: Callable[..., Any], centre: Any, variance: Any, arguments: Any, kinks: Any, _: Any, **__: Any
    ) -> list[Dual]:
        if kinks:
            raise ConvergenceError("cannot certify: an average with kinks has no ball form")
        return self.means(lambda *given: integrand(*given)[0], centre, variance, arguments, ())

    def logcosh_means(self, centre: Any, variance: Any, orders: Sequence[int]) -> list[Dual]:
        """G_n = E (log cosh)⁽ⁿ⁾, with ∂G_n/∂a = G_{n+1} and ∂G_n/∂v = G_{n+2}/2. Order -1 is E tanh² = 1 - G_2."""
        a, v = dual(centre), dual(variance)
        top = max(*orders, 2) + (2 if a.slopes or v.slopes else 0)
        g = self._logcosh_family(a.value, enclose("sqrt", v.value), top, 0 in orders)

        def mean(n: int) -> Dual:
            if not (a.slopes or v.slopes):
                return Dual(g[n])
            return Dual(g[n], added(scaled(a.slopes, g[n + 1]), scaled(v.slopes, g[n + 2] / 2)))

        return [mean(n) if n >= 0 else 1 - mean(2) for n in orders]

    def _logcosh_family(self, a: Number, b: Number, top: int, logarithm: bool) -> list[Number]:
        """G_0, if asked for, to G_top. From G_1 on they are combinations of the means of powers of tanh."""

        def powers(z: Number) -> list[Number]:
            h = a + b * z
            values = [self.logcosh(Dual(h)).value if logarithm else 0, 2 * enclose("sigmoid", 2 * h) + -1]
            for _ in range(top - 1):
                values.append(values[-1] * values[1])
            return values

        first, *moments = self._means(powers, Dual(b))
        moments = [1, *(0 if a == 0 and k % 2 else moment for k, moment in enumerate(moments, 1))]
        family, polynomial = [first], fmpz_poly([0, 1])
        for _ in range(top):
            family.append(sum(c * moment for c, moment in zip(polynomial.coeffs(), moments, strict=False)))
            polynomial = polynomial.derivative() * fmpz_poly([1, 0, -1])
        return [arb(mean) for mean in family]

    def _means(self, integrands: Callable[[Number], list[Number]], spread: Dual) -> list[Number]:
        if not all(arb(part).is_finite() for part in (spread.value, *spread.slopes.values())):
            raise UnboundedError
        return integrands(0) if spread.value == 0 and not spread.slopes else gaussian_means(integrands, self.bits)
