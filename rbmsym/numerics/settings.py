"""Shielding a calculation from the floating-point settings of the program that calls it."""

import sys
from collections.abc import Callable
from contextlib import nullcontext
from functools import wraps
from typing import ParamSpec, TypeVar

import numpy as np

P = ParamSpec("P")
T = TypeVar("T")


def own_settings(function: Callable[P, T]) -> Callable[P, T]:
    """NaN and infinity are ordinary values here, so a caller's traps in gmpy2 or NumPy must not fire or change."""

    @wraps(function)
    def shielded(*arguments: P.args, **options: P.kwargs) -> T:
        gmpy2 = sys.modules.get("gmpy2")  # if it is not yet imported, nobody has set a trap
        with gmpy2.context() if gmpy2 else nullcontext(), np.errstate(all="warn", under="ignore"):
            return function(*arguments, **options)

    return shielded
