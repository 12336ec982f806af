"""A transition as the root of an extended system, whose last unknowns are the parameters solved for."""

import math
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Arithmetic, Array, floats
from rbmsym.numerics.linear import solve
from rbmsym.numerics.newton import Linearised, newton, unguarded, within
from rbmsym.solver.branches.accuracy import ON_EDGE, RELATIVE, allowed
from rbmsym.solver.branches.edges import is_edge
from rbmsym.solver.equations import DOUBT, MARGIN, MARGINS, RESIDUAL, observe
from rbmsym.solver.lines.conditions import Condition, Zero
from rbmsym.solver.points import Points, spellings
from rbmsym.solver.progress import precision_bar
from rbmsym.solver.status import RESCUE

_ITERATIONS = 14
_SPARE = 32  # bits for residuals that cancel
_SMALL = 1e-4  # of its size nearby, below which an unknown that may change sign counts as zero


class Crossing(NamedTuple):
    """A point of a line: the unknowns `x` of its `conditions`, then the parameters solved for; and its values."""

    conditions: tuple[Condition, ...]
    x: Array
    values: dict[str, Any]


@dataclass(frozen=True)
class Extended:
    """`points` holds the other parameters. With one name more than conditions, the roots form a curve.

    An unknown that is smaller than its `floor` counts as of that size.
    """

    conditions: tuple[Condition, ...]
    names: tuple[str, ...]
    points: Points
    floor: Array

    @classmethod
    def near(cls, conditions: tuple[Condition, ...], names: tuple[str, ...], points: Points, sizes: Array) -> Self:
        """For unknowns of about these sizes. One that is zero is taken to be of order 1."""
        known, offsets = spellings(points.parameters), np.cumsum([0, *(c.size for c in conditions)])
        floor = _SMALL * np.where(sizes == 0, 1, abs(sizes))
        floor[[offset + lead for offset, c in zip(offsets, conditions, strict=False) for lead in c.leads]] = 0
        floor[[offsets[-1] + k for k, name in enumerate(names) if not known[name].low.startswith("-")]] = 0
        return cls(conditions, names, points, floor)

    def __getitem__(self, rows: Array) -> Self:
        return replace(self, points=self.points[rows], floor=self.floor[:, rows])

    def arguments(self, xp: Arithmetic, x: Array, rows: Array) -> Array:
        values = self.points[rows].named(xp) | self._solved(x)
        return xp.stack([values[parameter.name] for parameter in self.points.parameters], len(rows))

    def residuals(self, xp: Arithmetic, x: Array, rows: Array) -> Array:
        arguments = self.arguments(xp, x, rows)
        return np.concatenate([condition.residuals(xp, part, arguments) for condition, part in self.parts(x)])

    def parts(self, x: Array) -> list[tuple[Condition, Array]]:
        return list(zip(self.conditions, np.split(x, np.cumsum([c.size for c in self.conditions])), strict=False))

    def differences(self, xp: Arithmetic, x: Array, rows: Array, sides: tuple[int, ...] = (1,)) -> tuple[Array, Array]:
        """The residuals and their Jacobian, by differences: it only steers, and leaves no mark on the root.

        With two `sides` they are central, or one-sided at the end of a range.
        """
        n = len(x)
        sizes = abs(x) + self.floor[:, rows]
        steps = np.where(floats(sizes) == 0, 1, sizes) * self._stride(xp, x)
        shifted = np.repeat(x[:, None], 1 + n * len(sides), axis=1)
        for k, side in enumerate(sides):
            shifted[range(n), range(1 + k * n, 1 + k * n + n)] += side * steps
        values = self.residuals(xp, shifted.reshape(n, -1), np.tile(rows, shifted.shape[1])).reshape(
            -1, *shifted.shape[1:]
        )
        slopes = [side * (values[:, 1 + k * n : 1 + k * n + n] - values[:, :1]) / steps for k, side in enumerate(sides)]
        return values[:, 0], slopes[0] if len(sides) == 1 else np.where(np.isnan(slopes), slopes[::-1], slopes).mean(
            axis=0
        )

    def _stride(self, xp: Arithmetic, x: Array) -> Any:
        return xp.array(2)[()] ** -int(xp.bits * self._accuracy / 2)

    def linearise(self, xp: Arithmetic, x: Array, rows: Array) -> Linearised:
        return unguarded(*self.differences(xp, x, rows))

    def values(self, xp: Arithmetic, x: Array, rows: Array) -> dict[str, Array]:
        return {**self.outputs(xp, x, rows, details=True), RESIDUAL: abs(self.residuals(xp, x, rows)).max(axis=0)}

    def outputs(self, xp: Arithmetic, x: Array, rows: Array, details: bool = False) -> dict[str, Array]:
        """With the parameters solved for. What vanishes on the line is exactly zero."""
        first = self.conditions[0]
        own, arguments = len(first.system.starts), self.arguments(xp, x, rows)
        seen = observe(xp, first.system, x[:own], arguments, details)[1]
        values = {name: value for name, value in seen.items() if not name.startswith("?") and name != DOUBT}
        if first.rival and len(first.rival.starts) < own:  # the same value, and exact where it is zero
            values["phi"] = observe(xp, first.rival, x[own : first.size], arguments)[1]["phi"]
        zeros = [c.line.subject for c in self.conditions if c.line.kind == "zero"]
        zeros += [
            c.quantity.replace(MARGIN, MARGINS)
            for c in self.conditions
            if isinstance(c, Zero) and c.system == first.system
        ]
        values |= {name: 0 * values[name] for name in zeros if name in values}
        return values | self._solved(x)

    def holds(self, x: Array, start: Array, sheets: bool) -> Array:
        """Whether Newton's method stayed inside the domain, away from a parent's root and, with `sheets`, stable."""
        arguments, result = self.arguments(FLOAT64, x, np.arange(x.shape[1])), np.ones(x.shape[1], bool)
        for (condition, part), (_, first) in zip(self.parts(x), self.parts(start), strict=True):
            result &= condition.holds(part, arguments, sheets)
            result &= (abs(np.log(part[condition.leads] / first[condition.leads])) < 1.5).all(axis=0)
        return result

    def settle(self, start: Array) -> tuple[Array, Array]:
        """Newton's method in float64: the roots, and where it converged."""
        x, converged, *_ = newton(
            FLOAT64,
            lambda x, rows: self.linearise(FLOAT64, x, rows),
            start,
            self.floor,
            within(1e-9**self._accuracy),
            None,
            _ITERATIONS,
        )
        return x, converged

    def truncation(self, x: Array) -> Array:
        """The relative error of the last unknown that comes from taking a limit in float64."""
        rows, errors = np.arange(x.shape[1]), 0 * x
        errors[-1] = self.conditions[-1].truncation(self.parts(x)[-1][1], self.arguments(FLOAT64, x, rows))
        shift = solve(self.differences(FLOAT64, x, rows)[1], errors) if errors.any() else errors
        result: Array = abs(shift[-1]) / (abs(x[-1]) + self.floor[-1] + 1e-300)
        return result

    def measure(self, x: Array) -> tuple[dict[str, Array], Array]:
        """The values in float64, and where steps back to the root from either side confirm the stated error."""
        rows = np.arange(x.shape[1])
        values, good = self.values(FLOAT64, x, rows), np.ones(len(rows), bool)
        on_edge = any(is_edge(system) for condition in self.conditions for system in condition.systems)
        for nudge in (1 + 1e-11, 1 - 2e-11):
            other = self.values(FLOAT64, x * nudge + self._step(FLOAT64, x * nudge), rows)
            for name in values.keys() - {RESIDUAL}:
                relative = (ON_EDGE if on_edge else RELATIVE) * abs(values[name])
                most = relative if name in self._solved(x) else allowed(values[name], on_edge)
                good &= ~(abs(other[name] - values[name]) > most / (5 if on_edge or name[0] == "+" else 20))
        return values, good

    def polished(self, x: Array, digits: int | None) -> tuple[dict[str, Array], Array, Array]:
        """The values to `digits` digits, the roots in float64, and where that worked."""
        from rbmsym.numerics.multiprecision import multiprecision
        from rbmsym.numerics.polish import polish

        aim, spare = digits or RESCUE, int(self.points.spare_bits().max())
        if self._accuracy < 1:
            aim, spare = digits or 1 - round(math.log10(ON_EDGE)), max(spare, _SPARE)
        with precision_bar(digits) as report:
            values, root, reached = polish(self, x, self.floor, aim, spare, report)
        x = floats(root)
        if any(condition.rival for condition in self.conditions) and (rows := np.flatnonzero(reached)).size:
            # Newton's method must lead back to the root. Where a condition is mere rounding noise, it stays anywhere.
            xp, nudge = multiprecision(128), 1e-12 * (abs(x[-1, rows]) + self.floor[-1, rows])
            with xp.working():
                beside = xp.array(np.concatenate([x[:-1, rows], x[-1:, rows] + nudge]))
                reached[rows] = abs(floats(self[rows]._step(xp, beside)[-1]) + nudge) < nudge / 2
        return values, x, reached

    @property
    def _accuracy(self) -> float:
        return min(condition.accuracy for condition in self.conditions)

    def _step(self, xp: Arithmetic, x: Array) -> Array:
        residuals, jacobian = self.differences(xp, x, np.arange(x.shape[1]))
        return solve(jacobian, -residuals)

    def _solved(self, x: Array) -> dict[str, Array]:
        known, values = spellings(self.points.parameters), dict[str, Array]()
        for name, value in zip(self.names, x[len(x) - len(self.names) :], strict=True):
            values |= {other: value if other == name else 1 / value for other in known if known[other] == known[name]}
        return values
