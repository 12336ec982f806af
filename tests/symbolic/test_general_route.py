"""Free energies as people type them, against values from separately derived equations."""

import mpmath
import numpy as np
import pytest
import sympy as sp
from sympy import Abs, Max, cosh, exp, log, sinh, sqrt

import rbmsym
from rbmsym.language import (
    Model,
    average,
    binary,
    gaussian,
    mixture,
    positive,
    real,
    replicon,
    vanishing,
    zero_temperature,
)

alpha, beta, J0, a, s, m, q, r, C, t, y, z = sp.symbols("alpha beta J0 a s m q r C t y z")
BETA = {beta: positive(inverse="T")}
SITES = {
    "exponentials": lambda x: log(exp(x) + exp(-x)),
    "softplus": lambda x: log(1 + exp(2 * x)) - x,
    "sech": lambda x: -log(sp.sech(x) / 2),
}


def glass(site, **more):
    return Model(
        beta**2 * (1 - q) ** 2 / 4 - beta * J0 * m**2 / 2 + average(site(beta * (J0 * m + sqrt(q) * z)), z),
        parameters=BETA | {J0: positive()},
        priors={z: gaussian()},
        order=(m, q),
        overlaps=(q,),
        branches={"P": vanishing(m, q), "SG": vanishing(m), "F": vanishing()},
        **more,
    )


def sides(term, parameters=(), priors=None):
    """The equations of -m²/2 + term."""
    used = {x: gaussian() for x in (t, y, z) if term.has(x)} | (priors or {})
    return rbmsym.load(Model(term - m**2 / 2, parameters=dict.fromkeys(parameters, real()), priors=used, order=(m,)))


@pytest.mark.parametrize("site", SITES)
def test_sk_in_any_spelling_is_unstable_when_cold_and_reaches_zero_temperature(site):
    sk = rbmsym.load(glass(SITES[site], limits=[zero_temperature(beta, {q: 1 - C / beta})]))
    found = sk.solve(T=[0.1, 0.001, 0], J0=1.5, branch="F")
    assert found.m[:2] == pytest.approx([0.743783481104, 0.719893795516], rel=1e-10)
    assert found.m[2] == pytest.approx(float(mpmath.erf(1.5 * found.m[2] / np.sqrt(2))), rel=1e-10)
    assert "replicon" in sk.solve(T=0.1, J0=1.5, branch="F").unstable


@pytest.mark.parametrize(("outer", "inner"), [(t, y), (y, t)])
def test_an_inner_variable_stays_in_its_average_whatever_its_name(outer, inner):
    term = average(cosh(outer) * log(cosh(m * outer + sqrt(a - m**2) * inner)), t, y)
    # The weight cosh t shifts t by ±1, which leaves the mean of log cosh(m + √a z).
    shifted = sides(sqrt(sp.E) * average(log(cosh(m + sqrt(a) * z)), z), [a])
    assert sides(term, [a]).equations(m=0.4, a=0.5) == pytest.approx(shifted.equations(m=0.4, a=0.5), rel=1e-11)


def test_a_jump_of_a_size_keeps_its_value_at_an_atom():
    spin = {s: mixture((0.5, 0), (0.25, 1), (0.25, -1))}
    assert sides(m * average(sp.sign(Abs(s) + Abs(s) ** 3), s), priors=spin).equations(m=0.1)["m"] == pytest.approx(0.5)


def test_conjugates_stay_until_the_zero_temperature_limit_is_differentiated():
    """The bidirectional associative memory with equal layers (Barra, Catania, Decelle and Seoane, 2023)."""
    M, N, P, R, D = sp.symbols("M N P R D")
    gap = 1 - beta**2 * (1 - q) * (1 - r)
    layers = sum(average(log(2 * cosh(beta * (sqrt(alpha * p) * z + x))), z) for p, x in [(P, N), (R, M)])
    noise = beta**2 * ((q * (1 - r) + r * (1 - q)) / gap - P * (1 - q) - R * (1 - r)) - log(gap)
    model = Model(
        layers - beta * M * N + alpha * noise / 2,
        parameters=BETA | {alpha: positive()},
        priors={z: gaussian()},
        order=(M, N, q, r),
        conjugate=(P, R),
        overlaps=(q, r, P, R),
        branches={"SG": vanishing(M, N), "R": vanishing()},
        limits=[zero_temperature(beta, {q: 1 - C / beta, r: 1 - D / beta})],
    )
    assert rbmsym.load(model).solve(alpha=0.1, T=0, branch="SG").energy == pytest.approx(-1.01536178484, rel=1e-10)


