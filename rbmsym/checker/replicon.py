"""The replicon, as the curvature of the free energy of replicas that are coupled in pairs.

Give the two replicas of each pair the overlap q + 2ε, and all others q + ε. As n → 0 this leaves the sum of each row of
the overlap matrix unchanged, so it is a replicon mode. A site term E log Z(h) becomes ½ E log E' Z(h + h')², where the
two replicas of a pair share the further field h'. That is integrated as it stands, and differenced in ε.
"""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

import gmpy2
import numpy as np
import sympy
from sympy import Add, Expr, Mul, S, Symbol

from rbmsym.checker.views import View
from rbmsym.landscape.action import Action
from rbmsym.landscape.arithmetic import Number, OutOfReachError
from rbmsym.landscape.fields import in_fields
from rbmsym.landscape.integrals import depth, symbols_of, terms, written_out
from rbmsym.landscape.linear import solved
from rbmsym.language.averages import Average
from rbmsym.language.identities import is_identically_zero
from rbmsym.language.priors import gaussian

_FIELDS = (-1.1, 0.3, 0.8, 1.7)  # at which a site's function is tried
_DEEPEST = 3
_SCALES = (1, 1e-4, 1e-12)  # of those fields, in case the function is saturated


class _Shared(NamedTuple):
    """A Gaussian `variable` enters its site as offset + √(gain·variance)·variable. Replicas share the `variance`."""

    variable: Symbol
    symbol: Symbol
    offset: Expr
    gain: Expr
    variance: Expr


