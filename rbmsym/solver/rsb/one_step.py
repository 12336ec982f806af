"""One-step solutions: started from the RS solution where that is unstable, with the collapsed root divided out."""

from functools import partial
from typing import Any

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Array, floats
from rbmsym.numerics.move import Linearised
from rbmsym.solver.equations import MARGIN, linearise, observe
from rbmsym.solver.points import Points
from rbmsym.solver.records import Description, Generated, Seed, System

MARGINAL = 1e-11  # a replicon this close to zero may be zero, as it is throughout a spherical model
FAINT = 1e-4  # a replicon nearer to zero opens a gap for which float64 alone cannot find x
_LARGE_X = 0.45
_ABOVE = 0.2  # the share of the way from a ridge to the fully ordered state at which to start
_NEAR = 0.01  # how far below zero the ridge of an RS branch may lie for the broken branch to outlast it
_SHRINKINGS = 8  # of a starting gap that lies outside the domain


def symmetric_model(model: Description) -> Description:
    """The RS model of a one-step model. Their regimes run parallel."""
    assert model.breaking is not None
    regimes, branches, _ = model.breaking
    outputs = tuple(dict.fromkeys(symmetric_names(model).values()))
    return model._replace(outputs=outputs, regimes=regimes, branches=branches, breaking=None)


def symmetric_names(model: Description) -> dict[str, str]:
    """What each output is called under RS: q_tau for q0_tau and q1_tau. x has no counterpart."""
    assert model.breaking is not None
    parisi = {seed.parisi for seeds in model.breaking.seeds for seed in seeds.values() if seed.lower}
    names = {name: name for name in model.outputs if name not in parisi}
    for name in names:
        head, bar, tail = name.partition("_")
        if head[-1:] in "01" and all(f"{head[:-1]}{level}{bar}{tail}" in names for level in "01"):
            names[name] = head[:-1] + bar + tail
    return names


def nested(system: System, seed: Seed) -> System:
    """The system as the search takes it. With the gap held, q1's equation is stable and q0's need not be."""
    names = list(system.starts)
    gap = names.index(seed.gap)
    if seed.lower is None:
        return system._replace(gap=gap)
    mixed = partial(_with_upper_overlap, names.index(seed.lower), gap)
    return system._replace(step=partial(mixed, 2, system.step), observe=partial(mixed, 1, system.observe), gap=gap)


def _with_upper_overlap(lower: int, gap: int, count: int, function: Generated, *arguments: Any) -> list[Any]:
    """Add the gap's row to that of q0, in the residuals and, if `count` is 2, in the Jacobian."""
    parts = [list(part) if k < count else part for k, part in enumerate(function(*arguments))]
    parts[0][lower] = parts[0][lower] + parts[0][gap]
    for rows in parts[1:count]:
        rows[lower] = [a + b for a, b in zip(rows[lower], rows[gap], strict=True)]
    return parts


def seeded(
    system: System, seed: Seed, symmetric: System, root: Array, margin: Array, height: Array, points: Points
) -> tuple[Array, Array]:
    """Where to look for a broken solution, and a start: a small gap below the RS root, whose replicon is `margin`."""
    names, arguments = list(system.starts), points.arguments(FLOAT64)
    if (beyond := np.isnan(margin) & (height > -_NEAR)).any():
        margin = margin.copy()
        margin[beyond] = observe(FLOAT64, symmetric, root[:, beyond], arguments[:, beyond])[1][MARGIN + "replicon"]
    start = FLOAT64.stack(seed.start(FLOAT64, *root, *arguments), points.count)
    if system.lead:  # from below a ridge the lead would climb to where RS is stable, and the gap would close
        start[-1, beyond] += _ABOVE * (system.starts[names[-1]] - start[-1, beyond])
    gap, parisi = names.index(seed.gap), names.index(seed.parisi)
    overlap = 1.0 if seed.lower is None else start[names.index(seed.lower)].copy()
    coldness = [arguments[k] for k, parameter in enumerate(points.parameters) if parameter.inverse and seed.lower][:1]
    warmth = 1 / np.max([*coldness, np.ones(points.count)], axis=0)
    # x scales with T, and in a spin glass with q, where too small an x would lead to the other root, at q0 = 0.
    start[parisi] = np.minimum((10 if system.lead else 2 * overlap) * warmth, _LARGE_X) if seed.lower else 2
    start[gap] = np.minimum(-margin, 1) * np.minimum(2 * overlap, warmth if system.lead else 2)
    rows = np.flatnonzero(margin < -MARGINAL)
    for _ in range(_SHRINKINGS):
        if rows.size:
            start[gap, rows] /= 8
            if seed.lower:
                start[names.index(seed.lower)] = overlap - start[gap]
            rows = rows[~linearise(FLOAT64, system, start[:, rows], arguments[:, rows]).valid]
    return margin < -MARGINAL, start


def reseeded(system: System, seed: Seed, start: Array, reached: Array) -> Array:
    """A second start, for nearly frozen states. At T = 0, y is as large as the inner field is narrow."""
    assert system.gap is not None
    start, gap = start.copy(), system.gap
    if system.lead:
        start[-1] += _ABOVE / 2 * np.minimum(start[-1], abs(list(system.starts.values())[-1] - start[-1]))
    if seed.lower:
        start[gap + 1] = _LARGE_X
    else:
        start[gap] = np.fmin(start[gap], reached[gap])
        start[gap + 1] = 2 / np.sqrt(start[gap])
    return start


def _divisors(system: System, u: Array) -> list[tuple[int, Array]]:
    """The gap's residual vanishes with the gap, and that of x with its square or faster."""
    assert system.gap is not None
    return [(1, u[system.gap]), (2, u[system.gap] ** 2)]


def divided(system: System, u: Array, here: Linearised) -> Linearised:
    """The same equations without the root at which the gap is closed and x is arbitrary.

    Two more guards, which behave as x³ and x^-0.4, keep each step in x moderate.
    """
    if system.gap is None:
        return here
    for power, divisor in _divisors(system, u):
        row = system.gap + power - 1
        here.jacobian[row, system.gap] -= power * here.residuals[row] / u[system.gap]
        here.jacobian[row] /= divisor
        here.residuals[row] /= divisor
    gradients = np.zeros((2, *u.shape))
    gradients[:, system.gap + 1] = np.array([[3], [-0.4]])
    guards = np.concatenate([here.guards, u[[system.gap + 1] * 2]])
    return here._replace(guards=guards, gradients=np.concatenate([here.gradients, gradients]))


def undivided(system: System, root: Array, jacobian: Array) -> Array:
    """The Jacobian of the equations as generated, from that of the divided ones at a root."""
    for power, divisor in _divisors(system, root) if system.gap is not None else ():
        jacobian[(system.gap or 0) + power - 1] *= floats(divisor)
    return jacobian
