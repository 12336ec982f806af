"""Inputs at which float64 may lose whole terms to rounding, without a trace that an error estimate could see."""

from collections.abc import Callable

import numpy as np

from rbmsym.numerics.arithmetic import Array

EXTREME = 1e5  # and its inverse


def is_huge(inputs: Array) -> Array:
    result: Array = (abs(inputs) > EXTREME) & np.isfinite(inputs)
    return result


def is_tiny(inputs: Array) -> Array:
    result: Array = (abs(inputs) < 1 / EXTREME) & (inputs != 0)
    return result


def magnifies_rounding(function: Callable[[Array, Array], Array], inputs: Array) -> Array:
    """Where an input is huge, or is tiny and divides, as x does in (√(1 + x) - 1)/x. A weak field does neither.

    The inputs have a column for each point. `function(inputs, points)` gives a row for each value.
    """
    result = np.asarray(is_huge(inputs).any(axis=0))
    if (points := np.flatnonzero(is_tiny(inputs).any(axis=0) & ~result)).size:
        own = inputs[:, points]
        here, at_zero = (np.isfinite(function(x, points)) for x in (own, np.where(is_tiny(own), 0, own)))
        result[points] = (here & ~at_zero).any(axis=0)
    return result
