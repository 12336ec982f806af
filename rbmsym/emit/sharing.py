"""Arithmetic as Python statements in which nothing is computed twice.

`sympy.cse` rebuilds and sorts each expression that it touches, which would be a fifth of the time to derive a model.
Here a node is a number, and the pair of operands that most sums or products hold is taken out, until none repeats.
"""

import heapq
import itertools
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from sympy import Expr, Mul, S, Symbol

from rbmsym.emit.printer import python
from rbmsym.symbolic.averages.terms import symbols_in

_SUM, _PRODUCT, _LEAF = "+", "*", "leaf"
_INVERSE, _SQUARE, _ROOT = "1/{}", "{}**2", "xp.sqrt({})"
_Signed = tuple[int, int]  # a node and its sign
_Pair = tuple[str, int, int, int]  # an operation, two nodes and their relative sign


class Statement(NamedTuple):
    text: str
    needs: frozenset[Symbol]


def shared(steps: Mapping[Symbol, Expr], names: Iterator[Symbol]) -> dict[Symbol, Statement]:
    """A statement for each step, and one for each part that occurs twice, which takes the next of `names`."""
    graph = _Graph()
    values = {symbol: graph.add(step) for symbol, step in steps.items()}
    graph.share_pairs()
    return _Writer(graph, names).statements({symbol: graph.resolved(*value) for symbol, value in values.items()})


class _Graph:
    """Each node has an operation and its operands, {node: sign}. Only the operands of a sum have a sign."""

    def __init__(self) -> None:
        self.nodes: list[tuple[str, dict[int, int]]] = []
        self.leaves: dict[int, Expr] = {}
        self._numbers: dict[tuple[object, ...], int] = {}
        self._added: dict[Expr, _Signed] = {}

    def add(self, expression: Expr) -> _Signed:
        if expression not in self._added:
            if expression.is_Add:
                found = self._sum(expression)
            else:
                found = self._product(expression) if expression.is_Mul or _is_plain_power(expression) else None
            self._added[expression] = found or self._leaf(expression)
        return self._added[expression]

    def resolved(self, node: int, sign: int) -> _Signed:
        """Past the sums and products of one operand."""
        operation, operands = self.nodes[node]
        if operation in (_SUM, _PRODUCT) and len(operands) == 1:
            ((inner, turn),) = operands.items()
            return self.resolved(inner, sign * turn)
        return node, sign

    def share_pairs(self) -> None:
        holders: defaultdict[_Pair, set[int]] = defaultdict(set)
        for node, (operation, operands) in enumerate(self.nodes):
            for (a, s), (b, t) in itertools.combinations(operands.items(), 2):
                holders[operation, a, b, s * t].add(node)
        queue = sorted((-len(nodes), pair) for pair, nodes in holders.items() if len(nodes) > 1)
        while queue:
            count, pair = heapq.heappop(queue)
            for changed in self._take_out(pair, holders) if -count == len(holders[pair]) else [pair]:
                if len(holders[changed]) > 1:
                    heapq.heappush(queue, (-len(holders[changed]), changed))

    def _take_out(self, pair: _Pair, holders: defaultdict[_Pair, set[int]]) -> set[_Pair]:
        """Give the pair a node of its own, and return the pairs that this node forms."""
        operation, first, second, relative = pair
        new, formed = len(self.nodes), set()
        self.nodes.append((operation, {first: 1, second: relative}))
        for node in holders.pop(pair):
            operands = self.nodes[node][1]
            gone = {part: operands.pop(part) for part in (first, second)}
            for other, sign in operands.items():
                for part, turn in gone.items():
                    holders[operation, min(other, part), max(other, part), sign * turn].remove(node)
                formed.add(joined := (operation, other, new, sign * gone[first]))
                holders[joined].add(node)
            operands[new] = gone[first]
        return formed

    def _node(self, operation: str, *operands: _Signed) -> int:
        key = (operation, *sorted(operands))
        if key not in self._numbers:
            self._numbers[key] = len(self.nodes)
            self.nodes.append((operation, dict(sorted(operands))))
        return self._numbers[key]

    def _leaf(self, expression: Expr) -> _Signed:
        if expression.is_Rational and expression.p < 0:
            return self.add(-expression)[0], -1
        self.leaves[len(self.nodes)] = expression
        self.nodes.append((_LEAF, {}))
        return len(self.nodes) - 1, 1

    def _sum(self, expression: Expr) -> _Signed | None:
        parts = dict(map(self.add, expression.args))
        if len(parts) < len(expression.args):
            return None
        sign = parts[min(parts)]
        return self._node(_SUM, *((node, sign * turn) for node, turn in parts.items())), sign

    def _product(self, expression: Expr) -> _Signed | None:
        sign, factors = 1, []
        for factor in Mul.make_args(expression):
            base, power = factor.args if _is_plain_power(factor) else (factor, S.One)
            node, turn = self.add(base)
            if power.q == 2:
                node, turn = self._node(_ROOT, (self._node(_SUM, (node, -1)) if turn < 0 else node, 1)), 1
            sign *= turn ** abs(power.p)
            node = self._node(_INVERSE, (node, 1)) if power.p < 0 else node
            # By squaring: NumPy takes twenty times as long over any other power.
            for place, bit in enumerate(reversed(f"{abs(power.p):b}")):
                node = self._node(_SQUARE, (node, 1)) if place else node
                factors += [(node, 1)] if bit == "1" and factor is not S.NegativeOne else []
        if len(set(factors)) < len(factors):
            return None
        return factors[0][0] if len(factors) == 1 else self._node(_PRODUCT, *factors), sign


