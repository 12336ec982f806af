"""Finding the mistakes in a Model before anything is derived from it."""

import dataclasses
import random
from collections.abc import Collection, Iterable, Iterator, Mapping
from difflib import get_close_matches
from typing import Any

import sympy
from sympy import Expr, Symbol

from rbmsym.language.averages import TailVariance
from rbmsym.language.components import in_components
from rbmsym.language.constructs import random_uses, require_derivable
from rbmsym.language.densities import VALUE, Density
from rbmsym.language.exact import as_spelled
from rbmsym.language.extrema import Minimum
from rbmsym.language.mistake import Mistake
from rbmsym.language.model import Model
from rbmsym.language.names import Name, require_names
from rbmsym.language.parameters import Range
from rbmsym.language.parisi import with_breaking
from rbmsym.language.phases import Declared
from rbmsym.language.priors import FIELD, QUADRATIC, LogPartition
from rbmsym.language.references import require_references
from rbmsym.language.size import quoted


def validated(given: Model) -> Model:
    """The model in plain symbols, or a `Mistake`."""
    model: Model = _plain(in_components(given))
    rounded = sorted({number for _, part in _expressions(given) for number in part.atoms(sympy.Float)}, key=abs)
    if rounded:
        model = dataclasses.replace(model, rounded=repr(float(abs(rounded[0]))))
    if not model.order:
        raise Mistake("order is empty: a model needs at least one order parameter", "order")
    internal = [*(f"chi_{v}" for v in model.variables), *(f"A_{unit}" for unit in model.priors)]
    require_names(_names(model), internal)
    for field, expression in _expressions(model):
        require_derivable(expression, field)
    _require_priors(model)
    _require_declared(model)
    _require_used(model)
    model = model if model.parisi is None else with_breaking(model)
    require_references(model)
    _require_normalisable(model)
    return _without_infinite_tails(model)


def _require_normalisable(model: Model) -> None:
    """At some values of the parameters. The solver refuses the others."""
    for unit, prior in model.priors.items():
        if isinstance(prior, Density):
            rng, used = random.Random(0), sorted(_symbols(prior.expressions) - {VALUE}, key=str)
            trials = ({s: _drawn(model.parameters[s], rng) for s in used} for _ in range(40 if used else 1))
            if (flaw := prior.flaw(next(trials))) and all(map(prior.flaw, trials)):
                shown = quoted(prior.weight.xreplace({VALUE: unit}))
                problem = f"the density of {unit}, {shown}, cannot be normalised: {flaw}. Change it, or its range"
                raise Mistake(problem, "priors", unit)


def _drawn(span: Range, rng: random.Random) -> Expr:
    size = sympy.Rational(f"{10 ** rng.uniform(-2, 2):.3g}")
    if span.low.is_finite:
        return span.low + ((span.high - span.low) * size / (1 + size) if span.high.is_finite else size)
    return span.high - size if span.high.is_finite else rng.choice([1, -1]) * size


def _without_infinite_tails(model: Model) -> Model:
    """The `tail_variance` of a heavy tail is infinite. Its terms are dropped if frozen variables switch them off."""
    weight, frozen = sympy.Dummy(), dict.fromkeys(model.frozen, sympy.S.Zero)
    for node in sorted({node for _, part in _expressions(model) for node in part.atoms(TailVariance)}, key=str):
        if isinstance(prior := model.priors[node.unit], Density) and prior.curvature in (0, sympy.nan):
            energy = (model.phi + model.normalization).xreplace({node: weight})
            parts = (part.xreplace(frozen) for part in (energy, *map(energy.diff, frozen)))
            off = {field: getattr(model, field).xreplace({node: 0}) for field in ("phi", "normalization")}
            model = dataclasses.replace(model, **off)
            if any(part.has(weight, node) for part in (*parts, *(part for _, part in _expressions(model)))):
                tail = "is heavier than any Gaussian's" if prior.curvature == 0 else "cannot be told from its density"
                raise Mistake(
                    f"tail_variance({node.unit}) has no finite value: the tail of {node.unit} {tail}. "
                    "List the variable that it multiplies in `frozen`, or change the prior",
                    "priors",
                    node.unit,
                )
    return model


def _plain(value: Any) -> Any:
    """Symbol("q", positive=True) is not Symbol("q") to SymPy. Here a name is a symbol, and ranges give the signs."""
    if isinstance(value, sympy.Basic):
        return as_spelled(value).xreplace(
            {s: Symbol(s.name) for s in value.atoms(Symbol) if type(s) is Symbol and s != Symbol(s.name)}
        )
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        old = {f.name: getattr(value, f.name) for f in dataclasses.fields(value) if f.init}
        new = _plain(old)
        return value if new == old else dataclasses.replace(value, **new)
    if isinstance(value, Mapping):
        return {_plain(key): _plain(entry) for key, entry in value.items()}
    if isinstance(value, tuple | list):
        return getattr(value, "_make", type(value))(map(_plain, value))
    return value


