"""The second route: how far Newton's method on the free energy itself moves a point that the solver gave."""

import itertools
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

import gmpy2
import numpy as np
from sympy import Expr, S, Symbol

from rbmsym.checker.conditions import ORDERS, Condition, condition
from rbmsym.checker.edges import DISTANCE, EDGE_DIGITS, GAP, edge_of
from rbmsym.checker.setting import Setting, Values
from rbmsym.checker.states import State, sorted_out
from rbmsym.checker.views import View
from rbmsym.errors import ConvergenceError
from rbmsym.landscape.arithmetic import Number, OutOfReachError
from rbmsym.landscape.jets import Differences, Point
from rbmsym.landscape.linear import solved
from rbmsym.landscape.stationary import Landscape
from rbmsym.language.model import Model
from rbmsym.language.phases import Line

_MOST_DIGITS = (1000, 100, 12, 4)  # with no average, and with single, double and triple ones
_COLD_DIGITS = 20
_GUARDS = (5, 5, 1, 1)  # digits that a difference quotient may lose of a quadrature rule's
_ROUGH = (12, 10, 5, 3)  # digits of the Jacobian, which only scales a correction
_NEAR_ZERO = 1e-3  # a free energy that is smaller may be the rounding of log 1
_NODES = 2e7  # in MPFR numbers, which is some minutes


@dataclass(frozen=True)
class Claim:
    """`lines` hold at these parameters, each on the state that `owners` names. A rival follows its branch's state.

    The first of `states` is the one reported. With no lines, only that it is stationary is claimed.
    """

    lines: Sequence[Line]
    held: Values
    solved: Values
    states: Sequence[Values]
    owners: Sequence[int]
    branch: str = ""  # of the first state, if no line names it
    reported: Mapping[str, Fraction] = field(default_factory=dict)  # its phi or phi_bare

    def edges(self, model: Model) -> list[dict[Symbol, Expr]]:
        """That of each state. At T = 0 the declared scaling has taken them away."""
        is_cold = math.inf in self.held.values()
        return [{} if is_cold else edge_of(model, {**self.held, **self.solved, **state}) for state in self.states]


def confirm(model: Model, claim: Claim, digits: int) -> tuple[int, int]:
    """The digits of the solved parameters and order parameters that are confirmed, and the digits tried for."""
    setting = Setting(model, claim.held, min(digits, _COLD_DIGITS))
    level = min(setting.depth, 3)
    digits = min(digits, _MOST_DIGITS[level], _COLD_DIGITS if setting.limit else digits)
    if any(edges := claim.edges(model)):
        return _on_edge(setting, claim, edges, min(digits, EDGE_DIGITS))
    lost = _cancelled(model, claim)
    confirmed = _attempt(setting, claim, digits, lost)
    if confirmed < digits:  # the fault may be this route's own: steep functions, or equations that are nearly singular
        sizes = [abs(math.log10(abs(v))) for v in (*claim.held.values(), *claim.solved.values()) if v and v < math.inf]
        spare = min(8, digits - confirmed + 2) if level > 1 else 6 + digits // 3 + 2 * round(max(sizes, default=0))
        confirmed = _attempt(setting, claim, digits, lost + spare)
    return confirmed, digits


def _cancelled(model: Model, claim: Claim) -> int:
    """The digits that the equation of a block size loses, as the square of the narrowest gap in the first state."""
    if not model.breaking:
        return 0
    levels = [[claim.states[0].get(q) for q in stairs] for stairs in model.breaking.overlaps.values()]
    gaps = [1 - low / high for stairs in levels for low, high in itertools.pairwise(stairs) if low and high]
    return max([3, *(round(-2 * math.log10(abs(gap))) - 1 for gap in gaps if gap)])


