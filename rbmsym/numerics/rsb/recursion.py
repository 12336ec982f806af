"""Parisi's recursion for one site, with the moments that the saddle-point equations need and their derivatives.

From f_k(h), the logarithm of one unit's partition function, each level gives the one above it:

    f_{i-1}(h) = log E exp(x_i f_i(h + √v_i z)) / x_i,        F = E f_0(a + √v_0 z).

Under the weights exp(x_i f_i) the field is a Markov chain down the levels, along which m_i = f_i' is a martingale.
One pass upwards gives f and the weights, and one downwards the law of the field. For the derivatives a third pass
carries up the conditional mean of each observable and the tangents of f and m: a change of an input moves a mean
by its covariance with the change of the logarithm of the weights.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Arithmetic, Array, floats
from rbmsym.numerics.rsb.lattice import Lattice, lattice

_TOGETHER = 32  # the cheapest problems in one set of arrays
_GENTLE = 30  # an exponent below this is taken through expm1, which keeps the digits of a weak tilt
_WIDENINGS = 40


class Moments(NamedTuple):
    """F, E m_0, E f_k'', and by level E m_i², ∂F/∂x_i and E f_i''². The last axis counts the problems.

    `slopes` has the derivatives of (mean, susceptibility, *overlaps, *drives) in (a, *v, *x, A).
    """

    free: Array
    mean: Array
    susceptibility: Array
    overlaps: Array
    drives: Array
    responses: Array
    slopes: Array


@dataclass(frozen=True)
class Unit:
    """f_k: log cosh h, or |h| if it is `frozen`, or the first of `cumulants(xp, A, h, *parameters)`, K_0 to K_4."""

    frozen: bool = False
    cumulants: Callable[..., Any] | None = None
    arguments: Sequence[Array] = ()  # A and the parameters

    def of(self, rows: Any) -> "Unit":
        return Unit(self.frozen, self.cumulants, [argument[rows] for argument in self.arguments])

    def at(self, xp: Arithmetic, h: Array, owner: Array) -> Array:
        if self.cumulants is None:
            return np.array([xp.logcosh(h), xp.tanh(h), xp.sech2(h)])
        own = FLOAT64 if xp.dtype is np.longdouble else xp  # generated means have no rules for it
        quadratic, *parameters = (own.array(argument[owner]) for argument in self.arguments)
        return xp.stack(self.cumulants(own, quadratic, own.array(h), *parameters), len(h))


def moments(xp: Arithmetic, unit: Unit, centre: Array, variances: Array, sizes: Array, slopes: bool) -> Moments:
    """For the centres a, the variances v_0 … v_k and the block sizes x_1 … x_k. NaN outside their domain."""
    rough = floats(np.concatenate([[centre], variances, sizes]))
    sound = np.isfinite(rough).all(axis=0) & (floats(variances) >= 0).all(axis=0) & (floats(sizes) > 0).all(axis=0)
    sound &= (floats(variances[-1]) > 0) | (not unit.frozen)
    inputs = [np.where(sound, part, xp.array(1)) for part in (centre, variances, sizes)]
    parts = []
    widths = np.sqrt(floats(inputs[1][1:]))  # without a kink to crowd at, a lattice is as long as its field is wide
    costs = 1 + (widths * (floats(inputs[2]) + (unit.cumulants is not None))).sum(axis=0)
    for rows in np.split(np.arange(len(centre)), 1 + np.flatnonzero(np.diff(costs.cumsum() // _TOGETHER))):
        chain = _Chain(xp, unit.of(rows), *(part[..., rows] for part in inputs))
        parts.append([np.where(sound[rows] & ~chain.lost, part, xp.nan) for part in chain.moments(slopes)])
    found = Moments(*(np.concatenate(part, axis=-1) for part in zip(*parts, strict=True)))
    found.overlaps[0, floats(found.overlaps[0]) < xp.eps**1.5 * floats(found.overlaps[-1])] *= 0  # rounding, squared
    # A slope in v_0 has the error eps/v_0, so it is taken at a variance of at least √eps.
    least = xp.eps**0.5 * floats(variances).sum(axis=0).clip(max=1)
    narrow = sound & (floats(variances[0]) < least / 2) & ((floats(variances[0]) > 0) | (floats(centre) != 0))
    if slopes and (some := np.flatnonzero(narrow)).size:
        wider = np.concatenate([xp.array(least[None, some]), variances[1:, some]])
        found.slopes[..., some] = moments(xp, unit.of(some), centre[some], wider, sizes[:, some], slopes).slopes
    return found


class _Level(NamedTuple):
    """f, f' and f'' at the nodes of a level, and ∂f/∂x for the block size of the level below."""

    owner: Array
    f: Array
    m: Array
    curvature: Array
    drive: Array


