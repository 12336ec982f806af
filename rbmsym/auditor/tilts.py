"""Quenched averages as papers write them: one inside another, and with Gaussian factors such as exp(βx²/2)."""

from collections.abc import Set

import sympy
from sympy import Add, Expr, Mul, S, Symbol

from rbmsym.language.averages import Average
from rbmsym.language.priors import Mixture, Prior, gaussian
from rbmsym.symbolic.averages.terms import depends, symbols_in, terms


def quenched_mean(body: Expr, variables: Set[Symbol], priors: dict[Symbol, Prior]) -> Expr:
    """The mean as a sum of flat `Average` nodes. Standard normal variables that it needs are added to `priors`."""
    return Add(*(factor * _monomial(part, variables, priors) for part, factor in terms(body, variables).items()))


def _monomial(monomial: Expr, variables: Set[Symbol], priors: dict[Symbol, Prior]) -> Expr:
    factors = Mul.make_args(monomial)
    for inner in factors:
        if type(inner) is Average and not depends(rest := monomial / inner, inner.variables):
            return quenched_mean(rest * inner.body, {*variables, *inner.variables}, priors)
    grows = monomial.has(sympy.erfc, sympy.cosh, sympy.sinh)  # the exponential may be what tames it, as in G²/H²
    exponent = Add(*(factor.exp for factor in factors if isinstance(factor, sympy.exp) and not grows))
    laws = {x: law for x in sorted(variables & symbols_in(exponent), key=str) if isinstance(law := priors[x], Mixture)}
    for x in sorted(laws, key=lambda x: any(c.variance != 0 for c in laws[x].components)):
        if set(powers := terms(exponent, {x})) <= {S.One, x, x**2}:
            rest = Mul(*(factor for factor in factors if not isinstance(factor, sympy.exp)))
            priors[noise := Symbol(f"{x}'")] = gaussian()
            body = _completed(rest, x, [powers.get(x**k, S.Zero) for k in range(3)], laws[x], noise)
            return quenched_mean(body, {*variables, noise} - {x}, priors)
    used = variables & symbols_in(monomial)
    return Average(monomial, *used) if used else monomial


def _completed(rest: Expr, x: Symbol, exponent: list[Expr], law: Mixture, noise: Symbol) -> Expr:
    """exp(c + b x + a x²) turns N(μ, v) into a multiple of N((μ + b v)/g, v/g), with g = 1 - 2 a v."""
    c, b, a = exponent
    result = S.Zero
    for weight, mean, variance in law.components:
        gap = sympy.expand(1 - 2 * a * variance)
        mass = sympy.exp(sympy.factor(c + (a * mean**2 + b * mean + b**2 * variance / 2) / gap)) / sympy.sqrt(gap)
        shifted = (mean + b * variance) / gap + sympy.sqrt(variance) / sympy.sqrt(gap) * noise
        result += weight * mass * rest.xreplace({x: shifted})
    return result
