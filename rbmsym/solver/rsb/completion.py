"""A one-step model as its pictures show it: the broken solutions, and the RS ones wherever those are stable."""

import numpy as np

from rbmsym.numerics.search import ABSENT, FAILED
from rbmsym.solver.branches.sheets import ROUGH, Sheet, empty
from rbmsym.solver.branches.solutions import BranchSolutions
from rbmsym.solver.equations import MARGIN
from rbmsym.solver.points import Points
from rbmsym.solver.records import Description, Line
from rbmsym.solver.rsb.one_step import FAINT, MARGINAL, symmetric_model, symmetric_names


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
        self._one_step, self._names = (
            BranchSolutions(model, model.regimes[regime], points, ROUGH),
            symmetric_names(model),
        )
        assert self._one_step.symmetric is not None
        self._unbroken = self._one_step.symmetric
        super().__init__(self._unbroken.model, self._unbroken.regime, points, ROUGH)

    def upper(self, name: str) -> Sheet:
        return self._merged(self._unbroken.upper(name), name in self._one_step.branches and self._one_step.upper(name))

    def lower(self, name: str) -> Sheet:
        return self._merged(self._unbroken.lower(name), name in self._one_step.branches and self._one_step.lower(name))

    def best(self, name: str) -> Sheet:
        return self._merged(self._unbroken.best(name), name in self._one_step.branches and self._one_step.best(name))

    def _merged(self, unbroken: Sheet, broken: Sheet | bool) -> Sheet:
        sheet, replicon = empty(self.points.count, ABSENT, len(unbroken.root)), unbroken.margin("replicon")
        sheet.put(np.arange(self.points.count), unbroken)
        sheet.values |= {own: sheet.values[rs].copy() for own, rs in self._names.items() if rs in sheet.values}
        if isinstance(broken, Sheet):
            taken = (replicon < -FAINT) | broken.found | (broken.status == FAILED) | np.isfinite(broken.height)
            rows = np.flatnonzero(taken)
            for value in sheet.values.values():
                value[rows] = np.nan
            sheet.fill(rows, {name: value[rows] for name, value in broken.values.items()})
            for field in ("status", "slope", "height"):
                getattr(sheet, field)[rows] = getattr(broken, field)[rows]
            if sheet.values:
                sheet.values[MARGIN + "replicon"] = np.where(broken.found, -1, replicon + MARGINAL)
        return sheet
