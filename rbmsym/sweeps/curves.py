"""The curve of a transition line, for any model that can be loaded."""

from typing import Any

import numpy as np

from rbmsym.errors import InputError
from rbmsym.numerics.settings import own_settings
from rbmsym.solver.curves.tracing import curves
from rbmsym.solver.curves.window import NODES, is_range, read_window
from rbmsym.solver.results import Result
from rbmsym.sources.solvers import load


@own_settings
def trace(model: Any, line: str, /, *, branch: str | None = None, **values: Any) -> list[Result]:
    """The pieces of a transition line inside a window, the longest first. Two of `values` are (low, high) ranges.

    Each piece has an array for both parameters, in order along the curve, and `boundary`, which is false where
    the line lies inside another phase. A point is within 1e-8 of the window's size from the line,
    or about 1e-4 where a one-step model's solutions are broken.
    """
    solver = load(model).solver
    named = solver._lines(line, branch)[0]
    if named.solve_for:
        raise InputError(f"{named.name} is a point, not a curve: ask for it with line({named.name!r}, ...)")
    if (count := sum(map(is_range, values.values()))) != 2:
        raise InputError(f"a line is traced over two ranges, not {count}: give them as in alpha=(0, 4), T=(0, 3)")
    window = read_window(solver.description, values, NODES)
    return [
        Result({**window.values(curve.shares), "boundary": curve.boundary, "status": np.full(len(curve.stable), "ok")})
        for curve in curves(window, named)
    ]
