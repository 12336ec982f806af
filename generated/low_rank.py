# Written by rbmsym. Do not edit: change the model file and derive it again.
# source: derivations/low_rank.py
# fingerprint: eef0f5c6b5865113
# format: 1
# remake: rbmsym derive low_rank
"""A solver for one replica free energy: solve, line, free_energy, equations, jacobian, expansion.

Each function below works on NumPy arrays of float64 or of any precision, whichever `xp` provides. Gn is
the Gaussian mean of the n-th derivative of log cosh, Kn a unit's n-th cumulant, dA_dB a derivative, and
x0, x1, ... are common subexpressions. The equations come first. Each branch then has its own reduced form of
them, in the fewest unknowns, and another at zero temperature or where a unit turns binary.
"""

from rbmsym.format1 import Branch, Formulas, Line, Parameter, Regime, Solver, System


def _equations(xp, m, Delta, rho):
    """The right-hand sides of the stationary conditions, as `rbmsym show --part explicit` prints them."""
    variance = m*(1 + m/Delta)/Delta
    (mean_value, mean_value_3) = xp.means(_equations_integrands_x, 0, variance, (Delta, m, rho), ((xp.log(1 + m/Delta)/2 - xp.log(rho) + xp.log(1 - rho), 0, -1/(2*(1 + m/Delta))),), parities=(1, 1))
    variance_2 = m/Delta
    (mean_value_2,) = xp.means(_equations_integrands_x_2, 0, variance_2, (Delta, m, rho), ((xp.log(1 + m/Delta)/2 - xp.log(rho) + xp.log(1 - rho), 0, -1/(2*(1 + m/Delta))),), parities=(1,))
    # new_m = 2*rho*m*E_z[K_x_2(m/Delta, sqrt(m*(1 + m/Delta)/Delta)*z)]/Delta
    #         - rho*E_z[K_x_1(m/Delta, sqrt(m*(1 + m/Delta)/Delta)*z)^2]
    #         - (1 - rho)*E_z[K_x_1(m/Delta, sqrt(m/Delta)*z)^2]
    new_m = 2*rho*m*mean_value_3/Delta - rho*mean_value - mean_value_2*(1 - rho)
    return {'m': new_m}


def _K1_K2_of_x(xp, A, h, rho):
    """Derivatives [1, 2] in h of log E exp(-A x²/2 + h x)."""
    D = 1 + A
    gamma = 1/D
    darg_3_dh = gamma*h
    arg = 1 - rho
    arg_2 = xp.log(arg)
    log_value = xp.log(D)
    log_value_2 = xp.log(rho)
    x0 = xp.ratio(1, 2)
    arg_3 = log_value_2 + x0*gamma*(h**2) - x0*log_value
    arg_4 = arg_3 - arg_2
    sigmoid_value = xp.sigmoid(arg_4)
    dK0_dh = darg_3_dh*sigmoid_value
    sigmoid_value_2 = xp.sigmoid(-arg_4)
    dsigmoid_value_dh = sigmoid_value_2*dK0_dh
    ddK0_dh_dh = darg_3_dh*dsigmoid_value_dh + gamma*sigmoid_value
    return (dK0_dh, ddK0_dh_dh)


def _equations_integrands_x(xp, field, Delta, m, rho):
    """The integrands at a field: K1_x^2, K2_x."""
    arg = m/Delta
    (K1_x, term_2) = _K1_K2_of_x(xp, arg, field, rho)
    term = K1_x**2
    return (term, term_2)


def _K1_of_x(xp, A, h, rho):
    """Derivatives [1] in h of log E exp(-A x²/2 + h x)."""
    D = 1 + A
    gamma = 1/D
    darg_3_dh = gamma*h
    arg = 1 - rho
    arg_2 = xp.log(arg)
    log_value = xp.log(D)
    log_value_2 = xp.log(rho)
    x0 = xp.ratio(1, 2)
    arg_3 = log_value_2 + x0*gamma*(h**2) - x0*log_value
    arg_4 = arg_3 - arg_2
    sigmoid_value = xp.sigmoid(arg_4)
    dK0_dh = darg_3_dh*sigmoid_value
    return (dK0_dh,)


def _equations_integrands_x_2(xp, field, Delta, m, rho):
    """The integrands at a field: K1_x^2."""
    arg = m/Delta
    (K1_x,) = _K1_of_x(xp, arg, field, rho)
    term = K1_x**2
    return (term,)


