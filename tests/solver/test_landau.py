"""Amplitudes, tricritical points and cusps, against closed forms and against solutions beside the line."""

import mpmath
import numpy as np
import pytest
from sympy import cosh, exp, log, symbols

import rbmsym
from rbmsym.certify import certify_line
from rbmsym.cli import main
from rbmsym.errors import AbsentError, InputError, ModelError
from rbmsym.language import (
    Model,
    average,
    binary,
    coexistence,
    cusp,
    instability,
    nonnegative,
    positive,
    real,
    spinodal,
    tricritical,
    vanishing,
)

beta, h, D, m, e = symbols("beta h D m e")


def ferromagnet(site, parameter, span, **fields):
    lines = {"P-F": instability("P", m), "F-spinodal": spinodal("F"), "F-coexistence": coexistence("F")}
    lines["tricritical"] = tricritical("P-F", solve_for=(parameter, "T"))
    lines["cusp"] = cusp("F-spinodal", solve_for=(parameter, "T"))
    parameters = {beta: positive(inverse="T"), parameter: span}
    branches = {"P": vanishing(m), "F": vanishing()}
    return Model(site - beta * m**2 / 2, parameters=parameters, order=(m,), branches=branches, lines=lines, **fields)


RANDOM_FIELD = ferromagnet(average(log(2 * cosh(beta * (m + h * e))), e), h, nonnegative(), priors={e: binary()})
BLUME_CAPEL = ferromagnet(log(1 + 2 * exp(-beta * D) * cosh(beta * m)), D, real())


@pytest.fixture(autouse=True)
def precision():
    with mpmath.workdps(60):
        yield


def test_known_amplitudes():
    glass = rbmsym.load("sk").line("P-SG", "T", J0=0, landau=True)
    assert (glass.amplitude, glass.exponent, glass.forward) == (pytest.approx(1, rel=1e-12), 1, True)
    magnet = rbmsym.load(RANDOM_FIELD).line("P-F", "T", h=0, landau=True, digits=50)
    assert abs(magnet.amplitude**2 - 3) < 1e-49
    assert (magnet.exponent, magnet.forward) == (0.5, True)


def test_amplitude_follows_the_parameter_solved_for():
    along_t, along_beta = (rbmsym.load("sk").line("P-F", name, J0=2, landau=True) for name in ("T", "beta"))
    assert along_beta.amplitude == pytest.approx(along_t.amplitude * along_t.T, rel=1e-10)


@pytest.mark.parametrize(
    ("model", "line", "branch", "lead", "values"),
    [
        ("rbm", "P-SG", "SG", "q", {"T": 1.3, "beta_hat": 0.2, "omega_tau": 0.3, "omega_xi": 0.2}),
        ("rbm", "P-sR", "sR", "m", {"T": 2, "beta_hat": 0.8, "omega_xi": 0.2}),
        ("rbm", "SG-sR", "sR", "m", {"T": 0.5, "beta_hat": 0.8, "omega_xi": 0.3}),
        ("rbm", "SG-sR", "sR", "m", {"T": 0, "beta_hat": 0.8}),
        ("rbm_spherical", "SG-sR", "sR", "m", {"T": 0.5, "beta_hat": 0.8}),
        ("rbm_bayes", "P-F", "F", "m", {"T": 1.25, "omega_xi": 0.4}),
    ],
)
def test_amplitude_matches_the_solution_beside_the_line(model, line, branch, lead, values):
    module, distance = rbmsym.load(model), mpmath.mpf("1e-16")
    point = module.line(line, "alpha", landau=True, digits=40, **values)
    beside = module.solve(branch=branch, alpha=str(point.alpha + distance), digits=20, **values)
    assert point.forward
    assert abs(beside[lead] / (point.amplitude * distance**point.exponent) - 1) < 1e-14


def test_the_branch_turns_backward_below_the_tricritical_point():
    points = rbmsym.load(RANDOM_FIELD).line("P-F", "h", T=np.array([0.6, 0.66, 0.67, 0.9, 1.1]), landau=True)
    assert points.forward.tolist() == [False, False, True, True, False]
    assert np.isfinite(points.amplitude).tolist() == [True, True, True, True, False]


def test_no_amplitude_where_the_coefficient_vanishes():
    point = rbmsym.load(RANDOM_FIELD).line("P-F", "h", T="2/3", landau=True)
    assert point.status == "ok"
    assert np.isnan(point.amplitude)


def test_symbolic_coefficient_is_shown():
    assert "g_1 = -2*beta^4" in str(rbmsym.derive("sk").lines)


def test_tricritical_points():
    point = rbmsym.load(RANDOM_FIELD).line("tricritical", digits=40)
    assert abs(point.beta - 1.5) < 1e-39
    assert abs(3 * mpmath.tanh(point.beta * point.h) ** 2 - 1) < 1e-39
    point = rbmsym.load(BLUME_CAPEL).line("tricritical")
    assert [point.T, point.D] == pytest.approx([1 / 3, np.log(4) / 3], rel=1e-12)


def test_a_spinodal_that_ends_in_a_tricritical_point_has_no_cusp():
    with pytest.raises(AbsentError):
        rbmsym.load(RANDOM_FIELD).line("cusp")


def test_three_roots_merge_at_a_cusp():
    module = rbmsym.load("low_rank")
    point, step = module.line("cusp", digits=24), mpmath.mpf("1e-7")
    values = {"rho": str(point.rho), "Delta": str(point.Delta), "digits": 30}
    for place in (point.m - step, point.m, point.m + step):  # a double root would leave step²
        assert abs(module.equations(m=str(place), **values)["m"] - place) < 1e3 * step**3


def test_rounding_noise_is_no_coexistence():
    module = rbmsym.load(RANDOM_FIELD)
    assert module.line("F-coexistence", "T", h=0.47).status == "ok"
    with pytest.raises(AbsentError):
        module.line("F-coexistence", "T", h=0.5)


def test_refusals():
    with pytest.raises(InputError, match="continuous line"):
        rbmsym.load("low_rank").line("F-spinodal", "Delta", rho=0.1, landau=True)
    with pytest.raises(InputError, match="cannot certify"):
        certify_line("low_rank", "cusp")
    with pytest.raises(ModelError, match="spinodal"):
        rbmsym.load(RANDOM_FIELD.variant(lines={"cusp": cusp("P-F", solve_for=(h, "T"))}))


def test_command_line(capsys):
    assert main(["line", "sk", "P-F", "--for", "T", "J0=2", "--landau"]) == 0
    assert "0.8660254038" in capsys.readouterr().out
