"""What vanishes on each kind of line, in terms of the free energy alone."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import gmpy2
import numpy as np
from sympy import Symbol

from rbmsym.checker.replicon import TwoReplicas
from rbmsym.checker.setting import Setting
from rbmsym.checker.states import State
from rbmsym.checker.views import View
from rbmsym.errors import ConvergenceError
from rbmsym.landscape.arithmetic import Number, OutOfReachError
from rbmsym.landscape.jets import Jet
from rbmsym.landscape.linear import determinant, solved
from rbmsym.language.model import Model
from rbmsym.language.phases import Line
from rbmsym.language.references import form_of

Condition = Callable[[Sequence[View]], Number]  # of the line's own state, and of its rival if it has one

# The order of the derivatives of the free energy in each condition, with the gradient.
ORDERS = {"zero": 1, "coexistence": 1, "replicon": 1, "instability": 2, "spinodal": 2, "cusp": 3, "tricritical": 4}


def simple_lines(model: Model, line: Line) -> list[Line]:
    """One for each condition: the lines that meet in a point, or a point's line and what singles it out there."""
    parts = [simple for part in line.parts for simple in simple_lines(model, model.lines[part])]
    if line.kind == "meeting":
        return parts
    if line.kind not in ORDERS:
        raise OutOfReachError(f"it has no condition for a line of the kind {line.kind}")
    return [*parts, replace(parts[0], kind=line.kind)] if parts else [line]


def condition(line: Line, setting: Setting, states: Sequence[State], view: View) -> Condition:
    """`view` is a rough one of the first state, from which to choose among the forms of a condition."""
    state, nothing = states[0], view.differences.nothing
    action, model = state.action, setting.model
    if line.kind == "coexistence":
        return lambda views: views[0].free_energy(action.phi)() - views[1].free_energy(states[1].action.phi)()
    if line.kind == "spinodal":
        return lambda views: determinant(views[0].free_energy(action.phi).hessian(state.moving, state.moving))
    if line.kind == "replicon":
        replicas = TwoReplicas(action, view)
        return lambda views: determinant(replicas.curvature(views[0]))
    if line.kind == "zero":
        outputs = {"phi": action.typed, "energy": action.typed, "phi_bare": model.phi, **model.outputs}
        output = action.written_out(outputs.get(line.subject, Symbol(line.subject)))
        return lambda views: views[0].jet(output, 0)()
    if line.kind == "cusp":
        lead = _softest(view.free_energy(action.phi), state, nothing)
        others = [v for v in state.moving if v != lead]
        return lambda views: _landau(views[0].free_energy(action.phi), lead, others, 3, nothing)
    held = setting.zeros(line.branch, form_of(line.subject))
    if (lead := next((v for v in held if v in state.resting), None)) is None:
        raise ConvergenceError(f"the free energy does not keep {line.subject} at zero on this branch")
    if line.kind == "instability":
        others = next([v for v in group if v != lead] for group in state.groups if lead in group)
        return lambda views: _landau(views[0].free_energy(action.phi), lead, others, 2, nothing)
    others = [v for group in state.groups for v in group if v != lead]
    order = _first_odd_or_fourth(view, state, lead, others)
    return lambda views: _landau(views[0].free_energy(action.phi), lead, others, order, nothing)


def _landau(jet: Jet, lead: Symbol, others: Sequence[Symbol], order: int, nothing: Number) -> Number:
    """The derivative of this order along `lead`, with the other variables kept stationary."""
    hessian = jet.hessian(others, others)
    direction = {lead: 1} | dict(zip(others, solved(hessian, -jet.hessian(others, [lead])[:, 0], nothing), strict=True))
    curve = jet.along(direction).along(direction)
    if order < 4:
        return curve() if order == 2 else curve.along(direction)()
    forces = curve.gradient(others)
    return curve.along(direction).along(direction)() - 3 * np.sum(forces * solved(hessian, forces, nothing))


def _softest(jet: Jet, state: State, nothing: Number) -> Symbol:
    """The variable that changes most, relative to its value, along the null vector of the Hessian."""
    moving = state.moving
    scales = np.array([abs(state.point[v]) for v in moving], object)
    forces = np.sqrt(np.arange(2.0, len(moving) + 2)) / np.where(scales == 0, gmpy2.mpfr(1), scales)
    response = abs(solved(jet.hessian(moving, moving), forces, nothing))
    return moving[max(range(len(moving)), key=lambda k: scales[k] and response[k] / scales[k])]


def _first_odd_or_fourth(view: View, state: State, lead: Symbol, others: Sequence[Symbol]) -> int:
    """A symmetry makes the cubic term vanish all along the line, and then the quartic one decides."""
    nothing, jet = view.differences.nothing, view.free_energy(state.action.phi)
    parameters = [symbol for symbol in view.symbols if symbol in state.action.model.parameters]
    beside = jet + jet.along({p: view.point[p] / (10 + 7 * k) for k, p in enumerate(parameters)})
    second, third, fourth = (abs(_landau(beside, lead, others, order, nothing)) for order in (2, 3, 4))
    return 3 if third**2 > 1e-10 * second * fourth else 4
