"""Numbers in a model file are exact: 0.44 is 11/25."""

import math
from fractions import Fraction

import sympy
from sympy import Expr, Float, Rational

from rbmsym.errors import ModelError
from rbmsym.language.cases import in_steps
from rbmsym.language.size import require_small

_TYPED = 12  # a float with more significant digits than this was computed, and so rounded
_ULPS = 8 * 2.0**-53


def exact(value: object, limited: bool = True) -> Expr:
    """`value` as a SymPy expression in which each decimal is the fraction that it spells.

    Python and SymPy compute 1/3 and sqrt(0.2) before the model sees them, and these are restored. A number that
    cannot be restored stays a `Float`, which marks it as rounded. What a user typed is `limited` in size.
    """
    try:
        expression = sympy.sympify(value, strict=True)
    except sympy.SympifyError:
        expression = None
    if not isinstance(expression, sympy.Basic):
        raise ModelError(f"{value!r} is neither a number nor a SymPy expression")
    if limited:
        require_small(expression)
    expression = expression.xreplace({number: _restored(number) for number in expression.atoms(Float)})
    return in_steps(expression) if expression.has(sympy.Piecewise) else expression


def exact_value(value: object) -> Expr:
    """The same for the value of a parameter, where a float is always a fraction."""
    if isinstance(value, float | Float) and not (restored := exact(value)).is_Rational and restored.is_finite:
        return as_spelled(sympy.S(value))
    return as_spelled(exact(value))


def as_spelled(expression: Expr) -> Expr:
    """With each rounded number as the decimal that it prints as."""
    return expression.xreplace({number: Rational(repr(float(number))) for number in expression.atoms(Float)})


def _restored(number: Float) -> Expr:
    x = float(number)
    if number._prec > 53 or not math.isfinite(x) or x == 0:
        return Rational(Fraction(str(number)))
    if (short := _short(x, 9, _ULPS)) is not None:
        return short
    size, sign = abs(x), 1 if x > 0 else -1
    if 1e-100 < size < 1e100 and (square := _short(x * x, 6, 2 * _ULPS)) is not None:
        return sign * sympy.sqrt(square)
    if 1e-3 < size < 30 and (power := _short(math.exp(size), 4, _ULPS * (1 + size))) is not None:
        return sign * sympy.log(power)
    if 1e-3 < size < 30 and (power := _short(math.exp(-size), 4, _ULPS * (1 + size))) is not None:
        return -sign * sympy.log(power)
    if abs(exponent := math.log(size)) > 1e-3 and (short := _short(exponent, 4, _ULPS / min(1, abs(exponent)))):
        return sign * sympy.exp(short)
    return _short(x, _TYPED, 0) or number


def _short(x: float, digits: int, tolerance: float) -> Rational | None:
    """The quotient of small integers, or the decimal of at most so many digits, that x is a rounding of."""
    quotient = Fraction(x).limit_denominator(1000)
    candidates = [*([quotient] if abs(quotient.numerator) < 10**6 else []), Fraction(f"{x:.{digits}g}")]
    return next((Rational(guess) for guess in candidates if abs(float(guess) - x) <= tolerance * abs(x)), None)
