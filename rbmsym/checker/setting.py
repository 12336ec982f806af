"""A model at given parameters, in the variables that suit a branch."""

import math
from collections.abc import Iterator, Mapping
from copy import copy
from fractions import Fraction
from functools import cached_property
from typing import Any

import gmpy2
from sympy import Expr, Rational, S, Symbol, oo

from rbmsym.landscape.action import Action, limit_at
from rbmsym.landscape.arithmetic import OutOfReachError
from rbmsym.landscape.integrals import depth, symbols_of
from rbmsym.landscape.jets import Differences, Point
from rbmsym.landscape.stationary import Landscape
from rbmsym.language.model import Model
from rbmsym.language.phases import Vanishing

Values = Mapping[Symbol, Any]  # a Fraction; a float is infinite, and None is not determined


def exact(number: Any) -> Fraction:
    if hasattr(number, "man_exp"):
        return Fraction(int(number.man) * (-1 if number < 0 else 1)) * Fraction(2) ** int(number.exp)
    return Fraction(*map(int, number.as_integer_ratio()))


def parameters_in(model: Model, values: Mapping[str, Any]) -> dict[Symbol, Fraction | float]:
    """By their symbols, from values by name or by the name of their inverse."""
    found: dict[Symbol, Fraction | float] = {}
    for symbol, span in model.parameters.items():
        if (value := values.get(symbol.name)) is not None:
            found[symbol] = math.inf if value == math.inf else exact(value)
        elif (value := values.get(span.inverse or "")) is not None:
            found[symbol] = Fraction(0) if value == math.inf else 1 / exact(value) if value else math.inf
    return found


class Setting:
    """At T = 0 the variables are those of the declared scaling, and β is so large that `digits` do not feel it."""

    def __init__(self, model: Model, held: Values, digits: int = 8) -> None:
        self.model, self._given, self._digits = model, held, digits
        given = {symbol: oo if value == math.inf else Rational(value) for symbol, value in held.items()}
        self.limit = limit_at(model, given)
        self.held = {symbol: value for symbol, value in given.items() if value.is_finite}
        if len(self.held) + bool(self.limit) < len(given):
            raise OutOfReachError("a parameter is infinite, and none of the model's limits applies")
        self.scaling = dict(self.limit.scaling) if self.limit else {}
        self._cold = 7 * digits + 16 if self.limit else 0  # in bits: a limit may be approached as slowly as √T
        self._actions: dict[object, Action] = {}

    def differences(self, digits: int | None = None, highest: int = 2, allowance: float = math.inf) -> Differences:
        return Differences(digits, highest, allowance, room=2 * max(0, self._cold - 40))

    def changed(self, change: Mapping[Symbol, Expr]) -> "Setting":
        """With some variables written in terms of others."""
        other = copy(self)
        other.scaling = {**self.scaling, **change}
        return other

    @cached_property
    def depth(self) -> int:
        return depth(self.action().phi)

    @cached_property
    def symmetric(self) -> "Setting":
        """Of a broken model's RS model."""
        assert self.model.breaking is not None
        return Setting(self.model.breaking.symmetric, self._given, self._digits)

    def action(self, branch: str = "", diverging: bool = False, tied: bool = False) -> Action:
        """Each linear combination that the branch holds is a variable, in the place of the one that it eliminates."""
        change = self.scaling | {v: value.xreplace(self.scaling) for v, value in self.model.tied.items() if tied}
        if isinstance(found := self.model.branches.get(branch), Vanishing):
            change |= {v: _offset(v) + value.xreplace(change) for v, value in found.rule.items() if value != 0}
        if (key := (tuple(change.items()), diverging)) not in self._actions:
            self._actions[key] = Action(self.model, self.held, change, diverging)
        return self._actions[key]

    def zeros(self, branch: str, form: Expr | None = None) -> list[Symbol]:
        """The variables of `action(branch)` that the branch holds at zero; with a `form`, those that it is made of."""
        rule = getattr(self.model.branches.get(branch), "rule", {})
        images = {v: _offset(v) if value != 0 else self.scaling.get(v, v) for v, value in rule.items()}
        chosen = (image for v, image in images.items() if form is None or v in symbols_of(form))
        return [s for image in chosen for s in symbols_of(image) if s not in self.model.parameters]

    def point(self, values: Values) -> dict[Symbol, Any]:
        """Those of the values that are finite and are not scaled, and β at T = 0."""
        kept = {s: v for s, v in values.items() if isinstance(v, Fraction) and s not in self.scaling}
        point = {symbol: gmpy2.mpfr(gmpy2.mpq(value)) for symbol, value in kept.items()}
        return point | ({self.limit.parameter: gmpy2.exp2(self._cold)} if self.limit else {})

    def diverging(self, differences: Differences, point: Point) -> bool:
        normalization = self.action().normalization
        return symbols_of(normalization) <= point.keys() and not differences.jet(normalization, point).finite

    def completed(self, differences: Differences, values: Values) -> tuple[Point, bool]:
        """The stationary point that a solver's values belong to, and whether the normalization diverges there."""
        reported = self.point(values)
        landscape = Landscape(self.action(diverging=self.diverging(differences, reported)), differences)

        def candidates() -> Iterator[tuple[Any, Point]]:
            for point, jet in landscape.completions(reported):
                step = landscape.step(jet, point, landscape.variables, landscape.variables)
                yield (distance := max(landscape.distances(jet, point, step).values(), default=0)), point
                if distance < 1e-4 or not self.limit:
                    return

        if (best := min(candidates(), key=lambda pair: pair[0], default=None)) is None:
            raise OutOfReachError("the free energy has no value there, as on the edge of its domain")
        return best[1], landscape.action.diverging

    def on_branch(self, action: Action, point: Point) -> dict[Symbol, Any]:
        """A point of `action()` in the variables of another action."""
        return {**dict.fromkeys(action.names, gmpy2.mpfr(0)), **point}

    def values(self, action: Action, differences: Differences, point: Point) -> dict[Symbol, Any]:
        """The model's own order parameters and multipliers."""
        named = (*self.model.order, *self.model.multipliers)
        return {v: differences.jet(action.written_out(v + S.Zero), point)() for v in named}


def _offset(variable: Symbol) -> Symbol:
    return Symbol(f"_offset_{variable}")
