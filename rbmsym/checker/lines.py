"""Checking the lines of a model."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from types import ModuleType

import numpy as np

from rbmsym.checker.claims import crossing_claim, line_claim
from rbmsym.checker.cuts import Cut, Origin
from rbmsym.checker.edges import edges_in
from rbmsym.checker.outcomes import FEWEST, Outcome, is_real
from rbmsym.checker.search.crossings import KINDS, Effort, Scan
from rbmsym.checker.setting import parameters_in
from rbmsym.errors import AbsentError, ConvergenceError, InputError
from rbmsym.landscape.arithmetic import OutOfReachError
from rbmsym.language.model import Model
from rbmsym.solver.results import Result

_SEARCHED = 2  # cuts on which a line that the solver does not find is sought again
_ASIDE = 1e-8


class LineChecker:
    """Without an `effort` there is no second search."""

    def __init__(self, model: Model, solver: ModuleType, origin: Origin, digits: int, effort: Effort | None) -> None:
        self.model, self.solver, self.origin, self.digits, self.effort = model, solver, origin, digits, effort
        self._scans: dict[object, Scan] = {}

    def along(self, name: str, cuts: Iterator[Cut]) -> Outcome:
        """On the first of the cuts that crosses the line."""
        is_broken, tried = bool(self.model.breaking), []
        for cut in cuts:
            try:
                with suppress(InputError):  # a cut beside the given point may lie outside the model
                    rough = self.solver.line(name, cut.names, **cut.values)
                    break
            except AbsentError:
                tried.append(cut)
                self._seek(outcome := Outcome(at=cut.values), name, cut, [], len(tried) <= _SEARCHED)
                if outcome.status == "missed":
                    return outcome
            except ConvergenceError as error:
                return Outcome("failed", str(error), cut.values)
        else:
            names = ", ".join(dict.fromkeys(axis for cut in tried for axis in cut.names))
            return Outcome("absent", f"not crossed along {names}{' where its branch is broken' * is_broken}")
        answers = [rough, *rough.others]
        place = next((k for k, answer in enumerate(answers) if not self._is_on_edge(name, cut, answer)), None)
        on_edge, rough = place is None, answers[place or 0]
        outcome = Outcome(at=cut.values, float64={n: rough[n] for n in cut.names}, branch=rough.branch)
        if place:
            outcome.mark("ok", f"its crossing at {cut.names[0]}={answers[0][cut.names[0]]:.8g} lies on an edge")
        with outcome.noting_failures():
            if on_edge and self.digits > FEWEST:  # more take minutes, and could not be confirmed
                outcome.digits = FEWEST
            digits = outcome.digits or self.digits
            found = self.solver.line(name, cut.names, digits=max(digits, FEWEST), **cut.values)
            if place:
                found = min([found, *found.others], key=lambda one: abs(one[cut.names[0]] - rough[cut.names[0]]))
            outcome.mpmath = {n: found[n] for n in cut.names}
            outcome.compare([(rough[n], found[n]) for n in cut.names], digits, on_edge)
            outcome.confirm(self.model, line_claim(self.model, self.solver, name, cut, found), self.digits)
        self._seek(outcome, name, cut, answers, True)
        return outcome

    def _is_on_edge(self, name: str, cut: Cut, found: Result) -> bool:
        with suppress(OutOfReachError, ConvergenceError):
            if edges_in(self.model):
                return any(line_claim(self.model, self.solver, name, cut, found).edges(self.model))
        return False

    def _seek(self, outcome: Outcome, name: str, cut: Cut, answers: Sequence[Result], wanted: bool) -> None:
        """Holds the solver's crossings against those of the second search."""
        line = self.model.lines[name]
        if not (wanted and self.effort and line.kind in KINDS):
            return
        held, (axis,) = parameters_in(self.model, cut.values), cut.names
        ((symbol, usual),) = parameters_in(self.model, {axis: self.origin.values[axis]}).items()
        if (key := (symbol, *held.items())) not in self._scans:
            description = self.solver.solver.description
            self._scans[key] = Scan(self.model, description, held, symbol, float(usual), self.effort)
        scan, known = self._scans[key], [answer[symbol.name] for answer in answers]
        if answers and line.kind != "coexistence":
            sides = [[float(held.get(s, known[0] * (1 + d))) for d in (-_ASIDE, _ASIDE)] for s in self.model.parameters]
            beside = scan.census.at(np.array(sides), 2 * self.effort.starts)
            for parent in {beside.parent_like(line.branch, answers[0], node, 1e-3, image=True) for node in (0, 1)}:
                if parent:
                    outcome.mark("disagrees", f"it lies on a symmetric image of the branch {parent}")
        for crossing in scan.missed(line, known):
            if is_real(self.model, crossing_claim(self.model, line, held, symbol, crossing)):
                value = crossing.value if axis == symbol.name else 1 / crossing.value
                outcome.mark("missed", f"the solver missed the crossing at {axis}={value:.8g}")
