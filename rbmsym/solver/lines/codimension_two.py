"""Tricritical points and cusps: a line is found, then followed until a Landau coefficient changes sign."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Array
from rbmsym.numerics.linear import levels
from rbmsym.numerics.walks import zeros_along
from rbmsym.solver.branches.sheets import ROUGH
from rbmsym.solver.equations import linearise
from rbmsym.solver.lines.conditions import Condition, Further, state_size
from rbmsym.solver.lines.crossings import Axis, Crossing, LineCrossings
from rbmsym.solver.lines.landau import curvature, onset
from rbmsym.solver.lines.systems import Extended
from rbmsym.solver.points import spellings
from rbmsym.solver.validity import required

_PLACES = ((-1.487, -0.487, 0.513), (-2.487, -0.987, 0.013, 1.013, 2.013))  # of the cuts that look for the line
_REACH = 5  # decades within which it is followed


@dataclass(frozen=True)
class _Chart:
    """A line in coordinates that spread evenly: decades for the lead and the parameters."""

    line: Extended
    axes: list[Axis]

    def placed(self, x: Array) -> Array:
        z = np.concatenate([np.arcsinh(x[:-2]), [axis.place(v) for axis, v in zip(self.axes, x[-2:], strict=True)]])
        if self.line.conditions[0].system.lead:
            z[-3] = np.log10(x[-3])
        return z

    def unknowns(self, z: Array) -> Array:
        x = np.concatenate([np.sinh(z[:-2]), [axis.value(y) for axis, y in zip(self.axes, z[-2:], strict=True)]])
        if self.line.conditions[0].system.lead:
            x[-3] = 10 ** z[-3]
        return x

    def residuals(self, z: Array) -> Array:
        rows = self.line.residuals(FLOAT64, self.unknowns(z), np.zeros(z.shape[1], int))
        return np.where(abs(z).max(axis=0) < _REACH, rows, math.nan)

    def split(self, x: Array) -> tuple[Array, Array]:
        """The branch's unknowns, and all the parameters."""
        return x[:-2], self.line.arguments(FLOAT64, x, np.zeros(x.shape[1], int))


class CodimensionTwoPoints(LineCrossings):
    """The special points of one line in the plane of two parameters."""

    def _search(self) -> None:
        (line,), known = self.lines, spellings(self.model.parameters)
        condition = Condition(line, self.regime.systems[line.branch], None)
        for owner in range(self.points.count):
            problem = Extended((condition,), self.names, self.points[owner : owner + 1])
            chart = _Chart(problem, [Axis(known[name], name) for name in self.names])
            for seeds in self._seeds(chart, owner):
                if further := self._further(chart, seeds):
                    self._follow(chart, seeds, further, owner)
                if self.crossings[owner] or self.failed[owner]:
                    break

    def _seeds(self, chart: _Chart, owner: int) -> Iterator[Array]:
        """Points of the line, on cuts along either parameter."""
        condition = chart.line.conditions[0]
        for places in _PLACES:
            for held in (0, 1):
                values = chart.axes[held].value(np.array(places))
                points = self.points[np.full(len(places), owner)].given(**{self.names[held]: values})
                cuts = LineCrossings(self.model, self.regime, self.lines, (self.names[1 - held],), points, ROUGH)
                if seeds := [
                    [*condition.unknowns(crossing.state[:-1]), *np.roll([value, crossing.state[-1]], held)]
                    for value, crossings in zip(values, cuts.crossings, strict=True)
                    for crossing in crossings
                ]:
                    yield np.array(seeds).T

    def _further(self, chart: _Chart, seeds: Array) -> Further | None:
        condition = chart.line.conditions[0]
        if condition.line.kind == "spinodal":
            return partial(curvature, condition.system)
        found = onset(self.model, self.regime, condition.line, *chart.split(seeds))
        return found.coefficient if found else None

    def _follow(self, chart: _Chart, seeds: Array, further: Further, owner: int) -> None:
        def watched(z: Array) -> Array:
            return further(FLOAT64, *chart.split(chart.unknowns(z)))

        condition = replace(chart.line.conditions[0], further=further)
        problem, first = replace(chart.line, conditions=(condition,)), np.arange(1)
        for z in zeros_along(chart.residuals, watched, chart.placed(seeds)):
            x = chart.unknowns(z[:, None])
            if not self._counts(chart, x):
                continue
            values: dict[str, Array] = {}
            start = x.copy()
            if self._polish(problem, x, values, first)[0] and problem.holds(FLOAT64, x, start, first)[0]:
                state = np.full(state_size(self.regime) + 2, -1.0)
                state[1 : len(x) - 1], state[-2:] = x[:-2, 0], x[-2:, 0]
                self._record(owner, Crossing(state, {name: value[0] for name, value in values.items()}))
            else:
                self.failed[owner] = True

    def _counts(self, chart: _Chart, x: Array) -> bool:
        """The line's equations go on outside the model's domain, and onto sheets that are unstable inside."""
        condition = chart.line.conditions[0]
        here = linearise(FLOAT64, condition.system, *chart.split(x))
        pivots = levels(here.jacobian, here.residuals)[0][: -1 if condition.line.kind == "spinodal" else None]
        points = chart.line.points.given(**dict(zip(self.names, x[-2:], strict=True)))
        return bool(here.valid[0] and (pivots > 0).all() and required(self.model, points)[0])
