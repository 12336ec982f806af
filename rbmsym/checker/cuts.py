"""Where to look for each line: a point in parameter space, and the cuts through it in the order they are tried."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from rbmsym.solver.lines.axes import Axis
from rbmsym.solver.phases import by_regime, solutions_at
from rbmsym.solver.points import Grid, bounds, spellings
from rbmsym.solver.records import Description, Line, Parameter
from rbmsym.solver.status import ROUGH
from rbmsym.solver.validity import refuse
from rbmsym.spelling import Exact, read_name, read_number

_FACTORS = (Fraction(4), Fraction(1, 4), Fraction(1, 20))
_GLANCE = 3  # decades along a cut at which to look for a branch


@dataclass(frozen=True)
class Cut:
    names: tuple[str, ...]
    values: dict[str, Exact]


class Origin:
    """The values given, completed from the model's example, then its defaults, then the middle of each range.

    Values that suffice for `solve` mean the same point as there, and take nothing from the example.
    """

    def __init__(self, model: Description, values: Mapping[str, Any]) -> None:
        self.model, self.known = model, spellings(model.parameters)
        self._met: dict[object, bool] = {}
        given = {name: read_number(value, name) for name, value in values.items()}
        self.given = {self.known[read_name(name, self.known, "parameter")] for name in given}
        complete = bool(given) and all(p in self.given or p.default is not None for p in model.parameters)
        example = {} if complete else {n: v for n, v in model.example.items() if self.known[n] not in self.given}
        chosen = self.given | {self.known[name] for name in example}
        rest = dict(map(_fallback, (p for p in model.parameters if p not in chosen)))
        refuse(model, Grid(model, given | example | rest).points())
        named = {read_name(name, self.known, "parameter"): value for name, value in (given | example | rest).items()}
        self.values = {name: read_number(named[name], name) for name in self.known if name in named}
        axes = [name for name in self.values if self.known[name] in chosen or self.known[name].default is None]
        self.axes = sorted(axes or self.values, key=lambda name: self.known[name] in self.given)

    def cuts(self, line: Line) -> Iterator[Cut]:
        """The first candidate, and those others on which the line's branch shows: a scan in vain takes seconds."""
        first, *others = self._candidates(line)
        yield first
        yield from (cut for cut in others if line.solve_for or self.model.breaking or self._meets(line.branch, cut))

    def _meets(self, branch: str, cut: Cut) -> bool:
        if (key := (branch, cut.names, *cut.values.items())) not in self._met:
            self._met[key] = self._glance(branch, cut)
        return self._met[key]

    def _glance(self, branch: str, cut: Cut) -> bool:
        axis = Axis(self.known[cut.names[0]], cut.names[0])
        values = axis.value(axis.grid(_GLANCE))
        points = Grid(self.model, {**cut.values, cut.names[0]: values}).points()
        surveys = (
            solutions_at(self.model, regime, points[rows], ROUGH) for regime, rows in by_regime(self.model, points)
        )
        return any(survey.best(branch).found.any() for survey in surveys)

    def _candidates(self, line: Line) -> Iterator[Cut]:
        """Through the point, along what was not given first; then through points with one such value changed."""
        planes = [line.solve_for] if line.solve_for else [(name,) for name in self.axes]
        for names in planes:
            yield self._cut(names, {})
        for factor in _FACTORS:
            for name in self.axes:
                if self.known[name] not in self.given and name in self._cut(planes[0], {}).values:
                    value, (low, high, *_) = self.values[name] * factor, bounds(self.known[name], name)
                    if low < value < high and value != 0:
                        yield self._cut(planes[0], {name: value})

    def _cut(self, names: tuple[str, ...], changes: Mapping[str, Exact]) -> Cut:
        solved = [self.known[name] for name in names]
        return Cut(names, {n: value for n, value in {**self.values, **changes}.items() if self.known[n] not in solved})


def _fallback(parameter: Parameter) -> tuple[str, Any]:
    if parameter.default is not None:
        return parameter.name, parameter.default
    name = parameter.inverse or parameter.name
    low, high, *_ = bounds(parameter, name)
    if math.isinf(low):
        return name, Fraction(1, 2) if math.isinf(high) else high - Fraction(1, 2)
    return name, low + Fraction(1, 2) if math.isinf(high) else (low + high) / 2
