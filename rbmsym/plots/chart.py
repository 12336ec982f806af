"""What a phase diagram shows, worked out before anything is drawn."""

from typing import NamedTuple

import numpy as np
from scipy import ndimage

from rbmsym.errors import AbsentError, ConvergenceError
from rbmsym.numerics.arithmetic import Array
from rbmsym.plots.regions import PIXELS, Regions, nearest, regions
from rbmsym.solver.curves.tracing import Curve, curves
from rbmsym.solver.curves.window import Window
from rbmsym.solver.points import spellings
from rbmsym.solver.records import Line
from rbmsym.solver.rsb.symmetric import symmetric_names
from rbmsym.solver.solver import Solver


class Mark(NamedTuple):
    """A line that is a point of this plane, such as a triple point."""

    line: Line
    values: dict[str, float]
    boundary: bool


class Chart(NamedTuple):
    """With `exists`, a phase is shown wherever it is locally stable, and not only where it wins."""

    window: Window
    curves: list[Curve]
    marks: list[Mark]
    regions: Regions
    exists: bool


def chart(solver: Solver, window: Window, exists: bool = False) -> Chart:
    traced = [curve for line in window.model.lines if not line.solve_for for curve in curves(window, line)]
    marks = [mark for line in window.model.lines if line.solve_for for mark in _marks(solver, window, line)]
    return Chart(window, traced, marks, regions(window, [curve.shares for curve in traced], exists), exists)


def shading(chart: Chart, output: str) -> Array:
    """An output of the equilibrium on the raster. Phases are interpolated apart, so a jump stays on its line."""
    window, image = chart.window, np.full((PIXELS, PIXELS), np.nan)
    centres, winner = (np.arange(PIXELS) + 0.5) / PIXELS, window.grid.equilibrium()[0].reshape(window.nodes.shape[1:])
    places = [np.interp(centres, span.nodes, np.arange(len(span.nodes))) for span in window.spans]
    for number, name in enumerate(window.grid.branches):
        inside = chart.regions.phases == 1 << number
        values = window.grid.best(name).values.get(output, np.full(winner.size, np.nan)).reshape(winner.shape)
        if inside.any() and (known := np.isfinite(values)).any():
            coordinates = [place[index] for place, index in zip(places, np.nonzero(inside), strict=True)]
            image[inside] = ndimage.map_coordinates(nearest(values, known), coordinates, order=1, mode="nearest")
    if window.one_step and output not in symmetric_names(window.one_step):
        image[~chart.regions.broken] = np.nan
    return image


def _marks(solver: Solver, window: Window, line: Line) -> list[Mark]:
    known = spellings(window.model.parameters)
    if {known[name] for name in line.solve_for} != {known[name] for name in window.names}:
        return []
    try:
        first = solver.line(line.name, line.solve_for, **window.settings)
    except (AbsentError, ConvergenceError):
        return []
    return [
        Mark(line, {name: point[name] for name in window.names}, point.boundary)
        for point in (first, *first.others)
        if all(span.low <= point[span.name] <= span.high for span in window.spans)
    ]
