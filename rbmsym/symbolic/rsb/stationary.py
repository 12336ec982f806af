"""The stationary conditions of an action under Parisi's ansatz.

With x_0 = 0 and x_{k+1} = 1, a sum over pairs tends to n (Stairs(x, f) - f_k)/2, and a site's free energy F has
∂F/∂Λ_i = (x_i - x_{i+1}) M_i/2, where Λ_i is the coupling of two replicas at level i and M_i their overlap. So the
condition for an overlap is the same at every level, but for that factor. Only x has one of its own.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import sympy
from sympy import Add, Expr, S, Symbol

from rbmsym.language.averages import Cumulant, log_z
from rbmsym.language.model import Model
from rbmsym.symbolic.averages import units
from rbmsym.symbolic.averages.calculus import Calculus
from rbmsym.symbolic.averages.stable import stabilised
from rbmsym.symbolic.averages.terms import depends, derivative, expanded, nodes, symbols_in, terms, tidy, total
from rbmsym.symbolic.rsb.sites import AlongLevels, Level, Middle, Rise, Site, Stairs, Top, sites_of
from rbmsym.symbolic.saddle.domain import guards
from rbmsym.symbolic.saddle.regimes import Values

_NORMALISED = Symbol("_normalised")  # marks the terms of the normalization


@dataclass(frozen=True)
class Conditions:
    """`overlaps` and `size` are arrays over the levels. `updates` and `implicit` are as in a `Regime`.

    `drive` is ∂φ/∂x_i. The `work` of an overlap's equation is its share in that, which vanishes with its residual.
    `anchors` vanish where the top of an overlap has the value that a limit gives it. `poles` must stay positive.
    `images` says what a model's variable is called here.
    """

    where: Values
    calculus: Calculus
    overlaps: tuple[Symbol, ...]
    size: Symbol
    sites: tuple[Site, ...]
    updates: Values
    implicit: Values
    drive: Expr
    work: Values
    bare: Expr
    normalization: Expr
    poles: tuple[Expr, ...]
    outputs: Mapping[str, Expr]
    images: Mapping[Symbol, Symbol]
    anchors: Values = field(default_factory=dict)
    is_limit: bool = False

    def map(self, rewrite: Callable[[Expr], Expr]) -> "Conditions":
        names = ("updates", "implicit", "work", "outputs", "anchors")
        changes: dict[str, Any] = {name: rewrite(getattr(self, name)) for name in ("drive", "bare", "normalization")}
        changes |= {name: {key: rewrite(value) for key, value in getattr(self, name).items()} for name in names}
        sites = tuple(site.map(rewrite) for site in self.sites)
        return replace(self, sites=sites, poles=tuple(map(rewrite, self.poles)), **changes)

    @property
    def variables(self) -> list[Symbol]:
        return [variable for variable in self.images.values() if variable in (*self.updates, *self.implicit)]

    @property
    def sides(self) -> dict[Symbol, Expr]:
        """The right-hand side of each equation. One that is not solved for its variable v reads v = v + residual."""
        sides = {**self.updates, **{v: v + residual for v, residual in self.implicit.items()}}
        return {**{v: sides[v] for v in self.variables}, self.size: self.size + self.drive}

    def top(self, expression: Expr) -> Expr:
        return self.at_level(expression, Top)

    def at_level(self, expression: Expr, pick: Callable[[Symbol], Expr]) -> Expr:
        levels = [*self.overlaps, *(site["overlap"] for site in self.sites)]
        return expression.xreplace({**{q: pick(q) for q in levels}, **{n: n for n in nodes(expression, AlongLevels)}})

    def given(self, values: Values) -> "Conditions":
        """With these variables replaced throughout, and without their equations."""
        rule = {Top(v): self.top(value) for v, value in values.items() if v in self.overlaps} | dict(values)
        kept = {
            n: {v: e for v, e in getattr(self, n).items() if v not in values} for n in ("updates", "implicit", "work")
        }
        return replace(self, **kept).map(lambda e: flattened(e.xreplace(rule)) if depends(e, values) else e)  # type: ignore[arg-type]

    def has_moments(self, expression: Expr) -> bool:
        return any(site.owns(symbol) for site in self.sites for symbol in symbols_in(expression))


def flattened(expression: Expr) -> Expr:
    """Multiplied out, also under functions and powers, so that terms which cancel never meet in floating point."""
    if not expression.args or isinstance(expression, Cumulant):
        return expression
    return expanded(expression.func(*map(flattened, expression.args)))


def conditions(model: Model, where: Values) -> Conditions:
    """For all variables but the conjugates that follow from the others without an average."""
    breaking = model.breaking
    assert breaking is not None and breaking.phi is not None and breaking.normalization is not None
    calculus = Calculus(
        {unit: prior.map(lambda e: stabilised(e.xreplace(where))) for unit, prior in model.priors.items()}
    )

    def here(expression: Expr) -> Expr:
        normal = calculus.normal(stabilised(expression.xreplace(where)))
        return normal.xreplace({k: units.cumulant(calculus.priors[k.unit], k) for k in normal.atoms(Cumulant)})

    overlaps, taken = tuple(breaking.overlaps), (*breaking.symmetric.variables, *model.parameters, *model.priors)
    x = breaking.sizes[0] if Symbol("x") in taken else Symbol("x")

    def top(expression: Expr) -> Expr:
        return expression.xreplace({q: Top(q) for q in overlaps})

    parts = [(breaking.phi.map(here), S.One), (breaking.normalization.map(here), _NORMALISED)]
    single, pair = (Add(*(mark * part[k] for part, mark in parts)) for k in (0, 1))
    sites: list[Site] = []
    for term in (term._replace(weight=mark * term.weight) for part, mark in parts for term in part.sites):
        for site in sites_of(term, calculus.priors, top):
            name = f"site_{site.unit}" if site.unit else "trace"
            sites.append(replace(site, name=name + f"_{len(sites)}" * any(s.name == name for s in sites)))
    local = single - top(pair) / 2 + Add(*(site.weight * site.constant for site in sites))
    phi = local + Stairs(x, _varying(pair, overlaps)) / 2 + Add(*(site.weight * site["free"] for site in sites))
    bare = flattened(phi.xreplace({_NORMALISED: S.Zero}))
    normalization = flattened(phi.xreplace({_NORMALISED: S.One})) - bare
    single, pair = (part.xreplace({_NORMALISED: S.One}) for part in (single, pair))
    sites = [site.map(lambda e: e.xreplace({_NORMALISED: S.One})) for site in sites]

    def force(v: Symbol) -> Expr:
        return derivative(pair, v) + Add(*(s.weight * derivative(s.coupling, v) * s["overlap"] for s in sites))

    def slope(v: Symbol) -> Expr:
        moments = [site["overlap"] for site in sites]
        shared = Stairs(x, _varying(force(v), [*overlaps, *moments])) - top(derivative(pair, v))
        return derivative(single, v) + shared / 2 + Add(*(site.weight * _site_slope(site, v, top) for site in sites))

    symmetric = breaking.symmetric
    wanted = [*symmetric.multipliers, *symmetric.conjugate, *symmetric.order]
    forces, scalars = {q: force(q) for q in overlaps}, [v for v in symmetric.variables if v not in overlaps]
    updates, implicit, sources = _solved(forces, [v for v in wanted if v in overlaps], wanted, is_minimum=True)
    own = _solved({v: slope(v) for v in scalars}, [v for v in wanted if v in scalars], wanted, is_minimum=False)
    implicit |= {v: value if own[2][v] in symmetric.order else -value for v, value in own[1].items()}
    shown = symmetric.variables
    places = {level: Level(i, q) for q, levels in breaking.overlaps.items() for i, level in enumerate(levels[:-1])}
    places |= {levels[-1]: Top(q) for q, levels in breaking.overlaps.items()}
    places |= {size: Level(i, x) for i, size in enumerate(breaking.sizes)}
    bounded = [local.xreplace({_NORMALISED: S.One})]
    bounded += [log_z(s.unit, s.quadratic, 0) for s in sites if s.unit and not s.simple]
    found = Conditions(
        where,
        calculus,
        overlaps,
        x,
        tuple(sites),
        updates | own[0],
        implicit,
        Rise(_varying(pair, overlaps)) / 2 + Add(*(site.weight * site["drive"] for site in sites)),
        {v: Rise(source) * Middle(forces[source]) / 2 for v, source in sources.items()},
        bare,
        normalization,
        tuple(dict.fromkeys(g.value for part in bounded for g in guards(part, calculus.priors) if g.strict)),
        {v.name: v for v in shown} | {name: here(value).xreplace(places) for name, value in model.outputs.items()},
        {v: v for v in symmetric.variables},
    ).map(flattened)
    for conjugate in symmetric.conjugate:
        value = found.updates.get(conjugate)
        if value is not None and not found.has_moments(value) and not depends(value, [conjugate]):
            found = found.given({conjugate: value})
    return found


def _varying(expression: Expr, levels: Sequence[Symbol]) -> Expr:
    return total({part: factor for part, factor in terms(expression, set(levels)).items() if part != 1})


def _site_slope(site: Site, v: Symbol, top: Callable[[Expr], Expr]) -> Expr:
    """∂F/∂v through the unit's A, the top of the coupling, and the mean and the variance of each component."""
    square = site["susceptibility"] + Top(site["overlap"]) if site.square is None else site.square
    inner = top(derivative(site.coupling, v))
    quadratic = inner + derivative(site.quadratic - top(site.coupling), v)
    parts = zip(site.field, site["means"], site["curvatures"], strict=True)
    shifts = (w * (derivative(a, v) * mean + derivative(s, v) * bend / 2) for (w, a, s), mean, bend in parts)
    return (inner * site["susceptibility"] - quadratic * square) / 2 + Add(*shifts)


