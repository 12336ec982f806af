"""The bidirectional associative memory: two layers of N spins each, which store alpha N pairs of patterns."""

from sympy import cosh, log, sqrt, symbols

from rbmsym.language import Model, average, gaussian, nonnegative, positive, spinodal, vanishing, zero_temperature

alpha, beta, z = symbols("alpha beta z")
m1, m2, q1, q2, r1, r2, C1, C2 = symbols("m1 m2 q1 q2 r1 r2 C1 C2")

layers = sum(average(log(2 * cosh(beta * (m + sqrt(alpha * r) * z))), z) for m, r in [(m2, r1), (m1, r2)])
gap = 1 - beta**2 * (1 - q1) * (1 - q2)
noise = beta**2 * ((q1 * (1 - q2) + q2 * (1 - q1)) / gap - r1 * (1 - q1) - r2 * (1 - q2)) - log(gap)

model = Model(
    layers - beta * m1 * m2 + alpha * noise / 2,
    parameters={alpha: nonnegative(), beta: positive(inverse="T")},
    priors={z: gaussian()},
    order=(m1, m2, q1, q2),
    conjugate=(r1, r2),
    overlaps=(q1, q2, r1, r2),
    branches={"P": vanishing(m1, m2, q1, q2), "SG": vanishing(m1, m2), "R": vanishing()},
    lines={"capacity": spinodal("R")},
    limits=[zero_temperature(beta, {q1: 1 - C1 / beta, q2: 1 - C2 / beta})],
    example={alpha: 0.1, "T": 0.2},
)
