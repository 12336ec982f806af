"""A generated system at given parameter values, in the form that the numerics take."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from rbmsym.numerics.arithmetic import Arithmetic, Array, floats
from rbmsym.numerics.newton import Equations, Linearised
from rbmsym.solver.points import Points
from rbmsym.solver.records import System

MARGIN, CLOSURE, RESIDUAL, SLOPE = "?margin ", "?closure ", "~residual", "~slope"
EDGE, DOUBT = "~edge", "~doubt"  # one more than the number of an edge sheet's guard, and the error of its limits
REPLICON = "replicon"


def linearise(xp: Arithmetic, system: System, u: Array, arguments: Array) -> Linearised:
    n, count = u.shape
    residuals, jacobian, guards, gradients = system.step(xp, *u, *arguments)

    def matrix(rows: Any) -> Array:
        return xp.stack([entry for row in rows for entry in row], count).reshape(len(rows), n, count)

    here = xp.stack(residuals, count), matrix(jacobian), xp.stack(guards, count), matrix(gradients)
    strict, signs = np.array(system.strict, bool), floats(here[2])
    # A guard that holds no unknown compares parameters, and is zero if rounding is all that is left of it.
    slack = 0.0 if n else xp.noise
    inside = np.where(strict[:, None], signs > slack, signs >= -slack).all(axis=0)
    return Linearised(
        *here, strict, inside & np.isfinite(floats(here[0]).sum(axis=0) + floats(here[1]).sum(axis=(0, 1)))
    )


def equations_of(xp: Arithmetic, system: System, points: Points) -> Equations:
    arguments = points.arguments(xp)
    # A parameter that is the same at all points is still an array, so that no point's rounding depends on the others.
    return lambda u, rows: linearise(xp, system, u, arguments.take(rows, axis=1))


def observe(xp: Arithmetic, system: System, u: Array, arguments: Array) -> tuple[Array, dict[str, Array]]:
    """The residuals, and by name the outputs, margins, closure conditions and the largest relative residual."""
    count = u.shape[1]
    residuals, outputs, margins, closure = system.observe(xp, *u, *arguments)
    named = {
        **outputs,
        **{MARGIN + k: v for k, v in margins.items()},
        **{f"{CLOSURE}{k}": v for k, v in enumerate(closure)},
    }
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
        return observe(xp, self.system, x, self.points[rows].arguments(xp))[1]
