"""Whether float64 was enough: an estimate of the rounding error in a root and in what follows from it."""

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Array
from rbmsym.numerics.linear import solve
from rbmsym.solver.equations import CLOSURE, MARGIN, RESIDUAL, observe
from rbmsym.solver.records import System

RELATIVE, ABSOLUTE = 1e-10, 1e-13
_SAFETY = 4
_EPS = FLOAT64.eps


def measure(system: System, root: Array, jacobian: Array, arguments: Array) -> tuple[dict[str, Array], Array]:
    """The values at a root, and where they are certainly within the stated error.

    The root's error is the larger of what its residuals show and what one rounding of each equation would
    cause. Everything is then evaluated again, moved by that error and with the parameters rounded otherwise.
    """
    n, count = root.shape
    residuals, values = observe(FLOAT64, system, root, arguments)
    inverse = solve(jacobian, np.broadcast_to(np.eye(n)[..., None], (n, n, count)))
    correction = -(inverse * residuals).sum(axis=1)
    rounding = _EPS * (abs(inverse) * abs(root)).sum(axis=1)
    at_zero = abs(root) < ABSOLUTE
    shift = np.copysign(abs(correction) + np.maximum(rounding, 2 * _EPS * np.where(at_zero, 1, abs(root))), correction)
    nudged = np.where(arguments == np.rint(arguments), arguments, arguments * (1 - _EPS))
    moved, others = observe(FLOAT64, system, root + shift, nudged)
    error = np.maximum(abs(shift), abs(shift - (inverse * moved).sum(axis=1)))
    factor = _SAFETY * np.fmax(np.fmax.reduce(error / abs(shift), axis=0, initial=1), 1)
    good = (_SAFETY * error <= np.maximum(RELATIVE * abs(root), ABSOLUTE)).all(axis=0)
    for name, value in values.items():
        spread = factor * abs(others[name] - value)
        if name.startswith(MARGIN):
            good &= ~(abs(value) < np.maximum(100 * spread, 1e4 * _EPS))
        elif name.startswith(CLOSURE):
            faint = abs(value) < 100 * _EPS  # noise, unless a parameter is small enough to be a field that weak
            value[faint] = 0
            good &= ~(faint & ((arguments != 0) & (abs(arguments) < 1e-5)).any(axis=0))
        elif name != RESIDUAL:
            undefined = ~np.isfinite(value) & ~np.isfinite(others[name])
            good &= (spread <= np.maximum(RELATIVE * abs(value), ABSOLUTE)) | undefined
    return values, good
