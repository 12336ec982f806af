"""Means of log Z and of monomials in P_k and M_k over several Gaussian fields: see `symbolic.averages.states`.

Each field takes the trapezoid rule, with a step set by the nearest zero of Z. Where the states fall into two groups
that share no field, Z is a sum L + R of a function of each, and all but a power of 1/Z is a product. The double sum
is then a product of matrices, and no exponential is taken on the full grid. A single field that is wide takes panels
instead, which end around the places where one exponential overtakes another, so that its width costs nothing.
"""

import math
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache, reduce
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from rbmsym.numerics.batches import batches, rounded_up
from rbmsym.numerics.panels import Sample, integrate

if TYPE_CHECKING:
    from rbmsym.numerics.arithmetic import Arithmetic, Array

Powers = tuple[tuple[int, int], ...]
Factor = tuple[int, int]  # a state, and 0 for its P or 1 for its M
Loadings = tuple[tuple[int, ...], ...]

MOST_NODES = 1 << 21  # of one mean in float64. A wider field gives NaN
_LARGER = 4  # than the usual batch, since a grid has few temporaries
_OTHER = (-1, 0)  # stands on the left for a factor on the right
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
    parts: dict[Factor, Any]

    def integrands(self, wanted: Sequence[Powers]) -> list["Array"]:
        """Those of a group that stands alone, times the weights."""
        product = _Products(self.weights, self.parts)
        return [product[_factors(powers)] if powers else self.weights * self.logarithm for powers in wanted]


class _Products(dict[tuple[Factor, ...], Any]):
    """Products of factors, each by one multiplication from a shorter one."""

    def __init__(self, start: Any, factors: Mapping[Factor, Any]) -> None:
        super().__init__({(): start})
        self._factors = factors

    def __missing__(self, key: tuple[Factor, ...]) -> Any:
        self[key] = self[key[:-1]] * self._factors[key[-1]]
        return self[key]


@cache
def _factors(powers: Powers) -> tuple[Factor, ...]:
    return tuple((k, kind) for k, pair in enumerate(powers) for kind, count in enumerate(pair) for _ in range(count))


