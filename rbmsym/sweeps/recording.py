"""Running a sweep into a writer or a file, so that finished rows are kept however the run ends."""

import io
import itertools
import math
import os
import signal
import sys
import threading
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from rbmsym.errors import InputError, RbmsymError
from rbmsym.files import replacing
from rbmsym.solver.results import Result, flattened
from rbmsym.sweeps.reading import read_sweep
from rbmsym.sweeps.resuming import Part, parts_of
from rbmsym.sweeps.writers import FILES, JOURNAL, SUFFIXES, GrowingFile, Header, Journal, Writer, pack

Stretches = Callable[[int], Generator[Result, None, None]]  # from a given row on

STOPPING = tuple(getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name))


def record(stretches: Iterable[Result], writer: Writer, counts: Counter[str]) -> None:
    """Write whole stretches, and count in `counts` the rows of each status that were written."""
    try:
        for stretch in stretches:
            with _uninterrupted():
                writer.add(stretch)
                counts.update(stretch.status.tolist())
    except (KeyboardInterrupt, RbmsymError):
        if counts:
            with _uninterrupted(), suppress(OSError):
                writer.finish(complete=False)
        raise
    with _uninterrupted():
        writer.finish(complete=True)


def record_in_file(stretches: Stretches, path: str, header: Header, resume: bool = False) -> Counter[str]:
    """Only a complete sweep replaces an older file. Until then the rows grow under a free name."""
    if (suffix := Path(path).suffix.lower()) not in SUFFIXES:
        raise InputError(f"--out {path} has no known ending: use {', '.join(SUFFIXES)}")
    target = Path(os.path.expanduser(path))
    if target.is_symlink() and target.resolve().suffix.lower() == suffix:
        target = target.resolve()
    parts = parts_of(target, header) if resume else []
    counts = Counter(parts[0].counts if parts else ())
    writer = _opened(target, header, parts[0] if parts else None)
    try:
        with writer.file:
            if writer.rows < math.prod(header["shape"]):
                with closing(stretches(writer.rows)) as rest:
                    record(_fitting(rest, parts[0]) if counts else rest, writer, counts)
            else:
                writer.finish(complete=True)
        with _uninterrupted():
            _settle(Path(writer.file.name), Path(os.path.realpath(target)), True, parts)
    except BaseException as stop:
        with _uninterrupted():
            _keep(writer, target, parts, stop)
        if isinstance(stop, OSError) and not stop.filename:
            stop.filename = path
        raise
    return counts


def _opened(target: Path, header: Header, part: Part | None) -> GrowingFile:
    kind = FILES[target.suffix.lower()]
    try:
        if target.is_dir():
            raise IsADirectoryError(0, "it is a folder")
        target.parent.mkdir(parents=True, exist_ok=True)
        if part is not None:
            _locked(part.path).close()
        if part is not None and kind is not Journal:
            writer = kind(_locked(part.path), header, part.counts.total(), part.end)
        else:
            name = _free_name(target)
            writer = kind(_locked(Path(f"{name}{JOURNAL}") if kind is Journal else name, "x+"), header)
    except OSError as error:
        raise InputError(f"cannot write {target}: {error.strerror}") from None
    try:
        writer.begin()
        if isinstance(writer, Journal) and part is not None and part.counts:
            writer.add_columns(read_sweep(part.path).columns)
    except BaseException:
        writer.file.close()
        if part is None or kind is Journal:
            os.unlink(writer.file.name)
        raise
    return writer


def _locked(path: Path, mode: str = "r+") -> io.FileIO:
    """Two runs must not append to one file. Windows, and some network disks, have no such lock."""
    file = io.FileIO(str(path), mode)
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            file.close()
            raise InputError(f"another run is still writing {path}: let it finish, or stop it first") from None
        except OSError:
            pass
    return file


def _fitting(stretches: Iterable[Result], part: Part) -> Iterator[Result]:
    for stretch in stretches:
        if (names := list(flattened(stretch))) != part.names:
            different = ", ".join(sorted({*names} ^ {*part.names})) or "their order"
            raise InputError(f"cannot resume: the columns of {part.path} differ from this sweep's in {different}")
        yield stretch


def _settle(grown: Path, place: Path, complete: bool, parts: list[Part]) -> None:
    """Put the rows at `place`, and remove the shorter parts of the same sweep."""
    if grown.suffix == JOURNAL:
        with replacing(place) as scratch, grown.open("rb") as journal:
            pack(journal, scratch, complete)
    elif not (place.exists() and place.samefile(grown)):
        if place.exists():
            grown.chmod(place.stat().st_mode)
        grown.replace(place)
    for path in {grown, *(part.path for part in parts)}:
        if path.exists() and not path.samefile(place):
            path.unlink()


def _keep(writer: GrowingFile, target: Path, parts: list[Part], stop: BaseException) -> None:
    """After an interruption. If there is no room to pack a journal, the journal itself is what is kept."""
    kept, earlier = Path(writer.file.name), parts[0].counts.total() if parts else 0
    if not kept.exists():  # the sweep was complete, and in its place
        return
    refused = isinstance(stop, InputError) and not earlier and writer.rows < math.prod(writer.header["shape"])
    if refused or not writer.rows:
        kept.unlink()
        return
    if kept.suffix == JOURNAL:
        place = min((part.path for part in parts if part.path.suffix != JOURNAL), default=kept.with_suffix(""))
        with suppress(OSError, InputError):
            _settle(kept, place, False, parts)
            kept = place
    stop.add_note(f"The {writer.rows:,} finished rows are in {kept}")


def _free_name(target: Path) -> Path:
    marks = itertools.chain(["", ".incomplete"], (f".incomplete-{number}" for number in itertools.count(2)))
    names = (target.with_stem(target.stem + mark) for mark in marks)
    return next(name for name in names if not os.path.lexists(name) and not os.path.lexists(f"{name}{JOURNAL}"))


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Hold the signals that stop a run back until the block is done."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    caught: list[int] = []
    handlers = {number: signal.signal(number, lambda sent, frame: caught.append(sent)) for number in STOPPING}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if caught:
            signal.raise_signal(caught[0])
