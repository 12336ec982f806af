"""Breaking by a jump: the glass states with x = 1, which coexist with a stable RS solution.

At x = 1 the free energy and the lowest level are those of RS, and the gap obeys an equation of its own. Its first
root appears on the dynamic line. From the static line on, where its complexity turns negative, x falls below 1.
A mixture of interactions may have several such roots, and a broken solution may gain a level by a jump too.
"""

from typing import NamedTuple

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Array, floats
from rbmsym.numerics.newton import newton, within
from rbmsym.numerics.rsb.descent import NONE, ROOT, Descent
from rbmsym.solver.branches.sheets import BranchRoots, Sheet, picked
from rbmsym.solver.branches.solutions import BranchSolutions
from rbmsym.solver.equations import COMPLEXITY, REPLICON, equations_of, linearise, observe
from rbmsym.solver.points import Points
from rbmsym.solver.records import Branch, Description, Regime
from rbmsym.solver.rsb.accuracy import valued
from rbmsym.solver.rsb.search import Search, descended
from rbmsym.solver.rsb.staircases import Ansatz, Staircase, ansatz_of, at_threshold, in_long_double
from rbmsym.solver.rsb.starts import divided, topped
from rbmsym.solver.rsb.symmetric import MARGINAL, WEAK, symmetric_model, symmetric_solutions
from rbmsym.solver.status import ROUGH

_FIRST = 0.03  # of an overlap's usual size: the gap at which the climb starts
_SHALLOW, _RETREATS = 0.025, 2  # with a gain within this of minus this, the climb starts lower, so many times
_LAST = 1e6
_CRESTS = 3
_SHARES, _PARTING = np.arange(1, 16) / 16, 0.03  # where a new level is tried in a gap, and how wide it starts
_PAST = 1.05  # times the gap at a root or a crest: where the next climb starts
_SHRINKINGS = 12


def bases(model: Description, name: str) -> list[str]:
    """The RS branches whose solutions a broken one may replace: its own, and its parents if none of them is broken."""
    own, theirs = (next(b for b in each.branches if b.name == name) for each in (model, symmetric_model(model)))
    return [name, *(() if own.parents else theirs.parents)]


class Glass(NamedTuple):
    """Roots with x = 1 at the points `rows`: their values, and the unknowns with x among them."""

    rows: Array
    sheet: Sheet
    released: Array

    @property
    def falling(self) -> tuple[Array, Array]:
        """The points and the unknowns of those whose complexity is negative."""
        chosen = self.sheet.values[COMPLEXITY] < 0
        return self.rows[chosen], self.released[:, chosen]


