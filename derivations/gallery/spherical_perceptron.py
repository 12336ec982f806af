"""The perceptron with spherical weights. Its solutions shrink to a point at the capacity, where q reaches 1."""

from sympy import log, sqrt, symbols

from rbmsym.language import Model, average, gaussian, gaussian_tail, nonnegative, real, zero_of

alpha, kappa, q, z = symbols("alpha kappa q z")

pattern = log(gaussian_tail((kappa - sqrt(q) * z) / sqrt(1 - q)))

model = Model(
    (log(1 - q) + q / (1 - q)) / 2 + alpha * average(pattern, z),
    parameters={alpha: nonnegative(), kappa: real(default=0)},
    priors={z: gaussian()},
    order=(q,),
    overlaps=(q,),
    outputs={"spread": 1 - q},
    lines={"capacity": zero_of("RS", "spread")},
    example={alpha: 1},
)
