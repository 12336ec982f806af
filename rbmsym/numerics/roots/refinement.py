"""From the stretches of a curve that hold a root to the roots themselves, each counted once."""

from dataclasses import dataclass

import numpy as np

from rbmsym.numerics.arithmetic import Array, floats
from rbmsym.numerics.columns import Columns
from rbmsym.numerics.linear import determinant
from rbmsym.numerics.newton import Equations, newton, within
from rbmsym.numerics.roots import ends as states
from rbmsym.numerics.roots.arcs import Arcs
from rbmsym.numerics.roots.samples import FLOOR, Samples
from rbmsym.numerics.roots.walk import Edges, Walk

_CLOSER = 6  # times that an arc is split again, if Newton's method misses its root


@dataclass
class Roots(Columns):
    """`row` numbers the problem, and `scale` is the size of the unknowns nearby. A root need not be stable."""

    row: Array
    u: Array
    jacobian: Array
    scale: Array


def among(equations: Equations, rows: Array) -> Equations:
    return lambda u, some: equations(u, rows[some])


def on_curve(walk: Walk, origin_taken: Array) -> list[Roots]:
    """Newton's method inside each arc that holds a root. A stable one that it keeps missing casts doubt on the list."""
    xp, n = walk.curve.xp, len(walk.nearest)
    parts = [Roots(np.zeros(0, int), xp.array(np.zeros((n, 0))), xp.array(np.zeros((n, n, 0))), np.zeros((n, 0)))]
    for left in reversed(range(_CLOSER)):
        if not walk.singles:
            break
        arcs, walk.singles = Arcs.joined(walk.singles), []
        roots, found = refined(walk, arcs.first.row, arcs.guess(xp), arcs.scale)
        # Where rounding has spoilt the slopes, the values at the ends of an arc still tell an unstable root.
        roots.jacobian[-1] *= np.where(~arcs.falls & (floats(determinant(-roots.jacobian)) > 0), -1, 1)
        parts.append(roots[found := found & arcs.contains(roots.u)])
        missed = ~found & (arcs.falls | (left == _CLOSER - 1))
        if left and missed.any():
            walk.closer(arcs[missed])
        walk.doubtful[arcs.first.row[missed]] |= not left
    for last, state in walk.finished:
        wanted = (state == states.ORIGIN_ROOT) & ~origin_taken[last.row] & (last.slope < 0)
        if (ends := wanted | (state == states.EDGE_ROOT)).any():
            parts.append(_at_end(walk, last[ends], state[ends] == states.ORIGIN_ROOT))
    return parts


def _at_end(walk: Walk, last: Samples, origin: Array) -> Roots:
    """The roots at or beside the ends of a curve. An origin at which the equations have a pole is none."""
    scale, guess = last.sizes, np.vstack([last.u[:-1], np.where(origin, 0 * last.u[-1], last.u[-1])])
    here = walk.curve.equations(guess, last.row)
    pole = origin & ((floats(here.guards) <= 0) & here.strict[:, None]).any(axis=0)
    roots, found = refined(walk, last.row, np.where(here.valid, guess, last.u), scale)
    found &= ~pole & (abs(floats(roots.u[-1] - last.u[-1])) <= 2 * scale[-1])
    if (chosen := pole & (last.sense > 0)).any():
        guards = ((floats(here.guards) <= 0) & here.strict[:, None]).argmax(axis=0)
        walk.edges.append(Edges(last.row[chosen], floats(last.u[:, chosen]), guards[chosen]))
    walk.doubtful[last.row[~found & ~pole]], walk.driven[last.row[pole]] = True, True
    return roots[found]


def refined(walk: Walk, rows: Array, guess: Array, scale: Array) -> tuple[Roots, Array]:
    xp, equations = walk.curve.xp, walk.curve.equations
    if not rows.size:
        return Roots(rows, guess, guess[None].repeat(len(guess), axis=0), scale), rows < 0
    u, found, here, _ = newton(xp, among(equations, rows), guess, FLOOR * scale, within(xp.eps**0.46), iterations=16)
    return Roots(rows, u, here.jacobian, scale), found


def repeats(roots: Roots, tolerance: float) -> Array:
    """Which roots agree with an earlier one of the same problem."""
    order, repeated = np.argsort(roots.row, kind="stable"), np.zeros(len(roots), bool)
    for lag in range(1, np.bincount(roots.row).max(initial=0)):
        pairs = np.flatnonzero(roots.row[order[lag:]] == roots.row[order[:-lag]])
        early, late = order[pairs], order[pairs + lag]
        size = abs(floats(roots.u[:, late])) + 1e-3 * np.maximum(roots.scale[:, early], roots.scale[:, late])
        repeated[late] |= (abs(floats(roots.u[:, late] - roots.u[:, early])) <= tolerance * size).all(axis=0)
    return repeated
