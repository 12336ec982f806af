"""G_n = E (log cosh)⁽ⁿ⁾(h) for h ~ N(a, v), at a cost that does not grow with v. Order -1 stands for E tanh².

A narrow field takes the trapezoid rule in z = (h - a)/√v, with a step set by the pole of tanh at iπ/2. A
wide one takes it in Fourier space, G_1 = ∫ sin(ka) exp(-vk²/2)/sinh(πk/2) dk, where a step 2π/P adds copies
of the field at distance P. Both errors fall geometrically and are bounded in advance.
"""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

import numpy as np

from rbmsym.numerics.batches import batches, rounded_up
from rbmsym.numerics.lanes import Lanes, across, smaller, where

if TYPE_CHECKING:
    from rbmsym.numerics.arithmetic import Arithmetic, Array

_NARROW = 0.3  # the variance at which the two rules need about as many nodes


def means(xp: "Arithmetic", centre: Any, variance: Any, orders: Sequence[int]) -> list["Array"]:
    centred = isinstance(centre, int) and centre == 0 and not any(n > 0 and n % 2 for n in orders)
    nats = xp.nats + 2.5 * max(0, max(orders) - 2)  # a pole of higher order is felt further
    if type(variance) is np.float64 and isinstance(centre, int | float):  # a single point
        rule, period, known = _rule(abs(centre), variance, nats)
        return _by_rule(xp, rule, centred, np.float64(centre), variance, period, known, orders, nats)
    a, v = np.broadcast_arrays(*(x if isinstance(x, np.ndarray) else xp.array(x) for x in (centre, variance)))
    shape, a, v = a.shape, a.ravel(), v.ravel()
    rules, period, known = _rule(np.abs(a.astype(float)), v.astype(float), nats)
    values: Array = np.empty((len(orders), a.size), xp.dtype)
    for rule, rows in batches(rules):
        values[:, rows] = _by_rule(xp, rule, centred, a[rows], v[rows], period[rows], known[rows], orders, nats)
    return list(values.reshape(len(orders), *shape))


def _rule(distance: Lanes, spread: Lanes, nats: float) -> tuple[Lanes, Lanes, Lanes]:
    """The nodes, negative for the rule in z and zero far from h = 0; the period; and where there is a mean."""
    width = np.sqrt(2 * nats * spread)
    tail = where(2 * spread < nats, nats / 2 + 1 + spread, width + 1)
    period, widest = distance + tail, math.sqrt(2 * nats)
    reach = 2 * nats / (math.pi / 2 + np.sqrt(math.pi**2 / 4 + width * width))
    pole, narrow = smaller(math.pi / 2 * widest / width, widest), spread < _NARROW
    nodes = rounded_up(where(narrow, widest * (nats + pole * pole / 2) / pole, reach * period) / (2 * math.pi))
    known = (spread >= 0) & (period < math.inf)
    return where(known & (distance < tail), where(narrow, -nodes, nodes), 0), period, known


def _by_rule(
    xp: "Arithmetic",
    rule: int,
    centred: bool,
    a: Lanes,
    v: Lanes,
    period: Lanes,
    known: Lanes,
    orders: Sequence[int],
    nats: float,
) -> list[Lanes]:
    if rule == 0:
        return _saturated(xp, where(known, a, xp.nan), orders)
    if rule < 0:
        return _direct(xp, None if centred else a, v, orders, nats, -rule)
    return _fourier(xp, None if centred else a, v, tuple(orders), period, rule)


def _saturated(xp: "Arithmetic", a: Lanes, orders: Sequence[int]) -> list[Lanes]:
    zero = a - a
    forms = {-1: zero + 1, 0: abs(a) - xp.log(2), 1: zero + where(a < 0, -1, 1)}
    return [forms.get(n, zero) for n in orders]


def _direct(xp: "Arithmetic", a: Lanes, v: Lanes, orders: Sequence[int], nats: float, count: int) -> list[Lanes]:
    z, weights = _gaussian_rule(xp, nats, count, a is None)
    h = across(xp.sqrt(v)) * z
    if a is not None:
        h += across(a)
    t = xp.tanh(h)
    square, half = t * t, weights[-count:]
    sech2 = 1 - square if max(orders) > 1 else square

    def integrand(order: int) -> Any:
        if order <= 1:
            return abs(h) - xp.log1p(abs(t)) if order == 0 else t if order == 1 else square
        factor: Any = None
        for coefficient in _polynomial(order)[::-2]:
            factor = coefficient if factor is None else factor * square + coefficient
        return sech2 if order == 2 else sech2 * (factor * t if order % 2 else factor)

    def mean(order: int) -> Lanes:
        if a is None or order % 2 == 0 or order < 0:
            return xp.dot(integrand(order), weights)
        f = integrand(order)  # mirror nodes first, so that an odd integrand gives exactly zero
        return xp.dot(f[..., count:] + f[..., count - 1 :: -1], half)

    return [mean(order) for order in orders]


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


def _fourier(xp: "Arithmetic", a: Lanes, v: Lanes, orders: tuple[int, ...], period: Lanes, count: int) -> list[Lanes]:
    length = period if xp.dtype is np.float64 else xp.array(period)
    step = 2 * xp.pi / length
    cosines, sines = xp.spectrum(None if a is None else step * a, v * step * step / 2, xp.pi / 2 * step, count)
    centre, means = 0 if a is None else a, {}
    for order in {2 if n < 0 else n for n in orders}:
        total = xp.dot(sines if order % 2 else cosines, _powers(xp, count, order - 1))
        for _ in range(order):
            total = total * step
        if order == 0:
            means[0] = length / 6 + (centre * centre + v + xp.pi**2 / 12) / length - xp.log(2) - total
        elif order <= 2:
            means[order] = total + 2 * (centre if order == 1 else 1) / length
        else:
            means[order] = total if order % 4 in (1, 2) else -total
    return [1 - means[2] if order < 0 else means[order] for order in orders]


@lru_cache(maxsize=256)
def _powers(xp: "Arithmetic", count: int, exponent: int) -> "Array":
    return xp.array(np.arange(1, count + 1)) ** exponent
