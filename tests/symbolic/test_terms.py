"""The quick forms of expansion and factoring against SymPy's, and a mean that Stein's lemma cannot shorten."""

import pytest
import sympy
from sympy import sqrt, symbols

from rbmsym.language.special import Tanh
from rbmsym.symbolic.averages.kernels import gaussian_mean
from rbmsym.symbolic.averages.means import Mean
from rbmsym.symbolic.averages.terms import common_in_front, expanded

a, b, c = symbols("a b c")
SUMS = [a * b / 2 - a * c, -2 * a - 4 * b, a / 2 + b / 3, a**3 * b / c + a**2 / c**2, sqrt(a) * b + sqrt(a) * c, a - b]


@pytest.mark.parametrize("flat", SUMS, ids=str)
def test_common_factors_go_in_front_as_in_sympy(flat):
    assert common_in_front(flat) == sympy.factor_terms(flat)


@pytest.mark.parametrize("flat", SUMS, ids=str)
def test_products_multiply_out_as_in_sympy(flat):
    product = 3 * b * common_in_front(flat) * (a - 2 * c) ** 2
    assert expanded(product) == sympy.expand(product)


def test_a_kernel_of_a_squared_field_is_left_to_quadrature():
    assert gaussian_mean(c * Tanh(c**2), c, a, b) == Mean(c * Tanh(c**2), c, a, b)
