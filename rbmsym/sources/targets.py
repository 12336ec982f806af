"""Where each model's module is written, and whether it may be."""

import os
from collections.abc import Sequence
from pathlib import Path

from rbmsym.errors import InputError
from rbmsym.sources.origins import Origin, is_generated, is_standalone, origin_of, shipped_origin
from rbmsym.sources.shipped import DERIVATIONS, GENERATED, in_checkout, shipped


def targets(models: Sequence[str], out: str | None, *, checking: bool) -> dict[Path, Origin]:
    """{module: its model file}; all shipped models if none is named."""
    origins = list(dict.fromkeys(map(_origin, models))) or list(map(shipped_origin, shipped()))
    found: dict[Path, Origin] = {}
    for origin in origins:
        place = Path(os.path.expanduser(out)) if out else _usual_folder(origin, checking)
        target = place if place.suffix == ".py" and not os.path.isdir(place) else place / f"{origin.name}.py"
        if target in found and found[target].path != origin.path:
            raise InputError(
                f"{found[target].shown} and {origin.shown} would both be written to {target}: derive them one at a time"
            )
        if not checking:
            _require_ours(target, origin, asked=bool(out))
        found[target] = origin
    return found


def standalone_targets(models: Sequence[str], out: str | None, *, checking: bool) -> dict[Path, Origin]:
    """The same for standalone files, which have no usual folder and must not take the place of a shipped solver."""
    if not (models and out):
        raise InputError("name a model and a folder, as in: rbmsym derive rbm --standalone --out supplement")
    found = targets(models, out, checking=checking)
    if any(target.parent.resolve() == GENERATED for target in found):
        raise InputError(f"{GENERATED} holds the shipped solvers: name another folder with --out")
    return found


def left_over(modules: Sequence[Path]) -> list[Path]:
    """The other modules in the folder of the shipped models' modules."""
    return sorted(set(modules[0].parent.glob("[!.]*.py")) - {*modules, modules[0].with_name("__init__.py")})


def present_text(module: Path) -> str | None:
    """With Unix line ends, since git may have changed them."""
    try:
        return module.read_text("utf-8-sig", "replace")
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise InputError(f"cannot read {module}: {error.strerror}") from None


def _origin(model: str) -> Origin:
    origin = origin_of(model)
    path = origin.path.resolve()
    return shipped_origin(path.stem) if path.parent == DERIVATIONS and path.stem in shipped() else origin


def _usual_folder(origin: Origin, checking: bool) -> Path:
    if not origin.is_shipped:
        return Path(os.path.expanduser(origin.shown)).parent / "generated"
    copied = any(Path("generated", f"{name}.py").is_file() for name in shipped())
    if not in_checkout() and (copied or not checking):
        return Path("generated")
    return GENERATED.relative_to(Path.cwd()) if GENERATED.is_relative_to(Path.cwd()) else GENERATED


def _require_ours(target: Path, origin: Origin, asked: bool) -> None:
    if not (asked or origin.is_shipped) and target.parent.resolve() == GENERATED:
        raise InputError(f"{target.parent} holds the shipped solvers: name a folder for {origin.shown} with --out")
    if os.path.exists(target) and target.samefile(origin.path):
        raise InputError(f"the solver would replace the model file {origin.shown}: name another folder with --out")
    text = present_text(target)
    # In a checkout, a shipped model's module is ours even when it is empty or holds a merge conflict.
    ours = origin.is_shipped and target.parent.resolve() == GENERATED
    if text is not None and not (ours or is_generated(text.encode()) or is_standalone(text.encode())):
        raise InputError(f"{target} was not written by rbmsym and is left alone: move it, or name another --out")
