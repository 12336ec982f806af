"""A prior given by its density: its cumulants in a field, and the mean of a function of a x + c + √v z over it.

That mean is one integral over the sum, whose density is a partition function of the prior, with A = a²/v. So the
function, which is itself often an integral, is needed along one line and not on a plane.
"""

import math
import operator
from collections.abc import Callable, Sequence
from functools import reduce
from typing import TYPE_CHECKING, Any

import numpy as np

from rbmsym.numerics.integrals import MOST_PANELS, Field, Integrand, crossings
from rbmsym.numerics.panels import Sample, integrate
from rbmsym.numerics.pieces import FARTHEST, Piece, cumulants_of, peak_of, piece_cumulants, raw_moments

if TYPE_CHECKING:
    from rbmsym.numerics.arithmetic import Arithmetic, Array

Law = Callable[..., Sequence[tuple[Any, ...]]]  # (xp, *parameters) -> (anchor, direction, length, shape) of each piece
_ROWS = 512  # points at a time
_CORE = 3.5  # standard deviations within which the Gaussian needs panels of its own


def _pieces(xp: "Arithmetic", law: Law, parameters: Sequence[Any]) -> list[Piece]:
    pieces = (Piece(*row, parameters) for row in law(xp, *parameters))  # type: ignore[call-arg]
    return [piece.holding([xp.array(x) for x in piece.numbers]) for piece in pieces]


def _in_x(piece: Piece, found: "Array") -> list[Any]:
    """The cumulants of x = anchor + direction·y, from order 1."""
    turned = [-k if piece.direction < 0 and n % 2 else k for n, k in enumerate(found[1:], 1)]
    return [piece.anchor + k for k in turned[:1]] + turned[1:]


def _joined(xp: "Arithmetic", pieces: list[Piece], A: Any, h: Any, order: int) -> list[Any]:
    """log Z and the cumulants of the whole, from the moments of each piece about their common mean."""
    logs, laws = [], []
    for piece in pieces:
        found = piece_cumulants(xp, piece, A, piece.direction * (h - A * piece.anchor), 0, order)
        logs.append(found[0] + (h - A * piece.anchor / 2) * piece.anchor)
        laws.append(_in_x(piece, found))
    top = np.max(np.broadcast_arrays(*logs), axis=0)
    masses = [xp.exp(logarithm - top) for logarithm in logs]
    total = sum(masses)
    if not order or len(pieces) == 1:
        return [top + xp.log(total), *laws[0]]

    shares = [mass / total for mass in masses]
    laws = [
        [np.where(share == 0, share, k) for k in law] if np.any(share == 0) else law
        for share, law in zip(shares, laws, strict=True)
    ]

    def mixed(values: list[Any]) -> Any:
        return reduce(operator.add, map(operator.mul, shares, values))

    mean = mixed([law[0] for law in laws])
    central = [raw_moments([law[0] - mean, *law[1:]]) for law in laws]
    higher = cumulants_of([0, *(mixed([moments[n] for moments in central]) for n in range(2, order + 1))])
    return [top + xp.log(total), mean, *higher[1:]]


def log_mass(xp: "Arithmetic", law: Law, parameters: Sequence[Any]) -> Any:
    """The logarithm of the integral of the weight; NaN where it is zero or infinite."""
    return _joined(xp, _pieces(xp, law, parameters), xp.array(0), xp.array(0), 0)[0]


def cumulants(
    xp: "Arithmetic", law: Law, parameters: Sequence[Any], A: Any, h: Any, orders: Sequence[int], symmetric: bool
) -> list[Any]:
    """The derivatives in h of log E exp(-A x²/2 + h x)."""
    A, h, pieces = xp.array(A), xp.array(h), _pieces(xp, law, parameters)
    A = np.where((A < 0) & (A > -xp.noise), 0 * A, A)  # under a heavy tail, rounding must not make Z diverge
    odd = [n for n in orders if n % 2 and symmetric]
    found = _joined(xp, pieces, A, h, max(*orders, 2 * bool(odd)))
    found[0] = found[0] - log_mass(xp, law, parameters) if 0 in orders else found[0]
    # In a weak field the halves of a symmetric law cancel in an odd cumulant. Gauss's two-point rule for the integral
    # of the next cumulant from -h to h then gives it, with a relative error of h⁴.
    if odd and np.any(is_weak := np.asarray((h * h * found[2] < xp.eps**0.4) | (h == 0))):

        def weak(x: Any) -> Any:
            return np.broadcast_to(x, is_weak.shape)[is_weak]

        some = [piece.holding(list(map(weak, piece.numbers))) for piece in pieces]
        higher = _joined(xp, some, weak(A), weak(h) / xp.sqrt(xp.array(3)), max(odd) + 1)
        for n in odd:
            found[n] = np.array(np.broadcast_to(found[n], is_weak.shape))
            found[n][is_weak] = xp.within(weak(h), higher[n + 1])
    return [found[n] for n in orders]


