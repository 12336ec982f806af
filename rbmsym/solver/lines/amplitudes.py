"""The Landau fields of points on an instability line."""

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Array, floats
from rbmsym.solver.branches.sheets import RESCUE
from rbmsym.solver.lines.conditions import Condition
from rbmsym.solver.lines.crossings import Crossing, LineCrossings
from rbmsym.solver.lines.landau import Amplitudes, onset
from rbmsym.solver.lines.systems import Extended
from rbmsym.solver.tables import Table

LANDAU = ("amplitude", "exponent", "forward")


def no_amplitudes(count: int, digits: int | None) -> Table:
    numbers = np.full((2, count), np.nan, object if digits else float)
    return dict(zip(LANDAU, (*numbers, np.zeros(count, bool)), strict=True))


def amplitudes(cuts: LineCrossings, crossings: list[Crossing], rows: Array) -> Table:
    """NaN where the model names no branch that grows from here, or where it follows no such power law."""
    from rbmsym.numerics.polish import polish

    table, (line,), first = no_amplitudes(len(rows), cuts.digits), cuts.lines, np.arange(1)
    condition = Condition(line, cuts.regime.systems[line.branch], None)
    for k, crossing in enumerate(crossings):
        x = np.append(condition.unknowns(crossing.state[:-1]), crossing.state[-1])[:, None]
        parts = (condition,), cuts.names, cuts.points[rows[k : k + 1]]
        with FLOAT64.working():
            found = onset(cuts.model, cuts.regime, line, x[:-1], Extended(*parts).arguments(FLOAT64, x, first))
        if found:
            spare = int(parts[2].spare_bits().max())
            values, _, reached = polish(Amplitudes(*parts, found), x, cuts.digits or RESCUE, spare)
            if reached[0] and 0 < floats(values["amplitude"])[0] < np.inf:
                for name, value in zip(
                    LANDAU, (values["amplitude"][0], 1 / found.power, values["?g1"][0] < 0), strict=True
                ):
                    table[name][k] = value
    return table
