"""From one claim to its verdict: a proof if there is one, else the values on solutions."""

import itertools
from collections.abc import Iterable

from sympy import Expr, Rational, Symbol

from rbmsym.auditor.claims import Claim
from rbmsym.auditor.evaluation import Point
from rbmsym.auditor.points import Points
from rbmsym.auditor.proof import divides
from rbmsym.auditor.reduction import Remainder, remainder
from rbmsym.auditor.verdict import DIFFERENT, NUMERICAL, PROVED, Verdict
from rbmsym.auditor.wording import term
from rbmsym.errors import AbsentError, InputError, RbmsymError
from rbmsym.symbolic.averages.terms import symbols_in

_GENERIC = 3
_PAIRS = 4


def equality(readings: list[Claim], points: Points) -> Verdict:
    """An equation follows if one of its readings does. Otherwise the first one is reported."""
    conditions = points.conditions
    sides = [(conditions.here(claim.left), conditions.here(claim.right)) for claim in readings]
    known = {*conditions.model.parameters, *conditions.model.variables}
    free = frozenset(s for pair in sides for side in pair for s in symbols_in(side)) - known
    remainders = []
    for left, right in sides:
        generic = (point for point in points.generic(free) if point.is_defined(left, right))
        count = 0
        for probe in itertools.islice(generic, _GENERIC):
            rest, count = remainder(left - right, conditions, probe), count + 1
            if rest.proved or any(divides(condition, left - right, conditions) for condition in conditions.line):
                return Verdict(PROVED)
            if not probe.vanishes(rest.value):
                remainders.append((left, right, rest, probe))
                break
        else:
            if not count:
                raise InputError("the equation has no real value at any point tried: check its roots and logarithms")
            return Verdict(NUMERICAL, points=count)
    verdicts = (_on_solutions(*reading, points, free) for reading in remainders)
    first = next(verdicts)
    return first or next(filter(None, verdicts), first)


def _on_solutions(
    left: Expr, right: Expr, rest: Remainder, probe: Point, points: Points, free: frozenset[Symbol]
) -> Verdict:
    """A solution tells nothing if the remainder vanishes merely because some variable is zero on it."""
    conditions, tried, telling = points.conditions, 0, points.is_one_point
    for solution in points.solutions():
        point = points.extended(solution, free)
        if point.is_defined(left, right):
            if not point.vanishes(left - right):
                return _different(term(rest, conditions, probe), left, right, point, points, free)
            tried += 1
            telling = telling or not points.like(solution, probe).vanishes(rest.value)
    if tried and telling:
        return Verdict(NUMERICAL, points=tried)
    if not tried:
        raise AbsentError("no solution was found here on which the equation has a value: try other values")
    return _different(term(rest, conditions, probe), right + rest.value, right, probe, points, free)


def rounded(claim: Claim, points: Points) -> Verdict:
    """A number is about one point, as in `solve`: defaults apply, and the equilibrium unless a branch is named."""
    conditions = points.conditions
    point = points.at(conditions.values, conditions.branch, wanted=symbols_in(claim.left))
    left = conditions.here(claim.left)
    if not point.is_defined(left):
        raise InputError(f"{claim.left} has no value at this point")
    if abs(point(left - claim.right)) <= point(claim.rounding) * (1 + 1e-12):
        return Verdict(NUMERICAL, points=1)
    text = f"left - right = {float(point(left - claim.right)):.3g}, more than the rounding of the last digit"
    return _different(text, left, claim.right, point, points)


def trend(claim: Claim, points: Points) -> Verdict:
    """Compares solutions that differ in one parameter."""
    conditions, quantity = points.conditions, points.conditions.here(claim.left)
    spans = conditions.model.parameters
    varied = next((p for p in spans if claim.right in (p, 1 / p) and p not in conditions.values), None)
    if varied is None:
        raise InputError(f"{claim.right} is not a parameter that is free to vary here")
    name, count = spans[varied].inverse if claim.right != varied else varied.name, 0
    for low, high in _pairs(points, varied, claim.right):
        if low.is_defined(quantity) and high.is_defined(quantity):
            step = high(quantity) - low(quantity)
            slope = 0 if abs(step) <= 1e-20 * abs(low(quantity)) + 1e-26 else 1 if step > 0 else -1
            if slope != claim.trend:
                change = ("falls", "stays the same", "rises")[slope + 1]
                text = f"it {change} as {name} goes from {float(low(claim.right)):.6g} (left)"
                text += f" to {float(high(claim.right)):.6g} (right)"
                return Verdict(
                    DIFFERENT,
                    "",
                    "",
                    text,
                    float(low(quantity)),
                    float(high(quantity)),
                    _shown(low, points),
                    low.branch,
                )
            count += 1
            if conditions.place.line and count == _PAIRS:
                break
    if not count:
        raise AbsentError("no solution was found here on which the quantity has a value: try other values")
    return Verdict(NUMERICAL, points=2 * count)


def _pairs(points: Points, varied: Symbol, shown: Expr) -> Iterable[list[Point]]:
    span = points.conditions.model.parameters[varied]
    for parameters, branch in points.settings():
        value = parameters[varied]
        goal = (span.low + span.high) / 2 if span.low.is_finite and span.high.is_finite else value + abs(value) + 1
        other = value + ((goal if goal != value else span.high) - value) * Rational(1, 10)
        try:
            pair = [points.at(parameters | {varied: x}, branch, varied) for x in (value, other)]
        except RbmsymError:  # the branch or line ends between the two
            continue
        yield sorted(pair, key=lambda point: point(shown))


def _different(
    text: str, left: Expr, right: Expr, point: Point, points: Points, free: Iterable[Symbol] = ()
) -> Verdict:
    values = _shown(point, points, free)
    return Verdict(DIFFERENT, "", "", text, float(point(left)), float(point(right)), values, point.branch or None)


def _shown(point: Point, points: Points, free: Iterable[Symbol] = ()) -> dict[str, float]:
    model = points.conditions.model
    symbols = (*model.parameters, *model.order, *model.multipliers, *sorted(free, key=str))
    return {s.name: float(point(s)) + 0.0 for s in symbols if point.is_defined(s)}
