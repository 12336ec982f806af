"""Runs the examples of the README and the manual, each page in a scratch folder of its own.

A `python` block is executed, or written to NAME if it opens with `# file: NAME`. In an `sh` block each `rbmsym` command
is run, and must succeed unless it ends in `# exits with N`. A `text` block that follows either at once is what it
prints; there `...` stands for any words or lines. Blocks of other kinds are only shown.
"""

import io
import re
import shlex
import sys
from contextlib import redirect_stderr, redirect_stdout
from decimal import Decimal
from functools import cache
from pathlib import Path

import pytest

from rbmsym.cli import main

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLE = re.compile(r"^```(python|sh)\n(.*?)^```\n(?:\n```text\n(.*?)^```\n)?", re.DOTALL | re.MULTILINE)
WORD = re.compile(r"\.\.\.|-?\d+(?:\.\d+)?(?:e[-+]?\d+)?|\w+|\S")


def alike(shown, printed):
    """Ten digits of a float64 are promised, or 1e-13 near zero. A number of more than 17 digits is exact."""
    if shown == printed or not all(re.fullmatch(r"-?\d[\d.e+-]*", word) for word in (shown, printed)):
        return shown == printed
    a, b = Decimal(shown), Decimal(printed)
    return len(a.as_tuple().digits) <= 17 and abs(a - b) <= max(abs(a) / 10**9, Decimal("1e-12"))


def matches(shown, printed):
    wanted, words = WORD.findall(shown), WORD.findall(printed)
    reached = {0}  # how many of the printed words can have been accounted for
    for word in wanted:
        if word == "..." and reached:
            reached = set(range(min(reached), len(words) + 1))
        else:
            reached = {place + 1 for place in reached if place < len(words) and alike(word, words[place])}
    return len(words) in reached


def run(kind, text, namespace):
    if kind == "sh":
        for command in re.findall(r"^rbmsym (.*)", text.replace("\\\n", " "), re.MULTILINE):
            status = re.search(r"# exits with (\d+)$", command)
            assert main(shlex.split(command, comments=True)) == int(status[1] if status else 0), command
    elif name := re.match(r"# file: (\S+)", text):
        Path(name[1]).write_text(text, "utf-8")
    else:
        exec(compile(text, "example", "exec"), namespace)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if EXAMPLE.search(page.read_text("utf-8"))], ids=lambda p: p.name
)
def test_examples_run_and_print_what_is_shown(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    modules, namespace, wrong = set(sys.modules), {"__name__": "example"}, []
    try:
        for kind, text, shown in EXAMPLE.findall(page.read_text("utf-8")):
            printed = io.StringIO()
            try:
                with redirect_stdout(printed), redirect_stderr(printed):
                    run(kind, text, namespace)
            finally:
                print(printed.getvalue())
            if shown and not matches(shown, printed.getvalue()):
                wrong.append(f"{text}\nprints\n{printed.getvalue()}\nand not\n{shown}")
    finally:
        for name in set(sys.modules) - modules:  # a page's own modules must not reach the next page
            if str(tmp_path) in repr(sys.modules[name]):
                del sys.modules[name]
    if wrong:
        pytest.fail("\n".join(wrong), pytrace=False)


@pytest.mark.parametrize(
    ("shown", "same"),
    [
        ("sR m 0.3944567595 residual 2e-16", True),
        ("sR ... 1.1e-17", True),
        ("SG m 0.3944567595 ...", False),
        ("sR m 0.3944567695 ...", False),
        ("sR m -0.3944567595 ...", False),
        ("sR m 0.394456759470000000000 ...", False),
        ("sR m 0.3944567595", False),
        ("... q ...", False),
    ],
)
def test_outputs_are_compared_to_the_promised_digits(shown, same):
    assert matches(shown, "sR\nm         0.39445675947\nresidual  0.0e+00\n") == same


@cache
def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.DOTALL | re.MULTILINE)


def leads_somewhere(link, page):
    name, _, anchor = link.partition("#")
    if not (target := page.parent / (name or page.name)).exists() or not anchor:
        return target.exists()
    headings = re.findall(r"^#+ (.*)", prose(target), re.MULTILINE)
    return anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)\s]*[.#][^)\s]+)\)", prose(page))
    assert [link for link in links if not leads_somewhere(link, page)] == []


def test_pages_that_the_code_names_exist():
    sources = [file for folder in ("rbmsym", "derivations") for file in (ROOT / folder).rglob("*.py")]
    named = {name for file in sources for name in re.findall(r"docs/\w+\.md", file.read_text("utf-8"))}
    assert named and [name for name in named if not (ROOT / name).exists()] == []


def test_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
