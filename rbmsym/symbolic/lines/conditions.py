"""The condition of each line that a model names, in the form that a paper would print."""

from collections.abc import Callable, Iterator, Mapping, Set
from functools import cache

import sympy
from sympy import Basic, Eq, Expr, Symbol, Tuple

from rbmsym.errors import InputError
from rbmsym.language.averages import Average
from rbmsym.language.model import Model
from rbmsym.language.phases import Line, Vanishing
from rbmsym.notation.document import Block, Heading, Paragraph, Shown
from rbmsym.spelling import read_name
from rbmsym.symbolic.averages.brackets import AngleBrackets
from rbmsym.symbolic.averages.calculus import OPAQUE
from rbmsym.symbolic.averages.terms import depends, nodes, symbols_in
from rbmsym.symbolic.equations import Equations, displayed, fresh
from rbmsym.symbolic.lines.closed import Domain, closed_form, solved_together
from rbmsym.symbolic.lines.landau import Expand, landau
from rbmsym.symbolic.lines.onbranch import OnBranch
from rbmsym.symbolic.lines.transition import Fold, Transition, statement_of
from rbmsym.symbolic.saddle.domain import Guard
from rbmsym.symbolic.saddle.regimes import Values


class Lines(Shown, Mapping[str, Basic]):
    """The condition of each line: an `Eq`, or a `Tuple` of them for a point. `transition` tells the rest."""

    def __init__(self, model: Model, branch: Callable[[str], OnBranch], taken: Set[str], expand: Expand) -> None:
        self._model, self._branch, self._taken = model, cache(branch), taken
        self._expand = expand
        self._derived = cache(self._derive)

    def __getitem__(self, name: str) -> Basic:
        try:
            known = read_name(name, self, "line")
        except InputError as error:
            raise KeyError(str(error)) from None
        return self._derived(known).condition

    def __iter__(self) -> Iterator[str]:
        return iter(self._model.lines)

    def __len__(self) -> int:
        return len(self._model.lines)

    def transition(self, name: str) -> Transition:
        return self._derived(read_name(name, self, "line"))

    @property
    def closed_forms(self) -> dict[str, Equations]:
        """The lines that can be solved for a parameter."""
        return {name: form for name in self if (form := self.transition(name).closed_form) is not None}

    def _blocks(self) -> list[Block]:
        parts = ((Heading(name, 2), *self.transition(name)._blocks(), *self._landau(name)) for name in self)
        return [block for part in parts for block in part]

    def _landau(self, name: str) -> list[Block]:
        line = self._model.lines[name]
        if line.kind != "instability" or not (found := landau(self._model, line, self._branch, self._expand)):
            return []
        power, coefficient = found
        words = (
            "The new branch leaves forward where the Landau coefficient, that of ",
            Symbol(line.subject) ** (power + 1),
            " in its equation once the other variables are solved for, is negative:",
        )
        brackets = AngleBrackets(self._branch(line.branch).general.calculus.priors)
        return [Paragraph(*words), *displayed(list(coefficient.items()), coefficient.definitions, brackets)]

    def _derive(self, name: str) -> Transition:
        line = self._model.lines[name]
        if line.kind == "meeting":
            return self._meeting(line)
        statement = statement_of(line)
        if not isinstance(self._model.branches.get(line.branch), Vanishing):
            return Transition(statement)
        on = self._branch(line.branch)
        if line.kind in ("instability", "replicon") and on.system:
            margin = on.system.margins.get(line.subject or "replicon")
            return Transition(statement) if margin is None else self._marginal(statement, on, margin)
        return Transition(
            statement, self._condition(line, on), on.pins, Equations(on.equations, priors=on.general.calculus.priors)
        )

    def _condition(self, line: Line, on: OnBranch) -> Basic:
        phi = on.general.phi + on.general.normalization
        match line.kind:
            case "spinodal":
                held = (v for v in on.equations if v in on.pins)
                multipliers = dict(zip(held, self._model.multipliers, strict=False))
                unknowns = [multipliers.get(v, v) for v in on.equations]
                sides = [x - on.pins.get(v, v) + e for x, (v, e) in zip(unknowns, on.equations.items(), strict=True)]
                return Eq(Fold(Tuple(*unknowns), Tuple(*sides)), 0, evaluate=False)
            case "coexistence":
                return Eq(on.here(phi), fresh("phi_rival", self._taken), evaluate=False)
            case "zero":
                outputs = {"phi": phi, "phi_bare": on.general.phi, **on.general.outputs}
                return Eq(on.here(outputs[line.subject]), 0, evaluate=False) if line.subject in outputs else Tuple()
        return Tuple()

    def _marginal(self, statement: tuple[str | Expr, ...], on: OnBranch, margin: Expr) -> Transition:
        factors = sympy.Mul.make_args(margin if nodes(margin, OPAQUE) else sympy.factor_terms(margin))
        margin = sympy.Mul(*(f for f in factors if f not in self._model.parameters))  # a scale of the equation
        gain = on.recognised(on.general.calculus.collected(1 - margin))
        constant = [node for node in nodes(gain, OPAQUE) if not depends(node, self._model.variables)]
        names = {node: fresh(f"d_{node.body.base}", self._taken) for node in constant if _is_second_moment(node)}
        if len(names) < len(constant):  # nothing is gained by naming some constants and writing out the others
            gain, names = gain.xreplace({node: on.evaluated(node) for node in constant}), {}
        gain = gain.xreplace(names)
        if gain.is_Add and not nodes(gain, OPAQUE):
            gain = min(gain, sympy.factor(gain), key=sympy.count_ops)
        definitions = {symbol: on.evaluated(node) for node, symbol in names.items()}
        forms = (self._closed(gain, x, on, definitions) for x in self._domain(on, {}).natural(gain.xreplace(on.known)))
        return Transition(
            statement,
            Eq(1, gain, evaluate=False),
            on.pins,
            Equations(on.equations, priors=on.general.calculus.priors),
            {v: value for v, value in on.known.items() if v in symbols_in(gain)} | definitions,
            next(filter(None, forms), None),
        )

    def _meeting(self, line: Line) -> Transition:
        parts, unknowns = [self.transition(name) for name in line.parts], sympy.symbols(line.solve_for)
        statement = statement_of(line)
        conditions = Tuple(*(part.condition for part in parts))
        branches = {self._model.lines[name].branch for name in line.parts}
        if len(branches) > 1 or not all(isinstance(c, Eq) and c.lhs == 1 for c in conditions):
            return Transition((*statement, " Each condition holds on its own branch."), conditions)
        on, definitions = self._branch(branches.pop()), {**parts[0].definitions, **parts[1].definitions}
        moments = {symbol: value for symbol, value in definitions.items() if symbol not in on.known}
        point = solved_together([c.rhs for c in conditions], unknowns, self._domain(on, moments))
        conditions = Tuple(*(Eq(x, value, evaluate=False) for x, value in point.items())) if point else conditions
        return Transition(
            statement, conditions, on.pins, parts[0].equations, definitions, self._point(point, on, moments)
        )

    def _point(self, point: Values, on: OnBranch, moments: Values) -> Equations | None:
        """If one coordinate depends on other parameters alone, the second is a line's closed form there."""
        moving = {*self._model.variables, *point, *self._domain(on, {}).inverted(list(point))}
        fixed = {x: value for x, value in point.items() if not depends(value.xreplace(moments), moving)}
        rest = [x for x in point if x not in fixed]
        if len(rest) != 1:
            return Equations(fixed, moments) if fixed else None
        form = self._closed(point[rest[0]] / rest[0], rest[0], on, moments)
        return form and Equations({**fixed, **form}, {**form.definitions, **moments})

    def _closed(self, gain: Expr, unknown: Symbol, on: OnBranch, moments: Values) -> Equations | None:
        gain = gain.xreplace(on.known)
        is_open = depends(gain, self._model.variables) or nodes(gain, OPAQUE)
        return None if is_open else closed_form(gain, unknown, self._domain(on, moments))

    def _domain(self, on: OnBranch, definitions: Values) -> Domain:
        assert on.system is not None
        required = (value for prior in on.general.calculus.priors.values() for value in prior.requires)
        bounds = [*(guard.value for guard in on.system.guards if guard.strict), *on.system.finite, *required]
        guards = [Guard(on.here(value).xreplace(on.known), True) for value in bounds]
        return Domain(self._model.parameters, guards, definitions, fresh("k", self._taken))


def _is_second_moment(node: Expr) -> bool:
    return isinstance(node, Average) and node.body == node.variables[0] ** 2
