"""The crossings of a broken model's lines. Each solution takes part with as many steps as it needs, or none."""

from functools import partial
from typing import Any

import numpy as np

from rbmsym.numerics.arithmetic import Arithmetic, Array, floats
from rbmsym.numerics.linear import solve
from rbmsym.numerics.newton import Linearised, newton, unguarded, within
from rbmsym.numerics.rsb.longdouble import LONG_DOUBLE
from rbmsym.numerics.scan import Brackets, Readings
from rbmsym.solver.branches.accuracy import RELATIVE, allowed
from rbmsym.solver.equations import RESIDUAL
from rbmsym.solver.lines.axes import Axis, Coordinate
from rbmsym.solver.lines.conditions import condition_of
from rbmsym.solver.lines.crossings import Crossings, Cuts, crossings_along, line_crossings
from rbmsym.solver.lines.systems import Crossing, Extended
from rbmsym.solver.points import Points
from rbmsym.solver.records import Description, Line
from rbmsym.solver.rsb.completion import Completed
from rbmsym.solver.rsb.jumps import Thresholds, bases
from rbmsym.solver.rsb.solutions import STEPS
from rbmsym.solver.rsb.staircases import is_staircase, lowest_levels
from rbmsym.solver.rsb.symmetric import MARGINAL, WEAK, symmetric_model
from rbmsym.solver.status import ROUGH
from rbmsym.spelling import MAGNITUDE

_FEW, _NARROW, _STEERED = 16, 1e-5, 1e-4  # long double steers to so many digits, with such unknowns, and this close
_SHORTEST = 1e-3  # of the usual stride
_LEASH = 4e4  # times its floor: four times the size at which an unknown started
_DECADES, _BESIDE = 3.5, 1.5  # either way from 1, and from a crossing of the RS line


def scan_broken(found: Crossings, line: Line, axis: Coordinate, grid: Array) -> None:
    """A solution that breaks by a jump coexists with RS on its static line. A line among RS solutions is left to RS."""
    model = found.model
    if line.kind in ("dynamic", "static", "coexistence") and "inf" not in found.regime.where.values():
        own = line._replace(kind="static") if line.kind == "coexistence" else line
        _AtThreshold(found, condition_of(own, found.regime), axis).scan(grid, None)
    if line.kind not in ("dynamic", "static") and (line.kind != "coexistence" or _has_rival(model, line.branch)):
        _Broken(found, condition_of(line, found.regime), axis).scan(grid, None)
    found.crossings = [crossings if any(map(_is_broken, crossings)) else [] for crossings in found.crossings]


def _has_rival(model: Description, name: str) -> bool:
    """Whether a solution can differ from this branch's in more than its overlaps."""
    symmetric = symmetric_model(model)
    scalars = set(symmetric.formulas.variables) & set(symmetric.outputs) - set(symmetric.overlaps)
    held = next(branch.held for branch in symmetric.branches if branch.name == name)
    return {branch.name for branch in symmetric.branches} > set(bases(model, name)) or bool(scalars - set(held))


def broken_grid(found: Crossings, line: Line, axis: Axis) -> Array:
    """The ends of a range cost most, so the scan stays within some decades of 1 and of the RS line.

    Where that line is lost, the lack of a broken one is no evidence, and the search has `failed`.
    """
    places, symmetric = np.zeros(0), symmetric_model(found.model)
    regime = next(regime for regime in symmetric.regimes if regime.where == found.regime.where)
    is_static = line.kind == "coexistence" and not _has_rival(found.model, line.branch)
    is_own = is_static or line.kind in ("dynamic", "gardner")
    if not is_own and line.subject not in set(found.model.outputs) - set(symmetric.outputs):
        theirs = line_crossings(symmetric, regime, line, axis.name, found.points, ROUGH)
        places = axis.place(np.array([crossing.x[-1] for some in theirs.crossings for crossing in some]))
        if (lost := theirs.failed & np.array([not some for some in theirs.crossings])).any():
            nearer = Crossings(symmetric, regime, found.names, found.points, ROUGH)  # than the ends of the range
            found.failed |= lost & crossings_along(nearer, line, axis, axis.grid(_DECADES)).failed
    usual, whole = axis.grid(_DECADES), axis.grid(MAGNITUDE)
    near = (abs(whole[:, None] - places) < _BESIDE).any(axis=1) & (whole > axis.reach[0]) & (whole < axis.reach[1])
    return np.unique(np.concatenate([usual, whole[near]]).round(6))


def _is_broken(crossing: Crossing) -> bool:
    return any(is_staircase(system) for system in crossing.conditions[0].systems)


