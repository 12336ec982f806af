"""A branch in the model's own variables, and averages rewritten as the order parameters that they equal on it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import sympy
from sympy import Add, Expr, S, Symbol

from rbmsym.language.averages import Cumulant
from rbmsym.language.densities import Density
from rbmsym.language.model import Model
from rbmsym.language.priors import FIELD
from rbmsym.language.special import Sech2, Tanh
from rbmsym.symbolic.averages.calculus import OPAQUE, opaque_terms
from rbmsym.symbolic.averages.explicit import Explicit
from rbmsym.symbolic.averages.means import GaussianMean
from rbmsym.symbolic.averages.terms import depends, derivative, expanded, nodes, symbols_in, tidy
from rbmsym.symbolic.averages.units import log_partition
from rbmsym.symbolic.saddle.branches import System, system
from rbmsym.symbolic.saddle.constants import constants
from rbmsym.symbolic.saddle.regimes import Regime, Values, regime


@dataclass(frozen=True)
class OnBranch:
    """`sides` are the model's equations without the conjugates, which `conjugates` gives."""

    model: Model
    general: Regime
    name: str
    sides: Values
    conjugates: Values

    @cached_property
    def system(self) -> System | None:
        return system(self.model, regime(self.model, self.needs), self.name) if self.needs else self._everywhere

    @cached_property
    def pins(self) -> dict[Symbol, Expr]:
        """The order parameters that are constant here, and the parameter in `needs`."""
        model, general = self.model, self.general
        held = getattr(model.branches[self.name], "rule", {})
        pins = {**general.fixed, **constants(general.updates, general.implicit, held, general.calculus)[0]}
        return {v: pins[v] for v in model.order if v in pins and v not in model.tied} | self.needs

    @cached_property
    def _everywhere(self) -> System | None:
        return system(self.model, self.general, self.name)

    @cached_property
    def needs(self) -> dict[Symbol, Expr]:
        """A parameter that must have one value for the branch to exist, as h = 0 for the paramagnet of SK."""
        closure = self._everywhere.closure if self._everywhere else ()
        ends = ({p: span.default or S.Zero} for p, span in self.model.parameters.items() if not span.inverse)
        return next(
            (end for end in ends if closure and all(self.general.calculus.at(e, end) == 0 for e in closure)), {}
        )

    @cached_property
    def equations(self) -> dict[Symbol, Expr]:
        """Those that are left to solve. That of a variable which a multiplier holds gives the multiplier."""
        sides = {variable: self.here(side) for variable, side in self.sides.items()}
        return {v: e for v, e in sides.items() if v not in self.pins or depends(e, self.model.multipliers)}

    @cached_property
    def known(self) -> dict[Symbol, Expr]:
        """The variables that follow from the parameters with no equation to solve, priors inserted."""
        known: dict[Symbol, Expr] = {}
        for _ in self.equations:
            sides = {v: side.xreplace(known) for v, side in self.equations.items() if v not in {*known, *self.pins}}
            known |= {v: self.evaluated(side) for v, side in sides.items() if not depends(side, self.model.variables)}
        return known

    def evaluated(self, constant: Expr) -> Expr:
        """A moment of the priors in elementary functions, whatever the priors are."""
        priors = self.general.calculus.priors
        value = Explicit(priors)(constant)
        if nodes(value, GaussianMean):
            return value
        for node in nodes(value, Cumulant):
            if isinstance(prior := priors[node.unit], Density):
                continue
            plain = log_partition(prior, node.quadratic).diff(FIELD, node.order)
            plain = plain.xreplace({FIELD: node.field}).replace(
                lambda f: hasattr(f, "textbook"), lambda f: f.textbook()
            )
            value = value.xreplace({node: sympy.expand_power_exp(plain)})
        return sympy.factor(value)

    def here(self, expression: Expr) -> Expr:
        """An expression of the solver's system, in order parameters."""
        gaps = {gap: upper - lower for gap, (lower, upper) in self.general.gaps.items()}
        for rule in (self._auxiliaries, gaps, self.conjugates, self.pins):
            expression = self.general.calculus.at(expression, rule)
        return expression

    def recognised(self, expression: Expr) -> Expr:
        """⟨⟨ξ²⟩ - ⟨ξ⟩²⟩ becomes d - q."""
        expression = self.here(expression)
        return expression.xreplace({node: self._recognised(node) for node in nodes(expression, OPAQUE)})

    def _recognised(self, node: Expr) -> Expr:
        for form in self._forms(node):
            if not nodes(value := expanded(form.xreplace(self._averages)), OPAQUE):
                return value
        if not depends(node, self.model.variables):  # on the Nishimori line, the teacher's ⟨τ̂²⟩ is d_τ
            value = self.evaluated(node)
            return next((v for v, other in self.known.items() if sympy.cancel(other - value) == 0), node)
        return node

    def _forms(self, node: Expr) -> Iterator[Expr]:
        yield node
        calculus = self.general.calculus
        rule = {part: 1 - Tanh(part.args[0]) ** 2 for part in node.atoms(Sech2)}
        for part in node.atoms(Cumulant):
            if part.order == 2 and (square := calculus.priors[part.unit].square) is not None:
                rule[part] = square - part.of_order(1) ** 2
        yield calculus.normal(node.xreplace(rule))

    @cached_property
    def _averages(self) -> dict[Expr, Expr]:
        """The equations solved for their averages, by elimination, where these enter with plain numbers."""
        rule: dict[Expr, Expr] = {}
        for variable, side in sorted(self.equations.items(), key=lambda item: len(Add.make_args(item[1]))):
            parts = opaque_terms(self.pins.get(variable, variable) - side.xreplace(rule))
            if found := [p for p, weight in parts.items() if isinstance(p, OPAQUE) and weight.is_Number]:
                value = -Add(*(p * weight for p, weight in parts.items() if p != found[0])) / parts[found[0]]
                rule = {node: known.xreplace({found[0]: value}) for node, known in rule.items()} | {found[0]: value}
        return rule

    @cached_property
    def _auxiliaries(self) -> dict[Symbol, Expr]:
        """The solver's own unknowns, such as χ = d - q."""
        found = self.system or System()
        return {
            unknown: tidy(unknown + (variable - value) / derivative(value, unknown))
            for unknown in found.residuals
            for variable, value in found.chain.items()
            if unknown not in {*self.model.variables, *self.general.gaps}
            and unknown in symbols_in(value)
            and not nodes(value, OPAQUE)
        }
