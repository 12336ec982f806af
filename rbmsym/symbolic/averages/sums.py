"""A sum over the states of a site that was typed as an average, as in log(average(exp(β h s), s)).

Its terms overflow at a low temperature. So it is restated before the free energy is stabilised: term by term for a
discrete variable, and as `log_z` for any other whose exponent is quadratic.
"""

import itertools
import math
from collections.abc import Mapping

import sympy
from sympy import Add, Expr, Mul, S, Symbol

from rbmsym.language.averages import Average, log_z
from rbmsym.language.priors import Mixture, Prior, gaussian
from rbmsym.symbolic.averages.terms import depends, nodes, rebuilt, terms, tidy

_MOST_STATES = 64


def with_site_sums(part: Expr, priors: Mapping[Symbol, Prior], is_inside: bool = False) -> Expr:
    """`is_inside` holds under a logarithm or a fraction bar, and beside such a bar."""
    if not nodes(part, Average):
        return part
    if isinstance(part, sympy.log) and (known := _as_log_z(part.args[0], priors)) is not None:
        return known
    is_quotient = any(f.is_Pow and f.exp.is_negative and nodes(f, Average) for f in Mul.make_args(part))
    within = is_quotient or isinstance(part, sympy.log) or (is_inside and not isinstance(part, Average))
    node = rebuilt(part, [with_site_sums(x, priors, within) for x in part.args])
    return _written_out(node, priors) if is_inside and isinstance(node, Average) else node


def _atoms(prior: Prior) -> list[tuple[Expr, Expr]]:
    components = prior.components if isinstance(prior, Mixture) else ()
    return [] if any(c.variance != 0 for c in components) else [(c.weight, c.mean) for c in components]


def _written_out(node: Average, priors: Mapping[Symbol, Prior]) -> Expr:
    states = [_atoms(priors[x]) for x in node.variables]
    if not 0 < math.prod(map(len, states)) <= _MOST_STATES:
        return node
    choices = (zip(*choice, strict=True) for choice in itertools.product(*states))
    return Add(*(Mul(*w) * node.body.xreplace(dict(zip(node.variables, x, strict=True))) for w, x in choices))


def _as_log_z(total: Expr, priors: Mapping[Symbol, Prior]) -> Expr | None:
    scale, node = total.as_independent(Average, as_Add=False)
    if not isinstance(node, Average) or len(node.variables) > 1 or nodes(node.body, Average):
        return None
    (x,), exponents = node.variables, []
    if priors[x] == gaussian() or _atoms(priors[x]):  # a Gaussian has closed forms of its own
        return None
    for factor in Mul.make_args(node.body):
        if isinstance(factor, sympy.exp):
            exponents.append(factor.args[0])
        elif depends(factor, [x]):
            return None
        else:
            scale *= factor
    if not set(parts := terms(Add(*exponents), {x})) <= {1, x, x**2}:
        return None
    level, field, square = (tidy(parts.get(x**k, S.Zero)) for k in range(3))
    return sympy.log(scale) + level + log_z(x, -2 * square, field)
