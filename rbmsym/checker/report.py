"""What `check` returns, and how it is printed."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import mpmath

from rbmsym.checker.outcomes import FAULTS, Outcome
from rbmsym.spelling import Exact


@dataclass(frozen=True, repr=False)
class Report:
    """It is true if it `passed`: nothing is at fault, and something is confirmed.

    `branches` and `equilibrium` are the solutions at `parameters`.
    """

    model: str
    digits: int
    parameters: Mapping[str, Exact]
    lines: Mapping[str, Outcome]
    branches: Mapping[str, Outcome]
    equilibrium: Outcome

    @property
    def passed(self) -> bool:
        return bool(self._with("ok")) and not any(map(self._with, FAULTS))

    def __bool__(self) -> bool:
        return self.passed

    @property
    def verdict(self) -> str:
        if faults := [f"{', '.join(self._with(status))} {status}" for status in FAULTS if self._with(status)]:
            advice = "`rbmsym derive --check` tells if a solver is stale or edited"
            return f"the check failed: {'; '.join(faults)}. {advice}"
        if not self.passed:
            return "nothing could be checked at these parameters. Give other values, or none"
        statuses = [line.status for line in self.lines.values()]
        rest = [f", {statuses.count(status)} {status}" for status in ("absent", "unconfirmed") if status in statuses]
        lines = f"{statuses.count('ok')} of {len(statuses)} lines confirmed{''.join(rest)}; " * bool(statuses)
        state = self.equilibrium.status
        return f"passed: {lines}the equilibrium is {'confirmed' if state == 'ok' else state}"

    @property
    def _solutions(self) -> dict[str, Outcome]:
        winner = f" ({self.equilibrium.branch})" if self.equilibrium.branch else ""
        return {**{f"branch {name}": o for name, o in self.branches.items()}, f"equilibrium{winner}": self.equilibrium}

    def _with(self, status: str) -> list[str]:
        return [name for name, outcome in (*self.lines.items(), *self._solutions.items()) if outcome.status == status]

    def as_dict(self) -> dict[str, Any]:
        """As strict JSON holds it. Parameters and mpmath values are text."""

        def plain(outcome: Outcome) -> dict[str, Any]:
            return vars(outcome) | {"at": _spelled(outcome.at), "mpmath": self._decimals(outcome)}

        return {
            "model": self.model,
            "digits": self.digits,
            "parameters": _spelled(self.parameters),
            "passed": self.passed,
            "lines": {name: plain(line) for name, line in self.lines.items()},
            "branches": {name: plain(branch) for name, branch in self.branches.items()},
            "equilibrium": plain(self.equilibrium),
        }

    def _decimals(self, outcome: Outcome) -> dict[str, str]:
        return {name: mpmath.nstr(value, outcome.digits or self.digits) for name, value in outcome.mpmath.items()}

    def table(self) -> str:
        parts = [*self._section(["line", "for"], self.lines), *self._section(["solution", "output"], self._solutions)]
        return "\n\n".join(filter(None, [f"{self.model} at {_words(self.parameters)}", *parts]))

    def _section(self, titles: list[str], outcomes: Mapping[str, Outcome]) -> tuple[str, str]:
        """A table, and the notes under it."""
        rows, notes = [[*titles, "float64", "mpmath", "agree", "confirmed", "status"]] * bool(outcomes), []
        for name, outcome in outcomes.items():
            counts = ["" if count is None else str(count) for count in (outcome.agree, outcome.confirmed)]
            decimals = self._decimals(outcome)
            first, *rest = [[n, repr(x), decimals.get(n, "")] for n, x in outcome.float64.items()] or [[""] * 3]
            rows += [[name, *first, *counts, outcome.status], *(["", *cells, "", "", ""] for cells in rest)]
            moved = {n: value for n, value in outcome.at.items() if value != self.parameters[n]}
            if remarks := [remark for remark in (moved and f"at {_words(moved)}", outcome.note) if remark]:
                notes.append(f"{name}: {'; '.join(remarks)}")
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows), "\n".join(notes)

    def __repr__(self) -> str:
        return f"{self.table()}\n\n{self.verdict}"


def _spelled(values: Mapping[str, Exact]) -> dict[str, str]:
    short = {name: repr(float(value)).removesuffix(".0") for name, value in values.items()}
    return {n: short[n] if isinstance(v, float) or Fraction(short[n]) == v else str(v) for n, v in values.items()}


def _words(values: Mapping[str, Exact]) -> str:
    return " ".join(f"{name}={text}" for name, text in _spelled(values).items())
