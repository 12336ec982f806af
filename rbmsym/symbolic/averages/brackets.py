"""Cumulants as thermal brackets, with each single-site weight named once, as (17) and (18) are."""

import itertools
from collections.abc import Mapping, Sequence

import sympy
from sympy import Add, Expr, S, Symbol
from sympy.core.symbol import Str

from rbmsym.language.averages import Average, Cumulant
from rbmsym.language.densities import Density
from rbmsym.language.extrema import Minimum
from rbmsym.language.priors import FIELD, Prior, gaussian
from rbmsym.language.special import LogTail, Regular
from rbmsym.notation.document import Row
from rbmsym.notation.marks import Applied, Bracket, Connected, Partition, Weighted
from rbmsym.symbolic.averages.composites import Composite
from rbmsym.symbolic.averages.extrema import Extremal, Minimiser
from rbmsym.symbolic.averages.means import GaussianMean
from rbmsym.symbolic.averages.states import SmallestMinor, SquaredResponse, StateMean
from rbmsym.symbolic.averages.terms import nodes, symbols_in, tidy
from rbmsym.symbolic.averages.tilts import LogMean, Tilt
from rbmsym.symbolic.averages.units import log_partition

_WRITTEN_OUT = 2  # the highest derivative of a function with a removable singularity that is short enough


