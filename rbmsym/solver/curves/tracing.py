"""A transition line across a window of two parameters: found on a grid, then followed through its turning points."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Array
from rbmsym.solver.branches.answers import by_regime
from rbmsym.solver.branches.sheets import ROUGH
from rbmsym.solver.branches.solutions import BranchSolutions
from rbmsym.solver.curves.paths import Paths, runs
from rbmsym.solver.curves.seeds import Seeds, beyond, guesses, narrowed, on_grid, unexplained
from rbmsym.solver.curves.window import Window
from rbmsym.solver.lines.conditions import Condition, read
from rbmsym.solver.lines.crossings import LineCrossings
from rbmsym.solver.points import Points
from rbmsym.solver.records import Line
from rbmsym.solver.rsb.marching import SHORTEST, marched, replicon_on

_ROUNDS = 4  # of looking closer at the changes of sign that no curve explains
_ASIDE = 1e-6  # the share of the window at which a line is looked at from either side
_WELL_ASIDE = 4e-3  # and a one-step line, which is known less well
_JOINS = 0.04  # how close a curve must end to the line's point on an edge
_SPECK = 2e-3  # shorter pieces are rounding noise at a line's end
_UNSTABLE, _METASTABLE, _BOUNDARY = 1, 2, 3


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
            found = [piece for curve in curves(window.symmetric, line) for piece in _corrected(window, curve)]
        else:
            found = [_joined(window, curve) for curve in _followed(window, line)]
    return sorted((curve for curve in found if curve.length > _SPECK), key=lambda curve: -curve.length)


def _corrected(window: Window, curve: Curve) -> Iterator[Curve]:
    """An RS curve, with its unstable stretches replaced by those of the one-step line."""
    assert window.one_step is not None
    line, kept = curve.line, np.ones(len(curve.stable), bool)
    if line not in window.one_step.lines:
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
                standing = np.pad(_standing(line, _beside(window, inner, tangents, _WELL_ASIDE)), ends, mode="edge")
                yield Curve(line, shares, standing == _BOUNDARY, standing >= _METASTABLE)
    yield from (_part(curve, run) for run in runs(kept))


def _part(curve: Curve, rows: slice) -> Curve:
    return Curve(curve.line, *(part[..., rows] for part in curve[1:]))


def _followed(window: Window, line: Line) -> list[Curve]:
    families, found, brackets = dict[int, Paths](), list[Curve](), on_grid(window, line)
    for remaining in reversed(range(_ROUNDS)):
        new = list(_through(window, line, families, guesses(line, brackets)))
        while new:
            found += new
            new = list(_through(window, line, families, beyond(window, line, [curve.shares for curve in new])))
        brackets = unexplained(brackets, [curve.shares for curve in found])
        if not (remaining and brackets.values.size):
            break
        brackets = narrowed(window, line, brackets)
    return found


def _through(window: Window, line: Line, families: dict[int, Paths], seeds: Seeds) -> Iterator[Curve]:
    """The curves that are new to `families`, which has an entry for each rival."""
    systems = window.regime.systems
    for rival in map(int, np.unique(seeds.states[0])):
        theirs = systems[window.model.branches[rival].name] if rival >= 0 else None
        paths = families.setdefault(rival, Paths(window, Condition(line, systems[line.branch], theirs)))
        shares, states, held = (part[..., seeds.states[0] == rival] for part in seeds)
        for curve in paths.through(paths.condition.unknowns(states), shares, held):
            for piece, verdicts in paths.judged(curve, partial(_verdicts, window, line, rival)):
                yield Curve(line, piece[-2:], verdicts == _BOUNDARY, verdicts >= _METASTABLE)


def _verdicts(window: Window, line: Line, rival: int, points: Array, tangents: Array) -> Array:
    """A line's equations also hold on sheets and against rivals that do not count: solves on either side tell."""
    survey = _beside(window, points[-2:], tangents[-2:], _ASIDE)
    reading = read(line, survey)
    values, rivals = reading.value.reshape(2, -1), reading.state[0].reshape(2, -1)
    crossed = (values[0] * values[1] <= 0) | (np.isnan(values).sum(axis=0) == 1)
    if line.kind == "coexistence":
        crossed &= np.isfinite(values).all(axis=0) & (rivals == rival).any(axis=0)
    return _mended(np.where(crossed, _standing(line, survey), 0))


def _beside(window: Window, shares: Array, tangents: Array, distance: float) -> BranchSolutions:
    """The points on one side of a curve, then those on the other."""
    scales = np.clip(30 * shares, 1e-3, 1)  # phases taper towards the zero of a parameter
    along = tangents / scales
    aside = distance * scales * np.array([-along[1], along[0]]) / np.hypot(*along)
    sides = np.nan_to_num(np.concatenate([shares + aside, shares - aside], axis=1))
    return window.survey(np.clip(sides, window.box[0, :, None] + 1e-12, window.box[1, :, None] - 1e-12))


def _standing(line: Line, beside: BranchSolutions) -> Array:
    stable = beside.eligible(beside.best(line.branch)).reshape(2, -1).any(axis=0)
    winners = beside.equilibrium()[0].reshape(2, -1)
    wins = (winners == list(beside.branches).index(line.branch)).any(axis=0)
    if line.kind == "spinodal":  # a branch loses before it ends, unless there is no other
        wins &= (winners < 0).any(axis=0)
    return np.where(wins, _BOUNDARY, np.where(stable, _METASTABLE, _UNSTABLE))


def _mended(verdicts: Array) -> Array:
    """Without the single points at which rounding hid the branch."""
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
        for regime, _ in by_regime(window.model, point):
            crossings = LineCrossings(window.model, regime, (line,), (free.name,), cut, ROUGH).crossings[0]
            shares = [share for crossing in crossings if 0 <= (share := free.share(crossing.state[-1])) <= 1]
            nearest = min(shares, key=lambda share: abs(share - end[1 - axis]), default=np.inf)
            if abs(nearest - end[1 - axis]) < _JOINS:
                return np.where(np.arange(2) == axis, edge, nearest)
    return None
