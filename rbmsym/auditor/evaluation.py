"""The value of an expression at a point, in MPFR. Means are found by the trapezoid rule, refined until it settles."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

import gmpy2
import sympy
from sympy import Expr, Symbol

from rbmsym.errors import InputError
from rbmsym.language.averages import Average, Cumulant
from rbmsym.language.special import Kink
from rbmsym.symbolic.averages.means import GaussianMean, KinkMean, Mean
from rbmsym.symbolic.averages.terms import nodes, symbols_in
from rbmsym.symbolic.averages.tilts import LogMean, Tilted

BITS = 160
DIGITS = 30  # of the solutions
TOLERANCE = 1e-20  # relative to the terms that cancel

Number = Any
_FIELD = Symbol("_field")
_FUNCTIONS: dict[Any, Callable[..., Number]] = {
    getattr(sympy, name): getattr(gmpy2, name)
    for name in ("exp", "log", "tanh", "cosh", "sinh", "sech", "atanh", "erf", "erfc", "sign")
} | {sympy.Abs: abs, sympy.Max: max, sympy.Min: min}


def precision() -> Any:
    return gmpy2.context(precision=BITS)


class Point:
    """A symbol's value is a number or an expression. `explicit` inserts the priors in an average.

    What is undefined at the point is NaN.
    """

    def __init__(self, values: Mapping[Symbol, Any], explicit: Callable[[Expr], Expr], branch: str = "") -> None:
        self.values, self.branch, self._explicit = dict(values), branch, explicit
        self._known: dict[Expr, Number] = {}

    def __call__(self, expression: Expr) -> Number:
        if expression not in self._known:
            self._known[expression] = self._value(expression, self)
        return self._known[expression]

    def is_defined(self, *expressions: Expr) -> bool:
        return all(gmpy2.is_finite(gmpy2.mpfr(self(expression))) for expression in expressions)

    def vanishes(self, expression: Expr) -> bool:
        return self.is_defined(expression) and bool(abs(self(expression)) <= TOLERANCE * self._size(expression))

    def _size(self, node: Expr) -> Number:
        """What the value would be if nothing cancelled."""
        if node.is_Add or node.is_Mul:
            sizes = [self._size(part) for part in node.args]
            return sum(sizes) if node.is_Add else _product(sizes)
        if node.is_Pow and node.exp.is_positive:
            return self._size(node.base) ** self(node.exp)
        if isinstance(defined := self.values.get(node), Expr):
            return self._size(defined)
        return abs(self(node)) + (0 if node.is_Atom or node.is_Pow else 1e-6)

    def _value(self, node: Expr, value: Callable[[Expr], Number]) -> Number:
        if node.is_Symbol:
            given = self.values.get(node, gmpy2.nan())
            return self(given) if isinstance(given, Expr) else given
        if node.is_Rational:
            return gmpy2.mpfr(gmpy2.mpq(node.p, node.q))
        if node.is_Atom:
            return gmpy2.mpfr(str(node.evalf(BITS // 3))) if node.is_real else gmpy2.nan()
        if node.is_Add:
            return gmpy2.fsum(list(map(value, node.args)))
        if node.is_Mul:
            return _product(list(map(value, node.args)))
        if node.is_Pow:
            return value(node.base) ** (int(node.exp) if node.exp.is_Integer else value(node.exp))
        if isinstance(node, Average | Cumulant):
            if (inserted := self._explicit(node)).has(node):
                raise InputError("the audit cannot evaluate an average over a prior that is given by its density")
            return value(inserted)
        if isinstance(node, GaussianMean):
            return self._mean(node, value)
        if hasattr(node, "textbook"):
            return value(_textbook(node))
        if node.func not in _FUNCTIONS:
            raise InputError(f"the audit cannot evaluate {node.func.__name__}")
        return gmpy2.mpfr(_FUNCTIONS[node.func](*map(value, node.args)))

    def _mean(self, node: Any, outer: Callable[[Expr], Number]) -> Number:
        centre, variance = map(outer, node.args[-2:])
        if not (variance >= 0 and gmpy2.is_finite(centre + variance)):
            return gmpy2.nan()
        if isinstance(node, KinkMean) and variance > 0:
            a, v = sympy.symbols("_a _v")
            return Point({a: centre, v: variance}, self._explicit)(_kink_mean(int(node.args[0]), a, v))
        if isinstance(node, LogMean | Tilted):
            exponent, field = node.measure[:2]
            weights = [sympy.exp(exponent), node.args[0] * sympy.exp(exponent)][: 1 + isinstance(node, Tilted)]
            mass, *moment = (self._integral(weight, field, centre, variance, outer) for weight in weights)
            return moment[0] / mass if moment else gmpy2.log(mass)
        field = node.args[1] if isinstance(node, Mean) else _FIELD
        return self._integral(_integrand(node, field), field, centre, variance, outer)

    def _integral(
        self, body: Expr, field: Symbol, centre: Number, variance: Number, outer: Callable[[Expr], Number]
    ) -> Number:
        def integrand(h: Number) -> Number:
            known = {field: h}

            def value(part: Expr) -> Number:
                if part not in known:
                    known[part] = self._value(part, value) if field in symbols_in(part) else outer(part)
                return known[part]

            return value(body)

        return _trapezoid(integrand, centre, gmpy2.sqrt(variance))


def _product(factors: list[Number]) -> Number:
    result = factors[0]
    for factor in factors[1:]:
        result = result * factor
    return result


@lru_cache(maxsize=4096)
def _textbook(node: Expr) -> Expr:
    return node.textbook()


@lru_cache(maxsize=4096)
def _integrand(node: Any, field: Symbol) -> Expr:
    body = node.integrand(field)
    if any(nodes(part, GaussianMean) for inner in nodes(body, GaussianMean) for part in inner.args):
        raise InputError("the audit evaluates averages over at most two Gaussian fields")
    if isinstance(node, Mean) and body.has(Kink):
        raise InputError("the audit cannot evaluate an average in which abs or sign meets another function")
    return body


def _kink_mean(order: int, a: Symbol, v: Symbol) -> Expr:
    """The derivatives in a of E|a + √v z|."""
    mean = a * sympy.erf(a / sympy.sqrt(2 * v)) + sympy.sqrt(2 * v / sympy.pi) * sympy.exp(-(a**2) / (2 * v))
    return mean.diff(a, order)


def _trapezoid(integrand: Callable[[Number], Number], centre: Number, width: Number) -> Number:
    """Halving the step squares the error, so two steps that agree to 1e-17 leave about 1e-34."""
    if width == 0:
        return integrand(centre)

    def term(z: Number) -> Number:
        return integrand(centre + width * z) * gmpy2.exp(-z * z / 2)

    step, reach = gmpy2.mpfr(0.5), 14
    parts = [term(step * k) for k in range(-2 * reach, 2 * reach + 1)]
    total, size = gmpy2.fsum(parts) * step, gmpy2.fsum([abs(part) for part in parts]) * step
    if not abs(parts[0]) + abs(parts[-1]) <= 1e-28 * size:
        return gmpy2.nan()
    for _ in range(9):
        count, step = int(reach / step), step / 2
        previous, total = total, total / 2 + step * gmpy2.fsum([term(step * (2 * k + 1)) for k in range(-count, count)])
        if abs(total - previous) <= 1e-17 * size:
            return total / gmpy2.sqrt(2 * gmpy2.const_pi())
    return gmpy2.nan()
