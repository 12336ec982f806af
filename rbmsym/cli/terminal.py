"""Living with the terminal: its encoding and its signals."""

import codecs
import io
import os
import signal
import sys
import threading
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

from rbmsym.spelling import spelled

_PLAIN = {"±": "+-", "≥": ">=", "≤": "<=", "√": "sqrt", "→": "->", "×": "x", "∞": "inf", "·": "*"}


class Terminated(KeyboardInterrupt):
    """SIGTERM or SIGHUP, with its number. It is treated as Ctrl-C is, so that files are left in order."""


def _terminate(number: int, frame: object) -> None:
    raise Terminated(number)


@contextmanager
def termination_raises() -> Iterator[None]:
    """A signal that is ignored, as SIGHUP is under nohup, stays ignored."""
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    if threading.current_thread() is not threading.main_thread():
        numbers = []
    heeded = [number for number in numbers if signal.getsignal(number) != signal.SIG_IGN]
    before = {number: signal.signal(number, _terminate) for number in heeded}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def forgiving_streams() -> None:
    """Spell out what the terminal's encoding lacks, and drop what is printed to a stream that was closed."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
    codecs.register_error("rbmsym-spell", _in_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="rbmsym-spell")


def _in_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = unicodedata.normalize("NFKD", error.object[error.start : error.end])
    plain = "".join(_PLAIN.get(letter) or spelled(letter).replace(" hat ", "_hat").strip(" ") for letter in text)
    return plain.encode("ascii", "backslashreplace").decode(), error.end
