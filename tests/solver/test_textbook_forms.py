"""Free energies in the variables of the textbooks, against the self-consistent equations that these give."""

import math

import pytest
from scipy.optimize import brentq
from sympy import acos, atanh, cos, cosh, exp, log, pi, sin, sqrt, symbols, tanh

import rbmsym
from rbmsym.generated import sk
from rbmsym.language import (
    Model,
    average,
    between,
    coexistence,
    gaussian,
    gaussian_tail,
    log_z,
    nonnegative,
    positive,
    real,
    replicon,
    spinodal,
    vanishing,
)

alpha, beta, lam, h, p, m, q, r, R, x, z = symbols("alpha beta lam h p m q r R x z")
near = pytest.approx
WARM = {beta: positive(inverse="T")}


def root(function, low, high):
    return brentq(function, low, high, xtol=1e-15)


def test_an_entropy_at_the_edge_of_perfect_learning():
    """The binary perceptron at high temperature (Sompolinsky, Tishby and Seung, 1990)."""
    phi = -alpha * acos(R) / pi - (1 + R) / 2 * log((1 + R) / 2) - (1 - R) / 2 * log((1 - R) / 2)
    solver = rbmsym.load(Model(phi, parameters={alpha: positive()}, order=(R,), lines={"first": coexistence("RS")}))

    def load(r):
        return math.pi * math.sqrt(1 - r * r) * math.atanh(r)

    assert solver.solve(alpha=1).R == near(root(lambda r: load(r) - 1, 0, 0.8), rel=1e-10)
    assert (solver.solve(alpha=1.8).R, solver.solve(alpha=1.8).phi) == (1, 0)
    equal = root(lambda r: float(phi.subs({R: r, alpha: load(r)})), 0.3, 0.8)
    assert solver.line("first").alpha == near(load(equal), rel=1e-9)


@pytest.mark.parametrize("power", [3, p])
def test_a_p_spin_ferromagnet_in_a_negative_field(power):
    phi = log(cosh(beta * (power * m ** (power - 1) + h))) - beta * (power - 1) * m**power
    own = {p: between(2, 9, default=3)} if power == p else {}
    solver = rbmsym.load(Model(phi, parameters={**WARM, h: real(), **own}, order=(m,)))
    expected = root(lambda u: math.tanh((3 * u * u - 0.2) / 2) - u, -1, 0)
    assert solver.solve(T=2, h=-0.2).m == near(expected, rel=1e-10)


def test_a_p_spin_glass_whose_p_is_a_parameter():
    site = average(log(2 * cosh(beta * (h + sqrt(p * q ** (p - 1) / 2) * z))), z)
    solver = rbmsym.load(
        Model(
            beta**2 * (1 - p * q ** (p - 1) + (p - 1) * q**p) / 4 + site,
            parameters={**WARM, h: nonnegative(default=0), p: between(2, 9)},
            priors={z: gaussian()},
            order=(q,),
            overlaps=(q,),
            branches={"P": vanishing(q), "SG": vanishing()},
            lines={"AT": replicon("SG")},
        )
    )
    assert solver.solve(T=1, p=3).phi == near(math.log(2) + 1 / 4)
    assert solver.solve(T=0.5, p=2).q == near(sk.solve(T=0.5).q, rel=1e-10)
    assert solver.line("AT", "T", p=2, h=0.3).T == near(sk.line("AT", "T", h=0.3).T, rel=1e-9)


def test_a_free_energy_that_levels_off_on_the_bethe_lattice():
    message = atanh(tanh(beta) * tanh(x))
    site = log(cosh(3 * message)) + 3 * log(cosh(x) / cosh(message))
    phi = site - 3 * log(exp(beta) * cosh(2 * x) + exp(-beta)) / 2
    solver = rbmsym.load(Model(phi, parameters=WARM, order=(x,), branches={"P": vanishing(x), "F": vanishing()}))
    expected = root(lambda u: 2 * math.atanh(math.tanh(0.7) * math.tanh(u)) - u, 0.1, 9)
    assert solver.solve(beta=0.7).x == near(expected, rel=1e-10)
    assert solver.solve(beta=0.4).branch == "P"


def test_a_trial_field_in_place_of_the_magnetisation():
    phi = beta * tanh(x) ** 2 / 2 + log(cosh(x)) - x * tanh(x)
    solver = rbmsym.load(Model(phi, parameters=WARM, order=(x,), branches={"P": vanishing(x), "F": vanishing()}))
    assert solver.solve(beta=[0.5, 2, 1000]).x == near([0, root(lambda u: 2 * math.tanh(u) - u, 1, 2), 1000])


