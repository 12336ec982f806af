"""Units and random variables that are vectors, their joint priors, and matrices of order parameters."""

import itertools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

import sympy
from sympy import Expr, ImmutableMatrix, MatrixBase, MatrixExpr, Mul, S, Symbol, Tuple
from sympy.core.symbol import Str

from rbmsym.errors import ModelError
from rbmsym.language.exact import exact

if TYPE_CHECKING:
    from rbmsym.language.priors import Mixture, Rewrite

LONGEST = 4  # entries of a vector: a sum over its states doubles with each


class VectorComponent(NamedTuple):
    weight: Expr
    mean: ImmutableMatrix
    covariance: ImmutableMatrix

    def integrated(self, quadratic: ImmutableMatrix, field: ImmutableMatrix) -> Expr:
        """log E exp(-xᵀ quadratic x/2 + fieldᵀx) over this Gaussian, which is regular where it is an atom."""
        gap = sympy.eye(len(field)) + quadratic * self.covariance
        rest = (field - quadratic * self.mean).expand()
        sizes = gap.diagonal() if gap.is_diagonal() else [gap.det(method="berkowitz")]
        inverse = sympy.diag(*(1 / size for size in sizes)) if gap.is_diagonal() else gap.adjugate() / sizes[0]
        spread = (rest.T * self.covariance * inverse * rest)[0] - sum(map(sympy.log, sizes))
        return sympy.expand((field - quadratic * self.mean / 2).dot(self.mean), log=False) + spread / 2


@dataclass(frozen=True)
class Joint:
    """The law Σ weight·N(mean, covariance) of a vector."""

    components: tuple[VectorComponent, ...]

    def tilted(self, strength: object) -> "Joint":
        """The law P(x) exp(xᵀ strength x), normalised."""
        quadratic = -2 * symmetric(strength, self.size, "the strength of a tilt")
        masses = [c.weight * sympy.exp(c.integrated(quadratic, 0 * c.mean)) for c in self.components]
        shrink = [(sympy.eye(self.size) + c.covariance * quadratic).inv() for c in self.components]
        return Joint(
            tuple(
                VectorComponent(sympy.factor_terms(mass / sum(masses)), by * c.mean, by * c.covariance)
                for mass, by, c in zip(masses, map(ImmutableMatrix, shrink), self.components, strict=True)
            )
        )

    def map(self, rewrite: "Rewrite") -> "Joint":
        parts = (
            VectorComponent(rewrite(c.weight), c.mean.applyfunc(rewrite), c.covariance.applyfunc(rewrite))
            for c in self.components
        )
        return Joint(tuple(component for component in parts if component.weight != 0))

    @property
    def size(self) -> int:
        return len(self.components[0].mean)

    @property
    def expressions(self) -> tuple[Expr, ...]:
        return tuple(part for c in self.components for part in (c.weight, *c.mean, *c.covariance))


class VectorLogZ(Expr):  # type: ignore[misc]
    """`log_z` of a vector, until its prior is known: the names of its entries, and those of A and of h."""

    is_commutative = True

    @property
    def unit(self) -> tuple[Symbol, ...]:
        return tuple(Symbol(label.name) for label in self.args[0])

    @property
    def quadratic(self) -> ImmutableMatrix:
        return ImmutableMatrix(len(self.unit), len(self.unit), self.args[1])

    @property
    def field(self) -> ImmutableMatrix:
        return ImmutableMatrix(self.args[2])


def is_matrix(value: object) -> bool:
    return isinstance(value, MatrixBase | MatrixExpr)


def vector(name: str, size: int) -> ImmutableMatrix:
    """The column of the symbols name_1, name_2, ..."""
    return ImmutableMatrix([Symbol(f"{name}_{k + 1}") for k in range(_size(size))])


def exchangeable(name: str, size: int, diagonal: object = None) -> ImmutableMatrix:
    """The matrix with the symbol `name` on its diagonal, or the given value, and `name_cross` elsewhere."""
    own = Symbol(name) if diagonal is None else exact(diagonal)
    return ImmutableMatrix(_size(size), size, lambda i, j: own if i == j else Symbol(f"{name}_cross"))


