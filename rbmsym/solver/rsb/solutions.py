"""One-step solutions. Each costs a hundred RS ones, so only those that grow out of an RS solution are sought."""

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Arithmetic, Array, floats
from rbmsym.numerics.roots.census import Census, downhill
from rbmsym.solver.branches.search import find
from rbmsym.solver.branches.sheets import BranchRoots, Sheet
from rbmsym.solver.branches.solutions import BranchSolutions, Choice
from rbmsym.solver.equations import MARGIN, REPLICON, equations_of, observe
from rbmsym.solver.points import Points
from rbmsym.solver.records import Branch, Description, Regime, Seed, System
from rbmsym.solver.rsb.one_step import FAINT, MARGINAL, deflated, restored, symmetric_model
from rbmsym.solver.rsb.starts import frozen, opened
from rbmsym.solver.status import ABSENT, FOUND, ROUGH

_NEAR = 0.01  # how narrowly an RS branch may miss its fold for the broken branch to outlast it
_SMALL = 1e-3  # the lead with which a branch starts from an unstable parent


class OneStepSolutions(BranchSolutions):
    def __init__(self, model: Description, regime: Regime, points: Points, digits: int | None) -> None:
        super().__init__(model, regime, points, digits)
        assert model.breaking is not None
        number, symmetric = model.regimes.index(regime), symmetric_model(model)
        self.symmetric = BranchSolutions(symmetric, symmetric.regimes[number], points, digits and None)
        self._seeds = model.breaking.seeds[number]

    def choose(self, name: str | None) -> Choice:
        """There is no broken equilibrium where an RS solution that needs no breaking is the better one."""
        choice = super().choose(name)
        if name is None:
            ranks = [floats(self.best(other, eligible=True).rank) for other in self.branches]
            top = np.fmax.reduce([*ranks, np.full(self.points.count, -np.inf)])
            for sheet in (sheet for other in self.symmetric.branches for sheet in self.symmetric.roots(other).sheets):
                above = sheet.eligible & ~(sheet.margin(REPLICON) < -MARGINAL) & (sheet.rank > top)
                choice.branch[above], choice.status[above & (choice.status == FOUND)] = -1, ABSENT
        return choice

    def _find(self, branch: Branch) -> BranchRoots:
        system, seed = self.regime.systems.get(branch.name), self._seeds.get(branch.name)
        if system is None or seed is None:
            return BranchRoots.none(self.points.count, len(system.starts) if system else 0)
        unbroken = self.symmetric.roots(branch.name)
        wanted, start = self._from_unbroken(branch, system, seed)
        if system.lead:
            self._from_parent(branch, system, wanted, start)

        def search(xp: Arithmetic, rows: Array) -> tuple[Census, Array]:
            found = _descended(xp, system, seed, self.points[rows], start[:, rows])
            if xp is FLOAT64 and (again := np.flatnonzero(found.lost | found.doubtful)).size:
                second = frozen(system, seed, start[:, rows[again]], found.nearest[:, again])
                found = found.updated(again, _descended(xp, system, seed, self.points[rows[again]], second))
                start[:, rows[again]] = second
            found.roots.jacobian = restored(system, seed, found.roots.u, found.roots.jacobian)
            return found, np.ones(len(found.roots), bool)

        # Nested quadrature at high precision takes many minutes, so a search is repeated in it only at T = 0.
        result = find(system, self.points, wanted, search, self.digits, _none_redundant, rescue=seed.lower is None)
        result.saddles, result.ridge = None, np.where(wanted, result.ridge, unbroken.ridge)
        result.failed |= unbroken.failed
        return result

    def _from_unbroken(self, branch: Branch, system: System, seed: Seed) -> tuple[Array, Array]:
        """Where an RS solution is unstable, or has just ended at a fold; and the start there."""
        sheet, roots = self.symmetric.best(branch.name), self.symmetric.roots(branch.name)
        root, replicon = sheet.root.copy(), np.where(sheet.found, sheet.margin(REPLICON), np.nan)
        if (beyond := np.flatnonzero(~sheet.found & (roots.ridge < _NEAR))).size:
            root[:, beyond], theirs = roots.crest[:, beyond], self.symmetric.regime.systems[branch.name]
            replicon[beyond] = observe(FLOAT64, theirs, root[:, beyond], self.points[beyond].arguments(FLOAT64))[1][
                MARGIN + REPLICON
            ]
        wanted = replicon < -(FAINT if self.digits == ROUGH else MARGINAL)
        start = opened(system, seed, root, np.where(wanted, replicon, np.nan), self.points)
        if system.lead:  # from below the crest, the lead would climb to where RS is stable, and the gap would close
            start[-1, beyond] += 0.2 * (list(system.starts.values())[-1] - start[-1, beyond])
        return wanted & self.allowed, start

    def _from_parent(self, branch: Branch, system: System, wanted: Array, start: Array) -> None:
        """Add the points at which RS lacks the branch, but its broken parent is unstable to it."""
        lacking = ~wanted & (self.symmetric.roots(branch.name).count == 0)
        for name in branch.parents if lacking.any() else ():
            parent = self.best(name)
            if (rows := np.flatnonzero(lacking & ~wanted & (parent.margin(branch.lead or "") < 0))).size:
                theirs = dict(zip(self.regime.systems[name].starts, parent.root[:, rows], strict=True))
                start[:, rows] = [theirs.get(unknown, np.full(len(rows), _SMALL)) for unknown in system.starts]
                wanted[rows] = True


def _descended(xp: Arithmetic, system: System, seed: Seed, points: Points, start: Array) -> Census:
    """A search that ends on no root and at no ridge is lost, and so is one that ends at x > 1."""
    found = downhill(xp, deflated(system, seed, equations_of(xp, system, points)), xp.array(start), system.lead)
    roots = found.roots[np.unique(found.roots.row, return_index=True)[1]]
    roots = roots[(floats(roots.u[list(system.starts).index(seed.parisi)]) <= 1) | (seed.lower is None)]
    has_root = np.isin(np.arange(points.count), roots.row)
    lost = ~has_root & (
        found.lost | found.doubtful | (not system.lead) | np.isin(np.arange(points.count), found.roots.row)
    )
    return found._replace(roots=roots, lost=lost, doubtful=lost & False, marginal=lost & False)


def _none_redundant(found: Sheet, rows: Array) -> Array:
    return np.zeros(len(rows), bool)
