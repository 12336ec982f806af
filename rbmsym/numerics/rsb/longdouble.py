"""The processor's extended precision, which gives three more digits at a hundredth of the cost of MPFR."""

from typing import Any

import numpy as np

from rbmsym.numerics.arithmetic import Array, Float64


class LongDouble(Float64):
    """It serves the level equations of units whose f is elementary. Where it is no longer than float64, nothing."""

    bits, dtype = np.finfo(np.longdouble).nmant + 1, np.longdouble  # type: ignore[assignment]
    pi = 4 * np.arctan(np.longdouble(1))

    def __init__(self) -> None:
        super().__init__()
        self.power = np.power

    def ratio(self, numerator: int, denominator: int) -> Any:
        return np.longdouble(numerator) / np.longdouble(denominator)

    def array(self, values: Any) -> Array:
        given = np.asarray(values)
        return np.asarray(given.astype(float) if given.dtype == object else given, np.longdouble)

    def normal_tail(self, x: Array) -> tuple[Array, Array]:
        from rbmsym.numerics.multiprecision import multiprecision

        xp, head = multiprecision(self.bits + 8), x.astype(float)
        with xp.working():
            parts = xp.normal_tail(xp.array(head) + xp.array((x - head).astype(float)))
            logarithm, hazard = (
                self.array(p.astype(float)) + (p - xp.array(p.astype(float))).astype(float) for p in parts
            )
        return logarithm, hazard


LONG_DOUBLE = LongDouble()
