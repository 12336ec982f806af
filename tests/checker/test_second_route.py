"""The second route by itself, at points known in closed form or from equations typed here."""

from fractions import Fraction

import numpy as np
import pytest
from scipy.optimize import root
from sympy import Rational, cosh, exp, log, sqrt, symbols

from rbmsym.checker.conditions import simple_lines
from rbmsym.checker.confirmation import Claim, confirm
from rbmsym.derivations import rbm, sk
from rbmsym.derivations.gallery import spherical_perceptron as gardner
from rbmsym.landscape.arithmetic import OutOfReachError
from rbmsym.language import (
    Model,
    average,
    binary,
    gaussian,
    instability,
    positive,
    tricritical,
    vanishing,
)
from rbmsym.language.phases import Line

a, s, z, y, beta, J, m, q0, q1, x = symbols("a s z y beta J m q0 q1 x")
PRIORS = {z: gaussian(), y: gaussian(), s: binary()}


def paramagnet(lines, held, solved):
    return Claim(lines, held, solved, [dict.fromkeys(sk.model.order, Fraction(0))], [0])


@pytest.mark.parametrize("wrong", [5, 17, 29])
def test_the_confirmed_digits_are_those_that_are_right(wrong):
    claim = paramagnet([sk.model.lines["P-SG"]], {sk.h: 0, sk.J0: 0}, {sk.beta: 1 + Fraction(3, 10 ** (wrong + 1))})
    assert confirm(sk.model, claim, 30) == (wrong, 30)


def test_an_instability_in_another_direction_is_not_taken():
    at = {sk.h: 0, sk.J0: Fraction(3, 2)}, {sk.beta: Fraction(2, 3)}
    assert confirm(sk.model, paramagnet([sk.model.lines["P-F"]], *at), 12) == (12, 12)
    assert confirm(sk.model, paramagnet([sk.model.lines["P-SG"]], *at), 12) == (0, 12)


def test_a_force_on_a_variable_held_at_zero_is_seen():
    claim = paramagnet(
        [sk.model.lines["P-SG"]], {sk.h: Fraction(1, 10**8), sk.J0: Fraction(1, 2)}, {sk.beta: Fraction(1)}
    )
    assert confirm(sk.model, claim, 12)[0] == 8


def test_a_tricritical_point_is_held_to_its_place_along_the_line():
    """Blume and Capel's lies at T = 1/3 and D = (2/3) log 2, on the line 1/T = 1 + exp(D/T)/2."""
    model = Model(
        -beta * m**2 / 2 + log(1 + 2 * exp(-beta * a) * cosh(beta * m)),
        parameters={beta: positive(), a: positive()},
        order=(m,),
        branches={"P": vanishing(m), "F": vanishing()},
        lines={"P-F": instability("P", m), "point": tricritical("P-F", solve_for=(beta, a))},
    )
    for along, confirmed in [(Fraction(0), 20), (Fraction(1, 10**7), 7)]:
        field = Fraction(str((log(2 * (2 + Rational(along))) / (3 + Rational(along))).evalf(40)))
        claim = Claim(
            simple_lines(model, model.lines["point"]), {}, {beta: 3 + along, a: field}, [{m: Fraction(0)}], [0, 0]
        )
        assert confirm(model, claim, 20) == (confirmed, 20)


def test_a_diverging_normalization_is_left_out_only_for_binary_weights():
    """In the Hopfield limit at T = 1/2, eR ends at a load that does not depend on the normalization."""
    from rbmsym.generated import rbm as solver

    found = solver.line("eR-spinodal", "alpha", T=0.5, beta_hat=0.8, omega_tau=1)
    state = {variable: Fraction(found[variable.name]) for variable in rbm.order}
    held = dict.fromkeys(rbm.omegas, 0) | {rbm.beta: 2, rbm.beta_hat: Rational(4, 5), rbm.omega_tau: 1}
    claim = Claim([rbm.model.lines["eR-spinodal"]], held, {rbm.alpha: Fraction(found.alpha)}, [state], [0])
    assert confirm(rbm.model, claim, 10) == (10, 10)
    claim = Claim(claim.lines, held | {rbm.omega_xi: Rational(1, 100)}, claim.solved, [state], [0])
    assert confirm(rbm.model, claim, 10)[0] < 3


