"""The replicon of one model in several spellings: each gives the same line, or says that it has none."""

import numpy as np
import pytest
import sympy as sp
from scipy.special import log_ndtr
from sympy import Abs, cosh, exp, log, sqrt

import rbmsym
from rbmsym.language import (
    Model,
    average,
    density,
    gaussian,
    gaussian_tail,
    instability,
    interpolating,
    log_z,
    positive,
    real,
    replicon,
    vanishing,
    zero_temperature,
)

alpha, beta, kappa, h, q, d, g, V, q_hat, s, y, z = sp.symbols("alpha beta kappa h q d g V q_hat s y z")
MAPS = {"linear": q, "cubic": (q + q**3) / 2, "committee": 2 * sp.asin(q) / sp.pi}
SPHERE = (log(1 - q) + q / (1 - q)) / 2


def model(phi, order=(q,), overlaps=(q,), priors=None, **more):
    return Model(
        phi,
        parameters={x: real() if x == kappa else positive() for x in (alpha, beta, kappa, h) if phi.has(x)},
        priors={x: gaussian() for x in (y, z) if phi.has(x)} | (priors or {}),
        order=order,
        overlaps=overlaps,
        lines={"AT": replicon("RS")},
        **more,
    )


def channel(kind, u):
    """The term of the free energy, and log Z of one pattern as a function of its field and its noise."""
    if kind == "margin":
        return average(log(gaussian_tail((kappa - sqrt(u) * z) / sqrt(1 - u))), z), lambda x, v: log_ndtr(x / v**0.5)
    if kind == "quadratic":
        return -log(4 - 3 * u) / 2 - 3 * (u + kappa**2) / (8 - 6 * u), lambda x, v: -3 * x**2 / (2 + 6 * v)
    nodes, weights = np.polynomial.hermite_e.hermegauss(120)
    return (
        average(log(average(1 / (1 + exp(kappa - sqrt(u) * z - sqrt(1 - u) * y)), y)), z),
        lambda x, v: np.log(1 / (1 + np.exp(-x[:, None] - v**0.5 * nodes)) @ weights),
    )


@pytest.mark.parametrize("kind", ["margin", "quadratic", "nested"])
@pytest.mark.parametrize("name", MAPS)
def test_a_perceptron_whose_patterns_feel_a_function_of_the_overlap(name, kind):
    """With f = log Z, the gain of the replicon is α (1 - q)² (u'' E f'² + u'² E f''²)."""
    term, site = channel(kind, MAPS[name])
    found = rbmsym.load(model(SPHERE + alpha * term)).solve(alpha=0.8, kappa=0.3)
    u, slope, bend = (float(MAPS[name].diff(q, n).subs(q, found.q)) for n in range(3))
    nodes, weights = np.polynomial.hermite_e.hermegauss(80)
    below, here, above = (site(u**0.5 * nodes - 0.3 + step, 1 - u) for step in (-1e-3, 0, 1e-3))
    first, second = (above - below) / 2e-3, (above + below - 2 * here) / 1e-6
    gain = 0.8 * (1 - found.q) ** 2 * weights @ (bend * first**2 + slope**2 * second**2) / weights.sum()
    assert 2 * (1 - found.q) ** 2 * found.margins["replicon"] == pytest.approx(1 - gain, abs=1e-6)


def gardner(overlap):
    return SPHERE.subs(q, overlap) + alpha * channel("margin", overlap)[0]


@pytest.mark.parametrize("overlap", [g, 1 - g, g**2], ids=str)
def test_the_at_line_does_not_depend_on_the_variable(overlap):
    found = rbmsym.load(model(gardner(overlap), (g,), (g,))).line("AT", "alpha", kappa=-0.5)
    assert found.alpha == pytest.approx(3.95070131345, rel=1e-10)


