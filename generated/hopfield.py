# Written by rbmsym. Do not edit: change the model file and derive it again.
# source: derivations/hopfield.py
# fingerprint: 68f20face3ada00d
# format: 1
# remake: rbmsym derive hopfield
"""A solver for one replica free energy: solve, line, free_energy, equations, jacobian, expansion.

Each function below works on NumPy arrays of float64 or of any precision, whichever `xp` provides. Gn is
the Gaussian mean of the n-th derivative of log cosh, Kn a unit's n-th cumulant, dA_dB a derivative, and
x0, x1, ... are common subexpressions. The equations come first. Each branch then has its own reduced form of
them, in the fewest unknowns, and another at zero temperature or where a unit turns binary.
"""

from rbmsym.format1 import Branch, Formulas, Line, Parameter, Regime, Solver, System


def _equations(xp, m, q, r, alpha, beta):
    """The right-hand sides of the stationary conditions, as `rbmsym show --part explicit` prints them."""
    centre = beta*m
    variance = alpha*beta**2*r
    # new_m = E_z[tanh(beta*(m + sqrt(alpha*r)*z))]
    # new_q = E_z[tanh(beta*(m + sqrt(alpha*r)*z))^2]
    (new_m, new_q) = xp.logcosh_means(centre, variance, (1, -1))
    new_r = q/(1 - beta*(1 - q))**2
    return {'m': new_m, 'q': new_q, 'r': new_r}


def _free_energy(xp, m, q, r, alpha, beta):
    """-βf: bare, and its normalization."""
    arg = 1 - beta*(1 - q)
    log_value = xp.log(arg)
    log_value_2 = xp.log(2)
    a = beta*m
    x2 = r*(beta**2)
    v = alpha*x2
    (logcosh,) = xp.logcosh_means(a, v, (0,))
    x0 = xp.ratio(1, 2)
    x1 = alpha*x0
    x3 = beta*x1
    x4 = x1*x2
    phi_bare = log_value_2 + logcosh + q*x3/arg + q*x4 - x3 - log_value*x1 - beta*x0*(m**2) - x4
    return (phi_bare, 0)


def _jacobian(xp, m, q, r, alpha, beta):
    """The derivative of each right-hand side (a row) in each variable (a column)."""
    a = beta*m
    dv_dr = alpha*(beta**2)
    v = r*dv_dr
    (G2, G3, G4) = xp.logcosh_means(a, v, (2, 3, 4))
    dtanh_dm = beta*G2
    x2 = (xp.ratio(1, 2))*dv_dr
    dtanh_dr = G3*x2
    dtanhsq_dm = -beta*G3
    dtanhsq_dr = -G4*x2
    x0 = 1/(1 - beta*(1 - q))
    x1 = x0**2
    dnew_r_dq = x1 - beta*q*x0*x1*2
    return ((dtanh_dm, 0, dtanh_dr), (dtanhsq_dm, 0, dtanhsq_dr), (0, dnew_r_dq, 0))


def _expansion_q(xp, m, q, r, alpha, beta):
    """The terms of order 0 to 3 in q, r."""
    a = beta*m
    (tanh, tanhsq, G3, G4, G5, G6, G7, G8) = xp.logcosh_means(a, 0, (1, -1, 3, 4, 5, 6, 7, 8))
    x0 = beta**2
    dv_dt = alpha*r*x0
    x4 = xp.ratio(1, 2)
    x6 = x4*dv_dt
    dtanh_dt = G3*x6
    dG3_dt = G5*x6
    ddtanh_dt_dt = dG3_dt*x6
    order2 = x4*ddtanh_dt_dt
    dG5_dt = G7*x6
    ddG3_dt_dt = dG5_dt*x6
    dddtanh_dt_dt_dt = ddG3_dt_dt*x6
    x5 = xp.ratio(1, 6)
    order3 = x5*dddtanh_dt_dt_dt
    dtanhsq_dt = -G4*x6
    dG4_dt = G6*x6
    ddtanhsq_dt_dt = -dG4_dt*x6
    order2_2 = x4*ddtanhsq_dt_dt
    dG6_dt = G8*x6
    ddG4_dt_dt = dG6_dt*x6
    dddtanhsq_dt_dt_dt = -ddG4_dt_dt*x6
    order3_2 = x5*dddtanhsq_dt_dt_dt
    x1 = 1/(beta - 1)
    x2 = x1**2
    dnew_r_dt = q*x2
    x3 = q**2
    ddnew_r_dt_dt = beta*x1*x2*4*x3
    order2_3 = x4*ddnew_r_dt_dt
    dddnew_r_dt_dt_dt = x0*q*x3*18*(x2**2)
    order3_3 = x5*dddnew_r_dt_dt_dt
    return {'m': (tanh, dtanh_dt, order2, order3), 'q': (tanhsq, dtanhsq_dt, order2_2, order3_2), 'r': (0, dnew_r_dt, order2_3, order3_3)}


def _SG_at_zero_T_residuals(xp, C, alpha, beta):
    """The residuals of the branch SG at zero T, their Jacobian, what must stay positive, and the gradients of that."""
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


