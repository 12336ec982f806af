"""Seeded points: generic ones, where only the algebraic conditions hold, and solutions from the model's solver."""

import itertools
import random
from collections.abc import Collection, Iterator, Mapping
from fractions import Fraction
from functools import cache
from typing import Any

import gmpy2
import numpy as np
from sympy import Expr, Rational, Symbol

from rbmsym.auditor.conditions import Conditions
from rbmsym.auditor.evaluation import DIGITS, Point
from rbmsym.errors import InputError, RbmsymError
from rbmsym.language.parameters import Range
from rbmsym.language.phases import Vanishing
from rbmsym.symbolic.averages.terms import symbols_in

_DRAWS = (24, 200)  # ordinary parameters first, then wider ones with some at their defaults
_CUTS = 8
_SOLUTIONS = 3  # of each branch or line

Values = dict[Symbol, Expr]


class Points:
    """`solver` is the model's generated module, loaded when it is first called for."""

    def __init__(self, conditions: Conditions, solver: Any) -> None:
        self.conditions, self._solver, self._model = conditions, solver, conditions.model
        self._found: list[Point] = []
        self._solved = cache(self._solve)
        self._search = self._solutions()
        self._generic: dict[tuple[int, frozenset[Symbol]], Point] = {}

    def generic(self, free: frozenset[Symbol]) -> Iterator[Point]:
        """`free` are further symbols that need a value, such as a z outside any average."""
        for seed in range(40):
            if (seed, free) not in self._generic:
                rng = random.Random(seed)
                values = self._parameters(rng, "ordinary" if seed % 2 else "generic")
                values |= {v: Rational(rng.randint(101, 699), 1000) for v in self._model.variables}
                values |= self._given() | self.conditions.rule
                self._generic[seed, free] = self.extended(Point(values, self.conditions.explicit), free)
            yield self._generic[seed, free]

    def extended(self, point: Point, free: frozenset[Symbol]) -> Point:
        if not free:
            return point
        values = {s: Rational(random.Random(s.name).randint(101, 699), 1000) for s in free}
        return Point(point.values | values, self.conditions.explicit, point.branch)

    def like(self, solution: Point, generic: Point) -> Point:
        """The generic point, with the zeros of the solution and the parameters that it has at their defaults."""
        same = [v for v in self._model.order if solution(v) == 0]
        same += [p for p, span in self._model.parameters.items() if solution.values[p] == span.default]
        values = {s: solution(s) for s in same if s not in self.conditions.rule}
        return Point(generic.values | values, self.conditions.explicit)

    def solutions(self) -> Iterator[Point]:
        for k in itertools.count():
            if k == len(self._found):
                self._found += itertools.islice(self._search, 1)
            if k == len(self._found):
                return
            yield self._found[k]

    @property
    def is_one_point(self) -> bool:
        """Whether each parameter that has no default is given."""
        return all(
            p in self.conditions.values or span.default is not None for p, span in self._model.parameters.items()
        )

    def at(
        self, parameters: Values, branch: str | None, fixed: Symbol | None = None, wanted: Collection[Symbol] = ()
    ) -> Point:
        """The solution on the branch or line. Parameters left out have their defaults, and `fixed` stays as given."""
        unknowns = self._unknowns(fixed, wanted) if self.conditions.place.line else []
        return self._solved(tuple((p, x) for p, x in parameters.items() if p not in unknowns), branch, tuple(unknowns))

    def _solve(self, given: tuple[tuple[Symbol, Expr], ...], branch: str | None, unknowns: tuple[Symbol, ...]) -> Point:
        place, values = self.conditions.place, {p.name: Fraction(x.p, x.q) for p, x in given}
        if place.line is None:
            return self._point(self._solver().solve(branch=branch, digits=DIGITS, **values), dict(given))
        names = [self._model.parameters[p].inverse or p.name for p in unknowns]
        result = self._solver().line(place.line, names, branch=place.branch, digits=DIGITS, **values)
        return self._point(result, dict(given))

    def settings(self) -> Iterator[tuple[Values, str | None]]:
        """Parameters, and a branch that exists there."""
        conditions, rng = self.conditions, random.Random(1)
        if conditions.place.line:
            yield from ((self._parameters(rng, "wide" if k >= _CUTS else "ordinary"), None) for k in range(3 * _CUTS))
            return
        wanted = {
            name: _SOLUTIONS
            for name, branch in reversed(list(self._model.branches.items()))
            if isinstance(branch, Vanishing) and conditions.branch in (None, name)
        }
        for count, spread in zip(_DRAWS, ("ordinary", "wide"), strict=True):
            draws = [self._parameters(rng, spread) for _ in range(count)]
            draws = list({tuple(draw.values()): draw for draw in draws}.values())
            columns = {p.name: np.array([float(draw[p]) for draw in draws]) for p in self._model.parameters}
            for name in [name for name in wanted if wanted[name]]:
                exists = np.atleast_1d(self._solver().solve(branch=name, **columns).status == "ok")
                for k in np.flatnonzero(exists)[: wanted[name]]:
                    wanted[name] -= 1
                    yield draws[k], name

    def _solutions(self) -> Iterator[Point]:
        place, count = self.conditions.place, 0
        free = [p for p in self._model.parameters if p not in self.conditions.values]
        wanted = self._unknowns(None, ()) if place.line else []
        for k, (parameters, branch) in enumerate(self.settings()):
            try:
                point = self.at(parameters, branch, wanted=wanted)
            except RbmsymError:  # an impossible teacher, or no line on this cut: cut along another parameter next
                wanted = free[(k + 1) % len(free) :][:1] if free else []
                continue
            if all(point(v) == 0 for v in place.held):
                yield point
                count += 1
            if place.line and count == _SOLUTIONS:
                return

    def _unknowns(self, fixed: Symbol | None, wanted: Collection[Symbol]) -> list[Symbol]:
        """The parameters that a line is solved for: the wanted ones, then those without a default."""
        name, spans = self.conditions.place.line or "", self._model.parameters
        count = len(self._model.lines[name].parts) or 1
        free = [p for p in spans if p not in self.conditions.values and p != fixed]
        if len(free) < count:
            raise InputError(f"the line {name} fixes {count} of the parameters: give fewer values")
        return sorted(free, key=lambda p: (p not in wanted, spans[p].default is not None))[:count]

    def _given(self) -> Values:
        ties = {v: e.xreplace(self.conditions.values) for v, e in self._model.tied.items()}
        return self.conditions.values | ties | self.conditions.pins

    def _point(self, result: Any, parameters: Mapping[Symbol, Expr]) -> Point:
        conditions, names = self.conditions, set(result)
        symbols = (*self._model.parameters, *self._model.variables)
        values: dict[Symbol, Any] = {s: gmpy2.mpfr(_decimal(result[s.name])) for s in symbols if s.name in names}
        for conjugate, side in conditions.derivation.stationary.items():
            if conjugate not in values and conjugate not in symbols_in(side):
                values[conjugate] = side.xreplace(conditions.values)
        return Point(values | dict(parameters), conditions.explicit, result.branch)

    def _parameters(self, rng: random.Random, spread: str) -> Values:
        drawn = {p: _drawn(span, rng, spread) for p, span in self._model.parameters.items()}
        return drawn | self.conditions.values


def _decimal(number: Any) -> str:
    import mpmath

    return "nan" if number is None else str(mpmath.nstr(mpmath.mpmathify(number), DIGITS + 10))


def _drawn(span: Range, rng: random.Random, spread: str) -> Expr:
    if spread == "wide" and span.default is not None and rng.random() < 0.5:
        return span.default
    if span.low.is_finite and span.high.is_finite:
        return span.low + (span.high - span.low) * Rational(rng.randint(51, 899), 1000)
    low, high = {"generic": (0.3, 0.9), "ordinary": (0.3, 3), "wide": (0.2, 6) if span.inverse else (0.005, 6)}[spread]
    size = Rational(f"{low * (high / low) ** rng.random():.3g}")
    return span.low + size if span.low.is_finite else span.high - size if span.high.is_finite else size
