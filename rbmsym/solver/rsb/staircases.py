"""The equations of a broken branch with a given number of steps, as systems in the gaps between its levels.

The unknowns are the scalars, each overlap's lowest level and its gaps, the block sizes, and the lead. Closing a gap
solves its equation and that of its block size, so both are divided by how they vanish.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Arithmetic, Array, floats
from rbmsym.numerics.rsb.descent import Layout
from rbmsym.numerics.rsb.duals import Dual, joined, value_of
from rbmsym.numerics.rsb.levels import LevelArithmetic
from rbmsym.numerics.rsb.longdouble import LONG_DOUBLE
from rbmsym.solver.equations import COMPLEXITY, INNERMOST, REPLICON
from rbmsym.solver.records import Description, Generated, Levels, Regime, Seed, System
from rbmsym.solver.rsb.symmetric import Bound

LEVEL = "?replicon of level "


class Staircase(NamedTuple):
    """`gaps` has the places of each overlap's gaps. Nested means make it too costly for a search in MPFR.

    `remainders` are the places of the unknowns that stand for a variable less the top of the last overlap.
    """

    system: System
    layout: Layout
    gaps: tuple[tuple[int, ...], ...]
    is_costly: bool = False
    remainders: tuple[int, ...] = ()

    @property
    def steps(self) -> int:
        return len(self.gaps[0])

    def narrowest(self, u: Array) -> Array:
        """The least gap, relative to the overlaps."""
        gaps, bases = (abs(u[list(places)]) for places in (self.layout.gaps, self.layout.bases))
        return np.asarray(gaps.min(axis=0, initial=np.inf) / (bases.max(axis=0) if len(bases) else 1))


@dataclass(frozen=True)
class Ansatz:
    """A broken branch in one regime. Its `equations` are for any number of steps, or are the system of one."""

    equations: Levels | System
    seed: Seed
    is_cold: bool

    def at(self, steps: int) -> Staircase:
        if isinstance(self.equations, Levels):
            return level_staircase(self.equations, steps, self.is_cold)
        system, names = self.equations, list(self.equations.starts)
        gap, bases = names.index(self.seed.gap), (names.index(self.seed.lower),) if self.seed.lower else ()
        step = Bound(_deflated_step, (system.step, gap, self.is_cold))
        observe = Bound(_deflated_observe, (system.observe, gap))
        deflated = system._replace(step=step, observe=observe, strict=(*system.strict, False))
        return Staircase(
            deflated, Layout(bases, (gap,), (gap + 1,), not self.is_cold, system.lead), ((gap,),), not self.is_cold
        )

    @property
    def differences(self) -> list[tuple[int, int]]:
        """The places of the unknowns that stand for a variable less the top of an overlap, and which overlap it is."""
        if isinstance(levels := self.equations, System):
            return []
        return [(_inner(levels).index(name), levels.overlaps.index(q)) for name, q in levels.differences]

    def closed(self, root: Array, arguments: Array) -> Array:
        """The unknowns of one step, with no gap, at an RS `root`."""
        values = FLOAT64.stack(self.seed.start(FLOAT64, *root, *arguments), root.shape[1])
        if isinstance(levels := self.equations, System):
            return values
        named = dict(zip((*levels.scalars, *levels.overlaps), values, strict=True))
        rows = [named[name] for name in _inner(levels)] + [row for q in levels.overlaps for row in (named[q], 0)]
        return FLOAT64.stack([*rows, 1, *([named[levels.lead]] if levels.lead else [])], root.shape[1])


def ansatz_of(model: Description, regime: Regime, name: str) -> Ansatz:
    breaking = model.breaking
    assert breaking is not None
    number = [other.where for other in model.regimes].index(regime.where)
    equations = breaking.levels[number][name] if breaking.levels else regime.systems[name]
    return Ansatz(equations, breaking.seeds[number][name], "inf" in regime.where.values())


def level_regimes(model: Description) -> tuple[Regime, ...]:
    """With the system of each branch at the model's number of steps."""
    breaking = model.breaking
    assert breaking is not None
    return tuple(
        Regime(r.where, {name: ansatz_of(model, r, name).at(breaking.steps).system for name in levels})
        for r, levels in zip(model.regimes, breaking.levels, strict=True)
    )


