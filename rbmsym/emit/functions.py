"""Programs as Python functions, with common subexpressions shared and related calls merged."""

import itertools
import math
import textwrap
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeAlias

import sympy
from sympy import Expr, Mul, S, Symbol
from sympy.core.symbol import Str

from rbmsym.emit.beacons import beacons, depth, kinks, parabola, sentinels
from rbmsym.emit.docstrings import docstring, sketch
from rbmsym.emit.features import features, is_familiar, is_plain_block
from rbmsym.emit.printer import Within, python
from rbmsym.emit.program import CALLS, FlatProgram, Program
from rbmsym.emit.readable import as_they_stand
from rbmsym.emit.sharing import Statement, shared
from rbmsym.errors import ModelError
from rbmsym.language.averages import Average, Cumulant
from rbmsym.language.densities import DISTANCE, Density
from rbmsym.language.priors import FIELD, Prior
from rbmsym.language.special import LogTail, Ramp, Regular, Step
from rbmsym.numerics.integrals import MOST_PANELS
from rbmsym.symbolic.averages import units
from rbmsym.symbolic.averages.composites import Composite
from rbmsym.symbolic.averages.densities import DensityMean, LogMass, OfDensity, in_integrals
from rbmsym.symbolic.averages.extrema import Minimiser
from rbmsym.symbolic.averages.kinks import is_delta, root_of
from rbmsym.symbolic.averages.means import KinkMean, LogCoshMean, Mean, TanhSquaredMean, parity_under
from rbmsym.symbolic.averages.states import StateMean
from rbmsym.symbolic.averages.terms import by_name, derivative, nodes, symbols_in
from rbmsym.symbolic.averages.tilts import KinkTilt, Tilt, Tilted

Result: TypeAlias = "Expr | Sequence[Result] | Mapping[str, Result]"
Priors = Mapping[Symbol, Prior]
Title = tuple[str, str]  # the name and the docstring of a function
Adder = Callable[[Expr], Expr]
Builder = Callable[[Adder, Program, Symbol], Result]


