"""Names and numbers as people type them, or paste them from a paper or from Python."""

import math
import re
import unicodedata
from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from rbmsym.errors import InputError

MOST_DIGITS = 10_000
MAGNITUDE = 30  # a value is zero or lies between 10^-MAGNITUDE and 10^MAGNITUDE

Exact = Fraction | float  # a float only for ±infinity

DASHES = dict.fromkeys(map(ord, "‐‑‒–—―−﹘﹣－"), "-")
_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", "0123456789-+")
_DECIMAL = r"([+-]?)(\d*)\.?(\d*)(?:[ed]([+-]?\d+))?"


def read_number(value: Any, name: str) -> Exact:
    """The exact number that `value` spells: 0.8 is 4/5, as text and as a float."""
    number = _exact(value, name)
    if isinstance(number, Fraction) and number and not Fraction(1, 10**MAGNITUDE) <= abs(number) <= 10**MAGNITUDE:
        raise _out_of_range(name)
    return number


def read_float(value: Any, name: str, low: float, high: float) -> float:
    if not low <= (number := _exact(value, name)) <= high:
        raise InputError(f"{name} must lie between {low:g} and {high:g}, not {_shown(value)}")
    return float(number)


def _shown(value: Any) -> str:
    return "a longer one" if isinstance(value, int) and abs(value) > 10**40 else str(value).strip()[:40]


def _exact(value: Any, name: str) -> Exact:
    if hasattr(value, "_mpf_") and hasattr(value, "man_exp") and math.isfinite(value) and abs(value.exp) < 10**5:
        return Fraction(int(value.man) * (-1 if value < 0 else 1)) * Fraction(2) ** int(value.exp)
    if isinstance(value, bool | complex) or value is None:
        raise InputError(f"{name}={value!r} is not a real number")
    return Fraction(value) if isinstance(value, int | Fraction) else _parsed(str(value), name)


def _out_of_range(name: str) -> InputError:
    return InputError(
        f"{name} is out of range: a value must be 0 or lie between 1e-{MAGNITUDE} and 1e{MAGNITUDE} in size"
    )


def _parsed(given: str, name: str) -> Exact:
    shown = f"{name}={given if len(given) < 60 else given[:57] + '...'}"
    text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺]+", lambda power: "^" + power[0].translate(_SUPERSCRIPTS), given)
    text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)
    text = unicodedata.normalize("NFKC", text).translate(DASHES).replace("⁄", "/").lower()
    text = text.replace("{,}", ",").strip().rstrip(",; ").strip("'\"‘’“”$ ")
    text = re.sub(r"(?<=\d)\.$", "", text)  # the full stop of a sentence
    text = re.sub(r"^\((.*)\)$|^\{(.*)\}$", r"\1\2", text)
    text = re.sub(r"\\?[dt]?frac\{([^{}]*)\}\{([^{}]*)\}$", r"\1/\2", text)
    if pasted := re.fullmatch(r"(?:\w+\.)?(?:float\d*|int\d*|mpf|decimal)\(['\"]?([^()'\"]*)['\"]?\)", text):
        text = pasted[1]
    text = re.sub(r"^(?:fraction|rational)\((-?\d+), ?(\d+)\)$", r"\1/\2", text)
    if re.search(r",\s*[+-]?\.?\d", text):
        raise InputError(f"{shown} has a comma, which could be a decimal mark or a list: write one number with a point")
    text = re.sub(r"\s*(?:[×x*·]|\\?times|\\?cdot)\s*10\s*(?:\^|\*\*)[{(]?([+-]?\d+)[})]?$", r"e\1", text)
    text = re.sub(r"^10(?:\^|\*\*)[{(]?([+-]?\d+)[})]?$", r"1e\1", text)
    text = re.sub(r"(?<=\d)_(?=\d)|(?<=^[+-])\s+|\s*(?=/)|(?<=/)\s*", "", text)
    if infinite := re.fullmatch(r"([+-]?)(?:inf|infinity|∞|oo|\\?infty|(?:np|numpy|math)\.inf)", text):
        return float(infinite[1] + "inf")
    parts = [_decimal(part, name) for part in text.split("/")]
    if len(parts) > 2 or parts[0] is None or parts[-1] is None or (len(parts) == 2 and parts[-1] == 0):
        raise InputError(f"{shown} is not a number: write a decimal such as 0.8 or 1e-3, or a fraction such as 4/5")
    return parts[0] / parts[-1] if len(parts) == 2 else parts[0]


def _decimal(text: str, name: str) -> Fraction | None:
    match = re.fullmatch(_DECIMAL, text, re.ASCII)
    if not match or not (figures := match[2] + match[3]):
        return None
    if len(figures) > 4000:
        raise InputError(f"{name} has more than 4000 digits")
    if not figures.strip("0"):
        return Fraction(0)
    if len(match[4] or "") > 5:
        raise _out_of_range(name)
    return int(match[1] + figures) * Fraction(10) ** (int(match[4] or 0) - len(match[3]))


def read_count(value: Any, name: str, least: int, most: int) -> int:
    try:
        count = read_number(value, name)
    except InputError:
        count = math.inf
    if not least <= count <= most or count != int(count):
        raise InputError(f"{name} must be a whole number from {least} to {most}, not {_shown(value)}")
    return int(count)


def read_digits(value: Any) -> int | None:
    return None if value is None else read_count(value, "digits", 1, MOST_DIGITS)


def read_name(given: object, known: Iterable[str], kind: str) -> str:
    """The one of `known` that `given` spells, in any letter case that only one of them fits."""
    names, text = list(known), str(given)
    if text in names:
        return text
    words = _words(text)
    for same in (
        lambda other: "".join(other) == "".join(words),
        lambda other: "".join(other).lower() == "".join(words).lower(),
        lambda other: kind == "line" and sorted(map(str.lower, other)) == sorted(map(str.lower, words)),
    ):
        matches = [name for name in names if same(_words(name))]  # type: ignore[no-untyped-call]
        if len(matches) == 1:
            return matches[0]
        if matches:
            raise InputError(f"the {kind} {text} could be {' or '.join(matches)}: write it in the same case")
    from difflib import get_close_matches

    lowered = {name.lower(): name for name in names}
    anagrams = [name for name in names if sorted(name.lower()) == sorted(text.lower())]
    close = anagrams or [lowered[name] for name in get_close_matches("_".join(words).lower(), lowered, 1)]
    hint = f"Did you mean {close[0]}? " if close else ""
    raise InputError(
        f"there is no {kind} {text[:60] or repr(text)}. {hint}The choices are: {', '.join(names) or 'none'}"
    )


def _words(text: str) -> list[str]:
    """Ω_τ̂, \\Omega_{\\hat\\tau} and \\hat\\Omega_\\tau all give Omega, tau, hat, with or without the backslashes."""
    plain = "".join(map(spelled, unicodedata.normalize("NFKD", text)))
    plain = re.sub(r"\\(?:mathrm|text|rm)\b|\\var", " ", plain)
    words = re.findall(r"[^\W_]+", re.sub(r"(?<![A-Za-z])(?:wide)?hat", " hat ", plain))
    return sorted(words, key=lambda word: word == "hat")


def spelled(character: str) -> str:
    """A Greek letter or a hat as a word between spaces, and any dash as a hyphen."""
    if character in "\u0302\u02c6":
        return " hat "
    if greek := re.fullmatch(r"GREEK (SMALL|CAPITAL) LETTER (\w+)", unicodedata.name(character, "")):
        word = greek[2].lower().replace("lamda", "lambda")
        return f" {word if greek[1] == 'SMALL' else word.capitalize()} "
    return character.translate(DASHES)
