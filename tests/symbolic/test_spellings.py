"""Free energies drawn from the grammar of the language and respelled, against direct integration.

A term is drawn as a pair: one of its spellings in SymPy, and a NumPy function that integrates it on a fixed grid, cut
at its kinks, with no code of rbmsym. Sources j·m + k·q then make a chosen point stationary, and the generated equations
must return that point. benchmarks/spellings.py runs `verdict` on thousands of seeds.
"""

import itertools
import random
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pytest
import sympy as sp
from scipy import special
from scipy.optimize import brentq
from sympy import Abs, Heaviside, Max, Min, Rational, cosh, erf, erfc, exp, log, sign, sinh, sqrt, tanh

import rbmsym
from rbmsym.language import Model, average, gaussian, log_z, mixture, real
from rbmsym.language import gaussian_tail as H


class Shape(NamedTuple):
    """A function of one field: its values, its spellings, its kinks, and other places where it needs a finer grid."""

    value: Callable
    spellings: Callable
    kinks: tuple = ()
    bounded: bool = False
    fine: tuple = ()


def softplus(x):
    return np.logaddexp(0, x)


def sinhc(x):
    return np.where(x == 0, 1, np.sinh(x) / np.where(x == 0, 1, x))


def langevin(x):
    return np.where(abs(x) < 0.01, x / 3 - x**3 / 45 + 2 * x**5 / 945, 1 / np.tanh(x + 1e-300) - 1 / (x + 1e-300))


