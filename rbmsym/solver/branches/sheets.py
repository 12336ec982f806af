"""Solutions of a branch as arrays over points. A sheet is a root that is stable within the branch's own variables."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, reduce

import numpy as np

from rbmsym.numerics.arithmetic import Array, floats
from rbmsym.numerics.lanes import Lanes, full, larger, no, some, where
from rbmsym.solver.equations import BROKEN, EDGE, MARGIN, REPLICON


@dataclass
class Sheet:
    """At most one solution at each point. `root` holds the unknowns; it and `values` are NaN where none is `found`.

    `errors` estimates the rounding error of float64 values. `eligible` marks what may be the equilibrium.
    """

    found: Array
    root: Array
    values: dict[str, Array] = field(default_factory=dict)
    errors: dict[str, Array] = field(default_factory=dict)
    eligible: Array = field(default_factory=lambda: np.zeros(0, bool))

    @classmethod
    def nowhere(cls, count: int, unknowns: int = 0) -> "Sheet":
        return cls(np.zeros(count, bool), np.full((unknowns, count), np.nan), eligible=np.zeros(count, bool))

    def margin(self, direction: str) -> Lanes:
        value = self.values.get(MARGIN + direction)
        return floats(full(self.found.shape, np.inf) if value is None else value)

    def holds(self, direction: str) -> Lanes:
        """Where it is not unstable in this direction. In a rough search, a margin within its error has no sign."""
        margin = self.margin(direction)
        return no(margin < 0) | (-margin < self.errors.get(MARGIN + direction, 0))

    @property
    def is_broken(self) -> Array:
        """Where replica symmetry is broken, or would be if the model allowed it."""
        result: Array = (self.values[BROKEN] if BROKEN in self.values else self.margin(REPLICON)) < 0
        return result

    @property
    def edge(self) -> Array:
        """The number of the guard on whose zero the solution lies, or -1."""
        result: Array = np.nan_to_num(floats(self.values.get(EDGE, 0 * self.found))).astype(int) - 1
        return result

    @property
    def directions(self) -> list[str]:
        return [name.removeprefix(MARGIN) for name in self.values if name.startswith(MARGIN)]

    @cached_property
    def rank(self) -> Array:
        return rank_of(self.values) if self.values else full(self.found.shape, np.nan)

    def spread(self, chosen: Array, rows: Array, count: int) -> "Sheet":
        """The `chosen` solutions, as the points `rows` of a sheet over `count` points."""

        def placed(part: Array, blank: object = np.nan) -> Array:
            whole = np.full((*part.shape[:-1], count), blank, part.dtype)
            whole[..., rows] = part[..., chosen]
            return whole

        values, errors = ({name: placed(part) for name, part in parts.items()} for parts in (self.values, self.errors))
        return Sheet(placed(self.found, False), placed(self.root), values, errors, placed(self.eligible, False))


def warn_of_open_margins(model: str, branch: str, sheet: Sheet) -> None:
    """Else a direction whose margin is a divergent mean would pass for a stable one. An edge has no margins."""
    for direction in sheet.directions:
        margin = sheet.margin(direction)
        missing = sheet.found & (margin != margin)
        if direction != REPLICON and some(missing) and some(missing & (sheet.edge < 0)):
            _warn_once(model, branch, direction)


@cache
def _warn_once(model: str, branch: str, direction: str) -> None:
    import logging

    words = "rbmsym: %s: the stability of %s to %s has no value at some point, and `unstable` leaves it out there"
    logging.getLogger("rbmsym").warning(words, model, branch, direction)


def picked(sheets: Sequence[Sheet], choice: Array) -> Sheet:
    """At each point the sheet with this number, and none where that is -1."""
    if len(sheets) == 1 and (sheets[0].found == (choice == 0)).all():
        return sheets[0]
    result = Sheet.nowhere(len(choice), len(sheets[0].root))
    for number, sheet in enumerate(sheets):
        rows = np.flatnonzero(choice == number)
        result.found[rows], result.eligible[rows] = sheet.found[rows], sheet.eligible[rows]
        result.root[:, rows] = sheet.root[:, rows]
        for mine, theirs in ((result.values, sheet.values), (result.errors, sheet.errors)):
            for name, value in theirs.items():
                mine.setdefault(name, np.full(len(choice), np.nan, value.dtype))[rows] = value[rows]
    return result


@dataclass
class BranchRoots:
    """All that the search knows of a branch. `sheets` are ordered by their last unknown, the largest first.

    `saddles` are the unstable roots, at the points `saddle_rows`; None if they were not looked for. The lists are
    incomplete where the search `failed`, and may be where it was `vague`, as only a rough search is left. `ridge` says
    how narrowly a further pair of roots is missed, at `crest`. `nearest` is the iterate that came closest to a root.
    """

    sheets: list[Sheet]
    saddles: Array | None
    saddle_rows: Array
    failed: Array
    vague: Array
    ridge: Array
    crest: Array
    nearest: Array
    jumped: Array = field(default_factory=lambda: np.zeros(0, bool))  # where the equations have a jump, as at T = 0

    @classmethod
    def none(cls, count: int, unknowns: int = 0) -> "BranchRoots":
        sheet, no = Sheet.nowhere(count, unknowns), np.zeros(count, bool)
        return cls(
            [sheet],
            sheet.root[:, :0],
            np.zeros(0, int),
            no,
            no.copy(),
            np.full(count, np.nan),
            sheet.root.copy(),
            sheet.root.copy(),
            no.copy(),
        )

    @property
    def count(self) -> Lanes:
        return sum([where(sheet.found, 1, 0) for sheet in self.sheets], full(self.failed.shape, 0))

    @property
    def saddle_count(self) -> Lanes:
        return np.bincount(self.saddle_rows, minlength=len(self.failed)) if self.failed.ndim else len(self.saddle_rows)


def rank_of(values: Mapping[str, Array]) -> Array:
    """What the equilibrium makes largest: phi, else phi_bare, else minus the energy."""
    rank = values["phi"]
    for other in (values.get("phi_bare"), _minus(values["energy"]) if "energy" in values else None):
        rank = rank if other is None else where(floats(rank) > -np.inf, rank, other)
    return rank


def rank_error(sheet: Sheet) -> Array:
    errors = [sheet.errors[name] for name in ("phi", "phi_bare", "energy") if name in sheet.errors]
    result: Array = reduce(larger, errors, 2.0**-52 * abs(floats(sheet.rank)))
    return result


def _minus(values: Array) -> Array:
    """Negation that keeps every bit, whatever precision is current."""
    if values.dtype != object:
        return -values
    from rbmsym.numerics.multiprecision import multiprecision

    with multiprecision(max((getattr(value, "precision", 53) for value in values), default=53)).working():
        return -values
