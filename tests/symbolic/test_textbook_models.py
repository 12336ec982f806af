"""Textbook free energies, typed as their authors print them, against closed forms."""

import numpy as np
import pytest
import sympy as sp
from scipy.optimize import brentq
from scipy.special import erf, i0e, i1e
from sympy import cos, cosh, exp, log, pi, sqrt

import rbmsym
from rbmsym.language import (
    Model,
    average,
    between,
    coexistence,
    density,
    gaussian,
    mixture,
    nonnegative,
    positive,
    real,
    replicon,
    vanishing,
    zero_temperature,
)  # fmt: skip

beta, D, h, m, p, q, s, z = sp.symbols("beta D h m p q s z")
BETA = {beta: positive(inverse="T")}
MAGNET = {"order": (m,), "branches": {"P": vanishing(m), "F": vanishing()}}


def glass(phi, order=(q,), **more):
    parameters = BETA | {x: span for x, span in {h: real(), p: between(2, 9)}.items() if phi.has(x)}
    return rbmsym.load(Model(phi, parameters=parameters, order=order, overlaps=(q,), **more))


@pytest.mark.parametrize(("covariance", "given"), [(q**p, {"p": 3}), (cosh(q), {})], ids=["power", "cosh"])
def test_the_replicon_of_a_spherical_glass_in_a_field(covariance, given):
    """Crisanti and Sommers: it vanishes at β² f''(q) (1 - q)²/2 = 1."""
    energy = beta**2 * (covariance.subs(q, 1) - covariance) / 4 + beta * h * m
    module = glass(energy + log(1 - q) / 2 + (q - m**2) / (2 * (1 - q)), (m, q), lines={"AT": replicon("RS")})
    found = module.line("AT", "T", h=0.3, **given)
    curvature = float(covariance.diff(q, 2).subs({q: found.q, p: 3}))
    assert curvature * (1 - found.q) ** 2 / 2 == pytest.approx(found.T**2, rel=1e-10)


def test_a_site_is_recognised_at_any_scale():
    """log(1 + cosh 2h)/2 is log cosh h, and not half as many sites of twice the size."""
    site = log(1 + cosh(2 * beta * (sqrt(q) * z + h))) / 2
    module = glass(beta**2 * (1 - q) ** 2 / 4 + average(site, z), priors={z: gaussian()})
    ours, theirs = (solver.solve(T=0.8, h=0.5).margins["replicon"] for solver in (module, rbmsym.load("sk")))
    assert ours == pytest.approx(theirs, rel=1e-10)


def test_blume_capel_down_to_zero_temperature():
    """The paramagnet is stable with almost no response, and the ferromagnet wins up to D = 1/2."""
    model = Model(
        log(average(exp(beta * (m * s - D * s**2)), s)) - beta * m**2 / 2,
        parameters=BETA | {D: positive()},
        priors={s: mixture((1 / 3, -1), (1 / 3, 0), (1 / 3, 1))},
        lines={"first": coexistence("F")},
        limits=zero_temperature(beta, {}),
        **MAGNET,
    )
    module = rbmsym.load(model)
    found = module.solve(T=np.array([[0.03], [0.008], [1e-4], [0]]), D=[0.054, 0.3, 0.6])
    assert found.m == pytest.approx(np.tile([1, 1, 0], (4, 1)), abs=1e-9)
    assert module.line("first", "D", T=0).D == pytest.approx(0.5, rel=1e-10)


def test_a_transverse_field_may_be_zero():
    """√(D² + h²) then has a kink, whose delta function makes the paramagnet unstable."""
    site = log(cosh(beta * sqrt(D**2 + (m + z / 2) ** 2)))
    model = Model(
        average(site, z) - beta * m**2 / 2,
        parameters=BETA | {D: nonnegative()},
        priors={z: gaussian()},
        limits=zero_temperature(beta, {}),
        **MAGNET,
    )
    assert rbmsym.load(model).solve(T=0, D=0).m == pytest.approx(brentq(lambda x: erf(x * 2**0.5) - x, 0.1, 1))


def test_a_mean_that_vanishes_by_no_symmetry_keeps_the_paramagnet():
    """E cos s over the circle, in the XY magnet."""
    phi = log(average(exp(beta * m * cos(s)), s)) - beta * m**2 / 2
    found = rbmsym.load(Model(phi, parameters=BETA, priors={s: density(1, s, 0, 2 * pi)}, **MAGNET)).solve(T=0.3)
    assert found.m == pytest.approx(brentq(lambda x: i1e(x / 0.3) / i0e(x / 0.3) - x, 0.1, 1), rel=1e-10)
    assert [other.branch for other in found.others] == ["P"]


def test_phases_without_a_free_energy_are_not_ranked():
    """Under a Cauchy field phi diverges, and both magnetised sheets are stable."""
    phi = average(log(cosh(beta * (m + h + s / 10))), s) - beta * m**2 / 2
    model = Model(phi, parameters=BETA | {h: real()}, priors={s: density(1 / (1 + s**2), s)}, order=(m,))
    with pytest.raises(rbmsym.ConvergenceError):
        rbmsym.load(model).solve(T=0.3, h=-0.05)
