"""A standalone file against the full solver's formulas, which have been compared with the free energy itself."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any

import numpy as np

from rbmsym.numerics.arithmetic import FLOAT64, Array
from rbmsym.selfcheck.samples import Samples
from rbmsym.selfcheck.verdict import fault, running
from rbmsym.solver.records import Description

_TITLE = "the standalone file"
_POINTS, _TRIES = 2, 200
_TOLERANCE = 1e-9  # a hundred times that of the file's quadrature


@np.errstate(all="ignore")
def check_standalone(file: Mapping[str, Any], description: Description) -> list[str]:
    """`file` holds its names. Raises `DerivationError` at a mismatch, and returns a sentence if it cannot judge."""
    samples = Samples(description)
    with running(_TITLE):
        compared = list(islice(_comparisons(file, description, samples), _POINTS))
    for parameters, pairs in compared:
        for name, (own, full, size) in pairs.items():
            if not abs(own - full) <= _TOLERANCE * (1 + size):
                text = f"{name} is {own:.12g}, and the full solver has {full:.12g}"
                raise fault(_TITLE, text, dict(zip(samples.names, parameters.tolist(), strict=True)))
    return [] if compared else [f"{_TITLE}: no point was found at which its equations have a value"]


def _comparisons(
    file: Mapping[str, Any], description: Description, samples: Samples
) -> Iterator[tuple[Array, dict[str, tuple[float, float, float]]]]:
    """At points inside the domain: the parameters, and both values of each quantity with the size of its terms."""
    formulas, rng = description.formulas, np.random.default_rng(0)
    for attempt in range(_TRIES):
        spread = 0.3 + 3 * attempt / _TRIES
        parameters = samples.values(spread * rng.normal(size=(len(samples.names), 1)), {})[:, 0]
        x = 0.4 * np.exp(spread * (rng.normal(size=len(formulas.variables)) - 1))
        with suppress(ArithmeticError):
            positive, nonnegative = file["domain"](*x, *parameters)
            if not all(gap > 0 for gap in (*positive, *nonnegative)):
                continue
            with FLOAT64.working():
                arguments = np.array([*x, *parameters])[:, None]
                sides = formulas.equations(FLOAT64, *arguments)
                full = FLOAT64.stack([*sides.values(), *formulas.free_energy(FLOAT64, *arguments)], 1)[:, 0]
            if np.isfinite(full).all():
                residuals, phi = file["equations"](*x, *parameters), file["outputs"](*x, *parameters)["phi"]
                pairs = {"phi": (phi, full[-2:].sum(), abs(full[-2:]).sum())}
                for name, old, new in zip(sides, x, full, strict=False):  # a force may have either sign
                    pairs[f"the size of the residual of {name}"] = abs(residuals[name]), abs(new - old), abs(new)
                yield parameters, pairs
