import json

import numpy as np
import pytest
from matplotlib.figure import Figure

from rbmsym.cli import main
from rbmsym.generated import rbm_bayes
from rbmsym.paper import figures


def redraw(folder, *words):
    return main(["figures", *words, "--out", str(folder)])


def test_figure_2_comes_with_its_data_and_replaces_only_its_own_files(tmp_path, monkeypatch):
    assert redraw(tmp_path, "2") == 0
    data = json.loads((tmp_path / "figure2.json").read_text())
    assert (data["format"], data["fingerprint"]) == (1, rbm_bayes.solver.description.fingerprint)
    assert [panel["PR_below_T"] for panel in data["panels"][:3]] == [0, 0.44, 1]
    for panel in data["panels"]:
        (line,), omega = panel["lines"], panel["parameters"]["omega_tau"]
        alpha, temperature = np.array([line["alpha"], line["T"]])[:, 20:]
        root = np.sqrt(alpha)
        assert temperature == pytest.approx(omega + (root + np.sqrt(alpha + 4 * root * omega * (1 - omega))) / 2)
    monkeypatch.setattr("rbmsym.paper.figure_files.draw", lambda number, figure: {"figure": number})
    assert redraw(tmp_path, "Fig.", "2,") == 0 and "panels" not in json.loads((tmp_path / "figure2.json").read_text())
    (tmp_path / "figure2.png").write_text("retouched")
    assert redraw(tmp_path, "2") == 2
    assert (tmp_path / "figure2.png").read_text() == "retouched"


@pytest.mark.parametrize("name", ["figure9.png", "figure9.json"])
def test_a_strangers_file_stops_the_run_before_any_work(tmp_path, capsys, name):
    (tmp_path / name).write_text("[]")
    assert redraw(tmp_path) == 2
    assert name in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["[]"]


@pytest.mark.parametrize("words", [["1"], ["8-10"], ["two"], ["--format", "gif"]])
def test_refusals(tmp_path, capsys, words):
    assert redraw(tmp_path, *words) == 2
    assert words[-1] in capsys.readouterr().err


def test_figure_3_holds_the_closed_form_of_the_triple_point(monkeypatch):
    monkeypatch.setattr(figures, "_STEPS", 4)
    left, right = figures.draw(3, Figure())["panels"]
    assert np.diag(left["T_c"]) == pytest.approx(1.25)  # the Nishimori line
    assert right["alpha_c"][0] == pytest.approx(np.square(right["T_hat"]))


def test_figure_7_moves_the_triple_point_and_has_no_example_retrieval():
    panels = figures.draw(7, Figure())["panels"]
    assert [panel["points"][0]["alpha"] for panel in panels[::2]] == pytest.approx([1.5625, 0.0625])
    assert {line["name"] for panel in panels for line in panel["lines"]} == {"P-SG", "P-sR", "SG-sR", "AT"}
