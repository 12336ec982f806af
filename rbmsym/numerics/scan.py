"""Every zero of a function of one variable that has several values in some places and none in others.

The values are *channels*, one for each sheet of a branch, and the variable counts decades. A coarse grid shows where
anything happens: far from its features every quantity is a power law. There the grid is made finer. An interval is
then offered to the caller if a channel changes sign over it, and is cut again if that leads to no zero, if the
number of channels changes inside it, or if a dip or a jump suggests that something lies between its ends.
"""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from rbmsym.numerics.arithmetic import Array
from rbmsym.numerics.columns import Columns

POSSIBLE, CERTAIN = 1, 2
COARSE, _FINE = 0.5, 0.1  # decades between samples
_GAP = 1.6  # and beyond which an interval has not been looked at
_PARTS = 16  # pieces into which a suspect interval is cut
_ROUNDS = 9  # 16^-8 of a decade is where rounding takes over
_GLANCES = 4  # rounds spent on the end of a channel once a zero is known, if the channel is heading for another
_MOST = 12  # suspect intervals of one problem in one round; more are rounding noise
_BENT = 0.1  # a change of exponent that counts as a feature
_STIRRING = 1e-4  # and one that announces a feature further out, if it is growing
_NEAR = 8  # decades from the features, beyond which only a change of sign is trusted; half that once a zero is known


@dataclass
class Readings(Columns):
    """`values`, `places` and `gauges` have a row for each channel, and are NaN where it does not exist.

    `places` tell the channels apart. A gauge is positive, and dips where channels are about to appear or vanish.
    `counts` are whole numbers that change where they do. `saddles` counts the unstable roots that lie between them.
    """

    values: Array
    places: Array
    gauges: Array
    counts: Array
    saddles: Array
    failed: Array

    def widened(self, channels: int) -> "Readings":
        parts = self.values, self.places, self.gauges
        wide = (np.pad(part, ((0, channels - len(part)), (0, 0)), constant_values=np.nan) for part in parts)
        return Readings(*wide, self.counts, self.saddles, self.failed)  # type: ignore[call-arg]


@dataclass
class _Samples(Columns):
    """`number` counts the readings as they were made. The rest are of the interval up to the next sample.

    `age` counts the cuts that led to it, and `rise` is the change of the channel over the interval that it came from.
    """

    readings: Readings
    owner: Array
    y: Array
    number: Array
    closed: Array
    age: Array
    rise: Array


@dataclass
class Brackets(Columns):
    """Intervals that should hold a zero of a `channel`, at `share` of the way.

    `number` is that of the reading to start from. One is `smooth` if the channel has come closer to zero as the
    interval shrank, which a jump does not.
    """

    owner: Array
    ends: Array
    number: Array
    channel: Array
    share: Array
    smooth: Array


class Scanned(Protocol):
    def read(self, owners: Array, y: Array) -> Readings: ...

    def suspects(self, first: Readings, second: Readings) -> Array:
        """For each channel: 0, or that a zero between two readings is POSSIBLE or CERTAIN."""

    def attempt(self, brackets: Brackets) -> Array:
        """Look for these zeros, and say which are settled."""


class Gaps(NamedTuple):
    """The places at which a reading failed, or a zero stayed unsettled; and the middle of each problem's features.

    `hiding` are the problems in which a channel begins or ends behind failed readings, within the first grid.
    """

    owner: Array
    y: Array
    centre: Array
    hiding: Array


