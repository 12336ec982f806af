"""Finding what an interrupted sweep left on disk, and where its whole rows end. Text is read a line at a time."""

import csv
import glob
import json
import re
from collections import Counter
from pathlib import Path
from typing import IO, Any, NamedTuple

from rbmsym.errors import InputError
from rbmsym.solver.results import flattened
from rbmsym.sweeps.reading import header_of, json_lines, read_sweep
from rbmsym.sweeps.writers import JOURNAL, Header, csv_opening, json_opening


class Part(NamedTuple):
    """The rows of each status, and the names of the columns. A text file goes on at the byte `end`."""

    path: Path
    counts: Counter[str]
    names: list[str]
    end: int = 0


def parts_of(target: Path, header: Header) -> list[Part]:
    """The files that hold rows of this very sweep, the longest first."""
    pattern = rf"{re.escape(target.stem)}(\.incomplete(-\d+)?)?{re.escape(target.suffix)}({re.escape(JOURNAL)})?"
    paths = sorted(
        path for path in target.parent.glob(glob.escape(target.stem) + "*") if re.fullmatch(pattern, path.name)
    )
    parts, reasons = [], []
    for path in (path for path in paths if path.stat().st_size):
        try:
            parts.append(_part(path, header))
        except InputError as error:
            reasons.append(error)
    if reasons and not parts:
        raise InputError(f"cannot resume: {reasons[-1]}. Without --resume, the sweep starts afresh")
    return sorted(parts, key=lambda part: -part.counts.total())


def _part(path: Path, header: Header) -> Part:
    found, wanted = header_of(path), json.loads(json.dumps(header))
    for key in sorted({*wanted, *found} - {"complete", "rows"}, key=lambda key: (key == "fingerprint", key)):
        if json.dumps(found.get(key)) != json.dumps(wanted.get(key)):  # the order of the ranges counts
            ours, theirs = (json.dumps(each.get(key)) for each in (wanted, found))
            raise InputError(f"{path} holds another sweep, with {key} {theirs} where this one has {ours}")
    if (suffix := path.suffix.lower()) not in (".csv", ".json"):
        sweep = read_sweep(path)
        return Part(path, Counter(sweep["status"].tolist() if sweep.columns else ()), list(sweep.columns))
    openings = [csv_opening(header, flag) for flag in (False, True)] if suffix == ".csv" else [json_opening(header)]
    with path.open("rb") as stream:
        if stream.read(len(openings[0].encode())).decode(errors="replace") not in openings:
            raise InputError(f"{path} was saved again by another program, so rows cannot be added to it")
        return (_csv_part if suffix == ".csv" else _json_part)(path, stream)


def _csv_part(path: Path, stream: IO[bytes]) -> Part:
    end, counts = stream.tell(), Counter[str]()
    whole = (line.decode(errors="replace") for line in iter(stream.readline, b"") if line.endswith(b"\n"))
    reader = csv.reader(whole)
    names = next(reader, [])
    for row in reader if "status" in names else ():
        if len(row) != len(names):
            break
        counts[row[names.index("status")]] += 1
        end = stream.tell()
    return Part(path, counts, names, end)


def _json_part(path: Path, stream: IO[bytes]) -> Part:
    end, counts, last = stream.tell(), Counter[str](), dict[str, Any]()
    stream.readline()
    for last, end in json_lines(stream):  # noqa: B007
        counts[last["status"]] += 1
    return Part(path, counts, list(flattened(last)), end)
