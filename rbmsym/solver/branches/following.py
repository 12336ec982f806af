"""The solution to which the equations lead from a start, as they do for a system that is driven slowly.

Newton's method finds it if it is near. Else the flow along the residuals does. If that leaves the branch, as when the
lead fades or a field is switched on, the answer is the nearest sheet that the start can fall to.
"""

from collections.abc import Iterator
from functools import partial

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Arithmetic, Array, floats
from rbmsym.numerics.lanes import Lanes, Vector, every, full, larger, where
from rbmsym.numerics.roots.census import Census
from rbmsym.numerics.roots.flow import flowed
from rbmsym.numerics.roots.plain import stable_root
from rbmsym.numerics.roots.probes import Problem
from rbmsym.numerics.roots.refinement import Roots
from rbmsym.numerics.roots.samples import FLOOR
from rbmsym.numerics.sensitivity import size_of
from rbmsym.solver.branches.search import direct, find, stable
from rbmsym.solver.branches.sheets import Sheet
from rbmsym.solver.branches.solutions import BranchSolutions
from rbmsym.solver.branches.starts import BRANCH, PARTIAL
from rbmsym.solver.equations import REPLICON, equations_of, linearise
from rbmsym.solver.points import Points
from rbmsym.solver.records import Branch, System
from rbmsym.solver.status import ABSENT, FAILED, FOUND, INVALID

Answer = tuple[Array, str, Sheet]  # at those of these points where it is found, this sheet of this branch


def guess_of(system: System, points: Points) -> list[Lanes]:
    usual = PARTIAL in points.start
    guess = [points.start.get(name, full(points.shape, np.nan)) for name in system.starts]
    return (
        [where(np.isnan(x), np.float64(own), x) for x, own in zip(guess, system.starts.values(), strict=True)]
        if usual
        else guess
    )


def nearby_root(system: System, points: Points, leeway: float = 0.0) -> tuple[Vector, Vector, Lanes]:
    """The unknowns, their Jacobian, and where Newton's method led to a stable root without going far."""
    guess = guess_of(system, points)
    problem = Problem(system.step, system.strict, tuple(points.arguments(FLOAT64)))
    u, jacobian, reached = stable_root(problem, guess, [size_of(x) for x in guess], leeway)
    return u, jacobian, reached & (abs(u[-1] - guess[-1]) < larger(abs(u[-1]), abs(guess[-1])) / 2)


class Following:
    """`status` is that of each point once all the answers have been taken. With `named`, no other branch will do."""

    def __init__(self, solved: BranchSolutions, named: bool) -> None:
        self.solved, self.named = solved, named
        self.status = np.full(solved.points.count, INVALID)

    def answers(self) -> Iterator[Answer]:
        solved = self.solved
        for number, branch in enumerate(solved.model.branches):
            rows = np.flatnonzero(solved.points.start[BRANCH] == number)
            for stage in (self._near, self._flowed, self._fallen):
                if (rows := rows[self.status[rows] != FOUND]).size:
                    own = BranchSolutions(solved.model, solved.regime, solved.points[rows], solved.digits)
                    with FLOAT64.working():
                        found = list(stage(own, branch, rows))
                    for name, sheet in found:
                        self.status[rows[sheet.found]] = FOUND
                        yield rows, name, sheet

    def _near(self, own: BranchSolutions, branch: Branch, rows: Array) -> Iterator[tuple[str, Sheet]]:
        if system := own.regime.systems.get(branch.name):
            search = partial(_by_newton, system, own.points) if system.starts else direct(system, own.points)
            roots = find(system, own.points, own.allowed | branch.declared, search, own.digits, rescue=False)
            yield branch.name, roots.sheets[0]

    def _flowed(self, own: BranchSolutions, branch: Branch, rows: Array) -> Iterator[tuple[str, Sheet]]:
        if (system := own.regime.systems.get(branch.name)) and system.starts:
            search, redundant = partial(_by_flow, system, own.points), partial(own.redundant, branch, system)
            yield branch.name, find(system, own.points, own.allowed, search, own.digits, redundant, False).sheets[0]

    def _fallen(self, own: BranchSolutions, branch: Branch, rows: Array) -> Iterator[tuple[str, Sheet]]:
        """To a sheet of the branch or of a parent, stable to what the branch leaves free; else to any stable one."""
        open_, failed = ~own.roots(branch.name).failed, own.roots(branch.name).failed
        rounds = [[branch.name]] if self.named else [[branch.name, *branch.parents], list(own.branches)]
        for last, names in enumerate(rounds):
            if not open_.any():
                break
            sheets = [(name, sheet) for name in names for sheet in own.roots(name).sheets]
            entered = [sheet.eligible if last else _holds(branch, sheet) for _, sheet in sheets]
            failed = failed | open_ & np.any([own.roots(name).failed for name in names], axis=0)
            distances = np.where(np.array(entered) & open_ & ~failed, _distances(own, [s for _, s in sheets]), np.inf)
            for k, (name, sheet) in enumerate(sheets):
                chosen = np.flatnonzero((distances.argmin(axis=0) == k) & np.isfinite(distances[k]))
                yield name, sheet.spread(chosen, chosen, len(rows))
            open_ = open_ & ~failed & np.isinf(distances).all(axis=0)
        self.status[rows] = np.where(failed, FAILED, np.where(own.allowed, ABSENT, INVALID))


def _holds(branch: Branch, sheet: Sheet) -> Lanes:
    free = [direction for direction in sheet.directions if direction not in (REPLICON, *branch.held)]
    return every([sheet.found, *map(sheet.holds, free)], sheet.found.shape)


def _distances(own: BranchSolutions, sheets: list[Sheet]) -> Array:
    """From the start to each sheet, with each variable measured against its largest value among them."""
    start, result = own.points.start, np.zeros((len(sheets), own.points.count))
    for name in (name for name in own.model.formulas.variables if name in start):
        values = floats([sheet.values.get(name, np.nan * sheet.found) for sheet in sheets])
        result += np.nan_to_num((values - start[name]) / np.fmax(np.fmax.reduce(abs(values)), abs(start[name]))) ** 2
    return result


def _by_newton(system: System, points: Points, xp: Arithmetic, rows: Array) -> tuple[Census, Array]:
    u, _, reached = nearby_root(system, points[rows])
    return _census(system, points[rows], np.array(u), reached)


def _by_flow(system: System, points: Points, xp: Arithmetic, rows: Array) -> tuple[Census, Array]:
    guess = np.array(guess_of(system, points[rows]))
    u, ended = flowed(equations_of(FLOAT64, system, points[rows]), guess, size_of(guess))
    problem = Problem(system.step, system.strict, tuple(points[rows].arguments(FLOAT64)))
    root, _, reached = stable_root(problem, tuple(u), tuple(size_of(guess)))
    faded = system.lead & (abs(u[-1]) <= FLOOR * abs(guess[-1]))
    return _census(system, points[rows], np.array(root), ended & reached & ~faded)


def _census(system: System, points: Points, u: Array, reached: Array) -> tuple[Census, Array]:
    rows = np.flatnonzero(reached)
    jacobian = linearise(FLOAT64, system, u[:, rows], points[rows].arguments(FLOAT64)).jacobian
    return Census.of(Roots(rows, u[:, rows], jacobian, size_of(u[:, rows])), points.count), stable(system, jacobian)
