"""The order and the signs in which a formula is written, which text and LaTeX share."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence

import sympy
from sympy import Add, Expr, Mul, S, Symbol

from rbmsym.language.averages import Average, Cumulant
from rbmsym.language.special import LogTail
from rbmsym.notation.marks import Applied, Bracket, Connected, Partition, Summed, Weighted
from rbmsym.notation.names import is_greek
from rbmsym.notation.wrapping import group

Power = tuple[Expr, Expr]


class Printer(ABC):
    """Sums ascend in the `small` variables. These and the `random` ones stand last in a product."""

    def __init__(self, random: Collection[Symbol] = (), small: Collection[Symbol] = ()) -> None:
        self._random, self._small = random, small

    def __call__(self, expression: Expr) -> str:
        """With the marks of `breaking`."""
        terms = sorted(map(_signed, Add.make_args(expression)), key=self._term_order)
        lowest = self._term_order(terms[0])[0]
        first = next((t for t in terms if t[0] > 0 and self._term_order(t)[0] == lowest), terms[0])
        terms.remove(first)
        rest = ((" - " if number < 0 else " + ") + self._term(abs(number), powers) for number, powers in terms)
        return group(("-" if first[0] < 0 else "") + self._term(abs(first[0]), first[1]), *rest)

    def _term_order(self, term: tuple[Expr, list[Power]]) -> tuple[int, int, str]:
        degree = sum(power for base, power in term[1] if base in self._small and power.is_Integer)
        size = sum(1 + len(base.atoms(Symbol)) + bool(base.args) for base, _ in term[1])
        return degree, size, "".join(sorted(str(s) for base, _ in term[1] for s in base.atoms(Symbol)))

    def _factor_order(self, factor: Power) -> tuple[int, object]:
        base, power = factor
        if base in self._small:
            rank = 7
        elif base.is_Symbol and Symbol(base.name.rstrip("'")) in self._random:
            rank = 4
        elif not power.is_Integer and not isinstance(base, Partition):
            rank = 1
        elif base.is_Symbol:
            rank = 0 if is_greek(base.name) else 2
        else:
            rank = 3 if base.is_Add else 6 if isinstance(base, Average | Summed) else 5
        return rank, sympy.default_sort_key(base)

    def _term(self, number: Expr, powers: list[Power]) -> str:
        top, bottom = number.as_numer_denom()
        powers = sorted(powers, key=self._factor_order)
        above = [(top, S.One)] * (top != 1) + [(b, p) for b, p in powers if not p.could_extract_minus_sign()]
        below = [(bottom, S.One)] * (bottom != 1) + [(b, -p) for b, p in powers if p.could_extract_minus_sign()]
        return self._fraction(above, below) if below else self._product(above)

    def _product(self, powers: Sequence[Power]) -> str:
        return self._joined([self._power(*power) for power in powers]) if powers else "1"

    def _power(self, base: Expr, power: Expr) -> str:
        if power == S.Half:
            return self._root(self(base))
        if isinstance(base, sympy.Function) and not isinstance(base, LogTail | sympy.exp) and power.is_Integer:
            return self._function(base, power)
        is_compound = (
            base.is_Add or base.is_Mul or base.is_Pow or (base.is_Rational and not (base.is_Integer and base >= 0))
        )
        is_compound |= power != 1 and isinstance(base, sympy.Indexed | Summed)
        inner = self._enclosed(self(base)) if is_compound else self._atom(base)
        return inner if power == 1 else self._raised(inner, self(power))

    def _function(self, node: Expr, power: Expr) -> str:
        if type(node).__name__ not in _NAMED:
            inner = self._foreign(node)
            return inner if power == 1 else self._raised(self._enclosed(inner), self(power))
        return self._call(self._operator(type(node).__name__, power), [self(x) for x in node.args], power)

    def _atom(self, node: Expr) -> str:
        match node:
            case Symbol():
                return self._symbol(node.name)
            case sympy.exp():
                return self._call(self._operator("exp", S.One), [self(node.args[0])], S.One)
            case Average():
                return self._average(self(node.body), [self._symbol(x.name) for x in node.variables])
            case Bracket():
                unit, order, index = node.args
                is_connected = isinstance(node, Connected)
                if is_connected and order == 2:
                    return self._indexed(self._operator("Var", S.One), [index.name]) + f"({self._symbol(unit.name)})"
                return self._indexed(self._angled(self._power(unit, order)), ["c" * is_connected, index.name])
            case Weighted():
                return self._indexed(self._angled(self(node.args[0])), [self._symbol(node.args[1].name)])
            case Partition():
                return self._indexed("Z", [self._symbol(node.args[0].name), node.args[1].name])
            case Cumulant():
                name = self._indexed("K", [self._symbol(node.unit.name), str(node.order)])
                return self._call(name, [self(node.quadratic), self(node.field)], S.One)
            case LogTail():
                name, order = self._operator("log", S.One) + " H", int(node.args[0])
                primes = "'" * order if order < 4 else ""
                name = (
                    name if order == 0 else f"({name}){primes}" if primes else self._raised(f"({name})", f"({order})")
                )
                return self._call(name, [self(node.args[1])], S.One)
            case sympy.Indexed():
                return self._entry(self._symbol(node.base.name), [self._symbol(str(k)) for k in node.indices])
            case Summed():
                return self._sum(node.args[0], node.args[1].name)
            case Applied():
                return self._call(self._symbol(node.args[0].name), [self(x) for x in node.args[1:]], S.One)
            case sympy.Function():
                return self._enclosed(self._function(node, S.One))
        return self._foreign(node)

    @abstractmethod
    def _symbol(self, name: str) -> str: ...
    @abstractmethod
    def _foreign(self, node: Expr) -> str: ...
    @abstractmethod
    def _joined(self, factors: Sequence[str]) -> str: ...
    @abstractmethod
    def _fraction(self, above: Sequence[Power], below: Sequence[Power]) -> str: ...
    @abstractmethod
    def _enclosed(self, inner: str) -> str: ...
    @abstractmethod
    def _root(self, inner: str) -> str: ...
    @abstractmethod
    def _raised(self, base: str, power: str) -> str: ...
    @abstractmethod
    def _indexed(self, base: str, indices: Sequence[str]) -> str: ...
    @abstractmethod
    def _entry(self, base: str, indices: Sequence[str]) -> str: ...
    @abstractmethod
    def _sum(self, body: Expr, over: str) -> str: ...
    @abstractmethod
    def _angled(self, inner: str) -> str: ...
    @abstractmethod
    def _operator(self, name: str, power: Expr) -> str: ...
    @abstractmethod
    def _call(self, name: str, arguments: Sequence[str], power: Expr) -> str: ...
    @abstractmethod
    def _average(self, body: str, variables: Sequence[str]) -> str: ...


_NAMED = {"log", "sinh", "cosh", "tanh", "sech", "sin", "cos", "tan", "erf", "erfc", "sign", "atanh", "atan"}


def _signed(term: Expr) -> tuple[Expr, list[Power]]:
    """The number in a term and its other factors, with 1 - x for x - 1."""
    number, rest = term.as_coeff_Mul(rational=True)
    powers = []
    for factor in Mul.make_args(Mul(*map(_common_in_front, Mul.make_args(rest)))) if rest != 1 else ():
        base, power = factor.args if factor.is_Pow else (factor, S.One)
        if base.is_Add and power.is_Integer and (base.as_coeff_Add()[0] < 0 or _all_negative(base)):
            base, number = -base, number * (-1) ** power
        powers.append((base, power))
    return number, powers


def _common_in_front(factor: Expr) -> Expr:
    if not factor.is_Add:
        return factor
    first, *others = (Mul.make_args(term.as_coeff_Mul()[1]) for term in factor.args)
    common = Mul(*(part for part in first if all(part in other for other in others)))
    return common * Add(*(term / common for term in factor.args))


def _all_negative(total: Expr) -> bool:
    return all(term.as_coeff_Mul()[0] < 0 for term in total.args)
