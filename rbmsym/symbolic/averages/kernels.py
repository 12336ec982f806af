"""The Gaussian mean of a function of one field, in closed families where it belongs to one."""

from functools import cache

import sympy
from sympy import Add, Expr, Mul, S, Symbol

from rbmsym.language.special import Kink, LogCosh, Sech2, Tanh
from rbmsym.symbolic.averages.means import KinkMean, LogCoshMean, TanhSquaredMean, mean
from rbmsym.symbolic.averages.terms import derivative, nodes, symbols_in, terms
from rbmsym.symbolic.averages.tilts import Tilt

_T, _X = Symbol("_t"), Symbol("_x")


def gaussian_mean(body: Expr, field: Symbol, centre: Expr, variance: Expr) -> Expr:
    if variance == 0:
        return body.xreplace({field: centre})
    return Add(*(factor * _monomial(part, field, centre, variance) for part, factor in terms(body, {field}).items()))


def _monomial(part: Expr, field: Symbol, centre: Expr, variance: Expr) -> Expr:
    powers = part.as_powers_dict() if part != 1 else {}
    degree = powers.pop(field, S.Zero)
    rest = Mul(*(base**power for base, power in powers.items()))
    if rest == 1 and degree == 0:
        return S.One
    whole = all(power.is_Integer and power > 0 for power in powers.values()) and degree.is_Integer and degree >= 0
    closed = whole and all(isinstance(base, LogCosh | Tanh | Sech2 | Kink | Tilt) for base in powers)
    arguments = {base.args[-2 if isinstance(base, Tilt) else -1] for base in powers} if closed else set()
    closed = closed and not any(field in symbols_in(derivative(argument, field)) for argument in arguments)
    if any(isinstance(base, Kink) for base in powers):
        closed = closed and list(powers.values()) == [1]
    if closed and degree > 0:  # E[h f] = a E[f] + v E[f']
        lower = part / field
        return gaussian_mean(centre * lower + variance * derivative(lower, field), field, centre, variance)
    if closed and len(arguments) == 1:
        (argument,) = arguments
        kernel = rest.xreplace({argument: _X})
        shape = argument.xreplace({field: centre}), derivative(argument, field) ** 2 * variance
        if not nodes(kernel, Tilt) and (known := _family(kernel, *shape)) is not None:
            return known
        if nodes(kernel, Tilt) and field not in symbols_in(kernel):  # its scale then needs no integrands of its own
            part, (centre, variance) = kernel.xreplace({_X: field}), shape
    return mean(part, field, centre, variance)


def _family(kernel: Expr, centre: Expr, variance: Expr) -> Expr | None:
    if kernel == LogCosh(_X):
        return LogCoshMean(0, centre, variance)
    if kernel == Tanh(_X) ** 2:
        return TanhSquaredMean(centre, variance)
    if isinstance(kernel, Kink):
        return KinkMean(kernel.args[0], centre, variance)
    polynomial = kernel.xreplace({Tanh(_X): _T, Sech2(_X): 1 - _T**2})
    if not polynomial.free_symbols <= {_T}:
        return None
    return Add(*(c * (LogCoshMean(n, centre, variance) if n else 1) for n, c in _in_derivatives(polynomial)))


@cache
def _in_derivatives(polynomial: Expr) -> tuple[tuple[int, Expr], ...]:
    """A polynomial in tanh as a constant plus derivatives of log cosh, of which the n-th has degree n."""
    rest = sympy.Poly(polynomial, _T, domain="QQ")
    basis = [sympy.Poly(1, _T), sympy.Poly(_T, _T)]
    while len(basis) <= rest.degree():
        basis.append(basis[-1].diff() * sympy.Poly(1 - _T**2, _T))
    weights = []
    while not rest.is_zero:
        order = rest.degree()
        weights.append((order, rest.LC() / basis[order].LC()))
        rest -= basis[order] * weights[-1][1]
    return tuple(weights)
