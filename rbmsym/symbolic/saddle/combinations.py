"""A change of variables after which each linear combination that a branch names is a variable of its own."""

import dataclasses
import re
from collections.abc import Sequence

import sympy
from sympy import Expr, Symbol

from rbmsym.symbolic.averages.terms import expanded
from rbmsym.symbolic.saddle.domain import Guard
from rbmsym.symbolic.saddle.regimes import Regime, Values


def in_combinations(regime: Regime, forms: Sequence[Expr]) -> tuple[Regime, dict[Expr, Symbol]]:
    """The regime in the new variables, and the variable that stands for each form.

    A form that differs from a single free variable only by earlier forms is represented by that variable. One that
    follows from earlier ones, or whose variables this regime has scaled unlike, is left out.
    """
    symbols: dict[Expr, Symbol] = {}
    rule: dict[Symbol, Expr] = {}
    for form in forms:
        fixed = form.xreplace(regime.fixed)
        scaled = {regime.images.get(variable) != variable for variable in fixed.free_symbols}
        if not fixed.free_symbols <= set(regime.images) or len(scaled) != 1:
            continue
        whole = sympy.expand(fixed.xreplace(regime.images).xreplace(rule))
        free = sorted(whole.free_symbols - set(symbols.values()), key=str)
        if len(free) == 1:
            symbols[form] = free[0]
        elif free:
            symbols[form] = new = Symbol("delta_" + "_".join(re.findall(r"[^\W\d]\w*", str(form))))
            value = sympy.expand(free[-1] + (new - whole) / whole.coeff(free[-1]))
            regime, rule = (
                _traded(regime, free[-1], value, new, whole),
                {k: v.xreplace({free[-1]: value}) for k, v in rule.items()},
            )
            rule[free[-1]] = value
    images = {variable: image for variable, image in regime.images.items() if image not in rule}
    return dataclasses.replace(
        regime, images=images | {new: new for new in symbols.values() if new not in images.values()}
    ), symbols


def _traded(regime: Regime, old: Symbol, value: Expr, new: Symbol, form: Expr) -> Regime:
    """`new` = `form` takes the place of `old` = `value`, and its equation is that combination of the equations."""
    updates, implicit = dict(regime.updates), dict(regime.implicit)
    if form.free_symbols <= set(updates):
        updates[new] = regime.calculus.collected(form.xreplace(regime.updates))
    else:
        implicit[new] = form.xreplace({v: side - v for v, side in updates.items()} | implicit)
    traded = dataclasses.replace(
        regime,
        normalization=regime.calculus.at(regime.normalization, {old: value}),
        updates={variable: side for variable, side in updates.items() if variable != old},
        implicit={variable: side for variable, side in implicit.items() if variable != old},
        outputs={name: output.xreplace({old: value}) for name, output in regime.outputs.items()},
    )
    return substituted(traded, {old: value})


def substituted(regime: Regime, rule: Values) -> Regime:
    """With the rule applied to φ, the equations, the guards and the replicon."""

    def here(expression: Expr) -> Expr:
        return regime.calculus.at(expression, rule)

    return dataclasses.replace(
        regime,
        phi=here(regime.phi),
        updates={variable: here(side) for variable, side in regime.updates.items()},
        implicit={variable: here(side) for variable, side in regime.implicit.items()},
        guards=tuple(Guard(expanded(here(guard.value)), guard.strict) for guard in regime.guards),
        replicon=None if regime.replicon is None else here(regime.replicon),
    )