def scan(
    problem: Scanned,
    count: int,
    grid: Array,
    reach: tuple[float, float] | None = None,
    resolution: float = 0,
    horizon: float = np.inf,
) -> Gaps:
    """Start from `grid`. Go on towards `reach` if that shows no zero, or shows signs of more.

    An interval no wider than `resolution` is not cut again. Once there are features, the scan ends `horizon` decades
    beyond them.
    """
    made, solved, centre = 0, np.zeros(count, bool), np.full(count, np.nan)

    def taken(owners: Array, y: Array, age: Array, rise: Array) -> _Samples:
        nonlocal made
        made += len(y)
        return _Samples(problem.read(owners, y), owners, y, np.arange(made - len(y), made), y < -np.inf, age, rise)

    owners = np.repeat(np.arange(count), len(grid))
    samples = taken(owners, np.tile(grid, count), 0 * owners, np.nan * owners)
    if reach:
        samples = _merged(samples, _unread(samples.readings, count, reach))
    for round_ in range(_ROUNDS + 1):
        bends = _bends(samples := _off_zeros(_bridged(samples)))
        centre = np.where(np.isnan(centre), _centre(samples, bends, count), centre)
        left = np.flatnonzero((samples.owner[:-1] == samples.owner[1:]) & ~samples.closed[:-1])
        owners, width = samples.owner[left], samples.y[left + 1] - samples.y[left]
        near = ~(abs(samples.y[left] - centre[owners]) > np.where(solved[owners], _NEAR / 2, _NEAR))
        unseen, steady = width > _GAP, _beside(samples, left, 1)[1]
        coarse = (width > COARSE / 2) & ~unseen & (np.maximum(bends[left], bends[left + 1]) > _BENT) & near
        pending, rise = _offered(problem, samples, left, ~coarse & (near | steady | ~solved[owners]), solved)
        pending &= near | (samples.age[left] == 0)
        suspect = _limited(samples, left, pending | _suspect(samples, left, solved) & near & ~unseen, centre)
        parts = np.select([suspect & (width > resolution), coarse], [_PARTS, np.ceil(width / _FINE)], 1).astype(int)
        cut = np.repeat(np.arange(len(left)), parts - 1)
        y = samples.y[left[cut]] + width[cut] * (np.arange(len(cut)) - np.searchsorted(cut, cut) + 1) / parts[cut]
        lacking = ~solved[owners] & (~np.isin(owners, owners[coarse | pending]) | (round_ >= _GLANCES))
        rows, further = _beyond(
            samples, left[unseen & ~suspect & (lacking | _stirring(bends, left) & (round_ < 2))], centre, round_
        )
        within = ~(abs(further - centre[samples.owner[rows]]) > horizon)
        if round_ == _ROUNDS or not len(rows := np.append(left[cut], rows[within])):
            break
        samples.age[left], samples.rise[left] = (
            samples.age[left] + suspect,
            np.where(parts > 1, rise, samples.rise[left]),
        )
        new = taken(samples.owner[rows], np.append(y, further[within]), samples.age[rows], samples.rise[rows])
        samples = _merged(samples, new)
    lost = samples.readings.failed & (samples.number >= 0)
    lost[left[pending & (width > _PARTS ** -(_ROUNDS / 2))]] = True  # no reading inside has narrowed it
    sound = np.flatnonzero(~samples.readings.failed & (samples.y >= grid.min()) & (samples.y <= grid.max()))
    owners, counts = samples.owner[sound], samples.readings.counts[0, sound]
    hiding = owners[1:][(np.diff(sound) > 1) & (np.diff(owners) == 0) & (np.diff(counts) != 0)]
    return Gaps(samples.owner[lost], samples.y[lost], np.nan_to_num(centre), hiding)


def changes_sign(first: Readings, second: Readings) -> Array:
    result: Array = (first.values > 0) & (second.values <= 0) | (first.values <= 0) & (second.values > 0)
    return result


def _suspect(samples: _Samples, left: Array, solved: Array) -> Array:
    """Where a channel begins or ends, dips or jumps. Many dips in an interval that was cut already are noise."""
    owners, age = samples.owner[left], samples.age[left]
    (ending, heading), hints = _ends(samples, left), _dips(samples, left) | _jumps(samples, left)
    ending &= (age == 0) | heading & (age < _GLANCES) | ~solved[owners]
    ragged = np.bincount(owners[hints & (age > 0)], minlength=len(solved)) > _MOST / 2
    noise = hints & (age > 0) & ragged[owners] & ~ending
    samples.closed[left[noise]] = True
    result: Array = ending | hints & ~noise
    return result


def _beyond(samples: _Samples, left: Array, centre: Array, round_: int) -> tuple[Array, Array]:
    """The next places in these unseen intervals, from each end that was read. Failures past the features end that."""
    offsets, rows, places = min(COARSE * (1 + round_), _GAP * 0.9) * np.arange(1, 9), [], []
    for end, way in ((left, 1), (left + 1, -1)):
        sound = (samples.number[end] >= 0) & (~samples.readings.failed[end] | np.isnan(centre[samples.owner[end]]))
        room = (samples.y[left + 1] - samples.y[left]) / (1 + (samples.number[end + way] >= 0))
        k, j = np.nonzero(sound[:, None] & (offsets < room[:, None]))
        rows.append(left[k])
        places.append(samples.y[end[k]] + way * offsets[j])
    return np.concatenate(rows), np.concatenate(places)


