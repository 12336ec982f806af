"""Format 1 as CSV, JSON and .npz. Rows are appended a stretch at a time, so a file cut at any byte keeps the rest.

An .npz archive cannot grow, so its rows go to a journal, which is packed at the end. The journal has the header as a
line of JSON, and then for each stretch a line that gives its layout, and its rows as a structured array's bytes.
"""

import csv
import io
import json
import os
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace
from typing import IO, Any, Protocol

import numpy as np
from numpy.typing import NDArray

from rbmsym.solver.results import Result
from rbmsym.sweeps.columns import TEXTS, Columns, columns, rows

Header = Mapping[str, Any]

FORMULA_MARKS = ("=", "+", "-", "@", "\t", "\r", "'")  # a cell that starts so gets a ' in front, for spreadsheets
JOURNAL = ".part"  # after .npz


class Writer(Protocol):
    def add(self, stretch: Result) -> None: ...

    def finish(self, complete: bool) -> None: ...


def json_opening(header: Header) -> str:
    return json.dumps(header)[:-1] + ', "rows": ['


def _json_rows(stretch: Result, first: bool) -> Iterator[str]:
    for place, row in enumerate(rows(stretch)):
        yield ("\n" if first and not place else ",\n") + json.dumps(row, allow_nan=False)


def _json_closing(complete: bool) -> str:
    return f'\n], "complete": {json.dumps(complete)}}}\n'


class JsonWriter:
    """One object, on a stream: the header's keys, `rows`, and last `complete`."""

    def __init__(self, stream: IO[str], header: Header) -> None:
        self._stream, self._opening = stream, json_opening(header)

    def add(self, stretch: Result) -> None:
        self._stream.write(self._opening)
        self._stream.writelines(_json_rows(stretch, first=bool(self._opening)))
        self._stream.flush()
        self._opening = ""

    def finish(self, complete: bool) -> None:
        self._stream.write(self._opening + _json_closing(complete))


class GrowingFile:
    """An unbuffered file with `rows` rows, which end at the byte `end`. `closing` always follows them."""

    closing = b""

    def __init__(self, file: io.FileIO, header: Header, rows: int = 0, end: int = 0) -> None:
        self.file, self.header, self.rows, self.end = file, header, rows, end

    def begin(self) -> None:
        """Write the header, or cut off the torn row of a file that is being resumed."""
        self.file.truncate(self.end)
        self._append(b"" if self.end else self._opening(), [])

    def _opening(self) -> bytes:
        raise NotImplementedError

    def add(self, stretch: Result) -> None:
        raise NotImplementedError

    def finish(self, complete: bool) -> None:
        """Nothing is left to do for a part."""

    def _append(self, before: bytes, lines: Sequence[bytes]) -> None:
        """If the disk fills, the rows that fitted stay."""
        try:
            self._write(self.end, b"".join([before, *lines, self.closing]))
        except OSError:
            ends = self.end + len(before) + np.cumsum([len(line) for line in lines], dtype=int)
            if fitted := int((ends + len(self.closing) <= self.file.tell()).sum()):
                self.rows, self.end = self.rows + fitted, int(ends[fitted - 1])
            with suppress(OSError):
                self.file.truncate(self.end + len(self.closing))
                self._write(self.end, self.closing)
            raise
        self.rows, self.end = self.rows + len(lines), self.file.tell() - len(self.closing)

    def _write(self, place: int, data: bytes) -> None:
        self.file.seek(place)
        left = memoryview(data)
        while left:
            left = left[self.file.write(left) :]
        os.fsync(self.file.fileno())


class JsonFile(GrowingFile):
    """As `JsonWriter`, with one row a line."""

    closing = _json_closing(False).encode()

    def _opening(self) -> bytes:
        return json_opening(self.header).encode()

    def add(self, stretch: Result) -> None:
        self._append(b"", [line.encode() for line in _json_rows(stretch, first=not self.rows)])

    def finish(self, complete: bool) -> None:
        self._write(self.end, _json_closing(complete).encode())
        self.file.truncate()


