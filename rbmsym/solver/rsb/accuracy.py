"""The values at broken roots, to the stated error.

The equation of a block size is what is left of terms that cancel to the third order in a gap, so float64 often falls
short. A few steps with the Jacobian held fixed show by how much: once they have converged, they are its noise.
"""

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Arithmetic, Array, floats
from rbmsym.numerics.linear import solve
from rbmsym.numerics.rsb.descent import Descent
from rbmsym.numerics.rsb.longdouble import LONG_DOUBLE
from rbmsym.solver.branches.accuracy import SURE, allowed
from rbmsym.solver.branches.sheets import Sheet
from rbmsym.solver.branches.values import polish_sheet
from rbmsym.solver.equations import CLOSURE, MARGIN, SLOPE, observe
from rbmsym.solver.points import Points
from rbmsym.solver.records import System
from rbmsym.solver.rsb.staircases import Staircase, in_long_double
from rbmsym.solver.status import ROUGH

_SAFETY = 4
_CHORDS = 8
_ROUNDING = 1e-13  # of a quantity of order one, after the sums over a lattice


def valued(staircase: Staircase, points: Points, ends: Descent, digits: int | None) -> Sheet:
    system = staircase.system
    sheet, rows = Sheet(np.ones(len(ends), bool), ends.u.copy()), np.arange(len(ends))
    if digits == ROUGH:
        sheet.values = observe(FLOAT64, system, sheet.root, points.arguments(FLOAT64))[1]
        sheet.errors = {name: _ROUNDING * abs(value) for name, value in sheet.values.items()}
    else:
        for xp in () if digits else (FLOAT64, LONG_DOUBLE):
            rows = _refine(xp, in_long_double(system), points, ends.jacobian, sheet, rows)
        if rows.size:
            start = sheet.root[:, rows]
            lost = 16 * (-np.log2(staircase.narrowest(start).clip(max=1)) // 8).astype(int)
            polish_sheet(system, points[rows], start, np.where(start == 0, 1, abs(start)), rows, digits, sheet, lost)
    for name, value in sheet.values.items():
        if name.startswith((MARGIN, CLOSURE)) and not digits:  # a level may be marginal throughout a phase
            value[abs(value) < SURE * sheet.errors.get(name, 0) + _ROUNDING * (digits == ROUGH)] = 0
    sheet.values[SLOPE] = ends.slope
    return sheet


def _refine(xp: Arithmetic, system: System, points: Points, jacobian: Array, sheet: Sheet, rows: Array) -> Array:
    """Enter the values at these points in the sheet, and give the points at which they are not sure."""
    unsure, seen, before = [rows[:0]], list[dict[str, Array]](), np.full(len(rows), np.inf)
    u = xp.array(sheet.root[:, rows])
    for left in reversed(range(_CHORDS if rows.size else 0)):
        residuals, values = observe(xp, system, u, points[rows].arguments(xp), details=True)
        step = -solve(jacobian[..., rows], floats(residuals))
        size = np.where(u == 0, 0, abs(step / u)).max(axis=0)
        seen.append(values)
        done = ~(size < 1e-2)
        if len(seen) > 1:
            errors = {name: _SAFETY * abs(value - seen[-2][name]) for name, value in values.items()}
            good = _SAFETY * size <= allowed(np.ones(1), False)
            for name, value in values.items():
                good &= ~(errors[name] > allowed(value, False)) | (name[0] in "?~")
                for mine, part in ((sheet.values, value), (sheet.errors, errors[name])):
                    mine.setdefault(name, np.full(len(sheet.found), np.nan))[rows] = part
            sheet.root[:, rows[~done]] = u[:, ~done]
            done |= good | (size > before / 3) | (left == 0)
            unsure.append(rows[done & ~good])
        else:
            unsure.append(rows[done])
        # A root that rounding leaves as it is must still move, or the next evaluation would show no noise.
        u = (u + np.where(u == 0, 0, step)) * (1 + (-1) ** left * xp.array(4 * xp.eps))
        rows, u, before = rows[~done], u[:, ~done], size[~done]
        seen = [{name: value[~done] for name, value in entry.items()} for entry in seen[-2:]]
        if not rows.size:
            break
    return np.concatenate(unsure)
