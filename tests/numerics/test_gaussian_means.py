"""Each rule, in float64 and in MPFR, against mpmath's own quadrature and differentiation."""

from functools import cache

import mpmath
import numpy as np
import pytest

from rbmsym.numerics.arithmetic import FLOAT64
from rbmsym.numerics.multiprecision import multiprecision, to_mpmath

both = pytest.mark.parametrize(
    ("xp", "tolerance"), [(FLOAT64, 2e-13), (multiprecision(110), 1e-29)], ids=["float64", "MPFR"]
)
LOGCOSH = {
    -1: lambda h: mpmath.tanh(h) ** 2,
    0: lambda h: mpmath.log(mpmath.cosh(h)),
    1: mpmath.tanh,
    2: lambda h: mpmath.sech(h) ** 2,
    3: lambda h: -2 * mpmath.tanh(h) * mpmath.sech(h) ** 2,
    4: lambda h: (4 - 6 * mpmath.sech(h) ** 2) * mpmath.sech(h) ** 2,
}


@pytest.fixture(autouse=True)
def _more_digits_than_either():
    with mpmath.workdps(36):
        yield


def gaussian_mean(function, centre, variance, bends=(0,)):
    """The breakpoints close in on each bend of the integrand."""
    if variance == 0:
        return function(mpmath.mpf(centre))
    width = mpmath.sqrt(variance)
    near_bends = [(bend + side * 4**k - centre) / width for bend in bends for side in (-1, 1) for k in range(4)]
    cuts = sorted({-14, -5, 0, 5, 14, *(z for z in near_bends if abs(z) < 14)})
    integral = mpmath.quad(
        lambda z: function(centre + width * z) * mpmath.exp(-z * z / 2), cuts, method="gauss-legendre"
    )
    return integral / mpmath.sqrt(2 * mpmath.pi)


def assert_close(xp, values, expected, tolerance):
    for k, (value, wanted) in enumerate(zip(values, expected, strict=True)):
        number = np.ravel(value if xp is FLOAT64 else to_mpmath(value, 36))[0]
        assert abs(number - wanted) <= tolerance * max(1, abs(wanted)), k


@cache
def logcosh_means(centre, variance):
    return [gaussian_mean(function, centre, variance) for function in LOGCOSH.values()]


@both
@pytest.mark.parametrize(
    ("centre", "variance"),
    [(0.5, 0), (0, 2**-30), (0, 0.25), (-1.5, 0.29), (1.5, 0.31), (0, 3), (-7, 40), (300, 1e6), (-200, 1)],
)
def test_logcosh_means_of_narrow_wide_and_saturated_fields(xp, tolerance, centre, variance):
    with xp.working():
        values = xp.logcosh_means(float(centre), variance, tuple(LOGCOSH))
    assert_close(xp, values, logcosh_means(centre, variance), tolerance)


@both
@pytest.mark.parametrize("variance", [2**-30, 0.25, 3])
def test_logcosh_means_of_a_field_that_is_centred_by_construction(xp, tolerance, variance):
    """Generated code passes a literal 0 there, and has dropped the odd orders."""
    expected = dict(zip(LOGCOSH, logcosh_means(0, variance), strict=True))
    with xp.working():
        values = xp.logcosh_means(0, variance, (-1, 0, 2, 4))
    assert_close(xp, values, [expected[order] for order in (-1, 0, 2, 4)], tolerance)


def test_a_small_overlap_keeps_its_relative_accuracy():
    with FLOAT64.working():
        (overlap,) = FLOAT64.logcosh_means(0, 1e-12, (-1,))
    assert overlap == pytest.approx(1e-12 - 2e-24, rel=1e-14, abs=0)


def sparse_unit(xp, h, cost):
    """The probability that a sparse weight is on: even in h, with poles at h²/2 - cost = iπ."""
    on = xp.sigmoid(h * h / 2 - cost)
    return (on, h * on, h * h * on * on)


@cache
def sparse_means(centre, variance, cost):
    def on(h):
        return 1 / (1 + mpmath.exp(cost - h * h / 2))

    bends = [side * mpmath.sqrt(2 * cost) for side in (-1, 1)]
    functions = (on, lambda h: h * on(h), lambda h: (h * on(h)) ** 2)
    return [gaussian_mean(function, centre, variance, bends) for function in functions]


@both
@pytest.mark.parametrize("parities", [(), (1, -1, 1)])
@pytest.mark.parametrize(
    ("centre", "variance", "cost"), [(0, 1, 2), (0, 30, 4), (1.5, 0.01, 1), (-3, 1e5, 3), (-2, 1, 2), (9, 4, 300)]
)
def test_means_of_an_integrand_with_poles(xp, tolerance, centre, variance, cost, parities):
    with xp.working():
        values = xp.means(sparse_unit, centre, variance, (cost,), [(-cost, 0, 0.5)], parities=parities)
        unaided = xp.integrals(
            lambda *given: (sparse_unit(*given), (), (), ()), centre, variance, (cost,), [], (0, 1), parities=parities
        )
    assert_close(xp, values, sparse_means(centre, variance, cost), tolerance)
    assert_close(xp, unaided if variance < 100 else values, sparse_means(centre, variance, cost), 10 * tolerance)


