"""Whether the equations keep a branch's variables at zero for some value of the parameters."""

import itertools
from collections.abc import Iterator, Mapping

import sympy
from sympy import Add, Expr, Pow, S, Symbol

from rbmsym.language.averages import Average, Cumulant
from rbmsym.language.densities import Density
from rbmsym.language.mistake import Mistake
from rbmsym.language.model import Model
from rbmsym.language.phases import Vanishing
from rbmsym.language.priors import Mixture
from rbmsym.symbolic.averages import units
from rbmsym.symbolic.averages.calculus import Calculus, opaque_terms
from rbmsym.symbolic.averages.explicit import Explicit
from rbmsym.symbolic.equations import Equations
from rbmsym.symbolic.saddle.branches import System
from rbmsym.symbolic.saddle.constants import constants, feedback
from rbmsym.symbolic.saddle.regimes import Regime, Values


def require_closed(model: Model, general: Regime, systems: Mapping[str, System]) -> None:
    for name, system in systems.items():
        branch = model.branches[name]
        if not system.closure or not isinstance(branch, Vanishing) or branch.combinations or branch.inherited:
            continue
        held = {variable: S.Zero for variable in branch.held if variable in general.images}
        if (moved := _moved(model, general, held, {})) and not _kept_somewhere(model, general, system, held):
            raise Mistake(
                f"the equations keep the branch {name} at no value of the parameters: with "
                f"{' = '.join(map(str, held))} = 0 they still give {moved[0]} ≠ 0. Hold fewer or more variables "
                "at zero, or remove the branch",
                "branches",
                name,
            )


def _kept_somewhere(model: Model, general: Regime, system: System, held: Values) -> bool:
    """Tries special values: alone, in pairs, and then as many together as leave something to solve."""
    loops = _has_unknowns(general, {})

    def counts(point: Values) -> bool:  # at infinite temperature every branch is kept, and none is a phase
        return not loops or _has_unknowns(general, point)

    singles = []
    for parameter, value in dict.fromkeys(_special_values(model, system)):
        if counts({parameter: value}):
            if not _moved(model, general, held, {parameter: value}):
                return True
            singles.append((parameter, value))
    together: dict[Symbol, Expr] = {}
    for parameter, value in singles:
        if parameter not in together and value.is_number and counts(together | {parameter: value}):
            together[parameter] = value
    pairs = (dict(pair) for pair in itertools.combinations(singles, 2) if pair[0][0] != pair[1][0])
    return any(not _moved(model, general, held, point) and counts(point) for point in (together, *pairs))


def _special_values(model: Model, system: System) -> Iterator[tuple[Symbol, Expr]]:
    """Zero, the ends of each range, where a field or the mean of a prior changes sign, and where an exponent is 1."""
    means = [prior.moment(1) for prior in model.priors.values() if isinstance(prior, Mixture)]
    parts = [*system.closure, *system.chain.values(), *means]
    sums = sorted({part for whole in parts for part in whole.atoms(Add)}, key=sympy.default_sort_key)
    offsets = [total.as_independent(*model.variables, *model.priors, as_Add=True)[0] for total in sums]
    powers = sorted({part for whole in parts for part in whole.atoms(Pow)}, key=sympy.default_sort_key)
    offsets += [power.exp - 1 for power in powers]
    for parameter, span in model.parameters.items():
        values = [S.Zero, span.low, span.high]
        for offset in offsets:
            if offset.has(parameter) and offset.is_polynomial(parameter) and offset.free_symbols <= {*model.parameters}:
                values += sympy.roots(offset, parameter, cubics=False, quartics=False)
        for value in values:
            excluded = (value == span.low and span.open_low) or (value == span.high and span.open_high)
            if not value.is_number or (value.is_real and span.low <= value <= span.high and not excluded):
                yield parameter, value


def _at(general: Regime, point: Values) -> tuple[Values, Values, Calculus]:
    calculus = Calculus(
        {unit: prior.map(lambda e: e.xreplace(point)) for unit, prior in general.calculus.priors.items()}
    )
    updates, implicit = (
        {variable: calculus.collected(value.xreplace(point)) for variable, value in part.items()}
        for part in (general.updates, general.implicit)
    )
    return updates, implicit, calculus


def _has_unknowns(general: Regime, point: Values) -> bool:
    updates, implicit, calculus = _at(general, point)
    rest = constants(updates, implicit, {}, calculus)[1]
    return any(value != 0 for value in implicit.values()) or bool(feedback(rest, list(rest)))


def _moved(model: Model, general: Regime, held: Values, point: Values) -> list[Symbol]:
    """The held variables that their own equations take away from zero."""
    updates, implicit, calculus = _at(general, point)
    pins, equations = constants(updates, implicit, held, calculus)[0], {**updates, **implicit}
    explicit = Explicit(calculus.priors, {s.name for e in equations.values() for s in e.free_symbols})
    sides = {v: explicit(calculus.at(equations[v], pins)) for v in held if v in equations}
    written = Equations(sides, explicit.definitions).written_out()
    parts = {v: opaque_terms(_without_cumulants(side, calculus)) for v, side in written.items()}
    moved = [v for v in parts if not all(_is_zero(model, factor) for factor in parts[v].values())]
    return [v for v in moved if not any(_is_constant_of_a_density(part, model) for part in parts[v])]


def _is_constant_of_a_density(part: Expr, model: Model) -> bool:
    """Such a mean may cancel against other terms, which only its value will show."""
    units = [*(node.unit for node in part.atoms(Cumulant)), *(node.variables[0] for node in part.atoms(Average))]
    return any(isinstance(model.priors[x], Density) for x in units) and not part.free_symbols & {*model.variables}


def _without_cumulants(expression: Expr, calculus: Calculus) -> Expr:
    constant = (node for node in expression.atoms(Cumulant) if node.field.is_number)
    return expression.xreplace({node: units.cumulant(calculus.priors[node.unit], node) for node in constant})


def _is_zero(model: Model, expression: Expr) -> bool:
    """Judged at an arbitrary point in range, since ρ√((1-ρ)/ρ) - √(ρ(1-ρ)) vanishes only there."""
    point = {}
    for count, symbol in enumerate(sorted(expression.free_symbols, key=str)):
        low, high = (span.low, span.high) if (span := model.parameters.get(symbol)) else (S.Zero, S.One)
        start = low if low.is_finite else min(high - 1, S.Zero)
        point[symbol] = start + min(high - start, S.One) * sympy.Rational(29, 97 + 13 * count)
    value = expression.xreplace(point).evalf(40)
    return bool(value.is_Number and value.is_finite and abs(value) < 1e-35)
