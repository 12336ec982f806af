"""`derive --standalone`: a file that solves without rbmsym, and agrees with it."""

import json
import runpy
import subprocess
import sys

import numpy as np
import pytest

import rbmsym
from rbmsym.cli import main
from rbmsym.emit.standalone.carried.densities import density_cumulants
from rbmsym.emit.standalone.module import standalone_text
from rbmsym.selfcheck.standalone import check_standalone
from rbmsym.selfcheck.verdict import DerivationError
from rbmsym.sources.shipped import GENERATED, shipped

MIXED = {"omega_xi": 0.3, "omega_tau": 0.4, "omega_xi_hat": 0.5, "omega_tau_hat": 0.6, "omega_s": 0.2}
POINTS = {
    "sk": [("P", {"T": 2, "J0": 0.5}), ("SG", {"T": 0.05, "J0": 0.5}), ("F", {"T": 0.5, "J0": 1.5})],
    "hopfield": [("R", {"alpha": 0.05, "T": 0.5}), ("SG", {"alpha": 0.05, "T": 0.5})],
    "low_rank": [("F", {"Delta": 0.012, "rho": 0.1})],
    "perceptron": [("RS", {"alpha": 0.5, "kappa": 0.2})],
    "rbm": [
        ("sR", {"alpha": 3, "T": 1.25, "beta_hat": 0.8, **MIXED}),
        ("sR", {"alpha": 4, "T": 0.3, "beta_hat": 1.2, "omega_tau": 0.6}),
        ("eR", {"alpha": 0.02, "T": 0.3, "beta_hat": 0.8, "omega_tau": 1}),
    ],
    "rbm_bayes": [("F", {"alpha": 2, "T": 1.25, "omega_tau": 0.6})],
    "rbm_pair": [("common", {"alpha": 2, "T": 1.2, "beta_hat": 1, "c": 0.3, "c_hat": 0.3})],
    "rbm_sparse": [("sR", {"alpha": 2, "beta": 0.8, "beta_hat": 0.8, "rho": 0.1, "rho_hat": 0.1})],
    "rbm_spherical": [("sR", {"alpha": 3, "T": 1.25, "beta_hat": 0.8, "omega_xi": 0.3})],
    "rbm_ternary": [("sR", {"alpha": 2, "T": 1, "beta_hat": 0.8, "rho": 0.2, "rho_hat": 0.2})],
}
WITHOUT_RBMSYM = """
import json, runpy, sys
sys.modules.update(dict.fromkeys(["rbmsym", "sympy", "mpmath", "gmpy2"]))  # importing one now raises
solve = runpy.run_path(sys.argv[1])["solve"]
print(json.dumps([vars(solve(branch=branch, **point)) for branch, point in json.loads(sys.argv[2])]))
"""


def text_of(model):
    return standalone_text(rbmsym.derive(model), "model.py", "model.py")


def assert_agrees(path, model, points):
    command = [sys.executable, "-I", "-W", "error", "-c", WITHOUT_RBMSYM, str(path), json.dumps(points)]
    for (branch, point), found in zip(points, json.loads(subprocess.check_output(command)), strict=True):
        full = rbmsym.load(model).solve(branch=branch, **point)
        names = set(rbmsym.load(model).solver.description.outputs) - {"energy"}  # which is that of T = 0
        wanted = {name: getattr(full, name) for name in names}  # phi is NaN where z(ξ) diverges
        assert {name: found[name] for name in names} == pytest.approx(wanted, abs=1e-9, rel=1e-9, nan_ok=True)


@pytest.mark.parametrize("model", [name for name in shipped() if not rbmsym.load(name).solver.description.breaking])
def test_each_shipped_model_agrees_with_the_full_solver(tmp_path, model):
    (path := tmp_path / f"{model}.py").write_text(text := text_of(model), "utf-8")
    assert POINTS[model]
    assert_agrees(path, model, POINTS[model])
    assert model != "rbm" or text.count("\n") <= 350


USERS = """
from sympy import *
from rbmsym.language import *
beta, a, m, x, u, z = symbols("beta a m x u z")
model = Model(
    -beta * m**2 / 2 + {}, parameters={{beta: positive(inverse="T"), a: positive()}}, priors={{{}}}, order=(m,),
    example={{"T": 0.2, a: 0.3}},
)
"""


