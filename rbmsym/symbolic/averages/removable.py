"""Removable singularities: sinh(x)/x, coth x - 1/x and cosh √(a² + b²) as the smooth functions that they are.

A part of an expression is looked at as a function G(t) of the argument t of one of its functions. If G is 0/0 at
t = 0 as written, but tends to a limit there, it becomes a `Regular` node, which is evaluated without the division.
An even G is made a function of t², since t is often a square root.
"""

import hashlib
from collections.abc import Callable
from fractions import Fraction
from functools import cache

import sympy
from sympy import Add, Expr, Function, Mul, Rational, S, Symbol

from rbmsym.language.identities import context, is_identically_zero, value_at
from rbmsym.language.kinks import KINKS
from rbmsym.language.special import Regular
from rbmsym.symbolic.averages.terms import nodes, rebuilt, symbols_in

Rewrite = Callable[[Expr], Expr]
_T = Regular.ARGUMENT
_BITS = 2048
_NEAR = Fraction(1, 2**120)
_GROWING = (sympy.exp, sympy.cosh, sympy.sinh)


def regularised(expression: Expr, stable: Rewrite) -> Expr:
    """`stable` rewrites the formula of each new node so that it does not overflow."""
    if not nodes(expression, Function):
        return expression
    if isinstance(expression, sympy.cosh | sympy.cos) and _is_length(expression.args[0]):
        return _node(expression.func(_T), regularised(expression.args[0], stable), stable)
    if expression.is_Add or expression.is_Mul:
        # What is 0/0 within a function or a denominator is mended first, so that the formula of each node stays short.
        outer = (f for f in nodes(expression, (Function, sympy.Pow)) if not f.is_Pow or f.exp.is_negative)
        inner = {f: rebuilt(f, [regularised(x, stable) for x in f.args]) for f in outer}
        if (mended := expression.xreplace(inner)) != expression:
            return regularised(mended, stable)
        for argument in _arguments(expression):
            if (found := _gathered(expression, argument, stable)) is not None:
                return regularised(found, stable)
    if expression.is_Mul and (found := _cancelled(expression, stable)) is not None:
        return regularised(found, stable)
    return rebuilt(expression, [regularised(part, stable) for part in expression.args])


def _is_length(x: Expr) -> bool:
    """Whether it is a multiple of √(a² + b²), whose derivatives are singular where it vanishes."""
    roots = [f.base for f in Mul.make_args(x) if f.is_Pow and f.exp == S.Half]
    sums = [f for root in roots for f in Mul.make_args(root) if f.is_Add]
    return any(all(_is_square(part) for part in total.args) for total in sums)


def _is_square(term: Expr) -> bool:
    return not term.could_extract_minus_sign() and any(f.is_Pow and f.exp.is_even for f in Mul.make_args(term))


def _arguments(expression: Expr) -> list[Expr]:
    """The candidates for t. There are none unless something is divided by, or has its logarithm subtracted."""
    factors = [factor for term in Add.make_args(expression) for factor in Mul.make_args(term)]
    if not any(f.is_Pow and f.exp.is_negative for f in factors) and sum(isinstance(f, sympy.log) for f in factors) < 2:
        return []
    found = (f.args[0] for f in expression.atoms(Function) if len(f.args) == 1 and not isinstance(f, KINKS))
    bare = {_bare(t) for x in found if symbols_in(x) for t in ([x, x - 1] if x.as_coeff_Add()[0] == 1 else [x])}
    # exp(x - 0.3) comes as a number times exp(x), and only the denominator still shows x - 0.3.
    sums = (f.base for f in factors if f.is_Pow and f.exp.is_negative and f.base.as_coeff_Add()[0] != 0)
    shifted = {_bare(total) for total in sums if _bare(total.as_coeff_Add()[1]) in bare}
    return sorted(bare | shifted, key=sympy.default_sort_key)


def _bare(x: Expr) -> Expr:
    x = x.as_content_primitive()[1]
    return -x if x.could_extract_minus_sign() else x


