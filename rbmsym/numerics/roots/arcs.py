"""Stretches of the curve between two samples: whether they hold a root, and where to sample them next."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from rbmsym.numerics.arithmetic import Arithmetic, Array, floats
from rbmsym.numerics.columns import Columns
from rbmsym.numerics.roots.samples import BESIDE, Samples
from rbmsym.numerics.roots.shapes import EMPTY, SINGLE, UNKNOWN, between, dip, shape

_NARROW = 0.1  # in log u: a narrower stretch is a graph over whichever unknown moves fastest
_WIDE = 0.7  # in log u: no wider stretch is judged as a graph over an inner unknown


class Chart(NamedTuple):
    """The logarithm of the pilot's distance from an origin changes by `width`.

    `first` and `second` turn derivatives in the outer unknown, at either end, into derivatives in the share.
    """

    distance: Array
    width: Array
    first: Array
    second: Array


@dataclass
class Arcs(Columns):
    """An arc is a graph over the unknown `pilot`, in the logarithm of its distance from `origin`.

    The pilot is the outer unknown, and its origin `base` is zero or an edge of the domain, unless the curve turns back
    on the way. `ways` holds the sign of the outer unknown's motion at either end, going from first to second.
    `share` is where the arc holds a root, or is to be split, and `misses` counts the failures to split it.
    """

    first: Samples
    second: Samples
    ways: Array
    base: Array
    pilot: Array
    origin: Array
    share: Array
    misses: Array

    @classmethod
    def between(cls, first: Samples, second: Samples, ways: Array, base: Array) -> "Arcs":
        count, outer = len(first), len(first.u) - 1
        arcs = cls(first, second, ways, base, np.full(count, outer), base, np.full(count, 0.5), np.zeros(count, int))
        if outer and count:
            arcs._steer(arcs._turns())
        return arcs

    def halves(self, middle: Samples) -> list["Arcs"]:
        """A sample whose sense differs from that at both ends lies on the backward stretch between two turns."""
        way = np.sign(self._of_pilot(middle.tangent) * floats(self._of_pilot(self.second.u - self.first.u)))
        backward = (
            (self.pilot == len(middle.u) - 1) & (middle.sense != self.first.sense) & (middle.sense != self.second.sense)
        )
        way = np.where(backward, -way, way)
        pairs = (self.first, middle, [self.ways[0], way]), (middle, self.second, [way, self.ways[1]])
        halves = [Arcs.between(a, b, np.array(ways), self.base) for a, b, ways in pairs]
        for half in halves:
            half.misses = self.misses * (half.pilot < len(middle.u) - 1)
        # Next to an edge rounding spoils the slopes first. There three values on one power law settle an arc.
        rises = np.log(np.array([middle.value, self.second.value]) / self.first.value)
        empty = self._beside & (abs(rises[0] - self.share * rises[1]) < 0.05)
        return [half[~empty] for half in halves] if empty.any() else halves

    def strays(self, middle: Samples) -> Array:
        """By an inner pilot, a sample that stays beside one end is on that end's curve, and the other end is not."""
        start, end, place = (floats(sample.u[-1]) for sample in (self.first, self.second, middle))
        span = abs(np.log(end / start))
        beside = np.minimum(abs(np.log(place / start)), abs(np.log(place / end))) < 0.02 * span
        spent = (
            np.nan_to_num(abs(floats(self.second.u - self.first.u)) / self._yardstick)[:-1].max(axis=0, initial=0)
            < span / 30
        )
        result: Array = (self.pilot < len(middle.u) - 1) & beside & spent & (span > _NARROW / 10)
        return result

    def retry(self) -> None:
        """After a split that failed: by another pilot, and then nearer to an end."""
        self.misses += 1
        if len(self.first.u) > 1:
            inner, outer = self.pilot < len(self.first.u) - 1, np.full(len(self), len(self.first.u) - 1)
            self.pilot, self.origin = outer, self.base
            self._steer(~inner | self._turns() & (self.misses > 1))
        self.share = np.select([self.misses == 1, self.misses == 2], [0.5, 0.15], 0.85)

    def chart(self) -> Chart:
        start, end = self._of_pilot(self.first.u), self._of_pilot(self.second.u)
        distance, change = floats(start - self.origin), floats(end - start)
        other = floats(end - self.origin)
        width = np.where(abs(change) < abs(distance) / 2, np.log1p(change / distance), np.log(other / distance))
        speeds = distance / self._of_pilot(self.first.tangent), other / self._of_pilot(self.second.tangent)
        return Chart(distance, width, speeds[0] * width, speeds[1] * width)

    def judge(self, xp: Arithmetic) -> tuple[Array, Array, Array]:
        """The verdicts, which arcs are too short to be split again, and the least |residual/unknown| at a dip."""
        first, second, chart = self.first, self.second, self.chart()
        ends = first.value, second.value, first.slope * chart.first, second.slope * chart.second, chart.width
        verdict, self.share = shape(*ends, (first.blur, second.blur))
        least = np.where(verdict == EMPTY, dip(*ends), np.nan)
        if (steered := self.pilot < len(first.u) - 1).any():
            wide = steered & ~(abs(np.log(floats(second.u[-1] / first.u[-1]))) < _WIDE)
            verdict[wide], self.share[wide], least[steered] = UNKNOWN, 0.5, np.nan
        if (beside := self._beside & (verdict == UNKNOWN)).any():
            crossed, share = first.value * second.value < 0, first.value / (first.value - second.value)
            faint = np.maximum(abs(first.value), abs(second.value)) < xp.eps**0.7 * abs(floats(self.base))
            single = beside & crossed & (abs(chart.width) < _WIDE)
            verdict[single], verdict[beside & ~crossed & faint] = SINGLE, EMPTY
            self.share[beside] = np.where(single, share, 0.5)[beside]
        change = abs(chart.distance * chart.width)
        blurred = (abs(chart.width) < xp.eps**0.45) | (change < 64 * xp.eps * abs(floats(self._of_pilot(first.u))))
        return verdict, blurred | ~np.isfinite(change), np.exp(least) * abs(first.value / chart.distance)

    def guess(self, xp: Arithmetic) -> Array:
        """The unknowns at `share`: by cubic interpolation, in the logarithm for those that keep their sign."""
        first, second, chart, share = self.first, self.second, self.chart(), self.share
        slopes = first.tangent * chart.first, second.tangent * chart.second
        factor, shift = between(floats(first.u), floats(second.u), *slopes, chart.width, share)
        guess = first.u * factor + shift
        distance = self._of_pilot(first.u) - self.origin
        guess[self.pilot, np.arange(len(share))] = self.origin + distance * xp.exp(xp.array(share * chart.width))
        clearance = first.clearance ** (1 - share) * second.clearance**share
        return first.kept_clear(
            guess, np.where((self.pilot == len(guess) - 1) & (first.tight == second.tight), clearance, np.nan)
        )

    @property
    def _beside(self) -> Array:
        result: Array = abs(floats(self.first.u[-1] - self.base)) < BESIDE * abs(floats(self.base))
        return result

    @property
    def falls(self) -> Array:
        """Whether a root inside may be stable."""
        rise = (self.second.value - self.first.value) * self.ways[0] * self.first.sense
        result: Array = (rise < 0) | (self.ways[0] != self.ways[1])
        return result

    @property
    def steps_aside(self) -> Array:
        """Whether the ends of a very short arc differ by a true jump, as at T = 0, that leaves no stable root in it."""
        first, second = self.first, self.second
        sizes = np.maximum(*(abs(end.slope * floats(end.u[-1])) for end in (first, second)))
        is_jump = (abs(second.value - first.value) > 1e-3 * sizes) & (first.sense == second.sense)
        result: Array = is_jump & ((first.value * second.value > 0) | ~self.falls)
        return result

    @property
    def at_pole(self) -> Array:
        """Whether both ends lie on the flanks of one pole, of a whole order. The arc then holds no root."""
        first, second, chart = self.first, self.second, self.chart()
        order = 1 / (first.value / (first.slope * chart.first) - second.value / (second.slope * chart.second))
        result: Array = (order > 0.5) & (order < 9) & (abs(order - np.rint(order)) < 0.05)
        return result

    @property
    def torn(self) -> Array:
        """Where bisection has closed in on a jump of the inner unknowns, from one piece of the curve to another."""
        first, second, scale = self.first, self.second, self.scale
        change = abs(floats(second.u - first.u))
        explained = 30 * change[-1] * np.maximum(abs(first.tangent), abs(second.tangent))
        jumps = (change > 0.1 * scale) & (change > explained)
        result: Array = jumps[:-1].any(axis=0) & (change[-1] < 1e-3 * scale[-1]) & (self.pilot == len(scale) - 1)
        return result

    def contains(self, u: Array) -> Array:
        """Whether these points are between the ends in the pilot, or nearly."""
        start, end, place = (self._of_pilot(part) for part in (self.first.u, self.second.u, u))
        result: Array = abs(floats((place - start) / (end - start)) - 0.5) < 0.55
        return result

    @property
    def scale(self) -> Array:
        result: Array = np.maximum(self.first.sizes, self.second.sizes)
        return result

    def _turns(self) -> Array:
        """Where the curve turns, or is about to."""
        first, second, chart = self.first, self.second, self.chart()
        change = abs(floats(second.u[:-1] - first.u[:-1]))
        steep = (abs(chart.width) < _NARROW) & (change > 3 * abs(chart.width) * self._yardstick[:-1])
        steep &= (change < self._yardstick[:-1]) & first.feels(second)
        backward = floats(second.u[-1] - first.u[-1]) * self.ways <= 0
        result: Array = first.outrun(second, self.base) | steep.any(axis=0) | backward.any(axis=0)
        return result

    @property
    def _yardstick(self) -> Array:
        return self.second.yardstick(self.first.yardstick(self.scale))

    def _steer(self, chosen: Array) -> None:
        """Take the inner unknown that moves most, and the same way at both ends. It is measured from a pole, if one
        is near, and else from far enough away for its chart to be nearly linear.
        """
        if not chosen.any():
            return
        first, second, chord = self.first, self.second, floats(self.second.u - self.first.u)[:-1]
        onward = np.all(
            [end.tangent[:-1] * way * chord > 0 for end, way in zip((first, second), self.ways, strict=True)], axis=0
        )
        best = np.nan_to_num(abs(chord) / self._yardstick[:-1] * np.where(onward, 1, 1e-3)).argmax(axis=0)
        self.pilot = np.where(chosen, best, self.pilot)
        start, end = self._of_pilot(first.u), self._of_pilot(second.u)
        origin = start - 4 * (end - start)
        for sample, place in ((first, start), (second, end)):
            pole = place - sample.clearance / self._of_pilot(sample.normal)
            nearer = floats((start - pole) * (end - pole)) > 0
            origin = np.where(nearer & (abs(floats(place - pole)) < abs(floats(place - origin))), pole, origin)
        self.origin = np.where(chosen, origin, self.origin)

    def _of_pilot(self, rows: Array) -> Array:
        result: Array = rows[self.pilot, np.arange(len(self.pilot))] if len(rows) > 1 else rows[0]
        return result
