"""The search for a broken solution: one step from a start, and then a step more for as long as a level is unstable."""

from collections.abc import Callable

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, SKETCH, Arithmetic, Array, floats
from rbmsym.numerics.rsb.descent import FAINT, LOST, NONE, ROOT, Descent, descend
from rbmsym.solver.branches.sheets import rank_of
from rbmsym.solver.equations import equations_of, observe
from rbmsym.solver.points import Points
from rbmsym.solver.rsb.staircases import LEVEL, Ansatz, Staircase
from rbmsym.solver.rsb.starts import redrawn, split
from rbmsym.solver.rsb.symmetric import MARGINAL, WEAK

Start = Array | Callable[[Arithmetic, Array], Array]  # or a way to find it, in an arithmetic and for some of the rows

_TOLERANCE = 1e-5  # the last step of a descent, which leaves an error of its square
_NARROW = 1e-3  # of its overlap: with a gap below this, rounding may have misled a descent
_WIDE, _SKETCHES = 0.03, 14  # with gaps above this, a descent begins with up to so many steps on few nodes
_RESCUES = (128, 320, 800)  # bits
_TIE = 1e-11  # free energies that agree to this are those of one root
_NEAR = 0.05  # a gain that is missed by less may be reached with a step more


class Search:
    """Where the search of one branch has ended at each point: at a ROOT, with NONE, or FAINT or LOST.

    A point with fewer `steps` than the `most` has its unknowns in the last rows. A `rough` search stays in float64.
    """

    def __init__(self, ansatz: Ansatz, most: int, points: Points, rough: bool) -> None:
        self.ansatz, self.most, self.points, self.rough = ansatz, most, points, rough
        n, blank = len(ansatz.at(most).system.starts), np.full(points.count, np.nan)
        self.ends = Descent(
            np.full(points.count, NONE), np.tile(blank, (n, 1)), np.tile(blank, (n, n, 1)), blank, +blank
        )
        self.steps = np.zeros(points.count, int)

    def at(self, steps: int, rows: Array) -> Descent:
        n, ends = len(self.ansatz.at(steps).system.starts), self.ends[rows]
        return Descent(ends.status, ends.u[-n:], ends.jacobian[-n:, -n:], ends.slope, ends.ridge)

    def follow(self, rows: Array, start: Start, steps: int = 1) -> None:
        if rows.size:
            self._record(rows, steps, descended(self.ansatz.at(steps), self.points[rows], start, self.rough))
        for done in range(steps, self.most):
            ends = self.at(done, rows)
            if not (rows := rows[(ends.status == ROOT) | (ends.ridge < _NEAR)]).size:
                return
            rows = self._deepened(rows, done)

    def challenge(self, rows: Array, start: Array, steps: int = 1, rough: bool = False) -> "Search":
        """A search of its own from another start."""
        rival = Search(self.ansatz, self.most, self.points, self.rough or rough)
        rival.follow(rows, start, steps)
        return rival

    def adopt(self, rival: "Search") -> None:
        """The free energy is a minimum over all staircases, so of two roots that with the smaller phi stands."""
        found, both = rival.ends.status == ROOT, (rival.ends.status == ROOT) & (self.ends.status == ROOT)
        taken = (found | (rival.steps > 0) & (self.ends.status == NONE)) & ~both
        mine, theirs = self._rank(both), rival._rank(both)
        rows = np.flatnonzero(taken | (theirs < mine - _TIE * np.maximum(abs(mine), 1)))
        self.ends.put(rows, rival.ends[rows])
        self.steps[rows] = rival.steps[rows]

    def seen(self, steps: int, rows: Array) -> dict[str, Array]:
        system, arguments = self.ansatz.at(steps).system, self.points[rows].arguments(FLOAT64)
        return observe(FLOAT64, system, self.at(steps, rows).u, arguments)[1]

    def _rank(self, wanted: Array) -> Array:
        ranks = np.full(self.points.count, np.nan)
        for steps in map(int, np.unique(self.steps[wanted])):
            rows = np.flatnonzero(wanted & (self.steps == steps))
            ranks[rows] = rank_of(self.seen(steps, rows))
        return ranks

    def _deepened(self, rows: Array, done: int) -> Array:
        """The points that have been given a step more. A rough search keeps the old root if the new gap is faint."""
        old, new, u = self.ansatz.at(done), self.ansatz.at(done + 1), self.at(done, rows).u
        values = self.seen(done, rows)
        replicons = np.array([values[f"{LEVEL}{level}"] for level in range(done + 1)])
        unstable = replicons.min(axis=0) < -(WEAK if self.rough else MARGINAL)
        rows, u, replicons = rows[unstable], u[:, unstable], replicons[:, unstable]
        if not rows.size:
            return np.zeros(0, int)
        everywhere = (replicons < 0).all(axis=0)
        share = np.where(everywhere, 1 / 3, np.minimum(-3 * replicons.min(axis=0), 1 / 6))
        starts = [split(old, u, replicons.argmin(axis=0), share), split(old, u, 0 * rows + done, share / 4)]
        if done > 1:
            starts.insert(0, np.where((replicons[1:] < 0).all(axis=0), redrawn(old, u), starts[0]))
        starts.append(split(old, u, replicons.argmin(axis=0), share / 8, 1 / 8))
        found = descended(new, self.points[rows], starts[0], rough=True)
        for start in starts[1:]:
            if (again := np.flatnonzero(np.isin(found.status, (LOST, FAINT)) & (start != starts[0]).any(axis=0))).size:
                other = descended(new, self.points[rows[again]], start[:, again], rough=True)
                better = (other.status == ROOT) | (found.status[again] == LOST) & (other.status == NONE)
                found.put(again[better], other[better])
        if not self.rough and (again := np.flatnonzero(found.status == FAINT)).size:
            found.put(again, descended(new, self.points[rows[again]], starts[0][:, again], rough=False))
        taken = (found.status != FAINT) | (not self.rough)
        self._record(rows[taken], done + 1, found[taken])
        return np.asarray(rows[taken])

    def _record(self, rows: Array, steps: int, found: Descent) -> None:
        n, ends = len(found.u), self.ends
        ends.u[:, rows], self.steps[rows] = np.nan, steps
        ends.u[-n:, rows], ends.jacobian[-n:, -n:, rows] = found.u, found.jacobian
        ends.status[rows], ends.slope[rows], ends.ridge[rows] = found.status, found.slope, found.ridge


