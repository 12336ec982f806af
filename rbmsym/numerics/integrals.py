"""The mean of any integrands over a Gaussian field: with kinks, with narrow or far peaks, and one inside another.

A smooth integrand is first tried with the `trapezoid` rule. Else the line is cut at the kinks, and each piece is
integrated by `panels`. The range grows until the integrands are negligible at its ends and no exponential in them
outgrows the Gaussian there. What cannot be resolved is NaN.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from rbmsym.numerics.memory import remembered
from rbmsym.numerics.panels import UNDERFLOW, Sample, integrate
from rbmsym.numerics.trapezoid import trapezoid

if TYPE_CHECKING:
    from rbmsym.numerics.arithmetic import Arithmetic, Array

# (xp, h, *arguments) -> the integrands, the beacons of their peaks and poles, and the exponents that may grow
Integrand = Callable[..., tuple[Sequence[Any], Sequence[Any], Sequence[Any], Sequence[Any]]]
Condition = Callable[..., tuple[Any, Any]]  # (xp, h, *arguments) -> g and dg/dh, for a kink at g = 0

MOST_PANELS = {1: 1200, 2: 160, 3: 28}  # for each mean in float64, by the number of means that are nested
_ROWS = 2048  # points at a time
_CORE = 3.5  # standard deviations within which the Gaussian needs panels of its own
_TILT = 2.5  # standard deviations by which an exponential may shift the weight, within the trapezoid rule's range
_GROWTH = 1.5
_MOST_CROSSINGS = 32


class Field(NamedTuple):
    """h = origin + width·t and z = t - shift. The origin is h = 0 where it is in reach, so that a small h is exact."""

    origin: "Array"
    width: "Array"
    shift: "Array"
    arguments: list["Array"]

    def only(self, rows: "Array") -> "Field":
        return Field(self.origin[rows], self.width[rows], self.shift[rows], [x[rows] for x in self.arguments])

    def call(self, xp: "Arithmetic", function: Callable[..., Any], t: "Array") -> Any:
        return function(xp, self.origin[:, None] + self.width[:, None] * t, *(x[:, None] for x in self.arguments))

    def density(self, xp: "Arithmetic", t: "Array") -> Any:
        z = t - self.shift[:, None]
        return xp.exp(-z * z / 2) / xp.sqrt(2 * xp.pi)


def _farthest(xp: "Arithmetic") -> float:
    """In standard deviations. In float64 the Gaussian underflows beyond it."""
    return 37.5 if xp.dtype is not object else math.sqrt(2 * xp.nats) + 400


def _fields(xp: "Arithmetic", given: Sequence[Any]) -> tuple[tuple[int, ...], Iterator[Field]]:
    """`given` holds the centre, the variance and the arguments."""
    shape, (a, v, *rest) = xp.flat(*given)
    width = xp.sqrt(v)
    is_near = abs(a) < _farthest(xp) * width
    whole = Field(np.where(is_near, 0 * a, a), width, np.where(is_near, a / width, 0 * a), rest)
    return shape, (whole.only(np.arange(k, min(k + _ROWS, a.size))) for k in range(0, max(a.size, 1), _ROWS))


def integrals(
    xp: "Arithmetic",
    integrand: Integrand,
    centre: Any,
    variance: Any,
    arguments: Sequence[Any],
    kinks: Sequence[Any],
    levels: tuple[int, int],
    *,
    parities: Sequence[int] = (),
) -> list["Array"]:
    """E integrand(h). A kink is a value of h, or a `Condition`. `levels` counts the means inside this, and in all.

    `parities` holds 1 for each even integrand and -1 for each odd one, if all are such and no exponential grows.
    """
    conditions = tuple(kink for kink in kinks if callable(kink))
    places = [kink for kink in kinks if not callable(kink)]
    given = centre, variance, *arguments, *places
    means = partial(_means, xp, integrand, len(arguments), conditions, levels, parities)
    is_inner = levels[0] + 1 < levels[1]
    return means(*given) if is_inner else remembered(xp, (integrand, conditions, len(places)), means, given)


def _means(
    xp: "Arithmetic",
    integrand: Integrand,
    count: int,
    conditions: Sequence[Condition],
    levels: tuple[int, int],
    parities: Sequence[int],
    *given: Any,
) -> list["Array"]:
    """`given` holds the centre, the variance, `count` arguments, and the places of kinks."""
    shape, fields = _fields(xp, given)
    parts = []
    for field in fields:
        own = field._replace(arguments=field.arguments[:count])
        cuts = [((place - field.origin) / field.width)[:, None] for place in field.arguments[count:]]
        cuts += [crossings(xp, condition, own)[0] for condition in conditions]
        marks = np.concatenate([0 * own.shift[:, None], *cuts], axis=1)
        # An inner mean errs by a rounding of its own integrand, which may be all that there is of an outer one.
        floor, most = 100 * xp.eps * (levels[0] > 0), MOST_PANELS[levels[1]] * math.ceil(xp.bits / 53)
        tries = [] if cuts else _smooth(xp, integrand, own, floor, parities)
        is_left = np.ones(len(marks), bool)
        for rows, _ in tries:
            is_left[rows] = False
        if (rows := np.flatnonzero(is_left)).size or not tries:
            tries.append((rows, _by_panels(xp, integrand, own.only(rows), marks[rows], most, floor)))
        order, sums = (np.concatenate(part, axis=-1) for part in zip(*tries, strict=True))
        parts.append(sums[:, np.argsort(order)])
    return [row.reshape(shape) for row in np.concatenate(parts, axis=-1)]


def _smooth(
    xp: "Arithmetic", integrand: Integrand, field: Field, floor: float, parities: Sequence[int]
) -> list[tuple["Array", "Array"]]:
    """Pairs of the points that need no panels and their means."""
    found, is_sharp = [], np.asarray(field.width == 0)
    is_folded = (field.origin == 0) & (abs(field.shift) < _TILT) & bool(parities) & ~is_sharp
    if (rows := np.flatnonzero(is_sharp)).size:
        values = integrand(xp, field.origin[rows], *(x[rows] for x in field.arguments))[0]
        found.append((rows, xp.stack(values, len(rows))))
    for folded in (True, False):
        if (rows := np.flatnonzero((is_folded == folded) & ~is_sharp)).size:
            here, reach = field.only(rows), math.sqrt(2 * xp.nats + 16) + _TILT
            sample = partial(_sample, xp, integrand, here, parities=parities if folded else ())
            sums, done = trapezoid(xp, sample, 0 * here.shift if folded else here.shift, reach, floor, folded)
            found.append((rows[done], sums[:, done]))
    return found


def _by_panels(xp: "Arithmetic", integrand: Integrand, field: Field, cuts: "Array", most: int, floor: float) -> "Array":
    trial = field.call(xp, integrand, field.shift[:, None] + 0.7)[0]
    probe = np.stack([np.broadcast_to(f, (len(cuts), 1))[:, 0] for f in trial]).astype(float)
    is_hopeless = ~np.isfinite((field.origin + field.width).astype(float)) | np.isnan(probe).all(axis=0)
    sums, sizes = xp.array(np.where(is_hopeless, np.nan, np.zeros(probe.shape))), xp.array(np.zeros(probe.shape))
    rows, inner, reach = np.flatnonzero(~is_hopeless), 0.0, math.sqrt(2 * xp.nats + 16)
    while rows.size:
        here = field.only(rows)
        sample = partial(_sample, xp, integrand, here)
        for marks in [(-reach, -inner), (inner, reach)] if inner else [(-reach, -_CORE, 0, _CORE, reach)]:
            edges = _edges(xp, here, cuts[rows], marks)
            value, size = integrate(xp, sample, edges, most + 2 * cuts.shape[1], sizes[:, rows], floor)
            sums[:, rows] += value
            sizes[:, rows] += size
        is_faint, is_rising = _at_ends(xp, integrand, here, reach, sizes[:, rows])
        if reach == _farthest(xp):
            sums[:, rows] = np.where(is_rising | ~(is_faint | (sizes[:, rows] == 0)), xp.nan, sums[:, rows])
            break
        is_open = ~is_faint & ~np.isnan(sums[:, rows].astype(float))
        rows = rows[(is_open.any(axis=0) | is_rising) & (here.width > 0)]
        inner, reach = reach, min(_GROWTH * reach, _farthest(xp))
    return sums


def _sample(
    xp: "Arithmetic", integrand: Integrand, field: Field, rows: "Array", t: "Array", parities: Sequence[int] = ()
) -> Sample:
    """With `parities`, each node stands for its mirror image too."""
    at = field.only(rows)
    values, *beacons = at.call(xp, integrand, t)
    density = at.density(xp, t)
    if not parities:
        return Sample([f * density for f in values], *beacons)
    odd = -density * xp.expm1(-2 * at.shift[:, None] * t)
    weights = {1: 2 * density - odd, -1: odd}
    return Sample([f * weights[sign] for f, sign in zip(values, parities, strict=True)], *beacons)


def _edges(xp: "Arithmetic", field: Field, cuts: "Array", marks: Sequence[float]) -> "Array":
    fixed = field.shift[:, None] + xp.array(marks)
    is_inside = (cuts > fixed[:, :1]) & (cuts < fixed[:, -1:])
    return np.sort(np.concatenate([fixed, np.where(is_inside, cuts, fixed[:, :1])], axis=1), axis=1)


def _at_ends(xp: "Arithmetic", integrand: Integrand, field: Field, reach: float, sizes: "Array") -> tuple[Any, Any]:
    """Whether each integrand is negligible at the ends of the range, and whether an exponent outgrows z²/2 there."""
    t = field.shift[:, None] + xp.array([-reach, reach, 1 - reach, reach - 1])
    values, _, _, exponents = field.call(xp, integrand, t)
    ends = np.stack([abs(f * field.density(xp, t))[:, :2].sum(axis=1) for f in values])
    is_rising = np.zeros(len(t), bool)
    for exponent in exponents:
        u = np.broadcast_to(exponent, t.shape).astype(float)
        is_rising |= (u[:, :2] - u[:, 2:] > reach - 0.5).any(axis=1)
    is_underflow = (ends < UNDERFLOW) & (reach == _farthest(xp)) & (xp.dtype is not object)
    return (ends < 30 * xp.exp(xp.array(-xp.nats)) * sizes) | is_underflow, is_rising


def impulses(
    xp: "Arithmetic", integrand: Integrand, condition: Condition, centre: Any, variance: Any, arguments: Sequence[Any]
) -> list["Array"]:
    """E 2δ(g(h)) integrand(h): a sum over the zeros of g."""
    shape, fields = _fields(xp, [centre, variance, *arguments])
    parts = []
    for field in fields:
        t, is_lost = crossings(xp, condition, field)
        is_real = ~np.isnan(t.astype(float))
        weight = 2 * field.density(xp, t) / abs(field.call(xp, condition, t)[1] * field.width[:, None])
        sums = [np.where(is_real, f * weight, 0).sum(axis=1) for f in field.call(xp, integrand, t)[0]]
        parts.append(np.where(is_lost, xp.nan, xp.array(np.stack(sums))))
    return [row.reshape(shape) for row in np.concatenate(parts, axis=-1)]


def crossings(xp: "Arithmetic", condition: Condition, field: Field) -> tuple["Array", "Array"]:
    """The t at which g changes sign, padded with NaN, and the rows where they are too many or the field is undefined.

    The extrema of g are found first, so that two zeros between two nodes of the grid are not missed.
    """
    from rbmsym.numerics.arithmetic import FLOAT64

    origin, width, shift, *arguments = (x.astype(float) for x in (*field[:3], *field.arguments))
    coarse = Field(origin, width, shift, arguments)
    steps = 2.0 ** np.arange(-10, 10, 0.25)  # a function of h has its own structure at h of order one
    near = np.clip(np.concatenate([-steps, steps]) / np.fmax(coarse.width, 1e-300)[:, None], -75, 75)
    grid = np.sort(np.concatenate([coarse.shift[:, None] + np.linspace(-38, 38, 512), near], axis=1), axis=1)
    extrema, _ = _sign_changes(lambda t: coarse.call(FLOAT64, condition, t)[1], grid)
    grid = np.sort(np.concatenate([grid, np.where(np.isnan(extrema), grid[:, :1], extrema)], axis=1), axis=1)
    roots, is_lost = _sign_changes(lambda t: coarse.call(FLOAT64, condition, t)[0], grid)
    t = xp.array(roots)
    for _ in range(math.ceil(math.log2(xp.bits / 40)) + 1 if xp.dtype is object else 0):
        g, slope = field.call(xp, condition, t)
        t = t - np.where(slope == 0, 0, g / (slope * field.width[:, None]))
    return t, is_lost | ~(coarse.width >= 0) | ~np.isfinite(coarse.origin + coarse.width)


def _sign_changes(function: Callable[["Array"], Any], grid: "Array") -> tuple["Array", "Array"]:
    """By bisection in the integers that floats are stored as, which reaches a zero of any size in 64 steps."""
    is_above = np.broadcast_to(function(grid), grid.shape) > 0
    changes = is_above[:, 1:] != is_above[:, :-1]
    counts = changes.sum(axis=1)
    columns = np.argsort(~changes, axis=1, kind="stable")[:, : max(1, min(_MOST_CROSSINGS, counts.max(initial=0)))]
    rows = np.arange(len(grid))[:, None]
    low, high = (_ordinal(grid[rows, columns + k].view(np.int64)) for k in (0, 1))
    for _ in range(64):
        middle = (low >> 1) + (high >> 1) + (low & high & 1)
        is_before = (function(_ordinal(middle).view(np.float64)) > 0) == is_above[rows, columns]
        low, high = np.where(is_before, middle, low), np.where(is_before, high, middle)
    return np.where(changes[rows, columns], _ordinal(high).view(np.float64), np.nan), counts > _MOST_CROSSINGS


def _ordinal(bits: "Array") -> "Array":
    """From the bits of floats to integers in the same order, and back."""
    result: Array = np.where(bits < 0, np.iinfo(np.int64).min - bits, bits)
    return result
