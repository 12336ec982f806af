"""The crossings of a line along a cut, by Newton's method on the equations and the line's condition together.

It starts from every sheet at every node of the cut, so it needs no change of sign between two nodes.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from sympy import Symbol

from rbmsym.checker.search.census import Census, above, rank, systems_at
from rbmsym.checker.search.roots import Root, described, observed, solved
from rbmsym.language.model import Model
from rbmsym.language.phases import Line
from rbmsym.numerics.arithmetic import FLOAT64, Array
from rbmsym.selfcheck.systems import linearised
from rbmsym.solver.records import Description, System

KINDS = ("instability", "spinodal", "coexistence", "replicon", "zero")

_REACH = 12.0  # of the nodes on either side, in the natural logarithm of the parameter
_ITERATIONS = 25
_STEP = 1e-7  # of the difference quotients
_SAME = 1e-6  # two places on a cut
_BESIDE = (-3e-2, -1e-4, 1e-4, 3e-2)


class Effort(NamedTuple):
    """The `nodes` of a cut, the starts at each of them, and the starts at a single point."""

    nodes: int
    starts: int
    single: int


class Crossing(NamedTuple):
    """`states` has the line's own, and then the rival of a coexistence. `place` is on the axis of the cut."""

    place: float
    value: float
    states: Sequence[tuple[str, Root]]


