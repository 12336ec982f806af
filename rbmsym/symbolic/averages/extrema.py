"""The minimum of a convex function, by cases.

The slopes on the two sides of a kink say whether the minimum lies to its left, to its right or on it. Each case is a
step, which the averages outside treat as any other kink. What remains is smooth: a parabola has a closed form, and any
other function a `Minimiser`, found numerically. By the envelope theorem the minimum is differentiated at a fixed
minimiser, and the minimiser by the implicit function theorem.

Without convexity the minimiser would jump, and leave delta functions that these rules miss. So it is required.
"""

import random
from typing import Any

import sympy
from sympy import Add, Expr, S, Symbol, oo

from rbmsym.errors import ModelError
from rbmsym.language.extrema import Minimum
from rbmsym.language.identities import is_identically_zero, value_at
from rbmsym.language.kinks import KINKS, condition_of, innermost_kink, on_side
from rbmsym.language.size import quoted
from rbmsym.language.special import Kink, Positive, Step, Tie
from rbmsym.symbolic.averages.kinks import MOST_KINKS, at_kink, is_delta, root_of
from rbmsym.symbolic.averages.terms import by_name, depends, derivative, expanded, symbols_in, terms

INNER = Symbol("_u")


class Extremal(Expr):  # type: ignore[misc]
    """Its arguments are a smooth convex function, its variable, and the ends of the range of that."""

    is_commutative = True

    @property
    def variables(self) -> tuple[Symbol]:
        return (self.args[1],)

    @property
    def free_symbols(self) -> set[Symbol]:
        return set(symbols_in(self))

    def there(self, expression: Expr) -> Expr:
        """At the minimiser."""
        return expression.xreplace({self.args[1]: Minimiser(*self.args)})

    def _sympystr(self, printer: Any) -> str:
        body = printer._print(self.args[0].xreplace({self.args[1]: Symbol("u")}))
        return f"{'arg' * isinstance(self, Minimiser)}min_u({body})"


class Least(Extremal):
    def _eval_derivative(self, symbol: Symbol) -> Expr:
        return self.there(derivative(self.args[0], symbol))


class Minimiser(Extremal):
    def _eval_derivative(self, symbol: Symbol) -> Expr:
        slope = derivative(*self.args[:2])
        return -self.there(derivative(slope, symbol)) / self.there(derivative(slope, self.args[1]))


class _NotConvexError(Exception):
    pass


def by_slopes(typed: Minimum, body: Expr) -> Expr:
    """`body` is that of `typed`, stabilised."""
    u = typed.args[1]
    body = body.xreplace({tie: S.Zero for tie in body.atoms(Tie) if depends(tie, [u])}).xreplace({u: INNER})
    try:
        return _minimum(body, -oo, oo, 0)
    except _NotConvexError as error:
        raise ModelError(
            f"cannot derive {quoted(typed)}: {error}. A minimum needs a function that is strictly convex in {u}, and "
            f"a maximum a concave one. Write it as the Min of such minima, or make {u} an order parameter"
        ) from None


def _minimum(body: Expr, low: Expr, high: Expr, depth: int) -> Expr:
    if (kink := innermost_kink(body, INNER)) is None:
        return _smooth(body, low, high)
    if (root := root_of(condition_of(kink), INNER)) is None or depth == MOST_KINKS:
        raise ModelError(
            f"an extremum may hold at most {MOST_KINKS} kinks in its variable, each of a linear function of it. "
            f"Rewrite {quoted(kink.xreplace({INNER: Symbol('u')}))}"
        )
    left, right = (_beside(body, root, side) for side in (-1, 1))
    value, other = (expanded(at_kink(side, INNER, root)) for side in (left, right))
    if not is_identically_zero(expanded(value - other)):
        raise _NotConvexError("it jumps")
    falling, rising = (expanded(at_kink(_slope(side), INNER, root)) for side in (left, right))
    if (bend := expanded(rising - falling)) != 0 and not _is_nonnegative(bend, [S.Zero]):
        raise _NotConvexError("one of its kinks bends the wrong way")
    beyond, before = (S.Zero if gap.has(oo, -oo) else Step(gap) for gap in (root - high, low - root))
    inside = 1 - beyond - before
    sides = [
        (beyond + inside * Step(falling), left, low, sympy.Min(high, root)),
        (before + inside * Step(-rising), right, sympy.Max(low, root), high),
    ]
    cases = Add(*(weight * _minimum(f, a, b, depth + 1) for weight, f, a, b in sides if weight != 0))
    return cases + inside * (Step(rising) - Step(falling)) * value + Positive(Step(bend))


def _beside(body: Expr, root: Expr, side: int) -> Expr:
    """With every kink at this root as it is on one side."""
    kinks = (kink for kink in body.atoms(*KINKS) if root_of(condition_of(kink), INNER) == root)
    return body.xreplace({k: on_side(k, side * Kink(1, derivative(condition_of(k), INNER))) for k in kinks})


def _slope(body: Expr) -> Expr:
    """Of a continuous function, whose deltas cancel."""
    slope = derivative(body, INNER)
    return slope.xreplace({delta: S.Zero for delta in slope.atoms(Kink) if is_delta(delta)})


def _smooth(body: Expr, low: Expr, high: Expr) -> Expr:
    parts = terms(body, {INNER})
    constant, linear, square = (parts.get(INNER**k, S.Zero) for k in range(3))
    curvature = derivative(derivative(body, INNER), INNER)
    if set(parts) <= {1, INNER, INNER**2}:
        if square == 0 or square.is_negative:
            raise _NotConvexError("it is straight or bends the wrong way")
        return expanded(constant - linear**2 / (4 * square)) + Positive(square)
    # A parabola whose width is a variable cannot be relied on to outweigh the rest.
    rest = curvature - (2 * square if symbols_in(square) else 0)
    places = [side * sympy.Rational(6, 5) ** k for k in range(-25, 25) for side in (1, -1)]
    if not _is_nonnegative(expanded(rest), places, low, high):
        raise _NotConvexError("it bends the wrong way somewhere")
    return Least(body, INNER, low, high)


def _is_nonnegative(expression: Expr, places: list[Expr], low: Expr = -oo, high: Expr = oo) -> bool:
    """At these values of the inner variable, for a few values of the other symbols between 0 and 1."""
    rng, others = random.Random(0), by_name(symbols_in(sympy.Tuple(expression, low, high)) - {INNER})
    for _ in range(3 if others else 1):
        point = {symbol: sympy.Rational(rng.randint(5, 95), 101) for symbol in others}
        function, start, end = (part.xreplace(point) for part in (expression, low, high))
        values = (value_at(function, {INNER: u}) for u in places if start < u < end)
        if any(value is not None and value < -1e-40 for value in values):
            return False
    return True