class _Stiff(Extended):
    """A gap acts on a scale far below that of its overlap, so differences need the digits of long double."""

    def _stride(self, xp: Arithmetic, x: Array) -> Any:
        """Long enough to rise above the noise in a block size, and with central differences still short enough.

        A lowest level acts on the scale of its gap, and their two slopes nearly cancel.
        """
        if xp is not LONG_DOUBLE:
            return super()._stride(xp, x)
        shares, names = np.ones(x.shape), [n for c in self.conditions for system in c.systems for n in system.starts]
        for base in lowest_levels(names):
            shares[base] = np.nan_to_num(abs(floats(x[base + 1] / x[base])), nan=1).clip(_SHORTEST, 1)
        return 2.0**-22 * shares

    def linearise(self, xp: Arithmetic, x: Array, rows: Array) -> Linearised:
        """Far from the start there is nothing to find, and the equations may cost much."""
        floor = self.floor[:, rows]
        far = ((abs(floats(x)) > _LEASH * floor) & (floor > 0)).any(axis=0)
        return unguarded(*self.differences(xp, np.where(far, xp.nan, x), rows, (1, -1) if xp is LONG_DOUBLE else (1,)))

    def polished(self, x: Array, digits: int | None) -> tuple[dict[str, Array], Array, Array]:
        """Long double may show at once that there is no root, and may give the slopes for a few digits more."""
        if (abs(x[x != 0]) > _NARROW).all():
            if not (converged := self.settle(x, _STEERED)[1]).any():
                return {}, x, converged
            if (digits or 0) <= _FEW and (found := Extended.polished(_Steered(**vars(self)), x, digits))[2].all():
                return found
        return super().polished(x, digits)

    def settle(self, start: Array, tolerance: float = 1e-7) -> tuple[Array, Array]:
        equations = partial(self.linearise, LONG_DOUBLE)
        x, converged, *_ = newton(LONG_DOUBLE, equations, LONG_DOUBLE.array(start), self.floor, within(tolerance))
        return floats(x), converged

    def measure(self, x: Array) -> tuple[dict[str, Array], Array]:
        """Further steps with one Jacobian finish the root, and then show the noise."""
        rows, xp, seen = np.arange(x.shape[1]), LONG_DOUBLE, []
        residuals, jacobian, *_ = self.linearise(xp, root := xp.array(x), rows)
        for nudge in (0, 4, -8, 0):
            root = root + solve(jacobian, -residuals)
            seen.append(self.values(xp, root, rows))
            residuals = self.residuals(xp, root := root * (1 + xp.array(nudge * xp.eps)), rows)
        values, good = {name: floats(value) for name, value in seen[-1].items()}, np.ones(len(rows), bool)
        for name in values.keys() - {RESIDUAL}:
            most = RELATIVE * abs(values[name]) if name in self._solved(x) else allowed(values[name], False)
            good &= ~np.any([abs(other[name] - values[name]) > most / 4 for other in seen[1:-1]], axis=0)
        return values, good & np.isfinite(floats(root)).all(axis=0)


class _Steered(_Stiff):
    def linearise(self, xp: Arithmetic, x: Array, rows: Array) -> Linearised:
        jacobian = floats(super().linearise(LONG_DOUBLE, LONG_DOUBLE.array(x), rows).jacobian)
        return unguarded(
            self.residuals(xp, np.where(np.isfinite(jacobian).all(axis=(0, 1)), x, xp.nan), rows), xp.array(jacobian)
        )


class _AtThreshold(Cuts):
    extended = _Stiff

    def solutions(self, points: Points) -> Thresholds:
        return Thresholds(self.found.model, self.found.regime, points)

    def read(self, owners: Array, y: Array) -> Readings:
        """Glass states may lie in a narrow window beside a change under RS, so the scan closes in on that."""
        readings, solutions, name = super().read(owners, y), self.solved[-1], self.condition.line.branch
        assert isinstance(solutions, Thresholds)
        lacks_base, branch = solutions.base(name)[0] < 0, solutions.symmetric.branches[name]
        onsets = [solutions.symmetric.best(parent).margin(branch.lead or "") < 0 for parent in branch.parents]
        readings.places[-1], readings.counts[1] = np.where(lacks_base, 1, np.nan), lacks_base * (1 + sum(onsets))
        return readings


class _Broken(Cuts):
    extended = _Stiff

    def solutions(self, points: Points) -> Completed:
        return Completed(self.found.model, self.found.regime, points)

    def read(self, owners: Array, y: Array) -> Readings:
        """A Gardner line may lie close to where the breaking begins, and the replicon starts from zero.

        Past the line a step more is open. A large reading there makes Newton's method start before it.
        """
        readings, line = super().read(owners, y), self.condition.line
        if line.kind == "gardner":
            roots, values = self.solved[-1].roots(line.branch), readings.values
            readings.failed, readings.counts[1] = roots.failed | roots.vague, roots.sheets[0].values[STEPS] > 0
            readings.values = np.select([values < -WEAK, values > WEAK], [values / MARGINAL, values], np.nan)
        return readings

    def guess(self, brackets: Brackets, first: Array, second: Array) -> Array:
        """That of the solution itself, which at low T is no solution a little way off."""
        return floats(np.concatenate([s.points.columns[self.axis.name] for s in self.solved])[brackets.number])

    def holds(self, problem: Extended, x: Array, start: Array, wanted: Array, sheets: bool) -> Array:
        """Newton's method keeps the number of steps, and may have gone to where that is too few."""
        result, (condition,) = super().holds(problem, x, start, wanted, False), problem.conditions
        if (rows := np.flatnonzero(result)).size:
            there = self.solutions(problem.points[rows].given(**{self.axis.name: x[-1, rows]}))
            for name, system in zip((condition.line.branch, condition.rival_name), condition.systems, strict=False):
                result[rows] &= ~there.outdates(name, system)
        return result
