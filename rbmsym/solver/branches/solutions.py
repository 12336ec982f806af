"""All branches of a model at many points of one regime, and the equilibrium among their sheets."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Array, floats
from rbmsym.numerics.lanes import Lanes, every, finite, full, larger, no, some, where
from rbmsym.numerics.roots.census import Known
from rbmsym.numerics.roots.tails import FARTHEST
from rbmsym.solver.branches.search import direct, exhaustive, find
from rbmsym.solver.branches.sheets import BranchRoots, Sheet, picked, rank_error
from rbmsym.solver.branches.symmetry import are_images, is_odd, weakly_split
from rbmsym.solver.equations import REPLICON
from rbmsym.solver.points import Points
from rbmsym.solver.records import Branch, Description, Regime, System
from rbmsym.solver.status import ABSENT, FAILED, FOUND, INVALID, RESCUE, ROUGH
from rbmsym.solver.validity import required

_FIRM = 1e-6  # a margin beyond this has its sign, however roughly it is known
_FAINT = 1e-8  # below this margin, the root that branches off may be lost in the rounding of float64
_TIE = 1e-11  # free energies that agree to this may be in either order in float64


class Choice(NamedTuple):
    """The numbers of a branch and of its sheet at each point, or -1. `close` marks where rounding may have decided."""

    branch: Array
    sheet: Array
    status: Array
    close: Array


class BranchSolutions:
    """Each branch is found when it is first asked for, after its parents.

    With `ridges` a rough search also says how narrowly roots are missed, as a scan needs and the first pass cannot.
    """

    ridges = True

    def __init__(self, model: Description, regime: Regime, points: Points, digits: int | None) -> None:
        self.model, self.regime, self.points, self.digits = model, regime, points, digits
        self.branches = {branch.name: branch for branch in model.branches}
        self.allowed = required(model, points)
        self._roots: dict[str, BranchRoots] = {}

    def roots(self, name: str) -> BranchRoots:
        if name not in self._roots:
            with FLOAT64.working():
                self._roots[name] = found = self._find(self.branches[name])
                for sheet in found.sheets:
                    sheet.eligible = self.eligible(name, sheet)
        return self._roots[name]

    def best(self, name: str, eligible: bool = False) -> Sheet:
        """The sheet with the largest free energy: of all, or of those that may be the equilibrium."""
        return picked(self.roots(name).sheets, self._contest([name], eligible).sheet)

    def forms(self, name: str, rows: Array, channels: Array) -> Iterator[tuple[System, Array, Array]]:
        """The sheets `channels` at the points `rows`, by the system that they solve: which, and their roots."""
        roots = np.array([sheet.root for sheet in self.roots(name).sheets])
        yield self.regime.systems[name], np.arange(len(rows)), roots[channels, :, rows].T

    def choose(self, name: str | None) -> Choice:
        """The best sheet of the named branch, or else the equilibrium."""
        names = list(self.branches)
        branch, sheet, status, close = self._contest([name] if name else names, eligible=name is None)
        sound = every([no(self.roots(other).failed) for other in ([name] if name else names)], self.points.shape)
        declared = ~every([self.roots(b.name).count == 0 for b in self.model.branches if b.declared], self.points.shape)
        status = where(sound | declared & (name is None), status, FAILED)
        return Choice(branch, sheet, where(self.allowed | declared, status, INVALID), close)

    def equilibrium(self) -> Choice:
        return self.choose(None)

    def _contest(self, names: Sequence[str], eligible: bool) -> Choice:
        """It has failed where a free energy or a margin that could decide it has no value."""
        shape, numbers, blind = self.points.shape, list(self.branches), full(self.points.shape, False)
        winner, place, top, close = full(shape, -1), full(shape, -1), full(shape, -np.inf), full(shape, False)
        unsure = blind  # whether the winner so far is stable
        with FLOAT64.working():
            for name in names:
                for k, sheet in enumerate(self.roots(name).sheets):
                    if not some(entered := sheet.eligible if eligible else sheet.found):
                        continue
                    rank = full(shape, np.inf) if self.branches[name].declared else sheet.rank
                    better = entered & ((winner < 0) | (rank > top))
                    tied = entered & (abs(floats(rank) - floats(top)) < _TIE * larger(abs(floats(rank)), 1))
                    close = close & no(better) | tied
                    blind = blind | entered & (winner >= 0) & ((rank != rank) | (top != top))
                    unsure = unsure & no(better)
                    for margin in (sheet.margin(d) for d in sheet.directions if eligible and d != REPLICON):
                        if some(missing := better & (margin != margin)):
                            unsure = unsure | missing & (sheet.edge < 0)
                    winner, place = where(better, numbers.index(name), winner), where(better, k, place)
                    top = where(better, rank, top)
        status = where((blind | unsure) & (top != np.inf), FAILED, where(winner >= 0, FOUND, ABSENT))
        return Choice(winner, place, status, close)

    def eligible(self, name: str, sheet: Sheet) -> Lanes:
        """Stable to the variables that it holds at zero, and within the annealed bound."""
        stable = [sheet.holds(direction) for direction in sheet.directions if direction != REPLICON]
        result = every([sheet.found, *stable], sheet.found.shape)
        for parent in self.branches[name].parents if some(result) else ():
            result &= ~self._exceeds(self.branches[name], sheet, self.branches[parent])
        return result

    def _exceeds(self, branch: Branch, sheet: Sheet, parent: Branch) -> Lanes:
        """phi is a minimum in the overlaps, so turning on nothing but overlaps cannot raise it."""
        freed = [name for name in parent.held if name not in branch.held]
        others = [name for name in freed if name not in self.model.overlaps]
        if len(others) == len(freed) or not all(name in sheet.values for name in others):
            return full(self.points.shape, False)
        above = [floats(sheet.values[name]) == 0 for name in others] + [self.roots(parent.name).count > 0]
        for theirs in self.roots(parent.name).sheets:
            slack = self._tie * abs(floats(sheet.rank)) + (0 if self.digits else rank_error(sheet) + rank_error(theirs))
            above.append(~theirs.found | (sheet.rank - theirs.rank > slack + self._tie / 100))
        return every([*above, no(self._runs_away(parent))], self.points.shape)

    def _runs_away(self, branch: Branch) -> Lanes:
        """At T = 0 a branch may have a further sheet that does not follow the scaling, and whose phi is infinite."""
        system, shape = self.regime.systems.get(branch.name), self.points.shape
        if not (system and system.starts and "inf" in self.regime.where.values()):
            return full(shape, False)
        with FLOAT64.working():
            far = system.step(FLOAT64, *[full(shape, FARTHEST)] * len(system.starts), *self.points.arguments(FLOAT64))
            return no(every([full(shape, 0.0) + residual != np.inf for residual in far[0]], shape))

    @property
    def _tie(self) -> float:
        return 10.0 ** -min(self.digits - 2, 290) if self.digits and self.digits > RESCUE else _TIE / 10

    def _find(self, branch: Branch) -> BranchRoots:
        if (system := self.regime.systems.get(branch.name)) is None:
            return BranchRoots.none(self.points.count)
        wanted, search = self.allowed | branch.declared, direct(system, self.points)
        if system.starts:
            known = self._known(branch, system)
            is_free = partial(is_odd, system, self.model.parameters, self.regime.where)
            search = exhaustive(system, self.points, known, is_free, first_pass=self.digits != ROUGH or not self.ridges)
            wanted = self._wanted(branch, system, known)
        hopeless = wanted & self._beyond_parents(branch)
        found = find(
            system, self.points, wanted & ~hopeless, search, self.digits, partial(self.redundant, branch, system)
        )
        found.failed |= hopeless
        return found

    def _beyond_parents(self, branch: Branch) -> Lanes:
        """Where a parent's nested means are out of reach, so are the branch's, and a lost search is the longest."""
        costly = (name for name in branch.parents if name in self.regime.systems and self.regime.systems[name].nested)
        return ~every([~self.roots(name).failed for name in costly], self.points.shape)

    def _wanted(self, branch: Branch, system: System, known: Known) -> Lanes:
        """A lead that is switched off cannot sustain itself, and has only the parent's root."""
        pairs = zip(self.model.parameters, self.points.arguments(FLOAT64), strict=True) if system.switches else ()
        acts = every([value != 0 for parameter, value in pairs if parameter.name in system.switches], self.points.shape)
        return (self.allowed | branch.declared) & (acts | ~known.origin_taken)

    def _known(self, branch: Branch, system: System) -> Known:
        """Where the lead is zero, the inner equations are the closest parent's, if that holds only the lead more.

        If it also holds overlaps, these may not vanish with the lead, but they add no piece to the curve.
        """
        shape, parents = self.points.shape, [self.roots(name) for name in branch.parents]
        covered = simple = False
        if system.lead and (closest := self.regime.systems.get(branch.parents[0])):
            freed = set(self.branches[branch.parents[0]].held) - {*branch.held}
            inner = [name for name in list(system.starts)[:-1] if name in self.model.outputs]
            covered = len(freed) == 1 or all(name in closest.starts for name in inner)
            simple = covered or (bool(freed) and freed - {branch.lead} <= set(self.model.overlaps))
            # A second line of descent means that an inner unknown branches off zero somewhere along the curve.
            held = [set(self.branches[name].held) for name in branch.parents]
            simple = simple and all(held[0] <= theirs for theirs in held)
        single = every([simple, *(p.count + p.saddle_count < 2 for p in parents)], shape)
        taken = ~every([p.count == 0 for p in parents], shape) & covered
        margin = parents[0].sheets[0].margin(branch.lead or "") if covered else full(shape, 0.0)
        gain = where(single & finite(margin) & (abs(margin) > _FIRM), -margin, full(shape, 0.0))
        positive = system.lead and branch.lead in self.model.overlaps
        one_sided = full(shape, positive or is_odd(system, self.model.parameters, self.regime.where))
        spread = self.points.extremity**0.5
        critical = abs(margin) < _FAINT if covered else full(shape, False)
        implicit = list(system.starts)[-1] in system.implicit
        return Known(single, taken, one_sided, gain, spread, critical, system.nested, implicit)

    def redundant(self, branch: Branch, system: System, found: Sheet, rows: Array) -> Array:
        """The solutions that are a parent's, or an earlier one of their own branch, up to a symmetry."""
        places, result = np.arange(len(rows)), np.zeros(len(rows), bool)
        variables = [name for name in self.model.formulas.variables if name in self.model.outputs]

        def repeats(other: System, theirs: Sheet) -> Array:
            def arguments(some: Array) -> Lanes:
                return self.points[rows[some]].arguments(FLOAT64)

            return are_images(variables, (system, found), (other, theirs), arguments, self._tie)

        for name in branch.parents:
            for theirs in self.roots(name).sheets:
                near = np.flatnonzero(
                    abs(floats(theirs.rank[rows]) - floats(found.rank)) < 1e-6 * (1 + abs(floats(found.rank)))
                )
                if near.size:
                    result |= repeats(self.regime.systems[name], theirs.spread(rows[near], near, len(rows)))
        for lag in range(1, np.bincount(rows).max()):
            later = places[lag:][rows[lag:] == rows[:-lag]]
            same = repeats(system, found.spread(later - lag, later, len(rows)))
            if self.digits != ROUGH and (pairs := np.flatnonzero(same)).size:
                arguments = self.points[rows[pairs]].arguments(FLOAT64)
                same[pairs] = ~weakly_split(
                    system, found.root[:, pairs], found.root[:, pairs - lag], arguments, self._tie
                )
            result |= same
        return result
