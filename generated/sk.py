# Written by rbmsym. Do not edit: change the model file and derive it again.
# source: derivations/sk.py
# fingerprint: 3fc1c68c6b2df7d1
# format: 1
# remake: rbmsym derive sk
"""A solver for one replica free energy: solve, line, free_energy, equations, jacobian, expansion.

Each function below works on NumPy arrays of float64 or of any precision, whichever `xp` provides. Gn is
the Gaussian mean of the n-th derivative of log cosh, Kn a unit's n-th cumulant, dA_dB a derivative, and
x0, x1, ... are common subexpressions. The equations come first. Each branch then has its own reduced form of
them, in the fewest unknowns, and another at zero temperature or where a unit turns binary.
"""

from rbmsym.format1 import Branch, Formulas, Line, Parameter, Regime, Solver, System


def _equations(xp, m, q, beta, h, J0):
    """The right-hand sides of the stationary conditions, as `rbmsym show --part explicit` prints them."""
    centre = beta*(h + J0*m)
    variance = beta**2*q
    # new_m = E_z[tanh(beta*(h + J0*m + sqrt(q)*z))]
    # new_q = E_z[tanh(beta*(h + J0*m + sqrt(q)*z))^2]
    (new_m, new_q) = xp.logcosh_means(centre, variance, (1, -1))
    return {'m': new_m, 'q': new_q}


def _free_energy(xp, m, q, beta, h, J0):
    """-βf: bare, and its normalization."""
    log_value = xp.log(2)
    a = beta*(h + J0*m)
    x0 = beta**2
    v = q*x0
    (logcosh,) = xp.logcosh_means(a, v, (0,))
    x1 = xp.ratio(1, 2)
    x2 = x0*(xp.ratio(1, 4))
    phi_bare = log_value + logcosh + x2 + (q**2)*x2 - x1*v - beta*J0*x1*(m**2)
    return (phi_bare, 0)


def _jacobian(xp, m, q, beta, h, J0):
    """The derivative of each right-hand side (a row) in each variable (a column)."""
    a = beta*(h + J0*m)
    dv_dq = beta**2
    v = q*dv_dq
    (G2, G3, G4) = xp.logcosh_means(a, v, (2, 3, 4))
    da_dm = beta*J0
    dtanh_dm = G2*da_dm
    x0 = (xp.ratio(1, 2))*dv_dq
    dtanh_dq = G3*x0
    dtanhsq_dm = -da_dm*G3
    dtanhsq_dq = -G4*x0
    return ((dtanh_dm, dtanh_dq), (dtanhsq_dm, dtanhsq_dq))


def _expansion_q(xp, m, q, beta, h, J0):
    """The terms of order 0 to 3 in q."""
    a = beta*(h + J0*m)
    (tanh, tanhsq, G3, G4, G5, G6, G7, G8) = xp.logcosh_means(a, 0, (1, -1, 3, 4, 5, 6, 7, 8))
    dv_dt = q*(beta**2)
    x0 = xp.ratio(1, 2)
    x2 = x0*dv_dt
    dtanh_dt = G3*x2
    dG3_dt = G5*x2
    ddtanh_dt_dt = dG3_dt*x2
    order2 = x0*ddtanh_dt_dt
    dG5_dt = G7*x2
    ddG3_dt_dt = dG5_dt*x2
    dddtanh_dt_dt_dt = ddG3_dt_dt*x2
    x1 = xp.ratio(1, 6)
    order3 = x1*dddtanh_dt_dt_dt
    dtanhsq_dt = -G4*x2
    dG4_dt = G6*x2
    ddtanhsq_dt_dt = -dG4_dt*x2
    order2_2 = x0*ddtanhsq_dt_dt
    dG6_dt = G8*x2
    ddG4_dt_dt = dG6_dt*x2
    dddtanhsq_dt_dt_dt = -ddG4_dt_dt*x2
    order3_2 = x1*dddtanhsq_dt_dt_dt
    return {'m': (tanh, dtanh_dt, order2, order3), 'q': (tanhsq, dtanhsq_dt, order2_2, order3_2)}


