"""`rbmsym solve MODEL name=value...`"""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping

from rbmsym.cli import listing
from rbmsym.cli.listing import Fields
from rbmsym.cli.requests import add_options, digits_asked, is_sweep, load_solver, run_sweep, take_options
from rbmsym.cli.values import read_values
from rbmsym.solver.plans import Plan
from rbmsym.sweeps.axes import broadcasting, exact_text, named_values


def configure(parser: ArgumentParser) -> None:
    parser.epilog = "example: rbmsym solve rbm alpha=0:4:41 T=1.25 beta_hat=0.8 --out sweep.csv"
    parser.add_argument("model", metavar="MODEL", help="a shipped model, such as rbm, or the path of a model file")
    parser.add_argument("values", nargs="*", default=[], metavar="name=value", help="a number, or start:stop:count")
    parser.add_argument("--branch", metavar="B", help="this branch instead of the equilibrium")
    add_options(parser)


def run(arguments: Namespace) -> int:
    solver = load_solver(arguments)
    given = take_options(read_values(arguments.values), arguments, ["branch", "digits", "jobs"])
    values, digits = named_values(solver.description, given), digits_asked(arguments)
    branch = solver._branch(arguments.branch)
    plan = solver._solving(broadcasting(values, digits), branch, digits, arguments.derivatives)
    if is_sweep(plan, arguments):
        return run_sweep(plan, values, arguments, branch=branch)
    proof = {}
    if arguments.certify:
        from rbmsym.certify import certify_solution

        certificate = certify_solution(arguments.model, branch=branch, digits=digits, **values)
        proof["certificate"] = certificate.as_dict()
    answer = plan.answer().as_dict() | proof
    print(json.dumps(answer) if arguments.json else "\n".join(_text(plan, values, answer, branch)))
    return 0


def _text(plan: Plan, values: Mapping[str, str], answer: Fields, branch: str | None) -> list[str]:
    model = plan.model
    place = listing.setting({name: exact_text(value, name) for name, value in values.items()})
    ranks = [name for name in ("phi", "phi_bare") if name in model.outputs]
    others = [
        {
            "branch": other["branch"],
            **{name: listing.number(other[name]) for name in ranks},
            "stability": listing.stability(other["unstable"]),
        }
        for other in answer["others"]
    ]
    return [
        f"{f'Branch {branch}' if branch else 'The equilibrium'} of {model.name} at {place or 'its defaults'}",
        "",
        *listing.aligned([("branch", answer["branch"]), *listing.solution_rows(answer, model.outputs)]),
        *listing.derivative_rows(answer, plan.varied),
        *listing.replicon_notice(answer),
        *listing.other_rows("Other branches here:", others),
        *listing.certificate_rows(answer),
    ]
