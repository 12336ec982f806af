"""The check fails when the derivation or the generated code is wrong, though float64 and mpmath then agree."""

import inspect
from types import ModuleType

import pytest

import rbmsym
from rbmsym.checker import checking
from rbmsym.cli import main
from rbmsym.solver.results import Result

pytestmark = pytest.mark.usefixtures("no_second_search")


def edited(monkeypatch, name, edit, *kept):
    """Make `check` meet a copy of a generated module, with its text changed and only the lines `kept`."""
    text = inspect.getsource(rbmsym.load(name))
    assert edit(text) != text
    module = ModuleType(name)
    exec(edit(text), vars(module))
    description = module.solver.description
    module.solver.description = description._replace(
        lines=tuple(line for line in description.lines if line.name in kept)
    )
    monkeypatch.setattr(checking, "load", lambda model: module)


def scaled(target, factor):
    """Multiply the first term of each assignment to `target`."""
    return lambda text: text.replace(f"    {target} = ", f"    {target} = xp.array(10**20 + {factor})[()]/10**20*")


def statuses(report):
    return {name: line.status for name, line in report.lines.items()}


def test_wrong_factor_in_an_equation(monkeypatch, capsys, lines_alone):
    edited(monkeypatch, "hopfield", scaled("residual_m", 10**18), "R-spinodal")
    assert main(["check", "hopfield", "T=0.05", "--digits", "12"]) == 1
    printed = capsys.readouterr()
    assert "disagrees" in printed.out and "R-spinodal" in printed.err


@pytest.mark.parametrize(("size", "lost"), [(10**12, 8), (1, 20)])
def test_a_small_error_costs_its_digits(monkeypatch, size, lost, lines_alone):
    edited(monkeypatch, "low_rank", scaled("residual_m", size), "F-spinodal")
    line = rbmsym.check("low_rank", digits=24).lines["F-spinodal"]
    assert line.status == "disagrees" and line.agree >= 10
    assert lost - 3 <= line.confirmed <= lost + 1


def test_error_in_the_replicon_alone(monkeypatch, lines_alone):
    edited(monkeypatch, "hopfield", scaled("margin_replicon", 10**12), "R-spinodal", "AT")
    report = rbmsym.check("hopfield", digits=12)
    assert statuses(report) == {"R-spinodal": "ok", "AT": "disagrees"}


def test_error_in_the_free_energy_alone(monkeypatch):
    edited(monkeypatch, "low_rank", scaled("phi", 10**12), "F-spinodal", "F-coexistence")
    report = rbmsym.check("low_rank", digits=12)
    assert statuses(report) == {"F-spinodal": "ok", "F-coexistence": "disagrees"}
    assert report.equilibrium.status == "disagrees"


@pytest.mark.parametrize(("field", "digits"), [("Delta", None), ("m", 12)])
def test_a_wrong_float64_value_or_order_parameter(monkeypatch, only, field, digits, lines_alone):
    only("low_rank", "F-spinodal")
    module = rbmsym.load("low_rank")
    line = module.solver.line

    def off(*names, **values):
        found = line(*names, **values)
        return Result({**found, field: found[field] * (1 + 1e-8)}) if values.get("digits") == digits else found

    monkeypatch.setattr(module, "line", off)
    assert rbmsym.check("low_rank", digits=12).lines["F-spinodal"].status == "disagrees"


def test_a_line_that_does_not_converge_fails(monkeypatch):
    def stuck(*names, **values):
        raise rbmsym.ConvergenceError("stuck")

    monkeypatch.setattr(rbmsym.load("rbm_bayes"), "line", stuck)
    report = rbmsym.check("rbm_bayes", digits=6)
    assert statuses(report) == {"P-F": "failed"} and not report.passed
