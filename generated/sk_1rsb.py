# Written by rbmsym. Do not edit: change the model file and derive it again.
# source: derivations/sk_1rsb.py
# fingerprint: 3ab81b3c4364a0a3
# format: 1
# remake: rbmsym derive sk_1rsb
"""A solver for one replica free energy: solve, line, free_energy, equations, jacobian, expansion.

Each function below works on NumPy arrays of float64 or of any precision, whichever `xp` provides. Gn is
the Gaussian mean of the n-th derivative of log cosh, Kn a unit's n-th cumulant, dA_dB a derivative, and
x0, x1, ... are common subexpressions. The equations come first. Each branch then has its own reduced form of
them, in the fewest unknowns, and another at zero temperature or where a unit turns binary.
"""

from rbmsym.format1 import Branch, Breaking, Levels, Line, Parameter, Regime, Seed, Solver, System, level_formulas


def _conditions(xp, m, q, x, beta, h, J0):
    """-βf, bare and its normalization, and the right-hand sides of the stationary conditions."""
    t0 = J0*beta
    t1 = beta**2
    t5 = xp.top(q)
    site_s = xp.simple_site(False, [0, 1], [[1, beta*h + m*t0, 0]], q*t1, x)
    t2 = t1/2
    t4 = t1/4
    t3 = -t2*q**2
    return [[site_s.free + t4 + xp.stairs(x, t3)/2 + t4*t5**2 - t2*t5 - t0*m**2/2 + xp.log(2), 0], [site_s.means[0], site_s.overlap, site_s.drive + x + xp.rise(t3)/2]]


def _levels_at_zero_T_residuals(xp, m, q, x, beta, h, J0):
    """The residuals at zero T of the scalars, the overlaps and the block sizes, and what must stay positive."""
    site_s = xp.simple_site(True, [0, 1], [[1, h + J0*m, 0]], q, x)
    t0 = site_s.overlap - q
    return [[site_s.means[0] - m], [t0], (-site_s.drive + xp.rise(q**2)/4 + xp.middle(t0)*xp.rise(q)/2)/site_s.scale, []]


def _levels_at_zero_T_outputs(xp, m, q, x, beta, h, J0):
    """The residuals at zero T, the outputs, the conjugates, and the matrix of the replicon at each level."""
    site_s = xp.simple_site(True, [0, 1], [[1, h + J0*m, 0]], q, x)
    t1 = q**2
    t0 = site_s.overlap - q
    return [[site_s.means[0] - m], [t0], (-site_s.drive + xp.rise(t1)/4 + xp.middle(t0)*xp.rise(q)/2)/site_s.scale, {'m': m, 'q0': xp.level(0, q), 'q1': 1, 'x': 0, 'y': xp.level(0, x), 'phi': xp.nan, 'energy': -site_s.free - xp.stairs(x, -t1/2)/2 + J0*m**2/2}, {}, [[1 - site_s.response]]]


def _SG_at_zero_T_start(xp, beta, h, J0):
    """A start for the branch SG at zero T, from a root of its replica-symmetric equations."""
    return (0, 1)


def _F_at_zero_T_start(xp, m, beta, h, J0):
    """A start for the branch F at zero T, from a root of its replica-symmetric equations."""
    return (m, 1)


def _levels_residuals(xp, m, q, x, beta, h, J0):
    """The residuals of the scalars, the overlaps and the block sizes, and what must stay positive."""
    t0 = beta**2
    t1 = q*t0
    site_s = xp.simple_site(False, [0, 1], [[1, beta*h + J0*beta*m, 0]], t1, x)
    return [[site_s.means[0] - m], [site_s.overlap - q], (-site_s.drive - xp.rise(-t0*q**2/2)/2 + xp.middle(-t1 + site_s.overlap*t0)*xp.rise(q)/2)/site_s.scale, []]


