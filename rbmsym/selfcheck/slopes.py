"""A generated Jacobian against difference quotients of its equations."""

from collections.abc import Callable, Sequence

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Arithmetic, Array, floats

# From x[variable, point] to the values [point, equation] and the Jacobian [point, equation, variable].
Function = Callable[[Arithmetic, Array], tuple[Array, Array]]

_TOLERANCE = 1e-6
_STEP = 1e-5  # relative to each variable, in float64
_FINE_STEPS = (0, 2.0**-34, 2.0**-40)


def finer() -> Arithmetic:
    """For a second opinion, free of the rounding of float64."""
    from rbmsym.numerics.multiprecision import multiprecision

    return multiprecision(112)


def wrong_slope(function: Function, x: Array, names: Sequence[str]) -> str | None:
    """Says which entry is wrong, if one is. Variables at zero are not moved, nor those beyond the Jacobian's.

    One quotient along an arbitrary direction clears a right Jacobian. An entry counts as wrong only if, in more
    digits, quotients over two different steps agree with each other and not with it.
    """
    size = len(names)
    if not x[:size].any():
        return None
    scales = np.where(np.arange(len(x)) < size, x, 0)
    mixture = scales * np.sqrt(np.linspace(0.3, 1, len(x)))
    values, jacobian = function(FLOAT64, x[:, None] + np.outer(mixture, [0, _STEP, -_STEP]))
    wanted = jacobian[0] * x[:size]
    room = _TOLERANCE * np.nan_to_num(abs(wanted)).sum(axis=1) + 1e-9 * (abs(values[0]) + abs(x + (x == 0))[:size])
    if (abs((values[1] - values[2]) / (2 * _STEP) - jacobian[0] @ mixture[:size]) <= room).all():
        return None
    for column in map(int, np.flatnonzero(scales)):
        axis = scales * (np.arange(len(x)) == column)
        ends = function(FLOAT64, x[:, None] + np.outer(axis, [_STEP, -_STEP]))[0]
        if (abs((ends[0] - ends[1]) / (2 * _STEP) - wanted[:, column]) <= room / size).all():
            continue
        with (xp := finer()).working():
            values, jacobian = function(xp, xp.array(x)[:, None] + xp.array(np.outer(axis, _FINE_STEPS)))
            first, second = (floats((values[k] - values[0]) / _FINE_STEPS[k]) for k in (1, 2))
            claimed = floats(jacobian[0, :, column]) * x[column]
        wrong = ~(abs(claimed - second) <= room + 100 * abs(first - second)) & np.isfinite(first - second)
        for row in map(int, np.flatnonzero(wrong)):
            return (
                f"the Jacobian gives the equation for {names[row]} the slope {claimed[row] / x[column]:.7g} in "
                f"{names[column]}, and a difference quotient gives {second[row] / x[column]:.7g}"
            )
    return None
