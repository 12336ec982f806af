"""Where an integrand is not smooth, or nearly so: the places at which the panels of its quadrature end.

They are found again at each point of a difference quotient. The quotient then sees a kink move, and so holds the
delta function in its second derivative. At T = 0 the bend of log cosh is such a kink.
"""

import itertools
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
import sympy
from sympy import Expr, Symbol

from rbmsym.landscape.arithmetic import Arithmetic, Number
from rbmsym.landscape.evaluation import Evaluation, is_wide
from rbmsym.landscape.integrals import Mean, symbols_of
from rbmsym.language.extrema import Minimum

Sampler = Callable[[Number, Number, bool], Evaluation]  # at (rows, z); the flag asks for the first column alone

_HARD = (sympy.Abs, sympy.sign, sympy.Heaviside)
_SOFT = (sympy.cosh, sympy.sinh, sympy.tanh, sympy.sech, sympy.erf, sympy.erfc, sympy.atan, sympy.asinh, sympy.besseli)
_SHARP = 12  # a bend that is narrower than 1/12 of the Gaussian counts as a kink
_GRID = 12


class Switch(NamedTuple):
    """A kink lies where `value` vanishes or, with a `rival`, where the two are of one size."""

    value: Expr
    rival: Expr | None
    hard: bool

    def __call__(self, at: Evaluation) -> Number:
        return at.plain(self.value) if self.rival is None else at.signed(self.value)[1] - at.signed(self.rival)[1]


@cache
def switches(node: Expr, field: Symbol) -> tuple[Switch, ...]:
    """The innermost first."""
    if field not in symbols_of(node) or isinstance(node, Minimum):
        return ()
    if isinstance(node, Mean):  # a narrow inner Gaussian leaves a kink nearly as it was
        body, inner, centre, _ = node.args
        at = {inner: centre}
        own = (*switches(body, inner), *switches(body, field))
        found = [Switch(s.value.xreplace(at), s.rival and s.rival.xreplace(at), s.hard) for s in own]
        found = [*switches(centre, field), *found]
    else:
        found = [switch for part in node.args for switch in switches(part, field)]
    if isinstance(node, _HARD + _SOFT):
        found.append(Switch(node.args[isinstance(node, sympy.besseli)], None, isinstance(node, _HARD)))
    elif isinstance(node, sympy.Max | sympy.Min):
        found += [Switch(a - b, None, True) for a, b in itertools.combinations(node.args, 2)]
    elif node.is_Add and is_wide(node):
        found += [Switch(a, b, False) for a, b in itertools.combinations(node.args, 2)]
    elif isinstance(node, sympy.exp):  # the top of a narrow peak
        squares = [(rest, part) for rest, part in _factors(node.args[0]) if part.is_Pow and part.exp.is_even]
        found += [Switch(abs(rest) ** (1 / part.exp) * part.base, None, False) for rest, part in squares]
    held = (s for s in found if field in symbols_of(s.value) or (s.rival and field in symbols_of(s.rival)))
    return tuple(dict.fromkeys(held))


def _factors(product: Expr) -> list[tuple[Expr, Expr]]:
    return [(product / part, part) for part in sympy.Mul.make_args(product)]


def kinks(xp: Arithmetic, found: Sequence[Switch], at: Sampler, low: Number, high: Number) -> tuple[Number, Number]:
    """The row of each kink between `low` and `high`, and its place in each column."""
    rows, places = np.zeros(0, int), xp.array(np.zeros((1, 0)))
    if not found:
        return rows, places
    grid = (low[:, None] + (high - low)[:, None] * np.linspace(0, 1, _GRID)).ravel()
    for switch in found:
        row = np.concatenate([np.repeat(np.arange(len(low)), _GRID), rows])
        z = np.concatenate([xp.array(grid), places[0]])  # the two kinks of |h| - λ lie on either side of that of |h|
        order = np.lexsort((z.astype(float), row))
        row, z = row[order], z[order]
        value = _values(switch, at, row, z[None], True)[0]
        crossing = (row[1:] == row[:-1]) & ((value[1:] > 0) != (value[:-1] > 0)) & xp.finite(value[1:] - value[:-1])
        if not switch.hard:
            crossing &= abs(value[1:] - value[:-1]) > _SHARP * (z[1:] - z[:-1])
        if len(k := np.flatnonzero(crossing)):
            root = _located(xp, switch, at, row[k], (z[k], value[k]), (z[k + 1], value[k + 1]))
            rows = np.concatenate([rows, row[k]])
            columns = max(len(root), len(places))
            places = np.concatenate([np.broadcast_to(x, (columns, x.shape[1])) for x in (places, root)], axis=1)
    return rows, places


def _values(switch: Switch, at: Sampler, rows: Number, z: Number, first: bool) -> Number:
    return (switch(at(rows, z[..., None], first)) + 0 * z[..., None])[..., 0]


def _located(xp: Arithmetic, switch: Switch, at: Sampler, rows: Number, left: Number, right: Number) -> Number:
    """By the Illinois method in the first column, and from there by chords in all."""
    (a, fa), (b, fb), small = left, right, xp.array(2)[()] ** (6 - xp.bits)
    for _ in range(40 + xp.bits // 8):
        c = b - fb * (b - a) / (fb - fa)
        if not (abs(c - b) > small).any():
            break
        c = np.where(xp.finite(c), c, b)
        fc = _values(switch, at, rows, c[None], True)[0]
        crossed = (fc > 0) != (fb > 0)
        a, fa, b, fb = np.where(crossed, b, a), np.where(crossed, fb, fa / 2), c, fc
    step = xp.array(2)[()] ** (-xp.bits // 2)
    value = _values(switch, at, rows, b[None], False)
    slope, z = (_values(switch, at, rows, b[None] + step, False) - value) / step, b[None]
    for _ in range(8):
        change = value / slope
        z = z - (change := np.where(xp.finite(change) & (abs(change) < 1), change, 0 * step))
        if not (abs(change) > small).any():
            break
        value = _values(switch, at, rows, z, False)
    return z
