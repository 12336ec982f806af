"""Landau coefficients, from the generated equations of a branch.

With the inner unknowns solved, the lead u of a branch obeys G(u) = F(u)/u - 1 = 0. Where the branch leaves its parent,
G = g0 + g1 u^k + ... Limits and derivatives are taken at a tiny distance in raised precision, so that they are
right to the precision asked for. In float64 they are rough, and serve only to look for a change of sign.
"""

from dataclasses import dataclass, replace

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Arithmetic, Array, floats
from rbmsym.numerics.continuation import tangent
from rbmsym.numerics.linear import reduced
from rbmsym.numerics.newton import Linearised, newton, within
from rbmsym.solver.equations import linearise, observe
from rbmsym.solver.lines.systems import Extended
from rbmsym.solver.records import Description, Line, Regime, System
from rbmsym.spelling import MAGNITUDE

_ROUGH_STEP = 1e-4
_ITERATIONS = 30
_VISIBLE = 0.02  # a change of G by this much shows the scale of the lead


@dataclass(frozen=True)
class Onset:
    """The branch `child` where it leaves `parent`. `power` is k, and `unit` the size of lead over which G changes.

    The methods take the parent's unknowns as `x`.
    """

    parent: System
    child: System
    power: int = 1
    unit: float = 1.0

    def coefficient(self, xp: Arithmetic, x: Array, arguments: Array) -> Array:
        """g1."""
        fine, u = self.close_up(xp)
        with fine.working():
            slope = self.gain(fine, fine.array(x), fine.array(arguments), u)[1]
            return xp.array(slope / (self.power * u**self.power))

    def close_up(self, xp: Arithmetic) -> tuple[Arithmetic, Array]:
        """A lead whose k-th power is below the precision of `xp`, and the arithmetic that still resolves it."""
        fine, step = _raised(xp, xp.bits // self.power + 1, self.power + 1)
        return fine, step * self.unit

    def gain(self, xp: Arithmetic, x: Array, arguments: Array, u: Array) -> tuple[Array, Array]:
        """G and u dG/du, with the inner unknowns continued from the parent's. NaN where they do not converge.

        If k is 2, their even parts: an inner unknown that the symmetry moves, as it does one of two sublattices, leaves
        odd terms in G that are not in the free energy.
        """
        sides = [self._on_side(xp, x, arguments, side * u) for side in (1, -1)[: self.power]]
        gain, slope = (sum(parts[1:], parts[0]) / len(sides) for parts in zip(*sides, strict=True))
        return gain, slope

    def _on_side(self, xp: Arithmetic, x: Array, arguments: Array, u: Array) -> tuple[Array, Array]:
        known = observe(xp, self.parent, x, arguments)[1] | dict(zip(self.parent.starts, x, strict=True))
        inner = [known.get(name, start) for name, start in list(self.child.starts.items())[:-1]]
        start = xp.stack([*inner, u], x.shape[1])

        def equations(y: Array, rows: Array) -> Linearised:
            return linearise(xp, self.child, y, arguments[:, rows])

        floor = np.where(floats(start) == 0, self.unit, abs(floats(start)))
        y, converged, *_ = newton(xp, equations, start, floor, within(xp.eps**0.5), len(start) - 1, _ITERATIONS)
        here = equations(y, np.arange(y.shape[1]))
        value, slope = reduced(here.jacobian, here.residuals)
        gain = np.where(converged, value / u, xp.nan)
        return gain, slope - gain


def onset(model: Description, regime: Regime, line: Line, x: Array, arguments: Array) -> Onset | None:
    """The branch that an instability leads to, if the model names it. k is 2 if G has no linear term here."""
    children = (b.name for b in model.branches if b.lead == line.subject and line.branch in b.parents)
    child = next((regime.systems[name] for name in children if name in regime.systems), None)
    if child is None or not child.lead:
        return None
    found, leads = Onset(regime.systems[line.branch], child), 10.0 ** np.arange(MAGNITUDE, -MAGNITUDE - 1, -1)
    with FLOAT64.working():
        middle = np.full(len(leads), x.shape[1] // 2)
        flat = abs(found.gain(FLOAT64, x[:, middle], arguments[:, middle], leads)[0]) < _VISIBLE
        found = replace(found, unit=10 * leads[np.argmax(flat[:-2] & flat[1:-1] & flat[2:])] if flat.any() else 1.0)
        right, left, near, mirror = (
            found.gain(FLOAT64, x, arguments, floats(u * found.unit))[0] for u in (1e-2, -1e-2, 1e-3, -1e-3)
        )
    cubic = np.nan_to_num(abs(right - left)) / 200  # over a tenth of the way, a linear term falls only tenfold
    even = (abs(near - mirror) < 1e-10 * (1 + abs(near)) + cubic)[np.isfinite(near)].all()
    return replace(found, power=2 if even else 1)


def curvature(system: System, unit: float, xp: Arithmetic, x: Array, arguments: Array) -> Array:
    """The derivative of the fold's equation along the curve of the inner ones. It changes sign where two folds merge.

    `unit` is the size of a last unknown that may pass through zero there, as a lead does not.
    """
    along = tangent(linearise(xp, system, x, arguments).jacobian[:-1], len(x) - 1)
    direction = along * (x[-1] if system.lead else unit)
    fine, step = _raised(xp, xp.bits // 2 + 1, 1)
    with fine.working():
        slopes = []
        for side in (step, -step):
            y = fine.array(x) + side * fine.array(direction)
            here = linearise(fine, system, y, fine.array(arguments))
            value, slope = reduced(here.jacobian, here.residuals)
            slopes.append(slope - value / y[-1] if system.lead else slope)
        return xp.array((slopes[0] - slopes[1]) / (2 * step))


@dataclass(frozen=True)
class Amplitudes(Extended):
    """An instability line whose values are those of the new branch: u^k = -(dg0/dp) (p - p_c)/g1."""

    onset: Onset

    def values(self, xp: Arithmetic, x: Array, rows: Array) -> dict[str, Array]:
        (fine, u), power = self.onset.close_up(xp), self.onset.power
        with fine.working():
            x = fine.array(x)
            step = (u / self.onset.unit) ** power * (abs(x[-1]) + self.floor[-1, rows])
            (gain, slope), (moved, _) = (
                self.onset.gain(fine, x[:-1], self.arguments(fine, point, rows), u)
                for point in (x, np.concatenate([x[:-1], x[-1:] + step]))
            )
            g1 = np.where(abs(gain) < 1e-9, slope / (power * u**power), fine.nan)  # or the child starts elsewhere
            ratio = abs((moved - gain) / step / g1)
            return {"amplitude": fine.sqrt(ratio) if power == 2 else ratio, "?g1": g1 * self.onset.unit**power}


def _raised(xp: Arithmetic, bits: int, losses: int) -> tuple[Arithmetic, Array]:
    """The step 2^-bits, and the arithmetic in which a quotient by its power `losses` keeps the precision of `xp`."""
    if xp is FLOAT64:
        return xp, floats(_ROUGH_STEP)
    from rbmsym.numerics.multiprecision import multiprecision

    fine = multiprecision(xp.bits + losses * bits + 8)
    return fine, fine.array(2)[()] ** -bits
