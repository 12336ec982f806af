"""A set of equations, as users see it."""

import itertools
from collections.abc import Iterator, Mapping, Sequence, Set

from sympy import Expr, S, Symbol

from rbmsym.language.priors import Prior
from rbmsym.notation.document import Block, Formulas, Paragraph, Row, Shown
from rbmsym.notation.repeats import named
from rbmsym.symbolic.averages.brackets import AngleBrackets
from rbmsym.symbolic.saddle.constants import in_order


class Equations(Shown, Mapping[Symbol, Expr]):
    """Right-hand sides by variable or by its name, with the abbreviations that they use in `definitions`."""

    def __init__(
        self,
        sides: Mapping[Symbol, Expr],
        definitions: Mapping[Symbol, Expr] | None = None,
        priors: Mapping[Symbol, Prior] | None = None,
        small: Sequence[Symbol] = (),
    ) -> None:
        self._sides, self.priors, self._small = dict(sides), priors or {}, small
        known = dict(definitions or {})
        used = set().union(*(value.free_symbols for value in self._sides.values()))
        for symbol in reversed(in_order(known)):
            used |= known[symbol].free_symbols if symbol in used else set()
        self.definitions = {symbol: value for symbol, value in known.items() if symbol in used}

    def __getitem__(self, variable: Symbol | str) -> Expr:
        return self._sides[Symbol(variable) if isinstance(variable, str) else variable]

    def __iter__(self) -> Iterator[Symbol]:
        return iter(self._sides)

    def __len__(self) -> int:
        return len(self._sides)

    def written_out(self) -> "Equations":
        """The same equations with every abbreviation replaced by what it stands for."""
        rule: dict[Symbol, Expr] = {}
        for symbol in in_order(self.definitions):
            rule[symbol] = self.definitions[symbol].xreplace(rule)
        return Equations({v: value.xreplace(rule) for v, value in self.items()}, {}, self.priors, self._small)

    def _blocks(self) -> list[Block]:
        return displayed(list(self.items()), self.definitions, AngleBrackets(self.priors), self._small)


def displayed(
    rows: Sequence[Row], definitions: Mapping[Symbol, Expr], brackets: AngleBrackets, small: Sequence[Symbol] = ()
) -> list[Block]:
    """The equations, then the abbreviations and the weights that `brackets` has not defined before."""
    shown: list[Row] = [tuple(map(brackets, _residual(*row) if len(row) == 2 else row)) for row in rows]
    where: list[Row] = [(symbol, brackets(definitions[symbol])) for symbol in definitions]
    weights = brackets.weights()
    short, repeated = named([*shown, *where], {*brackets.names, *brackets.priors}, small)
    shown, where = short[: len(shown)], [*short[len(shown) :], *repeated, *weights]
    brackets.names |= {row[0] for row in repeated}
    blocks: list[Block] = [Formulas(shown, brackets.priors, small)]
    return [*blocks, Paragraph("where"), Formulas(where, brackets.priors)] if where else blocks


def _residual(left: Expr, right: Expr) -> Row:
    """v = v + r is shown as 0 = r."""
    return (S.Zero, right - left) if right.is_Add and left.is_Symbol and left in right.args else (left, right)


def fresh(hint: str, taken: Set[str]) -> Symbol:
    """A name for an abbreviation."""
    names = (hint + (f"_{n}" if n > 1 else "") for n in itertools.count(1))
    return Symbol(next(name for name in names if name not in taken))
