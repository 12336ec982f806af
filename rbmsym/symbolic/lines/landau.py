"""The Landau coefficient of a continuous line, from the Taylor polynomials of the new branch's equations."""

from collections.abc import Callable, Mapping

import sympy
from sympy import Dummy, Expr, S, Symbol

from rbmsym.errors import InputError
from rbmsym.language.model import Model
from rbmsym.language.phases import Line, Vanishing
from rbmsym.symbolic.equations import Equations
from rbmsym.symbolic.lines.onbranch import OnBranch
from rbmsym.symbolic.saddle.lineage import lead_of

Expand = Callable[[list[Symbol], list[Symbol], int, str, bool], Equations]


def landau(model: Model, line: Line, branch: Callable[[str], OnBranch], expand: Expand) -> tuple[int, Equations] | None:
    """k and g1 of F(u)/u - 1 = g0 + g1 u^k, if every variable of the new branch is zero on the old one."""
    lead, parent = Symbol(line.subject), branch(line.branch)
    leads = {name: lead_of(model, name) for name, held in model.branches.items() if isinstance(held, Vanishing)}
    child = next((name for name, (own, parents) in leads.items() if own == lead and line.branch in parents), None)
    small = list(branch(child).equations) if child else []
    if not child or lead not in small or any(parent.pins.get(variable) != 0 for variable in small):
        return None
    for power in (1, 2):
        try:
            series = expand(small, small, power + 1, child, True)
        except InputError:  # the equations are singular at zero
            return None
        sides = {variable: side.xreplace(parent.pins | {v: v for v in small}) for variable, side in series.items()}
        if (coefficient := _reduced(sides, lead, power)) != 0:
            known = {name: value.xreplace(parent.needs) for name, value in series.definitions.items()}
            return None if coefficient is None else (power, Equations({Symbol("g_1"): coefficient}, known))
    return None


def _reduced(sides: Mapping[Symbol, Expr], lead: Symbol, power: int) -> Expr | None:
    """The coefficient of u^(power + 1) in the lead's equation, with the others solved order by order."""
    inner = {variable: S.Zero for variable in sides if variable != lead}

    def term(side: Expr, values: Mapping[Symbol, Expr], order: int) -> Expr:
        return side.xreplace(values).diff(lead, order).xreplace({lead: S.Zero}) / sympy.factorial(order)

    for order in range(1, power + 2) if inner else ():
        unknowns = [Dummy() for _ in inner]
        trial = {v: value + c * lead**order for (v, value), c in zip(inner.items(), unknowns, strict=True)}
        found = sympy.solve([term(sides[v] - v, trial, order) for v in inner], unknowns, dict=True)
        if len(found) != 1 or len(found[0]) != len(unknowns):
            return None
        inner = {variable: value.xreplace(found[0]) for variable, value in trial.items()}
    return sympy.factor(term(sides[lead], inner, power + 1))
