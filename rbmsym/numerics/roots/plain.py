"""The first pass of the search, which settles a curve that is plain, for one lane or many.

A plain curve is in one piece and never turns back, and has one stable root at most. It is sampled outwards and inwards
from its start, one stretch after the other, and on the same evidence as any other: `shapes` for each stretch, and
`tails` for the ends. At the first thing that is not plain the lane is left to the `census`.
"""

from typing import Any, NamedTuple

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64
from rbmsym.numerics.lanes import Lanes, Vector, either, finite, larger, no, repeated, smaller, some, when, where
from rbmsym.numerics.linear import is_stable
from rbmsym.numerics.roots.census import Census, Known
from rbmsym.numerics.roots.probes import Probe, Problem, probe, root
from rbmsym.numerics.roots.refinement import Roots
from rbmsym.numerics.roots.samples import BESIDE
from rbmsym.numerics.roots.shapes import EMPTY, SINGLE, UNKNOWN, Shape, between, shape
from rbmsym.numerics.roots.tails import FARTHEST, FIRST, Trend, is_at_gain, is_level, is_settling, next_stride

_EPS = FLOAT64.eps
_ROUNDS = 30  # stretches judged on the way to one end
_MISSES = 3  # probes that may fail on that way
_SHORTEST = 0.02  # stretch, below which two roots may be about to touch


class Tally(NamedTuple):
    """How many roots that may be stable and how many saddles were passed, and about where the last of each lies.

    `scale` sizes the unknowns around the `well`, whose outer unknown lies within `leeway` of `middle`.
    """

    plain: Lanes
    wells: Lanes
    well: Vector
    scale: Vector
    middle: Lanes
    leeway: Lanes
    saddles: Lanes
    saddle: Vector


class Settled(NamedTuple):
    """The stable root `u` with its `jacobian`, where the tally has a well. All is void where that is not `plain`."""

    tally: Tally
    u: Vector
    jacobian: Any


class _Leg(NamedTuple):
    """All up to `last` is judged. A `pending` stretch on to `far` is to be split at `share`, or judged `again`."""

    tally: Tally
    last: Probe
    far: Probe
    pending: Lanes
    again: Lanes
    share: Lanes
    stride: Lanes
    steady: Lanes
    misses: Lanes
    arrived: Lanes


class _Way(NamedTuple):
    """The distance from `base` grows if `sign` is 1, and shrinks if it is -1."""

    problem: Problem
    known: Known
    base: Lanes
    sign: Lanes


def settle(problem: Problem, start: Vector, known: Known) -> Settled:
    zero = 0 * start[-1]
    tally = Tally(known.one_piece, zero, start, start, zero, zero, zero, start)
    tally, open_ = when(tally.plain, _side, (tally, problem, start, known), (tally, tally.plain))
    mirrored = (*start[:-1], -start[-1])
    tally = when(tally.plain & open_ & no(known.one_sided), _side, (tally, problem, mirrored, known), (tally, open_))[0]
    plain = tally.plain & (tally.wells < 2) & (tally.saddles < 2)
    nothing = start, [[zero] * len(start)] * len(start), plain
    u, jacobian, reached = when(plain & (tally.wells > 0), stable_root, (problem, tally.well, tally.scale), nothing)
    inside = (tally.wells == 0) | (abs(u[-1] - tally.middle) < tally.leeway)
    return Settled(tally._replace(plain=reached & inside), u, jacobian)


def as_census(settled: Settled) -> Census:
    """Of many lanes. A saddle is placed only roughly, and all that its Jacobian says is that it is unstable."""
    tally, u, jacobian = settled
    (n, count), rows = np.shape(u), np.arange(len(tally.plain))
    matrix = FLOAT64.stack([entry for row in jacobian for entry in row], count).reshape(n, n, count)
    wells = Roots(rows, np.array(u), matrix, np.array(tally.scale))[tally.plain & (tally.wells > 0)]
    saddle, repelling = np.array(tally.saddle), np.broadcast_to(np.eye(n)[..., None], matrix.shape)
    saddles = Roots(rows, saddle, repelling, abs(saddle))[tally.plain & (tally.saddles > 0)]
    roots = Roots.joined([wells, saddles])
    return Census.of(roots[np.argsort(roots.row, kind="stable")], count)


def stable_root(problem: Problem, guess: Vector, sizes: Vector, leeway: float = 0.0) -> tuple[Vector, Any, Lanes]:
    u, jacobian, reached = root(problem, guess, sizes, leeway)
    return u, jacobian, reached & is_stable(jacobian)


