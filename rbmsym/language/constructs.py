"""What an expression of a model may be made of."""

from collections.abc import Set

import sympy
from sympy import Expr, Symbol
from sympy.core.function import AppliedUndef

from rbmsym.language.averages import Average, Cumulant, TailVariance
from rbmsym.language.mistake import Mistake
from rbmsym.language.size import quoted

_FUNCTIONS = (
    "exp log sin cos tan cot sec csc sinc asin acos atan sinh cosh tanh coth sech csch asinh acosh atanh erf erfc "
    "besseli besselj besselk gamma loggamma Abs sign Heaviside Max Min Piecewise"
)
_ALLOWED = (sympy.Add, sympy.Mul, sympy.Pow, *(getattr(sympy, name) for name in _FUNCTIONS.split()))
_INSTEAD = {
    "Integral": "Write a Gaussian integral as average(f, z), with priors={z: gaussian()}",
    "Sum": "Write a sum over a unit's states as log_z(unit, A, h), or write out its terms",
    "Product": "Write out its factors",
    "Derivative": "Carry it out with .doit()",
}


def require_derivable(part: Expr, field: str) -> None:
    name = type(part).__name__
    if part.is_Atom:
        if part in (sympy.I, sympy.nan, sympy.zoo, sympy.oo, -sympy.oo):
            raise Mistake(f"{field} holds {part}, which is no real number: look for 1/0, log(0) or sqrt(-1)", field)
        if part.is_NumberSymbol and part not in (sympy.pi, sympy.E):
            raise Mistake(f"cannot derive the constant {part}: only pi and E are known", field, part)
    elif isinstance(part, AppliedUndef):
        raise Mistake(f"cannot derive {part}: the function {name} has no definition. Write its formula", field, name)
    elif not isinstance(part, _ALLOWED) and not type(part).__module__.startswith("rbmsym."):
        instead = _INSTEAD.get(name, f"The functions that can be used are sqrt, {', '.join(_FUNCTIONS.split())}")
        raise Mistake(f"cannot derive {name}, in {quoted(part)}. {instead}", field, name)
    if isinstance(part, sympy.besseli | sympy.besselj | sympy.besselk) and not part.args[0].is_number:
        raise Mistake(f"cannot derive {quoted(part)}: the order of a Bessel function must be a number", field, name)
    for argument in part.args:
        require_derivable(argument, field)


def random_uses(part: Expr, field: str, bound: Set[Symbol] = frozenset()) -> tuple[set[Symbol], set[Symbol]]:
    """The symbols that are averaged over, and the units of `log_z` and `tail_variance`."""
    averaged = set(part.variables) if isinstance(part, Average) else set()
    units = {part.unit} if isinstance(part, Cumulant | TailVariance) else set()
    for variable in sorted(averaged & bound, key=str):
        raise Mistake(f"{variable} is averaged over twice, one average inside the other: rename one", field, variable)
    inner = [random_uses(argument, field, averaged | bound) for argument in part.args]
    return averaged.union(*(found[0] for found in inner)), units.union(*(found[1] for found in inner))
