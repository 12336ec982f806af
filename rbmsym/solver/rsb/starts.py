"""Where the search for a one-step solution starts: a small gap below an RS root whose replicon is negative."""

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Array
from rbmsym.solver.equations import linearise
from rbmsym.solver.points import Points
from rbmsym.solver.records import Seed, System

_LARGE_X = 0.45
_ABOVE = 0.1  # the share of the way to the fully ordered state at which to start again
_SHRINKINGS = 8  # of a starting gap that lies outside the domain


def opened(system: System, seed: Seed, root: Array, replicon: Array, points: Points) -> Array:
    """The one-step unknowns near the RS `root`."""
    names, arguments = list(system.starts), points.arguments(FLOAT64)
    start = FLOAT64.stack(seed.start(FLOAT64, *root, *arguments), points.count)
    gap, parisi = names.index(seed.gap), names.index(seed.parisi)
    overlap = 1.0 if seed.lower is None else start[names.index(seed.lower)].copy()
    coldness = [arguments[k] for k, parameter in enumerate(points.parameters) if parameter.inverse and seed.lower][:1]
    warmth = 1 / np.max([*coldness, np.ones(points.count)], axis=0)
    # x scales with T, and in a spin glass with q, where too small an x would lead to the other root, at q0 = 0.
    start[parisi] = np.minimum((10 if system.lead else 2 * overlap) * warmth, _LARGE_X) if seed.lower else 2
    start[gap] = np.minimum(-replicon, 1) * np.minimum(2 * overlap, warmth if system.lead else 2)
    rows = np.flatnonzero(replicon < 0)
    for _ in range(_SHRINKINGS):
        if rows.size:
            start[gap, rows] /= 8
            if seed.lower:
                start[names.index(seed.lower)] = overlap - start[gap]
            rows = rows[~linearise(FLOAT64, system, start[:, rows], arguments[:, rows]).valid]
    return start


def frozen(system: System, seed: Seed, start: Array, reached: Array) -> Array:
    """A second start, for nearly frozen states. At T = 0, y is as large as the inner field is narrow."""
    start, gap = start.copy(), list(system.starts).index(seed.gap)
    if system.lead:
        start[-1] += _ABOVE * np.minimum(start[-1], abs(list(system.starts.values())[-1] - start[-1]))
    if seed.lower:
        start[gap + 1] = _LARGE_X
    else:
        start[gap] = np.fmin(start[gap], reached[gap])
        start[gap + 1] = 2 / np.sqrt(start[gap])
    return start
