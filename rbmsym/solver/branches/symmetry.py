"""Symmetries of a free energy, found from its values and not from its spelling."""

from collections.abc import Callable, Mapping
from functools import lru_cache

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Array, floats
from rbmsym.solver.branches.sheets import Sheet, rank_of
from rbmsym.solver.equations import MARGIN, linearise, observe
from rbmsym.solver.points import bounds
from rbmsym.solver.records import Generated, Parameter, System

_PROBES = 24
_NUDGE = 1e-5


def is_odd(system: System, parameters: tuple[Parameter, ...], where: Mapping[str, str], k: int = -1) -> bool:
    """Whether turning the sign of the k-th unknown maps roots to equally stable ones, whatever the parameters."""
    return _is_odd(
        system.step,
        system.observe,
        system.strict,
        len(system.starts),
        k,
        parameters,
        tuple(where.items()),
        _PROBES // (4 if system.nested else 1),
    )


@lru_cache(maxsize=256)
def _is_odd(
    step: Generated,
    seen: Generated,
    strict: tuple[bool, ...],
    n: int,
    k: int,
    parameters: tuple[Parameter, ...],
    where: tuple[tuple[str, str], ...],
    probes: int,
) -> bool:
    """A test at random points counts only where the equation is visibly curved: elsewhere any function looks odd."""
    rng, rows = np.random.default_rng(0), []
    for parameter in parameters:
        low, high = map(float, bounds(_pinned(parameter, dict(where)), parameter.name)[:2])
        low = low if np.isfinite(low) or low == high else min(high, 1.0) - 2
        rows.append(np.full(probes, low) if low == high else rng.uniform(low, min(high, low + 2), probes))
    u = 10 ** rng.uniform(-1.5, 0, (n, probes))
    both = np.tile(u, 2)
    both[k, probes:] *= -1
    system, arguments = System(step, seen, {}, False, strict), np.tile(np.reshape(rows, (-1, probes)), 2)
    here = linearise(FLOAT64, system, both, arguments)
    (right, left), (inside, mirrored) = np.split(here.residuals, 2, axis=1), np.split(here.valid, 2)
    slope, side = here.jacobian[k, k, :probes], right[k] / u[k]
    curved = inside & (abs(slope - side) > 1e-4 * abs(side)) & (abs(slope + 1) > 1e-4)
    left[k] *= -1
    same = mirrored & (abs(right - left) <= 1e-11 * (abs(right) + abs(slope * u[k]))).all(axis=0)
    if same[inside].all() and curved.sum() < 3 and probes < _PROBES:
        return _is_odd(step, seen, strict, n, k, parameters, where, _PROBES)
    if curved.sum() < 3 or not same[inside].all():
        return False
    kept = np.tile(inside, 2)
    margins = _margins(observe(FLOAT64, system, both[:, kept], arguments[:, kept])[1], kept.sum())
    return not _differ_in_stability(*np.split(margins, 2, axis=1)).any()


def _margins(values: Mapping[str, Array], count: int) -> Array:
    """Sorted, since a symmetry may exchange the directions."""
    rows = [floats(value) for name, value in values.items() if name.startswith(MARGIN)]
    return np.sort(np.reshape(rows, (len(rows), count)), axis=0)


def _differ_in_stability(first: Array, second: Array) -> Array:
    """A symmetry of a branch need not be one of the model: the variables that the branch holds at zero may break it."""
    result: Array = (abs(first - second) > 1e-5 * (1 + abs(first) + abs(second))).any(axis=0)
    return result


def _pinned(parameter: Parameter, where: Mapping[str, str]) -> Parameter:
    return parameter._replace(
        low=where.get(parameter.name, parameter.low), high=where.get(parameter.name, parameter.high)
    )


def are_images(
    variables: list[str],
    first: tuple[System, Sheet],
    second: tuple[System, Sheet],
    arguments: Callable[[Array], Array],
    tie: float,
) -> Array:
    """Where two solutions are one state, relabelled: they have the same free energy, and not by coincidence.

    Either their order parameters agree up to order and signs, or their free energies also change alike with the
    parameters, as those of two phases at a first-order transition do not. `tie` is the relative error of phi.
    """
    (_, a), (_, b) = first, second
    result: Array = a.found & b.found & np.isfinite(floats(a.rank)) & np.isfinite(floats(b.rank))
    rows = np.flatnonzero(result)
    result[rows] = abs(a.rank[rows] - b.rank[rows]) <= tie * abs(a.rank[rows]) + _noise(a, rows) + _noise(b, rows)
    if first[0] is second[0] and result.any():
        result &= ~_differ_in_stability(*(_margins(sheet.values, len(result)) for sheet in (a, b)))
    if not (rows := np.flatnonzero(result)).size:
        return result
    mine, theirs = (
        np.nan_to_num(floats([s.values[name][rows] for name in variables if name in s.values])) for s in (a, b)
    )
    sizes, others = np.sort(abs(mine), axis=0), np.sort(abs(theirs), axis=0)
    permuted = (abs(sizes - others) <= 1e-7 * sizes + 1e-13 * sizes.max(axis=0)).all(axis=0)
    if len(a.root):  # a lead that is tiny is the start of a new branch, and no rounding error
        lead = abs(a.root[-1, rows])
        permuted &= (
            (lead == 0)
            | (abs(others - lead) <= 1e-7 * lead).any(axis=0)
            | (abs(sizes - lead) > 1e-7 * lead).all(axis=0)
        )
    apart = ((theirs != 0) & (abs(mine - theirs) > 0.1 * abs(theirs))).any(axis=0) & ~permuted
    if apart.any():
        at = arguments(rows[apart])
        one, other = (_response(system, sheet.root[:, rows[apart]], at) for system, sheet in (first, second))
        permuted[apart] = abs(one - other) <= 1e-3 * abs(one) + 1e-14 * abs(floats(a.rank[rows[apart]]))
    result[rows] = permuted
    return result


def weakly_split(system: System, first: Array, second: Array, arguments: Array, tie: float) -> Array:
    """Whether a field too weak to show in these digits chooses between two roots, as it does once magnified."""
    result, weak = np.zeros(arguments.shape[1], bool), (arguments != 0) & (abs(arguments) < 1e3 * tie)
    for k in np.flatnonzero(weak.any(axis=1)):
        magnified = arguments.copy()
        magnified[k] = np.where(weak[k], 1e-3 * np.sign(arguments[k]), arguments[k])
        one, other = (rank_of(observe(FLOAT64, system, root, magnified)[1]) for root in (first, second))
        result |= weak[k] & (abs(one - other) > 1e-9 * (abs(one) + abs(other)))
    return result


def _noise(sheet: Sheet, rows: Array) -> Array:
    result: Array = np.nan_to_num(sheet.errors["phi"][rows]) if "phi" in sheet.errors else np.zeros(len(rows))
    return result


def _response(system: System, root: Array, arguments: Array) -> Array:
    """phi is stationary, so its change with the parameters is that at fixed unknowns."""
    nudged = arguments * (1 - _NUDGE * np.sqrt(np.arange(2, len(arguments) + 2))[:, None])
    before, after = (rank_of(observe(FLOAT64, system, root, at)[1]) for at in (arguments, nudged))
    result: Array = after - before
    return result
