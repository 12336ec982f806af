"""The two ansätze, each of which turns an action into an ordinary model."""

import dataclasses
from collections.abc import Iterable, Mapping
from typing import Any

from sympy import Expr, S, Symbol

from rbmsym.errors import ModelError
from rbmsym.language.model import Breaking, Model
from rbmsym.language.phases import Limit, Line, Vanishing
from rbmsym.language.priors import gaussian
from rbmsym.language.references import form_of
from rbmsym.replicas.action import Action
from rbmsym.replicas.continuation import continued
from rbmsym.replicas.hierarchy import Hierarchy
from rbmsym.symbolic.averages.terms import depends, symbols_in


def replica_symmetric(action: Action) -> Model:
    """The model in which every pair of replicas has the same overlaps."""
    overlaps = _overlaps(action)
    hierarchy = Hierarchy((_fresh("n", action),), (_field("z", action),), {q: (q,) for q in overlaps})
    result = continued(action, hierarchy, "replica symmetry")
    roles: dict[str, Any] = {**action.roles, "priors": result.priors}
    return Model(result.phi, normalization=result.normalization, overlaps=overlaps, steps=result.steps, **roles)


def one_step(action: Action) -> Model:
    """The model in which an overlap q is q1 within blocks of x replicas, and q0 between them.

    It has those branches of the RS model that hold no overlap at zero, and the lines that lie on them.
    """
    pairs = {q: _levels(q, action) for q in _overlaps(action)}
    symmetric, x = action.like or replica_symmetric(action), _fresh("x", action)
    # A continuous unit's limit gives no scaling for x.
    symmetric = dataclasses.replace(symmetric, limits=[limit for limit in symmetric.limits if not limit.continuous])
    if not pairs or any(depends(e, pairs) for e in (*symmetric.frozen, *symmetric.tied, *symmetric.tied.values())):
        raise ModelError("one_step needs overlaps q[a, b] in the action, none of them frozen or tied")
    hierarchy = Hierarchy((_fresh("n", action), x), (_field("z", action), _field("u", action)), pairs)
    result = continued(action, hierarchy, f"one step of symmetry breaking, with blocks B of {x} replicas")
    branches = {
        name: branch
        for name, branch in symmetric.branches.items()
        if isinstance(branch, Vanishing) and not any(depends(form, pairs) for form in branch.forms)
    }
    outputs = {name: value for name, value in symmetric.outputs.items() if not depends(value, pairs)}
    lost = {*map(str, pairs), *(set(symmetric.outputs) - set(outputs))}

    def survives(line: Line) -> bool:
        if line.parts:
            return all(survives(symmetric.lines[part]) for part in line.parts)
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
        order=(*_split(symmetric.order, pairs), x),
        conjugate=_split(symmetric.conjugate, pairs),
        overlaps=(),
        branches=branches,
        lines={name: line for name, line in symmetric.lines.items() if survives(line)},
        outputs=outputs,
        limits=[_limit(limit, pairs, x, action) for limit in symmetric.limits],
        steps=result.steps,
        breaking=Breaking(symmetric, x, pairs),
    )


def _overlaps(action: Action) -> list[Symbol]:
    if not isinstance(action, Action):
        raise ModelError(f"an ansatz takes an Action, not a {type(action).__name__}; see docs/replicas.md")
    return action.overlaps


def _split(variables: Iterable[Symbol], pairs: Mapping[Symbol, tuple[Symbol, Symbol]]) -> list[Symbol]:
    return [level for variable in variables for level in pairs.get(variable, [variable])]


def _limit(limit: Limit, pairs: Mapping[Symbol, tuple[Symbol, Symbol]], x: Symbol, action: Action) -> Limit:
    """Where q = 1 - C/βᵏ, q1 does the same, q0 stays finite and x = y/βᵏ. Where q = r βᵏ, both levels do so."""
    scaling: dict[Symbol, Expr] = {}
    rates = []
    for variable, value in limit.scaling.items():
        finite = sorted(symbols_in(value) - set(action.roles["parameters"]), key=str)
        if variable not in pairs:
            scaling[variable] = value
        elif value.xreplace(dict.fromkeys(finite, S.Zero)) == 0:
            for k, level in enumerate(pairs[variable]):
                scaling[level] = value.xreplace({r: _levels(r, action)[k] for r in finite})
        else:
            scaling[pairs[variable][1]] = value
            rates += [value.diff(r).as_independent(limit.parameter, as_Add=False)[1] for r in finite]
    scaling[x] = _fresh("y", action) * (rates[0] if rates else 1 / limit.parameter)
    return dataclasses.replace(limit, scaling=scaling)


def _levels(overlap: Symbol, action: Action) -> tuple[Symbol, Symbol]:
    """q0_tau and q1_tau for q_tau."""
    head, bar, tail = overlap.name.partition("_")
    return _fresh(f"{head}0{bar}{tail}", action), _fresh(f"{head}1{bar}{tail}", action)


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
