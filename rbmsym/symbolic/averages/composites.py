"""An integrand built of several functions, kept whole as one function f with its derivatives f', f'', ...

A Jacobian needs the fourth derivative of an integrand, and one more for each power of z in front of it. Written out,
that of I₁(h)/I₀(h) · log H(h) has hundreds of terms. Generated code takes it by the chain rule instead.
"""

import hashlib
from collections.abc import Mapping, Set
from functools import cache
from typing import Any

import sympy
from sympy import Add, Expr, Function, Mul, S, Symbol

from rbmsym.language.averages import Average, Cumulant, TailVariance
from rbmsym.language.identities import is_identically_zero, value_at
from rbmsym.language.kinks import KINKS
from rbmsym.language.priors import Prior
from rbmsym.language.special import Tie
from rbmsym.symbolic.averages.extrema import Extremal
from rbmsym.symbolic.averages.fields import as_function_of_field, fields_of
from rbmsym.symbolic.averages.kinks import is_rough
from rbmsym.symbolic.averages.peaks import without_peaks
from rbmsym.symbolic.averages.removable import slope_at_zero
from rbmsym.symbolic.averages.templates import Template
from rbmsym.symbolic.averages.terms import (
    by_name,
    depends,
    derivative,
    linear_relation,
    nodes,
    rebuilt,
    split_powers,
    symbols_in,
    term_count,
    terms,
    total,
)

Orders = tuple[int, ...]
_APART = (Average, Cumulant, TailVariance, Extremal, Tie, *KINKS)  # what has rules of its own
_ORDER, _MOST_TERMS = 4, 10  # a function is kept whole if a derivative up to this order has more terms
_LINE = Symbol("_w")
_OPENED = 2  # at a number, derivatives up to this order are written out, so that an exact zero shows


class Composite(Function):  # type: ignore[misc]
    """f(n_1 … n_k, x_1 … x_k): the derivative, of the order n_i in each of its `slots`, of a `formula` at x.

    Each formula has a subclass. Its first `fields` slots take fields, and the others what is not random. `parity` is
    that under a change of sign of all fields, or 0.
    """

    formula: Expr
    slots: tuple[Symbol, ...]
    fields: int
    parity: int

    @classmethod
    def eval(cls, *arguments: Expr) -> Expr | None:
        orders, places = arguments[: len(cls.slots)], arguments[len(cls.slots) :]
        fields, sign = places[: cls.fields], cls.parity * (-1) ** sum(orders[: cls.fields])
        if sign == -1 and not any(field != 0 for field in fields):
            return S.Zero
        if sum(orders) <= (_OPENED if fields == places else 0) and all(field.is_number for field in fields):
            return _written_out(cls.formula, cls.slots, tuple(map(int, orders))).xreplace(
                dict(zip(cls.slots, places, strict=True))
            )
        if places == (0,):
            return slope_at_zero(cls.formula, cls.slots[0], int(orders[0]))
        if sign and next((field for field in fields if field != 0), S.Zero).could_extract_minus_sign():
            return sign * cls(*orders, *(-field for field in fields), *places[cls.fields :])
        return None

    @property
    def orders(self) -> Orders:
        return tuple(map(int, self.args[: len(self.slots)]))

    @property
    def places(self) -> tuple[Expr, ...]:
        return tuple(self.args[len(self.slots) :])

    @property
    def label(self) -> str:
        """What generated code calls this derivative."""
        return "f" + "".join(map(str, self.orders))

    def fdiff(self, argindex: int) -> Expr:
        slot = argindex - 1 - len(self.slots)
        return self.func(*(n + (k == slot) for k, n in enumerate(self.orders)), *self.places)

    def at_places(self, formula: Expr) -> Expr:
        return formula.xreplace(dict(zip(self.slots, self.places, strict=True)))

    def textbook(self) -> Expr:
        return self.at_places(_written_out(self.formula, self.slots, self.orders))

    def _eval_evalf(self, prec: int) -> Expr | None:
        value = value_at(self, {}, 4 * prec) if self.is_number else None
        return None if value is None else sympy.Float(value, precision=prec)

    def _sympystr(self, printer: Any) -> str:
        slopes = "".join(f", {slot}, {n}" for slot, n in zip(self.slots, self.orders, strict=True) if n)
        places = (f"{slot}={printer._print(place)}" for slot, place in zip(self.slots, self.places, strict=True))
        return f"D[{_text(self.formula)}{slopes}]({', '.join(places)})"


@cache
def _written_out(formula: Expr, slots: tuple[Symbol, ...], orders: Orders) -> Expr:
    if not any(orders):
        return formula
    last = max(k for k, n in enumerate(orders) if n)
    lower = _written_out(formula, slots, tuple(n - (k == last) for k, n in enumerate(orders)))
    return total(terms(derivative(lower, slots[last]), set(slots)))


@cache
def _text(formula: Expr) -> str:
    return str(sympy.sstr(formula, order="none"))


def without_composites(expression: Expr) -> Expr:
    if not nodes(expression, Composite):
        return expression
    node = rebuilt(expression, [without_composites(part) for part in expression.args])
    return node.textbook() if isinstance(node, Composite) else node


