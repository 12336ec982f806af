"""Identities as properties of a function, whatever its spelling: they are tried at random points with many digits.

An analytic function that vanishes at a few random points vanishes everywhere. A kink is not analytic, and θ(x - 10)
would pass for 0. So each kink is given a smooth stand-in with the same symmetry, and an identity that holds with the
stand-ins holds with the kinks.
"""

import random
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any

import mpmath
import sympy
from sympy import Expr, Rational, Symbol

from rbmsym.language.special import Kink, Ramp, Regular, Step, Tie, Whole

_BITS = 256
_POINTS, _TRIES = 4, 60


class _UndefinedError(ArithmeticError):
    """The expression has no real value at this point."""


@lru_cache(maxsize=16)
def context(bits: int) -> Any:
    """One of our own, since mpmath's global precision belongs to the user."""
    mp = mpmath.mp.clone()
    mp.prec = bits
    return mp


def value_at(expression: Expr, point: Mapping[Symbol, Any], bits: int = _BITS, whole: bool = False) -> Any:
    """The value of an expression without averages, with stand-ins for its kinks; None if it has no real one.

    With `whole` it is None also where a term is lost to rounding, as in 1 + exp(-10⁹), which is then no evidence.
    """
    mp, known = context(bits), dict[Expr, Any]()

    def value(node: Expr) -> Any:
        if node not in known:
            number = mp.convert(point[node]) if node.is_Symbol else _node_value(mp, node, value, whole)
            if mp.im(number) != 0 or not mp.isfinite(number) or (number and mp.mag(number) > 1 << 20):
                raise _UndefinedError
            known[node] = mp.re(number)
        return known[node]

    try:
        return value(expression)
    except (ArithmeticError, ValueError):
        return None


def _node_value(mp: Any, node: Expr, value: Callable[[Expr], Any], whole: bool) -> Any:
    if node.is_Rational:
        return mp.mpf(node.p) / node.q
    if node.is_Atom and node.is_real and node.is_number:
        return mp.make_mpf(node._as_mpf_val(mp.prec))
    if isinstance(node, Kink | Step | Tie | sympy.Abs | sympy.sign):
        return _stand_in(mp, node, value(node.args[-1]))
    if isinstance(node, Whole):
        return value(node.args[0])
    if isinstance(node, Regular) and value(node.args[1]) == 0:
        raise _UndefinedError
    if hasattr(node, "textbook"):
        formula, slots = _textbook(node.func, tuple(part if part.is_Integer else None for part in node.args))
        found = value_at(
            formula, {slot: value(part) for slot, part in zip(slots, node.args, strict=True)}, mp.prec, whole
        )
        return mp.nan if found is None else found
    name = {"Add": "fsum", "Mul": "fprod", "Pow": "power"}.get(kind := type(node).__name__, kind)
    if node.is_Atom or not hasattr(mp, name):
        raise _UndefinedError
    parts = [value(part) for part in node.args]
    if whole and _loses_a_term(mp, node, parts):
        raise _UndefinedError
    return getattr(mp, name)(parts) if node.is_Add or node.is_Mul else getattr(mp, name)(*parts)


def _loses_a_term(mp: Any, node: Expr, parts: list[Any]) -> bool:
    """Rounding noise beside another term is about one precision below it, and does not count."""
    if isinstance(node, sympy.tanh | sympy.erf | sympy.erfc):
        return bool(abs(parts[0]) ** (1 if isinstance(node, sympy.tanh) else 2) > mp.prec / 2)
    sizes = [mp.mag(part) for part in parts if part] if node.is_Add else []
    return bool(sizes and max(sizes) - min(sizes) > 1.25 * mp.prec)


@lru_cache(maxsize=256)
def _textbook(kind: Any, whole: tuple[Expr | None, ...]) -> tuple[Expr, tuple[Symbol, ...]]:
    slots = sympy.symbols(f"_slot:{len(whole)}")
    return kind(*(slot if n is None else n for slot, n in zip(slots, whole, strict=True))).textbook(), slots


def _stand_in(mp: Any, node: Expr, x: Any) -> Any:
    odd = mp.atan(x + x**3 / 7)
    if isinstance(node, Step):
        return (1 + odd) / 2 * x ** (int(node.args[0]) if isinstance(node, Ramp) else 0)
    order = int(node.args[0]) if isinstance(node, Kink) else {sympy.Abs: 0, sympy.sign: 1, Tie: -2}[type(node)]
    return x * odd if order == 0 else odd if order == 1 else x ** (order % 2) * mp.asinh(order + 3 + x * x)


def _points(symbols: list[Symbol]) -> Iterator[dict[Symbol, float]]:
    """The first lies in (0, 1), where most free energies are defined. Later ones have other signs and sizes."""
    rng = random.Random(0)
    for attempt in range(_TRIES):
        scales = (1,) if attempt % 3 == 0 else (1, 1, -1) if attempt % 3 == 1 else (1, 1, 1, -1, 0.1, 4, -4)
        yield {symbol: rng.uniform(0.05, 0.95) * rng.choice(scales) for symbol in symbols}


@lru_cache(maxsize=1 << 12)
def is_identically_zero(expression: Expr) -> bool:
    """False also where it cannot be told. Only rounding errors shrink when the precision is doubled."""
    if expression.is_Atom:
        return bool(expression == 0)
    longest = max(((abs(n.p) * n.q).bit_length() for n in expression.atoms(Rational)), default=0)
    bits, passed = _BITS * (1 + longest // 64), 0
    for point in _points(sorted(expression.free_symbols, key=str)):
        if (coarse := value_at(expression, point, bits, whole=True)) is None:
            continue
        mp = context(2 * bits)
        if abs(coarse) > mp.ldexp(1, -bits // 2):
            return False
        fine = value_at(expression, point, 2 * bits)
        if fine is None or abs(fine) > mp.ldexp(1, -3 * bits // 2) or (fine and abs(fine - coarse) < abs(fine) / 2):
            return False
        passed += 1
        if passed == 2 * _POINTS:
            break
    return passed >= _POINTS
