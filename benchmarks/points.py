"""One call for each point, against the damped iteration of `grid`; and what derivatives add to a solve."""

import sys

from measuring import missed, report, seconds

# isort: split

import numpy as np
from grid import ALPHAS, BETA_HAT, OMEGA_TAU, TEMPERATURES, baseline

from rbmsym.generated import rbm

FIXED = {"beta_hat": BETA_HAT, "omega_tau": OMEGA_TAU}
SAMPLE = [(alpha, T) for alpha in ALPHAS[5::20] for T in TEMPERATURES[5::20]]
PATH = np.linspace(2, 4, 500)


def singles(shift: int, **options: object) -> None:
    for alpha, T in SAMPLE:
        rbm.solve(alpha=alpha + shift * 1e-6, T=T, **FIXED, **options)


def path(shift: int) -> None:
    s = rbm.solve(alpha=2, T=1, **FIXED)
    for alpha in PATH:
        s = rbm.solve(alpha=alpha + shift * 1e-6, T=1, **FIXED, start=s)


def array(shift: int, **options: object) -> None:
    rbm.solve(alpha=ALPHAS[::2, None] + shift * 1e-6, T=TEMPERATURES[::2], **FIXED, **options)


if __name__ == "__main__":
    plain, alone = baseline(), seconds(singles)
    report("a single call", 1e3 * alone / len(SAMPLE), "ms")
    report("damped iteration / a single call", plain * len(SAMPLE) / alone, "x", least=2)
    report("damped iteration / a call with start=", plain * len(PATH) / seconds(path), "x", least=15)
    for label, work, without in (("single calls", singles, alone), ("an array", array, seconds(array))):
        extra = seconds(lambda shift, work=work: work(shift, derivatives="alpha"))
        report(f"{label} with derivatives in one parameter / without", extra / without, "x", most=1.5)
    sys.exit(bool(missed))
