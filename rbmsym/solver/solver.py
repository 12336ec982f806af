"""The functions that a generated module offers.

The searches are imported when one is first asked for: `equations`, `jacobian` and the self-check need none of them.
"""

import pickle
import sys
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from importlib import import_module
from typing import TYPE_CHECKING, Any

import numpy as np

from rbmsym.errors import InputError
from rbmsym.solver.formulas import evaluate
from rbmsym.solver.points import Grid, spellings
from rbmsym.solver.records import Description, Line
from rbmsym.solver.results import Result
from rbmsym.solver.signatures import specialised
from rbmsym.solver.upgrade import upgraded
from rbmsym.solver.validity import accepted_digits
from rbmsym.spelling import read_name, read_number

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from rbmsym.solver.plans import Plan

_STRETCH = 40960  # points solved together in float64
_BROKEN = 256  # with broken symmetry
_CUTS = 64  # and cuts scanned together


class Solver:
    """Takes the fields of `Description` by keyword."""

    def __init__(self, **description: Any) -> None:
        self.description = model = upgraded(Description(**description))
        vars(self).update(solve=specialised(self.solve, model), line=specialised(self.line, model, optional=True))
        for name in ("free_energy", "equations", "jacobian", "expansion"):
            setattr(self, name, specialised(getattr(self, name), model, variables=True))

    def __reduce__(self) -> tuple[Any, ...]:
        return self._recipe

    @cached_property
    def _recipe(self) -> tuple[Any, ...]:
        """A module that can be imported is pickled by its name, and one that was loaded from a file as its code."""
        from rbmsym.solver.workers import packed

        home = self.description.formulas.free_energy.__module__
        module = sys.modules.get(home)
        if getattr(module, "solver", None) is self and getattr(module, "__spec__", None):
            return _imported, (home,)
        return _unpacked, (packed(self.description),)

    def solve(
        self,
        *,
        branch: str | None = None,
        start: Mapping[str, Any] | None = None,
        derivatives: str | Sequence[str] | None = None,
        digits: int | None = None,
        jobs: int | None = None,
        executor: "Executor | None" = None,
        **values: Any,
    ) -> Result:
        """The equilibrium, or the named branch, at the given parameters. Arrays broadcast.

        Values are right to 1e-10 (1e-13 absolute near zero), or to `digits` digits as mpmath numbers. A single
        point without an answer raises; an array holds NaN there, and `status` says why. `jobs` processes, or a
        `concurrent.futures` executor, share the points of an array, with no effect on the result.

        `start`, an earlier result or a dict of order parameters, follows that solution and looks for no other.
        `derivatives` names parameters: `result.derivatives["T"]["m"]` is then dm/dT along the solution.
        """
        start, derivatives = self._option("start", start, values), self._option("derivatives", derivatives, values)
        return self._solving(values, branch, digits, derivatives, start).answer(jobs, executor)

    def line(
        self,
        name: str,
        solve_for: Any = None,
        /,
        *,
        branch: str | None = None,
        landau: bool = False,
        derivatives: str | Sequence[str] | None = None,
        digits: int | None = None,
        jobs: int | None = None,
        executor: "Executor | None" = None,
        **values: Any,
    ) -> Result:
        """The value of the parameter `solve_for` on a transition line, at the given values of the others.

        Further crossings are in `others`. `solve_for` may be left out where only one parameter lacks a value.
        On a continuous line, `landau` adds the `amplitude` and `exponent` of the new order parameter, and `forward`.
        The other options are those of `solve`, and `derivatives` are taken along the line.
        """
        derivatives = self._option("derivatives", derivatives, values)
        return self._locating(name, solve_for, values, branch, digits, landau, derivatives).answer(jobs, executor)

    def free_energy(self, *, bare: bool = False, digits: int | None = None, **values: Any) -> Any:
        """-βf at any values of the order parameters, with the conjugates eliminated; `bare` gives phi_bare."""
        function = self.description.formulas.free_energy
        return _plain(
            evaluate(self.description, function, values, digits, lambda both: [both[0] if bare else sum(both)])[0]
        )

    def equations(self, *, digits: int | None = None, **values: Any) -> dict[str, Any]:
        """The right-hand side of each order parameter's equation."""
        return self._by_name(self.description.formulas.equations, values, digits, lambda side: side)

    def jacobian(self, *, digits: int | None = None, **values: Any) -> Any:
        """J[..., i, j], the derivative of the i-th right-hand side in the j-th variable, ordered as `equations`."""
        rows = evaluate(
            self.description, self.description.formulas.jacobian, values, digits, lambda matrix: sum(matrix, ())
        )
        size = round(len(rows) ** 0.5)
        return np.moveaxis(rows.reshape(size, size, *rows.shape[1:]), (0, 1), (-2, -1))

    def expansion(
        self, variable: str, /, order: int = 3, *, digits: int | None = None, **values: Any
    ) -> dict[str, Any]:
        """The right-hand sides as Taylor polynomials in `variable` and those that vanish with it."""
        if self.description.breaking:
            raise InputError("a broken model has no branch at zero overlap to expand about: use its RS model")
        expansions = self.description.formulas.expansions
        function = expansions[read_name(variable, expansions, "expansion")]
        if (count := read_number(order, "order")) not in range(4):
            raise InputError(f"order must be 0, 1, 2 or 3, not {order}; rbmsym.derive(...).expansion goes further")
        return self._by_name(function, values, digits, lambda terms: sum(terms[: int(count) + 1]))

    def _by_name(self, function: Any, values: dict[str, Any], digits: int | None, pick: Any) -> dict[str, Any]:
        rows = evaluate(
            self.description, function, values, digits, lambda sides: [pick(side) for side in sides.values()]
        )
        return dict(zip(self.description.formulas.variables, map(_plain, rows), strict=False))

    def _option(self, name: str, value: Any, values: dict[str, Any]) -> Any:
        """A model may have a parameter of an option's name, and the keyword is then that parameter."""
        if value is None or name not in spellings(self.description.parameters):
            return value
        values[name] = value
        return None

    def _varied(self, given: Any, solved: tuple[str, ...] = ()) -> tuple[str, ...]:
        """The parameters in which derivatives are wanted."""
        if given is None:
            return ()
        known = spellings(self.description.parameters)
        words = given.replace(",", " ").split() if isinstance(given, str) else given
        if not isinstance(words, Iterable):
            raise InputError(f"derivatives takes names of parameters, among {', '.join(known)}, and not {given!r}")
        names = tuple(dict.fromkeys(read_name(word, known, "parameter") for word in words))
        if taken := [name for name in names if known[name] in [known[other] for other in solved]]:
            raise InputError(f"{taken[0]} is being solved for: ask for derivatives in the parameters that are given")
        if names and self.description.breaking:
            raise InputError("derivatives are not offered for broken solutions: take differences of two solves")
        return names

    def _solving(
        self, values: dict[str, Any], branch: str | None, digits: Any, derivatives: Any = None, start: Any = None
    ) -> "Plan":
        from rbmsym.solver.branches.answers import solutions
        from rbmsym.solver.branches.point import answer_alone
        from rbmsym.solver.branches.starts import read_start
        from rbmsym.solver.plans import Plan

        model, names = self.description, self._varied(derivatives)
        digits, branch = accepted_digits(model, digits), self._branch(branch)
        what = f"the branch {branch}" if branch else "an equilibrium" if start is None else "a stable solution"
        if start is not None and model.breaking:
            raise InputError("a broken solution is found from the less broken one, and takes no start: leave it out")
        grid = Grid(model, values, start=None if start is None else read_start(model, start, branch))
        work = partial(solutions, branch=branch, digits=digits)
        brief = partial(work, others=False) if branch and start is None else None
        if names:
            from rbmsym.solver.branches.derivatives import differentiated

            work = partial(differentiated, work=work, names=names, digits=digits)
            brief = brief and partial(differentiated, work=brief, names=names, digits=digits)
        alone = None if digits or model.breaking else partial(answer_alone, branch=branch, derivatives=names)
        stretch = 16 if digits else _BROKEN if model.breaking else _STRETCH
        return Plan(model, grid, work, stretch, digits, what, (), names, brief, alone, branch is None)

    def _locating(
        self,
        name: str,
        solve_for: Any,
        values: dict[str, Any],
        branch: str | None,
        digits: Any,
        landau: bool = False,
        derivatives: Any = None,
    ) -> "Plan":
        from rbmsym.solver.lines.answers import transitions
        from rbmsym.solver.plans import Plan

        digits = accepted_digits(self.description, digits)
        line, lines = self._lines(name, branch)
        if landau and line.kind != "instability":
            raise InputError(
                f"a Landau amplitude belongs to a continuous line, and {line.name} is none: leave out landau"
            )
        names = self._unknowns(line, solve_for, values)
        varied = self._varied(derivatives, names)
        work = partial(transitions, lines=lines, names=names, digits=digits, landau=landau, varied=varied)
        what = f"the line {line.name}, for any {' and '.join(names)},"
        stretch = _CUTS if len(names) == 1 and digits is None and not landau else 4
        return Plan(self.description, Grid(self.description, values, names), work, stretch, digits, what, names, varied)

    def _branch(self, name: str | None) -> str | None:
        return (
            None if name is None else read_name(name, [branch.name for branch in self.description.branches], "branch")
        )

    def _lines(self, name: str, branch: str | None) -> tuple[Line, tuple[Line, ...]]:
        """The named line, and the lines whose conditions hold on it."""
        known = {line.name: line for line in self.description.lines}
        line = known[read_name(name, known, "line")]
        if (branch := self._branch(branch)) not in (None, line.branch):
            if line.kind not in ("replicon", "zero"):
                raise InputError(f"the line {line.name} does not lie on the branch {branch}: leave out the branch")
            line = line._replace(branch=branch or "")
        return line, tuple(known[part] for part in line.parts) or (line,)

    def _unknowns(self, line: Line, solve_for: Any, values: dict[str, Any]) -> tuple[str, ...]:
        known, count = spellings(self.description.parameters), len(line.solve_for) or 1
        given = [known[read_name(name, known, "parameter")] for name, value in values.items() if value is not None]
        missing = [p.inverse or p.name for p in self.description.parameters if p not in given and p.default is None]
        asked = solve_for.replace(",", " ").split() if isinstance(solve_for, str) else list(solve_for or ())
        names = tuple(read_name(name, known, "parameter") for name in asked)
        if len(names) < count:
            usual = {known[name] for name in line.solve_for} == {known[name] for name in missing}
            spare = missing if (len(missing) == count and not usual) or not line.solve_for else line.solve_for
            names += tuple(name for name in spare if known[name] not in [known[other] for other in names])
        if len({known[name] for name in names}) != count or len(names) != count:
            choices = ", ".join(missing or [p.inverse or p.name for p in self.description.parameters])
            raise InputError(
                f"the line {line.name} is solved for {count} of the parameters {choices}: name what to solve for "
                "(--for on the command line), give it no value, and give values to the rest"
            )
        return names


def _imported(module: str) -> Any:
    return import_module(module).solver


@lru_cache(maxsize=8)
def _unpacked(description: bytes) -> Solver:
    return Solver(**pickle.loads(description)._asdict())


def _plain(value: Any) -> Any:
    return value.item() if isinstance(value, np.generic) else value
