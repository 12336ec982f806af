"""Stretches of points that each take a second or two, so that an interruption loses little of any model's sweep."""

import math
import time
from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")

_SECONDS = 1.5
_GROWTH = 8  # at most, since the next points may be harder
_OVERHEAD = 3  # a stretch may last this many times the quickest, which is mostly the cost of starting one


class Pace:
    """`length` starts at one point, and follows the time that stretches take, up to `longest`."""

    def __init__(self, longest: int) -> None:
        self.length, self._longest, self._quickest = 1, longest, math.inf

    def note(self, count: int, seconds: float) -> None:
        self._quickest = min(self._quickest, seconds)
        wanted = max(_SECONDS, _OVERHEAD * self._quickest)
        self.length = max(1, min(self._longest, int(count * wanted / max(seconds, wanted / _GROWTH))))


def timed(work: Callable[..., T], *arguments: Any) -> tuple[T, float]:
    start = time.perf_counter()
    return work(*arguments), time.perf_counter() - start
