"""Vector units and matrices of order parameters, against scalar models and direct integration."""

import itertools

import numpy as np
import pytest
from sympy import Matrix, eye, sqrt, symbols

import rbmsym
from rbmsym.language import (
    Model,
    average,
    between,
    binary,
    exchangeable,
    gaussian,
    instability,
    joint,
    log_z,
    mixture,
    positive,
    replicon,
    vanishing,
    vector,
)
from rbmsym.numerics.arithmetic import FLOAT64
from rbmsym.numerics.multiprecision import multiprecision

Delta, beta, m, m_cross = symbols("Delta beta m m_cross")


def estimation(prior, size):
    """Bayes-optimal estimation of a matrix of rank `size` (Lesieur, Krzakala and Zdeborová, 2017)."""
    x, z, overlap = vector("x", size), vector("z", size), exchangeable("m", size)
    snr = overlap / Delta
    return Model(
        average(log_z(x, snr, snr * x + sqrt(snr) * z), x, z) - (overlap * snr).trace() / 4,
        parameters={Delta: positive()},
        priors={x: prior, z: gaussian()},
        order=(overlap,),
        branches={"P": vanishing(*overlap), "common": vanishing(m - m_cross), "F": vanishing()},
        lines={"P-common": instability("P", sum(overlap[0, :])), "common-F": instability("common", m - m_cross)},
    )


def scalar(prior):
    x, z = symbols("x z")
    phi = average(log_z(x, m / Delta, m / Delta * x + sqrt(m / Delta) * z), x, z) - m**2 / (4 * Delta)
    return Model(
        phi,
        parameters={Delta: positive()},
        priors={x: prior, z: gaussian()},
        order=(m,),
        branches={"P": vanishing(m), "F": vanishing()},
    )


def test_three_units():
    """With the correlation c = 1/4 the covariance has the eigenvalue 3/2, and the threshold is its square."""
    c, states = symbols("c"), itertools.product((1, -1), repeat=3)
    model = estimation(joint(*(((1 + c * (x * y + y * z + x * z)) / 8, (x, y, z)) for x, y, z in states)), 3)
    branches = {name: model.branches[name] for name in ("P", "common")}
    solver = rbmsym.load(model.variant(parameters={c: between(0, 0.5)}, branches=branches))
    copies = solver.equations(m_plus=0.1, m_minus=0.1, Delta=2, c=0).values()
    assert list(copies) == pytest.approx([rbmsym.load(scalar(binary())).equations(m=0.1, Delta=2)["m"]] * 2, rel=1e-12)
    assert solver.line("P-common", "Delta", c=0.25).Delta == pytest.approx(2.25, rel=1e-10)
    found = solver.solve(Delta=1.5, c=0.25)
    # Only the sum of the three is seen: ±3 or ±1, in a channel of signal-to-noise ratio m/Delta.
    z, weights = np.polynomial.hermite_e.hermegauss(200)
    sums, shares, snr = np.array([3, 1, -1, -3]), np.array([7, 9, 9, 7]) / 32, found.m / 1.5
    fields = snr * sums[:, None, None] + np.sqrt(snr) * z[:, None]
    posterior = shares * np.exp(fields * sums - snr * sums**2 / 2)
    overlap = shares @ ((posterior @ sums / posterior.sum(axis=-1)) ** 2 @ weights) / weights.sum() / 9
    assert (found.m, found.m_cross) == pytest.approx((overlap, overlap), rel=1e-9) and found.unstable == []


def test_independent_entries_without_a_symmetry_are_copies_of_a_scalar():
    prior = mixture((0.2, 2), (0.8, -0.5))
    one, two = (
        rbmsym.load(scalar(prior)),
        rbmsym.load(
            estimation(prior, 2).variant(
                lines={"common-F": None}, branches={"P": vanishing(m, m_cross), "F": vanishing()}
            )
        ),
    )
    values = two.equations(m_plus=0.4, m_minus=0.4, Delta=0.7)
    assert list(values.values()) == pytest.approx([one.equations(m=0.4, Delta=0.7)["m"]] * 2, rel=1e-12)


def test_gaussian_units_have_a_closed_form():
    """Each eigenvalue λ of the covariance gives λ - Delta/λ."""
    model = estimation(joint((1, (0, 0), Matrix([[1, 0.5], [0.5, 1]]))), 2)
    found = rbmsym.load(model).solve(Delta=0.1)
    assert (found.m + found.m_cross, found.m - found.m_cross) == pytest.approx((1.5 - 0.1 / 1.5, 0.3), rel=1e-10)


def test_a_tilt_by_a_matrix():
    strength = Matrix([[0.1, 0.2], [0.2, -0.3]])
    ((weight, mean, covariance),) = joint((1, (1, 0), 1)).tilted(strength).components
    expected = (eye(2) - 2 * strength).inv()
    assert weight == 1 and (covariance - expected).norm() < 1e-14 and (mean - expected[:, 0]).norm() < 1e-14


