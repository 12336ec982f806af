"""Every root of n equations in n unknowns, for many problems at once, with no guess.

The first n - 1 equations define a curve, and the roots are the zeros of the last residual along it. The last unknown
is the *outer* one, and the others are *inner*. The curve is sampled in the logarithm of the outer unknown, on either
side of zero, so that a change of units only shifts the picture. Each stretch between two samples is split until the
values and slopes at its ends show that it holds one root or none, and each end of the curve is followed until the
residual obeys a power law that leads to no further root. That is the evidence behind "there is no other root".

The curve may have further pieces, unless the caller knows better. The stable roots on those are found as the ends of
the flow from scattered starts, whose sizes the walk has shown.
"""

from typing import NamedTuple

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Arithmetic, Array, floats
from rbmsym.numerics.lanes import larger
from rbmsym.numerics.linear import determinant
from rbmsym.numerics.newton import Equations, Linearised
from rbmsym.numerics.roots import ends as states
from rbmsym.numerics.roots.entry import entered
from rbmsym.numerics.roots.flow import between, flowed, scattered
from rbmsym.numerics.roots.refinement import Roots, among, on_curve, refined, repeats
from rbmsym.numerics.roots.samples import BESIDE, FLOOR, Curve, Samples
from rbmsym.numerics.roots.walk import Edges, Walk

_COLD = 20  # Newton steps onto the curve from a start that may be far from it
_ELSEWHERE = (1, 0.03, 30, 1e-4, 1e4, 1e-9, 1e9, 1e-18, 1e18)  # times the start: where to look for the curve
_SHORT_OF_EDGE = (1e-2, 1e-4, 1e-7)
_BEYOND = 30
_ROUGHLY = 1e-4  # two ends of the flow that agree to this are one
_SAME = 1e-7  # two roots that agree to this, in float64, are one


class Census(NamedTuple):
    """The roots, by problem and with the largest outer unknown first. The rest have an entry for each problem.

    The list may be incomplete where the search was `lost`, or is `doubtful` because rounding hid the answer. It is
    `marginal` within rounding of a bifurcation. `driven` marks residuals that drive the unknown onto an edge of the
    domain, and `jumped` those with a jump. `ridge`, `crest` and `nearest` are as in `Walk`.
    """

    roots: Roots
    lost: Array
    doubtful: Array
    marginal: Array
    driven: Array
    jumped: Array
    ridge: Array
    crest: Array
    nearest: Array
    edges: Edges | None = None

    @classmethod
    def of(cls, roots: Roots, count: int) -> "Census":
        """These roots of `count` problems, with nothing else to report."""
        lost, doubtful, marginal, driven, jumped = np.zeros((5, count), bool)
        crest, nearest = np.full((2, len(roots.u), count), np.nan)
        return cls(roots, lost, doubtful, marginal, driven, jumped, np.full(count, np.nan), crest, nearest)

    def of_problems(self, chosen: Array) -> "Census":
        """The findings for the problems that a mask chooses, numbered anew."""
        numbers, roots = np.cumsum(chosen) - 1, self.roots[chosen[self.roots.row]]
        roots.row = numbers[roots.row]
        if (edges := self.edges) is not None:
            edges = edges[chosen[edges.row]]
            edges.row = numbers[edges.row]
        return Census(roots, *(part[..., chosen] for part in self[1:-1]))._replace(edges=edges)  # type: ignore[arg-type]

    def updated(self, rows: Array, other: "Census") -> "Census":
        """With the findings for the problems `rows` replaced by those of `other`."""
        for mine, theirs in zip(self[1:-1], other[1:-1], strict=True):
            mine[..., rows] = theirs
        other.roots.row = rows[other.roots.row]
        roots = Roots.joined([self.roots[~np.isin(self.roots.row, rows)], other.roots])
        if (edges := other.edges) is not None:
            edges.row = rows[edges.row]
        if self.edges is not None:
            edges = Edges.joined([self.edges[~np.isin(self.edges.row, rows)], *([] if edges is None else [edges])])
        return self._replace(roots=roots[np.argsort(roots.row, kind="stable")], edges=edges)


class Known(NamedTuple):
    """What the caller knows of each problem, and need not be found out.

    `one_piece`: the inner equations have a single root where the outer unknown is zero. `origin_taken`: a root there is
    not wanted. `one_sided`: neither is a root at which the outer unknown is negative. `gain` is as in
    `Walk`. `spread` is the ratio of scales that the parameters may bring in. `costly` equations have nested means.
    An `implicit` last equation is not of the form F(u) - u. At a `critical` point the gain is too faint for float64.
    """

    one_piece: Array
    origin_taken: Array
    one_sided: Array
    gain: Array
    spread: Array
    critical: Array
    costly: bool = False
    implicit: bool = False

    @property
    def beyond(self) -> Array:
        """By this factor past the right-hand side, a plateau of that is taken for its last."""
        result: Array = larger(3 * self.spread, 3 if self.costly else _BEYOND)
        return result

    def of(self, rows: Array) -> "Known":
        return Known(*(part[rows] for part in self[:-2]), *self[-2:])  # type: ignore[call-arg, arg-type]

    @classmethod
    def nothing(cls, spread: Array) -> "Known":
        no = np.zeros(len(spread), bool)
        return cls(no, no, no, 0 * spread, spread, no)


