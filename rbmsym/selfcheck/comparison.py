"""What a generated system says at a point, against the free energy as typed.

At a root, the free energy must be stationary. Elsewhere its gradient must be the residuals, each times the coefficient
with which its variable stands in an equation. That is the quicker test, but it can only acquit, since equations may be
scaled in other ways. The first look integrates in float64. What it doubts at a root is done again in MPFR numbers, to
another accuracy, and counts as a fault only if the two find the same.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

import gmpy2
import sympy
from sympy import Expr, Symbol

from rbmsym.landscape.action import Action, limit_at
from rbmsym.landscape.arithmetic import Number, OutOfReachError
from rbmsym.landscape.integrals import depth, symbols_of
from rbmsym.landscape.jets import Differences, Jet, Point
from rbmsym.landscape.stationary import Landscape
from rbmsym.language.model import Model

_TOLERANCES = (1e-7, 1e-6, 1e-5, 1e-4)  # by the depth of the integrals
_COLD = 2**60, 2**72  # in place of an infinite parameter. A limit may be approached as slowly as √T
_NODES = 3e7, 2e6  # allowed for one root, in float64 and in MPFR


class UnmatchedError(OutOfReachError):
    """The residuals of the unknowns in `args[0]` are scaled in a way that the comparison does not know."""


class Doubt(NamedTuple):
    """`size` is the relative mismatch of `subject`."""

    subject: str
    size: float
    text: str

    def matches(self, other: "Doubt") -> bool:
        return self.subject == other.subject and math.isclose(self.size, other.size, rel_tol=0.02)


class Finding(NamedTuple):
    """`values` has every variable and output. `moves` has the changes in a variable that would meet an equation."""

    doubt: Doubt | None
    values: Mapping[str, float]
    moves: Mapping[str, list[float]]
    size: float  # of the terms of the free energy
    tolerance: float


class Statement(NamedTuple):
    """Of a generated system. `values` are its parameters and unknowns.

    Away from a root, `residuals` has those of the unknowns, and `moves` what they change in each variable.
    """

    values: Mapping[str, float]
    outputs: Mapping[str, float]
    residuals: Mapping[str, float] = {}
    moves: Mapping[str, float] = {}


@dataclass
class Comparison:
    """For one regime: where the parameters have the values in `where`."""

    model: Model
    where: Mapping[Symbol, Expr]
    _actions: dict[bool, Action] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.limit = limit_at(self.model, self.where)
        self.held = {symbol: value for symbol, value in self.where.items() if value.is_finite}

    def action(self, diverging: bool = False) -> Action:
        if len(self.held) + bool(self.limit) < len(self.where):
            raise OutOfReachError("none of the model's limits applies")
        if diverging not in self._actions:
            self._actions[diverging] = Action(
                self.model, self.held, self.limit.scaling if self.limit else {}, diverging
            )
        return self._actions[diverging]

    def glanced(self, statement: Statement) -> Finding:
        return self._look(statement, Differences(allowance=_NODES[0]), _COLD[0])

    def judged(self, statement: Statement) -> Finding:
        """At a root. Raises `OutOfReachError` if it cannot tell."""
        levels = min(depth(self.action().phi), 3)
        looks = [self.glanced(statement)]
        for digits, cold in [(11, _COLD[0]), (15, _COLD[1])] if levels < 2 else [(14 - 2 * levels, _COLD[1])]:
            if looks[-1].doubt:
                looks.append(self._look(statement, Differences(digits, allowance=_NODES[1]), cold))
        if (last := looks[-1].doubt) and (other := looks[-2].doubt) and not last.matches(other):
            raise OutOfReachError("its difference quotients do not settle")
        return looks[-1]

    def _look(self, statement: Statement, differences: Differences, cold: int) -> Finding:
        with differences.working():
            action, given = self.action(), {**statement.outputs, **statement.values}
            known = [*self.model.parameters, *action.names]
            reported = {s: gmpy2.mpfr(given[s.name]) for s in known if math.isfinite(given.get(s.name, math.nan))}
            reported |= {self.limit.parameter: gmpy2.mpfr(cold)} if self.limit else {}
            if symbols_of(action.normalization) <= reported.keys():
                action = self.action(not differences.jet(action.normalization, reported).finite)
            landscape, finding = Landscape(action, differences), None
            is_soft = self.limit or (self.model.breaking and depth(action.phi))  # φ is nearly flat in a block size
            tolerance = _TOLERANCES[min(depth(action.phi), 3)] * (10 if is_soft else 1)
            for point, jet in islice(landscape.completions(reported), 4 if differences.digits else 1):
                point = {**dict.fromkeys(action.names, gmpy2.nan()), **point}
                couplings = [landscape.algebraic(point), differences.jet(action.couplings, point, action.variables, 2)]
                rest, unmatched = self._unexplained(action, jet, couplings, statement, cold)
                if unmatched:
                    raise UnmatchedError(unmatched)
                found = self._values(landscape, point, jet)
                doubt = self._unsteady(landscape, point, rest, reported, tolerance, not statement.residuals)
                doubt = doubt or self._misreported(found, float(jet.size), statement.outputs, tolerance, cold)
                if doubt and finding and finding.doubt and not doubt.matches(finding.doubt):
                    raise OutOfReachError("the variables that are not reported have several values")
                finding = Finding(
                    doubt, found, {} if self.where else _moves(action, jet, couplings), float(jet.size), tolerance
                )
                if doubt is None or depth(action.phi) > 1:
                    break
        if finding is None:
            raise OutOfReachError("the free energy has no value there, or the conjugates have none")
        return finding

    def _unexplained(
        self, action: Action, jet: Jet, couplings: list[Jet], says: Statement, cold: int
    ) -> tuple[Jet, list[str]]:
        """The jet less what the residuals account for in the gradient, and those that account for nothing."""
        derivatives, explained = dict(jet.derivatives), set()
        for source in action.variables if says.residuals else ():
            if not (slope := jet(source)):
                continue
            moved = [v for v in action.variables if says.moves.get(v.name)]
            guesses = {(-part(source, v) * says.moves[v.name], v.name) for v in moved for part in couplings}
            for name, residual in says.residuals.items():  # an equation that is solved for no variable
                guesses.add(
                    (residual * _power(slope / residual, cold if self.limit else 1), name) if residual else (0, name)
                )
            guess, name = min(guesses, key=lambda pair: abs(slope - pair[0]))
            if abs(slope - guess) < 1e-3 * abs(slope):
                derivatives[(source.name,)] = slope - guess
                explained.add(name)
        sizes = [abs(says.moves[name]) for name in explained]
        unmatched = [
            name for name, r in says.residuals.items() if not any(math.isclose(abs(r), s, rel_tol=1e-6) for s in sizes)
        ]
        return Jet(derivatives, jet.size), [] if len(explained) >= len(says.residuals) else unmatched or [
            *says.residuals
        ]

    def _unsteady(
        self, landscape: Landscape, point: Point, jet: Jet, reported: Point, tolerance: float, at_root: bool
    ) -> Doubt | None:
        """Whether Newton's method on the free energy moves the root."""
        variables = landscape.variables
        step = landscape.step(jet, point, variables, variables)
        distances = landscape.distances(jet, point, step)
        watched = [v for v in variables if v in reported or point[v] == 0]
        if (moved := max(watched, key=distances.__getitem__, default=None)) is None or distances[moved] <= tolerance:
            return None
        if self.limit and at_root and self._returns(landscape, point, step, watched, tolerance):
            return None
        scales = {v: sum(abs(jet(v, w) * point[w]) for w in variables) + abs(jet(v)) for v in variables}
        errors = {v: abs(jet(v)) / scales[v] for v in variables if scales[v]}
        source = max(errors, key=errors.__getitem__)
        fixed = [v for v in (*self.model.frozen, *self.model.tied) if v in variables]
        algebraic = landscape.algebraic(point)
        if at_root and all(
            any(v == w or algebraic(v, w) for w in fixed) for v in errors if errors[v] > errors[source] / 1000
        ):
            raise OutOfReachError(f"the free energy does not keep {', '.join(map(str, fixed))} as frozen or tied")
        text = (
            f"the equation ∂φ/∂{source} = 0 does not hold at the root of the derived equations: ∂φ/∂{source} is "
            f"{float(jet(source)):.3g} there, which would move {moved} = {float(point[moved]):.6g} by "
            f"{float(step[moved]):.2g}"
        )
        return Doubt(str(moved), float(distances[moved]), text)

    def _returns(self, landscape: Landscape, start: Point, step: Point, watched: list[Symbol], limit: float) -> bool:
        """A limit omits corrections that vanish with T. They may count at first, but the iteration comes back."""

        def evaluated(moved: Point) -> tuple[Point, Jet] | None:
            return (moved, jet) if (jet := landscape.jet(moved)).finite else None

        point = start
        for _ in range(4 if depth(landscape.action.phi) < 2 else 0):
            if (found := landscape.advanced(point, {v: d for v, d in step.items() if point[v]}, evaluated)) is None:
                return False
            point, jet = found
            step = landscape.step(jet, point, landscape.variables, landscape.variables)
            if max(landscape.distances(jet, point, step).values()) <= limit:
                return all(abs(point[v] - start[v]) <= limit * abs(start[v]) for v in watched)
        return False

    def _values(self, landscape: Landscape, point: Point, jet: Jet) -> dict[str, float]:
        action, model = landscape.action, self.model

        def value(expression: Expr) -> Number:
            return landscape.differences.jet(expression, point)()

        named = {v.name: v for v in model.variables} | dict(model.outputs)
        found = {name: value(action.written_out(expression)) for name, expression in named.items()}
        found |= {"phi_bare": jet() - value(action.normalization), "phi": gmpy2.nan() if action.diverging else jet()}
        return {name: float(number) for name, number in found.items()}

    def _misreported(
        self, found: Mapping[str, float], size: float, outputs: Mapping[str, float], tolerance: float, cold: int
    ) -> Doubt | None:
        for name, claimed in outputs.items():
            value = found.get(name, math.nan)
            floor = max(size, 1e-6) if name in ("phi", "phi_bare") else 1e-2 if self.limit else 1e-6
            if name == "energy" and self.limit and not self.limit.continuous and claimed and math.isfinite(claimed):
                # φ grows as some power of the parameter, with or without the normalization.
                totals = [-found[key] for key in ("phi", "phi_bare") if math.isfinite(found[key]) and found[key]]
                scaled = [float(t / abs(_power(t / claimed, cold))) for t in totals]
                value = min(scaled, key=lambda t: abs(t - claimed), default=math.nan)
            if (
                math.isfinite(claimed - value)
                and (error := abs(claimed - value) / max(abs(value), floor, 1e-300)) > tolerance
            ):
                return Doubt(name, error, f"the derived {name} is {claimed:.9g}, and the model's is {value:.9g}")
        return None


def _power(ratio: Number, base: int) -> Number:
    """The ±base^(k/12) that is closest to the ratio."""
    twelfths = gmpy2.rint(12 * gmpy2.log(abs(ratio)) / gmpy2.log(base)) if base > 1 else 0
    return (1 if ratio > 0 else -1) * gmpy2.mpfr(base) ** (twelfths / 12)


def _moves(action: Action, jet: Jet, couplings: list[Jet]) -> dict[str, list[float]]:
    return {
        v.name: [
            *(float(-jet(source) / c) for source in action.variables for part in couplings if (c := part(source, v))),
            *(sign * float(jet(v)) for sign in (1, -1)),
        ]
        for v in action.variables
    }


def exact(text: str) -> Expr:
    return sympy.oo if text == "inf" else -sympy.oo if text == "-inf" else sympy.Rational(text)
