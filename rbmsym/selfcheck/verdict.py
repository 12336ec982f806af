"""The self-check of a whole generated module."""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress

import numpy as np
from sympy import Symbol

from rbmsym.errors import ModelError
from rbmsym.landscape.arithmetic import OutOfReachError
from rbmsym.landscape.integrals import depth
from rbmsym.language.model import Model
from rbmsym.language.phases import Vanishing
from rbmsym.numerics.arithmetic import FLOAT64, Array, floats
from rbmsym.selfcheck.comparison import Comparison, Finding, Statement, UnmatchedError, exact
from rbmsym.selfcheck.formulas import wrong_formula
from rbmsym.selfcheck.roots import roots
from rbmsym.selfcheck.samples import Samples
from rbmsym.selfcheck.slopes import finer, wrong_slope
from rbmsym.selfcheck.systems import Domain, Place, linearised, observed
from rbmsym.solver.records import Description, Regime

_TRIES = 3  # roots of a system, if the first cannot be judged
_FORMULAS = "the functions for other solvers"


class DerivationError(ModelError):
    """What was derived does not follow from the free energy."""


def self_check(model: Model, description: Description) -> list[str]:
    """Raises `DerivationError` at a mismatch. Returns a sentence for each part that could not be judged."""
    samples = Samples(description)
    with FLOAT64.working():
        if description.breaking and description.breaking.levels:
            notes = list(_levels(model, description, samples))
        else:
            notes = list(_regimes(model, description, samples, description.regimes, ""))
        if model.breaking and description.breaking:
            notes += _regimes(model.breaking.symmetric, description, samples, description.breaking.regimes, "RS ")
    return notes


def _regimes(
    model: Model, description: Description, samples: Samples, regimes: Sequence[Regime], kind: str
) -> Iterator[str]:
    for number, regime in enumerate(regimes):
        comparison = Comparison(model, {Symbol(name): exact(text) for name, text in regime.where.items()})
        pinnings = list(samples.pinnings(regime.where, [other.where for other in regimes[:number]]))
        trials = []
        for name, system in regime.systems.items():
            if isinstance(model.branches.get(name), Vanishing):
                title, notes = f"the {kind}branch {name}{_where(description, regime)}", []  # type: ignore[var-annotated]
                with _noting(title, notes):
                    trial = _Trial(comparison, Domain(system, samples, depth(comparison.action().phi) > 1), title)
                    trials.append((trial, *trial.passed(pinnings)))
                yield from notes
        if trials and not regime.where and not kind:
            notes = []
            with _noting(_FORMULAS, notes):
                trial, place, finding = max(trials, key=lambda entry: sum(map(bool, entry[2].values.values())))
                trial.formulas(description, place, finding)
            yield from notes


def _levels(model: Model, description: Description, samples: Samples) -> Iterator[str]:
    """One first look clears all branches of a regime. Only a root of its own can convict one."""
    from rbmsym.selfcheck.broken import AllBranches, broken_roots, first_step

    assert description.breaking is not None
    regimes, single, notes = description.regimes, first_step(model), list[str]()
    for number, (regime, branches) in enumerate(zip(regimes, description.breaking.levels, strict=True)):
        comparison = Comparison(single, {Symbol(name): exact(text) for name, text in regime.where.items()})
        pinnings = list(samples.pinnings(regime.where, [other.where for other in regimes[:number]]))
        where, passed = _where(description, regime), []
        with _noting(title := f"the broken solutions{where}", []):
            domain = AllBranches(next(iter(branches.values())), "inf" in regime.where.values(), samples)
            if found := (trial := _Trial(comparison, domain, title)).cleared(pinnings):
                passed.append((trial, *found))
        if not passed:
            known = {}
            with _noting(title, []), running(title):
                known = broken_roots(description, regime, samples, pinnings)
            for name in branches:
                with _noting(title := f"the branch {name}{where}", notes):
                    if name not in known:
                        raise OutOfReachError("no broken solution of it was found near the model's example")
                    system, root = known[name]
                    trial = _Trial(comparison, Domain(system, samples, costly=True), title, [root])
                    passed.append((trial, root, trial.solved(root)))
        if passed and not regime.where and single is model:
            with _noting(_FORMULAS, notes):
                trial, place, finding = passed[-1]
                trial.formulas(description, place, finding)
    yield from notes


