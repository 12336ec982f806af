"""What a generated function is called, and what it says of itself."""

import re
import textwrap
from collections.abc import Sequence
from typing import NamedTuple

import sympy
from sympy import Expr, Mul

from rbmsym.language.averages import Cumulant
from rbmsym.symbolic.averages.composites import Composite
from rbmsym.symbolic.saddle.regimes import Regime

COLUMNS = 120
_MOST_LISTED = 12


class Place(NamedTuple):
    """A branch in one regime: how the names of its functions begin, and the same in words."""

    stem: str
    words: str


def place_of(branch: str, regime: Regime, level: str = "") -> Place:
    """`level` marks the RS systems of a model that breaks the symmetry."""
    values = ["zero T"] * regime.is_limit + [f"{s} = {v}" for s, v in regime.where.items() if v != sympy.oo]
    name = " ".join(filter(None, [level, branch]))
    where = f" at {', '.join(values)}" if values else ""
    return Place("_" + re.sub(r"[^A-Za-z0-9]+", "_", name + where), f"the branch {name}{where}")


def escaped(text: str) -> str:
    """A user's words as they can stand in a docstring or a comment."""
    plain = "".join(character if character.isprintable() or character == "\n" else "?" for character in text)
    return plain.replace("\\", "\\\\").replace('"', "'")


def one_line(text: str) -> str:
    """For a comment that must not end early."""
    return "".join(character if character.isprintable() else "?" for character in text)


def docstring(text: str) -> str:
    """Indented. The first paragraph is filled, and any others keep their lines."""
    summary, *rest = escaped(text).split("\n\n")
    lines = "\n\n".join([textwrap.fill(summary, COLUMNS - 10, break_long_words=False), *rest])
    return textwrap.indent(f'"""{lines}\n"""\n' if "\n" in lines else f'"""{lines}"""\n', "    ") if text else ""


def comment(text: str) -> str:
    return textwrap.indent(textwrap.dedent(escaped(text)), "# ")


def sketch(bodies: Sequence[Expr]) -> str:
    """Products of functions, without their arguments: K1_xi^2, field*tanh."""

    def word(base: Expr, power: Expr) -> str:
        name = f"K{base.order}_{base.unit}" if isinstance(base, Cumulant) else type(base).__name__.lower()
        name = base.label if isinstance(base, Composite) else name
        name = base.name.replace("_h", "field", base.name.startswith("_h")) if base.is_Symbol else name
        name = "(...)" if base.is_Add else str(base) if base.is_Number else name
        return f"{name}^{power}" if power != 1 else str(name)

    def product(body: Expr) -> str:
        return "*".join(word(*(f.args if f.is_Pow and f.exp.is_Number else (f, 1))) for f in Mul.make_args(body))

    more = len(bodies) - _MOST_LISTED
    return ", ".join(map(product, bodies[:_MOST_LISTED])) + (f" and {more} more" if more > 0 else "")
