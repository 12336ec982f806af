"""The limits on the size of an expression, and how a message shows one."""

import sympy
from sympy import Expr

from rbmsym.errors import ModelError

DEEPEST, LARGEST = 40, 3000  # the levels of nesting, and the operations
_LONGEST, _HUGE = 10**1000, 10**308


def require_small(expression: Expr) -> None:
    """Level by level, since a recursion would fail on the very expressions that this refuses."""
    level, count = [expression], 0
    for _ in range(DEEPEST):
        for x in (x for node in level for x in (node, *node.args) if x.is_Rational):
            if max(abs(x.p), x.q) > _LONGEST:
                raise ModelError("a number has more than 1000 digits, which is the limit. Change the units")
            if abs(x.p) > _HUGE * x.q:
                raise ModelError("a number exceeds 1e308, which float64 cannot hold. Change the units")
        level = [part for node in level for part in node.args if part.args]
        if (count := count + len(level)) > LARGEST:
            raise ModelError(
                f"an expression holds more than {LARGEST} operations, which is the limit. "
                "Write a sum over a unit's states with log_z, and one over cases with average"
            )
    if level:
        raise ModelError(
            f"an expression is nested more than {DEEPEST} deep, which is the limit. Write it in fewer levels"
        )


def quoted(part: Expr, width: int = 100) -> str:
    text = sympy.sstr(part, order="none")
    return str(text if len(text) <= width else text[: width - 3] + "...")
