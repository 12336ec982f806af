"""Rows of formulas as Python functions. The means over one field become an inner function and a call of `average`."""

import textwrap
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import sympy
from sympy import Add, Expr, Mul, S, Symbol

from rbmsym.emit.beacons import beacons, kinks
from rbmsym.emit.docstrings import COLUMNS, docstring
from rbmsym.emit.functions import _guarded, _parameters
from rbmsym.emit.program import Program
from rbmsym.emit.standalone.printer import NotCarriedError, Plain, listing
from rbmsym.emit.standalone.series import taylor
from rbmsym.language.averages import Average, Cumulant
from rbmsym.language.densities import DISTANCE, Density
from rbmsym.language.priors import FIELD, Prior
from rbmsym.language.size import quoted
from rbmsym.language.special import Kink, LogCosh, Regular, Tanh, log_sum_exp
from rbmsym.notation.wrapping import broken, flat
from rbmsym.symbolic.averages import units
from rbmsym.symbolic.averages.brackets import gaussian_field
from rbmsym.symbolic.averages.composites import Composite
from rbmsym.symbolic.averages.extrema import Extremal, Least
from rbmsym.symbolic.averages.kinks import is_delta, root_of
from rbmsym.symbolic.averages.means import GaussianMean, KinkMean
from rbmsym.symbolic.averages.states import StateMean
from rbmsym.symbolic.averages.terms import depends, derivative, nodes, rebuilt, symbols_in
from rbmsym.symbolic.equations import fresh

Values = Mapping[Symbol, Expr]
_LONG = 40  # operations in the integrands of one field, from which their common parts are named


class Functions:
    """Those of one file. `taken` holds every name of the model and of its rows."""

    def __init__(self, priors: Mapping[Symbol, Prior], taken: Iterable[str]) -> None:
        self.priors, self.taken = priors, set(taken) - set(map(str, priors))  # a random variable is in no formula
        self.tolerance = fresh("tolerance", self.taken).name
        self.printer = Plain(frozenset(self.taken))
        self._orders: dict[Symbol, int] = {}
        self._densities: dict[Symbol, None] = {}

    def define(self, name: str, arguments: Sequence[Symbol], doc: str, rows: Values, result: "Result") -> str:
        scope = Scope(self, rows, self.taken, 1)
        head = wrapped(f"def {name}(", listing([*map(str, arguments), f"{self.tolerance}=1e-11"]), "):", 0)
        return f"{head}\n{docstring(doc)}{scope.body(result)}"

    def cumulants(self, unit: Symbol, order: int) -> str:
        """The name of the function that gives those of a unit, which will reach this order."""
        self._orders[unit] = max(order, self._orders.get(unit, 0))
        return str(fresh(f"cumulants_{unit}", self.taken))

    def pieces(self, unit: Symbol) -> str:
        """The call that gives the density of this variable."""
        self._densities[unit] = None
        return f"{fresh(f'prior_of_{unit}', self.taken)}({', '.join(map(str, self._parameters(unit)))})"

    def called(self) -> list[str]:
        """The texts of the functions that those defined so far call, but for the carried ones."""
        texts = [self._of_unit(unit, order) for unit, order in self._orders.items()]
        texts += map(self._of_density, self._densities)
        return texts + [self._of_smooth(kind, *use) for kind, use in self.printer.smooth.items()]

    def _parameters(self, unit: Symbol) -> list[Symbol]:
        return _parameters(Cumulant(sympy.core.symbol.Str(unit.name), 0, 0, 0), self.priors)

    def _of_unit(self, unit: Symbol, order: int) -> str:
        parameters = self._parameters(unit)
        program = Program({*map(str, parameters), *self.printer.called.values()})
        quadratic, h = program.fresh("A"), program.fresh("h")
        head = f"def {self.cumulants(unit, order)}({', '.join(map(str, (quadratic, h, *parameters)))}):\n"
        doc = f"log E exp(-{quadratic} {unit}²/2 + {h} {unit}) over the prior of {unit}, and its derivatives in {h}."
        if isinstance(prior := self.priors[unit], Density):
            call = self.printer.call("density_cumulants", self.pieces(unit), quadratic.name, h.name, str(order))
            return head + docstring(doc) + wrapped("return ", call, "", 1)
        value = program.add(units.log_partition(prior, quadratic, program.add).xreplace({FIELD: h}), "K0")
        return head + docstring(doc) + self._derivatives(program, value, h, order, [*parameters, quadratic], 1)

    def _derivatives(
        self, program: Program, value: Expr, x: Symbol, order: int, others: list[Symbol], depth: int
    ) -> str:
        """The body of a function that returns a value of the program and its derivatives in x."""
        values = [program.partial(value, {x: n}) for n in range(order + 1)]
        rule = {s: program.fresh(f"K{n}") for n, s in enumerate(values) if n and s in program.steps}
        steps = {rule.get(s, s): step.xreplace(rule) for s, step in program.steps.items()}
        scope = Scope(self, steps, map(str, (*others, x)), depth)
        return scope.body(Result("[]", [[("", v.xreplace(rule)) for v in values]]))

    def _of_density(self, unit: Symbol) -> str:
        prior, y = self.priors[unit], fresh("y", self.taken)
        assert isinstance(prior, Density)
        rows = (
            listing([*map(self.printer, ends), f"lambda {y}: {self.printer(logarithm.xreplace({DISTANCE: y}))}"])
            for *ends, logarithm in prior.pieces
        )
        doc = f"The prior of {unit} in pieces: an end, a direction, a length and the logarithm at the distance {y}."
        body = wrapped("return [", listing([f"({row})" for row in rows]), "]", 1)
        return f"def {self.pieces(unit)}:\n{docstring(doc)}{body}"

    def _of_smooth(self, kind: type[Regular], name: str, order: int) -> str:
        program = Program({"order", "closed", *self.printer.called.values()})
        value = program.add(kind.formula.xreplace({Regular.ARGUMENT: (w := program.fresh("w"))}), "K0")
        typed = kind.typed.xreplace({Regular.ARGUMENT: sympy.sqrt(w) if kind.one_sided else w})
        doc = docstring(f"A derivative of {typed}, which is smooth at {w} = 0.")
        radius, series = taylor(kind.formula)
        call = self.printer.call(
            "near_zero", "order", w.name, "closed", repr(radius), f"[{listing([*map(repr, series)])}]"
        )
        closed = f"    def closed({w}):\n{self._derivatives(program, value, w, order, [], 2)}"
        return f"def {name}(order, {w}):\n{doc}{closed}\n\n{wrapped('return ', call, '', 1)}"


