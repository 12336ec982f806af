"""The level equations at T = 0: their leading terms under the scaling that the RS model declares.

An overlap that goes as q = 1 - C/β^κ does so at its top level only, and x = y/β^κ. A site in a field of order β^a
then has K_0 of order β^κ, and each of its moments has the order that follows from these two by its dimension.
"""

from dataclasses import replace

import sympy
from sympy import Add, Expr, S, Symbol

from rbmsym.errors import ModelError
from rbmsym.language.model import Model
from rbmsym.language.phases import Limit
from rbmsym.symbolic.averages.terms import depends, derivative, expanded, nodes, symbols_in
from rbmsym.symbolic.rsb.sites import AlongLevels, Level, Site, Stairs, Top
from rbmsym.symbolic.rsb.stationary import Conditions, flattened
from rbmsym.symbolic.saddle.growth import LARGE, leading, limit_of


class _Scaling:
    """`rule` gives the variables, and later the moments, in terms of what stays finite."""

    def __init__(self, model: Model, limit: Limit, warm: Conditions) -> None:
        self.parameter, self.images = limit.parameter, dict(warm.images)
        self.rule: dict[Expr, Expr] = {}
        self.units: dict[Symbol, Expr] = {}  # of the variables that are rescaled
        self.pinned: dict[Symbol, tuple[Symbol, Expr, Expr]] = {}  # variable = value + rate·C, as (C, value, rate)
        for variable, value in limit.scaling.items():
            if variable not in (*warm.updates, *warm.implicit):
                continue
            fresh, value = sorted(symbols_in(value) - set(model.parameters), key=str), self._large(value)
            if len(fresh) != 1 or depends(rate := derivative(value, fresh[0]), fresh):
                raise ModelError(f"with broken symmetry, the scaling of {variable} must be linear in one new symbol")
            if (offset := value.xreplace({fresh[0]: S.Zero})) == 0:
                self.rescale(variable, fresh[0], rate)
            else:
                self.pinned[variable] = fresh[0], offset, rate
                self.rule[Top(variable) if variable in warm.overlaps else variable] = value
        rates = [leading(rate)[1] for v, (*_, rate) in self.pinned.items() if v in warm.overlaps]
        self.power = -rates[0] if rates else S.One
        self.rule[warm.size] = warm.size / LARGE**self.power

    def rescale(self, variable: Symbol, image: Symbol, unit: Expr) -> None:
        self.rule[variable], self.units[variable], self.images[variable] = unit * image, unit, image

    def _large(self, expression: Expr) -> Expr:
        return expression.xreplace({self.parameter: LARGE})

    def __call__(self, expression: Expr) -> Expr:
        scaled = self._large(expression).xreplace(self.rule)
        return flattened(scaled.xreplace({node: _with_power_outside(node) for node in nodes(scaled, AlongLevels)}))


def _with_power_outside(node: Expr) -> Expr:
    parts = [leading(flattened(argument)) for argument in node.args[isinstance(node, Level) :]]
    head = node.args[:1] if isinstance(node, Level) else ()
    if isinstance(node, Stairs) or not parts[0][0].is_Mul:
        return LARGE ** Add(*(power for _, power in parts)) * node.func(*head, *(factor for factor, _ in parts))
    number, rest = parts[0][0].as_coeff_Mul()
    return LARGE ** parts[0][1] * number * node.func(*head, rest)


