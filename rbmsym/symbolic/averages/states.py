"""Means over several Gaussian fields, for a site with a few states: a vector of discrete units, or coupled spins.

The site's sum is Z = Σ_k exp(u_k) cosh(y_k), with y_k = a_k + Σ_i l_ki √v_i z_i and numbers l_ki. A term stands for two
opposite states; one without a partner has exp(y_k) instead. With P_k = exp(u_k) cosh(y_k)/Z and M_k = P_k tanh(y_k),
each derivative of log Z is a polynomial in P and M, and ∂/∂v_i is half of a second derivative along field i. So the
means of monomials are closed under differentiation, and no 1/√v appears.
"""

import ast
import itertools
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

import sympy
from sympy import Add, Expr, Function, Matrix, Mul, Poly, S, Symbol
from sympy.core.symbol import Str

from rbmsym.language.averages import Average
from rbmsym.language.special import LogAddExp, LogCosh, LogSum, Tanh, log_sum_exp
from rbmsym.symbolic.averages.means import GaussianMean
from rbmsym.symbolic.averages.terms import depends, derivative, expanded, terms

Powers = tuple[tuple[int, int], ...]  # of P_k and of M_k. With none at all, the integrand is log Z


class State(NamedTuple):
    level: Expr  # u
    centre: Expr  # a
    loadings: tuple[int, ...]
    paired: bool


class StateMean(GaussianMean, Expr):  # type: ignore[misc]
    """StateMean(label, *u, *a, *v). The label holds the powers, the loadings and which terms are pairs."""

    is_commutative = True

    def __new__(cls, label: Str, *arguments: Expr) -> Any:
        return _canonical(label, tuple(map(S, arguments)))

    @property
    def powers(self) -> Powers:
        return _read(self.args[0])[0]

    @property
    def site(self) -> tuple[list[State], Sequence[Expr]]:
        """The states and the variances."""
        return _site(self.args[0], self.args[1:])

    def of(self, polynomial: Poly) -> Expr:
        """The mean of a polynomial in P and M on the same site."""
        states, variances = self.site
        pairs = ((tuple(zip(n[::2], n[1::2], strict=True)), factor) for n, factor in polynomial.terms())
        return Add(*(factor * state_mean(powers, states, variances) for powers, factor in pairs if factor))

    def curvature(self, first: int, second: int) -> Poly:
        """The second derivative of the integrand along two fields."""
        states, _ = self.site
        directions = (tuple((0, state.loadings[k]) for state in states) for k in (first, second))
        return _slope(_slope(_monomial(self.powers), next(directions), len(states)), next(directions), len(states))

    def fdiff(self, argindex: int) -> Expr:
        count = len(self.site[0])
        kind, k = divmod(argindex - 2, count)
        if kind > 1:
            return self.of(self.curvature(*[argindex - 2 - 2 * count] * 2)) / 2
        direction = tuple((int(j == k and not kind), int(j == k and kind)) for j in range(count))
        return self.of(_slope(_monomial(self.powers), direction, count))

    def _eval_derivative(self, symbol: Symbol) -> Expr:
        return Add(
            *(self.fdiff(k + 1) * derivative(part, symbol) for k, part in enumerate(self.args) if part.has(symbol))
        )

    def textbook(self) -> Expr:
        return Average(self._shown(), *(Symbol(f"z_{i + 1}") for i in range(len(self.site[1]))))

    def _shown(self) -> Expr:
        states, variances = self.site
        fields = [sympy.sqrt(v) * Symbol(f"z_{i + 1}") for i, v in enumerate(variances)]
        moved = [s._replace(centre=s.centre + Add(*map(Mul, s.loadings, fields))) for s in states]
        weights = [sympy.exp(s.level) * (sympy.cosh if s.paired else sympy.exp)(s.centre) for s in moved]
        odd = [sympy.exp(s.level) * sympy.sinh(s.centre) for s in moved]
        above = Mul(*(w**p * o**n for w, o, (p, n) in zip(weights, odd, self.powers, strict=False)))
        return above / Add(*weights) ** sum(map(sum, self.powers)) if self.powers else sympy.log(Add(*weights))


