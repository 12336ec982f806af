"""A single point in float64, by the same steps as an array but on scalars, which cost a tenth as much.

It takes the first pass of the search only. Whatever that leaves open, or float64 does, is left to the arrays.
"""

import math
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Array
from rbmsym.numerics.lanes import Vector
from rbmsym.solver.branches.accuracy import RELATIVE, measure
from rbmsym.solver.branches.following import nearby_root
from rbmsym.solver.branches.search import plain_roots
from rbmsym.solver.branches.sheets import BranchRoots, Sheet, warn_of_open_margins
from rbmsym.solver.branches.solutions import BranchSolutions
from rbmsym.solver.branches.starts import BRANCH
from rbmsym.solver.equations import CLOSURE, RESIDUAL, UNKNOWNS, is_inside
from rbmsym.solver.extremes import EXTREME
from rbmsym.solver.points import Points
from rbmsym.solver.records import Branch, Description, System
from rbmsym.solver.results import Deferred, Result
from rbmsym.solver.status import FOUND
from rbmsym.solver.tables import nested
from rbmsym.solver.validity import regimes_at, required

_LEVEL = 1e-9  # free energies that agree to this may belong to one state, relabelled
_NO: Any = np.False_
_NOTHING: Array = np.zeros(0)


class _OpenError(Exception):
    pass


def answer_alone(
    model: Description, point: Points, branch: str | None, derivatives: Sequence[str], others: Deferred
) -> Result | None:
    """None if there is no answer, or the arrays must decide. They find the `others` too if need be."""
    with FLOAT64.working():
        if (number := regimes_at(model, point)) < 0 or point.extremity > EXTREME or not required(model, point):
            return None
        regime = model.regimes[number]
        try:
            if point.start:
                name, rest = model.branches[int(point.start[BRANCH])].name, list[Result]()
                if name not in regime.systems or (sheet := _followed(regime.systems[name], point)) is None:
                    return None
            else:
                name, sheet, rest = _chosen(_PointSolutions(model, regime, point, None), branch, others)
            fields = {key: float(value) for key, value in point.named(FLOAT64).items()} | _fields(model, name, sheet)
            if derivatives:
                from rbmsym.solver.branches.derivatives import family_of

                family = family_of(model, regime.systems[name], derivatives)
                if len(family.free_in(regime).names) < len(derivatives):
                    return None
                slopes = family.in_float64(sheet.root, point)
                if (
                    np.isfinite(slopes) != [math.isfinite(fields[name]) for name in model.outputs] * len(derivatives)
                ).any():
                    return None
                fields |= dict(zip(family.keys, slopes.tolist(), strict=True))
        except _OpenError:
            return None
    return nested(fields, None, rest)


def _chosen(solved: "_PointSolutions", branch: str | None, others: Deferred) -> tuple[str, Sheet, Any]:
    choice = solved.choose(branch)
    if choice.status != FOUND or choice.close:
        raise _OpenError
    chosen = solved.model.branches[choice.branch].name

    def rest() -> Any:
        try:
            sheets = {name: solved.roots(name).sheets[0] for name in solved.branches if name != chosen}
        except _OpenError:
            return others.value
        return [nested(_fields(solved.model, name, sheet), None) for name, sheet in sheets.items() if sheet.found]

    return chosen, solved.roots(chosen).sheets[0], Deferred(rest)


class _PointSolutions(BranchSolutions):
    def _find(self, branch: Branch) -> BranchRoots:
        system, sheet, saddles = self.regime.systems.get(branch.name), None, 0
        if system and not system.starts:
            sheet = _direct(system, self.points)
        elif system and self._wanted(branch, system, known := self._known(branch, system)):
            if known.critical:
                raise _OpenError
            tally, root, jacobian = plain_roots(system, self.points, known)
            if not tally.plain:
                raise _OpenError
            sheet, saddles = (
                _valued(system, root, jacobian, tally.scale, self.points) if tally.wells else None,
                tally.saddles,
            )
        for parent in branch.parents if sheet else ():
            if sheet and abs(self.roots(parent).sheets[0].rank - sheet.rank) < _LEVEL * (1 + abs(sheet.rank)):
                raise _OpenError
        sheets = [sheet or Sheet(_NO, _NOTHING)]
        return BranchRoots(sheets, None, np.zeros(int(saddles), int), _NO, _NO, _NOTHING, _NOTHING, _NOTHING)


def _followed(system: System, point: Points) -> Sheet | None:
    """A step of Newton's method is saved where `measure` finds that it was not needed."""
    if not system.starts:
        return _direct(system, point)
    for leeway in (RELATIVE / 16, 0.0):
        root, jacobian, reached = nearby_root(system, point, leeway)
        with suppress(_OpenError):
            return _valued(system, root, jacobian, list(map(abs, root)), point) if reached else None
    return None


def _direct(system: System, point: Points) -> Sheet | None:
    guards = system.step(FLOAT64, *point.arguments(FLOAT64))[2]
    return _valued(system, (), (), (), point) if is_inside(system, guards, FLOAT64.noise, ()) else None


def _valued(system: System, root: Vector, jacobian: Any, scale: Vector, point: Points) -> Sheet | None:
    """None if a field keeps a variable that the branch holds from vanishing."""
    values, errors, good = measure(system, root, jacobian, scale, point.arguments(FLOAT64), details=True)
    if not good:
        raise _OpenError
    if any(value != 0 for name, value in values.items() if name.startswith(CLOSURE)):
        return None
    values |= {UNKNOWNS + name: x for name, x in zip(system.starts, root, strict=True)}
    return Sheet(np.True_, root, values, errors)  # type: ignore[arg-type]


def _fields(model: Description, name: str, sheet: Sheet) -> dict[str, Any]:
    warn_of_open_margins(model.name, name, sheet)
    numbers = {key: float(value) + 0.0 if math.isfinite(value) else math.nan for key, value in sheet.values.items()}
    return {
        "branch": name,
        **{output: numbers.get(output, math.nan) for output in model.outputs},
        "unstable": [direction for direction in sheet.directions if sheet.margin(direction) < 0],
        "residual": numbers[RESIDUAL],
        "status": "ok",
        "converged": True,
        **dict.fromkeys(model.details, math.nan),
        **{key: value for key, value in numbers.items() if key[0] == "+"},
    }
