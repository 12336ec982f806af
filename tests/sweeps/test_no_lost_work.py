"""However a sweep ends, its finished rows can be read, and --resume gives the file that one run would have."""

import os
import signal
import subprocess
import sys
import time

import numpy as np
import pytest

from rbmsym import InputError, read_sweep
from rbmsym.cli import main
from rbmsym.generated import sk
from rbmsym.solver.pacing import Pace
from rbmsym.solver.plans import Plan

each_format = pytest.mark.parametrize("suffix", ["csv", "json", "npz"])
unix = pytest.mark.skipif(sys.platform == "win32", reason="needs Unix signals and limits")
SWEEP = ["solve", "sk", "T=0.6:2.6:4", "J0=0:1.5:10"]  # no point lies on a line, where it costs most
COMMAND = [sys.executable, "-m", "rbmsym"]


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    path = tmp_path_factory.mktemp("whole") / "a.json"
    main([*SWEEP, "--out", str(path)])
    return read_sweep(path)


@pytest.fixture
def stop_after(monkeypatch):
    def arm(count):
        def stream(plan, jobs, start, stream=Plan.stream):
            stretches = stream(plan, jobs, start)
            yield from (next(stretches) for _ in range(count))
            monkeypatch.undo()
            raise KeyboardInterrupt

        monkeypatch.setattr(Plan, "stream", stream)

    return arm


def assert_begins(whole, part):
    count = len(part["status"])
    assert count and list(part.columns) == list(whole.columns) and part.complete == (count == len(whole["status"]))
    for name in whole.columns:
        np.testing.assert_array_equal(part[name], whole[name][:count])


def assert_resumes(whole, path):
    assert main([*SWEEP, "--out", str(path), "--resume"]) == 0
    done = read_sweep(path)
    assert done.complete and os.listdir(path.parent) == [path.name]
    assert_begins(whole, done)


@each_format
@pytest.mark.parametrize("older", [False, True])
def test_a_sweep_is_resumed_twice_and_no_row_is_solved_again(tmp_path, whole, stop_after, suffix, older, capsys):
    path, counts = tmp_path / f"a.{suffix}", []
    if older:
        path.write_text("older")
    for options in ([], ["--resume"]):
        stop_after(2)
        assert main([*SWEEP, "--out", str(path), *options]) == 130
        part = read_sweep(path.with_stem("a.incomplete") if older else path)
        assert_begins(whole, part)
        counts.append(len(part["m"]))
    assert counts[0] < counts[1] and "--resume to finish" in capsys.readouterr().err
    assert_resumes(whole, path)
    stop_after(0)
    assert_resumes(whole, path)
    assert "40 ok" in capsys.readouterr().out


@unix
@each_format
def test_a_full_disk_keeps_the_rows_that_fit(tmp_path, whole, suffix, capsys):
    import resource

    path, before = tmp_path / f"a.{suffix}", resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (3000, before[1]))
    try:
        status = main([*SWEEP, "--out", str(path)])
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert_begins(whole, part := read_sweep(path))
    assert status == 1 and f"The {len(part['m'])} finished rows" in capsys.readouterr().err and len(part["m"]) > 3
    assert_resumes(whole, path)


@pytest.mark.parametrize("suffix", ["csv", "json"])
def test_a_file_torn_at_any_byte_opens_and_resumes(tmp_path, whole, stop_after, suffix):
    stop_after(2)
    main([*SWEEP, "--out", str(path := tmp_path / f"a.{suffix}")])
    content = path.read_bytes()
    for cut in range(1, 140):
        path.write_bytes(content[:-cut])
        assert_begins(whole, read_sweep(path))
    assert_resumes(whole, path)


@unix
@pytest.mark.parametrize(("suffix", "name"), [("npz", "SIGKILL"), ("csv", "SIGHUP")])
def test_a_killed_run_leaves_its_rows_in_sight(tmp_path, suffix, name):
    path, words = tmp_path / f"a.{suffix}", ["solve", "sk", "T=0.5:2:3000", "J0=0:2:3000", "--out"]
    with subprocess.Popen([*COMMAND, *words, path], stderr=subprocess.DEVNULL) as process:
        while process.poll() is None and sum(file.stat().st_size for file in tmp_path.iterdir()) < 3000:
            time.sleep(0.01)
        second = main([*words, str(path), "--resume"])
        process.send_signal(getattr(signal, name))
        process.send_signal(signal.SIGTERM)  # in case the tests run under nohup
    assert second == 2 and [file.name[:5] for file in tmp_path.iterdir()] == [path.name]
    assert read_sweep(path)["q"][0] == sk.solve(T=0.5).q


def test_a_line_is_resumed_to_the_same_bytes(tmp_path, stop_after):
    words = ["line", "sk", "P-F", "J0=1:2:3", "--digits", "20", "--out"]
    main([*words, f"{tmp_path}/whole.csv"])
    stop_after(1)
    assert [main([*words, f"{tmp_path}/a.csv", "--resume"]) for _ in range(2)] == [130, 0]
    assert (tmp_path / "a.csv").read_bytes() == (tmp_path / "whole.csv").read_bytes()


@pytest.mark.parametrize(
    ("words", "cause"),
    [([*SWEEP, "h=1"], "parameters"), ([*SWEEP[:2], *SWEEP[:1:-1]], "parameters"), ([*SWEEP, "branch=P"], "branch")],
)
def test_another_sweep_is_not_resumed(tmp_path, stop_after, capsys, words, cause):
    stop_after(1)
    main([*SWEEP, "--out", str(path := tmp_path / "a.csv")])
    before = path.read_bytes()
    assert main([*words, "--out", str(path), "--resume"]) == main([*words, "--resume"]) == 2
    assert f"another sweep, with {cause}" in capsys.readouterr().err and path.read_bytes() == before


@pytest.mark.parametrize(("start", "each"), [(0.02, 1e-5), (0.1, 0.05), (2, 0.5)])
def test_stretches_take_seconds_whatever_a_point_costs(start, each):
    pace, times = Pace(20_000), []
    for _ in range(12):
        times.append(start + each * pace.length)
        pace.note(pace.length, times[-1])
    assert max(times) <= max(1.5, 3 * times[0]) and times[-1] > 2 * start


@unix
@pytest.mark.parametrize("closed", [">&-", "2>&-"])
def test_a_closed_stream_gives_no_traceback(closed):
    done = subprocess.run(["sh", "-c", f'"$@" {closed}', "-", *COMMAND, "solve", "sk", "T=-1:2:2"], capture_output=True)
    assert done.returncode == 0 and b"Traceback" not in done.stderr and b"rbmsym:" not in done.stdout


def test_an_array_too_large_for_memory_is_refused_at_once(monkeypatch):
    with pytest.raises(InputError, match="limit"):
        sk.solve(T=np.broadcast_to(1.0, 10**12))
    monkeypatch.setattr("rbmsym.solver.plans.available_bytes", lambda: 2**30)
    with pytest.raises(InputError, match="GiB of memory"):
        sk.solve(T=np.ones((9000, 1)), J0=np.ones(9000))