def _bridged(samples: _Samples) -> _Samples:
    """Without the readings that failed between two that are near enough to speak for the interval."""
    failed, rows = samples.readings.failed, np.arange(len(samples))
    before = np.maximum.accumulate(np.where(failed, 0, rows))
    after = np.minimum.accumulate(np.where(failed, rows[-1], rows)[::-1])[::-1]
    flanked = ~failed[before] & ~failed[after] & (samples.owner[before] == samples.owner[after])
    return samples[~(failed & flanked & (samples.y[after] - samples.y[before] < _GAP))]


def _off_zeros(samples: _Samples) -> _Samples:
    """Without the readings that fell on a zero. Having no sign, they would hide its change between their neighbours."""
    rows, values = np.arange(len(samples)), samples.readings.values
    (before, one), (after, other) = _beside(samples, rows, -1), _beside(samples, rows, 1)
    is_zero = np.isnan(values) & (np.sign(values[:, before]) * np.sign(values[:, after]) < 0)
    return samples[~(is_zero.any(axis=0) & one & other)]


def _unread(like: Readings, count: int, reach: tuple[float, float]) -> _Samples:
    """Stand-ins at the two ends of the range, so that what lies beyond the grid is an interval like any other."""
    owners = np.repeat(np.arange(count), 2)
    nothing = np.full((1, 2 * count), np.nan)
    readings = Readings(
        nothing, nothing, nothing, np.zeros((len(like.counts), 2 * count), int), 0 * owners, owners >= 0
    )
    return _Samples(readings, owners, np.tile(reach, count), 0 * owners - 1, owners < 0, 0 * owners, nothing[0])


def _merged(*parts: _Samples) -> _Samples:
    channels = max(len(part.readings.values) for part in parts)
    for part in parts:
        part.readings = part.readings.widened(channels)
    samples = _Samples.joined(parts)
    return samples[np.lexsort((samples.y, samples.owner))]


def _offered(problem: Scanned, samples: _Samples, left: Array, ripe: Array, solved: Array) -> tuple[Array, Array]:
    """Attempt the brackets among these intervals. Gives which are left unsettled, and the change over each."""
    first, second = samples.readings[left], samples.readings[left + 1]
    suspicion = problem.suspects(first, second) * (ripe & ~first.failed & ~second.failed)
    channel, rows = np.nonzero(suspicion)
    pending, rise = np.zeros(len(left), bool), np.full(len(left), np.nan)
    if rows.size:
        a, b = (np.nan_to_num(side.values[channel, rows]) for side in (first, second))
        ends, certain = np.array([left[rows], left[rows] + 1]), suspicion[channel, rows] == CERTAIN
        rise[rows], share = abs(a - b), np.where(a * b < 0, a / (a - b), 0.5)
        more = (second.counts[0] - first.counts[0])[rows] * ~(
            np.isfinite((first.places + second.places)[channel, rows]) & (a * b < 0)
        )
        later = np.where(more == 0, share > 0.5, more > 0)
        smooth, number = certain & (abs(a - b) < samples.rise[ends[0]] / 2.5), samples.number[ends[0] + later]
        brackets = Brackets(samples.owner[ends[0]], samples.y[ends], number, channel, share, smooth)
        settled = problem.attempt(brackets)
        solved[brackets.owner[settled]], pending[rows[certain & ~settled]] = True, True
        changes = abs(first.counts - second.counts).max(axis=0)[rows]
        samples.closed[ends[0]] = settled & ~pending[rows] & (changes <= (more != 0))
    return pending, rise


def _beside(samples: _Samples, rows: Array, way: int) -> tuple[Array, Array]:
    """The next samples, and whether they are of the same problem and have the same channels."""
    others, counts = np.clip(rows + way, 0, len(samples) - 1), samples.readings.counts
    alike = (
        (others != rows)
        & (samples.owner[others] == samples.owner[rows])
        & (counts[:, others] == counts[:, rows]).all(axis=0)
    )
    return others, alike & ~samples.readings.failed[others] & ~samples.readings.failed[rows]


def _bends(samples: _Samples) -> Array:
    """By how much any exponent changes at each sample. It is 1 next to where the channels change."""
    logs = np.log10(abs(np.concatenate([samples.readings.values, samples.readings.places])))
    rows, failed = np.arange(len(samples)), samples.readings.failed
    (before, one), (after, other) = _beside(samples, rows, -1), _beside(samples, rows, 1)
    slopes = [(logs[:, side] - logs) / (samples.y[side] - samples.y) for side in (before, after)]
    bends = np.nan_to_num(abs(slopes[0] - slopes[1]), posinf=0).max(axis=0) * (one & other)
    differs = [
        ~alike & (samples.owner[side] == samples.owner) & (side != rows) & ~failed[side]
        for side, alike in ((before, one), (after, other))
    ]
    return np.where((differs[0] | differs[1]) & ~failed, 1, np.minimum(bends, 1))


