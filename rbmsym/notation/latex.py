"""Formulas as LaTeX that needs only amsmath, and can be broken wherever it is wide."""

import re
from collections.abc import Collection, Iterator, Sequence

import sympy
from sympy import Expr, Symbol

from rbmsym.notation import names
from rbmsym.notation.printer import Power, Printer
from rbmsym.notation.wrapping import flat, group

# Widths are in points of 10 pt Computer Modern. What is wider than this is never put into one box.
_WIDEST_BOX = 170
_BUILT_IN = {"log", "exp", "sinh", "cosh", "tanh", "sin", "cos", "tan", "det"}
_WIDTHS = {
    **dict.fromkeys(["+", "-", "="], 12.5),
    **dict.fromkeys(["m", "w", "M", "W"], 10),
    **dict.fromkeys([",", "[", "]", "(", ")", "'", r"\langle", r"\rangle"], 4.5),
    **dict.fromkeys([r"\left", r"\right", r"\Bigl", r"\Bigr", r"\bigl", r"\bigr"], 3.5),
    **dict.fromkeys([r"\hat", r"\bar", r"\tilde", r"\overline", r"\mathrm", r"\text"], 0),
    **{r"\operatorname": 2, r"\,": 1.7, r"\sqrt": 10, r"\sum": 16, r"\times": 12.5, " ": 0},
    **{"\\" + name: 5 * len(name) + 2 for name in _BUILT_IN},
}


def width(formula: str) -> float:
    """An estimate that errs on the wide side."""
    return _run(iter(re.findall(r"\\[A-Za-z]+|\\.|.", flat(formula), re.S)))


def _run(tokens: Iterator[str]) -> float:
    total = 0.0
    while (token := next(tokens, "}")) != "}":
        total += _one(token, tokens)
    return total


def _one(token: str, tokens: Iterator[str]) -> float:
    if token == "{":
        return _run(tokens)
    if token in ("^", "_"):
        return 0.5 + 0.8 * _one(next(tokens), tokens)
    if token == r"\frac":
        return 2.5 + max(_one(next(tokens), tokens), _one(next(tokens), tokens))
    return _WIDTHS.get(token, 8.5 if token.lstrip("\\")[:1].isupper() else 6.3 if token[0] == "\\" else 5.5)


class Latex(Printer):
    def __init__(
        self, alphabet: names.Alphabet, random: Collection[Symbol] = (), small: Collection[Symbol] = ()
    ) -> None:
        super().__init__(random, small)
        self._alphabet = alphabet

    def _symbol(self, name: str) -> str:
        return self._alphabet(name)

    def _foreign(self, node: Expr) -> str:
        return str(
            sympy.latex(node, symbol_names={s: self._symbol(s.name) for s in sorted(node.atoms(Symbol), key=str)})
        )

    def _joined(self, factors: Sequence[str]) -> str:
        return group(factors[0], *((r" \cdot " if flat(f)[0].isdigit() else " ") + f for f in factors[1:]))

    def _fraction(self, above: Sequence[Power], below: Sequence[Power]) -> str:
        top, bottom = (self(p[0][0]) if len(p) == 1 and p[0][1] == 1 else self._product(p) for p in (above, below))
        if width(bottom) > _WIDEST_BOX:
            return self._joined([self._product(above)] * bool(above) + [self._raised(self._enclosed(bottom), "-1")])
        is_numeric = all(base.is_Number and power == 1 for base, power in below)
        if (
            width(top) > _WIDEST_BOX
            or re.search(r"\\frac|\\sum|\\mathrm\{E\}_", top)
            or (is_numeric and width(top) > 50)
        ):
            simple = [power for power in above if (power[0].is_Number if is_numeric else power[0].is_Atom)]
            rest = [power for power in above if power not in simple]
            if width(self._product(simple)) > _WIDEST_BOX:
                simple, rest = [], list(above)
            return self._joined([self._fraction(simple, below), *(self._power(*power) for power in rest)])
        return rf"\frac{{{flat(top)}}}{{{flat(bottom)}}}"

    def _enclosed(self, inner: str, pair: str = "()") -> str:
        # \left and \right cannot stand on different lines.
        if width(inner) > _WIDEST_BOX / 2:
            is_tall = r"\frac" in inner or r"\sum" in inner or r"\bigl" in inner.lower()
            return rf"\Bigl{pair[0]}{inner}\Bigr{pair[1]}" if is_tall else rf"\bigl{pair[0]}{inner}\bigr{pair[1]}"
        return (
            rf"\left{pair[0]}{flat(inner)}\right{pair[1]}"
            if re.search(r"\\frac|\\sum", inner)
            else pair[0] + inner + pair[1]
        )

    def _root(self, inner: str) -> str:
        return self._raised(self._enclosed(inner), "1/2") if width(inner) > _WIDEST_BOX else rf"\sqrt{{{flat(inner)}}}"

    def _raised(self, base: str, power: str) -> str:
        power = re.sub(r"^\\frac\{(\d+)\}\{(\d+)\}$", r"\1/\2", flat(power))
        return f"{base}{'{}' * flat(base).endswith(chr(39))}^{{{power}}}"

    def _indexed(self, base: str, indices: Sequence[str]) -> str:
        return f"{base}_{{{listed}}}" if (listed := ",".join(filter(None, indices))) else base

    def _entry(self, base: str, indices: Sequence[str]) -> str:
        return f"{base}^{{{''.join(indices)}}}"

    def _sum(self, body: Expr, over: str) -> str:
        words = (r"\in" if w == "in" else w if w in "<>=" else self._symbol(w) for w in re.findall(r"\w+|\S", over))
        return rf"\sum_{{{' '.join(words)}}} {self._enclosed(self(body)) if body.is_Add else self(body)}"

    def _angled(self, inner: str) -> str:
        return rf"\langle {inner} \rangle"

    def _operator(self, name: str, power: Expr) -> str:
        operator = "\\" + name if name in _BUILT_IN else rf"\operatorname{{{name}}}"
        return operator if power == 1 else f"{operator}^{{{power}}}"

    def _call(self, name: str, arguments: Sequence[str], power: Expr) -> str:
        return name + self._enclosed(group(*(f"{argument}, " for argument in arguments[:-1]), arguments[-1]))

    def _average(self, body: str, variables: Sequence[str]) -> str:
        return self._indexed(r"\mathrm{E}", variables) + self._enclosed(body, "[]")
