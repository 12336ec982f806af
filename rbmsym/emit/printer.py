"""One expression as Python source that serves every arithmetic behind the name `xp`."""

from typing import Any

import sympy
from sympy import Expr, Function
from sympy.printing.precedence import PRECEDENCE
from sympy.printing.str import StrPrinter

from rbmsym.errors import ModelError
from rbmsym.language.special import (
    BesselRatio,
    Corner,
    Kink,
    LogAddExp,
    LogBessel,
    LogCosh,
    LogSum,
    Positive,
    Ramp,
    Sech2,
    Share,
    Sigmoid,
    Step,
    Tanh,
    Tie,
)
from rbmsym.symbolic.saddle.growth import Divergent


class IfPositive(Function):  # type: ignore[misc]
    """The second argument where the first is positive, and no value elsewhere."""


class LowestEigenvalue(Function):  # type: ignore[misc]
    """The smallest real part among the eigenvalues of the square matrix with these entries, row by row."""


class Within(Function):  # type: ignore[misc]
    """A product of steps times the second argument, which need not have a value where they are 0."""


_RARE = (sympy.besselj, sympy.besselk, sympy.gamma, sympy.loggamma, sympy.polygamma)
_NAMES = {
    **{
        getattr(sympy, name): name
        for name in ["exp", "log", "sin", "cos", "tan", "sinh", "cosh", "atan", "asinh", "atanh", "erf", "erfc"]
    },
    sympy.asin: "asin",
    sympy.acos: "acos",
    sympy.acosh: "acosh",
    sympy.Max: "maximum",
    LogCosh: "logcosh",
    Tanh: "tanh",
    Sech2: "sech2",
    LogAddExp: "logaddexp",
    Sigmoid: "sigmoid",
    LogSum: "log_sum",
    Share: "share",
    LogBessel: "log_bessel",
    BesselRatio: "bessel_ratio",
    Kink: "kink",
    Step: "step",
    Ramp: "ramp",
    Tie: "tie",
    Positive: "positive",
    Within: "within",
    Divergent: "divergent",
    IfPositive: "if_positive",
    LowestEigenvalue: "lowest_eigenvalue",
}


class Printer(StrPrinter):  # type: ignore[misc]
    printmethod = "_python"  # so that the nodes' own ways to print as text are passed over

    def _print(self, expression: Any, **options: Any) -> str:
        if isinstance(expression, Corner):
            return "0"
        if isinstance(expression, _RARE):
            return f"xp.named({type(expression).__name__!r}, {', '.join(map(self._print, expression.args))})"
        if isinstance(expression, Function | sympy.Max):
            if type(expression) not in _NAMES:
                raise ModelError(f"cannot generate code for {type(expression).__name__}; see docs/language.md")
            return f"xp.{_NAMES[type(expression)]}({', '.join(map(self._print, expression.args))})"
        if isinstance(expression, Expr) and expression.is_Atom and expression.is_number and not expression.is_Rational:
            return {sympy.pi: "xp.pi", sympy.E: "xp.exp(1)", sympy.oo: "xp.inf", -sympy.oo: "-xp.inf"}.get(
                expression, "xp.nan"
            )
        return str(super()._print(expression, **options))

    def _print_Rational(self, number: Expr) -> str:
        return str(number.p) if number.q == 1 and abs(number.p) < 1 << 31 else f"xp.ratio({number.p}, {number.q})"

    _print_Integer = _print_Rational

    def _print_Pow(self, power: Expr, rational: bool = False) -> str:
        base, exponent = power.args
        if not exponent.is_Rational or exponent.q > 2:
            return f"xp.power({self._print(base)}, {self._print(exponent)})"
        text = f"xp.sqrt({self._print(base)})" if exponent.q == 2 else self.parenthesize(base, PRECEDENCE["Pow"])
        return ("1/" if exponent < 0 else "") + _product(text, abs(exponent.p))


def _product(base: str, count: int) -> str:
    """NumPy squares quickly, and takes twenty times as long over any other power."""
    if count <= 2:
        return base + "**2" * (count - 1)
    return f"({_product(base, count - 1)}*{base})" if count % 2 else f"({_product(base, count // 2)})**2"


def python(expression: Expr) -> str:
    return str(expression.name if expression.is_Symbol else Printer({"order": "none"}).doprint(expression))
