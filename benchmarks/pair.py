"""Two hidden units: a point of a grid against one of `rbm`, and its diagram."""

import sys
import tempfile

from measuring import missed, python, report, seconds

# isort: split

import numpy as np

from rbmsym.generated import rbm, rbm_pair


def grid(side: int, shift: int) -> dict[str, object]:
    return {"alpha": np.linspace(0.1, 4, side)[:, None] + shift * 1e-7, "T": np.linspace(0.5, 2.5, side), "beta_hat": 1}


def main() -> None:
    one = seconds(lambda shift: rbm.solve(**grid(100, shift))) / 100**2
    two = seconds(lambda shift: rbm_pair.solve(**grid(12, shift), c=0.3, c_hat=0.3), rounds=1) / 12**2
    report("a point of a grid of rbm_pair", 1e3 * two, "ms")
    report("that over a point of rbm", two / one, "x", most=300)
    with tempfile.TemporaryDirectory() as folder:
        words = "alpha=0:4", "T=0.5:2.5", "beta_hat=1", "c=0.3", "c_hat=0.3", "--out", f"{folder}/pair.png"
        run = python("-m", "rbmsym", "diagram", "rbm_pair", *words)
    report("its diagram", run.seconds, "s", most=60)
    report("its diagram, peak memory", run.megabytes, "MB", most=1000)


if __name__ == "__main__":
    main()
    sys.exit(bool(missed))
