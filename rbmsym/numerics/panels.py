"""Adaptive Gauss–Legendre quadrature over intervals with known ends, for many points at once and at any precision.

A panel is split until the last Legendre coefficients of each integrand are negligible beside the integral of its
absolute value. That alone would miss a peak that falls between the nodes. So the arguments u of the integrand's
functions are watched too, as beacons log(u² + 1). A peak exp(-x²/s²) is invisible a few s away, but its beacon is
a logarithmic singularity, which every panel around it sees, and the splitting closes in on it.
"""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

if TYPE_CHECKING:
    from rbmsym.numerics.arithmetic import Arithmetic, Array

UNDERFLOW = 1e-280  # in float64, the absolute error of a mean whose integrand or weight underflows
_ELEMENTS = 1 << 14  # nodes at a time
_TAIL = 4  # the coefficients that measure the error
_BEACON = 2e-3  # a logarithmic singularity within a panel leaves coefficients of about 1/nodes
_FINEST_POLE = 1e-9  # beside a pole or a root, narrower panels are left to the integrand's own error
_LEAN = 1 / 8  # where a panel is cut once the trouble has been at the same end twice


class Sample(NamedTuple):
    """Integrands at some nodes. The beacons `peaks` must be resolved; those of `poles` may be truly singular."""

    values: Sequence[Any]
    peaks: Sequence[Any] = ()
    poles: Sequence[Any] = ()
    exponents: Sequence[Any] = ()  # that may outgrow a Gaussian


Sampler = Callable[["Array", "Array"], Sample]


class _Panels(NamedTuple):
    """The last axis counts panels. `streak` counts the halvings towards one end, and `stalls` the futile ones."""

    rows: "Array"
    low: "Array"
    high: "Array"
    streak: "Array"
    value: "Array"
    size: "Array"
    error: "Array"
    stalls: "Array"
    peaked: "Array"
    near_pole: "Array"

    def only(self, chosen: "Array") -> "_Panels":
        return _Panels(*(part[..., chosen] for part in self))


def integrate(
    xp: "Arithmetic", sample: Sampler, edges: "Array", most: int, known: Any = 0, floor: float = 0
) -> tuple["Array", "Array"]:
    """∫ f and ∫ |f| for each integrand and each row of `edges`, which rise; NaN where `most` panels are too few.

    `sample(rows, t)` gives the integrands. `known` is ∫ |f| over what has been done before. Rounding noise in an
    integrand, which no splitting cures, is accepted up to half of the digits, or up to `floor`.
    """
    count = len(edges)
    rows, columns = np.nonzero(edges[:, 1:] > edges[:, :-1])
    panels = _measured(xp, sample, rows, edges[rows, columns], edges[rows, columns + 1], np.zeros(len(rows), int))
    shape = (len(panels.value), count)
    sums, sizes, spent = xp.array(np.zeros(shape)), xp.array(np.zeros(shape)), np.bincount(rows, minlength=count)
    # A smooth integrand errs by the square of the tolerance, and a singular one by the tolerance.
    tolerance, noise = (xp.exp(xp.array(-share * xp.nats)) for share in (0.68, 0.48))
    while panels.rows.size:
        scale = (_by_row(panels.size, panels.rows, shape) + known)[:, panels.rows]
        allowed = np.where(panels.stalls > 0, noise, tolerance) * scale + floor * (panels.stalls > 1)
        allowed += UNDERFLOW * (xp.dtype is not object)
        rough = panels.error > allowed
        width = panels.high - panels.low
        wanted = rough.any(axis=0) | panels.peaked | (panels.near_pole & (width > _FINEST_POLE))
        wanted &= width > 2**10 * xp.eps * np.maximum(abs(panels.low), abs(panels.high))
        spent += 2 * np.bincount(panels.rows[wanted], minlength=count)
        busy = (np.bincount(panels.rows[wanted], minlength=count) > 0) & (spent <= most)
        done = ~busy[panels.rows]
        value = np.where(rough | panels.peaked, xp.nan, panels.value)
        sums += _by_row(value[:, done], panels.rows[done], shape)
        sizes += _by_row(panels.size[:, done], panels.rows[done], shape)
        if done.all():
            break
        parts = panels.only(~done & ~wanted), _halves(xp, sample, panels.only(~done & wanted))
        panels = _Panels(*(np.concatenate(pair, axis=-1) for pair in zip(*parts, strict=True)))
    return sums, sizes


