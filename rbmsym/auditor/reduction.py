"""Cancelling the averages of a printed equation against those of the stationary conditions.

The conditions are linear in their averages, so this is Gaussian elimination. Values at one generic point say which
averages are the same and which entries vanish; `proof` then confirms each such guess symbolically.
"""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

from sympy import Expr, S, count_ops

from rbmsym.auditor.conditions import Conditions
from rbmsym.auditor.evaluation import Point
from rbmsym.auditor.proof import is_zero
from rbmsym.language.averages import Average, Cumulant
from rbmsym.language.special import LogCosh, Sech2, Tanh
from rbmsym.symbolic.averages.means import GaussianMean, KinkMean, LogCoshMean, TanhSquaredMean
from rbmsym.symbolic.averages.terms import Terms, nodes, terms_where, total

_KINDS = (Average, GaussianMean, Tanh, Sech2, LogCosh)
_MOST_COMBINED = 3


@dataclass(frozen=True)
class Remainder:
    """What is left of left - right, without the terms that vanish. `proved` says that nothing is, symbolically."""

    parts: Terms
    proved: bool = False

    @property
    def value(self) -> Expr:
        return total(self.parts)


def remainder(difference: Expr, conditions: Conditions, probe: Point) -> Remainder:
    """The shortest remainder, for arbitrary priors if that leaves nothing, else with the priors inserted."""
    found = []
    for explicit in (False, True):
        table = _Table(conditions, probe, explicit)
        parts = table.row(difference)
        for row, count in table.reductions(parts, difference):
            if not (rest := table.nonzero(row)):
                return Remainder({}, table.is_exact() and all(is_zero(entry, conditions) for entry in row.values()))
            # Several conditions at once would spread one wrong term over all the others.
            if count <= 1 and (explicit or all(map(_is_legible, rest))):
                found.append(rest)
    return Remainder(min(found, key=len))


class _Table:
    """Expressions as {product of averages: coefficient}, with one name for averages that are equal."""

    def __init__(self, conditions: Conditions, probe: Point, explicit: bool) -> None:
        self._conditions, self._probe, self._explicit = conditions, probe, explicit
        self._names: list[Expr] = []
        self._guesses: dict[Expr, Expr] = {}

    def row(self, expression: Expr) -> Terms:
        """Moments of a prior, such as ⟨τ̂²⟩, are coefficients."""
        averages = [node for node in nodes(expression, Average) if self._explicit or node.body.is_polynomial()]
        expression = expression.xreplace({node: self._conditions.explicit(node) for node in averages})
        if self._explicit:
            free = [node for node in nodes(expression, (Cumulant, GaussianMean)) if _is_in_a_field(node)]
            expression = expression.xreplace({node: self._conditions.explicit(node) for node in free})
        for node in nodes(expression, (TanhSquaredMean, Sech2)):
            other = 1 - (Tanh(*node.args) ** 2 if isinstance(node, Sech2) else LogCoshMean(2, *node.args))
            expression = expression.xreplace({node: other})
        expression = expression.xreplace({node: self._name(node) for node in nodes(expression, _KINDS)})
        return terms_where(expression, lambda part: bool(nodes(part, _KINDS)))

    def nonzero(self, row: Terms) -> Terms:
        return {part: entry for part, entry in row.items() if not self._probe.vanishes(entry)}

    def reductions(self, parts: Terms, difference: Expr) -> Iterator[tuple[Terms, int]]:
        """`parts` less some conditions, and how many were eliminated. The first replaces each lone variable."""
        residuals = self._conditions.residuals
        alone = {r: c for r in residuals for v in r.args if v.is_Symbol and (c := _multiple(difference, v)) != 0}
        if alone and (nodes(difference, _KINDS) or not self._explicit):
            natural = parts
            for residual, multiple in alone.items():
                natural = _less(natural, multiple, self.row(residual))
            yield natural, 0
        yield parts, 0
        if not (averages := set(parts) - {S.One}):
            return
        rows = list(map(self.row, residuals))
        averages |= {part for row in rows if averages & set(row) for part in row if part != 1}
        rows = [row for row in rows if averages & set(row)]
        for count in range(1, _MOST_COMBINED + 1):
            for some in itertools.combinations(rows, count):
                yield self._eliminated(parts, list(some)), count

    def _eliminated(self, parts: Terms, rows: list[Terms]) -> Terms:
        while rows:
            row, *rows = rows
            if pivots := [part for part in self.nonzero(row) if part != 1]:
                pivot = min(pivots, key=lambda part: (part not in parts, count_ops(row[part])))
                parts, *rows = (
                    {k: e for k, e in _less(other, other.get(pivot, S.Zero) / row[pivot], row).items() if k != pivot}
                    for other in (parts, *rows)
                )
        return parts

    def _name(self, node: Expr) -> Expr:
        if node not in self._names:
            for other in self._names:
                for sign in (1, -1) if other.func == node.func and not isinstance(node, Average) else ():
                    if self._probe.vanishes(node - sign * other) and self._probe(other) != 0:
                        self._guesses[node] = sign * other
                        return sign * other
            self._names.append(node)
        return node

    def is_exact(self) -> bool:
        """Whether the averages that were given one name are provably the same."""
        return all(self._same(node, name) for node, name in self._guesses.items())

    def _same(self, node: Expr, name: Expr) -> bool:
        sign, other = name.as_coeff_Mul()
        forms = [(sign, other.args)]
        if isinstance(node, LogCoshMean | KinkMean):
            forms.append((sign * (-1) ** other.args[0], (other.args[0], -other.args[1], other.args[2])))
        elif isinstance(node, Tanh | LogCosh):
            forms.append((-sign if isinstance(node, Tanh) else sign, (-other.args[0],)))
        for factor, arguments in forms:
            gaps = [a - b for a, b in zip(node.args, arguments, strict=True) if a != b]
            if factor == 1 and all(map(self._probe.vanishes, gaps)):
                return all(is_zero(gap, self._conditions) for gap in gaps)
        return False


def _is_legible(average: Expr) -> bool:
    return bool(average.has(Cumulant) or count_ops(average) <= 20)


def _is_in_a_field(node: Expr) -> bool:
    return isinstance(node, Cumulant) and node.field != 0


def _multiple(difference: Expr, variable: Expr) -> Expr:
    """c, if the difference has the term c·variable with c a number."""
    pairs = (term.as_coeff_Mul() for term in (difference.args if difference.is_Add else [difference]))
    return sum((number for number, rest in pairs if rest == variable), S.Zero)


def _less(parts: Terms, multiple: Expr, row: Terms) -> Terms:
    if multiple == 0:
        return parts
    return {key: parts.get(key, S.Zero) - multiple * row.get(key, S.Zero) for key in {**parts, **row}}
