"""Following the curve on which n - 1 equations in n unknowns hold, by pseudo-arclength continuation.

Points are columns. The unknowns should be scaled so that the part of interest has a size of order one.
"""

from collections.abc import Callable
from typing import Protocol

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Array
from rbmsym.numerics.linear import solve
from rbmsym.numerics.newton import Linearised, newton, unguarded, within

TOLERANCE = 1e-8  # Newton's last step onto the curve is shorter than this
_LONGEST, _SHORTEST = 0.06, 2e-5
_STRAIGHT = 0.95  # the least cosine between successive tangents
_STEPS = 500
_ITERATIONS = 10


class Underdetermined(Protocol):
    """The curve is wanted inside the box from `low` to `high`."""

    low: Array
    high: Array

    def linearised(self, y: Array) -> tuple[Array, Array]:
        """The residuals (n - 1, N) and their Jacobian (n - 1, n, N)."""

    def holds(self, y: Array) -> Array:
        """Which points lie in the domain of the equations."""


def correct(
    problem: Underdetermined, guess: Array, normal: Array, tolerance: float = TOLERANCE
) -> tuple[Array, Array, Array]:
    """Newton's method at right angles to `normal`: the points, unit tangents along `normal`, and where it converged."""
    n, count = guess.shape

    def bordered(y: Array, rows: Array) -> Linearised:
        residuals, jacobian = problem.linearised(y)
        return unguarded(np.vstack([residuals, 0 * y[0]]), np.concatenate([jacobian, normal[None, :, rows]]))

    if not count:
        return guess, guess, np.zeros(0, bool)
    y, converged, here, _ = newton(
        FLOAT64, bordered, guess, np.ones((n, count)), within(tolerance), None, _ITERATIONS, 1
    )
    along = solve(here.jacobian, np.repeat(np.eye(n)[:, -1:], count, axis=1))
    converged &= ((y >= problem.low[:, None] - 1e-12) & (y <= problem.high[:, None] + 1e-12)).all(axis=0)
    if converged.any():
        y[:, converged] = np.clip(y[:, converged], problem.low[:, None], problem.high[:, None])
        converged[converged] = problem.holds(y[:, converged])
    return y, along / np.linalg.norm(along, axis=0), converged


def follow(problem: Underdetermined, start: Array, tangent: Array) -> Array:
    """Points of the curve through `start`, in order, to where it leaves the box, ends or closes on itself."""
    onward = _walk(problem, start, tangent)
    closed = len(onward) > 1 and onward[-1] is start
    return np.array(onward if closed else _walk(problem, start, -tangent)[:0:-1] + onward).T


def subdivide(problem: Underdetermined, curve: Array, parts: Array) -> tuple[Array, Array]:
    """The curve with its k-th segment cut into `parts[k]`, and for each point its place in the old numbering."""
    places = np.concatenate([*(k + np.arange(count) / count for k, count in enumerate(parts)), [len(parts)]])
    segment = np.minimum(places.astype(int), len(parts) - 1)
    chords = np.diff(curve)[:, segment]
    points = curve[:, segment] + (places - segment) * chords
    new, kept = places % 1 > 0, places % 1 == 0
    points[:, kept] = curve
    moved, _, converged = correct(problem, points[:, new], chords[:, new])
    kept[new] = converged & (np.linalg.norm(moved - points[:, new], axis=0) < np.linalg.norm(chords[:, new], axis=0))
    points[:, new] = moved
    return points[:, kept], places[kept]


def events(problem: Underdetermined, curve: Array, watched: Callable[[Array], Array]) -> list[Array]:
    """Rough places on a curve at which `watched` passes through zero: not through a pole, a jump or mere noise."""
    values, found = watched(curve), []
    for k in np.flatnonzero(values[:-1] * values[1:] < 0):
        piece, ends = curve[:, k : k + 2], values[k : k + 2]
        for _ in range(3):
            piece = subdivide(problem, piece, np.array([8]))[0]
            inside = watched(piece)
            if len(changes := np.flatnonzero((inside[:-1] > 0) != (inside[1:] > 0))) != 1:
                break
            piece, (a, b) = piece[:, changes[0] : changes[0] + 2], inside[changes[0] : changes[0] + 2]
            if abs(a - b) < abs(ends[0] - ends[1]) / 30:
                found.append(piece[:, 0] + a / (a - b) * (piece[:, 1] - piece[:, 0]))
                break
    return found


def distance(points: Array, curve: Array) -> Array:
    """From each point to the nearest of the curve's segments."""
    chords, offsets = np.diff(curve)[:, None], points[:, :, None] - curve[:, None, :-1]
    along = np.clip((offsets * chords).sum(axis=0) / np.maximum((chords**2).sum(axis=0), 1e-300), 0, 1)
    result: Array = np.linalg.norm(offsets - along * chords, axis=0).min(axis=1, initial=np.inf)
    return result


def _walk(problem: Underdetermined, start: Array, tangent: Array) -> list[Array]:
    points, stride, bend, growth = [start], _LONGEST / 4, 0 * start, 2.0
    while stride > _SHORTEST and len(points) < _STEPS:
        here = points[-1]
        room = np.where(tangent == 0, np.inf, (np.where(tangent > 0, problem.high, problem.low) - here) / tangent)
        wall = int(np.argmin(room))
        if not room[wall] > TOLERANCE:
            break
        length = min(stride, room[wall])
        guess, normal = here + length * tangent + length**2 / 2 * bend, tangent
        if length == room[wall]:  # land on the side of the box
            guess[wall] = problem.high[wall] if tangent[wall] > 0 else problem.low[wall]
            normal = np.sign(tangent) * (np.arange(len(here)) == wall)
        there, onward, converged = (part[..., 0] for part in correct(problem, guess[:, None], normal[:, None]))
        if not (converged and onward @ tangent > _STRAIGHT and np.linalg.norm(there - guess) < length / 4):
            stride, growth = length / 3, 1.0
            continue
        if len(points) > 8 and distance(start[:, None], np.stack([here, there], axis=1))[0] < length / 10:
            return [*points, start]
        points.append(there)
        bend, tangent = (onward - tangent) / length, onward
        stride, growth = min(growth * stride, _LONGEST), min(growth + 0.5, 2.0)
    return points


def tangent(jacobian: Array, held: int) -> Array:
    """The direction of the curve with this Jacobian, (n - 1, n, N), scaled so that the unknown `held` moves by 1."""
    free = [k for k in range(jacobian.shape[1]) if k != held]
    along = np.ones(jacobian.shape[1:], jacobian.dtype)
    along[free] = solve(jacobian[:, free], -jacobian[:, held])
    return along
