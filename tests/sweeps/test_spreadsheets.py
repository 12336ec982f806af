"""A CSV that was saved again gives the same sweep, or the cause."""

import csv
import io
import re

import numpy as np
import pytest

from rbmsym import InputError, read_sweep
from rbmsym.cli import main


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    path = tmp_path_factory.mktemp("sweep") / "a.csv"
    main(["solve", "sk", "T=2:0.5:2", "J0=0:1.5:2", "--out", str(path)])
    return path


def saved_again(original, path, delimiter=",", cell=str, rows=list, encoding="utf-8-sig", quoting=csv.QUOTE_MINIMAL):
    """As Excel does: the header is cut into cells too, all rows are padded, and flags are in capitals."""
    table = list(csv.reader(io.StringIO(original.read_text())))
    table = [
        [{"true": "TRUE", "false": "FALSE"}.get(x, x if row[0][0] == "#" else cell(x)) for x in row] for row in table
    ]
    width = max(map(len, table := rows(table)))
    with path.open("w", encoding=encoding, newline="") as stream:
        csv.writer(stream, delimiter=delimiter, quoting=quoting).writerows(
            row + [""] * (width - len(row)) for row in table
        )
    return path


def with_notes(table):
    return [*table[:10], ["note", *table[10]], *(["see é", *row] for row in table[11:]), [], ["a remark"]]


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"quoting": csv.QUOTE_ALL},
        {"delimiter": ";"},
        {"delimiter": ";", "cell": lambda x: x.replace(".", ",")},
        {"delimiter": "\t", "encoding": "utf-16"},
        {"rows": with_notes},
        {"cell": lambda x: x.replace("ok", "Ok")},
        {"rows": lambda table: [["My sweep"], [], *table]},
    ],
)
def test_it_opens_as_it_was(original, tmp_path, options):
    before, after = read_sweep(original), read_sweep(saved_again(original, tmp_path / "b.csv", **options))
    assert repr(after) == repr(before) and after["converged"].dtype == bool
    for name in before.columns:
        np.testing.assert_array_equal(after[name], before[name])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"rows": lambda table: table[10:]}, "lacks the lines that begin with #"),
        ({"rows": lambda table: table[:-1]}, "3 rows of a sweep of 4"),
        ({"rows": lambda table: table[:11] + table[:10:-1]}, "rows were sorted"),
        ({"cell": lambda x: "1.584.785" if x.startswith("1.58") else x}, "line 14 has '1.584.785' for phi"),
        ({"cell": lambda x: x.replace("ok", "done")}, "line 12 has 'done' for status"),
        ({"rows": with_notes, "encoding": "cp1252"}, "UTF-8"),
        ({"rows": lambda table: [["# format: 2"], *table[1:]]}, "has format 2"),
    ],
)
def test_what_cannot_be_undone_is_named(original, tmp_path, options, cause):
    with pytest.raises(InputError, match=cause):
        read_sweep(saved_again(original, tmp_path / "b.csv", **options))


def test_lost_digits_are_noticed(tmp_path):
    main(["solve", "sk", "T=2:3:2", "--digits", "30", "--out", str(path := tmp_path / "a.csv")])
    assert read_sweep(saved_again(path, tmp_path / "b.csv"))["phi"].tolist() == read_sweep(path)["phi"].tolist()
    with pytest.raises(InputError, match="cut from 30 digits to 15"):
        read_sweep(saved_again(path, tmp_path / "b.csv", cell=lambda x: re.sub(r"(\.\d{15})\d+", r"\1", x)))
