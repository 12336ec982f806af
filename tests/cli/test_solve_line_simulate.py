import json
import os
import shlex
import subprocess
import sys
from decimal import Decimal

import pytest

from rbmsym.cli import main
from rbmsym.generated import rbm

M = 0.39445675947705227103435371865306  # sR at alpha = 3, beta = beta_hat = 0.8
POINT = "alpha=3 T=1.25 beta_hat=0.8"
SMALL = "--sweeps 40 --datasets 2 --seed 1"


@pytest.fixture
def run(capsys):
    return lambda command: (main(shlex.split(command)), *capsys.readouterr())


@pytest.mark.parametrize(
    "words",
    [
        "alpha = 3 T= 5/4 beta_hat =4/5",
        "'alpha=3,T=1.25;beta_hat=.8,'",
        "α=3, β=0.8 and β̂=8e−1.",
        r"'$\alpha = 3$, $T=\frac{5}{4}$, $\hat \beta=8\times 10^{-1}$, $\Omega_{\hat\tau}=0$'",
        r"\alpha=3 t=1.25 \hat\beta=0.8 —Branch sr",
        "'dict(alpha=3, T=np.float64(1.25), beta_hat=0.8, branch=\"sR\")'",
        "{'alpha': 3, 'T': 1.25, 'beta_hat': 0.8}",
        f"{POINT} ––digits = 12, omega_s = -0e0",
        "alpha=3\u00a0T=1.25\u00a0beta_hat=0.8\u00a0--digits=12",
    ],
)
def test_values_as_people_type_them(run, words):
    status, out, _ = run(f"solve RBM {words} --json")
    assert status == 0
    assert float(json.loads(out)["m"]) == pytest.approx(M, rel=1e-10)


@pytest.mark.parametrize("words", ["sR/SG", "SG – sR --for α", "sg-sr line for alpha at", "–for=alpha SG—sR"])
def test_lines_as_people_type_them(run, words):
    out = run(f"line rbm {words} T=0.5 beta_hat=0.8 --json")[1]
    assert json.loads(out)["alpha"] == pytest.approx(1.8324960639545734, rel=1e-10)


@pytest.mark.parametrize(
    ("command", "names"),
    [
        ("solve rbm alpha=3 T=1 beta_hat=0, 8", "beta_hat comma"),
        ("solve rbm alpha=0,8 T=1 beta_hat=1", "alpha comma"),
        ("solve rbm alpha= T=1 beta_hat=1", "alpha value"),
        ("solve rbm alpha=3 T 1 beta_hat=1", "T name=value"),
        ("solve rbm alpha = -1e-3 T=1 beta_hat=1", "alpha range"),
        (f"solve rbm {POINT} α=4", "alpha twice"),
        (f"solve rbm {POINT} --digts 3", "--digits"),
        (f"solve rbm {POINT} --digits -5", "digits"),
        (f"solve rbm {POINT} --jobs 0", "jobs"),
        (f"solve {POINT}", "model"),
        ("solve sk T=1:2", "T start:stop:count"),
        ("solve sk T=1:2:1e6 h=0:1:1e6", "limit"),
        ("solve sk T=1:2:3 h=-1", "h range"),
        ("solve sk T=-2:-1:2", "T range"),
        ("solve sk T=1:2:3 --out a.txt", ".csv"),
        ("solve sk T=1:2:3 --certify", "single"),
        ("line rbm T=1 beta_hat=1", "P-SG"),
        (f"line rbm P-SG {POINT}", "--for"),
        ("simulate sk N=10 T=1", "sk rbm_bayes"),
        (f"simulate rbm {POINT}", "N="),
        ("simulate rbm N=10 alpha=1 T=0 beta_hat=1", "T"),
        ("simulate rbm N=1 alpha=1:2:2 T=1 beta_hat=1", "N"),
        ("slove", "solve"),
    ],
)
def test_refusals_name_the_cause(run, command, names):
    status, out, err = run(command)
    assert (status, out) == (2, "")
    assert all(name in err for name in names.split())


def test_an_absent_branch_exits_with_1(run):
    assert run("solve sk T=2 --branch SG")[0] == run("solve sk T=2:3:2 --branch SG")[0] == 1


def test_listings(run):
    out = run(f"solve rbm {POINT}")[1]
    assert f" {M:.10f}\n" in out and "energy" not in out and "AT line" not in out
    assert "unstable to m, replicon" in out
    assert "past the AT line" in run("solve sk T=0.5")[1]
    assert "Other crossings" in run("line hopfield R spinodal alpha=0.138")[1]
    assert "--branch" in run("help solve")[1]


def test_certificate(run):
    pytest.importorskip("flint")
    low, high = map(Decimal, json.loads(run(f"solve rbm {POINT} --certify --json")[1])["certificate"]["m"])
    assert low < Decimal("0.39445675947705227103435371865306") < high < low.fma(1, Decimal("1e-27"))


def test_a_simulation_stands_beside_the_branch_of_its_start(run):
    command = f"simulate rbm N=200 alpha=0.03 T=0.2 beta_hat=0.8 omega_tau=1 --start example {SMALL} --json"
    answer = json.loads(run(command)[1])
    assert answer == json.loads(run(command)[1])
    assert answer["p_rs"] == rbm.solve(alpha=0.03, T=0.2, beta_hat=0.8, omega_tau=1, branch="eR").p
    assert answer["p"] == pytest.approx(answer["p_rs"], abs=0.01)


def test_a_simulated_sweep_is_drawn_despite_a_bad_point(run, tmp_path):
    out = run(f"simulate rbm_bayes N=20 alpha=0:2:3 T=1.25 {SMALL} --json --out {tmp_path}/m.svg")[1]
    assert [row["status"] for row in json.loads(out)["rows"]] == ["invalid", "ok", "ok"]
    picture = (tmp_path / "m.svg").read_text("utf-8")  # each text stands in a comment before its outline
    assert "<svg" in picture and r"<!-- $\alpha$ -->" in picture and "$T$ = 1.25" in picture


def test_an_ascii_terminal_and_a_quick_start():
    code = "import sys; from rbmsym.cli import main; main(['solve', 'sk', 'T=2']); main(['solve', 'sk', '\\u03b3=1']);"
    code += "assert not {'sympy', 'matplotlib', 'concurrent.futures', 'cloudpickle'} & set(sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], env=os.environ | {"PYTHONIOENCODING": "ascii"}, stderr=-1)
    assert done.returncode == 0 and b"no parameter gamma" in done.stderr


def test_a_closed_pipe_ends_quietly():
    command = [sys.executable, "-m", "rbmsym", "solve", "sk", "T=1:2:100000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)
