"""Write a replica free energy once; derive its equations, a solver and checked transition lines.

Names are imported when first used, so that a generated solver loads neither SymPy nor Matplotlib.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from rbmsym.errors import AbsentError, ConvergenceError, InputError, ModelError, RbmsymError

if TYPE_CHECKING:  # for editors and type checkers
    from rbmsym.auditor import audit as audit
    from rbmsym.checker.checking import check as check
    from rbmsym.plots.diagram import diagram as diagram
    from rbmsym.sources.models import derive as derive
    from rbmsym.sources.solvers import load as load
    from rbmsym.sweeps.curves import trace as trace
    from rbmsym.sweeps.reading import read_sweep as read_sweep

_HOMES = {
    "audit": "rbmsym.auditor",
    "check": "rbmsym.checker.checking",
    "derive": "rbmsym.sources.models",
    "load": "rbmsym.sources.solvers",
    "trace": "rbmsym.sweeps.curves",
    "diagram": "rbmsym.plots.diagram",
    "read_sweep": "rbmsym.sweeps.reading",
}

__all__ = ["AbsentError", "ConvergenceError", "InputError", "ModelError", "RbmsymError", *_HOMES]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'rbmsym' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return __all__