class TwoReplicas:
    def __init__(self, action: Action, view: View) -> None:
        self.action, self._view = action, view
        typed = action.typed.xreplace(action.held)
        self.overlaps = [overlap for overlap in action.model.overlaps if overlap in symbols_of(typed)]
        self.epsilons = [Symbol(f"_epsilon_{overlap}") for overlap in self.overlaps]
        self.priors = dict(action.priors)
        self.sites: list[tuple[Expr, list[Expr]]] = []
        plain = []
        for factor, rest in terms(typed, set(self.overlaps)):
            if rest.has(Average):
                self.sites += self._sites(factor, rest)
            else:
                plain.append((factor, rest))
        self.plain = self._written(self._without_sites(plain))
        if (levels := max((depth(site) for site, _ in self.sites), default=0)) > _DEEPEST:
            raise OutOfReachError(f"a pair of replicas needs {levels} integrals, one inside another")

    def curvature(self, view: View) -> Number:
        """The Hessian in the ε of each overlap. It is singular on the de Almeida–Thouless line."""
        epsilons = self.epsilons
        total = view.jet(self.plain, 2, epsilons)
        for site, gaps in self.sites:
            total += (jet := view.jet(site, 2, epsilons))
            # log cosh lacks the -variance/2 of a replica with itself. That stands among the sums over pairs, though it
            # is none. Its weight is what makes the site stationary in ε.
            if parts := [view.jet(gap, 2, epsilons) for gap in gaps]:
                slopes = np.array([part.gradient(epsilons) for part in parts]).T
                if not (abs(slopes) > view.differences.nothing).any(axis=0).all():
                    raise OutOfReachError("the variance that two replicas share is stationary in their overlap")
                for part, weight in zip(
                    parts, solved(slopes, jet.gradient(epsilons), view.differences.nothing), strict=True
                ):
                    total += part * -weight
        return total.hessian(epsilons, epsilons)

    def _moved(self, expression: Expr, steps: int) -> Expr:
        return expression.xreplace({q: q + steps * e for q, e in zip(self.overlaps, self.epsilons, strict=True)})

    def _written(self, expression: Expr) -> Expr:
        return written_out(expression.xreplace(self.action.change), self.priors)

    def _without_sites(self, parts: Sequence[tuple[Expr, Expr]]) -> Expr:
        """Sums over pairs of replicas, and Tr F of the overlap matrix, half of whose eigenvalues move by 2ε.

        Under RS a trace reads F(χ) + (q - q₀) F'(χ). So a logarithm is an F if it comes with the pole of its slope.
        Other terms that share a root or a function make up such a form, which gives F'' as the slope over q.
        """
        overlaps, total, shared = self.overlaps, S.Zero, S.Zero
        poles = {rest: below for _, rest in parts if (below := self._denominator(rest)) is not None}
        logarithms = [rest for _, rest in parts if any(self._is_pole_of(rest, below) for below in poles.values())]
        inner = {
            rest: {x for x in rest.atoms(sympy.Function, sympy.Pow) if not x.is_rational_function(*overlaps)}
            for _, rest in parts
        }
        sharing = [a for a in inner if any(a != b and inner[a] & inner[b] for b in inner) and not self._is_power(a)]
        for factor, rest in parts:
            if rest in logarithms:
                own = Add(*(w * pole for w, pole in parts if pole in poles and self._is_pole_of(rest, poles[pole])))
                total += self._determinant(factor, rest.args[0], own)
            elif rest in poles and any(self._is_pole_of(logarithm, poles[rest]) for logarithm in logarithms):
                continue
            elif rest in sharing or (rest in poles and (sharing or len(poles) > 1)):
                shared += factor * rest
            else:
                total += factor * (2 * self._moved(rest, 1) - self._moved(rest, 2))
        for q, epsilon in zip(overlaps, self.epsilons, strict=True):
            slope = shared.diff(q)
            if symbols_of(slope) & {*overlaps} - {q} or not is_identically_zero(slope.xreplace({q: S.Zero})):
                raise OutOfReachError("it cannot read the terms that are no polynomials as a trace over replicas")
            total -= epsilon**2 * slope / q
        return total

    def _determinant(self, weight: Expr, kernel: Expr, pole: Expr) -> Expr:
        """weight·log K + pole, for pairs of replicas.

        If pole·K is linear in K, then K is linear in the entries u(q_ab) of a matrix, whatever the function u.
        """
        within, q = self._moved(kernel, 2), next(q for q in self.overlaps if q in symbols_of(kernel))
        above = sympy.cancel(pole * kernel)
        rate = above.diff(q) / kernel.diff(q)
        if symbols_of(kernel) & {*self.overlaps} != {q} or not is_identically_zero(rate.diff(q)):
            return weight * sympy.log(within) / 2
        across = 2 * self._moved(kernel, 1) - within
        return weight * (sympy.log(within) + sympy.log(across)) / 2 + self._moved(above, 1) / across

    def _is_power(self, term: Expr) -> bool:
        return all(factor.as_base_exp()[0] in self.overlaps for factor in Mul.make_args(term))

    def _denominator(self, term: Expr) -> Expr | None:
        below = sympy.denom(sympy.together(term))
        is_whole = all(factor.as_base_exp()[1].is_Integer for factor in Mul.make_args(term))
        return below if is_whole and symbols_of(below) & {*self.overlaps} else None

    def _is_pole_of(self, term: Expr, denominator: Expr) -> bool:
        if not isinstance(term, sympy.log):
            return False
        return symbols_of(sympy.cancel(term.args[0] / denominator)).isdisjoint(self.overlaps)

    def _sites(self, weight: Expr, site: Expr) -> list[tuple[Expr, list[Expr]]]:
        """The term for pairs of replicas, and each variance that is not linear in ε. A sum may be several sites."""
        sums = dict.fromkeys(site.atoms(sympy.log), sympy.Dummy())  # an average under a logarithm is one over a site
        if not isinstance(site, Average) or site.body.xreplace(sums).has(Average):
            raise OutOfReachError(f"it finds no field that two replicas share in {str(site)[:80]}")
        body, shared = self._shared(site)
        fields = {*(field.symbol for field in shared), *self.overlaps}
        outside = Mul(*(factor for factor in Mul.make_args(body) if not symbols_of(factor) & fields))
        function = Mul(*(factor for factor in Mul.make_args(body) if symbols_of(factor) & fields))
        if (power := self._power(function, shared) if shared else None) is None:
            if len(parts := terms(site.body, {*site.variables, *self.overlaps})) == 1:
                raise OutOfReachError(f"it cannot read {str(site)[:80]} as the logarithm of a sum over one site")
            held = [(factor, rest) for factor, rest in parts if symbols_of(rest) & set(self.overlaps)]
            return [
                found for factor, rest in held for found in self._sites(weight * factor, Average(rest, *site.variables))
            ]
        places, gaps, private = {}, [], []
        for field in shared:
            between, gain = self._moved(field.variance, 1), self._moved(field.gain, 2)
            gaps.append(sympy.expand(self._moved(field.variance, 2) - between))
            private.append(Symbol(f"_pair_{field.variable}"))
            places[field.symbol] = (
                self._moved(field.offset, 2)
                + sympy.sqrt(gain * between) * field.variable
                + sympy.sqrt(gain * gaps[-1]) * private[-1]
            )
        self.priors |= dict.fromkeys(private, gaussian())
        both = Average(sympy.exp(2 * power * self._moved(function, 2).xreplace(places), evaluate=False), *private)
        paired = weight * Average(outside * sympy.log(both) / (2 * power), *site.variables)
        bent = any(not gap.is_polynomial(*self.epsilons) or sympy.total_degree(gap, *self.epsilons) > 1 for gap in gaps)
        return [(self._written(paired), list(map(self._written, gaps)) if bent else [])]

    def _shared(self, site: Average) -> tuple[Expr, list[_Shared]]:
        body, overlaps = site.body, set(self.overlaps)
        shared: list[_Shared] = []
        for variable in site.variables:
            others = {*site.variables, *(field.symbol for field in shared)} - {variable}
            rewritten, (field,) = in_fields(body, [variable], others)
            square = sympy.factor(field.coefficients[variable] ** 2)
            variance = Mul(*(f for f in Mul.make_args(sympy.numer(square)) if symbols_of(f) & overlaps))
            if self.priors[variable] == gaussian() and variance != 1:
                body = rewritten
                shared.append(_Shared(variable, field.symbol, field.offset, square / variance, variance))
        return body, shared

    def _power(self, function: Expr, shared: Sequence[_Shared]) -> Expr | None:
        """The λ for which Z = exp(λ·function) is a sum over a site, if there is one: Z obeys the heat equation."""
        if isinstance(function, sympy.log) and isinstance(function.args[0].as_coeff_Mul()[1], Average):
            return S.One
        units = [Symbol(f"_unit_{field.variable}") for field in shared]
        places = {f.symbol: f.offset + sympy.sqrt(f.gain) * unit for f, unit in zip(shared, units, strict=True)}
        moved = self._written(self._moved(function.xreplace(places), 1))
        view, direction = self._view, {e: 1 + k / 3 for k, e in enumerate(self.epsilons)}
        slopes = [
            view.jet(self._written(self._moved(f.variance, 1)), 2, self.epsilons).along(direction) for f in shared
        ]
        rates = [slope() or slope.along(direction)() for slope in slopes]
        start = {**dict.fromkeys(symbols_of(moved), gmpy2.mpfr(0.37)), **view.point}
        start |= dict.fromkeys(self.epsilons, gmpy2.mpfr(0))
        frames = [[view.differences.jet(self._written(e), start)() for e in (f.offset, f.gain)] for f in shared]

        def heat(size: float) -> tuple[Number, Number]:
            """The terms of the equation without λ and with it, where the fields are about this large."""
            fields = [(size * (1 + k * size / 3) - at) / gmpy2.sqrt(abs(gain)) for k, (at, gain) in enumerate(frames)]
            jet = view.differences.jet(
                moved, start | dict(zip(units, fields, strict=True)), [*units, *self.epsilons], 2
            )
            spread = sum(rate * jet(u, u) for rate, u in zip(rates, units, strict=True)) + 2 * jet.along(direction)()
            return spread, sum(rate * jet(u) ** 2 for rate, u in zip(rates, units, strict=True))

        for scale in _SCALES:
            first, *rows = (heat(scale * size) for size in _FIELDS)
            powers = [float((first[0] - spread) / (square - first[1])) for spread, square in rows]
            power = Fraction(powers[0]).limit_denominator(1000) if np.isfinite(powers).all() else 0
            if power and np.allclose(powers, float(power), 1e-6, 0):
                return S(power)
        return None