def _content(x: Expr) -> Expr:
    """The number by which it differs from its bare form."""
    content, primitive = x.as_content_primitive()
    return -content if primitive.could_extract_minus_sign() else content


def _in_t(part: Expr, argument: Expr) -> Expr | None:
    """`part` as a function of t alone, or None."""
    if not symbols_in(part):
        return part
    constant, rest = part.as_coeff_Add()
    for shift, varying in ((S.Zero, part), (constant, rest)):
        for power in (1, 2, -1):
            if (ratio := _bare(varying) / argument**power).is_number:
                return shift + _content(varying) * ratio * _T**power
    offset, moving = argument.as_coeff_Add()
    if _bare(rest) == _bare(moving):
        return constant + _content(rest) / _content(moving) * (_T - offset)
    if not (part.is_Add or part.is_Mul or part.is_Pow or isinstance(part, Function)) or isinstance(part, KINKS):
        return None
    inner = [_in_t(x, argument) for x in part.args]
    return None if None in inner else part.func(*inner)


def _gathered(expression: Expr, argument: Expr, stable: Rewrite) -> Expr | None:
    """The expression with one group of terms c·G(t) made regular, or None if there is no such group."""
    groups: dict[Expr, list[tuple[Expr, Expr]]] = {}
    for term in Add.make_args(expression):
        whole = (f for f in Mul.make_args(term) if nodes(f, Function) or (argument.is_Add and symbols_in(f)))
        forms = dict.fromkeys(Mul.make_args(term)) | {f: _in_t(f, argument) for f in whole}
        rest = Mul(*(factor for factor, form in forms.items() if form is None))
        power = min((0, -1, 1, -2, 2, -3, 3, -4, 4), key=lambda k: _awkwardness(rest / argument**k))
        number, outside = (rest / argument**power).as_independent(*symbols_in(expression), as_Add=False)
        shape = Mul(number, _T**power, *(form for form in forms.values() if form is not None))
        groups.setdefault(outside, []).append((term, shape))
    for outside, members in groups.items():
        singular = [(term, shape) for term, shape in members if _is_singular(shape)]
        formula = Add(*(shape for _, shape in singular))
        if _is_singular(formula) and _order(formula) is not None:
            return expression - Add(*(term for term, _ in singular)) + outside * _node(formula, argument, stable)
    return None


def _is_singular(shape: Expr) -> bool:
    """At t = 0, as it is written. What has been made regular counts as a number, and is not made so again."""
    return value_at(shape.xreplace(dict.fromkeys(shape.atoms(Regular), Rational(7, 5))), {_T: 0}) is None


def _awkwardness(product: Expr) -> tuple[Expr, Expr]:
    powers = [S(p) for base, p in product.as_powers_dict().items() if symbols_in(base) and S(p).is_Rational]
    return -sum(p for p in powers if p < 0), sum(map(abs, powers))


def _cancelled(product: Expr, stable: Rewrite) -> Expr | None:
    """sinh(a x)/sinh(b x): each factor gives up its power of its own argument, if these powers then cancel."""
    if not any(f.is_Pow and f.exp.is_negative and nodes(f.base, Function) for f in product.args):
        return None
    zeros = {}
    for factor in product.args:
        base, power = factor.args if factor.is_Pow else (factor, S.One)
        for argument in _arguments(1 / base) if power.is_Integer and not isinstance(base, sympy.exp) else ():
            if (shape := _in_t(base, argument)) is not None and (order := _order(shape)):
                zeros[factor] = shape / _T**order, argument, order, power
    powers = [argument ** (order * power) for _, argument, order, power in zeros.values()]
    if _awkwardness(Mul(*powers))[0] >= sum(_awkwardness(power)[0] for power in powers):
        return None
    smooth = (_node(shape, argument, stable) ** power for shape, argument, _, power in zeros.values())
    return Mul(*(factor for factor in product.args if factor not in zeros), *powers, *smooth)


