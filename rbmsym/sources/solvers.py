"""Loading a solver. Nothing here imports SymPy until a model has to be read."""

import linecache
import os
from importlib import import_module
from pathlib import Path
from types import CodeType, ModuleType
from typing import TYPE_CHECKING, Any

from rbmsym.errors import InputError
from rbmsym.numerics.settings import own_settings
from rbmsym.sources import cache
from rbmsym.sources.origins import Origin, is_generated, origin_of
from rbmsym.sources.shipped import GENERATED

if TYPE_CHECKING:
    from rbmsym.sources.models import Reading


def load(model: Any) -> ModuleType:
    """The generated module of a shipped model, of a model file or of a `Model`, derived on demand and cached.

    A generated module, or its path, gives that module.
    """
    if isinstance(model, ModuleType) and hasattr(model, "solver"):
        return model
    if not isinstance(model, str | os.PathLike):
        from rbmsym.sources.models import read

        return _derived(read(model))
    origin = origin_of(model)
    if origin.is_shipped and (GENERATED / origin.path.name).is_file():
        return import_module(f"rbmsym.generated.{origin.name}")
    content = origin.read()
    if is_generated(content):
        return _written(origin, content)
    if text := _unchanged(origin, content):
        return _module(origin.name, text)
    from rbmsym.sources.models import read_file

    return _derived(read_file(origin, content))


def _unchanged(origin: Origin, content: bytes) -> str | None:
    """The solver's text, if the file and the neighbours that it imported are byte for byte as they were."""
    neighbours, key = cache.fetch("file", cache.generator(), str(origin.path.resolve()), origin.name, content) or (
        {},
        "",
    )
    try:
        same = key and all(Path(path).read_bytes() == old for path, old in neighbours.items())
    except OSError:
        return None
    return cache.fetch("text", key) if same else None


@own_settings
def _derived(reading: "Reading") -> ModuleType:
    from rbmsym.sources.modules import solver_text

    return _module(reading.name, solver_text(reading, cached=True))


def _written(origin: Origin, content: bytes) -> ModuleType:
    try:
        module = _module(origin.name, content.decode("utf-8-sig"))
        _ = module.solver
    except Exception as error:
        raise InputError(
            f"{origin.shown} is damaged, or was written by a later rbmsym ({type(error).__name__}: {error}). "
            "Derive it again from its model file"
        ) from None
    return module


def _module(name: str, text: str) -> ModuleType:
    label = f"<solver {name} {cache.digest(text.encode())[:32]}>"
    code: CodeType | None = cache.fetch("code", label)
    if code is None:
        cache.store(code := compile(text, label, "exec", dont_inherit=True), "code", label)
    linecache.cache[label] = (len(text), None, text.splitlines(keepends=True), label)  # for `inspect` and debuggers
    module = ModuleType(f"{__name__}.{name}")  # a bare name could be that of a real module
    module.__file__ = label
    exec(code, vars(module))
    return module
