"""A 200 × 200 phase diagram against the usual script: damped iteration over Gauss–Hermite nodes, point by point."""

import cProfile
import math
import pstats
import sys
import time
from collections import Counter
from pathlib import Path

from measuring import missed, report, seconds

# isort: split

import numpy as np

from rbmsym.generated import rbm

ALPHAS, TEMPERATURES = np.linspace(0.02, 4, 200), np.linspace(0.1, 3, 200)
BETA_HAT, OMEGA_TAU = 0.8, 0.5
NODES, WEIGHTS = np.polynomial.hermite_e.hermegauss(100)
WEIGHTS /= math.sqrt(2 * math.pi)
STARTS = {"SG": (0, 0, 0.99), "sR": (0, 0.9, 0.99), "eR": (0.99, 0, 0.99)}


def iterate(alpha: float, beta: float, p: float, m: float, q: float) -> tuple[float, float, float]:
    """Appendix B for binary weights and a binary teacher, going half way each time until the change is 1e-10."""
    coupling, atom = math.sqrt(beta * BETA_HAT), math.sqrt(1 - OMEGA_TAU)
    for _ in range(5000):
        gamma = 1 / max(1 - beta * OMEGA_TAU * (1 - q), 1e-3)
        field = gamma * (coupling * m + math.sqrt(beta * q) * NODES)
        hidden = OMEGA_TAU * field + gamma * atom * np.tanh(atom * field)
        m_tau, q_tau = WEIGHTS @ hidden, WEIGHTS @ (hidden * hidden)
        weight = np.tanh(alpha * coupling * m_tau + beta * OMEGA_TAU * p + math.sqrt(alpha * beta * q_tau) * NODES)
        overlap = WEIGHTS @ weight
        change = (p and overlap - p, m and overlap - m, WEIGHTS @ (weight * weight) - q)
        p, m, q = p + change[0] / 2, m + change[1] / 2, q + change[2] / 2
        if max(map(abs, change)) < 1e-10:
            break
    return p, m, q


def baseline() -> float:
    """The seconds that damped iteration takes for a point of the diagram."""
    sample = [(alpha, 1 / T) for alpha in ALPHAS[5::10] for T in TEMPERATURES[5::10]]
    return seconds(lambda _: [iterate(*point, *start) for point in sample for start in STARTS.values()], 2) / len(
        sample
    )


def diagram(shift: int = 0) -> object:
    return rbm.solve(alpha=ALPHAS[:, None] + shift * 1e-7, T=TEMPERATURES, beta_hat=BETA_HAT, omega_tau=OMEGA_TAU)


def confirm() -> None:
    """Both solve the same problem, where it is warm enough for 100 nodes."""
    solutions = diagram()
    assert solutions.converged.all()
    for i, j in [(20, 150), (60, 90), (150, 90), (190, 150)]:
        assert abs(solutions.m[i, j] - iterate(ALPHAS[i], 1 / TEMPERATURES[j], *STARTS["sR"])[1]) < 1e-6


def profile() -> None:
    """Shares of the time by source file. Array operations count for the file that writes them."""
    with cProfile.Profile(time.process_time) as profiler:
        diagram()
    shares: Counter[str] = Counter()
    for (file, _, _), (_, _, own, _, callers) in pstats.Stats(profiler).stats.items():
        spent = [(caller[0], times[2]) for caller, times in callers.items()] if file == "~" else [(file, own)]
        for source, amount in spent:
            parts = Path(source).parts
            shares["NumPy's own functions" if "numpy" in parts else "/".join(parts[-2:])] += amount
    for source, amount in shares.most_common(8):
        report(f"  time in {source}", 100 * amount / shares.total(), "%")


def main() -> None:
    confirm()
    plain, ours = baseline(), seconds(diagram) / (ALPHAS.size * TEMPERATURES.size)
    report("a grid point", 1e6 * ours, "µs")
    report("damped iteration / a grid point", plain / ours, "x", least=100)
    profile()


if __name__ == "__main__":
    main()
    sys.exit(bool(missed))
