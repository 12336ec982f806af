"""Means of log Z and of monomials in P_k and M_k over several Gaussian fields: see `symbolic.averages.states`.

Each field takes the trapezoid rule, with a step set by the nearest zero of Z. Where no state feels two fields, the sums
are `separable`. A single field that is wide takes panels instead, which end around the places where one exponential
overtakes another, so that its width costs nothing.
"""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

import numpy as np

from rbmsym.numerics.batches import batches, rounded_up
from rbmsym.numerics.panels import Sample, integrate
from rbmsym.numerics.separable import axis, separable_means
from rbmsym.numerics.sites import Group, Loadings, Powers, Site

if TYPE_CHECKING:
    from rbmsym.numerics.arithmetic import Arithmetic, Array

MOST_NODES = 1 << 21  # of one mean. A wider field gives NaN
_LARGER = 4  # than the usual batch, since a grid has few temporaries
_WIDE = 14  # nodes on either side, for each bit, from which panels are quicker
_TRUSTED = 0.8  # the share of a further distance that is used: at its end two zeros merge, and the poles' order doubles


def state_means(
    xp: "Arithmetic", loadings: Loadings, paired: Sequence[bool], given: Sequence[Any], wanted: Sequence[Powers]
) -> list["Array"]:
    """`given` holds each u, each a and each v. An empty entry of `wanted` stands for log Z."""
    shape, count = np.broadcast_shapes(*{np.shape(x) for x in given}), len(paired)
    table: Array = np.empty((len(given), *shape), xp.dtype)
    for k, value in enumerate(given):
        table[k, ...] = xp.array(value)
    table = table.reshape(len(given), -1)
    site = Site(loadings, tuple(paired), table[:count], table[count : 2 * count], xp.sqrt(table[2 * count :]))
    is_even = tuple(isinstance(a, int) and a == 0 and two for a, two in zip(given[count:], paired, strict=False))
    groups, rates, reach = _groups(loadings, is_even), _rates(xp, site), math.sqrt(2 * xp.nats)
    values: Array = xp.array(np.full((len(wanted), table.shape[1]), np.nan))
    is_left = np.isfinite(rates.sum(axis=0))
    if len(rates) == 1 and len(wide := np.flatnonzero(is_left & (reach * rates[0] > _WIDE * xp.bits))):
        values[:, wide], is_left[wide] = _by_panels(xp, site, groups[0], wide, wanted), False
    if len(groups[0].fields) == 1:
        axes = [axis(xp, site, group, rates[group.fields[0]]) for group in groups]
        if len(rows := np.flatnonzero(is_left & (math.prod(1.0 * own.counts for own in axes) <= MOST_NODES))):
            values[:, rows] = separable_means(xp, site, axes, rows, tuple(wanted))
    else:
        (group,), counts = groups, rounded_up(reach * rates)
        nodes = np.prod(2.0 * counts, axis=0) / (1 + group.even)
        points = np.flatnonzero(is_left & (nodes <= MOST_NODES))
        rules = np.ravel_multi_index(counts[:, points], 1 + counts[:, points].max(axis=1, initial=0))
        for _, some in batches(rules, nodes[points] // _LARGER):
            z, weights = _grid(xp, tuple(counts[:, points[some[0]]].tolist()), group.even)
            terms = site.summed(xp, group, points[some, None], z).integrands(weights, wanted)
            values[:, points[some]] = [term.sum(axis=-1) for term in terms]
    return list(values.reshape(len(wanted), *shape))


@cache
def _groups(loadings: Loadings, is_even: tuple[bool, ...]) -> list[Group]:
    """One for each of two fields if no state feels both, and else one in all."""
    touches = np.array(loadings) != 0
    parts: list[tuple[Sequence[int], tuple[int, ...]]] = [(range(len(loadings)), tuple(range(touches.shape[1])))]
    if touches.shape[1] == 2 and not touches.all(axis=1).any():
        parts = [(np.flatnonzero(touches[:, 1] == field).tolist(), (field,)) for field in (0, 1)]
    return [Group(tuple(some), own, all(is_even[k] or not any(loadings[k]) for k in some)) for some, own in parts]


def _rates(xp: "Arithmetic", site: Site) -> "Array":
    """[field, point]: the nodes in a unit of z, or NaN where there is no mean.

    Z has no zero closer to the real axis than π over the spread of its exponents' slopes. If only one pair feels the
    field, a zero needs cosh y ≤ -C, where C·exp(u) bounds the other terms from below, and so is up to twice as far.
    Where one exponential outweighs all others throughout, there is only the Gaussian to resolve.
    """
    heights, slopes = site.exponents()
    reach, top, points = math.sqrt(2 * xp.nats), heights.argmax(axis=0), np.arange(heights.shape[1])
    gaps = heights[top, points] - heights - reach * np.sqrt(((slopes - slopes[top, :, points].T) ** 2).sum(axis=1))
    is_saturated = (gaps > xp.nats + 1).sum(axis=0) == len(heights) - 1
    pole, levels = math.pi / (slopes.max(axis=0) - slopes.min(axis=0)), site.levels.astype(float)
    for field, lone, others in _lone_pairs(site.loadings, site.paired):
        bound = np.minimum(np.exp(levels[others] - levels[lone]).sum(axis=0), 1)
        pole[field] *= 1 + _TRUSTED * np.arcsin(bound) / (math.pi / 2)
    pole = np.where(is_saturated, reach, np.minimum(pole, reach))
    rates = (xp.nats + pole * pole / 2) / (2 * math.pi * pole)
    return np.where(np.isfinite(heights.max(axis=0) + slopes.sum(axis=(0, 1))), rates, np.nan)


@cache
def _lone_pairs(loadings: Loadings, paired: tuple[bool, ...]) -> list[tuple[int, int, list[int]]]:
    """Each field that only one pair feels, that pair, and the other pairs."""
    pairs = [k for k, two in enumerate(paired) if two]
    feeling = [np.flatnonzero(column).tolist() for column in zip(*loadings, strict=True)]
    return [(i, k, [j for j in pairs if j != k]) for i, some in enumerate(feeling) for k in pairs if some == [k]]


@lru_cache(maxsize=64)
def _grid(xp: "Arithmetic", counts: tuple[int, ...], folded: bool) -> tuple[list["Array"], "Array"]:
    """So many midpoints on either side in each field, and their weights. If `folded`, the first has only one side."""
    reach = math.sqrt(2 * xp.nats)
    starts = [0 if folded else -counts[0], *(-count for count in counts[1:])]
    lines = (xp.array(np.arange(start, n) + 0.5) * (reach / n) for start, n in zip(starts, counts, strict=True))
    z = [x.ravel() for x in np.meshgrid(*lines, indexing="ij")]
    weights = xp.exp(-sum(x * x for x in z) / 2)
    return z, weights / weights.sum()


def _by_panels(xp: "Arithmetic", site: Site, group: Group, points: "Array", wanted: Sequence[Powers]) -> "Array":
    """Around a crossing of two exponents, the integrands change within 1 over the difference of their slopes."""
    heights, slopes = (part[..., points] for part in site.exponents())
    reach, (first, second) = math.sqrt(2 * xp.nats), np.triu_indices(len(heights), 1)
    length, offsets = 1 / (slopes[first, 0] - slopes[second, 0]), [-xp.nats, -7, 0, 7, xp.nats]
    places = ((heights[second] - heights[first]) * length)[..., None] + length[..., None] * offsets
    marks = np.broadcast_to(reach * np.linspace(-1, 1, 5), (heights.shape[1], 5))
    edges = np.sort(np.hstack([marks, *np.nan_to_num(places).clip(-reach, reach)]), axis=1)

    def sample(rows: "Array", z: "Array") -> Sample:
        weights = xp.exp(-z * z / 2) / xp.sqrt(2 * xp.pi)
        return Sample(site.summed(xp, group, points[rows, None], [z]).integrands(weights, wanted))

    return integrate(xp, sample, xp.array(edges), 20 * edges.shape[1], known=1e-6)[0]
