"""Averages over data sets, with their errors."""

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from rbmsym.simulation.measurement import Measurement
from rbmsym.simulation.setting import Setting

R_HAT_LIMIT = 1.1


@dataclass(frozen=True)
class Simulation:
    """Overlaps averaged over the posterior and over data sets.

    m = |ξ̂·ξ|/N, q = |ξ¹·ξ²|/N for two replicas, d = ξ·ξ/N, and p = max_a |s^a·ξ|/N. Each `_error` is the standard
    error over data sets, NaN if there is only one. `r_hat` is the split R-hat of the worst observable, as a root mean
    square over data sets, and `equilibrated` says that it is below 1.1. `acceptance` gives the share made of each kind
    of move.
    """

    m: float
    q: float
    d: float
    p: float
    m_error: float
    q_error: float
    d_error: float
    p_error: float
    r_hat: float
    equilibrated: bool
    acceptance: dict[str, float]
    N: int
    M: int
    datasets: int
    sweeps: int
    start: str

    def as_dict(self) -> dict[str, Any]:
        """The fields, fit for strict JSON: None stands for NaN."""
        return {
            name: None if isinstance(value, float) and math.isnan(value) else value
            for name, value in asdict(self).items()
        }


def estimate(setting: Setting, measurements: Sequence[Measurement]) -> Simulation:
    m, q, d, p = (mean_and_error([each.overlaps[name] for each in measurements]) for name in "mqdp")
    first, count = measurements[0], len(measurements)
    r_hat = max(math.sqrt(sum(each.r_hat[name] ** 2 for each in measurements) / count) for name in first.r_hat)
    return Simulation(
        m=m[0],
        q=q[0],
        d=d[0],
        p=p[0],
        m_error=m[1],
        q_error=q[1],
        d_error=d[1],
        p_error=p[1],
        r_hat=r_hat,
        equilibrated=r_hat < R_HAT_LIMIT,
        acceptance={move: sum(each.acceptance[move] for each in measurements) / count for move in first.acceptance},
        N=setting.N,
        M=setting.M,
        datasets=count,
        sweeps=setting.sweeps,
        start=setting.start,
    )


def mean_and_error(values: Sequence[float]) -> tuple[float, float]:
    error = float(np.std(values, ddof=1)) / math.sqrt(len(values)) if len(values) > 1 else math.nan
    return float(np.mean(values)), error
