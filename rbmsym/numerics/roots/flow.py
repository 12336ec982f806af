"""Stable roots as the ends of the flow du/dt = residuals, from starts that are scattered over all directions.

A well has a basin, and a start far out in its direction lies in it: these are the informed starts of state evolution.
The flow is taken in implicit steps (pseudo-transient continuation). They are Newton's wherever the Jacobian is stable,
and elsewhere are damped just enough to lead away from a saddle.
"""

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Array
from rbmsym.numerics.newton import Equations, Linearised, newton, within
from rbmsym.numerics.roots.samples import FLOOR

_STEPS = 12  # for each unknown, up to three
_EXPLICIT = 4  # steps of plain iteration, from which a flow that has not ended is tried again
_DECADES = (-2.0, 1.3)  # of the starts, beside the size of each unknown
_FAR = 4  # and of every third, since a well may lie far beyond what the walk has seen
_WAY = (0.17, 0.33, 0.49, 0.66, 0.83)
_NEIGHBOURS = 2
_RETREATS = 4  # of a start that lies outside the domain


def flowed(equations: Equations, start: Array, scale: Array, held: int | None = None) -> tuple[Array, Array]:
    """Where the flow from each start ends, and whether that is a root. `scale` sizes the unknowns."""
    free = len(start) - (held is not None)
    steps = min(_STEPS * free, 3 * _STEPS)

    def damped(u: Array, rows: Array) -> Linearised:
        here = equations(u, rows)
        block = here.jacobian[:free, :free]
        # At T = 0 the flow may come to rest on a jump, as at m = 0, where the slopes have no value.
        if (resting := ~here.valid & (here.residuals[:free] == 0).all(axis=0) & (here.guards > 0).all(axis=0)).any():
            here.jacobian[..., resting], here.valid[resting] = -np.eye(len(u))[..., None], True
        rates = np.maximum(
            abs(np.einsum("kk...->k...", block)), abs(here.residuals / np.maximum(abs(u), scale[:, rows]))[:free]
        )
        scaled = np.nan_to_num(block / rates[:, None], posinf=0, neginf=0).transpose(2, 0, 1)
        growth = np.linalg.eigvals(scaled).real.max(axis=1)
        block[range(free), range(free)] -= rates * np.where(growth < 0, 0, 0.3 + 1.5 * growth)
        return here

    u, converged, _, change = newton(FLOAT64, damped, start, FLOOR * scale, within(1e-6), held, steps, steps)
    if (again := np.flatnonzero(~converged)).size:  # implicit steps may stick to an edge that the flow itself leaves
        fresh = u[:, again]
        for _ in range(_EXPLICIT):
            here = equations(fresh, again)
            fresh[:free] += np.where(here.valid, here.residuals[:free], 0)
        u[:, again], converged[again], _, change[:, again] = newton(
            FLOAT64,
            lambda x, rows: damped(x, again[rows]),
            fresh,
            FLOOR * scale[:, again],
            within(1e-6),
            held,
            _STEPS,
            _STEPS,
        )
    # Where q ~ m² vanishes with m, each step towards that corner of the domain overshoots it, and is taken back.
    is_faint = abs(u) < 1e-6 * scale
    cornered = ~converged & is_faint.any(axis=0) & (abs(change) < 1e-6 * np.where(is_faint, scale, abs(u))).all(axis=0)
    if (rows := np.flatnonzero(cornered)).size:
        corner = np.where(is_faint, 0, u)[:, rows]
        there = equations(corner, rows)
        is_root = there.valid & (abs(there.residuals[:free]) <= 1e-6 * abs(corner[:free])).all(axis=0)
        u[:, rows[is_root]], converged[rows[is_root]] = corner[:, is_root], True
    return u, converged


def between(roots: Array, rows: Array) -> tuple[Array, Array]:
    """Starts on the way from each root to the others of its problem, where a shallow well may lie. `rows` is sorted."""
    starts, owners = [roots[:, :0]], [rows[:0]]
    for lag in range(1, min(np.bincount(rows).max(initial=0), _NEIGHBOURS + 1)):
        first = np.flatnonzero(rows[lag:] == rows[:-lag])
        starts += [roots[:, first] + share * (roots[:, first + lag] - roots[:, first]) for share in _WAY]
        owners += [rows[first]] * len(_WAY)
    return np.hstack(starts), np.concatenate(owners)


def scattered(equations: Equations, inside: Array, scale: Array, positive: Array, costly: bool) -> tuple[Array, Array]:
    """Starts in the domain, and the numbers of their problems. `inside` is a point of it.

    Where `positive`, so is the last unknown. `costly` equations get few starts, and none far out, where they cost most.
    """
    n, count = inside.shape
    each = 3 * n if costly or n == 1 else 6 * n * min(n, 3)
    # Roberts's sequence fills the cube evenly at any length. One coordinate gives both the sign and the size.
    ratio = np.roots([1, *[0] * (n - 1), -1, -1]).real.max()
    cube = 2 * ((0.5 + np.arange(1, each + 1) / ratio ** np.arange(1, n + 1)[:, None]) % 1) - 1
    pattern = np.sign(cube) * 10 ** np.interp(np.sqrt(abs(cube)), (0, 1), (_DECADES[0], 0) if costly else _DECADES)
    if not costly:
        pattern[:, ::3] = (np.sign(cube) * 10 ** (_FAR * abs(cube)))[:, ::3]
    rows = np.repeat(np.arange(count), each)
    u, live = np.tile(pattern, count) * scale[:, rows], np.arange(len(rows))
    u[-1] = np.where(positive[rows], abs(u[-1]), u[-1])
    for retreat in range(_RETREATS + 1):
        if not (live := live[~equations(u[:, live], rows[live]).valid]).size or retreat == _RETREATS:
            break
        home = inside[:, rows[live]]
        u[:, live] = (
            np.where(home < 0, -1, 1) * abs(u[:, live]) if retreat == 0 else home + (u[:, live] - home) / 4**retreat
        )
    kept = np.setdiff1d(np.arange(len(rows)), live)
    return u[:, kept], rows[kept]
