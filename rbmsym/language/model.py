"""A free energy together with the role of each of its symbols."""

import dataclasses
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, NamedTuple

import sympy
from sympy import Expr, Symbol

from rbmsym.errors import ModelError
from rbmsym.language.exact import exact, exact_value
from rbmsym.language.fields import require_kinds
from rbmsym.language.parameters import Range
from rbmsym.language.phases import Branch, Declared, Limit, Line, Vanishing
from rbmsym.language.vectors import entries, flattened, is_matrix

_MERGED = ("parameters", "priors", "lines", "outputs", "example")


class Step(NamedTuple):
    """One stage on the way from a replicated action to a free energy."""

    title: str
    expression: Expr


class SiteTerm(NamedTuple):
    """weight · log E exp(Σ_a (field·s_a + square·s_a²) + Σ_{a<b} coupling·s_a s_b)/n, over the `quenched` variables.

    Without a `unit` the s_a are integrated over the real line, which gives the trace of a logarithm.
    """

    weight: Expr
    unit: Symbol | None
    quenched: tuple[Symbol, ...]
    field: Expr
    square: Expr
    coupling: Expr


class Terms(NamedTuple):
    """The order n of an action, Σ_a single + Σ_{a<b} pair + the sites, in the symbols of the RS model."""

    single: Expr
    pair: Expr
    sites: tuple[SiteTerm, ...]

    def map(self, rewrite: Callable[[Expr], Expr]) -> "Terms":
        sites = (SiteTerm(rewrite(s.weight), s.unit, s.quenched, *map(rewrite, s[3:])) for s in self.sites)
        return Terms(rewrite(self.single), rewrite(self.pair), tuple(sites))


@dataclass(frozen=True, eq=False)
class Breaking:
    """How a model with k steps stands to its RS model and its action.

    `overlaps` maps each q to (q0, …, qk). `sizes` are x1 … xk, and `slopes` what they scale to at T = 0. `phi` and
    `normalization` are the terms of the action, which a free energy that was typed directly does not have.
    """

    symmetric: "Model"
    sizes: tuple[Symbol, ...]
    slopes: tuple[Symbol, ...]
    overlaps: Mapping[Symbol, tuple[Symbol, ...]]
    phi: Terms | None = None
    normalization: Terms | None = None

    @property
    def is_multispin(self) -> bool:
        """Whether the action may be more than quadratic in the overlaps, as with interactions among p > 2 spins."""
        if self.phi is None:
            return True
        parts = [(self.phi.pair, 2), *((site.coupling, 1) for site in self.phi.sites)]
        forms = [(part.as_poly(*self.overlaps), most) for part, most in parts]
        return any(form is None or form.total_degree() > most for form, most in forms)

    def varied(self, old: "Model", new: "Model") -> "Breaking":
        """With the terms that a variant adds to the free energy, which must be the same for every ansatz."""
        broken = {*self.sizes, *(level for levels in self.overlaps.values() for level in levels)}
        changes: dict[str, Any] = {}
        added = {name: getattr(new, name) - getattr(old, name) for name in ("phi", "normalization")}
        for name, extra in added.items():
            if extra.free_symbols & broken:
                raise ModelError(f"a variant cannot change how {name} depends on the overlaps: change the action")
            changes[name] = getattr(self, name)._replace(single=getattr(self, name).single + extra)
        sums = {name: getattr(self.symmetric, name) + extra for name, extra in added.items() if extra != 0}
        return dataclasses.replace(self, symmetric=dataclasses.replace(self.symmetric, **sums), **changes)


