"""Drawing a phase diagram. Lines differ in their dashes and phases carry their names, so colour is never needed."""

from typing import Any

import numpy as np
from matplotlib import colormaps
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap, to_rgb
from matplotlib.lines import Line2D
from matplotlib.patches import PathPatch, Rectangle
from matplotlib.path import Path
from scipy import ndimage

from rbmsym.errors import AbsentError
from rbmsym.numerics.arithmetic import Array
from rbmsym.plots.axes import set_span
from rbmsym.plots.chart import Chart, Mark, shading
from rbmsym.plots.labels import label_regions
from rbmsym.plots.notation import instability, plain, symbol
from rbmsym.plots.regions import PIXELS, drawn, pixel
from rbmsym.solver.curves.tracing import Curve
from rbmsym.solver.lines.paths import runs
from rbmsym.solver.status import ABSENT, FAILED, INVALID

_FILLS = ("#FAFAFA", "#B9D5EC", "#FBE9A5", "#EE9B73", "#A5DBC5", "#DDB5D3", "#C9C98A")
SHADES = ListedColormap(colormaps["YlGnBu"](np.linspace(0, 0.68, 256)))  # light enough for black lines
_BLANKS = {-ABSENT: ("no solution", "#D9D9D9"), -FAILED: ("not converged", "#A6A6A6"), -INVALID: ("invalid", "#BFBFBF")}
_KINDS: dict[str, tuple[str, dict[str, Any]]] = {
    "instability": ("continuous", {"color": "black", "linewidth": 1.3}),
    "coexistence": ("first order", {"color": "#8C2D04", "linewidth": 2.6}),
    "spinodal": ("spinodal", {"color": "#8C2D04", "linewidth": 1.3, "dashes": (4, 1.8)}),
    "replicon": ("", {"color": "#0B4F8A", "linewidth": 1.2, "dashes": (6, 1.5, 1, 1.5)}),
}
_OTHER_DASHES = ((9, 2), (2, 1), (6, 1, 1, 1, 1, 1))
_FAINT: dict[str, Any] = {"color": "#777777", "linewidth": 0.7, "dashes": (1, 2.5)}
_MARKERS = {"meeting": ("*", 13), "tricritical": ("o", 7), "cusp": ("^", 8)}
_HATCH: dict[str, Any] = {"facecolor": "none", "edgecolor": (0.3, 0.35, 0.45, 0.45), "linewidth": 0, "hatch": "///"}


def draw_phases(ax: Axes, chart: Chart, color: str | None = None) -> dict[str, Artist]:
    """Returns the entries of a legend."""
    for which, span in zip("xy", chart.window.spans, strict=True):
        set_span(ax, which, span, chart.window.model)
    masks, entries = {}, dict[str, Artist]()
    for code in map(int, np.unique(chart.regions.phases)):
        name, fill = _appearance(chart, code)
        masks[name] = chart.regions.phases == code
        if color is None or code < 0:
            _fill(ax, masks[name], facecolor=fill, edgecolor=fill, linewidth=0.5, zorder=0.5)
        if code < 0 or any(branch.declared and code >> k & 1 for k, branch in enumerate(chart.window.model.branches)):
            _fill(ax, masks[name], fill=False, edgecolor="#555555", linewidth=0.6, zorder=1)  # no line runs here
    if color is not None:
        _shade(ax, chart, color)
    for curve in chart.curves:
        entries |= _draw_curve(ax, chart, curve)
    if faint := entries.pop("", None):
        entries["in another phase"] = faint
    for mark in chart.marks:
        entries |= _draw_mark(ax, mark)
    if chart.regions.broken.sum() > PIXELS / 10:
        _fill(ax, chart.regions.broken, zorder=0.8, **_HATCH)
        entries[instability(chart.window)] = Rectangle((0, 0), 1, 1, **_HATCH)
    if chart.window.one_step and (~chart.regions.broken & (chart.regions.phases > 0)).sum() > PIXELS / 10:
        entries["RS stable"] = Rectangle((0, 0), 1, 1, fill=False, edgecolor="#555555", linewidth=0.6)
    label_regions(ax, masks, _ink(chart))
    return entries


