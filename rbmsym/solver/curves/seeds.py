"""Where to start following a line: at its changes of sign on a grid, and past the ends of what is known of it."""

from typing import NamedTuple

import numpy as np

from rbmsym.numerics.arithmetic import Array
from rbmsym.numerics.continuation import distance
from rbmsym.solver.curves.window import Window
from rbmsym.solver.lines.conditions import read
from rbmsym.solver.records import Line

_PURSUED = 16  # brackets that are looked into at a time
_PARTS = 6  # into which each is cut
_PAST = 3e-3  # the share of the window by which to look past an end


class Seeds(NamedTuple):
    """Places near the line, their states as in `Reading`, and the span to hold while each settles."""

    shares: Array
    states: Array
    held: Array


class Brackets(NamedTuple):
    """Segments along one span over which the line's quantity changes sign. Each array is (2 ends, ..., N)."""

    shares: Array
    values: Array
    states: Array

    def pick(self, chosen: Array) -> "Brackets":
        return Brackets(*(part[..., chosen] for part in self))


def _changes(line: Line, shares: Array, values: Array, states: Array) -> Brackets:
    """Between neighbours along the last axis. Beyond a spinodal its quantity may have no value."""
    above, below = values > 0, ~(values > 0) if line.kind == "spinodal" else values <= 0
    changed = above[..., :-1] & below[..., 1:] | below[..., :-1] & above[..., 1:]
    return Brackets(
        *(np.array([part[..., :-1][..., changed], part[..., 1:][..., changed]]) for part in (shares, values, states))
    )


def on_grid(window: Window, line: Line) -> Brackets:
    reading, shape = read(line, window.grid), window.nodes.shape[1:]
    parts = window.nodes, reading.value.reshape(shape), reading.state.reshape(-1, *shape)
    both = _changes(line, *parts), _changes(line, *(part.swapaxes(-1, -2) for part in parts))
    return Brackets(*(np.concatenate(pair, axis=-1) for pair in zip(*both, strict=True)))


def narrowed(window: Window, line: Line, brackets: Brackets) -> Brackets:
    shares = np.linspace(brackets.shares[0], brackets.shares[1], _PARTS + 1, axis=-1)
    reading, shape = read(line, window.survey(shares.reshape(2, -1))), shares.shape[1:]
    return _changes(line, shares, reading.value.reshape(shape), reading.state.reshape(-1, *shape))


def guesses(line: Line, brackets: Brackets) -> Seeds:
    """The end of each bracket that is nearer to the line and has the branch."""
    if line.kind == "coexistence":  # free energies also agree along a continuous line, where the branch just ends
        brackets = brackets.pick(np.flatnonzero(np.isfinite(brackets.values).all(axis=0)))
    usable = np.isfinite(brackets.values) & np.isfinite(brackets.states[:, 1])
    sizes = np.where(usable, abs(brackets.values), np.inf)
    first = sizes[0] <= sizes[1]
    held = np.argmin(abs(brackets.shares[1] - brackets.shares[0]), axis=0)
    shares, states = (np.where(first, part[0], part[1]) for part in (brackets.shares, brackets.states))
    return Seeds(shares, states, held)


def unexplained(brackets: Brackets, traced: list[Array]) -> Brackets:
    """Some of the brackets that no curve crosses, spread out, and first those with a value at both ends."""
    for curve in traced:
        reach = np.linalg.norm(brackets.shares[1] - brackets.shares[0], axis=0) / 2
        brackets = brackets.pick(distance(brackets.shares.mean(axis=0), curve) > 1.01 * reach)
    scattered = np.arange(brackets.values.shape[1]) * 0.618 % 1
    return brackets.pick(np.argsort(scattered - np.isfinite(brackets.values).all(axis=0))[:_PURSUED])


def beyond(window: Window, line: Line, curves: list[Array]) -> Seeds:
    """Where a curve of coexistence ends, the line may go on against another rival."""
    ends, inner = (np.hstack([curve[:, rows] for curve in curves]) for rows in ([0, -1], [1, -2]))
    shares = ends + _PAST * (ends - inner) / np.linalg.norm(ends - inner, axis=0)
    wanted = ((shares > 0) & (shares < 1)).all(axis=0) & (line.kind == "coexistence")
    if not wanted.any():
        return Seeds(np.empty((2, 0)), np.empty((1, 0)), np.empty(0, int))
    reading = read(line, window.survey(shares[:, wanted]))
    parts = shares[:, wanted], reading.state, np.argmax(abs(ends - inner), axis=0)[wanted]
    return Seeds(*(part[..., np.isfinite(reading.value)] for part in parts))
