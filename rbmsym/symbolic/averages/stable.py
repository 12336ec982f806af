"""A free energy as typed, rewritten so that neither it nor its derivatives overflow or divide 0 by 0.

Whatever grows or decays exponentially is read as a sum Σ w_k exp(u_k) with moderate weights. A logarithm or a
quotient of such sums then needs only the differences of the exponents.
"""

import itertools
from functools import lru_cache, reduce

import sympy
from sympy import Add, Expr, Mul, S, Symbol

from rbmsym.language.averages import Average
from rbmsym.language.extrema import Minimum
from rbmsym.language.identities import is_identically_zero
from rbmsym.language.special import (
    BesselRatio,
    Kink,
    LogAddExp,
    LogBessel,
    LogCosh,
    LogSum,
    LogTail,
    Sech2,
    Share,
    Step,
    Tanh,
    Tie,
    log_sum_exp,
)
from rbmsym.symbolic.averages.extrema import by_slopes
from rbmsym.symbolic.averages.fields import with_whole_fields
from rbmsym.symbolic.averages.kinks import by_cases
from rbmsym.symbolic.averages.removable import regularised
from rbmsym.symbolic.averages.terms import by_name, expanded, nodes, rebuilt, symbols_in, term_count, terms, tidy

Pair = tuple[Expr, Expr]  # (w, u) stands for w exp(u)
_SHORT = 50  # terms of an exponent that is worth multiplying out
_STEEP = (sympy.exp, sympy.cosh, sympy.sinh, sympy.erfc, Sech2)
_RECIPROCALS = {
    sympy.sech: sympy.cosh,
    sympy.csch: sympy.sinh,
    sympy.coth: sympy.tanh,
    sympy.cot: sympy.tan,
    sympy.sec: sympy.cos,
    sympy.csc: sympy.sin,
}


@lru_cache(maxsize=1 << 10)
def stabilised(expression: Expr) -> Expr:
    """The same function, written with those of `language.special`."""
    return with_whole_fields(_stable(regularised(_with_cases(expression), _stable)))


@lru_cache(maxsize=1 << 12)
def _with_cases(expression: Expr) -> Expr:
    if not expression.args:
        return expression
    node = rebuilt(expression, [_with_cases(part) for part in expression.args])
    if type(node) in _RECIPROCALS:
        return 1 / _RECIPROCALS[type(node)](*node.args)
    if isinstance(node, sympy.sinc):
        return sympy.sin(node.args[0]) / node.args[0]
    if isinstance(node, Minimum):
        return by_slopes(expression, _stable(regularised(node.args[0], _stable)))
    if isinstance(node, Average):
        return Average(by_cases(node.body, set(node.variables)), *node.variables)
    if node.is_Pow and isinstance(node.base, sympy.Abs) and node.exp.is_Integer and node.exp < 0:
        x = node.base.args[0]  # so that x/|x| cancels
        return sympy.sign(x) ** (node.exp % 2) * x**node.exp
    if node.is_Mul:
        for jump in (f for f in node.args if isinstance(f, sympy.sign) and f.args[0] in node.args):
            rest = (f for f in node.args if f not in (jump, jump.args[0]))  # x sign x has no jump
            return Mul(sympy.Abs(jump.args[0], evaluate=False), *rest)
        return _without_common_sums(node)
    if node.is_Pow and not node.exp.is_Integer:  # √(x² y) is |x| √y
        squares = [f for f in Mul.make_args(node.base) if f.is_Pow and f.exp.is_even]
        sizes = Mul(*(sympy.Abs(f.base, evaluate=False) ** (f.exp * node.exp) for f in squares))
        return sizes * (node.base / Mul(*squares)) ** node.exp if squares else node
    return node


def _without_common_sums(product: Expr) -> Expr:
    """(2a + 2b)/(-a - b) as -2, which SymPy leaves to be 0/0."""
    sums = {base: n for base, n in product.as_powers_dict().items() if base.is_Add and S(n).is_Integer}
    for above, below in itertools.permutations(sums, 2):
        if sums[above] > 0 > sums[below] and symbols_in(above) == symbols_in(below):
            # `signsimp` is what SymPy has done to the one that stood under an absolute value.
            top, bottom = (expanded(sympy.signsimp(total)).as_coefficients_dict() for total in (above, below))
            if top.keys() == bottom.keys() and len(ratios := {top[part] / bottom[part] for part in top}) == 1:
                rest = (f for f in product.args if f.as_base_exp()[0] != above)
                return _with_cases(Mul(ratios.pop() ** sums[above], below ** sums[above], *rest))
    return product