class AngleBrackets:
    """Rewrites expressions for display, and keeps the weights that they use.

    `fields` names Gaussian fields, by their centre and variance.
    """

    def __init__(
        self, priors: Mapping[Symbol, Prior], fields: Mapping[tuple[Expr, Expr], Symbol] | None = None
    ) -> None:
        self.priors = priors
        self._fields = fields or {}
        self.names = set(self._fields.values())  # those given out so far
        self._indices: dict[Cumulant, Str] = {}
        self._names: dict[Expr, Symbol] = {}
        self._functions: dict[Symbol, None] = {}
        self._heads: dict[type, Expr] = {}  # f(u), for each function that has been given a name
        self._formulas: dict[Expr, Expr] = {}  # by the head
        self._defined: set[Expr] = set()

    def __call__(self, expression: Expr, *, thermal: bool = True) -> Expr:
        """Without `thermal`, cumulants stay functions K_n(A, h): within a Gaussian mean h changes term by term."""
        if not expression.args or isinstance(expression, sympy.Indexed):
            return expression
        if isinstance(expression, sympy.exp) and isinstance(tail := expression.args[0], LogTail) and tail.args[0] == 0:
            return Applied(Symbol("H"), self(tail.args[1], thermal=thermal))
        if isinstance(expression, StateMean | SquaredResponse):
            return self._state_mean(expression, thermal)
        if isinstance(expression, SmallestMinor):
            return Applied(Symbol("min"), *(self(part, thermal=thermal) for part in expression.args))
        if isinstance(expression, Composite):
            return self._derivative(expression, expression.slots, expression.orders, thermal)
        if isinstance(expression, Regular) and expression.args[0] > _WRITTEN_OUT:
            return self._derivative(expression, [Regular.ARGUMENT], [int(expression.args[0])], thermal)
        if hasattr(expression, "textbook") and not isinstance(expression, LogTail):
            return self(expression.textbook(), thermal=thermal)
        if isinstance(expression, Minimum | Extremal):
            body, bound = expression.args[:2]
            u = bound if isinstance(expression, Minimum) else self.spare("u", expression)
            name = Symbol(f"{'arg' * isinstance(expression, Minimiser)}min_{u}")
            return Applied(name, self(body.xreplace({bound: u}), thermal=thermal))
        if isinstance(expression, Tilt):
            return self._tilt(expression, thermal)
        if isinstance(expression, GaussianMean):
            z, (centre, variance) = self.spare("z", expression), expression.args[-2:]
            field = self._fields.get((centre, variance), gaussian_field(centre, variance, z))
            return Average(self(expression.integrand(field), thermal=False), z)
        if isinstance(expression, Average) and nodes(expression.body, GaussianMean):
            return _merged(self(expression.body, thermal=thermal), expression.variables)
        if isinstance(expression, Cumulant):
            if thermal:
                return self._thermal(expression)
            self._functions[expression.unit] = None
        parts = self._second_moments(expression) if expression.is_Add and thermal else expression.args
        return _cancelled(_as_power(expression.func(*(self(part, thermal=thermal) for part in parts))))

    def weights(self) -> list[Row]:
        """The definitions that have not been given yet."""
        rows: list[Row] = []
        named = self._names, self._indices, self._functions, self._formulas
        while new := [node for node in itertools.chain(*named) if node not in self._defined]:
            self._defined.update(new)
            rows += map(self._definition, new)
        return rows

    def log_partition(self, unit: Symbol) -> Row:
        prior = self.priors[unit]
        quadratic, field = (self.spare(name, sympy.Tuple(*prior.expressions)) for name in "Ah")
        if isinstance(prior, Density):
            value = sympy.log(Average(sympy.exp(field * unit - quadratic * unit**2 / 2), unit))
        else:
            value = log_partition(prior, quadratic).xreplace({FIELD: field})
        return Cumulant(Str(unit.name), 0, quadratic, field), self(value)

    def _definition(self, node: Expr) -> Row:
        if node in self._names:
            return self._names[node], node
        if node in self._formulas:
            return node, self(self._formulas[node])
        if node in self._functions:
            return self.log_partition(node)
        x = _summed(node)
        exponent = -self(tidy(node.quadratic)) * x**2 / 2 + self(node.field) * x
        return Partition(node.unit, self._indices[node]), Average(sympy.exp(exponent), x)

    def _derivative(self, node: Expr, slots: Sequence[Symbol], orders: Sequence[int], thermal: bool) -> Expr:
        """f''(h), or with several arguments f_uv(h, β), for a function that is given by a formula in its `slots`."""
        if type(node) not in self._heads:
            letter = self.spare("f", sympy.Tuple(node, *(head.args[0] for head in self._formulas)))
            letters = itertools.chain("uvwrst", (f"u{k}" for k in itertools.count(1)))
            rule = dict(zip(slots, map(Symbol, letters), strict=False))
            self._heads[type(node)] = head = Applied(letter, *rule.values())
            self._formulas[head] = node.formula.xreplace(rule)
        name, *arguments = self._heads[type(node)].args
        marks = "".join(argument.name * n for argument, n in zip(arguments, orders, strict=True))
        marks = "'" * len(marks) if len(slots) == 1 else "_" * bool(marks) + marks
        return Applied(Symbol(name.name + marks), *(self(x, thermal=thermal) for x in node.args[len(slots) :]))

    def _tilt(self, node: Tilt, thermal: bool) -> Expr:
        """The inner average of a one-step model, with its field h and its weight W named."""
        exponent, bound, centre, variance = node.measure
        u = self.spare("u", node)
        field = {bound: self._named(self(centre + sympy.sqrt(variance) * u, thermal=thermal), "h", node)}
        weight = self._named(self(sympy.exp(exponent.xreplace(field)), thermal=thermal), "W", node)
        if isinstance(node, LogMean):
            return sympy.log(Average(weight, u))
        return Weighted(self(node.args[0].xreplace(field), thermal=thermal), weight)

    def _state_mean(self, mean: StateMean | SquaredResponse, thermal: bool) -> Expr:
        """A site with a few states, with the weight w and the field h of each named, their sum Z and a response χ."""
        node = mean.whole if isinstance(mean, SquaredResponse) else mean

        def named(value: Expr, letter: str) -> Expr:
            return value if value.is_Atom else self._named(self(value, thermal=thermal), letter, node)

        states, variances = node.site
        normals = node.textbook().variables
        noises = [gaussian_field(S.Zero, v, z) for v, z in zip(variances, normals, strict=True)]
        fields = [named(s.centre + Add(*map(sympy.Mul, s.loadings, noises)), "h") for s in states]
        weights = [named(sympy.exp(s.level), "w") for s in states]
        even = [w * (sympy.cosh if s.paired else sympy.exp)(h) for s, w, h in zip(states, weights, fields, strict=True)]
        odd, total = [w * sympy.sinh(h) for w, h in zip(weights, fields, strict=True)], named(Add(*even), "Z")
        if isinstance(mean, SquaredResponse):
            ratios = [part / total for pair in zip(even, odd, strict=True) for part in pair]
            return Average(self._named(mean.response.as_expr(*ratios), "chi", node) ** 2, *normals)
        shares = ((e / total) ** p * (o / total) ** n for e, o, (p, n) in zip(even, odd, node.powers, strict=False))
        return Average(sympy.Mul(*shares) if node.powers else sympy.log(total), *normals)

    def _named(self, value: Expr, letter: str, beside: Expr) -> Symbol:
        taken = {*self.names, *symbols_in(beside)}
        names = (Symbol(f"{letter}_{k}") for k in itertools.count(1))
        self.names.add(name := self._names.setdefault(value, next(name for name in names if name not in taken)))
        return name

    def spare(self, letter: str, beside: Expr) -> Symbol:
        taken = {
            *symbols_in(beside),
            *self._fields.values(),
            *(x for x, prior in self.priors.items() if prior != gaussian()),
        }
        names = (Symbol(f"{letter}_{k}" if k else letter) for k in itertools.count())
        return next(name for name in names if name not in taken)

    def _index(self, node: Cumulant) -> Str:
        weight = node.of_order(0)
        if weight not in self._indices:
            count = sum(k.unit == node.unit and (k.field == 0) == (node.field == 0) for k in self._indices)
            self._indices[weight] = Str("0" + "'" * count if node.field == 0 else str(count + 1) if count else "")
        return self._indices[weight]

    def _thermal(self, node: Cumulant) -> Expr:
        if node.order == 0:
            return sympy.log(Partition(node.unit, self._index(node)))
        is_centred = node.field == 0 and node.unit in self.priors and self.priors[node.unit].symmetric
        kind = Bracket if node.order == 1 or (node.order == 2 and is_centred) else Connected
        return kind(_summed(node), S(node.order), self._index(node))

    def _second_moments(self, total: Expr) -> list[Expr]:
        """K_2 + K_1² is ⟨x²⟩."""
        terms = list(total.args)
        for term in total.args:
            for node in (k for k in nodes(term, Cumulant) if k.order == 2 and _is_linear(term, k)):
                if term in terms and (partner := term.xreplace({node: node.of_order(1) ** 2})) in terms:
                    terms.remove(partner)
                    terms[terms.index(term)] = term.xreplace({node: Bracket(_summed(node), S(2), self._index(node))})
        return terms


