"""The part of a standalone file that is derived: the functions `equations`, `outputs` and `domain`."""

from collections.abc import Iterable, Mapping, Sequence

from sympy import Add, Expr, S, Symbol

from rbmsym.emit.standalone.functions import Functions, Result
from rbmsym.emit.standalone.printer import IfZero
from rbmsym.language.special import Positive
from rbmsym.notation.report.compact import compact
from rbmsym.symbolic.averages.stable import stabilised
from rbmsym.symbolic.averages.terms import depends, symbols_in
from rbmsym.symbolic.derivation import Derivation
from rbmsym.symbolic.equations import fresh
from rbmsym.symbolic.saddle.constants import constants
from rbmsym.symbolic.saddle.domain import Guard, guards
from rbmsym.symbolic.saddle.regimes import Regime, degenerate_points, split
from rbmsym.symbolic.saddle.stationary import stationary

Values = Mapping[Symbol, Expr]


def model_functions(derivation: Derivation, variables: list[Symbol]) -> tuple[list[str], dict[str, str]]:
    """Their texts, with those of what they call, and the name under which they call each carried function."""
    model, idle = derivation.model, _idle_points(derivation)
    names = {*derivation._names, *model.outputs}
    updates, forces = _conditions(derivation, variables)
    news = {v: fresh(f"new_{v}" if v in updates else f"force_{v}", names) for v in variables}
    wanted, bounds = _outputs(derivation, variables, names), _bounds(derivation, idle)
    gaps = {fresh(f"bound_{k}", names): guard for k, guard in enumerate(bounds, 1)}
    parts = [
        _rows(derivation, updates | forces, news, names),
        _rows(derivation, wanted, {}, names),
        _rows(derivation, {name: guard.value for name, guard in gaps.items()}, {}, names),
    ]
    for where in idle:
        dropped = _dropped(parts[0], news.values(), where)
        parts = [
            {s: _unless(where, S.Zero, e) if dropped.get(s) == e else e for s, e in rows.items()} for rows in parts
        ]
    equations, outputs, domain = parts
    used = {s.name for rows in parts for symbol, value in rows.items() for s in (symbol, *value.atoms(Symbol))}
    functions, arguments = Functions(derivation._calculus.priors, names | used), [*variables, *model.parameters]

    residuals = [(f'"{v}": ', news[v] - v if v in updates else news[v]) for v in variables]
    doc = "F(x) - x for the stationary conditions x = F(x), which `rbmsym show --part explicit` prints."
    doc += " A force is a slope of phi, with the sign for which its variable grows with it." * bool(forces)
    texts = [functions.define("equations", arguments, doc, equations, Result("{}", [residuals]))]

    *derived, normalization = wanted if model.normalization != 0 else [*wanted, S.Zero]
    shown = {v.name: model.tied.get(v, v) for v in (*model.order, *variables)} | {s.name: s for s in derived}
    shown["phi"] = derived[-1] + normalization
    result = Result("{}", [[(f'"{name}": ', value) for name, value in shown.items()]])
    doc = "The variables, what the model derives from them, and phi = -βf."
    texts.append(functions.define("outputs", arguments, doc, outputs, result))

    values = {guard: domain[name] for name, guard in gaps.items()}
    for guard, points in bounds.items():
        for where in points:
            values[guard] = _unless(where, S.One, values[guard])
    lists = [dict.fromkeys(e for g, e in values.items() if g.strict == kind) for kind in (True, False)]
    result = Result("[]", [[("", e) for e in some if not e.is_positive and e != 0] for some in lists])
    texts.append(
        functions.define("domain", arguments, "What must be positive, and what must not be negative.", domain, result)
    )
    return [*texts, *functions.called()], functions.printer.called


