"""Substitution that leaves each function as it was typed.

SymPy would ask of each new argument whether it is real, positive or imaginary, which takes seconds in a nested one.
"""

from collections.abc import Mapping, Sequence

import sympy
from sympy import Expr


def with_arguments(node: Expr, parts: Sequence[Expr]) -> Expr:
    is_kept = isinstance(node, sympy.Function | sympy.Max | sympy.Min) and not all(part.is_number for part in parts)
    return node.func(*parts, evaluate=False) if is_kept else node.func(*parts)


def substituted(node: Expr, rule: Mapping[Expr, Expr]) -> Expr:
    if node in rule or not rule:
        return rule.get(node, node)
    parts = tuple(substituted(part, rule) for part in node.args)
    return node if parts == node.args else with_arguments(node, parts)
