"""Proving that an expression without averages is zero, by multiplying it out."""

import math
from collections.abc import Callable

import sympy
from sympy import Expr, Symbol

from rbmsym.auditor.conditions import Conditions
from rbmsym.language.averages import Average, Cumulant
from rbmsym.symbolic.averages.calculus import OPAQUE
from rbmsym.symbolic.averages.terms import nodes

_MOST_TERMS = 200_000


def is_zero(expression: Expr, conditions: Conditions) -> bool:
    """True is a proof; False only says that none was found. The cheapest forms are tried first."""
    signs = {s: Symbol(s.name, positive=True) for s, span in conditions.model.parameters.items() if span.low >= 0}
    flat = expression.xreplace(conditions.rule)
    if _cancels(flat.xreplace({node: sympy.Dummy() for node in nodes(flat, (Average, Cumulant))}).xreplace(signs)):
        return True
    return bool(nodes(flat, (Average, Cumulant))) and _cancels(_inserted(flat, conditions.explicit).xreplace(signs))


def divides(condition: Expr, expression: Expr, conditions: Conditions) -> bool:
    """Whether the expression is a multiple of the condition, and so vanishes with it."""
    both = sympy.Tuple(condition, expression).xreplace(conditions.rule)
    both = both.xreplace({n: conditions.explicit(n) for n in nodes(both, Average) if n.body.is_polynomial()})
    both = both.xreplace({node: sympy.Dummy() for node in nodes(both, OPAQUE)})
    divisor, dividend = (sympy.together(part).as_numer_denom()[0] for part in both)
    if term_count(dividend) + term_count(divisor) > 500 or sympy.expand(divisor).is_number:
        return False
    return bool(sympy.cancel(dividend / divisor).as_numer_denom()[1].is_number)


def _inserted(expression: Expr, explicit: Callable[[Expr], Expr]) -> Expr:
    """With the priors inserted in every average and cumulant."""
    while found := nodes(expression, (Average, Cumulant)):
        rule = {node: explicit(node) for node in found}
        if all(node == value for node, value in rule.items()):
            break
        expression = expression.xreplace(rule)
    return expression


def _cancels(expression: Expr) -> bool:
    if expression == 0:
        return True
    numerator = sympy.together(_canonical(expression)).as_numer_denom()[0]
    return term_count(numerator) <= _MOST_TERMS and bool(sympy.expand(numerator) == 0)


def _canonical(node: Expr) -> Expr:
    """One spelling for what stands under a root or in a function."""
    if not node.args:
        return node
    parts = [_canonical(part) for part in node.args]
    if node.is_Function or (node.is_Pow and not node.exp.is_Integer):
        parts = [_one_fraction(part) for part in parts]
    return node.func(*parts)


def _one_fraction(part: Expr) -> Expr:
    """Factored, with each factor signed as 1 - x is, so that roots of positive factors come apart."""
    if part.is_Atom or term_count(part) > 500:
        return part
    result = sympy.S.One
    for factor in sympy.Mul.make_args(sympy.factor(part)):
        base, power = factor.as_base_exp()
        is_reversed = base.is_Add and power.is_Integer and base.as_coeff_Add()[0] < 0
        result = sympy.Mul(result, (-1) ** power, (-base) ** power) if is_reversed else result * factor
    return result


def term_count(node: Expr) -> float:
    """A bound on the number of terms once multiplied out."""
    if node.is_Add or node.is_Mul:
        return float((sum if node.is_Add else math.prod)(map(term_count, node.args)))
    if node.is_Pow and node.exp.is_Rational:
        base, power = min(term_count(node.base), 1e9), min(abs(int(node.exp)), 24)
        return float(math.comb(int(base) + power - 1, power))
    return 1.0
