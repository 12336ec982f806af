# Written by rbmsym. Do not edit: change the model file and derive it again.
# source: derivations/rbm_bayes.py
# fingerprint: 2d03d994647d6cd4
# format: 1
# remake: rbmsym derive rbm_bayes
"""A solver for one replica free energy: solve, line, free_energy, equations, jacobian, expansion.

Each function below works on NumPy arrays of float64 or of any precision, whichever `xp` provides. Gn is
the Gaussian mean of the n-th derivative of log cosh, Kn a unit's n-th cumulant, dA_dB a derivative, and
x0, x1, ... are common subexpressions. The equations come first. Each branch then has its own reduced form of
them, in the fewest unknowns, and another at zero temperature or where a unit turns binary.
"""

from rbmsym.format1 import Branch, Formulas, Line, Parameter, Regime, Requirement, Solver, System


def _equations(xp, m, d, m_tau, d_tau, alpha, beta, omega_xi, omega_tau):
    """The right-hand sides of the stationary conditions, as `rbmsym show --part explicit` prints them."""
    d_tau_0 = (1 - beta*omega_tau**2*d)/(1 - beta*omega_tau*d)**2
    D_xi = 1 + alpha*beta*omega_xi*(d_tau_0 - d_tau + m_tau)
    c_xi = xp.sqrt(1 - omega_xi)/D_xi
    # h = c_xi*(sqrt(alpha*beta*m_tau + alpha^2*beta^2*omega_xi*m_tau^2)*z
    #     + alpha*beta*sqrt(1 - omega_xi)*m_tau*eps_xi_hat)
    # one_minus_d_bar = E_{eps_s,eps_xi_hat,z}[sech(h)^2]
    # m_bar = E_{eps_s,eps_xi_hat,z}[eps_xi_hat*tanh(h)]
    # d_bar = E_{eps_s,eps_xi_hat,z}[tanh(h)^2]
    (one_minus_d_bar, m_bar, d_bar) = xp.sign_means(_equations_at_eps_s_eps_xi_hat, 2, (alpha, beta, c_xi, m_tau, omega_xi))
    D_tau = 1 + beta*omega_tau*(m - d)
    c_tau = xp.sqrt(1 - omega_tau)/D_tau
    # h_tau = c_tau*(sqrt(beta*m + beta^2*omega_tau*m^2/(1 - beta*omega_tau))*z
    #         + beta*sqrt(1 - omega_tau)*m*eps_tau_hat/(1 - beta*omega_tau))
    # one_minus_d_bar_tau = E_{eps_s,eps_tau_hat,z}[sech(h_tau)^2]
    # m_bar_tau = E_{eps_s,eps_tau_hat,z}[eps_tau_hat*tanh(h_tau)]
    # d_bar_tau = E_{eps_s,eps_tau_hat,z}[tanh(h_tau)^2]
    (one_minus_d_bar_tau, m_bar_tau, d_bar_tau) = xp.sign_means(_equations_at_eps_s_eps_tau_hat, 2, (beta, c_tau, m, omega_tau))
    d_tau_hat = (1 - beta*omega_tau**2)/(1 - beta*omega_tau)**2
    new_m = (xp.sqrt(1 - omega_xi)*c_xi*m_bar + alpha*beta*omega_xi*m_tau/D_xi
             + alpha*beta*omega_xi*c_xi**2*m_tau*one_minus_d_bar)
    new_d = (c_xi**2*d_bar
             + omega_xi*(1 + alpha*beta*omega_xi*m_tau/D_xi + alpha**2*beta**2*omega_xi*m_tau**2/D_xi)/D_xi
             + c_xi**2*one_minus_d_bar
             *(1 + 2*alpha*beta*omega_xi*m_tau/D_xi + 2*alpha**2*beta**2*omega_xi**2*m_tau**2/D_xi)
             + 2*alpha*beta*omega_xi*xp.sqrt(1 - omega_xi)*c_xi*m_bar*m_tau/D_xi)
    new_m_tau = (beta*omega_tau*d_tau_hat*m/D_tau + xp.sqrt(1 - omega_tau)*c_tau*m_bar_tau/(1 - beta*omega_tau)
                 + beta*omega_tau*c_tau**2*m*one_minus_d_bar_tau/(1 - beta*omega_tau))
    new_d_tau = (c_tau**2*d_bar_tau + c_tau**2*one_minus_d_bar_tau
                 *(1 + 2*beta*omega_tau*m/D_tau + 2*beta**2*omega_tau**2*m**2/(D_tau*(1 - beta*omega_tau)))
                 + omega_tau*(1 + beta*omega_tau*m/D_tau + beta**2*omega_tau*d_tau_hat*m**2/D_tau)/D_tau
                 + 2*beta*omega_tau*xp.sqrt(1 - omega_tau)*c_tau*m*m_bar_tau/(D_tau*(1 - beta*omega_tau)))
    return {'m': new_m, 'd': new_d, 'm_tau': new_m_tau, 'd_tau': new_d_tau}


def _equations_at_eps_s_eps_tau_hat(xp, eps_s, eps_tau_hat, beta, c_tau, m, omega_tau):
    """The means over the field, at given eps_s and eps_tau_hat."""
    centre = beta*eps_tau_hat*xp.sqrt(1 - omega_tau)*c_tau*m/(1 - beta*omega_tau)
    variance = c_tau**2*(beta*m + beta**2*omega_tau*m**2/(1 - beta*omega_tau))
    (term, G1, term_3) = xp.logcosh_means(centre, variance, (2, 1, -1))
    term_2 = eps_tau_hat*G1
    return (term, term_2, term_3)


def _equations_at_eps_s_eps_xi_hat(xp, eps_s, eps_xi_hat, alpha, beta, c_xi, m_tau, omega_xi):
    """The means over the field, at given eps_s and eps_xi_hat."""
    centre = alpha*beta*eps_xi_hat*xp.sqrt(1 - omega_xi)*c_xi*m_tau
    variance = c_xi**2*(alpha*beta*m_tau + alpha**2*beta**2*omega_xi*m_tau**2)
    (term, G1, term_3) = xp.logcosh_means(centre, variance, (2, 1, -1))
    term_2 = eps_xi_hat*G1
    return (term, term_2, term_3)


def _free_energy(xp, m, d, m_tau, d_tau, alpha, beta, omega_xi, omega_tau):
    """-βf: bare, and its normalization."""
    x0 = xp.ratio(1, 2)
    x11 = beta*d
    d_hat_tau = x0*x11
    m_hat_tau = beta*m
    A_tau = m_hat_tau - 2*d_hat_tau
    A_tau_0 = -x11
    D_tau_0 = 1 + omega_tau*A_tau_0
    x2 = 1/D_tau_0
    x3 = 1 - omega_tau
    x4 = xp.sqrt(x3)
    c_tau_0 = x2*x4
    gamma_tau_0 = omega_tau*x2
    x10 = alpha*x0
    d_hat = beta*(d_tau - gamma_tau_0 - c_tau_0**2)*x10
    x15 = omega_tau*A_tau
    D_tau = 1 + x15
    x5 = 1/D_tau
    gamma_tau = omega_tau*x5
    x12 = beta*m_tau
    m_hat = alpha*x12
    A_xi = m_hat - 2*d_hat
    D_xi = 1 + A_xi*omega_xi
    x7 = 1/D_xi
    gamma_xi = omega_xi*x7
    log_value = xp.log(D_xi)
    log_value_2 = xp.log(D_tau)
    c_tau = x4*x5
    x1 = 1/(1 - beta*omega_tau)
    a_tau = x1*m_hat_tau*x4*c_tau
    x6 = m_hat_tau**2
    v_tau = (c_tau**2)*(m_hat_tau + omega_tau*x1*x6)
    (G0,) = xp.logcosh_means(a_tau, v_tau, (0,))
    a_tau_2 = -a_tau
    (G0_2,) = xp.logcosh_means(a_tau_2, v_tau, (0,))
    logcosh_tau = x0*G0 + x0*G0_2
    x8 = xp.sqrt(1 - omega_xi)
    c_xi = x7*x8
    a_xi = m_hat*x8*c_xi
    x9 = m_hat**2
    v_xi = (c_xi**2)*(m_hat + omega_xi*x9)
    (G0_3,) = xp.logcosh_means(a_xi, v_xi, (0,))
    a_xi_2 = -a_xi
    (G0_4,) = xp.logcosh_means(a_xi_2, v_xi, (0,))
    logcosh_xi = x0*G0_3 + x0*G0_4
    moment2_tau_hat = (x1**2)*(1 - beta*(omega_tau**2))
    x13 = x0*m_hat
    x14 = x0*A_xi
    x16 = m_hat_tau*x10
    x17 = x5*x10
    phi_bare = logcosh_xi + alpha*logcosh_tau + gamma_xi*x13 + x0*x9*gamma_xi + x14*gamma_xi + gamma_tau*x16 + x15*x17 + d_tau*x10*x11 + m*x10*x12 + x6*gamma_tau*moment2_tau_hat*x10 - x0*log_value - d*d_hat - x7*x14 - log_value_2*x10 - m*x13 - alpha*d_hat_tau*d_tau - A_tau*x17 - m_tau*x16
    arg = 1 - omega_tau*x11
    log_value_3 = xp.log(D_tau_0)
    arg_2 = alpha*(x0*log_value_3 + x0*A_tau_0*x2*x3)
    normalization = xp.if_positive(arg, arg_2)
    return (phi_bare, normalization)


