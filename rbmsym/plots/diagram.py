"""The picture of a model over one or two ranges."""

from collections.abc import Callable, Mapping
from typing import Any

from matplotlib.axes import Axes

from rbmsym.errors import InputError
from rbmsym.numerics.settings import own_settings
from rbmsym.plots.axes import add_legend
from rbmsym.plots.branches import draw_branches
from rbmsym.plots.chart import chart
from rbmsym.plots.framing import framed
from rbmsym.plots.notation import title, typeset
from rbmsym.plots.phases import draw_phases
from rbmsym.solver.curves.window import NODES, is_range, read_window
from rbmsym.sources.solvers import load
from rbmsym.spelling import read_name

SIZE = (6.4, 4.2)  # inches
_FINE_NODES = 81  # for colours, which are interpolated between them, and along a single range


@own_settings
def diagram(
    model: Any,
    /,
    *,
    ax: Axes | None = None,
    color: str | None = None,
    exists: bool = False,
    plot: str | None = None,
    xscale: str = "linear",
    yscale: str = "linear",
    **values: Any,
) -> Axes:
    """Draw the phases over two (low, high) ranges among `values`, or the branches along one, and return the axes.

    The first range is horizontal; with none, a window around the model's example is chosen. `color` names an
    output to show as colour. `exists` shows each phase wherever it is locally stable. `plot` names the output
    to draw along a single range. A scale is "linear", "log" or "sqrt".
    """
    if ax is not None and not isinstance(ax, Axes):
        raise InputError(f"ax must be one Matplotlib Axes, not {type(ax).__name__}")
    draw = prepared(model, values, color, exists, plot, (xscale, yscale))
    if ax is None:
        from matplotlib import pyplot

        ax = pyplot.figure(figsize=SIZE, layout="constrained").add_subplot()
    draw(ax, None)
    return ax


def prepared(
    model: Any, values: Mapping[str, Any], color: str | None, exists: bool, plot: str | None, scales: tuple[str, str]
) -> Callable[[Axes, str | None], None]:
    """Check the input, and give the function that draws it, under a title or else under its settings."""
    solver = load(model).solver
    color, plot = (name and read_name(name, solver.description.outputs, "output") for name in (color, plot))
    if not any(map(is_range, values.values())):
        values = framed(solver.description, values)
    ranges = [name for name, value in values.items() if is_range(value)]
    _check_options(ranges, color, exists, plot, scales[1])
    window = read_window(solver.description, values, _FINE_NODES if color or len(ranges) == 1 else NODES, scales)

    def draw(ax: Axes, heading: str | None) -> None:
        if len(ranges) == 2:
            add_legend(ax, draw_phases(ax, chart(solver, window, exists), color))
        else:
            add_legend(ax, draw_branches(ax, window, plot))
            ax.set_yscale(read_name(scales[1], ("linear", "log"), "scale"))
        own = title(window.model, window.settings, ax.figure)
        ax.set_title(own if heading is None else typeset(heading), fontsize="medium")

    return draw


def _check_options(ranges: list[str], color: str | None, exists: bool, plot: str | None, yscale: str) -> None:
    if len(ranges) > 2:
        raise InputError(f"a diagram has one or two ranges, not {', '.join(ranges)}: give the others single values")
    if len(ranges) == 2 and plot:
        raise InputError(f"plot is for a single range. Over two, show {plot} with the option color")
    if len(ranges) == 1 and (color or exists):
        raise InputError("color and exists need two ranges. Along one, the option plot chooses what is drawn")
    if color and exists:
        raise InputError("color shows the equilibrium, so it does not go with exists: leave one of them out")
    read_name(yscale, ("linear", "log", "sqrt")[: len(ranges) + 1], "scale")
