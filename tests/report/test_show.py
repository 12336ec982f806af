"""`rbmsym show`, as text, as LaTeX and in notebooks."""

import re
import shutil
import subprocess

import pytest
import sympy

import rbmsym
from rbmsym.cli import main
from rbmsym.notation import names
from rbmsym.notation.document import Formulas, as_text
from rbmsym.notation.report.compact import compact
from rbmsym.sources.shipped import shipped

ODD = """
from sympy import cosh, log, sqrt, symbols
from rbmsym.language import *

β, weight_decay, q, m, z = symbols("β weight_decay q m z")
phi = β**2 * (1 - q)**2 / 4 - (β + weight_decay) * m**2 / 2 + average(log(cosh(β * (m + sqrt(q) * z))), z)
model = Model(
    phi, parameters={β: nonnegative(inverse="T"), weight_decay: nonnegative()}, priors={z: gaussian()}, order=(m, q),
    branches={"P": vanishing(m, q), "F_1": vanishing()}, lines={"P_to_F": instability("P", m)},
)
"""
needs_tex = pytest.mark.skipif(not shutil.which("pdflatex"), reason="there is no pdflatex")


def shown(capsys, *words):
    assert main(["show", *words]) == 0
    return capsys.readouterr().out


def compiled(source):
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", source.name]
    result = subprocess.run(command, cwd=source.parent, capture_output=True, text=True, errors="replace", check=False)
    assert result.returncode == 0, result.stdout[-1500:]
    assert not re.search("Overfull|Missing character", source.with_suffix(".log").read_text(errors="replace"))


def test_conditions_read_like_the_paper(capsys):
    text = shown(capsys, "rbm", "--part", "stationary")
    for line in ["q_hat = alpha*beta*q_tau", "d = E_{s,xi_hat,z}[<xi^2>]", "m = E_{s,xi_hat,z}[xi_hat*<xi>]"]:
        assert f"  {line}\n" in text
    assert "Z_tau_0 = E_tau[exp(beta*d*tau^2/2)]" in text
    assert "Without the conjugates" in text
    assert "K1" not in text
    assert max(map(len, text.splitlines())) <= 100


def test_parts_are_spelled_freely_and_combine(capsys):
    text = shown(capsys, "hopfield", "--part", "Free_Energy,lines", "--part", "limits")
    assert re.findall(r"(.*)\n=+\n", text) == ["Free energy", "Transition lines", "Zero temperature"]
    assert "T = 1 + sqrt(alpha)" in text


def test_order(capsys):
    assert "17*beta^6*q^3/3 - 62*beta^8*q^4/3\n" in shown(capsys, "sk", "--part", "expansions", "--order", "4")


def test_an_empty_part_says_why(capsys):
    assert "names no instability" in shown(capsys, "perceptron", "--part", "expansions")


@pytest.mark.parametrize(
    ("words", "cause"),
    [(["--part", "all-of-it"], "no part"), (["--order", "99"], "order must be"), (["--out", "a.pdf"], ".tex")],
)
def test_refusals(capsys, tmp_path, monkeypatch, words, cause):
    monkeypatch.chdir(tmp_path)
    assert main(["show", "rbm", *words]) == 2
    assert cause in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_the_compact_form_holds_the_same_equations():
    derivation = rbmsym.derive("rbm")
    short = compact(derivation.explicit, derivation.model.conjugate)
    q, gamma, c, q_bar = sympy.symbols("q gamma_xi c_xi tanhsq_xi")
    assert sympy.expand(short["d"] - (gamma + c**2 * (1 - q_bar) + q)) == 0  # (101)
    difference = (short["q"] - derivation.explicit["q"]).subs("sech2_xi", 1 - q_bar)
    assert sympy.expand(difference) == 0


@pytest.mark.parametrize("seed", range(4))
def test_printed_text_reads_back_as_the_same_expression(seed):
    x, y, beta = sympy.symbols("x y b")
    pieces = [
        x - 1,
        -x - y,
        (beta * x - 1) ** -2,
        sympy.sqrt(y + 2),
        x * y - 3 * x**2 / 2,
        sympy.tanh(x - y) ** 2,
        1 / y,
    ]
    products = [
        (-1) ** k * a * b / (k + 1) for k, (a, b) in enumerate(zip(pieces * 2, pieces[seed:] * 3, strict=False))
    ]
    expression = sum(products) * (y - 1) ** 3 - x ** -sympy.Rational(3, 2) + sympy.exp(-x) ** seed
    text = as_text([Formulas([(expression,)])])
    assert "\n" in text
    point = {x: 0.37, y: 1.9, beta: 0.6}
    assert sympy.sympify(" ".join(text.split())).subs(point) == pytest.approx(float(expression.subs(point)))


@pytest.mark.parametrize(
    ("name", "latex"),
    [
        ("beta_hat", r"\hat{\beta}"),
        ("β̂", r"\hat{\beta}"),
        ("omega", r"\omega"),
        ("omega_xi_hat", r"\Omega_{\hat{\xi}}"),
        ("q_hat_tau", r"\hat{q}_{\tau}"),
        ("q0_hat_tau", r"\hat{q}_{0,\tau}"),
        ("J0", "J_{0}"),
        ("weight_decay", r"\mathrm{weight}_{\mathrm{decay}}"),
        ("input", r"\mathrm{input}"),
    ],
)
def test_names(name, latex):
    assert names.symbol(name) == latex


def test_notebooks_use_the_notation():
    derivation = rbmsym.derive("rbm_bayes")
    for shown_object in (derivation, derivation.stationary, derivation.lines, derivation.expansion("m", 1)):
        latex = shown_object._repr_latex_()
        assert latex.startswith(r"$$\begin{aligned}")
        assert r"\tau" in latex
        assert "_hat" not in latex
    assert r"\hat{q}_{\tau} &= \beta m" in derivation.stationary._repr_latex_()


@needs_tex
@pytest.mark.parametrize("model", ["rbm", "hopfield", "low_rank", "perceptron", "sk_1rsb"])
def test_the_document_compiles_within_the_margins(tmp_path, model):
    assert model in shipped()
    assert main(["show", model, "--latex", "--out", str(tmp_path / "appendix.tex")]) == 0
    assert re.findall(r"usepackage\{(.*)\}", (tmp_path / "appendix.tex").read_text()) == ["amsmath"]
    compiled(tmp_path / "appendix.tex")


@needs_tex
def test_a_users_file_with_odd_names_compiles(tmp_path):
    (model := tmp_path / "Größe_50%_a&b#1 模.py").write_text(ODD, encoding="utf-8")
    assert main(["show", str(model), "--out", str(tmp_path / "odd.tex")]) == 0
    assert (tmp_path / "odd.tex").read_text(encoding="utf-8").isascii()
    compiled(tmp_path / "odd.tex")


@needs_tex
def test_text_is_never_a_command(tmp_path):
    words = r"\end{document} $^~_{%# <é> β̂ – ∞"
    body = f"{names.text(words)}\n\n${names.label(words)}$\n\n${names.symbol(words[:20])}^2$"
    assert r"\end" not in body
    (source := tmp_path / "words.tex").write_text(
        rf"\documentclass{{article}}\usepackage{{amsmath}}\begin{{document}}{body}\end{{document}}"
    )
    compiled(source)
