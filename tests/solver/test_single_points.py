"""A single point takes the steps of an array on scalars, and the first pass of the search agrees with the full one."""

import pickle

import numpy as np
import pytest

import rbmsym
from rbmsym.generated import hopfield, rbm
from rbmsym.solver.branches import search, solutions

SAMPLES = {
    "rbm": {"alpha": (0.05, 4), "T": (0.05, 3), "beta_hat": (0.8, 0.8), "omega_tau": (0, 1), "omega_xi": (0, 0.5)},
    "sk": {"T": (0.1, 2), "J0": (0, 2)},
    "hopfield": {"alpha": (0.001, 0.2), "T": (0.02, 1.3)},
    "rbm_bayes": {"alpha": (0.5, 4), "T": (0.5, 2)},
}


def drawn(name, count):
    random = np.random.default_rng(0)
    return {key: random.uniform(*span, count) for key, span in SAMPLES[name].items()}


def assert_same(one, other, outputs):
    assert np.array_equal(one.branch, other.branch)
    assert np.array_equal(np.array(one.unstable, object), np.array(other.unstable, object))
    for output in outputs:
        np.testing.assert_allclose(one[output], other[output], 2e-10, 2e-13, err_msg=output)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_single_point_is_that_of_an_array(name):
    model, values = rbmsym.load(name), drawn(name, 12)
    array, outputs = model.solve(**values), model.solver.description.outputs
    for k in range(12):
        alone, chosen = model.solve(**{key: column[k] for key, column in values.items()}), array[k]
        assert list(alone) == list(chosen)
        assert alone.margins == pytest.approx(chosen.margins, rel=1e-8, abs=1e-10, nan_ok=True)
        for one, other in zip([alone, *alone.others], [chosen, *chosen.others], strict=True):
            assert_same(one, other, outputs)


@pytest.mark.parametrize("name", SAMPLES)
def test_the_first_pass_finds_what_the_census_does(name, monkeypatch):
    model, values = rbmsym.load(name), drawn(name, 150)
    settled, settle = [], search.settle

    def counted(*given):
        settled.append(found := settle(*given))
        return found

    monkeypatch.setattr(search, "settle", counted)
    quick = model.solve(**values)
    assert any(found.tally.plain.any() for found in settled)
    monkeypatch.setattr(search, "settle", lambda a, b, known: settle(a, b, known._replace(one_piece=b[-1] != b[-1])))
    full = model.solve(**values)
    for one, other in zip([quick, *quick.others], [full, *full.others], strict=True):
        assert_same(one, other, model.solver.description.outputs)


@pytest.mark.parametrize("alpha", [3.0, [3.0, 3.5]])
def test_a_named_branch_leaves_the_others_until_they_are_read(alpha, monkeypatch):
    searched, roots = set(), solutions.BranchSolutions.roots
    monkeypatch.setattr(solutions.BranchSolutions, "roots", lambda own, name: searched.add(name) or roots(own, name))
    glass = rbm.solve(alpha=alpha, T=1, beta_hat=0.8, branch="SG")
    assert "sR" not in searched
    assert "sR" in [np.ravel(other.branch)[0] for other in pickle.loads(pickle.dumps(glass)).others]


def test_a_start_shows_hysteresis():
    """Between coexistence at 0.052 and the spinodal at 0.138 each phase lasts, and retrieval falls off its end."""
    s, seen = hopfield.solve(alpha=0.02, T=0.1), {}
    for alpha in (0.04, 0.07, 0.1, 0.13, 0.15, 0.11, 0.03):
        s = hopfield.solve(alpha=alpha, T=0.1, start=s)
        seen[alpha] = s.branch
        assert s.m == pytest.approx(hopfield.solve(alpha=alpha, T=0.1, branch=s.branch).m, abs=1e-10)
        assert not s.others
    assert list(seen.values()) == ["R"] * 4 + ["SG"] * 3


def test_a_start_may_be_a_dict_an_array_or_at_any_digits():
    point = {"alpha": 0.1, "T": 0.1}
    retrieval = hopfield.solve(**point, branch="R", digits=25)
    assert hopfield.solve(**point).branch == "SG"
    assert hopfield.solve(**point, start={"m": 1}, digits=25).as_dict()["m"] == retrieval.as_dict()["m"]
    assert hopfield.solve(**point, start={"m": [0.0, 1.0]}).branch.tolist() == ["SG", "R"]
    pair = hopfield.solve(alpha=[0.02, 0.2], T=0.1)
    assert hopfield.solve(**point, start=pair).branch.tolist() == ["R", "SG"]


def test_a_followed_branch_that_is_named_ends():
    with pytest.raises(rbmsym.AbsentError):
        hopfield.solve(alpha=0.15, T=0.1, branch="R", start=hopfield.solve(alpha=0.02, T=0.1))


@pytest.mark.parametrize(("start", "words"), [(0.9, "start must be"), ({}, "empty"), ({"mm": 1}, "mm")])
def test_a_bad_start_is_named(start, words):
    with pytest.raises(rbmsym.InputError, match=words):
        hopfield.solve(alpha=0.1, T=0.1, start=start)


def test_the_derivatives_of_a_single_point_need_no_array(monkeypatch):
    values = {"alpha": 3, "T": 1.1, "beta_hat": 0.8, "omega_tau": 0.5, "derivatives": ("alpha", "T")}
    array = rbm.solve(**values | {"alpha": [3]})[0]
    monkeypatch.setattr(search, "_attempt", None)
    for name, slopes in rbm.solve(**values).derivatives.items():
        assert slopes == pytest.approx(array.derivatives[name], rel=1e-8, abs=1e-10, nan_ok=True)
