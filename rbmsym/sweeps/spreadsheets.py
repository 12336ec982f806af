"""The CSV of a sweep, as it was written or as a spreadsheet has saved it again.

A spreadsheet takes the header's lines for rows, so it cuts them at commas, quotes and pads them. It may also change
the delimiter, the decimal mark and the encoding, and its user may add columns. What cannot be undone raises a
DamageError that names the cause.
"""

import codecs
import csv
import itertools
import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rbmsym.solver.results import STATUSES
from rbmsym.sweeps.columns import TEXTS, Columns, DamageError

_DELIMITERS = ",;\t|"
_FLAGS = {"true": True, "false": False}
_FLAG_COLUMNS = ("converged", "boundary", "forward", "equilibrated")
_STATUSES = STATUSES.tolist()
_KEPT_DIGITS = 17  # by a spreadsheet, at most


def read_csv(file: Path, with_rows: bool) -> tuple[dict[str, Any], Columns]:
    with file.open("rb") as start:
        wide = start.read(2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    with file.open(encoding="utf-16" if wide else "utf-8-sig", newline="") as stream:
        try:
            return _table(stream, with_rows)
        except UnicodeError:
            raise DamageError("it is not UTF-8 text. Save it as CSV UTF-8") from None


def _table(lines: Iterator[str], with_rows: bool) -> tuple[dict[str, Any], Columns]:
    above, delimiter, names = [], ",", list[str]()
    for line in lines:
        if found := next(((mark, cells) for mark in _DELIMITERS if "status" in (cells := _cells(line, mark))), None):
            delimiter, names = found
            break
        above.append(line)
    header = _header(above, delimiter)
    if not with_rows:
        return header, {}
    as_written = "# complete: false\n" in above or "# complete: true \n" in above
    if not names and (header["complete"] or not as_written):
        raise DamageError("no row holds the names of its columns, with status among them, each in a cell of its own")
    if not header["complete"] and as_written:  # the run may have been killed inside its last row
        lines = (line for line in lines if line.endswith("\n"))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    rows = {len(above) + 1 + reader.line_num: row for row in reader if any(map(str.strip, row))}
    # A row without a status, such as a sum or a note below the table, is no point of the sweep.
    place = names.index("status") if names else 0
    rows = {number: row for number, row in rows.items() if "".join(row[place : place + 1]).strip()}
    if twice := [name for name in names if name and names.count(name) > 1]:
        raise DamageError(f"two columns are called {twice[0]}. Rename the one that was added")
    table = list(itertools.zip_longest(*rows.values(), fillvalue=""))
    table += [("",) * len(rows)] * (len(names) - len(table))
    texts = {name: [cell.strip() for cell in column] for name, column in zip(names, table, strict=False) if name}
    return header, _Cells(texts, list(rows), header["digits"]).columns()


def _cells(line: str, delimiter: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])]


def _header(lines: Sequence[str], delimiter: str) -> dict[str, Any]:
    header = {}
    for number, line in enumerate(lines, 1):
        rejoined = ",".join(next(csv.reader([line], delimiter=delimiter), [])).rstrip(", ")
        entries = [entry for text in (line, rejoined) if (entry := re.match(r"\s*#\s*(\w+)\s*:(.*)", text))]
        values = [(entry[1], *_json(entry[2])) for entry in entries]
        if read := [value for value in values if len(value) == 2]:
            header[read[0][0]] = read[0][1]
        elif values and values[0][0] in ("format", "model", "fingerprint", "parameters", "shape", "solved"):
            raise DamageError(f"line {number}, which holds its {values[0][0]}, was changed")
    if "format" not in header:
        raise DamageError("it lacks the lines that begin with #. Without them it is a plain table, which pandas opens")
    return header


def _json(text: str) -> list[Any]:
    try:
        return [json.loads(text)]
    except ValueError:
        return []


class _Cells:
    """Columns of text, and the line of each row."""

    def __init__(self, texts: dict[str, list[str]], lines: list[int], digits: int | None) -> None:
        self._texts, self._lines, self._digits = texts, lines, digits
        self._numeric = [name for name in texts if name not in TEXTS + _FLAG_COLUMNS and _is_numeric(texts[name])]
        every = [" ".join(texts[name]) for name in self._numeric]
        self._comma = any("," in text for text in every) and not any("." in text for text in every)

    def columns(self) -> Columns:
        columns = {name: self._column(name, cells) for name, cells in self._texts.items()}
        if self._digits and self._digits > _KEPT_DIGITS:
            self._require_digits([cell for name in self._numeric for cell in columns[name].tolist()])
        return columns

    def _column(self, name: str, cells: list[str]) -> NDArray[Any]:
        if name in self._numeric:
            cells = [cell.replace(",", ".") for cell in cells] if self._comma else cells
            cells = [cell.replace("−", "-") for cell in cells]
            numbers = np.array([self._number(name, row, cell) for row, cell in enumerate(cells)])
            return np.array(cells) if self._digits else numbers
        if name == "status":
            return np.array([self._status(row, cell) for row, cell in enumerate(cells)], str)
        if name in _FLAG_COLUMNS or (name not in TEXTS and all(cell.lower() in _FLAGS for cell in cells)):
            return np.array([self._flag(name, row, cell) for row, cell in enumerate(cells)], bool)
        return np.array([cell.removeprefix("'") for cell in cells], str)

    def _number(self, name: str, row: int, cell: str) -> float:
        try:
            return float(cell or "nan")
        except ValueError:
            raise self._unreadable(name, row, "no number: use one decimal mark, and no unit or separator") from None

    def _flag(self, name: str, row: int, cell: str) -> bool:
        if (flag := {**_FLAGS, "1": True, "0": False}.get(cell.lower())) is None:
            raise self._unreadable(name, row, "neither true nor false: save it with those English words")
        return flag

    def _status(self, row: int, cell: str) -> str:
        if cell.lower() not in _STATUSES:
            raise self._unreadable("status", row, f"none of {', '.join(_STATUSES)}")
        return cell.lower()

    def _unreadable(self, name: str, row: int, reason: str) -> DamageError:
        return DamageError(f"line {self._lines[row]} has {self._texts[name][row][:40]!r} for {name}, which is {reason}")

    def _require_digits(self, cells: list[str]) -> None:
        """Exact numbers such as 0.8 are short, and the others have all their digits. None is in between."""
        longest = max((len(re.sub(r"\D", "", re.split("[eE]", cell)[0]).lstrip("0")) for cell in cells), default=0)
        if 8 < longest <= _KEPT_DIGITS:
            raise DamageError(
                f"its numbers were cut from {self._digits} digits to {longest}, as a spreadsheet does. Use the "
                "original, or import its columns as text"
            )


def _is_numeric(cells: Sequence[str]) -> bool:
    """Judged by most of the first filled cells, so that a spoilt number is named and not passed on as text."""
    filled = list(itertools.islice(filter(None, cells), 100))
    numbers = [re.fullmatch(r"[-+−(]?\W?(?:[\d.,'\s]+(?:e[-+−]?\d+)?|inf|nan)\s?[^\w]?", cell, re.I) for cell in filled]
    return 2 * sum(map(bool, numbers)) >= len(filled)
