"""Expansion that stops at function arguments, and small tools on expression trees."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from functools import lru_cache

import sympy
from sympy import Add, Expr, Mul, S, Symbol
from sympy.core.exprtools import decompose_power

from rbmsym.errors import ModelError
from rbmsym.language.averages import Average
from rbmsym.language.size import quoted
from rbmsym.language.special import LogTail

Terms = dict[Expr, Expr]
MOST_TERMS = 4000  # products that multiplying out one term may take
_STEEPEST = 16  # degree of a polynomial in an exponential that is still quick to factor
_LONGEST = 300  # terms of a coefficient, beyond which it stays a product


@lru_cache(maxsize=1 << 16)
def symbols_in(expression: Expr) -> frozenset[Symbol]:
    """`free_symbols`, cached: SymPy walks the whole tree on each call."""
    if expression.is_Symbol:
        return frozenset([expression])
    inside = frozenset().union(*map(symbols_in, expression.args))
    return inside - frozenset(getattr(expression, "variables", ()))


def by_name(symbols: Iterable[Symbol]) -> list[Symbol]:
    return sorted(symbols, key=lambda symbol: symbol.name)


def rebuilt(expression: Expr, parts: Sequence[Expr]) -> Expr:
    """`expression` with these arguments. SymPy would sort and flatten them again even if none has changed."""
    is_settled = tuple(parts) == expression.args and not (expression.is_Mul and len(parts) == 2)  # as 2·(a + b) is not
    return expression if is_settled else expression.func(*parts)


def depends(expression: Expr, symbols: Iterable[Symbol]) -> bool:
    return not symbols_in(expression).isdisjoint(symbols)


def terms(expression: Expr, symbols: Set[Symbol]) -> Terms:
    """{monomial: coefficient}, where the monomials hold every factor that depends on `symbols`."""
    return terms_where(expression, lambda part: depends(part, symbols))


def terms_where(expression: Expr, varies: Callable[[Expr], bool]) -> Terms:
    if not varies(expression):
        return {S.One: expression}
    if expression.is_Add:
        return _gathered(pair for part in expression.args for pair in terms_where(part, varies).items())
    sums, varying, constant = [], [], []
    for factor in Mul.make_args(expression):
        if not varies(factor):
            constant.append(factor)
        elif found := _sums(factor):
            sums += found
        else:
            varying.append(factor)
    product = {_product(varying): _product(constant)}
    work = 0
    for factor in sums:
        parts = terms_where(factor, varies)
        if (work := work + len(parts) * len(product)) > MOST_TERMS:
            raise _too_long(expression)
        product = _gathered((m * n, c * e) for n, e in parts.items() for m, c in product.items())
    return product


def _too_long(expression: Expr) -> ModelError:
    return ModelError(
        f"multiplying out {quoted(expression)} takes more than {MOST_TERMS} products, which is the limit. "
        "Lower the power, or put fewer symbols under it"
    )


def _sums(factor: Expr) -> list[Expr]:
    """The sums whose product is `factor`, if it is one to multiply out."""
    if factor.is_Pow and factor.base.is_Add and factor.exp.is_Integer:
        if factor.exp > MOST_TERMS:
            raise _too_long(factor)
        return [factor.base] * int(factor.exp)
    return [factor] if factor.is_Add or factor.is_Mul else []


def _product(factors: list[Expr]) -> Expr:
    """Of some factors of one product, which need no second sorting. A number and a sum do need multiplying out."""
    return Mul(*factors) if len(factors) == 2 and factors[1].is_Add else Mul._from_args(tuple(factors))


def _gathered(pairs: Iterable[tuple[Expr, Expr]]) -> Terms:
    parts: dict[Expr, list[Expr]] = {}
    for monomial, coefficient in pairs:
        parts.setdefault(monomial, []).append(coefficient)
    return {monomial: total for monomial, some in parts.items() if (total := Add(*some)) != 0}


def total(parts: Mapping[Expr, Expr]) -> Expr:
    return Add(*(monomial * coefficient for monomial, coefficient in parts.items()))


@lru_cache(maxsize=1 << 14)
def expanded(expression: Expr) -> Expr:
    """Multiply out sums and products, but nothing under a function, a root or a fraction bar, and nothing too long."""
    if expression.is_Add:
        return Add(*map(expanded, expression.args))
    if not any(map(_sums, Mul.make_args(expression))) or term_count(expression) > _LONGEST:
        return with_powers_joined(expression)
    return with_powers_joined(total(terms_where(expression, lambda part: not part.is_Number)))


def with_powers_joined(expression: Expr) -> Expr:
    """q^(p-1)/q^(p-2) is q. With a parameter in the exponents, SymPy leaves them apart, as 0/0 at zero."""
    if not _has_open_power(expression):
        return expression
    node = rebuilt(expression, [with_powers_joined(part) for part in expression.args])
    if not node.is_Mul:
        return node
    exponents: Terms = {}
    for factor in node.args:
        base, exponent = factor.args if factor.is_Pow else (factor, S.One)
        exponents[base] = exponents.get(base, S.Zero) + exponent
    return node if len(exponents) == len(node.args) else Mul(*(base**power for base, power in exponents.items()))


@lru_cache(maxsize=1 << 16)
def _has_open_power(expression: Expr) -> bool:
    return (expression.is_Pow and not expression.exp.is_Number) or any(map(_has_open_power, expression.args))


@lru_cache(maxsize=1 << 14)
def term_count(expression: Expr) -> int:
    """The most terms that multiplying out can give."""
    if expression.is_Add or expression.is_Mul:
        lengths = [term_count(part) for part in expression.args]
        return sum(lengths) if expression.is_Add else math.prod(lengths)
    is_power = expression.is_Pow and expression.exp.is_Integer and expression.exp > 0
    return math.comb(term_count(expression.base) + int(expression.exp) - 1, int(expression.exp)) if is_power else 1


@lru_cache(maxsize=1 << 12)
def linear_relation(first: Expr, second: Expr) -> tuple[Expr, Expr] | None:
    """The numbers a and b for which first = a·second + b, if multiplying out shows any."""
    if symbols_in(first) != symbols_in(second) or max(map(term_count, (first, second))) > _LONGEST:
        return None
    own, other = (terms(part, symbols_in(part)) for part in (first, second))
    shift, offset = own.pop(S.One, S.Zero), other.pop(S.One, S.Zero)
    if own.keys() != other.keys() or len(ratios := {own[part] / other[part] for part in own}) != 1:
        return None
    return (ratio := ratios.pop()), shift - ratio * offset


def split_powers(monomial: Expr, symbols: Set[Symbol]) -> tuple[dict[Symbol, int], Expr]:
    """The whole powers of `symbols` in a product, and the remaining factor."""
    powers, rest = {}, []
    for factor in Mul.make_args(monomial):
        base, power = factor.as_base_exp()
        if base in symbols and power.is_Integer and power > 0:
            powers[base] = int(power)
        else:
            rest.append(factor)
    return powers, Mul(*rest)


def nodes(expression: Expr, kind: type | tuple[type, ...]) -> list[Expr]:
    """The outermost subexpressions of a kind, in an order that no hash seed changes."""
    return list(_nodes(expression, kind))


@lru_cache(maxsize=1 << 16)
def _nodes(expression: Expr, kind: type | tuple[type, ...]) -> tuple[Expr, ...]:
    if isinstance(expression, kind):
        return (expression,)
    return tuple(dict.fromkeys(node for part in expression.args for node in _nodes(part, kind)))


@lru_cache(maxsize=1 << 16)
def derivative(expression: Expr, symbol: Symbol) -> Expr:
    """`diff`, without the checks that make SymPy's several times slower."""
    if symbol not in symbols_in(expression):
        return S.Zero
    if expression.is_Symbol:
        return S.One
    parts = expression.args
    if expression.is_Add:
        return Add(*(derivative(part, symbol) for part in parts))
    varying = [k for k, part in enumerate(parts) if symbol in symbols_in(part)]
    if expression.is_Mul:
        return Add(*(Mul(*parts[:k], derivative(parts[k], symbol), *parts[k + 1 :]) for k in varying))
    if expression.is_Pow and varying == [0]:
        return parts[1] * parts[0] ** (parts[1] - 1) * derivative(parts[0], symbol)
    if isinstance(expression, Average):
        return Average(body, *parts[1:]) if (body := derivative(parts[0], symbol)) != 0 else S.Zero
    if isinstance(expression, sympy.exp) and isinstance(parts[0], LogTail) and parts[0].args[0] == 0:
        x = parts[0].args[1]  # H' is a Gaussian. As H (log H)', its own derivatives would be differences that cancel
        return -sympy.exp(-(x**2) / 2) / sympy.sqrt(2 * sympy.pi) * derivative(x, symbol)
    if hasattr(expression, "fdiff"):
        return Add(*(expression.fdiff(k + 1) * derivative(parts[k], symbol) for k in varying))
    return expression._eval_derivative(symbol)


