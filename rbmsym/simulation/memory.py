"""Refuse a simulation that would not fit in memory."""

import math
import os
from contextlib import suppress
from pathlib import Path

from rbmsym.errors import InputError
from rbmsym.simulation.setting import Setting

CONTAINER_LIMITS = (Path("/sys/fs/cgroup/memory.max"), Path("/sys/fs/cgroup/memory/memory.limit_in_bytes"))
GIB = 2**30


def bytes_per_worker(setting: Setting) -> int:
    """The examples; then generous shares for vectors, blocks of quadrature nodes, traces and the interpreter."""
    N, M = setting.N, setting.M
    return 4 * N * M + 1000 * N + 100 * M + 100 * setting.sweeps + 100 * 2**20


def available_bytes() -> float:
    """The tightest limit that the system reports; infinite if it reports none."""
    limits = [math.inf]
    with suppress(AttributeError, OSError, ValueError):
        limits.append(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"))
    with suppress(IndexError, OSError, ValueError):
        limits.append(1024 * int(Path("/proc/meminfo").read_text().split("MemAvailable:")[1].split()[0]))
    for path in CONTAINER_LIMITS:
        with suppress(OSError, ValueError):
            limits.append(int(path.read_text()))
    return min(limits)


def require_memory(setting: Setting, workers: int) -> None:
    each, available = bytes_per_worker(setting), available_bytes()
    if workers * each > available:
        remedy = f"Lower jobs to {int(available // each)}" if each <= available else "Lower N or alpha"
        raise InputError(
            f"N = {setting.N} with M = {setting.M} examples and jobs = {workers} needs "
            f"{workers * each / GIB:.3g} GiB of memory, and {available / GIB:.3g} GiB is available. {remedy}."
        )