def _where(description: Description, regime: Regime) -> str:
    inverses = {p.name: p.inverse for p in description.parameters if p.inverse}
    words = [f"{inverses[n]}=0" if t == "inf" and n in inverses else f"{n}={t}" for n, t in regime.where.items()]
    return " at " * bool(words) + " ".join(words)


class _Trial:
    """Of one system, whose roots may be `known`."""

    def __init__(self, comparison: Comparison, domain: Domain, title: str, known: Sequence[Place] = ()) -> None:
        self.comparison, self.domain, self.system = comparison, domain, domain.system
        self.title, self.known = title, known

    def cleared(self, pinnings: Sequence[Mapping[str, float]]) -> tuple[Place, Finding] | None:
        """The point at which a first look found the system to be right, if it did."""
        place, wrong = self._entered(pinnings)
        return None if wrong else self._off_root(place)

    def passed(self, pinnings: Sequence[Mapping[str, float]]) -> tuple[Place, Finding]:
        """The point at which the system was found to be right."""
        place, wrong = self._entered(pinnings)
        with suppress(OutOfReachError):
            if not wrong and (early := self._off_root(place)):
                return early
        try:
            found = self._at_root()
        except OutOfReachError:
            if not wrong:
                raise
        if wrong:
            raise fault(self.title, wrong, self._named(place))
        return found

    def solved(self, root: Place) -> Finding:
        finding = self._at_root()[1]
        if wrong := self._wrong_slope(root._replace(unknowns=np.where(root.unknowns == 0, 1e-2, root.unknowns))):
            raise fault(self.title, wrong, self._named(root))
        return finding

    def _entered(self, pinnings: Sequence[Mapping[str, float]]) -> tuple[Place, str | None]:
        """A point of the domain, and what is wrong with the Jacobian there."""
        with running(self.title):
            if (place := self.domain.enter(pinnings)) is None:
                raise OutOfReachError("no point was found at which it exists and its equations have a value")
            return place, self._wrong_slope(place)

    def _wrong_slope(self, place: Place) -> str | None:
        at = place.parameters[:, None]
        return wrong_slope(lambda xp, u: linearised(self.system, u, at, xp)[:2], place.unknowns, [*self.system.starts])

    def formulas(self, description: Description, place: Place, finding: Finding) -> None:
        for at_root in (False, True):
            if at_root:
                place, finding = self._at_root()
                finding = finding._replace(moves={name: [0, *moves] for name, moves in finding.moves.items()})
            if any(math.isnan(finding.values.get(name, math.nan)) for name in description.formulas.variables):
                raise OutOfReachError("the free energy leaves one of their variables open")
            with running(_FORMULAS):
                wrong = wrong_formula(self.comparison.model, description.formulas, self._named(place), finding)
            if not wrong:
                return
        raise fault(_FORMULAS, str(wrong), self._named(place))

    def _off_root(self, place: Place) -> tuple[Place, Finding] | None:
        """None unless the system is found right. Equations whose scale is not recognised are solved first."""
        solved, tries = self.domain.mixed, 2 if self.domain.mixed.any() else 1
        places = roots(self.domain, solved) if solved.any() else iter([place])
        while tries:
            with running(self.title):
                if (found := next(places, None)) is None:
                    return None
                statement = self._statement(found, solved)
            try:
                if statement and not (finding := self.comparison.glanced(statement)).doubt:
                    return found, finding
                tries -= 1
            except UnmatchedError as error:
                solved = solved | [name in error.args[0] for name in self.system.starts]
                if solved.all() and not self.domain.mixed.any():
                    return None
                places = roots(self.domain, solved)
        return None

    def _at_root(self) -> tuple[Place, Finding]:
        reason = OutOfReachError("its equations match the gradient in no plain way, and no root of them was found")
        solved = np.ones(len(self.system.starts), bool)
        found = iter(self.known) if self.known else roots(self.domain, solved)
        for _ in range(1 if self.domain.costly else _TRIES):
            with running(self.title):
                if (place := next(found, None)) is None:
                    break
                if (statement := self._statement(place, solved)) is None:
                    continue
            try:
                finding = self.comparison.judged(statement)
            except OutOfReachError as error:
                reason = error
                continue
            if finding.doubt and not self._accurate(place, statement, finding.doubt.size / 100):
                reason = OutOfReachError("its equations lose too many digits in float64 at the roots that were found")
                continue
            if finding.doubt:
                raise fault(self.title, finding.doubt.text, self._named(place))
            if self.system.lead and place.unknowns[-1] == 0:
                raise OutOfReachError("no root of its equations was found but that of its parent, where they are right")
            return place, finding
        raise reason

    def _accurate(self, root: Place, statement: Statement, error: float) -> bool:
        """Whether the root and its outputs stay as they are in more digits."""
        u, error = root.unknowns[:, None], min(error, 1e-4)
        jacobian = linearised(self.system, u, root.parameters[:, None])[1][0]
        with (xp := finer()).working():
            outputs = observed(self.system, u, root.parameters, xp)[1]
            rows = floats(linearised(self.system, xp.array(u), root.parameters[:, None], xp)[0])
        rough, fine = (np.ravel(list(values.values())) for values in (statement.outputs, outputs))
        step = np.linalg.solve(jacobian, rows[0])
        return (
            not (abs(step) > error * abs(u[:, 0]) + 1e-15 * (u[:, 0] == 0)).any()
            and not (abs(rough - fine) > error * abs(fine) + 1e-20).any()
        )

    def _statement(self, place: Place, solved: Array) -> Statement | None:
        """The equations that are `solved` hold at the place. None if the branch does not exist there."""
        u, names = place.unknowns, list(self.system.starts)
        residuals = linearised(self.system, u[:, None], place.parameters[:, None])[0][0]
        moving = ~solved & (abs(residuals) > 1e-12 * abs(u))
        length = 1e-5 / abs(residuals / u)[moving].max() if moving.any() else 1.0
        shift = length * residuals * moving
        points = np.array([u, u + shift, u - shift]).T if shift.any() else u[:, None]
        rows, outputs, exists = observed(self.system, points, place.parameters)
        values = dict(zip(names, u.tolist(), strict=True)) | self._named(place)
        for upper, _, lower in (name.partition("-") for name in names if "-" in name):  # a gap between two levels
            values[upper] = values[lower] + values[f"{upper}-{lower}"]
        statement = Statement(values, {name: float(column[0]) for name, column in outputs.items()})
        if not shift.any():
            return statement if exists else None
        own = {name: float(residuals[k]) for k, name in enumerate(names) if moving[k]}
        moves = {name: float(column[1] - column[2]) / (2 * length) for name, column in outputs.items()}
        moves = {name: move for name, move in moves.items() if math.isfinite(move)} | own
        same = np.allclose(rows[moving, 0], residuals[moving], 1e-7, 0)
        return statement._replace(residuals=own, moves=moves) if exists and same else None

    def _named(self, place: Place) -> dict[str, float]:
        return dict(zip(self.domain.samples.names, place.parameters.tolist(), strict=True))


@contextmanager
def _noting(title: str, notes: list[str]) -> Iterator[None]:
    """A failure of the comparison itself says nothing against the derivation."""
    try:
        yield
    except DerivationError:
        raise
    except OutOfReachError as error:
        notes.append(f"{title}: {error}")
    except Exception as error:
        notes.append(f"{title}: the comparison stopped with {type(error).__name__}: {str(error)[:100]}")


@contextmanager
def running(title: str) -> Iterator[None]:
    """Generated code that raises is a wrong derivation too."""
    try:
        yield
    except (NameError, TypeError, AttributeError) as error:
        raise fault(title, f"the generated code stops with {type(error).__name__}: {str(error)[:100]}", {}) from error


def fault(title: str, text: str, parameters: Mapping[str, float]) -> DerivationError:
    point = " ".join(f"{name}={value:.6g}" for name, value in parameters.items())
    return DerivationError(
        f"the self-check stopped this derivation. For {title}, {text}{f' (at {point})' if point else ''}. "
        "The fault is rbmsym's, not the model's, and no solver was written. Please report it with the model file; "
        "another way of writing the same term may derive correctly"
    )
