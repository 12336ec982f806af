"""The open ends of a sampled curve: the next step of each, and the evidence that nothing lies beyond.

An end moves in the logarithm of the outer unknown, or of its distance from an edge that lies ahead, by strides that
double. Where the curve turns back, an inner unknown takes over as the pilot until the turn is passed.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Arithmetic, Array, floats
from rbmsym.numerics.columns import Columns
from rbmsym.numerics.roots.samples import BESIDE, Samples
from rbmsym.numerics.roots.tails import FARTHEST, FIRST, LEVEL, Trend, is_level, is_settling, next_stride

_TURNING = 0.03  # where a stride this short fails, the curve is turning back
_AROUND = 0.4  # the longest stride in an inner unknown
_SHORTEST = 1e-7
_ON_EDGE = 1e-9  # a root that is nearer to an edge than this is the edge, to the digits that an edge is given in
_EXPONENTIAL = 8  # a residual that falls faster than this power of the unknown is no power law

# How an end finishes. ORIGIN_ROOT and EDGE_ROOT mean that the residual vanishes there linearly.
GOING, CLEAR, ORIGIN, ORIGIN_ROOT, EDGE_ROOT, DRIVEN, MARGINAL, DOUBTFUL, LOST = range(9)
AT_ORIGIN = (ORIGIN, ORIGIN_ROOT, MARGINAL)


class Move(NamedTuple):
    """`length` is in the logarithm of the distance from `origin`, which is zero or an edge."""

    guess: Array
    origin: Array
    length: Array


@dataclass
class Ends(Columns):
    """`heading` is the way in which the outer unknown moves, and `edge` numbers a guard that barred a step, or is -1.

    `span` holds the largest size of each unknown so far, and `decay` how fast its logarithmic slope is dying away.
    `exponent` is d log(residual)/d log(distance), and `steady` says that the last stride left it unchanged. `strength`
    is the largest |residual/distance| so far, up to 1. A `scout` has yet to meet any curvature, and so any sign of a
    scale. A `wary` end has other pieces of the curve beside it, onto which it must not jump. It began at `home`.

    Where the free energy levels off, the residual dies away exponentially from its `peak`, and the end is `flat`.
    `busy` is the size of the outer unknown where the right-hand side was last seen to differ from zero, and
    `bent` the largest at which the residual was not linear. `sense` is that of the last sample to which a stride
    of some length led, since rounding may flip it where an end creeps.
    """

    last: Samples
    heading: Array
    stride: Array
    pilot: Array
    edge: Array
    span: Array
    decay: Array
    exponent: Array
    steady: Array
    strength: Array
    scout: Array
    wary: Array
    home: Array
    peak: Array
    flat: Array
    busy: Array
    bent: Array
    sense: Array

    @classmethod
    def at(
        cls, last: Samples, heading: Array, stride: Array | float = FIRST, scout: bool = False, wary: bool = False
    ) -> "Ends":
        u, ones = floats(last.u), np.ones(len(last))
        return cls(
            last,
            heading,
            stride * ones,
            pilot=np.full(len(last), len(u) - 1),
            edge=np.full(len(last), -1),
            span=abs(u),
            decay=np.ones(u.shape),
            exponent=last.slope * u[-1] / last.value,
            steady=ones < 0,
            strength=np.minimum(abs(last.value / u[-1]), 1),
            scout=(ones > 0) & scout,
            wary=(ones > 0) & wary,
            home=u.copy(),
            peak=np.where(abs(last.slope * u[-1]) < _EXPONENTIAL * abs(last.value), abs(last.value), 0),
            flat=ones < 0,
            bent=0 * ones,
            sense=last.sense.copy(),
            busy=np.where(abs(last.slope + 1) > LEVEL, abs(u[-1]), 0),
        )

    def move(self, xp: Arithmetic) -> Move:
        last, u = self.last, floats(self.last.u)
        outward = self.heading * u[-1] > 0
        length, origin = self.stride.copy(), 0 * last.u[-1]
        outer = last.u[-1] * xp.exp(xp.array(np.where(outward, length, -length)))
        reach = abs(u[-1])
        if (room := self._room(last)) is not None:
            left = np.maximum(room * np.exp(-length), np.minimum(room / 4, xp.eps**0.82 * reach))
            if (barred := room - left < abs(floats(outer - last.u[-1]))).any():
                edge = last.u[-1] + self.heading * room
                outer = np.where(barred, edge - self.heading * left, outer)
                near = barred & (room < reach)
                origin, reach = np.where(near, edge, origin), np.where(near, room, reach)
                length = np.where(barred, abs(np.log(floats((outer - origin) / (last.u[-1] - origin)))), length)
        guess = np.concatenate([self._inner(reach, length), [outer]])
        if len(u) > 1:
            rate = (last.normal * last.tangent).sum(axis=0) * self.heading * reach / last.clearance
            guess = last.kept_clear(guess, last.clearance * np.exp(np.clip(rate, -3, 3) * -np.expm1(-length)))
            if (turning := self.pilot < len(u) - 1).any():
                along = self.heading * self.stride / self._steepness().max(axis=0) * abs(u[-1])
                guess = np.where(turning, last.u + along * last.tangent, guess)
        return Move(guess, origin, length)

    def _inner(self, reach: Array, length: Array) -> Array:
        """Each inner unknown as a power of the distance, whose exponent dies away as it did on the last stride."""
        u = self.last.u[:-1]
        exponent = self.last.tangent[:-1] * self.heading * reach / floats(u)
        effective = -np.expm1(-self.decay[:-1] * length) / self.decay[:-1]
        linear = u + self.last.tangent[:-1] * self.heading * reach * -np.expm1(-length)
        wild = ~(exponent * effective < 3 * length)  # as next to a change of sign
        result: Array = np.where(wild, linear, u * np.exp(np.maximum(exponent * effective, -4 * length - 4)))
        return result

    def _room(self, at: Samples) -> Array | None:
        """How far the outer unknown is from the edge ahead."""
        if not (self.edge >= 0).any():
            return None
        place = np.maximum(self.edge, 0), np.arange(len(self))
        room = -at.guards[place] / (at.rates[place] * self.heading)
        return np.where((self.edge >= 0) & (room > 0), room, np.inf)

    def _steepness(self) -> Array:
        result: Array = np.nan_to_num(
            abs(self.last.tangent * floats(self.last.u[-1]) / self.last.yardstick(self.span))
        )[:-1]
        return result

    def accepts(self, move: Move, new: Samples) -> Array:
        """A corrector that went far, and changed the sign of the determinant, has landed on another curve."""
        strayed = (abs(floats(new.u - move.guess)) > 0.02 * abs(floats(new.u)) + 1e-6 * self.span + new.least).any(
            axis=0
        )
        turning = self.pilot < len(new.u) - 1
        leapt = abs(floats(new.u[-1] / move.guess[-1]) - 1) > self.stride
        onward = ~strayed | (new.sense == self.last.sense)
        if self.wary.any():
            onward &= ~(self.wary & self.last.outrun(new, move.origin))
        result: Array = np.where(turning, ~leapt, onward)
        return result

    def drowns(self, xp: Arithmetic, new: Samples) -> Array:
        """A stride from a residual that is dying away into rounding noise has shown nothing of what lies between."""
        is_leap = (self.heading * floats(self.last.u[-1]) > 0) & (self.exponent < -2) & (self.stride > FIRST / 2)
        result: Array = (self._is_dying(-1) | is_leap) & ~self.flat & (abs(new.value) < xp.eps**0.85 * self.peak)
        return result

    def _is_dying(self, exponent: float) -> Array:
        """Outwards, faster than this power, while it leads back in."""
        outward = self.heading * floats(self.last.u[-1]) > 0
        result: Array = outward & (self.last.value * self.heading < 0) & (self.exponent < exponent)
        return result

    def _on_plateau(self, xp: Arithmetic, state: Array) -> Array:
        """A flat end goes on only to see that it stays flat."""
        size, was = abs(self.last.value), self.flat
        self.peak = np.where(abs(self.exponent) < _EXPONENTIAL, np.maximum(self.peak, size), self.peak)
        self.flat = (size < xp.eps**0.55 * self.peak) & (was | self._is_dying(-_EXPONENTIAL))
        self.stride = np.where(self.flat, 2 * self.stride, self.stride)
        onward = np.where(abs(floats(self.last.u[-1])) < FARTHEST, GOING, CLEAR)
        return np.where(self.flat, onward, np.where(was, DOUBTFUL, state))

    def balk(self, xp: Arithmetic, move: Move, tried: Samples) -> Array:
        """After a step that failed: note the guard that barred it, or shorten the stride. Gives the states."""
        last, known = self.last, self.edge
        size, outer = abs(floats(last.u[-1])), len(last.u) - 1
        length = abs(floats(move.guess[-1] - last.u[-1]))
        rooms = -last.guards / (last.rates * self.heading)
        barring = ~(tried.guards > 0) & (rooms < 2 * length) | (rooms < length) & (self.stride < FIRST / 2)
        rooms = np.where(barring & (rooms > 0), rooms, np.inf)
        if len(rooms):
            self.edge = np.where(np.isfinite(rooms).any(axis=0), rooms.argmin(axis=0), known)
        self.stride = np.where(
            self.edge != known, np.minimum(self.stride, FIRST), np.minimum(self.stride, move.length) / 3
        )
        if outer:
            steepness = self._steepness()
            felt = abs(last.pull * self.span[:-1]) > 1e-3 * abs(last.value)
            turning = ((steepness > 3) & felt).any(axis=0) & (self.stride < 5 * _TURNING) & (self.edge < 0)
            turning |= (steepness > 1).any(axis=0) & (self.stride < _TURNING) & (length > 1e-6 * size)
            turning &= self.pilot == outer
            self.edge = np.where(turning, -1, self.edge)
            self.pilot = np.where(turning, steepness.argmax(axis=0), self.pilot)
            self.stride = np.where(turning, np.minimum(3 * self.stride * steepness.max(axis=0), _AROUND), self.stride)
        # A power law that has held for decades is not followed into overflow or rounding noise.
        outward, away = self.heading * floats(last.u[-1]) > 0, last.value * self.heading < 0
        spent = (
            self.steady & (self.edge == known) & (outward | (self.exponent < np.where(away, 0.9, 1.1))) & ~self.scout
        )
        spent &= away | (self.stride < _TURNING)
        # But a missing value hides the rest if the residual points on, or before the right-hand side has shown.
        is_early = ~away | outward & (abs(last.value + floats(last.u[-1])) < 1e-9 * size)
        is_early &= np.where(outward, size < xp.eps**-0.5, size > xp.eps * self.span[-1])
        room = np.where(floats(move.origin) != 0, abs(floats(move.origin - last.u[-1])), np.inf)
        at_edge = room < np.where(away, BESIDE, _ON_EDGE) * size
        spent &= ~(np.where(known < 0, is_early, ~away & ~at_edge) & ~np.isfinite(tried.value + tried.slope))
        stuck = (self.stride < _SHORTEST) | (length < 300 * xp.eps * size)
        return np.select([self.flat | spent & away, spent, stuck], [CLEAR, DRIVEN, self._stuck(at_edge)], GOING)

    def _stuck(self, at_edge: Array) -> Array:
        """At a pole that no guard announced the residual is enormous for its slope's distance, and that is an edge."""
        pole = (self.last.slope * self.heading * self.last.value > 0) & (abs(self.exponent) > 1e4)
        return np.where(pole | at_edge, np.where(self.last.value * self.heading > 0, DRIVEN, CLEAR), LOST)

    def advance(self, xp: Arithmetic, move: Move, new: Samples, beyond: Array) -> Array:
        """Move on to the new samples. Gives the states."""
        old, outer = self.last, len(new.u) - 1
        u, before = floats(new.u), floats(old.u)
        distance, earlier = floats(new.u[-1] - move.origin), floats(old.u[-1] - move.origin)
        exponent, former = new.slope * distance / new.value, old.slope * earlier / old.value
        mean = np.log(new.value / old.value) / np.log(distance / earlier)
        if (beside := (abs(earlier) < BESIDE * abs(floats(move.origin))) & np.isfinite(mean)).any():
            exponent, former = np.where(beside, mean, exponent), np.where(beside, self.exponent, former)
        self.last, self.span, self.exponent = new, np.maximum(self.span, abs(u)), exponent
        self.steady = (abs(exponent - former) < 0.02) & ((move.length > 1) | self.steady)
        self.sense = np.where(move.length > LEVEL, new.sense, self.sense)
        self.strength = np.clip(abs(new.value / distance), self.strength, 1)
        trend = Trend(exponent, former, mean, self.steady)
        length = np.maximum(move.length * (self.pilot == outer), self.stride / 1.5)
        self.stride = next_stride(trend, length, self.heading * distance > 0, floats(move.origin) != 0, xp.eps)
        if outer:
            fading = np.log(abs(old.tangent * earlier / before) / abs(new.tangent * distance / u)) / move.length
            self.decay = np.clip(np.nan_to_num(fading, nan=1), 1e-3, 4)
            # Past a turn the tangent has flipped with the sense. At a fork, where another piece crosses, it has not.
            flipped = ((old.tangent * new.tangent)[:-1] < 0) & (self._steepness() > 1)
            self.heading = np.where((new.sense != old.sense) & flipped.any(axis=0), -self.heading, self.heading)
            if (turning := self.pilot < outer).any():
                self._turn(turning, old)
        inward = self.heading * distance < 0
        state = np.where(inward, self._at_origin(xp, trend, distance, beyond), self._far_out(old, beyond))
        if (room := self._room(new)) is not None:
            # A guard that only falls as a power law recedes with each step, or vanishes at the origin.
            mirage = (self.heading * u[-1] < 0) & (room > abs(u[-1]) / 4) & (u[-1] / before[-1] < 0.8)
            self.edge = np.where(mirage | (room > 1.2 * self._room(old)), -1, self.edge)  # type: ignore[operator]
            state = np.where((room < abs(u[-1])) & (self.edge >= 0), self._at_edge(xp, room, former), state)
        state = self._on_plateau(xp, state)
        # A closed curve leads back home.
        share = (self.home[-1] - before[-1]) / (u[-1] - before[-1])
        back = (
            (share > 0)
            & (share <= 1)
            & (abs(before + share * (u - before) - self.home) <= abs(u - before) / 3).all(axis=0)
        )
        turning = self.pilot < outer
        return np.where(back | turning & self._is_cornered(old), CLEAR, np.where(turning, GOING, state))

    def _is_cornered(self, old: Samples) -> Array:
        """Whether the curve runs into a pole, as m and q reach 1 together, where the residual leads back."""
        new, u = self.last, floats(self.last.u)
        power = np.log(new.value / old.value) / np.log(new.clearance / old.clearance)
        is_pole = (power < -0.5) & (abs(power - np.rint(power)) < LEVEL) & (new.clearance < 0.8 * old.clearance)
        is_near = new.clearance < 1e-4 * abs(new.normal * u).sum(axis=0)
        result: Array = is_pole & is_near & (new.value * floats(new.u[-1] - old.u[-1]) < 0)
        return result

    def _turn(self, turning: Array, old: Samples) -> None:
        place = self.pilot, np.arange(len(self))
        onward = np.sign(floats(self.last.u - old.u)[place] * self.last.tangent[place])
        self.heading = np.where(turning, onward, self.heading)
        steepness = self._steepness()
        passed = steepness.max(axis=0) < 0.7
        self.pilot = np.where(turning, np.where(passed, len(steepness), steepness.argmax(axis=0)), self.pilot)
        self.stride = np.where(turning, np.minimum(self.stride, _AROUND), self.stride)
        self.edge = np.where(turning, -1, self.edge)

    def _far_out(self, old: Samples, beyond: Array) -> Array:
        new, u = self.last, floats(self.last.u[-1])
        side = abs(new.value + u)
        level = is_level(side, abs(old.value + floats(old.u[-1])), (new.slope + 1) * u, u / floats(old.u[-1]))
        self.steady |= level & (side < abs(u) / 3)
        bounded = level & (side < abs(u) / beyond) & ~(self.scout & (side < 1e-9 * abs(u)))
        return np.where(
            bounded,
            CLEAR,
            np.where((abs(u) < FARTHEST) & (side < FARTHEST**3), GOING, np.where(new.value * u > 0, DRIVEN, CLEAR)),
        )

    def _at_origin(self, xp: Arithmetic, trend: Trend, distance: Array, beyond: Array) -> Array:
        level = is_settling(trend, xp.eps) | (abs(distance) < 1 / FARTHEST)
        # A right-hand side that is zero, as a small error is to rounding, is not followed until that shows as noise.
        is_idle = (abs(trend.exponent - 1) < LEVEL) & (abs(self.last.slope + 1) < xp.eps**0.7)
        self.busy = np.where(is_idle, self.busy, abs(distance))
        level |= abs(distance) * beyond**2 < xp.eps**0.35 * self.busy
        # Where a logarithm ends at zero, as in perfect recovery, the terms grow and soon leave only rounding.
        is_walled = (self.last.closing & self.last.poles).any(axis=0) & (abs(trend.mean - 1) < 0.1)
        self.bent = np.where(abs(trend.exponent - 1) > 0.02, np.maximum(self.bent, abs(distance)), self.bent)
        level |= is_walled & (abs(distance) < xp.eps**0.45 * self.bent)
        # Next to a continuous transition the linear term is lost to rounding, and the stride must not pass that point.
        left = np.log(abs(self.last.value / distance) / (xp.eps**0.45 * self.strength))
        fading = (self.exponent > 1.2) & (self.pilot == len(self.span) - 1)
        self.stride = np.where(
            fading, np.fmin(self.stride, (np.maximum(left, 0) + 1) / (self.exponent - 1)), self.stride
        )
        state = np.where(level, np.where(self.exponent > 0.9, ORIGIN_ROOT, ORIGIN), GOING)
        return np.where(fading & (left < 0), MARGINAL, state)

    def _at_edge(self, xp: Arithmetic, room: Array, former: Array) -> Array:
        """An edge is approached until rounding blurs it, since a root may lie very near to it.

        Only a residual that has settled on a power of the distance rules out one that is nearer still.
        """
        size, exponent = abs(floats(self.last.u[-1])), self.exponent
        away, change = self.last.value * self.heading < 0, abs(exponent - former)
        arrived = (room < xp.eps**0.8 * size) | (abs(exponent - 1) < LEVEL) & (room < xp.eps**0.55 * size)
        arrived |= away & (exponent < -0.1) & (change < LEVEL) & (room < 1e-4 * size)
        settled = (
            (change < 0.15) & (abs(exponent) > 0.3)
            | (abs(exponent) < np.clip(abs(former) / 3, LEVEL / 30, LEVEL))
            | (abs(exponent - 1) < LEVEL)
        )
        poles = self.last.poles & (abs(self.last.guards / self.last.rates) < 10 * room)  # two guards may share an edge
        pole = poles.any(axis=0)
        self.edge = np.where(arrived & pole & (self.edge >= 0), poles.argmax(axis=0), self.edge)
        # With more precision, a root that is still unseen is the edge to all the digits that were asked for.
        choices = [~arrived, away, (abs(exponent - 1) < 0.15) & ~pole, settled | (xp is not FLOAT64)]
        return np.select(choices, [GOING, CLEAR, EDGE_ROOT, DRIVEN], DOUBTFUL)