@lru_cache(maxsize=1 << 14)
def tidy(expression: Expr) -> Expr:
    """A short form of a coefficient: multiplied out, with common factors in front."""
    flat = expanded(expression)
    short = common_in_front(flat) if flat.is_Add else flat
    if flat.is_Add and len(flat.args) <= 12 and _may_cancel(flat, short):
        other = factored(flat)  # multiplies out the numerator, which pays only if much cancels
        if 2 * sympy.count_ops(other) <= sympy.count_ops(flat):
            return common_in_front(other) if other.is_Add else other
    return short


def _may_cancel(flat: Expr, short: Expr) -> bool:
    """Factoring is slow, and can take minutes, with many symbols or with several denominators."""
    if any(len(symbols_in(part)) > 4 for part in Mul.make_args(short) if part.is_Add):
        return False
    denominators = {power.base for power in flat.atoms(sympy.Pow) if power.exp.is_negative and power.base.is_Add}
    return len(denominators) == 1 and not flat.has(sympy.log)


@lru_cache(maxsize=1 << 12)
def factored(expression: Expr) -> Expr:
    """Also q^(p-2) - q^(p-1), in which SymPy sees two unrelated unknowns, and exp(2000 x), to it a power of exp x."""
    steep = [f for f in nodes(expression, sympy.exp) if any(abs(n.p) > _STEEPEST for n in f.atoms(sympy.Rational))]
    if masks := {f: Symbol(f"_exp{k}") for k, f in enumerate(steep)}:
        return factored(expression.xreplace(masks)).xreplace({name: f for f, name in masks.items()})
    if not _has_open_power(expression):
        return sympy.factor(expression)
    opened = (p for p in expression.atoms(sympy.Pow) if p.base.is_Symbol and not p.exp.is_Number)
    splits = {power: (power.base, *power.exp.as_coeff_Add()) for power in sorted(opened, key=str)}
    names = {base**rest: Symbol(f"_power{k}") for k, (base, _, rest) in enumerate(splits.values())}
    plain = expression.xreplace({power: names[base**rest] * base**n for power, (base, n, rest) in splits.items()})
    return with_powers_joined(sympy.factor(plain).xreplace({name: power for power, name in names.items()}))


