"""Free energies as their papers write them. The values were computed from separately derived equations."""

import math
from functools import cache

import pytest
from sympy import atanh, cosh, exp, log, sqrt, symbols

import rbmsym
from rbmsym.language import (
    Model,
    average,
    binary,
    coexistence,
    cusp,
    fraction,
    gaussian,
    gaussian_tail,
    instability,
    log_z,
    mixture,
    nonnegative,
    positive,
    real,
    spinodal,
    vanishing,
    zero_of,
    zero_temperature,
)
from rbmsym.numerics.arithmetic import Arithmetic

alpha, beta, rho, kappa, D, J, C = symbols("alpha beta rho kappa D J C")
m, m1, m2, m3, m_hat, q, r, d, sigma, s, x, x1, x2, x3, z = symbols("m m1 m2 m3 m_hat q r d sigma s x x1 x2 x3 z")
near = pytest.approx
WARM = {beta: positive(inverse="T")}


def spin_one():
    site = log(3) + log_z(s, 2 * beta * D - beta**2 * (d - q), beta * sqrt(q) * z)
    return Model(
        beta**2 * (q**2 - d**2) / 4 + average(site, z),
        parameters=WARM | {D: real()},
        priors={s: mixture((1 / 3, -1), (1 / 3, 0), (1 / 3, 1)), z: gaussian()},
        order=(q, d),
        overlaps=(q,),
        branches={"P": vanishing(q), "SG": vanishing()},
    )


def sk_in_the_width():
    return Model(
        beta**2 * (1 - sigma**2) ** 2 / 4 + average(log(2 * cosh(beta * sigma * z)), z),
        parameters=WARM,
        priors={z: gaussian()},
        order=(sigma,),
        overlaps=(sigma,),
        branches={"P": vanishing(sigma), "SG": vanishing()},
    )


def three_patterns():
    gap, field = 1 - beta * (1 - q), m1 * x1 + m2 * x2 + m3 * x3 + sqrt(alpha * r) * z
    return Model(
        -beta * (m1**2 + m2**2 + m3**2) / 2
        - alpha * beta**2 * r * (1 - q) / 2
        - alpha / 2 * (beta + log(gap) - beta * q / gap)
        + average(log(2 * cosh(beta * field)), z, x1, x2, x3),
        parameters={alpha: nonnegative()} | WARM,
        priors={z: gaussian(), x1: binary(), x2: binary(), x3: binary()},
        order=(m1, m2, m3, q, r),
        overlaps=(q, r),
        branches={"SG": vanishing(m1, m2, m3), "R": vanishing(m2, m3), "mix": vanishing(m1 - m2, m1 - m3)},
        lines={"end": spinodal("mix"), "split": instability("mix", m2 - m3)},
        limits=[zero_temperature(beta, {q: 1 - C / beta})],
    )


def two_magnets():
    """Each orders below T = 1 by itself, and J mixes them."""
    return Model(
        -beta * (m1**2 + m2**2) / 2 - beta * J * m1 * m2 + log(cosh(beta * (m1 + J * m2)) * cosh(beta * (m2 + J * m1))),
        parameters=WARM | {J: fraction()},
        priors={},
        order=(m1, m2),
        branches={"P": vanishing(m1, m2), "F": vanishing()},
        lines={"P-F": instability("P", m1)},
    )


def curie_weiss_with_entropy():
    entropy = -m * atanh(m) - log(1 - m) / 2 - log(1 + m) / 2
    return Model(
        beta * m**2 / 2 + entropy,
        parameters=WARM,
        priors={},
        order=(m,),
        branches={"P": vanishing(m), "F": vanishing()},
    )


def compressed_sensing():
    return Model(
        -m * m_hat / 2 + average(log_z(x, m_hat, m_hat * x + sqrt(m_hat) * z), x, z) - alpha / 2 * log(D + rho - m),
        parameters={alpha: positive(), rho: fraction(), D: nonnegative()},
        priors={x: mixture((1 - rho, 0), (rho, 0, 1)), z: gaussian()},
        order=(m,),
        conjugate=(m_hat,),
        outputs={"mse": rho - m},
    )


