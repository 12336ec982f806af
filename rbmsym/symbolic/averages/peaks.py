"""A Gaussian in a field, integrated in closed form where that saves one quadrature inside another.

A narrow one is hard on both: its derivatives are large, and cancel in the inner mean to a noise that stalls the outer.
"""

from collections.abc import Mapping

import sympy
from sympy import Add, Expr, Mul, S, Symbol

from rbmsym.language.averages import Average
from rbmsym.language.priors import Prior, gaussian
from rbmsym.language.special import Whole
from rbmsym.symbolic.averages.fields import opened
from rbmsym.symbolic.averages.terms import depends, derivative, nodes, rebuilt


def without_peaks(part: Expr, priors: Mapping[Symbol, Prior]) -> Expr:
    """Under a logarithm it stays the weight of a block, which is done in closed form later and cannot underflow."""
    if not nodes(part, Average) or isinstance(part, sympy.log):
        return part
    node = rebuilt(part, [without_peaks(argument, priors) for argument in part.args])
    if isinstance(node, Average):
        for z in (z for z in node.variables if priors[z] == gaussian()):
            node = Average(_integrated(node.body, z, priors), *node.variables)
    return node


def _integrated(body: Expr, z: Symbol, priors: Mapping[Symbol, Prior]) -> Expr:
    """An integrand with the same mean over z, by E exp(c (a + b z)²) = exp(c a²/B)/√B with B = 1 - 2 c b²."""
    if body.is_Add:
        return Add(*(_integrated(term, z, priors) for term in body.args))
    varying = [factor for factor in Mul.make_args(body) if depends(factor, [z])]
    if len(varying) != 1 or not (varying[0].is_Add or isinstance(varying[0], sympy.exp)):
        return body
    outside = Mul(*(factor for factor in Mul.make_args(body) if factor is not varying[0]))
    if varying[0].is_Add:
        return body if (inner := _integrated(varying[0], z, priors)) == varying[0] else outside * inner
    level, square = varying[0].args[0].as_independent(z, as_Add=True)
    curvature, square = square.as_independent(z, as_Add=False)
    field, power = square.as_base_exp()
    if power != 2:
        return body
    slope, centre = derivative(opened(field), z), opened(field).xreplace({z: S.Zero})
    if depends(curvature * slope, priors) or not depends(centre, priors):
        return body
    room = 1 - 2 * curvature * slope**2
    return outside * sympy.exp(level + curvature * Whole(centre) ** 2 / room) / sympy.sqrt(room)
