"""What a generated module needs, and what it offers to those who bring their own solver."""

import ast
import re
import subprocess
import sys

import numpy as np
import pytest

from rbmsym.cli import main
from rbmsym.generated import rbm
from rbmsym.sources.shipped import GENERATED

PARAMETERS = {"alpha": 2, "T": 1.5, "beta_hat": 0.7, "omega_xi": 0.3, "omega_tau": 0.6, "omega_xi_hat": 0.8}
ORDER = {"p": 0.2, "m": 0.3, "q": 0.4, "d": 0.9, "p_tau": 0.1, "m_tau": 0.25, "q_tau": 0.5, "d_tau": 1.4}


def loaded_by(code):
    output = subprocess.check_output([sys.executable, "-c", f"{code}\nimport sys; print(*sys.modules)"], text=True)
    return {name.partition(".")[0] for name in output.split()}


def test_importing_a_solver_loads_numpy_alone():
    names = [path.stem for path in GENERATED.glob("[!_]*.py")]
    loaded = loaded_by(f"from rbmsym.generated import {', '.join(names)}")
    assert "rbm" in names and "numpy" in loaded
    assert not loaded & {"sympy", "matplotlib", "scipy", "mpmath"}


def test_solving_loads_neither_sympy_nor_matplotlib():
    loaded = loaded_by("from rbmsym.generated import rbm; rbm.line('SG-sR', T=0.5, beta_hat=0.8, digits=20)")
    assert "mpmath" in loaded
    assert not loaded & {"sympy", "matplotlib"}


def test_every_generated_function_has_a_docstring():
    trees = [ast.parse(path.read_text("utf-8")) for path in GENERATED.glob("[!_]*.py")]
    functions = [node for tree in trees for node in tree.body if isinstance(node, ast.FunctionDef)]
    assert len(functions) > 100
    assert [node.name for node in functions if not ast.get_docstring(node)] == []


def test_the_module_opens_with_the_equations_that_show_prints(capsys):
    assert main(["show", "rbm", "--part", "explicit"]) == 0
    rows = dict(re.findall(r"(?m)^  (\w+) = (.*(?:\n   .*)*)", capsys.readouterr().out))
    first = (GENERATED / "rbm.py").read_text("utf-8").split("\ndef ")[1]
    code = "".join(re.sub(r"xp\.|#|new_", "", first).replace("**", "^").split())
    assert first.startswith("_equations(")
    for name, side in rows.items():
        assert f"{name}=" in code
        assert "(1 - q_bar" in side or "".join(side.split()) in code


def test_the_jacobian_is_the_derivative_of_the_equations():
    def sides(name, step):
        return np.array(list(rbm.equations(**PARAMETERS, **ORDER | {name: ORDER[name] + step}).values()))

    differences = [(sides(name, 1e-6) - sides(name, -1e-6)) / 2e-6 for name in ORDER]
    assert rbm.jacobian(**PARAMETERS, **ORDER) == pytest.approx(np.transpose(differences), abs=1e-7)


@pytest.mark.parametrize("variable", ["q", "m"])
@pytest.mark.parametrize("order", [1, 2, 3])
def test_an_expansion_errs_at_the_next_order(variable, order):
    def error(size):
        values = PARAMETERS | ORDER | {variable: size, f"{variable}_tau": 2 * size, "digits": 25}
        exact, series = rbm.equations(**values), rbm.expansion(variable, order=order, **values)
        return max(abs(exact[name] - series[name]) for name in ORDER)

    assert float(error(2e-4) / error(1e-4)) == pytest.approx(2 ** (order + 1), rel=0.02)


def test_formulas_broadcast():
    values = PARAMETERS | ORDER | {"m": np.array([[0.1], [0.3]]), "alpha": [1, 2, 3]}
    assert rbm.jacobian(**values).shape == (2, 3, 8, 8)
    assert rbm.equations(**values)["m"][1, 1] == pytest.approx(rbm.equations(**PARAMETERS, **ORDER)["m"], rel=1e-13)
    assert rbm.free_energy(**values)[1, 1] == pytest.approx(rbm.free_energy(**PARAMETERS, **ORDER), rel=1e-13)
