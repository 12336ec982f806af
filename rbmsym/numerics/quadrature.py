"""Means over a Gaussian field of smooth integrands whose singularities are known.

Each point takes the trapezoid rule in a variable t, with a step set by the digits wanted and the nearest singularity.
Of three maps from t to the standard normal z it takes the one that needs the fewest nodes: z = t for a narrow field;
z = c sinh t about the singularities of a wide one; or tanh-sinh on pieces, where they lie far apart. Integrands that
are even or odd are needed only for h ≥ 0. A result is accepted when every second node gives half of its digits and
the ends are negligible; else it is NaN.

The nodes of all points are laid out in columns of one length, so that one call of the integrands serves any mixture of
rules, and no point's result depends on the others.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from rbmsym.numerics.memory import remembered

if TYPE_CHECKING:
    from rbmsym.numerics.arithmetic import Arithmetic, Array

Integrand = Callable[..., Sequence[Any]]
_ATTEMPTS = 6
_FLOOR = 1e-7  # integrals smaller than this are held to an absolute error
_NOISE = 1e5  # roundings of 1: what terms that cancel may leave of a vanishing integrand, and more nodes do not cure
_MOST_NODES = 1 << 20
_OFFSET = 0.25  # midpoints would make the two halves of the nodes mirror images, which agree for an even integrand
_SPARE = 12  # nats, for poles of higher order
_HEIGHT = 8  # nodes in a column
_COLUMNS = 1024  # at a time, so that an integrand's temporaries stay in the cache
_PLACES = np.arange(_HEIGHT, dtype=float)[:, None]
_SHARP, _UNIFORM, _GRADED, _FOLDED, _PIECES = range(5)  # the first is for a field without any spread


class _Plan(NamedTuple):
    """For each point: z = origin + scale·map(t), at `columns` columns of nodes on each piece, from t = `start`."""

    kind: "Array"
    columns: "Array"
    start: "Array"
    step: "Array"
    origin: "Array"
    scale: "Array"
    pieces: "Array"


def means(
    xp: "Arithmetic",
    integrand: Integrand,
    centre: Any,
    variance: Any,
    arguments: Sequence[Any],
    features: Any,
    *,
    parities: Sequence[int] = (),
) -> list["Array"]:
    """E integrand(xp, h, *arguments). Each feature (c0, c1, c2) marks singularities at c0 + c1 h + c2 h² = iπ.

    `parities` holds 1 for each even integrand and -1 for each odd one, if all are such.
    """
    if xp.dtype is not object:
        return _means(xp, integrand, centre, variance, arguments, features, parities)
    count, numbers = len(arguments), [c for feature in features for c in feature]

    def anew(a: "Array", v: "Array", *rest: "Array") -> list["Array"]:
        own = [c if isinstance(c, int) else column for c, column in zip(numbers, rest[count:], strict=True)]
        return _means(xp, integrand, a, v, rest[:count], [own[k : k + 3] for k in range(0, len(own), 3)], parities)

    return remembered(xp, integrand, anew, [centre, variance, *arguments, *numbers])


def _means(
    xp: "Arithmetic",
    integrand: Integrand,
    centre: Any,
    variance: Any,
    arguments: Sequence[Any],
    features: Any,
    parities: Sequence[int],
) -> list["Array"]:
    shape, (a, v, *rest) = xp.flat(centre, variance, *arguments)
    b = xp.sqrt(v)
    offset, width = a.astype(float), b.astype(float)
    poles = _poles(features, shape, offset, width)
    reach, density = np.full(a.size, math.sqrt(2 * xp.nats + 28)), np.ones(a.size)
    pending, missed = np.arange(a.size), np.full(a.size, np.inf)
    mirror = -offset / width if parities else np.full(a.size, np.nan)  # the z at which h = 0
    sharp = np.asarray(b == 0) | ~np.isfinite(offset + width)
    values: Array | None = None
    for _ in range(_ATTEMPTS):
        plan = _plan(xp.nats, poles[:, pending], mirror[pending], sharp[pending], reach[pending], density[pending])
        failed = [pending[:0]]
        for kind, some in _batches(plan):
            rows, given = pending[some], (x[pending[some]] for x in (a, b, *rest))
            if kind == _SHARP:
                h, spread, *others = given
                sums, is_bad = xp.stack(integrand(xp, h, *others), len(rows)), np.asarray((spread != 0) | (h != h))
            else:
                own = _Plan(*(part[some] for part in plan))
                cuts = _cuts(poles[:, rows], reach[rows]) if kind == _PIECES else None
                halves, sizes, ends = _summed(xp, integrand, kind, own, cuts, list(given), parities)
                sums = halves[:, 0] + halves[:, 1]
                miss, short = _judged(xp, halves, sizes, ends, _NOISE * xp.eps * (density[rows] > 1))
                if (is_bad := (miss > 1) | short).any():
                    reach[rows[short]] *= 1.6
                    density[rows[is_bad & ~short]] *= 2
                    failed.append(rows[short | is_bad & (miss < missed[rows] / 4)])  # more nodes do not cure noise
                    missed[rows] = np.where(short | (miss > 1e4), np.inf, miss)
            values = np.full((len(sums), a.size), xp.nan, xp.dtype) if values is None else values
            values[:, rows] = np.where(is_bad, xp.nan, sums)
        if not (pending := np.concatenate(failed)).size:
            break
    if values is None:
        values = xp.stack(integrand(xp, a, *rest), 0)
    return list(values.reshape(len(values), *shape))


def _poles(features: Any, shape: tuple[int, ...], a: "Array", b: "Array") -> "Array":
    """The singularities in the z plane, one row for each; NaN where there is none."""
    roots = []
    for feature in features:
        c0, c1, c2 = (np.asarray(c, dtype=float) for c in feature)
        shifted = c0 - 1j * math.pi
        if isinstance(feature[2], int) and feature[2] == 0:
            roots += [-shifted / c1]
        elif isinstance(feature[1], int) and feature[1] == 0:
            roots += [root := np.sqrt(-shifted / c2), -root]
        else:
            root = np.sqrt(c1 * c1 - 4 * c2 * shifted)
            half = -(c1 + np.where(c1 * root.real < 0, -root, root)) / 2
            roots += [shifted / half, half / c2]
    poles = np.empty((len(roots), *shape), complex)
    for k, root in enumerate(roots):
        poles[k] = root
    poles = (poles.reshape(len(roots), a.size) - a) * (1 / b)
    return np.where(np.isfinite(poles) & (poles.imag != 0), poles, np.nan)


def _is_sharp(poles: "Array", reach: "Array") -> "Array":
    result: Array = (abs(poles.real) < reach) & (abs(poles.imag) < reach / 3)
    return result


def _plan(nats: float, poles: "Array", mirror: "Array", sharp: "Array", reach: "Array", density: "Array") -> _Plan:
    """A singularity at the distance d from the real axis of t leaves the error exp(-2π d/step)."""
    wanted, x, y = nats + _SPARE, poles.real, abs(poles.imag)
    width, folded = np.minimum(y, math.sqrt(2 * nats)), abs(mirror) < reach
    needed = (wanted + (width * width - x * x) / 2) / (2 * math.pi * width)
    rate = np.fmax.reduce(needed, axis=0, initial=math.sqrt(wanted) / math.pi) * density
    span = np.where(folded, reach + abs(mirror), 2 * reach)
    kind, nodes, pieces = np.where(folded, _FOLDED, _UNIFORM), span * rate, np.ones(len(reach), int)
    origin, scale = np.where(folded, mirror, 0), np.where(folded, 1024 * span, 1)  # at that scale sinh is linear
    start, length = np.where(folded, 0, -reach), span / scale
    if (wide := np.flatnonzero(nodes > wanted * density * np.where(folded, 0.8, 2))).size:
        x, y, far, half = x[:, wide], y[:, wide], reach[wide], folded[wide]
        near = np.where(abs(x) < far, y, np.inf)
        nearest = near.argmin(axis=0), np.arange(len(wide))
        c, middle = 1.3 * near[nearest], np.where(half, mirror[wide], x[nearest])
        # The imaginary part of asinh. The Gaussian itself leaves a strip of π/4, and less where it is off centre.
        apart = (x - middle) ** 2
        distance = np.arcsin(2 * y / (np.sqrt(apart + (y + c) ** 2) + np.sqrt(apart + (y - c) ** 2)))
        gaussian = 2 * wanted / math.pi**2 + np.sqrt(wanted * (c * c + middle * middle)) / math.pi
        felt = np.where(abs(x) < far + y, wanted / (2 * math.pi) / distance, 0)
        low = np.where(half, 0, -np.arcsinh((far + middle) / c))
        extent = np.arcsinh((far + np.where(half, abs(middle), -middle)) / c) - low
        count = extent * np.fmax(np.fmax.reduce(felt, axis=0), gaussian) * density[wide]
        rows = wide[better := count < nodes[wide]]
        kind[rows], nodes[rows], scale[rows] = np.where(half, _FOLDED, _GRADED)[better], count[better], c[better]
        origin[rows], start[rows], length[rows] = middle[better], low[better], extent[better]
    if (wide := np.flatnonzero(nodes > 8 * wanted * density)).size:
        is_cut, end = _is_sharp(poles[:, wide], reach[wide]), math.asinh(nats / 2.5)
        depth = np.log(2 * reach[wide] / np.where(is_cut, width[:, wide], 1).min(axis=0, initial=1))
        count = 2 * end * wanted * np.fmax(depth + 1, 6) / math.pi**2 * density[wide]
        parts = is_cut.sum(axis=0) + 1
        rows = wide[better := count * parts < nodes[wide]]
        kind[rows], nodes[rows], pieces[rows] = _PIECES, count[better], parts[better]
        start[rows], length[rows] = -end, 2 * end
    kind[sharp] = _SHARP
    columns = np.ceil(np.fmin(nodes + 1, _MOST_NODES) / _HEIGHT).astype(int)
    return _Plan(kind, np.where(sharp, 0, columns), start, length / (_HEIGHT * columns - 1), origin, scale, pieces)


def _batches(plan: _Plan) -> Iterator[tuple[int, "Array"]]:
    for kind in np.flatnonzero(np.bincount(plan.kind)).tolist():
        rows = np.flatnonzero(plan.kind == kind)
        edges = np.flatnonzero(np.diff(np.cumsum(plan.columns[rows] * plan.pieces[rows]) // (8 * _COLUMNS))) + 1
        yield from ((kind, rows[first:last]) for first, last in pairwise([0, *edges, len(rows)]))


def _cuts(poles: "Array", reach: "Array") -> "Array":
    inside = np.sort(np.where(_is_sharp(poles, reach), poles.real, reach), axis=0)
    return np.concatenate([[-reach], inside, [reach]])


def _summed(
    xp: "Arithmetic",
    integrand: Integrand,
    kind: int,
    plan: _Plan,
    cuts: "Array | None",
    given: list["Array"],
    parities: Sequence[int],
) -> tuple["Array", "Array", "Array"]:
    """[integrand, point]: the sums over the even and the odd nodes, that of the sizes, and the sizes at the ends."""
    counts = plan.columns * plan.pieces
    point, last = np.repeat(np.arange(len(counts)), counts), np.cumsum(counts) - 1
    first = last + 1 - counts
    column = np.arange(len(point)) - first[point]
    if cuts is None:
        origin, scale = xp.array(plan.origin)[point], xp.array(plan.scale)[point]
    else:
        piece, column = np.divmod(column, plan.columns[point])
        low, high = xp.array(cuts[piece, point]), xp.array(cuts[piece + 1, point])
        origin, scale = (high + low) / 2, (high - low) / 2
    start = 0 if kind == _FOLDED else (np.rint(plan.start / plan.step) + _OFFSET)[point]
    places, step, parts = _HEIGHT * column + start, xp.array(plan.step)[point], []
    per_column = [step, origin, scale, *(x[point] for x in given)]
    for some in (slice(k, k + _COLUMNS) for k in range(0, len(point), _COLUMNS)):
        step, origin, scale, a, b, *arguments = (x[some] for x in per_column)
        t = xp.array(places[some] + _PLACES) * step
        h, slope, weights = _nodes(xp, kind, t, step, origin, scale, a, b, -1 in parities)
        samples = integrand(xp, h, *arguments)
        terms: Array = np.empty((len(samples), *t.shape), xp.dtype)
        for k, f in enumerate(samples):
            np.multiply(f, weights[kind == _FOLDED and parities[k] < 0], out=terms[k])
        if kind == _FOLDED:
            terms[:, 0] *= np.where(column[some], 1, 0.5)
        halves = terms.reshape(len(terms), -1, 2, t.shape[1]).sum(axis=1)
        ends: Any = abs(terms[:, -1]) / slope[-1]
        if kind != _FOLDED:
            ends = np.where(column[some], ends, abs(terms[:, 0]) / slope[0])
        parts.append((halves, ends))
    halves, ends = parts[0] if len(parts) == 1 else (np.concatenate(x, axis=-1) for x in zip(*parts, strict=True))
    ends = ends[:, last] if kind == _FOLDED else ends[:, last] + ends[:, first]
    sizes = np.add.reduceat(abs(halves[:, 0]) + abs(halves[:, 1]), first, axis=-1)
    return np.add.reduceat(halves, first, axis=-1), sizes, ends


def _nodes(
    xp: "Arithmetic", kind: int, t: Any, step: Any, origin: Any, scale: Any, a: Any, b: Any, any_odd: bool
) -> tuple[Any, Any, list[Any]]:
    """The field, the step in z, and the weights. A folded rule has one weight for even integrands and one for odd."""
    if kind == _UNIFORM:
        x, slope = t, step[None]
    elif kind == _PIECES:
        u = xp.pi / 2 * xp.sinh(t)
        x, slope = scale * xp.tanh(u), scale * step * (xp.pi / 2) * xp.cosh(t) * xp.sech2(u)
    else:
        x, slope = scale * xp.sinh(t), scale * step * xp.cosh(t)
    shift = abs(a) / b if kind == _FOLDED else None
    z = x + origin if shift is None else x - shift
    weight = xp.exp(z * z / -2) * (slope / xp.sqrt(2 * xp.pi))
    if shift is None:
        return (a + b * origin) + b * x, slope, [weight]
    if not (any_odd or shift.any()):
        return b * x, slope, [2 * weight]
    change = weight * xp.expm1(x * (-2 * shift))  # by how much the weight at -h is less
    return b * x, slope, [2 * weight + change, change * np.where(a < 0, 1, -1)]


def _judged(xp: "Arithmetic", halves: "Array", sizes: "Array", ends: "Array", noise: "Array") -> tuple[Any, Any]:
    """By what factor the step was too coarse, and whether the range was too short."""
    tolerance = xp.exp(xp.array(-xp.nats / 2))
    size = (sizes + _FLOOR) * tolerance
    coarse = (abs(halves[:, 0] - halves[:, 1]) / (100 * size + noise)).astype(float)
    return np.fmax.reduce(coarse, axis=0), (ends > 30 * size * tolerance).any(axis=0)
