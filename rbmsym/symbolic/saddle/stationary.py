"""The stationary conditions, each solved for a variable that it holds linearly outside the averages."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

import sympy
from sympy import Expr, Matrix, Mul, S, Symbol

from rbmsym.language.model import Model
from rbmsym.symbolic.averages.calculus import OPAQUE, Calculus, has_average, opaque_terms
from rbmsym.symbolic.averages.terms import (
    depends,
    derivative,
    expanded,
    factored,
    nodes,
    symbols_in,
    terms,
    terms_where,
    tidy,
    total,
)
from rbmsym.symbolic.averages.tilts import KinkTilt, Tilt
from rbmsym.symbolic.saddle.couplings import cancelled, coupled_blocks, inverted, is_saddle


@dataclass(frozen=True)
class Condition:
    """`variable` = `value` if the condition is `solved`. Else ∂φ/∂source = `value`, which must vanish.

    The slopes of φ in the keys of `weights`, times those, add up to variable - value, or else to the value.
    """

    source: Symbol
    variable: Symbol
    value: Expr
    solved: bool
    weights: Mapping[Symbol, Expr]


def stationary(
    phi: Expr, variables: Sequence[Symbol], wanted: Sequence[Symbol], calculus: Calculus, model: Model
) -> list[Condition]:
    """One condition for each variable. Where there is a choice, it is solved for the earliest in `wanted`."""
    gradient = {source: calculus.diff(phi, source) for source in variables}
    sizes = _block_sizes(phi, variables)
    wanted = [variable for variable in wanted if variable not in sizes]
    choices = {s: {} if s in sizes else _linear_in(slope, s, wanted) for s, slope in gradient.items()}
    # In m (r + m² - ε) = 0 the root m = 0 is a phase, which solving for the other order parameter would lose.
    for source in (s for s in model.order if s in choices and not has_average(gradient[s])):
        if gradient[source].xreplace({source: S.Zero}) == 0:
            lost = [v for v, scale in choices[source].items() if v != source and depends(scale, [source])]
            choices[source] = {v: c for v, c in choices[source].items() if v not in lost or v not in model.order}
    solved: dict[Symbol, Condition] = {}
    while open_choices := {s: free for s, found in choices.items() if (free := [v for v in found if v not in solved])}:
        source = min(open_choices, key=lambda s: (len(open_choices[s]), has_average(gradient[s])))
        variable = open_choices[source][0]
        scale = choices.pop(source)[variable]
        rest = variable * scale - gradient[source]
        if depends(scale, sizes):  # x or 1 - x divides every term, and must not stay behind as 0/0
            parts = opaque_terms(calculus.shortest(calculus.collected(rest)))
            value = sympy.Add(*(part * factored(weight / scale) for part, weight in parts.items()))
        else:
            value = calculus.shortest(_divided(rest, scale))
        solved[variable] = Condition(source, variable, value, True, {source: 1 / scale})
    for variable in (v for v in wanted if v in solved):
        solved[variable] = _closed(solved[variable], [other for v, other in solved.items() if v != variable])
    unsolved = [variable for variable in variables if variable not in solved]
    for source in sorted(choices, key=lambda s: s not in unsolved):
        variable = source if source in unsolved else unsolved[0]
        unsolved.remove(variable)
        factor = source if source in model.overlaps and _is_width(gradient[source], source) else S.One
        value = gradient[source] if factor == 1 else _divided(gradient[source], factor)
        solved[variable] = Condition(source, variable, value, False, {source: 1 / factor})
    for block, couplings in coupled_blocks(gradient, wanted):
        if _needs_inverse([solved[v] for v in block], couplings, gradient, model):
            for v, weights in inverted(block, couplings).items():
                slopes = sympy.Add(*(weight * gradient[source] for source, weight in weights.items()))
                solved[v] = Condition(v, v, calculus.shortest(cancelled(v - slopes, set(variables))), True, weights)
    return [solved[variable] for variable in variables]


def _is_width(slope: Expr, overlap: Symbol) -> bool:
    """With σ for √q, the slope has a factor σ. Its zero is no solution in a field, and must not pass for one."""
    parts = opaque_terms(slope)
    roots = (power for power in slope.atoms(sympy.Pow) if not power.exp.is_Integer)
    is_rooted = any(power.base.xreplace({overlap: S.Zero}) == 0 for power in roots)
    return has_average(slope) and not is_rooted and _common_factor(list(parts.values()), overlap) == overlap


def _needs_inverse(own: list[Condition], couplings: Matrix, gradient: Mapping[Symbol, Expr], model: Model) -> bool:
    """Solved one by one, a block's conditions may be mixtures of the self-consistent ones, with another stability."""
    block = [condition.variable for condition in own]
    if {condition.source for condition in own} != set(block):
        return False
    if all(condition.solved for condition in own) and set(block).isdisjoint(model.conjugate):
        plain = {c.variable: terms(opaque_terms(c.value).get(S.One, S.Zero), set(gradient)) for c in own}
        while free := [v for v, parts in plain.items() if plain.keys().isdisjoint(parts)]:
            plain = {v: parts for v, parts in plain.items() if v not in free}
        return bool(plain)
    return set(block) <= set(model.order) - set(model.overlaps) and is_saddle(block, couplings, gradient, model)


