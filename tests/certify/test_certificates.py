"""Certificates against independent values, and the verifier against boxes that it must refuse."""

import subprocess
import sys
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from functools import partial

import mpmath
import pytest
import sympy

import rbmsym
from rbmsym import AbsentError, ConvergenceError, InputError
from rbmsym.certify import candidates, certify_line, certify_solution
from rbmsym.language import Model, average, gaussian, positive

flint = pytest.importorskip("flint")

from rbmsym.certify import proof  # noqa: E402
from rbmsym.certify.arithmetic import precision  # noqa: E402

# alpha at beta_hat = 0.8, to 32 digits, from a solver that shares no code with this package
LINES = [
    ("rbm SG-sR T=0.5", "1.8324960639545734156816287908969"),
    ("rbm SG-sR T=0.1 omega_tau=0.5", "2.3696406867399910565209975686671"),
    ("rbm SG-sR T=0.5 omega_xi=0.5 omega_tau=0.3", "1.5861404351707734599803128157156"),
    ("rbm_spherical SG-sR T=0.5 omega_xi=0.5 omega_tau=1", "1.566385248139376992733350171912"),
    ("rbm eR-spinodal T=0.3 omega_tau=1", "0.10332978257905888511428006394569"),
    ("rbm eR-spinodal T=0.02 omega_tau=1", "0.1381840572901399217867854944889"),
    ("rbm eR-spinodal T=0.2 omega_tau=0.9 omega_s=0.1", "0.046793936650185761420025392256141"),
    ("rbm_spherical eR-spinodal T=0.3 omega_xi=0.1 omega_tau=1", "0.042248888832016970714232402386844"),
    ("rbm eR-coexistence T=0.3 omega_tau=1", "0.045030713298623004772405124380543"),
    ("rbm AT T=0.5", "3.1902921617086928066557369068366"),
    ("rbm AT T=0.5 omega_tau=1", "6.1915430643796052389609067846221"),
]


def assert_holds(certificate, name, value):
    low, high = map(Fraction, certificate.as_dict()[name])
    assert low <= Fraction(str(value)) <= high
    assert high - low <= 2 * Fraction(10) ** (1 - certificate.digits) * (abs(low) if low * high > 0 else 1)


def split(words):
    words = words.split()
    return [word for word in words if "=" not in word], dict(word.split("=") for word in words if "=" in word)


@pytest.mark.parametrize(("words", "alpha"), LINES)
def test_line_holds_the_reference(words, alpha):
    names, values = split(words)
    assert_holds(certify_line(*names, "alpha", beta_hat=0.8, **values), "alpha", alpha)


def test_triple_point_holds_its_closed_form():
    certificate = certify_line("rbm", "triple", beta_hat=0.8)
    for name, value in {"alpha": "25/16", "T": "5/4", "beta": "4/5", "q": 0}.items():
        assert_holds(certificate, name, value)


@pytest.mark.parametrize(
    "words",
    [
        "rbm alpha=3 T=0.8 beta_hat=0.8 omega_xi=0.5 omega_tau=0.3",
        "rbm alpha=3 T=0.3 beta_hat=0.8 omega_tau=0.3",  # exactly on the pole of phi, which has no value there
        "rbm alpha=3 T=0.8 beta_hat=0.8 omega_xi=1 omega_tau=1",  # no variance, and square roots of zero
        "rbm alpha=0 T=0.5 beta_hat=0.8 omega_tau=1",
        "rbm alpha=3 T=1e-6 beta_hat=0.8",
        "rbm alpha=1 T=0.99999999999999999999 beta_hat=0.5",
        "rbm alpha=3 T=0.5 beta_hat=0.8 branch=P",
        "rbm_bayes alpha=3 T=0.5 omega_tau=1",
        "sk T=0.5",
        "low_rank Delta=0.012 rho=0.1",
        "low_rank Delta=0.5 rho=1",  # the logarithm of a weight that is zero
        "perceptron alpha=0.5 kappa=0.2",
    ],
)
def test_point_holds_the_solvers_digits(words):
    (model,), values = split(words)
    module = rbmsym.load(model)
    certificate, solution = certify_solution(model, digits=20, **values), module.solve(digits=26, **values).as_dict()
    assert certificate.branch == solution["branch"]
    assert set(certificate) == {name for name in module.solver.description.outputs if solution[name] is not None}
    for name in certificate:
        assert_holds(certificate, name, solution[name])


def test_ternary_weights_without_zeros_are_binary():
    values = {"alpha": 3, "T": 0.8, "beta_hat": 0.8}
    almost = "0." + "9" * 15
    ternary = certify_solution("rbm_ternary", rho=almost, rho_hat=almost, digits=12, **values)
    assert_holds(ternary, "m", certify_solution("rbm", **values)["m"][0])


def test_many_digits_hold_the_curie_weiss_root():
    with mpmath.workdps(220):
        root = mpmath.nstr(mpmath.findroot(lambda m: mpmath.tanh(2 * m) - m, 1), 210)
    assert_holds(certify_solution("hopfield", alpha=0, T=0.5, digits=200), "m", root)


def test_line_of_a_general_integrand():
    value = rbmsym.load("low_rank").line("F-spinodal", rho=0.05, digits=18).as_dict()["Delta"]
    assert_holds(certify_line("low_rank", "F-spinodal", rho=0.05, digits=12), "Delta", value)


def test_users_model():
    g, m, z = sympy.symbols("g m z")
    phi = average(sympy.sqrt(1 + (m + g + z) ** 2), z) - m**2
    model = Model(phi, parameters={g: positive()}, priors={z: gaussian()}, order=(m,), example={g: 1})

    def force(m):
        return mpmath.quad(lambda h: mpmath.npdf(h, m + 1) * h / mpmath.hypot(1, h), [-12, -3, -1, 0, 1, 3, 6, 14])

    with mpmath.workdps(20):
        root = mpmath.findroot(lambda m: force(m) - 2 * m, 0.3)
        assert_holds(certify_solution(model, g=1, digits=15), "m", root)


