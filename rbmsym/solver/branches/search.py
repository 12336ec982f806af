"""The roots of one branch at many points: found in float64, and taken further wherever that is not enough."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, SKETCH, Arithmetic, Array, floats
from rbmsym.numerics.lanes import full, one_by_one, shared
from rbmsym.numerics.linear import is_stable
from rbmsym.numerics.roots.census import Census, Known, census
from rbmsym.numerics.roots.plain import Settled, as_census, settle
from rbmsym.numerics.roots.probes import Problem
from rbmsym.numerics.roots.refinement import Roots
from rbmsym.numerics.roots.walk import Edges
from rbmsym.solver.branches.edges import drive, edge_system, off_edge
from rbmsym.solver.branches.sheets import BranchRoots, Sheet, rank_of
from rbmsym.solver.branches.values import MOST_BITS, valued
from rbmsym.solver.deadline import abandoned_after
from rbmsym.solver.equations import (
    CLOSURE,
    EDGE,
    SIDE,
    equations_of,
    linearise,
    observe,
)
from rbmsym.solver.extremes import EXTREME, magnifies_rounding
from rbmsym.solver.points import Points
from rbmsym.solver.records import System
from rbmsym.solver.status import ROUGH

_OTHER_STARTS = (0.6, 1.7)  # times the start of the last unknown, for samples between those of the first walk
_PATIENCE = 45.0  # seconds of CPU time in which MPFR may make good a lost search; float64 gets a third
_FEW = 8  # points, which cost less one by one than as an array

Search = Callable[[Arithmetic, Array], tuple[Census, Array]]  # at the points with these numbers; and which are stable
Redundant = Callable[[Sheet, Array], Array]  # which of these solutions, at the points with these numbers, to leave out


def exhaustive(
    system: System, points: Points, known: Known, is_free: Callable[[int], bool], first_pass: bool
) -> Search:
    """With `first_pass`, only the curves that are not plain need the whole census, and a lost one is repeated.

    An unknown whose sign `is_free` is taken positive.
    """

    def walked(xp: Arithmetic, rows: Array, factor: float) -> Census:
        start = np.repeat(floats(list(system.starts.values()))[:, None], len(rows), axis=1)
        start[-1] *= factor
        fine, rough = (equations_of(arithmetic, system, points[rows]) for arithmetic in (xp, SKETCH))
        found = census(xp, fine, xp.array(start), known.of(rows), rough)
        u, jacobian = found.roots.u, found.roots.jacobian
        for k in range(len(u) - 1):
            if (negative := u[k] < 0).any() and is_free(k):
                for part in (u[k], jacobian[k], jacobian[:, k]):
                    part[..., negative] *= -1
        return found

    def thorough(xp: Arithmetic, rows: Array) -> Census:
        """A walk that was lost in a narrow pass may get through on other samples. It must find no fewer roots."""
        found = walked(xp, rows, 1.0)
        if not (first_pass and xp is FLOAT64):
            return found
        found.marginal[known.critical[rows]] = True
        with abandoned_after(_PATIENCE / 3 * found.lost.sum()):
            for factor in _OTHER_STARTS:
                if (lost := np.flatnonzero(found.lost & ~found.marginal)).size:
                    again, before = walked(xp, rows[lost], factor), np.bincount(found.roots.row, minlength=len(rows))
                    through = ~again.lost & (np.bincount(again.roots.row, minlength=len(lost)) >= before[lost])
                    found = found.updated(lost[through], again.of_problems(through))
        return found

    def search(xp: Arithmetic, rows: Array) -> tuple[Census, Array]:
        if not (first_pass and xp is FLOAT64 and known.one_piece[rows].any()):
            found = thorough(xp, rows)
            return found, stable(system, found.roots.jacobian)
        settled = plain_roots(system, points[rows], known.of(rows))
        found = as_census(settled)
        found.marginal[known.critical[rows]] = True
        if (rest := np.flatnonzero(~settled.tally.plain)).size:
            found = found.updated(rest, thorough(xp, rows[rest]))
        return found, stable(system, found.roots.jacobian)

    return search


def plain_roots(system: System, points: Points, known: Known) -> Settled:
    start = [full(points.shape, float(value)) for value in system.starts.values()]
    given = Problem(system.step, system.strict, tuple(map(shared, points.arguments(FLOAT64)))), start, known
    return one_by_one(settle, given, points.count) if points.shape and points.count <= _FEW else settle(*given)


def stable(system: System, jacobian: Array, spare: int = 0) -> Array:
    """Whether the flow along the residuals returns to the root.

    An equation that is not solved for its variable has no natural rate. So equal rates for all are tried too, and
    an infinite one for the innermost, as befits a constraint, which holds at every instant.
    """
    result: Array = np.full(jacobian.shape[-1], is_stable(jacobian, spare))
    diagonal = np.einsum("kk...->k...", jacobian)
    if len(jacobian) > 2 and (again := ~result & (floats(diagonal) < 0).all(axis=0)).any():
        result[again] = is_stable((jacobian / abs(diagonal[:, None]))[..., again], spare)
    names = list(system.starts)
    if len(names) > 1 and names[0] in system.implicit and (again := ~result & (floats(diagonal[0]) < 0)).any():
        rest = jacobian[1:, 1:] - jacobian[1:, :1] * jacobian[:1, 1:] / diagonal[0]
        result[again] = stable(system._replace(starts=dict.fromkeys(names[1:], 1.0)), rest[..., again], spare)
    return result


@dataclass
class _Solutions:
    """Stable roots with their values, by point and the largest first. `sheet` has a column for each."""

    rows: Array
    sheet: Sheet


def find(
    system: System,
    points: Points,
    wanted: Array,
    search: Search,
    digits: int | None,
    redundant: Redundant | None = None,
    rescue: bool = True,
) -> BranchRoots:
    """In float64 to the stated error if `digits` is None. With `rescue`, a doubtful search is repeated in MPFR."""
    result, rows = BranchRoots.none(points.count, len(system.starts)), np.flatnonzero(wanted)
    if not rows.size:
        return result
    with FLOAT64.working():
        parts = _attempt(FLOAT64, system, points, rows, search, digits, result)
        open_ = result.vague | result.failed & (not system.nested)  # a lost search with nested means would take hours
        if digits != ROUGH and rescue and (again := np.flatnonzero(open_)).size:
            from rbmsym.numerics.multiprecision import multiprecision

            spares, lost = points[again].spare_bits(), result.failed[again] & (digits is None)
            for part in parts:
                part.sheet.found &= ~np.isin(part.rows, again)
            for spare in np.unique(spares):
                xp = multiprecision(min(max(160, 5 * (digits or 0)) + 3 * int(spare), MOST_BITS))
                if (some := again[(spares == spare) & ~lost]).size:
                    parts += _attempt(xp, system, points, some, search, digits, result)
                for row in again[(spares == spare) & lost]:
                    with abandoned_after(_PATIENCE):
                        parts += _attempt(xp, system, points, np.array([row]), search, digits, result)
        result.sheets = _stacked(_joined(parts), points.count, redundant)
    return result


def _attempt(
    xp: Arithmetic, system: System, points: Points, rows: Array, search: Search, digits: int | None, result: BranchRoots
) -> list[_Solutions]:
    """Search at some points, and enter all but the sheets in `result`."""
    with xp.working():
        found, firm = search(xp, rows)
    roots, arguments = found.roots, points[rows].arguments(FLOAT64)
    extreme = points[rows].extremity > EXTREME
    result.failed[rows], result.ridge[rows], result.nearest[:, rows] = found.lost, found.ridge, found.nearest
    result.crest[:, rows], result.jumped[rows] = found.crest, found.jumped
    result.vague[rows] = (found.doubtful | found.marginal | found.driven & extreme & (digits != ROUGH)) & (
        xp is FLOAT64
    )
    result.failed[rows] |= found.doubtful & (xp is not FLOAT64)
    if result.saddles is not None:
        kept = ~np.isin(result.saddle_rows, rows)
        result.saddles = np.concatenate([result.saddles[:, kept], floats(roots.u[:, ~firm])], axis=1)
        result.saddle_rows = np.concatenate([result.saddle_rows[kept], rows[roots.row[~firm]]])
    sound = ~(result.failed | result.vague)[rows] | (digits == ROUGH) | (xp is not FLOAT64)
    groups = [(system, roots[firm & sound[roots.row]], 0)]
    if (edges := found.edges) is not None and len(edges := edges[sound[edges.row]]):
        for guard in np.unique(edges.guard):
            own, some, feigned = _on_edge(system, points[rows], edges[edges.guard == guard], roots)
            groups.append((own, some[~feigned | (xp is not FLOAT64)], int(guard) + 1))
            result.vague[rows[some.row[feigned]]] |= xp is FLOAT64
    parts = []
    for own, some, edge in groups:
        trusted = xp is FLOAT64 or bool(edge)
        inexact = np.full(len(some), not trusted)
        if trusted and digits is None:
            inexact = magnifies_rounding(partial(_observed, own, floats(some.u)), arguments[:, some.row])
        sheet = valued(own, points[rows[some.row]], some, digits, inexact, trusted)
        if edge and sheet.values:
            sheet.found &= ~np.isnan(floats(sheet.rank))
        result.failed[rows[some.row[~sheet.found]]] = True
        if len(some):
            sheet.values[EDGE] = np.full(len(some), float(edge))
        parts.append(_Solutions(rows[some.row], sheet))
    return parts


def _observed(system: System, u: Array, arguments: Array, roots: Array) -> Array:
    return np.array([*observe(FLOAT64, system, u[:, roots], arguments)[1].values()])


def _on_edge(system: System, points: Points, edges: Edges, inner: Roots) -> tuple[System, Roots, Array]:
    """Where the free energy falls to -∞ on the way, there is no solution.

    The mask marks those that rounding may have feigned, since the residual leads away from the edge further out.
    """
    guard, arguments = int(edges.guard[0]), points[edges.row].arguments(FLOAT64)
    nearest = np.full(points.count, np.inf)
    if len(inner := inner[np.isin(inner.row, edges.row)]):
        here = linearise(FLOAT64, system, floats(inner.u), points[inner.row].arguments(FLOAT64))
        np.fmin.at(nearest, inner.row, here.guards[guard])
    own, (u, reached) = edge_system(system, guard), off_edge(system, guard, edges.u, arguments, nearest[edges.row])
    roots = Roots(edges.row, u, linearise(FLOAT64, own, u, arguments).jacobian, abs(u))
    kept = reached & (rank_of(observe(FLOAT64, own, u, arguments)[1]) != -np.inf)
    if not kept.any():
        return own, roots[kept], kept[kept]
    u, arguments = u[:, kept], arguments[:, kept]
    outward = linearise(FLOAT64, system, u, arguments).gradients[guard, -1]
    return own, roots[kept], (drive(FLOAT64, system, guard, u, arguments) * outward > 0).all(axis=0)


def _joined(parts: list[_Solutions]) -> _Solutions:
    if len(parts) == 1:
        return parts[0]
    sheets = [part.sheet for part in parts]

    def columns(field: str) -> dict[str, Array]:
        names = dict.fromkeys(name for sheet in sheets for name in getattr(sheet, field))
        missing = {name: np.nan if name[0] == "+" else 0.0 for name in names}
        return {n: np.concatenate([getattr(s, field).get(n, missing[n] * s.found) for s in sheets]) for n in names}

    found, root = (np.concatenate([getattr(sheet, name) for sheet in sheets], axis=-1) for name in ("found", "root"))
    rows, whole = (
        np.concatenate([part.rows for part in parts]),
        Sheet(found, root, columns("values"), columns("errors")),
    )
    whole.eligible, order = ~found, np.lexsort((*-root[-1:].astype(np.float32), rows))
    return _Solutions(rows[order], whole.spread(order, np.arange(len(rows)), len(rows)))


def _stacked(solutions: _Solutions, count: int, redundant: Redundant | None) -> list[Sheet]:
    """A sheet for the first solution at each point, one for the second, and so on."""
    rows, whole = solutions.rows, solutions.sheet
    whole.eligible = np.zeros(len(rows), bool)
    for name, value in whole.values.items():
        if name.startswith(CLOSURE):  # a field keeps a variable that the branch holds from vanishing
            whole.found &= ~(floats(value) != 0)
    # Beyond a pole, as at V < -1 for 1/(1 + V), a free energy mirrors its solutions. They count for want of others.
    if sides := [floats(value) < 0 for name, value in whole.values.items() if name.startswith(SIDE)]:
        beyond = np.any(sides, axis=0)
        whole.found &= ~(beyond & np.isin(rows, rows[whole.found & ~beyond]))
    if redundant and whole.found.any():
        whole.found &= ~redundant(whole, rows)
    kept = np.flatnonzero(whole.found)
    kept = kept[np.lexsort((*-whole.root[-1:, kept], rows[kept]))]
    places = np.arange(len(kept)) - np.searchsorted(rows[kept], rows[kept])
    return [whole.spread(kept[places == k], rows[kept[places == k]], count) for k in range(places.max(initial=0) + 1)]


def direct(system: System, points: Points) -> Search:
    """A branch without unknowns exists wherever its guards hold."""

    def search(xp: Arithmetic, rows: Array) -> tuple[Census, Array]:
        count, nothing = len(rows), xp.array(np.zeros((0, len(rows))))
        here = equations_of(xp, system, points[rows])(nothing, np.arange(count))
        roots = Roots(np.arange(count), nothing, here.jacobian, floats(nothing))[here.valid]
        return Census.of(roots, count)._replace(driven=~here.valid), np.ones(len(roots), bool)

    return search
