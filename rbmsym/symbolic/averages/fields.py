"""Finding the one linear combination of random variables through which an integrand depends on them."""

from collections.abc import Iterator, Set
from dataclasses import dataclass

import sympy
from sympy import Expr, S, Symbol

from rbmsym.symbolic.averages.terms import depends, expanded, terms


@dataclass(frozen=True)
class Field:
    """offset + Σ weights[x]·x."""

    offset: Expr
    weights: dict[Symbol, Expr]


def as_function_of_field(body: Expr, variables: Set[Symbol], symbol: Symbol) -> tuple[Expr, Field] | None:
    """`body` as a function of `symbol`, and the field that `symbol` stands for; None if one is not enough."""
    forms = {form: _field(form, variables) for form in _linear_forms(body, variables)}
    field = forms[min(forms, key=sympy.count_ops)]  # the barest form: a scale on the others may vanish
    first, weight = next(iter(field.weights.items()))
    rule = {}
    for form, other in forms.items():
        if other.weights.keys() != field.weights.keys():
            return None
        ratio = sympy.cancel(other.weights[first] / weight) if other != field else S.One
        if any(expanded(other.weights[x] - ratio * field.weights[x]) != 0 for x in field.weights):
            return None
        rule[form] = ratio * symbol + expanded(other.offset - ratio * field.offset)
    return body.xreplace(rule), field


def _field(form: Expr, variables: Set[Symbol]) -> Field:
    parts = terms(form, variables)
    return Field(parts.pop(S.One, S.Zero), dict(sorted(parts.items(), key=str)))


def _linear_forms(part: Expr, variables: Set[Symbol]) -> Iterator[Expr]:
    if depends(part, variables):
        if _is_linear(part, variables):
            yield part
        else:
            for argument in part.args:
                yield from _linear_forms(argument, variables)


def _is_linear(part: Expr, variables: Set[Symbol]) -> bool:
    varying = [argument for argument in part.args if depends(argument, variables)]
    if part.is_Add or (part.is_Mul and len(varying) == 1):
        return all(_is_linear(argument, variables) for argument in varying)
    return part in variables
