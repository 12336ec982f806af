"""Symmetries that exchange variables, hold on one branch only, or show only after some algebra."""

import pytest
import sympy as sp
from sympy import cosh, exp, log, sqrt

import rbmsym
from rbmsym.language import (
    Model,
    average,
    binary,
    gaussian,
    instability,
    mixture,
    positive,
    real,
    tricritical,
    vanishing,
    zero_temperature,
)

beta, h, K, a, b, m, p, q, r, z = sp.symbols("beta h K a b m p q r z")
WARM = {beta: positive(inverse="T")}


@pytest.fixture(scope="module")
def metamagnet():
    """Two sublattices, with the coupling K within each and -1 between them."""
    sites = sum(log(2 * cosh(beta * (h - other + K * own))) for own, other in [(a, b), (b, a)])
    model = Model(
        beta * (a * b / 2 - K * (a**2 + b**2) / 4) + sites / 2,
        parameters=WARM | {h: positive(), K: positive()},
        order=(a, b),
        branches={"P": vanishing(a - b), "AF": vanishing()},
        lines={"Neel": instability("P", a - b), "tricritical": tricritical("Neel", solve_for=(h, "T"))},
    )
    return rbmsym.load(model)


def test_the_tricritical_point_of_a_metamagnet(metamagnet):
    """It lies at T = (1 + K)(1 - 1/3K)."""
    point = metamagnet.line("tricritical", K=0.8)
    assert (point["T"], point.others) == (pytest.approx(1.05, rel=1e-10), [])


def test_its_staggered_magnetisation_grows_as_a_root(metamagnet):
    line = metamagnet.line("Neel", "T", h=0.3, K=0.8, landau=True)
    below = metamagnet.solve(T=line["T"] - 1e-6, h=0.3, K=0.8)
    assert (line.exponent, line.amplitude) == (0.5, pytest.approx(abs(below.a - below.b) / 1e-3, rel=1e-5))


@pytest.mark.parametrize("sign", [1, -1])
def test_mirror_images_within_a_branch_may_differ_in_stability(sign):
    """The Ashkin–Teller model with equal magnetisations m, which orders where β (1 + sign·p) = 1."""
    site = log(2 * exp(sign * beta * K * p) * cosh(2 * beta * m) + 2 * exp(-sign * beta * K * p))
    model = Model(
        site - beta * (m**2 + K * p**2 / 2),
        parameters=WARM | {K: positive()},
        order=(m, p),
        branches={"P": vanishing(m, p), "product": vanishing(m), "B": vanishing()},
        lines={"Baxter": instability("product", m)},
    )
    found = rbmsym.load(model).line("Baxter", "T", K=10)
    temperatures = [point["T"] for point in (found, *found.others) if point.boundary]
    assert temperatures == [pytest.approx(1.99990916297, rel=1e-9)]


def test_of_two_edges_that_are_images_the_positive_one_is_given():
    """Stoner's fully polarised ferromagnet."""
    kinetic = sum((1 + x) ** sp.Rational(5, 3) for x in (m, -m))
    model = Model(
        K * m**2 / 3 + h * m - 3 * kinetic / 10,
        parameters={K: positive(), h: real(default=0)},
        order=(m,),
        branches={"P": vanishing(m), "F": vanishing()},
    )
    assert rbmsym.load(model).solve(K=1.3).m == pytest.approx(1)


def test_a_branch_is_kept_by_an_identity_between_roots():
    """The random orthogonal model, whose G′ is typed in another form than differentiation gives."""
    x = beta * (1 - q)
    root = sqrt(1 + 4 * x**2)
    trace = (root - 1 - log((1 + root) / 2)) / 4 + beta * q * (root - 1) / (4 * x)
    model = Model(
        trace - r * (1 - q) / 2 + average(log(2 * cosh(sqrt(r) * z)), z),
        parameters=WARM,
        priors={z: gaussian()},
        order=(q,),
        conjugate=(r,),
        overlaps=(q, r),
        branches={"P": vanishing(q), "SG": vanishing()},
    )
    found = rbmsym.load(model).solve(T=0.5)
    assert (found.branch, found.phi) == ("P", pytest.approx(float(log(2) + trace.subs({q: 0, beta: 2})), rel=1e-12))


def test_directions_that_feed_each_other_without_bound_are_unstable():
    """Two correlated patterns at T = 0."""
    x, y = sp.symbols("x y")
    model = Model(
        average(log(2 * cosh(beta * x * (a + b * y))), x, y) - beta * (a**2 + b**2) / 2,
        parameters=WARM,
        priors={x: binary(), y: mixture((0.65, 1), (0.35, -1))},
        order=(a, b),
        branches={"P": vanishing(a, b), "R": vanishing()},
        limits=[zero_temperature(beta, {})],
    )
    for digits in (None, 20):
        assert rbmsym.load(model).solve(T=0, branch="P", digits=digits).unstable == ["a", "b"]
