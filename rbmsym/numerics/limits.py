"""The limit of a sequence of values taken at distances from an edge that shrink by a factor of four."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from rbmsym.numerics.arithmetic import Arithmetic, Array, floats

_CONVERGING = 0.8  # the ratio of successive differences: 1/2 for a square root, and 1 for a logarithm
_SAFETY = 30  # what a power that was not removed may leave, in estimated errors
_CLEARLY = 30  # by this factor another set of powers must do better, lest rounding noise choose it


class Limit(NamedTuple):
    """`value` is ±∞ where the sequence diverges. `error` is what leaving out its first term changes."""

    value: Array
    error: Array


def extrapolated(terms: Array) -> Limit:
    """By Richardson's method in the square root of the distance. The first axis counts the terms.

    An entropy x log x brings in logarithms. A power that is removed twice takes its logarithm with it.
    """
    count = len(terms) - 1
    best = _richardson(terms, range(1, count + 1))
    for doubled in (2, 1):
        orders = sorted([*range(1, count + 1), *range(doubled, count + 1, doubled)])
        other = _richardson(terms, orders[:count])
        better = other.error < best.error / _CLEARLY
        doubt = np.where(other.error < best.error / 3, abs(floats(other.value - best.value)), 0)
        best = Limit(np.where(better, other.value, best.value), np.where(better, other.error, best.error + doubt))
    return best


def _richardson(terms: Array, orders: Iterable[int]) -> Limit:
    for order in orders:
        fewer, terms = terms[-1], terms[1:] + (terms[1:] - terms[:-1]) / (2**order - 1)
    return Limit(terms[0], abs(floats(terms[0] - fewer)))


def limit(xp: Arithmetic, terms: Array) -> Limit:
    """Also of a sequence that diverges. What is within its error of zero is zero."""
    (value, error), steps, rough = extrapolated(terms), floats(terms[1:] - terms[:-1]), abs(floats(terms))
    steady = (steps * steps[-1] > 0).all(axis=0)
    diverging = steady & (steps[-1] / steps[-2] > _CONVERGING) & (abs(steps[0]) > xp.eps**0.5 * rough[0])
    value = np.where(abs(floats(value)) < _SAFETY * error + 100 * xp.eps * rough.max(axis=0), 0 * value, value)
    return Limit(np.where(diverging, xp.array(np.copysign(np.inf, steps[-1])), value), np.where(diverging, 0, error))
