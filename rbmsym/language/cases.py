"""`Piecewise`, as a sum of steps times its pieces."""

import sympy
from sympy import Basic, Expr, Heaviside, Mul, Piecewise, S, Symbol
from sympy.core.relational import Relational

from rbmsym.errors import ModelError
from rbmsym.language.size import quoted

_IN_RANGE = {  # an argument at which each function is smooth
    **dict.fromkeys([sympy.Pow, sympy.log, sympy.gamma, sympy.loggamma, sympy.besselk], 1),
    **dict.fromkeys([sympy.asin, sympy.acos, sympy.atanh], 0),
    sympy.acosh: 2,
}


def in_steps(expression: Basic) -> Basic:
    return expression.replace(Piecewise, lambda *cases: _stepped(Piecewise(*cases, evaluate=False)))


def _stepped(node: Piecewise) -> Expr:
    if node.args[-1].cond != S.true:
        raise ModelError(f"cannot derive {quoted(node)}: its last condition must be True, so that it has a value")
    indicators = [_indicator(condition) for _, condition in node.args[:-1]] + [S.One]
    switching = {symbol for indicator in indicators for symbol in indicator.free_symbols}
    value = S.Zero
    for k, holds in reversed(list(enumerate(indicators))):
        own = holds * Mul(*(1 - earlier for earlier in indicators[:k]))
        value = holds * _kept_in_range(node.args[k].expr, own, switching) + (1 - holds) * value
    return value


def _kept_in_range(part: Expr, own: Expr, switching: set[Symbol]) -> Expr:
    """A product with a step needs its piece on both sides. Where it is not its `own`, a root or logarithm is of 1."""
    if not part.args or not part.free_symbols & switching:
        return part
    arguments = [_kept_in_range(argument, own, switching) for argument in part.args]
    place = int(isinstance(part, sympy.besselk))
    if _may_fail(part, part.args[place]) and part.args[place].free_symbols & switching:
        arguments[place] = own * arguments[place] + (1 - own) * _IN_RANGE[type(part)]
    return part if tuple(arguments) == part.args else part.func(*arguments)


def _may_fail(part: Expr, argument: Expr) -> bool:
    if type(part) not in _IN_RANGE or (part.is_Pow and part.exp.is_Integer and part.exp > 0):
        return False
    real = argument.xreplace({symbol: sympy.Dummy(real=True) for symbol in argument.free_symbols})
    return not (real.is_positive and _IN_RANGE[type(part)] == 1)


def _indicator(condition: Basic) -> Expr:
    if isinstance(condition, sympy.And):
        return Mul(*map(_indicator, condition.args))
    if isinstance(condition, sympy.Or):
        return 1 - Mul(*(1 - _indicator(part) for part in condition.args))
    if not isinstance(condition, Relational) or condition.rel_op not in ("<", "<=", ">", ">="):
        raise ModelError(f"cannot derive the condition {quoted(condition)}: use <, <=, > or >=, joined by & or |")
    return Heaviside(condition.gts - condition.lts, int("=" in condition.rel_op))
