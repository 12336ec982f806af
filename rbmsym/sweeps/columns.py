"""A stretch of results as flat columns, or as one object a point. Both are part of format 1."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rbmsym.solver.results import Result, flattened, plain

Columns = dict[str, NDArray[Any]]

FORMAT = 1
TEXTS = ("branch", "status", "unstable", "others")
SEPARATOR = ";"  # between the items of `unstable` and of `others`


class DamageError(ValueError):
    """Why a file can no longer be read as a sweep."""


def rows(stretch: Result) -> Iterator[dict[str, Any]]:
    """Each point as `--json` prints it alone."""
    return _transposed(stretch.as_dict())


def _transposed(fields: dict[str, Any]) -> Iterator[dict[str, Any]]:
    others = [_transposed(other) for other in fields.get("others", ())]
    names = [name for name in fields if name != "others"]
    cells = [_transposed(fields[name]) if isinstance(fields[name], dict) else fields[name] for name in names]
    for values in zip(*cells, strict=False) if cells else itertools.repeat(()):  # an empty mapping fits any length
        row = dict(zip(names, values, strict=True))
        if "others" in fields:
            row["others"] = [other for other in map(next, others) if other["converged"]]
        yield row


def columns(stretch: Result, solved: Sequence[str], digits: int | None) -> Columns:
    """Floats, flags and text. With `digits` a number is text too, and empty where there is none."""
    flat = {}
    for name, column in flattened(stretch).items():
        if name == "others":
            names = ["converged", "branch", *solved]
            brief = [list(rows(Result({key: other[key] for key in names}, digits))) for other in column]
            each = zip(*brief, strict=True) if brief else [()] * len(stretch.status)
            column = [summary([other for other in others if other["converged"]], solved) for others in each]
        elif column.dtype == object:
            column = [text or "" for text in plain(column, digits)]
        flat[name] = np.asarray(column)
    return flat


def summary(others: Sequence[Mapping[str, Any]], solved: Sequence[str]) -> str:
    """The other branches by name, or the other crossings by place: "P;SG", "T=0.02"."""
    return SEPARATOR.join(" ".join(f"{name}={other[name]}" for name in solved) or other["branch"] for other in others)
