"""The replicon, which the RS Hessian does not hold, from the way overlaps couple pair by pair.

A change of the overlaps that keeps every row sum feels three things at second order: the Hessian of the sums over
pairs of replicas; F''(χ) from a trace of a function of the overlap matrix (see `traces`); and
-Σ E[(∂_i ∂_j f)²] δv_i δv_j/2 from each site term E f(h), where v_i is the variance of the shared field h_i.

The RS free energy does not say what a site is: w E f is also (w/2) E 2f, with another replicon. A site is read as
one logarithm, such as log cosh, together with any polynomial beside it, and scaled so that it obeys the heat equation
(see `heat`). Each reading is recorded, for `show`.
"""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import sympy
from sympy import Add, Expr, Matrix, Mul, S, Symbol

from rbmsym.errors import ModelError
from rbmsym.language.averages import Average, Cumulant
from rbmsym.language.identities import is_identically_zero
from rbmsym.language.model import Model
from rbmsym.language.priors import gaussian
from rbmsym.language.special import Kink, LogAddExp, LogBessel, LogCosh, LogSum, LogTail, Regular, Step
from rbmsym.symbolic.averages.calculus import OPAQUE, Calculus, opaque_terms
from rbmsym.symbolic.averages.explicit import Explicit
from rbmsym.symbolic.averages.kinks import is_delta
from rbmsym.symbolic.averages.states import SmallestMinor, SquaredResponse, StateMean
from rbmsym.symbolic.averages.terms import (
    depends,
    derivative,
    determinant,
    expanded,
    nodes,
    terms,
    terms_where,
    tidy,
    total,
)
from rbmsym.symbolic.averages.tilts import LogMean
from rbmsym.symbolic.saddle.couplings import cancelled
from rbmsym.symbolic.saddle.heat import site_power
from rbmsym.symbolic.saddle.stationary import Condition
from rbmsym.symbolic.saddle.traces import UnreadableError, pairs_and_traces

_LOGARITHMS = (Cumulant, LogCosh, LogAddExp, LogSum, LogTail, LogBessel, LogMean, Regular, sympy.log)
_NO_SITE = (
    "a logarithm is not that of a whole sum over one site, whose own noise falls as the overlap rises (write the site "
    "with log_z, and in the self-overlap d in place of d - q)"
)


class Site(NamedTuple):
    """The term E[weight·logarithm] of φ, in which all replicas share fields of these variances, up to a scale."""

    weight: Expr
    logarithm: Expr
    variables: tuple[Symbol, ...]
    variances: dict[Symbol, Expr]


class Replicon(NamedTuple):
    """`margin` is 1 - gain, positive where replica symmetry is stable. If it is None, `obstacle` says why."""

    margin: Expr | None = None
    pairs: Expr = S.Zero
    traces: Expr = S.Zero
    sites: tuple[Site, ...] = ()
    obstacle: str = ""


def replicon(phi: Expr, model: Model, conditions: Sequence[Condition], calculus: Calculus) -> Replicon:
    """`phi` is stabilised, with its averages as they were typed."""
    overlaps = model.overlaps
    try:
        plain, sites = _read(phi, overlaps, calculus)
        pairs, found = pairs_and_traces(plain, overlaps, model.variables)
        traces = expanded(Add(*(trace.term for trace in found)))
        curvatures = (Add(*(trace.curvature for trace in found if trace.overlap == q)) for q in overlaps)
        hessian = _hessian(pairs, overlaps) + sympy.diag(*curvatures)
        hessian = sum((_site(site, overlaps, calculus) for site in sites), hessian)
    except UnreadableError as error:
        return Replicon(obstacle=str(error))
    own = [condition for condition in conditions if condition.source in overlaps]
    if missing := sorted({condition.variable for condition in own} - set(overlaps), key=str):
        raise ModelError(f"overlaps must list the conjugate of each overlap too: add {missing[0]}")
    weights = {condition.variable: condition.weights for condition in own}
    matrix = [_row(weights[overlap], hessian, overlaps, calculus) for overlap in overlaps]
    minors = _minors(matrix) if all(c.solved for c in own) else []
    if hessian.has(SquaredResponse):
        return Replicon(SmallestMinor(*map(determinant, [matrix, *minors])), pairs, traces, tuple(sites))
    margin = calculus.collected(determinant(matrix))
    for minor in (calculus.collected(determinant(rows)) for rows in minors):
        margin = margin if minor.is_number else margin * Step(minor - margin) + minor * Step(margin - minor)
    return Replicon(margin, pairs, traces, tuple(sites))


def _row(weights: Mapping[Symbol, Expr], hessian: Matrix, overlaps: Sequence[Symbol], calculus: Calculus) -> list[Expr]:
    """The rows of the Hessian, combined as the slopes of φ are in one overlap's condition."""
    row = Matrix([[weights.get(source, 0) for source in overlaps]]) * hessian
    return [calculus.collected(cancelled(entry, set(overlaps)) if len(weights) > 1 else entry) for entry in row]


