"""A one-step regime in the gaps q1 - q0, which keep their digits where replica symmetry is barely broken."""

import dataclasses

from sympy import Expr, S, Symbol

from rbmsym.symbolic.averages.calculus import has_average
from rbmsym.symbolic.averages.terms import factored
from rbmsym.symbolic.saddle.domain import Guard
from rbmsym.symbolic.saddle.regimes import Regime


def in_gaps(regime: Regime) -> Regime:
    """Each gap takes the place of its upper overlap, or of the lower one where the upper has a fixed limit."""
    if regime.parisi is None:
        return regime
    rule: dict[Symbol, Expr] = {}
    traded: dict[Symbol, tuple[Symbol, Expr]] = {}
    implicit, x = dict(regime.implicit), regime.parisi
    for gap, (lower, upper) in regime.gaps.items():
        if lower in implicit and upper in implicit:  # the two slopes carry the weights x and 1 - x of their levels
            rule[upper], implicit[lower] = lower + gap, factored(implicit[lower] / x)
            implicit[gap] = factored(implicit.pop(upper) / (1 - x)) - implicit[lower]
        if lower in regime.updates and (upper in regime.updates or not upper.is_Symbol):
            old = upper if upper.is_Symbol else lower
            rule[old] = lower + gap if upper.is_Symbol else upper - gap
            traded[old] = gap, regime.updates.get(upper, upper) - regime.updates[lower]

    def here(expression: Expr) -> Expr:
        return regime.calculus.at(expression, rule)

    def difference(value: Expr) -> Expr:
        return here(value) if has_average(value) else factored(value.xreplace(rule))

    updates = dict(
        (traded[v][0], difference(traded[v][1])) if v in traded else (v, here(value))
        for v, value in regime.updates.items()
    )
    bounds = [Guard(value.xreplace(rule), strict) for value, strict in regime.guards]
    gap = next(iter(regime.gaps))
    return dataclasses.replace(
        regime,
        phi=here(regime.phi),
        normalization=here(regime.normalization),
        updates=updates,
        implicit={variable: here(value) for variable, value in implicit.items()},
        guards=(Guard(gap, True), Guard(regime.parisi, True), *(g for g in bounds if g.value != gap)),
        outputs={name: value.xreplace(rule) for name, value in regime.outputs.items()},
        images={variable: image for variable, image in regime.images.items() if image not in rule},
        starts={**regime.starts, gap: S.Half, regime.parisi: S.Half},
    )
