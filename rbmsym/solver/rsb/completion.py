"""A broken model as its lines and pictures see it: the broken solutions, and the RS ones wherever those are stable."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from rbmsym.numerics.arithmetic import Array
from rbmsym.numerics.lanes import Lanes
from rbmsym.numerics.rsb.descent import FAINT, ROOT
from rbmsym.solver.branches.sheets import BranchRoots, Sheet, picked
from rbmsym.solver.branches.solutions import BranchSolutions
from rbmsym.solver.equations import BROKEN, REPLICON
from rbmsym.solver.points import Points
from rbmsym.solver.records import Branch, Description, Line, Regime, System
from rbmsym.solver.rsb.solutions import STEPS, BrokenSolutions
from rbmsym.solver.rsb.staircases import in_long_double
from rbmsym.solver.rsb.symmetric import MARGINAL, WEAK, symmetric_model, symmetric_names, unbroken
from rbmsym.solver.status import ROUGH


def completed_model(model: Description) -> Description:
    """The RS branches under the one-step outputs, with the lines that bound the broken region added."""
    symmetric, broken = symmetric_model(model), [branch.name for branch in model.branches]
    upper = {theirs: own for own, theirs in symmetric_names(model).items()}
    onsets = [
        Line(f"{parent}-{branch.name}", "instability", parent, branch.lead, (), ())
        for branch in symmetric.branches
        for parent in branch.parents
        if branch.lead and parent not in broken
    ]
    is_multispin = model.breaking and model.breaking.is_multispin  # else a glass is unstable from its onset
    replicons = [
        Line("AT", "replicon", branch.name, "", (), ())
        for branch in symmetric.branches
        if branch.name in broken and (branch.lead in (None, *model.outputs) or is_multispin)
    ]
    branches = tuple(branch._replace(lead=upper.get(branch.lead or "", branch.lead)) for branch in symmetric.branches)
    return symmetric._replace(outputs=model.outputs, branches=branches, lines=(*model.lines, *onsets, *replicons))


class Completed(BranchSolutions):
    """Each RS branch, with its best sheet replaced by the broken one wherever there is one. All are rough.

    An RS sheet stands in where the gap is too faint for float64. The value `BROKEN` is negative at both.
    """

    def __init__(self, model: Description, regime: Regime, points: Points) -> None:
        self._whole, self._broken = model, BrokenSolutions(model, regime, points, ROUGH)
        self._unbroken = unbroken = self._broken.symmetric
        super().__init__(unbroken.model._replace(breaking=model.breaking), unbroken.regime, points, ROUGH)

    def eligible(self, name: str, sheet: Sheet) -> Lanes:
        return super().eligible(name, sheet) & ~self._broken.replaced(name)

    def forms(self, name: str, rows: Array, channels: Array) -> Iterator[tuple[System, Array, Array]]:
        """The faint gaps are resolved now."""
        sheet, own = self.roots(name).sheets[0], self.regime.systems[name]
        if name not in self._broken.regime.systems:
            for _, chosen, u in super().forms(name, rows, channels):
                yield in_long_double(unbroken(self._whole, own)), chosen, u
            return
        steps, root = sheet.values[STEPS][rows], sheet.root[:, rows]
        if (faint := np.flatnonzero((steps == 0) & (sheet.values[BROKEN][rows] < 0))).size:
            search = BrokenSolutions(self._whole, self._broken.regime, self.points[rows[faint]], None).search(name)
            steps[faint] = np.where(search.ends.status == ROOT, search.steps, np.nan)
            root[-len(search.ends.u) :, faint] = search.ends.u
        for count in map(int, np.unique(steps[steps >= 0])):
            system = self._broken.search(name).ansatz.at(count).system if count else unbroken(self._whole, own)
            yield (
                in_long_double(system),
                np.flatnonzero(steps == count),
                root[len(root) - len(system.starts) :, steps == count],
            )

    def outdates(self, name: str, system: System) -> Array:
        """Where a solution of this system, one of the `forms`, has given way to a more broken one."""
        sheet, result = self.roots(name).sheets[0], self._broken.replaced(name)
        if name in self._broken.regime.systems and sheet.found.any():
            ansatz, steps = self._broken.search(name).ansatz, np.maximum(sheet.values[STEPS], sheet.values[BROKEN] < 0)
            for count in map(int, np.unique(steps[steps > 0])):
                result = result | (steps == count) & (len(ansatz.at(count).system.starts) > len(system.starts))
        return result

    def _renamed(self, sheet: Sheet, broken: Array) -> Sheet:
        """An RS sheet under the outputs of the broken model."""
        known, zero = sheet.values, np.zeros(self.points.count)
        levels = {own: known[rs] for own, rs in symmetric_names(self._whole).items() if rs in known}
        return replace(sheet, values={"phi": zero + np.nan} | known | levels | {STEPS: zero, BROKEN: zero + broken})

    def _find(self, branch: Branch) -> BranchRoots:
        roots, zero = self._unbroken.roots(branch.name), np.zeros(self.points.count)
        if branch.name not in self._broken.regime.systems:
            return replace(roots, sheets=[self._renamed(sheet, zero + 1) for sheet in roots.sheets], saddles=None)
        sheet = self._renamed(best := self._unbroken.best(branch.name), best.margin(REPLICON) + MARGINAL)
        theirs, search = self._broken.roots(branch.name), self._broken.search(branch.name)
        broken = replace(theirs.sheets[0], values={"phi": zero + np.nan} | theirs.sheets[0].values | {BROKEN: zero - 1})
        sheet.root = np.vstack([broken.root[len(sheet.root) :] * np.nan, sheet.root])
        gives_way = (sheet.margin(REPLICON) < -WEAK) | self._broken.jumps(branch.name)
        stays = sheet.found & ((search.ends.status == FAINT) | ~gives_way)
        sheet = picked([sheet, broken], np.where(broken.found, 1, np.where(stays, 0, -1)))
        return replace(roots, sheets=[sheet], saddles=None, failed=theirs.failed & ~stays, ridge=theirs.ridge)
