"""Opening a sweep's file again."""

import csv
import json
import os
import zipfile
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rbmsym.errors import InputError
from rbmsym.solver.results import flattened
from rbmsym.sweeps.columns import FORMAT, TEXTS, summary

Columns = dict[str, NDArray[Any]]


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
    """Read the .csv, .json or .npz file that `--out` wrote."""
    file = Path(path).expanduser()
    readers = {".csv": _read_csv, ".json": _read_json, ".npz": _read_npz}
    if file.suffix.lower() not in readers:
        raise InputError(f"{path} has no known ending: a sweep is one of {', '.join(readers)}")
    try:
        header, columns = readers[file.suffix.lower()](file)
        header |= {"shape": tuple(header["shape"]), "solved": tuple(header["solved"]), "columns": columns}
        if header["complete"] and len(columns["status"]) != np.prod(header["shape"]):
            raise ValueError("rows are missing")
        return Sweep(**{each.name: header[each.name] for each in fields(Sweep)})
    except InputError:
        raise
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror or error}") from None
    except (ValueError, LookupError, TypeError, EOFError, csv.Error, zipfile.BadZipFile, zlib.error):
        raise InputError(f"{path} is damaged, or is not a sweep that rbmsym wrote") from None


def _known(header: dict[str, Any], file: Path) -> dict[str, Any]:
    if header["format"] != FORMAT:
        raise InputError(f"{file} has format {header['format']}, and this rbmsym reads format {FORMAT}: upgrade it")
    return header


def _read_npz(file: Path) -> tuple[dict[str, Any], Columns]:
    with file.open("rb") as stream, np.load(stream, allow_pickle=False) as archive:
        header = _known(json.loads(archive["metadata"].item()), file)
        return header, {name: archive[name] for name in archive.files if name != "metadata"}


def _read_json(file: Path) -> tuple[dict[str, Any], Columns]:
    header = _known(json.loads(file.read_text("utf-8-sig")), file)
    rows = [flattened(row) for row in header["rows"]]
    for row in rows:
        if "others" in row:
            row["others"] = summary(row["others"], header["solved"])
    return header, {name: _typed(name, [row[name] for row in rows], header) for name in rows[0]}


def _read_csv(file: Path) -> tuple[dict[str, Any], Columns]:
    header = {}
    with file.open(encoding="utf-8-sig", newline="") as stream:
        while (line := stream.readline()).startswith("#"):
            key, _, value = line[1:].partition(":")
            header[key.strip()] = json.loads(value)
        _known(header, file)
        names, cells = next(csv.reader([line])), zip(*filter(None, csv.reader(stream)), strict=True)
        plain = {name: _uncoded(name, column) for name, column in zip(names, cells, strict=True)}
    return header, {name: _typed(name, column, header) for name, column in plain.items()}


def _uncoded(name: str, cells: Sequence[str]) -> Sequence[Any]:
    if name in TEXTS:
        return [cell.removeprefix("'") for cell in cells]
    if cells[0] in ("true", "false"):
        return [cell == "true" for cell in cells]
    return [cell or None for cell in cells]


def _typed(name: str, values: Sequence[Any], header: Mapping[str, Any]) -> NDArray[Any]:
    if name in TEXTS or isinstance(values[0], bool):
        return np.array(values)
    if header["digits"]:
        return np.array([value or "" for value in values])
    return np.array([np.nan if value is None else float(value) for value in values])
