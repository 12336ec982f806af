"""Time and memory of a million points against a hundred thousand, each in a new interpreter."""

import sys

from measuring import missed, python, report

GRID = """
import time, numpy as np
from rbmsym.generated import rbm
start = time.process_time()
s = rbm.solve(alpha=np.linspace(0.02, 4, {})[:, None], T=np.linspace(0.1, 3, 1000), beta_hat=0.8, omega_tau=0.5)
seconds = time.process_time() - start
assert s.converged.all()
parts = [(r, r.conjugates, r.margins, r._unknowns) for r in (s, *s.others)]
print(seconds, sum(getattr(column, "nbytes", 0) for some in parts for part in some for column in part.values()) / 1e6)
"""


def main() -> None:
    small, large = python("-c", GRID.format(100), rounds=2), python("-c", GRID.format(1000))
    (short, _), (long, results) = (map(float, run.output.split()) for run in (small, large))
    report("a million points / a hundred thousand", long / short, "x", most=12)
    report("a million points, their results", results, "MB")
    report("a million points, peak memory beyond their results", large.megabytes - results, "MB", most=500)


if __name__ == "__main__":
    main()
    sys.exit(bool(missed))