def _jacobian(xp, m, d, m_tau, d_tau, alpha, beta, omega_xi, omega_tau):
    """The derivative of each right-hand side (a row) in each variable (a column)."""
    A_tau_0 = -beta*d
    D_tau_0 = 1 + omega_tau*A_tau_0
    x2 = 1/D_tau_0
    x3 = xp.sqrt(1 - omega_tau)
    c_tau_0 = x2*x3
    dm_hat_dm_tau = alpha*beta
    x0 = xp.ratio(1, 2)
    dd_hat_dd_tau = x0*dm_hat_dm_tau
    gamma_tau_0 = omega_tau*x2
    d_hat = (d_tau - gamma_tau_0 - c_tau_0**2)*dd_hat_dd_tau
    m_hat = m_tau*dm_hat_dm_tau
    A_xi = m_hat - 2*d_hat
    D_xi = 1 + A_xi*omega_xi
    x8 = 1/D_xi
    x9 = xp.sqrt(1 - omega_xi)
    c_xi = x8*x9
    x18 = x2**2
    dD_tau_dm = beta*omega_tau
    x57 = x3*dD_tau_dm
    dc_tau_0_dd = x18*x57
    x52 = omega_tau*dD_tau_dm
    dgamma_tau_0_dd = x18*x52
    dd_hat_dd = -dgamma_tau_0_dd*dd_hat_dd_tau - c_tau_0*dc_tau_0_dd*dm_hat_dm_tau
    dA_xi_dd = -2*dd_hat_dd
    dD_xi_dd = omega_xi*dA_xi_dd
    x19 = x8**2
    x46 = x9*x19
    dc_xi_dd = -dD_xi_dd*x46
    x45 = omega_xi*x19
    dgamma_xi_dd = -dD_xi_dd*x45
    x39 = m_hat*x9
    a_xi = c_xi*x39
    x10 = c_xi**2
    x11 = m_hat**2
    x44 = omega_xi*x11
    x12 = m_hat + x44
    v_xi = x10*x12
    (G2_3, G1_3, tanhsq_3, G3_3, G4_3) = xp.logcosh_means(a_xi, v_xi, (2, 1, -1, 3, 4))
    da_xi_dd = dc_xi_dd*x39
    x24 = 2*c_xi
    x50 = x12*x24
    dv_xi_dd = dc_xi_dd*x50
    x35 = x0*dv_xi_dd
    dG2_3_dd = G3_3*da_xi_dd + G4_3*x35
    a_xi_2 = -a_xi
    (G2_4, G1_4, tanhsq_4, G3_4, G4_4) = xp.logcosh_means(a_xi_2, v_xi, (2, 1, -1, 3, 4))
    dG2_4_dd = G4_4*x35 - da_xi_dd*G3_4
    dsech2_xi_dd = x0*dG2_3_dd + x0*dG2_4_dd
    dG1_3_dd = G2_3*da_xi_dd + G3_3*x35
    dG1_4_dd = G3_4*x35 - G2_4*da_xi_dd
    x28 = x0*x9
    dtanh_xi_xi_hat_dd = dG1_3_dd*x28 - dG1_4_dd*x28
    tanh_xi_xi_hat = G1_3*x28 - G1_4*x28
    x32 = m_hat*omega_xi
    sech2_xi = x0*G2_3 + x0*G2_4
    x67 = sech2_xi*x24
    x20 = tanh_xi_xi_hat + x32*x67
    x49 = x10*x32
    dnew_m_dd = c_xi*dtanh_xi_xi_hat_dd + dc_xi_dd*x20 + m_hat*dgamma_xi_dd + dsech2_xi_dd*x49
    dD_xi_dm_tau = omega_xi*dm_hat_dm_tau
    dc_xi_dm_tau = -dD_xi_dm_tau*x46
    dgamma_xi_dm_tau = -dD_xi_dm_tau*x45
    da_xi_dm_tau = x9*c_xi*dm_hat_dm_tau + dc_xi_dm_tau*x39
    dv_xi_dm_tau = x10*dm_hat_dm_tau*(1 + 2*x32) + dc_xi_dm_tau*x50
    x37 = x0*dv_xi_dm_tau
    dG2_3_dm_tau = G3_3*da_xi_dm_tau + G4_3*x37
    da_xi_2_dm_tau = -da_xi_dm_tau
    dG2_4_dm_tau = G3_4*da_xi_2_dm_tau + G4_4*x37
    dsech2_xi_dm_tau = x0*dG2_3_dm_tau + x0*dG2_4_dm_tau
    dG1_3_dm_tau = G2_3*da_xi_dm_tau + G3_3*x37
    dG1_4_dm_tau = G2_4*da_xi_2_dm_tau + G3_4*x37
    dtanh_xi_xi_hat_dm_tau = dG1_3_dm_tau*x28 - dG1_4_dm_tau*x28
    gamma_xi = omega_xi*x8
    x47 = x10*sech2_xi
    dnew_m_dm_tau = c_xi*dtanh_xi_xi_hat_dm_tau + x20*dc_xi_dm_tau + m_hat*dgamma_xi_dm_tau + dm_hat_dm_tau*(gamma_xi + omega_xi*x47) + dsech2_xi_dm_tau*x49
    dA_xi_dd_tau = -2*dd_hat_dd_tau
    dD_xi_dd_tau = omega_xi*dA_xi_dd_tau
    dc_xi_dd_tau = -dD_xi_dd_tau*x46
    dgamma_xi_dd_tau = -dD_xi_dd_tau*x45
    da_xi_dd_tau = dc_xi_dd_tau*x39
    dv_xi_dd_tau = dc_xi_dd_tau*x50
    x38 = x0*dv_xi_dd_tau
    dG2_3_dd_tau = G3_3*da_xi_dd_tau + G4_3*x38
    dG2_4_dd_tau = G4_4*x38 - G3_4*da_xi_dd_tau
    dsech2_xi_dd_tau = x0*dG2_3_dd_tau + x0*dG2_4_dd_tau
    dG1_3_dd_tau = G2_3*da_xi_dd_tau + G3_3*x38
    dG1_4_dd_tau = G3_4*x38 - G2_4*da_xi_dd_tau
    dtanh_xi_xi_hat_dd_tau = dG1_3_dd_tau*x28 - dG1_4_dd_tau*x28
    dnew_m_dd_tau = c_xi*dtanh_xi_xi_hat_dd_tau + x20*dc_xi_dd_tau + m_hat*dgamma_xi_dd_tau + dsech2_xi_dd_tau*x49
    dtanhsq_3_dd = -dG2_3_dd
    dtanhsq_4_dd = -dG2_4_dd
    dtanhsq_xi_dd = x0*dtanhsq_3_dd + x0*dtanhsq_4_dd
    tanhsq_xi = x0*tanhsq_3 + x0*tanhsq_4
    x55 = 2*gamma_xi
    x29 = m_hat*gamma_xi
    x56 = 2*x29
    x21 = 1 + x56 + x44*x55
    x22 = tanhsq_xi*x24 + x21*x67 + tanh_xi_xi_hat*x56
    x66 = tanh_xi_xi_hat*x24
    x23 = 1 + x29 + x11*gamma_xi + gamma_xi*(m_hat + x11) + (2*m_hat + 2*x44)*x47 + m_hat*x66
    x48 = x10*x21
    x51 = x24*x29
    dnew_d_dd = dc_xi_dd*x22 + dgamma_xi_dd*x23 + x10*dtanhsq_xi_dd + dsech2_xi_dd*x48 + dtanh_xi_xi_hat_dd*x51
    dtanhsq_3_dm_tau = -dG2_3_dm_tau
    dtanhsq_4_dm_tau = -dG2_4_dm_tau
    dtanhsq_xi_dm_tau = x0*dtanhsq_3_dm_tau + x0*dtanhsq_4_dm_tau
    dnew_d_dm_tau = x22*dc_xi_dm_tau + x23*dgamma_xi_dm_tau + dm_hat_dm_tau*(gamma_xi*(gamma_xi + x56) + (x55 + omega_xi*4*x29)*x47 + gamma_xi*x66) + x10*dtanhsq_xi_dm_tau + dsech2_xi_dm_tau*x48 + dtanh_xi_xi_hat_dm_tau*x51
    dtanhsq_3_dd_tau = -dG2_3_dd_tau
    dtanhsq_4_dd_tau = -dG2_4_dd_tau
    dtanhsq_xi_dd_tau = x0*dtanhsq_3_dd_tau + x0*dtanhsq_4_dd_tau
    dnew_d_dd_tau = x22*dc_xi_dd_tau + x23*dgamma_xi_dd_tau + x10*dtanhsq_xi_dd_tau + dsech2_xi_dd_tau*x48 + dtanh_xi_xi_hat_dd_tau*x51
    dd_hat_tau_dd = beta*x0
    d_hat_tau = d*dd_hat_tau_dd
    m_hat_tau = beta*m
    A_tau = m_hat_tau - 2*d_hat_tau
    D_tau = 1 + omega_tau*A_tau
    x4 = 1/D_tau
    x13 = x4**2
    dc_tau_dm = -x13*x57
    dgamma_tau_dm = -x13*x52
    gamma_tau = omega_tau*x4
    x1 = 1/(1 - dD_tau_dm)
    moment2_tau_hat = (x1**2)*(1 - beta*(omega_tau**2))
    c_tau = x3*x4
    x25 = x1*x3
    x40 = m_hat_tau*x25
    a_tau = c_tau*x40
    x5 = c_tau**2
    x26 = omega_tau*x1
    x6 = m_hat_tau**2
    x43 = x6*x26
    x7 = m_hat_tau + x43
    v_tau = x5*x7
    (G2, G1, tanhsq, G3, G4) = xp.logcosh_means(a_tau, v_tau, (2, 1, -1, 3, 4))
    a_tau_2 = -a_tau
    (G2_2, G1_2, tanhsq_2, G3_2, G4_2) = xp.logcosh_means(a_tau_2, v_tau, (2, 1, -1, 3, 4))
    sech2_tau = x0*G2 + x0*G2_2
    x30 = x0*x25
    tanh_tau_tau_hat = G1*x30 - G1_2*x30
    x27 = m_hat_tau*2
    x60 = c_tau*x27
    x14 = tanh_tau_tau_hat + sech2_tau*x26*x60
    x41 = m_hat_tau*x26
    x42 = x5*sech2_tau
    x53 = m_hat_tau*moment2_tau_hat
    da_tau_dm = beta*c_tau*x25 + dc_tau_dm*x40
    da_tau_2_dm = -da_tau_dm
    x31 = 2*c_tau
    x64 = x7*x31
    dv_tau_dm = beta*x5*(1 + x26*x27) + dc_tau_dm*x64
    x34 = x0*dv_tau_dm
    dG1_2_dm = G2_2*da_tau_2_dm + G3_2*x34
    dG1_dm = G2*da_tau_dm + G3*x34
    dtanh_tau_tau_hat_dm = dG1_dm*x30 - dG1_2_dm*x30
    x58 = c_tau*dtanh_tau_tau_hat_dm
    dG2_2_dm = G3_2*da_tau_2_dm + G4_2*x34
    dG2_dm = G3*da_tau_dm + G4*x34
    dsech2_tau_dm = x0*dG2_2_dm + x0*dG2_dm
    x61 = x5*dsech2_tau_dm
    dnew_m_tau_dm = beta*(gamma_tau*moment2_tau_hat + x26*x42) + x58 + dc_tau_dm*x14 + dgamma_tau_dm*x53 + x41*x61
    dA_tau_dd = -2*dd_hat_tau_dd
    dD_tau_dd = omega_tau*dA_tau_dd
    x65 = x13*dD_tau_dd
    dc_tau_dd = -x3*x65
    dgamma_tau_dd = -omega_tau*x65
    da_tau_dd = dc_tau_dd*x40
    dv_tau_dd = dc_tau_dd*x64
    x36 = x0*dv_tau_dd
    dG1_2_dd = G3_2*x36 - G2_2*da_tau_dd
    dG1_dd = G2*da_tau_dd + G3*x36
    dtanh_tau_tau_hat_dd = dG1_dd*x30 - dG1_2_dd*x30
    x59 = c_tau*dtanh_tau_tau_hat_dd
    dG2_2_dd = G4_2*x36 - G3_2*da_tau_dd
    dG2_dd = G3*da_tau_dd + G4*x36
    dsech2_tau_dd = x0*dG2_2_dd + x0*dG2_dd
    x62 = x5*dsech2_tau_dd
    dnew_m_tau_dd = x59 + x14*dc_tau_dd + dgamma_tau_dd*x53 + x41*x62
    dtanhsq_2_dm = -dG2_2_dm
    dtanhsq_dm = -dG2_dm
    dtanhsq_tau_dm = x0*dtanhsq_2_dm + x0*dtanhsq_dm
    x33 = gamma_tau*x27
    x54 = 2*gamma_tau
    x15 = 1 + x33 + x43*x54
    tanhsq_tau = x0*tanhsq + x0*tanhsq_2
    x16 = tanhsq_tau*x31 + sech2_tau*x15*x31 + tanh_tau_tau_hat*x33
    x63 = x6*moment2_tau_hat
    x17 = 1 + m_hat_tau*gamma_tau + gamma_tau*(m_hat_tau + x63) + gamma_tau*x63 + (x27 + 2*x43)*x42 + tanh_tau_tau_hat*x60
    dnew_d_tau_dm = beta*(gamma_tau*(gamma_tau + moment2_tau_hat*x33) + (x54 + gamma_tau*4*x41)*x42 + gamma_tau*tanh_tau_tau_hat*x31) + dc_tau_dm*x16 + dgamma_tau_dm*x17 + x5*dtanhsq_tau_dm + x15*x61 + x33*x58
    dtanhsq_2_dd = -dG2_2_dd
    dtanhsq_dd = -dG2_dd
    dtanhsq_tau_dd = x0*dtanhsq_2_dd + x0*dtanhsq_dd
    dnew_d_tau_dd = x16*dc_tau_dd + x17*dgamma_tau_dd + x5*dtanhsq_tau_dd + x15*x62 + x33*x59
    return ((0, dnew_m_dd, dnew_m_dm_tau, dnew_m_dd_tau), (0, dnew_d_dd, dnew_d_dm_tau, dnew_d_dd_tau), (dnew_m_tau_dm, dnew_m_tau_dd, 0, 0), (dnew_d_tau_dm, dnew_d_tau_dd, 0, 0))


