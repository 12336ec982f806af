"""Derivatives from the answers at neighbouring parameters, where an answer's own equations do not hold beside it.

That is so for a parameter that its regime fixes, as T = 0 or a prior at the end of its range; for a field that takes
the solution into another branch, as in the susceptibility of a paramagnet; and on the edge of the domain.
"""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Arithmetic, Array, floats
from rbmsym.numerics.sensitivity import nodes, quotient, size_of
from rbmsym.solver.points import Points, exact, reciprocal, spellings
from rbmsym.solver.sensitivity import DIGITS, column_of, judged, side_of
from rbmsym.solver.status import FOUND
from rbmsym.solver.tables import Table

Again = Callable[[Points, Table, int | None], Table]  # at these points and digits, what continues each of these answers


def complete(
    table: Table, points: Points, names: Sequence[str], outputs: Sequence[str], again: Again, digits: int | None
) -> None:
    """Give the table every derivative. NaN stays where there is none, as at a kink, or where it does not converge."""
    kind, known = object if digits else float, np.isfinite(floats([table[output] for output in outputs]))
    decades = math.ceil((digits or DIGITS) / 5) + 10  # the answers may bend within a small part of the value
    attempts = [(None, 3), (None, 4)] * (not digits) + [((digits or DIGITS) + decades + 8, decades)]
    for name in names:
        keys = [column_of(name, output) for output in outputs]
        values = np.array([table.pop(key, np.full(points.count, np.nan)) for key in keys], kind)
        values[known & np.isnan(floats(values)) & (table["status"] == FOUND)] = np.inf
        for precision, fineness in attempts:
            if (rows := np.flatnonzero((unsure := np.isinf(floats(values))).any(axis=0))).size:
                beside = _Beside(points[rows], {key: column[rows] for key, column in table.items()}, name, fineness)
                found = beside.slopes(outputs, again, precision, max(digits, DIGITS + 1) if digits else DIGITS)
                values[:, rows] = np.where(unsure[:, rows], found, values[:, rows])
        table |= dict(zip(keys, np.where(np.isinf(floats(values)), np.nan, values), strict=True))


class _Beside:
    """Answers, and a stencil in the parameter `name` about each. Its step is `fineness` decades below the value."""

    def __init__(self, points: Points, answers: Table, name: str, fineness: int) -> None:
        parameter, others = spellings(points.parameters)[name], dict(points.columns)
        twin = parameter.inverse if name == parameter.name else parameter.name
        value = (
            exact(others.pop(name)) if name in others else np.vectorize(reciprocal, "O")(exact(others.pop(twin or "")))
        )
        self.size = np.nan_to_num(size_of(floats(value)), posinf=1)
        self.side = side_of(parameter, name, floats(value))
        self.step = np.array([Fraction(10) ** (round(math.log10(size)) - fineness) for size in self.size])
        shifted = np.concatenate([value, *(value + self.step * node.astype(object) for node in nodes(self.side))])
        rows = np.arange(len(shifted)) % points.count
        self.points = Points(points.parameters, others, points.count)[rows].given(**{name: shifted})
        self.answers = {key: column[rows] for key, column in answers.items()}

    def slopes(self, outputs: Sequence[str], again: Again, precision: int | None, digits: int) -> Array:
        """From answers of this `precision`: infinite where unsure, and NaN where a neighbour has no value."""
        xp: Arithmetic = FLOAT64
        if precision:
            from rbmsym.numerics.multiprecision import multiprecision
            from rbmsym.numerics.polish import bits_for

            xp = multiprecision(bits_for(precision))
        table = again(self.points, self.answers, precision)
        with xp.working():
            centre, *samples = (
                xp.array([table[name] for name in outputs]).reshape(len(outputs), -1, len(self.size)).swapaxes(0, 1)
            )
            slope = quotient(centre, samples, self.side, xp.array(self.step), xp.eps * abs(centre))
            return np.where(np.isnan(floats(slope.value)), np.nan, judged(slope, centre, self.size, digits))