@lru_cache(maxsize=1 << 14)
def common_in_front(flat: Expr) -> Expr:
    """As `factor_terms`, and several times faster: each distinct part is visited once."""
    if not flat.is_Add:
        parts = [common_in_front(part) for part in flat.args]
        return flat if tuple(parts) == flat.args else flat.func(*parts)
    rows = [common_in_front(part).as_coeff_mul() for part in flat.args]
    powers = [dict(map(decompose_power, factors)) for _, factors in rows]
    found = {base: [row.get(base, 0) for row in powers] for base in powers[0]}
    common = {base: min(some, key=abs) for base, some in found.items() if min(some) > 0 or max(some) < 0}
    numbers = [number for number, _ in rows]
    content = S(math.gcd(*(number.p for number in numbers))) * (-1 if all(number < 0 for number in numbers) else 1)
    if all(number.q > 1 for number in numbers):  # x/2 + y stays as it is
        content /= math.lcm(*(number.q for number in numbers))
    front = [base**power for base, power in common.items()]
    rest = Add(*(Mul(number / content, *factors, *(part**-1 for part in front)) for number, factors in rows))
    return with_powers_joined(Mul(content, *front, rest, evaluate=bool(front or content == 1 or not rest.is_Add)))


def determinant(rows: Sequence[Sequence[Expr]]) -> Expr:
    """By minors: SymPy's own multiplies out denominators, which then lose digits near a pole."""
    if not rows:
        return S.One
    minors = ((k, entry, [[*row[:k], *row[k + 1 :]] for row in rows[1:]]) for k, entry in enumerate(rows[0]))
    return Add(*((-1) ** k * entry * determinant(minor) for k, entry, minor in minors if entry != 0))
