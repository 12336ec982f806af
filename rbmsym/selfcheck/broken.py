"""Roots of the level equations at one step, where the free energy as typed can still be integrated.

The same generated functions serve every number of steps and every branch of a regime, so one root tests them all.
"""

import dataclasses
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
import sympy
from sympy import Expr, S

from rbmsym.language.model import Model
from rbmsym.language.parisi import with_closed_gaps
from rbmsym.numerics.arithmetic import Array
from rbmsym.numerics.rsb.descent import ROOT
from rbmsym.selfcheck.samples import Samples
from rbmsym.selfcheck.systems import Place
from rbmsym.solver.points import Points
from rbmsym.solver.records import Description, Regime, System
from rbmsym.solver.rsb.solutions import BrokenSolutions
from rbmsym.solver.rsb.staircases import Staircase
from rbmsym.solver.status import ROUGH

_DRAWS = 24
_WIDE = 0.05  # a narrower gap hides the terms that it multiplies


def first_step(model: Model) -> Model:
    """The model whose further steps have no gap, and blocks of one replica."""
    breaking = model.breaking
    assert breaking is not None
    if len(breaking.sizes) == 1:
        return model
    rule = {level: levels[1] for levels in breaking.overlaps.values() for level in levels[2:]}
    rule |= dict.fromkeys(breaking.sizes[1:], S.One)

    def scaling(whole: Mapping[sympy.Symbol, Expr]) -> dict[sympy.Symbol, Expr]:
        return {rule.get(v, v): value for v, value in reversed(list(whole.items())) if rule.get(v) != 1}

    return dataclasses.replace(
        model,
        phi=with_closed_gaps(model.phi, rule),
        normalization=with_closed_gaps(model.normalization, rule),
        order=[v for v in model.order if v not in rule],
        conjugate=[v for v in model.conjugate if v not in rule],
        outputs={name: value.xreplace(rule) for name, value in model.outputs.items()},
        limits=[dataclasses.replace(limit, scaling=scaling(limit.scaling)) for limit in model.limits],
    )


def _telling(staircase: Staircase, u: Array) -> Array:
    """Large where no term is hidden by a small gap, lowest level or lead. There float64 is enough to judge a root."""
    gaps, bases = (abs(u[list(places)]) for places in (staircase.layout.gaps, staircase.layout.bases))
    shares = (np.minimum(gaps, bases + _WIDE * gaps) / (gaps + bases)).min(axis=0)
    return np.asarray(shares * (np.sqrt(abs(u[-1])) if staircase.system.lead else 1))


def broken_roots(
    description: Description, regime: Regime, samples: Samples, pinnings: Sequence[Mapping[str, float]]
) -> Iterator[tuple[str, System, Place]]:
    """Near the model's example, and then further off. The branches that hold the fewest variables come first."""
    assert description.breaking is not None
    model, random = description._replace(breaking=description.breaking._replace(steps=1)), np.random.default_rng(0)
    for spread, held in ((spread, held) for spread in (1, 3) for held in pinnings[:4]):
        values = samples.values(random.uniform(-spread, spread, (len(samples.names), _DRAWS)), held)
        values = values[:, samples.allowed(values)]
        points = Points(model.parameters, dict(zip(samples.names, values, strict=True)), values.shape[1])
        solutions = BrokenSolutions(model, regime, points, ROUGH)
        for branch in sorted(model.branches if points.count else (), key=lambda branch: len(branch.held)):
            staircase, ends = (search := solutions.search(branch.name)).ansatz.at(1), search.ends
            wide = (ends.status == ROOT) & (staircase.narrowest(ends.u) > _WIDE) & solutions.best(branch.name).found
            if (rows := np.flatnonzero(wide)).size:
                row = rows[_telling(staircase, ends.u[:, rows]).argmax()]
                yield branch.name, staircase.system, Place(ends.u[:, row], values[:, row])
