"""A normal form for expressions in averages and cumulants, valid for arbitrary priors.

Averages are split into monomials, independent variables are factored out, odd terms are dropped, and
Stein's lemma E[z F(z)] = E[F'(z)] removes each standard normal factor, and with it each 1/√q̂.
"""

from collections.abc import Mapping
from functools import lru_cache

import sympy
from sympy import Add, Expr, Mul, S, Symbol

from rbmsym.errors import ModelError
from rbmsym.language.averages import Average, Cumulant, TailVariance
from rbmsym.language.priors import FIELD, QUADRATIC, Mixture, Prior, gaussian
from rbmsym.language.special import Sech2, Tanh
from rbmsym.symbolic.averages.fields import as_function_of_field
from rbmsym.symbolic.averages.means import GaussianMean
from rbmsym.symbolic.averages.terms import (
    depends,
    derivative,
    expanded,
    nodes,
    rebuilt,
    split_powers,
    symbols_in,
    terms,
    terms_where,
    tidy,
    total,
)
from rbmsym.symbolic.averages.tilts import KinkTilt, Tilt, Tilted, log_mean, tilted

_INNER = Symbol("_b")
OPAQUE = (Average, Cumulant, GaussianMean)


def has_average(expression: Expr) -> bool:
    return bool(nodes(expression, (Average, GaussianMean)))


def opaque_terms(expression: Expr) -> dict[Expr, Expr]:
    """{product of averages and cumulants: its coefficient}."""
    return terms_where(expression, lambda part: bool(nodes(part, OPAQUE)))


@lru_cache(maxsize=1 << 12)
def _collected(normal: Expr) -> Expr:
    return total({part: tidy(factor) for part, factor in opaque_terms(normal).items()})


