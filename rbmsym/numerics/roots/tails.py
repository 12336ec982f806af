"""The evidence that no root lies beyond the last sample of a curve, and how long the next stride may be.

Far from its features the residual F(u) - u is a power of the distance: from the origin, or from an edge of the domain.
"""

from typing import NamedTuple

import numpy as np

from rbmsym.numerics.lanes import Lanes, clipped, larger, smaller, where

FIRST = 1.3  # stride, in the logarithm of the distance
FARTHEST = 1e64  # and its inverse: the square of the largest parameter, with room to spare
LEVEL = 3e-3  # how close to 0 or 1 the exponent of the residual must have come at the origin
_LONGEST = 7.0  # three decades: a longer stride could pass from one side of all features into rounding noise
_SETTLING = 0.3  # how far from its value at the origin residual/unknown may be where the sampling stops


class Trend(NamedTuple):
    """d log(residual)/d log(distance) at the last sample, at the one before, and on average between them.

    It is `steady` if a long stride has left it unchanged.
    """

    exponent: Lanes
    former: Lanes
    mean: Lanes
    steady: Lanes


def next_stride(trend: Trend, length: Lanes, outward: Lanes, at_edge: Lanes, eps: float) -> Lanes:
    """Strides double, but a correction to a power law that is growing shows how far off the next feature is."""
    power = np.rint(trend.exponent)
    off, was = abs(trend.exponent - power), abs(trend.former - power)
    longest = where(off > 2 * was + 1e3 * eps, clipped(-np.log(off) / 1.5, FIRST, _LONGEST), _LONGEST)
    longest = where(off + was < 1e3 * eps, -np.log(eps) / 2, longest)
    featureless = trend.steady & (trend.exponent > 1.5) & outward | (off < LEVEL) & (off < was) & at_edge
    longest = where(featureless, 4 * _LONGEST, longest)
    return smaller(where(longest > _LONGEST, 4, 2) * length, longest)


def is_level(side: Lanes, former: Lanes, slope: Lanes, growth: Lanes) -> Lanes:
    """Whether |F|, which was `former` at the last sample, has levelled off, or has settled on a root of u.

    `slope` is dF/d log u, and u has grown by the factor `growth`. Every root of u = F(u) lies in the range of F, so
    none lies far beyond a plateau, or where a power below the first has fallen far behind u.
    """
    exponent = abs(slope / side)
    is_root = (exponent < 0.6) & (growth > 3) & (abs(side / (former * growth**exponent) - 1) < 0.05)
    return (abs(slope) <= 0.3 * larger(side, former)) & (side <= 2 * former) | is_root


def is_settling(trend: Trend, eps: float) -> Lanes:
    """Whether the residual is settling on a power of the distance, the first at most, and is not leaving it.

    The mean exponent tells a correction that dies away from one that passes through zero.
    """
    exponent, former, mean, steady = trend
    power = clipped(np.rint(exponent), 0, 1)
    off, before = abs(exponent - power), abs(former - power)
    dying = (off < before / 2) & (before > 1e3 * eps)
    dying &= abs(mean - power) < 1.3 * before / np.log(2 + before / off) + LEVEL / 10
    fractional = steady & (abs(exponent - former) + abs(exponent - mean) < LEVEL) & (exponent < 0.9) & (off > 0.05)
    return (off < LEVEL) & (before < 0.5) & (dying | (power == 0) & (before < LEVEL)) | fractional


def is_at_gain(ratio: Lanes, slope: Lanes, gain: Lanes) -> Lanes:
    """Whether `ratio`, which is residual/unknown, is settling on the `gain` that it has at the origin."""
    excess, exponent = ratio / gain - 1, slope / ratio
    power = (exponent - 1) * (1 + excess) / excess  # of the correction to the gain
    near = (abs(excess) < _SETTLING) & ((abs(power - 1.5) < 0.8) | (abs(excess) + abs(exponent - 1) < 0.02))
    # Far out, where the right-hand side has levelled off, residual/unknown is near -1, as it is for a weak gain.
    return (
        near & (abs((ratio - gain) / (gain + 1)) < 2 * _SETTLING) & (abs((slope - gain) / (gain + 1)) < 2 * _SETTLING)
    )
