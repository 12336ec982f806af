"""The leading term of an expression as one parameter, LARGE, grows without bound."""

from collections.abc import Collection
from functools import reduce
from typing import Any

import sympy
from sympy import Add, Expr, Function, Mul, S, Symbol

from rbmsym.errors import ModelError
from rbmsym.language.averages import Average, Cumulant
from rbmsym.language.size import quoted
from rbmsym.language.special import (
    Kink,
    LogAddExp,
    LogBessel,
    LogCosh,
    LogSum,
    LogTail,
    Ramp,
    Regular,
    Sech2,
    Sigmoid,
    Step,
    Tanh,
    Tie,
)
from rbmsym.symbolic.averages.kernels import gaussian_mean
from rbmsym.symbolic.averages.kinks import by_cases
from rbmsym.symbolic.averages.means import KinkMean, LogCoshMean, Mean, TanhSquaredMean
from rbmsym.symbolic.averages.stable import stabilised
from rbmsym.symbolic.averages.terms import expanded, nodes, symbols_in, terms, tidy, total
from rbmsym.symbolic.averages.tilts import KinkTilt, LogMean, cosh_power

LARGE = Symbol("_large", positive=True)
_TERMS = 4  # of a binomial series: a free energy cancels in two orders at most


class Divergent(Function):  # type: ignore[misc]
    """Its argument times a factor that grows without bound."""

    @classmethod
    def eval(cls, factor: Expr) -> Expr | None:
        return S.Zero if factor == 0 else None

    def fdiff(self, argindex: int = 1) -> Expr:
        return S.Zero

    def _latex(self, printer: Any) -> str:
        return rf"\infty \cdot \left({printer._print(self.args[0])}\right)"


def limit_of(expression: Expr) -> Expr:
    factor, power = leading(expression)
    return factor if power == 0 else S.Zero if power < 0 else Divergent(factor)


def leading(expression: Expr, constants: Collection[Symbol] | None = None) -> tuple[Expr, Expr]:
    """(c, k) such that the expression behaves as c·LARGE^k, but for log LARGE times a function of the `constants`."""
    parts: dict[Expr, list[Expr]] = {}
    for monomial, factor in terms(_with_binomials(expression), {LARGE}).items():
        if (factor := expanded(factor)) != 0:
            found = [_leading_factor(part) for part in Mul.make_args(monomial)]
            parts.setdefault(Add(*(k for _, k in found)), []).append(factor * Mul(*(c for c, _ in found)))
    if not parts:
        return S.Zero, S.Zero
    power = max(parts)
    factor = Add(*parts[power])
    if constants is not None and power == 0 and factor.has(LARGE):
        pieces = terms(factor, {LARGE})
        if symbols_in(pieces.pop(sympy.log(LARGE), S.Zero)) <= set(constants):
            factor = total(pieces)
    if tidy(factor) == 0 or factor.has(LARGE):
        raise _refusal(expression, "with this scaling the leading terms cancel")
    return factor, power


def _with_binomials(expression: Expr) -> Expr:
    """With (a + small)^p as a series. Its first terms cancel against others, as they do for a whole number p."""
    series = {}
    for part in nodes(expression, sympy.Pow):
        is_high = not part.exp.is_Number or (part.exp > 1 and not part.exp.is_Integer)
        if is_high and part.base.is_Add and LARGE in symbols_in(part.base) - symbols_in(part.exp):
            a, small = part.base.as_independent(LARGE, as_Add=True)
            if a.is_positive and leading(small)[1] < 0:
                weights = (sympy.ff(part.exp, k).expand(func=True) / sympy.factorial(k) for k in range(_TERMS))
                series[part] = Add(*(weight * a ** (part.exp - k) * small**k for k, weight in enumerate(weights)))
    return expanded(expression.xreplace(series)) if series else expression


def _refusal(term: Expr, reason: str) -> ModelError:
    shown = quoted(term.xreplace({LARGE: Symbol("oo")}))
    return ModelError(
        f"cannot take the zero-temperature limit of {shown}: {reason}. Change the scaling, write the limit as a "
        "model of its own, or leave out `limits`"
    )


