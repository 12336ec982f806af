"""A model's equations on one region of its parameters: everywhere, or where a unit is binary."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from sympy import Expr, Pow, S, Symbol, atan, cos, pi, sin, tan

from rbmsym.language.averages import Average, Cumulant
from rbmsym.language.model import Model
from rbmsym.symbolic.averages.calculus import Calculus
from rbmsym.symbolic.averages.composites import with_composites
from rbmsym.symbolic.averages.stable import stabilised
from rbmsym.symbolic.averages.sums import with_site_sums
from rbmsym.symbolic.averages.terms import depends, symbols_in
from rbmsym.symbolic.saddle.domain import Guard, guards
from rbmsym.symbolic.saddle.replicon import Replicon, replicon
from rbmsym.symbolic.saddle.stationary import Condition, stationary

Values = Mapping[Symbol, Expr]
_MIDDLE = S.One / 100  # of the range of an angle, so that π itself is not on the cut


@dataclass(frozen=True)
class Regime:
    """`updates` gives variables as functions of variables; each of `implicit` has a residual that must vanish.

    A residual is signed so that the variable should grow where it is positive. `fixed` holds the frozen and
    tied variables, already substituted. `images` says what a model's variable is called here. With one
    step of symmetry breaking, `parisi` stands for x, and `gaps` names each difference of two overlaps (lower, upper).
    `reading` says how the replicon was read from the free energy, or why there is none.
    """

    where: Values
    calculus: Calculus
    phi: Expr
    normalization: Expr
    updates: Values
    implicit: Values
    fixed: Values
    guards: tuple[Guard, ...]
    replicon: Expr | None
    outputs: Mapping[str, Expr]
    images: Mapping[Symbol, Symbol]
    starts: Values = field(default_factory=dict)
    is_limit: bool = False
    parisi: Symbol | None = None
    gaps: Mapping[Symbol, tuple[Expr, Expr]] = field(default_factory=dict)
    reading: Replicon = field(default_factory=Replicon)


def regime(model: Model, where: Values) -> Regime:
    def here(expression: Expr) -> Expr:
        return stabilised(with_site_sums(expression, model.priors).xreplace(where))

    calculus = Calculus({unit: prior.map(here) for unit, prior in model.priors.items()})
    bare, apart = here(model.phi), here(model.normalization)
    phi, normalization = (calculus.collected(with_composites(part, model.priors)) for part in (bare, apart))
    wanted = (*model.multipliers, *model.conjugate, *model.order)
    conditions = stationary(phi + normalization, model.variables, wanted, calculus, model)
    reading = replicon(bare + apart, model, conditions, calculus) if model.overlaps else Replicon()
    fixed = {**dict.fromkeys(model.frozen, S.Zero), **model.tied}
    updates, implicit = split([c for c in conditions if c.variable not in fixed], model)
    outputs = {s.name: _principal(s, model.phi) for s in (*model.order, *model.multipliers)}
    outputs |= {name: here(value) for name, value in model.outputs.items()}
    return Regime(
        where,
        calculus,
        calculus.at(phi, fixed),
        calculus.at(normalization, fixed),
        {variable: calculus.at(value, fixed) for variable, value in updates.items()},
        {variable: calculus.at(value, fixed) for variable, value in implicit.items()},
        fixed,
        _domain(phi.xreplace(fixed), bare.xreplace(fixed), calculus),
        unknown_replicon(model) if reading.margin is None else calculus.at(reading.margin, fixed),
        {name: value.xreplace(fixed) for name, value in outputs.items()},
        {variable: variable for variable in model.variables if variable not in fixed},
        parisi=model.breaking.sizes[0] if model.breaking else None,
        gaps=_gaps(model),
        reading=reading,
    )


def _principal(variable: Symbol, phi: Expr) -> Expr:
    """An angle is reported within π of zero, or nearly, in whichever turn it was found."""
    is_angle = any(depends(wave, [variable]) for wave in phi.atoms(sin, cos))
    if not is_angle or phi.xreplace({variable: variable + 2 * pi}) != phi:
        return variable
    return _MIDDLE + 2 * atan(tan((variable - _MIDDLE) / 2))


def _domain(phi: Expr, typed: Expr, calculus: Calculus) -> tuple[Guard, ...]:
    """A Gaussian mean that is done in closed form loses the root of its variance, which must still not be negative."""
    found = guards(phi, calculus.priors)
    bounded = set().union(*(symbols_in(guard.value) for guard in found if not guard.strict))
    lost = (guard for guard in guards(typed, calculus.priors) if not guard.strict)
    return (*found, *(guard for guard in lost if not symbols_in(guard.value) <= bounded))


def unknown_replicon(model: Model) -> Expr | None:
    """A replicon that cannot be derived is left out, unless a line asks for it. It then has no value."""
    return S.NaN if any(line.kind == "replicon" for line in model.lines.values()) else None


def _gaps(model: Model) -> dict[Symbol, tuple[Expr, Expr]]:
    pairs = model.breaking.overlaps.items() if model.breaking else ()
    return {Symbol(f"gap_{overlap}" if k else "gap"): (pair[0], pair[1]) for k, (overlap, pair) in enumerate(pairs)}


def split(conditions: list[Condition], model: Model) -> tuple[dict[Symbol, Expr], dict[Symbol, Expr]]:
    """The updates and the signed residuals: φ is a maximum in magnetisations, and a minimum in the rest."""
    rising = set(model.order) - set(model.overlaps)
    if model.breaking:
        rising -= {*model.breaking.sizes, *(q for pair in model.breaking.overlaps.values() for q in pair)}
    updates = {c.variable: c.value for c in conditions if c.solved}
    return updates, {c.variable: c.value if c.source in rising else -c.value for c in conditions if not c.solved}


def binary_points(model: Model, unit: Symbol) -> list[dict[Symbol, Expr]]:
    """The parameter values, at the ends of their ranges, at which the square of `unit` takes one value."""
    prior = model.priors[unit]
    if prior.square is not None:
        return [{}]
    used = set().union(*map(symbols_in, prior.expressions))
    ends = [
        {parameter: end}
        for parameter, span in model.parameters.items()
        for end, is_open in ((span.low, span.open_low), (span.high, span.open_high))
        if parameter in used and end.is_finite and not is_open
    ]
    return [end for end in ends if prior.map(lambda e, end=end: e.xreplace(end)).square is not None]


def degenerate_points(model: Model, general: Regime) -> list[dict[Symbol, Expr]]:
    """Where a unit turns binary and so fixes a variable of the normalization, which then stops acting."""
    variables = symbols_in(model.normalization) & set(general.updates)
    residuals = [value for variable, value in general.implicit.items() if variable != general.parisi]
    sources = [residuals, (general.updates[variable] for variable in variables)]
    units = {node.unit for source in sources for value in source for node in value.atoms(Cumulant)}
    return [
        point for unit in model.priors if unit in units and variables for point in binary_points(model, unit) if point
    ]


def sharp_points(model: Model) -> list[dict[Symbol, Expr]]:
    """Where a parameter that rounds off a kink vanishes, as Γ does in √(Γ² + h²), and leaves a delta function."""
    roots = (p for node in model.phi.atoms(Average) for p in node.atoms(Pow) if p.base.is_Add and not p.exp.is_Integer)
    floors = {p.base.as_independent(*model.priors, as_Add=True)[0] for p in roots if depends(p.base, model.priors)}
    allowed = (s for s, span in model.parameters.items() if span.low < 0 or (span.low == 0 and not span.open_low))
    return [{s: S.Zero} for s in allowed if any(floor != 0 and floor.xreplace({s: S.Zero}) == 0 for floor in floors)]
