"""Averages over signs and normal variables. A law is a function from a step to nodes and their weights."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np


def average(site: Callable[..., Any], *laws: Callable[[float], Any], tolerance: float = 1e-11) -> list[Any]:
    """The means of the integrands that `site` returns first, over one variable for each law.

    The trapezoid rule converges geometrically, and its step shrinks until two results agree. A narrow peak could
    lie between the nodes of both. So `site` also returns u² + 1 for each u that the integrands change with, and
    the mean of its logarithm, whose dip at u = 0 no rule can miss, has to settle too.
    """
    shape = np.broadcast_shapes(*(np.shape(y) for part in site(*np.full(len(laws), 0.5)) for y in part))
    axes, last = tuple(range(len(laws))), None
    for step in 0.75 / 1.5 ** np.arange(20):  # enough for a field of width 500
        nodes, weight = [], np.ones(shape)
        for k, (x, w) in enumerate(law(step) for law in laws):  # each variable gets an axis in front
            nodes.append(x.reshape(len(x), *[1] * (k + len(shape) + 1 - x.ndim), *x.shape[1:]))
            weight = weight * w.reshape(nodes[-1].shape)
        if weight.size > 2e7:
            break
        integrands, dips = site(*nodes)
        terms = [weight * y for y in (*integrands, *(np.nan_to_num(np.log(dip), posinf=0) for dip in dips))]
        means, sizes = np.array([(y.sum(axes), abs(y).sum(axes)) for y in terms]).swapaxes(0, 1)
        if last is not None and not np.any(abs(means - last) > tolerance * sizes + 1e-15):
            return list(means[: len(integrands)])
        last = means
    raise ArithmeticError("an average did not settle, since its field is too wide for this quadrature")


def sign(step: float) -> tuple[Any, Any]:
    """The law of ±1."""
    return np.array([1.0, -1.0]), np.array([0.5, 0.5])


def normal(step: float, reach: float = 9) -> tuple[Any, Any]:
    """The standard normal law, up to ±reach."""
    z = step * (np.arange(-(count := int(reach / step) + 1), count) + 0.5)
    return z, step * np.exp(-z * z / 2) / np.sqrt(2 * np.pi)


def kinked(step: float, kinks: Sequence[Any], reach: float = 9) -> tuple[Any, Any]:
    """The standard normal law, by the tanh-sinh rule from each kink of the integrands to the next."""
    ends = np.sort(np.clip(np.nan_to_num(np.broadcast_arrays(-reach, *kinks, reach)), -reach, reach), axis=0)
    t = step / 6 * (np.arange(-(count := int(19 / step) + 1), count) + 0.5).reshape(-1, *[1] * ends.ndim)
    u, half = np.pi / 2 * np.sinh(t), np.diff(ends, axis=0) / 2
    z, w = ends[:-1] + half * (1 + np.tanh(u)), half * step * np.pi / 12 * np.cosh(t) / np.cosh(u) ** 2
    return z.reshape(-1, *ends.shape[1:]), (w * np.exp(-z * z / 2) / np.sqrt(2 * np.pi)).reshape(-1, *ends.shape[1:])
