import pytest


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    """A solver derived under a planted fault must neither come from a cache nor reach one."""
    monkeypatch.setenv("RBMSYM_CACHE", str(tmp_path / "cache"))