def _levels_outputs(xp, m, q, x, beta, h, J0):
    """The residuals, the outputs, the conjugates, and the matrix of the replicon at each level."""
    t0 = J0*beta
    t1 = beta**2
    t5 = xp.top(q)
    t2 = q*t1
    t3 = t1/2
    t6 = t1/4
    site_s = xp.simple_site(False, [0, 1], [[1, beta*h + m*t0, 0]], t2, x)
    t4 = -t3*q**2
    return [[site_s.means[0] - m], [site_s.overlap - q], (-site_s.drive - xp.rise(t4)/2 + xp.middle(-t2 + site_s.overlap*t1)*xp.rise(q)/2)/site_s.scale, {'m': m, 'q0': xp.level(0, q), 'q1': t5, 'x': xp.level(0, x), 'y': xp.nan, 'phi': site_s.free + t6 + xp.stairs(x, t4)/2 + t6*t5**2 - t3*t5 - t0*m**2/2 + xp.log(2), 'energy': xp.nan}, {}, [[1 - site_s.response*t1]]]


def _SG_start(xp, q, beta, h, J0):
    """A start for the branch SG, from a root of its replica-symmetric equations."""
    return (0, q)


def _F_start(xp, q, m, beta, h, J0):
    """A start for the branch F, from a root of its replica-symmetric equations."""
    return (m, q)


def _RS_SG_at_zero_T_residuals(xp, beta, h, J0):
    """The residuals of the branch RS SG at zero T, their Jacobian, what must stay positive, and the gradients of
    that.
    """
    return ((), (), (), ())


def _RS_SG_at_zero_T_outputs(xp, beta, h, J0):
    """The residuals of the branch RS SG at zero T, its outputs, margins of stability, what must vanish, and
    conjugates.
    """
    (kinkmean_value, kinkmean_value_2, closure0) = xp.kink_means(h, 1, (0, 2, 1))
    energy = -kinkmean_value
    margin_m = 1 - J0*kinkmean_value_2
    arg = kinkmean_value_2*(xp.ratio(2, 3))
    divergent_value = xp.divergent(arg)
    margin_replicon = 1 - divergent_value
    return ((), {'m': 0, 'q': 1, 'phi': xp.nan, 'energy': energy}, {'m': margin_m, 'replicon': margin_replicon}, (closure0,), {})


def _RS_F_at_zero_T_residuals(xp, m, beta, h, J0):
    """The residuals of the branch RS F at zero T, their Jacobian, what must stay positive, and the gradients of
    that.
    """
    centre = h + J0*m
    (kinkmean_value, kinkmean_value_3) = xp.kink_means(centre, 1, (1, 2))
    residual_m = kinkmean_value - m
    dkinkmean_value_dm = J0*kinkmean_value_3
    dresidual_m_dm = dkinkmean_value_dm - 1
    return ((residual_m,), ((dresidual_m_dm,),), (), ())


def _RS_F_at_zero_T_outputs(xp, m, beta, h, J0):
    """The residuals of the branch RS F at zero T, its outputs, margins of stability, what must vanish, and
    conjugates.
    """
    centre = h + J0*m
    (kinkmean_value, kinkmean_value_2, kinkmean_value_3) = xp.kink_means(centre, 1, (1, 0, 2))
    residual_m = kinkmean_value - m
    energy = J0*(xp.ratio(1, 2))*(m**2) - kinkmean_value_2
    arg = (xp.ratio(2, 3))*kinkmean_value_3
    divergent_value = xp.divergent(arg)
    margin_replicon = 1 - divergent_value
    return ((residual_m,), {'m': m, 'q': 1, 'phi': xp.nan, 'energy': energy}, {'replicon': margin_replicon}, (), {})


def _RS_P_residuals(xp, beta, h, J0):
    """The residuals of the branch RS P, their Jacobian, what must stay positive, and the gradients of that."""
    return ((), (), (), ())


def _RS_P_outputs(xp, beta, h, J0):
    """The residuals of the branch RS P, its outputs, margins of stability, what must vanish, and conjugates."""
    log_value = xp.log(2)
    arg = beta*h
    logcosh_value = xp.logcosh(arg)
    x0 = beta**2
    phi = log_value + logcosh_value + (xp.ratio(1, 4))*x0
    sech2_value = xp.sech2(arg)
    margin_m = 1 - beta*J0*sech2_value
    tanh_value = xp.tanh(arg)
    closure1 = tanh_value**2
    margin_replicon = 1 - x0*(sech2_value**2)
    margin_q = x0*sech2_value*2*closure1 + margin_replicon
    return ((), {'m': 0, 'q': 0, 'phi': phi, 'energy': xp.nan}, {'m': margin_m, 'q': margin_q, 'replicon': margin_replicon}, (tanh_value, closure1), {})