def census(
    xp: Arithmetic, equations: Equations, start: Array, known: Known | None = None, rough: Equations | None = None
) -> Census:
    """`start` only says where the sampling begins. `rough` are the equations in float64, if `xp` is finer."""
    count, rough = start.shape[1], rough or equations
    known = known or Known.nothing(np.ones(count))
    walk = _walked(Curve(xp, equations), rough, start, known)
    parts = on_curve(walk, known.origin_taken)
    if (rows := np.flatnonzero((~known.one_piece | walk.lost) & np.isfinite(walk.inside[0]))).size:
        parts.append(_by_flow(walk, rough, rows, known, Roots.joined(parts)))
    return _concluded(walk, parts)


def _walked(curve: Curve, rough: Equations, start: Array, known: Known) -> Walk:
    """The side of zero on which the outer unknown is positive, and the other if the curve leads there."""
    walk, rows = (
        Walk(curve, start, known.gain, known.beyond, known.origin_taken, known.implicit),
        np.arange(start.shape[1]),
    )
    outer = np.where(start[-1] == 0, start[-1] + 1, abs(start[-1]))
    for side in (1, -1):
        seeds, outside = _seeds(walk, rough, np.vstack([start[:-1], side * outer])[:, rows], rows)
        walk.everywhere(seeds)
        for last, state in walk.finished:
            outside = np.append(outside, last.row[np.isin(state, states.AT_ORIGIN) & ~last.closing.any(axis=0)])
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

    # From a point exactly on an edge, as V = 1 is for √(1 - V), no stride could approach that edge.
    inward, start = np.sign((seeds.rates * (seeds.guards == 0)).sum(axis=0) * floats(start[-1])), start.copy()
    if (on_edge := np.flatnonzero(reached & (inward != 0))).size:
        start[-1, on_edge] *= 2.0 ** inward[on_edge]
        resample(on_edge, start[:, on_edge])
    if (missed := np.flatnonzero(~reached)).size:
        start[:, missed], inside[missed], empty = entered(curve.equations, start[:, missed], rows[missed])
        walk.lost[rows[missed[~inside[missed] & ~empty]]], walk.driven[rows[missed[empty]]] = True, True
        resample(missed[inside[missed]], start[:, missed[inside[missed]]])
    walk.inside[:, rows[inside]] = np.where(np.isnan(walk.inside[:, rows]), floats(start), walk.inside[:, rows])[
        :, inside
    ]
    if len(start) > 1 and (bare := np.flatnonzero(inside & ~(reached & (seeds.sense > 0)))).size:
        guesses, owners, lost = _stable_inner(curve, rough, start[:, bare], rows[bare], walk.beyond)
        resample(bare[owners], guesses)
        lost[owners] = True
        walk.lost[rows[bare[lost & ~reached[bare]]]] = True
    return seeds[reached], rows[~inside]


def _stable_inner(
    curve: Curve, rough: Equations, start: Array, rows: Array, beyond: Array
) -> tuple[Array, Array, Array]:
    """A point at which the inner unknowns are stable, the numbers of the starts that have one, and which were lost.

    The flow is tried at several values of the outer unknown. Where it finds none, a walk one dimension down decides.
    """
    n, count = start.shape
    factors = np.vstack([np.outer(_ELSEWHERE, np.ones(count)), _near_edge(rough, floats(start), rows)])
    kinds, owners = np.nonzero(np.isfinite(factors))
    places = start[:, owners]
    places[-1] *= factors[kinds, owners]
    found, lost = np.zeros(len(owners), bool), np.zeros(count, bool)
    for some in np.split(np.arange(len(owners)), [count]):
        if (some := some[~np.isin(owners[some], owners[found])]).size:
            own, guess = rows[owners[some]], floats(places[:, some])
            with FLOAT64.working():
                u, ended = flowed(among(rough, own), guess, np.where(guess == 0, 1, abs(guess)), n - 1)
            some, own, u = some[ended], own[ended], u[:, ended]
            if some.size:  # in other units, or by rounding, a flow may seem to rest where there is no stable root
                there, reached = curve.sample(curve.xp.array(u), own, FLOOR * abs(u), iterations=_COLD)
                found[some] = reached = reached & (there.sense > 0)
                places[:, some[reached]] = there.u[:, reached]
    if (some := np.flatnonzero(~np.isin(owners, owners[found]) & ((kinds < 3) | (kinds >= len(_ELSEWHERE))))).size:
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


