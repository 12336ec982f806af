"""The kinds of transition. Each has a defining system that holds on the line, and a reading that shows its side."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Arithmetic, Array, floats
from rbmsym.numerics.limits import Limit, extrapolated
from rbmsym.numerics.linear import reduced
from rbmsym.numerics.scan import CERTAIN, POSSIBLE, Readings, changes_sign
from rbmsym.solver.branches.edges import drive, edge_system, from_inner_edge, is_edge, near_edges, off_edge
from rbmsym.solver.branches.search import stable
from rbmsym.solver.branches.sheets import BranchRoots, rank_error, rank_of
from rbmsym.solver.branches.solutions import BranchSolutions
from rbmsym.solver.equations import COMPLEXITY, DOUBT, INNERMOST, MARGIN, REPLICON, SLOPE, linearise, observe
from rbmsym.solver.records import Line, Regime, System

Further = Callable[[Arithmetic, Array, Array], Array]  # of the branch's unknowns and the parameters
Starts = Iterator[tuple["Condition", Array, Array]]  # a condition, which of the requests it serves, and its unknowns

_NOISE = 4  # a reading that is smaller than this many estimated errors has no sign
_BLURRED = 1e-9  # an unstable root this near to an edge leaves float64 no room to see the sheet beyond it


@dataclass(frozen=True)
class Condition:
    """The equations of the line's branch, those of a rival if it has one, and one that holds only on the line.

    `further` is a last equation, which picks a point of the line.
    """

    line: Line
    system: System
    rival: System | None = None
    further: Further | None = None
    rival_name: str = ""

    spare = 0  # eigenvalues of the branch's Jacobian that vanish on the line
    accuracy = 1.0  # the share of the digits that its residuals keep

    @property
    def systems(self) -> tuple[System, ...]:
        return (self.system, self.rival) if self.rival else (self.system,)

    @property
    def key(self) -> tuple[object, ...]:
        """The same for conditions that have the same equations."""
        return type(self), *(system.step for system in self.systems)

    @property
    def size(self) -> int:
        return sum(len(system.starts) for system in self.systems)

    @property
    def leads(self) -> list[int]:
        """The places of the unknowns that keep their sign, since their zero belongs to another branch."""
        ends = np.cumsum([len(system.starts) for system in self.systems])
        return [int(end) - 1 for end, system in zip(ends, self.systems, strict=True) if system.lead]

    def parts(self, x: Array) -> list[tuple[System, Array]]:
        return list(zip(self.systems, np.split(x, [len(self.system.starts)]), strict=False))

    def residuals(self, xp: Arithmetic, x: Array, arguments: Array) -> Array:
        rows = self._on_line(xp, x, arguments)
        for lead in self.leads:  # deflation: the parent's root is divided out
            rows[lead] = rows[lead] / x[lead]
        return np.concatenate([rows, [self.further(xp, x, arguments)]]) if self.further else rows

    def holds(self, x: Array, arguments: Array, sheets: bool) -> Array:
        """Where the unknowns lie in the domain of the equations; and with `sheets`, are stable solutions of them."""
        result = np.ones(x.shape[1], bool)
        for system, u in self.parts(x):
            here = linearise(FLOAT64, system, u, arguments)
            result &= here.valid & (stable(system, here.jacobian, self.spare) | (not sheets))
        return result

    def truncation(self, x: Array, arguments: Array) -> Array:
        """The error of the last residual in float64, if that is a limit."""
        seen = (observe(FLOAT64, system, u, arguments)[1] for system, u in self.parts(x) if is_edge(system))
        return sum((np.nan_to_num(v[DOUBT] * (abs(rank_of(v)) + 0.01), posinf=0) for v in seen), np.zeros(x.shape[1]))

    def read(self, solutions: BranchSolutions) -> Readings:
        """A channel for each sheet of the branch, and one more for the gauge of a pair of roots that is just missed."""
        roots = solutions.roots(self.line.branch)
        nothing, saddles = (
            np.full(solutions.points.count, np.nan),
            roots.saddle_count if roots.saddles is not None else roots.count,
        )
        places = [np.where(sheet.found, sheet.root[-1] if len(sheet.root) else 1, np.nan) for sheet in roots.sheets]
        # The square of a sheet's slope vanishes linearly at a fold.
        gauges = np.array([*(floats(sheet.values.get(SLOPE, nothing)) ** 2 for sheet in roots.sheets), roots.ridge])
        values = np.where(solutions.allowed, [*self._values(solutions, gauges), nothing], np.nan)
        counts = np.array([roots.count, np.sum([sheet.edge >= 0 for sheet in roots.sheets], axis=0)])
        failed = roots.failed | roots.vague
        if roots.saddles is not None and roots.saddles.size:
            arguments = solutions.points[roots.saddle_rows].arguments(FLOAT64)
            failed[roots.saddle_rows[near_edges(self.system, roots.saddles, arguments, _BLURRED).any(axis=0)]] = True
        return Readings(values, np.array([*places, nothing]), gauges, counts, saddles, failed)

    def suspects(self, first: Readings, second: Readings) -> Array:
        return CERTAIN * changes_sign(first, second)

    def elusive(self, solutions: BranchSolutions) -> Array:
        """The points that lie beside a crossing which cannot be located."""
        return np.zeros(solutions.points.count, bool)

    def starts(self, solutions: BranchSolutions, rows: Array, channels: Array) -> Starts:
        """Where Newton's method should begin, for the zeros of these channels near these points."""
        for system, chosen, u in _sheets(solutions, self.line.branch, rows, channels):
            yield replace(self, system=system), chosen, u

    def _arrivals(self, solutions: BranchSolutions, rows: Array, channels: Array) -> Starts:
        """For those of these sheets that lie on an edge of the domain, or near one."""
        if solutions.model.breaking:
            return
        ((_, _, u),), arguments = (
            solutions.forms(self.line.branch, rows, channels),
            solutions.points[rows].arguments(FLOAT64),
        )
        for guard, chosen in enumerate(map(np.flatnonzero, near_edges(self.system, u, arguments) if len(u) else ())):
            if not chosen.size:
                continue
            x, reached = off_edge(self.system, guard, u[:, chosen], arguments[:, chosen])
            terms = drive(FLOAT64, self.system, guard, x, arguments[:, chosen])
            powers = np.where(reached, np.rint(np.log2(terms[-2] / terms[-1])), np.nan)
            for power in np.unique(powers[np.isfinite(powers)]):
                arrival = Arrival(
                    self.line, edge_system(self.system, guard), inside=self.system, guard=guard, power=int(power)
                )
                yield arrival, chosen[powers == power], x[:, powers == power]

    def _on_line(self, xp: Arithmetic, x: Array, arguments: Array) -> Array:
        raise NotImplementedError

    def _values(self, solutions: BranchSolutions, gauges: Array) -> list[Array]:
        raise NotImplementedError


