"""A replicated action together with the role of each of its symbols."""

import dataclasses
from collections.abc import Mapping
from typing import Any

from sympy import Dummy, Expr, Indexed, IndexedBase, S, Symbol

from rbmsym.errors import ModelError
from rbmsym.language.exact import exact
from rbmsym.language.model import Model
from rbmsym.replicas.terms import TERMS, plain

_DERIVED = ("phi", "normalization", "overlaps", "steps", "breaking", "parisi")
_ROLES = tuple(field.name for field in dataclasses.fields(Model) if field.name not in _DERIVED)


class Action:
    """`expression` + `normalization` is log E Zⁿ/N, before any ansatz.

    The other keywords are those of `Model`, in RS terms. `like` names an RS model from which they are taken;
    priors are then merged with its own. `resolved` holds the values that the order n⁰ gives to its own variables.
    """

    def __init__(
        self,
        expression: object,
        *,
        normalization: object = 0,
        resolved: Mapping[Symbol, object] | None = None,
        like: Model | None = None,
        **roles: Any,
    ) -> None:
        self.expression, self.normalization = exact(expression), exact(normalization)
        self.resolved = {symbol: exact(value) for symbol, value in (resolved or {}).items()}
        if unknown := sorted(set(roles) - set(_ROLES)):
            raise ModelError(f"an Action has no field {unknown[0]}; it takes {', '.join(_ROLES)}")
        given = {name: _unindexed(value) for name, value in roles.items()}
        inherited = {name: getattr(like, name) for name in _ROLES} if like else {}
        priors = {**inherited.get("priors", {}), **given.get("priors", {})}
        self.roles: dict[str, Any] = {**inherited, **given, "priors": priors}
        self.like = like if set(roles) <= {"priors"} else None
        if missing := [name for name in ("parameters", "order") if name not in self.roles]:
            raise ModelError(f"an Action needs `{missing[0]}`, or an RS model to take it from as `like`")
        _check_indices(self.expression + self.normalization)

    @property
    def overlaps(self) -> list[Symbol]:
        """The variables that carry two replica indices, in the order in which they were declared."""
        entries = (self.expression + self.normalization).atoms(Indexed)
        paired = {plain(entry) for entry in entries if len(entry.indices) == 2}
        declared = Model(S.Zero, **self.roles).variables
        if missing := sorted(paired - set(declared), key=str):
            raise ModelError(f"{missing[0]}[a, b] is an overlap: list it in `order` or `conjugate`")
        return [variable for variable in declared if variable in paired]


def _unindexed(value: Any) -> Any:
    """`value` with the plain symbol wherever a replicated one names a variable, as in order=(m, q)."""
    if isinstance(value, IndexedBase):
        return Symbol(value.name)
    if isinstance(value, Expr):
        return value.xreplace({base: Symbol(base.name) for base in value.atoms(IndexedBase)})
    if isinstance(value, Mapping):
        return {_unindexed(key): _unindexed(entry) for key, entry in value.items()}
    if type(value) in (tuple, list):
        return tuple(map(_unindexed, value))
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return type(value)(**{f.name: _unindexed(getattr(value, f.name)) for f in dataclasses.fields(value)})
    return value


def _check_indices(action: Expr) -> None:
    if not action.has(*TERMS):
        raise ModelError("this action has no replicas: write it with over_replicas, over_pairs and single_site")
    if loose := action.xreplace({term: Dummy() for term in action.atoms(*TERMS)}).atoms(Indexed):
        raise ModelError(f"{min(loose, key=str)} stands outside any sum: put it in over_replicas or over_pairs")
    entries = action.atoms(Indexed)
    if bare := action.xreplace({entry: Dummy() for entry in entries}).atoms(IndexedBase):
        raise ModelError(f"{min(bare, key=str)} is replicated, so it needs its indices: [a] or [a, b]")
    single, paired = ({plain(entry) for entry in entries if len(entry.indices) == count} for count in (1, 2))
    if both := single & paired:
        raise ModelError(f"{min(both, key=str)} has one index here and two there: give its diagonal another name")
