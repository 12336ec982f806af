"""A prior given by its density, in pieces: (an end, a direction, a length, the logarithm at a distance from there)."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import scipy.special


def _rule(piece: Sequence[Any], A: Any, h: Any) -> tuple[Callable[..., Any], tuple[float, float]]:
    """s ↦ (x, log of exp(-A x²/2 + h x) times the density times dx/ds), and the range of s.

    u is the logarithm or the logit of the distance, so that the ends may be singular. It is peak + width·sinh s.
    """
    end, direction, length, logarithm = piece

    def at(u: Any) -> tuple[Any, Any]:
        y = np.exp(u) if length == np.inf else length * scipy.special.expit(u)
        x, log_slope = end + direction * y, np.log(y) - np.logaddexp(0, u) * (length < np.inf)
        return x, np.fmax(logarithm(y) + log_slope + (h - A * x / 2) * x, -np.inf)

    peak = np.zeros(np.broadcast_shapes(np.shape(A), np.shape(h)))
    for span in 32 / 4.0 ** np.arange(8):
        peak += span / 4 * (at(np.add.outer(span / 4 * np.arange(-4, 5), peak))[1].argmax(axis=0) - 4)
    width = 1 / np.sqrt(np.fmax(1, (2 * at(peak)[1] - at(peak - span)[1] - at(peak + span)[1]) / span**2))

    def nodes(s: Any) -> tuple[Any, Any]:
        x, log_weight = at(peak + np.multiply.outer(np.sinh(s), width))
        return x, log_weight + np.add.outer(np.log(np.cosh(s)), np.log(width))

    heights = nodes(s := np.arange(-14, 14, 0.5))[1].reshape(len(s), -1)
    inside = s[~(heights < heights.max(axis=0) - 100).all(axis=1)]
    return nodes, (inside[0] - 0.5, inside[-1] + 0.5)


def density_law(step: float, pieces: Sequence[Any]) -> tuple[Any, Any]:
    """For `average`. Less of the tails is dropped with each finer step, so that a heavy one shows."""
    rules = [_rule(piece, 0, 0) for piece in pieces if piece[2] > 0]
    x, log_weight = np.hstack([nodes(np.arange(*ends, step / 6)) for nodes, ends in rules])
    weight = scipy.special.softmax(log_weight)
    return x[kept := ~(weight < 1e-14 * step**10)], weight[kept]


def _cumulants(pieces: Sequence[Any], A: Any, h: Any, order: int) -> list[Any]:
    """The logarithm of the integral and its derivatives in h, from the moments about the highest peak."""
    rules = [_rule(piece, A, h) for piece in pieces if piece[2] > 0]
    places, heights = np.array([nodes(0.0) for nodes, _ in rules]).swapaxes(0, 1)
    top, centre = heights.max(axis=0), np.take_along_axis(places, heights.argmax(axis=0)[None], 0)[0]
    powers, last = range(max(order, 2) + 1), np.array(np.inf)
    for step in 0.08 / 1.4 ** np.arange(9):
        moments = np.zeros((len(powers), *top.shape))
        for nodes, ends in rules:
            for s in np.array_split(grid := np.arange(*ends, step), 1 + grid.size * top.size // 100_000):
                x, log_weight = nodes(s)
                term = step * np.exp(log_weight - top)
                distance = np.where(term > 0, x - centre, 0)
                for n in powers:
                    moments[n], term = moments[n] + term.sum(axis=0), term * distance
        sizes = abs(moments) + moments[0] * np.array([(moments[2] / moments[0]) ** (n / 2) for n in powers])
        if not np.any(abs(moments - last) > (1e-10 + 1e-15 * abs(top)) * sizes):
            break
        last = moments
    else:
        raise ArithmeticError("an integral over a density did not settle")
    K, moments = [top + np.log(moments[0])], moments / moments[0]
    for n in range(1, order + 1):
        K.append(moments[n] - sum(math.comb(n - 1, k - 1) * K[k] * moments[n - k] for k in range(1, n)))
    return [K[0], *(value + centre for value in K[1:2]), *K[2:]]


def density_cumulants(pieces: Sequence[Any], A: Any, h: Any, order: int) -> list[Any]:
    """log E exp(-A x²/2 + h x) and its derivatives in h. Many fields at one A share a Chebyshev series in asinh h."""
    t, log_mass, degree = np.arcsinh(h + 0 * A), _cumulants(pieces, 0, 0, 0)[0], 64
    axes = tuple(range(t.ndim - np.ndim(A)))
    middle, half = (t.max(axes) + t.min(axes)) / 2, np.ptp(t, axes) / 2 + 1e-3
    while 2 * degree * middle.size < t.size and degree <= 512:
        nodes = np.polynomial.chebyshev.chebpts1(degree)
        values = _cumulants(pieces, A, np.sinh(middle + np.multiply.outer(nodes, half)), order)
        series = np.tensordot(np.linalg.inv(np.polynomial.chebyshev.chebvander(nodes, degree - 1)), values, (1, 1))
        if not np.any(abs(series[-6:]) > 1e-13 * abs(series).max(axis=0)):
            K = [np.polynomial.chebyshev.chebval((t - middle) / half, c, False) for c in series.swapaxes(0, 1)]
            break
        degree *= 2
    else:
        K = _cumulants(pieces, A, h, order)
    return [K[0] - log_mass, *K[1:]]
