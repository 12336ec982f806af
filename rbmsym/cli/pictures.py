"""The options of the commands that draw."""

import re
from argparse import ArgumentParser

from rbmsym.errors import InputError
from rbmsym.spelling import read_number

_INCHES = {"": 1, "in": 1, "cm": 1 / 2.54, "mm": 1 / 25.4, "pt": 1 / 72.27}
_LENGTH = rf"([\d.]+) *({'|'.join(filter(None, _INCHES))})?"
_SMALLEST, _LARGEST = 2.5, 40  # inches. Below that, the labels leave no room for the axes


def add_picture_options(parser: ArgumentParser) -> None:
    parser.add_argument("--title", metavar="TEXT", help="in place of the model and its parameters; '' for none")
    parser.add_argument("--size", metavar="WxH", help="in inches, as 3.4x3, or with a unit, as 8.6x7.5cm")


def read_size(text: str | None, default: tuple[float, float]) -> tuple[float, float]:
    """The width and the height, in inches."""
    if text is None:
        return default
    if not (match := re.fullmatch(rf"{_LENGTH} *[x×*,:; ] *{_LENGTH}", text.strip().lower())):
        raise InputError(f"--size {text[:40]} is no width and height: write 3.4x3 for inches, or 8.6x7.5cm")
    width, height = (
        float(read_number(match[k], "size")) * _INCHES[match[k + 1] or match[4] or match[2] or ""] for k in (1, 3)
    )
    if not _SMALLEST <= min(width, height) <= max(width, height) <= _LARGEST:
        raise InputError(
            f"--size {text[:40]} is {width:.3g} by {height:.3g} inches: each must lie from {_SMALLEST} to {_LARGEST}"
        )
    return width, height
