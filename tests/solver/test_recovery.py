"""Perfect recovery in the variables (m, q, V) of the replica calculation, against state evolution."""

import math

import numpy as np
import pytest
from scipy.optimize import brentq
from scipy.stats import norm
from sympy import Abs, Max, sqrt, symbols

import rbmsym
from rbmsym.language import Model, average, fraction, gaussian, min_over, mixture, positive

alpha, rho, m, q, V, m_hat, q_hat, V_hat, u, x, z = symbols("alpha rho m q V m_hat q_hat V_hat u x z")


def minimising(loss, penalty):
    return Model(
        (q * V_hat - q_hat * V) / 2 - m * m_hat - alpha * loss + penalty,
        parameters={alpha: positive(), rho: fraction()},
        priors={x: mixture((1 - rho, 0), (rho, 0, 1)), z: gaussian()},
        order=(m, q, V),
        conjugate=(m_hat, q_hat, V_hat),
    )


PENALTY = average(Max(Abs(m_hat * x + sqrt(q_hat) * z) - 1, 0) ** 2, x, z) / (2 * V_hat)
PURSUIT = minimising((rho - 2 * m + q) / (2 * V), PENALTY)


@pytest.fixture(scope="module")
def pursuit():
    return rbmsym.load(PURSUIT)


def test_basis_pursuit_recovers_the_signal_below_the_donoho_tanner_line(pursuit):
    found = pursuit.solve(alpha=0.5, rho=np.array([0.1, 0.19]))
    assert np.array([found.m, found.q]) == pytest.approx(np.array([found.rho, found.rho]), abs=1e-9)
    assert found.V == pytest.approx(0, abs=1e-9)
    assert found.phi == pytest.approx(-found.rho * math.sqrt(2 / math.pi), abs=1e-9)


def test_basis_pursuit_has_the_error_of_soft_thresholding_above_it(pursuit):
    error = 0.1
    for _ in range(400):
        widths = np.sqrt(error / 0.5 + np.array([0, 1]))
        cut = brentq(lambda t, widths=widths: 2 * norm.sf(t / widths) @ [0.7, 0.3] - 0.5, 0, 9, xtol=1e-15) / widths
        squares = 2 * widths**2 * ((1 + cut**2) * norm.sf(cut) - cut * norm.pdf(cut))
        error = 0.3 - 4 * 0.3 * norm.sf(cut[1]) + squares @ [0.7, 0.3]
    found = pursuit.solve(alpha=0.5, rho=0.3)
    assert 0.3 - 2 * found.m + found.q == pytest.approx(error, rel=1e-9)


def absolute_deviations(noise):
    return minimising(
        average(min_over((u - noise * z - x) ** 2 / (2 * V) + Abs(u), u), x, z), (m_hat**2 + q_hat) / (2 * V_hat)
    )


def test_least_absolute_deviations_ignore_a_few_outliers():
    found = rbmsym.load(absolute_deviations(sqrt(1 - 2 * m + q))).solve(alpha=10, rho=0.1)
    assert (found.m, found.q, found.V, found.phi) == pytest.approx((1, 1, 0, -math.sqrt(2 / math.pi)), abs=1e-9)


def test_a_corner_that_is_not_recognised_is_not_called_absent(monkeypatch):
    monkeypatch.setattr("rbmsym.symbolic.saddle.branches.in_error", lambda regime, *_: regime)
    monkeypatch.setattr("rbmsym.solver.branches.search._PATIENCE", 0.5)
    solver = rbmsym.load(absolute_deviations(sqrt(4 - 8 * m + 4 * q) / 2))
    with pytest.raises(rbmsym.ConvergenceError):
        solver.solve(alpha=10, rho=0.1)


def test_a_start_that_leaves_the_last_unknown_open(pursuit):
    found = pursuit.solve(alpha=0.5, rho=0.3, start={"m": 0.2, "V": 0.1})
    assert found.m == pytest.approx(pursuit.solve(alpha=0.5, rho=0.3).m, rel=1e-10)


def test_the_checker_does_not_miss_the_mirror_image_at_negative_response():
    assert rbmsym.check(PURSUIT, alpha=0.5, rho=0.3, digits=12).passed
