"""What a user means by MODEL: the name of a shipped model, or the path of a file."""

import keyword
import os
import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from rbmsym.errors import InputError
from rbmsym.sources.shipped import DERIVATIONS, shipped
from rbmsym.spelling import read_name

MOST_BYTES = 50_000_000
MARK = b"# Written by rbmsym."  # how emit.module.MARK begins; importing that would load SymPy
STANDALONE_MARK = b"# Written by rbmsym, to stand alone."


class Origin(NamedTuple):
    """A file, with the path that the user typed in `shown`."""

    path: Path
    shown: str
    is_shipped: bool = False

    @property
    def name(self) -> str:
        """The file's name, made fit to import."""
        stem = unicodedata.normalize("NFKC", self.path.stem)
        name = re.sub("_+", "_", "".join(c if f"a{c}".isidentifier() else "_" for c in stem)).strip("_")
        return name if name.isidentifier() and not keyword.iskeyword(name) else f"model_{name}".rstrip("_")

    def read(self) -> bytes:
        try:
            if self.path.stat().st_size > MOST_BYTES:
                raise InputError(f"{self.shown} is too large to be a model file")
            return self.path.read_bytes()
        except OSError as error:
            raise InputError(f"cannot read {self.shown}: {error.strerror}") from None


def origin_of(model: object) -> Origin:
    """A bare word is a shipped model before it is a file; anything with a folder or a suffix is a file."""
    if not isinstance(model, str | os.PathLike):
        raise InputError(f"a model is given by its name, the path of its file or a Model, not {repr(model)[:60]}")
    text = os.fsdecode(model)
    path = Path(os.path.abspath(os.path.expanduser(text)))
    files = [Origin(Path(file), text) for file in (path, f"{path}.py") if text and os.path.isfile(file)]
    if isinstance(model, str) and not re.search(r"[/\\.]", text):
        try:
            name = read_name(text, shipped(), "model")
        except InputError as error:
            if not files:
                raise InputError(f"{error}; or give the path of a model file") from None
        else:
            if not files or text in shipped():
                return shipped_origin(name)
    if files:
        return files[0]
    if os.path.isdir(path):
        raise InputError(f"{text} is a folder: give the path of a model file")
    hint = f"For the shipped model, write {path.stem}" if path.stem in shipped() else "`rbmsym new` writes one"
    raise InputError(f"there is no model file {text}. {hint}")


def shipped_origin(name: str) -> Origin:
    return Origin(DERIVATIONS / f"{name}.py", f"derivations/{name}.py", is_shipped=True)


def is_generated(content: bytes, mark: bytes = MARK) -> bool:
    return content.removeprefix(b"\xef\xbb\xbf").startswith(mark)


def is_standalone(content: bytes) -> bool:
    return is_generated(content, STANDALONE_MARK)