def _free_energy(xp, m, Delta, rho):
    """-βf: bare, and its normalization."""
    x0 = 1/Delta
    A_x = m*x0
    v_x = (A_x + 1)*A_x
    (mean_value,) = xp.means(_free_energy_integrands_x, 0, v_x, (A_x, rho), ((xp.log(1 + A_x)/2 - xp.log(rho) + xp.log(1 - rho), 0, -1/(2*(1 + A_x))),), parities=(1,))
    (mean_value_2,) = xp.means(_free_energy_integrands_x, 0, A_x, (A_x, rho), ((xp.log(1 + A_x)/2 - xp.log(rho) + xp.log(1 - rho), 0, -1/(2*(1 + A_x))),), parities=(1,))
    K0_x = mean_value*rho + mean_value_2*(1 - rho)
    phi_bare = K0_x - x0*(xp.ratio(1, 4))*(m**2)
    return (phi_bare, 0)


def _K0_of_x(xp, A, h, rho):
    """Derivatives [0] in h of log E exp(-A x²/2 + h x)."""
    arg = 1 - rho
    arg_2 = xp.log(arg)
    D = 1 + A
    gamma = 1/D
    log_value = xp.log(D)
    log_value_2 = xp.log(rho)
    x0 = xp.ratio(1, 2)
    arg_3 = log_value_2 + x0*gamma*(h**2) - x0*log_value
    K0 = xp.logaddexp(arg_2, arg_3)
    return (K0,)


def _free_energy_integrands_x(xp, field, A_x, rho):
    """The integrands at a field: K0_x."""
    (term,) = _K0_of_x(xp, A_x, field, rho)
    return (term,)


def _jacobian(xp, m, Delta, rho):
    """The derivative of each right-hand side (a row) in each variable (a column)."""
    dA_x_dm = 1/Delta
    A_x = m*dA_x_dm
    x0 = A_x + 1
    v_x = x0*A_x
    (mean_value_3, mean_value_4, mean_value_5, mean_value_6, mean_value_9) = xp.means(_jacobian_integrands_x, 0, v_x, (A_x, rho), ((xp.log(1 + A_x)/2 - xp.log(rho) + xp.log(1 - rho), 0, -1/(2*(1 + A_x))),), parities=(1, 1, 1, 1, 1))
    K2_x_x = mean_value_3*rho
    (mean_value_7, mean_value_8) = xp.means(_jacobian_integrands_x_2, 0, A_x, (A_x, rho), ((xp.log(1 + A_x)/2 - xp.log(rho) + xp.log(1 - rho), 0, -1/(2*(1 + A_x))),), parities=(1, 1))
    dmean_value_2_dm = dA_x_dm*(mean_value_8 - 2*mean_value_7)
    dv_x_dm = m*(dA_x_dm**2) + dA_x_dm*x0
    x2 = mean_value_4 + mean_value_6
    dmean_value_dm = dv_x_dm*x2 - dA_x_dm*(mean_value_4 + 2*mean_value_5)
    dK1sq_x_dm = dmean_value_2_dm*(1 - rho) + rho*dmean_value_dm
    x1 = (xp.ratio(1, 2))*mean_value_9
    dmean_value_3_dm = dv_x_dm*x1 - dA_x_dm*(x1 + x2)
    dK2_x_x_dm = rho*dmean_value_3_dm
    dnew_m_dm = dA_x_dm*2*K2_x_x + 2*dK2_x_x_dm*A_x - dK1sq_x_dm
    return ((dnew_m_dm,),)


def _K2_K1_K3_K4_of_x(xp, A, h, rho):
    """Derivatives [2, 1, 3, 4] in h of log E exp(-A x²/2 + h x)."""
    D = 1 + A
    gamma = 1/D
    darg_3_dh = gamma*h
    arg = 1 - rho
    arg_2 = xp.log(arg)
    log_value = xp.log(D)
    log_value_2 = xp.log(rho)
    x0 = xp.ratio(1, 2)
    arg_3 = log_value_2 + x0*gamma*(h**2) - x0*log_value
    arg_4 = arg_3 - arg_2
    sigmoid_value = xp.sigmoid(arg_4)
    dK0_dh = darg_3_dh*sigmoid_value
    sigmoid_value_2 = xp.sigmoid(-arg_4)
    dsigmoid_value_dh = sigmoid_value_2*dK0_dh
    x1 = darg_3_dh*dsigmoid_value_dh
    x2 = gamma*sigmoid_value
    ddK0_dh_dh = x1 + x2
    x3 = darg_3_dh*sigmoid_value_2
    ddsigmoid_value_dh_dh = dsigmoid_value_dh*x3 + sigmoid_value_2*x2 - dsigmoid_value_dh*dK0_dh
    dddK0_dh_dh_dh = darg_3_dh*ddsigmoid_value_dh_dh + gamma*dsigmoid_value_dh*2
    dddsigmoid_value_dh_dh_dh = gamma*(sigmoid_value_2*dsigmoid_value_dh - sigmoid_value*dsigmoid_value_dh) - ddsigmoid_value_dh_dh*(dK0_dh - x3) - dsigmoid_value_dh*(x1 - gamma*sigmoid_value_2) - dsigmoid_value_dh*ddK0_dh_dh
    ddddK0_dh_dh_dh_dh = darg_3_dh*dddsigmoid_value_dh_dh_dh + gamma*ddsigmoid_value_dh_dh*3
    return (ddK0_dh_dh, dK0_dh, dddK0_dh_dh_dh, ddddK0_dh_dh_dh_dh)