class Thresholds(BranchSolutions):
    """Of each broken branch, the solution at x = 1 with the least complexity. It is rough, since it only leads on."""

    def __init__(
        self, model: Description, regime: Regime, points: Points, symmetric: BranchSolutions | None = None
    ) -> None:
        self.symmetric = symmetric or symmetric_solutions(model, regime, points, ROUGH)
        self._ansatz = {name: ansatz_of(model, regime, name) for name in regime.systems}
        self._glasses: dict[str, list[Glass]] = {}
        warm = {name: at_threshold(a.at(1))[0].system for name, a in self._ansatz.items() if not a.is_cold}
        super().__init__(model, Regime(regime.where, {n: in_long_double(s) for n, s in warm.items()}), points, ROUGH)

    def base(self, name: str, unstable: str = "") -> tuple[Array, Array]:
        """The number among `bases` of the best solution that is locally stable, or -1; and its RS unknowns.

        With the name of one of them, it is the best solution of that branch that is `unstable`.
        """
        symmetric, names = self.symmetric, list(self.symmetric.regime.systems[name].starts)
        number, top = np.full(self.points.count, -1), np.full(self.points.count, -np.inf)
        root, overlaps = np.zeros((len(names), self.points.count)), (REPLICON, *symmetric.model.overlaps)
        for k, other in enumerate(bases(self.model, name)):
            roots = symmetric.roots(other)
            for sheet in (sheet for sheet in roots.sheets if sheet.found.any()):
                least = np.fmin.reduce([sheet.margin(direction) for direction in overlaps])
                fits = (least < -MARGINAL) & (other == unstable) if unstable else ~(least < -MARGINAL)
                better = sheet.found & fits & (floats(sheet.rank) > top) & (sheet.edge < 0)
                known = sheet.values | dict(zip(symmetric.regime.systems[other].starts, sheet.root, strict=True))
                for row, unknown in zip(root, names, strict=True):
                    row[better] = floats(known[unknown])[better] if unknown in known else 0
                number[better], top[better] = k, floats(sheet.rank)[better]
        return number, root

    def glasses(self, name: str) -> list[Glass]:
        """Beside a stable RS solution."""
        self.roots(name)
        return self._glasses.get(name, [])

    def glasses_if_unstable(self, name: str, wanted: Array) -> list[Glass]:
        """Where no RS solution is stable."""
        if name not in self.regime.systems or not (wanted := wanted & (self.base(name)[0] < 0)).any():
            return []
        return [glass for other in bases(self.model, name) for glass in self._beside(name, wanted, other)[0]]

    def _beside(self, name: str, wanted: Array, unstable: str = "") -> tuple[list[Glass], Array, Descent | None]:
        number, root = self.base(name, unstable)
        if not (rows := np.flatnonzero((number >= 0) & wanted)).size:
            return [], rows, None
        points, ansatz = self.points[rows], self._ansatz[name]
        system, root = self.symmetric.regime.systems[name], root[:, rows]
        if (number[rows] > 0).any() and len(root) > 1:  # a parent may have other unknowns
            equations = equations_of(FLOAT64, system, points)
            root = newton(FLOAT64, equations, root, 1 + 0 * root, within(1e-9), len(root) - 1).x
        crests = _CRESTS if self.model.breaking and self.model.breaking.is_multispin else 1
        found, ends = _glasses(ansatz, 1, ansatz.closed(root, points.arguments(FLOAT64)), points, crests)
        return [glass._replace(rows=rows[glass.rows]) for glass in found], rows, ends

    def _find(self, branch: Branch) -> BranchRoots:
        name, count = branch.name, self.points.count
        if name not in self.regime.systems:
            return BranchRoots.none(count)
        result = BranchRoots.none(count, len(self.regime.systems[name].starts))
        result.saddles = None
        result.failed = np.any([self.symmetric.roots(base).failed for base in bases(self.model, name)], axis=0)
        self._glasses[name], rows, ends = self._beside(name, self.allowed)
        if ends is not None:
            result.failed[rows] |= ~np.isin(ends.status, (ROOT, NONE))
            result.ridge[rows], result.nearest[:, rows] = ends.ridge, ends.u
        if sheets := [g.sheet.spread(np.arange(len(g.rows)), g.rows, count) for g in self._glasses[name]]:
            least = np.array([np.where(s.found, s.values[COMPLEXITY], np.inf) for s in sheets])
            result.sheets = [picked(sheets, np.where(least.min(axis=0) == np.inf, -1, least.argmin(axis=0)))]
        return result


def jump_again(search: Search) -> None:
    """Give a step more to each stable solution with steps to spare, if a level far from its own would lower phi."""
    for done in range(1, search.most):
        if (rows := np.flatnonzero((search.ends.status == ROOT) & (search.steps == done))).size:
            u, points = search.at(done, rows).u, search.points[rows]
            starts = [_within_gaps(search.ansatz, done, u, points)]
            if not search.ansatz.is_cold:
                closed = topped(search.ansatz.at(done), u)
                starts += [glass.falling for glass in _glasses(search.ansatz, done + 1, closed, points)[0]]
            for some, start in starts:
                search.adopt(search.challenge(rows[some], start, done + 1))


