"""Breaking by a jump: the glass states with x = 1, which coexist with a stable RS solution.

At x = 1 the free energy and the lowest level are those of RS, and the gap obeys an equation of its own. Its first
root appears on the dynamic line. From the static line on, where its complexity turns negative, x falls below 1.
"""

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Array, floats
from rbmsym.numerics.newton import newton, within
from rbmsym.numerics.rsb.descent import NONE, ROOT, Descent
from rbmsym.solver.branches.sheets import BranchRoots
from rbmsym.solver.branches.solutions import BranchSolutions
from rbmsym.solver.equations import REPLICON, equations_of, linearise
from rbmsym.solver.points import Points
from rbmsym.solver.records import Branch, Description, Regime
from rbmsym.solver.rsb.accuracy import valued
from rbmsym.solver.rsb.search import descended
from rbmsym.solver.rsb.staircases import Ansatz, ansatz_of, at_threshold, in_long_double
from rbmsym.solver.rsb.symmetric import MARGINAL, symmetric_model, symmetric_solutions
from rbmsym.solver.status import ROUGH

_FIRST = 0.03  # of an overlap's usual size: the gap at which the climb starts
_LAST = 1e6
_SHRINKINGS = 12


def bases(model: Description, name: str) -> list[str]:
    """The RS branches whose solutions a broken one may replace: its own, and its parents if none of them is broken."""
    own, theirs = (next(b for b in each.branches if b.name == name) for each in (model, symmetric_model(model)))
    return [name, *(() if own.parents else theirs.parents)]


class Thresholds(BranchSolutions):
    """The solutions of each broken branch at x = 1. They are always rough, since they only lead to others."""

    def __init__(
        self, model: Description, regime: Regime, points: Points, symmetric: BranchSolutions | None = None
    ) -> None:
        self.symmetric = symmetric or symmetric_solutions(model, regime, points, ROUGH)
        self._ansatz = {name: ansatz_of(model, regime, name) for name in regime.systems}
        self._held = {name: at_threshold(a.at(1)) for name, a in self._ansatz.items() if not a.is_cold}
        own = Regime(
            regime.where, {name: in_long_double(staircase.system) for name, (staircase, _) in self._held.items()}
        )
        super().__init__(model, own, points, ROUGH)

    def base(self, name: str) -> tuple[Array, Array]:
        """The number among `bases` of the best solution that is locally stable, or -1; and its RS unknowns."""
        symmetric, names = self.symmetric, list(self.symmetric.regime.systems[name].starts)
        number, top = np.full(self.points.count, -1), np.full(self.points.count, -np.inf)
        root, overlaps = np.zeros((len(names), self.points.count)), (REPLICON, *symmetric.model.overlaps)
        for k, other in enumerate(bases(self.model, name)):
            roots = symmetric.roots(other)
            for sheet in (sheet for sheet in roots.sheets if sheet.found.any()):
                stable = ~np.any([sheet.margin(direction) < -MARGINAL for direction in overlaps], axis=0)
                better = sheet.found & stable & (floats(sheet.rank) > top) & (sheet.edge < 0)
                known = sheet.values | dict(zip(symmetric.regime.systems[other].starts, sheet.root, strict=True))
                for row, unknown in zip(root, names, strict=True):
                    row[better] = floats(known[unknown])[better] if unknown in known else 0
                number[better], top[better] = k, floats(sheet.rank)[better]
        return number, root

    def released(self, name: str, rows: Array) -> Array:
        """The unknowns of one step at these roots."""
        u = np.ones((len(order := self._held[name][1]) + 1, len(rows)))
        u[order] = self.roots(name).sheets[0].root[:, rows]
        return u

    def _find(self, branch: Branch) -> BranchRoots:
        if branch.name not in self._held:
            return BranchRoots.none(self.points.count)
        (staircase, order), (number, root) = self._held[branch.name], self.base(branch.name)
        result = BranchRoots.none(self.points.count, len(order))
        result.saddles, result.failed = (
            None,
            np.any([self.symmetric.roots(b).failed for b in bases(self.model, branch.name)], axis=0),
        )
        if (rows := np.flatnonzero((number >= 0) & self.allowed)).size:
            points, ansatz = self.points[rows], self._ansatz[branch.name]
            system, root = self.symmetric.regime.systems[branch.name], root[:, rows]
            if (number[rows] > 0).any() and len(root) > 1:  # a parent may have other unknowns
                root = newton(
                    FLOAT64, equations_of(FLOAT64, system, points), root, 1 + 0 * root, within(1e-9), len(root) - 1
                ).x
            start = ansatz.closed(root, points.arguments(FLOAT64))
            found = _climbed(ansatz, start, points)
            result.failed[rows] |= ~np.isin(found.status, (ROOT, NONE))
            result.ridge[rows], result.nearest[:, rows] = found.ridge, found.u
            if (kept := np.flatnonzero(found.status == ROOT)).size:
                sheet = valued(staircase, points[kept], found[kept], ROUGH)
                sheet.eligible = sheet.found
                result.sheets = [sheet.spread(np.arange(len(kept)), rows[kept], self.points.count)]
        return result


def _climbed(ansatz: Ansatz, closed: Array, points: Points) -> Descent:
    """From a gap that is small enough to lie inside the domain, however little room the RS solution leaves."""
    whole = ansatz.at(1)
    (staircase, order), gaps = at_threshold(whole), list(whole.layout.gaps)
    tops = closed[list(whole.layout.bases)] if whole.layout.bases else np.zeros((1, points.count))
    width, start = _FIRST * np.where(tops == 0, 1, tops), closed.copy()
    rows, arguments = np.arange(points.count), points.arguments(FLOAT64)
    for _ in range(_SHRINKINGS):
        start[gaps] = width
        for unknown, overlap in ansatz.differences:
            start[unknown] = closed[unknown] - width[overlap]
        here = linearise(FLOAT64, staircase.system, start[order][:, rows], arguments[:, rows])
        if not (rows := rows[~here.valid | (start[:, rows] * closed[:, rows] < 0).any(axis=0)]).size:
            break
        width[:, rows] /= 8
    found = descended(staircase, points, start[order], True, np.full(points.count, _LAST))
    found.u[abs(found.u) < FLOAT64.eps**1.5] = 0  # the square of a mean that is zero but for rounding
    return found
