"""The models that come with rbmsym."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent


def _folder(name: str) -> Path:
    """Inside an installed package, and beside it in a clone, where the link to it may be a plain file."""
    return (PACKAGE / name if (PACKAGE / name).is_dir() else PACKAGE.parent / name).resolve()


DERIVATIONS, GENERATED = _folder("derivations"), _folder("generated")
GALLERY = DERIVATIONS / "gallery"


def shipped(folder: Path = DERIVATIONS) -> list[str]:
    return sorted(path.stem for path in folder.glob("*.py") if path.stem.isidentifier() and path.stem[0] != "_")


def in_checkout() -> bool:
    """Whether the package runs from its repository, where generated/ is ours to write."""
    return (GENERATED.parent / "pyproject.toml").is_file()
