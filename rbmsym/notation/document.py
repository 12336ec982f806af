"""A write-up as a list of blocks, set as text, as a LaTeX document or for a notebook."""

import re
import textwrap
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from sympy import Expr, Symbol

from rbmsym.notation import names
from rbmsym.notation.latex import Latex, width
from rbmsym.notation.marks import Partition
from rbmsym.notation.text import Text
from rbmsym.notation.wrapping import broken, flat
from rbmsym.spelling import spelled

_COLUMNS = 100
_TIE = "\u00a0"  # a space at which no line ends
_ROOM = 345 - 55  # the text width of the article class in points, less "=", an indent and the equation number


@dataclass(frozen=True)
class Heading:
    title: str
    level: int = 1


class Paragraph:
    """Text and short formulas in turn. A tuple of expressions is a chain of equalities."""

    def __init__(self, *parts: "str | Expr | Row") -> None:
        self.parts = parts


Row = tuple[Expr, ...]


@dataclass(frozen=True)
class Formulas:
    """Displayed equations. `random` and `small` set the order of terms and factors."""

    rows: Sequence[Row]
    random: Collection[Symbol] = ()
    small: Collection[Symbol] = ()


Block = Heading | Paragraph | Formulas


class Shown:
    """Prints its blocks as text at a prompt, and typeset in a notebook."""

    def _blocks(self) -> list[Block]:
        raise NotImplementedError

    def __repr__(self) -> str:
        return as_text(self._blocks())

    def _repr_latex_(self) -> str:
        return for_notebook(self._blocks())


def listed(items: Iterable[Expr | Row]) -> list[str | Expr | Row]:
    """The parts of a paragraph that give these with commas between them."""
    return [part for item in items for part in (", ", item)][1:]


def as_text(blocks: Iterable[Block]) -> str:
    return "\n\n".join(filter(None, map(_text, blocks)))


def as_latex(title: str, blocks: Iterable[Block], prefix: str) -> str:
    """An equation has the label eq:PREFIX:SECTION:NAME, after the heading above it and its left-hand side."""
    preamble = [r"\documentclass[a4paper]{article}", r"\usepackage{amsmath}", r"\allowdisplaybreaks", r"\sloppy"]
    body, alphabet, labels = "", names.Alphabet(), _Labels(prefix)
    for block in blocks:
        body += _latex(block, alphabet, labels)
    return "\n".join([*preamble, r"\begin{document}", rf"\section{{{names.text(title)}}}", body, r"\end{document}"])


class _Labels:
    def __init__(self, prefix: str) -> None:
        self._prefix, self.section, self._used = prefix, "", Counter[str]()

    def __call__(self, row: Row) -> str:
        words = [
            "eq",
            self._prefix,
            self.section.lower(),
            *(flat(Text()(s)) for s in row[:1] if s.is_Symbol or isinstance(s, Partition)),
        ]
        plain = ("".join(map(spelled, unicodedata.normalize("NFKD", word))) for word in words)
        label = ":".join(filter(None, (re.sub(r"[^A-Za-z0-9_]+", "-", word).strip("-") for word in plain)))
        self._used[label] += 1
        return rf"\label{{{label}{f'.{self._used[label]}' * (self._used[label] > 1)}}}"


def for_notebook(blocks: Iterable[Block]) -> str:
    lines, alphabet = [], names.Alphabet()
    for block in blocks:
        match block:
            case Heading():
                lines.append(f"& {names.label(block.title + ':')}")
            case Paragraph():
                lines += (f"& {line}" for line in _filled(block, Latex(alphabet)))
            case Formulas():
                lines += [line for row in _aligned(block, 2 * _ROOM, alphabet) for line in row]
    return "$$\\begin{aligned}" + " \\\\ ".join(lines) + "\\end{aligned}$$"


def _filled(paragraph: Paragraph, printer: Latex) -> list[str]:
    """Its lines as formulas, which a notebook does not break by itself."""
    lines = [""]
    for part in paragraph.parts:
        for word in re.findall(r"\S+ *| +", part) if isinstance(part, str) else [part]:
            is_text = isinstance(word, str)
            if width(lines[-1]) > 1.2 * _ROOM and not (is_text and word[0] in ",.:; "):
                lines.append("")
            lines[-1] += (names.label(word) if isinstance(word, str) else _inline(word, printer)) + " "
    words = r"(?:\\text\{[^{}]*\} ){2,}"
    return [re.sub(words, lambda run: run[0].replace("} \\text{", ""), line).strip() for line in lines]


def _inline(part: Expr | Row, printer: Text | Latex) -> str:
    return " = ".join(flat(printer(side)) for side in (part if isinstance(part, tuple) else [part]))


def _text(block: Block) -> str:
    match block:
        case Heading():
            return block.title + "\n" + "=-"[block.level - 1] * len(block.title)
        case Paragraph():
            words = "".join(
                part if isinstance(part, str) else _inline(part, Text()).replace(" ", _TIE) for part in block.parts
            )
            return textwrap.fill(words, _COLUMNS, break_on_hyphens=False, break_long_words=False).replace(_TIE, " ")
    printer, lines = Text(block.random, block.small), []
    for *left, right in block.rows:
        head = "  " + "".join(f"{flat(printer(side))} = " for side in left)
        lines.append(head + ("\n" + " " * len(head)).join(broken(printer(right), _COLUMNS - len(head), len)))
    return "\n".join(lines)


def _latex(block: Block, alphabet: names.Alphabet, labels: _Labels) -> str:
    match block:
        case Heading():
            labels.section = block.title
            return f"\n\\{'sub' * block.level}section{{{names.text(block.title)}}}\n"
        case Paragraph():
            parts = (names.text(p) if isinstance(p, str) else f"${_inline(p, Latex(alphabet))}$" for p in block.parts)
            return "".join(parts) + "\n"
    # A page may end within an equation only if it is long.
    rows = [(" \\notag \\\\" + "*" * (len(row) < 8) + "\n").join(row) for row in _aligned(block, _ROOM, alphabet)]
    rows = [f"{text} {labels(row)}" for text, row in zip(rows, block.rows, strict=True)]
    return "\\begin{align}\n" + " \\\\\n".join(rows) + "\n\\end{align}\n" if rows else ""


def _aligned(block: Formulas, room: float, alphabet: names.Alphabet) -> list[list[str]]:
    printer, rows = Latex(alphabet, block.random, block.small), []
    heads = [" = ".join(flat(printer(side)) for side in row[:-1]) for row in block.rows]
    for head, (*_, right) in zip(heads, block.rows, strict=True):
        first, *rest = broken(printer(right), room - max(map(width, heads)), width)
        joints = (
            "" if line[0] in "+-" or above[-1] == "," else r"\times "
            for above, line in zip([first, *rest], rest, strict=False)
        )
        rows.append(
            [
                f"{head} &= {first}" if head else f"& {first}",
                *(rf"&\quad {joint}{line}" for joint, line in zip(joints, rest, strict=True)),
            ]
        )
    return rows
