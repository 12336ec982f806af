"""What `solve` and `line` return."""

import inspect
import math
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from types import MappingProxyType
from typing import Any

import numpy as np

from rbmsym.numerics.settings import own_settings
from rbmsym.solver.labels import Labels, as_pandas, as_xarray

STATUSES = np.array(["ok", "absent", "failed", "invalid"])
_UNLISTED = ("conjugates", "margins")


class Deferred:
    """A field that is worked out when it is first read."""

    def __init__(self, work: Callable[[], Any]) -> None:
        self._work = work

    @cached_property
    @own_settings
    def value(self) -> Any:
        return self._work()


class Result(Mapping[str, Any]):
    """A solution or a point of a line. Fields are attributes or items; for arrays each field is an array.

    Like an xarray Dataset, it is a mapping of its fields, and has a `shape`. An index or a mask in place of a name
    selects points: `grid[0, 0]`, `grid[grid.converged]`. A number that has no meaning at a point is NaN here, and
    None in `as_dict()`. `conjugates` and `margins` are read by name: the keys, and so tables, leave them out.
    """

    _labels = Labels()  # none for a single point, nor in early pickles
    _unknowns: Mapping[str, Any] = MappingProxyType({})  # of the equations that were solved, for `start=`

    def __init__(self, fields: Mapping[str, Any], digits: int | None = None) -> None:
        self._fields = dict(fields)
        self._digits = digits

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if name not in self._fields:
            raise AttributeError(f"a result has no {name}; it has {', '.join(self._fields)}")
        return self[name]

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, str):
            return value.value if isinstance(value := self._fields[key], Deferred) else value
        if not self._shape:
            raise TypeError(f"a single point has no index {key!r}: read a field by its name, as in result['status']")
        selected = Result({name: _selected(name, value, key) for name, value in self._fields.items()}, self._digits)
        selected._unknowns = _selected("", self._unknowns, key)
        return selected._labelled(self._labels.selected(key))

    def __iter__(self) -> Iterator[str]:
        return iter(_listed(self._fields))

    def __len__(self) -> int:
        return len(_listed(self._fields))

    def __contains__(self, name: object) -> bool:
        return name in self._fields

    __eq__, __hash__ = object.__eq__, object.__hash__  # arrays and NaN leave no useful equality

    def __array__(self, dtype: Any = None, copy: Any = None) -> Any:
        """To NumPy a result is one object, and not a sequence of names."""
        whole = np.empty((), object)
        whole[()] = self
        return whole

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_fields": {name: self[name] for name in self._fields}}

    def __dir__(self) -> list[str]:
        return list({*self._fields, "as_dict", "keys", *_YIELDING})

    def keys(self) -> list[str]:  # type: ignore[override]
        return _listed(self._fields)

    @property
    def _shape(self) -> tuple[int, ...]:
        return getattr(self._fields.get("status"), "shape", ())

    @property
    def shape(self) -> tuple[int, ...]:
        return self._shape

    @property
    def ndim(self) -> int:
        """A single point has none: pandas would take it for a scalar, and not for a row of a table."""
        if not self._shape:
            raise AttributeError("ndim")
        return len(self._shape)

    @property
    def size(self) -> int:
        return math.prod(self._shape)

    def as_dict(self) -> dict[str, Any]:
        """The fields as strict JSON holds them. With `digits`, numbers are decimal strings of that length."""
        return {name: plain(self[name], self._digits) for name in self._fields}

    def to_pandas(self) -> Any:
        """A DataFrame with a row for each point, or a Series for a single one. `others` is left out.

        A nested field gives columns such as "derivatives.alpha.m", and `unstable` is text such as "m;replicon".
        """
        return as_pandas(self._columns(), self._shape, self._labels)

    def to_xarray(self) -> Any:
        """A Dataset of the columns of `to_pandas`. A dimension is named as it was given, or after its parameter."""
        return as_xarray(self._columns(), self._shape, self._labels)

    def _columns(self) -> dict[str, Any]:
        return flattened({name: self[name] for name in self if name != "others"})

    def _labelled(self, labels: Labels) -> "Result":
        self._labels = labels
        others = self._fields.get("others", ())
        if isinstance(others, Deferred):
            self._fields["others"] = Deferred(lambda: [other._labelled(labels) for other in others.value])
        else:
            for other in others:
                other._labelled(labels)
        return self

    def __repr__(self) -> str:
        status = self._fields["status"]
        if isinstance(status, np.ndarray):
            counts = ", ".join(
                f"{count} {name}" for name, count in zip(*np.unique(status, return_counts=True), strict=True)
            )
            return f"<Result of shape {status.shape} ({counts}): {', '.join(self._fields)}>"
        brief = [name for name in self if name != "others" and not isinstance(self[name], dict)]
        shown = {name: plain(self[name], self._digits) for name in brief}
        shown["others"] = [other["branch"] for other in Mapping.get(self, "others", ())]
        return f"Result({', '.join(f'{name}={value}' for name, value in shown.items() if value is not None)})"


