"""The roots of an extended system as curves in a window, each followed once however many seeds lie on it."""

from collections.abc import Callable, Iterator

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Array
from rbmsym.numerics.continuation import correct, distance, follow, subdivide
from rbmsym.solver.curves.window import Window
from rbmsym.solver.lines.conditions import Condition
from rbmsym.solver.lines.systems import Extended

_WEIGHT = 0.3  # of an order parameter in the arclength, beside a share of the window
_FADED = 1e-5  # a lead that has fallen by this factor has reached zero
_STEP = 2.0**-26
_SPACING = 0.012
_SAME = 1e-3  # above the sagitta of a segment
_FINER = 12  # parts into which a segment is cut where a verdict changes

Judge = Callable[[Array, Array], Array]  # from points and tangents to a whole number for each, 0 if it is not wanted


class Paths:
    """A point holds the condition's unknowns, compressed by asinh, and then the shares of the window.

    In a window of one span the condition's last equation is left out, so that the curves are those of its branch.
    """

    def __init__(self, window: Window, condition: Condition) -> None:
        self.window, self.condition, self.size = window, condition, condition.size
        self._extended = Extended((condition,), window.names, window.fixed)
        self.low, self.high = np.concatenate([np.full((2, self.size), [[-8.0], [8.0]]), window.box], axis=1)
        self.known: list[Array] = []

    def unknowns(self, y: Array) -> Array:
        return np.concatenate([np.sinh(y[: self.size] / _WEIGHT), list(self.window.values(y[self.size :]).values())])

    def linearised(self, y: Array) -> tuple[Array, Array]:
        """By central differences: towards T = 0 the tangent is what is left of terms of size 1/T."""
        x, (n, count) = self.unknowns(y), y.shape
        steps = _STEP * (abs(x) + (x == 0) + 1e-4 * (np.arange(n) < self.size)[:, None])
        shifted = x[:, None] + steps[:, None] * np.hstack([np.zeros((n, 1)), np.eye(n), -np.eye(n)])[..., None]
        values = self._extended.residuals(FLOAT64, shifted.reshape(n, -1), np.zeros(shifted[0].size, int))
        here, up, down = np.split(values.reshape(-1, 2 * n + 1, count)[: n - 1], [1, n + 1], axis=1)
        slopes = np.array([up - here, here - down]) / steps  # at the end of a range only one of them exists
        jacobian = np.where(np.isnan(slopes), slopes[::-1], slopes).mean(axis=0)
        jacobian[:, : self.size] *= np.hypot(1, x[: self.size]) / _WEIGHT
        for k, span in enumerate(self.window.spans, self.size):
            jacobian[:, k] *= span.slope(x[k])
        return here[:, 0], jacobian

    def holds(self, y: Array) -> Array:
        x = self.unknowns(y)
        return self._extended.holds(FLOAT64, x, x, np.zeros(y.shape[1], int))

    def through(self, unknowns: Array, shares: Array, held: Array) -> Iterator[Array]:
        """The new curves near these guesses, which settle with the span numbered `held` kept still."""
        guesses = np.concatenate([_WEIGHT * np.arcsinh(unknowns), shares])
        normals = 1.0 * (np.arange(len(guesses))[:, None] == self.size + held)
        self.low[: self.size], self.high[: self.size] = -8, 8
        seeds, tangents, good = correct(self, guesses, normals)
        for lead in self._leads:
            good &= abs(np.log(seeds[lead] / guesses[lead])) < 1
        order = np.argsort(abs(shares - 0.5).max(axis=0))  # the edges of a window are its hardest places
        seeds, tangents = seeds[:, order[good[order]]], tangents[:, order[good[order]]]
        while (fresh := ~self._is_known(seeds)).any():
            seeds, tangents = seeds[:, fresh], tangents[:, fresh]
            for lead in self._leads:
                (self.low if seeds[lead, 0] > 0 else self.high)[lead] = _FADED * seeds[lead, 0]
            curve = follow(self, seeds[:, 0], tangents[:, 0])
            seeds, tangents = seeds[:, 1:], tangents[:, 1:]
            if curve.shape[1] > 1:
                curve = subdivide(self, curve, np.ceil(np.linalg.norm(np.diff(curve), axis=0) / _SPACING))[0]
                pieces = runs(~self._is_known(curve))
                self.known.append(curve)
                yield from (curve[:, max(piece.start - 1, 0) : piece.stop + 1] for piece in pieces)

    def judged(self, curve: Array, judge: Judge) -> Iterator[tuple[Array, Array]]:
        """The wanted stretches of a curve with their verdicts, and with more points where a verdict changes."""
        verdicts = judge(curve, np.gradient(curve, axis=1))
        if (changes := np.diff(verdicts) != 0).any():
            curve, places = subdivide(self, curve, np.where(changes, _FINER, 1))
            verdicts = verdicts[places.astype(int)]
            if (new := places % 1 > 0).any():
                verdicts[new] = judge(curve[:, new], np.gradient(curve, axis=1)[:, new])
        return ((curve[:, piece], verdicts[piece]) for piece in runs(verdicts > 0))

    @property
    def _leads(self) -> list[int]:
        own, rival = self.condition.system, self.condition.rival
        return [len(own.starts) - 1] * own.lead + [self.size - 1] * bool(rival and rival.lead)

    def _is_known(self, points: Array) -> Array:
        result: Array = np.any([np.zeros(points.shape[1]), *(distance(points, c) < _SAME for c in self.known)], axis=0)
        return result


def runs(mask: Array, shortest: int = 2) -> list[slice]:
    """The stretches in which `mask` holds."""
    edges = np.flatnonzero(np.diff(mask, prepend=False, append=False)).reshape(-1, 2).tolist()
    return [slice(start, stop) for start, stop in edges if stop - start >= shortest]
