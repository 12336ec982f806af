"""Order parameters coupled by a matrix that need not be positive, against the textbook self-consistent equations."""

import math

import pytest
from scipy.optimize import brentq
from sympy import cosh, log, sqrt, symbols

import rbmsym
from rbmsym.generated import sk
from rbmsym.language import (
    Model,
    average,
    binary,
    coexistence,
    gaussian,
    instability,
    nonnegative,
    positive,
    real,
    replicon,
    vanishing,
)

beta, lam, h, J, K, a, b, m, q, x, y, z = symbols("beta lam h J K a b m q x y z")
near = pytest.approx
WARM = {beta: positive(inverse="T")}


@pytest.mark.parametrize("form", ["field", "entropy"])
def test_a_coupling_of_either_sign(form):
    entropy = -((1 + m) * log(1 + m) + (1 - m) * log(1 - m)) / 2
    phi = (
        log(cosh(beta * (J * m + h))) - beta * J * m**2 / 2 if form == "field" else beta * m * (J * m / 2 + h) + entropy
    )
    solver = rbmsym.load(Model(phi, parameters={**WARM, J: real(), h: real()}, order=(m,)))
    for coupling in (-3, 0, 2):
        expected = brentq(lambda u, coupling=coupling: math.tanh(coupling * u + 0.5) - u, 0, 1, xtol=1e-14)
        assert solver.solve(T=1, J=coupling, h=0.5).m == near(expected, rel=1e-10)


@pytest.mark.parametrize("spread", [0, 1e-7])
def test_the_metamagnet_of_two_sublattices(spread):
    sites = log(cosh(beta * (h + spread * z - b + K * a))) + log(cosh(beta * (h + spread * z - a + K * b)))
    solver = rbmsym.load(
        Model(
            beta * (a * b / 2 - K * (a**2 + b**2) / 4) + average(sites, z) / 2,
            parameters={**WARM, h: nonnegative(), K: nonnegative()},
            priors={z: binary()},
            order=(a, b),
            branches={"P": vanishing(a - b), "AF": vanishing()},
            lines={"Neel": instability("P", a - b)},
        )
    )
    for within in (0.3, 1, 3):  # J is indefinite, singular and positive
        staggered = solver.solve(T=(1 + within) / 2, h=0, K=within)
        assert (staggered.branch, staggered.a, staggered.b) == ("AF", near(0.957504024), near(-0.957504024))
    assert solver.line("Neel", "h", T=0.5, K=0).h == near(0.5**0.5 + math.atanh(0.5**0.5) / 2)


def test_two_species_of_a_spin_glass_are_sk_if_their_couplings_add_to_one():
    fields = J * a + (1 - J) * b, (1 - J) * a + J * b
    pairs = J * ((1 - a) ** 2 + (1 - b) ** 2) + 2 * (1 - J) * (1 - a) * (1 - b)
    solver = rbmsym.load(
        Model(
            beta**2 * pairs / 8 + average(sum(log(cosh(beta * (sqrt(v) * z + h))) for v in fields), z) / 2,
            parameters={**WARM, J: nonnegative(), h: real()},
            priors={z: gaussian()},
            order=(a, b),
            overlaps=(a, b),
            lines={"AT": replicon("RS")},
        )
    )
    expected = sk.line("AT", "T", h=0.3, J0=0)
    for within in (0, 0.5, 0.9):
        found = solver.line("AT", "T", h=0.3, J=within)
        assert (found.T, found.a, found.b) == near((expected.T, expected.q, expected.q))


def test_a_spiked_tensor_whose_field_has_the_root_of_a_square():
    snr = 3 * lam**2 * m**2
    model = Model(
        average(log(cosh(snr + sqrt(snr) * z)), z) - snr / 2 - lam**2 * m**3,
        parameters={lam: positive()},
        priors={z: gaussian()},
        order=(m,),
        branches={"P": vanishing(m), "F": vanishing()},
        lines={"IT": coexistence("F")},
    )
    assert rbmsym.load(model).line("IT").lam * 2**0.5 == near(1.535, abs=5e-4)  # Perry, Wein and Bandeira (2016)


def test_each_free_sign_is_taken_positive():
    model = Model(
        average(log(cosh(beta * (J * m + q * (x + y)))), x, y) - beta * (J * m**2 / 2 + q**2),
        parameters={**WARM, J: nonnegative()},
        priors={x: binary(), y: binary()},
        order=(m, q),
        branches={"P": vanishing(m, q), "SG": vanishing(m), "F": vanishing(q), "mixed": vanishing()},
    )
    found = rbmsym.load(model).solve(T=0.1, J=0.6)
    assert (found.branch, found.m, found.q) == ("mixed", near(math.tanh(6 * found.m) / 2), near(0.5, abs=1e-6))
    assert found.m > 0.4


@pytest.mark.parametrize("order", [(m, x), (x, m)])
def test_a_strain_that_turns_a_transition_first_order(order):
    """With the strain x = m² put in, this is Landau's r m²/2 - m⁴/4 + m⁶/6."""
    phi = x * m**2 - x**2 / 2 - a * m**2 / 2 - m**4 / 4 - m**6 / 6
    branches, lines = {"P": vanishing(m), "F": vanishing()}, {"first": coexistence("F")}
    solver = rbmsym.load(Model(phi, parameters={a: real()}, order=order, branches=branches, lines=lines))
    assert solver.solve(a=1).branch == "P"
    assert solver.line("first").a == near(3 / 16, rel=1e-10)


def test_a_field_that_rounding_hides_still_leaves_no_paramagnet():
    phi = log(cosh(m)) / 2 - m**2 / 2 + m * (sqrt(1 + h) - 1)
    branches = {"P": vanishing(m), "F": vanishing()}
    solver = rbmsym.load(Model(phi, parameters={h: nonnegative()}, order=(m,), branches=branches))
    assert solver.solve(h=0, branch="P").m == 0
    with pytest.raises(rbmsym.AbsentError):
        solver.solve(h=1e-20, branch="P")
