"""Conditions of the form 1 = gain, solved for a parameter."""

import math
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import sympy
from sympy import Add, Expr, Mul, Rational, S, Symbol

from rbmsym.language.parameters import Range
from rbmsym.symbolic.averages.terms import symbols_in
from rbmsym.symbolic.equations import Equations
from rbmsym.symbolic.saddle.domain import Guard
from rbmsym.symbolic.saddle.regimes import Values

_SAMPLES = 24


@dataclass(frozen=True)
class Domain:
    """Where a root must lie. `definitions` gives abbreviations in terms of parameters; `spare` is a free name."""

    parameters: Mapping[Symbol, Range]
    guards: Sequence[Guard]
    definitions: Values
    spare: Symbol

    def inverted(self, names: Sequence[Symbol]) -> dict[Symbol, Expr]:
        """β = 1/T, if T is among `names`."""
        inverses = {p: Symbol(span.inverse) for p, span in self.parameters.items() if span.inverse}
        return {parameter: 1 / inverse for parameter, inverse in inverses.items() if inverse in names}

    def natural(self, expression: Expr) -> list[Symbol]:
        """The parameters to solve for, temperatures first."""
        used = [(p, span) for p, span in self.parameters.items() if p in symbols_in(expression)]
        return [Symbol(span.inverse) for _, span in used if span.inverse] + [p for p, span in used if not span.inverse]


def closed_form(gain: Expr, unknown: Symbol, domain: Domain) -> Equations | None:
    """The root of 1 = gain inside the domain. None unless the equation is at most quadratic and has just one."""
    flipped = domain.inverted([unknown])
    if any(not symbols_in(value).isdisjoint({unknown, *flipped}) for value in domain.definitions.values()):
        gain = gain.xreplace(domain.definitions)
    gain = gain.xreplace(flipped)
    if unknown not in symbols_in(gain) or not gain.is_rational_function(unknown):
        return None
    shape, level, power = _as_power(gain, unknown, domain)
    top, bottom = sympy.fraction(shape)
    roots = []
    for sign in (1, -1) if power % 2 == 0 else (1,):
        known = level if level.is_Number else domain.spare
        roots += _roots(sympy.Poly(sign * known * bottom - top, unknown), domain.spare, level)
    inside = [root for root in roots if _is_inside(root.xreplace({domain.spare: level}), unknown, domain)]
    if len(inside) != 1:
        return None
    return Equations({unknown: inside[0]}, {domain.spare: level, **domain.definitions})


def solved_together(gains: Sequence[Expr], unknowns: Sequence[Symbol], domain: Domain) -> dict[Symbol, Expr]:
    """Where two gains that are products of powers of positive quantities are both 1, as in (54). Else empty."""
    gains = [gain.xreplace(domain.inverted(unknowns)) for gain in gains]
    splits = [[gain.as_coeff_exponent(unknown) for unknown in unknowns] for gain in gains]
    exponents = sympy.Matrix([[power for _, power in row] for row in splits])
    rests = [gain / Mul(*map(pow, unknowns, exponents.row(k))) for k, gain in enumerate(gains)]
    if any(rest.has(*unknowns) for rest in rests) or exponents.det() == 0:
        return {}
    inverse = -exponents.inv()
    return {unknown: Mul(*map(pow, rests, inverse.row(k))) for k, unknown in enumerate(unknowns)}


def _as_power(gain: Expr, unknown: Symbol, domain: Domain) -> tuple[Expr, Expr, int]:
    """(g, k, n) with gain = (g/k)^n and k free of the unknown: (46) is quartic in T, but its root is quadratic."""
    constant, varying = sympy.factor(gain).as_independent(unknown, as_Add=False)
    factors = varying.as_powers_dict()
    power = 1 if constant.could_extract_minus_sign() else math.gcd(*map(int, factors.values()))
    shape = Mul(*(base ** (exponent // power) for base, exponent in factors.items()))
    if constant.could_extract_minus_sign():
        constant, shape = -constant, -shape
    signed = {p: sympy.Dummy(positive=True) for p, span in domain.parameters.items() if span.low >= 0}
    level = (constant.xreplace(signed) ** Rational(-1, power)).xreplace({v: p for p, v in signed.items()})
    return shape, level, power


def _roots(polynomial: sympy.Poly, spare: Symbol, level: Expr) -> list[Expr]:
    if polynomial.degree() == 1:
        a, b = polynomial.all_coeffs()
        return [sympy.expand(-b / a).xreplace({spare: level})]
    if polynomial.degree() != 2:
        return []
    a, b, c = (polynomial * (-1 if polynomial.LC().could_extract_minus_sign() else 1)).all_coeffs()
    radical = sympy.sqrt(sympy.collect(sympy.expand(b**2 - 4 * a * c), spare, sympy.factor))
    whole, part = sympy.expand(-b / (2 * a)).as_independent(spare, as_Add=True)
    return [whole + Mul(Add(sympy.cancel(2 * a * part), sign * radical), 1 / (2 * a)) for sign in (1, -1)]


def _is_inside(root: Expr, unknown: Symbol, domain: Domain) -> bool:
    """Whether the root is admissible at any of some fixed, scattered values of the other parameters."""
    parameter, value = next(iter(domain.inverted([unknown]).items()), (unknown, unknown))
    span, scatter = domain.parameters[parameter], random.Random(0)
    bounds = [value - span.low, span.high - value, *(guard.value for guard in domain.guards)]
    bounds = [
        bound.xreplace({parameter: value}).xreplace({unknown: root}) for bound in bounds if bound.is_finite is not False
    ]
    for _ in range(_SAMPLES):
        point = {p: _sample(other, scatter.random()) for p, other in domain.parameters.items()}
        numbers = (bound.xreplace(domain.definitions).xreplace(point).evalf() for bound in bounds)
        if all(number.is_extended_positive or not number.is_number for number in numbers):
            return True
    return False


def _sample(span: Range, share: float) -> Expr:
    if span.low.is_finite and span.high.is_finite:
        return span.low + (span.high - span.low) * share
    far = S(share / (1 - share))
    return span.low + far if span.low.is_finite else span.high - far if span.high.is_finite else far - 1 / far
