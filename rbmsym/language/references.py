"""Branches, lines, limits and the example may name only what the model has."""

import re
from collections.abc import Iterable

from sympy import Expr, Rational, S, Symbol

from rbmsym.language.mistake import Mistake
from rbmsym.language.model import Model
from rbmsym.language.phases import BROKEN_KINDS, Line, Vanishing


def require_references(model: Model) -> None:
    for field in ("overlaps", "frozen", "tied"):
        _require_among(getattr(model, field), model.variables, "variable", field, field)
    for variable, value in model.tied.items():
        if loop := sorted(value.free_symbols & {*model.tied, *model.frozen}, key=str):
            raise Mistake(f"{variable} is tied to {loop[0]}, which is itself tied or frozen: give its value", "tied")
    _require_branches(model)
    for name, line in model.lines.items():
        _require_line(model, name, line)
    for limit in model.limits:
        _require_among([limit.parameter, *limit.where], model.parameters, "parameter", "a limit", "limits")
        _require_among(limit.scaling, model.variables, "variable", "a limit", "limits")
        _require_among(filter(None, [limit.binary, limit.continuous]), model.priors, "unit", "a limit", "limits")
    _require_example(model)


def _require_among(
    names: Iterable[object], known: Iterable[object], kind: str, owner: str, field: str, subject: str = ""
) -> None:
    choices = list(map(str, known))
    for name in map(str, names):
        if name not in choices:
            problem = f"{owner} names {name}, but there is no such {kind}. The choices are: {', '.join(choices)}"
            raise Mistake(problem, field, subject or name)


def _spellings(model: Model) -> list[str]:
    return [name for symbol, span in model.parameters.items() for name in (symbol.name, span.inverse) if name]


def _require_branches(model: Model) -> None:
    for field in ("branches", "lines"):
        for name in getattr(model, field):
            if not name.isprintable() or not any(map(str.isalnum, name)):
                raise Mistake(f"{name!r} cannot be a name in {field}: use one line with a letter or a digit", field)
    seen: dict[frozenset[tuple[Symbol, Expr]], str] = {}
    for name, branch in model.branches.items():
        variables = branch.held if isinstance(branch, Vanishing) else tuple(branch.values)
        if not all(isinstance(variable, Symbol) for variable in variables):
            raise Mistake(f"the branch {name} must list symbols, as in vanishing(m, q)", "branches", name)
        for form in getattr(branch, "combinations", None) or ():
            if not all(term.as_coeff_Mul()[1].is_Symbol for term in form.expand().as_ordered_terms()):
                problem = f"the branch {name} holds {form}, which is no linear combination such as m1 - 2*m2"
                raise Mistake(problem, "branches", name)
            variables = (*variables, *sorted(form.free_symbols, key=str))
        _require_among(variables, model.variables, "variable", f"the branch {name}", "branches", name)
        if isinstance(branch, Vanishing):
            if (twin := seen.setdefault(frozenset(branch.rule.items()), name)) != name:
                raise Mistake(f"the branches {twin} and {name} hold the same variables: remove one", "branches", name)
        elif any(e.free_symbols & set(model.variables) for e in (branch.margin, *branch.values.values())):
            raise Mistake(f"the declared branch {name} may depend only on parameters", "branches", name)
    if not seen:
        raise Mistake("branches needs at least one vanishing(...); vanishing() holds nothing at zero", "branches")


def _require_line(model: Model, name: str, line: Line) -> None:
    def among(names: Iterable[object], known: Iterable[object], kind: str) -> None:
        _require_among(names, known, kind, f"the line {name}", "lines", name)

    among(line.solve_for, _spellings(model), "parameter")
    among(line.parts, [key for key, other in model.lines.items() if not other.parts], "line")
    if line.kind == "meeting" and (len(set(line.parts)) != 2 or len(set(line.solve_for)) != 2):
        raise Mistake(f"the point {name} needs two different lines and two different parameters", "lines", name)
    needed = {"tricritical": "instability", "cusp": "spinodal"}.get(line.kind)
    if needed and model.lines[line.parts[0]].kind != needed:
        raise Mistake(f"the point {name} needs a line made with {needed}(...), not {line.parts[0]}", "lines", name)
    owners = {name: s for s, span in model.parameters.items() for name in (s.name, span.inverse)}
    if needed and not len(line.solve_for) == len({owners[name] for name in line.solve_for}) == 2:
        raise Mistake(f"the point {name} needs two different parameters in solve_for", "lines", name)
    if not line.branch and line.parts:
        return
    solved = {key: branch for key, branch in model.branches.items() if isinstance(branch, Vanishing)}
    among([line.branch], solved, "branch")
    if line.kind == "instability" and not solved[line.branch].holds(form := form_of(line.subject)):
        among(sorted(form.free_symbols, key=str) or [line.subject], model.variables, "variable")
        problem = f"the line {name} needs a variable that the branch {line.branch} holds at zero, not {line.subject}"
        raise Mistake(problem, "lines", name)
    if line.kind == "instability" and Symbol(line.subject) in (*model.frozen, *model.tied):
        raise Mistake(f"the line {name} is an instability to {line.subject}, which is frozen or tied", "lines", name)
    if line.kind == "zero":
        extra = ["phi", *["phi_bare"] * (model.normalization != 0), *["energy"] * bool(model.limits)]
        among([line.subject], [*model.order, *model.multipliers, *model.outputs, *extra], "output")
    if line.kind in BROKEN_KINDS and not model.breaking:
        problem = f"the line {name} needs broken replica symmetry: use one_step or k_step, or name `parisi`"
        raise Mistake(problem, "lines", name)
    if line.kind == "replicon" and not model.overlaps:
        raise Mistake(f"the line {name} needs the replica overlaps: add them, as in overlaps=(q,)", "lines", name)


def form_of(subject: str) -> Expr:
    """The variable or linear combination that a line names, read back from its text."""
    form = S.Zero
    for term in subject.replace(" - ", " + -").split(" + "):
        if not (parts := re.fullmatch(r"(-?)(?:(\d+)\*)?([^\W\d]\w*)(?:/(\d+))?", term)):
            return Symbol(subject)
        form += Rational(int(parts[1] + (parts[2] or "1")), int(parts[4] or 1)) * Symbol(parts[3])
    return form


def _require_example(model: Model) -> None:
    _require_among(model.example, _spellings(model), "parameter", "the example", "example")
    for name, value in model.example.items():
        if not getattr(value, "is_Number", False):
            raise Mistake(f"the example gives {name} the value {value}: write a decimal or a fraction", "example", name)
