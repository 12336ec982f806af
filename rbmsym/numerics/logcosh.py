"""G_n = E (log cosh)⁽ⁿ⁾(h) for h ~ N(a, v), at a cost that does not grow with v. Order -1 stands for E tanh².

A narrow field takes the trapezoid rule in z = (h - a)/√v, with a step set by the pole of tanh at iπ/2. A
wide one takes it in Fourier space, G_1 = ∫ sin(ka) exp(-vk²/2)/sinh(πk/2) dk, where a step 2π/P adds copies
of the field at distance P. Both errors fall geometrically and are bounded in advance.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from typing import TYPE_CHECKING, Any

import numpy as np

from rbmsym.numerics.batches import batches, next_rung, of_rung, rounded_up
from rbmsym.numerics.lanes import Lanes, across, larger, root, where

if TYPE_CHECKING:
    from rbmsym.numerics.arithmetic import Arithmetic, Array

_NARROW = 0.3  # the variance at which the two rules need about as many nodes
_POLE = math.pi / 2
_SCALAR = (int, float)
_FEW = 40  # fields, which cost less one by one than sorted by their rules
_PERIODS = 1 << 13  # more than there are rungs
_SPLIT, _SLACK = 2.0**47 + 1, 1 + 2.0**-6  # round to six bits, and bound what that changes
_NEAR, _THIN = 16.0, 0.02  # a centre and a variance below which the rule hardly changes
_SATURATED, _UNDEFINED = 0, 1  # the numbers of the rules far from h = 0, and without a value

Rule = Callable[[Lanes, Lanes], list[Lanes]]  # from the centre and the variance of the field


@dataclass(frozen=True, eq=False)
class _Wanted:
    """`nats` is the accuracy. `distinct` are the orders with 2 for -1, since E tanh² = 1 - G_2."""

    orders: tuple[int, ...]
    distinct: tuple[int, ...]
    even: bool
    nats: float


@lru_cache(maxsize=256)
def _wanted(orders: tuple[int, ...], nats: float) -> _Wanted:
    distinct = tuple(sorted({2 if n < 0 else n for n in orders}))
    further = 2.5 * max(0, distinct[-1] - 2)  # a pole of higher order is felt further
    return _Wanted(orders, distinct, not any(n % 2 for n in distinct), nats + further)


def means(xp: "Arithmetic", centre: Any, variance: Any, orders: Sequence[int]) -> list["Array"]:
    wanted = _wanted(tuple(orders), xp.nats)
    centred = wanted.even and type(centre) is int and centre == 0
    if type(variance) is np.float64 and isinstance(centre, _SCALAR):
        return _alone(xp, float(centre), float(variance), centred, wanted)
    shape, (a, v) = xp.flat(centre, variance)
    if 0 < a.size <= _FEW and xp.dtype is np.float64:
        each = [_alone(xp, x, y, centred, wanted) for x, y in zip(a.tolist(), v.tolist(), strict=True)]
        return list(np.array(each, float).T.reshape(len(orders), *shape))
    numbers = _number(*_cell(a.astype(float), v.astype(float)), wanted.nats)
    values: Array = np.empty((len(orders), a.size), xp.dtype)
    for number, rows in batches(numbers, abs(numbers) // _PERIODS):
        for value, found in zip(values, _rule(xp, number, centred, wanted)(a[rows], v[rows]), strict=True):
            value[rows] = found
    return list(values.reshape(len(orders), *shape))


def _alone(xp: "Arithmetic", a: float, v: float, centred: bool, wanted: _Wanted) -> list[Lanes]:
    return _rule_in(xp, *_cell(a, v), centred, wanted)(a, v)


def _cell(a: Lanes, v: Lanes) -> tuple[Lanes, Lanes]:
    """|a| + _NEAR and v + _THIN, rounded by Veltkamp's splitting. All fields of a cell take one rule."""
    distance, spread = abs(a) + _NEAR, v + _THIN * (v >= 0)
    first, second = distance * _SPLIT, spread * _SPLIT
    return first - (first - distance), second - (second - spread)


@lru_cache(maxsize=1 << 14)
def _rule_in(xp: "Arithmetic", distance: float, spread: float, centred: bool, wanted: _Wanted) -> Rule:
    return _rule(xp, _number(distance, spread, wanted.nats), centred, wanted)


def _number(distance: Lanes, spread: Lanes, nats: float) -> Lanes:
    """Of a cell's rule: nodes·_PERIODS + the rung of the period, or minus the first term for the rule in z."""
    most = spread * _SLACK - _THIN
    width, narrow = root(2 * nats * most), most < _NARROW
    tail = where(2 * most < nats, nats / 2 + 1 + most, width + 1) - _NEAR
    rung, period = next_rung(distance * _SLACK + tail)
    reach = 2 * nats / (_POLE + root(_POLE * _POLE + width * width / _SLACK**2))
    nearness = larger(width / _POLE, 1.0)  # of the pole, against the last node of the rule in z
    nodes = _PERIODS * rounded_up(where(narrow, nats * (nearness + 1 / nearness), reach * period) / (2 * math.pi))
    known, felt = (most >= 0) & (period < math.inf), distance < (tail + 2 * _NEAR) * _SLACK
    return where(known, where(felt, where(narrow, -nodes, nodes + rung), _SATURATED), _UNDEFINED)