def with_composites(stable: Expr, priors: Mapping[Symbol, Prior]) -> Expr:
    """`stable` is stabilised, so that each kink under an average is a factor of its term."""
    return _wrapped(without_peaks(stable, priors), frozenset(), is_block=False)


def _wrapped(part: Expr, variables: Set[Symbol], is_block: bool) -> Expr:
    """Under the logarithm of an average, an exponential is the weight of a block, and stays one."""
    if not part.args or isinstance(part, Extremal) or not (nodes(part, Average) or depends(part, variables)):
        return part
    if isinstance(part, Average):
        return Average(_wrapped(part.body, {*variables, *part.variables}, is_block), *part.variables)
    if part.is_Mul and any(is_rough(part, x) for x in variables):
        return part
    is_block |= isinstance(part, sympy.log) and bool(nodes(part, Average))

    def inside(factor: Expr) -> Expr:
        if factor is not part:
            return _wrapped(factor, variables, is_block)
        return rebuilt(part, [_wrapped(argument, variables, is_block) for argument in part.args])

    groups: dict[frozenset[Symbol], list[Expr]] = {}
    for factor in Mul.make_args(part):
        is_smooth = _is_smooth(factor, variables) and (
            not factor.is_polynomial(*variables) or _is_in_fields(factor, part, variables)
        )
        groups.setdefault(symbols_in(factor) & variables if is_smooth else frozenset(), []).append(factor)
    factors: list[Expr] = []
    for own, some in groups.items():
        product = Mul(*some)
        is_open = product.is_Add or (is_block and isinstance(product, sympy.exp))  # a sum may hold closed forms
        whole = _whole(product, variables) if own and not is_open else None
        factors += map(inside, some) if whole is None else [whole]
    return part if set(factors) == set(Mul.make_args(part)) else Mul(*factors)


def _is_smooth(factor: Expr, variables: Set[Symbol]) -> bool:
    return not any(depends(node, variables) for node in nodes(factor, _APART))


def _is_in_fields(polynomial: Expr, product: Expr, variables: Set[Symbol]) -> bool:
    """Whether it is one in the arguments of the functions beside it, as h is in h f(h). A bare z is left to Stein."""
    functions = [f for f in Mul.make_args(product) if _is_smooth(f, variables) and not f.is_polynomial(*variables)]
    arguments = fields_of(Mul(*functions), variables)
    own = fields_of(polynomial, variables)
    return all(
        form not in variables and any(linear_relation(form, other) is not None for other in arguments) for form in own
    )


def _whole(product: Expr, variables: Set[Symbol]) -> Expr | None:
    """None if its derivatives are short and accurate.

    A function of several fields is left open, so that they can be rotated into fewer, unless one stands in front of it.
    """
    if product.is_polynomial(*variables):
        return None
    is_led = any(factor.is_polynomial(*variables) for factor in Mul.make_args(product))
    if not is_led and as_function_of_field(product, variables, _LINE) is None:
        return None
    template = Template(product, variables)
    formula, fields = template.formula, template.fields
    along = formula.xreplace({field: (k + 1) * _LINE for k, field in enumerate(fields)})
    if not (_swells(along) or _scatters(product, variables)):
        return None
    # One family serves a function and its mirror image, so that their means are seen to be equal.
    images = {sign: formula.xreplace({field: sign * field for field in fields}).as_coeff_Mul() for sign in (1, -1)}
    sign = min(images, key=lambda sign: sympy.default_sort_key(images[sign][1]))
    number, formula = images[sign]
    places = {field: sign * form for field, form in fields.items()}
    places |= {slot: value for slot, value in template.constants.items() if slot in symbols_in(formula)}
    slots = {old: Symbol(f"_w{k + 1}") for k, old in enumerate(places)}
    kind = _family(formula.xreplace(slots), tuple(slots.values()), len(fields))
    return number * kind(*[0] * len(places), *places.values())


def _swells(function: Expr) -> bool:
    for _ in range(_ORDER):
        slope = derivative(function, _LINE)
        if term_count(slope) > 10 * _MOST_TERMS or len(parts := terms(slope, {_LINE})) > _MOST_TERMS:
            return True
        function = Add(*parts)
    return False


def _scatters(product: Expr, variables: Set[Symbol]) -> bool:
    """Whether its derivatives multiply out a field a + b z, as those of erf do. At a large b the terms cancel."""
    z = by_name(symbols_in(product) & variables)[0]
    is_sum = any(len(terms(form, variables)) > 1 for form in fields_of(product, variables))
    curvature = terms(derivative(derivative(product, z), z), variables) if is_sum else {}
    return any(split_powers(monomial, variables)[0] for monomial in curvature)


@cache
def _family(formula: Expr, slots: tuple[Symbol, ...], fields: int) -> type[Composite]:
    mirror = formula.xreplace({slot: -slot for slot in slots[:fields]})
    parity = next((sign for sign in (1, -1) if is_identically_zero(mirror - sign * formula)), 0)
    name = "Composite_" + hashlib.sha256(f"{sympy.srepr(formula)}{fields}".encode()).hexdigest()[:8]
    members = {"formula": formula, "slots": slots, "fields": fields, "parity": parity, "__module__": __name__}
    return type(name, (Composite,), members)
