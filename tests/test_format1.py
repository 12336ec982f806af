"""A module that users derived with format 1 must solve in every later release. Never regenerate format1/sk.py."""

import hashlib
import math
import pickle
import runpy
from pathlib import Path
from types import SimpleNamespace

import mpmath
import pytest

FROZEN = Path(__file__).parent / "format1" / "sk.py"


@pytest.fixture(scope="module")
def sk():
    return SimpleNamespace(**runpy.run_path(FROZEN))


def test_the_module_is_as_it_was_written():
    assert hashlib.sha256(FROZEN.read_text(encoding="utf-8").encode()).hexdigest().startswith("d10af5cee0264d09")


def test_it_solves_points_and_arrays(sk):
    assert sk.solve(T=2).phi == pytest.approx(math.log(2) + 1 / 16, rel=1e-12)
    assert sk.solve(T=0).energy == pytest.approx(-math.sqrt(2 / math.pi), rel=1e-12)
    assert sk.solve(T=[2, 0.5, 0.5], J0=[0, 0, 1.5]).branch.tolist() == ["P", "SG", "F"]


def test_it_finds_lines_to_any_digits(sk):
    with mpmath.workdps(40):
        assert abs(sk.line("AT", "T", h=0.5, digits=30).T - mpmath.mpf("0.53510494311538351058854243219119")) < 1e-30


def test_it_evaluates_formulas(sk):
    assert sk.free_energy(m=0, q=0, T=2) == pytest.approx(math.log(2) + 1 / 16)
    assert sk.equations(m=0.5, q=0, T=2, J0=1) == pytest.approx({"m": math.tanh(0.25), "q": math.tanh(0.25) ** 2})
    assert sk.jacobian(m=0, q=0, T=2, J0=1).ravel() == pytest.approx([1 / 2, 0, 0, 1 / 4])
    assert sk.expansion("q", order=3, m=0, q=0.1, T=1)["q"] == pytest.approx(0.1 - 2 * 0.1**2 + 17 / 3 * 0.1**3)


def test_results_that_were_pickled_then_open_and_can_be_indexed():
    single, array, precise = pickle.loads(FROZEN.with_name("results.pickle").read_bytes())
    assert (single.branch, single.shape, [other.branch for other in single.others]) == ("F", (), ["P", "SG"])
    assert array[1].q == pytest.approx(float(precise.q), rel=1e-10)
    assert array.to_xarray().branch.values.tolist() == ["P", "SG"]
