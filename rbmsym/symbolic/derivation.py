"""Everything that follows from one model, each part derived when it is first asked for."""

from collections.abc import Mapping
from functools import cached_property
from itertools import zip_longest

from sympy import Expr, S, Symbol

from rbmsym.errors import InputError, ModelError
from rbmsym.language.averages import TailVariance
from rbmsym.language.model import Model
from rbmsym.language.phases import Limit, Vanishing
from rbmsym.language.priors import is_continuous
from rbmsym.notation.document import Block, Heading, Paragraph, Row, Shown
from rbmsym.spelling import read_name
from rbmsym.symbolic.averages.brackets import AngleBrackets
from rbmsym.symbolic.averages.calculus import Calculus
from rbmsym.symbolic.averages.composites import with_composites
from rbmsym.symbolic.averages.explicit import Explicit
from rbmsym.symbolic.averages.stable import stabilised
from rbmsym.symbolic.averages.sums import with_site_sums
from rbmsym.symbolic.averages.terms import depends, symbols_in, total
from rbmsym.symbolic.equations import Equations, displayed
from rbmsym.symbolic.lines.conditions import Lines
from rbmsym.symbolic.lines.onbranch import OnBranch
from rbmsym.symbolic.rsb.stationary import Conditions, conditions
from rbmsym.symbolic.rsb.system import LevelSystem, level_system
from rbmsym.symbolic.saddle.branches import System, system
from rbmsym.symbolic.saddle.constants import constants
from rbmsym.symbolic.saddle.expansion import Taylor, read_order, with_priors
from rbmsym.symbolic.saddle.limits import limit_regime
from rbmsym.symbolic.saddle.regimes import Regime, Values, binary_points, degenerate_points, regime, sharp_points
from rbmsym.symbolic.saddle.stationary import eliminated, stationary
from rbmsym.symbolic.saddle.zero_temperature import ZeroTemperature, equations_at_zero

BY_LEVELS = (
    "With several steps the equations are not written out as nested means. They are those of one step, taken at each "
    "level: show the one-step model of the same action, or read the generated module."
)


