"""The range of a parameter, spread over the real line so that a unit is a decade of the distance to an end."""

import math
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np

from rbmsym.numerics.arithmetic import Array, floats
from rbmsym.numerics.scan import COARSE
from rbmsym.solver.points import bounds
from rbmsym.solver.records import Parameter
from rbmsym.spelling import MAGNITUDE

_FIRST = 5  # decades either way in which a scan begins
_RESOLVED = 14  # and to which float64 can approach an end other than zero
_OFFSET = 0.013  # keeps samples off round values, where poles lie
_LOG10 = math.log(10)


class Coordinate(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def resolution(self) -> float:
        """The difference of places below which a scan looks for nothing."""

    def value(self, y: Array, /) -> Array: ...

    def place(self, value: Any, /) -> Any:
        """The inverse of `value`."""

    def slope(self, value: Array, /) -> Any:
        """The derivative of the value in the place."""


@dataclass(frozen=True)
class Axis:
    """A range without ends is two half-lines, which are joined by a linear stretch of about ±`least`."""

    parameter: Parameter
    name: str
    least: float = 10.0**-MAGNITUDE
    resolution = 0.0

    @property
    def ends(self) -> tuple[float, float]:
        low, high = bounds(self.parameter, self.name)[:2]
        return float(low), float(high)

    def grid(self, decades: float = _FIRST, step: float = COARSE) -> Array:
        grid = np.arange(-decades, decades + step / 2, step) + _OFFSET
        return np.concatenate([-MAGNITUDE - grid[::-1], MAGNITUDE + grid]) if self._unbounded else grid

    @property
    def reach(self) -> tuple[float, float]:
        below, above = (
            MAGNITUDE * (1 + self._unbounded) if end == 0 or math.isinf(end) else _RESOLVED for end in self.ends
        )
        return -below, above

    def value(self, y: Array) -> Array:
        low, high = self.ends
        if self._unbounded:
            return floats(2 * self.least * np.sinh(y * _LOG10))
        if math.isinf(low) or math.isinf(high):
            return floats(high - 10.0**-y if math.isinf(low) else low + 10.0**y)
        return floats(np.where(y < 0, low + (high - low) / (1 + 10.0**-y), high - (high - low) / (1 + 10.0**y)))

    def place(self, value: Array) -> Array:
        low, high = self.ends
        if self._unbounded:
            return floats(np.arcsinh(value / self.least / 2) / _LOG10)
        return floats(np.log10((1 if math.isinf(low) else value - low) / (1 if math.isinf(high) else high - value)))

    def slope(self, value: Array) -> Array:
        low, high = self.ends
        if self._unbounded:
            return floats(_LOG10 * np.hypot(value, 2 * self.least))
        return floats(_LOG10 / (1 / (value - low) + 1 / (high - value)))

    @property
    def _unbounded(self) -> bool:
        return all(map(math.isinf, self.ends))
