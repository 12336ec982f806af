"""One-step solutions: their values, where they exist, and the lines and pictures made of them."""

import numpy as np
import pytest

import rbmsym
from rbmsym.plots.chart import chart
from rbmsym.plots.regions import pixel
from rbmsym.solver.curves.bifurcation import arcs
from rbmsym.solver.curves.window import NODES, read_window
from rbmsym.solver.phases import solutions_at
from rbmsym.solver.points import Grid
from rbmsym.solver.status import ROUGH

sk, hopfield, rbm = (rbmsym.load(f"{name}_1rsb") for name in ("sk", "hopfield", "rbm"))


def rough_survey(module, **values):
    """Without the last digits, which are slow where the gap is small."""
    model = module.solver.description
    points = Grid(model, values).points()
    return solutions_at(model, model.regimes[points.regimes(model.regimes)[0]], points, ROUGH)


@pytest.mark.parametrize(
    ("model", "point", "expected"),
    [
        (sk, {"T": 0.5}, {"q0": 0.21463106457, "q1": 0.61920088536, "x": 0.28184264456, "phi": 1.5824176848}),
        (
            rbm,
            {"alpha": 2, "T": 0.4, "beta_hat": 0.8},
            {"q0": 0.21718877245, "q1": 0.62991841695, "x": 0.27921876591, "phi": -0.21994739245}
            | {"q0_tau": 0.18053628746, "q1_tau": 0.52341490213},
        ),
    ],
)
def test_spin_glasses_have_their_reference_values(model, point, expected):
    found = model.solve(branch="SG", **point)
    assert {name: found[name] for name in expected} == pytest.approx(expected, rel=1e-10)


def test_ground_state_energy_of_sk():
    found = sk.solve(T=0)
    assert -0.7653 < found.energy < -0.7652
    assert (found.x, found.q1) == (0, 1)


def test_capacity_of_steffan_and_kuehn():
    assert 0.138186 < hopfield.line("R-spinodal", "alpha", T=0).alpha < 0.138187


@pytest.mark.parametrize(
    ("name", "branch", "point"), [("sk", "F", {"h": 0.5, "J0": 0}), ("rbm", "sR", {"alpha": 3, "beta_hat": 0.8})]
)
def test_the_gap_opens_on_the_at_line(name, branch, point):
    model, critical = rbmsym.load(f"{name}_1rsb"), rbmsym.load(name).line("AT", "T", branch=branch, **point).T
    with pytest.raises(rbmsym.AbsentError, match=f"RS is stable there.*RS model {name}$"):
        model.solve(branch=branch, T=critical * (1 + 1e-8), **point)
    below = np.array([0.002, 0.004, 0.006, 0.008])
    found = rough_survey(model, T=critical * (1 - below), **point).best(branch).values
    gap = found["q1"] - found["q0"]
    assert (gap > 0.1 * below).all()
    assert np.polyval(np.polyfit(gap, below, 3), 0) == pytest.approx(0, abs=1e-8)


@pytest.mark.parametrize(
    ("model", "point"),
    [
        (sk, {"T": 1.5}),
        (sk, {"T": 0.6, "J0": 2}),
        (hopfield, {"alpha": 0.02, "T": 0.2}),
        (rbm, {"alpha": 1, "T": 0.3, "beta_hat": 0.8, "omega_tau": 1, "omega_xi": 1}),  # spherical, so marginal
    ],
)
def test_a_stable_equilibrium_is_not_broken(model, point):
    with pytest.raises(rbmsym.AbsentError, match="RS is stable there"):
        model.solve(**point)


def test_the_stable_state_that_is_named_is_the_one_that_wins():
    """Under RS the spin glass still wins here."""
    with pytest.raises(rbmsym.AbsentError, match="RS is stable there on R,"):
        hopfield.solve(alpha=0.055, T=0.01)


def test_a_branch_that_rs_lacks_too_is_not_called_stable():
    with pytest.raises(rbmsym.AbsentError, match="These branches do: SG"):
        sk.solve(T=0.5, branch="F")


def test_nearly_frozen_retrieval_lies_close_to_rs():
    survey = rough_survey(hopfield, alpha=[0.137, 0.13], T=[0.01, 0.003])
    broken, symmetric = survey.best("R").values, survey.symmetric.best("R").values
    assert ((broken["q0"] < symmetric["q"]) & (symmetric["q"] < broken["q1"])).all()
    assert broken["m"] == pytest.approx(symmetric["m"], abs=1e-3)


def test_a_diagram_joins_broken_and_stable_phases():
    drawn = chart(sk.solver, read_window(sk.solver.description, {"J0": (0.8, 1.6), "T": (0.45, 2)}, NODES))
    window = drawn.window

    def shown(*values):
        place = tuple(pixel(np.array([span.place(value) for span, value in zip(window.spans, values, strict=True)])))
        return window.model.branches[int(np.log2(drawn.regions.phases[place]))].name, drawn.regions.broken[place]

    assert (drawn.regions.phases > 0).all()
    assert [shown(0.9, 1.5), shown(1.4, 0.8)] == [("P", False), ("F", False)]
    assert [shown(0.9, 0.6), shown(1.03, 0.47)] == [("SG", True), ("F", True)]  # RS has SG at both
    (curve,) = (curve for curve in drawn.curves if curve.line.name == "SG-F")
    assert curve.boundary.all()
    for J0, T in np.array(list(window.values(curve.shares).values())).T[1:-1:2]:
        assert J0 * (1 - (glass := sk.solve(T=T, branch="SG")).q1 + glass.x * (glass.q1 - glass.q0)) == pytest.approx(
            T, abs=1e-4
        )


def test_a_branch_goes_on_as_rs_beyond_the_at_line():
    (arc,) = arcs(read_window(sk.solver.description, {"T": (0.3, 0.9, 9), "h": 0.5}, NODES))
    critical = rbmsym.load("sk").line("AT", "T", h=0.5, J0=0).T
    assert (arc.replica_symmetric == (arc.parameter > critical)).all()
    assert ((arc.outputs["q0"] == arc.outputs["q1"]) == arc.replica_symmetric).all()


def test_retrieval_ends_twice_along_a_cut_in_temperature():
    found = hopfield.line("R-spinodal", "T", alpha=0.13819)
    ends = sorted(crossing.T for crossing in (found, *found.others))
    near = np.outer(ends, [0.99, 1.01]).ravel()
    assert hopfield.solve(alpha=0.13819, T=near, branch="R").status.tolist() == ["absent", "ok", "ok", "absent"]


def test_a_held_variable_acts_on_itself_through_another_unknown():
    """At T = 0 with Gaussian hidden units, m does so through m_tau."""
    point = {"alpha": 2, "T": [0, 1e-6], "beta_hat": 0.8, "omega_tau": 0.6}
    cold, warm = rbm.solve(branch="SG", **point).margins["m"]
    assert cold == pytest.approx(warm, rel=1e-4) and cold < 0
    assert rbm.solve(**point).branch.tolist() == ["sR", "sR"]
