"""One sheet of one branch at many points: found in float64, and taken further wherever that is not enough."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Arithmetic, Array, floats
from rbmsym.numerics.move import Linearised
from rbmsym.numerics.search import ABSENT, FAILED, FOUND, Outcome, search
from rbmsym.solver.branches.accuracy import measure
from rbmsym.solver.equations import CLOSURE, MARGIN, BranchProblem, linearise, observe
from rbmsym.solver.points import Points
from rbmsym.solver.progress import precision_bar
from rbmsym.solver.records import System
from rbmsym.solver.rsb.one_step import divided, undivided

ROUGH = 0  # as `digits`: float64 as it comes, for scans
RESCUE = 14  # the digits of a float64 result that needed more precision on the way
_EXTREME = 1e5  # with a parameter beyond this or its inverse, a root may lie within rounding of a pole


@dataclass
class Sheet:
    """`values` are NaN where `status` is not FOUND. `root`, `slope` and `height` are as in `Outcome`.

    `bias` is the field that keeps a held variable from vanishing, where that is why the branch is absent.
    """

    status: Array
    root: Array
    values: dict[str, Array]
    slope: Array
    height: Array
    bias: Array

    @property
    def found(self) -> Array:
        result: Array = self.status == FOUND
        return result

    def margin(self, direction: str) -> Array:
        return floats(self.values.get(MARGIN + direction, np.full(len(self.status), np.inf)))

    @property
    def directions(self) -> list[str]:
        return [name.removeprefix(MARGIN) for name in self.values if name.startswith(MARGIN)]

    @property
    def rank(self) -> Array:
        return rank_of(self.values) if self.values else np.full(len(self.status), np.nan)

    def fill(self, rows: Array, values: Mapping[str, Array]) -> None:
        for name, value in values.items():
            self.values.setdefault(name, np.full(len(self.status), np.nan, value.dtype))[rows] = value

    def put(self, rows: Array, other: "Sheet", chosen: Array | slice = slice(None)) -> None:
        """Take over the `chosen` points of `other` as the points `rows`."""
        self.fill(rows, {name: value[chosen] for name, value in other.values.items()})
        for field in ("status", "root", "slope", "height", "bias"):
            getattr(self, field)[..., rows] = getattr(other, field)[..., chosen]


def rank_of(values: dict[str, Array]) -> Array:
    """What the equilibrium makes largest: phi, else phi_bare, else minus the energy."""
    rank = values["phi"]
    for other in (values.get("phi_bare"), _minus(values["energy"]) if "energy" in values else None):
        rank = rank if other is None else np.where(np.isfinite(floats(rank)), rank, other)
    return rank


def _minus(values: Array) -> Array:
    """Negation that keeps every bit, whatever precision is current."""
    if values.dtype != object:
        return -values
    from rbmsym.numerics.multiprecision import multiprecision

    with multiprecision(max(getattr(value, "precision", 53) for value in values)).working():
        return -values


def empty(count: int, status: int, unknowns: int = 0) -> Sheet:
    return Sheet(np.full(count, status), np.full((unknowns, count), np.nan), {}, *np.full((3, count), np.nan))


def find(system: System, points: Points, start: Array, digits: int | None, rising: bool = False) -> Sheet:
    """The stable root that the search reaches from `start`; in float64 to the stated error if `digits` is None."""
    with FLOAT64.working():
        arguments = points.arguments(FLOAT64)
        outcome = _search(FLOAT64, system, arguments, start, rising, digits == ROUGH)
        sheet = Sheet(outcome.status, outcome.root, {}, outcome.slope, outcome.height, np.full(points.count, np.nan))
        rows = np.flatnonzero(sheet.found)
        good = np.zeros(points.count, bool)
        if rows.size and not digits:
            root = sheet.root[:, rows]
            if digits == ROUGH:
                values = observe(FLOAT64, system, root, arguments[:, rows])[1]
            else:
                values, good[rows] = measure(system, root, outcome.jacobian[..., rows], arguments[:, rows])
            sheet.fill(rows, values)
        if digits != ROUGH:
            sizes = abs(arguments)
            huge = ((sizes > _EXTREME) & np.isfinite(sizes)).any(axis=0)
            extreme = huge | ((sizes < 1 / _EXTREME) & (sizes > 0)).any(axis=0)
            good &= ~huge  # whole terms may be lost to rounding without a trace
            doubtful = outcome.doubtful | outcome.cornered & extreme
            restart = np.where((outcome.status == FAILED) | outcome.cornered, start, outcome.root)
            _refine(system, points, sheet, sheet.found & ~good, doubtful, restart, digits, rising)
        for name, value in sheet.values.items():
            if name.startswith(CLOSURE):
                biased = abs(floats(value)) > np.fmax(abs(sheet.bias), 1e-14 if digits == ROUGH else 0)
                sheet.status[biased], sheet.bias[biased] = ABSENT, floats(value)[biased]
        for value in sheet.values.values():
            value[~sheet.found] = np.nan
    return sheet


def _search(xp: Arithmetic, system: System, arguments: Array, start: Array, rising: bool, rough: bool) -> Outcome:
    def equations(u: Array, rows: Array) -> Linearised:
        return divided(system, u, linearise(xp, system, u, arguments[:, rows]))

    outcome = search(xp, equations, start, system.lead, rising, retry=not rough and system.gap is None)
    outcome.jacobian = undivided(system, outcome.root, outcome.jacobian)
    return outcome


def _refine(
    system: System,
    points: Points,
    sheet: Sheet,
    inexact: Array,
    doubtful: Array,
    start: Array,
    digits: int | None,
    rising: bool,
) -> None:
    """Decide the doubtful points again at a higher precision, then polish all that need it."""
    pending = np.flatnonzero(inexact | doubtful)
    if not pending.size:
        return
    from rbmsym.numerics.multiprecision import multiprecision
    from rbmsym.numerics.polish import polish

    spares = points[pending].spare_bits()
    for spare in map(int, np.unique(spares)):
        rows = pending[spares == spare]
        root = sheet.root[:, rows].astype(object)
        if (again := doubtful[rows]).any():
            xp = multiprecision(min(160 + 3 * spare, 880))
            with xp.working():
                outcome = _search(
                    xp, system, points[rows[again]].arguments(xp), xp.array(start[:, rows[again]]), rising, False
                )
            root[:, again], sheet.status[rows[again]], sheet.slope[rows[again]] = (
                outcome.root,
                outcome.status,
                outcome.slope,
            )
        root, rows = root[:, sheet.found[rows]], rows[sheet.found[rows]]
        if rows.size:
            with precision_bar(digits) as report:
                values, root, reached = polish(
                    BranchProblem(system, points[rows]), root, digits or RESCUE, spare, report
                )
            values = {name: value if digits else floats(value) for name, value in values.items()}
            sheet.fill(rows, values)
            sheet.status[rows], sheet.root[:, rows] = np.where(reached, FOUND, FAILED), floats(root)
