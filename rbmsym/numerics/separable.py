"""Means over a site whose states fall into one or two groups, each with a single field of its own.

With two, Z is a sum L + R of a function of each field, and all of a monomial but a power of 1/Z is a product. The
double sum is then a product of matrices, and no exponential is taken on the full grid.

A group in which only one pair of states feels the field is even or odd in that pair's y. Its nodes lie at y > 0 and
stand for their mirror images too. The nodes of all points are laid end to end, so that many rules cost little more
than one, and no point's result depends on the others.
"""

import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from rbmsym.numerics.batches import rounded_up
from rbmsym.numerics.sites import Factor, Group, Powers, Products, Site, Sum, factors

if TYPE_CHECKING:
    from rbmsym.numerics.arithmetic import Arithmetic, Array

_NODES = 1 << 12  # of the fields at a time, and
_CELLS = 1 << 15  # of their grids, so that temporaries stay in the cache
_OTHER = -1  # stands on the left for a state on the right


class Axis(NamedTuple):
    """For each point, `counts` midpoints from z = -`low` up to the reach of the Gaussian.

    If only the state `lone` feels the field, z has the `sign` for which its |y| grows, and y is 0 at z = -`mirror`.
    """

    group: Group
    counts: "Array"
    low: "Array"
    lone: int | None
    mirror: Any
    sign: Any


class _Nodes(NamedTuple):
    """`edges` number the first node of each point, and the end."""

    edges: "Array"
    points: "Array"
    weights: "Array"
    sum: Sum


def axis(xp: "Arithmetic", site: Site, group: Group, rates: "Array") -> Axis:
    """`rates` are the nodes that each point needs in a unit of z."""
    reach, (field,) = math.sqrt(2 * xp.nats), group.fields
    first, *others = (k for k in group.states if site.loadings[k][field])
    if group.even or others or not site.paired[first]:
        low = np.full(len(rates), 0.0 if group.even else reach)
        return Axis(group, rounded_up((reach + low) * rates), xp.array(low), None, None, None)
    shift = site.centres[first] / (site.loadings[first][field] * site.widths[field])
    mirror = np.where(abs(shift) < 2 * reach, abs(shift), xp.array(2 * reach))
    low, sign = np.minimum(mirror, xp.array(reach)), np.where(shift < 0, -1, 1)
    return Axis(group, rounded_up((reach + low.astype(float)) * rates), low, first, mirror, sign)


