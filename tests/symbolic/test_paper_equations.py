"""Each derived equation against the paper's, typed here with its misprints corrected."""

import random

import pytest
import sympy
from sympy import Rational, sqrt, symbols

import rbmsym
from rbmsym.language import average, log_z
from rbmsym.symbolic.averages.means import LogCoshMean, TanhSquaredMean

alpha, beta, beta_hat, T, v = symbols("alpha beta beta_hat T v")
o_xi, o_tau, o_xi_hat, o_tau_hat, o_s = symbols("omega_xi omega_tau omega_xi_hat omega_tau_hat omega_s")
p, m, q, d, p_tau, m_tau, q_tau, d_tau, d_tau_hat = symbols("p m q d p_tau m_tau q_tau d_tau d_tau_hat")
xi, tau, xi_hat, tau_hat, s, z = symbols("xi tau xi_hat tau_hat s z")
root = sqrt(beta * beta_hat)
tau2 = log_z(tau, -beta * d, 0).of_order(2)  # ⟨τ²⟩_τ, below (12)


@pytest.fixture(scope="module")
def rbm():
    return rbmsym.derive("rbm")


@pytest.fixture(scope="module")
def bayes():
    return rbmsym.derive("rbm_bayes")


def same(derived, printed):
    return sympy.expand(derived - printed) == 0


def overlaps(weight, planted, *others):
    """(13)-(16) for one layer: the overlaps with the example, the teacher, another replica, and itself."""
    mean, variance, over = weight.of_order(1), weight.of_order(2), (planted, *others)
    square = average(mean**2, *over)
    return average(s * mean, *over), average(planted * mean, *over), square, average(variance, *over) + square


def test_conjugates_11_12(rbm):
    printed = {
        "p_hat_tau": beta * alpha * o_xi * p_tau,
        "m_hat_tau": root * m,
        "q_hat_tau": beta * q,
        "d_hat_tau": beta * d / 2,
        "p_hat": beta * o_tau * p,
        "m_hat": alpha * root * m_tau,
        "q_hat": alpha * beta * q_tau,
        "d_hat": alpha * beta / 2 * (d_tau - tau2),
    }
    for name, side in printed.items():
        assert same(rbm.stationary[name], side), name


def test_order_parameters_13_to_18(rbm):
    field = alpha * root * m_tau * xi_hat + sqrt(alpha * beta * q_tau) * z + beta * o_tau * p * s
    weights = log_z(xi, alpha * beta * (q_tau - d_tau + tau2), field)
    hidden = log_z(tau, beta * (q - d), root * m * tau_hat + sqrt(beta * q) * z + beta * alpha * o_xi * p_tau * s)
    printed = (*overlaps(weights, xi_hat, z, s), *overlaps(hidden, tau_hat, z, s))
    assert list(rbm.eliminated) == [p, m, q, d, p_tau, m_tau, q_tau, d_tau]
    for (variable, derived), side in zip(rbm.eliminated.items(), printed, strict=True):
        assert same(derived, side), variable


def test_bayes_optimal_28_to_31(bayes):
    snr = alpha * beta * m_tau
    weights = log_z(xi, alpha * beta * (m_tau - d_tau + tau2), snr * xi_hat + sqrt(snr) * z)
    hidden = log_z(tau, beta * (m - d), beta * m * tau_hat + sqrt(beta * m) * z)
    printed = (*overlaps(weights, xi_hat, z)[1::2], *overlaps(hidden, tau_hat, z)[1::2])
    assert list(bayes.eliminated) == [m, d, m_tau, d_tau]
    for (variable, derived), side in zip(bayes.eliminated.items(), printed, strict=True):
        assert same(derived, side), variable


