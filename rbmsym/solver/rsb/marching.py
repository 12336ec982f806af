"""A line of a one-step model, reached from the RS line in long strides: each solve costs a hundred RS solves."""

from collections.abc import Iterator

import numpy as np

from rbmsym.numerics.arithmetic import Array
from rbmsym.solver.curves.window import Window
from rbmsym.solver.equations import REPLICON
from rbmsym.solver.lines.conditions import condition_of
from rbmsym.solver.lines.standing import EQUILIBRIUM, METASTABLE, UNSTABLE
from rbmsym.solver.records import Line
from rbmsym.solver.rsb.symmetric import WEAK

SHORTEST = 0.015  # stride, as a share of the window
_LONGEST = 0.08
_BENT = 0.1  # radians by which a line may turn before the strides shorten
_PROBE = 1e-3  # the secant method's first step
_SETTLED = 1e-4  # and its last
_SECANTS = 8
_STRIDES = 60
_TOUCHING = 0.05  # a replicon above minus this: the broken line starts from the RS one
_ASIDE = 4e-3  # the share of the window at which a line is looked at from either side


def standing_beside(window: Window, line: Line, shares: Array, tangents: Array) -> Array:
    """The standing of a line whose unknowns are not kept, from solves on either side of it."""
    scales = np.clip(30 * shares, 1e-3, 1)  # phases taper towards the zero of a parameter
    along = tangents / scales
    aside = _ASIDE * scales * np.array([-along[1], along[0]]) / np.hypot(*along)
    sides = np.nan_to_num(np.concatenate([shares + aside, shares - aside], axis=1))
    beside = window.solutions(np.clip(sides, window.box[0, :, None] + 1e-12, window.box[1, :, None] - 1e-12))
    stable, winners = beside.best(line.branch).eligible.reshape(2, -1), beside.equilibrium().branch.reshape(2, -1)
    wins = (winners == list(beside.branches).index(line.branch)).any(axis=0)
    if line.kind == "spinodal":  # a branch loses before it ends, unless there is no other
        wins &= (winners < 0).any(axis=0)
    return np.where(wins, EQUILIBRIUM, np.where(stable.any(axis=0), METASTABLE, UNSTABLE))


def replicon_on(symmetric: Window, line: Line, shares: Array) -> Array:
    """The lowest replicon among the RS solutions that take part in a line, beside these points of it."""
    aside = 1e-5 * np.array([[1, -1, 0, 0], [0, 0, 1, -1]])
    around = np.clip(shares[:, None] + aside[..., None], *symmetric.box[..., None, None])
    survey = symmetric.solutions(around.reshape(2, -1))
    names = survey.branches if line.kind == "coexistence" else [line.branch]
    margins = [survey.best(name).margin(REPLICON).reshape(4, -1) for name in names]
    lowest: Array = np.fmin.reduce(np.concatenate(margins), axis=0, initial=1)
    return np.where(lowest < -WEAK, lowest, 0)


def marched(window: Window, line: Line, guide: Array, replicon: Array) -> Array:
    """The points that replace `guide`, an unstable stretch of the RS line, from its least unstable end on."""
    if replicon[0] < replicon[-1]:
        return marched(window, line, guide[:, ::-1], replicon[::-1])[:, ::-1]
    arc = np.linalg.norm(np.diff(guide), axis=0).cumsum()
    stride = min(_LONGEST, arc[-1] / 4)
    heading = _unit(guide[:, 1 + np.searchsorted(arc, stride)] - guide[:, 0])
    touching = replicon[0] > -_TOUCHING and not _on_edge(window, guide[:, 0]).any()
    first = guide[:, 0] if touching else _settled(window, line, guide[:, 0], heading, 1)
    if first is None:
        return np.empty((2, 0))
    return np.column_stack([first, *_onward(window, line, first, heading, stride, guide)])


def _onward(window: Window, line: Line, here: Array, heading: Array, stride: float, guide: Array) -> Iterator[Array]:
    """As far as the window's edge, or abreast of the guide's end if that lies inside."""
    end, inside = guide[:, -1], not _on_edge(window, guide[:, -1]).any()
    for _ in range(_STRIDES):
        left = (end - here) @ heading
        last = inside and left < 1.3 * stride and np.linalg.norm(end - here) < 4 * stride
        guess = np.clip(here + (left if last else stride) * heading, *window.box)
        if (point := _settled(window, line, guess, heading, stride)) is None:
            if (stride := min(stride, abs(left) if last else 1) / 2) < SHORTEST / 2:
                return
            continue
        yield point
        if last or _on_edge(window, point).any():
            return
        if np.linalg.norm(point - guess) > _BENT * stride and stride > 2 * SHORTEST:
            stride /= 2
        here, heading = point, _unit(point - here)


def _settled(window: Window, line: Line, guess: Array, heading: Array, reach: float) -> Array | None:
    """The zero of the line's quantity within `reach` of a guess, across the heading or along the guess's edge."""
    edge = _on_edge(window, guess)
    across = 1.0 * ~edge if edge.sum() == 1 else np.array([-heading[1], heading[0]])
    across = across if across @ (0.5 - guess) > 0 else -across

    def place(offset: float) -> Array:
        return np.asarray(np.clip(guess + offset * across, *window.box))

    def value(offset: float) -> float:
        return float(condition_of(line, window.regime).read(window.solutions(place(offset)[:, None])).values[0, 0])

    old, new, before = 0.0, _PROBE, value(0)
    for _ in range(_SECANTS):
        if not np.isfinite(before) or not np.isfinite(now := value(new)) or now == before:
            break
        old, new, before = new, new - np.clip(now * (new - old) / (now - before), -0.2, 0.2), now
        if abs(new) > reach:
            break
        if abs(new - old) < _SETTLED:
            return place(new)
    return None


def _on_edge(window: Window, point: Array) -> Array:
    result: Array = (point <= window.box[0] + 1e-9) | (point >= window.box[1] - 1e-9)
    return result


def _unit(vector: Array) -> Array:
    return np.asarray(vector / np.hypot(*vector))
