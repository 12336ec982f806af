"""The ansätze against free energies written independently, and against their own limits."""

import pytest
import sympy
from sympy import Symbol

from rbmsym.derivations import hopfield, rbm, sk
from rbmsym.derivations.actions import hopfield as hopfield_action
from rbmsym.derivations.actions import rbm as rbm_action
from rbmsym.derivations.actions import sk as sk_action
from rbmsym.errors import ModelError
from rbmsym.language import binary, nonnegative, vanishing
from rbmsym.replicas import (
    Action,
    a,
    b,
    one_step,
    over_pairs,
    over_replicas,
    replica_symmetric,
    replicated,
    single_site,
)
from rbmsym.symbolic.averages.calculus import Calculus
from rbmsym.symbolic.averages.explicit import Explicit
from rbmsym.symbolic.averages.stable import stabilised

ACTIONS = {"sk": sk_action.action, "hopfield": hopfield_action.action, "rbm": rbm_action.action}


def explicit(model, values=None):
    phi = stabilised(model.phi + model.normalization).xreplace(values or {})
    return Explicit(model.priors)(Calculus(model.priors).collected(phi))


def test_rs_of_equation_87_is_equation_10():
    derived = replica_symmetric(rbm_action.action)
    assert sympy.expand(derived.phi - rbm.model.phi, deep=False).expand() == 0
    assert derived.normalization == rbm.model.normalization
    assert derived.priors == rbm.model.priors
    assert set(derived.overlaps) == set(rbm.model.overlaps)


def test_equation_89_makes_the_teacher_stationary():
    action = rbm_action.action
    teacher = replica_symmetric(action).steps[-2].expression
    calculus = Calculus(action.roles["priors"])
    point = {**action.resolved, rbm_action.D_tau: -2 * rbm.log_z(rbm.tau_hat, -rbm.beta_hat, 0).fdiff(3)}
    for variable in [None, *point]:
        value = calculus.at(teacher if variable is None else calculus.diff(teacher, variable), point)
        assert sympy.simplify(Explicit(calculus.priors)(value)) == 0


@pytest.mark.parametrize(("name", "written"), [("sk", sk.model), ("hopfield", hopfield.model)])
def test_rs_of_the_action_is_the_textbook_free_energy(name, written):
    assert sympy.simplify((explicit(replica_symmetric(ACTIONS[name])) - explicit(written)).expand()) == 0


@pytest.mark.parametrize("name", ACTIONS)
def test_equal_overlaps_give_back_rs(name):
    broken, symmetric = one_step(ACTIONS[name]), replica_symmetric(ACTIONS[name])
    equal = {level: q for q, pair in broken.breaking.overlaps.items() for level in pair}
    calculus = Calculus(broken.priors)
    difference = calculus.at(calculus.collected(broken.phi), equal) - calculus.collected(symmetric.phi)
    assert sympy.simplify(calculus.collected(difference)) == 0


def test_the_broken_branches_and_their_lines_survive():
    model = one_step(rbm_action.action)
    assert list(model.branches) == ["SG", "sR", "eR"]
    assert list(model.lines) == ["SG-sR", "eR-spinodal", "eR-coexistence"]
    assert model.breaking.symmetric.phi == rbm.model.phi
    assert model.steps[-1].expression == model.phi + model.normalization
    assert all(sympy.latex(step.expression) and str(step.expression) for step in model.steps)


q, s = replicated("q s")
beta = Symbol("beta")
ROLES = {"parameters": {beta: nonnegative()}, "order": (q,), "priors": {s: binary()}}
SITE = single_site(beta**2 * over_pairs(q[a, b] * s[a] * s[b]), s)


def test_an_action_needs_no_rs_model():
    branches = {"P": vanishing(q), "SG": vanishing()}
    model = one_step(Action(SITE - beta**2 / 2 * over_pairs(q[a, b] ** 2), branches=branches, **ROLES))
    assert [str(variable) for variable in model.order] == ["q0", "q1", "x"]
    assert list(model.branches) == ["SG"]


@pytest.mark.parametrize(
    ("build", "cause"),
    [
        (lambda: Action(SITE + q[a, b], **ROLES), "outside any sum"),
        (lambda: Action(beta, **ROLES), "no replicas"),
        (lambda: Action(SITE, order=(q,)), "parameters"),
        (lambda: over_replicas(q[a, b]), "cannot hold"),
        (lambda: one_step(Action(SITE + single_site(over_replicas(s[a] ** 3), s), **ROLES)), "cannot decouple"),
        (lambda: one_step(Action(SITE, **ROLES | {"priors": {}})), "priors"),
        (lambda: one_step(sk.model), "takes an Action"),
    ],
)
def test_mistakes_are_named(build, cause):
    with pytest.raises(ModelError, match=cause):
        build()