@pytest.mark.parametrize(
    "site", [lambda x: log(1 + exp(-2 * x)), lambda x: Abs(x) + log(1 + exp(-2 * Abs(x)))], ids=["0/1", "by halves"]
)
def test_a_site_may_lack_a_linear_term_or_be_written_in_pieces(site):
    phi = beta**2 * (1 - q) ** 2 / 4 + average(site(beta * (h + sqrt(q) * z)), z)
    assert rbmsym.load(model(phi)).line("AT", "h", beta=2).h == pytest.approx(0.569933830310, rel=1e-10)


def misleading(name):
    field, room = beta * (h + sqrt(q) * z), 1 - beta**2 * (d - q) / 10
    pairs, outside = beta**2 * (q**2 - d**2) / 4, -log(room) / 2 + 9 * beta**2 * (d - q) / (20 * room)
    spin = log(cosh(3 * field / sqrt(10) / room))
    match name:
        case "constant outside":
            return model(pairs + outside + average(field**2 / (20 * room) + spin, z), (q, d))
        case "square outside":
            return model(pairs + outside + beta**2 * (h**2 + q) / (20 * room) + average(spin, z), (q, d))
        case "response":
            phi = pairs.subs(d, q + V) + average(log_z(s, -(beta**2) * V, field), z)
            return model(phi, (q, V), priors={s: interpolating(0.1)})
        case "ratio":
            site = log(gaussian_tail(kappa * sqrt(1 + g) - sqrt(g) * z))
            return model((g - log(1 + g)) / 2 + alpha * average(site, z), (g,), (g,))
    entropy = (V - q_hat + q * q_hat - log(V) + q_hat / V) / 2
    return model(entropy + alpha * channel("margin", q)[0], overlaps=(q, q_hat), conjugate=(q_hat, V))


@pytest.mark.parametrize("name", ["constant outside", "square outside", "response", "ratio", "sphere"])
def test_a_spelling_that_hides_the_site_has_no_replicon_and_says_so(name, caplog):
    module = rbmsym.load(written := misleading(name))
    assert "leaves out the replicon" in caplog.text
    free, *held = map(str, written.parameters)
    with pytest.raises(rbmsym.ConvergenceError, match=r"replicon is unknown: .* d - q"):
        module.line("AT", free, **dict.fromkeys(held, 0.5))


def test_a_margin_without_a_value_is_not_passed_off_as_stable(caplog):
    """At T = 0 the pairing susceptibility of a normal metal is a divergent integral."""
    metal = Model(
        4 * average(log(2 * cosh(beta * sqrt(s**2 + d**2) / 2)), s) - beta * d**2 / g,
        parameters={beta: positive(inverse="T"), g: positive()},
        priors={s: density(1, s, 0, 1)},
        order=(d,),
        branches={"N": vanishing(d), "SC": vanishing()},
        lines={"critical": instability("N", d)},
        limits=[zero_temperature(beta, {})],
    )
    bcs = rbmsym.load(metal)
    assert bcs.solve(T=0, g=0.3).d == pytest.approx(1 / np.sinh(1 / 0.3), rel=1e-10)
    assert bcs.solve(T=0, g=0.3, branch="N").unstable == []
    assert "the stability of N to d has no value" in caplog.text


def test_an_inner_mean_may_underflow():
    """The parity machine with two hidden units, whose equation is positive up to q = 0.9987 at α = 20."""
    agree = sum(gaussian_tail(x * sqrt(q / (1 - q)) * y) * gaussian_tail(x * sqrt(q / (1 - q)) * z) for x in (1, -1))
    machine = rbmsym.load(model((q + log(1 - q)) / 2 + 2 * alpha * average(agree * log(agree), y, z)))
    step = 1e-5
    above, below = machine.free_energy(q=[0.9 + step, 0.9 - step], alpha=20)
    assert machine.equations(q=0.9, alpha=20)["q"] - 0.9 == pytest.approx((above - below) / (2 * step), rel=1e-7)
