"""A state on the edge of the domain, as at q = 1, where the free energy itself has no value.

The second route looks at it from a `GAP` inside. There the free energy is within about √GAP of its limit, and so is
the parameter at which a stationary point passes on its way to the edge.
"""

from fractions import Fraction

import sympy
from sympy import Expr, Mul, Rational, Symbol

from rbmsym.checker.setting import Values
from rbmsym.landscape.integrals import symbols_of
from rbmsym.language.model import Model

DISTANCE = Symbol("_gap")
GAP = Fraction(1, 2**74)  # relative to the variable
EDGE_DIGITS = 9  # that √GAP leaves, and that the solver promises of a limit in float64
_ON = 1e-13  # how near a limit is reported to its edge


def edge_of(model: Model, values: Values) -> dict[Symbol, Expr]:
    """An order parameter that is at a pole or a logarithm's zero, in terms of its `DISTANCE` from there; or nothing.

    `values` holds the parameters too.
    """
    given = {symbol: Rational(value) for symbol, value in values.items() if isinstance(value, Fraction)}
    for variable, place in edges_in(model):
        there = place.xreplace(given)
        if variable in given and there.is_comparable and abs(given[variable] - there) <= _ON * abs(there):
            return {variable: place * (1 - DISTANCE) if there else DISTANCE}
    return {}


def edges_in(model: Model) -> list[tuple[Symbol, Expr]]:
    """The zeros of what the free energy divides by or takes the logarithm of, if that is linear in one variable."""
    nodes = [node.args[0] for node in model.phi.atoms(sympy.Pow, sympy.log) if not node.is_Pow or node.exp.is_negative]
    return [
        (variable, -factor.xreplace({variable: sympy.S.Zero}) / slope)
        for factor in sorted({factor for node in nodes for factor in Mul.make_args(node)}, key=str)
        for variable in model.order
        if symbols_of(factor) - {*model.parameters} == {variable} and not (slope := factor.diff(variable)).has(variable)
    ]
