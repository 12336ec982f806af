"""The roots of a generated system, by Newton's method from many random starts.

The first starts know nothing of the model, and cover sixty decades. Later ones are drawn around the roots that those
gave, here and at the neighbouring parameters, and so have the model's own units.
"""

from typing import NamedTuple

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Array, floats
from rbmsym.selfcheck.systems import linearised
from rbmsym.solver.records import System

_ITERATIONS = 50
_CONVERGED = 1e-9  # the last step, relative to each unknown
_SAME = 1e-6
_FALL = 1e-6  # the most that an unknown shrinks in one step. One that does so twice in a row is going to zero
_FAST = 1e3
_ROUNDING = 1e-14  # what is left of a zero


class Root(NamedTuple):
    """It is `stable` within its own unknowns. `margins` are negative for the other directions that are unstable."""

    unknowns: Array
    outputs: dict[str, float]
    margins: dict[str, float]
    stable: bool


def observed(system: System, u: Array, parameters: Array) -> tuple[dict[str, Array], dict[str, Array], Array]:
    """The outputs, the margins, and whether the equations keep the branch's zeros."""
    count = parameters.shape[1]
    _, *named, closure = system.observe(FLOAT64, *u, *parameters)[:4]
    outputs, margins = (dict(zip(d, floats(FLOAT64.stack([*d.values()], count)), strict=True)) for d in named)
    return outputs, margins, np.asarray((abs(floats(FLOAT64.stack(closure, count))) < _ROUNDING).all(axis=0))


def solved(matrices: Array, sides: Array) -> Array:
    """One linear system for each row of `sides`. NaN where it is singular."""
    regular = np.isfinite(size := np.linalg.slogdet(np.nan_to_num(matrices))[1]) & np.isfinite(matrices).all((1, 2))
    found = np.full((len(size), sides.shape[1]), np.nan)
    found[regular] = np.linalg.solve(matrices[regular], sides[regular, :, None])[..., 0]
    return found


def described(system: System, u: Array, parameters: Array, soft: int = 0) -> list[Root | None]:
    """Each column as a root, or None where the branch does not exist. `soft` eigenvalues are known to vanish."""
    if not parameters.shape[1]:
        return []
    _, jacobian, inside = linearised(system, u, parameters)
    outputs, margins, closed = observed(system, u, parameters)
    stable = _stable(np.where(inside[:, None, None], jacobian, 0), soft)
    return [
        Root(u[:, k], _column(outputs, k), _column(margins, k), bool(stable[k])) if exists else None
        for k, exists in enumerate(inside & closed)
    ]


def _stable(jacobians: Array, soft: int) -> Array:
    """Whether all eigenvalues have a negative real part. A constraint has no rate of its own: one row may be fast."""
    size = jacobians.shape[1]
    speeds = np.where(np.eye(size + 1, size), _FAST, 1)
    rates: Array = np.linalg.eigvals(speeds[:, None, :, None] * jacobians)
    rates = np.take_along_axis(rates, np.argsort(abs(rates)), axis=-1)[..., soft:]
    return np.asarray((rates.real < 0).all(axis=-1).any(axis=0))


def _column(values: dict[str, Array], k: int) -> dict[str, float]:
    return {name: float(column[k]) for name, column in values.items()}


