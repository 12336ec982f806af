"""The property test of tests/symbolic/test_spellings.py on many seeds. Needs Unix."""

import argparse
import os
import runpy
import signal
import sys
import tempfile
from collections import Counter
from pathlib import Path

from rbmsym.sources import modules

SLOW, SECONDS = 10, 300  # of CPU time for one model, with its direct integration


class Unfinished(BaseException):
    """Not an Exception, which the derivation would report as a refusal."""


def stop(*_: object) -> None:
    raise Unfinished


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int, nargs="?", default=2000)
    parser.add_argument("first", type=int, nargs="?", default=0)
    parser.add_argument("--unchecked", action="store_true", help="without the self-check, which could hide a fault")
    options = parser.parse_args()
    if options.unchecked:
        modules.self_check = lambda *_: []
    verdict = runpy.run_path(str(Path(__file__).parents[1] / "tests/symbolic/test_spellings.py"))["verdict"]
    tally: Counter[str] = Counter()
    slow = 0
    signal.signal(signal.SIGPROF, stop)
    with tempfile.TemporaryDirectory() as os.environ["RBMSYM_CACHE"]:
        for seed in range(options.first, options.first + options.count):
            try:
                signal.setitimer(signal.ITIMER_PROF, SECONDS)
                found = verdict(seed)
                left, _ = signal.setitimer(signal.ITIMER_PROF, 0)
            except Unfinished:
                found, left = "unfinished", 0
            slow += SECONDS - left > SLOW
            tally[found.partition(":")[0]] += 1
            if found != "right" or SECONDS - left > SLOW:
                print(f"seed {seed}, {SECONDS - left:.0f} s: {found}", flush=True)
            if tally.total() % 100 == 0:
                print(f"after {tally.total()}: {dict(tally)}", flush=True)
    print(", ".join(f"{tally[word]} {word}" for word in ("right", "refused", "unfinished", "wrong")))
    print(f"{slow} took over {SLOW} s")
    return tally["wrong"]


if __name__ == "__main__":
    sys.exit(bool(main()))
