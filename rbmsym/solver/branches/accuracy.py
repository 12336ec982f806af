"""Whether float64 was enough: an estimate of the rounding error in a root and in what follows from it."""

from typing import NamedTuple

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Array
from rbmsym.numerics.linear import solve
from rbmsym.numerics.roots.refinement import Roots
from rbmsym.solver.branches.edges import is_edge
from rbmsym.solver.equations import CLOSURE, DOUBT, MARGIN, RESIDUAL, observe
from rbmsym.solver.records import System

RELATIVE, ABSOLUTE = 1e-10, 1e-13
ON_EDGE = 1e-9  # both of them for a limit, whose terms cancel more as the edge comes nearer
SURE = 100  # a quantity has its sign if it exceeds its estimated error by this factor
_SAFETY = 4
_EPS = FLOAT64.eps


class Measured(NamedTuple):
    """`good` marks the roots whose values are certainly within the stated error."""

    values: dict[str, Array]
    errors: dict[str, Array]
    good: Array


def allowed(value: Array, on_edge: bool) -> Array:
    """The error that a float64 result may have."""
    result: Array = ON_EDGE * np.maximum(abs(value), 1) if on_edge else np.maximum(RELATIVE * abs(value), ABSOLUTE)
    return result


def measure(system: System, roots: Roots, arguments: Array) -> Measured:
    """The root's error is the larger of what its residuals show and what one rounding of each equation would cause.

    Everything is then evaluated again, moved by that error and with the parameters rounded otherwise.
    """
    root, (n, count) = roots.u, roots.u.shape
    residuals, values = observe(FLOAT64, system, root, arguments)
    inverse = solve(roots.jacobian, np.broadcast_to(np.eye(n)[..., None], (n, n, count)))
    correction = -(inverse * residuals).sum(axis=1)
    # An equation u = F(u) rounds as u does. One in other units shows the size of its terms by its slopes.
    implicit = np.array([name in system.implicit for name in system.starts], bool)[:, None]
    terms = np.where(implicit, 10 * abs(roots.jacobian * root).sum(axis=1), abs(root))
    rounding, unit = _EPS * (abs(inverse) * terms).sum(axis=1), np.minimum(roots.scale, 1)
    size = np.where(abs(root) < ABSOLUTE * unit, unit, abs(root))
    shift = abs(correction) + np.maximum(rounding, 2 * _EPS * size)
    shift = np.copysign(shift, np.where(abs(root) < shift, root + 0.0, correction))  # zero may be the domain's edge
    nudged = np.where(arguments == np.rint(arguments), arguments, arguments * (1 - _EPS))
    moved, others = observe(FLOAT64, system, root + shift, nudged)
    error = np.maximum(abs(shift), abs(shift - (inverse * moved).sum(axis=1)))
    factor = _SAFETY * np.fmax(np.fmax.reduce(error / abs(shift), axis=0, initial=1), 1)
    good = (_SAFETY * error <= np.maximum(RELATIVE * abs(root), ABSOLUTE * unit)).all(axis=0)
    errors = {name: factor * abs(others[name] - value) for name, value in values.items()}
    for name, value in values.items():
        if name.startswith(MARGIN):
            good &= ~(abs(value) < np.maximum(SURE * errors[name], 1e4 * _EPS))
        elif name.startswith(CLOSURE):
            # A faint one is noise if it has few bits or is not reproduced, unless a parameter is a field that weak.
            weak = ((arguments != 0) & (abs(arguments) < 1e-5)).any(axis=0)
            faint = (value != 0) & (abs(value) < 1e4 * _EPS * abs(root).max(axis=0, initial=1))
            good &= ~(faint & weak)
            value[faint & ((np.frexp(value)[0] * 2**16 % 1 == 0) | (abs(value) < SURE * errors[name]))] = 0
        elif name == DOUBT:
            good &= ~(value > ON_EDGE)
        elif name != RESIDUAL:
            undefined = ~np.isfinite(value) & ~np.isfinite(others[name])
            good &= (errors[name] <= allowed(value, is_edge(system))) | undefined
    if DOUBT in values:
        errors = {name: error + values[DOUBT] * (abs(values[name]) + 0.01) for name, error in errors.items()}
    return Measured(values, errors, good)
