"""Each row of the gallery in docs/models.md, from a copy of its model file."""

import json
import re
from pathlib import Path

import pytest

from rbmsym.cli import main
from rbmsym.sources.shipped import GALLERY, shipped

PAGE = (Path(__file__).parent.parent / "docs" / "models.md").read_text("utf-8")
ROWS = re.findall(r"^\| `(\w+)` \|.*\| ([\d.]+) \| ([\d.]+) \| `(.+)` \|$", PAGE, re.MULTILINE)


def test_every_file_has_a_row():
    assert sorted({name for name, *_ in ROWS}) == shipped(GALLERY) != []


@pytest.mark.parametrize(("name", "published", "ours", "words"), ROWS, ids=[row[0] for row in ROWS])
def test_a_row_is_reproduced(name, published, ours, words, tmp_path, capsys):
    file = str(tmp_path / "copy.py")
    assert main(["new", file, "--from", name]) == 0
    capsys.readouterr()
    assert main(["line", file, *words.split(), "--json"]) == 0
    value = json.loads(capsys.readouterr().out)[re.search(r"--for (\w+)", words)[1]]
    for printed in (published, ours):
        assert f"{value:.{len(printed.partition('.')[2])}f}" == printed
