"""How each term of a free energy was read for the replicon, which the RS form alone does not fix."""

from collections.abc import Iterator, Sequence

from sympy import Symbol

from rbmsym.notation.document import Block, Paragraph, listed
from rbmsym.symbolic.averages.brackets import AngleBrackets
from rbmsym.symbolic.equations import displayed
from rbmsym.symbolic.saddle.replicon import Replicon


def replicon_reading(reading: Replicon, overlaps: Sequence[Symbol], brackets: AngleBrackets) -> Iterator[Block]:
    yield Paragraph("The replicon rests on this reading of the terms in ", *listed(overlaps), ".")
    for term, words in [
        (reading.pairs, "As a sum over pairs of replicas:"),
        (reading.traces, "As the trace of a function of an overlap matrix:"),
    ]:
        if term != 0:
            yield Paragraph(words)
            yield from displayed([(term,)], {}, brackets)
    for site in reading.sites:
        yield Paragraph(
            "As sites of the weight ",
            brackets(site.weight),
            ", whose replicas share ",
            *listed(site.variances),
            ", with a variance in proportion to ",
            *listed(map(brackets, dict.fromkeys(site.variances.values()))),
            ". The logarithm of one site's sum is",
        )
        yield from displayed([(site.logarithm,)], {}, brackets)
