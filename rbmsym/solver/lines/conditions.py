"""The kinds of transition: for each, a quantity that changes sign across the line, and the system that holds on it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Arithmetic, Array, floats
from rbmsym.numerics.linear import levels
from rbmsym.numerics.search import FAILED
from rbmsym.solver.branches.sheets import Sheet, rank_of
from rbmsym.solver.branches.solutions import BranchSolutions
from rbmsym.solver.equations import MARGIN, linearise, observe
from rbmsym.solver.records import Line, Regime, System


class Reading(NamedTuple):
    """`state` holds the number of the rival branch or -1, then the branch's unknowns, then the rival's, padded."""

    value: Array
    state: Array
    failed: Array


def state_size(regime: Regime) -> int:
    return 1 + 2 * max(len(system.starts) for system in regime.systems.values())


def read(line: Line, survey: BranchSolutions) -> Reading:
    count, size = survey.points.count, state_size(survey.regime)
    sheet = survey.upper(line.branch) if line.kind in ("spinodal", "coexistence") else survey.best(line.branch)
    state = np.full((size, count), -1.0)
    state[1 : 1 + len(sheet.root)] = sheet.root
    failed = sheet.status == FAILED
    if line.kind == "spinodal":  # both vanish linearly at the fold; the slope alone would at a continuous end too
        value = np.where(sheet.found, (sheet.slope / sheet.root[-1]) ** 2, sheet.height)
    elif line.kind == "coexistence":
        best, rival_failed = _rival(line, survey, state)
        failed = failed | rival_failed & sheet.found
        merging = sheet.found & (abs(sheet.slope) < 1e-6)  # with its parent, which is then no rival
        value = np.where(sheet.found, sheet.rank - best, -np.inf)
        level = abs(value) < 16 * FLOAT64.eps * abs(best)  # rounding decides the sign
        value[failed | merging | level | ~survey.allowed] = np.nan
    else:
        value = np.where(sheet.found, sheet.values.get(_quantity(line), np.nan), np.nan)
    return Reading(value, state, failed)


def _quantity(line: Line) -> str:
    return {"instability": MARGIN + line.subject, "replicon": MARGIN + "replicon", "zero": line.subject}[line.kind]


def _rival(line: Line, survey: BranchSolutions, state: Array) -> tuple[Array, Array]:
    """The best free energy among the competitors, whose number and unknowns go into `state`; and failures."""
    best, offset = np.full(survey.points.count, -np.inf), (len(state) + 1) // 2
    failed = np.zeros(survey.points.count, bool)
    for number, name in enumerate(survey.branches):
        sheet: Sheet = survey.lower(name) if name == line.branch else survey.best(name)
        better = survey.eligible(sheet) & (sheet.rank > best)
        best[better], state[0, better] = sheet.rank[better], number
        state[offset : offset + len(sheet.root), better] = sheet.root[:, better]
        failed |= sheet.status == FAILED
    return best, failed


Further = Callable[[Arithmetic, Array, Array], Array]


@dataclass(frozen=True)
class Condition:
    """A line's equations: those of its branch, those of a rival if it has one, and one more."""

    line: Line
    system: System
    rival: System | None
    further: Further | None = None  # a second equation, which picks a point of the line

    @property
    def size(self) -> int:
        return len(self.system.starts) + (len(self.rival.starts) if self.rival else 0)

    def unknowns(self, state: Array) -> Array:
        offset, own = (len(state) + 1) // 2, len(self.system.starts)
        return np.concatenate([state[1 : 1 + own], state[offset : offset + self.size - own]])

    def residuals(self, xp: Arithmetic, x: Array, arguments: Array) -> Array:
        rows = self._on_line(xp, x, arguments)
        return np.concatenate([rows, [self.further(xp, x, arguments)]]) if self.further else rows

    def _on_line(self, xp: Arithmetic, x: Array, arguments: Array) -> Array:
        u, rival = np.split(x, [len(self.system.starts)])
        if self.line.kind == "spinodal":
            here = linearise(xp, self.system, u, arguments)
            pivots, rests, _ = levels(here.jacobian, here.residuals)
            return np.concatenate([_divided(self.system, here.residuals, u), [pivots[-1] + rests[-1] / u[-1]]])
        rows, values = observe(xp, self.system, u, arguments)
        if self.rival is None:
            return np.concatenate([_divided(self.system, rows, u), [values[_quantity(self.line)]]])
        others, theirs = observe(xp, self.rival, rival, arguments)
        gap = rank_of(values) - rank_of(theirs)
        return np.concatenate([_divided(self.system, rows, u), _divided(self.rival, others, rival), [gap]])

    def holds(self, xp: Arithmetic, x: Array, start: Array, arguments: Array) -> Array:
        """Whether Newton's method stayed inside the domain and on the sheet where it began."""
        own = len(self.system.starts)
        result = np.ones(x.shape[1], bool)
        for system, rows in ((self.system, slice(own)), (self.rival, slice(own, None))):
            if system is not None:
                result &= linearise(xp, system, x[rows], arguments).valid
                if system.lead:
                    result &= abs(np.log(floats(x[rows][-1]) / floats(start[rows][-1]))) < 1
        return result


def _divided(system: System, residuals: Array, u: Array) -> Array:
    """Without the root at which the lead is zero."""
    return np.concatenate([residuals[:-1], residuals[-1:] / u[-1:]]) if system.lead else residuals
