"""The crossings of a broken model's lines. Each solution takes part with as many steps as it needs, or none."""

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Arithmetic, Array
from rbmsym.numerics.newton import Linearised, newton, within
from rbmsym.solver.lines.axes import Axis, Coordinate
from rbmsym.solver.lines.conditions import condition_of
from rbmsym.solver.lines.crossings import Crossings, Cuts, line_crossings
from rbmsym.solver.lines.systems import Crossing, Extended
from rbmsym.solver.points import Points
from rbmsym.solver.records import Line
from rbmsym.solver.rsb.completion import Completed
from rbmsym.solver.rsb.jumps import Thresholds, bases
from rbmsym.solver.rsb.symmetric import Bound, symmetric_model
from rbmsym.solver.status import ROUGH
from rbmsym.spelling import MAGNITUDE

_LEASH, _ITERATIONS = 3, 12
_DECADES, _BESIDE = 3.5, 1.5  # either way from 1, and from a crossing of the RS line


def scan_broken(found: Crossings, line: Line, axis: Coordinate, grid: Array) -> None:
    """A solution that breaks by a jump coexists with RS on its static line. A line among RS solutions is left to RS."""
    model = found.model
    if line.kind in ("dynamic", "coexistence") and "inf" not in found.regime.where.values():
        own = line._replace(kind="static") if line.kind == "coexistence" else line
        _AtThreshold(found, condition_of(own, found.regime), axis).scan(grid, None)
    has_rival = {branch.name for branch in symmetric_model(model).branches} > set(bases(model, line.branch))
    if line.kind != "dynamic" and (line.kind != "coexistence" or has_rival):
        _Broken(found, condition_of(line, found.regime), axis).scan(grid, None)
    found.crossings = [crossings if any(map(_is_broken, crossings)) else [] for crossings in found.crossings]


def broken_grid(found: Crossings, line: Line, axis: Axis) -> Array:
    """The ends of a range cost most, so the scan stays within some decades of 1 and of the RS line."""
    places, symmetric = np.zeros(0), symmetric_model(found.model)
    regime = next(regime for regime in symmetric.regimes if regime.where == found.regime.where)
    if line.kind not in ("dynamic", "gardner") and line.subject not in set(found.model.outputs) - set(
        symmetric.outputs
    ):
        crossings = line_crossings(symmetric, regime, line, axis.name, found.points, ROUGH).crossings
        places = axis.place(np.array([crossing.x[-1] for some in crossings for crossing in some]))
    usual, whole = axis.grid(_DECADES), axis.grid(MAGNITUDE)
    near = (abs(whole[:, None] - places) < _BESIDE).any(axis=1) & (whole > axis.reach[0]) & (whole < axis.reach[1])
    return np.unique(np.concatenate([usual, whole[near]]).round(6))


def _is_broken(crossing: Crossing) -> bool:
    return any(isinstance(system.step, Bound) for system in crossing.conditions[0].systems)


class _Stiff(Extended):
    """A gap acts on a scale far below that of its overlap, so differences give the Jacobian to few digits."""

    def settle(self, start: Array) -> tuple[Array, Array]:
        """Far from the start there is nothing to find, and the equations may cost much."""

        def equations(x: Array, rows: Array) -> Linearised:
            far = ((abs(x - start[:, rows]) > _LEASH * abs(start[:, rows])) & (start[:, rows] != 0)).any(axis=0)
            here = self.linearise(FLOAT64, np.where(far, start[:, rows], x), rows)
            return here._replace(valid=here.valid & ~far)

        x, converged, *_ = newton(FLOAT64, equations, start, self.floor, within(1e-9), iterations=_ITERATIONS)
        if (rows := np.flatnonzero(converged)).size:
            x[:, rows] += Extended.step(self[rows], FLOAT64, x[:, rows])
        return x, converged

    def step(self, xp: Arithmetic, x: Array) -> Array:
        first = super().step(xp, x)
        return np.asarray(first + super().step(xp, x + first)) if xp is FLOAT64 else first


class _AtThreshold(Cuts):
    extended = _Stiff

    def solutions(self, points: Points) -> Thresholds:
        return Thresholds(self.found.model, self.found.regime, points)


class _Broken(Cuts):
    extended = _Stiff

    def solutions(self, points: Points) -> Completed:
        return Completed(self.found.model, self.found.regime, points)

    def holds(self, problem: Extended, x: Array, start: Array, wanted: Array, sheets: bool) -> Array:
        """Newton's method keeps the number of steps, and may have gone to where that is too few."""
        result, (condition,) = super().holds(problem, x, start, wanted, False), problem.conditions
        if (rows := np.flatnonzero(result)).size:
            there = self.solutions(problem.points[rows].given(**{self.axis.name: x[-1, rows]}))
            for name, system in zip((condition.line.branch, condition.rival_name), condition.systems, strict=False):
                result[rows] &= ~there.outdates(name, system)
        return result
