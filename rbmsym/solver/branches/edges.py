"""Sheets on the edge of the domain, as at q = 1 in perfect recovery, where the equations themselves have no value.

Such a sheet is a system of its own. Its unknowns are a point of the branch's curve a little way off the edge, and its
values are the limits of the branch's values along that curve.
"""

from functools import lru_cache, partial
from typing import Any

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Arithmetic, Array, floats
from rbmsym.numerics.continuation import tangent
from rbmsym.numerics.limits import limit
from rbmsym.numerics.linear import reduced
from rbmsym.numerics.newton import Linearised, newton, within
from rbmsym.solver.equations import DOUBT, linearise
from rbmsym.solver.records import Generated, System

_OFF = 1e-4  # the distance of the unknowns from the edge, relative to the last of them
_NEAREST = 1e-12  # and its least value, from which float64 can still go on towards the edge
_INSIDE = 3e-3
_INNER = 1e-5  # relative to the inner unknowns
_TERMS = 6
_STEEPEST = 4  # power of the distance that an inner unknown is taken to follow


def edge_system(system: System, guard: int) -> System:
    step, observe = _functions(system.step, system.observe, system.strict, len(system.starts), guard)
    return system._replace(step=step, observe=observe, lead=False, implicit=(*system.implicit, list(system.starts)[-1]))


@lru_cache(maxsize=64)
def _functions(
    step: Generated, observe: Generated, strict: tuple[bool, ...], n: int, guard: int
) -> tuple[Generated, Generated]:
    system = System(step, observe, dict.fromkeys(map(str, range(n)), 1.0), False, strict)
    return partial(_step, system, guard), partial(_observe, system, guard)


def is_edge(system: System) -> bool:
    return getattr(system.step, "func", None) is _step


def off_edge(
    system: System, guard: int, u: Array, arguments: Array, beyond: Array | float = np.inf
) -> tuple[Array, Array]:
    """The unknowns of an edge sheet, from a point of the curve near that edge; and where they were found.

    They lie well inside the nearest root, whose guard is `beyond`, since only there do the limits set in.
    """
    here = linearise(FLOAT64, system, u, arguments)
    value, size = here.guards[guard], abs(here.gradients[guard] * u).sum(axis=0)
    # At an edge where the unknown itself vanishes, no distance is singled out.
    room = _rounded(np.where(value > size / 4, value, np.clip(_INSIDE * beyond, _NEAREST * size, _OFF * size)))
    return _at_room(FLOAT64, system, guard, _guess(here, guard, u, room), arguments, room)


def near_edges(system: System, u: Array, arguments: Array, share: float = 0.1) -> Array:
    """[guard, point]: where this share of the last unknown would take a guard to zero.

    The tangent alone does not tell, since q/(1 - q) is as steep near q = 1 as 1 - q is.
    """
    here = linearise(FLOAT64, system, u, arguments)
    steps = -here.guards / here.gradients[:, -1]
    is_near: Array = abs(steps) < share * abs(u[-1])
    if (found := np.nonzero(is_near))[0].size:
        closer = np.vstack([u[:-1, found[1]], u[-1, found[1]] + 0.9 * steps[found]])
        left = linearise(FLOAT64, system, closer, arguments[:, found[1]]).guards[found[0], np.arange(closer.shape[1])]
        is_near[found] = ~(left > 0.45 * here.guards[found])
    return is_near


def from_inner_edge(system: System, u: Array, arguments: Array) -> tuple[Array, Array]:
    """The points that have all but reached a pole in their inner unknowns, and these a hundred times as far from it."""
    here = linearise(FLOAT64, system, u, arguments)
    is_near = (here.guards < _INNER * abs(here.gradients * u).sum(axis=1)) & (here.gradients[:, -1] == 0)
    guards, points = np.nonzero(is_near & here.strict[:, None])
    normal = here.gradients[guards, :, points].T
    return points, u[:, points] + 100 * here.guards[guards, points] * normal / (normal * normal).sum(axis=0)


