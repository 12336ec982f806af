"""The Taylor series that stands in for a formula near zero, where that is 0/0."""

import math
from fractions import Fraction

from sympy import Expr

from rbmsym.language.identities import context, value_at
from rbmsym.language.special import Regular

_TERMS, _BITS = 32, 4096  # the last difference cancels 70 bits for each term
_STEP = Fraction(1, 2**70)
_NEGLIGIBLE = 1e-19  # beside the leading term, which leaves room for a few derivatives


def taylor(formula: Expr) -> tuple[float, list[float]]:
    """The radius within which the series holds in float64, and its coefficients, the constant first."""
    mp = context(_BITS)
    values = [value_at(formula, {Regular.ARGUMENT: _STEP * k}, _BITS) for k in range(1, _TERMS + 3)]
    found = [mp.difference(values, n) / mp.convert(_STEP) ** n / math.factorial(n) for n in range(_TERMS + 2)]
    # The differences are taken beside zero, so a term that vanishes comes out as a trace of those after it.
    series = [float(c) if abs(c) > 1e-15 * abs(found[n + 1]) else 0.0 for n, c in enumerate(found[:-1])]
    first = next(n for n, c in enumerate(series) if n and c)
    radii = ((_NEGLIGIBLE * abs(series[first] / c)) ** (1 / (n - first)) for n, c in list(enumerate(series))[-4:] if c)
    return float(f"{min(radii, default=1):.2g}"), series