def _jacobian_integrands_x(xp, field, A_x, rho):
    """The integrands at a field: K2_x, K1_x*K3_x, K1_x^2*K2_x, K2_x^2, K4_x."""
    (term, K1_x, K3_x, term_5) = _K2_K1_K3_K4_of_x(xp, A_x, field, rho)
    term_2 = K1_x*K3_x
    term_3 = term*(K1_x**2)
    term_4 = term**2
    return (term, term_2, term_3, term_4, term_5)


def _jacobian_integrands_x_2(xp, field, A_x, rho):
    """The integrands at a field: K1_x^2*K2_x, K2_x^2."""
    (K1_x, K2_x) = _K1_K2_of_x(xp, A_x, field, rho)
    term = K2_x*(K1_x**2)
    term_2 = K2_x**2
    return (term, term_2)


def _expansion_m(xp, m, Delta, rho):
    """The terms of order 0 to 3 in m."""
    (mean_value_2, mean_value_7, mean_value_8, mean_value_10, mean_value_11, mean_value_12, mean_value_13, mean_value_14, mean_value_24, mean_value_25, mean_value_26, mean_value_27, mean_value_28, mean_value_29, mean_value_30, mean_value_31, mean_value_32, mean_value_33, mean_value_34, mean_value_3, mean_value_4, mean_value_9, mean_value_15, mean_value_18, mean_value_19, mean_value_35, mean_value_40, mean_value_44) = xp.means(_expansion_m_integrands_x, 0, 0, (rho,), ((-xp.log(rho) + xp.log(1 - rho), 0, xp.ratio(-1, 2)),), parities=(1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1))
    x5 = 1 - rho
    K1sq_x = mean_value_2*rho + mean_value_2*x5
    new_m = -K1sq_x
    K2_x_x = rho*mean_value_3
    x0 = 1/Delta
    dA_x_dt = m*x0
    x1 = 2*mean_value_7
    dmean_value_2_dt = dA_x_dt*(mean_value_8 - x1)
    x20 = mean_value_8 + mean_value_4
    dmean_value_dt = dA_x_dt*x20 - dA_x_dt*(x1 + mean_value_4)
    dK1sq_x_dt = x5*dmean_value_2_dt + rho*dmean_value_dt
    dnew_m_dt = 2*K2_x_x*dA_x_dt - dK1sq_x_dt
    x6 = xp.ratio(1, 2)
    x17 = x6*mean_value_9
    dmean_value_3_dt = dA_x_dt*x17 - dA_x_dt*(x17 + x20)
    dK2_x_x_dt = rho*dmean_value_3_dt
    x2 = 2*mean_value_12
    x21 = mean_value_10 + 3*mean_value_11
    dmean_value_7_dt = dA_x_dt*(mean_value_13 + x2 - x21)
    x22 = x2 + 2*mean_value_13
    dmean_value_8_dt = -dA_x_dt*(x22 - mean_value_14)
    x16 = 2*dA_x_dt
    ddmean_value_2_dt_dt = dA_x_dt*dmean_value_8_dt - dmean_value_7_dt*x16
    ddv_x_dt_dt = 2*(x0**2)*(m**2)
    x7 = x6*mean_value_15
    x8 = mean_value_13 + x7 + 3*mean_value_12
    dmean_value_5_dt = dA_x_dt*x8 - dA_x_dt*(mean_value_12 + x7 + x21)
    x9 = mean_value_14 + mean_value_19
    dmean_value_6_dt = dA_x_dt*x9 - dA_x_dt*(mean_value_19 + x22)
    x14 = dA_x_dt*dmean_value_6_dt
    ddmean_value_dt_dt = x14 + x20*ddv_x_dt_dt - dmean_value_5_dt*x16
    ddK1sq_x_dt_dt = x5*ddmean_value_2_dt_dt + rho*ddmean_value_dt_dt
    ddnew_m_dt_dt = 4*dK2_x_x_dt*dA_x_dt - ddK1sq_x_dt_dt
    order2 = x6*ddnew_m_dt_dt
    x28 = mean_value_14*x6 + x6*mean_value_18
    dmean_value_4_dt = dA_x_dt*(mean_value_19 + x28) - dA_x_dt*(mean_value_15 + mean_value_12*4 + x28)
    ddmean_value_3_dt_dt = ddv_x_dt_dt*x17 - x14 - dA_x_dt*dmean_value_4_dt
    ddK2_x_x_dt_dt = rho*ddmean_value_3_dt_dt
    x23 = mean_value_24 + 6*mean_value_25
    x3 = 3*mean_value_27
    x24 = 3*mean_value_26 + x3
    dmean_value_10_dt = -dA_x_dt*(x23 - x24)
    x26 = 4*mean_value_28 + 2*mean_value_25
    dmean_value_11_dt = dA_x_dt*(mean_value_29 + mean_value_30 + mean_value_27*4 - x26)
    x25 = x3 + 3*mean_value_29
    x4 = 3*mean_value_32
    dmean_value_13_dt = -dA_x_dt*(x25 - x4)
    x18 = mean_value_27*5 + (mean_value_26 + mean_value_30)
    dmean_value_12_dt = -dA_x_dt*(x18 - mean_value_32 - mean_value_31 - mean_value_33)
    x13 = dmean_value_12_dt*x16
    x19 = dA_x_dt*3
    ddmean_value_7_dt_dt = dA_x_dt*dmean_value_13_dt + x13 - dA_x_dt*dmean_value_10_dt - dmean_value_11_dt*x19
    x27 = 6*mean_value_32 + 2*mean_value_33
    dmean_value_14_dt = dA_x_dt*(mean_value_34 - x27)
    ddmean_value_8_dt_dt = dA_x_dt*dmean_value_14_dt - x13 - dmean_value_13_dt*x16
    dddmean_value_2_dt_dt_dt = dA_x_dt*ddmean_value_8_dt_dt - ddmean_value_7_dt_dt*x16
    x11 = xp.ratio(3, 2)
    x29 = x6*mean_value_35 + mean_value_30*x11
    dmean_value_20_dt = dA_x_dt*(x24 + x29) - dA_x_dt*(x23 + x29)
    dmean_value_21_dt = dA_x_dt*(mean_value_29 + x18) - dA_x_dt*(mean_value_26 + mean_value_27 + x26)
    x12 = mean_value_31*x11
    dmean_value_22_dt = dA_x_dt*(x4 + x12) - dA_x_dt*(x12 + x25)
    x10 = x6*mean_value_40
    dmean_value_16_dt = dA_x_dt*(mean_value_31 + x10 + mean_value_32*x11 + mean_value_33*x11) - dA_x_dt*(x10 + mean_value_32*x6 + mean_value_33*x6 + x18)
    x15 = dmean_value_16_dt*x16
    ddmean_value_5_dt_dt = dA_x_dt*dmean_value_22_dt + x8*ddv_x_dt_dt + x15 - dA_x_dt*dmean_value_20_dt - dmean_value_21_dt*x19
    dmean_value_17_dt = dA_x_dt*(mean_value_34 + mean_value_44) - dA_x_dt*(mean_value_44 + x27)
    ddmean_value_6_dt_dt = dA_x_dt*dmean_value_17_dt + x9*ddv_x_dt_dt - x15 - dmean_value_22_dt*x16
    dddmean_value_dt_dt_dt = dA_x_dt*ddmean_value_6_dt_dt + ddv_x_dt_dt*dmean_value_4_dt + dmean_value_6_dt*ddv_x_dt_dt + ddv_x_dt_dt*(dmean_value_6_dt + dmean_value_4_dt) - ddmean_value_5_dt_dt*x16
    dddK1sq_x_dt_dt_dt = x5*dddmean_value_2_dt_dt_dt + rho*dddmean_value_dt_dt_dt
    dddnew_m_dt_dt_dt = 6*ddK2_x_x_dt_dt*dA_x_dt - dddK1sq_x_dt_dt_dt
    order3 = (xp.ratio(1, 6))*dddnew_m_dt_dt_dt
    return {'m': (new_m, dnew_m_dt, order2, order3)}


