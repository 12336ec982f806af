import re
from itertools import combinations

import matplotlib
import numpy as np
import pytest
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.text import Text

import rbmsym
from rbmsym.cli import main
from rbmsym.generated import rbm, rbm_bayes, sk
from rbmsym.plots.chart import chart, shading
from rbmsym.plots.framing import framed
from rbmsym.plots.notation import plain, symbol
from rbmsym.plots.regions import PIXELS
from rbmsym.solver.curves.window import read_window

FOUR_PHASES = {"alpha": (0, 4), "T": (0, 3), "beta_hat": 0.8, "omega_tau": 1}


def drawn(model, **values):
    figure = Figure(figsize=(6.4, 4.2), layout="constrained")
    ax = rbmsym.diagram(model, ax=figure.add_subplot(), **values)
    figure.draw_without_rendering()
    return ax


def legend(ax):
    return {text.get_text() for text in ax.get_legend().get_texts()}


def charted(module, exists=False, **values):
    return chart(module.solver, read_window(module.solver.description, values, 25), exists)


def test_each_label_points_into_its_phase_and_none_overlap():
    before = dict(matplotlib.rcParams.copy().find_all("^(?!backend)"))
    ax = drawn("rbm", **FOUR_PHASES)
    assert dict(matplotlib.rcParams.find_all("^(?!backend)")) == before
    assert sorted(text.get_text() for text in ax.texts) == ["P", "SG", "eR", "sR"]
    for text in ax.texts:
        assert rbm.solve(**FOUR_PHASES | {"alpha": 4 * text.xy[0], "T": 3 * text.xy[1]}).branch == text.get_text()
    assert not any(a.overlaps(b) for a, b in combinations(map(Text.get_window_extent, ax.texts), 2))
    assert legend(ax) >= {"continuous", "first order", "spinodal", "AT", "triple", "RS unstable"}
    assert ax.get_legend().get_window_extent().x0 > ax.bbox.x1
    (star,) = (line for line in ax.lines if line.get_gid() == "triple")
    assert star.get_xydata()[0] == pytest.approx([1.5625, 2.25])


@pytest.mark.parametrize(
    ("module", "values"),
    [
        (sk, {"J0": (0, 2), "T": (0, 2)}),
        (rbm_bayes, {"omega_tau": (0, 1), "T": (0, 2), "alpha": 0.5}),  # no line bounds PR
        (rbm, {"omega_tau_hat": (0, 1), "T_hat": (0, 2), "alpha": 1, "T": 1.2}),  # partly invalid
    ],
)
def test_regions_agree_with_solves_at_random_pixels(module, values):
    result = charted(module, **values)
    pixels = np.random.default_rng(0).integers(PIXELS, size=(2, 400))
    solved = module.solve(**values | result.window.values((pixels + 0.5) / PIXELS))
    codes = {branch.name: 1 << k for k, branch in enumerate(result.window.model.branches)} | {"": -3}
    expected = np.array([codes[name] for name in solved.branch])
    assert len(set(expected)) == 3
    assert np.mean(result.regions.phases[tuple(pixels)] == expected) > 0.99
    assert np.mean(result.regions.broken[tuple(pixels)] == ["replicon" in u for u in solved.unstable]) > 0.99
    assert not result.marks
    assert np.nanmedian(abs(shading(result, "m")[tuple(pixels)] - solved.m)[solved.m > 0]) < 3e-3


def test_a_phase_exists_up_to_its_spinodal():
    phases = charted(rbmsym.load("hopfield"), exists=True, alpha=(0.1, 0.2), T=(0, 0.1)).regions.phases
    assert 0.1 + 0.1 * np.mean(phases[:, 0] == 1 << 2) == pytest.approx(0.1379, abs=5e-4)


def test_colour_and_scales():
    ax = drawn("sk", J0=(0.1, 10, 9), T=(0, 2, 9), color="M", xscale="log", yscale="sqrt")
    assert (ax.get_xscale(), ax.get_xlim(), ax.get_ylim()) == ("log", (0.1, 10), (0, 2))
    assert ax.collections[0].colorbar.ax.get_ylabel() == "$m$"
    assert ax.collections[0].get_clim() == pytest.approx((0, 1), abs=1e-3)


def test_sparse_weights_jump_below_the_papers_threshold():
    ax = drawn("rbm_sparse", alpha=(0.3, 0.7, 9), beta=0.8, beta_hat=0.8, rho=0.03, rho_hat=0.03, plot="m")
    lines = {line.get_gid(): line.get_xydata() for line in ax.lines}
    assert lines["sR metastable"][:, 0].min() == pytest.approx(0.5046, abs=2e-4)
    assert lines["sR equilibrium"][:, 1].min() > 0.3
    assert lines["sR equilibrium"][:, 0].min() == pytest.approx(lines["P equilibrium"][:, 0].max(), abs=2e-3)
    assert legend(ax) >= {"P", "sR", "equilibrium", "metastable", "unstable"}