class Calculus:
    """The rules, for one set of priors."""

    def __init__(self, priors: Mapping[Symbol, Prior]) -> None:
        self.priors = priors
        self._known: dict[Expr, Expr] = {}
        self._values: dict[tuple[object, ...], Expr] = {}

    def normal(self, expression: Expr) -> Expr:
        if not expression.args:
            return expression
        if expression not in self._known:
            node = rebuilt(expression, [self.normal(part) for part in expression.args])
            match node:
                case Average():
                    parts = terms(node.body, set(node.variables))
                    node = Add(*(factor * self._mean(part, node.variables) for part, factor in parts.items()))
                case Cumulant():
                    node = self._cumulant(node)
                case TailVariance():
                    node = self._tail_variance(node.unit)
                case sympy.log():
                    node = self._logarithm(node)
                case Tilt():
                    node = self._tilt(node)
                case KinkTilt():
                    node = KinkTilt(*node.args[:-1], expanded(node.args[-1]))
            self._known[expression] = node
        return self._known[expression]

    def collected(self, expression: Expr) -> Expr:
        """The normal form with one tidy coefficient for each average."""
        return _collected(self.normal(expression))

    def diff(self, expression: Expr, symbol: Symbol) -> Expr:
        return self.collected(derivative(expression, symbol))

    def at(self, expression: Expr, values: Mapping[Symbol, Expr]) -> Expr:
        acting = frozenset((symbol, values[symbol]) for symbol in symbols_in(expression) if symbol in values)
        if acting and (expression, acting) not in self._values:
            self._values[expression, acting] = self.collected(expression.xreplace(values))
        return self._values[expression, acting] if acting else expression

    def shortest(self, expression: Expr) -> Expr:
        """Use ⟨x²⟩ = K_2 + K_1², for units whose square is fixed, where that saves a term."""
        rule = {node: 1 - Tanh(node.args[0]) ** 2 for node in expression.atoms(Sech2)}
        for node in expression.atoms(Cumulant):
            if node.order == 2 and (square := self.priors[node.unit].square) is not None:
                rule[node] = square - node.of_order(1) ** 2
        other = self.collected(expression.xreplace(rule)) if rule else expression
        return min(expression, other, key=lambda form: len(Add.make_args(expanded(form))))

    def _mean(self, monomial: Expr, variables: tuple[Symbol, ...]) -> Expr:
        powers, rest = split_powers(monomial, set(variables))
        used = tuple(x for x in variables if x in symbols_in(rest))
        apart = Mul(*(self._moment(x, power) for x, power in powers.items() if x not in used))
        monomial = rest * Mul(*(x**power for x, power in powers.items() if x in used))
        if apart == 0 or not used:
            return apart * monomial
        if all(self.priors[x].symmetric for x in used):
            mirrored = self.normal(monomial.xreplace({x: -x for x in used}))
            if mirrored == -monomial:
                return S.Zero
        for z in used:
            if z in powers and self.priors[z] == gaussian():
                slope = self.normal(derivative(monomial / z, z))
                if all(split_powers(part, {z})[0].get(z, 0) < powers[z] for part in terms(slope, {z})):
                    return apart * self.normal(Average(slope, *used))
        return apart * Average(monomial, *used)

    def _logarithm(self, node: Expr) -> Expr:
        """log E_u exp F(a + b u), for a standard normal u, as a node with rules of its own."""
        inner = node.args[0]
        if not (isinstance(inner, Average) and isinstance(inner.body, sympy.exp)) or has_average(inner.body):
            return node
        if any(self.priors[u] != gaussian() for u in inner.variables):
            return node
        found = as_function_of_field(inner.body.args[0], set(inner.variables), _INNER)
        if found is None or depends(found[0], self.priors):
            return node
        exponent, field = found
        return self.normal(log_mean(exponent, _INNER, field.offset, Add(*(b**2 for b in field.weights.values()))))

    def _tilt(self, node: Tilt) -> Expr:
        exponent, field, centre, variance = node.measure
        body = node.args[0] if isinstance(node, Tilted) else None
        mirror = {field: -field}
        if centre.could_extract_minus_sign() and self.normal(exponent.xreplace(mirror)) == exponent:
            centre, body = -centre, None if body is None else self.normal(body.xreplace(mirror))
        measure = exponent, field, centre, expanded(variance)
        return log_mean(*measure) if body is None else tilted(body, *measure)

    def _moment(self, variable: Symbol, order: int) -> Expr:
        prior = self.priors[variable]
        assert isinstance(prior, Mixture)
        moment = prior.moment(order)
        return moment if moment.is_Number else Average(variable**order, variable)

    def _cumulant(self, node: Cumulant) -> Expr:
        prior, order = self.priors[node.unit], node.order
        quadratic, field = expanded(node.quadratic), node.field
        if quadratic != 0 and prior.square is not None:
            shift = -prior.square * quadratic / 2 if order == 0 else 0
            return shift + self._cumulant(Cumulant(node.args[0], order, 0, field))
        if prior.symmetric and field == 0 and order % 2:
            return S.Zero
        if prior.symmetric and field.could_extract_minus_sign():
            return (-1) ** order * Cumulant(node.args[0], order, quadratic, -field)
        if isinstance(prior, Mixture) and quadratic == 0 and field == 0 and order <= 2:
            value = [S.Zero, prior.moment(1), prior.moment(2) - prior.moment(1) ** 2][order]
            if value.is_Number:
                return value
        return Cumulant(node.args[0], order, quadratic, field)

    def _tail_variance(self, unit: Symbol) -> Expr:
        prior = self.priors[unit]
        if not isinstance(prior, Mixture):
            return self._tail_of_expression(prior.expression, unit)
        variances = list(dict.fromkeys(c.variance for c in prior.components if c.variance != 0))
        return sympy.Max(*variances) if variances else S.Zero

    @staticmethod
    def _tail_of_expression(log_partition: Expr, unit: Symbol) -> Expr:
        """K_0(0, h) grows as Ω h²/2."""
        plain = log_partition.replace(lambda part: hasattr(part, "textbook"), lambda part: part.textbook())
        signed = {s: sympy.Dummy(positive=True) for s in sorted(plain.free_symbols - {QUADRATIC}, key=str)}
        growth = (2 * plain / FIELD**2).xreplace({QUADRATIC: 0, **signed}).rewrite(sympy.exp)
        try:
            limit = sympy.limit(growth, signed[FIELD], sympy.oo)
        except (NotImplementedError, ValueError, TypeError):
            limit = S.NaN
        if limit.has(sympy.Limit, sympy.oo, sympy.nan, sympy.zoo):
            raise ModelError(f"cannot derive tail_variance({unit}) from its log-partition function; write its value")
        return limit.xreplace({dummy: symbol for symbol, dummy in signed.items()})
