"""Teacher–student RBM with arbitrary priors: Eq. (10) of Manzan and Tantari (2024), with (89) inserted."""

from sympy import sqrt, symbols

from rbmsym.language import (
    Model,
    average,
    coexistence,
    fraction,
    gaussian,
    instability,
    interpolating,
    log_z,
    meeting,
    nonnegative,
    replicon,
    spinodal,
    tail_variance,
    vanishing,
    zero_temperature,
)

alpha, beta, beta_hat = symbols("alpha beta beta_hat")
omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s = omegas = symbols(
    "omega_xi omega_tau omega_xi_hat omega_tau_hat omega_s"
)
p, m, q, d, p_tau, m_tau, q_tau, d_tau = order = symbols("p m q d p_tau m_tau q_tau d_tau")
p_hat, m_hat, q_hat, d_hat, p_hat_tau, m_hat_tau, q_hat_tau, d_hat_tau = conjugate = symbols(
    "p_hat m_hat q_hat d_hat p_hat_tau m_hat_tau q_hat_tau d_hat_tau"
)
xi, tau, xi_hat, tau_hat, s, z = symbols("xi tau xi_hat tau_hat s z")
C, C_tau, L, mu, nu, r = symbols("C C_tau L mu nu r")  # what stays finite as T → 0

hidden = log_z(tau, q_hat_tau - 2 * d_hat_tau, m_hat_tau * tau_hat + sqrt(q_hat_tau) * z + p_hat_tau * s)
weight = log_z(xi, q_hat - 2 * d_hat, m_hat * xi_hat + sqrt(q_hat) * z + p_hat * s)

phi = (
    q_hat * q / 2 + alpha * q_hat_tau * q_tau / 2
    - m_hat * m - alpha * m_hat_tau * m_tau
    - d_hat * d - alpha * d_hat_tau * d_tau
    + alpha**2 * beta / 2 * tail_variance(xi) * p_tau**2 + beta / 2 * tail_variance(tau) * p**2
    + alpha * average(hidden, z, s, tau_hat)
    + average(weight, z, s, xi_hat)
    - beta * alpha / 2 * q * q_tau + alpha * sqrt(beta * beta_hat) * m * m_tau
    - alpha * p_tau * p_hat_tau - p * p_hat
    + beta * alpha / 2 * d * d_tau
)  # fmt: skip

model = Model(
    phi,
    normalization=-alpha * log_z(tau, -beta * d, 0),  # from z(ξ)
    parameters={
        alpha: nonnegative(),
        beta: nonnegative(inverse="T"),
        beta_hat: nonnegative(inverse="T_hat"),
        **{omega: fraction(default=0) for omega in omegas},
    },
    priors={
        xi: interpolating(omega_xi),
        tau: interpolating(omega_tau),
        xi_hat: interpolating(omega_xi_hat),
        tau_hat: interpolating(omega_tau_hat).tilted(beta_hat / 2),
        s: interpolating(omega_s),
        z: gaussian(),
    },
    order=order,
    conjugate=conjugate,
    overlaps=(q, q_tau, q_hat, q_hat_tau),
    frozen=(p_tau,),  # solutions with p_tau ≠ 0 are artefacts: see docs/rbm.md
    branches={"P": vanishing(p, m, q), "SG": vanishing(p, m), "sR": vanishing(p), "eR": vanishing(m)},
    lines={
        "P-SG": instability("P", q),
        "P-sR": instability("P", m),
        "triple": meeting("P-SG", "P-sR", solve_for=(alpha, "T")),
        "SG-sR": instability("SG", m),
        "eR-spinodal": spinodal("eR"),
        "eR-coexistence": coexistence("eR"),
        "AT": replicon("sR"),
    },
    outputs={"cosine": m / sqrt(d)},
    limits=[
        zero_temperature(beta, {q: 1 - C / sqrt(beta), q_tau: 1 - C_tau / sqrt(beta)}, binary=xi, where={omega_tau: 0}),
        zero_temperature(beta, {q: 1 - C / beta, q_tau: beta * r, m_tau: sqrt(beta) * mu}, binary=xi),
        zero_temperature(beta, {p: nu / sqrt(beta), m: mu / sqrt(beta), q: r / beta, d: L / beta}, continuous=xi),
    ],
    example={alpha: 2, "T": 0.3, beta_hat: 0.8, omega_tau: 0.6},
)
