"""The limits for continuous weights and for densities, against a very small temperature."""

import numpy as np
import pytest
import sympy as sp

import rbmsym
from rbmsym.derivations import rbm
from rbmsym.language import Model, average, density, positive, zero_temperature

POINTS = {"alpha": [3, 3, 0.5], "omega_xi": [1, 0.3, 0.5], "omega_tau": [0, 0.5, 1], "omega_tau_hat": 0.2}


@pytest.mark.parametrize(
    ("name", "outputs", "tolerance"),
    [("rbm", ["cosine", "m_tau", "q_tau", "d_tau"], 1e-7), ("rbm_spherical", ["m", "q", "d"], 1e-3)],
)
def test_continuous_weights(name, outputs, tolerance):
    cold, cool = (rbmsym.load(name).solve(T=T, beta_hat=0.8, **POINTS) for T in (0, 1e-9))
    assert list(cold.branch) == list(cool.branch) == ["sR", "sR", "SG"]
    for output in outputs:
        assert cold[output] == pytest.approx(cool[output], rel=tolerance)
    if name == "rbm":
        assert -cold.energy == pytest.approx(cool.phi + np.log(1e9) / 2, rel=1e-7)
    else:
        assert -cold.energy == pytest.approx(cool.phi * np.array([1e-9**0.5, 1e-9, 1e-9]), rel=tolerance)


def test_a_random_field_with_a_density():
    beta, h, m, x = sp.symbols("beta h m x")
    model = Model(
        -beta * m**2 / 2 + average(sp.log(sp.cosh(beta * (m + h * x))), x),
        parameters={beta: positive(inverse="T"), h: positive()},
        priors={x: density(sp.exp(-sp.Abs(x)), x)},
        order=(m,),
        limits=[zero_temperature(beta, {})],
    )
    cold, cool = rbmsym.load(model).solve(T=[0, 1e-6], h=0.5).m
    assert cold == pytest.approx(1 - np.exp(-2 * cold), rel=1e-11)
    assert cold == pytest.approx(cool, rel=1e-9) != 0


def test_a_variant_drops_a_limit_that_it_cannot_have():
    stiff = rbm.model.variant(phi=rbm.phi - rbm.beta**2 * (rbm.d - 1) ** 2)
    assert [limit.where.get(rbm.omega_xi) for limit in rbmsym.derive(stiff).limits] == [0, 0]


def test_a_variant_may_use_the_name_of_a_symbol_of_a_limit():
    decay = rbm.model.variant(phi=rbm.phi - rbm.L * rbm.beta * rbm.d, parameters={rbm.L: positive()})
    equations = rbmsym.derive(decay).limits[-1].equations
    assert "L_cold" in equations
    assert any(side.has(rbm.L) for side in equations.values())
