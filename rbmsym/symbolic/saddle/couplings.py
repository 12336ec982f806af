"""Order parameters that act on one another through a matrix of couplings: φ = -uᵀJu/2 + site terms.

The self-consistent equations are u = J⁻¹ ∇(site terms), as m = tanh(βJm + βh) is, and a phase is stable if they lead
back to it. Where J has a negative eigenvalue, as in an antiferromagnet or between two layers, such a phase is a saddle
of φ and no maximum, so the gradient of φ would call it unstable.
"""

import itertools
import random
from collections.abc import Iterator, Mapping, Sequence

import sympy
from sympy import Add, Expr, Matrix, S, Symbol

from rbmsym.language.identities import context, value_at
from rbmsym.language.model import Model
from rbmsym.language.parameters import Range
from rbmsym.symbolic.averages.calculus import OPAQUE, opaque_terms
from rbmsym.symbolic.averages.terms import (
    by_name,
    depends,
    derivative,
    determinant,
    factored,
    nodes,
    symbols_in,
    terms,
    terms_where,
)

Weights = dict[Symbol, Expr]
_LARGEST = 6  # block of couplings that is inverted
_SAMPLES, _ENOUGH = 60, 10  # points at which convexity is tried, and how many of them must have a value
_BITS = 128


def coupled_blocks(gradient: Mapping[Symbol, Expr], wanted: Sequence[Symbol]) -> Iterator[tuple[list[Symbol], Matrix]]:
    """The groups of variables that J connects, each with its J, which holds only parameters and can be inverted."""
    rows = {source: _couplings(gradient[source], set(gradient)) for source in wanted}
    left = list(wanted)
    while left:
        block = [left.pop(0)]
        for source in block:
            block += [v for v in gradient if v in (rows.get(source) or {}) and v not in block]
        left = [v for v in left if v not in block]
        if len(block) <= _LARGEST and all(rows.get(source) for source in block):
            couplings = Matrix([[(rows[source] or {}).get(v, 0) for v in block] for source in block])
            if factored(determinant(couplings.tolist())) != 0:
                yield block, couplings


def _couplings(slope: Expr, variables: set[Symbol]) -> Weights | None:
    """A row of J. None if the slope holds a variable, outside its site terms, in any other way than linearly."""
    parts = terms(opaque_terms(slope).get(S.One, S.Zero), variables)
    plain = {part: -weight for part, weight in parts.items() if part != 1 and part.is_rational_function(*variables)}
    return plain if all(part.is_Symbol for part in plain) else None


def is_saddle(block: list[Symbol], couplings: Matrix, gradient: Mapping[Symbol, Expr], model: Model) -> bool:
    """Whether J may have a negative eigenvalue, while the site terms are convex, as a log-partition function is.

    With an entropy in their place, or with a positive J, a stable phase is a maximum of φ.
    """
    signed = couplings.xreplace({s: _signed(span) for s, span in model.parameters.items()})
    minors = (factored(determinant(signed[:k, :k].tolist())) for k in range(1, len(block) + 1))
    if all(minor.is_nonnegative for minor in minors):
        return False
    plain = [opaque_terms(gradient[source]).get(S.One, S.Zero) for source in block]
    curvature = Matrix([[derivative(slope, v) for v in block] for slope in plain]) + couplings
    return _is_convex(curvature, model.parameters)


def _signed(span: Range) -> Expr:
    """A stand-in whose sign, and that of its distance from either end, SymPy can tell."""
    size = sympy.Dummy(positive=True)
    if span.low.is_finite:
        return span.low + ((span.high - span.low) * size / (1 + size) if span.high.is_finite else size)
    return span.high - size if span.high.is_finite else sympy.Dummy(real=True)


def _is_convex(curvature: Matrix, parameters: Mapping[Symbol, Range]) -> bool:
    """Whether the matrix has no negative eigenvalue, at random values of all signs and sizes."""
    rng, mp, passed = random.Random(0), context(_BITS), 0
    symbols = by_name(set().union(*map(symbols_in, curvature)))
    for _ in range(_SAMPLES):
        point = {s: _drawn(parameters.get(s), rng) for s in symbols}
        entries = [[value_at(entry, point, _BITS) for entry in row] for row in curvature.tolist()]
        if None not in itertools.chain(*entries):
            values = mp.eigsy(mp.matrix(entries), eigvals_only=True)
            if min(values) < -mp.ldexp(1 + mp.norm(values), -_BITS // 2):
                return False
            passed += 1
    return passed >= _ENOUGH


def _drawn(span: Range | None, rng: random.Random) -> float:
    low, high = (float(span.low), float(span.high)) if span else (-float("inf"), float("inf"))
    size = 10 ** rng.uniform(-1.5, 1)
    if high - low < float("inf"):
        return rng.uniform(low, high)
    return low + size if low > -float("inf") else high - size if high < float("inf") else size * rng.choice((1, -1))


def inverted(block: list[Symbol], couplings: Matrix) -> dict[Symbol, Weights]:
    """The rows of -J⁻¹: for each variable, the multiples of the slopes of φ that add up to (variable - its value)."""
    whole, places = factored(determinant(couplings.tolist())), range(len(block))

    def entry(i: int, j: int) -> Expr:
        minor = [[couplings[k, n] for n in places if n != i] for k in places if k != j]
        return factored((-1) ** (i + j + 1) * determinant(minor) / whole)

    return {block[i]: {block[j]: weight for j in places if (weight := entry(i, j)) != 0} for i in places}


def cancelled(expression: Expr, variables: set[Symbol]) -> Expr:
    """Without the determinant of J in any weight from which it cancels, where it would leave 0/0."""
    parts = terms_where(expression, lambda part: depends(part, variables) or bool(nodes(part, OPAQUE)))
    return Add(*(part * factored(weight) for part, weight in parts.items()))
