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
