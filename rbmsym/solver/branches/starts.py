"""What `start=` may be, as the columns that `Points` carries: a branch, and values of the variables."""

import ast
import math
import operator
from collections.abc import Mapping
from typing import Any

import numpy as np

from rbmsym.errors import InputError
from rbmsym.numerics.arithmetic import floats
from rbmsym.numerics.lanes import Lanes
from rbmsym.solver.equations import CONJUGATES
from rbmsym.solver.points import broadcast_shape, read_column
from rbmsym.solver.records import Branch, Description
from rbmsym.solver.results import Result
from rbmsym.spelling import read_name

BRANCH = "~branch"  # the number of the branch, or -1 where there is no solution to follow
PARTIAL = "~partial"  # present if unknowns that have no value take their usual start
_OPERATIONS: dict[type, Any] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


def read_start(model: Description, start: Any, branch: str | None) -> dict[str, Lanes]:
    """A named `branch` replaces the start's own."""
    if isinstance(start, Result):
        columns = start_of(model, start._fields, start._unknowns)
    elif isinstance(start, Mapping):
        columns = _typed(model, start)
    else:
        raise InputError(f"start must be a result of solve, or a dict such as {{'m': 0.9}}, not {type(start).__name__}")
    return columns | {BRANCH: np.float64(_numbers(model)[branch])} if branch else columns


def start_of(model: Description, fields: Mapping[str, Any], unknowns: Mapping[str, Any]) -> dict[str, Lanes]:
    """From an answer. That of another model, whose branch this one lacks, counts by its values alone."""
    values, numbers, names = (
        {name: fields[name] for name in model.outputs if name in fields},
        _numbers(model),
        fields["branch"],
    )
    if isinstance(names, str) and names in numbers:
        return {name: np.float64(value) for name, value in {**values, **unknowns, BRANCH: numbers[names]}.items()}
    columns = {name: floats(value).copy() for name, value in values.items()}
    if not np.isin(names, ["", *numbers]).all():
        return _typed(model, columns)
    columns |= {name: np.where(np.isnan(value), columns.get(name, value), value) for name, value in unknowns.items()}
    return columns | {BRANCH: floats(np.select([names == name for name in numbers], [*numbers.values()], -1))}


def _numbers(model: Description) -> dict[str, int]:
    return {branch.name: number for number, branch in enumerate(model.branches)}


def _typed(model: Description, given: Mapping[str, Any]) -> dict[str, Lanes]:
    """A dict that was made from a result has other fields too."""
    unknowns = [name for regime in model.regimes for system in regime.systems.values() for name in system.starts]
    conjugates = [name.removeprefix(CONJUGATES) for name in model.details if name.startswith(CONJUGATES)]
    known, columns = [*dict.fromkeys([*model.outputs, *unknowns, *conjugates])], dict[str, Lanes]()
    for key, value in given.items():
        if key != "branch" and value is not None and (key in known or "status" not in given):
            name = read_name(key, known, "order parameter")
            is_nan = isinstance(value, float) and math.isnan(value)
            columns[name] = floats(value if is_nan else read_column(value, f"the start of {name}"))[()] + 0
    if not columns and not given.get("branch"):
        raise InputError(f"start is empty: give it a value for some of {', '.join(model.formulas.variables)}")
    broadcast_shape(columns)
    if isinstance(named := given.get("branch"), str):
        number: Any = _numbers(model)[read_name(named, _numbers(model), "branch")]
    else:
        number = np.argmax(np.broadcast_arrays(*(_fit(model, branch, columns) for branch in model.branches)), axis=0)
    return columns | {BRANCH: floats(number)[()], PARTIAL: np.float64(1)}


def _fit(model: Description, branch: Branch, values: Mapping[str, Lanes]) -> Lanes:
    """The best branch holds at zero all that is zero or left out, except for overlaps, and nothing else."""
    leads = [child.lead for child in model.branches if branch.name in child.parents and child.lead]
    fit: Lanes = -math.inf if branch.declared else 0.0
    for form in {*branch.held, *leads}:
        value = (
            _value(ast.parse(form, mode="eval").body, values) if not form.isidentifier() else values.get(form, math.nan)
        )
        left_out = -0.01 if form in model.overlaps else 1
        fit = fit + np.where(value == 0, 1, np.where(np.isnan(value), left_out, -1000))
    return fit


def _value(form: ast.expr, values: Mapping[str, Lanes]) -> Lanes:
    """Of a linear combination. NaN if it needs a variable that was left out."""
    if isinstance(form, ast.BinOp) and type(form.op) in _OPERATIONS:
        return _OPERATIONS[type(form.op)](_value(form.left, values), _value(form.right, values))
    if isinstance(form, ast.UnaryOp):
        return -_value(form.operand, values)
    return form.value if isinstance(form, ast.Constant) else values.get(getattr(form, "id", ""), math.nan)
