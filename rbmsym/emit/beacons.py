"""What the general quadrature must know of an integrand: its kinks, and where a peak or a pole may hide.

A function such as tanh u or exp u changes where u is of order one, and 1/u or log u where u is small. The quadrature
is given u² + 1 and u² to resolve. An inner mean smears each u by the spread of its own field.
"""

import itertools
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import sympy
from sympy import Add, Expr, Mul, S, Symbol

from rbmsym.language.averages import Average, Cumulant
from rbmsym.language.densities import DISTANCE, Density, Piece
from rbmsym.language.priors import Prior
from rbmsym.language.special import (
    Kink,
    LogAddExp,
    LogBessel,
    LogCosh,
    LogSum,
    LogTail,
    Regular,
    Share,
    Step,
    Tie,
)
from rbmsym.symbolic.averages import units
from rbmsym.symbolic.averages.composites import Composite
from rbmsym.symbolic.averages.densities import DensityMean
from rbmsym.symbolic.averages.extrema import Extremal
from rbmsym.symbolic.averages.kinks import conditions, root_of
from rbmsym.symbolic.averages.means import GaussianMean, KinkMean, Mean
from rbmsym.symbolic.averages.states import StateMean
from rbmsym.symbolic.averages.terms import depends, derivative, expanded, nodes, symbols_in, terms
from rbmsym.symbolic.averages.tilts import Tilt

Priors = Mapping[Symbol, Prior]


class _Beacon(NamedTuple):
    """u² + floor. A pole may be a true singularity; any other must be resolved."""

    u: Expr
    floor: Expr
    is_pole: bool = False


def depth(expression: Expr) -> int:
    """The number of quadratures, one inside another, that its value takes."""
    inside = max((depth(part) for part in expression.args if nodes(part, (Mean, Tilt, Average))), default=0)
    return max(inside, 1) if isinstance(expression, Average) else inside + isinstance(expression, Mean | Tilt)


def parabola(piece: Piece) -> list[Expr]:
    """The coefficients of a Gaussian or exponential half-line, whose cumulants need no quadrature. Else none."""
    parts = terms(piece.logarithm, {DISTANCE})
    coefficients = [parts.pop(DISTANCE**k, S.Zero) for k in range(3)]
    return [] if parts or piece.length != sympy.oo else coefficients


def is_nested(expression: Expr, priors: Priors) -> bool:
    """Whether its value takes a quadrature at each node of another."""
    means = nodes(expression, (Mean, DensityMean))
    laws = (priors[node.unit] for mean in means for node in nodes(mean, Cumulant))
    return (
        depth(expression) > 1
        or any(len(mean.site[1]) > 1 for mean in nodes(expression, StateMean))
        or any(isinstance(law, Density) and not all(map(parabola, law.pieces)) for law in laws)
    )


def beacons(bodies: list[Expr], field: Symbol, priors: Priors) -> tuple[list[Expr], list[Expr], list[Expr]]:
    """The beacons of peaks and of poles, and the exponents that may outgrow the Gaussian."""
    parts = dict.fromkeys(factor for body in bodies for factor in Mul.make_args(body))
    found = dict.fromkeys(b for part in parts for b in _beacons(part, field, priors) if depends(b.u, [field]))
    peaks, poles = ([_unsigned(b.u) ** 2 + b.floor for b in found if b.is_pole == kind] for kind in (False, True))
    exponents = (_exponent(body, field) for body in bodies)
    growing = [u for u in exponents if depends(u, [field])]
    return list(dict.fromkeys(peaks)), list(dict.fromkeys(poles)), list(dict.fromkeys(growing))


def sentinels(bodies: list[Expr], field: Symbol, priors: Priors) -> list[Expr]:
    """Further integrands for the cumulants of densities, which have no beacons.

    The first cumulant rises with the field. A narrow peak in a higher one is a step in it, which no panel misses.
    """
    found = (node for body in bodies for node in nodes(body, (Cumulant, Mean, Tilt, Average)))
    own = (node for node in found if isinstance(node, Cumulant) and isinstance(priors[node.unit], Density))
    return list(dict.fromkeys(node.of_order(1) for node in own if depends(node, [field])))


def _unsigned(u: Expr) -> Expr:
    return -u if u.could_extract_minus_sign() else u


