"""The RBM with a Laplace prior on its weights, given by its density, against `rbm`."""

import sys
import tempfile
from pathlib import Path

from measuring import missed, python, report, seconds

# isort: split

import numpy as np

import rbmsym

MODEL = """
from sympy import Abs, exp, sqrt

from rbmsym.derivations.rbm import model, xi
from rbmsym.language import density

model = model.variant(priors={xi: density(exp(-sqrt(2) * Abs(xi)), xi)})
"""


def point(model: object, size: int, rounds: int) -> float:
    """The time for one point of a square grid."""
    solve = rbmsym.load(model).solve
    alphas, temperatures = np.linspace(0.02, 4, size)[:, None], np.linspace(0.1, 3, size)

    def grid(shift: int) -> None:
        assert solve(alpha=alphas + shift * 1e-7, T=temperatures, beta_hat=0.8).converged.all()

    return seconds(grid, rounds) / size**2


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "rbm_laplace.py")).write_text(MODEL)
        ours = point(file, 20, 1)
        report("a grid point with a Laplace prior", 1e3 * ours, "ms")
        report("the same / a grid point of rbm", ours / point("rbm", 100, 2), "x", most=30)
        words = "alpha=0:4", "T=0.1:3", "beta_hat=0.8", "--out", str(Path(folder, "diagram.png"))
        diagram = python("-m", "rbmsym", "diagram", str(file), *words)
        report("its diagram", diagram.seconds, "s", most=60)
        report("its diagram, peak memory", diagram.megabytes, "MB", most=1000)


if __name__ == "__main__":
    main()
    sys.exit(bool(missed))
