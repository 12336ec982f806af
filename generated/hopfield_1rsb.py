# Written by rbmsym. Do not edit: change the model file and derive it again.
# source: derivations/hopfield_1rsb.py
# fingerprint: dea7b69c351fc008
# format: 1
# remake: rbmsym derive hopfield_1rsb
"""A solver for one replica free energy: solve, line, free_energy, equations, jacobian, expansion.

Each function below works on NumPy arrays of float64 or of any precision, whichever `xp` provides. Gn is
the Gaussian mean of the n-th derivative of log cosh, Kn a unit's n-th cumulant, dA_dB a derivative, and
x0, x1, ... are common subexpressions. The equations come first. Each branch then has its own reduced form of
them, in the fewest unknowns, and another at zero temperature or where a unit turns binary.
"""

from rbmsym.format1 import Branch, Breaking, Levels, Line, Parameter, Regime, Seed, Solver, System, level_formulas


def _conditions(xp, m, q, r, x, alpha, beta):
    """-βf, bare and its normalization, and the right-hand sides of the stationary conditions."""
    t0 = xp.top(q)
    t5 = alpha/2
    t2 = alpha*beta**2
    t1 = 1 - beta + beta*t0
    t6 = t2*xp.top(r)/2
    t3 = r*t2
    trace = xp.simple_site(False, [1/t1, 0], [[1, 0, 0]], beta*q, x)
    site_s = xp.simple_site(False, [0, 1], [[1, beta*m, 0]], t3, x)
    t4 = -q*t3
    return [[site_s.free + xp.stairs(x, t4)/2 - t6 + alpha*trace.free + t0*t6 - beta*t5 - t5*xp.log(t1) - beta*m**2/2 + xp.log(2), 0], [site_s.means[0], site_s.overlap, trace.overlap/beta, site_s.drive + x + xp.rise(t4)/2 + alpha*trace.drive]]


def _levels_at_zero_T_residuals(xp, m, r, x, alpha, beta):
    """The residuals at zero T of the scalars, the overlaps and the block sizes, and what must stay positive."""
    t1 = alpha*r
    site_s = xp.simple_site(True, [0, 1], [[1, m, 0]], t1, x)
    q = site_s.overlap
    C = site_s.susceptibility
    t0 = 1 - C
    trace = xp.simple_site(True, [1/t0, 0], [[1, 0, 0]], q, x)
    return [[site_s.means[0] - m], [trace.overlap - r], (xp.rise(q*t1)/2 - site_s.drive + xp.middle(-t1 + alpha*trace.overlap)*xp.rise(q)/2 - alpha*trace.drive)/(site_s.scale + trace.scale*abs(alpha)), [t0, trace.room]]


def _levels_at_zero_T_outputs(xp, m, r, x, alpha, beta):
    """The residuals at zero T, the outputs, the conjugates, and the matrix of the replicon at each level."""
    t0 = alpha*r
    t2 = xp.top(r)
    t3 = alpha/2
    site_s = xp.simple_site(True, [0, 1], [[1, m, 0]], t0, x)
    C = site_s.susceptibility
    q = site_s.overlap
    t1 = q*t0
    trace = xp.simple_site(True, [1/(1 - C), 0], [[1, 0, 0]], q, x)
    return [[site_s.means[0] - m], [trace.overlap - r], (xp.rise(t1)/2 - site_s.drive + xp.middle(-t0 + alpha*trace.overlap)*xp.rise(q)/2 - alpha*trace.drive)/(site_s.scale + trace.scale*abs(alpha)), {'m': m, 'q0': xp.level(0, q), 'q1': 1, 'r0': xp.level(0, r), 'r1': t2, 'x': 0, 'y': xp.level(0, x), 'phi': xp.nan, 'energy': t3 + m**2/2 - site_s.free - xp.stairs(x, -t1)/2 - alpha*trace.free + C*t2*t3}, {}, [[1 - alpha*site_s.response*trace.response]]]


def _SG_at_zero_T_start(xp, C, alpha, beta):
    """A start for the branch SG at zero T, from a root of its replica-symmetric equations."""
    r = (1/(1 - C))**2
    return (0, r)


def _R_at_zero_T_start(xp, C, m, alpha, beta):
    """A start for the branch R at zero T, from a root of its replica-symmetric equations."""
    r = (1/(1 - C))**2
    return (m, r)


