"""Checking a model: its solutions at one point, and each of its lines."""

from contextlib import suppress
from typing import Any

import numpy as np
from tqdm import tqdm

from rbmsym.checker.cuts import Origin
from rbmsym.checker.lines import LineChecker
from rbmsym.checker.outcomes import FEWEST
from rbmsym.checker.report import Report
from rbmsym.checker.search.census import Census, systems_at
from rbmsym.checker.search.crossings import Effort
from rbmsym.checker.setting import Setting, parameters_in
from rbmsym.checker.solutions import SolutionChecker
from rbmsym.landscape.arithmetic import OutOfReachError
from rbmsym.language.model import Model
from rbmsym.language.phases import Vanishing
from rbmsym.numerics.settings import own_settings
from rbmsym.solver.lines.crossings import sharing_cuts
from rbmsym.sources.models import read
from rbmsym.sources.solvers import load
from rbmsym.spelling import read_digits

_DIGITS = 30
_EFFORTS = Effort(41, 8, 96), Effort(9, 3, 12)  # with single averages, and with multiple ones


@own_settings
def check(model: Any = "rbm", /, *, digits: int | None = None, **values: Any) -> Report:
    """Each line of `model` and its solutions at one point, in float64 and to `digits`.

    They are confirmed by differentiating the free energy numerically, and a second search looks for what was missed.
    `model` is a name, the path of a model file or a `Model`. Parameters that are not given come from its example.
    `digits` is 30, or 12 where averages are nested or over several fields. A fault does not raise: see `passed`.
    """
    digits, solver = read_digits(digits), load(model)
    description = solver.solver.description
    origin, model = Origin(description, values), read(model).model
    point, effort = parameters_in(model, origin.values), _effort(model)
    digits = digits or (FEWEST if model.breaking or (_depth(model) or 0) > 1 else _DIGITS)
    systems = systems_at(description, {symbol.name: value for symbol, value in point.items()})
    column = np.array([float(point[symbol]) for symbol in model.parameters])[:, None]
    census = Census(model, description, systems, column, effort.single) if effort else None
    at_point = SolutionChecker(model, solver, origin.values, digits, census)
    along_cuts = LineChecker(model, solver, origin, digits, effort)
    named = [name for name, branch in model.branches.items() if isinstance(branch, Vanishing) and not model.breaking]
    with sharing_cuts(), tqdm(description.lines, unit="line", delay=2, leave=False, disable=None) as progress:
        lines = {line.name: along_cuts.along(line.name, origin.cuts(line)) for line in progress}
    branches = {name: at_point.checked(name) for name in named}
    return Report(description.name, digits, origin.values, lines, branches, at_point.checked(None))


def _effort(model: Model) -> Effort | None:
    """None for a one-step model, whose solutions are singled out by their origin in RS and not by stability."""
    if model.breaking:
        return None
    return _EFFORTS[_depth(model) not in (0, 1)]


def _depth(model: Model) -> int | None:
    """How many averages lie within one another, if the second route can write them out."""
    with suppress(OutOfReachError):
        return Setting(model, {}).depth
    return None
