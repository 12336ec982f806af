"""The level equations at one step, where the free energy as typed can still be integrated.

The same generated functions serve every number of steps and every branch of a regime, so one point tests them all.
"""

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np
import sympy
from sympy import Expr, S

from rbmsym.language.model import Model
from rbmsym.language.parisi import with_closed_gaps
from rbmsym.numerics.arithmetic import FLOAT64, Arithmetic, Array
from rbmsym.numerics.rsb.descent import ROOT
from rbmsym.numerics.rsb.longdouble import LONG_DOUBLE
from rbmsym.selfcheck.samples import Samples
from rbmsym.selfcheck.systems import Attempt, Domain, Place, linearised
from rbmsym.solver.points import Points
from rbmsym.solver.records import Description, Generated, Levels, Regime, System
from rbmsym.solver.rsb.staircases import Staircase, level_staircase
from rbmsym.solver.status import ROUGH

_DRAWS = 24
_ITERATIONS = 16
_WIDE = 0.05  # a smaller gap or block size hides the terms that it multiplies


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


class AllBranches(Domain):
    """The level equations with no variable held at zero.

    The equation of x is mixed with those of the overlaps, so these are solved together. The scalars need not be.
    """

    def __init__(self, levels: Levels, is_cold: bool, samples: Samples) -> None:
        self.staircase = level_staircase(levels._replace(held=(), lead=None), 1, is_cold)
        system, layout = self.staircase.system, self.staircase.layout
        starts = {name: 1.0 if is_cold and k in layout.sizes else 0.5 for k, name in enumerate(system.starts)}
        if is_cold:  # float64 would take its error function from SciPy, whose import takes longer than this check
            system = system._replace(step=partial(_longer, system.step), observe=partial(_longer, system.observe))
        super().__init__(system._replace(starts=starts), samples, costly=True)
        self.mixed[[*layout.bases, *layout.gaps, *layout.sizes]] = True
        self.mobility[[*layout.gaps, *layout.sizes]] = 0.3

    def attempts(self) -> Iterator[Attempt]:
        """A glass that appears by a jump has a wide gap, and without a field its lowest level is zero."""
        bases, gaps, sizes = map(list, self.staircase.layout[:3])
        for count, spread in [(1, 0.3), (3, 0.6), (8, 1.0)]:
            u, t = self.drawn(count, spread)
            u[sizes] = u[sizes].clip(5 * _WIDE)
            yield Attempt(u.copy(), t.copy(), _ITERATIONS, False)
            u[gaps], u[bases] = u[gaps] + u[bases], 0
            if u.size:
                stays = ~linearised(self.system, u, self.samples.values(t, self.held))[0][:, bases].any(axis=1)
                yield Attempt(u[:, stays], t[:, stays], _ITERATIONS, True)

    def is_telling(self, u: Array) -> bool:
        layout = self.staircase.layout
        size = u[layout.sizes[0]] if layout.bounded else 1
        return bool(min(self.staircase.narrowest(u[:, None])[0], size) > 2 * _WIDE)


def _longer(function: Generated, xp: Arithmetic, *given: Any) -> Any:
    return function(LONG_DOUBLE if xp is FLOAT64 else xp, *given)


def _telling(staircase: Staircase, u: Array) -> Array:
    """Large where no term is hidden by a small gap, lowest level or lead. There float64 is enough to judge a root."""
    gaps, bases = (abs(u[list(places)]) for places in (staircase.layout.gaps, staircase.layout.bases))
    shares = (np.minimum(gaps, bases + _WIDE * gaps) / (gaps + bases)).min(axis=0)
    return np.asarray(shares * (np.sqrt(abs(u[-1])) if staircase.system.lead else 1))


def broken_roots(
    description: Description, regime: Regime, samples: Samples, pinnings: Sequence[Mapping[str, float]]
) -> dict[str, tuple[System, Place]]:
    """One for each branch at most, by the solver's search: near the model's example, and then further off."""
    from rbmsym.solver.rsb.solutions import BrokenSolutions

    assert description.breaking is not None
    model, random = description._replace(breaking=description.breaking._replace(steps=1)), np.random.default_rng(0)
    found: dict[str, tuple[System, Place]] = {}
    for spread, held in ((spread, held) for spread in (1, 3) for held in pinnings[:4]):
        values = samples.values(random.uniform(-spread, spread, (len(samples.names), _DRAWS)), held)
        values = values[:, samples.allowed(values)]
        points = Points(model.parameters, dict(zip(samples.names, values, strict=True)), values.shape[1])
        solutions = BrokenSolutions(model, regime, points, ROUGH)
        for name in (name for name in regime.systems if name not in found and points.count):
            staircase, ends = (search := solutions.search(name)).ansatz.at(1), search.ends
            wide = (ends.status == ROOT) & (staircase.narrowest(ends.u) > _WIDE) & solutions.best(name).found
            if (rows := np.flatnonzero(wide)).size:
                row = rows[_telling(staircase, ends.u[:, rows]).argmax()]
                found[name] = staircase.system, Place(ends.u[:, row], values[:, row])
    return found