def _RS_SG_residuals(xp, q, beta, h, J0):
    """The residuals of the branch RS SG, their Jacobian, what must stay positive, and the gradients of that."""
    a = beta*h
    dv_dq = beta**2
    v = q*dv_dq
    (tanhsq, G4) = xp.logcosh_means(a, v, (-1, 4))
    residual_q = tanhsq - q
    dtanhsq_dq = -(xp.ratio(1, 2))*G4*dv_dq
    dresidual_q_dq = dtanhsq_dq - 1
    return ((residual_q,), ((dresidual_q_dq,),), (q,), ((1,),))


def _RS_SG_outputs(xp, q, beta, h, J0):
    """The residuals of the branch RS SG, its outputs, margins of stability, what must vanish, and conjugates."""
    a = beta*h
    x0 = beta**2
    v = q*x0
    (tanhsq, logcosh, sech2, G4, tanh) = xp.logcosh_means(a, v, (-1, 0, 2, 4, 1))
    residual_q = tanhsq - q
    log_value = xp.log(2)
    x1 = x0*(xp.ratio(1, 4))
    phi = log_value + logcosh + x1 + (q**2)*x1 - (xp.ratio(1, 2))*v
    margin_m = 1 - beta*sech2*J0
    sech2sq = (xp.ratio(2, 3))*sech2 - (xp.ratio(1, 6))*G4
    margin_replicon = 1 - x0*sech2sq
    return ((residual_q,), {'m': 0, 'q': q, 'phi': phi, 'energy': xp.nan}, {'m': margin_m, 'replicon': margin_replicon}, (tanh,), {})


def _RS_F_residuals(xp, q, m, beta, h, J0):
    """The residuals of the branch RS F, their Jacobian, what must stay positive, and the gradients of that."""
    a = beta*(h + J0*m)
    dv_dq = beta**2
    v = q*dv_dq
    (tanhsq, tanh, G4, G2, G3) = xp.logcosh_means(a, v, (-1, 1, 4, 2, 3))
    residual_q = tanhsq - q
    residual_m = tanh - m
    x0 = (xp.ratio(1, 2))*dv_dq
    dtanhsq_dq = -G4*x0
    dresidual_q_dq = dtanhsq_dq - 1
    da_dm = beta*J0
    dtanhsq_dm = -G3*da_dm
    dtanh_dq = G3*x0
    dtanh_dm = da_dm*G2
    dresidual_m_dm = dtanh_dm - 1
    return ((residual_q, residual_m), ((dresidual_q_dq, dtanhsq_dm), (dtanh_dq, dresidual_m_dm)), (q,), ((1, 0),))


def _RS_F_outputs(xp, q, m, beta, h, J0):
    """The residuals of the branch RS F, its outputs, margins of stability, what must vanish, and conjugates."""
    a = beta*(h + J0*m)
    x0_2 = beta**2
    v = q*x0_2
    (tanhsq, tanh, logcosh, G4, G2) = xp.logcosh_means(a, v, (-1, 1, 0, 4, 2))
    residual_q = tanhsq - q
    residual_m = tanh - m
    log_value = xp.log(2)
    x1 = xp.ratio(1, 2)
    x2 = x0_2*(xp.ratio(1, 4))
    phi = log_value + logcosh + x2 + (q**2)*x2 - x1*v - beta*J0*x1*(m**2)
    sech2sq = (xp.ratio(2, 3))*G2 - (xp.ratio(1, 6))*G4
    margin_replicon = 1 - x0_2*sech2sq
    return ((residual_q, residual_m), {'m': m, 'q': q, 'phi': phi, 'energy': xp.nan}, {'replicon': margin_replicon}, (), {})


