"""What the free energy says at one place: values of variables, and the relations that remain among the rest."""

from collections.abc import Mapping
from functools import cache, cached_property

import sympy
from sympy import Eq, Expr, S, Symbol

from rbmsym.auditor.claims import Place
from rbmsym.errors import InputError
from rbmsym.language.averages import Cumulant
from rbmsym.language.priors import Prior
from rbmsym.symbolic.averages.calculus import OPAQUE, Calculus, has_average
from rbmsym.symbolic.averages.explicit import Explicit
from rbmsym.symbolic.averages.stable import stabilised
from rbmsym.symbolic.averages.terms import depends, derivative, nodes, symbols_in
from rbmsym.symbolic.averages.units import cumulant
from rbmsym.symbolic.derivation import Derivation
from rbmsym.symbolic.saddle.constants import constants
from rbmsym.symbolic.saddle.stationary import eliminated


class Conditions:
    """`pins` are constant here, `rule` gives symbols without an average, and each of `residuals` vanishes."""

    def __init__(self, derivation: Derivation, place: Place) -> None:
        self.derivation, self.model, self.place = derivation, derivation.model, place
        self.branch = branch_of(derivation, place)
        held = dict(derivation._on_branch(self.branch).pins) if self.branch else {}
        needs = {s: held.pop(s) for s in self.model.parameters if s in held}
        if clash := [s for s, value in place.values if needs.get(s, value) != value]:
            raise InputError(f"the branch {self.branch} exists only at {clash[0]} = {needs[clash[0]]}")
        self.values = needs | dict(place.values)
        self._priors: dict[Symbol, Prior] = {}
        self.calculus = Calculus(self._priors)
        self.learn(self.model.priors)
        self.explicit = cache(self._explicit)
        self._inserted = Explicit(self._priors)
        held = {v: value.xreplace(self.values) for v, value in held.items()} | dict.fromkeys(place.held, S.Zero)
        held |= self._constrained()
        self._sides = {v: self.calculus.at(side, self.values | held) for v, side in derivation.stationary.items()}
        if self.values:  # they may make a unit binary
            self._sides = {v: self.calculus.shortest(self.calculus.collected(e)) for v, e in self._sides.items()}
        self.pins, self._updates = constants(
            self._sides, dict.fromkeys(self.model.multipliers, S.Zero), held, self.calculus
        )

    def learn(self, priors: Mapping[Symbol, Prior]) -> None:
        """Take in the random variables that the text has declared since."""
        for symbol, prior in priors.items():
            if symbol not in self._priors:
                self._priors[symbol] = prior.map(lambda e: stabilised(e.xreplace(self.values)))

    def given(self, expression: Expr) -> Expr:
        """With the parameters' values and the model's ties inserted."""
        value = expression.xreplace(self.model.tied).xreplace(self.values)
        if value.has(S.NaN, S.ComplexInfinity):
            raise InputError("the equation is undefined at these values: cancel the pole, or leave the value out")
        return stabilised(value)

    def here(self, expression: Expr) -> Expr:
        return self.calculus.normal(self.given(expression).xreplace(self.pins))

    @cached_property
    def rule(self) -> dict[Symbol, Expr]:
        """The conjugates and their like; on a line also a parameter that its condition can be solved for."""
        rule = eliminated(self._updates, (*self.model.conjugate, *self.model.order))
        for condition in self.line:
            rule |= _solved(condition.xreplace(rule), [p for p in self.model.parameters if p not in rule], rule)
        return rule

    @cached_property
    def residuals(self) -> list[Expr]:
        found = [self.here(v - side) for v, side in self._sides.items() if v not in self.rule]
        return [residual for residual in (*found, *self.line) if has_average(residual)]

    @cached_property
    def line(self) -> list[Expr]:
        """What vanishes on the line, where the derivation gives that in the branch's own variables."""
        if self.place.line is None:
            return []
        line, found = self.model.lines[self.place.line], []
        for name in line.parts or [self.place.line]:
            transition, kind = self.derivation.lines.transition(name), self.model.lines[name].kind
            stated = isinstance(transition.condition, Eq) and kind in ("instability", "replicon", "zero")
            if stated and self.model.lines[name].branch == self.branch:
                moments = {s: e for s, e in transition.definitions.items() if s not in self.model.variables}
                found.append(self.here((transition.condition.lhs - transition.condition.rhs).xreplace(moments)))
        return found

    def _constrained(self) -> dict[Symbol, Expr]:
        """The variables that multipliers hold at a number."""
        found: dict[Symbol, Expr] = {}
        for constraint in self.derivation.constraints.values():
            found |= _solved(constraint.xreplace(self.values), list(self.model.order), {})
        return {variable: value for variable, value in found.items() if not depends(value, self.model.variables)}

    def _explicit(self, node: Expr) -> Expr:
        """An average or a cumulant with the priors inserted."""
        if not isinstance(node, Cumulant):
            return self._inserted(self.calculus.normal(node))
        return cumulant(self._priors[node.unit], node)


def branch_of(derivation: Derivation, place: Place) -> str | None:
    """The branch that is named, or that the named line lies on."""
    if place.line is None:
        return place.branch
    line = derivation.model.lines[place.line]
    own = derivation.model.lines[line.parts[0]].branch if line.parts else line.branch
    if place.branch not in (None, own) and line.kind not in ("replicon", "zero"):
        raise InputError(f"the line {place.line} does not lie on the branch {place.branch}: leave out the branch")
    return place.branch or own


def _solved(condition: Expr, unknowns: list[Symbol], rule: Mapping[Symbol, Expr]) -> dict[Symbol, Expr]:
    """`rule` and one more entry, for the first of `unknowns` in which the condition is linear."""
    for x in unknowns:
        if x in symbols_in(condition) and not any(x in symbols_in(node) for node in nodes(condition, OPAQUE)):
            slope = derivative(condition, x)
            if x not in symbols_in(slope) and slope != 0:
                value = sympy.factor_terms(-condition.xreplace({x: 0}) / slope)
                return {**{s: e.xreplace({x: value}) for s, e in rule.items()}, x: value}
    return {}
