"""Taylor polynomials of the equations in a few small variables, as (37)-(38), (44)-(45) and (49)-(50)."""

from collections.abc import Sequence
from functools import cache

import sympy
from sympy import Add, Expr, Mul, Rational, S, Symbol

from rbmsym.errors import InputError
from rbmsym.language.averages import Cumulant
from rbmsym.language.priors import Mixture
from rbmsym.spelling import read_number
from rbmsym.symbolic.averages.calculus import Calculus, opaque_terms
from rbmsym.symbolic.averages.explicit import Explicit
from rbmsym.symbolic.averages.terms import Terms, derivative, expanded, nodes, symbols_in, tidy

HIGHEST_ORDER = 12


def read_order(value: object) -> int:
    try:
        order = read_number(value, "order")
    except InputError:
        order = -1
    if not 0 <= order <= HIGHEST_ORDER or order != int(order):
        raise InputError(f"order must be a whole number from 0 to {HIGHEST_ORDER}, not {str(value)[:40]}")
    return int(order)


class Taylor:
    """Expands in `small`. Stein's lemma, inside the calculus, keeps derivatives of √q z regular at q = 0."""

    def __init__(self, small: Sequence[Symbol], calculus: Calculus) -> None:
        self._small = tuple(small)
        self._calculus = calculus
        # The same products of averages come back in every order and in several equations.
        self._slope = cache(lambda part, symbol: opaque_terms(calculus.normal(derivative(part, symbol))))
        self._origin = cache(lambda part: calculus.normal(part.xreplace(dict.fromkeys(self._small, S.Zero))))

    def __call__(self, expression: Expr, order: int) -> Terms:
        """{monomial in the small variables: coefficient}, up to this total degree."""
        derivatives = {(0,) * len(self._small): opaque_terms(expression)}
        for k, symbol in enumerate(self._small):
            for powers, parts in list(derivatives.items()):
                for n in range(1, order - sum(powers) + 1):
                    if parts := self._derivative(parts, symbol, Rational(1, n)):
                        derivatives[(*powers[:k], n, *powers[k + 1 :])] = parts
        found = {Mul(*map(pow, self._small, n)): self._at_origin(derivatives[n]) for n in sorted(derivatives, key=sum)}
        return {monomial: coefficient for monomial, coefficient in found.items() if coefficient != 0}

    def _derivative(self, parts: Terms, symbol: Symbol, scale: Expr) -> Terms:
        found: dict[Expr, list[Expr]] = {}
        for part, factor in parts.items():
            if symbol in symbols_in(factor):
                found.setdefault(part, []).append(derivative(factor, symbol))
            for other, weight in self._slope(part, symbol).items():
                found.setdefault(other, []).append(factor * weight)
        return {part: factor for part, some in found.items() if (factor := expanded(scale * Add(*some))) != 0}

    def _at_origin(self, parts: Terms) -> Expr:
        value = Add(*(self._origin(part) * self._origin(factor) for part, factor in parts.items()))
        if value.has(sympy.nan, sympy.zoo, sympy.oo, -sympy.oo):
            names = " = ".join(map(str, self._small))
            raise InputError(f"the equations are singular at {names} = 0 and have no Taylor polynomial there")
        return self._calculus.collected(value)


def with_priors(coefficient: Expr, explicit: Explicit) -> Expr:
    """The priors inserted. A cumulant at zero field that `explicit` leaves, of a sparse unit say, goes into moments."""
    variances = {k: explicit(k) for k in nodes(coefficient, Cumulant) if (k.order, k.field) == (2, 0)}
    whole = {k: sympy.Dummy() for k, v in variances.items() if v.is_Add}  # (c² + γ)³ is not multiplied out
    value = explicit(coefficient.xreplace(whole))
    plain = (k for k in nodes(value, Cumulant) if k.field == 0 and k.order > 0)
    rule = {k: _in_moments(k, explicit) for k in plain if isinstance(explicit.priors[k.unit], Mixture)}
    return (tidy(value.xreplace(rule)) if rule else value).xreplace({d: variances[k] for k, d in whole.items()})


def _in_moments(node: Cumulant, explicit: Explicit) -> Expr:
    """K_n = μ_n - Σ C(n - 1, j - 1) K_j μ_(n - j), with the moments μ of the prior tilted by -A/2."""
    prior, suffix = explicit._mixture(node.unit).tilted(-node.quadratic / 2), "_0" * (node.quadratic != 0)
    moments = [explicit._name(prior.moment(n), f"moment{n}_{node.unit}{suffix}") for n in range(node.order + 1)]
    cumulants = [S.Zero]
    for n in range(1, node.order + 1):
        lower = Add(*(sympy.binomial(n - 1, j - 1) * cumulants[j] * moments[n - j] for j in range(1, n)))
        cumulants.append(expanded(moments[n] - lower))
    return cumulants[-1]
