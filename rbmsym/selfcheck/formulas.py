"""The functions that a module offers to other solvers: `free_energy`, `equations` and `jacobian`."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np
from sympy import Symbol

from rbmsym.language.model import Model
from rbmsym.numerics.arithmetic import FLOAT64, Arithmetic, Array
from rbmsym.selfcheck.comparison import Finding
from rbmsym.selfcheck.slopes import wrong_slope
from rbmsym.solver.records import Formulas, Generated


def wrong_formula(model: Model, formulas: Formulas, parameters: Mapping[str, float], finding: Finding) -> str | None:
    """Says what is wrong at the point of a finding, if anything is."""
    found = finding.values
    x = np.array([found.get(name, math.nan) for name in formulas.variables])

    given = np.array(list(parameters.values()))[:, None]

    def called(function: Generated, xp: Arithmetic, points: Array) -> Any:
        return function(xp, *points, *xp.array(np.repeat(given, points.shape[1], axis=1)))

    def both(xp: Arithmetic, points: Array) -> tuple[Array, Array]:
        sides, count = list(called(formulas.equations, xp, points).values()), points.shape[1]
        entries = [entry for row in called(formulas.jacobian, xp, points[:, :1]) for entry in row]
        return xp.stack(sides, count).T, xp.stack(entries, 1).reshape(1, len(sides), len(sides))

    tolerance = 10 * finding.tolerance  # they may be fed conjugates that were recovered in float64
    bare = FLOAT64.stack(called(formulas.free_energy, FLOAT64, x[:, None]), 1)[0, 0]
    if abs(bare - found["phi_bare"]) > tolerance * finding.size + 1e-12:
        return f"free_energy is {bare:.9g}, and the model's is {found['phi_bare']:.9g}"
    (new,), (jacobian,) = both(FLOAT64, x[:, None])
    old = x[: len(new)]
    allowed = tolerance * (abs(old) + abs(new) + np.nan_to_num(abs(jacobian) @ abs(old))) + 1e-12 * (old == 0)
    for name, before, after, room in zip(formulas.variables, old, new, allowed, strict=False):
        moves = finding.moves.get(name, [0]) + [0] * int(before == 0)  # a zero has no scale for the quotients' error
        if Symbol(name) not in model.frozen and all(abs(after - before - move) > room for move in moves):
            return f"the equation for {name} gives {after:.9g} where φ is stationary at {name} = {before:.9g}"
    return wrong_slope(both, x, formulas.variables[: len(new)])
