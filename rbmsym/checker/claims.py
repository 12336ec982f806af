"""A solver's answer, restated as exact numbers for the second route."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from types import ModuleType
from typing import Any

from sympy import Symbol

from rbmsym.checker.conditions import simple_lines
from rbmsym.checker.confirmation import Claim
from rbmsym.checker.cuts import Cut
from rbmsym.checker.edges import edge_of
from rbmsym.checker.search.census import rank, ranked_by
from rbmsym.checker.search.crossings import Crossing
from rbmsym.checker.setting import Values, exact, parameters_in
from rbmsym.errors import ConvergenceError
from rbmsym.language.model import Model
from rbmsym.language.phases import Line
from rbmsym.solver.phases import by_regime, phases_at
from rbmsym.solver.points import Grid
from rbmsym.solver.records import Description
from rbmsym.solver.results import Result

_ASIDE = 1e-8  # relative distance from a line at which other states are looked for
_DISTINCT = 1e-4


def line_claim(model: Model, solver: ModuleType, name: str, cut: Cut, found: Result) -> Claim:
    lines, solved = simple_lines(model, model.lines[name]), {n: found[n] for n in cut.names}
    states: list[Result] = []
    owners: list[int] = []
    for line in lines:
        if line.kind in ("cusp", "tricritical"):  # on the state of the line before it
            owners.append(owners[-1])
            continue
        own = found
        if line.branch != found.branch:
            own = _best([s for s in _nearby(solver, cut, solved) if s.branch == line.branch], line.branch)
        owners.append(len(states))
        states.append(own)
        if line.kind == "coexistence":
            rivals = [s for s in _nearby(solver, cut, solved) if set(s.unstable) <= {"replicon"}]
            at = {**parameters_in(model, {**cut.values, **solved}), **values_of(model, own)}
            if len(lines) == 1 and edge_of(model, at) and any(math.isnan(rank(s)) for s in rivals):
                lines = [replace(line, kind="spinodal")]  # a sheet whose free energy is infinite wins as it begins
                break
            states.append(_best([s for s in rivals if _differ(values_of(model, s), values_of(model, own))], "rival"))
    values = [values_of(model, state) for state in states]
    return Claim(lines, parameters_in(model, cut.values), parameters_in(model, solved), values, owners)


def solution_claim(model: Model, parameters: Mapping[str, Any], branch: str, state: Any) -> Claim:
    """That the state is stationary, with the free energy that it reports."""
    name = ranked_by(state)
    reported = {name: exact(state[name])} if name != "energy" and math.isfinite(state[name]) else {}
    return Claim([], parameters_in(model, parameters), {}, [values_of(model, state)], [], branch, reported)


def crossing_claim(model: Model, line: Line, held: Values, symbol: Symbol, crossing: Crossing) -> Claim:
    states = [values_of(model, root.outputs) for _, root in crossing.states]
    return Claim([line], held, {symbol: exact(crossing.value)}, states, [0])


def values_of(model: Model, state: Any) -> Values:
    """At T = 0 a block size vanishes, and what it scales to is reported in its place."""
    names, slopes = state.keys(), model.breaking.slopes if model.breaking else ()
    found = {v: state[v.name] for v in (*model.variables, *slopes) if v.name in names}
    return {v: exact(x) if math.isfinite(x) else None for v, x in found.items() if v not in slopes or math.isfinite(x)}


def _nearby(solver: ModuleType, cut: Cut, solved: Mapping[str, Any]) -> list[Result]:
    """On both sides of a line, since `solve` gives only the better of two sheets of one branch."""
    sides = [{name: float(value) * (1 + shift) for name, value in solved.items()} for shift in (-_ASIDE, _ASIDE)]
    if (description := solver.solver.description).breaking:
        return [state for side in sides for state in _phases(description, {**cut.values, **side})]
    answers = [solver.solve(**cut.values, **side) for side in sides]
    return [state for answer in answers for state in (answer, *answer.others)]


def _phases(model: Description, values: Mapping[str, Any]) -> Iterator[Result]:
    """Of a broken model. Those that need no breaking compete too, and `solve` does not give them."""
    for regime, _ in by_regime(model, points := Grid(model, values).points()):
        phases = phases_at(model, regime, points)
        for name in phases.branches:
            if (sheet := phases.best(name, eligible=True)).found[0]:
                fields = {output: float(sheet.values.get(output, [math.nan])[0]) for output in model.outputs}
                yield Result({**fields, "branch": name, "unstable": []})


def _differ(first: Values, second: Values) -> bool:
    pairs = [(a, b) for a, b in zip(first.values(), second.values(), strict=True) if a is not None and b is not None]
    return any(abs(a - b) > _DISTINCT * max(abs(a), abs(b)) for a, b in pairs)


def _best(states: list[Result], what: str) -> Result:
    ranked = [(float(rank(state)), state) for state in states]
    if not (ranked := [pair for pair in ranked if not math.isnan(pair[0])]):
        raise ConvergenceError(f"solve finds no {what} state beside this point")
    return max(ranked, key=lambda pair: pair[0])[1]
