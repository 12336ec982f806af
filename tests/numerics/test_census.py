"""The search for all roots, on functions whose roots are known."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rbmsym.numerics.arithmetic import FLOAT64
from rbmsym.numerics.multiprecision import multiprecision
from rbmsym.numerics.newton import Linearised, newton, unguarded, within
from rbmsym.numerics.roots.census import census

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=30)


def of_one_unknown(f, slope, guard=None, rate=None, strict=True):
    def equations(u, rows):
        here = unguarded(f(u), slope(u)[None])
        if guard is None:
            return here
        inside = guard(u[0]) > 0 if strict else guard(u[0]) >= 0
        return Linearised(*here[:2], guard(u), (rate + 0 * u)[None], np.array([strict]), here.valid & inside)

    return equations


def polynomial(zeros):
    def f(u):
        return -np.prod([u / zero - 1 for zero in zeros], axis=0)

    def slope(u):
        return -sum(
            np.prod([u / z - 1 for z in zeros[:k] + zeros[k + 1 :]] or [1 + 0 * u], axis=0) / zero
            for k, zero in enumerate(zeros)
        )

    return of_one_unknown(f, slope)


def found(equations, unknowns=1, xp=FLOAT64, rough=None):
    with xp.working():
        result = census(xp, equations, xp.array(np.ones((unknowns, 1))), rough=rough)
    assert not (result.lost[0] or result.doubtful[0])
    return result


@seeded
@given(st.lists(st.integers(-40, 40).filter(bool), min_size=1, max_size=5, unique=True), st.integers(-15, 15))
def test_every_zero_of_a_polynomial_in_any_units(places, decades):
    zeros = sorted((np.sign(k) * 1.3 ** abs(k) * 10.0**decades / 100 for k in places), reverse=True)
    assert found(polynomial(zeros)).roots.u[0] == pytest.approx(zeros, rel=1e-9)


@pytest.mark.parametrize("gap", [1e-2, 1e-4, 1e-6])
def test_two_zeros_that_nearly_touch(gap):
    assert found(polynomial([3 + gap, 3.0, 0.2])).roots.u[0] == pytest.approx([3 + gap, 3, 0.2], rel=1e-9)


def test_equations_that_lose_their_value_on_the_way_are_no_evidence():
    """Far out the residual is a clean power law, and its zero lies where it is NaN."""
    hidden = of_one_unknown(lambda u: np.where(abs(u) < 15, np.nan, 1 - u), lambda u: -1 + 0 * u)
    with FLOAT64.working():
        assert census(FLOAT64, hidden, np.ones((1, 1))).lost[0]


@pytest.mark.parametrize("last", [0.84, 0.999, 1 - 1e-7])
@pytest.mark.parametrize("sign", [1, -1])
def test_nor_are_equations_that_lose_it_short_of_an_edge(last, sign):
    """As a perceptron's do, the residual rises on the way to q = 1, and its zero lies closer still."""
    scale = (1 - last) / 10 if sign > 0 else 1e-14

    def residual(u):
        return np.where(u < last, sign * ((1 - u) ** -0.5 - scale**0.5 / (1 - u)), np.nan)

    def slope(u):
        return sign * ((1 - u) ** -1.5 / 2 - scale**0.5 / (1 - u) ** 2)

    with FLOAT64.working():
        result = census(FLOAT64, of_one_unknown(residual, slope, lambda u: 1 - u, -1), np.full((1, 1), 0.5))
    assert result.lost[0] == (sign > 0 or last < 0.9)


def test_nor_a_power_law_that_leads_on_to_where_they_have_none():
    rising = of_one_unknown(lambda u: np.where(abs(u) < 1e4, 1 + u**2, np.nan), lambda u: 2 * u)
    with FLOAT64.working():
        assert census(FLOAT64, rising, np.ones((1, 1))).lost[0]


def test_two_zeros_that_only_more_precision_tells_apart():
    xp = multiprecision(200)
    with xp.working():
        gap = xp.array(10)[()] ** -20
        roots = found(polynomial([3 + gap, 3 + 0 * gap]), xp=xp, rough=polynomial([3.0, 3.0])).roots.u[0]
        assert float(abs(roots[0] - roots[1]) / gap) == pytest.approx(1, rel=1e-6)


