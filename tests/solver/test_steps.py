"""Breaking by a jump and in several steps, against closed forms and separately derived values."""

import dataclasses
import math

import pytest
from sympy import Symbol, cosh, exp, log, sqrt, symbols

import rbmsym
from rbmsym.derivations.actions import sk
from rbmsym.language import Model, average, binary, coexistence, dynamic, gardner, gaussian, positive, vanishing
from rbmsym.replicas import (
    Action,
    a,
    b,
    k_step,
    one_step,
    over_pairs,
    over_replicas,
    replicated,
    single_site,
    trace_log,
)

beta, q0, q1, x = symbols("beta q0 q1 x")
q, lam, s = replicated("q lam s")
PARAMETERS = {beta: positive(inverse="T")}
LINES = {"static": coexistence("SG"), "dynamic": dynamic("SG")}
ROLES = {
    "parameters": PARAMETERS,
    "order": (q,),
    "branches": {"P": vanishing(q), "SG": vanishing()},
    "example": {"T": 0.5},
}
ENERGY = over_replicas(beta**2 / 4) + beta**2 / 2 * over_pairs(q[a, b] ** 3)
ROOM = 1 - q1 + x * (q1 - q0)
TYPED = Model(
    beta**2 / 4 * (1 - (1 - x) * q1**3 - x * q0**3) + ((1 - 1 / x) * log(1 - q1) + log(ROOM) / x + q0 / ROOM) / 2,
    parameters=PARAMETERS,
    order=(q0, q1, x),
    overlaps=(q0, q1),
    parisi=x,
    branches={"P": vanishing(q0, q1), "SG": vanishing(q0)},
    lines=LINES,
    example={"T": 0.5},
)


@pytest.fixture(scope="module")
def ising():
    entropy = single_site(over_pairs(lam[a, b] * s[a] * s[b]), s) - over_pairs(lam[a, b] * q[a, b])
    lines = LINES | {"gardner": gardner("SG")}
    return rbmsym.load(
        k_step(Action(ENERGY + entropy, priors={s: binary()}, conjugate=(lam,), lines=lines, **ROLES), 2)
    )


def test_a_stable_step_is_repeated(ising):
    found = ising.solve(T=0.5)
    assert (found.q0, found.q1, found.x1) == pytest.approx((0, 0.89310142715, 0.709947948277), rel=1e-10)
    assert (found.q2, found.x2, found.unstable) == (found.q1, found.x1, [])


def test_the_second_step_opens_on_the_gardner_line(ising):
    critical = ising.line("gardner", "T").T
    assert critical == pytest.approx(0.24026003638, rel=1e-10)
    found = ising.solve(T=0.8 * critical)
    assert found.q1 < found.q2 and found.x1 < found.x2


def test_there_is_no_broken_solution_above_the_static_line(ising):
    static = ising.line("static", "T")
    assert (static.T, static.x1) == pytest.approx((0.651385226936, 1), rel=1e-10)
    assert ising.solve(T=[static.T - 1e-6, static.T + 1e-6]).status.tolist() == ["ok", "absent"]


@pytest.mark.parametrize("model", [TYPED, one_step(Action(ENERGY + trace_log(1, q[a, b]) / 2, lines=LINES, **ROLES))])
def test_the_spherical_glass_has_its_closed_forms(model):
    glass = rbmsym.load(model)
    threshold = glass.line("dynamic", "T")
    assert (threshold.T, threshold.q1) == pytest.approx((math.sqrt(3 / 8), 0.5), rel=1e-10)
    found = glass.solve(T=0.3)
    ratio = (1 - found.q1) / (1 - found.q1 + found.x * found.q1)  # which is the same at every T
    assert -2 * ratio * (1 - ratio + math.log(ratio)) / (1 - ratio) ** 2 == pytest.approx(2 / 3, rel=1e-9)
    assert found.phi < 1 / (4 * 0.3**2)  # of the paramagnet, which it replaces


