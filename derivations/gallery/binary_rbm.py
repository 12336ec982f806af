"""Unsupervised learning of one binary feature by a student that knows the teacher's temperature."""

from sympy import cosh, exp, log, sqrt, symbols

from rbmsym.language import Model, average, gaussian, instability, positive, vanishing

alpha, beta, m, q, m_hat, q_hat, t, z = symbols("alpha beta m q m_hat q_hat t z")

weight = average(log(2 * cosh(m_hat + sqrt(q_hat) * z)), z)
example = exp(-(beta**2) / 2) * average(cosh(beta * t) * log(cosh(beta * (m * t + sqrt(q - m**2) * z))), t, z)

model = Model(
    weight - m * m_hat + (alpha * beta**2 - q_hat) * (1 - q) / 2 + alpha * example,
    parameters={alpha: positive(), beta: positive()},
    priors={t: gaussian(), z: gaussian()},
    order=(m, q),
    conjugate=(m_hat, q_hat),
    overlaps=(q, q_hat),
    branches={"P": vanishing(m, q), "F": vanishing()},
    lines={"P-F": instability("P", m)},
    example={alpha: 2, beta: 1},
)