def _minors(matrix: list[list[Expr]]) -> list[list[list[Expr]]]:
    """Where several loops feed themselves, two unstable ones would cancel in the determinant, but not in all minors."""
    size = len(matrix)
    feeds = {(i, j) for i in range(size) for j in range(size) if matrix[i][j] != int(i == j)}

    def has_loop(kept: set[int]) -> bool:
        following = {i for i in kept if any((i, j) in feeds for j in kept)}
        return bool(kept) and (following == kept or has_loop(following))

    if not all(has_loop(set(range(size)) - {k}) for k in range(size)):
        return []
    return [[row[:k] for row in matrix[:k]] for k in range(1, size) if has_loop(set(range(k)))]


def _hessian(value: Expr, overlaps: Sequence[Symbol]) -> Matrix:
    return Matrix([[derivative(derivative(value, a), b) for b in overlaps] for a in overlaps])


def _read(phi: Expr, overlaps: Sequence[Symbol], calculus: Calculus) -> tuple[Expr, list[Site]]:
    """The part of φ without averages, and the sites."""
    plain, sites = S.Zero, []
    for part, outside in terms_where(phi, lambda part: bool(nodes(part, OPAQUE))).items():
        if not depends(part * outside, overlaps):
            continue
        if not nodes(normal := calculus.normal(part), OPAQUE):
            plain += outside * normal
            continue
        part = _joined(part)
        if not isinstance(part, Average) or nodes(_without_logarithms(calculus.normal(part.body)), Average):
            raise UnreadableError(part, "the overlaps do not act through one plain average")
        for weight, logarithm in _logarithms(calculus.normal(part.body), set(part.variables), calculus):
            if not nodes(normal := calculus.normal(Average(weight * logarithm, *part.variables)), OPAQUE):
                plain += outside * normal
            elif depends(outside * weight * logarithm, overlaps):
                shared = (z for z in part.variables if calculus.priors[z] == gaussian())
                variances = {z: v for z in shared if (v := _variance(logarithm, z, overlaps)) != 1}
                if depends(outside * weight, {*overlaps, *variances}):
                    raise UnreadableError(part, "the overlaps change the weight in front of a logarithm")
                if not variances:
                    raise UnreadableError(part, "the overlaps set the variance of no standard normal field")
                if (power := site_power(logarithm, variances, overlaps, calculus.priors)) is None:
                    raise UnreadableError(part, _NO_SITE)
                sites.append(Site(outside * weight / power, power * logarithm, part.variables, variances))
    return plain, sites


def _without_logarithms(part: Expr) -> Expr:
    """An average under a logarithm is the sum over one site."""
    return part.xreplace({node: sympy.Dummy() for node in nodes(part, sympy.log)})


def _joined(part: Expr) -> Expr:
    """E_x[w E_z f] is E_{x,z}[w f]."""
    if (
        not isinstance(part, Average)
        or len(inner := [f for f in Mul.make_args(part.body) if isinstance(f, Average)]) != 1
    ):
        return part
    return _joined(Average(part.body / inner[0] * inner[0].body, *part.variables, *inner[0].variables))


def _logarithms(body: Expr, variables: set[Symbol], calculus: Calculus) -> list[tuple[Expr, Expr]]:
    """An integrand as Σ weight·logarithm. What is constant or linear in the fields stands apart."""
    weights: dict[Expr, Expr] = {}
    apart, beside = S.Zero, S.Zero
    for part, factor in terms(body, variables).items():
        found = [f for f in Mul.make_args(part) if isinstance(f, _LOGARITHMS)]
        if len(found) == 1 and not nodes(part / found[0], Step):
            weights[found[0]] = weights.get(found[0], S.Zero) + factor * part / found[0]
        elif part == 1 or part in variables:
            apart += factor * part
        else:
            beside += factor * part
    is_mixed = len({weight.could_extract_minus_sign() for weight in weights.values()}) > 1
    if len(weights) == 1:
        sites = [(weight, logarithm + beside / weight) for logarithm, weight in weights.items()]
    elif beside != 0 or is_mixed:
        sites = [(S.One, body - apart)]
    else:
        sites = [(weight, logarithm) for logarithm, weight in weights.items()]
    return [*sites, (S.One, apart)]


def _polynomials(part: Expr, z: Symbol) -> Iterator[Expr]:
    """The largest parts that are polynomials in z."""
    if depends(part, [z]):
        if not nodes(part, (sympy.Function, *OPAQUE)) and part.is_polynomial(z):
            yield part
        elif part.is_Mul or part.is_Add:
            plain = [x for x in part.args if not depends(x, [z]) or [*_polynomials(x, z)] == [x]]
            yield from [part.func(*plain)] if depends(part.func(*plain), [z]) else []
            yield from (found for x in part.args if x not in plain for found in _polynomials(x, z))
        else:
            yield from (found for argument in part.args for found in _polynomials(argument, z))


