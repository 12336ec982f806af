"""Priors given by their density.

The range is cut at each kink and singular point, and a finite stretch also in its middle. Every piece then runs from
one such end, its anchor, and is smooth in the distance from there, so that a singularity is met with full precision.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import sympy
from sympy import Add, Expr, Mul, Rational, S, Symbol, oo

from rbmsym.errors import ModelError
from rbmsym.language.constructs import require_derivable
from rbmsym.language.exact import as_spelled, exact
from rbmsym.language.identities import is_identically_zero, value_at
from rbmsym.language.kinks import condition_of, innermost_kink, on_side
from rbmsym.language.size import quoted

VALUE, DISTANCE = Symbol("_value"), Symbol("_distance")
MOST_PIECES = 24
_Y = sympy.Dummy(positive=True)


class Piece(NamedTuple):
    """The weight exp(logarithm) at anchor + direction·DISTANCE, for a distance up to `length`."""

    anchor: Expr
    direction: Expr
    length: Expr
    logarithm: Expr


@dataclass(frozen=True)
class Density:
    """The law proportional to `weight`, an expression in VALUE, from `low` to `high`.

    Its heaviest tail falls as exp(-curvature·x²/2). That is 0 for a heavier tail than any Gaussian's, infinite for a
    lighter one, and NaN if it cannot be told.
    """

    weight: Expr
    low: Expr
    high: Expr
    pieces: tuple[Piece, ...]
    curvature: Expr

    requires = ()
    square = None

    def tilted(self, strength: object) -> "Density":
        """The law P(x) exp(strength·x²), normalised."""
        return density(self.weight * sympy.exp(exact(strength) * VALUE**2), VALUE, self.low, self.high)

    def map(self, rewrite: Callable[[Expr], Expr]) -> "Density":
        pieces = tuple(Piece(*map(rewrite, piece)) for piece in self.pieces)
        return Density(rewrite(self.weight), rewrite(self.low), rewrite(self.high), pieces, rewrite(self.curvature))

    @property
    def expressions(self) -> tuple[Expr, ...]:
        return (self.weight, *(end for end in (self.low, self.high) if end not in (oo, -oo)))

    @property
    def symmetric(self) -> bool:
        return _is_even(self.pieces)

    def flaw(self, values: Mapping[Symbol, Expr]) -> str | None:
        """Why it is no law at these values of its parameters, if that is plain."""
        pieces = [Piece(*(part.xreplace(values) for part in piece)) for piece in self.pieces]
        if not (pieces := [piece for piece in pieces if piece.length != 0 and not piece.length.is_negative]):
            return "it is zero everywhere"
        return next(filter(None, map(_flaw, pieces)), None)


def density(f: object, x: Symbol, low: object = -oo, high: object = oo) -> Density:
    """The prior proportional to `f`, an expression in `x` and the parameters, from `low` to `high`."""
    if not isinstance(x, Symbol):
        raise ModelError("density takes an expression and then its variable, as in density(exp(-Abs(x)), x)")
    weight, ends = exact(f), [exact(end) for end in (low, high)]
    if not all(isinstance(part, Expr) for part in (weight, *ends)):
        raise ModelError("density takes expressions, not conditions: give the range as low and high")
    require_derivable(weight, "priors")
    weight = weight.xreplace({symbol: VALUE for symbol in weight.free_symbols if symbol.name == x.name})
    if any(end.has(x) or end.is_extended_real is False for end in ends) or (ends[1] - ends[0]).is_extended_nonpositive:
        raise ModelError(f"a density needs two real ends, the lower first, not {low} and {high}")
    pieces: list[Piece] = []
    for stretch in _smooth(as_spelled(weight), as_spelled(ends[0]), as_spelled(ends[1]), x):
        if len(pieces := [*pieces, *_anchored(*stretch)]) > MOST_PIECES:
            raise ModelError(f"the density of {x} falls into more than {MOST_PIECES} pieces: give it fewer kinks")
    tails = [_curvature(piece.logarithm) for piece in pieces if piece.length == oo]
    return Density(weight, ends[0], ends[1], tuple(pieces), S.NaN if S.NaN in tails else sympy.Min(oo, *tails))


@lru_cache(maxsize=64)
def _is_even(pieces: tuple[Piece, ...]) -> bool:
    """Whether the pieces are the mirror images of one another."""

    def mirrors(first: Piece, second: Piece) -> bool:
        weights = sympy.exp(first.logarithm) - sympy.exp(second.logarithm)
        gaps = first.anchor + second.anchor, first.logarithm - second.logarithm, weights
        is_as_long = first.length == second.length or is_identically_zero(first.length - second.length)
        return first.direction != second.direction and is_as_long and all(map(is_identically_zero, gaps))

    rest = list(pieces)
    while rest:
        piece = rest.pop()
        if (image := next((other for other in rest if mirrors(piece, other)), None)) is None:
            return False
        rest.remove(image)
    return True


def _smooth(weight: Expr, low: Expr, high: Expr, x: Symbol) -> Iterator[tuple[Expr, Expr, Expr]]:
    """The weight on each stretch between two kinks or singular points."""
    if (kink := innermost_kink(weight, VALUE)) is None:
        points = dict.fromkeys(root for base in _bases(weight) for root in _roots(base)[0])
        if weight != 0:
            yield from ((weight, *ends) for *ends, _ in _stretches(dict.fromkeys(points, 1), low, high))
        return
    roots, sign = _roots(condition_of(kink))
    if sign is None:
        raise ModelError(
            f"cannot locate the kink of {quoted(kink.xreplace({VALUE: x}))} in a density. "
            f"Write it with conditions that are linear in {x}, as in Heaviside({x} - a)"
        )
    for start, end, side in _stretches(roots, low, high):
        yield from _smooth(weight.xreplace({kink: on_side(kink, side * sign)}), start, end, x)


def _bases(weight: Expr) -> list[Expr]:
    """What stands under a root, a logarithm or a fraction bar."""
    nodes = (node for node in sympy.preorder_traversal(weight) if node.is_Pow or isinstance(node, sympy.log))
    singular = (node.args[0] for node in nodes if not (node.is_Pow and node.exp.is_Integer and node.exp > 0))
    return [base for base in singular if base.has(VALUE) and base.is_polynomial(VALUE)]


def _roots(condition: Expr) -> tuple[dict[Expr, int], Expr | None]:
    """The real roots with their multiplicities, and the sign beyond them all. That is None if some may be missing."""
    if not condition.is_polynomial(VALUE):
        return {}, None
    roots: dict[Expr, int] = {}
    sign = sympy.sign(sympy.Poly(condition, VALUE).LC())
    for factor, count in sympy.Poly(condition, VALUE).factor_list()[1]:
        found = sympy.roots(factor, cubics=False, quartics=False)
        if factor.degree() > 1 and (factor.free_symbols != {VALUE} or sum(found.values()) < factor.degree()):
            sign = None
        else:
            roots |= {root: count * n for root, n in found.items() if factor.degree() == 1 or root.is_real}
    return roots, sign


def _stretches(roots: Mapping[Expr, int], low: Expr, high: Expr) -> list[tuple[Expr, Expr, int]]:
    """The stretches between the roots, whatever their order, each with the sign of Π (x - root)^count."""
    found = [(low, high, 1)]
    for root, count in roots.items():
        cuts = [(start, sympy.Max(start, sympy.Min(root, end)), end, sign) for start, end, sign in found]
        halves = (half for a, cut, b, sign in cuts for half in ((a, cut, sign * (-1) ** count), (cut, b, sign)))
        found = [half for half in halves if half[0] != half[1]]
    return found


def _anchored(weight: Expr, low: Expr, high: Expr) -> Iterator[Piece]:
    """A sum of positive terms gives pieces for each, so that a narrow term cannot hide behind a wide one."""
    ends = [(end, S(side)) for end, side in ((low, 1), (high, -1)) if end not in (oo, -oo)]
    for anchor, direction in ends or [(S.Zero, S.One), (S.Zero, S.NegativeOne)]:
        place = {VALUE: anchor + direction * _Y}
        local = weight.xreplace({base: sympy.expand(base.xreplace(place)) for base in _bases(weight)} | place)
        parts = [term.as_independent(_Y, as_Add=False) for term in Add.make_args(sympy.expand_mul(local, deep=False))]
        real = {s: sympy.Dummy(positive=True) for s in local.free_symbols - {_Y}}
        is_split = all(c.as_coeff_Mul()[0] > 0 and shape.xreplace(real).is_nonnegative for c, shape in parts)
        for term in [c * shape for c, shape in parts] if is_split else [local]:
            yield Piece(anchor, direction, (high - low) / 2 if len(ends) == 2 else oo, _logarithm(term))


def _logarithm(product: Expr) -> Expr:
    parts, rest = [], []
    for factor in Mul.make_args(product):
        base, power = factor.as_base_exp()
        is_positive = base.is_positive or not power.is_Integer
        parts += [power * sympy.log(base)] if is_positive else []
        rest += [] if is_positive else [factor]
    return Add(*parts, sympy.log(Mul(*rest))).xreplace({_Y: DISTANCE})


def _curvature(logarithm: Expr) -> Expr:
    total = S.Zero
    for term in Add.make_args(sympy.expand(logarithm, log=False, power_exp=False, power_base=False)):
        factor, shape = term.as_independent(DISTANCE, as_Add=False)
        signed = {s: sympy.Dummy(positive=True) for s in sorted(shape.free_symbols | {DISTANCE}, key=str)}
        try:
            limit = sympy.limit(shape.xreplace(signed) / signed[DISTANCE] ** 2, signed[DISTANCE], oo)
        except (NotImplementedError, ValueError, TypeError):
            return S.NaN
        if limit in (oo, -oo):
            return oo
        if limit.has(sympy.Limit, sympy.AccumBounds, oo, -oo, S.NaN, S.ComplexInfinity):
            return S.NaN
        total -= 2 * factor * limit.xreplace({dummy: symbol for symbol, dummy in signed.items()})
    return total


def _flaw(piece: Piece) -> str | None:
    def power(exponents: tuple[int, int]) -> float | None:
        """k, for a weight that goes as distance^k between these powers of ten."""
        first, second = (value_at(piece.logarithm, {DISTANCE: Rational(10) ** n}) for n in exponents)
        return None if first is None or second is None else (second - first) / (exponents[1] - exponents[0]) / 2.302585

    scale = piece.length if piece.length.is_finite else 8
    for place in (scale * Rational(k, 17) for k in (1, 3, 7, 12, 16)):
        if sympy.exp(piece.logarithm).xreplace({DISTANCE: place}).evalf(20).is_negative:
            return f"it is negative at {float(piece.anchor + piece.direction * place):.3g}"
    if (near := power((-60, -30))) is not None and near < -0.999:
        return f"its integral diverges at {piece.anchor}"
    far = next((k for k in map(power, [(30, 60), (3, 5)]) if k is not None), None) if piece.length == oo else None
    return f"its integral diverges towards {piece.direction * oo}" if far is not None and far > -1.001 else None
