"""A model with vectors and matrices, restated in scalars.

`log_z` of a vector becomes the logarithm of a sum over its prior's components, and an average over a vector a sum of
averages over standard normal variables. These are turned into the eigenbasis of the order parameters, which leaves
their law as it is and gives each of them one eigenvalue as its variance.
"""

import dataclasses
from collections.abc import Mapping
from typing import Any

import sympy
from sympy import Add, Expr, ImmutableMatrix, Matrix, Symbol

from rbmsym.language.averages import Average
from rbmsym.language.eigenbasis import Eigenvalues
from rbmsym.language.mistake import Mistake
from rbmsym.language.model import Model
from rbmsym.language.priors import Mixture, gaussian
from rbmsym.language.vectors import Joint, VectorComponent, VectorLogZ, independent

Unit = tuple[Symbol, ...]


def in_components(model: Model) -> Model:
    """The model itself if it has neither vectors nor matrices."""
    vectors: dict[Unit, Any] = {key: prior for key, prior in model.priors.items() if isinstance(key, tuple)}
    for key, prior in model.priors.items():
        if isinstance(prior, Joint) and prior.size != (len(key) if key in vectors else 0):
            raise Mistake(f"the prior of {key} is that of a vector with {prior.size} entries", "priors")
    if not (vectors or model.matrices or (model.phi + model.normalization).has(VectorLogZ)):
        return model
    eigenvalues = Eigenvalues(model)
    model = eigenvalues.model(model)
    written = _Writer({unit: _joint(unit, prior) for unit, prior in vectors.items()}, eigenvalues.bases)
    phi, normalization = written(model.phi), written(model.normalization)
    outputs = {name: written(value) for name, value in model.outputs.items()}
    for unit in sorted(vectors.keys() - written.used, key=str):
        raise Mistake(f"the vector {unit} is declared in priors but unused. Use it or remove it", "priors", unit[0])
    averaged = {v for e in (phi, normalization, *outputs.values()) for a in e.atoms(Average) for v in a.variables}
    priors = {key: prior for key, prior in model.priors.items() if key not in vectors}
    priors |= {entry: gaussian() for unit in vectors for entry in unit if entry in averaged}
    return dataclasses.replace(model, phi=phi, normalization=normalization, outputs=outputs, priors=priors)


def _joint(unit: Unit, prior: object) -> Joint:
    if isinstance(prior, Mixture):
        return independent([prior] * len(unit))
    if not isinstance(prior, Joint):
        raise Mistake(
            f"the vector {unit} needs a prior made with joint, or a mixture for each entry", "priors", unit[0]
        )
    return prior


class _Writer:
    def __init__(self, priors: Mapping[Unit, Joint], bases: Mapping[int, Matrix]) -> None:
        self.priors, self.bases = priors, bases
        self.used: set[Unit] = set()

    def __call__(self, node: Expr) -> Expr:
        if isinstance(node, VectorLogZ):
            return self._log_z(node)
        if isinstance(node, Average) and (units := [unit for unit in self.priors if set(unit) & set(node.variables)]):
            return self._average(node, units)
        return node.func(*map(self, node.args)) if node.has(VectorLogZ, Average) else node

    def _turned(self, unit: Unit) -> tuple[Matrix, list[VectorComponent]]:
        """The eigenbasis, and the components of the prior in it."""
        if unit not in self.priors:
            raise Mistake(f"the vector {unit} has no prior: add one, as in priors={{x: binary()}}", "phi", unit[0])
        self.used.add(unit)
        basis = ImmutableMatrix(self.bases.get(len(unit), sympy.eye(len(unit))))
        return basis, [
            VectorComponent(c.weight, (basis.T * c.mean).expand(), (basis.T * c.covariance * basis).expand())
            for c in self.priors[unit].components
        ]

    def _log_z(self, node: VectorLogZ) -> Expr:
        basis, components = self._turned(node.unit)
        quadratic = (basis.T * node.quadratic.applyfunc(self) * basis).applyfunc(_multiplied)
        field = (basis.T * node.field.applyfunc(self)).applyfunc(_multiplied)
        if len(components) == 1:
            return components[0].integrated(quadratic, field)
        return sympy.log(Add(*(c.weight * sympy.exp(c.integrated(quadratic, field)) for c in components)))

    def _average(self, node: Average, units: list[Unit]) -> Expr:
        """Cases that differ only in the sign of all normal variables have one mean, and are joined."""
        cases = [(sympy.S.One, node.body)]
        for unit in units:
            if not set(unit) <= set(node.variables):
                raise Mistake(f"an average takes only a part of the vector {unit}: name the whole", "phi", unit[0])
            basis, components = self._turned(unit)
            values = [(basis * (c.mean + _root(c.covariance) * Matrix(unit))).expand() for c in components]
            rules = [
                (c.weight, dict(zip(unit, value, strict=True))) for c, value in zip(components, values, strict=True)
            ]
            cases = [(weight * own, body.xreplace(rule)) for weight, body in cases for own, rule in rules]
        mirror = {entry: -entry for unit in units for entry in unit}
        weights: dict[Expr, Expr] = {}
        for weight, case in cases:
            body = self(case)
            body = image if (image := body.xreplace(mirror)) in weights else body
            weights[body] = weights.get(body, sympy.S.Zero) + weight
        means = ((weight, body, [v for v in node.variables if body.has(v)]) for body, weight in weights.items())
        return Add(*(weight * (Average(body, *left) if left else body) for weight, body, left in means))


def _root(covariance: ImmutableMatrix) -> Matrix:
    return covariance.applyfunc(sympy.sqrt) if covariance.is_diagonal() else covariance.cholesky(hermitian=False)


def _multiplied(expression: Expr) -> Expr:
    return sympy.expand(expression, log=False, power_exp=False, power_base=False)
