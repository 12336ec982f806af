"""Points of the curve on which all equations but the last hold, with the last residual and its slope there."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from rbmsym.numerics.arithmetic import Arithmetic, Array, floats
from rbmsym.numerics.columns import Columns
from rbmsym.numerics.continuation import tangent
from rbmsym.numerics.linear import determinant
from rbmsym.numerics.newton import Equations, Linearised, Step, newton

FLOOR = 1e-6  # of its size at the neighbouring samples, below which an inner unknown counts as zero
BESIDE = 1e-5  # nearer to an edge than this, relative to the unknown, slopes may be rounding noise
CLOSE = 0.05  # a Newton step this short ends on the curve, if its square is small beside the last residual
_FELT = 1e-3  # the share of an equation's terms below which an unknown does not matter to it
_LEASH = 0.3  # of the outer unknown when it is solved for: the inner equations may hardly depend on it
_TIGHT = 0.3  # a pole nearer than this, relative to the inner unknowns, shapes the curve


@dataclass
class Samples(Columns):
    """`row` numbers the problem. `tangent`, `slope` and `rates` are derivatives in the outer unknown, along the curve.

    `blur` is about the error of the slope in log u. `pull` is the derivative of the last residual in the inner
    unknowns, and `sense` the sign of their determinant, which changes where the curve turns back. Below its `least`
    size an inner unknown has no say in the other equations. `poles` marks the strict guards. `tight` numbers, and
    `clearance` is, the guard of a pole that the curve runs along, with its gradient `normal`; else it is NaN.
    """

    row: Array
    u: Array
    tangent: Array
    value: Array
    slope: Array
    blur: Array
    pull: Array
    least: Array
    sense: Array
    guards: Array
    rates: Array
    poles: Array
    tight: Array
    clearance: Array
    normal: Array

    @property
    def sizes(self) -> Array:
        """Of the unknowns. One that is too small to matter, and may be rounding noise, counts as larger."""
        sizes = abs(floats(self.u))
        result: Array = np.maximum(sizes, np.minimum(self.least, sizes.max(axis=0, initial=0)))
        return result

    @property
    def closing(self) -> Array:
        """The guards that vanish with the outer unknown, as a variance does with an overlap, and bar the way."""
        result: Array = abs(self.rates * floats(self.u[-1]) / self.guards - 1) < 0.1
        return result

    def yardstick(self, sizes: Array) -> Array:
        """The change of each unknown that matters: its size, or for an inner one what takes the curve to a pole."""
        along = abs(self.tangent / (self.normal * self.tangent).sum(axis=0))
        return np.concatenate(
            [
                np.fmin(np.maximum(sizes, self.least), self.clearance * np.fmax(along, 1 / abs(self.normal)))[:-1],
                sizes[-1:],
            ]
        )

    def feels(self, other: "Samples") -> Array:
        """Which inner unknowns differ between two samples by enough to matter to the last residual."""
        effect = abs(floats(other.u[:-1] - self.u[:-1])) * np.maximum(abs(self.pull), abs(other.pull))
        result: Array = effect > 0.01 * np.minimum(abs(self.value), abs(other.value))
        return result

    def outrun(self, other: "Samples", origin: Array) -> Array:
        """An inner unknown that changes by more than its slopes allow has passed two turns, or onto another curve."""
        start, end = floats(self.u[-1] - origin), floats(other.u[-1] - origin)
        allowed = np.maximum(abs(self.tangent * start), abs(other.tangent * end)) * abs(np.log(end / start))
        sizes = other.yardstick(self.yardstick(np.maximum(abs(floats(self.u)), abs(floats(other.u)))))
        result: Array = ((abs(floats(other.u - self.u)) - 2 * allowed > 0.1 * sizes)[:-1] & self.feels(other)).any(
            axis=0
        )
        return result

    def kept_clear(self, guess: Array, clearance: Array) -> Array:
        """A guess near these samples, with its inner unknowns moved so that the pole's guard is `clearance`."""
        if (tight := np.flatnonzero(np.isfinite(clearance))).size:
            normal, u = self.normal[:, tight], self.u[:, tight]
            way = normal[:-1] * np.maximum(abs(floats(u[:-1])), abs(floats(guess[:-1, tight]))) ** 2
            lack = clearance[tight] - self.clearance[tight] - (normal * (guess[:, tight] - u)).sum(axis=0)
            guess[:-1, tight] += lack * way / (normal[:-1] * way).sum(axis=0)
        return guess


