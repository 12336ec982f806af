"""Checking what `solve` gives at one point: each branch, and the equilibrium."""

import math
from collections.abc import Mapping
from dataclasses import replace
from types import ModuleType
from typing import Any

from rbmsym.checker.claims import solution_claim
from rbmsym.checker.outcomes import FEWEST, Outcome, is_real
from rbmsym.checker.search.census import Census, above, ranked_by
from rbmsym.checker.search.roots import Root
from rbmsym.errors import AbsentError
from rbmsym.language.model import Model
from rbmsym.language.phases import Vanishing
from rbmsym.solver.results import Result
from rbmsym.spelling import Exact

_SAME = 1e-6


class SolutionChecker:
    """`census` is the second search at the point, if there is one."""

    def __init__(
        self, model: Model, solver: ModuleType, values: Mapping[str, Exact], digits: int, census: Census | None
    ) -> None:
        self.model, self.solver, self.values, self.digits, self.census = model, solver, dict(values), digits, census
        self._confirmed: list[tuple[Result, Outcome]] = []

    def checked(self, branch: str | None) -> Outcome:
        """The named branch, or the equilibrium."""
        outcome = Outcome(at=self.values, branch=branch)
        with outcome.noting_failures():
            try:
                answer = self.solver.solve(branch=branch, **self.values)
                outcome = replace(self._digits(answer, branch))
            except AbsentError:
                answer, outcome.status = None, "absent"
            if self.census:
                self._ranked(outcome, self.census, answer, branch)
        return outcome

    def _digits(self, answer: Result, branch: str | None) -> Outcome:
        """The equilibrium is mostly the best sheet of its branch, and is then confirmed once for both."""
        names = [v.name for v in self.model.order if math.isfinite(answer[v.name])]
        for other, known in self._confirmed:
            if other.branch == answer.branch and all(other[name] == answer[name] for name in names):
                return known
        shown = [name for name in [ranked_by(answer)] if math.isfinite(answer[name])]
        outcome = Outcome(at=self.values, float64={name: answer[name] for name in shown}, branch=answer.branch)
        self._confirmed.append((answer, outcome))
        if not isinstance(self.model.branches[answer.branch], Vanishing):
            outcome.mark("unconfirmed", "a declared branch does not follow from the free energy")
            return outcome
        with outcome.noting_failures():
            found = self.solver.solve(branch=branch, digits=max(self.digits, FEWEST), **self.values)
            outcome.mpmath = {name: found[name] for name in shown}
            outcome.compare([(answer[name], found[name]) for name in (*shown, *names)], self.digits)
            outcome.confirm(self.model, solution_claim(self.model, self.values, found.branch, found), self.digits)
        return outcome

    def _ranked(self, outcome: Outcome, census: Census, answer: Result | None, branch: str | None) -> None:
        """Holds the answer against the sheets of the second search."""
        if declared := census.declared(0):
            if branch is None and (answer is None or answer.branch != declared):
                outcome.mark("disagrees", f"the declared branch {declared} holds here")
            return
        if answer is not None and answer.branch in census.parents:
            if parent := census.parent_like(answer.branch, answer, 0, 1e-7, image=True):
                outcome.mark("disagrees", f"it is a symmetric image of the branch {parent}")
            for root in census.roots(answer.branch, 0):
                objection = None if branch else census.objection(answer.branch, root, 0)
                objection = objection if root.stable else "it is unstable in its own variables"
                if objection and census.distance(answer, root.outputs) < _SAME:
                    outcome.mark("disagrees", objection)
        for name, sheet in [(branch, s) for s in census.sheets(branch, 0)] if branch else census.candidates(0):
            better = answer is None or above(sheet.outputs, answer)
            if better and is_real(self.model, solution_claim(self.model, self.values, name, sheet.outputs)):
                outcome.mark("missed", f"the solver missed {self._described(name, sheet)}")
                break

    def _described(self, branch: str, sheet: Root) -> str:
        values: dict[str, Any] = {v.name: sheet.outputs[v.name] for v in self.model.order}
        values[ranked_by(sheet.outputs)] = sheet.outputs[ranked_by(sheet.outputs)]
        words = (f"{name}={value:.8g}" for name, value in values.items() if value and math.isfinite(value))
        return f"the sheet of {branch} with {' '.join(words)}"
