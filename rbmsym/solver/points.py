"""Parameter values at many points, kept as given so that they are exact at any precision."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from typing import Any

import numpy as np

from rbmsym.errors import InputError
from rbmsym.numerics.arithmetic import FLOAT64, Arithmetic, Array, floats
from rbmsym.numerics.lanes import Lanes, every, full, larger, no, some, where
from rbmsym.solver.labels import aligned
from rbmsym.solver.records import Description, Parameter, Regime
from rbmsym.spelling import MAGNITUDE, Exact, read_name, read_number

MOST_POINTS = 100_000_000
_PLAIN = (float, np.float64, int)
_LEAST, _MOST = 10.0**-MAGNITUDE, 10.0**MAGNITUDE


@dataclass
class Points:
    """One column for each parameter, under its name or its inverse's. A float stands for the decimal it prints as.

    `start` holds the branch and the values of a solution that is to be followed. The columns of a point that is
    `alone` are float64 scalars, as `numerics.lanes` describes.
    """

    parameters: tuple[Parameter, ...]
    columns: Mapping[str, Lanes]
    count: int
    start: Mapping[str, Lanes] = field(default_factory=dict)
    alone: bool = False

    @property
    def shape(self) -> tuple[int, ...]:
        return () if self.alone else (self.count,)

    def __getitem__(self, rows: Any) -> "Points":
        """A point that is alone gives arrays too."""
        count = len(range(self.count)[rows]) if isinstance(rows, slice) else len(rows)
        columns, start = ({k: np.atleast_1d(v)[rows] for k, v in part.items()} for part in (self.columns, self.start))
        return Points(self.parameters, columns, count, start)

    def given(self, **columns: Array) -> "Points":
        return Points(self.parameters, {**self.columns, **columns}, self.count)

    def named(self, xp: Arithmetic) -> dict[str, Lanes]:
        """The parameters that have a value, and their inverses."""
        return self._floats if self.alone else self._named(xp)

    @cached_property
    def _floats(self) -> dict[str, Lanes]:
        return self._named(FLOAT64)

    def _named(self, xp: Arithmetic) -> dict[str, Lanes]:
        values = {}
        for parameter in self.parameters:
            if (given := self._name_of(parameter)) is not None:
                column = xp.array(exact(self.columns[given]) if xp.dtype is object else self.columns[given])
                values[parameter.name] = column if given == parameter.name else 1 / column
                if parameter.inverse:
                    values[parameter.inverse] = column if given == parameter.inverse else 1 / column
        return values

    def _name_of(self, parameter: Parameter) -> str | None:
        """The name under which a parameter is given, if it is."""
        if parameter.name in self.columns:
            return parameter.name
        return parameter.inverse if parameter.inverse in self.columns else None

    def arguments(self, xp: Arithmetic) -> Lanes:
        """The parameters in the order that generated functions take them."""
        return self._arguments if self.alone else xp.stack(self._ordered(xp), self.count)

    @cached_property
    def _arguments(self) -> tuple[Lanes, ...]:
        return tuple(self._ordered(FLOAT64))

    def _ordered(self, xp: Arithmetic) -> list[Lanes]:
        values = self.named(xp)
        return [values[parameter.name] for parameter in self.parameters]

    @cached_property
    def extremity(self) -> Lanes:
        """The largest factor by which a parameter that is neither zero nor infinite differs from 1."""
        most = full(self.shape, 1.0)
        for size in map(abs, self.arguments(FLOAT64)):
            if some(counts := (size > 0) & (size < math.inf)):
                most = where(counts, larger(most, larger(size, 1 / size)), most)
        return most

    def spare_bits(self) -> Array:
        """Extra precision for points whose inputs are long or extreme, and may so lie very close to a line."""
        spare = np.zeros(self.count, int)
        for column in self.columns.values():
            sizes = [0 if isinstance(x, float) else max(x.numerator, x.denominator).bit_length() for x in exact(column)]
            spare = np.maximum(spare, sizes)
        result: Array = np.maximum(spare - 1, 0) // 32 * 32
        return result

    def equal(self, name: str, value: str) -> Lanes:
        if name in self.columns:
            return self.columns[name] == _target(value, False, self.columns[name].dtype.hasobject)
        if (inverse := spellings(self.parameters)[name].inverse or "") in self.columns:
            return self.columns[inverse] == _target(value, True, self.columns[inverse].dtype.hasobject)
        return full(self.shape, False)

    def regimes(self, regimes: tuple[Regime, ...]) -> Lanes:
        """The number of the first regime that applies at each point; -1 at an infinity that none covers."""
        chosen, shape = full(self.shape, -1), self.shape
        infinite = {p.name: mask for p in self.parameters if p.inverse and some(mask := self.equal(p.name, "inf"))}
        for number, (pins, _) in enumerate(regimes):
            tests = [self.equal(name, value) for name, value in pins.items()]
            tests += [no(mask) for name, mask in infinite.items() if name not in pins]
            chosen = where(every(tests, shape) & (chosen < 0), number, chosen)
            if not some(chosen < 0):
                break
        return chosen

    def within_range(self, parameter: Parameter) -> Lanes:
        if (name := self._name_of(parameter)) is None:
            return full(self.shape, True)
        return (_within_cached if self.alone else _within)(parameter, name, self.columns[name])


def _within(parameter: Parameter, name: str, column: Lanes) -> Lanes:
    low, high, open_low, open_high = (bounds if column.dtype.hasobject else _float_bounds)(parameter, name)
    size = abs(floats(column))
    allowed = (size == 0) | (size >= _LEAST) & (size <= _MOST)
    if parameter.inverse:
        allowed |= size == math.inf
    return (column > low if open_low else column >= low) & (column < high if open_high else column <= high) & allowed


_within_cached = lru_cache(maxsize=256)(_within)  # in a loop, most parameters keep their values


def exact(column: Array) -> Array:
    if column.dtype == object:
        return column
    return np.array([Fraction(repr(x)) if math.isfinite(x) else x for x in column.tolist()], dtype=object)


def bounds(parameter: Parameter, name: str) -> tuple[Exact, Exact, bool, bool]:
    """The range of a parameter or of its inverse, and whether each end is left out."""
    low, high = _number(parameter.low), _number(parameter.high)
    if name == parameter.name:
        return low, high, parameter.open_low, parameter.open_high
    return reciprocal(high), reciprocal(low), parameter.open_high, parameter.open_low


def _number(text: str) -> Exact:
    return float(text) if "inf" in text else Fraction(text)


def reciprocal(value: Exact) -> Exact:
    return math.inf if value == 0 else Fraction(0) if value == math.inf else 1 / value


@cache
def _float_bounds(parameter: Parameter, name: str) -> tuple[float, float, bool, bool]:
    low, high, open_low, open_high = bounds(parameter, name)
    return float(low), float(high), open_low, open_high


@cache
def _target(text: str, inverted: bool, exactly: bool) -> Exact:
    value = reciprocal(_number(text)) if inverted else _number(text)
    return value if exactly else float(value)


@cache
def spellings(parameters: tuple[Parameter, ...]) -> Mapping[str, Parameter]:
    return {name: parameter for parameter in parameters for name in (parameter.name, parameter.inverse) if name}


def read_column(value: Any, name: str) -> Lanes:
    """An array of floats if that loses nothing, else of exact numbers. Only a single value can be refused."""
    if type(value) in _PLAIN and (value == 0 or _LEAST <= abs(value) < 2**53):
        return np.float64(value)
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

    def __init__(
        self,
        model: Description,
        values: Mapping[str, Any],
        unknown: Collection[str] = (),
        start: Mapping[str, Any] | None = None,
    ) -> None:
        known = spellings(model.parameters)
        self.parameters, self.start = model.parameters, start or {}
        self.columns: dict[str, Lanes] = {}
        taken = {known[name].name: name for name in unknown}
        values, self.dimensions = aligned(values)
        for given, value in values.items():
            name = given if given in known else read_name(given, known, "parameter")
            if value is None and known[name].omissible:
                continue
            if (other := taken.get(known[name].name)) in unknown:
                raise InputError(f"{other} is being solved for, so {given} cannot be given too: leave it out")
            if other:
                raise InputError(f"{other} and {given} are one parameter: give only one of them")
            taken[known[name].name] = given
            column = read_column(value, name) + 0  # turns -0.0 into 0.0
            self.columns[name] = column if type(column) is np.float64 else np.asarray(column)
        rest = [p for p in model.parameters if p.name not in taken]
        if missing := [p.name + (f" (or {p.inverse})" if p.inverse else "") for p in rest if p.default is None]:
            raise InputError(f"{model.name} needs a value for {' and '.join(missing)}")
        self.columns |= {p.name: _default(p.default, p.name) for p in rest}
        spread = {f"start.{name}": column for name, column in self.start.items() if type(column) is np.ndarray}
        self._scalar = not spread and all(type(column) is np.float64 for column in self.columns.values())
        self.shape = () if self._scalar else broadcast_shape(self.columns | spread)
        self.size = math.prod(self.shape)

    def points(self, start: int = 0, stop: int | None = None) -> Points:
        stop = self.size if stop is None else min(stop, self.size)
        columns, followed = (
            {name: np.broadcast_to(column, self.shape).flat[start:stop] for name, column in part.items()}
            for part in (self.columns, self.start)
        )
        return Points(self.parameters, columns, stop - start, followed)

    def point(self) -> Points | None:
        """The only point, alone, if floats hold its values."""
        return Points(self.parameters, self.columns, 1, self.start, alone=True) if self._scalar else None


@cache
def _default(text: str, name: str) -> Lanes:
    column = read_column(text, name)
    return column if column.dtype.hasobject else column[()]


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