def _levels_residuals(xp, m, q, x, alpha, beta):
    """The residuals of the scalars, the overlaps and the block sizes, and what must stay positive."""
    t0 = 1 - beta + beta*xp.top(q)
    t1 = beta**2
    trace = xp.simple_site(False, [1/t0, 0], [[1, 0, 0]], beta*q, x)
    t2 = alpha*t1
    r = trace.overlap/beta
    t3 = r*t2
    site_s = xp.simple_site(False, [0, 1], [[1, beta*m, 0]], t3, x)
    return [[site_s.means[0] - m], [site_s.overlap - q], (-site_s.drive - xp.rise(-q*t3)/2 + xp.middle(-q*t2 + alpha*site_s.overlap*t1)*xp.rise(r)/2 - alpha*trace.drive)/(site_s.scale + trace.scale*abs(alpha)), [t0, trace.room]]


def _levels_outputs(xp, m, q, x, alpha, beta):
    """The residuals, the outputs, the conjugates, and the matrix of the replicon at each level."""
    t0 = xp.top(q)
    t2 = beta**2
    t7 = alpha/2
    t1 = 1 - beta + beta*t0
    t3 = alpha*t2
    trace = xp.simple_site(False, [1/t1, 0], [[1, 0, 0]], beta*q, x)
    r = trace.overlap/beta
    t6 = xp.top(r)
    t4 = r*t3
    t8 = t3*t6/2
    site_s = xp.simple_site(False, [0, 1], [[1, beta*m, 0]], t4, x)
    t5 = -q*t4
    return [[site_s.means[0] - m], [site_s.overlap - q], (-site_s.drive - xp.rise(t5)/2 + xp.middle(-q*t3 + alpha*site_s.overlap*t2)*xp.rise(r)/2 - alpha*trace.drive)/(site_s.scale + trace.scale*abs(alpha)), {'m': m, 'q0': xp.level(0, q), 'q1': t0, 'r0': xp.level(0, r), 'r1': t6, 'x': xp.level(0, x), 'y': xp.nan, 'phi': site_s.free + xp.stairs(x, t5)/2 - t8 + alpha*trace.free + t0*t8 - beta*t7 - t7*xp.log(t1) - beta*m**2/2 + xp.log(2), 'energy': xp.nan}, {}, [[1 - site_s.response*t3*trace.response]]]


def _SG_start(xp, q, alpha, beta):
    """A start for the branch SG, from a root of its replica-symmetric equations."""
    return (0, q)


def _R_start(xp, q, m, alpha, beta):
    """A start for the branch R, from a root of its replica-symmetric equations."""
    return (m, q)


def _RS_SG_at_zero_T_residuals(xp, C, alpha, beta):
    """The residuals of the branch RS SG at zero T, their Jacobian, what must stay positive, and the gradients of
    that.
    """
    guard0 = 1 - C
    x0 = 1/guard0
    r = x0**2
    variance = alpha*r
    (kinkmean_value, kinkmean_value_3) = xp.kink_means(0, variance, (2, 4))
    residual_C = kinkmean_value - C
    dr_dC = x0*r*2
    dvariance_dC = alpha*dr_dC
    dkinkmean_value_dC = (xp.ratio(1, 2))*dvariance_dC*kinkmean_value_3
    dresidual_C_dC = dkinkmean_value_dC - 1
    return ((residual_C,), ((dresidual_C_dC,),), (guard0, variance), ((-1,), (dvariance_dC,)))


def _RS_SG_at_zero_T_outputs(xp, C, alpha, beta):
    """The residuals of the branch RS SG at zero T, its outputs, margins of stability, what must vanish, and
    conjugates.
    """
    x0_2 = 1/(1 - C)
    r = x0_2**2
    variance = alpha*r
    (kinkmean_value, kinkmean_value_2) = xp.kink_means(0, variance, (2, 0))
    residual_C = kinkmean_value - C
    energy = alpha*(xp.ratio(1, 2))*(1 + C*r - x0_2) - kinkmean_value_2
    margin_m = 1 - kinkmean_value
    arg = r*alpha*kinkmean_value*(xp.ratio(2, 3))
    divergent_value = xp.divergent(arg)
    margin_replicon = 1 - divergent_value
    return ((residual_C,), {'m': 0, 'q': 1, 'r': r, 'phi': xp.nan, 'energy': energy}, {'m': margin_m, 'replicon': margin_replicon}, (), {})


