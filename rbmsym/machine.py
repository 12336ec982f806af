"""The cores and the memory that there are. What cannot fit is refused before the work, and not killed during it."""

import math
import os
import sys
from contextlib import suppress
from pathlib import Path

CONTAINER_LIMITS = (Path("/sys/fs/cgroup/memory.max"), Path("/sys/fs/cgroup/memory/memory.limit_in_bytes"))
GIB = 2**30
_MOST_ON_WINDOWS = 61  # the limit of its process pools


def cores() -> int:
    """How many workers can be of use. A worker of a multiprocessing.Pool may start none, and works alone."""
    if (multiprocessing := sys.modules.get("multiprocessing")) and multiprocessing.current_process().daemon:
        return 1
    count = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(count, _MOST_ON_WINDOWS) if sys.platform == "win32" else count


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
    with suppress(ImportError):  # Windows has no ulimit
        import resource

        if (allowed := resource.getrlimit(resource.RLIMIT_AS)[0]) != resource.RLIM_INFINITY:
            limits.append(allowed)
    return min(limits)
