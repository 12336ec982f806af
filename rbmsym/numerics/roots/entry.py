"""A first point inside the domain of the equations, whose units are not known."""

import numpy as np

from rbmsym.numerics.arithmetic import Array, floats
from rbmsym.numerics.newton import Equations, Linearised

_TRIES = 48
_SMALLER = (0.5, 0.04, 1e-3, 1e-6, 1e-12, 1e-24)  # most domains reach to zero, so the start is first scaled down
_SHRINK = 1e-2  # the most by which one try brings an unknown nearer to zero
_LADDER = (0.61, *(10.0 ** (k * (-1) ** k) for k in range(1, _TRIES)))  # where no guard shows the way


def entered(equations: Equations, start: Array, rows: Array) -> tuple[Array, Array, Array]:
    """Valid points near `start` with the sign of its last unknown, where there is one, and where there is none.

    There is none if a guard that no unknown moves is negative, or if guards bar every try.
    """
    u, live = start.copy(), np.arange(len(rows))
    inside, empty, blind = np.zeros(len(rows), bool), np.ones(len(rows), bool), np.zeros(len(rows), int)
    for factor in _SMALLER:
        inside[live] = valid = equations(factor * start[:, live], rows[live]).valid
        u[:, live[valid]] *= factor
        if not (live := live[~valid]).size:
            return u, inside, ~inside
    for _ in range(_TRIES):
        here = equations(u[:, live], rows[live])
        inside[live] = here.valid
        guards, gradients = floats(here.guards), floats(here.gradients)
        violated = (guards < 0) | (guards == 0) & here.strict[:, None]
        fixed = (violated & (gradients == 0).all(axis=1)).any(axis=0)
        empty[live] = fixed | empty[live] & violated.any(axis=0)
        scale, shift = _towards(here, violated, floats(u[:, live]))
        lost = ~np.isfinite(scale + shift).all(axis=0)
        going = ~here.valid & ~fixed
        moved = np.where(lost, start[:, live] * np.take(_LADDER, blind[live]), u[:, live] * scale + shift)
        going &= lost | np.asarray(moved != u[:, live], bool).any(axis=0)  # else the domain is thinner than a rounding
        u[:, live[going]], blind[live] = moved[:, going], blind[live] + lost
        if not (live := live[going]).size:
            break
    return u, inside, empty & ~inside


def _towards(here: Linearised, violated: Array, u: Array) -> tuple[Array, Array]:
    """u·factor + shift is past the zero of a violated guard, and half way to the next edge at most."""
    if not len(violated):
        return np.nan * u, 0 * u
    guards, gradients, points = floats(here.guards), floats(here.gradients), np.arange(u.shape[1])
    worst = (violated & np.isfinite(gradients).all(axis=1)).argmax(axis=0)
    normal = gradients[worst, :, points].T
    sizes = np.where((normal * u == 0).all(axis=0), 1, abs(u))
    way = normal * sizes**2 / abs(normal * sizes).sum(axis=0)  # each unknown changes by its own size at most
    rates = (gradients * way).sum(axis=1)
    zeros = -guards / rates
    entry = np.where(violated[worst, points], zeros[worst, points], np.nan)
    exit_ = np.where((rates < 0) & (zeros > entry), zeros, np.inf).min(axis=0)
    crossing = np.where(way * u < 0, -u / way, np.inf)
    room = np.minimum(exit_, np.where(crossing > entry, crossing, np.inf).min(axis=0)) - entry
    shift = (entry + np.minimum(room / 2, np.maximum(entry, 0.5))) * way
    # The last unknown keeps its sign. Any other changes it only where zero is far from the edge.
    small = (u != 0) & (shift / u < _SHRINK - 1)
    small[:-1] &= shift[:-1] / u[:-1] > -1 - _SHRINK
    return np.where(small, _SHRINK, 1), np.where(small, 0, shift)