def roots(system: System, parameters: Array, starts: int) -> list[list[Root]]:
    """For each column of `parameters`, of which neighbours should be alike. The parent's root is left out."""
    size, count = len(system.starts), parameters.shape[1]
    random = np.random.default_rng(0)
    found: list[list[Array]] = [[] if size else [np.zeros(0)] for _ in range(count)]
    for stage in range(3 if size else 0):
        near = [[u for beside in found[max(0, k - 1) : k + 2] for u in beside] for k in range(count)]
        drawn = [
            _around(random, known, starts // stage) if known else _anywhere(random, size, starts) for known in near
        ]
        nodes = np.repeat(np.arange(count), [u.shape[1] for u in drawn])
        u = _entered(system, np.hstack(drawn), parameters, nodes)
        u, converged = _newton(system, u, parameters[:, nodes], random.random(len(nodes)) < 0.75)
        for k in np.flatnonzero(converged):
            if not any(np.allclose(u[:, k], other, _SAME, 0) for other in found[nodes[k]]):
                found[nodes[k]].append(u[:, k])
    nodes = np.repeat(np.arange(count), list(map(len, found)))
    u = np.array([u for own in found for u in own]).reshape(len(nodes), size).T
    listed: list[list[Root]] = [[] for _ in range(count)]
    for node, root in zip(nodes, described(system, u, parameters[:, nodes]), strict=True):
        listed[node] += [root] if root else []
    return listed


def _anywhere(random: np.random.Generator, size: int, count: int) -> Array:
    """Order parameters are mostly of size one, close to 1 or close to 0. Those of one start tend to go together."""
    x = np.where(random.random(count) < 0.5, random.random(count), random.random((size, count)))
    kinds = np.array([x, 1 - 10 ** (-6 * x), 10 ** (3 - 8 * x), 10 ** (30 - 60 * x), -(10 ** (1 - 3 * x))])
    chosen = random.choice(len(kinds), (size + 1, count), p=[0.3, 0.25, 0.25, 0.12, 0.08])
    chosen = np.where(random.random(count) < 0.5, chosen[0], chosen[1:])
    return np.asarray(np.choose(chosen, kinds))


def _around(random: np.random.Generator, known: list[Array], count: int) -> Array:
    """The known roots themselves, and `count` starts that differ from one of them by random factors."""
    centres = np.array(known).T
    chosen = centres[:, random.integers(len(known), size=count)]
    factors = np.where(random.random(chosen.shape) < 0.25, 1, _anywhere(random, *chosen.shape))
    return np.hstack([centres, np.where(chosen == 0, abs(chosen).max(axis=0), chosen) * factors])


def _entered(system: System, u: Array, parameters: Array, nodes: Array) -> Array:
    """A start outside the domain is moved to its edge, by bisection with one that is inside."""
    inside = linearised(system, u, parameters[:, nodes])[2]
    anchors = np.full(parameters.shape[1], -1)
    anchors[nodes[inside]] = np.flatnonzero(inside)
    k = np.flatnonzero(~inside & (anchors[nodes] >= 0))
    good, bad = u[:, anchors[nodes[k]]], u[:, k]
    for _ in range(8 if len(k) else 0):
        middle = np.where(good * bad > 0, np.sign(good) * np.sqrt(abs(good * bad)), (good + bad) / 2)
        valid = linearised(system, middle, parameters[:, nodes[k]])[2]
        good, bad = np.where(valid, middle, good), np.where(valid, bad, middle)
    u[:, ~inside] = np.nan
    u[:, k] = good
    return u


def _newton(system: System, u: Array, parameters: Array, flowing: Array) -> tuple[Array, Array]:
    """A start that is `flowing` has its Jacobian shifted until it is stable, and so runs away from unstable roots."""
    last, fell = u.copy(), np.zeros(u.shape, bool)
    converged, refusals = np.zeros(u.shape[1], bool), np.zeros(u.shape[1], int)
    for iteration in range(_ITERATIONS):
        active = ~converged & np.isfinite(u).all(axis=0) & (refusals < 15) & ~((u[-1] == 0) & system.lead)
        if not len(k := np.flatnonzero(active)):
            break
        rows, jacobian, inside = linearised(system, u[:, k], parameters[:, k])
        back, k, rows, jacobian = k[~inside], k[inside], rows[inside], jacobian[inside]
        u[:, back], refusals[back] = (2 * last[:, back] + u[:, back]) / 3, refusals[back] + 1
        shift = 1.25 * flowing[k] * np.linalg.eigvals(jacobian).real.max(axis=1, initial=0)
        step = solved(shift[:, None, None] * np.eye(len(u)) - jacobian, rows).T
        last[:, k] = here = u[:, k]
        falls = abs(here + step) < _FALL * abs(here)
        resting = (here == 0) & (abs(step) <= _ROUNDING * abs(here).max(axis=0, initial=0))
        if iteration > _ITERATIONS // 2:  # a root that is truly so small has been reached by now
            resting |= abs(here) + abs(step) < _ROUNDING
        u[:, k] = np.where(resting | (falls & fell[:, k]), 0, np.where(falls, _FALL * here, here + step))
        fell[:, k] = falls
        converged[k] = (abs(u[:, k] - here) <= _CONVERGED * abs(here)).all(axis=0)
    return u, converged & ~((u[-1] == 0) & system.lead)