half, root2 = Rational(1, 2), sqrt(2)
graded = tuple(side * 0.3**k for k in range(1, 22) for side in (1, -1))
SHAPES = [
    Shape(
        lambda x: np.logaddexp(x, -x),
        lambda x: [
            log(2 * cosh(x)),
            log(exp(x) + exp(-x)),
            -log(sp.sech(x) / 2),
            log(1 + exp(2 * x)) - x,
            Abs(x) + log(1 + exp(-2 * Abs(x))),
            log(2 + 2 * cosh(2 * x)) / 2,
            log(2) - log(1 - tanh(x) ** 2) / 2,
        ],
    ),
    Shape(softplus, lambda x: [log(1 + exp(x)), x + log(1 + exp(-x)), -log((1 - tanh(x / 2)) / 2)]),
    Shape(
        np.tanh,
        lambda x: [tanh(x), sinh(x) / cosh(x), (exp(2 * x) - 1) / (exp(2 * x) + 1), 1 - 2 / (1 + exp(2 * x))],
        bounded=True,
    ),
    Shape(special.expit, lambda x: [1 / (1 + exp(-x)), exp(x) / (1 + exp(x)), (1 + tanh(x / 2)) / 2], bounded=True),
    Shape(
        lambda x: np.log(0.3 + 2 * np.cosh(x)),
        lambda x: [log(0.3 + 2 * cosh(x)), log(exp(x) + 0.3 + exp(-x)), x + log(1 + 0.3 * exp(-x) + exp(-2 * x))],
    ),
    Shape(
        lambda x: np.log(np.cosh(x) + 0.4 * np.sinh(x)),
        lambda x: [log(cosh(x) + 0.4 * sinh(x)), log(0.7 * exp(x) + 0.3 * exp(-x)), log(cosh(x) * (1 + 0.4 * tanh(x)))],
    ),
    Shape(
        lambda x: special.log_ndtr(-x),
        lambda x: [log(H(x)), log(1 - H(-x)), log((1 - erf(x / root2)) / 2), log(erfc(x / root2)) - log(2)],
    ),
    Shape(
        lambda x: special.ndtr(x) * special.log_ndtr(x),
        lambda x: [H(-x) * log(H(-x)), (1 + erf(x / root2)) / 2 * log((1 + erf(x / root2)) / 2)],
        bounded=True,
    ),
    Shape(
        lambda x: np.log(0.1 + 0.8 * special.ndtr(-x)),
        lambda x: [log(0.1 + 0.8 * H(x)), log(0.9 - 0.8 * H(-x)), log(half - 0.4 * erf(x / root2))],
        bounded=True,
    ),
    Shape(special.erf, lambda x: [erf(x), 1 - erfc(x), 1 - 2 * H(root2 * x)], bounded=True),
    Shape(lambda x: np.log(sinhc(x)), lambda x: [log(sinh(x) / x), log((exp(x) - exp(-x)) / (2 * x))]),
    Shape(langevin, lambda x: [sp.coth(x) - 1 / x, cosh(x) / sinh(x) - 1 / x, 1 / tanh(x) - 1 / x], bounded=True),
    Shape(lambda x: np.sinc(x / np.pi), lambda x: [sp.sin(x) / x, sp.sinc(x)], bounded=True),
    Shape(lambda x: np.log(special.i0(x)), lambda x: [log(sp.besseli(0, x))]),
    Shape(lambda x: special.i1e(x) / special.i0e(x), lambda x: [sp.besseli(1, x) / sp.besseli(0, x)], bounded=True),
    Shape(np.cos, lambda x: [sp.cos(x), 1 - 2 * sp.sin(x / 2) ** 2], bounded=True),
    Shape(np.arctan, lambda x: [sp.atan(x), sp.asin(x / sqrt(1 + x**2))], bounded=True),
    Shape(lambda x: np.sqrt(1 + x * x), lambda x: [sqrt(1 + x**2), cosh(sp.asinh(x)), exp(log(1 + x**2) / 2)]),
    Shape(lambda x: 1 / (1 + x * x), lambda x: [1 / (1 + x**2), 1 - x**2 / (1 + x**2)], bounded=True),
    Shape(lambda x: np.exp(-x * x / 2), lambda x: [exp(-(x**2) / 2), 1 / sqrt(exp(x**2))], bounded=True),
    Shape(lambda x: x * x / 2, lambda x: [x**2 / 2, Abs(x) ** 2 / 2, ((x + 1) ** 2 - 2 * x - 1) / 2]),
    Shape(
        lambda x: np.exp(-((x - 1) ** 2) * 2000),
        lambda x: [exp(-2000 * (x - 1) ** 2), exp(4000 * x - 2000 * x**2 - 2000)],
        bounded=True,
        fine=tuple(1 + 0.01 * k for k in range(-15, 16)),
    ),
    Shape(abs, lambda x: [Abs(x), Max(x, -x), x * sign(x), sqrt(x**2), 2 * x * Heaviside(x) - x], (0,)),
    Shape(lambda x: np.maximum(x, 0), lambda x: [Max(x, 0), (x + Abs(x)) / 2, x * Heaviside(x), -Min(-x, 0)], (0,)),
    Shape(np.sign, lambda x: [sign(x), 2 * Heaviside(x) - 1, x / Abs(x)], (0,), True),
    Shape(
        lambda x: np.maximum(abs(x) - 0.5, 0) ** 2,
        lambda x: [
            Max(Abs(x) - half, 0) ** 2,
            Max(x - half, 0) ** 2 + Min(x + half, 0) ** 2,
            (Abs(x) - half) ** 2 * Heaviside(x**2 - 0.25),
            Max(x - half, -x - half, 0) ** 2,
        ],
        (-0.5, 0.5),
    ),
    Shape(
        lambda x: np.clip(x, -1, 1),
        lambda x: [Max(-1, Min(1, x)), (Abs(x + 1) - Abs(x - 1)) / 2, sign(x) * Min(Abs(x), 1)],
        (-1, 1),
        True,
    ),
    Shape(lambda x: abs(x) ** 1.5, lambda x: [Abs(x) ** 1.5, (x**2) ** 0.75, Abs(x) * sqrt(Abs(x))], (0,), fine=graded),
]
REACH = 24
NODES, WEIGHTS = np.polynomial.legendre.leggauss(14)


def solutions(shape, levels):
    x = np.linspace(-REACH, REACH, 20001) + 1e-4
    found = []
    for level in levels:
        gap = shape.value(x) - level
        for k in np.flatnonzero(gap[:-1] * gap[1:] < 0):
            found.append(brentq(lambda y, level=level: shape.value(np.array(y)) - level, x[k], x[k + 1], xtol=1e-15))
    return tuple(found)


