"""What the values and slopes at the two ends of an interval say about the zeros of a function between them.

The variable is the logarithm of a distance, so that a power law is a straight line in log |f|. Far from its features
a residual is such a law, however wide the interval; near them it is smooth over a factor of a few. An interval is
judged only if its ends bear each other out under one of these two descriptions. Otherwise it is to be split.
"""

from typing import NamedTuple

import numpy as np

from rbmsym.numerics.arithmetic import Array

EMPTY, SINGLE, UNKNOWN = range(3)
SMOOTH = 1.7  # the widest interval over which a cubic may stand for the function
_STEEP = 4  # a power law that misses the other end by more than this, in e-folds, shows detail finer than the interval


class Shape(NamedTuple):
    """`share` is the place of the zero, or where to split, from 0 to 1. `dip` is the least |f|/distance inside."""

    verdict: Array
    share: Array
    dip: Array


def shape(f0: Array, f1: Array, d0: Array, d1: Array, width: Array, blur: Array) -> Shape:
    """`d0` and `d1` are derivatives in the share. `width` is the change of the logarithm, with its sign.

    `blur` holds the error of the slope in the logarithm, at either end.
    """
    wide, rise = abs(width), np.log(f1 / f0)
    # By how much the power law through each end misses the other. Where a b > 0, log |f| has an inflection.
    a, b = d0 / f0 - rise, d1 / f1 - rise
    aims = np.array([np.log1p(-width * f0 / d0), width + np.log1p(-width * f1 / d1)]) / width  # as Newton's method does
    inside = (aims > 0) & (aims < 1)
    miss, kink = np.minimum(abs(a), abs(b)), abs(a - b) / wide
    # A tangent that reaches zero inside may be right, unless both ends lie on nearly the same power law.
    gentle = (abs(a) + abs(b) < np.where(inside.any(axis=0), 0.25, 2)) & (abs(a + b) < 0.8) & (wide < 2.7)
    # One power law, with a correction that dies away from one end as a power between 0.4 and 5.
    tail = (miss < 0.3) & (kink < 0.6) & ((a * b < 0) & (0.4 * miss < kink) & (kink < 5 * miss) | (miss + kink < 1e-7))
    law = np.where(abs(a) < abs(b), d0 / f0, d1 / f1) / width
    tail &= ~inside.any(axis=0) | (abs(2 * law - np.rint(2 * law)) < 0.04)
    stepless = ~_hides_step(f0, f1, d0, d1, width, blur)
    verdict, share = np.where((gentle | tail) & stepless, EMPTY, UNKNOWN), np.full(len(f0), 0.5)
    if (open_ := np.flatnonzero(verdict == UNKNOWN)).size:
        parts = f0, f1, d0, d1, width, a, b, np.where(inside, aims, np.nan)
        verdict[open_], share[open_] = _near_zero(*(part[..., open_] for part in parts))
    verdict[~stepless], share[~stepless] = UNKNOWN, np.clip(share[~stepless], 0.2, 0.8)
    return Shape(verdict, share, _dip(f0, f1, a, b, rise - width, verdict == EMPTY))


def _hides_step(f0: Array, f1: Array, d0: Array, d1: Array, width: Array, blur: Array) -> Array:
    """At low temperature f is a staircase. A step shows as a rise that neither tangent explains: can it reach zero?"""
    forward, backward = np.expm1(width), -np.expm1(-width)
    first, second = d0 / width * forward - (f1 - f0), d1 / width * backward - (f1 - f0)
    unexplained = np.minimum(abs(first) - blur[0] * abs(forward), abs(second) - blur[1] * abs(backward))
    harmless = np.where(f0 * f1 > 0, np.minimum(abs(f0), abs(f1)) / 4, abs(f1 - f0) / 30) + 1e-10 * abs(f1 - f0)
    result: Array = (first * second > 0) & (unexplained > harmless)
    return result


def _near_zero(
    f0: Array, f1: Array, d0: Array, d1: Array, width: Array, a: Array, b: Array, aims: Array
) -> tuple[Array, Array]:
    """Cubic Hermite interpolation of f, and of f/distance, which is the smoother where the origin is a root too."""
    wide, crossed = abs(width), (f0 > 0) != (f1 > 0)
    (monotone, straight, arched), zero = np.zeros((3, len(f0)), bool), np.full(len(f0), np.nan)
    for power in (0, 1):
        shrink = np.exp(-power * width)
        g1, s0, s1 = f1 * shrink, d0 - power * width * f0, (d1 - power * width * f1) * shrink
        r0, r1, chord = s0 / (g1 - f0), s1 / (g1 - f0), f0 / (f0 - g1)
        fits = (np.minimum(r0, r1) > 0.2) & (np.maximum(r0, r1) < 2.2) & (abs(r0 + r1 - 2.2) < 1) & (wide < SMOOTH)
        zero = np.where(fits, hermite(0, 1, 1 / r0, 1 / r1, chord), zero)
        monotone, straight = monotone | fits, straight | fits & (np.maximum(abs(r0 - 1), abs(r1 - 1)) < 0.5)
        arched |= (
            ((f0 + s0 / 2) * f0 > 0) & ((g1 - s1 / 2) * g1 > 0) & (abs(s0 + s1 - 2 * (g1 - f0)) < abs(s0 - s1) / 2)
        )
    aimed = np.isfinite(aims).any(axis=0) & (wide > 0.5)
    empty = ~crossed & (monotone | arched & (a > 0) & (b < 0) & (np.maximum(a, -b) < _STEEP) & (wide < SMOOTH)) & ~aimed
    single = crossed & monotone & ((wide < 0.5) | (abs(zero - 0.5) > 0.35) & straight)
    # Split where a zero is expected; else at the bottom of a dip, or where two power laws meet.
    margin = np.minimum(0.6 / wide, 0.2)
    aims = np.where((aims > margin) & (aims < 1 - margin), aims, np.nan)
    aim = np.where(np.isnan(aims[0]) | (abs(f1 / d1) < abs(f0 / d0)) & ~np.isnan(aims[1]), aims[1], aims[0])
    dipping = ~crossed & (d0 * f0 < 0) & (d1 * f1 > 0) & (wide < 0.3)
    share = np.where(np.isnan(aim), np.where(a * b < 0, np.clip(b / (b - a), 0.25, 0.75), 0.5), aim)
    share = np.where(dipping, np.clip(d0 / (d0 - d1), 0.02, 0.98), share)
    share = np.where(crossed & monotone, np.where(single, zero, np.clip(zero, 0.1, 0.9)), share)
    return np.where(empty, EMPTY, np.where(single, SINGLE, UNKNOWN)), share


def _dip(f0: Array, f1: Array, a: Array, b: Array, rise: Array, wanted: Array) -> Array:
    """log(|f|/distance) at a minimum inside, counted from its value at the first end; NaN if there is none."""
    first, second = a + rise, b + rise
    if not (found := wanted & (first < 0) & (second > 0)).any():
        return np.full(len(f0), np.nan)
    return np.where(found, hermite(0, rise, first, second, first / (first - second)), np.nan)


def hermite(y0: Array | float, y1: Array | float, d0: Array, d1: Array, share: Array) -> Array:
    """The cubic with these values and derivatives at the shares 0 and 1."""
    rise = y1 - y0
    result: Array = y0 + share * (rise + (1 - share) * ((d0 - rise) * (1 - share) - (d1 - rise) * share))
    return result
