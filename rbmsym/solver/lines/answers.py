"""Points of a transition line at a stretch of cuts: the main crossing first, then the others."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from rbmsym.errors import ConvergenceError
from rbmsym.numerics.arithmetic import FLOAT64, Array
from rbmsym.solver.branches.answers import branch_table
from rbmsym.solver.branches.sheets import Sheet
from rbmsym.solver.lines.amplitudes import amplitudes, no_amplitudes
from rbmsym.solver.lines.codimension_two import special_points
from rbmsym.solver.lines.crossings import Crossings, line_crossings
from rbmsym.solver.lines.derivatives import derivatives, nearest
from rbmsym.solver.lines.standing import EQUILIBRIUM, as_sheet, standing
from rbmsym.solver.lines.systems import Crossing
from rbmsym.solver.neighbours import complete
from rbmsym.solver.phases import by_regime, phases_at
from rbmsym.solver.points import Points, spellings
from rbmsym.solver.records import Description, Line, Regime
from rbmsym.solver.status import ABSENT, FAILED, INVALID
from rbmsym.solver.tables import Table, blank, joined, parameter_columns, put
from rbmsym.solver.validity import required

Extra = Callable[
    [Crossings, list[Crossing], Array], Table
]  # further columns for crossings at the points with these numbers
_ALIKE = 1e-9  # leads that agree to this do not decide between two crossings


def located(
    model: Description,
    regime: Regime,
    lines: tuple[Line, ...],
    names: tuple[str, ...],
    points: Points,
    digits: int | None,
) -> Crossings:
    """Where all of `lines` hold, solved for the parameters `names`. One line and two names ask for its ends."""
    for line in (line for line in lines if line.obstacle):
        raise ConvergenceError(f"the line {line.name} cannot be found, since the replicon is unknown: {line.obstacle}")
    if len(names) == 1:
        return line_crossings(model, regime, lines[0], names[0], points, digits)
    return special_points(Crossings(model, regime, names, points, digits), lines)


def transitions(
    model: Description,
    points: Points,
    lines: tuple[Line, ...],
    names: tuple[str, ...],
    digits: int | None,
    landau: bool = False,
    varied: tuple[str, ...] = (),
) -> list[Table]:
    """With the Landau fields if asked, and the derivatives in the parameters `varied`."""
    known = spellings(model.parameters)
    solved = [name for name in known if known[name] in [known[other] for other in names]]
    nothing = branch_table(model, "", Sheet.nowhere(points.count), digits)
    nothing["status"][:] = INVALID
    nothing = {**dict.fromkeys(solved, nothing["residual"]), **nothing, "boundary": np.zeros(points.count, bool)}
    nothing |= no_amplitudes(points.count, digits) if landau else {}
    outputs = [*solved, *model.outputs]
    extras: list[Extra] = [amplitudes] if landau else []
    extras += [partial(derivatives, names=varied, outputs=outputs)] if varied else []

    def parts() -> Iterator[tuple[Array | slice, list[Table]]]:
        yield slice(None), [nothing]
        for regime, rows in by_regime(model, points):
            allowed = required(model, points[rows])
            if any(branch.declared for branch in model.branches):  # which covers the parameters that no prior does
                yield rows[~allowed], [blank(nothing, int((~allowed).sum()))]
            if (rows := rows[allowed]).size:
                found = located(model, regime, lines, names, points[rows], digits)
                yield rows, _tables(found, lines[0], nothing, extras)

    first, *others = tables = joined(parts(), points.count)
    for table in tables if varied else ():
        again = partial(nearest, lambda at, precision: transitions(model, at, lines, names, precision), names[0])
        complete(table, points, varied, outputs, again, digits)
    return [{**parameter_columns(points, digits), **first}, *others]


def _tables(found: Crossings, line: Line, like: Table, extras: list[Extra]) -> list[Table]:
    ranked = [_ranked(found, line, crossings) for crossings in found.crossings]
    tables = [blank(like, found.points.count) for _ in range(max(1, *map(len, ranked)))]
    tables[0]["status"][:] = ABSENT
    for place, table in enumerate(tables):
        keys = [crossings[place].conditions[0].key if len(crossings) > place else None for crossings in ranked]
        for key in set(keys) - {None}:
            rows = np.flatnonzero([other == key for other in keys])
            chosen = [ranked[row][place] for row in rows]
            for columns in (_columns, *extras):
                put(table, rows, columns(found, chosen, rows))
    tables[0]["status"][found.failed & (tables[0]["status"] == ABSENT)] = FAILED
    return tables


def _ranked(found: Crossings, line: Line, crossings: list[Crossing]) -> list[Crossing]:
    """The crossing with the largest lead first, and else the one with the largest value of the parameter."""
    lead = next(branch.lead for branch in found.model.branches if branch.name == line.branch)
    system = found.regime.systems.get(line.branch)
    if system is None or not crossings:
        return []
    fallback = [c.x[len(system.starts) - 1] if system.lead else 0.0 for c in crossings]
    leads = np.array([float(c.values.get(lead or "", own)) for c, own in zip(crossings, fallback, strict=True)])
    leads = np.rint(leads / (abs(leads).max() or 1) / _ALIKE) * (line.kind != "instability")
    return [crossings[k] for k in np.lexsort(([-c.x[-len(found.names)] for c in crossings], -leads))]


def _columns(found: Crossings, crossings: list[Crossing], rows: Array) -> Table:
    condition, kind = crossings[0].conditions[0], object if found.digits else float
    x = np.array([crossing.x[: condition.size] for crossing in crossings]).T
    solved = np.array([crossing.x[-len(found.names) :] for crossing in crossings]).T
    points = found.points[rows].given(**dict(zip(found.names, solved, strict=True)))
    values = {name: np.array([crossing.values[name] for crossing in crossings], kind) for name in crossings[0].values}
    with FLOAT64.working():
        sheet = as_sheet(condition, *condition.parts(x)[0], points.arguments(FLOAT64))
        phases = phases_at(found.model, found.regime, points)
        phases.ridges = False
        boundary = standing(condition, x, phases) == EQUILIBRIUM
    sheet.found[:], sheet.values = True, sheet.values | values
    parameters = {name: value for name, value in values.items() if name in spellings(points.parameters)}
    return {**parameters, **branch_table(found.model, condition.line.branch, sheet, found.digits), "boundary": boundary}
