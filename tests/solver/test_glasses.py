"""Multispin glasses, against the least value of Crisanti and Sommers's functional and known limits."""

import math

import numpy as np
import pytest
from scipy.optimize import minimize
from sympy import Rational, Symbol, log, symbols

import rbmsym
from rbmsym.language import (
    between,
    binary,
    coexistence,
    dynamic,
    fraction,
    gardner,
    mixture,
    nonnegative,
    positive,
    real,
    vanishing,
    zero_temperature,
)
from rbmsym.numerics.arithmetic import FLOAT64
from rbmsym.replicas import Action, a, b, k_step, over_pairs, over_replicas, replicated, single_site, trace_log

beta, c, r, p, h, C, D = symbols("beta c r p h C D")
q, lam, d, s = replicated("q lam d s")
WARM = {beta: positive(inverse="T")}
LINES = {"static": coexistence("SG"), "dynamic": dynamic("SG"), "gardner": gardner("SG")}
ROLES = {"branches": {"P": vanishing(q), "SG": vanishing()}, "lines": LINES, "example": {"T": 0.4}}


def spherical(steps):
    def energy(overlap):
        return c * overlap**r + (1 - c) * overlap**p + 2 * h**2 * overlap

    action = over_replicas(beta**2 * energy(1) / 4) + beta**2 / 2 * over_pairs(energy(q[a, b]))
    powers = {r: between(2, 50, default=3), p: between(2, 50, default=3)}
    parameters = WARM | powers | {c: fraction(default=0), h: nonnegative(default=0)}
    limits = [zero_temperature(beta, {Symbol("q"): 1 - C / beta})]
    whole = Action(action + trace_log(1, q[a, b]) / 2, parameters=parameters, order=(q,), limits=limits, **ROLES)
    return rbmsym.load(k_step(whole, steps))


@pytest.fixture(scope="module")
def mixed():
    return spherical(1)


@pytest.fixture(scope="module")
def ising():
    site = single_site(over_pairs(lam[a, b] * s[a] * s[b]) + beta * h * over_replicas(s[a]), s)
    action = over_replicas(log(2) + beta**2 / 4) + over_pairs((beta**2 * q[a, b] ** p / 2) - lam[a, b] * q[a, b])
    parameters = WARM | {p: positive(default=3), h: nonnegative(default=0)}
    whole = Action(action + site, parameters=parameters, priors={s: binary()}, order=(q,), conjugate=(lam,), **ROLES)
    return rbmsym.load(k_step(whole, 1))


def least_phi(steps, T, c, r, p):
    """Over all staircases, from the best of many random ones."""

    def phi(values):
        levels, sizes = np.sort(values[: steps + 1], axis=0), np.sort(values[steps + 1 :], axis=0)
        energies = c * levels**r + (1 - c) * levels**p
        rises = sizes * np.diff(levels, axis=0)
        rooms = 1 - levels[-1] + np.cumsum(rises[::-1], axis=0)[::-1]
        entropy = np.log(1 - levels[-1]) + levels[0] / rooms[0] - (np.log1p(-rises / rooms) / sizes).sum(axis=0)
        return (1 - energies[-1] + (sizes * np.diff(energies, axis=0)).sum(axis=0)) / (4 * T**2) + entropy / 2

    trials = np.sin(np.random.default_rng(0).random((2 * steps + 1, 20000)) * np.pi / 2) ** 2
    bounds = [(0, 1 - 1e-6)] * (steps + 1) + [(1e-6, 1)] * steps
    starts = trials[:, phi(trials).argsort()[:6]].T
    return min(minimize(phi, start, method="SLSQP", bounds=bounds, tol=1e-13).fun for start in starts)


@pytest.mark.parametrize(
    "point",
    [
        {"T": 0.3, "c": 0.65, "r": 2, "p": 3},  # q0 falls to zero from an RS solution
        {"T": 0.24, "c": 0.1, "r": 2, "p": 12},  # a jump beats the solution that grows out of RS
        {"T": 0.3, "c": 0.1, "r": 3, "p": 16},  # the second of two glass states
    ],
)
def test_the_best_of_several_glasses_is_found(mixed, point):
    assert mixed.solve(**point).phi == pytest.approx(least_phi(1, **point), rel=1e-9)


