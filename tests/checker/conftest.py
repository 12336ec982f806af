import pytest

import rbmsym
from rbmsym.checker import checking
from rbmsym.checker.outcomes import Outcome
from rbmsym.checker.solutions import SolutionChecker


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    """A solver derived under a planted fault must neither come from a cache nor reach one."""
    monkeypatch.setenv("RBMSYM_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def only(monkeypatch):
    """Leaves a shipped solver with the named lines alone."""

    def keep(name, *names):
        solver = rbmsym.load(name).solver
        names += tuple(part for line in solver.description.lines if line.name in names for part in line.parts)
        lines = tuple(line for line in solver.description.lines if line.name in names)
        monkeypatch.setattr(solver, "description", solver.description._replace(lines=lines))

    return keep


@pytest.fixture
def lines_alone(monkeypatch):
    """For tests of the rows of lines: the solutions at the point are left out."""
    monkeypatch.setattr(SolutionChecker, "checked", lambda self, branch: Outcome("absent"))


@pytest.fixture
def no_second_search(monkeypatch):
    """For faults that only the second route can see, since the second search uses the derived equations."""
    monkeypatch.setattr(checking, "_effort", lambda model: None)
