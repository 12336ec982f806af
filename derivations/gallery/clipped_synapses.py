"""The Hopfield model with each synapse replaced by its sign, which acts as Gaussian noise on the couplings."""

from sympy import cosh, log, pi, sqrt, symbols

from rbmsym.language import Model, average, gaussian, nonnegative, positive, spinodal, vanishing, zero_temperature

alpha, beta, m, q, r, z, C = symbols("alpha beta m q r z C")

clipping = pi / 2 - 1  # the variance of that noise, over alpha
gap = 1 - beta * (1 - q)
noise = beta * q / gap - log(gap) - beta**2 * r * (1 - q) + clipping * beta**2 * (1 - q**2) / 2

model = Model(
    average(log(2 * cosh(beta * (m + sqrt(alpha * r) * z))), z) - beta * m**2 / 2 + alpha * noise / 2,
    parameters={alpha: nonnegative(), beta: positive(inverse="T")},
    priors={z: gaussian()},
    order=(m, q),
    conjugate=(r,),
    overlaps=(q, r),
    branches={"SG": vanishing(m), "R": vanishing()},
    lines={"capacity": spinodal("R")},
    limits=[zero_temperature(beta, {q: 1 - C / beta})],
    example={alpha: 0.05, "T": 0.2},
)