def draw_shape(rng, simple=False):
    """A shape, a product of two, or one inside another."""
    first, second = rng.choice(SHAPES), rng.choice([s for s in SHAPES if s.bounded and not s.fine])
    one, two = rng.random(), rng.random()

    def spelled(shape, x, choice):
        spellings = shape.spellings(x)
        return spellings[int(choice * len(spellings))]

    form = "plain" if simple or first.fine else rng.choice(["plain", "plain", "product", "inside"])
    if form == "product":
        return Shape(
            lambda x: first.value(x) * second.value(x / 2 + 0.3),
            lambda x: spelled(first, x, one) * spelled(second, x / 2 + 0.3, two),
            (*first.kinks, *(2 * (kink - 0.3) for kink in second.kinks)),
            first.bounded,
        )
    if form == "inside":
        return Shape(
            lambda x: first.value(second.value(x) - 0.35),
            lambda x: spelled(first, spelled(second, x, two) - 0.35, one),
            (*second.kinks, *solutions(second, [kink + 0.35 for kink in first.kinks])),
            True,
        )
    return first._replace(spellings=lambda x: spelled(first, x, one))


def grid(*cuts):
    edges = np.unique([*np.arange(-REACH, REACH + 0.1, 0.4), *(cut for cut in cuts if abs(cut) < REACH)])
    middles, halves = (edges[1:] + edges[:-1])[:, None] / 2, np.diff(edges)[:, None] / 2
    return (middles + halves * NODES).ravel(), (halves * WEIGHTS).ravel()


def normal(x, mean, variance):
    return np.exp(-((x - mean) ** 2) / (2 * variance)) / np.sqrt(2 * np.pi * variance)


def smoothed(shape):
    """(mean, variance) -> E shape(h), for arrays of means."""
    h, weights = grid(*shape.kinks, *shape.fine)
    masses = weights * shape.value(h)
    return lambda mean, variance: normal(h, np.asarray(mean)[..., None], variance) @ masses


LAWS = [[(1, 0, 1)], [(0.5, 1, 0), (0.5, -1, 0)], [(0.6, 0, 0), (0.4, 0, 1)], [(0.3, -1, 0), (0.7, 0.5, 0.25)]]
VARIANCES = [
    (lambda q: q, lambda q: [sqrt(q), sqrt(2 * q) / root2]),
    (lambda q: q / (1 - q), lambda q: [sqrt(q / (1 - q)), sqrt(q) / sqrt(1 - q), sqrt(1 / (1 - q) - 1)]),
    (lambda q: q * (1 + q), lambda q: [sqrt(q * (1 + q)), sqrt(q + q**2), sqrt(q) * sqrt(1 + q)]),
    (lambda q: 4 * q * q, lambda q: [2 * q, sqrt(4 * q**2)]),
]