def _side(tally: Tally, problem: Problem, start: Vector, known: Known) -> tuple[Tally, Lanes]:
    """One side of zero, and whether the curve leads on to the other."""
    sizes = [where(x == 0, 1.0, abs(x)) for x in start]
    first = probe(problem, start, sizes)
    first = when(no(first.reached), probe, (problem, [x / 2 for x in start], sizes), first)
    outer, bounded = first.u[-1], finite(first.outer)
    tally = tally._replace(plain=tally.plain & first.reached)
    outwards = _Way(problem, known, where(bounded, first.outer * outer, 0 * outer), where(bounded, -1.0, 1.0))
    for way in (outwards, _Way(problem, known, first.inner * outer, -1.0)):
        tally, closed = when(tally.plain, _leg, (tally, first, way), (tally, bounded))
    return tally, no(closed) & (first.inner == 0)


def _leg(tally: Tally, first: Probe, way: _Way) -> tuple[Tally, Lanes]:
    off, zero = no(first.reached), 0 * first.value
    leg, _ = repeated(_stretch, _Leg(tally, first, first, off, off, zero, zero + FIRST, off, zero, off), way, _ROUNDS)
    return leg.tally._replace(plain=leg.tally.plain & leg.arrived), leg.last.closed


def _stretch(leg: _Leg, way: _Way) -> tuple[_Leg, Lanes]:
    new = when(no(leg.again), _next, (leg.last, leg.far, leg.pending, leg.share, leg.stride, way), leg.far)
    width = np.log((new.u[-1] - way.base) / (leg.last.u[-1] - way.base))
    verdict, share = _judged(leg.last, new, way.base, width)
    lost, short = no(new.reached), abs(width) < _SHORTEST
    if some(open_ := lost | (verdict == UNKNOWN)):
        misses, stride = leg.misses + lost, where(lost, smaller(leg.stride, abs(width)) / 3, leg.stride)
        kept = _Leg(leg.tally, leg.last, new, no(lost), open_ ^ open_, share, stride, leg.steady, misses, leg.arrived)
        leg = when(no(open_), _advanced, (leg, new, verdict, share, width, way), kept)
    else:
        leg = _advanced(leg, new, verdict, share, width, way)
    return leg, leg.tally.plain & no(leg.arrived) & (leg.misses <= _MISSES) & no(open_ & short)


def _next(last: Probe, far: Probe, pending: Lanes, share: Lanes, stride: Lanes, way: _Way) -> Probe:
    """Each inner unknown is guessed as a power of the distance, whose exponent dies away."""
    distance = last.u[-1] - way.base
    length = smaller(stride, np.log(abs(distance / way.base) / _EPS**0.82))  # an edge is approached up to rounding
    guess, fading = [], way.sign * distance * -np.expm1(-length)
    for x, slope in zip(last.u, last.tangent, strict=False):
        exponent = slope * distance / x
        vanishing = (way.sign * length < 0) & (exponent > 0.7)
        rise = where(vanishing, -exponent * length, slope * fading / x)
        guess.append(where(vanishing | (abs(rise) < 3), x * np.exp(rise), x + slope * fading))
    guess.append(way.base + distance * np.exp(way.sign * length))
    if some(pending):
        guess = either(pending, _inside(last, far, way.base, share), guess)
    return probe(way.problem, guess, last.yardstick)


def _inside(first: Probe, second: Probe, base: Lanes, share: Lanes) -> list[Lanes]:
    near, far = first.u[-1] - base, second.u[-1] - base
    width, u = np.log(far / near), []
    for start, end, d0, d1 in zip(first.u, second.u, first.tangent, second.tangent, strict=False):
        factor, shift = between(start, end, d0 * near * width, d1 * far * width, width, share)
        u.append(start * factor + shift)
    return [*u, base + near * np.exp(share * width)]


def _judged(first: Probe, second: Probe, base: Lanes, width: Lanes) -> Shape:
    near, far, f0, f1 = first.u[-1] - base, second.u[-1] - base, first.value, second.value
    slopes = first.slope * near * width, second.slope * far * width
    verdict, share = shape(f0, f1, *slopes, width, (first.blur, second.blur))
    # Next to an edge rounding spoils the slopes, and a plateau shows in the values.
    verdict = where((abs(far) < BESIDE**2 * abs(base)) & (abs(f1 / f0 - 1) < 0.01), EMPTY, verdict)
    for k, slope in enumerate(first.tangent):  # a change that the slopes do not allow may have passed two turns
        change = abs(second.u[k] - first.u[k])
        allowed = 2 * larger(abs(slope * near), abs(second.tangent[k] * far)) * abs(width)
        if some(outrun := change - allowed > 0.1 * smaller(first.yardstick[k], second.yardstick[k])):
            outrun &= change * larger(abs(first.pull[k]), abs(second.pull[k])) > 0.01 * smaller(abs(f0), abs(f1))
            verdict, share = where(outrun, UNKNOWN, verdict), where(outrun, 0.5, share)
    return Shape(verdict, share)


