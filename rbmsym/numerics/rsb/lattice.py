"""The fields at which one level of Parisi's recursion is evaluated.

Each field h of the level above needs a Gaussian mean over h + √v z. The trapezoid rule takes these on one lattice,
so neighbouring means share their nodes and a level costs the same however many lie above it. Only the nodes that
some mean reaches are kept. Where the function has a rounded kink at zero, the lattice is the image of the
half-integers t under h = L asinh(r sinh(t/c)), which is dense at the kink and uniform far from it.
"""

import math
from typing import NamedTuple

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Arithmetic, Array, floats

MOST_PAIRS = 2_000_000  # of one problem at one level
_SAFETY = 0.8  # on the spacing that a Gaussian alone would allow
_FAR = 300  # sinh is an exponential beyond this


class Lattice(NamedTuple):
    """The `nodes` of all problems in a row, and the pairs of a node above with one of these.

    The pairs of a node above are adjacent and begin at `starts`. A problem that is `lost` has no usable lattice.
    """

    nodes: Array
    owner: Array
    above: Array
    below: Array
    starts: Array
    lengths: Array  # dh/dt at each node
    lost: Array

    def sums(self, terms: Array) -> Array:
        result: Array = np.add.reduceat(terms, self.starts, axis=-1)
        return result


def lattice(
    xp: Arithmetic, centres: Array, owner: Array, variance: Array, drift: Array, strip: Array, kinked: bool
) -> Lattice:
    """For rising `centres` of each problem, whose means are shifted by at most `drift`.

    The function is analytic within `strip` of the real axis. If it is `kinked`, it is singular only above zero.
    """
    nats, sharp = xp.nats, variance == 0
    width = np.sqrt(np.where(sharp, 1, variance))
    spacing = _SAFETY * math.pi * width * math.sqrt(2 / nats)
    spacing = spacing if kinked else np.minimum(spacing, _SAFETY * 2 * math.pi * strip / nats)
    pace = 2.2 * nats / math.pi**2  # a Gaussian grows beyond the diagonals, which leaves t a strip of π c/4
    far = spacing * pace
    ratio = np.sin(np.minimum(strip / far, math.pi / 2)) if kinked else np.ones(len(far))
    reach = (drift + width * math.sqrt(2 * nats + 6))[owner]
    ends = pace * _warp(FLOAT64, (floats(centres) + np.array([-reach, reach])) / far[owner], 1 / ratio[owner])[0]
    sizes = np.where(abs(ends).max(axis=0) < 2.0**50, ends[1] - ends[0], np.inf)
    lost = ~(np.bincount(owner, sizes, len(far)) < MOST_PAIRS) & ~sharp
    still = (sharp | lost)[owner]
    low, high = np.where(still, np.arange(len(owner)), np.floor(ends)).astype(np.int64)
    follows = np.append(False, owner[1:] == owner[:-1])
    fresh = high + 1 - np.where(follows, np.maximum(low, np.roll(high, 1) + 1), low)
    last = np.cumsum(fresh) - 1  # the number of each window's last node
    source = np.repeat(np.arange(len(owner)), fresh)
    t, mine = np.arange(len(source)) + (high - last)[source] + 0.5, owner[source]
    place, slope = _warp(xp, xp.array(t) / pace, xp.array(ratio)[mine])
    nodes, lengths = np.where(still[source], centres[source], place * xp.array(far)[mine]), slope
    counts = high + 1 - low
    above, starts = np.repeat(np.arange(len(owner)), counts), np.cumsum(counts) - counts
    below = np.arange(len(above)) + (last + 1 - counts - starts)[above]
    return Lattice(nodes, mine, above, below, starts, lengths, lost)


def _warp(xp: Arithmetic, u: Array, ratio: Array) -> tuple[Array, Array]:
    """asinh(ratio·sinh u) and its derivative."""
    near = np.clip(u, -_FAR, _FAR)
    near = xp.array(near)
    inner = ratio * xp.sinh(near)
    return xp.asinh(inner) + (u - near), xp.sqrt((ratio * ratio + inner * inner) / (1 + inner * inner))
