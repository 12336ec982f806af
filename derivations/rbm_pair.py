"""The binary RBM with two hidden units: Eq. (10) with matrices for its order parameters, and without p."""

from sympy import Expr, Matrix, sqrt, symbols  # noqa: I001

from rbmsym.language import (
    Model, average, between, binary, exchangeable, gaussian, instability, joint, log_z, nonnegative, replicon,
    vanishing, vector,
)  # fmt: skip

alpha, beta, beta_hat, c, c_hat = symbols("alpha beta beta_hat c c_hat")
xi, tau, xi_hat, tau_hat, z = (vector(name, 2) for name in ["xi", "tau", "xi_hat", "tau_hat", "z"])
m, q, m_tau, q_tau = (exchangeable(name, 2) for name in ["m", "q", "m_tau", "q_tau"])
m_hat, q_hat, m_hat_tau, q_hat_tau = (exchangeable(name, 2) for name in ["m_hat", "q_hat", "m_hat_tau", "q_hat_tau"])
d, d_tau = (exchangeable(name, 2, diagonal=1) for name in ("d", "d_tau"))  # a binary unit has the square 1
d_hat, d_hat_tau = (exchangeable(name, 2, diagonal=0) for name in ("d_hat", "d_hat_tau"))
weights, teacher, signs = (
    joint(*(((1 + correlation * a * b) / 4, (a, b)) for a in (1, -1) for b in (1, -1))) for correlation in (c, c_hat, 0)
)


def dot(a: Matrix, b: Matrix) -> Expr:
    return (a.T * b).trace()


hidden = log_z(tau, q_hat_tau - 2 * d_hat_tau, m_hat_tau * tau_hat + sqrt(q_hat_tau) * z)
weight = log_z(xi, q_hat - 2 * d_hat, m_hat * xi_hat + sqrt(q_hat) * z)
m_apart, q_apart = m[0, 0] - m[0, 1], q[0, 0] - q[0, 1]

model = Model(
    dot(q_hat, q) / 2 - dot(m_hat, m) - dot(d_hat, d) + average(weight, z, xi_hat)
    + alpha * (dot(q_hat_tau, q_tau) / 2 - dot(m_hat_tau, m_tau) - dot(d_hat_tau, d_tau) + average(hidden, z, tau_hat))
    + alpha * (beta * (dot(d, d_tau) - dot(q, q_tau)) / 2 + sqrt(beta * beta_hat) * dot(m, m_tau))
    - alpha * log_z(tau, -beta * d, 0),
    parameters={
        alpha: nonnegative(), beta: nonnegative(inverse="T"), beta_hat: nonnegative(inverse="T_hat"),
        **{correlation: between(0, 1, open_high=True, default=0) for correlation in (c, c_hat)},
    },
    priors={
        xi: weights, xi_hat: teacher, tau: binary(), z: gaussian(),
        tau_hat: signs.tilted(beta_hat / 2 * Matrix([[1, c_hat], [c_hat, 1]])),
    },
    order=(m, q, d, m_tau, q_tau, d_tau),
    conjugate=(m_hat, q_hat, d_hat, m_hat_tau, q_hat_tau, d_hat_tau),
    overlaps=(q, q_tau, q_hat, q_hat_tau),
    branches={
        "P": vanishing(*m, *q), "aligned": vanishing(*m, q_apart), "SG": vanishing(*m),
        "common": vanishing(m_apart, q_apart), "split": vanishing(m_apart), "sR": vanishing(),
    },
    lines={
        "P-common": instability("P", sum(m[0, :])), "common-sR": instability("common", m_apart),
        "P-aligned": instability("P", sum(q[0, :])), "aligned-common": instability("aligned", sum(m[0, :])),
        "aligned-SG": instability("aligned", q_apart), "SG-split": instability("SG", sum(m[0, :])),
        "common-split": instability("common", q_apart), "split-sR": instability("split", m_apart),
        "AT": replicon("sR"),
    },
    example={alpha: 3, "T": 0.7, beta_hat: 0.8, c: 0.2, c_hat: 0.1},
)  # fmt: skip
