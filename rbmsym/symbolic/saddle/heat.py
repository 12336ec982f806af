"""Whether a function of shared fields is the logarithm of a sum over one site, on which its replicon rests.

A site loses as noise of its own the variance v that its replicas share. So its sum Z obeys the heat equation: at a
fixed shared field, ∂ log Z/∂v + Z''/2Z = 0. A factor exp(b h + c v), with constant b and c, may be missing from Z, as
it is from cosh h, since it has no curvature. Any other that is missing stands elsewhere in the free energy, where it
would be misread.
"""

import itertools
import operator
import random
from collections.abc import Iterator, Mapping, Sequence, Set
from fractions import Fraction
from functools import lru_cache
from typing import Any

import sympy
from sympy import Add, Expr, S, Symbol
from sympy.core.symbol import Str

from rbmsym.language.averages import Average, Cumulant
from rbmsym.language.identities import value_at
from rbmsym.language.kinks import on_side
from rbmsym.language.priors import Prior, gaussian
from rbmsym.language.special import Kink, Step, Tie
from rbmsym.symbolic.averages.fields import as_function_of_field
from rbmsym.symbolic.averages.kinks import is_delta
from rbmsym.symbolic.averages.terms import by_name, depends, derivative, nodes, rebuilt, symbols_in
from rbmsym.symbolic.averages.tilts import LogMean

Column = Sequence[Any]  # of mpmath numbers
_SPARE = 2  # points beyond those that any function would fit
_SCALES = (1, 1e-3, 1e-8, 1e-16, 1e16, 1e-32, 1e32)
_BITS = 768
_NOISE, _CLEAR = 10**420, 10**180  # a square that is this much smaller than another is rounding; or is hardly seen
_FIELD = Symbol("_shared")


def site_power(
    logarithm: Expr, variances: Mapping[Symbol, Expr], overlaps: Sequence[Symbol], priors: Mapping[Symbol, Prior]
) -> Expr | None:
    """The λ for which exp(λ·logarithm) is such a sum: ½ for log(1 + cosh 2h). None if there is none."""
    logarithm = _abstracted(logarithm, {*variances}, overlaps, priors)
    moves = {q: Symbol(f"_move{k}") for k, q in enumerate(overlaps) if depends(logarithm, [q])}

    def change(value: Expr) -> Expr:
        return Add(*(move * derivative(value, q) for q, move in moves.items()))

    linear, square, missing = change(logarithm), S.Zero, [*moves.values()]
    for z, variance in variances.items():
        rate, slope = change(variance) / variance / 2, derivative(logarithm, z)
        linear, square = linear + rate * (derivative(slope, z) - z * slope), square + rate * slope**2
        missing += [rate * variance, rate * sympy.sqrt(variance) * slope]
    columns = _off_kinks(_with_free_cumulants(sympy.Tuple(linear, square, *missing), priors))
    free = {*moves.values(), *(symbols_in(columns) - symbols_in(sympy.Tuple(linear, square)))}
    return _fitted(columns, frozenset(free), frozenset(variances), frozenset(overlaps))


@lru_cache(maxsize=64)
def _fitted(columns: Expr, free: Set[Symbol], fields: Set[Symbol], overlaps: Set[Symbol]) -> Expr | None:
    """The multiple of the second column that, with any of the later ones, cancels the first."""
    for table in _tables(columns, free, fields, overlaps):
        rest, slope = (_orthogonal(column, table[2:]) for column in table[:2])
        if (size := _dot(slope, slope)) * _CLEAR <= _dot(table[1], table[1]):  # the function is saturated here
            continue
        power = Fraction(float(-_dot(rest, slope) / size)).limit_denominator(1000)
        misses = [x * power.denominator + y * power.numerator for x, y in zip(rest, slope, strict=True)]
        return S(power) if power and _dot(misses, misses) * _CLEAR < size else None
    return None


def _dot(first: Column, second: Column) -> Any:
    return sum(map(operator.mul, first, second))


