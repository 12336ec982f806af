"""The solutions of any model, at points that may fall under different regimes of its equations."""

from collections.abc import Iterator

import numpy as np

from rbmsym.numerics.arithmetic import Array
from rbmsym.solver.branches.solutions import BranchSolutions
from rbmsym.solver.points import Points
from rbmsym.solver.records import Description, Regime
from rbmsym.solver.status import ROUGH
from rbmsym.solver.validity import regimes_at


def solutions_at(model: Description, regime: Regime, points: Points, digits: int | None) -> BranchSolutions:
    if model.breaking:
        from rbmsym.solver.rsb.solutions import BrokenSolutions

        return BrokenSolutions(model, regime, points, digits)
    return BranchSolutions(model, regime, points, digits)


def phases_at(model: Description, regime: Regime, points: Points) -> BranchSolutions:
    """Roughly, all that compete for the equilibrium: for a broken model, the stable RS solutions too."""
    if model.breaking:
        from rbmsym.solver.rsb.completion import Completed

        return Completed(model, regime, points)
    return BranchSolutions(model, regime, points, ROUGH)


def by_regime(model: Description, points: Points) -> Iterator[tuple[Regime, Array]]:
    """The points with values in range, sorted by the equations that apply to them."""
    regimes = regimes_at(model, points)
    for number, regime in enumerate(model.regimes):
        if (rows := np.flatnonzero(regimes == number)).size:
            yield regime, rows
