"""Parisi's matrices: each term of an action at finite n."""

from collections.abc import Mapping
from dataclasses import dataclass

import sympy
from sympy import Add, Expr, Indexed, Mul, S, Symbol

from rbmsym.errors import ModelError
from rbmsym.language.averages import Average, log_z
from rbmsym.replicas.terms import PAIRS, REPLICAS, IndexSum, Site, TraceLog, b, plain
from rbmsym.symbolic.averages.terms import terms


@dataclass(frozen=True)
class Coupling:
    """A site's exponent, quenched + Σ_a (field·s_a - quadratic·s_a²/2) + Σ_levels variance·(Σ_block s_a)²/2."""

    quenched: Expr
    field: Expr
    quadratic: Expr
    variances: list[Expr]


@dataclass(frozen=True)
class Hierarchy:
    """Replicas in nested blocks. Level k has blocks of `sizes[k]`, n first, and the Gaussian field `fields[k]`.

    `values[q][k]` is the overlap of two replicas whose smallest common block is of level k.
    """

    sizes: tuple[Symbol, ...]
    fields: tuple[Symbol, ...]
    values: Mapping[Symbol, tuple[Symbol, ...]]

    def levels(self, entry: Expr) -> list[Expr]:
        """The values that an entry takes, level by level."""
        entries = entry.atoms(Indexed)
        return [
            entry.xreplace({e: self.values[plain(e)][k] if len(e.indices) == 2 else plain(e) for e in entries})
            for k in range(len(self.sizes))
        ]

    def counted(self, term: IndexSum | TraceLog) -> Expr:
        """A sum by the number of its equal terms, and a trace by the eigenvalues and their multiplicities."""
        n, sizes = self.sizes[0], (*self.sizes, S.One)
        if isinstance(term, TraceLog):
            entries = [*self.levels(term.args[1]), self.levels(term.args[0])[0]]
            rises = [size * (entry - last) for size, entry, last in zip(sizes, entries, [0, *entries], strict=False)]
            counts = [S.One, *(n / sizes[k + 1] - n / sizes[k] for k in range(len(self.sizes)))]
            return Add(*(count * sympy.log(Add(*rises[k:])) for k, count in enumerate(counts)))
        entries = self.levels(term.body)
        if term.over == REPLICAS:
            return n * entries[0]
        return n * Add(*((sizes[k] - sizes[k + 1]) * entry for k, entry in enumerate(entries))) / 2

    def coupling(self, site: Site) -> Coupling:
        quenched, *entries = coefficients(site)
        (field, *_), (square, *_), strengths = map(self.levels, entries)
        variances = [strength - last for strength, last in zip(strengths, [0, *strengths], strict=False)]
        return Coupling(quenched, field, strengths[-1] - 2 * square, variances)

    def squared(self, site: Site) -> Expr:
        """The site with its sum over pairs written as squares of sums."""
        coupling, unit = self.coupling(site), site.args[1]
        blocks = ["B"] if len(self.sizes) == 2 else [f"B{k}" for k in range(1, len(self.sizes))]
        squares = [IndexSum(unit, REPLICAS) ** 2, *(IndexSum(IndexSum(unit, f"a in {B}") ** 2, B) for B in blocks)]
        alone = IndexSum(coupling.field * unit - coupling.quadratic * unit**2 / 2, REPLICAS)
        shared = Add(*(variance * square / 2 for variance, square in zip(coupling.variances, squares, strict=False)))
        return Site(coupling.quenched + alone + shared, *site.args[1:])

    def decoupled(self, site: Site) -> Expr:
        """The logarithm of what one replica contributes, given the quenched variables and the outermost field.

        Each square goes by exp(v S²/2) = E exp(√v z S), after which the replicas of a block are independent.
        """
        coupling = self.coupling(site)
        shared = Add(*(_root(variance) * z for variance, z in zip(coupling.variances, self.fields, strict=True)))
        value = log_z(plain(site.args[1]), coupling.quadratic, coupling.field + shared)
        for size, z in zip(self.sizes[:0:-1], self.fields[:0:-1], strict=True):
            value = sympy.log(Average(sympy.exp(size * value), z)) / size
        return value


def coefficients(site: Site) -> tuple[Expr, Expr, Expr, Expr]:
    """What a site's exponent holds outside its sums, and the coefficients of s[a], s[a]² and s[a] s[b]."""
    exponent, unit = site.args[:2]
    sums = sorted(exponent.atoms(IndexSum), key=str)
    marks = {term: sympy.Dummy() for term in sums}
    parts = terms(exponent.xreplace(marks), set(marks.values()))
    single, paired = (
        Add(*(parts.pop(marks[term], 0) * term.body for term in sums if term.over == over))
        for over in (REPLICAS, PAIRS)
    )
    own, other = sympy.Dummy(), sympy.Dummy()
    units = {unit: own, unit.base[b]: other}
    powers, products = (terms(part.xreplace(units), {own, other}) if part != 0 else {} for part in (single, paired))
    quenched = parts.pop(S.One, S.Zero)
    if parts or quenched.has(Indexed) or set(powers) - {own, own**2} or set(products) - {own * other}:
        raise ModelError(
            f"cannot decouple the site of {unit.base}: its sums over replicas may hold {unit} and {unit}**2, and "
            f"its sums over pairs {unit}*{unit.base[b]}, each times a coefficient"
        )
    return quenched, powers.get(own, S.Zero), powers.get(own**2, S.Zero), products.get(own * other, S.Zero)


def _root(variance: Expr) -> Expr:
    """√variance with squares taken out. Their sign is free, since the field that it multiplies is symmetric."""
    factors = [factor.as_base_exp() for factor in Mul.make_args(sympy.factor_terms(variance))]
    outside = Mul(*(base ** (power / 2) for base, power in factors if power.is_even))
    return outside * sympy.sqrt(Mul(*(base**power for base, power in factors if not power.is_even)))
