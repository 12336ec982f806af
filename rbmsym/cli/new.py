"""`rbmsym new`: write a model file to start from."""

import argparse
import os
import shlex
from pathlib import Path

from rbmsym.errors import InputError
from rbmsym.files import replacing
from rbmsym.sources.starter import starter


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the model file to write, such as glass.py")
    parser.add_argument("--from", dest="model", metavar="MODEL", help="copy this model, or one of the gallery")


def run(arguments: argparse.Namespace) -> int:
    path = Path(os.path.expanduser(arguments.file))
    if not path.name.strip(".") or arguments.file.endswith(("/", os.sep)):
        raise InputError(f"'{arguments.file}' names no file: give one such as glass.py")
    path = path if path.suffix == ".py" else path.with_name(f"{path.name}.py")
    if os.path.lexists(path):
        raise InputError(f"{path} exists and is left alone: choose another name")
    content = starter(arguments.model, path)
    with replacing(path) as scratch:
        scratch.write_bytes(content)
    name = shlex.quote(str(path))
    print(f"wrote {path}. Edit it, and then try")
    print(f"  rbmsym show {name}\n  rbmsym check {name}\n  rbmsym derive {name}")
    return 0
