"""Formulas as float64 code that reads as `show` prints them."""

from collections.abc import Set

import sympy
from sympy import Expr, Mul, S, Symbol

from rbmsym.emit.printer import Within
from rbmsym.emit.readable import Source
from rbmsym.errors import InputError
from rbmsym.language import special
from rbmsym.notation.printer import Power
from rbmsym.notation.wrapping import group
from rbmsym.symbolic.averages.means import KinkMean
from rbmsym.symbolic.equations import fresh

_SAME = "exp log sin cos tan sinh cosh tanh asin acos atan asinh acosh atanh erf erfc gamma polygamma"
_NAMES = {
    **{getattr(sympy, name): name for name in _SAME.split()},
    **{sympy.loggamma: "gammaln", sympy.besseli: "iv", sympy.besselj: "jv", sympy.besselk: "kv"},
    **{sympy.Max: "maximum", sympy.Min: "minimum"},
    special.LogCosh: "logcosh",
    special.Tanh: "tanh",
    special.Sech2: "sech2",
    special.LogAddExp: "logaddexp",
    special.Sigmoid: "expit",
    special.LogSum: "log_sum",
    special.Share: "inverse_sum",
    special.LogTail: "log_H",
    special.LogBessel: "log_bessel",
    special.BesselRatio: "bessel_ratio",
    special.Kink: "abs_mean",
    KinkMean: "abs_mean",
    special.Step: "theta",
    special.Ramp: "ramp",
    special.Tie: "is_zero",
    special.Positive: "requiring",
    Within: "within",
}
_CONSTANTS = {sympy.pi: "pi", sympy.oo: "inf", -sympy.oo: "inf", S.NaN: "nan", S.ComplexInfinity: "nan"}


class IfZero(sympy.Function):  # type: ignore[misc]
    """The second argument where the first is zero, and else the third."""


class NotCarriedError(InputError):
    def __init__(self, what: str) -> None:
        super().__init__(f"a standalone file has no numerics for {what}. Leave out --standalone for the full solver")


class Plain(Source):
    """`called` collects the functions that the code uses. Each has another name where the model has taken its own."""

    def __init__(self, taken: Set[str]) -> None:
        super().__init__()
        self._taken, self.called = taken, dict[str, str]()
        self.smooth: dict[type[special.Regular], tuple[str, int]] = {}  # the name and the highest derivative of each

    def name(self, function: str) -> str:
        return self.called.setdefault(function, fresh(function, self._taken).name)

    def call(self, function: str, *arguments: str) -> str:
        return f"{self.name(function)}({listing(arguments)})"

    def _term(self, number: Expr, powers: list[Power]) -> str:
        if len(steep := [pair for pair in powers if isinstance(pair[0], sympy.exp)]) > 1:  # each alone may overflow
            joined = sympy.exp(sum(base.args[0] * power for base, power in steep), evaluate=False)
            powers = [(joined, S.One), *(pair for pair in powers if pair not in steep)]
        if max(number.p, number.q) < 1 << 53:
            return super()._term(number, powers)
        return self._joined([repr(float(number)), *([super()._term(S.One, powers)] if powers else [])])

    def _root(self, inner: str) -> str:
        return f"{self.name('sqrt')}({inner})"

    def _function(self, node: Expr, power: Expr) -> str:
        return self._atom(node) if power == 1 else self._raised(self._atom(node), self(power))

    def _atom(self, node: Expr) -> str:
        if isinstance(node, Symbol) or node.is_Integer:
            return str(node)
        if node in _CONSTANTS:
            return ("-" if node == -sympy.oo else "") + self.name(_CONSTANTS[node])
        if node.is_NumberSymbol:
            return repr(float(node))
        if isinstance(node, special.Corner):
            return "0"
        if isinstance(node, special.Whole):
            return self._enclosed(self(Mul(*node.args)))
        if isinstance(node, IfZero):
            return self.call("where", f"{self(node.args[0])} == 0", *map(self, node.args[1:]))
        if isinstance(node, special.Regular):
            taken = {*self._taken, *(name for name, _ in self.smooth.values())}
            name, order = self.smooth.get(type(node), (fresh("smooth", taken).name, 0))
            self.smooth[type(node)] = name, max(order, int(node.args[0]))
            return f"{name}({listing([self(part) for part in node.args])})"
        if type(node) not in _NAMES:
            raise NotCarriedError(f"the function {type(node).__name__}")
        first, *rest = node.args
        if isinstance(node, sympy.Max | sympy.Min):
            rest = [node.func(*rest)]
        return self.call(_NAMES[type(node)], *map(self, (first, *rest)))


def listing(items: "tuple[str, ...] | list[str]") -> str:
    return group(*(f"{item}, " for item in items[:-1]), *items[-1:])
