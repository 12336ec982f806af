"""A transition line across a window of two parameters: found on a grid, then followed through its turning points."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Array
from rbmsym.solver.curves.window import Window
from rbmsym.solver.lines.crossings import Crossings, crossings_along
from rbmsym.solver.lines.paths import Paths, runs
from rbmsym.solver.lines.standing import EQUILIBRIUM, METASTABLE, NOWHERE, SADDLE, standing
from rbmsym.solver.phases import by_regime
from rbmsym.solver.points import Points
from rbmsym.solver.records import Description, Line, Regime
from rbmsym.solver.rsb.completion import Completed
from rbmsym.solver.rsb.jumps import bases
from rbmsym.solver.rsb.marching import SHORTEST, marched, replicon_on, standing_beside
from rbmsym.solver.status import ROUGH

_EVERY = 3  # one grid line in so many is a cut, along which the line is looked for
_PAST = 3e-3  # the share of the window by which to look past the end of a curve
_JOINS = 0.04  # how close a curve must end to the line's point on an edge
_CORNER = 1e-5  # and how close to a corner, where yet other equations may hold, that point is sought
_SPECK = 2e-3  # shorter pieces are rounding noise at a line's end


class Curve(NamedTuple):
    """`stable` is false where the line's branch has given way in another direction, `boundary` where it loses."""

    line: Line
    shares: Array
    boundary: Array
    stable: Array

    @property
    def length(self) -> float:
        return float(np.linalg.norm(np.diff(self.shares), axis=0).sum())


def curves(window: Window, line: Line) -> list[Curve]:
    if line.branch not in window.regime.systems:
        return []
    with FLOAT64.working():
        if window.one_step:
            found = list(_unguided(window, line))
            if line.kind not in ("dynamic", "gardner") and not (found and line.kind == "instability"):
                found += [piece for curve in curves(window.symmetric, line) for piece in _corrected(window, curve)]
        else:
            found = [_joined(window, curve) for curve in _followed(window, line)]
    return sorted((curve for curve in found if curve.length > _SPECK), key=lambda curve: -curve.length)


def _corrected(window: Window, curve: Curve) -> Iterator[Curve]:
    """An RS curve, with its unstable stretches replaced by those of the one-step line."""
    assert window.one_step is not None
    line, kept = curve.line, np.ones(len(curve.stable), bool)
    if line not in window.one_step.lines:
        if line.kind == "instability" and _is_multispin(window):  # its branch may have jumped to a glass
            solutions = window.solutions(curve.shares)
            assert isinstance(solutions, Completed)
            replaced = solutions.outdates(line.branch, window.regime.systems[line.branch])
            curve = curve._replace(boundary=curve.boundary & ~replaced)
        yield from [curve] * bool(line.kind == "replicon" or curve.boundary.any())
        return
    replicon = replicon_on(window.symmetric, line, curve.shares)
    for run in runs(replicon < 0):
        rows = slice(max(run.start - 1, 0), run.stop + 1)
        if _part(curve, rows).length > SHORTEST:
            kept[run] = False
            if (shares := marched(window, line, curve.shares[:, rows], replicon[rows])).shape[1] > 1:
                ends = int(shares.shape[1] > 2)  # they lie on other lines, or where T is nearly 0
                inner, tangents = (part[:, ends : -ends or None] for part in (shares, np.gradient(shares, axis=1)))
                verdicts = np.pad(standing_beside(window, line, inner, tangents), ends, mode="edge")
                yield Curve(line, shares, verdicts == EQUILIBRIUM, verdicts >= METASTABLE)
    yield from (_part(curve, run) for run in runs(kept))


def _is_multispin(window: Window) -> bool:
    return bool(window.one_step and window.one_step.breaking and window.one_step.breaking.is_multispin)


def _unguided(window: Window, line: Line) -> Iterator[Curve]:
    """The lines of a glass that breaks by a jump have no RS line to guide them, only their own equations."""
    model, kinds = window.one_step, ("dynamic", "gardner", *("coexistence", "instability") * _is_multispin(window))
    assert model is not None
    if line.kind not in kinds or line not in model.lines:
        return
    regime = next(regime for regime in model.regimes if regime.where == window.regime.where)
    numbers = [k for k, branch in enumerate(window.model.branches) if branch.name in bases(model, line.branch)]

    def verdicts(paths: Paths, points: Array) -> Array:
        if line.kind == "instability":
            return _verdicts(window, paths, points)
        winners = window.solutions(points[-2:]).equilibrium().branch
        return np.where(np.isin(winners, numbers) | (winners < 0), EQUILIBRIUM, METASTABLE)

    own = line._replace(kind="static") if line.kind == "coexistence" else line
    cuts = [span.nodes[::_EVERY] for span in window.spans]
    yield from (c._replace(line=line) for c in _through(window, own, {}, cuts, model, regime, verdicts))


