"""What the values and slopes at the two ends of an interval say about the zeros of a function between them.

The variable is the logarithm of a distance, so that a power law is a straight line in log |f|. Far from its features
a residual is such a law, however wide the interval; near them it is smooth over a factor of a few. An interval is
judged only if its ends bear each other out under one of these two descriptions. Otherwise it is to be split.
"""

from typing import NamedTuple

import numpy as np

from rbmsym.numerics.lanes import Lanes, clipped, finite, full, larger, no, smaller, some, when, where

EMPTY, SINGLE, UNKNOWN = range(3)
SMOOTH = 1.7  # the widest interval over which a cubic may stand for the function
_STEEP = 4  # a power law that misses the other end by more than this, in e-folds, shows detail finer than the interval


class Shape(NamedTuple):
    """`share` is the place of the zero, or where to split, from 0 to 1."""

    verdict: Lanes
    share: Lanes


def shape(f0: Lanes, f1: Lanes, d0: Lanes, d1: Lanes, width: Lanes, blur: tuple[Lanes, Lanes]) -> Shape:
    """`d0` and `d1` are derivatives in the share. `width` is the change of the logarithm, with its sign.

    `blur` holds the error of the slope in the logarithm, at either end.
    """
    wide, rise = abs(width), np.log(f1 / f0)
    # By how much the power law through each end misses the other. Where a b > 0, log |f| has an inflection.
    a, b = d0 / f0 - rise, d1 / f1 - rise
    aims = np.log1p(-width * f0 / d0) / width, 1 + np.log1p(-width * f1 / d1) / width  # as Newton's method does
    inside = (aims[0] > 0) & (aims[0] < 1) | (aims[1] > 0) & (aims[1] < 1)
    miss, kink = smaller(abs(a), abs(b)), abs(a - b) / wide
    # A tangent that reaches zero inside may be right, unless both ends lie on nearly the same power law.
    gentle = (abs(a) + abs(b) < where(inside, 0.25, 2)) & (abs(a + b) < 0.8) & (wide < 2.7)
    # One power law, with a correction that dies away from one end as a power between 0.4 and 5.
    tail = (miss < 0.3) & (kink < 0.6) & ((a * b < 0) & (0.4 * miss < kink) & (kink < 5 * miss) | (miss + kink < 1e-7))
    if some(tail & inside):
        law = where(abs(a) < abs(b), d0 / f0, d1 / f1) / width
        tail &= no(inside) | (abs(2 * law - np.rint(2 * law)) < 0.04)
    stepped = _hides_step(f0, f1, d0, d1, width, blur)
    given = f0, f1, d0, d1, width, a, b, aims, inside
    empty = full(inside.shape, EMPTY), full(inside.shape, 0.5)
    verdict, share = when(no(gentle | tail) | stepped, _near_zero, given, empty)
    if some(stepped):
        verdict, share = where(stepped, UNKNOWN, verdict), where(stepped, clipped(share, 0.2, 0.8), share)
    return Shape(verdict, share)


def _hides_step(f0: Lanes, f1: Lanes, d0: Lanes, d1: Lanes, width: Lanes, blur: tuple[Lanes, Lanes]) -> Lanes:
    """At low temperature f is a staircase. A step shows as a rise that neither tangent explains: can it reach zero?"""
    forward, backward, rise = np.expm1(width), -np.expm1(-width), f1 - f0
    first, second = d0 / width * forward - rise, d1 / width * backward - rise
    unexplained = smaller(abs(first) - blur[0] * abs(forward), abs(second) - blur[1] * abs(backward))
    harmless = where(f0 * f1 > 0, smaller(abs(f0), abs(f1)) / 4, abs(rise) / 30) + 1e-10 * abs(rise)
    return (first * second > 0) & (unexplained > harmless)


