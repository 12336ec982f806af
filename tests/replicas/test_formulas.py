"""The generated one-step functions against the RS modules."""

import pytest

from rbmsym.generated import hopfield, hopfield_1rsb, rbm, rbm_1rsb, sk, sk_1rsb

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
