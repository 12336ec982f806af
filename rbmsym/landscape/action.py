"""A model's free energy, written out for direct evaluation."""

from collections.abc import Mapping
from functools import cached_property

import sympy
from sympy import Add, Expr, Mul, S, Symbol

from rbmsym.landscape.integrals import depth, symbols_of, written_out
from rbmsym.landscape.substitution import substituted
from rbmsym.language.model import Model
from rbmsym.language.phases import Limit
from rbmsym.language.priors import is_continuous


class Action:
    """`phi` + `normalization` with exact values put in for the parameters `held`, so that what they switch off is gone.

    `change` writes variables in terms of others, as a zero-temperature scaling does. A normalization may diverge only
    where it is a constant, as for binary weights. Any other function of its variables must then do as well, and with
    `diverging` their sum takes its place.
    """

    def __init__(
        self, model: Model, held: Mapping[Symbol, Expr], change: Mapping[Symbol, Expr] = {}, diverging: bool = False
    ) -> None:
        self.model, self.held, self.change, self.diverging = model, dict(held), dict(change), diverging
        self.priors = {unit: p.map(lambda e: e.xreplace(self.held)) if held else p for unit, p in model.priors.items()}
        stand_in = Add(*symbols_of(model.normalization) & set(model.variables))
        self.typed = model.phi + (stand_in if diverging else model.normalization)
        self.bare = self.written_out(model.phi)
        self.normalization = self.written_out(stand_in if diverging else model.normalization)
        named = (s for v in model.variables for s in sorted(symbols_of(self.change.get(v, v)), key=str))
        self.names = [s for s in dict.fromkeys(named) if s not in model.parameters]
        parts = self._distributed(self.bare + self.normalization)
        self.variables = [v for v in self.names if any(v in symbols_of(part) for part in parts)]
        self.averaged = Add(*(part for part in parts if depth(part)))
        self.algebraic = Add(*(part for part in parts if not depth(part)))
        self.phi = self.averaged + self.algebraic

    def written_out(self, expression: Expr) -> Expr:
        return written_out(substituted(substituted(expression, self.change), self.held), self.priors)

    @cached_property
    def couplings(self) -> Expr:
        """The terms that are polynomials in the variables."""
        return Add(*(part for part in Add.make_args(self.algebraic) if part.is_polynomial(*self.variables)))

    def _distributed(self, node: Expr) -> list[Expr]:
        """As terms that each hold few variables, and of which none mixes integrals with the rest."""
        if node.is_Add:
            return [term for part in node.args for term in self._distributed(part)]
        sums = [factor for factor in Mul.make_args(node) if factor.is_Add and symbols_of(factor) & set(self.names)]
        if len(sums) != 1:
            return [node]
        rest = Mul(*(factor for factor in node.args if factor is not sums[0]))
        return [rest * term for term in self._distributed(sums[0])]


def limit_at(model: Model, held: Mapping[Symbol, Expr]) -> Limit | None:
    """The first of a model's limits that applies where the parameters have these values, one of them infinite."""
    for limit in model.limits:
        unit = limit.binary and model.priors[limit.binary].map(lambda e: e.xreplace(held))
        fits = all(held.get(symbol, S.NaN) == value for symbol, value in limit.where.items())
        if limit.continuous:
            fits = fits and is_continuous(model.priors[limit.continuous].map(lambda e: e.xreplace(held)))
        if held.get(limit.parameter) == sympy.oo and fits and (not unit or unit.square is not None):
            return limit
    return None
