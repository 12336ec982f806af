"""Any prior of the language, at given parameters, as numbers to draw from."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from rbmsym.errors import InputError
from rbmsym.simulation.prior import Array

if TYPE_CHECKING:
    from rbmsym.language.priors import Prior

BINS = 32  # of equal mass
DEPTHS = np.arange(4.0, 46, 2.2)  # further bins end where a tail has these many nats less than the whole
_DISTANCES = np.geomspace(1e-20, 1e12, 200_001)  # at which a piece of a density is sampled
_NORMAL = np.linspace(-12, 12, 4801)


def choose(logs: Array, rng: np.random.Generator) -> Any:
    """For each row an index, with a probability ∝ exp(logs)."""
    sums = np.cumsum(np.exp(logs - logs.max(axis=-1, keepdims=True)), axis=-1)
    return (sums < rng.random((*logs.shape[:-1], 1)) * sums[..., -1:]).sum(axis=-1)


def log_sum(logs: Array) -> Array:
    top = logs.max(axis=-1)
    return np.asarray(top + np.log(np.exp(logs - top[..., None]).sum(axis=-1)))


@dataclass(frozen=True)
class Law:
    """Σ exp(logs) N(means, variances). The atoms marked `outermost` stand for the far tails of a continuous law."""

    logs: Array
    means: Array
    variances: Array
    outermost: Any

    def exponents(self, field: Array) -> Array:
        """Of each component under exp(field x), along a new last axis."""
        h = field[..., None]
        return self.logs + h * (self.means + self.variances * h / 2 if self.variances.any() else self.means)

    def draw(self, field: Array, rng: np.random.Generator) -> Array:
        """Independent x with density ∝ P(x) exp(field x)."""
        k = choose(self.exponents(field), rng)
        spread = self.variances[k]
        return np.asarray(self.means[k] + spread * field + np.sqrt(spread) * rng.standard_normal(field.shape))

    def moment(self, order: int) -> float:
        return float(np.exp(self.logs) @ (self.means**order + self.variances * (order == 2)))

    def in_atoms(self) -> "Law":
        """With its Gaussians replaced by a quadrature rule."""
        if not (wide := self.variances > 0).any():
            return self
        places = self.means[wide, None] + np.sqrt(self.variances[wide, None]) * _NORMAL
        masses = np.exp(self.logs[wide, None] - _NORMAL**2 / 2)
        rule = _binned(places.ravel(), masses.ravel(), (True, True))
        logs = np.append(rule.logs + log_sum(self.logs[wide]), self.logs[~wide])
        return Law(logs, np.append(rule.means, self.means[~wide]), 0 * logs, np.append(rule.outermost, wide[~wide]))


def law_of(unit: object, prior: "Prior", values: Mapping[Any, Any]) -> Law:
    import sympy

    from rbmsym.language.densities import DISTANCE, Density
    from rbmsym.language.priors import Mixture

    prior = prior.map(lambda expression: expression.xreplace(values))
    missing = InputError(f"the prior of {unit} does not exist at these parameters: change one of them")
    if isinstance(prior, Mixture):
        if not all(part.is_real for part in prior.expressions) or prior.requires:
            raise missing
        weights, means, variances = np.array(prior.components, float).T
        if (weights < 0).any() or (variances < 0).any():
            raise missing
        return Law(np.log(weights), means, variances, np.zeros(len(means), bool))
    if not isinstance(prior, Density):
        raise InputError(f"the prior of {unit} is a log_partition, which cannot be drawn from: give it as a density")
    if prior.flaw({}):
        raise missing
    places, logs = [], []
    for anchor, direction, length, logarithm in (piece for piece in prior.pieces if piece.length > 0):
        y = _DISTANCES * (float(length) / _DISTANCES[-1] if length.is_finite else 1)
        with np.errstate(all="ignore"):
            level = sympy.lambdify(DISTANCE, logarithm, ["scipy", "numpy"])(y) + np.log(y)
        places.append(float(anchor) + float(direction) * y)
        logs.append(np.where(np.isfinite(level), level, -np.inf))
    masses = np.exp(np.concatenate(logs) - max(part.max() for part in logs))
    ends = [any(p.length == sympy.oo and p.direction == side for p in prior.pieces) for side in (-1, 1)]
    return _binned(np.concatenate(places), masses, (ends[0], ends[1]))


def _binned(places: Array, masses: Array, is_open: tuple[bool, bool]) -> Law:
    """Each bin of a fine grid becomes the two atoms that have its first three moments."""
    order = np.argsort(places)
    x, w = places[order], masses[order] / masses.sum()
    below, above = np.cumsum(w), np.cumsum(w[::-1])[::-1]
    bins = np.minimum((BINS * below).astype(int), BINS - 1)
    bins += np.searchsorted(np.exp(-DEPTHS[::-1]), below) - np.searchsorted(np.exp(-DEPTHS[::-1]), above)
    kept = np.minimum(below, above) > np.exp(-DEPTHS[-1] - 2)
    x, w, bins = x[kept], w[kept], np.unique(bins[kept], return_inverse=True)[1]
    mass = np.maximum(np.bincount(bins, w), 1e-300)
    mean = np.bincount(bins, w * x) / mass
    second, third = (np.bincount(bins, w * (x - mean[bins]) ** n) / mass for n in (2, 3))
    lean = third / np.maximum(2 * second, 1e-300)
    reach = np.sqrt(second + lean**2) + 1e-300
    atoms = np.stack([mean + lean - reach, mean + lean + reach], axis=1).ravel()
    shares = np.stack([1 + lean / reach, 1 - lean / reach], axis=1) * mass[:, None] / 2
    outermost = np.zeros(len(atoms), bool)
    outermost[:2], outermost[-2:] = is_open
    return Law(np.log(np.maximum(shares.ravel(), 1e-300)), atoms, 0 * atoms, outermost)
