"""A window for a user who names none: around the model's example, and wide enough for the phases next to it."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from rbmsym.errors import InputError
from rbmsym.solver.branches.solutions import BranchSolutions
from rbmsym.solver.phases import by_regime
from rbmsym.solver.points import Grid, bounds, spellings
from rbmsym.solver.records import Description, Parameter
from rbmsym.solver.rsb.symmetric import symmetric_model
from rbmsym.solver.status import ROUGH
from rbmsym.solver.validity import refuse
from rbmsym.spelling import read_name

_FACTORS = np.geomspace(1.013, 200, 28)  # by which the example is left behind in search of other phases


def framed(model: Description, values: Mapping[str, Any]) -> dict[str, Any]:
    """`values` and ranges for up to two other parameters. What is still missing is taken from the example."""
    known = spellings(model.parameters)
    given = [known[read_name(name, known, "parameter")] for name in values]
    example = {name: value for name, value in model.example.items() if known[name] not in given}
    spelled = {known[name]: name for name in example}
    needed = [p for p in model.parameters if p.default is None and p not in given]
    plane = [known[name] for line in model.lines for name in line.solve_for if known[name] not in given]
    free = list(dict.fromkeys([*plane, *needed, *spelled, *(p for p in model.parameters if p not in given)]))[:2]
    if not free:
        raise InputError(f"a diagram needs a range: replace a value by one, as in {next(iter(values), 'alpha')}=0:4")
    names = [spelled.get(p) or p.inverse or p.name for p in sorted(free, key=lambda p: p.inverse is not None)]
    centre = {name: _middle(known[name], name) for name in names} | example | dict(values)
    refuse(model, Grid(model, centre).points(), priors_too=False)
    ranges = {name: _range(symmetric_model(model) if model.breaking else model, centre, name) for name in names}
    return ranges | {name: value for name, value in centre.items() if name not in ranges}


def _middle(parameter: Parameter, name: str) -> float:
    low, high = map(float, bounds(parameter, name)[:2])
    return (low + high) / 2 if math.isfinite(high - low) else min(max(1, low + 1), high - 1)


def _range(model: Description, centre: Mapping[str, Any], name: str) -> tuple[float, float]:
    low, high = map(float, bounds(spellings(model.parameters)[name], name)[:2])
    size = abs(float(Grid(model, centre).columns[name]))
    if size:
        ray = size * _FACTORS
        points, winners = Grid(model, {**centre, name: ray}).points(), np.full(len(ray), -1)
        for regime, rows in by_regime(model, points):
            winners[rows] = BranchSolutions(model, regime, points[rows], ROUGH).equilibrium().branch
        changes = (np.diff(winners) != 0) & (winners[1:] >= 0)
        size = max(2 * size, 1.25 * ray[1:][changes].max(initial=0))
    reach = _rounded_up(size or 1)
    return max(low, -reach), min(high, reach)


def _rounded_up(value: float) -> float:
    exponent = math.floor(math.log10(value))
    return next(x for k in (1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10) if (x := float(f"{k}e{exponent}")) >= value * (1 - 1e-9))