def _K1_K2_K3_K4_K5_of_x(xp, A, h, rho):
    """Derivatives [1, 2, 3, 4, 5] in h of log E exp(-A x²/2 + h x)."""
    D = 1 + A
    gamma = 1/D
    darg_3_dh = gamma*h
    arg = 1 - rho
    arg_2 = xp.log(arg)
    log_value = xp.log(D)
    log_value_2 = xp.log(rho)
    x0 = xp.ratio(1, 2)
    arg_3 = log_value_2 + x0*gamma*(h**2) - x0*log_value
    arg_4 = arg_3 - arg_2
    sigmoid_value = xp.sigmoid(arg_4)
    dK0_dh = darg_3_dh*sigmoid_value
    sigmoid_value_2 = xp.sigmoid(-arg_4)
    dsigmoid_value_dh = sigmoid_value_2*dK0_dh
    x1 = darg_3_dh*dsigmoid_value_dh
    x2 = gamma*sigmoid_value
    ddK0_dh_dh = x1 + x2
    ddsigmoid_value_dh_dh = sigmoid_value_2*x1 + sigmoid_value_2*x2 - sigmoid_value*x1
    dddK0_dh_dh_dh = darg_3_dh*ddsigmoid_value_dh_dh + gamma*dsigmoid_value_dh*2
    dddsigmoid_value_dh_dh_dh = gamma*(sigmoid_value_2*dsigmoid_value_dh - sigmoid_value*dsigmoid_value_dh) - ddsigmoid_value_dh_dh*(dK0_dh - darg_3_dh*sigmoid_value_2) - dsigmoid_value_dh*(x1 - gamma*sigmoid_value_2) - dsigmoid_value_dh*ddK0_dh_dh
    ddddK0_dh_dh_dh_dh = darg_3_dh*dddsigmoid_value_dh_dh_dh + gamma*ddsigmoid_value_dh_dh*3
    ddddsigmoid_value_dh_dh_dh_dh = dddsigmoid_value_dh_dh_dh*(darg_3_dh*sigmoid_value_2 - darg_3_dh*sigmoid_value) + ddsigmoid_value_dh_dh*(gamma*sigmoid_value_2 + gamma*(sigmoid_value_2 - sigmoid_value) - gamma*sigmoid_value - 4*darg_3_dh*dsigmoid_value_dh) + dsigmoid_value_dh*(-darg_3_dh*ddsigmoid_value_dh_dh - 2*dsigmoid_value_dh*gamma) + gamma*(-2*dsigmoid_value_dh**2 + ddsigmoid_value_dh_dh*(sigmoid_value_2 - sigmoid_value)) - dsigmoid_value_dh*(darg_3_dh*ddsigmoid_value_dh_dh + 2*dsigmoid_value_dh*gamma)
    dddddK0_dh_dh_dh_dh_dh = darg_3_dh*ddddsigmoid_value_dh_dh_dh_dh + gamma*dddsigmoid_value_dh_dh_dh*4
    return (dK0_dh, ddK0_dh_dh, dddK0_dh_dh_dh, ddddK0_dh_dh_dh_dh, dddddK0_dh_dh_dh_dh_dh)