@lru_cache(maxsize=1 << 12)
def _stable(expression: Expr) -> Expr:
    if not expression.args:
        return expression
    parts = [_stable(part) for part in expression.args]
    if isinstance(expression, sympy.besseli):  # before SymPy can take a sign out of it
        return (parts[1] / 2) ** parts[0] * sympy.exp(LogBessel(parts[0], parts[1] ** 2))
    node = rebuilt(expression, parts)
    x = node.args[0] if node.args else node
    match node:
        case sympy.log():
            return _logarithm(x)
        case sympy.tanh():
            return Tanh(x)
        case sympy.Pow() if isinstance(x, sympy.cosh) and node.exp.is_even and node.exp.is_negative:
            return Sech2(x.args[0]) ** (-node.exp / 2)
        case sympy.Pow() if isinstance(x, sympy.cosh) and not node.exp.is_Integer:
            return sympy.exp(node.exp * LogCosh(x.args[0]))
        case sympy.Pow() if isinstance(x, sympy.exp):
            return sympy.exp(node.exp * x.args[0])
        case sympy.Pow() if x.is_Mul and not node.exp.is_number and _is_steep(x) and _has_one_sign(x):
            return sympy.exp(node.exp * _logarithm(x))  # as (2 cosh h)^x in a block of replicas
        case Mul() | sympy.Pow() if _is_quotient(node):
            weights, exponents = zip(*(_as_one(_pairs(factor)) for factor in Mul.make_args(node)), strict=True)
            return Mul(*weights) * _exponential(Add(*exponents))
        case Add():
            return _even_form(_without_complement(node))
        case sympy.Abs() | sympy.sign():
            return Kink(int(isinstance(node, sympy.sign)), x)
        case sympy.Heaviside():
            return Step(x) + (node.args[1] - S.Half) * Tie(x)
        case sympy.Max():
            return reduce(lambda a, b: a * Step(a - b) + b * Step(b - a), node.args)
        case sympy.Min():
            return reduce(lambda a, b: a * Step(b - a) + b * Step(a - b), node.args)
    return node


def _exponential(exponent: Expr) -> Expr:
    """With I₁/I₀ and its like taken out, whose two logarithms cancel in a large field."""
    powers = exponent.as_coefficients_dict()
    for lower in (node for node in nodes(exponent, LogBessel) if powers.get(node)):
        if powers.get(upper := LogBessel(lower.args[0] + 1, lower.args[1])) == -powers[lower]:
            return BesselRatio(*lower.args) ** powers[upper] * _exponential(exponent - powers[upper] * (upper - lower))
    return sympy.exp(exponent)


def _is_steep(x: Expr) -> bool:
    """Whether it may grow or decay exponentially."""
    if x.is_Add or x.is_Mul:
        return any(map(_is_steep, x.args))
    return _is_steep(x.base) if x.is_Pow else isinstance(x, _STEEP) and not x.is_number


def _has_one_sign(x: Expr) -> bool:
    return all(weight.is_positive for weight, _ in _pairs(x))


def _is_quotient(node: Expr) -> bool:
    """Whether one steep factor may undo another, so that each may overflow while their product does not."""
    powers = [f.args if f.is_Pow else (f, S.One) for f in Mul.make_args(node) if _is_steep(f)]
    is_awkward = any(not (power.is_Integer and power > 0) for _, power in powers)
    if len(powers) == 1:
        return is_awkward and powers[0][0].is_Add
    is_decaying = any(isinstance(base, sympy.erfc) or _has_denominator(base) for base, _ in powers)
    return len(powers) > 1 and (is_awkward or is_decaying)


def _has_denominator(base: Expr) -> bool:
    return isinstance(base, Sech2) or (isinstance(base, sympy.exp) and bool(nodes(base, _LOGARITHMS)))


_LOGARITHMS = (LogAddExp, LogSum, LogTail, LogBessel, LogCosh)


