"""Solutions that float64 cannot tell from the edge of their domain, from zero, or from T = 0."""

import math

import pytest
from scipy.optimize import brentq
from scipy.special import erfc
from sympy import besseli, cosh, exp, log, sqrt, symbols

import rbmsym
from rbmsym.language import (
    Model,
    average,
    binary,
    gaussian,
    log_z,
    mixture,
    positive,
    real,
    spinodal,
    vanishing,
    zero_temperature,
)

alpha, beta, mu, sigma, D, c, d, e, m, n, q, r, x, y, z = symbols("alpha beta mu sigma D c d e m n q r x y z")
near = pytest.approx
WARM = {beta: positive(inverse="T")}


@pytest.mark.parametrize("temperature", [0.05, 0.001])
def test_a_lattice_gas_that_is_full_or_empty_to_rounding(temperature):
    phi = beta * (2 * r**2 + mu * r) - r * log(r) - (1 - r) * log(1 - r)
    found = rbmsym.load(Model(phi, parameters={**WARM, mu: real()}, order=(r,))).solve(T=temperature, mu=[-3, -1])
    assert found.r == near([0, 1], abs=1e-13)
    assert found.phi == near([0, 1 / temperature], rel=1e-9, abs=1e-9)


def test_a_bessel_function_beyond_the_range_of_mpfr():
    phi = log(besseli(0, beta * r)) - beta * r**2 / 2
    model = Model(phi, parameters=WARM, order=(r,), branches={"P": vanishing(r), "F": vanishing()})
    assert 1 - rbmsym.load(model).solve(beta=1e9, digits=25).r == near(0.5e-9, rel=1e-8)


def test_an_error_that_is_zero_to_rounding():
    """CDMA in its mean square error. Without noise, decoding is easy below the load 2.085 (Tanaka, 2002)."""
    noise = sigma**2 + e / alpha
    phi = average(log(cosh(1 / noise + z / sqrt(noise))), z) + (e / 2 - 1) / noise - alpha * log(noise) / 2
    parameters = {alpha: positive(), sigma: positive()}
    model = Model(phi, parameters=parameters, priors={z: gaussian()}, order=(e,), lines={"easy": spinodal("RS")})
    solver = rbmsym.load(model)
    assert solver.solve(alpha=1, sigma=0.05).phi == near(math.log(10), rel=1e-10)
    assert 1 / solver.line("easy", sigma=0.01).alpha == near(2.085, abs=1e-3)


def test_of_two_mirror_images_the_positive_one_is_given():
    phi = average(log(cosh(beta * ((m + n / 4) * x + (n + m / 4) * y))), x, y) - beta * (m**2 + n**2 + m * n / 2) / 2
    branches = {"P": vanishing(m, n), "S": vanishing(m - n), "R": vanishing()}
    model = Model(phi, parameters=WARM, priors={x: binary(), y: binary()}, order=(m, n), branches=branches)
    assert (rbmsym.load(model).solve(T=[0.1, 0.2, 0.3]).m > 0.9).all()


def test_the_spin_one_glass_at_zero_temperature():
    """Its paramagnet with d = 1 has an infinite phi, so the one with d = 0 does not bound the glass."""
    site = log(1 + 2 * exp(beta**2 * (d - q) / 2 - beta * D) * cosh(beta * sqrt(q) * z))
    solver = rbmsym.load(
        Model(
            beta**2 * (q**2 - d**2) / 4 + average(site, z),
            parameters={**WARM, D: real()},
            priors={z: gaussian()},
            order=(q, d),
            overlaps=(q,),
            branches={"P": vanishing(q), "SG": vanishing()},
            limits=zero_temperature(beta, {d: q + c / beta}),
        )
    )

    def field(t):
        """The D at which spins are zero for |z| < t."""
        width = math.sqrt(erfc(t / math.sqrt(2)))
        return t * width + math.exp(-t * t / 2) / math.sqrt(2 * math.pi) / width

    found = solver.solve(T=0, D=[0.5, 2])
    assert found.branch.tolist() == ["SG", "P"]
    assert found.q[0] == near(erfc(brentq(lambda t: field(t) - 0.5, 0, 0.5, xtol=1e-15) / math.sqrt(2)), rel=1e-10)


def test_perfect_recovery_in_the_error():
    """Noiseless compressed sensing recovers the signal from any alpha above its density."""
    gain = alpha / e
    site = average(log_z(x, gain, gain * x + sqrt(gain) * z), x, z)
    priors = {x: mixture((0.6, 0), (0.4, 0, 1)), z: gaussian()}
    phi = site - gain * (0.4 - e) / 2 - alpha * log(e) / 2
    found = rbmsym.load(Model(phi, parameters={alpha: positive()}, priors=priors, order=(e,))).solve(alpha=[0.38, 0.42])
    assert found.e[0] > 0.2
    assert found.e[1] == 0


def test_the_self_check_finds_a_conjugate_at_the_edge_of_its_domain():
    """Hopfield's model with noisy couplings. At q = 0 the equation for r has a second root, which is no paramagnet."""
    room = 1 - beta * (1 - q)
    patterns = alpha * (beta * q / room - log(room) - beta**2 * r * (1 - q)) / 2
    site = average(log(cosh(beta * sqrt(alpha * r + 3 * q) * z)), z)
    model = Model(
        patterns + 3 * beta**2 * (1 - q) ** 2 / 4 + site,
        parameters={**WARM, alpha: positive()},
        priors={z: gaussian()},
        order=(q,),
        conjugate=(r,),
        overlaps=(q, r),
        branches={"P": vanishing(q), "SG": vanishing()},
        example={beta: 0.8, alpha: 1.7},
    )
    assert rbmsym.load(model).solve(T=4, alpha=1).phi == near(3 / 64 - math.log(0.75) / 2)


def test_wells_between_jumps_at_zero_temperature():
    """Blume, Emery and Griffiths: the ferromagnet has the energy D - 1, and stays metastable up to D = 2."""
    phi = log(1 + 2 * exp(beta * (q - D)) * cosh(beta * m)) - beta * (m**2 + q**2) / 2
    branches = {"P": vanishing(m), "F": vanishing()}
    model = Model(
        phi, parameters={**WARM, D: real()}, order=(m, q), branches=branches, limits=zero_temperature(beta, {})
    )
    found = rbmsym.load(model).solve(T=0, D=1.1)
    assert (found.branch, found.others[0].energy) == ("P", near(0.1))
