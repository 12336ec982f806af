"""The broken solution of each branch: grown out of an unstable solution, or reached by a jump from a stable one."""

from functools import partial

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Array, floats
from rbmsym.numerics.rsb.descent import FAINT, LOST, NONE, ROOT
from rbmsym.solver.branches.sheets import BranchRoots, Sheet, picked
from rbmsym.solver.branches.solutions import BranchSolutions, Choice
from rbmsym.solver.equations import CLOSURE, COMPLEXITY, MARGIN, REPLICON, observe
from rbmsym.solver.points import Points
from rbmsym.solver.records import Branch, Description, Regime
from rbmsym.solver.rsb.accuracy import valued
from rbmsym.solver.rsb.jumps import Glass, Thresholds, bases, jump_again
from rbmsym.solver.rsb.search import Search
from rbmsym.solver.rsb.staircases import ansatz_of
from rbmsym.solver.rsb.starts import opened, spread_out
from rbmsym.solver.rsb.symmetric import MARGINAL, WEAK, crests, symmetric_solutions
from rbmsym.solver.status import ABSENT, FAILED, FOUND, ROUGH

STEPS = "~steps"
_SMALL = 0.1  # of its usual size: the lead with which a branch starts from an unstable parent
_REACH = 0.1  # more than the gain that breaking adds to a lead
_WIDTHS = (1, 0.4, 0.15)
_SHARES = (1 / 2, 1 / 16)  # of the gap that an unstable replicon suggests, for the first start and a second


