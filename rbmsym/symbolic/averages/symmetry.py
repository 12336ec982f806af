"""Whether a sum of averages vanishes by a symmetry that its spelling hides.

Symmetric random variables may change sign, and those with one law may change places, without changing a mean. The
integrands are summed over these changes, and over the atoms of discrete variables, and the sum is tried at random
points.
"""

import itertools
from collections.abc import Mapping

import sympy
from sympy import Add, Expr, Function, Mul, Symbol

from rbmsym.language.averages import Average, Cumulant
from rbmsym.language.identities import is_identically_zero
from rbmsym.language.priors import Mixture, Prior
from rbmsym.language.special import Kink, LogCosh, LogTail, Sech2, Tanh
from rbmsym.symbolic.averages import units
from rbmsym.symbolic.averages.means import GaussianMean
from rbmsym.symbolic.averages.terms import by_name, nodes, symbols_in, terms_where

_MOST_IMAGES = 64
_CANONICAL = (LogCosh, Tanh, Sech2, Kink, LogTail, sympy.log)  # whose symmetries show in the normal form


def may_hide_symmetry(expression: Expr) -> bool:
    return any(
        not isinstance(node, _CANONICAL) or any(map(may_hide_symmetry, node.args))
        for node in nodes(expression, Function)
    )


def vanishes(expression: Expr, priors: Mapping[Symbol, Prior]) -> bool:
    """False also where it cannot be told."""
    if nodes(expression, GaussianMean):
        return False
    groups: dict[Expr, list[Expr]] = {}
    variables: set[Symbol] = set()
    for part, factor in terms_where(expression, lambda part: bool(nodes(part, Average))).items():
        is_single = isinstance(part, Average) and not nodes(part.body, Average)
        variables |= set(part.variables) if is_single else set()
        groups.setdefault(sympy.S.One if is_single else part, []).append(factor * part.body if is_single else factor)
    return all(_has_no_mean(Add(*bodies), variables, priors) for bodies in groups.values())


def _has_no_mean(body: Expr, variables: set[Symbol], priors: Mapping[Symbol, Prior]) -> bool:
    body = body.xreplace({node: units.cumulant(priors[node.unit], node) for node in nodes(body, Cumulant)})
    laws = {x: priors[x] for x in by_name(variables & symbols_in(body))}
    changes = [_images(x, prior) for x, prior in laws.items()]
    if Mul(*map(len, changes)) > _MOST_IMAGES:
        return False
    images = []
    for choice in itertools.product(*changes):
        rule = {x: value for x, (_, value) in zip(laws, choice, strict=True)}
        images.append(Mul(*(weight for weight, _ in choice)) * body.xreplace(rule))
    total = Add(*images)
    if is_identically_zero(total):
        return True
    left = [x for x in laws if x in symbols_in(total)][:3]
    orders = [
        order for order in itertools.permutations(left[:3]) if [*map(laws.get, order)] == [*map(laws.get, left[:3])]
    ]
    return len(orders) > 1 and is_identically_zero(
        Add(*(total.xreplace(dict(zip(left, order, strict=False))) for order in orders))
    )


def _images(x: Symbol, prior: Prior) -> list[tuple[Expr, Expr]]:
    """Weights and values that may stand in for a variable under its average."""
    if isinstance(prior, Mixture) and all(component.variance == 0 for component in prior.components):
        return [(component.weight, component.mean) for component in prior.components]
    return [(sympy.S.One, x), (sympy.S.One, -x)] if prior.symmetric else [(sympy.S.One, x)]
