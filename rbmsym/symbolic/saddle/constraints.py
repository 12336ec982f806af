"""Lagrange multipliers. One acts through the precision A of a unit, whose terms may grow and cancel."""

from collections.abc import Iterator, Mapping

import sympy
from sympy import Expr, Symbol

from rbmsym.language.averages import Cumulant
from rbmsym.language.model import Model
from rbmsym.symbolic.averages.terms import depends, derivative, expanded, nodes


def through_precisions(implicit: Mapping[Symbol, Expr], model: Model) -> tuple[dict[Symbol, Expr], dict[Symbol, Expr]]:
    """The residuals with that A for an unknown, in place of the variable; and the variable in terms of A."""
    residuals: dict[Symbol, Expr] = {}
    rule: dict[Symbol, Expr] = {}
    for variable, residual in implicit.items():
        for unknown, precision in _precisions(variable, residual, model):
            slope = derivative(precision, variable)
            if slope.is_Number and slope != 0 and not rule:
                rule[variable] = expanded(variable + (unknown - precision) / slope)
                residuals[unknown] = sympy.sign(slope) * residual
                break
        else:
            residuals[variable] = residual
    return residuals, rule


def _precisions(variable: Symbol, residual: Expr, model: Model) -> Iterator[tuple[Symbol, Expr]]:
    """Where a Gaussian unit has been integrated by hand, its A is a denominator that holds a multiplier and more."""
    yield from ((Symbol(f"A_{node.unit}"), node.quadratic) for node in nodes(residual, Cumulant))
    name, others = Symbol(f"A_{variable}"), set(model.variables) - {variable}
    if variable in (*model.multipliers, *model.conjugate) and name not in {*model.variables, *model.parameters}:
        poles = (power.base for power in residual.atoms(sympy.Pow) if power.exp.is_negative)
        yield from ((name, base) for base in sorted(poles, key=str) if base.is_Add and depends(base, others))
