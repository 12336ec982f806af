"""Results at many points as columns, and their assembly into what the user gets."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Array, floats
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
            for name, column in table.items():
                whole.setdefault(name, np.empty(count, object))[rows] = column
    return tables


def result(tables: list[Table], shape: tuple[int, ...], digits: int | None) -> Result:
    first, *rest = (_fields(table, shape, digits) for table in tables)
    others = [Result(fields, digits) for fields in rest if np.any(fields["converged"])]
    return Result({**first, "others": others}, digits)


def _fields(table: Table, shape: tuple[int, ...], digits: int | None) -> dict[str, Any]:
    table = {name: column for name, column in table.items() if name != FAILURE}
    fields = {**table, "status": STATUSES[table["status"]], "converged": table["status"] == FOUND}
    if digits:
        from rbmsym.numerics.multiprecision import to_mpmath

        numbers = [name for name, column in table.items() if column.dtype.kind in "fO" and name != "unstable"]
        fields |= {name: to_mpmath(table[name], digits) for name in numbers}
    if shape:
        return {name: column.reshape(shape) for name, column in fields.items()}
    single = {name: column.tolist()[0] for name, column in fields.items()}
    return {**single, "unstable": list(single["unstable"])}


def finite(column: Array) -> Array:
    """A quantity that diverges has no value. Zero has no sign."""
    approximate = floats(column)
    return np.where(np.isfinite(approximate), column if column.dtype == object else column + 0.0, np.nan)
