"""The text of a generated module."""

import re
from collections.abc import Iterable, Iterator

import sympy
from sympy import Expr
from sympy.core.symbol import Str

from rbmsym.emit.docstrings import one_line, place_of
from rbmsym.emit.fingerprint import fingerprint
from rbmsym.emit.formulas import emit_formulas
from rbmsym.emit.functions import Functions
from rbmsym.emit.levels import emit_level_formulas, emit_levels
from rbmsym.emit.program import Program
from rbmsym.emit.seeds import emit_level_seed, emit_seed
from rbmsym.emit.systems import emit_system, output_names
from rbmsym.language.densities import VALUE, Density
from rbmsym.language.model import Model
from rbmsym.language.phases import Declared, Vanishing
from rbmsym.language.special import Step
from rbmsym.symbolic.averages.densities import LogMass
from rbmsym.symbolic.derivation import Derivation
from rbmsym.symbolic.saddle.branches import System
from rbmsym.symbolic.saddle.lineage import lead_of
from rbmsym.symbolic.saddle.regimes import Regime

FORMAT = 1
MARK = "# Written by rbmsym. Do not edit: change the model file and derive it again."
_IMPORTS = 94  # characters of names that fit on the line that imports them
_RECORDS = (
    *("Branch", "Breaking", "Formulas", "Levels", "Line", "Parameter", "Regime", "Requirement", "Seed", "Solver"),
    *("System", "level_formulas"),
)

_TEMPLATE = '''{mark}
# source: {source}
# fingerprint: {fingerprint}
# format: {format}
# remake: rbmsym derive {remake}
"""A solver for one replica free energy: solve, line, free_energy, equations, jacobian, expansion.

Each function below works on NumPy arrays of float64 or of any precision, whichever `xp` provides. Gn is
the Gaussian mean of the n-th derivative of log cosh, Kn a unit's n-th cumulant, dA_dB a derivative, and
x0, x1, ... are common subexpressions. The equations come first. Each branch then has its own reduced form of
them, in the fewest unknowns, and another at zero temperature or where a unit turns binary.
"""

from rbmsym.format{format} import {imports}


{functions}


solver = Solver(
{fields}
)
solve = solver.solve
line = solver.line
free_energy = solver.free_energy
equations = solver.equations
jacobian = solver.jacobian
expansion = solver.expansion

__all__ = ["equations", "expansion", "free_energy", "jacobian", "line", "solve", "solver"]
'''


def module_text(derivation: Derivation, source: str, remake: str) -> str:
    """`source` names the model file, and `remake` holds the arguments that derive it again."""
    model = derivation.model
    functions = Functions(derivation._names)
    mark = fingerprint(model)
    by_levels = bool(derivation._levels)
    regimes = (derivation._symmetric if by_levels else derivation)._regimes
    systems = [{} if by_levels else derivation._systems(regime) for regime in regimes]
    fields = {
        "name": repr(derivation.name),
        "fingerprint": repr(mark),
        "parameters": _rows(_parameters(derivation)),
        "outputs": repr(output_names(derivation)),
        "formulas": (emit_level_formulas if by_levels else emit_formulas)(functions, derivation),
        "requirements": _rows(_requirements(functions, derivation)),
        "branches": _rows(_branches(derivation)),
        "lines": _rows(_lines(derivation)),
        "regimes": _regimes(functions, derivation, regimes, systems),
        "example": repr({name: str(value) for name, value in model.example.items()}),
    }
    if overlaps := _overlaps(model.breaking.symmetric if model.breaking else model):
        fields["overlaps"] = repr(overlaps)
    if model.conjugate:
        fields["conjugates"] = repr(tuple(map(str, model.conjugate)))
    if model.rounded:
        fields["rounded"] = repr(model.rounded)
    if model.breaking:
        fields["breaking"] = _breaking(functions, derivation, systems)
    record = "\n".join(f"    {name}={value}," for name, value in fields.items())
    used = [name for name in _RECORDS if re.search(rf"[ =]{name}\(", f" Solver({record}")]
    return _TEMPLATE.format(
        imports=", ".join(used) if len(", ".join(used)) < _IMPORTS else _rows(used, ""),
        mark=MARK,
        source=one_line(source),
        fingerprint=mark,
        format=FORMAT,
        remake=one_line(remake),
        functions=functions.source,
        fields=record,
    )


def _rows(rows: Iterable[str], indent: str = "    ", brackets: str = "()") -> str:
    lines = "".join(f"\n{indent}    {row}," for row in rows)
    return f"{brackets[0]}{lines}\n{indent}{brackets[1]}" if lines else brackets


def _number(value: Expr | None) -> str | None:
    return None if value is None else {sympy.oo: "inf", -sympy.oo: "-inf"}.get(value, str(value))


def _parameters(derivation: Derivation) -> Iterable[str]:
    for symbol, span in derivation.model.parameters.items():
        options = {"default": _number(span.default), "inverse": span.inverse}
        flags = {"open_low": span.open_low, "open_high": span.open_high}
        given = "".join(f", {key}={value!r}" for key, value in (options | flags).items() if value)
        yield f"Parameter({symbol.name!r}, {_number(span.low)!r}, {_number(span.high)!r}{given})"


