"""The fields of an integrand: the linear combinations of random variables through which it depends on them."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from functools import lru_cache

import sympy
from sympy import Add, Expr, Matrix, Mul, S, Symbol

from rbmsym.language.averages import Average
from rbmsym.language.identities import is_identically_zero
from rbmsym.language.special import LogAddExp, LogSum, Whole
from rbmsym.symbolic.averages.terms import by_name, depends, expanded, nodes, rebuilt, terms


@dataclass(frozen=True)
class Field:
    """offset + Σ weights[x]·x."""

    offset: Expr
    weights: dict[Symbol, Expr]


def as_function_of_field(body: Expr, variables: Set[Symbol], symbol: Symbol) -> tuple[Expr, Field] | None:
    """`body` as a function of `symbol`, and the field that `symbol` stands for; None if one is not enough."""
    forms = fields_of(body, variables)
    varying = [form for form in forms if forms[form].weights]
    if not varying:
        return None
    field = forms[min(varying, key=sympy.count_ops)]  # the barest form: a scale on the others may vanish
    first, weight = next(iter(field.weights.items()))
    rule = {}
    for form, other in forms.items():
        if other == field or not other.weights:
            rule[form] = symbol if other.weights else other.offset
            continue
        if other.weights.keys() != field.weights.keys():
            return None
        ratio = _ratio(other.weights[first], weight)
        gaps = (expanded(other.weights[x] - ratio * field.weights[x]) for x in field.weights if x != first)
        if not all(map(is_identically_zero, gaps)):
            return None
        rule[form] = ratio * symbol + expanded(other.offset - ratio * field.offset)
    return opened(with_fields(body, variables, rule)), field


def with_whole_fields(part: Expr, variables: Set[Symbol] = frozenset(), is_inside: bool = False) -> Expr:
    """Keeps h whole in h^k f(h). Multiplied out, each power of a Gaussian would cost one more derivative of f."""
    if not (nodes(part, Average) or depends(part, variables)) or not part.args:
        return part
    if isinstance(part, Average):
        return Average(with_whole_fields(part.body, {*variables, *part.variables}), *part.variables)
    if isinstance(part, sympy.exp) and (square := _completed(part.args[0], variables)) is not None:
        return sympy.exp(square)
    is_power = part.is_Pow and part.exp.is_Integer and part.exp > 0
    is_inside = is_inside or not (part.is_Add or part.is_Mul or is_power)
    if part.is_Mul and not is_inside and not part.is_polynomial(*variables) and not nodes(part, Average):
        is_inside = as_function_of_field(part, variables, sympy.Dummy()) is not None
    inner = [with_whole_fields(x, variables, is_inside) for x in part.args]
    if is_inside and (is_power or (part.is_Mul and not _is_linear(part, variables))):
        inner = [Whole(x) if x.is_Add and _is_linear(x, variables) else x for x in inner]
    return rebuilt(part, inner)


def _completed(exponent: Expr, variables: Set[Symbol]) -> Expr | None:
    """a h² + b h + c as a square. The derivatives of a narrow peak would otherwise be sums that cancel."""
    h = sympy.Dummy()
    if not exponent.is_Add or (found := as_function_of_field(exponent, variables, h)) is None:
        return None
    parts, field = terms(found[0], {h}), found[1]
    if not {h, h**2} <= set(parts) <= {1, h, h**2}:
        return None
    shift, scale = sympy.fraction(_ratio(parts[h], 2 * parts[h**2]))  # β²h² - 2βh is (βh - 1)² - 1
    shift, scale = (shift / scale, S.One) if scale.is_number else (shift, scale)
    curvature = parts[h**2] / scale**2
    if not shift.is_polynomial() or not (scale == 1 or curvature.is_polynomial()):
        return None
    form = Add(scale * field.offset, shift, *(scale * weight * x for x, weight in field.weights.items()))
    return curvature * Whole(form) ** 2 + expanded(parts.get(S.One, S.Zero) - curvature * shift**2)


def opened(part: Expr) -> Expr:
    if not nodes(part, Whole):
        return part
    return opened(part.args[0]) if isinstance(part, Whole) else part.func(*map(opened, part.args))


@lru_cache(maxsize=1 << 12)
def _ratio(above: Expr, below: Expr) -> Expr:
    """`cancel` would take √(q/(1 - q)) apart."""
    ratio = sympy.factor_terms(above) / sympy.factor_terms(below)
    return sympy.cancel(ratio) if ratio.is_rational_function() else ratio


def fields_of(body: Expr, variables: Set[Symbol]) -> dict[Expr, Field]:
    found = {}
    for form in _linear_forms(body, variables, frozenset()):
        parts = terms(form, variables)
        found[form] = Field(parts.pop(S.One, S.Zero), {x: parts[x] for x in by_name(parts)})
    return found


def _split(part: Expr, variables: Set[Symbol], bound: Set[Symbol]) -> tuple[Expr | None, list[Expr]]:
    """The linear form at the top of `part`, if any, and its other parts. No form holds an inner average's variable."""
    if _is_linear(part, variables) and not depends(part, bound):
        return part, []
    if part.is_Add:
        linear = [x for x in part.args if _is_linear(x, variables) and not depends(x, bound)]
        if len(linear) > 1:
            return Add(*linear), [x for x in part.args if x not in linear]
    return None, list(part.args)


