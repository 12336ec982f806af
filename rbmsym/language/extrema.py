"""The extremum over an inner variable, as in a Moreau envelope."""

from typing import Any

from sympy import Expr, Symbol

from rbmsym.errors import ModelError
from rbmsym.language.averages import Average, Cumulant
from rbmsym.language.exact import exact
from rbmsym.language.size import quoted


class Minimum(Expr):  # type: ignore[misc]
    """Minimum(f, u): the least value of f over the real u."""

    is_commutative = True

    @property
    def variables(self) -> tuple[Symbol]:
        return (self.args[1],)

    bound_symbols = variables

    @property
    def free_symbols(self) -> set[Symbol]:
        return {symbol for part in self.args for symbol in part.free_symbols} - {self.args[1]}

    def _sympystr(self, printer: Any) -> str:
        return f"min_over({printer._print(self.args[0])}, {printer._print(self.args[1])})"

    def _latex(self, printer: Any) -> str:
        return rf"\min_{{{printer._print(self.args[1])}}} \left[{printer._print(self.args[0])}\right]"


def min_over(f: object, u: Symbol) -> Expr:
    """The minimum over a real `u` of `f`, which is convex in it."""
    body = exact(f)
    if not isinstance(u, Symbol) or u not in body.free_symbols:
        raise ModelError("min_over and max_over take an expression and then a symbol in it, as in min_over(f, u)")
    for inner in body.atoms(Minimum, Average, Cumulant):
        if isinstance(inner, Minimum) or u in inner.free_symbols:
            raise ModelError(
                f"{quoted(inner)} cannot stand inside an extremum over {u}. "
                "Make the outer variable an order parameter instead"
            )
    return Minimum(body, u)


def max_over(f: object, u: Symbol) -> Expr:
    """The maximum over a real `u` of `f`, which is concave in it."""
    return -min_over(-exact(f), u)
