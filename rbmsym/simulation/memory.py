"""Refuse a simulation that would not fit in memory."""

from rbmsym.errors import InputError
from rbmsym.machine import GIB, available_bytes
from rbmsym.simulation.setting import Setting


def bytes_per_worker(setting: Setting) -> int:
    """The examples; then generous shares for vectors, blocks of quadrature nodes, traces and the interpreter."""
    N, M = setting.N, setting.M
    return 4 * N * M + 1000 * N + 100 * M + 100 * setting.sweeps + 100 * 2**20


def require_memory(setting: Setting, workers: int) -> None:
    each, available = bytes_per_worker(setting), available_bytes()
    if workers * each > available:
        remedy = f"Lower jobs to {int(available // each)}" if each <= available else "Lower N or alpha"
        raise InputError(
            f"N = {setting.N} with M = {setting.M} examples and jobs = {workers} needs "
            f"{workers * each / GIB:.3g} GiB of memory, and {available / GIB:.3g} GiB is available. {remedy}."
        )
