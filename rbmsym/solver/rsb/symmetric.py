"""The RS model under a broken model, and its solutions as those with no step."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Arithmetic, Array
from rbmsym.numerics.rsb.descent import Layout, descend
from rbmsym.solver.branches.solutions import BranchSolutions
from rbmsym.solver.equations import equations_of
from rbmsym.solver.points import Points
from rbmsym.solver.records import Description, Generated, Regime, System

MARGINAL = 1e-11  # a replicon this close to zero may be zero, as it is throughout a spherical model
WEAK = 1e-5  # a replicon nearer to zero opens a gap for which float64 alone cannot find x


@dataclass(frozen=True)
class Bound:
    """A function with its first arguments. Unlike `partial`, two with the same parts are equal."""

    function: Callable[..., Any]
    first: tuple[Any, ...]

    def __call__(self, *arguments: Any) -> Any:
        return self.function(*self.first, *arguments)


def symmetric_model(model: Description) -> Description:
    """The RS model of a broken model. Their regimes run parallel."""
    assert model.breaking is not None
    outputs = tuple(dict.fromkeys(symmetric_names(model).values()))
    variables = dict.fromkeys(symmetric_names(model).get(name, name) for name in model.formulas.variables)
    return model._replace(
        outputs=outputs,
        formulas=model.formulas._replace(variables=tuple(variables)),  # its functions remain those of the broken model
        regimes=model.breaking.regimes,
        branches=model.breaking.branches,
        breaking=None,
    )


def symmetric_names(model: Description) -> Mapping[str, str]:
    """What each output is called under RS: q_tau for q0_tau and q1_tau. x has no counterpart."""
    assert model.breaking is not None and model.breaking.outputs is not None
    return model.breaking.outputs


def symmetric_solutions(model: Description, regime: Regime, points: Points, digits: int | None) -> BranchSolutions:
    symmetric, number = symmetric_model(model), [other.where for other in model.regimes].index(regime.where)
    return BranchSolutions(symmetric, symmetric.regimes[number], points, digits and None)


def crests(symmetric: BranchSolutions, name: str, rows: Array) -> tuple[Array, Array]:
    """By how much the gain of a branch's lead misses zero at its crest, and the unknowns there. NaN without one."""
    system, roots = symmetric.regime.systems[name], symmetric.roots(name)
    start = FLOAT64.stack(list(system.starts.values()), len(rows))
    equations = equations_of(FLOAT64, system, symmetric.points[rows])
    found = descend(FLOAT64, equations, Layout((), (), (), bounded=False, lead=True), start, FLOAT64.eps**0.5)
    known = np.isfinite(roots.ridge[rows]) & ~np.isfinite(found.ridge)
    return np.where(known, roots.ridge[rows], found.ridge), np.where(known, roots.crest[:, rows], found.u)


def unbroken(model: Description, system: System) -> System:
    """An RS system with the outputs of the broken model."""
    names = tuple((name, symmetric_names(model).get(name, "")) for name in model.outputs)
    return system._replace(observe=Bound(_observe, (system.observe, names)))


def _observe(observe: Generated, names: tuple[tuple[str, str], ...], xp: Arithmetic, *given: Any) -> tuple[Any, ...]:
    residuals, outputs, margins, closure, *_ = observe(xp, *given)
    return residuals, {name: outputs.get(theirs, xp.nan) for name, theirs in names}, margins, closure
