"""Means over a normal variable by Gauss–Legendre panels, halved until Lobatto's rule agrees.

The solver has a different rule. Here the panels crowd around whatever is sharp, so a wide field costs only the
logarithm of its width. Lobatto's nodes include a panel's ends, where a bend would hide from Gauss's.

Values have a column for each point of a difference quotient, along the first axis, and a row for each node of the
integrals further out. The panels are chosen in the first column and serve all, so that their error is smooth and does
not grow in the quotient.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from sympy import Symbol, log

from rbmsym.landscape.arithmetic import DOUBLE, Arithmetic, Number, OutOfReachError
from rbmsym.landscape.evaluation import Evaluation
from rbmsym.landscape.integrals import Mean, symbols_of
from rbmsym.landscape.kinks import kinks, switches

_MOST_PANELS = 300  # in a row
_FARTHEST = 40  # times that the range is widened
_CHUNK = 4000  # columns times rows, of about 100 nodes each


@dataclass
class Quadrature:
    """Integrates a `Mean` to `digits`. `allowance` is the number of nodes after which it gives up."""

    digits: int
    allowance: float = math.inf

    def __call__(self, mean: Mean, outer: Evaluation, signed: bool) -> Number:
        body, field, centre, variance = mean.args
        values = {symbol: outer.values[symbol] for symbol in symbols_of(body) - {field}}
        values |= {_CENTRE: outer.plain(centre), _WIDTH: outer.xp.function("sqrt")(outer.plain(variance))}
        shape = np.broadcast_shapes((1, 1), *map(np.shape, values.values()))
        flat = {symbol: _flat(outer.xp, value, shape) for symbol, value in values.items()}
        count, size = math.prod(shape[1:]), max(1, _CHUNK // shape[0])
        pieces = []
        for start in range(0, count, size):
            some = {s: v if v.shape[1] == 1 else v[:, start : start + size] for s, v in flat.items()}
            pieces.append(_Rows(self, outer.xp, mean, some, signed, min(size, count - start)).means())
        total, shift = (np.concatenate(part, axis=-1) for part in zip(*pieces, strict=True))
        total = np.broadcast_to(total, (shape[0], count))
        if not signed:
            return total.reshape(shape)
        sign, logarithm = outer.xp.function("sign"), outer.xp.function("log")
        return sign(total).reshape(shape), (shift + logarithm(abs(total))).reshape(shape)


_CENTRE, _WIDTH = Symbol("_centre"), Symbol("_width")


def _flat(xp: Arithmetic, value: Number, shape: tuple[int, ...]) -> Number:
    """As (columns, rows), either of which is 1 if the value does not depend on it."""
    value = np.asarray(value)
    columns = len(value) if value.ndim else 1
    if value.size == columns:
        return value.reshape(columns, 1)
    return np.broadcast_to(value, (columns, *shape[1:])).reshape(columns, -1)


class _Rows:
    """A batch of means of one integrand. In the signed form each row is taken relative to exp(shift)."""

    def __init__(
        self, rule: Quadrature, xp: Arithmetic, mean: Mean, values: Mapping[Symbol, Number], signed: bool, count: int
    ) -> None:
        self.rule, self.xp, self.values, self.signed, self.count = rule, xp, values, signed, count
        self.body, self.field = mean.args[:2]
        self.shift = xp.array(np.full(count, -math.inf if signed else 0.0))
        self.mass = xp.array(np.zeros(count))  # of |integrand| over the panels that are done
        self.tolerance = xp.array(10)[()] ** -rule.digits
        self.reach = math.sqrt(2 * (rule.digits + 2) * math.log(10))

    def means(self) -> tuple[Number, Number]:
        rows = np.arange(self.count)
        if (self.values[_WIDTH][0] == 0).all():
            z, weights = _hermite(self.xp, self.xp.bits)
            return (self._weighted(rows, z[None, None], 0 * z, False) * weights).sum(axis=-1), self.shift
        rows, low, high, total = self._panels(*self._pieces())
        if len(low) > 1 or any(len(value) > 1 for value in self.values.values()):
            nodes, weights = _rules(self.xp, self.xp.bits, self._order)[0]
            z = low[..., None] + (high - low)[..., None] * nodes
            exponent = -z * z / 2
            parts = (self._weighted(rows, z, exponent, False) * weights).sum(axis=-1) * (high - low)
            bell = (self.xp.function("exp")(exponent) * weights).sum(axis=-1) * (high - low)
            total = self._by_row(rows, parts) / self._by_row(rows, bell)  # so that a constant is exact
        return total, self.shift

    @property
    def _order(self) -> int:
        return math.ceil(min(1.2 * self.rule.digits + 6, 0.7 * self.rule.digits + 16))

    def _at(self, rows: Number, z: Number, first: bool) -> Evaluation:
        kept = slice(0, 1 if first else None)
        values = {s: (v[kept] if v.shape[1] == 1 else v[kept, rows])[..., None] for s, v in self.values.items()}
        values[self.field] = values[_CENTRE] + values[_WIDTH] * z
        self.rule.allowance -= values[self.field].size
        if self.rule.allowance < 0:
            raise OutOfReachError("its averages take too long to integrate directly")
        return Evaluation(self.xp, values, self.rule)

    def _weighted(self, rows: Number, z: Number, exponent: Number, first: bool) -> Number:
        """The integrand times exp(exponent)."""
        at, exp = self._at(rows, z, first), self.xp.function("exp")
        full = np.zeros((1, len(rows), 1), int)
        if not self.signed:
            value = at.plain(self.body) * exp(exponent) + full
            if (finite := self.xp.finite(value)).all():
                return value
            sign, size = at.signed(self.body)
            return np.where(finite, value, sign * exp(size + exponent))
        sign, size = at.signed(self.body)
        size = size + exponent + full
        top = self.shift.copy()
        np.maximum.at(top, rows, np.where(self.xp.finite(size[0]), size[0], top[rows, None]).max(axis=-1))
        self.mass = np.where(top > self.shift, self.mass * exp(self.shift - top), self.mass)
        self.shift = top
        return sign * exp(size - np.where(self.xp.finite(top), top, self.mass)[rows, None])

    def _by_row(self, rows: Number, parts: Number) -> Number:
        total = self.xp.array(np.zeros((self.count, *parts.shape[:-1])))
        np.add.at(total, rows, parts.T)
        return total.T

    def _range(self) -> tuple[Number, Number]:
        """An integrand that grows moves the weight outward."""
        ends = np.full((self.count, 2), self.reach) * (-1, 1)
        rows = np.arange(self.count)
        for _ in range(_FARTHEST):
            z = self.xp.array(ends[rows, :1] + np.diff(ends[rows]) * np.linspace(0, 1, 7))[None]
            size = abs(self._weighted(rows, z, -z * z / 2, True)[0])
            size = np.where(self.xp.finite(size), size, 0 * self.tolerance)
            if not (wider := size[:, [0, -1]] > self.tolerance * size.max(axis=1)[:, None]).any():
                return ends[:, 0], ends[:, 1]
            ends[rows] *= np.where(wider, 1.3, 1)
            rows = rows[wider.any(axis=1)]
        ends[rows] = math.nan
        return ends[:, 0], ends[:, 1]

    def _pieces(self) -> tuple[Number, Number, Number]:
        """Panels that end at the kinks and are narrow enough for the Gaussian itself: rows, lower and upper ends."""
        low, high = self._range()
        rows, places = kinks(self.xp, switches(self.body, self.field), self._at, low, high)
        rows = np.concatenate([np.arange(self.count), np.arange(self.count), rows])
        ends = np.broadcast_to(self.xp.array(np.concatenate([low, high])), (len(places), 2 * self.count))
        edges = np.concatenate([ends, places], axis=1)
        order = np.lexsort((edges[0].astype(float), rows))
        rows, edges = rows[order], edges[:, order]
        k = np.flatnonzero(rows[1:] == rows[:-1])
        length = (edges[0, k + 1] - edges[0, k]).astype(float) / (self.reach / (1 + self.rule.digits // 21))
        counts = np.ceil(np.nan_to_num(length, nan=1) * 0.999).clip(1, _MOST_PANELS).astype(int)
        piece = np.repeat(k, counts)
        place = np.arange(len(piece)) - np.repeat(np.cumsum(counts) - counts, counts)
        width = (edges[:, piece + 1] - edges[:, piece]) / np.repeat(counts, counts)
        return rows[piece], edges[:, piece] + place * width, edges[:, piece] + (place + 1) * width

    def _panels(self, rows: Number, low: Number, high: Number) -> tuple[Number, Number, Number, Number]:
        """Those on which the two rules agree, and the means that they give in the first column."""
        xp, order, done = self.xp, self._order, []
        (inner, gauss), (outer, lobatto) = _rules(xp, xp.bits, order)
        inset = max(self.tolerance / 100, xp.array(2)[()] ** (8 - xp.bits))  # an end keeps its side of a jump
        nodes = np.concatenate([inner, inset + outer * (1 - 2 * inset)])
        rounding = xp.array(2)[()] ** (5 - xp.bits) * (not self.signed and _has_logarithm(self.body))
        for _ in range(4 * self.rule.digits + 40):
            width = high[0] - low[0]
            z = (low[0, :, None] + width[:, None] * nodes)[None]
            exponent = -z * z / 2
            values = self._weighted(rows, z, exponent, True)[0]
            own, other = values[:, :order], values[:, order:]
            total, size = own @ gauss * width, abs(own) @ gauss * width
            error = abs(total - np.where(xp.finite(other), other, 0 * inset) @ lobatto * width)
            fails = error > self.tolerance * (self.mass + self._by_row(rows, size))[rows] + rounding
            kept = ~fails
            self.mass = self.mass + self._by_row(rows[kept], size[kept])
            bell = xp.function("exp")(exponent[0, kept, :order]) @ gauss * width[kept]
            done.append((rows[kept], low[:, kept], high[:, kept], total[kept], self.shift[rows[kept]], bell))
            if not fails.any():
                rows, low, high, total, shift, bell = (np.concatenate(p, axis=-1) for p in zip(*done, strict=True))
                if self.signed:
                    total = np.where(total == 0, total, total * xp.function("exp")(shift - self.shift[rows]))
                return rows, low, high, (self._by_row(rows, total) / self._by_row(rows, bell))[None]
            rows, low, high = rows[fails], low[:, fails], high[:, fails]
            middle = (low + high) / 2
            rows, low, high = np.tile(rows, 2), np.hstack([low, middle]), np.hstack([middle, high])
            if np.bincount(rows).max() > _MOST_PANELS:
                break
        raise OutOfReachError("an average does not converge")


@lru_cache(maxsize=256)
def _has_logarithm(body: Mean) -> bool:
    """Then its rounding is that of numbers of size one, however small it is."""
    return bool(body.has(log))


@lru_cache(maxsize=16)
def _hermite(xp: Arithmetic, bits: int) -> tuple[Number, Number]:
    """Five points, exact up to z⁹: enough for the derivatives in a variance at 0."""
    sqrt, sides = xp.function("sqrt"), xp.array([1, -1, -1, 1])
    root = sqrt(xp.array([10])) * sides
    nodes, weights = sqrt(5 + root) * [-1, -1, 1, 1], (7 - 2 * root) / 60
    return np.append(nodes, xp.array([0])), np.append(weights, xp.array([8]) / 15)


@lru_cache(maxsize=32)
def _rules(xp: Arithmetic, bits: int, order: int) -> tuple[tuple[Number, Number], tuple[Number, Number]]:
    """Gauss's and Lobatto's nodes and weights on [0, 1], by Newton's method on Legendre's polynomials."""

    def legendre(x: Number) -> tuple[Number, Number]:
        previous, current = 1 + 0 * x, x
        for n in range(2, order + 1):
            previous, current = current, ((2 * n - 1) * x * current - (n - 1) * previous) / n
        return previous, current

    if xp is DOUBLE:
        x = -np.cos(math.pi * (np.arange(order) + 0.75) / (order + 0.5))
        y = -np.cos(math.pi * np.arange(order + 1) / order)
    else:
        x, y = (xp.array(2 * nodes - 1) for nodes, _ in _rules(DOUBLE, 53, order))
    for _ in range(6 if xp is DOUBLE else (bits // 40).bit_length() + 1):
        (before, value), (lower, upper) = legendre(x), legendre(y)
        x = x - value * (x * x - 1) / (order * (x * value - before))
        y = y - (y * upper - lower) / ((order + 1) * upper)
    gauss = (1 - x * x) / (order * legendre(x)[0]) ** 2
    return ((x + 1) / 2, gauss), ((y + 1) / 2, 1 / (order * (order + 1) * legendre(y)[1] ** 2))
