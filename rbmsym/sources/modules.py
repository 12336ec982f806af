"""The whole text of a model's solver module, and its place in the cache."""

import logging
import shlex
from typing import Any

from rbmsym.emit.fingerprint import fingerprint
from rbmsym.emit.module import module_text
from rbmsym.selfcheck.verdict import self_check
from rbmsym.sources import cache
from rbmsym.sources.changes import as_comment, remember, remembered
from rbmsym.sources.mistakes import while_deriving
from rbmsym.sources.models import Reading
from rbmsym.sources.summary import summary


def solver_text(reading: Reading, *, cached: bool) -> str:
    """`cached` allows a text stored for the same mathematics. A user's model is stored either way."""
    script = reading.script
    if script is None:
        source, remake = "a Model made in Python", "FILE --out DIR"
    elif script.origin.is_shipped:
        source, remake = script.origin.shown, reading.name
    else:  # without folders, so that the module is the same wherever it is made
        source, remake = script.origin.path.name, f"{shlex.quote(script.origin.path.name)} --out DIR"
    key = cache.digest(cache.generator(), fingerprint(reading.model), source)
    text: str | None = cache.fetch("text", key) if cached else None
    if text is None:
        with while_deriving(script):
            rows = summary(reading.derivation, reading.systems())
            text = module_text(reading.derivation, source, remake) + as_comment(rows)
            _self_check(reading, text, source)
        if script and script.origin.is_shipped and not cached:
            return text
        cache.store(text, "text", key)
    if script is not None and cached and not remembered(script.origin.path):
        remember(script.origin.path, text)
    if script is not None and script.self_contained:
        neighbours = dict(script.files)
        content, path = neighbours.pop(str(script.origin.path)), str(script.origin.path.resolve())
        cache.store((neighbours, key), "file", cache.generator(), path, reading.name, content)
    return text


def _self_check(reading: Reading, text: str, source: str) -> None:
    """Raises if the module disagrees with the free energy, and warns of what could not be compared."""
    module: dict[str, Any] = {"__name__": "rbmsym.sources.unchecked"}
    exec(compile(text, source, "exec", dont_inherit=True), module)
    for note in self_check(reading.model, module["solver"].description):
        logging.getLogger("rbmsym").warning("rbmsym: %s: the self-check could not judge %s", source, note)