def in_long_double(system: System) -> System:
    """Only the level equations work in it, since generated means have no rules for it. The others use float64."""
    if _level_step in _wrappers(system.step):
        return system
    return system._replace(step=Bound(_in_float64, (system.step,)), observe=Bound(_in_float64, (system.observe,)))


def is_staircase(system: System) -> bool:
    return bool({_level_step, _deflated_step} & set(_wrappers(system.step)))


def _wrappers(function: Any) -> list[Any]:
    return [function.function, *_wrappers(function.first[0])] if isinstance(function, Bound) else []


def _in_float64(function: Generated, xp: Arithmetic, *given: Any) -> Any:
    return function(FLOAT64, *map(floats, given)) if xp is LONG_DOUBLE else function(xp, *given)


def at_threshold(staircase: Staircase) -> tuple[Staircase, list[int]]:
    """With the last block size held at 1, and the last gap as the lead; and the old places of its unknowns.

    The equation of that size is left out. Its residual is the `COMPLEXITY`, which is negative once x would fall.
    """
    system, layout, gaps, is_costly, remainders = staircase
    names, size, gap = list(system.starts), layout.sizes[-1], gaps[-1][-1]
    order = [*(k for k in range(len(names)) if k not in (size, gap)), gap]
    step = Bound(_held_step, (system.step, tuple(order), tuple(map(order.index, remainders))))
    observe = Bound(_held_observe, (system.observe, tuple(order)))
    held = system._replace(step=step, observe=observe, starts={names[k]: 1.0 for k in order}, lead=True)
    # A lowest level whose only gap leads is as any scalar: at x = 1 it keeps its RS value.
    bases = [base for base in layout.bases if base + 1 != gap]
    places = (tuple(order.index(k) for k in part if k not in (size, gap)) for part in (bases, *layout[1:3]))
    new = Layout(next(places), next(places), next(places), True, True, saturates=names[gap] not in system.implicit)
    return Staircase(held, new, gaps, is_costly), order


def level_staircase(levels: Levels, steps: int, is_cold: bool) -> Staircase:
    names, bases, implicit = list(_inner(levels)), [], list(levels.implicit)
    for overlap in levels.overlaps:
        bases.append(len(names))
        names += (own := [f"{overlap}0", *(f"{overlap}{i + 1}-{overlap}{i}" for i in range(steps))])
        implicit += own * (overlap in levels.implicit)
    gaps = tuple(tuple(range(base + 1, base + 1 + steps)) for base in bases)
    sizes = tuple(range(len(names), len(names) + steps))
    names += [f"{'y' if is_cold else 'x'}{i + 1 if steps > 1 else ''}" for i in range(steps)]
    names += [levels.lead] if levels.lead else []
    strict = (True,) * (levels.poles + steps * (len(bases) + 1)) + (False,) * (not is_cold)
    step, observe = Bound(_level_step, (levels, steps, is_cold)), Bound(_level_observe, (levels, steps))
    system = System(step, observe, dict.fromkeys(names, 1.0), bool(levels.lead), strict, tuple(implicit), nested=True)
    remainders = tuple(names.index(name) for name, overlap in levels.differences if overlap == levels.overlaps[-1])
    layout = Layout(tuple(bases), sum(gaps, ()), sizes, not is_cold, system.lead)
    return Staircase(system, layout, gaps, remainders=remainders)


def lowest_levels(unknowns: Sequence[str]) -> list[int]:
    """Their places among unknowns that `level_staircase` has named."""
    return [k for k, (name, following) in enumerate(pairwise(unknowns)) if following.endswith(f"-{name}")]


def _inner(levels: Levels) -> list[str]:
    return [name for name in levels.scalars if name != levels.lead and name not in dict(levels.held)]


def _probed(levels: Levels) -> list[str]:
    """The held variables, and then the scalars through which they may act on themselves."""
    others = [name for name in _inner(levels) if name not in dict(levels.differences)]
    return [*dict(levels.held), *others] if levels.held else []


