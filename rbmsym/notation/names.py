"""Names and users' text in LaTeX. Nothing in either is ever read as a command."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

_GREEK = re.findall(
    r"\w+",
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau upsilon phi chi psi "
    "omega Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega",
)
# As people shorten them, not least because Python has taken lambda.
_SHORT_FOR = {
    **dict.fromkeys(["lam", "lamb", "lamda", "lambd", "lmbda"], "lambda"),
    **{"Lam": "Lambda", "Lamda": "Lambda", "eps": "epsilon", "gam": "gamma", "sig": "sigma", "kap": "kappa"},
}
_ACCENTS = {"hat": "\u0302", "tilde": "\u0303", "bar": "\u0304"}
_PARITIES = {"plus": "+", "minus": "-"}
_MARKS = dict(zip("\u0300\u0301\u0302\u0303\u0304\u0308\u030a\u030c\u0327", "`'^~=\"rvc", strict=True))
_SIGNS = {
    **{sign: "\\" + sign for sign in "_%#&${}"},
    **{sign: f"{{{sign}}}" for sign in "<>|"},
    **{"\\": r"\backslash", "~": r"{\sim}", "^": r"{}^{\wedge}", "→": r"\to", "∞": r"\infty", "±": r"\pm"},
}
# The abbreviations of symbolic/averages/explicit.py, by their first word.
_MEANS = {
    "tanh": r"\tanh",
    "tanhsq": r"\tanh^2",
    "sech2": r"\operatorname{sech}^2",
    "logcosh": r"\log\cosh",
    "K1": "K_1",
    "K1sq": "K_1^2",
    "K2": "K_2",
}


def is_greek(name: str) -> bool:
    return _words(name)[0] in _GREEK


def symbol(name: str) -> str:
    r"""q_hat_tau is \hat{q}_{\tau}, and omega_xi_hat is \Omega_{\hat{\xi}}: an accent sits on the word before it."""
    if name.endswith("'") and name[:-1]:
        return f"{{{symbol(name[:-1])}}}'"
    words = _words(name)
    if len(words) > 1 and "0" not in words and (moment := re.fullmatch(r"moment(\d+)", words[0])):
        return rf"\mathrm{{E}}[{{{symbol('_'.join(words[1:]))}}}^{{{moment[1]}}}]"
    if re.fullmatch(r"moment\d+", words[0]):
        words = ["M", words[0].removeprefix("moment"), *words[1:]]
    parts: list[str] = []
    accented = 0
    for word in words:
        if word in _ACCENTS and parts:
            parts[accented] = rf"\{word}{{{parts[accented]}}}"
            continue
        accented = len(parts)
        if not parts and len(words) > 1 and word in _MEANS:
            parts.append(rf"\overline{{{_MEANS[word]}}}")
        elif parts and word in _PARITIES:
            parts.append(_PARITIES[word])
        else:
            parts += (_letter(_SHORT_FOR.get(w, w)) for w in re.findall(r"^\D+(?=\d+$)|\d+$|^.+", word, re.S))
    head, *indices = parts
    return (r"\Omega" if head == r"\omega" and indices else head) + (f"_{{{','.join(indices)}}}" if indices else "")


class Alphabet:
    """The symbols of one document or plot. A name that would look like an earlier one is set as it is typed."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        self._owners: dict[str, str] = {}
        for name in names:
            self(name)

    def __call__(self, name: str) -> str:
        typed = "".join(c if c.isascii() and c.isalnum() else r"\_" if c == "_" else f"({ord(c):X})" for c in name)
        return next(s for s in (symbol(name), rf"\mathtt{{{typed}}}") if self._owners.setdefault(s, name) == name)


def text(words: str) -> str:
    """For running text."""
    return "".join(f"${piece}$" if is_sign else piece for piece, is_sign in _pieces(words))


def label(words: str) -> str:
    """For text within a formula."""
    return " ".join(piece if is_sign else rf"\text{{{piece}}}" for piece, is_sign in _pieces(words))


def _words(name: str) -> list[str]:
    spelled = ""
    for character in unicodedata.normalize("NFKD", name):
        accent = next((word for word, mark in _ACCENTS.items() if mark == character), None)
        word = accent or _greek(character)
        spelled += f"_{word}_" if word else character
    return [_SHORT_FOR.get(word, word) for word in spelled.split("_") if word] or [name or "?"]


def _greek(character: str) -> str | None:
    if match := re.fullmatch(r"GREEK (SMALL|CAPITAL) LETTER (\w+)", unicodedata.name(character, "")):
        word = match[2].lower().replace("lamda", "lambda")
        word = word if match[1] == "SMALL" else word.capitalize()
        return word if word in _GREEK else None
    return None


def _letter(word: str) -> str:
    if word in _GREEK:
        return "\\" + word
    if re.fullmatch("[A-Za-z]|[0-9]+", word):
        return word
    return rf"\mathrm{{{word}}}" if re.fullmatch("[A-Za-z0-9]+", word) else f"{{{label(word)}}}"


def _pieces(words: str) -> Iterator[tuple[str, bool]]:
    """Runs of plain text, and signs that need math mode. A character that the base fonts lack is given by number."""
    run = ""
    plain = unicodedata.normalize("NFKD", words).replace("–", "--").replace("—", "---").replace("’", "'")
    for character, mark in re.findall(f"(.)([{''.join(_MARKS)}]?)", plain, re.S):
        if sign := _SIGNS.get(character) or ((word := _greek(character)) and "\\" + word):
            yield from [(run, False)] if run else []
            run = ""
            yield (rf"\hat{{{sign}}}" if mark == _ACCENTS["hat"] else sign), True
        elif character.isspace():
            run += " "
        elif character.isascii() and character.isprintable():
            run += rf"\{_MARKS[mark]}{{{character}}}" if mark else character
        else:
            run += f"(U+{ord(character):04X})"
    yield from [(run, False)] if run else []
