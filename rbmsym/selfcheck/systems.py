"""A generated system in float64, and points of its domain."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Arithmetic, Array, floats
from rbmsym.selfcheck.samples import Samples
from rbmsym.solver.records import System

_CLOSED = 1e-14
_DULL = 8
_POWERS = 10.0 ** np.arange(-30, 31)


class Place(NamedTuple):
    unknowns: Array
    parameters: Array


class Attempt(NamedTuple):
    """Starts for Newton's method: unknowns, and coordinates of the parameters.

    After one that is `lenient`, a root with an unknown at zero will do.
    """

    unknowns: Array
    coordinates: Array
    iterations: int
    lenient: bool


def linearised(system: System, u: Array, parameters: Array, xp: Arithmetic = FLOAT64) -> tuple[Array, Array, Array]:
    """Residuals [point, row], Jacobian [point, row, column], and whether each point is inside the domain."""
    size, count = u.shape
    residuals, jacobian, guards, _ = system.step(
        xp, *u, *xp.array(np.broadcast_to(parameters, (len(parameters), count)))
    )
    rows = xp.stack(residuals, count).T
    matrix = xp.stack([entry for row in jacobian for entry in row], count).T.reshape(count, size, size)
    bounds = floats(xp.stack(guards, count))
    inside = np.where(np.array(system.strict, bool)[:, None], bounds > 0, bounds >= 0).all(axis=0)
    return rows, matrix, inside & np.isfinite(floats(rows).sum(axis=1) + floats(matrix).sum(axis=(1, 2)))


def observed(
    system: System, u: Array, parameters: Array, xp: Arithmetic = FLOAT64
) -> tuple[Array, dict[str, Array], bool]:
    """Residuals [row, point] and outputs at one set of parameters, and whether the branch exists at the first point."""
    count = u.shape[1]
    residuals, outputs, _, closure, *_ = system.observe(
        xp, *xp.array(u), *xp.array(np.repeat(parameters[:, None], count, axis=1))
    )
    values = dict(zip(outputs, floats(xp.stack(list(outputs.values()), count)), strict=True))
    exists = (abs(floats(xp.stack(closure, count))[:, 0]) < _CLOSED).all()
    return floats(xp.stack(residuals, count)), values, bool(exists)


def _dullness(rows: Array, jacobian: Array, u: Array) -> Array:
    """[point, row]: large where a right-hand side is saturated, very steep or still linear. A fault hides there."""
    terms = (jacobian + np.eye(len(u))) * u.T[:, None, :]
    gains = abs(terms).sum(axis=2) / abs(u.T)
    bends = abs(terms.diagonal(axis1=1, axis2=2) - rows - u.T) / abs(u.T) / gains
    return np.asarray(abs(np.log(gains.clip(1e-30, 1e30))) - np.log(np.nan_to_num(bends).clip(1e-30, 0.3) / 0.3))


class Domain:
    """Draws points of a system, always the same. A `costly` one has nested averages, and is given few at a time.

    The equations that are `mixed` are known to be no multiples of the gradient. An amplitude has little `mobility`, so
    that Newton's method does not slide it to the root at zero, on which a wrong equation would hold too.
    """

    def __init__(self, system: System, samples: Samples, costly: bool) -> None:
        self.system, self.samples, self.costly = system, samples, costly
        self.random = np.random.default_rng(0)
        self.held: Mapping[str, float] = {}
        self.units = np.ones((len(system.starts), 1))
        self.mixed, self.mobility = np.zeros(len(system.starts), bool), np.ones(len(system.starts))
        self.mobility[-1:] = 0.05 if system.lead else 1

    def attempts(self) -> Iterator[Attempt]:
        for count, spread in [(1, 0.3), (1, 1.0)] * 4 if self.costly else [(8, 0.5), (16, 1.5), (64, 8), (128, 60)]:
            yield Attempt(*self.drawn(count, spread), 30, spread > 1)

    def is_telling(self, u: Array) -> bool:
        """Whether a fault would show at this root."""
        return True

    def enter(self, pinnings: Iterable[Mapping[str, float]]) -> Place | None:
        """A point at which the branch exists, under the first pinning that has one. Later draws keep that pinning."""
        for spreads in ([0.3 if self.costly else 0.9], [1.5] if self.costly else [1.5, 8, 60]):
            for self.held in (pinnings := list(pinnings)):
                drawn = (self.drawn(1 if self.costly else 3 if spread < 1 else 32, spread) for spread in spreads)
                if (found := next((pair for pair in drawn if pair[1].shape[1]), None)) is None:
                    break
                place = Place(found[0][:, 0], self.samples.values(found[1][:, :1], self.held)[:, 0])
                if observed(self.system, place.unknowns[:, None], place.parameters)[2]:
                    return place if self.costly else self._to_scale(place)
        return None

    def _to_scale(self, place: Place) -> Place:
        """Each unknown whose equation is dull takes the power of ten at which it is liveliest: it may have units."""
        u, parameters = place.unknowns.copy(), place.parameters[:, None]
        dullness = _dullness(*linearised(self.system, u[:, None], parameters)[:2], u[:, None])[0]
        for k in np.flatnonzero(dullness > _DULL):
            tried = u[:, None] * np.where(np.arange(len(u))[:, None] == k, _POWERS, 1)
            rows, jacobian, valid = linearised(self.system, tried, parameters)
            scores = np.where(valid, _dullness(rows, jacobian, tried)[:, k], np.inf)
            slope = np.where(valid, jacobian[:, k, k] + 1, np.nan)
            if (change := np.nan_to_num(abs(np.diff(slope, append=np.nan)))).max() > 1e-3:
                scores[change < 0.1 * change.max()] = np.inf  # rounding looks lively too, but leaves the slope as it is
            if scores.min() < _DULL:
                self.units[k] *= _POWERS[scores.argmin()]
                u = tried[:, scores.argmin()]
        return Place(u, place.parameters)

    def drawn(self, count: int, spread: float) -> tuple[Array, Array]:
        """Up to `count` points: unknowns, and coordinates of the parameters. `spread` is in natural logarithms."""
        size, random = len(self.system.starts), self.random
        unknowns, places = np.zeros((size, 0)), np.zeros((len(self.samples.names), 0))
        usual = np.array([0.3 + 0.6 * min(abs(start), 1) ** 2 for start in self.system.starts.values()])[:, None]
        for attempt in range(8 if self.costly else 3):
            shape = (size, count + attempt // 2 if self.costly else 4 * count + 8 * attempt)
            t = random.uniform(-1, 1, (len(places), shape[1])) * (0.4 + spread / 2) * (1 + attempt / 3)
            u = random.uniform(0.4, 0.95, shape) * usual
            if attempt or spread > 1:  # the domain is often a strip beside 0 or 1
                u = np.choose(random.integers(0, 3, shape), [u, u**2 / 2, np.where(usual > 0.5, 1 - u**2 / 3, u / 4)])
            if spread > 1:
                far = np.exp(random.uniform(-spread, spread, shape)) * random.choice([1, 1, 1, -1], shape)
                u *= np.where(random.random(shape) < 0.5, far, 1)
                t *= random.random(shape[1]) ** 2
            u, values = u * self.units, self.samples.values(t, self.held)
            t, u, values = (part[:, self.samples.allowed(values)] for part in (t, u, values))
            if not u.shape[1]:
                continue
            rows, jacobian, valid = linearised(self.system, u, values)
            inside = np.array(
                [k for k in np.argsort(_dullness(rows, jacobian, u).sum(axis=1), kind="stable") if valid[k]], int
            )
            unknowns, places = np.hstack([unknowns, u[:, inside]]), np.hstack([places, t[:, inside]])
            if 2 * places.shape[1] >= count:
                break
        return unknowns[:, :count], places[:, :count]