class Result(NamedTuple):
    """What a function returns: one or more lists between `brackets`, each value in them after its own text."""

    brackets: str
    lists: Sequence[Sequence[tuple[str, Expr]]]


@dataclass
class _Site:
    """Means that share their variables: `members` gives each under its name, as a sum of weights times means."""

    variables: tuple[Symbol, ...]
    members: dict[Symbol, Expr] = field(default_factory=dict)


class Scope:
    """The body of one function. A row is written when it is first needed, and so is a site with all of its means."""

    def __init__(self, functions: Functions, rows: Values, taken: Iterable[str], depth: int) -> None:
        self._functions, self._print, self._depth = functions, functions.printer, depth
        self._taken = {*taken, *map(str, rows)}
        self._rows: dict[Symbol, Expr | _Site] = {}
        self._names: dict[Expr, Symbol] = {}
        self._sites: dict[tuple[object, ...], _Site] = {}
        self._levels: dict[Symbol, int] = {}  # how many averages must be taken, one after another, to reach it
        self._lines: list[str] = []
        self._written: set[Symbol] = set()
        for symbol, value in rows.items():
            self.define(symbol, value)

    def fresh(self, hint: str) -> Symbol:
        self._taken.add((symbol := fresh(hint, {*self._taken, *self._print.called.values()})).name)
        return symbol

    def define(self, symbol: Symbol, value: Expr) -> Symbol:
        if (shallow := self._hoisted(value, symbol)) != symbol:
            self._rows[symbol], self._levels[symbol] = shallow, self._level(shallow)
        return symbol

    def body(self, result: Result, is_shared: bool = False) -> str:
        values = [self._hoisted(value) for items in result.lists for _, value in items]
        if is_shared and sympy.count_ops(values) > _LONG:
            common, values = sympy.cse(values, (self.fresh(f"x{k}") for k in range(1 << 30)), order="none")
            self._rows |= dict(common)
        self._write([symbol for symbol in self._rows if symbol in self._needed(values)])
        printed = map(self._print, values)
        lists = [listing([text + next(printed) for text, _ in items]) for items in result.lists]
        opening, closing = result.brackets[0], result.brackets[1]
        if len(lists) == 1:
            self._statement(f"return {opening}", lists[0], closing)
        else:
            self._statement("return ", listing([opening + text + closing for text in lists]))
        return "\n".join(self._lines).strip("\n").replace("\n\n\n", "\n\n")

    def _needed(self, values: Iterable[Expr]) -> set[Symbol]:
        found, new = set[Symbol](), {s for value in values for s in symbols_in(value)}
        while new := (new - found) & self._rows.keys():
            found |= new
            new = {s for symbol in new for s in self._needs(symbol)}
        return found

    def _needs(self, symbol: Symbol) -> frozenset[Symbol]:
        row = self._rows[symbol]
        return symbols_in(sympy.Tuple(*row.members.values()) if isinstance(row, _Site) else row)

    def _level(self, value: Expr) -> int:
        return max((self._levels.get(symbol, 0) for symbol in symbols_in(value)), default=0)

    def _hoisted(self, value: Expr, name: Symbol | None = None) -> Expr:
        """`value` with a name in the place of each part that needs a statement of its own."""
        if isinstance(value, Least):
            return self._hoisted(value.there(value.args[0]), name)
        if isinstance(value, Composite):
            return self._hoisted(value.textbook(), name)
        if value in self._names or not value.args:
            return self._names.get(value, value)
        if isinstance(value, Average | GaussianMean) and not isinstance(value, KinkMean):
            self._names[value] = name = name or self.fresh("mean")
            variables = value.variables if isinstance(value, Average) else ()
            for x in (x for x in variables if x in self._functions.priors and kinks([value.args[0]], x)):
                raise NotCarriedError(f"a kink under the density of {x}")
            body = value.body if isinstance(value, Average) else value
            self._levels[name] = self._level(value) + 1
            site = self._sites.setdefault((variables, _shape(body, variables), self._levels[name]), _Site(variables))
            self._rows[name], site.members[name] = site, body
            return name
        if isinstance(value, Extremal):
            self._names[value] = name = name or self.fresh("u")
            self._rows[name], self._levels[name] = value, self._level(value)
            return name
        if isinstance(value, Cumulant):
            self._names[value] = name = name or self.fresh(f"K{value.order}")
            self._rows[name], self._levels[name] = value.func(*value.args[:2], *map(self._hoisted, value.args[2:])), 0
            self._levels[name] = self._level(self._rows[name])
            return name
        return rebuilt(value, [self._hoisted(part) for part in value.args])

    def _write(self, symbols: Iterable[Symbol]) -> None:
        for symbol in symbols:
            if symbol not in self._written:
                self._written.add(symbol)
                needs = self._needs(symbol)
                self._write([other for other in self._rows if other in needs])
                self._row(symbol, self._rows[symbol])

    def _row(self, symbol: Symbol, row: "Expr | _Site") -> None:
        if isinstance(row, _Site):
            self._written |= set(row.members)
            self._site(row)
        elif isinstance(row, Cumulant):
            same = {s: k for s, k in self._rows.items() if isinstance(k, Cumulant) and k.of_order(0) == row.of_order(0)}
            self._written |= set(same)
            names = {k.order: s.name for s, k in same.items()}
            function = self._functions.cumulants(row.unit, max(names))
            arguments = map(self._print, (*row.args[2:], *_parameters(row, self._functions.priors)))
            targets = ", ".join(names.get(n, "_") for n in range(max(names) + 1))
            self._statement(f"{targets}, *_ = {function}(", listing(list(arguments)), ")")
        elif isinstance(row, Extremal):
            body, bound, *ends = row.args
            u = self.fresh("v")
            slope = f"lambda {u}: {self._print(derivative(body, bound).xreplace({bound: u}))}"
            self._statement(f"{symbol} = ", self._print.call("minimiser", slope, *map(self._print, ends)))
        else:
            self._statement(f"{symbol} = ", self._print(row))

    def _statement(self, head: str, marked: str, tail: str = "") -> None:
        self._lines.append(wrapped(head, marked, tail, self._depth))

    def _site(self, site: _Site) -> None:
        name, bodies = self.fresh("site"), list(site.members.values())
        inner = Scope(self._functions, {}, self._taken, self._depth + 1)
        laws, normals, dips = list(map(self._law, site.variables)), list[Symbol](), list[Expr]()
        if _shape(bodies[0], site.variables):
            means = list(dict.fromkeys(node for body in bodies for node in nodes(body, GaussianMean)))
            opened = inner._states if isinstance(means[0], StateMean) else inner._field
            normals, integrands, dips, law = opened(means)
            bodies = [body.xreplace(dict(zip(means, integrands, strict=True))) for body in bodies]
            laws += [law] * len(normals)
        text = inner.body(Result("[]", [[("", value) for value in part] for part in (bodies, dips)]), True)
        head = f"def {name}({', '.join(map(str, (*site.variables, *normals)))}):"
        self._lines += ["", "    " * self._depth + head, text, ""]
        targets = ", ".join(map(str, site.members))
        head = f"{targets if len(site.members) > 1 else f'[{targets}]'} = {self._print.name('average')}("
        self._statement(head, listing([name.name, *laws, f"tolerance={self._functions.tolerance}"]), ")")

    def _law(self, x: Symbol) -> str:
        """Of a sign, or of a variable with a density. Every other prior has been written out."""
        if x not in self._functions.priors:
            return self._print.name("sign")
        return self._print.call("partial", self._print.name("density_law"), f"pieces={self._functions.pieces(x)}")

    def _field(self, means: Sequence[Expr]) -> tuple[list[Symbol], list[Expr], list[Expr], str]:
        """The normal variable, the integrands, their dips and the law, for means over one Gaussian field."""
        z, h = self.fresh("z"), self.fresh("h")
        centre, variance = means[0].args[-2:]
        self.define(h, value := gaussian_field(centre, variance, z))
        bodies = [mean.integrand(h) for mean in means]
        if deltas := [k for body in bodies for k in nodes(body, Kink) if is_delta(k) and depends(k, [h])]:
            raise NotCarriedError(f"the delta function at the curved kink {quoted(deltas[0].args[1])} = 0")
        dips, _, growing = beacons(bodies, h, self._functions.priors)
        options = ["reach=37"] * bool(growing)  # as far as float64 holds the Gaussian
        if conditions := kinks(bodies, h):
            places = []
            for condition in conditions:
                if (root := root_of(condition, h)) is None or nodes(root, (GaussianMean, Cumulant, Extremal)):
                    raise NotCarriedError(f"the kink at {quoted(condition)} = 0, which is not linear in its field")
                places.append(self._print((root - value.xreplace({z: S.Zero})) / derivative(value, z)))
            options.insert(0, f"kinks=[{listing(places)}]")
        law = self._print.name("kinked" if conditions else "normal")
        return [z], list(map(_guarded, bodies)), dips, self._print.call("partial", law, *options) if options else law

    def _states(self, means: Sequence[Expr]) -> tuple[list[Symbol], list[Expr], list[Expr], str]:
        """The same for a site with a few states: see `symbolic.averages.states`. P is the probability of a state."""
        states, variances = means[0].site
        normals = [self.fresh(f"z_{k + 1}") for k in range(len(variances))]
        noises = [sympy.sqrt(variance) * z for variance, z in zip(variances, normals, strict=True)]
        fields, logs = [], []
        for k, state in enumerate(states, 1):
            fields.append(h := self.define(self.fresh(f"h_{k}"), state.centre + Add(*map(Mul, state.loadings, noises))))
            logs.append(self.define(self.fresh(f"log_Z_{k}"), state.level + (LogCosh(h) if state.paired else h)))
        total = self.define(self.fresh("log_Z"), log_sum_exp(*logs))
        shares = [self.define(self.fresh(f"P_{k}"), sympy.exp(log - total)) for k, log in enumerate(logs, 1)]
        bodies = [
            Mul(*(P ** (p + n) * Tanh(h) ** n for P, h, (p, n) in zip(shares, fields, mean.powers, strict=True)))
            if mean.powers
            else total
            for mean in means
        ]
        dips = [1 + h**2 for h, state in zip(fields, states, strict=True) if state.paired and any(state.loadings)]
        dips += [1 + (a - b) ** 2 for k, a in enumerate(logs) for b in logs[:k]]
        return normals, bodies, dips, self._print.name("normal")


