"""The arithmetic behind the name `xp` in generated code, and its float64 form.

Generated modules call the methods in the first part of `Arithmetic`, so these are part of format 1.
"""

import itertools
import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from fractions import Fraction
from functools import cached_property, lru_cache, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rbmsym.numerics import densities, integrals, linear, logcosh, minimiser, quadrature, removable, special
from rbmsym.numerics.lanes import across, where

Array = NDArray[Any]
Elementwise = Callable[..., Any]
ELEMENTARY = (
    *("sqrt", "exp", "log", "log1p", "expm1"),
    *("sin", "cos", "tan", "asin", "acos", "atan"),
    *("sinh", "cosh", "tanh", "asinh", "acosh", "atanh"),
)
_NAN, _DOUBLE = np.float64("nan"), np.dtype(np.float64)


class Arithmetic(ABC):
    """Arrays of one precision. Operations that have no result give NaN or infinity, inside `working()`."""

    bits: int
    dtype: type
    pi: Any
    nan: Any
    inf: Any
    sqrt: Elementwise
    exp: Elementwise
    log: Elementwise
    log1p: Elementwise
    expm1: Elementwise
    power: Elementwise
    sin: Elementwise
    cos: Elementwise
    tan: Elementwise
    asin: Elementwise
    acos: Elementwise
    atan: Elementwise
    sinh: Elementwise
    cosh: Elementwise
    tanh: Elementwise
    asinh: Elementwise
    acosh: Elementwise
    atanh: Elementwise
    erf: Elementwise
    erfc: Elementwise

    def ratio(self, numerator: int, denominator: int) -> Any:
        if max(abs(numerator), denominator) < 1 << 53:
            return self.array(numerator)[()] / denominator
        is_finite = self.dtype is object or abs(numerator) < denominator << 1023
        return self.array(Fraction(numerator, denominator) if is_finite else (numerator > 0 or -1) * math.inf)[()]

    def maximum(self, first: Any, *others: Any) -> Any:
        return np.maximum(first, self.maximum(*others)) if others else first

    def logcosh(self, x: Any) -> Any:
        return abs(x) - self.log1p(self.tanh(abs(x)))

    def step(self, x: Any) -> Any:
        return self.array(np.where(x > 0, 1.0, np.where(x < 0, 0.0, np.where(x == 0, 0.5, np.nan))))

    def ramp(self, power: int, x: Any) -> Any:
        return self.array(np.where(x < 0, 0, x)) ** power

    def tie(self, x: Any) -> Any:
        return self.array(np.where(x == 0, 1.0, np.where(x == x, 0.0, np.nan)))

    def within(self, steps: Any, value: Any) -> Any:
        """steps·value, also where the value belongs to the other side of a step and is undefined."""
        return np.where(steps == 0, steps, steps * value)

    def log_sum(self, *pairs: Any) -> Any:
        top, rest = special.weighted_sum(self, pairs)
        return top + self.log(rest)

    def share(self, *pairs: Any) -> Any:
        top, rest = special.weighted_sum(self, pairs)
        return self.exp(-top) / rest

    def log_bessel(self, order: Any, square: Any) -> Any:
        return special.bessel(self, order, square)[0]

    def bessel_ratio(self, order: Any, square: Any) -> Any:
        return special.bessel(self, order, square)[1]

    def regular(self, formula: removable.Formula, x: Any, loss: int, one_sided: bool) -> list[Array]:
        return removable.regular(self, formula, x, loss, one_sided)

    @abstractmethod
    def named(self, function: str, *arguments: Any) -> Any:
        """A rarer function, by its name in SymPy: besseli, besselj, besselk, gamma, loggamma or polygamma."""

    def sech2(self, x: Any) -> Any:
        decay = self.exp(-2 * abs(x))
        return 4 * decay / (1 + decay) ** 2

    def sigmoid(self, x: Any) -> Any:
        return 1 / (1 + self.exp(-x))

    def logaddexp(self, x: Any, y: Any) -> Any:
        return np.maximum(x, y) + self.log1p(self.exp(-abs(x - y)))

    def kink(self, order: int, x: Any) -> Any:
        return special.kink_means(self, x, 0, (order,))[0]

    def divergent(self, factor: Any) -> Any:
        return np.where(factor == 0, factor, factor * self.inf)

    def if_positive(self, bound: Any, value: Any) -> Any:
        return np.where(bound > self.noise, value, self.nan)

    def lowest_eigenvalue(self, *entries: Any) -> Any:
        return linear.lowest_eigenvalue(self, entries)

    def logcosh_means(self, centre: Any, variance: Any, orders: Sequence[int]) -> list[Array]:
        return logcosh.means(self, centre, variance, orders)

    def kink_means(self, centre: Any, variance: Any, orders: Sequence[int]) -> list[Array]:
        return special.kink_means(self, centre, variance, orders)

    def log_tail(self, x: Any, orders: Sequence[int]) -> list[Array]:
        return special.log_tail(self, x, orders)

    def means(self, *arguments: Any, parities: Sequence[int] = ()) -> list[Array]:
        return quadrature.means(self, *arguments, parities=parities)

    def sign_means(self, function: Callable[..., Sequence[Any]], count: int, arguments: Sequence[Any]) -> list[Any]:
        """The mean of function(xp, *signs, *arguments) over `count` independent signs."""
        rows = [function(self, *signs, *arguments) for signs in itertools.product((1, -1), repeat=count)]
        return [sum(column) * self.ratio(1, len(rows)) for column in zip(*rows, strict=True)]

    def integrals(self, *arguments: Any, parities: Sequence[int] = ()) -> list[Array]:
        return integrals.integrals(self, *arguments, parities=parities)

    def state_means(self, *arguments: Any) -> list[Array]:
        from rbmsym.numerics.states import state_means

        return state_means(self, *arguments)

    def impulses(self, *arguments: Any) -> list[Array]:
        return integrals.impulses(self, *arguments)

    def density_mass(self, *arguments: Any) -> Any:
        return densities.log_mass(self, *arguments)

    def density_cumulants(self, *arguments: Any) -> list[Array]:
        return densities.cumulants(self, *arguments)

    def density_means(self, *arguments: Any, parities: Sequence[int] = ()) -> list[Array]:
        return densities.means(self, *arguments, parities=parities)

    def minimiser(self, *arguments: Any) -> Array:
        return minimiser.minimiser(self, *arguments)

    def positive(self, x: Any) -> Any:
        return 0 * self.log(x)

    # The rest serves the numerics only.

    @cached_property
    def eps(self) -> float:
        return 2.0 ** -min(self.bits - 1, 900)

    @cached_property
    def noise(self) -> float:
        """A quantity of order one that is smaller than this may be zero."""
        return 8 * self.eps

    @cached_property
    def nats(self) -> float:
        """Terms below exp(-nats) are negligible."""
        return self.bits * math.log(2) + 1

    def stack(self, values: Sequence[Any], count: int) -> Array:
        """Values that generated code returned, of which some may be constants, as rows of `count` numbers."""
        rows: Array = np.empty((len(values), count), self.dtype)
        for k, value in enumerate(values):
            rows[k] = value if isinstance(value, np.ndarray) else self.array(value)
        return rows

    def flat(self, *values: Any) -> tuple[tuple[int, ...], list[Array]]:
        """The shape that the values broadcast to, and each as a flat array of that size."""
        arrays = [x if isinstance(x, np.ndarray) and x.dtype == self.dtype else self.array(x) for x in values]
        shapes = {x.shape for x in arrays} - {()}
        shape = shapes.pop() if len(shapes) == 1 else np.broadcast_shapes(*shapes)
        return shape, [(x if x.shape == shape else np.full(shape, x)).ravel() for x in arrays]

    @abstractmethod
    def working(self) -> AbstractContextManager[Any]: ...

    @abstractmethod
    def array(self, values: Any) -> Array: ...

    @abstractmethod
    def dot(self, rows: Array, weights: Array) -> Array:
        """Σ_j rows[..., j]·weights[..., j], with a result for each row that no other row changes."""

    @abstractmethod
    def spectrum(self, angle: Array | None, rate: Array, count: int) -> tuple[Array, Array]:
        """exp(i j·angle - j²·rate) for j = 1..count along a new last axis: real and imaginary part."""

    @abstractmethod
    def normal_tail(self, x: Array) -> tuple[Array, Array]:
        """log H(x), and the hazard -H'(x)/H(x)."""