class _Chain:
    """`levels[i + 1]` holds f_i, and `levels[0]` the centres. `weights[i]` leads from one to the next."""

    def __init__(self, xp: Arithmetic, unit: Unit, centre: Array, variances: Array, sizes: Array) -> None:
        self.xp, self.unit, self.variances, self.steps = xp, unit, variances, len(sizes)
        self.sizes = np.concatenate([0 * sizes[:1], sizes])
        self.lattices: list[Lattice] = []
        self.offsets: list[Array] = []
        nodes, owner = centre, np.arange(len(centre))
        slope, strips = _bounds(unit, floats(centre), floats(variances), floats(self.sizes), xp.nats)
        self.lost = ~np.isfinite(slope)
        owners = [owner]
        for i in range(self.steps + 1 - unit.frozen):
            v, x = floats(variances[i]), floats(self.sizes[i])
            grid = lattice(xp, nodes, owner, v, x * v * slope, strips[i], kinked=unit.cumulants is None)
            self.offsets.append(grid.nodes[grid.below] - nodes[grid.above])
            nodes, owner, self.lost = grid.nodes, grid.owner, self.lost | grid.lost
            self.lattices.append(grid)
            owners.append(owner)
        if unit.frozen:
            self.innermost = _frozen_block(xp, nodes, variances[-1][owner], sizes[-1][owner])
        else:
            self.innermost = unit.at(xp, nodes, owner)
        self.levels = [_Level._make([owner, *self.innermost[:3], self.innermost[3] if unit.frozen else nodes])]
        self.weights: list[Array] = []
        for i in reversed(range(len(self.lattices))):
            self._climb(i, owners[i])
        self.laws = [xp.array(np.ones(len(centre)))]
        for i, weights in enumerate(self.weights):
            self.laws.append(self._spread(i, weights))
        self.firsts = [np.searchsorted(owner, owners[0]) for owner in owners]

    def _climb(self, i: int, owner: Array) -> None:
        xp, grid, level, offset = self.xp, self.lattices[i], self.levels[0], self.offsets[i]
        exponent = offset * offset * (-self._precision(i)[owner] / 2)[grid.above]
        plain = xp.exp(exponent) * grid.lengths[grid.below]
        total = grid.sums(plain)
        weights, f, m = plain / total[grid.above], level.f[grid.below], level.m[grid.below]
        mean, x = grid.sums(weights * f), self.sizes[i][owner]
        drive = 0 * mean
        if i:
            tilt = x[grid.above] * (f - mean[grid.above])
            change = weights * xp.expm1(tilt)
            gain = grid.sums(change)
            weights, logarithm = (weights + change) / (1 + gain)[grid.above], xp.log1p(gain)
            if (steep := np.maximum.reduceat(abs(floats(tilt)), grid.starts) > _GENTLE).any():
                top = np.maximum.reduceat(exponent + tilt, grid.starts)
                terms = xp.exp(exponent + tilt - top[grid.above]) * grid.lengths[grid.below]
                mass = grid.sums(terms)
                weights = np.where(steep[grid.above], terms / mass[grid.above], weights)
                logarithm = np.where(steep, top + xp.log(mass / total), logarithm)
            mean, drive = mean + logarithm / x, (grid.sums(weights * tilt) - logarithm) / (x * x)
        slope = grid.sums(weights * m)
        spread = m - slope[grid.above]
        curvature = grid.sums(weights * level.curvature[grid.below]) + x * grid.sums(weights * spread * spread)
        self.levels.insert(0, _Level(owner, mean, slope, curvature, drive))
        self.weights.insert(0, weights)

    def _precision(self, i: int) -> Array:
        """1/v, or anything finite where the field is sharp."""
        return 1 / np.where(floats(self.variances[i]) == 0, self.xp.array(1), self.variances[i])

    def _spread(self, i: int, terms: Array) -> Array:
        """The sum over the pairs that end at each node of level i, under the law of the level above."""
        grid = self.lattices[i]
        terms = terms * self.laws[i][grid.above]
        if terms.dtype == np.float64:
            return np.bincount(grid.below, terms, len(grid.nodes))
        result = 0 * grid.nodes
        np.add.at(result, grid.below, terms)
        return result

    def _sum(self, place: int, terms: Array) -> Array:
        result: Array = np.add.reduceat(terms, self.firsts[place], axis=-1)
        return result

    def _mean(self, place: int, values: Array) -> Array:
        return self._sum(place, self.laws[place] * values)

    def moments(self, slopes: bool) -> Moments:
        k, top, places = self.steps, self.levels[0], range(1, len(self.levels))
        overlaps = [self._mean(p, self.levels[p].m ** 2) for p in places]
        responses = [self._mean(p, self.levels[p].curvature ** 2) for p in places]
        if self.unit.frozen:
            overlaps, responses = [*overlaps, self.laws[0]], [*responses, self.laws[0] * self.xp.inf]
        drives = np.array([self._mean(p, self.levels[p].drive) for p in range(1, k + 1)])
        susceptibility = self._mean(-1, self.innermost[4 if self.unit.frozen else 2])
        jacobian: Array = np.zeros((2 * k + 3, 2 * k + 3, len(top.f)), self.xp.dtype)
        if slopes:
            self._differentiate(jacobian)
            sharp = floats(self.variances[0]) == 0  # the weights then have no derivative
            jacobian[2, 0] = np.where(sharp, 2 * top.m * top.curvature, jacobian[2, 0])
            jacobian[2, 1] = np.where(sharp, responses[0], jacobian[2, 1])
        jacobian[0, 0] = top.curvature
        return Moments(top.f, top.m, susceptibility, np.array(overlaps), drives, np.array(responses), jacobian)

    def _differentiate(self, jacobian: Array) -> None:
        """`seen` has the conditional means of the outputs `rows`; `df`, `dm` the tangents in the inputs `columns`."""
        k = self.steps
        if self.unit.frozen:
            drive, spike, f_v, m_v, m_x, *own = self.innermost[3:]
            rows, columns = [1, 2 * k + 2], [k + 1, 2 * k + 1]
            seen, df, dm = np.array([spike, drive]), np.array([f_v, drive]), np.array([m_v, m_x])
            jacobian[np.ix_(rows, columns)] = self._mean(-1, np.array(own)).reshape(2, 2, -1)
        elif self.unit.cumulants:  # ∂K_0/∂A = -(K_2 + K_1²)/2
            _, k1, k2, k3, k4 = self.innermost
            rows, columns = [1], [2 * k + 2]
            seen, df, dm = k2[None], -(k2 + k1 * k1)[None] / 2, -(k3 / 2 + k1 * k2)[None]
            jacobian[1, -1] = -self._mean(-1, k4 / 2 + k1 * k3 + k2 * k2)
        else:
            rows, columns, seen = [1], [], self.innermost[2:]
            df = dm = seen[:0]
        for i in reversed(range(len(self.lattices))):
            grid, weights, offset = self.lattices[i], self.weights[i], self.offsets[i]
            upper, level = self.levels[i : i + 2]
            x, precision = self.sizes[i], self._precision(i)
            jacobian[2 + i, columns] += 2 * self._mean(i + 1, level.m * dm)
            if not i:
                jacobian[0, columns] += self._mean(1, dm)
            # At the top m is an output too. Elsewhere f gives the derivatives of this level's ∂F/∂x.
            rows, seen = [*rows, 2 + i, k + 2 + i if i else 0], np.vstack([seen, level.m**2, level.f if i else level.m])
            means = grid.sums(weights * seen.take(grid.below, axis=1))
            squares = offset * offset
            widening = weights * (squares - grid.sums(weights * squares)[grid.above])
            excess = level.f[grid.below] - means[-1][grid.above] if i else offset
            direct = [
                self._sum(i + 1, seen * self._spread(i, widening)) * (precision * precision / 2),
                self._sum(i + 1, seen * self._spread(i, weights * excess)) * (1 if i else precision),
            ]
            if not i:
                jacobian[rows, 1] += direct[0]
                jacobian[rows, 0] += direct[1]
                return
            size, m = x[upper.owner], level.m[grid.below] - upper.m[grid.above]
            f_v = (upper.curvature + size * upper.m**2) / 2
            direct[0][-1] = (direct[0][-1] - self._mean(i, f_v)) / x
            direct[1][-1] = (direct[1][-1] - 2 * self._mean(i, upper.drive)) / x
            jacobian[rows, 1 + i] += direct[0]
            jacobian[rows, k + 1 + i] += direct[1]
            pairs = weights * df.take(grid.below, axis=1)
            df_above = grid.sums(pairs)
            covariance = self._sum(i + 1, (self.laws[i + 1] * seen)[:, None] * df)
            covariance -= self._sum(i, (self.laws[i] * means)[:, None] * df_above)
            covariance[:-1] *= x
            jacobian[np.ix_(rows, columns)] += covariance
            dm = grid.sums(weights * dm.take(grid.below, axis=1)) + size * grid.sums(pairs * m)
            m_v = grid.sums(widening * m) * (precision * precision / 2)[upper.owner]
            df, dm = np.vstack([df_above, f_v, upper.drive]), np.vstack([dm, m_v, grid.sums(weights * excess * m)])
            columns, seen = [*columns, 1 + i, k + 1 + i], np.vstack([means[:-1], upper.drive])


