"""The terms of a replicated action: sums over replicas and pairs, single sites, and the trace of a logarithm."""

from typing import Any

import sympy
from sympy import Expr, Indexed, IndexedBase, Symbol
from sympy.core.symbol import Str

from rbmsym.errors import ModelError
from rbmsym.language.exact import exact

a, b = sympy.symbols("a b", integer=True)
REPLICAS, PAIRS = "a", "a<b"


class IndexSum(Expr):  # type: ignore[misc]
    """IndexSum(body, range), over replicas, pairs of them, blocks of them or the replicas of one block."""

    is_commutative = True

    def __new__(cls, body: Expr, over: str | Str) -> Any:
        return Expr.__new__(cls, body, Str(str(over)))

    @property
    def body(self) -> Expr:
        return self.args[0]

    @property
    def over(self) -> str:
        return str(self.args[1])

    def _sympystr(self, printer: Any) -> str:
        return f"Sum[{printer._print(self.body)}]_({self.over})"

    def _latex(self, printer: Any) -> str:
        over = self.over.replace(" in ", r" \in ")
        return rf"\left(\sum_{{{over}}} {printer.parenthesize(self.body, 45)}\right)"


class Site(Expr):  # type: ignore[misc]
    """Site(exponent, unit, *quenched) = log E_quenched E_units exp(exponent)."""

    is_commutative = True

    def _sympystr(self, printer: Any) -> str:
        exponent, unit, *quenched = map(printer._print, self.args)
        return f"log(E[exp({exponent})]_({', '.join([*quenched, unit])}))"

    def _latex(self, printer: Any) -> str:
        exponent, unit, *quenched = map(printer._print, self.args)
        over = ", ".join([*quenched, rf"\{{{unit}\}}"])
        return rf"\log \left\langle \exp\left({exponent}\right) \right\rangle_{{{over}}}"


class TraceLog(Expr):  # type: ignore[misc]
    """TraceLog(diagonal, off_diagonal): Tr log of the n × n matrix with these entries."""

    is_commutative = True

    def _sympystr(self, printer: Any) -> str:
        diagonal, rest = map(printer._print, self.args)
        return f"Tr(log([{diagonal} if a = b, else {rest}]))"

    def _latex(self, printer: Any) -> str:
        diagonal, rest = map(printer._print, self.args)
        matrix = rf"\delta_{{ab}} \left({diagonal}\right) + (1 - \delta_{{ab}}) \left({rest}\right)"
        return rf"\operatorname{{Tr}} \log \left[{matrix}\right]"


TERMS = (IndexSum, Site, TraceLog)


def replicated(names: str) -> Any:
    """Like `sympy.symbols`, for quantities that take replica indices: m[a], q[a, b]."""
    return sympy.symbols(names, cls=IndexedBase)


def over_replicas(body: object) -> Expr:
    """The sum of `body` over the replicas a."""
    return IndexSum(_entry(body, (a,), "over_replicas"), REPLICAS)


def over_pairs(body: object) -> Expr:
    """The sum of `body` over the pairs a < b."""
    return IndexSum(_entry(body, (a, b), "over_pairs"), PAIRS)


def single_site(exponent: object, unit: IndexedBase, *quenched: Symbol) -> Expr:
    """log E exp(exponent), over the quenched variables and n independent copies of `unit`."""
    if not isinstance(unit, IndexedBase) or not all(isinstance(variable, Symbol) for variable in quenched):
        raise ModelError("single_site takes an exponent, a unit made by `replicated`, and then quenched symbols")
    if exact(exponent).has(Site, TraceLog):
        raise ModelError("the exponent of single_site may hold sums over replicas and pairs, but no other term")
    return Site(exact(exponent), unit[a], *quenched)


def trace_log(diagonal: object, off_diagonal: object) -> Expr:
    """Tr log M, where M[a, a] is `diagonal` and M[a, b] is `off_diagonal`."""
    return TraceLog(_entry(diagonal, (a,), "trace_log"), _entry(off_diagonal, (a, b), "trace_log"))


def plain(entry: Indexed) -> Symbol:
    """The symbol of the same name, without indices."""
    return Symbol(entry.base.name)


def _entry(body: object, indices: tuple[Symbol, ...], caller: str) -> Expr:
    expression = exact(body)
    if expression.has(*TERMS):
        raise ModelError(f"{caller} cannot hold another sum over replicas, as in {expression}")
    for entry in sorted(expression.atoms(Indexed), key=str):
        if entry.indices not in [indices, *((index,) for index in indices)]:
            raise ModelError(f"{caller} runs over {list(indices)} here, so it cannot hold {entry}")
    return expression
