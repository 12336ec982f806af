"""The functions of a broken model. An overlap is an array over its levels, so they serve any number of steps."""

import itertools
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from graphlib import TopologicalSorter
from typing import Any

import sympy
from sympy import Expr, S, Symbol

from rbmsym.emit.docstrings import docstring, place_of
from rbmsym.emit.functions import Functions, Priors
from rbmsym.emit.printer import Printer
from rbmsym.emit.program import Program
from rbmsym.language.averages import Cumulant, log_z
from rbmsym.language.phases import Vanishing
from rbmsym.symbolic.averages.terms import by_name, symbols_in
from rbmsym.symbolic.derivation import Derivation
from rbmsym.symbolic.rsb.sites import AlongLevels, Site
from rbmsym.symbolic.rsb.stationary import Conditions
from rbmsym.symbolic.rsb.system import LevelSystem
from rbmsym.symbolic.saddle.lineage import lead_of
from rbmsym.symbolic.saddle.regimes import Regime, Values


class _LevelPrinter(Printer):
    def _print(self, expression: Any, **options: Any) -> str:
        if isinstance(expression, AlongLevels):
            return f"xp.{type(expression).__name__.lower()}({', '.join(map(self._print, expression.args))})"
        if isinstance(expression, sympy.Abs):
            return f"abs({self._print(expression.args[0])})"
        return super()._print(expression, **options)


def emit_levels(
    functions: Functions, derivation: Derivation, regime: Regime, system: LevelSystem, branches: Sequence[str]
) -> dict[str, str]:
    """Define the two functions of a regime, and give the source of each branch's `Levels` record."""
    model, found, place = derivation.model, system.conditions, place_of("levels", regime)
    arguments = [*system.scalars, *system.overlaps, found.size, *model.parameters]
    where = place.words.removeprefix("the branch levels")
    rows = [list(system.scalars.values()), list(system.overlaps.values()), system.sizes]
    doc = f"The residuals{where} of the scalars, the overlaps and the block sizes, and what must stay positive."
    bounds = [*system.poles, *(site["room"] for site in found.sites if site.simple and site.simple[0] != 0)]
    step = _define(functions, f"{place.stem}_residuals", arguments, found, system.chain, [*rows, bounds], doc)
    doc = f"The residuals{where}, the outputs, the conjugates, and the matrix of the replicon at each level."
    seen = [*rows, system.outputs, system.conjugates, system.replicon]
    observe = _define(functions, f"{place.stem}_outputs", arguments, found, system.chain, seen, doc)
    names = {"scalars": system.scalars, "overlaps": system.overlaps, "implicit": found.implicit}
    shared = ", ".join(f"{key}={tuple(map(str, value))}" for key, value in names.items())
    records = {}
    for name in branches:
        branch, lead = model.branches[name], found.images.get(lead_of(model, name)[0])
        assert isinstance(branch, Vanishing)
        held = tuple((str(found.images[v]), str(v)) for v in branch.held if found.images[v] in system.scalars)
        own = f", lead={str(lead)!r}" if lead in system.scalars else ""
        if differences := tuple((chi.name, q.name) for chi, (_, q) in system.differences.items()):
            own += f", differences={differences}"
        records[name] = f"Levels({step}, {observe}, {shared}, poles={len(bounds)}, held={held}{own})"
    return records


def emit_level_formulas(functions: Functions, derivation: Derivation) -> str:
    """Define the stationary conditions at any values, and give the source of the `Formulas` that call them."""
    model, found = derivation.model, derivation._conditions
    breaking = model.breaking
    assert breaking is not None
    sides = found.sides
    groups = {v: breaking.overlaps.get(v, (v,)) for v in found.variables} | {found.size: breaking.sizes}
    doc = "-βf, bare and its normalization, and the right-hand sides of the stationary conditions."
    result = [[found.bare, found.normalization], [sides[v] for v in groups]]
    name = _define(functions, "_conditions", [*groups, *model.parameters], found, {}, result, doc)
    return f"level_formulas({name}, {tuple(tuple(map(str, group)) for group in groups.values())})"


