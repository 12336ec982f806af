"""A package imports only from those above it in the table of docs/development.md."""

import ast
import re
from pathlib import Path

ROOT = Path(__file__).parent.parent
BASE = ["errors", "spelling", "files", "machine"]


def layers():
    table = (ROOT / "docs/development.md").read_text("utf-8").split("| package | job |")[1].split("\n\n")[0]
    return BASE + [name for row in table.splitlines()[2:] for name in re.findall(r"`([\w.]+)`", row.split("|")[1])]


def layer_of(module, known):
    return max((name for name in known if f"{module}.".startswith(f"rbmsym.{name}.")), key=len, default=None)


def test_no_package_imports_from_one_below_it():
    known, upward, seen = layers(), set(), set()
    for file in (ROOT / "rbmsym").glob("*/**/*.py"):
        if file.relative_to(ROOT).parts[1] not in ("derivations", "generated"):
            seen.add(own := layer_of(".".join(file.relative_to(ROOT).with_suffix("").parts), known))
            for node in ast.walk(ast.parse(file.read_text("utf-8"))):
                theirs = layer_of(node.module, known) if isinstance(node, ast.ImportFrom) else None
                if own and theirs and known.index(theirs) > known.index(own):
                    upward.add((own, theirs))
    assert seen == set(known) - set(BASE)
    assert upward == set()