def drive(xp: Arithmetic, system: System, guard: int, u: Array, arguments: Array) -> Array:
    """The last residual on the way to the edge, at distances that shrink by a factor of four."""
    here = linearise(xp, system, *_ladder(xp, system, guard, u, arguments))
    return reduced(here.jacobian, here.residuals)[0].reshape(_TERMS, -1)


def _rounded(room: Array) -> Array:
    """The nearest power of four, which pins a point to where it is without a further unknown."""
    result: Array = 4.0 ** np.rint(np.log2(floats(room)) / 2)
    return result


def _guess(here: Linearised, guard: int, u: Array, room: Array) -> Array:
    """The curve where the guard is `room`. An inner unknown may go as a power of that, as 1/(1 - q) does."""
    value, slope = here.guards[guard], here.gradients[guard, -1]
    powers = floats(tangent(here.jacobian[:-1], len(u) - 1)[:-1] * value / (slope * u[:-1]))
    powers = np.where(abs(powers) < _STEEPEST, np.rint(2 * powers) / 2, 0)
    return np.vstack([u[:-1] * floats(room / value) ** powers, u[-1] + (room - value) / slope])


def _held(here: Linearised, guard: int, room: Array) -> Linearised:
    """With the last equation replaced by guard = room."""
    slope = here.gradients[guard, -1]
    here.residuals[-1], here.jacobian[-1] = (room - here.guards[guard]) / slope, -here.gradients[guard] / slope
    return here


def _at_room(
    xp: Arithmetic, system: System, guard: int, u: Array, arguments: Array, room: Array
) -> tuple[Array, Array]:
    def equations(u: Array, rows: Array) -> Linearised:
        here = _held(linearise(xp, system, u, arguments[:, rows]), guard, room[rows])
        return here._replace(strict=here.strict & (np.arange(len(here.strict)) != guard))

    return newton(xp, equations, u, 1e-6 * abs(floats(u)), within(xp.eps**0.6), iterations=20)[:2]


def _ladder(xp: Arithmetic, system: System, guard: int, u: Array, arguments: Array) -> tuple[Array, Array]:
    """Points of the curve ever nearer to the edge, and the nearer the finer `xp` is; and their parameters."""
    here = linearise(xp, system, u, arguments)
    first = xp.array(_rounded(here.guards[guard])) / xp.array(4)[()] ** ((xp.bits - 53) // 8)
    rooms, tiled = np.array([first / 4**k for k in range(_TERMS)]), np.tile(arguments, _TERMS)
    start = np.hstack([_guess(here, guard, u, room) for room in rooms])
    ladder, reached = _at_room(xp, system, guard, start, tiled, rooms.ravel())
    return np.where(reached, ladder, xp.nan), tiled


def _split(xp: Arithmetic, system: System, given: tuple[Any, ...]) -> list[Array]:
    return np.split(xp.stack(given, max(np.size(value) for value in given)), [len(system.starts)])


def _step(system: System, guard: int, xp: Arithmetic, *given: Any) -> tuple[Array, ...]:
    here = linearise(xp, system, *_split(xp, system, given))
    return _held(here, guard, xp.array(_rounded(here.guards[guard])))[:4]


def _observe(system: System, guard: int, xp: Arithmetic, *given: Any) -> tuple[Any, ...]:
    ladder, tiled = _ladder(xp, system, guard, *_split(xp, system, given))
    _, outputs, margins, closure, *_ = system.observe(xp, *ladder, *tiled)

    def terms(value: Any) -> Array:
        return xp.stack([value], ladder.shape[1]).reshape(_TERMS, -1)

    limits = {name: limit(xp, terms(value)) for name, value in outputs.items()}
    doubt = np.fmax.reduce([error / (abs(floats(value)) + 1e-2) for value, error in limits.values()])
    values = {name: value for name, (value, _) in limits.items()} | {DOUBT: xp.array(doubt)}
    signs = {name: xp.array(np.sign(floats(terms(value)[-1]))) for name, value in margins.items()}
    return _step(system, guard, xp, *given)[0], values, signs, [terms(value)[0] for value in closure]
