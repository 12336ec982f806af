"""A checked request for solutions or line points, carried out a stretch of points at a time."""

import math
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing, contextmanager, nullcontext
from dataclasses import dataclass, replace
from functools import partial
from itertools import tee
from typing import TYPE_CHECKING, Any

from rbmsym.errors import AbsentError, ConvergenceError, InputError
from rbmsym.machine import GIB, available_bytes, cores
from rbmsym.numerics.settings import own_settings
from rbmsym.solver.labels import labels_of
from rbmsym.solver.pacing import Pace, timed
from rbmsym.solver.phases import by_regime, phases_at
from rbmsym.solver.points import Grid, Points
from rbmsym.solver.records import Description
from rbmsym.solver.results import Deferred, Result
from rbmsym.solver.rsb.symmetric import symmetric_model
from rbmsym.solver.status import FAILED, FOUND, INVALID
from rbmsym.solver.tables import FAILURE, Table, joined, result
from rbmsym.solver.validity import refuse
from rbmsym.spelling import read_count

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from rbmsym.solver.branches.answers import Failure

MOST_JOBS = 1024
_WINDOW = 32  # stretches under way on an executor of unknown size
_OTHER_COLUMNS = 7  # branch, status and the like, in units of a float
_PATIENCE = 2.0  # seconds before an array call shows its progress


