"""A model's averages as integrals over one Gaussian each, with its priors written out. Nothing is differentiated.

What does not depend on a field is taken out of its integral. Towards T = 0 such terms are the largest, and they
cancel against others, which only the arithmetic outside the integrals has the digits for.
"""

import itertools
from collections.abc import Mapping, Set
from functools import cache, lru_cache

import sympy
from sympy import Add, Expr, Mul, S, Symbol

from rbmsym.landscape.arithmetic import OutOfReachError
from rbmsym.landscape.fields import Field, in_fields
from rbmsym.landscape.substitution import substituted, with_arguments
from rbmsym.language.averages import Average, Cumulant, TailVariance
from rbmsym.language.densities import DISTANCE, VALUE, Density
from rbmsym.language.priors import FIELD, QUADRATIC, LogPartition, Mixture, Prior

Priors = Mapping[Symbol, Prior]

_FAR = 10**12  # a field at which only the widest component of a prior is left


class Mean(Expr):  # type: ignore[misc]
    """Mean(body, field, centre, variance): the mean of `body` over a normal `field`."""

    is_commutative = True

    @property
    def free_symbols(self) -> set[Symbol]:
        body, field, centre, variance = self.args
        return set(symbols_of(body) - {field} | symbols_of(centre) | symbols_of(variance))


class LogHalfGaussian(sympy.Function):  # type: ignore[misc]
    """LogHalfGaussian(g, b) = log ∫ exp(g y - b y²/2) dy over y > 0."""


@cache
def symbols_of(node: Expr) -> frozenset[Symbol]:
    if node.is_Symbol or isinstance(node, Mean | Average) or hasattr(node, "bound_symbols"):
        return frozenset(node.free_symbols)
    return frozenset().union(*map(symbols_of, node.args))


@cache
def depth(node: Expr) -> int:
    """How many integrals lie within one another. A sum over atoms is none."""
    return max(map(depth, node.args), default=0) + (isinstance(node, Mean) and node.args[3] != 0)


def terms(node: Expr, symbols: Set[Symbol]) -> list[tuple[Expr, Expr]]:
    """A sum as pairs (factor, rest), where the factor is free of `symbols`. Such factors are distributed."""
    if not symbols_of(node) & symbols:
        return [(node, S.One)]
    if node.is_Add:
        return [pair for term in node.args for pair in terms(term, symbols)]
    varying = [factor for factor in Mul.make_args(node) if symbols_of(factor) & symbols]
    outside = Mul(*(factor for factor in Mul.make_args(node) if factor not in varying))
    if len(varying) == 1 and varying[0].is_Add:
        return [(outside * factor, rest) for factor, rest in terms(varying[0], symbols)]
    return [(outside, Mul(*varying))]


def written_out(node: Expr, priors: Priors) -> Expr:
    """The same quantity in terms of elementary functions and `Mean`."""
    if isinstance(node, Average):
        pairs = terms(node.body, set(node.variables))
        return Add(*(written_out(factor, priors) * _average(rest, node.variables, priors) for factor, rest in pairs))
    if isinstance(node, Cumulant):
        return _log_partition(priors[node.unit], written_out(node.quadratic, priors), written_out(node.field, priors))
    if isinstance(node, TailVariance):
        return _tail_variance(priors[node.unit])
    if not node.has(Average, Cumulant, TailVariance):
        return node
    parts = [written_out(part, priors) for part in node.args]
    if isinstance(node, sympy.log):
        growth = [factor for factor in Mul.make_args(parts[0]) if isinstance(factor, sympy.exp)]
        rest = Mul(*(factor for factor in Mul.make_args(parts[0]) if factor not in growth))
        return Add(*(factor.args[0] for factor in growth), S.Zero if rest == 1 else sympy.log(rest, evaluate=False))
    return with_arguments(node, parts)


def _average(body: Expr, variables: tuple[Symbol, ...], priors: Priors) -> Expr:
    """The regimes of a model differ in a few priors, and share the averages that hold none of them."""
    named = {*symbols_of(body), *variables, *(node.unit for node in body.atoms(Cumulant, TailVariance))}
    named |= {variable for node in body.atoms(Average) for variable in node.variables}
    return _averaged(body, variables, frozenset((name, priors[name]) for name in named & priors.keys()))