def spherical_perceptron():
    stability = average(log(gaussian_tail((kappa - sqrt(q) * z) / sqrt(1 - q))), z)
    return Model(
        (log(1 - q) + q / (1 - q)) / 2 + alpha * stability,
        parameters={alpha: nonnegative(), kappa: real()},
        priors={z: gaussian()},
        order=(q,),
        overlaps=(q,),
        outputs={"gap": 1 - q},
        lines={"capacity": zero_of("RS", "gap")},
    )


def teacher_perceptron():
    """Györgyi (1990). It is at q = 1 for any alpha, and q/(1 - q) is a guard that grows there."""
    q_hat, tail = symbols("q_hat"), gaussian_tail(sqrt(q / (1 - q)) * z)
    site = average(log(2 * cosh(q_hat + sqrt(q_hat) * z)), z)
    return Model(
        -q_hat * (1 + q) / 2 + site + 2 * alpha * average(tail * log(tail), z),
        parameters={alpha: positive()},
        priors={z: gaussian()},
        order=(q,),
        conjugate=(q_hat,),
        lines={"ends": spinodal("RS")},
    )


def phase_retrieval():
    """Barbier, Krzakala, Macris, Miolane and Zdeborová (2019)."""
    y = sqrt(q) * x + sqrt(1 - q) * z
    channel = sum(exp(-((y + sign * sqrt(q) * x) ** 2) / (2 * (1 - q))) for sign in (1, -1)) / sqrt(1 - q)
    return Model(
        (q + log(1 - q)) / 2 + alpha * average(log(channel), x, z),
        parameters={alpha: positive()},
        priors={x: gaussian(), z: gaussian()},
        order=(q,),
        branches={"P": vanishing(q), "F": vanishing()},
    )


def freezing_magnet():
    """The entropy of a spin that ends at m = 1 with a finite slope, so that m is driven onto that edge."""
    return Model(
        J * m**3 - m**2 / 2 + (1 - m) * sqrt(1 - m) + 3 * m / 2 - m**2 * 3 / 8,
        parameters={J: positive()},
        priors={},
        order=(m,),
        lines={"jump": coexistence("RS"), "ends": spinodal("RS")},
    )


def magnet_in_a_field():
    return Model(
        -beta * m**2 / 2 + log(cosh(beta * (m + J))),
        parameters=WARM | {J: real()},
        priors={},
        order=(m,),
        lines={"flip": coexistence("RS"), "ends": spinodal("RS"), "critical": cusp("ends", solve_for=(J, "T"))},
    )


def van_der_waals():
    phi = 8 * log(3 * d - 1) / 3 + beta * (3 / d - J * d)
    return Model(phi, parameters=WARM | {J: positive()}, priors={}, order=(d,), lines={"boiling": coexistence("RS")})


solver = cache(lambda model: rbmsym.load(model()))


@pytest.mark.parametrize(("D", "density"), [(0.93, 0.0256863539171), (1.2, 0.00526698934499)])
def test_the_dilute_paramagnet_is_found_and_wins(D, density):
    solution = solver(spin_one).solve(T=0.2, D=D)
    assert (solution.branch, solution.d) == ("P", near(density, rel=1e-9))


def test_an_instability_shows_in_the_first_term_that_does_not_vanish():
    solution = solver(sk_in_the_width).solve(T=0.5)
    assert (solution.branch, solution.sigma**2) == ("SG", near(0.530368392051, rel=1e-9))


def test_a_mixture_is_no_relabelled_pure_state():
    mixed = solver(three_patterns).solve(alpha=0.01, T=0.1, branch="mix")
    assert mixed.m1 == mixed.m2 == mixed.m3 == near(0.5, abs=0.02)
    assert solver(three_patterns).line("end", "alpha", T=0).alpha == near(0.0299417573758, rel=1e-9)


def test_the_mixture_gives_way_where_amit_gutfreund_and_sompolinsky_found():
    assert solver(three_patterns).line("split", "T", alpha=0).T == near(0.46, abs=0.002)