def _frozen_block(xp: Arithmetic, h: Array, v: Array, y: Array) -> Array:
    """The innermost level at T = 0, f = log E exp(y|h + √v z|)/y, in closed form.

    The rows are f, f', f'', ∂f/∂y and the mean of 2δ; then the derivatives that `_differentiate` starts from.
    """
    sign = np.where(floats(h) < 0, -1, 1)
    size, width = sign * h, xp.sqrt(v)
    up, down = (xp.normal_tail(-(side * size + y * v) / width)[0] for side in (1, -1))
    odds = xp.exp(down - up - 2 * y * size)  # of the far side of the kink. Here |h| is kept apart, since it cancels
    minority, logarithm = odds / (1 + odds), up + xp.log1p(odds)
    m, slack, excess = sign * (1 - 2 * minority), 4 * minority * (1 - minority), y * v / 2 + logarithm / y
    spike = xp.exp(-h * h / (2 * v) - y * (size + excess)) * xp.sqrt(2 / (xp.pi * v))
    growth = h * m + v * (spike + y)
    drive, f_v = (v * (spike + y) - 2 * minority * size - excess) / y, (spike + y) / 2
    m_v, m_y = -spike * (h / v + y * m) / 2, h * slack - v * spike * m
    spike_v, spike_y = spike * ((h * h / v - 1) / (2 * v) - y * f_v), -spike * growth
    drive_y = (h * m_y + v * (spike_y + 1) - 2 * drive) / y
    level = [size + excess, m, spike + y * slack, drive, spike]
    return np.array([*level, f_v, m_v, m_y, spike_v, spike_y, (spike_y + 1) / 2, drive_y])


