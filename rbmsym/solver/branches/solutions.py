"""All branches of a model at many points of one regime, and the equilibrium among them."""

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Array, floats
from rbmsym.numerics.search import ABSENT, FAILED, FOUND, INVALID
from rbmsym.solver.branches.sheets import ROUGH, Sheet, empty, find
from rbmsym.solver.equations import linearise
from rbmsym.solver.points import Points
from rbmsym.solver.records import Branch, Description, Regime, System
from rbmsym.solver.rsb.one_step import FAINT, MARGINAL, nested, reseeded, seeded, symmetric_model
from rbmsym.solver.validity import required

_SMALL = 1e-3  # where the search from below starts
_SAME = 1e-6  # two sheets whose leads agree to this are one


class BranchSolutions:
    """Each branch is found when it is first asked for."""

    def __init__(self, model: Description, regime: Regime, points: Points, digits: int | None) -> None:
        self.model, self.regime, self.points, self.digits = model, regime, points, digits
        self.branches = {branch.name: branch for branch in model.branches}
        self.allowed = required(model, points)
        self._upper: dict[str, Sheet] = {}
        self._lower: dict[str, Sheet] = {}
        self._best: dict[str, Sheet] = {}
        self.symmetric: BranchSolutions | None = None
        self._systems, self._seeds = dict(regime.systems), {}
        if model.breaking:
            number, symmetric = model.regimes.index(regime), symmetric_model(model)
            self.symmetric = BranchSolutions(symmetric, symmetric.regimes[number], points, digits and None)
            self._seeds = dict(model.breaking.seeds[number])
            self._systems |= {name: nested(regime.systems[name], seed) for name, seed in self._seeds.items()}

    def upper(self, name: str) -> Sheet:
        """The first stable root below a fully ordered state."""
        if name not in self._upper:
            system, count = self._systems.get(name), self.points.count
            if system is None:
                self._upper[name] = empty(count, ABSENT)
            elif self.symmetric:
                self._upper[name] = self._broken(name, system, self.symmetric)
            else:
                self._upper[name] = self._find(
                    system, self.allowed | self.branches[name].declared, self._starts(system), self.digits
                )
        return self._upper[name]

    def lower(self, name: str) -> Sheet:
        """The root that grows out of an unstable parent, where that is not the upper one."""
        if name not in self._lower:
            system, upper = self._systems.get(name), self.upper(name)
            sheet = empty(self.points.count, ABSENT)
            if system is not None and system.lead and self.symmetric:
                wanted, start = self._from_below(self.branches[name], system)
                wanted &= (upper.status == ABSENT) & ~self.symmetric.best(name).found
                sheet = self._find_broken(name, wanted, start, rising=True)
            elif system is not None and system.lead:
                sheet = self._find(system, *self._from_below(self.branches[name], system), self.digits, rising=True)
                with FLOAT64.working():
                    sheet.status[upper.found & (abs(sheet.root[-1] / upper.root[-1] - 1) < _SAME)] = ABSENT
            elif system is not None and system.starts and not (self.branches[name].parents or self.symmetric):
                sheet = self._mirrored(system, upper)
            self._lower[name] = sheet
        return self._lower[name]

    def best(self, name: str) -> Sheet:
        """The stable sheet with the largest free energy."""
        if name not in self._best:
            upper, lower = self.upper(name), self.lower(name)
            self._best[name] = upper
            if lower.found.any() or (lower.status == FAILED).any():
                best = self._best[name] = empty(self.points.count, ABSENT, len(upper.root))
                best.put(np.arange(self.points.count), upper)
                with FLOAT64.working():
                    better = lower.found & ~(upper.rank >= lower.rank) & (upper.status != FAILED)
                rows = np.flatnonzero(better | (lower.status == FAILED) & ~upper.found)
                best.put(rows, lower, rows)
        return self._best[name]

    def eligible(self, sheet: Sheet) -> Array:
        """Where a sheet exists and is stable to the variables that it holds at zero."""
        stable = [~(sheet.margin(direction) < 0) for direction in sheet.directions if direction != "replicon"]
        result: Array = np.all([sheet.found, *stable], axis=0)
        return result

    def equilibrium(self) -> tuple[Array, Array, Array]:
        """The number of the branch that wins, a status, and where rounding may have decided the contest."""
        count = self.points.count
        winner, top, close = np.full(count, -1), np.full(count, -np.inf), np.zeros(count, bool)
        failed, declared = np.zeros((2, count), bool)
        with FLOAT64.working():
            for number, branch in enumerate(self.model.branches):
                sheet = self.best(branch.name)
                eligible, rank = self.eligible(sheet), np.full(count, np.inf) if branch.declared else sheet.rank
                better = eligible & ((winner < 0) | (rank > top))
                tied = eligible & (abs(floats(rank) - floats(top)) < 1e-11 * np.maximum(1, abs(floats(rank))))
                close = close & ~better | tied
                winner, top = np.where(better, number, winner), np.where(better, rank, top)
                failed |= sheet.status == FAILED
                declared |= sheet.found & branch.declared
            winner[self._unbroken_above(floats(top))] = -1
        status = np.where(failed, FAILED, np.where(winner >= 0, FOUND, ABSENT))
        return winner, np.where(declared, FOUND, np.where(self.allowed, status, INVALID)), close

    def _unbroken_above(self, rank: Array) -> Array:
        """Where a one-step model's equilibrium is an RS solution that needs no breaking."""
        result = np.zeros(self.points.count, bool)
        for sheet in map(self.symmetric.best, self.symmetric.branches) if self.symmetric else ():
            result |= self.eligible(sheet) & ~(sheet.margin("replicon") < -MARGINAL) & (sheet.rank > rank)
        return result

    def _broken(self, name: str, system: System, symmetric: "BranchSolutions") -> Sheet:
        unbroken, theirs = symmetric.best(name), symmetric.regime.systems.get(name)
        if theirs is None:
            return empty(self.points.count, ABSENT, len(system.starts))
        with FLOAT64.working():
            margin = np.where(unbroken.found, unbroken.margin("replicon"), np.nan)
            margin[(margin > -FAINT) & (self.digits == ROUGH)] = 0
            seed = self._seeds[name]
            wanted, start = seeded(system, seed, theirs, unbroken.root, margin, unbroken.height, self.points)
        sheet = self._find_broken(name, wanted, start, rising=False)
        sheet.height[~wanted] = unbroken.height[~wanted]  # it leads a scan to the sliver in which a spinodal lies
        sheet.status[unbroken.status == FAILED] = FAILED
        return sheet

    def _find_broken(self, name: str, wanted: Array, start: Array, rising: bool) -> Sheet:
        """In float64 first, since a search in nested quadrature at high precision would take many minutes."""
        system, seed = self._systems[name], self._seeds[name]

        def attempt(wanted: Array, start: Array, digits: int | None) -> Sheet:
            sheet = self._find(system, wanted, start, digits, rising)
            beyond = sheet.found & (sheet.root[list(system.starts).index(seed.parisi)] > 1) & bool(seed.lower)
            unexplained = wanted & (sheet.status == ABSENT) & np.isnan(sheet.slope) & np.isnan(sheet.bias)
            sheet.status[beyond | unexplained] = FAILED
            for value in sheet.values.values():
                value[beyond] = np.nan
            return sheet

        with FLOAT64.working():
            rough = attempt(wanted, start, ROUGH)
            start, again = reseeded(system, seed, start, rough.root), np.flatnonzero(rough.status == FAILED)
            rough.put(again, attempt(rough.status == FAILED, start, ROUGH), again)
            if self.digits == ROUGH:
                return rough
            retry = (rough.status == FAILED) & (seed.lower is None)
            exact = attempt(rough.found | retry, np.where(retry, start, rough.root), self.digits)
        exact.status[(rough.status == FAILED) & ~retry] = FAILED
        return exact

    def _find(self, system: System, wanted: Array, start: Array, digits: int | None, rising: bool = False) -> Sheet:
        if wanted.all():
            return find(system, self.points, start, digits, rising)
        sheet, rows = empty(self.points.count, ABSENT, len(start)), np.flatnonzero(wanted)
        if rows.size:
            sheet.put(rows, find(system, self.points[rows], start[:, rows], digits, rising))
        return sheet

    def _mirrored(self, system: System, upper: Sheet) -> Sheet:
        """The root reached with the last unknown's sign turned, where the domain allows that and it is better."""
        start = self._starts(system) * np.where(np.arange(len(system.starts)) == len(system.starts) - 1, -1, 1)[:, None]
        with FLOAT64.working():
            valid = linearise(FLOAT64, system, start, self.points.arguments(FLOAT64)).valid
            sheet = self._find(system, valid & self.allowed & (start[-1] < 0), start, self.digits)
            lead = floats(sheet.rank) - floats(upper.rank)
            sheet.status[upper.found & ~(lead > 1e-14 * (1 + abs(floats(upper.rank))))] = ABSENT
        return sheet

    def _starts(self, system: System) -> Array:
        return np.repeat(floats(list(system.starts.values()))[:, None], self.points.count, axis=1)

    def _from_below(self, branch: Branch, system: System) -> tuple[Array, Array]:
        """Where to look for a second sheet, and from which start."""
        upper, count = self.upper(branch.name), self.points.count
        start = self._starts(system) * _SMALL
        gain, bias, seen = np.zeros(count), np.zeros(count), np.zeros(count, bool)
        with FLOAT64.working():
            for name in branch.parents:
                parent = self.best(name)
                fresh, theirs = parent.found & ~seen, list(self._systems[name].starts) if parent.found.any() else []
                gain[fresh] = np.log1p(-parent.margin(branch.lead or "")[fresh])
                for k, unknown in enumerate(list(system.starts)[:-1]):
                    if unknown in theirs:
                        start[k, fresh] = parent.root[theirs.index(unknown), fresh]
                seen |= fresh
                bias = np.where(bias == 0, np.nan_to_num(parent.bias), bias)
            # One hump from the parent's gain to the upper root leaves no room for a dip between them.
            folds = any(line.kind == "spinodal" and line.branch == branch.name for line in self.model.lines)
            single = upper.found & (gain > -0.4 * upper.slope) & (not folds)
            wanted = gain > 0 if self.symmetric else (gain > 0) & ~single | ~seen & folds
            # Under a field no parent exists, and the branch starts from what the field alone would give.
            biased = ~seen & (bias != 0) & ((bias < 0) | ~upper.found) & (not self.symmetric)
            start[-1] = np.where(biased, bias, np.minimum(_SMALL, np.where(upper.found, upper.root[-1], 1) / 10))
        return (wanted | biased) & self.allowed, start