def draw_term(rng, m, q, b, names, priors):
    """A term in the symbols m, q and b, and its value as a function of three numbers."""

    def random_variable(prior):
        priors[symbol := next(names)] = prior
        return symbol

    variance, widths = rng.choice(VARIANCES)
    width, z = rng.choice(widths(q)), random_variable(gaussian())
    kind = rng.choices(["field", "signal", "unit", "teacher", "nested", "pair", "three"], [6, 5, 2, 4, 2, 2, 1])[0]
    shape = draw_shape(rng, simple=kind not in ("field", "signal"))
    f, mean = shape.spellings, smoothed(shape)
    if kind == "field":
        power = rng.choice([0, 0, 1, 2])
        h, weights = grid(*shape.kinks, *shape.fine)
        field = rng.choice([b * (m + width * z), b * m + b * width * z])

        def value(m, q, b):
            factor = ((h - b * m) / (b * np.sqrt(variance(q)))) ** power
            return np.sum(weights * factor * shape.value(h) * normal(h, b * m, b * b * variance(q)))

        return average(z**power * f(field), z), value
    if kind == "signal":
        x = random_variable(mixture(*(law := rng.choice(LAWS))))
        body = f(m * x + width * z + b)
        term = average(body, x, z) if rng.random() < 0.7 else average(average(body, z), x)
        return term, lambda m, q, b: sum(w * mean(m * a + b, variance(q) + m * m * v) for w, a, v in law)
    if kind == "unit":
        x = random_variable(mixture(*(law := rng.choice(LAWS))))
        inner = shape if shape.bounded and not shape.fine else Shape(lambda h: h, lambda h: h)

        def value(m, q, b):
            h, weights = grid(*inner.kinks)
            field = inner.value(h)
            logs = [
                np.log(w / np.sqrt(1 + b * v)) + (field**2 * v + 2 * a * field - b * a * a) / (2 + 2 * b * v)
                for w, a, v in law
            ]
            return np.sum(weights * special.logsumexp(logs, axis=0) * normal(h, m, variance(q)))

        return average(log_z(x, b, inner.spellings(m + width * z)), z), value
    other = draw_shape(rng, simple=True)
    t, outer = random_variable(gaussian()), grid(*other.kinks, *other.fine)
    if kind == "teacher":
        masses = outer[1] * other.value(outer[0]) * normal(outer[0], 0, 1)
        term = average(other.spellings(t) * f(m * t + width * z + b), *rng.sample([t, z], 2))
        return term, lambda m, q, b: masses @ mean(m * outer[0] + b, variance(q))
    y, weights = grid()
    masses = weights * normal(y, 0, 1)
    if kind == "nested" and shape.bounded:
        tilted = smoothed(shape._replace(value=lambda h: np.exp(shape.value(h))))
        term = average(log(average(exp(f(m + b * t + width * z)), z)), t)
        return term, lambda m, q, b: masses @ np.log(tilted(m + b * y, variance(q)) + 1e-300)
    if kind == "nested":
        term = average(average(f(m + b * t + width * z), z) ** 2, t)
        return term, lambda m, q, b: masses @ mean(m + b * y, variance(q)) ** 2
    y, masses = np.polynomial.hermite_e.hermegauss(70)
    masses /= masses.sum()
    if kind == "pair":
        term = average(log(rng.choice([b * cosh(t), b * (exp(t) + exp(-t)) / 2]) + exp(m + width * z / 2)), t, z)
        y, weights = grid()
        masses = weights * normal(y, 0, 1)
        return (
            term,
            lambda m, q, b: (
                masses @ np.log(b * np.cosh(y)[:, None] + np.exp(m + np.sqrt(variance(q)) * y / 2)) @ masses
            ),
        )
    u = random_variable(gaussian())
    if rng.random() < 0.5:
        term = average(log(b * exp(width * z / 2) + exp(width * t / 2) + exp(m + width * u / 2)), z, t, u)

        def value(m, q, b):
            e = np.exp(np.sqrt(variance(q)) * y / 2)
            return np.log(b * e[:, None, None] + e[:, None] + np.exp(m) * e) @ masses @ masses @ masses

        return term, value
    h, weights = grid(0, *shape.kinks, *shape.fine)
    masses = 2 * weights * (h > 0) * h * h * shape.value(h)
    term = m * average(f(b * width * sqrt(z**2 + t**2 + u**2)), z, t, u)
    return term, lambda m, q, b: m * masses @ normal(h, 0, v := b * b * variance(q)) / v


def draw_model(seed):
    """A model, the names of (m, q, b, j, k), whether it has conjugates, and the sum of its terms in NumPy."""
    rng = random.Random(seed)
    names = iter(sp.symbols(rng.sample([*"abcdfghmnpqrstuvwxyz", "beta", "q_hat", "Z", "λ"], 14)))
    m, q, b, j, k, m_hat, q_hat = itertools.islice(names, 7)
    conjugates, priors = rng.random() < 0.5, {}
    inner = (m_hat, q_hat) if conjugates else (m, q)
    term, value = draw_term(rng, *inner, b, names, priors)
    shape = draw_shape(rng, simple=True) if rng.random() < 0.3 else Shape(lambda x: x * x, lambda x: x * x)
    if shape.kinks or shape.fine:
        shape = SHAPES[0]._replace(spellings=lambda x: log(cosh(x)) + log(2))
    term += shape.spellings(b * inner[0] / 2)
    coupling = (m**2 + q**2) / 2 - m * m_hat - q * q_hat if conjugates else -(m**2 + q**2) / 2
    model = Model(
        term + coupling + j * m + k * q,
        parameters=dict.fromkeys(rng.sample([b, j, k], 3), real()),
        priors={symbol: priors[symbol] for symbol in rng.sample(list(priors), len(priors))},
        order=rng.sample([m, q], 2),
        conjugate=rng.sample([m_hat, q_hat], 2) if conjugates else (),
    )
    return model, [s.name for s in (m, q, b, j, k)], conjugates, lambda m, q, b: value(m, q, b) + shape.value(b * m / 2)


