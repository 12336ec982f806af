"""Newton's method, for many problems at once and in any arithmetic.

Equations are defined only where their *guards* are positive: what stands under a logarithm or a root. A step that
would cross a guard is shortened, and is measured against the distance to the guards as well as against the unknowns,
so that nothing here depends on units.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from rbmsym.numerics.arithmetic import Arithmetic, Array, floats
from rbmsym.numerics.linear import solve

_NOISY = 1e-3  # steps that are shorter than this, and stop shrinking, are rounding noise
_GROWTH = 10  # the most by which a step may multiply the distance from a pole
_CORNER = 2  # a step that would take an unknown this many times the way to its edge is cut in that unknown alone
_TINY = 1e-300


class Linearised(NamedTuple):
    """Equations at some points. A `strict` guard is a pole; any other may be zero, as a variance may."""

    residuals: Array
    jacobian: Array
    guards: Array
    gradients: Array
    strict: Array
    valid: Array


def unguarded(residuals: Array, jacobian: Array) -> Linearised:
    """Equations that are defined wherever they have a value."""
    _, n, count = jacobian.shape
    valid = np.isfinite(floats(residuals).sum(axis=0) + floats(jacobian).sum(axis=(0, 1)))
    return Linearised(residuals, jacobian, np.zeros((0, count)), np.zeros((0, n, count)), np.zeros(0, bool), valid)


Equations = Callable[[Array, Array], Linearised]  # from unknowns and the numbers of their problems


class Step(NamedTuple):
    """`size` is relative, and `before` is the size of the step before."""

    rows: Array
    x: Array
    here: Linearised
    change: Array
    size: Array
    before: Array

    @property
    def stalled(self) -> Array:
        """Towards a double root each step is half of the one before, which is still progress."""
        result: Array = (self.size < _NOISY) & (self.size > 0.7 * self.before)
        return result


class Iterate(NamedTuple):
    """`x` is `change` away from the last point evaluated, at which the equations were `here`."""

    x: Array
    converged: Array
    here: Linearised
    change: Array


def within(tolerance: float) -> Callable[[Step], Array]:
    """The usual stopping rule. After a step of this size, the error is of the order of its square."""
    return lambda step: (step.size < tolerance) | step.stalled & (step.size < 1e3 * tolerance)


def newton(
    xp: Arithmetic,
    equations: Equations,
    start: Array,
    floor: Array,
    settled: Callable[[Step], Array],
    held: int | None = None,
    iterations: int = 12,
    patience: int = 4,
    leash: float | None = None,
) -> Iterate:
    """Iterate until `settled`. An unknown that is smaller than its `floor` counts as of that size.

    With the unknown numbered `held` kept still, only as many equations are solved as unknowns are left. A problem
    is given up if its steps still grow after `patience` of them. No step changes the last unknown by more than
    the share `leash` of it.
    """
    n, count = start.shape
    free: Sequence[int] = [k for k in range(n) if k != held]
    x, rows, last, before = start, np.arange(count), start, np.full(count, np.inf)
    result: Iterate
    for iteration in range(iterations):
        here = equations(x, rows)
        change = 0 * x
        change[free] = solve(here.jacobian[: len(free), free], -_denoised(xp, here.residuals[: len(free)]))
        size, share = _measured(here, floats(x), floats(change), floor)
        valid = here.valid & np.isfinite(size)
        converged = valid & settled(Step(rows, x, here, change, size, before))
        change = change * (np.minimum(share, leash * abs(floats(x[-1] / change[-1]))) if leash else share)
        new = x + change
        # What is left of an unknown that a step cancels is rounding. Zero is either its root or a better start.
        new[np.asarray(abs(new) < xp.eps**0.75 * abs(x), bool)] *= 0
        if iteration:
            _keep(result, Iterate(new, converged, here, change), rows, valid)  # noqa: F821
            new[:, ~valid] = (last + (x - last) / 4)[:, ~valid]
            going = np.flatnonzero(~converged & ~(valid & (size > 1.5 * before) & (iteration >= patience)))
        else:
            result, going = Iterate(new.copy(), converged, here, change), np.flatnonzero(valid & ~converged)
        if not going.size:
            break
        last, before = np.where(valid, x, last)[:, going], np.where(valid, size, np.inf)[going]
        x, rows, floor = new[:, going], rows[going], floor[:, going]
    return result


def _denoised(xp: Arithmetic, residuals: Array) -> Array:
    """A residual that is a few roundings of 1, and has no further bits, is what is left of terms that cancel."""
    rough = floats(residuals)
    return np.where((abs(rough) <= 8 * xp.eps) & (4 * rough / xp.eps % 1 == 0), 0 * residuals, residuals)


def _measured(here: Linearised, x: Array, change: Array, floor: Array) -> tuple[Array, Array | float]:
    """The relative size of a step, and the share of it that stays inside the domain."""
    size = (abs(change) / (np.maximum(abs(x), floor) + _TINY)).max(axis=0, initial=0)
    if not len(here.guards):
        return size, 1.0
    guards, falls = floats(here.guards), -(floats(here.gradients) * change).sum(axis=1)
    loss = np.where(guards > 0, falls / (guards + _TINY), 0)
    poles, others = loss[here.strict], loss[~here.strict].max(axis=0, initial=0)
    # Towards a pole the step is Newton's in 1/guard. From any other edge it is reflected, since a root may lie on it.
    approach = poles.max(axis=0, initial=0)
    share = np.where(approach > _NOISY, 1 / (1 + approach), 1)
    share = np.minimum(share, _GROWTH / np.maximum(-poles.min(axis=0, initial=0), _GROWTH))
    shares = np.minimum(share, np.where(others > 1, np.maximum(2 - others - 1e-14, 0.9) / others, 1))
    if (is_far := falls[~here.strict] > _CORNER * guards[~here.strict]).any():
        # Where q ~ m² vanishes with m, each step overshoots q = 0. Only q is held back, or m would never arrive.
        normals = floats(here.gradients)[~here.strict]
        is_own = (normals != 0) & ((normals != 0).sum(axis=1) == 1)[:, None] & is_far[:, None]
        is_held = (is_own & np.isclose(normals * x, guards[~here.strict, None], atol=0)).any(axis=0)
        shares = np.where(is_held, -0.9 * x / change, np.where(is_held.any(axis=0), share, shares))
    return np.maximum(size, abs(poles).max(axis=0, initial=0)), shares


def _keep(whole: Iterate, part: Iterate, rows: Array, valid: Array) -> None:
    chosen = slice(None) if valid.all() else valid
    pairs = zip(
        (whole.x, whole.converged, whole.change, *whole.here[:4]),
        (part.x, part.converged, part.change, *part.here[:4]),
        strict=True,
    )
    for old, new in pairs:
        old[..., rows[chosen]] = new[..., chosen]
