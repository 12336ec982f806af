"""The generated one-step functions, by plain Newton steps and against the RS modules."""

import numpy as np
import pytest

from rbmsym.generated import hopfield, hopfield_1rsb, rbm, rbm_1rsb, sk, sk_1rsb
from rbmsym.numerics.arithmetic import FLOAT64
from rbmsym.solver.equations import linearise, observe

RBM = {"alpha": 1.5, "beta": 1.2, "beta_hat": 0.8, "omega_xi": 0.3, "omega_tau": 0.2, "omega_xi_hat": 0.4}
POINTS = [
    (sk, sk_1rsb, {"beta": 2, "h": 0.1, "J0": 1.2, "m": 0.3}, {"q": (0.3, 0.6)}),
    (hopfield, hopfield_1rsb, {"alpha": 0.1, "beta": 1.3, "m": 0.3}, {"q": (0.5, 0.7), "r": (0.8, 1.4)}),
    (
        rbm,
        rbm_1rsb,
        RBM | {"p": 0.1, "m": 0.3, "d": 0.9, "p_tau": 0, "m_tau": 0.2, "d_tau": 1.1},
        {"q": (0.3, 0.6), "q_tau": (0.25, 0.5)},
    ),
]


@pytest.mark.parametrize(("symmetric", "broken", "values", "overlaps"), POINTS)
@pytest.mark.parametrize(("x", "level", "tolerance"), [(1.0, 0, 1e-11), (1e-6, 1, 1e-6)])
def test_the_ends_of_x_give_back_rs(symmetric, broken, values, overlaps, x, level, tolerance):
    levels = {f"{name[0]}{k}{name[1:]}": pair[k] for name, pair in overlaps.items() for k in (0, 1)}
    expected = symmetric.free_energy(**values, **{name: pair[level] for name, pair in overlaps.items()})
    assert broken.free_energy(**values, **levels, x=x) == pytest.approx(expected, abs=tolerance)
    assert abs(broken.free_energy(**values, **levels, x=0.5) - expected) > 1e-5


def root(module, regime, branch, start, parameters):
    system = module.solver.description.regimes[regime].systems[branch]
    u, arguments = (np.array(values, float)[:, None] for values in (start, parameters))
    with FLOAT64.working():
        for _ in range(12):
            here = linearise(FLOAT64, system, u, arguments)
            u = u - np.linalg.solve(here.jacobian[..., 0], here.residuals)
        residuals, named = observe(FLOAT64, system, u, arguments)
    assert abs(residuals).max() < 1e-12
    return {name: value[0] for name, value in named.items()}


def test_sk_has_parisis_one_step_ground_state_energy():
    assert -0.7653 < root(sk_1rsb, 0, "SG", [0.5, 1.3], [np.inf, 0, 0])["energy"] < -0.7652


def test_hopfield_retrieves_beyond_the_rs_capacity():
    found = root(hopfield_1rsb, 0, "R", [0.0519, 0.00338, 37.7, 0.9675], [0.13818, np.inf])
    assert found["m"] > 0.96 and found["q0"] < 0.999


@pytest.mark.parametrize(("regime", "start"), [(2, [0.2, 0.4, 0.3]), (3, [0.37, 0.2, 0.4, 0.3])])
def test_the_rbm_glass_agrees_with_independent_values(regime, start):
    found = root(rbm_1rsb, regime, "SG", start, [2, 2.5, 0.8, 0, 0, 0, 0, 0])
    expected = {"q0": 0.21718877245, "q1_tau": 0.52341490213, "x": 0.27921876591, "phi": -0.21994739245}
    assert {name: found[name] for name in expected} == pytest.approx(expected, abs=1e-10)


@pytest.mark.parametrize("module", [sk_1rsb, hopfield_1rsb, rbm_1rsb])
def test_every_system_has_a_seed_in_the_same_regime(module):
    model = module.solver.description
    for broken, symmetric, seeds in zip(model.regimes, model.breaking.regimes, model.breaking.seeds, strict=True):
        assert broken.where == symmetric.where
        for name, system in broken.systems.items():
            count = len(symmetric.systems[name].starts) + len(model.parameters)
            with FLOAT64.working():
                values = seeds[name].start(FLOAT64, *np.full((count, 1), 0.3))
            start = dict(zip(system.starts, values, strict=True))
            assert (start[seeds[name].gap], start[seeds[name].parisi]) == (0, 1)