def _advanced(leg: _Leg, new: Probe, verdict: Lanes, share: Lanes, width: Lanes, way: _Way) -> _Leg:
    old, pending = leg.last, leg.pending & no(leg.again)
    tally = when(verdict == SINGLE, _counted, (leg.tally, old, new, way.base, share), leg.tally)
    distance, earlier = new.u[-1] - way.base, old.u[-1] - way.base
    exponent, former = new.slope * distance / new.value, old.slope * earlier / old.value
    steady = (abs(exponent - former) < 0.02) & ((abs(width) > 1) | leg.steady)
    trend, at_edge = Trend(exponent, former, np.log(abs(new.value / old.value)) / width, steady), way.base != 0
    outward = distance * way.sign * distance > 0
    state = when(outward, _far_out, (old, new, way.known.beyond), (steady, steady))
    state = when(no(outward) & no(at_edge), _at_origin, (old, new, trend, way.known), state)
    arrived, plain = when(at_edge, _at_edge, (new, way.base), state)
    arrived, stride = arrived & no(pending), leg.stride
    if some(going := no(arrived) & no(pending)):
        stride = where(going, next_stride(trend, larger(abs(width), stride / 1.5), outward, at_edge, _EPS), stride)
    if some(no(plain)):
        tally = tally._replace(plain=tally.plain & plain)
    return _Leg(tally, new, leg.far, pending, pending, share, stride, steady, leg.misses, arrived)


def _counted(tally: Tally, first: Probe, second: Probe, base: Lanes, share: Lanes) -> Tally:
    guess, chord = _inside(first, second, base, share), second.u[-1] - first.u[-1]
    scale = [larger(abs(a), abs(b)) for a, b in zip(first.u, second.u, strict=True)]
    well = Tally(tally.plain, tally.wells + 1, guess, scale, first.u[-1] + chord / 2, 0.55 * abs(chord), *tally[-2:])
    saddle = Tally(*tally[:-2], tally.saddles + 1, guess)
    return either((second.value - first.value) * chord < 0, well, saddle)


def _far_out(old: Probe, new: Probe, beyond: Lanes) -> tuple[Lanes, Lanes]:
    """Like the other two kinds of end, gives where it is reached, and where the way is still plain."""
    u, side = abs(new.u[-1]), abs(new.value + new.u[-1])
    level = is_level(side, abs(old.value + old.u[-1]), (new.slope + 1) * u, new.u[-1] / old.u[-1])
    arrived = level & (side < u / beyond) & (side > 1e-9 * u)  # a smaller F may be rounding, and yet to rise
    return arrived | (u > FARTHEST), no(finite(new.outer)) & ((u < FARTHEST) | (side < u / beyond))


def _at_origin(old: Probe, new: Probe, trend: Trend, known: Known) -> tuple[Lanes, Lanes]:
    ratio, is_root = new.value / new.u[-1], trend.exponent > 0.9
    arrived = is_root ^ is_root if known.implicit else is_at_gain(ratio, new.slope, known.gain)
    if some(no(arrived)):
        ahead = is_root & (ratio * known.gain < 0)
        arrived |= is_settling(trend, _EPS) & no(ahead) & (new.value * old.value > 0) | (abs(new.u[-1]) < 1 / FARTHEST)
    marginal = (trend.exponent > 1.2) & (abs(ratio) < _EPS**0.4)
    arrived, marginal = arrived | marginal & known.critical, marginal & no(known.critical)  # the caller knows of it
    wanted = arrived & (trend.exponent > 0.5) & (new.slope < 0) & no(known.origin_taken)
    pressed = arrived & new.closed & (ratio < 0) & (trend.exponent < 0.5) & no(known.origin_taken)
    return arrived, no(marginal | wanted | pressed) & (new.inner == 0)


def _at_edge(new: Probe, base: Lanes) -> tuple[Lanes, Lanes]:
    """The pole must stay where it was expected, and the residual lead away from it."""
    u, distance = new.u[-1], new.u[-1] - base
    there = abs(where(abs(base) < abs(u), new.inner, new.outer) * u - base) < 0.1 * abs(distance) + 8 * _EPS * abs(u)
    arrived = abs(distance) < _EPS**0.8 * abs(base)
    return arrived, there & (no(arrived) | (new.value * distance > 0))
