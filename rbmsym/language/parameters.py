"""The values that a parameter may take."""

from dataclasses import dataclass

from sympy import Expr, oo

from rbmsym.errors import ModelError
from rbmsym.language.exact import exact_value


@dataclass(frozen=True)
class Range:
    low: Expr
    high: Expr
    default: Expr | None
    inverse: str | None
    open_low: bool
    open_high: bool


def between(
    low: object,
    high: object,
    *,
    default: object = None,
    inverse: str | None = None,
    open_low: bool = False,
    open_high: bool = False,
) -> Range:
    """From `low` to `high`. `inverse` names 1/parameter, which may then be given instead, as T is for beta."""
    ends = exact_value(low), exact_value(high)
    value = None if default is None else exact_value(default)
    if not all(end.is_Rational or end in (oo, -oo) for end in ends) or ends[0] >= ends[1]:
        raise ModelError(f"a range needs two rational or infinite ends, the lower first, not {low} and {high}")
    if value is not None and not (value.is_Rational and ends[0] <= value <= ends[1]):
        raise ModelError(f"the default {default} is not a number from {low} to {high}")
    if inverse is not None and ends[0] < 0:
        raise ModelError(f"{inverse} cannot be the inverse of a parameter that may be negative")
    return Range(*ends, value, None if inverse is None else str(inverse), open_low, open_high)


def real(*, default: object = None) -> Range:
    return between(-oo, oo, default=default)


def nonnegative(*, default: object = None, inverse: str | None = None) -> Range:
    return between(0, oo, default=default, inverse=inverse)


def positive(*, default: object = None, inverse: str | None = None) -> Range:
    return between(0, oo, default=default, inverse=inverse, open_low=True)


def fraction(*, default: object = None) -> Range:
    """From 0 to 1, both included."""
    return between(0, 1, default=default)
