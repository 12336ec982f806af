"""The latest costly means, so that none is taken twice.

A mean seldom holds every parameter. A scan along one that it lacks, and a difference quotient in that, ask for the same
mean many times. No mean depends on the others in its batch, so a remembered one is what a new one would be.
"""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from rbmsym.numerics.arithmetic import Arithmetic, Array

_MOST = 1024  # points for each integrand. A larger batch is a grid, where little repeats


@lru_cache(maxsize=32)
def _store(xp: "Arithmetic", name: Hashable) -> dict[tuple[Any, ...], "Array"]:
    return {}


def remembered(
    xp: "Arithmetic", name: Hashable, means: Callable[..., list["Array"]], given: Sequence[Any]
) -> list["Array"]:
    """means(*given), for a function that `name` stands for."""
    shape, columns = xp.flat(*given)
    if not 0 < columns[0].size <= _MOST:
        return means(*given)
    store, points = _store(xp, name), list(zip(*(column.tolist() for column in columns), strict=True))
    known = {point: found for point in points if (found := store.get(point)) is not None}
    if new := {point: k for k, point in enumerate(points) if point not in known}:
        values = np.array(means(*(column[list(new.values())] for column in columns)))
        known |= zip(new, values.T, strict=True)
        if len(store) > _MOST:
            store.clear()
        store.update(known)
    return list(np.stack([known[point] for point in points], axis=-1).reshape(-1, *shape))
