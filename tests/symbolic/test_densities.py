"""Priors given by their density, against mixtures, direct integration and separately derived equations."""

import mpmath
import numpy as np
import pytest
import sympy as sp
from sympy import Abs, Max, exp, log, oo, sqrt

import rbmsym
from rbmsym.derivations import low_rank, rbm
from rbmsym.language import Model, average, density, gaussian, log_z, mixture, nonnegative, tail_variance

A, b, m, x, z = sp.symbols("A b m x z")
LAPLACE = density(exp(-Abs(x)), x)


def load(term, prior):
    parameters = {s: nonnegative() for s in (A, b) if sp.Tuple(term, *prior.expressions).has(s)}
    priors = {x: prior} | ({z: gaussian()} if term.has(z) else {})
    return rbmsym.load(Model(term - m**2 / 2, parameters=parameters, priors=priors, order=(m,)))


@pytest.mark.parametrize(
    ("weight", "cuts"),
    [
        (exp(-Abs(x - 1)), [-oo, 1, oo]),
        (sp.S.One, [-1, 2]),
        (exp(-x) / sqrt(x), [0, 1, oo]),
        ((1 + x**2) ** -3, [-oo, 0, oo]),
        (Max(1 - x**2, 0), [-2, -1, 1, 2]),
        (exp(-1000 * (x - 1) ** 2 * (x - 3) ** 2), [0, 0.9, 1, 1.1, 2.9, 3, 3.1, oo]),
        (exp(-(x**2) / 2) + 100 * exp(-5000 * (x - 2) ** 2), [-oo, 1.9, 2, 2.1, oo]),
    ],
    ids=["Laplace", "uniform", "singular", "power", "kinks", "two wells", "spike"],
)
def test_cumulants_are_those_of_direct_integration(weight, cuts):
    module = load(log_z(x, A, m), density(weight, x, cuts[0], cuts[-1]))
    f, ends = sp.lambdify(x, weight, "mpmath"), [mpmath.mpf(float(cut)) for cut in cuts]
    for a, h in [(0, 0), (2, -1.5)]:
        with mpmath.workdps(25):
            mass, first, second = (
                mpmath.quad(lambda t, n=n, a=a, h=h: t**n * f(t) * mpmath.exp(h * t - a * t * t / 2), ends)
                for n in range(3)
            )
        assert module.equations(m=h, A=a)["m"] == pytest.approx(float(first / mass), rel=1e-11, abs=1e-15)
        assert module.jacobian(m=h, A=a)[0, 0] == pytest.approx(float(second / mass - (first / mass) ** 2), rel=1e-11)


@pytest.mark.parametrize(
    ("weight", "law"),
    [
        (exp(-((x - 1) ** 2) / 4), gaussian(1, 2)),
        (exp(-(x**2) / 2) * sp.cosh(x), mixture((0.5, 1, 1), (0.5, -1, 1))),  # which has no closed form here
    ],
    ids=["closed", "integrated"],
)
def test_a_gaussian_given_by_its_density_is_the_same_to_30_digits(weight, law):
    term = log_z(x, A, m) + average(x * sp.tanh(m * x), x) + m * tail_variance(x)
    modules = load(term, density(weight, x)), load(term, law)
    ours, theirs = (module.equations(m=0.3, A=0.5, digits=30)["m"] for module in modules)
    assert abs(ours - theirs) < 1e-29 * abs(theirs)


@pytest.mark.parametrize("noise", [0, 1e-20, 1e-8, 0.5, 1e4])
def test_a_mean_over_a_density_and_a_gaussian_of_any_width(noise):
    term = average(x * sp.atan(m * x + sqrt(b) * z + 1), x, z)
    modules = load(term, density(exp(-((x - 1) ** 2) / 2), x)), load(term, gaussian(1))
    ours, theirs = (module.equations(m=[0, 1e-9, -0.7, 30], b=noise)["m"] for module in modules)
    assert ours == pytest.approx(theirs, rel=1e-10, abs=1e-13)


def test_a_kink_under_a_density_leaves_the_density_there():
    module = load(average(Abs(m + x), x), LAPLACE)
    assert module.equations(m=0.4)["m"] == pytest.approx(1 - np.exp(-0.4), rel=1e-12)
    assert module.jacobian(m=0.4)[0, 0] == pytest.approx(np.exp(-0.4), rel=1e-12)


def test_a_weak_field_keeps_its_relative_accuracy():
    assert load(log_z(x, 0, m), LAPLACE).equations(m=1e-13)["m"] == pytest.approx(2e-13, rel=1e-13, abs=0)


