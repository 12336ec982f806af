"""The cost of a broken point, alone and in a diagram, and of ten steps against one."""

import sys

from measuring import missed, python, report

SOLVE = """
import time, timeit, numpy, rbmsym
from rbmsym.derivations.actions.sk import action
from rbmsym.replicas import k_step
model = rbmsym.load({model})
print(min(timeit.repeat(lambda: model.solve({values}), timer=time.process_time, number=1, repeat=3)))
"""
GRID = "alpha=numpy.linspace(0.5, 2.5, 8)[:, None], T=numpy.linspace(0.1, 0.5, 8), beta_hat=0.8"


def timed(model: str, values: str) -> tuple[float, float]:
    run = python("-c", SOLVE.format(model=model, values=values))
    return float(run.output), run.megabytes


def main() -> None:
    for name, values in {"sk": "T=0.5", "rbm": "alpha=2, T=0.4, beta_hat=0.8"}.items():
        report(f"a point of {name}_1rsb", 1e3 * timed(f"'{name}_1rsb'", f"branch='SG', {values}")[0], "ms")
    seconds, megabytes = timed("'rbm_1rsb'", GRID)
    report("a point of an 8 x 8 diagram of rbm_1rsb", 1e3 * seconds / 64, "ms")
    report("its peak memory", megabytes, "MB", most=500)
    for T in (0.5, 0):
        (one, _), (ten, megabytes) = (timed(model, f"T={T}") for model in ("'sk_1rsb'", "k_step(action, 10)"))
        report(f"SK at T = {T}, ten steps / one", ten / one, "x", most=100)
        report("its peak memory, with the derivation", megabytes, "MB", most=1000)


if __name__ == "__main__":
    main()
    sys.exit(bool(missed))
