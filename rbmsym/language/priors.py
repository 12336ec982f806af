"""Priors: finite mixtures of atoms and Gaussians, a log-partition function, or a density."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import sympy
from sympy import Expr, S, Symbol

from rbmsym.errors import ModelError
from rbmsym.language.densities import Density
from rbmsym.language.exact import exact
from rbmsym.language.identities import is_identically_zero

Rewrite = Callable[[Expr], Expr]
QUADRATIC, FIELD = Symbol("_A"), Symbol("_h")


class Component(NamedTuple):
    weight: Expr
    mean: Expr
    variance: Expr


@dataclass(frozen=True)
class Mixture:
    """A law Σ weight·N(mean, variance), which exists where each of `requires` is positive."""

    components: tuple[Component, ...]
    requires: tuple[Expr, ...] = ()

    def tilted(self, strength: object) -> "Mixture":
        """The law P(x) exp(strength·x²), normalised."""
        tilt = exact(strength)
        gaps = [1 - 2 * tilt * c.variance for c in self.components]
        pairs = list(zip(self.components, gaps, strict=True))
        masses = [c.weight * sympy.exp(tilt * c.mean**2 / gap) / sympy.sqrt(gap) for c, gap in pairs]
        components = [
            Component(mass / sum(masses), c.mean / gap, c.variance / gap)
            for mass, (c, gap) in zip(masses, pairs, strict=True)
        ]
        return Mixture(tuple(components), (*self.requires, *dict.fromkeys(gaps))).map(lambda e: e)

    def map(self, rewrite: Rewrite) -> "Mixture":
        """Rewrite each expression, then merge equal components and drop empty ones."""
        weights: dict[tuple[Expr, Expr], Expr] = {}
        for component in self.components:
            weight, mean, variance = map(rewrite, component)
            weights[mean, variance] = weights.get((mean, variance), S.Zero) + weight
        components = tuple(Component(weight, *shape) for shape, weight in weights.items() if weight != 0)
        return Mixture(components, tuple(gap for gap in map(rewrite, self.requires) if not gap.is_positive))

    @property
    def expressions(self) -> tuple[Expr, ...]:
        return tuple(part for component in self.components for part in component)

    @property
    def symmetric(self) -> bool:
        return all(c._replace(mean=-c.mean) in self.components for c in self.components)

    @property
    def square(self) -> Expr | None:
        """The value of x² if it has only one, as for binary units."""
        squares = {c.mean**2 for c in self.components}
        return squares.pop() if len(squares) == 1 and all(c.variance == 0 for c in self.components) else None

    def moment(self, order: int) -> Expr:
        return _moment(self.components, order)


@lru_cache(maxsize=256)
def _moment(components: tuple[Component, ...], order: int) -> Expr:
    terms = (
        c.weight * sympy.binomial(order, k) * sympy.factorial2(k - 1) * c.variance ** (k // 2) * c.mean ** (order - k)
        for c in components
        for k in range(0, order + 1, 2)
    )
    return sympy.factor(sum(terms))


@dataclass(frozen=True)
class LogPartition:
    """A prior given by K_0 = log E exp(-A x²/2 + h x), as an expression in QUADRATIC and FIELD."""

    expression: Expr
    requires: tuple[Expr, ...] = ()

    def map(self, rewrite: Rewrite) -> "LogPartition":
        return LogPartition(rewrite(self.expression))

    @property
    def expressions(self) -> tuple[Expr, ...]:
        return (self.expression,)

    @property
    def symmetric(self) -> bool:
        return is_identically_zero(self.expression.xreplace({FIELD: -FIELD}) - self.expression)

    @property
    def square(self) -> Expr | None:
        return _constant_square(self.expression)


@lru_cache(maxsize=64)
def _constant_square(log_partition: Expr) -> Expr | None:
    square = -2 * log_partition.diff(QUADRATIC)
    if not is_identically_zero(square - square.xreplace({FIELD: FIELD + 1, QUADRATIC: QUADRATIC + 1})):
        return None
    square = sympy.expand(square)
    return None if square.has(QUADRATIC, FIELD) else square


Prior = Mixture | LogPartition | Density
_STANDARD = Mixture((Component(S.One, S.Zero, S.One),))


def is_continuous(prior: Prior) -> bool:
    """Whether it is a mixture without atoms, except perhaps at special values of its parameters."""
    return isinstance(prior, Mixture) and all(component.variance != 0 for component in prior.components)


def mixture(*components: tuple[object, ...]) -> Mixture:
    """A finite mixture. `(weight, value)` is an atom and `(weight, mean, variance)` a Gaussian."""
    if not components or any(not isinstance(c, tuple | list) or len(c) not in (2, 3) for c in components):
        raise ModelError("mixture takes components (weight, value) or (weight, mean, variance)")
    parts = [Component(*map(exact, (*component, 0)[:3])) for component in components]
    total = sympy.simplify(sum(part.weight for part in parts))
    if total != 1 and not (total.is_Float and abs(total - 1) < 1e-14):
        raise ModelError(f"the weights of a mixture must add to 1, but these add to {total}")
    if any(part.weight.is_negative or part.variance.is_negative for part in parts):
        raise ModelError("a weight or a variance of this mixture is negative")
    return Mixture(tuple(parts)).map(lambda e: e)


def gaussian(mean: object = 0, variance: object = 1) -> Mixture:
    return _STANDARD if (mean, variance) == (0, 1) else mixture((1, mean, variance))


def binary() -> Mixture:
    """±1 with equal probability."""
    return interpolating(0)


def interpolating(omega: object) -> Mixture:
    """√Ω g + √(1 - Ω) ε, with g standard normal and ε = ±1."""
    variance = exact(omega)
    return mixture((S.Half, sympy.sqrt(1 - variance), variance), (S.Half, -sympy.sqrt(1 - variance), variance))


def log_partition(expression: object, quadratic: Symbol, field: Symbol) -> LogPartition:
    """The prior for which log E exp(-quadratic·x²/2 + field·x) is `expression`."""
    prior = LogPartition(exact(expression).xreplace({quadratic: QUADRATIC, field: FIELD}))
    slope = prior.expression.diff(FIELD)
    mismatch = prior.expression.diff(QUADRATIC) + (slope.diff(FIELD) + slope**2) / 2
    point = {symbol: sympy.Rational(3 + k, 17) for k, symbol in enumerate(sorted(mismatch.free_symbols, key=str))}
    if abs(mismatch.xreplace(point).evalf(40, chop=1e-30)) > (1e-12 if mismatch.has(sympy.Float) else 1e-25):
        raise ModelError(
            f"{expression} is not log E exp(-{quadratic} x²/2 + {field} x) of any prior: its derivative in "
            f"{quadratic} must be -(K'' + K'²)/2, with K' and K'' its derivatives in {field}"
        )
    return prior
