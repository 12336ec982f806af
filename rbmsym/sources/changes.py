"""What an edit changed, read from the summary that ends each generated module."""

from collections.abc import Mapping
from pathlib import Path

from rbmsym.sources import cache

_HEADING = "\n# What this module solves. After an edit, `rbmsym derive` compares these rows with the new ones.\n"
_WIDTH = 400


def as_comment(rows: Mapping[str, str]) -> str:
    lines = ("".join(c if c.isprintable() else "?" for c in f"# {key} := {value}") for key, value in rows.items())
    return _HEADING + "".join(f"{line}\n" for line in lines)


def remember(model_file: Path, module: str) -> None:
    cache.store(_HEADING + module.partition(_HEADING)[2], "summary", str(model_file.resolve()))


def remembered(model_file: Path) -> str:
    """The summary from the last `derive` of this file, else from its first use; empty if there was none."""
    return cache.fetch("summary", str(model_file.resolve())) or ""


def changes(old_module: str, new_module: str) -> list[str]:
    """A report, line by line; empty unless both texts have a summary."""
    old, new = _rows(old_module), _rows(new_module)
    if not (old and new):
        return []
    report = []
    for key in (key for key in new | old if old.get(key) != new.get(key)):
        if key not in old or key not in new:
            report.append(f"{key}: {'added' if key in new else 'removed'}")
        else:
            report += [f"{key}: changed", *([] if key.startswith("line ") else _difference(old[key], new[key]))]
    if not report:
        return ["no equation or line changed"]
    for kind, plural in (("equation for ", "equations"), ("line ", "lines")):
        if same := [key.removeprefix(kind) for key in new if key.startswith(kind) and old.get(key) == new[key]]:
            report.append(f"unchanged {plural}: {', '.join(same)}")
    return report


def _rows(module: str) -> dict[str, str]:
    rows = (line.removeprefix("# ").partition(" := ") for line in module.partition(_HEADING)[2].splitlines())
    return {key: value for key, separator, value in rows if separator}


def _difference(old: str, new: str) -> list[str]:
    """Both sides; of a long sum, only the terms that differ."""
    before, after = _terms(old), _terms(new)
    gone, come = [t for t in before if t not in after], [t for t in after if t not in before]
    sides = {"was": old, "now": new}
    if len(old + new) > 200 and len(gone) < len(before):
        sides = {"loses": " ".join(gone), "gains": " ".join(come)}
    return [f"  {word} {text[:_WIDTH]}{'...' * (len(text) > _WIDTH)}" for word, text in sides.items() if text]


def _terms(text: str) -> list[str]:
    terms, depth = ["- " if text.startswith("-") else "+ "], 0
    for word in text.removeprefix("-").split(" "):
        if depth == 0 and word in ("+", "-"):
            terms.append("")
        terms[-1] += f"{word} "
        depth += sum(map(word.count, "([")) - sum(map(word.count, ")]"))
    return [term.strip() for term in terms]
