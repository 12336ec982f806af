"""Parameter values at many points, kept as given so that they are exact at any precision."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import numpy as np

from rbmsym.errors import InputError
from rbmsym.numerics.arithmetic import Arithmetic, Array, floats
from rbmsym.solver.labels import aligned
from rbmsym.solver.records import Description, Parameter, Regime
from rbmsym.spelling import MAGNITUDE, Exact, read_name, read_number

MOST_POINTS = 100_000_000


@dataclass(frozen=True)
class Points:
    """One column for each parameter, under its name or its inverse's. A float stands for the decimal it prints as."""

    parameters: tuple[Parameter, ...]
    columns: Mapping[str, Array]
    count: int

    def __getitem__(self, rows: Any) -> "Points":
        count = len(range(self.count)[rows]) if isinstance(rows, slice) else len(rows)
        return Points(self.parameters, {name: column[rows] for name, column in self.columns.items()}, count)

    def given(self, **columns: Array) -> "Points":
        return Points(self.parameters, {**self.columns, **columns}, self.count)

    def named(self, xp: Arithmetic) -> dict[str, Array]:
        """The parameters that have a value, and their inverses."""
        values = {}
        for name, parameter in spellings(self.parameters).items():
            if (given := self._name_of(parameter)) is not None:
                column = xp.array(self.columns[given] if xp.dtype is not object else exact(self.columns[given]))
                values[name] = column if given == name else 1 / column
        return values

    def _name_of(self, parameter: Parameter) -> str | None:
        """The name under which a parameter is given, if it is."""
        return next((name for name in (parameter.name, parameter.inverse) if name in self.columns), None)

    def arguments(self, xp: Arithmetic) -> Array:
        """The parameters in the order that generated functions take them."""
        values = self.named(xp)
        return xp.stack([values[parameter.name] for parameter in self.parameters], self.count)

    def spare_bits(self) -> Array:
        """Extra precision for points whose inputs are long or extreme, and may so lie very close to a line."""
        spare = np.zeros(self.count, int)
        for column in self.columns.values():
            sizes = [0 if isinstance(x, float) else max(x.numerator, x.denominator).bit_length() for x in exact(column)]
            spare = np.maximum(spare, sizes)
        result: Array = np.maximum(spare - 1, 0) // 32 * 32
        return result

    def equal(self, name: str, value: str) -> Array:
        given = self._name_of(spellings(self.parameters)[name])
        if given is None:
            return np.zeros(self.count, bool)
        result: Array = (
            _compare(self.columns[given], _number(value) if given == name else _inverse(_number(value))) == 0
        )
        return result

    def regimes(self, regimes: tuple[Regime, ...]) -> Array:
        """The number of the first regime that applies at each point; -1 at an infinity that none covers."""
        chosen = np.full(self.count, -1)
        infinite = {p.name: self.equal(p.name, "inf") for p in self.parameters}
        for number, regime in reversed(list(enumerate(regimes))):
            tests = [self.equal(name, value) for name, value in regime.where.items()]
            tests += [~mask for name, mask in infinite.items() if name not in regime.where]
            chosen[np.all([np.ones(self.count, bool), *tests], axis=0)] = number
        return chosen

    def within_range(self, parameter: Parameter) -> Array:
        if (name := self._name_of(parameter)) is None:
            return np.ones(self.count, bool)
        low, high, open_low, open_high = bounds(parameter, name)
        column = self.columns[name]
        size, above, below = abs(floats(column)), _compare(column, low), _compare(column, high)
        allowed = (size == 0) | (size >= 10.0**-MAGNITUDE) & (size <= 10.0**MAGNITUDE)
        allowed |= np.isinf(size) & (parameter.inverse is not None)
        result: Array = (above >= open_low) & (-below >= open_high) & allowed
        return result


def exact(column: Array) -> Array:
    if column.dtype == object:
        return column
    return np.array([Fraction(repr(x)) if math.isfinite(x) else x for x in column.tolist()], dtype=object)


def bounds(parameter: Parameter, name: str) -> tuple[Exact, Exact, bool, bool]:
    """The range of a parameter or of its inverse, and whether each end is left out."""
    low, high = _number(parameter.low), _number(parameter.high)
    if name == parameter.name:
        return low, high, parameter.open_low, parameter.open_high
    return _inverse(high), _inverse(low), parameter.open_high, parameter.open_low


