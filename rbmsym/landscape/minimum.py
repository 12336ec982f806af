"""The least value of a function of one variable, from its values alone: a scan, and then golden sections."""

import math
from collections.abc import Callable

import numpy as np

from rbmsym.landscape.arithmetic import Arithmetic, Number

_SCAN = [0.0, *(side * 4.0**k for k in range(-1, 15) for side in (1, -1))]


def least(xp: Arithmetic, function: Callable[[Number], Number], is_smooth: bool) -> Number:
    """A smooth minimum is flat, so half of the digits of its place give all of its value. NaN if none is bracketed."""
    places = xp.array(sorted(_SCAN))
    values = np.array([function(place) for place in places])
    best = np.argmin(np.where(values == values, values, math.inf), axis=0)
    inner = np.clip(best, 1, len(places) - 2)
    low, middle, high = places[inner - 1], places[inner], places[inner + 1]
    value = np.where(best == inner, np.take_along_axis(values, inner[None], axis=0)[0], xp.array(math.nan))
    for _ in range(math.ceil(1.45 * (xp.bits / 2 + 8 if is_smooth else xp.bits + 4))):
        far = np.where(high - middle > middle - low, high, low)
        trial = middle + (far - middle) * 0.381966
        is_lower = (found := function(trial)) < value
        left, right = np.minimum(trial, middle), np.maximum(trial, middle)
        is_right = is_lower == (trial > middle)  # the minimum lies to the right of the left one of the two
        low, high = np.where(is_right, left, low), np.where(is_right, high, right)
        middle, value = np.where(is_lower, trial, middle), np.where(is_lower, found, value)
    return value