def _expansion_m(xp, m, d, m_tau, d_tau, alpha, beta, omega_xi, omega_tau):
    """The terms of order 0 to 3 in m, m_tau."""
    (G2, tanhsq, G4_3, G6_4, G8_4) = xp.logcosh_means(0, 0, (2, -1, 4, 6, 8))
    A_tau_0 = -beta*d
    D_tau_0 = 1 + omega_tau*A_tau_0
    x2 = 1/D_tau_0
    x3 = xp.sqrt(1 - omega_tau)
    c_tau_0 = x2*x3
    gamma_tau_0 = omega_tau*x2
    x0 = xp.ratio(1, 2)
    x89 = x0*beta
    d_hat = alpha*(d_tau - gamma_tau_0 - c_tau_0**2)*x89
    A_xi = -2*d_hat
    D_xi = 1 + omega_xi*A_xi
    x10 = 1/D_xi
    x11 = xp.sqrt(1 - omega_xi)
    c_xi = x10*x11
    dm_hat_dt = beta*alpha*m_tau
    x47 = dm_hat_dt*c_xi
    da_xi_dt = x11*x47
    dG1_3_dt = G2*da_xi_dt
    da_xi_2_dt = -da_xi_dt
    dG1_4_dt = G2*da_xi_2_dt
    x57 = x0*x11
    dtanh_xi_xi_hat_dt = dG1_3_dt*x57 - dG1_4_dt*x57
    gamma_xi = omega_xi*x10
    x14 = c_xi**2
    x49 = omega_xi*x14
    dnew_m_dt = c_xi*dtanh_xi_xi_hat_dt + dm_hat_dt*(gamma_xi + G2*x49)
    dD_xi_dt = dm_hat_dt*omega_xi
    x107 = x11*dD_xi_dt
    x12 = x10**2
    dc_xi_dt = -x12*x107
    dv_xi_dt = dm_hat_dt*x14
    x44 = x0*dv_xi_dt
    dG2_3_dt = G4_3*x44
    dG3_dt = G4_3*da_xi_dt
    x45 = 2*dm_hat_dt
    x83 = dc_xi_dt*x45
    dda_xi_dt_dt = x11*x83
    ddG1_3_dt_dt = G2*dda_xi_dt_dt + da_xi_dt*dG2_3_dt + dG3_dt*x44
    dG3_2_dt = G4_3*da_xi_2_dt
    dda_xi_2_dt_dt = -dda_xi_dt_dt
    ddG1_4_dt_dt = G2*dda_xi_2_dt_dt + da_xi_2_dt*dG2_3_dt + dG3_2_dt*x44
    ddtanh_xi_xi_hat_dt_dt = ddG1_3_dt_dt*x57 - ddG1_4_dt_dt*x57
    x95 = omega_xi*dD_xi_dt
    dgamma_xi_dt = -x12*x95
    x55 = omega_xi*dc_xi_dt
    x42 = 2*c_xi
    x79 = G2*x42
    x85 = dG2_3_dt*x49
    x94 = dm_hat_dt*dgamma_xi_dt
    x59 = dm_hat_dt*x42
    x96 = omega_xi*x59
    ddnew_m_dt_dt = c_xi*ddtanh_xi_xi_hat_dt_dt + dc_xi_dt*dtanh_xi_xi_hat_dt + dc_xi_dt*(dtanh_xi_xi_hat_dt + G2*x96) + x94 + dm_hat_dt*(dgamma_xi_dt + x85 + x55*x79) + dm_hat_dt*x85
    order2 = x0*ddnew_m_dt_dt
    x13 = dD_xi_dt**2
    x125 = (2*x10)*(x12*x13)
    ddc_xi_dt_dt = x11*x125
    dG4_dt = G6_4*x44
    x110 = dc_xi_dt*x42
    ddv_xi_dt_dt = dm_hat_dt*(x110 + x45*x49) + dc_xi_dt*x59
    x70 = x0*G4_3
    x129 = ddv_xi_dt_dt*x70 + dG4_dt*x44
    ddG2_3_dt_dt = da_xi_dt*dG3_dt + x129
    dG5_dt = G6_4*da_xi_dt
    ddG3_dt_dt = G4_3*dda_xi_dt_dt + da_xi_dt*dG4_dt + dG5_dt*x44
    ddda_xi_dt_dt_dt = dm_hat_dt*3*x11*ddc_xi_dt_dt
    x67 = 2*dG2_3_dt
    dddG1_3_dt_dt_dt = G2*ddda_xi_dt_dt_dt + dG3_dt*ddv_xi_dt_dt + da_xi_dt*ddG2_3_dt_dt + ddG3_dt_dt*x44 + dda_xi_dt_dt*x67
    ddG2_4_dt_dt = da_xi_2_dt*dG3_2_dt + x129
    dG5_2_dt = G6_4*da_xi_2_dt
    ddG3_2_dt_dt = G4_3*dda_xi_2_dt_dt + da_xi_2_dt*dG4_dt + dG5_2_dt*x44
    ddda_xi_2_dt_dt_dt = -ddda_xi_dt_dt_dt
    dddG1_4_dt_dt_dt = G2*ddda_xi_2_dt_dt_dt + ddv_xi_dt_dt*dG3_2_dt + da_xi_2_dt*ddG2_4_dt_dt + ddG3_2_dt_dt*x44 + dda_xi_2_dt_dt*x67
    dddtanh_xi_xi_hat_dt_dt_dt = dddG1_3_dt_dt_dt*x57 - dddG1_4_dt_dt_dt*x57
    ddgamma_xi_dt_dt = omega_xi*x125
    ddsech2_xi_dt_dt = x0*ddG2_3_dt_dt + x0*ddG2_4_dt_dt
    x117 = ddsech2_xi_dt_dt*x49
    x72 = 4*x47
    x123 = x55*x72
    x54 = 2*G2
    x84 = dG2_3_dt*x42
    x31 = x54*x55 + omega_xi*x84
    x66 = 2*dc_xi_dt
    x40 = 4*G2
    x87 = x40*x47
    dddnew_m_dt_dt_dt = c_xi*dddtanh_xi_xi_hat_dt_dt_dt + dc_xi_dt*(ddtanh_xi_xi_hat_dt_dt + dm_hat_dt*x31 + G2*x45*x55 + dG2_3_dt*x96) + ddc_xi_dt_dt*dtanh_xi_xi_hat_dt + ddc_xi_dt_dt*(2*dtanh_xi_xi_hat_dt + omega_xi*x87) + dm_hat_dt*(ddgamma_xi_dt_dt + dc_xi_dt*x31 + x117 + omega_xi*ddc_xi_dt_dt*x79 + x55*x84) + ddtanh_xi_xi_hat_dt_dt*x66 + ddgamma_xi_dt_dt*x45 + x45*x117 + dG2_3_dt*x123
    x38 = xp.ratio(1, 6)
    order3 = x38*dddnew_m_dt_dt_dt
    new_d = gamma_xi + G2*x14 + tanhsq*x14
    dtanhsq_3_dt = -dG2_3_dt
    x109 = x14*dG2_3_dt
    x28 = x79 + tanhsq*x42
    x29 = gamma_xi**2
    x75 = x14*gamma_xi
    dnew_d_dt = dgamma_xi_dt + x109 + dc_xi_dt*x28 + dm_hat_dt*(x29 + x54*x75) + x14*dtanhsq_3_dt
    ddtanhsq_3_dt_dt = -ddG2_3_dt_dt
    ddtanhsq_4_dt_dt = -ddG2_4_dt_dt
    ddtanhsq_xi_dt_dt = x0*ddtanhsq_3_dt_dt + x0*ddtanhsq_4_dt_dt
    x19 = x54 + 2*tanhsq
    x30 = 2*gamma_xi + x14*x54
    x63 = gamma_xi*x40
    x69 = c_xi*dc_xi_dt
    x76 = gamma_xi*dtanh_xi_xi_hat_dt
    ddnew_d_dt_dt = ddgamma_xi_dt_dt + dG2_3_dt*(x110 + x45*x75) + dc_xi_dt*(dc_xi_dt*x19 + x84 + dtanhsq_3_dt*x42 + x47*x63) + ddc_xi_dt_dt*x28 + x14*ddsech2_xi_dt_dt + x14*ddtanhsq_xi_dt_dt + dm_hat_dt*(dgamma_xi_dt*x30 + dm_hat_dt*(2*x29 + x49*x63) + x42*x76 + x67*x75 + x63*x69) + x30*x94 + dtanhsq_3_dt*x110 + x59*x76
    order2_2 = x0*ddnew_d_dt_dt
    x108 = (x12**2)*(6*x13)
    dddc_xi_dt_dt_dt = -x107*x108
    dddgamma_xi_dt_dt_dt = -x95*x108
    dG6_dt = G8_4*x44
    x90 = x0*G6_4
    x130 = ddv_xi_dt_dt*x90 + dG6_dt*x44
    ddG4_dt_dt = da_xi_dt*dG5_dt + x130
    x15 = x66 + omega_xi*x72
    x16 = ddc_xi_dt_dt*x42
    dddv_xi_dt_dt_dt = dc_xi_dt*(dm_hat_dt*x15 + x83) + dm_hat_dt*(dc_xi_dt*x15 + x16 + x123) + ddc_xi_dt_dt*x72
    x131 = ddv_xi_dt_dt*dG4_dt + dddv_xi_dt_dt_dt*x70
    dddG2_3_dt_dt_dt = da_xi_dt*ddG3_dt_dt + ddG4_dt_dt*x44 + 2*dda_xi_dt_dt*dG3_dt + x131
    ddG4_2_dt_dt = da_xi_2_dt*dG5_2_dt + x130
    dddG2_4_dt_dt_dt = da_xi_2_dt*ddG3_2_dt_dt + ddG4_2_dt_dt*x44 + 2*dda_xi_2_dt_dt*dG3_2_dt + x131
    dddsech2_xi_dt_dt_dt = x0*dddG2_3_dt_dt_dt + x0*dddG2_4_dt_dt_dt
    dddtanhsq_3_dt_dt_dt = -dddG2_3_dt_dt_dt
    dddtanhsq_4_dt_dt_dt = -dddG2_4_dt_dt_dt
    dddtanhsq_xi_dt_dt_dt = x0*dddtanhsq_3_dt_dt_dt + x0*dddtanhsq_4_dt_dt_dt
    x104 = 4*c_xi
    x106 = 4*x69
    x115 = dgamma_xi_dt*x45
    x116 = ddgamma_xi_dt_dt*x30
    x53 = 4*gamma_xi
    x119 = x47*x53
    x61 = G2*8
    x86 = gamma_xi*x61
    x120 = x47*x86
    x32 = x66 + x119
    x93 = 2*dgamma_xi_dt
    x33 = x14*x93 + x53*x69 + dm_hat_dt*x49*x53
    x34 = 2*x76 + c_xi*dgamma_xi_dt*x40 + dc_xi_dt*x63 + c_xi*dG2_3_dt*x53 + omega_xi*x120
    x35 = x53 + x40*x49
    x36 = x93 + dm_hat_dt*x35 + dtanh_xi_xi_hat_dt*x42 + x14*x67 + x40*x69
    x37 = dgamma_xi_dt*x42 + gamma_xi*x66
    dddnew_d_dt_dt_dt = dddgamma_xi_dt_dt_dt + dG2_3_dt*(x16 + dc_xi_dt*x32 + dm_hat_dt*x33 + x14*x115) + dc_xi_dt*(dG2_3_dt*x32 + dc_xi_dt*(x67 + 2*dtanhsq_3_dt + dm_hat_dt*x63) + ddc_xi_dt_dt*x19 + dm_hat_dt*x34 + ddsech2_xi_dt_dt*x42 + ddtanhsq_xi_dt_dt*x42 + dtanhsq_3_dt*x66 + x45*x76 + dgamma_xi_dt*x87) + ddc_xi_dt_dt*(x19*x66 + dG2_3_dt*x104 + dtanhsq_3_dt*x104 + x120) + x28*dddc_xi_dt_dt_dt + x14*dddsech2_xi_dt_dt_dt + x14*dddtanhsq_xi_dt_dt_dt + ddsech2_xi_dt_dt*(x106 + x53*dv_xi_dt) + dgamma_xi_dt*(dm_hat_dt*x36 + x115 + dtanh_xi_xi_hat_dt*x59 + x45*x109 + dc_xi_dt*x87) + dm_hat_dt*(dG2_3_dt*x33 + dc_xi_dt*x34 + x116 + dgamma_xi_dt*x36 + dm_hat_dt*(dgamma_xi_dt*x35 + x53*x85 + c_xi*x55*x86) + dtanh_xi_xi_hat_dt*x37 + gamma_xi*ddtanh_xi_xi_hat_dt_dt*x42 + 2*ddsech2_xi_dt_dt*x75 + c_xi*ddc_xi_dt_dt*x63) + dtanh_xi_xi_hat_dt*(dm_hat_dt*x37 + dgamma_xi_dt*x59 + gamma_xi*x83) + dtanhsq_3_dt*(x16 + 2*(dc_xi_dt**2)) + x45*x116 + ddtanhsq_xi_dt_dt*x106 + ddtanh_xi_xi_hat_dt_dt*x119
    order3_2 = x38*dddnew_d_dt_dt_dt
    d_hat_tau = d*x89
    A_tau = -2*d_hat_tau
    D_tau = 1 + omega_tau*A_tau
    x4 = 1/D_tau
    c_tau = x3*x4
    dm_hat_tau_dt = beta*m
    x48 = dm_hat_tau_dt*c_tau
    x1 = 1/(1 - beta*omega_tau)
    x51 = x1*x3
    da_tau_dt = x48*x51
    da_tau_2_dt = -da_tau_dt
    dG1_2_dt = G2*da_tau_2_dt
    dG1_dt = G2*da_tau_dt
    x58 = x0*x51
    dtanh_tau_tau_hat_dt = dG1_dt*x58 - dG1_2_dt*x58
    gamma_tau = omega_tau*x4
    moment2_tau_hat = (x1**2)*(1 - beta*(omega_tau**2))
    x39 = omega_tau*x1
    x7 = c_tau**2
    x50 = x7*x39
    dnew_m_tau_dt = c_tau*dtanh_tau_tau_hat_dt + dm_hat_tau_dt*(gamma_tau*moment2_tau_hat + G2*x50)
    x5 = x4**2
    dD_tau_dt = omega_tau*dm_hat_tau_dt
    x98 = x3*dD_tau_dt
    dc_tau_dt = -x5*x98
    dv_tau_dt = dm_hat_tau_dt*x7
    x43 = x0*dv_tau_dt
    dG2_dt = G4_3*x43
    dG3_4_dt = G4_3*da_tau_2_dt
    x46 = 2*dm_hat_tau_dt
    x77 = dc_tau_dt*x46
    dda_tau_dt_dt = x51*x77
    dda_tau_2_dt_dt = -dda_tau_dt_dt
    ddG1_2_dt_dt = G2*dda_tau_2_dt_dt + da_tau_2_dt*dG2_dt + dG3_4_dt*x43
    dG3_3_dt = da_tau_dt*G4_3
    ddG1_dt_dt = G2*dda_tau_dt_dt + da_tau_dt*dG2_dt + dG3_3_dt*x43
    ddtanh_tau_tau_hat_dt_dt = ddG1_dt_dt*x58 - ddG1_2_dt_dt*x58
    x91 = omega_tau*dD_tau_dt
    dgamma_tau_dt = -x5*x91
    x41 = 2*c_tau
    x60 = dm_hat_tau_dt*x41
    x118 = x39*x60
    x56 = dc_tau_dt*x39
    x78 = G2*x41
    x81 = dG2_dt*x50
    x97 = dm_hat_tau_dt*dgamma_tau_dt
    ddnew_m_tau_dt_dt = c_tau*ddtanh_tau_tau_hat_dt_dt + dc_tau_dt*dtanh_tau_tau_hat_dt + dc_tau_dt*(dtanh_tau_tau_hat_dt + G2*x118) + dm_hat_tau_dt*(moment2_tau_hat*dgamma_tau_dt + x81 + x56*x78) + moment2_tau_hat*x97 + dm_hat_tau_dt*x81
    order2_3 = x0*ddnew_m_tau_dt_dt
    x6 = dD_tau_dt**2
    x99 = x6*(2*x5)
    ddc_tau_dt_dt = c_tau*x99
    dG4_3_dt = G6_4*x43
    x103 = dc_tau_dt*x41
    ddv_tau_dt_dt = dm_hat_tau_dt*(x103 + x46*x50) + dc_tau_dt*x60
    x126 = ddv_tau_dt_dt*x70 + dG4_3_dt*x43
    ddG2_2_dt_dt = da_tau_2_dt*dG3_4_dt + x126
    dG5_3_dt = G6_4*da_tau_2_dt
    ddG3_4_dt_dt = G4_3*dda_tau_2_dt_dt + da_tau_2_dt*dG4_3_dt + dG5_3_dt*x43
    ddda_tau_dt_dt_dt = dm_hat_tau_dt*3*ddc_tau_dt_dt*x51
    ddda_tau_2_dt_dt_dt = -ddda_tau_dt_dt_dt
    x65 = 2*dG2_dt
    dddG1_2_dt_dt_dt = G2*ddda_tau_2_dt_dt_dt + ddv_tau_dt_dt*dG3_4_dt + da_tau_2_dt*ddG2_2_dt_dt + ddG3_4_dt_dt*x43 + dda_tau_2_dt_dt*x65
    ddG2_dt_dt = da_tau_dt*dG3_3_dt + x126
    dG5_4_dt = da_tau_dt*G6_4
    ddG3_3_dt_dt = G4_3*dda_tau_dt_dt + da_tau_dt*dG4_3_dt + dG5_4_dt*x43
    dddG1_dt_dt_dt = G2*ddda_tau_dt_dt_dt + dG3_3_dt*ddv_tau_dt_dt + da_tau_dt*ddG2_dt_dt + ddG3_3_dt_dt*x43 + dda_tau_dt_dt*x65
    dddtanh_tau_tau_hat_dt_dt_dt = dddG1_dt_dt_dt*x58 - dddG1_2_dt_dt_dt*x58
    ddgamma_tau_dt_dt = gamma_tau*x99
    x111 = moment2_tau_hat*ddgamma_tau_dt_dt
    ddsech2_tau_dt_dt = x0*ddG2_2_dt_dt + x0*ddG2_dt_dt
    x114 = ddsech2_tau_dt_dt*x50
    x73 = 4*x48
    x124 = x56*x73
    x80 = dG2_dt*x41
    x21 = x54*x56 + x39*x80
    x64 = 2*dc_tau_dt
    x88 = x40*x48
    dddnew_m_tau_dt_dt_dt = c_tau*dddtanh_tau_tau_hat_dt_dt_dt + dc_tau_dt*(ddtanh_tau_tau_hat_dt_dt + dm_hat_tau_dt*x21 + G2*x46*x56 + dG2_dt*x118) + ddc_tau_dt_dt*dtanh_tau_tau_hat_dt + ddc_tau_dt_dt*(2*dtanh_tau_tau_hat_dt + x39*x88) + dm_hat_tau_dt*(dc_tau_dt*x21 + x111 + x114 + ddc_tau_dt_dt*x39*x78 + x56*x80) + ddtanh_tau_tau_hat_dt_dt*x64 + x46*x111 + x46*x114 + dG2_dt*x124
    order3_3 = x38*dddnew_m_tau_dt_dt_dt
    new_d_tau = gamma_tau + x7*G2 + x7*tanhsq
    dtanhsq_dt = -dG2_dt
    x102 = x7*dG2_dt
    x17 = x78 + tanhsq*x41
    x18 = gamma_tau**2
    x71 = x7*gamma_tau
    dnew_d_tau_dt = dgamma_tau_dt + x102 + dc_tau_dt*x17 + dm_hat_tau_dt*(x18 + x54*x71) + x7*dtanhsq_dt
    ddtanhsq_2_dt_dt = -ddG2_2_dt_dt
    ddtanhsq_dt_dt = -ddG2_dt_dt
    ddtanhsq_tau_dt_dt = x0*ddtanhsq_2_dt_dt + x0*ddtanhsq_dt_dt
    x20 = 2*gamma_tau + x7*x54
    x62 = gamma_tau*x40
    x68 = c_tau*dc_tau_dt
    x74 = gamma_tau*dtanh_tau_tau_hat_dt
    ddnew_d_tau_dt_dt = ddgamma_tau_dt_dt + dG2_dt*(x103 + x46*x71) + dc_tau_dt*(dc_tau_dt*x19 + x80 + dtanhsq_dt*x41 + x48*x62) + ddc_tau_dt_dt*x17 + x7*ddsech2_tau_dt_dt + x7*ddtanhsq_tau_dt_dt + dm_hat_tau_dt*(dgamma_tau_dt*x20 + dm_hat_tau_dt*(2*moment2_tau_hat*x18 + x50*x62) + x41*x74 + x65*x71 + x62*x68) + x20*x97 + dtanhsq_dt*x103 + x60*x74
    order2_4 = x0*ddnew_d_tau_dt_dt
    x100 = (x5**2)*(x6*6)
    dddc_tau_dt_dt_dt = -x98*x100
    dddgamma_tau_dt_dt_dt = -x91*x100
    dG6_4_dt = G8_4*x43
    x127 = ddv_tau_dt_dt*x90 + dG6_4_dt*x43
    ddG4_4_dt_dt = da_tau_2_dt*dG5_3_dt + x127
    x8 = x64 + x39*x73
    x9 = ddc_tau_dt_dt*x41
    dddv_tau_dt_dt_dt = dc_tau_dt*(dm_hat_tau_dt*x8 + x77) + dm_hat_tau_dt*(dc_tau_dt*x8 + x9 + x124) + ddc_tau_dt_dt*x73
    x128 = ddv_tau_dt_dt*dG4_3_dt + dddv_tau_dt_dt_dt*x70
    dddG2_2_dt_dt_dt = da_tau_2_dt*ddG3_4_dt_dt + ddG4_4_dt_dt*x43 + 2*dda_tau_2_dt_dt*dG3_4_dt + x128
    ddG4_3_dt_dt = da_tau_dt*dG5_4_dt + x127
    dddG2_dt_dt_dt = da_tau_dt*ddG3_3_dt_dt + ddG4_3_dt_dt*x43 + 2*dda_tau_dt_dt*dG3_3_dt + x128
    dddsech2_tau_dt_dt_dt = x0*dddG2_2_dt_dt_dt + x0*dddG2_dt_dt_dt
    dddtanhsq_2_dt_dt_dt = -dddG2_2_dt_dt_dt
    dddtanhsq_dt_dt_dt = -dddG2_dt_dt_dt
    dddtanhsq_tau_dt_dt_dt = x0*dddtanhsq_2_dt_dt_dt + x0*dddtanhsq_dt_dt_dt
    x101 = c_tau*4
    x105 = 4*x68
    x112 = dgamma_tau_dt*x46
    x113 = ddgamma_tau_dt_dt*x20
    x52 = 4*gamma_tau
    x121 = x48*x52
    x82 = gamma_tau*x61
    x122 = x48*x82
    x22 = x64 + x121
    x92 = 2*dgamma_tau_dt
    x23 = x7*x92 + x52*x68 + dm_hat_tau_dt*x50*x52
    x24 = 2*x74 + c_tau*dgamma_tau_dt*x40 + dc_tau_dt*x62 + c_tau*dG2_dt*x52 + x39*x122
    x25 = moment2_tau_hat*x52 + x40*x50
    x26 = x92 + dm_hat_tau_dt*x25 + dtanh_tau_tau_hat_dt*x41 + x7*x65 + x40*x68
    x27 = dgamma_tau_dt*x41 + gamma_tau*x64
    dddnew_d_tau_dt_dt_dt = dddgamma_tau_dt_dt_dt + dG2_dt*(x9 + dc_tau_dt*x22 + dm_hat_tau_dt*x23 + x7*x112) + dc_tau_dt*(dG2_dt*x22 + dc_tau_dt*(x65 + 2*dtanhsq_dt + dm_hat_tau_dt*x62) + ddc_tau_dt_dt*x19 + dm_hat_tau_dt*x24 + ddsech2_tau_dt_dt*x41 + ddtanhsq_tau_dt_dt*x41 + dtanhsq_dt*x64 + x46*x74 + dgamma_tau_dt*x88) + ddc_tau_dt_dt*(x19*x64 + dG2_dt*x101 + dtanhsq_dt*x101 + x122) + x17*dddc_tau_dt_dt_dt + x7*dddsech2_tau_dt_dt_dt + x7*dddtanhsq_tau_dt_dt_dt + ddsech2_tau_dt_dt*(x105 + x52*dv_tau_dt) + dgamma_tau_dt*(dm_hat_tau_dt*x26 + x112 + dtanh_tau_tau_hat_dt*x60 + x46*x102 + dc_tau_dt*x88) + dm_hat_tau_dt*(dG2_dt*x23 + dc_tau_dt*x24 + x113 + dgamma_tau_dt*x26 + dm_hat_tau_dt*(dgamma_tau_dt*x25 + x52*x81 + c_tau*x56*x82) + dtanh_tau_tau_hat_dt*x27 + gamma_tau*ddtanh_tau_tau_hat_dt_dt*x41 + 2*ddsech2_tau_dt_dt*x71 + c_tau*ddc_tau_dt_dt*x62) + dtanh_tau_tau_hat_dt*(dm_hat_tau_dt*x27 + dgamma_tau_dt*x60 + gamma_tau*x77) + dtanhsq_dt*(x9 + 2*(dc_tau_dt**2)) + x46*x113 + ddtanhsq_tau_dt_dt*x105 + ddtanh_tau_tau_hat_dt_dt*x121
    order3_4 = x38*dddnew_d_tau_dt_dt_dt
    return {'m': (0, dnew_m_dt, order2, order3), 'd': (new_d, dnew_d_dt, order2_2, order3_2), 'm_tau': (0, dnew_m_tau_dt, order2_3, order3_3), 'd_tau': (new_d_tau, dnew_d_tau_dt, order2_4, order3_4)}


