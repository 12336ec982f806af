"""`rbmsym line MODEL LINE [--for NAME] name=value...`"""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping, Sequence

from rbmsym.cli import listing
from rbmsym.cli.listing import Fields
from rbmsym.cli.requests import add_options, digits_asked, is_sweep, load_solver, run_sweep, take_options
from rbmsym.cli.values import split_values
from rbmsym.errors import InputError
from rbmsym.solver.lines.amplitudes import LANDAU
from rbmsym.solver.plans import Plan
from rbmsym.solver.points import spellings
from rbmsym.solver.records import Description
from rbmsym.spelling import read_name
from rbmsym.sweeps.axes import broadcasting, exact_text, named_values

_BOUNDARY = {True: "yes", False: "no: this point lies inside another phase"}


def configure(parser: ArgumentParser) -> None:
    parser.epilog = "example: rbmsym line rbm SG-sR --for alpha T=0.5 beta_hat=0.8 --digits 30"
    parser.add_argument("model", metavar="MODEL", help="a shipped model, such as rbm, or the path of a model file")
    parser.add_argument(
        "words", nargs="*", default=[], metavar="LINE name=value", help="the line, then numbers or start:stop:count"
    )
    parser.add_argument(
        "--for",
        dest="solve_for",
        action="append",
        default=[],
        metavar="NAME",
        help="the parameter to solve for; by default the one without a value",
    )
    parser.add_argument("--branch", metavar="B", help="the branch that an AT line lies on")
    parser.add_argument(
        "--landau", action="store_true", help="on a continuous line, give the amplitude of the new order parameter"
    )
    add_options(parser)


def run(arguments: Namespace) -> int:
    solver = load_solver(arguments)
    leading, given = split_values(arguments.words)
    given = take_options(given, arguments, ["branch", "digits", "jobs"])
    values, digits = named_values(solver.description, given), digits_asked(arguments)
    line, unknowns = _line_and_unknowns(solver.description, leading)
    branch = solver._branch(arguments.branch)
    solve_for = " ".join([*arguments.solve_for, *unknowns])
    options = branch, digits, arguments.landau, arguments.derivatives
    plan = solver._locating(line, solve_for, broadcasting(values, digits), *options)
    if is_sweep(plan, arguments):
        return run_sweep(plan, values, arguments, LANDAU if arguments.landau else (), line=line, branch=branch)
    proof = {}
    if arguments.certify:
        from rbmsym.certify import certify_line

        certificate = certify_line(arguments.model, line, ",".join(plan.solved), branch=branch, digits=digits, **values)
        proof["certificate"] = certificate.as_dict()
    answer = {"line": line, **plan.answer().as_dict(), **proof}
    print(json.dumps(answer) if arguments.json else "\n".join(_text(plan, values, answer)))
    return 0


def _line_and_unknowns(model: Description, words: Sequence[str]) -> tuple[str, list[str]]:
    """The line, which spaces may have split, and the parameters after it, as in `SG – sR line for alpha at`."""
    lines = [line.name for line in model.lines]
    if not words:
        raise InputError(f"name a line of {model.name} after it. The choices are: {', '.join(lines) or 'none'}")
    for count in range(min(len(words), 6), 0, -1):
        try:
            line = read_name(" ".join(words[:count]), lines, "line")
        except InputError:
            if count == 1:
                raise
        else:
            break
    rest = [word for word in words[count:] if word.lower() not in ("line", "point", "for", "and", "at", "with")]
    return line, [read_name(word, spellings(model.parameters), "parameter") for word in rest]


def _text(plan: Plan, values: Mapping[str, str], answer: Fields) -> list[str]:
    model, known = plan.model, spellings(plan.model.parameters)
    place = listing.setting({name: exact_text(value, name) for name, value in values.items()})
    twins = [twin for name in plan.solved for twin in known if known[twin] == known[name] and twin != name]
    solved = [
        (name, listing.number(answer[name], False)) for name in (*plan.solved, *twins) if answer[name] is not None
    ]
    leads = [branch.lead for branch in model.branches if branch.name == answer["branch"] and branch.lead]
    others = [
        {
            **{name: listing.number(other[name], False) for name in plan.solved},
            **{name: listing.number(other[name]) for name in (*leads, "boundary") if name in other},
            "stability": listing.stability(other["unstable"]),
        }
        for other in answer["others"]
    ]
    rows = [*solved, ("boundary", _BOUNDARY[answer["boundary"]]), ("branch", answer["branch"])]
    if "amplitude" in answer:
        rows += [(name, listing.number(answer["amplitude"] and answer[name], False)) for name in LANDAU]
    return [
        f"The line {answer['line']} of {model.name}" + (f" at {place}" if place else ""),
        "",
        *listing.aligned([*rows, *listing.solution_rows(answer, model.outputs)]),
        *listing.derivative_rows(answer, plan.varied),
        *listing.replicon_notice(answer),
        *listing.other_rows("Other crossings:", others),
        *listing.certificate_rows(answer),
    ]
