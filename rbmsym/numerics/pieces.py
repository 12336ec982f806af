"""The cumulants of one piece of a density: of the weight exp(ℓ(y) + G d - A d²/2), with d = y - origin and y > 0.

Where ℓ is a parabola on a half-line they have a closed form. Any other piece is integrated in log y, in which a power
at either end is an exponential and every scale is alike. A scan finds the peak and the range, and adaptive panels,
graded around the peak, do the rest. A cumulant that diverges, or cannot be resolved, is NaN.
"""

import math
import operator
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.polynomial import chebyshev

from rbmsym.numerics.panels import Sample, integrate

if TYPE_CHECKING:
    from rbmsym.numerics.arithmetic import Arithmetic, Array

NEAREST, FARTHEST = -600, 170  # the range of log y in float64, where y⁴ stays finite. It grows with the digits
_ROWS = 2048  # points at a time
_MOST_PANELS = 400
_FAR = 4  # standard deviations of a half-Gaussian from its top, beyond which the tail function cancels
_DEGREE = 20  # of the polynomial for a ratio of its moments there, besides their order
_GRADING = 3.5  # of the panels around a peak


class Piece(NamedTuple):
    """`shape` is (c0, c1, c2) for ℓ = c0 + c1 y + c2 y² on a half-line, or else a function.

    That takes (xp, y, *parameters), and gives ℓ and the beacons of its peaks and poles.
    """

    anchor: Any
    direction: int
    length: Any
    shape: Any
    parameters: Sequence[Any]

    def logarithm(self, xp: "Arithmetic", y: Any) -> tuple[Any, Sequence[Any], Sequence[Any]]:
        if callable(self.shape):
            return self.shape(xp, y, *self.parameters)  # type: ignore[no-any-return]
        return self.shape[0] + (self.shape[1] + self.shape[2] * y) * y, (), ()

    @property
    def numbers(self) -> list[Any]:
        return [self.anchor, self.length, *(self.parameters if callable(self.shape) else self.shape)]

    def holding(self, numbers: Sequence[Any]) -> "Piece":
        anchor, length, *rest = numbers
        return Piece(anchor, self.direction, length, *((self.shape, rest) if callable(self.shape) else (rest, ())))

    def only(self, rows: Any) -> "Piece":
        return self.holding([x[rows] for x in self.numbers])


class Peak(NamedTuple):
    """In log y: the top of the weight, the edges of panels about it, and how many moments converge."""

    place: "Array"
    height: "Array"
    edges: "Array"
    moments: "Array"


def raw_moments(cumulants: Sequence[Any]) -> list[Any]:
    """From order 0 up, for cumulants from order 1 up."""
    moments: list[Any] = [1]
    for n in range(len(cumulants)):
        moments.append(sum((math.comb(n, j) * cumulants[j] * moments[n - j] for j in range(n)), cumulants[n]))
    return moments


def cumulants_of(moments: Sequence[Any]) -> list[Any]:
    """From order 1 up, for moments from order 1 up."""
    found: list[Any] = []
    for n, moment in enumerate(moments):
        found.append(moment - sum(math.comb(n, j) * found[j] * moments[n - j - 1] for j in range(n)))
    return found


def piece_cumulants(xp: "Arithmetic", piece: Piece, A: Any, G: Any, origin: Any, order: int) -> "Array":
    """The logarithm of the integral, and the cumulants of y up to `order`, along a new first axis."""
    if not callable(piece.shape):
        return _half_gaussian(xp, piece, A, G, origin, order)
    shape, columns = xp.flat(A, G, origin, *piece.numbers)
    parts = []
    for first in range(0, max(1, columns[0].size), _ROWS):
        A, G, origin, *numbers = (x[first : first + _ROWS, None] for x in columns)
        parts.append(_general(xp, piece.holding(numbers), A, G, origin, order))
    return np.concatenate(parts, axis=-1).reshape(order + 1, *shape)


