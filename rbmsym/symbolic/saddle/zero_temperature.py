"""The equations at T = 0 as users see them."""

from collections.abc import Set
from dataclasses import dataclass

import sympy
from sympy import Expr, Symbol

from rbmsym.language.phases import Limit
from rbmsym.notation.document import Block, Paragraph, Shown, listed
from rbmsym.symbolic.averages.brackets import AngleBrackets
from rbmsym.symbolic.averages.means import KinkMean
from rbmsym.symbolic.averages.terms import tidy
from rbmsym.symbolic.equations import Equations, displayed, fresh
from rbmsym.symbolic.saddle.regimes import Regime, Values


@dataclass(frozen=True, repr=False)
class ZeroTemperature(Shown):
    """As `parameter` grows, at the values in `where`, the variables follow `scaling` and obey `equations`."""

    parameter: Symbol
    where: Values
    scaling: Values
    equations: Equations

    def _blocks(self) -> list[Block]:
        where, scaling = listed(self.where.items()), listed(self.scaling.items())
        opening = ["At ", *where, ", as "] if where else ["As "]
        words = Paragraph(*opening, self.parameter, " grows without bound with ", *scaling, ":")
        return [
            words,
            *displayed(list(self.equations.items()), self.equations.definitions, AngleBrackets(self.equations.priors)),
        ]


def equations_at_zero(limit: Limit, regime: Regime, taken: Set[str]) -> ZeroTemperature:
    names: dict[Expr, Symbol] = {}

    def named(value: Expr, hint: str) -> Expr:
        if not value.is_Atom and value not in names:
            names[value] = fresh(hint, {*taken, *map(str, names.values())})
        return names.get(value, value)

    def in_erf(order: Expr, centre: Expr, variance: Expr) -> Expr:
        """The derivatives in a of E|h| = a erf(a/σ) + σ exp(-a²/σ²)/√π, for h ~ N(a, σ²/2)."""
        if variance == 0:
            return KinkMean(order, centre, variance)
        a, sigma = sympy.Dummy(), named(sympy.sqrt(2 * tidy(variance)), "sigma")
        mean = a * sympy.erf(a / sigma) + sigma * sympy.exp(-(a**2) / sigma**2) / sympy.sqrt(sympy.pi)
        return sympy.expand(mean.diff(a, order)).xreplace({a: named(tidy(centre), "a")})

    sides = {**regime.updates, **{variable: variable + residual for variable, residual in regime.implicit.items()}}
    sides = {variable: side.replace(KinkMean, in_erf) for variable, side in sides.items()}
    where = {parameter: value for parameter, value in regime.where.items() if parameter != limit.parameter}
    equations = Equations(sides, {symbol: value for value, symbol in names.items()}, regime.calculus.priors)
    return ZeroTemperature(limit.parameter, where, limit.scaling, equations)
