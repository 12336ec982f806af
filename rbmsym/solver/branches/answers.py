"""Solutions at a stretch of points: one branch or the equilibrium first, then the other sheets."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Array
from rbmsym.solver.branches.sheets import Sheet
from rbmsym.solver.branches.solutions import BranchSolutions, Choice
from rbmsym.solver.equations import RESIDUAL, linearise
from rbmsym.solver.phases import by_regime, solutions_at
from rbmsym.solver.points import Points
from rbmsym.solver.records import Description
from rbmsym.solver.status import ABSENT, FAILED, FOUND, INVALID
from rbmsym.solver.tables import FAILURE, Table, blank, direction_sets, finite, joined, parameter_columns

_TIE_DIGITS = 40


class Failure(NamedTuple):
    """The branch whose search failed, the unknowns at which it came closest, and the largest residual there."""

    branch: str
    iterate: dict[str, float]
    residual: float


def solutions(model: Description, points: Points, branch: str | None, digits: int | None) -> list[Table]:
    """A point's answer depends on no other point, so any split of the work gives the same tables."""
    nothing = branch_table(model, "", Sheet.nowhere(points.count), digits)
    nothing["status"][:] = INVALID

    def parts() -> Iterator[tuple[Array | slice, list[Table]]]:
        yield slice(None), [nothing]
        for regime, rows in by_regime(model, points):
            yield rows, _in_regime(solutions_at(model, regime, points[rows], digits), branch)

    first, *others = joined(parts(), points.count)
    return [{**parameter_columns(points, digits), **first}, *others]


def branch_table(model: Description, name: str, sheet: Sheet, digits: int | None) -> Table:
    count, width = len(sheet.found), max(len(branch.name) for branch in model.branches)
    missing = np.full(count, np.nan, object if digits else float)
    return {
        "branch": np.where(sheet.found, name, "").astype(f"U{width}"),
        **{output: finite(sheet.values.get(output, missing)).astype(missing.dtype) for output in model.outputs},
        "unstable": direction_sets({direction: sheet.margin(direction) < 0 for direction in sheet.directions}, count),
        "residual": sheet.values.get(RESIDUAL, missing).astype(missing.dtype),
        "status": np.where(sheet.found, FOUND, ABSENT),
    }


def _in_regime(solved: BranchSolutions, branch: str | None) -> list[Table]:
    """Each point lists its answer, or a blank, and then the other sheets that exist."""
    choice, count = _decided(solved, branch), solved.points.count
    answered, filled, tables = choice.status == FOUND, np.ones(count, int), list[Table]()
    for number, name in enumerate(solved.branches):
        for k, sheet in enumerate(solved.roots(name).sheets):
            table, chosen = (
                branch_table(solved.model, name, sheet, solved.digits),
                (choice.branch == number) & (choice.sheet == k),
            )
            places = np.where(chosen & answered, 0, np.where(sheet.found, filled, -1))
            filled += places > 0
            tables += [blank(table, count) for _ in range(len(tables), max(places.max(initial=0), 0) + 1)]
            for place, whole in enumerate(tables):
                if (rows := np.flatnonzero(places == place)).size:
                    for key, column in table.items():
                        whole[key][rows] = column[rows]
    tables[0]["status"] = choice.status
    if count == 1 and choice.status[0] == FAILED:
        tables[0][FAILURE] = np.empty(1, object)
        tables[0][FAILURE][0] = _failure(solved, branch)
    return tables


def _decided(solved: BranchSolutions, branch: str | None) -> Choice:
    """Free energies that float64 cannot tell apart are compared again at more digits."""
    choice = solved.choose(branch)
    if (rows := np.flatnonzero(choice.close & (choice.status == FOUND))).size:
        digits = _TIE_DIGITS + int(solved.points[rows].spare_bits().max()) // 3
        if digits > (solved.digits or 0):
            finer = solutions_at(solved.model, solved.regime, solved.points[rows], digits).choose(branch)
            counts = np.array([solved.roots(name).count[rows] for name in solved.branches])
            agree = (finer.status == FOUND) & (finer.sheet < counts[finer.branch, np.arange(len(rows))])
            choice.branch[rows], choice.sheet[rows] = finer.branch, finer.sheet
            choice.status[rows[~agree]] = FAILED
    return choice


def _failure(solved: BranchSolutions, branch: str | None) -> Failure | None:
    for name in [branch] if branch else solved.branches:
        if (roots := solved.roots(name)).failed[0]:
            system = solved.regime.systems[name]
            with FLOAT64.working():
                residuals = linearise(FLOAT64, system, roots.nearest, solved.points.arguments(FLOAT64)).residuals
            iterate = dict(zip(system.starts, roots.nearest[:, 0].tolist(), strict=True))
            return Failure(name, iterate, float(abs(residuals).max(initial=0)))
    return None
