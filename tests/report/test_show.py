"""`rbmsym show`, as text, as LaTeX and in notebooks."""

import itertools
import re
import shutil
import subprocess

import numpy as np
import pytest
import sympy

import rbmsym
from rbmsym.cli import main
from rbmsym.generated import rbm
from rbmsym.notation import names
from rbmsym.notation.document import Formulas, as_text, for_notebook
from rbmsym.notation.latex import width
from rbmsym.sources.shipped import shipped
from rbmsym.symbolic.averages.brackets import AngleBrackets
from rbmsym.symbolic.equations import displayed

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
PARAMETERS = {"alpha": 2, "beta": 0.6, "beta_hat": 0.7, "omega_xi": 0.3, "omega_tau": 0.6, "omega_xi_hat": 0.8}
PARAMETERS |= {"omega_tau_hat": 0.4, "omega_s": 0.2}
needs_tex = pytest.mark.skipif(not shutil.which("pdflatex"), reason="there is no pdflatex")


def shown(capsys, *words):
    assert main(["show", *words]) == 0
    return capsys.readouterr().out


def compiled(source):
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", source.name]
    result = subprocess.run(command, cwd=source.parent, capture_output=True, text=True, errors="replace", check=False)
    assert result.returncode == 0, result.stdout[-1500:]
    assert not re.search("Overfull|Missing character|multiply", source.with_suffix(".log").read_text(errors="replace"))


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
    [
        (["--part", "all-of-it"], "no part"),
        (["--order", "99"], "order must be"),
        (["--out", "a.pdf"], ".tex"),
        (["omega_xi=2"], "[0, 1]"),
        (["q=1"], "no parameter q"),
        (["T=1", "beta=1"], "twice"),
        (["beta_hat=2", "omega_tau_hat=1"], "does not exist"),
        (["T_hat=0"], "limit"),
    ],
)
def test_refusals(capsys, tmp_path, monkeypatch, words, cause):
    monkeypatch.chdir(tmp_path)
    assert main(["show", "rbm", *words]) == 2
    assert cause in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def rows_of(text):
    """{name: right-hand side} of the displayed equations."""
    return {name: " ".join(side.split()) for name, side in re.findall(r"(?m)^  (\w+) = (.*(?:\n   .*)*)", text)}


def value_of(rows, name, point):
    """A printed row, evaluated as a reader would."""
    z, weights = np.polynomial.hermite_e.hermegauss(120)

    def read(text, known):
        if mean := re.fullmatch(r"E_\{(.*),z\}\[(.*)\]", text):
            signs = mean[1].split(",")
            choices = [dict(zip(signs, c, strict=True)) for c in itertools.product((1, -1), repeat=len(signs))]
            return np.mean([read(mean[2], known | c | {"z": z}) @ weights / weights.sum() for c in choices])
        inner = {word: read(rows[word], known) for word in set(re.findall(r"\w+", text)) & rows.keys() - known.keys()}
        return eval(text.replace("^", "**"), {"sqrt": np.sqrt, "tanh": np.tanh, **known, **inner})

    return read(rows[name], point)


def test_appendix_b_takes_22_equations(capsys):
    rows = rows_of(shown(capsys, "rbm", "--part", "explicit"))
    assert len(rows) <= 22
    assert rows["d"] == "gamma_xi + q + c_xi^2*(1 - q_bar)"  # (101)
    assert rows["m_bar"] == "E_{eps_s,eps_xi_hat,z}[eps_xi_hat*tanh(h)]"  # (102)
    point = PARAMETERS | {
        "p": 0.2,
        "m": 0.3,
        "q": 0.4,
        "d": 0.9,
        "p_tau": 0.1,
        "m_tau": 0.25,
        "q_tau": 0.5,
        "d_tau": 1.4,
    }
    sides = rbm.equations(**point)  # which the self-check holds against the free energy
    for name, side in sides.items():
        partner = name.replace("d", "q")  # (101) holds where q solves its own equation
        shift = sides[partner] - point[partner] if partner != name else 0
        assert value_of(rows, name, point) + shift == pytest.approx(side, rel=1e-11)