def _expansion_m_integrands_x(xp, field, rho):
    """The integrands at a field: K1_x^2, K1_x^2*K2_x, K2_x^2, K1_x^3*K3_x, K1_x^2*K2_x^2, K1_x*K2_x*K3_x, K2_x^3,
    K3_x^2, K1_x^4*K4_x, K1_x^3*K2_x*K3_x, K1_x^2*K2_x*K4_x, K2_x^2*K1_x*K3_x and 16 more.
    """
    (K1_x, K2_x, K3_x, K4_x, K5_x) = _K1_K2_K3_K4_K5_of_x(xp, 0, field, rho)
    term = K1_x**2
    term_2 = term*K2_x
    term_3 = K2_x**2
    term_20 = K1_x*K3_x
    term_4 = term*term_20
    term_5 = term*term_3
    term_6 = K2_x*term_20
    term_7 = K2_x*term_3
    term_8 = K3_x**2
    term_9 = K4_x*(term**2)
    term_10 = term_20*term_2
    term_11 = K4_x*term_2
    term_12 = term_3*term_20
    term_13 = term_3*term_2
    term_14 = term_3**2
    term_15 = term*term_8
    term_16 = term_3*K4_x
    term_17 = K2_x*term_8
    term_18 = K4_x*term_20
    term_19 = K4_x**2
    term_21 = term*K4_x
    term_22 = K1_x*K5_x
    term_23 = K2_x*K4_x
    term_24 = term*term_22
    term_25 = K2_x*term_22
    term_26 = K3_x*K5_x
    return (term, term_2, term_3, term_4, term_5, term_6, term_7, term_8, term_9, term_10, term_11, term_12, term_13, term_14, term_15, term_16, term_17, term_18, term_19, K2_x, term_20, K4_x, term_21, term_22, term_23, term_24, term_25, term_26)


