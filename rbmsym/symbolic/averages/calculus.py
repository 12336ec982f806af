"""A normal form for expressions in averages and cumulants, valid for arbitrary priors.

Averages are split into monomials, independent variables are factored out, odd terms are dropped, and
Stein's lemma E[z F(z)] = E[F'(z)] removes each standard normal factor, and with it each 1/√q̂.
"""

from collections.abc import Mapping
from functools import lru_cache, partial

import sympy
from sympy import Add, Expr, Mul, S, Symbol

from rbmsym.errors import ModelError
from rbmsym.language.averages import Average, Cumulant, TailVariance
from rbmsym.language.densities import Density
from rbmsym.language.kinks import KINKS
from rbmsym.language.priors import FIELD, QUADRATIC, Mixture, Prior, gaussian
from rbmsym.language.size import quoted
from rbmsym.language.special import Corner, Kink, Sech2, Tanh, Tie, Whole
from rbmsym.symbolic.averages.densities import rational_mean
from rbmsym.symbolic.averages.fields import as_function_of_field
from rbmsym.symbolic.averages.kinks import at_kink, is_delta, is_rough, root_of, without_idle_kinks
from rbmsym.symbolic.averages.means import GaussianMean
from rbmsym.symbolic.averages.states import as_state_mean
from rbmsym.symbolic.averages.symmetry import may_hide_symmetry, vanishes
from rbmsym.symbolic.averages.terms import (
    by_name,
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
    with_powers_joined,
)
from rbmsym.symbolic.averages.tilts import KinkTilt, Tilt, Tilted, log_mean, tilted

HIGHEST_POWER = 20
_INNER = Symbol("_b")
_ROOT = Symbol("_root", positive=True)
OPAQUE = (Average, Cumulant, GaussianMean)


def has_average(expression: Expr) -> bool:
    return bool(nodes(expression, (Average, GaussianMean)))


def opaque_terms(expression: Expr) -> dict[Expr, Expr]:
    """{product of averages and cumulants: its coefficient}."""
    return terms_where(expression, lambda part: bool(nodes(part, OPAQUE)))


@lru_cache(maxsize=1 << 12)
def _collected(normal: Expr) -> Expr:
    return total({part: tidy(factor) for part, factor in opaque_terms(normal).items()})


def _without_power(monomial: Expr) -> tuple[Expr, int]:
    """f and k of a product f·_ROOT^k."""
    power = S(monomial.as_powers_dict().get(_ROOT, 0))
    return (monomial / _ROOT**power, int(power)) if power.is_Integer else (monomial, 0)


def _may_hide_zero(value: Expr) -> bool:
    """As 4x/(1 + s) - (s - 1)/x does, with s = √(1 + 4x²)."""
    return not nodes(value, OPAQUE) and any(p.base.is_Add and not p.exp.is_Integer for p in nodes(value, sympy.Pow))


def _at_pole(function: Expr, pole: Expr) -> Expr:
    """The function where `pole` vanishes, or itself if it is singular there."""
    value = function.xreplace({pole: S.Zero})
    return function if value.has(S.NaN, S.ComplexInfinity) else value