def separable_means(
    xp: "Arithmetic", site: Site, axes: Sequence[Axis], rows: "Array", wanted: tuple[Powers, ...]
) -> "Array":
    """[integrand, point] at the points `rows`."""
    order = np.lexsort([axis.counts[rows] for axis in axes])
    cuts = np.flatnonzero(np.diff(np.cumsum(sum(axis.counts[rows[order]] for axis in axes)) // (2 * _NODES))) + 1
    found: Array = np.empty((len(wanted), len(rows)), xp.dtype)
    for start, stop in pairwise([0, *cuts.tolist(), len(rows)]):
        left, *right = (_nodes(xp, site, axis, rows[order[start:stop]]) for axis in axes)
        terms = _inner_sums(xp, left, right[0], wanted) if right else left.sum.integrands(left.weights, wanted)
        found[:, order[start:stop]] = np.add.reduceat(terms, left.edges[:-1], axis=1)
    return found


def _nodes(xp: "Arithmetic", site: Site, axis: Axis, rows: "Array") -> _Nodes:
    counts, low = axis.counts[rows], axis.low[rows]
    edges, own = np.concatenate([[0], counts.cumsum()]), np.arange(len(rows)).repeat(counts)
    places = xp.array(np.arange(0.5, len(own)) - edges[own])
    z, points = places * ((low + math.sqrt(2 * xp.nats)) / counts)[own] - low[own], rows[own]
    weights = xp.exp(z * z / -2)
    if axis.lone is None:
        total = site.summed(xp, axis.group, points, [z])
    else:
        total, mirror = site.summed(xp, axis.group, points, [z * axis.sign[points]]), axis.mirror[points]
        odd = xp.tanh(mirror * (mirror + z))  # the difference of the weights at y and -y, over their sum
        weights /= 1 + odd
        total.parts[axis.lone, 1] = total.parts[axis.lone, 1] * odd
    return _Nodes(edges, own, weights / np.add.reduceat(weights, edges[:-1])[own], total)


class _Plan(NamedTuple):
    """Each monomial is one of `lefts` times its partner among `rights`. Those of degree n + 1 are `degrees[n]`."""

    lefts: list[tuple[Factor, ...]]
    partners: list[int]
    rights: list[tuple[Factor, ...]]
    degrees: list[slice]


@cache
def _plan(wanted: tuple[Powers, ...], right: frozenset[Factor]) -> _Plan:
    """The partner of log Z comes after all of `rights`."""
    keys = [(sum(map(sum, powers)), tuple(x for x in factors(powers) if x in right)) for powers in wanted]
    rights = sorted(set(keys), key=lambda key: (not key[0], key))
    lefts = [tuple(x if x not in right else (_OTHER, x[1] & 2) for x in factors(powers)) for powers in wanted]
    ends = [sum(0 < degree <= n for degree, _ in rights) for n in range(max(keys)[0] + 1)]
    degrees = [slice(*pair) for pair in pairwise(ends)]
    return _Plan(lefts, [rights.index(key) for key in keys], [key for degree, key in rights if degree], degrees)


def _scaled(parts: dict[Factor, Any], size: "Array") -> dict[Factor, Any]:
    return {key: part * (size * size if key[1] == 2 else size) for key, part in parts.items()}


def _inner_sums(xp: "Arithmetic", left: _Nodes, right: _Nodes, wanted: tuple[Powers, ...]) -> "Array":
    """[integrand, node on the left], summed over the right and with all weights."""
    plan, ends = _plan(wanted, frozenset(right.sum.parts)), (np.minimum, np.maximum)
    # Each row of the grid is measured against the larger of its own L and the middle of the range of R.
    middle = np.add(*(end.reduceat(right.sum.logarithm, right.edges[:-1]) for end in ends)) / 2
    scale = np.maximum(left.sum.logarithm, beside := middle[left.points])
    own, other = xp.exp(left.sum.logarithm - scale), xp.exp(beside - scale)
    column = xp.exp(right.sum.logarithm - middle[right.points])
    products = Products(right.weights, _scaled(right.sum.parts, column))
    rights = np.array([*(products[key] for key in plan.rights), right.weights, column, xp.array(np.ones(len(column)))])
    lefts = np.array([other, own])
    inner: Array = np.empty((len(plan.rights) + (() in wanted), len(own)), xp.dtype)
    for count, rows, columns in _blocks(left.edges, right.edges):
        mine, theirs, sums = (
            x.reshape(len(x), count, -1).swapaxes(0, 1) for x in (lefts[:, rows], rights[:, columns], inner[:, rows])
        )
        total = theirs[:, -2:].swapaxes(1, 2) @ mine
        if () in wanted:
            np.matmul(theirs[:, -3:-2], xp.log(total), out=sums[:, -1:])
        power = inverse = np.divide(1, total, out=total)
        for n, degree in enumerate(plan.degrees):
            power = np.multiply(power, inverse, out=power if n > 1 else None) if n else inverse
            np.matmul(theirs[:, degree], power, out=sums[:, degree])
    if () in wanted:
        inner[-1] += scale
    products = Products(left.weights, {**_scaled(left.sum.parts, own), (_OTHER, 0): other, (_OTHER, 2): other * other})
    terms: Array = np.empty((len(wanted), len(own)), xp.dtype)
    for row, key, partner in zip(terms, plan.lefts, plan.partners, strict=True):
        np.multiply(products[key], inner[partner], out=row)
    return terms


def _blocks(left: "Array", right: "Array") -> list[tuple[int, slice, slice]]:
    """Runs of points whose grids have one shape: their number, and their nodes on either side."""
    heights, widths, blocks = left[1:] - left[:-1], right[1:] - right[:-1], []
    changes = np.flatnonzero((heights[1:] != heights[:-1]) | (widths[1:] != widths[:-1])) + 1
    for start, stop in pairwise([0, *changes.tolist(), len(heights)]):
        size = max(1, _CELLS // int(heights[start] * widths[start]))
        for first, last in pairwise([*range(start, stop, size), stop]):
            blocks.append((last - first, slice(left[first], left[last]), slice(right[first], right[last])))
    return blocks
