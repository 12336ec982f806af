"""The Curie–Weiss magnet in random fields ±h."""

from sympy import cosh, log, symbols

from rbmsym.language import Model, average, binary, instability, nonnegative, positive, tricritical, vanishing

beta, h, m, s = symbols("beta h m s")

model = Model(
    average(log(2 * cosh(beta * (m + h * s))), s) - beta * m**2 / 2,
    parameters={beta: positive(inverse="T"), h: nonnegative()},
    priors={s: binary()},
    order=(m,),
    branches={"P": vanishing(m), "F": vanishing()},
    lines={"P-F": instability("P", m), "tricritical": tricritical("P-F", solve_for=(h, "T"))},
    example={"T": 0.7, h: 0.3},
)
