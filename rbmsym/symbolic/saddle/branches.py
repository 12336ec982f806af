"""One branch in one regime: the smallest system of equations for it, and the conditions for its stability."""

import itertools
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import sympy
from sympy import Expr, S, Symbol

from rbmsym.language.model import Model
from rbmsym.language.phases import Declared, Vanishing, vanishing
from rbmsym.language.references import form_of
from rbmsym.language.special import Sech2, Sigmoid, Step, Tie
from rbmsym.symbolic.averages.calculus import opaque_terms
from rbmsym.symbolic.averages.means import KinkMean
from rbmsym.symbolic.averages.terms import depends, determinant, expanded, symbols_in, terms_where
from rbmsym.symbolic.saddle.combinations import in_combinations
from rbmsym.symbolic.saddle.constants import constants, feedback, in_order
from rbmsym.symbolic.saddle.constraints import through_precisions
from rbmsym.symbolic.saddle.domain import Guard, denominators, guards
from rbmsym.symbolic.saddle.gaps import in_gaps
from rbmsym.symbolic.saddle.growth import Divergent
from rbmsym.symbolic.saddle.lineage import lead_of
from rbmsym.symbolic.saddle.recovery import in_error, vanishing_error
from rbmsym.symbolic.saddle.regimes import Regime, Values

_HIGHEST = 5  # power of a variable to which the leading term of its equation is looked for
Block = list[list[Expr]]


@dataclass(frozen=True)
class System:
    """`residuals` has one entry for each unknown, innermost first; `chain` gives the other variables from these.

    If `lead` is set it is the last unknown, and zero is a root of it that belongs to another branch. The branch
    exists only where all of `closure` vanish. A margin is positive where the branch is stable in that direction.
    Where directions are `coupled`, that is the determinant of their block, and its lowest eigenvalue decides.
    `phi` is `bare` + `normalization` where all of `finite` are positive. The `denominators` of φ should be positive.
    """

    residuals: Values = field(default_factory=dict)
    starts: Values = field(default_factory=dict)
    lead: Symbol | None = None
    chain: Values = field(default_factory=dict)
    guards: tuple[Guard, ...] = ()
    closure: tuple[Expr, ...] = ()
    margins: Mapping[str, Expr] = field(default_factory=dict)
    outputs: Mapping[str, Expr] = field(default_factory=dict)
    bare: Expr = S.NaN
    normalization: Expr = S.Zero
    finite: tuple[Expr, ...] = ()
    coupled: Mapping[str, Block] = field(default_factory=dict)
    implicit: tuple[Symbol, ...] = ()
    conjugates: Mapping[str, Expr] = field(default_factory=dict)
    denominators: tuple[Expr, ...] = ()


