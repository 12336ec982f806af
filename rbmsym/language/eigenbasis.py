"""A model's matrices in terms of their eigenvalues.

A matrix with a symmetry, such as [[q, q_cross], [q_cross, q]], has eigenvectors that are numbers and eigenvalues that
are linear in its entries. These become the variables: the square root is then a root of each, and a phase in which the
units are alike is one in which some of them vanish. The entries are still reported, as outputs.
"""

import dataclasses
from collections.abc import Iterable, Mapping

import sympy
from sympy import Add, Expr, ImmutableMatrix, Matrix, S, Symbol

from rbmsym.language.averages import Average, Cumulant
from rbmsym.language.mistake import Mistake
from rbmsym.language.model import Model
from rbmsym.language.phases import Branch, Declared, Line, Vanishing, vanishing
from rbmsym.language.references import form_of
from rbmsym.language.vectors import VectorLogZ, flattened


def eigenvectors(matrix: ImmutableMatrix) -> Matrix | None:
    """Orthonormal columns, the uniform one first. None if they depend on the entries, or the matrix is diagonal."""
    symbols = flattened([matrix])
    if not matrix.is_square or not matrix.is_symmetric() or matrix.is_diagonal():
        return None
    first, second = (matrix.xreplace({s: S(base) ** (k + 1) for k, s in enumerate(symbols)}) for base in (7, -11))
    if not (first * second - second * first).is_zero_matrix:
        return None
    spaces = [sympy.GramSchmidt(vectors, orthonormal=True) for _, _, vectors in first.eigenvects()]
    spaces.sort(key=lambda space: -abs(sum(space[0])))
    basis = Matrix.hstack(*(v * sympy.sign(next(filter(None, v))) for space in spaces for v in space))
    return basis if (basis.T * matrix * basis).expand().is_diagonal() else None


class Eigenvalues:
    """`forms` gives each new variable in the entries, and `rule` each entry in the new variables."""

    def __init__(self, model: Model) -> None:
        self.forms: dict[Symbol, Expr] = {}
        self.rule: dict[Symbol, Expr] = {}
        self.bases: dict[int, Matrix] = {}
        self._new: dict[Symbol, Symbol] = {}
        named = {
            s for branch in model.branches.values() for form in getattr(branch, "forms", ()) for s in form.free_symbols
        }
        for matrix in model.matrices or ():
            if (basis := eigenvectors(matrix)) is None:
                continue
            self.bases.setdefault(matrix.rows, basis)
            old, values = flattened([matrix]), list(dict.fromkeys((basis.T * matrix * basis).expand().diagonal()))
            ends = ["plus", "minus"] if len(values) == 2 else list(map(str, range(1, len(values) + 1)))
            slopes = Matrix(values := values[: len(old)]).jacobian(old)
            is_regular = slopes.is_square and not slopes.free_symbols and slopes.det() != 0
            keeps_zeros = not named & set(old) or (Matrix(values) - slopes * Matrix(old)).is_zero_matrix
            if is_regular and keeps_zeros and not self.rule.keys() & old:
                stem = old[0].name.removesuffix("_cross")
                forms = {Symbol(f"{stem}_{end}"): value for end, value in zip(ends, values, strict=False)}
                self.rule |= sympy.solve([new - value for new, value in forms.items()], old)
                self.forms |= forms
                self._new |= dict(zip(old, forms, strict=True))

    def __call__(self, expression: Expr) -> Expr:
        """Polynomials in the entries are multiplied out: a trace becomes a short sum, and β q - β q_cross a product."""
        if isinstance(expression, sympy.Tuple):
            return sympy.Tuple(*map(self, expression))
        if not (entries := expression.free_symbols & self.rule.keys()):
            return expression
        terms = Add.make_args(expression)
        plain = [t for t in terms if t.is_polynomial(*entries) and not t.has(Average, Cumulant, VectorLogZ)]
        total = sympy.factor_terms(sympy.expand(Add(*plain).xreplace(self.rule), log=False), clear=False)
        return Add(total, *(term.func(*map(self, term.args)) for term in terms if term not in plain))

    def model(self, model: Model) -> Model:
        used = (*model.variables, *model.parameters)
        if taken := [s for s in self.forms if s in used or s.name in model.outputs]:
            raise Mistake(f"{taken[0]} names the eigenvalue {self.forms[taken[0]]}: rename yours", "order", taken[0])
        lists = ("order", "conjugate", "multipliers", "overlaps")
        entries = {s.name: s for s in (*model.order, *model.multipliers) if s in self.rule}
        changes = {name: self._symbols(getattr(model, name), name) for name in (*lists, "frozen")}
        return dataclasses.replace(
            model,
            phi=self(model.phi),
            normalization=self(model.normalization),
            tied=self._values(model.tied, "tied"),
            branches={name: self._branch(branch, model) for name, branch in model.branches.items()},
            lines={name: self._line(line) for name, line in model.lines.items()},
            outputs={name: self(value) for name, value in (entries | dict(model.outputs)).items()},
            limits=[
                dataclasses.replace(limit, scaling=self._values(limit.scaling, "limits")) for limit in model.limits
            ],
            matrices=None,
            **changes,  # type: ignore[arg-type]
        )

    def _symbols(self, symbols: Iterable[Symbol], field: str) -> tuple[Symbol, ...]:
        symbols = tuple(symbols)
        for symbol in (s for s in symbols if s in self.rule):
            if missing := sorted(self.forms[self._new[symbol]].free_symbols - set(symbols), key=str):
                raise Mistake(f"{field} names {symbol} but not {missing[0]}: give the whole matrix", field, symbol)
        return tuple(self._new.get(symbol, symbol) for symbol in symbols)

    def _values(self, values: Mapping[Symbol, Expr], field: str) -> dict[Symbol, Expr]:
        return {new: self(self.forms.get(new, new).xreplace(values)) for new in self._symbols(values, field)}

    def _branch(self, branch: Branch, model: Model) -> Branch:
        if not isinstance(branch, Vanishing):
            return Declared(branch.margin, self._values(branch.values, "branches"))
        variables = self._symbols(model.variables, "order")
        forms = [self(form).expand() for form in branch.forms]
        if not forms or not all(form.free_symbols <= set(variables) and form.is_polynomial() for form in forms):
            return branch
        rows = Matrix(forms).jacobian(variables).rref()[0] * Matrix(variables)
        return vanishing(*(row for row in rows if row != 0))

    def _line(self, line: Line) -> Line:
        if line.kind != "instability":
            return line
        return dataclasses.replace(line, subject=str(self(form_of(line.subject)).expand().as_coeff_Mul()[1]))