@dataclass(frozen=True)
class Curve:
    xp: Arithmetic
    equations: Equations

    def sample(
        self, guess: Array, rows: Array, floor: Array, pilot: Array | None = None, iterations: int = 12
    ) -> tuple[Samples, Array]:
        """The points nearest to the guesses at the same value of the unknown `pilot`, and where they were reached.

        The pilot is the outer unknown unless the curve turns back in that. An invalid guess keeps its guards.
        """
        outer = len(guess) - 1
        if pilot is None or (pilot == outer).all():
            return self._sample(guess, rows, floor, outer, iterations)
        groups = [np.flatnonzero(pilot == held) for held in np.unique(pilot)]
        parts = [self._sample(guess[:, g], rows[g], floor[:, g], int(pilot[g[0]]), iterations) for g in groups]
        order = np.argsort(np.concatenate(groups))
        return Samples.joined([part[0] for part in parts])[order], np.concatenate([part[1] for part in parts])[order]

    def _sample(self, guess: Array, rows: Array, floor: Array, held: int, iterations: int) -> tuple[Samples, Array]:
        def equations(u: Array, some: Array) -> Linearised:
            return self.equations(u, rows[some])

        settled = partial(self._settled, [k for k in range(len(guess)) if k != held])
        leash, patience = (None, iterations // 4) if held == len(guess) - 1 else (_LEASH, iterations // 2)
        u, reached, here, change = newton(self.xp, equations, guess, floor, settled, held, iterations, patience, leash)
        along, last = tangent(here.jacobian[:-1], len(u) - 1), here.jacobian[-1]
        value, slope = floats(here.residuals[-1] + (last * change).sum(axis=0)), floats((last * along).sum(axis=0))
        gradients = floats(here.gradients)
        guards = floats(here.guards) + np.where(reached, (gradients * floats(change)).sum(axis=1), 0)
        sense = np.sign(floats(determinant(-here.jacobian[:-1, :-1]))) + 0 * value
        pull = floats(last[:-1])
        blur = 2 * abs(pull * floats(change[:-1])).sum(axis=0)
        value = np.where(value == 0, self.xp.eps / 4 * abs(slope * floats(u[-1])), value)  # a sample needs a sign
        rates, poles = floats((here.gradients * along).sum(axis=1)), np.repeat(here.strict[:, None], len(rows), axis=1)
        nearest = _tightest(guards, gradients, here.strict, floats(u))
        samples = Samples(
            rows,
            u,
            floats(along),
            value,
            slope,
            blur,
            pull,
            _least(floats(here.jacobian), floats(u)),
            sense,
            guards,
            rates,
            poles,
            *nearest,
        )
        return samples, reached & np.isfinite(value + slope)

    def _settled(self, free: list[int], step: Step) -> Array:
        """The error that a step leaves in the last residual, and in its slope, must be small beside them.

        Near a turn of the curve the determinant is small, and a short step proves nothing until the steps contract.
        """
        last, u = floats(step.here.jacobian[-1]), floats(step.x)
        moved = last * floats(step.change)
        value = abs(floats(step.here.residuals[-1]) + moved.sum(axis=0))
        error = abs(moved).sum(axis=0) + step.size * CLOSE * abs(last[:-1] * u[:-1]).sum(axis=0)
        exact = (step.size < self.xp.eps**0.45) | step.stalled
        firm = step.size < CLOSE * abs(floats(determinant(step.here.jacobian[:-1, free])))
        firm |= (step.size < step.before / 8) & np.isfinite(step.before)
        shifts = (floats(step.here.gradients) * floats(step.change)).sum(axis=1)
        firm &= ~(shifts < -0.3 * floats(step.here.guards)).any(axis=0)
        result: Array = (step.size < CLOSE) & (error < 0.3 * value) & firm | exact
        return result


def _least(jacobian: Array, u: Array) -> Array:
    if len(u) == 1:
        return 0 * u
    reach = abs(jacobian * u).sum(axis=1, keepdims=True) / abs(jacobian)
    reach[range(len(u)), range(len(u))] = np.inf
    return np.vstack([np.fmin.reduce(_FELT * reach, axis=0, initial=1e100)[:-1], 0 * u[-1]])


def _tightest(guards: Array, gradients: Array, strict: Array, u: Array) -> tuple[Array, Array, Array]:
    number, clearance, normal, nearest = np.full(u.shape[1], -1), np.full(u.shape[1], np.nan), 0 * u, _TIGHT
    for k in np.flatnonzero(strict) if len(u) > 1 else ():
        distance = guards[k] / abs(gradients[k, :-1] * u[:-1]).sum(axis=0)
        if (nearer := distance < nearest).any():
            clearance, normal = np.where(nearer, guards[k], clearance), np.where(nearer, gradients[k], normal)
            number, nearest = np.where(nearer, k, number), np.fmin(nearest, distance)
    return number, clearance, normal
