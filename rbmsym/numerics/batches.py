"""Sorting points by the quadrature rule that each needs, so that no point's result depends on the others."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

_ELEMENTS = 1 << 14  # points × nodes at a time, so that temporaries stay in the cache
_MOST = 2.0**40


def rounded_up(counts: Any) -> Any:
    """The next of 4, 5, 6 or 7 times a power of two, so that few distinct rules serve all points."""
    if isinstance(counts, float):
        share, power = math.frexp(_MOST if counts > _MOST else counts if counts > 4 else 4.0)
        return math.ceil(8 * share) << power - 3
    fraction, exponent = np.frexp(np.fmin(np.fmax(counts, 4), _MOST))
    return np.ldexp(np.ceil(8 * fraction), exponent - 3).astype(np.int64)


def next_rung(sizes: Any) -> tuple[Any, Any]:
    """The number and the value of the next of those, for a size above 1 that need not fit an integer."""
    if isinstance(sizes, float):
        share, power = math.frexp(sizes)
        return (
            (4 * power + (eighths := math.ceil(8 * share)), eighths * 2.0 ** (power - 3))
            if abs(share) < 1
            else (0, sizes)
        )
    fraction, exponent = np.frexp(sizes)
    steps = np.ceil(8 * fraction)
    return 4 * exponent + np.fmin(steps, 8).astype(np.int64), np.ldexp(steps, exponent - 3)


def of_rung(number: int) -> float:
    power, eighths = divmod(number - 4, 4)
    return (eighths + 4) * 2.0 ** (power - 3)


def batches(rules: NDArray[Any], nodes: NDArray[Any] | None = None) -> Iterator[tuple[int, NDArray[np.intp]]]:
    """(rule, rows) for each rule. `nodes` is a point's number of nodes, if that is not the size of its rule."""
    order = np.argsort(rules, kind="stable")
    ranked = rules[order]
    edges = [0, *((ranked[1:] != ranked[:-1]).nonzero()[0] + 1).tolist(), len(rules)] if len(rules) else []
    for start, stop in pairwise(edges):
        rule = int(ranked[start])
        size = max(1, _ELEMENTS // max(1, abs(rule) if nodes is None else int(nodes[order[start]])))
        for first in range(start, stop, size):
            yield rule, order[first : min(first + size, stop)]