def system(model: Model, regime: Regime, name: str) -> System | None:
    """None if the branch cannot exist in this regime."""
    branch, calculus = model.branches[name], regime.calculus
    if isinstance(branch, Declared):
        return None if regime.is_limit else _declared(branch, regime)
    onset = lead_of(model, name)[0]
    forms = [*branch.forms, *([] if onset is None else [onset])]
    regime = in_error(in_gaps(regime), model, {variable for form in forms for variable in form.free_symbols})
    regime, symbols = in_combinations(regime, forms)
    if any(form not in symbols and not form.free_symbols <= set(regime.fixed) for form in branch.pivots):
        return None
    lead, directions = symbols.get(onset), {symbols[form]: str(form) for form in branch.forms if form in symbols}
    held = dict.fromkeys(directions, S.Zero)
    pins, updates = constants(regime.updates, regime.implicit, held, calculus)
    implicit = {v: value for v, e in regime.implicit.items() if v not in pins and (value := calculus.at(e, pins)) != 0}
    if lead is not None and lead not in {*updates, *implicit}:
        if pins.get(lead, 0) == 0:
            return None
        lead = None

    if regime.is_limit and any(pin.has(S.NaN, S.ComplexInfinity) for pin in pins.values()):
        return None  # on this branch a variable does not follow the scaling
    implicit, rule = through_precisions(implicit, model)
    pins |= rule

    def here(expression: Expr) -> Expr:
        return calculus.at(expression, pins)

    updates, implicit = ({variable: here(value) for variable, value in part.items()} for part in (updates, implicit))
    implicit = {variable: _without_decay(value) for variable, value in implicit.items()}
    # A width σ = √q has the equation σ³ g(σ) = 0, whose root at zero is made a simple one.
    if lead is not None and lead in implicit:
        implicit[lead] /= lead ** (_order(regime, implicit[lead], lead, {lead: S.Zero})[0] - 1)
    residuals, chain, starts = _unknowns(model, regime, updates, implicit, lead)
    undetermined = [variable for variable in regime.images.values() if variable not in {*pins, *chain, *residuals}]
    chain |= dict.fromkeys(undetermined, S.NaN)
    normalization = here(regime.normalization)
    acting = depends(normalization, {*chain, *residuals})
    bounds = [Guard(expanded(here(value)), strict) for value, strict in regime.guards]
    bounds += guards(normalization, calculus.priors) if acting else []
    equations = {**regime.updates, **regime.implicit}
    blocks = _blocks(model, regime, directions, pins)
    for subject in (line.subject for line in model.lines.values() if (line.kind, line.branch) == ("instability", name)):
        parts = [str(form) for form in branch.forms if str(form) in blocks and _needs(branch, form, subject)]
        if parts:  # the line may name m2 - m3 where the branch lists m1 - m2 and m1 - m3
            blocks.setdefault(subject, blocks[parts[0]])
    margins = {direction: _with_spikes_apart(determinant(block)) for direction, block in blocks.items()}
    if regime.replicon is not None:
        margins["replicon"] = here(regime.replicon)
    is_plain = residuals and not (regime.is_limit or model.breaking)
    unguarded = denominators(here(regime.phi), bounds, calculus.priors) if is_plain else []
    variances = (chain.get(value, value) for value, strict in bounds if not strict)
    if lead is None and (error := vanishing_error(model, residuals, variances, unguarded)):
        bounds.append(Guard(error, True))
        residuals[error], starts[error] = residuals.pop(error), starts.pop(error)  # the last is followed to an edge
    return System(
        {unknown: _with_spikes_apart(residual) for unknown, residual in residuals.items()},
        starts,
        lead,
        chain,
        tuple(dict.fromkeys(g for g in bounds if _binds(g, {*chain, *residuals}))),
        tuple(value for v in held if v in equations and (value := here(equations[v])) != 0),
        margins,
        {key: here(value) for key, value in regime.outputs.items()},
        here(regime.phi),
        normalization,
        () if acting else tuple(g.value for g in guards(normalization, calculus.priors) if g.strict),
        {direction: block for direction, block in blocks.items() if len(block) > 1},
        tuple(unknown for unknown in residuals if unknown in implicit),
        {} if regime.is_limit else _conjugates(model, regime, here),
        tuple(value for value in unguarded if depends(value, {*chain, *residuals})),
    )


def _without_decay(residual: Expr) -> Expr:
    """Without a factor that only underflows, as the sech²x that comes of writing tanh x for a magnetisation."""
    return sympy.Mul(*(f for f in sympy.Mul.make_args(residual) if not isinstance(f, Sech2 | Sigmoid | sympy.exp)))


def _conjugates(model: Model, regime: Regime, here: Callable[[Expr], Expr]) -> dict[str, Expr]:
    known = (variable for variable in model.conjugate if variable in regime.images or variable in regime.fixed)
    return {variable.name: here(regime.fixed.get(variable, variable)) for variable in known}


def _with_spikes_apart(value: Expr) -> Expr:
    """A delta function at its own peak is infinite, unless a step beside it is zero: the field then has no effect."""
    spikes = {node for node in value.atoms(KinkMean) if (node.args[0], node.args[2]) == (2, 0)}
    if not spikes or not value.has(Step):
        return value
    parts = terms_where(value, lambda part: bool(part.has(*spikes))).items()
    return sympy.Add(*(Divergent(Tie(part.args[1]) * f) if part in spikes else part * f for part, f in parts))


def _needs(branch: Vanishing, form: Expr, subject: str) -> bool:
    return not vanishing(*(other for other in branch.forms if other != form)).holds(form_of(subject))


def _order(regime: Regime, residual: Expr, variable: Symbol, pins: Values, least: int = 0) -> tuple[int, Expr]:
    """The power, from `least` on, and the coefficient of a residual's first term in a variable that is zero."""
    for power in range(_HIGHEST + 1):
        if power >= least and (value := regime.calculus.at(residual, pins)) != 0:
            return max(power, 1), value / sympy.factorial(power)
        residual = regime.calculus.diff(residual, variable)
    return 1, S.Zero


def _binds(guard: Guard, variables: set[Symbol]) -> bool:
    if guard.value.is_number:
        return bool(guard.value < 0 or (guard.strict and guard.value == 0))
    return guard.strict or depends(guard.value, variables)


def _declared(branch: Declared, regime: Regime) -> System:
    values = {variable: value.xreplace(regime.where) for variable, value in branch.values.items()}
    values = dict.fromkeys(regime.images, S.NaN) | values
    outputs = {name: value.xreplace(values) for name, value in regime.outputs.items()}
    return System(guards=(Guard(branch.margin.xreplace(regime.where), False),), outputs=outputs)


