"""Random points over the RS models must all be answered, and fine cuts through them must show no hole in a branch.

`python benchmarks/holes.py 1000000` takes that many points. Each model gets the same share of the time.
"""

import sys
import time
from collections import Counter

from measuring import missed, report

# isort: split

import numpy as np

import rbmsym
from rbmsym.solver.points import bounds

MODELS = ["sk", "hopfield", "low_rank", "perceptron", "rbm", "rbm_bayes", "rbm_spherical", "rbm_ternary", "rbm_sparse"]
DECADES = {"T": (-2, 0.7), "alpha": (-2.5, 1.5), "rho": (-5, 0), "rho_hat": (-5, 0), "beta_hat": (-1, 0.2)}
CUT = 1 + np.linspace(-0.01, 0.01, 21)


def drawn(solver: object, count: int, random: np.random.Generator) -> dict[str, np.ndarray]:
    """A third of the fractions lie at each end of their range."""
    values = {}
    for parameter in solver.solver.description.parameters:
        name = "T" if parameter.inverse == "T" else parameter.name
        low, high = map(float, bounds(parameter, name)[:2])
        if name in DECADES or not np.isfinite(high):
            sign = random.choice([-1, 1], count) if low < 0 else 1
            values[name] = sign * 10 ** random.uniform(*DECADES.get(name, (-2, 0.5)), count)
        else:
            values[name] = np.clip(random.uniform(2 * low - high, 2 * high - low, count), low, high)
    return values


def holes(solver: object, values: dict[str, np.ndarray]) -> int:
    """Points of cuts along the first parameter at which a branch has fewer sheets than at both neighbours."""
    first = next(iter(values))
    cuts = solver.solve(**{name: column[:, None] * (CUT if name == first else 1) for name, column in values.items()})
    found = 0
    for branch in solver.solver.description.branches:
        sheets = np.sum([one.branch == branch.name for one in (cuts, *cuts.others)], axis=0)
        found += int((sheets[:, 1:-1] < np.minimum(sheets[:, :-2], sheets[:, 2:])).sum())
    return found


def main(total: int) -> None:
    random, spent, points, failed, gaps = np.random.default_rng(0), dict.fromkeys(MODELS, 0.0), Counter(), Counter(), 0
    while points.total() < total:
        name = min(spent, key=spent.get)
        solver, started = rbmsym.load(name), time.process_time()
        count = int(np.clip(5 * points[name] / spent[name], 20, min(20_000, total / 20))) if points[name] else 20
        values = drawn(solver, count, random)
        for k in np.flatnonzero(solver.solve(**values).status == "failed"):
            print("failed:", name, *(f"{key}={column[k].item()!r}" for key, column in values.items()), flush=True)
            failed[name] += 1
        gaps += holes(solver, {key: column[: 1 + count // 200] for key, column in values.items()})
        points[name] += count
        spent[name] += time.process_time() - started
    for name in MODELS:
        print(f"{name:14} {points[name]:8} points, {1e3 * spent[name] / points[name]:7.2f} ms each")
    report("points that failed", failed.total(), "", most=0)
    report("holes in the cuts", gaps, "", most=0)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 50_000)
    sys.exit(bool(missed))