def floats(values: Any) -> NDArray[np.float64]:
    """A single point stays a scalar."""
    if type(values) is np.float64 or (type(values) is np.ndarray and values.dtype is _DOUBLE):
        return values  # type: ignore[return-value]
    if isinstance(values, np.ndarray) and values.dtype.hasobject:
        with np.errstate(all="ignore"):  # NumPy before 2.2 warns as it casts a NaN of MPFR
            return values.astype(np.float64)
    return np.asarray(values, dtype=np.float64)


def _from_math(function: Callable[[float], float]) -> Elementwise:
    return lambda x: floats(np.frompyfunc(function, 1, 1)(x))


@lru_cache(maxsize=256)
def _minus_squares(count: int) -> Array:
    return -(np.arange(1.0, count + 1) ** 2)


@lru_cache(maxsize=256)
def _minus_odds(count: int) -> Array:
    return 1 - 2 * np.arange(1.0, count + 1)


class Float64(Arithmetic):
    bits, dtype = 53, np.float64
    pi, nan, inf = math.pi, math.nan, math.inf

    def __init__(self) -> None:
        for name in ELEMENTARY:
            setattr(self, name, getattr(np, name))
        self.power = np.float_power
        self.ratio = lru_cache(maxsize=1024)(self.ratio)  # type: ignore[method-assign]
        self.erf, self.erfc = _from_math(math.erf), partial(self.named, "erfc")

    def ratio(self, numerator: int, denominator: int) -> Any:
        is_short = abs(numerator) + denominator < 1 << 53
        return np.float64(numerator / denominator) if is_short else super().ratio(numerator, denominator)

    def if_positive(self, bound: Any, value: Any) -> Any:
        return where(bound > self.noise, value, _NAN)

    def named(self, function: str, *arguments: Any) -> Any:
        import scipy.special

        name = {"besseli": "iv", "besselj": "jv", "besselk": "kv"}.get(function, function)
        return getattr(scipy.special, name)(*arguments)

    def working(self) -> AbstractContextManager[Any]:
        return np.errstate(all="ignore")

    def array(self, values: Any) -> Array:
        return floats(values)

    def dot(self, rows: Array, weights: Array) -> Array:
        # Row by row: a matrix product would round by the size of a batch.
        return rows.dot(weights) if rows.ndim == 1 == weights.ndim else np.vecdot(rows, weights)  # type: ignore[no-any-return]

    def spectrum(self, angle: Array | None, rate: Array, count: int) -> tuple[Array, Array]:
        if angle is None:
            size = np.exp(across(rate) * _minus_squares(count))
            return size, size
        terms = np.exp(across(rate) * _minus_odds(count)) * across(np.exp(1j * angle))  # each over the one before
        np.multiply.accumulate(terms, -1, None, terms)
        return terms.real, terms.imag

    def normal_tail(self, x: Array) -> tuple[Array, Array]:
        from scipy.special import erfcx, log_ndtr

        return log_ndtr(-x), math.sqrt(2 / math.pi) / erfcx(x / math.sqrt(2))


FLOAT64 = Float64()


class Sketch(Float64):
    """Float64 whose means have fewer digits, on far fewer nodes. It serves to find where a root is."""

    def __init__(self, nats: float) -> None:
        super().__init__()
        self.nats = nats


SKETCH = Sketch(18.0)  # for a flow
SURVEY = Sketch(24.0)  # for the sign of a residual, which is left to MPFR within 1e-8 of a transition
