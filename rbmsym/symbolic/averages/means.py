"""Means over one Gaussian field h ~ N(a, v): what every average comes down to once the priors are known.

They obey the heat equation, ∂_v = ∂_a²/2, so their derivatives are means of the same kind.
"""

from functools import lru_cache
from typing import Any

import sympy
from sympy import Expr, Function, S, Symbol

from rbmsym.language.special import Kink, LogCosh, Tanh
from rbmsym.symbolic.averages.terms import derivative, symbols_in, terms, total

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
            slope = derivative(body, field)
            result += derivative(centre, symbol) * mean(slope, field, centre, variance)
            if symbol in symbols_in(variance):
                result += derivative(variance, symbol) / 2 * mean(derivative(slope, field), field, centre, variance)
        return result


@lru_cache(maxsize=4096)
def parity(body: Expr, field: Symbol) -> int:
    """1 for a function that is plainly even, -1 for one that is plainly odd, else 0."""
    mirrored = body.xreplace({field: -field})
    return 1 if mirrored == body else -1 if mirrored == -body else 0


def mean(body: Expr, field: Symbol, centre: Expr, variance: Expr) -> Expr:
    """The mean of `body` as a sum of nodes, with all that does not depend on the field outside them."""
    parts = terms(body, {field}).items()
    return total({(Mean(part, field, centre, variance) if part != 1 else part): factor for part, factor in parts})