def test_a_dip_that_misses_zero_is_no_root_and_its_depth_is_told():
    result = found(of_one_unknown(lambda u: -((u - 2) ** 2) - 1e-6, lambda u: -2 * (u - 2)))
    assert not len(result.roots)
    assert result.ridge[0] < 1e-5 and result.crest[0, 0] == pytest.approx(2, rel=0.05)


def test_the_steps_of_a_staircase():
    steps, beta = (0.5, 1.5), 300

    def f(u):
        return 0.1 + sum((1 + np.tanh(beta * (u - step))) / 2 for step in steps) - u

    def slope(u):
        return sum(beta * (1 - np.tanh(beta * (u - step)) ** 2) / 2 for step in steps) - 1

    assert found(of_one_unknown(f, slope)).roots.u[0] == pytest.approx([2.1, 1.5, 1.1, 0.5, 0.1], abs=1e-3)


@pytest.mark.parametrize("distance", [1e-2, 1e-11])
def test_a_root_beside_a_pole(distance):
    equations = of_one_unknown(
        lambda u: 1 - distance / (1 - u), lambda u: -distance / (1 - u) ** 2, lambda u: 1 - u, -1
    )
    assert 1 - found(equations).roots.u[0] == pytest.approx([distance], rel=1e-4)


def test_a_flow_into_a_pole_has_no_root():
    result = found(of_one_unknown(lambda u: 1 / (1 - u), lambda u: 1 / (1 - u) ** 2, lambda u: 1 - u, -1))
    assert not len(result.roots) and result.driven[0]


def test_equations_without_a_value_are_lost_and_not_empty():
    with FLOAT64.working():
        assert census(FLOAT64, of_one_unknown(lambda u: np.nan * u, lambda u: np.nan * u), np.ones((1, 1))).lost[0]


def of_two_unknowns(residuals, jacobian):
    return lambda u, rows: unguarded(np.array(residuals(*u)), np.array(jacobian(*u)))


def test_a_root_of_the_unknown_is_not_followed_far():
    farthest = []

    def f(u):
        farthest.append(abs(u).max())
        return 2 * np.cbrt(u + 2) - u

    (roots,) = found(of_one_unknown(f, lambda u: 2 / 3 / np.cbrt(u + 2) ** 2 - 1)).roots.u
    assert roots[0] ** 3 == pytest.approx(8 * (roots[0] + 2))
    assert max(farthest) < 1e10


def test_a_curve_that_turns_back_twice():
    """x = 3 + y³ - 3y is an S, which the line x = 3 - y/2 crosses three times."""
    equations = of_two_unknowns(
        lambda y, x: [x - 3 - y**3 + 3 * y, 3 - y / 2 - x],
        lambda y, x: [[3 - 3 * y**2, 1 + 0 * x], [0 * y - 0.5, 0 * x - 1]],
    )
    assert found(equations, 2).roots.u[0] == pytest.approx([-(2.5**0.5), 0, 2.5**0.5], abs=1e-9)


def test_a_closed_curve_is_walked_once():
    equations = of_two_unknowns(
        lambda y, x: [1 - (x - 1.5) ** 2 - (y - 3) ** 2, y - x - 1.5],
        lambda y, x: [[6 - 2 * y, 3 - 2 * x], [1 + 0 * y, 0 * x - 1]],
    )
    assert found(equations, 2).roots.u[1] == pytest.approx([1.5 + 0.5**0.5, 1.5 - 0.5**0.5])


def test_a_second_piece_of_the_curve():
    equations = of_two_unknowns(
        lambda y, x: [-(y - 1) * (y - 3) * (y - 9), y - x],
        lambda y, x: [[-3 * y**2 + 26 * y - 39, 0 * x], [1 + 0 * y, 0 * x - 1]],
    )
    assert {1, 9} <= set(found(equations, 2).roots.u[1].round(9))


def test_newton_does_not_cross_a_pole():
    equations = of_one_unknown(lambda u: 1 - 1e-3 / (1 - u), lambda u: -1e-3 / (1 - u) ** 2, lambda u: 1 - u, -1)
    with FLOAT64.working():
        x, converged, *_ = newton(FLOAT64, equations, np.zeros((1, 1)), np.ones((1, 1)), within(1e-9))
    assert converged[0] and x[0, 0] == pytest.approx(0.999, rel=1e-12)
