"""Derivatives by the implicit function theorem, against differences of solves and closed forms."""

import csv
import json
from fractions import Fraction

import mpmath
import numpy as np
import pytest

import rbmsym
from rbmsym.cli import main
from rbmsym.generated import hopfield, rbm, sk

STEP = Fraction(1, 10**14)


def quotient(work, point, name, output):
    with mpmath.workdps(50):
        up, down = (work(**point | {name: Fraction(point[name]) + step}, digits=40)[output] for step in (STEP, -STEP))
        return (up - down) * STEP.denominator / 2


@pytest.mark.parametrize(
    ("name", "point", "varied"),
    [
        ("rbm", {"alpha": "3", "T": "0.8", "beta_hat": "0.8", "omega_xi": "0.5", "omega_tau": "0.3"}, "omega_xi"),
        ("rbm", {"alpha": "5", "T": "0", "beta_hat": "0.8"}, "alpha"),
        ("hopfield", {"alpha": "0.02", "T": "0.3"}, "T"),
    ],
)
def test_derivatives_are_difference_quotients(name, point, varied):
    model = rbmsym.load(name)
    alone = model.solve(**point, derivatives=varied).derivatives[varied]
    array = model.solve(**point | {varied: [point[varied]] * 2}, derivatives=varied).derivatives[varied]
    precise = model.solve(**point, derivatives=varied, digits=22).derivatives[varied]
    for output in ("m", "q"):
        wanted = quotient(model.solve, point, varied, output)
        assert [alone[output], *array[output]] == pytest.approx([float(wanted)] * 3, rel=1e-9)
        assert abs(precise[output] - wanted) <= 1e-21 * abs(wanted)


def test_the_susceptibility_of_the_glass_leaves_its_branch():
    """A field frees m, which the branch holds at zero: χ = β(1 − q)/(1 − βJ0(1 − q))."""
    s = sk.solve(T=0.6, J0=0.5, h=0, derivatives="h")
    bare = (1 - s.q) / 0.6
    assert s.branch == "SG"
    assert s.derivatives["h"]["m"] == pytest.approx(bare / (1 - 0.5 * bare), rel=1e-9)


def test_the_energy_of_sk():
    s = sk.solve(beta=np.array([0.5, 2]), J0=0, derivatives=("beta", "T"))
    assert s.derivatives["beta"]["phi"] == pytest.approx(s.beta * (1 - s.q**2) / 2, rel=1e-9)
    assert s.derivatives["T"]["q"] == pytest.approx(-(s.beta**2) * s.derivatives["beta"]["q"], rel=1e-9)


def test_a_derivative_that_does_not_exist_is_nan():
    """At T = 0 the overlap with the teacher moves as √T."""
    slopes = rbm.solve(alpha=5, T=[0, 0.5, -1], beta_hat=0.8, derivatives="T").derivatives["T"]["m"]
    assert np.isnan(slopes).tolist() == [True, False, True]


def test_derivatives_on_a_grid_are_finite_and_zero_for_a_constant():
    grid = {"alpha": np.linspace(0.02, 2, 30)[:, None], "T": np.linspace(0.6, 3, 30)}
    s = rbm.solve(**grid, beta_hat=0.8, omega_tau=0.5, derivatives="alpha")
    assert all(np.isfinite(s.derivatives["alpha"][name]).all() for name in ("m", "q", "d_tau", "phi"))
    assert abs(s.derivatives["alpha"]["phi"][s.branch == "P"]).max() < 1e-12


def test_a_derivative_at_the_end_of_a_range_is_one_sided():
    point = {"alpha": 3, "T": 0.94, "beta_hat": 0.8, "omega_tau": 0.44}
    edge, beside = (rbm.solve(**point, omega_xi=x, derivatives="omega_xi") for x in (0, 1e-9))
    assert edge.derivatives["omega_xi"]["m"] == pytest.approx(beside.derivatives["omega_xi"]["m"], rel=1e-6)


def test_the_slope_of_a_line():
    def line(**values):
        return hopfield.line("R-spinodal", "alpha", **values)

    slope = line(T=0.3, derivatives="T").derivatives["T"]["alpha"]
    assert slope == pytest.approx(float(quotient(line, {"T": "0.3"}, "T", "alpha")), rel=1e-9)
    glass = hopfield.line("P-SG", "T", alpha=[0.04, 0.25], derivatives="alpha")  # T = 1 + √α
    assert glass.derivatives["alpha"]["T"] == pytest.approx([2.5, 1], rel=1e-9)


def test_margins_and_conjugates():
    s = sk.solve(T=2, J0=1)
    assert s.margins == pytest.approx({"m": 1 - 1 / 2, "q": 1 - 1 / 4, "replicon": 1 - 1 / 4})
    s = rbm.solve(alpha=3, T=1.25, beta_hat=0.8)
    assert s.conjugates["m_hat"] == pytest.approx(3 * 0.8 * s.m_tau)


def test_the_command_line_writes_derivatives(tmp_path, capsys):
    assert main(["solve", "sk", "T=2", "J0=0", "--derivatives", "beta,h", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["derivatives"]["beta"]["phi"] == pytest.approx(0.25)
    assert main(["solve", "sk", "T=2:4:2", "J0=0", "--derivatives", "h", "--out", str(tmp_path / "chi.csv")]) == 0
    rows = csv.DictReader(line for line in (tmp_path / "chi.csv").read_text().splitlines() if line[0] != "#")
    assert [float(row["derivatives.h.m"]) for row in rows] == pytest.approx([0.5, 0.25])
    assert rbmsym.read_sweep(tmp_path / "chi.csv")["derivatives.h.m"] == pytest.approx([0.5, 0.25])


def test_a_name_that_is_no_parameter_is_refused():
    with pytest.raises(rbmsym.InputError, match="gamma"):
        sk.solve(T=2, J0=0, derivatives="gamma")
    with pytest.raises(rbmsym.InputError, match="being solved for"):
        hopfield.line("P-SG", "T", alpha=0.1, derivatives="beta")
