"""Evaluating the generated free energy, equations and expansions at values that the user gives."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from rbmsym.errors import InputError
from rbmsym.numerics.arithmetic import FLOAT64, Arithmetic, Array, floats
from rbmsym.numerics.newton import Linearised, unguarded
from rbmsym.numerics.settings import own_settings
from rbmsym.solver.extremes import magnifies_rounding
from rbmsym.solver.labels import aligned
from rbmsym.solver.points import Points, broadcast_shape, read_column, spellings
from rbmsym.solver.records import Description, Generated, Parameter
from rbmsym.solver.validity import accepted_digits, refuse
from rbmsym.spelling import read_name

_NUDGE = 37  # units in the last place


@own_settings
def evaluate(model: Description, function: Generated, values: Mapping[str, Any], digits: Any, leaves: Any) -> Any:
    """`leaves(returned)` lists the wanted values; they come back along a first axis, broadcast to the input."""
    points, shape = _read(model, values)
    if (digits := accepted_digits(model, digits)) is not None:
        return _precise(model, function, points, leaves, digits).reshape(-1, *shape)

    def in_float64(inputs: Array, some: Array) -> Array:
        return FLOAT64.stack(leaves(function(FLOAT64, *inputs)), len(some))

    # Rounding shows in a second difference over a few units in the last place. Where it counts, more digits are used.
    each = np.arange(points.count)
    nudges = np.repeat([0, _NUDGE, -_NUDGE], points.count)
    found, above, below = np.split(_evaluated(FLOAT64, model, function, points[np.tile(each, 3)], leaves, nudges), 3, 1)
    with FLOAT64.working():
        is_noisy = (abs(above + below - 2 * found) > 1e-10 * abs(found) + 1e-12).any(axis=0)
        is_noisy |= magnifies_rounding(in_float64, points.arguments(FLOAT64)) & np.isfinite(found).any(axis=0)
    if is_noisy.any():
        found[:, is_noisy] = floats(_precise(model, function, points[each[is_noisy]], leaves, 12))
    return found.reshape(-1, *shape)


def _precise(model: Description, function: Generated, points: Points, leaves: Any, digits: int) -> Array:
    from rbmsym.numerics.multiprecision import to_mpmath
    from rbmsym.numerics.polish import polish

    class Direct:
        def linearise(self, xp: Arithmetic, x: Array, rows: Array) -> Linearised:
            return unguarded(x, x[None])

        def values(self, xp: Arithmetic, x: Array, rows: Array) -> dict[str, Array]:
            return {str(k): row for k, row in enumerate(_evaluated(xp, model, function, points[rows], leaves))}

    found, _, reached = polish(Direct(), np.zeros((0, points.count)), np.zeros((0, points.count)), digits)
    return to_mpmath(np.where(reached, np.array(list(found.values())), np.nan), digits)


def _read(model: Description, values: Mapping[str, Any]) -> tuple[Points, tuple[int, ...]]:
    inputs = (*(Parameter(name, "-inf", "inf") for name in model.formulas.variables), *model.parameters)
    known = spellings(inputs)
    named = {read_name(given, known, "name"): value for given, value in aligned(values)[0].items()}
    columns = {name: _column(x, name) for name, x in named.items() if x is not None or not known[name].omissible}
    for parameter in inputs:
        given = [name for name in columns if known[name] == parameter]
        if len(given) > 1:
            raise InputError(f"{' and '.join(given)} are one parameter: give only one of them")
        if not given and parameter.default is None:
            raise InputError(f"{model.name} needs a value for {parameter.name}")
        if not given:
            columns[parameter.name] = read_column(parameter.default, parameter.name)
    _refuse_parameters(model, {name: columns[name] for name in spellings(model.parameters) if name in columns})
    shape = broadcast_shape(columns)
    flat = {name: np.broadcast_to(column, shape).ravel() for name, column in columns.items()}
    return Points(inputs, flat, int(np.prod(shape))), shape


def _refuse_parameters(model: Description, columns: dict[str, Array]) -> None:
    """Single values must be in range, and T above 0: the limit has equations of its own. Arrays are not judged."""
    single = {name: column.ravel() for name, column in columns.items() if not column.ndim}
    point = Points(model.parameters, single, 1)
    for parameter in model.parameters:
        if parameter.inverse and point.equal(parameter.name, "inf")[0]:
            raise InputError(
                f"these formulas need {parameter.inverse} above 0; solve and line take {parameter.inverse}=0"
            )
    refuse(model, point, priors_too=False)


def _column(value: Any, name: str) -> Array:
    """A solver's iterates may be tiny or NaN, and are taken as they are."""
    return floats(value) if isinstance(value, float) else read_column(value, name)


def _evaluated(
    xp: Arithmetic, model: Description, function: Generated, points: Points, leaves: Any, nudges: Any = None
) -> Array:
    with xp.working():
        arguments = points.arguments(xp)
        if nudges is not None:
            variables = arguments[: len(model.formulas.variables)]
            variables += nudges * np.nan_to_num(np.spacing(variables)) * (variables != 0)
        rows = xp.stack(leaves(function(xp, *arguments)), points.count)
        # Where a unit is binary, a term with a pole is multiplied by zero: step off the pole by a rounding.
        special = points.regimes(model.regimes) < len(model.regimes) - 1
        if (again := special & np.isnan(floats(rows)).any(axis=0)).any():
            arguments[: len(model.formulas.variables)] *= 1 - 2 * xp.array(2)[()] ** (1 - xp.bits)
            rows[:, again] = xp.stack(leaves(function(xp, *arguments[:, again])), int(again.sum()))
    return rows