def _summed(node: Cumulant) -> Symbol:
    """The variable of a single-site sum. It takes a prime if the signal in its field has the same law and name."""
    return Symbol(f"{node.unit}'") if any(node.unit in symbols_in(part) for part in node.args[2:]) else node.unit


def gaussian_field(centre: Expr, variance: Expr, z: Symbol) -> Expr:
    """centre + √variance z, with the squares out of the root and a common factor in front. Its sign is immaterial."""
    powers = [factor.as_base_exp() for factor in sympy.Mul.make_args(variance)]
    outside = sympy.Mul(*(base ** (power // 2) for base, power in powers if power.is_Integer and power > 1))
    noise = sympy.sqrt(variance / outside**2) * z
    common = sympy.Mul(*(f for f in sympy.Mul.make_args(outside) if f in sympy.Mul.make_args(centre) or centre == 0))
    return common * (centre / common + outside / common * noise)


def _merged(body: Expr, variables: tuple[Symbol, ...]) -> Expr:
    """E_s[s E_z[f]] is E_{s,z}[s f]."""
    inner = [factor for factor in sympy.Mul.make_args(body) if isinstance(factor, Average)]
    if len(inner) != 1 or symbols_in(body / inner[0]) & set(inner[0].variables):
        return Average(body, *variables)
    return Average(body / inner[0] * inner[0].body, *variables, *inner[0].variables)


def _as_power(node: Expr) -> Expr:
    """exp(x log Z) is Z^x."""
    if isinstance(node, sympy.exp):
        for factor in sympy.Mul.make_args(node.args[0]):
            if isinstance(factor, sympy.log):
                return factor.args[0] ** (node.args[0] / factor)
    return node


def _cancelled(node: Expr) -> Expr:
    """exp(a (1 + b) - a) exp(-a b) is 1, and log(a + (1 - a)) is 0. The weights of a vector's states bring these."""
    if isinstance(node, sympy.log) and node.args[0].is_Add and (total := sympy.expand_mul(node.args[0])).is_number:
        return sympy.log(total)
    if factors := [factor for factor in sympy.Mul.make_args(node) if isinstance(factor, sympy.exp)]:
        parts = [part for factor in factors for part in Add.make_args(factor.args[0])]
        if len(Add.make_args(total := Add(*(sympy.expand_mul(part, deep=False) for part in parts)))) < len(parts):
            return sympy.Mul(*(f for f in sympy.Mul.make_args(node) if f not in factors), sympy.exp(total))
    return node


def _is_linear(term: Expr, node: Expr) -> bool:
    inner = [part for part in term.args if part.has(node)]
    return term == node or (isinstance(term, sympy.Mul | Average) and len(inner) == 1 and _is_linear(inner[0], node))
