"""What can be told of a one-step model's lines without its slow scans and digits."""

from types import ModuleType
from typing import Any

from rbmsym.checker.cuts import Cut
from rbmsym.errors import AbsentError, ConvergenceError
from rbmsym.solver.phases import solutions_at
from rbmsym.solver.points import Grid
from rbmsym.solver.results import Result
from rbmsym.solver.rsb.one_step import symmetric_model
from rbmsym.solver.solver import Solver
from rbmsym.solver.status import ROUGH

NARROWEST = 1e-7  # gap whose Parisi parameter float64 can find


def unstable_crossing(solver: ModuleType, name: str, cut: Cut) -> Result:
    """Where the RS line is crossed on an unstable branch. Without that, the one-step line is not sought."""
    values: dict[str, Any] = cut.values
    found = Solver(**symmetric_model(solver.solver.description)._asdict()).line(name, cut.names, **values)
    for crossing in (found, *found.others):
        if "replicon" in crossing.unstable:
            return crossing
    raise AbsentError(f"RS is stable on the line {name}")


def barely_broken(solver: ModuleType, name: str, cut: Cut) -> bool:
    """Whether the gap on the RS line is so narrow that the solver is known not to locate the one-step line."""
    try:
        model, crossing = solver.solver.description, unstable_crossing(solver, name, cut)
    except ConvergenceError:
        return False
    points = Grid(model, cut.values | {solved: crossing[solved] for solved in cut.names}).points()
    number = points.regimes(model.regimes)[0]
    regime, seed = model.regimes[number], model.breaking.seeds[number][crossing.branch]
    root = solutions_at(model, regime, points, ROUGH).best(crossing.branch).root
    return bool(root[list(regime.systems[crossing.branch].starts).index(seed.gap), 0] < NARROWEST)
