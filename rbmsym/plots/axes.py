"""Axes that span a window, and their legend."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.font_manager import FontProperties
from matplotlib.ticker import FixedLocator, MaxNLocator

from rbmsym.numerics.arithmetic import Array
from rbmsym.plots.notation import symbol
from rbmsym.plots.saving import NARROW
from rbmsym.solver.curves.window import Span
from rbmsym.solver.records import Description

# Okabe and Ito's colours for the colour-blind.
INKS = ("#555555", "#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9")
_BESIDE: dict[str, Any] = {"loc": "upper left", "bbox_to_anchor": (1.02, 1), "borderaxespad": 0}
_BELOW: dict[str, Any] = {"loc": "upper center", "bbox_to_anchor": (0.5, 0), "borderaxespad": 4, "ncols": 2}


def set_span(ax: Axes, which: str, span: Span, model: Description) -> None:
    axis = ax.xaxis if which == "x" else ax.yaxis
    if span.scale == "sqrt":
        getattr(ax, f"set_{which}scale")("function", functions=(_root, _square))
        axis.set_major_locator(FixedLocator(_round_values(span, 0.6 * em(ax)[0])))
        axis.set_major_formatter("{x:g}")
    else:
        getattr(ax, f"set_{which}scale")(span.scale)
    ax.set(**{f"{which}lim": (span.low, span.high), f"{which}label": symbol(span.name, model)})


def em(ax: Axes) -> Array:
    """The size of the font as a share of each axis, allowing for their shrinking when the figure is laid out."""
    result: Array = FontProperties().get_size_in_points() / (0.92 * np.array(ax.bbox.size) * 72 / ax.figure.dpi)
    return result


def add_legend(ax: Axes, entries: Mapping[str, Artist]) -> None:
    if entries:
        legend = ax.legend(
            list(entries.values()),
            [" "] * len(entries),  # Matplotlib would drop a name that starts with an underscore
            **(_BELOW if ax.figure.bbox.width < NARROW * ax.figure.dpi else _BESIDE),
            frameon=False,
            fontsize="small",
            handlelength=2.6,
        )
        for text, name in zip(legend.get_texts(), entries, strict=True):
            text.set_text(name)


def _root(value: Any) -> Any:
    return np.sign(value) * np.sqrt(np.abs(value))


def _square(root: Any) -> Any:
    return root * np.abs(root)


def _round_values(span: Span, width: float) -> list[float]:
    """Ticks for a root scale, the roundest first. `width` is that of a character, as a share of the axis."""
    top = math.floor(math.log10(max(abs(span.low), abs(span.high))))
    candidates = [float(f"{k}e{top - decade}") for k in (0, 1, 2, 5, 3, 4, 1.5) for decade in range(3)]
    even = np.asarray(MaxNLocator(4).tick_values(span.low, span.high)).tolist()
    ticks: list[float] = []
    for value in candidates if span.low == 0 else even:
        gaps = [abs(span.place(value) - span.place(t)) / (len(f"{value:g}{t:g}") / 2 + 2) for t in ticks]
        if span.low <= value <= span.high and min(gaps, default=1) > max(width, 0.025):
            ticks.append(value)
    return sorted(ticks)
