"""The edges of parameter space and the neighbourhood of lines. Any NumPy warning fails a test here, as everywhere."""

import math
from fractions import Fraction
from functools import cache, partial

import mpmath
import numpy as np
import pytest

import rbmsym
from rbmsym import AbsentError, InputError
from rbmsym.generated import hopfield, rbm, rbm_spherical, sk
from rbmsym.solver.branches.solutions import BranchSolutions
from rbmsym.solver.points import Grid
from rbmsym.solver.status import ROUGH

solve, line = partial(rbm.solve, beta_hat=0.8), partial(rbm.line, beta_hat=0.8)
near = partial(pytest.approx, rel=1e-10, abs=1e-13)
STEP = Fraction(1, 10**10)
HOPFIELD = {"T": 0.3, "omega_tau": 1}


@cache
def critical(name, **values):
    return Fraction(mpmath.nstr(line(name, "alpha", digits=30, **values).alpha, 30))


def curie_weiss(beta):
    return float(mpmath.findroot(lambda m: mpmath.tanh(beta * m) - m, 1))


@pytest.mark.parametrize(
    ("name", "values", "below", "above", "lead", "exponent"),
    [
        ("P-SG", {"T": 1}, "P", "SG", "q", 1),
        ("P-SG", {"T": 1.2, "omega_xi": 0.5, "omega_tau": 0.3}, "P", "SG", "q", 1),
        ("P-sR", {"T": 2}, "P", "sR", "m", 0.5),
        ("SG-sR", {"T": 0.5}, "SG", "sR", "m", 0.5),
        ("SG-sR", {"T": 0.5, "omega_xi": 0.5, "omega_tau": 0.3}, "SG", "sR", "m", 0.5),
        ("SG-sR", {"T": 0, "omega_tau": 0.5}, "SG", "sR", "m", 0.5),
    ],
)
def test_both_sides_of_a_continuous_line(name, values, below, above, lead, exponent):
    alpha = critical(name, **values)
    assert solve(alpha=alpha * (1 - STEP), **values).branch == below
    with pytest.raises(AbsentError):
        solve(alpha=alpha * (1 - STEP), branch=above, **values)
    close, further = (
        solve(alpha=alpha * (1 + STEP), **values),
        solve(alpha=alpha * (1 + 4 * STEP), branch=above, **values),
    )
    assert close.branch == above
    assert further[lead] / close[lead] == pytest.approx(4**exponent, rel=1e-6)
    assert close[lead] == near(float(solve(alpha=alpha * (1 + STEP), branch=above, digits=20, **values)[lead]))
    assert lead in solve(alpha=alpha * (1 + STEP), branch=below, **values).unstable


@pytest.mark.parametrize("values", [HOPFIELD, {"T": 0, "omega_tau": 1}, {"T": 0.2, "omega_tau": 0.9, "omega_s": 0.1}])
def test_both_sides_of_a_spinodal(values):
    alpha, fold = critical("eR-spinodal", **values), line("eR-spinodal", "alpha", **values).p
    close, further = (solve(alpha=alpha * (1 - k * STEP), branch="eR", **values).p for k in (1, 4))
    assert close > fold  # the upper sheet
    assert (further - fold) / (close - fold) == pytest.approx(2, rel=1e-3)
    assert close == near(float(solve(alpha=alpha * (1 - STEP), branch="eR", digits=20, **values).p))
    with pytest.raises(AbsentError):
        solve(alpha=alpha * (1 + STEP), branch="eR", **values)


@pytest.mark.parametrize("step", [STEP, STEP**2])
def test_both_sides_of_coexistence(step):
    alpha = critical("eR-coexistence", **HOPFIELD)
    assert [solve(alpha=alpha * (1 + side * step), **HOPFIELD).branch for side in (-1, 1)] == ["eR", "SG"]


def test_both_sides_of_the_at_line():
    alpha = critical("AT", T=0.5)
    assert [solve(alpha=alpha * (1 + side * STEP), T=0.5).unstable for side in (-1, 1)] == [["replicon"], []]


@pytest.mark.parametrize(
    "values",
    [
        {"alpha": 1, "T": 1},
        {"alpha": 2, "T": 1.6},
        {"alpha": 1.5625, "T": 1.25},
        {"alpha": 0.0625, "T": 1.25, "omega_tau": 1, "omega_tau_hat": 1},
    ],
    ids=str,
)
def test_exactly_on_a_line_or_at_a_triple_point_nothing_has_ordered(values):
    solution = solve(**values)
    assert (solution.branch, solution.p, solution.m, solution.q) == ("P", 0, 0, 0)


