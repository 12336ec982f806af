"""Derivatives at a point, and at points a step beside it."""

from collections.abc import Sequence
from dataclasses import dataclass

from sympy import Expr, Symbol

from rbmsym.landscape.jets import Differences, Jet, Point


@dataclass(frozen=True)
class View:
    """Jets are in `symbols`. With a `shift` they are those of the point moved by it, to first order."""

    differences: Differences
    point: Point
    symbols: Sequence[Symbol]
    least: int = 0  # the order of every jet of the free energy, so that one serves all
    shift: Point | None = None

    def jet(self, expression: Expr, order: int, extra: Sequence[Symbol] = ()) -> Jet:
        """The symbols `extra` are zero. Without a shift, only they are differenced."""
        point = {**self.point, **dict.fromkeys(extra, 0 * self.differences.nothing)}
        if self.shift is None:
            return self.differences.jet(expression, point, extra or self.symbols, order)
        jet = self.differences.jet(expression, point, [*self.symbols, *extra], order + 1)
        return jet + jet.along(self.shift)

    def free_energy(self, phi: Expr) -> Jet:
        return self.jet(phi, self.least)
