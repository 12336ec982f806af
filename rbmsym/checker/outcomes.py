"""How the counts of digits decide the status of a line or a solution."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

import gmpy2

from rbmsym.checker.confirmation import Claim, confirm, shared_digits
from rbmsym.checker.edges import EDGE_DIGITS
from rbmsym.checker.setting import exact
from rbmsym.errors import AbsentError, ConvergenceError, InputError
from rbmsym.landscape.arithmetic import OutOfReachError
from rbmsym.language.model import Model
from rbmsym.spelling import Exact

FAULTS = ("disagrees", "missed", "failed")
FEWEST = 12  # digits asked of the solver: with fewer, the rounded q may not tell 1 - q

_FLOAT_DIGITS = 10  # what the solver promises, or 1e-13 near zero
_NEAR_ZERO = Fraction(1, 1000)
_FOUND_DIGITS = 5  # to which the free energy must confirm what the second search found


@dataclass
class Outcome:
    """`status` is ok, absent, unconfirmed or one of `FAULTS`. `note` gives the reason for any but the first."""

    status: str = "ok"
    note: str = ""
    at: dict[str, Exact] = field(default_factory=dict)
    float64: dict[str, float] = field(default_factory=dict)
    mpmath: dict[str, Any] = field(default_factory=dict)
    agree: int | None = None
    confirmed: int | None = None
    required: int | None = None
    branch: str | None = None
    digits: int | None = None  # of `mpmath`, if they are fewer than the report's

    def mark(self, status: str, note: str) -> None:
        """The first fault stands."""
        self.status = self.status if self.status in FAULTS or status == "ok" else status
        self.note = "; ".join(filter(None, (self.note, note)))

    @contextmanager
    def noting_failures(self) -> Iterator[None]:
        try:
            yield
        except OutOfReachError as error:
            self.mark("unconfirmed", f"the second route does not apply: {error}")
        except (AbsentError, ConvergenceError, InputError) as error:
            self.mark("failed", str(error))

    def compare(self, pairs: Iterable[tuple[Any, Any]], digits: int, on_edge: bool = False) -> None:
        """Each pair is one value in float64 and in mpmath."""
        most, needed = min(digits, 16), min(digits, EDGE_DIGITS if on_edge else _FLOAT_DIGITS)
        values = [(exact(first), exact(second)) for first, second in pairs]
        self.agree = _agreement(values, most, Fraction(0))
        if _agreement(values, most, _NEAR_ZERO) < needed:
            self.mark("disagrees", f"float64 and mpmath must agree to {needed} digits")

    def confirm(self, model: Model, claim: Claim, digits: int) -> None:
        self.confirmed, self.required = confirm(model, claim, digits)
        if self.required < digits:
            self.mark("ok", f"the second route stops at {self.required} digits here")
        if self.confirmed < self.required:
            self.mark("disagrees", f"the free energy confirms {self.confirmed} digits of {self.required}")


def is_real(model: Model, claim: Claim) -> bool:
    """Whether the free energy as typed has what the second search found, which might be an effect of rounding."""
    try:
        confirmed, required = confirm(model, claim, _FOUND_DIGITS)
    except (OutOfReachError, ConvergenceError):
        return False
    return confirmed >= required


def _agreement(pairs: Iterable[tuple[Fraction, Fraction]], most: int, floor: Fraction) -> int:
    errors = [abs(a - b) / max(abs(a), abs(b), floor if b else 1) for a, b in pairs if a != b]
    return shared_digits(gmpy2.mpfr(gmpy2.mpq(max(errors, default=0))), most)
