"""Formulas as plain text, with the names of the model file."""

import re
from collections.abc import Sequence

from sympy import Expr

from rbmsym.notation.printer import Power, Printer
from rbmsym.notation.wrapping import flat, group


class Text(Printer):
    def _symbol(self, name: str) -> str:
        return name

    def _foreign(self, node: Expr) -> str:
        return str(node).replace("**", "^")

    def _joined(self, factors: Sequence[str]) -> str:
        return group(factors[0], *(f"*{factor}" for factor in factors[1:]))

    def _fraction(self, above: Sequence[Power], below: Sequence[Power]) -> str:
        bottom = self._product(below)
        if len(below) == 1 and below[0][0].is_Integer:
            return f"{self._product(above)}/{bottom}"
        return group(self._product(above), "/" + (self._enclosed(bottom) if len(below) > 1 else bottom))

    def _enclosed(self, inner: str) -> str:
        return f"({inner})"

    def _root(self, inner: str) -> str:
        return f"sqrt({inner})"

    def _raised(self, base: str, power: str) -> str:
        return f"{base}^{power}" if re.fullmatch(r"\w+|\(\d+\)", flat(power)) else f"{base}^({power})"

    def _indexed(self, base: str, indices: Sequence[str]) -> str:
        return "_".join(filter(None, [base, *indices]))

    def _entry(self, base: str, indices: Sequence[str]) -> str:
        return f"{base}[{','.join(indices)}]"

    def _sum(self, body: Expr, over: str) -> str:
        return f"Sum_{{{over}}}[{self(body)}]"

    def _angled(self, inner: str) -> str:
        return f"<{inner}>"

    def _operator(self, name: str, power: Expr) -> str:
        return name

    def _call(self, name: str, arguments: Sequence[str], power: Expr) -> str:
        listed = group(*(f"{argument}, " for argument in arguments[:-1]), arguments[-1])
        return f"{name}({listed})" + (f"^{power}" if power != 1 else "")

    def _average(self, body: str, variables: Sequence[str]) -> str:
        return f"E_{variables[0]}[{body}]" if len(variables) == 1 else f"E_{{{','.join(variables)}}}[{body}]"
