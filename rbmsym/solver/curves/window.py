"""One or two ranges of parameters at fixed values of the rest. A place in it is a share, 0 to 1, of each range."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from rbmsym.errors import InputError
from rbmsym.numerics.arithmetic import Array
from rbmsym.solver.branches.solutions import BranchSolutions
from rbmsym.solver.points import Grid, Points, bounds, spellings
from rbmsym.solver.records import Description, Regime
from rbmsym.solver.rsb.completion import Completed, completed_model
from rbmsym.solver.rsb.symmetric import symmetric_model
from rbmsym.solver.status import ROUGH
from rbmsym.solver.validity import refuse, regimes_at
from rbmsym.spelling import read_name, read_number

SCALES = ("linear", "log", "sqrt")
NODES, MOST_NODES = 25, 1000
_COARSER = 6  # by this factor a one-step model's grid has fewer nodes along each of two spans
_NARROWEST = 1e-6  # of a range, relative to its ends: float64 must still resolve shares of it
_INSET = 1e-5  # the share by which to stay clear of an edge on which other equations hold
_GENERIC = 0.4871  # a share that falls on no round value


@dataclass(frozen=True)
class Span:
    """`count` is the number of evenly spaced nodes at which phases and lines are first looked for.

    With `inland`, they stay clear of the ends, where nested averages cost most.
    """

    name: str
    low: float
    high: float
    count: int
    scale: str = "linear"
    inland: bool = False
    resolution = 2e-4  # a tenth of a pixel. One seed anywhere on a curve is enough to follow it

    def value(self, share: Array) -> Array:
        low, high = self._warp(self.low), self._warp(self.high)
        warped = low + share * (high - low)
        value = np.exp(warped) if self.scale == "log" else warped * abs(warped) if self.scale == "sqrt" else warped
        return np.where(share == 0, self.low, np.where(share == 1, self.high, value))

    def place(self, value: Any) -> Any:
        return (self._warp(value) - self._warp(self.low)) / (self._warp(self.high) - self._warp(self.low))

    def slope(self, value: Array) -> Any:
        """The derivative of the value in the share."""
        factor = value if self.scale == "log" else 2 * np.sqrt(abs(value)) if self.scale == "sqrt" else 1
        return factor * (self._warp(self.high) - self._warp(self.low))

    @property
    def nodes(self) -> Array:
        """Shares off round values, where lines and poles lie, and closer at the low end, where small phases hide."""
        if self.inland:
            return np.linspace(0.031, 0.983, self.count)
        even = np.linspace(0.0011, 0.9987, self.count)
        return np.insert(even, 1, even[0] + (even[1] - even[0]) * np.array([0.1, 0.35]))

    def _warp(self, value: Any) -> Any:
        if self.scale == "linear":
            return value
        return np.log(value) if self.scale == "log" else np.sign(value) * np.sqrt(abs(value))


@dataclass(frozen=True)
class Window:
    """`fixed` is a single point that holds the other parameters. Shares are (number of spans, N).

    For a `one_step` model, `model` is its completion by the RS solutions.
    """

    model: Description
    spans: tuple[Span, ...]
    fixed: Points
    one_step: Description | None = None

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(span.name for span in self.spans)

    @property
    def settings(self) -> dict[str, Any]:
        return {name: column.tolist()[0] for name, column in self.fixed.columns.items()}

    def values(self, shares: Array) -> dict[str, Array]:
        return {span.name: span.value(share) for span, share in zip(self.spans, shares, strict=True)}

    def points(self, shares: Array) -> Points:
        return self.fixed[np.zeros(shares.shape[1], int)].given(**self.values(shares))

    def solutions(self, shares: Array) -> BranchSolutions:
        if self.one_step:
            return Completed(self.one_step, self.one_step.regimes[self._regime_at(0, _GENERIC)], self.points(shares))
        return BranchSolutions(self.model, self.regime, self.points(shares), ROUGH)

    @cached_property
    def symmetric(self) -> "Window":
        """The same window of a one-step model's RS model, which can afford a finer grid."""
        assert self.one_step is not None
        spans = tuple(replace(span, count=max(span.count, NODES), inland=False) for span in self.spans)
        return Window(symmetric_model(self.one_step), spans, self.fixed)

    @cached_property
    def nodes(self) -> Array:
        """The shares of a grid, (number of spans, *shape)."""
        return np.array(np.meshgrid(*(span.nodes for span in self.spans), indexing="ij"))

    @cached_property
    def grid(self) -> BranchSolutions:
        return self.solutions(self.nodes.reshape(len(self.spans), -1))

    @cached_property
    def on_cuts(self) -> dict[object, BranchSolutions]:
        """What one line has solved on the cuts across the window, for the next."""
        return {}

    @cached_property
    def regime(self) -> Regime:
        """The equations that hold inside."""
        return self.model.regimes[int(self._regime_at(0, _GENERIC))]

    @cached_property
    def box(self) -> Array:
        """The lowest and the highest share of each span at which these equations hold."""
        inside = self._regime_at(0, _GENERIC)
        other = [[self._regime_at(k, edge) != inside for k in range(len(self.spans))] for edge in (0, 1)]
        return np.where(other, [[_INSET], [1 - _INSET]], [[0.0], [1.0]])

    def across(self, axis: int, share: float) -> Points:
        """A single point at this share of one span, and well inside the other."""
        return self.points(np.where(np.arange(len(self.spans)) == axis, share, _GENERIC)[:, None])

    def _regime_at(self, axis: int, share: float) -> Any:
        return regimes_at(self.model, self.across(axis, share))[0]


