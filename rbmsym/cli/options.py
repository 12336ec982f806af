"""Options as they arrive from a keyboard or from a word processor."""

import argparse
import os
import re
from collections.abc import Collection, Sequence
from typing import NoReturn

from rbmsym.errors import InputError
from rbmsym.spelling import DASHES

_FREE_TEXT = "--title"  # its value is taken as it is typed, even if empty


class Parser(argparse.ArgumentParser):
    """Takes options anywhere among the other words, and raises InputError."""

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}. See `{self.prog} --help`")

    def read(self, words: Sequence[str]) -> argparse.Namespace:
        options = [option for option in self._option_string_actions if option.startswith("--")]
        arguments, rest = self.parse_known_intermixed_args(mended(words, options))
        if unknown := [word.partition("=")[0] for word in rest if word.startswith("-")]:
            from difflib import get_close_matches

            close = get_close_matches(unknown[0], options, 1, 0.75)
            hint = f"Did you mean {close[0]}?" if close else "A parameter is written name=value, without dashes."
            raise InputError(f"there is no option {unknown[0]}. {hint} The options are: {', '.join(options)}")
        if rest:
            self.error(f"{' '.join(rest)} is not expected here")
        return arguments


def mended(words: Sequence[str], options: Collection[str]) -> list[str]:
    """`—Digits = 30,` gives `--digits`, `30`. A negative number is kept from looking like an option."""
    result: list[str] = []
    for word in (part for whole in words for part in _parts(whole, result[-1:] == [_FREE_TEXT])):
        if result[-1:] == [_FREE_TEXT] and word not in options:
            result[-1] += f"={word}"
            continue
        plain = word.translate(DASHES)
        option = re.fullmatch(r"-{1,3}([A-Za-z][\w-]*)[,;]?(?:=(.*))?", plain, re.DOTALL)
        if option and (name := "--" + option[1].lower().replace("_", "-")) in options:
            value = word.partition("=")[2]
            if name == _FREE_TEXT and option[2] is not None:
                result.append(f"{name}={value}")
            else:
                result.append(f"{name}={value.rstrip(',;')}" if value else name)
        elif result and result[-1] in options and word.strip("=,;"):
            result.append(_shielded(word.removeprefix("=").rstrip(",;")))
        elif word.strip() and not (result and result[-1] in options):
            result.append(_shielded(word))
    return result


def _shielded(word: str) -> str:
    return " " + word if re.match(r"-(?:[\d.∞]|inf)", word) else word


def _parts(word: str, is_text: bool) -> list[str]:
    """A shell does not split at the no-break spaces of pasted text, nor decode UTF-8 in another locale."""
    if os.path.exists(word):
        return [word]
    if re.search("[\udc80-\udcff]", word):
        word = os.fsencode(word).decode("utf-8", "replace")
    if is_text or word.startswith(f"{_FREE_TEXT}="):
        return [word]
    return re.split("[\u00a0\u2000-\u200a\u202f\u3000]+", re.sub("[\u200b\u2060\ufeff]", "", word))
