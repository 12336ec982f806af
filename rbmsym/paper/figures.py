"""Figures 2 to 9 of the paper. Each function draws one, and returns the data of its panels."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from matplotlib import colormaps
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import Normalize
from matplotlib.figure import Figure
from scipy.interpolate import RectBivariateSpline

from rbmsym.plots.axes import INKS, set_span
from rbmsym.plots.chart import chart
from rbmsym.plots.notation import settings, symbol
from rbmsym.plots.phases import SHADES, draw_phases
from rbmsym.solver.curves.tracing import Curve, curves
from rbmsym.solver.curves.window import NODES, Window, read_window
from rbmsym.sources.solvers import load

Panel = dict[str, Any]
_BETA_HAT = 0.8
_GUIDE: dict[str, Any] = {"color": "#555555", "linewidth": 0.6, "dashes": (8, 4)}
_STEPS = 11  # solved along each side of Figure 3, whose contours are splines through them


class PaperFigure(NamedTuple):
    model: str
    draw: Callable[[Figure, Any], list[Panel]]
    size: tuple[float, float] = (10, 3.9)


def _bayes_optimal(figure: Figure, module: Any) -> list[Panel]:
    left, right = figure.subplots(1, 2, sharey=True)
    panels, shades = [], ScalarMappable(Normalize(0, 1), colormaps["viridis"])
    for omega, ink, dashes in zip((0, 0.44, 1), INKS, ("-", "--", "-."), strict=False):
        panels.append(_recovery_line(left, module, omega, color=ink, linestyle=dashes))
        left.lines[-1].set_label(settings({"omega_tau": omega}))
        if limit := _perfect_retrieval(module, omega):
            left.plot(np.linspace(0, 4, 17), np.full(17, limit), color=ink, marker="*", linewidth=0.7)
            left.axhspan(0, limit, color=ink, alpha=0.13, linewidth=0)
            left.text(3.95, limit - 0.08, f"PR for {settings({'omega_tau': omega})}", ha="right", va="top")
        panels[-1]["PR_below_T"] = limit
    panels += [_recovery_line(right, module, k / 10, color=shades.to_rgba(np.array(k / 10))) for k in range(11)]
    for ax in (left, right):
        ax.text(0.7, 2.6, "P", ha="center")
        ax.text(3.3, 1.3, "F", ha="center")
        ax.label_outer()
    figure.legend(loc="outside lower center", ncols=3, frameon=False)
    figure.colorbar(shades, ax=right, label=symbol("omega_tau"))
    return panels


def _recovery_line(ax: Axes, module: Any, omega: float, **style: Any) -> Panel:
    window = read_window(module.solver.description, {"alpha": (0, 4), "T": (0, 3.2), "omega_tau": omega}, NODES)
    traced = curves(window, module.solver._lines("P-F", None)[0])
    for curve in traced:
        ax.plot(*window.values(curve.shares).values(), **style)
    for which, span in zip("xy", window.spans, strict=True):
        set_span(ax, which, span, window.model)
    return _panel(window, traced)


def _perfect_retrieval(module: Any, omega: float) -> float:
    """The highest temperature, in hundredths, at which the solver reports perfect retrieval."""
    temperatures = np.arange(1, 121) / 100
    perfect = module.solve(alpha=0, T=temperatures, omega_tau=omega).branch == "PR"
    return float(temperatures[perfect].max(initial=0))


def _triple_point(figure: Figure, module: Any) -> list[Panel]:
    omegas, panels = np.arange(_STEPS) / (_STEPS - 1), []
    planes = [
        ("T", {"omega_tau": omegas, "omega_tau_hat": omegas}, {"beta_hat": _BETA_HAT}),
        ("alpha", {"omega_tau_hat": omegas, "T_hat": np.linspace(1.05, 2.05, _STEPS).round(12)}, {}),
    ]
    for ax, (name, plane, fixed) in zip(figure.subplots(1, 2), planes, strict=True):
        (first, x), (second, y) = plane.items()
        values = module.line("triple", **{first: x[:, None], second: y}, **fixed)[name]
        fine = [np.linspace(side[0], side[-1], 100) for side in (x, y)]
        bands = ax.contourf(*fine, RectBivariateSpline(x, y, values)(*fine).T, levels=10, cmap=SHADES)
        ax.clabel(ax.contour(bands, colors="black", linewidths=0.5), fmt="%g", fontsize="small")
        ax.set(xlabel=symbol(first), ylabel=symbol(second))
        ax.set_title(symbol(f"{name}_c") + (f" at {settings(fixed)}" if fixed else ""), fontsize="medium")
        figure.colorbar(bands, ax=ax)
        panels.append({"parameters": fixed, first: x.tolist(), second: y.tolist(), f"{name}_c": values.tolist()})
    return panels


def _row(figure: Figure, module: Any, name: str, values: tuple[float, ...], fixed: Mapping[str, Any]) -> list[Panel]:
    """Where each phase exists, for several values of one parameter. The root scale keeps eR visible."""
    fixed = {"alpha": (0, 4), "T": (0, 3), "beta_hat": _BETA_HAT, **fixed}
    panels, entries = [], dict[str, Artist]()
    axes = figure.subplots(1, len(values), sharey=True)
    for ax, value in zip(axes, values, strict=True):
        window = read_window(module.solver.description, {**fixed, name: value}, NODES, ("sqrt",))
        drawn = chart(module.solver, window, exists=True)
        entries |= draw_phases(ax, drawn)
        for mark in drawn.marks:
            entries[symbol("alpha_c")] = ax.axvline(
                mark.values["alpha"], ymax=mark.values["T"] / window.spans[1].high, **_GUIDE
            )
        ax.set_title(settings({name: value}), fontsize="medium")
        ax.label_outer()
        panels.append(
            _panel(window, drawn.curves) | {"points": [{"name": m.line.name, **m.values} for m in drawn.marks]}
        )
    figure.suptitle(settings({key: fixed[key] for key in fixed if key not in window.names}), fontsize="medium")
    figure.legend(entries.values(), entries, loc="outside lower center", ncols=8, frameon=False, fontsize="small")
    return panels


def _panel(window: Window, traced: list[Curve]) -> Panel:
    lines = [
        {
            "name": curve.line.name,
            **{name: column.tolist() for name, column in window.values(curve.shares).items()},
            "boundary": curve.boundary.tolist(),
        }
        for curve in traced
    ]
    return {"parameters": window.settings, "lines": lines}


def _diagrams(model: str, name: str, values: tuple[float, ...], **fixed: Any) -> PaperFigure:
    return PaperFigure(model, partial(_row, name=name, values=values, fixed=fixed))


FIGURES = {
    2: PaperFigure("rbm_bayes", _bayes_optimal),
    3: PaperFigure("rbm", _triple_point),
    4: _diagrams("rbm", "omega_tau", (0, 0.5, 1), omega_tau_hat=0),
    5: _diagrams("rbm", "omega_tau", (0, 0.5, 1), omega_tau_hat=1, alpha=(0, 0.5), T=(0, 2)),
    6: _diagrams("rbm", "omega_tau_hat", (0, 0.5, 1), omega_tau=1, alpha=(0, 3)),
    7: _diagrams("rbm", "omega_tau_hat", (0, 0.5, 1), omega_tau=0, T=(0, 1.5)),
    8: _diagrams("rbm", "omega_s", (0.005, 0.1, 0.2), omega_tau=0.9, omega_tau_hat=1, alpha=(0, 0.25), T=(0, 1.6)),
    9: _diagrams("rbm_spherical", "omega_xi", (0, 0.05, 0.2), omega_tau=1, alpha=(0, 3)),
}


def draw(number: int, figure: Figure) -> dict[str, Any]:
    """Draw one figure, and return what it shows."""
    module = load(FIGURES[number].model)
    model, panels = module.solver.description, FIGURES[number].draw(figure, module)
    return {"figure": number, "model": model.name, "fingerprint": model.fingerprint, "panels": panels}
