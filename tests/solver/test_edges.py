"""Gardner's perceptron with biased patterns, which reaches q = 1 while its mean weight M stays free."""

import pytest
from scipy.optimize import minimize_scalar
from scipy.stats import norm
from sympy import log, sqrt, symbols

import rbmsym
from rbmsym.language import Model, average, gaussian, gaussian_tail, positive, vanishing, zero_of

alpha, q, M, z = symbols("alpha q M z")
pattern = [average(log(gaussian_tail((-sign * M - sqrt(q) * z) / sqrt(1 - q))), z) for sign in (1, -1)]
BIASED = Model(
    (log(1 - q) + q / (1 - q)) / 2 + alpha * (3 * pattern[0] + pattern[1]) / 4,
    parameters={alpha: positive()},
    priors={z: gaussian()},
    order=(q, M),
    outputs={"gap": 1 - q},
    lines={"capacity": zero_of("RS", "gap")},
)


def test_the_variable_that_reaches_the_edge_need_not_be_listed_last():
    def load(t):
        return (1 + t * t) * norm.cdf(t) + t * norm.pdf(t)

    least = minimize_scalar(lambda t: (3 * load(-t) + load(t)) / 4).fun
    assert rbmsym.load(BIASED).line("capacity").alpha == pytest.approx(1 / least, rel=1e-9)


def test_an_arrival_that_cannot_be_located_is_not_called_absent():
    """The branch is followed in M, by which it differs from its parent. It reaches q = 1 at alpha = 1."""
    model = Model(
        M**2 - M**4 / 2 + (1 - alpha) * log(1 - q) + q + (q * M) ** 2 / 10,
        parameters={alpha: positive()},
        order=(q, M),
        branches={"P": vanishing(M), "RS": vanishing()},
        outputs={"gap": 1 - q},
        lines={"capacity": zero_of("RS", "gap")},
    )
    with pytest.raises(rbmsym.ConvergenceError):
        rbmsym.load(model).line("capacity")