def _near_edge(equations: Equations, start: Array, rows: Array) -> Array:
    """Multiples of the outer unknown that come close to its bound, if it has one, as q does to 1 with much data."""
    with FLOAT64.working():
        here = equations(start, rows)
        rooms = -here.guards / (here.gradients[:, -1] * start[-1])
        room = np.where((here.gradients[:, :-1] == 0).all(axis=1) & (rooms > 0), rooms, np.inf).min(0, initial=np.inf)
        result: Array = 1 + np.outer(1 - np.array(_SHORT_OF_EDGE), room)
    return result


def _by_flow(walk: Walk, rough: Equations, rows: Array, known: Known, met: Roots) -> Roots:
    """The roots that the walk has not `met`. If it was lost, that is no matter once most starts lead to a root."""
    scale = np.where(walk.extent > 0, walk.extent, np.where(walk.inside == 0, 1, abs(walk.inside)))

    def ends(starts: Array, owners: Array) -> Roots:
        u, ended = flowed(among(rough, owners), starts, scale[:, owners]) if owners.size else (starts, owners < 0)
        u[abs(u) < FLOOR**1.5 * scale[:, owners]] = 0
        return Roots(owners, u, np.zeros((len(u), len(u), len(owners))), np.where(u == 0, scale[:, owners], abs(u)))[
            ended
        ]

    with FLOAT64.working():
        starts, owners = scattered(
            among(rough, rows), walk.inside[:, rows], scale[:, rows], known.one_sided[rows], known.costly
        )
        fresh = ~_is_walked(walk, starts, rows[owners])
        starts, owners = starts[:, fresh], owners[fresh]
        wells = ends(starts, rows[owners])
        sure = np.bincount(wells.row, minlength=len(walk.lost)) > 0.75 * np.bincount(
            rows[owners], minlength=len(walk.lost)
        )
        wells = wells[~repeats(wells, _ROUGHLY)]
        wells = Roots.joined([wells, ends(*between(wells.u, wells.row))])
    unwanted = known.origin_taken[wells.row] & (wells.u[-1] == 0) | known.one_sided[wells.row] & (wells.u[-1] < 0)
    if len(edges := Edges.joined(walk.edges)):  # the walk has been there, and knew its slopes for rounding noise
        reached = Roots(edges.row, edges.u, np.zeros((len(scale), len(scale), len(edges))), abs(edges.u))
        unwanted |= repeats(Roots.joined([reached, wells]), BESIDE)[len(edges) :]
    wells = wells[~repeats(Roots.joined([met, wells]), _ROUGHLY)[len(met) :] & ~unwanted]
    roots, found = refined(walk, wells.row, walk.curve.xp.array(wells.u), wells.scale)
    sure[wells.row[~found]] = False
    walk.lost &= ~sure
    return roots[found]


def _is_walked(walk: Walk, u: Array, rows: Array) -> Array:
    """With one unknown, the curve has no other piece between the ends that the walk has reached on a side of zero."""
    low, high = np.full((2, len(walk.lost)), np.inf), np.zeros((2, len(walk.lost)))
    for last, _ in walk.finished if len(u) == 1 else ():
        end = floats(last.u[-1])
        np.minimum.at(low, (1 * (end < 0), last.row), abs(end))
        np.maximum.at(high, (1 * (end < 0), last.row), abs(end))
    side = 1 * (u[-1] < 0), rows
    result: Array = (low[side] < abs(u[-1])) & (abs(u[-1]) < high[side]) & ~walk.lost[rows]
    return result


def _inner(equations: Equations, outer: Array, rows: Array) -> Equations:
    def held(u: Array, some: Array) -> Linearised:
        residuals, jacobian, guards, gradients, *rest = equations(np.vstack([u, outer[some]]), rows[some])
        return Linearised(residuals[:-1], jacobian[:-1, :-1], guards, gradients[:, :-1], *rest)

    return held


def _concluded(walk: Walk, parts: list[Roots]) -> Census:
    xp, roots = walk.curve.xp, Roots.joined(parts)
    # In single precision, so that of two mirror images with the same outer unknown the positive one comes first.
    roots = roots[np.lexsort((*-floats(roots.u), *-floats(roots.u).astype(np.float32), roots.row))]
    roots = roots[~repeats(roots, _SAME * (xp.eps / 2.0**-52) ** 0.5)]
    return Census(
        roots,
        walk.lost,
        walk.doubtful,
        walk.marginal,
        walk.driven,
        walk.jumped,
        walk.ridge,
        walk.crest,
        walk.nearest,
        Edges.joined(walk.edges),
    )
