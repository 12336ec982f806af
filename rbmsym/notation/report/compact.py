"""The explicit equations in few rows, as a paper's appendix gives them. Generated code is written from the same rows.

A variable that is ±μ plus a Gaussian keeps its sign ε inside the averages, in place of a sum over the signs. A mean
takes a bar on the variable whose equation it enters, and what is short or used once is written out.
"""

import itertools
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

import sympy
from sympy import Add, Expr, Mul, S, Symbol

from rbmsym.language.averages import Average, Cumulant
from rbmsym.language.priors import Component, Mixture, Prior, binary
from rbmsym.notation.document import Block, Formulas, Paragraph, Row, as_text, listed
from rbmsym.symbolic.averages import units
from rbmsym.symbolic.averages.brackets import AngleBrackets, gaussian_field
from rbmsym.symbolic.averages.explicit import Explicit, _kernel_name
from rbmsym.symbolic.averages.fields import Field
from rbmsym.symbolic.averages.means import GaussianMean, LogCoshMean, Mean, TanhSquaredMean
from rbmsym.symbolic.averages.states import SquaredResponse, StateMean
from rbmsym.symbolic.averages.terms import (
    by_name,
    depends,
    expanded,
    factored,
    nodes,
    split_powers,
    symbols_in,
    terms,
    tidy,
)
from rbmsym.symbolic.averages.tilts import Tilt
from rbmsym.symbolic.equations import displayed, fresh

Values = Mapping[Symbol, Expr]
Shape = tuple[Expr, Expr]  # the centre and the variance of a Gaussian field
_MEANS = (GaussianMean, Average)
_SHORT = 12  # operations in what is written out in two places, rather than named


@dataclass(frozen=True)
class Compact:
    """`definitions` stand after those that they use. `fields` names the Gaussian fields that several means share.

    Code needs the `helpers` among the definitions, which print shows as these values: 1 - q̄ has its own mean, since it
    would lose its digits at low T, and the new d is found from the new q.
    """

    sides: Values
    definitions: Values
    helpers: Values
    fields: Mapping[Shape, Symbol]
    signs: tuple[Symbol, ...]
    priors: Mapping[Symbol, Prior]

    def brackets(self) -> AngleBrackets:
        return AngleBrackets({**self.priors, **dict.fromkeys(self.signs, binary())}, self.fields)

    def blocks(self, constraints: Iterable[Row] = ()) -> list[Block]:
        def plain(values: Values) -> dict[Symbol, Expr]:
            return {s: _cancelled(value.xreplace(self.helpers)) for s, value in values.items() if s not in self.helpers}

        rows: dict[Symbol, Expr] = {}
        for symbol, value in (*self.definitions.items(), *self.sides.items()):
            rows |= self._fields_in(value) | ({symbol: value} if symbol in self.definitions else {})
        blocks = displayed([*plain(self.sides).items(), *constraints], plain(rows), self.brackets())
        if self.signs and isinstance(blocks[-1], Formulas):
            blocks.append(Paragraph("Each of ", *listed(self.signs), " is a sign, ±1 with equal probability."))
        return blocks

    def means(self, rows: Values) -> dict[Symbol, str]:
        """The text of each row that holds a mean and is of moderate length, after the fields that it brings in."""
        found, seen, brackets = {}, set[Symbol](), self.brackets()
        for symbol, value in rows.items():
            if nodes(value, _MEANS) and not value.has(StateMean, Tilt) and len(nodes(value, _MEANS)) <= _SHORT:
                fields = {h: field for h, field in self._fields_in(value).items() if h not in seen}
                shown = [(left, brackets(right, thermal=False)) for left, right in (*fields.items(), (symbol, value))]
                found[symbol] = as_text([Formulas(shown, brackets.priors)])
                seen |= set(fields)
        return found

    def _fields_in(self, value: Expr) -> dict[Symbol, Expr]:
        shapes = (shape for node in nodes(value, GaussianMean) if (shape := node.args[-2:]) in self.fields)
        return {self.fields[shape]: gaussian_field(shape[0], shape[1], self.normal) for shape in shapes}

    @cached_property
    def normal(self) -> Symbol:
        """The standard normal variable in the named fields."""
        return self.brackets().spare("z", sympy.Tuple(*self.sides, *self.sides.values(), *self.definitions.values()))


