"""Stationary points of the free energy as typed, by Newton's method on its difference quotients."""

from collections.abc import Callable, Iterator, Sequence

import gmpy2
import numpy as np
from sympy import Symbol

from rbmsym.landscape.action import Action
from rbmsym.landscape.arithmetic import Number
from rbmsym.landscape.integrals import symbols_of
from rbmsym.landscape.jets import Differences, Jet, Point
from rbmsym.landscape.linear import Preference, solved

_GUESSES = (0.4, 0.03, 3.0, 1e-6, 0.0, -0.4)  # for a variable that is not reported
_ITERATIONS = 40


class Landscape:
    """An action with a way to differentiate it. All is done inside `differences.working()`."""

    def __init__(self, action: Action, differences: Differences) -> None:
        self.action, self.differences, self.variables = action, differences, action.variables
        self.outside = [v for v in self.variables if v not in symbols_of(action.averaged)]
        self.tolerance = gmpy2.exp10(2 - (differences.digits or 10))

    def jet(self, point: Point, *parameters: Symbol) -> Jet:
        """To second order, in the variables and the given parameters."""
        return self.differences.jet(self.action.phi, point, [*self.variables, *parameters], 2)

    def algebraic(self, point: Point) -> Jet:
        return self.differences.jet(self.action.algebraic, point, self.variables, 2)

    def step(
        self, jet: Jet, point: Point, rows: Sequence[Symbol], columns: Sequence[Symbol], rank: Preference | None = None
    ) -> dict[Symbol, Number]:
        """Newton's step in `columns` for stationarity in `rows`."""
        scales = np.array([abs(point[v]) or 1 for v in columns], object)
        step = solved(jet.hessian(rows, columns) * scales, -jet.gradient(rows), self.differences.nothing, rank) * scales
        return dict(zip(columns, step, strict=True))

    def distances(self, jet: Jet, point: Point, step: Point) -> dict[Symbol, Number]:
        """The relative length of a step in each variable. One that is zero is measured by the work done on it."""
        size = max(jet.size, 1)
        return {v: abs(d / point[v]) if point[v] else gmpy2.sqrt(abs(d * jet(v)) / size) for v, d in step.items()}

    def completions(self, reported: Point) -> Iterator[tuple[Point, Jet]]:
        """The point with the variables that are not reported, such as conjugates, from one start after another.

        Each takes an equation in which it stands outside the averages, if it has one. The other equations are left.
        """
        hidden = sorted((v for v in self.variables if v not in reported), key=self.outside.__contains__)
        for guess in _GUESSES if hidden else _GUESSES[:1]:
            start = {**reported, **{v: gmpy2.mpfr(guess * (1 + k / 23)) for k, v in enumerate(hidden)}}
            if (found := self._completed(start, hidden)) is not None:
                yield found

    def settled(self, point: Point, hidden: Sequence[Symbol]) -> tuple[Point, Jet] | None:
        """With those of `hidden` that the equations without averages give, and the jet of the algebraic terms."""
        jet = self.algebraic(point)
        for _ in range(3 * _ITERATIONS):
            if not jet.finite:
                return None
            step = self.step(jet, point, self.outside, hidden)
            if all(abs(d) <= self.differences.nothing * (abs(point[v]) or 1) for v, d in step.items()):
                return point, jet
            if (found := self.advanced(point, step, lambda moved: _finite(moved, self.algebraic(moved)))) is None:
                return None
            point, jet = found
        return None

    def _completed(self, start: Point, hidden: Sequence[Symbol]) -> tuple[Point, Jet] | None:
        def evaluated(moved: Point) -> tuple[Point, Jet, Jet] | None:
            if (found := self.settled(moved, hidden)) is None:
                return None
            whole = found[1] + self.differences.jet(self.action.averaged, found[0], self.variables, 2)
            return (*found, whole) if whole.finite else None

        # At T = 0 the equation of a block size holds the other variables only in corrections that vanish.
        found, slopes = evaluated(start), breaking.slopes if (breaking := self.action.model.breaking) else ()
        for _ in range(_ITERATIONS):
            if found is None:
                break
            point, algebraic, jet = found

            def rank(row: int, column: int, algebraic: Jet = algebraic) -> int:
                source = self.variables[row]
                is_plain = algebraic(source, hidden[column]) and source not in slopes
                return 0 if source in self.outside else 1 if is_plain else 2

            step = self.step(jet, point, self.variables, hidden, rank)
            if all(distance <= self.tolerance for distance in self.distances(jet, point, step).values()):
                return point, jet
            found = self.advanced(point, step, evaluated, self.tolerance)
        return None

    def advanced(self, point: Point, step: Point, evaluated: Callable[[Point], Number], noise: Number = 0) -> Number:
        """`evaluated` after as much of the step as stays where it gives something, or None.

        A variable that the step takes to zero within `noise` becomes zero, so that it does not end up under a root.
        """
        nothing = self.differences.nothing
        for part in (1, 0.5, 0.2, 0.05, 0.01, 1e-3):
            moved = {v: point[v] + part * d for v, d in step.items()}
            zeros = {v: 0 * x for v, x in moved.items() if abs(x) <= (max(noise, nothing) * abs(point[v]) or nothing)}
            if (found := evaluated({**point, **moved, **zeros})) is not None:
                return found
        return None


def _finite(point: Point, jet: Jet) -> tuple[Point, Jet] | None:
    return (point, jet) if jet.finite else None
