"""The two averages of a replica free energy: thermal (`log_z`) and quenched (`average`)."""

from typing import Any

import sympy
from sympy import Expr, Integer, Symbol
from sympy.core.symbol import Str

from rbmsym.errors import ModelError
from rbmsym.language.exact import exact
from rbmsym.language.vectors import flattened, is_matrix, vector_log_z


class Cumulant(Expr):  # type: ignore[misc]
    """K_n(A, h), the n-th derivative in h of K_0 = log E exp(-A x²/2 + h x) under a unit's prior."""

    is_commutative = True

    def __new__(cls, unit: Str, order: int, quadratic: Expr, field: Expr) -> Any:
        return Expr.__new__(cls, unit, Integer(order), sympy.S(quadratic), sympy.S(field))

    @property
    def unit(self) -> Symbol:
        return Symbol(self.args[0].name)

    @property
    def order(self) -> int:
        return int(self.args[1])

    @property
    def quadratic(self) -> Expr:
        return self.args[2]

    @property
    def field(self) -> Expr:
        return self.args[3]

    def of_order(self, order: int) -> "Cumulant":
        node: Cumulant = Cumulant(self.args[0], order, self.quadratic, self.field)
        return node

    def fdiff(self, argindex: int) -> Expr:
        """∂_h K_n = K_{n+1} and ∂_A K_n = -∂_hⁿ (K_2 + K_1²)/2."""
        n, k = self.order, self.of_order
        if argindex == 4:
            return k(n + 1)
        return -(k(n + 2) + sum(sympy.binomial(n, j) * k(j + 1) * k(n - j + 1) for j in range(n + 1))) / 2

    def _eval_derivative(self, symbol: Symbol) -> Expr:
        return self.fdiff(3) * self.quadratic.diff(symbol) + self.fdiff(4) * self.field.diff(symbol)

    def _sympystr(self, printer: Any) -> str:
        return f"K{self.order}_{self.unit}({printer._print(self.quadratic)}, {printer._print(self.field)})"

    def _latex(self, printer: Any) -> str:
        unit, quadratic, field = map(printer._print, (self.unit, self.quadratic, self.field))
        return rf"K_{{{self.order}}}^{{{unit}}}\left({quadratic}, {field}\right)"


class Average(Expr):  # type: ignore[misc]
    """The mean of an expression over independent random variables."""

    is_commutative = True

    def __new__(cls, body: Expr, *variables: Symbol) -> Any:
        return Expr.__new__(cls, sympy.S(body), *sorted(set(variables), key=str))

    @property
    def body(self) -> Expr:
        return self.args[0]

    @property
    def variables(self) -> tuple[Symbol, ...]:
        return tuple(self.args[1:])

    @property
    def free_symbols(self) -> set[Symbol]:
        return set(self.body.free_symbols) - set(self.variables)

    def _eval_derivative(self, symbol: Symbol) -> Expr:
        body = self.body.diff(symbol) if symbol not in self.variables else sympy.S.Zero
        return Average(body, *self.variables) if body != 0 else sympy.S.Zero

    def _sympystr(self, printer: Any) -> str:
        return f"E[{printer._print(self.body)}]_({', '.join(map(printer._print, self.variables))})"

    def _latex(self, printer: Any) -> str:
        variables = ", ".join(map(printer._print, self.variables))
        return rf"\left\langle {printer._print(self.body)} \right\rangle_{{{variables}}}"


class TailVariance(Expr):  # type: ignore[misc]
    """The variance of the widest Gaussian component of a unit's prior."""

    is_commutative = True

    @property
    def unit(self) -> Symbol:
        return Symbol(self.args[0].name)

    def _eval_derivative(self, symbol: Symbol) -> Expr:
        return sympy.S.Zero


def log_z(unit: Symbol, quadratic: object, field: object) -> Expr:
    """log E exp(-quadratic·x²/2 + field·x), with x drawn from the prior of `unit`, which may be a vector."""
    if is_matrix(unit):
        return vector_log_z(unit, quadratic, field)
    return Cumulant(_label(unit, "log_z"), 0, exact(quadratic), exact(field))


def average(body: object, *variables: Symbol) -> Expr:
    """The mean of `body` over `variables`, each drawn independently from its prior."""
    variables = flattened(variables)
    if not variables or not all(isinstance(variable, Symbol) for variable in variables):
        raise ModelError("average takes an expression and then the symbols to average over, as in average(f, z)")
    return Average(exact(body), *variables)


def tail_variance(unit: Symbol) -> Expr:
    """The variance of the widest Gaussian component of the prior of `unit`; 0 if it has only atoms."""
    return TailVariance(_label(unit, "tail_variance"))


def _label(unit: Symbol, caller: str) -> Str:
    if not isinstance(unit, Symbol):
        raise ModelError(f"{caller} takes the symbol of a unit first, not {unit}")
    return Str(unit.name)
