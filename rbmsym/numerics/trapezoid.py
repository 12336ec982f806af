"""The trapezoid rule, as a quick first try at an integral that may well be smooth on the scale of its Gaussian.

There it converges geometrically, on a fifth of the nodes that adaptive panels take, which counts twice or thrice in a
nested mean. A result stands if the nodes resolve every beacon (see `panels`) and every second node gives half of its
digits.
"""

import math
from typing import TYPE_CHECKING, Any

import numpy as np

from rbmsym.numerics.panels import Sampler

if TYPE_CHECKING:
    from rbmsym.numerics.arithmetic import Arithmetic, Array

_ELEMENTS = 1 << 14  # nodes at a time
_RESOLVED = 1.0  # the fourth difference of a beacon. A singularity between two nodes leaves 3 or more
_HALVINGS = 2  # of the step, in float64
_OFFSET = 0.3  # keeps the nodes off the centre, and the two halves of them from being mirror images


def trapezoid(
    xp: "Arithmetic", sample: Sampler, centre: "Array", reach: float, kinds: int, floor: float
) -> tuple["Array", "Array", "Array"]:
    """∫ f and ∫ |f| within `reach` of each centre, for `kinds` of integrand, and where they stand."""
    count, nodes = len(centre), 2 * math.ceil(reach * math.sqrt(xp.nats) / 2.2)
    sums, sizes, done = xp.array(np.zeros((kinds, count))), xp.array(np.zeros((kinds, count))), np.zeros(count, bool)
    rows, roughness, step = np.arange(count), np.zeros(count), xp.array(2 * reach / nodes)[()]
    tolerance, halvings = xp.exp(xp.array(-xp.nats / 2)), _HALVINGS + round(math.log2(xp.bits / 53) / 2)
    places = (xp.array(np.arange(nodes) - nodes // 2) + _OFFSET) * step
    for level in range(halvings + 1):
        miss = np.zeros(len(rows))
        for first in range(0, len(rows), chunk := max(1, _ELEMENTS // len(places))):
            some, t = rows[first : first + chunk], centre[rows[first : first + chunk], None] + places
            values, peaks, poles = sample(some, t)
            f = np.stack([np.broadcast_to(value, t.shape) for value in values]) * step
            if level:  # the new nodes lie between the old ones
                old, new, size = sums[:, some] / 2, f.sum(axis=-1), sizes[:, some] / 2 + abs(f).sum(axis=-1)
            else:
                old, new, size = f[..., ::2].sum(axis=-1), f[..., 1::2].sum(axis=-1), abs(f).sum(axis=-1)
            sums[:, some], sizes[:, some] = old + new, size
            miss[first : first + chunk] = (
                (abs(old - new) / (tolerance * size + floor + 1e-300)).astype(float).max(axis=0)
            )
            roughness[some] = _roughness([*peaks, *poles], t.shape)
        done[rows] = (miss <= 1) & (roughness[rows] < _RESOLVED)
        # Each halving squares the error.
        left = halvings - level
        hopeful = (np.log(miss) < xp.nats / 2 * (1 - 0.5**left) + 2) & (roughness[rows] < 3 * _RESOLVED)
        if not (rows := rows[~done[rows] & hopeful]).size:
            break
        places, step = (
            (np.sort(np.append(places - step / 2, places + step / 2)) if level else places + step / 2),
            step / 2,
        )
    return sums, sizes, done


def _roughness(beacons: list[Any], shape: tuple[int, ...]) -> "Array":
    result: Array = np.zeros(shape[0])
    for beacon in beacons:
        level = np.log(np.clip(np.broadcast_to(beacon, shape).astype(float), 1e-300, 1e300))
        result = np.maximum(result, abs(np.diff(level, 4)).max(axis=-1))
    return result
