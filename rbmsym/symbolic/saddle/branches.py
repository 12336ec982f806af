"""One branch in one regime: the smallest system of equations for it, and the conditions for its stability."""

import itertools
from collections.abc import Mapping
from dataclasses import dataclass, field

import sympy
from sympy import Expr, S, Symbol

from rbmsym.language.averages import Cumulant
from rbmsym.language.model import Model
from rbmsym.language.phases import Declared, Vanishing
from rbmsym.symbolic.averages.calculus import opaque_terms
from rbmsym.symbolic.averages.terms import depends, derivative, determinant, expanded, nodes, symbols_in
from rbmsym.symbolic.saddle.constants import constants, feedback, in_order
from rbmsym.symbolic.saddle.domain import Guard, guards
from rbmsym.symbolic.saddle.gaps import in_gaps
from rbmsym.symbolic.saddle.lineage import lead_of
from rbmsym.symbolic.saddle.regimes import Regime, Values


@dataclass(frozen=True)
class System:
    """`residuals` has one entry for each unknown, innermost first; `chain` gives the other variables from these.

    If `lead` is set it is the last unknown, and zero is a root of it that belongs to another branch. The branch
    exists only where all of `closure` vanish. A margin is positive where the branch is stable in that direction.
    `phi` is `bare` + `normalization` where all of `finite` are positive.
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


def system(model: Model, regime: Regime, name: str) -> System | None:
    """None if the branch cannot exist in this regime."""
    branch, calculus = model.branches[name], regime.calculus
    if isinstance(branch, Declared):
        return None if regime.is_limit else _declared(branch, regime)
    regime = in_gaps(regime)
    lead = regime.images.get(lead_of(model, name)[0])
    if any(variable not in {*regime.images, *regime.fixed} for variable in branch.held):
        return None
    held = {regime.images[variable]: S.Zero for variable in branch.held if variable in regime.images}
    pins, updates = constants(regime.updates, regime.implicit, held, calculus)
    implicit = {v: value for v, e in regime.implicit.items() if v not in pins and (value := calculus.at(e, pins)) != 0}
    if lead is not None and lead not in {*updates, *implicit}:
        if pins.get(lead, 0) == 0:
            return None
        lead = None

    if regime.is_limit and any(pin.has(S.NaN, S.ComplexInfinity) for pin in pins.values()):
        return None  # on this branch a variable does not follow the scaling
    implicit, rule = _through_units(implicit)
    pins |= rule

    def here(expression: Expr) -> Expr:
        return calculus.at(expression, pins)

    updates, implicit = ({variable: here(value) for variable, value in part.items()} for part in (updates, implicit))
    residuals, chain, starts = _unknowns(model, regime, updates, implicit, lead)
    if (
        lead is None
        and residuals
        and any(line.kind == "spinodal" and line.branch == name for line in model.lines.values())
    ):
        lead = list(residuals)[-1]
    undetermined = [variable for variable in regime.images.values() if variable not in {*pins, *chain, *residuals}]
    chain |= dict.fromkeys(undetermined, S.NaN)
    normalization = here(regime.normalization)
    acting = depends(normalization, {*chain, *residuals})
    bounds = [Guard(expanded(here(value)), strict) for value, strict in regime.guards]
    bounds += guards(normalization, calculus.priors) if acting else []
    equations = {**regime.updates, **regime.implicit}
    margins = _margins(model, regime, branch, pins)
    if regime.replicon is not None:
        margins["replicon"] = here(regime.replicon)
    return System(
        residuals,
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
    )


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
    held = [v for branch in model.branches.values() if isinstance(branch, Vanishing) for v in branch.held]
    return list(dict.fromkeys([*(regime.images[v] for v in held if v in regime.images), *regime.updates]))


def _through_units(implicit: Values) -> tuple[dict[Symbol, Expr], dict[Symbol, Expr]]:
    """Trade each implicit variable that acts through a unit's A for that A, whose terms may grow and cancel."""
    residuals: dict[Symbol, Expr] = {}
    rule: dict[Symbol, Expr] = {}
    for variable, residual in implicit.items():
        for node in nodes(residual, Cumulant):
            slope, unknown = derivative(node.quadratic, variable), Symbol(f"A_{node.unit}")
            if slope.is_Number and slope != 0 and not rule:
                rule[variable] = expanded(variable + (unknown - node.quadratic) / slope)
                residuals[unknown] = sympy.sign(slope) * residual
                break
        else:
            residuals[variable] = residual
    return residuals, rule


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
    outermost = [unknown for unknown in (*broken, regime.parisi, lead) if unknown in residuals]
    order = [*(unknown for unknown in residuals if unknown not in outermost), *outermost]
    return {u: residuals[u] for u in order}, chain, {u: starts.get(u, S.One) for u in order}


def _margins(model: Model, regime: Regime, branch: Vanishing, pins: Values) -> dict[str, Expr]:
    """1 - gain around the loop through each held variable; a determinant where several loops feed each other."""
    calculus = regime.calculus
    free = constants(regime.updates, regime.implicit, {}, calculus)[1]
    loop = feedback(free, _priority(model, regime))
    directions = {regime.images[v]: v.name for v in branch.held if regime.images.get(v) in {*loop, *regime.implicit}}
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
    # Loops that only an external field couples are apart wherever the branch exists, since the field is zero there.
    closure = [calculus.at(free[v], pins) for v in directions if v in free]
    fields = [{s: S.Zero} for s, span in model.parameters.items() if not span.inverse and any(c != 0 for c in closure)]
    unbiased = next((zero for zero in fields if all(calculus.at(c, zero) == 0 for c in closure)), {})
    feeds = {pair: calculus.at(slope, unbiased) != 0 for pair, slope in slopes.items()}
    blocks = {a: [b for b in directions if a == b or (feeds[a, b] and feeds[b, a])] for a in directions}
    return {
        name: determinant([[slopes[a, b] for b in blocks[symbol]] for a in blocks[symbol]])
        for symbol, name in directions.items()
    }