def _variance(logarithm: Expr, z: Symbol, overlaps: Sequence[Symbol]) -> Expr:
    """The factor in the overlaps by which z² always enters. One that divides, as 1 - q, is thermal."""
    found = set()
    for polynomial in _polynomials(logarithm, z):
        parts = terms(polynomial, {z})
        degree = max(int(sympy.degree(part, z)) for part in parts)
        if degree in (1, 2):
            square = parts[z**degree] ** (2 // degree)
            sizes = {size: size.args[1] for size in nodes(square, Kink) if size.args[0] == 0 and degree == 1}
            factors = Mul.make_args(sympy.factor_terms(square.xreplace(sizes)))
            found.add(Mul(*(f for f in factors if depends(f, overlaps) and not f.as_base_exp()[1].is_negative)))
    first, *others = sorted(found, key=sympy.default_sort_key) or [S.One]
    if any(depends(sympy.cancel(other / first), overlaps) for other in others):
        raise UnreadableError(logarithm, f"the overlaps scale {z} in more than one way")
    return first


def _site(site: Site, overlaps: Sequence[Symbol], calculus: Calculus) -> Matrix:
    outside, weight = site.weight.as_independent(*site.variables, as_Add=False)
    if isinstance(whole := calculus.normal(Average(weight * site.logarithm, *site.variables)), StateMean):
        return outside * _states(whole, overlaps)

    def mean(body: Expr) -> Expr:
        return Average(weight * body, *site.variables)

    hessian, shared = sympy.zeros(len(overlaps)), dict[Expr, Expr]()
    for (y, u), (z, v) in itertools.product(site.variances.items(), repeat=2):
        curvature = _without_deltas(derivative(derivative(site.logarithm, y), z), site, calculus)
        slopes = Matrix([[derivative(u, a) * derivative(v, b) for b in overlaps] for a in overlaps])
        hessian -= mean((curvature / u) ** 2 if y == z else curvature**2 / (u * v)) / 2 * slopes
        if y == z:
            shared[u] = shared.get(u, S.Zero) + mean(curvature / u) / 2
    if not all(_hessian(u, overlaps).is_zero_matrix for u in shared):
        for u, slope in _with_thermal(shared, mean(site.logarithm), overlaps, calculus).items():
            hessian += slope * _hessian(u, overlaps)
    return outside * hessian.applyfunc(lambda entry: tidy(calculus.normal(entry)))


def _with_thermal(
    shared: dict[Expr, Expr], site: Expr, overlaps: Sequence[Symbol], calculus: Calculus
) -> dict[Expr, Expr]:
    """The whole slope of a site in each variance v, given the part that acts through the shared field.

    What the replicas share, each loses of its own noise, as in the √(1 - v) of H(h/√(1 - v)) or the A of `log_z`.
    """
    jacobian = Matrix([[derivative(v, q) for v in shared] for q in overlaps])
    slopes = Matrix([calculus.diff(calculus.normal(site), q) for q in overlaps])
    rest = (slopes - jacobian * Matrix([*shared.values()])).applyfunc(calculus.collected)
    if rest.is_zero_matrix:
        return shared
    if len(rows := list(jacobian.T.rref()[1])) < len(shared):
        raise UnreadableError(site, "one overlap sets the variances of several fields, and the noise within the site")
    thermal = jacobian[rows, :].LUsolve(rest[rows, :])
    return {v: calculus.collected(slope + part) for (v, slope), part in zip(shared.items(), thermal, strict=True)}


def _states(site: StateMean, overlaps: Sequence[Symbol]) -> Matrix:
    """The same for a site with a few states, whose means are polynomials in their shares."""
    if not all(argument.is_polynomial(*overlaps) for argument in site.args[1:]):
        raise UnreadableError(site, "the overlaps enter the fields of a vector other than through polynomials")
    hessian = sympy.zeros(len(overlaps))
    for (i, u), (j, v) in itertools.product(enumerate(site.site[1]), repeat=2):
        slopes = Matrix([[derivative(u, a) * derivative(v, b) for b in overlaps] for a in overlaps])
        hessian -= SquaredResponse(*sorted(map(S, (i, j))), *site.args) / 2 * slopes
    for k, argument in enumerate(site.args[1:]):
        hessian += site.fdiff(k + 2) * _hessian(argument, overlaps)
    return hessian


def _without_deltas(curvature: Expr, site: Site, calculus: Calculus) -> Expr:
    deltas = {node: S.Zero for node in curvature.atoms(Kink) if is_delta(node)}
    smooth = curvature.xreplace(deltas | {node: node for node in nodes(curvature, Average)})
    jumps = opaque_terms(calculus.normal(Average(curvature - smooth, *site.variables)))
    jumps = {part: size for part, size in jumps.items() if not is_identically_zero(size)}
    if jumps and Explicit(calculus.priors)(total(jumps)):
        raise UnreadableError(site.logarithm, "a kink makes the second derivative of a site infinite")
    return smooth
