"""An average over a variable with a density, in the integrals that the numerics take.

Such an average stays an `Average`, differentiated under the integral sign, until code is written for it.
"""

from fractions import Fraction
from functools import lru_cache, partial
from typing import Any

import sympy
from sympy import Add, Expr, Mul, S, Symbol, oo
from sympy.core.symbol import Str

from rbmsym.errors import ModelError
from rbmsym.language.averages import Average, Cumulant
from rbmsym.language.densities import DISTANCE, VALUE, Density, Piece
from rbmsym.language.identities import context, value_at
from rbmsym.language.kinks import KINKS
from rbmsym.language.size import quoted
from rbmsym.language.special import Kink, Step, Tie
from rbmsym.symbolic.averages.kinks import at_kink, is_delta, root_of
from rbmsym.symbolic.averages.means import Mean
from rbmsym.symbolic.averages.terms import depends, derivative, expanded, nodes, split_powers, symbols_in, terms

_FIELD = Symbol("_x")
_BITS, _SURE = 100, 1e-25


class OfDensity(Expr):  # type: ignore[misc]
    """Its first argument names a variable with a density."""

    is_commutative = True

    @property
    def unit(self) -> Symbol:
        return Symbol(self.args[0].name)


class LogMass(OfDensity):
    """The logarithm of the integral of the density as it was typed."""


class DensityMean(OfDensity):
    """DensityMean(x, k, f, h, a, c, v) = E x^k f(h), for h = a x + c + √v z."""

    @property
    def variables(self) -> tuple[Symbol]:
        return (self.args[3],)

    @property
    def free_symbols(self) -> set[Symbol]:
        return set(symbols_in(self))


@lru_cache(maxsize=256)
def rational_mean(body: Expr, x: Symbol, prior: Density) -> Expr | None:
    """A mean without parameters, if 25 digits show it to be a simple fraction.

    E cos x over a circle and E (3x² - 1) over [-1, 1] vanish by no symmetry in x, and yet decide which branches exist.
    """
    if symbols_in(sympy.Tuple(body, *prior.expressions)) - {x, VALUE} or nodes(body, (*KINKS, Tie, Average, Cumulant)):
        return None
    mp = context(_BITS)

    def integrand(logarithm: Expr, factor: Expr, distance: Any) -> Any:
        """The weight, with its product with the body as the imaginary part."""
        level, value = (value_at(part, {DISTANCE: distance}, _BITS) for part in (logarithm, factor))
        return mp.nan if level is None or value is None else mp.exp(level) * mp.mpc(1, value)

    def integral(piece: Piece, factor: Expr) -> Any:
        ends = [0, mp.inf if piece.length == oo else value_at(piece.length, {}, _BITS)]
        own = factor.xreplace({x: piece.anchor + piece.direction * DISTANCE})
        value, error = mp.quad(partial(integrand, piece.logarithm, own), ends, error=True, maxdegree=6)
        return value if error < _SURE * value.real else mp.nan

    total = sum(integral(piece, body) for piece in prior.pieces)
    if not mp.isfinite(total) or abs(mean := total.imag / total.real) > 1e6:
        return None
    guess = Fraction(float(mean)).limit_denominator(1000)
    # A mean is zero if its terms cancel, and not because they are all small.
    size = guess or min(1, abs(value_at(body, {x: 0.7}, _BITS) or 0))
    return S(guess) if abs(mean - mp.convert(guess)) < _SURE * abs(mp.convert(size)) else None


def in_integrals(node: Average, prior: Density) -> Expr:
    (x,) = node.variables
    return Add(*(factor * _monomial(part, x, prior) for part, factor in terms(node.body, {x}).items()))


def _monomial(part: Expr, x: Symbol, prior: Density) -> Expr:
    powers, rest = split_powers(part, {x})
    power, unit = powers.get(x, 0), Str(x.name)
    if rest == 1:
        return _moment(unit, power)
    bases = [factor.as_base_exp()[0] for factor in Mul.make_args(rest)]
    deltas = [base for base in bases if is_delta(base)]
    if len(deltas) > 1 or any(isinstance(base, Tie) for base in bases):
        return S.Zero
    if deltas:
        return _on_delta(deltas[0], part / deltas[0], x, prior)
    if isinstance(rest, Mean) and not any(map(is_delta, Mul.make_args(rest.args[0]))):
        body, field, centre, variance = rest.args
        if not depends(sympy.Tuple(body, variance, slope := derivative(centre, x)), [x]):
            return DensityMean(unit, S(power), body, field, slope, centre.xreplace({x: S.Zero}), variance)
    field = Symbol(f"{_FIELD}_{x}")
    return DensityMean(unit, S.Zero, part.xreplace({x: field}), field, S.One, S.Zero, S.Zero)


def _moment(unit: Str, order: int) -> Expr:
    lower = (
        sympy.binomial(order - 1, j) * Cumulant(unit, j + 1, 0, 0) * _moment(unit, order - 1 - j) for j in range(order)
    )
    return expanded(Add(*lower)) if order else S.One


def _on_delta(delta: Expr, rest: Expr, x: Symbol, prior: Density) -> Expr:
    """∫ δ⁽ⁿ⁾(c (x - b)) F(x) p(x) dx, by parts."""
    order, condition = delta.args
    if (root := root_of(condition, x)) is None:
        raise ModelError(
            f"cannot differentiate across the kink at {quoted(condition)} = 0: under a density, what changes sign at "
            f"a kink that moves must be linear in {x}"
        )
    slope, body = derivative(condition, x), rest * prior.weight.xreplace({VALUE: x})
    for _ in range(order - 2):
        body = -derivative(body, x) / slope
    inside = Mul(*(Step(gap) for gap in (root - prior.low, prior.high - root) if not gap.has(oo, -oo)))
    return 2 * inside * at_kink(body, x, root) * sympy.exp(-LogMass(Str(x.name))) / Kink(0, slope)