def test_two_unstable_directions_do_not_cancel():
    assert solver(two_magnets).solve(T=0.5, J=0.1, branch="P").unstable == ["m1", "m2"]
    point = solver(two_magnets).line("P-F", "T", J=0.1, digits=30)
    assert (float(10 * point.T - 11), point.others) == (near(0, abs=1e-14), [])


def test_lines_and_points_at_which_a_field_is_zero():
    magnet = solver(magnet_in_a_field)
    ends, critical = magnet.line("ends", "J", T=0.5), magnet.line("critical")
    assert [ends.J, ends.others[0].J] == near([(size := math.sqrt(0.5) - math.atanh(math.sqrt(0.5)) / 2), -size])
    assert (magnet.line("flip", "J", T=0.5).J, critical.J, critical.T) == (0, 0, near(1, rel=1e-12))


def test_a_liquid_boils_up_to_its_critical_point():
    pressures = solver(van_der_waals).line("boiling", "J", T=[0.9, 1 - 1e-4]).J
    assert pressures == near([0.6469983519, 1 - 4e-4 + 24e-8 / 5], rel=1e-10)


def test_a_root_within_a_rounding_of_the_edge():
    assert solver(curie_weiss_with_entropy).solve(T=[0.06, 0.005]).m == near([1, 1], rel=1e-12)


@pytest.mark.parametrize("noise", [1e-6, 0])
def test_compressed_sensing_has_its_low_error_phase(noise):
    solution = solver(compressed_sensing).solve(alpha=0.55, rho=0.4, D=noise)
    assert solution.mse == near(3.02439777263 * noise, rel=1e-8, abs=1e-14)
    assert math.isnan(solution.phi) == (noise == 0)  # it is +∞ on the edge
    assert [other.mse > 0.05 for other in solution.others] == [True]


def test_the_capacity_of_the_spherical_perceptron_and_nothing_beyond():
    assert solver(spherical_perceptron).line("capacity", "alpha", kappa=0).alpha == near(2, rel=1e-10)
    assert solver(spherical_perceptron).solve(alpha=[1.999, 2.001], kappa=0).status.tolist() == ["ok", "absent"]


def test_a_sheet_on_the_edge_competes_and_ends():
    """At m = 1, phi = J + 5/8 and its slope is 3 J - 1/4. At m = 0, phi = 1."""
    magnet = solver(freezing_magnet)
    assert magnet.solve(J=[0.3, 0.4]).m == near([0, 1], abs=1e-12)
    assert magnet.line("jump", "J").J == near(3 / 8, rel=1e-10)
    ends = magnet.line("ends", "J")
    assert near(1 / 12, rel=1e-9) in [one.J for one in (ends, *ends.others)]


def test_perfect_learning_leaves_one_spinodal():
    end = solver(teacher_perceptron).line("ends", "alpha")
    assert (end.alpha, end.others) == (near(1.49263181823, rel=1e-10), [])


def test_phase_retrieval_is_perfect_beyond_one_measurement_for_each_unknown():
    """Two Gaussians of one width leave a single integral, without which this takes a minute."""
    assert not solver(phase_retrieval).solver.description.regimes[-1].systems["F"].nested
    found = solver(phase_retrieval).solve(alpha=[0.4, 0.9, 1.1])
    assert found.q[0] == 0 < found.q[1] < 0.6 and found.q[2] == near(1, rel=1e-9)


def test_a_very_sparse_teacher_is_retrieved():
    solution = rbmsym.load("rbm_ternary").solve(alpha=1, T=1.193, beta_hat=0.8, rho=0.001, rho_hat=0.001)
    assert (solution.branch, solution.phi) == ("sR", near(0.102734689205, rel=1e-9))


def test_a_search_that_is_fed_nan_has_failed_and_holds_its_iterate(monkeypatch):
    sk = rbmsym.load("sk")
    monkeypatch.setattr(
        Arithmetic, "logcosh_means", lambda xp, centre, variance, orders: [variance * xp.nan] * len(orders)
    )
    with pytest.raises(rbmsym.ConvergenceError, match="no value at") as raised:
        sk.solve(T=0.5, branch="SG")
    assert list(raised.value.iterate) == ["q"] and math.isnan(raised.value.residual)
