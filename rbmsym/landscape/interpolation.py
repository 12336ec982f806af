"""An integral as a polynomial in its arguments, close to one point.

The arguments are the largest subexpressions that hold no field: a centre, a variance, a coefficient. The integral is
differenced in these, with steps of their own sizes. All that lies outside it, where units differ by many powers of
ten and large terms cancel, is then done in MPFR numbers with hundreds of digits at little cost.
"""

import itertools
import math
from collections import defaultdict, deque
from collections.abc import Sequence
from functools import cache

import gmpy2
import numpy as np
import sympy
from sympy import Expr, S, Symbol

from rbmsym.landscape.arithmetic import DOUBLE, MULTIPLE, Arithmetic, Number, precision
from rbmsym.landscape.differences import Index, coefficients, differences, simplex
from rbmsym.landscape.evaluation import Evaluation
from rbmsym.landscape.integrals import Mean, depth, symbols_of
from rbmsym.landscape.quadrature import Quadrature
from rbmsym.landscape.substitution import with_arguments

_STEP = 2.0**-10  # of an argument's scale. Four such steps give a slope to 1e-12 and a curvature to 1e-8 in float64
_ROUNDING = 16 * 2.0**-52
_DOUBLE_DIGITS = (11, 9, 7)  # of single, double and triple integrals
_REMEMBERED = 16  # polynomials of one integral
_NEAR = 1e-5  # of a step

Polynomial = tuple[Number, list[Number], list[Number], dict[Index, Number]]  # sign, origin, steps, coefficients


