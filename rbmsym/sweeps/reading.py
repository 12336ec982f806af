"""Opening a sweep's file again, whole or cut short."""

import csv
import json
import math
import os
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from rbmsym.errors import InputError
from rbmsym.solver.results import flattened
from rbmsym.sweeps.columns import FORMAT, TEXTS, Columns, DamageError, summary
from rbmsym.sweeps.ranges import read_range
from rbmsym.sweeps.spreadsheets import read_csv
from rbmsym.sweeps.writers import JOURNAL, SUFFIXES, journal_stretches


@dataclass(frozen=True, eq=False)
class Sweep:
    """The header of a file, and its columns as `sweep["m"]`, with one entry a row.

    `parameters` holds the values and ranges as text. The rows of a `complete` sweep reshape to `shape`. With `digits`,
    numbers are decimal strings, empty where there is none.
    """

    model: str
    fingerprint: str
    parameters: dict[str, str]
    shape: tuple[int, ...]
    line: str | None
    solved: tuple[str, ...]
    branch: str | None
    digits: int | None
    complete: bool
    columns: Columns = field(repr=False)

    def __getitem__(self, name: str) -> NDArray[Any]:
        return self.columns[name]


def read_sweep(path: str | os.PathLike[str]) -> Sweep:
    """Read the .csv, .json or .npz file that `--out` wrote, or as much of it as an interrupted run left."""
    file = Path(path).expanduser()
    if not file.exists() and (journal := Path(f"{file}{JOURNAL}")).exists():
        file = journal
    with _explained(path):
        header, columns = _reader(file)(file, True)
        _require_format(header, file)
        header |= {"shape": tuple(header["shape"]), "solved": tuple(header["solved"]), "columns": columns}
        count, size = len(columns["status"]) if columns else 0, math.prod(header["shape"])
        if count > size or (header["complete"] and count < size):
            raise DamageError(f"it has {count:,} rows of a sweep of {size:,} points: rows were removed or added")
        _require_order(header["parameters"], columns)
        return Sweep(**{each.name: header[each.name] for each in fields(Sweep)})


def header_of(file: Path) -> dict[str, Any]:
    """Without reading the rows."""
    with _explained(file):
        return _reader(file)(file, False)[0]


def _reader(file: Path) -> Callable[[Path, bool], tuple[dict[str, Any], Columns]]:
    readers = {".json": _read_json, ".npz": _read_npz, JOURNAL: _read_journal}
    readers |= dict.fromkeys((".csv", ".tsv", ".txt"), read_csv)
    if file.suffix.lower() not in readers:
        raise InputError(f"{file} has no known ending: a sweep is one of {', '.join(SUFFIXES)}")
    return readers[file.suffix.lower()]


@contextmanager
def _explained(path: str | os.PathLike[str]) -> Iterator[None]:
    words = f"{path} is damaged, or is not a sweep that rbmsym wrote"
    try:
        yield
    except InputError:
        raise
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror or error}") from None
    except DamageError as error:
        raise InputError(f"{words}: {error}") from None
    except KeyError as error:
        raise InputError(f"{words}: it lacks {error.args[0]}") from None
    except (ValueError, LookupError, TypeError, AttributeError, EOFError, csv.Error, zipfile.BadZipFile, zlib.error):
        raise InputError(words) from None


def _require_format(header: Mapping[str, Any], file: Path) -> None:
    if (number := float(header["format"])) > FORMAT:
        raise InputError(f"{file} has format {number:g}, and this rbmsym reads format {FORMAT}: upgrade it")


def _require_order(parameters: Mapping[str, str], columns: Columns) -> None:
    """Sorted rows would still reshape, but wrongly. The last range runs fastest, in its own direction."""
    undecided: Any = True
    for name, text in parameters.items():
        if (axis := read_range(text, name)) is None or axis.size == 1 or name not in columns:
            continue
        values = columns[name]
        if values.dtype.kind == "U":
            values = np.where(values == "", "nan", values).astype(float)
        steps = np.diff(values) * (1 if axis.step > 0 else -1)
        if (undecided & (steps < 0)).any():
            raise DamageError(f"its rows were sorted, so {name} no longer follows {text}. Sort them back")
        if abs(axis.step) < 1e-8 * max(abs(axis.start), abs(axis.stop)) or not axis.step:  # too fine to show
            return
        undecided = undecided & (steps == 0)


def _read_npz(file: Path, with_rows: bool) -> tuple[dict[str, Any], Columns]:
    with file.open("rb") as stream, np.load(stream, allow_pickle=False) as archive:
        header = json.loads(archive["metadata"].item())
        return header, {name: archive[name] for name in archive.files if name != "metadata" and with_rows}


def _read_journal(file: Path, with_rows: bool) -> tuple[dict[str, Any], Columns]:
    with file.open("rb") as stream:
        header = json.loads(stream.readline()) | {"complete": False}
        tables = list(journal_stretches(stream)) if with_rows else []
    names = tables[0].dtype.names if tables else None
    return header, {name: np.concatenate([table[name] for table in tables]) for name in names or ()}


def _read_json(file: Path, with_rows: bool) -> tuple[dict[str, Any], Columns]:
    with file.open("rb") as stream:
        opening = stream.readline().rstrip()
        by_lines = opening.endswith(b'"rows": [')
        if by_lines and not with_rows:
            return json.loads(opening + b"]}"), {}
        try:
            header = json.loads(file.read_bytes())
        except ValueError:  # as after a kill in the middle of a row
            header = json.loads(opening + b"]}") | {"rows": [row for row, _ in json_lines(stream)], "complete": False}
    rows = [flattened(row) for row in header["rows"]]
    for row in rows:
        if "others" in row:
            row["others"] = summary(row["others"], header["solved"])
    names = rows[0] if rows else ()
    return header, {name: _typed(name, [row[name] for row in rows], header["digits"]) for name in names}


def json_lines(stream: IO[bytes]) -> Iterator[tuple[dict[str, Any], int]]:
    """The whole rows after a JSON file's first line, each with the byte at which it ends."""
    for line in iter(stream.readline, b""):
        text = line.rstrip(b",\r\n")
        try:
            yield json.loads(text), stream.tell() - len(line) + len(text)
        except ValueError:
            return


def _typed(name: str, values: Sequence[Any], digits: int | None) -> NDArray[Any]:
    if name in TEXTS or isinstance(values[0], bool):
        return np.array(values)
    if digits:
        return np.array([value or "" for value in values])
    return np.array([np.nan if value is None else float(value) for value in values])
