"""A root of a generated system, at any parameters at which one is easily had.

Unknowns and parameters move together, by the shortest step that solves the linearised equations. That needs no
knowledge of where the branch exists.
"""

import time
from collections.abc import Iterator

import numpy as np

from rbmsym.numerics.arithmetic import Array
from rbmsym.selfcheck.systems import Attempt, Domain, Place, linearised

_CONVERGED = 1e-9
_CLOSE = 0.02  # after a step this short the parameters rest, and the iteration may run on
_SHIFT = 1e-6  # for the slope in the parameters
_DIRECTIONS = 2  # in which the parameters may move
_PATIENCE = 3.0  # seconds of CPU time, after which no root is sought any more


def roots(domain: Domain, wanted: Array) -> Iterator[Place]:
    """Of the equations that are `wanted`. Those with an unknown at zero come last."""
    poor: list[Place] = []
    clock = _Clock()
    for attempt in domain.attempts():
        for root in filter(lambda root: domain.is_telling(root.unknowns), _iterated(domain, wanted, attempt, clock)):
            if not root.unknowns.all():
                poor.append(root)
                continue
            paused = time.process_time()
            yield root
            clock.end += time.process_time() - paused
        if poor and attempt.lenient:
            yield poor.pop()
        if not clock.running():
            break
    yield from poor


class _Clock:
    def __init__(self) -> None:
        self.end = time.process_time() + _PATIENCE

    def running(self) -> bool:
        return time.process_time() < self.end


def _iterated(domain: Domain, wanted: Array, attempt: Attempt, clock: _Clock) -> Iterator[Place]:
    u, t, iterations, _ = attempt
    (size, count), samples = u.shape, domain.samples
    if not size:
        yield from (Place(u[:, k], samples.values(t, domain.held)[:, k]) for k in range(count))
        return
    free = np.array([name not in domain.held for name in samples.names], float)
    directions = domain.random.normal(size=(_DIRECTIONS, len(free), count)) * free[:, None]
    directions /= np.maximum(abs(directions).max(axis=1, keepdims=True, initial=0), 1e-300)
    start, last_u, last_t, length = abs(u), u.copy(), t.copy(), np.ones(count)
    error = np.ones(count)
    for iteration in range(2 * iterations):
        is_close = length < (np.inf if iteration < iterations else _CLOSE)
        k = np.flatnonzero((error >= _CONVERGED) & is_close & (abs(t).max(axis=0, initial=0) < 30))
        if not len(k) or not clock.running():
            return
        late, far = iteration > iterations // 2, k[length[k] > _CLOSE]
        places = np.hstack([t[:, k], *(t[:, far] + _SHIFT * direction[:, far] for direction in directions)])
        values = samples.values(places, domain.held)
        rows, matrix, inside = linearised(domain.system, u[:, np.concatenate([k, *[far] * _DIRECTIONS])], values)
        slopes = np.zeros((count, size, _DIRECTIONS))
        shifted = rows[len(k) :].reshape(_DIRECTIONS, len(far), size) - rows[np.searchsorted(k, far)]
        slopes[far] = np.nan_to_num(shifted.transpose(1, 2, 0) / _SHIFT, posinf=0, neginf=0)
        good = np.flatnonzero((inside & samples.allowed(values))[: len(k)])
        back, k = np.delete(k, good), k[good]
        u[:, back], t[:, back] = (2 * last_u[:, back] + u[:, back]) / 3, (2 * last_t[:, back] + t[:, back]) / 3
        last_u[:, k], last_t[:, k] = u[:, k], t[:, k]
        weights = np.where(u[:, k] == 0, 1, abs(u[:, k]))
        weights *= 1 if late else domain.mobility[:, None]
        du, dt = _shortest(weights, rows[good][:, wanted], matrix[good][:, wanted], slopes[k][:, wanted])
        du[(u[:, k] == 0) & (abs(du) < 1e-13)] = 0
        sizes, turn = np.where(du == 0, 0, abs(du / u[:, k])), abs(dt).max(axis=0)
        nothing = late & (abs(u[:, k]) < 1e-13 * start[:, k]) & (sizes > 0.1)  # it keeps falling, or is rounding
        before, length[k] = length[k], np.maximum(np.where(nothing, 0, sizes).max(axis=0), turn)
        error[k] = length[k] * np.minimum(1, length[k] / before)  # what is left after this step
        part = np.minimum(1, 0.5 / np.maximum(turn, 1e-300))
        if domain.costly:  # too few starts to lose one by a long step
            part = np.minimum(part, 0.5 / np.where(u[:, k] == 0, 0, sizes).max(axis=0).clip(1e-300))
        moved = u[:, k] + part * du
        u[:, k] = np.where(nothing, 0, np.where(abs(moved) < 1e-6 * abs(u[:, k]), 1e-6 * u[:, k], moved))
        t[:, k] += part * np.einsum("dpk,dk->pk", directions[..., k], dt)
        for done in k[error[k] < _CONVERGED]:
            yield Place(u[:, done].copy(), samples.values(t[:, [done]], domain.held)[:, 0])


def _shortest(weights: Array, rows: Array, matrix: Array, slopes: Array) -> tuple[Array, Array]:
    """The steps in the unknowns and along the parameters' directions. They are NaN if no step meets all rows."""
    whole = np.concatenate([matrix * weights.T[:, None, :], slopes], axis=2)
    scale = np.maximum(abs(whole).max(axis=2, keepdims=True), 1e-300)
    whole, sides = np.nan_to_num(whole / scale), np.nan_to_num(rows[..., None] / scale)
    step = -(np.linalg.pinv(whole, 1e-12) @ sides)
    unmet = abs(whole @ step + sides).max(axis=(1, 2)) > 1e-9 + 1e-3 * abs(sides).max(axis=(1, 2))
    step = np.where(unmet, np.nan, step[..., 0].T)
    return step[: len(weights)] * weights, step[len(weights) :]
