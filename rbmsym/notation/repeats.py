"""Names for the long parts that a set of displayed formulas repeats, as one would give them by hand."""

import itertools
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

import sympy
from sympy import Expr, Symbol

from rbmsym.language.averages import Average
from rbmsym.notation.document import Row
from rbmsym.notation.marks import Applied, Bracket, Summed, Weighted

_SHORTEST, _SAVING = 5, 24  # symbols and numbers in a part, and in all of its repetitions, for it to be worth a row


def named(rows: Sequence[Row], taken: Collection[Symbol], kept: Collection[Symbol]) -> tuple[list[Row], list[Row]]:
    """The rows, and the definitions of their names: u for a minimiser, w for an exponential, h for an argument and
    D for a denominator. A part stays where it is if it holds a mean or one of the symbols `kept`.
    """
    rows, count = list(rows), len(rows)
    used = {*taken, *(symbol for row in rows for side in row for symbol in side.atoms(Symbol))}
    while True:
        places = [(part, letter) for row in rows for part, letter in _parts(row[-1]) if _size(part) >= _SHORTEST]
        found, letters = Counter(part for part, _ in places), dict(places)
        savings = {part: (times - 1) * _size(part) for part, times in found.items()}
        worthy = [p for p in savings if savings[p] >= _SAVING and not p.has(Average, Bracket, Weighted, Summed, *kept)]
        if not worthy:
            return rows[:count], rows[count:]
        part = max(worthy, key=lambda p: (letters[p] == "u", savings[p]))
        letter = letters[part]
        used.add(name := next(s for k in itertools.count(1) if (s := Symbol(f"{letter}_{k}")) not in used))
        rule = {part: name} | ({1 / part: 1 / name} if letter == "w" else {-part: -name})
        rows = [*((*left, right.xreplace(rule)) for *left, right in rows), (name, part)]


def _parts(node: Expr) -> Iterator[tuple[Expr, str]]:
    """Those that could be named. Nothing is taken from under a sum or a minimum, which binds a variable in it."""
    if isinstance(node, Summed) or (isinstance(node, Applied) and "min_" in node.args[0].name):
        yield from [(node, "u")] if node.args[0].is_Symbol and node.args[0].name.startswith("argmin_") else []
        return
    if isinstance(node, sympy.exp):
        yield node, "w"
    elif node.is_Pow and node.base.is_Add and node.exp.is_negative:
        yield node.base, "D"
    elif isinstance(node, sympy.Function | sympy.Max | sympy.Min | Applied):
        yield from ((-x if x.could_extract_minus_sign() else x, "h") for x in node.args if x.is_Add or x.is_Mul)
    for part in node.args:
        yield from _parts(part)


@lru_cache(maxsize=4096)
def _size(node: Expr) -> int:
    return sum(map(_size, node.args)) or 1
