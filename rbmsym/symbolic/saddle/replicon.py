"""The replicon, which the RS Hessian does not hold, from the way overlaps couple pair by pair.

A change of the overlaps that keeps every row sum feels three things at second order: the Hessian of the
polynomial part of φ; F''(χ) from a trace of a function of the overlap matrix, whose RS form F(χ) + q F'(χ)
gives it away; and -E[f''²] δv²/2 from each site term E f(h), where v is the variance of the shared field.
"""

from collections.abc import Sequence

import sympy
from sympy import Add, Expr, Matrix, Mul, Symbol

from rbmsym.errors import ModelError
from rbmsym.language.averages import Average, Cumulant
from rbmsym.language.priors import gaussian
from rbmsym.symbolic.averages.calculus import Calculus, opaque_terms
from rbmsym.symbolic.averages.fields import as_function_of_field
from rbmsym.symbolic.averages.terms import depends, derivative, determinant, expanded, symbols_in, tidy
from rbmsym.symbolic.saddle.stationary import Condition


def replicon(phi: Expr, overlaps: Sequence[Symbol], conditions: Sequence[Condition], calculus: Calculus) -> Expr:
    """1 - gain: positive where replica symmetry is stable."""
    hessian = sympy.zeros(len(overlaps))
    for part, weight in opaque_terms(phi).items():
        if part == 1:
            hessian += _coupling(weight, overlaps)
        elif depends(part * weight, overlaps):
            hessian += weight * _site(part, weight, overlaps, calculus)
    rows = {}
    for condition in conditions:
        if condition.source in overlaps:
            row = hessian.row(overlaps.index(condition.source)) / (condition.scale or 1)
            rows[condition.variable] = [calculus.collected(entry) for entry in row]
    if missing := sorted(set(rows) - set(overlaps), key=str):
        raise ModelError(f"overlaps must list the conjugate of each overlap too: add {missing[0]}")
    return calculus.collected(determinant([rows[overlap] for overlap in overlaps]))


def _hessian(value: Expr, overlaps: Sequence[Symbol]) -> Matrix:
    return Matrix([[derivative(derivative(value, a), b) for b in overlaps] for a in overlaps])


def _coupling(plain: Expr, overlaps: Sequence[Symbol]) -> Matrix:
    parts = Add.make_args(expanded(plain))
    traces = Add(*(part for part in parts if not part.is_polynomial(*overlaps)))
    hessian = _hessian(Add(*parts) - traces, overlaps)
    for k, overlap in enumerate(overlaps):
        slope = sympy.factor(derivative(traces, overlap))
        if slope.xreplace({overlap: 0}) != 0 or depends(slope, set(overlaps) - {overlap}):
            raise ModelError(f"cannot derive the replicon from the term {traces}; leave out `overlaps`")
        hessian[k, k] += slope / overlap
    return hessian


def _site(part: Expr, weight: Expr, overlaps: Sequence[Symbol], calculus: Calculus) -> Matrix:
    shared = [z for z in getattr(part, "variables", ()) if calculus.priors[z] == gaussian()]
    fields = {z: as_function_of_field(part.body, {z}, Symbol("_h")) for z in shared}
    scales = {z: found[1].weights[z] for z, found in fields.items() if found and depends(found[1].weights[z], overlaps)}
    if len(scales) != 1 or depends(weight, overlaps) or part.body.has(Average):
        raise ModelError(
            f"cannot derive the replicon from the term {part}: the overlaps must set the variance of one "
            "standard normal field in it. Leave out `overlaps` to go without the replicon"
        )
    ((z, scale),) = scales.items()
    factors = Mul.make_args(sympy.factor_terms(scale**2))
    variance = Mul(*(f for f in factors if symbols_in(f) & set(overlaps) and f.as_base_exp()[1].is_positive))
    curvature = derivative(derivative(part.body, z), z) / variance
    slopes = [derivative(variance, overlap) for overlap in overlaps]
    hessian = -Average(curvature**2, *part.variables) / 2 * Matrix([[a * b for b in slopes] for a in slopes])
    hessian += Average(curvature, *part.variables) / 2 * _hessian(variance, overlaps)
    if isinstance(part.body, Cumulant):
        hessian += Average(part.body.fdiff(3), *part.variables) * _hessian(part.body.quadratic, overlaps)
    return hessian.applyfunc(lambda entry: tidy(calculus.normal(entry)))
