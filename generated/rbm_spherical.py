# Written by rbmsym. Do not edit: change the model file and derive it again.
# source: derivations/rbm_spherical.py
# fingerprint: 7b99d5fe90482d06
# format: 1
# remake: rbmsym derive rbm_spherical
"""A solver for one replica free energy: solve, line, free_energy, equations, jacobian, expansion.

Each function below works on NumPy arrays of float64 or of any precision, whichever `xp` provides. Gn is
the Gaussian mean of the n-th derivative of log cosh, Kn a unit's n-th cumulant, dA_dB a derivative, and
x0, x1, ... are common subexpressions. The equations come first. Each branch then has its own reduced form of
them, in the fewest unknowns, and another at zero temperature or where a unit turns binary.
"""

from rbmsym.format1 import Branch, Formulas, Line, Parameter, Regime, Requirement, Solver, System


def _equations(xp, p, m, q, d, p_tau, m_tau, q_tau, d_tau, omega, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The right-hand sides of the stationary conditions, as `rbmsym show --part explicit` prints them."""
    gamma_xi = omega_xi/(1 + alpha*beta*omega_xi*(omega - d_tau + q_tau))
    c_xi = xp.sqrt(1 - omega_xi)/(1 + alpha*beta*omega_xi*(omega - d_tau + q_tau))
    # h = c_xi*(beta*omega_tau*sqrt(1 - omega_s)*p*eps_s
    #     + alpha*sqrt(beta*beta_hat)*sqrt(1 - omega_xi_hat)*m_tau*eps_xi_hat
    #     + sqrt(alpha*beta*q_tau + beta^2*omega_s*omega_tau^2*p^2
    #     + alpha^2*beta*beta_hat*omega_xi_hat*m_tau^2)*z)
    # one_minus_q_bar = E_{eps_s,eps_xi_hat,z}[sech(h)^2]
    # p_bar = E_{eps_s,eps_xi_hat,z}[eps_s*tanh(h)]
    # m_bar = E_{eps_s,eps_xi_hat,z}[eps_xi_hat*tanh(h)]
    # q_bar = E_{eps_s,eps_xi_hat,z}[tanh(h)^2]
    (one_minus_q_bar, p_bar, m_bar, q_bar) = xp.sign_means(_equations_at_eps_s_eps_xi_hat, 2, (alpha, beta, beta_hat, c_xi, m_tau, omega_s, omega_tau, omega_xi_hat, p, q_tau))
    gamma_tau = omega_tau/(1 + beta*omega_tau*(q - d))
    c_tau = xp.sqrt(1 - omega_tau)/(1 + beta*omega_tau*(q - d))
    # h_tau = c_tau*(sqrt(beta*q + alpha^2*beta^2*omega_s*omega_xi^2*p_tau^2
    #         + beta*beta_hat*omega_tau_hat*m^2/(1 - beta_hat*omega_tau_hat))*z
    #         + alpha*beta*omega_xi*sqrt(1 - omega_s)*p_tau*eps_s
    #         + sqrt(beta*beta_hat)*sqrt(1 - omega_tau_hat)*m*eps_tau_hat/(1 - beta_hat*omega_tau_hat))
    # one_minus_q_bar_tau = E_{eps_s,eps_tau_hat,z}[sech(h_tau)^2]
    # p_bar_tau = E_{eps_s,eps_tau_hat,z}[eps_s*tanh(h_tau)]
    # m_bar_tau = E_{eps_s,eps_tau_hat,z}[eps_tau_hat*tanh(h_tau)]
    # q_bar_tau = E_{eps_s,eps_tau_hat,z}[tanh(h_tau)^2]
    (one_minus_q_bar_tau, p_bar_tau, m_bar_tau, q_bar_tau) = xp.sign_means(_equations_at_eps_s_eps_tau_hat, 2, (alpha, beta, beta_hat, c_tau, m, omega_s, omega_tau_hat, omega_xi, p_tau, q))
    d_tau_hat = (1 - beta_hat*omega_tau_hat**2)/(1 - beta_hat*omega_tau_hat)**2
    new_p = (xp.sqrt(1 - omega_s)*c_xi*p_bar + beta*gamma_xi*omega_tau*p
             + beta*omega_s*omega_tau*c_xi**2*one_minus_q_bar*p)
    new_m = (xp.sqrt(1 - omega_xi_hat)*c_xi*m_bar + alpha*gamma_xi*xp.sqrt(beta*beta_hat)*m_tau
             + alpha*omega_xi_hat*xp.sqrt(beta*beta_hat)*c_xi**2*m_tau*one_minus_q_bar)
    new_q = (c_xi**2*q_bar
             + gamma_xi**2*(alpha*beta*q_tau + beta**2*omega_tau**2*p**2 + alpha**2*beta*beta_hat*m_tau**2)
             + 2*beta*gamma_xi*omega_tau*xp.sqrt(1 - omega_s)*c_xi*p*p_bar
             + 2*alpha*gamma_xi*xp.sqrt(beta*beta_hat)*xp.sqrt(1 - omega_xi_hat)*c_xi*m_bar*m_tau
             + 2*gamma_xi*c_xi**2*one_minus_q_bar
             *(alpha*beta*q_tau + beta**2*omega_s*omega_tau**2*p**2 + alpha**2*beta*beta_hat*omega_xi_hat*m_tau**2))
    new_d = gamma_xi + new_q + c_xi**2*one_minus_q_bar
    new_p_tau = (xp.sqrt(1 - omega_s)*c_tau*p_bar_tau + alpha*beta*gamma_tau*omega_xi*p_tau
                 + alpha*beta*omega_s*omega_xi*c_tau**2*one_minus_q_bar_tau*p_tau)
    new_m_tau = (gamma_tau*xp.sqrt(beta*beta_hat)*d_tau_hat*m
                 + xp.sqrt(1 - omega_tau_hat)*c_tau*m_bar_tau/(1 - beta_hat*omega_tau_hat)
                 + omega_tau_hat*xp.sqrt(beta*beta_hat)*c_tau**2*m*one_minus_q_bar_tau/(1 - beta_hat*omega_tau_hat))
    new_q_tau = (c_tau**2*q_bar_tau
                 + gamma_tau**2*(beta*q + alpha**2*beta**2*omega_xi**2*p_tau**2 + beta*beta_hat*d_tau_hat*m**2)
                 + 2*gamma_tau*c_tau**2*one_minus_q_bar_tau*(beta*q + alpha**2*beta**2*omega_s*omega_xi**2*p_tau**2
                 + beta*beta_hat*omega_tau_hat*m**2/(1 - beta_hat*omega_tau_hat))
                 + 2*alpha*beta*gamma_tau*omega_xi*xp.sqrt(1 - omega_s)*c_tau*p_bar_tau*p_tau
                 + 2*gamma_tau*xp.sqrt(beta*beta_hat)*xp.sqrt(1 - omega_tau_hat)*c_tau*m*m_bar_tau
                 /(1 - beta_hat*omega_tau_hat))
    new_d_tau = gamma_tau + new_q_tau + c_tau**2*one_minus_q_bar_tau
    return {'p': new_p, 'm': new_m, 'q': new_q, 'd': new_d, 'p_tau': new_p_tau, 'm_tau': new_m_tau, 'q_tau': new_q_tau, 'd_tau': new_d_tau}


def _equations_at_eps_s_eps_xi_hat(xp, eps_s, eps_xi_hat, alpha, beta, beta_hat, c_xi, m_tau, omega_s, omega_tau, omega_xi_hat, p, q_tau):
    """The means over the field, at given eps_s and eps_xi_hat."""
    centre = (c_xi*(beta*eps_s*omega_tau*xp.sqrt(1 - omega_s)*p
              + alpha*eps_xi_hat*xp.sqrt(beta*beta_hat)*xp.sqrt(1 - omega_xi_hat)*m_tau))
    variance = (c_xi**2
                *(alpha*beta*q_tau + beta**2*omega_s*omega_tau**2*p**2 + alpha**2*beta*beta_hat*omega_xi_hat*m_tau**2))
    (term, G1, term_4) = xp.logcosh_means(centre, variance, (2, 1, -1))
    term_2 = eps_s*G1
    term_3 = eps_xi_hat*G1
    return (term, term_2, term_3, term_4)


def _equations_at_eps_s_eps_tau_hat(xp, eps_s, eps_tau_hat, alpha, beta, beta_hat, c_tau, m, omega_s, omega_tau_hat, omega_xi, p_tau, q):
    """The means over the field, at given eps_s and eps_tau_hat."""
    centre = (c_tau*(alpha*beta*eps_s*omega_xi*xp.sqrt(1 - omega_s)*p_tau
              + eps_tau_hat*xp.sqrt(beta*beta_hat)*xp.sqrt(1 - omega_tau_hat)*m/(1 - beta_hat*omega_tau_hat)))
    variance = (c_tau**2*(beta*q + alpha**2*beta**2*omega_s*omega_xi**2*p_tau**2
                + beta*beta_hat*omega_tau_hat*m**2/(1 - beta_hat*omega_tau_hat)))
    (term, G1, term_4) = xp.logcosh_means(centre, variance, (2, 1, -1))
    term_2 = eps_s*G1
    term_3 = eps_tau_hat*G1
    return (term, term_2, term_3, term_4)


def _free_energy(xp, p, m, q, d, p_tau, m_tau, q_tau, d_tau, omega, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """-βf: bare, and its normalization."""
    x1 = xp.ratio(1, 2)
    x16 = beta*x1
    d_hat_tau = d*x16
    q_hat_tau = beta*q
    A_tau = q_hat_tau - 2*d_hat_tau
    x14 = alpha*x1
    x15 = beta*x14
    d_hat = (d_tau - omega)*x15
    x20 = beta*alpha
    q_hat = q_tau*x20
    A_xi = q_hat - 2*d_hat
    D_xi = 1 + omega_xi*A_xi
    x3 = 1/D_xi
    gamma_xi = omega_xi*x3
    log_value = xp.log(D_xi)
    x21 = omega_tau*A_tau
    D_tau = 1 + x21
    log_value_2 = xp.log(D_tau)
    x4 = 1/D_tau
    c_tau = x4*xp.sqrt(1 - omega_tau)
    p_hat_tau = omega_xi*p_tau*x20
    x6 = xp.sqrt(1 - omega_s)
    x10 = x6*p_hat_tau
    x0 = xp.sqrt(beta*beta_hat)
    m_hat_tau = x0*m
    x2 = 1/(1 - beta_hat*omega_tau_hat)
    x11 = x2*m_hat_tau*xp.sqrt(1 - omega_tau_hat)
    a_tau = c_tau*(x10 + x11)
    x12 = p_hat_tau**2
    x13 = m_hat_tau**2
    v_tau = (c_tau**2)*(q_hat_tau + omega_s*x12 + omega_tau_hat*x2*x13)
    (G0_3,) = xp.logcosh_means(a_tau, v_tau, (0,))
    a_tau_2 = c_tau*(x10 - x11)
    (G0_4,) = xp.logcosh_means(a_tau_2, v_tau, (0,))
    logcosh_tau = x1*G0_3 + x1*G0_4
    c_xi = x3*xp.sqrt(1 - omega_xi)
    x17 = alpha*m_tau
    m_hat = x0*x17
    x5 = m_hat*xp.sqrt(1 - omega_xi_hat)
    p_hat = beta*omega_tau*p
    x7 = p_hat*x6
    a_xi = c_xi*(x5 + x7)
    x8 = p_hat**2
    x9 = m_hat**2
    v_xi = (c_xi**2)*(q_hat + omega_s*x8 + omega_xi_hat*x9)
    (G0,) = xp.logcosh_means(a_xi, v_xi, (0,))
    a_xi_2 = -c_xi*(x5 - x7)
    (G0_2,) = xp.logcosh_means(a_xi_2, v_xi, (0,))
    logcosh_xi = x1*G0 + x1*G0_2
    moment2_tau_hat = (x2**2)*(1 - beta_hat*(omega_tau_hat**2))
    x18 = x1*gamma_xi
    gamma_tau = omega_tau*x4
    x19 = gamma_tau*x14
    x22 = x1*A_xi
    x23 = x4*x14
    phi_bare = logcosh_xi + alpha*logcosh_tau + q_hat*x18 + x9*x18 + x8*x18 + x1*q*q_hat + x22*gamma_xi + q_hat_tau*x19 + x12*x19 + q_tau*q_hat_tau*x14 + omega_tau*(p**2)*x16 + x17*m_hat_tau + x21*x23 + d_tau*d*x15 + x13*moment2_tau_hat*x19 + omega_xi*(alpha**2)*(p_tau**2)*x16 - x1*log_value - d*d_hat - m*m_hat - p*p_hat - x3*x22 - log_value_2*x14 - alpha*d_tau*d_hat_tau - m_hat_tau*x17 - alpha*p_tau*p_hat_tau - A_tau*x23 - q_tau*q*x15
    normalization = omega*(1 - d)*x15
    return (phi_bare, normalization)


def _jacobian(xp, p, m, q, d, p_tau, m_tau, q_tau, d_tau, omega, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The derivative of each right-hand side (a row) in each variable (a column)."""
    dq_hat_dq_tau = beta*alpha
    x0 = xp.ratio(1, 2)
    dd_hat_dd_tau = x0*dq_hat_dq_tau
    d_hat = (d_tau - omega)*dd_hat_dd_tau
    q_hat = q_tau*dq_hat_dq_tau
    A_xi = q_hat - 2*d_hat
    D_xi = 1 + omega_xi*A_xi
    x2 = 1/D_xi
    x3 = xp.sqrt(1 - omega_xi)
    c_xi = x2*x3
    dp_hat_dp = beta*omega_tau
    dm_hat_tau_dm = xp.sqrt(beta*beta_hat)
    dm_hat_dm_tau = alpha*dm_hat_tau_dm
    m_hat = m_tau*dm_hat_dm_tau
    x6 = xp.sqrt(1 - omega_xi_hat)
    x7 = m_hat*x6
    p_hat = p*dp_hat_dp
    x8 = xp.sqrt(1 - omega_s)
    x9 = p_hat*x8
    x15 = x7 - x9
    a_xi_2 = -c_xi*x15
    x11 = c_xi**2
    x13 = m_hat**2
    x81 = omega_xi_hat*x13
    x12 = p_hat**2
    x82 = omega_s*x12
    x14 = q_hat + x82 + x81
    v_xi = x11*x14
    (G2_2, G1_2, tanhsq_2, G3_2, G4_2) = xp.logcosh_means(a_xi_2, v_xi, (2, 1, -1, 3, 4))
    da_xi_dp = c_xi*x8*dp_hat_dp
    x56 = p_hat*omega_s
    x62 = x11*x56
    dv_xi_dp = 2*dp_hat_dp*x62
    x68 = x0*G4_2
    dG2_2_dp = da_xi_dp*G3_2 + dv_xi_dp*x68
    x10 = x7 + x9
    a_xi = c_xi*x10
    (G2, G1, tanhsq, G3, G4) = xp.logcosh_means(a_xi, v_xi, (2, 1, -1, 3, 4))
    x66 = x0*G4
    dG2_dp = G3*da_xi_dp + dv_xi_dp*x66
    dsech2_xi_dp = x0*dG2_2_dp + x0*dG2_dp
    x67 = x0*G3_2
    dG1_2_dp = G2_2*da_xi_dp + dv_xi_dp*x67
    x65 = x0*G3
    dG1_dp = G2*da_xi_dp + dv_xi_dp*x65
    x46 = x0*x8
    dtanh_xi_s_dp = dG1_2_dp*x46 + dG1_dp*x46
    gamma_xi = omega_xi*x2
    sech2_xi = x0*G2 + x0*G2_2
    x58 = x11*sech2_xi
    dnew_p_dp = c_xi*dtanh_xi_s_dp + dp_hat_dp*(gamma_xi + omega_s*x58) + dsech2_xi_dp*x62
    da_xi_dm_tau = c_xi*x6*dm_hat_dm_tau
    x55 = m_hat*omega_xi_hat
    x61 = x11*x55
    dv_xi_dm_tau = 2*dm_hat_dm_tau*x61
    dG2_2_dm_tau = dv_xi_dm_tau*x68 - G3_2*da_xi_dm_tau
    dG2_dm_tau = G3*da_xi_dm_tau + dv_xi_dm_tau*x66
    dsech2_xi_dm_tau = x0*dG2_2_dm_tau + x0*dG2_dm_tau
    dG1_2_dm_tau = dv_xi_dm_tau*x67 - G2_2*da_xi_dm_tau
    dG1_dm_tau = G2*da_xi_dm_tau + dv_xi_dm_tau*x65
    dtanh_xi_s_dm_tau = dG1_2_dm_tau*x46 + dG1_dm_tau*x46
    dnew_p_dm_tau = c_xi*dtanh_xi_s_dm_tau + dsech2_xi_dm_tau*x62
    dD_xi_dq_tau = omega_xi*dq_hat_dq_tau
    x36 = x2**2
    x94 = x3*x36
    dc_xi_dq_tau = -dD_xi_dq_tau*x94
    x91 = omega_xi*x36
    dgamma_xi_dq_tau = -dD_xi_dq_tau*x91
    da_xi_2_dq_tau = -x15*dc_xi_dq_tau
    x53 = 2*c_xi
    x98 = x14*x53
    dv_xi_dq_tau = x11*dq_hat_dq_tau + dc_xi_dq_tau*x98
    dG2_2_dq_tau = G3_2*da_xi_2_dq_tau + dv_xi_dq_tau*x68
    da_xi_dq_tau = x10*dc_xi_dq_tau
    dG2_dq_tau = G3*da_xi_dq_tau + dv_xi_dq_tau*x66
    dsech2_xi_dq_tau = x0*dG2_2_dq_tau + x0*dG2_dq_tau
    dG1_2_dq_tau = G2_2*da_xi_2_dq_tau + dv_xi_dq_tau*x67
    dG1_dq_tau = G2*da_xi_dq_tau + dv_xi_dq_tau*x65
    dtanh_xi_s_dq_tau = dG1_2_dq_tau*x46 + dG1_dq_tau*x46
    tanh_xi_s = G1*x46 + G1_2*x46
    x87 = sech2_xi*x53
    x37 = tanh_xi_s + x56*x87
    dnew_p_dq_tau = c_xi*dtanh_xi_s_dq_tau + dc_xi_dq_tau*x37 + p_hat*dgamma_xi_dq_tau + dsech2_xi_dq_tau*x62
    dA_xi_dd_tau = -2*dd_hat_dd_tau
    dD_xi_dd_tau = omega_xi*dA_xi_dd_tau
    dc_xi_dd_tau = -dD_xi_dd_tau*x94
    dgamma_xi_dd_tau = -dD_xi_dd_tau*x91
    da_xi_2_dd_tau = -x15*dc_xi_dd_tau
    dv_xi_dd_tau = dc_xi_dd_tau*x98
    dG2_2_dd_tau = G3_2*da_xi_2_dd_tau + dv_xi_dd_tau*x68
    da_xi_dd_tau = x10*dc_xi_dd_tau
    dG2_dd_tau = G3*da_xi_dd_tau + dv_xi_dd_tau*x66
    dsech2_xi_dd_tau = x0*dG2_2_dd_tau + x0*dG2_dd_tau
    dG1_2_dd_tau = G2_2*da_xi_2_dd_tau + dv_xi_dd_tau*x67
    dG1_dd_tau = G2*da_xi_dd_tau + dv_xi_dd_tau*x65
    dtanh_xi_s_dd_tau = dG1_2_dd_tau*x46 + dG1_dd_tau*x46
    dnew_p_dd_tau = c_xi*dtanh_xi_s_dd_tau + x37*dc_xi_dd_tau + p_hat*dgamma_xi_dd_tau + dsech2_xi_dd_tau*x62
    x49 = x0*x6
    dtanh_xi_xi_hat_dp = dG1_dp*x49 - dG1_2_dp*x49
    dnew_m_dp = c_xi*dtanh_xi_xi_hat_dp + dsech2_xi_dp*x61
    dtanh_xi_xi_hat_dm_tau = dG1_dm_tau*x49 - dG1_2_dm_tau*x49
    dnew_m_dm_tau = c_xi*dtanh_xi_xi_hat_dm_tau + dm_hat_dm_tau*(gamma_xi + omega_xi_hat*x58) + dsech2_xi_dm_tau*x61
    dtanh_xi_xi_hat_dq_tau = dG1_dq_tau*x49 - dG1_2_dq_tau*x49
    tanh_xi_xi_hat = G1*x49 - G1_2*x49
    x38 = tanh_xi_xi_hat + x55*x87
    dnew_m_dq_tau = c_xi*dtanh_xi_xi_hat_dq_tau + dc_xi_dq_tau*x38 + m_hat*dgamma_xi_dq_tau + dsech2_xi_dq_tau*x61
    dtanh_xi_xi_hat_dd_tau = dG1_dd_tau*x49 - dG1_2_dd_tau*x49
    dnew_m_dd_tau = c_xi*dtanh_xi_xi_hat_dd_tau + x38*dc_xi_dd_tau + m_hat*dgamma_xi_dd_tau + dsech2_xi_dd_tau*x61
    dtanhsq_2_dp = -dG2_2_dp
    dtanhsq_dp = -dG2_dp
    dtanhsq_xi_dp = x0*dtanhsq_2_dp + x0*dtanhsq_dp
    x86 = gamma_xi*4
    x103 = x58*x86
    x44 = 2*gamma_xi
    x51 = c_xi*x44
    x73 = m_hat*x51
    x74 = p_hat*x51
    x24 = gamma_xi**2
    x92 = 2*x24
    x111 = (dp_hat_dp*(p_hat*x92 + tanh_xi_s*x51 + x56*x103) + x11*dtanhsq_xi_dp) + (dtanh_xi_s_dp*x74 + dtanh_xi_xi_hat_dp*x73)
    x79 = x44*v_xi
    dnew_q_dp = dsech2_xi_dp*x79 + x111
    dtanhsq_2_dm_tau = -dG2_2_dm_tau
    dtanhsq_dm_tau = -dG2_dm_tau
    dtanhsq_xi_dm_tau = x0*dtanhsq_2_dm_tau + x0*dtanhsq_dm_tau
    x115 = (dm_hat_dm_tau*(m_hat*x92 + tanh_xi_xi_hat*x51 + x55*x103) + x11*dtanhsq_xi_dm_tau) + (dtanh_xi_s_dm_tau*x74 + dtanh_xi_xi_hat_dm_tau*x73)
    dnew_q_dm_tau = dsech2_xi_dm_tau*x79 + x115
    dtanhsq_2_dq_tau = -dG2_2_dq_tau
    dtanhsq_dq_tau = -dG2_dq_tau
    dtanhsq_xi_dq_tau = x0*dtanhsq_2_dq_tau + x0*dtanhsq_dq_tau
    x116 = (dq_hat_dq_tau*(x24 + x44*x58) + x11*dtanhsq_xi_dq_tau) + (dtanh_xi_s_dq_tau*x74 + dtanh_xi_xi_hat_dq_tau*x73)
    tanhsq_xi = x0*tanhsq + x0*tanhsq_2
    x96 = m_hat*tanh_xi_xi_hat
    x97 = p_hat*tanh_xi_s
    x108 = x44*x97 + (tanhsq_xi*x53 + x44*x96)
    x39 = c_xi*x14*sech2_xi*x86 + x108
    x109 = x53*x96 + x53*x97
    x40 = q_hat + x12 + x13
    x41 = x40*x44 + 2*x14*x58 + x109
    dnew_q_dq_tau = dc_xi_dq_tau*x39 + dgamma_xi_dq_tau*x41 + dsech2_xi_dq_tau*x79 + x116
    dtanhsq_2_dd_tau = -dG2_2_dd_tau
    dtanhsq_dd_tau = -dG2_dd_tau
    dtanhsq_xi_dd_tau = x0*dtanhsq_2_dd_tau + x0*dtanhsq_dd_tau
    x110 = dtanh_xi_xi_hat_dd_tau*x73 + (x11*dtanhsq_xi_dd_tau + dtanh_xi_s_dd_tau*x74)
    dnew_q_dd_tau = x39*dc_xi_dd_tau + x41*dgamma_xi_dd_tau + dsech2_xi_dd_tau*x79 + x110
    x25 = 1 + q_hat*x44 + x44*x82 + x44*x81
    x75 = x11*x25
    dnew_d_dp = dsech2_xi_dp*x75 + x111
    dnew_d_dm_tau = dsech2_xi_dm_tau*x75 + x115
    x42 = x25*x87 + x108
    x43 = 1 + q_hat*gamma_xi + x13*gamma_xi + x12*gamma_xi + gamma_xi*x40 + (q_hat*2 + 2*x82 + 2*x81)*x58 + x109
    dnew_d_dq_tau = dc_xi_dq_tau*x42 + dgamma_xi_dq_tau*x43 + dsech2_xi_dq_tau*x75 + x116
    dnew_d_dd_tau = x42*dc_xi_dd_tau + x43*dgamma_xi_dd_tau + dsech2_xi_dd_tau*x75 + x110
    dd_hat_tau_dd = beta*x0
    d_hat_tau = d*dd_hat_tau_dd
    q_hat_tau = beta*q
    A_tau = q_hat_tau - 2*d_hat_tau
    D_tau = 1 + omega_tau*A_tau
    x4 = 1/D_tau
    x5 = xp.sqrt(1 - omega_tau)
    c_tau = x4*x5
    dp_hat_tau_dp_tau = omega_xi*dq_hat_dq_tau
    p_hat_tau = p_tau*dp_hat_tau_dp_tau
    x16 = x8*p_hat_tau
    m_hat_tau = dm_hat_tau_dm*m
    x1 = 1/(1 - beta_hat*omega_tau_hat)
    x47 = x1*xp.sqrt(1 - omega_tau_hat)
    x17 = m_hat_tau*x47
    x18 = x16 + x17
    a_tau = c_tau*x18
    x19 = c_tau**2
    x20 = p_hat_tau**2
    x83 = omega_s*x20
    x21 = m_hat_tau**2
    x48 = omega_tau_hat*x1
    x85 = x21*x48
    x22 = q_hat_tau + x83 + x85
    v_tau = x19*x22
    (G2_3, G1_3, tanhsq_3, G3_3, G4_3) = xp.logcosh_means(a_tau, v_tau, (2, 1, -1, 3, 4))
    da_tau_dm = c_tau*dm_hat_tau_dm*x47
    x59 = m_hat_tau*x48
    x64 = x19*x59
    dv_tau_dm = 2*dm_hat_tau_dm*x64
    x70 = x0*G4_3
    dG2_3_dm = G3_3*da_tau_dm + dv_tau_dm*x70
    x23 = x16 - x17
    a_tau_2 = c_tau*x23
    (G2_4, G1_4, tanhsq_4, G3_4, G4_4) = xp.logcosh_means(a_tau_2, v_tau, (2, 1, -1, 3, 4))
    x71 = x0*G4_4
    dG2_4_dm = dv_tau_dm*x71 - da_tau_dm*G3_4
    dsech2_tau_dm = x0*dG2_3_dm + x0*dG2_4_dm
    x69 = x0*G3_3
    dG1_3_dm = G2_3*da_tau_dm + dv_tau_dm*x69
    x72 = x0*G3_4
    dG1_4_dm = dv_tau_dm*x72 - G2_4*da_tau_dm
    dtanh_tau_s_dm = dG1_3_dm*x46 + dG1_4_dm*x46
    x57 = omega_s*p_hat_tau
    x63 = x19*x57
    dnew_p_tau_dm = c_tau*dtanh_tau_s_dm + dsech2_tau_dm*x63
    x28 = x4**2
    x95 = x5*x28
    dc_tau_dq = -dp_hat_dp*x95
    x90 = omega_tau*x28
    dgamma_tau_dq = -dp_hat_dp*x90
    da_tau_dq = x18*dc_tau_dq
    x54 = 2*c_tau
    x102 = x22*x54
    dv_tau_dq = beta*x19 + dc_tau_dq*x102
    dG2_3_dq = G3_3*da_tau_dq + dv_tau_dq*x70
    da_tau_2_dq = x23*dc_tau_dq
    dG2_4_dq = G3_4*da_tau_2_dq + dv_tau_dq*x71
    dsech2_tau_dq = x0*dG2_3_dq + x0*dG2_4_dq
    dG1_3_dq = G2_3*da_tau_dq + dv_tau_dq*x69
    dG1_4_dq = G2_4*da_tau_2_dq + dv_tau_dq*x72
    dtanh_tau_s_dq = dG1_3_dq*x46 + dG1_4_dq*x46
    tanh_tau_s = G1_3*x46 + G1_4*x46
    sech2_tau = x0*G2_3 + x0*G2_4
    x89 = sech2_tau*x54
    x29 = tanh_tau_s + x57*x89
    dnew_p_tau_dq = c_tau*dtanh_tau_s_dq + dc_tau_dq*x29 + p_hat_tau*dgamma_tau_dq + dsech2_tau_dq*x63
    dA_tau_dd = -2*dd_hat_tau_dd
    dD_tau_dd = omega_tau*dA_tau_dd
    dc_tau_dd = -dD_tau_dd*x95
    dgamma_tau_dd = -dD_tau_dd*x90
    da_tau_dd = x18*dc_tau_dd
    dv_tau_dd = dc_tau_dd*x102
    dG2_3_dd = G3_3*da_tau_dd + dv_tau_dd*x70
    da_tau_2_dd = x23*dc_tau_dd
    dG2_4_dd = G3_4*da_tau_2_dd + dv_tau_dd*x71
    dsech2_tau_dd = x0*dG2_3_dd + x0*dG2_4_dd
    dG1_3_dd = G2_3*da_tau_dd + dv_tau_dd*x69
    dG1_4_dd = G2_4*da_tau_2_dd + dv_tau_dd*x72
    dtanh_tau_s_dd = dG1_3_dd*x46 + dG1_4_dd*x46
    dnew_p_tau_dd = c_tau*dtanh_tau_s_dd + x29*dc_tau_dd + p_hat_tau*dgamma_tau_dd + dsech2_tau_dd*x63
    da_tau_dp_tau = x8*c_tau*dp_hat_tau_dp_tau
    dv_tau_dp_tau = 2*dp_hat_tau_dp_tau*x63
    dG2_3_dp_tau = G3_3*da_tau_dp_tau + dv_tau_dp_tau*x70
    dG2_4_dp_tau = G3_4*da_tau_dp_tau + dv_tau_dp_tau*x71
    dsech2_tau_dp_tau = x0*dG2_3_dp_tau + x0*dG2_4_dp_tau
    dG1_3_dp_tau = G2_3*da_tau_dp_tau + dv_tau_dp_tau*x69
    dG1_4_dp_tau = G2_4*da_tau_dp_tau + dv_tau_dp_tau*x72
    dtanh_tau_s_dp_tau = dG1_3_dp_tau*x46 + dG1_4_dp_tau*x46
    gamma_tau = omega_tau*x4
    x60 = x19*sech2_tau
    dnew_p_tau_dp_tau = c_tau*dtanh_tau_s_dp_tau + dp_hat_tau_dp_tau*(gamma_tau + omega_s*x60) + dsech2_tau_dp_tau*x63
    x50 = x0*x47
    dtanh_tau_tau_hat_dm = dG1_3_dm*x50 - dG1_4_dm*x50
    moment2_tau_hat = (x1**2)*(1 - beta_hat*(omega_tau_hat**2))
    dnew_m_tau_dm = c_tau*dtanh_tau_tau_hat_dm + dm_hat_tau_dm*(gamma_tau*moment2_tau_hat + x48*x60) + dsech2_tau_dm*x64
    dtanh_tau_tau_hat_dq = dG1_3_dq*x50 - dG1_4_dq*x50
    tanh_tau_tau_hat = G1_3*x50 - G1_4*x50
    x30 = tanh_tau_tau_hat + x59*x89
    x84 = m_hat_tau*moment2_tau_hat
    dnew_m_tau_dq = c_tau*dtanh_tau_tau_hat_dq + dc_tau_dq*x30 + dgamma_tau_dq*x84 + dsech2_tau_dq*x64
    dtanh_tau_tau_hat_dd = dG1_3_dd*x50 - dG1_4_dd*x50
    dnew_m_tau_dd = c_tau*dtanh_tau_tau_hat_dd + x30*dc_tau_dd + dgamma_tau_dd*x84 + dsech2_tau_dd*x64
    dtanh_tau_tau_hat_dp_tau = dG1_3_dp_tau*x50 - dG1_4_dp_tau*x50
    dnew_m_tau_dp_tau = c_tau*dtanh_tau_tau_hat_dp_tau + dsech2_tau_dp_tau*x64
    dtanhsq_3_dm = -dG2_3_dm
    dtanhsq_4_dm = -dG2_4_dm
    dtanhsq_tau_dm = x0*dtanhsq_3_dm + x0*dtanhsq_4_dm
    x88 = 4*gamma_tau
    x104 = x60*x88
    x45 = 2*gamma_tau
    x52 = c_tau*x45
    x76 = p_hat_tau*x52
    x77 = m_hat_tau*x52
    x26 = gamma_tau**2
    x93 = 2*x26
    x112 = (dm_hat_tau_dm*(tanh_tau_tau_hat*x52 + x84*x93 + x59*x104) + x19*dtanhsq_tau_dm) + (dtanh_tau_s_dm*x76 + dtanh_tau_tau_hat_dm*x77)
    x80 = x45*v_tau
    dnew_q_tau_dm = dsech2_tau_dm*x80 + x112
    dtanhsq_3_dq = -dG2_3_dq
    dtanhsq_4_dq = -dG2_4_dq
    dtanhsq_tau_dq = x0*dtanhsq_3_dq + x0*dtanhsq_4_dq
    x113 = (beta*(x26 + x45*x60) + x19*dtanhsq_tau_dq) + (dtanh_tau_s_dq*x76 + dtanh_tau_tau_hat_dq*x77)
    tanhsq_tau = x0*tanhsq_3 + x0*tanhsq_4
    x100 = m_hat_tau*tanh_tau_tau_hat
    x99 = p_hat_tau*tanh_tau_s
    x105 = x45*x99 + (tanhsq_tau*x54 + x45*x100)
    x31 = c_tau*x22*sech2_tau*x88 + x105
    x106 = x54*x100 + x54*x99
    x101 = x21*moment2_tau_hat
    x32 = q_hat_tau + x20 + x101
    x33 = x32*x45 + 2*x22*x60 + x106
    dnew_q_tau_dq = dc_tau_dq*x31 + dgamma_tau_dq*x33 + dsech2_tau_dq*x80 + x113
    dtanhsq_3_dd = -dG2_3_dd
    dtanhsq_4_dd = -dG2_4_dd
    dtanhsq_tau_dd = x0*dtanhsq_3_dd + x0*dtanhsq_4_dd
    x107 = dtanh_tau_tau_hat_dd*x77 + (x19*dtanhsq_tau_dd + dtanh_tau_s_dd*x76)
    dnew_q_tau_dd = x31*dc_tau_dd + x33*dgamma_tau_dd + dsech2_tau_dd*x80 + x107
    dtanhsq_3_dp_tau = -dG2_3_dp_tau
    dtanhsq_4_dp_tau = -dG2_4_dp_tau
    dtanhsq_tau_dp_tau = x0*dtanhsq_3_dp_tau + x0*dtanhsq_4_dp_tau
    x114 = (dp_hat_tau_dp_tau*(p_hat_tau*x93 + tanh_tau_s*x52 + x57*x104) + x19*dtanhsq_tau_dp_tau) + (dtanh_tau_s_dp_tau*x76 + dtanh_tau_tau_hat_dp_tau*x77)
    dnew_q_tau_dp_tau = dsech2_tau_dp_tau*x80 + x114
    x27 = 1 + q_hat_tau*x45 + x45*x83 + x45*x85
    x78 = x19*x27
    dnew_d_tau_dm = dsech2_tau_dm*x78 + x112
    x34 = x27*x89 + x105
    x35 = 1 + q_hat_tau*gamma_tau + x20*gamma_tau + gamma_tau*x32 + gamma_tau*x101 + (2*q_hat_tau + 2*x83 + 2*x85)*x60 + x106
    dnew_d_tau_dq = dc_tau_dq*x34 + dgamma_tau_dq*x35 + dsech2_tau_dq*x78 + x113
    dnew_d_tau_dd = x34*dc_tau_dd + x35*dgamma_tau_dd + dsech2_tau_dd*x78 + x107
    dnew_d_tau_dp_tau = dsech2_tau_dp_tau*x78 + x114
    return ((dnew_p_dp, 0, 0, 0, 0, dnew_p_dm_tau, dnew_p_dq_tau, dnew_p_dd_tau), (dnew_m_dp, 0, 0, 0, 0, dnew_m_dm_tau, dnew_m_dq_tau, dnew_m_dd_tau), (dnew_q_dp, 0, 0, 0, 0, dnew_q_dm_tau, dnew_q_dq_tau, dnew_q_dd_tau), (dnew_d_dp, 0, 0, 0, 0, dnew_d_dm_tau, dnew_d_dq_tau, dnew_d_dd_tau), (0, dnew_p_tau_dm, dnew_p_tau_dq, dnew_p_tau_dd, dnew_p_tau_dp_tau, 0, 0, 0), (0, dnew_m_tau_dm, dnew_m_tau_dq, dnew_m_tau_dd, dnew_m_tau_dp_tau, 0, 0, 0), (0, dnew_q_tau_dm, dnew_q_tau_dq, dnew_q_tau_dd, dnew_q_tau_dp_tau, 0, 0, 0), (0, dnew_d_tau_dm, dnew_d_tau_dq, dnew_d_tau_dd, dnew_d_tau_dp_tau, 0, 0, 0))


def _expansion_q(xp, p, m, q, d, p_tau, m_tau, q_tau, d_tau, omega, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The terms of order 0 to 3 in q, q_tau."""
    x1 = xp.ratio(1, 2)
    x180 = beta*alpha
    d_hat = x1*(d_tau - omega)*x180
    A_xi = -2*d_hat
    D_xi = 1 + omega_xi*A_xi
    x3 = 1/D_xi
    x4 = xp.sqrt(1 - omega_xi)
    c_xi = x3*x4
    gamma_xi = omega_xi*x3
    p_hat = beta*omega_tau*p
    x0 = xp.sqrt(beta*beta_hat)
    m_hat = alpha*m_tau*x0
    x11 = xp.sqrt(1 - omega_xi_hat)
    x12 = m_hat*x11
    x13 = xp.sqrt(1 - omega_s)
    x14 = p_hat*x13
    x15 = x12 + x14
    a_xi = c_xi*x15
    x16 = c_xi**2
    x18 = m_hat**2
    x152 = omega_xi_hat*x18
    x17 = p_hat**2
    x154 = omega_s*x17
    x19 = x154 + x152
    v_xi = x16*x19
    (G2, G1, tanhsq, G3, G4, G5_2, G6_2, G7_2, G8_2) = xp.logcosh_means(a_xi, v_xi, (2, 1, -1, 3, 4, 5, 6, 7, 8))
    x20 = x12 - x14
    a_xi_2 = -c_xi*x20
    (G2_2, G1_2, tanhsq_2, G3_2, G4_2, G5, G6, G7, G8) = xp.logcosh_means(a_xi_2, v_xi, (2, 1, -1, 3, 4, 5, 6, 7, 8))
    x103 = x1*x13
    tanh_xi_s = G1*x103 + G1_2*x103
    x105 = p_hat*omega_s
    sech2_xi = x1*G2 + x1*G2_2
    x156 = x16*sech2_xi
    new_p = c_xi*tanh_xi_s + p_hat*gamma_xi + x105*x156
    dq_hat_dt = q_tau*x180
    dD_xi_dt = omega_xi*dq_hat_dt
    x208 = x4*dD_xi_dt
    x5 = x3**2
    dc_xi_dt = -x5*x208
    da_xi_2_dt = -x20*dc_xi_dt
    x94 = 2*c_xi
    x128 = dc_xi_dt*x94
    x147 = dq_hat_dt*x16
    dv_xi_dt = x147 + x19*x128
    x98 = x1*dv_xi_dt
    dG1_2_dt = G2_2*da_xi_2_dt + G3_2*x98
    da_xi_dt = x15*dc_xi_dt
    dG1_dt = G2*da_xi_dt + G3*x98
    dtanh_xi_s_dt = dG1_2_dt*x103 + dG1_dt*x103
    dG2_2_dt = da_xi_2_dt*G3_2 + G4_2*x98
    dG2_dt = da_xi_dt*G3 + G4*x98
    dsech2_xi_dt = x1*dG2_2_dt + x1*dG2_dt
    x139 = x16*dsech2_xi_dt
    x199 = omega_xi*dD_xi_dt
    dgamma_xi_dt = -x5*x199
    x215 = p_hat*dgamma_xi_dt
    x169 = sech2_xi*x94
    x41 = tanh_xi_s + x105*x169
    dnew_p_dt = c_xi*dtanh_xi_s_dt + dc_xi_dt*x41 + x215 + x105*x139
    x6 = dD_xi_dt**2
    x209 = x6*(2*x5)
    ddc_xi_dt_dt = c_xi*x209
    ddgamma_xi_dt_dt = gamma_xi*x209
    dG3_2_dt = da_xi_2_dt*G4_2 + G5*x98
    dda_xi_2_dt_dt = -x20*ddc_xi_dt_dt
    x141 = ddc_xi_dt_dt*x94
    x108 = 2*dc_xi_dt
    x21 = x19*x108
    ddv_xi_dt_dt = dc_xi_dt*(dq_hat_dt*x94 + x21) + dq_hat_dt*x128 + x19*x141
    x122 = x1*ddv_xi_dt_dt
    ddG1_2_dt_dt = G2_2*dda_xi_2_dt_dt + da_xi_2_dt*dG2_2_dt + G3_2*x122 + dG3_2_dt*x98
    dG3_dt = da_xi_dt*G4 + G5_2*x98
    dda_xi_dt_dt = x15*ddc_xi_dt_dt
    ddG1_dt_dt = G2*dda_xi_dt_dt + da_xi_dt*dG2_dt + G3*x122 + dG3_dt*x98
    ddtanh_xi_s_dt_dt = ddG1_2_dt_dt*x103 + ddG1_dt_dt*x103
    dG4_2_dt = da_xi_2_dt*G5 + G6*x98
    ddG2_2_dt_dt = G3_2*dda_xi_2_dt_dt + da_xi_2_dt*dG3_2_dt + G4_2*x122 + dG4_2_dt*x98
    dG4_dt = da_xi_dt*G5_2 + G6_2*x98
    ddG2_dt_dt = G3*dda_xi_dt_dt + da_xi_dt*dG3_dt + G4*x122 + dG4_dt*x98
    ddsech2_xi_dt_dt = x1*ddG2_2_dt_dt + x1*ddG2_dt_dt
    x157 = x16*ddsech2_xi_dt_dt
    x175 = dsech2_xi_dt*x94
    x190 = sech2_xi*x108
    x226 = dsech2_xi_dt*x105
    ddnew_p_dt_dt = c_xi*ddtanh_xi_s_dt_dt + dc_xi_dt*dtanh_xi_s_dt + dc_xi_dt*(dtanh_xi_s_dt + x105*x175 + x105*x190) + ddc_xi_dt_dt*x41 + p_hat*ddgamma_xi_dt_dt + x105*x157 + x128*x226
    order2 = x1*ddnew_p_dt_dt
    x210 = (x5**2)*(x6*6)
    dddc_xi_dt_dt_dt = -x208*x210
    dddgamma_xi_dt_dt_dt = -x199*x210
    dG5_dt = da_xi_2_dt*G6 + G7*x98
    ddG3_2_dt_dt = G4_2*dda_xi_2_dt_dt + da_xi_2_dt*dG4_2_dt + G5*x122 + dG5_dt*x98
    ddda_xi_2_dt_dt_dt = -x20*dddc_xi_dt_dt_dt
    x110 = dc_xi_dt*4
    x22 = 2*x154 + 2*x152
    x181 = 2*(dc_xi_dt**2)
    x23 = x181 + x141
    x96 = c_xi*4
    dddv_xi_dt_dt_dt = dc_xi_dt*(2*x19*ddc_xi_dt_dt + dq_hat_dt*x110) + ddc_xi_dt_dt*(x21 + dc_xi_dt*x22 + dq_hat_dt*x96) + dq_hat_dt*x23 + x19*dddc_xi_dt_dt_dt*x94
    x145 = x1*dddv_xi_dt_dt_dt
    x201 = 2*dda_xi_2_dt_dt
    dddG1_2_dt_dt_dt = G2_2*ddda_xi_2_dt_dt_dt + ddv_xi_dt_dt*dG3_2_dt + da_xi_2_dt*ddG2_2_dt_dt + G3_2*x145 + ddG3_2_dt_dt*x98 + dG2_2_dt*x201
    dG5_2_dt = da_xi_dt*G6_2 + G7_2*x98
    ddG3_dt_dt = G4*dda_xi_dt_dt + da_xi_dt*dG4_dt + G5_2*x122 + dG5_2_dt*x98
    ddda_xi_dt_dt_dt = x15*dddc_xi_dt_dt_dt
    x200 = 2*dda_xi_dt_dt
    dddG1_dt_dt_dt = G2*ddda_xi_dt_dt_dt + ddv_xi_dt_dt*dG3_dt + da_xi_dt*ddG2_dt_dt + G3*x145 + ddG3_dt_dt*x98 + dG2_dt*x200
    dddtanh_xi_s_dt_dt_dt = dddG1_2_dt_dt_dt*x103 + dddG1_dt_dt_dt*x103
    dG6_dt = da_xi_2_dt*G7 + G8*x98
    ddG4_2_dt_dt = G5*dda_xi_2_dt_dt + da_xi_2_dt*dG5_dt + G6*x122 + dG6_dt*x98
    dddG2_2_dt_dt_dt = G3_2*ddda_xi_2_dt_dt_dt + ddv_xi_dt_dt*dG4_2_dt + da_xi_2_dt*ddG3_2_dt_dt + G4_2*x145 + ddG4_2_dt_dt*x98 + dG3_2_dt*x201
    dG6_2_dt = da_xi_dt*G7_2 + G8_2*x98
    ddG4_dt_dt = G5_2*dda_xi_dt_dt + da_xi_dt*dG5_2_dt + G6_2*x122 + dG6_2_dt*x98
    dddG2_dt_dt_dt = G3*ddda_xi_dt_dt_dt + ddv_xi_dt_dt*dG4_dt + da_xi_dt*ddG3_dt_dt + G4*x145 + ddG4_dt_dt*x98 + dG3_dt*x200
    dddsech2_xi_dt_dt_dt = x1*dddG2_2_dt_dt_dt + x1*dddG2_dt_dt_dt
    x185 = x16*dddsech2_xi_dt_dt_dt
    x192 = dsech2_xi_dt*x96
    x194 = ddsech2_xi_dt_dt*x94
    x137 = 2*sech2_xi
    x217 = ddc_xi_dt_dt*x137
    x223 = sech2_xi*x110
    x133 = dc_xi_dt*x96
    x229 = ddsech2_xi_dt_dt*x133
    dddnew_p_dt_dt_dt = c_xi*dddtanh_xi_s_dt_dt_dt + dc_xi_dt*(ddtanh_xi_s_dt_dt + x105*x194 + x105*x217 + x110*x226) + ddc_xi_dt_dt*dtanh_xi_s_dt + ddc_xi_dt_dt*(2*dtanh_xi_s_dt + x105*x192 + x105*x223) + dddc_xi_dt_dt_dt*x41 + p_hat*dddgamma_xi_dt_dt_dt + dsech2_xi_dt*(x105*x181 + x105*x141) + ddtanh_xi_s_dt_dt*x108 + x105*x185 + x105*x229
    x93 = xp.ratio(1, 6)
    order3 = x93*dddnew_p_dt_dt_dt
    x121 = x1*x11
    tanh_xi_xi_hat = G1*x121 - G1_2*x121
    x104 = m_hat*omega_xi_hat
    new_m = c_xi*tanh_xi_xi_hat + m_hat*gamma_xi + x104*x156
    dtanh_xi_xi_hat_dt = dG1_dt*x121 - dG1_2_dt*x121
    x214 = m_hat*dgamma_xi_dt
    x42 = tanh_xi_xi_hat + x104*x169
    dnew_m_dt = c_xi*dtanh_xi_xi_hat_dt + dc_xi_dt*x42 + x214 + x104*x139
    ddtanh_xi_xi_hat_dt_dt = ddG1_dt_dt*x121 - ddG1_2_dt_dt*x121
    x225 = dsech2_xi_dt*x104
    ddnew_m_dt_dt = c_xi*ddtanh_xi_xi_hat_dt_dt + dc_xi_dt*dtanh_xi_xi_hat_dt + dc_xi_dt*(dtanh_xi_xi_hat_dt + x104*x175 + x104*x190) + ddc_xi_dt_dt*x42 + m_hat*ddgamma_xi_dt_dt + x104*x157 + x128*x225
    order2_2 = x1*ddnew_m_dt_dt
    dddtanh_xi_xi_hat_dt_dt_dt = dddG1_dt_dt_dt*x121 - dddG1_2_dt_dt_dt*x121
    dddnew_m_dt_dt_dt = c_xi*dddtanh_xi_xi_hat_dt_dt_dt + dc_xi_dt*(ddtanh_xi_xi_hat_dt_dt + x104*x194 + x104*x217 + x110*x225) + ddc_xi_dt_dt*dtanh_xi_xi_hat_dt + ddc_xi_dt_dt*(2*dtanh_xi_xi_hat_dt + x104*x192 + x104*x223) + dddc_xi_dt_dt_dt*x42 + m_hat*dddgamma_xi_dt_dt_dt + dsech2_xi_dt*(x104*x181 + x104*x141) + ddtanh_xi_xi_hat_dt_dt*x108 + x104*x185 + x104*x229
    order3_2 = x93*dddnew_m_dt_dt_dt
    x100 = 2*gamma_xi
    x178 = x100*v_xi
    tanhsq_xi = x1*tanhsq + x1*tanhsq_2
    x117 = m_hat*x94
    x167 = gamma_xi*x117
    x118 = p_hat*x94
    x168 = gamma_xi*x118
    x231 = tanh_xi_s*x168 + (x16*tanhsq_xi + tanh_xi_xi_hat*x167)
    x35 = gamma_xi**2
    x36 = x17 + x18
    new_q = x35*x36 + sech2_xi*x178 + x231
    dtanhsq_2_dt = -dG2_2_dt
    dtanhsq_dt = -dG2_dt
    dtanhsq_xi_dt = x1*dtanhsq_2_dt + x1*dtanhsq_dt
    x247 = (dq_hat_dt*(x35 + x100*x156) + x16*dtanhsq_xi_dt) + (dtanh_xi_s_dt*x168 + dtanh_xi_xi_hat_dt*x167)
    x114 = gamma_xi*x96
    x140 = x19*sech2_xi
    x151 = m_hat*x100
    x153 = p_hat*x100
    x235 = tanh_xi_s*x153 + (tanhsq_xi*x94 + tanh_xi_xi_hat*x151)
    x43 = x114*x140 + x235
    x236 = tanh_xi_xi_hat*x117 + tanh_xi_s*x118
    x44 = x36*x100 + v_xi*x137 + x236
    dnew_q_dt = dc_xi_dt*x43 + dgamma_xi_dt*x44 + dsech2_xi_dt*x178 + x247
    x112 = 2*dgamma_xi_dt
    x158 = x19*dsech2_xi_dt
    x183 = 2*dsech2_xi_dt
    x186 = x19*x114
    x131 = m_hat*dtanh_xi_xi_hat_dt
    x132 = p_hat*dtanh_xi_s_dt
    x148 = dq_hat_dt*sech2_xi
    x249 = (dtanhsq_xi_dt*x94 + x100*x132) + (x100*x131 + x114*x148)
    x57 = x100 + x16*x137
    x206 = dq_hat_dt*x57
    x56 = 2*x18 + 2*x17
    x250 = (dgamma_xi_dt*x56 + x206) + (dtanh_xi_s_dt*x118 + dtanh_xi_xi_hat_dt*x117)
    ddtanhsq_2_dt_dt = -ddG2_2_dt_dt
    ddtanhsq_dt_dt = -ddG2_dt_dt
    ddtanhsq_xi_dt_dt = x1*ddtanhsq_2_dt_dt + x1*ddtanhsq_dt_dt
    x216 = dc_xi_dt*x114
    x251 = (ddtanh_xi_xi_hat_dt_dt*x167 + (x16*ddtanhsq_xi_dt_dt + dq_hat_dt*(dgamma_xi_dt*x57 + x100*x139 + sech2_xi*x216))) + ((dtanh_xi_s_dt*(dgamma_xi_dt*x118 + dc_xi_dt*x153) + dtanh_xi_xi_hat_dt*(dgamma_xi_dt*x117 + dc_xi_dt*x151)) + (dtanhsq_xi_dt*x128 + ddtanh_xi_s_dt_dt*x168))
    x125 = 4*gamma_xi
    x53 = 2*tanhsq_xi
    x54 = x53 + x125*x140
    x239 = 2*m_hat*tanh_xi_xi_hat + 2*p_hat*tanh_xi_s
    x55 = x96*x140 + x239
    x58 = x100*x147
    ddnew_q_dt_dt = dc_xi_dt*(dc_xi_dt*x54 + dgamma_xi_dt*x55 + x114*x158 + x249) + ddc_xi_dt_dt*x43 + x44*ddgamma_xi_dt_dt + dgamma_xi_dt*(dc_xi_dt*x55 + v_xi*x183 + x250) + dsech2_xi_dt*(v_xi*x112 + x58 + dc_xi_dt*x186) + ddsech2_xi_dt_dt*x178 + x251
    order2_3 = x1*ddnew_q_dt_dt
    x196 = 8*(c_xi*gamma_xi)
    x204 = 2*v_xi
    x218 = 4*dgamma_xi_dt
    x241 = 2*dtanhsq_xi_dt + x125*x148
    x166 = gamma_xi*x110
    x174 = dgamma_xi_dt*x96
    x70 = sech2_xi*x174 + dsech2_xi_dt*x114 + sech2_xi*x166
    x255 = (x112*x131 + (dq_hat_dt*x70 + ddtanhsq_xi_dt_dt*x94)) + ((dtanhsq_xi_dt*x108 + ddtanh_xi_s_dt_dt*x153) + (ddtanh_xi_xi_hat_dt_dt*x151 + x112*x132))
    x256 = (dtanhsq_xi_dt*x96 + x125*x132) + (x125*x131 + x148*x196)
    x257 = (x56*x112 + 2*x206) + (x96*x132 + x96*x131)
    x74 = x112 + 2*x139 + sech2_xi*x133
    x258 = (x108*x131 + (ddgamma_xi_dt_dt*x56 + dq_hat_dt*x74)) + ((dq_hat_dt*x112 + ddtanh_xi_s_dt_dt*x118) + (ddtanh_xi_xi_hat_dt_dt*x117 + x108*x132))
    dddtanhsq_2_dt_dt_dt = -dddG2_2_dt_dt_dt
    dddtanhsq_dt_dt_dt = -dddG2_dt_dt_dt
    dddtanhsq_xi_dt_dt_dt = x1*dddtanhsq_2_dt_dt_dt + x1*dddtanhsq_dt_dt_dt
    x77 = x16*x112 + x216
    x263 = ((dtanh_xi_s_dt*(ddgamma_xi_dt_dt*x118 + ddc_xi_dt_dt*x153 + x110*x215) + dtanh_xi_xi_hat_dt*(ddgamma_xi_dt_dt*x117 + ddc_xi_dt_dt*x151 + x110*x214)) + (x23*dtanhsq_xi_dt + ddtanhsq_xi_dt_dt*x133)) + ((dddtanh_xi_s_dt_dt_dt*x168 + dddtanh_xi_xi_hat_dt_dt_dt*x167) + ((x16*dddtanhsq_xi_dt_dt_dt + ddtanh_xi_s_dt_dt*(p_hat*x174 + p_hat*x166)) + (ddtanh_xi_xi_hat_dt_dt*(m_hat*x174 + m_hat*x166) + dq_hat_dt*(dc_xi_dt*x70 + ddgamma_xi_dt_dt*x57 + dgamma_xi_dt*x74 + dsech2_xi_dt*x77 + x100*x157 + ddc_xi_dt_dt*sech2_xi*x114))))
    x242 = x96*x148 + (2*x132 + 2*x131)
    x69 = x96*x158 + x110*x140 + x242
    x71 = dq_hat_dt*x114
    x72 = x19*x174 + x71 + x19*x166
    x73 = x125*x147
    x75 = 2*x147
    x76 = x75 + x19*x133
    x78 = dq_hat_dt*x77
    dddnew_q_dt_dt_dt = dc_xi_dt*(dc_xi_dt*(x140*x218 + x125*x158 + x241) + ddc_xi_dt_dt*x54 + ddgamma_xi_dt_dt*x55 + dgamma_xi_dt*x69 + dsech2_xi_dt*x72 + ddsech2_xi_dt_dt*x186 + x255) + ddc_xi_dt_dt*(x54*x108 + x55*x112 + x158*x196 + x256) + dddc_xi_dt_dt_dt*x43 + x44*dddgamma_xi_dt_dt_dt + ddgamma_xi_dt_dt*(x55*x108 + 4*dsech2_xi_dt*v_xi + x257) + ddsech2_xi_dt_dt*(v_xi*x218 + x73 + x19*dc_xi_dt*x196) + dgamma_xi_dt*(dc_xi_dt*x69 + ddc_xi_dt_dt*x55 + dsech2_xi_dt*x76 + ddsech2_xi_dt_dt*x204 + x258) + dsech2_xi_dt*(dc_xi_dt*x72 + dgamma_xi_dt*x76 + x78 + ddgamma_xi_dt_dt*x204 + ddc_xi_dt_dt*x186) + dddsech2_xi_dt_dt_dt*x178 + x263
    order3_3 = x93*dddnew_q_dt_dt_dt
    x232 = x17*gamma_xi + (1 + x18*gamma_xi)
    x37 = 1 + x100*x154 + x100*x152
    new_d = gamma_xi*x232 + x37*x156 + x231
    x45 = x37*x169 + x235
    x127 = x16*x22
    x46 = gamma_xi*x36 + sech2_xi*x127 + x232 + x236
    dnew_d_dt = dc_xi_dt*x45 + dgamma_xi_dt*x46 + x37*x139 + x247
    x59 = x53 + x37*x137
    x60 = x22*x169 + x239
    ddnew_d_dt_dt = dc_xi_dt*(dc_xi_dt*x59 + dgamma_xi_dt*x60 + x37*x175 + x249) + ddc_xi_dt_dt*x45 + x46*ddgamma_xi_dt_dt + dgamma_xi_dt*(dc_xi_dt*x60 + dsech2_xi_dt*x127 + x250) + dsech2_xi_dt*(x58 + dgamma_xi_dt*x127 + x37*x128) + x37*x157 + x251
    order2_4 = x1*ddnew_d_dt_dt
    x243 = x71 + x22*dgamma_xi_dt*x94
    x79 = x22*x175 + x22*x190 + x242
    x80 = x75 + x22*x128
    dddnew_d_dt_dt_dt = dc_xi_dt*(dc_xi_dt*(x37*x183 + x22*sech2_xi*x112 + x241) + ddc_xi_dt_dt*x59 + ddgamma_xi_dt_dt*x60 + dgamma_xi_dt*x79 + dsech2_xi_dt*(x37*x108 + x243) + x37*x194 + x255) + ddc_xi_dt_dt*(x59*x108 + x60*x112 + x37*x192 + x256) + dddc_xi_dt_dt_dt*x45 + x46*dddgamma_xi_dt_dt_dt + ddgamma_xi_dt_dt*(x60*x108 + x127*x183 + x257) + ddsech2_xi_dt_dt*(x73 + x112*x127 + x37*x133) + dgamma_xi_dt*(dc_xi_dt*x79 + ddc_xi_dt_dt*x60 + dsech2_xi_dt*x80 + ddsech2_xi_dt_dt*x127 + x258) + dsech2_xi_dt*(x78 + dc_xi_dt*(dc_xi_dt*(2 + x125*x154 + x125*x152) + x243) + dgamma_xi_dt*x80 + ddgamma_xi_dt_dt*x127 + x37*x141) + x37*x185 + x263
    order3_4 = x93*dddnew_d_dt_dt_dt
    d_hat_tau = beta*x1*d
    A_tau = -2*d_hat_tau
    D_tau = 1 + omega_tau*A_tau
    x7 = 1/D_tau
    x8 = xp.sqrt(1 - omega_tau)
    c_tau = x7*x8
    gamma_tau = omega_tau*x7
    p_hat_tau = omega_xi*p_tau*x180
    x24 = x13*p_hat_tau
    m_hat_tau = x0*m
    x2 = 1/(1 - beta_hat*omega_tau_hat)
    x116 = x2*xp.sqrt(1 - omega_tau_hat)
    x25 = m_hat_tau*x116
    x26 = x24 + x25
    a_tau = c_tau*x26
    x27 = c_tau**2
    x28 = p_hat_tau**2
    x155 = omega_s*x28
    x102 = omega_tau_hat*x2
    x29 = m_hat_tau**2
    x164 = x29*x102
    x30 = x155 + x164
    v_tau = x27*x30
    (G2_3, G1_3, tanhsq_3, G3_3, G4_3, G5_3, G6_3, G7_3, G8_3) = xp.logcosh_means(a_tau, v_tau, (2, 1, -1, 3, 4, 5, 6, 7, 8))
    x31 = x24 - x25
    a_tau_2 = c_tau*x31
    (G2_4, G1_4, tanhsq_4, G3_4, G4_4, G5_4, G6_4, G7_4, G8_4) = xp.logcosh_means(a_tau_2, v_tau, (2, 1, -1, 3, 4, 5, 6, 7, 8))
    tanh_tau_s = G1_3*x103 + G1_4*x103
    x106 = omega_s*p_hat_tau
    sech2_tau = x1*G2_3 + x1*G2_4
    x162 = x27*sech2_tau
    new_p_tau = c_tau*tanh_tau_s + p_hat_tau*gamma_tau + x106*x162
    dq_hat_tau_dt = beta*q
    dD_tau_dt = omega_tau*dq_hat_tau_dt
    x211 = x8*dD_tau_dt
    x9 = x7**2
    dc_tau_dt = -x9*x211
    da_tau_dt = x26*dc_tau_dt
    x95 = 2*c_tau
    x130 = dc_tau_dt*x95
    x149 = dq_hat_tau_dt*x27
    dv_tau_dt = x149 + x30*x130
    x99 = x1*dv_tau_dt
    dG1_3_dt = G2_3*da_tau_dt + G3_3*x99
    da_tau_2_dt = x31*dc_tau_dt
    dG1_4_dt = G2_4*da_tau_2_dt + G3_4*x99
    dtanh_tau_s_dt = dG1_3_dt*x103 + dG1_4_dt*x103
    dG2_3_dt = da_tau_dt*G3_3 + G4_3*x99
    dG2_4_dt = da_tau_2_dt*G3_4 + G4_4*x99
    dsech2_tau_dt = x1*dG2_3_dt + x1*dG2_4_dt
    x142 = x27*dsech2_tau_dt
    x198 = omega_tau*dD_tau_dt
    dgamma_tau_dt = -x9*x198
    x220 = p_hat_tau*dgamma_tau_dt
    x173 = sech2_tau*x95
    x47 = tanh_tau_s + x106*x173
    dnew_p_tau_dt = c_tau*dtanh_tau_s_dt + dc_tau_dt*x47 + x220 + x106*x142
    x10 = dD_tau_dt**2
    x212 = x10*(2*x9)
    ddc_tau_dt_dt = c_tau*x212
    ddgamma_tau_dt_dt = gamma_tau*x212
    dG3_3_dt = da_tau_dt*G4_3 + G5_3*x99
    dda_tau_dt_dt = x26*ddc_tau_dt_dt
    x144 = ddc_tau_dt_dt*x95
    x109 = 2*dc_tau_dt
    x32 = x30*x109
    ddv_tau_dt_dt = dc_tau_dt*(dq_hat_tau_dt*x95 + x32) + dq_hat_tau_dt*x130 + x30*x144
    x123 = x1*ddv_tau_dt_dt
    ddG1_3_dt_dt = G2_3*dda_tau_dt_dt + da_tau_dt*dG2_3_dt + G3_3*x123 + dG3_3_dt*x99
    dG3_4_dt = da_tau_2_dt*G4_4 + G5_4*x99
    dda_tau_2_dt_dt = x31*ddc_tau_dt_dt
    ddG1_4_dt_dt = G2_4*dda_tau_2_dt_dt + da_tau_2_dt*dG2_4_dt + G3_4*x123 + dG3_4_dt*x99
    ddtanh_tau_s_dt_dt = ddG1_3_dt_dt*x103 + ddG1_4_dt_dt*x103
    dG4_3_dt = da_tau_dt*G5_3 + G6_3*x99
    ddG2_3_dt_dt = G3_3*dda_tau_dt_dt + da_tau_dt*dG3_3_dt + G4_3*x123 + dG4_3_dt*x99
    dG4_4_dt = da_tau_2_dt*G5_4 + G6_4*x99
    ddG2_4_dt_dt = G3_4*dda_tau_2_dt_dt + da_tau_2_dt*dG3_4_dt + G4_4*x123 + dG4_4_dt*x99
    ddsech2_tau_dt_dt = x1*ddG2_3_dt_dt + x1*ddG2_4_dt_dt
    x163 = x27*ddsech2_tau_dt_dt
    x177 = dsech2_tau_dt*x95
    x191 = sech2_tau*x109
    x227 = dsech2_tau_dt*x106
    ddnew_p_tau_dt_dt = c_tau*ddtanh_tau_s_dt_dt + dc_tau_dt*dtanh_tau_s_dt + dc_tau_dt*(dtanh_tau_s_dt + x106*x177 + x106*x191) + ddc_tau_dt_dt*x47 + p_hat_tau*ddgamma_tau_dt_dt + x106*x163 + x130*x227
    order2_5 = x1*ddnew_p_tau_dt_dt
    x213 = (x9**2)*(6*x10)
    dddc_tau_dt_dt_dt = -x211*x213
    dddgamma_tau_dt_dt_dt = -x198*x213
    dG5_3_dt = da_tau_dt*G6_3 + G7_3*x99
    ddG3_3_dt_dt = G4_3*dda_tau_dt_dt + da_tau_dt*dG4_3_dt + G5_3*x123 + dG5_3_dt*x99
    ddda_tau_dt_dt_dt = x26*dddc_tau_dt_dt_dt
    x111 = 4*dc_tau_dt
    x33 = 2*x155 + 2*x164
    x182 = 2*(dc_tau_dt**2)
    x34 = x182 + x144
    x97 = 4*c_tau
    dddv_tau_dt_dt_dt = dc_tau_dt*(2*x30*ddc_tau_dt_dt + dq_hat_tau_dt*x111) + ddc_tau_dt_dt*(x32 + dc_tau_dt*x33 + dq_hat_tau_dt*x97) + dq_hat_tau_dt*x34 + x30*dddc_tau_dt_dt_dt*x95
    x146 = x1*dddv_tau_dt_dt_dt
    x202 = 2*dda_tau_dt_dt
    dddG1_3_dt_dt_dt = G2_3*ddda_tau_dt_dt_dt + ddv_tau_dt_dt*dG3_3_dt + da_tau_dt*ddG2_3_dt_dt + G3_3*x146 + ddG3_3_dt_dt*x99 + dG2_3_dt*x202
    dG5_4_dt = da_tau_2_dt*G6_4 + G7_4*x99
    ddG3_4_dt_dt = G4_4*dda_tau_2_dt_dt + da_tau_2_dt*dG4_4_dt + G5_4*x123 + dG5_4_dt*x99
    ddda_tau_2_dt_dt_dt = x31*dddc_tau_dt_dt_dt
    x203 = 2*dda_tau_2_dt_dt
    dddG1_4_dt_dt_dt = G2_4*ddda_tau_2_dt_dt_dt + ddv_tau_dt_dt*dG3_4_dt + da_tau_2_dt*ddG2_4_dt_dt + G3_4*x146 + ddG3_4_dt_dt*x99 + dG2_4_dt*x203
    dddtanh_tau_s_dt_dt_dt = dddG1_3_dt_dt_dt*x103 + dddG1_4_dt_dt_dt*x103
    dG6_3_dt = da_tau_dt*G7_3 + G8_3*x99
    ddG4_3_dt_dt = G5_3*dda_tau_dt_dt + da_tau_dt*dG5_3_dt + G6_3*x123 + dG6_3_dt*x99
    dddG2_3_dt_dt_dt = G3_3*ddda_tau_dt_dt_dt + ddv_tau_dt_dt*dG4_3_dt + da_tau_dt*ddG3_3_dt_dt + G4_3*x146 + ddG4_3_dt_dt*x99 + dG3_3_dt*x202
    dG6_4_dt = da_tau_2_dt*G7_4 + G8_4*x99
    ddG4_4_dt_dt = G5_4*dda_tau_2_dt_dt + da_tau_2_dt*dG5_4_dt + G6_4*x123 + dG6_4_dt*x99
    dddG2_4_dt_dt_dt = G3_4*ddda_tau_2_dt_dt_dt + ddv_tau_dt_dt*dG4_4_dt + da_tau_2_dt*ddG3_4_dt_dt + G4_4*x146 + ddG4_4_dt_dt*x99 + dG3_4_dt*x203
    dddsech2_tau_dt_dt_dt = x1*dddG2_3_dt_dt_dt + x1*dddG2_4_dt_dt_dt
    x187 = x27*dddsech2_tau_dt_dt_dt
    x193 = dsech2_tau_dt*x97
    x195 = ddsech2_tau_dt_dt*x95
    x138 = 2*sech2_tau
    x222 = ddc_tau_dt_dt*x138
    x224 = sech2_tau*x111
    x136 = dc_tau_dt*x97
    x230 = ddsech2_tau_dt_dt*x136
    dddnew_p_tau_dt_dt_dt = c_tau*dddtanh_tau_s_dt_dt_dt + dc_tau_dt*(ddtanh_tau_s_dt_dt + x106*x195 + x106*x222 + x111*x227) + ddc_tau_dt_dt*dtanh_tau_s_dt + ddc_tau_dt_dt*(2*dtanh_tau_s_dt + x106*x193 + x106*x224) + dddc_tau_dt_dt_dt*x47 + p_hat_tau*dddgamma_tau_dt_dt_dt + dsech2_tau_dt*(x106*x182 + x106*x144) + ddtanh_tau_s_dt_dt*x109 + x106*x187 + x106*x230
    order3_5 = x93*dddnew_p_tau_dt_dt_dt
    x124 = x1*x116
    tanh_tau_tau_hat = G1_3*x124 - G1_4*x124
    x107 = m_hat_tau*x102
    moment2_tau_hat = (x2**2)*(1 - beta_hat*(omega_tau_hat**2))
    x160 = m_hat_tau*moment2_tau_hat
    new_m_tau = c_tau*tanh_tau_tau_hat + gamma_tau*x160 + x107*x162
    dtanh_tau_tau_hat_dt = dG1_3_dt*x124 - dG1_4_dt*x124
    x48 = tanh_tau_tau_hat + x107*x173
    dnew_m_tau_dt = c_tau*dtanh_tau_tau_hat_dt + dc_tau_dt*x48 + dgamma_tau_dt*x160 + x107*x142
    ddtanh_tau_tau_hat_dt_dt = ddG1_3_dt_dt*x124 - ddG1_4_dt_dt*x124
    x228 = dsech2_tau_dt*x107
    ddnew_m_tau_dt_dt = c_tau*ddtanh_tau_tau_hat_dt_dt + dc_tau_dt*dtanh_tau_tau_hat_dt + dc_tau_dt*(dtanh_tau_tau_hat_dt + x107*x177 + x107*x191) + ddc_tau_dt_dt*x48 + ddgamma_tau_dt_dt*x160 + x107*x163 + x130*x228
    order2_6 = x1*ddnew_m_tau_dt_dt
    dddtanh_tau_tau_hat_dt_dt_dt = dddG1_3_dt_dt_dt*x124 - dddG1_4_dt_dt_dt*x124
    dddnew_m_tau_dt_dt_dt = c_tau*dddtanh_tau_tau_hat_dt_dt_dt + dc_tau_dt*(ddtanh_tau_tau_hat_dt_dt + x107*x195 + x107*x222 + x111*x228) + ddc_tau_dt_dt*dtanh_tau_tau_hat_dt + ddc_tau_dt_dt*(2*dtanh_tau_tau_hat_dt + x107*x193 + x107*x224) + dddc_tau_dt_dt_dt*x48 + dsech2_tau_dt*(x107*x182 + x107*x144) + ddtanh_tau_tau_hat_dt_dt*x109 + dddgamma_tau_dt_dt_dt*x160 + x107*x187 + x107*x230
    order3_6 = x93*dddnew_m_tau_dt_dt_dt
    x101 = 2*gamma_tau
    x179 = x101*v_tau
    tanhsq_tau = x1*tanhsq_3 + x1*tanhsq_4
    x119 = p_hat_tau*x95
    x171 = gamma_tau*x119
    x120 = m_hat_tau*x95
    x172 = gamma_tau*x120
    x233 = tanh_tau_s*x171 + (x27*tanhsq_tau + tanh_tau_tau_hat*x172)
    x38 = gamma_tau**2
    x188 = x29*moment2_tau_hat
    x39 = x28 + x188
    new_q_tau = x38*x39 + sech2_tau*x179 + x233
    dtanhsq_3_dt = -dG2_3_dt
    dtanhsq_4_dt = -dG2_4_dt
    dtanhsq_tau_dt = x1*dtanhsq_3_dt + x1*dtanhsq_4_dt
    x248 = (dq_hat_tau_dt*(x38 + x101*x162) + x27*dtanhsq_tau_dt) + (dtanh_tau_s_dt*x171 + dtanh_tau_tau_hat_dt*x172)
    x115 = gamma_tau*x97
    x143 = x30*sech2_tau
    x159 = p_hat_tau*x101
    x161 = m_hat_tau*x101
    x237 = tanh_tau_s*x159 + (tanhsq_tau*x95 + tanh_tau_tau_hat*x161)
    x49 = x115*x143 + x237
    x238 = tanh_tau_tau_hat*x120 + tanh_tau_s*x119
    x50 = x39*x101 + v_tau*x138 + x238
    dnew_q_tau_dt = dc_tau_dt*x49 + dgamma_tau_dt*x50 + dsech2_tau_dt*x179 + x248
    x113 = 2*dgamma_tau_dt
    x165 = x30*dsech2_tau_dt
    x184 = 2*dsech2_tau_dt
    x189 = x30*x115
    x134 = p_hat_tau*dtanh_tau_s_dt
    x135 = m_hat_tau*dtanh_tau_tau_hat_dt
    x150 = dq_hat_tau_dt*sech2_tau
    x252 = (dtanhsq_tau_dt*x95 + x101*x134) + (x101*x135 + x115*x150)
    x65 = x101 + x27*x138
    x207 = dq_hat_tau_dt*x65
    x64 = 2*x28 + 2*x188
    x253 = (dgamma_tau_dt*x64 + x207) + (dtanh_tau_s_dt*x119 + dtanh_tau_tau_hat_dt*x120)
    ddtanhsq_3_dt_dt = -ddG2_3_dt_dt
    ddtanhsq_4_dt_dt = -ddG2_4_dt_dt
    ddtanhsq_tau_dt_dt = x1*ddtanhsq_3_dt_dt + x1*ddtanhsq_4_dt_dt
    x221 = dc_tau_dt*x115
    x254 = (ddtanh_tau_tau_hat_dt_dt*x172 + (x27*ddtanhsq_tau_dt_dt + dq_hat_tau_dt*(dgamma_tau_dt*x65 + x101*x142 + sech2_tau*x221))) + ((dtanh_tau_s_dt*(dgamma_tau_dt*x119 + dc_tau_dt*x159) + dtanh_tau_tau_hat_dt*(dgamma_tau_dt*x120 + dc_tau_dt*x161)) + (dtanhsq_tau_dt*x130 + ddtanh_tau_s_dt_dt*x171))
    x126 = 4*gamma_tau
    x61 = 2*tanhsq_tau
    x62 = x61 + x126*x143
    x240 = 2*m_hat_tau*tanh_tau_tau_hat + 2*p_hat_tau*tanh_tau_s
    x63 = x97*x143 + x240
    x66 = x101*x149
    ddnew_q_tau_dt_dt = dc_tau_dt*(dc_tau_dt*x62 + dgamma_tau_dt*x63 + x115*x165 + x252) + ddc_tau_dt_dt*x49 + x50*ddgamma_tau_dt_dt + dgamma_tau_dt*(dc_tau_dt*x63 + v_tau*x184 + x253) + dsech2_tau_dt*(v_tau*x113 + x66 + dc_tau_dt*x189) + ddsech2_tau_dt_dt*x179 + x254
    order2_7 = x1*ddnew_q_tau_dt_dt
    x197 = 8*(c_tau*gamma_tau)
    x205 = 2*v_tau
    x219 = 4*dgamma_tau_dt
    x244 = 2*dtanhsq_tau_dt + x126*x150
    x170 = gamma_tau*x111
    x176 = dgamma_tau_dt*x97
    x82 = sech2_tau*x176 + dsech2_tau_dt*x115 + sech2_tau*x170
    x259 = (x113*x135 + (dq_hat_tau_dt*x82 + ddtanhsq_tau_dt_dt*x95)) + ((dtanhsq_tau_dt*x109 + ddtanh_tau_s_dt_dt*x159) + (ddtanh_tau_tau_hat_dt_dt*x161 + x113*x134))
    x260 = (dtanhsq_tau_dt*x97 + x126*x134) + (x126*x135 + x150*x197)
    x261 = (x64*x113 + 2*x207) + (x97*x134 + x97*x135)
    x86 = x113 + 2*x142 + sech2_tau*x136
    x262 = (x109*x135 + (ddgamma_tau_dt_dt*x64 + dq_hat_tau_dt*x86)) + ((dq_hat_tau_dt*x113 + ddtanh_tau_s_dt_dt*x119) + (ddtanh_tau_tau_hat_dt_dt*x120 + x109*x134))
    dddtanhsq_3_dt_dt_dt = -dddG2_3_dt_dt_dt
    dddtanhsq_4_dt_dt_dt = -dddG2_4_dt_dt_dt
    dddtanhsq_tau_dt_dt_dt = x1*dddtanhsq_3_dt_dt_dt + x1*dddtanhsq_4_dt_dt_dt
    x89 = x27*x113 + x221
    x264 = ((dtanh_tau_s_dt*(ddgamma_tau_dt_dt*x119 + ddc_tau_dt_dt*x159 + x111*x220) + dtanh_tau_tau_hat_dt*(ddgamma_tau_dt_dt*x120 + ddc_tau_dt_dt*x161 + m_hat_tau*dgamma_tau_dt*x111)) + (x34*dtanhsq_tau_dt + ddtanhsq_tau_dt_dt*x136)) + ((dddtanh_tau_s_dt_dt_dt*x171 + dddtanh_tau_tau_hat_dt_dt_dt*x172) + ((x27*dddtanhsq_tau_dt_dt_dt + ddtanh_tau_s_dt_dt*(p_hat_tau*x176 + p_hat_tau*x170)) + (ddtanh_tau_tau_hat_dt_dt*(m_hat_tau*x176 + m_hat_tau*x170) + dq_hat_tau_dt*(dc_tau_dt*x82 + ddgamma_tau_dt_dt*x65 + dgamma_tau_dt*x86 + dsech2_tau_dt*x89 + x101*x163 + ddc_tau_dt_dt*sech2_tau*x115))))
    x245 = x97*x150 + (2*x134 + 2*x135)
    x81 = x97*x165 + x111*x143 + x245
    x83 = dq_hat_tau_dt*x115
    x84 = x30*x176 + x83 + x30*x170
    x85 = x126*x149
    x87 = 2*x149
    x88 = x87 + x30*x136
    x90 = dq_hat_tau_dt*x89
    dddnew_q_tau_dt_dt_dt = dc_tau_dt*(dc_tau_dt*(x143*x219 + x126*x165 + x244) + ddc_tau_dt_dt*x62 + ddgamma_tau_dt_dt*x63 + dgamma_tau_dt*x81 + dsech2_tau_dt*x84 + ddsech2_tau_dt_dt*x189 + x259) + ddc_tau_dt_dt*(x62*x109 + x63*x113 + x165*x197 + x260) + dddc_tau_dt_dt_dt*x49 + x50*dddgamma_tau_dt_dt_dt + ddgamma_tau_dt_dt*(x63*x109 + 4*dsech2_tau_dt*v_tau + x261) + ddsech2_tau_dt_dt*(v_tau*x219 + x85 + x30*dc_tau_dt*x197) + dgamma_tau_dt*(dc_tau_dt*x81 + ddc_tau_dt_dt*x63 + dsech2_tau_dt*x88 + ddsech2_tau_dt_dt*x205 + x262) + dsech2_tau_dt*(dc_tau_dt*x84 + dgamma_tau_dt*x88 + x90 + ddgamma_tau_dt_dt*x205 + ddc_tau_dt_dt*x189) + dddsech2_tau_dt_dt_dt*x179 + x264
    order3_7 = x93*dddnew_q_tau_dt_dt_dt
    x234 = gamma_tau*x188 + (1 + x28*gamma_tau)
    x40 = 1 + x101*x155 + x101*x164
    new_d_tau = gamma_tau*x234 + x40*x162 + x233
    x51 = x40*x173 + x237
    x129 = x27*x33
    x52 = gamma_tau*x39 + sech2_tau*x129 + x234 + x238
    dnew_d_tau_dt = dc_tau_dt*x51 + dgamma_tau_dt*x52 + x40*x142 + x248
    x67 = x61 + x40*x138
    x68 = x33*x173 + x240
    ddnew_d_tau_dt_dt = dc_tau_dt*(dc_tau_dt*x67 + dgamma_tau_dt*x68 + x40*x177 + x252) + ddc_tau_dt_dt*x51 + x52*ddgamma_tau_dt_dt + dgamma_tau_dt*(dc_tau_dt*x68 + dsech2_tau_dt*x129 + x253) + dsech2_tau_dt*(x66 + dgamma_tau_dt*x129 + x40*x130) + x40*x163 + x254
    order2_8 = x1*ddnew_d_tau_dt_dt
    x246 = x83 + x33*dgamma_tau_dt*x95
    x91 = x33*x177 + x33*x191 + x245
    x92 = x87 + x33*x130
    dddnew_d_tau_dt_dt_dt = dc_tau_dt*(dc_tau_dt*(x40*x184 + x33*sech2_tau*x113 + x244) + ddc_tau_dt_dt*x67 + ddgamma_tau_dt_dt*x68 + dgamma_tau_dt*x91 + dsech2_tau_dt*(x40*x109 + x246) + x40*x195 + x259) + ddc_tau_dt_dt*(x67*x109 + x68*x113 + x40*x193 + x260) + dddc_tau_dt_dt_dt*x51 + x52*dddgamma_tau_dt_dt_dt + ddgamma_tau_dt_dt*(x68*x109 + x129*x184 + x261) + ddsech2_tau_dt_dt*(x85 + x113*x129 + x40*x136) + dgamma_tau_dt*(dc_tau_dt*x91 + ddc_tau_dt_dt*x68 + dsech2_tau_dt*x92 + ddsech2_tau_dt_dt*x129 + x262) + dsech2_tau_dt*(x90 + dc_tau_dt*(dc_tau_dt*(2 + x126*x155 + x126*x164) + x246) + dgamma_tau_dt*x92 + ddgamma_tau_dt_dt*x129 + x40*x144) + x40*x187 + x264
    order3_8 = x93*dddnew_d_tau_dt_dt_dt
    return {'p': (new_p, dnew_p_dt, order2, order3), 'm': (new_m, dnew_m_dt, order2_2, order3_2), 'q': (new_q, dnew_q_dt, order2_3, order3_3), 'd': (new_d, dnew_d_dt, order2_4, order3_4), 'p_tau': (new_p_tau, dnew_p_tau_dt, order2_5, order3_5), 'm_tau': (new_m_tau, dnew_m_tau_dt, order2_6, order3_6), 'q_tau': (new_q_tau, dnew_q_tau_dt, order2_7, order3_7), 'd_tau': (new_d_tau, dnew_d_tau_dt, order2_8, order3_8)}


def _expansion_m(xp, p, m, q, d, p_tau, m_tau, q_tau, d_tau, omega, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The terms of order 0 to 3 in m, m_tau."""
    x0 = xp.ratio(1, 2)
    x42 = beta*alpha
    d_hat = x0*(d_tau - omega)*x42
    q_hat = q_tau*x42
    A_xi = q_hat - 2*d_hat
    D_xi = 1 + omega_xi*A_xi
    x3 = 1/D_xi
    c_xi = x3*xp.sqrt(1 - omega_xi)
    p_hat = beta*omega_tau*p
    x5 = xp.sqrt(1 - omega_s)
    a_xi = c_xi*p_hat*x5
    x7 = p_hat**2
    x51 = omega_s*x7
    x6 = c_xi**2
    v_xi = x6*(q_hat + x51)
    (G2, G1, tanhsq, G3, G4, G5_2) = xp.logcosh_means(a_xi, v_xi, (2, 1, -1, 3, 4, 5))
    gamma_xi = omega_xi*x3
    tanh_xi_s = x5*G1
    x37 = x6*(p_hat*omega_s)
    new_p = c_xi*tanh_xi_s + p_hat*gamma_xi + G2*x37
    x2 = xp.sqrt(beta*beta_hat)
    dm_hat_dt = alpha*m_tau*x2
    x50 = c_xi*dm_hat_dt
    x8 = xp.sqrt(1 - omega_xi_hat)
    da_xi_dt = x8*x50
    dG2_dt = da_xi_dt*G3
    dtanhsq_dt = -dG2_dt
    dsech2_xi_dt = x0*dG2_dt + x0*dtanhsq_dt
    dG1_dt = G2*da_xi_dt
    dG1_2_dt = -dG1_dt
    x24 = x0*x5
    dtanh_xi_s_dt = dG1_2_dt*x24 + dG1_dt*x24
    dnew_p_dt = c_xi*dtanh_xi_s_dt + dsech2_xi_dt*x37
    dG3_dt = da_xi_dt*G4
    dG3_2_dt = -dG3_dt
    x28 = x6*omega_xi_hat
    x53 = (dm_hat_dt**2)*x28
    ddv_xi_dt_dt = 2*x53
    x43 = x0*ddv_xi_dt_dt
    x13 = G4*x43
    ddG2_2_dt_dt = x13 - da_xi_dt*dG3_2_dt
    ddG2_dt_dt = da_xi_dt*dG3_dt + x13
    ddsech2_xi_dt_dt = x0*ddG2_2_dt_dt + x0*ddG2_dt_dt
    x12 = G3*x43
    ddG1_2_dt_dt = x12 - da_xi_dt*dtanhsq_dt
    ddG1_dt_dt = da_xi_dt*dG2_dt + x12
    ddtanh_xi_s_dt_dt = ddG1_2_dt_dt*x24 + ddG1_dt_dt*x24
    ddnew_p_dt_dt = c_xi*ddtanh_xi_s_dt_dt + ddsech2_xi_dt_dt*x37
    order2 = x0*ddnew_p_dt_dt
    dG4_dt = da_xi_dt*G5_2
    dG4_2_dt = -dG4_dt
    x14 = G5_2*x43
    ddG3_2_dt_dt = x14 - da_xi_dt*dG4_2_dt
    dddG2_2_dt_dt_dt = ddv_xi_dt_dt*dG4_2_dt - da_xi_dt*ddG3_2_dt_dt
    ddG3_dt_dt = da_xi_dt*dG4_dt + x14
    dddG2_dt_dt_dt = ddv_xi_dt_dt*dG4_dt + da_xi_dt*ddG3_dt_dt
    dddsech2_xi_dt_dt_dt = x0*dddG2_2_dt_dt_dt + x0*dddG2_dt_dt_dt
    dddG1_2_dt_dt_dt = ddv_xi_dt_dt*dG3_2_dt - da_xi_dt*ddG2_2_dt_dt
    dddG1_dt_dt_dt = ddv_xi_dt_dt*dG3_dt + da_xi_dt*ddG2_dt_dt
    dddtanh_xi_s_dt_dt_dt = dddG1_2_dt_dt_dt*x24 + dddG1_dt_dt_dt*x24
    dddnew_p_dt_dt_dt = c_xi*dddtanh_xi_s_dt_dt_dt + dddsech2_xi_dt_dt_dt*x37
    x21 = xp.ratio(1, 6)
    order3 = x21*dddnew_p_dt_dt_dt
    x31 = x0*x8
    dtanh_xi_xi_hat_dt = dG1_dt*x31 - dG1_2_dt*x31
    x56 = G2*x28
    dnew_m_dt = c_xi*dtanh_xi_xi_hat_dt + dm_hat_dt*(gamma_xi + x56)
    ddtanh_xi_xi_hat_dt_dt = ddG1_dt_dt*x31 - ddG1_2_dt_dt*x31
    x45 = dm_hat_dt*x28
    x57 = dsech2_xi_dt*x45
    ddnew_m_dt_dt = c_xi*ddtanh_xi_xi_hat_dt_dt + 2*x57
    order2_2 = x0*ddnew_m_dt_dt
    dddtanh_xi_xi_hat_dt_dt_dt = dddG1_dt_dt_dt*x31 - dddG1_2_dt_dt_dt*x31
    dddnew_m_dt_dt_dt = c_xi*dddtanh_xi_xi_hat_dt_dt_dt + ddsech2_xi_dt_dt*3*x45
    order3_2 = x21*dddnew_m_dt_dt_dt
    x15 = gamma_xi**2
    x22 = 2*gamma_xi
    x41 = x22*v_xi
    x27 = c_xi*x22
    x34 = p_hat*x27
    x62 = x6*tanhsq + tanh_xi_s*x34
    new_q = x15*(q_hat + x7) + G2*x41 + x62
    x64 = x6*dsech2_xi_dt + dtanh_xi_s_dt*x34
    dnew_q_dt = dsech2_xi_dt*x41 + x64
    ddtanhsq_2_dt_dt = -ddG2_2_dt_dt
    ddtanhsq_dt_dt = -ddG2_dt_dt
    ddtanhsq_xi_dt_dt = x0*ddtanhsq_2_dt_dt + x0*ddtanhsq_dt_dt
    x48 = gamma_xi*4
    x58 = dtanh_xi_xi_hat_dt*x27
    x66 = (x6*ddtanhsq_xi_dt_dt + dm_hat_dt*(dm_hat_dt*(2*x15 + x48*x56) + x58)) + (ddtanh_xi_s_dt_dt*x34 + dm_hat_dt*x58)
    ddnew_q_dt_dt = ddsech2_xi_dt_dt*x41 + x66
    order2_3 = x0*ddnew_q_dt_dt
    dddtanhsq_2_dt_dt_dt = -dddG2_2_dt_dt_dt
    dddtanhsq_dt_dt_dt = -dddG2_dt_dt_dt
    dddtanhsq_xi_dt_dt_dt = x0*dddtanhsq_2_dt_dt_dt + x0*dddtanhsq_dt_dt_dt
    x68 = (dddtanh_xi_s_dt_dt_dt*x34 + ddtanh_xi_xi_hat_dt_dt*x48*x50) + (dsech2_xi_dt*x48*x53 + (x6*dddtanhsq_xi_dt_dt_dt + dm_hat_dt*(ddtanh_xi_xi_hat_dt_dt*x27 + gamma_xi*8*x57)))
    dddnew_q_dt_dt_dt = dddsech2_xi_dt_dt_dt*x41 + x68
    order3_3 = x21*dddnew_q_dt_dt_dt
    x36 = x6*(1 + q_hat*x22 + x22*x51)
    new_d = gamma_xi*(1 + q_hat*gamma_xi + x7*gamma_xi) + G2*x36 + x62
    dnew_d_dt = dsech2_xi_dt*x36 + x64
    ddnew_d_dt_dt = ddsech2_xi_dt_dt*x36 + x66
    order2_4 = x0*ddnew_d_dt_dt
    dddnew_d_dt_dt_dt = dddsech2_xi_dt_dt_dt*x36 + x68
    order3_4 = x21*dddnew_d_dt_dt_dt
    d_hat_tau = beta*x0*d
    q_hat_tau = beta*q
    A_tau = q_hat_tau - 2*d_hat_tau
    D_tau = 1 + omega_tau*A_tau
    x4 = 1/D_tau
    c_tau = x4*xp.sqrt(1 - omega_tau)
    gamma_tau = omega_tau*x4
    p_hat_tau = omega_xi*p_tau*x42
    a_tau = x5*c_tau*p_hat_tau
    x10 = p_hat_tau**2
    x52 = omega_s*x10
    x11 = q_hat_tau + x52
    x9 = c_tau**2
    v_tau = x9*x11
    (G2_3, G1_3, tanhsq_3, G3_3, G4_3, G5_3) = xp.logcosh_means(a_tau, v_tau, (2, 1, -1, 3, 4, 5))
    tanh_tau_s = x5*G1_3
    x33 = x9*G2_3
    x35 = omega_s*p_hat_tau
    new_p_tau = c_tau*tanh_tau_s + p_hat_tau*gamma_tau + x33*x35
    x1 = 1/(1 - beta_hat*omega_tau_hat)
    x26 = x1*xp.sqrt(1 - omega_tau_hat)
    dm_hat_tau_dt = x2*m
    x54 = c_tau*dm_hat_tau_dt
    da_tau_dt = x26*x54
    dG1_3_dt = G2_3*da_tau_dt
    dG1_4_dt = -dG1_3_dt
    dtanh_tau_s_dt = dG1_3_dt*x24 + dG1_4_dt*x24
    dG2_3_dt = da_tau_dt*G3_3
    dtanhsq_3_dt = -dG2_3_dt
    dsech2_tau_dt = x0*dG2_3_dt + x0*dtanhsq_3_dt
    x30 = x9*dsech2_tau_dt
    dnew_p_tau_dt = c_tau*dtanh_tau_s_dt + x30*x35
    x25 = omega_tau_hat*x1
    x55 = (dm_hat_tau_dt**2)*x25
    ddv_tau_dt_dt = 2*x9*x55
    x44 = x0*ddv_tau_dt_dt
    x16 = G3_3*x44
    ddG1_3_dt_dt = da_tau_dt*dG2_3_dt + x16
    ddG1_4_dt_dt = x16 - da_tau_dt*dtanhsq_3_dt
    ddtanh_tau_s_dt_dt = ddG1_3_dt_dt*x24 + ddG1_4_dt_dt*x24
    dG3_3_dt = da_tau_dt*G4_3
    x17 = G4_3*x44
    ddG2_3_dt_dt = da_tau_dt*dG3_3_dt + x17
    dG3_4_dt = -dG3_3_dt
    ddG2_4_dt_dt = x17 - da_tau_dt*dG3_4_dt
    ddsech2_tau_dt_dt = x0*ddG2_3_dt_dt + x0*ddG2_4_dt_dt
    x39 = x9*ddsech2_tau_dt_dt
    ddnew_p_tau_dt_dt = c_tau*ddtanh_tau_s_dt_dt + x35*x39
    order2_5 = x0*ddnew_p_tau_dt_dt
    dddG1_3_dt_dt_dt = ddv_tau_dt_dt*dG3_3_dt + da_tau_dt*ddG2_3_dt_dt
    dddG1_4_dt_dt_dt = ddv_tau_dt_dt*dG3_4_dt - da_tau_dt*ddG2_4_dt_dt
    dddtanh_tau_s_dt_dt_dt = dddG1_3_dt_dt_dt*x24 + dddG1_4_dt_dt_dt*x24
    dG4_3_dt = da_tau_dt*G5_3
    x18 = G5_3*x44
    ddG3_3_dt_dt = da_tau_dt*dG4_3_dt + x18
    dddG2_3_dt_dt_dt = ddv_tau_dt_dt*dG4_3_dt + da_tau_dt*ddG3_3_dt_dt
    dG4_4_dt = -dG4_3_dt
    ddG3_4_dt_dt = x18 - da_tau_dt*dG4_4_dt
    dddG2_4_dt_dt_dt = ddv_tau_dt_dt*dG4_4_dt - da_tau_dt*ddG3_4_dt_dt
    dddsech2_tau_dt_dt_dt = x0*dddG2_3_dt_dt_dt + x0*dddG2_4_dt_dt_dt
    x46 = x9*dddsech2_tau_dt_dt_dt
    dddnew_p_tau_dt_dt_dt = c_tau*dddtanh_tau_s_dt_dt_dt + x35*x46
    order3_5 = x21*dddnew_p_tau_dt_dt_dt
    x32 = x0*x26
    dtanh_tau_tau_hat_dt = dG1_3_dt*x32 - dG1_4_dt*x32
    moment2_tau_hat = (x1**2)*(1 - beta_hat*(omega_tau_hat**2))
    x60 = x25*x33
    dnew_m_tau_dt = c_tau*dtanh_tau_tau_hat_dt + dm_hat_tau_dt*(gamma_tau*moment2_tau_hat + x60)
    ddtanh_tau_tau_hat_dt_dt = ddG1_3_dt_dt*x32 - ddG1_4_dt_dt*x32
    x47 = dm_hat_tau_dt*x25
    x61 = x30*x47
    ddnew_m_tau_dt_dt = c_tau*ddtanh_tau_tau_hat_dt_dt + 2*x61
    order2_6 = x0*ddnew_m_tau_dt_dt
    dddtanh_tau_tau_hat_dt_dt_dt = dddG1_3_dt_dt_dt*x32 - dddG1_4_dt_dt_dt*x32
    dddnew_m_tau_dt_dt_dt = c_tau*dddtanh_tau_tau_hat_dt_dt_dt + 3*x39*x47
    order3_6 = x21*dddnew_m_tau_dt_dt_dt
    x19 = gamma_tau**2
    x23 = 2*gamma_tau
    x40 = x11*x23
    x29 = c_tau*x23
    x38 = p_hat_tau*x29
    x63 = x9*tanhsq_3 + tanh_tau_s*x38
    new_q_tau = x19*(q_hat_tau + x10) + x33*x40 + x63
    x65 = x30 + dtanh_tau_s_dt*x38
    dnew_q_tau_dt = x30*x40 + x65
    ddtanhsq_3_dt_dt = -ddG2_3_dt_dt
    ddtanhsq_4_dt_dt = -ddG2_4_dt_dt
    ddtanhsq_tau_dt_dt = x0*ddtanhsq_3_dt_dt + x0*ddtanhsq_4_dt_dt
    x49 = gamma_tau*4
    x59 = dtanh_tau_tau_hat_dt*x29
    x67 = (x9*ddtanhsq_tau_dt_dt + dm_hat_tau_dt*(dm_hat_tau_dt*(2*x19*moment2_tau_hat + x49*x60) + x59)) + (ddtanh_tau_s_dt_dt*x38 + dm_hat_tau_dt*x59)
    ddnew_q_tau_dt_dt = x39*x40 + x67
    order2_7 = x0*ddnew_q_tau_dt_dt
    dddtanhsq_3_dt_dt_dt = -dddG2_3_dt_dt_dt
    dddtanhsq_4_dt_dt_dt = -dddG2_4_dt_dt_dt
    dddtanhsq_tau_dt_dt_dt = x0*dddtanhsq_3_dt_dt_dt + x0*dddtanhsq_4_dt_dt_dt
    x69 = (dddtanh_tau_s_dt_dt_dt*x38 + ddtanh_tau_tau_hat_dt_dt*x49*x54) + (x30*x49*x55 + (x9*dddtanhsq_tau_dt_dt_dt + dm_hat_tau_dt*(ddtanh_tau_tau_hat_dt_dt*x29 + gamma_tau*8*x61)))
    dddnew_q_tau_dt_dt_dt = x40*x46 + x69
    order3_7 = x21*dddnew_q_tau_dt_dt_dt
    x20 = 1 + q_hat_tau*x23 + x23*x52
    new_d_tau = gamma_tau*(1 + q_hat_tau*gamma_tau + x10*gamma_tau) + x20*x33 + x63
    dnew_d_tau_dt = x20*x30 + x65
    ddnew_d_tau_dt_dt = x20*x39 + x67
    order2_8 = x0*ddnew_d_tau_dt_dt
    dddnew_d_tau_dt_dt_dt = x20*x46 + x69
    order3_8 = x21*dddnew_d_tau_dt_dt_dt
    return {'p': (new_p, dnew_p_dt, order2, order3), 'm': (0, dnew_m_dt, order2_2, order3_2), 'q': (new_q, dnew_q_dt, order2_3, order3_3), 'd': (new_d, dnew_d_dt, order2_4, order3_4), 'p_tau': (new_p_tau, dnew_p_tau_dt, order2_5, order3_5), 'm_tau': (0, dnew_m_tau_dt, order2_6, order3_6), 'q_tau': (new_q_tau, dnew_q_tau_dt, order2_7, order3_7), 'd_tau': (new_d_tau, dnew_d_tau_dt, order2_8, order3_8)}


def _prior_of_tau_hat_exists(xp, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """Positive where the prior of tau_hat exists."""
    gap = 1 - beta_hat*omega_tau_hat
    return gap


def _SG_at_zero_T_omega_xi_0_omega_tau_0_residuals(xp, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch SG at zero T, omega_xi = 0, omega_tau = 0, their Jacobian, what must stay
    positive, and the gradients of that.
    """
    return ((), (), (), ())


def _SG_at_zero_T_omega_xi_0_omega_tau_0_outputs(xp, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch SG at zero T, omega_xi = 0, omega_tau = 0, its outputs, margins of stability, what
    must vanish, and conjugates.
    """
    (kinkmean_value, kinkmean_value_4) = xp.kink_means(0, alpha, (0, 2))
    (kinkmean_value_2, kinkmean_value_3) = xp.kink_means(0, 1, (0, 2))
    energy = -kinkmean_value - alpha*kinkmean_value_2
    x0 = kinkmean_value_4*(alpha*kinkmean_value_3)
    margin_m = 1 - beta_hat*((1/(1 - beta_hat*omega_tau_hat))**2)*(1 - beta_hat*(omega_tau_hat**2))*x0
    arg = (xp.ratio(4, 9))*x0
    divergent_value = xp.divergent(arg)
    margin_replicon = 1 - divergent_value
    return ((), {'p': 0, 'm': 0, 'q': 1, 'd': 1, 'p_tau': 0, 'm_tau': 0, 'q_tau': 1, 'd_tau': 1, 'omega': xp.nan, 'cosine': 0, 'phi': xp.nan, 'phi_bare': xp.nan, 'energy': energy}, {'m': margin_m, 'replicon': margin_replicon}, (), {})


def _sR_at_zero_T_omega_xi_0_omega_tau_0_residuals(xp, m, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch sR at zero T, omega_xi = 0, omega_tau = 0, their Jacobian, what must stay
    positive, and the gradients of that.
    """
    x1 = xp.sqrt(1 - omega_tau_hat)
    x0 = xp.sqrt(beta_hat)
    x9 = beta_hat*omega_tau_hat
    x2 = 1/(1 - x9)
    x5 = x0*x2
    dcentre_dm = x1*x5
    centre = m*dcentre_dm
    variance = 1 + x2*(m**2)*x9
    (kinkmean_value, kinkmean_value_2, kinkmean_value_7, kinkmean_value_8) = xp.kink_means(centre, variance, (1, 2, 3, 4))
    x11 = x1*x2
    x12 = kinkmean_value_2*x5
    x7 = m*omega_tau_hat
    m_tau = kinkmean_value*x11 + x7*x12
    x3 = xp.sqrt(1 - omega_xi_hat)
    x6 = x0*alpha
    x13 = x3*x6
    centre_2 = m_tau*x13
    x10 = beta_hat*(alpha**2)
    variance_2 = alpha + omega_xi_hat*(m_tau**2)*x10
    (kinkmean_value_3, kinkmean_value_4, kinkmean_value_9, kinkmean_value_10) = xp.kink_means(centre_2, variance_2, (1, 2, 3, 4))
    x14 = kinkmean_value_4*x6
    x8 = m_tau*omega_xi_hat
    residual_m = x3*kinkmean_value_3 + x8*x14 - m
    dvariance_dm = beta_hat*x2*2*x7
    x4 = xp.ratio(1, 2)
    x15 = x4*dvariance_dm
    dkinkmean_value_2_dm = dcentre_dm*kinkmean_value_7 + kinkmean_value_8*x15
    dkinkmean_value_dm = kinkmean_value_2*dcentre_dm + kinkmean_value_7*x15
    dm_tau_dm = dkinkmean_value_dm*x11 + omega_tau_hat*x12 + dkinkmean_value_2_dm*x5*x7
    dcentre_2_dm = dm_tau_dm*x13
    dvariance_2_dm = 2*dm_tau_dm*x8*x10
    x16 = x4*dvariance_2_dm
    dkinkmean_value_3_dm = kinkmean_value_4*dcentre_2_dm + kinkmean_value_9*x16
    dkinkmean_value_4_dm = dcentre_2_dm*kinkmean_value_9 + kinkmean_value_10*x16
    dresidual_m_dm = x3*dkinkmean_value_3_dm + dkinkmean_value_4_dm*x6*x8 + omega_xi_hat*dm_tau_dm*x14 - 1
    return ((residual_m,), ((dresidual_m_dm,),), (), ())


def _sR_at_zero_T_omega_xi_0_omega_tau_0_outputs(xp, m, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch sR at zero T, omega_xi = 0, omega_tau = 0, its outputs, margins of stability, what
    must vanish, and conjugates.
    """
    x2_2 = xp.sqrt(1 - omega_xi_hat)
    x0_2 = xp.sqrt(beta_hat)
    x3_2 = m*x0_2
    x5_2 = beta_hat*omega_tau_hat
    x1_2 = 1/(1 - x5_2)
    x7_2 = xp.sqrt(1 - omega_tau_hat)*x1_2
    centre = x3_2*x7_2
    variance = 1 + x1_2*(m**2)*x5_2
    (kinkmean_value, kinkmean_value_2, kinkmean_value_6) = xp.kink_means(centre, variance, (1, 2, 0))
    m_tau = kinkmean_value*x7_2 + omega_tau_hat*x1_2*kinkmean_value_2*x3_2
    x4_2 = alpha*m_tau
    x6_2 = x0_2*x4_2
    centre_2 = x2_2*x6_2
    variance_2 = alpha + beta_hat*omega_xi_hat*(alpha**2)*(m_tau**2)
    (kinkmean_value_3, kinkmean_value_4, kinkmean_value_5) = xp.kink_means(centre_2, variance_2, (1, 2, 0))
    residual_m = x2_2*kinkmean_value_3 + omega_xi_hat*kinkmean_value_4*x6_2 - m
    energy = x3_2*x4_2 - kinkmean_value_5 - alpha*kinkmean_value_6
    arg = kinkmean_value_2*alpha*kinkmean_value_4*(xp.ratio(4, 9))
    divergent_value = xp.divergent(arg)
    margin_replicon = 1 - divergent_value
    return ((residual_m,), {'p': 0, 'm': m, 'q': 1, 'd': 1, 'p_tau': 0, 'm_tau': m_tau, 'q_tau': 1, 'd_tau': 1, 'omega': xp.nan, 'cosine': m, 'phi': xp.nan, 'phi_bare': xp.nan, 'energy': energy}, {'replicon': margin_replicon}, (), {})


def _SG_at_zero_T_omega_xi_0_residuals(xp, C, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch SG at zero T, omega_xi = 0, their Jacobian, what must stay positive, and the
    gradients of that.
    """
    guard0 = 1 - omega_tau*C
    x0 = 1/guard0
    r = (omega_tau**2)*(x0**2)
    variance = alpha*r
    (kinkmean_value, kinkmean_value_3) = xp.kink_means(0, variance, (2, 4))
    residual_C = kinkmean_value - C
    dr_dC = omega_tau*x0*2*r
    dvariance_dC = alpha*dr_dC
    dkinkmean_value_dC = (xp.ratio(1, 2))*dvariance_dC*kinkmean_value_3
    dresidual_C_dC = dkinkmean_value_dC - 1
    slope = -omega_tau
    return ((residual_C,), ((dresidual_C_dC,),), (guard0, variance), ((slope,), (dvariance_dC,)))


def _SG_at_zero_T_omega_xi_0_outputs(xp, C, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch SG at zero T, omega_xi = 0, its outputs, margins of stability, what must vanish,
    and conjugates.
    """
    x0_2 = 1/(1 - omega_tau*C)
    r = (omega_tau**2)*(x0_2**2)
    variance = alpha*r
    (kinkmean_value, kinkmean_value_2) = xp.kink_means(0, variance, (2, 0))
    residual_C = kinkmean_value - C
    q_tau_2 = xp.divergent(r)
    x1 = omega_tau*x0_2
    energy = alpha*(xp.ratio(1, 2))*(C*r - x1) - kinkmean_value_2
    margin_p = 1 - omega_tau*kinkmean_value
    x2 = alpha*kinkmean_value
    margin_m = 1 - beta_hat*((1/(1 - beta_hat*omega_tau_hat))**2)*(1 - beta_hat*(omega_tau_hat**2))*x1*x2
    arg = (xp.ratio(2, 3))*r*x2
    divergent_value = xp.divergent(arg)
    margin_replicon = 1 - divergent_value
    return ((residual_C,), {'p': 0, 'm': 0, 'q': 1, 'd': 1, 'p_tau': 0, 'm_tau': 0, 'q_tau': q_tau_2, 'd_tau': xp.nan, 'omega': xp.nan, 'cosine': 0, 'phi': xp.nan, 'phi_bare': xp.nan, 'energy': energy}, {'p': margin_p, 'm': margin_m, 'replicon': margin_replicon}, (), {})


def _sR_at_zero_T_omega_xi_0_residuals(xp, C, m, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch sR at zero T, omega_xi = 0, their Jacobian, what must stay positive, and the
    gradients of that.
    """
    guard0 = 1 - omega_tau*C
    x1 = 1/guard0
    x10 = omega_tau*x1
    x0 = xp.sqrt(beta_hat)
    x3 = omega_tau_hat**2
    x12 = x0*(1 - beta_hat*x3)
    x2 = (1/(1 - beta_hat*omega_tau_hat))**2
    x8 = m*x2
    x22 = x8*x12
    mu = x10*x22
    x4 = xp.sqrt(1 - omega_xi_hat)
    x6 = x0*alpha
    x13 = x4*x6
    centre = mu*x13
    x15 = x2*(m**2)
    x16 = x3*(beta_hat**2)
    x9 = (omega_tau**2)*(x1**2)
    r = (1 + beta_hat*x15 - x15*x16)*x9
    guard1 = alpha*r
    x11 = beta_hat*(alpha**2)
    variance = guard1 + omega_xi_hat*(mu**2)*x11
    (kinkmean_value, kinkmean_value_2, kinkmean_value_4, kinkmean_value_5) = xp.kink_means(centre, variance, (2, 1, 3, 4))
    residual_C = kinkmean_value - C
    x14 = kinkmean_value*x6
    x7 = mu*omega_xi_hat
    residual_m = x4*kinkmean_value_2 + x7*x14 - m
    dmu_dC = x9*x22
    dcentre_dC = dmu_dC*x13
    dr_dC = 2*x10*r
    dguard1_dC = alpha*dr_dC
    x23 = x11*(2*x7)
    dvariance_dC = dguard1_dC + dmu_dC*x23
    x5 = xp.ratio(1, 2)
    x20 = x5*kinkmean_value_5
    dkinkmean_value_dC = dcentre_dC*kinkmean_value_4 + dvariance_dC*x20
    dresidual_C_dC = dkinkmean_value_dC - 1
    dmu_dm = x2*x10*x12
    dcentre_dm = dmu_dm*x13
    x18 = 2*x8
    dr_dm = (beta_hat*x18 - x16*x18)*x9
    dguard1_dm = alpha*dr_dm
    dvariance_dm = dguard1_dm + dmu_dm*x23
    dkinkmean_value_dm = kinkmean_value_4*dcentre_dm + dvariance_dm*x20
    x19 = kinkmean_value_4*x5
    dkinkmean_value_2_dC = kinkmean_value*dcentre_dC + dvariance_dC*x19
    x17 = omega_xi_hat*x14
    x21 = x6*x7
    dresidual_m_dC = x4*dkinkmean_value_2_dC + dkinkmean_value_dC*x21 + dmu_dC*x17
    dkinkmean_value_2_dm = kinkmean_value*dcentre_dm + dvariance_dm*x19
    dresidual_m_dm = x4*dkinkmean_value_2_dm + dkinkmean_value_dm*x21 + dmu_dm*x17 - 1
    slope = -omega_tau
    return ((residual_C, residual_m), ((dresidual_C_dC, dkinkmean_value_dm), (dresidual_m_dC, dresidual_m_dm)), (guard0, guard1), ((slope, 0), (dguard1_dC, dguard1_dm)))


def _sR_at_zero_T_omega_xi_0_outputs(xp, C, m, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch sR at zero T, omega_xi = 0, its outputs, margins of stability, what must vanish,
    and conjugates.
    """
    x4_2 = xp.sqrt(1 - omega_xi_hat)
    x0_2 = xp.sqrt(beta_hat)
    x2_2 = (1/(1 - beta_hat*omega_tau_hat))**2
    x3_2 = omega_tau_hat**2
    x1_2 = 1/(1 - omega_tau*C)
    x6_2 = omega_tau*x1_2
    mu = m*x0_2*x2_2*(1 - beta_hat*x3_2)*x6_2
    x8_2 = x0_2*mu
    centre = alpha*x4_2*x8_2
    x7_2 = x2_2*(m**2)
    x10_2 = beta_hat*x7_2
    x11_2 = (omega_tau**2)*(x1_2**2)
    x13_2 = x7_2*(x3_2*(beta_hat**2))
    r = (1 + x10_2 - x13_2)*x11_2
    variance = alpha*r + beta_hat*omega_xi_hat*(alpha**2)*(mu**2)
    (kinkmean_value, kinkmean_value_2, kinkmean_value_3) = xp.kink_means(centre, variance, (2, 1, 0))
    residual_C = kinkmean_value - C
    x12_2 = alpha*kinkmean_value
    residual_m = x4_2*kinkmean_value_2 + omega_xi_hat*x8_2*x12_2 - m
    m_tau_2 = xp.divergent(mu)
    q_tau_2 = xp.divergent(r)
    x5_2 = xp.ratio(1, 2)
    x9_2 = x5_2*x6_2
    energy = alpha*(C*r*x5_2 + m*x8_2 + x9_2*x13_2 - x9_2 - x9_2*x10_2) - kinkmean_value_3
    margin_p = 1 - omega_tau*kinkmean_value
    arg = (xp.ratio(2, 3))*x11_2*x12_2
    divergent_value = xp.divergent(arg)
    margin_replicon = 1 - divergent_value
    return ((residual_C, residual_m), {'p': 0, 'm': m, 'q': 1, 'd': 1, 'p_tau': 0, 'm_tau': m_tau_2, 'q_tau': q_tau_2, 'd_tau': xp.nan, 'omega': xp.nan, 'cosine': m, 'phi': xp.nan, 'phi_bare': xp.nan, 'energy': energy}, {'p': margin_p, 'replicon': margin_replicon}, (), {})


def _eR_at_zero_T_omega_xi_0_residuals(xp, C, p, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch eR at zero T, omega_xi = 0, their Jacobian, what must stay positive, and the
    gradients of that.
    """
    x2 = xp.sqrt(1 - omega_s)
    x4 = omega_tau*p
    centre = x2*x4
    x0 = omega_tau**2
    guard0 = 1 - omega_tau*C
    x1 = 1/guard0
    r = x0*(x1**2)
    guard1 = alpha*r
    x6 = x0*omega_s
    variance = guard1 + (p**2)*x6
    (kinkmean_value, kinkmean_value_2, kinkmean_value_4, kinkmean_value_5) = xp.kink_means(centre, variance, (2, 1, 4, 3))
    residual_C = kinkmean_value - C
    x5 = omega_s*x4
    residual_p = x2*kinkmean_value_2 + kinkmean_value*x5 - p
    dr_dC = omega_tau*x1*2*r
    dvariance_dC = alpha*dr_dC
    x3 = xp.ratio(1, 2)
    x7 = x3*dvariance_dC
    dkinkmean_value_dC = kinkmean_value_4*x7
    dresidual_C_dC = dkinkmean_value_dC - 1
    dcentre_dp = omega_tau*x2
    dvariance_dp = p*2*x6
    x8 = x3*dvariance_dp
    dkinkmean_value_dp = kinkmean_value_5*dcentre_dp + kinkmean_value_4*x8
    dkinkmean_value_2_dC = kinkmean_value_5*x7
    dresidual_p_dC = x2*dkinkmean_value_2_dC + dkinkmean_value_dC*x5
    dkinkmean_value_2_dp = kinkmean_value*dcentre_dp + kinkmean_value_5*x8
    dresidual_p_dp = x2*dkinkmean_value_2_dp + omega_tau*omega_s*kinkmean_value + dkinkmean_value_dp*x5 - 1
    slope = -omega_tau
    return ((residual_C, residual_p), ((dresidual_C_dC, dkinkmean_value_dp), (dresidual_p_dC, dresidual_p_dp)), (guard0, guard1), ((slope, 0), (dvariance_dC, 0)))


def _eR_at_zero_T_omega_xi_0_outputs(xp, C, p, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch eR at zero T, omega_xi = 0, its outputs, margins of stability, what must vanish,
    and conjugates.
    """
    x2_2 = xp.sqrt(1 - omega_s)
    x6_2 = omega_tau*p
    centre = x2_2*x6_2
    x0_2 = omega_tau**2
    x3_2 = p**2
    x1_2 = 1/(1 - omega_tau*C)
    r = x0_2*(x1_2**2)
    x7_2 = alpha*r
    variance = x7_2 + x0_2*omega_s*x3_2
    (kinkmean_value, kinkmean_value_2, kinkmean_value_3) = xp.kink_means(centre, variance, (2, 1, 0))
    residual_C = kinkmean_value - C
    residual_p = x2_2*kinkmean_value_2 + omega_s*kinkmean_value*x6_2 - p
    q_tau_2 = xp.divergent(r)
    x4_2 = xp.ratio(1, 2)
    x5_2 = omega_tau*x1_2
    energy = omega_tau*x3_2*x4_2 + C*x4_2*x7_2 - kinkmean_value_3 - alpha*x4_2*x5_2
    x8_2 = alpha*kinkmean_value
    margin_m = 1 - beta_hat*((1/(1 - beta_hat*omega_tau_hat))**2)*(1 - beta_hat*(omega_tau_hat**2))*x5_2*x8_2
    arg = (xp.ratio(2, 3))*r*x8_2
    divergent_value = xp.divergent(arg)
    margin_replicon = 1 - divergent_value
    return ((residual_C, residual_p), {'p': p, 'm': 0, 'q': 1, 'd': 1, 'p_tau': 0, 'm_tau': 0, 'q_tau': q_tau_2, 'd_tau': xp.nan, 'omega': xp.nan, 'cosine': 0, 'phi': xp.nan, 'phi_bare': xp.nan, 'energy': energy}, {'m': margin_m, 'replicon': margin_replicon}, (), {})


def _SG_at_zero_T_omega_tau_0_residuals(xp, w, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch SG at zero T, omega_tau = 0, their Jacobian, what must stay positive, and the
    gradients of that.
    """
    x0 = 1/w
    x1 = alpha*(x0**2)
    residual_w = (xp.ratio(1, 4))*x1 - 1
    dresidual_w_dw = -x0*(xp.ratio(1, 2))*x1
    dguard0_dw = 2*omega_xi
    guard0 = w*dguard0_dw
    return ((residual_w,), ((dresidual_w_dw,),), (guard0,), ((dguard0_dw,),))


def _SG_at_zero_T_omega_tau_0_outputs(xp, w, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch SG at zero T, omega_tau = 0, its outputs, margins of stability, what must vanish,
    and conjugates.
    """
    x0_2 = 1/w
    x1_2 = x0_2**2
    x2 = (xp.ratio(1, 4))*alpha
    residual_w = x1_2*x2 - 1
    (kinkmean_value, kinkmean_value_2) = xp.kink_means(0, 1, (0, 2))
    energy = -w - alpha*kinkmean_value - x0_2*x2
    x3 = alpha*kinkmean_value_2
    margin_m = 1 - x0_2*(xp.ratio(1, 2))*beta_hat*((1/(1 - beta_hat*omega_tau_hat))**2)*(1 - beta_hat*(omega_tau_hat**2))*x3
    arg = x1_2*(xp.ratio(1, 6))*x3
    divergent_value = xp.divergent(arg)
    margin_replicon = 1 - divergent_value
    return ((residual_w,), {'p': 0, 'm': 0, 'q': 1, 'd': 1, 'p_tau': 0, 'm_tau': 0, 'q_tau': 1, 'd_tau': 1, 'omega': 0, 'cosine': 0, 'phi': xp.nan, 'phi_bare': xp.nan, 'energy': energy}, {'m': margin_m, 'replicon': margin_replicon}, (), {})


def _sR_at_zero_T_omega_tau_0_residuals(xp, w, m, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch sR at zero T, omega_tau = 0, their Jacobian, what must stay positive, and the
    gradients of that.
    """
    x1 = xp.sqrt(1 - omega_tau_hat)
    x0 = xp.sqrt(beta_hat)
    x12 = beta_hat*omega_tau_hat
    x2 = 1/(1 - x12)
    x7 = x0*x2
    dcentre_dm = x1*x7
    centre = m*dcentre_dm
    variance = 1 + x2*(m**2)*x12
    (kinkmean_value, kinkmean_value_2, kinkmean_value_4, kinkmean_value_5) = xp.kink_means(centre, variance, (1, 2, 3, 4))
    x13 = x1*x2
    x14 = kinkmean_value_2*x7
    x9 = m*omega_tau_hat
    m_tau = kinkmean_value*x13 + x9*x14
    x4 = 1/w
    x5 = x4**2
    x11 = (alpha**2)*(beta_hat*x5)
    x16 = (m_tau**2)*x11
    x3 = xp.ratio(1, 4)
    residual_w = x3*alpha*x5 + x3*x16 - 1
    x6 = xp.ratio(1, 2)
    x8 = alpha*x6
    x10 = x0*x8
    x15 = x4*x10
    residual_m = m_tau*x15 - m
    dresidual_w_dw = -x4*x5*x8 - x4*x6*x16
    dvariance_dm = beta_hat*x2*2*x9
    x17 = x6*dvariance_dm
    dkinkmean_value_2_dm = dcentre_dm*kinkmean_value_4 + kinkmean_value_5*x17
    dkinkmean_value_dm = kinkmean_value_2*dcentre_dm + kinkmean_value_4*x17
    dm_tau_dm = dkinkmean_value_dm*x13 + omega_tau_hat*x14 + dkinkmean_value_2_dm*x7*x9
    dresidual_w_dm = m_tau*x6*dm_tau_dm*x11
    dresidual_m_dw = -x5*m_tau*x10
    dresidual_m_dm = dm_tau_dm*x15 - 1
    dguard0_dw = 2*omega_xi
    guard0 = w*dguard0_dw
    return ((residual_w, residual_m), ((dresidual_w_dw, dresidual_w_dm), (dresidual_m_dw, dresidual_m_dm)), (guard0,), ((dguard0_dw, 0),))


def _sR_at_zero_T_omega_tau_0_outputs(xp, w, m, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch sR at zero T, omega_tau = 0, its outputs, margins of stability, what must vanish,
    and conjugates.
    """
    x0_2 = xp.sqrt(beta_hat)
    x5_2 = m*x0_2
    x6_2 = beta_hat*omega_tau_hat
    x1_2 = 1/(1 - x6_2)
    x7_2 = xp.sqrt(1 - omega_tau_hat)*x1_2
    centre = x5_2*x7_2
    variance = 1 + x1_2*(m**2)*x6_2
    (kinkmean_value, kinkmean_value_2, kinkmean_value_3) = xp.kink_means(centre, variance, (1, 2, 0))
    m_tau = kinkmean_value*x7_2 + omega_tau_hat*x1_2*kinkmean_value_2*x5_2
    x2_2 = xp.ratio(1, 4)
    x10_2 = (beta_hat*x2_2)*((alpha**2)*(m_tau**2))
    x3_2 = 1/w
    x4_2 = x3_2**2
    x8_2 = x2_2*alpha
    residual_w = x4_2*x8_2 + x4_2*x10_2 - 1
    x9_2 = alpha*m_tau
    residual_m = x0_2*x3_2*(xp.ratio(1, 2))*x9_2 - m
    energy = x5_2*x9_2 - w - alpha*kinkmean_value_3 - x3_2*x8_2 - x3_2*x10_2
    arg = kinkmean_value_2*alpha*x4_2*(xp.ratio(1, 6))
    divergent_value = xp.divergent(arg)
    margin_replicon = 1 - divergent_value
    return ((residual_w, residual_m), {'p': 0, 'm': m, 'q': 1, 'd': 1, 'p_tau': 0, 'm_tau': m_tau, 'q_tau': 1, 'd_tau': 1, 'omega': 0, 'cosine': m, 'phi': xp.nan, 'phi_bare': xp.nan, 'energy': energy}, {'replicon': margin_replicon}, (), {})


def _SG_at_zero_T_residuals(xp, w, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch SG at zero T, their Jacobian, what must stay positive, and the gradients of that."""
    x0 = xp.ratio(1, 2)
    x1 = 1/w
    C = x0*x1
    guard0 = 1 - omega_tau*C
    x2 = 1/guard0
    r = (omega_tau**2)*(x2**2)
    guard2 = alpha*r
    x3 = x1**2
    x5 = (xp.ratio(1, 4))*x3
    residual_w = guard2*x5 - 1
    dC_dw = -x0*x3
    x4 = omega_tau*dC_dw
    dr_dw = x2*2*x4*r
    dguard2_dw = alpha*dr_dw
    dresidual_w_dw = x5*dguard2_dw - x3*guard2*C
    dguard1_dw = 2*omega_xi
    guard1 = w*dguard1_dw
    dguard0_dw = -x4
    return ((residual_w,), ((dresidual_w_dw,),), (guard0, guard1, guard2), ((dguard0_dw,), (dguard1_dw,), (dguard2_dw,)))


def _SG_at_zero_T_outputs(xp, w, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch SG at zero T, its outputs, margins of stability, what must vanish, and conjugates."""
    x1_2 = 1/w
    x3_2 = x1_2**2
    x0_2 = xp.ratio(1, 2)
    C = x0_2*x1_2
    x2_2 = 1/(1 - omega_tau*C)
    r = (omega_tau**2)*(x2_2**2)
    x5_2 = (xp.ratio(1, 4))*alpha
    x7 = r*x5_2
    residual_w = x3_2*x7 - 1
    q_tau_2 = xp.divergent(r)
    x4_2 = x0_2*alpha
    x6 = x4_2*(omega_tau*x2_2)
    energy = C*r*x4_2 - w - x6 - x1_2*x7
    x8 = x6*(x1_2*((1/(1 - beta_hat*omega_tau_hat))**2))
    margin_m = 1 + (beta_hat**2)*(omega_tau_hat**2)*x8 - beta_hat*x8
    margin_replicon = 1 - x3_2*x5_2*r
    return ((residual_w,), {'p': 0, 'm': 0, 'q': 1, 'd': 1, 'p_tau': 0, 'm_tau': 0, 'q_tau': q_tau_2, 'd_tau': xp.nan, 'omega': xp.nan, 'cosine': 0, 'phi': xp.nan, 'phi_bare': xp.nan, 'energy': energy}, {'m': margin_m, 'replicon': margin_replicon}, (), {})


def _sR_at_zero_T_residuals(xp, w, m, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch sR at zero T, their Jacobian, what must stay positive, and the gradients of that."""
    x0 = xp.ratio(1, 2)
    x1 = 1/w
    C = x0*x1
    guard0 = 1 - omega_tau*C
    x3 = 1/guard0
    x10 = (omega_tau**2)*(x3**2)
    x4 = (1/(1 - beta_hat*omega_tau_hat))**2
    x17 = x4*(m**2)
    x5 = omega_tau_hat**2
    x18 = x5*(beta_hat**2)
    r = (1 + beta_hat*x17 - x17*x18)*x10
    x6 = xp.ratio(1, 4)
    x7 = x1**2
    x8 = alpha*x7
    x15 = x6*x8
    x13 = omega_tau*x3
    x2 = xp.sqrt(beta_hat)
    x14 = x2*(1 - beta_hat*x5)
    x9 = m*x4
    x21 = x9*x14
    mu = x13*x21
    x11 = (alpha**2)*(beta_hat*x7)
    x19 = (mu**2)*x11
    residual_w = r*x15 + x6*x19 - 1
    x16 = C*(x2*alpha)
    residual_m = mu*x16 - m
    dC_dw = -x0*x7
    dmu_dw = dC_dw*x10*x21
    dr_dw = 2*dC_dw*x13*r
    x12 = x0*mu
    x22 = x11*x12
    dresidual_w_dw = dr_dw*x15 + dmu_dw*x22 - r*C*x8 - C*x19
    dmu_dm = x4*x13*x14
    x20 = 2*x9
    dr_dm = (beta_hat*x20 - x18*x20)*x10
    dresidual_w_dm = dr_dm*x15 + dmu_dm*x22
    dresidual_m_dw = dmu_dw*x16 - x2*x8*x12
    dresidual_m_dm = dmu_dm*x16 - 1
    dguard1_dw = 2*omega_xi
    guard1 = w*dguard1_dw
    guard2 = alpha*r
    dguard0_dw = -omega_tau*dC_dw
    dguard2_dw = alpha*dr_dw
    dguard2_dm = alpha*dr_dm
    return ((residual_w, residual_m), ((dresidual_w_dw, dresidual_w_dm), (dresidual_m_dw, dresidual_m_dm)), (guard0, guard1, guard2), ((dguard0_dw, 0), (dguard1_dw, 0), (dguard2_dw, dguard2_dm)))


def _sR_at_zero_T_outputs(xp, w, m, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch sR at zero T, its outputs, margins of stability, what must vanish, and conjugates."""
    x4_2 = (1/(1 - beta_hat*omega_tau_hat))**2
    x10_2 = x4_2*(m**2)
    x14_2 = beta_hat*x10_2
    x0_2 = xp.ratio(1, 2)
    x1_2 = 1/w
    C = x0_2*x1_2
    x3_2 = 1/(1 - omega_tau*C)
    x15_2 = (omega_tau**2)*(x3_2**2)
    x5_2 = omega_tau_hat**2
    x17_2 = x10_2*(x5_2*(beta_hat**2))
    r = (1 + x14_2 - x17_2)*x15_2
    x6_2 = xp.ratio(1, 4)
    x11_2 = x6_2*alpha
    x16_2 = r*x11_2
    x2_2 = xp.sqrt(beta_hat)
    x13_2 = m*x2_2
    x9_2 = omega_tau*x3_2
    mu = x4_2*(1 - beta_hat*x5_2)*x9_2*x13_2
    x18_2 = (beta_hat*x6_2)*((alpha**2)*(mu**2))
    x7_2 = x1_2**2
    residual_w = x7_2*x16_2 + x7_2*x18_2 - 1
    x8_2 = x0_2*alpha
    residual_m = x1_2*x2_2*mu*x8_2 - m
    m_tau_2 = xp.divergent(mu)
    q_tau_2 = xp.divergent(r)
    x12_2 = x8_2*x9_2
    energy = C*r*x8_2 + alpha*mu*x13_2 + x12_2*x17_2 - w - x12_2 - x1_2*x16_2 - x1_2*x18_2 - x12_2*x14_2
    margin_replicon = 1 - x7_2*x11_2*x15_2
    return ((residual_w, residual_m), {'p': 0, 'm': m, 'q': 1, 'd': 1, 'p_tau': 0, 'm_tau': m_tau_2, 'q_tau': q_tau_2, 'd_tau': xp.nan, 'omega': xp.nan, 'cosine': m, 'phi': xp.nan, 'phi_bare': xp.nan, 'energy': energy}, {'replicon': margin_replicon}, (), {})


def _P_at_omega_xi_0_residuals(xp, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch P at omega_xi = 0, their Jacobian, what must stay positive, and the gradients of
    that.
    """
    D_tau_0 = 1 - beta*omega_tau
    return ((), (), (D_tau_0,), ((),))


def _P_at_omega_xi_0_outputs(xp, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch P at omega_xi = 0, its outputs, margins of stability, what must vanish, and
    conjugates.
    """
    x4 = beta*omega_tau
    D_tau_0 = 1 - x4
    x0 = 1/D_tau_0
    gamma_tau_0 = omega_tau*x0
    c_tau_0 = x0*xp.sqrt(1 - omega_tau)
    x1 = c_tau_0**2
    d_tau = gamma_tau_0 + x1
    log_value = xp.log(D_tau_0)
    x2 = xp.ratio(1, 2)
    phi = -x2*alpha*(log_value + x0*x4 - beta*x0)
    moment2_tau_hat = ((1/(1 - beta_hat*omega_tau_hat))**2)*(1 - beta_hat*(omega_tau_hat**2))
    x5 = (beta*beta_hat)*(alpha*moment2_tau_hat)
    margin_m = 1 - gamma_tau_0*x5 - x1*x5
    x3 = alpha*(beta**2)
    margin_q = 1 - (x1**2)*x3 - (gamma_tau_0**2)*x3 - gamma_tau_0*x1*2*x3
    d_hat_tau_2 = beta*x2
    return ((), {'p': 0, 'm': 0, 'q': 0, 'd': 1, 'p_tau': 0, 'm_tau': 0, 'q_tau': 0, 'd_tau': d_tau, 'omega': xp.nan, 'cosine': 0, 'phi': phi, 'phi_bare': phi, 'energy': xp.nan}, {'p': D_tau_0, 'm': margin_m, 'q': margin_q, 'replicon': margin_q}, (), {'p_hat': 0, 'm_hat': 0, 'q_hat': 0, 'd_hat': xp.nan, 'p_hat_tau': 0, 'm_hat_tau': 0, 'q_hat_tau': 0, 'd_hat_tau': d_hat_tau_2})


def _SG_at_omega_xi_0_residuals(xp, q, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch SG at omega_xi = 0, their Jacobian, what must stay positive, and the gradients of
    that.
    """
    q_hat_tau = beta*q
    A_tau = q_hat_tau - beta
    D_tau = 1 + A_tau*omega_tau
    x0 = 1/D_tau
    x1 = xp.sqrt(1 - omega_tau)
    c_tau = x0*x1
    x2 = c_tau**2
    v_tau = q_hat_tau*x2
    (tanhsq_tau, sech2_tau, G4) = xp.logcosh_means(0, v_tau, (-1, 2, 4))
    gamma_tau = omega_tau*x0
    x3 = gamma_tau**2
    x6 = x2*gamma_tau
    x5 = q_hat_tau*2
    x8 = sech2_tau*x5
    q_tau = q_hat_tau*x3 + x2*tanhsq_tau + x6*x8
    x7 = beta*alpha
    q_hat = q_tau*x7
    (tanhsq_xi, G4_2) = xp.logcosh_means(0, q_hat, (-1, 4))
    residual_q = tanhsq_xi - q
    dD_tau_dq = beta*omega_tau
    x9 = dD_tau_dq*(x0**2)
    dc_tau_dq = -x1*x9
    dgamma_tau_dq = -omega_tau*x9
    dv_tau_dq = beta*x2 + c_tau*dc_tau_dq*x5
    x4 = xp.ratio(1, 2)
    dsech2_tau_dq = x4*G4*dv_tau_dq
    dq_tau_dq = beta*(x3 + 2*sech2_tau*x6) + dc_tau_dq*(c_tau*tanhsq_tau*2 + q_hat_tau*c_tau*gamma_tau*sech2_tau*4) + dgamma_tau_dq*(gamma_tau*x5 + x2*x8) + dsech2_tau_dq*x5*x6 - x2*dsech2_tau_dq
    dq_hat_dq = dq_tau_dq*x7
    dtanhsq_xi_dq = -x4*G4_2*dq_hat_dq
    dresidual_q_dq = dtanhsq_xi_dq - 1
    guard0 = 1 + q_hat_tau*omega_tau - dD_tau_dq
    return ((residual_q,), ((dresidual_q_dq,),), (guard0, q_hat_tau, q_hat), ((dD_tau_dq,), (beta,), (dq_hat_dq,)))


def _SG_at_omega_xi_0_outputs(xp, q, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch SG at omega_xi = 0, its outputs, margins of stability, what must vanish, and
    conjugates.
    """
    q_hat_tau = beta*q
    A_tau = q_hat_tau - beta
    x12 = A_tau*omega_tau
    D_tau = 1 + x12
    x0_2 = 1/D_tau
    gamma_tau = omega_tau*x0_2
    x8_2 = q_hat_tau*gamma_tau
    x14 = 2*x8_2
    x4_2 = gamma_tau**2
    c_tau = x0_2*xp.sqrt(1 - omega_tau)
    x1_2 = c_tau**2
    v_tau = q_hat_tau*x1_2
    (tanhsq_tau, sech2_tau, logcosh_tau, G4) = xp.logcosh_means(0, v_tau, (-1, 2, 0, 4))
    x5_2 = x1_2*tanhsq_tau
    x9_2 = x1_2*sech2_tau
    q_tau = q_hat_tau*x4_2 + x5_2 + x9_2*x14
    x10 = beta*alpha
    q_hat = q_tau*x10
    (tanhsq_xi, logcosh_xi, sech2_xi, G4_2) = xp.logcosh_means(0, q_hat, (-1, 0, 2, 4))
    residual_q = tanhsq_xi - q
    d_tau = x5_2 + gamma_tau*(1 + x8_2) + (1 + x14)*x9_2
    log_value = xp.log(D_tau)
    x6_2 = xp.ratio(1, 2)
    x7_2 = alpha*x6_2
    x13 = x0_2*x7_2
    x15 = q_tau*x7_2
    x16 = x6_2*q_hat
    phi = logcosh_xi + alpha*logcosh_tau + q*x16 + x7_2*x8_2 + q_hat_tau*x15 + x12*x13 - x16 - log_value*x7_2 - A_tau*x13 - q_hat_tau*x15
    margin_p = 1 - beta*omega_tau*sech2_xi
    moment2_tau_hat = ((1/(1 - beta_hat*omega_tau_hat))**2)*(1 - beta_hat*(omega_tau_hat**2))
    x17 = (beta_hat*sech2_xi)*(moment2_tau_hat*x10)
    margin_m = 1 - gamma_tau*x17 - x9_2*x17
    x2_2 = xp.ratio(1, 6)
    x3_2 = xp.ratio(2, 3)
    sech2sq_tau = x3_2*sech2_tau - x2_2*G4
    sech2sq_xi = x3_2*sech2_xi - x2_2*G4_2
    x11 = (beta**2)*(alpha*sech2sq_xi)
    margin_replicon = 1 - x4_2*x11 - sech2sq_tau*(x1_2**2)*x11 - gamma_tau*2*x9_2*x11
    d_hat_tau_2 = beta*x6_2
    return ((residual_q,), {'p': 0, 'm': 0, 'q': q, 'd': 1, 'p_tau': 0, 'm_tau': 0, 'q_tau': q_tau, 'd_tau': d_tau, 'omega': xp.nan, 'cosine': 0, 'phi': phi, 'phi_bare': phi, 'energy': xp.nan}, {'p': margin_p, 'm': margin_m, 'replicon': margin_replicon}, (), {'p_hat': 0, 'm_hat': 0, 'q_hat': q_hat, 'd_hat': xp.nan, 'p_hat_tau': 0, 'm_hat_tau': 0, 'q_hat_tau': q_hat_tau, 'd_hat_tau': d_hat_tau_2})


def _sR_at_omega_xi_0_residuals(xp, q, m, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch sR at omega_xi = 0, their Jacobian, what must stay positive, and the gradients of
    that.
    """
    q_hat_tau = beta*q
    A_tau = q_hat_tau - beta
    D_tau = 1 + A_tau*omega_tau
    x1 = 1/D_tau
    x2 = xp.sqrt(1 - omega_tau)
    c_tau = x1*x2
    gamma_tau = omega_tau*x1
    x0 = 1/(1 - beta_hat*omega_tau_hat)
    x12 = x0*xp.sqrt(1 - omega_tau_hat)
    dm_hat_tau_dm = xp.sqrt(beta*beta_hat)
    m_hat_tau = m*dm_hat_tau_dm
    x13 = c_tau*m_hat_tau
    a_tau = x12*x13
    x3 = c_tau**2
    x11 = omega_tau_hat*x0
    x4 = m_hat_tau**2
    x5 = q_hat_tau + x4*x11
    v_tau = x3*x5
    (sech2_tau, G1, tanhsq_tau, G4, G3) = xp.logcosh_means(a_tau, v_tau, (2, 1, -1, 4, 3))
    tanh_tau_tau_hat = G1*x12
    moment2_tau_hat = (x0**2)*(1 - beta_hat*(omega_tau_hat**2))
    x19 = m_hat_tau*moment2_tau_hat
    x14 = x3*sech2_tau
    x15 = m_hat_tau*x11
    x35 = x14*x15
    m_tau = c_tau*tanh_tau_tau_hat + gamma_tau*x19 + x35
    x18 = dm_hat_tau_dm*alpha
    m_hat = m_tau*x18
    x8 = xp.sqrt(1 - omega_xi_hat)
    a_xi = m_hat*x8
    x10 = gamma_tau*2
    x21 = tanh_tau_tau_hat*x10
    x23 = x5*x14
    x6 = gamma_tau**2
    x7 = q_hat_tau + x4*moment2_tau_hat
    q_tau = x3*tanhsq_tau + x6*x7 + x13*x21 + x10*x23
    x17 = beta*alpha
    q_hat = q_tau*x17
    v_xi = q_hat + omega_xi_hat*(m_hat**2)
    (tanhsq_xi, sech2_xi, G1_2, G4_2, G3_2) = xp.logcosh_means(a_xi, v_xi, (-1, 2, 1, 4, 3))
    residual_q = tanhsq_xi - q
    tanh_xi_xi_hat = x8*G1_2
    x16 = m_hat*omega_xi_hat
    residual_m = tanh_xi_xi_hat + sech2_xi*x16 - m
    dD_tau_dq = beta*omega_tau
    x28 = dD_tau_dq*(x1**2)
    dc_tau_dq = -x2*x28
    dgamma_tau_dq = -omega_tau*x28
    da_tau_dq = m_hat_tau*dc_tau_dq*x12
    x22 = c_tau*x5
    dv_tau_dq = beta*x3 + 2*dc_tau_dq*x22
    x9 = xp.ratio(1, 2)
    x30 = x9*G4
    dsech2_tau_dq = G3*da_tau_dq + dv_tau_dq*x30
    x29 = G3*x9
    dG1_dq = sech2_tau*da_tau_dq + dv_tau_dq*x29
    dtanh_tau_tau_hat_dq = dG1_dq*x12
    x20 = x3*x15
    x25 = 2*x13
    dm_tau_dq = c_tau*dtanh_tau_tau_hat_dq + dc_tau_dq*(tanh_tau_tau_hat + sech2_tau*x11*x25) + dgamma_tau_dq*x19 + dsech2_tau_dq*x20
    dm_hat_dq = dm_tau_dq*x18
    da_xi_dq = x8*dm_hat_dq
    dtanhsq_tau_dq = -dsech2_tau_dq
    x24 = gamma_tau*4
    x33 = x10*x13
    x34 = x10*v_tau
    dq_tau_dq = beta*(x6 + x10*x14) + dc_tau_dq*(c_tau*tanhsq_tau*2 + m_hat_tau*x21 + sech2_tau*x22*x24) + dgamma_tau_dq*(x7*x10 + tanh_tau_tau_hat*x25 + 2*x23) + x3*dtanhsq_tau_dq + dtanh_tau_tau_hat_dq*x33 + dsech2_tau_dq*x34
    dq_hat_dq = dq_tau_dq*x17
    x26 = 2*x16
    dv_xi_dq = dq_hat_dq + dm_hat_dq*x26
    x32 = x9*G4_2
    dsech2_xi_dq = G3_2*da_xi_dq + dv_xi_dq*x32
    dtanhsq_xi_dq = -dsech2_xi_dq
    dresidual_q_dq = dtanhsq_xi_dq - 1
    da_tau_dm = c_tau*dm_hat_tau_dm*x12
    dv_tau_dm = 2*dm_hat_tau_dm*x20
    dsech2_tau_dm = G3*da_tau_dm + dv_tau_dm*x30
    dG1_dm = sech2_tau*da_tau_dm + dv_tau_dm*x29
    dtanh_tau_tau_hat_dm = dG1_dm*x12
    dm_tau_dm = c_tau*dtanh_tau_tau_hat_dm + dm_hat_tau_dm*(gamma_tau*moment2_tau_hat + x11*x14) + dsech2_tau_dm*x20
    dm_hat_dm = dm_tau_dm*x18
    da_xi_dm = x8*dm_hat_dm
    dtanhsq_tau_dm = -dsech2_tau_dm
    dq_tau_dm = dm_hat_tau_dm*(c_tau*x21 + x6*2*x19 + x24*x35) + x3*dtanhsq_tau_dm + dtanh_tau_tau_hat_dm*x33 + dsech2_tau_dm*x34
    dq_hat_dm = dq_tau_dm*x17
    dv_xi_dm = dq_hat_dm + dm_hat_dm*x26
    dsech2_xi_dm = G3_2*da_xi_dm + dv_xi_dm*x32
    dtanhsq_xi_dm = -dsech2_xi_dm
    x31 = x9*G3_2
    dG1_2_dq = sech2_xi*da_xi_dq + dv_xi_dq*x31
    dtanh_xi_xi_hat_dq = x8*dG1_2_dq
    x27 = omega_xi_hat*sech2_xi
    dresidual_m_dq = dtanh_xi_xi_hat_dq + dm_hat_dq*x27 + dsech2_xi_dq*x16
    dG1_2_dm = sech2_xi*da_xi_dm + dv_xi_dm*x31
    dtanh_xi_xi_hat_dm = x8*dG1_2_dm
    dresidual_m_dm = dtanh_xi_xi_hat_dm + dm_hat_dm*x27 + dsech2_xi_dm*x16 - 1
    guard0 = 1 + q_hat_tau*omega_tau - dD_tau_dq
    return ((residual_q, residual_m), ((dresidual_q_dq, dtanhsq_xi_dm), (dresidual_m_dq, dresidual_m_dm)), (guard0, q_hat_tau, q_hat), ((dD_tau_dq, 0), (beta, 0), (dq_hat_dq, dq_hat_dm)))


def _sR_at_omega_xi_0_outputs(xp, q, m, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch sR at omega_xi = 0, its outputs, margins of stability, what must vanish, and
    conjugates.
    """
    x0_2 = xp.sqrt(beta*beta_hat)
    q_hat_tau = beta*q
    A_tau = q_hat_tau - beta
    x20_2 = A_tau*omega_tau
    D_tau = 1 + x20_2
    x2_2 = 1/D_tau
    c_tau = x2_2*xp.sqrt(1 - omega_tau)
    gamma_tau = omega_tau*x2_2
    m_hat_tau = m*x0_2
    x1_2 = 1/(1 - beta_hat*omega_tau_hat)
    moment2_tau_hat = (x1_2**2)*(1 - beta_hat*(omega_tau_hat**2))
    x18_2 = x1_2*xp.sqrt(1 - omega_tau_hat)
    x22_2 = c_tau*m_hat_tau
    a_tau = x18_2*x22_2
    x3_2 = c_tau**2
    x14_2 = omega_tau_hat*x1_2
    x4_2 = m_hat_tau**2
    x23_2 = x4_2*x14_2
    x5_2 = q_hat_tau + x23_2
    v_tau = x3_2*x5_2
    (sech2_tau, G1, tanhsq_tau, logcosh_tau, G4) = xp.logcosh_means(a_tau, v_tau, (2, 1, -1, 0, 4))
    tanh_tau_tau_hat = G1*x18_2
    x13_2 = x3_2*sech2_tau
    m_tau = c_tau*tanh_tau_tau_hat + m_hat_tau*gamma_tau*moment2_tau_hat + m_hat_tau*x13_2*x14_2
    x16_2 = alpha*m_tau
    m_hat = x0_2*x16_2
    x9_2 = xp.sqrt(1 - omega_xi_hat)
    a_xi = m_hat*x9_2
    x15_2 = x4_2*moment2_tau_hat
    x12_2 = gamma_tau*2
    x27_2 = x12_2*x13_2
    x28_2 = x3_2*tanhsq_tau + tanh_tau_tau_hat*x12_2*x22_2
    x8_2 = gamma_tau**2
    q_tau = x8_2*(q_hat_tau + x15_2) + x5_2*x27_2 + x28_2
    q_hat = beta*alpha*q_tau
    v_xi = q_hat + omega_xi_hat*(m_hat**2)
    (tanhsq_xi, sech2_xi, G1_2, logcosh_xi, G4_2) = xp.logcosh_means(a_xi, v_xi, (-1, 2, 1, 0, 4))
    residual_q = tanhsq_xi - q
    tanh_xi_xi_hat = x9_2*G1_2
    residual_m = tanh_xi_xi_hat + m_hat*omega_xi_hat*sech2_xi - m
    x19_2 = q_hat_tau*gamma_tau
    x24_2 = gamma_tau*x15_2
    d_tau = gamma_tau*(1 + x19_2 + x24_2) + (1 + q_hat_tau*x12_2 + x12_2*x23_2)*x13_2 + x28_2
    log_value = xp.log(D_tau)
    x10_2 = xp.ratio(1, 2)
    x11_2 = alpha*x10_2
    x21_2 = x2_2*x11_2
    x25_2 = q_tau*x11_2
    x26_2 = q_hat*x10_2
    phi = logcosh_xi + alpha*logcosh_tau + q*x26_2 + x11_2*x19_2 + q_hat_tau*x25_2 + x16_2*m_hat_tau + x20_2*x21_2 + x11_2*x24_2 - x26_2 - m*m_hat - log_value*x11_2 - m_hat_tau*x16_2 - A_tau*x21_2 - q_hat_tau*x25_2
    margin_p = 1 - beta*omega_tau*sech2_xi
    x6_2 = xp.ratio(1, 6)
    x7_2 = xp.ratio(2, 3)
    sech2sq_tau = x7_2*sech2_tau - x6_2*G4
    sech2sq_xi = x7_2*sech2_xi - x6_2*G4_2
    x17_2 = (beta**2)*(alpha*sech2sq_xi)
    margin_replicon = 1 - x8_2*x17_2 - sech2sq_tau*(x3_2**2)*x17_2 - x17_2*x27_2
    d_hat_tau_2 = beta*x10_2
    return ((residual_q, residual_m), {'p': 0, 'm': m, 'q': q, 'd': 1, 'p_tau': 0, 'm_tau': m_tau, 'q_tau': q_tau, 'd_tau': d_tau, 'omega': xp.nan, 'cosine': m, 'phi': phi, 'phi_bare': phi, 'energy': xp.nan}, {'p': margin_p, 'replicon': margin_replicon}, (), {'p_hat': 0, 'm_hat': m_hat, 'q_hat': q_hat, 'd_hat': xp.nan, 'p_hat_tau': 0, 'm_hat_tau': m_hat_tau, 'q_hat_tau': q_hat_tau, 'd_hat_tau': d_hat_tau_2})


def _eR_at_omega_xi_0_residuals(xp, q, p, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch eR at omega_xi = 0, their Jacobian, what must stay positive, and the gradients of
    that.
    """
    dD_tau_dq = beta*omega_tau
    p_hat = p*dD_tau_dq
    x0 = xp.sqrt(1 - omega_s)
    a_xi = p_hat*x0
    q_hat_tau = beta*q
    A_tau = q_hat_tau - beta
    D_tau = 1 + omega_tau*A_tau
    x1 = 1/D_tau
    x2 = xp.sqrt(1 - omega_tau)
    c_tau = x1*x2
    x3 = c_tau**2
    v_tau = q_hat_tau*x3
    (tanhsq_tau, sech2_tau, G4) = xp.logcosh_means(0, v_tau, (-1, 2, 4))
    x6 = q_hat_tau*2
    x10 = sech2_tau*x6
    gamma_tau = omega_tau*x1
    x4 = gamma_tau**2
    x8 = x3*gamma_tau
    q_tau = q_hat_tau*x4 + x3*tanhsq_tau + x8*x10
    x9 = beta*alpha
    q_hat = q_tau*x9
    v_xi = q_hat + omega_s*(p_hat**2)
    (tanhsq_xi, sech2_xi, G1, G4_2, G3) = xp.logcosh_means(a_xi, v_xi, (-1, 2, 1, 4, 3))
    residual_q = tanhsq_xi - q
    tanh_xi_s = x0*G1
    x7 = p_hat*omega_s
    residual_p = tanh_xi_s + sech2_xi*x7 - p
    x11 = dD_tau_dq*(x1**2)
    dc_tau_dq = -x2*x11
    dgamma_tau_dq = -omega_tau*x11
    dv_tau_dq = beta*x3 + c_tau*dc_tau_dq*x6
    x5 = xp.ratio(1, 2)
    dsech2_tau_dq = x5*G4*dv_tau_dq
    dq_tau_dq = beta*(x4 + 2*sech2_tau*x8) + dc_tau_dq*(c_tau*tanhsq_tau*2 + q_hat_tau*c_tau*gamma_tau*sech2_tau*4) + dgamma_tau_dq*(gamma_tau*x6 + x3*x10) + dsech2_tau_dq*x6*x8 - x3*dsech2_tau_dq
    dq_hat_dq = dq_tau_dq*x9
    x12 = x5*G4_2
    dtanhsq_xi_dq = -dq_hat_dq*x12
    dresidual_q_dq = dtanhsq_xi_dq - 1
    da_xi_dp = x0*dD_tau_dq
    dv_xi_dp = 2*dD_tau_dq*x7
    dsech2_xi_dp = G3*da_xi_dp + dv_xi_dp*x12
    dtanhsq_xi_dp = -dsech2_xi_dp
    x13 = x5*G3
    dG1_dq = dq_hat_dq*x13
    dtanh_xi_s_dq = x0*dG1_dq
    dresidual_p_dq = dtanh_xi_s_dq - dtanhsq_xi_dq*x7
    dG1_dp = sech2_xi*da_xi_dp + dv_xi_dp*x13
    dtanh_xi_s_dp = x0*dG1_dp
    dresidual_p_dp = dtanh_xi_s_dp + omega_s*sech2_xi*dD_tau_dq + dsech2_xi_dp*x7 - 1
    guard0 = 1 + omega_tau*q_hat_tau - dD_tau_dq
    return ((residual_q, residual_p), ((dresidual_q_dq, dtanhsq_xi_dp), (dresidual_p_dq, dresidual_p_dp)), (guard0, q_hat_tau, q_hat), ((dD_tau_dq, 0), (beta, 0), (dq_hat_dq, 0)))


def _eR_at_omega_xi_0_outputs(xp, q, p, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch eR at omega_xi = 0, its outputs, margins of stability, what must vanish, and
    conjugates.
    """
    x13_2 = beta*omega_tau
    p_hat = p*x13_2
    x0_2 = xp.sqrt(1 - omega_s)
    a_xi = p_hat*x0_2
    q_hat_tau = beta*q
    A_tau = q_hat_tau - beta
    x14 = omega_tau*A_tau
    D_tau = 1 + x14
    x1_2 = 1/D_tau
    c_tau = x1_2*xp.sqrt(1 - omega_tau)
    x2_2 = c_tau**2
    v_tau = q_hat_tau*x2_2
    (tanhsq_tau, sech2_tau, logcosh_tau, G4) = xp.logcosh_means(0, v_tau, (-1, 2, 0, 4))
    x10_2 = x2_2*sech2_tau
    gamma_tau = omega_tau*x1_2
    x9_2 = q_hat_tau*gamma_tau
    x16 = 2*x9_2
    x5_2 = gamma_tau**2
    x6_2 = x2_2*tanhsq_tau
    q_tau = q_hat_tau*x5_2 + x6_2 + x10_2*x16
    x11_2 = beta*alpha
    q_hat = q_tau*x11_2
    v_xi = q_hat + omega_s*(p_hat**2)
    (tanhsq_xi, sech2_xi, G1, logcosh_xi, G4_2) = xp.logcosh_means(a_xi, v_xi, (-1, 2, 1, 0, 4))
    residual_q = tanhsq_xi - q
    tanh_xi_s = x0_2*G1
    residual_p = tanh_xi_s + p_hat*omega_s*sech2_xi - p
    d_tau = x6_2 + gamma_tau*(1 + x9_2) + (1 + x16)*x10_2
    log_value = xp.log(D_tau)
    x7_2 = xp.ratio(1, 2)
    x8_2 = alpha*x7_2
    x15 = x1_2*x8_2
    x17 = q_tau*x8_2
    x18 = q_hat*x7_2
    phi = logcosh_xi + alpha*logcosh_tau + q*x18 + x8_2*x9_2 + q_hat_tau*x17 + x7_2*(p**2)*x13_2 + x14*x15 - x18 - p*p_hat - log_value*x8_2 - A_tau*x15 - q_hat_tau*x17
    moment2_tau_hat = ((1/(1 - beta_hat*omega_tau_hat))**2)*(1 - beta_hat*(omega_tau_hat**2))
    x19 = (beta_hat*sech2_xi)*(moment2_tau_hat*x11_2)
    margin_m = 1 - gamma_tau*x19 - x10_2*x19
    x3_2 = xp.ratio(1, 6)
    x4_2 = xp.ratio(2, 3)
    sech2sq_tau = x4_2*sech2_tau - x3_2*G4
    sech2sq_xi = x4_2*sech2_xi - x3_2*G4_2
    x12_2 = (beta**2)*(alpha*sech2sq_xi)
    margin_replicon = 1 - x5_2*x12_2 - sech2sq_tau*(x2_2**2)*x12_2 - gamma_tau*2*x10_2*x12_2
    d_hat_tau_2 = beta*x7_2
    return ((residual_q, residual_p), {'p': p, 'm': 0, 'q': q, 'd': 1, 'p_tau': 0, 'm_tau': 0, 'q_tau': q_tau, 'd_tau': d_tau, 'omega': xp.nan, 'cosine': 0, 'phi': phi, 'phi_bare': phi, 'energy': xp.nan}, {'m': margin_m, 'replicon': margin_replicon}, (), {'p_hat': p_hat, 'm_hat': 0, 'q_hat': q_hat, 'd_hat': xp.nan, 'p_hat_tau': 0, 'm_hat_tau': 0, 'q_hat_tau': q_hat_tau, 'd_hat_tau': d_hat_tau_2})


def _P_residuals(xp, A_xi, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch P, their Jacobian, what must stay positive, and the gradients of that."""
    D_xi_0 = 1 + A_xi*omega_xi
    x0 = 1/D_xi_0
    x1 = xp.sqrt(1 - omega_xi)
    c_xi_0 = x0*x1
    gamma_xi_0 = omega_xi*x0
    residual_A_xi = gamma_xi_0 + c_xi_0**2 - 1
    x2 = x0**2
    dc_xi_0_dA_xi = -omega_xi*x1*x2
    dgamma_xi_0_dA_xi = -x2*(omega_xi**2)
    dresidual_A_xi_dA_xi = dgamma_xi_0_dA_xi + c_xi_0*2*dc_xi_0_dA_xi
    D_tau_0 = 1 - beta*omega_tau
    return ((residual_A_xi,), ((dresidual_A_xi_dA_xi,),), (D_tau_0, D_xi_0), ((0,), (omega_xi,)))


def _P_outputs(xp, A_xi, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch P, its outputs, margins of stability, what must vanish, and conjugates."""
    D_xi_0 = 1 + A_xi*omega_xi
    x1_2 = 1/D_xi_0
    gamma_xi_0 = omega_xi*x1_2
    c_xi_0 = x1_2*xp.sqrt(1 - omega_xi)
    x3 = c_xi_0**2
    residual_A_xi = gamma_xi_0 + x3 - 1
    x13 = beta*omega_tau
    D_tau_0 = 1 - x13
    x0_2 = 1/D_tau_0
    gamma_tau_0 = omega_tau*x0_2
    c_tau_0 = x0_2*xp.sqrt(1 - omega_tau)
    x2_2 = c_tau_0**2
    d_tau = gamma_tau_0 + x2_2
    omega = d_tau + A_xi/alpha/beta
    log_value = xp.log(D_xi_0)
    log_value_2 = xp.log(D_tau_0)
    x4 = xp.ratio(1, 2)
    x14 = A_xi*x4
    x10 = beta*alpha
    x19 = x4*x10
    phi = x14 + x14*gamma_xi_0 + x0_2*x19 - x4*log_value - x1_2*x14 - alpha*x4*log_value_2 - gamma_tau_0*x19
    margin_p = 1 - gamma_xi_0*x13 - x3*x13
    moment2_tau_hat = ((1/(1 - beta_hat*omega_tau_hat))**2)*(1 - beta_hat*(omega_tau_hat**2))
    x12 = x10*(beta_hat*moment2_tau_hat)
    x17 = gamma_tau_0*x12
    x18 = x2_2*x12
    margin_m = 1 - gamma_xi_0*x17 - x3*x17 - gamma_xi_0*x18 - x3*x18
    x15 = gamma_tau_0*x2_2
    x16 = gamma_xi_0*x3
    x5 = x2_2**2
    x9 = alpha*(beta**2)
    x20 = x5*x9
    x8 = gamma_tau_0**2
    x21 = x8*x9
    x11 = 2*x9
    x22 = x11*x15
    x23 = x11*x16
    x6 = x3**2
    x7 = gamma_xi_0**2
    margin_q = 1 - x6*x20 - x7*x20 - x6*x21 - x7*x21 - x6*x22 - x7*x22 - x5*x23 - x8*x23 - 4*x9*x15*x16
    d_hat_2 = -x14
    d_hat_tau_2 = beta*x4
    return ((residual_A_xi,), {'p': 0, 'm': 0, 'q': 0, 'd': 1, 'p_tau': 0, 'm_tau': 0, 'q_tau': 0, 'd_tau': d_tau, 'omega': omega, 'cosine': 0, 'phi': phi, 'phi_bare': phi, 'energy': xp.nan}, {'p': margin_p, 'm': margin_m, 'q': margin_q, 'replicon': margin_q}, (), {'p_hat': 0, 'm_hat': 0, 'q_hat': 0, 'd_hat': d_hat_2, 'p_hat_tau': 0, 'm_hat_tau': 0, 'q_hat_tau': 0, 'd_hat_tau': d_hat_tau_2})


def _SG_residuals(xp, A_xi, q, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch SG, their Jacobian, what must stay positive, and the gradients of that."""
    D_xi = 1 + A_xi*omega_xi
    x0 = 1/D_xi
    gamma_xi = omega_xi*x0
    q_hat_tau = beta*q
    A_tau = q_hat_tau - beta
    D_tau = 1 + A_tau*omega_tau
    x2 = 1/D_tau
    x3 = xp.sqrt(1 - omega_tau)
    c_tau = x2*x3
    x4 = c_tau**2
    v_tau = q_hat_tau*x4
    (tanhsq_tau, sech2_tau, G4) = xp.logcosh_means(0, v_tau, (-1, 2, 4))
    gamma_tau = omega_tau*x2
    x17 = x4*gamma_tau
    x15 = q_hat_tau*2
    x22 = sech2_tau*x15
    x5 = gamma_tau**2
    q_tau = q_hat_tau*x5 + x4*tanhsq_tau + x17*x22
    x20 = beta*alpha
    q_hat = q_tau*x20
    x1 = xp.sqrt(1 - omega_xi)
    c_xi = x0*x1
    x6 = c_xi**2
    v_xi = q_hat*x6
    (tanhsq_xi, sech2_xi, G4_2) = xp.logcosh_means(0, v_xi, (-1, 2, 4))
    x14 = 2*q_hat
    x8 = gamma_xi*x14
    x25 = 1 + x8
    x18 = x6*x25
    x7 = gamma_xi**2
    x26 = q_hat*x7 + x6*tanhsq_xi
    residual_A_xi = gamma_xi + sech2_xi*x18 + x26 - 1
    x16 = x6*gamma_xi
    x19 = x14*x16
    residual_q = sech2_xi*x19 + x26 - q
    x9 = x0**2
    dc_xi_dA_xi = -omega_xi*x1*x9
    dgamma_xi_dA_xi = -x9*(omega_xi**2)
    dv_xi_dA_xi = c_xi*dc_xi_dA_xi*x14
    x10 = xp.ratio(1, 2)
    x23 = x10*G4_2
    dsech2_xi_dA_xi = dv_xi_dA_xi*x23
    x21 = 2*c_xi
    x11 = tanhsq_xi*x21
    x12 = x6*sech2_xi*x14
    x13 = x6*dsech2_xi_dA_xi
    dresidual_A_xi_dA_xi = dc_xi_dA_xi*(x11 + sech2_xi*x25*x21) + dgamma_xi_dA_xi*(x12 + x25) + dsech2_xi_dA_xi*x18 - x13
    dD_tau_dq = beta*omega_tau
    x24 = dD_tau_dq*(x2**2)
    dc_tau_dq = -x3*x24
    dgamma_tau_dq = -omega_tau*x24
    dv_tau_dq = beta*x4 + c_tau*dc_tau_dq*x15
    dsech2_tau_dq = x10*G4*dv_tau_dq
    dq_tau_dq = beta*(x5 + 2*sech2_tau*x17) + dc_tau_dq*(c_tau*tanhsq_tau*2 + q_hat_tau*c_tau*gamma_tau*sech2_tau*4) + dgamma_tau_dq*(gamma_tau*x15 + x4*x22) + dsech2_tau_dq*x15*x17 - x4*dsech2_tau_dq
    dq_hat_dq = dq_tau_dq*x20
    dv_xi_dq = x6*dq_hat_dq
    dsech2_xi_dq = dv_xi_dq*x23
    x27 = dq_hat_dq*(x7 + 2*sech2_xi*x16) - x6*dsech2_xi_dq
    dresidual_A_xi_dq = dsech2_xi_dq*x18 + x27
    dresidual_q_dA_xi = dc_xi_dA_xi*(x11 + q_hat*c_xi*gamma_xi*sech2_xi*4) + dgamma_xi_dA_xi*(x8 + x12) + dsech2_xi_dA_xi*x19 - x13
    dresidual_q_dq = dsech2_xi_dq*x19 + x27 - 1
    guard0 = 1 + q_hat_tau*omega_tau - dD_tau_dq
    return ((residual_A_xi, residual_q), ((dresidual_A_xi_dA_xi, dresidual_A_xi_dq), (dresidual_q_dA_xi, dresidual_q_dq)), (guard0, q_hat_tau, D_xi, q_hat), ((0, dD_tau_dq), (0, beta), (omega_xi, 0), (0, dq_hat_dq)))


def _SG_outputs(xp, A_xi, q, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch SG, its outputs, margins of stability, what must vanish, and conjugates."""
    D_xi = 1 + A_xi*omega_xi
    x0_2 = 1/D_xi
    gamma_xi = omega_xi*x0_2
    q_hat_tau = beta*q
    A_tau = q_hat_tau - beta
    x27_2 = A_tau*omega_tau
    D_tau = 1 + x27_2
    x1_2 = 1/D_tau
    gamma_tau = omega_tau*x1_2
    x15_2 = q_hat_tau*gamma_tau
    c_tau = x1_2*xp.sqrt(1 - omega_tau)
    x2_2 = c_tau**2
    v_tau = q_hat_tau*x2_2
    (tanhsq_tau, sech2_tau, logcosh_tau, G4) = xp.logcosh_means(0, v_tau, (-1, 2, 0, 4))
    x12_2 = x2_2*sech2_tau
    x21_2 = 2*x12_2
    x5_2 = gamma_tau**2
    x6_2 = x2_2*tanhsq_tau
    q_tau = q_hat_tau*x5_2 + x6_2 + x15_2*x21_2
    x13_2 = beta*alpha
    q_hat = q_tau*x13_2
    c_xi = x0_2*xp.sqrt(1 - omega_xi)
    x7_2 = c_xi**2
    v_xi = q_hat*x7_2
    (tanhsq_xi, sech2_xi, logcosh_xi, G4_2) = xp.logcosh_means(0, v_xi, (-1, 2, 0, 4))
    x11_2 = x7_2*sech2_xi
    x16_2 = 2*gamma_xi
    x8_2 = gamma_xi**2
    x33 = q_hat*x8_2 + x7_2*tanhsq_xi
    residual_A_xi = gamma_xi + (1 + q_hat*x16_2)*x11_2 + x33 - 1
    x25_2 = x11_2*x16_2
    residual_q = q_hat*x25_2 + x33 - q
    d_tau = x6_2 + gamma_tau*(1 + x15_2) + (1 + 2*x15_2)*x12_2
    x30 = 1/alpha/beta
    omega = d_tau + A_xi*x30 - q_hat*x30
    log_value = xp.log(D_xi)
    log_value_2 = xp.log(D_tau)
    x9_2 = xp.ratio(1, 2)
    x14_2 = alpha*x9_2
    x18_2 = A_xi*x9_2
    x22_2 = q_hat*x9_2
    x28 = x1_2*x14_2
    x34 = x18_2 - x22_2
    phi = logcosh_xi + alpha*logcosh_tau + gamma_xi*x22_2 + q*x22_2 + x18_2*gamma_xi + x14_2*x15_2 + q_hat_tau*q_tau*x14_2 + x27_2*x28 + x34 - x9_2*log_value - x0_2*x18_2 - log_value_2*x14_2 - A_tau*x28 - q*x9_2*q_hat
    x26_2 = beta*omega_tau
    margin_p = 1 - gamma_xi*x26_2 - x11_2*x26_2
    moment2_tau_hat = ((1/(1 - beta_hat*omega_tau_hat))**2)*(1 - beta_hat*(omega_tau_hat**2))
    x17_2 = x13_2*(beta_hat*moment2_tau_hat)
    x29 = gamma_tau*x17_2
    x31 = gamma_xi*x12_2
    margin_m = 1 - gamma_xi*x29 - x11_2*x29 - x17_2*x31 - x11_2*x12_2*x17_2
    x10_2 = alpha*(beta**2)
    x19_2 = gamma_tau*x10_2
    x20_2 = x5_2*x10_2
    x3_2 = xp.ratio(1, 6)
    x4_2 = xp.ratio(2, 3)
    sech2sq_xi = x4_2*sech2_xi - x3_2*G4_2
    x23_2 = sech2sq_xi*(x7_2**2)
    sech2sq_tau = x4_2*sech2_tau - x3_2*G4
    x24_2 = x10_2*(sech2sq_tau*(x2_2**2))
    x32 = x19_2*x21_2
    margin_replicon = 1 - x8_2*x20_2 - x8_2*x24_2 - x20_2*x23_2 - x23_2*x24_2 - x8_2*x32 - x20_2*x25_2 - x23_2*x32 - x24_2*x25_2 - 4*x11_2*x19_2*x31
    d_hat_2 = -x34
    d_hat_tau_2 = beta*x9_2
    return ((residual_A_xi, residual_q), {'p': 0, 'm': 0, 'q': q, 'd': 1, 'p_tau': 0, 'm_tau': 0, 'q_tau': q_tau, 'd_tau': d_tau, 'omega': omega, 'cosine': 0, 'phi': phi, 'phi_bare': phi, 'energy': xp.nan}, {'p': margin_p, 'm': margin_m, 'replicon': margin_replicon}, (), {'p_hat': 0, 'm_hat': 0, 'q_hat': q_hat, 'd_hat': d_hat_2, 'p_hat_tau': 0, 'm_hat_tau': 0, 'q_hat_tau': q_hat_tau, 'd_hat_tau': d_hat_tau_2})


def _sR_residuals(xp, A_xi, q, m, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch sR, their Jacobian, what must stay positive, and the gradients of that."""
    D_xi = 1 + A_xi*omega_xi
    x1 = 1/D_xi
    gamma_xi = omega_xi*x1
    x22 = 2*gamma_xi
    q_hat_tau = beta*q
    A_tau = q_hat_tau - beta
    D_tau = 1 + A_tau*omega_tau
    x3 = 1/D_tau
    x4 = xp.sqrt(1 - omega_tau)
    c_tau = x3*x4
    gamma_tau = omega_tau*x3
    x0 = 1/(1 - beta_hat*omega_tau_hat)
    x27 = x0*xp.sqrt(1 - omega_tau_hat)
    dm_hat_tau_dm = xp.sqrt(beta*beta_hat)
    m_hat_tau = m*dm_hat_tau_dm
    x28 = c_tau*m_hat_tau
    a_tau = x27*x28
    x5 = c_tau**2
    x24 = omega_tau_hat*x0
    x6 = m_hat_tau**2
    x7 = q_hat_tau + x6*x24
    v_tau = x5*x7
    (sech2_tau, G1, tanhsq_tau, G4, G3_2) = xp.logcosh_means(a_tau, v_tau, (2, 1, -1, 4, 3))
    tanh_tau_tau_hat = G1*x27
    moment2_tau_hat = (x0**2)*(1 - beta_hat*(omega_tau_hat**2))
    x37 = m_hat_tau*moment2_tau_hat
    x29 = x5*sech2_tau
    x31 = m_hat_tau*x24
    x61 = x29*x31
    m_tau = c_tau*tanh_tau_tau_hat + gamma_tau*x37 + x61
    x36 = dm_hat_tau_dm*alpha
    m_hat = m_tau*x36
    x12 = m_hat**2
    x40 = omega_xi_hat*x12
    x23 = gamma_tau*2
    x39 = tanh_tau_tau_hat*x23
    x46 = x7*x29
    x8 = gamma_tau**2
    x9 = q_hat_tau + x6*moment2_tau_hat
    q_tau = x5*tanhsq_tau + x8*x9 + x28*x39 + x23*x46
    x35 = beta*alpha
    q_hat = q_tau*x35
    x15 = q_hat*x22
    x62 = 1 + x15
    x16 = x22*x40 + x62
    x10 = xp.sqrt(1 - omega_xi_hat)
    x2 = xp.sqrt(1 - omega_xi)
    c_xi = x1*x2
    x30 = c_xi*m_hat
    a_xi = x10*x30
    x11 = c_xi**2
    x13 = q_hat + x40
    v_xi = x11*x13
    (tanhsq_xi, sech2_xi, G1_2, G4_2, G3) = xp.logcosh_means(a_xi, v_xi, (-1, 2, 1, 4, 3))
    x26 = x11*sech2_xi
    tanh_xi_xi_hat = x10*G1_2
    x14 = gamma_xi**2
    x34 = x22*x30
    x66 = (q_hat*x14 + x11*tanhsq_xi) + (x12*x14 + tanh_xi_xi_hat*x34)
    residual_A_xi = gamma_xi + x16*x26 + x66 - 1
    x52 = x13*x26
    residual_q = x22*x52 + x66 - q
    x51 = c_xi*tanh_xi_xi_hat
    x25 = m_hat*omega_xi_hat
    x60 = x25*x26
    residual_m = x51 + m_hat*gamma_xi + x60 - m
    x17 = x1**2
    dc_xi_dA_xi = -omega_xi*x2*x17
    dgamma_xi_dA_xi = -x17*(omega_xi**2)
    da_xi_dA_xi = m_hat*x10*dc_xi_dA_xi
    x33 = 2*c_xi
    dv_xi_dA_xi = x13*dc_xi_dA_xi*x33
    x18 = xp.ratio(1, 2)
    x43 = x18*G4_2
    dsech2_xi_dA_xi = G3*da_xi_dA_xi + dv_xi_dA_xi*x43
    x41 = x11*x16
    x54 = sech2_xi*x33
    x63 = tanhsq_xi*x33 + m_hat*tanh_xi_xi_hat*x22
    x64 = x12*x22 + 2*tanh_xi_xi_hat*x30
    x42 = G3*x18
    dG1_2_dA_xi = sech2_xi*da_xi_dA_xi + dv_xi_dA_xi*x42
    dtanh_xi_xi_hat_dA_xi = x10*dG1_2_dA_xi
    dtanhsq_xi_dA_xi = -dsech2_xi_dA_xi
    x65 = x11*dtanhsq_xi_dA_xi + dtanh_xi_xi_hat_dA_xi*x34
    dresidual_A_xi_dA_xi = dc_xi_dA_xi*(x16*x54 + x63) + dgamma_xi_dA_xi*((2*q_hat + 2*x40)*x26 + x62 + x64) + dsech2_xi_dA_xi*x41 + x65
    dD_tau_dq = beta*omega_tau
    x57 = dD_tau_dq*(x3**2)
    dc_tau_dq = -x4*x57
    dgamma_tau_dq = -omega_tau*x57
    da_tau_dq = m_hat_tau*dc_tau_dq*x27
    x45 = c_tau*x7
    dv_tau_dq = beta*x5 + 2*dc_tau_dq*x45
    x56 = x18*G4
    dsech2_tau_dq = G3_2*da_tau_dq + dv_tau_dq*x56
    x55 = x18*G3_2
    dG1_dq = sech2_tau*da_tau_dq + dv_tau_dq*x55
    dtanh_tau_tau_hat_dq = dG1_dq*x27
    x38 = x5*x31
    x48 = 2*x28
    dm_tau_dq = c_tau*dtanh_tau_tau_hat_dq + dc_tau_dq*(tanh_tau_tau_hat + sech2_tau*x24*x48) + dgamma_tau_dq*x37 + dsech2_tau_dq*x38
    dm_hat_dq = dm_tau_dq*x36
    x50 = c_xi*x10
    da_xi_dq = dm_hat_dq*x50
    dtanhsq_tau_dq = -dsech2_tau_dq
    x47 = gamma_tau*4
    x58 = x23*x28
    x59 = x23*v_tau
    dq_tau_dq = beta*(x8 + x23*x29) + dc_tau_dq*(c_tau*tanhsq_tau*2 + m_hat_tau*x39 + sech2_tau*x45*x47) + dgamma_tau_dq*(x9*x23 + tanh_tau_tau_hat*x48 + 2*x46) + x5*dtanhsq_tau_dq + dtanh_tau_tau_hat_dq*x58 + dsech2_tau_dq*x59
    dq_hat_dq = dq_tau_dq*x35
    x32 = x11*x25
    x49 = 2*x32
    dv_xi_dq = x11*dq_hat_dq + dm_hat_dq*x49
    dsech2_xi_dq = G3*da_xi_dq + dv_xi_dq*x43
    dG1_2_dq = sech2_xi*da_xi_dq + dv_xi_dq*x42
    dtanh_xi_xi_hat_dq = x10*dG1_2_dq
    dtanhsq_xi_dq = -dsech2_xi_dq
    x53 = gamma_xi*4
    x19 = 2*m_hat*x14 + x22*x51 + x53*x60
    x20 = x14 + x22*x26
    x67 = (dm_hat_dq*x19 + dq_hat_dq*x20) + (x11*dtanhsq_xi_dq + dtanh_xi_xi_hat_dq*x34)
    dresidual_A_xi_dq = dsech2_xi_dq*x41 + x67
    da_tau_dm = c_tau*dm_hat_tau_dm*x27
    dv_tau_dm = 2*dm_hat_tau_dm*x38
    dsech2_tau_dm = G3_2*da_tau_dm + dv_tau_dm*x56
    dG1_dm = sech2_tau*da_tau_dm + dv_tau_dm*x55
    dtanh_tau_tau_hat_dm = dG1_dm*x27
    dm_tau_dm = c_tau*dtanh_tau_tau_hat_dm + dm_hat_tau_dm*(gamma_tau*moment2_tau_hat + x24*x29) + dsech2_tau_dm*x38
    dm_hat_dm = dm_tau_dm*x36
    da_xi_dm = dm_hat_dm*x50
    dtanhsq_tau_dm = -dsech2_tau_dm
    dq_tau_dm = dm_hat_tau_dm*(c_tau*x39 + x8*2*x37 + x47*x61) + x5*dtanhsq_tau_dm + dtanh_tau_tau_hat_dm*x58 + dsech2_tau_dm*x59
    dq_hat_dm = dq_tau_dm*x35
    dv_xi_dm = x11*dq_hat_dm + dm_hat_dm*x49
    dsech2_xi_dm = G3*da_xi_dm + dv_xi_dm*x43
    dG1_2_dm = sech2_xi*da_xi_dm + dv_xi_dm*x42
    dtanh_xi_xi_hat_dm = x10*dG1_2_dm
    dtanhsq_xi_dm = -dsech2_xi_dm
    x68 = (x19*dm_hat_dm + x20*dq_hat_dm) + (x11*dtanhsq_xi_dm + dtanh_xi_xi_hat_dm*x34)
    dresidual_A_xi_dm = dsech2_xi_dm*x41 + x68
    x44 = x22*v_xi
    dresidual_q_dA_xi = dc_xi_dA_xi*(c_xi*x13*sech2_xi*x53 + x63) + dgamma_xi_dA_xi*(x15 + 2*x52 + x64) + dsech2_xi_dA_xi*x44 + x65
    dresidual_q_dq = dsech2_xi_dq*x44 + x67 - 1
    dresidual_q_dm = dsech2_xi_dm*x44 + x68
    dresidual_m_dA_xi = c_xi*dtanh_xi_xi_hat_dA_xi + dc_xi_dA_xi*(tanh_xi_xi_hat + x25*x54) + m_hat*dgamma_xi_dA_xi + dsech2_xi_dA_xi*x32
    x21 = gamma_xi + omega_xi_hat*x26
    dresidual_m_dq = c_xi*dtanh_xi_xi_hat_dq + dm_hat_dq*x21 + dsech2_xi_dq*x32
    dresidual_m_dm = c_xi*dtanh_xi_xi_hat_dm + x21*dm_hat_dm + dsech2_xi_dm*x32 - 1
    guard0 = 1 + q_hat_tau*omega_tau - dD_tau_dq
    return ((residual_A_xi, residual_q, residual_m), ((dresidual_A_xi_dA_xi, dresidual_A_xi_dq, dresidual_A_xi_dm), (dresidual_q_dA_xi, dresidual_q_dq, dresidual_q_dm), (dresidual_m_dA_xi, dresidual_m_dq, dresidual_m_dm)), (guard0, q_hat_tau, D_xi, q_hat), ((0, dD_tau_dq, 0), (0, beta, 0), (omega_xi, 0, 0), (0, dq_hat_dq, dq_hat_dm)))


def _sR_outputs(xp, A_xi, q, m, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch sR, its outputs, margins of stability, what must vanish, and conjugates."""
    D_xi = 1 + A_xi*omega_xi
    x2_2 = 1/D_xi
    gamma_xi = omega_xi*x2_2
    q_hat_tau = beta*q
    x1_2 = 1/(1 - beta_hat*omega_tau_hat)
    x33_2 = x1_2*xp.sqrt(1 - omega_tau_hat)
    A_tau = q_hat_tau - beta
    x35_2 = A_tau*omega_tau
    D_tau = 1 + x35_2
    x3_2 = 1/D_tau
    c_tau = x3_2*xp.sqrt(1 - omega_tau)
    x0_2 = xp.sqrt(beta*beta_hat)
    m_hat_tau = m*x0_2
    x37_2 = c_tau*m_hat_tau
    a_tau = x33_2*x37_2
    x4_2 = c_tau**2
    x22_2 = omega_tau_hat*x1_2
    x5_2 = m_hat_tau**2
    x38_2 = x5_2*x22_2
    x6_2 = q_hat_tau + x38_2
    v_tau = x4_2*x6_2
    (sech2_tau, G1, tanhsq_tau, logcosh_tau, G4) = xp.logcosh_means(a_tau, v_tau, (2, 1, -1, 0, 4))
    x19_2 = x4_2*sech2_tau
    gamma_tau = omega_tau*x3_2
    x20_2 = gamma_tau*2
    moment2_tau_hat = (x1_2**2)*(1 - beta_hat*(omega_tau_hat**2))
    x24_2 = x5_2*moment2_tau_hat
    tanh_tau_tau_hat = G1*x33_2
    x45_2 = x4_2*tanhsq_tau + tanh_tau_tau_hat*x20_2*x37_2
    x9_2 = gamma_tau**2
    q_tau = x9_2*(q_hat_tau + x24_2) + x6_2*x19_2*x20_2 + x45_2
    q_hat = beta*alpha*q_tau
    x10_2 = xp.sqrt(1 - omega_xi_hat)
    c_xi = x2_2*xp.sqrt(1 - omega_xi)
    m_tau = c_tau*tanh_tau_tau_hat + m_hat_tau*gamma_tau*moment2_tau_hat + m_hat_tau*x19_2*x22_2
    x26_2 = alpha*m_tau
    m_hat = x0_2*x26_2
    x41_2 = c_xi*m_hat
    a_xi = x10_2*x41_2
    x11_2 = c_xi**2
    x12_2 = m_hat**2
    x42_2 = omega_xi_hat*x12_2
    x13_2 = q_hat + x42_2
    v_xi = x11_2*x13_2
    (tanhsq_xi, sech2_xi, G1_2, logcosh_xi, G4_2) = xp.logcosh_means(a_xi, v_xi, (-1, 2, 1, 0, 4))
    x18_2 = x11_2*sech2_xi
    x21_2 = 2*gamma_xi
    tanh_xi_xi_hat = x10_2*G1_2
    x14_2 = gamma_xi**2
    x47_2 = (q_hat*x14_2 + x11_2*tanhsq_xi) + (x12_2*x14_2 + tanh_xi_xi_hat*x21_2*x41_2)
    residual_A_xi = gamma_xi + (1 + q_hat*x21_2 + x21_2*x42_2)*x18_2 + x47_2 - 1
    x31_2 = x18_2*x21_2
    residual_q = x13_2*x31_2 + x47_2 - q
    residual_m = c_xi*tanh_xi_xi_hat + m_hat*gamma_xi + m_hat*omega_xi_hat*x18_2 - m
    x34_2 = q_hat_tau*gamma_tau
    x39_2 = gamma_tau*x24_2
    d_tau = gamma_tau*(1 + x34_2 + x39_2) + (1 + q_hat_tau*x20_2 + x20_2*x38_2)*x19_2 + x45_2
    x43_2 = 1/alpha/beta
    omega = d_tau + A_xi*x43_2 - q_hat*x43_2
    log_value = xp.log(D_xi)
    log_value_2 = xp.log(D_tau)
    x15_2 = xp.ratio(1, 2)
    x17_2 = alpha*x15_2
    x23_2 = A_xi*x15_2
    x27_2 = q_hat*x15_2
    x36_2 = x3_2*x17_2
    x40_2 = q_tau*x17_2
    x46_2 = x23_2 - x27_2
    phi = logcosh_xi + alpha*logcosh_tau + gamma_xi*x27_2 + x12_2*gamma_xi*x15_2 + q*x27_2 + x23_2*gamma_xi + x17_2*x34_2 + q_hat_tau*x40_2 + x26_2*m_hat_tau + x35_2*x36_2 + x17_2*x39_2 + x46_2 - x15_2*log_value - m*m_hat - x2_2*x23_2 - log_value_2*x17_2 - m_hat_tau*x26_2 - A_tau*x36_2 - q_hat_tau*x40_2
    x32_2 = beta*omega_tau
    margin_p = 1 - gamma_xi*x32_2 - x18_2*x32_2
    x16_2 = alpha*(beta**2)
    x25_2 = x9_2*x16_2
    x7_2 = xp.ratio(1, 6)
    x8_2 = xp.ratio(2, 3)
    sech2sq_xi = x8_2*sech2_xi - x7_2*G4_2
    x28_2 = sech2sq_xi*(x11_2**2)
    x29_2 = x16_2*x19_2
    sech2sq_tau = x8_2*sech2_tau - x7_2*G4
    x30_2 = x16_2*(sech2sq_tau*(x4_2**2))
    x44_2 = x20_2*x29_2
    margin_replicon = 1 - x14_2*x25_2 - x14_2*x30_2 - x25_2*x28_2 - x28_2*x30_2 - x14_2*x44_2 - x25_2*x31_2 - x28_2*x44_2 - x30_2*x31_2 - gamma_tau*gamma_xi*4*x18_2*x29_2
    d_hat_2 = -x46_2
    d_hat_tau_2 = beta*x15_2
    return ((residual_A_xi, residual_q, residual_m), {'p': 0, 'm': m, 'q': q, 'd': 1, 'p_tau': 0, 'm_tau': m_tau, 'q_tau': q_tau, 'd_tau': d_tau, 'omega': omega, 'cosine': m, 'phi': phi, 'phi_bare': phi, 'energy': xp.nan}, {'p': margin_p, 'replicon': margin_replicon}, (), {'p_hat': 0, 'm_hat': m_hat, 'q_hat': q_hat, 'd_hat': d_hat_2, 'p_hat_tau': 0, 'm_hat_tau': m_hat_tau, 'q_hat_tau': q_hat_tau, 'd_hat_tau': d_hat_tau_2})


def _eR_residuals(xp, A_xi, q, p, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch eR, their Jacobian, what must stay positive, and the gradients of that."""
    D_xi = 1 + A_xi*omega_xi
    x0 = 1/D_xi
    gamma_xi = omega_xi*x0
    x15 = 2*gamma_xi
    dD_tau_dq = beta*omega_tau
    p_hat = p*dD_tau_dq
    x8 = p_hat**2
    x23 = omega_s*x8
    q_hat_tau = beta*q
    A_tau = q_hat_tau - beta
    D_tau = 1 + omega_tau*A_tau
    x3 = 1/D_tau
    x4 = xp.sqrt(1 - omega_tau)
    c_tau = x3*x4
    x5 = c_tau**2
    v_tau = q_hat_tau*x5
    (tanhsq_tau, sech2_tau, G4) = xp.logcosh_means(0, v_tau, (-1, 2, 4))
    gamma_tau = omega_tau*x3
    x24 = x5*gamma_tau
    x19 = q_hat_tau*2
    x32 = sech2_tau*x19
    x6 = gamma_tau**2
    q_tau = q_hat_tau*x6 + x5*tanhsq_tau + x24*x32
    x29 = beta*alpha
    q_hat = q_tau*x29
    x11 = q_hat*x15
    x37 = 1 + x11
    x12 = x15*x23 + x37
    x1 = xp.sqrt(1 - omega_xi)
    c_xi = x0*x1
    x17 = c_xi*p_hat
    x2 = xp.sqrt(1 - omega_s)
    a_xi = x2*x17
    x7 = c_xi**2
    x9 = q_hat + x23
    v_xi = x7*x9
    (tanhsq_xi, sech2_xi, G1, G4_2, G3) = xp.logcosh_means(a_xi, v_xi, (-1, 2, 1, 4, 3))
    x16 = x7*sech2_xi
    tanh_xi_s = x2*G1
    x10 = gamma_xi**2
    x21 = x15*x17
    x43 = (q_hat*x10 + x7*tanhsq_xi) + (x8*x10 + tanh_xi_s*x21)
    residual_A_xi = gamma_xi + x12*x16 + x43 - 1
    x33 = x9*x16
    residual_q = x15*x33 + x43 - q
    x30 = c_xi*tanh_xi_s
    x18 = p_hat*omega_s
    x36 = x16*x18
    residual_p = x30 + p_hat*gamma_xi + x36 - p
    x13 = x0**2
    dc_xi_dA_xi = -omega_xi*x1*x13
    dgamma_xi_dA_xi = -x13*(omega_xi**2)
    da_xi_dA_xi = p_hat*x2*dc_xi_dA_xi
    x22 = c_xi*2
    dv_xi_dA_xi = x9*dc_xi_dA_xi*x22
    x14 = xp.ratio(1, 2)
    x27 = x14*G4_2
    dsech2_xi_dA_xi = G3*da_xi_dA_xi + dv_xi_dA_xi*x27
    x25 = x7*x12
    x38 = tanhsq_xi*x22 + p_hat*tanh_xi_s*x15
    x31 = 2*x17
    x39 = x8*x15 + tanh_xi_s*x31
    x26 = G3*x14
    dG1_dA_xi = sech2_xi*da_xi_dA_xi + dv_xi_dA_xi*x26
    dtanh_xi_s_dA_xi = x2*dG1_dA_xi
    dtanhsq_xi_dA_xi = -dsech2_xi_dA_xi
    x40 = x7*dtanhsq_xi_dA_xi + dtanh_xi_s_dA_xi*x21
    dresidual_A_xi_dA_xi = dc_xi_dA_xi*(sech2_xi*x12*x22 + x38) + dgamma_xi_dA_xi*((2*q_hat + 2*x23)*x16 + x37 + x39) + dsech2_xi_dA_xi*x25 + x40
    x35 = dD_tau_dq*(x3**2)
    dc_tau_dq = -x4*x35
    dgamma_tau_dq = -omega_tau*x35
    dv_tau_dq = beta*x5 + c_tau*dc_tau_dq*x19
    dsech2_tau_dq = x14*G4*dv_tau_dq
    dq_tau_dq = beta*(x6 + 2*sech2_tau*x24) + dc_tau_dq*(c_tau*tanhsq_tau*2 + q_hat_tau*c_tau*gamma_tau*sech2_tau*4) + dgamma_tau_dq*(gamma_tau*x19 + x5*x32) + dsech2_tau_dq*x19*x24 - x5*dsech2_tau_dq
    dq_hat_dq = dq_tau_dq*x29
    dv_xi_dq = x7*dq_hat_dq
    dsech2_xi_dq = dv_xi_dq*x27
    dG1_dq = dv_xi_dq*x26
    dtanh_xi_s_dq = x2*dG1_dq
    x41 = dtanh_xi_s_dq*x21 + (dq_hat_dq*(x10 + x15*x16) - x7*dsech2_xi_dq)
    dresidual_A_xi_dq = dsech2_xi_dq*x25 + x41
    da_xi_dp = c_xi*x2*dD_tau_dq
    x20 = x7*x18
    dv_xi_dp = 2*dD_tau_dq*x20
    dsech2_xi_dp = G3*da_xi_dp + dv_xi_dp*x27
    dG1_dp = sech2_xi*da_xi_dp + dv_xi_dp*x26
    dtanh_xi_s_dp = x2*dG1_dp
    dtanhsq_xi_dp = -dsech2_xi_dp
    x34 = gamma_xi*4
    x42 = dtanh_xi_s_dp*x21 + (dD_tau_dq*(p_hat*2*x10 + x15*x30 + x34*x36) + x7*dtanhsq_xi_dp)
    dresidual_A_xi_dp = dsech2_xi_dp*x25 + x42
    x28 = x15*v_xi
    dresidual_q_dA_xi = dc_xi_dA_xi*(c_xi*x9*sech2_xi*x34 + x38) + dgamma_xi_dA_xi*(x11 + 2*x33 + x39) + dsech2_xi_dA_xi*x28 + x40
    dresidual_q_dq = dsech2_xi_dq*x28 + x41 - 1
    dresidual_q_dp = dsech2_xi_dp*x28 + x42
    dresidual_p_dA_xi = c_xi*dtanh_xi_s_dA_xi + dc_xi_dA_xi*(tanh_xi_s + omega_s*sech2_xi*x31) + p_hat*dgamma_xi_dA_xi + dsech2_xi_dA_xi*x20
    dresidual_p_dq = c_xi*dtanh_xi_s_dq + dsech2_xi_dq*x20
    dresidual_p_dp = c_xi*dtanh_xi_s_dp + dD_tau_dq*(gamma_xi + omega_s*x16) + dsech2_xi_dp*x20 - 1
    guard0 = 1 + omega_tau*q_hat_tau - dD_tau_dq
    return ((residual_A_xi, residual_q, residual_p), ((dresidual_A_xi_dA_xi, dresidual_A_xi_dq, dresidual_A_xi_dp), (dresidual_q_dA_xi, dresidual_q_dq, dresidual_q_dp), (dresidual_p_dA_xi, dresidual_p_dq, dresidual_p_dp)), (guard0, q_hat_tau, D_xi, q_hat), ((0, dD_tau_dq, 0), (0, beta, 0), (omega_xi, 0, 0), (0, dq_hat_dq, 0)))


def _eR_outputs(xp, A_xi, q, p, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch eR, its outputs, margins of stability, what must vanish, and conjugates."""
    D_xi = 1 + A_xi*omega_xi
    x0_2 = 1/D_xi
    gamma_xi = omega_xi*x0_2
    q_hat_tau = beta*q
    A_tau = q_hat_tau - beta
    x30_2 = omega_tau*A_tau
    D_tau = 1 + x30_2
    x2_2 = 1/D_tau
    gamma_tau = omega_tau*x2_2
    x19_2 = q_hat_tau*gamma_tau
    c_tau = x2_2*xp.sqrt(1 - omega_tau)
    x3_2 = c_tau**2
    v_tau = q_hat_tau*x3_2
    (tanhsq_tau, sech2_tau, logcosh_tau, G4) = xp.logcosh_means(0, v_tau, (-1, 2, 0, 4))
    x15_2 = x3_2*sech2_tau
    x24_2 = 2*x15_2
    x6_2 = gamma_tau**2
    x7_2 = x3_2*tanhsq_tau
    q_tau = q_hat_tau*x6_2 + x7_2 + x19_2*x24_2
    x16_2 = beta*alpha
    q_hat = q_tau*x16_2
    x1_2 = xp.sqrt(1 - omega_s)
    c_xi = x0_2*xp.sqrt(1 - omega_xi)
    x29_2 = beta*omega_tau
    p_hat = p*x29_2
    x31_2 = c_xi*p_hat
    a_xi = x1_2*x31_2
    x9_2 = p_hat**2
    x32_2 = omega_s*x9_2
    x10_2 = q_hat + x32_2
    x8_2 = c_xi**2
    v_xi = x8_2*x10_2
    (tanhsq_xi, sech2_xi, G1, logcosh_xi, G4_2) = xp.logcosh_means(a_xi, v_xi, (-1, 2, 1, 0, 4))
    x14_2 = x8_2*sech2_xi
    x17_2 = 2*gamma_xi
    tanh_xi_s = x1_2*G1
    x11_2 = gamma_xi**2
    x39_2 = (q_hat*x11_2 + x8_2*tanhsq_xi) + (x9_2*x11_2 + tanh_xi_s*x17_2*x31_2)
    residual_A_xi = gamma_xi + (1 + q_hat*x17_2 + x17_2*x32_2)*x14_2 + x39_2 - 1
    x28_2 = x14_2*x17_2
    residual_q = x10_2*x28_2 + x39_2 - q
    residual_p = c_xi*tanh_xi_s + p_hat*gamma_xi + p_hat*omega_s*x14_2 - p
    d_tau = x7_2 + gamma_tau*(1 + x19_2) + (1 + 2*x19_2)*x15_2
    x35_2 = 1/alpha/beta
    omega = d_tau + A_xi*x35_2 - q_hat*x35_2
    log_value = xp.log(D_xi)
    log_value_2 = xp.log(D_tau)
    x12_2 = xp.ratio(1, 2)
    x18_2 = alpha*x12_2
    x21_2 = A_xi*x12_2
    x25_2 = q_hat*x12_2
    x33_2 = x2_2*x18_2
    x38_2 = x21_2 - x25_2
    phi = logcosh_xi + alpha*logcosh_tau + gamma_xi*x25_2 + x9_2*gamma_xi*x12_2 + q*x25_2 + x21_2*gamma_xi + x18_2*x19_2 + q_hat_tau*q_tau*x18_2 + x12_2*(p**2)*x29_2 + x30_2*x33_2 + x38_2 - x12_2*log_value - p*p_hat - x0_2*x21_2 - log_value_2*x18_2 - A_tau*x33_2 - q*x12_2*q_hat
    moment2_tau_hat = ((1/(1 - beta_hat*omega_tau_hat))**2)*(1 - beta_hat*(omega_tau_hat**2))
    x20_2 = x16_2*(beta_hat*moment2_tau_hat)
    x34_2 = gamma_tau*x20_2
    x36_2 = gamma_xi*x15_2
    margin_m = 1 - gamma_xi*x34_2 - x14_2*x34_2 - x20_2*x36_2 - x14_2*x15_2*x20_2
    x13_2 = alpha*(beta**2)
    x22_2 = gamma_tau*x13_2
    x23_2 = x6_2*x13_2
    x4_2 = xp.ratio(1, 6)
    x5_2 = xp.ratio(2, 3)
    sech2sq_xi = x5_2*sech2_xi - x4_2*G4_2
    x26_2 = sech2sq_xi*(x8_2**2)
    sech2sq_tau = x5_2*sech2_tau - x4_2*G4
    x27_2 = x13_2*(sech2sq_tau*(x3_2**2))
    x37_2 = x22_2*x24_2
    margin_replicon = 1 - x11_2*x23_2 - x11_2*x27_2 - x23_2*x26_2 - x26_2*x27_2 - x11_2*x37_2 - x23_2*x28_2 - x26_2*x37_2 - x27_2*x28_2 - 4*x14_2*x22_2*x36_2
    d_hat_2 = -x38_2
    d_hat_tau_2 = beta*x12_2
    return ((residual_A_xi, residual_q, residual_p), {'p': p, 'm': 0, 'q': q, 'd': 1, 'p_tau': 0, 'm_tau': 0, 'q_tau': q_tau, 'd_tau': d_tau, 'omega': omega, 'cosine': 0, 'phi': phi, 'phi_bare': phi, 'energy': xp.nan}, {'m': margin_m, 'replicon': margin_replicon}, (), {'p_hat': p_hat, 'm_hat': 0, 'q_hat': q_hat, 'd_hat': d_hat_2, 'p_hat_tau': 0, 'm_hat_tau': 0, 'q_hat_tau': q_hat_tau, 'd_hat_tau': d_hat_tau_2})


solver = Solver(
    name='rbm_spherical',
    fingerprint='7b99d5fe90482d06',
    parameters=(
        Parameter('alpha', '0', 'inf'),
        Parameter('beta', '0', 'inf', inverse='T'),
        Parameter('beta_hat', '0', 'inf', inverse='T_hat'),
        Parameter('omega_xi', '0', '1', default='0'),
        Parameter('omega_tau', '0', '1', default='0'),
        Parameter('omega_xi_hat', '0', '1', default='0'),
        Parameter('omega_tau_hat', '0', '1', default='0'),
        Parameter('omega_s', '0', '1', default='0'),
    ),
    outputs=('p', 'm', 'q', 'd', 'p_tau', 'm_tau', 'q_tau', 'd_tau', 'omega', 'cosine', 'phi', 'phi_bare', 'energy'),
    formulas=Formulas(('p', 'm', 'q', 'd', 'p_tau', 'm_tau', 'q_tau', 'd_tau', 'omega'), _free_energy, _equations, _jacobian, {'q': _expansion_q, 'm': _expansion_m}),
    requirements=(
        Requirement(_prior_of_tau_hat_exists, 'the prior of tau_hat exists only where -beta_hat*omega_tau_hat + 1 > 0', ('beta_hat', 'omega_tau_hat')),
    ),
    branches=(
        Branch('P', held=('p', 'm', 'q')),
        Branch('SG', 'q', ('P',), held=('p', 'm')),
        Branch('sR', 'm', ('SG', 'P'), held=('p',)),
        Branch('eR', 'p', ('SG', 'P'), held=('m',)),
    ),
    lines=(
        Line('P-SG', 'instability', 'P', 'q', (), ()),
        Line('P-sR', 'instability', 'P', 'm', (), ()),
        Line('triple', 'meeting', '', '', ('P-SG', 'P-sR'), ('alpha', 'T')),
        Line('SG-sR', 'instability', 'SG', 'm', (), ()),
        Line('eR-spinodal', 'spinodal', 'eR', '', (), ()),
        Line('eR-coexistence', 'coexistence', 'eR', '', (), ()),
        Line('AT', 'replicon', 'sR', '', (), ()),
    ),
    regimes=(
        Regime({'omega_xi': '0', 'omega_tau': '0', 'beta': 'inf'}, {
            'SG': System(_SG_at_zero_T_omega_xi_0_omega_tau_0_residuals, _SG_at_zero_T_omega_xi_0_omega_tau_0_outputs, starts={}, lead=False, strict=()),
            'sR': System(_sR_at_zero_T_omega_xi_0_omega_tau_0_residuals, _sR_at_zero_T_omega_xi_0_omega_tau_0_outputs, starts={'m': 1.0}, lead=True, strict=()),
        }),
        Regime({'omega_xi': '0', 'beta': 'inf'}, {
            'SG': System(_SG_at_zero_T_omega_xi_0_residuals, _SG_at_zero_T_omega_xi_0_outputs, starts={'C': 0.0}, lead=False, strict=(True, False)),
            'sR': System(_sR_at_zero_T_omega_xi_0_residuals, _sR_at_zero_T_omega_xi_0_outputs, starts={'C': 0.0, 'm': 1.0}, lead=True, strict=(True, False)),
            'eR': System(_eR_at_zero_T_omega_xi_0_residuals, _eR_at_zero_T_omega_xi_0_outputs, starts={'C': 0.0, 'p': 1.0}, lead=True, strict=(True, False)),
        }),
        Regime({'omega_tau': '0', 'beta': 'inf'}, {
            'SG': System(_SG_at_zero_T_omega_tau_0_residuals, _SG_at_zero_T_omega_tau_0_outputs, starts={'w': 1.0}, lead=False, strict=(True,), implicit=('w',)),
            'sR': System(_sR_at_zero_T_omega_tau_0_residuals, _sR_at_zero_T_omega_tau_0_outputs, starts={'w': 1.0, 'm': 1.0}, lead=True, strict=(True,), implicit=('w',)),
        }),
        Regime({'beta': 'inf'}, {
            'SG': System(_SG_at_zero_T_residuals, _SG_at_zero_T_outputs, starts={'w': 1.0}, lead=False, strict=(True, True, False), implicit=('w',)),
            'sR': System(_sR_at_zero_T_residuals, _sR_at_zero_T_outputs, starts={'w': 1.0, 'm': 1.0}, lead=True, strict=(True, True, False), implicit=('w',)),
        }),
        Regime({'omega_xi': '0'}, {
            'P': System(_P_at_omega_xi_0_residuals, _P_at_omega_xi_0_outputs, starts={}, lead=False, strict=(True,)),
            'SG': System(_SG_at_omega_xi_0_residuals, _SG_at_omega_xi_0_outputs, starts={'q': 1.0}, lead=True, strict=(True, False, False), switches=('beta',)),
            'sR': System(_sR_at_omega_xi_0_residuals, _sR_at_omega_xi_0_outputs, starts={'q': 1.0, 'm': 1.0}, lead=True, strict=(True, False, False)),
            'eR': System(_eR_at_omega_xi_0_residuals, _eR_at_omega_xi_0_outputs, starts={'q': 1.0, 'p': 1.0}, lead=True, strict=(True, False, False), switches=('beta', 'omega_tau')),
        }),
        Regime({}, {
            'P': System(_P_residuals, _P_outputs, starts={'A_xi': 1.0}, lead=False, strict=(True, True), implicit=('A_xi',)),
            'SG': System(_SG_residuals, _SG_outputs, starts={'A_xi': 1.0, 'q': 1.0}, lead=True, strict=(True, False, True, False), implicit=('A_xi',), switches=('beta',)),
            'sR': System(_sR_residuals, _sR_outputs, starts={'A_xi': 1.0, 'q': 1.0, 'm': 1.0}, lead=True, strict=(True, False, True, False), implicit=('A_xi',)),
            'eR': System(_eR_residuals, _eR_outputs, starts={'A_xi': 1.0, 'q': 1.0, 'p': 1.0}, lead=True, strict=(True, False, True, False), implicit=('A_xi',), switches=('beta', 'omega_tau')),
        }),
    ),
    example={'alpha': '2', 'T': '3/10', 'beta_hat': '4/5', 'omega_tau': '3/5', 'omega_xi': '1/20'},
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
# free energy := alpha**2*beta*p_tau**2*TailVariance(xi)/2 + alpha*beta*d*d_tau/2 - alpha*beta*omega*(d - 1)/2 - alpha*beta*q*q_tau/2 - alpha*d_hat_tau*d_tau + alpha*m*m_tau*sqrt(beta*beta_hat) - alpha*m_hat_tau*m_tau - alpha*p_hat_tau*p_tau + alpha*q_hat_tau*q_tau/2 + alpha*E[K0_tau(-2*d_hat_tau + q_hat_tau, m_hat_tau*tau_hat + p_hat_tau*s + sqrt(q_hat_tau)*z)]_(s, tau_hat, z) + beta*p**2*TailVariance(tau)/2 - d*d_hat - m*m_hat - p*p_hat + q*q_hat/2 + E[K0_xi(-2*d_hat + q_hat, m_hat*xi_hat + p_hat*s + sqrt(q_hat)*z)]_(s, xi_hat, z)
# parameter alpha := [0, oo]
# parameter beta := [0, oo], inverse T
# parameter beta_hat := [0, oo], inverse T_hat
# parameter omega_xi := [0, 1], default 0
# parameter omega_tau := [0, 1], default 0
# parameter omega_xi_hat := [0, 1], default 0
# parameter omega_tau_hat := [0, 1], default 0
# parameter omega_s := [0, 1], default 0
# prior of xi := mixture((1/2, sqrt(1 - omega_xi), omega_xi), (1/2, -sqrt(1 - omega_xi), omega_xi))
# prior of tau := mixture((1/2, sqrt(1 - omega_tau), omega_tau), (1/2, -sqrt(1 - omega_tau), omega_tau))
# prior of xi_hat := mixture((1/2, sqrt(1 - omega_xi_hat), omega_xi_hat), (1/2, -sqrt(1 - omega_xi_hat), omega_xi_hat))
# prior of tau_hat := mixture((1/2, sqrt(1 - omega_tau_hat)/(-beta_hat*omega_tau_hat + 1), omega_tau_hat/(-beta_hat*omega_tau_hat + 1)), (1/2, -sqrt(1 - omega_tau_hat)/(-beta_hat*omega_tau_hat + 1), omega_tau_hat/(-beta_hat*omega_tau_hat + 1)))
# prior of s := mixture((1/2, sqrt(1 - omega_s), omega_s), (1/2, -sqrt(1 - omega_s), omega_s))
# prior of z := mixture((1, 0, 1))
# equation for p_hat := beta*omega_tau*p
# equation for m_hat := alpha*m_tau*sqrt(beta*beta_hat)
# equation for q_hat := alpha*beta*q_tau
# equation for d_hat := alpha*beta*(d_tau - omega)/2
# equation for p_hat_tau := alpha*beta*omega_xi*p_tau
# equation for m_hat_tau := m*sqrt(beta*beta_hat)
# equation for q_hat_tau := beta*q
# equation for d_hat_tau := beta*d/2
# equation for p := E[s*K1_xi(-2*d_hat + q_hat, m_hat*xi_hat + p_hat*s + sqrt(q_hat)*z)]_(s, xi_hat, z)
# equation for m := E[xi_hat*K1_xi(-2*d_hat + q_hat, m_hat*xi_hat + p_hat*s + sqrt(q_hat)*z)]_(s, xi_hat, z)
# equation for q := E[K1_xi(-2*d_hat + q_hat, m_hat*xi_hat + p_hat*s + sqrt(q_hat)*z)**2]_(s, xi_hat, z)
# equation for d := E[K1_xi(-2*d_hat + q_hat, m_hat*xi_hat + p_hat*s + sqrt(q_hat)*z)**2]_(s, xi_hat, z) + E[K2_xi(-2*d_hat + q_hat, m_hat*xi_hat + p_hat*s + sqrt(q_hat)*z)]_(s, xi_hat, z)
# equation for p_tau := E[s*K1_tau(-2*d_hat_tau + q_hat_tau, m_hat_tau*tau_hat + p_hat_tau*s + sqrt(q_hat_tau)*z)]_(s, tau_hat, z)
# equation for m_tau := E[tau_hat*K1_tau(-2*d_hat_tau + q_hat_tau, m_hat_tau*tau_hat + p_hat_tau*s + sqrt(q_hat_tau)*z)]_(s, tau_hat, z)
# equation for q_tau := E[K1_tau(-2*d_hat_tau + q_hat_tau, m_hat_tau*tau_hat + p_hat_tau*s + sqrt(q_hat_tau)*z)**2]_(s, tau_hat, z)
# equation for d_tau := E[K1_tau(-2*d_hat_tau + q_hat_tau, m_hat_tau*tau_hat + p_hat_tau*s + sqrt(q_hat_tau)*z)**2]_(s, tau_hat, z) + E[K2_tau(-2*d_hat_tau + q_hat_tau, m_hat_tau*tau_hat + p_hat_tau*s + sqrt(q_hat_tau)*z)]_(s, tau_hat, z)
# constraint of omega := alpha*beta*(1 - d)/2
# output cosine := m/sqrt(d)
# branch P := vanishing(p, m, q)
# branch SG := vanishing(p, m)
# branch sR := vanishing(p)
# branch eR := vanishing(m)
# line P-SG := instability P q [8a9d126e6ad5]
# line P-sR := instability P m [8bef95b35180]
# line triple := meeting P-SG P-sR [77f6eb773d05]
# line SG-sR := instability SG m [12c137f13703]
# line eR-spinodal := spinodal eR [c1a69fff3227]
# line eR-coexistence := coexistence eR [11f29b647f2f]
# line AT := replicon sR [658b418eb3e7]