@pytest.fixture(scope="module")
def spinodal():
    values = {"T": "0.3", "beta_hat": "0.8", "omega_tau": 1}
    candidate = candidates.crossing(rbmsym.load("rbm").solver, "eR-spinodal", "alpha", None, values)
    return candidate, proof.box_around_root(partial(proof._residuals, candidate), candidate.start.tolist(), 110, 24)


@pytest.mark.parametrize("unknown", range(3))
@pytest.mark.parametrize("radii", [-1.1, 1.1, 1e6])
def test_shifted_box_is_rejected(spinodal, unknown, radii):
    candidate, box = spinodal[0], list(spinodal[1])
    with precision(180):
        ball = box[unknown]
        box[unknown] = flint.arb((ball.mid() + 0.5 * ball.rad()).mid(), ball.rad())
        assert proof.enclose_outputs(candidate, box, 140, 40)["alpha"].overlaps(flint.arb(LINES[4][1], "1e-32"))
        box[unknown] = flint.arb((ball.mid() + radii * ball.rad()).mid(), ball.rad())
        with pytest.raises(Exception, match="Krawczyk"):
            proof.enclose_outputs(candidate, box, 140, 40)


def test_box_with_three_roots_is_rejected():
    def cubic(xp, x):
        return [x[0] ** 3 - x[0]]

    assert proof.holds_one_root(cubic, [flint.arb(0, 0.1)], 50, 50)
    assert not proof.holds_one_root(cubic, [flint.arb(0, 2)], 50, 50)


def test_double_root_is_rejected():
    def square(xp, x):
        return [x[0] ** 2]

    assert not proof.holds_one_root(square, [flint.arb(0, 1e-9)], 50, 50)


def test_residual_without_a_value_is_rejected():
    def outside(xp, x):
        return [xp.log(x[0] - 2) + 5 * x[0]]

    assert not proof.holds_one_root(outside, [flint.arb(0, 1e-9)], 50, 50)


def test_root_at_exactly_zero_gets_a_box():
    def shifted(xp, x):
        return [xp.exp(x[0] + xp.ratio(1, 3)) - xp.exp(xp.ratio(1, 3))]

    (ball,) = proof.box_around_root(shifted, [1e-3], 100, 24)
    with precision(170):
        assert proof.holds_one_root(shifted, [ball], 124, 40)
    assert ball.contains(0)


def test_root_outside_the_domain_is_rejected():
    candidate = candidates.solution(rbmsym.load("sk").solver, None, {"T": "0.5"})
    (system,) = candidate.systems

    def step(xp, q, *parameters):
        return (*system.step(xp, q, *parameters)[:2], (q - 1,), ((1,),))

    with pytest.raises(ConvergenceError, match="domain"):
        proof.certify(replace(candidate, systems=(system._replace(step=step, strict=(True,)),)), 5)


def test_branch_that_a_field_forbids_is_rejected():
    solver = rbmsym.load("sk").solver
    candidate = candidates.solution(solver, None, {"T": "2"})
    biased = candidates.solution(solver, None, {"T": "2", "h": "1e-25"}).problem.points
    with pytest.raises(ConvergenceError, match="do not vanish"):
        proof.certify(replace(candidate, problem=replace(candidate.problem, points=biased)), 5)


def test_another_root_than_the_solvers_is_rejected():
    solver = rbmsym.load("sk").solver
    with pytest.raises(ConvergenceError, match="does not confirm"):
        proof.certify(replace(candidates.solution(solver, None, {"T": "0.5"}), answer=solver.solve(T=0.6)), 5)


def test_rounding_is_outward():
    with precision(100):
        assert proof._outward(flint.arb(-2) / 3, 3) == (Decimal("-0.667"), Decimal("-0.666"))
        assert proof._outward(flint.arb(1, 1e-20), 3) == (Decimal("0.999"), Decimal("1.01"))
        assert proof._outward(flint.arb(0), 3) == (0, 0)
        low, high = proof._outward(flint.arb(-1e15).exp(), 3)
    assert low < 0 < high < Decimal("1e-1000")


@pytest.mark.parametrize(
    ("words", "error", "cause"),
    [
        ("hopfield alpha=0.1 T=0", InputError, "T=0"),
        ("hopfield R-spinodal alpha beta=inf", InputError, "T=0"),
        ("sk T=0.5 digits=1001", InputError, "at most 1000 digits"),
        ("sk T=-1", InputError, "out of range"),
        ("sk T=2 branch=SG", AbsentError, "SG"),
        ("perceptron alpha=0 kappa=0", ConvergenceError, "edge of the domain"),
    ],
)
def test_refusals_name_the_cause(words, error, cause):
    names, values = split(words)
    with pytest.raises(error, match=cause):
        (certify_line if names[1:] else certify_solution)(*names, **values)


def test_arrays_are_refused():
    with pytest.raises(InputError, match="one point"):
        certify_solution("sk", T=[0.5, 0.6])


def test_flints_precision_is_left_alone():
    with precision(77):
        certify_solution("sk", T=0.5)
        with pytest.raises(ConvergenceError):
            certify_solution("perceptron", alpha=0, kappa=0)
        assert flint.ctx.prec == 77


def test_without_flint_the_error_says_how_to_install_it():
    script = "import sys; sys.modules['flint'] = None; import rbmsym.certify as c; c.certify_solution('sk', T=0.5)"
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert "InputError" in run.stderr
    assert "pip install '.[certify]'" in run.stderr
