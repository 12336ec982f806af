"""Arrays that carry their derivatives (forward differentiation), so that one function serves any number of steps."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from rbmsym.numerics.arithmetic import Arithmetic, Array, floats


class Dual:
    """`slope` has one axis more than `value`, the last, which counts the directions. The others broadcast."""

    __slots__ = ("slope", "value")
    __array_ufunc__ = None

    def __init__(self, value: Array, slope: Array) -> None:
        self.value, self.slope = value, slope

    @property
    def full_slope(self) -> Array:
        whole = self.slope.shape[:-1] == self.value.shape
        return self.slope if whole else np.broadcast_to(self.slope, (*self.value.shape, self.slope.shape[-1]))

    def __len__(self) -> int:
        return len(self.value)

    def __getitem__(self, rows: Any) -> "Dual":
        return Dual(self.value[rows], self.full_slope[rows])

    def __neg__(self) -> "Dual":
        return Dual(-self.value, -self.slope)

    def __abs__(self) -> "Dual":
        return self * np.where(floats(self.value) < 0, -1, 1)

    def __add__(self, other: Any) -> "Dual":
        if isinstance(other, Dual):
            return Dual(self.value + other.value, self.slope + other.slope)
        return Dual(self.value + other, self.slope)

    def __sub__(self, other: Any) -> "Dual":
        if isinstance(other, Dual):
            return Dual(self.value - other.value, self.slope - other.slope)
        return Dual(self.value - other, self.slope)

    def __rsub__(self, other: Any) -> "Dual":
        return Dual(other - self.value, -self.slope)

    def __mul__(self, other: Any) -> "Dual":
        if isinstance(other, Dual):
            return Dual(self.value * other.value, self.times(other.value) + other.times(self.value))
        return Dual(self.value * other, self.times(other))

    def __truediv__(self, other: Any) -> "Dual":
        if isinstance(other, Dual):
            return self * (1 / other)
        return Dual(self.value / other, self.slope / _along(other))

    def __rtruediv__(self, other: Any) -> "Dual":
        value = other / self.value
        return Dual(value, self.times(-value / self.value))

    def __pow__(self, power: int) -> "Dual":
        return Dual(self.value**power, self.times(power * self.value ** (power - 1)))

    __radd__, __rmul__ = __add__, __mul__

    def times(self, factor: Any) -> Array:
        result: Array = self.slope * _along(factor)
        return result

    def sum(self) -> "Dual":
        return Dual(self.value.sum(axis=0), self.full_slope.sum(axis=0))

    def cumsum(self) -> "Dual":
        return Dual(self.value.cumsum(axis=0), self.full_slope.cumsum(axis=0))


def _along(factor: Any) -> Any:
    return factor[..., None] if isinstance(factor, np.ndarray) else factor


def joined(parts: Sequence[Dual]) -> Dual:
    return Dual(np.concatenate([p.value for p in parts]), np.concatenate([p.full_slope for p in parts]))


def value_of(number: Any) -> Any:
    return number.value if isinstance(number, Dual) else number


_SLOPES: dict[str, Callable[[Arithmetic, Any, Any], Any]] = {
    "exp": lambda xp, x, y: y,
    "log": lambda xp, x, y: 1 / x,
    "log1p": lambda xp, x, y: 1 / (1 + x),
    "sqrt": lambda xp, x, y: 1 / (2 * y),
    "logcosh": lambda xp, x, y: xp.tanh(x),
    "tanh": lambda xp, x, y: xp.sech2(x),
    "sech2": lambda xp, x, y: -2 * y * xp.tanh(x),
}


class DualArithmetic:
    """The functions of `plain` for duals at `count` points. A rare one is differentiated by central differences."""

    def __init__(self, plain: Arithmetic, count: int, directions: int) -> None:
        self.plain, self.count, self.directions = plain, count, directions

    def __getattr__(self, name: str) -> Any:
        found = getattr(self.plain, name)
        return partial(self._call, name) if callable(found) else found

    def dual(self, number: Any) -> Dual:
        if isinstance(number, Dual):
            return number
        value = self.plain.stack([number], self.count)[0]
        return Dual(value, np.zeros((self.count, self.directions), value.dtype))

    def power(self, base: Any, exponent: Any) -> Any:
        if isinstance(exponent, Dual):
            return self.exp(exponent * self.log(base))
        if not isinstance(base, Dual):
            return self.plain.power(base, exponent)
        value, lower = (self.plain.power(base.value, e) for e in (exponent, exponent - 1))
        return _chained(value, [(base, exponent * lower)])

    def _call(self, name: str, *arguments: Any) -> Any:
        xp, function, values = self.plain, getattr(self.plain, name), list(map(value_of, arguments))
        result = function(*values)
        if not (places := [k for k, argument in enumerate(arguments) if isinstance(argument, Dual)]):
            return result
        if name in _SLOPES:
            return _chained(result, [(arguments[0], _SLOPES[name](xp, values[0], result))])
        slopes = []
        for k in places:
            step = (abs(values[k]) + (floats(values[k]) == 0)) * 2.0 ** -(xp.bits // 3)
            up, down = (np.array(function(*values[:k], values[k] + s, *values[k + 1 :])) for s in (step, -step))
            slopes.append((arguments[k], (up - down) / (2 * step)))
        if isinstance(result, list):
            return [_chained(part, [(x, slope[j]) for x, slope in slopes]) for j, part in enumerate(result)]
        return _chained(result, slopes)


def _chained(value: Array, slopes: Sequence[tuple[Dual, Array]]) -> Dual:
    """An infinite slope counts only in the directions in which its argument moves."""
    parts = [np.where(argument.slope == 0, argument.slope, argument.times(slope)) for argument, slope in slopes]
    return Dual(value, sum(parts[1:], parts[0]))
