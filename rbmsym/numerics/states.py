"""Means of log Z and of monomials in P_k and M_k over several Gaussian fields: see `symbolic.averages.states`.

Each field takes the trapezoid rule, with a step set by the nearest zero of Z. Where the states fall into two groups
that share no field, Z is a sum L + R of a function of each, and all but a power of 1/Z is a product. The double sum
is then a product of matrices, and no exponential is taken on the full grid. A single field that is wide takes panels
instead, which end around the places where one exponential overtakes another, so that its width costs nothing.
"""

import itertools
import math
from collections.abc import Sequence
from functools import cache, lru_cache, reduce
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from rbmsym.numerics.batches import rounded_up
from rbmsym.numerics.panels import Sample, integrate

if TYPE_CHECKING:
    from rbmsym.numerics.arithmetic import Arithmetic, Array

Powers = tuple[tuple[int, int], ...]
Loadings = tuple[tuple[int, ...], ...]

MOST_NODES = 1 << 21  # of one mean in float64. A wider field gives NaN
_ELEMENTS = 1 << 16  # nodes at a time
_WIDE = 14  # nodes on either side, for each bit, from which panels are quicker


class _Site(NamedTuple):
    """The arrays are [state or field, point]."""

    loadings: Loadings
    paired: Sequence[bool]
    levels: "Array"
    centres: "Array"
    widths: "Array"

    def only(self, rows: Any) -> "_Site":
        return _Site(self.loadings, self.paired, *(x[:, rows] for x in (self.levels, self.centres, self.widths)))

    def exponents(self) -> tuple["Array", "Array"]:
        """Z is a sum of exp(height + slopes·z), up to factors of 2: [term, point] and [term, field, point]."""
        signs = [(k, sign) for k, two in enumerate(self.paired) for sign in (1, -1)[: 1 + two]]
        heights = np.array([self.levels[k] + sign * self.centres[k] for k, sign in signs], float)
        slopes = np.array([np.multiply(sign, self.loadings[k]) for k, sign in signs])
        return heights, slopes[..., None] * self.widths.astype(float)


class _Side(NamedTuple):
    """A group of states on the grid of its own fields. Arrays are [point, node]; `parts` has P and M within it."""

    logarithm: "Array"
    weights: "Array"
    parts: dict[int, tuple[Any, Any]]

    def weighted(self, powers: Powers) -> Any:
        """The integrand of a group that stands alone, times the weights."""
        if not powers:
            return self.weights * self.logarithm
        factors = ([part] * n for k, pair in self.parts.items() for part, n in zip(pair, powers[k], strict=True))
        return math.prod(itertools.chain(*factors), start=self.weights)