def _prior_of_tau_hat_exists(xp, alpha, beta, omega_xi, omega_tau):
    """Positive where the prior of tau_hat exists."""
    gap = 1 - beta*omega_tau
    return gap


def _P_at_omega_xi_0_residuals(xp, alpha, beta, omega_xi, omega_tau):
    """The residuals of the branch P at omega_xi = 0, their Jacobian, what must stay positive, and the gradients of
    that.
    """
    D_tau_0 = 1 - beta*omega_tau
    return ((), (), (D_tau_0,), ((),))


def _P_at_omega_xi_0_outputs(xp, alpha, beta, omega_xi, omega_tau):
    """The residuals of the branch P at omega_xi = 0, its outputs, margins of stability, what must vanish, and
    conjugates.
    """
    D_tau_0 = 1 - beta*omega_tau
    x0 = 1/D_tau_0
    gamma_tau_0 = omega_tau*x0
    x1 = 1 - omega_tau
    c_tau_0 = x0*xp.sqrt(x1)
    x2 = c_tau_0**2
    d_tau = gamma_tau_0 + x2
    log_value = xp.log(D_tau_0)
    x4 = beta*x0
    x3 = xp.ratio(1, 2)
    x5 = x3*alpha
    arg = (log_value - x1*x4)*x5
    ifpositive_value = xp.if_positive(D_tau_0, arg)
    x7 = omega_tau*x4
    phi = ifpositive_value + x4*x5 - log_value*x5 - x5*x7
    phi_bare = -(log_value + x7 - x4)*x5
    moment2_tau_hat = ((1/D_tau_0)**2)*(1 - beta*(omega_tau**2))
    x6 = alpha*(beta**2)
    x8 = gamma_tau_0*x6
    margin_m = 1 - moment2_tau_hat*x8 - x2*moment2_tau_hat*x6
    margin_replicon = 1 - (x2**2)*x6 - (gamma_tau_0**2)*x6 - x2*2*x8
    d_hat_tau_2 = beta*x3
    return ((), {'p': 0, 'm': 0, 'q': 0, 'd': 1, 'p_tau': 0, 'm_tau': 0, 'q_tau': 0, 'd_tau': d_tau, 'cosine': 0, 'phi': phi, 'phi_bare': phi_bare}, {'m': margin_m, 'replicon': margin_replicon}, (), {'p_hat': 0, 'm_hat': 0, 'q_hat': 0, 'd_hat': 0, 'p_hat_tau': 0, 'm_hat_tau': 0, 'q_hat_tau': 0, 'd_hat_tau': d_hat_tau_2})