def _expansion_m(xp, m, q, beta, h, J0):
    """The terms of order 0 to 3 in m."""
    a = beta*h
    v = q*(beta**2)
    (tanh, tanhsq, G2, G3, G4, G5) = xp.logcosh_means(a, v, (1, -1, 2, 3, 4, 5))
    da_dt = beta*J0*m
    dtanh_dt = G2*da_dt
    dtanhsq_dt = -da_dt*G3
    ddtanh_dt_dt = -da_dt*dtanhsq_dt
    x0 = xp.ratio(1, 2)
    order2 = x0*ddtanh_dt_dt
    dG3_dt = da_dt*G4
    ddtanhsq_dt_dt = -da_dt*dG3_dt
    dddtanh_dt_dt_dt = -da_dt*ddtanhsq_dt_dt
    x1 = xp.ratio(1, 6)
    order3 = x1*dddtanh_dt_dt_dt
    order2_2 = ddtanhsq_dt_dt*x0
    dG4_dt = da_dt*G5
    ddG3_dt_dt = da_dt*dG4_dt
    dddtanhsq_dt_dt_dt = -da_dt*ddG3_dt_dt
    order3_2 = x1*dddtanhsq_dt_dt_dt
    return {'m': (tanh, dtanh_dt, order2, order3), 'q': (tanhsq, dtanhsq_dt, order2_2, order3_2)}


def _SG_at_zero_T_residuals(xp, beta, h, J0):
    """The residuals of the branch SG at zero T, their Jacobian, what must stay positive, and the gradients of that."""
    return ((), (), (), ())


def _SG_at_zero_T_outputs(xp, beta, h, J0):
    """The residuals of the branch SG at zero T, its outputs, margins of stability, what must vanish, and conjugates."""
    (kinkmean_value, kinkmean_value_2, closure0) = xp.kink_means(h, 1, (0, 2, 1))
    energy = -kinkmean_value
    margin_m = 1 - J0*kinkmean_value_2
    arg = kinkmean_value_2*(xp.ratio(2, 3))
    divergent_value = xp.divergent(arg)
    margin_replicon = 1 - divergent_value
    return ((), {'m': 0, 'q': 1, 'phi': xp.nan, 'energy': energy}, {'m': margin_m, 'replicon': margin_replicon}, (closure0,), {})


def _F_at_zero_T_residuals(xp, m, beta, h, J0):
    """The residuals of the branch F at zero T, their Jacobian, what must stay positive, and the gradients of that."""
    centre = h + J0*m
    (kinkmean_value, kinkmean_value_3) = xp.kink_means(centre, 1, (1, 2))
    residual_m = kinkmean_value - m
    dkinkmean_value_dm = J0*kinkmean_value_3
    dresidual_m_dm = dkinkmean_value_dm - 1
    return ((residual_m,), ((dresidual_m_dm,),), (), ())


def _F_at_zero_T_outputs(xp, m, beta, h, J0):
    """The residuals of the branch F at zero T, its outputs, margins of stability, what must vanish, and conjugates."""
    centre = h + J0*m
    (kinkmean_value, kinkmean_value_2, kinkmean_value_3) = xp.kink_means(centre, 1, (1, 0, 2))
    residual_m = kinkmean_value - m
    energy = J0*(xp.ratio(1, 2))*(m**2) - kinkmean_value_2
    arg = (xp.ratio(2, 3))*kinkmean_value_3
    divergent_value = xp.divergent(arg)
    margin_replicon = 1 - divergent_value
    return ((residual_m,), {'m': m, 'q': 1, 'phi': xp.nan, 'energy': energy}, {'replicon': margin_replicon}, (), {})


def _P_residuals(xp, beta, h, J0):
    """The residuals of the branch P, their Jacobian, what must stay positive, and the gradients of that."""
    return ((), (), (), ())


def _P_outputs(xp, beta, h, J0):
    """The residuals of the branch P, its outputs, margins of stability, what must vanish, and conjugates."""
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


