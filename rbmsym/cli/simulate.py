"""`rbmsym simulate MODEL N=1000 name=value...`"""

import json
import secrets
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Generator, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from rbmsym.cli import listing
from rbmsym.cli.pictures import add_picture_options, read_size
from rbmsym.cli.requests import deliver, load_solver, refuse_fixed, take_options
from rbmsym.cli.values import read_values
from rbmsym.errors import InputError
from rbmsym.simulation.comparison import MODELS, OVERLAPS, Comparison
from rbmsym.simulation.setting import STARTS
from rbmsym.simulation.variants import variant_of_rbm
from rbmsym.solver.points import Grid
from rbmsym.solver.results import Result
from rbmsym.sources.origins import origin_of
from rbmsym.spelling import read_count, read_name, read_number
from rbmsym.sweeps.axes import broadcasting, exact_text, header, named_values, read_ranges
from rbmsym.sweeps.writers import SUFFIXES, Header

MOST_SIMULATIONS = 10_000
_PICTURES = (".png", ".pdf", ".svg")
_SHOWN = [*(name + kind for name in OVERLAPS for kind in ("", "_error", "_rs")), "branch", "equilibrated"]
_NUMBERS = [*_SHOWN[:-2], "m_floor", "q_floor", "p_floor", "r_hat"]


def configure(parser: ArgumentParser) -> None:
    parser.epilog = "example: rbmsym simulate rbm N=500 alpha=1:4:7 T=1.25 beta_hat=0.8 --seed 0 --out m.png"
    parser.add_argument("model", metavar="MODEL", help=f"{', '.join(MODELS)}, or a variant of rbm with other priors")
    parser.add_argument("values", nargs="*", default=[], metavar="name=value", help="N too; one may be a range")
    parser.add_argument("--seed", metavar="K", help="repeat a run; by default a fresh seed is drawn and printed")
    parser.add_argument("--start", help=f"{', '.join(STARTS)}; by default random")
    parser.add_argument("--datasets", metavar="N", help="independent teachers and data sets; by default 8")
    parser.add_argument("--sweeps", metavar="N", help="Monte Carlo sweeps of each replica; by default 1600")
    parser.add_argument("--jobs", metavar="N", help="share the data sets among N processes; -1 for every core")
    parser.add_argument("--json", action="store_true", help="print JSON and nothing else")
    parser.add_argument("--out", metavar="FILE", help="a plot (.png, .pdf, .svg) or the rows (.csv, .json, .npz)")
    add_picture_options(parser)


def run(arguments: Namespace) -> int:
    given = take_options(read_values(arguments.values), arguments, ["seed", "start", "datasets", "sweeps", "jobs"])
    if (arguments.title, arguments.size) != (None, None) and not (arguments.out or "").lower().endswith(_PICTURES):
        raise InputError("--title and --size are for a plot: add --out with a .png, .pdf or .svg file")
    comparison = _comparison(arguments)
    model = comparison.solver.description
    values = named_values(model, given, "N")
    if "N" not in values:
        raise InputError("a simulation needs N, the number of weights: add N=1000")
    if len(ranges := read_ranges(values, MOST_SIMULATIONS)) > 1:
        raise InputError(f"a simulation sweeps one parameter, not {' and '.join(ranges)}: give the rest one value")
    refuse_fixed(model, Grid(model, broadcasting({name: values[name] for name in values if name != "N"}, None)))
    seed = secrets.randbelow(2**32) if arguments.seed is None else read_count(arguments.seed, "seed", 0, 2**64)
    shape = tuple(axis.size for axis in ranges.values())
    heading = header(model, values, shape, seed=seed, start=comparison.start)
    if ranges:
        ((name, axis),) = ranges.items()
        _sweep(comparison, values, name, axis.floats().round() if name == "N" else axis.floats(), heading, arguments)
    elif arguments.out is not None:
        raise InputError("--out takes a sweep: give one parameter as a range, such as alpha=1:4:7")
    else:
        answer = Result({**comparison.at(values, seed), "seed": seed}).as_dict()
        print(json.dumps(answer) if arguments.json else "\n".join(_text(model.name, values, answer)))
    return 0