def _within_gaps(ansatz: Ansatz, steps: int, u: Array, points: Points) -> tuple[Array, Array]:
    """Where a new level inside a gap would widen, and the start there.

    While its two block sizes are equal it changes nothing, and their residuals show whether they would part.
    """
    old, (system, layout, *_) = ansatz.at(steps), ansatz.at(steps + 1)
    rows, gaps, shares = (
        grid.ravel() for grid in np.meshgrid(range(points.count), range(steps), _SHARES, indexing="ij")
    )
    residuals = observe(FLOAT64, system, divided(old, u[:, rows], gaps, shares, 0), points[rows].arguments(FLOAT64))[0]
    pulls = np.diff(residuals[list(layout.sizes)], axis=0)[gaps, np.arange(len(rows))].reshape(points.count, -1)
    best = np.nan_to_num(pulls).argmax(axis=1) + pulls.shape[1] * np.arange(points.count)
    best = best[pulls.ravel()[best] > WEAK]
    return rows[best], divided(old, u[:, rows[best]], gaps[best], shares[best], _PARTING)


def _glasses(
    ansatz: Ansatz, steps: int, closed: Array, points: Points, crests: int = _CRESTS
) -> tuple[list[Glass], Descent]:
    """All roots of the top gap, one crest of its gain after another; and the first climb, with the least ridge."""
    staircase, order = at_threshold(whole := ansatz.at(steps))
    start, rows, glasses = _inside(ansatz, whole, closed, points), np.arange(points.count), []
    first = found = descended(staircase, points, start, True, np.full(points.count, _LAST))
    for left in reversed(range(crests)):
        found.u[abs(found.u) < FLOAT64.eps**1.5] = 0  # the square of a mean that is zero but for rounding
        if (kept := np.flatnonzero(found.status == ROOT)).size:
            sheet, released = (
                valued(staircase, points[rows[kept]], found[kept], ROUGH),
                np.ones((len(closed), len(kept))),
            )
            sheet.eligible, released[order] = sheet.found, sheet.root
            glasses.append(Glass(rows[kept], sheet, released))
        further = (found.status == ROOT) | (found.status == NONE) & np.isfinite(found.ridge)
        if not (left and further.any()):
            break
        rows, start = rows[further], found.u[:, further]
        start[-1] *= _PAST
        found = descended(staircase, points[rows], start, True, np.full(len(rows), _LAST))
        first.ridge[rows] = np.fmin(first.ridge[rows], found.ridge)
    return glasses, first


def _inside(ansatz: Ansatz, whole: Staircase, closed: Array, points: Points) -> Array:
    """A top gap that lies inside the domain, however little room is left, and below the first crest of its gain.

    That crest may be behind if the gain is negative but small, as where the jump is about to become continuous.
    """
    (staircase, order), gaps = at_threshold(whole), [places[-1] for places in whole.gaps]
    tops = np.array(
        [closed[base : base + whole.steps + 1].sum(axis=0) for base in whole.layout.bases] or 0 * closed[:1]
    )
    width, start = _FIRST * np.where(tops == 0, 1, tops), closed.copy()
    rows, arguments = np.arange(points.count), points.arguments(FLOAT64)
    for shrinking in range(_SHRINKINGS):
        start[gaps] = width
        for unknown, overlap in ansatz.differences:
            start[unknown] = closed[unknown] - width[overlap]
        here = linearise(FLOAT64, staircase.system, start[order][:, rows], arguments[:, rows])
        shallow = (abs(here.residuals[-1] / width[-1, rows] + _SHALLOW) < _SHALLOW) & (shrinking < _RETREATS)
        if not (rows := rows[shallow | ~here.valid | (start[:, rows] * closed[:, rows] < 0).any(axis=0)]).size:
            break
        width[:, rows] /= 8
    return np.asarray(start[order])