class Zero(Condition):
    """A margin of stability, the replicon or an output vanishes."""

    @property
    def quantity(self) -> str:
        subject = self.line.subject
        own = {"replicon": MARGIN + REPLICON, "gardner": INNERMOST, "static": COMPLEXITY}
        return (own | {"instability": MARGIN + subject, "zero": subject})[self.line.kind]

    def read(self, solutions: BranchSolutions) -> Readings:
        """A margin without a value, as a replicon that cannot be derived, is no evidence of a missing line."""
        readings = super().read(solutions)
        for sheet in solutions.roots(self.line.branch).sheets if self.line.kind != "zero" else ():
            readings.failed |= sheet.found & (sheet.edge < 0) & np.isnan(floats(sheet.values.get(self.quantity, 0.0)))
        return readings

    def elusive(self, solutions: BranchSolutions) -> Array:
        """The output vanishes as an inner unknown takes its sheet to an edge, which no `Arrival` describes."""
        result = super().elusive(solutions)
        for sheet in solutions.roots(self.line.branch).sheets if self.line.kind == "zero" else ():
            if len(sheet.root) > 1 and (rows := np.flatnonzero(sheet.found & (sheet.edge < 0))).size:
                u, arguments = sheet.root[:, rows], solutions.points[rows].arguments(FLOAT64)
                near, inside = from_inner_edge(self.system, u, arguments)
                if near.size:
                    there, back = (self.value(FLOAT64, x, arguments[:, near]) for x in (u[:, near], inside))
                    result[rows[near]] |= ~(abs(there) > abs(back) / 2)
        return result

    def suspects(self, first: Readings, second: Readings) -> Array:
        """An output may also reach zero as its sheet reaches an edge."""
        ending = (first.counts != second.counts).any(axis=0) & np.isfinite(np.fmax(first.places, second.places))
        result: Array = np.maximum(super().suspects(first, second), POSSIBLE * (ending & (self.line.kind == "zero")))
        return result

    def starts(self, solutions: BranchSolutions, rows: Array, channels: Array) -> Starts:
        yield from super().starts(solutions, rows, channels)
        yield from self._arrivals(solutions, rows, channels) if self.line.kind == "zero" else ()

    def value(self, xp: Arithmetic, x: Array, arguments: Array) -> Array:
        result: Array = observe(xp, self.system, x[: len(self.system.starts)], arguments)[1][self.quantity]
        return result

    def _on_line(self, xp: Arithmetic, x: Array, arguments: Array) -> Array:
        rows, values = observe(xp, self.system, x, arguments)
        return np.concatenate([rows, [values[self.quantity]]])

    def _values(self, solutions: BranchSolutions, gauges: Array) -> list[Array]:
        sheets, least = solutions.roots(self.line.branch).sheets, 8 * FLOAT64.eps * self.quantity.startswith(MARGIN)
        values = [floats(sheet.values.get(self.quantity, np.nan * sheet.found)) for sheet in sheets]
        errors = [sheet.errors.get(self.quantity, 0.0) + least for sheet in sheets]
        return [
            np.where(abs(value) <= _NOISE * error, np.nan, value) for value, error in zip(values, errors, strict=True)
        ]


