"""Named dimensions: reading them from xarray and pandas, and giving results back to both. Neither is required."""

import sys
from collections.abc import Mapping
from importlib import import_module
from typing import Any, NamedTuple

import numpy as np

from rbmsym.errors import InputError


class Dimension(NamedTuple):
    """An axis of DataArrays, or with no `name` the common index of Series."""

    name: Any
    coordinate: Any


class Labels(NamedTuple):
    """The parameters that were given, and all dimensions of the result if its input named them."""

    given: tuple[str, ...] = ()
    dimensions: tuple[Dimension, ...] = ()

    def selected(self, index: Any) -> "Labels":
        """Integers and slices keep the dimensions that are left. A mask keeps only a single one."""
        parts = list(index) if isinstance(index, tuple) else [index]
        place = next((k for k, part in enumerate(parts) if part is ...), len(parts))
        after = parts[place + 1 :]
        parts = parts[:place] + [slice(None)] * (len(self.dimensions) - place - len(after)) + after
        basic = all(isinstance(part, slice | int | np.integer) and not isinstance(part, bool) for part in parts)
        if len(parts) != len(self.dimensions) or not (basic or (len(parts) == 1 and np.ndim(parts[0]) == 1)):
            return Labels(self.given)
        kept = (
            Dimension(name, None if coordinate is None else coordinate[part if basic else np.asarray(part)])
            for (name, coordinate), part in zip(self.dimensions, parts, strict=True)
            if not isinstance(part, int | np.integer)
        )
        return Labels(self.given, tuple(kept))


def aligned(values: Mapping[str, Any]) -> tuple[Mapping[str, Any], tuple[Dimension, ...]]:
    """DataArrays as plain arrays that broadcast as their dimensions do, in order of appearance."""
    if "pandas" not in sys.modules:  # which xarray imports too
        return values, ()
    named = {name: value for name, value in values.items() if hasattr(value, "dims")}
    if not named:
        indexes = [value.index for value in values.values() if hasattr(value, "iloc") and value.ndim == 1]
        return values, (Dimension(None, indexes[0]),) if indexes and all(map(indexes[0].equals, indexes)) else ()
    try:
        arrays = import_module("xarray").align(*named.values(), join="exact", copy=False)
    except ValueError as error:
        raise InputError(f"{' and '.join(named)} differ along a dimension that they share: {error}") from None
    names = list(dict.fromkeys(name for array in arrays for name in array.dims))
    indexes_of = {name: index for array in arrays for name, index in array.indexes.items()}
    plain = {
        key: array.expand_dims([name for name in names if name not in array.dims]).transpose(*names).to_numpy()
        for key, array in zip(named, arrays, strict=True)
    }
    return {**values, **plain}, tuple(Dimension(name, indexes_of.get(name)) for name in names)


def labels_of(given: tuple[str, ...], dimensions: tuple[Dimension, ...], shape: tuple[int, ...]) -> Labels:
    """Plain arrays may have added axes or stretched one, and the names then no longer fit."""
    fits = len(dimensions) == len(shape) and all(
        coordinate is None or len(coordinate) == size for (_, coordinate), size in zip(dimensions, shape, strict=True)
    )
    return Labels(given, dimensions if fits else ())


def as_pandas(columns: dict[str, Any], shape: tuple[int, ...], labels: Labels) -> Any:
    pandas = _optional("pandas")
    if not shape:
        return pandas.Series(columns)
    index, places = None, {}
    for (name, coordinate), positions in zip(labels.dimensions, np.indices(shape, sparse=True), strict=False):
        if name is None:
            index = coordinate
        elif name not in columns:
            places[name] = np.broadcast_to(positions if coordinate is None else coordinate.to_numpy()[positions], shape)
    return pandas.DataFrame({name: column.ravel() for name, column in (places | columns).items()}, index)


def as_xarray(columns: dict[str, Any], shape: tuple[int, ...], labels: Labels) -> Any:
    xarray = _optional("xarray")
    names, coordinates = [], {}
    for axis in range(len(shape)):
        name, coordinate = labels.dimensions[axis] if labels.dimensions else (None, None)
        if name is None:
            steps = {key: _along(columns[key], axis) for key in labels.given if key in columns}
            varying = [key for key, values in steps.items() if values is not None and len(np.unique(values)) > 1]
            name, coordinate = (varying[0], None) if len(varying) == 1 else (f"dim_{axis}", coordinate)
        if name in columns:  # a field and a dimension of one name must hold the same numbers
            column = columns.pop(name)
            own = _along(column, axis)
            if own is not None and coordinate is None:
                coordinate = own
            elif own is None or not _same(own, coordinate):
                columns[f"{name}_"] = column
        names.append(name)
        if coordinate is not None:
            coordinates[name] = (name, np.asarray(coordinate))
    return xarray.Dataset({name: (names, column) for name, column in columns.items()}, coordinates)


def _along(column: Any, axis: int) -> Any:
    """The values of a column of numbers along one axis, if it varies along no other."""
    if not column.size or column.dtype.kind not in "fO":
        return None
    rows = np.moveaxis(column.astype(float), axis, -1).reshape(-1, column.shape[axis])
    return rows[0] if np.array_equal(rows, np.broadcast_to(rows[0], rows.shape), equal_nan=True) else None


def _same(values: Any, coordinate: Any) -> bool:
    """But for the rounding of an inverse."""
    return coordinate.dtype.kind in "fiu" and np.allclose(values, coordinate, 1e-14, 0)


def _optional(name: str) -> Any:
    try:
        return import_module(name)
    except ModuleNotFoundError:
        raise ImportError(f"to_{name} needs {name}, which is optional: pip install {name}") from None
