"""Remake the manual's images, or only those named: python docs/draw_gallery.py [breaking figure4 ...]"""

import contextlib
import re
import shlex
import sys
import tempfile
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

import rbmsym
from rbmsym.cli import main
from rbmsym.paper.figures import FIGURES, draw
from rbmsym.plots.diagram import SIZE
from rbmsym.plots.saving import saved_figure

IMAGES = Path(__file__).resolve().parent / "images"
# Drawn by the command that the page shows.
COMMANDS = {
    "glass": "tutorial.md",
    "decay": "tutorial.md",
    "simulation-line": "simulation.md",
    "simulation-er": "simulation.md",
}
SPARSE = {"beta_hat": 0.8, "rho": 0.03, "rho_hat": 0.03}
DIAGRAMS = {
    "diagram": ("rbm", {"alpha": (0, 0.35), "T": (0, 2.2), "beta_hat": 0.8, "omega_tau": 1, "omega_tau_hat": 0.75}),
    "color": ("sk", {"J0": (0, 2), "T": (0, 2), "color": "m"}),
    "branches": ("hopfield", {"T": (0, 1.4), "alpha": 0.02}),
    "pair": ("rbm_pair", {"alpha": (0, 4, 8), "T": (0.6, 1.8, 8), "beta_hat": 1, "c": 0.3, "c_hat": 0.3}),
    "sparse-diagram": ("rbm_sparse", {"alpha": (0, 2), "T": (0.1, 2.5), **SPARSE}),
    "sparse-branches": ("rbm_sparse", {"alpha": (0, 2), "beta": 0.8, **SPARSE, "plot": "m"}),
}


def draw_breaking(figure: Figure) -> None:
    """The RBM under RS and under one step of breaking. Prints the table of replicas.md."""
    panels = figure.subplot_mosaic([["rbm", "rbm_1rsb"], ["line", "m"]], height_ratios=(4, 3))
    temperatures, table = np.array([0, 0.05, 0.1, 0.2, 0.4, 0.6]), []
    for name, label, dashes in (("rbm", "RS", "--"), ("rbm_1rsb", "one step", "-")):
        model = rbmsym.load(name)
        rbmsym.diagram(name, ax=panels[name], alpha=(0, 5), T=(0, 1.5), beta_hat=0.8)
        onset = model.line("SG-sR", "alpha", T=temperatures, beta_hat=0.8).alpha
        table += [onset, model.solve(alpha=4, T=temperatures, beta_hat=0.8).m]
        panels["line"].plot(onset, temperatures, "o" + dashes, color="black", markersize=3, label=label)
        for T, start, color in ((0, onset[0], "#0B4F8A"), (0.2, onset[3], "#D55E00")):
            alphas = start + (5 - start) * np.linspace(0, 1, 16) ** 2
            m = [0, *model.solve(alpha=alphas[1:], T=T, beta_hat=0.8, branch="sR").m]
            panels["m"].plot(alphas, m, dashes, color=color, label=f"{label}, $T$ = {T}")
    panels["line"].set(xlabel=r"$\alpha$", ylabel="$T$", ylim=(0, None), title="the SG–sR line")
    panels["m"].set(xlabel=r"$\alpha$", ylabel="$m$", ylim=(0, None), title="the overlap with the teacher")
    for name in ("line", "m"):
        panels[name].legend(loc="upper left", bbox_to_anchor=(1.02, 1), frameon=False, fontsize="small")
        panels[name].title.set_fontsize("medium")
    for T, *row in np.array([temperatures, *table[::2], *table[1::2]]).T[:-1]:  # RS is stable at the last m
        print(f"| {T:g} |", *(f"{value:.3f} |" for value in row))


def wanted(name: str) -> bool:
    return name in (sys.argv[1:] or [name])


for name, (model, values) in DIAGRAMS.items():
    if wanted(name):
        with saved_figure(IMAGES / f"{name}.png", SIZE, dpi=110) as figure:
            rbmsym.diagram(model, ax=figure.add_subplot(), **values)
for name in filter(wanted, COMMANDS):
    page = (IMAGES.parent / COMMANDS[name]).read_text("utf-8")
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for text, file in re.findall(r"```python\n(# file: (\S+).*?)```", page, re.DOTALL):
            Path(file).write_text(text, "utf-8")
        (command,) = re.findall(rf"(?m)^rbmsym (.*) --out {name}\.png$", page)
        assert main([*shlex.split(command), "--out", str(IMAGES / f"{name}.png")]) == 0
if wanted("student"):  # by the page's own code
    with contextlib.chdir(IMAGES):
        page = (IMAGES.parent / "derivatives.md").read_text("utf-8")
        exec("".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), {})
for number, paper in FIGURES.items():
    if wanted(f"figure{number}"):
        with saved_figure(IMAGES / f"figure{number}.png", paper.size, dpi=90) as figure:
            draw(number, figure)
if wanted("breaking"):
    with saved_figure(IMAGES / "breaking.png", (11, 6.6), dpi=90) as figure:
        draw_breaking(figure)
