"""Which branch grows out of which."""

from sympy import Expr

from rbmsym.language.model import Model
from rbmsym.language.phases import Vanishing


def lead_of(model: Model, name: str) -> tuple[Expr | None, list[str]]:
    """The variable or combination that sets a branch apart from those it grows out of, and these, the closest first."""
    branches = {key: branch for key, branch in model.branches.items() if isinstance(branch, Vanishing)}
    own = branches[name]
    parents = [
        key for key, other in branches.items() if len(other.rule) > len(own.rule) and all(map(other.holds, own.forms))
    ]
    parents.sort(key=lambda key: len(branches[key].rule))
    if not parents:
        return None, parents
    return next(form for form in branches[parents[0]].forms if not own.holds(form)), parents