def _comparison(arguments: Namespace) -> Comparison:
    origin = origin_of(arguments.model)
    variant = None if origin.is_shipped and origin.name in MODELS else variant_of_rbm(arguments.model)
    options = {name: value for name in ("jobs", "datasets", "sweeps") if (value := getattr(arguments, name))}
    start = read_name(arguments.start or "random", STARTS, "start")
    return Comparison(load_solver(arguments), start, options, variant)


def _sweep(
    comparison: Comparison, values: Mapping[str, str], name: str, steps: Any, heading: Header, arguments: Namespace
) -> None:
    rows: list[dict[str, Any]] = []
    stretches, shown = _points(comparison, values, name, steps, heading["seed"], rows), [name, *_SHOWN]
    if (suffix := Path(arguments.out or "").suffix.lower()) not in _PICTURES:
        if arguments.out is not None and suffix not in SUFFIXES:
            raise InputError(f"--out {arguments.out} has no known ending: use {', '.join(_PICTURES + SUFFIXES)}")
        deliver(lambda start: stretches, heading, shown, arguments.out, arguments.json)
        return
    from rbmsym.plots.notation import title, typeset
    from rbmsym.plots.saving import saved_figure
    from rbmsym.plots.simulation import draw_comparison

    with saved_figure(arguments.out, read_size(arguments.size, (6.4, 4.6)), 130) as figure:
        deliver(lambda start: stretches, heading, shown, None, arguments.json)
        fine = np.linspace(steps[0], steps[-1], 400)
        theory = {key: np.resize(column, 400) for key, column in comparison.theory({**values, name: fine}).items()}
        draw_comparison(figure, name, rows, {**theory, name: fine})
        fixed = {key: read_number(value, key) for key, value in values.items() if key != name}
        own = f"{title(comparison.solver.description, fixed, figure)},  start: {comparison.start}"
        figure.suptitle(own if arguments.title is None else typeset(arguments.title), fontsize="medium")


def _points(
    comparison: Comparison, values: Mapping[str, str], name: str, steps: Any, seed: int, rows: list[dict[str, Any]]
) -> Generator[Result, None, None]:
    """A result for each step, on a random stream of its own. Those that could be simulated are added to `rows`."""
    waiting, errors = [], []
    for place, step in enumerate(steps.tolist()):
        row = {name: step, **dict.fromkeys(_NUMBERS, np.nan), "branch": "", "equilibrated": False, "status": "invalid"}
        try:
            answer = comparison.at({**values, name: step}, np.random.default_rng([seed, place]))
            row |= {key: answer[key] for key in (*_NUMBERS, "branch", "equilibrated")} | {"status": "ok"}
            rows.append(row)
        except InputError as error:
            errors.append(error)
        waiting.append(Result({key: np.array([value]) for key, value in row.items()}))
        while rows and waiting:  # nothing is written until one point proves valid
            yield waiting.pop(0)
    if not rows:
        raise errors[0]
    if errors:
        print(f"rbmsym: a point was left out: {errors[0]}", file=sys.stderr)


def _text(model: str, values: Mapping[str, str], answer: Mapping[str, Any]) -> list[str]:
    def short(key: str) -> str:
        return "-" if answer.get(key) is None else f"{answer[key]:.4f}"

    place = listing.setting({name: exact_text(value, name) for name, value in values.items()})
    rows = [[name, *(short(name + kind) for kind in ("", "_error", "_rs", "_floor"))] for name in OVERLAPS]
    verdict = "yes" if answer["equilibrated"] else "NO: raise --sweeps, or try another --start"
    return [
        f"Simulation of {model} at {place}",
        f"{answer['datasets']} data sets of {answer['M']} examples, {answer['sweeps']} sweeps, "
        f"start {answer['start']}, seed {answer['seed']}",
        "",
        *listing.aligned([["", "simulated", "error", f"RS ({answer['branch'] or 'no solution'})", "floor"], *rows]),
        "",
        f"equilibrated: {verdict} (R-hat {short('r_hat')})",
        "At finite N, an overlap that is 0 in the theory measures about its floor.",
    ]
