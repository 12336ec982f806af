"""A store of derived solvers. An entry carries a digest of its key and content, so a damaged one is a miss."""

import hashlib
import marshal
import os
from contextlib import suppress
from functools import cache
from importlib.util import MAGIC_NUMBER, find_spec
from pathlib import Path
from typing import Any

import platformdirs

from rbmsym.errors import InputError
from rbmsym.sources.shipped import DERIVATIONS, PACKAGE

FORMAT = 1
MOST_ENTRIES = 500


def folder() -> Path:
    if chosen := os.environ.get("RBMSYM_CACHE"):
        return Path(os.path.expanduser(chosen))
    if shared := os.environ.get("XDG_CACHE_HOME"):  # heeded on every platform
        return Path(os.path.expanduser(shared), "rbmsym")
    return platformdirs.user_cache_path("rbmsym", appauthor=False, opinion=False)


def digest(*parts: object) -> str:
    whole = hashlib.sha256()
    for part in parts:
        data = part if isinstance(part, bytes) else ascii(part).encode()
        whole.update(b"%d:%b" % (len(data), data))
    return whole.hexdigest()


@cache
def generator() -> str:
    """A digest of rbmsym's sources and of SymPy's version, found without importing SymPy."""
    files = sorted({path for root in (PACKAGE, DERIVATIONS) for path in root.rglob("[!.]*.py")}, key=str)
    if (sympy := find_spec("sympy")) and sympy.origin:
        files.append(Path(sympy.origin).with_name("release.py"))
    return digest(*(path.read_bytes() for path in files))


def fetch(*key: object) -> Any:
    """What was stored under the key, or None."""
    path = _path(key)
    try:
        content = path.read_bytes()
    except OSError:
        return None
    seal, payload = content[:64], content[64:]
    return marshal.loads(payload) if seal == digest(path.name, payload).encode() else None


def store(value: Any, *key: object) -> None:
    """A cache that cannot be written only costs time."""
    from rbmsym.files import replacing

    path, payload = _path(key), marshal.dumps(value)
    with suppress(OSError, InputError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with replacing(path) as scratch:
            scratch.write_bytes(digest(path.name, payload).encode() + payload)
        entries = sorted(path.parent.glob("[0-9a-f]" * 40 + ".rbmsym"), key=os.path.getmtime)
        for old in entries[:-MOST_ENTRIES]:
            old.unlink()


def _path(key: tuple[object, ...]) -> Path:
    return folder() / f"{digest(FORMAT, MAGIC_NUMBER, *key)[:40]}.rbmsym"
