"""Where a one-step system starts: a root of the RS system, written in the one-step unknowns."""

from sympy import Expr, S, Symbol

from rbmsym.emit.docstrings import Place
from rbmsym.emit.functions import Functions
from rbmsym.emit.program import Program
from rbmsym.symbolic.averages.explicit import Explicit
from rbmsym.symbolic.derivation import Derivation
from rbmsym.symbolic.saddle.branches import System
from rbmsym.symbolic.saddle.regimes import Regime


def emit_seed(
    functions: Functions, derivation: Derivation, regime: Regime, broken: System, symmetric: System, place: Place
) -> str:
    """Define the function, and give the source of the `Seed` record that names it."""
    breaking = derivation.model.breaking
    assert breaking is not None and regime.parisi is not None
    origins = {lower: overlap for overlap, (lower, _) in breaking.overlaps.items()}

    def value(unknown: Symbol) -> Expr:
        if unknown in regime.gaps or unknown == regime.parisi:
            return S.Zero if unknown in regime.gaps else S.One
        origin = origins.get(unknown, unknown)
        if origin in symmetric.residuals or origin in symmetric.chain:
            return origin
        return symmetric.outputs.get(origin.name, broken.starts[unknown])

    names = {*derivation._names, *map(str, (*symmetric.residuals, *symmetric.chain))}
    explicit = Explicit(regime.calculus.priors, names)
    chain = {variable: explicit(side) for variable, side in symmetric.chain.items()}
    starts = {f"start_{unknown}": explicit(value(unknown)) for unknown in broken.residuals}
    program = Program(names, chain | explicit.definitions)
    result = [program.add(start, name) for name, start in starts.items()]
    arguments = [*symmetric.residuals, *derivation.model.parameters]
    doc = f"A start for {place.words}, from a root of its replica-symmetric equations."
    start = functions.define(f"{place.stem}_start", arguments, program, result, regime.calculus.priors, doc)
    gap, (lower, _) = next(iter(regime.gaps.items()))
    overlap = lower.name if lower in broken.residuals else None
    return f"Seed({start}, gap={gap.name!r}, parisi={regime.parisi.name!r}, lower={overlap!r})"