class Derivation(Shown):
    """The SymPy side of a model. Names that start with an underscore are for the generator."""

    def __init__(self, model: Model, name: str = "model") -> None:
        self.model = model
        self.name = name
        self._warm: dict[frozenset[tuple[Symbol, Expr]], Regime] = {}
        self._calculus = Calculus({unit: prior.map(stabilised) for unit, prior in model.priors.items()})

    @cached_property
    def free_energy(self) -> Expr:
        """-βf as the model file states it."""
        return (self.model.phi + self.model.normalization).xreplace(self.model.tied)

    @cached_property
    def stationary(self) -> Equations:
        """The stationary conditions for arbitrary priors, each solved for one variable.

        One that cannot be solved for a variable v is given as v = v + ∂φ/∂v.
        """
        model = self.model
        variables = (*model.conjugate, *model.order)
        found = stationary(self._phi, variables, variables, self._calculus, model)
        sides = {c.variable: c.value + (0 if c.solved else c.variable) for c in found}
        return self._equations({v: self._calculus.at(e, model.tied) for v, e in sides.items() if v not in model.tied})

    @cached_property
    def constraints(self) -> Equations:
        """For each multiplier, the expression that it holds at zero."""
        return self._equations({m: self._calculus.diff(self._phi, m) for m in self.model.multipliers})

    @cached_property
    def eliminated(self) -> Equations:
        """The stationary conditions without the conjugates."""
        rule = self._conjugates
        return self._equations({v: self._calculus.at(e, rule) for v, e in self.stationary.items() if v not in rule})

    @cached_property
    def explicit(self) -> Equations:
        """The conditions with the priors inserted, in terms of a few Gaussian means."""
        explicit = self._explicit()
        conjugates = {conjugate: explicit(value) for conjugate, value in self._conjugates.items()}
        sides = {v: explicit(side) for v, side in self.stationary.items() if v not in conjugates}
        return Equations(sides, conjugates | explicit.definitions, self._calculus.priors)

    @cached_property
    def lines(self) -> Lines:
        """The condition of each line that the model names."""
        inverses = (span.inverse for span in self.model.parameters.values() if span.inverse)
        return Lines(self.model, self._on_branch, {*self._names, *inverses}, self._expanded)

    @cached_property
    def limits(self) -> list[ZeroTemperature]:
        """The equations at T = 0, for each scaling that the model declares."""
        return [equations_at_zero(limit, found, self._names) for limit, found in self._cold]

    def expansion(
        self, name: str | Symbol, order: int = 3, *, branch: str | None = None, explicit: bool = False
    ) -> Equations:
        """The right-hand sides of `eliminated` as Taylor polynomials in a variable and those that vanish with it.

        The other variables are fixed: at zero where `branch` holds them there. `explicit` inserts the priors.
        """
        return self._expanded(list(self.eliminated), self._small(name), read_order(order), branch, explicit)

    def _expanded(
        self, variables: list[Symbol], small: list[Symbol], degree: int, branch: str | None, explicit: bool
    ) -> Equations:
        zeros = {} if branch is None else {v: value for v, value in self._zeros(branch).items() if v not in small}
        taylor, inserted = Taylor(small, self._calculus), self._explicit()
        sides = {}
        for variable in variables:
            series = taylor(self._calculus.at(self.eliminated[variable], zeros), degree)
            sides[variable] = total(
                {part: with_priors(c, inserted) for part, c in series.items()} if explicit else series
            )
        return Equations(sides, inserted.definitions, self._calculus.priors, small)

    def __repr__(self) -> str:
        return f"<derivation of {self.name}: free_energy, stationary, eliminated, explicit, expansion(), lines, limits>"

    def _blocks(self) -> list[Block]:
        if self._is_deep:
            return [Paragraph(BY_LEVELS)]
        brackets = AngleBrackets(self._calculus.priors)
        energy = displayed([(Symbol("phi"), self._with_tails(self.free_energy))], {}, brackets)
        rows = displayed(self._with_constraints(self.stationary), {}, brackets)
        return [Heading("Free energy"), *energy, Heading("Stationary conditions"), *rows]

    def _with_tails(self, expression: Expr) -> Expr:
        """With the value of each `tail_variance`."""
        return expression.xreplace({node: self._calculus.normal(node) for node in expression.atoms(TailVariance)})

    def _with_constraints(self, equations: Mapping[Symbol, Expr]) -> list[Row]:
        return [*equations.items(), *((S.Zero, value) for value in self.constraints.values())]

    def _equations(self, sides: Mapping[Symbol, Expr]) -> Equations:
        return Equations(sides, priors=self._calculus.priors)

    def _small(self, name: str | Symbol) -> list[Symbol]:
        variable = Symbol(read_name(name, map(str, self.eliminated), "order parameter"))
        held = dict.fromkeys(v for branch in self.model.branches.values() for v in getattr(branch, "held", ()))
        return next((group for group in map(self._partners, held) if variable in group), [variable])

    def _zeros(self, name: str) -> dict[Symbol, Expr]:
        """The variables that vanish on a branch, and a parameter that must for it to exist."""
        branch = read_name(name, self.model.branches, "branch")
        if not isinstance(self.model.branches[branch], Vanishing):
            raise InputError(f"the branch {branch} lies outside the free energy and has no equations: name another")
        on = self._on_branch(branch)
        return {variable: value for variable, value in on.pins.items() if value == 0} | on.needs

    def _on_branch(self, name: str) -> OnBranch:
        return OnBranch(self.model, self._general, name, self.eliminated, self._conjugates)

    @property
    def _is_deep(self) -> bool:
        """With more than one step of breaking, the nested means would grow exponentially once written out."""
        return self.model.breaking is not None and len(self.model.breaking.sizes) > 1

    @cached_property
    def _phi(self) -> Expr:
        if self._is_deep:
            raise ModelError(BY_LEVELS)
        whole = with_site_sums(self.model.phi + self.model.normalization, self.model.priors)
        return self._calculus.collected(with_composites(stabilised(whole), self.model.priors))

    @cached_property
    def _conjugates(self) -> dict[Symbol, Expr]:
        return eliminated(self.stationary, self.model.conjugate)

    @cached_property
    def _names(self) -> frozenset[str]:
        model = self.model
        fresh = (s for limit in model.limits for value in limit.scaling.values() for s in symbols_in(value))
        return frozenset(s.name for s in (*model.variables, *model.parameters, *model.priors, *fresh))

    def _explicit(self) -> Explicit:
        return Explicit(self._calculus.priors, self._names)

    @cached_property
    def _general(self) -> Regime:
        return self._regime({})

    @cached_property
    def _cold(self) -> list[tuple[Limit, Regime]]:
        found = []
        for limit in self.model.limits:
            if limit.continuous and not is_continuous(self.model.priors[limit.continuous]):
                continue
            points = [{}] if limit.binary is None else binary_points(self.model, limit.binary)
            for where in ({**sharp, **point, **limit.where} for point in points for sharp in [*self._sharp, {}]):
                try:
                    found.append((limit, limit_regime(self.model, limit, self._regime(where))))
                except ModelError:
                    if not limit.inherited or self.model.breaking:  # whose regimes run parallel to those of RS
                        raise
                    return found  # a later limit must not take the place of this one
        return found

    @cached_property
    def _symmetric(self) -> "Derivation":
        """Of a broken model's RS model."""
        assert self.model.breaking is not None
        return Derivation(self.model.breaking.symmetric, self.name)

    @cached_property
    def _conditions(self) -> Conditions:
        return conditions(self.model, {})

    @cached_property
    def _levels(self) -> list[LevelSystem]:
        """For each regime of the RS model. Without them, one step is derived from its free energy as any model is."""
        if (breaking := self.model.breaking) is None or breaking.phi is None:
            return []
        limits = [limit for limit, _ in self._symmetric._cold]
        try:
            return [
                level_system(self.model, r.where, limit) for r, limit in zip_longest(self._symmetric._regimes, limits)
            ]
        except ModelError:
            if len(breaking.sizes) > 1 or any(line.kind == "gardner" for line in self.model.lines.values()):
                raise
            return []

    def _regime(self, where: Values) -> Regime:
        if self._is_deep:
            raise ModelError(BY_LEVELS)
        if (key := frozenset(where.items())) not in self._warm:
            self._warm[key] = regime(self.model, where)
        return self._warm[key]

    @cached_property
    def _regimes(self) -> list[Regime]:
        """The most special first."""
        points = [*degenerate_points(self.model, self._general), {}]
        warm = (self._regime({**sharp, **point}) for point in points for sharp in [*self._sharp, {}])
        return [*(found for _, found in self._cold), *warm]

    @cached_property
    def _sharp(self) -> list[dict[Symbol, Expr]]:
        return sharp_points(self.model)

    def _systems(self, where: Regime) -> dict[str, System]:
        found = {name: system(self.model, where, name) for name in self.model.branches}
        return {name: equations for name, equations in found.items() if equations is not None}

    def _partners(self, variable: Symbol) -> list[Symbol]:
        """`variable` and the order parameters that vanish with it, such as q and q_tau."""
        general, model = self._general, self.model
        for branch in sorted(model.branches.values(), key=lambda b: len(getattr(b, "held", ()))):
            if variable in (held := getattr(branch, "held", ())):
                zeros = [
                    constants(general.updates, general.implicit, dict.fromkeys(some, S.Zero), general.calculus)[0]
                    for some in (held, [other for other in held if other != variable])
                ]
                along = [v for v in self.eliminated if zeros[0].get(v) == 0 and zeros[1].get(v) != 0]
                return [v for v in self.eliminated if v == variable or (v in along and depends(self._phi, [v]))]
        return [variable]