def slopes(function, point, count, step):
    """Central differences of sixth order in the first `count` coordinates."""
    shifts = np.eye(len(point))[:count] * step
    weights = {1: 3 / 4, 2: -3 / 20, 3: 1 / 60}
    return np.array(
        [
            sum(w * (function(point + n * e) - function(point - n * e)) for n, w in weights.items()) / step
            for e in shifts
        ]
    )


def verdict(seed):
    """Right; refused, with an error or NaN; or wrong, with a finite number that is not the integral."""
    model, names, conjugates, direct = draw_model(seed)
    try:
        module = rbmsym.load(model)
    except rbmsym.ModelError as error:
        return f"refused: {error}"
    rng = np.random.default_rng(seed)
    inner = np.array([rng.uniform(-0.8, 0.8), rng.uniform(0.3, 0.55), rng.uniform(0.7, 1.2)])
    with np.errstate(all="ignore"):
        site, gradient = direct(*inner), slopes(lambda x: direct(*x), inner, 2, 2e-3)
    order = gradient if conjugates else inner[:2]
    sources = inner[:2] - gradient
    phi = site + sources @ order + (order @ order / 2 - order @ inner[:2] if conjugates else -order @ order / 2)
    point = np.array([*order, inner[2], *sources])

    def equations(points):
        sides = module.equations(**dict(zip(names, np.transpose(points), strict=True)))
        return np.transpose([sides[name] for name in names[:2]])

    values = dict(zip(names, map(float, point), strict=True))
    places = [[s.name for s in model.order].index(name) for name in names[:2]]
    comparisons = {
        "the free energy": (module.free_energy(**values), phi, 1e-9),
        "the equations": (equations(point), order, 1e-7),
        "the Jacobian": (
            np.asarray(module.jacobian(**values))[np.ix_(places, places)].T,
            slopes(equations, point, 2, 3e-4),  # short, since an equation that is solved for q may divide by m
            1e-6,
        ),
    }
    for what, (generated, expected, tolerance) in comparisons.items():
        if np.any(abs(generated - expected) > tolerance * (1 + abs(expected))):
            return f"wrong: {what}, {generated} for {expected}, of {model.phi}"
    for what, (generated, expected, _) in comparisons.items():
        if not np.isfinite(generated - expected).all():
            return f"refused: no value for {what} of {model.phi}"
    if not conjugates and np.allclose(equations(point + np.array([0, 0, 0, 0.01, 0.01])), order, atol=1e-9):
        return f"wrong: the equations hold whatever the sources are, of {model.phi}"
    return "right"


PLAIN = [0, 2, 5, 6, 7, 11, 12, 14, 15, 17, 18, 22, 24, 28, 34, 820, 1276]
COMPOSED = [20, 39, 187, 279, 309, 323, 614, 679, 805, 984, 1114, 1270, 1454, 1575]  # 0/0, kinks, peaks, tails


@pytest.mark.parametrize("seed", PLAIN + COMPOSED)
def test_a_drawn_free_energy_gives_the_equations_of_direct_integration(seed):
    assert verdict(seed) == "right"


def test_an_error_of_1e_5_would_be_seen(monkeypatch):
    module = rbmsym.load(draw_model(0)[0])
    equations = module.equations
    monkeypatch.setattr(module, "equations", lambda **x: {name: v + 1e-5 for name, v in equations(**x).items()})
    monkeypatch.setattr(rbmsym, "load", lambda model: module)
    assert verdict(0).startswith("wrong: the equations")
