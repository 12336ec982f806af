"""A failure in a model file, told with its file and line."""

import ast
import os
import re
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from sympy import Symbol

import rbmsym.language
from rbmsym.errors import ModelError, RbmsymError
from rbmsym.language.mistake import Mistake
from rbmsym.sources.running import Script
from rbmsym.sources.shipped import DERIVATIONS

_HINTS = {
    "Cannot convert expression to float": "Take functions such as log and sqrt from sympy, not from math or numpy",
    "loop of ufunc": "Take functions such as log and sqrt from sympy, not from math or numpy",
    "for ^": "A power is written **",
    "truth value of Relational": "Python's if, min and max cannot compare symbols: use Min and Max of sympy",
    "'Symbol' object is not callable": "Is a * missing before a bracket?",
    "relative import": "Import a neighbouring file by its plain name",
    " character ": "Pasted text often holds typographic signs and spaces: type this one again",
    "unicode error": "Save the file as UTF-8",
    "null bytes": "A model file is Python text, saved as UTF-8",
}


@contextmanager
def while_running(script: Script) -> Iterator[None]:
    try:
        yield
    except SyntaxError as error:
        path = error.filename or str(script.origin.path)
        hint = _hint(error.msg)
        if re.search(r"\blambda\b(?![^:]*:)", error.text or ""):
            hint = ". lambda is a keyword of Python: write lam or λ"
        raise ModelError(f"{_place(script, path, error.lineno)}: {error.msg}{hint}") from None
    except (Exception, SystemExit) as error:
        frames = [
            (frame.filename, frame.lineno)
            for frame in traceback.extract_tb(error.__traceback__)
            if frame.filename in script.files or Path(frame.filename).resolve().parent == DERIVATIONS
        ]
        path, line = frames[-1] if frames else (str(script.origin.path), None)
        if isinstance(error, Mistake) and error.field and len(frames) == 1:
            line = _line(script, error) or line
        raise ModelError(f"{_place(script, path, line)}: {_explained(error)}") from error


@contextmanager
def while_deriving(script: Script | None) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        text = str(error)
        if isinstance(error, RecursionError):
            text = "cannot derive this model: its derivatives are nested too deeply. Write it in fewer levels"
        elif not isinstance(error, RbmsymError):
            text = (
                f"cannot derive this model: the derivation stopped with {type(error).__name__}: {text[:200]}. "
                "docs/language.md lists what can be derived"
            )
        if script is not None:
            line = _line(script, error) if isinstance(error, Mistake) else None
            text = f"{_place(script, str(script.origin.path), line)}: {text}"
        raise ModelError(text) from error


def _place(script: Script, path: str, line: int | None) -> str:
    origin = script.origin
    if path != str(origin.path):
        near = Path(path).is_relative_to(folder := origin.path.resolve().parent)
        path = os.path.join(os.path.dirname(origin.shown), os.path.relpath(path, folder)) if near else path
    else:
        path = origin.shown
    return f"{path}, line {line}" if line else path


def _hint(text: str) -> str:
    return next((f". {hint}" for sign, hint in _HINTS.items() if sign in text), "")


def _explained(error: BaseException) -> str:
    if isinstance(error, RbmsymError):
        return str(error)
    if isinstance(error, SystemExit):
        return "the file ends the program; it should only define `model`"
    if isinstance(error, NameError) and error.name:
        import sympy

        for home in (rbmsym.language, sympy):
            if error.name in home.__all__ and len(error.name) > 1 and error.name not in ("beta", "gamma", "zeta"):
                return f"{error.name} is not defined. Import it: from {home.__name__} import {error.name}"
        return f'{error.name} is not defined. If it is a symbol, make it first: {error.name} = symbols("{error.name}")'
    text = str(error).replace("Model.__init__()", "Model")
    return f"{type(error).__name__}: {text[:300]}{_hint(text)}"


def _line(script: Script, mistake: Mistake) -> int | None:
    """Where the subject is named inside the field; else where it is first used; else where the field is."""
    tree, namespace = script.trees[str(script.origin.path)], vars(script.module)
    fields = [node for node in ast.walk(tree) if isinstance(node, ast.keyword) and node.arg == mistake.field]

    def is_use(node: ast.AST) -> bool:
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
            value = namespace.get(node.id)
            return (value.name if isinstance(value, Symbol) else node.id) == mistake.subject
        return isinstance(node, ast.Attribute) and node.attr == mistake.subject

    def is_text(node: ast.AST) -> bool:
        text = node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""
        return bool(text) and mistake.subject in (text, *re.split(r"[\s,]+", text))

    body = tree.body[1:] if ast.get_docstring(tree) else tree.body
    searches: list[tuple[Sequence[ast.AST], Callable[[ast.AST], bool]]]
    searches = [(fields, is_text), (fields, is_use), (body, is_use), (body, is_text)]
    for scopes, fits in searches if mistake.subject else []:
        if lines := [getattr(node, "lineno", 0) for scope in scopes for node in ast.walk(scope) if fits(node)]:
            return min(lines)
    targets = (n for n in ast.walk(tree) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store))
    return max([f.lineno for f in fields] or [n.lineno for n in targets if n.id == "model"], default=None)