def _P_residuals(xp, Delta, rho):
    """The residuals of the branch P, their Jacobian, what must stay positive, and the gradients of that."""
    return ((), (), (), ())


def _P_outputs(xp, Delta, rho):
    """The residuals of the branch P, its outputs, margins of stability, what must vanish, and conjugates."""
    (K2_x,) = _K2_of_x(xp, 0, 0, rho)
    x0 = 1/Delta
    margin_m = 1 + x0*(K2_x**2) - x0*K2_x*2*rho
    return ((), {'m': 0, 'phi': 0}, {'m': margin_m}, (), {})


def _K2_of_x(xp, A, h, rho):
    """Derivatives [2] in h of log E exp(-A x²/2 + h x)."""
    D = 1 + A
    gamma = 1/D
    darg_3_dh = gamma*h
    arg = 1 - rho
    arg_2 = xp.log(arg)
    log_value = xp.log(D)
    log_value_2 = xp.log(rho)
    x0 = xp.ratio(1, 2)
    arg_3 = log_value_2 + x0*gamma*(h**2) - x0*log_value
    arg_4 = arg_3 - arg_2
    sigmoid_value = xp.sigmoid(arg_4)
    sigmoid_value_2 = xp.sigmoid(-arg_4)
    dsigmoid_value_dh = darg_3_dh*sigmoid_value*sigmoid_value_2
    ddK0_dh_dh = darg_3_dh*dsigmoid_value_dh + gamma*sigmoid_value
    return (ddK0_dh_dh,)


def _F_residuals(xp, m, Delta, rho):
    """The residuals of the branch F, their Jacobian, what must stay positive, and the gradients of that."""
    dA_x_dm = 1/Delta
    A_x = m*dA_x_dm
    guard0 = A_x + 1
    v_x = guard0*A_x
    (mean_value, mean_value_3, mean_value_6, mean_value_7, mean_value_8, mean_value_11) = xp.means(_F_residuals_integrands_x, 0, v_x, (A_x, rho), ((xp.log(1 + A_x)/2 - xp.log(rho) + xp.log(1 - rho), 0, -1/(2*(1 + A_x))),), parities=(1, 1, 1, 1, 1, 1))
    (mean_value_2, mean_value_9, mean_value_10) = xp.means(_F_residuals_integrands_x_2, 0, A_x, (A_x, rho), ((xp.log(1 + A_x)/2 - xp.log(rho) + xp.log(1 - rho), 0, -1/(2*(1 + A_x))),), parities=(1, 1, 1))
    x0 = 1 - rho
    K1sq_x = mean_value*rho + mean_value_2*x0
    K2_x_x = rho*mean_value_3
    x1 = 2*K2_x_x
    residual_m = A_x*x1 - m - K1sq_x
    dmean_value_2_dm = dA_x_dm*(mean_value_10 - 2*mean_value_9)
    dv_x_dm = m*(dA_x_dm**2) + dA_x_dm*guard0
    x3 = mean_value_6 + mean_value_8
    dmean_value_dm = dv_x_dm*x3 - dA_x_dm*(mean_value_6 + 2*mean_value_7)
    dK1sq_x_dm = x0*dmean_value_2_dm + rho*dmean_value_dm
    x2 = (xp.ratio(1, 2))*mean_value_11
    dmean_value_3_dm = dv_x_dm*x2 - dA_x_dm*(x2 + x3)
    dK2_x_x_dm = rho*dmean_value_3_dm
    dresidual_m_dm = dA_x_dm*x1 + 2*dK2_x_x_dm*A_x - 1 - dK1sq_x_dm
    return ((residual_m,), ((dresidual_m_dm,),), (guard0, A_x), ((dA_x_dm,), (dA_x_dm,)))


