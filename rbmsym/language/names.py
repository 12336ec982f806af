"""The names that a model may give to its symbols and outputs. They become arguments and keys in Python."""

import keyword
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from rbmsym.language.mistake import Mistake

_RESERVED = {
    **dict.fromkeys(["xp", "self"], "the generated code"),
    **dict.fromkeys(["branch", "digits", "jobs", "executor", "order", "bare", "landau"], "the solver, for an option"),
    **dict.fromkeys(
        "phi phi_bare energy status converged residual unstable others boundary line keys as_dict".split(),  # noqa: SIM905
        "every result",
    ),
    **dict.fromkeys(["amplitude", "exponent", "forward"], "the Landau analysis of a line"),
}


class Name(NamedTuple):
    text: str
    role: str
    field: str


def require_names(names: Iterable[Name], internal: Iterable[str]) -> None:
    """Each name must be one that Python takes, must not be ours, and must have one role."""
    reserved = _RESERVED | dict.fromkeys(internal, "the generated code")
    seen: dict[str, Name] = {}
    for name in names:
        text, key = name.text, unicodedata.normalize("NFKC", name.text)
        if keyword.iskeyword(key):
            other = "lam or λ" if key == "lambda" else f"{key}_"
            problem = f"{text} is a keyword of Python and cannot name {name.role}: call it {other}"
        elif not text.isidentifier() or key.startswith("_"):
            problem = f"'{text}' cannot name {name.role}: use a letter and then letters, digits or _, as in q_hat or β"
        elif key in reserved:
            problem = f"the name {text} is used by {reserved[key]} and cannot name {name.role}: call it {text}_0, say"
        elif key not in seen:
            seen[key] = name
            continue
        elif seen[key].text != text:
            problem = f"Python reads {seen[key].text} and {text} as the same name: rename one"
        elif seen[key].role == name.role:
            problem = f"{text} is listed twice as {name.role}"
        else:
            problem = f"{text} is both {seen[key].role} and {name.role}: a name has one role"
        raise Mistake(problem, name.field, text)
