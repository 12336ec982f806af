"""Solutions at a stretch of points: one branch or the equilibrium first, then the other sheets."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Array
from rbmsym.solver.branches.following import Following
from rbmsym.solver.branches.sheets import Sheet, warn_of_open_margins
from rbmsym.solver.branches.solutions import BranchSolutions, Choice
from rbmsym.solver.equations import RESIDUAL, linearise
from rbmsym.solver.phases import by_regime, solutions_at
from rbmsym.solver.points import Points
from rbmsym.solver.records import Description
from rbmsym.solver.status import ABSENT, FAILED, FOUND, INVALID
from rbmsym.solver.tables import FAILURE, Table, blank, direction_sets, finite, joined, parameter_columns, put

_TIE_DIGITS = 40


class Failure(NamedTuple):
    """The branch whose search failed, the unknowns at which it came closest, and the largest residual there."""

    branch: str
    iterate: dict[str, float]
    residual: float


def solutions(
    model: Description, points: Points, branch: str | None, digits: int | None, others: bool = True
) -> list[Table]:
    """A point's answer depends on no other point, so any split of the work gives the same tables."""
    nothing = branch_table(model, "", Sheet.nowhere(points.count), digits)
    nothing["status"][:] = INVALID

    def parts() -> Iterator[tuple[Array | slice, list[Table]]]:
        yield slice(None), [nothing]
        for regime, rows in by_regime(model, points):
            solved = solutions_at(model, regime, points[rows], digits)
            yield rows, _followed(solved, branch) if points.start else _in_regime(solved, branch, others)

    first, *rest = joined(parts(), points.count)
    return [{**parameter_columns(points, digits), **first}, *rest]


def branch_table(model: Description, name: str, sheet: Sheet, digits: int | None) -> Table:
    count, width = len(sheet.found), max(len(branch.name) for branch in model.branches)
    missing = np.full(count, np.nan, object if digits else float)
    warn_of_open_margins(model.name, name, sheet)
    return {
        "branch": np.where(sheet.found, name, "").astype(f"U{width}"),
        **{output: finite(sheet.values.get(output, missing)).astype(missing.dtype) for output in model.outputs},
        "unstable": direction_sets({direction: sheet.margin(direction) < 0 for direction in sheet.directions}, count),
        "residual": sheet.values.get(RESIDUAL, missing).astype(missing.dtype),
        "status": np.where(sheet.found, FOUND, ABSENT),
        **{key: finite(column) for key, column in sheet.values.items() if key[0] == "+"},
    }


def _followed(solved: BranchSolutions, branch: str | None) -> list[Table]:
    following = Following(solved, named=branch is not None)
    table = branch_table(solved.model, "", Sheet.nowhere(solved.points.count), solved.digits)
    for rows, name, sheet in following.answers():
        own = branch_table(solved.model, name, sheet, solved.digits)
        put(table, rows[sheet.found], {key: column[sheet.found] for key, column in own.items()})
    return [table | {"status": following.status}]


def _in_regime(solved: BranchSolutions, branch: str | None, others: bool) -> list[Table]:
    """Each point lists its answer, or a blank, and then the `others`: the further sheets that exist."""
    choice, count = _decided(solved, branch), solved.points.count
    answered, filled = choice.status == FOUND, np.ones(count, int)
    tables = [branch_table(solved.model, "", Sheet.nowhere(count), solved.digits)]
    for number, name in enumerate(solved.branches):
        for k, sheet in enumerate(solved.roots(name).sheets if others or name == branch else ()):
            chosen = (choice.branch == number) & (choice.sheet == k) & answered
            places = np.where(chosen, 0, np.where(sheet.found & others, filled, -1))
            filled += places > 0
            table = branch_table(solved.model, name, sheet, solved.digits)
            tables += [blank(table, count) for _ in range(len(tables), places.max(initial=0) + 1)]
            for place, whole in enumerate(tables):
                if (rows := np.flatnonzero(places == place)).size:
                    put(whole, rows, {key: column[rows] for key, column in table.items()})
    tables[0]["status"] = choice.status
    if count == 1 and choice.status[0] in (FAILED, ABSENT):
        tables[0][FAILURE] = np.empty(1, object)
        tables[0][FAILURE][0] = (_failure if choice.status[0] == FAILED else _saddle)(solved, branch)
    return tables


def _decided(solved: BranchSolutions, branch: str | None) -> Choice:
    """Free energies that float64 cannot tell apart are compared again at more digits."""
    choice = solved.choose(branch)
    if (rows := np.flatnonzero(choice.close & (choice.status == FOUND))).size:
        digits = _TIE_DIGITS + int(solved.points[rows].spare_bits().max()) // 3
        if digits > (solved.digits or 0):
            finer = solutions_at(solved.model, solved.regime, solved.points[rows], digits).choose(branch)
            counts = np.array([solved.roots(branch or name).count[rows] for name in solved.branches])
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


def _saddle(solved: BranchSolutions, branch: str | None) -> Failure | None:
    """An unstable solution, which is what a variable in the wrong role leaves of the one that was meant."""
    for name in [branch] if branch else solved.branches:
        if (saddles := solved.roots(name).saddles) is not None and saddles.size:
            return Failure(name, dict(zip(solved.regime.systems[name].starts, saddles[:, 0].tolist(), strict=True)), 0)
    return None
