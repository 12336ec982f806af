"""The singularities of familiar integrands, from which the trapezoid rule takes its step."""

import itertools
from collections.abc import Iterator, Mapping

import sympy
from sympy import Add, Expr, S, Symbol

from rbmsym.language.averages import Cumulant
from rbmsym.language.priors import Mixture, Prior
from rbmsym.language.special import LogAddExp, LogCosh, LogTail, Sech2, Sigmoid, Tanh
from rbmsym.symbolic.averages import units
from rbmsym.symbolic.averages.composites import Composite
from rbmsym.symbolic.averages.means import GaussianMean, LogCoshMean, TanhSquaredMean
from rbmsym.symbolic.averages.terms import symbols_in, terms
from rbmsym.symbolic.averages.tilts import KinkTilt, Tilt, cosh_power

Quadratic = tuple[Expr, Expr, Expr]


def is_familiar(part: Expr, field: Symbol, priors: Mapping[Symbol, Prior]) -> bool:
    """Whether it is a polynomial in the field and in functions all of whose singularities `features` finds."""

    def is_linear(x: Expr) -> bool:
        return set(terms(x, {field})) <= {1, field}

    if part == field or field not in symbols_in(part):
        return True
    match part:
        case Add() | sympy.Mul():
            return all(is_familiar(argument, field, priors) for argument in part.args)
        case sympy.Pow():
            return bool(part.exp.is_Integer and part.exp > 0) and is_familiar(part.base, field, priors)
        case LogCosh() | Tanh() | Sech2() | LogTail():
            return is_linear(part.args[-1])
        case LogAddExp():
            return all(set(terms(rival, {field})) <= {1, field, field**2} for rival in _rivals(part))
        case Sigmoid():
            return set(terms(part.args[0], {field})) <= {1, field, field**2}
        case Composite():
            return is_familiar(part.at_places(part.formula), field, priors)
        case Cumulant():
            is_plain = isinstance(priors[part.unit], Mixture) and field not in symbols_in(part.quadratic)
            return is_plain and is_linear(part.field)
        case LogCoshMean() | TanhSquaredMean() | Tilt() | KinkTilt():
            others = sympy.Tuple(*part.args[:-2], part.args[-1])
            return field not in symbols_in(others) and is_linear(part.args[-2]) and is_plain_block(part, priors)
    return False


def is_plain_block(node: Expr, priors: Mapping[Symbol, Prior]) -> bool:
    """Whether the weight of an inner average, if it is one, is the exponential of a familiar function."""
    return not isinstance(node, Tilt) or (
        is_familiar(*node.measure[:2], priors) and not node.measure[0].has(LogTail, Tanh, Sech2, Sigmoid, Composite)
    )


def features(bodies: list[Expr], field: Symbol, priors: Mapping[Symbol, Prior]) -> list[Quadratic]:
    """Coefficients of each u(h) = c0 + c1 h + c2 h² such that an integrand is singular near u = ±iπ."""
    found: dict[Quadratic, None] = {}
    for exponent in dict.fromkeys(u for body in bodies for u in _exponents(body, field, priors)):
        parts = terms(exponent, {field})
        c0, c1, c2 = (parts.pop(field**k, S.Zero) for k in range(3))
        if not parts and (c1, c2) != (0, 0) and (-c0, -c1, -c2) not in found:
            found[c0, c1, c2] = None
    return list(found)


def _exponents(part: Expr, field: Symbol, priors: Mapping[Symbol, Prior]) -> Iterator[Expr]:
    if field not in symbols_in(part):
        return
    match part:
        case Cumulant():
            body = units.cumulant(priors[part.unit], part.of_order(0))
            yield from _exponents(body, field, priors)
        case Composite():
            yield from _exponents(part.at_places(part.formula), field, priors)
        case Tilt() if (size := cosh_power(part)) is not None:
            # E cosh(h)^x has its nearest zero at a = iπ/2 for a narrow field, and near iπ/2x for a wide one.
            yield 2 * part.args[-2] * sympy.sqrt((1 + size**2 * part.args[-1]) / (1 + part.args[-1]))
        case Tilt():
            exponent, bound, centre, _ = part.measure
            yield from (inner.xreplace({bound: centre}) for inner in _exponents(exponent, bound, priors))
        case KinkTilt():
            yield 2 * part.args[2] * sympy.sqrt(part.args[1] ** 2 + 1 / part.args[3])
        case GaussianMean():
            yield 2 * part.args[-2]
        case LogAddExp():
            yield from (a - b for a, b in itertools.combinations(_rivals(part), 2))
        case LogCosh() | Tanh() | Sech2():
            yield 2 * part.args[0]
        case Sigmoid() | LogTail():
            yield part.args[-1]
        case _:
            for argument in part.args:
                yield from _exponents(argument, field, priors)


def _rivals(part: Expr) -> list[Expr]:
    """The u_k for which `part` is log Σ exp(u_k)."""
    match part:
        case LogAddExp():
            return [rival for argument in part.args for rival in _rivals(argument)]
        case LogCosh():
            return [sign * part.args[0] - sympy.log(2) for sign in (1, -1)]
        case Add():
            return [Add(*choice) for choice in itertools.product(*map(_rivals, part.args))]
    return [part]
