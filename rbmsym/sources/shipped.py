"""The models that come with rbmsym."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
DERIVATIONS = (PACKAGE / "derivations").resolve()
GALLERY = DERIVATIONS / "gallery"
GENERATED = (PACKAGE / "generated").resolve()


def shipped(folder: Path = DERIVATIONS) -> list[str]:
    return sorted(path.stem for path in folder.glob("*.py") if path.stem.isidentifier() and path.stem[0] != "_")


def in_checkout() -> bool:
    """Whether the package runs from its repository, where generated/ is ours to write."""
    return (GENERATED.parent / "pyproject.toml").is_file()
