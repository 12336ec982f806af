"""A recursive-descent reader of formulas. It builds SymPy expressions node by node and evaluates no text."""

import re
from collections.abc import Callable

import sympy
from sympy import Expr, Rational, S

from rbmsym.auditor.notation import Neglected, Notation
from rbmsym.auditor.typography import Token, tokens
from rbmsym.errors import InputError
from rbmsym.language.special import gaussian_tail
from rbmsym.spelling import read_name, read_number
from rbmsym.symbolic.averages.terms import term_count

DEEPEST = 40
HIGHEST_POWER = 24
MOST_TERMS = 1000

_FUNCTIONS: dict[str, Callable[[Expr], Expr]] = {
    "exp": sympy.exp, "log": sympy.log, "ln": sympy.log, "sqrt": sympy.sqrt, "tanh": sympy.tanh, "cosh": sympy.cosh,
    "sinh": sympy.sinh, "sech": lambda x: 1 / sympy.cosh(x), "atanh": sympy.atanh, "erf": sympy.erf,
    "erfc": sympy.erfc, "H": gaussian_tail, "abs": sympy.Abs, "sign": sympy.sign,
}  # fmt: skip
_WORDS = ("e", "pi", "E", "P", "O", "o", "D", "frac", "weight", "Var")
_CLOSING = {"(": ")", "[": "]", "{": "}", "<": ">"}
_END = Token("end", "")


def formula(text: str, notation: Notation) -> Expr:
    reader = _Reader(text, notation)
    value = reader.sum()
    if reader.next != _END:
        raise InputError(f"{reader.next.text!r} is out of place: check the brackets and signs before it")
    if value.has(S.NaN, S.ComplexInfinity, S.Infinity, S.NegativeInfinity, S.ImaginaryUnit):
        raise InputError(f"{text.strip()} has no finite real value")
    return value