def _RS_R_at_zero_T_residuals(xp, C, m, alpha, beta):
    """The residuals of the branch RS R at zero T, their Jacobian, what must stay positive, and the gradients of
    that.
    """
    guard0 = 1 - C
    x0 = 1/guard0
    r = x0**2
    variance = alpha*r
    (kinkmean_value, kinkmean_value_2, kinkmean_value_4, kinkmean_value_5) = xp.kink_means(m, variance, (2, 1, 4, 3))
    residual_C = kinkmean_value - C
    residual_m = kinkmean_value_2 - m
    dr_dC = x0*r*2
    dvariance_dC = alpha*dr_dC
    x1 = (xp.ratio(1, 2))*dvariance_dC
    dkinkmean_value_dC = kinkmean_value_4*x1
    dresidual_C_dC = dkinkmean_value_dC - 1
    dkinkmean_value_2_dC = kinkmean_value_5*x1
    dresidual_m_dm = kinkmean_value - 1
    return ((residual_C, residual_m), ((dresidual_C_dC, kinkmean_value_5), (dkinkmean_value_2_dC, dresidual_m_dm)), (guard0, variance), ((-1, 0), (dvariance_dC, 0)))


def _RS_R_at_zero_T_outputs(xp, C, m, alpha, beta):
    """The residuals of the branch RS R at zero T, its outputs, margins of stability, what must vanish, and
    conjugates.
    """
    x0_2 = 1/(1 - C)
    r = x0_2**2
    variance = alpha*r
    (kinkmean_value, kinkmean_value_2, kinkmean_value_3) = xp.kink_means(m, variance, (2, 1, 0))
    residual_C = kinkmean_value - C
    residual_m = kinkmean_value_2 - m
    x1_2 = xp.ratio(1, 2)
    x2 = alpha*x1_2
    energy = x2 + x1_2*(m**2) + C*r*x2 - kinkmean_value_3 - x0_2*x2
    arg = r*alpha*kinkmean_value*(xp.ratio(2, 3))
    divergent_value = xp.divergent(arg)
    margin_replicon = 1 - divergent_value
    return ((residual_C, residual_m), {'m': m, 'q': 1, 'r': r, 'phi': xp.nan, 'energy': energy}, {'replicon': margin_replicon}, (), {})


def _RS_P_residuals(xp, alpha, beta):
    """The residuals of the branch RS P, their Jacobian, what must stay positive, and the gradients of that."""
    guard0 = 1 - beta
    return ((), (), (guard0,), ((),))


def _RS_P_outputs(xp, alpha, beta):
    """The residuals of the branch RS P, its outputs, margins of stability, what must vanish, and conjugates."""
    guard0 = 1 - beta
    log_value = xp.log(guard0)
    log_value_2 = xp.log(2)
    x0 = (xp.ratio(1, 2))*alpha
    phi = log_value_2 - beta*x0 - log_value*x0
    margin_q = 1 - alpha*(beta**2)*((1/guard0)**2)
    return ((), {'m': 0, 'q': 0, 'r': 0, 'phi': phi, 'energy': xp.nan}, {'m': guard0, 'q': margin_q, 'replicon': margin_q}, (), {})


def _RS_SG_residuals(xp, q, alpha, beta):
    """The residuals of the branch RS SG, their Jacobian, what must stay positive, and the gradients of that."""
    x0 = 1/(1 + beta*(q - 1))
    x1 = x0**2
    r = q*x1
    guard1 = alpha*r
    x2 = beta**2
    v = x2*guard1
    (tanhsq, G4) = xp.logcosh_means(0, v, (-1, 4))
    residual_q = tanhsq - q
    x3 = q*beta
    dr_dq = x1 - x0*x1*2*x3
    dguard1_dq = alpha*dr_dq
    dv_dq = x2*dguard1_dq
    dtanhsq_dq = -(xp.ratio(1, 2))*G4*dv_dq
    dresidual_q_dq = dtanhsq_dq - 1
    guard0 = 1 + x3 - beta
    return ((residual_q,), ((dresidual_q_dq,),), (guard0, guard1), ((beta,), (dguard1_dq,)))