def _closed(condition: Condition, others: Iterable[Condition]) -> Condition:
    """Without the variable on its own right-hand side, if it stands only in averages that other conditions give.

    A field of variance r + q puts E tanh² into the conditions for both q and r. With q written for it in the second,
    r is a function of q, and is seen to vanish with it.
    """
    parts, weights = opaque_terms(condition.value), dict(condition.weights)
    for other in others:
        given = opaque_terms(other.value - other.variable)
        if shared := [part for part in given if part in parts and condition.variable in symbols_in(part)]:
            ratio = parts[shared[0]] / given[shared[0]]
            weights |= {s: weights.get(s, S.Zero) - ratio * weight for s, weight in other.weights.items()}
            parts = parts | {part: tidy(parts.get(part, S.Zero) - ratio * weight) for part, weight in given.items()}
            parts = {part: weight for part, weight in parts.items() if weight != 0}
    if weights == condition.weights or condition.variable in symbols_in(value := total(parts)):
        return condition
    return replace(condition, value=value, weights=weights)


def _block_sizes(phi: Expr, variables: Sequence[Symbol]) -> set[Symbol]:
    """Each x of a term log E exp(x f)/x. It weighs the other conditions, and is given by none of them."""
    weights = [weight for part, weight in opaque_terms(phi).items() if nodes(part, (Tilt, KinkTilt))]
    return {x for weight in weights for x in variables if weight.as_powers_dict().get(x, 0) == -1}


def _linear_in(slope: Expr, source: Symbol, wanted: Sequence[Symbol]) -> dict[Symbol, Expr]:
    """{v: c} for each way to write `slope` as c·(v - value), with v in `value` only under averages."""
    parts = opaque_terms(slope)
    plain, weights = parts.get(S.One, S.Zero), [weight for part, weight in parts.items() if part != 1]
    found = _behind_field(slope, wanted) if not weights else {}
    for variable in wanted:
        if variable in symbols_in(plain):
            common = _common_factor([plain, *weights], variable) if weights else S.One
            scale = derivative(tidy(plain / common), variable)
            if scale != 0 and variable not in symbols_in(scale := tidy(scale)):
                found[variable] = scale * common
    # Solving ∂φ/∂v for v itself is the last resort when it could define another variable algebraically.
    # Else a partner in a product of two variables goes first: read backwards, a loop has the opposite stability.
    return dict(sorted(found.items(), key=lambda item: (item[0] == source and not weights, depends(item[1], wanted))))


def _behind_field(slope: Expr, wanted: Sequence[Symbol]) -> dict[Symbol, Expr]:
    """The same without averages, where a site term holds m through a field h(m), so that its slope has a factor h'(m).

    In a p-spin ferromagnet that is m^(p-2). Its zero is no phase, and its sign says nothing of stability.
    """
    found = {}
    for variable in (v for v in wanted if v in symbols_in(slope)):
        parts = terms_where(slope, lambda part, v=variable: v in symbols_in(part) and not _is_powers(part, v))  # type: ignore[misc]
        plain = parts.pop(S.One, S.Zero)
        common = _common_factor([plain, *parts.values()], variable) if parts else S.One
        if common != 1 and (scale := tidy(derivative(tidy(plain / common), variable))) != 0:
            chained = (factored(derivative(part, variable)).as_powers_dict() for part in parts)
            if variable not in symbols_in(scale) and all(set(common.as_powers_dict()) <= set(c) for c in chained):
                found[variable] = scale * common
    return found


def _is_powers(expression: Expr, variable: Symbol) -> bool:
    """Whether it is a polynomial, with exponents that may be parameters."""
    if expression.is_Add or expression.is_Mul:
        return all(_is_powers(part, variable) for part in expression.args)
    if expression.is_Pow and variable not in symbols_in(expression.exp) and not expression.exp.is_negative:
        return expression.base == variable or (expression.exp.is_Integer and _is_powers(expression.base, variable))
    return expression == variable or variable not in symbols_in(expression)


def _common_factor(parts: Sequence[Expr], variable: Symbol) -> Expr:
    """The factor in `variable` that all parts share, as q^(p-2) in the p-spin model."""
    if not all(variable in symbols_in(part) for part in parts):
        return S.One
    powers = [factored(part).as_powers_dict() for part in parts]
    shared = [base for base in powers[-1] if variable in symbols_in(base) and all(base in other for other in powers)]
    return Mul(*(base ** powers[-1][base] for base in shared))


def _divided(numerator: Expr, scale: Expr) -> Expr:
    parts = opaque_terms(numerator).items()
    return sympy.Add(*(part * _without_twin_poles(expanded(weight) / scale) for part, weight in parts))


def _without_twin_poles(value: Expr) -> Expr:
    """(q - 1)² and (1 - q)², or σ² + e/α and ασ² + e, must cancel here. In floats they feign roots beside the pole."""
    bases = {p.base for p in value.atoms(sympy.Pow) if p.base.is_Add and p.exp.is_Integer}
    kernels = [frozenset(g for f in factored(base).as_powers_dict() if f.is_Add for g in (f, -f)) for base in bases]
    return tidy(factored(value) if len(set(kernels)) < len(kernels) else value)


def eliminated(values: Mapping[Symbol, Expr], conjugates: Sequence[Symbol]) -> dict[Symbol, Expr]:
    """The conjugates that are given without an average, in terms of the other variables."""
    rule: dict[Symbol, Expr] = {}
    for conjugate in conjugates:
        if conjugate in values and not has_average(values[conjugate]):
            value = values[conjugate].xreplace(rule)
            if conjugate not in symbols_in(value):
                rule = {other: known.xreplace({conjugate: value}) for other, known in rule.items()}
                rule[conjugate] = value
    return rule


def is_algebraic(expression: Expr) -> bool:
    return not nodes(expression, OPAQUE)