def _bounds(unit: Unit, centre: Array, variances: Array, sizes: Array, nats: float) -> tuple[Array, list[Array]]:
    """The largest |f'| in the fields that count, and for each f_i the distance of its singularities from the axis.

    A partition function has no zero within π over the span of its unit. Each level smooths f over its variance,
    and bends it on the scale 1/x.
    """
    slope = span = np.ones(len(centre))
    if unit.cumulants:
        spread, pull = abs(centre) + np.sqrt((2 * nats + 6) * variances.sum(axis=0)), (sizes * variances).sum(axis=0)
        slope, owner = 0 * slope, np.tile(np.arange(len(centre)), 3)
        for _ in range(_WIDENINGS):
            ends = unit.at(FLOAT64, np.ravel([[-1], [0], [1]] * (spread + pull * slope)), owner).reshape(5, 3, -1)
            if not (open_ := ~((steepest := abs(ends[1]).max(axis=0)) <= slope)).any():
                break
            slope = np.where(open_, 1.05 * steepest, slope)
        slope = np.where(open_, np.nan, slope)
        span = (ends[1, 2] - ends[1, 0]) / 2 + np.sqrt(abs(ends[2]).max(axis=0))
    strips, smoothing = [0 * span if unit.frozen else math.pi / 2 / span], 0
    for v, x in zip(variances[:0:-1], sizes[:0:-1], strict=True):
        smoothing = smoothing + v
        strips.insert(0, np.maximum(strips[0], math.pi / 2 / (x * span + 1 / np.sqrt(smoothing))))
    return slope, strips
