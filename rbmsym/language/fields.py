"""The kind of value that each field of a Model takes."""

from collections.abc import Collection, Mapping
from typing import Any

from sympy import Expr, Symbol

from rbmsym.language.mistake import Mistake
from rbmsym.language.parameters import Range
from rbmsym.language.phases import Branch, Limit, Line
from rbmsym.language.priors import Prior
from rbmsym.language.vectors import Joint

_TABLES: dict[str, tuple[Any, Any, str]] = {
    "parameters": (Symbol, Range, "{beta: positive(), h: real()}"),
    "priors": (Symbol | tuple, Prior | Joint, "{z: gaussian()}"),
    "tied": (Symbol, object, "{q: m}"),
    "branches": (str, Branch, '{"P": vanishing(m), "F": vanishing()}'),
    "lines": (str, Line, '{"P-F": instability("P", m)}'),
    "outputs": (str | Symbol, object, '{"chi": beta * (1 - q)}'),
    "example": (str | Symbol, object, "{beta: 2}"),
}
_LISTS: dict[str, tuple[Any, str]] = {
    **dict.fromkeys(("order", "conjugate", "multipliers", "overlaps", "frozen"), (Symbol, "(m, q)")),
    "limits": (Limit, "[zero_temperature(beta, {q: 1 - C / beta})]"),
}


def require_kinds(fields: Mapping[str, Any]) -> None:
    for name, value in fields.items():
        if name in _TABLES:
            key_kind, entry_kind, sample = _TABLES[name]
            parts = [(value, Mapping)]
            for key, entry in value.items() if isinstance(value, Mapping) else ():
                parts += [(key, key_kind), (entry, entry_kind)]
        elif name in _LISTS:
            entry_kind, sample = _LISTS[name]
            if isinstance(value, set | frozenset):
                raise Mistake(f"{name} is a set, which has no fixed order: write it as in {name}={sample}", name)
            several = isinstance(value, Collection) and not isinstance(value, str)
            parts = [(entry, entry_kind) for entry in (value if several else [value])]
        elif name in ("phi", "normalization"):
            parts, sample = [(value, Expr)], "-beta * m**2 / 2 + ..."
        else:
            continue
        for part, kind in parts:
            if not isinstance(part, kind):
                shown = f"{part.__name__} without brackets" if hasattr(part, "__code__") else repr(part)[:60]
                raise Mistake(f"{name} cannot take {shown}: write it as in {name}={sample}", name)
