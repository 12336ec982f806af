"""rbmsym inside another program: its threads, its process pool and its floating-point settings."""

import multiprocessing
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import gmpy2
import numpy as np
import pytest

from rbmsym.certify import certify_solution
from rbmsym.generated import sk


def test_certificates_in_threads_are_the_same_and_leave_the_precision_of_flint():
    flint = pytest.importorskip("flint")
    before, digits = flint.ctx.prec, [10, 40, 12, 30]

    def certificate(digits):
        return certify_solution("sk", T=0.5, digits=digits).as_dict()

    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(certificate, digits))
    assert flint.ctx.prec == before and together == list(map(certificate, digits))


def test_the_traps_of_a_caller_neither_fire_nor_change():
    def answers():
        return sk.solve(T=[0, 0.5, -1], digits=20).as_dict(), sk.line("P-F", J0=1.5, digits=20).as_dict()

    traps = {f"trap_{name}": True for name in ("divzero", "erange", "inexact", "invalid", "overflow", "underflow")}
    with gmpy2.context(precision=11, round=gmpy2.RoundUp, **traps), np.errstate(all="raise"):
        trapped = answers()
        assert gmpy2.get_context().precision == 11 and gmpy2.get_context().trap_inexact
        assert set(np.geterr().values()) == {"raise"}
    assert trapped == answers()


def test_jobs_inside_a_pool_are_done_by_its_worker():
    solve = partial(sk.solve, T=np.linspace(0.5, 2, 4), digits=16)
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.apply(solve, kwds={"jobs": 2}).as_dict() == solve().as_dict()
