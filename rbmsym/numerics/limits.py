"""The limit of a sequence of values taken at distances from an edge that shrink by a factor of four."""

from typing import NamedTuple

import numpy as np

from rbmsym.numerics.arithmetic import Arithmetic, Array, floats

_CONVERGING = 0.8  # the ratio of successive differences: 1/2 for a square root, and 1 for a logarithm


class Limit(NamedTuple):
    """`value` is ±∞ where the sequence diverges. `error` is what leaving out its first term changes."""

    value: Array
    error: Array


def extrapolated(terms: Array) -> Limit:
    """By Richardson's method in the square root of the distance. The first axis counts the terms."""
    for order in range(1, len(terms)):
        fewer, terms = terms[-1], terms[1:] + (terms[1:] - terms[:-1]) / (2**order - 1)
    return Limit(terms[0], abs(floats(terms[0] - fewer)))


def limit(xp: Arithmetic, terms: Array) -> Limit:
    """Also of a sequence that diverges. What is within its error of zero is zero."""
    (value, error), steps, rough = extrapolated(terms), floats(terms[1:] - terms[:-1]), abs(floats(terms))
    steady = (steps * steps[-1] > 0).all(axis=0)
    diverging = steady & (steps[-1] / steps[-2] > _CONVERGING) & (abs(steps[0]) > xp.eps**0.5 * rough[0])
    value = np.where(abs(floats(value)) < error + 100 * xp.eps * rough.max(axis=0), 0 * value, value)
    return Limit(np.where(diverging, xp.array(np.copysign(np.inf, steps[-1])), value), np.where(diverging, 0, error))
