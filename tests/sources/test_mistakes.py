import pytest
from sympy import Symbol

import rbmsym
from rbmsym.derivations import sk
from rbmsym.language import real

SITE = "log(2 * cosh(beta * (m + h)))"
ORDER = "order=(m,),"
LINE = 'instability("P", m)'
Z = ('h, m = symbols("beta h m")', 'h, m, z = symbols("beta h m z")')
AVERAGED = [Z, (SITE, "average(log(cosh(beta * (m + h * z))), z)")]


def prior(text):
    return (ORDER, f"{ORDER} priors={{z: {text}}},")


def named(name):
    return ('h, m = symbols("beta h m")', f'h, m = symbols("beta"), Symbol({name!r}), symbols("m")')


MISTAKES = [
    ([("2 + log", "2 + * log")], 5, "invalid syntax"),
    ([("beta, h, m =", "beta, lambda, m =")], 4, "lam or λ"),
    ([("(m + h)", "(m + g)")], 5, 'g = symbols("g")'),
    ([("from sympy import *", "from sympy import log, symbols")], 5, "from sympy import cosh"),
    ([("phi = -", "from math import cosh; phi = -")], 5, "not from math"),
    ([("phi = -", "raise SystemExit(0); phi = -")], 5, "ends the program"),
    ([("model = ", "magnet = ")], None, "model = magnet"),
    ([("    " + ORDER + "\n", "")], 6, "'order'"),
    ([("nonnegative(default=0)", "nonnegative")], 8, "without brackets"),
    ([("nonnegative(default=0)", "(0, 1)")], 8, "parameters cannot take (0, 1)"),
    ([(ORDER, 'order="m",')], 9, "order cannot take 'm'"),
    ([(ORDER, "order={m},")], 9, "no fixed order"),
    ([(ORDER, ORDER + " outputs=[m],")], 9, "outputs cannot take [m]"),
    ([("m)},\n)", 'm)},\n).variant(substitute={Symbol("J"): 1})')], 12, "cannot substitute for J"),
    ([(ORDER, "order=(),")], 9, "at least one"),
    ([(", h: nonnegative(default=0)", "")], 5, "h appears in phi but is not declared"),
    ([("(m + h)", "m")], 8, "h is declared in parameters but unused"),
    ([Z, (ORDER, "order=(m, z),")], 9, "z is declared in order but unused"),
    ([Z, prior("gaussian()")], 9, "z is declared in priors but unused"),
    ([(ORDER, "order=(m, h),")], 9, "both a parameter and an order parameter"),
    ([("(m + h)", '(m + h / Symbol("T"))')], 5, "write 1/beta"),
    ([named("lambda")], 8, "lam or λ"),
    ([named("h'")], 8, "cannot name a parameter"),
    ([named("_h")], 8, "cannot name a parameter"),
    ([named("ｍ")], 9, "as the same name"),
    ([named("T")], 8, "the inverse of beta"),
    *(([named(name)], 8, f"the name {name} is used") for name in ["xp", "digits", "phi", "keys", "chi_m"]),
    ([(ORDER, ORDER + ' outputs={"status": m},')], 9, "the name status is used"),
    ([Z, ("(m + h)", "(m + h * z)"), prior("gaussian()")], 5, "z stands outside its average"),
    (AVERAGED, 5, "z has no prior"),
    ([*AVERAGED, prior("gaussian(m)")], 9, "prior of z depends on m"),
    ([*AVERAGED, prior("mixture((0.5, 1), (0.4, -1))")], 9, "add to 9/10"),
    ([*AVERAGED, prior("log_partition(log(cosh(h)) - m / 2, m, h)")], 9, "must be a mixture"),
    ([(LINE, 'instability("Q", m)')], 11, "no such branch"),
    ([(LINE, 'instability("F", m)')], 11, "holds at zero"),
    ([(LINE, 'zero_of("F", "entropy")')], 11, "no such output"),
    ([(LINE, 'replicon("F")')], 11, "overlaps"),
    ([(LINE, 'meeting("A", "B", solve_for=("T", h))')], 11, "no such line"),
    ([("vanishing(m)", "vanishing(h)")], 10, "no such variable"),
    ([(ORDER, ORDER + ' example={"J": 1},')], 9, "no such parameter"),
    ([("(m + h)", "(m + h + 0.3)")], 10, "keep the branch P at no value"),
    ([("nonnegative(default=0)", "positive()")], 10, "keep the branch P at no value"),
    ([('positive(inverse="T")', "nonnegative()"), ("(m + h)", "(m + h + 1)")], 10, "keep the branch P at no value"),
    ([Z, (SITE, "Integral(log(cosh(m + h * z)), (z, -oo, oo))")], 5, "average(f, z)"),
    ([Z, (SITE, "Sum(m * h * z, (z, 0, 3))")], 5, "cannot derive Sum"),
    ([(SITE, 'Function("f")(m + h)')], 5, "f has no definition"),
    ([(SITE, "Piecewise((m, m > h))")], 6, "cannot derive Piecewise"),
    ([(SITE, "airyai(m + h)")], 5, "cannot derive airyai"),
    ([(SITE, "I * m * h")], 6, "no real number"),
    ([(SITE, "m * h * 10**5000")], 6, "more than 1000 digits"),
    ([("default=0", "default=10**400")], 8, "exceeds 1e308"),
    ([Z, (SITE, "average(z**99999 * tanh(m + h * z), z)"), prior("gaussian()")], None, "a power of 20 at most"),
    ([Z, (SITE, "average((z + m + h + beta) ** 999, z)"), prior("gaussian()")], None, "more than 4000 products"),
]


