"""How a root, and what follows from it, changes with a parameter: the implicit function theorem, for one lane or many.

With R(u, θ) = 0, the root moves as du/dθ = -(∂R/∂u)⁻¹ ∂R/∂θ. Rough difference quotients give that tangent. One
quotient of sixth order along it then gives the slope of everything, and what it leaves in R corrects the tangent. Along
the tangent the functions stay smooth even where the root itself is about to end, and no equation is solved again.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from operator import mul
from typing import NamedTuple

from rbmsym.numerics.arithmetic import Arithmetic, Array, floats
from rbmsym.numerics.lanes import Lanes, Vector, smaller, where
from rbmsym.numerics.linear import inverse

_SAFETY = 4
WIDEST = 2.0**-6  # step, as a share of the size of an entry


class Slope(NamedTuple):
    """A row for each function."""

    value: Array
    error: Array


class _Stencil(NamedTuple):
    """The slope at 0 is Σ weight·(f(node) - f(0))/`scale`. With `roughness` for weights, it is what is not smooth."""

    nodes: tuple[int, ...]
    weights: tuple[int, ...]
    roughness: tuple[int, ...]
    scale: int
    gain: float  # makes the roughness as sensitive to noise as the slope is


def _stencil(*nodes: int) -> _Stencil:
    divided = [Fraction(1, node * math.prod(node - other for other in nodes if other != node)) for node in nodes]
    weights = [-math.prod(nodes) * share / node for share, node in zip(divided, nodes, strict=True)]
    scale = math.lcm(*(share.denominator for share in (*weights, *divided)))
    whole = [tuple(int(share * scale) for share in part) for part in (weights, divided)]
    return _Stencil(nodes, *whole, scale, math.hypot(*whole[0]) / math.hypot(*whole[1]))  # type: ignore[call-arg, arg-type]


# Lopsided on purpose: on nodes that mirror each other, an odd function shows no roughness at all.
_CENTRAL, _ONE_SIDED = _stencil(-3, -2, -1, 1, 2, 4), _stencil(1, 2, 3, 4, 5, 6)


def nodes(side: Lanes) -> list[Lanes]:
    """In steps. They lie on both sides of zero where `side` is 0, and else on the side of its sign."""
    return [where(side == 0, a, b * side) for a, b in zip(_CENTRAL.nodes, _ONE_SIDED.nodes, strict=True)]


def quotient(centre: Array, samples: Sequence[Array], side: Lanes, step: Lanes, noise: Lanes) -> Slope:
    """From the values at zero and at the `nodes`. `noise` is the least error of a value."""
    central, rises = side == 0, [sample - centre for sample in samples]
    own = _Stencil(*(_chosen(central, a, b) for a, b in zip(_CENTRAL, _ONE_SIDED, strict=True)))
    unit = step * own.scale
    rough = abs(sum(map(mul, own.roughness, rises))) * own.gain / unit
    return Slope(
        sum(map(mul, own.weights, rises)) / (unit * where(central, 1, side)),
        _SAFETY * rough + noise / step * where(central, 1, 10),
    )


def _chosen(mask: Lanes, first: Lanes, second: Lanes) -> Lanes:
    if isinstance(first, tuple):
        return [where(mask, a, b) for a, b in zip(first, second, strict=True)]
    return where(mask, first, second)


def size_of(x: Lanes) -> Lanes:
    """Zero has no size of its own, and is taken to be of order 1."""
    return where(x == 0, 1.0, abs(floats(x)))


def along_root(
    xp: Arithmetic,
    function: Callable[[Vector], Array],
    x: Vector,
    n: int,
    sides: Mapping[int, Lanes],
    share: Lanes,
) -> tuple[Array, list[Slope]]:
    """The rows of `function` at `x`, and their slopes in each entry of `x` whose place is a key of `sides`.

    The first `n` rows vanish, and determine the first `n` entries. No entry changes by more than `share` in a step.
    The `WIDEST` share serves where rounding is in the way, and so takes rough quotients of second order.
    """
    centre, sizes, order = function(x), [size_of(entry) for entry in x], 1 if share < WIDEST else 2
    tiny = xp.array(2)[()] ** -(xp.bits // (order + 1))

    def chord(place: int, length: Lanes) -> Array:
        moved = [*x[:place], x[place] + length * sizes[place] * tiny, *x[place + 1 :]]
        result: Array = (function(moved) - centre) / (moved[place] - x[place])
        return result

    def roughly(place: int, sign: Lanes) -> Array:
        return chord(place, sign) if order == 1 else 2 * chord(place, sign) - chord(place, 2 * sign)

    columns = [roughly(k, where(x[k] > 0, -1, 1)) for k in range(n)]
    undoing = inverse([[column[j] for column in columns] for j in range(n)])
    noise, slopes = xp.eps * (abs(centre) + sum(abs(c * entry) for c, entry in zip(columns, x, strict=False))), []
    for place, side in sides.items():
        pull = roughly(place, where(side < 0, -1, 1)) if n else centre
        tangent, reach = [-sum(map(mul, row, pull)) for row in undoing], sizes[place]
        for size, rate in zip(sizes, tangent, strict=False):
            reach = smaller(reach, size / abs(floats(rate)))
        step, samples = reach * share, []
        for node in nodes(side):
            moved = [entry + node * step * rate for entry, rate in zip(x, tangent, strict=False)]
            samples.append(function([*moved, *x[n:place], x[place] + node * step, *x[place + 1 :]]))
        value, error = left = quotient(centre, samples, side, step, noise)
        for row, column, size in zip(undoing, columns, sizes, strict=False):
            correction = -sum(map(mul, row, left.value))
            # The rough quotients are as wrong about the correction as they were about the tangent.
            doubt = sum(map(mul, map(abs, row), left.error)) + 10 * correction**2 * reach / size
            value, error = value + column * correction, error + abs(column) * doubt
        slopes.append(Slope(value, error))
    return centre, slopes
