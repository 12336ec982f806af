"""One transition line as users see it."""

from dataclasses import dataclass, field
from typing import Any

import sympy
from sympy import Basic, Eq, Expr, Symbol, Tuple

from rbmsym.language.phases import Line
from rbmsym.language.references import form_of
from rbmsym.notation.document import Block, Paragraph, Row, Shown, listed
from rbmsym.symbolic.averages.brackets import AngleBrackets
from rbmsym.symbolic.equations import Equations, displayed
from rbmsym.symbolic.saddle.regimes import Values

_INLINE = 6  # operations in a value that stands in a sentence


class Fold(Expr):  # type: ignore[misc]
    """Fold(x, F) is det(1 - ∂F/∂x), which vanishes where the solution of x = F(x) folds. `doit` writes it out."""

    is_commutative = True

    def doit(self, **hints: Any) -> Expr:
        variables, sides = self.args
        return sympy.Determinant(
            sympy.ImmutableMatrix([[(v - f).diff(x) for x in variables] for v, f in zip(variables, sides, strict=True)])
        )

    def _sympystr(self, printer: Any) -> str:
        return f"det(1 - dF/d({', '.join(map(printer._print, self.args[0]))}))"

    def _latex(self, printer: Any) -> str:
        return rf"\det\left(1 - \frac{{\partial F}}{{\partial ({', '.join(map(printer._print, self.args[0]))})}}\right)"


@dataclass(frozen=True, repr=False)
class Transition(Shown):
    """A line's extended system: `condition`, and the `equations` of its branch, on which `pins` hold.

    `definitions` gives the abbreviations in the condition, and the variables in it that need no solving.
    """

    statement: tuple[str | Expr, ...]
    condition: Basic = field(default_factory=Tuple)
    pins: Values = field(default_factory=dict)
    equations: Equations = field(default_factory=lambda: Equations({}))
    definitions: Values = field(default_factory=dict)
    closed_form: Equations | None = None

    def _blocks(self) -> list[Block]:
        conditions = self.condition if isinstance(self.condition, Tuple) else [self.condition]
        rows = [_row(condition) for condition in conditions if isinstance(condition, Eq)]
        if not rows:
            return [Paragraph(*self.statement)]
        long = {v: value for v, value in self.pins.items() if sympy.count_ops(value) > _INLINE}
        short = {v: value for v, value in self.pins.items() if v not in long}
        chains = [(*(v for v in short if short[v] == value), value) for value in dict.fromkeys(short.values())]
        words = [" There ", *listed(chains), "."] if chains else []
        if not set(self.equations) <= set(self.definitions):
            words.append(" The stationary conditions of the branch hold together with")
        brackets = AngleBrackets(self.equations.priors)
        blocks = [Paragraph(*self.statement, *words), *displayed(rows, {**long, **self.definitions}, brackets)]
        if self.closed_form is not None and list(self.closed_form.items()) != rows:
            new = {s: value for s, value in self.closed_form.definitions.items() if s not in self.definitions}
            blocks += [Paragraph("In closed form,"), *displayed(list(self.closed_form.items()), new, brackets)]
        return blocks


def _row(condition: Eq) -> Row:
    """The short side on the left, and a fold without the equations that it abbreviates."""
    left, right = (Fold(side.args[0], Tuple()) if isinstance(side, Fold) else side for side in condition.args)
    return (left, right) if left.is_Atom else (right, left)


def statement_of(line: Line) -> tuple[str | Expr, ...]:
    match line.kind:
        case "instability":
            return f"Where the branch {line.branch} turns unstable to ", form_of(line.subject), "."
        case "replicon":
            return (f"Where the replicon of the branch {line.branch} vanishes.",)
        case "spinodal":
            return (
                f"Where the branch {line.branch} folds. ",
                Symbol("F"),
                " stands for the right-hand sides of its equations.",
            )
        case "coexistence":
            return (f"Where the branch {line.branch} has the same free energy as its rival, the best competing phase.",)
        case "zero":
            return "Where ", Symbol(line.subject), f" vanishes on the branch {line.branch}."
        case "tricritical":
            return (
                f"The point of the line {line.parts[0]} where its Landau coefficient ",
                Symbol("g_1"),
                " vanishes, and the new branch turns from leaving forward to leaving backward.",
            )
        case "cusp":
            return (
                f"The point where the line {line.parts[0]} ends as two folds merge: with the other variables solved "
                "for, the equation of the order parameter vanishes together with its first two derivatives.",
            )
    return (f"The point where {' and '.join(line.parts)} meet.",)