def test_a_typed_block_may_hold_the_whole_sum_over_a_spin():
    z, u = symbols("z u")
    block = average((2 * cosh(beta * (sqrt(q0) * z + sqrt(q1 - q0) * u))) ** x, u)
    phi = beta**2 / 4 * (1 + x * q0**2 + (1 - x) * q1**2 - 2 * q1) + average(log(block), z) / x
    changes = {"priors": {z: gaussian(), u: gaussian()}, "branches": {"P": vanishing(q0, q1), "SG": vanishing()}}
    glass = rbmsym.load(dataclasses.replace(TYPED, phi=phi, lines={}, **changes))
    found = glass.solve(T=[0.5, 1.2])
    assert found.status.tolist() == ["ok", "absent"] and found.x[0] == pytest.approx(0.28184264456, rel=1e-10)


def test_a_typed_spin_of_three_states_is_known_to_be_stable():
    """Its equations are 0/0 at x = 1, where a jump is sought."""
    z, u, d = symbols("z u d")
    spin = 1 + 2 * exp(beta**2 * (d - q1) / 2) * cosh(beta * (sqrt(q0) * z + sqrt(q1 - q0) * u))
    phi = beta**2 / 4 * (x * q0**2 + (1 - x) * q1**2 - d**2) + average(log(average(spin**x, u)), z) / x
    changes = {"priors": {z: gaussian(), u: gaussian()}, "order": (d, q0, q1, x), "lines": {}}
    with pytest.raises(rbmsym.AbsentError, match="RS is stable there on P"):
        rbmsym.load(dataclasses.replace(TYPED, phi=phi, **changes)).solve(T=1.2)


def test_two_steps_of_sk():
    glass = rbmsym.load(k_step(sk.action, 2))
    found, ground = glass.solve(T=0.5), glass.solve(T=0)
    expected = {"q0": 0.133341578179, "q1": 0.402070075775, "q2": 0.630729740738, "x1": 0.176764612641}
    assert {name: found[name] for name in expected} == pytest.approx(expected, rel=1e-9)
    assert ground.energy == pytest.approx(-0.763608010538, rel=1e-10)
    assert found.unstable == ground.unstable == ["replicon"]
    assert glass.solve(T=1e-4).x2 / 1e-4 == pytest.approx(ground.y2, rel=1e-3)


def test_many_steps_are_never_written_out_as_nested_means():
    model = k_step(sk.action, 9)
    energy = rbmsym.load(model).solve(T=0, branch="SG").energy
    assert -0.763172 < energy < -0.7631667  # it rises to Parisi's value as the fourth power of 1/k
    with pytest.raises(rbmsym.ModelError, match="show the one-step model"):
        _ = rbmsym.derive(model).stationary


def test_retrieval_exists_from_the_rs_spinodal_up_to_the_broken_one():
    found = rbmsym.load("hopfield_1rsb").solve(alpha=[0.13792, 0.138186, 0.138187], T=0, branch="R")
    assert found.status.tolist() == ["ok", "ok", "absent"]


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"parisi": Symbol("w")}, "Parisi parameter w"),
        ({"overlaps": (q1,)}, "overlaps=\\(q0, q1\\)"),
        ({"phi": TYPED.phi + x * q1}, "must not depend on x"),
        ({"lines": {"G": gardner("SG")}}, "needs the replicated action"),
        ({"parisi": None}, "needs broken replica symmetry"),
    ],
)
def test_a_typed_step_is_refused_with_its_cause(changes, words):
    with pytest.raises(rbmsym.ModelError, match=words):
        rbmsym.derive(dataclasses.replace(TYPED, **changes))


@pytest.mark.parametrize("steps", [0, 1.5, True, 21])
def test_the_number_of_steps_is_a_small_whole_number(steps):
    with pytest.raises(rbmsym.ModelError, match="whole number of steps"):
        k_step(sk.action, steps)