class BrokenSolutions(BranchSolutions):
    """A branch has one sheet. Where that has fewer `STEPS` than the model, its unknowns fill the root's last rows."""

    def __init__(self, model: Description, regime: Regime, points: Points, digits: int | None) -> None:
        super().__init__(model, regime, points, digits)
        self.symmetric = symmetric_solutions(model, regime, points, digits)
        self._thresholds = Thresholds(model, regime, points, self.symmetric)
        self._searches: dict[str, Search] = {}

    def choose(self, name: str | None) -> Choice:
        """There is no broken equilibrium where an RS solution that needs no breaking is the better one."""
        choice = super().choose(name)
        if name is None:
            ranks = [floats(self.best(other, eligible=True).rank) for other in self.branches]
            top = np.fmax.reduce([*ranks, np.full(self.points.count, -np.inf)])
            for other in self.symmetric.branches:
                roots, stays = self.symmetric.roots(other), ~self.replaced(other) & ~self.jumps(other)
                for sheet in roots.sheets:
                    above = sheet.eligible & stays & ~(sheet.margin(REPLICON) < -MARGINAL) & (sheet.rank > top)
                    choice.branch[above], choice.status[above & (choice.status == FOUND)] = -1, ABSENT
                choice.status[roots.failed & self.allowed] = FAILED
        return choice

    def replaced(self, name: str) -> Array:
        """Where the solution of an RS branch has jumped to a broken one of another name."""
        result = np.zeros(self.points.count, bool)
        for other in self.regime.systems:
            if name in (names := bases(self.model, other))[1:]:
                result |= self.jumps(other) & (self._thresholds.base(other)[0] == names.index(name))
        return result

    def jumps(self, name: str) -> Array:
        """Where a glass state at x = 1 has a negative complexity, or is lost while one with x < 1 has been found."""
        if name not in self._thresholds.regime.systems:
            return np.zeros(self.points.count, bool)
        roots = self._thresholds.roots(name)
        result: Array = roots.sheets[0].values.get(COMPLEXITY, np.zeros(self.points.count)) < 0
        return result | roots.failed & (self.search(name).ends.status == ROOT) if roots.failed.any() else result

    def search(self, name: str) -> Search:
        if name not in self._searches:
            assert self.model.breaking is not None
            ansatz = ansatz_of(self.model, self.regime, name)
            search = self._searches[name] = Search(ansatz, self.model.breaking.steps, self.points, self.digits == ROUGH)
            with FLOAT64.working():
                self._from_glasses(self._thresholds.glasses(name), search)
                self._from_unbroken(name, search)
                if is_multispin := self.model.breaking.is_multispin:
                    jump_again(search)
                    self._from_wide_gaps(name, search)
                doubtful = self.allowed & (is_multispin | (search.ends.status == LOST))
                self._from_glasses(self._thresholds.glasses_if_unstable(name, doubtful), search)
                self._from_parents(self.branches[name], search)
        return self._searches[name]

    def _from_glasses(self, glasses: list[Glass], search: Search) -> None:
        for rows, start in (glass.falling for glass in glasses):
            rival = search.challenge(rows, start)
            if self.model.breaking and self.model.breaking.is_multispin:
                jump_again(rival)
            search.adopt(rival)

    def _from_wide_gaps(self, name: str, search: Search) -> None:
        """At T = 0 no state has x = 1, so rivals to a broken solution start from gaps of several sizes."""
        sheet = self.symmetric.best(name)
        rows = np.flatnonzero(sheet.found & np.isin(search.ends.status, (ROOT, LOST)))
        for share in _WIDTHS if rows.size and search.ansatz.is_cold and search.ansatz.at(1).layout.bases else ():
            rival = search.challenge(
                rows, spread_out(search.ansatz, sheet.root[:, rows], self.points[rows], share), rough=True
            )
            jump_again(rival)
            search.adopt(rival)

    def _from_unbroken(self, name: str, search: Search) -> None:
        """Where an RS solution is unstable, or would be at the crest at which it is missed.

        One that exceeds the annealed bound of a stable parent can break only by a jump from that.
        """
        sheet, system = self.symmetric.best(name), self.symmetric.regime.systems[name]
        root, replicon = sheet.root.copy(), np.where(sheet.found, sheet.margin(REPLICON), np.nan)
        beyond = np.flatnonzero(~sheet.found & self.allowed & search.ansatz.at(1).system.lead & system.lead)
        if beyond.size:
            search.ends.ridge[beyond], root[:, beyond] = crests(self.symmetric, name, beyond)
        missed = search.ends.ridge.copy()
        if (beyond := beyond[missed[beyond] < _REACH]).size:
            values = observe(FLOAT64, system, root[:, beyond], self.points[beyond].arguments(FLOAT64))[1]
            replicon[beyond] = values.get(MARGIN + REPLICON, np.nan)
        wanted = (replicon < -(WEAK if search.rough else MARGINAL)) & self.allowed & (search.ends.status != ROOT)
        for share in _SHARES:
            if (rows := np.flatnonzero(wanted)).size:
                search.follow(
                    rows, partial(opened, search.ansatz, root[:, rows], replicon[rows], self.points[rows], share)
                )
            wanted &= (search.ends.status == LOST) & (search.steps == 1)
        if name in self._thresholds.regime.systems and wanted.any():
            settled = ~self._thresholds.roots(name).failed & ~self.jumps(name) & (self._thresholds.base(name)[0] > 0)
            search.ends.status[wanted & settled & ~sheet.eligible] = NONE
        search.ends.status[beyond[(search.ends.status[beyond] == FAINT) & (missed[beyond] > WEAK)]] = NONE

    def _from_parents(self, branch: Branch, search: Search) -> None:
        """Where nothing has been found, but a broken parent is unstable to the lead."""
        for name in (name for name in branch.parents if name in self.regime.systems):
            lacking = np.isin(search.ends.status, (NONE, LOST))
            lacking &= ~(own := self.symmetric.best(branch.name)).found | (own.margin(REPLICON) < -WEAK)
            if not lacking.any():
                return
            parent, theirs = self.roots(name).sheets[0], self.search(name)
            lacking &= parent.found & (parent.margin(branch.lead or "") < 0)
            for steps in map(int, np.unique(theirs.steps[lacking])):
                rows = np.flatnonzero(lacking & (theirs.steps == steps))
                known = dict(zip(theirs.ansatz.at(steps).system.starts, theirs.at(steps, rows).u, strict=True))
                starts = search.ansatz.at(steps).system.starts.items()
                search.follow(
                    rows, FLOAT64.stack([known.get(v, _SMALL * usual) for v, usual in starts], len(rows)), steps
                )

    def _find(self, branch: Branch) -> BranchRoots:
        count = self.points.count
        if branch.name not in self.regime.systems:
            return BranchRoots.none(count)
        search = self.search(branch.name)
        ends, result = search.ends, BranchRoots.none(count, len(search.ends.u))
        sheets, choice = [result.sheets[0]], np.full(count, -1)
        for steps in map(int, np.unique(search.steps[ends.status == ROOT])):
            rows = np.flatnonzero((ends.status == ROOT) & (search.steps == steps))
            sheet = valued(search.ansatz.at(steps), self.points[rows], search.at(steps, rows), self.digits)
            result.failed[rows] = ~sheet.found
            sheet.found &= ~np.any(
                [floats(v) != 0 for key, v in sheet.values.items() if key.startswith(CLOSURE)], axis=0
            )
            sheet.values[STEPS], padding = np.full(len(rows), float(steps)), ends.u[: -len(sheet.root), rows]
            whole = Sheet(sheet.found, np.vstack([padding, sheet.root]), sheet.values, sheet.errors, sheet.found)
            choice[rows[sheet.found]] = len(sheets)
            sheets.append(whole.spread(np.arange(len(rows)), rows, count))
        result.sheets, result.saddles, result.nearest = [picked(sheets, choice)], None, ends.u
        result.failed |= np.isin(ends.status, (LOST, FAINT)) | self.symmetric.roots(branch.name).failed
        result.failed |= self._thresholds.roots(branch.name).failed & (ends.status != ROOT)
        result.ridge = ends.ridge
        return result