@dataclass(frozen=True, eq=False)
class Model:
    """`phi` + `normalization` is -βf, to be made stationary in `order`, `conjugate` and `multipliers`.

    docs/language.md describes each field.
    """

    phi: Expr
    _: KW_ONLY
    parameters: Mapping[Symbol, Range]
    order: Sequence[Symbol]
    priors: Mapping[Symbol, Any] = field(default_factory=dict)  # each a `Prior` once the model is validated
    conjugate: Sequence[Symbol] = ()
    multipliers: Sequence[Symbol] = ()
    normalization: Expr = sympy.S.Zero
    overlaps: Sequence[Symbol] = ()
    frozen: Sequence[Symbol] = ()
    tied: Mapping[Symbol, Expr] = field(default_factory=dict)
    branches: Mapping[str, Branch] = field(default_factory=lambda: {"RS": Vanishing(())})
    lines: Mapping[str, Line] = field(default_factory=dict)
    outputs: Mapping[str, Expr] = field(default_factory=dict)
    limits: Sequence[Limit] = ()
    example: Mapping[Any, object] = field(default_factory=dict)
    steps: Sequence[Step] = field(default=(), repr=False)
    breaking: Breaking | None = None
    parisi: Symbol | None = None
    rounded: str | None = None  # set by validation: a number in the model that has only 15 digits
    matrices: tuple[Expr, ...] | None = None  # those among the variables, whose entries are listed in their place

    def __post_init__(self) -> None:
        tidy: dict[str, object] = {
            name: exact(getattr(self, name), not self.breaking) for name in ("phi", "normalization")
        }
        given: dict[str, Any] = {name: tuple(v) if isinstance(v, Iterator) else v for name, v in vars(self).items()}
        given |= (unpacked := _unpacked(given))
        require_kinds(given | tidy)
        tidy |= unpacked
        tidy["outputs"] = {str(name): exact(value) for name, value in self.outputs.items()}
        tidy["tied"] = {variable: exact(value) for variable, value in given["tied"].items()}
        tidy["example"] = {str(name): exact_value(value) for name, value in self.example.items()}
        for name in ("order", "conjugate", "multipliers", "overlaps", "frozen", "limits"):
            value = given[name]
            tidy[name] = (value,) if isinstance(value, Symbol | Limit) else tuple(value)
        for name, value in tidy.items():
            object.__setattr__(self, name, value)

    @property
    def variables(self) -> tuple[Symbol, ...]:
        return (*self.order, *self.multipliers, *self.conjugate)

    def variant(self, *, substitute: Mapping[Symbol, object] | None = None, **changes: Any) -> "Model":
        """This model with `substitute` applied throughout and the given fields changed.

        Parameters, priors, lines, outputs and the example are merged with the old ones, and None removes an
        entry; other fields are replaced. Inherited parameters, lines and limits that lose their meaning are dropped.
        """
        substitute = self._own(substitute or {})
        if substitute or {"phi", "normalization"} & set(changes):
            changes.setdefault("steps", ())  # they led to another free energy
        shared = {name: changes[name] for name in ("parameters", "priors") if name in changes}
        for name in set(_MERGED) & set(changes):
            merged = {**getattr(self, name), **changes[name]}
            changes[name] = {key: value for key, value in merged.items() if value is not None}
        if "priors" in changes and "branches" not in changes:
            changes["branches"] = {
                name: dataclasses.replace(branch, inherited=True) if isinstance(branch, Vanishing) else branch
                for name, branch in self.branches.items()
            }
        model = dataclasses.replace(self, **changes)
        if self.breaking and model.breaking:
            breaking = model.breaking.varied(self, model)
            if substitute or shared:
                common = {s: v for s, v in substitute.items() if s not in self.variables}
                breaking = dataclasses.replace(
                    breaking, symmetric=breaking.symmetric.variant(substitute=common, **shared)
                )
            model = dataclasses.replace(model, breaking=breaking)
        model = model._substituted(substitute)
        used = set().union(*(e.free_symbols for e in model._expressions()))
        parameters = {s: r for s, r in model.parameters.items() if s in used or s not in self.parameters}
        names = {name for s, r in parameters.items() for name in (s.name, r.inverse)}
        inherited = (self._handed_on(limit, model) for limit in self.limits if set(limit.scaling) <= {*model.variables})
        return dataclasses.replace(
            model,
            limits=model.limits if "limits" in changes else _surviving(list(inherited), parameters, substitute),
            parameters=parameters,
            lines={n: line for n, line in model.lines.items() if self.lines.get(n) != line or model._has(line, names)},
            example={name: value for name, value in model.example.items() if name in names},
        )

    def _handed_on(self, limit: Limit, heir: "Model") -> Limit:
        """With another name for each of its own symbols that the variant uses for something else."""

        def names(model: Model) -> set[str | None]:
            inverses = (span.inverse for span in model.parameters.values())
            return {*map(str, (*model.parameters, *model.variables, *model.priors, *model.outputs)), *inverses}

        rule = {Symbol(name): Symbol(f"{name}_cold") for name in names(heir) - names(self) if name}
        return dataclasses.replace(limit, scaling={v: value.xreplace(rule) for v, value in limit.scaling.items()})

    def _own(self, values: Mapping[Symbol, object]) -> dict[Symbol, object]:
        """The same values, under this model's symbols of those names."""
        symbols = {str(s): s for s in (*self.parameters, *self.variables, *self.priors)}
        for name in map(str, values):
            if name not in symbols:
                raise ModelError(f"cannot substitute for {name}: the model's symbols are {', '.join(symbols)}")
        return {symbols[str(symbol)]: value for symbol, value in values.items()}

    def _has(self, line: Line, names: set[str | None]) -> bool:
        parts = all(part in self.lines and self._has(self.lines[part], names) for part in line.parts)
        return (parts if line.parts else line.branch in self.branches) and names.issuperset(line.solve_for)

    def _expressions(self) -> list[Expr]:
        declared = (
            e for b in self.branches.values() if isinstance(b, Declared) for e in (b.margin, *b.values.values())
        )
        priors = (e for prior in self.priors.values() for e in prior.expressions)
        return [self.phi, self.normalization, *priors, *self.outputs.values(), *self.tied.values(), *declared]

    def _substituted(self, values: Mapping[Symbol, object]) -> "Model":
        signed = {s: sympy.Dummy(positive=True) for s, r in self.parameters.items() if r.low >= 0}
        rule = {symbol: exact(value).xreplace(signed) for symbol, value in values.items()}
        back = {dummy: symbol for symbol, dummy in signed.items()}

        def rewrite(expression: Expr) -> Expr:  # knowing the signs turns √(β·β) into β
            return expression.xreplace(signed | rule).xreplace(back) if expression.has(*rule) else expression

        if (breaking := self.breaking) and breaking.phi and breaking.normalization:
            phi, normalization = breaking.phi.map(rewrite), breaking.normalization.map(rewrite)
            breaking = dataclasses.replace(breaking, phi=phi, normalization=normalization)
        return dataclasses.replace(
            self,
            breaking=breaking,
            phi=rewrite(self.phi),
            normalization=rewrite(self.normalization),
            priors={unit: prior.map(rewrite) for unit, prior in self.priors.items()},
            outputs={name: rewrite(value) for name, value in self.outputs.items()},
            tied={variable: rewrite(value) for variable, value in self.tied.items()},
            branches={
                name: Declared(rewrite(b.margin), {v: rewrite(e) for v, e in b.values.items()})
                if isinstance(b, Declared)
                else b
                for name, b in self.branches.items()
            },
        )


