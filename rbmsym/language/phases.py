"""Branches, transition lines and zero-temperature limits, as a model file names them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import sympy
from sympy import Expr, Symbol

from rbmsym.errors import ModelError
from rbmsym.language.exact import exact


@dataclass(frozen=True)
class Vanishing:
    """`held` are the variables that are zero on a branch, and `combinations` the linear combinations that are."""

    held: tuple[Symbol, ...]
    combinations: tuple[Expr, ...] | None = field(default=None, kw_only=True)
    inherited: bool = field(default=False, kw_only=True, compare=False, repr=False)  # by a variant, which may lack it

    @property
    def forms(self) -> tuple[Expr, ...]:
        return (*self.held, *(self.combinations or ()))

    @property
    def pivots(self) -> dict[Expr, Symbol]:
        """For each form, the variable that it eliminates: the last by name that is still free."""
        return _eliminated(self.forms)[0]

    @property
    def rule(self) -> dict[Symbol, Expr]:
        """Each eliminated variable as zero, or in terms of the free ones."""
        return _eliminated(self.forms)[1]

    def holds(self, form: Expr) -> bool:
        return bool(sympy.expand(form.xreplace(self.rule)) == 0)


def _eliminated(forms: tuple[Expr, ...]) -> tuple[dict[Expr, Symbol], dict[Symbol, Expr]]:
    pivots: dict[Expr, Symbol] = {}
    rule: dict[Symbol, Expr] = {}
    for form in forms:
        if (rest := sympy.expand(form.xreplace(rule))) != 0:
            pivot = pivots[form] = max(rest.free_symbols, key=str)
            value = sympy.expand(pivot - rest / rest.coeff(pivot))
            rule = {other: sympy.expand(known.xreplace({pivot: value})) for other, known in rule.items()}
            rule[pivot] = value
    return pivots, rule


@dataclass(frozen=True)
class Declared:
    """A phase outside the free energy: `values` hold wherever `margin` is not negative."""

    margin: Expr
    values: Mapping[Symbol, Expr]


Branch = Vanishing | Declared


@dataclass(frozen=True)
class Line:
    """`subject` is the direction of an instability or the output that vanishes; a point lies on its `parts`."""

    kind: str
    branch: str = ""
    subject: str = ""
    parts: tuple[str, ...] = ()
    solve_for: tuple[str, ...] = ()


@dataclass(frozen=True)
class Limit:
    parameter: Symbol
    scaling: Mapping[Symbol, Expr]
    where: Mapping[Symbol, Expr] = field(default_factory=dict)
    binary: Symbol | None = None
    continuous: Symbol | None = field(default=None, kw_only=True)
    inherited: bool = field(default=False, repr=False, compare=False)  # by a variant, which may not have this limit


def vanishing(*variables: Expr) -> Vanishing:
    """The branch on which these variables or linear combinations, and all that vanish with them, are zero."""
    combinations = tuple(exact(form) for form in variables if isinstance(form, sympy.Add))
    held = tuple(form for form in variables if not isinstance(form, sympy.Add))
    return Vanishing(held, combinations=combinations or None)


def declared(where: object, values: Mapping[Symbol, object]) -> Declared:
    """A phase that the free energy does not describe. It is the equilibrium wherever the inequality holds."""
    if not isinstance(where, sympy.GreaterThan | sympy.LessThan):
        raise ModelError(f"declared takes an inequality with <= or >= first, not {where}")
    return Declared(exact(where.gts - where.lts), {symbol: exact(value) for symbol, value in values.items()})


def instability(branch: str, variable: Expr) -> Line:
    """Where `branch` turns unstable to a variable, or a linear combination, that it holds at zero."""
    return Line("instability", branch, str(exact(variable) if isinstance(variable, Expr) else variable))


def spinodal(branch: str) -> Line:
    """Where `branch` folds back and ends."""
    return Line("spinodal", branch)


def coexistence(branch: str) -> Line:
    """Where `branch` and its best competitor have the same free energy."""
    return Line("coexistence", branch)


def replicon(branch: str) -> Line:
    """The de Almeida–Thouless line, by default on `branch`."""
    return Line("replicon", branch)


def dynamic(branch: str) -> Line:
    """Where a one-step solution of `branch` with x = 1 first exists."""
    return Line("dynamic", branch)


def gardner(branch: str) -> Line:
    """Where the innermost replicon of a broken solution of `branch` turns unstable."""
    return Line("gardner", branch)


BROKEN_KINDS = ("dynamic", "gardner")


def zero_of(branch: str, output: object) -> Line:
    """Where an output of `branch`, such as "phi", vanishes."""
    return Line("zero", branch, str(output))


def meeting(first: str, second: str, *, solve_for: tuple[object, object]) -> Line:
    """The point where two lines meet, in the plane of two parameters."""
    return Line("meeting", parts=(first, second), solve_for=tuple(map(str, solve_for)))


def tricritical(line: str, *, solve_for: tuple[object, object]) -> Line:
    """The point of an instability line at which the new branch turns from leaving forward to leaving backward."""
    return Line("tricritical", parts=(line,), solve_for=tuple(map(str, solve_for)))


def cusp(line: str, *, solve_for: tuple[object, object]) -> Line:
    """The point at which a spinodal line ends, as the two folds of its branch merge."""
    return Line("cusp", parts=(line,), solve_for=tuple(map(str, solve_for)))


def zero_temperature(
    beta: Symbol,
    scaling: Mapping[Symbol, object],
    *,
    where: Mapping[Symbol, object] | None = None,
    binary: Symbol | None = None,
    continuous: Symbol | None = None,
) -> Limit:
    """How order parameters behave as `beta` grows, in terms of new symbols that stay finite.

    The limit applies where the parameters have the values in `where`, the unit `binary` takes only two opposite
    values, and the unit `continuous` is a mixture of Gaussians without atoms. The first limit that applies is used.
    """
    return Limit(
        beta,
        {symbol: exact(value) for symbol, value in scaling.items()},
        {symbol: exact(value) for symbol, value in (where or {}).items()},
        binary,
        continuous=continuous,
    )
