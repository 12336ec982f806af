"""The paper's audit: the known differences are found by computation, and their corrections pass."""

import contextlib
import io
import json
import re
from pathlib import Path

import pytest

from rbmsym.auditor.reading import Auditor
from rbmsym.cli import main
from rbmsym.paper.printed import SECTIONS

MANUAL = Path(__file__).parents[2] / "docs" / "rbm.md"

# label: what is printed, and what the derivation has in its place
CORRECTIONS = {
    "(18)": [("Ω_ξ p s", "Ω_ξ p_τ s")],
    "(30)": [("ξ √(α β m_τ) z", "ξ (α β m_τ ξ̂ + √(α β m_τ) z)")],
    "(31)": [("τ √(β m) z", "τ (β m τ̂ + √(β m) z)")],
    "(46)": [("α β", "α β²")],
    "(49)": [("d ⟨ξ̂⟩", "d ⟨ξ̂²⟩")],
    "(55)": [("(α β q_τ −", "(q_τ −"), ("√β", "√(β β̂)"), ("√(α β) q_τ", "√(α β q_τ)")],
    "(91)": [("α β (d_τ/2 − ⟨τ²⟩_τ)", "α β (d_τ − ⟨τ²⟩_τ)/2")],
    "(94), ξ": [("⟨ξ²⟩", "⟨ξ⟩²")],
    "(94), τ": [("⟨τ²⟩", "⟨τ⟩²")],
    "(100)": [("β) q_τ √δ", "β) m_τ √δ")],
    "σ², after (102)": [("(α q_τ", "(α m_τ")],
    "tilt, before (103)": [("exp(t²)", "exp(β̂ t²/2)")],
    "(108), first": [],
    "(108), second": [],
    "(108), third": [],
    "self-overlap": [("d = 1", "d ≈ 0.6424 at α=3 T=0.8 β̂=0.8 Ω_ξ=0.5 Ω_τ=0.3")],
    "weight prior": [("α is independent of Ω_ξ  on SG-sR", "α ≈ 1.5845 on SG-sR at T=0.6 β̂=0.8 Ω_ξ=0.5 Ω_τ=0.3")],
    "Hopfield P-sR": [("α β̂", "α β̂/(1 − β̂)")],
    "critical load and T̂": [("α falls with T̂  on triple", "α = T̂² on triple at Ω_τ̂=0")],
    "Fig. 4": [("1.55", "1.5625")],
    "multiplier": [("d τ²/2)] / E[exp(β d τ²/2)]", "d τ²/2)] / E[exp(β d τ²/2)] on P")],
}


@pytest.fixture(scope="module")
def verdicts():
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        assert main(["audit", "--json"]) == 0
    return {row["label"]: row for row in json.loads(printed.getvalue())["verdicts"]}


def test_exactly_the_known_differences_are_found(verdicts):
    assert {label for label, row in verdicts.items() if not row["follows"]} == set(CORRECTIONS)


def test_every_equation_in_range_is_audited(verdicts):
    numbers = {int(n) for label in verdicts if label.startswith("(") for n in re.findall(r"\d+", label)}
    assert numbers == {*range(11, 19), *range(28, 56), *range(90, 109)}


@pytest.mark.parametrize(
    ("label", "term"),
    [
        ("(18)", "(p - p_tau)"),
        ("(30)", "= alpha*beta*m_tau*xi*xi_hat"),
        ("(46)", "= 1 - 1/beta"),
        ("(91)", "= <tau^2>_tau*alpha*beta/2"),
        ("(100)", "(m_tau - q_tau)"),
        ("(108), first", "the variance of"),
    ],
)
def test_the_term_is_named(verdicts, label, term):
    assert term in verdicts[label]["term"]


def test_the_corrected_equations_follow():
    """So each difference is the one that the manual names, and no other hides behind it."""
    auditors, seen = {model: Auditor(model) for model, _ in SECTIONS}, []
    for model, text in SECTIONS:
        lines = []
        for line in text.replace("m t + √β q z", "m t + √(β q) z").splitlines():
            label = line.partition(": ")[0]
            for printed, derived in CORRECTIONS.get(label, []):
                assert printed in line
                line = line.replace(printed, derived)
            lines += [line] if label in CORRECTIONS or ": " not in line else []
        seen += auditors[model].verdicts(lines)
    assert {verdict.label for verdict in seen if verdict} == set(CORRECTIONS)


def test_the_manual_shows_the_computed_verdicts(verdicts):
    rows = re.findall(r"^\| (.+?) \| (proved equal|equal numerically|different) \|", MANUAL.read_text("utf-8"), re.M)
    shown = {label: verdict for labels, verdict in rows for label in labels.split(" · ")}
    assert shown == {label: row["verdict"] for label, row in verdicts.items()}