solver = Solver(
    name='sk_1rsb',
    fingerprint='3ab81b3c4364a0a3',
    parameters=(
        Parameter('beta', '0', 'inf', inverse='T'),
        Parameter('h', '0', 'inf', default='0'),
        Parameter('J0', '0', 'inf', default='0'),
    ),
    outputs=('m', 'q0', 'q1', 'x', 'y', 'phi', 'energy'),
    formulas=level_formulas(_conditions, (('m',), ('q0', 'q1'), ('x',))),
    requirements=(),
    branches=(
        Branch('SG', held=('m',)),
        Branch('F', 'm', ('SG',)),
    ),
    lines=(
        Line('SG-F', 'instability', 'SG', 'm', (), ()),
    ),
    regimes=(
        Regime({'beta': 'inf'}, {}),
        Regime({}, {}),
    ),
    example={'T': '1/2', 'J0': '101/100'},
    overlaps=('q',),
    breaking=Breaking(regimes=(
        Regime({'beta': 'inf'}, {
            'SG': System(_RS_SG_at_zero_T_residuals, _RS_SG_at_zero_T_outputs, starts={}, lead=False, strict=()),
            'F': System(_RS_F_at_zero_T_residuals, _RS_F_at_zero_T_outputs, starts={'m': 1.0}, lead=True, strict=()),
        }),
        Regime({}, {
            'P': System(_RS_P_residuals, _RS_P_outputs, starts={}, lead=False, strict=()),
            'SG': System(_RS_SG_residuals, _RS_SG_outputs, starts={'q': 1.0}, lead=True, strict=(False,)),
            'F': System(_RS_F_residuals, _RS_F_outputs, starts={'q': 1.0, 'm': 1.0}, lead=True, strict=(False,)),
        }),
    ), branches=(
        Branch('P', held=('m', 'q')),
        Branch('SG', 'q', ('P',), held=('m',)),
        Branch('F', 'm', ('SG', 'P')),
    ), seeds=(
        {
            'SG': Seed(_SG_at_zero_T_start),
            'F': Seed(_F_at_zero_T_start),
        },
        {
            'SG': Seed(_SG_start),
            'F': Seed(_F_start),
        },
    ), outputs={'m': 'm', 'q0': 'q', 'q1': 'q', 'phi': 'phi', 'energy': 'energy'}, levels=(
        {
            'SG': Levels(_levels_at_zero_T_residuals, _levels_at_zero_T_outputs, scalars=('m',), overlaps=('q',), implicit=(), poles=0, held=(('m', 'm'),)),
            'F': Levels(_levels_at_zero_T_residuals, _levels_at_zero_T_outputs, scalars=('m',), overlaps=('q',), implicit=(), poles=0, held=(), lead='m'),
        },
        {
            'SG': Levels(_levels_residuals, _levels_outputs, scalars=('m',), overlaps=('q',), implicit=(), poles=0, held=(('m', 'm'),)),
            'F': Levels(_levels_residuals, _levels_outputs, scalars=('m',), overlaps=('q',), implicit=(), poles=0, held=(), lead='m'),
        },
    ), steps=1),
)
solve = solver.solve
line = solver.line
free_energy = solver.free_energy
equations = solver.equations
jacobian = solver.jacobian
expansion = solver.expansion

__all__ = ["equations", "expansion", "free_energy", "jacobian", "line", "solve", "solver"]

# What this module solves. After an edit, `rbmsym derive` compares these rows with the new ones.
# free energy := -J0*beta*m**2/2 - beta**2*(-q0**2*x + q1**2*(x - 1))/4 + beta**2/4 + E[log(E[exp(x*K0_s(beta**2*q1, beta*sqrt(q0)*z + beta*u*sqrt(-q0 + q1) + beta*(J0*m + h)))]_(u))/x]_(z) + log(2)
# parameter beta := [0, oo], inverse T
# parameter h := [0, oo], default 0
# parameter J0 := [0, oo], default 0
# prior of z := mixture((1, 0, 1))
# prior of s := mixture((1/2, 1, 0), (1/2, -1, 0))
# prior of u := mixture((1, 0, 1))
# equation for m := site_s.means[0]
# equation for q := site_s.overlap
# equation for x := site_s.drive + x + Rise(-beta**2*q**2/2)/2
# branch SG := vanishing(m)
# branch F := vanishing()
# line SG-F := instability SG m [0caa4e29aaa9]
