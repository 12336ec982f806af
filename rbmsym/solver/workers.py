"""Handing work to other processes or machines, a bounded amount at a time."""

import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import lru_cache
from multiprocessing import parent_process
from multiprocessing.context import SpawnContext, SpawnProcess
from types import ModuleType
from typing import Any, TypeVar

from rbmsym.errors import RbmsymError
from rbmsym.solver.records import Description

T = TypeVar("T")

_THREADS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")
_LOCK = threading.Lock()  # for the moments in which state shared by the whole process is changed


def shared(
    model: Description, work: Callable[[Description, Any], T], items: Iterable[Any], executor: Executor, window: int
) -> Generator[T, None, None]:
    """work(model, item) for each item in turn, with at most `window` of them under way."""
    code = packed(model)
    pending: deque[Future[T]] = deque()
    try:
        for item in items:
            pending.append(executor.submit(_call, _Task(code, work, item)))
            if len(pending) >= window:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenExecutor:
        raise RbmsymError("a worker process died, perhaps for want of memory. Try fewer jobs") from None
    finally:
        if not isinstance(executor, _Pool):
            for future in pending:
                future.cancel()


class _Task:
    """Opaque to Dask, which would look for tasks of its own inside tuples."""

    def __init__(self, packed: bytes, work: Callable[[Description, Any], Any], item: Any) -> None:
        self.packed, self.work, self.item = packed, work, item


def _call(task: _Task) -> Any:
    return task.work(_unpacked(task.packed), task.item)


def packed(model: Description) -> bytes:
    """The generated functions travel as code, since a worker may not be able to import their module."""
    import cloudpickle

    home = sys.modules.get(model.formulas.free_energy.__module__)
    with _LOCK:
        if home is None or home.__name__ in cloudpickle.list_registry_pickle_by_value():
            return bytes(cloudpickle.dumps(model))
        cloudpickle.register_pickle_by_value(home)
        try:
            return bytes(cloudpickle.dumps(model))
        finally:
            cloudpickle.unregister_pickle_by_value(home)


_unpacked = lru_cache(maxsize=8)(pickle.loads)


@contextmanager
def processes(jobs: int) -> Iterator[Executor]:
    """A pool whose workers end with the block, busy or not."""
    context = _Context()
    pool = _Pool(jobs, mp_context=context, initializer=_settle)
    try:
        yield pool
    except BaseException:
        context.kill()
        raise
    finally:
        pool.shutdown()


class _Pool(ProcessPoolExecutor):
    """Its futures are never cancelled: Python 3.11 fails on a cancelled future when a worker is killed."""


class _Worker(SpawnProcess):
    """Spawned, since forking is unsafe once BLAS has started its threads."""

    def start(self) -> None:
        with _LOCK, _bare_start():
            super().start()


class _Context(SpawnContext):
    def __init__(self) -> None:
        self.workers: list[_Worker] = []

    def Process(self, **options: Any) -> _Worker:  # type: ignore[override]
        self.workers.append(_Worker(**options))
        return self.workers[-1]

    def kill(self) -> None:
        for worker in self.workers:
            if worker.pid is not None:
                worker.kill()


@contextmanager
def _bare_start() -> Iterator[None]:
    """A process spawned here has one BLAS thread, is deaf to Ctrl-C, and does not run the user's script again."""
    main, unset = sys.modules["__main__"], [name for name in _THREADS if name not in os.environ]
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT]) if sys.platform != "win32" else None
    sys.modules["__main__"] = ModuleType("__main__")
    os.environ.update(dict.fromkeys(unset, "1"))
    try:
        yield
    finally:
        sys.modules["__main__"] = main
        for name in unset:
            del os.environ[name]
        if mask is not None:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _settle() -> None:
    """The parent alone answers Ctrl-C and draws progress. If it is killed, its workers follow."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stderr = open(os.devnull, "w")  # noqa: SIM115
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