class Scan:
    """Along the parameter `symbol`, around its `usual` value, with the others `held`."""

    def __init__(
        self,
        model: Model,
        description: Description,
        held: Mapping[Symbol, Any],
        symbol: Symbol,
        usual: float,
        effort: Effort,
    ) -> None:
        self.effort, span = effort, model.parameters[symbol]
        self.low, self.high = float(span.low), float(span.high)
        self.usual = usual if self.low < usual < self.high else math.nan
        self._columns = [None if s == symbol else float(held[s]) for s in model.parameters]
        self.places = _REACH * np.sinh(np.linspace(-2.5, 2.5, effort.nodes) + 0.013) / math.sinh(2.5)
        systems = systems_at(description, {s.name: value for s, value in held.items()})
        self.census = Census(model, description, systems, self.parameters(self.places), effort.starts)
        self._finer: dict[str, tuple[Census, Array]] = {}

    def value(self, places: Array) -> Array:
        """The axis is logarithmic towards each end of the range."""
        low, high, usual, grown = self.low, self.high, self.usual, np.exp(places)
        if math.isfinite(low) and math.isfinite(high):
            return np.asarray(low + (high - low) / (1 + np.nan_to_num((high - usual) / (usual - low), nan=1) / grown))
        if math.isfinite(end := low if math.isfinite(low) else high):
            return np.asarray(end + np.nan_to_num(usual - end, nan=1 if end == low else -1) * grown)
        return np.asarray((abs(np.nan_to_num(usual)) or 1) * np.sinh(places))

    def parameters(self, places: Array) -> Array:
        return np.array([self.value(places) if x is None else np.full(len(places), x) for x in self._columns])

    def missed(self, line: Line, known: Sequence[float]) -> Iterator[Crossing]:
        """The crossings that are not at one of the `known` values."""
        with FLOAT64.working():
            found = self._located(line, self.census, self.places)
            if line.kind in ("spinodal", "coexistence"):
                found += self._located(line, *self._refined(line.branch))
            if line.kind == "coexistence":  # both phases may exist only in a sliver beside a spinodal
                spinodal = Line("spinodal", line.branch)
                folds = self._located(spinodal, self.census, self.places)
                folds += self._located(spinodal, *self._refined(line.branch))
                places = np.add.outer(np.unique([round(fold.place, 6) for fold in folds]), _BESIDE).ravel()
                found += self._located(line, self.census.at(self.parameters(places), 2 * self.effort.starts), places)
        known = list(known)
        for crossing in found:
            low, high = sorted(self.value(crossing.place + np.array([-_SAME, _SAME])))
            if not any(low <= value <= high for value in known) and self._counts(line, crossing):
                known.append(crossing.value)
                yield crossing

    def _refined(self, branch: str) -> tuple[Census, Array]:
        """More nodes in the few gaps across which the branch changes most abruptly."""
        if branch not in self._finer:
            sheets = [self.census.sheets(branch, node) for node in range(len(self.places))]
            changes = [
                1 if len(a) != len(b) else self.census.distance(a[0].outputs, b[0].outputs) if a else 0
                for a, b in pairwise(sheets)
            ]
            abrupt = changes - np.convolve(np.pad(changes, 1, "edge"), [0.5, 0, 0.5], "valid")
            gaps = sorted(k for k in np.argsort(-abrupt)[: self.effort.nodes // 10 + 1] if abrupt[k] > 0.1)
            places = np.ravel([np.linspace(self.places[k], self.places[k + 1], 7)[1:-1] for k in gaps])
            self._finer[branch] = self.census.at(self.parameters(places), self.effort.starts), places
        return self._finer[branch]

    def _counts(self, line: Line, crossing: Crossing) -> bool:
        """A spinodal ends any sheet, a coexistence is between the two best phases, and the rest are on the best one."""
        (branch, own), *rival = crossing.states
        there = self.census.at(self.parameters(np.array([crossing.place])), self.effort.single)
        if there.declared(0) or not all(root.stable for _, root in crossing.states):
            return False
        if line.kind == "spinodal":
            beside = self.census.at(self.parameters(crossing.place + np.array([-1e-8, 1e-8])), self.effort.single)
            return not any(beside.parent_like(branch, own.outputs, node, 1e-3) for node in (0, 1))
        if there.parent_like(branch, own.outputs, 0, 1e-7):
            return False
        if not rival:
            return not any(above(sheet.outputs, own.outputs) for sheet in there.sheets(branch, 0))
        allowed = not any(there.objection(*state, 0) for state in crossing.states)
        best = not any(above(sheet.outputs, own.outputs) for _, sheet in there.candidates(0))
        return allowed and best and not there.alike(own.outputs, rival[0][1].outputs, 1e-4)

    def _located(self, line: Line, census: Census, places: Array) -> list[Crossing]:
        starts: dict[tuple[str, ...], list[Array]] = {}
        for node, place in enumerate(places):
            for own in census.sheets(line.branch, node):
                rivals: list[list[tuple[str, Root]]] = [[]]
                if line.kind == "coexistence":
                    rivals = [[c] for c in census.candidates(node) if not census.alike(own.outputs, c[1].outputs, 1e-7)]
                for rival in rivals[:2]:
                    names, states = zip((line.branch, own), *rival, strict=True)
                    starts.setdefault(names, []).append(np.concatenate([*(s.unknowns for s in states), [place]]))
        found: list[Crossing] = []
        for names, columns in starts.items():
            systems = [census.systems[name] for name in names]
            x = self._newton(line, systems, np.array(columns).T)
            x = x[:, np.unique(np.round(x[-1] / _SAME), return_index=True)[1]]
            parts = zip(systems, _split(systems, x), strict=True)
            listed = [described(system, u, self.parameters(x[-1]), line.kind == "spinodal") for system, u in parts]
            for place, value, *roots in zip(x[-1], self.value(x[-1]), *listed, strict=True):
                found += [Crossing(place, value, list(zip(names, roots, strict=True)))] if all(roots) else []
        return found

    def _residuals(self, line: Line, systems: Sequence[System], x: Array) -> Array:
        """[point, row], with the condition last. NaN outside the domain."""
        parameters, parts = self.parameters(x[-1]), list(zip(systems, _split(systems, x), strict=True))
        rows, jacobians, inside = zip(*(linearised(system, u, parameters) for system, u in parts), strict=True)
        if line.kind == "spinodal":
            condition = np.linalg.det(jacobians[0])
        else:
            (outputs, margins, _), *rival = (observed(system, u, parameters) for system, u in parts)
            named = outputs if line.kind == "zero" else margins
            condition = rank(outputs) - rank(rival[0][0]) if rival else named.get(line.subject or line.kind, np.nan)
        whole = np.column_stack([*rows, condition + 0 * x[-1]])
        return np.where(np.all(inside, axis=0)[:, None], whole, np.nan)

    def _newton(self, line: Line, systems: Sequence[System], x: Array) -> Array:
        """The columns that converge. One that strays beyond the next nodes is left to those."""
        size, start, last = len(x), x[-1].copy(), x.copy()
        converged, gap = np.zeros(x.shape[1], bool), np.interp(start, self.places, np.gradient(self.places))
        for _ in range(_ITERATIONS):
            if not len(k := np.flatnonzero(~converged & (abs(x[-1] - start) < 1.5 * gap))):
                break
            scale = np.vstack([abs(x[:-1, k]), np.ones(len(k))])
            moves = np.vstack([np.zeros(size), -_STEP * np.eye(size)]).T
            points = x[:, None, k] + moves[:, :, None] * scale[:, None]
            values = self._residuals(line, systems, points.reshape(size, -1)).reshape(size + 1, len(k), size)
            jacobian = ((values[0] - values[1:]) / _STEP).transpose(1, 2, 0)
            jacobian += np.eye(size) * (scale.T == 0)[:, None]  # an unknown that is zero stays so
            step = solved(jacobian, -values[0]).T
            length = (abs(step) * (scale > 0)).max(axis=0)
            part = np.minimum(1, np.minimum(0.6 / length, gap[k] / abs(step[-1])))
            good = np.isfinite(length)
            moved = np.where(good, x[:, k] + part * step * scale, (x[:, k] + 2 * last[:, k]) / 3)
            moved[:, ~good & (x[:, k] == last[:, k]).all(axis=0)] = np.nan
            last[:, k[good]], converged[k] = x[:, k[good]], length < 1e-8
            x[:, k] = moved
        return x[:, converged]


def _split(systems: Sequence[System], x: Array) -> list[Array]:
    return np.split(x[:-1], np.cumsum([len(system.starts) for system in systems])[:-1])
