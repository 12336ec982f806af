"""Derivatives of averages by difference quotients, against closed forms, in both arithmetics."""

import subprocess
import sys

import gmpy2
import numpy as np
import pytest
from sympy import Abs, Heaviside, Max, besseli, cosh, exp, log, sech, sinh, sqrt, symbols

from rbmsym.landscape.arithmetic import MULTIPLE
from rbmsym.landscape.integrals import written_out
from rbmsym.landscape.jets import Differences
from rbmsym.language import average, binary, gaussian, gaussian_tail

a, s, z, y, w = symbols("a s z y w")
PRIORS = {z: gaussian(), y: gaussian(), w: gaussian(), s: binary()}
WIDE = 10**30


def density(value):
    return gmpy2.exp(-(value**2) / 2) / gmpy2.sqrt(2 * gmpy2.const_pi())


def derivative(phi, at, order, digits):
    differences = Differences(digits)
    with differences.working():
        return differences.jet(written_out(phi, PRIORS), {a: gmpy2.mpfr(at)}, [a], order)(*[a] * order)


@pytest.mark.parametrize(("digits", "error"), [(None, 1e-5), (22, 1e-19)])
@pytest.mark.parametrize(
    ("phi", "at", "order", "expected"),
    [
        (average(exp(a * z), z), 9, 2, lambda a: (1 + a * a) * gmpy2.exp(a * a / 2)),  # the weight lies at z = 9
        (
            average(exp(-((z - a) ** 2) * 10**8 / 2), z),
            3,
            0,
            lambda a: gmpy2.exp(-a * a / (2 + gmpy2.mpfr(2) / 10**8)) / gmpy2.sqrt(10**8 + 1),
        ),
        (average(cosh(sqrt(a) * z), z), 0, 2, lambda a: 0.25),
        (average(Heaviside(z - a), z), 0.75, 2, lambda a: a * density(a)),
        (average(Max(z, a) * Heaviside(z + 1), z), 0.5, 2, density),
        (average(Max(Abs(z) - a, 0) ** 2, z), 1 / 64, 2, lambda a: 2 * gmpy2.erfc(a / gmpy2.sqrt(2))),
        (average(Heaviside(z**2 - a**2), z), 1.5, 1, lambda a: -2 * density(a)),
        (average(s * exp(a * s + z), s, z), 0.5, 1, lambda a: gmpy2.cosh(a) * gmpy2.exp(0.5)),
        (average(log(gaussian_tail(-9 * z)) - log(gaussian_tail(9 * z)) + a, z), 1, 0, lambda a: 1),
        (average(log(cosh(WIDE * (a + z))), z) / WIDE, 0.5, 2, lambda a: 2 * density(a)),
        (average(-log(sech(WIDE * (a + z))), z) / WIDE, 0.5, 1, lambda a: gmpy2.erf(a / gmpy2.sqrt(2))),
        (average(log(1 + exp(WIDE * (a + z))), z) / WIDE, 0.5, 2, density),
        (log(sinh(a) / a), 0, 2, lambda a: 1 / gmpy2.mpfr(3)),
        (average(besseli(0, sqrt(a) * z), z), 0, 1, lambda a: 0.25),
    ],
)
def test_derivatives_of_single_averages(phi, at, order, expected, digits, error):
    found = derivative(phi, at, order, digits)
    with gmpy2.context(precision=200):
        assert abs(found / expected(gmpy2.mpfr(at)) - 1) < error


@pytest.mark.parametrize(("digits", "error"), [(None, 1e-7), (12, 1e-11)])
@pytest.mark.parametrize(
    ("phi", "at", "expected"),
    [
        (
            average(cosh(z) * exp(a * z + y), z, y),
            0.5,
            lambda a: gmpy2.exp(1 + a * a / 2) * (a * gmpy2.cosh(a) + gmpy2.sinh(a)),
        ),
        (average(log(average(exp(a * (z + y) ** 2 / 2), y)), z), 0.25, lambda a: (1 / (1 - a) + 1 / (1 - a) ** 2) / 2),
        (average(Max(z, a + y), z, y), 0.5, lambda a: gmpy2.erfc(-a / 2) / 2),
    ],
)
def test_slopes_of_double_averages(phi, at, expected, digits, error):
    assert abs(derivative(phi, at, 1, digits) / expected(gmpy2.mpfr(at)) - 1) < error


@pytest.mark.parametrize("bits", [60, 400])
def test_the_tail_of_erfc(bits):
    with gmpy2.context(precision=bits):
        x = MULTIPLE.array(np.linspace(-2, 2, 41) * bits**0.5)
        assert all(
            abs(own / gmpy2.erfc(v) - 1) < 2.0 ** (12 - bits)
            for own, v in zip(MULTIPLE.function("erfc")(x), x, strict=True)
        )


def test_a_triple_average():
    assert derivative(average(exp(-a * (z**2 + y**2 + w**2) / 2), z, y, w), 0.5, 1, None) == pytest.approx(-(1.5**-1.5))


def test_it_imports_nothing_that_it_checks():
    code = "import sys, rbmsym.landscape.stationary; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    packages = {name.split(".")[1] for name in modules if name.startswith("rbmsym.")}
    assert "landscape" in packages and not packages & {"symbolic", "emit", "numerics", "solver", "generated"}
