"""CPU time and peak memory on one core, and how a figure is reported. Import this before NumPy. Needs Unix."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from typing import NamedTuple

os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"
missed: list[str] = []


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def seconds(task: Callable[[int], object], rounds: int = 3) -> float:
    """The best of some rounds. The task gets the round's number, to vary its input so that no cache can answer."""
    times = []
    for number in range(rounds):
        start = time.process_time()
        task(number)
        times.append(time.process_time() - start)
    return min(times)


def python(*words: str, rounds: int = 1) -> Run:
    """The fastest of some runs of a new interpreter. Its peak memory is never less than this process's."""
    runs = []
    for _ in range(rounds):
        with subprocess.Popen([sys.executable, *words], stdout=subprocess.PIPE, text=True) as child:
            assert child.stdout
            output = child.stdout.read()
            _, status, usage = os.wait4(child.pid, 0)
        if status:
            sys.exit(f"this failed: python {' '.join(words)}")
        unit = 1 if sys.platform == "darwin" else 1024
        runs.append(Run(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * unit / 1e6, output))
    return min(runs)


def report(label: str, value: float, unit: str, *, most: float | None = None, least: float | None = None) -> None:
    target = f"at most {most:g}" if most is not None else f"at least {least:g}" if least else ""
    if (most is not None and value > most) or (least and value < least):
        missed.append(label)
        target += ": MISSED"
    print(f"{label:58}{value:9.{0 if value >= 100 else 1 if value >= 10 else 2}f} {unit:3}{target}", flush=True)