@pytest.mark.parametrize(
    ("term", "priors"),
    [
        ("log(sinh(beta * m + a) / (beta * m + a))", ""),
        ("log(besseli(0, beta * m + a))", ""),
        ("average(Abs(beta * m + a + z) * tanh(a * z + 2), z)", "z: gaussian()"),
        ("-min_over(cosh(u) - (m + a) * u, u)", ""),
        ("average(log(cosh(beta * m + x)), x)", "x: density(exp(-x / a) / sqrt(x), x, 0, oo)"),
        ("log_z(x, 1, beta * m + a)", "x: density(1 + Abs(x), x, -1, 1)"),
    ],
)
def test_a_users_model_agrees_with_the_full_solver(tmp_path, caplog, term, priors):
    (model := tmp_path / "mine.py").write_text(USERS.format(term, priors))
    assert main(["derive", str(model), "--standalone", "--out", str(tmp_path / "alone")]) == 0
    assert "standalone" not in caplog.text  # the self-check could judge it
    assert_agrees(tmp_path / "alone/mine.py", model, [("RS", {"T": 0.2, "a": 0.3})])


@pytest.mark.parametrize("count", [5, 2000])  # many fields are interpolated
def test_the_cumulants_of_a_density(count):
    A, h = np.array([0.0, 30.0]), np.linspace(-20, 60, count)[:, None] + np.zeros(2)
    with np.errstate(all="ignore"):
        found = density_cumulants(
            [(0, sign, np.inf, lambda y, s=sign: -((s * y - 1) ** 2) / 2) for sign in (1, -1)], A, h, 2
        )
    exact = [(1 + h) ** 2 / (2 + 2 * A) - (1 + np.log1p(A)) / 2, (1 + h) / (1 + A), 1 / (1 + A) + 0 * h]
    np.testing.assert_allclose(found, exact, rtol=1e-10, atol=1e-10)


@pytest.fixture(scope="module")
def sk(tmp_path_factory):
    folder = tmp_path_factory.mktemp("alone")
    assert main(["derive", "sk", "--standalone", "--out", str(folder)]) == 0
    return folder / "sk.py"


@pytest.mark.parametrize(
    ("given", "error", "cause"),
    [
        ({"branch": "F", "T": 2, "J0": 0.5}, ArithmeticError, "ends on the branch P"),
        ({"branch": "SG", "T": 1e-5, "J0": 0}, ArithmeticError, "found no solution"),
        ({"T": 2, "J0": 0}, ValueError, "name one of the branches"),
        ({"branch": "P", "T": 0, "J0": 0}, ValueError, "beta must be finite"),
        ({"branch": "P", "T": 1, "beta": 1, "J0": 0}, ValueError, "one value for beta or T"),
        ({"branch": "P", "T": 2, "J0": 0, "j": 1}, ValueError, "no parameter j"),
    ],
)
def test_a_solve_that_fails_raises(sk, given, error, cause):
    with pytest.raises(error, match=cause):
        runpy.run_path(str(sk))["solve"](**given)


def test_a_start_is_followed(sk):
    solve = runpy.run_path(str(sk))["solve"]
    up = solve("F", T=0.5, J0=1.5)
    assert solve("F", T=0.5, J0=1.5, start={"m": -0.5, "q": 0.5}).m == pytest.approx(-up.m, abs=1e-10)
    assert solve("F", T=0.51, J0=1.5, start=up).m == pytest.approx(solve("F", T=0.51, J0=1.5).m, abs=1e-10)


def test_check_notices_an_edit(sk, tmp_path):
    (tmp_path / "sk.py").write_text(sk.read_text("utf-8") + "\n", "utf-8")
    assert main(["derive", "sk", "--standalone", "--check", "--out", str(sk.parent)]) == 0
    assert main(["derive", "sk", "--standalone", "--check", "--out", str(tmp_path)]) == 1


@pytest.mark.parametrize(("old", "new"), [(")**2]", ")**4]"), ("[logcosh(", "[1.000001*logcosh(")])
def test_the_self_check_stops_a_wrong_file(sk, old, new):
    exec(sk.read_text("utf-8").replace(old, new), names := {})
    with pytest.raises(DerivationError, match="For the standalone file"):
        check_standalone(names, rbmsym.load("sk").solver.description)


def test_refusals(sk, tmp_path, capsys):
    (tmp_path / "sk.py").write_text("mine = 1\n")
    for words, cause in [
        (["derive", "sk", "--standalone"], "name a model and a folder"),
        (["derive", "sk", "--standalone", "--out", str(GENERATED)], "holds the shipped solvers"),
        (["derive", "sk", "--standalone", "--out", str(tmp_path)], "was not written by rbmsym"),
        (["derive", "sk_1rsb", "--standalone", "--out", str(tmp_path)], "no numerics for replica symmetry breaking"),
        (["solve", str(sk), "T=1"], "is a standalone solver"),
    ]:
        assert main(words) == 2
        assert cause in capsys.readouterr().err