def compact(sides: Values, given: Values, priors: Mapping[Symbol, Prior], taken: Iterable[str]) -> Compact:
    """`sides` with the priors inserted. They may use the abbreviations `given`, such as the conjugates."""
    explicit = _WithSigns(priors, {*taken, *map(str, (*sides, *given))})
    known = {symbol: explicit(value) for symbol, value in given.items()}
    rows = {variable: explicit(side) for variable, side in sides.items()}
    rows, helpers = _through_each_other(rows, explicit.taken)
    definitions = _ordered(known | explicit.definitions, rows.values())
    complements = _complements(definitions)
    rule = _written_out(rows, definitions, given, {*explicit.moments, *complements, *complements.values()}, explicit)
    for variable, side in rows.items():
        if side in definitions and side not in {*rule, *given, *complements}:  # q = q̄ needs no q̄
            rows[variable], rule[side] = definitions.pop(side), fresh(f"new_{variable}", explicit.taken)
            helpers[rule[side]] = variable
    rule |= _barred(rows, [s for s in definitions if s not in {*rule, *given, *complements}], definitions, explicit)
    for rest, square in complements.items():
        shown = square.xreplace(rule).xreplace(helpers)
        rule[rest] = fresh(f"one_minus_{shown}", explicit.taken)
        helpers[rule[rest]] = 1 - shown
    names = {old: new for old, new in rule.items() if new.is_Symbol and new.name not in explicit.taken}

    def final(value: Expr) -> Expr:
        return value.xreplace(rule).xreplace(names)

    rows = {variable: final(side) for variable, side in rows.items()}
    kept = {
        names.get(s, s): _shortened(final(value)) for s, value in definitions.items() if s in names or s not in rule
    }
    used = {s for value in (*rows.values(), *kept.values()) for node in nodes(value, Average) for s in node.variables}
    signs = tuple(by_name(used & set(explicit.signs.values())))
    return Compact(rows, kept, helpers, _fields(rows, kept, explicit.taken), signs, priors)