class Functions:
    """The functions of one module, each followed by those that it calls. These are written once for all callers."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = frozenset(taken)
        self._texts: dict[str, str] = {}  # by name
        self._inner: dict[str, str] = {}  # the name of each function that another calls, by its code
        self._owner = ""  # the outermost function being written
        self._outer: list[bool] = []  # for each mean around the function being written, whether it is a general one
        self._in_block = False
        self._composites: dict[type[Composite], Program] = {}  # each is differentiated once for all callers

    @property
    def source(self) -> str:
        return "\n\n\n".join(f"def {name}{text}" for name, text in self._texts.items())

    def define(
        self,
        hint: str,
        arguments: Sequence[Symbol],
        program: Program,
        result: Result,
        priors: Priors,
        doc: str = "",
        notes: Mapping[Expr, str] | None = None,
    ) -> str:
        """Write a function that returns `result`, a nest of values from `program`, and give its name.

        With `notes` it is written for reading: these steps in their order, each after its comment, and as they stand.
        """
        if is_outermost := not self._owner:
            self._owner = name = self._unused(hint)
            self._texts[name] = ""
        outputs = list(_leaves(result))
        statements = self._statements(program, outputs, priors, notes is not None)
        lines: dict[str, None] = {}

        def write(symbol: Symbol) -> None:
            if statement := statements.pop(symbol, None):
                for need in by_name(statement.needs):
                    write(need)
                together = (s for s in notes or () if s == symbol or statements.get(s) is statement)
                lines.update(dict.fromkeys([*(notes[s] for s in together if notes and notes[s]), statement.text]))

        for output in [*(notes or ()), *outputs]:
            write(output)
        head = f"({', '.join(['xp', *map(str, arguments)])}):\n"
        body = textwrap.indent("\n".join([*lines, f"return {_literal(result)}"]), "    ")
        if is_outermost:
            self._owner = ""
        else:
            name = self._inner.setdefault(head + body, self._unused(hint))
        self._texts[name] = self._texts.get(name) or head + docstring(doc) + body
        return name

    def written(self, hint: str, text: str) -> str:
        """Add a function whose text, from its arguments on, is ready, and give its name."""
        self._texts[name := self._unused(hint)] = text
        return name

    def _unused(self, hint: str) -> str:
        names = (hint + (f"_{k}" if k > 1 else "") for k in itertools.count(1))
        return next(name for name in names if name not in self._texts)

    def _statements(
        self, program: Program, outputs: list[Expr], priors: Priors, plain: bool
    ) -> dict[Symbol, Statement]:
        live = set(outputs)
        for symbol, step in reversed(program.steps.items()):
            live |= symbols_in(step) if symbol in live else set()
        steps = {symbol: step for symbol, step in program.steps.items() if symbol in live}
        arithmetic = {symbol: step for symbol, step in steps.items() if not isinstance(step, CALLS)}
        names = (program.fresh(f"x{k}") for k in range(1 << 30))
        statements = as_they_stand(arithmetic) if plain else shared(arithmetic, names)
        groups: dict[tuple[object, ...], dict[Symbol, Expr]] = {}
        for symbol, step in steps.items():
            if key := _group(step):
                groups.setdefault(key, {})[symbol] = step
            elif symbol not in arithmetic:
                statements[symbol] = Statement(f"{symbol.name} = {python(step)}", symbols_in(step))
        for calls in groups.values():
            statements |= dict.fromkeys(calls, self._merged(calls, priors))
        return statements

    def _merged(self, calls: dict[Symbol, Expr], priors: Priors) -> Statement:
        first = next(iter(calls.values()))
        if isinstance(first, Mean):
            call = self._quadrature([mean.args[0] for mean in calls.values()], first, priors)
        elif isinstance(first, Average) and first.variables[0] not in priors:
            call = self._sign_means([node.body for node in calls.values()], first.variables, priors)
        elif isinstance(first, Tilt | KinkTilt | Average):
            call = self._block(list(calls.values()), priors)
        elif isinstance(first, DensityMean):
            call = self._density_means(list(calls.values()), priors)
        elif isinstance(first, LogMass):
            call = f"[xp.density_mass({self._law(first.unit, priors)})]"
        elif isinstance(first, Minimiser):
            call = self._minimiser(first, priors)
        elif isinstance(first, StateMean):
            wanted = tuple(mean.powers for mean in calls.values())
            call = f"xp.state_means({', '.join(map(str, _group(first)[1:3]))}, {_literal(first.args[1:])}, {wanted})"
        elif isinstance(first, Regular):
            call = self._regular([int(call.args[0]) for call in calls.values()], first)
        elif isinstance(first, Composite):
            call = self._composite([call.orders for call in calls.values()], first)
        elif isinstance(first, Cumulant):
            call = self._cumulants([cumulant.order for cumulant in calls.values()], first, priors)
        else:
            name = {KinkMean: "kink_means", LogTail: "log_tail"}.get(type(first), "logcosh_means")
            orders = tuple(-1 if isinstance(c, TanhSquaredMean) else int(c.args[0]) for c in calls.values())
            call = f"xp.{name}({', '.join(map(python, _group(first)[1:]))}, {orders})"
        needs = frozenset().union(*map(symbols_in, calls.values()))
        return Statement(f"{_literal(list(calls))} = {call}", needs)

    def _cumulants(self, orders: list[int], at: Cumulant, priors: Priors) -> str:
        if isinstance(prior := priors[at.unit], Density):
            where = f"{python(at.quadratic)}, {python(at.field)}, {tuple(orders)}, {prior.symmetric}"
            return f"xp.density_cumulants({self._law(at.unit, priors)}, {where})"
        parameters = _parameters(at, priors)
        program = Program(self._taken)
        quadratic, field = program.fresh("A"), program.fresh("h")
        body = units.log_partition(prior, quadratic, program.add).xreplace({FIELD: field})
        value = program.add(body, "K0")
        values = [program.partial(value, {field: n}) for n in orders]
        doc = f"Derivatives {orders} in {field} of log E exp(-{quadratic} {at.unit}²/2 + {field} {at.unit})."
        arguments, hint = [quadratic, field, *parameters], "".join(f"_K{n}" for n in orders) + f"_of_{at.unit}"
        name = self.define(hint, arguments, program, values, priors, doc)
        return f"{name}({', '.join(['xp', *map(python, (at.quadratic, at.field, *parameters))])})"

    def _regular(self, orders: list[int], at: Regular) -> str:
        program = Program(self._taken)
        argument = program.fresh("w")
        value = program.add(at.formula.xreplace({Regular.ARGUMENT: argument}), "value")
        values = [program.partial(value, {argument: n}) for n in orders]
        doc = f"Derivatives {orders} of a smooth function, in a form that is 0/0 at {argument} = 0."
        name = self.define(f"{self._owner}_regular_part", [argument], program, values, {}, doc)
        loss = max(orders) + 4 + math.ceil(sum(-p.exp for p in at.formula.atoms(sympy.Pow) if p.exp.is_negative))
        return f"xp.regular({name}, {python(at.args[1])}, {loss}, {at.one_sided})"

    def _composite(self, orders: list[tuple[int, ...]], at: Composite) -> str:
        program = self._composites.setdefault(type(at), FlatProgram({*self._taken, *map(str, at.slots)}))
        value = program.add(at.formula, "value")
        values = [program.partial(value, dict(zip(at.slots, order, strict=True))) for order in orders]
        listed = ", ".join(" ".join(map(str, order)) for order in orders)
        doc = f"A part of an integrand, differentiated so many times in its arguments: {listed}."
        name = self.define(f"{self._owner}_composite", at.slots, program, values, {}, doc)
        return f"{name}({', '.join(['xp', *map(python, at.places)])})"

    def _block(self, tilts: list[Expr], priors: Priors) -> str:
        arguments = sorted({s for node in tilts for s in (*symbols_in(node), *_parameters(node, priors))}, key=str)
        program = Program(self._taken | {symbol.name for symbol in arguments})
        before = self._in_block
        if isinstance(tilts[0], Average):
            prior, hint, doc = priors[x := tilts[0].variables[0]], f"_means_over_{x}", f"Means over the density of {x}."
            assert isinstance(prior, Density)
            values, self._in_block = [program.add(in_integrals(node, prior), "mean") for node in tilts], False
        else:
            values = [program.add(_untilted(node, program), "block") for node in tilts]
            hint, doc, self._in_block = (
                "_block_means",
                "Means over the field within a block.",
                is_plain_block(tilts[0], priors),
            )
        name = self.define(self._owner + hint, arguments, program, values, priors, doc)
        self._in_block = before
        return f"{name}({', '.join(['xp', *map(str, arguments)])})"

    def _sign_means(self, bodies: list[Expr], signs: Sequence[Symbol], priors: Priors) -> str:
        arguments = [s for s in _arguments(bodies, signs[0], priors) if s not in signs]
        program = Program(self._taken | {symbol.name for symbol in (*signs, *arguments)})
        values, listed = [program.add(body, "term") for body in bodies], " and ".join(map(str, signs))
        hint, doc = "_".join([f"{self._owner}_at", *map(str, signs)]), f"The means over the field, at given {listed}."
        name = self.define(hint, [*signs, *arguments], program, values, priors, doc, {})
        return f"xp.sign_means({name}, {len(signs)}, {_literal(arguments)})"

    def _quadrature(self, bodies: list[Expr], at: Mean, priors: Priors) -> str:
        """The trapezoid rule where the singularities of the integrands are known, and else the general route."""
        _, bound, centre, variance = at.args
        arguments = _arguments(bodies, bound, priors)
        where = f"{python(centre)}, {python(variance)}, {_literal(arguments)}"
        is_known = all(is_familiar(body, bound, priors) for body in bodies)
        if self._in_block or (is_known and not any(self._outer)):
            name = self._of_field(self._integrands(bodies), bound, arguments, bodies, priors, is_general=False)
            mirror = _parities(bodies, bound, priors)
            return f"xp.means({name}, {where}, {_literal(features(bodies, bound, priors))}{mirror})"
        if delta := _delta(at):
            return self._impulses([body / delta for body in bodies], delta, at, priors)
        inner, watched = max(map(depth, bodies)), sentinels(bodies, bound, priors)
        if (levels := len(self._outer) + 1 + inner) > max(MOST_PANELS):
            raise ModelError(
                f"an average needs {levels} integrals, one inside another, and {max(MOST_PANELS)} is the limit. "
                "Write its integrand in fewer independent fields"
            )
        name, cuts = self._general([*bodies, *watched], bound, arguments, priors)
        is_tame = cuts == "[]" and not beacons(bodies, bound, priors)[2]
        mirror = _parities([*bodies, *watched], bound, priors) if is_tame else ""
        call = f"xp.integrals({name}, {where}, {cuts}, {(inner or len(watched), levels)}{mirror})"
        return f"{call}[:{len(bodies)}]" if watched else call

    def _general(self, bodies: list[Expr], bound: Symbol, arguments: list[Symbol], priors: Priors) -> tuple[str, str]:
        """The function that gives integrands with their beacons, and the list of their kinks."""
        result = [list(map(_guarded, bodies)), *beacons(bodies, bound, priors)]
        title = self._integrands(bodies, " Then come the peaks, poles and exponents that the quadrature must resolve.")
        name, cuts = self._of_field(title, bound, arguments, result, priors), []
        for g in kinks(bodies, bound):
            is_plain = (root := root_of(g, bound)) is not None and not nodes(root, CALLS)
            cuts.append(python(root) if is_plain else self._kink(g, bound, arguments, priors))
        return name, f"[{', '.join(dict.fromkeys(cuts))}]"

    def _integrands(self, bodies: list[Expr], more: str = "") -> Title:
        units = dict.fromkeys(f"_{node.unit}" for body in bodies for node in nodes(body, Cumulant))
        return f"{self._owner}_integrands{''.join(units)}", f"The integrands at a field: {sketch(bodies)}.{more}"

    def _kink(self, g: Expr, bound: Symbol, arguments: list[Symbol], priors: Priors) -> str:
        title = f"{self._owner}_kink", "What changes sign at a kink of an integrand, and its slope in the field."
        return self._of_field(title, bound, arguments, [g, derivative(g, bound)], priors)

    def _law(self, unit: Symbol, priors: Priors) -> str:
        """The function that gives the pieces of a density, and its arguments."""
        prior = priors[unit]
        assert isinstance(prior, Density)
        parameters, program = _parameters(LogMass(Str(unit.name)), priors), Program(self._taken)
        rows: list[Result] = []
        for piece in prior.pieces:
            *place, logarithm = piece
            shape: Result = [program.add(part, "term") for part in parabola(piece)]
            if not shape:
                result = [logarithm, *beacons([logarithm], DISTANCE, {})[:2]]
                title = f"_log_weight_{unit}", f"The logarithm of one piece of the density of {unit}, and its features."
                shape = Symbol(self._of_field(title, DISTANCE, parameters, result, {}))
            rows.append([*(program.add(part, "end") for part in place), shape])
        doc = f"The density of {unit} in pieces: where each starts, its direction, its length and its logarithm."
        return f"{self.define(f'_density_{unit}', parameters, program, rows, {}, doc)}, {_literal(parameters)}"

    def _density_means(self, means: list[DensityMean], priors: Priors) -> str:
        bodies, (bound, *field) = [mean.args[2] for mean in means], means[0].args[3:]
        arguments, watched = _arguments(bodies, bound, priors), sentinels(bodies, bound, priors)
        name, cuts = self._general([*bodies, *watched], bound, arguments, priors)
        powers = (*(int(mean.args[1]) for mean in means), *[0] * len(watched))
        call = f"{self._law(means[0].unit, priors)}, {name}, {powers}, {_literal(field)}, {_literal(arguments)}, {cuts}"
        is_even = priors[means[0].unit].symmetric and field[1] == 0
        return f"xp.density_means({call}{_parities([*bodies, *watched], bound, priors) * is_even})[:{len(means)}]"

    def _minimiser(self, node: Minimiser, priors: Priors) -> str:
        body, bound, low, high = node.args
        arguments, slope = _arguments([body], bound, priors), derivative(body, bound)
        title = f"{self._owner}_inner_slopes", "The first two derivatives of the function under an inner minimum."
        name = self._of_field(title, bound, arguments, [slope, derivative(slope, bound)], priors)
        return f"[xp.minimiser({name}, {python(low)}, {python(high)}, {_literal(arguments)})]"

    def _impulses(self, bodies: list[Expr], delta: Expr, at: Mean, priors: Priors) -> str:
        """E δ⁽ⁿ⁾(g) F. By parts, each order turns F into -(p F/g')'/p, with p the Gaussian."""
        (order, g), (_, bound, centre, variance) = delta.args, at.args
        arguments = _arguments([*bodies, g, centre, variance], bound, priors)

        def integrands(add: Adder, program: Program, field: Symbol) -> Result:
            (slope,), parts = program.slopes([add(g)], field), [_steps_apart(body) for body in bodies]
            values = [add(smooth) for _, smooth in parts]
            for _ in range(order - 2):
                inner = [add(value / slope) for value in values]
                pairs = zip(inner, program.slopes(inner, field), strict=True)
                values = [add((field - centre) / variance * value - change) for value, change in pairs]
            return [[add(_guarded(steps * value)) for (steps, _), value in zip(parts, values, strict=True)]]

        title = self._integrands(bodies, " Each multiplies a delta function.")
        name, kink = (
            self._of_field(title, bound, arguments, integrands, priors),
            self._kink(g, bound, arguments, priors),
        )
        return f"xp.impulses({name}, {kink}, {python(centre)}, {python(variance)}, {_literal(arguments)})"

    def _of_field(
        self,
        title: Title,
        bound: Symbol,
        arguments: list[Symbol],
        build: "Builder | Result",
        priors: Priors,
        is_general: bool = True,
    ) -> str:
        """Define a function of a variable of integration, which returns these expressions, or what `build` gives."""
        program = Program(self._taken | {symbol.name for symbol in arguments})
        field = program.fresh("field")

        def add(body: Expr) -> Expr:
            return program.add(body.xreplace({bound: field}), "term")

        values = build(add, program, field) if callable(build) else _mapped(add, build)
        self._outer.append(is_general)
        name = self.define(title[0], [field, *arguments], program, values, priors, title[1])
        self._outer.pop()
        return name


def _arguments(bodies: list[Expr], bound: Symbol, priors: Priors) -> list[Symbol]:
    return by_name({s for body in bodies for s in (*symbols_in(body), *_parameters(body, priors))} - {bound})


def _parities(bodies: list[Expr], bound: Symbol, priors: Priors) -> str:
    signs = tuple(parity_under(priors, body, bound) for body in bodies)
    return f", parities={signs}" if all(signs) else ""


def _delta(mean: Mean) -> Expr | None:
    """The factor δ(g) of a mean that is a sum over the zeros of g."""
    return next(filter(is_delta, Mul.make_args(mean.args[0])), None)


def _steps_apart(body: Expr) -> tuple[Expr, Expr]:
    """The product of the steps in a term, and the smooth rest."""
    plain = body.xreplace({f: f.args[1] ** f.args[0] * Step(f.args[1]) for f in body.atoms(Ramp)})
    steps = Mul(*(factor for factor in Mul.make_args(plain) if isinstance(factor.as_base_exp()[0], Step)))
    return steps, plain / steps


def _guarded(body: Expr) -> Expr:
    steps = Mul(*(factor for factor in Mul.make_args(body) if isinstance(factor.as_base_exp()[0], Step)))
    return body if steps in (1, body) else Within(steps, body / steps)


def _mapped(function: Callable[[Expr], Expr], result: Any) -> Result:
    return function(result) if isinstance(result, Expr) else [_mapped(function, part) for part in result]


def _untilted(node: Expr, program: Program) -> Expr:
    """A tilt in plain means. The weight is taken relative to that at the centre, so that it does not overflow."""
    if not isinstance(node, Tilt):
        return node.textbook()
    exponent, field, centre, variance = node.measure
    level = program.add(exponent.xreplace({field: centre}), "level")
    weight = sympy.exp(exponent - level)
    mass = Mean(weight, field, centre, variance)
    if isinstance(node, Tilted):
        return Mean(node.args[0] * weight, field, centre, variance) / mass
    return level + sympy.log(mass)


def _group(step: Expr) -> tuple[object, ...]:
    """What calls must share to be made as one; empty for those that stand alone."""
    match step:
        case LogCoshMean() | TanhSquaredMean():
            return (LogCoshMean, *step.args[-2:])
        case StateMean():
            states = step.site[0]
            return (StateMean, tuple(s.loadings for s in states), tuple(s.paired for s in states), *step.args[1:])
        case Tilt():
            return (Tilt, *step.measure)
        case Mean():
            return (Mean, *step.args[1:], _delta(step))
        case KinkMean() | KinkTilt() | LogTail() | Regular():
            return (type(step), *step.args[1:])
        case Composite():
            return (type(step), *step.places)
        case Cumulant():
            return (step.args[0], *step.args[2:])
        case Average():
            return step.variables
        case DensityMean():
            return (step.args[0], *step.args[3:])
        case LogMass() | Minimiser():
            return (step,)
    return ()


def _parameters(expression: Expr, priors: Priors) -> list[Symbol]:
    """Those that enter through the priors of its cumulants and averages."""
    found = expression.atoms(Cumulant, OfDensity, Average)
    owners = (node.variables[0] if isinstance(node, Average) else node.unit for node in found)
    parts = (part for unit in owners if unit in priors for part in priors[unit].expressions)
    return sorted({s for part in parts for s in symbols_in(part) if not s.name.startswith("_")}, key=str)


def _leaves(result: Result) -> Iterator[Expr]:
    if isinstance(result, Expr):
        yield result
    else:
        for part in result.values() if isinstance(result, Mapping) else result:
            yield from _leaves(part)


def _literal(result: Result) -> str:
    if isinstance(result, Expr):
        return python(S(result))
    if isinstance(result, Mapping):
        return "{" + ", ".join(f"{key!r}: {_literal(value)}" for key, value in result.items()) + "}"
    return "(" + ", ".join(map(_literal, result)) + ("," if len(result) == 1 else "") + ")"
