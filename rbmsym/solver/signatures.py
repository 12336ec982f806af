"""A solver's functions as `help`, `inspect.signature` and `typing.get_type_hints` show them: with the model's names.

Each is a copy of the general method that shares its code, so a call passes through no wrapper.
"""

import inspect
import keyword
import math
from collections.abc import Iterator
from fractions import Fraction
from inspect import Parameter
from types import FunctionType, MethodType
from typing import Annotated, Any, NamedTuple

from numpy.typing import ArrayLike

from rbmsym.solver.points import bounds, spellings
from rbmsym.solver.records import Description


class _Keyword(NamedTuple):
    name: str
    default: Any
    meaning: str


def specialised(method: Any, model: Description, *, variables: bool = False, optional: bool = False) -> MethodType:
    """The bound `method`, with `**values` spelled out. It may take the `variables` too, or any be left out."""
    general = method.__func__
    own = [_Keyword(name, Parameter.empty, "an order parameter") for name in model.formulas.variables if variables]
    own += _parameters(model, optional)
    signature = inspect.signature(general)
    *options, rest = signature.parameters.values()
    shown = [each for each in own if each.name.isidentifier() and not keyword.iskeyword(each.name)]
    names = {each.name for each in shown}
    leading = [
        option.replace(name=option.name + "_" * (option.name in names))
        for option in options
        if option.kind is not Parameter.KEYWORD_ONLY
    ]
    listed = [
        *leading,
        *(
            Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation="ArrayLike")
            for name, default, _ in shown
        ),
        *(option for option in options[len(leading) :] if option.name not in names),
        *[rest] * (len(shown) < len(own)),
    ]
    function: Any = FunctionType(
        general.__code__, general.__globals__, general.__name__, general.__defaults__, general.__closure__
    )
    function.__kwdefaults__ = general.__kwdefaults__
    function.__signature__ = signature.replace(parameters=listed)
    # A hint in quotes names a type that is not imported, to keep the start quick, so nothing could resolve it.
    hints = {name: Any if isinstance(hint, str) else hint for name, hint in general.__annotations__.items()}
    del hints[rest.name]
    function.__annotations__ = {name: Annotated[ArrayLike, meaning] for name, _, meaning in shown} | hints
    function.__doc__ = f"{inspect.getdoc(general)}\n\n{_listing(model, own, variables)}"
    return MethodType(function, method.__self__)


def _parameters(model: Description, optional: bool) -> Iterator[_Keyword]:
    """None stands for a value that is left out, as one of beta and T must be."""
    for name, parameter in spellings(model.parameters).items():
        low, high, open_low, open_high = bounds(parameter, name)
        unreached = parameter.inverse is None  # infinity is a value only as the inverse of zero
        opening = "(" if open_low or (unreached and low == -math.inf) else "["
        closing = ")" if open_high or (unreached and high == math.inf) else "]"
        meaning = f"in {opening}{low}, {high}{closing}"
        if parameter.inverse:
            meaning += f"; give it or its inverse {parameter.inverse if name == parameter.name else parameter.name}"
        default: Any = None if optional or parameter.inverse else Parameter.empty
        if parameter.default is not None and name == parameter.name:
            meaning += f"; {parameter.default} unless given"
            default = None if parameter.inverse else _number(parameter.default)
        yield _Keyword(name, default, meaning)


def _number(text: str) -> int | float | str:
    """In the plainest form that is still exact."""
    exact = Fraction(text)
    return int(exact) if exact.denominator == 1 else float(exact) if Fraction(repr(float(exact))) == exact else text


def _listing(model: Description, keywords: list[_Keyword], of_formulas: bool) -> str:
    width = max((len(each.name) for each in keywords), default=0)
    lines = [f"Parameters of {model.name}, as numbers or arrays:"]
    lines += [f"    {name:{width}}  {meaning}" for name, _, meaning in keywords]
    if not of_formulas:
        lines += ["", f"Outputs: {', '.join(model.outputs)}"]
        lines += [f"Branches: {', '.join(branch.name for branch in model.branches)}"]
        lines += [f"Lines: {', '.join(line.name for line in model.lines) or 'none'}"]
    return "\n".join(lines)
