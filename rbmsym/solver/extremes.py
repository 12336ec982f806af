"""Inputs at which float64 may lose whole terms to rounding, without a trace that an error estimate could see."""

from collections.abc import Callable

import numpy as np

from rbmsym.numerics.arithmetic import Array

EXTREME = 1e5  # and its inverse


def magnifies_rounding(function: Callable[[Array, Array], Array], inputs: Array) -> Array:
    """Where an input is huge, or is tiny and divides, as x does in (√(1 + x) - 1)/x. A weak field does neither.

    The inputs have a column for each point. `function(inputs, points)` gives a row for each value.
    """
    result = np.asarray(((abs(inputs) > EXTREME) & np.isfinite(inputs)).any(axis=0))
    is_tiny = (abs(inputs) < 1 / EXTREME) & (inputs != 0)
    if (points := np.flatnonzero(is_tiny.any(axis=0) & ~result)).size:
        own = inputs[:, points]
        here, at_zero = (np.isfinite(function(x, points)) for x in (own, np.where(is_tiny[:, points], 0, own)))
        result[points] = (here & ~at_zero).any(axis=0)
    return result
