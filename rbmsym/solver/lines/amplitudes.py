"""The Landau fields of points on an instability line."""

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Array, floats
from rbmsym.solver.lines.crossings import Crossings
from rbmsym.solver.lines.landau import Amplitudes, onset
from rbmsym.solver.lines.systems import Crossing, Extended
from rbmsym.solver.tables import Table

LANDAU = ("amplitude", "exponent", "forward")


def no_amplitudes(count: int, digits: int | None) -> Table:
    numbers = np.full((2, count), np.nan, object if digits else float)
    return dict(zip(LANDAU, (*numbers, np.zeros(count, bool)), strict=True))


def amplitudes(found: Crossings, crossings: list[Crossing], rows: Array) -> Table:
    """NaN where the model names no branch that grows from here, or where it follows no such power law."""
    table = no_amplitudes(len(rows), found.digits)
    for k, (conditions, x, _) in enumerate(crossings):
        line = Extended.near(conditions, found.names, found.points[rows[k : k + 1]], x := x[:, None])
        with FLOAT64.working():
            child = onset(
                found.model, found.regime, conditions[0].line, x[:-1], line.arguments(FLOAT64, x, np.arange(1))
            )
            if child:
                values, _, reached = Amplitudes(**vars(line), onset=child).polished(x, found.digits)
                if reached[0] and 0 < floats(values["amplitude"])[0] < np.inf:
                    entries = values["amplitude"][0], 1 / child.power, values["?g1"][0] < 0
                    for name, value in zip(LANDAU, entries, strict=True):
                        table[name][k] = value
    return table