@cache
def _order(formula: Expr) -> int | None:
    """k ≥ 0 if the formula is t^k times a smooth function that does not vanish at t = 0; else None."""
    mp = context(_BITS)
    values = [value_at(formula, {_T: _NEAR * n}, _BITS) for n in (1, 2, 3, 4, 5, 6)]
    if not all(values):
        return None
    order = round(float(mp.log(abs(values[1] / values[0]), 2)))
    rests = [value / n**order for n, value in enumerate(values, 1)]
    fifth = mp.fsum(weight * rest for weight, rest in zip((1, -5, 10, -10, 5, -1), rests, strict=True))
    mirror = value_at(formula, {_T: -_NEAR}, _BITS)
    is_continuous = mirror is None or abs(mirror * (-1) ** order / values[0] - 1) < 1e-20
    return order if order >= 0 and is_continuous and abs(fifth / rests[0]) < 2.0**-560 else None


def _node(formula: Expr, argument: Expr, stable: Rewrite) -> Expr:
    # One family serves all multiples of a function, so that 2G - 2G is seen to vanish however it is typed.
    content, primitive = formula.as_content_primitive()
    sign = -1 if value_at(formula, {_T: _NEAR}, _BITS) < 0 else 1
    return sign * content * _family_member(sign * primitive, argument, stable)


def _family_member(formula: Expr, argument: Expr, stable: Rewrite) -> Expr:
    mirror = formula.xreplace({_T: -_T})
    if _order(formula) % 2 and is_identically_zero(formula + mirror):  # type: ignore[operator]
        return argument * _family_member(formula / _T, argument, stable)
    # In log sinh t - log t, each term is complex for t < 0. SymPy takes such logarithms out of an exponential.
    is_even = is_identically_zero(formula - mirror) or is_identically_zero(sympy.exp(formula) - sympy.exp(mirror))
    trials = [value_at(formula, {_T: sign * Fraction(7, 5) ** k}) for k in range(-20, 20) for sign in (1, -1)]
    is_positive = all(value is not None and value > 0 for value in trials) and _order(formula) == 0
    is_steep = is_positive and formula.has(*_GROWING) and not formula.has(sympy.log, sympy.sin, sympy.cos)
    typed = sympy.log(formula) if is_steep else formula
    written = stable(typed)
    if is_even:
        written, argument = written.xreplace({_T: sympy.sqrt(_T)}), argument**2
    node = _family(written, typed, is_even)(0, argument)
    return sympy.exp(node) if is_steep else node


@cache
def _family(formula: Expr, typed: Expr, one_sided: bool) -> type[Regular]:
    def at_zero(cls: type[Regular], order: Expr, x: Expr) -> Expr | None:
        return slope_at_zero(formula, _T, int(order)) if x == 0 else None

    name = "Regular_" + hashlib.sha256(f"{sympy.srepr(typed)}{one_sided}".encode()).hexdigest()[:8]
    fields = {
        "formula": formula,
        "typed": typed,
        "one_sided": one_sided,
        "eval": classmethod(at_zero),
        "__module__": __name__,
    }
    return type(name, (Regular,), fields)


@cache
def slope_at_zero(formula: Expr, t: Symbol, order: int) -> Expr | None:
    """The derivative at zero, if it is a simple fraction: the one that quotients over two steps close in on."""
    mp, slopes = context(2 * _BITS), []
    for step in (_NEAR, _NEAR**2):
        values = [value_at(formula, {t: step * (1 + k)}, 2 * _BITS) for k in range(order + 1)]
        if None in values:
            return None
        slopes.append(mp.difference(values, order) / mp.convert(step) ** order)
    guess = Fraction(str(mp.nstr(slopes[1], 40))).limit_denominator(10**10)
    coarse, fine = (abs(slope - mp.convert(guess)) for slope in slopes)
    return Rational(guess) if fine < 1e-30 and fine <= 1e-9 * coarse + mp.ldexp(max(map(abs, values)), -600) else None
