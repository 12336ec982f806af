"""Which terms without averages are sums over pairs of replicas, and which are traces of the overlap matrix.

A sum over pairs, Σ f(q_ab), leaves -f(q) in the RS free energy. A trace, Tr F(Q - q₀), leaves F(χ) + (q - q₀) F'(χ),
where χ falls as q rises and q₀ is what a magnetisation or a field explains. That is several terms with the same
singularities, whose slope has the factor q - q₀. Polynomials, powers of the overlaps, and terms that share their
singularities with no other are therefore sums over pairs.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import sympy
from sympy import Add, Expr, Mul, Symbol

from rbmsym.language.identities import is_identically_zero
from rbmsym.language.size import quoted
from rbmsym.symbolic.averages.terms import Terms, depends, derivative, expanded, factored, nodes, terms

_APART = "a trace holds a response that is not written as d - q, in the self-overlap d and the overlap q"


class Trace(NamedTuple):
    """F(χ) + (overlap - q₀) F'(χ), and what it adds to the Hessian: F''(χ), if χ is linear in the overlap."""

    term: Expr
    overlap: Symbol
    curvature: Expr


class UnreadableError(Exception):
    def __init__(self, term: Expr, reason: str) -> None:
        super().__init__(f"{reason}, in the term {quoted(term)}")


def pairs_and_traces(plain: Expr, overlaps: Sequence[Symbol], variables: Sequence[Symbol]) -> tuple[Expr, list[Trace]]:
    pairs, groups = [], list[tuple[set[Expr], list[Expr]]]()
    parts, traces = _without_determinants(terms(expanded(plain), set(overlaps)), overlaps)
    for part, factor in parts.items():
        if _is_power(part, overlaps):
            pairs += [factor * part] * (part != 1)
            if part != 1 and any(depends(below, variables) for below in _denominators(factor)):
                raise UnreadableError(factor * part, _APART)
            continue
        slopes = (derivative(part, overlap) for overlap in overlaps)
        kernels, members = {k for x in (part, *slopes) for k in _kernels(x, overlaps)}, [factor * part]
        for theirs, others in [group for group in groups if group[0] & kernels]:
            groups.remove((theirs, others))
            kernels, members = kernels | theirs, members + others
        groups.append((kernels, members))
    for kernels, members in groups:
        overlap, *more = (q for q in overlaps if depends(Add(*members), [q]))
        if more:
            raise UnreadableError(Add(*members), "two overlaps meet under one logarithm or fraction")
        if len(members) == 1:
            pairs += members
        else:
            traces.append(_trace(Add(*members), overlap, kernels))
    return expanded(Add(*pairs)), traces


def _without_determinants(parts: Terms, overlaps: Sequence[Symbol]) -> tuple[Terms, list[Trace]]:
    """The other terms, and each log det of a matrix u(q_ab) that is not linear in the overlap.

    A Gaussian integral over the outputs of a nonlinear map leaves log K + (aK + b)/K, where K is linear in u.
    """
    traces = []
    for logarithm in [part for part in parts if isinstance(part, sympy.log)]:
        kernel = logarithm.args[0]
        q, *more = (q for q in overlaps if depends(kernel, [q]))
        slope = derivative(kernel, q)
        if more or not depends(slope, [q]):
            continue
        poles = [part for part in parts if any(_is_constant(below / kernel, q) for below in _denominators(part))]
        term = Add(*(parts[part] * part for part in (logarithm, *poles)))
        rate = derivative(kernel * (term - parts[logarithm] * logarithm), q) / slope
        if poles and _is_constant(rate, q):
            curvature = parts[logarithm] * (slope / kernel) ** 2 + derivative(slope, q) * derivative(term, q) / slope
            traces.append(Trace(term, q, factored(curvature)))
            parts = {part: factor for part, factor in parts.items() if part not in (logarithm, *poles)}
    return parts, traces


def _denominators(part: Expr) -> list[Expr]:
    return [power.base for power in nodes(part, sympy.Pow) if power.exp == -1]


def _is_constant(value: Expr, overlap: Symbol) -> bool:
    return is_identically_zero(derivative(value, overlap))


def _is_power(part: Expr, overlaps: Sequence[Symbol]) -> bool:
    """A product of powers of the overlaps, none of them a pole."""
    powers = (f.as_base_exp() for f in Mul.make_args(part) if not f.is_polynomial(*overlaps))
    return all(base.is_polynomial(*overlaps) and _is_monomial(base) and not n.is_negative for base, n in powers)


def _is_monomial(base: Expr) -> bool:
    return bool(base.free_symbols) and not base.has(Add)


def _kernels(part: Expr, overlaps: Sequence[Symbol], inside: bool = False) -> Iterator[Expr]:
    """The irreducible polynomials in the overlaps that stand in a function, or under a root or a fraction bar."""
    if not depends(part, overlaps):
        return
    if not part.is_polynomial(*overlaps):
        is_plain = part.is_Add or part.is_Mul or (part.is_Pow and part.exp.is_Integer and part.exp > 0)
        yield from (kernel for x in part.args for kernel in _kernels(x, overlaps, inside or not is_plain))
    elif inside:
        bases = (factor.as_base_exp()[0] for factor in Mul.make_args(factored(part)))
        yield from (_monic(base, overlaps) for base in bases if depends(base, overlaps))


def _monic(polynomial: Expr, overlaps: Sequence[Symbol]) -> Expr:
    parts = terms(polynomial, set(overlaps))
    return sympy.cancel(polynomial / parts[max(parts, key=lambda part: (part != 1, str(part)))])


def _trace(term: Expr, overlap: Symbol, kernels: set[Expr]) -> Trace:
    above, below = sympy.fraction(factored(derivative(term, overlap)))
    if not above.is_polynomial(overlap):  # the square of a root may hide a factor
        above = factored(sympy.expand(above))
    lines = [f for f in Mul.make_args(above) if f.is_polynomial(overlap) and sympy.degree(f, overlap) == 1]
    lines = [overlap] if overlap in lines else [f for f in lines if _monic(f, [overlap]) not in kernels]
    if len(lines) != 1:
        raise UnreadableError(term, f"{overlap} enters neither as in a sum over pairs nor as in a trace")
    return Trace(term, overlap, derivative(lines[0], overlap) * above / lines[0] / below)