def _F_at_omega_xi_0_residuals(xp, m, alpha, beta, omega_xi, omega_tau):
    """The residuals of the branch F at omega_xi = 0, their Jacobian, what must stay positive, and the gradients of
    that.
    """
    m_hat_tau = beta*m
    A_tau = m_hat_tau - beta
    D_tau = 1 + omega_tau*A_tau
    x1 = 1/D_tau
    x2 = xp.sqrt(1 - omega_tau)
    c_tau = x1*x2
    gamma_tau = omega_tau*x1
    dD_tau_dm = beta*omega_tau
    x16 = 1 - dD_tau_dm
    x0 = 1/x16
    x7 = x0*x2
    x11 = m_hat_tau*x7
    a_tau = c_tau*x11
    x3 = c_tau**2
    x6 = omega_tau*x0
    x4 = m_hat_tau + (m_hat_tau**2)*x6
    v_tau = x3*x4
    (sech2_tau, G1, G4, G3) = xp.logcosh_means(a_tau, v_tau, (2, 1, 4, 3))
    tanh_tau_tau_hat = G1*x7
    moment2_tau_hat = (x0**2)*(1 - beta*(omega_tau**2))
    x10 = m_hat_tau*moment2_tau_hat
    x13 = x3*sech2_tau
    x8 = m_hat_tau*x6
    m_tau = c_tau*tanh_tau_tau_hat + gamma_tau*x10 + x8*x13
    x9 = beta*alpha
    m_hat = m_tau*x9
    (tanh_xi_xi_hat, G2, G3_2) = xp.logcosh_means(m_hat, m_hat, (1, 2, 3))
    residual_m = tanh_xi_xi_hat - m
    x14 = dD_tau_dm*(x1**2)
    dc_tau_dm = -x2*x14
    dgamma_tau_dm = -omega_tau*x14
    da_tau_dm = beta*c_tau*x7 + dc_tau_dm*x11
    x12 = c_tau*2
    dv_tau_dm = beta*x3*(1 + 2*x8) + x4*dc_tau_dm*x12
    x5 = xp.ratio(1, 2)
    x15 = x5*dv_tau_dm
    dsech2_tau_dm = G3*da_tau_dm + G4*x15
    dG1_dm = sech2_tau*da_tau_dm + G3*x15
    dtanh_tau_tau_hat_dm = dG1_dm*x7
    dm_tau_dm = beta*(gamma_tau*moment2_tau_hat + x6*x13) + c_tau*dtanh_tau_tau_hat_dm + dc_tau_dm*(tanh_tau_tau_hat + sech2_tau*x8*x12) + dgamma_tau_dm*x10 + x3*dsech2_tau_dm*x8
    dm_hat_dm = dm_tau_dm*x9
    dtanh_xi_xi_hat_dm = dm_hat_dm*(G2 + x5*G3_2)
    dresidual_m_dm = dtanh_xi_xi_hat_dm - 1
    guard0 = omega_tau*m_hat_tau + x16
    return ((residual_m,), ((dresidual_m_dm,),), (guard0, m_hat_tau, m_hat), ((dD_tau_dm,), (beta,), (dm_hat_dm,)))


