"""A transition as the root of an extended system, whose last unknowns are the parameters solved for."""

from dataclasses import dataclass

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Arithmetic, Array, floats
from rbmsym.numerics.linear import solve
from rbmsym.solver.branches.accuracy import ABSOLUTE, RELATIVE
from rbmsym.solver.equations import RESIDUAL, observe
from rbmsym.solver.lines.conditions import Condition
from rbmsym.solver.points import Points, spellings

_ITERATIONS = 14


@dataclass(frozen=True)
class Extended:
    """`points` holds the other parameters. With one name more than conditions, the roots form a curve."""

    conditions: tuple[Condition, ...]
    names: tuple[str, ...]
    points: Points

    def arguments(self, xp: Arithmetic, x: Array, rows: Array) -> Array:
        values = self.points[rows].named(xp) | self._solved(x)
        return xp.stack([values[parameter.name] for parameter in self.points.parameters], len(rows))

    def residuals(self, xp: Arithmetic, x: Array, rows: Array) -> Array:
        arguments = self.arguments(xp, x, rows)
        return np.concatenate(
            [c.residuals(xp, part, arguments) for c, part in zip(self.conditions, self._parts(x), strict=False)]
        )

    def linearised(self, xp: Arithmetic, x: Array, rows: Array) -> tuple[Array, Array]:
        """The residuals and their Jacobian, by differences: it only steers, and leaves no mark on the root."""
        n, count = x.shape
        steps = self._scales(x) * xp.array(2)[()] ** -(xp.bits // 2)
        shifted = np.repeat(x[:, None], n + 1, axis=1)
        shifted[range(n), range(1, n + 1)] += steps
        values = self.residuals(xp, shifted.reshape(n, -1), np.tile(rows, n + 1)).reshape(-1, n + 1, count)
        return values[:, 0], (values[:, 1:] - values[:, :1]) / steps

    def newton(self, xp: Arithmetic, x: Array, rows: Array) -> Array:
        residuals, jacobian = self.linearised(xp, x, rows)
        return solve(jacobian, -residuals)

    def values(self, xp: Arithmetic, x: Array, rows: Array) -> dict[str, Array]:
        first = self.conditions[0]
        own, arguments = len(first.system.starts), self.arguments(xp, x, rows)
        seen = observe(xp, first.system, x[:own], arguments)[1]
        values = {name: value for name, value in seen.items() if not name.startswith("?")}
        if first.rival and len(first.rival.starts) < own:  # the same value, and exact where it is zero
            values["phi"] = observe(xp, first.rival, x[own : first.size], arguments)[1]["phi"]
        values |= {c.line.subject: 0 * values[c.line.subject] for c in self.conditions if c.line.kind == "zero"}
        return {**values, **self._solved(x), RESIDUAL: abs(self.residuals(xp, x, rows)).max(axis=0)}

    def holds(self, xp: Arithmetic, x: Array, start: Array, rows: Array) -> Array:
        arguments, parts = (
            self.arguments(xp, x, rows),
            zip(self.conditions, self._parts(x), self._parts(start), strict=False),
        )
        result: Array = np.all([c.holds(xp, part, first, arguments) for c, part, first in parts], axis=0)
        return result

    def settle(self, start: Array) -> tuple[Array, Array]:
        """Newton's method in float64: the roots, and where it converged."""
        x, live = start.copy(), np.arange(start.shape[1])
        converged = np.zeros(len(live), bool)
        for _ in range(_ITERATIONS):
            step = self.newton(FLOAT64, x[:, live], live)
            size = (abs(step) / self._scales(x[:, live])).max(axis=0)
            x[:, live] += step
            converged[live] = size < 1e-9
            live = live[(size >= 1e-9) & (size < 10)]
            if not live.size:
                break
        return x, converged

    def measure(self, x: Array, rows: Array) -> tuple[dict[str, Array], Array]:
        """The values in float64, and where steps back to the root from either side confirm the stated error."""
        values, good = self.values(FLOAT64, x, rows), np.ones(len(rows), bool)
        for nudge in (1 + 1e-11, 1 - 2e-11):
            other = self.values(FLOAT64, x * nudge + self.newton(FLOAT64, x * nudge, rows), rows)
            for name in values.keys() - {RESIDUAL}:
                allowed = np.maximum(RELATIVE * abs(values[name]), 0 if name in self._solved(x) else ABSOLUTE)
                good &= ~(abs(other[name] - values[name]) > allowed / 20)
        return values, good

    def isolated(self, x: Array, rows: Array) -> Array:
        """Whether Newton's method leads back to a root. Where a condition is mere rounding noise, it stays anywhere."""
        from rbmsym.numerics.multiprecision import multiprecision

        xp, nudge = multiprecision(128), 1e-12 * self._scales(x)[-1]
        with xp.working():
            beside = xp.array(np.concatenate([x[:-1], x[-1:] + nudge]))
            result: Array = abs(floats(self.newton(xp, beside, rows)[-1]) + nudge) < nudge / 2
        return result

    def _scales(self, x: Array) -> Array:
        """The size of each unknown, which is not taken for tiny where it may be zero."""
        known = spellings(self.points.parameters)
        systems = [system for c in self.conditions for system in (c.system, c.rival) if system]
        signed = [not (s.lead and k == len(s.starts) - 1) for s in systems for k in range(len(s.starts))]
        signed += [known[name].low.startswith("-") for name in self.names]
        result: Array = abs(x) + 1e-4 * np.array(signed)[:, None]
        return result

    def _parts(self, x: Array) -> list[Array]:
        return np.split(x, np.cumsum([condition.size for condition in self.conditions]))

    def _solved(self, x: Array) -> dict[str, Array]:
        known, values = spellings(self.points.parameters), dict[str, Array]()
        for name, value in zip(self.names, x[len(x) - len(self.names) :], strict=True):
            values |= {other: value if other == name else 1 / value for other in known if known[other] == known[name]}
        return values
