"""Zero temperature: the leading term of the free energy under a declared scaling is a free energy again."""

from collections.abc import Mapping

import sympy
from sympy import Add, Expr, S, Symbol

from rbmsym.errors import ModelError
from rbmsym.language.averages import Average, Cumulant
from rbmsym.language.densities import Density
from rbmsym.language.identities import is_identically_zero
from rbmsym.language.model import Model
from rbmsym.language.phases import Limit
from rbmsym.language.priors import Prior
from rbmsym.language.special import (
    LogAddExp,
    LogCosh,
    Sigmoid,
    Tanh,
)
from rbmsym.symbolic.averages import units
from rbmsym.symbolic.averages.calculus import Calculus
from rbmsym.symbolic.averages.composites import Composite, without_composites
from rbmsym.symbolic.averages.explicit import Explicit
from rbmsym.symbolic.averages.kernels import gaussian_mean
from rbmsym.symbolic.averages.means import GaussianMean, Mean
from rbmsym.symbolic.averages.terms import depends, derivative, expanded, nodes, rebuilt, symbols_in, terms_where, tidy
from rbmsym.symbolic.saddle.constants import constants
from rbmsym.symbolic.saddle.domain import Guard, guards
from rbmsym.symbolic.saddle.growth import LARGE, Divergent, leading, limit_of
from rbmsym.symbolic.saddle.regimes import Regime, split, unknown_replicon
from rbmsym.symbolic.saddle.replicon import Replicon
from rbmsym.symbolic.saddle.stationary import eliminated, stationary


def limit_regime(model: Model, limit: Limit, warm: Regime) -> Regime:
    pins = constants(warm.updates, warm.implicit, {}, warm.calculus)[0]
    known = {*model.variables, *model.parameters}
    fresh = {v: sorted(symbols_in(value) - known, key=str) for v, value in limit.scaling.items()}
    updates_at_pins = {v: warm.calculus.at(e, pins) for v, e in warm.updates.items()}
    conjugates = eliminated(updates_at_pins, [conjugate for conjugate in model.conjugate if conjugate not in fresh])
    inner = {conjugate: value.xreplace(limit.scaling) for conjugate, value in conjugates.items()}
    scaling = {variable: value.xreplace(inner) for variable, value in limit.scaling.items()}
    explicit = Explicit(warm.calculus.priors)

    def grown(expression: Expr) -> Expr:
        return expression.xreplace(scaling).xreplace({limit.parameter: LARGE})

    def scaled(expression: Expr) -> Expr:
        """A unit whose field stays finite needs no limit, and so keeps its cumulants for any prior."""
        if nodes(expression, Composite):  # the growth of a function follows from its formula
            expression = warm.calculus.collected(without_composites(expression))
        plain = warm.calculus.at(warm.calculus.at(expression, pins), conjugates)
        sites = (node for node in nodes(plain, (Average, Cumulant)) if node.has(Cumulant) and depends(node, scaling))
        finite = {node: sympy.Dummy() for node in sites if not grown(node).has(LARGE)}
        plain = explicit(plain.xreplace(finite))
        if nodes(plain, Mean) or plain.has(Cumulant, LogAddExp):
            plain = _opened(plain, warm.calculus.priors)
        return grown(plain.xreplace({name: node for node, name in finite.items()}))

    acting = depends(warm.calculus.at(warm.normalization, pins), model.variables)
    whole = warm.phi + (warm.normalization if acting else 0)
    phi, power = _leading_energy(scaled(whole), limit, model)
    if power > 1 and not model.breaking:
        raise ModelError(
            f"cannot take the zero-temperature limit: with this scaling phi grows as {limit.parameter**power}, faster "
            f"than {limit.parameter}. Say in zero_temperature how each variable that vanishes or diverges does so"
        )
    # A conjugate may go before φ is differentiated only if it is one variable in other units. Any other would leave
    # combinations of the true equations, which have further roots. It stays, in units of its own leading power.
    for conjugate, value in list(conjugates.items()):
        if not _is_rescaling(value, model) and depends(warm.calculus.at(whole, pins), [conjugate]):
            amplitude, growth = leading(scaled(conjugate))
            del conjugates[conjugate]
            scaling[conjugate] = conjugate * limit.parameter**growth
            kept, order = _leading_energy(scaled(whole), limit, model)
            if order == power and _is_same(kept.xreplace({conjugate: amplitude}), phi):
                phi = kept
            elif all(not depends(derivative(value, v), model.variables) for v in model.variables):
                conjugates[conjugate] = value
                del scaling[conjugate]
            else:
                raise ModelError(
                    f"cannot take the zero-temperature limit: it depends on more than the leading power of "
                    f"{conjugate}. Say in zero_temperature how {conjugate} scales"
                )
    candidates = dict.fromkeys(s for variable in model.variables for s in fresh.get(variable, [variable]))
    variables = [symbol for symbol in candidates if symbol in symbols_in(phi)]
    calculus = Calculus(_unscaled(warm.calculus.priors, limit, phi))
    updates, implicit = split(stationary(phi, variables, variables[::-1], calculus, model), model)
    images = {v: v for v in model.variables if v not in fresh and v not in warm.fixed}
    images |= {v: new[0] for v, new in fresh.items() if new and limit.scaling[v].xreplace({new[0]: 0}) == 0}
    if limit.continuous and (lost := [images[v] for v in fresh if v in images and images[v] not in variables]):
        raise ModelError(f"cannot take the zero-temperature limit: with this scaling it does not determine {lost[0]}")
    margin, reading = unknown_replicon(model), warm.reading
    try:
        margin = margin if warm.replicon is None or reading.obstacle else 1 - limit_of(scaled(1 - warm.replicon))
    except ModelError:
        reading = Replicon(obstacle="its limit at zero temperature cannot be taken")

    def output(value: Expr) -> Expr:
        """A variable that drops out of the limit of φ may still have a finite limit, by its own equation."""
        lost = {v: e for v, e in updates_at_pins.items() if images.get(v) == v and v not in {*variables, *conjugates}}
        found = limit_of(scaled(value.xreplace(lost))) if limit.continuous and depends(value, lost) else S.NaN
        return limit_of(scaled(value)) if found.has(S.NaN, Divergent) else found

    def image(variable: Symbol) -> Expr:
        return images[variable] if variable in images else limit_of(scaled(variable))

    bounds = [*warm.guards, *(guards(warm.normalization, warm.calculus.priors) if acting else [])]
    return Regime(
        {**warm.where, limit.parameter: sympy.oo},
        calculus,
        phi,
        S.Zero,
        updates,
        implicit,
        warm.fixed,
        tuple(Guard(leading(scaled(value))[0], strict) for value, strict in bounds),
        margin,
        {name: output(value) for name, value in warm.outputs.items()},
        images,
        {symbol: S.Zero for v, new in fresh.items() if v not in {*images, *model.conjugate} for symbol in new},
        is_limit=True,
        parisi=images.get(warm.parisi),
        gaps={gap: (image(lower), image(upper)) for gap, (lower, upper) in warm.gaps.items()},
        reading=reading,
    )


