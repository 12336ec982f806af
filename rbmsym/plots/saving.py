"""A figure that goes to a file. It uses no window system and leaves Matplotlib's settings as they were."""

import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from matplotlib import rc_context
from matplotlib.figure import Figure

from rbmsym.errors import InputError
from rbmsym.files import replacing

# Without a date, the same picture is the same file.
FORMATS: dict[str, dict[str, Any]] = {"png": {}, "pdf": {"CreationDate": None}, "svg": {"Date": None}}
DPI = 200
NARROW = 5  # inches. A narrower figure, as for one column of a journal, has smaller type and its legend below
_SETTINGS = {"pdf.fonttype": 42, "svg.hashsalt": "rbmsym"}  # TrueType, since journals refuse the usual Type 3


@contextmanager
def saved_figure(path: str | os.PathLike[str], size: tuple[float, float], dpi: int = DPI) -> Iterator[Figure]:
    """The path is checked before the block runs, and an older file is replaced only if it succeeds."""
    if (kind := Path(path).suffix[1:].lower()) not in FORMATS:
        raise InputError(f"cannot tell the format of {path}: end its name with .png, .pdf or .svg")
    settings: Any = _SETTINGS | ({"font.size": 8} if size[0] < NARROW else {})
    with replacing(path) as scratch, warnings.catch_warnings(), rc_context(settings):
        warnings.filterwarnings("ignore", "Glyph .* missing")  # a name in a script that the font lacks
        figure = Figure(figsize=size, layout="constrained")
        yield figure
        figure.savefig(scratch, format=kind, dpi=dpi, metadata=FORMATS[kind])
