"""The structure of a set of updates: which variables are constant, and which few the others follow from."""

from collections.abc import Iterable, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter

from sympy import Expr, Symbol

from rbmsym.symbolic.averages.calculus import Calculus, has_average
from rbmsym.symbolic.averages.terms import depends, symbols_in
from rbmsym.symbolic.saddle.stationary import is_algebraic

Values = Mapping[Symbol, Expr]


def constants(
    updates: Values, implicit: Values, held: Values, calculus: Calculus
) -> tuple[dict[Symbol, Expr], dict[Symbol, Expr]]:
    """The variables that depend on parameters alone once `held` is imposed, and the updates of the rest."""
    pins, new = dict(held), dict(held)
    rest = {variable: value for variable, value in updates.items() if variable not in held}
    while True:
        rest = {variable: calculus.at(value, new) for variable, value in rest.items()}
        variables = {*rest, *implicit}
        new = {v: value for v, value in rest.items() if not depends(value, variables) and is_algebraic(value)}
        new = new or _cancelling(rest, variables, calculus)
        if not new:
            return pins, rest
        pins |= new
        rest = {variable: value for variable, value in rest.items() if variable not in new}


def _cancelling(updates: Values, variables: set[Symbol], calculus: Calculus) -> dict[Symbol, Expr]:
    """Constants that show only when updates are composed, as d̂ = 0 in a paramagnet."""
    unknowns = feedback(updates, list(updates))
    composed: dict[Symbol, Expr] = {}
    for variable in [*in_order({v: e for v, e in updates.items() if v not in unknowns}), *unknowns]:
        if not has_average(updates[variable]):
            value = calculus.at(updates[variable], composed)
            if not depends(value, variables) and is_algebraic(value):
                return {variable: value}
            if variable not in unknowns:
                composed[variable] = value
    return {}


def feedback(updates: Values, priority: Sequence[Symbol], keep: Iterable[Symbol] = ()) -> list[Symbol]:
    """A few variables, early in `priority`, from which all others follow without a loop."""
    following: dict[Symbol, Expr] = {}
    for variable in reversed(priority):
        if variable in updates and variable not in keep:
            try:
                in_order(following | {variable: updates[variable]})
            except CycleError:
                continue
            following[variable] = updates[variable]
    return [variable for variable in priority if variable in updates and variable not in following]


def in_order(definitions: Values) -> list[Symbol]:
    """The defined symbols, each after those that it depends on."""
    rank = {symbol: k for k, symbol in enumerate(definitions)}
    needs = {s: sorted(rank.keys() & symbols_in(value), key=rank.__getitem__) for s, value in definitions.items()}
    return list(TopologicalSorter(needs).static_order())
