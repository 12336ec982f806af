"""A derivation at given values of some parameters."""

from collections.abc import Mapping
from functools import cached_property

import sympy
from sympy import Expr, S, Symbol

from rbmsym.errors import InputError
from rbmsym.language.model import Model
from rbmsym.language.phases import Line
from rbmsym.spelling import read_name, read_number
from rbmsym.symbolic.averages.stable import stabilised
from rbmsym.symbolic.averages.terms import depends
from rbmsym.symbolic.derivation import Derivation
from rbmsym.symbolic.equations import Equations


class SpecialCase(Derivation):
    """`given` holds the values as they were named. Where one is infinite, only the limit has a meaning."""

    def __init__(self, general: Derivation, values: Mapping[str, object]) -> None:
        self._whole, self.given, found = general, dict[Symbol, Expr](), dict[Symbol, Expr]()
        names = {name: s for s, span in general.model.parameters.items() for name in (s.name, span.inverse) if name}
        for word, text in values.items():
            symbol = names[name := read_name(word, names, "parameter")]
            if symbol in found:
                raise InputError(f"{symbol} is given twice, as {name} or its inverse: keep one value")
            self.given[Symbol(name)] = value = S(read_number(text, name))
            found[symbol] = value if name == symbol.name else 1 / value if value != 0 else sympy.oo
            _require_in_range(general.model, symbol, found[symbol], f"{name}={text}")
        self._values = {symbol: value for symbol, value in found.items() if value.is_finite}
        self.is_limit = len(self._values) < len(found)
        super().__init__(general.model.variant(substitute=self._values), general.name)
        for unit, prior in self.model.priors.items():
            if any(gap.is_nonpositive for gap in prior.requires) or sympy.Tuple(*prior.expressions).has(
                S.NaN, S.ComplexInfinity
            ):
                raise InputError(f"the prior of {unit} does not exist at these values: choose others")
        if self._phi.has(S.NaN, S.ComplexInfinity, sympy.oo, -sympy.oo):
            raise InputError("the free energy has no value at these values: choose others")
        # A variable may leave the free energy, as m does at J0 = 0. Its equation still holds, but it makes no line.
        self._lost = {v for v in self.model.variables if depends(general._phi, [v]) and not depends(self._phi, [v])}
        gone = {name: None for name, line in self.model.lines.items() if not self._spares(line)}
        self.model = self.model.variant(lines=gone) if gone else self.model

    def _spares(self, line: Line) -> bool:
        held = getattr(self.model.branches.get(line.branch), "held", ())
        return bool(line.parts) or (self._lost <= {*held} and Symbol(line.subject) not in self._lost)

    @cached_property
    def stationary(self) -> Equations:
        if not self._lost:
            return super().stationary
        sides = self._whole.stationary.items()
        return self._equations({v: self._calculus.collected(stabilised(e.xreplace(self._values))) for v, e in sides})


def _require_in_range(model: Model, symbol: Symbol, value: Expr, shown: str) -> None:
    span = model.parameters[symbol]
    if not value.is_finite and not (value > 0 and any(limit.parameter == symbol for limit in model.limits)):
        raise InputError(f"{shown} is a limit that the model does not declare: give a finite {symbol}")
    if value.is_finite and not (
        (value > span.low if span.open_low else value >= span.low)
        and (value < span.high if span.open_high else value <= span.high)
    ):
        ends = f"{'(' if span.open_low else '['}{span.low}, {span.high}{')' if span.open_high else ']'}"
        raise InputError(f"{shown} is out of range: {symbol} lies in {ends}")
