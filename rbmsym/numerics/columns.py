"""Records whose fields are arrays with one column for each item, so that all items are worked on at once."""

from collections.abc import Sequence
from typing import Any, Self

import numpy as np


class Columns:
    """A base for dataclasses. A field is an array whose last axis counts the items, or another such record."""

    def __len__(self) -> int:
        first = next(iter(vars(self).values()))
        return len(first) if isinstance(first, Columns) else int(first.shape[-1])

    def __getitem__(self, chosen: Any) -> Self:
        places = np.flatnonzero(chosen) if chosen.dtype == bool else chosen
        return type(self)(*(p[places] if isinstance(p, Columns) else p.take(places, -1) for p in vars(self).values()))

    def put(self, places: Any, other: Self) -> None:
        for mine, theirs in zip(vars(self).values(), vars(other).values(), strict=True):
            if isinstance(mine, Columns):
                mine.put(places, theirs)
            else:
                mine[..., places] = theirs

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        if len(filled := [part for part in parts if len(part)] or parts[:1]) == 1:
            return filled[0]
        fields = zip(*(vars(part).values() for part in filled), strict=True)
        return cls(*(f[0].joined(f) if isinstance(f[0], Columns) else np.concatenate(f, axis=-1) for f in fields))