@pytest.mark.parametrize("omega_tau", [0.3, 1])
def test_without_load_the_critical_point_is_a_pole_and_has_no_solution(omega_tau):
    solutions = solve(alpha=0, T=omega_tau * np.array([1 - 1e-10, 1, 1 + 1e-10]), omega_tau=omega_tau)
    assert (solutions.branch.tolist(), solutions.status[1]) == (["eR", "", "P"], "absent")
    assert (solutions.d_tau[[0, 2]] > 1e9).all()


def test_the_hopfield_spinodal_is_re_entrant():
    point = hopfield.line("R-spinodal", "T", alpha=0.138)
    low, high = sorted([point.T, *(other.T for other in point.others)])
    assert low < 0.02 < high
    assert point.m > point.others[0].m
    assert hopfield.line("R-spinodal", "alpha", T=[low, high]).alpha == near(0.138)
    found = hopfield.solve(alpha=0.138, T=[low / 2, 0.02, 2 * high], branch="R")
    assert found.status.tolist() == ["absent", "ok", "absent"]


def test_without_load_retrieval_is_curie_weiss():
    solution = solve(alpha=0, T=0.5, omega_tau=1)
    assert (solution.branch, solution.p, solution.q) == ("eR", near(curie_weiss(2)), near(curie_weiss(2) ** 2))
    assert solve(alpha=0, T=0.5, omega_tau=1, branch="eR").p == near(0.95750402407726874067650153050241)
    assert solve(alpha=0, T=0.5).branch == solve(alpha=0, T=2, omega_tau=1, omega_xi=0.5).branch == "P"


def test_at_infinite_temperature_nothing_is_learnt():
    solution = solve(alpha=3, beta=0)
    assert (solution.branch, solution.phi, solution.d) == ("P", 0, 1)


@pytest.mark.parametrize(
    ("values", "scale"), [({"alpha": 5}, 1e-10), ({"alpha": 3, "omega_tau": 1}, 1e-20)], ids=["sqrt(T)", "T"]
)
def test_zero_temperature_is_the_limit_of_low_temperature(values, scale):
    cold, cool = solve(T=0, **values), solve(T=1e-20, **values)
    assert (cold.branch, cool.branch, cold.q, cold.unstable) == ("sR", "sR", 1, ["replicon"])
    assert cool.m == pytest.approx(cold.m, rel=1e-8)
    assert -scale * cool.phi_bare == pytest.approx(cold.energy, rel=1e-8)
    assert math.isnan(cold.phi)


def test_a_free_energy_that_cancels_twenty_digits_is_still_right():
    assert solve(alpha=3, T=1e-20).phi_bare == near(float(solve(alpha=3, T=1e-20, digits=25).phi_bare))


def test_zero_temperature_is_refused_where_it_is_not_derived():
    with pytest.raises(InputError, match=r"T=0.*omega_xi=0"):
        rbmsym.load("rbm_1rsb").solve(alpha=3, T=0, beta_hat=0.8, omega_xi=0.5)


@pytest.mark.parametrize("name", ["omega_xi", "omega_tau", "omega_xi_hat", "omega_tau_hat", "omega_s"])
def test_each_omega_is_regular_at_both_ends(name):
    solutions = solve(alpha=3, T=1.2, **{name: [0, 1e-12, 1 - 1e-12, 1]})
    assert (solutions.branch == "sR").all()
    for output in ("m", "q", "d", "q_tau", "phi"):
        assert solutions[output][[1, 2]] == pytest.approx(solutions[output][[0, 3]], rel=1e-9)


def test_the_limit_of_binary_weights_is_discontinuous_below_omega_tau():
    binary, almost = (solve(alpha=1, omega_xi=omega, **HOPFIELD) for omega in (0, 1e-12))
    assert binary.d == 1
    assert 1 - almost.d / 0.3 == pytest.approx(4e-12, rel=0.02, abs=0)  # held at the pole of z(ξ)


def test_the_spherical_spinodal_has_the_binary_limit():
    almost = rbm_spherical.line("eR-spinodal", "alpha", beta_hat=0.8, omega_xi=1e-12, **HOPFIELD)
    assert almost.alpha == near(float(critical("eR-spinodal", **HOPFIELD)))