def test_gibbs_learning_whose_solution_lies_in_a_corner_of_the_domain():
    """The error falls as 0.625/alpha (Györgyi and Tishby, 1990)."""
    site = average(gaussian_tail(-R * z / sqrt(q - R**2)) * log(gaussian_tail(-sqrt(q / (1 - q)) * z)), z)
    phi = log(1 - q) / 2 + (q - R**2) / (2 * (1 - q)) + 2 * alpha * site
    model = Model(phi, parameters={alpha: positive()}, priors={z: gaussian()}, order=(q, R), overlaps=(q,))
    student = rbmsym.load(model).solve(alpha=100)
    assert student.q == near(student.R, rel=1e-10)
    assert 100 * math.acos(student.R) / math.pi == near(0.625, abs=1e-3)


def test_a_multiplier_among_the_order_parameters_is_pointed_out():
    solver = rbmsym.load(Model(exp(lam) - beta * lam, parameters=WARM, order=(lam,)))
    with pytest.raises(
        rbmsym.AbsentError, match=r"hold at lam=0\.693147, but that solution is unstable.*`multipliers`"
    ):
        solver.solve(beta=2)


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_spherical_constraint_holds_at_every_instant(by_hand):
    """Gardner's entropy, with the multiplier and the conjugate that she eliminates."""
    site = alpha * average(log(gaussian_tail(sqrt(q / (1 - q)) * z)), z)
    shared = {"parameters": {alpha: positive()}, "order": (q,)}
    reduced = Model((log(1 - q) + q / (1 - q)) / 2 + site, priors={z: gaussian()}, overlaps=(q,), **shared)
    weights = (r / (lam + r) - log(lam + r)) / 2 if by_hand else average(log_z(x, lam + r, sqrt(r) * z), z)
    whole = Model(
        (lam + q * r) / 2 + weights + site,
        priors=dict.fromkeys([z] if by_hand else [x, z], gaussian()),
        conjugate=(r,),
        multipliers=(lam,),
        overlaps=(q, r),
        **shared,
    )
    assert rbmsym.load(whole).solve(alpha=1.9).q == near(rbmsym.load(reduced).solve(alpha=1.9).q, rel=1e-10)


def test_a_pole_is_no_root():
    """The error of a portfolio from r = N/T assets per observation is 1/(1 - r) (Ciliberti and Mézard, 2007)."""
    phi = r * (q - 1) / (2 * x) - q / (2 * (1 + x))
    solver = rbmsym.load(Model(phi, parameters={r: between(0, 1, open_low=True, open_high=True)}, order=(q, x)))
    assert solver.solve(r=[0.5, 0.999]).q == near([2, 1000], rel=1e-10)


def test_the_width_of_a_field_in_place_of_the_overlap():
    solver = rbmsym.load(
        Model(
            beta**2 * (1 - x**2) ** 2 / 4 + average(log(2 * cosh(beta * (x * z + h))), z),
            parameters={**WARM, h: nonnegative()},
            priors={z: gaussian()},
            order=(x,),
            overlaps=(x,),
            branches={"P": vanishing(x), "SG": vanishing()},
        )
    )
    for point in ({"T": 0.5, "h": 0}, {"T": 2, "h": 0.5}):
        assert solver.solve(**point).x ** 2 == near(sk.solve(**point).q, rel=1e-10)
    with pytest.raises(rbmsym.AbsentError):
        solver.solve(T=2, h=0.5, branch="P")


def test_an_angle_is_given_in_its_first_turn():
    solver = rbmsym.load(Model(cos(x) ** 2 / 2 + h * sin(x), parameters={h: positive()}, order=(x,)))
    angle = solver.solve(h=0.5).x
    assert min(angle, math.pi - angle) == near(math.pi / 6, rel=1e-9)


def test_a_well_beyond_a_pole_counts_only_for_want_of_another():
    phi = -((x - h) ** 2) / 2 + lam / (1 + x)
    solver = rbmsym.load(Model(phi, parameters={h: real(), lam: real()}, order=(x,)))
    assert solver.solve(h=-4, lam=-1).x == near(root(lambda u: -4 - u + 1 / (1 + u) ** 2, -0.9, 0), rel=1e-10)
    assert solver.solve(h=-4, lam=1).x == near(root(lambda u: -4 - u - 1 / (1 + u) ** 2, -9, -2), rel=1e-10)


def test_a_curve_that_runs_into_a_corner():
    """A spherical 3-spin glass with a 3-spin ferromagnetic part h. With y = β(1 - q), q = 1/(3hy)² + 3(qy)²/2."""
    phi = beta * h * m**3 + beta**2 * (1 - q**3) / 4 + (log(1 - q) + (q - m**2) / (1 - q)) / 2
    model = Model(
        phi,
        parameters={**WARM, h: positive()},
        order=(m, q),
        overlaps=(q,),
        branches={"P": vanishing(m, q), "SG": vanishing(m), "F": vanishing()},
        lines={"end": spinodal("F")},
    )
    assert rbmsym.load(model).line("end", T=0.3).h == near(math.sqrt(2 / 3), rel=1e-10)