@dataclass(frozen=True)
class Plan:
    """`work` solves up to `stretch` points together. `what` names the answer, and `solved` a line's unknowns.

    Derivatives are taken in the parameters `varied`. `brief` is the work without `others`, which wait until they are
    read. `alone` may answer a single point faster.
    """

    model: Description
    grid: Grid
    work: Callable[[Description, Points], list[Table]]
    stretch: int
    digits: int | None
    what: str
    solved: tuple[str, ...] = ()
    varied: tuple[str, ...] = ()
    brief: Callable[[Description, Points], list[Table]] | None = None
    alone: Callable[..., Result | None] | None = None
    is_equilibrium: bool = False

    @own_settings
    def answer(self, jobs: Any = None, executor: "Executor | None" = None) -> Result:
        """All points in one result. A single point without an answer raises."""
        grid, jobs, others = self.grid, read_jobs(jobs), Deferred(lambda: self._others(jobs))
        point = grid.point() if executor is None else None
        if self.alone and point and (answer := self.alone(self.model, point, others=others)) is not None:
            return answer
        if not grid.shape:
            refuse(self.model, grid.points(), priors_too=False)
        elif grid.size > self.stretch:
            self._require_memory()
        tables = (replace(self, work=self.brief) if self.brief else self)._tables(jobs, executor)
        answer = result(tables, grid.shape, self.digits, self.model.details, self.brief and others)
        if not grid.shape and (status := tables[0]["status"][0]) != FOUND:
            if status == INVALID:
                refuse(self.model, grid.points())
            failure = tables[0].get(FAILURE, [None])[0]
            if status == FAILED:
                raise _not_converged(self.what, failure, self.digits)
            raise _absent(self.what, answer, self._unbroken(), failure)
        return answer._labelled(labels_of(tuple(grid.columns), grid.dimensions, grid.shape)) if grid.shape else answer

    def _tables(self, jobs: int | None, executor: "Executor | None") -> list[Table]:
        with closing(self._stretches(jobs, executor)) as stretches:
            return joined(stretches, self.grid.size)

    @own_settings
    def _others(self, jobs: int | None) -> Any:
        return result(self._tables(jobs, None), self.grid.shape, self.digits, self.model.details).others

    def _require_memory(self) -> None:
        """A lower bound, from the columns of the answer alone."""
        columns = len(self.model.outputs) + len(self.model.details) + len(self.model.parameters) + _OTHER_COLUMNS
        if (needed := 8 * columns * self.grid.size) > (available := available_bytes()):
            raise InputError(
                f"the result at {self.grid.size:,} points needs over {needed / GIB:.3g} GiB of memory, and "
                f"{available / GIB:.3g} GiB is available: split it, or write it with `rbmsym solve --out`"
            )

    def _unbroken(self) -> str:
        """Why a one-step model has no answer, if its RS model has one that needs no breaking."""
        if not self.model.breaking:
            return ""
        points = self.grid.points()
        if self.is_equilibrium:  # the best RS solution may be unstable or jump, and once it is broken lose to the next
            phases = phases_at(self.model, next(by_regime(self.model, points))[0], points)
            branch = list(phases.branches)[number := phases.equilibrium().branch[0]]
            is_stable = number >= 0 and not phases.best(branch, eligible=True).is_broken[0]
        else:
            first = self.work(symmetric_model(self.model), points)[:1]
            branch, is_found = first[0]["branch"][0], first[0]["status"][0] == FOUND
            is_stable = is_found and "replicon" not in result(first, (), self.digits, ()).unstable
        if not is_stable:
            return ""
        name = self.model.name.removesuffix("_1rsb")
        model = "the RS model" + f" {name}" * (name != self.model.name)
        return f"RS is stable there on {branch}, so there is no broken solution: use {model}"

    def stream(self, jobs: int | None, start: int = 0) -> Generator[Result, None, None]:
        """The points in row order from `start` on, as flat results that each take a second or two."""
        with closing(self._stretches(jobs, None, Pace(self.stretch), start)) as stretches:
            for rows, tables in stretches:
                yield result(tables, (rows.stop - rows.start,), self.digits, self.model.details)

    def _stretches(
        self, jobs: int | None, executor: "Executor | None", pace: Pace | None = None, start: int = 0
    ) -> Generator[tuple[slice, list[Table]], None, None]:
        if executor is not None and not hasattr(executor, "submit"):
            raise InputError("executor must be a concurrent.futures executor, such as Dask's client.get_executor()")
        if hasattr(executor, "get_executor"):
            executor = executor.get_executor()  # type: ignore[union-attr]
        size = self.grid.size
        workers = min(jobs or 1, cores()) if size > 1 else 1
        window = 2 * workers if executor is None else 2 * jobs if jobs else _WINDOW
        length = self._length(1 if executor is None and workers == 1 else window)
        several = size - start > (1 if pace else length)
        spans, again = tee(_spans(start, size, length, pace))
        work, points = partial(timed, self.work), (self.grid.points(rows.start, rows.stop) for rows in again)
        with ExitStack() as stack:
            done: Iterator[tuple[list[Table], float]] = (work(self.model, some) for some in points)
            if executor is not None or (workers > 1 and several):
                from rbmsym.solver.workers import processes, shared

                pool = stack.enter_context(processes(workers) if executor is None else nullcontext(executor))
                done = stack.enter_context(closing(shared(self.model, work, points, pool, window)))
            passing = stack.enter_context(_progress(start, size, several, pace is not None))
            for rows, (tables, seconds) in zip(spans, done, strict=True):
                if pace:
                    pace.note(rows.stop - rows.start, seconds)
                with passing(rows.stop):
                    yield rows, tables

    def _length(self, shares: int) -> int:
        """A solution depends on no other point. Cuts are scanned together, so their stretches ignore `shares`."""
        share = max(1, self.stretch // 64, -(-self.grid.size // shares))
        return self.stretch if self.solved else min(self.stretch, share)


def _spans(start: int, size: int, length: int, pace: Pace | None) -> Iterator[slice]:
    while True:
        stop = min(size, start + (min(length, pace.length) if pace else length))
        yield slice(start, stop)
        if (start := stop) == size:
            return


def read_jobs(jobs: Any) -> int | None:
    """-1 stands for every core, as in joblib."""
    if jobs is None:
        return None
    return cores() if str(jobs).strip() == "-1" else read_count(jobs, "jobs", 1, MOST_JOBS)


@contextmanager
def _progress(start: int, total: int, wanted: bool, at_once: bool) -> Iterator[Callable[[int], Any]]:
    """Gives a context in which a finished stretch is passed on, with the bar out of the way of any printing."""
    if not (wanted and sys.stderr and sys.stderr.isatty()):
        yield nullcontext
        return
    from tqdm import tqdm

    delay = 0 if at_once else _PATIENCE
    with tqdm(total=total, initial=start, unit=" points", leave=False, mininterval=0, miniters=1, delay=delay) as bar:

        @contextmanager
        def passing(done: int) -> Iterator[None]:
            if at_once:
                bar.clear()
            yield
            bar.update(done - bar.n)

        yield passing


def _not_converged(what: str, failure: "Failure | None", digits: int | None) -> ConvergenceError:
    words = f"{what} could not be converged at these parameters, though it may exist."
    advice = "Try fewer digits, or values" if digits else "Try values"
    if failure is None:
        return ConvergenceError(f"{words} {advice} further from the ends of their ranges and from other lines")
    place = _place(failure)
    if math.isfinite(failure.residual):
        words += f" The search on the branch {failure.branch} came closest at {place}, with a residual of "
        words += f"{failure.residual:.1e}. {advice} a little way off. If those fail too, look in `rbmsym show` for a "
        words += "pole, or a variable that the equations leave free, near that point"
    else:
        words += f" The equations of the branch {failure.branch} have no value at {place}, or anywhere else that was "
        words += "tried. Look in `rbmsym show` for a division by zero or an average that diverges at these values"
    return ConvergenceError(words, failure.iterate, failure.residual)


def _place(failure: "Failure") -> str:
    return ", ".join(f"{name}={value:.6g}" for name, value in failure.iterate.items())


def _absent(what: str, answer: Result, reason: str, saddle: "Failure | None") -> AbsentError:
    others = ", ".join(dict.fromkeys(other.branch for other in answer.others))
    hint = f"These branches do: {others}" if others else "Try other values, or draw the phases with `rbmsym diagram`"
    if saddle and not others:
        hint = (
            f"The equations hold at {_place(saddle)}, but that solution is unstable. If it is the one you mean, "
            "list each variable in which phi is a minimum under `multipliers` or `overlaps`, or mend its sign"
        )
    return AbsentError(f"{what} does not exist at these parameters. {reason or hint}")
