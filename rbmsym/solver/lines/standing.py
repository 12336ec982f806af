"""What a root of a line's equations amounts to. They also hold on saddles, and against rivals that do not count."""

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Array, floats
from rbmsym.solver.branches.sheets import Sheet
from rbmsym.solver.branches.solutions import BranchSolutions
from rbmsym.solver.equations import CLOSURE, MARGIN, observe
from rbmsym.solver.lines.conditions import Condition, Zero
from rbmsym.solver.records import System

# A SADDLE is no sheet. An UNSTABLE sheet has given way in a direction that its branch holds at zero.
NOWHERE, SADDLE, UNSTABLE, METASTABLE, EQUILIBRIUM = range(5)
_LEVEL = 1e-9  # margins and differences of free energy below this are zero on a line


def as_sheet(condition: Condition, system: System, root: Array, arguments: Array) -> Sheet:
    """It is found where no field keeps the branch from existing. A margin that vanishes counts as stable."""
    values = observe(FLOAT64, system, root, arguments)[1]
    own = condition.quantity if isinstance(condition, Zero) else ""
    level = _LEVEL + (10 * abs(values[own]) if own.startswith(MARGIN) else 0)
    values |= {name: value + level for name, value in values.items() if name.startswith(MARGIN)}
    closed = [abs(value) < 100 * FLOAT64.eps for name, value in values.items() if name.startswith(CLOSURE)]
    return Sheet(np.all([np.ones(root.shape[1], bool), *closed], axis=0), root, values)


def standing(condition: Condition, x: Array, solutions: BranchSolutions) -> Array:
    """Of the condition's unknowns `x`, at the points of `solutions`."""
    arguments, branch = solutions.points.arguments(FLOAT64), solutions.branches[condition.line.branch]
    own, *rivals = (as_sheet(condition, system, u, arguments) for system, u in condition.parts(x))
    rank, beaten = floats(own.rank), np.zeros(x.shape[1], bool)
    for name, other in solutions.branches.items():
        # A sheet loses before it folds, unless there is no other. On any other line it is level with its neighbour.
        level = _LEVEL * np.maximum(1, abs(rank)) * (-1 if condition.spare and other != branch else 1)
        for sheet in solutions.roots(name).sheets:
            beaten |= sheet.eligible & (other.declared | (sheet.rank > rank + level))
    exists = own.found & (solutions.allowed | branch.declared)
    for rival in rivals:
        exists &= solutions.eligible(condition.rival_name, rival) & ~beaten
    # The one-step equations are stationary in x and the overlaps in no one sense, and their search follows a sheet.
    is_sheet = condition.holds(x, arguments, sheets=not solutions.model.breaking)
    ladder = [~exists, ~is_sheet, ~solutions.eligible(branch.name, own), beaten & (not branch.declared)]
    return np.select(ladder, [NOWHERE, SADDLE, UNSTABLE, METASTABLE], EQUILIBRIUM)