def _K1_K2_K3_K4_of_x(xp, A, h, rho):
    """Derivatives [1, 2, 3, 4] in h of log E exp(-A x²/2 + h x)."""
    D = 1 + A
    gamma = 1/D
    darg_3_dh = gamma*h
    arg = 1 - rho
    arg_2 = xp.log(arg)
    log_value = xp.log(D)
    log_value_2 = xp.log(rho)
    x0 = xp.ratio(1, 2)
    arg_3 = log_value_2 + x0*gamma*(h**2) - x0*log_value
    arg_4 = arg_3 - arg_2
    sigmoid_value = xp.sigmoid(arg_4)
    dK0_dh = darg_3_dh*sigmoid_value
    sigmoid_value_2 = xp.sigmoid(-arg_4)
    dsigmoid_value_dh = sigmoid_value_2*dK0_dh
    x1 = darg_3_dh*dsigmoid_value_dh
    x2 = gamma*sigmoid_value
    ddK0_dh_dh = x1 + x2
    x3 = darg_3_dh*sigmoid_value_2
    ddsigmoid_value_dh_dh = dsigmoid_value_dh*x3 + sigmoid_value_2*x2 - dsigmoid_value_dh*dK0_dh
    dddK0_dh_dh_dh = darg_3_dh*ddsigmoid_value_dh_dh + gamma*dsigmoid_value_dh*2
    dddsigmoid_value_dh_dh_dh = gamma*(sigmoid_value_2*dsigmoid_value_dh - sigmoid_value*dsigmoid_value_dh) - ddsigmoid_value_dh_dh*(dK0_dh - x3) - dsigmoid_value_dh*(x1 - gamma*sigmoid_value_2) - dsigmoid_value_dh*ddK0_dh_dh
    ddddK0_dh_dh_dh_dh = darg_3_dh*dddsigmoid_value_dh_dh_dh + gamma*ddsigmoid_value_dh_dh*3
    return (dK0_dh, ddK0_dh_dh, dddK0_dh_dh_dh, ddddK0_dh_dh_dh_dh)


def _F_residuals_integrands_x(xp, field, A_x, rho):
    """The integrands at a field: K1_x^2, K2_x, K1_x*K3_x, K1_x^2*K2_x, K2_x^2, K4_x."""
    (K1_x, term_2, K3_x, term_6) = _K1_K2_K3_K4_of_x(xp, A_x, field, rho)
    term = K1_x**2
    term_3 = K1_x*K3_x
    term_4 = term*term_2
    term_5 = term_2**2
    return (term, term_2, term_3, term_4, term_5, term_6)


def _F_residuals_integrands_x_2(xp, field, A_x, rho):
    """The integrands at a field: K1_x^2, K1_x^2*K2_x, K2_x^2."""
    (K1_x, K2_x) = _K1_K2_of_x(xp, A_x, field, rho)
    term = K1_x**2
    term_2 = term*K2_x
    term_3 = K2_x**2
    return (term, term_2, term_3)


def _F_outputs(xp, m, Delta, rho):
    """The residuals of the branch F, its outputs, margins of stability, what must vanish, and conjugates."""
    x0_2 = 1/Delta
    A_x = m*x0_2
    v_x = (A_x + 1)*A_x
    (mean_value, mean_value_3, mean_value_4) = xp.means(_F_outputs_integrands_x, 0, v_x, (A_x, rho), ((xp.log(1 + A_x)/2 - xp.log(rho) + xp.log(1 - rho), 0, -1/(2*(1 + A_x))),), parities=(1, 1, 1))
    (mean_value_2, mean_value_5) = xp.means(_F_outputs_integrands_x_2, 0, A_x, (A_x, rho), ((xp.log(1 + A_x)/2 - xp.log(rho) + xp.log(1 - rho), 0, -1/(2*(1 + A_x))),), parities=(1, 1))
    x1_2 = 1 - rho
    K1sq_x = mean_value*rho + mean_value_2*x1_2
    K2_x_x = rho*mean_value_3
    residual_m = 2*K2_x_x*A_x - m - K1sq_x
    K0_x = rho*mean_value_4 + x1_2*mean_value_5
    phi = K0_x - x0_2*(xp.ratio(1, 4))*(m**2)
    return ((residual_m,), {'m': m, 'phi': phi}, {}, (), {})