def descended(staircase: Staircase, points: Points, start: Start, rough: bool, ceiling: Array | None = None) -> Descent:
    """On few nodes if the gaps are wide. Narrow ones need float64 in full, and then as many bits as it takes."""

    def attempt(xp: Arithmetic, rows: Array, u: Array, tolerance: float = _TOLERANCE, **options: int) -> Descent:
        with xp.working():
            equations, top = (
                equations_of(xp, staircase.system, points[rows]),
                None if ceiling is None else ceiling[rows],
            )
            found = descend(xp, equations, staircase.layout, xp.array(u), tolerance, top, **options)
        found.u = floats(found.u)
        return found

    def begin(xp: Arithmetic, rows: Array) -> Array:
        with xp.working():
            return start(xp, rows) if callable(start) else start[:, rows]

    u = begin(FLOAT64, np.arange(points.count))
    if ceiling is None and (rows := np.flatnonzero(staircase.narrowest(u) > _WIDE)).size:
        sketch = attempt(SKETCH, rows, u[:, rows], _TOLERANCE**0.5, iterations=_SKETCHES)
        u[:, rows] = np.where(sketch.status == ROOT, sketch.u, u[:, rows])
    found = attempt(FLOAT64, np.arange(points.count), u)
    found.status[(found.status == LOST) & (staircase.narrowest(found.u) < _NARROW)] = FAINT
    for bits in () if rough or staircase.is_costly else _RESCUES:
        if (rows := np.flatnonzero(found.status == FAINT)).size:
            from rbmsym.numerics.multiprecision import multiprecision

            found.put(rows, attempt(xp := multiprecision(bits), rows, begin(xp, rows)))
    return found
