"""The terms of a replicated action, in signs that the printers can break across lines."""

import sympy
from sympy import Expr, Symbol

from rbmsym.language.averages import Average
from rbmsym.notation.marks import Applied, Summed
from rbmsym.replicas.terms import IndexSum, Site, TraceLog


def replica_terms(expression: Expr) -> Expr:
    return expression.replace(IndexSum, Summed).replace(Site, _site).replace(TraceLog, _trace_log)


def _site(exponent: Expr, *variables: Symbol) -> Expr:
    return sympy.log(
        Average(sympy.exp(exponent, evaluate=False), *(Symbol(getattr(x, "base", x).name) for x in variables))
    )


def _trace_log(diagonal: Expr, rest: Expr) -> Expr:
    same = sympy.IndexedBase("delta")[sympy.symbols("a b")]
    return Applied(Symbol("Tr"), sympy.log(same * diagonal + (1 - same) * rest))
