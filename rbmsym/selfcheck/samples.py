"""Values of the parameters at which to try a system: ordinary ones, with nothing special about them."""

import math
from collections.abc import Iterator, Mapping
from fractions import Fraction

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Array
from rbmsym.solver.records import Description


def _number(text: str) -> float:
    return float(text) if "inf" in text else float(Fraction(text))


class Samples:
    """Each parameter has a coordinate on the whole line, which is logarithmic towards a finite end of its range."""

    def __init__(self, model: Description) -> None:
        self.model, self.names = model, [parameter.name for parameter in model.parameters]
        self.low, self.high = (
            np.array([(_number(p.low), _number(p.high)) for p in model.parameters]).reshape(-1, 2, 1).swapaxes(0, 1)
        )
        self.unit, self.centre = np.ones_like(self.low), np.zeros_like(self.low)
        for k, parameter in enumerate(model.parameters):
            low, high, value = self.low[k, 0], self.high[k, 0], math.nan
            if text := model.example.get(parameter.name, parameter.default):
                value = _number(text)
            if parameter.inverse and parameter.inverse in model.example:
                # Equations tell most where they are not saturated, and their averages are quickest there.
                value = 1 / (_number(model.example[parameter.inverse]) or 1)
                value = min(value, 3.0) if value < 1e3 else value
            if low < value < high and math.isfinite(high - low):
                self.centre[k] = math.log((value - low) / (high - value))
            elif low < value < high:
                self.unit[k] = (
                    value - low if math.isfinite(low) else high - value if math.isfinite(high) else value
                ) or 1

    def values(self, coordinates: Array, held: Mapping[str, float]) -> Array:
        grown = np.exp(coordinates + self.centre)
        bounded = self.low + (self.high - self.low) * grown / (1 + grown)
        below = np.where(np.isfinite(self.high), self.high - self.unit * grown, self.unit * (0.6 + coordinates / 2))
        above = np.where(np.isfinite(self.high), bounded, self.low + self.unit * grown)
        values: Array = np.where(np.isfinite(self.low), above, below)
        for name, value in held.items():
            values[self.names.index(name)] = value
        return values

    def allowed(self, values: Array) -> Array:
        """Where every prior exists."""
        gaps = [requirement.gap(FLOAT64, *values) for requirement in self.model.requirements]
        return np.asarray((FLOAT64.stack(gaps, values.shape[1]) > 0.05).all(axis=0))

    def pinnings(self, where: Mapping[str, str], earlier: list[Mapping[str, str]]) -> Iterator[dict[str, float]]:
        """The values of a regime, alone and then with such further values as a branch may need in order to exist."""
        own = {name: _number(text) for name, text in where.items()}
        free = [p for p in self.model.parameters if p.name not in own]
        defaults = {p.name: _number(p.default) for p in free if p.default is not None}
        zeros = {
            p.name: 0.0 for p in free if not p.inverse and _number(p.low) + p.open_low * 1e-300 <= 0 <= _number(p.high)
        }
        singles = [{name: value} for name, value in (*defaults.items(), *zeros.items())]
        pairs = [a | b for k, a in enumerate(singles) for b in singles[:k]]
        for extra in ({}, *singles, defaults, *pairs):
            held = own | extra
            if not any(all(held.get(name) == _number(text) for name, text in other.items()) for other in earlier):
                yield held