def _leading_factor(part: Expr) -> tuple[Expr, Expr]:
    if LARGE not in symbols_in(part):
        return part, S.Zero
    if part == LARGE:
        return S.One, S.One
    if part.is_Pow and part.exp.is_Number:
        factor, power = leading(part.base)
        return factor**part.exp, power * part.exp
    if isinstance(part, sympy.log):
        factor, power = leading(part.args[0])
        return sympy.log(factor) + power * sympy.log(LARGE), S.Zero
    if isinstance(part, LogCosh | Tanh | Sech2):
        return _sharpened([LogCosh, Tanh, Sech2].index(type(part)), part.args[0], S.Zero)
    if isinstance(part, LogCoshMean):
        return _sharpened(*part.args)
    if isinstance(part, TanhSquaredMean):
        factor, power = _sharpened(2, *part.args)
        return (1 - factor if power == 0 else S.One), S.Zero
    if isinstance(part, KinkMean):
        centre, variance, growth = _growing(*part.args[1:])
        return KinkMean(part.args[0], centre, variance), growth * (1 - part.args[0])
    if isinstance(part, LogMean) and (size := cosh_power(part)) is not None:
        return _block(size, *part.args[-2:])
    if isinstance(part, Mean):
        body, field, centre, variance = part.args
        centre, variance, growth = _growing(centre, variance)
        factor, power = leading(body.xreplace({field: LARGE**growth * field}))
        return gaussian_mean(_by_cases(factor, field), field, centre, variance), power
    if isinstance(part, Average):
        factor, power = leading(part.body)
        return Average(_by_cases(factor, part.variables[0]), *part.variables), power
    if isinstance(part, Cumulant) and all(leading(x)[1] <= 0 for x in part.args[2:]):
        return Cumulant(*part.args[:2], *map(limit_of, part.args[2:])), S.Zero
    if isinstance(part, Kink | Step):
        factor, power = leading(part.args[-1])
        degree = 1 - part.args[0] if isinstance(part, Kink) else part.args[0] if isinstance(part, Ramp) else 0
        return part.func(*part.args[:-1], factor), power * degree
    if part.is_Pow or isinstance(part, Function):
        found = [leading(argument) for argument in part.args]
        if all(power <= 0 for _, power in found):
            value = part.func(*(factor if power == 0 else S.Zero for factor, power in found))
            if not value.has(S.NaN, S.ComplexInfinity, S.Infinity):
                return value, S.Zero
        elif isinstance(part, LogAddExp | LogSum | LogTail | LogBessel | Regular | Sigmoid | sympy.erf | sympy.erfc):
            return _asymptote(part, found)
        elif not any(symbol.name.startswith("_h") for symbol in symbols_in(part)):
            return part.func(*map(limit_of, part.args)), S.Zero
    raise _refusal(part, "no rule gives the growth of this function")


def _asymptote(part: Expr, found: list[tuple[Expr, Expr]]) -> tuple[Expr, Expr]:
    """The leading term of a function whose argument grows."""
    x, power = found[-1]
    if isinstance(part, LogAddExp | LogSum):  # the largest exponent wins
        exponents = found if isinstance(part, LogAddExp) else found[1::2]
        if isinstance(part, LogAddExp) or all(k <= 0 for _, k in found[::2]):
            power = max(k for _, k in exponents)
            rivals = [c if k == power else S.Zero for c, k in exponents]
            best = reduce(lambda a, b: a * Step(a - b) + b * Step(b - a), rivals)
            weights = () if isinstance(part, LogAddExp) else (w for w, _ in found[::2] if not w.is_positive)
            # A term of weight 0 or less is no rival, and the limit then has no value.
            return best + Add(*(sympy.log(Step(w) - Tie(w) / 2) for w in weights)), power
    elif isinstance(part, Sigmoid):
        return Step(x), S.Zero
    elif isinstance(part, sympy.erf | sympy.erfc):
        return Kink(1, x) if isinstance(part, sympy.erf) else 2 * Step(-x), S.Zero
    elif isinstance(part, LogTail) and part.args[0] <= 2:  # log H(x) tends to -x²/2 for x > 0, and else to 0
        order = part.args[0]
        return -Step(x) * x ** (2 - order) / sympy.factorial(2 - order), power * (2 - order)
    elif isinstance(part, LogBessel):
        return stabilised(sympy.sqrt(x)), power / 2
    elif isinstance(part, Regular) and part.args[0] == 0:
        size = sympy.Dummy(positive=True)
        factor, growth = _without_logarithms(part.formula.xreplace({Regular.ARGUMENT: size * LARGE**power}))
        if part.one_sided:
            return stabilised(factor.xreplace({size: x})), growth
    raise _refusal(part, "no rule gives the growth of this function")


def _without_logarithms(total: Expr) -> tuple[Expr, Expr]:
    """The leading term of a sum that grows as a power, beside which its logarithms do not count."""
    factor, power = leading(Add(*(part for part in Add.make_args(total) if not nodes(part, sympy.log))))
    if power <= 0:
        raise _refusal(total, "it grows more slowly than any power")
    return factor, power


def _by_cases(body: Expr, field: Symbol) -> Expr:
    sharp = {node: Kink(*node.args[:2]) for node in body.atoms(KinkMean) if node.args[2] == 0}
    return stabilised(by_cases(body.xreplace(sharp), {field})) if sharp or body.has(Step) else body


def _sharpened(order: int, centre: Expr, variance: Expr) -> tuple[Expr, Expr]:
    """In a field that grows, log cosh h turns into |h|."""
    a, v, power = _growing(centre, variance)
    if power <= 0:
        return LogCoshMean(order, limit_of(centre), limit_of(variance)), S.Zero
    return KinkMean(order, a, v), power * (1 - order)


def _growing(centre: Expr, variance: Expr) -> tuple[Expr, Expr, Expr]:
    """The centre and the variance of a field in units of LARGE^k, and k."""
    (a, j), (v, k) = leading(centre), leading(variance)
    power = max(j, k / 2) if a != 0 and v != 0 else j if a != 0 else k / 2
    return a if j == power else S.Zero, v if k == 2 * power else S.Zero, power


def _block(size: Expr, centre: Expr, variance: Expr) -> tuple[Expr, Expr]:
    """log E cosh(h)^x in a field that grows: log E exp(y|h|) if x h stays finite, and x E|h| if it vanishes."""
    (strength, shrinking), (a, v, growth) = leading(size), _growing(centre, variance)
    if growth <= 0 or v == 0 or shrinking + growth > 0:
        raise ModelError("cannot take the zero-temperature limit: x times the field within a block must stay finite")
    return KinkTilt(0, strength, a, v) if shrinking + growth == 0 else strength * KinkMean(0, a, v), shrinking + growth