class Interpolation:
    """Stands in for each outermost `Mean`. `digits` is that of the quadrature, or None for float64 up to order 2."""

    def __init__(self, digits: int | None, allowance: float = math.inf) -> None:
        self.digits, self.order = digits, 0
        self._rule = Quadrature(0, allowance)
        self._polynomials: dict[object, deque[Polynomial]] = defaultdict(lambda: deque(maxlen=_REMEMBERED))
        self._steps: dict[tuple[Mean, int], tuple[float, float]] = {}

    def __call__(self, mean: Mean, outer: Evaluation, signed: bool) -> Number:
        template, arguments = _abstracted(mean)
        columns = [np.atleast_1d(outer.plain(argument)) for argument in arguments]
        moving = tuple(k for k, column in enumerate(columns) if (column[1:] != column[0]).any())
        origin = [column[0] or 0 * column.sum() for column in columns]  # a zero takes the side that it moves to
        if any(map(gmpy2.is_nan, origin)):
            return (gmpy2.nan(),) * 2 if signed else gmpy2.nan()
        order = self.order if moving else 0
        known = self._polynomials[template, signed, order, moving, *map(gmpy2.is_signed, origin)]
        if (polynomial := next((p for p in known if self._serves(p, origin, moving)), None)) is None:
            polynomial = self._polynomial(_Integral(template, signed, self._rule), origin, moving, order)
            known.appendleft(polynomial)
        sign, origin, steps, table = polynomial
        offsets = [(columns[k] - origin[k]) / step for k, step in zip(moving, steps, strict=True)]
        value = sum(
            (
                math.prod((t**n for t, n in zip(offsets, power, strict=True) if n), start=c)
                for power, c in table.items()
            ),
            start=gmpy2.mpfr(0),
        )
        return (sign, value) if signed else value

    def _serves(self, polynomial: Polynomial, origin: list[Number], moving: Index) -> bool:
        """In float64 it does very close to its own origin too, as after a correction that vanishes with T."""
        _, own, steps, _ = polynomial
        if self.digits:
            return all(gmpy2.mpfr(x, y.precision) == y for x, y in zip(origin, own, strict=True))
        room = {k: _NEAR * abs(step) for k, step in zip(moving, steps, strict=True)}
        pairs = enumerate(zip(map(float, origin), own, strict=True))
        return all(x == y or (x * y > 0 and abs(x - y) <= room.get(k, 0)) for k, (x, y) in pairs)

    def _polynomial(self, integral: "_Integral", origin: list[Number], moving: Index, order: int) -> Polynomial:
        self._rule.digits = _DOUBLE_DIGITS[min(depth(integral.mean), 3) - 1]
        rough = [float(value) for value in origin]
        lattice = _padded(len(moving), order)
        steps, modest = self._chosen(integral, rough, moving, lattice if self.digits is None else ())
        if self.digits is None:
            values = integral.on(DOUBLE, rough, moving, steps, lattice)
            if not all(map(math.isfinite, values.values())):  # long steps in two arguments that each matter little
                values = integral.on(DOUBLE, rough, moving, steps := modest, lattice)
            floor = 8 * integral.rounding(values.values())
            table = {power: c for power, c in coefficients(values, order).items() if not abs(c) <= floor * any(power)}
            return gmpy2.mpfr(integral.sign), rough, steps, {power: gmpy2.mpfr(c) for power, c in table.items()}
        self._rule.digits, bits = self.digits, math.ceil(self.digits * math.log2(10))
        with precision((order + 1) * (bits + 4) + 32):
            origin = [+value for value in origin]
            steps = [gmpy2.mpfr(step) / 2 ** max(0, bits - 10) for step in steps]
            values = integral.on(MULTIPLE, origin, moving, steps, simplex(len(moving), order))
            return integral.sign, origin, steps, coefficients(values, order)

    def _chosen(self, integral: "_Integral", origin: list[float], moving: Index, lattice: Sequence[Index]) -> Number:
        """For each argument a step, away from zero, whose differences stand clear of rounding and fall off fast.

        Also the same steps, but none longer than the first tried.
        """
        scales = [max(abs(origin[k]), math.sqrt(abs(origin[1])) if k == 0 else 0) for k in moving]
        searches = []
        for k, scale in zip(moving, scales, strict=True):
            before, step = self._steps.get((integral.mean, k), (math.nan, math.nan))
            known = before / 2 <= scale <= 2 * before
            searches.append(_Search(step if known else _STEP * (scale if 1e-60 < scale < math.inf else 1), known))

        def signed(sizes: Sequence[float]) -> list[float]:
            powers = [2.0 ** round(math.log2(size)) for size in sizes]
            return [math.copysign(size, origin[k]) for k, size in zip(moving, powers, strict=True)]

        while pending := [axis for axis, search in enumerate(searches) if not search.done]:
            lines = {axis: [tuple(n * (k == axis) for k in range(len(moving))) for n in range(5)] for axis in pending}
            points = dict.fromkeys(itertools.chain(*lines.values(), lattice))
            values = integral.on(DOUBLE, origin, moving, signed([search.step for search in searches]), list(points))
            for axis, line in lines.items():
                row = [values[index] for index in line]
                searches[axis].judge(row, integral.rounding(row))
            lattice = ()
        for k, scale, search in zip(moving, scales, searches, strict=True):
            self._steps[integral.mean, k] = scale, search.best
        return signed([s.best for s in searches]), signed([min(s.best, s.first) for s in searches])


class _Search:
    """For the step in one argument."""

    def __init__(self, step: float, known: bool) -> None:
        self.step, self.best, self.flaw, self.done = step, step, math.inf, False
        self.factors: list[float] = []
        self.bounds: list[tuple[float, float]] = []  # each step tried, and the most that the integral changed over it
        self.first, self.known = step, known

    def judge(self, row: list[float], rounding: float) -> None:
        _, slope, curve, _, rest = map(abs, differences({(n,): value for n, value in enumerate(row)}).values())
        tangent = coefficients({(n,): value for n, value in enumerate(row)}, 1)[(1,)]
        signal = max(curve, _STEP * slope)
        if not math.isfinite(rest):
            flaw, factor = math.inf, _STEP if math.isfinite(row[0]) else 1
        elif any(step < self.step / 16 and abs(tangent) * step / self.step > 4 * bound for step, bound in self.bounds):
            flaw, factor = math.inf, 1  # a chord into a region where the argument matters more
        elif signal <= rounding:  # the step is far too short, or the argument does not matter
            flaw, factor = math.inf, (2.0**20, max(2.0**20, _STEP / self.step), 1)[min(2, len(self.factors))]
            factor = 1 if self.known and self.step > 1e-6 else factor
        else:
            coarse, fine = max(0, rest - 4 * rounding) / (3e-5 * signal), rounding / (1e-6 * signal)
            flaw = max(coarse, fine)
            factor = 1 if flaw <= 1 else max(_STEP, (8 * coarse) ** -0.5) if coarse > fine else (64 * fine) ** 0.5
        self.bounds.append((self.step, slope + rounding))
        if flaw < self.flaw:
            self.best, self.flaw = self.step, flaw
        turns = sum((a > 1) != (b > 1) for a, b in itertools.pairwise([*self.factors, factor]))
        self.factors.append(factor)
        self.done = factor == 1 or turns > 1 or len(self.factors) > 9 or not 1e-250 < self.step * factor < 1e250
        self.step = self.best if self.done else self.step * factor


