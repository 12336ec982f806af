"""The explicit equations, shortened for print as Appendix B is."""

import itertools
from collections import Counter
from collections.abc import Collection

import sympy
from sympy import Expr, Symbol

from rbmsym.symbolic.averages.means import GaussianMean, LogCoshMean, TanhSquaredMean
from rbmsym.symbolic.averages.terms import expanded, symbols_in
from rbmsym.symbolic.equations import Equations


def compact(equations: Equations, kept: Collection[Symbol]) -> Equations:
    """Equivalent at a solution, where a side equals its variable. The abbreviations in `kept` are not written out."""
    sides, definitions = dict(equations), dict(equations.definitions)
    for whole, part in itertools.permutations(equations, 2):
        rest = expanded(equations[whole] - equations[part])
        is_longer = sympy.count_ops(equations[whole]) > sympy.count_ops(equations[part])
        if is_longer and 2 * sympy.count_ops(rest) < sympy.count_ops(equations[part]):
            sides[whole] = part + rest  # d = q + ..., as in (101)
    rule = _complements(definitions)
    uses = Counter(s for value in (*sides.values(), *definitions.values()) for s in symbols_in(value))
    for symbol, value in definitions.items():
        if uses[symbol] == 1 and symbol not in kept and sympy.count_ops(value) <= 3 and not value.has(GaussianMean):
            rule[symbol] = value.xreplace(rule)
    sides, definitions = ({s: value.xreplace(rule) for s, value in part.items()} for part in (sides, definitions))
    return Equations(sides, definitions, equations.priors)


def _complements(definitions: dict[Symbol, Expr]) -> dict[Symbol, Expr]:
    """The mean of sech² is 1 - q̄."""
    squares = {symbol: value for symbol, value in definitions.items() if value.has(TanhSquaredMean)}
    return {
        symbol: 1 - square
        for square, value in squares.items()
        for symbol, other in definitions.items()
        if expanded(value.replace(TanhSquaredMean, lambda *shape: 1 - LogCoshMean(2, *shape)) + other) == 1
    }
