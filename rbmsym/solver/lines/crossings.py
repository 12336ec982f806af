"""Every point at which a cut through parameter space crosses a line, found without a guess."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Array
from rbmsym.numerics.scan import Brackets, Readings, scan
from rbmsym.solver.branches.accuracy import ON_EDGE
from rbmsym.solver.branches.solutions import BranchSolutions
from rbmsym.solver.lines.axes import Axis, Coordinate
from rbmsym.solver.lines.conditions import Condition, condition_of
from rbmsym.solver.lines.systems import Crossing, Extended
from rbmsym.solver.points import Points, spellings
from rbmsym.solver.records import Description, Line, Regime
from rbmsym.solver.status import ROUGH

_CORE = 3  # decades from the features of a cut within which a failure casts doubt on its crossings
_NESTED = 2e-5, 8.0  # decades: the resolution and the horizon of a scan whose readings take nested means
_SLOW = 1e-6  # a limit with this error in float64 holds logarithms, which more digits do not remove
_NARROW = 1e-2  # decades: a smooth change of sign this narrow holds a zero, even if float64 cannot pin it down


@dataclass
class Crossings:
    """What was found at each of the `points`, in the parameters `names`. The list may be incomplete where `failed`.

    Lines that are sought along the same cuts may share what is `solved` on them.
    """

    model: Description
    regime: Regime
    names: tuple[str, ...]
    points: Points
    digits: int | None
    solved: dict[object, BranchSolutions] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.failed = np.zeros(self.points.count, bool)
        self.crossings: list[list[Crossing]] = [[] for _ in range(self.points.count)]

    def record(self, owner: int, new: Crossing) -> None:
        """Two sheets that coexist cross at one place, and the one with the larger last unknown stands for it."""
        ends, known = slice(-len(self.names), None), self.crossings[owner]
        last = len(new.conditions[0].system.starts) - 1
        for k, old in enumerate(known):
            if (
                np.allclose(old.x[ends], new.x[ends], rtol=1e-9, atol=1e-300)
                or not (old.x[ends] != 0).any() | (new.x[ends] != 0).any()
            ):
                known[k] = new if last >= 0 and new.x[last] > old.x[last] + 1e-6 * abs(old.x[last]) else old
                return
        known.append(new)


_SHARED: ContextVar[dict[int, tuple[Regime, dict[object, BranchSolutions]]]] = ContextVar("shared")


@contextmanager
def sharing_cuts() -> Iterator[None]:
    """Within this, a cut is solved once for all the lines and precisions that are sought along it."""
    token = _SHARED.set({})
    try:
        yield
    finally:
        _SHARED.reset(token)


def line_crossings(
    model: Description, regime: Regime, line: Line, name: str, points: Points, digits: int | None
) -> Crossings:
    """Along the whole range of one parameter."""
    axis = Axis(spellings(model.parameters)[name], name)
    shared = _SHARED.get({}).setdefault(id(regime), (regime, {}))[1]
    found = Crossings(model, regime, (name,), points, digits, shared)
    if not model.breaking:
        return crossings_along(found, line, axis, axis.grid(), axis.reach)
    from rbmsym.solver.rsb.lines import broken_grid

    return crossings_along(found, line, axis, broken_grid(found, line, axis))


def crossings_along(
    found: Crossings, line: Line, axis: Coordinate, grid: Array, reach: tuple[float, float] | None = None
) -> Crossings:
    if line.branch in found.regime.systems and found.model.breaking:
        from rbmsym.solver.rsb.lines import scan_broken

        scan_broken(found, line, axis, grid)
    elif line.branch in found.regime.systems:
        Cuts(found, condition_of(line, found.regime), axis).scan(grid, reach)
    return found


class Cuts:
    """The cuts as `scan` takes them."""

    extended = Extended

    def __init__(self, found: Crossings, condition: Condition, axis: Coordinate) -> None:
        self.found, self.condition, self.axis = found, condition, axis
        self.unsettled: list[tuple[int, float]] = []
        self.solved: list[BranchSolutions] = []

    def scan(self, grid: Array, reach: tuple[float, float] | None) -> None:
        found, (finest, horizon) = self.found, _NESTED if self.condition.system.nested else (0, np.inf)
        with FLOAT64.working():
            resolution = max(finest, self.axis.resolution)
            owners, y, centre, hiding = scan(self, found.points.count, grid, reach, resolution, horizon)
        found.failed[owners[abs(y - centre[owners]) < _CORE]] = True
        if not found.model.breaking:  # whose solutions are lost wherever they have barely begun
            found.failed[[owner for owner in hiding if not found.crossings[owner]]] = True
        for owner, place in self.unsettled:
            found.failed[owner] |= abs(place - centre[owner]) < 2 * _CORE

    def solutions(self, points: Points) -> BranchSolutions:
        found, key = self.found, tuple((name, *column.tolist()) for name, column in points.columns.items())
        if key not in found.solved:
            found.solved[key] = BranchSolutions(found.model, found.regime, points, ROUGH)
        return found.solved[key]

    def guess(self, brackets: Brackets, first: Array, second: Array) -> Array:
        """The value of the parameter at which Newton's method begins, between those at the ends."""
        return np.asarray(first + brackets.share * (second - first))

    def holds(self, problem: Extended, x: Array, start: Array, wanted: Array, sheets: bool) -> Array:
        """Which of the `wanted` roots count."""
        result: Array = wanted & problem.holds(x, start, sheets)
        return result

    def read(self, owners: Array, y: Array) -> Readings:
        self.solved.append(self.solutions(self.found.points[owners].given(**{self.axis.name: self.axis.value(y)})))
        if not self.found.model.breaking:
            elusive = self.condition.elusive(self.solved[-1])
            self.unsettled += zip(owners[elusive], y[elusive], strict=True)
        return self.condition.read(self.solved[-1])

    def suspects(self, first: Readings, second: Readings) -> Array:
        return self.condition.suspects(first, second)

    def attempt(self, brackets: Brackets) -> Array:
        """Newton's method from the nearer end of each bracket. The sheets of an interval's fold settle it together."""
        settled, offsets = np.zeros(len(brackets), bool), np.cumsum([0, *(s.points.count for s in self.solved)])
        batches = np.searchsorted(offsets, brackets.number, "right") - 1
        requests: dict[object, list[tuple[Condition, Array, Array]]] = {}
        for batch in np.unique(batches):
            some = np.flatnonzero(batches == batch)
            rows, channels = brackets.number[some] - offsets[batch], brackets.channel[some]
            for condition, chosen, x in self.condition.starts(self.solved[batch], rows, channels):
                requests.setdefault(condition.key, []).append((condition, some[chosen], x))
        interval = brackets.owner + 1j * brackets.ends[0]
        for parts in requests.values():
            chosen, x = (np.concatenate([part[k] for part in parts], axis=-1) for k in (1, 2))
            if (open_ := ~settled[chosen]).any():
                settled[chosen[open_]] = self._settle(parts[0][0], brackets[chosen[open_]], x[:, open_])
            settled |= np.isin(interval, interval[settled]) & bool(self.condition.spare)
        stubborn = ~settled & brackets.smooth & (brackets.ends[1] - brackets.ends[0] < _NARROW**3)
        self.unsettled += zip(brackets.owner[stubborn], brackets.ends[0, stubborn], strict=True)
        return settled

    def _settle(self, condition: Condition, brackets: Brackets, unknowns: Array) -> Array:
        found, (low, high) = self.found, brackets.ends
        first, second = self.axis.value(brackets.ends)
        start = np.vstack([unknowns, self.guess(brackets, first, second)])
        sizes = np.vstack([unknowns, np.maximum(abs(first), abs(second)) * np.where(first * second < 0, 1e4, 1)])
        problem = self.extended.near((condition,), found.names, found.points[brackets.owner], sizes)
        slack = np.minimum(0.1 * (high - low), 0.05) + 1e-7

        def inside(x: Array, converged: Array, sheets: bool) -> Array:
            result: Array = (self.axis.value(low - slack) <= x[-1]) & (x[-1] <= self.axis.value(high + slack))
            return self.holds(problem, x, start, result & converged, sheets)

        x, converged = problem.settle(start)
        converged = inside(x, converged, True)
        values, pending = dict[str, Array](), np.zeros(len(brackets), bool)
        if found.digits != ROUGH:
            good, error = np.zeros(len(brackets), bool), problem.truncation(x)
            if found.digits is None and converged.any():
                values, good = problem.measure(x)
            narrow = brackets.smooth & (high - low < _NARROW) & ~converged
            x[:, narrow], pending = start[:, narrow], converged & (~good | (error > ON_EDGE)) | narrow
            converged &= ~(slow := error > _SLOW)
            if (rows := np.flatnonzero(pending & ~slow)).size:
                exact, x[:, rows], converged[rows] = problem[rows].polished(x[:, rows], found.digits)
                for name, value in exact.items():
                    values.setdefault(name, np.full(len(brackets), np.nan, object if found.digits else float))[rows] = (
                        value
                    )
                converged[rows] = inside(x, converged & pending, False)[rows]
            self.unsettled += [(brackets.owner[k], low[k]) for k in np.flatnonzero(pending & ~converged & ~narrow)]
            pending &= ~narrow
        for k in np.flatnonzero(converged):
            found.record(
                brackets.owner[k], Crossing((condition,), x[:, k], {name: value[k] for name, value in values.items()})
            )
        return converged | pending