@pytest.mark.parametrize(
    ("term", "values", "expected"),
    [
        (m * average(exp(-((z - 1) ** 2) / (2 * s**2)) / s, z), {"s": 0.02}, 0.606530635464),
        (m * average(exp(s * z - s**2 / 2), z), {"s": 20}, 1),
        (log(2 * cosh(4 * m) + s) / 4, {"s": 0}, np.tanh(2)),
        (log(1e-20 + 2 * cosh(s * m)) / s, {"s": 4000}, 1),
        (log(sinh(s * m) / (s * m)) / s**2, {"s": 1e-9}, 1 / 6),
        (log(sp.besseli(0, s * m)) / s, {"s": 2}, 0.446389965896535),
        (average(Max(Abs(m + z) - s, 0) ** 2, z) / 2, {"s": 1}, 0.197796557401306 - 0.029306793762605),
        (average((m + z) / Abs(2 * m + 2 * z), z) * s, {"s": 1}, 0.352065326764299),
        (average(z * sp.sign(m + z + z**3), z) * s, {"s": 1}, None),
        (m * (sp.sinc(s + 1) * sp.cos(m) + sp.sinc(s + 1) * s), {"s": -1}, np.cos(0.5) - np.sin(0.5) / 2 - 1),
    ],
    ids=["narrow", "far", "no weight", "tiny weight", "0/0", "Bessel", "threshold", "x/|x|", "jump", "twice"],
)
def test_equations_of_awkward_terms(term, values, expected):
    if expected is None:  # the mean is twice the Gaussian density at the jump
        expected = float(mpmath.diff(lambda x: 2 * mpmath.npdf(mpmath.findroot(lambda u: x + u + u**3, 0)), 0.5))
    assert sides(term, [s]).equations(m=0.5, **values)["m"] == pytest.approx(expected, rel=1e-11)


def test_a_replicon_that_cannot_be_derived_leaves_the_rest(caplog):
    model = glass(lambda x: log(2 * cosh(x)), lines={"AT": replicon("F")})
    odd = model.variant(phi=model.phi + q * average(sp.atan(sqrt(q) * z) ** 2, z) / 100)
    module = rbmsym.load(odd)
    assert "leaves out the replicon" in caplog.text
    found = module.solve(T=0.5, J0=1.5)
    assert (found.branch, found.m) == ("F", pytest.approx(0.7325, abs=0.01))
    with pytest.raises(rbmsym.ConvergenceError, match="replicon is unknown: the overlaps change"):
        module.line("AT", "T", J0=1.5)


def test_a_root_of_a_decimal_is_exact():
    module = sides(m * average(sqrt(0.2) * z**2, z), priors={z: binary()})
    with mpmath.workdps(40):
        assert abs(module.solve(digits=30).m ** 2 * 5 - 1) < 1e-29


def test_a_rounded_number_limits_the_digits():
    module = sides(m * sp.sin(0.3))
    assert module.solve().m == pytest.approx(np.sin(0.3))
    with pytest.raises(rbmsym.InputError, match=r"0\.29552.* rounded"):
        module.solve(digits=30)


def test_terms_that_cancel_in_float64_are_taken_with_more_digits():
    peak = average(z**2 * exp(-2000 * (m * z - 1) ** 2), z)
    with mpmath.workdps(30):
        cuts = [1, 1.2, 1.25, 1.3, 1.5]
        slope = mpmath.diff(
            lambda x: mpmath.quad(lambda u: u * u * mpmath.exp(-2000 * (x * u - 1) ** 2) * mpmath.npdf(u), cuts), 0.8, 2
        )
    assert sides(peak).jacobian(m=0.8)[0, 0] == pytest.approx(float(slope), rel=1e-9)


@pytest.mark.parametrize("roles", [{"order": (q,), "conjugate": (r,)}, {"order": (r, q)}])
def test_a_conjugate_that_shares_its_field_with_the_overlap_vanishes_with_it(roles):
    """SK with couplings of variance 1 + a, of which only the part a is decoupled by r."""
    site = average(log(cosh(beta * sqrt(q + r) * z)), z)
    model = Model(
        site + beta**2 * ((1 - q) ** 2 - 2 * r * (1 - q) + a * (1 - q**2)) / 4,
        parameters=BETA | {a: positive()},
        priors={z: gaussian()},
        overlaps=(q, r),
        branches={"P": vanishing(q), "SG": vanishing()},
        **roles,
    )
    assert rbmsym.derive(model).stationary[r] == a * q
    found = rbmsym.load(model).solve(T=[1, 1.99, 2.01], a=3)
    assert found.branch.tolist() == ["SG", "SG", "P"] and found.unstable.tolist() == [("replicon",), ("replicon",), ()]
    assert found.q[0] == pytest.approx(rbmsym.load("sk").solve(T=0.5).q, rel=1e-10)