class _Evaluation:
    """Of the level equations, with their slopes in the unknowns if `thorough`, and else in the `_probed` ones."""

    def __init__(self, levels: Levels, steps: int, xp: Arithmetic, given: tuple[Any, ...], thorough: bool) -> None:
        inner, held, probed = _inner(levels), [name for name, _ in levels.held], _probed(levels)
        first, last = len(inner), len(inner) + len(levels.overlaps) * (steps + 1)
        n, count = last + steps + bool(levels.lead), max(map(np.size, given))
        values, directions = xp.stack(given, count), n if thorough else len(probed)

        def moving(rows: Array, own: bool) -> Dual:
            slopes = np.eye(len(rows), directions, dtype=int) * own
            return Dual(rows, np.broadcast_to(slopes.astype(xp.dtype)[:, None], (*rows.shape, directions)))

        bases = values[first : last : steps + 1]
        bases[(floats(bases) < xp.eps**1.5) & (floats(bases) > -1e-15)] *= 0  # what rounding leaves of a step to zero
        u, zeros = moving(values[:n], thorough), moving(xp.array(np.zeros((len(held), count))), False)
        scalars = {name: u[k] for k, name in enumerate(inner)} | {name: zeros[k] for k, name in enumerate(held)}
        if not thorough and probed:
            moved = moving(np.array([scalars[name].value for name in probed]), True)
            scalars |= {name: moved[k] for k, name in enumerate(probed)}
        stairs = [u[base : base + steps + 1] for base in range(first, last, steps + 1)]
        self.gaps, self.sizes, self.count = [stair[1:] for stair in stairs], u[last : last + steps], count
        self.xp = LevelArithmetic(xp, count, directions, thorough)
        variables = [*(scalars.get(name, u[-1]) for name in levels.scalars), *(s.cumsum()[:, None] for s in stairs)]
        function = levels.step if thorough else levels.observe
        own, overlaps, sizes, *self.rest = function(self.xp, *variables, self.sizes[:, None], *values[n:])
        self.scalars = {name: self.xp.dual(value) for name, value in zip(levels.scalars, own, strict=True)}
        rows = [self.scalars[name][None] for name in inner]
        for residual, gaps in zip(overlaps, self.gaps, strict=True):
            rows += [residual[:1, 0], self.xp.rise(residual)[:, 0] / gaps]
        self.rows = joined([*rows, sizes[:, 0], *([self.scalars[levels.lead][None]] if levels.lead else [])])


def _level_step(levels: Levels, steps: int, is_cold: bool, xp: Arithmetic, *given: Any) -> tuple[Any, ...]:
    here = _Evaluation(levels, steps, xp, given, thorough=True)
    x, poles = here.sizes, [here.xp.dual(pole)[None] for pole in here.rest[0]]
    gaps = [gaps * np.sign(floats(gaps.value[:1])) for gaps in here.gaps[:-1]]  # one of another sign keeps it
    guards = joined([*poles, *gaps, here.gaps[-1], x[:1], x[1:] - x[:-1], *([] if is_cold else [1 - x[-1:]])])
    return here.rows.value, here.rows.slope.transpose(0, 2, 1), guards.value, guards.slope.transpose(0, 2, 1)


def _level_observe(levels: Levels, steps: int, xp: Arithmetic, *given: Any) -> tuple[Any, ...]:
    here = _Evaluation(levels, steps, xp, given, thorough=False)
    (outputs, conjugates, matrix), shape = here.rest, (steps + 1, 1, here.count)
    entries = [np.broadcast_to(value_of(entry), shape).ravel() for row in matrix for entry in row]
    if len(entries) > 1:  # at T = 0 the innermost level is infinitely unstable
        entries = [np.where(np.isinf(floats(entries)).any(axis=0), -xp.inf, xp.lowest_eigenvalue(*entries))]
    replicons = entries[0].reshape(steps + 1, -1)
    seen = {name: value_of(value) for name, value in outputs.items()}
    seen |= {INNERMOST: replicons[-1], **{f"{LEVEL}{i}": row for i, row in enumerate(replicons)}}
    held, probed = [here.scalars[name] for name, _ in levels.held], [here.scalars[name] for name in _probed(levels)]
    block = -np.array([row.full_slope.T for row in probed]).reshape(len(probed), len(probed), here.count)
    while len(block) > len(held):  # the other scalars follow, which leaves a Schur complement
        feedback = block[:-1, -1:] * block[-1:, :-1]
        block = block[:-1, :-1] - feedback / np.where(feedback == 0, 1, block[-1, -1])
    coupled = (floats(block * block.transpose(1, 0, 2)) != 0).sum(axis=1) > 1
    margins = {
        name: np.where(coupled[k], xp.lowest_eigenvalue(*block.reshape(-1, here.count)), block[k, k])
        if coupled.any()
        else block[k, k]
        for k, (_, name) in enumerate(levels.held)
    }
    margins[REPLICON], conjugates = replicons.min(axis=0), {name: value_of(value) for name, value in conjugates.items()}
    return here.rows.value, seen, margins, [row.value for row in held], conjugates


