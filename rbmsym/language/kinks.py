"""What changes sign at a kink, and what the kink is on either side."""

import sympy
from sympy import Expr, Symbol

from rbmsym.language.special import Kink, Ramp, Step

KINKS = (sympy.Abs, sympy.sign, sympy.Heaviside, sympy.Max, sympy.Min, Kink, Step)


def innermost_kink(expression: Expr, variable: Symbol) -> Expr | None:
    """A kink in `variable` that holds no other."""
    found = (node for node in sympy.postorder_traversal(expression) if isinstance(node, KINKS))
    return next((kink for kink in found if variable in kink.free_symbols), None)


def condition_of(kink: Expr) -> Expr:
    """What changes sign at the kink."""
    if isinstance(kink, sympy.Max | sympy.Min):
        return kink.args[0] - kink.args[1]
    return kink.args[isinstance(kink, Kink | Ramp)]


def on_side(kink: Expr, sign: Expr) -> Expr:
    """Its value where its condition has this sign."""
    if isinstance(kink, sympy.Max | sympy.Min):
        first, second, *rest = kink.args
        lean = sign if isinstance(kink, sympy.Max) else -sign
        return kink.func(first * ((1 + lean) / 2) + second * ((1 - lean) / 2), *rest)
    if isinstance(kink, Ramp):
        return kink.args[1] ** kink.args[0] * (1 + sign) / 2
    if isinstance(kink, sympy.Heaviside | Step):
        return kink.args[-1] if sign == 0 and len(kink.args) == 2 else (1 + sign) / 2
    is_size = isinstance(kink, sympy.Abs) or (isinstance(kink, Kink) and kink.args[0] == 0)
    return sign * condition_of(kink) if is_size else sign