class _Reader:
    def __init__(self, text: str, notation: Notation) -> None:
        self.notation = notation
        self.rest = tokens(text, [*notation.names, *_FUNCTIONS, *_WORDS])[::-1]
        self.depth = 0

    @property
    def next(self) -> Token:
        return self.rest[-1] if self.rest else _END

    def take(self, *signs: str) -> str:
        return self.rest.pop().text if self.next.kind == "sign" and self.next.text in signs else ""

    def index(self) -> str:
        return self.rest.pop().text[1:] if self.next.kind == "index" else ""

    @property
    def at_factor(self) -> bool:
        return self.next.kind in ("name", "number") or self.next.text in (*_CLOSING, "√", "∫")

    def sum(self) -> Expr:
        parts = [self.product()]
        while self.next.text in ("+", "-"):
            parts.append(self.product())
        return sympy.Add(*parts)

    def product(self) -> Expr:
        value = self.signed()
        while (sign := self.take("*", "/")) or self.at_factor:
            if not sign and self.next.kind == "number" and (value.is_Number or self.next.tight):
                raise InputError(f"put * or ^ before {self.next.text}, or remove the space within a number")
            is_open = sign == "/" and self.next.text not in _CLOSING
            factor = self.signed()
            if is_open and self.at_factor and (self.next.tight or not factor.is_Number):
                raise InputError("a/b c could be a/(b c) or (a/b) c: add brackets, or write * before c")
            value = value / factor if sign == "/" else value * factor
        if term_count(value) > MOST_TERMS:
            raise InputError(f"a product may multiply out to {MOST_TERMS} terms at most: lower its powers")
        return value

    def signed(self) -> Expr:
        self.depth += 1
        if self.depth > DEEPEST:
            raise InputError(f"a formula may be nested at most {DEEPEST} deep")
        sign = self.take("+", "-")
        value = (-1 if sign == "-" else 1) * self.signed() if sign else self.raised(self.atom())
        self.depth -= 1
        return value

    def raised(self, base: Expr) -> Expr:
        if not self.take("^"):
            return base
        power = self.signed()
        if base != S.Exp1 and power.is_Number:
            value = base**power if abs(power) <= HIGHEST_POWER and power.q <= HIGHEST_POWER else None
            if value is None or _too_high(value):
                raise InputError(f"a power may be at most {HIGHEST_POWER}, and a root at most of that order")
        return base**power

    def atom(self) -> Expr:
        token = self.rest.pop() if self.rest else _END
        if token.kind == "number":
            return Rational(read_number(token.text, "a number"))
        if token.kind == "name":
            return self.notation.names[token.text] if token.text in self.notation.names else self.word(token.text)
        if token.text in _CLOSING:
            body = self.closed(token.text)
            return self.notation.bracket(body, self.index()) if token.text == "<" else self.indexed(body, token.text)
        if token.text == "√":
            return sympy.sqrt(self.argument("√"))
        if token.text == "∫":
            return self.integral()
        raise InputError(f"a term is missing {'at the end' if token == _END else f'before {token.text!r}'}")

    def indexed(self, body: Expr, opening: str) -> Expr:
        """[f]_z is a quenched average too."""
        return self.notation.quenched(body, self.index()) if opening == "[" and self.next.kind == "index" else body

    def closed(self, opening: str) -> Expr:
        body = self.sum()
        if not self.take(_CLOSING[opening]):
            raise InputError(f"a {opening} is not closed by {_CLOSING[opening]}")
        return body

    def argument(self, name: str) -> Expr:
        if opening := self.take("(", "[", "{"):
            return self.closed(opening)
        value = self.signed()
        if self.at_factor and (name != "√" or self.next.tight):
            raise InputError(f"it is unclear how far {name} reaches: put its argument in brackets")
        return value

    def word(self, name: str) -> Expr:
        if name in _FUNCTIONS:
            power = self.raised(S.Exp1).as_base_exp()[1]
            if not (power.is_Integer and 0 < power <= HIGHEST_POWER):
                raise InputError(f"write a power of {name} other than 2, 3, ... after its argument")
            return _FUNCTIONS[name](self.argument(name)) ** power
        match name:
            case "e" | "pi":
                return S.Exp1 if name == "e" else S.Pi
            case "frac":
                return self.argument(name) / self.argument(name)
            case "O" | "o" if self.next.text == "(":
                return Neglected(self.argument(name), int(name == "o"))
            case "Var":
                body = self.argument(name)
                return self.notation.bracket(body**2, "") - self.notation.bracket(body, "") ** 2
            case "E":
                index = self.index()
                body = self.closed(opening) if (opening := self.take("[")) else self.product()
                return self.notation.quenched(body, index)
            case "weight" | "P" if self.next.kind == "index" or self.next.text == "(":
                return self.weight(name)
        close = read_name(name, self.notation.names, "name")  # D is not d, although it would be on a command line
        raise InputError(f"there is no name {name}. Did you mean {close}? A new name is defined as {name} := ...")

    def weight(self, name: str) -> Expr:
        """weight(x) and P(x | ...) are the effective weight, relative to the prior P(x)."""
        self.index()
        unit = self.sum() if self.take("(") else S.Zero
        if conditional := self.take("|"):
            while self.next.kind == "name" or self.next.text == ",":
                self.rest.pop()
        if not self.take(")"):
            raise InputError("write a single-site weight as weight(x) or P(x | ...), with x a unit")
        weight = self.notation.weight(unit)
        return weight if conditional or name == "weight" else S.One

    def integral(self) -> Expr:
        measure = [self.rest.pop().text for _ in range(2) if self.rest]
        if len(measure) < 2 or measure[0] != "D" or not re.fullmatch(r"\w+", measure[1]):
            raise InputError("the only integral is the Gaussian one, written ∫Dz")
        return self.notation.quenched(self.product(), measure[1])


def _too_high(value: Expr) -> bool:
    """Powers of powers multiply."""
    return any(power.exp.is_Number and abs(power.exp) > HIGHEST_POWER for power in value.atoms(sympy.Pow)) or any(
        max(abs(number.p), number.q).bit_length() > 20_000 for number in value.atoms(Rational)
    )