class SquaredResponse(GaussianMean, Expr):  # type: ignore[misc]
    """SquaredResponse(i, j, *arguments of E log Z): the mean of (∂_i ∂_j log Z)², which the replicon is made of.

    It stays one node until the code is written, as it is a sum of many monomials.
    """

    is_commutative = True

    @property
    def whole(self) -> StateMean:
        site: StateMean = Expr.__new__(StateMean, *self.args[2:])
        return site

    @property
    def response(self) -> Poly:
        return self.whole.curvature(*map(int, self.args[:2]))

    def written_out(self) -> Expr:
        return self.whole.of(self.response**2)

    def _eval_derivative(self, symbol: Symbol) -> Expr:
        return derivative(self.written_out(), symbol)

    def textbook(self) -> Expr:
        name = "".join(str(k + 1) for k in self.args[:2])
        return Average(Function(f"chi_{name}")(self.whole._shown()) ** 2, *self.whole.textbook().variables)

    def _shown(self) -> Expr:
        return self.textbook().body


class SmallestMinor(Function):  # type: ignore[misc]
    """The smallest of some determinants, which are not multiplied out."""


def state_mean(powers: Powers, states: Sequence[State], variances: Sequence[Expr]) -> Expr:
    mean: Expr = StateMean(*_arguments(powers, states, variances))
    return mean


def as_state_mean(logarithm: Expr, normals: Sequence[Symbol]) -> Expr | None:
    """The mean of log Σ exp(linear forms) over standard normal variables, if it takes two or more fields."""
    atoms = _atoms(logarithm, normals) if isinstance(logarithm, LogAddExp | LogSum) and len(normals) > 1 else None
    if atoms is None:
        return None
    columns, variances = [], []
    for z in normals:
        factors = [sympy.factor_terms(atom.get(z, S.Zero)) for atom in atoms]
        scale = next(filter(None, factors), S.One)
        if not all((factor / scale).is_Rational for factor in factors):
            return None
        unit = scale / sympy.ilcm(1, *((factor / scale).q for factor in factors))
        columns.append([int(factor / unit) for factor in factors])
        variances.append(unit**2)
    rows = list(zip(*columns, strict=True))
    if Matrix([[1, *row] for row in rows]).rank() <= len(normals):  # fewer fields would do
        return None
    left, states = [(row, atom.get(S.One, S.Zero)) for row, atom in zip(rows, atoms, strict=True)], []
    for row, level in sorted(left, key=lambda atom: atom[0], reverse=True):
        if (row, level) in left:
            left.remove((row, level))
            if mirror := next((atom for atom in left if any(row) and atom[0] == tuple(-n for n in row)), None):
                left.remove(mirror)
                states.append(State((level + mirror[1]) / 2 + sympy.log(2), (level - mirror[1]) / 2, row, True))
            else:
                states.append(State(level, S.Zero, row, False))
    return state_mean((), states, variances)


def _atoms(exponent: Expr, normals: Sequence[Symbol]) -> list[Mapping[Expr, Expr]] | None:
    """Linear forms whose exponentials add up to that of `exponent`, each as {variable or 1: coefficient}."""
    parts = terms(exponent, set(normals))
    linear = {part: factor for part, factor in parts.items() if part == 1 or part in normals}
    if not (others := parts.keys() - linear.keys()):
        return [linear]
    node, rest = others.pop(), Add(*(part * factor for part, factor in linear.items()))
    if others or parts[node] != 1 or not isinstance(node, LogCosh | LogAddExp | LogSum):
        return None
    inner = list(node.args)
    if isinstance(node, LogCosh):
        inner = [sign * node.args[0] - sympy.log(2) for sign in (1, -1)]
    elif isinstance(node, LogSum):
        if any(depends(weight, normals) or weight.is_negative for weight, _ in node.pairs):
            return None
        inner = [sympy.log(weight) + part for weight, part in node.pairs]
    found = [_atoms(part + rest, normals) for part in inner]
    return None if None in found else [atom for some in found for atom in some or ()]


@cache
def _read(label: Str) -> tuple[Powers, tuple[tuple[int, ...], ...], tuple[bool, ...]]:
    return ast.literal_eval(label.name)  # type: ignore[no-any-return]


def _site(label: Str, arguments: Sequence[Expr]) -> tuple[list[State], Sequence[Expr]]:
    _, loadings, paired = _read(label)
    count = len(paired)
    return list(map(State, arguments[:count], arguments[count : 2 * count], loadings, paired)), arguments[2 * count :]


def _arguments(powers: Powers, states: Sequence[State], variances: Sequence[Expr]) -> tuple[Any, ...]:
    levels, centres, loadings, paired = zip(*states, strict=True)
    return Str(repr((powers, loadings, paired))), *levels, *centres, *variances


