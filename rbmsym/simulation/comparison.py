"""Simulations at finite N beside the replica-symmetric solution that they test."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from rbmsym.errors import InputError
from rbmsym.simulation import Simulation, simulate
from rbmsym.solver.points import spellings
from rbmsym.solver.solver import Solver
from rbmsym.spelling import read_number

MODELS = ("rbm", "rbm_bayes", "rbm_spherical")
OVERLAPS = ("m", "q", "d", "p")
_LEADS = {"teacher": "m", "example": "p"}  # the overlap that each start makes large


@dataclass(frozen=True)
class Comparison:
    """One of MODELS or a `variant` of rbm, the start of its chains, and further `options` of `simulate`."""

    solver: Solver
    start: str
    options: Mapping[str, Any]
    variant: Any = None

    def at(self, values: Mapping[str, Any], rng: Any) -> dict[str, Any]:
        """The simulation's fields, then `branch` and `m_rs`, ... of the theory, and the floors `m_floor`, ..."""
        theory = {name: column.item() for name, column in self.theory(values).items()}
        run = simulate(self.variant, **self._machines(values), start=self.start, rng=rng, **self.options)
        return {**vars(run), **theory, **_floors(run)}

    def theory(self, values: Mapping[str, Any]) -> dict[str, Any]:
        """The branch that matches the start where it exists, and elsewhere the equilibrium. Arrays of one axis."""
        arrays: dict[str, Any] = {name: np.atleast_1d(value) for name, value in values.items() if name != "N"}
        answer = self.solver.solve(**arrays)
        fields = {name: answer[name] for name in ("branch", *OVERLAPS)}
        matching = [b.name for b in self.solver.description.branches if b.lead and b.lead == _LEADS.get(self.start)]
        for other in answer.others:
            chosen = np.isin(other.branch, matching)
            fields = {name: np.where(chosen, other[name], column) for name, column in fields.items()}
        return {name + "_rs" * (name in OVERLAPS): column for name, column in fields.items()}

    def _machines(self, values: Mapping[str, Any]) -> dict[str, Any]:
        model = self.solver.description
        known = spellings(model.parameters)
        machines: dict[str, Any] = {"spherical": model.name == "rbm_spherical" and not self.variant}
        for name, value in values.items():
            number = read_number(value, name)
            if name in known and name == known[name].inverse:
                if number < 1e-6:
                    raise InputError(f"a simulation needs {name} of at least 1e-6: raise {name}")
                name, number = known[name].name, 1 / number
            machines[name] = float(number)
        if model.name == "rbm_bayes" and not self.variant:
            machines |= {f"{name}_hat": machines.get(name, 0) for name in ("beta", "omega_xi", "omega_tau")}
        return machines


def _floors(run: Simulation) -> dict[str, float]:
    """The size of an overlap that vanishes in the theory: of one random sum, and for p of the largest of M."""
    noise = math.sqrt(run.d / run.N)
    return {"m_floor": noise, "q_floor": noise * math.sqrt(run.d), "p_floor": noise * math.sqrt(2 * math.log(run.M))}
