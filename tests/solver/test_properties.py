"""Identities that hold at any values of the eight parameters."""

import math
from functools import partial

import pytest
from hypothesis import Phase, assume, given, settings
from hypothesis import strategies as st

from rbmsym.generated import hopfield, rbm, rbm_bayes

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=20, phases=[Phase.generate])
near = partial(pytest.approx, rel=1e-9, abs=1e-11)
ORDER = ("p", "m", "q", "d", "p_tau", "m_tau", "q_tau", "d_tau")


def decades(low, high):
    return st.floats(math.log(low), math.log(high)).map(math.exp)


omegas = st.sampled_from([0, 1]) | st.floats(0.01, 0.99)
alphas, temperatures, heats = decades(0.01, 30), decades(0.05, 5), decades(0.05, 3)


@st.composite
def machines(draw):
    """All parameters but alpha and T. The teacher exists for T_hat > omega_tau_hat."""
    values = {name: draw(omegas) for name in ("omega_xi", "omega_tau", "omega_xi_hat", "omega_tau_hat", "omega_s")}
    return values | {"T_hat": values["omega_tau_hat"] + draw(heats)}


@seeded
@given(alphas, heats, omegas, omegas, omegas)
def test_on_the_nishimori_line_m_is_q_and_d_is_one(alpha, heat, omega_xi, omega_tau, omega_s):
    student = {"alpha": alpha, "T": omega_tau + heat, "omega_xi": omega_xi, "omega_tau": omega_tau}
    s = rbm.solve(T_hat=student["T"], omega_xi_hat=omega_xi, omega_tau_hat=omega_tau, omega_s=omega_s, **student)
    assert (s.m, s.m_tau, s.d) == near((s.q, s.q_tau, 1))
    assert s.unstable == []
    bayes = rbm_bayes.solve(**student)
    assert (s.m, s.phi) == near((bayes.m, bayes.phi))


@settings(seeded, max_examples=10)
@given(alphas, temperatures, machines())
def test_the_gradient_of_the_free_energy_vanishes(alpha, T, machine):
    values = {"alpha": alpha, "T": T, **machine}
    solution = rbm.solve(digits=25, **values)
    order = {name: str(solution.as_dict()[name]) for name in ORDER}
    bare = math.isnan(solution.phi)  # binary weights below T = omega_tau, where the last term, in d alone, diverges
    phi = partial(rbm.free_energy, bare=bare, digits=35, **values)
    centre = phi(**order)
    assert float(centre) == near(float(solution.phi_bare if bare else solution.phi))
    for name in ORDER:
        if solution[name] != 0 and not (bare and name == "d"):
            here, there = float(solution[name]), float(solution[name]) * (1 + 1e-14)
            slope = (phi(**order | {name: there}) - centre) / (there - here)
            assert abs(slope * here) < 1e-7 * (1 + abs(centre)), name


@settings(seeded, max_examples=10)
@given(alphas, temperatures, machines())
def test_every_branch_is_a_fixed_point_of_the_equations(alpha, T, machine):
    solution = rbm.solve(alpha=alpha, T=T, digits=20, **machine)
    for branch in (solution, *solution.others):
        order = {name: branch.as_dict()[name] for name in ORDER}
        sides = rbm.equations(alpha=alpha, T=T, digits=20, **machine, **order)
        for name in set(ORDER) - {"p_tau"}:  # which is frozen, not solved for
            assert float(sides[name]) == near(float(branch[name])), (branch.branch, name)


@settings(seeded, max_examples=10)
@given(
    st.sampled_from([("P-SG", "P", "SG"), ("P-sR", "P", "sR"), ("SG-sR", "SG", "sR")]), decades(1.05, 10), machines()
)
def test_nothing_jumps_at_a_second_order_line(transition, ratio, machine):
    """P-sR borders the phases above the temperature of the triple point, and the other two lines below it."""
    name, *phases = transition
    floor = machine["omega_tau"] * (name != "SG-sR")
    T = floor + (rbm.line("triple", **machine).T - floor) * (ratio if name == "P-sR" else 1 / ratio)
    point = rbm.line(name, "alpha", T=[T], **machine)
    assert point.status[0] == "ok"
    assume(point.boundary[0])
    sides = rbm.solve(alpha=point.alpha * [1 - 1e-10, 1 + 1e-10], T=point.T, **machine)
    assert sides.branch.tolist() == phases
    assert sides.phi_bare[1] == pytest.approx(sides.phi_bare[0], rel=1e-6, abs=1e-6)
    for name in ORDER:
        assert sides[name][1] == pytest.approx(sides[name][0], rel=1e-3, abs=1e-2), name


@seeded
@given(decades(0.001, 0.3), decades(0.02, 1.5), machines(), st.sampled_from([("SG", "SG"), ("eR", "R")]))
def test_binary_weights_and_gaussian_hidden_units_are_the_hopfield_model(alpha, T, machine, branches):
    ours = rbm.solve(alpha=[alpha], T=T, branch=branches[0], **machine | {"omega_xi": 0, "omega_tau": 1, "omega_s": 0})
    theirs = hopfield.solve(alpha=[alpha], T=T, branch=branches[1])
    assert ours.status[0] == theirs.status[0] != "failed"
    if ours.converged[0]:
        assert (ours.p[0], ours.q[0]) == near((theirs.m[0], theirs.q[0]))
        assert ours.phi_bare[0] == near(theirs.phi[0] + alpha / (2 * T) - math.log(2))  # self-couplings; a sum of spins


@seeded
@given(alphas, heats, omegas)
def test_the_all_gaussian_machine_is_a_spiked_covariance_model(alpha, heat, omega_s):
    """The overlap is that of the top eigenvector, for a spike 1/(T - 1) and N/M = 1/alpha."""
    gaussian = dict.fromkeys(("omega_xi", "omega_tau", "omega_xi_hat", "omega_tau_hat"), 1)
    solution = rbm.solve(alpha=alpha, T=1 + heat, T_hat=1 + heat, omega_s=omega_s, **gaussian)
    assert solution.m == near(max(0, (alpha - heat**2) / (alpha + heat)))