def _half_gaussian(xp: "Arithmetic", piece: Piece, A: Any, G: Any, origin: Any, order: int) -> "Array":
    """With the exponent as -B y²/2 - s y. The tail function H(s/√B) serves until its derivatives start to cancel."""
    c0, c1, c2 = piece.shape
    B, pull = A - 2 * c2, G + c1 + 2 * c2 * origin
    at_anchor, at_origin = c0 - (G + A * origin / 2) * origin, piece.logarithm(xp, origin)[0]
    shape, (B, s, pull, at_anchor, at_origin) = xp.flat(B, -(G + c1 + A * origin), pull, at_anchor, at_origin)
    least = _FAR * math.sqrt(xp.bits / 53)
    is_far = (s > 0) & (s * s > least**2 * B) & (B >= 0)
    found: Array = np.empty((order + 1, s.size), xp.dtype)
    if (rows := np.flatnonzero(~is_far)).size:
        width = 1 / xp.sqrt(B[rows])
        t = s[rows] * width
        tail, scale = xp.log_tail(t, range(order + 1)), 1
        found[0, rows] = at_origin[rows] + (pull[rows] * width) ** 2 / 2 + tail[0] + xp.log(xp.sqrt(2 * xp.pi) * width)
        for n in range(1, order + 1):
            scale = -scale * width
            found[n, rows] = scale * (tail[n] + t if n == 1 else tail[n] + 1 if n == 2 else tail[n])
    if (rows := np.flatnonzero(is_far)).size:
        rate = s[rows]
        bend = B[rows] / (rate * rate)
        ratios = [_ratio(xp, bend, order + 1)]
        for n in range(order, 0, -1):
            ratios.insert(0, n / (1 + bend * ratios[0]))
        found[0, rows] = at_anchor[rows] - xp.log(rate * (1 + bend * ratios[0]))
        moments = accumulate((ratio / rate for ratio in ratios[:order]), operator.mul)
        for n, cumulant in enumerate(cumulants_of(list(moments)), 1):
            found[n, rows] = cumulant
    return found.reshape(order + 1, *shape)


def _ratio(xp: "Arithmetic", bend: "Array", order: int) -> "Array":
    """Of two successive moments of exp(-y - bend·y²/2) on y > 0. Float64 has it as a polynomial in the bend."""
    found = 0 * bend
    if xp.dtype is not object:
        x = bend * (2 * _FAR**2) - 1
        for coefficient in _ratio_series(xp, order):
            found *= x
            found += coefficient
        return found
    is_left = np.ones(len(bend), bool)
    for least in np.multiply((30, 2.5, 1), _FAR * math.sqrt(xp.bits / 53)):
        rows = np.flatnonzero(is_left & (bend * least**2 < 1.001))
        found[rows], is_left[rows] = _continued_fraction(xp, bend[rows], order, least), False
    return found


