"""A generated system at given parameter values, in the form that the numerics take."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from rbmsym.numerics.arithmetic import Arithmetic, Array, floats
from rbmsym.numerics.lanes import Lanes, every, larger
from rbmsym.numerics.newton import Equations, Linearised
from rbmsym.solver.deadline import check_deadline
from rbmsym.solver.points import Points
from rbmsym.solver.records import System

MARGIN, CLOSURE, RESIDUAL, SLOPE = "?margin ", "?closure ", "~residual", "~slope"
EDGE, DOUBT = "~edge", "~doubt"  # one more than the number of an edge sheet's guard, and the error of its limits
SIDE = "?denominator "  # negative beyond a pole of the free energy
REPLICON = "replicon"
BROKEN = "?symmetric"  # negative for a broken solution, whose own replicon may be stable
INNERMOST, COMPLEXITY = "?innermost replicon", "?complexity"  # of a broken solution, and of one at x = 1
NEST = "\t"  # a name such as "+margins", NEST, "m" is that of the field result.margins["m"]
CONJUGATES, MARGINS, DERIVATIVES, UNKNOWNS = (
    f"+{group}{NEST}" for group in ("conjugates", "margins", "derivatives", "_")
)


def linearise(xp: Arithmetic, system: System, u: Array, arguments: Array) -> Linearised:
    n, count = u.shape
    residuals, jacobian, guards, gradients = system.step(xp, *u, *arguments)

    def matrix(rows: Any) -> Array:
        return xp.stack([entry for row in rows for entry in row], count).reshape(len(rows), n, count)

    here = xp.stack(residuals, count), matrix(jacobian), xp.stack(guards, count), matrix(gradients)
    # A guard that holds no unknown compares parameters, and is zero if rounding is all that is left of it.
    inside = is_inside(system, floats(here[2]), 0.0 if n else xp.noise, (count,))
    has_value = np.isfinite(floats(here[0]).sum(axis=0) + floats(here[1]).sum(axis=(0, 1)))
    return Linearised(*here, np.array(system.strict, bool), inside & has_value)


def is_inside(system: System, guards: Any, slack: float, shape: tuple[int, ...]) -> Lanes:
    pairs = zip(system.strict, guards, strict=True)
    return every([guard > slack if is_pole else guard >= -slack for is_pole, guard in pairs], shape)


def equations_of(xp: Arithmetic, system: System, points: Points) -> Equations:
    arguments = points.arguments(xp)

    def equations(u: Array, rows: Array) -> Linearised:
        check_deadline()
        # A parameter that is the same at all points is still an array, so that no point's rounding depends on others.
        return linearise(xp, system, u, arguments.take(rows, axis=1))

    return equations


def observe(
    xp: Arithmetic, system: System, u: Any, arguments: Any, details: bool = False
) -> tuple[Any, dict[str, Lanes]]:
    """The residuals, and by name the outputs, margins, closure conditions and the largest relative residual.

    The `details` are the conjugates, and the margins as values. The arguments of a single point are a tuple.
    """
    residuals, outputs, margins, closure, *conjugates = system.observe(xp, *u, *arguments)
    named = outputs | {MARGIN + name: value for name, value in margins.items()}
    named |= {f"{CLOSURE}{k}": value for k, value in enumerate(closure)}
    if details and DOUBT not in outputs:
        named |= {CONJUGATES + name: value for part in conjugates for name, value in part.items()}
        named |= {MARGINS + name: value for name, value in margins.items()}
    if isinstance(arguments, tuple):
        zero = np.float64(0)
        values = {name: zero + value for name, value in named.items()}
        largest = max([abs(zero + row) / larger(abs(x), 1) for row, x in zip(residuals, u, strict=True)], default=zero)
        return residuals, values | {RESIDUAL: largest}
    count = u.shape[1]
    rows = xp.stack(residuals, count)
    largest = (abs(rows) / np.maximum(abs(u), 1)).max(axis=0) if len(u) else xp.array(np.zeros(count))
    return rows, {**dict(zip(named, xp.stack(list(named.values()), count), strict=True)), RESIDUAL: largest}


@dataclass(frozen=True)
class BranchProblem:
    """A system at some points, as `polish` takes it."""

    system: System
    points: Points

    def linearise(self, xp: Arithmetic, x: Array, rows: Array) -> Linearised:
        return linearise(xp, self.system, x, self.points[rows].arguments(xp))

    def values(self, xp: Arithmetic, x: Array, rows: Array) -> dict[str, Array]:
        return observe(xp, self.system, x, self.points[rows].arguments(xp), details=True)[1]