def appendix_b(omega, quadratic, planted, shared, example, mean, variance):
    """(98)-(102), or (103)-(108), for a teacher unit that is ±mean plus a Gaussian of this variance."""
    gamma, phi = omega / (1 + omega * quadratic), sqrt(1 - omega) / omega
    scale, spin = gamma * phi, sqrt(1 - o_s)
    noise = planted**2 * variance + shared + example**2 * o_s
    fields = {e: (scale * (planted * mean + e * example * spin), scale**2 * noise) for e in (1, -1)}
    m_star = sum(LogCoshMean(1, *field) for field in fields.values()) / 2
    m_s = sum(e * LogCoshMean(1, *field) for e, field in fields.items()) / 2
    q_bar = sum(TanhSquaredMean(*field) for field in fields.values()) / 2
    overlap = (
        gamma**2 * (planted**2 * (mean**2 + variance) + shared + example**2)
        + scale**2 * q_bar
        + 2 * gamma**2 * phi * (example * spin * m_s + planted * mean * m_star)
        + 2 * gamma**3 * phi**2 * noise * (1 - q_bar)
    )
    return (
        gamma * example + scale**2 * o_s * example * (1 - q_bar) + scale * spin * m_s,
        gamma * planted * (mean**2 + variance) + scale**2 * variance * planted * (1 - q_bar) + scale * mean * m_star,
        overlap,
        gamma + scale**2 * (1 - q_bar) + overlap,
    )


@pytest.mark.parametrize("seed", range(3))
def test_appendix_b_98_to_108(rbm, seed):
    """An identity for any odd function in the place of ⟨tanh⟩ and any even one in that of ⟨tanh²⟩."""
    moment, tilt = (1 - beta * d * o_tau**2) / (1 - beta * d * o_tau) ** 2, 1 - beta_hat * o_tau_hat
    seen = alpha * root * m_tau, alpha * beta * q_tau, beta * o_tau * p
    hidden = root * m, beta * q, beta * alpha * o_xi * p_tau
    printed = (
        *appendix_b(o_xi, alpha * beta * (q_tau - d_tau + moment), *seen, sqrt(1 - o_xi_hat), o_xi_hat),
        *appendix_b(o_tau, beta * (q - d), *hidden, sqrt(1 - o_tau_hat) / tilt, o_tau_hat / tilt),
    )
    draw = random.Random(seed)
    point = {x: sympy.Float(draw.uniform(0.1, 0.9), 40) for x in (*rbm.model.order, *rbm.model.parameters)}

    def value(side):
        side = side.replace(TanhSquaredMean, lambda a, v: sympy.cos(a) * v)
        return side.replace(LogCoshMean, lambda n, a, v: a**3 + a * v if n == 1 else 1 - sympy.cos(a) * v).xreplace(
            point
        )

    for (variable, derived), side in zip(rbm.explicit.written_out().items(), printed, strict=True):
        assert abs(value(derived) - value(side)) < 1e-30, variable


@pytest.mark.parametrize("end", [0, 1])
def test_appendix_b_is_regular_at_the_ends(rbm, end):
    ends = dict.fromkeys([o_xi, o_tau, o_xi_hat, o_tau_hat, o_s], sympy.S(end))
    assert not any(side.xreplace(ends).has(sympy.nan, sympy.zoo) for side in rbm.explicit.written_out().values())


def test_linear_terms_44_45_49_50(rbm):
    xi2 = log_z(xi, alpha * beta * (tau2 - d_tau), 0).of_order(2)
    glass, signal = (rbm.expansion(name, 1, branch="P") for name in "qm")
    assert same(glass["q"], alpha * beta * q_tau * xi2**2)
    assert same(glass["q_tau"], beta * q * tau2**2)
    assert same(signal["m"], alpha * root * m_tau * xi2)
    assert same(signal["m_tau"], root * m * average(tau_hat**2, tau_hat) * tau2)
    assert same(signal["d_tau"], tau2)  # (42)
    assert same(signal["d"], xi2)  # (43)
    assert signal["p"] == signal["q"] == glass["m"] == 0


