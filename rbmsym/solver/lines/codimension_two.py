"""Special points in a plane of two parameters: a line is found and followed until something happens on it.

At a tricritical point or a cusp a Landau coefficient changes sign. At a meeting point the quantity of a second line
on the same branch does, or the line comes upon a second one that was followed too.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Array
from rbmsym.numerics.continuation import distance, events
from rbmsym.solver.lines.axes import Axis
from rbmsym.solver.lines.conditions import Condition, Fold, Further, Zero, condition_of
from rbmsym.solver.lines.crossings import Crossings, crossings_along
from rbmsym.solver.lines.landau import curvature, onset
from rbmsym.solver.lines.paths import Paths
from rbmsym.solver.lines.systems import Crossing, Extended
from rbmsym.solver.points import Points, spellings
from rbmsym.solver.records import Line
from rbmsym.solver.status import ROUGH
from rbmsym.solver.validity import required

_SPACINGS = ((1.5, 1.0), (2.0, 0.5), (18.0, 3.0))  # decades: the extent and the step of the cuts that look for a line
_REACH = 5  # decades beyond its seeds to which a line is followed
_CLOSE = 0.02  # how near two curves must come, in their charts, to be tried for a meeting point

Guess = tuple[tuple[Condition, ...], Array]


def special_points(found: Crossings, lines: tuple[Line, ...]) -> Crossings:
    if all(line.branch in found.regime.systems for line in lines):
        with FLOAT64.working():
            for owner in range(found.points.count):
                for spacing in _SPACINGS:
                    for conditions, x in _guesses(_Plane(found, found.points[owner : owner + 1], spacing), lines):
                        _confirm(found, owner, conditions, x[:, None])
                    if found.crossings[owner] or found.failed[owner]:
                        break
    return found


class _Plane:
    def __init__(self, found: Crossings, fixed: Points, spacing: tuple[float, float]) -> None:
        self.found, self.fixed, self.spacing = found, fixed, spacing
        self.charts: list[Axis] = []
        self.axes = [Axis(spellings(found.model.parameters)[name], name) for name in found.names]

    def curves(self, line: Line) -> Iterator[tuple[Paths, Array, list[Array]]]:
        """For each rival, the line's seeds on cuts along either parameter, and the curves through them."""
        seeds: dict[object, list[tuple[Condition, Array, int]]] = {}
        for held, axis in enumerate(self.axes):
            values = axis.value(np.clip(axis.grid(*self.spacing), *axis.reach))
            points = self.fixed[np.zeros(len(values), int)].given(**{axis.name: values})
            free, found = self.axes[1 - held], self.found
            cuts = Crossings(found.model, found.regime, (free.name,), points, ROUGH)
            crossings_along(cuts, line, free, free.grid(), free.reach if self.spacing == _SPACINGS[-1] else None)
            for value, crossings in zip(values, cuts.crossings, strict=True):
                for (condition,), x, _ in crossings:
                    seed = np.concatenate([x[:-1], np.roll([value, x[-1]], held)])
                    seeds.setdefault(condition.key, []).append((condition, seed, held))
            if seeds:
                break
        for group in seeds.values():
            x = np.array([seed for _, seed, _ in group]).T
            # A field passes through zero at a cusp, so it is measured against its size on the line.
            sizes = abs(x[-2:]).max(axis=1)
            self.charts = self.charts or [
                replace(axis, least=size / 10 or 1) for axis, size in zip(self.axes, sizes, strict=True)
            ]
            places = np.array([axis.place(value) for axis, value in zip(self.charts, x[-2:], strict=True)])
            low, high = np.array([axis.reach for axis in self.axes]).T
            box = np.array(
                [np.maximum(places.min(axis=1) - _REACH, low), np.minimum(places.max(axis=1) + _REACH, high)]
            )
            paths = Paths(group[0][0], self.charts, self.fixed, box, x, _REACH)
            yield paths, x, list(paths.through(x, np.array([held for *_, held in group])))


def _guesses(plane: _Plane, lines: tuple[Line, ...]) -> Iterator[Guess]:
    first, *rest = sorted((condition_of(line, plane.found.regime) for line in lines), key=lambda c: isinstance(c, Zero))
    watched = rest[0] if rest and isinstance(rest[0], Zero) and rest[0].system is first.system else None
    if rest and not watched:
        yield from _meetings(plane, *lines)
        return
    for paths, seeds, curves in plane.curves(first.line):
        further = watched.value if watched else _landau(plane, paths, seeds)
        for curve in curves if further else ():
            assert further is not None
            for y in events(paths, curve, partial(_along, paths, further)):
                yield (replace(paths.condition, further=further),), paths.unknowns(y[:, None])[:, 0]


def _landau(plane: _Plane, paths: Paths, seeds: Array) -> Further | None:
    condition = paths.condition
    if isinstance(condition, Fold):
        return partial(curvature, condition.system, abs(seeds[-3]).max())
    found = onset(
        plane.found.model, plane.found.regime, condition.line, seeds[:-2], paths.points(seeds).arguments(FLOAT64)
    )
    return found.coefficient if found else None


def _along(paths: Paths, further: Further, y: Array) -> Array:
    x = paths.unknowns(y)
    return further(FLOAT64, x[:-2], paths.points(x).arguments(FLOAT64))


def _meetings(plane: _Plane, first: Line, second: Line) -> Iterator[Guess]:
    """The closest approaches of two lines. One may end on the other, and need not cross it."""
    others = [(paths, curve) for paths, _, curves in plane.curves(second) for curve in curves]
    for paths, _, curves in plane.curves(first) if others else ():
        for curve, (theirs, other) in ((curve, pair) for curve in curves for pair in others):
            gaps = np.pad(distance(curve[-2:], other[-2:]), 1, constant_values=np.inf)
            for k in np.flatnonzero((gaps[1:-1] < np.minimum(gaps[:-2], _CLOSE)) & (gaps[1:-1] <= gaps[2:])):
                nearest = np.linalg.norm(other[-2:] - curve[-2:, k, None], axis=0).argmin()
                x, beside = paths.unknowns(curve[:, k, None])[:, 0], theirs.unknowns(other[:, nearest, None])[:, 0]
                yield (paths.condition, theirs.condition), np.concatenate([x[:-2], beside[:-2], x[-2:]])


def _confirm(found: Crossings, owner: int, conditions: tuple[Condition, ...], start: Array) -> None:
    """The equations go on outside the model's domain, and onto unstable roots. Two curves may also pass by."""
    problem = Extended.near(conditions, found.names, found.points[owner : owner + 1], start)
    if len(conditions) > 1:
        start, converged = problem.settle(start)
        if not converged[0]:
            return
    points = problem.points.given(**dict(zip(found.names, start[-2:], strict=True)))
    if required(found.model, points)[0] and problem.holds(start, start, not found.model.breaking)[0]:
        values, x, reached = problem.polished(start, found.digits)
        if reached[0] and problem.holds(x, start, sheets=False)[0]:
            found.record(owner, Crossing(conditions, x[:, 0], {name: value[0] for name, value in values.items()}))
        else:
            found.failed[owner] = True
