"""K_0(A, h) of a unit, from its prior."""

from collections.abc import Callable

import sympy
from sympy import Expr, Symbol

from rbmsym.language.averages import Cumulant
from rbmsym.language.densities import Density
from rbmsym.language.priors import FIELD, QUADRATIC, Component, LogPartition, Mixture, Prior
from rbmsym.language.special import LogCosh, log_sum_exp
from rbmsym.symbolic.averages.terms import derivative, terms

Namer = Callable[[Expr, str], Expr]


def log_partition(prior: Mixture | LogPartition, quadratic: Expr, name: Namer = lambda value, _: value) -> Expr:
    """K_0 as an expression in FIELD. `name` may put a symbol in the place of each coefficient."""
    if isinstance(prior, LogPartition):
        return prior.expression.xreplace({QUADRATIC: quadratic})
    return log_sum_exp(*(_exponent(*group, quadratic, name) for group in _groups(prior.components)))


def cumulant(prior: Prior, node: Cumulant) -> Expr:
    """K_n written out. A density has no formula for it."""
    if isinstance(prior, Density):
        return node
    formula = log_partition(prior, node.quadratic)
    for _ in range(node.order):
        formula = derivative(formula, FIELD)
    return formula.xreplace({FIELD: node.field})


def is_closed(prior: Prior) -> bool:
    """Whether K_0 is a polynomial in the field plus one log cosh, so that its averages need no quadrature."""
    if isinstance(prior, Density):
        return False
    parts = [part for part in terms(log_partition(prior, Symbol("A")), {FIELD}) if not part.is_polynomial(FIELD)]
    return len(parts) <= 1 and all(isinstance(part, LogCosh) for part in parts)


def _groups(components: tuple[Component, ...]) -> list[tuple[Component, bool]]:
    """Each component, and whether it stands for its mirror image too."""
    groups: list[tuple[Component, bool]] = []
    for component in components:
        mirror = component._replace(mean=-component.mean)
        if (mirror, True) not in groups:
            groups.append((component, mirror != component and mirror in components))
    return groups


def _exponent(component: Component, paired: bool, quadratic: Expr, name: Namer) -> Expr:
    """log of weight·E exp(-A x²/2 + h x) for x ~ N(mean, variance). Regular at variance 0."""
    weight, mean, variance = component
    gap = name(1 + quadratic * variance, "D")
    width, shift = name(variance / gap, "gamma"), name(mean / gap, "c")
    constant = sympy.log(2 * weight if paired else weight) - sympy.log(gap) / 2 - quadratic * mean**2 / (2 * gap)
    return constant + width * FIELD**2 / 2 + (LogCosh(shift * FIELD) if paired else shift * FIELD)
