"""Integrands that are kept whole, against closed forms and mpmath's quadrature."""

import gmpy2
import mpmath
import pytest
import sympy as sp
from sympy import Rational, besseli, cosh, exp, log, sqrt

import rbmsym
from rbmsym.cli import main
from rbmsym.landscape.action import Action
from rbmsym.landscape.jets import Differences
from rbmsym.language import Model, average, gaussian, instability, nonnegative, positive, vanishing, zero_temperature
from rbmsym.language import gaussian_tail as H
from rbmsym.symbolic.averages.composites import Composite, with_composites
from rbmsym.symbolic.averages.removable import slope_at_zero
from rbmsym.symbolic.averages.stable import stabilised

alpha, beta, K, J0, C, m, q, z = sp.symbols("alpha beta K J0 C m q z")
FIELD = beta * (J0 * m + sqrt(q) * z)


def normal_mean(function, *cuts):
    return mpmath.quad(lambda x: function(x) * mpmath.npdf(x), sorted([-10, -3, 0, 3, 10, *cuts]))


# Bayes-optimal learning of the labels sign(|u| - K) with spherical weights.
INSIDE = H((-K - sqrt(q) * z) / sqrt(1 - q)) - H((K - sqrt(q) * z) / sqrt(1 - q))
DOOR = Model(
    q / 2 + log(1 - q) / 2 + alpha * average(INSIDE * log(INSIDE) + (1 - INSIDE) * log(1 - INSIDE), z),
    parameters={alpha: positive(), K: positive()},
    priors={z: gaussian()},
    order=(q,),
    branches={"P": vanishing(q), "R": vanishing()},
    lines={"onset": instability("P", q)},
)


@pytest.fixture(scope="module")
def door():
    return rbmsym.load(DOOR)


def test_the_symmetric_door_is_learned_from_where_the_second_hermite_coefficient_says(door):
    inside, coefficient = mpmath.erf(0.5 / mpmath.sqrt(2)), mpmath.npdf(0.5)
    expected = inside * (1 - inside) / coefficient**2
    assert door.line("onset", K=0.5).alpha == pytest.approx(float(expected), rel=1e-10)


def test_an_interval_keeps_its_digits_in_both_tails(door):
    overlap = mpmath.mpf(0.999)

    def entropy(x):
        low, high = ((end - mpmath.sqrt(overlap) * abs(x)) / mpmath.sqrt(1 - overlap) for end in (-0.5, 0.5))
        shares = mpmath.ncdf(high) - mpmath.ncdf(low), mpmath.ncdf(-high) + mpmath.ncdf(low)
        return sum(share * mpmath.log(share) for share in shares)

    expected = overlap / 2 + mpmath.log(1 - overlap) / 2 + normal_mean(entropy, -0.8, -0.5, -0.2, 0.2, 0.5, 0.8)
    assert door.free_energy(alpha=1, K=0.5, q=0.999) == pytest.approx(float(expected), rel=1e-11)


def test_so_does_the_direct_integration_of_the_self_check(door):
    action = Action(DOOR, {})
    with (differences := Differences()).working():
        point = {alpha: gmpy2.mpfr(1), K: gmpy2.mpfr(0.5), q: gmpy2.mpfr(0.99)}
        value = float(differences.jet(action.phi, point)())
    assert value == pytest.approx(door.free_energy(alpha=1, K=0.5, q=0.99), rel=1e-9)


def test_a_threshold_far_from_the_centre_of_a_wide_field_loses_no_digits():
    tail = H((K - sqrt(q) * z) / sqrt(1 + alpha - q))
    model = Model(
        average(tail, z) + q**2 / 2,
        parameters={alpha: nonnegative(), K: positive()},
        priors={z: gaussian()},
        order=(q,),
    )
    # The mean is H(K/√(1 + α)) whatever q is, so that its slope vanishes.
    assert rbmsym.load(model).equations(alpha=0, K=1, q=1 - 1e-7)["q"] == pytest.approx(0, abs=1e-7)


def glass(site, **more):
    return Model(
        beta**2 * (1 - q) ** 2 / 4 - beta * J0 * m**2 / 2 + average(site, z),
        parameters={beta: positive(inverse="T"), J0: positive()},
        priors={z: gaussian()},
        order=(m, q),
        branches={"SG": vanishing(m), "F": vanishing()},
        **more,
    )


def test_show_names_the_function_and_the_standalone_file_writes_it_out(tmp_path, capsys):
    (path := tmp_path / "rotors.py").write_text(
        "from sympy import besseli, log, sqrt, symbols\n"
        "from rbmsym.language import Model, average, gaussian, positive\n"
        "g, m, z = symbols('g m z')\n"
        "site = log(1 + (besseli(1, g * m + z) / besseli(0, g * m + z)) ** 4)\n"
        "model = Model(average(site, z) - m**2 / 2, parameters={g: positive()}, priors={z: gaussian()}, order=(m,))\n"
    )
    assert main(["show", str(path), "--part", "stationary"]) == 0
    shown = capsys.readouterr().out
    assert "m = g*E_z[f'(z + g*m)]" in shown and "f(u) = log(1 + " in shown
    assert main(["derive", str(path), "--standalone", "--out", str(tmp_path / "out")]) == 0
    site = sp.lambdify(z, log(1 + (besseli(1, z) / besseli(0, z)) ** 4), "mpmath")
    expected = 2 * normal_mean(lambda x: x * site(0.6 + x))
    assert rbmsym.load(path).equations(g=2, m=0.3)["m"] == pytest.approx(float(expected), rel=1e-11)


def test_a_composite_site_has_its_zero_temperature_limit():
    site = log(2 * cosh(FIELD) + exp(FIELD / 2) + exp(-FIELD / 2) + 1)
    assert with_composites(stabilised(average(site, z)), {z: gaussian()}).has(Composite)
    found = rbmsym.load(glass(site, limits=[zero_temperature(beta, {q: 1 - C / beta})])).solve(T=0, J0=1.5, branch="F")
    assert found.m > 0.5 and found.m == pytest.approx(float(mpmath.erf(1.5 * found.m / mpmath.sqrt(2))), rel=1e-10)


def test_an_even_composite_keeps_the_glass_and_an_uneven_one_does_not():
    ratio = besseli(1, FIELD) / besseli(0, FIELD)
    assert rbmsym.derive(glass(log(1 + ratio**4))).stationary[m].has(Composite)
    assert rbmsym.load(glass(log(cosh(FIELD)) + log(1 + ratio**4))).solve(T=0.3, J0=0.5, branch="SG").q > 0.5
    with pytest.raises(rbmsym.ModelError, match="SG"):
        rbmsym.derive(glass(log(2 + ratio**3)))


def test_a_tiny_slope_is_not_rounded_to_a_simple_fraction():
    assert slope_at_zero(log(1 + z**2 / 3), z, 2) == Rational(2, 3)
    assert slope_at_zero(log(1 + z**2 / 3) + z / 10**40, z, 1) is None