@lru_cache(maxsize=1024)
def _rule(xp: "Arithmetic", number: int, centred: bool, wanted: _Wanted) -> Rule:
    count, rung = divmod(abs(number), _PERIODS)
    if not count:
        return lambda a, _: _saturated(xp, xp.array(a if number == _SATURATED else a + xp.nan), wanted.orders)
    if number < 0:
        return partial(_direct, xp, *_gaussian_rule(xp, wanted.nats, count, centred), centred, wanted)
    return _fourier(xp, count, xp.array(of_rung(rung))[()], centred, wanted)


@lru_cache(maxsize=64)
def _log2(xp: "Arithmetic") -> Any:
    return xp.log(2)


def _saturated(xp: "Arithmetic", a: Lanes, orders: Sequence[int]) -> list[Lanes]:
    zero = a - a
    forms = {-1: zero + 1, 0: abs(a) - _log2(xp), 1: zero + where(a < 0, -1, 1)}
    return [forms.get(n, zero) for n in orders]


def _direct(
    xp: "Arithmetic", z: "Array", weights: "Array", centred: bool, wanted: _Wanted, a: Lanes, v: Lanes
) -> list[Lanes]:
    """At |a|, so that an odd mean is exactly odd. Those of order 2 and more are sums of the moments E sech²·tanhᵏ."""
    h = across(root(v) if xp.dtype is np.float64 else xp.sqrt(v)) * z
    if not centred:
        h += across(abs(a))
    t, sign = xp.tanh(h), 0 if wanted.even else where(a == 0, 0, where(a < 0, -1, 1))
    square, found = t * t, []
    if wanted.distinct[-1] > 1:
        sech2 = 1.0 - square
        moments: list[Lanes] = [xp.dot(sech2, weights)]
        for k in range(1, wanted.distinct[-1] - 1, 2):
            sech2 = sech2 * (square if k > 1 else weights)
            moments += [0 if wanted.even else xp.dot(sech2, t), xp.dot(sech2, square)]
    for order in wanted.orders:
        if order > 1:
            total: Lanes = 0
            coefficients = _polynomial(order)
            for k in range(order % 2, order - 1, 2):
                total = total + coefficients[k] * moments[k]
        else:
            total = xp.dot(abs(h) - xp.log1p(abs(t)) if order == 0 else t if order == 1 else square, weights)
        found.append(sign * total if order > 0 and order % 2 else total)
    return found


@cache
def _polynomial(order: int) -> tuple[int, ...]:
    """P with (log cosh)⁽ⁿ⁾ = sech²·P(tanh), lowest power first."""
    if order == 2:
        return (1,)
    last = (0, *_polynomial(order - 1), 0, 0)
    return tuple((k + 1) * (last[k + 2] - last[k]) for k in range(order - 1))


def _gaussian_rule(xp: "Arithmetic", nats: float, count: int, folded: bool) -> tuple["Array", "Array"]:
    """Midpoints and normalised weights; only z > 0 for an even integrand."""
    z = xp.array(np.arange(0 if folded else -count, count) + 0.5) * (math.sqrt(2 * nats) / count)
    weights = xp.exp(-z * z / 2)
    return z, weights / weights.sum()


def _fourier(xp: "Arithmetic", count: int, period: Any, centred: bool, wanted: _Wanted) -> Rule:
    """All that does not depend on the field is in the weights."""
    step, j = 2 * xp.pi / period, xp.array(np.arange(1, count + 1))
    base, rate, share = step / xp.sinh(xp.pi / 2 * step * j), step * step / 2, 2 / period
    rows = [(n, n % 2, (1 if n % 4 in (1, 2) else -1) * base * (step * j) ** (n - 1)) for n in wanted.distinct]
    offset, dot, pick = period / 6 + xp.pi**2 / 24 * share - _log2(xp), xp.dot, wanted.orders

    def means(a: Lanes, v: Lanes) -> list[Lanes]:
        parts = xp.spectrum(None if centred else step * a, rate * v, count)
        found = {order: dot(parts[parity], weights) for order, parity, weights in rows}
        if 0 in found:
            found[0] += offset + (a * a + v) * share / 2
        if 1 in found:
            found[1] += a * share
        if 2 in found:
            found[2] += share
            found[-1] = 1 - found[2]
        return [found[order] for order in pick]

    return means