class Fold(Condition):
    """A sheet meets an unstable root, and both end: the slope of the reduced equation vanishes."""

    spare = 1

    def read(self, solutions: BranchSolutions) -> Readings:
        """A sheet may also end at a jump of the equations, where no slope vanishes, and that is not located."""
        readings = super().read(solutions)
        readings.failed[np.flatnonzero(solutions.roots(self.line.branch).jumped)] = True
        return readings

    def suspects(self, first: Readings, second: Readings) -> Array:
        """Every sheet on the side that has more: certainly one of them, if that side has more unstable roots too."""
        more = second.counts[0] - first.counts[0]
        there = (more != 0) & np.isfinite(np.where(more > 0, second.places, first.places))
        is_inside = second.counts[1] - first.counts[1] != more  # else the sheet that ends lies on an edge
        result: Array = there * np.where(is_inside & (more * (second.saddles - first.saddles) > 0), CERTAIN, POSSIBLE)
        return result

    def starts(self, solutions: BranchSolutions, rows: Array, channels: Array) -> Starts:
        """Half way from the sheet to the nearest unstable root."""
        roots = solutions.roots(self.line.branch)
        edges = np.array([sheet.edge for sheet in roots.sheets])[channels, rows]
        for system, chosen, x in solutions.forms(self.line.branch, rows, channels):
            for k, row in enumerate(rows[chosen]):
                if roots.saddles is not None and (saddles := roots.saddles[:, roots.saddle_rows == row]).size:
                    apart = np.nan_to_num(abs(saddles - x[:, k, None]) / (abs(saddles) + abs(x[:, k, None]))).sum(
                        axis=0
                    )
                    nearest = saddles[:, apart.argmin()]
                    x[:, k] = np.where(
                        nearest * x[:, k] > 0, np.sign(nearest) * np.sqrt(nearest * x[:, k]), (nearest + x[:, k]) / 2
                    )
            yield replace(self, system=system), chosen[edges[chosen] < 0], x[:, edges[chosen] < 0]
        yield from self._arrivals(solutions, rows, channels)

    def _on_line(self, xp: Arithmetic, x: Array, arguments: Array) -> Array:
        here = linearise(xp, self.system, x, arguments)
        value, slope = reduced(here.jacobian, here.residuals)
        return np.concatenate([here.residuals, [slope - value / x[-1] if self.system.lead else slope]])

    def _values(self, solutions: BranchSolutions, gauges: Array) -> list[Array]:
        """Positive where a sheet exists. Where none does, minus the height by which it is missed."""
        return [np.where(np.isnan(gauges[0]), -gauges[-1], gauges[0]), *gauges[1:-1]]