def _appearance(chart: Chart, code: int) -> tuple[str, Any]:
    if code < 0:
        return _BLANKS[code]
    shown = {k: branch.name for k, branch in enumerate(chart.window.model.branches) if code >> k & 1}
    return plain("+".join(shown.values())), tuple(np.mean([to_rgb(_FILLS[k % len(_FILLS)]) for k in shown], axis=0))


def _fill(ax: Axes, mask: Array, **style: Any) -> None:
    from contourpy import contour_generator

    centres = (np.arange(-3, PIXELS + 3) + 0.5) / PIXELS
    smooth = ndimage.gaussian_filter(np.pad(mask, 3, mode="edge").T.astype(float), 1.3)
    outlines: Any = contour_generator(centres, centres, smooth, fill_type="ChunkCombinedCode").filled(0.45, 2)
    if outlines[0][0] is not None:
        ax.add_artist(PathPatch(Path(outlines[0][0], outlines[1][0]), transform=ax.transAxes, **style))


def _shade(ax: Axes, chart: Chart, output: str) -> None:
    limits = {"xlim": ax.get_xlim(), "ylim": ax.get_ylim()}
    edges = [span.value(np.linspace(0, 1, PIXELS + 1)) for span in chart.window.spans]
    if np.isnan(image := shading(chart, output)).all():
        raise AbsentError(f"{output} has no value anywhere in this window: choose another output for color")
    mesh = ax.pcolormesh(*edges, image.T, cmap=SHADES, rasterized=True, zorder=0.4)
    ax.figure.colorbar(mesh, cax=ax.inset_axes((1.05, 0, 0.045, 0.45)), label=symbol(output, chart.window.model))
    ax.set(**limits)


def _draw_curve(ax: Axes, chart: Chart, curve: Curve) -> dict[str, Artist]:
    """In its kind's style where it bounds what is shown, and faint, under the name "", elsewhere."""
    line, others = curve.line, [line for line in chart.window.model.lines if line.kind not in _KINDS]
    if line.kind in _KINDS:
        name, style = _KINDS[line.kind]
    else:
        name, style = "", {"color": "#00694D", "linewidth": 1.8, "dashes": _OTHER_DASHES[others.index(line) % 3]}
    of_existence = line.kind == "spinodal" or (chart.exists and line.kind != "coexistence")
    strong = curve.stable if of_existence else curve.boundary
    x, y = chart.window.values(curve.shares).values()
    entries: dict[str, Artist] = {}
    for label, mask, look in (("", ~strong, _FAINT), (plain(name or line.name), strong, style)):
        for piece in runs(mask[:-1] & mask[1:] if label else mask[:-1] | mask[1:], 1):
            rows = slice(piece.start, piece.stop + 1)
            (artist,) = ax.plot(x[rows], y[rows], gid=line.name, zorder=3 if label else 2, **look)
            if np.linalg.norm(np.diff(curve.shares[:, rows]), axis=0).sum() > 0.01:
                entries[label] = artist
    return entries


def _draw_mark(ax: Axes, mark: Mark) -> dict[str, Line2D]:
    marker, size = _MARKERS.get(mark.line.kind, ("D", 6))
    (artist,) = ax.plot(
        *mark.values.values(),
        gid=mark.line.name,
        linestyle="none",
        marker=marker,
        markersize=size,
        markerfacecolor="black" if mark.boundary else "white",
        markeredgecolor="white" if mark.boundary else "black",
        markeredgewidth=0.6,
        zorder=5,
    )
    return {plain(mark.line.name) + ("" if mark.boundary else " (in another phase)"): artist}


def _ink(chart: Chart) -> Array:
    marks = np.zeros((PIXELS, PIXELS), bool)
    for mark in chart.marks:
        marks[tuple(pixel(np.array([span.place(mark.values[span.name]) for span in chart.window.spans])))] = True
    result: Array = drawn(curve.shares for curve in chart.curves) | ndimage.maximum_filter(marks, PIXELS // 16)
    return result
