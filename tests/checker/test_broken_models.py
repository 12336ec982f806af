"""The second route on one-step models: at T = 0, and where only one of two coexisting states is broken."""

from dataclasses import replace
from fractions import Fraction

import pytest
from sympy import Symbol

import rbmsym
from rbmsym.checker.claims import line_claim, solution_claim
from rbmsym.checker.confirmation import confirm
from rbmsym.checker.cuts import Cut
from rbmsym.derivations import hopfield_1rsb, sk_1rsb


def shifted(values, name):
    return {**values, Symbol(name): values[Symbol(name)] * (1 + Fraction(1, 10**4))}


def test_a_block_size_at_zero_temperature_is_confirmed_or_refuted():
    found, point = rbmsym.load("sk_1rsb").solve(T=0), {"T": 0, "h": 0, "J0": 0}
    claim = solution_claim(sk_1rsb.model, point, "SG", found)
    assert confirm(sk_1rsb.model, claim, 6) == (6, 6)
    assert confirm(sk_1rsb.model, replace(claim, states=[shifted(claim.states[0], "y")]), 6)[0] <= 4


def test_a_symmetric_state_coexists_with_a_broken_one():
    solver, cut = rbmsym.load("hopfield_1rsb"), Cut(("alpha",), {"T": Fraction(3, 10)})
    found = solver.line("R-coexistence", "alpha", **cut.values)
    claim = line_claim(hopfield_1rsb.model, solver, "R-coexistence", cut, found)
    assert found.q0 == found.q1 and claim.states[1][Symbol("x")] < 1
    assert confirm(hopfield_1rsb.model, claim, 6) == (6, 6)
    assert confirm(hopfield_1rsb.model, replace(claim, solved=shifted(claim.solved, "alpha")), 6)[0] <= 4


@pytest.mark.parametrize("name", ["sk_1rsb", "hopfield_1rsb", "rbm_1rsb"])
def test_every_shipped_step_is_confirmed(name):
    report = rbmsym.check(name)
    assert report.passed and {line.status for line in report.lines.values()} - {"absent"} == {"ok"}