def _centre(samples: _Samples, bends: Array, count: int) -> Array:
    """The median place of each problem's features, or NaN."""
    weights = np.where(bends > _BENT, bends, 0)
    totals = np.bincount(samples.owner, weights, count)
    middles = np.searchsorted(np.cumsum(weights), np.cumsum(totals) - totals / 2).clip(0, len(bends) - 1)
    return np.where(totals > 0, samples.y[middles], np.nan)


def _stirring(bends: Array, left: Array) -> Array:
    """Whether a departure from a power law grows towards these intervals, from either side."""
    padded = np.pad(bends, 3)
    sides = (padded[left + 2], padded[left + 1]), (padded[left + 5], padded[left + 6])
    result: Array = np.any(
        [(last > _STIRRING) & (last > np.minimum(1.5 * former, _BENT)) for last, former in sides], axis=0
    )
    return result


def _ends(samples: _Samples, left: Array) -> tuple[Array, Array]:
    """Where a channel begins or ends, and whether one may reach zero on the way there."""
    readings, heading = samples.readings, np.zeros(len(left), bool)
    values, counts, failed = readings.values, readings.counts, readings.failed
    for rows, way in ((left, -1), (left + 1, 1)):
        (others, alike), here = _beside(samples, rows, way), values[:, rows]
        ratio = np.maximum((samples.y[left + 1] - samples.y[left]) / abs(samples.y[others] - samples.y[rows]), 1)
        fall = (values[:, others] - here) / here * ratio
        heading |= (np.isfinite(here) & (~alike | ~(fall < 0.2) | (fall < -1))).any(axis=0)
    exists = (~np.isnan(readings.places)).sum(axis=0) > 0
    silent = (
        (np.isnan(values[:, left]) != np.isnan(values[:, left + 1])).any(axis=0) & heading & (samples.age[left] == 0)
    )
    changed = (counts[:, left] != counts[:, left + 1]).any(axis=0) | silent
    return changed & (exists[left] | exists[left + 1]) & ~samples.closed[left] & ~failed[left] & ~failed[
        left + 1
    ], heading


def _dips(samples: _Samples, left: Array) -> Array:
    """The two intervals around a sample at which a value or a gauge is much nearer to zero than beside it."""
    rows, watched = np.arange(len(samples)), np.concatenate([samples.readings.values, samples.readings.gauges])
    (before, one), (after, other) = _beside(samples, rows, -1), _beside(samples, rows, 1)
    a, b = watched[:, before] / watched, watched[:, after] / watched
    dips = ((np.minimum(a, b) >= 1) & (np.maximum(a, b) > 2) & np.isfinite(a + b)).any(axis=0) & one & other
    result: Array = (dips[left] | dips[left + 1]) & ~samples.closed[left]
    return result


def _jumps(samples: _Samples, left: Array) -> Array:
    """A channel that moves much faster over one interval than over its neighbours may have passed through two folds."""
    places = samples.readings.places

    def speed(rows: Array, way: int) -> Array:
        others, alike = _beside(samples, rows, way)
        change = abs(places[:, others] - places[:, rows]) / (abs(places[:, others]) + abs(places[:, rows]))
        return np.where(alike, change / abs(samples.y[others] - samples.y[rows]), np.nan)

    here, before, after = speed(left, 1), speed(left, -1), speed(left + 1, 1)
    large = here * (samples.y[left + 1] - samples.y[left]) > 1e-3
    same_sign = places[:, left] * places[:, left + 1] > 0
    peaked = (here > 0.7 * np.maximum(before, after)) & (here > 2.2 * np.minimum(before, after)) | (
        here > 4 * np.fmax(before, after)
    )
    result: Array = (large & (same_sign | (samples.age[left] < _GLANCES)) & peaked).any(axis=0)
    return result & ~samples.closed[left]


def _limited(samples: _Samples, left: Array, suspect: Array, centre: Array) -> Array:
    """Those nearest to the features. The others are closed."""
    rows = np.flatnonzero(suspect)
    owners = samples.owner[left[rows]]
    rows = rows[np.lexsort((abs(samples.y[left[rows]] - np.nan_to_num(centre)[owners]), owners))]
    dropped = rows[np.arange(len(rows)) - np.searchsorted(owners, owners) >= _MOST]
    samples.closed[left[dropped]], suspect[dropped] = True, False
    return suspect
