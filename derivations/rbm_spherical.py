"""The spherical RBM: a multiplier that holds d = 1 takes the place of z(ξ), as in Eq. (55)."""

from sympy import sqrt, symbols

from rbmsym.derivations import rbm
from rbmsym.derivations.rbm import C, C_tau, alpha, beta, d, d_hat, m_tau, mu, omega_tau, q, q_hat, q_tau, r, xi
from rbmsym.language import zero_temperature

omega, w = symbols("omega w")

# As T → 0, q̂ and 2d̂ cancel but for a term w, which holds the weights on the sphere.
root = sqrt(beta)
saturated = {d: 1, q: 1 - C / root, q_tau: 1 - C_tau / root, d_hat: q_hat / 2 - root * w}
unbounded = {d: 1, q: 1 - C / beta, q_tau: beta * r, m_tau: root * mu, d_hat: q_hat / 2 - beta * w}

model = rbm.model.variant(
    normalization=-alpha * beta * omega * (d - 1) / 2,
    multipliers=(omega,),
    limits=[
        *(limit for limit in rbm.model.limits if limit.binary),
        zero_temperature(beta, saturated, continuous=xi, where={omega_tau: 0}),
        zero_temperature(beta, unbounded, continuous=xi),
    ],
    example={rbm.omega_xi: 0.05},
)
