"""Points of a transition line at a stretch of cuts: the main crossing first, then the others."""

from collections.abc import Iterator

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Array, floats
from rbmsym.numerics.search import ABSENT, FAILED, FOUND, INVALID
from rbmsym.solver.branches.answers import branch_table, by_regime
from rbmsym.solver.branches.sheets import ROUGH, Sheet, empty
from rbmsym.solver.branches.solutions import BranchSolutions
from rbmsym.solver.equations import RESIDUAL, observe
from rbmsym.solver.lines.amplitudes import amplitudes, no_amplitudes
from rbmsym.solver.lines.codimension_two import CodimensionTwoPoints
from rbmsym.solver.lines.crossings import Crossing, LineCrossings
from rbmsym.solver.points import Points, spellings
from rbmsym.solver.records import Description, Line
from rbmsym.solver.tables import Table, blank, joined, parameter_columns
from rbmsym.solver.validity import required

_LEVEL = 1e-9  # margins and differences of free energy below this are zero on a line


def transitions(
    model: Description,
    points: Points,
    lines: tuple[Line, ...],
    names: tuple[str, ...],
    digits: int | None,
    landau: bool = False,
) -> list[Table]:
    """Where all of `lines` hold, solved for the parameters `names`. One line and two names ask for its ends."""
    known = spellings(model.parameters)
    solved = [name for name in known if known[name] in [known[other] for other in names]]
    nothing = branch_table(model, "", empty(points.count, INVALID), digits)
    nothing = {**dict.fromkeys(solved, nothing["residual"]), **nothing, "boundary": np.zeros(points.count, bool)}
    nothing |= no_amplitudes(points.count, digits) if landau else {}
    search = CodimensionTwoPoints if len(names) > len(lines) else LineCrossings

    def parts() -> Iterator[tuple[Array | slice, list[Table]]]:
        yield slice(None), [nothing]
        for regime, rows in by_regime(model, points):
            allowed = required(model, points[rows])
            if any(branch.declared for branch in model.branches):  # which covers the parameters that no prior does
                yield rows[~allowed], [blank(nothing, int((~allowed).sum()))]
            if (rows := rows[allowed]).size:
                yield rows, _tables(search(model, regime, lines, names, points[rows], digits), nothing, landau)

    first, *others = joined(parts(), points.count)
    return [{**parameter_columns(points, digits), **first}, *others]


def _tables(cuts: LineCrossings, like: Table, landau: bool) -> list[Table]:
    line, count = cuts.lines[0], cuts.points.count
    lead = next(branch.lead for branch in cuts.model.branches if branch.name == line.branch)

    def precedence(crossing: Crossing) -> tuple[float, float]:
        own = float(crossing.values[lead]) if lead and line.kind != "instability" else 0.0
        return round(own, 12), crossing.state[-len(cuts.names)]

    ranked = [sorted(crossings, key=precedence, reverse=True) for crossings in cuts.crossings]
    tables = [blank(like, count) for _ in range(max(1, *map(len, ranked)))]
    tables[0]["status"][:] = np.where(cuts.failed, FAILED, ABSENT)
    for place, table in enumerate(tables):
        if (rows := np.flatnonzero([len(crossings) > place for crossings in ranked])).size:
            chosen = [ranked[row][place] for row in rows]
            columns = _columns(cuts, chosen, rows) | (amplitudes(cuts, chosen, rows) if landau else {})
            for name, column in columns.items():
                table[name][rows] = column
    return tables


def _columns(cuts: LineCrossings, crossings: list[Crossing], rows: Array) -> Table:
    line, count = cuts.lines[0], len(crossings)
    system, state = cuts.regime.systems[line.branch], np.array([crossing.state for crossing in crossings]).T
    points = cuts.points[rows].given(**dict(zip(cuts.names, state[-len(cuts.names) :], strict=True)))
    kind = object if cuts.digits else float
    values = {name: np.array([crossing.values[name] for crossing in crossings], kind) for name in crossings[0].values}
    with FLOAT64.working():
        rough = observe(FLOAT64, system, state[1 : 1 + len(system.starts)], points.arguments(FLOAT64))[1]
        margins = {name: value + _LEVEL for name, value in rough.items() if name.startswith("?")}
        sheet = empty(count, FOUND)
        sheet.values = values | margins
        solved = {name: value for name, value in values.items() if name not in (*cuts.model.outputs, RESIDUAL)}
        boundary = _is_equilibrium(sheet, BranchSolutions(cuts.model, cuts.regime, points, ROUGH))
    return {**solved, **branch_table(cuts.model, line.branch, sheet, cuts.digits), "boundary": boundary}


def _is_equilibrium(sheet: Sheet, survey: BranchSolutions) -> Array:
    rank, result = floats(sheet.rank), survey.eligible(sheet)
    for name, branch in survey.branches.items():
        other = survey.best(name)
        result &= ~(
            survey.eligible(other) & (branch.declared | (other.rank > rank + _LEVEL * np.maximum(1, abs(rank))))
        )
    return result
