"""`min_over` and `max_over`, against envelopes that are known in closed form."""

import mpmath
import pytest
import sympy as sp
from sympy import Abs, Heaviside, Max, cosh, exp, log, sqrt

import rbmsym
from rbmsym.language import Model, average, gaussian, max_over, min_over, positive

V, m, u, z = sp.symbols("V m u z")
w = m + z


def load(term):
    priors = {z: gaussian()} if term.has(z) else {}
    return rbmsym.load(Model(term - m**2 / 2, parameters={V: positive()}, priors=priors, order=(m,)))


@pytest.mark.parametrize(
    ("inner", "closed"),
    [
        (min_over(u**2 / (2 * V) - w * u + Abs(u), u), -V * Max(Abs(w) - 1, 0) ** 2 / 2),
        (min_over((u - w) ** 2 / (2 * V) + Max(1 - u, 0), u), (Max(1 - w, 0) ** 2 - Max(1 - V - w, 0) ** 2) / (2 * V)),
        (max_over(w * u - V * cosh(u), u), w * sp.asinh(w / V) - sqrt(V**2 + w**2)),
    ],
    ids=["soft threshold", "hinge", "Legendre transform"],
)
def test_an_envelope_under_an_average(inner, closed):
    ours, theirs = (load(average(term, z)) for term in (inner, closed))
    point = {"m": 0.3, "V": 0.7}
    assert ours.free_energy(**point) == pytest.approx(theirs.free_energy(**point), rel=1e-12)
    assert ours.jacobian(**point) == pytest.approx(theirs.jacobian(**point), rel=1e-11)
    assert abs(ours.equations(**point, digits=30)["m"] - theirs.equations(**point, digits=30)["m"]) < 1e-29


@pytest.mark.parametrize("slope", [1e-200, 1e-3, 1, 1e100])
def test_a_minimiser_of_any_size(slope):
    found = load(max_over(m * u - V * exp(u), u)).equations(m=slope, V=2)["m"]
    assert found == pytest.approx(float(mpmath.log(slope / 2)), rel=1e-14)


def test_a_minimum_that_is_not_attained_has_no_value():
    assert mpmath.isnan(load(max_over(m * u - V * exp(u), u)).equations(m=-1, V=2)["m"])


@pytest.mark.parametrize(
    ("loss", "reason"),
    [(log(1 + u**2), "wrong way somewhere"), (Heaviside(-u), "it jumps"), (-Abs(u), "kinks bends the wrong way")],
)
def test_a_minimiser_that_may_jump_is_refused(loss, reason):
    with pytest.raises(rbmsym.ModelError, match=f"{reason}.* convex in u"):
        load(average(min_over((u - w) ** 2 / (2 * V) + loss, u), z))


def test_a_loss_written_by_cases():
    huber = sp.Piecewise((u**2 / 2, (u >= -1) & (u <= 1)), (Abs(u) - 0.5, True))
    closed = (m**2 - Max(Abs(m) - 1 - V, 0) ** 2) / (2 * (1 + V))
    ours, point = load(min_over((u - m) ** 2 / (2 * V) + huber, u)), {"m": [-3, 0.3, 1.5, 2], "V": 0.7}
    assert ours.free_energy(**point) == pytest.approx(load(closed).free_energy(**point), rel=1e-13)


@pytest.mark.parametrize(
    ("cases", "slope"),
    [
        ([(log(u), u > 1), (u - 1, True)], lambda x: 1 / max(x, 1)),
        ([(u**2.5, u > 0), (0, True)], lambda x: 2.5 * max(x, 0) ** 1.5),
        ([(0, u / V >= 0), (u**2 / V**2, u / V >= -1), (-2 * u / V - 1, True)], lambda x: 2 * min(0, max(x, -1))),
    ],
    ids=["logarithm", "root", "shortfall"],
)
def test_a_piece_needs_a_value_only_where_it_holds(cases, slope):
    term = sp.Piecewise(*cases)
    plain, averaged = (load(V + t) for t in (term.subs(u, m), average(term.subs(u, w), z)))
    assert plain.equations(m=[-2, -0.5, 2], V=1)["m"] == pytest.approx([slope(x) for x in (-2, -0.5, 2)], rel=1e-12)
    mean = mpmath.quad(lambda x: slope(x) * mpmath.npdf(x, 0.3), [-12, -1, 0, 1, 12])
    assert averaged.equations(m=0.3, V=1)["m"] == pytest.approx(float(mean), rel=1e-11)


@pytest.mark.parametrize(
    ("cases", "reason"),
    [
        ([(m, m > V)], "last condition must be True"),
        ([(1, sp.Eq(m, V)), (0, True)], "cannot derive the condition"),
    ],
)
def test_cases_that_are_no_sum_of_steps_are_refused(cases, reason):
    with pytest.raises(rbmsym.ModelError, match=reason):
        load(sp.Piecewise(*cases))


def test_least_squares_on_labels_is_solved_in_the_direction_of_its_state_evolution():
    """All is algebraic, and each condition is linear in both q and q_hat. At alpha = 2, lam = 1: V = √2 - 1."""
    alpha, lam, q, x, m_hat, q_hat, V_hat = sp.symbols("alpha lam q x m_hat q_hat V_hat")
    envelope = min_over((u - m * Abs(x) - sqrt(q - m**2) * z) ** 2 / (2 * V) + (1 - u) ** 2 / 2, u)
    prior = (q * V_hat - q_hat * V) / 2 - m * m_hat + (m_hat**2 + q_hat) / (2 * (lam + V_hat))
    model = Model(
        prior - alpha * average(envelope, x, z),
        parameters={alpha: positive(), lam: positive()},
        priors={x: gaussian(), z: gaussian()},
        order=(m, q, V),
        conjugate=(m_hat, q_hat, V_hat),
    )
    found, width, label = rbmsym.load(model).solve(alpha=2, lam=1), 2**0.5 - 1, float(sqrt(2 / sp.pi))
    overlap = 2**0.5 * width * label
    norm = (overlap**2 + width**2 * (1 - 2 * label * overlap)) / (1 - width**2)
    assert [found.V, found.m, found.q] == pytest.approx([width, overlap, norm], rel=1e-12)
