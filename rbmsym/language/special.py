"""Functions that stay finite where log(cosh(x)) and its like overflow, each family closed under d/dx."""

from functools import cache
from typing import Any

import sympy
from sympy import Add, Expr, Function, S, Symbol

from rbmsym.language.exact import exact

_X = Symbol("_x")


class _Special(Function):  # type: ignore[misc]
    """Prints as the textbook expression that it stands for."""

    def textbook(self) -> Expr:
        raise NotImplementedError

    def _sympystr(self, printer: Any) -> str:
        return str(printer.parenthesize(self.textbook(), 60))

    def _latex(self, printer: Any, exp: str | None = None) -> str:
        text = printer.parenthesize(self.textbook(), 60, strict=True)
        return str(text) if exp is None else rf"\left({text}\right)^{{{exp}}}"

    def _eval_evalf(self, prec: int) -> Expr:
        return self.textbook()._eval_evalf(prec)


class LogCosh(_Special):
    @classmethod
    def eval(cls, x: Expr) -> Expr | None:
        return S.Zero if x == 0 else cls(-x) if x.could_extract_minus_sign() else None

    def fdiff(self, argindex: int = 1) -> Expr:
        return Tanh(self.args[0])

    def textbook(self) -> Expr:
        return sympy.log(sympy.cosh(self.args[0]))


class Tanh(_Special):
    @classmethod
    def eval(cls, x: Expr) -> Expr | None:
        return S.Zero if x == 0 else -cls(-x) if x.could_extract_minus_sign() else None

    def fdiff(self, argindex: int = 1) -> Expr:
        return Sech2(self.args[0])

    def textbook(self) -> Expr:
        return sympy.tanh(self.args[0])


class Sech2(_Special):
    @classmethod
    def eval(cls, x: Expr) -> Expr | None:
        return S.One if x == 0 else cls(-x) if x.could_extract_minus_sign() else None

    def fdiff(self, argindex: int = 1) -> Expr:
        return -2 * Tanh(self.args[0]) * self

    def textbook(self) -> Expr:
        return sympy.sech(self.args[0]) ** 2


class LogAddExp(_Special):
    def fdiff(self, argindex: int = 1) -> Expr:
        return Sigmoid(self.args[argindex - 1] - self.args[2 - argindex])

    def textbook(self) -> Expr:
        return sympy.log(sympy.exp(self.args[0]) + sympy.exp(self.args[1]))


class Sigmoid(_Special):
    def fdiff(self, argindex: int = 1) -> Expr:
        return self * Sigmoid(-self.args[0])

    def textbook(self) -> Expr:
        return 1 / (1 + sympy.exp(-self.args[0]))


