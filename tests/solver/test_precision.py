"""Digits: those that two requests share must agree."""

import gmpy2
import mpmath
import pytest
import sympy

import rbmsym
from rbmsym import AbsentError, InputError
from rbmsym.generated import rbm
from rbmsym.language import Model, average, gaussian, positive

LINES = {
    "P-SG": {"T": 1.1, "omega_tau": 0.44},
    "P-sR": {"T": 2, "omega_tau": 0.44, "omega_tau_hat": 0.5},
    "triple": {"omega_tau": 0.44, "omega_tau_hat": 0.5},
    "SG-sR": {"T": 0.5},
    "eR-spinodal": {"T": 0.3, "omega_tau": 1},
    "eR-coexistence": {"T": 0.3, "omega_tau": 1},
    "AT": {"T": 0.5},
}
POINT = {"alpha": 3, "T": 0.8, "beta_hat": 0.8}


def test_every_line_is_covered():
    assert set(LINES) == {line.name for line in rbm.solver.description.lines}


@pytest.mark.parametrize("name", LINES)
def test_a_line_agrees_at_15_50_and_200_digits(name):
    points = {digits: rbm.line(name, beta_hat=0.8, digits=digits, **LINES[name]) for digits in (15, 50, 200)}
    with mpmath.workdps(220):
        for digits in (15, 50):
            for key in ("alpha", "T", "p", "m", "q", "q_tau", "phi_bare"):
                assert abs(points[digits][key] - points[200][key]) <= abs(points[200][key]) / 10**digits, key
        assert points[200].residual < mpmath.mpf("1e-200")


def test_two_hundred_digits_of_closed_forms():
    warm, cold = rbm.line("P-SG", "T", alpha=2, beta_hat=0.8, digits=200), {"T": 0, "beta_hat": 0.8, "digits": 200}
    with mpmath.workdps(220):
        assert abs(warm.T - mpmath.sqrt(2)) < mpmath.mpf("1e-200")
        assert abs(rbm.line("SG-sR", **cold).alpha / (5 * mpmath.pi / 8) ** 2 - 1) < mpmath.mpf("1e-200")


def test_a_float_is_the_decimal_that_it_prints_as():
    assert rbm.solve(digits=40, **POINT).m == rbm.solve(alpha="3", beta="5/4", T_hat="1.25", digits=40).m


@pytest.mark.parametrize("dps", [5, 80])
def test_the_callers_precision_is_neither_used_nor_changed(dps):
    usual, bits = rbm.solve(digits=40, **POINT).m, gmpy2.get_context().precision
    with mpmath.workdps(dps):
        assert rbm.solve(digits=40, **POINT).m == usual
        with pytest.raises(AbsentError):
            rbm.solve(digits=40, branch="eR", **POINT)
        assert (mpmath.mp.dps, gmpy2.get_context().precision) == (dps, bits)
    assert isinstance(usual, mpmath.mpf)


@pytest.mark.parametrize("digits", [0, -3, 2.5, 10**8])
def test_digits_out_of_range_are_refused(digits):
    with pytest.raises(InputError, match="digits"):
        rbm.solve(digits=digits, **POINT)


@pytest.mark.parametrize("small", [1e-7, 1e-12, 1e-17])
def test_a_tiny_parameter_that_divides_costs_no_digits(small):
    """log E exp(n F)/n tends to E F as the number n of replicas vanishes."""
    n, m, z = sympy.symbols("n m z")
    site = sympy.log(average(sympy.exp(n * sympy.log(sympy.cosh(m + z + 1))), z)) / n
    module = rbmsym.load(Model(site - m**2, parameters={n: positive()}, priors={z: gaussian()}, order=(m,)))
    found = module.solve(n=small)
    with mpmath.workdps(40):
        mean = mpmath.quad(lambda h: mpmath.cosh(h) ** small * mpmath.npdf(h, found.m + 1), [-15, -4, 0, 4, 17])
        phi = float(mpmath.log(mean) / small - found.m**2)
    assert [found.phi, module.free_energy(m=found.m, n=small)] == pytest.approx([phi, phi], rel=1e-10)
