"""Every point at which a cut through parameter space crosses a line, found without a guess."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Array, floats
from rbmsym.numerics.scan import Brackets, scan
from rbmsym.numerics.search import ABSENT
from rbmsym.solver.branches.sheets import RESCUE, ROUGH
from rbmsym.solver.branches.solutions import BranchSolutions
from rbmsym.solver.equations import RESIDUAL
from rbmsym.solver.lines.conditions import Condition, Reading, read, state_size
from rbmsym.solver.lines.systems import Extended
from rbmsym.solver.points import Points, bounds, spellings
from rbmsym.solver.progress import precision_bar
from rbmsym.solver.records import Description, Line, Parameter, Regime

_DECADES = np.concatenate([np.arange(1, 21) / 10, np.arange(9, 17) / 4, np.arange(9, 15) / 2, np.arange(8.0, 13)])
_CORE = 3  # decades within which a failure to solve the branch casts doubt on "no crossing"
_SECOND_LOOKS = 6
_SLIVERS = np.concatenate([-np.logspace(-1, -9, 25), np.logspace(-9, -1, 25)])


@dataclass(frozen=True)
class Axis:
    """Spreads a parameter's range over the real line, a decade to a unit near each end."""

    parameter: Parameter
    name: str

    @property
    def grid(self) -> Array:
        """From 1e-12 of an end of the range to 1e6; for temperatures from 1e-9, as float64 must tell q from 1."""
        low, high = bounds(self.parameter, self.name)[:2]
        below, above = (6 if math.isinf(end) else 12 for end in (low, high))
        if self.parameter.inverse:
            below, above = (6, 9) if self.name == self.parameter.name else (9, 6)
        decades = np.concatenate([-_DECADES[_DECADES <= below][::-1], [0], _DECADES[_DECADES <= above]])
        return floats(decades + 0.013)  # off round values, where poles lie

    def value(self, y: Array) -> Array:
        low, high = map(float, bounds(self.parameter, self.name)[:2])
        if math.isinf(low):
            return np.sinh(y * math.log(10) / 2) if math.isinf(high) else floats(high - 10.0**-y)
        return floats(low + 10.0**y if math.isinf(high) else low + (high - low) / (1 + 10.0**-y))

    def place(self, value: Array) -> Array:
        """The inverse of `value`."""
        low, high = map(float, bounds(self.parameter, self.name)[:2])
        if math.isinf(low):
            return floats(np.arcsinh(value) * 2 / math.log(10) if math.isinf(high) else -np.log10(high - value))
        return floats(np.log10((value - low) / (1 if math.isinf(high) else high - value)))


@dataclass
class Crossing:
    """`state` is as in `Reading` for each line that meets here, followed by the parameters solved for."""

    state: Array
    values: dict[str, Any]


