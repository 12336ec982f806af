import mpmath
import pytest
import sympy
from sympy import Max, Min, Symbol, erf, log, sech

from rbmsym.derivations import rbm, rbm_bayes
from rbmsym.language import binary, gaussian_tail
from rbmsym.language.special import LogTail
from rbmsym.language.validation import validated
from rbmsym.symbolic.averages.stable import stabilised

x = Symbol("x")


@pytest.mark.parametrize(("value", "index"), [(0, 0), (0.5, 1)])
def test_fixing_a_parameter_keeps_the_limit_that_applies(value, index):
    limit, continuous = validated(rbm.model.variant(substitute={rbm.omega_tau: value})).limits
    assert continuous == rbm.model.limits[-1]
    assert limit.scaling == rbm.model.limits[index].scaling and not limit.where


def test_no_limit_is_kept_where_it_cannot_be_told_which_applies():
    assert validated(rbm.model.variant(priors={rbm.tau: binary()})).limits == ()


def test_a_point_goes_with_its_parameter_or_its_line():
    assert "triple" not in validated(rbm.model.variant(substitute={Symbol("alpha", positive=True): 2})).lines
    assert "triple" not in validated(rbm.model.variant(lines={"P-SG": None})).lines


def test_a_substitution_reaches_a_declared_branch():
    assert validated(rbm_bayes.model.variant(substitute={rbm.omega_tau: 1})).branches["PR"].margin == rbm.beta - 1


@pytest.mark.parametrize(
    "formula", [log(gaussian_tail(-x)), log(1 + erf(x)), log(3 - 3 * erf(x)), sech(x), Max(x, 1, x**3), Min(x, 1, x**3)]
)
def test_other_ways_to_write_a_function_keep_its_value(formula):
    stable = stabilised(formula)
    assert not stable.has(erf, sympy.erfc, sech, Max, Min) and stable.has(LogTail) == formula.has(log)
    for point in (sympy.Rational(-3, 2), sympy.Rational(1, 2), 2):
        assert mpmath.almosteq(stable.subs(x, point).evalf(30), formula.subs(x, point).evalf(30))