def at_zero_temperature(model: Model, limit: Limit, warm: Conditions) -> Conditions:
    scaled = _Scaling(model, limit, warm)
    sites = [_frozen(site, scaled) for site in warm.sites]
    for variable, value in warm.updates.items():  # one that the limit does not name has the order of its equation
        if variable not in (*scaled.units, *scaled.pinned) and (power := leading(scaled(value))[1]) > 0:
            scaled.rescale(variable, variable, LARGE**power)
    if sites != [_frozen(site, scaled) for site in warm.sites]:
        raise _refusal("a variable that diverges acts on a site. Say in zero_temperature how it scales")

    def of_order(value: Expr, order: Expr, what: object) -> Expr:
        factor, power = leading(scaled(value)) if value != 0 else (S.Zero, order)
        if power > order:
            raise _refusal(f"the equation for {what} has no limit with this scaling")
        return factor if power == order else S.Zero

    images, updates, implicit = scaled.images, {}, {}
    for variable, value in warm.updates.items():
        if variable in warm.overlaps or variable not in scaled.pinned:
            updates[images[variable]] = of_order(value / scaled.units.get(variable, 1), S.Zero, variable)
    for variable, value in warm.implicit.items():
        if variable in warm.overlaps or variable not in scaled.pinned:
            implicit[images[variable]] = leading(scaled(value))[0]
    # Where s² has one value, the overlap falls short of it by the susceptibility.
    closing = {Top(s["overlap"]): s.square - s["susceptibility"] for s in warm.sites if s.square is not None}
    for variable, (own, offset, rate) in scaled.pinned.items():
        at_top = warm.top if variable in warm.overlaps else (lambda e: e)
        sign = -1 if leading(rate)[0].could_extract_minus_sign() else 1
        if variable in warm.implicit:
            implicit[own] = sign * leading(scaled(at_top(warm.implicit[variable]).xreplace(closing)))[0]
            continue
        factor, power = leading(scaled((at_top(warm.updates[variable]).xreplace(closing) - offset) / rate))
        (updates if power <= 0 else implicit)[own] = factor if power >= 0 else S.Zero
    acting = depends(warm.normalization, {*warm.updates, *warm.implicit})
    energy, power = leading(scaled(warm.bare + (warm.normalization if acting else 0)))
    order = power + scaled.power
    return replace(
        warm,
        where={**warm.where, limit.parameter: sympy.oo},
        overlaps=tuple(images[q] for q in warm.overlaps),
        sites=tuple(sites),
        updates=updates,
        implicit=implicit,
        drive=of_order(warm.drive, order, warm.size),
        work={images[v]: of_order(value, order, warm.size) for v, value in warm.work.items()},
        bare=energy,
        normalization=S.Zero,
        poles=tuple(leading(scaled(pole))[0] for pole in warm.poles if depends(pole, warm.images)),
        outputs={name: _limit(scaled(value)) for name, value in warm.outputs.items()},
        images=images,
        anchors={v: offset - Top(v) for v, (_, offset, _) in scaled.pinned.items() if v in warm.overlaps},
        is_limit=True,
    )


def _limit(value: Expr) -> Expr:
    try:
        return limit_of(value)
    except ModelError:
        return S.NaN


def _frozen(site: Site, scaled: _Scaling) -> Site:
    """The site in units of its field. Its moments enter the rule."""
    if site.simple is None:
        raise _refusal(f"the prior of {site.unit} is not two opposite atoms or Gaussians, or one Gaussian")

    def term(value: Expr) -> tuple[Expr, Expr]:
        return leading(scaled(value)) if expanded(value) != 0 else (S.Zero, -sympy.oo)

    def at(value: Expr, order: Expr) -> Expr:
        factor, power = term(value)
        if power > order:
            raise _refusal(f"with this scaling, x times the free energy of {site.unit or 'the trace'} diverges")
        return factor if power == order else S.Zero

    a, b, (gamma, c) = term(site.coupling)[1] / 2, scaled.power, site.simple
    simple = at(gamma, b - 2 * a), at(c, b - a)
    if simple == (0, 0):
        raise _refusal(f"with this scaling, x times the free energy of {site.unit or 'the trace'} vanishes")
    weight = term(site.weight)[0]
    orders = {"free": b, "overlap": 2 * (b - a), "susceptibility": b - 2 * a, "drive": 2 * b}
    scaled.rule |= {site[name]: LARGE**order * site[name] for name, order in orders.items()}
    scaled.rule |= {mean: LARGE ** (b - a) * mean for mean in site["means"]}
    scaled.rule |= {bend: LARGE ** (b - 2 * a) * bend for bend in site["curvatures"]}
    field = tuple((at(w, S.Zero), at(mean, a), at(variance, 2 * a)) for w, mean, variance in site.field)
    coupling = at(site.coupling, 2 * a)
    return Site(site.name, site.unit, weight, S.Zero, field, coupling, simple=simple, frozen=True)


def _refusal(reason: str) -> ModelError:
    return ModelError(f"cannot take the zero-temperature limit with broken symmetry: {reason}")
