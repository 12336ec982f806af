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
    xp: "Arithmetic", sample: Sampler, centre: "Array", reach: float, floor: float, folded: bool
) -> tuple["Array", "Array"]:
    """∫ f within `reach` of each centre, and where that stands for the whole line.

    `folded` integrands are even, and are integrated from zero. Two nodes below it let the beacons be judged there.
    """
    count, half = len(centre), math.ceil(reach * math.sqrt(xp.nats) / 2.2)
    rows, step, done = np.arange(count), xp.array(reach / half)[()], np.zeros(count, bool)
    tolerance, halvings = xp.exp(xp.array(-xp.nats / 2)), _HALVINGS + round(math.log2(xp.bits / 53) / 2)
    places = (xp.array(np.arange(-2, half + 1)) if folded else xp.array(np.arange(-half, half)) + _OFFSET) * step
    sums = sizes = ends = xp.array(0)
    for level in range(halvings + 1):
        weights, parts = step * xp.step(places) if folded else step, []
        for first in range(0, len(rows), chunk := max(1, _ELEMENTS // len(places))):
            some, t = rows[first : first + chunk], centre[rows[first : first + chunk], None] + places
            values, peaks, poles, exponents = sample(some, t)
            f = np.stack(values) * weights
            roughness = _roughness([*peaks, *poles], t.shape)
            for exponent in exponents:  # one that outgrows the Gaussian at an end has its weight beyond it
                u = np.broadcast_to(exponent, t.shape).astype(float)
                roughness[(u[:, [0, -1]] - u[:, [1, -2]] > (reach - 0.5) * float(step)).any(axis=1)] = np.inf
            size = abs(f)
            halves = f[..., ::2].sum(axis=-1), f[..., 1::2].sum(axis=-1)
            parts.append((*halves, size.sum(axis=-1), (size[..., 0] + size[..., -1]) / step, roughness))
        old, new, size, edge, roughness = (np.concatenate(part, axis=-1) for part in zip(*parts, strict=True))
        if level:  # the new nodes lie between the old ones
            old, new, size = sums[:, rows] / 2, old + new, sizes[:, rows] / 2 + size
            sums[:, rows], sizes[:, rows] = old + new, size
        else:
            sums, sizes, ends = old + new, size, edge
        miss = (abs(old - new) / (tolerance * size + floor + 1e-300)).astype(float).max(axis=0)
        is_faint = (ends[:, rows] <= 30 * tolerance * tolerance * size).all(axis=0)
        done[rows] = (miss <= 1) & (roughness < _RESOLVED) & is_faint
        # Each halving squares the error.
        hopeful = (np.log(miss) < xp.nats / 2 * (1 - 0.5 ** (halvings - level)) + 2) & (roughness < 3 * _RESOLVED)
        if not (rows := rows[~done[rows] & hopeful & is_faint]).size:
            break
        places = np.sort(np.append(places - step / 2, places + step / 2)) if level else places + step / 2
        step = step / 2
    return sums, done


def _roughness(beacons: list[Any], shape: tuple[int, ...]) -> "Array":
    result: Array = np.zeros(shape[0])
    for beacon in beacons:
        level = np.log(np.clip(np.broadcast_to(beacon, shape).astype(float), 1e-300, 1e300))
        result = np.maximum(result, abs(np.diff(level, 4)).max(axis=-1))
    return result