def _rows(derivation: Derivation, sides: Values, titles: Values, taken: set[str]) -> dict[Symbol, Expr]:
    """The abbreviations and then the sides, under their `titles` if they have any, each after what it uses."""
    calculus, tied = derivation._calculus, derivation.model.tied
    sides = {name: calculus.at(side, tied) for name, side in sides.items()}
    short = compact(sides, derivation._conjugates, calculus.priors, taken)
    rule = {helper: titles.get(value, value) for helper, value in short.helpers.items() if value in sides}
    rows = {**short.definitions, **{titles.get(name, name): side for name, side in short.sides.items()}}
    found: dict[Symbol, Expr] = {}

    def visit(symbol: Symbol) -> None:
        if symbol not in found:
            value = rows[symbol].xreplace(rule)
            for other in (other for other in rows if other in symbols_in(value)):
                visit(other)
            found[symbol] = value

    for symbol in rows:
        visit(symbol)
    return found


def _conditions(derivation: Derivation, variables: list[Symbol]) -> tuple[dict[Symbol, Expr], dict[Symbol, Expr]]:
    """The right-hand sides, and for a variable without one the slope of phi that drives it."""
    model, unknowns = derivation.model, (*derivation.model.conjugate, *derivation.model.order)
    updates, forces = split(stationary(derivation._phi, unknowns, unknowns, derivation._calculus, model), model)
    forces |= {multiplier: -slope for multiplier, slope in derivation.constraints.items()}
    return {v: updates[v] for v in variables if v in updates}, {v: forces[v] for v in variables if v in forces}


def _outputs(derivation: Derivation, variables: Sequence[Symbol], taken: set[str]) -> dict[Symbol, Expr]:
    """The model's own and then phi, as its bare part and its normalization if it has one."""
    model, calculus = derivation.model, derivation._calculus
    found = {Symbol(name): value for name, value in model.outputs.items() if Symbol(name) not in variables}
    found[Symbol("phi" if model.normalization == 0 else "phi_bare")] = model.phi
    found = {name: calculus.collected(stabilised(value)) for name, value in found.items()}
    if model.normalization != 0:
        value = calculus.collected(stabilised(model.normalization))
        finite = (Positive(guard.value) for guard in guards(value, calculus.priors) if guard.strict)
        found[fresh("normalization", taken)] = Add(value, *finite)
    return found


def _acts(derivation: Derivation, regime: Regime) -> bool:
    """Whether the normalization depends on what is unknown. It does not where a binary unit fixes its variable."""
    pins = constants(regime.updates, regime.implicit, {}, regime.calculus)[0]
    return depends(regime.calculus.at(regime.normalization, pins), derivation.model.variables)


def _idle_points(derivation: Derivation) -> list[Values]:
    points = degenerate_points(derivation.model, derivation._general)
    return [where for where in points if not _acts(derivation, derivation._regime(where))]


def _bounds(derivation: Derivation, idle: list[Values]) -> dict[Guard, list[Values]]:
    """What must be positive, each with the values of parameters at which it need not be."""
    general, priors = derivation._general, derivation._calculus.priors
    found: dict[Guard, list[Values]] = {Guard(gap, True): [] for prior in priors.values() for gap in prior.requires}
    found |= {guard: [] for guard in general.guards}
    if _acts(derivation, general):
        found |= {guard: idle for guard in guards(general.normalization, priors) if guard not in found}
    return found


def _dropped(rows: Values, results: Iterable[Symbol], where: Values) -> dict[Symbol, Expr]:
    """The rows with a denominator that the results do not need at these values. Their poles must not make NaN there."""
    needed = set(results)
    for symbol, value in reversed(list(rows.items())):
        needed |= symbols_in(value.xreplace(where)) if symbol in needed else set()
    return {s: value for s, value in rows.items() if s not in needed and symbols_in(value.as_numer_denom()[1])}


def _unless(where: Values, instead: Expr, value: Expr) -> Expr:
    ((parameter, end),) = where.items()
    return IfZero(parameter - end, instead, value)
