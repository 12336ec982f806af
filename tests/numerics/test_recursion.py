"""Parisi's recursion against nested Gauss–Hermite rules, and its slopes against differences."""

import mpmath
import numpy as np
import pytest

from rbmsym.numerics.arithmetic import FLOAT64
from rbmsym.numerics.rsb.longdouble import LONG_DOUBLE
from rbmsym.numerics.rsb.recursion import Unit, moments

INPUTS = np.array([0.3, 0.2, 0.3, 0.15, 0.25, 0.6])  # the centre, three variances and two block sizes


def evaluated(unit, inputs):
    with FLOAT64.working():
        return moments(FLOAT64, unit, inputs[0], inputs[1:4], inputs[4:], slopes=True)


def test_two_steps_agree_with_nested_quadrature():
    z, w = np.polynomial.hermite_e.hermegauss(60)
    fields = INPUTS[0] + sum(np.sqrt(v) * axis for v, axis in zip(INPUTS[1:4], np.ix_(z, z, z), strict=True))
    f, m, w = np.log(np.cosh(fields)), np.tanh(fields), w / w.sum()
    for x in INPUTS[:3:-1]:
        mass = np.exp(x * f) @ w
        f, m = np.log(mass) / x, (np.exp(x * f) * m) @ w / mass
    found = evaluated(Unit(), INPUTS[:, None])
    assert (found.free[0], found.mean[0], found.overlaps[0, 0]) == pytest.approx((f @ w, m @ w, m**2 @ w), rel=1e-12)


@pytest.mark.parametrize("frozen", [False, True])
@pytest.mark.parametrize("outermost", [0.2, 1e-20])
def test_slopes_agree_with_differences(frozen, outermost):
    inputs = np.array([INPUTS[0], outermost, *INPUTS[2:]])[:, None]
    found = evaluated(Unit(frozen), np.hstack([inputs, inputs + 1e-6 * np.eye(6)]))
    rows = np.vstack([found.mean, found.susceptibility, found.overlaps, found.drives])
    assert found.slopes[:, :6, 0] == pytest.approx((rows[:, 1:] - rows[:, :1]) / 1e-6, abs=1e-5)


@pytest.mark.parametrize("x", [-3, -0.125, 0, 2, 9.875, 30])
def test_the_normal_tail_has_the_digits_of_long_double(x):
    with mpmath.workdps(40), LONG_DOUBLE.working():
        found = mpmath.mpf(np.format_float_scientific(LONG_DOUBLE.normal_tail(LONG_DOUBLE.array([x]))[0][0], 25))
        assert abs(found / mpmath.log(mpmath.ncdf(-x)) - 1) < 50 * LONG_DOUBLE.eps