def means(
    xp: "Arithmetic",
    law: Law,
    parameters: Sequence[Any],
    integrand: Integrand,
    powers: Sequence[int],
    field: tuple[Any, Any, Any],
    arguments: Sequence[Any],
    kinks: Sequence[Any],
    *,
    parities: Sequence[int] = (),
) -> list["Array"]:
    """E x^power integrand(h), for h = slope·x + centre + √variance z with these three in `field`.

    With the `parities` of the integrands, the law of x and h is symmetric, and each piece stands for its mirror image.
    """
    level, places = log_mass(xp, law, parameters), [kink for kink in kinks if not callable(kink)]
    total: Any = 0
    for piece in (piece for piece in _pieces(xp, law, parameters) if piece.direction > 0 or not parities):
        shape, columns = xp.flat(level, *field, *arguments, *places, *piece.numbers)
        parts = []
        for first in range(0, max(1, columns[0].size), _ROWS):
            own, slope, centre, variance, *rest = (x[first : first + _ROWS, None] for x in columns)
            given, cuts, numbers = np.split(np.array(rest), [len(arguments), len(arguments) + len(places)])
            spread = _Spread(xp, piece.holding(list(numbers)), own, slope, centre, variance, max(powers))
            cuts = [*cuts, *(spread.kinks(kink, list(given)) for kink in kinks if callable(kink))]  # type: ignore[assignment]
            parts.append(spread.means(integrand, powers, list(given), list(cuts)))
        total = total + np.concatenate(parts, axis=-1).reshape(len(powers), *shape)
    if parities:
        return [(1 + sign * (-1) ** k) * half for sign, k, half in zip(parities, powers, total, strict=True)]
    return list(total)


