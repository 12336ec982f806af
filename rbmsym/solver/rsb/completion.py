"""A one-step model as its pictures show it: the broken solutions, and the RS ones wherever those are stable."""

from dataclasses import replace

import numpy as np

from rbmsym.solver.branches.sheets import BranchRoots, Sheet
from rbmsym.solver.branches.solutions import BranchSolutions
from rbmsym.solver.equations import MARGIN, REPLICON
from rbmsym.solver.points import Points
from rbmsym.solver.records import Branch, Description, Line
from rbmsym.solver.rsb.one_step import FAINT, MARGINAL, symmetric_model, symmetric_names
from rbmsym.solver.rsb.solutions import OneStepSolutions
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
    replicons = [
        Line("AT", "replicon", branch.name, "", (), ())
        for branch in symmetric.branches
        if branch.name in broken and branch.lead in (None, *model.outputs)
    ]
    branches = tuple(branch._replace(lead=upper.get(branch.lead or "", branch.lead)) for branch in symmetric.branches)
    return symmetric._replace(outputs=model.outputs, branches=branches, lines=(*model.lines, *onsets, *replicons))


class Completed(BranchSolutions):
    """Its roots are those of RS, and its replicon is negative exactly where the solution is a broken one."""

    def __init__(self, model: Description, regime: int, points: Points) -> None:
        self._broken, self._names = (
            OneStepSolutions(model, model.regimes[regime], points, ROUGH),
            symmetric_names(model),
        )
        self._unbroken = self._broken.symmetric
        super().__init__(self._unbroken.model, self._unbroken.regime, points, ROUGH)

    def _find(self, branch: Branch) -> BranchRoots:
        roots, unbroken = self._unbroken.roots(branch.name), self._unbroken.best(branch.name)
        values = unbroken.values | {
            own: unbroken.values[rs] for own, rs in self._names.items() if rs in unbroken.values
        }
        if branch.name not in self._broken.branches:
            return replace(roots, sheets=[Sheet(unbroken.found, unbroken.root, values)], saddles=None)
        theirs, broken, replicon = (
            self._broken.roots(branch.name),
            self._broken.best(branch.name),
            unbroken.margin(REPLICON),
        )
        taken = (replicon < -FAINT) | broken.found | theirs.failed
        values = {
            name: np.where(taken, broken.values.get(name, np.nan), values.get(name, np.nan))
            for name in values | broken.values
        }
        if values:
            values[MARGIN + REPLICON] = np.where(broken.found, -1, replicon + MARGINAL)
        sheet = Sheet(np.where(taken, broken.found, unbroken.found), unbroken.root, values)
        return replace(roots, sheets=[sheet], saddles=None, failed=theirs.failed, ridge=theirs.ridge)
