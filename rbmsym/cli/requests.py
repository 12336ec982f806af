"""What `solve`, `line` and `simulate` have in common: their options, and where a sweep goes."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Generator, Iterable, Mapping, Sequence
from contextlib import closing
from functools import partial
from typing import Any

import rbmsym
from rbmsym.cli.listing import TableWriter
from rbmsym.errors import AbsentError, ConvergenceError, InputError
from rbmsym.solver.plans import Plan, read_jobs
from rbmsym.solver.points import Grid, Points
from rbmsym.solver.records import Description
from rbmsym.solver.results import Result
from rbmsym.solver.solver import Solver
from rbmsym.solver.validity import refuse
from rbmsym.spelling import read_digits
from rbmsym.sweeps.axes import header
from rbmsym.sweeps.recording import Stretches, record, record_in_file
from rbmsym.sweeps.writers import Header, JsonWriter

CERTIFIED_DIGITS = 30
_MOST_WAITING = 20_000


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("--digits", metavar="N", help="give N correct digits instead of float64's 10")
    parser.add_argument("--derivatives", metavar="NAMES", help="add the derivatives in these parameters, as alpha,T")
    parser.add_argument("--certify", action="store_true", help="prove intervals that hold the root (one point only)")
    parser.add_argument("--json", action="store_true", help="print JSON and nothing else")
    parser.add_argument("--out", metavar="FILE", help="write the rows to a .csv, .json or .npz file")
    parser.add_argument("--resume", action="store_true", help="finish the sweep that was cut short in --out FILE")
    parser.add_argument("--jobs", metavar="N", help="share a sweep among N processes; -1 for every core")


def load_solver(arguments: Namespace) -> Solver:
    if "=" in arguments.model and not arguments.model.endswith(".py"):
        raise InputError(f"name a model before {arguments.model}, such as rbm, or the path of a model file")
    arguments.model = arguments.model.rstrip(",;")
    solver: Solver = rbmsym.load(arguments.model).solver
    return solver


def take_options(values: Mapping[str, str], arguments: Namespace, names: Iterable[str]) -> dict[str, str]:
    """Move an option pasted from Python, such as digits=30, from the values to the arguments."""
    rest = dict(values)
    for name in names:
        if name in rest:
            if getattr(arguments, name) is not None:
                raise InputError(f"{name} is given twice, once as --{name}: keep one")
            setattr(arguments, name, rest.pop(name))
    return rest


def digits_asked(arguments: Namespace) -> int | None:
    return read_digits(arguments.digits) or (CERTIFIED_DIGITS if arguments.certify else None)


def is_sweep(plan: Plan, arguments: Namespace) -> bool:
    read_jobs(arguments.jobs)
    if arguments.resume and arguments.out is None:
        raise InputError("--resume finishes a sweep in a file: repeat the whole command, with its --out FILE")
    sweep = bool(plan.grid.shape) or arguments.out is not None
    if sweep and arguments.certify:
        raise InputError("--certify takes a single point and prints it: leave out the range and --out")
    return sweep


def refuse_fixed(model: Description, grid: Grid) -> None:
    """A value that is not swept must be in range."""
    fixed = {name: column.reshape(1) for name, column in grid.columns.items() if not column.ndim}
    refuse(model, Points(grid.parameters, fixed, 1), priors_too=False)


def run_sweep(
    plan: Plan, values: Mapping[str, str], arguments: Namespace, extra: Sequence[str] = (), **request: Any
) -> int:
    grid = plan.grid
    refuse_fixed(plan.model, grid)
    heading = header(plan.model, values, grid.shape, solved=plan.solved, digits=plan.digits, **request)
    slopes = [f"derivatives.{name}.{output}" for name in plan.varied for output in plan.solved or plan.model.outputs]
    if extra or slopes:
        heading["extra"] = [*extra, *slopes]
    swept = [name for name in values if grid.columns[name].ndim]
    last = ["boundary", "others"] if plan.solved else []
    shown = [*swept, *plan.solved, *extra, "status", "branch", *plan.model.outputs, *slopes, "unstable", *last]
    stretches = partial(_not_all_invalid, plan, read_jobs(arguments.jobs))
    try:
        counts = deliver(stretches, heading, shown, arguments.out, arguments.json, arguments.resume)
    except BaseException as stop:
        if hasattr(stop, "__notes__") and not isinstance(stop, InputError):
            stop.add_note("Repeat the command with --resume to finish it")
        raise
    if not counts["ok"] and counts["failed"]:
        raise ConvergenceError(f"{plan.what} converged nowhere in the sweep. Try fewer digits or less extreme values")
    if not counts["ok"]:
        raise AbsentError(f"{plan.what} exists nowhere in the sweep. Try other values, or see `rbmsym diagram`")
    return 0


def _not_all_invalid(plan: Plan, jobs: int | None, start: int) -> Generator[Result, None, None]:
    """A sweep without one valid point is bad input, and its first point tells why. The first such rows wait."""
    valid, done, waiting = start > 0, 0, []
    with closing(plan.stream(jobs, start)) as stretches:
        for stretch in stretches:
            valid, done = valid or (stretch.status != "invalid").any(), done + len(stretch.status)
            if not valid and done == plan.grid.size:
                refuse(plan.model, plan.grid.points(0, 1))
            waiting.append(stretch)
            while waiting and (valid or done >= min(plan.grid.size, _MOST_WAITING)):
                yield waiting.pop(0)


def deliver(
    stretches: Stretches, heading: Header, shown: Sequence[str], out: str | None, as_json: bool, resume: bool = False
) -> Counter[str]:
    """Send a sweep to the file `out`, or else to standard output. Gives the number of rows of each status."""
    if out is not None:
        counts = record_in_file(stretches, out, heading, resume)
    else:
        writer = JsonWriter(sys.stdout, heading) if as_json else TableWriter(sys.stdout, heading, shown)
        with closing(stretches(0)) as rows:
            record(rows, writer, counts := Counter())
    tally = ", ".join(f"{count:,} {status}" for status, count in counts.most_common())
    if out is not None and as_json:
        print(json.dumps({**heading, "complete": True, "file": out, "counts": counts}))
    elif out is not None:
        print(f"wrote {out}: {tally}")
    elif counts["failed"] or counts["invalid"]:
        print(f"rbmsym: {tally}. Run a point alone to learn why it has no answer", file=sys.stderr)
    return counts