def state_means(
    xp: "Arithmetic", loadings: Loadings, paired: Sequence[bool], given: Sequence[Any], wanted: Sequence[Powers]
) -> list["Array"]:
    """`given` holds each u, each a and each v. An empty entry of `wanted` stands for log Z."""
    shape, arrays = xp.flat(*given)
    count, table = len(paired), np.array(arrays)
    site = _Site(loadings, paired, table[:count], table[count : 2 * count], xp.sqrt(table[2 * count :]))
    groups, counts = _groups(loadings), _counts(xp, site)
    is_even = [isinstance(a, int) and a == 0 and two for a, two in zip(given[count:], paired, strict=False)]
    folded = [fields[0] for states, fields in groups if all(is_even[k] or not any(loadings[k]) for k in states)]
    values: Array = xp.array(np.full((len(wanted), table.shape[1]), np.nan))
    if len(counts) == 1 and len(wide := np.flatnonzero(counts[0] > _WIDE * xp.bits)):
        values[:, wide], counts[:, wide] = _by_panels(xp, site.only(wide), wanted), 0
    nodes = np.prod(2.0 * counts, axis=0) / 2 ** len(folded)
    points = np.flatnonzero((nodes > 0) & (nodes <= MOST_NODES * (xp.bits / 53) ** 2))
    rules = np.ravel_multi_index(counts[:, points], 1 + counts[:, points].max(axis=1, initial=0))
    for _, some in batches(rules, nodes[points] // _LARGER):
        here, rule = site.only(rows := points[some]), counts[:, points[some[0]]].tolist()
        sides = [
            _side(xp, here, states, fields, *_grid(xp, tuple((rule[i], i in folded) for i in fields)))
            for states, fields in groups
        ]
        values[:, rows] = (
            _double_sums(xp, sides, tuple(wanted)) if sides[1:] else np.sum(sides[0].integrands(wanted), axis=-1)
        )
    return list(values.reshape(len(wanted), *shape))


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
        y = site.centres[k][:, None]
        for i, shift in zip(fields, shifts, strict=True):
            if loading := site.loadings[k][i]:
                y = y + (shift if loading == 1 else loading * shift)
        slopes.append(xp.tanh(y) if site.paired[k] else 1)
        shapes.append(1 / (1 + abs(slopes[-1])) if site.paired[k] else 1)  # cosh y = exp|y|/(1 + tanh|y|)
        exponents.append(site.levels[k][:, None] + (abs(y) if site.paired[k] else y))
    if len(states) == 1:
        return _Side(exponents[0] + xp.log(shapes[0]), weights, {(k, 0): 1, (k, 1): slopes[0]})
    top = reduce(np.maximum, exponents)
    sizes = [shape * xp.exp(e - top) for shape, e in zip(shapes, exponents, strict=True)]
    total, parts = reduce(np.add, sizes), {}
    for k, size, slope in zip(states, sizes, slopes, strict=True):
        parts[k, 0] = size / total
        parts[k, 1] = parts[k, 0] * slope
    return _Side(top + xp.log(total), weights, parts)


class _Degree(NamedTuple):
    """The monomials of one degree: their numbers, their factors on the left, and which of `rights` each takes."""

    numbers: list[int]
    lefts: list[tuple[Factor, ...]]
    rights: list[tuple[Factor, ...]]
    partners: list[int]


@cache
def _by_degree(wanted: tuple[Powers, ...], right: frozenset[Factor]) -> list[_Degree]:
    degrees = [_Degree([], [], [], []) for _ in range(max(len(_factors(powers)) for powers in wanted))]
    for number, factors in enumerate(map(_factors, wanted)):
        if factors:
            degree, theirs = degrees[len(factors) - 1], tuple(x for x in factors if x in right)
            degree.numbers.append(number)
            degree.lefts.append(tuple(x if x not in right else _OTHER for x in factors))
            degree.rights.extend([theirs] * (theirs not in degree.rights))
            degree.partners.append(degree.rights.index(theirs))
    return degrees


def _double_sums(xp: "Arithmetic", sides: Sequence[_Side], wanted: tuple[Powers, ...]) -> "Array":
    left, right = sides
    # Each row of the grid is measured against the larger of its own L and the middle of the range of R.
    middle = (right.logarithm.max(axis=1) + right.logarithm.min(axis=1))[:, None] / 2
    scale = np.maximum(left.logarithm, middle)
    own, other, column = xp.exp(left.logarithm - scale), xp.exp(middle - scale), xp.exp(right.logarithm - middle)
    total = other[:, :, None] * column[:, None, :]
    total += own[:, :, None]
    found: Array = np.empty((len(wanted), len(total)), xp.dtype)
    if () in wanted:
        found[wanted.index(())] = (left.weights * (scale + xp.log(total) @ right.weights)).sum(axis=1)
    lefts = _Products(left.weights, {**{k: part * own for k, part in left.parts.items()}, _OTHER: other})
    rights = _Products(right.weights + 0 * middle, {k: part * column for k, part in right.parts.items()})
    inverse, power = np.divide(1, total, out=total), total
    for n, degree in enumerate(_by_degree(wanted, frozenset(right.parts))):
        power = np.multiply(power, inverse, out=power if n > 1 else None) if n else inverse
        if degree.numbers:
            inner = np.array([rights[key] for key in degree.rights]).swapaxes(0, 1) @ power.swapaxes(1, 2)
            outer = np.array([lefts[key] for key in degree.lefts])
            found[degree.numbers] = xp.dot(outer, inner.swapaxes(0, 1)[degree.partners])
    return found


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
        return Sample(side.integrands(wanted))

    return integrate(xp, sample, xp.array(edges), 20 * edges.shape[1], known=1e-6)[0]
