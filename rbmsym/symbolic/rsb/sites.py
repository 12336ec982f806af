"""The words of the level equations: operations along the levels, and sites with their moments."""

import itertools
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

import sympy
from sympy import Add, Expr, Function, Mul, S, Symbol

from rbmsym.errors import ModelError
from rbmsym.language.model import SiteTerm
from rbmsym.language.priors import FIELD, Mixture, Prior
from rbmsym.language.special import LogCosh
from rbmsym.symbolic.averages import units
from rbmsym.symbolic.averages.terms import depends, symbols_in, terms, tidy

Component = tuple[Expr, Expr, Expr]


class AlongLevels(Function):  # type: ignore[misc]
    """A linear operation on its last argument, which has a value at each level."""

    @classmethod
    def eval(cls, *arguments: Expr) -> Expr | None:
        return S.Zero if arguments[-1] == 0 else None


class Top(AlongLevels):
    """f_k."""


class Level(AlongLevels):
    """Level(i, f) = f_i."""


class Rise(AlongLevels):
    """f_i - f_{i-1}, for i = 1 … k."""


class Middle(AlongLevels):
    """(f_i + f_{i-1})/2."""


class Stairs(AlongLevels):
    """Stairs(x, f) = Σ x_i (f_i - f_{i-1})."""


@dataclass(frozen=True)
class Site:
    """A unit with the K_0(`quadratic`, h), in a field of Gaussian components, whose replicas have a `coupling`.

    If K_0 is `constant` + γ h²/2 + log cosh(c h), then `simple` is (γ, c); with c|h| instead it is `frozen`.
    `square` is s² if that has only one value.
    """

    name: str
    unit: Symbol | None
    weight: Expr
    quadratic: Expr
    field: tuple[Component, ...]
    coupling: Expr
    constant: Expr = S.Zero
    simple: tuple[Expr, Expr] | None = None
    square: Expr | None = None
    frozen: bool = False

    def __getitem__(self, moment: str) -> Any:
        """The symbol for a field of `numerics.rsb.levels.Site`; a list for those that go by component."""
        if moment in ("means", "curvatures"):
            return [Symbol(f"{self.name}.{moment}[{k}]") for k in range(len(self.field))]
        return Symbol(f"{self.name}.{moment}")

    def owns(self, symbol: Symbol) -> bool:
        return bool(symbol.name.startswith(f"{self.name}."))

    @property
    def inputs(self) -> Expr:
        return sympy.Tuple(*(self.simple or [self.quadratic]), *itertools.chain(*self.field), self.coupling)

    def map(self, rewrite: Callable[[Expr], Expr]) -> "Site":
        return replace(
            self,
            **{name: rewrite(getattr(self, name)) for name in ("weight", "quadratic", "coupling", "constant")},
            field=tuple((rewrite(w), rewrite(a), rewrite(v)) for w, a, v in self.field),
            simple=self.simple and (rewrite(self.simple[0]), rewrite(self.simple[1])),
        )


def sites_of(term: SiteTerm, priors: Mapping[Symbol, Prior], top: Callable[[Expr], Expr]) -> Iterator[Site]:
    """One site, or one for each value of those quenched variables that act on more than the field."""
    groups: dict[tuple[Expr, Expr], list[Component]] = {}
    for square, coupling, component in _components(term, priors):
        groups.setdefault((square, coupling), []).append(component)
    prior = None if term.unit is None else priors[term.unit]
    for (square, coupling), field in groups.items():
        quadratic, share = top(coupling) - 2 * square, S.One if len(groups) == 1 else Add(*(c[0] for c in field))
        constant, simple = _simple_form(prior, quadratic)
        parts = tuple((weight / share, mean, variance) for weight, mean, variance in field)
        own = getattr(prior, "square", None)
        yield Site("", term.unit, term.weight * share, quadratic, parts, coupling, constant, simple, own)


def _components(term: SiteTerm, priors: Mapping[Symbol, Prior]) -> Iterator[tuple[Expr, Expr, Component]]:
    used = [x for x in term.quenched if depends(sympy.Tuple(*term[3:]), [x])]
    laws = [prior for x in used if isinstance(prior := priors[x], Mixture)]
    if len(laws) < len(used):
        raise ModelError(f"with broken symmetry, the quenched variables of the site of {term.unit} need mixtures")
    for choice in itertools.product(*(law.components for law in laws)):
        means = {x: component.mean for x, component in zip(used, choice, strict=True)}
        spreads = {x: component.variance for x, component in zip(used, choice, strict=True) if component.variance != 0}
        field, square, coupling = (e.xreplace({x: means[x] for x in used if x not in spreads}) for e in term[3:])
        parts = terms(field, set(spreads))
        if depends(sympy.Tuple(square, coupling), spreads) or set(parts) - {S.One, *spreads}:
            raise ModelError(
                f"with broken symmetry, a continuous quenched variable may act on {term.unit} only as a field that is "
                "linear in it. Replace its prior by a mixture of atoms"
            )
        variance = Add(*(parts.get(x, S.Zero) ** 2 * spread for x, spread in spreads.items()))
        yield square, coupling, (Mul(*(c.weight for c in choice)), field.xreplace(means), variance)


def _simple_form(prior: Prior | None, quadratic: Expr) -> tuple[Expr, tuple[Expr, Expr] | None]:
    if prior is None:
        return -sympy.log(quadratic) / 2, (1 / quadratic, S.Zero)
    if not units.is_closed(prior):
        return S.Zero, None
    parts = terms(units.log_partition(prior, quadratic), {FIELD})  # type: ignore[arg-type]
    constant, gamma = parts.pop(S.One, S.Zero), 2 * parts.pop(FIELD**2, S.Zero)
    if not parts:
        return constant, (gamma, S.Zero)
    kernel, factor = parts.popitem()
    if (
        parts
        or factor != 1
        or not isinstance(kernel, LogCosh)
        or FIELD in symbols_in(c := tidy(kernel.args[0] / FIELD))
    ):
        return S.Zero, None
    return constant, (gamma, c)
