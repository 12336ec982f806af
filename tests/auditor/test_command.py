import json

import pytest

import rbmsym
from rbmsym.cli import main

RIGHT = "q = <tanh²(β(J0 m + h + √q z))>"
TEXT = f"# SK\n\ny := β(J0 m + h + √q z)\n(1) m = <tanh(y)>\n(2) {RIGHT}\n(3) q = m\n"


@pytest.mark.parametrize(
    ("words", "status"),
    [
        ([RIGHT], 0),
        (RIGHT.split(), 0),
        ([RIGHT, "q = m"], 1),
        (["m=0", "--branch", "SG"], 0),
        (["T=1", "--line", "P-SG"], 0),
        (["T=2", "--line", "P-SG"], 1),
        (["T = 2 (1 - q)", "J0=2", "--line", "SG-F"], 0),
        (["q = nonsense"], 2),
        (["missing.txt"], 2),
        ([], 2),
    ],
)
def test_status(words, status, capsys):
    assert main(["audit", "sk", *words]) == status
    printed = capsys.readouterr()
    assert ("equal" in printed.out, "different" in printed.out, bool(printed.err))[status]


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_a_file_as_json(tmp_path, capsys, encoding, newline):
    (path := tmp_path / "equations.txt").write_text(TEXT, encoding=encoding, newline=newline)
    assert main(["audit", "sk", str(path), "--json"]) == 1
    answer = json.loads(capsys.readouterr().out)
    assert answer["follows"] is False
    assert [(row["label"], row["follows"]) for row in answer["verdicts"]] == [
        ("(1)", True),
        ("(2)", True),
        ("(3)", False),
    ]
    last = answer["verdicts"][-1]
    assert (last["left"], last["right"]) == (last["point"]["q"], last["point"]["m"])


def test_a_mistake_names_its_line_before_any_verdict(tmp_path, capsys):
    (path := tmp_path / "equations.txt").write_text(TEXT + "q = (m\n", encoding="utf-8")
    assert main(["audit", "sk", "--file", str(path)]) == 2
    printed = capsys.readouterr()
    assert "line 7" in printed.err
    assert not printed.out


def test_the_model_comes_first(capsys):
    assert main(["audit", "q = m"]) == 2
    assert "model comes before" in capsys.readouterr().err


def test_a_product_that_is_too_long_is_refused():
    with pytest.raises(rbmsym.InputError, match="1000 terms at most"):
        rbmsym.audit("sk", "m = E[(z+m+q+h+J0+beta)^24]")
