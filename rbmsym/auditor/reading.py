"""Auditing a text, line by line."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from typing import Any, overload

from rbmsym.auditor import judgement
from rbmsym.auditor.claims import Claim, Place, Statement, joined, read_place, read_statement
from rbmsym.auditor.conditions import Conditions
from rbmsym.auditor.evaluation import precision
from rbmsym.auditor.notation import Neglected, Notation, Weight
from rbmsym.auditor.orders import Expansion, exponents
from rbmsym.auditor.points import Points
from rbmsym.auditor.verdict import NUMERICAL, Verdict
from rbmsym.errors import InputError, RbmsymError
from rbmsym.sources.models import derive
from rbmsym.sources.solvers import load


class Auditor:
    """Keeps the definitions that it has read, and the solutions that it has found."""

    def __init__(self, model: Any) -> None:
        self._derivation = derivation = derive(model)
        self._notation = Notation(derivation.model)
        spans = derivation.model.parameters
        self.parameters = [name for symbol, span in spans.items() for name in (symbol.name, span.inverse) if name]
        solver = cache(lambda: load(model))
        self._points = cache(lambda place: Points(Conditions(derivation, place), solver))

    def verdicts(
        self, lines: Iterable[str], branch: str | None = None, line: str | None = None, /, **values: Any
    ) -> Iterator[Verdict]:
        """One for each line that holds an equation. The whole text is read before any work starts."""
        place = read_place(self._derivation.model, branch, line, values, Place())
        texts, statements = joined(lines), []
        for number, text in texts:
            where = f"line {number}, " * (len(texts) > 1) + repr(text.strip()[:70])
            with _located(where):
                if statement := read_statement(text, self._notation, place):
                    statements.append((where, statement))
        for where, statement in statements:
            with _located(where), precision():
                verdict = self._statement(statement)
            yield verdict

    def _statement(self, statement: Statement) -> Verdict:
        """Of several equations on a line, the weakest verdict."""
        found = []
        for claim in statement.claims:
            found.append(self._claim(claim, statement.place))
            if not found[-1]:
                break
        weakest = max(found, key=lambda verdict: (not verdict, verdict.verdict == NUMERICAL))
        return replace(weakest, equation=statement.text, label=statement.label)

    def _claim(self, claim: Claim, place: Place) -> Verdict:
        has_order, has_weight = (claim.left.has(kind) or claim.right.has(kind) for kind in (Neglected, Weight))
        is_plain = claim.trend is None and claim.rounding is None
        if (has_order or has_weight) and not is_plain:
            raise InputError("a weight or an O(…) belongs in an equation with =")
        expansion = Expansion(claim, self._derivation, place) if has_order else None
        points = self._points(expansion.place if expansion else place)
        points.conditions.learn(self._notation.priors)
        if not is_plain:
            return judgement.rounded(claim, points) if claim.trend is None else judgement.trend(claim, points)
        if expansion:
            return judgement.equality(expansion.readings(points.conditions), points)
        return judgement.equality([exponents(claim, points.conditions) if has_weight else claim], points)


@contextmanager
def _located(where: str) -> Iterator[None]:
    try:
        yield
    except RbmsymError as error:
        raise type(error)(f"{where}: {error}") from None


@overload
def audit(
    model: Any, equation: str, /, *, branch: str | None = None, line: str | None = None, **values: Any
) -> Verdict: ...
@overload
def audit(
    model: Any, equation: Iterable[str], /, *, branch: str | None = None, line: str | None = None, **values: Any
) -> list[Verdict]: ...
def audit(
    model: Any, equation: str | Iterable[str], /, *, branch: str | None = None, line: str | None = None, **values: Any
) -> Verdict | list[Verdict]:
    """Whether an equation, typed as printed, follows from the model's free energy. See docs/checking.md.

    A list of lines gives a list of verdicts. `branch`, `line` and the parameters' values say where they should hold.
    """
    texts = [equation] if isinstance(equation, str) or not isinstance(equation, Iterable) else list(equation)
    if not all(isinstance(text, str) for text in texts):
        raise InputError('an equation is given as text, such as "q_hat = alpha*beta*q_tau"')
    lines = [part for text in texts for part in text.splitlines() or [""]]
    found = list(Auditor(model).verdicts(lines, branch, line, **values))
    if not found:
        raise InputError('there is no equation to audit: write one such as "q_hat = alpha*beta*q_tau"')
    if isinstance(equation, str) and len(found) > 1:
        raise InputError("the text holds several equations: pass text.splitlines() to get a verdict for each")
    return found[0] if isinstance(equation, str) else found
