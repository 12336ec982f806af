"""The wheel, which drops an unlisted subpackage without a word, and a clone without symbolic links, as on Windows."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
LINKED = ("derivations", "generated")


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """Where git cannot make a link, it writes the link's target into a plain file."""
    clone = tmp_path_factory.mktemp("clone")
    for name in ("rbmsym", *LINKED):
        shutil.copytree(ROOT / name, clone / name, ignore=shutil.ignore_patterns("__pycache__", *LINKED))
    for name in LINKED:
        (clone / "rbmsym" / name).write_text(f"../{name}")
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, clone)
    return clone


@pytest.fixture(scope="module")
def site(clone, tmp_path_factory):
    """The wheel, unpacked as an installer would."""
    work = tmp_path_factory.mktemp("wheel")
    subprocess.run([sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", work, clone], check=True)
    with zipfile.ZipFile(next(work.glob("*.whl"))) as wheel:
        wheel.extractall(work / "site")
    return work / "site"


def files_of(folder):
    return {file.relative_to(folder) for file in folder.rglob("*") if file.is_file() and file.suffix != ".pyc"}


def test_the_wheel_holds_every_file_of_the_package(clone, site):
    linked = {name / file for name in LINKED for file in files_of(clone / name)}
    assert files_of(site / "rbmsym") == files_of(clone / "rbmsym") - set(map(Path, LINKED)) | linked


def test_a_clone_without_links_finds_its_models(clone):
    program = "from rbmsym.sources.shipped import *; print(DERIVATIONS, GENERATED, *shipped(), sep='\\n')"
    models, solvers, *names = subprocess.check_output(
        [sys.executable, "-c", program], cwd=clone, text=True
    ).splitlines()
    assert (Path(models), Path(solvers)) == (clone / "derivations", clone / "generated") and "rbm" in names


def test_the_wheel_runs_from_another_folder(site, tmp_path):
    def python(*words):
        environment = os.environ | {"PYTHONPATH": str(site), "RBMSYM_CACHE": str(tmp_path / "cache")}
        return subprocess.check_output([sys.executable, *words], cwd=tmp_path, env=environment, text=True)

    assert python("-c", "import rbmsym.generated.sk as sk; print(sk.__file__)").startswith(str(site))
    python("-m", "rbmsym", "new", "glass.py", "--from", "sk")
    answers = [python("-m", "rbmsym", "solve", model, "T=0.5", "J0=1.5", "--json") for model in ("sk", "glass.py")]
    assert [json.loads(answer)["m"] for answer in answers] == pytest.approx([0.7325073276636808] * 2)
    python("-m", "rbmsym", "derive", "sk")
    assert (tmp_path / "generated/sk.py").is_file()
