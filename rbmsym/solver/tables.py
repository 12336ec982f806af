"""Results at many points as columns, and their assembly into what the user gets."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Array, floats
from rbmsym.solver.equations import NEST, UNKNOWNS
from rbmsym.solver.points import Points
from rbmsym.solver.results import STATUSES, Result
from rbmsym.solver.status import ABSENT, FOUND

Table = dict[str, Array]  # "status" holds codes; numbers are floats, or MPFR numbers if digits were asked for
FAILURE = "~failure"  # a column that tells why a single point failed, and is no field of the result
_BLANK = {"i": ABSENT, "b": False, "U": "", "f": np.nan, "O": np.nan}


def blank(like: Table, count: int) -> Table:
    """A table with the same columns and no answers."""
    table = {name: np.full(count, _BLANK[column.dtype.kind], column.dtype) for name, column in like.items()}
    table["unstable"].fill(())
    return table


def direction_sets(unstable: Mapping[str, Array], count: int) -> Array:
    """For each point, the tuple of the names whose mask holds there."""
    names = list(unstable)
    codes = sum((mask * (1 << k) for k, mask in enumerate(unstable.values())), np.zeros(count, int))
    choices = np.empty(1 << len(names), object)
    for code in range(len(choices)):
        choices[code] = tuple(name for k, name in enumerate(names) if code >> k & 1)
    result: Array = choices[codes]
    return result


def parameter_columns(points: Points, digits: int | None) -> Table:
    xp: Any = FLOAT64
    if digits:
        from rbmsym.numerics.multiprecision import multiprecision
        from rbmsym.numerics.polish import bits_for

        xp = multiprecision(bits_for(digits + 2))
    with xp.working():
        return points.named(xp)


def joined(parts: Iterable[tuple[Any, list[Table]]], count: int) -> list[Table]:
    """Whole tables from (rows, tables) pairs. The first table holds the answers and the rest their `others`."""
    tables: list[Table] = []
    for rows, some in parts:
        tables += [blank(table, count) for table in some[len(tables) :]]
        for whole, table in zip(tables, some, strict=False):
            put(whole, rows, table)
    return tables


def put(whole: Table, rows: Any, part: Table) -> None:
    """A column that is new to the whole is NaN in its other rows."""
    for name, column in part.items():
        if name not in whole:
            whole[name] = np.full(len(whole["status"]), np.nan, column.dtype)
        whole[name][rows] = column


def result(
    tables: list[Table], shape: tuple[int, ...], digits: int | None, details: Sequence[str], others: Any = None
) -> Result:
    """It has the `details` even where no table does. `others` stands for the tables after the first."""
    first, *rest = (_fields(table, shape, digits, details) for table in tables)
    return nested(first, digits, others or [nested(fields, digits) for fields in rest if np.any(fields["converged"])])


def nested(flat: Mapping[str, Any], digits: int | None, others: Any = None) -> Result:
    """With the columns whose names hold a path as nested fields, unless the model has taken the name of the first."""
    fields: dict[str, Any] = {}
    groups: dict[str, Any] = {}
    for name, value in flat.items():
        if name[0] == "+":
            place, (path, last) = groups, _path(name)
            for step in path:
                place = place.setdefault(step, {})
            place[last] = value
        else:
            fields[name] = value
    unknowns = groups.pop(UNKNOWNS[1:-1], {})
    fields |= {name: group for name, group in groups.items() if name not in fields}
    answer = Result(fields if others is None else fields | {"others": others}, digits)
    answer._unknowns = unknowns
    return answer


@lru_cache(maxsize=1024)
def _path(name: str) -> tuple[list[str], str]:
    *path, last = name[1:].split(NEST)
    return path, last


def _fields(table: Table, shape: tuple[int, ...], digits: int | None, details: Sequence[str]) -> dict[str, Any]:
    status = table["status"]
    fields = {name: column for name, column in table.items() if name != FAILURE and name[0] != "+"}
    fields |= {"status": STATUSES[status], "converged": status == FOUND}
    fields |= {name: np.full(len(status), np.nan) for name in details}
    fields |= {name: column for name, column in table.items() if name[0] == "+"}
    if digits:
        from rbmsym.numerics.multiprecision import to_mpmath

        numbers = [name for name, column in fields.items() if column.dtype.kind in "fO" and name != "unstable"]
        fields |= {name: to_mpmath(fields[name], digits) for name in numbers if not name.startswith(UNKNOWNS)}
    if shape:
        return {name: column.reshape(shape) for name, column in fields.items()}
    single = {name: column.tolist()[0] for name, column in fields.items()}
    return {**single, "unstable": list(single["unstable"])}


def finite(column: Array) -> Array:
    """A quantity that diverges has no value. Zero has no sign."""
    approximate = floats(column)
    return np.where(np.isfinite(approximate), column if column.dtype == object else column + 0.0, np.nan)
