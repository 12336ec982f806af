"""Means of any smooth integrands over a Gaussian field.

The trapezoid rule in z takes its step from the digits wanted and the nearest singularity. Where that would
take too many nodes, the line is cut at the singularities and each piece takes the tanh-sinh rule. A result is
accepted when every second node gives half of its digits and the ends are negligible; else it is NaN.
"""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import numpy as np

from rbmsym.numerics.batches import batches, rounded_up

if TYPE_CHECKING:
    from rbmsym.numerics.arithmetic import Arithmetic, Array

Integrand = Callable[..., Sequence[Any]]
_ATTEMPTS = 6
_FLOOR = 1e-7  # integrals smaller than this are held to an absolute error
_NOISE = 1e5  # roundings of 1: what terms that cancel may leave of a vanishing integrand, and more nodes do not cure
_MOST_PIECES = 64
_MOST_NODES = 1 << 20
_OFFSET = 0.25  # midpoints would make the two halves of the nodes mirror images, which agree for an even integrand


def means(
    xp: "Arithmetic", integrand: Integrand, centre: Any, variance: Any, arguments: Sequence[Any], features: Any
) -> list["Array"]:
    """E integrand(xp, h, *arguments). Each feature (c0, c1, c2) marks singularities at c0 + c1 h + c2 h² = iπ."""
    given = [x if isinstance(x, np.ndarray) else xp.array(x) for x in (centre, variance, *arguments)]
    shape = np.broadcast_shapes(*(x.shape for x in given))
    a, v, *rest = (np.broadcast_to(x, shape).ravel() for x in given)
    b = xp.sqrt(v)
    poles = _poles(features, shape, a.astype(float), b.astype(float))
    reach, density, missed = np.zeros(a.size, int), np.ones(a.size), np.full(a.size, np.inf)
    pending = np.arange(a.size)
    values: Array | None = None
    for _ in range(_ATTEMPTS):
        failed = []
        counts, pieces = _plan(xp.nats, poles[:, pending], _reach(xp, reach[pending]), density[pending])
        rules = (counts * _MOST_PIECES + pieces) * _ATTEMPTS + reach[pending]
        for _, some in batches(rules, 2 * counts * np.maximum(pieces, 1)):
            rows, count, limit = pending[some], int(counts[some[0]]), float(_reach(xp, reach[pending[some[0]]]))
            cuts = _cuts(poles[:, rows], limit, int(pieces[some[0]]))
            z, weights, ends = _uniform(xp, count, limit) if cuts is None else _piecewise(xp, count, cuts)
            h = a[rows, None] + b[rows, None] * z
            samples = [np.broadcast_to(f, h.shape) for f in integrand(xp, h, *(x[rows, None] for x in rest))]
            sums, miss, short = _judged(xp, samples, weights, ends, _NOISE * xp.eps * (density[rows] > 1))
            coarse = miss > 1
            values = np.full((len(samples), a.size), xp.nan, xp.dtype) if values is None else values
            values[:, rows] = np.where(coarse | short, xp.nan, sums)
            reach[rows[short]] += 1
            density[rows[coarse & ~short]] *= 2
            failed.append(rows[short | coarse & (miss < missed[rows] / 4)])  # more nodes do not cure rounding noise
            missed[rows] = np.where(short | (miss > 1e4), np.inf, miss)
        pending = np.concatenate(failed)
        if not pending.size:
            break
    assert values is not None
    return list(values.reshape(len(values), *shape))


def _reach(xp: "Arithmetic", widenings: Any) -> Any:
    return math.sqrt(2 * xp.nats + 28) * 1.6**widenings


def _poles(features: Any, shape: tuple[int, ...], a: "Array", b: "Array") -> "Array":
    """The singularities in the z plane, one row for each; NaN where there is none."""
    roots = []
    for feature in features:
        c0, c1, c2 = (np.broadcast_to(np.asarray(c, dtype=float), shape).ravel() for c in feature)
        shifted = c0 - 1j * math.pi
        root = np.sqrt(c1 * c1 - 4 * c2 * shifted)
        half = -(c1 + np.where(c1 * root.real < 0, -root, root)) / 2
        roots += [shifted / half] if isinstance(feature[2], int) and feature[2] == 0 else [shifted / half, half / c2]
    poles = (np.array(roots, dtype=complex).reshape(len(roots), a.size) - a) / b
    return np.where(np.isfinite(poles) & (poles.imag != 0), poles, np.nan)