def _F_at_omega_xi_0_outputs(xp, m, alpha, beta, omega_xi, omega_tau):
    """The residuals of the branch F at omega_xi = 0, its outputs, margins of stability, what must vanish, and
    conjugates.
    """
    m_hat_tau = beta*m
    D_tau_0 = 1 - beta*omega_tau
    x0_2 = 1/D_tau_0
    moment2_tau_hat = (x0_2**2)*(1 - beta*(omega_tau**2))
    A_tau = m_hat_tau - beta
    x16_2 = omega_tau*A_tau
    D_tau = 1 + x16_2
    x4_2 = 1/D_tau
    gamma_tau = omega_tau*x4_2
    x11_2 = m_hat_tau*gamma_tau
    x12_2 = omega_tau*x0_2
    x2_2 = 1 - omega_tau
    x3_2 = xp.sqrt(x2_2)
    c_tau = x3_2*x4_2
    x17 = x0_2*x3_2
    a_tau = m_hat_tau*c_tau*x17
    x5_2 = c_tau**2
    x6_2 = m_hat_tau**2
    v_tau = x5_2*(m_hat_tau + x6_2*x12_2)
    (sech2_tau, G1, tanhsq_tau, logcosh_tau, G4) = xp.logcosh_means(a_tau, v_tau, (2, 1, -1, 0, 4))
    x13_2 = x5_2*sech2_tau
    tanh_tau_tau_hat = G1*x17
    x19 = c_tau*tanh_tau_tau_hat
    m_tau = x19 + moment2_tau_hat*x11_2 + m_hat_tau*x12_2*x13_2
    m_hat = beta*alpha*m_tau
    (tanh_xi_xi_hat, logcosh_xi, G4_2, G2) = xp.logcosh_means(m_hat, m_hat, (1, 0, 4, 2))
    residual_m = tanh_xi_xi_hat - m
    x14_2 = x6_2*gamma_tau
    x20 = moment2_tau_hat*x14_2
    x21 = 2*x11_2
    d_tau = gamma_tau*(1 + x11_2 + x20) + x5_2*tanhsq_tau + (1 + x21 + 2*x12_2*x14_2)*x13_2 + x19*x21
    log_value_2 = xp.log(D_tau_0)
    x9_2 = xp.ratio(1, 2)
    x10_2 = alpha*x9_2
    x1_2 = 1/D_tau_0
    arg = (log_value_2 - beta*x1_2*x2_2)*x10_2
    ifpositive_value = xp.if_positive(D_tau_0, arg)
    log_value = xp.log(D_tau)
    x18 = x4_2*x10_2
    x22 = m_tau*x10_2
    x23 = x9_2*m_hat
    x24 = ((A_tau*x18 + m_hat_tau*x22) - (x16_2*x18 + m_hat_tau*x22)) - ((x10_2*x20 + (logcosh_xi - x23)) + ((alpha*logcosh_tau - log_value*x10_2) - (m*x23 - x10_2*x11_2)))
    phi = ifpositive_value - x24
    phi_bare = -x24
    x7_2 = xp.ratio(1, 6)
    x8_2 = xp.ratio(2, 3)
    sech2sq_tau = x8_2*sech2_tau - x7_2*G4
    sech2sq_xi = x8_2*G2 - x7_2*G4_2
    x15_2 = (beta**2)*(alpha*sech2sq_xi)
    margin_replicon = 1 - (gamma_tau**2)*x15_2 - sech2sq_tau*(x5_2**2)*x15_2 - gamma_tau*2*x13_2*x15_2
    c_tau_0 = x1_2*x3_2
    gamma_tau_0 = omega_tau*x1_2
    d_hat = beta*(d_tau - gamma_tau_0 - c_tau_0**2)*x10_2
    d_hat_tau_2 = beta*x9_2
    return ((residual_m,), {'p': 0, 'm': m, 'q': m, 'd': 1, 'p_tau': 0, 'm_tau': m_tau, 'q_tau': m_tau, 'd_tau': d_tau, 'cosine': m, 'phi': phi, 'phi_bare': phi_bare}, {'replicon': margin_replicon}, (), {'p_hat': 0, 'm_hat': m_hat, 'q_hat': m_hat, 'd_hat': d_hat, 'p_hat_tau': 0, 'm_hat_tau': m_hat_tau, 'q_hat_tau': m_hat_tau, 'd_hat_tau': d_hat_tau_2})


def _PR_at_omega_xi_0_residuals(xp, alpha, beta, omega_xi, omega_tau):
    """The residuals of the branch PR at omega_xi = 0, their Jacobian, what must stay positive, and the gradients of
    that.
    """
    guard0 = beta*omega_tau - 1
    return ((), (), (guard0,), ((),))


def _PR_at_omega_xi_0_outputs(xp, alpha, beta, omega_xi, omega_tau):
    """The residuals of the branch PR at omega_xi = 0, its outputs, margins of stability, what must vanish, and
    conjugates.
    """
    return ((), {'p': 0, 'm': 1, 'q': 1, 'd': 1, 'p_tau': 0, 'm_tau': xp.nan, 'q_tau': xp.nan, 'd_tau': xp.nan, 'cosine': 1, 'phi': xp.nan, 'phi_bare': xp.nan}, {}, (), {})


def _P_residuals(xp, alpha, beta, omega_xi, omega_tau):
    """The residuals of the branch P, their Jacobian, what must stay positive, and the gradients of that."""
    D_tau_0 = 1 - beta*omega_tau
    return ((), (), (D_tau_0,), ((),))


def _P_outputs(xp, alpha, beta, omega_xi, omega_tau):
    """The residuals of the branch P, its outputs, margins of stability, what must vanish, and conjugates."""
    D_tau_0 = 1 - beta*omega_tau
    x0 = 1/D_tau_0
    gamma_tau_0 = omega_tau*x0
    x1 = 1 - omega_tau
    c_tau_0 = x0*xp.sqrt(x1)
    x2 = c_tau_0**2
    d_tau = gamma_tau_0 + x2
    log_value = xp.log(D_tau_0)
    x4 = beta*x0
    x3 = xp.ratio(1, 2)
    x5 = x3*alpha
    arg = (log_value - x1*x4)*x5
    ifpositive_value = xp.if_positive(D_tau_0, arg)
    x7 = omega_tau*x4
    phi = ifpositive_value + x4*x5 - log_value*x5 - x5*x7
    phi_bare = -(log_value + x7 - x4)*x5
    moment2_tau_hat = ((1/D_tau_0)**2)*(1 - beta*(omega_tau**2))
    x6 = alpha*(beta**2)
    x8 = gamma_tau_0*x6
    margin_m = 1 - moment2_tau_hat*x8 - x2*moment2_tau_hat*x6
    margin_replicon = 1 - (x2**2)*x6 - (gamma_tau_0**2)*x6 - x2*2*x8
    d_hat_tau_2 = beta*x3
    return ((), {'p': 0, 'm': 0, 'q': 0, 'd': 1, 'p_tau': 0, 'm_tau': 0, 'q_tau': 0, 'd_tau': d_tau, 'cosine': 0, 'phi': phi, 'phi_bare': phi_bare}, {'m': margin_m, 'replicon': margin_replicon}, (), {'p_hat': 0, 'm_hat': 0, 'q_hat': 0, 'd_hat': 0, 'p_hat_tau': 0, 'm_hat_tau': 0, 'q_hat_tau': 0, 'd_hat_tau': d_hat_tau_2})


