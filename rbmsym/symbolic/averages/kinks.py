"""Kinks under an average, brought to the front: f(|g|) = θ(g) f(g) + θ(-g) f(-g).

Each term is then a product of steps and of one smooth function. In that form alone the product rule is right for
distributions, and a jump leaves a delta function with the right weight. The steps become the breakpoints of the
quadrature.
"""

import itertools
from collections.abc import Iterator, Set
from functools import lru_cache

import sympy
from sympy import Add, Expr, Mul, S, Symbol

from rbmsym.errors import ModelError
from rbmsym.language.identities import is_identically_zero
from rbmsym.language.kinks import KINKS, condition_of, on_side
from rbmsym.language.size import quoted
from rbmsym.language.special import Corner, Kink, Ramp, Step, Tie
from rbmsym.symbolic.averages.fields import as_function_of_field
from rbmsym.symbolic.averages.terms import depends, derivative, expanded, linear_relation, nodes, symbols_in

Sides = tuple[tuple[Expr, int], ...]  # conditions, each with its sign
MOST_KINKS = 6
_JUMPS = (sympy.sign, sympy.Heaviside, Step)


def by_cases(body: Expr, variables: Set[Symbol], sides: Sides = ()) -> Expr:
    """`body` with every kink in `variables` as a factor of its term, where some conditions have known `sides`."""
    found = list(dict.fromkeys(_innermost(body, variables)))
    if not found:
        return body
    if rule := {k: on_side(k, sign) for k in found if (sign := _side_of(k, sides, variables)) is not None}:
        return by_cases(body.xreplace(rule), variables, sides)
    if body.is_Add:
        return Add(*(by_cases(part, variables, sides) for part in body.args))
    outside, inside = body.as_independent(*variables, as_Add=False)
    if inside.is_Add:
        return outside * by_cases(inside, variables, sides)
    condition = condition_of(found[0])
    product = _as_product(condition, variables)
    factors = [f for f in Mul.make_args(product) if depends(f, variables)]
    if len(factors) > 1 and not isinstance(found[0], sympy.Max | sympy.Min) and not _is_plain_jump(found[0]):
        signs = Mul(*map(sympy.sign, Mul.make_args(product)))
        return by_cases(body.xreplace({found[0]: on_side(found[0], signs)}), variables, sides)
    if factors and all(f.is_Pow and f.exp == S.Half for f in factors) and not isinstance(found[0], _JUMPS):
        scale = product / Mul(*factors)  # a root, such as the length of a vector, keeps its sign
        return by_cases(body.xreplace({found[0]: on_side(found[0], sympy.sign(scale))}), variables, sides)
    if len(found) == 1 and _stands_alone(found[0], body):
        return body
    if len(sides) == MOST_KINKS:
        raise ModelError(f"a term may hold at most {MOST_KINKS} kinks in one average, and {quoted(body)} is left over")

    def side(sign: int) -> Expr:
        return by_cases(body, variables, (*sides, (condition, sign)))

    above, below = side(1), side(-1)
    cases = above if above == below else _stepped(condition, above) + _stepped(-condition, below)
    jumps = body.atoms(sympy.sign, sympy.Heaviside)
    if any(jump.has(found[0]) or not depends(_ratio(condition_of(jump), condition), variables) for jump in jumps):
        cases += Tie(condition) * expanded(side(0) - (above + below) / 2)
    return cases


def _side_of(kink: Expr, sides: Sides, variables: Set[Symbol]) -> Expr | None:
    """The sign of its condition, if it follows: that of 2h from that of h, and that of h + 1 from h > 0."""
    for condition, sign in sides:
        if not depends(ratio := _ratio(condition_of(kink), condition), variables):
            return sign * sympy.sign(ratio)
        if (line := linear_relation(condition_of(kink), condition)) and sign * line[0] * line[1] >= 0:
            return sympy.sign(line[1] or sign * line[0])
    return None


def _stepped(condition: Expr, value: Expr) -> Expr:
    """θ(condition)·value, with any power of the condition taken into a ramp."""
    for factor in Mul.make_args(value):
        base, power = factor.as_base_exp()
        if base in (condition, -condition) and power.is_Integer and power > 0:
            return (1 if base == condition else -1) ** power * Ramp(power, condition) * (value / factor)
    return Step(condition) * value


def _innermost(part: Expr, variables: Set[Symbol], inner: Set[Symbol] = frozenset()) -> Iterator[Expr]:
    """The kinks in `variables` that hold no other. Those in the variables of an inner average belong to that."""
    if not depends(part, variables) or not nodes(part, KINKS):
        return
    inner = inner | set(getattr(part, "variables", ()))
    deeper = [kink for argument in part.args for kink in _innermost(argument, variables, inner)]
    yield from deeper
    if isinstance(part, KINKS) and not deeper and not is_delta(part) and not depends(part, inner):
        yield part


