"""The processor's extended precision, which gives three more digits at a hundredth of the cost of MPFR."""

from typing import Any

import numpy as np

from rbmsym.numerics.arithmetic import Array, Float64, floats


class LongDouble(Float64):
    """For the level equations. On a processor without it this is float64, and MPFR takes over more often."""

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

    def named(self, function: str, *arguments: Any) -> Any:
        return self.array(super().named(function, *map(floats, arguments)))

    def normal_tail(self, x: Array) -> tuple[Array, Array]:
        """exp(z²) erfc z = (2z/π) ∫ exp(-t²)/(z² + t²) dt over t > 0, by the midpoint rule with its pole's residue."""
        z, h = abs(x) / np.sqrt(np.longdouble(2)), self.pi / np.sqrt(self.array(self.nats + 4))
        t = h * (np.arange(int((self.nats + 4) / self.pi) + 2) + 0.5)
        scaled = 2 * h * z / self.pi * (np.exp(-t * t) / ((z * z)[..., None] + t * t)).sum(axis=-1)
        near = np.minimum(z, self.pi / h)
        scaled += (z < self.pi / h) * 2 * np.exp(near * near) / (1 + np.exp(2 * self.pi * near / h))
        logarithm = np.where(x > 0, np.log(scaled / 2) - z * z, np.log1p(-np.exp(-z * z) * scaled / 2))
        return logarithm, np.exp(-z * z - logarithm) / np.sqrt(2 * self.pi)


LONG_DOUBLE = LongDouble()