def _RS_SG_outputs(xp, q, alpha, beta):
    """The residuals of the branch RS SG, its outputs, margins of stability, what must vanish, and conjugates."""
    arg = 1 + beta*(q - 1)
    x0_2 = 1/arg
    r = q*(x0_2**2)
    x1_2 = beta**2
    x3_2 = r*x1_2
    v = alpha*x3_2
    (tanhsq, logcosh, sech2, G4) = xp.logcosh_means(0, v, (-1, 0, 2, 4))
    residual_q = tanhsq - q
    log_value = xp.log(arg)
    log_value_2 = xp.log(2)
    x2_2 = alpha*(xp.ratio(1, 2))
    x4 = q*beta
    x5 = x2_2*x3_2
    phi = log_value_2 + logcosh + x0_2*x2_2*x4 + q*x5 - beta*x2_2 - log_value*x2_2 - x5
    margin_m = 1 - beta*sech2
    sech2sq = (xp.ratio(2, 3))*sech2 - (xp.ratio(1, 6))*G4
    margin_replicon = 1 - alpha*x1_2*sech2sq*((1/(1 + x4 - beta))**2)
    return ((residual_q,), {'m': 0, 'q': q, 'r': r, 'phi': phi, 'energy': xp.nan}, {'m': margin_m, 'replicon': margin_replicon}, (), {})


def _RS_R_residuals(xp, q, m, alpha, beta):
    """The residuals of the branch RS R, their Jacobian, what must stay positive, and the gradients of that."""
    a = beta*m
    x0 = 1/(1 + beta*(q - 1))
    x1 = x0**2
    r = q*x1
    guard1 = alpha*r
    x2 = beta**2
    v = x2*guard1
    (tanhsq, tanh, G4, G2, G3) = xp.logcosh_means(a, v, (-1, 1, 4, 2, 3))
    residual_q = tanhsq - q
    residual_m = tanh - m
    x3 = q*beta
    dr_dq = x1 - x0*x1*2*x3
    dguard1_dq = alpha*dr_dq
    dv_dq = x2*dguard1_dq
    x4 = (xp.ratio(1, 2))*dv_dq
    dtanhsq_dq = -G4*x4
    dresidual_q_dq = dtanhsq_dq - 1
    dtanhsq_dm = -beta*G3
    dtanh_dq = G3*x4
    dtanh_dm = beta*G2
    dresidual_m_dm = dtanh_dm - 1
    guard0 = 1 + x3 - beta
    return ((residual_q, residual_m), ((dresidual_q_dq, dtanhsq_dm), (dtanh_dq, dresidual_m_dm)), (guard0, guard1), ((beta, 0), (dguard1_dq, 0)))


def _RS_R_outputs(xp, q, m, alpha, beta):
    """The residuals of the branch RS R, its outputs, margins of stability, what must vanish, and conjugates."""
    a = beta*m
    arg = 1 + beta*(q - 1)
    x0_2 = 1/arg
    r = q*(x0_2**2)
    x1_2 = beta**2
    x4_2 = r*x1_2
    v = alpha*x4_2
    (tanhsq, tanh, logcosh, G4, G2) = xp.logcosh_means(a, v, (-1, 1, 0, 4, 2))
    residual_q = tanhsq - q
    residual_m = tanh - m
    log_value = xp.log(arg)
    log_value_2 = xp.log(2)
    x2_2 = xp.ratio(1, 2)
    x3_2 = alpha*x2_2
    x5 = q*beta
    x6 = x3_2*x4_2
    phi = log_value_2 + logcosh + x0_2*x3_2*x5 + q*x6 - beta*x3_2 - log_value*x3_2 - beta*x2_2*(m**2) - x6
    sech2sq = (xp.ratio(2, 3))*G2 - (xp.ratio(1, 6))*G4
    margin_replicon = 1 - alpha*x1_2*sech2sq*((1/(1 + x5 - beta))**2)
    return ((residual_q, residual_m), {'m': m, 'q': q, 'r': r, 'phi': phi, 'energy': xp.nan}, {'replicon': margin_replicon}, (), {})