@pytest.mark.parametrize(("edits", "line", "words"), MISTAKES, ids=[words for _, _, words in MISTAKES])
@pytest.mark.parametrize("entry", ["derive", "load"])
def test_a_mistake_is_told_with_its_file_and_line(magnet, entry, edits, line, words):
    with pytest.raises(rbmsym.ModelError) as caught:
        getattr(rbmsym, entry)(magnet(*edits))
    assert str(caught.value).startswith(f"magnet.py, line {line}: " if line else "magnet.py: ")
    assert words in str(caught.value)


def test_a_mistake_in_a_neighbour_names_the_neighbour(magnet, folder):
    (folder / "constants.py").write_text("\nJ = 1 / 0\n")
    with pytest.raises(rbmsym.ModelError, match=r"^constants\.py, line 2: ZeroDivisionError"):
        rbmsym.load(magnet(("phi = -", "import constants; phi = -")))


def test_a_model_made_in_python_is_validated_too():
    with pytest.raises(rbmsym.ModelError, match="g is declared in parameters but unused"):
        rbmsym.derive(sk.model.variant(parameters={Symbol("g"): real()}))


def test_a_fault_inside_the_derivation_is_a_model_error(magnet, monkeypatch):
    monkeypatch.setattr("rbmsym.symbolic.derivation.Derivation._systems", lambda *_: {}["lost"])
    with pytest.raises(rbmsym.ModelError, match=r"magnet\.py: cannot derive this model.*KeyError"):
        rbmsym.load(magnet())


@pytest.mark.parametrize(
    "edits",
    [
        [("(m + h)", "(m + h - 0.3)")],
        [("(m + h)", "(m + h - beta)")],
        [Z, ("(m + h)", "(m + h + z)"), ("h: non", "z: nonnegative(), h: non")],
        [Z, (SITE, "average(log(cosh(beta * (m + z))), z)"), prior("mixture((h, 1), (1 - h, -1))")],
    ],
)
def test_a_branch_that_is_kept_at_special_values_is_accepted(magnet, edits):
    assert "P" in rbmsym.derive(magnet(*edits)).model.branches
