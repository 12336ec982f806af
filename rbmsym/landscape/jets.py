"""All derivatives of an expression at a point, up to some order, as difference quotients."""

import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache

import gmpy2
import numpy as np
from sympy import Add, Expr, Symbol

from rbmsym.landscape.arithmetic import MULTIPLE, Number, precision
from rbmsym.landscape.differences import coefficients, simplex
from rbmsym.landscape.evaluation import Evaluation
from rbmsym.landscape.integrals import symbols_of
from rbmsym.landscape.interpolation import Interpolation

Point = Mapping[Symbol, Number]
Key = tuple[str, ...]  # the names of the symbols of a derivative, sorted

_ROOM = 200  # bits by which the steps are shorter than the digits need, for units of any size


class Jet:
    """`size` adds up the absolute values of the expression's terms."""

    def __init__(self, derivatives: Mapping[Key, Number], size: Number) -> None:
        self.derivatives, self.size = derivatives, size

    def __call__(self, *symbols: Symbol) -> Number:
        """The derivative in each of `symbols` in turn; with none, the value."""
        return self.derivatives.get(_key(symbols), _ZERO)

    def __add__(self, other: "Jet") -> "Jet":
        total = dict(self.derivatives)
        for key, value in other.derivatives.items():
            total[key] = total[key] + value if key in total else value
        return Jet(total, self.size + other.size)

    def __mul__(self, factor: Number) -> "Jet":
        return Jet({key: factor * value for key, value in self.derivatives.items()}, abs(factor) * self.size)

    @property
    def finite(self) -> bool:
        return all(map(gmpy2.is_finite, self.derivatives.values()))

    def gradient(self, symbols: Sequence[Symbol]) -> Number:
        return np.array([self(symbol) for symbol in symbols], object)

    def hessian(self, rows: Sequence[Symbol], columns: Sequence[Symbol]) -> Number:
        entries = [self(row, column) for row in rows for column in columns]
        return np.array(entries, object).reshape(len(rows), len(columns))

    def along(self, direction: Point) -> "Jet":
        """The jet of the derivative in a direction, which has one order fewer."""
        lengths = {symbol.name: length for symbol, length in direction.items()}
        total: dict[Key, Number] = {}
        for key, value in self.derivatives.items():
            for name in lengths.keys() & key:
                rest = (*key[: (k := key.index(name))], *key[k + 1 :])
                total[rest] = total.get(rest, _ZERO) + value * lengths[name]
        return Jet(total, _ZERO)


_ZERO = gmpy2.mpfr(0)


@lru_cache(maxsize=1 << 12)
def _key(symbols: tuple[Symbol, ...]) -> Key:
    return tuple(sorted(symbol.name for symbol in symbols))


class Differences:
    """Takes jets up to the order `highest`, inside `working()`. `digits` is None for integrals in float64.

    `allowance` limits the nodes of all quadratures together. `room` shortens the steps by so many bits.
    """

    def __init__(self, digits: int | None = None, highest: int = 2, allowance: float = math.inf, room: int = 0) -> None:
        self.digits = digits
        self.bits = math.ceil((digits or 16) * math.log2(10)) + _ROOM + room
        self.nothing = gmpy2.exp2(-(2 * self.bits // 3))  # what their error leaves of a zero
        self._highest, self._integrals = highest, Interpolation(digits, allowance)
        self._remembered = lru_cache(maxsize=256)(self._quotients)

    @contextmanager
    def working(self) -> Iterator[None]:
        with precision((self._highest + 1) * self.bits + _ROOM), np.errstate(all="ignore"):
            yield

    def jet(self, expression: Expr, point: Point, symbols: Sequence[Symbol] = (), order: int = 0) -> Jet:
        total = Jet({(): _ZERO}, _ZERO)
        for own, part in _grouped(expression, frozenset(symbols) if order else frozenset()):
            found = self._part(part, point, own, order)
            if not found.finite and (zeros := [s for s in symbols_of(part) if point[s] == 0]):
                # One step aside, for a removable singularity such as sinh(x)/x. A pole or a logarithm would show.
                near, far = ({**point, **dict.fromkeys(zeros, gmpy2.exp2(k - self.bits))} for k in (0, 4))
                beside = self._part(part, near, own, order)
                if abs(self._part(part, far, (), 0)() - beside()) <= 1e-9 * (1 + beside.size):
                    found = beside
            total += found
        return total

    def _part(self, part: Expr, point: Point, symbols: Sequence[Symbol], order: int) -> Jet:
        return self._remembered(part, tuple((s, point[s]) for s in symbols_of(part)), tuple(symbols), order)

    def _quotients(
        self, part: Expr, at: tuple[tuple[Symbol, Number], ...], symbols: Sequence[Symbol], order: int
    ) -> Jet:
        lattice, point = simplex(len(symbols), order), dict(at)
        scales = [point[s] if abs(point[s]) > gmpy2.exp2(-self.bits) else 1 for s in symbols]
        steps = [gmpy2.exp2(gmpy2.get_exp(gmpy2.mpfr(scale)) - self.bits) for scale in scales]
        values = dict(point)
        for symbol, step, counts in zip(symbols, steps, zip(*lattice, strict=True), strict=True):
            values[symbol] = np.array([point[symbol] + n * step for n in counts], object)
        self._integrals.order = order
        evaluation = Evaluation(MULTIPLE, values, self._integrals)
        found = np.broadcast_to(evaluation.plain(part), len(lattice))
        derivatives = {}
        for power, value in coefficients(dict(zip(lattice, found, strict=True)), order).items():
            for step, n in zip(steps, power, strict=True):
                value = value * math.factorial(n) / step**n if n else value
            derivatives[tuple(itertools.chain(*([s.name] * n for s, n in zip(symbols, power, strict=True))))] = value
        return Jet(derivatives, sum(abs(np.ravel(evaluation.plain(term))[0]) for term in Add.make_args(part)))


@lru_cache(maxsize=1024)
def _grouped(expression: Expr, symbols: frozenset[Symbol]) -> list[tuple[list[Symbol], Expr]]:
    """The terms of a sum by the symbols that they hold. Each needs a lattice in its own few only."""
    groups: dict[frozenset[Symbol], list[Expr]] = {}
    for term in Add.make_args(expression):
        groups.setdefault(symbols_of(term) & symbols, []).append(term)
    return [(sorted(own, key=lambda symbol: symbol.name), Add(*parts)) for own, parts in groups.items()]
