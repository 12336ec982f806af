"""The free energy and the equations of a broken model at any values, from its conditions on whole arrays of levels."""

from functools import partial
from typing import Any

import numpy as np

from rbmsym.numerics.arithmetic import Arithmetic
from rbmsym.numerics.rsb.duals import Dual, joined, value_of
from rbmsym.numerics.rsb.levels import LevelArithmetic
from rbmsym.solver.records import Formulas, Generated

Groups = tuple[tuple[str, ...], ...]


def level_formulas(conditions: Generated, groups: Groups) -> Formulas:
    """`groups` names the entries of each argument of `conditions`: one for a scalar. The last are the block sizes."""
    functions = [partial(function, conditions, groups) for function in (_free_energy, _equations, _jacobian)]
    functions[0].__module__ = conditions.__module__  # by which a solver finds the module that holds it
    return Formulas(sum(groups, ()), functions[0], functions[1], functions[2], {})


def _evaluated(conditions: Generated, groups: Groups, xp: Arithmetic, given: Any, slopes: bool) -> tuple[Any, Dual]:
    n, count = sum(map(len, groups)), max(map(np.size, given))
    values, directions = xp.stack(given, count), n * slopes
    u = Dual(values[:n], np.eye(n, directions, dtype=int).astype(xp.dtype)[:, None])
    ends, is_array = np.cumsum(list(map(len, groups))), [*(len(group) > 1 for group in groups[:-1]), True]
    parts = [
        u[end - len(g) : end, None] if whole else u[end - 1]
        for g, end, whole in zip(groups, ends, is_array, strict=True)
    ]
    levels = LevelArithmetic(xp, count, directions, slopes)
    energy, sides = conditions(levels, *parts, *values[n:])
    rows = [(0 * part + side) for part, side in zip(parts, sides, strict=True)]
    return energy, joined([row[:, 0] if whole else row[None] for row, whole in zip(rows, is_array, strict=True)])


def _free_energy(conditions: Generated, groups: Groups, xp: Arithmetic, *given: Any) -> list[Any]:
    return list(map(value_of, _evaluated(conditions, groups, xp, given, slopes=False)[0]))


def _equations(conditions: Generated, groups: Groups, xp: Arithmetic, *given: Any) -> dict[str, Any]:
    return dict(zip(sum(groups, ()), _evaluated(conditions, groups, xp, given, slopes=False)[1].value, strict=True))


def _jacobian(conditions: Generated, groups: Groups, xp: Arithmetic, *given: Any) -> tuple[tuple[Any, ...], ...]:
    return tuple(tuple(row.T) for row in _evaluated(conditions, groups, xp, given, slopes=True)[1].slope)
