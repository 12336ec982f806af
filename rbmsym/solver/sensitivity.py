"""Derivatives of a solution or of a line in the parameters, from its own equations, to the stated error."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Arithmetic, Array, floats
from rbmsym.numerics.lanes import Lanes, Vector, finite, larger, some, when, where
from rbmsym.numerics.newton import Linearised
from rbmsym.numerics.sensitivity import WIDEST, Slope, along_root, size_of
from rbmsym.solver.equations import DERIVATIVES, NEST
from rbmsym.solver.points import Points, bounds, spellings
from rbmsym.solver.records import Parameter, Regime

if TYPE_CHECKING:
    from rbmsym.numerics.polish import Problem

DIGITS = 9  # that a float64 derivative is meant to have; one fewer is promised
# Steps and digits: the step that balances truncation and rounding, one against either, and the promise.
_ATTEMPTS = ((2.0**-9, DIGITS), (WIDEST, DIGITS), (WIDEST, DIGITS - 1), (2.0**-9, DIGITS - 1), (2.0**-12, DIGITS - 1))


def column_of(parameter: str, output: str) -> str:
    return f"{DERIVATIVES}{parameter}{NEST}{output}"


def side_of(parameter: Parameter, name: str, value: Lanes) -> Lanes:
    """The side of a value on which its range has room for a stencil, or 0 if both have."""
    (low, high), room = map(float, bounds(parameter, name)[:2]), 4 * WIDEST * size_of(value)
    return where(floats(value) - room < low, 1, where(floats(value) + room > high, -1, 0))


def judged(slope: Slope, centre: Array, size: Lanes, digits: int) -> Array:
    """The slope where it has these digits, zero where it is lost in an error that small, and else infinity."""
    (value, error), unit, tolerance = slope, 100 * larger(size, 1.0), 10.0 ** -min(digits, 300)
    lost = abs(value) <= 1e4 * error  # pure noise may look smooth by chance
    small = np.asarray(lost & ((abs(value) + error) * unit <= tolerance * np.maximum(abs(centre), 1)), bool)
    # Near zero an output is a difference of larger terms, as phi is, and a slope well above its error will do.
    floor = np.maximum(abs(centre), np.minimum(1e4 * unit * abs(value), 1)) / unit if digits <= DIGITS else 0
    sure = np.asarray(error <= tolerance * np.maximum(abs(value), floor), bool)
    return np.where(small, 0 * error, np.where(sure, value, np.inf))


@dataclass(frozen=True)
class Family:
    """Equations whose root depends on the `given` parameters, and the `names` of these in which slopes are wanted.

    `function(xp, x)` takes the unknowns followed by those parameters. It gives a row for each residual, then for each
    of the `outputs`, and then for whatever must go on vanishing if the root is to be a solution.
    """

    function: Callable[[Arithmetic, Vector], Array]
    outputs: Sequence[str]
    given: tuple[Parameter, ...]
    names: Sequence[str]

    def free_in(self, regime: Regime) -> "Family":
        """The equations of a regime do not know the parameters that it fixes."""
        names = [name for name in self.names if spellings(self.given)[name].name not in regime.where]
        return Family(self.function, self.outputs, self.given, names)

    def slopes(self, xp: Arithmetic, x: Vector, share: Lanes, digits: int) -> Array:
        """A row for each of the `keys`: infinite where unsure, and NaN where the solution leaves these equations."""
        n, known, rows = len(x) - len(self.given), spellings(self.given), []
        places, own = {name: n + self.given.index(known[name]) for name in self.names}, slice(n, n + len(self.outputs))
        sides = {k: side_of(self.given[k - n], self.given[k - n].name, x[k]) for k in places.values()}
        centre, found = along_root(xp, partial(self.function, xp), x, n, sides, share)
        for name, place in places.items():
            (value, error), size = found[list(sides).index(place)], size_of(x[place])
            if name != known[name].name:
                value, error, size = -value * x[place] ** 2, error * x[place] ** 2, 1 / size
            leaves = np.asarray(abs(value[own.stop :]) > 10 * error[own.stop :] + xp.eps**0.6 / size, bool).any(axis=0)
            slope = judged(Slope(value[own], error[own]), centre[own], size, digits)
            rows.append(np.where(leaves | ~finite(floats(centre[own])), np.nan, slope))
        return np.concatenate(rows)

    def in_float64(self, root: Vector, points: Points) -> Array:
        """With another step wherever one leaves a slope unsure."""
        x = (*root, *self._parameters(FLOAT64, points))
        values = self.slopes(FLOAT64, x, *_ATTEMPTS[0])
        for share, digits in _ATTEMPTS[1:]:
            if some(unsure := np.isinf(values).any(axis=0)):
                attempt = when(
                    unsure, lambda *given: tuple(self.slopes(*given)), (FLOAT64, x, share, digits), (*values,)
                )
                values = np.where(np.isinf(values), attempt, values)
        return values

    @property
    def keys(self) -> list[str]:
        return [column_of(name, output) for name in self.names for output in self.outputs]

    def columns(
        self, problem: "Problem", root: Array, floor: Array, points: Points, digits: int | None
    ) -> dict[str, Array]:
        """At many roots of `problem`, in float64 where that is enough. NaN where these equations do not tell."""
        if not self.names:
            return {}
        with FLOAT64.working():
            values = (
                np.full((len(self.keys), points.count), np.inf, object) if digits else self.in_float64(root, points)
            )
        if (rows := np.flatnonzero(np.isinf(floats(values)).any(axis=0))).size:
            from rbmsym.numerics.polish import bits_for, polish

            spare = int(points[rows].spare_bits().max()) + bits_for(digits or DIGITS) // 4 + 8  # what quotients lose
            precise = _Precise(self, problem, points, rows)
            exact, _, reached = polish(precise, root[:, rows], floor[:, rows], digits or DIGITS + 3, spare)
            values[:, rows] = np.where(reached, list(exact.values()), np.nan)
        return dict(zip(self.keys, np.where(np.isinf(floats(values)), np.nan, values), strict=True))

    def _parameters(self, xp: Arithmetic, points: Points) -> list[Lanes]:
        named = points.named(xp)
        return [named[parameter.name] for parameter in self.given]


@dataclass(frozen=True)
class _Precise:
    """Some of the roots, as `polish` takes them. It is the judge of the digits, so only a kink is refused here."""

    family: Family
    problem: "Problem"
    points: Points
    rows: Array

    def linearise(self, xp: Arithmetic, x: Array, rows: Array) -> Linearised:
        return self.problem.linearise(xp, x, self.rows[rows])

    def values(self, xp: Arithmetic, x: Array, rows: Array) -> dict[str, Array]:
        family, share = self.family, xp.array(2)[()] ** -(xp.bits // 6)
        given = family._parameters(xp, self.points[self.rows[rows]])
        values = family.slopes(xp, (*x, *given), share, max(xp.bits // 8, DIGITS + 1))
        return dict(zip(family.keys, values, strict=True))