class Coexistence(Condition):
    """A sheet and its best competitor have the same free energy."""

    def read(self, solutions: BranchSolutions) -> Readings:
        readings, all_roots = super().read(solutions), self._all_roots(solutions)
        rivals = [np.sum([sheet.eligible for sheet in roots.sheets], axis=0) for roots in all_roots]
        present = readings.counts[0] > 0
        readings.counts = np.concatenate([readings.counts, np.array(rivals) * present])
        readings.failed |= present & np.any([roots.failed | roots.vague for roots in all_roots], axis=0)
        return readings

    def suspects(self, first: Readings, second: Readings) -> Array:
        """Also where a sheet begins on an edge, with an infinite free energy."""
        begins = (first.counts[1] != second.counts[1]) & (np.fmax(first.values, second.values) == np.inf)
        crosses = changes_sign(first, second) & np.isfinite(first.values + second.values)
        result: Array = np.maximum(CERTAIN * crosses, POSSIBLE * begins)
        return result

    def starts(self, solutions: BranchSolutions, rows: Array, channels: Array) -> Starts:
        names = list(solutions.branches)
        ranks = np.array([floats(sheet.rank) for sheet in solutions.roots(self.line.branch).sheets])[channels, rows]
        if (infinite := np.flatnonzero(ranks == np.inf)).size:
            for arrival, chosen, x in self._arrivals(solutions, rows[infinite], channels[infinite]):
                yield arrival, infinite[chosen], x
        rivals = np.array([self._rival(solutions, k)[2:] for k in range(channels.max() + 1)], int)[channels, :, rows].T
        for system, some, own in _sheets(solutions, self.line.branch, rows, channels):
            for number in np.unique(rivals[0, some][rivals[0, some] >= 0]):
                name, group = names[number], np.flatnonzero(rivals[0, some] == number)
                for rival, chosen, theirs in _sheets(solutions, name, rows[some[group]], rivals[1, some[group]]):
                    x = np.concatenate([own[:, group[chosen]], theirs])
                    yield replace(self, system=system, rival=rival, rival_name=name), some[group[chosen]], x

    def _on_line(self, xp: Arithmetic, x: Array, arguments: Array) -> Array:
        (rows, mine), (others, theirs) = (observe(xp, system, u, arguments) for system, u in self.parts(x))
        return np.concatenate([rows, others, [rank_of(mine) - rank_of(theirs)]])

    def _values(self, solutions: BranchSolutions, gauges: Array) -> list[Array]:
        values = []
        for k, sheet in enumerate(solutions.roots(self.line.branch).sheets):
            best, error = self._rival(solutions, k)[:2]
            lead = floats(sheet.rank) - best
            values.append(np.where(abs(lead) <= _NOISE * (error + rank_error(sheet)), np.nan, lead))
        return values

    def _all_roots(self, solutions: BranchSolutions) -> list[BranchRoots]:
        """Rivals are not sought if the line's own branch has no sheet at any of the points."""
        is_idle, nothing = not solutions.roots(self.line.branch).count.any(), BranchRoots.none(solutions.points.count)
        return [nothing if is_idle else solutions.roots(name) for name in solutions.branches]

    def _rival(self, solutions: BranchSolutions, channel: int) -> Array:
        """The best free energy among the other sheets, its error, and the numbers of its branch and sheet."""
        result = np.repeat([[-np.inf], [0], [-1], [-1]], solutions.points.count, axis=1)
        for number, (name, roots) in enumerate(zip(solutions.branches, self._all_roots(solutions), strict=True)):
            for k, sheet in enumerate(roots.sheets):
                if (name, k) != (self.line.branch, channel):
                    entry = np.broadcast_arrays(floats(sheet.rank), rank_error(sheet), number, k)
                    result = np.where(sheet.eligible & (entry[0] > result[0]), entry, result)
        return result


@dataclass(frozen=True, kw_only=True)
class Arrival(Condition):
    """A root of the system `inside` reaches the zero of a `guard`, and the sheet on that edge begins or ends.

    The last residual goes as a `power` of the square root of the distance from the edge, and its coefficient vanishes.
    """

    inside: System
    guard: int
    power: int

    accuracy = 0.6  # the terms of the residual cancel near the edge

    @property
    def key(self) -> tuple[object, ...]:
        return *super().key, self.power

    def holds(self, x: Array, arguments: Array, sheets: bool) -> Array:
        """The output of a `zero_of` line must vanish on the edge."""
        result = super().holds(x, arguments, sheets=False)
        result &= near_edges(self.inside, x, arguments)[self.guard]
        if self.line.kind == "zero":
            there, near = (observe(FLOAT64, s, x, arguments)[1][self.line.subject] for s in (self.system, self.inside))
            result &= abs(there) < 1e-6 * abs(near)
        return result

    def truncation(self, x: Array, arguments: Array) -> Array:
        return floats(self._coefficient(FLOAT64, x, arguments).error)

    def _on_line(self, xp: Arithmetic, x: Array, arguments: Array) -> Array:
        rows = linearise(xp, self.system, x, arguments).residuals
        return np.vstack([rows, self._coefficient(xp, x, arguments).value])

    def _coefficient(self, xp: Arithmetic, x: Array, arguments: Array) -> Limit:
        terms = drive(xp, self.inside, self.guard, x, arguments)
        return extrapolated(terms * 2.0 ** (self.power * np.arange(len(terms)))[:, None])


def condition_of(line: Line, regime: Regime) -> Condition:
    kinds = {"spinodal": Fold, "dynamic": Fold, "coexistence": Coexistence}
    return kinds.get(line.kind, Zero)(line, regime.systems[line.branch])


def _sheets(
    solutions: BranchSolutions, name: str, rows: Array, channels: Array
) -> Iterator[tuple[System, Array, Array]]:
    """These sheets by the system that they solve, which is another on an edge: which they are, and their unknowns."""
    edges = np.array([sheet.edge for sheet in solutions.roots(name).sheets])[channels, rows]
    for system, some, u in solutions.forms(name, rows, channels):
        for guard in map(int, np.unique(edges[some])):
            chosen = edges[some] == guard
            yield edge_system(system, guard) if guard >= 0 else system, some[chosen], u[:, chosen]
