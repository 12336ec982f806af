import json
import re
import subprocess
import sys
from dataclasses import replace
from fractions import Fraction

import mpmath
import pytest
from sympy import Abs, cosh, exp, log, sqrt, symbols

import rbmsym
from rbmsym.cli import main
from rbmsym.derivations import hopfield, low_rank
from rbmsym.language import (
    Model,
    average,
    binary,
    coexistence,
    gaussian,
    instability,
    nonnegative,
    positive,
    real,
    replicon,
    spinodal,
    vanishing,
    zero_of,
)

beta, J, h, D, m, q, p, z, s = symbols("beta J h D m q p z s")

RANDOM_FIELD = Model(  # at T = 0, so the average has a kink
    -J * m**2 / 2 + average(Abs(J * m + h * s + z), z, s),
    parameters={J: positive(), h: nonnegative()},
    priors={z: gaussian(), s: binary()},
    order=(m,),
    branches={"P": vanishing(m), "F": vanishing()},
    lines={"P-F": instability("P", m), "spinodal": spinodal("F"), "coexistence": coexistence("F")},
    example={h: 2},
)
SPIN_ONE = Model(
    beta**2 * (q**2 - p**2) / 4
    + average(log(1 + 2 * exp(beta**2 * (p - q) / 2 - beta * D) * cosh(beta * sqrt(q) * z)), z),
    parameters={beta: positive(inverse="T"), D: real()},
    priors={z: gaussian()},
    order=(q, p),
    branches={"P": vanishing(q), "SG": vanishing()},
    lines={"P-SG": instability("P", q)},
)
THREE_SPIN = Model(  # the variance of the field is not linear in the overlap
    beta**2 * (1 + 2 * q**3 - 3 * q**2) / 4 + average(log(2 * cosh(beta * (h + sqrt(3 * q**2 / 2) * z))), z),
    parameters={beta: positive(inverse="T"), h: real()},
    priors={z: gaussian()},
    order=(q,),
    overlaps=(q,),
    outputs={"excess": q - 0.5},
    lines={"AT": replicon("RS"), "half": zero_of("RS", "excess")},
    example={h: 1},
)


def assert_all_confirmed(report, digits):
    assert report.passed, report
    assert {(line.status, line.confirmed) for line in report.lines.values()} == {("ok", digits)}, report


@pytest.mark.parametrize("name", ["rbm_bayes", "sk"])  # the manual checks hopfield
def test_the_default_run_confirms_every_line(name):
    assert_all_confirmed(rbmsym.check(name, digits=6), 6)


@pytest.mark.parametrize(
    ("name", "line"),
    [("rbm_sparse", "P-sR"), ("rbm_spherical", "eR-spinodal"), ("low_rank", "cusp"), ("perceptron", "AT")],
)
def test_one_line_of_each_other_kind_of_model(only, name, line):
    only(name, line)
    assert_all_confirmed(rbmsym.check(name, digits=12), 12)


@pytest.mark.parametrize("model", [RANDOM_FIELD, SPIN_ONE, THREE_SPIN])
def test_models_that_do_not_ship(model):
    assert_all_confirmed(rbmsym.check(model, digits=20), 20)


def test_json_has_the_known_threshold_and_leaves_mpmath_alone(capsys, only):
    only("low_rank", "P-F")
    before = mpmath.mp.prec
    assert main(["check", "low_rank", "ρ=1/30", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    line = report["lines"]["P-F"]
    assert report["passed"] and report["parameters"]["rho"] == "1/30" and mpmath.mp.prec == before
    assert abs(Fraction(line["mpmath"]["Delta"]) * 900 - 1) < 1e-29  # Delta = rho²
    assert line["agree"] >= 10 and line["confirmed"] == line["required"] == 30


def test_a_parameter_that_was_given_is_held_if_another_will_do(only, lines_alone, no_second_search):
    only("low_rank", "P-F")
    assert list(rbmsym.check("low_rank", digits=6, Delta=0.012).lines["P-F"].float64) == ["rho"]


def test_values_that_suffice_for_solve_take_nothing_from_the_example(lines_alone, no_second_search):
    report = rbmsym.check("rbm_bayes", digits=6, alpha=4, T=2)
    assert report.parameters["omega_tau"] == 0 and report.lines["P-F"].float64["alpha"] == pytest.approx(4)


def test_zero_temperature_is_confirmed(lines_alone, no_second_search):
    model = replace(hopfield.model, lines={"R-spinodal": spinodal("R")})
    line = rbmsym.check(model, digits=12, T=0).lines["R-spinodal"]
    assert line.float64["alpha"] == pytest.approx(0.137905566)
    assert (line.status, line.confirmed) == ("ok", 12)


def test_an_absent_line_is_no_failure_but_nothing_checked_is():
    lines = {"P-F": instability("P", low_rank.m), "never": zero_of("P", "one")}
    model = replace(low_rank.model, lines=lines, outputs={"one": 1 + low_rank.m})
    report = rbmsym.check(model, digits=6, Delta=1, rho=0.5)
    assert report.passed and report.lines["never"].status == "absent"
    never = report.lines["never"]
    assert not replace(report, lines={"never": never}, branches={}, equilibrium=never).passed


def test_a_model_without_lines_has_its_equilibrium_checked(tmp_path, capsys):
    path = tmp_path / "plain.py"
    path.write_text(
        "from dataclasses import replace\nfrom rbmsym.derivations import low_rank\n"
        "model = replace(low_rank.model, lines={})\n"
    )
    assert main(["check", str(path)]) == 0
    assert re.search(r"equilibrium \(F\) +phi +0.01405393891\S+ +\S+ +\d+ +30 +ok", capsys.readouterr().out)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["rmb"], "rbm"),
        (["alhpa=1"], "alpha"),
        (["alpha=-1"], "alpha"),
        (["T=1", "beta=1"], "one parameter"),
        (["T=0:1:5"], "not a number"),
        (["beta_hat=2", "omega_tau_hat=1"], "omega_tau_hat"),
        (["--digits", "0"], "digits"),
    ],
)
def test_bad_input(words, cause, capsys):
    assert main(["check", *words]) == 2
    assert cause in capsys.readouterr().err


def test_the_second_route_imports_nothing_that_it_checks():
    code = "import sys, rbmsym.checker.confirmation; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    packages = {name.split(".")[1] for name in modules if name.startswith("rbmsym.")}
    assert "checker" in packages and not packages & {"symbolic", "emit", "numerics", "solver", "generated"}
