"""Zero temperature: the leading term of the free energy under a declared scaling is a free energy again."""

from typing import Any

import sympy
from sympy import Add, Expr, Function, Mul, S, Symbol

from rbmsym.errors import ModelError
from rbmsym.language.averages import Cumulant
from rbmsym.language.model import Model
from rbmsym.language.phases import Limit
from rbmsym.language.special import LogCosh, Sech2, Tanh
from rbmsym.symbolic.averages.calculus import Calculus
from rbmsym.symbolic.averages.explicit import Explicit
from rbmsym.symbolic.averages.means import KinkMean, LogCoshMean, Mean, TanhSquaredMean, mean
from rbmsym.symbolic.averages.terms import depends, expanded, symbols_in, terms, tidy
from rbmsym.symbolic.averages.tilts import KinkTilt, LogMean, cosh_power
from rbmsym.symbolic.saddle.constants import constants
from rbmsym.symbolic.saddle.domain import Guard, guards
from rbmsym.symbolic.saddle.regimes import Regime, Values, regime, split
from rbmsym.symbolic.saddle.stationary import eliminated, stationary

LARGE = Symbol("_large", positive=True)


class Divergent(Function):  # type: ignore[misc]
    """Its argument times a factor that grows without bound."""

    @classmethod
    def eval(cls, factor: Expr) -> Expr | None:
        return S.Zero if factor == 0 else None

    def _latex(self, printer: Any) -> str:
        return rf"\infty \cdot \left({printer._print(self.args[0])}\right)"


def limit_regime(model: Model, limit: Limit, where: Values) -> Regime:
    warm = regime(model, where)
    pins = constants(warm.updates, warm.implicit, {}, warm.calculus)[0]
    conjugates = eliminated({v: warm.calculus.at(e, pins) for v, e in warm.updates.items()}, model.conjugate)
    explicit = Explicit(warm.calculus.priors)

    def scaled(expression: Expr) -> Expr:
        plain = explicit(warm.calculus.at(warm.calculus.at(expression, pins), conjugates))
        return plain.xreplace(limit.scaling).xreplace({limit.parameter: LARGE})

    acting = depends(warm.calculus.at(warm.normalization, pins), model.variables)
    phi = leading(scaled(warm.phi + (warm.normalization if acting else 0)))[0]
    known = {*model.variables, *model.parameters}
    fresh = {v: sorted(symbols_in(value) - known, key=str) for v, value in limit.scaling.items()}
    candidates = dict.fromkeys(s for variable in model.variables for s in fresh.get(variable, [variable]))
    variables = [symbol for symbol in candidates if symbol in symbols_in(phi)]
    calculus = Calculus({})
    updates, implicit = split(stationary(phi, variables, variables[::-1], calculus), model)
    images = {v: v for v in model.variables if v not in fresh and v not in warm.fixed}
    images |= {v: new[0] for v, new in fresh.items() if new and limit.scaling[v].xreplace({new[0]: 0}) == 0}

    def image(variable: Symbol) -> Expr:
        return images[variable] if variable in images else limit_of(scaled(variable))

    bounds = [*warm.guards, *(guards(warm.normalization, warm.calculus.priors) if acting else [])]
    return Regime(
        {**where, limit.parameter: sympy.oo},
        calculus,
        phi,
        S.Zero,
        updates,
        implicit,
        warm.fixed,
        tuple(Guard(leading(scaled(value))[0], strict) for value, strict in bounds),
        None if warm.replicon is None else 1 - limit_of(scaled(1 - warm.replicon)),
        {name: limit_of(scaled(value)) for name, value in warm.outputs.items()},
        images,
        {symbol: S.Zero for v, new in fresh.items() if v not in images for symbol in new},
        is_limit=True,
        parisi=images.get(warm.parisi),
        gaps={gap: (image(lower), image(upper)) for gap, (lower, upper) in warm.gaps.items()},
    )


def limit_of(expression: Expr) -> Expr:
    factor, power = leading(expression)
    return factor if power == 0 else S.Zero if power < 0 else Divergent(factor)


def leading(expression: Expr) -> tuple[Expr, Expr]:
    """(c, k) such that the expression behaves as c·LARGE^k."""
    parts: dict[Expr, list[Expr]] = {}
    for monomial, factor in terms(expression, {LARGE}).items():
        if (factor := expanded(factor)) != 0:
            found = [_leading_factor(part) for part in Mul.make_args(monomial)]
            parts.setdefault(Add(*(k for _, k in found)), []).append(factor * Mul(*(c for c, _ in found)))
    if not parts:
        return S.Zero, S.Zero
    power = max(parts)
    factor = Add(*parts[power])
    if tidy(factor) == 0 or factor.has(LARGE):
        raise ModelError("cannot take the zero-temperature limit: with this scaling the leading terms cancel")
    return factor, power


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
    if isinstance(part, LogMean) and (size := cosh_power(part)) is not None:
        return _block(size, *part.args[-2:])
    if isinstance(part, Mean) and isinstance(part.args[0], LogMean):
        body, field, centre, variance = part.args
        centre, variance, growth = _growing(centre, variance)
        factor, power = leading(body.xreplace({field: LARGE**growth * field}))
        return mean(factor, field, centre, variance), power
    if isinstance(part, Mean | LogMean | Cumulant):
        raise ModelError("zero-temperature limits are derived only for binary, Gaussian and interpolating units")
    return part.func(*map(limit_of, part.args)), S.Zero


def _sharpened(order: int, centre: Expr, variance: Expr) -> tuple[Expr, Expr]:
    """In a field that grows, log cosh h turns into |h|."""
    a, v, power = _growing(centre, variance)
    if power <= 0:
        return LogCoshMean(order, limit_of(centre), limit_of(variance)), S.Zero
    return KinkMean(order, a, v), power * (1 - order)


def _growing(centre: Expr, variance: Expr) -> tuple[Expr, Expr, Expr]:
    """The centre and the variance of a field in units of LARGE^k, and k."""
    (a, j), (v, k) = leading(centre), leading(variance)
    power = max(j, k / 2)
    return a if j == power else S.Zero, v if k == 2 * power else S.Zero, power


def _block(size: Expr, centre: Expr, variance: Expr) -> tuple[Expr, Expr]:
    """log E cosh(h)^x in a field that grows: log E exp(y|h|) if x h stays finite, and x E|h| if it vanishes."""
    (strength, shrinking), (a, v, growth) = leading(size), _growing(centre, variance)
    if growth <= 0 or v == 0 or shrinking + growth > 0:
        raise ModelError("cannot take the zero-temperature limit: x times the field within a block must stay finite")
    return KinkTilt(0, strength, a, v) if shrinking + growth == 0 else strength * KinkMean(0, a, v), shrinking + growth