def _F_residuals(xp, d, m, alpha, beta, omega_xi, omega_tau):
    """The residuals of the branch F, their Jacobian, what must stay positive, and the gradients of that."""
    x43 = beta*d
    A_tau_0 = -x43
    D_tau_0 = 1 + omega_tau*A_tau_0
    x3 = 1/D_tau_0
    x4 = xp.sqrt(1 - omega_tau)
    c_tau_0 = x3*x4
    x2 = xp.ratio(1, 2)
    d_hat_tau = x2*x43
    m_hat_tau = beta*m
    A_tau = m_hat_tau - 2*d_hat_tau
    D_tau = 1 + omega_tau*A_tau
    x5 = 1/D_tau
    gamma_tau = omega_tau*x5
    c_tau = x4*x5
    x0 = beta*omega_tau
    x1 = 1/(1 - x0)
    x32 = x1*x4
    x45 = m_hat_tau*x32
    a_tau = c_tau*x45
    x6 = c_tau**2
    x28 = omega_tau*x1
    x7 = m_hat_tau**2
    x47 = x7*x28
    x8 = m_hat_tau + x47
    v_tau = x6*x8
    (sech2_tau, G1, tanhsq_tau, G4, G3) = xp.logcosh_means(a_tau, v_tau, (2, 1, -1, 4, 3))
    x29 = m_hat_tau*2
    x33 = gamma_tau*x29
    x37 = x6*sech2_tau
    tanh_tau_tau_hat = G1*x32
    x46 = c_tau*tanh_tau_tau_hat
    moment2_tau_hat = (x1**2)*(1 - beta*(omega_tau**2))
    x63 = x7*moment2_tau_hat
    x77 = gamma_tau*x63 + (1 + m_hat_tau*gamma_tau)
    x56 = 2*gamma_tau
    x9 = 1 + x33 + x47*x56
    d_tau = gamma_tau*x77 + x6*tanhsq_tau + x9*x37 + x33*x46
    gamma_tau_0 = omega_tau*x3
    x31 = beta*alpha
    x41 = x2*x31
    d_hat = (d_tau - gamma_tau_0 - c_tau_0**2)*x41
    x42 = m_hat_tau*x28
    x44 = m_hat_tau*moment2_tau_hat
    m_tau = x46 + gamma_tau*x44 + x37*x42
    m_hat = m_tau*x31
    A_xi = m_hat - 2*d_hat
    D_xi = 1 + A_xi*omega_xi
    x10 = 1/D_xi
    gamma_xi = omega_xi*x10
    x11 = xp.sqrt(1 - omega_xi)
    c_xi = x10*x11
    x48 = m_hat*x11
    a_xi = c_xi*x48
    x12 = c_xi**2
    x13 = m_hat**2
    x14 = m_hat + omega_xi*x13
    v_xi = x12*x14
    (tanhsq_xi, sech2_xi, G1_2, G4_2, G3_2) = xp.logcosh_means(a_xi, v_xi, (-1, 2, 1, 4, 3))
    x15 = gamma_xi**2
    x35 = 2*omega_xi
    x71 = x13*x35
    x30 = 2*m_hat
    x76 = 1 + gamma_xi*x30
    x16 = gamma_xi*x71 + x76
    x39 = c_xi*x30
    x40 = x12*sech2_xi
    tanh_xi_xi_hat = x11*G1_2
    x49 = gamma_xi*tanh_xi_xi_hat
    residual_d = gamma_xi + m_hat*x15 + x12*tanhsq_xi + x13*x15 + x16*x40 + x39*x49 - d
    x38 = m_hat*omega_xi
    residual_m = c_xi*tanh_xi_xi_hat + m_hat*gamma_xi + x38*x40 - m
    x17 = x3**2
    dD_tau_0_dd = -x0
    x58 = x4*dD_tau_0_dd
    dc_tau_0_dd = -x17*x58
    dd_hat_tau_dd = beta*x2
    dA_tau_dd = -2*dd_hat_tau_dd
    dD_tau_dd = omega_tau*dA_tau_dd
    x18 = x5**2
    x74 = dD_tau_dd*x18
    dc_tau_dd = -x4*x74
    dgamma_tau_dd = -omega_tau*x74
    da_tau_dd = dc_tau_dd*x45
    x34 = 2*c_tau
    x64 = x8*x34
    dv_tau_dd = dc_tau_dd*x64
    x53 = x2*G4
    dsech2_tau_dd = G3*da_tau_dd + dv_tau_dd*x53
    dtanhsq_tau_dd = -dsech2_tau_dd
    x19 = tanhsq_tau*x34 + sech2_tau*x9*x34 + tanh_tau_tau_hat*x33
    x20 = gamma_tau*(m_hat_tau + x63) + (x29 + 2*x47)*x37 + x29*x46 + x77
    x52 = x2*G3
    dG1_dd = sech2_tau*da_tau_dd + dv_tau_dd*x52
    dtanh_tau_tau_hat_dd = dG1_dd*x32
    x59 = c_tau*dtanh_tau_tau_hat_dd
    x61 = x6*x9
    dd_tau_dd = dc_tau_dd*x19 + dgamma_tau_dd*x20 + x6*dtanhsq_tau_dd + dsech2_tau_dd*x61 + x33*x59
    x51 = omega_tau*dD_tau_0_dd
    dgamma_tau_0_dd = -x17*x51
    dd_hat_dd = dd_tau_dd*x41 - dgamma_tau_0_dd*x41 - c_tau_0*dc_tau_0_dd*x31
    x75 = x28*x29
    x21 = tanh_tau_tau_hat + c_tau*sech2_tau*x75
    x62 = x6*x42
    dm_tau_dd = x59 + dc_tau_dd*x21 + dgamma_tau_dd*x44 + dsech2_tau_dd*x62
    dm_hat_dd = dm_tau_dd*x31
    dA_xi_dd = dm_hat_dd - 2*dd_hat_dd
    dD_xi_dd = omega_xi*dA_xi_dd
    x22 = x10**2
    x67 = x11*x22
    dc_xi_dd = -dD_xi_dd*x67
    x65 = omega_xi*x22
    dgamma_xi_dd = -dD_xi_dd*x65
    x66 = x11*c_xi
    da_xi_dd = dm_hat_dd*x66 + dc_xi_dd*x48
    x69 = x12*(1 + omega_xi*x30)
    x36 = 2*c_xi
    x72 = x14*x36
    dv_xi_dd = dm_hat_dd*x69 + dc_xi_dd*x72
    x55 = x2*G4_2
    dsech2_xi_dd = G3_2*da_xi_dd + dv_xi_dd*x55
    x54 = x2*G3_2
    dG1_2_dd = sech2_xi*da_xi_dd + dv_xi_dd*x54
    dtanh_xi_xi_hat_dd = x11*dG1_2_dd
    dtanhsq_xi_dd = -dsech2_xi_dd
    x23 = tanhsq_xi*x36 + sech2_xi*x16*x36 + x30*x49
    x57 = 2*gamma_xi
    x24 = x13*x57 + (x30 + x71)*x40 + tanh_xi_xi_hat*x39 + x76
    x25 = x15 + x15*x30 + (x57 + gamma_xi*4*x38)*x40 + x36*x49
    x68 = x12*x16
    x73 = gamma_xi*x39
    dresidual_d_dd = dc_xi_dd*x23 + dgamma_xi_dd*x24 + dm_hat_dd*x25 + x12*dtanhsq_xi_dd + dsech2_xi_dd*x68 + dtanh_xi_xi_hat_dd*x73 - 1
    dc_tau_dm = x18*x58
    dgamma_tau_dm = x18*x51
    da_tau_dm = beta*c_tau*x32 + dc_tau_dm*x45
    dv_tau_dm = beta*x6*(1 + x75) + dc_tau_dm*x64
    dsech2_tau_dm = G3*da_tau_dm + dv_tau_dm*x53
    dtanhsq_tau_dm = -dsech2_tau_dm
    dG1_dm = sech2_tau*da_tau_dm + dv_tau_dm*x52
    dtanh_tau_tau_hat_dm = dG1_dm*x32
    x60 = c_tau*dtanh_tau_tau_hat_dm
    dd_tau_dm = beta*(gamma_tau*(gamma_tau + moment2_tau_hat*x33) + (x56 + gamma_tau*4*x42)*x37 + tanh_tau_tau_hat*gamma_tau*x34) + x19*dc_tau_dm + x20*dgamma_tau_dm + x6*dtanhsq_tau_dm + dsech2_tau_dm*x61 + x33*x60
    dd_hat_dm = dd_tau_dm*x41
    dm_tau_dm = beta*(gamma_tau*moment2_tau_hat + x28*x37) + x60 + x21*dc_tau_dm + dgamma_tau_dm*x44 + dsech2_tau_dm*x62
    dm_hat_dm = dm_tau_dm*x31
    dA_xi_dm = dm_hat_dm - 2*dd_hat_dm
    dD_xi_dm = omega_xi*dA_xi_dm
    dc_xi_dm = -dD_xi_dm*x67
    dgamma_xi_dm = -dD_xi_dm*x65
    da_xi_dm = dm_hat_dm*x66 + dc_xi_dm*x48
    dv_xi_dm = dm_hat_dm*x69 + dc_xi_dm*x72
    dsech2_xi_dm = G3_2*da_xi_dm + dv_xi_dm*x55
    dG1_2_dm = sech2_xi*da_xi_dm + dv_xi_dm*x54
    dtanh_xi_xi_hat_dm = x11*dG1_2_dm
    dtanhsq_xi_dm = -dsech2_xi_dm
    dresidual_d_dm = x23*dc_xi_dm + x24*dgamma_xi_dm + x25*dm_hat_dm + x12*dtanhsq_xi_dm + dsech2_xi_dm*x68 + dtanh_xi_xi_hat_dm*x73
    x26 = tanh_xi_xi_hat + omega_xi*sech2_xi*x39
    x27 = gamma_xi + omega_xi*x40
    x70 = x12*x38
    dresidual_m_dd = c_xi*dtanh_xi_xi_hat_dd + dc_xi_dd*x26 + m_hat*dgamma_xi_dd + dm_hat_dd*x27 + dsech2_xi_dd*x70
    dresidual_m_dm = c_xi*dtanh_xi_xi_hat_dm + x26*dc_xi_dm + m_hat*dgamma_xi_dm + x27*dm_hat_dm + dsech2_xi_dm*x70 - 1
    x50 = omega_tau*2
    guard0 = 1 + omega_tau*m_hat_tau - d_hat_tau*x50
    guard2 = 1 + x38 - d_hat*x35
    guard4 = 1 - omega_tau*x43
    dguard0_dd = -dd_hat_tau_dd*x50
    slope = -dD_tau_0_dd
    dguard2_dd = omega_xi*dm_hat_dd - dd_hat_dd*x35
    dguard2_dm = omega_xi*dm_hat_dm - dd_hat_dm*x35
    return ((residual_d, residual_m), ((dresidual_d_dd, dresidual_d_dm), (dresidual_m_dd, dresidual_m_dm)), (guard0, m_hat_tau, guard2, m_hat, guard4), ((dguard0_dd, slope), (0, beta), (dguard2_dd, dguard2_dm), (dm_hat_dd, dm_hat_dm), (dD_tau_0_dd, 0)))


