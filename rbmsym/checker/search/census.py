"""The sheets of every branch at some values of the parameters, and the equilibrium among them."""

import math
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

import numpy as np
from sympy import Float

from rbmsym.checker.search.roots import Root, roots
from rbmsym.language.model import Model
from rbmsym.language.phases import Declared
from rbmsym.numerics.arithmetic import FLOAT64, Array, floats
from rbmsym.solver.equations import SIDE
from rbmsym.solver.records import Description, System

_TIE = 1e-9  # of two free energies, relative to their size
_ROUNDING = 1e-13  # of one that vanishes
_FAR = 0.2  # relative to a length. A branch that has grown this far out of its parent is longer by 2 %


def ranked_by(outputs: Any) -> str:
    """The name of the output that ranks a solution."""
    names = [name for name in ("phi", "phi_bare", "energy") if name in outputs.keys()]  # noqa: SIM118
    return next((name for name in names if np.isfinite(np.asarray(outputs[name], float)).any()), "phi")


def rank(outputs: Any) -> Any:
    name = ranked_by(outputs)
    return floats(outputs[name]) * (-1 if name == "energy" else 1)


def above(first: Any, second: Any) -> bool:
    """Whether the first solution has the larger free energy, beyond doubt."""
    return bool(rank(first) - rank(second) > _TIE * max(abs(rank(first)), abs(rank(second))) + _ROUNDING)


def systems_at(description: Description, values: Mapping[str, Any]) -> Mapping[str, System]:
    """Those of the first regime that the values are in. The parameters that they leave out are taken to be general."""
    for regime in description.regimes:
        where = {name: float(text) if "inf" in text else Fraction(text) for name, text in regime.where.items()}
        infinite = {name for name, value in values.items() if value == math.inf}
        if all(values.get(name) == value for name, value in where.items()) and infinite <= where.keys():
            return regime.systems
    return {}


class Census:
    """At each column of `parameters`, a node. A branch is searched from `starts` starts when it is first asked for."""

    def __init__(
        self, model: Model, description: Description, systems: Mapping[str, System], parameters: Array, starts: int
    ) -> None:
        self.model, self.description, self.systems = model, description, systems
        self.parameters, self.starts = parameters, starts
        self.parents = {branch.name: branch.parents for branch in description.branches if not branch.declared}
        self._roots: dict[str, list[list[Root]]] = {}

    def at(self, parameters: Array, starts: int) -> "Census":
        return Census(self.model, self.description, self.systems, parameters, starts)

    def roots(self, branch: str, node: int) -> list[Root]:
        """Stable or not, and with the symmetric images of other branches."""
        if branch not in self._roots:
            count = self.parameters.shape[1]
            found = self._roots[branch] = [[] for _ in range(count)]
            with FLOAT64.working():
                gaps = [requirement.gap(FLOAT64, *self.parameters) for requirement in self.description.requirements]
                nodes = np.flatnonzero((floats(FLOAT64.stack(gaps, count)) > 0).all(axis=0))
                if branch in self.systems and len(nodes):
                    listed = roots(self.systems[branch], self.parameters[:, nodes], self.starts)
                    for k, own in zip(nodes, listed, strict=True):
                        found[k] = own
        return self._roots[branch][node]

    def sheets(self, branch: str, node: int) -> list[Root]:
        """The best first. Those beyond a pole of the free energy count only for want of others."""
        stable = [root for root in self.roots(branch, node) if root.stable and np.isfinite(rank(root.outputs))]
        own = [root for root in stable if not self.parent_like(branch, root.outputs, node, 1e-7)]
        near = [root for root in own if not any(v < 0 for name, v in root.outputs.items() if name.startswith(SIDE))]
        return sorted(near or own, key=lambda root: -rank(root.outputs))

    def parent_like(self, branch: str, outputs: Any, node: int, tolerance: float, image: bool = False) -> str | None:
        """The parent, if any, with a root that is `alike`. An `image` must also lie far from that root."""
        own = self._vector(outputs)
        for parent in self.parents[branch]:
            for root in self.roots(parent, node):
                far = np.linalg.norm(own - self._vector(root.outputs)) > _FAR * np.linalg.norm(own)
                if self.alike(outputs, root.outputs, tolerance) and (far or not image):
                    return parent
        return None

    def alike(self, first: Any, second: Any, tolerance: float) -> bool:
        """A permutation, reflection or rotation keeps the free energy, and the length of the order parameters."""
        lengths = [float(np.linalg.norm(self._vector(outputs))) for outputs in (first, second)]
        same = math.isclose(rank(first), rank(second), rel_tol=tolerance / 1000, abs_tol=_ROUNDING)
        return same and math.isclose(*lengths, rel_tol=tolerance)

    def distance(self, first: Any, second: Any) -> float:
        """The largest relative difference in an order parameter, leaving out those that are lost in rounding."""
        a, b = self._vector(first), self._vector(second)
        return float((abs(a - b) / (np.maximum(abs(a), abs(b)) + 1e-12 * abs(a).max() + 1e-300)).max())

    def _vector(self, outputs: Any) -> Array:
        values = np.array([float(outputs[variable.name]) for variable in self.model.order])
        return np.where(np.isfinite(values), values, 0)

    def declared(self, node: int) -> str | None:
        """The declared branch that holds there."""
        values = dict(zip(self.model.parameters, map(Float, self.parameters[:, node]), strict=True))
        for name, branch in self.model.branches.items():
            if isinstance(branch, Declared) and branch.margin.xreplace(values).is_extended_nonnegative:
                return name
        return None

    def objection(self, branch: str, sheet: Root, node: int) -> str | None:
        """Why a sheet cannot be the equilibrium."""
        if unstable := [name for name, margin in sheet.margins.items() if margin < -_TIE and name != "replicon"]:
            return f"it is unstable to {', '.join(unstable)}"
        for parent in self.parents[branch]:
            own, theirs = self.model.branches[branch], self.model.branches[parent]
            freed = [form for form in getattr(theirs, "forms", ()) if not getattr(own, "holds")(form)]  # noqa: B009
            if all(form.free_symbols <= set(self.model.overlaps) for form in freed):
                bounds = self.sheets(parent, node)
                if bounds and above(sheet.outputs, bounds[0].outputs):
                    return f"it differs from {parent} only in overlaps, and exceeds the annealed bound"
        return None

    def candidates(self, node: int) -> list[tuple[str, Root]]:
        """For the equilibrium, with the winner first."""
        pairs = [(branch, sheet) for branch in self.parents for sheet in self.sheets(branch, node)]
        return sorted((pair for pair in pairs if not self.objection(*pair, node)), key=lambda p: -rank(p[1].outputs))