def _names(model: Model) -> Iterator[Name]:
    roles = {
        "parameters": "a parameter",
        "order": "an order parameter",
        "conjugate": "a conjugate",
        "multipliers": "a multiplier",
        "priors": "a random variable",
        "outputs": "an output",
    }
    for field, role in roles.items():
        yield from (Name(str(symbol), role, field) for symbol in getattr(model, field))
    yield from (Name(r.inverse, f"the inverse of {s}", "parameters") for s, r in model.parameters.items() if r.inverse)
    scaled = _symbols(value for limit in model.limits for value in limit.scaling.values())
    for symbol in sorted(scaled - {*model.parameters, *model.variables}, key=str):
        if symbol.name not in model.outputs:
            yield Name(symbol.name, "a variable of a limit", "limits")


def _expressions(model: Model) -> Iterator[tuple[str, Expr]]:
    yield from (("phi", model.phi), ("normalization", model.normalization))
    yield from (("priors", part) for prior in model.priors.values() for part in prior.expressions)
    yield from ((field, value) for field in ("outputs", "tied") for value in getattr(model, field).values())
    for branch in model.branches.values():
        if isinstance(branch, Declared):
            yield from (("branches", value) for value in (branch.margin, *branch.values.values()))


def _symbols(expressions: Iterable[Expr]) -> set[Symbol]:
    return {symbol for expression in expressions for symbol in expression.free_symbols}


def _require_priors(model: Model) -> None:
    for field, expression in _expressions(model):
        averaged, units = random_uses(expression, field)
        for symbol in sorted((averaged | units) - set(model.priors), key=str):
            if symbol in (*model.parameters, *model.variables):
                raise Mistake(f"{symbol} is averaged over, but is a parameter or an order parameter", field, symbol)
            raise Mistake(f"{symbol} has no prior: add one, as in priors={{{symbol}: gaussian()}}", field, symbol)
        for symbol in sorted(averaged, key=str):
            if isinstance(model.priors[symbol], LogPartition):
                raise Mistake(
                    f"{symbol} is averaged over, so its prior must be a mixture or a density, not a log_partition",
                    "priors",
                    symbol,
                )
        for inner in sorted({node.args[1] for node in expression.atoms(Minimum)}, key=str):
            if inner in (*model.parameters, *model.variables, *model.priors):
                raise Mistake(f"{inner} is the variable of an extremum, and has another role: rename one", field, inner)
    for unit, prior in model.priors.items():
        for symbol in sorted(_symbols(prior.expressions) & {*model.variables, *model.priors}, key=str):
            raise Mistake(
                f"the prior of {unit} depends on {symbol}, but may depend only on parameters. "
                f"Move {symbol} into the expression that is averaged, or into the arguments of log_z",
                "priors",
                symbol,
            )


def _require_declared(model: Model) -> None:
    known = {*model.parameters, *model.variables}
    inverses = {span.inverse: symbol for symbol, span in model.parameters.items()}
    for field, expression in _expressions(model):
        for symbol in sorted(expression.free_symbols - known - {QUADRATIC, FIELD, VALUE}, key=str):
            if symbol in model.priors:
                problem = (
                    f"the random variable {symbol} stands outside its average in {field}: use average(..., {symbol})"
                )
            elif symbol.name in inverses:
                problem = f"{symbol} only names the inverse of a parameter: in {field}, write 1/{inverses[symbol.name]}"
            else:
                problem = f"{symbol} appears in {field} but is not declared{_likely(symbol, known)}: "
                problem += "add it to parameters, order or conjugate, or give it a prior and average over it"
            raise Mistake(problem, field, symbol)


def _likely(symbol: Symbol, known: Collection[Symbol]) -> str:
    close = get_close_matches(symbol.name, sorted(map(str, known)), 1, 0.75)
    return f" (is it {close[0]}?)" if close else ""


def _require_used(model: Model) -> None:
    energy = model.phi + model.normalization
    anywhere = _symbols(expression for _, expression in _expressions(model))
    random = {s for field, e in _expressions(model) for group in random_uses(e, field) for s in group}
    uses = {"parameters": anywhere, "priors": random}
    for field in ("parameters", "order", "conjugate", "multipliers", "priors"):
        for symbol in getattr(model, field):
            if symbol not in uses.get(field, energy.free_symbols):
                problem = f"{symbol} is declared in {field} but unused: the free energy does not depend on it"
                raise Mistake(f"{problem}. Use it or remove it", field, symbol)
