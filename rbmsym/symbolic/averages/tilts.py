"""The inner level of a nested average: log E exp F(h) for h ~ N(a, v), and means under the weight exp F.

With F = x·K_0 these are the averages over one block of replicas. Their derivatives are nodes of the same kinds.
"""

from collections.abc import Callable
from typing import Any

import sympy
from sympy import Add, Expr, Function, Mul, S, Symbol

from rbmsym.language.special import LogAddExp, LogCosh, LogTail, Sech2, Tanh
from rbmsym.symbolic.averages.means import GaussianMean, parity
from rbmsym.symbolic.averages.terms import derivative, split_powers, symbols_in, terms, total

_SHOWN = Symbol("u")


class Tilt(GaussianMean, Expr):  # type: ignore[misc]
    """The last four arguments are the exponent F, its field, and the centre and the variance of that field."""

    is_commutative = True

    @property
    def measure(self) -> tuple[Expr, Symbol, Expr, Expr]:
        exponent, field, centre, variance = self.args[-4:]
        return exponent, field, centre, variance

    @property
    def variables(self) -> tuple[Symbol]:
        return (self.args[-3],)

    @property
    def free_symbols(self) -> set[Symbol]:
        return set(symbols_in(self))

    def _change(self, body: Expr, symbol: Symbol) -> Expr:
        """The derivative of E[body·exp F], over E exp F."""
        exponent, field, centre, variance = self.measure

        def along(part: Expr, variable: Symbol) -> Expr:
            return derivative(part, variable) + part * derivative(exponent, variable)

        change = along(body, symbol)
        if symbol in symbols_in(centre) | symbols_in(variance):
            slope = along(body, field)
            change += derivative(centre, symbol) * slope
            if symbol in symbols_in(variance):
                change += derivative(variance, symbol) / 2 * along(slope, field)
        return tilted(change, *self.measure)

    def _written(self, printer: Any, body: Expr = S.One) -> str:
        exponent, field, centre, variance = self.measure
        shown = (body * sympy.exp(exponent)).xreplace({field: centre + sympy.sqrt(variance) * _SHOWN})
        return str(printer._print(shown))


class LogMean(Tilt):
    """LogMean(F, h, a, v) = log E exp F(h)."""

    def __new__(cls, exponent: Expr, field: Symbol, centre: Expr, variance: Expr) -> Any:
        if variance == 0 or exponent == 0:
            return exponent.xreplace({field: centre})
        if S(centre).could_extract_minus_sign() and parity(exponent, field) == 1:
            centre = -centre
        return Expr.__new__(cls, exponent, field, S(centre), S(variance))

    def _eval_derivative(self, symbol: Symbol) -> Expr:
        return self._change(S.One, symbol)

    def _sympystr(self, printer: Any) -> str:
        return f"log(E[{self._written(printer)}]_(u))"

    def _latex(self, printer: Any, exp: str | None = None) -> str:
        text = rf"\log \left\langle {self._written(printer)} \right\rangle_{{u}}"
        return rf"\left({text}\right)^{{{exp}}}" if exp else text


class Tilted(Tilt):
    """Tilted(g, F, h, a, v) = E[g(h) exp F(h)] / E exp F(h)."""

    def __new__(cls, body: Expr, exponent: Expr, field: Symbol, centre: Expr, variance: Expr) -> Any:
        if variance == 0 or field not in symbols_in(body):
            return body.xreplace({field: centre})
        if S(centre).could_extract_minus_sign() and parity(exponent, field) == 1 and (sign := parity(body, field)):
            return sign * cls(body, exponent, field, -centre, variance)
        return Expr.__new__(cls, body, exponent, field, S(centre), S(variance))

    def _eval_derivative(self, symbol: Symbol) -> Expr:
        return self._change(self.args[0], symbol) - self * self._change(S.One, symbol)

    def _sympystr(self, printer: Any) -> str:
        return f"(E[{self._written(printer, self.args[0])}]_(u)/E[{self._written(printer)}]_(u))"

    def _latex(self, printer: Any, exp: str | None = None) -> str:
        above, below = (
            rf"\left\langle {self._written(printer, body)} \right\rangle_{{u}}" for body in (self.args[0], S.One)
        )
        text = rf"\frac{{{above}}}{{{below}}}"
        return rf"\left({text}\right)^{{{exp}}}" if exp else text


def log_mean(exponent: Expr, field: Symbol, centre: Expr, variance: Expr) -> Expr:
    """log E exp F, with the part of F that is constant outside the node."""
    parts = terms(exponent, {field})
    return parts.pop(S.One, S.Zero) + LogMean(total(parts), field, centre, variance)


