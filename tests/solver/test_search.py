"""Every sheet is found, whatever the units and the order of the variables."""

from functools import cache

import numpy as np
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from sympy import Integer, cosh, exp, log, sqrt, symbols

import rbmsym
from rbmsym.language import (
    Model,
    average,
    coexistence,
    gaussian,
    instability,
    positive,
    real,
    spinodal,
    vanishing,
)

seeded = settings(derandomize=True, database=None, deadline=None, phases=[Phase.generate])
m, n, q, r, z, a, b = symbols("m n q r z a b")


def sk(m, q, r, J0, beta):
    phi = beta**2 * (1 - q) ** 2 / 4 - beta * J0 * m**2 / 2 + average(log(2 * cosh(beta * (J0 * m + sqrt(q) * z))), z)
    return (
        phi,
        {"P": ("m", "q"), "SG": ("m",), "F": ()},
        instability("SG", symbols("m")),
        [(0.5, 2), (1.5, 2), (0.5, 0.5)],
    )


def hopfield(m, q, r, alpha, beta):
    gap = 1 - beta * (1 - q)
    phi = -beta * m**2 / 2 - alpha * beta**2 * r * (1 - q) / 2 - alpha / 2 * (beta + log(gap) - beta * q / gap)
    phi += average(log(2 * cosh(beta * (m + sqrt(alpha * r) * z))), z)
    return phi, {"SG": ("m",), "R": ()}, spinodal("R"), [(0.02, 3), (0.08, 3), (0.2, 3)]


def blume_capel(m, q, r, D, beta):
    phi = -beta * m**2 / 2 + log(1 + 2 * exp(-beta * D) * cosh(beta * m))
    return phi, {"P": ("m",), "F": ()}, coexistence("F"), [(0.3, 5), (0.47, 5), (0.51, 5), (0.9, 5)]


def answers(family, powers=(0, 0, 0, 0, 0), order=(0, 1, 2)):
    """The sheets at some points and the crossings of a line, in the original units."""
    units = dict(zip((m, q, r, a, b), (Integer(10) ** power for power in powers), strict=True))
    phi, branches, line, points = family(*(symbol / unit for symbol, unit in units.items()))
    variables = [v for v in ((m, q, r)[k] for k in order) if phi.has(v)]
    solver = rbmsym.load(
        Model(
            phi,
            parameters={a: positive(), b: positive()} if order[0] else {b: positive(), a: positive()},
            priors={z: gaussian()} if phi.has(z) else {},
            order=variables,
            overlaps=[v for v in variables if v != m],
            branches={name: vanishing(*(v for v in variables if v.name in held)) for name, held in branches.items()},
            lines={"line": line},
        )
    )

    def row(result):
        values = [float(result[v.name] / units[v]) for v in (m, q, r, a) if v.name in result.as_dict()]
        return (result.branch, sorted(result.unstable)), [*values, result.phi]

    given = [{"a": float(x * units[a]), "b": float(y * units[b])} for x, y in points]
    results = [*(solver.solve(**values) for values in given), solver.line("line", "a", b=given[0]["b"])]
    return [row(one) for result in results for one in (result, *result.others)]


@pytest.mark.parametrize("family", [sk, hopfield, blume_capel])
@settings(seeded, max_examples=3)
@given(st.tuples(*[st.sampled_from([15, -15, 9, -9, 4, -4, 0])] * 5), st.permutations([2, 1, 0]))
def test_no_answer_depends_on_the_units_or_the_order_of_the_variables(family, powers, order):
    plain, scaled = cache_of_answers(family), answers(family, powers, order)
    assert [names for names, _ in scaled] == [names for names, _ in plain]
    for (_, values), (_, expected) in zip(scaled, plain, strict=True):
        assert values == pytest.approx(expected, rel=1e-8, abs=1e-11)


cache_of_answers = cache(answers)


@pytest.mark.parametrize(
    ("family", "powers", "order"), [(blume_capel, (-4, 0, 0, -9, 0), (2, 1, 0)), (sk, (4, -15, 0, -15, 9), (0, 2, 1))]
)
def test_units_in_which_a_term_or_a_root_is_far_below_one(family, powers, order):
    for (names, values), (plain, expected) in zip(
        answers(family, powers, order), cache_of_answers(family), strict=True
    ):
        assert (names, values) == (plain, pytest.approx(expected, rel=1e-8, abs=1e-11))


@cache
def wells(dimensions):
    """A spin with three states, at the places (x, y) with the weights exp(h), in a mean field."""
    (beta,), places, fields = (
        symbols("beta,"),
        np.reshape(symbols("x1 y1 x2 y2 x3 y3"), (3, 2))[:, :dimensions],
        symbols("h1:4"),
    )
    order = np.array([m, n][:dimensions])
    phi = -beta * (order @ order) / 2 + log(
        sum(exp(beta * (h + order @ x - x @ x / 2)) for h, x in zip(fields, places, strict=True))
    )
    parameters = {beta: positive()} | {symbol: real() for symbol in (*places.ravel(), *fields)}
    return rbmsym.load(Model(phi, parameters=parameters, priors={}, order=tuple(order)))


def maxima(beta, places, fields, beside):
    """By plain iteration, which can end only on a stable root, from a grid and from `beside`. The best comes first."""
    axes = [np.linspace(low, high, 15) for low, high in zip(places.min(axis=0), places.max(axis=0), strict=True)]
    u = np.hstack([np.array(np.meshgrid(*axes)).reshape(len(axes), -1), places.T, beside])
    for _ in range(3000):
        exponents = beta * ((fields - (places**2).sum(axis=1) / 2)[:, None] + places @ u)
        weights = np.exp(exponents - np.logaddexp.reduce(exponents))
        u, before = places.T @ weights, u
        if abs(u - before).max() < 1e-13:
            break
    phi = np.logaddexp.reduce(exponents) - beta * (u**2).sum(axis=0) / 2
    kept = np.unique(u.round(7) + 0, axis=1, return_index=True)[1]
    return u[:, kept[np.argsort(-phi[kept])]].T


@pytest.mark.parametrize("dimensions", [1, 2])
@settings(seeded, max_examples=4)
@given(st.integers(0, 2**32 - 1))
def test_the_sheets_and_the_equilibrium_are_those_of_a_search_by_brute_force(dimensions, seed):
    random, count = np.random.default_rng(seed), 40
    beta, places, fields = (
        10 ** random.uniform(0, 2, count),
        random.normal(size=(3, dimensions, count)),
        random.normal(size=(3, count)) / 10,
    )
    values = {f"{axis}{k + 1}": places[k, j] for k in range(3) for j, axis in enumerate("xy"[:dimensions])}
    result = wells(dimensions).solve(beta=beta, **values, **{f"h{k + 1}": fields[k] for k in range(3)})
    counts = set()
    for k in range(count):
        found = [[one[name][k] for name in "mn"[:dimensions]] for one in (result, *result.others) if one.converged[k]]
        expected = maxima(beta[k], places[..., k], fields[:, k], np.transpose(found) + 1e-4)
        assert found[0] == pytest.approx(expected[0], abs=1e-6)
        assert np.array(sorted(found)) == pytest.approx(np.array(sorted(expected.tolist())), abs=1e-6)
        counts.add(len(found))
    assert counts == {1, 2, 3}
