"""G_n = E (log cosh)⁽ⁿ⁾(h) for h ~ N(a, v), at a cost that does not grow with v. Order -1 stands for E tanh².

A narrow field takes the trapezoid rule in z = (h - a)/√v, with a step set by the pole of tanh at iπ/2. A
wide one takes it in Fourier space, G_1 = ∫ sin(ka) exp(-vk²/2)/sinh(πk/2) dk, where a step 2π/P adds copies
of the field at distance P. Both errors fall geometrically and are bounded in advance.
"""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from rbmsym.numerics.batches import batches, rounded_up
from rbmsym.numerics.lanes import Lanes, across, larger, root, where

if TYPE_CHECKING:
    from rbmsym.numerics.arithmetic import Arithmetic, Array

_NARROW = 0.3  # the variance at which the two rules need about as many nodes
_POLE = math.pi / 2
_SCALAR = (int, float)


class _Wanted(NamedTuple):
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
    if type(variance) is np.float64 and isinstance(centre, _SCALAR):  # a single point
        centre, variance = float(centre), float(variance)
        rule, period, known = _rule(abs(centre), variance, wanted.nats)
        return _by_rule(xp, rule, centred, centre, variance, period, known, wanted)
    a, v = np.broadcast_arrays(*(x if isinstance(x, np.ndarray) else xp.array(x) for x in (centre, variance)))
    shape, a, v = a.shape, a.ravel(), v.ravel()
    rules, period, known = _rule(np.abs(a.astype(float)), v.astype(float), wanted.nats)
    values: Array = np.empty((len(orders), a.size), xp.dtype)
    for rule, rows in batches(rules):
        values[:, rows] = _by_rule(xp, rule, centred, a[rows], v[rows], period[rows], known[rows], wanted)
    return list(values.reshape(len(orders), *shape))


def _rule(distance: Lanes, spread: Lanes, nats: float) -> tuple[Lanes, Lanes, Lanes]:
    """The nodes, negative for the rule in z and zero far from h = 0; the period; and where there is a mean."""
    width = root(2 * nats * spread)
    tail = where(2 * spread < nats, nats / 2 + 1 + spread, width + 1)
    period, narrow = distance + tail, spread < _NARROW
    reach = 2 * nats / (_POLE + root(_POLE * _POLE + width * width))
    nearness = larger(width / _POLE, 1.0)  # of the pole, against the last node of the rule in z
    nodes = rounded_up(where(narrow, nats * (nearness + 1 / nearness), reach * period) / (2 * math.pi))
    known = (spread >= 0) & (period < math.inf)
    return where(known & (distance < tail), where(narrow, -nodes, nodes), 0), period, known


def _by_rule(
    xp: "Arithmetic", rule: int, centred: bool, a: Lanes, v: Lanes, period: Lanes, known: Lanes, wanted: _Wanted
) -> list[Lanes]:
    if rule == 0:
        return _saturated(xp, xp.array(where(known, a, xp.nan)), wanted.orders)
    if rule < 0:
        found = _direct(xp, None if centred else a, v, wanted, -rule)
    else:
        found = _fourier(xp, None if centred else a, v, wanted, period, rule)
    return [found[order] for order in wanted.orders]


@lru_cache(maxsize=64)
def _log2(xp: "Arithmetic") -> Any:
    return xp.log(2)


def _saturated(xp: "Arithmetic", a: Lanes, orders: Sequence[int]) -> list[Lanes]:
    zero = a - a
    forms = {-1: zero + 1, 0: abs(a) - _log2(xp), 1: zero + where(a < 0, -1, 1)}
    return [forms.get(n, zero) for n in orders]


def _direct(xp: "Arithmetic", a: Lanes, v: Lanes, wanted: _Wanted, count: int) -> dict[int, Lanes]:
    """At |a|, so that an odd mean is exactly odd. Those of order 2 and more are sums of the moments E sech²·tanhᵏ."""
    z, weights = _gaussian_rule(xp, wanted.nats, count, a is None)
    h = across(root(v) if xp.dtype is np.float64 else xp.sqrt(v)) * z
    if a is not None:
        h += across(abs(a))
    t, sign = xp.tanh(h), 0 if a is None else where(a == 0, 0, where(a < 0, -1, 1))
    square, found = t * t, {}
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
        found[order] = sign * total if order > 0 and order % 2 else total
    return found


@cache
def _polynomial(order: int) -> tuple[int, ...]:
    """P with (log cosh)⁽ⁿ⁾ = sech²·P(tanh), lowest power first."""
    if order == 2:
        return (1,)
    last = (0, *_polynomial(order - 1), 0, 0)
    return tuple((k + 1) * (last[k + 2] - last[k]) for k in range(order - 1))


@lru_cache(maxsize=256)
def _gaussian_rule(xp: "Arithmetic", nats: float, count: int, folded: bool) -> tuple["Array", "Array"]:
    """Midpoints and normalised weights; only z > 0 for an even integrand."""
    z = xp.array(np.arange(0 if folded else -count, count) + 0.5) * (math.sqrt(2 * nats) / count)
    weights = xp.exp(-z * z / 2)
    return z, weights / weights.sum()


def _fourier(xp: "Arithmetic", a: Lanes, v: Lanes, wanted: _Wanted, period: Lanes, count: int) -> dict[int, Lanes]:
    length = period if xp.dtype is np.float64 else xp.array(period)
    step = 2 * xp.pi / length
    parts = xp.spectrum(None if a is None else step * a, v * step * step / 2, xp.pi / 2 * step, count)
    centre, found, factor, reached = 0 if a is None else a, {}, 1, 0
    for order, powers in _powers(xp, count, wanted.distinct):
        while reached < order:
            factor, reached = factor * step, reached + 1
        total = xp.dot(parts[order % 2], powers) * factor
        if order == 0:
            found[0] = length / 6 + (centre * centre + v + xp.pi**2 / 12) / length - _log2(xp) - total
        elif order <= 2:
            found[order] = total + 2 * (centre if order == 1 else 1) / length
        else:
            found[order] = total if order % 4 in (1, 2) else -total
    if 2 in found:
        found[-1] = 1 - found[2]
    return found


@lru_cache(maxsize=256)
def _powers(xp: "Arithmetic", count: int, orders: tuple[int, ...]) -> list[tuple[int, "Array"]]:
    return [(order, xp.array(np.arange(1, count + 1)) ** (order - 1)) for order in orders]
