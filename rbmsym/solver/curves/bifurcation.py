"""Every sheet of a branch along one parameter: through its folds, onto the sheets that no solve returns."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Array
from rbmsym.numerics.linear import levels
from rbmsym.solver.curves.paths import Paths, runs
from rbmsym.solver.curves.window import Window
from rbmsym.solver.equations import CLOSURE, MARGIN, linearise, observe
from rbmsym.solver.lines.conditions import Condition
from rbmsym.solver.records import Line

UNSTABLE, METASTABLE, EQUILIBRIUM = 1, 2, 3
_SAME = 1e-3  # two roots this close are one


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
    survey, (parameter,) = window.grid, window.values(window.nodes).values()
    sheet, wins = survey.best(name), survey.equilibrium()[0] == list(survey.branches).index(name)
    standing = np.where(wins, EQUILIBRIUM, np.where(survey.eligible(sheet), METASTABLE, UNSTABLE))
    for rows in runs(sheet.found):
        outputs = {output: sheet.values.get(output, np.nan * parameter)[rows] for output in window.model.outputs}
        yield Arc(name, parameter[rows], outputs, standing[rows], ~(sheet.margin("replicon")[rows] < 0))


def _of_branch(window: Window, name: str) -> Iterator[Arc]:
    system = window.regime.systems[name]
    paths = Paths(window, Condition(Line(name, "zero", name, "phi", (), ()), system, None))
    for sheet in (window.grid.upper(name), window.grid.lower(name)):
        if not (found := sheet.found).any():
            continue
        for curve in paths.through(sheet.root[:, found], window.nodes[:, found], np.zeros(found.sum(), int)):
            for piece, standing in paths.judged(curve, partial(_standing, paths)):
                x = paths.unknowns(piece)
                values = observe(FLOAT64, system, x[:-1], window.points(piece[-1:]).arguments(FLOAT64))[1]
                broken = values.get(MARGIN + "replicon", 0 * x[-1]) < 0
                outputs = {output: values[output] for output in window.model.outputs}
                yield Arc(name, x[-1], outputs, standing, ~broken)


def _standing(paths: Paths, points: Array, tangents: Array) -> Array:
    name, system = paths.condition.line.branch, paths.condition.system
    survey, root = paths.window.survey(points[-1:]), paths.unknowns(points)[:-1]
    arguments = survey.points.arguments(FLOAT64)
    here, exists = linearise(FLOAT64, system, root, arguments), survey.allowed | survey.branches[name].declared
    stable = (levels(here.jacobian, here.residuals)[0] > 0).all(axis=0)
    for key, value in observe(FLOAT64, system, root, arguments)[1].items():
        if key.startswith(CLOSURE):
            exists &= abs(value) < 1e-14
        elif key.startswith(MARGIN) and key != MARGIN + "replicon":
            stable &= ~(value < 0)
    winner, best = survey.equilibrium()[0], survey.best(name).root
    loses = (winner >= 0) & (winner != list(survey.branches).index(name))
    loses |= (abs(best - root) > _SAME * (1 + abs(root))).any(axis=0)
    return np.where(exists, np.where(stable, np.where(loses, METASTABLE, EQUILIBRIUM), UNSTABLE), 0)
