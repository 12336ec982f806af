"""Where a one-step system starts: a root of the RS system, written in the one-step unknowns."""

from collections.abc import Callable, Mapping

from sympy import Expr, S, Symbol

from rbmsym.emit.docstrings import place_of
from rbmsym.emit.functions import Functions
from rbmsym.emit.program import Program
from rbmsym.symbolic.averages.explicit import Explicit
from rbmsym.symbolic.derivation import Derivation
from rbmsym.symbolic.rsb.system import LevelSystem
from rbmsym.symbolic.saddle.branches import System
from rbmsym.symbolic.saddle.regimes import Regime


def emit_seed(
    functions: Functions, derivation: Derivation, regime: Regime, broken: System, symmetric: System, branch: str
) -> str:
    """Define the function, and give the source of the `Seed` record that names it."""
    breaking = derivation.model.breaking
    assert breaking is not None and regime.parisi is not None
    origins, value = {lower: overlap for overlap, (lower, _) in breaking.overlaps.items()}, _reader(symmetric)
    fixed = {**dict.fromkeys(regime.gaps, S.Zero), regime.parisi: S.One}
    starts = {v: fixed[v] if v in fixed else value(origins.get(v, v), broken.starts[v]) for v in broken.residuals}
    start = _define(functions, derivation, regime, symmetric, branch, starts)
    gap, (lower, _) = next(iter(regime.gaps.items()))
    overlap = lower.name if lower in broken.residuals else None
    return f"Seed({start}, gap={gap.name!r}, parisi={regime.parisi.name!r}, lower={overlap!r})"


def emit_level_seed(
    functions: Functions, derivation: Derivation, regime: Regime, broken: LevelSystem, symmetric: System, branch: str
) -> str:
    """The function gives all scalars and overlaps of the level equations."""
    value = _reader(symmetric)
    apart = {chi: value(whole, S.One) - value(part, S.One) for chi, (whole, part) in broken.differences.items()}
    starts = {v: value(v, apart.get(v, S.Zero)) for v in (*broken.scalars, *broken.overlaps)}
    return f"Seed({_define(functions, derivation, regime, symmetric, branch, starts)})"


def _reader(symmetric: System) -> Callable[[Symbol, Expr], Expr]:
    def value(variable: Symbol, otherwise: Expr) -> Expr:
        if variable in symmetric.residuals or variable in symmetric.chain:
            return variable
        return symmetric.outputs.get(variable.name, otherwise)

    return value


def _define(
    functions: Functions,
    derivation: Derivation,
    regime: Regime,
    symmetric: System,
    branch: str,
    starts: Mapping[Symbol, Expr],
) -> str:
    names, place = {*derivation._names, *map(str, (*symmetric.residuals, *symmetric.chain))}, place_of(branch, regime)
    explicit = Explicit(regime.calculus.priors, names)
    chain = {variable: explicit(side) for variable, side in symmetric.chain.items()}
    written = {f"start_{unknown}": explicit(value) for unknown, value in starts.items()}
    program = Program(names, chain | explicit.definitions)
    result = [program.add(start, name) for name, start in written.items()]
    arguments = [*symmetric.residuals, *derivation.model.parameters]
    doc = f"A start for {place.words}, from a root of its replica-symmetric equations."
    return functions.define(f"{place.stem}_start", arguments, program, result, regime.calculus.priors, doc)