def _near_zero(
    f0: Lanes, f1: Lanes, d0: Lanes, d1: Lanes, width: Lanes, a: Lanes, b: Lanes, aims: Lanes, inside: Lanes
) -> Shape:
    """Cubic Hermite interpolation of f, and of f/distance, which is the smoother where the origin is a root too."""
    wide, crossed, shrink = abs(width), (f0 > 0) ^ (f1 > 0), np.exp(-width)
    monotone = straight = arched = wide < 0
    zero = np.nan
    for g1, s0, s1 in ((f1, d0, d1), (f1 * shrink, d0 - width * f0, (d1 - width * f1) * shrink)):
        r0, r1 = s0 / (g1 - f0), s1 / (g1 - f0)
        fits = (r0 > 0.2) & (r1 > 0.2) & (r0 < 2.2) & (r1 < 2.2) & (abs(r0 + r1 - 2.2) < 1) & (wide < SMOOTH)
        if some(fits):
            zero = where(fits, hermite(0, 1, 1 / r0, 1 / r1, f0 / (f0 - g1)), zero)
            monotone, straight = monotone | fits, straight | fits & (abs(r0 - 1) < 0.5) & (abs(r1 - 1) < 0.5)
        bowed = abs(s0 + s1 - 2 * (g1 - f0)) < abs(s0 - s1) / 2
        arched = arched | ((f0 + s0 / 2) * f0 > 0) & ((g1 - s1 / 2) * g1 > 0) & bowed
    arched &= (a > 0) & (b < 0) & (larger(a, -b) < _STEEP) & (wide < SMOOTH)
    empty = no(crossed) & (monotone | arched) & no(inside & (wide > 0.5))
    single = crossed & monotone & ((wide < 0.5) | (abs(zero - 0.5) > 0.35) & straight)
    # Split where a zero is expected; else at the bottom of a dip, or where two power laws meet.
    margin = smaller(0.6 / wide, 0.2)
    first, second = ((aim > margin) & (aim < 1 - margin) for aim in aims)
    share = where(a * b < 0, clipped(b / (b - a), 0.25, 0.75), 0.5)
    share = where(second & (no(first) | (abs(f1 / d1) < abs(f0 / d0))), aims[1], where(first, aims[0], share))
    dipping = no(crossed) & (d0 * f0 < 0) & (d1 * f1 > 0) & (wide < 0.3)
    share = where(dipping, clipped(d0 / (d0 - d1), 0.02, 0.98), share)
    share = where(crossed & monotone, where(single, zero, clipped(zero, 0.1, 0.9)), share)
    return Shape(where(empty, EMPTY, where(single, SINGLE, UNKNOWN)), share)


def dip(f0: Lanes, f1: Lanes, d0: Lanes, d1: Lanes, width: Lanes) -> Lanes:
    """log(|f|/distance) at a minimum inside, counted from its value at the first end; NaN if there is none."""
    first, second = d0 / f0 - width, d1 / f1 - width
    if not some(found := (first < 0) & (second > 0)):
        return np.nan * f0
    return where(found, hermite(0, np.log(f1 / f0) - width, first, second, first / (first - second)), np.nan)


def hermite(y0: Lanes, y1: Lanes, d0: Lanes, d1: Lanes, share: Lanes) -> Lanes:
    """The cubic with these values and derivatives at the shares 0 and 1."""
    rise = y1 - y0
    return y0 + share * (rise + (1 - share) * ((d0 - rise) * (1 - share) - (d1 - rise) * share))


def between(start: Lanes, end: Lanes, d0: Lanes, d1: Lanes, width: Lanes, share: Lanes) -> tuple[Lanes, Lanes]:
    """An unknown at `share`, as start·factor + shift: by a cubic, in the logarithm if it keeps its sign."""
    powers = (start * end > 0) & (abs(end - start) > abs(start) / 8)
    rise = where(powers, np.log(abs(end / start)), end - start)
    d0, d1 = where(powers, d0 / start, d0), where(powers, d1 / end, d1)
    # A cubic overshoots on a wide or a steep arc, unless its slopes are limited as by Fritsch and Carlson.
    limited = (abs(width) > SMOOTH) | (larger(abs(d0), abs(d1)) > 3 * abs(rise) + where(powers, 1, abs(start)))
    if some(limited):
        d0, d1 = (where(limited, where(finite(d / rise), clipped(d / rise, 0, 3), 0) * rise, d) for d in (d0, d1))
    moved = hermite(0, rise, d0, d1, share)
    return where(powers, np.exp(moved), 1), where(powers, 0, moved)