def _requirements(functions: Functions, derivation: Derivation) -> Iterable[str]:
    parameters = list(derivation.model.parameters)
    for unit, prior in derivation.model.priors.items():
        for gap in prior.requires:
            program = Program(derivation._names)
            doc = f"Positive where the prior of {unit} exists."
            name = functions.define(f"_prior_of_{unit}_exists", parameters, program, program.add(gap, "gap"), {}, doc)
            yield f"Requirement({name}, {f'the prior of {unit} exists only where {gap} > 0'!r}, {_names(gap)})"
        if isinstance(prior, Density) and (names := _names(sympy.Tuple(*prior.expressions))):
            program, gap = Program(derivation._names), Step(1 + LogMass(Str(unit.name)) ** 2)  # 1 or NaN
            hint, doc = f"_prior_of_{unit}_exists", f"Positive where the density of {unit} can be normalised."
            name = functions.define(
                hint, parameters, program, program.add(gap, "gap"), derivation._calculus.priors, doc
            )
            yield f"Requirement({name}, {f'the density of {unit} must have a finite, positive integral'!r}, {names})"


def _names(expression: Expr) -> tuple[str, ...]:
    return tuple(sorted(map(str, expression.free_symbols - {VALUE})))


def _branches(derivation: Derivation) -> Iterable[str]:
    for name, branch in derivation.model.branches.items():
        if isinstance(branch, Declared):
            yield f"Branch({name!r}, declared=True)"
        else:
            lead, parents = lead_of(derivation.model, name)
            lineage = "" if lead is None else f", {str(lead)!r}, {tuple(parents)}"
            held = f", held={tuple(map(str, branch.forms))}" if branch.forms else ""
            yield f"Branch({name!r}{lineage}{held})"


def _overlaps(model: Model) -> tuple[str, ...]:
    """With the combinations of them that a branch names."""
    forms = (form for branch in model.branches.values() for form in getattr(branch, "forms", ()))
    return tuple(
        dict.fromkeys(str(form) for form in (*model.overlaps, *forms) if form.free_symbols <= {*model.overlaps})
    )


def _lines(derivation: Derivation) -> Iterator[str]:
    obstacle = "" if derivation.model.breaking else derivation._general.reading.obstacle
    for name, line in derivation.model.lines.items():
        reason = f", {obstacle!r}" if obstacle and line.kind == "replicon" else ""
        fields = name, line.kind, line.branch, line.subject, line.parts, line.solve_for
        yield f"Line({', '.join(map(repr, fields))}{reason})"


def _regimes(
    functions: Functions,
    derivation: Derivation,
    regimes: list[Regime],
    systems: list[dict[str, System]],
    level: str = "",
) -> str:
    def record(regime: Regime, found: dict[str, System]) -> str:
        where = {symbol.name: _number(value) for symbol, value in regime.where.items()}
        rows = (
            f"{name!r}: " + emit_system(functions, derivation, regime, system, place_of(name, regime, level))
            for name, system in found.items()
        )
        return f"Regime({where}, {_rows(rows, ' ' * 8, '{}')})"

    return _rows(map(record, regimes, systems))


def _breaking(functions: Functions, derivation: Derivation, systems: list[dict[str, System]]) -> str:
    """The level equations if there are any, the RS systems, and the way from their roots to one-step starts."""
    symmetric, model, levels, seeds = derivation._symmetric, derivation.model, [], []
    breaking = model.breaking
    assert breaking is not None
    roots = [symmetric._systems(regime) for regime in symmetric._regimes]
    for number, (regime, whole) in enumerate(zip(symmetric._regimes, roots, strict=True)):
        names = [name for name in whole if isinstance(model.branches.get(name), Vanishing)]
        if derivation._levels:
            equations = derivation._levels[number]
            levels.append(emit_levels(functions, derivation, regime, equations, names))
            seeds.append({n: emit_level_seed(functions, derivation, regime, equations, whole[n], n) for n in names})
        else:
            own, found = derivation._regimes[number], systems[number]
            seeds.append({n: emit_seed(functions, derivation, own, found[n], whole[n], n) for n in names if n in found})

    def by_branch(tables: list[dict[str, str]]) -> str:
        return _rows(_rows((f"{name!r}: {text}" for name, text in table.items()), " " * 8, "{}") for table in tables)

    unbroken = {level.name: overlap.name for overlap, levels in breaking.overlaps.items() for level in levels}
    sizes = [size.name for size in (*breaking.sizes, *breaking.slopes)]
    fields = {
        "regimes": _regimes(functions, symmetric, symmetric._regimes, roots, "RS"),
        "branches": _rows(_branches(symmetric)),
        "seeds": by_branch(seeds),
        "outputs": {name: unbroken.get(name, name) for name in output_names(derivation) if name not in sizes},
        **({"levels": by_branch(levels), "steps": len(breaking.sizes)} if levels else {}),
        **({"is_multispin": True} if breaking.is_multispin else {}),
    }
    return f"Breaking({', '.join(f'{name}={text}' for name, text in fields.items())})"
