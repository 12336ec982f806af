"""Every sheet of a branch along one parameter: through its folds, onto the sheets that no solve returns."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Array
from rbmsym.solver.curves.window import Window
from rbmsym.solver.equations import MARGIN, REPLICON, observe
from rbmsym.solver.lines.conditions import Zero
from rbmsym.solver.lines.paths import Paths, runs
from rbmsym.solver.lines.standing import EQUILIBRIUM, METASTABLE, SADDLE, UNSTABLE, standing
from rbmsym.solver.records import Line


class Arc(NamedTuple):
    """A connected piece of a branch. `standing` is UNSTABLE, METASTABLE or EQUILIBRIUM at each point."""

    branch: str
    parameter: Array
    outputs: dict[str, Array]
    standing: Array
    replica_symmetric: Array


def arcs(window: Window) -> list[Arc]:
    with FLOAT64.working():
        pieces = _sampled if window.one_step else _of_branch
        return [arc for name in window.regime.systems for arc in pieces(window, name)]


def _sampled(window: Window, name: str) -> Iterator[Arc]:
    """A one-step branch at the nodes alone, since following it would take many minutes."""
    solutions, (parameter,) = window.grid, window.values(window.nodes).values()
    sheet, wins = solutions.best(name), solutions.equilibrium().branch == list(solutions.branches).index(name)
    standings = np.where(wins, EQUILIBRIUM, np.where(sheet.eligible, METASTABLE, UNSTABLE))
    for rows in runs(sheet.found):
        outputs = {output: sheet.values.get(output, np.nan * parameter)[rows] for output in window.model.outputs}
        yield Arc(name, parameter[rows], outputs, standings[rows], ~sheet.is_broken[rows])


def _of_branch(window: Window, name: str) -> Iterator[Arc]:
    system, (parameter,) = window.regime.systems[name], window.values(window.nodes).values()
    seeds = np.hstack(
        [
            np.vstack([sheet.root, parameter])[:, sheet.found & (sheet.edge < 0)]
            for sheet in window.grid.roots(name).sheets
        ]
    )
    if not seeds.size:
        return
    paths = Paths(Zero(Line(name, "zero", name, "phi", (), ()), system), window.spans, window.fixed, window.box, seeds)
    for curve in paths.through(seeds, np.zeros(seeds.shape[1], int)):
        for piece, standings in paths.judged(curve, partial(_standing, window, paths)):
            x = paths.unknowns(piece)
            values = observe(FLOAT64, system, x[:-1], paths.points(x).arguments(FLOAT64))[1]
            broken = values.get(MARGIN + REPLICON, 0 * x[-1]) < 0
            yield Arc(name, x[-1], {output: values[output] for output in window.model.outputs}, standings, ~broken)


def _standing(window: Window, paths: Paths, points: Array) -> Array:
    result = standing(paths.condition, paths.unknowns(points)[:-1], window.solutions(points[-1:]))
    return np.where(result == SADDLE, UNSTABLE, result)
