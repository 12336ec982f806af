"""The values that belong to roots: from float64 where that is enough, and else polished in MPFR."""

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Array, floats
from rbmsym.numerics.lanes import Lanes
from rbmsym.numerics.linear import reduced
from rbmsym.numerics.roots.refinement import Roots
from rbmsym.numerics.roots.samples import FLOOR
from rbmsym.solver.branches.accuracy import measure
from rbmsym.solver.branches.edges import is_edge
from rbmsym.solver.branches.sheets import Sheet
from rbmsym.solver.equations import (
    SLOPE,
    UNKNOWNS,
    BranchProblem,
    linearise,
)
from rbmsym.solver.points import Points
from rbmsym.solver.progress import precision_bar
from rbmsym.solver.records import System
from rbmsym.solver.status import RESCUE, ROUGH

MOST_BITS = 880  # of a search, whose samples must stay within the range of float64


def valued(system: System, points: Points, roots: Roots, digits: int | None, inexact: Array, in_float64: bool) -> Sheet:
    """With their values: from float64 if that is enough and they are not marked `inexact`, and else polished."""
    sheet = Sheet(np.ones(len(roots), bool), floats(roots.u).copy())
    if in_float64 and not digits and len(roots):
        given = roots.u, roots.jacobian, roots.scale, points.arguments(FLOAT64)
        sheet.values, sheet.errors, good = measure(system, *given, details=digits is None)
        inexact = inexact | ~good
    if digits != ROUGH and (places := np.flatnonzero(inexact | bool(digits))).size:
        u, some = roots.u[:, places], points[places]
        lost = 0 if in_float64 else _lost_at_edge(system, some, u)
        polish_sheet(system, some, u, roots.scale[:, places], places, digits, sheet, lost)
    if len(roots) and len(roots.u):
        sheet.values[SLOPE] = reduced(floats(roots.jacobian), 0 * sheet.root)[1]
    if digits != ROUGH and not is_edge(system):
        sheet.values |= {UNKNOWNS + name: x for name, x in zip(system.starts, sheet.root, strict=True) if len(x)}
    return sheet


def _lost_at_edge(system: System, points: Points, u: Array) -> Array | int:
    """Bits that it takes to tell these roots of a search in MPFR from a pole, as at m = 1 - 1e-26."""
    from rbmsym.numerics.multiprecision import multiprecision

    if not len(u):
        return 0
    with (xp := multiprecision(MOST_BITS)).working():
        here = linearise(xp, system, xp.array(u), points.arguments(xp))
        nearness = floats(abs(here.gradients * u).sum(axis=1) / here.guards)[here.strict]
    bits = np.log2(np.fmax.reduce(nearness, axis=0, initial=1))
    return np.where(bits > 40, np.minimum(bits, MOST_BITS) // 32 * 32 + 32, 0).astype(int)


def polish_sheet(
    system: System,
    points: Points,
    u: Array,
    scale: Array,
    places: Array,
    digits: int | None,
    sheet: Sheet,
    lost: Lanes = 0,
) -> None:
    """Enter at these `places` the values at the roots near `u`, whose unknowns are of the sizes `scale`.

    The equations are known to cancel in as many bits as are `lost`.
    """
    from rbmsym.numerics.polish import polish

    spares = points.spare_bits() + lost
    for spare in np.unique(spares):
        some = np.flatnonzero(spares == spare)
        start, floor = u[:, some], FLOOR * scale[:, some]
        with precision_bar(digits) as report:
            values, root, reached = polish(
                BranchProblem(system, points[some]), start, floor, digits or RESCUE, int(spare), report
            )
        # Newton's method may have left for another root, where rounding had feigned this one.
        stayed = (abs(floats(root) - floats(start)) <= 0.3 * abs(floats(start)) + 1e-3 * scale[:, some]).all(axis=0)
        sheet.found[places[some]], sheet.root[:, places[some]] = reached & stayed, floats(root)
        for name, value in values.items():
            kind = object if digits else float
            sheet.values.setdefault(name, np.full(len(sheet.found), np.nan, kind))[places[some]] = value
            sheet.errors.get(name, np.zeros(len(sheet.found)))[places[some]] = 0
