"""The derivatives of solutions in the parameters."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from rbmsym.numerics.arithmetic import Arithmetic, Array, floats
from rbmsym.numerics.lanes import Vector
from rbmsym.numerics.roots.samples import FLOOR
from rbmsym.solver.branches.answers import solutions
from rbmsym.solver.branches.starts import start_of
from rbmsym.solver.equations import UNKNOWNS, BranchProblem
from rbmsym.solver.neighbours import complete
from rbmsym.solver.phases import by_regime
from rbmsym.solver.points import Points
from rbmsym.solver.records import Description, System
from rbmsym.solver.sensitivity import Family
from rbmsym.solver.tables import Table, put


def differentiated(
    model: Description,
    points: Points,
    work: Callable[[Description, Points], list[Table]],
    names: Sequence[str],
    digits: int | None,
) -> list[Table]:
    """The tables of `work`, with the derivatives of the answers."""
    answers, *others = work(model, points)
    for regime, some in by_regime(model, points):
        for branch, system in regime.systems.items():
            root = floats([answers.get(UNKNOWNS + name, np.full(points.count, np.nan)) for name in system.starts])
            root = root.reshape(len(system.starts), points.count)
            if (rows := some[(answers["branch"][some] == branch) & np.isfinite(root[:, some]).all(axis=0)]).size:
                family, own = family_of(model, system, names).free_in(regime), points[rows]
                problem, root = BranchProblem(system, own), root[:, rows]
                put(answers, rows, family.columns(problem, root, FLOOR * abs(root), own, digits))
    complete(answers, points, names, model.outputs, partial(_followed, model), digits)
    return [answers, *others]


def family_of(model: Description, system: System, names: Sequence[str]) -> Family:
    def function(xp: Arithmetic, x: Vector) -> Array:
        residuals, outputs, _, closure, *_ = system.observe(xp, *x)
        rows = [*residuals, *(outputs[name] for name in model.outputs), *closure]
        return xp.stack(rows, len(x[-1])) if isinstance(x[-1], np.ndarray) else np.array(rows, float)

    return Family(function, model.outputs, model.parameters, names)


def _followed(model: Description, points: Points, answers: Table, digits: int | None) -> Table:
    unknowns = {key.removeprefix(UNKNOWNS): column for key, column in answers.items() if key.startswith(UNKNOWNS)}
    return solutions(model, replace(points, start=start_of(model, answers, unknowns)), None, digits)[0]
