"""A derivation in a few rows of text, by which two derivations are compared."""

from collections.abc import Iterable, Mapping

import sympy
from sympy import Expr, Symbol

from rbmsym.language.averages import Cumulant
from rbmsym.language.densities import VALUE, Density
from rbmsym.language.model import Model
from rbmsym.language.phases import Line, Vanishing
from rbmsym.language.priors import Mixture, Prior
from rbmsym.sources.cache import digest
from rbmsym.symbolic.averages.terms import nodes, symbols_in
from rbmsym.symbolic.derivation import Derivation
from rbmsym.symbolic.saddle.branches import System


def summary(derivation: Derivation, systems: Mapping[str, System]) -> dict[str, str]:
    """Equations are written out. A line has a digest of its condition and of all that the condition rests on."""
    model = derivation.model
    rows = {"free energy": str(derivation.free_energy)}
    for symbol, span in model.parameters.items():
        options = {"default": span.default, "inverse": span.inverse}
        ends = f"{'(' if span.open_low else '['}{span.low}, {span.high}{')' if span.open_high else ']'}"
        rows[f"parameter {symbol}"] = ends + "".join(f", {k} {v}" for k, v in options.items() if v is not None)
    rows |= {f"prior of {unit}": _prior(prior) for unit, prior in model.priors.items()}
    if derivation._levels:  # then `systems` are those of RS, and every line rests on all of these rows
        rows |= {f"equation for {v}": str(side) for v, side in derivation._conditions.sides.items()}
    else:
        rows |= {f"equation for {v}": str(side) for v, side in derivation.stationary.items()}
        rows |= {f"constraint of {v}": str(side) for v, side in derivation.constraints.items()}
    shared = list(rows.values()) if derivation._levels else []
    rows |= {f"output {name}": str(value) for name, value in model.outputs.items()}
    for name, branch in model.branches.items():
        held = isinstance(branch, Vanishing)
        rows[f"branch {name}"] = f"vanishing({', '.join(map(str, branch.forms))})" if held else str(branch)  # type: ignore[union-attr]
    for name, line in model.lines.items():
        kind = " ".join(filter(None, [line.kind, line.branch, line.subject, *line.parts]))
        rows[f"line {name}"] = f"{kind} [{digest(*shared or _condition(model, systems, line))[:12]}]"
    return rows


def _prior(prior: Prior) -> str:
    if isinstance(prior, Mixture):
        return f"mixture({', '.join(str(tuple(component)) for component in prior.components)})"
    if isinstance(prior, Density):
        return f"density({prior.weight}, {prior.low}, {prior.high})".replace(VALUE.name, "x")
    return f"log_partition({prior.expression})"


def _condition(model: Model, systems: Mapping[str, System], line: Line) -> list[str]:
    if line.parts:
        return [text for part in line.parts for text in _condition(model, systems, model.lines[part])]
    if line.kind == "coexistence":
        return [t for s in systems.values() for t in _resting(model, s, [s.bare, s.normalization, *s.residuals])]
    if (system := systems.get(line.branch)) is None:
        return []
    known = {**system.outputs, "phi": system.bare + system.normalization, **system.margins}
    subject = known.get(line.subject or line.kind)
    return _resting(model, system, [*system.margins.values(), *system.residuals] if subject is None else [subject])


def _resting(model: Model, system: System, values: Iterable[Expr]) -> list[str]:
    """The values, with the equations and priors that they depend on."""
    equations, found = {**system.chain, **system.residuals}, list(values)
    seen: set[Symbol] = set()
    for value in found:
        new = {*symbols_in(value), *value.atoms(Symbol), *(node.unit for node in nodes(value, Cumulant))} - seen
        seen |= new
        found += [equations[symbol] for symbol in sorted(new, key=str) if symbol in equations]
    priors = [_prior(prior) for unit, prior in model.priors.items() if unit in seen]
    return [*(sympy.sstr(value, order="none") for value in found), *priors]
