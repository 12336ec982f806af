"""The roots of an extended system as curves, each followed once however many seeds lie on it."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Array
from rbmsym.numerics.continuation import correct, distance, follow, subdivide
from rbmsym.solver.lines.axes import Coordinate
from rbmsym.solver.lines.conditions import Condition
from rbmsym.solver.lines.systems import Extended
from rbmsym.solver.points import Points

_WEIGHT = 0.3  # of an order parameter in the arclength, beside a share of the box
_FARTHEST = 8.0  # in the compressed unknowns: eleven decades above their size at the seeds
_FADED = 1e-5  # a lead that has fallen by this factor has reached zero
_SPACING = 0.012
_SAME = 1e-3  # above the sagitta of a segment
_FINER = 12  # parts into which a segment is cut where a verdict changes

Judge = Callable[[Array], Array]  # from points to a whole number for each, 0 if it is not wanted


class Paths:
    """A point holds the condition's unknowns, compressed by asinh, and then its places on the axes over `stretch`.

    `fixed` holds the other parameters, `box` the lowest and the highest places, and `seeds` sizes the unknowns. With
    one axis the condition's last equation is left out, so that the curves are those of its branch.
    """

    def __init__(
        self,
        condition: Condition,
        axes: Sequence[Coordinate],
        fixed: Points,
        box: Array,
        seeds: Array,
        stretch: float = 1,
    ) -> None:
        self.condition, self.axes, self.size, self._stretch = condition, axes, condition.size, stretch
        sizes = abs(seeds).max(axis=1, keepdims=True)
        self.extended = Extended.near((condition,), tuple(axis.name for axis in axes), fixed, sizes)
        self._units = np.where(sizes == 0, 1, sizes)[: self.size]
        self.low, self.high = np.concatenate(
            [np.full((2, self.size), [[-_FARTHEST], [_FARTHEST]]), box / stretch], axis=1
        )
        self.known: list[Array] = []

    def unknowns(self, y: Array) -> Array:
        """Those of the condition, and then the parameters."""
        values = [axis.value(self._stretch * place) for axis, place in zip(self.axes, y[self.size :], strict=True)]
        return np.concatenate([self._units * np.sinh(y[: self.size] / _WEIGHT), values])

    def points(self, x: Array) -> Points:
        return self.extended.points[np.zeros(x.shape[1], int)].given(
            **dict(zip(self.extended.names, x[self.size :], strict=True))
        )

    def linearised(self, y: Array) -> tuple[Array, Array]:
        """By central differences: towards T = 0 the tangent is what is left of terms of size 1/T."""
        x = self.unknowns(y)
        residuals, jacobian = self.extended.differences(FLOAT64, x, np.zeros(y.shape[1], int), (1, -1))
        jacobian[:, : self.size] *= np.hypot(self._units, x[: self.size]) / _WEIGHT
        for k, axis in enumerate(self.axes, self.size):
            jacobian[:, k] *= self._stretch * axis.slope(x[k])
        return residuals[: len(y) - 1], jacobian[: len(y) - 1]

    def holds(self, y: Array) -> Array:
        x = self.unknowns(y)
        return self.condition.holds(x[: self.size], self.points(x).arguments(FLOAT64), sheets=False)

    def through(self, seeds: Array, held: Array) -> Iterator[Array]:
        """The new curves near these values of the unknowns, which settle with the axis numbered `held` kept still."""
        places = np.array([axis.place(value) for axis, value in zip(self.axes, seeds[self.size :], strict=True)])
        guesses = np.concatenate([_WEIGHT * np.arcsinh(seeds[: self.size] / self._units), places / self._stretch])
        normals = 1.0 * (np.arange(len(guesses))[:, None] == self.size + held)
        self.low[: self.size], self.high[: self.size] = -_FARTHEST, _FARTHEST
        starts, tangents, good = correct(self, guesses, normals)
        for lead in self.condition.leads:
            good &= abs(np.log(starts[lead] / guesses[lead])) < 1
        middle = (self.low + self.high)[self.size :, None] / 2
        order = np.argsort(abs(guesses[self.size :] - middle).max(axis=0))  # the edges of a box are its hardest places
        starts, tangents = starts[:, order[good[order]]], tangents[:, order[good[order]]]
        while (fresh := ~self._is_known(starts)).any():
            starts, tangents = starts[:, fresh], tangents[:, fresh]
            for lead in self.condition.leads:
                self.low[lead], self.high[lead] = -_FARTHEST, _FARTHEST
                (self.low if starts[lead, 0] > 0 else self.high)[lead] = _FADED * starts[lead, 0]
            curve = follow(self, starts[:, 0], tangents[:, 0])
            starts, tangents = starts[:, 1:], tangents[:, 1:]
            if curve.shape[1] > 1:
                curve = subdivide(self, curve, np.ceil(np.linalg.norm(np.diff(curve), axis=0) / _SPACING))[0]
                pieces = runs(~self._is_known(curve))
                self.known.append(curve)
                yield from (curve[:, max(piece.start - 1, 0) : piece.stop + 1] for piece in pieces)

    def judged(self, curve: Array, judge: Judge) -> Iterator[tuple[Array, Array]]:
        """The wanted stretches of a curve with their verdicts, and with more points where a verdict changes."""
        verdicts = judge(curve)
        if (changes := np.diff(verdicts) != 0).any():
            curve, places = subdivide(self, curve, np.where(changes, _FINER, 1))
            verdicts = verdicts[places.astype(int)]
            if (new := places % 1 > 0).any():
                verdicts[new] = judge(curve[:, new])
        return ((curve[:, piece], verdicts[piece]) for piece in runs(verdicts > 0))

    def _is_known(self, points: Array) -> Array:
        result: Array = np.any([np.zeros(points.shape[1]), *(distance(points, c) < _SAME for c in self.known)], axis=0)
        return result


def runs(mask: Array, shortest: int = 2) -> list[slice]:
    """The stretches in which `mask` holds."""
    edges = np.flatnonzero(np.diff(mask, prepend=False, append=False)).reshape(-1, 2).tolist()
    return [slice(start, stop) for start, stop in edges if stop - start >= shortest]
