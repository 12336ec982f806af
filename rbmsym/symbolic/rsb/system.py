"""The level equations of one regime in the fewest unknowns. They serve all branches, which hold some at zero."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from sympy import Add, Expr, S, Symbol

from rbmsym.errors import ModelError
from rbmsym.language.model import Model
from rbmsym.language.phases import Limit, Vanishing
from rbmsym.symbolic.averages.calculus import has_average
from rbmsym.symbolic.averages.terms import depends, derivative, symbols_in
from rbmsym.symbolic.rsb.sites import Level, Site, Top
from rbmsym.symbolic.rsb.stationary import Conditions, conditions
from rbmsym.symbolic.rsb.zero_temperature import at_zero_temperature
from rbmsym.symbolic.saddle.constants import feedback, in_order
from rbmsym.symbolic.saddle.regimes import Values


@dataclass(frozen=True)
class LevelSystem:
    """The unknown `scalars` and `overlaps` have their residuals, and `chain` gives the other variables.

    `sizes` is the residual of x. Its terms of first and second order in the gaps, which cancel, have been taken out,
    and it is divided by their size. `replicon` is the matrix whose lowest eigenvalue is a level's margin.
    `differences` says which unknowns stand for a variable less the top of an overlap. `outputs` has all of the model's.
    """

    conditions: Conditions
    scalars: Values
    overlaps: Values
    chain: Values
    sizes: Expr
    replicon: list[list[Expr]]
    differences: Mapping[Symbol, tuple[Symbol, Symbol]]
    outputs: Mapping[str, Expr]
    conjugates: Mapping[str, Expr]

    @property
    def poles(self) -> list[Expr]:
        """One that holds only parameters belongs to the normalization, and leaves the solution as it is."""
        moving = [*self.scalars, *self.overlaps, *self.chain]
        return [pole for pole in self.conditions.poles if depends(pole, moving) or self.conditions.has_moments(pole)]


def level_system(model: Model, where: Values, limit: Limit | None) -> LevelSystem:
    assert model.breaking is not None
    symmetric = model.breaking.symmetric
    branches = [
        branch for branch in (*model.branches.values(), *symmetric.branches.values()) if isinstance(branch, Vanishing)
    ]
    if any(branch.combinations for branch in branches):
        raise ModelError("with broken symmetry a branch may hold variables at zero, but no combinations of them")
    named = list(dict.fromkeys(variable for branch in branches for variable in branch.held))
    warm = {parameter: value for parameter, value in where.items() if not limit or parameter != limit.parameter}
    found = conditions(model, warm).given({**dict.fromkeys(model.frozen, S.Zero), **model.tied})
    while pins := {v: e for v, e in found.updates.items() if v not in named and _is_constant(e, found)}:
        found = found.given(pins)
    found = at_zero_temperature(model, limit, found) if limit else found
    named = [found.images[variable] for variable in named]
    kept = [v for v in found.updates if v in named and v not in found.overlaps]
    inputs = {variable: Add(*inputs_of(value, found.sites)) for variable, value in found.updates.items()}
    loop = feedback(inputs, list(dict.fromkeys([*named, *(v for v in found.images.values()), *inputs])), kept)
    differences = {}
    for variable in (v for v in loop if v not in (*found.overlaps, *named)):
        # Where d = χ + q term by term, χ is the better unknown: at low T it is all that tells d from q.
        for q in (q for q in loop if q in found.overlaps and found.updates[q].is_Symbol):
            if not depends(rest := found.updates[variable] - Top(found.updates[q]), [found.updates[q]]):
                differences[Symbol(f"chi_{variable}")] = variable, q, rest
    for unknown, (variable, q, rest) in differences.items():
        found = found.given({variable: unknown + Top(q)})
        found.updates[unknown], loop[loop.index(variable)] = rest, unknown  # type: ignore[index]
    residuals = {**found.implicit, **{variable: found.updates[variable] - variable for variable in loop}}
    chain = {variable: value for variable, value in found.updates.items() if variable not in loop}
    overlaps = {q: residuals.pop(q) for q in sorted(found.overlaps, key=lambda q: q in named) if q in residuals}
    if not overlaps:
        raise ModelError("the overlaps of this action follow from its other variables, so they cannot be broken")
    scale = Add(*(abs(site.weight) * site["scale"] for site in found.sites))
    sizes = (Add(*(found.work[q] for q in overlaps)) - found.drive) / scale
    replicon = _replicon(found, overlaps, chain)
    for q in overlaps.keys() & found.anchors.keys() & found.implicit.keys():
        # At T = 0 the equation of the top level is that of C, and only the anchor holds the level itself in place.
        overlaps[q] += q / Top(q) * (found.anchors[q] - found.top(overlaps[q]))  # a level at zero stays exactly there
    apart = {unknown: entry[:2] for unknown, entry in differences.items()}
    outputs = _outputs(model, found)
    if any(has_average(value) for value in outputs.values()):
        raise ModelError("with more than one step of breaking, an output cannot hold an average")
    conjugates = {conjugate.name: outputs.pop(conjugate.name) for conjugate in model.conjugate}
    return LevelSystem(found, residuals, overlaps, chain, sizes, replicon, apart, outputs, conjugates)


def _outputs(model: Model, found: Conditions) -> dict[str, Expr]:
    """Each overlap at each level. At T = 0 the block sizes vanish, and what they scale to is given beside them."""
    breaking = model.breaking
    assert breaking is not None
    cold, outputs = found.is_limit, dict(found.outputs)
    anchored = {Top(q): anchor + Top(q) for q, anchor in found.anchors.items()}
    for overlap, levels in breaking.overlaps.items():
        if (value := outputs.pop(overlap.name, None)) is not None:
            outputs |= {q.name: found.at_level(value, partial(Level, i)) for i, q in enumerate(levels[:-1])}
            outputs[levels[-1].name] = found.top(value).xreplace(anchored)
    for i, (x, y) in enumerate(zip(breaking.sizes, breaking.slopes, strict=True)):
        outputs |= {x.name: S.Zero if cold else Level(i, found.size), y.name: Level(i, found.size) if cold else S.NaN}
    names = [
        *model.order,
        *(breaking.slopes if model.limits else ()),
        *model.multipliers,
        *model.outputs,
        *model.conjugate,
    ]
    outputs = {str(name): outputs[str(name)] for name in names}
    outputs["phi"] = S.NaN if cold else found.bare + found.normalization
    if model.normalization != 0:
        outputs["phi_bare"] = S.NaN if cold else found.bare
    if model.limits:
        outputs["energy"] = -found.bare if cold else S.NaN
    return outputs


def inputs_of(expression: Expr, sites: tuple[Site, ...]) -> set[Symbol]:
    """The symbols of an expression, with each moment replaced by those of its site."""
    used = [site for site in sites if any(map(site.owns, symbols_in(expression)))]
    return set(symbols_in(expression)).union(*(symbols_in(site.inputs) for site in used))


def _is_constant(value: Expr, found: Conditions) -> bool:
    return not found.has_moments(value) and not depends(value, [*found.images, found.size])


def _replicon(found: Conditions, residuals: Values, chain: Values) -> list[list[Expr]]:
    """A replicon changes one level alone, and M_i by E f_i''² times the change of the coupling."""
    follow = in_order({q: Add(*inputs_of(value, found.sites)) for q, value in chain.items() if q in found.overlaps})
    tops = {Top(q): Symbol(f"_top_{q}") for q in found.overlaps}

    def change(value: Expr, tangents: Values) -> Expr:
        fixed = value.xreplace(tops)
        own = Add(*(derivative(fixed, q) * tangent for q, tangent in tangents.items()))
        through = [s for s in found.sites if depends(value, [s["overlap"]])]
        own += Add(*(derivative(fixed, s["overlap"]) * s["response"] * change(s.coupling, tangents) for s in through))
        return own.xreplace({name: top for top, name in tops.items()})

    columns = []
    for source in residuals:
        tangents = {source: S.One}
        for q in follow:
            tangents[q] = change(chain[q], tangents)
        columns.append([-change(residual, tangents) for residual in residuals.values()])
    return [list(row) for row in zip(*columns, strict=True)]