def state_means(
    xp: "Arithmetic", loadings: Loadings, paired: Sequence[bool], given: Sequence[Any], wanted: Sequence[Powers]
) -> list["Array"]:
    """`given` holds each u, each a and each v. An empty entry of `wanted` stands for log Z."""
    arrays = np.broadcast_arrays(*(x if isinstance(x, np.ndarray) else xp.array(x) for x in given))
    count, table = len(paired), np.stack([x.ravel() for x in arrays])
    site = _Site(loadings, paired, table[:count], table[count : 2 * count], xp.sqrt(table[2 * count :]))
    groups, counts = _groups(loadings), _counts(xp, site)
    is_even = [isinstance(a, int) and a == 0 and two for a, two in zip(given[count:], paired, strict=False)]
    folded = [fields[0] for states, fields in groups if all(is_even[k] or not any(loadings[k]) for k in states)]
    values: Array = xp.array(np.full((len(wanted), table.shape[1]), np.nan))
    if len(counts) == 1 and len(wide := np.flatnonzero(counts[0] > _WIDE * xp.bits)):
        values[:, wide], counts[:, wide] = _by_panels(xp, site.only(wide), wanted), 0
    rules: dict[tuple[int, ...], list[int]] = {}
    for point, rule in enumerate(counts.T.tolist()):
        rules.setdefault(tuple(rule), []).append(point)
    for rule, points in rules.items():
        if not 0 < (nodes := math.prod(2 * n for n in rule) >> len(folded)) <= MOST_NODES * (xp.bits / 53) ** 2:
            continue
        axes = tuple((n, i in folded) for i, n in enumerate(rule))
        grids = [_grid(xp, tuple(axes[i] for i in fields)) for _, fields in groups]
        for first in range(0, len(points), size := max(1, _ELEMENTS // nodes)):
            here = site.only(rows := points[first : first + size])
            sides = [_side(xp, here, *group, *grid) for group, grid in zip(groups, grids, strict=True)]
            values[:, rows] = (
                _double_sums(xp, sides, wanted) if sides[1:] else [sides[0].weighted(p).sum(1) for p in wanted]
            )
    return list(values.reshape(len(wanted), *arrays[0].shape))


@cache
def _groups(loadings: Loadings) -> list[tuple[list[int], list[int]]]:
    """One or two pairs (states, fields). The second holds the last field, if that leaves another for the first."""
    touches = np.array(loadings) != 0
    fields = np.arange(touches.shape[1]) == touches.shape[1] - 1
    for _ in loadings:
        states = touches[:, fields].any(axis=1)
        fields = fields | touches[states].any(axis=0)
    masks = [(states | ~states, fields)] if fields.all() else [(~states, ~fields), (states, fields)]
    return [(np.flatnonzero(some).tolist(), np.flatnonzero(own).tolist()) for some, own in masks]


def _counts(xp: "Arithmetic", site: _Site) -> Any:
    """[field, point]: the nodes on either side of zero, or 0 where there is no mean.

    Z has no zero closer to the real axis than π over the spread of its exponents' slopes. Where one exponential
    outweighs all others throughout, there is only the Gaussian to resolve.
    """
    heights, slopes = site.exponents()
    reach, top, points = math.sqrt(2 * xp.nats), heights.argmax(axis=0), np.arange(heights.shape[1])
    gaps = heights[top, points] - heights - reach * np.linalg.norm(slopes - slopes[top, :, points].T, axis=1)
    is_saturated = (gaps > xp.nats + 1).sum(axis=0) == len(heights) - 1
    pole = np.where(is_saturated, reach, np.minimum(math.pi / np.ptp(slopes, axis=0), reach))
    counts = rounded_up(reach * (xp.nats + pole * pole / 2) / (2 * math.pi * pole))
    return np.where(np.isfinite(heights.max(axis=0) + slopes.sum(axis=(0, 1))), counts, 0)


@lru_cache(maxsize=64)
def _grid(xp: "Arithmetic", axes: tuple[tuple[int, bool], ...]) -> tuple[list["Array"], "Array"]:
    """The midpoints in each field and their weights. A folded axis has only those above zero."""
    reach = math.sqrt(2 * xp.nats)
    lines = (xp.array(np.arange(0 if folded else -count, count) + 0.5) * (reach / count) for count, folded in axes)
    z = [x.ravel() for x in np.meshgrid(*lines, indexing="ij")]
    weights = xp.exp(-sum(x * x for x in z) / 2)
    return z, weights / weights.sum()


def _side(
    xp: "Arithmetic", site: _Site, states: Sequence[int], fields: Sequence[int], z: Sequence["Array"], weights: "Array"
) -> _Side:
    shifts = [site.widths[i][:, None] * nodes for i, nodes in zip(fields, z, strict=True)]
    exponents, shapes, slopes = [], [], []
    for k in states:
        y = sum(
            (n * x for i, x in zip(fields, shifts, strict=True) if (n := site.loadings[k][i])), site.centres[k][:, None]
        )
        slopes.append(xp.tanh(y) if site.paired[k] else 1)
        shapes.append(1 / (1 + abs(slopes[-1])) if site.paired[k] else 1)  # cosh y = exp|y|/(1 + tanh|y|)
        exponents.append(site.levels[k][:, None] + (abs(y) if site.paired[k] else y))
    top = reduce(np.maximum, exponents)
    sizes = [shape * xp.exp(e - top) for shape, e in zip(shapes, exponents, strict=True)] if states[1:] else shapes
    total = sum(sizes, 0 * top)
    parts = {k: (share := size / total, share * t) for k, size, t in zip(states, sizes, slopes, strict=True)}
    return _Side(top + xp.log(total), weights, parts)


def _double_sums(xp: "Arithmetic", sides: Sequence[_Side], wanted: Sequence[Powers]) -> list[Any]:
    left, right = sides
    # Each row of the grid is measured against the larger of its own L and the middle of the range of R.
    middle = (right.logarithm.max(axis=1) + right.logarithm.min(axis=1))[:, None] / 2
    scale = np.maximum(left.logarithm, middle)
    own, other, column = xp.exp(left.logarithm - scale), xp.exp(middle - scale), xp.exp(right.logarithm - middle)
    total = other[:, :, None] * column[:, None, :]
    total += own[:, :, None]
    found: dict[Powers, Any] = {}
    if () in wanted:
        found[()] = (left.weights * (scale + xp.log(total) @ right.weights)).sum(axis=1)
    inverse = power = np.divide(1, total, out=total)
    for degree in range(1, max(sum(map(sum, powers)) for powers in wanted) + 1):
        power = power * inverse if degree > 1 else power
        some = [powers for powers in wanted if sum(map(sum, powers)) == degree]
        if not (keys := {tuple(powers[k] for k in right.parts): powers for powers in some}):
            continue
        factors = [
            math.prod([column] * sum(map(sum, key)), start=right.weighted(p) + 0 * middle) for key, p in keys.items()
        ]
        inner = dict(zip(keys, np.moveaxis(power @ np.stack(factors, axis=-1), -1, 0), strict=True))
        for powers in some:
            count = sum(map(sum, key := tuple(powers[k] for k in right.parts)))
            terms = math.prod([other] * count + [own] * (degree - count), start=inner[key])
            found[powers] = (left.weighted(powers) * terms).sum(axis=1)
    return [found[powers] for powers in wanted]


def _by_panels(xp: "Arithmetic", site: _Site, wanted: Sequence[Powers]) -> "Array":
    """Around a crossing of two exponents, the integrands change within 1 over the difference of their slopes."""
    heights, slopes = site.exponents()
    reach, (first, second) = math.sqrt(2 * xp.nats), np.triu_indices(len(heights), 1)
    length = 1 / (slopes[first, 0] - slopes[second, 0])
    places = ((heights[second] - heights[first]) * length)[..., None] + length[..., None] * [
        -xp.nats,
        -7,
        0,
        7,
        xp.nats,
    ]
    marks = np.broadcast_to(reach * np.linspace(-1, 1, 5), (heights.shape[1], 5))
    edges = np.sort(np.hstack([marks, *np.nan_to_num(places).clip(-reach, reach)]), axis=1)

    def sample(rows: "Array", z: "Array") -> Sample:
        weights = xp.exp(-z * z / 2) / xp.sqrt(2 * xp.pi)
        side = _side(xp, site.only(rows), range(len(site.paired)), [0], [z], weights)
        return Sample([side.weighted(powers) for powers in wanted])

    return integrate(xp, sample, xp.array(edges), 20 * edges.shape[1], known=1e-6)[0]
