"""Where a free energy is defined: what stands under its logarithms and roots."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

import sympy
from sympy import Expr, Symbol

from rbmsym.language.averages import Cumulant
from rbmsym.language.densities import Density
from rbmsym.language.priors import FIELD, QUADRATIC, Mixture, Prior
from rbmsym.language.special import Positive, Tie
from rbmsym.symbolic.averages import units
from rbmsym.symbolic.averages.extrema import INNER
from rbmsym.symbolic.averages.states import StateMean
from rbmsym.symbolic.averages.terms import depends, expanded, symbols_in, terms
from rbmsym.symbolic.averages.tilts import Tilt


class Guard(NamedTuple):
    """`value` > 0 if `strict`, else `value` ≥ 0."""

    value: Expr
    strict: bool


def guards(expression: Expr, priors: Mapping[Symbol, Prior]) -> list[Guard]:
    found = [part for guard in _walk(expression, priors) for part in (*_poles(guard.value), guard)]
    return list(dict.fromkeys(g for g in found if symbols_in(g.value) and not depends(g.value, [*priors, INNER])))


def denominators(phi: Expr, known: Iterable[Guard], priors: Mapping[Symbol, Prior]) -> list[Expr]:
    """Those that read as positive, as 1 + V does, though no logarithm or root says so."""
    guarded = {expanded(guard.value) for guard in known}
    bases = {expanded(p.base) for p in phi.atoms(sympy.Pow) if p.exp == -1 and not depends(p, [*priors, INNER])}
    plain = (base for base in bases - guarded if base.is_polynomial() and not base.has(sympy.Function))
    signs = ((base, [term.as_coeff_Mul()[0] for term in sympy.Add.make_args(base)]) for base in plain)
    return sorted((base for base, some in signs if base.as_coeff_Add()[0] > 0 or min(some) > 0), key=str)


def _poles(value: Expr) -> Iterator[Guard]:
    """q/(1 - q) turns negative by way of infinity. It is taken on the side of that pole where q is small."""
    for factor in sympy.Mul.make_args(value):
        if factor.is_Pow and factor.exp == -1 and factor.base.is_Add:
            constant = factor.base.as_coeff_Add()[0]
            if constant != 0:
                yield Guard(sympy.sign(constant) * factor.base, True)


def _curvatures(exponent: Expr, field: Symbol, priors: Mapping[Symbol, Prior]) -> Iterator[Expr]:
    """Each c for which the exponent may grow as c h²/2, which the Gaussian of the field has to outweigh."""
    for part, factor in terms(exponent, {field}).items():
        if part == field**2:
            yield 2 * factor
        elif isinstance(part, Cumulant) and part.field == field and isinstance(prior := priors[part.unit], Mixture):
            yield from (factor * c.variance / (1 + part.quadratic * c.variance) for c in prior.components)


def _walk(part: Expr, priors: Mapping[Symbol, Prior]) -> Iterator[Guard]:
    if isinstance(part, Cumulant) and isinstance(prior := priors[part.unit], Density):
        if not prior.curvature.has(sympy.oo, sympy.nan):
            yield Guard(part.quadratic + prior.curvature, bool(prior.curvature.is_positive))
    elif isinstance(part, Cumulant):
        for value, strict in _walk(
            units.cumulant(priors[part.unit], Cumulant(part.args[0], 0, QUADRATIC, FIELD)), priors
        ):
            if QUADRATIC in symbols_in(value) and FIELD not in symbols_in(value):
                yield Guard(value.xreplace({QUADRATIC: part.quadratic}), strict)
    elif isinstance(part, StateMean):
        yield from (Guard(variance, False) for variance in part.site[1])
    elif isinstance(part, Tilt):
        exponent, field, _, variance = part.measure
        yield Guard(variance, False)
        yield from (Guard(1 - variance * growth, True) for growth in _curvatures(exponent, field, priors))
    elif isinstance(part, sympy.log | Positive):
        yield Guard(part.args[0], True)
    elif part.is_Pow and not part.exp.is_number:
        whole = Tie(sympy.cos(2 * sympy.pi * part.exp) - 1)  # m^p has a value at m < 0 where p is an integer
        yield Guard(part.base * (1 - whole) + whole, False)
    elif part.is_Pow and not part.exp.is_Integer:
        yield Guard(part.base, bool(part.exp.is_negative))
    for argument in part.args:
        yield from _walk(argument, priors)
