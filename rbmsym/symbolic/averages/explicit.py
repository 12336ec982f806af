"""Inserting the priors: each average becomes a short sum of means over one Gaussian field.

A variable with a density keeps its `Average`, around those means.
"""

import itertools
from collections.abc import Iterable, Mapping
from functools import lru_cache, reduce

import sympy
from sympy import Add, Expr, Mul, S, Symbol

from rbmsym.language.averages import Average, Cumulant
from rbmsym.language.densities import Density
from rbmsym.language.priors import FIELD, Mixture, Prior, gaussian
from rbmsym.language.special import LogCosh, Sech2, Step, Tanh
from rbmsym.symbolic.averages import units
from rbmsym.symbolic.averages.fields import Field, as_function_of_field, opened, radial, rotated
from rbmsym.symbolic.averages.kernels import gaussian_mean
from rbmsym.symbolic.averages.kinks import is_rough
from rbmsym.symbolic.averages.means import GaussianMean, Mean, parity, parity_under, shifted
from rbmsym.symbolic.averages.states import SmallestMinor, SquaredResponse
from rbmsym.symbolic.averages.terms import (
    common_in_front,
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
from rbmsym.symbolic.averages.tilts import LogMean, Tilt, Tilted, absorbed

_MEANS = (GaussianMean, Average)
_KERNEL_NAMES = {LogCosh: "logcosh", Tanh: "tanh", Sech2: "sech2", LogMean: "logblock"}


class Explicit:
    """Rewrites expressions for one set of priors, and keeps the abbreviations that it introduces.

    With `taken`, the names already in use, quantities such as gamma and the tanh averages get names of
    their own in `definitions`. Without it they are written out.
    """

    def __init__(self, priors: Mapping[Symbol, Prior], taken: Iterable[str] | None = None) -> None:
        self.priors = priors
        self.definitions: dict[Symbol, Expr] = {}
        self._taken = None if taken is None else set(taken)
        self._names: dict[Expr, Symbol] = {}
        self._known: dict[Expr, Expr] = {}
        self._site = ""

    def __call__(self, expression: Expr) -> Expr:
        result = opened(self._rewrite(expression))
        named = {s for s in symbols_in(result) if nodes(self.definitions.get(s, s), _MEANS)}
        parts = terms_where(result, lambda part: depends(part, named) or bool(nodes(part, _MEANS)))
        return total({part: tidy(factor) for part, factor in parts.items()})

    def _rewrite(self, expression: Expr) -> Expr:
        if not expression.args:
            return expression
        if expression not in self._known:
            if isinstance(expression, Average):
                outer, self._site = self._site, "".join(f"_{k.unit}" for k in nodes(expression, Cumulant)[:1])
                result = self._inserted_average(expression)
                self._site = outer
            elif isinstance(expression, SmallestMinor):
                minors = (self._name(self._rewrite(minor), "minor") for minor in expression.args)
                result = reduce(lambda a, b: a * Step(b - a) + b * Step(a - b), minors)
            elif isinstance(expression, SquaredResponse):
                result = self._name(self(expression.written_out()), "response")
            elif isinstance(expression, Tilt):
                result = self._tilt(expression)
            else:
                result = rebuilt(expression, [self._rewrite(part) for part in expression.args])
            self._known[expression] = self._cumulant(result) if isinstance(expression, Cumulant) else result
        return self._known[expression]

    def _name(self, value: Expr, hint: str) -> Expr:
        is_random = any(s in self.priors or s.name.startswith("_") for s in symbols_in(value))
        if self._taken is None or value.is_Atom or (-value).is_Atom or is_random:
            return value
        if -value in self._names:
            return -self._names[-value]
        if value not in self._names:
            name = next(n for k in itertools.count(1) if (n := hint + (f"_{k}" if k > 1 else "")) not in self._taken)
            self._taken.add(name)
            self._names[value] = Symbol(name)
            self.definitions[Symbol(name)] = value
        return self._names[value]

    def _cumulant(self, node: Cumulant) -> Expr:
        prior = self.priors[node.unit]
        suffix = f"_{node.unit}" + ("_0" if node.field == 0 else "")
        quadratic = self._name(node.quadratic, "A" + suffix)
        if isinstance(prior, Density) or not units.is_closed(prior):
            return Cumulant(node.args[0], node.order, quadratic, node.field)
        body = units.log_partition(prior, quadratic, lambda value, hint: self._name(value, hint + suffix))
        for _ in range(node.order):
            body = derivative(body, FIELD)
        return body.xreplace({FIELD: node.field})

    def _tilt(self, node: Tilt) -> Expr:
        suffix = "".join(f"_{k.unit}" for k in nodes(node, Cumulant)[:1])
        inserted = Expr.__new__(type(node), *map(self._rewrite, node.args))
        return absorbed(inserted, lambda value, hint: self._name(value, hint + suffix))

    def _mixture(self, variable: Symbol) -> Mixture:
        prior = self.priors[variable]
        assert isinstance(prior, Mixture)
        return prior

    def _inserted_average(self, node: Average) -> Expr:
        """The field of a block stays whole while the prior goes in, or its powers would multiply out to long sums."""
        variables, symbol = set(node.variables), Symbol("_h1")
        powers, rest = split_powers(node.body, variables)
        is_block = nodes(rest, Tilt) and depends(rest, variables) and not rest.has(Average, Mean)
        is_block = is_block and not any(isinstance(self.priors[x], Density) for x in variables)
        if is_block and (found := as_function_of_field(rest, variables, symbol)):
            parts = terms(self._rewrite(found[0]), {symbol}).items()
            return Add(*(factor * self._over_field(powers, part, symbol, found[1]) for part, factor in parts))
        return self._average(self._rewrite(node.body), node.variables)

    def _average(self, body: Expr, variables: tuple[Symbol, ...]) -> Expr:
        parts = terms(body, set(variables))
        return Add(*(factor * self._monomial(part, variables) for part, factor in parts.items()))

    def _monomial(self, monomial: Expr, variables: tuple[Symbol, ...]) -> Expr:
        for x in (x for x in variables if isinstance(self.priors[x], Density) and depends(monomial, [x])):
            parts = terms(opened(self._average(monomial, tuple(other for other in variables if other != x))), {x})
            return Add(*(factor * (part if part == 1 else Average(part, x)) for part, factor in parts.items()))
        powers, rest = split_powers(monomial, set(variables))
        if rest == 1:
            moments = ((x, k, self._mixture(x).moment(k)) for x, k in powers.items())
            return Mul(*(self._name(moment, f"moment{k}_{x}") for x, k, moment in moments))
        symbol = _unbound(rest)
        if found := as_function_of_field(rest, set(variables), symbol):
            kernel, field = found
            for x in [x for x in powers if field == Field(S.Zero, {x: S.One})]:  # derivatives would only cancel
                kernel *= symbol ** powers.pop(x)
            return self._over_field(powers, kernel, symbol, field)
        return self._nested(monomial, tuple(x for x in variables if x in symbols_in(monomial)), symbol)

    def _nested(self, monomial: Expr, variables: tuple[Symbol, ...], symbol: Symbol) -> Expr:
        """Several fields take one mean inside another, and as few as a rotation or a radius allows."""
        powers, rest = split_powers(monomial, set(variables))
        if not depends(rest, variables):
            return rest * self._monomial(monomial / rest, variables)
        normals = [z for z in variables if self.priors[z] == gaussian() and z in symbols_in(rest)]
        for some in _subsets(normals, 2):
            if (along := radial(powers, rest, some, symbol)) is not None:
                others = Mul(*(x**power for x, power in powers.items() if x not in some))
                half = S.Half if parity(along, symbol) == 1 else Step(symbol)
                inner = gaussian_mean(half * along, symbol, S.Zero, S.One)
                return self._average(others * inner, tuple(x for x in variables if x not in some))
        if len(normals) > 1 and (turned := rotated(monomial, normals)) is not None:
            return self._average(turned, variables)

        def cost(some: tuple[Symbol, ...]) -> tuple[bool, int, bool, int]:
            """Continuous variables go first; then those that enter linearly and in few factors, for a closed mean."""
            is_discrete = all(c.variance == 0 for x in some for c in self._mixture(x).components)
            arguments = (x for f in nodes(rest, sympy.Function) for x in f.args)
            is_bent = not all(set(terms(opened(x), set(some))) <= {1, *some} for x in arguments)
            return is_discrete, -len(some), is_bent, sum(depends(factor, some) for factor in Mul.make_args(rest))

        groups = sorted(_subsets([x for x in variables if x in symbols_in(rest)], 1), key=cost)
        inner = next(some for some in groups if as_function_of_field(rest, set(some), symbol))
        return self._average(self._average(monomial, inner), tuple(x for x in variables if x not in inner))

    def _over_field(self, powers: dict[Symbol, int], kernel: Expr, symbol: Symbol, field: Field) -> Expr:
        """E[Π x^k kernel(field)], by Stein's lemma within each component: E[x F] = mean E[F] + variance E[F']."""
        if not powers:
            return self._bracket({}, kernel, symbol, field)
        shapes = {x: self._shape(x) for x in powers}
        polynomial = Mul(*(x**k for x, k in powers.items()))
        slope = Symbol("_slope")  # its power counts the derivatives of the kernel
        for x, (mean, variance) in shapes.items():
            step = [S.One, mean + variance * field.weights.get(x, 0) * slope]
            for k in range(1, powers[x]):
                step.append(step[1] * step[k] + k * variance * step[k - 1])
            polynomial = polynomial.xreplace({x ** powers[x]: step[powers[x]]})
        varying = {part: (x, k + 1) for x, shape in shapes.items() for k, part in enumerate(shape) if part.is_Dummy}
        result = S.Zero
        for monomial, factor in terms(polynomial, {slope, *varying}).items():
            counts, body = split_powers(monomial, {slope, *varying})[0], kernel
            order = counts.pop(slope, 0)
            weights = {varying[part]: power for part, power in counts.items()}
            if is_rough(kernel, symbol):
                result += factor * self._bracket(weights, kernel, symbol, field, order)
                continue
            for _ in range(order):
                body = derivative(body, symbol)
            for part, weight in terms(body, {symbol}).items():
                result += factor * weight * self._bracket(weights, part, symbol, field)
        return result

    def _shape(self, variable: Symbol) -> tuple[Expr, Expr]:
        """The mean and the variance that the components share, or a placeholder where they differ."""
        components = self._mixture(variable).components
        mean, variance = ({component[k] for component in components} for k in (1, 2))
        return mean.pop() if len(mean) == 1 else sympy.Dummy(), variance.pop() if len(variance) == 1 else sympy.Dummy()

    def _bracket(
        self, weights: dict[tuple[Symbol, int], int], kernel: Expr, symbol: Symbol, field: Field, order: int = 0
    ) -> Expr:
        """The mean of a derivative of the kernel times powers of the components' means and variances, as in (102)."""
        variables = sorted({*field.weights, *(x for x, _ in weights)}, key=str)
        result = S.Zero
        sign = (-1) ** order * parity_under(self.priors, kernel, symbol) if nodes(kernel, Cumulant) else 0
        for choice in itertools.product(*(self._mixture(x).components for x in variables)):
            chosen = dict(zip(variables, choice, strict=True))
            centre = field.offset + Add(*(weight * chosen[x].mean for x, weight in field.weights.items()))
            variance = Add(*(weight**2 * chosen[x].variance for x, weight in field.weights.items()))
            centre, variance = (
                self._name(_factored(centre), "a" + self._site),
                self._name(_factored(variance), "v" + self._site),
            )
            weight = Mul(*(c.weight for c in choice), *(chosen[x][k] ** power for (x, k), power in weights.items()))
            if sign and centre.could_extract_minus_sign():  # one mean serves a component and its mirror image
                weight, centre = sign * weight, -centre
            result += weight * gaussian_mean(shifted(kernel, symbol, centre, variance, order), symbol, centre, variance)
        label = "".join(f"_{x}" for x in sorted({x for x, _ in weights}, key=str))
        result = total(terms_where(result, lambda part: bool(nodes(part, GaussianMean))))
        return self._name(result, _kernel_name(kernel) + self._site + label) if nodes(result, GaussianMean) else result


def _unbound(body: Expr) -> Symbol:
    """A name for the field of a mean over `body`, which no mean inside it uses."""
    used = body.atoms(Symbol)
    return next(symbol for k in itertools.count(1) if (symbol := Symbol(f"_h{k}")) not in used)


def _subsets(variables: list[Symbol], least: int) -> list[tuple[Symbol, ...]]:
    """The largest first."""
    return [some for size in range(len(variables), least - 1, -1) for some in itertools.combinations(variables, size)]


@lru_cache(maxsize=1024)
def _factored(value: Expr) -> Expr:
    flat = expanded(value)
    return -common_in_front(-flat) if flat.could_extract_minus_sign() else common_in_front(flat)


def _kernel_name(kernel: Expr) -> str:
    def word(base: Expr, power: Expr) -> str:
        name = f"K{base.order}" if isinstance(base, Cumulant) else _KERNEL_NAMES.get(type(base), "mean")
        name = "block" + _kernel_name(base.args[0]) if isinstance(base, Tilted) else name
        return name + ("sq" if power == 2 else "")

    words = [word(*factor.as_base_exp()) for factor in Mul.make_args(kernel)]
    return "mean" if sum(word.startswith("mean") for word in words) > 1 else "".join(words)