def _by_row(values: "Array", rows: "Array", shape: tuple[int, int]) -> "Array":
    totals: Array = np.zeros(shape, values.dtype)
    for total, value in zip(totals, values, strict=True):
        np.add.at(total, rows, value)
    return totals


def _halves(xp: "Arithmetic", sample: Sampler, whole: _Panels) -> _Panels:
    share = np.where(whole.streak <= -2, _LEAN, np.where(whole.streak >= 2, 1 - _LEAN, 0.5))
    cut = whole.low + (whole.high - whole.low) * xp.array(share)
    streak = np.concatenate([np.minimum(whole.streak, 0) - 1, np.maximum(whole.streak, 0) + 1])
    low, high = np.concatenate([whole.low, cut]), np.concatenate([cut, whole.high])
    halves = _measured(xp, sample, np.tile(whole.rows, 2), low, high, streak)
    left, right = np.split(halves.error, 2, axis=-1)
    is_noise = (left > whole.error * share / 8) & (right > whole.error * (1 - share) / 8)
    return halves._replace(stalls=np.tile(np.where(is_noise, whole.stalls + 1, 0), 2))


def _measured(
    xp: "Arithmetic", sample: Sampler, rows: "Array", low: "Array", high: "Array", streak: "Array"
) -> _Panels:
    nodes, weights, tail = legendre(xp)
    coarse_tail, step, parts = tail.astype(float), max(1, _ELEMENTS // len(nodes)), []

    def is_unresolved(beacons: Sequence[Any], shape: tuple[int, ...]) -> Any:
        found = np.zeros(shape[0], bool)
        for beacon in beacons:
            level = np.log(np.clip(np.broadcast_to(beacon, shape).astype(float), 1e-300, 1e300))
            found |= abs(level @ coarse_tail).max(axis=-1) > _BEACON
        return found

    for first in range(0, max(1, len(rows)), step):
        some = slice(first, first + step)
        half = (high[some] - low[some]) / 2
        t = (low[some] + half)[:, None] + half[:, None] * nodes
        values, peaks, poles, _ = sample(rows[some], t)
        f = np.stack([np.broadcast_to(value, t.shape) for value in values])
        error = abs(f @ tail).sum(axis=-1) * half
        flags = is_unresolved(peaks, t.shape), is_unresolved(poles, t.shape)
        parts.append((xp.dot(f, weights) * half, xp.dot(abs(f), weights) * half, error, *flags))
    value, size, error, peaked, near_pole = (np.concatenate(some, axis=-1) for some in zip(*parts, strict=True))
    return _Panels(rows, low, high, streak, value, size, error, np.zeros(value.shape, int), peaked, near_pole)


@lru_cache(maxsize=32)
def legendre(xp: "Arithmetic") -> tuple["Array", "Array", "Array"]:
    """The nodes and weights on [-1, 1], and the matrix from values there to the last Legendre coefficients."""
    count = 2 * math.ceil((xp.nats - 1) / math.log(16) - 1e-9)
    x = xp.array(np.polynomial.legendre.leggauss(count)[0])
    for _ in range(2 + math.ceil(math.log2(xp.bits / 40))):  # Newton's method doubles the digits
        table = [x * 0 + 1, x]
        for n in range(1, count):
            table.append(((2 * n + 1) * x * table[n] - n * table[n - 1]) / (n + 1))
        slope = count * (x * table[-1] - table[-2]) / (x * x - 1)
        x = x - table[-1] / slope
    weights = 2 / ((1 - x * x) * slope * slope)
    return x, weights, np.stack([(n + 0.5) * weights * table[n] for n in range(count - _TAIL, count)], axis=-1)
