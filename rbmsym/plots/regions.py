"""Which phase fills each pixel of a window.

The traced lines cut the window into rooms, and a room takes the phase of the points solved inside it. Only where
these disagree, at an edge that the model names no line for, are more points solved.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from rbmsym.numerics.arithmetic import FLOAT64, Array
from rbmsym.solver.branches.solutions import BranchSolutions
from rbmsym.solver.curves.window import Window
from rbmsym.solver.status import FAILED, FOUND

PIXELS = 480
_STRIDES = (12, 8, 6, 4, 3, 2, 2, 1)  # pixels between the points solved along an edge, round by round
_LONG_STRIDES = (96, 48, 24, 1)  # for a one-step model
_SMALLEST = 6  # pixels in a room
_UNKNOWN = -100


class Regions(NamedTuple):
    """Rasters indexed [x, y]. `phases` has a bit for each branch shown, or is minus the status where there is none."""

    phases: Array
    broken: Array


def regions(window: Window, lines: Iterable[Array], exists: bool) -> Regions:
    walls = drawn(lines)
    rooms = ndimage.label(~walls)[0]
    rooms[np.bincount(rooms.ravel())[rooms] < _SMALLEST] = 0
    known = np.full(rooms.shape, _UNKNOWN)
    known[tuple(pixel(window.nodes.reshape(2, -1)))] = _codes(window.grid, exists)
    known[ndimage.binary_dilation(rooms == 0)] = _UNKNOWN
    unvisited = np.setdiff1d(rooms, [0, *rooms[known != _UNKNOWN]])
    wanted = np.array(ndimage.maximum_position(ndimage.distance_transform_edt(rooms > 0), rooms, unvisited), int).T
    strides = _LONG_STRIDES if window.one_step else _STRIDES
    for stride in strides:
        if wanted.size:
            known[tuple(wanted)] = _codes(window.solutions((wanted + 0.5) / PIXELS), exists)
        codes = _spread(known, rooms)
        unsolved = (rooms > 0) & (known == _UNKNOWN)
        if stride < strides[0]:  # a failure is the slowest kind of solve, and its outline means nothing
            unsolved &= ~ndimage.binary_dilation(codes == -2 * FAILED)
        if not (wanted := _frontier(codes, unsolved, rooms, stride)).size:
            break
    codes = nearest(codes, rooms > 0)
    return Regions(codes >> 1, codes % 2 == 1)


def pixel(shares: Array) -> Array:
    result: Array = np.clip((shares * PIXELS).astype(int), 0, PIXELS - 1)
    return result


def drawn(lines: Iterable[Array]) -> Array:
    """The pixels that the lines pass through, and a few around their ends, which stop just short of each other."""
    ink, ends = np.zeros((2, PIXELS, PIXELS), bool)
    for line in lines:
        arc = np.concatenate([[0], np.linalg.norm(np.diff(line), axis=0).cumsum()])
        steps = np.linspace(0, arc[-1], int(3 * PIXELS * arc[-1]) + 2)
        ink[tuple(pixel(np.array([np.interp(steps, arc, share) for share in line])))] = True
        ends[tuple(pixel(line[:, [0, -1]]))] = True
    result: Array = ink | ndimage.binary_dilation(ends, iterations=2)
    return result


def nearest(values: Array, known: Array) -> Array:
    """Each entry replaced by the nearest that is known."""
    result: Array = values[tuple(ndimage.distance_transform_edt(~known, return_distances=False, return_indices=True))]
    return result


def _codes(solutions: BranchSolutions, exists: bool) -> Array:
    """Twice the entry of `Regions.phases`, plus one where the replicon of the best phase shown is negative."""
    with FLOAT64.working():
        choice = solutions.equilibrium()
        sheets = {name: solutions.best(name, eligible=True) for name in solutions.branches}
        shown = np.arange(len(sheets))[:, None] == choice.branch
        for k, name in enumerate(sheets if exists else ()):
            children = [sheets[child.name].found for child in solutions.model.branches if name in child.parents]
            shown[k] = sheets[name].found & ~np.any(children, axis=0)
        broken = (~shown | np.array([sheet.is_broken for sheet in sheets.values()])).all(axis=0)
    return np.where(choice.status == FOUND, 2 * (1 << np.arange(len(sheets))) @ shown + broken, -2 * choice.status)


def _spread(known: Array, rooms: Array) -> Array:
    codes = known.copy()
    for number, box in enumerate(ndimage.find_objects(rooms), 1):
        if box is not None:
            room = rooms[box] == number
            seen = room & (known[box] != _UNKNOWN)
            values = np.unique(known[box][seen])
            codes[box][room] = values[0] if len(values) == 1 else nearest(known[box], seen)[room]
    return codes


def _frontier(codes: Array, unsolved: Array, rooms: Array, stride: int) -> Array:
    """Unsolved pixels next to another phase in the same room, one for each square of `stride` pixels."""
    edge = np.zeros(codes.shape, bool)
    for before, after in ((np.s_[:-1], np.s_[1:]), (np.s_[:, :-1], np.s_[:, 1:])):
        differs = (codes[before] != codes[after]) & (rooms[before] == rooms[after])
        edge[before] |= differs
        edge[after] |= differs
    places = np.argwhere(edge & unsolved)
    return places[np.unique(places // stride, axis=0, return_index=True)[1]].T
