"""Forward differences on a lattice, and the Taylor coefficients that they give.

They go forward only, so they hold where a variable stands under a square root at 0.
"""

import itertools
import math
from collections.abc import Mapping
from functools import cache

from rbmsym.landscape.arithmetic import Number

Index = tuple[int, ...]  # the number of steps along each axis


@cache
def simplex(axes: int, order: int) -> tuple[Index, ...]:
    """All points within `order` steps, the origin first."""
    choices = (itertools.combinations_with_replacement(range(axes), n) for n in range(order + 1))
    return tuple(tuple(map(choice.count, range(axes))) for choice in itertools.chain(*choices))


def differences(values: Mapping[Index, Number]) -> dict[Index, Number]:
    """The difference of each order. With a point, the lattice must hold all that are nearer to the origin."""
    table = dict(values)
    for index, lower in _subtractions(tuple(values)):
        table[index] = table[index] - table[lower]
    return table


@cache
def _subtractions(lattice: tuple[Index, ...]) -> list[tuple[Index, Index]]:
    pairs = []
    for axis in range(len(lattice[0])):
        ordered = sorted(lattice, key=lambda index: -index[axis])
        for level in range(1, ordered[0][axis] + 1):
            pairs += [(index, _with(index, axis, index[axis] - 1)) for index in ordered if index[axis] >= level]
    return pairs


def coefficients(values: Mapping[Index, Number], order: int) -> dict[Index, Number]:
    """Of the polynomial through the values, in units of the steps, up to `order`: Newton's formula multiplied out."""
    table = differences(values)
    return {
        power: sum(table[index] * top / bottom for index, top, bottom in row)
        for power, row in _expansion(tuple(values), order).items()
    }


@cache
def _expansion(lattice: tuple[Index, ...], order: int) -> dict[Index, list[tuple[Index, int, int]]]:
    rows: dict[Index, list[tuple[Index, int, int]]] = {}
    for index in lattice:
        for power in itertools.product(*(range(min(1, n), n + 1) for n in index)):
            if sum(power) <= order:
                top = math.prod(map(_stirling, index, power))
                rows.setdefault(power, []).append((index, top, math.prod(map(math.factorial, index))))
    return rows


def _stirling(n: int, k: int) -> int:
    """The coefficient of t^k in t(t - 1)...(t - n + 1)."""
    return int(n == k) if n == 0 or k == 0 else _stirling(n - 1, k - 1) - (n - 1) * _stirling(n - 1, k)


def _with(index: Index, axis: int, count: int) -> Index:
    return (*index[:axis], count, *index[axis + 1 :])