class _Integral:
    """A template on lattices about one origin. No point is integrated twice."""

    def __init__(self, mean: Mean, signed: bool, rule: Quadrature) -> None:
        self.mean, self.signed, self.rule, self.sign = mean, signed, rule, 1
        self._known: dict[object, Number] = {}

    def rounding(self, values: Number) -> float:
        return _ROUNDING * (max(map(abs, values)) + (self.signed or _has_logarithm(self.mean)))  # type: ignore[no-any-return]

    def on(self, xp: Arithmetic, origin: Number, moving: Index, steps: Number, lattice: Sequence[Index]) -> Number:
        shifts = {index: (xp, *(n * step for n, step in zip(index, steps, strict=True))) for index in lattice}
        start = (xp, *(0 * step for step in steps))
        if missing := [shift for shift in shifts.values() if shift not in self._known]:
            missing = list(dict.fromkeys([start, *missing]))
            values = {_argument(k): xp.array([[value]]) for k, value in enumerate(origin)}
            for axis, k in enumerate(moving):
                values[_argument(k)] = xp.array([[origin[k] + shift[axis + 1]] for shift in missing])
            found = self.rule(self.mean, Evaluation(xp, values, self.rule), self.signed)
            if self.signed:
                self.sign, found = found[0][0, 0], found[1]
            self._known.update(zip(missing, found[:, 0].tolist(), strict=True))
        return {index: self._known[shift] for index, shift in shifts.items()}


@cache
def _has_logarithm(mean: Mean) -> bool:
    return bool(mean.has(sympy.log))


@cache
def _padded(axes: int, order: int) -> tuple[Index, ...]:
    """The lattice for float64, whose steps are finite: four along each axis, and three across two."""
    return tuple(
        i for i in simplex(axes, 4 * (order > 0)) if (n := axes - i.count(0)) < 2 or n == order == 2 >= sum(i) - 1
    )


@cache
def _argument(number: int) -> Symbol:
    return Symbol(f"_argument{number}")


@cache
def _abstracted(mean: Mean) -> tuple[Mean, tuple[Expr, ...]]:
    """The integral in symbols for its arguments, and those. The centre and the variance come first."""
    body, field, centre, variance = mean.args
    template, arguments = _template(body, field)
    return Mean(template, field, _argument(0), _argument(1)), (centre, variance, *arguments)


@cache
def _template(body: Expr, field: Symbol) -> tuple[Expr, tuple[Expr, ...]]:
    names: dict[Expr, Symbol] = {}
    given = symbols_of(body) - {field}

    def inside(node: Expr) -> bool:
        """A root is not smooth at 0, and an exponential may overflow: both are taken within the integral."""
        return not symbols_of(node) <= given or isinstance(node, sympy.exp) or (node.is_Pow and node.exp is S.Half)

    def replaced(node: Expr) -> Expr:
        if not symbols_of(node) or (node.is_Symbol and node not in given):
            return node
        if node.is_Mul or (node.is_Add and inside(node)):
            number = [part for part in node.args if part.is_Number]
            rest = [part for part in node.args if not part.is_Number and not inside(part)]
            whole = [named(node.func(*rest))] if rest else []
            return node.func(*number, *whole, *(replaced(part) for part in node.args if inside(part)))
        if not inside(node):
            return named(node)
        return with_arguments(node, list(map(replaced, node.args)))

    def named(node: Expr) -> Expr:
        return names.setdefault(node, _argument(2 + len(names))) if symbols_of(node) else node

    return replaced(body), tuple(names)
