"""`derive` stops at a wrong derivation, never at a right one, and says what it could not judge."""

import inspect
import re
from dataclasses import replace

import pytest
from sympy import Rational, cosh, log, sqrt, symbols
from sympy.core.cache import clear_cache

import rbmsym
from rbmsym.cli import main
from rbmsym.derivations import low_rank, sk
from rbmsym.language import Model, average, gaussian, log_z, mixture, positive, vanishing
from rbmsym.language.averages import Cumulant
from rbmsym.selfcheck.verdict import DerivationError, self_check
from rbmsym.sources import cache
from rbmsym.sources.models import read
from rbmsym.symbolic.averages.terms import derivative

T, J, H, Delta, m, q, x, z = symbols("T J H Delta m q x z")


def forget():
    """Derivatives taken under one rule must not be remembered under another."""
    clear_cache()
    derivative.cache_clear()


@pytest.fixture
def wrong_sign(monkeypatch):
    """∂_A K_0 = -(K_2 - K_1²)/2, where the rule has a plus."""
    rule = Cumulant.fdiff

    def wrong(self, argindex):
        return rule(self, argindex) + (self.of_order(1) ** 2 if (argindex, self.order) == (3, 0) else 0)

    monkeypatch.setattr(Cumulant, "fdiff", wrong)
    forget()
    yield
    forget()


def test_a_fault_in_a_rule_stops_derive(wrong_sign, tmp_path, capsys):
    assert main(["derive", "low_rank", "--out", str(tmp_path / "out")]) == 2
    message = capsys.readouterr().err
    assert "∂φ/∂m = 0" in message and "The fault is rbmsym's" in message
    assert not list(tmp_path.glob("out/*.py"))


def test_a_wrong_solver_is_not_cached(wrong_sign):
    with pytest.raises(rbmsym.ModelError, match="self-check"):
        rbmsym.load(replace(low_rank.model, lines={}))
    assert not list(cache.folder().glob("*"))


def edited(name, function, target, factor="1.001"):
    """The description of a shipped solver in which each assignment to `target` in the named functions is scaled."""
    text = inspect.getsource(rbmsym.load(name))
    parts = re.split(r"(?m)^(?=def )", text)
    scaled = [re.sub(rf"(?m)^    ({target}) = ", rf"    \1 = {factor}*", part) for part in parts]
    changed = "".join(new if re.match(f"def {function}", old) else old for old, new in zip(parts, scaled, strict=True))
    assert changed != text
    exec(changed, module := {})
    return module["solver"].description


@pytest.mark.parametrize(
    ("name", "function", "target", "words"),
    [
        ("hopfield", "_R_(residuals|outputs)", "residual_m", "branch R, the equation ∂φ/∂m = 0"),
        ("hopfield", "_R_residuals", "dresidual_m_dm", "the equation for m the slope"),
        ("hopfield", "_R_at_zero_T", "residual_m", "branch R at T=0, the equation"),
        ("hopfield", "_SG_at_zero_T_outputs", "energy", "the derived energy"),
        ("hopfield", "_P_outputs", "phi", "the derived phi"),
        ("hopfield", "_equations", "new_r", "the equation for r gives"),
        ("hopfield", "_free_energy", "phi_bare", "free_energy is"),
        ("rbm", "_eR_at_omega_xi_0", "q_hat_tau", "branch eR at omega_xi=0, the equation"),
        ("hopfield_1rsb", "_levels_at_zero_T", "C", "at T=0, the equation"),
        ("hopfield_1rsb", "_levels_(residuals|outputs)", "r", "branch SG, the equation"),
    ],
)
def test_an_error_of_a_thousandth_is_named(name, function, target, words):
    with pytest.raises(DerivationError, match=words):
        self_check(read(name).model, edited(name, function, target))


def test_a_broken_branch_without_a_root_near_the_example_is_not_taken_on_trust():
    """Retrieval breaks the symmetry only in a sliver, and m = 0 hides a fault in the equation for m."""
    text = inspect.getsource(rbmsym.load("hopfield_1rsb"))
    exec(text.replace("site_s.means[0] - m", "1.001*site_s.means[0] - m"), module := {})
    notes = self_check(read("hopfield_1rsb").model, module["solver"].description)
    assert [note.partition(":")[0] for note in notes] == ["the branch R at T=0", "the branch R"]


def test_generated_code_that_raises_is_a_fault():
    with pytest.raises(DerivationError, match="NameError"):
        self_check(sk.model, edited("sk", "_F_residuals", "residual_m", "_h1"))


def in_units(unit):
    """SK with energies in this unit, and low-rank estimation with entries of this variance."""
    field = (H + J * sqrt(q) * z) / (unit * T)
    glass = Model(
        (J / (unit * T)) ** 2 * (1 - q) ** 2 / 4 - H**2 / (3 * J * unit * T) + average(log(2 * cosh(field)), z),
        parameters={T: positive(), J: positive()},
        priors={z: gaussian()},
        order=(H, q),
        branches={"SG": vanishing(H), "F": vanishing()},
        example={T: 0.5, J: unit},
    )
    snr = m / (Delta * unit**2)
    estimation = Model(
        average(log_z(x, snr, snr * x + sqrt(snr) * z), x, z) - m * snr / 4,
        parameters={Delta: positive()},
        priors={x: mixture((0.5, 0), (0.5, 0, unit)), z: gaussian()},
        order=(m,),
    )
    return glass, estimation


@pytest.mark.parametrize("model", [*in_units(Rational(1, 10**21)), *in_units(Rational(10**8))])
def test_the_units_do_not_matter(model):
    description = rbmsym.load(model).solver.description
    assert self_check(model, description) == []
    with pytest.raises(DerivationError):
        self_check(replace(model, phi=model.phi + model.phi.args[0] / 100), description)


def test_what_cannot_be_judged_is_said(monkeypatch, caplog):
    monkeypatch.setattr("rbmsym.selfcheck.comparison._NODES", (10, 10))
    assert rbmsym.load(replace(low_rank.model, lines={})).solver.description.branches
    assert "could not judge the branch F: its averages take too long" in caplog.text


def test_a_tie_that_is_no_identity_is_not_our_fault():
    model = replace(sk.model, tied={sk.q: sk.m**2}, branches={"F": vanishing()}, lines={}, limits=(), overlaps=())
    (note,) = self_check(model, rbmsym.load(model).solver.description)
    assert "does not keep q" in note
