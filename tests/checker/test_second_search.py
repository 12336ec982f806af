"""`check` finds what is hidden from `solve` and `line`, and ranks the sheets by itself."""

import math
from types import SimpleNamespace

import pytest
from scipy.optimize import brentq
from sympy import Rational, cosh, log, symbols

import rbmsym
from rbmsym.checker import checking
from rbmsym.language import Model, coexistence, positive, real, spinodal, vanishing, zero_of
from rbmsym.solver.results import Result

a, beta, h, m, m1, m2 = symbols("a beta h m m1 m2")


def magnet(unit):
    """Curie and Weiss's, with m in these units."""
    return Model(
        -beta * (m / unit) ** 2 / 2 + log(cosh(beta * (m / unit + h))),
        parameters={beta: positive(inverse="T"), h: real()},
        order=(m,),
        lines={"first": coexistence("RS"), "ends": spinodal("RS")},
        example={"T": 0.5, h: 0.1},
    )


def misled(monkeypatch, model, **replaced):
    """Make `check` meet a solver whose `solve` or `line` is replaced. The replacement is given the true one first."""
    true = rbmsym.load(model)

    def wrapped(name):
        if name not in replaced:
            return getattr(true, name)
        return lambda *names, **values: replaced[name](getattr(true, name), *names, **values)

    false = SimpleNamespace(solver=true.solver, solve=wrapped("solve"), line=wrapped("line"))
    monkeypatch.setattr(checking, "load", lambda model: false)


def nothing(*_, **__):
    raise rbmsym.AbsentError("it does not exist")


@pytest.mark.parametrize("unit", [1, Rational(1, 10**15), 10**15])
def test_the_metastable_sheet_in_place_of_the_best(monkeypatch, unit):
    best, other = (brentq(lambda x: math.tanh(2 * x + 0.2) - x, *ends) for ends in [(0.5, 1), (-1, -0.5)])

    def metastable(solve, **values):
        phi = math.log(math.cosh(2 * other + 0.2)) - other**2
        return Result({**solve(**values), "m": other * float(unit), "phi": phi})

    misled(monkeypatch, model := magnet(unit).variant(lines={"first": None, "ends": None}), solve=metastable)
    report = rbmsym.check(model, digits=8)
    assert (report.equilibrium.status, report.equilibrium.confirmed) == ("missed", 8) and not report.passed
    assert f"m={best * float(unit):.8g}" in report.equilibrium.note


def test_a_branch_that_is_said_to_be_absent(monkeypatch, only):
    def without_retrieval(solve, branch=None, **values):
        return nothing() if branch == "R" else solve(branch=branch or "SG", **values)

    only("hopfield")
    misled(monkeypatch, "hopfield", solve=without_retrieval)
    for temperature, load, status in [(0, 0.1, "ok"), (0.2, 0.02, "missed")]:
        report = rbmsym.check("hopfield", digits=8, alpha=load, T=temperature)
        assert (report.branches["R"].status, report.equilibrium.status) == ("missed", status)


@pytest.mark.parametrize(("branch", "coupling", "words"), [("SG", 1.5, "unstable to m"), ("P", 0, "unstable to q")])
def test_an_unstable_equilibrium(monkeypatch, only, branch, coupling, words):
    only("sk")
    misled(monkeypatch, "sk", solve=lambda solve, **given: solve(**given | {"branch": given["branch"] or branch}))
    report = rbmsym.check("sk", digits=8, T=0.5, J0=coupling)
    assert report.equilibrium.status == "disagrees" and words in report.equilibrium.note
    assert report.branches[branch].status == "ok"


def test_the_annealed_bound(monkeypatch):
    """A local minimum in the overlap m, above the paramagnet, is no equilibrium."""
    model = Model(
        a * (m**2 / 2 - 5 * m**3 / 9 + m**4 / 6),
        parameters={a: positive()},
        order=(m,),
        overlaps=(m,),
        branches={"P": vanishing(m), "SG": vanishing()},
    )
    misled(monkeypatch, model, solve=lambda solve, **given: solve(**given | {"branch": given["branch"] or "SG"}))
    report = rbmsym.check(model, digits=8, a=1)
    assert report.equilibrium.status == "disagrees" and "annealed bound" in report.equilibrium.note


def test_a_symmetric_image_of_the_parent(monkeypatch):
    def relabelled(solve, branch=None, **values):
        found = solve(branch="pure", **values)
        return Result({**found, "m1": found.m2, "m2": found.m1, "branch": branch}) if branch == "any" else found

    model = Model(
        -beta * (m1**2 + m2**2) / 2 + log(cosh(beta * (m1 + m2)) * cosh(beta * (m1 - m2))) / 2,
        parameters={beta: positive()},
        order=(m1, m2),
        branches={"pure": vanishing(m2), "any": vanishing()},
    )
    misled(monkeypatch, model, solve=relabelled)
    report = rbmsym.check(model, digits=8, beta=2)
    assert (report.branches["any"].status, report.branches["any"].confirmed) == ("disagrees", 8)
    assert "symmetric image of the branch pure" in report.branches["any"].note


@pytest.mark.parametrize(
    ("name", "line", "value"),
    [
        ("hopfield", "R-spinodal", "alpha=0.13809899"),
        ("hopfield", "R-coexistence", "alpha=0.052133585"),
        ("hopfield", "P-SG", "T=1.3162278"),
        ("rbm_spherical", "eR-spinodal", "alpha=0.017008878"),
        ("sk", "AT", "T=0.27502868"),
    ],
)
def test_a_line_that_is_said_to_be_absent(monkeypatch, only, lines_alone, name, line, value):
    only(name, line)
    misled(monkeypatch, name, line=nothing)
    outcome = rbmsym.check(name, digits=8).lines[line]
    assert outcome.status == "missed" and value in outcome.note


def test_a_crossing_that_is_left_out_of_the_others(monkeypatch):
    """The two lie within one gap between nodes, so that no sign changes."""
    model = Model(
        -(m**2) / 2 + m * ((a - 1.37) ** 2 - 0.0001),
        parameters={a: positive()},
        order=(m,),
        lines={"0": zero_of("RS", m)},
    )
    misled(monkeypatch, model, line=lambda line, *names, **values: Result({**line(*names, **values), "others": []}))
    outcome = rbmsym.check(model, digits=8).lines["0"]
    assert outcome.status == "missed" and ("a=1.36" in outcome.note or "a=1.38" in outcome.note)


def test_both_ends_of_a_hysteresis_loop(monkeypatch):
    """The ends are at h = ∓(√½ - atanh(√½)/2)."""
    misled(monkeypatch, model := magnet(1), line=nothing)
    lines = rbmsym.check(model, digits=8, T=0.5).lines
    assert "h=0.26641999" in lines["ends"].note and "h=-0.26641999" in lines["ends"].note
