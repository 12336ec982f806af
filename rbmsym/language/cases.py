"""`Piecewise`, as a sum of steps times its pieces."""

import sympy
from sympy import Basic, Expr, Heaviside, Mul, Piecewise, S
from sympy.core.relational import Relational

from rbmsym.errors import ModelError
from rbmsym.language.size import quoted


def in_steps(expression: Basic) -> Basic:
    return expression.replace(Piecewise, lambda *cases: _stepped(Piecewise(*cases, evaluate=False)))


def _stepped(node: Piecewise) -> Expr:
    """A product with a step needs its piece on both sides, so a piece that is undefined somewhere is refused."""
    *cases, (value, last) = node.args
    if last != S.true:
        raise ModelError(f"cannot derive {quoted(node)}: its last condition must be True, so that it has a value")
    for part in (part for piece, _ in node.args for part in piece.atoms(sympy.Pow, sympy.log, sympy.asin, sympy.acos)):
        if _may_fail(part, node):
            raise ModelError(
                f"cannot derive {quoted(node)}: {quoted(part)} may have no value outside its own piece. "
                "Keep its argument in range with Max or Min, and write the cases with Heaviside"
            )
    for piece, condition in reversed(cases):
        holds = _indicator(condition)
        value = holds * piece + (1 - holds) * value
    return value


def _may_fail(part: Expr, node: Piecewise) -> bool:
    """It holds a symbol of the conditions, and its argument is not plainly positive."""
    switching = set().union(*(condition.free_symbols for _, condition in node.args))
    if not part.args[0].free_symbols & switching or (part.is_Pow and part.exp.is_Integer and part.exp > 0):
        return False
    real = part.args[0].xreplace({symbol: sympy.Dummy(real=True) for symbol in part.free_symbols})
    return not (real.is_positive and (part.is_Pow or isinstance(part, sympy.log)))


def _indicator(condition: Basic) -> Expr:
    if isinstance(condition, sympy.And):
        return Mul(*map(_indicator, condition.args))
    if isinstance(condition, sympy.Or):
        return 1 - Mul(*(1 - _indicator(part) for part in condition.args))
    if not isinstance(condition, Relational) or condition.rel_op not in ("<", "<=", ">", ">="):
        raise ModelError(f"cannot derive the condition {quoted(condition)}: use <, <=, > or >=, joined by & or |")
    return Heaviside(condition.gts - condition.lts, int("=" in condition.rel_op))