@lru_cache(maxsize=256)
def _averaged(body: Expr, variables: tuple[Symbol, ...], known: Set[tuple[Symbol, Prior]]) -> Expr:
    priors = dict(known)
    used = [variable for variable in variables if variable in symbols_of(body)]
    for variable in used:
        if isinstance(prior := priors[variable], Density):
            inner = _average(body, tuple(other for other in used if other != variable), priors)
            parts = (factor * _over_density(rest, variable, prior) for factor, rest in terms(inner, {variable}))
            return Add(*parts)
        if not isinstance(prior, Mixture):
            raise OutOfReachError(f"the prior of {variable} has no density to integrate")
    body, fields = in_fields(body, used)
    body = written_out(body, priors)
    laws = [(field.symbol, _law(field, priors)) for field in fields]
    for symbol, law in sorted(laws, key=lambda pair: all(variance == 0 for _, variance in pair[1])):
        body = Add(*(factor * _mean(rest, symbol, law) for factor, rest in terms(body, {symbol})))
    return body


def _integral(body: Expr, x: Symbol, prior: Density) -> Expr:
    """∫ weight·body dx/√(2π), as a mean over a standard normal g of which x is a function."""
    g, low, high = Symbol(f"_g{depth(body)}{x}"), prior.low, prior.high
    if low == -sympy.oo and high == sympy.oo:
        place, slope = sympy.sinh(g), sympy.cosh(g)
    elif low == -sympy.oo or high == sympy.oo:
        place, slope = low + sympy.exp(g) if high == sympy.oo else high - sympy.exp(g), sympy.exp(g)
    else:
        place, slope = low + (high - low) / (1 + sympy.exp(-g)), (high - low) / (2 * sympy.cosh(g / 2)) ** 2
    integrand = substituted(body * prior.weight.xreplace({VALUE: x}), {x: place})
    return Mean(integrand * slope * sympy.exp(g**2 / 2), g, S.Zero, S.One)


def _log_integral(prior: Density, quadratic: Expr, field: Expr) -> Expr:
    """log ∫ weight·exp(-quadratic·x²/2 + field·x) dx, up to a constant. Parabolas on half-lines have a closed form."""
    y, logarithms = DISTANCE, []
    for anchor, direction, length, logarithm in prior.pieces:
        if length != sympy.oo or not logarithm.is_polynomial(y) or sympy.degree(logarithm, y) > 2:
            weight = sympy.exp(field * VALUE - quadratic * VALUE**2 / 2)
            return sympy.log(_integral(weight, VALUE, prior), evaluate=False)
        c0, c1, c2 = (sympy.expand(logarithm).coeff(y, k) for k in range(3))
        tail = LogHalfGaussian(c1 + direction * (field - quadratic * anchor), quadratic - 2 * c2)
        logarithms.append(c0 + (field - quadratic * anchor / 2) * anchor + tail)
    total = Add(*(sympy.exp(part, evaluate=False) for part in logarithms))
    return logarithms[0] if len(logarithms) == 1 else sympy.log(total, evaluate=False)


def _over_density(body: Expr, x: Symbol, prior: Density) -> Expr:
    """Where a mean depends on x only through its centre c + a x, the sum c + a x + √v z may go outside."""
    if body == 1:
        return body
    level = _log_integral(prior, S.Zero, S.Zero)
    if isinstance(body, Mean) and (depth(body) > 1 or not depth(level)):
        function, field, centre, variance = body.args
        pairs, g = terms(centre, {x}), Symbol(f"_sum{x}")
        if variance != 0 and x not in symbols_of(function + variance) and all(rest in (1, x) for _, rest in pairs):
            offset, slope = (Add(*(factor for factor, rest in pairs if rest == part)) for part in (1, x))
            ratio, width = slope**2 / variance, sympy.sqrt(variance + slope**2)
            exponent = _log_integral(prior, ratio, slope * width / variance * g) - ratio * g**2 / 2
            outer = substituted(function, {field: offset + width * g}) * sympy.exp(exponent, evaluate=False)
            return sympy.sqrt(1 + ratio) * sympy.exp(-level, evaluate=False) * Mean(outer, g, S.Zero, S.One)
    return _integral(body, x, prior) / _integral(S.One, x, prior)


