"""Where the search for one more step starts: a small gap in an unstable level, or the staircase drawn more finely."""

from collections.abc import Callable

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Arithmetic, Array, floats
from rbmsym.solver.equations import observe
from rbmsym.solver.points import Points
from rbmsym.solver.rsb.staircases import Ansatz, Staircase

_X = 0.45  # about the largest x with which a gap opens
_WIDE = 0.7  # a gap is too wide if its equation gives back less than this share of it
_NARROWINGS = 12


def opened(
    ansatz: Ansatz, root: Array, replicon: Array, points: Points, share: float, xp: Arithmetic, rows: Array
) -> Array:
    """For these `rows`, one step beside an RS `root`, with the same mean overlap.

    In a spin glass the gap is of the order of q, and x of that of q or of 1/|replicon|. A state that is nearly frozen
    has a far narrower gap g. Its residual r shows that, since 1 + r falls from 1 - replicon roughly as 1/√(1 + g/g₀).
    """
    (system, layout, *_), points, replicon = ansatz.at(1), points[rows], replicon[rows]
    closed, bases, gaps, size = (
        ansatz.closed(root[:, rows], points.arguments(FLOAT64)),
        list(layout.bases),
        list(layout.gaps),
        layout.sizes[0],
    )
    tops = closed[bases] if bases else np.ones((1, points.count))
    width = share * np.minimum(1, np.sqrt(np.minimum(-replicon, 1)) * np.maximum(1, 1 / abs(tops[-1])))
    start, rows, floor = closed.copy(), np.arange(points.count), 1 / (1 - replicon) ** 2
    wide = np.full(points.count, np.inf)  # the least width that has proved too large
    for _ in range(_NARROWINGS):
        x = np.minimum(_X / (1.2 - replicon), 1.5 * abs(tops[-1]))
        start[gaps], start[size] = width * tops, x if layout.bounded else 1 / np.sqrt(width * abs(tops[-1]))
        start[bases] = closed[bases] * (1 - width * (1 - x))
        for unknown, overlap in ansatz.differences:
            start[unknown] = closed[unknown] - (x * width * tops)[overlap]
        gain = floats(1 + observe(xp, system, xp.array(start[:, rows]), points[rows].arguments(xp))[0][gaps[-1]])
        now, most = width[rows], np.where(np.isinf(wide[rows]), np.inf, np.minimum(2, 1 - 0.6 * replicon[rows]))
        ratio = np.where(gain > 0, (1 - floor[rows]) / (1 / gain**2 - floor[rows]).clip(xp.eps), 1 / 8)
        wide[rows], fits = np.where(gain > _WIDE, wide[rows], now), (gain > _WIDE) & (gain < most)
        ratio = ratio.clip(1 / 30 if layout.bounded else xp.eps**0.25, np.sqrt(wide[rows] / now).clip(max=1e8))
        width[rows] *= np.where(fits, 1, np.where(gain > _WIDE, ratio, np.minimum(ratio, 1 / 2)))
        if not (rows := rows[~fits & (width[rows] > xp.eps)]).size:
            break
    return start


def spread_out(ansatz: Ansatz, root: Array, points: Points, share: float) -> Array:
    """One step at T = 0 whose gap is this share of the overlap at an RS `root`."""
    start, layout = ansatz.closed(root, points.arguments(FLOAT64)), ansatz.at(1).layout
    tops = start[list(layout.bases)]
    start[list(layout.bases)], start[list(layout.gaps)] = (1 - share) * tops, share * tops
    start[layout.sizes[0]] = 1 / np.sqrt(share * abs(tops[-1]))
    return start