def _define(
    functions: Functions, hint: str, arguments: list[Symbol], found: Conditions, chain: Values, result: Any, doc: str
) -> str:
    """Each site is one call, which comes after the variables that act on it."""
    inputs = {Symbol(site.name): _inputs(site, found.calculus.priors) for site in found.sites}
    whole = [inputs, chain, result]
    taken = {symbol.name for symbol in (*arguments, *chain)}
    names = (Symbol(name) for k in itertools.count() if (name := f"t{k}") not in taken)
    common, leaves = sympy.cse(list(_leaves(whole)), names, order="none")
    inputs, chain, result = _refilled(whole, iter(leaves))
    values = {**dict(common), **chain}
    texts = {symbol: _text(value) for symbol, value in values.items()}
    for site in found.sites:
        parts = [*map(_text, inputs[Symbol(site.name)]), found.size.name]
        if site.simple:
            texts[Symbol(site.name)] = f"xp.simple_site({site.frozen}, {', '.join(parts)})"
        else:
            texts[Symbol(site.name)] = f"xp.site({_unit(functions, site, found.calculus.priors)}, {', '.join(parts)})"

    def needs(value: Any) -> list[Symbol]:
        owners = {Symbol(s.name.partition(".")[0]) for leaf in _leaves(value) for s in symbols_in(leaf)}
        return by_name(owners & texts.keys())

    graph, pending = dict[Symbol, list[Symbol]](), needs(result)
    for symbol in pending:
        if symbol not in graph:
            graph[symbol] = needs((values | inputs)[symbol])
            pending += graph[symbol]
    lines = [f"{symbol} = {texts[symbol]}" for symbol in TopologicalSorter(graph).static_order()]
    body = textwrap.indent("\n".join([*lines, f"return {_text(result)}"]), "    ")
    return functions.written(hint, f"({', '.join(['xp', *map(str, arguments)])}):\n{docstring(doc)}{body}")


def _inputs(site: Site, priors: Priors) -> list[Any]:
    own = site.simple or [site.quadratic, *_parameters(site, priors)]
    return [list(own), [list(component) for component in site.field], site.coupling]


def _parameters(site: Site, priors: Priors) -> list[Symbol]:
    parts = priors[site.unit].expressions
    return by_name({s for part in parts for s in symbols_in(part) if not s.name.startswith("_")})


def _unit(functions: Functions, site: Site, priors: Priors) -> str:
    parameters = _parameters(site, priors)
    program = Program(map(str, parameters))
    quadratic, field = program.fresh("A"), program.fresh("h")
    first: Cumulant = log_z(site.unit, quadratic, field)
    values = [program.add(first.of_order(n), f"K{n}") for n in range(5)]
    doc = f"The cumulants K_0 to K_4 of {site.unit}."
    return functions.define(f"_cumulants_of_{site.unit}", [quadratic, field, *parameters], program, values, priors, doc)


def _leaves(nest: Any) -> Iterator[Expr]:
    if isinstance(nest, Mapping | list):
        for part in nest.values() if isinstance(nest, Mapping) else nest:
            yield from _leaves(part)
    else:
        yield S(nest)


def _refilled(nest: Any, leaves: Iterator[Expr]) -> Any:
    if isinstance(nest, Mapping):
        return {key: _refilled(part, leaves) for key, part in nest.items()}
    return [_refilled(part, leaves) for part in nest] if isinstance(nest, list) else next(leaves)


def _text(nest: Any) -> str:
    if isinstance(nest, Mapping):
        return "{" + ", ".join(f"{key!r}: {_text(value)}" for key, value in nest.items()) + "}"
    if isinstance(nest, list):
        return f"[{', '.join(map(_text, nest))}]"
    return str(_LevelPrinter({"order": "none"}).doprint(nest))
