"""Which parameter values a model accepts, and why it refuses the others."""

import math

from rbmsym.errors import InputError
from rbmsym.numerics.arithmetic import FLOAT64
from rbmsym.numerics.lanes import Lanes, every, full, where
from rbmsym.solver.points import Points, bounds, spellings
from rbmsym.solver.records import Description, Requirement
from rbmsym.spelling import read_digits


def accepted_digits(model: Description, given: object) -> int | None:
    """No answer has more digits than the numbers in the model."""
    digits = read_digits(given)
    if model.rounded and digits and digits > 15:
        raise InputError(
            f"the model holds {model.rounded}, which Python has rounded, so it cannot give {digits} digits. "
            "Write the number exactly, with SymPy's Rational and functions, or ask for 15 digits at most"
        )
    return digits


def regimes_at(model: Description, points: Points) -> Lanes:
    """The number of each point's regime, or -1 where a value is out of range."""
    inside = every([points.within_range(parameter) for parameter in model.parameters], points.shape)
    return where(inside, points.regimes(model.regimes), -1)


def required(model: Description, points: Points) -> Lanes:
    """Where every prior exists."""
    return every([_holds(requirement, points) for requirement in model.requirements], points.shape)


def _holds(requirement: Requirement, points: Points) -> Lanes:
    with FLOAT64.working():
        values, zero = points.named(FLOAT64), full(points.shape, 0.0)
        if any(name not in values for name in requirement.names):
            return zero == 0
        return zero + requirement.gap(FLOAT64, *[values.get(p.name, zero) for p in points.parameters]) > FLOAT64.noise


def refuse(model: Description, point: Points, priors_too: bool = True) -> None:
    """Raise an error that names what is wrong with a single point, if anything is."""
    known = spellings(model.parameters)
    for name, column in point.columns.items():
        if not point.within_range(known[name])[0]:
            raise InputError(
                f"{name}={float(column[0]):g} is out of range: {name} must be {_range(*bounds(known[name], name))}"
            )
    if point.regimes(model.regimes)[0] < 0:
        _refuse_limit(model, point)
    for requirement in model.requirements if priors_too else ():
        if not _holds(requirement, point)[0]:
            with FLOAT64.working():
                values = ", ".join(f"{name}={point.named(FLOAT64)[name][0]:g}" for name in requirement.names)
            raise InputError(f"{requirement.text}, which fails at {values}: change one of them")


def _refuse_limit(model: Description, point: Points) -> None:
    parameter = next(p for p in model.parameters if point.equal(p.name, "inf")[0])
    options = [
        {name: value for name, value in regime.where.items() if name != parameter.name}
        for regime in model.regimes
        if regime.where.get(parameter.name) == "inf"
    ]
    if options and all(name not in point.columns for name in min(options, key=len)):
        return  # what is being solved for decides
    needs = " and ".join(f"{name}={value}" for name, value in min(options, key=len).items()) if options else ""
    reason = f"is derived only for {needs}" if needs else "is not derived for this model"
    raise InputError(f"the limit {parameter.inverse}=0 {reason}. Use a small {parameter.inverse} instead")


def _range(low: object, high: object, open_low: bool, open_high: bool) -> str:
    parts = [f"{'above' if open_low else 'at least'} {low}"] if low != -math.inf else []
    parts += [f"{'below' if open_high else 'at most'} {high}"] if high != math.inf else ["finite"]
    return " and ".join(parts)
