"""Solutions at a stretch of points: one branch or the equilibrium first, then the other branches."""

from collections.abc import Iterator

import numpy as np

from rbmsym.numerics.arithmetic import Array
from rbmsym.numerics.search import ABSENT, FOUND, INVALID
from rbmsym.solver.branches.sheets import Sheet, empty
from rbmsym.solver.branches.solutions import BranchSolutions
from rbmsym.solver.equations import RESIDUAL
from rbmsym.solver.points import Points
from rbmsym.solver.records import Description, Regime
from rbmsym.solver.tables import Table, blank, direction_sets, finite, joined, parameter_columns
from rbmsym.solver.validity import in_range

_TIE_DIGITS = 40


def solutions(model: Description, points: Points, branch: str | None, digits: int | None) -> list[Table]:
    """A point's answer depends on no other point, so any split of the work gives the same tables."""
    nothing = branch_table(model, "", empty(points.count, INVALID), digits)

    def parts() -> Iterator[tuple[Array | slice, list[Table]]]:
        yield slice(None), [nothing, *(blank(nothing, points.count) for _ in model.branches[1:])]
        for regime, rows in by_regime(model, points):
            yield rows, _in_regime(BranchSolutions(model, regime, points[rows], digits), branch)

    first, *others = joined(parts(), points.count)
    return [{**parameter_columns(points, digits), **first}, *others]


def by_regime(model: Description, points: Points) -> Iterator[tuple[Regime, Array]]:
    """The points with values in range, sorted by the equations that apply to them."""
    regimes = np.where(in_range(model, points), points.regimes(model.regimes), -1)
    for number, regime in enumerate(model.regimes):
        if (rows := np.flatnonzero(regimes == number)).size:
            yield regime, rows


def branch_table(model: Description, name: str, sheet: Sheet, digits: int | None) -> Table:
    count, width = len(sheet.status), max(len(branch.name) for branch in model.branches)
    missing = np.full(count, np.nan, object if digits else float)
    return {
        "branch": np.where(sheet.found, name, "").astype(f"U{width}"),
        **{output: finite(sheet.values.get(output, missing)).astype(missing.dtype) for output in model.outputs},
        "unstable": direction_sets({direction: sheet.margin(direction) < 0 for direction in sheet.directions}, count),
        "residual": sheet.values.get(RESIDUAL, missing).astype(missing.dtype),
        "status": sheet.status,
    }


def _in_regime(survey: BranchSolutions, branch: str | None) -> list[Table]:
    names = list(survey.branches)
    tables = [branch_table(survey.model, name, survey.best(name), survey.digits) for name in names]
    if branch is None:
        winner, status = _equilibrium(survey)
    else:
        winner, status = np.full(survey.points.count, names.index(branch)), survey.best(branch).status
        declared = np.any([survey.best(b.name).found & b.declared for b in survey.model.branches], axis=0)
        status = np.where(survey.allowed | declared, status, INVALID)
    # Each point lists its answer, then the branches that exist, then the rest.
    exists, numbers = np.array([table["status"] == FOUND for table in tables]), np.arange(len(names))[:, None]
    order = np.argsort(np.where(numbers == winner, 0, np.where(exists, 1, 2)), axis=0, kind="stable")
    columns = {name: np.take_along_axis(np.array([t[name] for t in tables]), order, 0) for name in tables[0]}
    ranked = [{name: column[k] for name, column in columns.items()} for k in range(len(names))]
    if (unanswered := status != FOUND).any():
        for name, column in blank(ranked[0], int(unanswered.sum())).items():
            ranked[0][name][unanswered] = column
    ranked[0]["status"] = status
    return ranked


def _equilibrium(survey: BranchSolutions) -> tuple[Array, Array]:
    winner, status, close = survey.equilibrium()
    rows = np.flatnonzero(close & (status != ABSENT))
    if rows.size:
        digits = _TIE_DIGITS + int(survey.points[rows].spare_bits().max()) // 3
        if digits > (survey.digits or 0):
            winner[rows] = BranchSolutions(survey.model, survey.regime, survey.points[rows], digits).equilibrium()[0]
    return winner, status