def test_a_point_outside_the_domain_is_not_confirmed():
    state = {sk.m: Fraction(0), sk.q: Fraction(-1, 2)}
    with pytest.raises(OutOfReachError):
        confirm(sk.model, Claim([Line("spinodal", "SG")], {sk.h: 0, sk.J0: 0}, {sk.beta: Fraction(2)}, [state], [0]), 6)


@pytest.mark.parametrize(("alpha", "digits"), [(Fraction(2), 9), (2 + Fraction(6, 10**6), 5)])
def test_an_arrival_at_the_edge_is_confirmed_from_just_inside(alpha, digits):
    model = gardner.model
    claim = Claim(
        [model.lines["capacity"]], {gardner.kappa: 0}, {gardner.alpha: alpha}, [{gardner.q: Fraction(1)}], [0]
    )
    assert confirm(model, claim, 30) == (digits, 9)


@pytest.mark.parametrize(("coupling", "digits"), [(Fraction(1), 9), (1 + Fraction(3, 10**4), 3)])
def test_coexistence_with_a_sheet_on_the_edge(coupling, digits):
    """The free energy is 0 at m = 0, and tends to J - 1 at m = 1."""
    phi = (J - 1) * m**4 + m**2 * (1 - m) * log(1 - m) - m**2 * sqrt(1 - m)
    model = Model(phi, parameters={J: positive()}, order=(m,), branches={"P": vanishing(m), "F": vanishing()})
    claim = Claim([Line("coexistence", "P")], {}, {J: coupling}, [{m: Fraction(0)}, {m: Fraction(1)}], [0])
    assert confirm(model, claim, 30) == (digits, 9)


def test_nested_averages():
    """The end of the one-step glass of the SK model at T = 1/2, where 1 = beta J (1 - q1 + x (q1 - q0))."""
    block = average(exp(x * log(2 * cosh(beta * (J * m + sqrt(q0) * z + sqrt(q1 - q0) * y)))), y)
    phi = beta**2 * ((1 - q1) ** 2 + x * (q0**2 - q1**2)) / 4 - beta * J * m**2 / 2 + average(log(block), z) / x
    model = Model(
        phi,
        parameters={beta: positive(), J: positive()},
        priors=PRIORS,
        order=(m, q0, q1, x),
        branches={"SG": vanishing(m)},
    )
    grid = np.linspace(-9, 9, 181)
    weights = np.exp(-(grid**2) / 2) / np.exp(-(grid**2) / 2).sum()

    def equations(values):
        q0, q1, x, J = values
        field = 2 * (np.sqrt(q0) * grid[:, None] + np.sqrt(q1 - q0) * grid)
        site = np.log(2 * np.cosh(field))
        tilt = np.exp(x * site) * weights
        mean, square, energy = ((tilt * f).sum(1) / tilt.sum(1) for f in (np.tanh(field), np.tanh(field) ** 2, site))
        slope = q0**2 - q1**2 + weights @ (energy / x - np.log(tilt.sum(1)) / x**2)
        return weights @ mean**2 - q0, weights @ square - q1, slope, 1 - 2 * J * (1 - q1 + x * (q1 - q0))

    *state, coupling = map(Fraction, root(equations, [0.27, 0.62, 0.28, 1], tol=1e-13).x)
    values = {m: Fraction(0), **dict(zip((q0, q1, x), state, strict=True))}
    assert confirm(model, Claim([instability("SG", m)], {beta: 2}, {J: coupling}, [values], [0]), 10) == (10, 10)