def _number(text: str) -> Exact:
    return float(text) if "inf" in text else Fraction(text)


def _inverse(value: Exact) -> Exact:
    return math.inf if value == 0 else Fraction(0) if value == math.inf else 1 / value


def _compare(column: Array, value: Exact) -> Array:
    """The sign of column - value; NaN where the column is."""
    target = value if column.dtype == object else float(value)
    return np.where(column == target, 0.0, np.where(column > target, 1.0, np.where(column < target, -1.0, np.nan)))


def spellings(parameters: tuple[Parameter, ...]) -> dict[str, Parameter]:
    return {name: parameter for parameter in parameters for name in (parameter.name, parameter.inverse) if name}


def read_column(value: Any, name: str) -> Array:
    """An array of floats if that loses nothing, else of exact numbers. Only a single value can be refused."""
    try:
        array = np.asarray(value)
    except ValueError:
        raise InputError(f"{name} is not a number or a regular array of numbers") from None
    if array.size > MOST_POINTS:  # before a view that repeats one number is copied
        raise _too_many(array.size)
    if hasattr(value, "filled") and np.any(value.mask):  # a masked entry has no value
        array = value = np.where(value.mask, np.nan, array if array.dtype.kind == "f" else array.astype(object))
    if array.ndim and array.dtype.kind in "fiu":
        return floats(array if array.dtype.kind != "f" or array.itemsize == 8 else array.astype(str))
    if array.ndim == 0:
        numbers = [read_number(value[()] if isinstance(value, np.ndarray) else value, name)]
    else:
        numbers = [_or_nan(item, name) for item in np.asarray(value, dtype=object).ravel()]
    if all(isinstance(x, float) or Fraction(repr(float(x))) == x for x in numbers):
        return floats(numbers).reshape(array.shape)
    return np.array(numbers, dtype=object).reshape(array.shape)


def _or_nan(value: Any, name: str) -> Exact:
    try:
        return read_number(value, name)
    except InputError:
        return math.nan


class Grid:
    """Parameter values that broadcast together, handed out as `Points` a stretch at a time."""

    def __init__(self, model: Description, values: Mapping[str, Any], unknown: Collection[str] = ()) -> None:
        known = spellings(model.parameters)
        self.parameters = model.parameters
        self.columns: dict[str, Array] = {}
        taken: dict[Parameter, str] = {}
        values, self.dimensions = aligned(values)
        for given, value in values.items():
            name = read_name(given, known, "parameter")
            if value is None and known[name].omissible:
                continue
            for other in unknown:
                if known[name] == known[other]:
                    raise InputError(f"{other} is being solved for, so {given} cannot be given too: leave it out")
            if known[name] in taken:
                raise InputError(f"{taken[known[name]]} and {given} are one parameter: give only one of them")
            taken[known[name]] = given
            self.columns[name] = read_column(value, name) + 0  # turns -0.0 into 0.0
        rest = [p for p in model.parameters if p not in taken and p not in [known[name] for name in unknown]]
        if missing := [p.name + (f" (or {p.inverse})" if p.inverse else "") for p in rest if p.default is None]:
            raise InputError(f"{model.name} needs a value for {' and '.join(missing)}")
        self.columns |= {p.name: read_column(p.default, p.name) for p in rest}
        self.columns = {name: np.asarray(column) for name, column in self.columns.items()}
        self.shape = broadcast_shape(self.columns)
        self.size = math.prod(self.shape)

    def points(self, start: int = 0, stop: int | None = None) -> Points:
        stop = self.size if stop is None else min(stop, self.size)
        columns = {name: np.broadcast_to(column, self.shape).flat[start:stop] for name, column in self.columns.items()}
        return Points(self.parameters, columns, stop - start)


def broadcast_shape(columns: Mapping[str, Array]) -> tuple[int, ...]:
    try:
        shape = np.broadcast_shapes(*(column.shape for column in columns.values()))
    except ValueError:
        shapes = ", ".join(f"{name} {column.shape}" for name, column in columns.items() if column.ndim)
        raise InputError(f"these shapes do not broadcast: {shapes}. For a grid, give one of them [:, None]") from None
    if math.prod(shape) > MOST_POINTS:
        raise _too_many(math.prod(shape))
    return shape


def _too_many(count: int) -> InputError:
    return InputError(f"{count:,} points are more than the limit of {MOST_POINTS:,}: split the sweep")
