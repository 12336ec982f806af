"""A straight-line program: shallow assignments, which can be differentiated without the expressions growing."""

import itertools
from collections.abc import Iterable, Mapping

from sympy import Add, Expr, Function, Mul, S, Symbol, exp

from rbmsym.language.averages import Average, Cumulant
from rbmsym.language.special import Regular, Sigmoid
from rbmsym.symbolic.averages.composites import Composite
from rbmsym.symbolic.averages.densities import DensityMean, OfDensity
from rbmsym.symbolic.averages.extrema import Extremal, Least, Minimiser
from rbmsym.symbolic.averages.means import KinkMean, LogCoshMean, Mean, TanhSquaredMean
from rbmsym.symbolic.averages.states import StateMean
from rbmsym.symbolic.averages.terms import by_name, derivative, expanded, rebuilt, symbols_in
from rbmsym.symbolic.averages.tilts import Tilt
from rbmsym.symbolic.saddle.constants import in_order

CALLS = (Function, Cumulant, StateMean, Mean, Tilt, Average, OfDensity, Extremal)
_OF_FIELD = (LogCoshMean, TanhSquaredMean, KinkMean, Mean, Tilt)
# How many of the last arguments are numbers, if not all. An integrand becomes a function of its own.
_NUMBERS = {Mean: 2, Tilt: 2, Minimiser: 2, DensityMean: 3, Average: 0}


class Program:
    """`steps` gives each symbol either by arithmetic on earlier symbols or by one call on them."""

    def __init__(self, taken: Iterable[str], definitions: Mapping[Symbol, Expr] | None = None) -> None:
        definitions = definitions or {}
        self.steps: dict[Symbol, Expr] = {}
        self._taken = {*taken, *(symbol.name for symbol in definitions)}
        self._aliases: dict[Symbol, Expr] = {}
        self._symbols: dict[Expr, Symbol] = {}
        self._partials: dict[tuple[Symbol, Symbol], Expr] = {}
        self._tangents: dict[Symbol, dict[Expr, Expr]] = {}
        for symbol in in_order(definitions):
            if (held := self._store(self._shallow(definitions[symbol].xreplace(self._aliases)), symbol)) != symbol:
                self._aliases[symbol] = held

    def fresh(self, hint: str) -> Symbol:
        names = (hint + (f"_{k}" if k > 1 else "") for k in itertools.count(1))
        name = next(name for name in names if name not in self._taken)
        self._taken.add(name)
        return Symbol(name)

    def add(self, expression: Expr, hint: str) -> Expr:
        """A symbol or number that holds the value of `expression`."""
        return self._store(self._shallow(S(expression).xreplace(self._aliases)), hint)

    def slopes(self, values: Iterable[Expr], variable: Symbol) -> list[Expr]:
        """The derivatives in an input of values that `add` returned, by the chain rule."""
        tangents = self._tangents.setdefault(variable, {variable: S.One})

        def tangent(value: Expr) -> Expr:
            if value not in tangents and value in self.steps:
                inputs = by_name(symbols_in(self.steps[value]))
                parts = [self._partial(value, s) * tangent(s) for s in inputs if tangent(s) is not S.Zero]
                tangents[value] = self._signed(Add(*parts), f"d{value.name}_d{variable.name.lstrip('_')}")
            return tangents.get(value, S.Zero)

        return [self._store(tangent(value), "slope") for value in values]

    def partial(self, value: Expr, orders: Mapping[Symbol, int]) -> Expr:
        """The derivative of a value that `add` returned, of these orders in some inputs."""
        for variable, order in orders.items():
            for _ in range(order):
                (value,) = self.slopes([value], variable)
        return value

    def at(self, values: Mapping[Symbol, Expr]) -> "Program":
        """The program with some inputs fixed. `add` carries a symbol of this one over to it."""
        return Program(self._taken, {symbol: step.xreplace(values) for symbol, step in self.steps.items()})

    def _partial(self, value: Symbol, symbol: Symbol) -> Expr:
        if (value, symbol) not in self._partials:
            self._partials[value, symbol] = self._shallow(derivative(self.steps[value], symbol), top=False)
        return self._partials[value, symbol]

    def _store(self, value: Expr, name: Symbol | str) -> Expr:
        if value.is_Atom:
            return value
        if value not in self._symbols:
            self._symbols[value] = self.fresh(name) if isinstance(name, str) else name
            self.steps[self._symbols[value]] = value
        return self._symbols[value]

    def _signed(self, value: Expr, name: str) -> Expr:
        """As `_store`, but it may give minus a symbol, so that a value and its negative are differentiated once."""
        if value.is_Mul and (opposite := self._symbols.get(-value, -value)).is_Atom:
            return -opposite
        return self._store(value, name)

    def _shallow(self, expression: Expr, top: bool = True) -> Expr:
        if expression.is_Atom:
            return expression
        if expression.is_Mul and len(steep := [part for part in expression.args if isinstance(part, exp)]) > 1:
            joined = exp(Add(*(part.args[0] for part in steep)))  # each alone may overflow
            return self._shallow(Mul(joined, *(part for part in expression.args if part not in steep)), top)
        if not isinstance(expression, CALLS):
            return rebuilt(expression, [self._shallow(part, top=False) for part in expression.args])
        if isinstance(expression, Least):
            return self._shallow(expression.there(expression.args[0]), top)
        kept = next((len(expression.args) - n for kind, n in _NUMBERS.items() if isinstance(expression, kind)), 0)
        store = self._signed if isinstance(expression, Sigmoid) else self._store
        hints = ["arg"] * len(expression.args) + ["centre", "variance"] * isinstance(expression, _OF_FIELD)
        numbers = expression.args[kept:]
        arguments = (store(self._shallow(x), hints[k - len(numbers)]) for k, x in enumerate(numbers))
        call = expression.func(*expression.args[:kept], *arguments)
        if not isinstance(call, CALLS):
            return self._shallow(call, top)
        return call if top else self._store(call, _hint(call))


class FlatProgram(Program):
    """Each step is a sum of monomials, in which equal terms of Leibniz's rule meet. So high derivatives are short."""

    def _signed(self, value: Expr, name: str) -> Expr:
        return super()._signed(expanded(value), name)

    def _shallow(self, expression: Expr, top: bool = True) -> Expr:
        node = super()._shallow(expression, top)
        if not (node.is_Mul or node.is_Pow):
            return node
        return rebuilt(node, [self._store(part, "sum") if part.is_Add else part for part in node.args])


def _hint(call: Expr) -> str:
    if isinstance(call, LogCoshMean):
        return f"G{call.args[0]}"
    if isinstance(call, Cumulant):
        return f"K{call.order}_{call.unit}"
    if isinstance(call, Composite):
        return call.label
    if isinstance(call, Regular):
        return "regular_value"
    return "tanhsq" if isinstance(call, TanhSquaredMean) else type(call).__name__.lower() + "_value"