def tilted(body: Expr, exponent: Expr, field: Symbol, centre: Expr, variance: Expr) -> Expr:
    """The tilted mean of `body` as a sum of nodes. With tanh² = 1 - sech², few of them are distinct."""
    varying = total({part: factor for part, factor in terms(exponent, {field}).items() if part != 1})
    flat = Add(*(factor * _without_tanh_squared(part) for part, factor in terms(body, {field}).items()))
    return Add(
        *(factor * Tilted(part, varying, field, centre, variance) for part, factor in terms(flat, {field}).items())
    )


def _without_tanh_squared(monomial: Expr) -> Expr:
    def reduced(base: Expr, power: Expr) -> Expr:
        if isinstance(base, Tanh) and power.is_Integer and power > 1:
            return base ** (power % 2) * (1 - Sech2(base.args[0])) ** (power // 2)
        return base**power

    return Mul(*(reduced(*factor.as_base_exp()) for factor in Mul.make_args(monomial)))


def absorbed(node: Tilt, name: Callable[[Expr, str], Expr]) -> Expr:
    """`node` with the quadratic part of its exponent moved into the Gaussian, and cosh(c h) turned into cosh(h)."""
    exponent, field, centre, variance = node.measure
    parts = terms(exponent, {field})
    constant, linear, square = (parts.pop(field**k, S.Zero) for k in range(3))
    room, rest = name(1 - 2 * square * variance, "B"), total(parts)
    shift = constant - sympy.log(room) / 2 + (square * centre**2 + linear * centre + linear**2 * variance / 2) / room
    centre, variance = (centre + linear * variance) / room, name(variance / room, "w")
    scale = S.One
    if len(parts) == 1 and isinstance(kernel := next(iter(parts)), LogCosh):
        scale = ratio if field not in symbols_in(ratio := kernel.args[0] / field) else scale
    rescaled = {field: field / scale}
    measure = rest.xreplace(rescaled), field, scale * centre, name(scale**2 * variance, "w")
    if isinstance(node, LogMean):
        return shift + LogMean(*measure)
    return tilted(_without_powers(node.args[0], rest, field, centre, variance).xreplace(rescaled), *measure)


def _without_powers(body: Expr, exponent: Expr, field: Symbol, centre: Expr, variance: Expr) -> Expr:
    """Stein's lemma under the weight: ⟨h g⟩ = a ⟨g⟩ + v ⟨g' + g F'⟩."""
    slope, result = derivative(exponent, field), S.Zero

    def degree(expression: Expr) -> int:
        return max((split_powers(part, {field})[0].get(field, 0) for part in terms(expression, {field})), default=0)

    for part, factor in terms(body, {field}).items():
        if degree(part) > 0 == degree(slope):
            lower = part / field
            stein = centre * lower + variance * (derivative(lower, field) + lower * slope)
            if degree(stein) < degree(part):
                part = _without_powers(stein, exponent, field, centre, variance)
        result += factor * part
    return result


def cosh_power(node: Tilt) -> Expr | None:
    """x, if the weight is cosh(h)^x."""
    exponent, field, _, _ = node.measure
    power = exponent / LogCosh(field)
    return None if field in symbols_in(power) else power


class KinkTilt(GaussianMean, Function):  # type: ignore[misc]
    """KinkTilt(n, y, a, v), under the weight exp(y|h|): log E exp(y|h|), ⟨sign h⟩ and ⟨2δ(h)⟩ for n = 0, 1, 2."""

    @classmethod
    def eval(cls, order: Expr, strength: Expr, centre: Expr, variance: Expr) -> Expr | None:
        return (-1) ** order * cls(order, strength, -centre, variance) if centre.could_extract_minus_sign() else None

    def fdiff(self, argindex: int) -> Expr:
        order, y, a, v = self.args
        sign, spike = (KinkTilt(n, y, a, v) for n in (1, 2))
        logarithm = [a * sign + v * (spike + y), y * sign, y * (spike + y) / 2][argindex - 2]
        if order == 0:
            return logarithm
        if order == 2:  # ⟨2δ⟩ is twice the Gaussian density at zero, over E exp(y|h|)
            return spike * ([0, -a / v, (a**2 / v - 1) / (2 * v)][argindex - 2] - logarithm)
        slopes = [a * (1 - sign**2) - v * spike * sign, spike + y * (1 - sign**2), -spike * (a / v + y * sign) / 2]
        return slopes[argindex - 2]

    def textbook(self) -> Expr:
        order, y, a, v = self.args
        up, down = (side * y * a + LogTail(0, -(side * a + y * v) / sympy.sqrt(v)) for side in (1, -1))
        logarithm = y**2 * v / 2 + LogAddExp(up, down)
        spike = sympy.exp(-(a**2) / (2 * v) - logarithm) * sympy.sqrt(2 / (sympy.pi * v))
        return [logarithm, Tanh((up - down) / 2), spike][order]

    def _sympystr(self, printer: Any) -> str:
        return f"({printer._print(self.textbook())})"

    def _latex(self, printer: Any, exp: str | None = None) -> str:
        return rf"\left({printer._print(self.textbook())}\right)" + (f"^{{{exp}}}" if exp else "")
