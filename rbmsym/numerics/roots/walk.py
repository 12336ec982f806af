"""Sampling a curve from given points, both ways, until each stretch of it is known to hold one root or none."""

from dataclasses import dataclass

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Array, floats
from rbmsym.numerics.columns import Columns
from rbmsym.numerics.roots import ends as states
from rbmsym.numerics.roots.arcs import Arcs
from rbmsym.numerics.roots.ends import Ends, Move
from rbmsym.numerics.roots.samples import FLOOR, Curve, Samples
from rbmsym.numerics.roots.shapes import SINGLE, SMOOTH, UNKNOWN
from rbmsym.numerics.roots.tails import FARTHEST, FIRST, LEVEL, is_at_gain

_BUDGET = 160  # samples for each seed, in float64; what needs more is rounding noise or a closed loop
_RETRIES = 3  # of splitting an arc, before its ends are taken to lie on different curves
_AFFINE = 1e-6  # a slope that changes by less than this over a stride shows no scale


@dataclass
class Edges(Columns):
    """Points from which the residuals drive the unknowns into the zero of a `guard`."""

    row: Array
    u: Array
    guard: Array


class Walk:
    """The findings. `singles` are the arcs that hold one root; all but these and `finished` go by problem.

    `inside` is a point of the domain, and `extent` the size of each unknown where the residual has features.

    `ridge` is the least |residual/unknown| at a dip that does not reach zero, and `crest` a sample near it. `nearest`
    is the sample from which Newton's step is shortest. `finished` pairs the last samples of the ends with their states.
    `gain` is residual/unknown at the origin, or is zero where that is not known. By the factor `beyond` past the right-
    hand side, a plateau of that is taken for its last. An `implicit` equation has units of its own, in which the gain
    cannot be told from the ratio far out. Where the origin is `taken`, a solution there is another branch's.
    """

    def __init__(self, curve: Curve, start: Array, gain: Array, beyond: Array, taken: Array, implicit: bool) -> None:
        count = start.shape[1]
        self.curve, self._gain, self.beyond, self._implicit = curve, gain, beyond, implicit
        self._taken = taken
        self.inside, self.extent = np.full(start.shape, np.nan), np.zeros(start.shape)
        self.lost, self.doubtful, self.marginal, self.driven, self.jumped = np.zeros((5, count), bool)
        self.ridge, self.nearest, self._shortest = np.full(count, np.nan), floats(start).copy(), np.full(count, np.inf)
        self.crest, self._line = self.nearest.copy(), np.full((2, count), np.nan)
        self.edges = [Edges(np.zeros(0, int), np.zeros((len(start), 0)), np.zeros(0, int))]
        self.singles: list[Arcs] = []
        self.finished: list[tuple[Samples, Array]] = []

    def everywhere(self, seeds: Samples) -> None:
        """Outwards first, until some curvature shows the scale of the problem; then inwards as well."""
        self._run(Ends.at(seeds, np.sign(floats(seeds.u[-1])), scout=True))

    def closer(self, arcs: Arcs) -> None:
        """Split arcs whose root Newton's method missed."""
        self._run(Ends.at(arcs.first[np.zeros(0, int)], np.zeros(0)), arcs=arcs)

    def _run(self, ends: Ends, arcs: Arcs | None = None) -> None:
        xp, nothing = self.curve.xp, ends.last[np.zeros(0, int)]
        arcs = arcs or Arcs.between(nothing, nothing, np.zeros((2, 0)), nothing.u[-1])
        # In rounding noise each arc splits into many, so their number must not raise the budget without bound.
        seeds = np.bincount(np.append(ends.last.row, arcs.first.row), minlength=len(self.lost))
        budget = (_BUDGET + xp.bits - 53) * np.minimum(seeds, 2)
        while len(ends) or len(arcs):
            move = ends.move(xp)
            guess = np.concatenate([move.guess, arcs.guess(xp)], axis=1) if len(arcs) else move.guess
            rows, pilot = np.concatenate([ends.last.row, arcs.first.row]), np.concatenate([ends.pilot, arcs.pilot])
            floor = FLOOR * np.concatenate([ends.last.sizes, arcs.scale], axis=1)
            new, reached = self.curve.sample(guess, rows, floor, pilot)
            self._note(new, reached)
            opened, closed, again, own = list[Ends](), list[Arcs](), list[Arcs](), len(ends)
            if own:
                self._extend(ends, move, new[np.arange(own)] if len(arcs) else new, reached[:own], opened, closed)
            if len(arcs):
                again = self._split(arcs, new[np.arange(own, len(rows))], reached[own:], opened, closed)
            ends, arcs = (
                Ends.joined(opened or [ends]),
                Arcs.joined([self._judged(Arcs.joined(closed or [arcs])), *again]),
            )
            budget -= np.bincount(rows, minlength=len(budget))
            if (budget[rows] < 0).any():
                self._flag(self.lost, ends.last, budget[ends.last.row] < 0)
                for end in (arcs.first, arcs.second):
                    self._flag(self.lost, end, budget[end.row] < 0)
                ends, arcs = ends[budget[ends.last.row] >= 0], arcs[budget[arcs.first.row] >= 0]

    def _flag(self, flags: Array, samples: Samples, chosen: Array) -> None:
        """Trouble counts only where the inner unknowns are stable, as they are at a stable root."""
        flags[samples.row[chosen & (samples.sense > 0)]] = True

    def _note(self, new: Samples, reached: Array) -> None:
        step = abs(new.value / (new.slope * floats(new.u[-1])))
        better = np.flatnonzero(reached & (step < self._shortest[new.row]))
        better = better[np.argsort(-step[better], kind="stable")]
        self._shortest[new.row[better]], self.nearest[:, new.row[better]] = step[better], floats(new.u[:, better])

    def _extend(
        self,
        ends: Ends,
        move: Move,
        new: Samples,
        reached: Array,
        opened: list[Ends],
        closed: list[Arcs],
    ) -> None:
        xp = self.curve.xp
        if not (good := reached & ends.accepts(move, new) & ~ends.drowns(xp, new)).all():
            stopped = ends[~good]
            state = stopped.balk(xp, Move(*(part[..., ~good] for part in move)), new[~good])
            # An edge or an overflow shows a scale as well as curvature does.
            opened.append(_inwards(stopped.last[stopped.scout]))
            stopped.scout[:] = False
            self._finish(stopped, state, opened)
            ends, move, new = ends[good], Move(*(part[..., good] for part in move)), new[good]
        old, scout, fresh = ends.last, ends.scout, floats(ends.last.u[-1]) == ends.home[-1]
        skipped = ends.flat
        heading, state = ends.heading, ends.advance(xp, move, new, self.beyond[new.row])
        arcs = Arcs.between(old, new, np.array([heading, ends.heading]), move.origin)
        state = self._by_gain(ends, state)
        if scout.any():
            ends.scout = scout & (state == states.GOING) & (abs(new.slope - old.slope) <= _AFFINE * abs(old.slope))
            done = scout & ~ends.scout
            opened += [_inwards(old[done & fresh]), _inwards(new[done & ~fresh])]
            skipped = skipped | scout & ~(done & fresh)
        closed.append(arcs[~skipped] if skipped.any() else arcs)
        self._finish(ends, state, opened)

    def _by_gain(self, ends: Ends, state: Array) -> Array:
        """An end that is settling on the known gain has arrived. One with the other sign has a root still ahead."""
        u, gain = floats(ends.last.u[-1]), self._gain[ends.last.row]
        inward = (ends.heading * u < 0) & (ends.pilot == len(ends.span) - 1)
        arrived, excess = (
            inward & is_at_gain(ends.last.value / u, ends.last.slope, gain) & (not self._implicit),
            ends.last.value / u / gain - 1,
        )
        ahead = (state == states.ORIGIN_ROOT) & (excess < -1) & (gain != 0) & (abs(u) > 1 / FARTHEST)
        # On the second side of zero, the line on which the first side ended needs no further proof.
        size, slope = self._line[:, ends.last.row]
        arrived |= inward & (u * size < 0) & (abs(u) < abs(size)) & (abs(ends.last.value / (u * slope) - 1) < LEVEL)
        return np.where(arrived, states.ORIGIN_ROOT, np.where(ahead, states.GOING, state))

    def _finish(self, ends: Ends, state: Array, opened: list[Ends]) -> None:
        if (going := state == states.GOING).all():
            opened.append(ends)
            return
        opened.append(ends[going])
        rows, walls = ends.last.row, ends.last.closing & ends.last.poles & ~self._taken[ends.last.row]
        # Zero is an edge like any other if a logarithm ends there, as that of an error does in perfect recovery.
        near = (state == states.ORIGIN) | (state == states.ORIGIN_ROOT)
        if (pressed := near & (ends.last.value * ends.heading > 0) & walls.any(axis=0)).any():
            state, ends.edge = np.where(pressed, states.DRIVEN, state), np.where(pressed, walls.argmax(0), ends.edge)
        self.lost[rows[(state == states.LOST) & ((ends.sense > 0) | (ends.last.sense > 0))]] = True
        self._flag(self.doubtful, ends.last, state == states.DOUBTFUL)
        linear = state == states.ORIGIN_ROOT
        self._line[:, rows[linear]] = floats(ends.last.u[-1, linear]), ends.last.slope[linear]
        self.marginal[rows[state == states.MARGINAL]] = True
        self.driven[rows[state == states.DRIVEN]] = True
        if (chosen := (state == states.DRIVEN) & (ends.edge >= 0) & (ends.last.sense > 0)).any():
            self.edges.append(Edges(rows[chosen], floats(ends.last.u[:, chosen]), ends.edge[chosen]))
        self.finished.append((ends.last[~going], state[~going]))

    def _split(self, arcs: Arcs, new: Samples, reached: Array, opened: list[Ends], closed: list[Arcs]) -> list[Arcs]:
        """Gives those that are to be tried again."""
        opened += [] if opened else [Ends.at(new[np.zeros(0, int)], np.zeros(0))]
        apart = reached & arcs.strays(new)
        again, reached = (
            list[Arcs](),
            reached & ~apart & (floats(new.u[-1] - arcs.base) * floats(arcs.first.u[-1] - arcs.base) > 0),
        )
        apart |= ~reached & (arcs.misses >= _RETRIES)
        if not reached.all():
            broken = arcs[apart]
            if len(broken):  # the two ends may lie on different curves, so each goes on by itself
                stride = np.clip(abs(np.log(floats(broken.second.u[-1] / broken.first.u[-1]))) / 8, 1e-6, FIRST)
                pairs = (broken.first, broken.ways[0]), (broken.second, -broken.ways[1])
                opened += [Ends.at(end, way, stride, wary=True) for end, way in pairs]
            again.append(arcs[~reached & ~apart])
            again[0].retry()
            arcs, new = arcs[reached], new[reached]
        closed += arcs.halves(new)
        return again

    def _judged(self, arcs: Arcs) -> Arcs:
        """Those that are still to be split. The roots of the others are noted."""
        if not len(arcs):
            return arcs
        verdict, blurred, dip = arcs.judge(self.curve.xp)
        rows, dips = arcs.first.row, np.flatnonzero(np.isfinite(dip))
        if (dips := dips[~(dip[dips] >= self.ridge[rows[dips]])]).size:
            dips = dips[np.argsort(-dip[dips], kind="stable")]
            self.ridge[rows[dips]] = dip[dips]
            self.crest[:, rows[dips]] = floats(arcs.first.u[:, dips] + arcs.second.u[:, dips]) / 2
        torn = (verdict == UNKNOWN) & arcs.torn
        self.lost[rows[torn]], unknown = True, (verdict == UNKNOWN) & ~torn
        touching = (arcs.first.value * arcs.second.value > 0) & (arcs.first.slope * arcs.second.slope <= 0)  # at a fold
        self.marginal[rows[unknown & blurred & touching]] = True
        if (unsure := unknown & blurred & ~touching).any():
            # In float64, a pole that attracts may yet be a very steep root.
            unsure &= ~arcs.at_pole | arcs.falls & (arcs.first.value * arcs.second.value < 0) & (
                self.curve.xp is FLOAT64
            )
            self._flag(self.doubtful, arcs.first, unsure & ~arcs.steps_aside)
            self._flag(self.jumped, arcs.first, unsure & arcs.steps_aside)
        if (single := verdict == SINGLE).any():
            self.singles.append(arcs[single])
        if (lively := np.flatnonzero((single | unknown) & (abs(arcs.chart().width) < SMOOTH))).size:
            np.maximum.at(self.extent.T, rows[lively], arcs[lively].scale.T)
        return arcs[unknown & ~blurred]


def _inwards(samples: Samples) -> Ends:
    return Ends.at(samples, -np.sign(floats(samples.u[-1])))
