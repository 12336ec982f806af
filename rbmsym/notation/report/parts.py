"""The parts of a write-up, each a function from a derivation to blocks."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from sympy import S, Symbol

from rbmsym.errors import InputError
from rbmsym.language.averages import Cumulant
from rbmsym.notation.document import Block, Heading, Paragraph, listed
from rbmsym.notation.report import setting
from rbmsym.notation.report.compact import compact
from rbmsym.notation.report.readings import replicon_reading
from rbmsym.notation.report.replicated import replica_terms
from rbmsym.notation.report.special import SpecialCase
from rbmsym.symbolic.averages.brackets import AngleBrackets
from rbmsym.symbolic.averages.calculus import has_average
from rbmsym.symbolic.derivation import BY_LEVELS, Derivation
from rbmsym.symbolic.equations import Equations, displayed
from rbmsym.symbolic.saddle.constants import constants


@dataclass(frozen=True)
class _Writer:
    """`brackets` is shared by the parts that use the weights of the free energy, which are then defined once."""

    derivation: Derivation
    order: int
    brackets: AngleBrackets

    def steps(self) -> Iterator[Block]:
        for title, expression in self.derivation.model.steps:
            yield Paragraph(f"{title}:")
            yield from displayed([(replica_terms(self.derivation._with_tails(expression)),)], {}, self._fresh())

    def free_energy(self) -> Iterator[Block]:
        model, phi = self.derivation.model, Symbol("phi")
        yield setting.roles(model)
        yield from setting.priors(model)
        yield Paragraph("The function to be made stationary is")
        yield from displayed([(phi, self.derivation._with_tails(self.derivation.free_energy))], {}, self.brackets)

    def stationary(self) -> Iterator[Block]:
        derivation = self.derivation
        yield Paragraph("For any priors, the free energy is stationary where")
        yield from displayed(derivation._with_constraints(derivation.stationary), {}, self.brackets)
        if len(derivation.eliminated) < len(derivation.stationary):
            yield Heading("Without the conjugates", 2)
            yield from displayed(derivation._with_constraints(derivation.eliminated), {}, self._fresh())

    def explicit(self) -> Iterator[Block]:
        """A variable that is a number, as d is for binary weights, is that number in the other equations."""
        derivation, calculus = self.derivation, self.derivation._calculus
        pins = constants(derivation.stationary, {}, {}, calculus)[0]
        numbers = {v: pins[v] for v in derivation.eliminated if v in pins and pins[v].is_number}
        conjugates = {v: calculus.at(value, numbers) for v, value in derivation._conjugates.items()}
        zeros = numbers | {v: value for v, value in conjugates.items() if value == 0}
        sides = {v: numbers.get(v, calculus.at(derivation.stationary[v], zeros)) for v in derivation.eliminated}
        yield Paragraph("With the priors inserted, the stationary conditions are")
        constraints = (calculus.at(value, zeros) for value in derivation.constraints.values())
        short = compact(sides, conjugates, calculus.priors, derivation._names)
        yield from short.blocks((S.Zero, value) for value in constraints if value != 0)

    def expansions(self) -> Iterator[Block]:
        lines = self.derivation.model.lines.values()
        onsets = (line for line in lines if line.kind == "instability" and line.subject.isidentifier())
        for name, branch in dict.fromkeys((line.subject, line.branch) for line in onsets):
            yield Heading(f"Small {name} on the branch {branch}", 2)
            try:
                yield from self._expansion(name, branch)
            except InputError as error:
                yield Paragraph(f"There is none: {error}.")

    def replicon(self) -> Iterator[Block]:
        derivation, reading = self.derivation, self.derivation._general.reading
        if reading.obstacle:
            yield Paragraph(f"The replicon cannot be derived from this free energy: {reading.obstacle}.")
        elif reading.margin is not None:
            yield from replicon_reading(reading, derivation.model.overlaps, self._fresh())
        for limit, cold in derivation._cold:
            if cold.reading.obstacle and not reading.obstacle:
                yield Paragraph("As ", limit.parameter, f" grows there is no replicon: {cold.reading.obstacle}.")

    def lines(self) -> Iterator[Block]:
        yield from self.derivation.lines._blocks()

    def limits(self) -> Iterator[Block]:
        for limit in self.derivation.limits:
            yield from limit._blocks()

    def _expansion(self, name: str, branch: str) -> Iterator[Block]:
        """In a random field the terms multiply, so only the small variables' own equations are given there."""
        derivation, small, on = self.derivation, self.derivation._small(name), self.derivation._on_branch(branch)
        is_plain = not any(map(has_average, on.equations.values()))
        variables = list(derivation.eliminated) if is_plain else small
        general = derivation._expanded(variables, small, self.order, branch, False)
        at = [", at ", *listed(on.needs.items())] if on.needs else []
        yield Paragraph(f"To order {self.order} in ", *listed(small), *at, ", with the other variables fixed:")
        yield from self._series(general)
        if is_plain and any(side.has(Cumulant) for side in general.values()):
            inserted = derivation._expanded(variables, small, self.order, branch, True)
            if dict(inserted) != dict(general):
                yield Paragraph("With the priors inserted:")
                yield from self._series(inserted)

    def _series(self, equations: Equations) -> list[Block]:
        rows = [(v, side) for v, side in equations.items() if side != 0 or v in equations._small]
        return displayed(rows, equations.definitions, self._fresh(), equations._small)

    def _fresh(self) -> AngleBrackets:
        return AngleBrackets(self.brackets.priors)


# By name: the title, the writer, and what to say if it is asked for and there is nothing in it.
PARTS: dict[str, tuple[str, Callable[[_Writer], Iterator[Block]], str]] = {
    "steps": ("From the replicated action", _Writer.steps, "The model states its free energy directly."),
    "free-energy": ("Free energy", _Writer.free_energy, ""),
    "stationary": ("Stationary conditions", _Writer.stationary, ""),
    "explicit": ("Explicit equations", _Writer.explicit, ""),
    "expansions": ("Expansions", _Writer.expansions, "The model names no instability to expand about."),
    "replicon": ("Replicon", _Writer.replicon, "The model names no overlaps."),
    "lines": ("Transition lines", _Writer.lines, "The model names no lines."),
    "limits": ("Zero temperature", _Writer.limits, "The model declares no zero-temperature limit."),
}


def write_up(derivation: Derivation, parts: Sequence[str] = (), order: int = 3) -> list[Block]:
    """The named parts, or all that the model has, after a note on notation."""
    writer, blocks = _Writer(derivation, order, AngleBrackets(derivation._calculus.priors)), list[Block]()
    if isinstance(derivation, SpecialCase):
        blocks.append(Paragraph("This is the special case ", *listed(derivation.given.items()), "."))
        parts = ["limits"] if derivation.is_limit else parts
    if derivation._is_deep:
        blocks += [Heading(PARTS["steps"][0]), *writer.steps(), Paragraph(BY_LEVELS)]
    for name, (title, write, nothing) in () if derivation._is_deep else PARTS.items():
        if name in (parts or PARTS) and ((found := list(write(writer))) or parts):
            blocks += [Heading(title), *(found or [Paragraph(nothing)])]
    return [setting.notation(blocks), *blocks]