def test_a_special_case_is_simplified(capsys):
    text = shown(capsys, "rbm", "omega_xi=0", "--part", "explicit,lines", "Ω_τ=1")
    rows = rows_of(text.split("Transition lines")[0])
    assert not re.search("omega_xi\\b|omega_tau\\b|c_xi|c_tau", "".join(rows.values()))
    assert (rows["d"], rows["q"]) == ("1", "E_{eps_s,eps_xi_hat,z}[tanh(h)^2]")
    assert "T = 1 + sqrt(alpha)" in text
    point = PARAMETERS | {"omega_xi": 0, "omega_tau": 1, "p": 0.2, "m": 0.3, "q": 0.4, "d": 1, "m_tau": 0.25}
    point |= {"p_tau": 0, "q_tau": 0.5, "d_tau": 1.4}
    for name in ("q", "m_tau", "q_tau", "d_tau"):
        assert value_of(rows, name, point) == pytest.approx(rbm.equations(**point)[name], rel=1e-11)


@pytest.mark.parametrize(
    ("words", "printed", "missing"),
    [
        ("low_rank rho=1", "m = m/(Delta + m)", "rho*"),
        ("sk J0=0", "m = E_z[tanh(beta*(h + sqrt(q)*z))]", "1 = 1"),
        ("hopfield T=1/2", "m = E_z[tanh(2*m + 2*sqrt(alpha*r)*z)]", "beta"),
        ("hopfield T=0", "Zero temperature", "Stationary"),
    ],
)
def test_other_special_cases(capsys, words, printed, missing):
    text = shown(capsys, *words.split())
    assert printed in text and missing not in text


def test_expansions_keep_the_variance_factored(capsys):
    assert "- 2*alpha^2*beta^2*(c_xi_0^2 + gamma_xi_0)^3*q_tau^2" in shown(capsys, "rbm", "--part", "expansions")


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
        ("lam", r"\lambda"),
        ("m_tau_minus", r"m_{\tau,-}"),
        ("xi'", r"{\xi}'"),
        ("weight_decay", r"\mathrm{weight}_{\mathrm{decay}}"),
        ("input", r"\mathrm{input}"),
    ],
)
def test_names(name, latex):
    assert names.symbol(name) == latex


def test_a_sum_does_not_capture_the_signal_of_the_same_name(capsys):
    text = shown(capsys, "low_rank", "--part", "free-energy,stationary")
    assert "Z_x = E_x'[exp((m*x/Delta + sqrt(m/Delta)*z)*x' - m*x'^2/(2*Delta))]" in text
    assert "E_{x,z}[x*<x'>]" in text and "x' has the law of x" in " ".join(text.split())


def test_repeated_parts_are_named_and_the_value_stays():
    a, b, c, h_1 = symbols = sympy.symbols("a b c h_1")
    field, sum_ = a * b - c / (1 + a) + h_1, 1 + a * b + c**2
    weight = sympy.exp(field * sum_)
    whole = sum(sympy.tanh((-1) ** k * field) ** k * (weight + k / weight) / sum_**k for k in range(1, 7))
    (*_, where) = blocks = displayed([(sympy.Symbol("y"), whole)], {}, AngleBrackets({}))
    assert sorted(str(name) for name, _ in where.rows) == ["D_1", "h_2", "w_1"]
    point = dict(zip(symbols, (0.3, 0.5, 0.7, 1.1), strict=True))
    value = blocks[0].rows[0][1].subs(where.rows).subs(where.rows)
    assert float(value.subs(point)) == pytest.approx(float(whole.subs(point)), rel=1e-12)


def test_two_symbols_never_print_alike():
    twins = sympy.symbols("J0 J_0 lam λ omega_x Omega_x")
    latex = for_notebook([Formulas([(twin, sympy.S.One) for twin in twins])])
    assert len(set(re.findall(r"(\S+) &= 1", latex))) == len(twins)


def test_each_equation_has_a_label_of_its_own(capsys):
    latex = shown(capsys, "hopfield", "--latex")
    labels = re.findall(r"\\label\{(.*?)\}", latex)
    numbered = [line for rows in re.findall(r"(?s)begin\{align\}\n(.*?)\n\\end", latex) for line in rows.splitlines()]
    assert len(set(labels)) == len(labels) == sum(r"\notag" not in line for line in numbered)
    assert "eq:hopfield:explicit-equations:q" in labels


def test_notebooks_use_the_notation():
    derivation = rbmsym.derive("rbm_bayes")
    for shown_object in (derivation, derivation.stationary, derivation.lines, derivation.expansion("m", 1)):
        latex = shown_object._repr_latex_()
        assert latex.startswith(r"$$\begin{aligned}")
        assert r"\tau" in latex
        assert "_hat" not in latex
        assert max(map(width, latex.split(r" \\ "))) < 750  # points, about the width of a cell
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