@pytest.mark.parametrize(
    ("name", "unknown", "values"),
    [
        ("SG-sR", "omega_tau", {"alpha": 1.9, "T": 0.5}),
        ("eR-spinodal", "omega_s", {"alpha": 0.05, "T": 0.2, "omega_tau": 1}),
        ("SG-sR", "T", {"alpha": 1.5626}),
        ("SG-sR", "T", {"alpha": 3.8}),
        ("AT", "T", {"alpha": 5}),
        ("P-sR", "omega_tau_hat", {"alpha": 1, "T": 2}),
    ],
)
def test_a_line_is_the_same_whichever_parameter_is_solved_for(name, unknown, values):
    found = line(name, unknown, **values)[unknown]
    rest = {key: value for key, value in values.items() if key != "alpha"}
    assert line(name, "alpha", **rest, **{unknown: found}).alpha == pytest.approx(values["alpha"], rel=1e-9)


def test_a_line_inside_another_phase_is_no_boundary():
    assert line("P-SG", "T", alpha=[1, 2]).boundary.tolist() == [True, False]


@pytest.mark.parametrize("h", [1e-8, 1e-20])
def test_sk_responds_linearly_to_a_tiny_field(h):
    solution = sk.solve(T=2, h=h)
    assert (solution.branch, solution.others) == ("F", [])
    assert solution.m == pytest.approx(h / 2, rel=1e-10, abs=0)
    assert solution.q == pytest.approx(h * h / 3, rel=1e-10, abs=0)


def test_the_phases_of_sk_without_a_field():
    phases = sk.solve(T=np.array([[1.7], [1.2], [0.5]]), J0=[0, 0.5, 1.02, 1.5]).branch
    assert phases.tolist() == [["P", "P", "P", "P"], ["P", "P", "P", "F"], ["SG", "SG", "SG", "F"]]
    assert set(sk.solve(T=0.5, J0=1.5, branch="P").unstable) == {"m", "q", "replicon"}
    for name, T, boundary in [("P-SG", [1, 1], [True, False]), ("P-F", [0.5, 1.5], [False, True])]:
        points = sk.line(name, "T", J0=[0.5, 1.5])
        assert (points.T.tolist(), points.boundary.tolist()) == (near(T), boundary)


def test_sk_at_zero_temperature():
    assert sk.solve(T=0).energy == near(-math.sqrt(2 / math.pi))
    assert sk.line("SG-F", "J0", T=0).J0 == near(math.sqrt(math.pi / 2))


def test_a_line_inside_perfect_retrieval_is_absent_and_no_bad_input():
    with pytest.raises(rbmsym.AbsentError, match="P-F"):
        rbmsym.load("rbm_bayes").line("P-F", "alpha", T=0.3, omega_tau=0.44)


@pytest.mark.parametrize(("values", "name"), [({"T": 1, "h": -1}, "h=-1"), ({"T": 0}, "T=0")])
def test_the_formulas_name_a_parameter_that_they_cannot_take(values, name):
    with pytest.raises(rbmsym.InputError, match=name):
        rbmsym.load("sk").equations(m=0.1, q=0.2, **values)


def test_a_diagram_of_cold_ternary_weights_has_no_holes():
    model = rbmsym.load("rbm_ternary").solver.description
    points = Grid(model, {"alpha": [0.05, 0.3], "T": [0.002, 0.01], "beta_hat": 0.8, "rho": 0.03, "rho_hat": 0.03})
    winner, _, status, _ = BranchSolutions(model, model.regimes[-1], points.points(), ROUGH).equilibrium()
    assert [model.branches[k].name for k in winner] == ["SG", "SG"] and not status.any()


def test_a_guard_that_falls_as_a_power_law_is_no_edge():
    """The multiplier's term falls as 1/q beyond the root. The energy reaches its limit as √T."""
    spherical, point = rbmsym.load("rbm_spherical"), {"alpha": 3, "beta_hat": 0.8, "omega_xi": 0.3, "omega_tau": 0.5}
    cold, cool = (spherical.solve(T=T, branch="SG", omega_tau_hat=0.2, **point) for T in (0, 1e-6))
    assert cool.phi * 1e-6 == pytest.approx(-cold.energy, rel=2e-3)


def test_a_walk_that_is_lost_in_a_narrow_pass_is_repeated():
    """The curve of eR turns sharply at p = 2.3, right beside a pole."""
    point = {"alpha": 0.04078250288987138, "T": 0.1951855335669474, "beta_hat": 0.5771243137065495, "omega_tau": 1}
    point |= {"omega_tau_hat": 0.9674561960021675, "rho": 0.0009885378249731474, "rho_hat": 0.00034028865660123546}
    assert rbmsym.load("rbm_sparse").solve(**{name: [x] for name, x in point.items()}, branch="eR").status == ["absent"]