def _unpacked(given: Mapping[str, Any]) -> dict[str, Any]:
    """The fields that hold vectors or matrices, with their entries instead."""
    found: dict[str, Any] = {}
    matrices = list(given["matrices"] or ())
    for name in ("order", "conjugate", "multipliers", "overlaps", "frozen"):
        values = [given[name]] if is_matrix(given[name]) else given[name]
        if isinstance(values, list | tuple) and any(map(is_matrix, values)):
            matrices += map(sympy.ImmutableMatrix, filter(is_matrix, values))
            found |= {name: flattened(values), "matrices": tuple(dict.fromkeys(matrices))}
    if isinstance(priors := given["priors"], Mapping) and any(map(is_matrix, priors)):
        found["priors"] = {entries(key) if is_matrix(key) else key: prior for key, prior in priors.items()}
    if isinstance(tied := given["tied"], Mapping) and any(map(is_matrix, tied)):
        pairs = (zip(k, v, strict=True) if is_matrix(k) else [(k, v)] for k, v in tied.items())
        found["tied"] = {variable: value for some in pairs for variable, value in some if variable.is_Symbol}
    return found


def _surviving(
    limits: Sequence[Limit], parameters: Mapping[Symbol, Range], values: Mapping[Symbol, object]
) -> list[Limit]:
    """The limits of a variant. If it cannot be told which of them applies, none is kept."""
    kept: list[Limit] = []
    for limit in limits:
        gone = {s: exact(values.get(s, s)) for s in limit.where if s not in parameters}
        if limit.parameter not in parameters or not all(value.is_number for value in gone.values()):
            return []
        shadowed = any(not (other.where or other.continuous) and other.binary in (None, limit.binary) for other in kept)
        if not shadowed and all(limit.where[s] == value for s, value in gone.items()):
            where = {s: v for s, v in limit.where.items() if s not in gone}
            kept.append(dataclasses.replace(limit, where=where, inherited=True))
    return kept
