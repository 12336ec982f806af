import signal
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

from rbmsym import InputError, read_sweep
from rbmsym.cli import main
from rbmsym.generated import sk
from rbmsym.solver.plans import Plan
from rbmsym.solver.results import Result
from rbmsym.sweeps.axes import header
from rbmsym.sweeps.ranges import read_range
from rbmsym.sweeps.recording import record_in_file

each_format = pytest.mark.parametrize("suffix", ["csv", "json", "npz"])


def test_ranges_are_exact():
    assert read_range("0:1:4", "T").exact() == [0, Fraction(1, 3), Fraction(2, 3), 1]
    assert read_range("1:0", "T", 11).floats().tolist() == [k / 10 for k in range(10, -1, -1)]


@each_format
def test_a_file_holds_what_an_array_call_gives(tmp_path, suffix):
    assert main(["solve", "sk", "T=-1:2:4", "J0=0:2:65", "--out", f"{tmp_path}/a.{suffix}"]) == 0
    sweep = read_sweep(tmp_path / f"a.{suffix}")
    direct = sk.solve(T=np.arange(-1, 3)[:, None], J0=np.arange(65) / 32)
    assert (sweep.model, sweep.fingerprint, sweep.complete) == ("sk", sk.solver.description.fingerprint, True)
    for name in ("m", "q", "phi", "branch", "status", "converged"):
        np.testing.assert_array_equal(sweep[name].reshape(sweep.shape), direct[name])


@each_format
def test_digits_stay_text(tmp_path, suffix):
    main(["line", "sk", "P-F", "J0=1:2:4", "--digits", "25", "--out", f"{tmp_path}/a.{suffix}"])
    assert read_sweep(tmp_path / f"a.{suffix}")["T"][1] == "1." + "3" * 24  # T = J0


@each_format
def test_format_1_still_opens(suffix):
    sweep = read_sweep(Path(__file__).parent / "format1" / f"sk.{suffix}")
    assert (sweep.parameters["T"], sweep.shape, sweep.complete) == ("0.5:2:2", (2,), True)
    assert [sweep[name].tolist() for name in ("branch", "unstable", "others")] == [
        ["SG", "P"],
        ["replicon", ""],
        ["P", ""],
    ]
    assert sweep["phi"][1] == pytest.approx(np.log(2) + 1 / 16)


@each_format
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)])
def test_an_interruption_keeps_finished_rows_and_the_older_file(tmp_path, monkeypatch, suffix, number):
    def interrupted(plan, jobs, start, stream=Plan.stream):
        yield next(stream(plan, jobs, start))
        signal.raise_signal(number)

    monkeypatch.setattr(Plan, "stream", interrupted)
    (older := tmp_path / f"a.{suffix}").write_text("older")
    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts with it ignored
    try:
        assert main(["solve", "sk", "T=1:2:1000", "--out", str(older)]) == 128 + number
    finally:
        signal.signal(signal.SIGINT, before)
    part = read_sweep(tmp_path / f"a.incomplete.{suffix}")
    assert older.read_text() == "older" and len(list(tmp_path.iterdir())) == 2
    assert not part.complete and 0 < len(part["m"]) < 1000


def test_text_in_csv_stays_text(tmp_path):
    stretch = Result({"branch": np.array(['=1,"2"']), "status": np.array(["ok"])})
    heading = header(sk.solver.description._replace(name="a,=b\n"), {}, (1,))
    record_in_file(lambda start: (each for each in [stretch]), f"{tmp_path}/a.csv", heading)
    sweep = read_sweep(tmp_path / "a.csv")
    assert (sweep.model, sweep["branch"][0]) == ("a,=b\n", '=1,"2"')
    assert "\"'=1" in (tmp_path / "a.csv").read_text()


@each_format
def test_a_foreign_file_is_refused(tmp_path, suffix):
    (path := tmp_path / f"a.{suffix}").write_text("something else")
    with pytest.raises(InputError, match="not a sweep"):
        read_sweep(path)
