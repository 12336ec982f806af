"""Recovery by the least L1 norm from alpha N measurements of rho N nonzero entries. It succeeds where phi > 0."""

from sympy import Abs, symbols

from rbmsym.language import Model, average, fraction, gaussian, max_over, zero_of

alpha, rho, tau, u, z = symbols("alpha rho tau u z")

excess = max_over(2 * z * u - u**2 - 2 * tau * Abs(u), u)  # the squared distance of z from [-tau, tau]

model = Model(
    alpha - rho * (1 + tau**2) - (1 - rho) * average(excess, z),
    parameters={alpha: fraction(), rho: fraction()},
    priors={z: gaussian()},
    order=(tau,),
    lines={"threshold": zero_of("RS", "phi")},
    example={alpha: 0.7, rho: 0.5},
)
