"""A solution of one branch: the end of the flow dx/dt = F(x) - x, from large and from small order parameters."""

import warnings
from collections.abc import Callable, Mapping
from types import SimpleNamespace
from typing import Any

import numpy as np


def _flow(rates: Callable[..., Any], x: Any) -> Any:
    """The stable zero of `rates` that dx/dt = rates(x) reaches, by implicit Euler steps that grow into Newton's."""
    r, dt, unit = rates(x), 0.3, np.eye(len(x))
    for _ in range(200):
        scale = abs(x) + 1e-2
        near = rates(np.column_stack([x, x[:, None] + 1e-7 * scale * unit]), 1e-5)
        if not np.isfinite(slopes := (near[:, 1:] - near[:, :1]) / (1e-7 * scale)).all():
            break
        idle = ~slopes.any(axis=0)  # no equation holds these, as the multiplier of a constraint that is always met
        slopes -= np.diag(1.0 * idle)
        growth = np.linalg.eigvals(slopes).real.max()
        if np.all(abs(newton := np.linalg.lstsq(slopes, -r, rcond=0)[0]) < 1e-11 * scale):
            if growth > -1e-5:
                raise ArithmeticError("the flow rests on a solution that is unstable, or too near to a transition")
            return np.where(idle, np.nan, x + newton)
        for shorter in range(40):  # until the step stays in the domain, and the rates are nearly linear along it
            dt = min(dt / (3 if shorter else 0.2), 0.8 / growth if growth > 0 else 1e12)
            dx = np.linalg.solve(unit / dt - slopes, r)
            error = np.linalg.solve(unit / dt - slopes, (ahead := rates(x + dx)) - dx / dt)
            if np.max(abs(error) / scale) <= 0.3 * np.max(abs(dx) / scale) + 1e-12:
                x, r = x + dx, ahead
                break
        else:
            break
    raise ArithmeticError("the flow does not settle inside the domain")


def _read(ranges: Mapping[str, Any], given: dict[str, Any]) -> list[Any]:
    """The value of each parameter."""
    values = []
    for name, (low, high, default, inverse) in ranges.items():
        if (name in given and inverse in given) or not (name in given or inverse in given or default is not None):
            raise ValueError(f"give one value for {name}" + f" or {inverse}" * bool(inverse))
        value = 1 / np.float64(float(given.pop(inverse))) if inverse in given else float(given.pop(name, default))
        if not (low <= value <= high and np.isfinite(value)):
            raise ValueError(f"{name} must be finite and lie from {low:g} to {high:g}, not at {value:g}")
        values.append(np.float64(value))
    if given:
        raise ValueError(f"there is no parameter {', '.join(given)}. The parameters are {', '.join(ranges)}")
    return values


@np.errstate(all="ignore")
def _solve(model: SimpleNamespace, branch: str | None, start: Any, given: dict[str, Any]) -> SimpleNamespace:
    if branch not in model.branches:
        raise ValueError(f"name one of the branches {', '.join(model.branches)}")
    parameters, names = _read(model.parameters, given), model.variables
    spans = {  # the matrix that takes a list of variables onto each branch
        name: np.array([[held.get(v, {v: 1}).get(u, 0) for u in names] for v in names], float)
        for name, held in model.branches.items()
    }
    free = [k for k, name in enumerate(names) if name not in model.branches[branch]]

    def is_inside(x: Any, tolerance: float = 1e-11) -> Any:
        positive, nonnegative = model.domain(*x, *parameters, tolerance)
        return np.all(np.broadcast_arrays(True, *(y > 0 for y in positive), *(y >= 0 for y in nonnegative)), axis=0)

    def residuals(x: Any, tolerance: float = 1e-11) -> Any:
        if not np.all(is_inside(x, tolerance)):
            return np.nan * x
        return np.array(np.broadcast_arrays(x[0], *model.equations(*x, *parameters, tolerance).values())[1:])

    def rates(x: Any, tolerance: float = 1e-11) -> Any:
        return residuals(spans[branch][:, free] @ x, tolerance)[free]

    def solution(guess: Any) -> SimpleNamespace:
        end = _flow(rates, guess) if free else guess
        x = spans[branch][:, free] @ np.nan_to_num(end)
        for other, span in spans.items():
            if np.trace(span) < len(free) and np.all(abs(span @ x - x) < 1e-9):
                raise LookupError(f"the flow ends on the branch {other}")
        residual = np.max([abs(r) for v, r in zip(names, residuals(x), strict=True) if v not in model.frozen])
        if not residual < 1e-9 * (1 + abs(x).max()):
            raise LookupError("the equations of what this branch holds at zero are not met")
        found = model.outputs(*x, *parameters) | {names[k]: np.nan for k, y in zip(free, end, strict=True) if y != y}
        return SimpleNamespace(branch=branch, **{k: float(v) for k, v in found.items()}, residual=float(residual))

    if start is None:  # the two largest and the smallest that lie in the domain
        guesses = [np.full(len(free), size) for size in (1, 0.5, 0.1, 1e-2, 1e-3, 1e-6)]
    else:
        known = start if isinstance(start, dict) else vars(start)
        if missing := [names[k] for k in free if names[k] not in known]:
            raise ValueError(f"the start needs a value for {', '.join(missing)}")
        guesses = [np.nan_to_num([float(known[names[k]]) for k in free])]
    guesses = [x for x in guesses if is_inside(spans[branch][:, free] @ x)]
    found, failures = [], list[Exception]()
    for guess in guesses[:2] + guesses[2:][-1:]:
        try:
            found.append(solution(guess))
        except (ArithmeticError, LookupError) as failure:
            failures.append(failure)
    if not found:
        reasons = "; ".join(dict.fromkeys(map(str, failures))) or "no start lies in the domain"
        raise ArithmeticError(f"found no solution of the branch {branch}: {reasons}")
    if lost := [failure for failure in failures if isinstance(failure, ArithmeticError)]:
        warnings.warn(f"from one start {lost[0]}, so a better solution may have been missed", stacklevel=4)
    return max(found, key=lambda s: s.phi if np.isfinite(s.phi) else getattr(s, "phi_bare", -np.inf))
