"""An array gives at each point what a single solve gives."""

import numpy as np
import pytest

from rbmsym import InputError
from rbmsym.generated import rbm

COUNT = 10_000
OUTPUTS = ("p", "m", "q", "d", "m_tau", "q_tau", "d_tau", "phi", "phi_bare", "cosine")


@pytest.fixture(scope="module")
def scattered():
    rng = np.random.default_rng(0)
    values = {"alpha": 0.01 * 3000 ** rng.random(COUNT), "T": 0.05 * 100 ** rng.random(COUNT)}
    for name in ("omega_xi", "omega_tau", "omega_xi_hat", "omega_tau_hat", "omega_s"):
        values[name] = np.clip(rng.uniform(-1, 2, COUNT), 0, 1)  # a third each at 0 and at 1
    values["beta_hat"] = rng.uniform(0.02, 0.98, COUNT) / np.maximum(values["omega_tau_hat"], 1 / 3)
    return values, rbm.solve(**values)


def sample(scattered, each):
    """Points of every phase, with their place in the array."""
    values, solutions = scattered
    for branch in ("P", "SG", "sR", "eR"):
        for k in np.flatnonzero(solutions.branch == branch)[:each]:
            yield k, {name: column[k] for name, column in values.items()}


def test_random_points_are_all_solved(scattered):
    solutions = scattered[1]
    assert np.flatnonzero(solutions.status != "ok").tolist() == []
    assert set(solutions.branch) == {"P", "SG", "sR", "eR"}
    assert not any((other.status == "failed").any() for other in solutions.others)
    assert (solutions.m >= 0).all() and (solutions.p >= 0).all() and (solutions.q <= solutions.d + 1e-12).all()


def test_a_sample_agrees_with_twenty_digits(scattered):
    solutions = scattered[1]
    for k, point in sample(scattered, 15):
        precise = rbm.solve(digits=20, **point)
        assert (solutions.branch[k], list(solutions.unstable[k])) == (precise.branch, precise.unstable), point
        for name in OUTPUTS:
            assert solutions[name][k] == pytest.approx(float(precise[name]), 1e-10, 1e-13, nan_ok=True), (name, point)


def test_a_point_of_an_array_equals_a_single_solve(scattered):
    solutions = scattered[1]
    for k, point in sample(scattered, 10):
        single = rbm.solve(**point)
        assert solutions.branch[k] == single.branch
        np.testing.assert_array_equal([solutions[name][k] for name in OUTPUTS], [single[name] for name in OUTPUTS])


def test_one_bad_point_does_not_spoil_the_rest():
    solutions = rbm.solve(
        alpha=[3, -1, np.nan, np.inf, 3, 3, 0.1, 3],
        T=[0.8, 1, 1, 1, 0, 1, 3, 0],
        beta_hat=[0.8, 0.8, 0.8, 0.8, 0.8, 4, 0.8, 0.8],
        omega_xi=[0, 0, 0, 0, 1.5, 0, 0, 0],
        omega_tau_hat=0.5,
        branch="sR",
    )
    assert solutions.status.tolist() == ["ok", *["invalid"] * 5, "absent", "ok"]
    assert solutions.converged.tolist() == np.isfinite(solutions.m).tolist() == [True, *[False] * 6, True]
    assert solutions.m[[0, -1]].tolist() == [
        rbm.solve(alpha=3, T=T, beta_hat=0.8, omega_tau_hat=0.5).m for T in (0.8, 0)
    ]


def test_a_line_takes_arrays():
    points = rbm.line("SG-sR", "alpha", T=[0.5, 2, -1, 0], beta_hat=0.8)
    assert points.status.tolist() == ["ok", "absent", "invalid", "ok"]
    singles = [rbm.line("SG-sR", "alpha", T=T, beta_hat=0.8).alpha for T in (0.5, 0)]
    assert points.alpha[[0, 3]] == pytest.approx(singles, rel=1e-10)


@pytest.mark.parametrize("digits", [None, 20])
@pytest.mark.parametrize("rows", [0, 1, 3])
def test_every_field_has_the_broadcast_shape(rows, digits):
    solutions = rbm.solve(alpha=np.linspace(1, 3, rows)[:, None], T=[0.5, 3], beta_hat=0.8, digits=digits)
    assert {solutions[name].shape for name in solutions if name != "others"} == {(rows, 2)}


def test_shapes_that_do_not_broadcast_are_named():
    with pytest.raises(InputError, match=r"alpha \(2,\), T \(3,\)"):
        rbm.solve(alpha=[1, 2], T=[1, 2, 3], beta_hat=0.8)


def test_a_neighbour_next_to_a_line_does_not_change_the_precision_of_a_point():
    values = {"alpha": 1, "beta_hat": 0.5, "branch": "SG", "digits": 20}
    alone, together = rbm.solve(T=0.5, **values), rbm.solve(T=[0.5, 0.999999], **values)
    assert (together.q[0], together.residual[0]) == (alone.q, alone.residual)
