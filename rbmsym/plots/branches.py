"""Drawing the branches along one parameter."""

from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from rbmsym.errors import AbsentError
from rbmsym.plots.axes import INKS, set_span
from rbmsym.plots.notation import instability, plain, symbol
from rbmsym.solver.curves.bifurcation import Arc, arcs
from rbmsym.solver.curves.window import Window
from rbmsym.solver.lines.paths import runs
from rbmsym.solver.lines.standing import EQUILIBRIUM, METASTABLE, UNSTABLE

_STANDINGS: dict[int, tuple[str, dict[str, Any]]] = {
    EQUILIBRIUM: ("equilibrium", {"linewidth": 2.4, "zorder": 4}),
    METASTABLE: ("metastable", {"linewidth": 1.5, "dashes": (4, 1.8), "zorder": 3}),
    UNSTABLE: ("unstable", {"linewidth": 1.1, "dashes": (1, 2), "zorder": 2}),
}
_BROKEN: dict[str, Any] = {"color": "#DDDDDD", "linewidth": 7, "solid_capstyle": "butt", "zorder": 1}
_MARKERS = "os^Dv<>"  # they tell the branches apart in grey


def draw_branches(ax: Axes, window: Window, output: str | None) -> dict[str, Artist]:
    """Each branch shows `output`, or else the order parameter that sets it apart. Returns the entries of a legend."""
    model, found = window.model, arcs(window)
    if not found:
        raise AbsentError(f"{model.name} has no solution in this range of {window.names[0]}: try another range")
    leads = [branch.lead for branch in model.branches if branch.lead in model.outputs]
    spare = next(iter(leads), None) or model.outputs[0]
    shown = {b.name: output or (b.lead if b.lead and b.lead in leads else spare) for b in model.branches}
    present = [branch.name for branch in model.branches if any(arc.branch == branch.name for arc in found)]
    outputs = list(dict.fromkeys(shown[name] for name in present))
    entries, styles = dict[str, Artist](), dict[str, Artist]()
    for number, name in enumerate(shown):
        look = {"color": INKS[number % len(INKS)], "marker": _MARKERS[number % len(_MARKERS)], "markersize": 5}
        for arc in (arc for arc in found if arc.branch == name):
            styles |= _draw_arc(ax, arc, shown[name], look)
            label = plain(name) + (f": {symbol(shown[name], model)}" if outputs[1:] else "")
            entries[label] = Line2D([], [], **look)  # type: ignore[arg-type]
    set_span(ax, "x", window.spans[0], model)
    ax.set_ylabel(", ".join(symbol(name, model) for name in outputs))
    order = [*(name for name, _ in _STANDINGS.values()), ""]
    return entries | {name or instability(window): styles[name] for name in order if name in styles}


def _draw_arc(ax: Axes, arc: Arc, output: str, look: dict[str, Any]) -> dict[str, Artist]:
    x, y, entries = arc.parameter, arc.outputs[output], dict[str, Artist]()
    segments = np.minimum(arc.standing[:-1], arc.standing[1:])
    for standing, (name, style) in _STANDINGS.items():
        for piece in runs(segments == standing, 1):
            rows = slice(piece.start, piece.stop + 1)
            marks = [(piece.stop - piece.start) // 2] * (piece.stop - piece.start > 14)
            ax.plot(x[rows], y[rows], gid=f"{arc.branch} {name}", markevery=marks, **look, **style)
            entries[name] = Line2D([], [], color="black", **style)
    for piece in runs(~arc.replica_symmetric & (arc.standing > UNSTABLE), 3):
        (entries[""],) = ax.plot(x[piece], y[piece], **_BROKEN)
    return entries
