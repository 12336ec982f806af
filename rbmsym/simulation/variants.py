"""The variants of `rbm` that change only its priors, and a Gibbs sampler on Eq. (4) that serves any prior.

The student's units are drawn from quadrature rules for their priors. Then z(ξ) depends only on how many weights sit
on each node, and is exact for these priors at finite N.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from rbmsym.errors import InputError
from rbmsym.simulation.laws import Law, choose, law_of, log_sum
from rbmsym.simulation.magnitudes import accepts
from rbmsym.simulation.prior import Array
from rbmsym.simulation.teacher import Dataset

if TYPE_CHECKING:
    from rbmsym.language.model import Model

_ELEMENTS = 2**20  # units times nodes at a time
_MOST_OUTERMOST = 1e-3  # of the draws, on the nodes that stand for a far tail


def variant_of_rbm(given: Any) -> "Model":
    from rbmsym.derivations.rbm import model as rbm
    from rbmsym.language.averages import TailVariance
    from rbmsym.sources.models import read

    def essence(model: "Model") -> tuple[object, ...]:
        return model.phi.xreplace(dict.fromkeys(model.phi.atoms(TailVariance), 0)), model.normalization, model.tied

    if essence((reading := read(given)).model) != essence(rbm):
        raise InputError(
            f"there is no simulator for {reading.name}: only rbm, rbm_bayes, rbm_spherical and the variants of rbm "
            "that change nothing but its priors can be simulated"
        )
    return reading.model


def laws_of(model: "Model", given: Mapping[str, float]) -> dict[str, Law]:
    """The prior of each unit, by its name, at these parameters and the defaults of the others."""
    from rbmsym.language.exact import exact_value

    if unknown := sorted(set(given) - set(map(str, model.parameters))):
        raise InputError(f"the model has no parameter {unknown[0]}. It has {', '.join(map(str, model.parameters))}.")
    values = {}
    for symbol, span in model.parameters.items():
        if (value := exact_value(given[symbol.name]) if symbol.name in given else span.default) is None:
            raise InputError(f"The simulation needs a value for {symbol}.")
        excluded = (span.open_low and value == span.low) or (span.open_high and value == span.high)
        if excluded or not span.low <= value <= span.high:
            raise InputError(f"{symbol} must lie between {span.low} and {span.high}, not {float(value):g}.")
        values[symbol] = value
    laws = {unit.name: law_of(unit, prior, values) for unit, prior in model.priors.items()}
    if abs(laws["s"].moment(1)) + abs(laws["s"].moment(2) - 1) > 1e-3:
        raise InputError("Eq. (10) holds for visible units s of mean 0 and variance 1: rescale their prior.")
    return laws


@dataclass(frozen=True)
class Machines:
    """A teacher and a student with any priors. That of τ̂ is its marginal law, as in the model file."""

    N: int
    beta: float
    beta_hat: float
    laws: Mapping[str, Law]

    @cached_property
    def weight(self) -> Law:
        return self.laws["xi"].in_atoms()

    @cached_property
    def hidden(self) -> Law:
        return self.laws["tau"].in_atoms()

    @cached_property
    def table(self) -> Array:
        """log E exp(√(β/N) τ ξ s) for each node of ξ, by rows, and of τ."""
        fields = math.sqrt(self.beta / self.N) * np.outer(self.weight.means, self.hidden.means)
        return np.array([log_sum(self.laws["s"].exponents(row)) for row in fields])

    def draw_dataset(self, M: int, rng: np.random.Generator) -> Dataset:
        xi_hat = _drawn(self.laws["xi_hat"], np.zeros(self.N), rng)
        examples = np.empty((M, self.N), dtype=np.float32)
        for example, tau_hat in zip(examples, _drawn(self.laws["tau_hat"], np.zeros(M), rng), strict=True):
            example[:] = _drawn(self.laws["s"], math.sqrt(self.beta_hat / self.N) * tau_hat * xi_hat, rng)
        return Dataset(xi_hat, examples)


def _batches(law: Law, field: Array) -> list[Array]:
    return np.array_split(field, 1 + field.size * law.logs.size // _ELEMENTS)


def _drawn(law: Law, field: Array, rng: np.random.Generator) -> Array:
    return np.concatenate([law.draw(some, rng) for some in _batches(law, field)])


class Gibbs:
    """One student. A sweep draws every τ^a given ξ, and then the weights given τ, a block at a time.

    The weights are proposed under the tangent of M log z(ξ), in which the sites decouple. The Metropolis test of each
    block takes the rest.
    """

    def __init__(self, machines: Machines, data: Dataset, start: str, rng: np.random.Generator) -> None:
        self.machines, self.data, self.rng, self.M = machines, data, rng, len(data.examples)
        weight = machines.weight
        self.nodes = np.concatenate([choose(weight.exponents(h), rng) for h in _batches(weight, np.zeros(machines.N))])
        if start != "random":
            target = data.xi_hat if start == "teacher" else data.examples[0]
            self.nodes[np.lexsort((rng.random(machines.N), target))] = self.nodes[np.argsort(self.xi)]
        self.projections = data.project(self.xi)
        self.blocks, self.sweeps, self.outermost = 4.0, 0, 0.0
        self._fit_tangent()

    @property
    def xi(self) -> Array:
        return np.asarray(self.machines.weight.means[self.nodes])

    def _hidden_logs(self) -> Array:
        """The terms of z(ξ), one for each node of τ."""
        table = self.machines.table
        return np.asarray(self.machines.hidden.logs + np.bincount(self.nodes, minlength=len(table)) @ table)

    def _fit_tangent(self) -> None:
        logs = self._hidden_logs()
        self.tangent = self.machines.table @ np.exp(logs - log_sum(logs))

    def sweep(self) -> dict[str, float]:
        """Advance the chain, and return the share of the blocks that moved."""
        acceptance, outermost = self._advance()
        self.sweeps, self.outermost = self.sweeps + 1, self.outermost + outermost
        if self.outermost > _MOST_OUTERMOST * (self.sweeps + 10):
            raise InputError(
                "The student's units reach further into the tail of their prior than is tabulated, as in example "
                "retrieval. With these priors that cannot be simulated: raise T."
            )
        return {"block": acceptance}

    def warm_up(self, sweeps: int) -> None:
        """Sweep while tuning the proposals. They are fixed afterwards, as detailed balance requires."""
        for _ in range(sweeps):
            self._fit_tangent()
            self.blocks = min(max(self.blocks * math.exp(0.7 - self._advance()[0]), 1), self.machines.N)

    def _advance(self) -> tuple[float, float]:
        weight, hidden, table, rng = self.machines.weight, self.machines.hidden, self.machines.table, self.rng
        coupling = math.sqrt(self.machines.beta / self.machines.N)
        tau = np.concatenate([choose(hidden.exponents(h), rng) for h in _batches(hidden, coupling * self.projections)])
        fields = _batches(weight, coupling * self.data.combine(hidden.means[tau]))
        trial = np.concatenate([choose(weight.exponents(h) - self.M * self.tangent, rng) for h in fields])
        logs, moved = self._hidden_logs(), 0
        for block in np.array_split(rng.permutation(len(trial)), round(self.blocks)):
            counts = np.bincount(trial[block], minlength=len(table)) - np.bincount(
                self.nodes[block], minlength=len(table)
            )
            changed = logs + counts @ table
            if accepts(self.M * float(counts @ self.tangent + log_sum(logs) - log_sum(changed)), rng):
                self.nodes[block], logs, moved = trial[block], changed, moved + 1
        self.projections = self.data.project(self.xi)
        free = np.exp(logs - log_sum(logs)) @ hidden.outermost
        return moved / round(self.blocks), float(
            weight.outermost[self.nodes].sum() + hidden.outermost[tau].sum() + free
        )