def is_range(value: Any) -> bool:
    return ":" in value if isinstance(value, str) else isinstance(value, slice | tuple | list) or np.ndim(value) > 0


def read_window(model: Description, values: Mapping[str, Any], count: int, scales: Sequence[str] = ()) -> Window:
    """The ranges among `values`, in their order, are the spans. `count` is for those that give none."""
    known = spellings(model.parameters)
    ranges = {name: value for name, value in values.items() if is_range(value)}
    if model.breaking:
        count = max(2, count // (_COARSER if len(ranges) > 1 else 2))
    spans = tuple(
        _read_span(read_name(name, known, "parameter"), value, count, scales[k] if k < len(scales) else "linear")
        for k, (name, value) in enumerate(ranges.items())
    )
    point = Grid(model, {**values, **{name: span.high for name, span in zip(ranges, spans, strict=True)}}).points()
    columns = {name: column for name, column in point.columns.items() if name not in [span.name for span in spans]}
    window = Window(model, spans, Points(model.parameters, columns, 1))
    if model.breaking:
        window = Window(completed_model(model), tuple(replace(s, inland=True) for s in spans), window.fixed, model)
    for axis, span in enumerate(spans):
        low, high = map(float, bounds(known[span.name], span.name)[:2])  # a window may touch an open end
        if span.low < low or span.high > high:
            refuse(model, window.across(axis, float(span.low >= low)), priors_too=False)
    refuse(model, window.across(0, _GENERIC), priors_too=False)
    if not window.grid.allowed.any() and not any(branch.declared for branch in model.branches):
        refuse(model, window.grid.points[:1])
    return window


def _read_span(name: str, given: Any, count: int, scale: str) -> Span:
    parts = _parts(given)
    if len(parts) not in (2, 3):
        raise InputError(f"the range of {name} needs a low and a high end: write {name}=0:4, or (0, 4) in Python")
    low, high = sorted(float(read_number(part, name)) for part in parts[:2])
    if not (math.isfinite(high - low) and high - low > _NARROWEST * max(abs(low), abs(high))):
        raise InputError(f"the range of {name} needs two finite ends that differ by at least a millionth of their size")
    nodes = read_number(parts[2], f"the count of {name}") if len(parts) == 3 else count
    if not 2 <= nodes <= MOST_NODES or nodes != int(nodes):
        raise InputError(f"the count of {name} must be a whole number from 2 to {MOST_NODES}, or be left out")
    if (scale := read_name(scale, SCALES, "scale")) == "log" and low <= 0:
        raise InputError(f"a log scale needs {name} above 0: start its range higher, or use the scale sqrt")
    return Span(name, low, high, max(int(nodes), 9), scale)


def _parts(given: Any) -> list[Any]:
    if isinstance(given, str):
        return given.split(":")
    if isinstance(given, slice):
        return [part for part in (given.start, given.stop, given.step) if part is not None]
    if isinstance(given, np.ndarray | range) and np.ndim(given) == 1 and len(given) > 2:  # as np.linspace gives
        return [min(given), max(given)]
    return list(given)
