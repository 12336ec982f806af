"""Simulated overlaps, with their errors, on the curves of the theory."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from rbmsym.plots.notation import symbol
from rbmsym.plots.saving import NARROW
from rbmsym.simulation.comparison import OVERLAPS

_COLOUR, _GREY = "#0072B2", "0.55"


def draw_comparison(figure: Figure, name: str, rows: Sequence[Mapping[str, Any]], theory: Mapping[str, Any]) -> None:
    """A panel for each overlap against the parameter `name`. The curve breaks where the branch changes."""
    runs = {key: np.array([row[key] for row in rows]) for key in rows[0]}
    changes = np.flatnonzero(theory["branch"][1:] != theory["branch"][:-1]) + 1
    panels = figure.subplots(2, 2, sharex=True)
    for ax, overlap in zip(panels.flat, OVERLAPS, strict=True):
        curve = (np.insert(theory[key].astype(float), changes, np.nan) for key in (name, f"{overlap}_rs"))
        ax.plot(*curve, color="black", linewidth=1.2)
        if f"{overlap}_floor" in runs:
            ax.plot(runs[name], runs[f"{overlap}_floor"], ":", color=_GREY)
        for settled, face in ((True, _COLOUR), (False, "white")):
            x, y, error = (runs[key][runs["equilibrated"] == settled] for key in (name, overlap, f"{overlap}_error"))
            ax.errorbar(x, y, np.nan_to_num(error), fmt="o", color=_COLOUR, mfc=face, markersize=4, capsize=2)
        ax.set_ylabel(symbol(overlap))
    for ax in panels[-1]:
        ax.set_xlabel(symbol(name))
    keys = [
        Line2D([], [], color="black", label=f"RS ({', '.join(filter(None, dict.fromkeys(theory['branch'])))})"),
        Line2D([], [], color=_COLOUR, marker="o", linestyle="", label="simulated"),
        Line2D([], [], color=_GREY, linestyle=":", label="finite-$N$ floor"),
    ]
    if not runs["equilibrated"].all():
        keys.append(Line2D([], [], color=_COLOUR, marker="o", mfc="white", linestyle="", label="not equilibrated"))
    columns = 2 if figure.get_figwidth() < NARROW else len(keys)
    figure.legend(handles=keys, loc="outside lower center", ncols=columns, frameon=False, fontsize="small")
