"""`rbm_pair` against separately derived values, two copies of `rbm`, and the Nishimori identity."""

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from rbmsym.generated import rbm, rbm_pair

NAMES = "m", "m_cross", "q", "q_cross", "d_cross", "phi"
seeded = settings(max_examples=4, deadline=None, derandomize=True, database=None)
loads, betas = (st.integers(low, high).map(lambda n: n / 100 + 0.003) for low, high in [(300, 600), (70, 130)])


@pytest.mark.parametrize(
    ("values", "branch", "expected"),
    [
        ((1, 1.25, 0.3), "common", (*[0.152230569524] * 4, 0.3, 0.00287906078465)),
        ((4, 1.25, 0.3), "sR", (*[0.571307847196, 0.417290034037] * 2, 0.3, 0.303887369123)),
        (
            (5, 1, 0),
            "sR",
            (0.680778982428, 0.326369119211, 0.711611337769, 0.256296452684, 0.175604640313, 0.425015914695),
        ),
    ],
)
def test_known_solutions(values, branch, expected):
    found = rbm_pair.solve(**dict(zip(("alpha", "T", "c"), values, strict=True)), beta_hat=0.8, c_hat=0.3)
    assert found.branch == branch and [found[name] for name in NAMES] == pytest.approx(expected, rel=1e-10)


def test_known_lines():
    matched = {"c": 0.3, "c_hat": 0.3}
    assert rbm_pair.line("P-common", beta=0.8, beta_hat=0.8, **matched).alpha == pytest.approx(0.60569056712, rel=1e-10)
    found = rbm_pair.solve(alpha=2.17011342504 * np.array([0.999, 1.001]), beta=1, beta_hat=1, **matched)
    assert found.branch.tolist() == ["common", "sR"]


@pytest.mark.parametrize(("alpha", "temperature", "branch"), [(1.1, 0.72, "split"), (0.5, 1.75, "P")])
def test_points_at_which_an_inner_overlap_leaves_zero_or_rests_there(alpha, temperature, branch):
    assert rbm_pair.solve(alpha=alpha, T=temperature, beta_hat=1, c=0.3, c_hat=0.3).branch == branch


@seeded
@given(loads, betas, betas)
@example(3, 3, 0.8)  # past the AT line
@example(1, 2, 0.3)  # a glass
def test_without_correlations_it_is_two_copies_of_rbm(alpha, beta, beta_hat):
    one, two = (model.solve(alpha=alpha, beta=beta, beta_hat=beta_hat) for model in (rbm, rbm_pair))
    assert [two[name] for name in NAMES] == pytest.approx([one.m, 0, one.q, 0, 0, 2 * one.phi], abs=1e-10)
    assert (two.branch, two.unstable) == (one.branch, one.unstable)


@seeded
@given(loads, betas, st.integers(5, 80))
def test_m_equals_q_on_the_nishimori_line(alpha, beta, percent):
    c = percent / 100
    s = rbm_pair.solve(alpha=alpha, beta=beta, beta_hat=beta, c=c, c_hat=c)
    assert [s.m, s.m_cross, s.d_cross] == pytest.approx([s.q, s.q_cross, c], abs=1e-10)
    assert s.m >= abs(s.m_cross) - 1e-12 and not s.unstable


def test_the_replicon_of_two_copies_turns_where_that_of_one_does():
    alpha = rbm.line("AT", "alpha", T=0.5, beta_hat=0.8).alpha * np.array([0.9999, 1.0001])
    found = rbm_pair.solve(branch="sR", alpha=alpha, T=0.5, beta_hat=0.8)
    assert ["replicon" in unstable for unstable in found.unstable] == [True, False]
