"""The text of a standalone file: the rows that `show` prints, the branches, and the numerics that these need."""

import math
import textwrap
from collections.abc import Mapping

from sympy import Expr, S, Symbol

from rbmsym.emit.docstrings import COLUMNS, escaped, one_line
from rbmsym.emit.fingerprint import fingerprint
from rbmsym.emit.standalone.equations import model_functions
from rbmsym.emit.standalone.excerpts import carried
from rbmsym.emit.standalone.functions import wrapped
from rbmsym.emit.standalone.printer import NotCarriedError, listing
from rbmsym.language.phases import Vanishing
from rbmsym.notation.document import Heading, as_text
from rbmsym.notation.report.parts import write_up
from rbmsym.symbolic.derivation import Derivation
from rbmsym.symbolic.equations import fresh
from rbmsym.symbolic.saddle.constants import constants

MARK = "# Written by rbmsym, to stand alone."

_TEMPLATE = '''{mark}
# source: {source}
# fingerprint: {fingerprint}
# remake: rbmsym derive {remake} --standalone --out DIR
"""The replica-symmetric equations of the model {name}, and a plain solver. It needs only NumPy and SciPy.

{usage}
{free_energy}

{limits}
"""

{imports}

# name: (lowest value, highest value, default, the name of its inverse)
{parameters}
# What each branch holds: a variable is zero ({{}}), or a sum of other variables with these coefficients.
{branches}


{functions}


def solve({signature}):
    """The outputs of a stable solution of this branch, as attributes. Raises ArithmeticError if none is found.

    `{start}` is an earlier solution to follow, or a dict of the variables.
    """
{record}
    return _solve(model, branch, {start}, parameters)


# The rest is the same for every model.


{numerics}
'''
_LIMITS = (
    "`solve` follows dx/dt = F(x) - x from two large starts and a small one, and of the stable solutions that it "
    "reaches returns that with the largest phi. It works in float64, one point at a time, and takes a variable below "
    "1e-9 for zero. Left out, and found by rbmsym itself: solutions that these starts miss or that lie on the edge of "
    "the domain, so that a failure here does not show that there is none; which branch is the equilibrium; stability "
    "against what a branch holds at zero and against replica symmetry breaking; transition lines; T = 0{declared}."
)


def standalone_text(derivation: Derivation, source: str, remake: str) -> str:
    """`source` names the model file, and `remake` is the argument that names it to `derive`."""
    model = derivation.model
    if model.breaking:
        raise NotCarriedError("replica symmetry breaking")
    variables = [*derivation.eliminated, *model.multipliers]
    texts, called = model_functions(derivation, variables)
    imports, numerics = carried([*called, "inf", "_solve"])
    aliases = [f"{alias} = {name}  # the model has taken this name" for name, alias in called.items() if alias != name]
    branches = {name: _held(derivation, name, variables) for name in _branches(derivation)}
    declared = "".join(f"; the declared branch {name}" for name in model.branches if name not in branches)
    start = fresh("start", {name for p, span in model.parameters.items() for name in (p.name, span.inverse or "")})
    fields = {"parameters": "PARAMETERS", "branches": "BRANCHES", "equations": "equations", "domain": "domain"}
    fields |= {"outputs": "outputs", "variables": repr(list(map(str, variables)))}
    fields |= {"frozen": repr([v.name for v in model.frozen if v not in model.tied])}
    notation, *blocks = (block for block in write_up(derivation, ["free-energy"]) if not isinstance(block, Heading))
    return _TEMPLATE.format(
        mark=MARK,
        source=one_line(source),
        fingerprint=fingerprint(model),
        remake=one_line(remake),
        name=escaped(derivation.name),
        usage=_usage(derivation, list(branches)),
        free_energy=escaped(as_text([*blocks, notation])),
        limits=escaped(textwrap.fill(_LIMITS.format(declared=declared), COLUMNS - 2)),
        imports=imports,
        parameters=_table("PARAMETERS", _parameters(derivation)),
        branches=_table("BRANCHES", branches),
        functions="\n\n\n".join(texts),
        signature=f"branch={next(iter(branches)) if len(branches) == 1 else None!r}, *, {start}=None, **parameters",
        start=start,
        record=wrapped("model = SimpleNamespace(", listing([f"{k}={v}" for k, v in fields.items()]), ")", 1),
        numerics="\n\n\n".join(filter(None, [numerics, "\n".join(aliases)])),
    )


def _branches(derivation: Derivation) -> dict[str, Vanishing]:
    return {name: branch for name, branch in derivation.model.branches.items() if isinstance(branch, Vanishing)}


def _held(derivation: Derivation, name: str, variables: list[Symbol]) -> dict[str, dict[str, float]]:
    """What the branch names, what vanishes with that, and the frozen variables."""
    general, rule = derivation._general, _branches(derivation)[name].rule
    pins = constants(general.updates, general.implicit, {v: e for v, e in rule.items() if e == 0}, general.calculus)[0]
    rule = {v: S.Zero for v, value in (*pins.items(), *general.fixed.items()) if value == 0} | rule
    sums = {v: rule[v].xreplace(general.fixed).as_coefficients_dict() for v in variables if v in rule}
    return {v.name: {str(u): _number(c) for u, c in parts.items() if c} for v, parts in sums.items()}


def _number(value: Expr) -> float:
    return int(value) if value.is_Integer else float(value)


def _parameters(derivation: Derivation) -> dict[str, tuple[float, float, float | None, str | None]]:
    found = {}
    for symbol, span in derivation.model.parameters.items():
        low, high = _number(span.low), _number(span.high)
        low = math.nextafter(low, high) if span.open_low and math.isfinite(low) else low
        high = math.nextafter(high, low) if span.open_high and math.isfinite(high) else high
        found[symbol.name] = low, high, None if span.default is None else _number(span.default), span.inverse
    return found


def _table(name: str, rows: Mapping[str, object]) -> str:
    return wrapped(f"{name} = {{", listing([f"{key!r}: {value!r}" for key, value in rows.items()]), "}", 0)


def _usage(derivation: Derivation, branches: list[str]) -> str:
    model = derivation.model
    needed = (
        p.name for p, span in model.parameters.items() if span.default is None and span.inverse not in model.example
    )
    given = dict.fromkeys(needed, "...") | {name: f"{float(S(value)):g}" for name, value in model.example.items()}
    words = ["branch=..."] * (len(branches) > 1) + [f"{name}={value}" for name, value in given.items()]
    call = f"    s = solve({', '.join(words)})\n    print(s.phi, s)\n"
    return escaped(call + f"\nThe branches are {', '.join(branches)}.\n" * (len(branches) > 1))
