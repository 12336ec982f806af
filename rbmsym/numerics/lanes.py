"""One source for many points and for a single one.

A quantity holds one *lane* for each point: it is an array whose last axis counts the points or, for a single point, a
NumPy scalar. Arithmetic reads the same for both, and on a scalar it costs a tenth of what it does on an array of one
element. The functions here are the choices and loops of such code. A vector is a tuple of quantities, and a record a
NamedTuple of them.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy import ndarray

Lanes: TypeAlias = Any
Vector: TypeAlias = Sequence[Lanes] | ndarray[Any, Any]
Record = TypeVar("Record")
Fixed = TypeVar("Fixed")
_TRUE = np.True_
_RECORDS = (tuple, list)


def full(shape: tuple[int, ...], value: Any) -> Lanes:
    return np.full(shape, value) if shape else _scalar(value)


@lru_cache(maxsize=64, typed=True)
def _scalar(value: Any) -> Lanes:
    return np.array(value)[()]


def shared(x: Lanes) -> Lanes:
    """A scalar for lanes that are all alike. It rounds as they would."""
    return x[0] if type(x) is ndarray and x.size and (x == x[0]).all() else x


def across(x: Lanes) -> Lanes:
    """Ready to be combined with nodes of a quadrature, which run along a further axis."""
    return x[..., None] if type(x) is ndarray else x


def where(mask: Lanes, chosen: Lanes, otherwise: Lanes) -> Lanes:
    if type(mask) is ndarray:
        return np.where(mask, chosen, otherwise)
    return chosen if mask else otherwise


def either(mask: Lanes, chosen: Record, otherwise: Record) -> Record:
    """`where` for records."""
    if type(mask) is not ndarray:
        return chosen if mask else otherwise
    if not mask.any() or mask.all():
        return chosen if mask.all() else otherwise
    result: Record = _mapped(lambda a, b: a if a is b else np.where(mask, a, b), chosen, otherwise)
    return result


def no(mask: Lanes) -> Lanes:
    """~mask, which on a NumPy scalar would take twenty times as long."""
    return mask ^ _TRUE


def some(mask: Lanes) -> bool:
    return bool(mask.any() if type(mask) is ndarray else mask)


def every(masks: Iterable[Lanes], shape: tuple[int, ...]) -> Lanes:
    result = full(shape, True)
    for mask in masks:
        result = result & mask
    return result


def larger(a: Lanes, b: Lanes) -> Lanes:
    """NaN if `a` is."""
    if type(a) is ndarray or type(b) is ndarray:
        return np.where(b > a, b, a)
    return b if b > a else a


def smaller(a: Lanes, b: Lanes) -> Lanes:
    """NaN if `a` is."""
    if type(a) is ndarray or type(b) is ndarray:
        return np.where(b < a, b, a)
    return b if b < a else a


def clipped(x: Lanes, low: Lanes, high: Lanes) -> Lanes:
    if type(x) is ndarray:
        return np.clip(x, low, high)
    return low if x < low else high if x > high else x


def root(x: Lanes) -> Lanes:
    """The square root, which keeps a Python float one."""
    return np.sqrt(x) if type(x) is ndarray else math.sqrt(x) if x >= 0 else math.nan


def finite(x: Lanes) -> Lanes:
    return abs(x) < np.inf


def when(mask: Lanes, work: Callable[..., Record], given: tuple[Any, ...], otherwise: Record) -> Record:
    """`work(*given)` where the mask holds. It is done for those lanes only."""
    if type(mask) is not ndarray:
        return work(*given) if mask else otherwise
    if (rows := np.flatnonzero(mask)).size in (0, mask.size):
        return work(*given) if rows.size else otherwise

    def placed(part: Lanes, rest: Lanes) -> Lanes:
        whole = np.empty(mask.shape, np.result_type(part, rest))
        whole[...] = rest
        whole[rows] = part
        return whole

    result: Record = _mapped(placed, work(*taken(given, rows)), otherwise)
    return result


def repeated(
    step: Callable[[Record, Fixed], tuple[Record, Lanes]], state: Record, fixed: Fixed, most: int
) -> tuple[Record, Lanes]:
    """Apply `step` to each lane until it says that the lane is not going on. Gives the states, and which still were."""
    state, going = step(state, fixed)
    if type(going) is ndarray:
        return when(going & (most > 1), repeated, (step, state, fixed, most - 1), (state, going))
    while going and (most := most - 1):
        state, going = step(state, fixed)
    return state, going


def one_by_one(work: Callable[..., Record], given: tuple[Any, ...], count: int) -> Record:
    """`work(*given)` for each lane as scalars."""
    result: Record = _mapped(lambda *lanes: np.array(lanes), *(work(*taken(given, k)) for k in range(count)))
    return result


def taken(record: Record, rows: ndarray[Any, Any] | int) -> Record:
    """These lanes of a record. What is no array is common to all lanes."""
    result: Record = _mapped(lambda part: part.take(rows, -1) if type(part) is ndarray and part.ndim else part, record)
    return result


def _mapped(function: Callable[..., Any], first: Any, *others: Any) -> Any:
    if not isinstance(first, _RECORDS):
        return function(first, *others)
    parts = [_mapped(function, *parts) for parts in zip(first, *others, strict=True)]
    return type(first)(*parts) if hasattr(first, "_fields") else tuple(parts)