def _SG_at_zero_T_outputs(xp, C, alpha, beta):
    """The residuals of the branch SG at zero T, its outputs, margins of stability, what must vanish, and conjugates."""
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


def _R_at_zero_T_residuals(xp, C, m, alpha, beta):
    """The residuals of the branch R at zero T, their Jacobian, what must stay positive, and the gradients of that."""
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


def _R_at_zero_T_outputs(xp, C, m, alpha, beta):
    """The residuals of the branch R at zero T, its outputs, margins of stability, what must vanish, and conjugates."""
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


def _P_residuals(xp, alpha, beta):
    """The residuals of the branch P, their Jacobian, what must stay positive, and the gradients of that."""
    guard0 = 1 - beta
    return ((), (), (guard0,), ((),))


def _P_outputs(xp, alpha, beta):
    """The residuals of the branch P, its outputs, margins of stability, what must vanish, and conjugates."""
    guard0 = 1 - beta
    log_value = xp.log(guard0)
    log_value_2 = xp.log(2)
    x0 = (xp.ratio(1, 2))*alpha
    phi = log_value_2 - beta*x0 - log_value*x0
    margin_q = 1 - alpha*(beta**2)*((1/guard0)**2)
    return ((), {'m': 0, 'q': 0, 'r': 0, 'phi': phi, 'energy': xp.nan}, {'m': guard0, 'q': margin_q, 'replicon': margin_q}, (), {})


def _SG_residuals(xp, q, alpha, beta):
    """The residuals of the branch SG, their Jacobian, what must stay positive, and the gradients of that."""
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


def _SG_outputs(xp, q, alpha, beta):
    """The residuals of the branch SG, its outputs, margins of stability, what must vanish, and conjugates."""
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


def _R_residuals(xp, q, m, alpha, beta):
    """The residuals of the branch R, their Jacobian, what must stay positive, and the gradients of that."""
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


def _R_outputs(xp, q, m, alpha, beta):
    """The residuals of the branch R, its outputs, margins of stability, what must vanish, and conjugates."""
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
    name='hopfield',
    fingerprint='68f20face3ada00d',
    parameters=(
        Parameter('alpha', '0', 'inf'),
        Parameter('beta', '0', 'inf', inverse='T'),
    ),
    outputs=('m', 'q', 'r', 'phi', 'energy'),
    formulas=Formulas(('m', 'q', 'r'), _free_energy, _equations, _jacobian, {'q': _expansion_q}),
    requirements=(),
    branches=(
        Branch('P', held=('m', 'q')),
        Branch('SG', 'q', ('P',), held=('m',)),
        Branch('R', 'm', ('SG', 'P')),
    ),
    lines=(
        Line('P-SG', 'instability', 'P', 'q', (), ()),
        Line('R-spinodal', 'spinodal', 'R', '', (), ()),
        Line('R-coexistence', 'coexistence', 'R', '', (), ()),
        Line('AT', 'replicon', 'R', '', (), ()),
    ),
    regimes=(
        Regime({'beta': 'inf'}, {
            'SG': System(_SG_at_zero_T_residuals, _SG_at_zero_T_outputs, starts={'C': 0.0}, lead=False, strict=(True, False)),
            'R': System(_R_at_zero_T_residuals, _R_at_zero_T_outputs, starts={'C': 0.0, 'm': 1.0}, lead=True, strict=(True, False)),
        }),
        Regime({}, {
            'P': System(_P_residuals, _P_outputs, starts={}, lead=False, strict=(True,)),
            'SG': System(_SG_residuals, _SG_outputs, starts={'q': 1.0}, lead=True, strict=(True, False)),
            'R': System(_R_residuals, _R_outputs, starts={'q': 1.0, 'm': 1.0}, lead=True, strict=(True, False)),
        }),
    ),
    example={'alpha': '1/10', 'T': '1/100'},
    overlaps=('q', 'r'),
)
solve = solver.solve
line = solver.line
free_energy = solver.free_energy
equations = solver.equations
jacobian = solver.jacobian
expansion = solver.expansion

__all__ = ["equations", "expansion", "free_energy", "jacobian", "line", "solve", "solver"]

# What this module solves. After an edit, `rbmsym derive` compares these rows with the new ones.
# free energy := -alpha*beta**2*r*(1 - q)/2 - alpha*(-beta*q/(-beta*(1 - q) + 1) + beta + log(-beta*(1 - q) + 1))/2 - beta*m**2/2 + E[log(2*cosh(beta*(m + z*sqrt(alpha*r))))]_(z)
# parameter alpha := [0, oo]
# parameter beta := [0, oo], inverse T
# prior of z := mixture((1, 0, 1))
# equation for m := E[tanh(beta*(m + z*sqrt(alpha*r)))]_(z)
# equation for q := E[tanh(beta*(m + z*sqrt(alpha*r)))**2]_(z)
# equation for r := q/(-beta*(1 - q) + 1)**2
# branch P := vanishing(m, q)
# branch SG := vanishing(m)
# branch R := vanishing()
# line P-SG := instability P q [309bcdf205a6]
# line R-spinodal := spinodal R [762ce8df88b3]
# line R-coexistence := coexistence R [852e093aea2d]
# line AT := replicon R [fc23e030a8c0]
