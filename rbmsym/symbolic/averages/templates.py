"""A smooth integrand as a formula in as few arguments as will do."""

import itertools
from collections.abc import Set

import sympy
from sympy import Add, Expr, S, Symbol

from rbmsym.language.special import LogTail
from rbmsym.symbolic.averages.fields import fields_of, opened, with_fields
from rbmsym.symbolic.averages.terms import depends, expanded, linear_relation, symbols_in, terms, tidy, total


class Template:
    """`formula` is in new symbols. Some stand for `fields`, and the others for `constants`, which are not random."""

    def __init__(self, integrand: Expr, variables: Set[Symbol]) -> None:
        found = fields_of(integrand, variables)
        forms = sorted((form for form in found if found[form].weights), key=lambda f: (sympy.count_ops(f), str(f)))
        self.fields = {Symbol(f"_field{k}"): form for k, form in enumerate(forms)}
        self.constants: dict[Symbol, Expr] = {}
        rule = {form: found[form].offset for form in found} | {form: slot for slot, form in self.fields.items()}
        self.formula = self._abstracted(opened(with_fields(integrand, variables, rule)).replace(sympy.erfc, _as_tail))
        self._absorb()
        self._merge(variables)

    def _abstracted(self, node: Expr) -> Expr:
        """An exponential stays inside, where it may be joined with another before it overflows."""
        if symbols_in(node) <= self.fields.keys():
            return node
        if depends(node, self.fields) or node.is_Mul or (node.is_Pow and node.exp.is_Integer) or node.has(sympy.exp):
            return node.func(*map(self._abstracted, node.args))
        return self._constant(node)

    def _constant(self, value: Expr) -> Expr:
        if value.is_number:
            return value
        for slot, known in self.constants.items():
            if line := linear_relation(value, known):
                return line[0] * slot + line[1]
        self.constants[slot := Symbol(f"_constant{len(self.constants)}")] = value
        return slot

    def _absorb(self) -> None:
        """β goes into the field h, if the two meet only as βh, and so does T in h/T."""
        for values in (self.fields, self.constants):
            for slot, constant, power in itertools.product(values, self.constants, (1, -1)):
                scaled = self.formula.xreplace({slot: slot / constant**power})
                if slot != constant and constant in symbols_in(self.formula) - symbols_in(scaled):
                    self.formula, values[slot] = scaled, values[slot] * self.constants[constant] ** power

    def _merge(self, variables: Set[Symbol]) -> None:
        """h + K and 2(h - K) are one field h and a constant K. It lies midway, so that an even function stays even."""
        parts = {slot: terms(form, variables) for slot, form in self.fields.items()}
        offsets = {slot: own.pop(S.One, S.Zero) for slot, own in parts.items()}
        for kept in (slot for slot in parts if slot in self.fields):
            lines = {slot: linear_relation(total(parts[slot]), total(parts[kept])) for slot in self.fields}
            ratios = {slot: line[0] for slot, line in lines.items() if line}
            gaps = {slot: expanded(offsets[slot] / ratio - offsets[kept]) for slot, ratio in ratios.items()}
            middle = S.Zero if all(gap.is_number for gap in gaps.values()) else Add(*gaps.values()) / len(gaps)
            rule = {slot: ratios[slot] * (kept + self._constant(tidy(gap - middle))) for slot, gap in gaps.items()}
            self.formula = self.formula.xreplace(rule)
            self.fields = {slot: form for slot, form in self.fields.items() if slot == kept or slot not in ratios}
            if middle != 0:
                self.fields[kept] = total(parts[kept]) + tidy(offsets[kept] + middle)


def _as_tail(x: Expr) -> Expr:
    """erfc x, in a form that keeps its digits if x changes sign. SymPy would write erfc(-x) as 2 - erfc(x)."""
    return 2 * sympy.exp(LogTail(0, sympy.sqrt(2) * x))