def test_linear_terms_37_38(bayes):
    series = bayes.expansion("m", 1, branch="P", explicit=True).written_out()
    moment = (1 - beta * o_tau**2) / (1 - beta * o_tau) ** 2
    assert sympy.simplify(series["m"].subs({d: 1, d_tau: moment}) - alpha * beta * m_tau) == 0
    assert sympy.simplify(series["m_tau"].subs(d, 1) - beta * m * moment**2) == 0


def test_third_order_for_binary_weights(rbm, bayes):
    binary = {o_xi: 0, q_tau: v / (alpha * beta), m_tau: v / (alpha * beta)}
    glass = rbm.expansion("q", branch="P", explicit=True).written_out()["q"]
    signal = bayes.expansion("m", explicit=True).written_out()["m"]
    assert same(glass.subs(binary), v - 2 * v**2 + Rational(17, 3) * v**3)
    assert same(signal.subs(binary), v - v**2 + Rational(5, 3) * v**3)


def test_conditions_39_46_52(rbm, bayes):
    assert bayes.lines["P-F"] == rbm.lines["P-SG"] == sympy.Eq(1, alpha * beta**2 * d_tau**2)
    assert rbm.lines["P-sR"] == sympy.Eq(1, alpha * beta_hat * beta * d_tau * d_tau_hat)
    moments = rbm.lines.transition("P-sR").definitions
    assert sympy.cancel(moments[d_tau_hat] - (1 - beta_hat * o_tau_hat**2) / (1 - beta_hat * o_tau_hat) ** 2) == 0
    assert sympy.cancel(moments[d_tau] - (1 - beta * o_tau**2) / (1 - beta * o_tau) ** 2) == 0


def test_triple_point_54(rbm):
    assert [condition.args for condition in rbm.lines["triple"]] == [
        (alpha, 1 / (beta_hat * d_tau_hat) ** 2),
        (T, d_tau / (beta_hat * d_tau_hat)),
    ]


@pytest.mark.parametrize(
    ("line", "k"),
    [("P-SG", 1 / sqrt(alpha)), ("P-sR", 1 / (alpha * beta_hat * d_tau_hat)), ("triple", beta_hat * d_tau_hat)],
)
def test_closed_forms_in_temperature(rbm, line, k):
    form = rbm.lines.closed_forms[line]
    printed = o_tau + (1 + sqrt(1 + 4 * k * o_tau * (1 - o_tau))) / (2 * k)
    assert same(form["T"].xreplace(form.definitions), printed)


def test_closed_forms_at_the_ends(rbm):
    forms = {name: form.written_out()["T"] for name, form in rbm.lines.closed_forms.items()}
    assert forms["P-SG"].subs(o_tau, 0) == sqrt(alpha)
    assert forms["P-SG"].subs(o_tau, 1) == 1 + sqrt(alpha)
    assert sympy.cancel(forms["P-sR"].subs({o_tau: 1, o_tau_hat: 1}) - 1 - alpha * beta_hat / (1 - beta_hat)) == 0


def test_spin_glass_to_retrieval(rbm):
    assert rbm.lines["SG-sR"].lhs == 1
    assert same(rbm.lines["SG-sR"].rhs, alpha * beta * beta_hat * d_tau_hat * (d - q) * (d_tau - q_tau))
    spherical = rbmsym.derive("rbm_spherical").lines["SG-sR"].rhs
    assert same(spherical, alpha * beta * beta_hat * d_tau_hat * (1 - q) * (d_tau - q_tau))


def test_replicon(rbm):
    field = alpha * root * m_tau * xi_hat + sqrt(alpha * beta * q_tau) * z
    weights = log_z(xi, alpha * beta * (q_tau - d_tau + tau2), field).of_order(2)
    hidden = log_z(tau, beta * (q - d), root * m * tau_hat + sqrt(beta * q) * z).of_order(2)
    assert rbm.lines["AT"].lhs == 1
    assert same(rbm.lines["AT"].rhs, alpha * beta**2 * average(weights**2, xi_hat, z) * average(hidden**2, tau_hat, z))
