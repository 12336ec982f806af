"""Means over one Gaussian field h ~ N(a, v): what every average comes down to once the priors are known.

They obey the heat equation, ∂_v = ∂_a²/2, so their derivatives are means of the same kind.
"""

import math
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import sympy
from sympy import Add, Expr, Function, Mul, S, Symbol

from rbmsym.errors import ModelError
from rbmsym.language.averages import Cumulant
from rbmsym.language.priors import Prior
from rbmsym.language.size import quoted
from rbmsym.language.special import Kink, LogCosh, Tanh, Tie
from rbmsym.symbolic.averages.kinks import at_kink, is_delta, is_rough, root_of
from rbmsym.symbolic.averages.terms import derivative, expanded, nodes, symbols_in, terms

_SHOWN = Symbol("z")


class GaussianMean:
    """Marks the nodes of this module. Each has a centre a and a variance v as its last two arguments."""

    args: tuple[Expr, ...]

    def integrand(self, field: Expr) -> Expr:
        raise NotImplementedError

    def _shown(self) -> Expr:
        return self.integrand(self.args[-2] + sympy.sqrt(self.args[-1]) * _SHOWN)

    def _sympystr(self, printer: Any) -> str:
        return f"E[{printer._print(self._shown())}]_(z)"

    def _latex(self, printer: Any, exp: str | None = None) -> str:
        return rf"\left\langle {printer._print(self._shown())} \right\rangle_{{z}}" + (f"^{{{exp}}}" if exp else "")


class _EvenFamily(GaussianMean, Function):  # type: ignore[misc]
    """f(n, a, v): the mean of the n-th derivative of an even function."""

    @classmethod
    def eval(cls, order: Expr, centre: Expr, variance: Expr) -> Expr | None:
        if centre == 0 and order.is_odd:
            return S.Zero
        return (-1) ** order * cls(order, -centre, variance) if centre.could_extract_minus_sign() else None

    def fdiff(self, argindex: int) -> Expr:
        order, centre, variance = self.args
        return self.func(order + argindex - 1, centre, variance) / (argindex - 1)


class LogCoshMean(_EvenFamily):
    def integrand(self, field: Expr) -> Expr:
        x = sympy.Dummy()
        body = LogCosh(x)
        for _ in range(self.args[0]):
            body = derivative(body, x)
        return body.xreplace({x: field})


class KinkMean(_EvenFamily):
    def integrand(self, field: Expr) -> Expr:
        return Kink(self.args[0], field)


class TanhSquaredMean(GaussianMean, Function):  # type: ignore[misc]
    """E tanh², apart from 1 - E sech² so that each keeps its digits when it is small."""

    @classmethod
    def eval(cls, centre: Expr, variance: Expr) -> Expr | None:
        return cls(-centre, variance) if centre.could_extract_minus_sign() else None

    def fdiff(self, argindex: int) -> Expr:
        return -LogCoshMean(2 + argindex, *self.args) / argindex

    def integrand(self, field: Expr) -> Expr:
        return Tanh(field) ** 2


class Mean(GaussianMean, Expr):  # type: ignore[misc]
    """Mean(body, field, a, v): the mean of any other expression, found by quadrature."""

    is_commutative = True

    def __new__(cls, body: Expr, field: Symbol, centre: Expr, variance: Expr) -> Any:
        if centre == 0 and parity(body, field) == -1:
            return S.Zero
        if S(centre).could_extract_minus_sign() and (sign := parity(body, field)):
            return sign * cls(body, field, -centre, variance)
        return Expr.__new__(cls, body, field, S(centre), S(variance))

    @property
    def variables(self) -> tuple[Symbol]:
        return (self.args[1],)

    @property
    def free_symbols(self) -> set[Symbol]:
        return set(symbols_in(self))

    def integrand(self, field: Expr) -> Expr:
        return self.args[0].xreplace({self.args[1]: field})

    def _eval_derivative(self, symbol: Symbol) -> Expr:
        body, field, centre, variance = self.args
        result = mean(derivative(body, symbol), field, centre, variance)
        if symbol in symbols_in(centre) | symbols_in(variance):
            result += derivative(centre, symbol) * mean(
                shifted(body, field, centre, variance, 1), field, centre, variance
            )
            if symbol in symbols_in(variance):
                result += (
                    derivative(variance, symbol)
                    / 2
                    * mean(shifted(body, field, centre, variance, 2), field, centre, variance)
                )
        return result