def shared_digits(error: Number, most: int) -> int:
    """From a relative error."""
    if not gmpy2.is_finite(error):
        return 0
    return most if error == 0 else max(0, min(most, int(-gmpy2.log10(abs(error)) // 1)))


def _on_edge(setting: Setting, claim: Claim, edges: Sequence[Mapping[Symbol, Expr]], digits: int) -> tuple[int, int]:
    """A line on which a sheet arrives at an edge, or on which the limits of one that lies there meet its condition.

    On the way to a finite limit, terms of the size 1/√GAP may cancel.
    """
    if len(claim.lines) != 1 or (line := claim.lines[0]).kind not in ("spinodal", "zero", "coexistence"):
        raise OutOfReachError("the free energy has no value there, on the edge of its domain")
    if setting.depth > 1:
        raise OutOfReachError("nested averages take too long to integrate so near to an edge")
    exact, rough = (setting.differences(n + math.ceil(-math.log10(GAP) / 2), 3, _NODES) for n in (digits + 3, 5))
    with exact.working():
        settings, states = [setting.changed(edge) for edge in edges], []
        output = setting.model.outputs.get(line.subject, Symbol(line.subject)).xreplace(edges[0])
        vanishes = line.kind == "zero" and output.xreplace({DISTANCE: S.Zero}).expand() == 0
        arrives = bool(edges[0]) and (line.kind == "spinodal" or vanishes)
        for number, (own, edge) in enumerate(zip(settings, edges, strict=True)):
            inside = [{**state, DISTANCE: GAP} if edge else state for state in claim.states]
            state = _state(own, replace(claim, states=inside), number, rough)
            if edge:  # the conjugates of a sheet on the edge stay as they were recovered: they leave no mark on a limit
                moving = [v for v in state.moving if v != DISTANCE and (arrives or v in claim.states[number])]
                state = replace(state, moving=moving)
            states.append(state)
        system = _System(states, list(claim.solved), 1)
        if arrives:
            system.conditions.append((0, lambda views: views[0].free_energy(states[0].action.phi)(DISTANCE)))
        else:
            view = system.views(rough, [state.point for state in states])[0]
            system.conditions.append((0, condition(line, settings[0], states, view)))
        known = [s for s, value in {**claim.solved, **claim.states[0]}.items() if value is not None]
        return shared_digits(system.correction(exact, rough, known, digits)[0], digits), digits


def _attempt(setting: Setting, claim: Claim, digits: int, spare: int) -> int:
    level, order = min(setting.depth, 3), max((ORDERS[line.kind] for line in claim.lines), default=1)
    exact = setting.differences(digits + _GUARDS[level] + spare, max(order, 2) + 1, _NODES)
    rough = setting.differences(_ROUGH[level] + spare, max(order, 2) + 1, _NODES)
    with (exact if exact.bits > rough.bits else rough).working():
        states = [_state(setting, claim, number, rough) for number in range(len(claim.states))]
        system = _System(states, list(claim.solved), order)
        for line, own in zip(claim.lines, claim.owners, strict=True):
            view = replace(system.views(rough, [state.point for state in states])[own], shift={})
            system.conditions.append((own, condition(line, setting, states[own:], view)))
        stated = {**claim.solved, **_unbroken(setting, claim.states[0])[1]}
        known = [s for s, value in stated.items() if value is not None]
        error, points = system.correction(exact, rough, known, digits)
        errors = [error, _force(system, exact, rough, points)]
        for name, value in claim.reported.items():
            action = states[0].action
            jet = system.views(exact, points)[0].free_energy(action.phi)
            found = jet() - (exact.jet(action.normalization, points[0])() if name == "phi_bare" else 0)
            errors.append((found - gmpy2.mpq(value)) / max(jet.size, abs(found), _NEAR_ZERO))
        return min(shared_digits(value, digits) for value in errors)


def _state(setting: Setting, claim: Claim, number: int, rough: Differences) -> State:
    lines = [line for line, own in zip(claim.lines, claim.owners, strict=True) if own == number]
    branch, values = lines[0].branch if lines else claim.branch * (number == 0), claim.states[number]
    setting, values = _unbroken(setting, values)
    quick = setting.differences()
    point, diverging = setting.completed(quick, {**claim.solved, **values})
    # On a Nishimori line two directions turn soft at once, of which the ties leave one.
    action = setting.action(branch, diverging, tied=any(line.kind == "tricritical" for line in lines))
    plain = Landscape(setting.action(diverging=diverging), rough)
    hidden = [v for v in plain.variables if v not in values and v not in plain.outside]
    point = (plain.settled(point, hidden) or (point,))[0]
    open_ones = [] if setting.limit else [v for v, value in values.items() if value is None]
    point = setting.on_branch(action, point)
    return sorted_out(Landscape(action, quick), point, setting.zeros(branch), open_ones)


def _unbroken(setting: Setting, values: Values) -> tuple[Setting, Values]:
    """A state of a broken model that needs no breaking has no block size, and belongs to the RS free energy."""
    breaking = setting.model.breaking
    if not breaking or values.get(breaking.sizes[0]) is not None:
        return setting, values
    merged = {**values, **{q: values[levels[-1]] for q, levels in breaking.overlaps.items() if levels[-1] in values}}
    return setting.symmetric, {v: merged[v] for v in breaking.symmetric.variables if v in merged}


def _force(system: "_System", exact: Differences, rough: Differences, points: Sequence[Point]) -> Number:
    """On the variables that rest at zero, in units in which their couplings are of size one."""
    state, view = system.states[0], system.views(exact, points)[0]
    if not state.resting:
        return gmpy2.mpfr(0)
    jet = view.free_energy(state.action.phi)
    stiffness = Landscape(state.action, rough).algebraic(points[0])
    scales = {v: max(abs(stiffness(v, w)) for w in state.resting) * max(jet.size, 1) for v in state.resting}
    return max(abs(jet(v)) / gmpy2.sqrt(scale if scale > exact.nothing else 1) for v, scale in scales.items())


class _System:
    """Stationarity of each state and the conditions. The unknowns are the parameters, then each state's variables."""

    def __init__(self, states: list[State], parameters: list[Symbol], order: int) -> None:
        self.states, self.parameters, self.order = states, parameters, order
        self.conditions: list[tuple[int, Condition]] = []
        self.unknowns: list[tuple[int | None, Symbol]] = [(None, parameter) for parameter in parameters]
        self.unknowns += [(number, variable) for number, state in enumerate(states) for variable in state.moving]

    def views(self, differences: Differences, points: Sequence[Point]) -> list[View]:
        return [
            View(differences, point, [*state.action.variables, *self.parameters], self.order)
            for state, point in zip(self.states, points, strict=True)
        ]

    def moves(self, step: Number) -> list[dict[Symbol, Number]]:
        pairs = list(zip(self.unknowns, step, strict=True))
        return [{s: d for (own, s), d in pairs if own in (None, k) and d} for k in range(len(self.states))]

    def residuals(self, views: Sequence[View]) -> Number:
        pairs = zip(views, self.states, strict=True)
        gradients = [view.free_energy(state.action.phi).gradient(state.moving) for view, state in pairs]
        return np.concatenate([*gradients, [holds(views[own:]) for own, holds in self.conditions]])

    def correction(self, exact: Differences, rough: Differences, watched: Sequence[Symbol], digits: int) -> Number:
        """The largest relative distance from the root among the `watched` unknowns, and the points last evaluated."""
        points = [state.point for state in self.states]
        if not self.unknowns:
            return gmpy2.mpfr(0), points
        scale = np.array([abs(points[own or 0][s]) or gmpy2.mpfr(1) for own, s in self.unknowns], object)
        mask = np.array([not own and s in watched for own, s in self.unknowns])
        views, short = self.views(rough, points), gmpy2.exp2(-rough.bits)

        def beside(step: Number) -> Number:
            return self.residuals([replace(v, shift=move) for v, move in zip(views, self.moves(step), strict=True)])

        here = beside(0 * scale)
        jacobian = np.array([beside(short * row) - here for row in np.diag(scale)]).T / short
        total, distance = 0 * scale, None
        for _ in range(5 + digits // 2):
            residuals = self.residuals(self.views(exact, points))
            if not all(map(gmpy2.is_finite, [*residuals, *jacobian.flat])):
                break
            step = solved(jacobian, -residuals, rough.nothing)
            if (
                abs(jacobian @ step + residuals)
                > abs(residuals) / 2 + gmpy2.exp10(-digits) * abs(jacobian).sum(axis=1) + rough.nothing
            ).any():
                raise ConvergenceError("the equations of the free energy are singular at this point")
            total = total + step
            distance = max(abs(total[mask]), default=gmpy2.mpfr(0))
            if abs(step).max() < max(distance / 10, gmpy2.exp10(-digits) / 3) or abs(step).max() > 1e3:
                break
            moves = zip(points, self.moves(step * scale), strict=True)
            points = [{**point, **{s: point[s] + d for s, d in move.items()}} for point, move in moves]
        if distance is None:
            raise OutOfReachError("the free energy has no derivatives there, as on the edge of its domain")
        return distance, points
