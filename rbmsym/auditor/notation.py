"""What the names and the brackets of a printed equation mean in one model."""

import re

import sympy
from sympy import Expr, Function, S, Symbol

from rbmsym.auditor.tilts import quenched_mean
from rbmsym.auditor.typography import spelled
from rbmsym.errors import InputError
from rbmsym.language.averages import Average, Cumulant
from rbmsym.language.model import Model
from rbmsym.language.priors import LogPartition, binary, gaussian
from rbmsym.spelling import read_name
from rbmsym.symbolic.averages.terms import derivative, split_powers, symbols_in, terms

HIGHEST_MOMENT = 8
_LAWS = {"normal": gaussian(), "gaussian": gaussian(), "N(0,1)": gaussian(), "binary": binary(), "±1": binary()}


class Neglected(Function):  # type: ignore[misc]
    """O(x) as Neglected(x, 0) and o(x) as Neglected(x, 1)."""


class Weight(Function):  # type: ignore[misc]
    """Weight(x, exponent): the effective single-site weight exp(exponent) of the unit x."""


class Notation:
    """The model's names, and those that the user defines as the text is read."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.priors = dict(model.priors)
        phi = model.phi + model.normalization
        self._fixed = {s.name: s for s in (*model.parameters, *model.variables)}
        self._fixed |= {span.inverse: 1 / s for s, span in model.parameters.items() if span.inverse}
        random = {s.name: s for s in model.priors}
        self.names: dict[str, Expr] = {"phi": phi, "phi_bare": model.phi, **model.outputs, **random, **self._fixed}
        self._sites: list[Cumulant] = sorted(phi.atoms(Cumulant), key=str)
        self._planted = {x for node in phi.atoms(Average) for x in node.variables}

    def define(self, name: str, value: Expr) -> None:
        if not re.fullmatch(r"[A-Za-z]\w*", word := spelled(name)) or re.search(r"[-+/^()<>\s]", name.strip()):
            raise InputError(f"{name.strip()} cannot be defined: put a single new name on the left")
        if word in self._fixed:
            raise InputError(f"{word} belongs to the model and cannot be defined: write = to test it")
        self.names[word] = value

    def declare(self, name: str, law: str) -> None:
        """A further random variable, independent of all others."""
        symbol, known = Symbol(spelled(name)), {key.lower(): value for key, value in _LAWS.items()}
        if (prior := known.get(law.lower().replace(" ", ""))) is None:
            raise InputError(f"a random variable is declared as `g ~ normal` or `eps ~ binary`, not as {law.strip()}")
        if self.priors.get(symbol, prior) != prior:
            raise InputError(f"{symbol} already has another law: choose a new name")
        self.define(name, symbol)
        self.priors[symbol] = prior

    def weight(self, unit: Expr) -> Expr:
        site = self._site(unit)
        return Weight(unit, -site.quadratic * unit**2 / 2 + site.field * unit)

    def bracket(self, body: Expr, index: str) -> Expr:
        """⟨body⟩ is thermal if a unit stands in it, and else quenched."""
        inner = {node.unit for node in body.atoms(Cumulant)} & self._planted
        units = sorted(({site.unit for site in self._sites} & symbols_in(body)) - inner, key=str)
        if not units:
            return self.quenched(body, "" if "|" in index or spelled(index) == "0" else index)
        unit, label = units[0], spelled(index.partition("|")[0])
        if len(units) > 1:
            raise InputError(f"a thermal average holds one unit, not {' and '.join(map(str, units))}")
        if label not in ("", "0", unit.name):
            if unit in self._planted:
                return self.quenched(body, index)
            raise InputError(f"the unit {unit} stands in an average over {index}: it needs a thermal ⟨ ⟩, or a hat")
        site = self._site(unit, alone=label == unit.name and "|" not in index)
        return _thermal(body, unit, site.quadratic, S.Zero if label == "0" else site.field)

    def quenched(self, body: Expr, index: str) -> Expr:
        """The mean over the priors of the variables in `index`, or of all that `body` holds."""
        listed = [self.names[read_name(spelled(name), self.names, "name")] for name in index.split(",") if index]
        if constant := [name for name in listed if symbols_in(name).isdisjoint(self.priors)]:
            raise InputError(f"{constant[0]} is not random, so nothing can be averaged over it")
        variables = {x for part in listed or [body] for x in symbols_in(part) if x in self.priors} & symbols_in(body)
        if unknown := [x for x in variables if isinstance(self.priors[x], LogPartition)]:
            raise InputError(f"{unknown[0]} is given by its log-partition function: it has only thermal averages")
        return quenched_mean(body, variables, self.priors)

    def _site(self, unit: Expr, alone: bool = False) -> Cumulant:
        """The unit's term in the free energy: the one with a field, or with `alone` the one without, if any."""
        sites = [site for site in self._sites if site.unit == unit]
        sites = [site for site in sites if (site.field == 0) == alone] or sites
        if not sites:
            units = ", ".join(sorted({site.unit.name for site in self._sites})) or "none"
            raise InputError(f"{unit} is not a unit with a single-site weight. The units of this model are: {units}")
        if len(sites) > 1:
            raise InputError(f"{unit} has several weights in this model: write the average as E[f exp(…)]/E[exp(…)]")
        return sites[0]


def _thermal(body: Expr, unit: Symbol, quadratic: Expr, field: Expr) -> Expr:
    """By ⟨xⁿ⁺¹⟩ = K₁⟨xⁿ⟩ + ∂ₕ⟨xⁿ⟩."""
    h = sympy.Dummy()
    mean = Cumulant(sympy.core.symbol.Str(unit.name), 1, quadratic, h)
    moments, result = [S.One], S.Zero
    for monomial, factor in terms(body, {unit}).items():
        powers, rest = split_powers(monomial, {unit})
        if rest != 1 or (order := powers.get(unit, 0)) > HIGHEST_MOMENT:
            raise InputError(f"a thermal average takes a polynomial in {unit}, of degree {HIGHEST_MOMENT} at most")
        while len(moments) <= order:
            moments.append(mean * moments[-1] + derivative(moments[-1], h))
        result += factor * moments[order].xreplace({h: field})
    return result
