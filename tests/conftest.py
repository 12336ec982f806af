import os
from pathlib import Path

import pytest

os.environ["MPLBACKEND"] = "Agg"
os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the tests themselves run in parallel


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the tests that tests/slow.txt lists")


def pytest_collection_modifyitems(config, items):
    """slow.txt lists files, tests and single cases that take many seconds."""
    slow = set(Path(__file__).with_name("slow.txt").read_text("utf-8").splitlines())
    for item in [] if config.getoption("--slow") else items:
        name = item.nodeid.removeprefix("tests/")
        if slow & {name, name.partition("[")[0], name.partition("::")[0]}:
            item.add_marker(pytest.mark.skip(reason="slow: run with --slow"))


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """No test reads or writes the user's cache of derived models."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RBMSYM_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield
