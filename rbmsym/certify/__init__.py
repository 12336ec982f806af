"""Intervals that provably hold a root of a model's derived conditions. See docs/checking.md."""

from collections.abc import Callable
from typing import Any

from rbmsym.certify import candidates
from rbmsym.certify.certificate import Certificate
from rbmsym.errors import InputError
from rbmsym.numerics.settings import own_settings
from rbmsym.sources.solvers import load
from rbmsym.spelling import read_digits

__all__ = ["Certificate", "certify_line", "certify_solution"]

_USUAL_DIGITS, _MOST_DIGITS = 30, 1000


@own_settings
def certify_solution(
    model: Any, *, branch: str | None = None, digits: int | None = _USUAL_DIGITS, **values: Any
) -> Certificate:
    """Proved intervals for what `solve` gives at one point. That this branch is the equilibrium is not proved."""
    certify, digits = _prover(), _digits(digits)
    return certify(candidates.solution(load(model).solver, branch, values), digits)


@own_settings
def certify_line(
    model: Any,
    line: str,
    solve_for: Any = None,
    *,
    branch: str | None = None,
    digits: int | None = _USUAL_DIGITS,
    **values: Any,
) -> Certificate:
    """Proved intervals for the main crossing that `line` gives: the parameters solved for, and the outputs there."""
    certify, digits = _prover(), _digits(digits)
    return certify(candidates.crossing(load(model).solver, line, solve_for, branch, values), digits)


def _prover() -> Callable[[candidates.Candidate, int], Certificate]:
    try:
        import flint  # noqa: F401
    except ImportError:
        raise InputError(
            "a certificate needs python-flint: in your clone of rbmsym, run  pip install '.[certify]'"
        ) from None
    from rbmsym.certify.proof import certify

    return certify


def _digits(given: Any) -> int:
    digits = read_digits(given) or _USUAL_DIGITS
    if digits > _MOST_DIGITS:
        raise InputError(f"a certificate has at most {_MOST_DIGITS} digits, not {digits}: ask for fewer")
    return digits