@cache
def _canonical(label: Str, arguments: tuple[Expr, ...]) -> Expr:
    """Without empty fields and repeated states, and with the sign that symmetry leaves free taken out."""
    states, variances = _site(label, [expanded(argument) for argument in arguments])
    kept = [i for i, variance in enumerate(variances) if variance != 0]
    powers, factor = _read(label)[0], S.One
    rows = list(zip(states, powers or [(0, 0)] * len(states), strict=True))
    rows = [
        (s._replace(loadings=tuple(s.loadings[i] for i in kept)), (p, n) if s.paired else (p + n, 0))
        for s, (p, n) in rows
    ]
    merged: dict[object, tuple[State, tuple[int, int]]] = {}
    for _, same in itertools.groupby(sorted(rows, key=lambda row: _kind(row[0])), lambda row: _kind(row[0])):
        group = list(same)
        levels = Counter(state.level for state, _ in group)
        level = expanded(log_sum_exp(*(u + sympy.log(count) for u, count in levels.items())))
        first = group[0][0]
        for state, (p, n) in group:
            factor *= sympy.exp(state.level - level) ** (p + n) * (1 if state[1:] == first[1:] else -1) ** n
        merged[first] = first._replace(level=level), (sum(p for _, (p, _) in group), sum(n for _, (_, n) in group))
    order = [state for state, _ in rows]
    states, counts = map(list, zip(*(merged[key] for key in sorted(merged, key=order.index)), strict=True))  # type: ignore[arg-type]
    for members in (some for some in _connected(states) if all(states[k].paired for k in some)):
        sign = (-1) ** sum(counts[k][1] for k in members)
        centre = next((states[k].centre for k in members if states[k].centre != 0), S.Zero)
        if centre == 0 and (sign < 0 or any(counts[k][1] and not any(states[k].loadings) for k in members)):
            return S.Zero
        if centre.could_extract_minus_sign():
            states, factor = (
                [s._replace(centre=-s.centre) if k in members else s for k, s in enumerate(states)],
                sign * factor,
            )
    if not kept:
        return factor * _without_fields(tuple(counts) if powers else (), states)
    return factor * Expr.__new__(
        StateMean, *_arguments(tuple(counts) if powers else (), states, [variances[i] for i in kept])
    )


def _kind(state: State) -> str:
    """Two states of one kind differ only in their level."""
    mirror = State(state.level, -state.centre, tuple(-n for n in state.loadings), state.paired)
    return min(str(s[1:]) for s in [state, mirror][: 1 + state.paired])


def _connected(states: Sequence[State]) -> list[set[int]]:
    """The groups of states that share fields. Each group's fields may change sign together."""
    groups = [{k} for k in range(len(states))]
    for column in zip(*(state.loadings for state in states), strict=True):
        touched = [group for group in groups if any(column[k] for k in group)]
        groups = [group for group in groups if group not in touched] + [set().union(*touched)] * bool(touched)
    return groups


def _without_fields(powers: Powers, states: Sequence[State]) -> Expr:
    logarithms = [s.level + (LogCosh(s.centre) if s.paired else s.centre) for s in states]
    if not powers:
        return log_sum_exp(*logarithms)
    shares = (sympy.exp(-log_sum_exp(*(expanded(other - own) for other in logarithms))) for own in logarithms)
    return Mul(
        *(share ** (p + n) * Tanh(s.centre) ** n for share, s, (p, n) in zip(shares, states, powers, strict=True))
    )


def _generators(count: int) -> list[Symbol]:
    return [Symbol(f"_{name}{k}") for k in range(count) for name in "PM"]


@cache
def _monomial(powers: Powers) -> Poly | None:
    return Poly({tuple(itertools.chain(*powers)): 1}, *_generators(len(powers))) if powers else None


@cache
def _slope(polynomial: Poly | None, direction: tuple[tuple[int, int], ...], count: int) -> Poly:
    """The derivative along (du_k, dy_k), of log Z if there is no polynomial."""
    symbols = _generators(count)
    pairs = [[Poly(s, *symbols) for s in symbols[2 * k : 2 * k + 2]] for k in range(count)]
    changes = [(du * p + dy * m, du * m + dy * p) for (du, dy), (p, m) in zip(direction, pairs, strict=True)]
    total = sum(change for change, _ in changes)
    if polynomial is None:
        return total
    steps = zip(symbols, itertools.chain(*pairs), itertools.chain(*changes), strict=True)
    return sum(polynomial.diff(symbol) * (change - own * total) for symbol, own, change in steps)
