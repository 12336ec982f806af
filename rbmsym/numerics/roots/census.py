"""Every root of n equations in n unknowns, for many problems at once, with no guess.

The first n - 1 equations define a curve, and the roots are the zeros of the last residual along it. The last unknown
is the *outer* one, and the others are *inner*. The curve is sampled in the logarithm of the outer unknown, on either
side of zero, so that a change of units only shifts the picture. Each stretch between two samples is split until the
values and slopes at its ends show that it holds one root or none, and each end of the curve is followed until the
residual obeys a power law that leads to no further root. That is the evidence behind "there is no other root".

The curve may have further pieces, unless the caller knows better. The stable roots on those are found as the ends of
the flow from scattered starts, whose sizes the walk has shown.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Arithmetic, Array, floats
from rbmsym.numerics.columns import Columns
from rbmsym.numerics.linear import determinant
from rbmsym.numerics.newton import Equations, Linearised, newton, within
from rbmsym.numerics.roots import ends as states
from rbmsym.numerics.roots.arcs import Arcs
from rbmsym.numerics.roots.entry import entered
from rbmsym.numerics.roots.flow import between, flowed, scattered
from rbmsym.numerics.roots.samples import FLOOR, Curve, Samples
from rbmsym.numerics.roots.walk import Edges, Walk

_COLD = 20  # Newton steps onto the curve from a start that may be far from it
_ELSEWHERE = (1, 0.03, 30, 1e-4, 1e4, 1e-9, 1e9, 1e-18, 1e18)  # times the start: where to look for the curve
_BEYOND = 30  # by this factor past the right-hand side, the plateau of that is taken for its last
_CLOSER = 6  # times that an arc is split again, if Newton's method misses its root
_ROUGHLY = 1e-4  # two ends of the flow that agree to this are one
_SAME = 1e-7  # two roots that agree to this, in float64, are one


@dataclass
class Roots(Columns):
    """`row` numbers the problem, and `scale` is the size of the unknowns nearby. A root need not be stable."""

    row: Array
    u: Array
    jacobian: Array
    scale: Array


class Census(NamedTuple):
    """The roots, by problem and with the largest outer unknown first. The rest have an entry for each problem.

    The list may be incomplete where the search was `lost`, or is `doubtful` because rounding hid the answer. It is
    `marginal` within rounding of a bifurcation. `driven` marks residuals that drive the unknown onto an edge of the
    domain. `ridge`, `crest` and `nearest` are as in `Walk`.
    """

    roots: Roots
    lost: Array
    doubtful: Array
    marginal: Array
    driven: Array
    ridge: Array
    crest: Array
    nearest: Array
    edges: Edges | None = None

    def updated(self, rows: Array, other: "Census") -> "Census":
        """With the findings for the problems `rows` replaced by those of `other`."""
        for mine, theirs in zip(self[1:-1], other[1:-1], strict=True):
            mine[..., rows] = theirs
        other.roots.row = rows[other.roots.row]
        roots = Roots.joined([self.roots[~np.isin(self.roots.row, rows)], other.roots])
        return self._replace(roots=roots[np.argsort(roots.row, kind="stable")])


class Known(NamedTuple):
    """What the caller knows of each problem, and need not be found out.

    `one_piece`: the inner equations have a single root where the outer unknown is zero. `origin_taken`: a root there is
    not wanted. `one_sided`: neither is a root at which the outer unknown is negative. `gain` is as in
    `Walk`. `spread` is the ratio of scales that the parameters may bring in. `costly` equations have nested means.
    """

    one_piece: Array
    origin_taken: Array
    one_sided: Array
    gain: Array
    spread: Array
    costly: bool = False

    def of(self, rows: Array) -> "Known":
        return Known(*(part[rows] for part in self[:-1]), self.costly)  # type: ignore[call-arg, arg-type]

    @classmethod
    def nothing(cls, spread: Array) -> "Known":
        no = np.zeros(len(spread), bool)
        return cls(no, no, no, 0 * spread, spread)


def census(
    xp: Arithmetic, equations: Equations, start: Array, known: Known | None = None, rough: Equations | None = None
) -> Census:
    """`start` only says where the sampling begins. `rough` are the equations in float64, if `xp` is finer."""
    count, rough = start.shape[1], rough or equations
    known = known or Known.nothing(np.ones(count))
    walk = _walked(Curve(xp, equations), rough, start, known)
    parts = _on_curve(walk, known.origin_taken)
    if (rows := np.flatnonzero((~known.one_piece | walk.lost) & np.isfinite(walk.inside[0]))).size:
        parts.append(_by_flow(walk, rough, rows, known, Roots.joined(parts)))
    return _concluded(walk, parts)


def downhill(xp: Arithmetic, equations: Equations, start: Array, trivial: bool = False) -> Census:
    """Only the root to which the residuals drive the unknowns from `start`, if there is one. See `Walk.downhill`."""
    n, count = start.shape
    walk, rows = Walk(Curve(xp, equations), start, np.zeros(count), np.ones(count)), np.arange(count)
    seeds, reached = walk.curve.sample(start, rows, FLOOR * abs(floats(start)))
    reached &= seeds.sense > 0
    if n > 1 and (again := np.flatnonzero(~reached)).size:
        inner = downhill(xp, _inner(equations, start[-1, again], again), start[:-1, again]).roots
        inner = inner[np.unique(inner.row, return_index=True)[1]]
        if (again := again[inner.row]).size:
            found, reached[again] = walk.curve.sample(
                np.vstack([inner.u, start[-1, again]]), again, FLOOR * np.vstack([inner.scale, 0 * again])
            )
            seeds.put(again, found)
    walk.lost |= ~reached
    walk.downhill(seeds[reached], trivial)
    return _concluded(walk, _on_curve(walk, np.ones(count, bool)))


def _walked(curve: Curve, rough: Equations, start: Array, known: Known) -> Walk:
    """The side of zero on which the outer unknown is positive, and the other if the curve leads there."""
    walk, rows = (
        Walk(curve, start, known.gain, np.maximum(3 * known.spread, 3 if known.costly else _BEYOND)),
        np.arange(start.shape[1]),
    )
    outer = np.where(start[-1] == 0, start[-1] + 1, abs(start[-1]))
    for side in (1, -1):
        seeds, outside = _seeds(walk, rough, np.vstack([start[:-1], side * outer])[:, rows], rows)
        walk.everywhere(seeds)
        for last, state in walk.finished:
            # A guard that vanishes with the unknown, as a variance does with an overlap, closes the other side.
            closed = (abs(last.rates * floats(last.u[-1]) / last.guards - 1) < 0.1).any(axis=0)
            outside = np.append(outside, last.row[np.isin(state, states.AT_ORIGIN) & ~closed])
        if not (rows := np.unique(outside[~known.one_sided[outside]])).size:
            break
    return walk


def _seeds(walk: Walk, rough: Equations, start: Array, rows: Array) -> tuple[Samples, Array]:
    """A point of the curve for each problem that has one on this side, and the problems whose domain is not here."""
    curve, inside = walk.curve, np.ones(len(rows), bool)
    seeds, reached = curve.sample(start, rows, FLOOR * abs(floats(start)), iterations=_COLD)

    def resample(places: Array, guess: Array) -> None:
        if places.size:
            found, reached[places] = curve.sample(guess, rows[places], FLOOR * abs(floats(guess)), iterations=_COLD)
            seeds.put(places, found)

    if (missed := np.flatnonzero(~reached)).size:
        start = start.copy()
        start[:, missed], inside[missed], empty = entered(curve.equations, start[:, missed], rows[missed])
        walk.lost[rows[missed[~inside[missed] & ~empty]]], walk.driven[rows[missed[empty]]] = True, True
        resample(missed[inside[missed]], start[:, missed[inside[missed]]])
    walk.inside[:, rows[inside]] = np.where(np.isnan(walk.inside[:, rows]), floats(start), walk.inside[:, rows])[
        :, inside
    ]
    if len(start) > 1 and (bare := np.flatnonzero(inside & ~(reached & (seeds.sense > 0)))).size:
        guesses, owners, lost = _stable_inner(curve, rough, start[:, bare], rows[bare], walk.beyond)
        resample(bare[owners], guesses)
        walk.lost[rows[bare[lost & ~reached[bare]]]] = True
    return seeds[reached], rows[~inside]


def _stable_inner(
    curve: Curve, rough: Equations, start: Array, rows: Array, beyond: Array
) -> tuple[Array, Array, Array]:
    """A point at which the inner unknowns are stable, the numbers of the starts that have one, and which were lost.

    The flow is tried at several values of the outer unknown. Where it finds none, a walk one dimension down decides.
    """
    n, count = start.shape
    places, owners = np.tile(start, len(_ELSEWHERE)), np.tile(np.arange(count), len(_ELSEWHERE))
    places[-1] *= np.repeat(_ELSEWHERE, count)
    found, lost = np.zeros(len(owners), bool), np.zeros(count, bool)
    for some in np.split(np.arange(len(owners)), [count]):
        if (some := some[~np.isin(owners[some], owners[found])]).size:
            own, guess = rows[owners[some]], floats(places[:, some])
            with FLOAT64.working():
                u, ended = flowed(_among(rough, own), guess, np.where(guess == 0, 1, abs(guess)), n - 1)
            places[:, some[ended]], found[some] = curve.xp.array(u[:, ended]), ended
    if (some := np.flatnonzero(~np.isin(owners, owners[found]) & (np.arange(len(owners)) < 3 * count))).size:
        own, outer = rows[owners[some]], places[-1, some]
        known = Known.nothing(beyond[own] / 3)._replace(one_piece=np.ones(len(own), bool))
        inner = census(
            curve.xp, _inner(curve.equations, outer, own), places[:-1, some], known, _inner(rough, floats(outer), own)
        )
        roots = inner.roots[floats(determinant(-inner.roots.jacobian)) > 0]
        places[:-1, some[roots.row]], found[some[roots.row]] = roots.u, True
        lost[owners[some[inner.lost & (some < count)]]] = True
    chosen = np.flatnonzero(found)[np.unique(owners[found], return_index=True)[1]]
    return places[:, chosen], owners[chosen], lost


def _by_flow(walk: Walk, rough: Equations, rows: Array, known: Known, met: Roots) -> Roots:
    """The roots that the walk has not `met`. If it was lost, that is no matter once most starts lead to a root."""
    scale = np.where(walk.extent > 0, walk.extent, np.where(walk.inside == 0, 1, abs(walk.inside)))

    def ends(starts: Array, owners: Array) -> Roots:
        u, ended = flowed(_among(rough, owners), starts, scale[:, owners]) if owners.size else (starts, owners < 0)
        u[abs(u) < FLOOR**1.5 * scale[:, owners]] = 0
        return Roots(owners, u, np.zeros((len(u), len(u), len(owners))), np.where(u == 0, scale[:, owners], abs(u)))[
            ended
        ]

    with FLOAT64.working():
        starts, owners = scattered(
            _among(rough, rows), walk.inside[:, rows], scale[:, rows], known.one_sided[rows], known.costly
        )
        wells = ends(starts, rows[owners])
        sure = np.bincount(wells.row, minlength=len(walk.lost)) > 0.75 * np.bincount(
            rows[owners], minlength=len(walk.lost)
        )
        wells = wells[~_repeats(wells, _ROUGHLY)]
        wells = Roots.joined([wells, ends(*between(wells.u, wells.row))])
    unwanted = known.origin_taken[wells.row] & (wells.u[-1] == 0) | known.one_sided[wells.row] & (wells.u[-1] < 0)
    wells = wells[~_repeats(Roots.joined([met, wells]), _ROUGHLY)[len(met) :] & ~unwanted]
    roots, found = _refined(walk, wells.row, walk.curve.xp.array(wells.u), wells.scale)
    walk.lost &= ~sure
    return roots[found]


def _among(equations: Equations, rows: Array) -> Equations:
    return lambda u, some: equations(u, rows[some])


def _inner(equations: Equations, outer: Array, rows: Array) -> Equations:
    def held(u: Array, some: Array) -> Linearised:
        residuals, jacobian, guards, gradients, *rest = equations(np.vstack([u, outer[some]]), rows[some])
        return Linearised(residuals[:-1], jacobian[:-1, :-1], guards, gradients[:, :-1], *rest)

    return held


def _on_curve(walk: Walk, origin_taken: Array) -> list[Roots]:
    """Newton's method inside each arc that holds a root. A stable one that it keeps missing casts doubt on the list."""
    xp, n = walk.curve.xp, len(walk.nearest)
    parts = [Roots(np.zeros(0, int), xp.array(np.zeros((n, 0))), xp.array(np.zeros((n, n, 0))), np.zeros((n, 0)))]
    for left in reversed(range(_CLOSER)):
        if not walk.singles:
            break
        arcs, walk.singles = Arcs.joined(walk.singles), []
        roots, found = _refined(walk, arcs.first.row, arcs.guess(xp), arcs.scale)
        # Where rounding has spoilt the slopes, the values at the ends of an arc still tell an unstable root.
        roots.jacobian[-1] *= np.where(~arcs.falls & (floats(determinant(-roots.jacobian)) > 0), -1, 1)
        parts.append(roots[found := found & arcs.contains(roots.u)])
        missed = ~found & (arcs.falls | (left == _CLOSER - 1))
        if left and missed.any():
            walk.closer(arcs[missed])
        walk.doubtful[arcs.first.row[missed]] |= not left
    for last, state in walk.finished:
        wanted = (state == states.ORIGIN_ROOT) & ~origin_taken[last.row] & (last.slope < 0)
        if (ends := wanted | (state == states.EDGE_ROOT)).any():
            parts.append(_at_end(walk, last[ends], state[ends] == states.ORIGIN_ROOT))
    return parts


