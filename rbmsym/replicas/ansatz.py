"""The ansätze, each of which turns an action into an ordinary model."""

import dataclasses
from collections.abc import Iterable, Mapping
from numbers import Integral
from typing import Any

from sympy import Expr, S, Symbol

from rbmsym.errors import ModelError
from rbmsym.language.model import Breaking, Model
from rbmsym.language.phases import BROKEN_KINDS, Limit, Line, Vanishing
from rbmsym.language.priors import gaussian
from rbmsym.language.references import form_of
from rbmsym.replicas.action import Action
from rbmsym.replicas.continuation import continued, order_n
from rbmsym.replicas.hierarchy import Hierarchy
from rbmsym.symbolic.averages.terms import depends, symbols_in

MOST_STEPS = 20
Levels = Mapping[Symbol, tuple[Symbol, ...]]


def replica_symmetric(action: Action) -> Model:
    """The model in which every pair of replicas has the same overlaps."""
    overlaps = _overlaps(action)
    hierarchy = Hierarchy((_fresh("n", action),), (_field("z", action),), {q: (q,) for q in overlaps})
    result = continued(action, hierarchy, "replica symmetry")
    roles: dict[str, Any] = {**action.roles, "priors": result.priors}
    lines = {name: line for name, line in roles.get("lines", {}).items() if line.kind not in BROKEN_KINDS}
    lost = set(roles.get("lines", {})) - set(lines)
    roles["lines"] = {name: line for name, line in lines.items() if lost.isdisjoint(line.parts)}
    return Model(result.phi, normalization=result.normalization, overlaps=overlaps, steps=result.steps, **roles)


def one_step(action: Action) -> Model:
    """The model in which an overlap q is q1 within blocks of x replicas, and q0 between them."""
    return _broken(action, [""], "one_step")


def k_step(action: Action, k: int) -> Model:
    """The model with k steps of breaking: an overlap q rises from q0 to qk in nested blocks of x1 … xk replicas.

    It has those branches of the RS model that hold no overlap at zero, and the lines that lie on them.
    """
    if isinstance(k, bool) or not isinstance(k, Integral) or not 1 <= k <= MOST_STEPS:
        raise ModelError(f"k_step takes a whole number of steps from 1 to {MOST_STEPS}, not {k!r}")
    return _broken(action, [str(i + 1) for i in range(k)], "k_step")


def _broken(action: Action, labels: list[str], caller: str) -> Model:
    pairs = {q: _levels(q, action, len(labels)) for q in _overlaps(action)}
    symmetric = action.like or replica_symmetric(action)
    lines = symmetric.lines if action.like else action.roles.get("lines", {})
    # A continuous unit's limit gives no scaling for x.
    symmetric = dataclasses.replace(symmetric, limits=[limit for limit in symmetric.limits if not limit.continuous])
    if not pairs or any(depends(e, pairs) for e in (*symmetric.frozen, *symmetric.tied, *symmetric.tied.values())):
        raise ModelError(f"{caller} needs overlaps q[a, b] in the action, none of them frozen or tied")
    sizes, slopes = (tuple(_fresh(letter + label, action) for label in labels) for letter in "xy")
    fields = tuple(_field(name, action) for name in ("z", *("u" + label for label in labels)))
    hierarchy = Hierarchy((_fresh("n", action), *sizes), fields, pairs)
    steps = "one step" if len(sizes) == 1 else f"{len(sizes)} steps"
    blocks = f"with blocks B of {', '.join(map(str, sizes))} replicas"
    result = continued(action, hierarchy, f"{steps} of symmetry breaking, {blocks}")
    parts = (order_n(part, action, hierarchy) for part in (action.expression, action.normalization))
    branches = {
        name: branch
        for name, branch in symmetric.branches.items()
        if isinstance(branch, Vanishing) and not any(depends(form, pairs) for form in branch.forms)
    }
    outputs = {name: value for name, value in symmetric.outputs.items() if not depends(value, pairs)}
    lost = {*map(str, pairs), *(set(symmetric.outputs) - set(outputs))}

    def survives(line: Line) -> bool:
        if line.parts:
            return all(survives(lines[part]) for part in line.parts)
        return (
            line.kind != "replicon"
            and line.branch in branches
            and lost.isdisjoint(map(str, form_of(line.subject).free_symbols))
        )

    return dataclasses.replace(
        symmetric,
        phi=result.phi,
        normalization=result.normalization,
        priors=result.priors,
        order=(*_split(symmetric.order, pairs), *sizes),
        conjugate=_split(symmetric.conjugate, pairs),
        overlaps=(),
        branches=branches,
        lines={name: line for name, line in lines.items() if survives(line)},
        outputs=outputs,
        limits=[_limit(limit, pairs, dict(zip(sizes, slopes, strict=True)), action) for limit in symmetric.limits],
        steps=result.steps,
        breaking=Breaking(symmetric, sizes, slopes, pairs, *parts),
    )


def _overlaps(action: Action) -> list[Symbol]:
    if not isinstance(action, Action):
        raise ModelError(f"an ansatz takes an Action, not a {type(action).__name__}; see docs/replicas.md")
    return action.overlaps


def _split(variables: Iterable[Symbol], pairs: Levels) -> list[Symbol]:
    return [level for variable in variables for level in pairs.get(variable, [variable])]


def _limit(limit: Limit, pairs: Levels, slopes: Mapping[Symbol, Symbol], action: Action) -> Limit:
    """Where q = 1 - C/βᵏ, the top level does so, the rest stay finite and x = y/βᵏ. Where q = r βᵏ, all do so."""
    scaling: dict[Symbol, Expr] = {}
    rates = []
    for variable, value in limit.scaling.items():
        finite = sorted(symbols_in(value) - set(action.roles["parameters"]), key=str)
        if variable not in pairs:
            scaling[variable] = value
        elif value.xreplace(dict.fromkeys(finite, S.Zero)) == 0:
            for k, level in enumerate(pairs[variable]):
                scaling[level] = value.xreplace({r: _levels(r, action, len(slopes))[k] for r in finite})
        else:
            scaling[pairs[variable][-1]] = value
            rates += [value.diff(r).as_independent(limit.parameter, as_Add=False)[1] for r in finite]
    scaling |= {x: y * (rates[0] if rates else 1 / limit.parameter) for x, y in slopes.items()}
    return dataclasses.replace(limit, scaling=scaling)


def _levels(overlap: Symbol, action: Action, steps: int) -> tuple[Symbol, ...]:
    """q0_tau, q1_tau and so on for q_tau."""
    head, bar, tail = overlap.name.partition("_")
    return tuple(_fresh(f"{head}{k}{bar}{tail}", action) for k in range(steps + 1))


def _field(name: str, action: Action) -> Symbol:
    """A standard normal variable, which may be one that the RS model has for the same purpose."""
    symbol, whole = Symbol(name), action.expression + action.normalization
    return (
        symbol if action.roles["priors"].get(symbol) == gaussian() and not whole.has(symbol) else _fresh(name, action)
    )


def _fresh(name: str, action: Action) -> Symbol:
    roles = Model(S.Zero, **action.roles)
    scaled = (symbol for limit in roles.limits for value in limit.scaling.values() for symbol in symbols_in(value))
    taken = {str(symbol) for symbol in (*roles.variables, *roles.parameters, *roles.priors, *roles.outputs, *scaled)}
    while name in taken:
        name += "_rsb"
    return Symbol(name)