class _Spread:
    """The law of ξ = |slope|·y + √variance z for one piece, in t with ξ = unit·sinh t. Each argument is a column."""

    def __init__(
        self, xp: "Arithmetic", piece: Piece, level: Any, slope: Any, centre: Any, variance: Any, order: int
    ) -> None:
        self.xp, self.piece, self.level, self.order = xp, piece, level, order
        self.width, is_fixed = xp.sqrt(variance), (slope == 0) & (variance == 0)
        self.gain, self.origin = np.where(is_fixed, xp.array(1), abs(slope)), centre + slope * piece.anchor
        self.sign = np.where(is_fixed, 0, np.where(slope * piece.direction < 0, -1, 1))
        zero = xp.array(np.zeros(slope.shape))
        self.peak = peak_of(xp, piece, zero, zero, zero, order + 2)
        self.is_wide = self.gain * xp.exp(self.peak.place) > self.width
        self.farthest = FARTHEST * xp.bits / 53
        self.unit = np.maximum(self.width, self.gain * xp.exp(self.peak.place + self.peak.edges[:, :1]))
        self.marks = self.gain * xp.exp(self.peak.place + self.peak.edges)

    def kinks(self, condition: Any, arguments: list["Array"]) -> Any:
        scale = self.marks[:, -1:] / 30 + self.width
        field = Field(self.origin[:, 0], scale[:, 0], 0 * scale[:, 0], [x[:, 0] for x in arguments])
        return self.origin + scale * crossings(self.xp, condition, field)[0]

    def means(self, integrand: Integrand, powers: Sequence[int], arguments: list[Any], cuts: list[Any]) -> Any:
        xp = self.xp

        def sample(rows: "Array", t: "Array") -> Sample:
            offset = self.unit[rows] * xp.sinh(t)
            h = self.origin[rows] + self.sign[rows] * offset
            values, peaks, poles, _ = integrand(xp, h, *(x[rows] for x in arguments))
            logarithm, moments = self._density(rows, offset)
            weight = xp.exp(logarithm - self.level[rows]) * self.unit[rows] * xp.cosh(t)
            return Sample(
                [xp.within(weight, moments[k] * f) for k, f in zip(powers, values, strict=True)], peaks, poles
            )

        reach = math.sqrt(2 * xp.nats + 16)
        layer = self.width * xp.array([-reach, -_CORE, 0, _CORE, reach])
        low, high = np.where(self.width < self.unit, self.unit, layer[:, :1]), self.marks[:, -1:] + layer[:, -1:]
        marks = [layer, np.where(self.marks > layer[:, 3:4], self.marks, low), self.gain * self.piece.length + layer]
        inner = np.concatenate([*marks, *(self.sign * (cut - self.origin) for cut in cuts)], axis=1)
        is_empty = (self.peak.height == -xp.inf)[:, 0]
        is_sound = np.isfinite((low + high + self.origin + self.level).astype(float))[:, 0] & ~is_empty
        inner, low, high = (xp.asinh(x / self.unit) for x in (inner, low, high))
        sums = xp.array(np.where(is_sound | is_empty, np.zeros((len(powers), 1)), np.nan))
        sizes, rows = xp.array(np.zeros(sums.shape)), np.flatnonzero(is_sound)
        stretches, growth = [(low, high)], 0.25
        while rows.size:  # the range grows until the integrands are negligible at its ends

            def some(own: "Array", t: "Array", rows: "Array" = rows) -> Sample:
                return sample(rows[own], t)

            for start, end in ((a[rows], b[rows]) for a, b in stretches):
                inside = np.where((inner[rows] > start) & (inner[rows] < end), inner[rows], start)
                edges = np.sort(np.concatenate([start, inside, end], axis=1), axis=1)
                most = MOST_PANELS[1] // 4 * math.ceil(xp.bits / 53)
                value, size = integrate(xp, some, edges, most, sizes[:, rows], 100 * xp.eps)
                sums[:, rows] += value
                sizes[:, rows] += size
            ends = abs(np.array(sample(rows, np.concatenate([low[rows], high[rows]], axis=1)).values))
            is_open = ~(ends <= 100 * xp.eps * sizes[:, rows, None]) & ~np.isnan(sums[:, rows, None].astype(float))
            if growth > self.farthest / 2:
                sums[:, rows] = np.where(is_open.any(axis=-1), xp.nan, sums[:, rows])
                break
            steps = np.zeros((len(low), 2))
            steps[rows] = growth * is_open.any(axis=0)
            stretches = [(low - steps[:, :1], low), (high, high + steps[:, 1:])]
            rows, low, high, growth = np.flatnonzero(steps.any(axis=1)), stretches[0][0], stretches[1][1], 2 * growth
        return sums

    def _density(self, rows: "Array", offset: "Array") -> tuple[Any, list[Any]]:
        """Its logarithm at ξ = offset, and the moments of x given ξ."""
        xp, piece = self.xp, self.piece.only(rows)
        gain, width, y = self.gain[rows], self.width[rows], offset / self.gain[rows]
        # Smoothing changes the density by the square of this ratio.
        is_sharp = np.asarray(width <= xp.exp(xp.array(-0.6 * xp.nats)) * abs(offset))
        found: Array = xp.array(np.zeros((self.order + 1, *offset.shape)))
        if is_sharp.any():
            found[0] = np.where((y > 0) & (y < piece.length), piece.logarithm(xp, y)[0] - xp.log(gain), -xp.inf)
            found[1:2] = y
        if not is_sharp.all():

            def smooth(x: Any) -> Any:
                return np.broadcast_to(x, offset.shape)[~is_sharp]

            is_wide = self.is_wide[rows]
            if callable(piece.shape) and not is_wide.all():  # far out, a heavy tail is wider than any Gaussian
                is_wide = is_wide | (y > 0) & (abs(piece.logarithm(xp, y)[0]) + xp.nats < (offset / width) ** 2 / 2)
            origin, rest = np.where(is_wide, y, 0), np.where(is_wide, 0, offset / width)
            ratio, own = smooth(gain / width), piece.holding(list(map(smooth, piece.numbers)))
            blurred = piece_cumulants(xp, own, ratio * ratio, ratio * smooth(rest), smooth(origin), self.order)
            blurred[0] -= smooth(rest * rest / 2 + xp.log(xp.sqrt(2 * xp.pi) * width))
            found[:, ~is_sharp] = blurred
        return found[0], raw_moments(_in_x(piece, found))