def _beacons(part: Expr, field: Symbol, priors: Priors) -> Iterator[_Beacon]:
    if not depends(part, [field]):
        return
    inside = part.args
    match part:
        case Cumulant() if not isinstance(priors[part.unit], Density):
            inside = (units.cumulant(priors[part.unit], part.of_order(0)),)
        case Composite():
            inside = (part.at_places(part.formula),)
        case Average():
            inside = ()
        case Extremal():
            found = (b for variable in (part.args[1], field) for b in _beacons(part.args[0], variable, priors))
            yield from (b._replace(u=part.there(b.u), floor=part.there(b.floor)) for b in found)
            inside = ()
        case Mean() | Tilt():
            inside = part.args[-2:]
            yield from _smeared(part, field, priors)
        case GaussianMean():
            yield _Beacon(part.args[-2], part.args[-1] + int(not isinstance(part, KinkMean)))
        case LogAddExp():
            yield _Beacon(part.args[0] - part.args[1], S.One)
        case LogSum() | Share():
            # A weight that varies may pass through zero, where nothing happens that could be resolved.
            sizes = [u + sympy.log(w.as_independent(field, as_Add=False)[0] ** 2) / 2 for w, u in part.pairs]
            yield from (_Beacon(a - b, S.One) for a, b in itertools.combinations(sizes, 2))
        case sympy.Pow() if depends(part.exp, [field]):
            yield _Beacon(part.exp * sympy.log(part.base), S.One)
        case sympy.Pow() | sympy.log():
            if not (part.is_Pow and part.exp.is_Integer and part.exp > 0):
                yield _Beacon(part.args[0], S.Zero, is_pole=True)
        case Kink() | Step() | Tie() | sympy.sin() | sympy.cos():
            pass
        case sympy.exp() if _is_logarithmic(part.args[0], field):
            pass
        case sympy.Function():
            yield _Beacon(part.args[-1], S.One)
    for argument in inside:
        yield from _beacons(argument, field, priors)


def _is_logarithmic(exponent: Expr, field: Symbol) -> bool:
    """Whether it is a multiple of one logarithm, which has the same structure and beacons of its own."""
    varying = exponent.as_independent(field, as_Add=True)[1].as_independent(field, as_Add=False)[1]
    return isinstance(varying, LogTail | LogCosh | LogBessel | Regular)


def _smeared(mean: Expr, field: Symbol, priors: Priors) -> Iterator[_Beacon]:
    *bodies, bound, centre, variance = mean.args
    found = [b for body in bodies for variable in (bound, field) for b in _beacons(body, variable, priors)]
    found += [_Beacon(g, S.Zero) for body in bodies for g in conditions(body, bound)]
    for u, floor, is_pole in dict.fromkeys(found):
        if nodes(u, (Mean, Tilt)):
            continue
        slope = derivative(u, bound)
        spread = slope**2 * variance + derivative(slope, bound) ** 2 * variance**2
        yield _Beacon(u.xreplace({bound: centre}), (floor + spread).xreplace({bound: centre}), is_pole)


def _exponent(part: Expr, field: Symbol) -> Expr:
    """The part of log |f| that may grow faster than a logarithm."""
    if not depends(part, [field]):
        return S.Zero
    match part:
        case Mul():
            return Add(*(_exponent(factor, field) for factor in part.args))
        case sympy.Pow():
            return part.exp * (sympy.log(part.base) if depends(part.exp, [field]) else _exponent(part.base, field))
        case sympy.cosh() | sympy.sinh():
            return LogCosh(part.args[0])
        case sympy.exp():
            return S.Zero if _is_bounded_above(part.args[0], field) else part.args[0]
        case Composite():
            return _exponent(part.at_places(part.formula), field)
        case Mean():
            body, bound, centre, _ = part.args
            return _exponent(body.xreplace({bound: centre}), field)
    return S.Zero


def _is_bounded_above(exponent: Expr, field: Symbol) -> bool:
    signs = {node: -sympy.Dummy(positive=True) for node in nodes(exponent, LogTail) if node.args[0] == 0}
    signs |= {node: sympy.Dummy(positive=True) for node in nodes(exponent, LogCosh)}
    signs |= {node: sympy.Dummy(positive=True) for node in nodes(exponent, LogAddExp) if 0 in node.args}
    varying = exponent.as_independent(field, as_Add=True)[1].xreplace(signs)
    real = {s: sympy.Dummy(real=True, nonzero=True) for s in symbols_in(exponent)}
    return bool(varying.xreplace(real).is_nonpositive)


def kinks(bodies: list[Expr], field: Symbol) -> list[Expr]:
    """What changes sign at each kink. An inner mean has one where two of its own meet."""
    found = [g for body in bodies for g in conditions(body, field)]
    for inner in (node for body in bodies for node in nodes(body, (Mean, Average)) if isinstance(node, Mean)):
        body, bound = inner.args[:2]
        own = kinks([body], bound)
        found += [g for g in kinks([body], field) if not depends(g, [bound])]
        roots = [root for g in own if (root := root_of(g, bound)) is not None]
        found += [expanded(a - b) for a, b in itertools.combinations(roots, 2)]
    return list(dict.fromkeys(_unsigned(g) for g in found if depends(g, [field])))