def _continued(function: Generated, size: int, xp: Arithmetic, given: tuple[Any, ...]) -> Any:
    """The equation of a gap is divided by 1 - x. If that has not cancelled, it is interpolated to x = 1."""
    result, count = function(xp, *given), max(map(np.size, given))
    if np.any(given[size] != 1) or np.isfinite(floats(xp.stack(result[0], count))).all(axis=0).any():
        return result
    width = xp.array(2)[()] ** -(xp.bits // 5)  # at which rounding equals the error of a cubic
    sides = (function(xp, *given[:size], given[size] + k * width, *given[size + 1 :]) for k in (-2, -1, 1, 2))
    return _cubic(*sides)


def _cubic(*sides: Any) -> Any:
    """The value at 0 from those at -2, -1, 1 and 2, entry by entry."""
    if isinstance(sides[0], dict):
        return {name: _cubic(*(side[name] for side in sides)) for name in sides[0]}
    if isinstance(sides[0], tuple | list):
        return [_cubic(*entries) for entries in zip(*sides, strict=True)]
    return (4 * (sides[1] + sides[2]) - sides[0] - sides[3]) / 6


def _deflated_step(step: Generated, gap: int, is_cold: bool, xp: Arithmetic, *given: Any) -> tuple[Any, ...]:
    residuals, jacobian, guards, gradients = _continued(step, gap + 1, xp, given)
    rows, matrix, size = list(residuals), [list(row) for row in jacobian], given[gap]
    for row, power in ((gap, 1), (gap + 1, 2)):
        matrix[row][gap] = matrix[row][gap] - power * rows[row] / size
        rows[row], matrix[row] = rows[row] / size**power, [entry / size**power for entry in matrix[row]]
    bound = [-(k == gap + 1 and not is_cold) for k in range(len(rows))]
    return rows, matrix, (*guards, 1 if is_cold else 1 - given[gap + 1]), (*gradients, bound)


def _deflated_observe(observe: Generated, gap: int, xp: Arithmetic, *given: Any) -> tuple[Any, ...]:
    rows, *rest = _continued(observe, gap + 1, xp, given)
    return [*rows[:gap], rows[gap] / given[gap], rows[gap + 1] / given[gap] ** 2, *rows[gap + 2 :]], *rest


def _released(order: tuple[int, ...], given: tuple[Any, ...]) -> list[Any]:
    places = dict(zip(order, given, strict=False))
    return [*(places.get(k, 1 + 0 * given[0]) for k in range(len(order) + 1)), *given[len(order) :]]


def _held_step(
    step: Generated, order: tuple[int, ...], remainders: tuple[int, ...], xp: Arithmetic, *given: Any
) -> tuple[Any, ...]:
    """The lead's row is that of any lead: not divided by it.

    With that added, the row of a remainder is the equation of its whole variable, which keeps its RS value.
    """
    residuals, jacobian, guards, gradients = step(xp, *_released(order, given))
    rows, matrix = [residuals[i] for i in order], [[jacobian[i][j] for j in order] for i in order]
    gap = given[len(order) - 1]
    matrix[-1] = [entry * gap for entry in matrix[-1]]
    matrix[-1][-1], rows[-1] = matrix[-1][-1] + rows[-1], rows[-1] * gap
    for k in remainders:
        rows[k], matrix[k] = rows[k] + rows[-1], [mine + lead for mine, lead in zip(matrix[k], matrix[-1], strict=True)]
    return rows, matrix, guards, [[row[j] for j in order] for row in gradients]


def _held_observe(observe: Generated, order: tuple[int, ...], xp: Arithmetic, *given: Any) -> tuple[Any, ...]:
    residuals, outputs, *rest = observe(xp, *_released(order, given))
    rows, (size,) = [residuals[i] for i in order], set(range(len(order) + 1)) - set(order)
    return [*rows[:-1], rows[-1] * given[len(order) - 1]], {**outputs, COMPLEXITY: residuals[size]}, *rest
