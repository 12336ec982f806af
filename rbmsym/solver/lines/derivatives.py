"""The derivatives of points of a line in the parameters that were given."""

from collections.abc import Callable, Sequence

import numpy as np

from rbmsym.numerics.arithmetic import Arithmetic, Array, floats
from rbmsym.numerics.lanes import Vector
from rbmsym.solver.equations import CLOSURE, observe
from rbmsym.solver.lines.crossings import Crossings
from rbmsym.solver.lines.systems import Crossing, Extended
from rbmsym.solver.points import Points, spellings
from rbmsym.solver.sensitivity import Family
from rbmsym.solver.status import FOUND
from rbmsym.solver.tables import Table, blank, put


def derivatives(
    found: Crossings, crossings: list[Crossing], rows: Array, names: Sequence[str], outputs: Sequence[str]
) -> Table:
    """Of crossings that have the same conditions."""
    conditions, points, root = crossings[0].conditions, found.points[rows], np.array([c.x for c in crossings]).T
    solved = [spellings(points.parameters)[name] for name in found.names]
    given = tuple(parameter for parameter in points.parameters if parameter not in solved)
    free = (*found.names, *(parameter.name for parameter in given))

    def function(xp: Arithmetic, entries: Vector) -> Array:
        x, some = np.array(entries), np.arange(len(entries[0]))
        line = Extended(conditions, free, Points(points.parameters, {}, len(some)), x)
        values, arguments = line.outputs(xp, x, some), line.arguments(xp, x, some)
        seen = [observe(xp, *own, arguments)[1] for condition, part in line.parts(x) for own in condition.parts(part)]
        closure = [value for named in seen for name, value in named.items() if name.startswith(CLOSURE)]
        return np.array([*line.residuals(xp, x, some), *(values[name] for name in outputs), *closure])

    problem = Extended.near(conditions, found.names, points, root)
    family = Family(function, outputs, given, names).free_in(found.regime)
    return family.columns(problem, root, problem.floor, points, found.digits)


def nearest(
    locate: Callable[[Points, int | None], list[Table]], name: str, points: Points, answers: Table, digits: int | None
) -> Table:
    """Of the crossings at these points, those nearest to the answers in the parameter `name`."""
    tables = locate(points, digits)
    gaps = [np.where(t["status"] == FOUND, abs(floats(t[name]) - floats(answers[name])), np.inf) for t in tables]
    chosen = blank(tables[0], points.count)
    for k, table in enumerate(tables):
        rows = np.flatnonzero(np.argmin(gaps, axis=0) == k)
        put(chosen, rows, {key: column[rows] for key, column in table.items()})
    return chosen
