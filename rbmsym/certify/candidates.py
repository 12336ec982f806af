"""The solver's answer as a root of its equations. Nothing here is trusted: it only says where to look."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from rbmsym.errors import InputError
from rbmsym.numerics.arithmetic import Array
from rbmsym.solver.branches.solutions import BranchSolutions
from rbmsym.solver.equations import BranchProblem
from rbmsym.solver.lines.crossings import LineCrossings
from rbmsym.solver.lines.systems import Extended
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
    system, sheet = regime.systems[answer.branch], BranchSolutions(model, regime, point, None).best(answer.branch)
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
    cuts, wanted = (
        LineCrossings(model, _regime(model, point), lines, names, point, None),
        [answer[name] for name in names],
    )
    state = min((found.state for found in cuts.crossings[0]), key=lambda s: abs(s[-len(names) :] - wanted).max())
    states = np.split(state[: -len(names)], len(lines))
    conditions = cuts.conditions(np.array([int(part[0]) for part in states]))
    start = np.concatenate([*(c.unknowns(part) for c, part in zip(conditions, states, strict=True)), wanted])
    systems = tuple(system for c in conditions for system in (c.system, c.rival) if system is not None)
    return Candidate(model, Extended(conditions, names, point), systems, names, start, answer)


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
