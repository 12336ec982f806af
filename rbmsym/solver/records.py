"""How a generated module describes its model. Part of format 1: fields may be added, with defaults, at the end."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

Generated = Callable[..., Any]


class Parameter(NamedTuple):
    """Numbers are text, so that they are exact: "4/5", "inf"."""

    name: str
    low: str
    high: str
    default: str | None = None
    inverse: str | None = None
    open_low: bool = False
    open_high: bool = False

    @property
    def omissible(self) -> bool:
        """Whether None may stand for a value that is left out. It never stands for a plain default."""
        return self.default is None or self.inverse is not None


class Requirement(NamedTuple):
    """`gap(xp, *parameters)` must be positive."""

    gap: Generated
    text: str
    names: tuple[str, ...]


class Branch(NamedTuple):
    """`lead` is the order parameter that sets it apart from its `parents`, the closest of which comes first.

    `held` has the variables and linear combinations that it holds at zero.
    """

    name: str
    lead: str | None = None
    parents: tuple[str, ...] = ()
    declared: bool = False
    held: tuple[str, ...] = ()


class Line(NamedTuple):
    name: str
    kind: str
    branch: str
    subject: str
    parts: tuple[str, ...]
    solve_for: tuple[str, ...]
    obstacle: str = ""  # why its condition could not be derived


class System(NamedTuple):
    """A branch in one regime. Both functions take (xp, *unknowns, *parameters); `starts` names the unknowns.

    With `lead`, the last unknown is zero on the parent branch. `strict` marks the guards that are poles. A
    residual is F(u) - u, except for the `implicit` unknowns, whose equations have units of their own. `nested`
    equations take one quadrature inside another. Where one of the `switches` is zero, the lead acts on nothing.
    """

    step: Generated
    observe: Generated
    starts: Mapping[str, float]
    lead: bool
    strict: tuple[bool, ...]
    implicit: tuple[str, ...] = ()
    nested: bool = False
    switches: tuple[str, ...] = ()


class Regime(NamedTuple):
    """Applies where the parameters have the values in `where`. A branch without a system cannot exist there."""

    where: Mapping[str, str]
    systems: Mapping[str, System]


class Formulas(NamedTuple):
    """Each function takes (xp, *variables, *parameters)."""

    variables: tuple[str, ...]
    free_energy: Generated
    equations: Generated
    jacobian: Generated
    expansions: Mapping[str, Generated]


class Seed(NamedTuple):
    """`start(xp, *RS unknowns, *parameters)` gives the one-step unknowns at a gap of 0 and a Parisi parameter of 1.

    The rest name unknowns: q1 - q0; x, or y at T = 0; and q0, unless it follows from the gap as at T = 0. For a branch
    with `Levels`, `start` gives their scalars and overlaps instead, and there is nothing to name.
    """

    start: Generated
    gap: str = ""
    parisi: str = ""
    lower: str | None = None


class Levels(NamedTuple):
    """A broken branch in one regime, for any number of steps.

    Both functions take (xp, *scalars, *overlaps, x, *parameters), where `xp` is a `LevelArithmetic`. They return the
    residuals of these three groups; `step` then a list of `poles`, and `observe` the outputs and the replicon.
    `held` pairs each scalar that the branch holds at zero with its name in the model, and `differences` each that
    stands for a variable less the top of an overlap with that overlap.
    """

    step: Generated
    observe: Generated
    scalars: tuple[str, ...]
    overlaps: tuple[str, ...]
    implicit: tuple[str, ...]
    poles: int
    held: tuple[tuple[str, str], ...]
    lead: str | None = None
    differences: tuple[tuple[str, str], ...] = ()


class Breaking(NamedTuple):
    """The RS model of a broken model. `regimes`, `seeds` and `levels` (by branch) run parallel to the model's regimes.

    `outputs` says what each output is called in the RS model. Without `levels`, the model's own systems are those of
    one step, with a nested mean for it. In a model that `is_multispin`, several glass states may compete.
    """

    regimes: tuple[Regime, ...]
    branches: tuple[Branch, ...]
    seeds: tuple[Mapping[str, Seed], ...]
    outputs: Mapping[str, str] | None = None
    levels: tuple[Mapping[str, Levels], ...] = ()
    steps: int = 1
    is_multispin: bool = False


class Description(NamedTuple):
    name: str
    fingerprint: str
    parameters: tuple[Parameter, ...]
    outputs: tuple[str, ...]
    formulas: Formulas
    requirements: tuple[Requirement, ...]
    branches: tuple[Branch, ...]
    lines: tuple[Line, ...]
    regimes: tuple[Regime, ...]
    example: Mapping[str, str]
    breaking: Breaking | None = None
    rounded: str | None = None  # a number in the model file that has only 15 digits
    overlaps: tuple[str, ...] = ()
    conjugates: tuple[str, ...] = ()
    details: tuple[str, ...] = ()  # the columns of a result's nested fields, which the solver fills in
