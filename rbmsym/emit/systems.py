"""The two functions of a branch: `step`, for Newton's method, and `observe`, for what is reported."""

import re
from collections.abc import Sequence
from itertools import chain as chained

from sympy import Expr, Mul, S, Symbol

from rbmsym.emit.beacons import is_nested
from rbmsym.emit.docstrings import Place
from rbmsym.emit.functions import Functions
from rbmsym.emit.printer import IfPositive, LowestEigenvalue
from rbmsym.emit.program import Program
from rbmsym.symbolic.averages.explicit import Explicit
from rbmsym.symbolic.averages.terms import symbols_in
from rbmsym.symbolic.derivation import Derivation
from rbmsym.symbolic.saddle.branches import System
from rbmsym.symbolic.saddle.regimes import Regime


def emit_system(functions: Functions, derivation: Derivation, regime: Regime, system: System, place: Place) -> str:
    """Define the functions, and give the source of the `System` record that names them."""
    unknowns = list(system.residuals)
    names = {*derivation._names, *map(str, unknowns)}
    explicit = Explicit(regime.calculus.priors, names)
    chain = {variable: explicit(value) for variable, value in system.chain.items()}
    parts = [
        {f"residual_{unknown}": value for unknown, value in system.residuals.items()},
        {f"guard{k}": guard.value for k, guard in enumerate(system.guards)},
        _outputs(derivation, regime, system)
        | {f"?denominator {k}": value for k, value in enumerate(system.denominators)},
        {**system.margins, **{name: LowestEigenvalue(*chained(*block)) for name, block in system.coupled.items()}},
        {f"closure{k}": value for k, value in enumerate(system.closure)},
        system.conjugates,
    ]
    written = [{name: explicit(value) for name, value in part.items()} for part in parts]
    arguments = [*unknowns, *derivation.model.parameters]
    definitions = chain | explicit.definitions
    used = {s for part in [definitions, *written] for value in part.values() for s in symbols_in(value)}
    definitions |= dict.fromkeys(sorted(used - {*arguments, *definitions}, key=str), S.NaN)  # lost in a limit
    program = Program(names, definitions)
    residuals, guards, outputs, margins, closure, conjugates = (
        {name: program.add(value, prefix + re.sub(r"\W+", "_", name)) for name, value in part.items()}
        for prefix, part in zip(["", "", "", "margin_", "", ""], written, strict=True)
    )
    equations, bounds = list(residuals.values()), list(guards.values())
    slopes = _gradients(program, [*equations, *bounds], unknowns)
    priors = regime.calculus.priors
    result = (equations, slopes[: len(equations)], bounds, slopes[len(equations) :])
    doc = f"The residuals of {place.words}, their Jacobian, what must stay positive, and the gradients of that."
    step = functions.define(f"{place.stem}_residuals", arguments, program, result, priors, doc)
    seen = (equations, outputs, margins, list(closure.values()), conjugates)
    doc = f"The residuals of {place.words}, its outputs, margins of stability, what must vanish, and conjugates."
    observe = functions.define(f"{place.stem}_outputs", arguments, program, seen, priors, doc)
    starts = {unknown.name: float(value) for unknown, value in system.starts.items()}
    implicit = f", implicit={tuple(map(str, system.implicit))}" if system.implicit else ""
    values = [*written[0].values(), *definitions.values()]
    nested = ", nested=True" * any(is_nested(value, regime.calculus.priors) for value in values)
    strict = tuple(guard.strict for guard in system.guards)
    found = _switches(system, arguments[len(unknowns) :])
    options = implicit + nested + (f", switches={found}" if found else "")
    return f"System({step}, {observe}, starts={starts}, lead={system.lead is not None}, strict={strict}{options})"


def _switches(system: System, parameters: list[Symbol]) -> tuple[str, ...]:
    """The parameters that are a factor of the lead wherever it enters a right-hand side."""
    if (lead := system.lead) is None or lead in system.implicit:
        return ()
    sides = [*system.chain.values(), *(value + unknown for unknown, value in system.residuals.items())]
    uses = [Mul.make_args(side) for side in sides if lead in symbols_in(side)]
    return tuple(p.name for p in parameters if uses and all(p in factors and lead in factors for factors in uses))


def _gradients(program: Program, values: list[Expr], unknowns: Sequence[Symbol]) -> list[list[Expr]]:
    columns = [program.slopes(values, unknown) for unknown in unknowns]
    return [[column[row] for column in columns] for row in range(len(values))]


def output_names(derivation: Derivation) -> tuple[str, ...]:
    if derivation._levels:
        return tuple(derivation._levels[-1].outputs)
    general = derivation._general
    return tuple(_outputs(derivation, general, System(outputs=general.outputs)))


def _outputs(derivation: Derivation, regime: Regime, system: System) -> dict[str, Expr]:
    model = derivation.model
    normalization = system.normalization
    for bound in system.finite:
        normalization = IfPositive(bound, normalization)
    outputs = {**system.outputs, "phi": S.NaN if regime.is_limit else system.bare + normalization}
    if model.normalization != 0:
        outputs["phi_bare"] = S.NaN if regime.is_limit else system.bare
    if model.limits:
        outputs["energy"] = -system.bare if regime.is_limit else S.NaN
    return outputs