def _K1_K2_K0_of_x(xp, A, h, rho):
    """Derivatives [1, 2, 0] in h of log E exp(-A x²/2 + h x)."""
    D = 1 + A
    gamma = 1/D
    darg_3_dh = gamma*h
    arg = 1 - rho
    arg_2 = xp.log(arg)
    log_value = xp.log(D)
    log_value_2 = xp.log(rho)
    x0 = xp.ratio(1, 2)
    arg_3 = log_value_2 + x0*gamma*(h**2) - x0*log_value
    arg_4 = arg_3 - arg_2
    sigmoid_value = xp.sigmoid(arg_4)
    dK0_dh = darg_3_dh*sigmoid_value
    sigmoid_value_2 = xp.sigmoid(-arg_4)
    dsigmoid_value_dh = sigmoid_value_2*dK0_dh
    ddK0_dh_dh = darg_3_dh*dsigmoid_value_dh + gamma*sigmoid_value
    K0 = xp.logaddexp(arg_2, arg_3)
    return (dK0_dh, ddK0_dh_dh, K0)


def _F_outputs_integrands_x(xp, field, A_x, rho):
    """The integrands at a field: K1_x^2, K2_x, K0_x."""
    (K1_x, term_2, term_3) = _K1_K2_K0_of_x(xp, A_x, field, rho)
    term = K1_x**2
    return (term, term_2, term_3)


def _K1_K0_of_x(xp, A, h, rho):
    """Derivatives [1, 0] in h of log E exp(-A x²/2 + h x)."""
    D = 1 + A
    gamma = 1/D
    darg_3_dh = gamma*h
    arg = 1 - rho
    arg_2 = xp.log(arg)
    log_value = xp.log(D)
    log_value_2 = xp.log(rho)
    x0 = xp.ratio(1, 2)
    arg_3 = log_value_2 + x0*gamma*(h**2) - x0*log_value
    arg_4 = arg_3 - arg_2
    sigmoid_value = xp.sigmoid(arg_4)
    dK0_dh = darg_3_dh*sigmoid_value
    K0 = xp.logaddexp(arg_2, arg_3)
    return (dK0_dh, K0)


def _F_outputs_integrands_x_2(xp, field, A_x, rho):
    """The integrands at a field: K1_x^2, K0_x."""
    (K1_x, term_2) = _K1_K0_of_x(xp, A_x, field, rho)
    term = K1_x**2
    return (term, term_2)


solver = Solver(
    name='low_rank',
    fingerprint='eef0f5c6b5865113',
    parameters=(
        Parameter('Delta', '0', 'inf', open_low=True),
        Parameter('rho', '0', '1', open_low=True),
    ),
    outputs=('m', 'phi'),
    formulas=Formulas(('m',), _free_energy, _equations, _jacobian, {'m': _expansion_m}),
    requirements=(),
    branches=(
        Branch('P', held=('m',)),
        Branch('F', 'm', ('P',)),
    ),
    lines=(
        Line('P-F', 'instability', 'P', 'm', (), ()),
        Line('F-spinodal', 'spinodal', 'F', '', (), ()),
        Line('F-coexistence', 'coexistence', 'F', '', (), ()),
        Line('cusp', 'cusp', '', '', ('F-spinodal',), ('rho', 'Delta')),
    ),
    regimes=(
        Regime({}, {
            'P': System(_P_residuals, _P_outputs, starts={}, lead=False, strict=()),
            'F': System(_F_residuals, _F_outputs, starts={'m': 1.0}, lead=True, strict=(True, False)),
        }),
    ),
    example={'Delta': '3/250', 'rho': '1/10'},
)
solve = solver.solve
line = solver.line
free_energy = solver.free_energy
equations = solver.equations
jacobian = solver.jacobian
expansion = solver.expansion

__all__ = ["equations", "expansion", "free_energy", "jacobian", "line", "solve", "solver"]

# What this module solves. After an edit, `rbmsym derive` compares these rows with the new ones.
# free energy := E[K0_x(m/Delta, z*sqrt(m/Delta) + m*x/Delta)]_(x, z) - m**2/(4*Delta)
# parameter Delta := (0, oo]
# parameter rho := (0, 1]
# prior of x := mixture((1 - rho, 0, 0), (rho, 0, 1))
# prior of z := mixture((1, 0, 1))
# equation for m := 2*E[x*K1_x(m/Delta, z*sqrt(m/Delta) + m*x/Delta)]_(x, z) - E[K1_x(m/Delta, z*sqrt(m/Delta) + m*x/Delta)**2]_(x, z)
# branch P := vanishing(m)
# branch F := vanishing()
# line P-F := instability P m [d02f5665242f]
# line F-spinodal := spinodal F [5e6915c873c5]
# line F-coexistence := coexistence F [1c9dd6a696fa]
# line cusp := cusp F-spinodal [5e6915c873c5]
