"""Expressions evaluated on arrays, in either arithmetic, without overflow.

Each has two forms: its value, and its sign with the logarithm of its size. The argument of a logarithm is taken in
the second, so that log cosh, log(1 + exp) and log erfc stay finite in any field, however they are spelled.
"""

import itertools
import operator
from collections.abc import Callable, Mapping
from functools import cache, reduce

import numpy as np
import sympy
from sympy import Add, Expr, Mul, S, Symbol

from rbmsym.landscape.arithmetic import Arithmetic, Number
from rbmsym.landscape.integrals import Mean
from rbmsym.landscape.minimum import least
from rbmsym.language.extrema import Minimum

Signed = tuple[Number, Number]  # the sign, and the logarithm of the size
Integrator = Callable[[Mean, "Evaluation", bool], Number]  # gives the signed form if the flag is set

_WIDE = (sympy.exp, sympy.cosh, sympy.sinh, sympy.sech, sympy.erfc, sympy.erf, sympy.besseli)
_KINKS = (sympy.Abs, sympy.sign, sympy.Heaviside, sympy.Max, sympy.Min)
_RECIPROCALS = {"sech": "cosh", "csch": "sinh", "coth": "tanh", "sec": "cos", "csc": "sin", "cot": "tan"}
_LOG_2 = sympy.log(2)


class Evaluation:
    """Expressions at one set of `values`. Each subexpression is computed once."""

    def __init__(self, xp: Arithmetic, values: Mapping[Symbol, Number], integrator: Integrator) -> None:
        self.xp, self.values, self.integrator = xp, values, integrator
        self._plain: dict[Expr, Number] = dict(values)
        self._signed: dict[Expr, Signed] = {}

    def plain(self, node: Expr) -> Number:
        if (value := self._plain.get(node)) is None:
            value = self._plain[node] = self._value(_uncancelled(node))
        return value

    def signed(self, node: Expr) -> Signed:
        if (value := self._signed.get(node)) is None:
            value = self._signed[node] = self._size(_uncancelled(node))
        return value

    def bound(self, symbol: Symbol, value: Number) -> "Evaluation":
        return Evaluation(self.xp, {**self.values, symbol: value}, self.integrator)

    def _call(self, name: str, *values: Number) -> Number:
        return self.xp.function(name)(*values)

    def _value(self, node: Expr) -> Number:
        if not node.args:
            return self.xp.constant(node)
        if isinstance(node, Mean):
            body, field, centre, variance = node.args
            atom = variance == 0
            return self.bound(field, self.plain(centre)).plain(body) if atom else self.integrator(node, self, False)
        if isinstance(node, Minimum):
            body, u = node.args
            return least(self.xp, lambda value: self.bound(u, value).plain(body), not body.has(*_KINKS))
        if isinstance(node, sympy.log) and is_wide(node.args[0]):
            sign, size = self.signed(node.args[0])
            return size if sign is _PLUS else np.where(sign < 0, self.xp.constant(S.NaN), size)
        parts = [self.plain(part) for part in node.args]
        if node.is_Add or node.is_Mul:  # single numbers are combined before they meet an array
            value = reduce(operator.add if node.is_Add else operator.mul, sorted(parts, key=_count))
            if node.is_Mul and is_wide(node) and not (finite := self.xp.finite(value)).all():
                sign, size = self.signed(node)
                return np.where(finite, value, sign * self._call("exp", size))
            return value
        return self._function(node, parts)

    def _function(self, node: Expr, parts: list[Number]) -> Number:
        x = parts[0]
        match type(node).__name__:
            case "Pow":
                if node.exp.is_Integer:
                    return x ** int(node.exp)
                return self._call("sqrt", x) if node.exp == S.Half else x ** parts[1]
            case "Abs":
                return abs(x)
            case name if name in _RECIPROCALS:
                return 1 / self._call(_RECIPROCALS[name], x)
            case "sinc":
                return np.where(x == 0, 1 + x, self._call("sin", x) / x)
            case "Heaviside":
                return np.where(x == 0, parts[1], (1 + self._call("sign", x)) / 2)
            case "Max" | "Min" as name:
                return reduce(np.maximum if name == "Max" else np.minimum, parts) + 0 * sum(parts)  # NaN stays NaN
            case name:
                return self._call(name, *parts)

    def _size(self, node: Expr) -> Signed:
        if isinstance(node, Mean):
            body, field, centre, variance = node.args
            found: Signed
            atom = variance == 0
            found = self.bound(field, self.plain(centre)).signed(body) if atom else self.integrator(node, self, True)
            return found
        if not is_wide(node):
            value = self.plain(node)
            return _PLUS if node.is_Number and node > 0 else self._call("sign", value), self._call("log", abs(value))
        if node.is_Add:
            return reduce(self._sum, map(self.signed, node.args))
        if node.is_Mul:
            signs, sizes = zip(*map(self.signed, node.args), strict=True)
            return reduce(operator.mul, [s for s in signs if s is not _PLUS], _PLUS), reduce(operator.add, sizes)
        if node.is_Pow:
            (sign, size), power = self.signed(node.base), self.plain(node.exp)
            return sign if sign is _PLUS else sign**power, size * power
        x = self.plain(node.args[-1])
        match type(node).__name__:
            case "exp":
                return _PLUS, x
            case "erfc":
                return _PLUS, self._call("log_erfc", x)
            case "erf":
                return self._call("sign", x), self._call("log", abs(self.plain(node)))
            case "sinh":
                size = abs(x) + self._call("log", -self._call("expm1", -2 * abs(x))) - self.xp.constant(_LOG_2)
                return self._call("sign", x), size
            case "besseli":
                order = self.plain(node.args[0])
                return self._call("sign", x) ** order, self._call("log_besseli", order, x)
        size = abs(x) + self._call("log", (1 + self._call("exp", -2 * abs(x))) / 2)
        return _PLUS, size if isinstance(node, sympy.cosh) else -size

    def _sum(self, first: Signed, second: Signed) -> Signed:
        (sign, size), (other_sign, other) = first, second
        larger, ratio = np.maximum(size, other), self._call("exp", -abs(size - other))
        if not (finite := self.xp.finite(ratio)).all():  # two terms that are both zero
            ratio = np.where(finite | (size != other), ratio, self.xp.constant(S.Zero))
        if sign is _PLUS and other_sign is _PLUS:
            return _PLUS, larger + self._call("log1p", ratio)
        total = np.where(size >= other, sign + other_sign * ratio, other_sign + sign * ratio)
        return self._call("sign", total), larger + self._call("log", abs(total))