def test_a_second_step_opens_by_a_jump():
    found = spherical(2).solve(**(point := {"T": 0.17, "c": 0.55, "r": 3, "p": 40}))
    assert found.q1 < 0.8 < found.q2 and found.phi == pytest.approx(least_phi(2, **point), rel=1e-9)


def test_the_ground_state_of_the_spherical_glass(mixed):
    """-1.657 for couplings of twice this variance, which is the published value."""
    found = mixed.solve(T=0)
    assert found.energy * math.sqrt(2) == pytest.approx(-1.657, abs=1e-4)
    assert mixed.solve(T=1e-5).x1 / 1e-5 == pytest.approx(found.y1, rel=1e-4)


@pytest.mark.parametrize(("c", "r", "p"), [(0.83, 2, 3), (0.35, 3, 4), (0.45, 3, 16), (0.75, 3, 40)])
def test_the_best_glass_at_zero_temperature_is_that_just_above(mixed, c, r, p):
    cold, warm = (mixed.solve(T=T, c=c, r=r, p=p) for T in (0, 1e-5))
    assert -cold.energy == pytest.approx(warm.phi * 1e-5, rel=1e-4)


def test_the_jump_in_a_field_is_found_beside_the_at_line(mixed):
    static, threshold = (mixed.line(name, "T", h=0.2) for name in ("static", "dynamic"))
    assert static.T < threshold.T < 0.65
    assert mixed.solve(T=static.T + np.array([-1e-6, 1e-6]), h=0.2).status.tolist() == ["ok", "absent"]
    assert 3 * threshold.q1 * (1 - threshold.q1) ** 2 == pytest.approx(threshold.T**2, rel=1e-10)  # it is marginal


def test_the_dynamic_line_is_traced(mixed):
    (curve,) = rbmsym.trace(mixed, "dynamic", p=(3, 6), T=(0.4, 0.7))
    power, squares = curve.p, curve.T**2
    assert np.ptp(power) > 2.9
    assert squares == pytest.approx(power * (power - 2) ** (power - 2) / (2 * (power - 1) ** (power - 1)), rel=1e-6)


def test_many_spins_approach_the_random_energy_model(ising):
    frozen = 1 / (2 * math.sqrt(math.log(2)))
    found = ising.solve(T=0.4, p=40)
    assert (found.x1, found.phi) == pytest.approx((0.4 / frozen, math.sqrt(math.log(2)) / 0.4), rel=1e-9)


def test_at_zero_temperature_the_top_level_has_no_root_but_one(mixed):
    system = mixed.solver.description.regimes[0].systems["SG"]
    assert list(system.starts) == ["C", "q0", "q1-q0", "y"]
    with FLOAT64.working():
        rows = system.step(FLOAT64, *np.array([[0.5, 0.4, 0.3, 0.35, np.inf, 3, 3, 0.5, 0.5]]).T)[0]
    assert rows[1] + 0.3 * rows[2] == pytest.approx(1 - 0.7)


def test_the_gardner_line_in_a_field(ising):
    critical = ising.line("gardner", "T", h=0.3).T
    assert [ising.solve(T=critical * factor, h=0.3).unstable for factor in (0.999, 1.001)] == [["replicon"], []]


def test_a_glass_coexists_with_the_lower_sheet_of_a_paramagnet():
    """Ghatak and Sherrington's spins, of which nearly all are zero in the paramagnet."""
    exponent = beta**2 * over_pairs(q[a, b] * s[a] * s[b]) + over_replicas((beta**2 * d[a] / 2 - beta * D) * s[a] ** 2)
    action = over_replicas(log(3) - beta**2 / 4 * d[a] ** 2) - beta**2 / 2 * over_pairs(q[a, b] ** 2)
    priors = {s: mixture(*((Rational(1, 3), value) for value in (-1, 0, 1)))}
    parameters = WARM | {D: real(default=0)}
    whole = Action(action + single_site(exponent, s), parameters=parameters, priors=priors, order=(d, q), **ROLES)
    glass = rbmsym.load(k_step(whole, 1))
    found = glass.line("static", "D", T=0.2)
    assert glass.solve(T=0.2, D=found.D + np.array([-1e-6, 1e-6, 0.2])).status.tolist() == ["ok", "absent", "absent"]