def _listed(fields: Mapping[str, Any]) -> list[str]:
    return [name for name in fields if name not in _UNLISTED or not isinstance(fields[name], dict)]


def _field_first(name: str) -> property:
    """A model may call a parameter `shape` or `size`, and the attribute is then that parameter."""
    own = inspect.getattr_static(Result, name)
    return property(lambda self: self[name] if name in self._fields else own.__get__(self), doc=own.__doc__)


_YIELDING = ("shape", "ndim", "size", "items", "values", "get", "to_pandas", "to_xarray")
for _name in _YIELDING:
    setattr(Result, _name, _field_first(_name))


def _selected(name: str, value: Any, index: Any) -> Any:
    """One point of an array has the types that a single solve gives."""
    if isinstance(value, Deferred):
        return Deferred(lambda: _selected(name, value.value, index))
    if isinstance(value, Result):
        return value[index]
    if isinstance(value, Mapping):
        return {key: _selected(key, item, index) for key, item in value.items()}
    if name == "others":
        return [other for other in (each[index] for each in value) if np.any(other["converged"])]
    part = value[index]
    if isinstance(part, np.ndarray | np.generic) and not part.ndim:
        part = part.item()
    return list(part) if isinstance(part, tuple) else part


def flattened(fields: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """One level of columns: nested names are joined by dots, and the unstable directions by semicolons."""
    flat: dict[str, Any] = {}
    for name in _listed(fields):
        value = fields[name]
        if isinstance(value, Mapping):
            flat |= flattened(value, f"{prefix}{name}.")
        elif name == "unstable" and isinstance(value, np.ndarray):
            flat[prefix + name] = np.array([";".join(each) for each in value.flat], str).reshape(value.shape)
        else:
            flat[prefix + name] = ";".join(value) if name == "unstable" else value
    return flat


def plain(value: Any, digits: int | None) -> Any:
    """As strict JSON holds it."""
    if isinstance(value, Result):
        return value.as_dict()
    if isinstance(value, np.ndarray) and value.dtype.kind == "f":
        return np.where(np.isfinite(value), (value + 0.0).astype(object), None).tolist()  # type: ignore[call-overload]
    if isinstance(value, np.ndarray | np.generic):
        return plain(value.tolist(), digits)
    if isinstance(value, list | tuple):
        return [plain(item, digits) for item in value]
    if isinstance(value, float):
        return value + 0.0 if math.isfinite(value) else None
    if hasattr(value, "_mpf_"):
        return _decimal(value, digits or 17)
    if isinstance(value, Mapping):
        return {name: plain(item, digits) for name, item in value.items()}
    return value


def _decimal(value: Any, digits: int) -> str | None:
    """A short number such as 0.8 stays short; a long one keeps all its digits, even if the last are zeros."""
    import mpmath

    if not mpmath.isfinite(value):
        return None
    short, full = mpmath.nstr(value, digits), mpmath.nstr(value, digits, strip_zeros=False)
    return str(full if 0 < len(full) - len(short) < digits / 3 else short)
