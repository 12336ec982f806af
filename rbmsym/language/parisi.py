"""A one-step free energy that was typed directly, and the replica-symmetric one that it contains."""

import dataclasses
from collections.abc import Mapping

import sympy
from sympy import Expr, Rational, S, Symbol

from rbmsym.language.averages import Average
from rbmsym.language.mistake import Mistake
from rbmsym.language.model import Breaking, Model
from rbmsym.language.phases import BROKEN_KINDS, Line, Vanishing

_PAIRS = (
    "list each overlap between blocks and then within them, as in overlaps=(q0, q1). "
    "Keep q0 in the free energy, also where it is zero"
)


def with_closed_gaps(expression: Expr, rule: Mapping[Symbol, Expr]) -> Expr:
    """Under a `rule` that closes gaps and sets their block sizes to 1, without the means that have become idle."""
    idle = expression.xreplace(rule).replace(
        lambda node: isinstance(node, Average) and not node.body.free_symbols & set(node.variables),
        lambda node: node.body,
    )
    return idle.replace(sympy.log, lambda inner: inner.args[0] if inner.func is sympy.exp else sympy.log(inner))


def with_breaking(model: Model) -> Model:
    """`overlaps` lists pairs (q0, q1). In the RS model each is one variable, under the name of q0."""
    x, overlaps = model.parisi, tuple(model.overlaps)
    if x not in model.order:
        raise Mistake(f"the Parisi parameter {x} must be one of the symbols in `order`", "parisi")
    if not overlaps or len(overlaps) % 2 or len(set(overlaps)) < len(overlaps) or x in overlaps:
        raise Mistake(f"with `parisi`, {_PAIRS}", "overlaps")
    if any(line.kind == "gardner" for line in model.lines.values()):
        raise Mistake("a gardner line needs the replicated action: see docs/replicas.md", "lines")
    lower = dict(zip(overlaps[1::2], overlaps[::2], strict=True))
    rule = {**lower, x: S.One}
    if _holds_size(model.phi.xreplace(lower), x):
        raise Mistake(f"with no gap between its overlaps, phi must not depend on {x}. Check it, and {_PAIRS}", "phi")

    def closed(expression: Expr) -> Expr:
        return with_closed_gaps(expression, rule)

    # A branch may hold q0 at zero, which the solution then does by itself.
    forms = {n: b.forms for n, b in model.branches.items() if isinstance(b, Vanishing)}
    broken = {
        n: Vanishing(tuple(f for f in own if f not in overlaps)) for n, own in forms.items() if not {*own} & {*lower}
    }
    unbroken = {
        n: Vanishing(tuple(dict.fromkeys(closed(f) for f in own if f not in lower.values())))
        for n, own in forms.items()
    }

    def survives(line: Line) -> bool:
        parts = [model.lines[part] for part in line.parts if part in model.lines]
        return all(map(survives, parts)) if parts else line.kind != "replicon" and line.branch in broken

    symmetric = dataclasses.replace(
        model,
        phi=closed(model.phi),
        normalization=closed(model.normalization),
        order=[v for v in model.order if v not in rule],
        conjugate=[v for v in model.conjugate if v not in rule],
        overlaps=overlaps[::2],
        parisi=None,
        branches=unbroken,
        lines={
            n: line
            for n, line in model.lines.items()
            if line.kind not in BROKEN_KINDS and line.subject not in map(str, rule)
        },
        outputs={name: closed(value) for name, value in model.outputs.items()},
        limits=[
            dataclasses.replace(
                limit, scaling={lower.get(v, v): e for v, e in _upper_first(limit.scaling, lower) if v != x}
            )
            for limit in model.limits
        ],
    )
    breaking = Breaking(symmetric, (x,), (), {q0: (q0, q1) for q1, q0 in lower.items()})
    lines = {name: line for name, line in model.lines.items() if survives(line)}
    return dataclasses.replace(model, overlaps=(), parisi=None, branches=broken, lines=lines, breaking=breaking)


def _holds_size(closed: Expr, x: Symbol) -> bool:
    """Judged on the integrands, at one point. False where they have no value there."""
    while closed.has(Average):
        closed = closed.replace(lambda node: isinstance(node, Average), lambda node: node.body)
    point = {symbol: Rational(3, 7 + k) for k, symbol in enumerate(sorted(closed.free_symbols, key=str))}
    first, second = (closed.xreplace(point | {x: Rational(1, n)}).evalf(30) for n in (2, 3))
    return bool(first.is_Float and second.is_Float and abs(first - second) > 1e-20 * (1 + abs(first)))


def _upper_first(scaling: Mapping[Symbol, Expr], lower: Mapping[Symbol, Symbol]) -> list[tuple[Symbol, Expr]]:
    """So that q0 keeps its own scaling if it has one, and else takes that of q1."""
    return sorted(scaling.items(), key=lambda item: item[0] not in lower)
