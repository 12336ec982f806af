"""Whether float64 was enough: an estimate of the rounding error in a root and in what follows from it."""

from collections.abc import Iterable
from functools import reduce
from operator import mul
from typing import Any, NamedTuple

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64
from rbmsym.numerics.lanes import Lanes, Vector, finite, larger, no, smaller, some, where
from rbmsym.numerics.linear import inverse
from rbmsym.solver.equations import CLOSURE, DOUBT, MARGIN, RESIDUAL, observe
from rbmsym.solver.records import System

RELATIVE, ABSOLUTE = 1e-10, 1e-13
ON_EDGE = 1e-9  # both of them for a limit, whose terms cancel more as the edge comes nearer
SURE = 100  # a quantity has its sign if it exceeds its estimated error by this factor
_SAFETY = 4
_EPS = FLOAT64.eps


class Measured(NamedTuple):
    """`good` marks the roots whose values are certainly within the stated error."""

    values: dict[str, Lanes]
    errors: dict[str, Lanes]
    good: Lanes


def allowed(value: Lanes, on_edge: bool) -> Lanes:
    """The error that a float64 result may have."""
    return ON_EDGE * larger(abs(value), 1) if on_edge else larger(RELATIVE * abs(value), ABSOLUTE)


def measure(system: System, root: Vector, jacobian: Any, scale: Vector, arguments: Vector, details: bool) -> Measured:
    """The root's error is the larger of what its residuals show and what one rounding of each equation would cause.

    Everything is then evaluated again, moved by that error and with the parameters rounded otherwise.
    """
    residuals, values = observe(FLOAT64, system, root, arguments, details)
    rows, units = inverse(jacobian), [smaller(size, 1) for size in scale]
    # An equation u = F(u) rounds as u does. One in other units shows the size of its terms by its slopes.
    terms = [
        10 * _dot(map(abs, row), map(abs, root)) if name in system.implicit else abs(x)
        for name, row, x in zip(system.starts, jacobian, root, strict=True)
    ]
    shifts = []
    for row, x, unit in zip(rows, root, units, strict=True):
        correction, size = -_dot(row, residuals), where(abs(x) < ABSOLUTE * unit, unit, abs(x))
        shift = abs(correction) + _EPS * larger(_dot(map(abs, row), terms), 2 * size)
        shifts.append(where(where(abs(x) < shift, x, correction) < 0, -shift, shift))  # zero may be the domain's edge
    beside = [x + shift for x, shift in zip(root, shifts, strict=True)]
    nudged = [where(x % 1 == 0, x, x * (1 - _EPS)) for x in arguments]
    if isinstance(arguments, tuple):
        moved, others = observe(FLOAT64, system, beside, tuple(nudged), details)
    else:
        both = np.reshape(beside, np.shape(root)), np.reshape(nudged, np.shape(arguments))
        moved, others = observe(FLOAT64, system, *both, details)
    factor, good = 1, values[RESIDUAL] >= 0
    for row, x, unit, shift in zip(rows, root, units, shifts, strict=True):
        error = larger(abs(shift), abs(shift - _dot(row, moved)))
        factor = larger(factor, error / abs(shift))
        good &= finite(_dot(row, moved)) & (_SAFETY * error <= larger(RELATIVE * abs(x), ABSOLUTE * unit))
    factor, on_edge = _SAFETY * factor, DOUBT in values
    errors = {name: factor * abs(others[name] - value) for name, value in values.items()}
    for name, value in values.items():
        if name[0] not in "?~":
            if some(no(errors[name] <= ABSOLUTE)):
                close = errors[name] <= allowed(value, on_edge)
                good &= close | no(finite(value) | finite(others[name]))
        elif name.startswith(MARGIN):
            good &= no(abs(value) < larger(SURE * errors[name], 1e4 * _EPS))
        elif name.startswith(CLOSURE):
            values[name], clear = _closure(value, errors[name], root, arguments)
            good &= clear
    if on_edge:
        good &= no(values[DOUBT] > ON_EDGE)
        errors = {name: error + values[DOUBT] * (abs(values[name]) + 0.01) for name, error in errors.items()}
    return Measured(values, errors, good)


def _closure(value: Lanes, error: Lanes, root: Vector, arguments: Vector) -> tuple[Lanes, Lanes]:
    """A faint one is noise if it has few bits or is not reproduced, unless a parameter is a field that weak."""
    weak = sum((x != 0) & (abs(x) < 1e-5) for x in arguments) > 0
    faint = abs(value) < 1e4 * _EPS * reduce(larger, map(abs, root), 1)
    noise = faint & ((np.frexp(value)[0] * 2**16 % 1 == 0) | (abs(value) < SURE * error))
    return where(noise, 0 * value, value), no(faint & weak)


def _dot(row: Iterable[Lanes], vector: Iterable[Lanes]) -> Lanes:
    return sum(map(mul, row, vector))