class _WithSigns(Explicit):
    """`moments` are the abbreviations that stand for a moment of a prior, and `shapes` those of a field's."""

    def __init__(self, priors: Mapping[Symbol, Prior], taken: set[str]) -> None:
        self.signs = {x: fresh(f"eps_{x}", taken) for x, prior in priors.items() if _is_pair(prior)}
        self._whole = {**priors, **dict.fromkeys(self.signs.values(), binary())}
        super().__init__(self._whole, {*taken, *map(str, self.signs.values())})
        self.moments: set[Expr] = set()
        self.shapes: set[Expr] = set()

    @property
    def taken(self) -> set[str]:
        return self._taken or set()

    def _name(self, value: Expr, hint: str) -> Expr:
        word, _, rest = hint.partition("_")
        name = super()._name(value, f"d_{rest}" if word == "moment2" else hint)
        if word in ("a", "v") or word.startswith("moment"):
            (self.shapes if word in ("a", "v") else self.moments).update(symbols_in(name) - symbols_in(value))
        return name

    def _cumulant(self, node: Cumulant) -> Expr:
        """The variance of a unit without a field is one number, ⟨τ²⟩₀."""
        prior = self.priors[node.unit]
        if (node.order, node.field) == (2, 0) and isinstance(prior, Mixture) and units.is_closed(prior):
            a = Symbol("_A")
            value = factored(units.cumulant(prior, Cumulant(node.args[0], 2, a, 0))).xreplace({a: node.quadratic})
            return self._name(value, f"moment2_{node.unit}_0")
        return super()._cumulant(node)

    def _bracket(
        self, weights: dict[tuple[Symbol, int], int], kernel: Expr, symbol: Symbol, field: Field, order: int = 0
    ) -> Expr:
        pairs = {x: sign for x, sign in self.signs.items() if x in field.weights}
        is_absorbed = len(pairs) == 1 and field.offset == 0 and not nodes(kernel, Cumulant)  # as tanh is odd
        is_inner = depends(sympy.Tuple(kernel, field.offset, *field.weights.values()), self.priors)
        if not pairs or is_absorbed or is_inner:
            return super()._bracket(weights, kernel, symbol, field, order)
        halves = {x: self._mixture(x).components[0] for x in pairs}
        signed = {x: Mixture((Component(S.One, pairs[x] * c.mean, c.variance),)) for x, c in halves.items()}
        self.priors = {**self._whole, **signed}
        body = super()._bracket(weights, kernel, symbol, field, order)
        self.priors, result, hint = self._whole, S.Zero, _kernel_name(kernel) + self._site
        for part, factor in terms(body, set(pairs.values())).items():
            powers, rest = split_powers(part, set(pairs.values()))
            odd = Mul(*(sign for sign, power in powers.items() if power % 2))
            if symbols_in(odd) <= symbols_in(rest):
                signs = symbols_in(rest) & set(pairs.values())
                result += factor * (self._name(Average(odd * rest, *signs), hint) if signs else rest)
        return result


def _is_pair(prior: Prior) -> bool:
    parts = prior.components if isinstance(prior, Mixture) else ()
    return len(parts) == 2 and parts[0] == parts[1]._replace(mean=-parts[1].mean)


def _through_each_other(sides: Values, taken: set[str]) -> tuple[dict[Symbol, Expr], dict[Symbol, Expr]]:
    """d = q + ..., as in (101). There the right-hand side of q has a name of its own."""
    result, helpers = dict(sides), dict[Symbol, Expr]()
    for whole, part in itertools.permutations(sides, 2):
        inside, outside = (set(Add.make_args(sides[v])) for v in (part, whole))
        if part not in helpers.values() and any(map(symbols_in, inside & outside)) and result[part] == sides[part]:
            rest = sides[whole] - sides[part] if inside < outside else expanded(sides[whole] - sides[part])
            is_longer = sympy.count_ops(sides[whole]) > (size := sympy.count_ops(sides[part]))
            if inside < outside or (is_longer and 2 * sympy.count_ops(rest) < size):
                helpers[new := fresh(f"new_{part}", taken)] = part
                result[whole] = new + rest
    return result, helpers


def _ordered(definitions: Values, values: Iterable[Expr]) -> dict[Symbol, Expr]:
    """Those that the values need, each as early as it is first needed."""
    found: dict[Symbol, Expr] = {}

    def visit(value: Expr) -> None:
        for symbol in (s for s in definitions if s in symbols_in(value) and s not in found):
            visit(definitions[symbol])
            found[symbol] = definitions[symbol]

    for value in values:
        visit(value)
    return found


def _complements(definitions: Values) -> dict[Symbol, Symbol]:
    """Each mean of sech², with the mean of tanh² that makes it up to 1."""

    def as_square(node: Expr) -> Expr:
        return TanhSquaredMean(*node.args[1:]) if node.args[0] == 2 else node

    squares = {value: symbol for symbol, value in definitions.items() if nodes(value, TanhSquaredMean)}
    turned = {s: v.xreplace({n: as_square(n) for n in nodes(v, LogCoshMean)}) for s, v in definitions.items()}
    return {
        symbol: squares[value]
        for symbol, value in turned.items()
        if value in squares
        and value != definitions[symbol]
        and expanded(_without_signs(value).xreplace(dict.fromkeys(nodes(value, TanhSquaredMean), S.One))) == 1
    }