def test_a_mean_does_not_depend_on_the_other_points_and_an_odd_one_keeps_its_digits():
    rng = np.random.default_rng(0)
    centres, variances, costs = 10 ** rng.uniform([-30, -4, -1], [2, 6, 3], (3000, 3)).T
    variances[::7] = 0

    def means(some):
        given = centres[some], variances[some], (costs[some],), [(-costs[some], 0, 0.5)]
        return np.array(FLOAT64.means(sparse_unit, *given, parities=(1, -1, 1)))

    with FLOAT64.working():
        together = means(slice(None))
        assert all((means([k]) == together[:, [k]]).all() for k in range(0, 3000, 31))
        centres *= 3
        faint = (centres < 1e-12) & (costs < 10)
        assert means(faint)[1] == pytest.approx(3 * together[1, faint], rel=1e-13, abs=0)


@both
@pytest.mark.parametrize("variance", [1, 4, 16])
def test_a_step_that_is_too_coarse_is_noticed_for_an_even_integrand_centred_at_zero(xp, tolerance, variance):
    with xp.working():  # the poles are declared three times as far as they are
        values = xp.means(lambda xp, h: (xp.sech2(h),), 0, variance, (), [(0, 2 / 3, 0)])
    assert_close(xp, values, [gaussian_mean(LOGCOSH[2], 0, variance)], 1000 * tolerance)


@both
def test_the_range_widens_for_a_growing_integrand(xp, tolerance):
    with xp.working():
        values = xp.means(lambda xp, h: (xp.exp(h),), 0, 36, (), [])
    assert_close(xp, values, [mpmath.exp(18)], tolerance)


def test_a_mean_that_cannot_be_taken_is_nan_and_spoils_no_other():
    variances = np.array([1, -1, np.nan, np.inf])
    with FLOAT64.working():
        (general,) = FLOAT64.means(lambda xp, h: (xp.sech2(h),), 0, variances, (), [(0, 2, 0)])
        (special,) = FLOAT64.logcosh_means(0, variances, (2,))
        (kinked,) = FLOAT64.means(lambda xp, h: (abs(h - 0.3),), 0, 1, (), [])
    for values in (general, special):
        assert values[0] == pytest.approx(float(gaussian_mean(LOGCOSH[2], 0, 1)), rel=1e-13)
        assert np.isnan(values[1:3]).all()
        assert np.isnan(values[3]) or values[3] == 0  # the limit
    assert np.isnan(kinked)


@both
@pytest.mark.parametrize(("centre", "variance"), [(0, 2), (-0.75, 0.5)])
def test_kink_means(xp, tolerance, centre, variance):
    def mean(a):
        return mpmath.quad(lambda h: h * (mpmath.npdf(h, a, width) + mpmath.npdf(-h, a, width)), [0, 2, 6, 20])

    width = mpmath.sqrt(variance)
    slopes = mpmath.diffs(lambda a: mpmath.erf(a / mpmath.sqrt(2 * variance)), centre, 4)
    with xp.working():
        values = xp.kink_means(centre, variance, range(6))
    assert_close(xp, values, [mean(centre), *slopes], tolerance)


@both
@pytest.mark.parametrize("x", [-30, -2, 0, 3, 13.5, 14.5, 100])
def test_log_tail_far_into_both_tails(xp, tolerance, x):
    """Each derivative cancels a factor x² until, in float64 alone, the asymptotic series takes over."""
    slopes = list(mpmath.diffs(lambda y: mpmath.log(mpmath.erfc(y / mpmath.sqrt(2)) / 2), x, 3))
    tail = mpmath.quad(lambda t: mpmath.exp(-abs(x) * t - t * t / 2), [0, 0.1, 1, 4, 14]) * mpmath.npdf(x)
    with xp.working():
        values = xp.log_tail(xp.array([x]), range(4))
    assert_close(xp, values[:2], [mpmath.log(tail) if x > 0 else mpmath.log1p(-tail), slopes[1]], tolerance)
    loss = (1 if x > 14 else 1 + x * x) if xp is FLOAT64 else (1 + x * x) ** 2
    assert_close(xp, values[2:], slopes[2:], tolerance * loss)


def test_derivatives_of_the_log_tail_keep_their_digits_far_out():
    """At x = 10⁵ the recurrence for the fourth would cancel 50 of these 30 digits."""
    xp = multiprecision(100)
    with xp.working():
        found = xp.log_tail(xp.array([40.0, 1e5]), (4,))[0]
    with mpmath.workdps(120):
        for x, value in zip((40, 10**5), found, strict=True):
            exact = mpmath.diff(lambda u: mpmath.log(mpmath.erfc(u / mpmath.sqrt(2))), x, 4)
            assert abs(mpmath.mpf(str(value)) / exact - 1) < 1e-27


def test_few_fields_round_as_many_do_and_need_no_value():
    sizes = [-np.inf, -1, 0, 1e-300, 0.2, 0.7, 30, 1e40, 1e308, np.inf, np.nan]
    a, v = np.reshape(np.meshgrid(sizes, sizes), (2, -1))
    with FLOAT64.working():
        together = np.array(FLOAT64.logcosh_means(a, v, (0, 1, -1, 4)))
        alone = np.hstack([FLOAT64.logcosh_means(a[[k]], v[[k]], (0, 1, -1, 4)) for k in range(len(a))])
    np.testing.assert_array_equal(alone, together)
    assert np.isnan(together[:, v < 0]).all()
