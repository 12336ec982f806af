"""`simulate` as a user calls it."""

import json
from fractions import Fraction

import numpy as np
import pytest

from rbmsym.errors import InputError
from rbmsym.simulation import simulate
from rbmsym.simulation.measurement import split_r_hat

TINY = {"N": 20, "alpha": 2, "beta": 1.25, "beta_hat": 0.8, "datasets": 3, "sweeps": 16, "rng": 0}
HOPFIELD = {"N": 400, "beta": 1 / 0.3, "beta_hat": 0.1, "omega_tau": 1, "datasets": 3, "sweeps": 200, "rng": 0}


def test_self_overlap_of_a_mismatched_student_is_not_one():
    priors = {"omega_xi": 0.5, "omega_tau": 0.3}
    result = simulate(N=200, alpha=3, beta=1.25, beta_hat=0.8, **priors, datasets=4, sweeps=240, rng=0)
    assert result.d == pytest.approx(0.642, abs=0.03)
    assert 0 < result.d_error < 0.02
    assert set(result.acceptance) == {"dilation", "flip", "reflection", "rotation"}
    assert 0.2 < result.acceptance["dilation"] < 0.6


def test_a_matched_student_obeys_the_nishimori_identity():
    priors = {"omega_tau": 0.5, "omega_tau_hat": 0.5, "omega_s": 0.2}
    result = simulate(N=100, alpha=3, beta=0.9, beta_hat=0.9, **priors, start="teacher", datasets=8, sweeps=200, rng=0)
    assert result.m == pytest.approx(result.q, abs=0.05)
    assert result.m > 0.6
    assert result.equilibrated


def test_an_example_is_retrieved_at_low_load():
    result = simulate(**HOPFIELD, alpha=0.03, start="example")
    assert result.p > 0.98
    assert result.m < 0.15
    assert result.equilibrated


def test_replicas_stuck_in_different_valleys_are_flagged():
    assert not simulate(**HOPFIELD, alpha=1).equilibrated


def test_r_hat_sees_a_drift_that_both_replicas_share():
    noise = np.random.default_rng(0).standard_normal((2, 400))
    assert split_r_hat(noise) < 1.02
    assert split_r_hat(noise + np.linspace(0, 3, 400)) > 1.2


def test_nearly_binary_weights_shrink_until_z_is_finite():
    result = simulate(**TINY | {"beta": 4, "omega_xi": 1e-12, "omega_tau": 1, "omega_s": 1})
    assert 0.2499 < result.d < 0.25


def test_the_seed_fixes_the_result_whatever_the_jobs():
    request = TINY | {"omega_xi": 0.5, "omega_tau": 0.3}
    assert simulate(**request, jobs=2) == simulate(**request) != simulate(**request | {"rng": 1})


def test_one_data_set_has_no_error_and_still_gives_strict_json():
    result = simulate(**TINY | {"datasets": 1, "N": 2e1, "alpha": "1/2", "omega_s": Fraction(1, 2), "omega_xi": 1e-300})
    fields = json.loads(json.dumps(result.as_dict(), allow_nan=False))
    assert (fields["m_error"], fields["d"], fields["M"]) == (None, 1, 10)


@pytest.mark.parametrize(("progress", "shown"), [(None, False), (False, False), (True, True)])
def test_progress_is_silent_off_a_terminal_unless_asked_for(progress, shown, capsys):
    simulate(**TINY, progress=progress)
    captured = capsys.readouterr()
    assert (captured.out, "data set" in captured.err) == ("", shown)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"N": 1}, "N must be a whole number from 2"),
        ({"N": 20.5}, "N must be a whole"),
        ({"N": 10**400}, "N must be a whole number from 2"),
        ({"N": 10**8}, "memory.*Lower N or alpha"),
        ({"alpha": 0.01}, "no example"),
        ({"alpha": np.ones(2)}, "alpha=.* is not a number"),
        ({"beta": np.nan}, "beta=nan is not a number"),
        ({"beta_hat": -1}, "beta_hat must lie"),
        ({"beta_hat": 2, "omega_tau_hat": 0.5}, r"beta_hat \* omega_tau_hat < 1"),
        ({"omega_s": 1.1}, "omega_s must lie"),
        ({"omega_xi_hat": "0,5"}, "omega_xi_hat=0,5 has a comma"),
        ({"start": "cold"}, "random, teacher, example"),
        ({"spherical": "no"}, "spherical"),
        ({"datasets": 0}, "datasets"),
        ({"sweeps": 3}, "sweeps"),
        ({"jobs": 0}, "jobs"),
        ({"rng": -1}, "seed"),
    ],
)
def test_bad_input_is_refused_with_its_cause(change, cause):
    with pytest.raises(InputError, match=cause):
        simulate(**TINY | change)


def test_memory_is_counted_for_every_worker_against_the_container(tmp_path, monkeypatch):
    limit = tmp_path / "memory.max"
    limit.write_text(f"{250 * 2**20}\n")
    monkeypatch.setattr("rbmsym.simulation.experiment.cores", lambda: 8)
    monkeypatch.setattr("rbmsym.machine.CONTAINER_LIMITS", (limit,))
    with pytest.raises(InputError, match="Lower jobs to 2"):
        simulate(**TINY, jobs=3)
