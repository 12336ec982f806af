"""A site with a few states in Gaussian fields, Z = Σ_k exp(u_k) cosh(y_k), and its P_k and M_k at given nodes.

The notation is that of `symbolic.averages.states`.
"""

from collections.abc import Mapping, Sequence
from functools import cache, reduce
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

if TYPE_CHECKING:
    from rbmsym.numerics.arithmetic import Arithmetic, Array

Powers = tuple[tuple[int, int], ...]
Factor = tuple[int, int]  # a state, and 0 for its P, 1 for its M or 2 for M²
Loadings = tuple[tuple[int, ...], ...]


class Group(NamedTuple):
    """States that share no field with the others. One that is `even` does not change as all its fields change sign."""

    states: tuple[int, ...]
    fields: tuple[int, ...]
    even: bool


class Sum(NamedTuple):
    """Over a group of states, at some nodes. `parts` has P and M within the group."""

    logarithm: "Array"
    parts: dict[Factor, Any]

    def integrands(self, weights: "Array", wanted: Sequence[Powers]) -> list["Array"]:
        """Those of a group that stands alone, times the weights."""
        product = Products(weights, self.parts)
        return [product[factors(powers)] if powers else weights * self.logarithm for powers in wanted]


class Site(NamedTuple):
    """The arrays are [state or field, point]."""

    loadings: Loadings
    paired: tuple[bool, ...]
    levels: "Array"
    centres: "Array"
    widths: "Array"

    def exponents(self) -> tuple["Array", "Array"]:
        """Z is a sum of exp(height + slopes·z), up to factors of 2: [term, point] and [term, field, point]."""
        states, signs, slopes = _terms(self.loadings, self.paired)
        heights = self.levels[states] + signs * self.centres[states]
        return heights.astype(float), slopes * self.widths.astype(float)

    def summed(self, xp: "Arithmetic", group: Group, points: "Array", z: Sequence["Array"]) -> Sum:
        """The numbers of the `points` broadcast against the nodes `z` of each of the group's fields."""
        shifts = [self.widths[i][points] * nodes for i, nodes in zip(group.fields, z, strict=True)]
        exponents, shapes, slopes = [], [], []
        for k in group.states:
            y = self.centres[k][points]
            for i, shift in zip(group.fields, shifts, strict=True):
                if loading := self.loadings[k][i]:
                    y = y + (shift if loading == 1 else loading * shift)
            slopes.append(xp.tanh(y) if self.paired[k] else 1)
            shapes.append(1 / (1 + abs(slopes[-1])) if self.paired[k] else 1)  # cosh y = exp|y|/(1 + tanh|y|)
            exponents.append(self.levels[k][points] + (abs(y) if self.paired[k] else y))
        if len(group.states) == 1:
            return Sum(exponents[0] + xp.log(shapes[0]), {(k, 0): 1, (k, 1): slopes[0], (k, 2): slopes[0] * slopes[0]})
        top = reduce(np.maximum, exponents)
        sizes = [shape * xp.exp(e - top) for shape, e in zip(shapes, exponents, strict=True)]
        total, parts = reduce(np.add, sizes), {}
        for k, size, slope in zip(group.states, sizes, slopes, strict=True):
            parts[k, 0] = size / total
            parts[k, 1] = parts[k, 0] * slope
            parts[k, 2] = parts[k, 1] * parts[k, 1]
        return Sum(top + xp.log(total), parts)


@cache
def _terms(loadings: Loadings, paired: tuple[bool, ...]) -> tuple["Array", "Array", "Array"]:
    states, signs = np.array([(k, sign) for k, two in enumerate(paired) for sign in (1, -1)[: 1 + two]]).T
    return states, signs[:, None], (signs[:, None] * np.array(loadings)[states])[..., None]


class Products(dict[tuple[Factor, ...], Any]):
    """Products of factors, each by one multiplication from a shorter one."""

    def __init__(self, start: Any, parts: Mapping[Factor, Any]) -> None:
        super().__init__({(): start})
        self._parts = parts

    def __missing__(self, key: tuple[Factor, ...]) -> Any:
        self[key] = product = self[key[:-1]] * self._parts[key[-1]]
        return product


@cache
def factors(powers: Powers) -> tuple[Factor, ...]:
    """An M stands alone only where its power is odd."""
    return tuple((k, kind) for k, (p, n) in enumerate(powers) for kind in [0] * p + [2] * (n // 2) + [1] * (n % 2))
