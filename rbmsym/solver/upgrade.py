"""What early modules of format 1 left unsaid or said otherwise, so that the solver meets one kind of description."""

from rbmsym.solver.equations import CONJUGATES, MARGINS, REPLICON
from rbmsym.solver.records import Branch, Breaking, Description, Regime


def upgraded(model: Description) -> Description:
    model = model._replace(regimes=_true_leads(model.regimes, model.branches), details=_details(model))
    if (breaking := model.breaking) is None:
        return model
    breaking = breaking._replace(regimes=_true_leads(breaking.regimes, breaking.branches))
    if breaking.outputs is None:
        breaking = breaking._replace(outputs=_unbroken(model, breaking))
    if breaking.levels:
        from rbmsym.solver.rsb.staircases import level_regimes

        model = model._replace(regimes=level_regimes(model))
    return model._replace(breaking=breaking)


def _details(model: Description) -> tuple[str, ...]:
    """The conjugates, and the directions that may have a margin."""
    directions = [name for branch in model.branches for name in (*branch.held, branch.lead) if name]
    directions += [line.subject for line in model.lines if line.kind == "instability"]
    directions += [REPLICON] * bool(model.overlaps or any(line.kind == "replicon" for line in model.lines))
    return tuple(
        dict.fromkeys([CONJUGATES + name for name in model.conjugates] + [MARGINS + name for name in directions])
    )


def _true_leads(regimes: tuple[Regime, ...], branches: tuple[Branch, ...]) -> tuple[Regime, ...]:
    """A branch with a spinodal line was marked as having a lead, even if it has no parent."""
    led = {branch.name for branch in branches if branch.lead}
    return tuple(
        Regime(where, {name: system._replace(lead=system.lead and name in led) for name, system in systems.items()})
        for where, systems in regimes
    )


def _unbroken(model: Description, breaking: Breaking) -> dict[str, str]:
    """The RS names, read from the spelling: q_tau for q0_tau and q1_tau. x has no counterpart."""
    parisi = {seed.parisi for seeds in breaking.seeds for seed in seeds.values() if seed.lower}
    names = {name: name for name in model.outputs if name not in parisi}
    for name in names:
        head, bar, tail = name.partition("_")
        if head[-1:] in "01" and all(f"{head[:-1]}{level}{bar}{tail}" in names for level in "01"):
            names[name] = head[:-1] + bar + tail
    return names
