"""A checked request for solutions or line points, carried out a stretch of points at a time."""

import math
import os
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing, contextmanager, nullcontext
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from rbmsym.errors import AbsentError, ConvergenceError, InputError
from rbmsym.solver.labels import labels_of
from rbmsym.solver.points import Grid, Points
from rbmsym.solver.records import Description
from rbmsym.solver.results import Result
from rbmsym.solver.rsb.one_step import symmetric_model
from rbmsym.solver.status import FAILED, FOUND, INVALID
from rbmsym.solver.tables import FAILURE, Table, joined, result
from rbmsym.solver.validity import refuse
from rbmsym.spelling import read_count

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from rbmsym.solver.branches.answers import Failure

MOST_JOBS = 1024
_WINDOW = 32  # stretches under way on an executor of unknown size
_PATIENCE = 2.0  # seconds before an array call shows its progress


@dataclass(frozen=True)
class Plan:
    """`work` solves up to `stretch` points together. `what` names the answer, and `solved` a line's unknowns."""

    model: Description
    grid: Grid
    work: Callable[[Description, Points], list[Table]]
    stretch: int
    digits: int | None
    what: str
    solved: tuple[str, ...] = ()

    def answer(self, jobs: Any = None, executor: "Executor | None" = None) -> Result:
        """All points in one result. A single point without an answer raises."""
        grid = self.grid
        if not grid.shape:
            refuse(self.model, grid.points(), priors_too=False)
        with closing(self._stretches(read_jobs(jobs), executor, streaming=False)) as stretches:
            tables = joined(stretches, grid.size)
        answer = result(tables, grid.shape, self.digits)
        if not grid.shape and (status := tables[0]["status"][0]) != FOUND:
            if status == INVALID:
                refuse(self.model, grid.points())
            if status == FAILED:
                raise _not_converged(self.what, tables[0].get(FAILURE, [None])[0], self.digits)
            raise _absent(self.what, answer, self._unbroken())
        return answer._labelled(labels_of(tuple(grid.columns), grid.dimensions, grid.shape)) if grid.shape else answer

    def _unbroken(self) -> str:
        """Why a one-step model has no answer, if its RS model has one that needs no breaking."""
        if not self.model.breaking:
            return ""
        first = self.work(symmetric_model(self.model), self.grid.points())[:1]
        if first[0]["status"][0] != FOUND or "replicon" in result(first, (), self.digits).unstable:
            return ""
        name = self.model.name.removesuffix("_1rsb")
        model = "the RS model" + f" {name}" * (name != self.model.name)
        return f"RS is stable there on {first[0]['branch'][0]}, so there is no broken solution: use {model}"

    def stream(self, jobs: int | None) -> Generator[Result, None, None]:
        """The points in row order, as flat results. The first are short, so that an interruption loses little."""
        with closing(self._stretches(jobs, None, streaming=True)) as stretches:
            for rows, tables in stretches:
                yield result(tables, (rows.stop - rows.start,), self.digits)

    def _stretches(
        self, jobs: int | None, executor: "Executor | None", streaming: bool
    ) -> Generator[tuple[slice, list[Table]], None, None]:
        if executor is not None and not hasattr(executor, "submit"):
            raise InputError("executor must be a concurrent.futures executor, such as Dask's client.get_executor()")
        if hasattr(executor, "get_executor"):
            executor = executor.get_executor()  # type: ignore[union-attr]
        workers = min(jobs or 1, cores()) if self.grid.size > 1 else 1
        window = 2 * workers if executor is None else 2 * jobs if jobs else _WINDOW
        alone = executor is None and workers == 1
        spans = list(self._spans(1 if alone else window, streaming))
        points = (self.grid.points(rows.start, rows.stop) for rows in spans)
        with ExitStack() as stack:
            tables: Iterator[list[Table]] = (self.work(self.model, some) for some in points)
            if executor is not None or (workers > 1 and len(spans) > 1):
                from rbmsym.solver.workers import processes, shared

                pool = stack.enter_context(processes(workers) if executor is None else nullcontext(executor))
                tables = stack.enter_context(closing(shared(self.model, self.work, points, pool, window)))
            passing = stack.enter_context(_progress(self.grid.size, len(spans) > 1, streaming))
            for rows, some in zip(spans, tables, strict=True):
                with passing(rows.stop):
                    yield rows, some

    def _spans(self, shares: int, growing: bool) -> Iterator[slice]:
        """A solution depends on no other point. Cuts are scanned together, so their stretches ignore `shares`."""
        size, shortest = self.grid.size, max(1, self.stretch // (16 if self.solved else 64))
        longest = self.stretch if self.solved else min(self.stretch, max(shortest, -(-size // shares)))
        start = 0
        while True:
            stop = min(size, start + (min(longest, max(shortest, start)) if growing else longest))
            yield slice(start, stop)
            if (start := stop) == size:
                return


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def read_jobs(jobs: Any) -> int | None:
    """-1 stands for every core, as in joblib."""
    if jobs is None:
        return None
    return cores() if str(jobs).strip() == "-1" else read_count(jobs, "jobs", 1, MOST_JOBS)


@contextmanager
def _progress(total: int, wanted: bool, at_once: bool) -> Iterator[Callable[[int], Any]]:
    """Gives a context in which a finished stretch is passed on, with the bar out of the way of any printing."""
    if not (wanted and sys.stderr and sys.stderr.isatty()):
        yield nullcontext
        return
    from tqdm import tqdm

    delay = 0 if at_once else _PATIENCE
    with tqdm(total=total, unit=" points", leave=False, mininterval=0, miniters=1, delay=delay) as bar:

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
    place = ", ".join(f"{name}={value:.6g}" for name, value in failure.iterate.items())
    if math.isfinite(failure.residual):
        words += f" The search on the branch {failure.branch} came closest at {place}, with a residual of "
        words += f"{failure.residual:.1e}. {advice} a little way off. If those fail too, look in `rbmsym show` for a "
        words += "pole, or a variable that the equations leave free, near that point"
    else:
        words += f" The equations of the branch {failure.branch} have no value at {place}, or anywhere else that was "
        words += "tried. Look in `rbmsym show` for a division by zero or an average that diverges at these values"
    return ConvergenceError(words, failure.iterate, failure.residual)


def _absent(what: str, answer: Result, reason: str) -> AbsentError:
    others = ", ".join(dict.fromkeys(other.branch for other in answer.others))
    hint = f"These branches do: {others}" if others else "Try other values, or draw the phases with `rbmsym diagram`"
    return AbsentError(f"{what} does not exist at these parameters. {reason or hint}")
