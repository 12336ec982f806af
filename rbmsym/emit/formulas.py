"""The functions for people who bring their own solver: free energy, equations, Jacobian and expansions."""

import math

from sympy import Expr, S, Symbol

from rbmsym.emit.beacons import depth
from rbmsym.emit.docstrings import comment
from rbmsym.emit.functions import Functions
from rbmsym.emit.printer import IfPositive
from rbmsym.emit.program import Program
from rbmsym.notation.report.compact import compact
from rbmsym.symbolic.averages.composites import with_composites
from rbmsym.symbolic.averages.means import Mean
from rbmsym.symbolic.averages.stable import stabilised
from rbmsym.symbolic.averages.states import StateMean
from rbmsym.symbolic.derivation import Derivation
from rbmsym.symbolic.equations import fresh
from rbmsym.symbolic.saddle.domain import guards

ORDER = 3
_MOST_NESTED = 20  # means of means in an expansion; each order takes several times as many


def emit_formulas(functions: Functions, derivation: Derivation) -> str:
    """Define the functions, and give the source of the `Formulas` record that names them."""
    model, equations, priors = derivation.model, derivation.explicit, derivation._calculus.priors
    variables = [*equations, *model.multipliers]
    arguments = [*variables, *model.parameters]
    update = _equations(functions, derivation, arguments)
    program = Program(derivation._names, equations.definitions)
    sides = {v.name: program.add(side, f"new_{v}") for v, side in equations.items()}
    columns = [program.slopes(sides.values(), variable) for variable in equations]
    energy = _free_energy(functions, derivation, arguments)
    doc = "The derivative of each right-hand side (a row) in each variable (a column)."
    jacobian = functions.define("_jacobian", arguments, program, list(zip(*columns, strict=True)), priors, doc)
    # A one-step model has no branch at zero overlap, and its third derivatives would double its code.
    lines = () if model.breaking else model.lines.values()
    small = dict.fromkeys(line.subject for line in lines if line.kind == "instability" and line.subject.isidentifier())
    expansions = {name: _expansion(functions, derivation, Symbol(name), arguments) for name in small}
    series = ", ".join(f"{name!r}: {function}" for name, function in expansions.items() if function)
    return f"Formulas({tuple(map(str, variables))}, {energy}, {update}, {jacobian}, {{{series}}})"


def _equations(functions: Functions, derivation: Derivation, arguments: list[Symbol]) -> str:
    """The rows that `show` prints. A mean stands under its formula, since its code is a call of the quadrature."""
    sides = {variable: derivation.stationary[variable] for variable in derivation.eliminated}
    short = compact(sides, derivation._conjugates, derivation._calculus.priors, derivation._names)
    taken = {*derivation._names, *map(str, short.definitions)}
    news = {v: fresh(f"new_{v}", taken) for v in sides}
    rows = {**short.definitions, **{news[v]: side for v, side in short.sides.items()}}
    program, means = Program(taken, rows), short.means(rows)
    result = {v.name: program.add(new, new.name) for v, new in news.items()}
    doc = "The right-hand sides of the stationary conditions, as `rbmsym show --part explicit` prints them."
    order = {program.add(symbol, symbol.name): comment(means.get(symbol, "")) for symbol in rows}
    return functions.define("_equations", arguments, program, result, short.priors, doc, order)


def _free_energy(functions: Functions, derivation: Derivation, arguments: list[Symbol]) -> str:
    model, calculus, explicit = derivation.model, derivation._calculus, derivation._explicit()
    typed = (with_composites(stabilised(part), model.priors) for part in (model.phi, model.normalization))
    bare, normalization = (calculus.collected(part.xreplace(model.tied)) for part in typed)
    for guard in guards(normalization, calculus.priors):
        normalization = IfPositive(guard.value, normalization) if guard.strict else normalization
    conjugates = {conjugate: explicit(value) for conjugate, value in derivation._conjugates.items()}
    parts = {"phi_bare": explicit(bare), "normalization": explicit(normalization)}
    program = Program(derivation._names, conjugates | explicit.definitions)
    values = [program.add(value, name) for name, value in parts.items()]
    return functions.define(
        "_free_energy", arguments, program, values, calculus.priors, "-βf: bare, and its normalization."
    )


def _expansion(functions: Functions, derivation: Derivation, variable: Symbol, arguments: list[Symbol]) -> str:
    """The name of the function, or nothing if it would be too long."""
    equations, partners, scale = derivation.explicit, derivation._partners(variable), Symbol("_t")
    scaled = {partner: scale * partner for partner in partners}
    program = Program(derivation._names, {s: value.xreplace(scaled) for s, value in equations.definitions.items()})
    orders = [[program.add(side.xreplace(scaled), f"new_{v}") for v, side in equations.items()]]
    for _ in range(ORDER):
        means = (step for step in program.steps.values() if isinstance(step, Mean | StateMean))
        if sum(isinstance(mean, StateMean) or depth(mean) > 1 for mean in means) > _MOST_NESTED:
            return ""
        orders.append(program.slopes(orders[-1], scale))
    origin = program.at({scale: S.Zero})

    def term(order: int, row: int) -> Expr:
        return origin.add(orders[order][row].xreplace({scale: S.Zero}) / math.factorial(order), f"order{order}")

    series = {v.name: [term(order, row) for order in range(ORDER + 1)] for row, v in enumerate(equations)}
    doc = f"The terms of order 0 to {ORDER} in {', '.join(map(str, partners))}."
    return functions.define(f"_expansion_{variable}", arguments, origin, series, derivation._calculus.priors, doc)