def _sharp(poles: "Array", reach: Any) -> "Array":
    result: Array = (abs(poles.real) < reach) & (abs(poles.imag) < reach / 3)
    return result


def _plan(nats: float, poles: "Array", reach: "Array", density: "Array") -> tuple["Array", "Array"]:
    """Half the number of nodes in a piece, and the number of pieces; 0 pieces means the uniform rule."""
    width = np.minimum(abs(poles.imag), math.sqrt(2 * nats))
    needed = (nats + 8 + (width * width - poles.real**2) / 2) / (2 * math.pi * width)
    uniform = reach * np.fmax.reduce(needed, axis=0, initial=math.sqrt(nats + 8) / math.pi)
    sharp = _sharp(poles, reach)
    depth = np.log(2 * reach / np.where(sharp, width, 1).min(axis=0, initial=1))
    each = math.asinh(nats / 2.5) * (nats + 8) * np.fmax(depth + 1, 6) / math.pi**2
    pieces = np.minimum(sharp.sum(axis=0) + 1, _MOST_PIECES - 1)
    cut = uniform > each * pieces
    return rounded_up(np.fmin(np.where(cut, each, uniform) * density, _MOST_NODES)), np.where(cut, pieces, 0)


def _cuts(poles: "Array", reach: float, pieces: int) -> "Array | None":
    if not pieces:
        return None
    inside = np.sort(np.where(_sharp(poles, reach), poles.real, np.inf), axis=0)[: pieces - 1]
    ends = np.full((1, poles.shape[1]), reach)
    return np.concatenate([-ends, inside, ends]).T


@lru_cache(maxsize=64)
def _uniform(xp: "Arithmetic", count: int, reach: float) -> tuple["Array", "Array", "Array"]:
    """Nodes, weights, and the Gaussian density at the first and the last node."""
    step = xp.array(reach / count)[()]
    z = xp.array(np.arange(-count, count) + _OFFSET) * step
    density = xp.exp(-z * z / 2) / xp.sqrt(2 * xp.pi)
    return z, density * step, density[[0, -1]]


@lru_cache(maxsize=64)
def _tanh_sinh(xp: "Arithmetic", count: int) -> tuple["Array", "Array"]:
    step = xp.array(math.asinh(xp.nats / 2.5) / count)[()]
    t = xp.array(np.arange(-count, count) + _OFFSET) * step
    u = xp.pi / 2 * xp.sinh(t)
    return xp.tanh(u), step * xp.pi / 2 * xp.cosh(t) * xp.sech2(u)


def _piecewise(xp: "Arithmetic", count: int, cuts: "Array") -> tuple["Array", "Array", "Array"]:
    x, w = _tanh_sinh(xp, count)
    edges = xp.array(cuts)[..., None]
    middle, half = (edges[:, 1:] + edges[:, :-1]) / 2, (edges[:, 1:] - edges[:, :-1]) / 2
    z = (middle + half * x).reshape(len(cuts), -1)
    density = xp.exp(-z * z / 2) / xp.sqrt(2 * xp.pi)
    return z, density * (half * w).reshape(z.shape), density[:, [0, -1]]


def _judged(
    xp: "Arithmetic", samples: list["Array"], weights: "Array", ends: "Array", noise: "Array"
) -> tuple[Any, "Array", "Array"]:
    """The sums, by what factor the step was too coarse, and whether the range was too short."""
    sums, coarse, short = [], [], []
    tolerance = xp.exp(xp.array(-xp.nats / 2))
    for f in samples:
        terms = f * weights
        even, odd = terms[:, ::2].sum(axis=-1), terms[:, 1::2].sum(axis=-1)
        size = (abs(terms).sum(axis=-1) + _FLOOR) * tolerance
        sums.append(even + odd)
        coarse.append((abs(even - odd) / (10 * size + noise)).astype(float))
        short.append((abs(f[:, [0, -1]]) * ends).sum(axis=-1) > 30 * size * tolerance)
    return sums, np.fmax.reduce(coarse, axis=0), np.any(short, axis=0)