@lru_cache(maxsize=1 << 12)
def _ratio(condition: Expr, other: Expr) -> Expr:
    if condition == other:
        return S.One
    return S.NegativeOne if condition == -other else sympy.cancel(condition / other)


def _is_plain_jump(kink: Expr) -> bool:
    return isinstance(kink, sympy.Heaviside) and kink.args[1] != S.Half


def _as_product(condition: Expr, variables: Set[Symbol]) -> Expr:
    """h² - λ² as (h - λ)(h + λ), since a kink that is linear in its field has closed forms."""
    h, is_polynomial = Symbol("_h"), condition.is_Add and condition.is_polynomial(*variables)
    if is_polynomial and (found := as_function_of_field(condition, variables, h)):
        shape, field = found
        if shape.is_polynomial() and sympy.degree(shape, h) == 2 and (product := sympy.factor(shape)).is_Mul:
            form = Add(field.offset, *(weight * x for x, weight in field.weights.items()))
            if sum(factor.is_Add and depends(factor, [h]) for factor in product.args) == 2:
                return product.xreplace({h: form})
    return sympy.factor_terms(condition)


def _stands_alone(kink: Expr, term: Expr) -> bool:
    """|g| or sign g, times something smooth, has the right derivatives as it is."""
    factors = Mul.make_args(term)
    is_factor = kink in factors and sum(factor.has(kink) for factor in factors) == 1
    is_outermost = all(node == kink or not symbols_in(node) & symbols_in(kink) for node in nodes(term, KINKS))
    return is_factor and is_outermost and isinstance(kink, sympy.Abs | sympy.sign | Kink | Step)


def without_idle_kinks(monomial: Expr) -> Expr:
    """θ(h - 1) θ(h) is θ(h - 1), and δ(h - 1) θ(-h) is 0: a kink that lies where another factor vanishes is none."""
    kinks = [factor for factor in Mul.make_args(monomial) if isinstance(factor, Kink | Step)]
    for gate, other in itertools.permutations(kinks, 2):
        line = linear_relation(other.args[-1], gate.args[-1])
        if line and line[1] != 0 and (is_delta(gate) or (isinstance(gate, Step) and line[0] * line[1] > 0)):
            value = S.Zero if is_delta(other) else on_side(other, sympy.sign(line[1]))
            if value.is_number:
                return without_idle_kinks(monomial / other * value)
    return monomial


def is_delta(part: Expr) -> bool:
    return isinstance(part, Kink) and bool(part.args[0] > 1)


def root_of(condition: Expr, field: Symbol) -> Expr | None:
    """Where a condition that is linear in the field vanishes; None for any other."""
    slope = derivative(condition, field)
    return None if slope == 0 or depends(slope, [field]) else expanded(-condition.xreplace({field: S.Zero}) / slope)


def at_kink(part: Expr, field: Symbol, root: Expr) -> Expr:
    """The value at a kink. Arguments are multiplied out, so that another kink at the same place sees an exact zero."""
    if part == field or not depends(part, [field]):
        return root if part == field else part
    inside = [at_kink(argument, field, root) for argument in part.args]
    if not isinstance(part, sympy.Function):
        return part.func(*inside)
    inside = [S.Zero if is_identically_zero(x) else expanded(x) for x in inside]
    return (Corner if is_delta(part) else part.func)(*inside)


def conditions(body: Expr, variable: Symbol) -> list[Expr]:
    """What changes sign at each step, kink or delta function of `variable` that is a factor of the body."""
    bases = (factor.as_base_exp()[0] for factor in Mul.make_args(body))
    found = (base.args[-1] for base in bases if isinstance(base, Kink | Step) and depends(base, [variable]))
    return list(dict.fromkeys(-g if g.could_extract_minus_sign() else g for g in found))


def is_rough(monomial: Expr, variable: Symbol) -> bool:
    """Whether it has a root or a logarithm of what vanishes at a kink, so that its derivatives are not integrable."""
    roots = [root for g in conditions(monomial, variable) if (root := root_of(g, variable)) is not None]
    if not roots:
        return False
    powers = (p.base for p in monomial.atoms(sympy.Pow) if not (p.exp.is_Integer and p.exp > 0))
    bases = [b for b in (*powers, *(node.args[0] for node in monomial.atoms(sympy.log))) if depends(b, [variable])]
    return any(expanded(base.xreplace({variable: root})) == 0 for base in bases for root in roots)
