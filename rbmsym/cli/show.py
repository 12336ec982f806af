"""rbmsym show: the derived equations, as text or as a LaTeX document."""

import argparse

from rbmsym.cli.values import read_values
from rbmsym.errors import InputError
from rbmsym.files import replacing
from rbmsym.spelling import read_name


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", metavar="MODEL", help="a shipped model or a model file")
    parser.add_argument("values", nargs="*", metavar="name=value", help="print the special case with these values")
    parser.add_argument(
        "--part",
        action="append",
        default=[],
        help="free-energy, stationary, explicit, expansions, replicon, lines, limits or steps (default: all)",
    )
    parser.add_argument("--order", default="3", metavar="N", help="the order of the expansions (default: 3)")
    parser.add_argument("--latex", action="store_true", help="write a LaTeX document; implied by --out FILE.tex")
    parser.add_argument("--out", metavar="FILE", help="write to this file")


def run(arguments: argparse.Namespace) -> int:
    if arguments.out is None:
        print(_written(arguments))
        return 0
    if arguments.out.lower().endswith((".pdf", ".py")):
        raise InputError(f"show writes text or LaTeX, not {arguments.out}: name a .txt or a .tex file")
    with replacing(arguments.out) as scratch:
        scratch.write_text(_written(arguments) + "\n", encoding="utf-8")
    return 0


def _written(arguments: argparse.Namespace) -> str:
    from rbmsym.notation.document import as_latex, as_text
    from rbmsym.notation.report.parts import PARTS, write_up
    from rbmsym.notation.report.special import SpecialCase
    from rbmsym.sources.mistakes import while_deriving
    from rbmsym.sources.models import derive
    from rbmsym.symbolic.saddle.expansion import read_order

    names = [name for given in arguments.part for name in given.split(",") if name.strip()]
    parts, order = [read_name(name, PARTS, "part") for name in names], read_order(arguments.order)
    values, derivation = read_values(arguments.values), derive(arguments.model)
    derivation = SpecialCase(derivation, values) if values else derivation
    with while_deriving(None):
        blocks = write_up(derivation, parts, order)
    if arguments.latex or (arguments.out or "").lower().endswith(".tex"):
        return as_latex(f"Equations of the model {derivation.name}", blocks, derivation.name)
    return as_text(blocks)