def _leading_energy(phi: Expr, limit: Limit, model: Model) -> tuple[Expr, Expr]:
    """A continuous unit leaves a constant times log β, and quotients whose numerators hold their denominators."""
    if not limit.continuous:
        return leading(phi)
    factor, power = leading(phi, model.parameters)
    tidied = Add(*map(sympy.factor_terms, Add.make_args(expanded(factor))))
    quotients = terms_where(tidied, lambda x: x.is_Add or x.is_Mul or (x.is_Pow and x.base.is_Add and x.exp == -1))
    parts = []
    for inverse, above in quotients.items():
        linear = [v for v in model.conjugate if inverse.is_Pow and derivative(inverse.base, v).is_number]
        pivot = next((v for v in linear if depends(inverse, [v]) and above.is_polynomial(v)), None)
        whole, rest = (S.Zero, above) if pivot is None else sympy.div(above, inverse.base, pivot)
        parts.append(whole + tidy(rest) * inverse)
    return Add(*parts), power


def _unscaled(priors: Mapping[Symbol, Prior], limit: Limit, phi: Expr) -> dict[Symbol, Prior]:
    """The priors that the limit still needs. They must not change with the temperature."""
    units = {node.unit for node in phi.atoms(Cumulant)} | {x for node in phi.atoms(Average) for x in node.variables}
    for unit in sorted(units, key=str):
        if depends(sympy.Tuple(*priors[unit].expressions), [limit.parameter]):
            raise ModelError(
                f"cannot take the zero-temperature limit: the prior of {unit} depends on {limit.parameter}"
            )
    return dict(priors) if units else {}


def _is_rescaling(value: Expr, model: Model) -> bool:
    used = [variable for variable in model.variables if depends(value, [variable])]
    return model.breaking is not None or (len(used) <= 1 and not any(depends(derivative(value, v), used) for v in used))


def _is_same(first: Expr, second: Expr) -> bool:
    """Means count as equal where their arguments are."""
    names: list[tuple[Expr, Symbol]] = []

    def name(node: Expr) -> Symbol:
        for other, symbol in names:
            pairs = zip(node.args, other.args, strict=False)
            if type(node) is type(other) and all(a == b or is_identically_zero(a - b) for a, b in pairs):
                return symbol
        names.append((node, sympy.Dummy()))
        return names[-1][1]

    difference = first - second
    difference = difference.xreplace({node: sympy.Dummy() for node in nodes(difference, (Average, Cumulant))})
    return is_identically_zero(difference.xreplace({node: name(node) for node in nodes(difference, GaussianMean)}))


def _opened(part: Expr, priors: Mapping[Symbol, Prior]) -> Expr:
    """With cumulants written out, and a choice between two linear exponents in the closed family of log cosh."""
    if not part.has(Cumulant, LogAddExp, Sigmoid) or (
        isinstance(part, Cumulant) and isinstance(priors[part.unit], Density)
    ):
        return part
    if isinstance(part, Cumulant):
        return _opened(units.cumulant(priors[part.unit], part), priors)
    parts = [_opened(x, priors) for x in part.args]
    node = gaussian_mean(*parts) if isinstance(part, Mean) else rebuilt(part, parts)
    if isinstance(node, LogAddExp) and not node.has(LogCosh):
        return Add(*node.args) / 2 + sympy.log(2) + LogCosh((node.args[0] - node.args[1]) / 2)
    return (1 + Tanh(node.args[0] / 2)) / 2 if isinstance(node, Sigmoid) and not node.has(LogCosh) else node