def _F_outputs(xp, d, m, alpha, beta, omega_xi, omega_tau):
    """The residuals of the branch F, its outputs, margins of stability, what must vanish, and conjugates."""
    x21_2 = beta*d
    A_tau_0 = -x21_2
    x28_2 = omega_tau*A_tau_0
    D_tau_0 = 1 + x28_2
    x2_2 = 1/D_tau_0
    x3_2 = xp.sqrt(1 - omega_tau)
    c_tau_0 = x2_2*x3_2
    x1_2 = xp.ratio(1, 2)
    d_hat_tau = x1_2*x21_2
    m_hat_tau = beta*m
    A_tau = m_hat_tau - 2*d_hat_tau
    x29_2 = omega_tau*A_tau
    D_tau = 1 + x29_2
    x4_2 = 1/D_tau
    gamma_tau = omega_tau*x4_2
    c_tau = x3_2*x4_2
    x0_2 = 1/(1 - beta*omega_tau)
    x30_2 = x0_2*x3_2
    a_tau = m_hat_tau*c_tau*x30_2
    x22_2 = omega_tau*x0_2
    x6_2 = m_hat_tau**2
    x37_2 = x6_2*x22_2
    x5_2 = c_tau**2
    v_tau = x5_2*(m_hat_tau + x37_2)
    (sech2_tau, G1, tanhsq_tau, logcosh_tau, G4) = xp.logcosh_means(a_tau, v_tau, (2, 1, -1, 0, 4))
    x17_2 = m_hat_tau*gamma_tau
    x19_2 = x5_2*sech2_tau
    x23_2 = 2*gamma_tau
    x33_2 = 2*x17_2
    tanh_tau_tau_hat = G1*x30_2
    x36_2 = c_tau*tanh_tau_tau_hat
    moment2_tau_hat = (x0_2**2)*(1 - beta*(omega_tau**2))
    x38_2 = moment2_tau_hat*(x6_2*gamma_tau)
    d_tau = gamma_tau*(1 + x17_2 + x38_2) + x5_2*tanhsq_tau + (1 + x33_2 + x23_2*x37_2)*x19_2 + x33_2*x36_2
    gamma_tau_0 = omega_tau*x2_2
    x15_2 = x1_2*alpha
    d_hat = beta*(d_tau - gamma_tau_0 - c_tau_0**2)*x15_2
    m_tau = x36_2 + moment2_tau_hat*x17_2 + m_hat_tau*x19_2*x22_2
    m_hat = beta*alpha*m_tau
    A_xi = m_hat - 2*d_hat
    D_xi = 1 + A_xi*omega_xi
    x9_2 = 1/D_xi
    gamma_xi = omega_xi*x9_2
    x10_2 = xp.sqrt(1 - omega_xi)
    c_xi = x9_2*x10_2
    x40_2 = m_hat*c_xi
    a_xi = x10_2*x40_2
    x11_2 = c_xi**2
    x12_2 = m_hat**2
    x41_2 = omega_xi*x12_2
    v_xi = x11_2*(m_hat + x41_2)
    (tanhsq_xi, sech2_xi, G1_2, logcosh_xi, G4_2) = xp.logcosh_means(a_xi, v_xi, (-1, 2, 1, 0, 4))
    tanh_xi_xi_hat = x10_2*G1_2
    x13_2 = gamma_xi**2
    x18_2 = 2*gamma_xi
    x20_2 = x11_2*sech2_xi
    residual_d = gamma_xi + m_hat*x13_2 + x11_2*tanhsq_xi + x12_2*x13_2 + (1 + m_hat*x18_2 + x18_2*x41_2)*x20_2 + tanh_xi_xi_hat*x18_2*x40_2 - d
    residual_m = c_xi*tanh_xi_xi_hat + m_hat*gamma_xi + m_hat*omega_xi*x20_2 - m
    cosine = m/xp.sqrt(d)
    log_value_2 = xp.log(D_tau_0)
    log_value = xp.log(D_xi)
    log_value_3 = xp.log(D_tau)
    x31_2 = x1_2*m_hat
    x32_2 = x1_2*A_xi
    x35_2 = x4_2*x15_2
    x39_2 = m_tau*x15_2
    phi_bare = (((x1_2*x12_2*gamma_xi - d*d_hat) - (x9_2*x32_2 + log_value_3*x15_2)) - ((m*x31_2 - x32_2*gamma_xi) - (x15_2*x17_2 - d_hat_tau*alpha*d_tau))) - (((A_tau*x35_2 + m_hat_tau*x39_2) - (x29_2*x35_2 + d_tau*x15_2*x21_2)) - ((m_hat_tau*x39_2 + x15_2*x38_2) + ((logcosh_xi - x1_2*log_value) + (alpha*logcosh_tau + gamma_xi*x31_2))))
    x34_2 = x2_2*x15_2
    phi = log_value_2*x15_2 + A_tau_0*x34_2 + phi_bare - x28_2*x34_2
    x14_2 = gamma_tau**2
    x16_2 = alpha*(beta**2)
    x24_2 = x13_2*x16_2
    x7_2 = xp.ratio(1, 6)
    x8_2 = xp.ratio(2, 3)
    sech2sq_tau = x8_2*sech2_tau - x7_2*G4
    x25_2 = sech2sq_tau*(x5_2**2)
    x26_2 = x16_2*x20_2
    sech2sq_xi = x8_2*sech2_xi - x7_2*G4_2
    x27_2 = x16_2*(sech2sq_xi*(x11_2**2))
    x42_2 = x18_2*x26_2
    x43_2 = x19_2*x23_2
    margin_replicon = 1 - x14_2*x24_2 - x24_2*x25_2 - x14_2*x27_2 - x25_2*x27_2 - x24_2*x43_2 - x14_2*x42_2 - x27_2*x43_2 - x25_2*x42_2 - gamma_tau*gamma_xi*4*x19_2*x26_2
    return ((residual_d, residual_m), {'p': 0, 'm': m, 'q': m, 'd': d, 'p_tau': 0, 'm_tau': m_tau, 'q_tau': m_tau, 'd_tau': d_tau, 'cosine': cosine, 'phi': phi, 'phi_bare': phi_bare}, {'replicon': margin_replicon}, (), {'p_hat': 0, 'm_hat': m_hat, 'q_hat': m_hat, 'd_hat': d_hat, 'p_hat_tau': 0, 'm_hat_tau': m_hat_tau, 'q_hat_tau': m_hat_tau, 'd_hat_tau': d_hat_tau})


def _PR_residuals(xp, alpha, beta, omega_xi, omega_tau):
    """The residuals of the branch PR, their Jacobian, what must stay positive, and the gradients of that."""
    guard0 = beta*omega_tau - 1
    return ((), (), (guard0,), ((),))


def _PR_outputs(xp, alpha, beta, omega_xi, omega_tau):
    """The residuals of the branch PR, its outputs, margins of stability, what must vanish, and conjugates."""
    return ((), {'p': 0, 'm': 1, 'q': 1, 'd': 1, 'p_tau': 0, 'm_tau': xp.nan, 'q_tau': xp.nan, 'd_tau': xp.nan, 'cosine': 1, 'phi': xp.nan, 'phi_bare': xp.nan}, {}, (), {})


solver = Solver(
    name='rbm_bayes',
    fingerprint='2d03d994647d6cd4',
    parameters=(
        Parameter('alpha', '0', 'inf'),
        Parameter('beta', '0', 'inf', inverse='T'),
        Parameter('omega_xi', '0', '1', default='0'),
        Parameter('omega_tau', '0', '1', default='0'),
    ),
    outputs=('p', 'm', 'q', 'd', 'p_tau', 'm_tau', 'q_tau', 'd_tau', 'cosine', 'phi', 'phi_bare'),
    formulas=Formulas(('m', 'd', 'm_tau', 'd_tau'), _free_energy, _equations, _jacobian, {'m': _expansion_m}),
    requirements=(
        Requirement(_prior_of_tau_hat_exists, 'the prior of tau_hat exists only where -beta*omega_tau + 1 > 0', ('beta', 'omega_tau')),
    ),
    branches=(
        Branch('P', held=('m',)),
        Branch('F', 'm', ('P',)),
        Branch('PR', declared=True),
    ),
    lines=(
        Line('P-F', 'instability', 'P', 'm', (), ()),
    ),
    regimes=(
        Regime({'omega_xi': '0'}, {
            'P': System(_P_at_omega_xi_0_residuals, _P_at_omega_xi_0_outputs, starts={}, lead=False, strict=(True,)),
            'F': System(_F_at_omega_xi_0_residuals, _F_at_omega_xi_0_outputs, starts={'m': 1.0}, lead=True, strict=(True, False, False), switches=('beta',)),
            'PR': System(_PR_at_omega_xi_0_residuals, _PR_at_omega_xi_0_outputs, starts={}, lead=False, strict=(False,)),
        }),
        Regime({}, {
            'P': System(_P_residuals, _P_outputs, starts={}, lead=False, strict=(True,)),
            'F': System(_F_residuals, _F_outputs, starts={'d': 1.0, 'm': 1.0}, lead=True, strict=(True, False, True, False, True), switches=('beta',)),
            'PR': System(_PR_residuals, _PR_outputs, starts={}, lead=False, strict=(False,)),
        }),
    ),
    example={'alpha': '2', 'T': '5/4', 'omega_tau': '3/5'},
    overlaps=('q', 'q_tau', 'q_hat', 'q_hat_tau'),
    conjugates=('p_hat', 'm_hat', 'q_hat', 'd_hat', 'p_hat_tau', 'm_hat_tau', 'q_hat_tau', 'd_hat_tau'),
)
solve = solver.solve
line = solver.line
free_energy = solver.free_energy
equations = solver.equations
jacobian = solver.jacobian
expansion = solver.expansion

__all__ = ["equations", "expansion", "free_energy", "jacobian", "line", "solve", "solver"]

# What this module solves. After an edit, `rbmsym derive` compares these rows with the new ones.
# free energy := alpha*beta*d*d_tau/2 + alpha*beta*m*m_tau/2 - alpha*d_hat_tau*d_tau - alpha*m_hat_tau*m_tau + alpha*m_tau*q_hat_tau/2 + alpha*E[K0_tau(-2*d_hat_tau + q_hat_tau, m_hat_tau*tau_hat + p_hat_tau*s + sqrt(q_hat_tau)*z)]_(s, tau_hat, z) - alpha*K0_tau(-beta*d, 0) - d*d_hat - m*m_hat + m*q_hat/2 + E[K0_xi(-2*d_hat + q_hat, m_hat*xi_hat + p_hat*s + sqrt(q_hat)*z)]_(s, xi_hat, z)
# parameter alpha := [0, oo]
# parameter beta := [0, oo], inverse T
# parameter omega_xi := [0, 1], default 0
# parameter omega_tau := [0, 1], default 0
# prior of xi := mixture((1/2, sqrt(1 - omega_xi), omega_xi), (1/2, -sqrt(1 - omega_xi), omega_xi))
# prior of tau := mixture((1/2, sqrt(1 - omega_tau), omega_tau), (1/2, -sqrt(1 - omega_tau), omega_tau))
# prior of xi_hat := mixture((1/2, sqrt(1 - omega_xi), omega_xi), (1/2, -sqrt(1 - omega_xi), omega_xi))
# prior of tau_hat := mixture((1/2, sqrt(1 - omega_tau)/(-beta*omega_tau + 1), omega_tau/(-beta*omega_tau + 1)), (1/2, -sqrt(1 - omega_tau)/(-beta*omega_tau + 1), omega_tau/(-beta*omega_tau + 1)))
# prior of s := mixture((1/2, 1, 0), (1/2, -1, 0))
# prior of z := mixture((1, 0, 1))
# equation for p_hat := 0
# equation for m_hat := alpha*beta*m_tau
# equation for q_hat := alpha*beta*m_tau
# equation for d_hat := alpha*beta*d_tau/2 - alpha*beta*K2_tau(-beta*d, 0)/2
# equation for p_hat_tau := 0
# equation for m_hat_tau := beta*m
# equation for q_hat_tau := beta*m
# equation for d_hat_tau := beta*d/2
# equation for m := E[xi_hat*K1_xi(-2*d_hat + q_hat, m_hat*xi_hat + p_hat*s + sqrt(q_hat)*z)]_(s, xi_hat, z)
# equation for d := E[K1_xi(-2*d_hat + q_hat, m_hat*xi_hat + p_hat*s + sqrt(q_hat)*z)**2]_(s, xi_hat, z) + E[K2_xi(-2*d_hat + q_hat, m_hat*xi_hat + p_hat*s + sqrt(q_hat)*z)]_(s, xi_hat, z)
# equation for m_tau := E[tau_hat*K1_tau(-2*d_hat_tau + q_hat_tau, m_hat_tau*tau_hat + p_hat_tau*s + sqrt(q_hat_tau)*z)]_(s, tau_hat, z)
# equation for d_tau := E[K1_tau(-2*d_hat_tau + q_hat_tau, m_hat_tau*tau_hat + p_hat_tau*s + sqrt(q_hat_tau)*z)**2]_(s, tau_hat, z) + E[K2_tau(-2*d_hat_tau + q_hat_tau, m_hat_tau*tau_hat + p_hat_tau*s + sqrt(q_hat_tau)*z)]_(s, tau_hat, z)
# output cosine := m/sqrt(d)
# branch P := vanishing(m)
# branch F := vanishing()
# branch PR := Declared(margin=beta*omega_tau - 1, values={m: 1, d: 1})
# line P-F := instability P m [d5229cf88369]
