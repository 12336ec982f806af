"""`rbmsym derive`: write the solver modules of models, or check that they are up to date."""

import argparse
import atexit
import gc
import os
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from rbmsym.errors import InputError
from rbmsym.files import replacing
from rbmsym.machine import cores
from rbmsym.sources.changes import changes, remember, remembered
from rbmsym.sources.origins import Origin
from rbmsym.sources.targets import left_over, present_text, standalone_targets, targets

_MOST_WORKERS = 4  # each holds its own SymPy


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("models", nargs="*", metavar="MODEL", help="a name or a model file (default: all shipped)")
    parser.add_argument("--out", metavar="DIR", help="the folder for the modules (default: generated/)")
    parser.add_argument(
        "--check", action="store_true", help="write nothing; exit 1 if a module is stale, edited, missing or left over"
    )
    parser.add_argument(
        "--standalone", action="store_true", help="write a short, plain solver that needs only NumPy and SciPy"
    )


def run(arguments: argparse.Namespace) -> int:
    gc.set_threshold(50_000)  # SymPy makes many small objects and few cycles
    atexit.register(gc.freeze)  # and looking for them once more at the exit would take a tenth of the time
    os.environ.setdefault("SYMPY_CACHE_SIZE", "20000")  # read when SymPy is imported; its 1000 are soon overrun
    alone = arguments.standalone
    modules = (standalone_targets if alone else targets)(arguments.models, arguments.out, checking=arguments.check)
    status, errors = 0, []
    for (module, origin), text in zip(modules.items(), _texts(list(modules.values()), alone), strict=True):
        if isinstance(text, InputError):
            errors.append(text)
        elif not arguments.check:
            _write(module, text, remembered(origin.path))
            if not (origin.is_shipped or alone):
                remember(origin.path, text)
        elif not _is_current(module, text, origin):
            status = 1
    for module in [] if arguments.models else left_over(list(modules)):
        print(f"{module} is left over: no shipped model has this name. Delete or move it", file=sys.stderr)
        status |= arguments.check
    if errors:
        raise type(errors[0])("\n".join(dict.fromkeys(map(str, errors))))
    return status


def _write(module: Path, text: str, last: str) -> None:
    old = present_text(module)
    if old == text:
        print(f"{module} is up to date", flush=True)
        return
    try:
        with replacing(module) as scratch:
            scratch.write_bytes(text.encode())
        # Python takes a .pyc for current if the size and the second of the last change are the same.
        for bytecode in (module.resolve().parent / "__pycache__").glob(f"{module.stem}.*.pyc"):
            bytecode.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"cannot write {module}: {error.strerror}") from None
    print(f"wrote {module}", *changes(old or last, text), sep="\n  ", flush=True)


def _is_current(module: Path, text: str, origin: Origin) -> bool:
    old = present_text(module)
    if old == text:
        print(f"{module} is up to date", flush=True)
        return True
    report = []
    if old is None:
        fault = "is missing"
    elif _fingerprint(old) in (None, _fingerprint(text)):
        fault = "was edited, or is stale because rbmsym has changed"
    else:
        fault, report = f"is stale: {origin.shown} has changed", changes(old, text)
    print(f"{module} {fault}. Run this command without --check", *report, sep="\n  ", file=sys.stderr)
    return False


def _fingerprint(text: str) -> str | None:
    return match[1] if (match := re.search(r"^# fingerprint: (\w+)", text, re.MULTILINE)) else None


def _texts(origins: Sequence[Origin], standalone: bool) -> Iterator[str | InputError]:
    if (workers := min(len(origins), cores(), _MOST_WORKERS)) == 1:
        yield from (_text(origin, standalone) for origin in origins)
        return
    from rbmsym.solver.workers import processes

    with processes(workers) as pool:
        for future in [pool.submit(_text, origin, standalone) for origin in origins]:
            yield future.result()


def _text(origin: Origin, standalone: bool) -> str | InputError:
    """A mistake in one model does not hold up the others."""
    from rbmsym.sources.models import read_file
    from rbmsym.sources.modules import checked_standalone_text, solver_text

    try:
        reading = read_file(origin, origin.read())
        return checked_standalone_text(reading) if standalone else solver_text(reading, cached=False)
    except InputError as error:
        return error
