"""The fields of an average: the linear combinations through which its variables enter.

Independent Gaussians add up to one, so variables that always come in one combination need one integral.
"""

from collections.abc import Callable, Sequence, Set
from typing import NamedTuple

from sympy import Add, Expr, Mul, S, Symbol

from rbmsym.landscape.substitution import with_arguments
from rbmsym.language.averages import Average
from rbmsym.language.extrema import Minimum

Form = dict[Expr, Expr]  # the coefficient of each variable, and under 1 the offset


class Field(NamedTuple):
    """`symbol` stands for offset + Σ coefficient·variable."""

    symbol: Symbol
    offset: Expr
    coefficients: dict[Symbol, Expr]


def in_fields(body: Expr, variables: Sequence[Symbol], alone: Set[Symbol] = frozenset()) -> tuple[Expr, list[Field]]:
    """The body in terms of independent fields. Each of the variables in `alone` is left as it is."""
    own = set(variables) - alone
    inner = {v for node in body.atoms(Average, Minimum) for v in node.variables} | alone
    forms: list[Form] = []

    def noted(form: Form) -> Expr:
        forms.append(form)
        return S.One

    _rewritten(body, own, inner, noted, rebuild=False)
    groups: dict[tuple[Expr, ...], dict[Symbol, Expr]] = {}
    for variable in sorted(own, key=str):
        column = [form.get(variable, S.Zero) for form in forms]
        scale = next((entry for entry in column if entry != 0), S.One)
        scale = scale if all((entry / scale).is_number for entry in column) else S.One
        groups.setdefault(tuple(entry / scale for entry in column), {})[variable] = scale
    fields, sums = [], [form.get(S.One, S.Zero) for form in forms]
    placed = [S.Zero] * len(forms)
    for ratios, coefficients in groups.items():
        rows = [k for k, ratio in enumerate(ratios) if ratio != 0]
        offsets = {sums[k] / ratios[k] if ratios[k].is_number else None for k in rows}
        offset = offsets.pop() if len(offsets) == 1 and None not in offsets else S.Zero
        fields.append(Field(Symbol("_" + "+".join(map(str, coefficients))), offset, coefficients))
        for k in rows:
            placed[k] += ratios[k] * fields[-1].symbol
            sums[k] = sums[k] if offset == 0 else S.Zero
    replacements = iter(map(Add, placed, sums))
    return _rewritten(body, own, inner, lambda form: next(replacements), rebuild=True), fields


def _rewritten(node: Expr, own: Set[Symbol], inner: Set[Symbol], put: Callable[[Form], Expr], rebuild: bool) -> Expr:
    """With `put(form)` for each largest sum that is linear in the variables `own`."""
    if not node.free_symbols & own:
        return node
    form, rest = _linear(node, own, inner)
    if form.keys() & own:
        parts = [put(form), *(_rewritten(term, own, inner, put, rebuild) for term in rest)]
        return Add(*parts) if rebuild else node
    parts = [_rewritten(part, own, inner, put, rebuild) for part in node.args]
    return with_arguments(node, parts) if rebuild else node


def _linear(node: Expr, own: Set[Symbol], inner: Set[Symbol]) -> tuple[Form, list[Expr]]:
    """The linear part of a sum, and its other terms."""
    random = {*own, *inner}
    if node in own:
        return {node: S.One}, []
    if not node.free_symbols & random:
        return {S.One: node}, []
    if node.is_Add:
        pieces = [_linear(term, own, inner) for term in node.args]
        keys = dict.fromkeys(key for form, _ in pieces for key in form)
        total = {key: Add(*(form.get(key, S.Zero) for form, _ in pieces)) for key in keys}
        return total, [term for _, rest in pieces for term in rest]
    if node.is_Mul and len(varying := [factor for factor in node.args if factor.free_symbols & random]) == 1:
        form, rest = _linear(varying[0], own, inner)
        if form.keys() & own:
            factor = Mul(*(part for part in node.args if part is not varying[0]))
            return {key: factor * value for key, value in form.items()}, [factor * term for term in rest]
    return {}, [node]
