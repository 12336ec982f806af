"""A solution as the second route sees it: sorted into the variables that move and those that rest at 0."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from sympy import Symbol

from rbmsym.landscape.action import Action
from rbmsym.landscape.jets import Jet, Point
from rbmsym.landscape.stationary import Landscape

_UNCOUPLED = 1e-12  # the square of an entry of the Hessian over the two on its diagonal, if it is only an error


@dataclass(frozen=True)
class State:
    """The Hessian couples no two of `groups`. In SG one is m, m_tau and their conjugates, and none of them moves."""

    action: Action
    point: Point
    moving: list[Symbol]
    groups: list[list[Symbol]]

    @property
    def resting(self) -> list[Symbol]:
        return [v for group in self.groups for v in group if v not in self.moving]


def sorted_out(landscape: Landscape, point: Point, held: Iterable[Symbol], left_out: Iterable[Symbol] = ()) -> State:
    action, nothing = landscape.action, landscape.differences.nothing
    variables = [v for v in landscape.variables if v not in {*action.model.frozen, *left_out}]
    jet, algebraic = landscape.jet(point), landscape.algebraic(point)
    sizes = {v: abs(algebraic(v, v)) + abs(jet(v, v) - algebraic(v, v)) for v in variables}
    pairs = [
        (v, w)
        for k, v in enumerate(variables)
        for w in variables[:k]
        if not (point[v] or point[w]) or (point[v] and point[w]) or abs(jet(v, w)) > nothing
        if (point[v] and point[w]) or jet(v, w) ** 2 > _UNCOUPLED * sizes[v] * sizes[w] + nothing**2
    ]
    groups = connected(variables, pairs)
    zeros = connected([v for v in variables if not point[v]], [(v, w) for v, w in pairs if not (point[v] or point[w])])
    resting = {v for group in zeros if set(group) & set(held) or group in groups for v in group}
    return State(action, point, [v for v in variables if v not in resting], groups)


def coupled(jet: Jet, variables: Sequence[Symbol], nothing: float) -> list[list[Symbol]]:
    """The groups of variables that an exact Hessian joins."""
    return connected(variables, [(v, w) for v in variables for w in variables if abs(jet(v, w)) > nothing])


def connected(variables: Sequence[Symbol], pairs: Iterable[tuple[Symbol, Symbol]]) -> list[list[Symbol]]:
    groups = {variable: frozenset([variable]) for variable in variables}
    for v, w in pairs:
        groups |= dict.fromkeys(groups[v] | groups[w], groups[v] | groups[w])
    return [[v for v in variables if v in group] for group in dict.fromkeys(groups.values())]