def split(old: Staircase, u: Array, level: Array, share: Array, place: float = 1 / 2) -> Array:
    """With one step more, opened in this level by a `share` of the gaps beside it, at a `place` in its width."""
    k, sizes, columns = old.steps, u[list(old.layout.sizes)], np.arange(u.shape[1])
    places = np.arange(k + 2)[:, None]

    def overlap(values: Array) -> Array:
        levels = values.cumsum(axis=0)
        below = values[level, columns]
        above = np.vstack([values[1:], 0 * values[:1]])[level, columns]
        shifts = share * (above * (places == level + 1) - below * (places == level))
        return np.asarray(np.diff(levels[places - (places > level), columns] + shifts, axis=0, prepend=0))

    top = np.minimum(4 * sizes[-1], 1) if old.layout.bounded else 4 * sizes[-1]
    bounds = np.vstack([0 * top, sizes, top])
    new = (1 - place) * bounds[level, columns] + place * bounds[level + 1, columns]
    return _rebuilt(old, u, overlap, np.sort(np.vstack([sizes, new]), axis=0))


def topped(old: Staircase, u: Array) -> Array:
    """With one step more on top, which has no gap yet and blocks of one replica."""
    sizes = u[list(old.layout.sizes)]
    return _rebuilt(old, u, lambda values: np.vstack([values, 0 * u[0]]), np.vstack([sizes, 1 + 0 * u[0]]))


def divided(old: Staircase, u: Array, gap: Array, share: Array, parting: float) -> Array:
    """With a new level at a `share` of this gap. Its two block sizes part by a fraction of the room that they have."""
    sizes, columns = u[list(old.layout.sizes)], np.arange(u.shape[1])
    bounds = np.vstack([0 * share, sizes, 1 + 0 * share if old.layout.bounded else 4 * sizes[-1]])
    room = np.minimum(*(np.diff(bounds, axis=0)[side, columns] for side in (gap, gap + 1)))

    def doubled(values: Array, place: Array, first: Array, second: Array) -> Array:
        places = np.arange(len(values) + 1)[:, None]
        result: Array = values[places - (places > place), columns]
        result[place, columns], result[place + 1, columns] = first, second
        return result

    def overlap(values: Array) -> Array:
        return doubled(values, gap + 1, share * (whole := values[gap + 1, columns]), (1 - share) * whole)

    size = sizes[gap, columns]
    return _rebuilt(old, u, overlap, doubled(sizes, gap, size - parting * room, size + parting * room))


def redrawn(old: Staircase, u: Array) -> Array:
    """With one step more along the same curve q(x), as where the breaking is continuous. It needs two steps."""
    k, sizes = old.steps, u[list(old.layout.sizes)]
    before, after = (np.arange(1, n + 1) / (n + 0.5) for n in (k, k + 1))
    left = np.clip(np.searchsorted(before, after) - 1, 0, k - 2)
    weight = ((after - before[left]) / (before[1] - before[0]))[:, None]

    def resampled(values: Array) -> Array:
        return np.asarray(values[left] * (1 - weight) + values[left + 1] * weight)

    def overlap(values: Array) -> Array:
        gaps = np.sign(values[1]) * np.exp(resampled(np.log(abs(values[1:]))))
        base = values[0] - np.minimum(values[0] / values[1], 0.5) * (values[1] - gaps[0] * (k + 0.5) / (k + 1.5))
        return np.vstack([base, gaps * (values.sum(axis=0) - base) / gaps.sum(axis=0)])

    middle = sizes[k // 2]  # x rises linearly at first, and by a factor for each step in the end
    new = middle * np.sinh(resampled(np.arcsinh(sizes / middle)))
    new[0] = np.maximum(new[0], sizes[0] / 2)
    new[-1] = np.minimum(new[-1], (1 + sizes[-1]) / 2) if old.layout.bounded else new[-1]
    return _rebuilt(old, u, overlap, new)


def _rebuilt(old: Staircase, u: Array, overlap: Callable[[Array], Array], sizes: Array) -> Array:
    bases = old.layout.bases
    stairs = (overlap(u[base : base + old.steps + 1]) for base in bases)
    return np.vstack([u[: bases[0]], *stairs, sizes, u[old.layout.sizes[-1] + 1 :]])
