"""The RS model under a one-step model, and the one-step equations without the root at which the gap is closed."""

from collections.abc import Mapping

import numpy as np

from rbmsym.numerics.arithmetic import Array
from rbmsym.numerics.newton import Equations, Linearised
from rbmsym.solver.records import Description, Seed, System

MARGINAL = 1e-11  # a replicon this close to zero may be zero, as it is throughout a spherical model
FAINT = 1e-4  # a replicon nearer to zero opens a gap for which float64 alone cannot find x


def symmetric_model(model: Description) -> Description:
    """The RS model of a one-step model. Their regimes run parallel."""
    assert model.breaking is not None
    outputs = tuple(dict.fromkeys(symmetric_names(model).values()))
    return model._replace(
        outputs=outputs, regimes=model.breaking.regimes, branches=model.breaking.branches, breaking=None
    )


def symmetric_names(model: Description) -> Mapping[str, str]:
    """What each output is called under RS: q_tau for q0_tau and q1_tau. x has no counterpart."""
    assert model.breaking is not None and model.breaking.outputs is not None
    return model.breaking.outputs


def deflated(system: System, seed: Seed, equations: Equations) -> Equations:
    """The gap's residual vanishes with the gap, and that of x with its square: both are divided by these.

    With the gap held, q1's equation is stable and q0's need not be, so it takes that one's place.
    """
    gap, lower = _places(system, seed)

    def divided(u: Array, rows: Array) -> Linearised:
        here = equations(u, rows)
        if lower is not None:
            here.residuals[lower] += here.residuals[gap]
            here.jacobian[lower] += here.jacobian[gap]
        for row, power in ((gap, 1), (gap + 1, 2)):
            here.jacobian[row, gap] -= power * here.residuals[row] / u[gap]
            here.jacobian[row] /= u[gap] ** power
            here.residuals[row] /= u[gap] ** power
        return here

    return divided


def restored(system: System, seed: Seed, root: Array, jacobian: Array) -> Array:
    """The Jacobian of the equations as generated, from that of the deflated ones at a root."""
    (gap, lower), jacobian = _places(system, seed), np.array(jacobian)
    jacobian[gap] *= root[gap]
    jacobian[gap + 1] *= root[gap] ** 2
    if lower is not None:
        jacobian[lower] -= jacobian[gap]
    return jacobian


def _places(system: System, seed: Seed) -> tuple[int, int | None]:
    """Of the gap, which the Parisi parameter follows, and of q0."""
    names = list(system.starts)
    return names.index(seed.gap), None if seed.lower is None else names.index(seed.lower)
