"""Programs as Python functions, with common subexpressions shared and related calls merged."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeAlias

import sympy
from sympy import Expr, Mul, S, Symbol

from rbmsym.emit.beacons import beacons, depth, kinks
from rbmsym.emit.features import features, is_familiar, is_plain_block
from rbmsym.emit.printer import Within, python
from rbmsym.emit.program import CALLS, Program
from rbmsym.emit.sharing import Statement, shared
from rbmsym.errors import ModelError
from rbmsym.language.averages import Cumulant
from rbmsym.language.priors import FIELD, Prior
from rbmsym.language.special import Kink, LogTail, Ramp, Regular, Step
from rbmsym.numerics.integrals import MOST_PANELS
from rbmsym.symbolic.averages import units
from rbmsym.symbolic.averages.kinks import root_of
from rbmsym.symbolic.averages.means import KinkMean, LogCoshMean, Mean, TanhSquaredMean
from rbmsym.symbolic.averages.terms import by_name, derivative, nodes, symbols_in
from rbmsym.symbolic.averages.tilts import KinkTilt, Tilt, Tilted

Result: TypeAlias = "Expr | Sequence[Result] | Mapping[str, Result]"
Priors = Mapping[Symbol, Prior]
Adder = Callable[[Expr], Expr]
Builder = Callable[[Adder, Program, Symbol], Result]


class Functions:
    """The functions of one module. Those with the same text are written once."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = frozenset(taken)
        self._names: dict[str, str] = {}
        self._outer: list[bool] = []  # for each mean around the function being written, whether it is a general one
        self._in_block = False

    @property
    def source(self) -> str:
        return "\n\n\n".join(f"def {name}{text}" for text, name in self._names.items())

    def define(
        self, hint: str, arguments: Sequence[Symbol], program: Program, result: Result, priors: Priors, doc: str = ""
    ) -> str:
        """Write a function that returns `result`, a nest of values from `program`, and give its name."""
        outputs = list(_leaves(result))
        statements = self._statements(program, outputs, priors)
        lines: dict[str, None] = {}

        def write(symbol: Symbol) -> None:
            if statement := statements.pop(symbol, None):
                for need in by_name(statement.needs):
                    write(need)
                lines[statement.text] = None

        for output in outputs:
            write(output)
        body = [*([f'"""{doc}"""'] if doc else []), *lines, f"return {_literal(result)}"]
        text = f"({', '.join(['xp', *map(str, arguments)])}):\n" + "\n".join(f"    {line}" for line in body)
        if text not in self._names:
            count = sum(name == hint or name.rpartition("_")[0] == hint for name in self._names.values())
            self._names[text] = hint + (f"_{count + 1}" if count else "")
        return self._names[text]

    def _statements(self, program: Program, outputs: list[Expr], priors: Priors) -> dict[Symbol, Statement]:
        live = set(outputs)
        for symbol, step in reversed(program.steps.items()):
            live |= symbols_in(step) if symbol in live else set()
        steps = {symbol: step for symbol, step in program.steps.items() if symbol in live}
        arithmetic = {symbol: step for symbol, step in steps.items() if not isinstance(step, CALLS)}
        names = (program.fresh(f"x{k}") for k in range(1 << 30))
        statements = shared(arithmetic, names)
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
        elif isinstance(first, Tilt | KinkTilt):
            call = self._block(list(calls.values()), priors)
        elif isinstance(first, Regular):
            call = self._regular([int(call.args[0]) for call in calls.values()], first)
        elif isinstance(first, Cumulant):
            call = self._cumulants([cumulant.order for cumulant in calls.values()], first, priors)
        else:
            name = {KinkMean: "kink_means", LogTail: "log_tail"}.get(type(first), "logcosh_means")
            orders = tuple(-1 if isinstance(c, TanhSquaredMean) else int(c.args[0]) for c in calls.values())
            call = f"xp.{name}({', '.join(map(python, _group(first)[1:]))}, {orders})"
        needs = frozenset().union(*map(symbols_in, calls.values()))
        return Statement(f"{_literal(list(calls))} = {call}", needs)

    def _cumulants(self, orders: list[int], at: Cumulant, priors: Priors) -> str:
        parameters = _parameters(at, priors)
        program = Program(self._taken)
        quadratic, field = program.fresh("A"), program.fresh("h")
        body = units.log_partition(priors[at.unit], quadratic, program.add).xreplace({FIELD: field})
        values = [program.add(body, "K0")]
        for _ in range(max(orders)):
            values += program.slopes(values[-1:], field)
        doc = f"Derivatives {orders} in {field} of log E exp(-{quadratic} x²/2 + {field} x)."
        arguments = [quadratic, field, *parameters]
        name = self.define(f"_cumulants_{at.unit}", arguments, program, [values[n] for n in orders], priors, doc)
        return f"{name}({', '.join(['xp', *map(python, (at.quadratic, at.field, *parameters))])})"

    def _regular(self, orders: list[int], at: Regular) -> str:
        program = Program(self._taken)
        argument = program.fresh("w")
        values = [program.add(at.formula.xreplace({Regular.ARGUMENT: argument}), "value")]
        for _ in range(max(orders)):
            values += program.slopes(values[-1:], argument)
        doc = f"Derivatives {orders} of a smooth function, in a form that is 0/0 at {argument} = 0."
        name = self.define("_regular", [argument], program, [values[n] for n in orders], {}, doc)
        loss = max(orders) + 4 + math.ceil(sum(-p.exp for p in at.formula.atoms(sympy.Pow) if p.exp.is_negative))
        return f"xp.regular({name}, {python(at.args[1])}, {loss}, {at.one_sided})"

    def _block(self, tilts: list[Expr], priors: Priors) -> str:
        arguments = sorted({s for node in tilts for s in (*symbols_in(node), *_parameters(node, priors))}, key=str)
        program = Program(self._taken | {symbol.name for symbol in arguments})
        values = [program.add(_untilted(node, program), "block") for node in tilts]
        before, self._in_block = self._in_block, is_plain_block(tilts[0], priors)
        name = self.define("_block", arguments, program, values, priors, "Means over the field within a block.")
        self._in_block = before
        return f"{name}({', '.join(['xp', *map(str, arguments)])})"

    def _quadrature(self, bodies: list[Expr], at: Mean, priors: Priors) -> str:
        """The trapezoid rule where the singularities of the integrands are known, and else the general route."""
        _, bound, centre, variance = at.args
        used = {s for body in bodies for s in (*symbols_in(body), *_parameters(body, priors))}
        arguments = sorted(used - {bound}, key=str)
        where = f"{python(centre)}, {python(variance)}, {_literal(arguments)}"

        def function(hint: str, result: Result, is_general: bool = True) -> str:
            return self._of_field(hint, bound, arguments, lambda add, *_: _mapped(add, result), priors, is_general)

        def condition(g: Expr) -> str:
            return function("_kink", [g, derivative(g, bound)])

        if self._in_block or (not any(self._outer) and all(is_familiar(body, bound, priors) for body in bodies)):
            name = function("_integrand", bodies, is_general=False)
            return f"xp.means({name}, {where}, {_literal(features(bodies, bound, priors))})"
        if delta := _delta(at):
            return self._impulses([body / delta for body in bodies], delta, at, priors)
        inner = max(map(depth, bodies))
        if (levels := len(self._outer) + 1 + inner) > max(MOST_PANELS):
            raise ModelError(
                f"an average needs {levels} integrals, one inside another, and {max(MOST_PANELS)} is the limit. "
                "Write its integrand in fewer independent fields"
            )
        name = function("_integrand", [list(map(_guarded, bodies)), *beacons(bodies, bound, priors)])
        roots = {g: root_of(g, bound) for g in kinks(bodies, bound)}
        cuts = (condition(g) if root is None or not _is_arithmetic(root) else python(root) for g, root in roots.items())
        places = "".join(f"{cut}, " for cut in dict.fromkeys(cuts))
        return f"xp.integrals({name}, {where}, [{places[:-2]}], {(inner, levels)})"

    def _impulses(self, bodies: list[Expr], delta: Expr, at: Mean, priors: Priors) -> str:
        """E δ⁽ⁿ⁾(g) F. By parts, each order turns F into -(p F/g')'/p, with p the Gaussian."""
        (order, g), (_, bound, centre, variance) = delta.args, at.args
        whole = sympy.Tuple(*bodies, g, centre, variance)
        arguments = by_name({*symbols_in(whole), *_parameters(whole, priors)} - {bound})

        def integrands(add: Adder, program: Program, field: Symbol) -> Result:
            (slope,), parts = program.slopes([add(g)], field), [_steps_apart(body) for body in bodies]
            values = [add(smooth) for _, smooth in parts]
            for _ in range(order - 2):
                inner = [add(value / slope) for value in values]
                pairs = zip(inner, program.slopes(inner, field), strict=True)
                values = [add((field - centre) / variance * value - change) for value, change in pairs]
            return [[add(_guarded(steps * value)) for (steps, _), value in zip(parts, values, strict=True)]]

        name = self._of_field("_integrand", bound, arguments, integrands, priors)
        kink = self._of_field("_kink", bound, arguments, lambda add, *_: [add(g), add(derivative(g, bound))], priors)
        return f"xp.impulses({name}, {kink}, {python(centre)}, {python(variance)}, {_literal(arguments)})"

    def _of_field(
        self, hint: str, bound: Symbol, arguments: list[Symbol], build: Builder, priors: Priors, is_general: bool = True
    ) -> str:
        """Define a function of a variable of integration, whose result `build` puts into its program."""
        program = Program(self._taken | {symbol.name for symbol in arguments})
        field = program.fresh("field")
        values = build(lambda body: program.add(body.xreplace({bound: field}), "term"), program, field)
        self._outer.append(is_general)
        name = self.define(hint, [field, *arguments], program, values, priors)
        self._outer.pop()
        return name


def _is_arithmetic(expression: Expr) -> bool:
    return not nodes(expression, CALLS)


def _delta(mean: Mean) -> Expr | None:
    """The factor δ(g) of a mean that is a sum over the zeros of g."""
    return next((f for f in Mul.make_args(mean.args[0]) if isinstance(f, Kink) and f.args[0] > 1), None)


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
        case Tilt():
            return (Tilt, *step.measure)
        case Mean():
            return (Mean, *step.args[1:], _delta(step))
        case KinkMean() | KinkTilt() | LogTail() | Regular():
            return (type(step), *step.args[1:])
        case Cumulant():
            return (step.args[0], *step.args[2:])
    return ()


def _parameters(expression: Expr, priors: Priors) -> list[Symbol]:
    """Those that enter through the priors of its cumulants."""
    parts = (part for node in expression.atoms(Cumulant) for part in priors[node.unit].expressions)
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
