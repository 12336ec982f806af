"""The entry point: check the request, measure each data set, and average."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from rbmsym.errors import InputError
from rbmsym.machine import cores
from rbmsym.simulation.estimates import Simulation, estimate
from rbmsym.simulation.machine import Machine
from rbmsym.simulation.measurement import Measurement, measure
from rbmsym.simulation.memory import require_memory
from rbmsym.simulation.setting import AnyPriors, InterpolatingPriors, Seed, Setting, read_prior, read_seeds
from rbmsym.simulation.variants import Machines, laws_of, variant_of_rbm
from rbmsym.solver.plans import read_jobs
from rbmsym.spelling import read_count, read_float

OMEGAS = ("omega_xi", "omega_tau", "omega_xi_hat", "omega_tau_hat", "omega_s")


def simulate(
    model: Any = None,
    /,
    *,
    N: int,
    alpha: float,
    beta: float,
    beta_hat: float,
    spherical: bool = False,
    start: str = "random",
    datasets: int = 8,
    sweeps: int = 1600,
    rng: Seed = None,
    jobs: int = 1,
    progress: bool | None = None,
    **priors: float,
) -> Simulation:
    """Draw teachers and M = round(alpha N) examples by Eq. (3), and sample the student's posterior, Eq. (4).

    `priors` are the parameters of the priors: omega_xi, omega_tau, omega_xi_hat, omega_tau_hat and omega_s, each 0
    unless given, or those of `model`, a variant of `rbm` that changes only its priors.

    `spherical` replaces z(ξ)^−M by the constraint Σ ξ_i² = N. `start` is "random", "teacher" or "example". On each of
    `datasets` data sets two replicas make `sweeps` sweeps, of which the first half is discarded. `jobs` processes
    share the data sets, with no effect on the result. `progress` draws a bar on standard error: by default, only if
    that is a terminal.

    Raises InputError, before any work, for a value that cannot be used or a size that will not fit in memory.
    """
    from tqdm import tqdm

    N = read_count(N, "N", 2, 10**9)
    beta_hat, beta = read_float(beta_hat, "beta_hat", 0, 1e6), read_float(beta, "beta", 0, 1e6)
    alpha = read_float(alpha, "alpha", 0, 1e9)
    run = N, round(alpha * N), start, read_count(sweeps, "sweeps", 8, 10**8)
    setting: Setting
    if model is None:
        if unknown := sorted(set(priors) - set(OMEGAS)):
            raise InputError(f"rbm has no parameter {unknown[0]}. Its priors have {', '.join(OMEGAS)}.")
        xi, tau, xi_hat, tau_hat, s = (read_prior(name, priors.get(name, 0)) for name in OMEGAS)
        machines = Machine(N, beta_hat, xi_hat, tau_hat, s), Machine(N, beta, xi, tau, s)
        setting = InterpolatingPriors(*run, *machines, spherical)
    elif spherical:
        raise InputError("Only the interpolating priors are simulated on the sphere: leave out the model.")
    else:
        values = {name: read_float(value, name, -1e300, 1e300) for name, value in priors.items()}
        laws = laws_of(variant_of_rbm(model), values | {"alpha": alpha, "beta": beta, "beta_hat": beta_hat})
        setting = AnyPriors(*run, Machines(N, beta, beta_hat, laws))
    datasets = read_count(datasets, "datasets", 1, 10**5)
    workers = min(read_jobs(jobs) or 1, cores(), datasets)
    require_memory(setting, workers)
    measurements = measure_all(setting, read_seeds(rng, datasets), workers)
    hidden = None if progress is None else not progress
    return estimate(setting, list(tqdm(measurements, total=datasets, unit="data set", leave=False, disable=hidden)))


def measure_all(setting: Setting, seeds: list[np.random.SeedSequence], workers: int) -> Iterator[Measurement]:
    if workers == 1:
        yield from map(partial(measure, setting), seeds)
        return
    from rbmsym.solver.workers import processes

    with processes(workers) as pool:
        yield from pool.map(partial(measure, setting), seeds)