@pytest.mark.parametrize(
    ("name", "given", "axes"),
    [("hopfield", {}, ["alpha", "T"]), ("sk", {}, ["J0", "T"]), ("rbm", {"Ω_τ": "1"}, ["alpha", "T"])],
)
def test_the_chosen_window_holds_every_phase(name, given, axes):
    model = rbmsym.load(name).solver.description
    window = read_window(model, framed(model, given), 25)
    assert list(window.names) == axes
    assert set(window.grid.equilibrium()[0]) >= set(range(len(model.branches)))


def test_names_are_set_as_symbols_and_other_text_stays_text():
    assert symbol("omega_tau_hat") == r"$\Omega_{\hat{\tau}}$"
    figure = Figure()
    figure.text(0, 0, plain(r"$\nonsense$") + symbol("my_rate") + symbol("größe"))
    figure.draw_without_rendering()


def test_two_names_of_a_model_never_look_alike():
    model = sk.solver.description._replace(outputs=("J_0",))
    assert (symbol("J0", model), symbol("J_0", model), symbol("lam")) == ("$J_{0}$", r"$\mathtt{J\_0}$", r"$\lambda$")


@pytest.mark.parametrize(
    ("words", "heading", "inches"),
    [
        (["--title", "", "--size", "8.89x7.62cm"], "", (3.5, 3)),
        (["--size=4×3", "--title", "-$\\lambda$ = 1,\u00a0so;"], "-$\\lambda$ = 1,\u00a0so;", (4, 3)),
        ([r"--title=$\nonsense$"], r"\$\nonsense\$", (6.4, 4.2)),
    ],
)
def test_a_pdf_takes_a_title_and_a_size_and_has_no_type_3_font(tmp_path, monkeypatch, words, heading, inches):
    titles, set_title = [], Axes.set_title
    monkeypatch.setattr(Axes, "set_title", lambda ax, text, **look: titles.append(text) or set_title(ax, text, **look))
    path = tmp_path / "sk.pdf"
    assert main(["diagram", "sk", "T=1.5:2:5", "J0=0", *words, "--out", str(path)]) == 0
    box = re.search(rb"/MediaBox \[ 0 0 ([\d.]+) ([\d.]+)", pdf := path.read_bytes())
    assert titles == [heading] and (float(box[1]) / 72, float(box[2]) / 72) == pytest.approx(inches)
    assert b"/FontFile2" in pdf and b"/Type3" not in pdf
    assert matplotlib.rcParams["pdf.fonttype"] == 3


@pytest.mark.parametrize(("suffix", "magic"), [("png", b"\x89PNG"), ("PDF", b"%PDF"), ("svg", b"<?xml")])
def test_the_command_writes_each_format(tmp_path, suffix, magic):
    assert main(["diagram", "sk", "T=1.5:2:5", "J0=0", "--out", str(path := tmp_path / f"new/bayes.{suffix}")]) == 0
    assert path.read_bytes().startswith(magic)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("alpha=0:1 T=0:1", "beta_hat"),
        ("alpha=0:1 T=0:1 beta_hat=0:1", "one or two ranges"),
        ("alpha=0:1 T=0:1 beta_hat=1 --color mm", "output mm"),
        ("alpha=0:1 T=0:1 beta_hat=1 --xscale log", "above 0"),
        ("alpha=0:1 T=0:1 beta_hat=1 --plot m", "color"),
        ("alpha=0:1 T=0:1 beta_hat=1 --size big", "no width and height"),
        ("alpha=0:1 T=0:1 beta_hat=1 --size 800x600", "from 2.5 to 40"),
        ("alpha=0:1 T=1 beta_hat=1 --exists", "two ranges"),
        ("alpha=0:1 T=0:1 beta_hat=2 omega_tau_hat=1", "omega_tau_hat"),
        ("alpha=0:1 T=0:1 beta_hat=1 --out picture.doc", ".pdf"),
    ],
)
def test_a_refusal_names_its_cause_and_keeps_the_older_file(tmp_path, monkeypatch, capsys, words, cause):
    monkeypatch.chdir(tmp_path)
    (old := tmp_path / "old.png").write_text("old")
    assert main(["diagram", "rbm", *words.split(), *([] if "--out" in words else ["--out", "old.png"])]) == 2
    assert cause in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == [old]
    assert old.read_text() == "old"
