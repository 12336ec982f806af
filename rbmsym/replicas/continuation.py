"""From an action to a free energy: insert a hierarchy, decouple the sites, and continue to n → 0."""

from collections.abc import Callable
from dataclasses import dataclass

import sympy
from sympy import Add, Expr, Indexed, S, Symbol

from rbmsym.errors import ModelError
from rbmsym.language.averages import Average, log_z
from rbmsym.language.model import SiteTerm, Step, Terms
from rbmsym.language.priors import LogPartition, Prior, gaussian
from rbmsym.replicas.action import Action
from rbmsym.replicas.hierarchy import Hierarchy, coefficients
from rbmsym.replicas.terms import PAIRS, REPLICAS, TERMS, Site, TraceLog, plain
from rbmsym.symbolic.averages.terms import depends, derivative, nodes, terms


@dataclass(frozen=True)
class Continued:
    phi: Expr
    normalization: Expr
    priors: dict[Symbol, Prior]
    steps: tuple[Step, ...]


def continued(action: Action, hierarchy: Hierarchy, ansatz: str) -> Continued:
    """The order n of the action, in which each quenched variable is weighted by the order n⁰ of its site."""
    n, z = hierarchy.sizes[0], hierarchy.fields[0]
    whole = action.expression + action.normalization
    priors = _priors(action, hierarchy)

    def inserted(part: Expr, site: Callable[[Site], Expr]) -> Expr:
        return part.xreplace({t: site(t) if isinstance(t, Site) else hierarchy.counted(t) for t in nodes(part, TERMS)})

    def decoupled(site: Site) -> Expr:
        weight = sympy.exp(hierarchy.coupling(site).quenched) * sympy.exp(n * hierarchy.decoupled(site))
        return sympy.log(Average(weight, z, *site.args[2:]))

    def expanded(site: Site) -> Expr:
        return _constant(site, hierarchy) + n * Average(hierarchy.decoupled(site), z, *site.args[2:])

    def slope(part: Expr) -> Expr:
        return derivative(inserted(part, expanded), n).xreplace({n: S.Zero}).xreplace(action.resolved)

    phi, normalization = slope(action.expression), slope(action.normalization)
    steps = [
        Step("The replicated action", whole),
        Step(f"Insert {ansatz}", inserted(whole, hierarchy.squared)),
        Step("Decouple the replicas by Gaussian fields", inserted(whole, decoupled)),
    ]
    if (constant := inserted(whole, expanded).xreplace({n: S.Zero})) != 0:
        values = ", ".join(f"{symbol} = {value}" for symbol, value in action.resolved.items())
        steps.append(Step("Set aside the order n^0" + (values and f", which gives {values}"), constant))
    steps.append(Step("Divide by n and take n to 0", phi + normalization))
    return Continued(phi, normalization, priors, tuple(steps))


def order_n(part: Expr, action: Action, hierarchy: Hierarchy) -> Terms:
    """Each term of a part of the action with its weight at n = 0, which no ansatz changes."""
    marks = {term: sympy.Dummy() for term in nodes(part, TERMS)}
    at_zero = {mark: _constant(term, hierarchy) if isinstance(term, Site) else S.Zero for term, mark in marks.items()}

    def written(entry: Expr) -> Expr:
        return entry.xreplace({e: plain(e) for e in entry.atoms(Indexed)}).xreplace(action.resolved)

    sums, sites = {REPLICAS: S.Zero, PAIRS: S.Zero}, []
    for term, mark in marks.items():
        weight = written(derivative(part.xreplace(marks), mark).xreplace(at_zero))
        if isinstance(term, Site):
            sites.append(SiteTerm(weight, plain(term.args[1]), term.args[2:], *map(written, coefficients(term)[1:])))
        elif isinstance(term, TraceLog):
            sites.append(SiteTerm(-2 * weight, None, (), S.Zero, -written(term.args[0]) / 2, -written(term.args[1])))
        else:
            sums[term.over] += weight * written(term.body)
    return Terms(sums[REPLICAS], sums[PAIRS], tuple(sites))


def _constant(site: Site, hierarchy: Hierarchy) -> Expr:
    return Add(*(log_z(x, -2 * tilt, 0) for x, tilt in _tilts(site, hierarchy).items()))


def _tilts(site: Site, hierarchy: Hierarchy) -> dict[Symbol, Expr]:
    """{x: c} for the terms c·x² of a site's exponent that hold no replica."""
    quenched, exponent = site.args[2:], hierarchy.coupling(site).quenched
    parts = terms(exponent, set(quenched))
    tilts = {x: parts.pop(x**2) for x in quenched if x**2 in parts}
    if exponent != 0 and parts:
        raise ModelError(f"outside its sums, a site may hold only squares of quenched variables, not {exponent}")
    return tilts


def _priors(action: Action, hierarchy: Hierarchy) -> dict[Symbol, Prior]:
    priors = dict(action.roles["priors"])
    strengths: dict[Symbol, Expr] = {}
    for site in nodes(action.expression + action.normalization, Site):
        if missing := [x for x in (plain(site.args[1]), *site.args[2:]) if x not in priors]:
            raise ModelError(f"{missing[0]} is averaged over in single_site, so it needs an entry in `priors`")
        tilts = _tilts(site, hierarchy)
        for x in site.args[2:]:
            strength = tilts.get(x, S.Zero).xreplace(action.resolved)
            if depends(strength, strength.free_symbols - set(action.roles["parameters"])):
                raise ModelError(f"the weight {strength} of {x}**2 is of order n^0: give its value in `resolved`")
            if strengths.setdefault(x, strength) != strength:
                raise ModelError(f"two sites weight {x} differently: give each a quenched variable of its own")
    for x, strength in strengths.items():
        if isinstance(prior := priors[x], LogPartition):
            raise ModelError(f"{x} is quenched, so its prior must be a mixture or a density")
        priors[x] = prior if strength == 0 else prior.tilted(strength)
    has_site = (action.expression + action.normalization).has(Site)
    fields = {z: gaussian() for z in hierarchy.fields if has_site}
    return {x: prior for x, prior in priors.items() if has_site or x not in hierarchy.fields} | fields
