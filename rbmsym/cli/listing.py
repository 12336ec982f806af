"""Results as text for a reader."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import IO, Any

from rbmsym.solver.results import Result
from rbmsym.sweeps.columns import TEXTS, columns
from rbmsym.sweeps.writers import Header

Fields = Mapping[str, Any]


def number(value: Any, floor: bool = True) -> str:
    """A float is right to 1e-10, or with `floor` to 1e-13 near zero, and shows no more. A decimal string stays."""
    if value is None or value == "" or value != value:
        return "-"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{round(value, 12) + 0.0 if floor and abs(value) < 0.01 else value:.10g}"
    return str(value)


def aligned(rows: Sequence[Sequence[str]], indent: str = "") -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [indent + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def setting(values: Mapping[str, str]) -> str:
    return " ".join(f"{name}={value}" for name, value in values.items())


def stability(unstable: Sequence[str]) -> str:
    return f"unstable to {', '.join(unstable)}" if unstable else "stable"


def solution_rows(answer: Fields, outputs: Iterable[str]) -> list[tuple[str, str]]:
    rows = [(name, number(answer[name])) for name in outputs if answer[name] is not None]
    return [*rows, ("residual", _rough(answer["residual"])), ("stability", stability(answer["unstable"]))]


def derivative_rows(answer: Fields, names: Sequence[str]) -> list[str]:
    """A float derivative is right to one digit less than a value."""
    slopes = [answer["derivatives"][name] for name in names]
    outputs = [output for output in (slopes[0] if slopes else ()) if answer[output] is not None]
    rows = [
        [output, *(f"{x:.9g}" if isinstance(x, float) else number(x) for x in (slope[output] for slope in slopes))]
        for output in outputs
    ]
    return ["", "Derivatives:", *aligned([["", *(f"d/d{name}" for name in names)], *rows], "  ")] if rows else []


def _rough(residual: Any) -> str:
    """Two digits, also of a string beyond the range of floats."""
    return re.sub(r"(\.\d)\d+(?=e)", r"\1", residual) if isinstance(residual, str) else f"{residual or 0:.1e}"


def replicon_notice(answer: Fields) -> list[str]:
    if "replicon" not in answer["unstable"]:
        return []
    return ["", "This solution is past the AT line: its replicon is unstable, so its values are approximate."]


def other_rows(title: str, rows: Sequence[Mapping[str, str]]) -> list[str]:
    """A small table, without the columns that are empty throughout."""
    if not rows:
        return []
    names = [name for name in rows[0] if any(row[name] != "-" for row in rows)]
    return ["", title, *aligned([names, *([row[name] for name in names] for row in rows)], "  ")]


def certificate_rows(answer: Fields) -> list[str]:
    if "certificate" not in answer:
        return []
    rows = [(name, f"[{low},", f"{high}]") for name, (low, high) in answer["certificate"].items()]
    return ["", "Proved to hold a root of the derived conditions:", *aligned(rows, "  ")]


class TableWriter:
    """The columns `shown` of a sweep. Their widths are fixed beforehand, since rows are printed as they come."""

    def __init__(self, stream: IO[str], header: Header, shown: Sequence[str]) -> None:
        self._stream, self._header, self._shown = stream, header, shown
        self._widths: list[int] = []

    def add(self, stretch: Result) -> None:
        flat = columns(stretch, self._header["solved"], self._header["digits"])
        if not self._widths:
            self._widths = [max(len(name), self._width(name, flat[name].dtype.kind)) for name in self._shown]
            self._print(self._shown)
        for row in zip(*(self._cells(name, flat[name].tolist()) for name in self._shown), strict=True):
            self._print(row)
        self._stream.flush()

    def finish(self, complete: bool) -> None:
        if not complete:
            print("# incomplete", file=self._stream)

    def _width(self, name: str, kind: str) -> int:
        if name in TEXTS or kind in "bi":
            return 12 if name == "unstable" else 7
        return (self._header["digits"] or 10) + 6

    def _cells(self, name: str, values: list[Any]) -> list[str]:
        if name == "others" and not self._header["digits"]:
            values = [re.sub(r"(?<==)[-+.\de]+", lambda x: number(float(x[0]), False), text) for text in values]
        floor = name not in self._header["parameters"] and name not in self._header["solved"]
        return [number(value, floor) for value in values]

    def _print(self, cells: Sequence[str]) -> None:
        print("  ".join(map(str.ljust, cells, self._widths)).rstrip(), file=self._stream)
