"""What is to be simulated, and the checks on what the user asks for."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from rbmsym.errors import InputError
from rbmsym.simulation.machine import Machine
from rbmsym.simulation.posterior import Replica, initial_weights
from rbmsym.simulation.prior import Prior
from rbmsym.simulation.teacher import draw_dataset
from rbmsym.simulation.variants import Gibbs, Machines
from rbmsym.spelling import read_float

Seed = int | np.random.Generator | np.random.SeedSequence | None

STARTS = ("random", "teacher", "example")


@dataclass(frozen=True)
class Setting(ABC):
    N: int
    M: int
    start: str
    sweeps: int

    def __post_init__(self) -> None:
        if not isinstance(self.start, str) or self.start not in STARTS:
            raise InputError(f"start must be one of {', '.join(STARTS)}, not {self.start!r}.")
        if self.M < 1:
            raise InputError(f"alpha * N rounds to no example at N = {self.N}. Raise alpha or N.")

    @abstractmethod
    def replicas(self, rng: np.random.Generator) -> Sequence[Replica | Gibbs]:
        """Two students on a new data set."""


@dataclass(frozen=True)
class AnyPriors(Setting):
    machines: Machines

    def replicas(self, rng: np.random.Generator) -> list[Gibbs]:
        data = self.machines.draw_dataset(self.M, rng)
        return [Gibbs(self.machines, data, self.start, rng) for _ in range(2)]


@dataclass(frozen=True)
class InterpolatingPriors(Setting):
    teacher: Machine
    student: Machine
    spherical: bool

    def replicas(self, rng: np.random.Generator) -> list[Replica]:
        data = draw_dataset(self.teacher, self.M, rng)
        starts = [initial_weights(self.student, data, self.start, rng) for _ in range(2)]
        return [Replica(self.student, data, xi, self.spherical, rng) for xi in starts]

    def __post_init__(self) -> None:
        super().__post_init__()
        if not isinstance(self.spherical, bool | np.bool_):
            raise InputError(f"spherical must be True or False, not {self.spherical!r}.")
        if (product := self.teacher.beta * self.teacher.hidden.omega) >= 1:
            raise InputError(
                f"The teacher needs beta_hat * omega_tau_hat < 1, and here it is {product:g}: its hidden unit would "
                "grow with N. Lower beta_hat or omega_tau_hat."
            )


def read_prior(name: str, omega: object) -> Prior:
    return Prior.resolvable(read_float(omega, name, 0, 1))


def read_seeds(rng: Seed, count: int) -> list[np.random.SeedSequence]:
    """A stream for each data set, so that it does not matter which worker takes which."""
    try:
        generator = np.random.default_rng(rng)
    except (TypeError, ValueError) as error:
        raise InputError(f"The seed (rng) must be a whole number ≥ 0 or a NumPy generator, not {rng!r}.") from error
    return np.random.SeedSequence(generator.integers(2**63, size=4).tolist()).spawn(count)
