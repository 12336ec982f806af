"""A remainder as a reader would write it."""

import itertools
from typing import Any

import sympy
from sympy import Add, Expr, Symbol

from rbmsym.auditor.conditions import Conditions
from rbmsym.auditor.evaluation import Point
from rbmsym.auditor.proof import term_count
from rbmsym.auditor.reduction import Remainder
from rbmsym.language.averages import Average, Cumulant
from rbmsym.symbolic.averages.calculus import OPAQUE
from rbmsym.symbolic.averages.terms import nodes, symbols_in, terms
from rbmsym.symbolic.averages.tilts import Tilt

_LONGEST = 600
_FACTORED = 400  # operations or terms, beyond which factoring takes seconds


def term(remainder: Remainder, conditions: Conditions, probe: Point) -> str:
    """Thermal averages are written as they are typed, Gaussian fields as h1, h2, ..., long denominators as D1, ..."""
    writer = _Writer(conditions, probe)
    units = {site.unit for site in conditions.model.phi.atoms(Cumulant)}
    parts = {
        average * power: writer.constant(factor).xreplace(conditions.rule)
        for average, coefficient in remainder.parts.items()
        for power, factor in terms(coefficient, units).items()
        if not probe.vanishes(factor)
    }
    value = writer.short(
        Add(*(part.xreplace(conditions.rule) * writer.short(factor) for part, factor in parts.items()))
    )
    text = _text(value)
    remark = writer.mismatch()
    text += remark if len(text + remark) <= _LONGEST - 150 else ""
    text += "".join(f"; {name} = {_text(base)}" for name, base in writer.bases.items() if name.name in text)
    if not units & symbols_in(remainder.value) and (
        loose := symbols_in(remainder.value) & set(conditions.calculus.priors)
    ):
        text += f"; nothing averages over {', '.join(sorted(map(str, loose)))}"
    return "left - right = " + (text if len(text) <= _LONGEST else text[: _LONGEST - 3] + "...")


class _Writer:
    def __init__(self, conditions: Conditions, probe: Point) -> None:
        self._conditions, self._probe = conditions, probe
        self._fields: dict[tuple[Expr, Expr], Symbol] = {}
        self._names: dict[Expr, Symbol] = {}
        self.bases: dict[Symbol, Expr] = {}

    def constant(self, factor: Expr) -> Expr:
        """A long coefficient that is a simple fraction, as the weight of a component of a tilted prior is."""
        if sympy.count_ops(factor) <= 20 or not self._probe.is_defined(factor):
            return factor
        fraction = sympy.Rational(float(self._probe(factor))).limit_denominator(64)
        return fraction if self._probe.vanishes(factor - fraction) else factor

    def short(self, expression: Expr) -> Expr:
        if not nodes(expression, Average):  # with the priors' numbers in, a constant may be shorter written out
            constants = [k for k in nodes(expression, Cumulant) if len(symbols_in(k)) <= 1 and self._conditions.values]
            expression = expression.xreplace({k: self._conditions.explicit(k) for k in constants})
        named = self._averages(self._denominators(expression))
        if sympy.count_ops(named) > _FACTORED or term_count(named.as_numer_denom()[0]) > _FACTORED:
            return named
        spans = self._conditions.model.parameters
        signs = {s: Symbol(s.name, positive=True) for s, span in spans.items() if span.low >= 0}
        return min(named, sympy.factor(named.xreplace(signs)), key=sympy.count_ops)

    def mismatch(self) -> str:
        """Two fields that agree in their centre or in their variance were probably meant to be one."""
        for (first, one), (second, other) in itertools.combinations(self._fields.items(), 2):
            if self._probe.vanishes(first[0] ** 2 - second[0] ** 2):
                gap = self.short(first[1] - second[1])
                return f"; the variance of {one} exceeds that of {other} by {_text(gap)}"
        shapes = list(self._fields.items())
        return "".join(
            f"; {name} has mean {_text(self.short(centre))} and variance {_text(self.short(variance))}"
            for (centre, variance), name in shapes
        )

    def _denominators(self, node: Expr) -> Expr:
        if not node.args or isinstance(node, OPAQUE):
            return node
        if node.is_Pow and node.exp.is_negative and node.base.is_Add and sympy.count_ops(node.base) > 3:
            for base, name in self._names.items():
                for sign in (1, -1):
                    if self._probe.vanishes(node.base - sign * base):
                        return (sign * name) ** node.exp
            name = self._names[node.base] = Symbol(f"D{len(self._names) + 1}")
            self.bases[name] = self._averages(node.base)
            return name**node.exp
        return node.func(*map(self._denominators, node.args))

    def _averages(self, expression: Expr) -> Expr:
        return expression.xreplace({node: self._average(node) for node in nodes(expression, OPAQUE)})

    def _average(self, node: Any) -> Symbol:
        if isinstance(node, Average):
            return Symbol(f"<{_text(self._averages(node.body))}>")
        if isinstance(node, Tilt):
            return Symbol("<block average>")
        if not isinstance(node, Cumulant):
            field = self._fields.setdefault(node.args[-2:], Symbol(f"h{len(self._fields) + 1}"))
            return Symbol(f"<{_text(self._averages(node.integrand(field)))}>")
        unit, conditions = node.unit, self._conditions
        bare = (conditions.here(k.quadratic) for k in conditions.model.normalization.atoms(Cumulant) if k.unit == unit)
        label = (
            ""
            if node.field != 0
            else f"_{unit}"
            if any(self._probe.vanishes(a - node.quadratic) for a in bare)
            else "_0"
        )
        if node.order == 2 and label and conditions.calculus.priors[unit].symmetric:
            return Symbol(f"<{unit}^2>{label}")
        return Symbol({1: f"<{unit}>", 2: f"Var({unit})"}.get(node.order, f"K{node.order}({unit})") + label)


def _text(expression: Expr) -> str:
    return str(expression).replace("**", "^")
