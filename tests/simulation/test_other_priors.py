"""The sampler for any prior, against enumeration and against the theory."""

import itertools

import numpy as np
import pytest
from sympy import Abs, exp, oo, sqrt

import rbmsym
from rbmsym.derivations import rbm
from rbmsym.language import binary, density, gaussian, mixture
from rbmsym.simulation import simulate
from rbmsym.simulation.laws import law_of, log_sum
from rbmsym.simulation.measurement import record
from rbmsym.simulation.variants import Gibbs, Machines

x = rbm.xi


@pytest.mark.parametrize(
    ("prior", "generating"),
    [
        (density(exp(-2 * Abs(x)), x), lambda h: 1 / (1 - h * h / 4)),
        (density(exp(-3 * x) / sqrt(x), x, 0, oo), lambda h: (1 - h / 3) ** -0.5),
        (density(1, x, 0, 1), lambda h: np.expm1(h) / h),
        (mixture((0.9, 0), (0.1, 1, 4)), lambda h: 0.9 + 0.1 * np.exp(h + 2 * h * h)),
    ],
)
def test_the_atoms_stand_for_the_prior(prior, generating):
    h = np.array([-1.0, 0.3, 1.0])
    assert np.exp(log_sum(law_of(x, prior, {}).in_atoms().exponents(h))) == pytest.approx(generating(h), rel=1e-3)


def test_the_chain_samples_the_posterior():
    priors = {"xi": mixture((0.5, 0), (0.3, 1), (0.2, -2)), "tau": mixture((0.6, -0.5), (0.4, 1.5)), "s": binary()}
    laws = {name: law_of(name, p, {}) for name, p in (priors | {"xi_hat": gaussian(), "tau_hat": binary()}).items()}
    machines, rng = Machines(3, 2.0, 1.0, laws), np.random.default_rng(0)
    data = machines.draw_dataset(4, rng)
    states = np.array(list(itertools.product([0, 1, -2], repeat=3)))
    prior = np.prod(list(itertools.product([0.5, 0.3, 0.2], repeat=3)), axis=1)

    def evidence(examples):
        h = np.sqrt(2 / 3) * states @ examples.T
        return 0.6 * np.exp(-0.5 * h) + 0.4 * np.exp(1.5 * h)

    z = evidence(np.array(list(itertools.product([-1, 1], repeat=3)))).mean(axis=1)
    posterior = prior * evidence(data.examples).prod(axis=1) / z**4
    chains = [Gibbs(machines, data, "random", rng) for _ in range(2)]
    for chain in chains:
        chain.warm_up(20)
    d = record(chains, 2000)[0]["d"].mean()
    assert d == pytest.approx(posterior @ (states**2).mean(axis=1) / posterior.sum(), rel=0.08)


def test_a_laplace_student_has_the_length_of_the_theory():
    model = rbm.model.variant(priors={x: density(exp(-sqrt(2) * Abs(x)), x)})
    run = simulate(model, N=150, alpha=3, beta=1, beta_hat=0.8, datasets=2, sweeps=200, rng=0)
    assert run.d == pytest.approx(0.866277483384, abs=0.06)


@pytest.mark.parametrize(
    ("model", "values", "words"),
    [
        (rbm.model.variant(phi=rbm.phi - rbm.d), {}, "nothing but its priors"),
        ("rbm_sparse", {"rho": 0.5}, "needs a value for rho_hat"),
        ("rbm_sparse", {"rho": 0, "rho_hat": 1}, "rho must lie between"),
        ("rbm", {"omega_tau_hat": 1}, "the prior of tau_hat does not exist"),
        (rbm.model.variant(priors={rbm.s: gaussian(1)}), {}, "mean 0 and variance 1"),
    ],
)
def test_refusals(model, values, words):
    with pytest.raises(rbmsym.InputError, match=words):
        simulate(model, N=10, alpha=1, beta=1, beta_hat=2, **values)
