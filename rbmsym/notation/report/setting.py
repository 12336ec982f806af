"""What a model's symbols are, and the notation of its write-up."""

from collections.abc import Iterable, Iterator

import sympy
from sympy import Add, Expr, Symbol

from rbmsym.language.averages import Average, Cumulant
from rbmsym.language.densities import VALUE, Density
from rbmsym.language.model import Model
from rbmsym.language.priors import Mixture, Prior
from rbmsym.language.special import LogTail
from rbmsym.notation.document import Block, Formulas, Paragraph, Row, listed
from rbmsym.notation.marks import Applied, Bracket, Connected, Partition, Weighted
from rbmsym.symbolic.averages.brackets import AngleBrackets

_NORMAL, _ATOM = Symbol("N"), Symbol("delta")


def roles(model: Model) -> Paragraph:
    groups = {
        "Order parameters": model.order,
        "Conjugates": model.conjugate,
        "Multipliers": model.multipliers,
        "Parameters": list(model.parameters),
        "Temperatures": [(Symbol(span.inverse), 1 / p) for p, span in model.parameters.items() if span.inverse],
        "Imposed after differentiating": list(model.tied.items()),
        "Zero on every branch": [variable for variable in model.frozen if variable not in model.tied],
    }
    return Paragraph(*(part for name, some in groups.items() if some for part in (f"{name}: ", *listed(some), ". ")))


def priors(model: Model) -> list[Block]:
    rows = [_law(unit, prior) for unit, prior in model.priors.items()]
    return [Paragraph("The random variables are independent, with the laws"), Formulas(rows)] if rows else []


def _law(unit: Symbol, prior: Prior) -> Row:
    if isinstance(prior, Density):
        steps = (sympy.Heaviside(gap) for gap in (unit - prior.low, prior.high - unit) if not gap.has(sympy.oo))
        return Applied(Symbol("P"), unit), Symbol("const") * sympy.Mul(prior.weight.xreplace({VALUE: unit}), *steps)
    if not isinstance(prior, Mixture):
        return AngleBrackets({unit: prior}).log_partition(unit)
    shapes = (Applied(_NORMAL, mean, v) if v != 0 else Applied(_ATOM, unit - mean) for _, mean, v in prior.components)
    return Applied(Symbol("P"), unit), Add(
        *(c.weight * shape for c, shape in zip(prior.components, shapes, strict=True))
    )


def notation(blocks: Iterable[Block]) -> Paragraph:
    """Explains the signs that these blocks use, and no others."""
    sides = [side for block in blocks if isinstance(block, Formulas) for row in block.rows for side in row]
    found = {
        node for side in sides for node in side.atoms(Average, Bracket, Partition, Cumulant, LogTail, Applied, Weighted)
    }
    return Paragraph(*(part for sentence in _sentences(found) for part in sentence))


def _sentences(found: set[Expr]) -> Iterator[tuple[str | Expr | Row, ...]]:
    x, f, a, h, mean, variance = sympy.symbols("x f A h a v")
    blank, kinds = sympy.core.symbol.Str(""), {type(node) for node in found}
    if Average in kinds:
        yield Average(f, x), " is the mean of ", f, " over the law of ", x, "; "
        yield Symbol("z"), " is standard normal unless it is given another law. "
    if kinds & {Bracket, Connected, Partition}:
        yield Bracket(x, sympy.S.One, blank), " is the thermal average with the weight that ", Partition(x, blank)
        yield " sums, and carries the same further index, which is ", sympy.S.Zero, " where the field vanishes. "
    if any(isinstance(node, Average) and node.variables[0].name.endswith("'") for node in found):
        yield Symbol("x'"), " has the law of ", x, ", and is the variable of that sum where the field holds ", x, ". "
    if Connected in kinds:
        yield Connected(x, sympy.S(2), blank), " is the thermal variance and ", Connected(x, sympy.S(3), blank)
        yield (", and so on, are the higher cumulants. ",)
    if Weighted in kinds:
        w, u = sympy.symbols("W u")
        yield (Weighted(f, w), Average(w * f, u) / Average(w, u)), ", with ", u, " standard normal. "
    if Cumulant in kinds:
        k = Cumulant(sympy.core.symbol.Str("x"), 0, a, h)
        yield (k, sympy.log(Average(sympy.exp(h * x - a * x**2 / 2), x))), ", and ", k.of_order(1)
        yield ", and so on, are its derivatives in ", h, ". "
    if LogTail in kinds or any(isinstance(node, Applied) and node.args[0] == Symbol("H") for node in found):
        yield Applied(Symbol("H"), x), " is the probability that a standard normal variable exceeds ", x, ". "
    if any(isinstance(node, Applied) and node.args[0] == _NORMAL for node in found):
        yield Applied(_NORMAL, mean, variance), " is the normal law of mean ", mean, " and variance ", variance, ". "