@dataclass
class LineCrossings:
    """The crossings of `lines` with the cuts along `names` through `points`, the last name innermost."""

    model: Description
    regime: Regime
    lines: tuple[Line, ...]
    names: tuple[str, ...]
    points: Points
    digits: int | None

    def __post_init__(self) -> None:
        self.axis = Axis(spellings(self.model.parameters)[self.names[0]], self.names[0])
        self.failed = np.zeros(self.points.count, bool)
        self.crossings: list[list[Crossing]] = [[] for _ in range(self.points.count)]
        if all(line.branch in self.regime.systems for line in self.lines):
            with FLOAT64.working():
                self._search()

    def _search(self) -> None:
        self._doubts: dict[int, list[float]] = {}
        scan(self._read, self._attempt, self.points.count, self._grid)
        if [line.kind for line in self.lines] == ["coexistence"] and not self.model.breaking:
            self._beside_folds(np.flatnonzero([not crossings for crossings in self.crossings]))
        for owner, places in self._doubts.items():
            self.failed[owner] |= bool(self.crossings[owner]) or not self._is_absent(owner, np.array(places))

    def _beside_folds(self, owners: Array) -> None:
        """Near a cusp the rival exists only in a sliver next to the spinodal, which no grid would hit."""
        fold = (self.lines[0]._replace(kind="spinodal"),)
        if owners.size and self.regime.systems[fold[0].branch].lead:
            folds = LineCrossings(self.model, self.regime, fold, self.names, self.points[owners], ROUGH)
            for owner, crossings in zip(owners, folds.crossings, strict=True):
                for crossing in crossings:
                    self._scan_one(owner, self.axis.place(crossing.state[-1]) + _SLIVERS)

    def _scan_one(self, owner: int, grid: Array) -> None:
        def attempt(brackets: Brackets) -> Array:
            return self._attempt(brackets._replace(owners=brackets.owners + owner))

        scan(lambda first, y: self._read(first + owner, y), attempt, 1, grid)

    def _is_absent(self, owner: int, y: Array) -> bool:
        """Whether a full solve shows that the branch does not exist where the scan's rough one failed."""
        if self.digits == ROUGH or len(self.lines) > 1 or len(y) > _SECOND_LOOKS or self.model.breaking:
            return False
        points = self.points[np.full(len(y), owner)].given(**{self.names[0]: self.axis.value(y)})
        return bool(
            (BranchSolutions(self.model, self.regime, points, None).best(self.lines[0].branch).status == ABSENT).all()
        )

    @property
    def _grid(self) -> Array:
        """Nested averages cost a hundred times as much, so a one-step model at T > 0 is scanned from 0.01 to 100."""
        grid = self.axis.grid
        return grid[abs(grid) < 2.05][::2] if self.model.breaking and "inf" not in self.regime.where.values() else grid

    def _read(self, owners: Array, y: Array) -> tuple[Array, Array, Array]:
        points = self.points[owners].given(**{self.names[0]: self.axis.value(y)})
        if len(self.lines) == 1:
            reading = read(self.lines[0], BranchSolutions(self.model, self.regime, points, ROUGH))
        else:
            reading = self._along_first(points)
        for k in np.flatnonzero(reading.failed & (abs(y) < _CORE)):
            self._doubts.setdefault(owners[k], []).append(y[k])
        return reading.value, reading.state, reading.failed | (abs(y) > 2 * _CORE)

    def _along_first(self, points: Points) -> Reading:
        """The second line's quantity, at the last crossing of the first."""
        inner = LineCrossings(self.model, self.regime, self.lines[:1], self.names[1:], points, ROUGH)
        first = np.full((state_size(self.regime) + 1, points.count), np.nan)
        for owner, crossings in enumerate(inner.crossings):
            if crossings:
                first[:, owner] = max(crossings, key=lambda crossing: crossing.state[-1]).state
        second = read(
            self.lines[1], BranchSolutions(self.model, self.regime, points.given(**{self.names[1]: first[-1]}), ROUGH)
        )
        value = np.where(np.isnan(first[-1]), np.nan, second.value)
        return Reading(value, np.concatenate([first[:-1], second.state, first[-1:]]), inner.failed)

    def _attempt(self, brackets: Brackets) -> Array:
        size, settled = state_size(self.regime), np.zeros(len(brackets.owners), bool)
        rivals = brackets.state[: size * len(self.lines) : size].astype(int)
        for choice in np.unique(rivals, axis=1).T:
            chosen = np.flatnonzero((rivals == choice[:, None]).all(axis=0))
            settled[chosen] = self._settle(self.conditions(choice), Brackets(*(part[..., chosen] for part in brackets)))
        return settled

    def conditions(self, rivals: Array) -> tuple[Condition, ...]:
        systems, branches = self.regime.systems, self.model.branches
        return tuple(
            Condition(line, systems[line.branch], systems[branches[rival].name] if rival >= 0 else None)
            for line, rival in zip(self.lines, rivals, strict=True)
        )

    def _settle(self, conditions: tuple[Condition, ...], brackets: Brackets) -> Array:
        size, count = state_size(self.regime), len(brackets.owners)
        *states, inner = np.split(brackets.state, size * np.arange(1, len(conditions) + 1))
        start = np.concatenate([*map(Condition.unknowns, conditions, states), [self.axis.value(brackets.at)], inner])
        problem, rows = Extended(conditions, self.names, self.points[brackets.owners]), np.arange(count)
        slack = 0.1 * (brackets.high - brackets.low) + 1e-5

        def inside(x: Array) -> Array:
            value = x[len(x) - len(self.names)]
            within = (self.axis.value(brackets.low - slack) <= value) & (
                value <= self.axis.value(brackets.high + slack)
            )
            result: Array = within & problem.holds(FLOAT64, x, start, rows)
            return result

        x, converged = problem.settle(start)
        converged &= inside(x)
        values: dict[str, Array] = {}
        pending = np.zeros(count, bool)
        if self.digits != ROUGH:
            good = np.zeros(count, bool)
            if self.digits is None and converged.any():
                values, good = problem.measure(x, rows)
            narrow = brackets.smooth & (slack < 1e-3) & ~converged  # a zero that float64 cannot pin down
            x[:, narrow] = start[:, narrow]
            pending = converged & ~good | narrow
            converged[pending] = self._polish(problem, x, values, np.flatnonzero(pending))
            converged[pending] &= inside(x)[pending]
            self.failed[brackets.owners[pending & ~converged & (abs(brackets.at) < 2 * _CORE)]] = True
            if conditions[0].rival and (polished := np.flatnonzero(pending & converged)).size:
                converged[polished] = problem.isolated(x[:, polished], polished)
            pending &= ~narrow
        for k in np.flatnonzero(converged):
            state = np.concatenate([brackets.state[: size * len(conditions), k], x[len(x) - len(self.names) :, k]])
            state[1 : 1 + len(conditions[0].system.starts)] = x[: len(conditions[0].system.starts), k]
            self._record(brackets.owners[k], Crossing(state, {name: value[k] for name, value in values.items()}))
        return converged | pending

    def _polish(self, problem: Extended, x: Array, values: dict[str, Array], rows: Array) -> Array:
        """Replace these rows of `x` and `values` by polished ones, and say where that worked."""
        if not rows.size:
            return np.zeros(0, bool)
        from rbmsym.numerics.polish import polish

        some = Extended(problem.conditions, problem.names, problem.points[rows])
        with precision_bar(self.digits) as report:
            found, root, reached = polish(
                some, x[:, rows], self.digits or RESCUE, int(some.points.spare_bits().max()), report
            )
        x[:, rows] = floats(root)
        for name, value in found.items():
            values.setdefault(name, np.full(x.shape[1], np.nan, object if self.digits else float))[rows] = value
        return reached & (floats(found[RESIDUAL]) < 1e-6)

    def _record(self, owner: int, new: Crossing) -> None:
        ends, known = slice(-len(self.names), None), self.crossings[owner]
        if not any(np.allclose(old.state[ends], new.state[ends], rtol=1e-9, atol=0) for old in known):
            known.append(new)
