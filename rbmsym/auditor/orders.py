"""Equations that hold to an order, and effective weights: each becomes an equation between plain expressions."""

from dataclasses import replace

import sympy
from sympy import Add, Expr, S, Symbol

from rbmsym.auditor.claims import Claim, Place
from rbmsym.auditor.conditions import Conditions
from rbmsym.auditor.notation import Neglected, Weight
from rbmsym.errors import InputError
from rbmsym.language.averages import Average
from rbmsym.language.phases import Vanishing
from rbmsym.symbolic.averages.calculus import OPAQUE
from rbmsym.symbolic.averages.terms import depends, nodes, symbols_in, terms, total
from rbmsym.symbolic.derivation import Derivation
from rbmsym.symbolic.saddle.expansion import Taylor, read_order


def exponents(claim: Claim, conditions: Conditions) -> Claim:
    """Two weights are equal if their exponents are, apart from what does not depend on the unit."""
    if len(units := {weight.args[0] for side in claim[:2] for weight in side.atoms(Weight)}) > 1:
        raise InputError("an equation can hold the weight of only one unit")
    unit = units.pop()
    square = conditions.calculus.priors[unit].square

    def exponent(side: Expr) -> Expr:
        if side == 0:
            raise InputError("a weight is positive: write it as weight(x) = exp(...)")
        logarithm = sympy.expand_log(sympy.log(_exponentials(side)), force=True)
        constant = (S.One,) if square is None else (S.One, unit**2)
        return total({power: factor for power, factor in terms(logarithm, {unit}).items() if power not in constant})

    return Claim(exponent(claim.left), exponent(claim.right))


def _exponentials(side: Expr) -> Expr:
    return side.replace(Weight, lambda _, exponent: sympy.exp(exponent))


class Expansion:
    """The variables that an O(…) names are small, with those that vanish with them; the others stay fixed."""

    def __init__(self, claim: Claim, derivation: Derivation, place: Place) -> None:
        self._claim, self._derivation, model = claim, derivation, derivation.model
        degrees: list[tuple[Expr, Expr]] = []
        named: list[Symbol] = []
        for term in sorted(claim.left.atoms(Neglected) | claim.right.atoms(Neglected), key=str):
            size = term.args[0].xreplace(model.tied).xreplace(derivation._conjugates)
            powers = {v: n for v, n in size.as_powers_dict().items() if symbols_in(S(v)) & set(model.variables)}
            if not powers or not all(v in model.order and n.is_Rational and n > 0 for v, n in powers.items()):
                raise InputError(
                    f"O(…) takes a power of an order parameter, as in O({(model.overlaps or model.order)[0]}^2)"
                )
            degrees.append((sum(powers.values()), term.args[1]))
            named += powers
        self._degree, self._inclusive = min(degrees)
        self._small = list(dict.fromkeys(v for name in named for v in derivation._small(name)))
        holding = [
            n for n, b in model.branches.items() if isinstance(b, Vanishing) and named[0] in derivation._zeros(n)
        ]
        around = max(holding, key=lambda name: len(derivation._zeros(name)), default=None)
        branch = place.branch or (None if place.line else around)
        self.place = replace(place, branch=branch, held=tuple(dict.fromkeys((*place.held, *self._small))))

    def readings(self, conditions: Conditions) -> list[Claim]:
        """The truncated equation, with the variables of one side replaced by their equations once or twice."""
        sides = sorted(self._claim[:2], key=lambda side: side.has(Neglected))
        plain = [side.replace(Neglected, lambda *_: S.Zero).xreplace(self._derivation.model.tied) for side in sides]
        forms = [self._forms(side, conditions) for side in plain]
        pairs = [(1, 0), (0, 0), (0, 1), (2, 0), (0, 2)]
        found = [Claim(forms[0][j], forms[1][k]) for j, k in pairs if j < len(forms[0]) and k < len(forms[1])]
        return found if sides[0] == self._claim.left else [Claim(c.right, c.left) for c in found]

    def _forms(self, side: Expr, conditions: Conditions) -> list[Expr]:
        """Each is a polynomial in copies of the small variables, since the variables themselves are held at 0."""
        equations = dict(self._derivation.eliminated)
        side = side.xreplace(self._derivation._conjugates)
        forms = [self._truncated(side, conditions)]
        if side.is_polynomial(*equations) and not nodes(side, (*OPAQUE, Weight)):
            once = {
                v: self._truncated(e, conditions)
                for v, e in equations.items()
                if v in {*symbols_in(side), *self._small}
            }
            for _ in range(2):
                side = self._truncated(side.xreplace(once), conditions)
                forms.append(side)
                once = {v: e for v, e in once.items() if v in self._small}
        return [form.xreplace({v: Symbol(v.name, real=True) for v in self._small}) for form in forms]

    def _truncated(self, side: Expr, conditions: Conditions) -> Expr:
        zeros = {v: x for v, x in conditions.pins.items() if x == 0 and v not in self._small}
        side = conditions.calculus.normal(conditions.given(_exponentials(side)).xreplace(zeros))
        bare = side.xreplace({node: sympy.Dummy() for node in nodes(side, Average)})
        has_root = any(not p.exp.is_Integer and depends(p.base, self._small) for p in bare.atoms(sympy.Pow))
        step = 2 if has_root else 1  # a weight holds √q
        roots = {v: sympy.Dummy(positive=True) if step == 2 else v for v in self._small}
        degree = step * self._degree
        order = sympy.floor(degree) if self._inclusive else sympy.ceiling(degree) - 1
        read_order(int(order) // step)
        series = Taylor(list(roots.values()), conditions.calculus)(
            side.xreplace({v: r**step for v, r in roots.items()}), int(order)
        )
        back = {root: v ** sympy.Rational(1, step) for v, root in roots.items()}
        return Add(*(monomial.xreplace(back) * coefficient for monomial, coefficient in series.items()))
