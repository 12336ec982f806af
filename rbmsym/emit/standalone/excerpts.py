"""The definitions in `carried` that some code needs, with the imports for both."""

import ast
import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

_FILES = ("special", "quadrature", "densities", "flow")
_IMPORTS = (
    "import math",
    "import warnings",
    "from collections.abc import Callable, Mapping, Sequence",
    "from functools import partial",
    "from types import SimpleNamespace",
    "from typing import Any",
    "",
    "import numpy as np",
    "import scipy.special",
    "from numpy import acos, acosh, asin, asinh, atan, atanh, cos, cosh, exp, inf, log, logaddexp, maximum, minimum, "
    "nan, pi, sin, sinh, sqrt, tan, tanh, where",
    "from scipy.special import erf, erfc, expit, gamma, gammaln, iv, jv, kv, polygamma",
)


@cache
def _definitions() -> dict[str, str]:
    found = {}
    for name in _FILES:
        source = files("rbmsym.emit.standalone.carried").joinpath(f"{name}.py").read_text("utf-8")
        for node in ast.parse(source).body:
            if isinstance(node, ast.FunctionDef):
                first = min([node.lineno, *(decorator.lineno for decorator in node.decorator_list)])
                found[node.name] = "\n".join(source.splitlines()[first - 1 : node.end_lineno])
    return found


def carried(called: Iterable[str]) -> tuple[str, str]:
    """The import lines and the definitions that code needs if it calls these names."""
    definitions, wanted = _definitions(), set(called)
    inner = set[str]()
    while new := [name for name in definitions if name in wanted and name not in inner]:
        inner |= set(new)
        for tree in (ast.parse(definitions[name]) for name in new):
            names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
            own = {node.id for node in names if isinstance(node.ctx, ast.Store)}
            wanted |= {node.id for node in names} - own
    lines = (_needed(line, wanted) for line in _IMPORTS)
    imports = "\n".join(line for line in lines if line is not None)
    return imports, "\n\n\n".join(text for name, text in definitions.items() if name in inner)


def _needed(line: str, names: set[str]) -> str | None:
    if line.startswith("from "):
        head, listed = line.split(" import ")
        kept = [name for name in listed.split(", ") if name in names]
        return f"{head} import {', '.join(kept)}" if kept else None
    return line if not line or re.split(r"[ .]", line.split()[-1])[0] in names else None