def _SG_residuals(xp, q, beta, h, J0):
    """The residuals of the branch SG, their Jacobian, what must stay positive, and the gradients of that."""
    a = beta*h
    dv_dq = beta**2
    v = q*dv_dq
    (tanhsq, G4) = xp.logcosh_means(a, v, (-1, 4))
    residual_q = tanhsq - q
    dtanhsq_dq = -(xp.ratio(1, 2))*G4*dv_dq
    dresidual_q_dq = dtanhsq_dq - 1
    return ((residual_q,), ((dresidual_q_dq,),), (q,), ((1,),))


def _SG_outputs(xp, q, beta, h, J0):
    """The residuals of the branch SG, its outputs, margins of stability, what must vanish, and conjugates."""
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


def _F_residuals(xp, q, m, beta, h, J0):
    """The residuals of the branch F, their Jacobian, what must stay positive, and the gradients of that."""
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


def _F_outputs(xp, q, m, beta, h, J0):
    """The residuals of the branch F, its outputs, margins of stability, what must vanish, and conjugates."""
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
    name='sk',
    fingerprint='3fc1c68c6b2df7d1',
    parameters=(
        Parameter('beta', '0', 'inf', inverse='T'),
        Parameter('h', '0', 'inf', default='0'),
        Parameter('J0', '0', 'inf', default='0'),
    ),
    outputs=('m', 'q', 'phi', 'energy'),
    formulas=Formulas(('m', 'q'), _free_energy, _equations, _jacobian, {'q': _expansion_q, 'm': _expansion_m}),
    requirements=(),
    branches=(
        Branch('P', held=('m', 'q')),
        Branch('SG', 'q', ('P',), held=('m',)),
        Branch('F', 'm', ('SG', 'P')),
    ),
    lines=(
        Line('P-SG', 'instability', 'P', 'q', (), ()),
        Line('P-F', 'instability', 'P', 'm', (), ()),
        Line('SG-F', 'instability', 'SG', 'm', (), ()),
        Line('AT', 'replicon', 'F', '', (), ()),
    ),
    regimes=(
        Regime({'beta': 'inf'}, {
            'SG': System(_SG_at_zero_T_residuals, _SG_at_zero_T_outputs, starts={}, lead=False, strict=()),
            'F': System(_F_at_zero_T_residuals, _F_at_zero_T_outputs, starts={'m': 1.0}, lead=True, strict=()),
        }),
        Regime({}, {
            'P': System(_P_residuals, _P_outputs, starts={}, lead=False, strict=()),
            'SG': System(_SG_residuals, _SG_outputs, starts={'q': 1.0}, lead=True, strict=(False,)),
            'F': System(_F_residuals, _F_outputs, starts={'q': 1.0, 'm': 1.0}, lead=True, strict=(False,)),
        }),
    ),
    example={'T': '1/2', 'J0': '3/2'},
    overlaps=('q',),
)
solve = solver.solve
line = solver.line
free_energy = solver.free_energy
equations = solver.equations
jacobian = solver.jacobian
expansion = solver.expansion

__all__ = ["equations", "expansion", "free_energy", "jacobian", "line", "solve", "solver"]

# What this module solves. After an edit, `rbmsym derive` compares these rows with the new ones.
# free energy := -J0*beta*m**2/2 + beta**2*(1 - q)**2/4 + E[log(2*cosh(beta*(J0*m + h + sqrt(q)*z)))]_(z)
# parameter beta := [0, oo], inverse T
# parameter h := [0, oo], default 0
# parameter J0 := [0, oo], default 0
# prior of z := mixture((1, 0, 1))
# equation for m := E[tanh(beta*(J0*m + h + sqrt(q)*z))]_(z)
# equation for q := E[tanh(beta*(J0*m + h + sqrt(q)*z))**2]_(z)
# branch P := vanishing(m, q)
# branch SG := vanishing(m)
# branch F := vanishing()
# line P-SG := instability P q [54bea80a0545]
# line P-F := instability P m [bb1bec35943c]
# line SG-F := instability SG m [33a57cf5ff72]
# line AT := replicon F [bb98beafc0ad]