def _solved(
    slopes: Values, wanted: Sequence[Symbol], variables: Sequence[Symbol], is_minimum: bool
) -> tuple[dict[Symbol, Expr], dict[Symbol, Expr], dict[Symbol, Symbol]]:
    """Each condition solved for the earliest variable that it holds linearly; the rest; and the source of each."""
    choices = {source: _linear(slope, source, wanted, variables, is_minimum) for source, slope in slopes.items()}
    updates, sources = dict[Symbol, Expr](), dict[Symbol, Symbol]()
    while options := {s: free for s, found in choices.items() if (free := [v for v in found if v not in updates])}:
        source = min(options, key=lambda s: len(options[s]))
        variable = options[source][0]
        updates[variable], sources[variable] = choices.pop(source)[variable], source
    unsolved, implicit = [variable for variable in slopes if variable not in updates], {}
    for source in sorted(choices, key=lambda s: s not in unsolved):
        unsolved.remove(variable := source if source in unsolved else unsolved[0])
        implicit[variable], sources[variable] = slopes[source], source
    return updates, implicit, sources


def _linear(
    slope: Expr, source: Symbol, wanted: Sequence[Symbol], variables: Sequence[Symbol], is_minimum: bool
) -> dict[Symbol, Expr]:
    """A factor that all terms share, as q^(p-2) in the p-spin model, is divided out first."""
    moments = [symbol for symbol in symbols_in(slope) if "." in symbol.name]
    common = derivative(slope, moments[0]) if len(moments) == 1 else S.One
    common = common if depends(common, variables) else S.One
    reduced, found = Add(*map(sympy.powsimp, Add.make_args(expanded(slope / common)))), {}
    for variable in sorted(wanted, key=lambda v: v == source):
        if variable in symbols_in(reduced) and not reduced.has(Top(variable)):
            scale = tidy(derivative(reduced, variable))
            if scale == 0 or depends(scale, [*variables, *moments]) or scale.has(sympy.Derivative):
                continue
            sign = (scale * common).xreplace(dict.fromkeys(symbols_in(scale * common), sympy.Rational(31, 10)))
            if not (is_minimum and variable == source and sign.is_positive):  # its iteration would run uphill
                rest = terms(-reduced.xreplace({variable: S.Zero}), {*variables, *moments})
                found[variable] = total({part: tidy(expanded(factor / scale)) for part, factor in rest.items()})
    return found