def _pairs(x: Expr) -> list[Pair]:
    if not (_is_steep(x) or isinstance(x, sympy.exp)):  # SymPy splits exp(c) off exp(u + c), and it goes back in
        return [(x, S.Zero)]
    match x:
        case sympy.exp():
            return [(S.One, x.args[0])]
        case sympy.cosh() | sympy.sinh():
            return [(Tanh(x.args[0]) if isinstance(x, sympy.sinh) else S.One, LogCosh(x.args[0]))]
        case Sech2():
            return [(S.One, -2 * LogCosh(x.args[0]))]
        case sympy.erfc():
            return [(S(2), LogTail(0, sympy.sqrt(2) * x.args[0]))]
        case sympy.Pow():
            inner = _pairs(x.base)
            weight, exponent = _as_one(inner) if x.exp.is_Integer or len(inner) == 1 else (S.One, _log_sum(inner))
            return [(weight**x.exp, exponent * x.exp)]
        case Mul():
            *others, longest = sorted(map(_pairs, x.args), key=len)
            singles = [_as_one(pairs) for pairs in others]
            weight, exponent = Mul(*(w for w, _ in singles)), Add(*(u for _, u in singles))
            return [(weight * w, exponent + u) for w, u in longest]
    weights: dict[Expr, Expr] = {}
    for weight, exponent in (pair for part in x.args for pair in _pairs(part)):
        weights[exponent] = weights.get(exponent, S.Zero) + weight
    return [(weight, exponent) for exponent, weight in weights.items()]


def _as_one(pairs: list[Pair]) -> Pair:
    """A sum of any sign is measured against Σ exp(u_k)."""
    if len(pairs) == 1:
        return pairs[0]
    if all(weight.is_positive for weight, _ in pairs):
        return S.One, _log_sum(pairs)
    shares = (w * Share(*(part for _, other in pairs for part in (S.One, other - u))) for w, u in pairs)
    return Add(*shares), log_sum_exp(*(u for _, u in pairs))


def _logarithm(x: Expr) -> Expr:
    factors = Mul.make_args(x)
    if len(factors) > 1 and any(map(_is_steep, factors)):
        pairs = [_pairs(factor) for factor in factors]
        sums = [some for some in pairs if len(some) > 1]
        if len(sums) == 1 and all(weight.is_positive for weight, _ in sums[0]):
            singles = list(map(_as_one, pairs))
            return _log_sum([(Mul(*(w for w, _ in singles)), Add(*(u for _, u in singles)))])
    return _log_sum(_interval(x) or _pairs(_without_complement(x, (sympy.erf, sympy.erfc, Tanh))))


def _interval(x: Expr) -> list[Pair]:
    """The Gaussian weight between a and b, or outside them, in a form that keeps its digits in both tails.

    H(a) - H(b) is H(a) H(-b) - H(b) H(-a), of which the second term is then negligible.
    """
    scale, total = (S.One, x) if x.is_Add else x.as_independent(Add, as_Add=False)
    constant, rest = total.as_coeff_Add()
    tails = []
    for factor, function in (term.as_coeff_Mul() for term in Add.make_args(rest)):
        if not isinstance(function, sympy.erf | sympy.erfc):
            return []
        if isinstance(function, sympy.erf):
            constant, factor = constant + factor, -factor
        tails.append((2 * factor, sympy.sqrt(2) * function.args[0]))
    if len(tails) != 2 or abs(tails[0][0]) != abs(tails[1][0]):
        return []
    (weight, a), (other, b) = tails
    constant, b = (constant + weight, -b) if other == weight else (constant, b)  # now constant + weight (H(a) - H(b))
    if constant == 0:
        return [(scale * weight, LogTail(0, a) + LogTail(0, -b)), (-scale * weight, LogTail(0, b) + LogTail(0, -a))]
    side = constant / weight
    return [(scale * constant, LogTail(0, side * end)) for end in (a, -b)] if abs(side) == 1 else []