class _Weighted(_Special):
    """A function of Z = Σ w_k exp(u_k), with the arguments w_1, u_1, w_2, u_2, ... A weight may be 0 or negative."""

    @property
    def pairs(self) -> list[tuple[Expr, Expr]]:
        return list(zip(self.args[::2], self.args[1::2], strict=True))

    def _sum(self) -> Expr:
        return Add(*(weight * sympy.exp(exponent) for weight, exponent in self.pairs))

    def _log_slope(self, argindex: int) -> Expr:
        """The derivative of log Z. It holds only differences of exponents, which neither overflow nor cancel."""
        weight, own = self.pairs[(argindex - 1) // 2]
        share = Share(*(part for w, u in self.pairs for part in (w, u - own)))
        return share if argindex % 2 else weight * share


class LogSum(_Weighted):
    """log Z."""

    def fdiff(self, argindex: int = 1) -> Expr:
        return self._log_slope(argindex)

    def textbook(self) -> Expr:
        return sympy.log(self._sum())


class Share(_Weighted):
    """1/Z."""

    def fdiff(self, argindex: int = 1) -> Expr:
        return -self * self._log_slope(argindex)

    def textbook(self) -> Expr:
        return 1 / self._sum()


class LogBessel(_Special):
    """LogBessel(ν, x²) = log[I_ν(x)/(x/2)^ν], which is smooth in x²."""

    @classmethod
    def eval(cls, order: Expr, square: Expr) -> Expr | None:
        return -sympy.log(sympy.gamma(order + 1)) if square == 0 else None

    def fdiff(self, argindex: int = 2) -> Expr:
        return BesselRatio(*self.args) / 4 if argindex == 2 else S.NaN

    def textbook(self) -> Expr:
        order, x = self.args[0], _root(self.args[1])
        return sympy.log(sympy.besseli(order, x, evaluate=False) / (x / 2) ** order)


class BesselRatio(_Special):
    """BesselRatio(ν, x²) = 2 I_(ν+1)(x)/(x I_ν(x))."""

    @classmethod
    def eval(cls, order: Expr, square: Expr) -> Expr | None:
        return 1 / (order + 1) if square == 0 else None

    def fdiff(self, argindex: int = 2) -> Expr:
        order, square = self.args
        return self * (BesselRatio(order + 1, square) - self) / 4 if argindex == 2 else S.NaN

    def textbook(self) -> Expr:
        order, x = self.args[0], _root(self.args[1])
        above, below = (sympy.besseli(n, x, evaluate=False) for n in (order + 1, order))
        return 2 * above / (x * below)


def _root(square: Expr) -> Expr:
    """Either root, for an even function of it."""
    return sympy.Mul(*(base ** (S(power) / 2) for base, power in square.as_powers_dict().items()))


class _Derivatives(_Special):
    """f(n, x): the n-th derivative of a function, kept whole."""

    def fdiff(self, argindex: int = 2) -> Expr:
        return self.func(self.args[0] + 1, self.args[1])


class LogTail(_Derivatives):
    """The n-th derivative of log H(x), with H the upper tail of the standard normal law."""

    def textbook(self) -> Expr:
        return _log_tail(int(self.args[0])).xreplace({_X: self.args[1]})

    def _sympystr(self, printer: Any) -> str:
        return "log_H" + "'" * int(self.args[0]) + f"({printer._print(self.args[1])})"

    def _latex(self, printer: Any, exp: str | None = None) -> str:
        name = r"(\log H)" + "'" * int(self.args[0]) if self.args[0] else r"\log H"
        text = rf"{name}\left({printer._print(self.args[1])}\right)"
        return text if exp is None else rf"\left[{text}\right]^{{{exp}}}"


class Kink(_Derivatives):
    """The n-th derivative of |x|."""

    @classmethod
    def eval(cls, order: Expr, x: Expr) -> Expr | None:
        if x.is_Rational and (x != 0 or order < 2):
            return abs(x) if order == 0 else sympy.sign(x) if order == 1 else S.Zero
        if order == 0 and x.is_Pow and x.exp == S.Half:
            return x
        return (-1) ** order * cls(order, -x) if x.could_extract_minus_sign() else None

    def textbook(self) -> Expr:
        n, x = self.args
        return [sympy.Abs(x), sympy.sign(x)][n] if n < 2 else 2 * sympy.DiracDelta(x, n - 2)


class Corner(Kink):
    """The delta function left where two kinks meet. It counts under a further average, and is 0 outside one."""


class Step(_Special):
    """1 for x > 0, 0 for x < 0 and 1/2 between."""

    @classmethod
    def eval(cls, x: Expr) -> Expr | None:
        return (1 + sympy.sign(x)) / 2 if x.is_Rational else None

    def fdiff(self, argindex: int = 1) -> Expr:
        return Kink(2, self.args[0]) / 2

    def textbook(self) -> Expr:
        return sympy.Heaviside(self.args[0])


class Ramp(Step):
    """Ramp(k, x) = x^k θ(x), kept whole so that its first k derivatives hold no delta function."""

    @classmethod
    def eval(cls, power: Expr, x: Expr) -> Expr | None:  # type: ignore[override]
        return Step(x) * x**power if power == 0 or x.is_Rational else None

    def fdiff(self, argindex: int = 2) -> Expr:
        return self.args[0] * Ramp(self.args[0] - 1, self.args[1])

    def textbook(self) -> Expr:
        return sympy.Max(self.args[1], 0, evaluate=False) ** self.args[0]


class Tie(_Special):
    """1 for x = 0 and else 0. It matters where an atom of a prior sits on a jump."""

    @classmethod
    def eval(cls, x: Expr) -> Expr | None:
        return S(int(x == 0)) if x.is_Rational else cls(-x) if x.could_extract_minus_sign() else None

    def fdiff(self, argindex: int = 1) -> Expr:
        return S.Zero

    def textbook(self) -> Expr:
        return 1 - sympy.sign(self.args[0]) ** 2


class Whole(_Special):
    """Its argument, a sum that is not to be multiplied out."""

    @classmethod
    def eval(cls, x: Expr) -> Expr | None:
        return x if not x.is_Add else -cls(-x) if x.could_extract_minus_sign() else None

    def fdiff(self, argindex: int = 1) -> Expr:
        return S.One

    def textbook(self) -> Expr:
        return self.args[0]


class Positive(_Special):
    """Zero where its argument is positive, and no value elsewhere. As a term, it states where a formula holds."""

    @classmethod
    def eval(cls, x: Expr) -> Expr | None:
        return S.Zero if x.is_positive else None

    def fdiff(self, argindex: int = 1) -> Expr:
        return S.Zero

    def textbook(self) -> Expr:
        return S.Zero


class Regular(_Derivatives):
    """The n-th derivative of a smooth function whose `formula`, in ARGUMENT, is 0/0 at zero.

    Each formula has a subclass. If `one_sided`, the argument is a square, and `typed` is in its root.
    """

    ARGUMENT = Symbol("_w")
    formula: Expr
    typed: Expr
    one_sided: bool

    def textbook(self) -> Expr:
        order, x = self.args
        t = self.ARGUMENT
        body = self.typed
        for _ in range(order):
            body = sympy.expand_mul(body.diff(t) / (2 * t if self.one_sided else 1), deep=False)
        return body.xreplace({t: _root(x) if self.one_sided else x})


def gaussian_tail(x: object) -> Expr:
    """H(x), the probability that a standard normal variable exceeds x."""
    return sympy.erfc(exact(x) / sympy.sqrt(2)) / 2


@cache
def _log_tail(order: int) -> Expr:
    return _log_tail(order - 1).diff(_X) if order else sympy.log(gaussian_tail(_X))


def log_sum_exp(*exponents: Expr) -> Expr:
    return exponents[0] if len(exponents) == 1 else LogAddExp(exponents[0], log_sum_exp(*exponents[1:]))