def _continued_fraction(xp: "Arithmetic", bend: "Array", order: int, least: float) -> "Array":
    """Laplace's. For a bend up to 1/least², N terms err by exp(-2 least √N)."""
    ratio = 0 * bend
    for n in range(math.ceil((xp.nats / (2 * least) + math.sqrt(order)) ** 2) + xp.bits // 18, order - 1, -1):
        ratio = n / (1 + bend * ratio)
    return ratio


@lru_cache(maxsize=32)
def _ratio_series(xp: "Arithmetic", order: int) -> list[float]:
    """The highest power first, for the bends mapped onto [-1, 1]."""
    x = chebyshev.chebpts1(4 * _DEGREE)
    series = chebyshev.chebfit(x, _continued_fraction(xp, (x + 1) / (2 * _FAR**2), order, _FAR / 2), _DEGREE + order)
    return list(chebyshev.cheb2poly(series)[::-1])


@lru_cache(maxsize=16)
def _scan(xp: "Arithmetic") -> "Array":
    """Values of log y, a third apart near y = 1 and in geometric steps far from it."""
    low, high = (math.asinh(end * xp.bits / 53 / 2.5) for end in (NEAREST, FARTHEST))
    return xp.array(2.5 * np.sinh(np.linspace(low, high, math.ceil((high - low) / 0.14))))


def peak_of(xp: "Arithmetic", piece: Piece, A: Any, G: Any, origin: Any, order: int) -> Peak:
    """Each argument is a column. The range holds every local maximum of the scan, and all that is not negligible."""

    def exponent(s: "Array", rows: Any = slice(None)) -> Any:
        y = xp.exp(s)
        d = y - origin[rows]
        u = piece.only(rows).logarithm(xp, y)[0] + s + (G[rows] - A[rows] * d / 2) * d
        return np.where(u == u, u, -xp.inf)

    scan, each = _scan(xp), np.arange(len(A))
    guess = xp.log(origin + np.where(G == 0, G, G / A))  # the top of the Gaussian, which may be too narrow for the scan
    guess = np.where((guess > scan[0]) & (guess < scan[-1]), guess, scan[0])
    end = np.where(piece.length > 0, xp.log(piece.length), -xp.inf)
    grid = np.minimum(np.sort(np.concatenate([np.broadcast_to(scan, (len(A), len(scan))), guess], axis=1)), end)
    heights = exponent(grid)
    best = np.clip(np.argmax(heights, axis=1)[:, None] + [-1, 0, 1], 0, len(scan))
    s, u = grid[each[:, None], best], heights[each[:, None], best]
    for _ in range(xp.bits):  # close in on the top until the weight is flat across the bracket
        if not (rows := np.flatnonzero(u[:, 1] - np.minimum(u[:, 0], u[:, 2]) > 4)).size:
            break
        halfway = (s[rows, 1:] + s[rows, :-1]) / 2
        five = [
            np.concatenate(pair, axis=1)[:, [0, 3, 1, 4, 2]]
            for pair in ((s[rows], halfway), (u[rows], exponent(halfway, rows)))
        ]
        best = np.argmax(five[1][:, 1:4], axis=1)[:, None] + [0, 1, 2]
        s[rows], u[rows] = (np.take_along_axis(x, best, axis=1) for x in five)
    place, height = s[:, 1:2], u[:, 1:2]
    depth, outward = (height - heights).astype(float) - xp.nats - 6, np.maximum((grid - place).astype(float), 0)
    is_open = np.asarray(end > scan[-1])
    moments = sum(~is_open | (depth[:, -1:] > n * outward[:, -1:]) for n in range(order + 1)) * (depth[:, :1] > 0)
    counts = (depth < (moments - 1) * outward) | (abs(grid - place) == abs(grid - place).min(axis=1)[:, None])
    counts[:, 1:-1] |= (depth[:, 1:-1] < depth[:, :-2] - 1e-3) & (depth[:, 1:-1] < depth[:, 2:] - 1e-3)
    first, last = np.argmax(counts, axis=1) - 2, len(scan) - np.argmax(counts[:, ::-1], axis=1) + 2
    low, high = (grid[each, np.clip(k, 0, len(scan))][:, None] - place for k in (first, last))
    width = 1.25 * (s[:, 2:] - s[:, :1])
    steps = np.nan_to_num(np.log(((high - low) / width).astype(float)) / math.log(_GRADING), posinf=0).max(initial=0)
    grades = _GRADING ** np.arange(math.ceil(steps) + 1)
    marks = width * xp.array(np.concatenate([-grades[::-1], [0], grades]))
    edges = np.concatenate([low, np.minimum(np.maximum(marks, low), high), high], axis=1)
    is_sound = (moments > 0) & (abs(height) < xp.inf)
    return Peak(place, height, np.where(is_sound, edges, xp.array(0)), moments)


def _general(xp: "Arithmetic", piece: Piece, A: "Array", G: "Array", origin: "Array", order: int) -> "Array":
    """Far out in a heavy tail, the Gaussian is too narrow to resolve in log y, and the density is flat across it."""
    top, width, fine = origin + G / A, 1 / xp.sqrt(A), xp.exp(xp.array(-0.42 * xp.nats))
    if not (is_sharp := np.asarray((width < fine * top) & (2 * top < piece.length))[:, 0]).any():
        return _integrated(xp, piece, A, G, origin, order)
    level, beyond = (piece.logarithm(xp, y)[0] + 0 * top for y in (top, top * (1 + fine)))
    is_sharp &= np.asarray(abs(beyond - level) * width < 30 * fine * fine * top)[:, 0]
    found = [level + G * G / (2 * A) + xp.log(xp.sqrt(2 * xp.pi) * width), top, 1 / A, *[0 * A] * order]
    values = np.array(found[: order + 1])[..., 0]
    if (rows := np.flatnonzero(~is_sharp)).size:
        values[:, rows] = _integrated(xp, piece.only(rows), A[rows], G[rows], origin[rows], order)
    return values


def _integrated(xp: "Arithmetic", piece: Piece, A: "Array", G: "Array", origin: "Array", order: int) -> "Array":
    peak = peak_of(xp, piece, A, G, origin, order)
    centre = xp.exp(peak.place)
    level, pull = piece.logarithm(xp, centre)[0] + 0 * centre, G - A * (centre - origin)

    def sample(rows: "Array", t: "Array") -> Sample:
        """Relative to the peak, so that the large terms of a narrow Gaussian do not cancel."""
        shift = centre[rows] * xp.expm1(t)
        logarithm, peaks, poles = piece.only(rows).logarithm(xp, centre[rows] * xp.exp(t))
        u = logarithm - level[rows] + t + (pull[rows] - A[rows] * shift / 2) * shift
        values = [xp.exp(u)]
        for n in range(1, order + 1):
            values.append(values[-1] * shift * (peak.moments[rows] > n))
        return Sample(values, [(u - 3) ** 2 + 1, *peaks], poles)

    mass, *sums = integrate(xp, sample, peak.edges, _MOST_PANELS * math.ceil(xp.bits / 53))[0]
    found = [peak.height[:, 0] + xp.log(mass), *cumulants_of([total / mass for total in sums])]
    found[1:2] = [centre[:, 0] + mean for mean in found[1:2]]
    values = np.where(peak.moments[:, 0] > np.arange(order + 1)[:, None], np.array(found), xp.nan)
    values[0] = np.where((peak.height == -xp.inf)[:, 0] & (A + G == A + G)[:, 0], -xp.inf, values[0])
    return values
