"""Python source that reads as `show` prints: the same order of terms and factors, and nothing taken out of them."""

import re
from collections.abc import Mapping

from sympy import Expr, S, Symbol

from rbmsym.emit.docstrings import COLUMNS
from rbmsym.emit.printer import python
from rbmsym.emit.sharing import Statement
from rbmsym.notation.printer import Power
from rbmsym.notation.text import Text
from rbmsym.notation.wrapping import broken, flat
from rbmsym.symbolic.averages.terms import symbols_in


class Source(Text):
    """For NumPy's float64."""

    def _raised(self, base: str, power: str) -> str:
        return f"{base}**{power}" if re.fullmatch(r"\w+", flat(power)) else f"{base}**({power})"


class AnyPrecision(Source):
    """Arithmetic behind the name `xp`, where a fraction must not be rounded to a float."""

    def _term(self, number: Expr, powers: list[Power]) -> str:
        if (powers or number.q == 1) and max(number.p, number.q) < 1 << 31:
            return super()._term(number, powers)
        return python(number) + (f"*{super()._term(S.One, powers)}" if powers else "")

    def _power(self, base: Expr, power: Expr) -> str:
        if power.is_Integer or power == S.Half:
            return super()._power(base, power)
        return f"xp.power({self(base)}, {self(power)})"

    def _root(self, inner: str) -> str:
        return f"xp.sqrt({inner})"

    def _foreign(self, node: Expr) -> str:
        return python(node)


def as_they_stand(steps: Mapping[Symbol, Expr]) -> dict[Symbol, Statement]:
    return {s: Statement(assignment(s.name, AnyPrecision()(step)), symbols_in(step)) for s, step in steps.items()}


def assignment(target: str, marked: str) -> str:
    """A statement in the body of a function. `marked` comes from a printer, with the places where it may be broken."""
    head = f"{target} = "
    if len(head + flat(marked)) + 4 <= COLUMNS:
        return head + flat(marked)
    return f"{head}(" + f"\n {' ' * len(head)}".join(broken(marked, COLUMNS - len(head) - 6, len)) + ")"
