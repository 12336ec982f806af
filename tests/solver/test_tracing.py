import numpy as np
import pytest

import rbmsym
from rbmsym.generated import hopfield, rbm
from rbmsym.solver.curves.bifurcation import arcs
from rbmsym.solver.curves.window import read_window
from rbmsym.solver.lines.standing import EQUILIBRIUM, METASTABLE, UNSTABLE


def test_the_hopfield_spinodal_turns_back_and_reaches_zero_temperature():
    (curve,) = rbmsym.trace("hopfield", "R-spinodal", alpha=(0.137, 0.139), T=(0, 0.06))
    assert (curve.T[-1], curve.alpha[-1]) == (0, pytest.approx(0.137905566, abs=1e-9))
    assert curve.T[0] == 0.06
    assert np.interp(0.02, curve.T[::-1], curve.alpha[::-1]) == pytest.approx(0.1381841, abs=2e-7)
    nose = curve.alpha.argmax()
    assert curve.alpha[nose] == pytest.approx(hopfield.line("R-spinodal", "alpha", T=curve.T[nose]).alpha, 1e-9)
    assert (np.diff(curve.T) < 0).all()
    assert not curve.boundary.any()


def test_a_line_is_given_once_along_its_whole_length_and_is_a_boundary_up_to_the_triple_point():
    (curve,) = rbmsym.trace(rbm, "SG–P", α="0:4", T=(0, 3.5), beta_hat=0.8, omega_tau=1)
    assert pytest.approx(1 + np.sqrt(curve.alpha), abs=1e-7) == curve.T
    assert curve.alpha[[0, -1]] == pytest.approx([0, 4], abs=1e-5)
    assert (curve.boundary == (curve.alpha < 1.5625)).all()
    assert curve.alpha[curve.boundary].max() > 1.555


def test_a_line_through_the_nodes_of_the_grid_is_found():
    (curve,) = rbmsym.trace("sk", "P-F", J0=(0, 2), T=(0, 2))
    assert pytest.approx(curve.J0, abs=1e-8) == curve.T
    assert curve.T[[0, -1]] == pytest.approx([0, 2], abs=1e-4)


def test_a_line_runs_from_the_triple_point_to_its_limit_and_agrees_with_single_cuts():
    (curve,) = rbmsym.trace("rbm", "SG-sR", alpha=(0, 5), T=(0, 3), beta_hat=0.8)
    assert (curve.alpha[0], curve.T[0]) == pytest.approx((1.5625, 1.25), abs=1e-4)
    assert (curve.alpha[-1], curve.T[-1]) == pytest.approx(((np.pi / 2) ** 2 * 1.5625, 0))
    assert curve.alpha[5::25] == pytest.approx(rbm.line("SG-sR", "alpha", T=curve.T[5::25], beta_hat=0.8).alpha, 1e-8)


def test_coexistence_changes_its_rival_where_another_line_meets_it():
    values = {"beta_hat": 0.9, "omega_tau": 1, "omega_tau_hat": 1}
    pieces = rbmsym.trace("rbm", "eR-coexistence", alpha=(0, 0.1), T=(0.1, 0.9), **values)
    assert len(pieces) == 2
    for piece in pieces:
        inside, outside = (rbm.solve(alpha=piece.alpha[3::9] * k, T=piece.T[3::9], **values) for k in (0.999, 1.001))
        assert set(inside.branch) == {"eR"}
        assert set(outside.branch) in ({"SG"}, {"sR"})
    assert sum(np.ptp(piece.T) for piece in pieces) == pytest.approx(0.8, abs=0.01)


def test_a_line_outside_the_window_gives_nothing():
    assert rbmsym.trace("hopfield", "P-SG", alpha=(0, 1), T=(3, 4)) == []


def test_the_inverse_of_a_parameter_may_span_the_window():
    (curve,) = rbmsym.trace("sk", "P-F", beta=(0, 2), J0=np.linspace(0, 3, 7))
    assert curve.beta * curve.J0 == pytest.approx(1)


@pytest.mark.parametrize(
    ("line", "values", "words"),
    [
        ("triple", {"alpha": (0, 1), "T": (0, 1)}, "is a point"),
        ("AT", {"alpha": (0, 1), "T": 1}, "two ranges"),
        ("AT", {"alpha": (-1, 1), "T": (0, 1)}, "alpha=-1"),
        ("AT", {"alpha": (1, 1), "T": (0, 1)}, "range of alpha"),
        ("AT", {"alpha": (0, "inf"), "T": (0, 1)}, "finite"),
        ("AT", {"alpha": "0:1:1e9", "T": (0, 1)}, "count of alpha"),
        ("AT", {"beta": (1, 2), "T": (0, 1), "alpha": 1}, "one parameter"),
    ],
)
def test_refusals(line, values, words):
    with pytest.raises(rbmsym.InputError, match=words):
        rbmsym.trace("rbm", line, beta_hat=0.8, **values)


def test_a_branch_is_followed_round_its_fold_onto_the_unstable_sheet():
    window = read_window(hopfield.solver.description, {"alpha": (0.01, 0.2), "T": 0.2}, 25)
    (arc,) = (arc for arc in arcs(window) if arc.branch == "R")
    fold, level = (hopfield.line(name, "alpha", T=0.2) for name in ("R-spinodal", "R-coexistence"))
    upper = arc.outputs["m"] > fold.m
    expected = np.where(upper, np.where(arc.parameter < level.alpha, EQUILIBRIUM, METASTABLE), UNSTABLE)
    assert arc.standing.tolist() == expected.tolist()
    assert set(expected) == {EQUILIBRIUM, METASTABLE, UNSTABLE}
    assert arc.parameter.max() == pytest.approx(fold.alpha, rel=1e-4)
    fields = {name: arc.outputs[name] for name in ("m", "q", "r")}
    assert hopfield.equations(alpha=arc.parameter, T=0.2, **fields)["m"] == pytest.approx(fields["m"], abs=1e-8)


def test_a_window_may_touch_open_ends_and_a_piece_too_small_for_the_grid_is_reached_from_its_neighbour():
    against_p, against_f = rbmsym.trace("low_rank", "F-coexistence", rho=(0, 0.6), Delta=(0, 0.2))
    assert against_p.rho[0] < 1e-3
    assert against_p.Delta[-1] == pytest.approx(against_p.rho[-1] ** 2, rel=1e-3)  # where P turns unstable
    assert against_f.rho[0] == pytest.approx(against_p.rho[-1], abs=2e-3)
    assert (against_f.Delta < against_f.rho**2).all()