def _priority(model: Model, regime: Regime) -> list[Symbol]:
    """Variables that the branches name are kept as unknowns, and so are those that stand for combinations."""
    forms = [form for branch in model.branches.values() if isinstance(branch, Vanishing) for form in branch.forms]
    named = [regime.images.get(v) for form in forms for v in sorted(form.free_symbols, key=str)]
    combined = [variable for variable in regime.images if variable not in model.variables]
    return [variable for variable in dict.fromkeys([*combined, *named, *regime.updates]) if variable is not None]


def _unknowns(
    model: Model, regime: Regime, updates: Values, implicit: Values, lead: Symbol | None
) -> tuple[dict[Symbol, Expr], dict[Symbol, Expr], dict[Symbol, Expr]]:
    """Residuals, chain and starting values, in unknowns that keep the equations close to linear."""
    loop = feedback(updates, _priority(model, regime), keep=[lead])[::-1]
    chain = {variable: value for variable, value in updates.items() if variable not in loop}
    residuals, starts = dict(implicit), dict(regime.starts)
    broken = [part for gap, (lower, _) in list(regime.gaps.items())[:1] for part in (lower, gap)]
    for total, parts in itertools.product(list(loop), [broken] if broken else [[part] for part in loop]):
        if total in parts or total == lead or not {total, *parts} <= set(loop):
            continue
        # Where d = χ + q term by term, χ is the better unknown: at low T it is all that tells d from q.
        overlap = sympy.Add(*(updates[part] for part in parts))
        if opaque_terms(overlap).items() < opaque_terms(updates[total]).items():
            unknown = Symbol(f"chi_{total}")
            chain[total], starts[unknown] = unknown + sympy.Add(*parts), S.Zero
            residuals[unknown] = updates[total] - overlap - unknown
            loop.remove(total)
    residuals |= {variable: updates[variable] - variable for variable in loop}
    # φ is first maximised in the magnetisations. At a poor one it may fall to -∞ in an overlap, without a root.
    minimised = [v for v in implicit if v in model.overlaps and v != lead and not model.breaking]
    outermost = [unknown for unknown in (*minimised, *broken, regime.parisi, lead) if unknown in residuals]
    # Only the last unknown is followed onto an edge of the domain, so one that has a pole of its own goes last.
    poles = [symbols_in(value) & {*residuals, *chain} for value, strict in regime.guards if strict and value.is_Add]
    outermost = outermost or [unknown for unknown in implicit if {unknown} in poles][-1:]
    order = [*(unknown for unknown in residuals if unknown not in outermost), *outermost]
    return {u: residuals[u] for u in order}, chain, {u: starts.get(u, S.One) for u in order}


def _blocks(model: Model, regime: Regime, held: Mapping[Symbol, str], pins: Values) -> dict[str, Block]:
    """1 - gain around the loop through each held variable: a matrix, where several loops feed each other."""
    calculus = regime.calculus
    free = constants(regime.updates, regime.implicit, {}, calculus)[1]
    loop = feedback(free, _priority(model, regime))
    directions = {variable: name for variable, name in held.items() if variable in {*loop, *regime.implicit}}
    follow = in_order({variable: value for variable, value in free.items() if variable not in loop})

    def response(value: Expr, tangents: Values) -> Expr:
        slopes = (calculus.at(calculus.diff(value, v), pins) * t for v, t in tangents.items() if v in symbols_in(value))
        return calculus.collected(sympy.Add(*slopes))

    slopes = {}
    for source in directions:
        tangents = {source: S.One}
        for variable in follow:
            if (tangent := response(free[variable], tangents)) != 0:
                tangents[variable] = tangent
        for target in directions:
            residual = regime.implicit[target] if target in regime.implicit else free[target] - target
            slopes[target, source] = -response(residual, tangents)
        if source in regime.implicit and slopes[source, source] == 0:
            slopes[source, source] = -_order(regime, regime.implicit[source], source, pins, least=2)[1]
    # Loops that only an external field couples are apart wherever the branch exists, since the field is zero there.
    closure = [calculus.at(free[v], pins) for v in directions if v in free]
    fields = [{s: S.Zero} for s, span in model.parameters.items() if not span.inverse and any(c != 0 for c in closure)]
    unbiased = next((zero for zero in fields if all(calculus.at(c, zero) == 0 for c in closure)), {})
    feeds = {pair: calculus.at(slope, unbiased) != 0 for pair, slope in slopes.items()}
    blocks = {a: [b for b in directions if a == b or (feeds[a, b] and feeds[b, a])] for a in directions}
    return {
        name: [[slopes[a, b] for b in blocks[symbol]] for a in blocks[symbol]] for symbol, name in directions.items()
    }
