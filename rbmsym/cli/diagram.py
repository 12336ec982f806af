"""rbmsym diagram MODEL alpha=0:4 T=0:3 name=value... --out FILE"""

import argparse

from rbmsym.cli.pictures import add_picture_options, read_size
from rbmsym.cli.values import read_values


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", metavar="MODEL", help="the name of a model, or the path of a model file")
    parser.add_argument(
        "values",
        nargs="*",
        metavar="name=value",
        help="two values low:high draw the phases, the first horizontally; one draws the branches; "
        "none, a window around the model's example",
    )
    parser.add_argument("--out", required=True, metavar="FILE", help="a .png, .pdf or .svg file")
    parser.add_argument("--color", "--colour", metavar="OUTPUT", help="show this output, such as m, as colour")
    parser.add_argument("--exists", action="store_true", help="show where each phase exists, not where it wins")
    parser.add_argument("--plot", metavar="OUTPUT", help="the output to draw along a single range")
    for axis in "xy":
        parser.add_argument(f"--{axis}scale", default="linear", metavar="SCALE", help="linear, log or sqrt")
    add_picture_options(parser)


def run(arguments: argparse.Namespace) -> int:
    from rbmsym.plots.diagram import SIZE, prepared
    from rbmsym.plots.saving import saved_figure

    values, scales = read_values(arguments.values), (arguments.xscale, arguments.yscale)
    with saved_figure(arguments.out, read_size(arguments.size, SIZE)) as figure:
        draw = prepared(arguments.model, values, arguments.color, arguments.exists, arguments.plot, scales)
        draw(figure.add_subplot(), arguments.title)
    print(f"wrote {arguments.out}")
    return 0
