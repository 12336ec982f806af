"""The solver's answer as a root of its equations. Nothing here is trusted: it only says where to look."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rbmsym.errors import InputError
from rbmsym.numerics.arithmetic import Array
from rbmsym.solver.equations import BranchProblem
from rbmsym.solver.lines.answers import located
from rbmsym.solver.lines.systems import Extended
from rbmsym.solver.phases import solutions_at
from rbmsym.solver.points import Grid, Points
from rbmsym.solver.records import Description, Regime, System
from rbmsym.solver.results import Result
from rbmsym.solver.solver import Solver


@dataclass(frozen=True)
class Candidate:
    """`start` holds the unknowns of each of `systems` in turn, then the parameters `solved` for."""

    model: Description
    problem: BranchProblem | Extended
    systems: tuple[System, ...]
    solved: tuple[str, ...]
    start: Array
    answer: Result


def solution(solver: Solver, branch: str | None, values: Mapping[str, Any]) -> Candidate:
    model = solver.description
    point = _single(Grid(model, values))
    answer, regime = solver.solve(branch=branch, **values), _regime(model, point)
    system, sheet = (
        regime.systems[answer.branch],
        solutions_at(model, regime, point, None).best(answer.branch, branch is None),
    )
    return Candidate(model, BranchProblem(system, point), (system,), (), sheet.root[:, 0], answer)


def crossing(solver: Solver, name: str, solve_for: Any, branch: str | None, values: Mapping[str, Any]) -> Candidate:
    model = solver.description
    line, lines = solver._lines(name, branch)
    if len(line.solve_for) > len(lines):
        raise InputError(
            f"cannot certify {line.name}: its condition needs a higher derivative than the proof encloses. "
            "Ask for digits without a certificate"
        )
    names = solver._unknowns(line, solve_for, dict(values))
    point = _single(Grid(model, values, names))
    answer = solver.line(name, solve_for, branch=branch, **values)
    found, wanted = located(model, _regime(model, point), lines, names, point, None), [answer[name] for name in names]
    conditions, start, _ = min(found.crossings[0], key=lambda crossing: abs(crossing.x[-len(names) :] - wanted).max())
    systems = tuple(system for condition in conditions for system in condition.systems)
    return Candidate(model, Extended.near(conditions, names, point, start[:, None]), systems, names, start, answer)


def _single(grid: Grid) -> Points:
    if grid.shape:
        raise InputError("a certificate is for one point: give each parameter a single value")
    point = grid.points()
    for parameter in grid.parameters:
        if parameter.inverse and point.equal(parameter.name, "inf")[0]:
            raise InputError(
                f"cannot certify at {parameter.inverse}=0: the proof needs smooth equations, "
                f"and that limit has kinks. Use a small {parameter.inverse} instead"
            )
    return point


def _regime(model: Description, point: Points) -> Regime:
    return model.regimes[int(point.regimes(model.regimes)[0])]
