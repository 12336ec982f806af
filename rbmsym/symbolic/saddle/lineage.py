"""Which branch grows out of which."""

from sympy import Symbol

from rbmsym.language.model import Model
from rbmsym.language.phases import Vanishing


def lead_of(model: Model, name: str) -> tuple[Symbol | None, list[str]]:
    """The variable that sets a branch apart from those it grows out of, and these, the closest first."""
    held = {key: branch.held for key, branch in model.branches.items() if isinstance(branch, Vanishing)}
    parents = sorted((key for key in held if set(held[key]) > set(held[name])), key=lambda key: len(held[key]))
    if not parents:
        return None, parents
    return next(variable for variable in held[parents[0]] if variable not in held[name]), parents