def joint(*components: tuple[object, ...]) -> Joint:
    """The prior of a vector. `(weight, values)` is an atom and `(weight, means, covariance)` a Gaussian."""
    if not components or any(not isinstance(c, tuple | list) or len(c) not in (2, 3) for c in components):
        raise ModelError("joint takes components (weight, values) or (weight, means, covariance)")
    size = _size(len(_matrix(components[0][1], "a value of a joint prior")))
    parts = [
        VectorComponent(
            exact(weight), column(mean, size, "a value of a joint prior"), symmetric(v, size, "a covariance")
        )
        for weight, mean, v in ((*component, 0)[:3] for component in components)
    ]
    if (total := sympy.simplify(sum(part.weight for part in parts))) != 1:
        raise ModelError(f"the weights of a joint prior must add to 1, but these add to {total}")
    if any(p.weight.is_negative or p.covariance.is_positive_semidefinite is False for p in parts):
        raise ModelError("a weight of this joint prior is negative, or a covariance has a negative eigenvalue")
    return Joint(tuple(parts)).map(lambda e: e)


def independent(priors: Sequence["Mixture"]) -> Joint:
    return Joint(
        tuple(
            VectorComponent(
                Mul(*(c.weight for c in choice)),
                ImmutableMatrix([c.mean for c in choice]),
                ImmutableMatrix(sympy.diag(*(c.variance for c in choice))),
            )
            for choice in itertools.product(*(prior.components for prior in priors))
        )
    )


def vector_log_z(unit: Any, quadratic: object, field: object) -> Expr:
    names = entries(unit)
    parts = symmetric(quadratic, len(names), "the A of log_z"), column(field, len(names), "the field of log_z")
    return VectorLogZ(Tuple(*(Str(symbol.name) for symbol in names)), *(Tuple(*part) for part in parts))


def entries(unit: Any) -> tuple[Symbol, ...]:
    symbols = tuple(_matrix(unit, "a vector"))
    if not all(symbol.is_Symbol for symbol in symbols) or len(set(symbols)) < _size(len(symbols)):
        raise ModelError(f'the entries of a vector must be different symbols, as in vector("x", 2), not {symbols}')
    return symbols


def flattened(values: Iterable[Any]) -> tuple[Any, ...]:
    """With the symbols of each matrix in its place, row by row."""
    lists = (
        dict.fromkeys(s for e in v for s in sorted(e.free_symbols, key=str)) if is_matrix(v) else [v] for v in values
    )
    return tuple(itertools.chain(*lists))


def column(value: object, size: int, what: str) -> ImmutableMatrix:
    found = sympy.zeros(size, 1) if value == 0 else _matrix(value, what)
    if min(found.shape) != 1 or len(found) != size:
        raise ModelError(f"{what} must be a vector of {size} entries, not of the shape {found.shape}")
    return ImmutableMatrix(list(found))


def symmetric(value: object, size: int, what: str) -> ImmutableMatrix:
    """The symmetric part, which is all that a quadratic form feels. A scalar stands for a multiple of the identity."""
    found = (
        _matrix(value, what) if is_matrix(value) or isinstance(value, list | tuple) else exact(value) * sympy.eye(size)
    )
    if found.shape != (size, size):
        raise ModelError(f"{what} must be a matrix of the shape {(size, size)}, not {found.shape}")
    return ImmutableMatrix((found + found.T) / 2)


def _matrix(value: Any, what: str) -> ImmutableMatrix:
    try:
        found = ImmutableMatrix(value.doit() if is_matrix(value) else [*value])
    except (TypeError, ValueError):
        raise ModelError(f"{what} must be a SymPy matrix with explicit entries, not {str(value)[:60]}") from None
    return found.applyfunc(lambda entry: exact(entry) + S.Zero)


def _size(size: object) -> int:
    if not isinstance(size, int) or not 1 <= size <= LONGEST:
        raise ModelError(f"a vector has from 1 to {LONGEST} entries, not {size}")
    return size