def csv_opening(header: Header, complete: bool = False) -> str:
    """Of one length either way. A comma inside a name would start a cell of its own in a spreadsheet."""
    texts = {key: json.dumps(value) for key, value in header.items()}
    texts |= {key: texts[key].replace(",", "\\u002c") for key, value in header.items() if isinstance(value, str)}
    return "".join(f"# {key}: {text}\n" for key, text in texts.items()) + f"# complete: {json.dumps(complete):5}\n"


class CsvFile(GrowingFile):
    """Comment lines `# key: JSON`, the names of the columns, and the rows."""

    def _opening(self) -> bytes:
        return csv_opening(self.header).encode()

    def add(self, stretch: Result) -> None:
        flat = columns(stretch, self.header["solved"], self.header["digits"])
        lines: list[bytes] = []
        table = csv.writer(SimpleNamespace(write=lambda line: lines.append(line.encode())), lineterminator="\n")
        table.writerow(flat)
        table.writerows(zip(*(_cells(name, column) for name, column in flat.items()), strict=True))
        self._append(b"" if self.rows else lines[0], lines[1:])

    def finish(self, complete: bool) -> None:
        self._write(0, csv_opening(self.header, complete).encode())


def _cells(name: str, column: NDArray[Any]) -> list[Any]:
    if column.dtype == bool:
        return [("false", "true")[flag] for flag in column.tolist()]
    if name in TEXTS:
        return ["'" + text if text.startswith(FORMULA_MARKS) else text for text in column.tolist()]
    return [number if number == number else "" for number in column.tolist()]


class Journal(GrowingFile):
    """The rows of an .npz file, until they are packed."""

    def _opening(self) -> bytes:
        return _line(self.header)

    def add(self, stretch: Result) -> None:
        self.add_columns(columns(stretch, self.header["solved"], self.header["digits"]))

    def add_columns(self, flat: Columns) -> None:
        table = np.rec.fromarrays(list(flat.values()), dtype=[(name, column.dtype) for name, column in flat.items()])
        layout = _line({"rows": len(table), "columns": table.dtype.descr})
        self._append(layout, table.view(f"V{table.itemsize}", np.ndarray).tolist())


def _line(content: Header) -> bytes:
    return json.dumps(content).encode() + b"\n"


def journal_stretches(stream: IO[bytes]) -> Iterator[NDArray[Any]]:
    """The rows of a journal, whose header has been read, up to where it was cut."""
    while (line := stream.readline()).endswith(b"\n"):
        layout = json.loads(line)
        kind = np.dtype([tuple(column) for column in layout["columns"]])
        data = stream.read(layout["rows"] * kind.itemsize)
        yield np.frombuffer(data, kind, len(data) // kind.itemsize)


def pack(journal: IO[bytes], path: Path, complete: bool) -> None:
    """One array for each column, and the header as JSON text in `metadata`. Only a stretch is in memory at a time."""
    header, kinds, count = json.loads(journal.readline()), dict[str, np.dtype[Any]](), 0
    start = journal.tell()
    for table in journal_stretches(journal):
        count += len(table)
        for name in table.dtype.names or ():
            kinds[name] = np.promote_types(kinds.get(name, table.dtype[name]), table.dtype[name])
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        with archive.open("metadata.npy", "w") as entry:
            np.save(entry, np.array(json.dumps({**header, "complete": complete})))
        for name, kind in kinds.items():
            with archive.open(f"{name}.npy", "w", force_zip64=True) as entry:
                layout = {"descr": kind.str, "fortran_order": False, "shape": (count,)}
                np.lib.format.write_array_header_1_0(entry, layout)
                journal.seek(start)
                for table in journal_stretches(journal):
                    entry.write(table[name].astype(kind).tobytes())


FILES: dict[str, type[GrowingFile]] = {".csv": CsvFile, ".json": JsonFile, ".npz": Journal}
SUFFIXES = tuple(FILES)