def test_rank_one_estimation_with_a_laplace_signal():
    module = rbmsym.load(low_rank.model.variant(priors={low_rank.x: LAPLACE}, example={"Delta": 2}))
    assert module.solve(Delta=2).m == pytest.approx(1.08050054573, rel=1e-10)


def test_a_heavy_tail_is_no_obstacle_beside_a_frozen_variable():
    model = rbm.model.variant(priors={rbm.xi: density(exp(-sqrt(2) * Abs(x)), x)})
    found = rbmsym.load(model).solve(alpha=3, T=1, beta_hat=0.8, branch="sR")
    assert (found.m, found.d, found.phi) == pytest.approx((0.29961592652, 0.866277483384, 0.00366601725019), rel=1e-10)
    with pytest.raises(rbmsym.ModelError, match=r"tail_variance\(xi\) has no finite value"):
        rbmsym.derive(model.variant(frozen=()))


@pytest.mark.parametrize(
    ("weight", "ends", "reason"),
    [
        (1 / (1 + Abs(x)), (), "diverges towards"),
        (exp(b * x**2), (), "diverges towards"),
        (exp(-x) / x, (0, oo), "diverges at 0"),
        (x, (-1, 2), "negative"),
    ],
)
def test_a_density_that_cannot_be_normalised_is_refused_by_name(weight, ends, reason):
    with pytest.raises(rbmsym.ModelError, match=f"the density of x, .* cannot be normalised: .*{reason}"):
        load(log_z(x, A, m), density(weight, x, *ends))


def test_a_tilt_that_is_too_strong_is_refused_at_its_parameters():
    module = load(m * average(log(1 + x), x), density(exp(-(x**2) / 2), x, 0, oo).tilted(b / 2))
    assert module.solve(b=0.5).m > 0
    with pytest.raises(rbmsym.InputError, match=r"the density of x .* b=1\.5"):
        module.solve(b=1.5)


def test_a_variant_whose_prior_has_a_mean_lacks_the_paramagnet():
    """In strong noise the estimate is the prior's mean, here 1."""
    solver = rbmsym.load(low_rank.model.variant(priors={low_rank.x: density(exp(-x), x, 0, oo)}))
    found = solver.solve(Delta=1e6)
    assert (found.branch, found.others, found.m) == ("F", [], pytest.approx(1 + 1e-6, abs=1e-10))


def posterior_means(nodes, weights, quadratic, fields):
    """Of x and x², for each field."""
    exponents = np.log(weights) - quadratic * nodes**2 / 2 + fields[:, None] * nodes
    masses = np.exp(exponents - exponents.max(axis=1, keepdims=True))
    return [masses @ nodes**k / masses.sum(axis=1) for k in (1, 2)]


def test_a_signal_with_a_heavy_tail():
    signal = low_rank.model.variant(priors={low_rank.x: density((1 + x**2 / 3) ** -3, x)})
    snr = (overlap := rbmsym.load(signal).solve(Delta=0.5).m) / 0.5
    nodes, fields = np.arange(-150, 150, 0.1), np.arange(-120, 120, 0.2)
    weights = (1 + nodes**2 / 3) ** -3 / ((1 + nodes**2 / 3) ** -3).sum()
    law = np.exp(-((fields[:, None] - snr * nodes) ** 2) / (2 * snr)) @ weights * 0.2 / np.sqrt(2 * np.pi * snr)
    first, second = posterior_means(nodes, weights, snr, fields)
    assert overlap == pytest.approx(1 - law @ (second - first**2), rel=1e-8)


def test_soft_spins_whose_overlap_has_no_bound():
    q, d = sp.symbols("q d")
    phi = average(log_z(x, -(b**2) * (d - q), b * sqrt(q) * z), z) + b**2 * (q**2 - d**2) / 4
    priors = {x: density(exp(x**2 / 2 - x**4), x), z: gaussian()}
    found = rbmsym.load(Model(phi, parameters={b: nonnegative()}, priors=priors, order=(q, d), overlaps=(q,))).solve(
        b=3
    )
    nodes, fields = np.arange(-4, 4, 0.02), np.arange(-9, 9, 0.02)
    law, weights = np.exp(-(fields**2) / 2) * 0.02 / np.sqrt(2 * np.pi), np.exp(nodes**2 / 2 - nodes**4)
    first, second = posterior_means(nodes, weights, -9 * (found.d - found.q), 3 * np.sqrt(found.q) * fields)
    assert found.q > 0.1
    assert (found.q, found.d) == pytest.approx((law @ first**2, law @ second), rel=1e-10)
