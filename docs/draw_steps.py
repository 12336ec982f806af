"""Draw images/steps.png and print the table of replicas.md: the SG–sR line and SK's ground state, step by step."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import rbmsym
from rbmsym.derivations.actions import rbm, sk
from rbmsym.plots.saving import saved_figure
from rbmsym.replicas import k_step
from rbmsym.solver.solver import Solver

Array = NDArray[np.float64]
STEPS = np.arange(1, 13)
TEMPERATURES = {0: "#0B4F8A", 0.2: "#D55E00"}
BETA_HAT = 0.8


def with_steps(solver: Solver, steps: int) -> Solver:
    """The level equations serve any number of steps, which saves a derivation for each."""
    model = solver.description
    assert model.breaking is not None
    return Solver(**model._replace(breaking=model.breaking._replace(steps=int(steps)))._asdict())


def onsets(solver: Solver, T: float) -> Array:
    """Where the glass turns unstable to m, from a parabola through three margins. `line` agrees, and takes longer."""
    found = [with_steps(solver, 1).line("SG-sR", "alpha", T=T, beta_hat=BETA_HAT).alpha]
    triple = BETA_HAT**-2
    for k in STEPS[1:]:
        alphas = triple + (found[-1] - triple) * ((k - 1 / 2) / (k + 1 / 2)) ** 2 * np.array([0.9, 1, 1.1])
        margins = with_steps(solver, k).solve(alpha=alphas, T=T, beta_hat=BETA_HAT, branch="SG").margins["m"]
        found.append(np.polyval(np.polyfit(margins, alphas, 2), 0))
    return np.array(found)


def limit(values: Array, power: int) -> tuple[float, float]:
    """Of a series in 1/(k + 1/2) from this power on. The error is the spread of the fits with 3 to 5 of its terms."""
    fits = []
    for terms in (3, 4, 5):
        powers = np.array([0, *range(power, power + terms)])
        fits.append(np.linalg.solve((STEPS[-len(powers) :, None] + 0.5) ** -powers, values[-len(powers) :])[0])
    return fits[-1], float(np.ptp(fits))


glass, machine = (rbmsym.load(k_step(model.action, STEPS[-1])).solver for model in (sk, rbm))
columns = [onsets(machine, T) for T in TEMPERATURES]
columns.append(np.array([with_steps(glass, k).solve(T=0, branch="SG").energy for k in STEPS]))
for k, *row in zip(STEPS, *columns, strict=True):
    print(f"| {k} | {row[0]:.6f} | {row[1]:.6f} | {row[2]:.9f} |")
print("| ∞ |", *("{:.9f} ± {:.0e} |".format(*limit(*pair)) for pair in zip(columns, (2, 2, 4), strict=True)))

with saved_figure(Path(__file__).parent / "images" / "steps.png", (9, 3.6), dpi=110) as figure:
    left, right = figure.subplots(1, 2)
    for (T, color), alphas in zip(TEMPERATURES.items(), columns, strict=False):
        left.loglog(STEPS, alphas - BETA_HAT**-2, "o-", color=color, markersize=3, label=f"$T$ = {T}")
        for k, dashes in ((1, ":"), (STEPS[-1], "-")):
            found = with_steps(machine, k).solve(alpha=BETA_HAT**-2, T=T, beta_hat=BETA_HAT, branch="SG")
            slopes = [found[f"x{i}"] / T**0.5 if T else found[f"y{i}"] for i in range(1, k + 1)]
            levels = [found[f"q{i}"] for i in range(k + 1)]
            right.step(
                [0, *slopes, 99],
                [*levels, levels[-1]],
                dashes,
                where="post",
                color=color,
                label=f"$T$ = {T}, $k$ = {k}",
            )
    left.set(xlabel="steps $k$", ylabel=r"$\alpha - 1.5625$", title="the SG–sR line")
    left.set_xticks([1, 2, 3, 4, 6, 8, 12], ["1", "2", "3", "4", "6", "8", "12"])
    right.set(
        xlabel=r"$x/\sqrt{T}$", ylabel="$q(x)$", xlim=(0, 3), ylim=(0, 1.02), title=r"the glass at $\alpha$ = 1.5625"
    )
    for panel in (left, right):
        panel.legend(frameon=False, fontsize="small")
        panel.title.set_fontsize("medium")
