"""A limit on the CPU time of an attempt whose failure only leaves an earlier failure standing."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar

_END: ContextVar[float] = ContextVar("end", default=math.inf)


class _OverdueError(Exception):
    pass


@contextmanager
def abandoned_after(seconds: float) -> Iterator[None]:
    """The block is left, without an error, at the first `check_deadline` that comes too late."""
    token = _END.set(time.thread_time() + seconds)
    try:
        with suppress(_OverdueError):
            yield
    finally:
        _END.reset(token)


def check_deadline() -> None:
    if (end := _END.get()) < math.inf and time.thread_time() > end:
        raise _OverdueError