def _concluded(walk: Walk, parts: list[Roots]) -> Census:
    xp, roots = walk.curve.xp, Roots.joined(parts)
    roots = roots[np.lexsort((*-floats(roots.u), roots.row))]
    roots = roots[~_repeats(roots, _SAME * (xp.eps / 2.0**-52) ** 0.5)]
    return Census(
        roots,
        walk.lost,
        walk.doubtful,
        walk.marginal,
        walk.driven,
        walk.ridge,
        walk.crest,
        walk.nearest,
        Edges.joined(walk.edges),
    )


def _at_end(walk: Walk, last: Samples, origin: Array) -> Roots:
    """The roots at or beside the ends of a curve. An origin at which the equations have a pole is none."""
    scale, guess = last.sizes, np.vstack([last.u[:-1], np.where(origin, 0 * last.u[-1], last.u[-1])])
    here = walk.curve.equations(guess, last.row)
    pole = origin & ((floats(here.guards) <= 0) & here.strict[:, None]).any(axis=0)
    roots, found = _refined(walk, last.row, np.where(here.valid, guess, last.u), scale)
    found &= ~pole & (abs(floats(roots.u[-1] - last.u[-1])) <= 2 * scale[-1])
    if (chosen := pole & (last.sense > 0)).any():
        guards = ((floats(here.guards) <= 0) & here.strict[:, None]).argmax(axis=0)
        walk.edges.append(Edges(last.row[chosen], floats(last.u[:, chosen]), guards[chosen]))
    walk.doubtful[last.row[~found & ~pole]], walk.driven[last.row[pole]] = True, True
    return roots[found]


def _refined(walk: Walk, rows: Array, guess: Array, scale: Array) -> tuple[Roots, Array]:
    xp, equations = walk.curve.xp, walk.curve.equations
    if not rows.size:
        return Roots(rows, guess, guess[None].repeat(len(guess), axis=0), scale), rows < 0
    u, found, here, _ = newton(xp, _among(equations, rows), guess, FLOOR * scale, within(xp.eps**0.46), iterations=16)
    return Roots(rows, u, here.jacobian, scale), found


def _repeats(roots: Roots, tolerance: float) -> Array:
    """Which roots agree with an earlier one of the same problem."""
    order, repeated = np.argsort(roots.row, kind="stable"), np.zeros(len(roots), bool)
    for lag in range(1, np.bincount(roots.row).max(initial=0)):
        pairs = np.flatnonzero(roots.row[order[lag:]] == roots.row[order[:-lag]])
        early, late = order[pairs], order[pairs + lag]
        size = abs(floats(roots.u[:, late])) + 1e-3 * np.maximum(roots.scale[:, early], roots.scale[:, late])
        repeated[late] |= (abs(floats(roots.u[:, late] - roots.u[:, early])) <= tolerance * size).all(axis=0)
    return repeated