def _linear_forms(part: Expr, variables: Set[Symbol], bound: Set[Symbol]) -> Iterator[Expr]:
    if depends(part, variables):
        form, others = _split(part, variables, bound)
        yield from [] if form is None else [form]
        for other in others:
            yield from _linear_forms(other, variables, bound | set(getattr(part, "variables", ())))


def with_fields(part: Expr, variables: Set[Symbol], rule: dict[Expr, Expr], bound: Set[Symbol] = frozenset()) -> Expr:
    if not depends(part, variables):
        return part
    form, others = _split(part, variables, bound)
    others = [with_fields(other, variables, rule, bound | set(getattr(part, "variables", ()))) for other in others]
    return part.func(*others) if form is None else Add(rule[form], *others)


def _is_linear(part: Expr, variables: Set[Symbol]) -> bool:
    varying = [argument for argument in part.args if depends(argument, variables)]
    if varying and (part.is_Add or (part.is_Mul and len(varying) == 1)):
        return all(_is_linear(argument, variables) for argument in varying)
    return part in variables


def rotated(body: Expr, normals: Sequence[Symbol]) -> Expr | None:
    """A body with the same mean in fewer standard normal variables, if its fields span fewer fixed directions."""
    body, variables = _in_differences(body), set(normals)
    outer = [part for part in terms(body, variables) if not _is_linear(part, variables)]
    directions = []
    for field in (field for part in outer for field in fields_of(part, variables).values() if field.weights):
        first = next(iter(field.weights.values()))
        directions.append(Matrix([_ratio(field.weights.get(z, S.Zero), first) for z in normals]))
    if not directions or not all(entry.is_number for direction in directions for entry in direction):
        return None
    span = Matrix.hstack(*directions).columnspace()
    if len(span) == len(normals):
        return None
    axes = sympy.GramSchmidt(span, orthonormal=True)
    rule = {z: Add(*(axis[k] * u for axis, u in zip(axes, normals, strict=False))) for k, z in enumerate(normals)}
    turned = {form: _gathered(form.xreplace(rule), variables) for form in fields_of(body, variables)}
    return with_fields(body, variables, turned)


def _gathered(form: Expr, variables: Set[Symbol]) -> Expr:
    return Add(*(x * sympy.factor_terms(expanded(weight)) for x, weight in terms(form, variables).items()))


def _in_differences(part: Expr) -> Expr:
    """log(exp a + exp b) as a + log(1 + exp(b - a)), which shows that a common shift acts linearly."""
    node = rebuilt(part, [_in_differences(x) for x in part.args]) if part.args else part
    if isinstance(node, LogAddExp):
        return node.args[0] + LogAddExp(0, node.args[1] - node.args[0])
    if isinstance(node, LogSum):
        return node.args[1] + LogSum(*(x for w, u in node.pairs for x in (w, u - node.args[1])))
    return node


def radial(powers: dict[Symbol, int], rest: Expr, normals: Sequence[Symbol], radius: Symbol) -> Expr | None:
    """If `rest` depends on these standard normals through their length alone, the integrand for radius > 0.

    The mean of Π z^n·rest over them is then its integral against the density of one standard normal radius.
    """
    length = sympy.Dummy(positive=True)
    along = rest.xreplace({z: length if z == normals[0] else S.Zero for z in normals})
    if not is_identically_zero(along.xreplace({length: sympy.sqrt(Add(*(z**2 for z in normals)))}) - rest):
        return None
    counts = [powers.get(z, 0) for z in normals]
    if any(count % 2 for count in counts):
        return S.Zero
    degree = sum(counts) + len(normals) - 1
    moments = Mul(*(sympy.factorial2(count - 1) for count in counts))
    half_moment = 2 ** S(sympy.Rational(degree - 2, 2)) * sympy.gamma(S(degree + 1) / 2) / sympy.sqrt(sympy.pi)
    return moments / half_moment * radius**degree * along.xreplace({length: radius})