solver = Solver(
    name='hopfield_1rsb',
    fingerprint='dea7b69c351fc008',
    parameters=(
        Parameter('alpha', '0', 'inf'),
        Parameter('beta', '0', 'inf', inverse='T'),
    ),
    outputs=('m', 'q0', 'q1', 'r0', 'r1', 'x', 'y', 'phi', 'energy'),
    formulas=level_formulas(_conditions, (('m',), ('q0', 'q1'), ('r0', 'r1'), ('x',))),
    requirements=(),
    branches=(
        Branch('SG', held=('m',)),
        Branch('R', 'm', ('SG',)),
    ),
    lines=(
        Line('R-spinodal', 'spinodal', 'R', '', (), ()),
        Line('R-coexistence', 'coexistence', 'R', '', (), ()),
    ),
    regimes=(
        Regime({'beta': 'inf'}, {}),
        Regime({}, {}),
    ),
    example={'alpha': '1/10', 'T': '1/100'},
    overlaps=('q', 'r'),
    breaking=Breaking(regimes=(
        Regime({'beta': 'inf'}, {
            'SG': System(_RS_SG_at_zero_T_residuals, _RS_SG_at_zero_T_outputs, starts={'C': 0.0}, lead=False, strict=(True, False)),
            'R': System(_RS_R_at_zero_T_residuals, _RS_R_at_zero_T_outputs, starts={'C': 0.0, 'm': 1.0}, lead=True, strict=(True, False)),
        }),
        Regime({}, {
            'P': System(_RS_P_residuals, _RS_P_outputs, starts={}, lead=False, strict=(True,)),
            'SG': System(_RS_SG_residuals, _RS_SG_outputs, starts={'q': 1.0}, lead=True, strict=(True, False)),
            'R': System(_RS_R_residuals, _RS_R_outputs, starts={'q': 1.0, 'm': 1.0}, lead=True, strict=(True, False)),
        }),
    ), branches=(
        Branch('P', held=('m', 'q')),
        Branch('SG', 'q', ('P',), held=('m',)),
        Branch('R', 'm', ('SG', 'P')),
    ), seeds=(
        {
            'SG': Seed(_SG_at_zero_T_start),
            'R': Seed(_R_at_zero_T_start),
        },
        {
            'SG': Seed(_SG_start),
            'R': Seed(_R_start),
        },
    ), outputs={'m': 'm', 'q0': 'q', 'q1': 'q', 'r0': 'r', 'r1': 'r', 'phi': 'phi', 'energy': 'energy'}, levels=(
        {
            'SG': Levels(_levels_at_zero_T_residuals, _levels_at_zero_T_outputs, scalars=('m',), overlaps=('r',), implicit=(), poles=2, held=(('m', 'm'),)),
            'R': Levels(_levels_at_zero_T_residuals, _levels_at_zero_T_outputs, scalars=('m',), overlaps=('r',), implicit=(), poles=2, held=(), lead='m'),
        },
        {
            'SG': Levels(_levels_residuals, _levels_outputs, scalars=('m',), overlaps=('q',), implicit=(), poles=2, held=(('m', 'm'),)),
            'R': Levels(_levels_residuals, _levels_outputs, scalars=('m',), overlaps=('q',), implicit=(), poles=2, held=(), lead='m'),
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
# free energy := -alpha*beta**2*(-q0*r0*x + q1*r1*(x - 1))/2 - alpha*beta/2 - alpha*(-beta*q0/(beta*q1 - beta + x*(beta*q0 - beta*q1) + 1) + (1 - 1/x)*log(beta*q1 - beta + 1) + log(beta*q1 - beta + x*(beta*q0 - beta*q1) + 1)/x)/2 - beta*m**2/2 + E[log(E[exp(x*K0_s(alpha*beta**2*r1, beta*m + beta*u*sqrt(alpha*(-r0 + r1)) + beta*z*sqrt(alpha*r0)))]_(u))/x]_(z) + log(2)
# parameter alpha := [0, oo]
# parameter beta := [0, oo], inverse T
# prior of z := mixture((1, 0, 1))
# prior of s := mixture((1/2, 1, 0), (1/2, -1, 0))
# prior of u := mixture((1, 0, 1))
# equation for m := site_s.means[0]
# equation for q := site_s.overlap
# equation for r := trace.overlap/beta
# equation for x := alpha*trace.drive + site_s.drive + x + Rise(-alpha*beta**2*q*r)/2
# branch SG := vanishing(m)
# branch R := vanishing()
# line R-spinodal := spinodal R [9e64c6c249de]
# line R-coexistence := coexistence R [9e64c6c249de]