def _law(field: Field, priors: Priors) -> dict[tuple[Expr, Expr], Expr]:
    """The weight of each (centre, variance): one for each choice of the variables' components."""
    law: dict[tuple[Expr, Expr], Expr] = {}
    for choice in itertools.product(*(getattr(priors[variable], "components") for variable in field.coefficients)):  # noqa: B009
        pairs = [(written_out(c, priors), part) for c, part in zip(field.coefficients.values(), choice, strict=True)]
        centre = Add(written_out(field.offset, priors), *(c * part.mean for c, part in pairs))
        shape = centre, Add(*(c**2 * part.variance for c, part in pairs))
        law[shape] = law.get(shape, S.Zero) + Mul(*(part.weight for part in choice))
    return law


def _mean(body: Expr, field: Symbol, law: Mapping[tuple[Expr, Expr], Expr]) -> Expr:
    if body in (S.One, field, field**2):
        moments = ({S.One: S.One, field: c, field**2: c**2 + v}[body] * weight for (c, v), weight in law.items())
        return S.One if body == 1 else Add(*moments)
    outside = S.One
    if isinstance(body, sympy.exp):
        pairs = terms(body.args[0], {field})
        outside = sympy.exp(Add(*(factor for factor, rest in pairs if rest == 1)))
        body = sympy.exp(Add(*(factor * rest for factor, rest in pairs if rest != 1)), evaluate=False)
    turns = {c: -c if c.could_extract_minus_sign() and _is_even(body, field) else c for c, _ in law}
    return outside * Add(*(weight * Mean(body, field, turns[c], v) for (c, v), weight in law.items()))


@cache
def _is_even(node: Expr, field: Symbol) -> bool:
    """By its form. One integral then serves a centre and its mirror image."""
    if field not in symbols_of(node) or (node.args and all(_is_even(part, field) for part in node.args)):
        return True
    if isinstance(node, Mean):
        body, inner, centre, variance = node.args
        is_odd = substituted(centre, {field: -field}) == -centre
        return bool(is_odd and _is_even(body, inner) and _is_even(body, field) and _is_even(variance, field))
    if isinstance(node, sympy.cosh | sympy.Abs):
        return bool(substituted(node.args[0], {field: -field}) == -node.args[0])
    return bool(substituted(node, {field: -field}) == node)


def _log_partition(prior: Prior, quadratic: Expr, field: Expr) -> Expr:
    """log E exp(-quadratic·x²/2 + field·x), by the Gaussian integral over each component."""
    if isinstance(prior, LogPartition):
        return substituted(prior.expression, {QUADRATIC: quadratic, FIELD: field})
    if isinstance(prior, Density):
        return _log_integral(prior, quadratic, field) - _log_integral(prior, S.Zero, S.Zero)
    rows = []
    for weight, mean, variance in prior.components:
        gap = 1 + quadratic * variance
        level = -sympy.log(gap, evaluate=gap == 1) / 2 - quadratic * mean**2 / (2 * gap)
        rows.append((sympy.log(weight), level, mean / gap * field, variance / (2 * gap) * field**2))
    shared = [len(set(column)) == 1 for column in zip(*rows, strict=True)]
    common = Add(*itertools.compress(rows[0], shared))
    if len(rows) == 1:
        return common
    exponents = [Add(*(term for term, same in zip(row, shared, strict=True) if not same)) for row in rows]
    return common + sympy.log(Add(*(sympy.exp(exponent, evaluate=False) for exponent in exponents)), evaluate=False)


def _tail_variance(prior: Prior) -> Expr:
    if isinstance(prior, Mixture):
        return sympy.Max(*{component.variance for component in prior.components}, evaluate=False)
    if isinstance(prior, Density):
        ends = [side * S(_FAR) ** 3 for side, end in ((-1, prior.low), (1, prior.high)) if end == side * sympy.oo]
        widths = (-(x**2) / (2 * sympy.log(prior.weight.xreplace({VALUE: x}), evaluate=False)) for x in ends)
        return sympy.Max(0, *widths, evaluate=False)
    low, middle, high = (_log_partition(prior, S.Zero, S(_FAR + k)) for k in range(3))
    return high - 2 * middle + low