def shifted(body: Expr, field: Symbol, centre: Expr, variance: Expr, order: int) -> Expr:
    """An integrand for the derivative of this order in the centre. For a rough body, the Gaussian takes it."""
    factor = S.One
    for _ in range(order):
        if variance != 0 and is_rough(body, field):
            factor = factor * (field - centre) / variance - derivative(factor, field)
        else:
            body = derivative(body, field)
    return factor * body


@lru_cache(maxsize=4096)
def parity(body: Expr, field: Symbol) -> int:
    """1 for a function that is plainly even, -1 for one that is plainly odd, else 0."""
    mirrored = body.xreplace({field: -field})
    return 1 if mirrored == body else -1 if mirrored == -body else 0


def parity_under(priors: Mapping[Symbol, Prior], body: Expr, field: Symbol) -> int:
    """The same, knowing that the n-th cumulant of a symmetric prior has the parity of n."""

    def upright(part: Expr) -> Expr:
        found = (k for k in nodes(part, Cumulant) if k.field.could_extract_minus_sign() and priors[k.unit].symmetric)
        return part.xreplace({k: (-1) ** k.order * k.func(*k.args[:3], -k.field) for k in found})

    own, mirrored = upright(body), upright(body.xreplace({field: -field}))
    return 1 if mirrored == own else -1 if mirrored == -own else 0


def mean(body: Expr, field: Symbol, centre: Expr, variance: Expr) -> Expr:
    """The mean of `body` as a sum of nodes, with all that does not depend on the field outside them."""
    return Add(*(factor * _monomial(part, field, centre, variance) for part, factor in terms(body, {field}).items()))


def _monomial(part: Expr, field: Symbol, centre: Expr, variance: Expr) -> Expr:
    powers = dict(factor.as_base_exp() for factor in Mul.make_args(part))
    deltas = [base for base in powers if is_delta(base)]
    if part == 1:
        return part
    if any(isinstance(base, Tie) for base in powers):  # it has weight only if the field has no spread
        return Tie(variance) * part.xreplace({field: centre})
    if not deltas:
        return Mean(part, field, centre, variance)
    delta = min(deltas, key=lambda node: root_of(node.args[1], field) is None)
    if powers[delta] != 1:
        raise ModelError(f"the jump at {quoted(delta.args[1])} = 0 gives the square of a delta function")
    root = root_of(delta.args[1], field)
    if root is not None:
        return _on_line(delta, part / delta, root, field, centre, variance)
    # δ(g) for any other g stays in a mean, which is a sum over the zeros of g. Two deltas miss each other.
    return Mean(part, field, centre, variance) if len(deltas) == 1 else S.Zero


def _on_line(delta: Expr, rest: Expr, root: Expr, field: Symbol, centre: Expr, variance: Expr) -> Expr:
    """∫ δ⁽ⁿ⁾(c (h - b)) F(h) p(h) dh by parts, with the derivatives of the Gaussian p at b as means of deltas."""
    order, slope = int(delta.args[0]) - 2, derivative(delta.args[1], field)
    parts = []
    for k in range(order + 1):
        spike = KinkMean(2 + order - k, expanded(centre - root), variance)
        parts.append((-1) ** k * math.comb(order, k) * at_kink(rest, field, root) * spike)
        rest = derivative(rest, field) if k < order else rest
    return Add(*parts) / (slope**order * Kink(0, slope))