def _orthogonal(column: Column, others: Sequence[Column]) -> Column:
    """The part that no combination of the others explains."""
    basis: list[Column] = []
    for whole in (*others, column):
        part = whole
        for axis in basis:
            share = _dot(part, axis) / _dot(axis, axis)
            part = [x - share * y for x, y in zip(part, axis, strict=True)]
        if _dot(part, part) * _NOISE > _dot(whole, whole):
            basis.append(part)
    return part


def _abstracted(part: Expr, shared: set[Symbol], overlaps: Sequence[Symbol], priors: Mapping[Symbol, Prior]) -> Expr:
    """log E g(h) over h ~ N(a, v) obeys the equations of a cumulant at A = -v, whatever g is."""
    if not part.args or not depends(part, {*shared, *overlaps}):
        return part
    if isinstance(part, LogMean) and not depends(part.args[0], {*shared, *overlaps}):
        return Cumulant(Str("_"), 0, *(_abstracted(x, shared, overlaps, priors) for x in (-part.args[3], part.args[2])))
    if isinstance(part, sympy.log) and (means := nodes(part, Average)):
        inner = {y for mean in means for y in mean.variables if priors[y] == gaussian()}
        body = part.args[0].xreplace({mean: mean.body for mean in means})
        if (found := as_function_of_field(body, shared | inner, _FIELD)) and not depends(found[0], overlaps):
            weights = found[1].weights
            centre = found[1].offset + Add(*(w * x for x, w in weights.items() if x in shared))
            noise = Add(*(w**2 for x, w in weights.items() if x in inner))
            return _abstracted(Cumulant(Str("_"), 0, -noise, centre), shared, overlaps, priors)
    return rebuilt(part, [_abstracted(x, shared, overlaps, priors) for x in part.args])


def _with_free_cumulants(columns: Expr, priors: Mapping[Symbol, Prior]) -> Expr:
    """Any prior may stand behind them, so each is a free number. But a unit of fixed square has K₂ + K₁² fixed."""
    squares = {k: priors[k.unit].square for k in nodes(columns, Cumulant) if k.order == 2 and k.unit in priors}
    columns = columns.xreplace({k: size - k.of_order(1) ** 2 for k, size in squares.items() if size is not None})
    return columns.xreplace({k: Symbol(f"_cumulant{n}") for n, k in enumerate(nodes(columns, Cumulant))})


def _off_kinks(part: Expr) -> Expr:
    """With the true value on either side of each kink, where `value_at` would take a smooth stand-in."""
    if not nodes(part, (Kink, Step, Tie)):
        return part
    node = rebuilt(part, [_off_kinks(x) for x in part.args])
    if not isinstance(node, Kink | Step | Tie):
        return node
    x = node.args[-1]
    return S.Zero if is_delta(node) or isinstance(node, Tie) else on_side(node, x / sympy.sqrt(x**2))


def _tables(columns: Expr, free: Set[Symbol], fields: Set[Symbol], overlaps: Set[Symbol]) -> Iterator[list[Column]]:
    """The columns at more points than there are of them. All other symbols are the same within a table.

    In a model with units, numbers of size one may saturate a site or leave its domain. Later tables have other sizes.
    """
    rng, symbols, count = random.Random(0), by_name(symbols_in(columns)), len(columns) + _SPARE
    for scale, scaled in itertools.product(_SCALES, ({*symbols} - overlaps, overlaps, symbols)):
        sizes = {symbol: scale if symbol in scaled and symbol not in free else 1 for symbol in symbols}
        point, rows = {symbol: sizes[symbol] * rng.uniform(0.3, 0.9) for symbol in symbols}, []
        for _ in range(3 * count):
            point |= {x: sizes[x] * rng.uniform(-2, 2) for x in symbols if x in free or x in fields}
            point |= {x: sizes[x] * rng.uniform(0.05, 0.95) for x in symbols if x in overlaps}
            if None not in (row := [value_at(column, point, _BITS) for column in columns]):
                rows.append(row)
            if len(rows) == count:
                yield list(zip(*rows, strict=True))
                break