def _without_signs(value: Expr) -> Expr:
    return value.body if isinstance(value, Average) else value


def _written_out(
    sides: Values, definitions: Values, given: Values, kept: set[Expr], explicit: _WithSigns
) -> dict[Symbol, Expr]:
    """The abbreviations that are not worth a row, each with its value."""
    rows = [*sides.values(), *definitions.values()]
    uses, dropped = Counter(s for value in rows for s in symbols_in(value)), set()
    for symbol, value in reversed(list(definitions.items())):
        is_mean = bool(nodes(value, _MEANS))
        is_product = symbol in given and not is_mean and not value.has(Add)
        is_short = not is_mean and sympy.count_ops(value) <= _SHORT
        is_rare = uses[symbol] <= 2 if is_short else uses[symbol] == 1 and symbol not in given
        if symbol in explicit.shapes or (symbol not in kept and (is_product or is_rare)):
            dropped.add(symbol)
            uses.update(dict.fromkeys(symbols_in(value), 0 if symbol in explicit.shapes else uses[symbol] - 1))
    rule: dict[Symbol, Expr] = {}
    for symbol in (symbol for symbol in definitions if symbol in dropped):
        value = definitions[symbol].xreplace(rule)
        rule[symbol] = value if symbol in explicit.shapes else _shortened(value)
    return rule


def _shortened(value: Expr) -> Expr:
    """q̂ - 2d̂ with both written out has a common factor."""
    is_sum = value.is_Add and not value.as_coeff_Add()[0] and not nodes(value, _MEANS)
    return min(value, tidy(value), key=sympy.count_ops) if is_sum else value


def _cancelled(value: Expr) -> Expr:
    """A rational function of a few symbols over one denominator, if that halves it."""
    if len(symbols_in(value)) > 4 or nodes(value, (*_MEANS, Cumulant)) or not value.is_rational_function():
        return value
    return short if 2 * sympy.count_ops(short := factored(value)) < sympy.count_ops(value) else value


def _barred(sides: Values, symbols: list[Symbol], definitions: Values, explicit: _WithSigns) -> dict[Symbol, Expr]:
    """A name for each mean, but those of cumulants, which have theirs. One that enters few equations chooses first."""
    spins = (s for s in symbols if nodes(definitions[s], _MEANS) and not nodes(definitions[s], Cumulant))
    means = {s: [v for v in sides if depends(sides[v], [s])] for s in spins}
    names: dict[Symbol, Expr] = {}
    for symbol in sorted(means, key=lambda s: len(means[s])):
        choices = (Symbol("{}_bar{}{}".format(*v.name.partition("_"))) for v in means[symbol])
        if free := [name for name in choices if name.name not in explicit.taken and name not in names.values()]:
            names[symbol] = free[0]
    return names


def _fields(sides: Values, definitions: Values, taken: set[str]) -> dict[Shape, Symbol]:
    """h, or h_tau for the field of the means in the equations of m_tau and q_tau."""
    users: dict[Shape, list[Symbol]] = {}
    for symbol, value in (*definitions.items(), *sides.items()):
        for node in nodes(value, GaussianMean):
            is_plain = not isinstance(node, StateMean | SquaredResponse | Tilt)
            if is_plain and not (isinstance(node, Mean) and nodes(node.args[0], (*_MEANS, Tilt))):
                users.setdefault(node.args[-2:], []).append(symbol)
    fields: dict[Shape, Symbol] = {}
    for shape, symbols in users.items():
        if len(symbols) > 1 and sympy.count_ops(sympy.Tuple(*shape)) > _SHORT / 1.5:
            endings = {s.name.partition("_bar_")[2] for s in symbols}
            hint = "_".join(filter(None, ["h", endings.pop() if len(endings) == 1 else ""]))
            fields[shape] = fresh(hint, {*taken, *map(str, fields.values())})
    return fields
