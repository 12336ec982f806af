"""A model's names as Matplotlib's mathtext."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from matplotlib.mathtext import MathTextParser

from rbmsym.notation import names
from rbmsym.solver.curves.window import Window


def plain(text: str) -> str:
    """Text that Matplotlib shows as it is."""
    return text.replace("$", r"\$")


def symbol(name: str) -> str:
    """As the write-up sets it, or as text if mathtext cannot."""
    formula = f"${names.symbol(name)}$"
    try:
        MathTextParser("path").parse(formula)
    except ValueError:
        return plain(name)
    return formula


def settings(values: Mapping[str, Any]) -> str:
    words = [f"{symbol(name)} = {float(value):.6g}".replace("-", "−") for name, value in values.items()]
    return ",\n".join(",  ".join(words[k : k + 4]) for k in range(0, len(words), 4))


def instability(window: Window) -> str:
    """What a legend calls the places where the replicon is negative."""
    return "one-step RSB" if window.one_step else "RS unstable"


def title(window: Window) -> str:
    """The model, and the fixed parameters that are not at their defaults."""
    defaults = {p.name: float(Fraction(p.default)) for p in window.model.parameters if p.default is not None}
    chosen = {name: value for name, value in window.settings.items() if float(value) != defaults.get(name)}
    return plain(window.model.name) + (f":  {settings(chosen)}" if chosen else "")