def _is_plain_power(expression: Expr) -> bool:
    return bool(expression.is_Pow and expression.exp.is_Rational and expression.exp.q <= 2)


class _Writer:
    def __init__(self, graph: _Graph, names: Iterator[Symbol]) -> None:
        self._graph, self._fresh = graph, names
        self._names = {node: leaf for node, leaf in graph.leaves.items() if leaf.is_Symbol}
        self._needs: set[Symbol] = set()

    def statements(self, values: Mapping[Symbol, _Signed]) -> dict[Symbol, Statement]:
        uses: Counter[int] = Counter()
        waiting = [node for node, _ in values.values()]
        while waiting:
            uses[node := waiting.pop()] += 1
            waiting += [part for part, _ in self._operands(node)] if uses[node] == 1 else []
        own = {node: symbol for symbol, (node, sign) in reversed(list(values.items())) if sign > 0}
        plain = {node for node, leaf in self._graph.leaves.items() if leaf.is_Symbol or leaf.is_Integer}
        named = {node: own.get(node) or next(self._fresh) for node in sorted(uses.keys() - plain) if uses[node] > 1}
        self._names |= named
        found = {}
        for symbol, (node, sign) in {**values, **{name: (node, 1) for node, name in named.items()}}.items():
            self._needs = set()
            text = self._written(node, sign) if named.get(node) is symbol else self._text(node, sign)
            found[symbol] = Statement(f"{symbol.name} = {text}", frozenset(self._needs))
        return found

    def _operands(self, node: int) -> list[_Signed]:
        return [self._graph.resolved(*operand) for operand in self._graph.nodes[node][1].items()]

    def _text(self, node: int, sign: int = 1) -> str:
        if node not in self._names:
            return self._written(node, sign)
        self._needs.add(self._names[node])
        return "-" * (sign < 0) + str(self._names[node].name)

    def _factor(self, node: int, sign: int = 1) -> str:
        text = self._text(node, sign)
        is_call = self._graph.nodes[node][0] == _ROOT and sign > 0
        return text if text.isidentifier() or text.isdigit() or is_call else f"({text})"

    def _written(self, node: int, sign: int) -> str:
        operation, operands, minus = self._graph.nodes[node][0], self._operands(node), "-" * (sign < 0)
        if operation == _LEAF:
            self._needs |= symbols_in(self._graph.leaves[node])
            return f"-{self._factor(node)}" if minus else python(self._graph.leaves[node])
        if operation == _SUM:
            parts = sorted(((part, sign * turn) for part, turn in operands), key=lambda part: -part[1])
            texts = (("+ " if turn > 0 else "- ") + self._term(part) for part, turn in parts[1:])
            return " ".join(["-" * (parts[0][1] < 0) + self._term(parts[0][0]), *texts])
        if operation == _PRODUCT:
            below = [part for part in operands if self._is_inline(part[0], _INVERSE)]
            above = [self._factor(*part) for part in operands if part not in below]
            divisors = (self._factor(*self._operands(part)[0]) for part, _ in below)
            return minus + "/".join(["*".join(above) or "1", *divisors])
        return minus + operation.format((self._text if operation == _ROOT else self._factor)(*operands[0]))

    def _term(self, node: int) -> str:
        is_sum = self._is_inline(node, _SUM) or self._is_inline(node, _LEAF)
        return self._factor(node) if is_sum else self._text(node)

    def _is_inline(self, node: int, operation: str) -> bool:
        return node not in self._names and self._graph.nodes[node][0] == operation