def test_the_replicon_of_a_vector_covers_every_change_of_the_overlap_matrix():
    """A glass of pairs of spins with a coupling within each pair, in a field."""
    s, z, q, d = vector("s", 2), vector("z", 2), exchangeable("q", 2), exchangeable("d", 2, diagonal=1)
    site = log_z(s, beta**2 * (q - d) - beta * Matrix([[0, 0.2], [0.2, 0]]), beta * (sqrt(q) * z + Matrix([0.5, 0.5])))
    model = Model(
        beta**2 * (q * q - d * d).trace() / 4 + average(site, z),
        parameters={beta: between(0.5, 2)},
        priors={s: binary(), z: gaussian()},
        order=(q, d),
        overlaps=(q,),
        branches={"alike": vanishing(q[0, 0] - q[0, 1])},
        lines={"AT": replicon("alike")},
    )
    found = rbmsym.load(model).line("AT", "beta")
    states, nodes = np.array([*itertools.product((1, -1), repeat=2)]), np.linspace(-9, 9, 901)
    weights = np.exp(-nodes * nodes / 2)
    b, fields = found.beta, np.sqrt(found.q) * nodes[:, None] + 0.5
    coupling = b * (found.d_cross - found.q) + 0.2
    p = np.exp(b * (fields * states.sum(axis=1) + coupling * states.prod(axis=1)))
    p /= p.sum(axis=1, keepdims=True)
    chi = np.einsum("as,si,sj->aij", p, states, states) - np.einsum("ai,aj->aij", p @ states, p @ states)
    gain = b * b * np.einsum("a,aij,akl->ikjl", weights, chi, chi).reshape(4, 4) / weights.sum()
    assert np.linalg.eigvalsh(gain).max() == pytest.approx(1, abs=1e-9)


@pytest.mark.parametrize(
    ("loadings", "paired"), [(((1, 0), (0, 1)), (True, True)), (((1, 1), (1, -2), (0, 0)), (True, False, False))]
)
def test_means_over_two_fields(loadings, paired):
    count = len(paired)
    levels, centres, variances = [0.3, -0.4, 0.1][:count], [0.7, 0, 0][:count], [0.5, 0.2]
    wanted = [(), ((1, 1), (2, 0), (0, 0))[:count]]
    z, weights = np.polynomial.hermite_e.hermegauss(150)
    grid = np.stack(np.meshgrid(z, z), -1) * np.sqrt(variances) @ np.transpose(loadings) + centres
    terms = np.exp(levels) * np.where(paired, np.cosh(grid), np.exp(grid))
    shares = terms / terms.sum(axis=-1, keepdims=True)
    integrands = np.log(terms.sum(axis=-1)), shares[..., 0] ** 2 * np.tanh(grid[..., 0]) * shares[..., 1] ** 2
    expected = [weights @ f @ weights / (2 * np.pi) for f in integrands]
    found = []
    for xp in (FLOAT64, multiprecision(70), multiprecision(90)):
        with xp.working():
            found.append(xp.state_means(loadings, paired, [*levels, *centres, *variances], wanted))
    assert found[0] == pytest.approx(expected, rel=1e-13)
    assert all(abs(a - b) < 2.0**-60 for a, b in zip(*found[1:], strict=True))


def test_separable_means_keep_the_digits_of_a_faint_odd_part_in_any_batch():
    """E M₁ is linear in a small centre. The second field is mirrored, and a third state feels neither."""
    site, wanted = (
        (((1, 0), (0, -2), (0, 0)), (True, True, False)),
        [((0, 1), (0, 0), (0, 0)), ((0, 1), (0, 3), (0, 0))],
    )
    centres, variances = np.array([1e-9, -1e-30, 3, 40]), np.array([2, 2, 0.01, 9])

    def means(some):
        with FLOAT64.working():
            given = [0.3, -0.4, 0.1, centres[some], 0.8, 0, variances[some], 0.7]
            return np.array(FLOAT64.state_means(*site, given, wanted))

    together = means(slice(None))
    assert together[:, 0] / 1e-9 == pytest.approx(together[:, 1] / -1e-30, rel=1e-13) and (together[:, 0] > 0).all()
    assert all((means(k) == together[:, k]).all() for k in range(4))


@pytest.mark.parametrize("variance", [30, 1e3, 1e8])
def test_a_wide_field(variance):
    """With the other state out of reach these are the means of log cosh and tanh², which have their own rule."""
    given = [0.0, -1e9, 0.4 * variance**0.5, 0, variance]
    with FLOAT64.working():
        found = FLOAT64.state_means(((1,), (0,)), (True, True), given, [(), ((0, 2), (0, 0))])
        assert found == pytest.approx(FLOAT64.logcosh_means(given[2], variance, (0, -1)), rel=1e-13)


X, Z, M = vector("x", 2), vector("z", 2), exchangeable("m", 2)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: vector("x", 9), "from 1 to 4"),
        (lambda: joint((0.5, (1, 1)), (0.4, (1, -1))), "add to 1"),
        (lambda: joint((0.5, (1, 1)), (0.5, (1, -1, 1))), "2 entries"),
        (lambda: joint((1, (0, 0), Matrix([[1, 2], [2, 1]]))), "negative eigenvalue"),
        (lambda: log_z(X, eye(3), Z), "shape"),
        (lambda: log_z(X, M, m), "explicit entries"),
        (lambda: estimation(joint((1, (1, 1, 1))), 2), "3 entries"),
        (lambda: estimation(binary(), 2).variant(overlaps=(m,)), "give the whole matrix"),
        (lambda: estimation(binary(), 2).variant(outputs={"m_plus": m}), "eigenvalue"),
        (lambda: estimation(binary(), 2).variant(priors={vector("y", 2): binary()}), "unused"),
        (lambda: estimation(binary(), 2).variant(phi=average(log_z(X, M, M * X + Z), X[0], Z)), "part of the vector"),
    ],
)
def test_mistakes_are_named(make, words):
    with pytest.raises(rbmsym.ModelError, match=words):
        rbmsym.derive(make())
