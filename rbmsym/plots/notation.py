"""A model's names as Matplotlib's mathtext."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from matplotlib.figure import Figure, SubFigure
from matplotlib.mathtext import MathTextParser

from rbmsym.notation.names import Alphabet
from rbmsym.solver.curves.window import Window
from rbmsym.solver.records import Description

_SETTING = 1.1  # inches, for one name and its value


def plain(text: str) -> str:
    """Text that Matplotlib shows as it is."""
    return text.replace("$", r"\$")


def typeset(text: str) -> str:
    """A user's title: what stands between dollar signs is a formula, unless mathtext cannot read it."""
    return "\n".join(line if _is_readable(line) else plain(line) for line in text.splitlines())


def _is_readable(text: str) -> bool:
    try:
        MathTextParser("path").parse(text)
    except (ValueError, RecursionError):
        return False
    return True


def symbol(name: str, model: Description | None = None) -> str:
    """As the write-up sets it, and unlike any other name of the model; or as text if mathtext cannot."""
    known = [*(n for p in model.parameters for n in (p.name, p.inverse) if n), *model.outputs] if model else []
    formula = f"${Alphabet(known)(name)}$"
    return formula if _is_readable(formula) else plain(name)


def settings(values: Mapping[str, Any], model: Description | None = None, in_a_row: int = 4) -> str:
    words = [f"{symbol(name, model)} = {float(value):.6g}".replace("-", "−") for name, value in values.items()]
    return ",\n".join(",  ".join(words[k : k + in_a_row]) for k in range(0, len(words), in_a_row))


def instability(window: Window) -> str:
    """What a legend calls the places where the replicon is negative."""
    return "one-step RSB" if window.one_step else "RS unstable"


def title(model: Description, values: Mapping[str, Any], figure: Figure | SubFigure) -> str:
    """The model, and the fixed parameters that are not at their defaults, in rows that the figure has room for."""
    defaults = {p.name: float(Fraction(p.default)) for p in model.parameters if p.default is not None}
    chosen = {name: value for name, value in values.items() if float(value) != defaults.get(name)}
    in_a_row = min(max(int(figure.bbox.width / figure.dpi / _SETTING), 1), 4)
    return plain(model.name) + (f":  {settings(chosen, model, in_a_row)}" if chosen else "")
