"""Perfect recovery at zero temperature, where an error such as ρ - 2m + q and the response V vanish together.

That is a corner in (m, q, V), and the equations divide by V. With the error as the last unknown it is an ordinary edge.
"""

import dataclasses
from collections.abc import Collection, Iterable

from sympy import Add, Expr, Mul, Symbol, default_sort_key

from rbmsym.language.model import Model
from rbmsym.symbolic.averages.terms import depends, expanded, symbols_in
from rbmsym.symbolic.saddle.combinations import substituted
from rbmsym.symbolic.saddle.domain import denominators
from rbmsym.symbolic.saddle.regimes import Regime


def in_error(regime: Regime, model: Model, held: Collection[Symbol]) -> Regime:
    """For equations that feel m and q through the error alone, and divide by another order parameter.

    The two keep their equations, and follow from the error. Neither may be `held` by the branch.
    """
    if regime.is_limit or model.breaking or not set(model.order) & set(denominators(regime.phi, (), {})):
        return regime
    for form in sorted(model.phi.xreplace(regime.where).atoms(Add), key=default_sort_key):
        parts = sorted(symbols_in(form) - set(model.parameters), key=str)
        if len(parts) < 2 or not all(v in model.order and v in regime.updates and v not in held for v in parts):
            continue
        constant, linear = form.as_independent(*parts)
        if constant != 0 and all(linear.diff(v).is_number for v in parts) and (found := _traded(regime, form, parts)):
            return found
    return regime


def _traded(regime: Regime, form: Expr, parts: list[Symbol]) -> Regime | None:
    error = Symbol("delta_" + "_".join(map(str, parts)))
    form = -form if form.as_independent(*parts)[0].could_extract_minus_sign() else form
    regime = substituted(regime, {parts[-1]: expanded(parts[-1] + (error - form) / form.diff(parts[-1]))})
    if any(depends(side, parts) for side in (*regime.updates.values(), *regime.implicit.values())):
        return None
    return dataclasses.replace(regime, updates={**regime.updates, error: form}, images={**regime.images, error: error})


def vanishing_error(
    model: Model, unknowns: Collection[Symbol], variances: Iterable[Expr], poles: Collection[Expr]
) -> Symbol | None:
    """The error, from `in_error` or as typed, if it is a factor of a variance and another unknown is a pole."""
    free = [unknown for unknown in unknowns if unknown not in poles]
    errors = free if len(free) == 1 else [unknown for unknown in free if unknown not in model.variables]
    factors = {factor for value in variances for factor in Mul.make_args(value)}
    return next((error for error in errors if error in factors and len(free) < len(unknowns)), None)