def _log_sum(pairs: list[Pair]) -> Expr:
    if len(pairs) == 1:
        return pairs[0][1] + sympy.log(pairs[0][0])
    if (symbol := _shared_square([exponent for _, exponent in pairs])) is not None:
        middle = Add(*(exponent for _, exponent in pairs)) / len(pairs)
        return middle + _log_sum([(weight, _linear_part(exponent - middle, symbol)) for weight, exponent in pairs])
    pairs = _mirrors_joined(pairs)
    if all(weight.is_positive for weight, _ in pairs):
        return log_sum_exp(*(sympy.log(weight) + exponent for weight, exponent in pairs))
    return LogSum(*(part for pair in pairs for part in pair)) if len(pairs) > 1 else _log_sum(pairs)


def _shared_square(exponents: list[Expr]) -> Symbol | None:
    """A symbol in which they are parabolas of one curvature, as in a sum of Gaussians of one width."""
    for symbol in by_name(frozenset.intersection(*map(symbols_in, exponents))):
        if all(u.is_polynomial(symbol) and term_count(u) < _SHORT for u in exponents):
            parts = [terms(u, {symbol}) for u in exponents]
            if all(symbol**2 in part and set(part) <= {1, symbol, symbol**2} for part in parts) and (
                any(symbol in part for part in parts)
                and all(is_identically_zero(part[symbol**2] - parts[0][symbol**2]) for part in parts[1:])
            ):
                return symbol
    return None


def _linear_part(exponent: Expr, symbol: Symbol) -> Expr:
    parts = terms(exponent, {symbol})
    return Add(*(power * tidy(parts.get(power, S.Zero)) for power in (S.One, symbol)))


def _mirrors_joined(pairs: list[Pair]) -> list[Pair]:
    """w exp(c + x) + w exp(c - x) is 2 w exp(c) cosh x."""
    for k, (weight, exponent) in enumerate(pairs):
        for j, (other, mirror) in enumerate(pairs[:k]):
            if weight != other or nodes(exponent + mirror, _LOGARITHMS):
                continue
            first, second = (set(Add.make_args(expanded(u))) for u in (exponent, mirror))
            odd = first - second
            if odd and second - first == {-part for part in odd}:
                x = exponent if exponent == -mirror else sympy.factor_terms(Add(*odd))
                rest = [pair for n, pair in enumerate(pairs) if n not in (j, k)]
                return _mirrors_joined([*rest, (2 * weight, Add(*(first - odd)) + LogCosh(x))])
    return pairs


def _even_form(total: Expr) -> Expr:
    """log(1 + exp(2x)) - x is log 2 cosh x. Without the second term, the first is the more accurate as it is."""
    for term in Add.make_args(total):
        number, node = term.as_coeff_Mul()
        if isinstance(node, LogAddExp) and not nodes(sympy.Tuple(*node.args), _LOGARITHMS):
            first, second = node.args
            linear = {part for part in Add.make_args(expanded(number * (first + second) / 2)) if not part.is_number}
            rest = expanded(total - term + number * (first + second) / 2)
            if linear and {-part for part in linear} <= set(Add.make_args(expanded(total - term))):
                return _even_form(rest + number * (sympy.log(2) + LogCosh((first - second) / 2)))
    return total


def _without_complement(total: Expr, kinds: tuple[type, ...] = (sympy.erf, sympy.erfc)) -> Expr:
    """1 - H(x) as H(-x), and so on, which keeps its digits when small. SymPy itself writes erfc(-x) as 2 - erfc(x)."""
    scale, total = (S.One, total) if total.is_Add else total.as_independent(Add, as_Add=False)
    constant, rest = total.as_coeff_Add()
    factor, function = rest.as_coeff_Mul()
    if isinstance(function, sympy.erfc):
        constant, factor, function = constant + factor, -factor, sympy.erf(function.args[0], evaluate=False)
    if (
        Tanh in kinds
        and function.is_Pow
        and isinstance(function.base, Tanh)
        and (function.exp, factor) == (2, -constant)
    ):
        return scale * constant * Sech2(function.base.args[0])
    if not (total.is_Add and type(function) in kinds and abs(constant) == abs(factor)):
        return scale * total
    x = -sympy.sign(factor * constant) * function.args[0]
    is_tanh = isinstance(function, Tanh)
    return 2 * scale * constant * sympy.exp(-LogAddExp(0, 2 * x) if is_tanh else LogTail(0, sympy.sqrt(2) * x))