def _part(curve: Curve, rows: slice) -> Curve:
    return Curve(curve.line, *(part[..., rows] for part in curve[1:]))


def _followed(window: Window, line: Line) -> list[Curve]:
    """Where a curve of coexistence ends, the line may go on against another rival, so cuts are laid past its ends."""
    families, found = dict[object, Paths](), list[Curve]()
    cuts = [np.unique([*span.nodes[:3], *span.nodes[::-_EVERY]]) for span in window.spans]
    while new := list(_through(window, line, families, cuts, window.model, window.regime, partial(_verdicts, window))):
        found += new
        if line.kind != "coexistence":
            break
        ends, inner = (np.hstack([curve.shares[:, rows] for curve in new]) for rows in ([0, -1], [1, -2]))
        past = ends + _PAST * (ends - inner) / np.linalg.norm(ends - inner, axis=0)
        cuts = list(past[:, ((past > 0) & (past < 1)).all(axis=0)])
    return found


def _through(
    window: Window,
    line: Line,
    families: dict[object, Paths],
    cuts: list[Array],
    model: Description,
    regime: Regime,
    judge: Callable[[Paths, Array], Array],
) -> Iterator[Curve]:
    """The curves that cross the cuts at these shares of either span, and are new to `families`, which go by rival."""
    seeds = []
    for held, (span, free) in enumerate((window.spans, window.spans[::-1])):
        if (values := span.value(cuts[held])).size:
            points = window.fixed[np.zeros(len(values), int)].given(**{span.name: values})
            found = Crossings(model, regime, (free.name,), points, ROUGH, window.on_cuts)
            crossings_along(found, line, free, free.nodes)
            seeds += [
                (condition, np.concatenate([x[:-1], np.roll([value, x[-1]], held)]), held)
                for value, crossings in zip(values, found.crossings, strict=True)
                for (condition,), x, _ in crossings
            ]
    for rival in dict.fromkeys(condition.key for condition, *_ in seeds):
        conditions, xs, helds = zip(*(seed for seed in seeds if seed[0].key == rival), strict=True)
        x = np.array(xs).T
        paths = families.setdefault(rival, Paths(conditions[0], window.spans, window.fixed, window.box, x))
        for curve in paths.through(x, np.array(helds)):
            for piece, verdicts in paths.judged(curve, partial(judge, paths)):
                yield Curve(line, piece[-2:], verdicts == EQUILIBRIUM, verdicts >= METASTABLE)


def _verdicts(window: Window, paths: Paths, points: Array) -> Array:
    """Without the single points at which rounding hid the branch."""
    verdicts = standing(paths.condition, paths.unknowns(points)[:-2], window.solutions(points[-2:]))
    verdicts[verdicts == SADDLE] = NOWHERE
    lone = np.flatnonzero(verdicts[1:-1] < np.minimum(verdicts[:-2], verdicts[2:]))
    verdicts[lone + 1] = np.minimum(verdicts[lone], verdicts[lone + 2])
    return verdicts


def _joined(window: Window, curve: Curve) -> Curve:
    """The curve with its points on the edges where other equations hold, as at T = 0. It runs from left to right."""
    for _ in range(2):
        curve = _part(curve, np.s_[::-1])
        if (point := _on_edge(window, curve.line, curve.shares[:, -1])) is not None:
            flags = (np.append(flag, flag[-1]) for flag in (curve.boundary, curve.stable))
            curve = Curve(curve.line, np.column_stack([curve.shares, point]), *flags)
    way = 1 if tuple(curve.shares[:, 0].round(6)) <= tuple(curve.shares[:, -1].round(6)) else -1
    return _part(curve, np.s_[::way])


def _on_edge(window: Window, line: Line, end: Array) -> Array | None:
    for edge, axis in np.argwhere((window.box % 1 > 0) & (abs(end - [[0], [1]]) < _JOINS)):
        free, point = window.spans[1 - axis], window.across(axis, edge)
        cut = Points(point.parameters, {k: v for k, v in point.columns.items() if k != free.name}, 1)
        nodes = np.linspace(max(end[1 - axis] - _JOINS, _CORNER), min(end[1 - axis] + _JOINS, 1 - _CORNER), 4)
        for regime, _ in by_regime(window.model, point):
            found = crossings_along(Crossings(window.model, regime, (free.name,), cut, ROUGH), line, free, nodes)
            crossings = found.crossings[0]
            shares = [share for crossing in crossings if 0 <= (share := free.place(crossing.x[-1])) <= 1]
            nearest = min(shares, key=lambda share: abs(share - end[1 - axis]), default=np.inf)
            if abs(nearest - end[1 - axis]) < _JOINS:
                return np.where(np.arange(2) == axis, edge, nearest)
    return None