class Calculus:
    """The rules, for one set of priors."""

    def __init__(self, priors: Mapping[Symbol, Prior]) -> None:
        self.priors = priors
        self._known: dict[Expr, Expr] = {}
        self._forced = 0
        self._mirrored: set[Expr] = set()
        self._values: dict[tuple[object, ...], Expr] = {}

    def normal(self, expression: Expr) -> Expr:
        if not expression.args:
            return expression
        if expression not in self._known:
            node = rebuilt(expression, [self.normal(part) for part in expression.args])
            match node:
                case Average():
                    parts = terms(self._without_sizes(node), set(node.variables))
                    node = Add(*(self._term(factor, part, node.variables) for part, factor in parts.items()))
                case Mul():
                    node = with_powers_joined(node)
                case Cumulant():
                    node = self._cumulant(node)
                case TailVariance():
                    node = self._tail_variance(node.unit)
                case sympy.log():
                    node = self._logarithm(node)
                case Whole() if not depends(node, self.priors):
                    node = node.args[0]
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
            value = self.collected(expression.xreplace(values))
            zeros = {symbol for symbol, pin in acting if pin == 0}
            if zeros and value.has(S.NaN, S.ComplexInfinity) and not expression.has(S.NaN):
                value = self._approached(expression, dict(acting), zeros)
            if (may_hide_symmetry(value) or _may_hide_zero(value)) and vanishes(value, self.priors):
                value = S.Zero
            self._values[expression, acting] = value
        return self._values[expression, acting] if acting else expression

    def _approached(self, expression: Expr, values: Mapping[Symbol, Expr], zeros: set[Symbol]) -> Expr:
        """The limit where substitution gives 0/0, as tanh(√q x)/√q does, by a series in the root of each zero."""
        expression = expression.xreplace({symbol: value for symbol, value in values.items() if symbol not in zeros})
        for symbol in by_name(zeros):
            orders: dict[int, Expr] = {}
            for part, factor in terms(expression.xreplace({symbol: _ROOT**2}), {_ROOT}).items():
                smooth, power = _without_power(part)
                for k in range(max(1, 1 - power)):
                    value = self.normal(smooth.xreplace({_ROOT: S.Zero})) / sympy.factorial(k)
                    orders[power + k] = orders.get(power + k, S.Zero) + factor * value
                    smooth = derivative(smooth, _ROOT)
            poles = (self.collected(value) for power, value in orders.items() if power < 0)
            if not all(pole == 0 or vanishes(pole, self.priors) for pole in poles):
                return S.NaN
            expression = S.NaN if any(v.has(S.NaN) for v in orders.values()) else orders.get(0, S.Zero)
        return self.collected(expression)

    def shortest(self, expression: Expr) -> Expr:
        """Use ⟨x²⟩ = K_2 + K_1², for units whose square is fixed, where that saves a term."""
        rule = {node: 1 - Tanh(node.args[0]) ** 2 for node in expression.atoms(Sech2)}
        for node in expression.atoms(Cumulant):
            if node.order == 2 and (square := self.priors[node.unit].square) is not None:
                rule[node] = square - node.of_order(1) ** 2
        other = self.collected(expression.xreplace(rule)) if rule else expression
        return min(expression, other, key=lambda form: len(Add.make_args(expanded(form))))

    def _without_sizes(self, node: Average) -> Expr:
        """The integrand with m z for |m| z, which has the same law if z is symmetric, and has no kink at m = 0."""
        body = node.body
        for size in (k for k in nodes(body, Kink) if k.args[0] == 0 and not depends(k, self.priors)):
            if any(self.priors[z].symmetric and body.xreplace({size: -size, z: -z}) == body for z in node.variables):
                body = self.normal(body.xreplace({size: size.args[1]}))
        return body

    def _term(self, factor: Expr, monomial: Expr, variables: tuple[Symbol, ...]) -> Expr:
        """E[z F(√q z)]/√q is 0/0 at q = 0, and loses digits nearby. Stein's lemma serves even if F' is no simpler."""
        mean = self._mean(monomial, variables)
        poles = {power.base for power in factor.atoms(sympy.Pow) if power.exp.is_negative}
        if poles and isinstance(node := mean, Average):
            powers, rest = split_powers(node.body, set(node.variables))
            for z in (z for z in powers if self.priors[z] == gaussian() and not is_rough(node.body, z)):
                if self._forced < 3 and any(not depends(_at_pole(rest, pole), [z]) for pole in poles):
                    self._forced += 1
                    try:
                        return self.normal(Average(tidy(factor) * derivative(node.body / z, z), *node.variables))
                    finally:
                        self._forced -= 1
        return factor * mean

    def _mean(self, monomial: Expr, variables: tuple[Symbol, ...]) -> Expr:
        if (simpler := without_idle_kinks(monomial)) != monomial:
            return self.normal(Average(simpler, *variables))
        powers, rest = split_powers(monomial, set(variables))
        used = tuple(x for x in variables if x in symbols_in(rest))
        apart = Mul(*(self._moment(x, power) for x, power in powers.items() if x not in used))
        monomial = rest * Mul(*(x**power for x, power in powers.items() if x in used))
        if apart == 0 or not used:
            return apart * monomial
        if max(powers.get(x, 0) for x in used) > HIGHEST_POWER:
            raise ModelError(
                f"beside a function of it, a random variable may have a power of {HIGHEST_POWER} at most, and "
                f"{quoted(monomial)} exceeds that. Lower the power"
            )
        tied = [x for x in used for factor in Mul.make_args(rest) if isinstance(factor, Tie) and depends(factor, [x])]
        if any(self.priors[x] == gaussian() or isinstance(self.priors[x], Density) for x in tied):
            return S.Zero
        if all(self.priors[x].symmetric for x in used) and monomial not in self._mirrored:
            self._mirrored.add(monomial)  # the normal form of the mirror image may ask for this one's
            mirrored = self.normal(monomial.xreplace({x: -x for x in used}))
            self._mirrored.remove(monomial)
            if mirrored == -monomial:
                return S.Zero
        if all(self.priors[z] == gaussian() for z in used) and (site := as_state_mean(monomial, used)) is not None:
            return apart * site
        for z in used:
            if z in powers and self.priors[z] == gaussian() and not is_rough(monomial, z):
                slope = self.normal(derivative(monomial / z, z))
                if all(split_powers(part, {z})[0].get(z, 0) < powers[z] for part in terms(slope, {z})):
                    return apart * self.normal(Average(slope, *used))
        if (closed := self._closed(monomial, used)) is not None:
            return apart * self.normal(Average(closed, *used))
        return apart * self._unresolved(monomial, used)

    def _unresolved(self, monomial: Expr, variables: tuple[Symbol, ...]) -> Expr:
        prior = self.priors[variables[0]]
        number = rational_mean(monomial, variables[0], prior) if isinstance(prior, Density) else None
        return Average(monomial, *variables) if number is None else number

    def _closed(self, monomial: Expr, variables: tuple[Symbol, ...]) -> Expr | None:
        """A simpler integrand for an exponential, by E exp(a + b z) = exp(a + b²/2), or for a delta function."""
        for z in (z for z in variables if self.priors[z] == gaussian()):
            if isinstance(monomial, sympy.exp | sympy.cosh | sympy.sinh):
                if not depends(slope := derivative(monomial.args[0], z), variables):
                    return sympy.exp(expanded(slope**2 / 2)) * monomial.xreplace({z: S.Zero})
                continue
            for delta in filter(is_delta, Mul.make_args(monomial)):
                (outside, rest), (order, condition) = (monomial / delta).as_independent(z, as_Add=False), delta.args
                if rest != 1 and root_of(condition, z) is not None and not is_rough(monomial, z):
                    found = self._on_delta(int(order), condition, rest, z)
                    return None if found is None else outside * found
        return None

    def _on_delta(self, order: int, condition: Expr, rest: Expr, z: Symbol) -> Expr | None:
        """F δ⁽ⁿ⁾ = Σ (-1)^k C(n, k) F⁽ᵏ⁾(0) δ⁽ⁿ⁻ᵏ⁾, in which the deltas of a continuous function cancel."""
        root, slope, parts = root_of(condition, z), derivative(condition, z), []
        for k in range(order - 1):
            there = at_kink(rest, z, root)
            there = there.xreplace({node: S.Zero for node in there.atoms(Corner) if not depends(node, self.priors)})
            if depends(there, self.priors):
                return None
            parts.append((-1) ** k * sympy.binomial(order - 2, k) * there * Kink(order - k, condition))
            rest = derivative(rest, z) / slope
        return Add(*parts)

    def _logarithm(self, node: Expr) -> Expr:
        """log E_u exp F(a + b u), for a standard normal u, as a node with rules of its own."""
        inner = node.args[0]
        if not (isinstance(inner, Average) and isinstance(inner.body, sympy.exp)) or has_average(inner.body):
            return node
        if any(self.priors[u] != gaussian() for u in inner.variables):
            return node
        found = as_function_of_field(inner.body.args[0], set(inner.variables), _INNER)
        if found is None or depends(found[0], self.priors) or nodes(found[0], (*KINKS, Tie)):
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
        if not isinstance(prior, Mixture):
            return S.Zero if order % 2 and prior.symmetric else self._unresolved(variable**order, (variable,))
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
        if isinstance(prior, Mixture | Density) and quadratic == 0 and field == 0 and order <= 2:
            moment = prior.moment if isinstance(prior, Mixture) else partial(self._moment, node.unit)
            value = S.Zero if order == 0 else moment(1) if order == 1 else moment(2) - moment(1) ** 2
            if value.is_Number:
                return value
        return Cumulant(node.args[0], order, quadratic, field)

    def _tail_variance(self, unit: Symbol) -> Expr:
        prior = self.priors[unit]
        if isinstance(prior, Density):
            return 1 / prior.curvature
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