def _shape(body: Expr, variables: Sequence[Symbol]) -> object:
    """The field that all means in `body` share, if they can be averaged together with these variables. Else None."""
    means = nodes(body, GaussianMean)
    shapes = {tuple(map(tuple, m.site)) if isinstance(m, StateMean) else m.args[-2:] for m in means}
    if variables:
        inside = ([f for f in Mul.make_args(term) if nodes(f, GaussianMean)] for term in Add.make_args(body))
        is_linear = all(len(factors) < 2 and set(factors) <= set(means) for factors in inside)
        if not is_linear or any(
            isinstance(m, KinkMean | StateMean) or kinks([m.integrand(FIELD)], FIELD) for m in means
        ):
            return None
    return shapes.pop() if len(shapes) == 1 else None


def wrapped(head: str, marked: str, tail: str, depth: int) -> str:
    """A statement. `marked` comes from a printer, with the places where it may be broken."""
    if len(line := "    " * depth + head + flat(marked) + tail) <= COLUMNS:
        return line
    head, tail = (head, tail) if tail else (head + "(", ")")
    if len(head) > COLUMNS // 4:
        lines = broken(marked + tail, COLUMNS - 4 * depth - 4, len)
        return textwrap.indent("\n    ".join([head, *lines]), "    " * depth)
    lines = broken(marked + tail, COLUMNS - 4 * depth - len(head) - 1, len)
    return textwrap.indent(head + ("\n" + " " * len(head)).join(lines), "    " * depth)
