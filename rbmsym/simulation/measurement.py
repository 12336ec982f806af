"""The overlaps of Eqs. (19)–(22) on one data set, from two replicas."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from rbmsym.simulation.posterior import Replica
from rbmsym.simulation.prior import Array
from rbmsym.simulation.setting import Setting
from rbmsym.simulation.variants import Gibbs

RESOLUTION = 1e-6  # smaller differences are rounding, as in d on the sphere, and are no sign of drift


@dataclass(frozen=True)
class Measurement:
    overlaps: dict[str, float]
    r_hat: dict[str, float]
    acceptance: dict[str, float]


def measure(setting: Setting, seed: np.random.SeedSequence) -> Measurement:
    """Draw a data set, warm up two replicas for half of the sweeps, and average over the other half."""
    replicas = setting.replicas(np.random.default_rng(seed))
    for replica in replicas:
        replica.warm_up(setting.sweeps // 2)
    traces, acceptance = record(replicas, setting.sweeps - setting.sweeps // 2)
    return Measurement(
        overlaps={name: float(traces[name].mean()) for name in "mqdp"},
        r_hat={name: split_r_hat(trace) for name, trace in traces.items()},
        acceptance=acceptance,
    )


def record(replicas: Sequence[Replica | Gibbs], sweeps: int) -> tuple[dict[str, Array], dict[str, float]]:
    """The traces, one row a replica (q has one row), and the mean acceptance rates."""
    single, q = np.empty((4, 2, sweeps)), np.empty((1, sweeps))
    totals: defaultdict[str, float] = defaultdict(float)
    counts: Counter[str] = Counter()
    for sweep in range(sweeps):
        for index, replica in enumerate(replicas):
            for move, share in replica.sweep().items():
                totals[move] += float(share)
                counts[move] += 1
            single[:, index, sweep] = observe(replica)
        q[0, sweep] = abs(np.mean(replicas[0].xi * replicas[1].xi))
    acceptance = {move: totals[move] / counts[move] for move in sorted(totals)}
    return dict(zip(("m", "d", "p", "fit"), single, strict=True), q=q), acceptance


def observe(replica: Replica | Gibbs) -> tuple[float, float, float, float]:
    """m, d, p and the fit to the data, which tells glassy valleys apart. Eq. (4) is even in ξ: hence the moduli."""
    xi, projections = replica.xi, replica.projections
    m = abs(float(np.mean(replica.data.xi_hat * xi)))
    p = float(np.abs(projections).max()) / xi.size
    return m, float(np.mean(xi**2)), p, float(np.mean(projections**2)) / xi.size


def split_r_hat(traces: Array) -> float:
    """Gelman and Rubin's ratio of the total spread to that within a chain, with each half of a trace as a chain."""
    length = traces.shape[1] // 2
    halves = traces[:, -2 * length :].reshape(-1, length)
    within = halves.var(axis=1).mean() + RESOLUTION**2
    return math.sqrt(1 + halves.mean(axis=1).var(ddof=1) / within)