_PLUS = 1  # the sign of what is positive by its form, which saves carrying an array of signs


def _count(value: Number) -> int:
    return value.size if isinstance(value, np.ndarray) else 0


@cache
def is_wide(node: Expr) -> bool:
    """Whether its size may lie beyond the range of an exponent."""
    if node.is_Add or node.is_Mul:
        return any(map(is_wide, node.args))
    return isinstance(node, _WIDE) or ((node.is_Pow or isinstance(node, Mean)) and is_wide(node.args[0]))


@cache
def _uncancelled(node: Expr) -> Expr:
    """SymPy writes erfc(-x) as 2 - erfc(x), which keeps no digit far in the tail. Nor does 1 ± erf(x).

    A difference of two is taken in the tail where both are small.
    """
    if not node.is_Add:
        return node
    constant, rest = node.as_coeff_Add()
    pairs = [term.as_coeff_Mul() for term in Add.make_args(rest)]
    if len({abs(factor) for factor, _ in pairs}) > 1 or len(pairs) > 2:
        return node
    if not all(isinstance(f, sympy.erf | sympy.erfc) and not f.has(sympy.Heaviside) for _, f in pairs):
        return node
    constant += sum(factor for factor, f in pairs if isinstance(f, sympy.erf))
    tails = [(-factor if isinstance(f, sympy.erf) else factor, f.args[0]) for factor, f in pairs]
    for sides in itertools.product((1, -1), repeat=len(tails)):
        if constant + sum(2 * factor for (factor, _), side in zip(tails, sides, strict=True) if side < 0) == 0:
            weights, places = ([side * pair[k] for pair, side in zip(tails, sides, strict=True)] for k in (0, 1))
            turn = S.One if sum(weights) else 2 * sympy.Heaviside(sum(places), 1, evaluate=False) - 1
            parts = (sympy.erfc(turn * x, evaluate=False) for x in places)
            return turn * Add(*map(Mul, weights, parts))
    return node
