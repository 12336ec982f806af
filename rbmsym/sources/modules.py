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
from rbmsym.symbolic.derivation import Derivation


def solver_text(reading: Reading, *, cached: bool) -> str:
    """`cached` allows a text stored for the same mathematics. A user's model is stored either way."""
    script, (source, argument) = reading.script, _source(reading)
    remake = argument if script and script.origin.is_shipped else f"{argument} --out DIR"
    key = cache.digest(cache.generator(), fingerprint(reading.model), source)
    text: str | None = cache.fetch("text", key) if cached else None
    if text is None:
        with while_deriving(script):
            rows = summary(reading.derivation, reading.systems())
            text = module_text(reading.derivation, source, remake) + as_comment(rows)
            _warn(source, self_check(reading.model, _run(text, source)["solver"].description))
            _warn_of_replicon(source, reading.derivation)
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


def checked_standalone_text(reading: Reading) -> str:
    """The full solver, with which it is compared, is derived last, so that a refusal is quick."""
    from rbmsym.emit.standalone.module import standalone_text
    from rbmsym.selfcheck.standalone import check_standalone

    source, argument = _source(reading)
    with while_deriving(reading.script):
        reading.systems()
        text = standalone_text(reading.derivation, source, argument)
    description = _run(solver_text(reading, cached=True), source)["solver"].description
    with while_deriving(reading.script):
        _warn(source, check_standalone(_run(text, source), description))
    return text


def _source(reading: Reading) -> tuple[str, str]:
    """What a module calls its model file, and the argument that names it to `derive`."""
    if reading.script is None:
        return "a Model made in Python", "FILE"
    if (origin := reading.script.origin).is_shipped:
        return origin.shown, reading.name
    return origin.path.name, shlex.quote(origin.path.name)  # without folders, so that it is the same anywhere


def _run(text: str, source: str) -> dict[str, Any]:
    names: dict[str, Any] = {"__name__": "rbmsym.sources.unchecked"}
    exec(compile(text, source, "exec", dont_inherit=True), names)
    return names


def _warn_of_replicon(source: str, derivation: Derivation) -> None:
    """Without it, an empty `unstable` would pass for a stable solution."""
    regimes = [] if derivation.model.breaking else derivation._regimes
    if obstacle := next(filter(None, (regime.reading.obstacle for regime in reversed(regimes))), ""):
        words = "rbmsym: %s: `unstable` leaves out the replicon, which cannot be derived: %s"
        logging.getLogger("rbmsym").warning(words, source, obstacle)


def _warn(source: str, notes: list[str]) -> None:
    for note in notes:
        logging.getLogger("rbmsym").warning("rbmsym: %s: the self-check could not judge %s", source, note)
