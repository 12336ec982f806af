# Written by rbmsym. Do not edit: change the model file and derive it again.
# source: derivations/rbm_sparse.py
# fingerprint: 50b720c8c92dc449
# format: 1
# remake: rbmsym derive rbm_sparse
"""A solver for one replica free energy: solve, line, free_energy, equations, jacobian, expansion.

Each function below works on NumPy arrays of float64 or of any precision, whichever `xp` provides. Gn is
the Gaussian mean of the n-th derivative of log cosh, Kn a unit's n-th cumulant, dA_dB a derivative, and
x0, x1, ... are common subexpressions. The equations come first. Each branch then has its own reduced form of
them, in the fewest unknowns, and another at zero temperature or where a unit turns binary.
"""

from rbmsym.format1 import Branch, Formulas, Line, Parameter, Regime, Requirement, Solver, System


def _equations(xp, p, m, q, d, p_tau, m_tau, q_tau, d_tau, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The right-hand sides of the stationary conditions, as `rbmsym show --part explicit` prints them."""
    d_tau_0 = (1 - beta*omega_tau**2*d)/(1 - beta*omega_tau*d)**2
    A_xi = alpha*beta*(d_tau_0 - d_tau + q_tau)
    # h = beta*omega_tau*sqrt(1 - omega_s)*p*eps_s + sqrt(alpha*beta*q_tau
    #     + beta^2*omega_s*omega_tau^2*p^2 + alpha^2*beta*beta_hat*m_tau^2/rho_hat)*z
    # K2_xi = E_{eps_s,z}[K_xi_2(A_xi, h)]
    # h_2 = sqrt(alpha*beta*q_tau + beta^2*omega_s*omega_tau^2*p^2)*z
    #       + beta*omega_tau*sqrt(1 - omega_s)*p*eps_s
    # K2_xi_2 = E_{eps_s,z}[K_xi_2(A_xi, h_2)]
    (K2_xi, K2_xi_2, average_value, average_value_2, average_value_3, average_value_4) = xp.sign_means(_equations_at_eps_s, 1, (A_xi, alpha, beta, beta_hat, m_tau, omega_s, omega_tau, p, q_tau, rho, rho_hat))
    gamma_tau = omega_tau/(1 + beta*omega_tau*(q - d))
    c_tau = xp.sqrt(1 - omega_tau)/(1 + beta*omega_tau*(q - d))
    # h_tau = c_tau*(sqrt(beta*q + alpha^2*beta^2*omega_s*p_tau^2/rho^2
    #         + beta*beta_hat*omega_tau_hat*m^2/(1 - beta_hat*omega_tau_hat))*z
    #         + alpha*beta*sqrt(1 - omega_s)*p_tau*eps_s/rho
    #         + sqrt(beta*beta_hat)*sqrt(1 - omega_tau_hat)*m*eps_tau_hat/(1 - beta_hat*omega_tau_hat))
    # one_minus_q_bar_tau = E_{eps_s,eps_tau_hat,z}[sech(h_tau)^2]
    # p_bar_tau = E_{eps_s,eps_tau_hat,z}[eps_s*tanh(h_tau)]
    # m_bar_tau = E_{eps_s,eps_tau_hat,z}[eps_tau_hat*tanh(h_tau)]
    # q_bar_tau = E_{eps_s,eps_tau_hat,z}[tanh(h_tau)^2]
    (one_minus_q_bar_tau, p_bar_tau, m_bar_tau, q_bar_tau) = xp.sign_means(_equations_at_eps_s_eps_tau_hat, 2, (alpha, beta, beta_hat, c_tau, m, omega_s, omega_tau_hat, p_tau, q, rho))
    d_tau_hat = (1 - beta_hat*omega_tau_hat**2)/(1 - beta_hat*omega_tau_hat)**2
    # new_p = rho_hat*sqrt(1 - omega_s)*E_{eps_s,z}[eps_s*K_xi_1(A_xi, h)]
    #         + sqrt(1 - omega_s)*(1 - rho_hat)*E_{eps_s,z}[eps_s*K_xi_1(A_xi, h_2)]
    #         + beta*omega_s*omega_tau*rho_hat*K2_xi*p + beta*omega_s*omega_tau*K2_xi_2*p*(1 - rho_hat)
    new_p = (rho_hat*xp.sqrt(1 - omega_s)*average_value_3 + xp.sqrt(1 - omega_s)*average_value_4*(1 - rho_hat)
             + beta*omega_s*omega_tau*rho_hat*K2_xi*p + beta*omega_s*omega_tau*K2_xi_2*p*(1 - rho_hat))
    new_m = alpha*xp.sqrt(beta*beta_hat)*K2_xi*m_tau
    # new_q = rho_hat*E_{eps_s,z}[K_xi_1(A_xi, h)^2] + (1 - rho_hat)*E_{eps_s,z}[K_xi_1(A_xi, h_2)^2]
    new_q = rho_hat*average_value + average_value_2*(1 - rho_hat)
    new_d = new_q + rho_hat*K2_xi + K2_xi_2*(1 - rho_hat)
    new_p_tau = (xp.sqrt(1 - omega_s)*c_tau*p_bar_tau + alpha*beta*gamma_tau*p_tau/rho
                 + alpha*beta*omega_s*c_tau**2*one_minus_q_bar_tau*p_tau/rho)
    new_m_tau = (gamma_tau*xp.sqrt(beta*beta_hat)*d_tau_hat*m
                 + xp.sqrt(1 - omega_tau_hat)*c_tau*m_bar_tau/(1 - beta_hat*omega_tau_hat)
                 + omega_tau_hat*xp.sqrt(beta*beta_hat)*c_tau**2*m*one_minus_q_bar_tau/(1 - beta_hat*omega_tau_hat))
    new_q_tau = (c_tau**2*q_bar_tau
                 + gamma_tau**2*(beta*q + alpha**2*beta**2*p_tau**2/rho**2 + beta*beta_hat*d_tau_hat*m**2)
                 + 2*gamma_tau*c_tau**2*one_minus_q_bar_tau*(beta*q + alpha**2*beta**2*omega_s*p_tau**2/rho**2
                 + beta*beta_hat*omega_tau_hat*m**2/(1 - beta_hat*omega_tau_hat))
                 + 2*alpha*beta*gamma_tau*xp.sqrt(1 - omega_s)*c_tau*p_bar_tau*p_tau/rho
                 + 2*gamma_tau*xp.sqrt(beta*beta_hat)*xp.sqrt(1 - omega_tau_hat)*c_tau*m*m_bar_tau
                 /(1 - beta_hat*omega_tau_hat))
    new_d_tau = gamma_tau + new_q_tau + c_tau**2*one_minus_q_bar_tau
    return {'p': new_p, 'm': new_m, 'q': new_q, 'd': new_d, 'p_tau': new_p_tau, 'm_tau': new_m_tau, 'q_tau': new_q_tau, 'd_tau': new_d_tau}


def _equations_at_eps_s_eps_tau_hat(xp, eps_s, eps_tau_hat, alpha, beta, beta_hat, c_tau, m, omega_s, omega_tau_hat, p_tau, q, rho):
    """The means over the field, at given eps_s and eps_tau_hat."""
    centre = (c_tau*(alpha*beta*eps_s*xp.sqrt(1 - omega_s)*p_tau/rho
              + eps_tau_hat*xp.sqrt(beta*beta_hat)*xp.sqrt(1 - omega_tau_hat)*m/(1 - beta_hat*omega_tau_hat)))
    variance = (c_tau**2*(beta*q + alpha**2*beta**2*omega_s*p_tau**2/rho**2
                + beta*beta_hat*omega_tau_hat*m**2/(1 - beta_hat*omega_tau_hat)))
    (term, G1, term_4) = xp.logcosh_means(centre, variance, (2, 1, -1))
    term_2 = eps_s*G1
    term_3 = eps_tau_hat*G1
    return (term, term_2, term_3, term_4)


def _K2_K1_of_xi(xp, A, h, rho):
    """Derivatives [2, 1] in h of log E exp(-A xi²/2 + h xi)."""
    x0 = 1/rho
    D = 1 + A*x0
    gamma = x0/D
    darg_3_dh = gamma*h
    arg = 1 - rho
    arg_2 = xp.log(arg)
    log_value = xp.log(D)
    log_value_2 = xp.log(rho)
    x1 = xp.ratio(1, 2)
    arg_3 = log_value_2 + x1*gamma*(h**2) - x1*log_value
    arg_4 = arg_3 - arg_2
    sigmoid_value = xp.sigmoid(arg_4)
    dK0_dh = darg_3_dh*sigmoid_value
    sigmoid_value_2 = xp.sigmoid(-arg_4)
    dsigmoid_value_dh = sigmoid_value_2*dK0_dh
    ddK0_dh_dh = darg_3_dh*dsigmoid_value_dh + gamma*sigmoid_value
    return (ddK0_dh_dh, dK0_dh)


def _equations_integrands_xi(xp, field, A_xi, rho):
    """The integrands at a field: K2_xi, K1_xi^2, K1_xi."""
    (term, K1_xi) = _K2_K1_of_xi(xp, A_xi, field, rho)
    term_2 = K1_xi**2
    return (term, term_2, K1_xi)


def _equations_at_eps_s(xp, eps_s, A_xi, alpha, beta, beta_hat, m_tau, omega_s, omega_tau, p, q_tau, rho, rho_hat):
    """The means over the field, at given eps_s."""
    centre = beta*eps_s*omega_tau*xp.sqrt(1 - omega_s)*p
    variance = alpha*beta*q_tau + beta**2*omega_s*omega_tau**2*p**2 + alpha**2*beta*beta_hat*m_tau**2/rho_hat
    (term, term_3, mean_value) = xp.means(_equations_integrands_xi, centre, variance, (A_xi, rho), ((xp.log(1 + A_xi/rho)/2 - xp.log(rho) + xp.log(1 - rho), 0, -1/(2*rho*(1 + A_xi/rho))),), parities=(1, 1, -1))
    variance_2 = alpha*beta*q_tau + beta**2*omega_s*omega_tau**2*p**2
    (term_2, term_4, mean_value_2) = xp.means(_equations_integrands_xi, centre, variance_2, (A_xi, rho), ((xp.log(1 + A_xi/rho)/2 - xp.log(rho) + xp.log(1 - rho), 0, -1/(2*rho*(1 + A_xi/rho))),), parities=(1, 1, -1))
    term_5 = eps_s*mean_value
    term_6 = eps_s*mean_value_2
    return (term, term_2, term_3, term_4, term_5, term_6)


def _free_energy(xp, p, m, q, d, p_tau, m_tau, q_tau, d_tau, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """-βf: bare, and its normalization."""
    x14 = beta*d
    x2 = xp.ratio(1, 2)
    d_hat_tau = x2*x14
    q_hat_tau = beta*q
    A_tau = q_hat_tau - 2*d_hat_tau
    A_tau_0 = -x14
    D_tau_0 = 1 + omega_tau*A_tau_0
    x5 = 1/D_tau_0
    x6 = omega_tau - 1
    x7 = xp.sqrt(-x6)
    c_tau_0 = x5*x7
    gamma_tau_0 = omega_tau*x5
    x13 = alpha*x2
    d_hat = beta*(d_tau - gamma_tau_0 - c_tau_0**2)*x13
    x18 = beta*alpha
    q_hat = q_tau*x18
    A_xi = q_hat - 2*d_hat
    x17 = beta*omega_tau
    p_hat = p*x17
    x4 = xp.sqrt(1 - omega_s)
    a_xi = p_hat*x4
    x0 = xp.sqrt(beta*beta_hat)
    x15 = alpha*m_tau
    m_hat = x0*x15
    v_xi = q_hat + omega_s*(p_hat**2)
    v_xi_2 = (m_hat**2)/rho_hat + v_xi
    (mean_value,) = xp.means(_free_energy_integrands_xi, a_xi, v_xi_2, (A_xi, rho), ((xp.log(1 + A_xi/rho)/2 - xp.log(rho) + xp.log(1 - rho), 0, -1/(2*rho*(1 + A_xi/rho))),), parities=(1,))
    (mean_value_2,) = xp.means(_free_energy_integrands_xi, a_xi, v_xi, (A_xi, rho), ((xp.log(1 + A_xi/rho)/2 - xp.log(rho) + xp.log(1 - rho), 0, -1/(2*rho*(1 + A_xi/rho))),), parities=(1,))
    K0_xi = rho_hat*mean_value + mean_value_2*(1 - rho_hat)
    x19 = omega_tau*A_tau
    D_tau = 1 + x19
    log_value = xp.log(D_tau)
    x8 = 1/D_tau
    c_tau = x7*x8
    m_hat_tau = x0*m
    x3 = 1/(1 - beta_hat*omega_tau_hat)
    x10 = x3*m_hat_tau*xp.sqrt(1 - omega_tau_hat)
    x1 = 1/rho
    p_hat_tau = p_tau*x1*x18
    x9 = x4*p_hat_tau
    a_tau = c_tau*(x9 + x10)
    x11 = p_hat_tau**2
    x12 = m_hat_tau**2
    v_tau = (c_tau**2)*(q_hat_tau + omega_s*x11 + omega_tau_hat*x3*x12)
    (G0,) = xp.logcosh_means(a_tau, v_tau, (0,))
    a_tau_2 = c_tau*(x9 - x10)
    (G0_2,) = xp.logcosh_means(a_tau_2, v_tau, (0,))
    logcosh_tau = x2*G0 + x2*G0_2
    moment2_tau_hat = (x3**2)*(1 - beta_hat*(omega_tau_hat**2))
    gamma_tau = omega_tau*x8
    x16 = gamma_tau*x13
    x20 = q_tau*x13
    x21 = x8*x13
    phi_bare = K0_xi + alpha*logcosh_tau + q*x2*q_hat + q_hat_tau*x16 + x11*x16 + q_hat_tau*x20 + x2*(p**2)*x17 + x15*m_hat_tau + x19*x21 + d_tau*x13*x14 + x12*moment2_tau_hat*x16 + beta*x1*x2*(alpha**2)*(p_tau**2) - d*d_hat - m*m_hat - p*p_hat - log_value*x13 - alpha*d_hat_tau*d_tau - m_hat_tau*x15 - alpha*p_tau*p_hat_tau - A_tau*x21 - q_hat_tau*x20
    arg = 1 - omega_tau*x14
    log_value_2 = xp.log(D_tau_0)
    arg_2 = alpha*(x2*log_value_2 - x2*A_tau_0*x5*x6)
    normalization = xp.if_positive(arg, arg_2)
    return (phi_bare, normalization)


def _K0_of_xi(xp, A, h, rho):
    """Derivatives [0] in h of log E exp(-A xi²/2 + h xi)."""
    arg = 1 - rho
    arg_2 = xp.log(arg)
    x0 = 1/rho
    D = 1 + A*x0
    gamma = x0/D
    log_value = xp.log(D)
    log_value_2 = xp.log(rho)
    x1 = xp.ratio(1, 2)
    arg_3 = log_value_2 + x1*gamma*(h**2) - x1*log_value
    K0 = xp.logaddexp(arg_2, arg_3)
    return (K0,)


def _free_energy_integrands_xi(xp, field, A_xi, rho):
    """The integrands at a field: K0_xi."""
    (term,) = _K0_of_xi(xp, A_xi, field, rho)
    return (term,)


def _jacobian(xp, p, m, q, d, p_tau, m_tau, q_tau, d_tau, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The derivative of each right-hand side (a row) in each variable (a column)."""
    A_tau_0 = -beta*d
    D_tau_0 = 1 + omega_tau*A_tau_0
    x4 = 1/D_tau_0
    x5 = xp.sqrt(1 - omega_tau)
    c_tau_0 = x4*x5
    dq_hat_dq_tau = beta*alpha
    x0 = xp.ratio(1, 2)
    dd_hat_dd_tau = x0*dq_hat_dq_tau
    gamma_tau_0 = omega_tau*x4
    d_hat = (d_tau - gamma_tau_0 - c_tau_0**2)*dd_hat_dd_tau
    q_hat = q_tau*dq_hat_dq_tau
    A_xi = q_hat - 2*d_hat
    dp_hat_dp = beta*omega_tau
    p_hat = p*dp_hat_dp
    x2 = xp.sqrt(1 - omega_s)
    a_xi = p_hat*x2
    dm_hat_tau_dm = xp.sqrt(beta*beta_hat)
    dm_hat_dm_tau = alpha*dm_hat_tau_dm
    m_hat = m_tau*dm_hat_dm_tau
    v_xi = q_hat + omega_s*(p_hat**2)
    x3 = 1/rho_hat
    v_xi_2 = (m_hat**2)*x3 + v_xi
    (mean_value, mean_value_7, mean_value_9, mean_value_11, mean_value_12, mean_value_13, mean_value_17) = xp.means(_jacobian_integrands_xi, a_xi, v_xi_2, (A_xi, rho), ((xp.log(1 + A_xi/rho)/2 - xp.log(rho) + xp.log(1 - rho), 0, -1/(2*rho*(1 + A_xi/rho))),), parities=(1, -1, 1, -1, 1, 1, 1))
    (mean_value_2, mean_value_8, mean_value_10, mean_value_14, mean_value_15, mean_value_16, mean_value_18) = xp.means(_jacobian_integrands_xi, a_xi, v_xi, (A_xi, rho), ((xp.log(1 + A_xi/rho)/2 - xp.log(rho) + xp.log(1 - rho), 0, -1/(2*rho*(1 + A_xi/rho))),), parities=(1, -1, 1, -1, 1, 1, 1))
    x15 = 1 - rho_hat
    K2_xi = rho_hat*mean_value + mean_value_2*x15
    da_xi_dp = x2*dp_hat_dp
    x43 = p_hat*omega_s
    dv_xi_2_dp = 2*dp_hat_dp*x43
    x47 = x0*dv_xi_2_dp
    dmean_value_3_dp = mean_value*da_xi_dp + mean_value_7*x47
    dmean_value_4_dp = mean_value_2*da_xi_dp + mean_value_8*x47
    x44 = x2*rho_hat
    x53 = x2*x15
    dK1_xi_s_dp = dmean_value_3_dp*x44 + dmean_value_4_dp*x53
    dmean_value_2_dp = da_xi_dp*mean_value_8 + mean_value_10*x47
    dmean_value_dp = da_xi_dp*mean_value_7 + mean_value_9*x47
    dK2_xi_dp = x15*dmean_value_2_dp + rho_hat*dmean_value_dp
    dnew_p_dp = dK1_xi_s_dp + omega_s*dp_hat_dp*K2_xi + dK2_xi_dp*x43
    x26 = x4**2
    x68 = x5*dp_hat_dp
    dc_tau_0_dd = x26*x68
    x63 = omega_tau*dp_hat_dp
    dgamma_tau_0_dd = x26*x63
    dd_hat_dd = -dgamma_tau_0_dd*dd_hat_dd_tau - c_tau_0*dc_tau_0_dd*dq_hat_dq_tau
    dA_xi_dd = -2*dd_hat_dd
    x64 = x0*mean_value_7
    x27 = mean_value_11 + x64
    dmean_value_3_dd = -dA_xi_dd*x27
    x28 = mean_value_14 + x0*mean_value_8
    dmean_value_4_dd = -dA_xi_dd*x28
    dK1_xi_s_dd = dmean_value_3_dd*x44 + dmean_value_4_dd*x53
    x76 = mean_value_15 + mean_value_16
    x30 = x0*mean_value_10 + x76
    dmean_value_2_dd = -dA_xi_dd*x30
    x65 = x0*mean_value_9
    x75 = mean_value_12 + mean_value_13
    x29 = x65 + x75
    dmean_value_dd = -dA_xi_dd*x29
    dK2_xi_dd = x15*dmean_value_2_dd + rho_hat*dmean_value_dd
    dnew_p_dd = dK1_xi_s_dd + dK2_xi_dd*x43
    dv_xi_2_dm_tau = m_hat*x3*2*dm_hat_dm_tau
    dmean_value_3_dm_tau = dv_xi_2_dm_tau*x64
    dK1_xi_s_dm_tau = dmean_value_3_dm_tau*x44
    dmean_value_dm_tau = dv_xi_2_dm_tau*x65
    dK2_xi_dm_tau = rho_hat*dmean_value_dm_tau
    dnew_p_dm_tau = dK1_xi_s_dm_tau + dK2_xi_dm_tau*x43
    x52 = x0*dq_hat_dq_tau
    dmean_value_3_dq_tau = mean_value_7*x52 - x27*dq_hat_dq_tau
    dmean_value_4_dq_tau = mean_value_8*x52 - x28*dq_hat_dq_tau
    dK1_xi_s_dq_tau = dmean_value_3_dq_tau*x44 + dmean_value_4_dq_tau*x53
    dmean_value_2_dq_tau = mean_value_10*x52 - x30*dq_hat_dq_tau
    dmean_value_dq_tau = mean_value_9*x52 - x29*dq_hat_dq_tau
    dK2_xi_dq_tau = x15*dmean_value_2_dq_tau + rho_hat*dmean_value_dq_tau
    dnew_p_dq_tau = dK1_xi_s_dq_tau + dK2_xi_dq_tau*x43
    dA_xi_dd_tau = -2*dd_hat_dd_tau
    dmean_value_3_dd_tau = -x27*dA_xi_dd_tau
    dmean_value_4_dd_tau = -x28*dA_xi_dd_tau
    dK1_xi_s_dd_tau = dmean_value_3_dd_tau*x44 + dmean_value_4_dd_tau*x53
    dmean_value_2_dd_tau = -x30*dA_xi_dd_tau
    dmean_value_dd_tau = -x29*dA_xi_dd_tau
    dK2_xi_dd_tau = x15*dmean_value_2_dd_tau + rho_hat*dmean_value_dd_tau
    dnew_p_dd_tau = dK1_xi_s_dd_tau + dK2_xi_dd_tau*x43
    dnew_m_dp = m_hat*dmean_value_dp
    dnew_m_dd = m_hat*dmean_value_dd
    dnew_m_dm_tau = mean_value*dm_hat_dm_tau + m_hat*dmean_value_dm_tau
    dnew_m_dq_tau = m_hat*dmean_value_dq_tau
    dnew_m_dd_tau = m_hat*dmean_value_dd_tau
    x66 = 2*da_xi_dp
    dmean_value_5_dp = dv_xi_2_dp*x75 + mean_value_11*x66
    dmean_value_6_dp = dv_xi_2_dp*x76 + mean_value_14*x66
    dK1sq_xi_dp = rho_hat*dmean_value_5_dp + x15*dmean_value_6_dp
    x31 = mean_value_13 + 2*mean_value_17
    dmean_value_5_dd = -dA_xi_dd*x31
    x32 = mean_value_16 + 2*mean_value_18
    dmean_value_6_dd = -dA_xi_dd*x32
    dK1sq_xi_dd = rho_hat*dmean_value_5_dd + x15*dmean_value_6_dd
    dmean_value_5_dm_tau = x75*dv_xi_2_dm_tau
    dK1sq_xi_dm_tau = rho_hat*dmean_value_5_dm_tau
    dmean_value_5_dq_tau = x75*dq_hat_dq_tau - x31*dq_hat_dq_tau
    dmean_value_6_dq_tau = x76*dq_hat_dq_tau - x32*dq_hat_dq_tau
    dK1sq_xi_dq_tau = rho_hat*dmean_value_5_dq_tau + x15*dmean_value_6_dq_tau
    dmean_value_5_dd_tau = -x31*dA_xi_dd_tau
    dmean_value_6_dd_tau = -x32*dA_xi_dd_tau
    dK1sq_xi_dd_tau = rho_hat*dmean_value_5_dd_tau + x15*dmean_value_6_dd_tau
    dnew_d_dp = dK2_xi_dp + dK1sq_xi_dp
    dnew_d_dd = dK2_xi_dd + dK1sq_xi_dd
    dnew_d_dm_tau = dK2_xi_dm_tau + dK1sq_xi_dm_tau
    dnew_d_dq_tau = dK2_xi_dq_tau + dK1sq_xi_dq_tau
    dnew_d_dd_tau = dK2_xi_dd_tau + dK1sq_xi_dd_tau
    dd_hat_tau_dd = beta*x0
    d_hat_tau = d*dd_hat_tau_dd
    q_hat_tau = beta*q
    A_tau = q_hat_tau - 2*d_hat_tau
    D_tau = 1 + omega_tau*A_tau
    x6 = 1/D_tau
    c_tau = x5*x6
    dp_hat_tau_dp_tau = dq_hat_dq_tau/rho
    p_hat_tau = p_tau*dp_hat_tau_dp_tau
    x7 = x2*p_hat_tau
    m_hat_tau = dm_hat_tau_dm*m
    x1 = 1/(1 - beta_hat*omega_tau_hat)
    x34 = x1*xp.sqrt(1 - omega_tau_hat)
    x8 = m_hat_tau*x34
    x14 = x7 - x8
    a_tau_2 = c_tau*x14
    x10 = c_tau**2
    x11 = p_hat_tau**2
    x58 = omega_s*x11
    x12 = m_hat_tau**2
    x35 = omega_tau_hat*x1
    x60 = x12*x35
    x13 = q_hat_tau + x58 + x60
    v_tau = x10*x13
    (G2_2, G1_2, tanhsq_2, G3_2, G4_2) = xp.logcosh_means(a_tau_2, v_tau, (2, 1, -1, 3, 4))
    da_tau_dm = c_tau*dm_hat_tau_dm*x34
    x41 = m_hat_tau*x35
    x46 = x10*x41
    dv_tau_dm = 2*dm_hat_tau_dm*x46
    x50 = x0*G4_2
    dG2_2_dm = dv_tau_dm*x50 - da_tau_dm*G3_2
    x9 = x7 + x8
    a_tau = c_tau*x9
    (G2, G1, tanhsq, G3, G4) = xp.logcosh_means(a_tau, v_tau, (2, 1, -1, 3, 4))
    x49 = x0*G4
    dG2_dm = G3*da_tau_dm + dv_tau_dm*x49
    dsech2_tau_dm = x0*dG2_2_dm + x0*dG2_dm
    x51 = x0*G3_2
    dG1_2_dm = dv_tau_dm*x51 - G2_2*da_tau_dm
    x48 = x0*G3
    dG1_dm = G2*da_tau_dm + dv_tau_dm*x48
    x36 = x0*x2
    dtanh_tau_s_dm = dG1_2_dm*x36 + dG1_dm*x36
    x40 = omega_s*p_hat_tau
    x45 = x10*x40
    dnew_p_tau_dm = c_tau*dtanh_tau_s_dm + dsech2_tau_dm*x45
    x18 = x6**2
    dc_tau_dq = -x18*x68
    dgamma_tau_dq = -x18*x63
    da_tau_2_dq = x14*dc_tau_dq
    x39 = 2*c_tau
    x72 = x13*x39
    dv_tau_dq = beta*x10 + dc_tau_dq*x72
    dG2_2_dq = G3_2*da_tau_2_dq + dv_tau_dq*x50
    da_tau_dq = x9*dc_tau_dq
    dG2_dq = G3*da_tau_dq + dv_tau_dq*x49
    dsech2_tau_dq = x0*dG2_2_dq + x0*dG2_dq
    dG1_2_dq = G2_2*da_tau_2_dq + dv_tau_dq*x51
    dG1_dq = G2*da_tau_dq + dv_tau_dq*x48
    dtanh_tau_s_dq = dG1_2_dq*x36 + dG1_dq*x36
    tanh_tau_s = G1*x36 + G1_2*x36
    sech2_tau = x0*G2 + x0*G2_2
    x62 = sech2_tau*x39
    x19 = tanh_tau_s + x40*x62
    dnew_p_tau_dq = c_tau*dtanh_tau_s_dq + dc_tau_dq*x19 + p_hat_tau*dgamma_tau_dq + dsech2_tau_dq*x45
    dA_tau_dd = -2*dd_hat_tau_dd
    dD_tau_dd = omega_tau*dA_tau_dd
    x73 = x18*dD_tau_dd
    dc_tau_dd = -x5*x73
    dgamma_tau_dd = -omega_tau*x73
    da_tau_2_dd = x14*dc_tau_dd
    dv_tau_dd = dc_tau_dd*x72
    dG2_2_dd = G3_2*da_tau_2_dd + dv_tau_dd*x50
    da_tau_dd = x9*dc_tau_dd
    dG2_dd = G3*da_tau_dd + dv_tau_dd*x49
    dsech2_tau_dd = x0*dG2_2_dd + x0*dG2_dd
    dG1_2_dd = G2_2*da_tau_2_dd + dv_tau_dd*x51
    dG1_dd = G2*da_tau_dd + dv_tau_dd*x48
    dtanh_tau_s_dd = dG1_2_dd*x36 + dG1_dd*x36
    dnew_p_tau_dd = c_tau*dtanh_tau_s_dd + x19*dc_tau_dd + p_hat_tau*dgamma_tau_dd + dsech2_tau_dd*x45
    da_tau_dp_tau = x2*c_tau*dp_hat_tau_dp_tau
    dv_tau_dp_tau = 2*dp_hat_tau_dp_tau*x45
    dG2_2_dp_tau = G3_2*da_tau_dp_tau + dv_tau_dp_tau*x50
    dG2_dp_tau = G3*da_tau_dp_tau + dv_tau_dp_tau*x49
    dsech2_tau_dp_tau = x0*dG2_2_dp_tau + x0*dG2_dp_tau
    dG1_2_dp_tau = G2_2*da_tau_dp_tau + dv_tau_dp_tau*x51
    dG1_dp_tau = G2*da_tau_dp_tau + dv_tau_dp_tau*x48
    dtanh_tau_s_dp_tau = dG1_2_dp_tau*x36 + dG1_dp_tau*x36
    gamma_tau = omega_tau*x6
    x42 = x10*sech2_tau
    dnew_p_tau_dp_tau = c_tau*dtanh_tau_s_dp_tau + dp_hat_tau_dp_tau*(gamma_tau + omega_s*x42) + dsech2_tau_dp_tau*x45
    x37 = x0*x34
    dtanh_tau_tau_hat_dm = dG1_dm*x37 - dG1_2_dm*x37
    moment2_tau_hat = (x1**2)*(1 - beta_hat*(omega_tau_hat**2))
    dnew_m_tau_dm = c_tau*dtanh_tau_tau_hat_dm + dm_hat_tau_dm*(gamma_tau*moment2_tau_hat + x35*x42) + dsech2_tau_dm*x46
    dtanh_tau_tau_hat_dq = dG1_dq*x37 - dG1_2_dq*x37
    tanh_tau_tau_hat = G1*x37 - G1_2*x37
    x20 = tanh_tau_tau_hat + x41*x62
    x59 = m_hat_tau*moment2_tau_hat
    dnew_m_tau_dq = c_tau*dtanh_tau_tau_hat_dq + dc_tau_dq*x20 + dgamma_tau_dq*x59 + dsech2_tau_dq*x46
    dtanh_tau_tau_hat_dd = dG1_dd*x37 - dG1_2_dd*x37
    dnew_m_tau_dd = c_tau*dtanh_tau_tau_hat_dd + x20*dc_tau_dd + dgamma_tau_dd*x59 + dsech2_tau_dd*x46
    dtanh_tau_tau_hat_dp_tau = dG1_dp_tau*x37 - dG1_2_dp_tau*x37
    dnew_m_tau_dp_tau = c_tau*dtanh_tau_tau_hat_dp_tau + dsech2_tau_dp_tau*x46
    x33 = 2*gamma_tau
    x57 = x33*v_tau
    dtanhsq_2_dm = -dG2_2_dm
    dtanhsq_dm = -dG2_dm
    dtanhsq_tau_dm = x0*dtanhsq_2_dm + x0*dtanhsq_dm
    x38 = c_tau*x33
    x54 = p_hat_tau*x38
    x55 = m_hat_tau*x38
    x16 = gamma_tau**2
    x67 = 2*x16
    x61 = gamma_tau*4
    x74 = x42*x61
    x80 = (dm_hat_tau_dm*(tanh_tau_tau_hat*x38 + x59*x67 + x41*x74) + x10*dtanhsq_tau_dm) + (dtanh_tau_s_dm*x54 + dtanh_tau_tau_hat_dm*x55)
    dnew_q_tau_dm = dsech2_tau_dm*x57 + x80
    tanhsq_tau = x0*tanhsq + x0*tanhsq_2
    x69 = p_hat_tau*tanh_tau_s
    x70 = m_hat_tau*tanh_tau_tau_hat
    x77 = x33*x69 + (tanhsq_tau*x39 + x33*x70)
    x21 = c_tau*x13*sech2_tau*x61 + x77
    x71 = x12*moment2_tau_hat
    x22 = q_hat_tau + x11 + x71
    x78 = x39*x70 + x39*x69
    x23 = x22*x33 + 2*x13*x42 + x78
    dtanhsq_2_dq = -dG2_2_dq
    dtanhsq_dq = -dG2_dq
    dtanhsq_tau_dq = x0*dtanhsq_2_dq + x0*dtanhsq_dq
    x81 = (beta*(x16 + x33*x42) + x10*dtanhsq_tau_dq) + (dtanh_tau_s_dq*x54 + dtanh_tau_tau_hat_dq*x55)
    dnew_q_tau_dq = dc_tau_dq*x21 + dgamma_tau_dq*x23 + dsech2_tau_dq*x57 + x81
    dtanhsq_2_dd = -dG2_2_dd
    dtanhsq_dd = -dG2_dd
    dtanhsq_tau_dd = x0*dtanhsq_2_dd + x0*dtanhsq_dd
    x79 = dtanh_tau_tau_hat_dd*x55 + (x10*dtanhsq_tau_dd + dtanh_tau_s_dd*x54)
    dnew_q_tau_dd = x21*dc_tau_dd + x23*dgamma_tau_dd + dsech2_tau_dd*x57 + x79
    dtanhsq_2_dp_tau = -dG2_2_dp_tau
    dtanhsq_dp_tau = -dG2_dp_tau
    dtanhsq_tau_dp_tau = x0*dtanhsq_2_dp_tau + x0*dtanhsq_dp_tau
    x82 = (dp_hat_tau_dp_tau*(p_hat_tau*x67 + tanh_tau_s*x38 + x40*x74) + x10*dtanhsq_tau_dp_tau) + (dtanh_tau_s_dp_tau*x54 + dtanh_tau_tau_hat_dp_tau*x55)
    dnew_q_tau_dp_tau = dsech2_tau_dp_tau*x57 + x82
    x17 = 1 + q_hat_tau*x33 + x33*x58 + x33*x60
    x56 = x10*x17
    dnew_d_tau_dm = dsech2_tau_dm*x56 + x80
    x24 = x17*x62 + x77
    x25 = 1 + q_hat_tau*gamma_tau + x11*gamma_tau + gamma_tau*x22 + gamma_tau*x71 + (q_hat_tau*2 + 2*x58 + 2*x60)*x42 + x78
    dnew_d_tau_dq = dc_tau_dq*x24 + dgamma_tau_dq*x25 + dsech2_tau_dq*x56 + x81
    dnew_d_tau_dd = x24*dc_tau_dd + x25*dgamma_tau_dd + dsech2_tau_dd*x56 + x79
    dnew_d_tau_dp_tau = dsech2_tau_dp_tau*x56 + x82
    return ((dnew_p_dp, 0, 0, dnew_p_dd, 0, dnew_p_dm_tau, dnew_p_dq_tau, dnew_p_dd_tau), (dnew_m_dp, 0, 0, dnew_m_dd, 0, dnew_m_dm_tau, dnew_m_dq_tau, dnew_m_dd_tau), (dK1sq_xi_dp, 0, 0, dK1sq_xi_dd, 0, dK1sq_xi_dm_tau, dK1sq_xi_dq_tau, dK1sq_xi_dd_tau), (dnew_d_dp, 0, 0, dnew_d_dd, 0, dnew_d_dm_tau, dnew_d_dq_tau, dnew_d_dd_tau), (0, dnew_p_tau_dm, dnew_p_tau_dq, dnew_p_tau_dd, dnew_p_tau_dp_tau, 0, 0, 0), (0, dnew_m_tau_dm, dnew_m_tau_dq, dnew_m_tau_dd, dnew_m_tau_dp_tau, 0, 0, 0), (0, dnew_q_tau_dm, dnew_q_tau_dq, dnew_q_tau_dd, dnew_q_tau_dp_tau, 0, 0, 0), (0, dnew_d_tau_dm, dnew_d_tau_dq, dnew_d_tau_dd, dnew_d_tau_dp_tau, 0, 0, 0))


def _K2_K3_K4_K1_of_xi(xp, A, h, rho):
    """Derivatives [2, 3, 4, 1] in h of log E exp(-A xi²/2 + h xi)."""
    x0 = 1/rho
    D = 1 + A*x0
    gamma = x0/D
    darg_3_dh = gamma*h
    arg = 1 - rho
    arg_2 = xp.log(arg)
    log_value = xp.log(D)
    log_value_2 = xp.log(rho)
    x1 = xp.ratio(1, 2)
    arg_3 = log_value_2 + x1*gamma*(h**2) - x1*log_value
    arg_4 = arg_3 - arg_2
    sigmoid_value = xp.sigmoid(arg_4)
    dK0_dh = darg_3_dh*sigmoid_value
    sigmoid_value_2 = xp.sigmoid(-arg_4)
    dsigmoid_value_dh = sigmoid_value_2*dK0_dh
    x2 = darg_3_dh*dsigmoid_value_dh
    x3 = gamma*sigmoid_value
    ddK0_dh_dh = x2 + x3
    x4 = darg_3_dh*sigmoid_value_2
    ddsigmoid_value_dh_dh = dsigmoid_value_dh*x4 + sigmoid_value_2*x3 - dsigmoid_value_dh*dK0_dh
    dddK0_dh_dh_dh = darg_3_dh*ddsigmoid_value_dh_dh + gamma*dsigmoid_value_dh*2
    dddsigmoid_value_dh_dh_dh = gamma*(sigmoid_value_2*dsigmoid_value_dh - sigmoid_value*dsigmoid_value_dh) - ddsigmoid_value_dh_dh*(dK0_dh - x4) - dsigmoid_value_dh*(x2 - gamma*sigmoid_value_2) - dsigmoid_value_dh*ddK0_dh_dh
    ddddK0_dh_dh_dh_dh = darg_3_dh*dddsigmoid_value_dh_dh_dh + gamma*ddsigmoid_value_dh_dh*3
    return (ddK0_dh_dh, dddK0_dh_dh_dh, ddddK0_dh_dh_dh_dh, dK0_dh)


def _jacobian_integrands_xi(xp, field, A_xi, rho):
    """The integrands at a field: K2_xi, K3_xi, K4_xi, K1_xi*K2_xi, K2_xi^2, K1_xi*K3_xi, K1_xi^2*K2_xi."""
    (term, term_2, term_3, K1_xi) = _K2_K3_K4_K1_of_xi(xp, A_xi, field, rho)
    term_4 = K1_xi*term
    term_5 = term**2
    term_6 = K1_xi*term_2
    term_7 = term*(K1_xi**2)
    return (term, term_2, term_3, term_4, term_5, term_6, term_7)


def _expansion_q(xp, p, m, q, d, p_tau, m_tau, q_tau, d_tau, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The terms of order 0 to 3 in q, q_tau."""
    x133 = beta*d
    A_tau_0 = -x133
    D_tau_0 = 1 + omega_tau*A_tau_0
    x4 = 1/D_tau_0
    x5 = xp.sqrt(1 - omega_tau)
    c_tau_0 = x4*x5
    gamma_tau_0 = omega_tau*x4
    x1 = xp.ratio(1, 2)
    x123 = beta*alpha
    d_hat = x1*(d_tau - gamma_tau_0 - c_tau_0**2)*x123
    A_xi = -2*d_hat
    p_hat = beta*omega_tau*p
    x3 = xp.sqrt(1 - omega_s)
    a_xi = p_hat*x3
    x0 = xp.sqrt(beta*beta_hat)
    m_hat = alpha*m_tau*x0
    v_xi = omega_s*(p_hat**2)
    v_xi_2 = v_xi + (m_hat**2)/rho_hat
    (mean_value, mean_value_3, mean_value_5, mean_value_7, mean_value_8, mean_value_11, mean_value_12, mean_value_13, mean_value_17, mean_value_19, mean_value_20, mean_value_21, mean_value_22, mean_value_36, mean_value_37, mean_value_38, mean_value_39, mean_value_40, mean_value_41, mean_value_43, mean_value_44, mean_value_47, mean_value_48, mean_value_49, mean_value_50, mean_value_51, mean_value_52, mean_value_53, mean_value_55, mean_value_56, mean_value_81, mean_value_82, mean_value_83, mean_value_84, mean_value_85, mean_value_86, mean_value_87, mean_value_88, mean_value_89, mean_value_90, mean_value_91, mean_value_92, mean_value_93, mean_value_95, mean_value_96, mean_value_97) = xp.means(_expansion_q_integrands_xi, a_xi, v_xi_2, (A_xi, rho), ((xp.log(1 + A_xi/rho)/2 - xp.log(rho) + xp.log(1 - rho), 0, -1/(2*rho*(1 + A_xi/rho))),), parities=(1, -1, 1, -1, -1, 1, 1, 1, 1, -1, -1, -1, -1, 1, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1))
    (mean_value_2, mean_value_4, mean_value_6, mean_value_9, mean_value_10, mean_value_14, mean_value_15, mean_value_16, mean_value_18, mean_value_24, mean_value_25, mean_value_27, mean_value_28, mean_value_29, mean_value_30, mean_value_31, mean_value_32, mean_value_33, mean_value_34, mean_value_45, mean_value_46, mean_value_57, mean_value_58, mean_value_59, mean_value_61, mean_value_62, mean_value_63, mean_value_64, mean_value_65, mean_value_66, mean_value_67, mean_value_68, mean_value_69, mean_value_70, mean_value_71, mean_value_72, mean_value_73, mean_value_74, mean_value_75, mean_value_76, mean_value_77, mean_value_78, mean_value_79, mean_value_98, mean_value_99, mean_value_100) = xp.means(_expansion_q_integrands_xi_2, a_xi, v_xi, (A_xi, rho), ((xp.log(1 + A_xi/rho)/2 - xp.log(rho) + xp.log(1 - rho), 0, -1/(2*rho*(1 + A_xi/rho))),), parities=(1, -1, 1, -1, -1, 1, 1, 1, 1, -1, -1, -1, -1, 1, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1))
    x105 = x3*rho_hat
    x20 = 1 - rho_hat
    x106 = x3*x20
    K1_xi_s = mean_value_3*x105 + mean_value_4*x106
    K2_xi = rho_hat*mean_value + mean_value_2*x20
    x103 = p_hat*omega_s
    new_p = K1_xi_s + K2_xi*x103
    dq_hat_dt = q_tau*x123
    x101 = x1*dq_hat_dt
    dmean_value_3_dt = mean_value_8*x101 - dq_hat_dt*(mean_value_7 + x1*mean_value_8)
    dmean_value_4_dt = mean_value_10*x101 - dq_hat_dt*(mean_value_9 + x1*mean_value_10)
    dK1_xi_s_dt = dmean_value_3_dt*x105 + dmean_value_4_dt*x106
    x153 = mean_value_14 + mean_value_15
    dmean_value_2_dt = mean_value_16*x101 - dq_hat_dt*(x1*mean_value_16 + x153)
    x152 = mean_value_11 + mean_value_12
    dmean_value_dt = mean_value_13*x101 - dq_hat_dt*(x1*mean_value_13 + x152)
    dK2_xi_dt = x20*dmean_value_2_dt + rho_hat*dmean_value_dt
    dnew_p_dt = dK1_xi_s_dt + dK2_xi_dt*x103
    x21 = x1*mean_value_21
    x22 = xp.ratio(3, 2)
    dmean_value_7_dt = dq_hat_dt*(x21 + x22*mean_value_22) - dq_hat_dt*(x21 + mean_value_19 + 2*mean_value_20 + x1*mean_value_22)
    ddmean_value_3_dt_dt = -dq_hat_dt*dmean_value_7_dt
    x23 = x1*mean_value_24
    dmean_value_9_dt = dq_hat_dt*(x23 + x22*mean_value_25) - dq_hat_dt*(x23 + mean_value_27 + 2*mean_value_28 + x1*mean_value_25)
    ddmean_value_4_dt_dt = -dq_hat_dt*dmean_value_9_dt
    ddK1_xi_s_dt_dt = ddmean_value_3_dt_dt*x105 + ddmean_value_4_dt_dt*x106
    x154 = x1*mean_value_32 + x1*mean_value_34
    dmean_value_15_dt = dq_hat_dt*(mean_value_29 + x154) - dq_hat_dt*(mean_value_33 + 4*mean_value_31 + x154)
    dmean_value_14_dt = dq_hat_dt*(mean_value_29 + mean_value_32) - dq_hat_dt*(mean_value_29 + 2*mean_value_30 + 2*mean_value_31)
    x40 = dq_hat_dt*dmean_value_14_dt
    ddmean_value_2_dt_dt = -x40 - dq_hat_dt*dmean_value_15_dt
    x155 = x1*mean_value_39 + x1*mean_value_41
    dmean_value_12_dt = dq_hat_dt*(mean_value_36 + x155) - dq_hat_dt*(mean_value_40 + 4*mean_value_38 + x155)
    dmean_value_11_dt = dq_hat_dt*(mean_value_36 + mean_value_39) - dq_hat_dt*(mean_value_36 + 2*mean_value_37 + 2*mean_value_38)
    x41 = dq_hat_dt*dmean_value_11_dt
    ddmean_value_dt_dt = -x41 - dq_hat_dt*dmean_value_12_dt
    ddK2_xi_dt_dt = x20*ddmean_value_2_dt_dt + rho_hat*ddmean_value_dt_dt
    ddnew_p_dt_dt = ddK1_xi_s_dt_dt + ddK2_xi_dt_dt*x103
    order2 = x1*ddnew_p_dt_dt
    x156 = mean_value_48 + x1*mean_value_50
    dmean_value_19_dt = dq_hat_dt*(mean_value_52 + 2*mean_value_51 + x156) - dq_hat_dt*(mean_value_47 + 5*mean_value_49 + x156)
    x157 = mean_value_48 + mean_value_51
    x26 = xp.ratio(5, 2)
    dmean_value_20_dt = dq_hat_dt*(mean_value_52*x26 + x157) - dq_hat_dt*(mean_value_51 + 3*mean_value_53 + 2*mean_value_49 + x1*mean_value_52)
    x27 = x1*mean_value_56
    dmean_value_22_dt = dq_hat_dt*(x27 + x22*mean_value_55) - dq_hat_dt*(x27 + 4*mean_value_52 + x1*mean_value_55 + x157)
    x84 = 2*dq_hat_dt
    ddmean_value_7_dt_dt = dq_hat_dt*dmean_value_22_dt - dq_hat_dt*dmean_value_19_dt - dmean_value_20_dt*x84
    dddmean_value_3_dt_dt_dt = -dq_hat_dt*ddmean_value_7_dt_dt
    x158 = mean_value_58 + mean_value_59
    x28 = x1*mean_value_62
    dmean_value_25_dt = dq_hat_dt*(x28 + x22*mean_value_61) - dq_hat_dt*(x28 + 4*mean_value_63 + x1*mean_value_61 + x158)
    x159 = mean_value_59 + x1*mean_value_57
    dmean_value_27_dt = dq_hat_dt*(mean_value_63 + 2*mean_value_58 + x159) - dq_hat_dt*(mean_value_64 + 5*mean_value_65 + x159)
    dmean_value_28_dt = dq_hat_dt*(x26*mean_value_63 + x158) - dq_hat_dt*(mean_value_58 + 3*mean_value_66 + 2*mean_value_65 + x1*mean_value_63)
    ddmean_value_9_dt_dt = dq_hat_dt*dmean_value_25_dt - dq_hat_dt*dmean_value_27_dt - dmean_value_28_dt*x84
    dddmean_value_4_dt_dt_dt = -dq_hat_dt*ddmean_value_9_dt_dt
    dddK1_xi_s_dt_dt_dt = dddmean_value_3_dt_dt_dt*x105 + dddmean_value_4_dt_dt_dt*x106
    x160 = x1*mean_value_71 + x1*mean_value_72
    x29 = 3*mean_value_70
    dmean_value_29_dt = dq_hat_dt*(mean_value_73 + x160) - dq_hat_dt*(mean_value_67 + mean_value_68 + 5*mean_value_69 + x29 + x160)
    x162 = 5*mean_value_75 + (mean_value_76 + mean_value_77)
    x32 = x1*mean_value_67
    dmean_value_31_dt = dq_hat_dt*(mean_value_69 + x32 + x22*mean_value_68 + x22*mean_value_70) - dq_hat_dt*(x32 + x1*mean_value_68 + x1*mean_value_70 + x162)
    x161 = mean_value_68 + x1*mean_value_79
    dmean_value_33_dt = dq_hat_dt*(mean_value_69 + 2*mean_value_67 + x161) - dq_hat_dt*(mean_value_78 + 6*mean_value_77 + 3*mean_value_76 + x161)
    x145 = 4*dq_hat_dt
    ddmean_value_15_dt_dt = dq_hat_dt*dmean_value_29_dt - dq_hat_dt*dmean_value_33_dt - dmean_value_31_dt*x145
    x30 = x22*mean_value_69
    x31 = 3*mean_value_75
    dmean_value_30_dt = dq_hat_dt*(x29 + x30) - dq_hat_dt*(x30 + 3*mean_value_74 + x31)
    dmean_value_32_dt = dq_hat_dt*(mean_value_73 + mean_value_71) - dq_hat_dt*(mean_value_73 + 6*mean_value_70 + 2*mean_value_68)
    x42 = dmean_value_31_dt*x84
    ddmean_value_14_dt_dt = dq_hat_dt*dmean_value_32_dt - dmean_value_30_dt*x84 - x42
    x50 = dq_hat_dt*ddmean_value_14_dt_dt
    dddmean_value_2_dt_dt_dt = -x50 - dq_hat_dt*ddmean_value_15_dt_dt
    x163 = x1*mean_value_85 + x1*mean_value_86
    x33 = 3*mean_value_84
    dmean_value_36_dt = dq_hat_dt*(mean_value_87 + x163) - dq_hat_dt*(mean_value_81 + mean_value_82 + 5*mean_value_83 + x33 + x163)
    x165 = 5*mean_value_89 + (mean_value_90 + mean_value_91)
    x36 = x1*mean_value_81
    dmean_value_38_dt = dq_hat_dt*(mean_value_83 + x36 + x22*mean_value_82 + x22*mean_value_84) - dq_hat_dt*(x36 + x1*mean_value_82 + x1*mean_value_84 + x165)
    x164 = mean_value_82 + x1*mean_value_93
    dmean_value_40_dt = dq_hat_dt*(mean_value_83 + 2*mean_value_81 + x164) - dq_hat_dt*(mean_value_92 + 6*mean_value_91 + 3*mean_value_90 + x164)
    ddmean_value_12_dt_dt = dq_hat_dt*dmean_value_36_dt - dq_hat_dt*dmean_value_40_dt - dmean_value_38_dt*x145
    x34 = x22*mean_value_83
    x35 = 3*mean_value_89
    dmean_value_37_dt = dq_hat_dt*(x33 + x34) - dq_hat_dt*(x34 + 3*mean_value_88 + x35)
    dmean_value_39_dt = dq_hat_dt*(mean_value_87 + mean_value_85) - dq_hat_dt*(mean_value_87 + 6*mean_value_84 + 2*mean_value_82)
    x43 = dmean_value_38_dt*x84
    ddmean_value_11_dt_dt = dq_hat_dt*dmean_value_39_dt - dmean_value_37_dt*x84 - x43
    x51 = dq_hat_dt*ddmean_value_11_dt_dt
    dddmean_value_dt_dt_dt = -x51 - dq_hat_dt*ddmean_value_12_dt_dt
    dddK2_xi_dt_dt_dt = x20*dddmean_value_2_dt_dt_dt + rho_hat*dddmean_value_dt_dt_dt
    dddnew_p_dt_dt_dt = dddK1_xi_s_dt_dt_dt + dddK2_xi_dt_dt_dt*x103
    x72 = xp.ratio(1, 6)
    order3 = x72*dddnew_p_dt_dt_dt
    new_m = m_hat*mean_value
    dnew_m_dt = m_hat*dmean_value_dt
    ddnew_m_dt_dt = m_hat*ddmean_value_dt_dt
    order2_2 = x1*ddnew_m_dt_dt
    dddnew_m_dt_dt_dt = m_hat*dddmean_value_dt_dt_dt
    order3_2 = x72*dddnew_m_dt_dt_dt
    K1sq_xi = rho_hat*mean_value_5 + x20*mean_value_6
    dmean_value_5_dt = dq_hat_dt*x152 - dq_hat_dt*(mean_value_12 + 2*mean_value_17)
    dmean_value_6_dt = dq_hat_dt*x153 - dq_hat_dt*(mean_value_15 + 2*mean_value_18)
    dK1sq_xi_dt = rho_hat*dmean_value_5_dt + x20*dmean_value_6_dt
    x24 = x1*mean_value_40
    dmean_value_17_dt = dq_hat_dt*(mean_value_37 + x24 + mean_value_38*3) - dq_hat_dt*(mean_value_38 + x24 + mean_value_43 + 3*mean_value_44)
    ddmean_value_5_dt_dt = x41 - dmean_value_17_dt*x84
    x25 = x1*mean_value_33
    dmean_value_18_dt = dq_hat_dt*(mean_value_30 + x25 + mean_value_31*3) - dq_hat_dt*(mean_value_31 + x25 + mean_value_45 + 3*mean_value_46)
    ddmean_value_6_dt_dt = x40 - dmean_value_18_dt*x84
    ddK1sq_xi_dt_dt = rho_hat*ddmean_value_5_dt_dt + x20*ddmean_value_6_dt_dt
    order2_3 = x1*ddK1sq_xi_dt_dt
    x166 = x1*mean_value_92 + x22*mean_value_90
    dmean_value_43_dt = dq_hat_dt*(x35 + 3*mean_value_91 + x166) - dq_hat_dt*(mean_value_95 + 6*mean_value_96 + x166)
    dmean_value_44_dt = dq_hat_dt*(mean_value_88 + x165) - dq_hat_dt*(mean_value_89 + mean_value_91 + 4*mean_value_97 + 2*mean_value_96)
    x147 = dq_hat_dt*3
    ddmean_value_17_dt_dt = x43 + dq_hat_dt*dmean_value_37_dt - dq_hat_dt*dmean_value_43_dt - dmean_value_44_dt*x147
    dddmean_value_5_dt_dt_dt = x51 - ddmean_value_17_dt_dt*x84
    x167 = x1*mean_value_78 + x22*mean_value_76
    dmean_value_45_dt = dq_hat_dt*(x31 + 3*mean_value_77 + x167) - dq_hat_dt*(mean_value_98 + 6*mean_value_99 + x167)
    dmean_value_46_dt = dq_hat_dt*(mean_value_74 + x162) - dq_hat_dt*(mean_value_75 + mean_value_77 + 4*mean_value_100 + 2*mean_value_99)
    ddmean_value_18_dt_dt = x42 + dq_hat_dt*dmean_value_30_dt - dq_hat_dt*dmean_value_45_dt - dmean_value_46_dt*x147
    dddmean_value_6_dt_dt_dt = x50 - ddmean_value_18_dt_dt*x84
    dddK1sq_xi_dt_dt_dt = rho_hat*dddmean_value_5_dt_dt_dt + x20*dddmean_value_6_dt_dt_dt
    order3_3 = dddK1sq_xi_dt_dt_dt*x72
    new_d = K2_xi + K1sq_xi
    dnew_d_dt = dK2_xi_dt + dK1sq_xi_dt
    ddnew_d_dt_dt = ddK2_xi_dt_dt + ddK1sq_xi_dt_dt
    order2_4 = x1*ddnew_d_dt_dt
    dddnew_d_dt_dt_dt = dddK2_xi_dt_dt_dt + dddK1sq_xi_dt_dt_dt
    order3_4 = x72*dddnew_d_dt_dt_dt
    d_hat_tau = x1*x133
    A_tau = -2*d_hat_tau
    D_tau = 1 + omega_tau*A_tau
    x6 = 1/D_tau
    c_tau = x5*x6
    gamma_tau = omega_tau*x6
    p_hat_tau = p_tau*x123/rho
    m_hat_tau = x0*m
    x2 = 1/(1 - beta_hat*omega_tau_hat)
    x85 = x2*xp.sqrt(1 - omega_tau_hat)
    x10 = m_hat_tau*x85
    x9 = x3*p_hat_tau
    x11 = x9 + x10
    a_tau = c_tau*x11
    x12 = c_tau**2
    x13 = p_hat_tau**2
    x104 = omega_s*x13
    x14 = m_hat_tau**2
    x77 = omega_tau_hat*x2
    x114 = x14*x77
    x15 = x104 + x114
    v_tau = x12*x15
    (G2, G1, tanhsq, G3, G4, G5_2, G6_2, G7_2, G8_2) = xp.logcosh_means(a_tau, v_tau, (2, 1, -1, 3, 4, 5, 6, 7, 8))
    x16 = x9 - x10
    a_tau_2 = c_tau*x16
    (G2_2, G1_2, tanhsq_2, G3_2, G4_2, G5, G6, G7, G8) = xp.logcosh_means(a_tau_2, v_tau, (2, 1, -1, 3, 4, 5, 6, 7, 8))
    x88 = x1*x3
    tanh_tau_s = G1*x88 + G1_2*x88
    sech2_tau = x1*G2 + x1*G2_2
    x112 = x12*sech2_tau
    x78 = omega_s*p_hat_tau
    new_p_tau = c_tau*tanh_tau_s + p_hat_tau*gamma_tau + x78*x112
    dq_hat_tau_dt = beta*q
    dD_tau_dt = omega_tau*dq_hat_tau_dt
    x139 = x5*dD_tau_dt
    x7 = x6**2
    dc_tau_dt = -x7*x139
    da_tau_2_dt = x16*dc_tau_dt
    x107 = dq_hat_tau_dt*x12
    x73 = 2*c_tau
    x93 = dc_tau_dt*x73
    dv_tau_dt = x107 + x15*x93
    x75 = x1*dv_tau_dt
    dG1_2_dt = G2_2*da_tau_2_dt + G3_2*x75
    da_tau_dt = x11*dc_tau_dt
    dG1_dt = G2*da_tau_dt + G3*x75
    dtanh_tau_s_dt = dG1_2_dt*x88 + dG1_dt*x88
    x134 = omega_tau*dD_tau_dt
    dgamma_tau_dt = -x7*x134
    x142 = p_hat_tau*dgamma_tau_dt
    x119 = sech2_tau*x73
    x44 = tanh_tau_s + x78*x119
    dG2_2_dt = da_tau_2_dt*G3_2 + G4_2*x75
    dG2_dt = da_tau_dt*G3 + G4*x75
    dsech2_tau_dt = x1*dG2_2_dt + x1*dG2_dt
    x98 = x12*dsech2_tau_dt
    dnew_p_tau_dt = c_tau*dtanh_tau_s_dt + dc_tau_dt*x44 + x142 + x78*x98
    x8 = dD_tau_dt**2
    x140 = x8*(2*x7)
    ddc_tau_dt_dt = c_tau*x140
    ddgamma_tau_dt_dt = gamma_tau*x140
    dG3_2_dt = da_tau_2_dt*G4_2 + G5*x75
    dda_tau_2_dt_dt = x16*ddc_tau_dt_dt
    x100 = ddc_tau_dt_dt*x73
    x80 = 2*dc_tau_dt
    x17 = x15*x80
    ddv_tau_dt_dt = dc_tau_dt*(dq_hat_tau_dt*x73 + x17) + dq_hat_tau_dt*x93 + x15*x100
    x89 = x1*ddv_tau_dt_dt
    ddG1_2_dt_dt = G2_2*dda_tau_2_dt_dt + da_tau_2_dt*dG2_2_dt + G3_2*x89 + dG3_2_dt*x75
    dG3_dt = da_tau_dt*G4 + G5_2*x75
    dda_tau_dt_dt = x11*ddc_tau_dt_dt
    ddG1_dt_dt = G2*dda_tau_dt_dt + da_tau_dt*dG2_dt + G3*x89 + dG3_dt*x75
    ddtanh_tau_s_dt_dt = ddG1_2_dt_dt*x88 + ddG1_dt_dt*x88
    dG4_2_dt = da_tau_2_dt*G5 + G6*x75
    ddG2_2_dt_dt = G3_2*dda_tau_2_dt_dt + da_tau_2_dt*dG3_2_dt + G4_2*x89 + dG4_2_dt*x75
    dG4_dt = da_tau_dt*G5_2 + G6_2*x75
    ddG2_dt_dt = G3*dda_tau_dt_dt + da_tau_dt*dG3_dt + G4*x89 + dG4_dt*x75
    ddsech2_tau_dt_dt = x1*ddG2_2_dt_dt + x1*ddG2_dt_dt
    x113 = x12*ddsech2_tau_dt_dt
    x121 = dsech2_tau_dt*x73
    x129 = sech2_tau*x80
    x149 = dsech2_tau_dt*x78
    ddnew_p_tau_dt_dt = c_tau*ddtanh_tau_s_dt_dt + dc_tau_dt*dtanh_tau_s_dt + dc_tau_dt*(dtanh_tau_s_dt + x78*x121 + x78*x129) + ddc_tau_dt_dt*x44 + p_hat_tau*ddgamma_tau_dt_dt + x78*x113 + x93*x149
    order2_5 = x1*ddnew_p_tau_dt_dt
    x141 = (x7**2)*(x8*6)
    dddc_tau_dt_dt_dt = -x139*x141
    dddgamma_tau_dt_dt_dt = -x134*x141
    dG5_dt = da_tau_2_dt*G6 + G7*x75
    ddG3_2_dt_dt = G4_2*dda_tau_2_dt_dt + da_tau_2_dt*dG4_2_dt + G5*x89 + dG5_dt*x75
    ddda_tau_2_dt_dt_dt = x16*dddc_tau_dt_dt_dt
    x18 = 2*x104 + 2*x114
    x124 = 2*(dc_tau_dt**2)
    x19 = x124 + x100
    x74 = c_tau*4
    x81 = dc_tau_dt*4
    dddv_tau_dt_dt_dt = dc_tau_dt*(2*x15*ddc_tau_dt_dt + dq_hat_tau_dt*x81) + ddc_tau_dt_dt*(x17 + dc_tau_dt*x18 + dq_hat_tau_dt*x74) + dq_hat_tau_dt*x19 + x15*dddc_tau_dt_dt_dt*x73
    x102 = x1*dddv_tau_dt_dt_dt
    x136 = 2*dda_tau_2_dt_dt
    dddG1_2_dt_dt_dt = G2_2*ddda_tau_2_dt_dt_dt + ddv_tau_dt_dt*dG3_2_dt + da_tau_2_dt*ddG2_2_dt_dt + G3_2*x102 + ddG3_2_dt_dt*x75 + dG2_2_dt*x136
    dG5_2_dt = da_tau_dt*G6_2 + G7_2*x75
    ddG3_dt_dt = G4*dda_tau_dt_dt + da_tau_dt*dG4_dt + G5_2*x89 + dG5_2_dt*x75
    ddda_tau_dt_dt_dt = x11*dddc_tau_dt_dt_dt
    x135 = 2*dda_tau_dt_dt
    dddG1_dt_dt_dt = G2*ddda_tau_dt_dt_dt + ddv_tau_dt_dt*dG3_dt + da_tau_dt*ddG2_dt_dt + G3*x102 + ddG3_dt_dt*x75 + dG2_dt*x135
    dddtanh_tau_s_dt_dt_dt = dddG1_2_dt_dt_dt*x88 + dddG1_dt_dt_dt*x88
    dG6_dt = da_tau_2_dt*G7 + G8*x75
    ddG4_2_dt_dt = G5*dda_tau_2_dt_dt + da_tau_2_dt*dG5_dt + G6*x89 + dG6_dt*x75
    dddG2_2_dt_dt_dt = G3_2*ddda_tau_2_dt_dt_dt + ddv_tau_dt_dt*dG4_2_dt + da_tau_2_dt*ddG3_2_dt_dt + G4_2*x102 + ddG4_2_dt_dt*x75 + dG3_2_dt*x136
    dG6_2_dt = da_tau_dt*G7_2 + G8_2*x75
    ddG4_dt_dt = G5_2*dda_tau_dt_dt + da_tau_dt*dG5_2_dt + G6_2*x89 + dG6_2_dt*x75
    dddG2_dt_dt_dt = G3*ddda_tau_dt_dt_dt + ddv_tau_dt_dt*dG4_dt + da_tau_dt*ddG3_dt_dt + G4*x102 + ddG4_dt_dt*x75 + dG3_dt*x135
    dddsech2_tau_dt_dt_dt = x1*dddG2_2_dt_dt_dt + x1*dddG2_dt_dt_dt
    x126 = x12*dddsech2_tau_dt_dt_dt
    x130 = dsech2_tau_dt*x74
    x131 = ddsech2_tau_dt_dt*x73
    x97 = 2*sech2_tau
    x144 = ddc_tau_dt_dt*x97
    x148 = sech2_tau*x81
    x96 = dc_tau_dt*x74
    x151 = ddsech2_tau_dt_dt*x96
    dddnew_p_tau_dt_dt_dt = c_tau*dddtanh_tau_s_dt_dt_dt + dc_tau_dt*(ddtanh_tau_s_dt_dt + x78*x131 + x78*x144 + x81*x149) + ddc_tau_dt_dt*dtanh_tau_s_dt + ddc_tau_dt_dt*(2*dtanh_tau_s_dt + x78*x130 + x78*x148) + dddc_tau_dt_dt_dt*x44 + p_hat_tau*dddgamma_tau_dt_dt_dt + dsech2_tau_dt*(x78*x124 + x78*x100) + ddtanh_tau_s_dt_dt*x80 + x78*x126 + x78*x151
    order3_5 = x72*dddnew_p_tau_dt_dt_dt
    x90 = x1*x85
    tanh_tau_tau_hat = G1*x90 - G1_2*x90
    moment2_tau_hat = (x2**2)*(1 - beta_hat*(omega_tau_hat**2))
    x110 = m_hat_tau*moment2_tau_hat
    x79 = m_hat_tau*x77
    new_m_tau = c_tau*tanh_tau_tau_hat + gamma_tau*x110 + x79*x112
    dtanh_tau_tau_hat_dt = dG1_dt*x90 - dG1_2_dt*x90
    x45 = tanh_tau_tau_hat + x79*x119
    dnew_m_tau_dt = c_tau*dtanh_tau_tau_hat_dt + dc_tau_dt*x45 + dgamma_tau_dt*x110 + x79*x98
    ddtanh_tau_tau_hat_dt_dt = ddG1_dt_dt*x90 - ddG1_2_dt_dt*x90
    x150 = dsech2_tau_dt*x79
    ddnew_m_tau_dt_dt = c_tau*ddtanh_tau_tau_hat_dt_dt + dc_tau_dt*dtanh_tau_tau_hat_dt + dc_tau_dt*(dtanh_tau_tau_hat_dt + x79*x121 + x79*x129) + ddc_tau_dt_dt*x45 + ddgamma_tau_dt_dt*x110 + x79*x113 + x93*x150
    order2_6 = x1*ddnew_m_tau_dt_dt
    dddtanh_tau_tau_hat_dt_dt_dt = dddG1_dt_dt_dt*x90 - dddG1_2_dt_dt_dt*x90
    dddnew_m_tau_dt_dt_dt = c_tau*dddtanh_tau_tau_hat_dt_dt_dt + dc_tau_dt*(ddtanh_tau_tau_hat_dt_dt + x79*x131 + x79*x144 + x81*x150) + ddc_tau_dt_dt*dtanh_tau_tau_hat_dt + ddc_tau_dt_dt*(2*dtanh_tau_tau_hat_dt + x79*x130 + x79*x148) + dddc_tau_dt_dt_dt*x45 + dsech2_tau_dt*(x79*x124 + x79*x100) + ddtanh_tau_tau_hat_dt_dt*x80 + dddgamma_tau_dt_dt_dt*x110 + x79*x126 + x79*x151
    order3_6 = x72*dddnew_m_tau_dt_dt_dt
    x76 = 2*gamma_tau
    x122 = x76*v_tau
    tanhsq_tau = x1*tanhsq + x1*tanhsq_2
    x86 = p_hat_tau*x73
    x117 = gamma_tau*x86
    x87 = m_hat_tau*x73
    x118 = gamma_tau*x87
    x168 = tanh_tau_s*x117 + (x12*tanhsq_tau + tanh_tau_tau_hat*x118)
    x37 = gamma_tau**2
    x127 = x14*moment2_tau_hat
    x38 = x13 + x127
    new_q_tau = x37*x38 + sech2_tau*x122 + x168
    dtanhsq_2_dt = -dG2_2_dt
    dtanhsq_dt = -dG2_dt
    dtanhsq_tau_dt = x1*dtanhsq_2_dt + x1*dtanhsq_dt
    x176 = (dq_hat_tau_dt*(x37 + x76*x112) + x12*dtanhsq_tau_dt) + (dtanh_tau_s_dt*x117 + dtanh_tau_tau_hat_dt*x118)
    x109 = p_hat_tau*x76
    x111 = m_hat_tau*x76
    x170 = tanh_tau_s*x109 + (tanhsq_tau*x73 + tanh_tau_tau_hat*x111)
    x83 = gamma_tau*x74
    x99 = x15*sech2_tau
    x46 = x83*x99 + x170
    x171 = tanh_tau_tau_hat*x87 + tanh_tau_s*x86
    x47 = x38*x76 + v_tau*x97 + x171
    dnew_q_tau_dt = dc_tau_dt*x46 + dgamma_tau_dt*x47 + dsech2_tau_dt*x122 + x176
    x115 = x15*dsech2_tau_dt
    x125 = 2*dsech2_tau_dt
    x128 = x15*x83
    x108 = dq_hat_tau_dt*sech2_tau
    x94 = p_hat_tau*dtanh_tau_s_dt
    x95 = m_hat_tau*dtanh_tau_tau_hat_dt
    x177 = (dtanhsq_tau_dt*x73 + x76*x94) + (x76*x95 + x83*x108)
    x56 = x76 + x12*x97
    x138 = dq_hat_tau_dt*x56
    x55 = 2*x13 + 2*x127
    x178 = (dgamma_tau_dt*x55 + x138) + (dtanh_tau_s_dt*x86 + dtanh_tau_tau_hat_dt*x87)
    ddtanhsq_2_dt_dt = -ddG2_2_dt_dt
    ddtanhsq_dt_dt = -ddG2_dt_dt
    ddtanhsq_tau_dt_dt = x1*ddtanhsq_2_dt_dt + x1*ddtanhsq_dt_dt
    x143 = dc_tau_dt*x83
    x179 = (ddtanh_tau_tau_hat_dt_dt*x118 + (x12*ddtanhsq_tau_dt_dt + dq_hat_tau_dt*(dgamma_tau_dt*x56 + x76*x98 + sech2_tau*x143))) + ((dtanh_tau_s_dt*(dgamma_tau_dt*x86 + dc_tau_dt*x109) + dtanh_tau_tau_hat_dt*(dgamma_tau_dt*x87 + dc_tau_dt*x111)) + (dtanhsq_tau_dt*x93 + ddtanh_tau_s_dt_dt*x117))
    x52 = 2*tanhsq_tau
    x91 = 4*gamma_tau
    x53 = x52 + x91*x99
    x172 = 2*m_hat_tau*tanh_tau_tau_hat + 2*p_hat_tau*tanh_tau_s
    x54 = x74*x99 + x172
    x57 = x76*x107
    x82 = 2*dgamma_tau_dt
    ddnew_q_tau_dt_dt = dc_tau_dt*(dc_tau_dt*x53 + dgamma_tau_dt*x54 + x83*x115 + x177) + ddc_tau_dt_dt*x46 + x47*ddgamma_tau_dt_dt + dgamma_tau_dt*(dc_tau_dt*x54 + v_tau*x125 + x178) + dsech2_tau_dt*(v_tau*x82 + x57 + dc_tau_dt*x128) + ddsech2_tau_dt_dt*x122 + x179
    order2_7 = x1*ddnew_q_tau_dt_dt
    x132 = 8*(c_tau*gamma_tau)
    x137 = 2*v_tau
    x146 = 4*dgamma_tau_dt
    x173 = 2*dtanhsq_tau_dt + x91*x108
    x116 = gamma_tau*x81
    x120 = dgamma_tau_dt*x74
    x61 = sech2_tau*x120 + dsech2_tau_dt*x83 + sech2_tau*x116
    x180 = (x82*x95 + (dq_hat_tau_dt*x61 + ddtanhsq_tau_dt_dt*x73)) + ((dtanhsq_tau_dt*x80 + ddtanh_tau_s_dt_dt*x109) + (ddtanh_tau_tau_hat_dt_dt*x111 + x82*x94))
    x181 = (dtanhsq_tau_dt*x74 + x91*x94) + (x91*x95 + x108*x132)
    x182 = (x55*x82 + 2*x138) + (x74*x94 + x74*x95)
    x65 = x82 + 2*x98 + sech2_tau*x96
    x183 = (x80*x95 + (ddgamma_tau_dt_dt*x55 + dq_hat_tau_dt*x65)) + ((dq_hat_tau_dt*x82 + ddtanh_tau_s_dt_dt*x86) + (ddtanh_tau_tau_hat_dt_dt*x87 + x80*x94))
    dddtanhsq_2_dt_dt_dt = -dddG2_2_dt_dt_dt
    dddtanhsq_dt_dt_dt = -dddG2_dt_dt_dt
    dddtanhsq_tau_dt_dt_dt = x1*dddtanhsq_2_dt_dt_dt + x1*dddtanhsq_dt_dt_dt
    x68 = x12*x82 + x143
    x184 = ((dtanh_tau_s_dt*(ddgamma_tau_dt_dt*x86 + ddc_tau_dt_dt*x109 + x81*x142) + dtanh_tau_tau_hat_dt*(ddgamma_tau_dt_dt*x87 + ddc_tau_dt_dt*x111 + m_hat_tau*dgamma_tau_dt*x81)) + (x19*dtanhsq_tau_dt + ddtanhsq_tau_dt_dt*x96)) + ((dddtanh_tau_s_dt_dt_dt*x117 + dddtanh_tau_tau_hat_dt_dt_dt*x118) + ((x12*dddtanhsq_tau_dt_dt_dt + ddtanh_tau_s_dt_dt*(p_hat_tau*x120 + p_hat_tau*x116)) + (ddtanh_tau_tau_hat_dt_dt*(m_hat_tau*x120 + m_hat_tau*x116) + dq_hat_tau_dt*(dc_tau_dt*x61 + ddgamma_tau_dt_dt*x56 + dgamma_tau_dt*x65 + dsech2_tau_dt*x68 + x76*x113 + ddc_tau_dt_dt*sech2_tau*x83))))
    x174 = x74*x108 + (2*x94 + 2*x95)
    x60 = x74*x115 + x81*x99 + x174
    x62 = dq_hat_tau_dt*x83
    x63 = x15*x120 + x62 + x15*x116
    x64 = x91*x107
    x66 = 2*x107
    x67 = x66 + x15*x96
    x69 = dq_hat_tau_dt*x68
    dddnew_q_tau_dt_dt_dt = dc_tau_dt*(dc_tau_dt*(x99*x146 + x91*x115 + x173) + ddc_tau_dt_dt*x53 + ddgamma_tau_dt_dt*x54 + dgamma_tau_dt*x60 + dsech2_tau_dt*x63 + ddsech2_tau_dt_dt*x128 + x180) + ddc_tau_dt_dt*(x53*x80 + x54*x82 + x115*x132 + x181) + dddc_tau_dt_dt_dt*x46 + x47*dddgamma_tau_dt_dt_dt + ddgamma_tau_dt_dt*(x54*x80 + 4*dsech2_tau_dt*v_tau + x182) + ddsech2_tau_dt_dt*(v_tau*x146 + x64 + x15*dc_tau_dt*x132) + dgamma_tau_dt*(dc_tau_dt*x60 + ddc_tau_dt_dt*x54 + dsech2_tau_dt*x67 + ddsech2_tau_dt_dt*x137 + x183) + dsech2_tau_dt*(dc_tau_dt*x63 + dgamma_tau_dt*x67 + x69 + ddgamma_tau_dt_dt*x137 + ddc_tau_dt_dt*x128) + dddsech2_tau_dt_dt_dt*x122 + x184
    order3_7 = x72*dddnew_q_tau_dt_dt_dt
    x169 = gamma_tau*x127 + (1 + x13*gamma_tau)
    x39 = 1 + x76*x104 + x76*x114
    new_d_tau = gamma_tau*x169 + x39*x112 + x168
    x48 = x39*x119 + x170
    x92 = x12*x18
    x49 = gamma_tau*x38 + sech2_tau*x92 + x169 + x171
    dnew_d_tau_dt = dc_tau_dt*x48 + dgamma_tau_dt*x49 + x39*x98 + x176
    x58 = x52 + x39*x97
    x59 = x18*x119 + x172
    ddnew_d_tau_dt_dt = dc_tau_dt*(dc_tau_dt*x58 + dgamma_tau_dt*x59 + x39*x121 + x177) + ddc_tau_dt_dt*x48 + x49*ddgamma_tau_dt_dt + dgamma_tau_dt*(dc_tau_dt*x59 + dsech2_tau_dt*x92 + x178) + dsech2_tau_dt*(x57 + dgamma_tau_dt*x92 + x39*x93) + x39*x113 + x179
    order2_8 = x1*ddnew_d_tau_dt_dt
    x175 = x62 + x18*dgamma_tau_dt*x73
    x70 = x18*x121 + x18*x129 + x174
    x71 = x66 + x18*x93
    dddnew_d_tau_dt_dt_dt = dc_tau_dt*(dc_tau_dt*(x39*x125 + x18*sech2_tau*x82 + x173) + ddc_tau_dt_dt*x58 + ddgamma_tau_dt_dt*x59 + dgamma_tau_dt*x70 + dsech2_tau_dt*(x39*x80 + x175) + x39*x131 + x180) + ddc_tau_dt_dt*(x58*x80 + x59*x82 + x39*x130 + x181) + dddc_tau_dt_dt_dt*x48 + x49*dddgamma_tau_dt_dt_dt + ddgamma_tau_dt_dt*(x59*x80 + x92*x125 + x182) + ddsech2_tau_dt_dt*(x64 + x82*x92 + x39*x96) + dgamma_tau_dt*(dc_tau_dt*x70 + ddc_tau_dt_dt*x59 + dsech2_tau_dt*x71 + ddsech2_tau_dt_dt*x92 + x183) + dsech2_tau_dt*(x69 + dc_tau_dt*(dc_tau_dt*(2 + x91*x104 + x91*x114) + x175) + dgamma_tau_dt*x71 + ddgamma_tau_dt_dt*x92 + x39*x100) + x39*x126 + x184
    order3_8 = x72*dddnew_d_tau_dt_dt_dt
    return {'p': (new_p, dnew_p_dt, order2, order3), 'm': (new_m, dnew_m_dt, order2_2, order3_2), 'q': (K1sq_xi, dK1sq_xi_dt, order2_3, order3_3), 'd': (new_d, dnew_d_dt, order2_4, order3_4), 'p_tau': (new_p_tau, dnew_p_tau_dt, order2_5, order3_5), 'm_tau': (new_m_tau, dnew_m_tau_dt, order2_6, order3_6), 'q_tau': (new_q_tau, dnew_q_tau_dt, order2_7, order3_7), 'd_tau': (new_d_tau, dnew_d_tau_dt, order2_8, order3_8)}


def _K2_K1_K3_K4_K5_K6_of_xi(xp, A, h, rho):
    """Derivatives [2, 1, 3, 4, 5, 6] in h of log E exp(-A xi²/2 + h xi)."""
    x0 = 1/rho
    D = 1 + A*x0
    gamma = x0/D
    darg_3_dh = gamma*h
    arg = 1 - rho
    arg_2 = xp.log(arg)
    log_value = xp.log(D)
    log_value_2 = xp.log(rho)
    x1 = xp.ratio(1, 2)
    arg_3 = log_value_2 + x1*gamma*(h**2) - x1*log_value
    arg_4 = arg_3 - arg_2
    sigmoid_value = xp.sigmoid(arg_4)
    dK0_dh = darg_3_dh*sigmoid_value
    sigmoid_value_2 = xp.sigmoid(-arg_4)
    dsigmoid_value_dh = sigmoid_value_2*dK0_dh
    x2 = darg_3_dh*dsigmoid_value_dh
    x3 = gamma*sigmoid_value
    ddK0_dh_dh = x2 + x3
    ddsigmoid_value_dh_dh = sigmoid_value_2*x2 + sigmoid_value_2*x3 - sigmoid_value*x2
    dddK0_dh_dh_dh = darg_3_dh*ddsigmoid_value_dh_dh + 2*(gamma*dsigmoid_value_dh)
    dddsigmoid_value_dh_dh_dh = gamma*(sigmoid_value_2*dsigmoid_value_dh - sigmoid_value*dsigmoid_value_dh) - ddsigmoid_value_dh_dh*(dK0_dh - darg_3_dh*sigmoid_value_2) - dsigmoid_value_dh*(x2 - gamma*sigmoid_value_2) - dsigmoid_value_dh*ddK0_dh_dh
    ddddK0_dh_dh_dh_dh = darg_3_dh*dddsigmoid_value_dh_dh_dh + gamma*ddsigmoid_value_dh_dh*3
    ddddsigmoid_value_dh_dh_dh_dh = dddsigmoid_value_dh_dh_dh*(darg_3_dh*sigmoid_value_2 - darg_3_dh*sigmoid_value) + ddsigmoid_value_dh_dh*(gamma*sigmoid_value_2 + gamma*(sigmoid_value_2 - sigmoid_value) - gamma*sigmoid_value - 4*darg_3_dh*dsigmoid_value_dh) + dsigmoid_value_dh*(-darg_3_dh*ddsigmoid_value_dh_dh - 2*dsigmoid_value_dh*gamma) + gamma*(-2*dsigmoid_value_dh**2 + ddsigmoid_value_dh_dh*(sigmoid_value_2 - sigmoid_value)) - dsigmoid_value_dh*(darg_3_dh*ddsigmoid_value_dh_dh + 2*dsigmoid_value_dh*gamma)
    dddddK0_dh_dh_dh_dh_dh = darg_3_dh*ddddsigmoid_value_dh_dh_dh_dh + gamma*dddsigmoid_value_dh_dh_dh*4
    dddddsigmoid_value_dh_dh_dh_dh_dh = ddddsigmoid_value_dh_dh_dh_dh*(darg_3_dh*sigmoid_value_2 - darg_3_dh*sigmoid_value) + dddsigmoid_value_dh_dh_dh*(gamma*sigmoid_value_2 - gamma*sigmoid_value - 6*darg_3_dh*dsigmoid_value_dh + 2*gamma*(sigmoid_value_2 - sigmoid_value)) + ddsigmoid_value_dh_dh*(-12*dsigmoid_value_dh*gamma - 6*darg_3_dh*ddsigmoid_value_dh_dh) + dsigmoid_value_dh*(-darg_3_dh*dddsigmoid_value_dh_dh_dh - 3*ddsigmoid_value_dh_dh*gamma) + gamma*(dddsigmoid_value_dh_dh_dh*(sigmoid_value_2 - sigmoid_value) - 6*ddsigmoid_value_dh_dh*dsigmoid_value_dh) - dsigmoid_value_dh*(darg_3_dh*dddsigmoid_value_dh_dh_dh + 3*ddsigmoid_value_dh_dh*gamma)
    ddddddK0_dh_dh_dh_dh_dh_dh = darg_3_dh*dddddsigmoid_value_dh_dh_dh_dh_dh + gamma*ddddsigmoid_value_dh_dh_dh_dh*5
    return (ddK0_dh_dh, dK0_dh, dddK0_dh_dh_dh, ddddK0_dh_dh_dh_dh, dddddK0_dh_dh_dh_dh_dh, ddddddK0_dh_dh_dh_dh_dh_dh)


def _expansion_q_integrands_xi(xp, field, A_xi, rho):
    """The integrands at a field: K2_xi, K1_xi, K1_xi^2, K1_xi*K2_xi, K3_xi, K2_xi^2, K1_xi*K3_xi, K4_xi,
    K1_xi^2*K2_xi, K1_xi^2*K3_xi, K2_xi^2*K1_xi, K1_xi*K4_xi and 34 more.
    """
    (term, term_2, term_5, term_8, K5_xi, K6_xi) = _K2_K1_K3_K4_K5_K6_of_xi(xp, A_xi, field, rho)
    term_3 = term_2**2
    term_4 = term_2*term
    term_6 = term**2
    term_7 = term_2*term_5
    term_9 = term_3*term
    term_10 = term_3*term_5
    term_11 = term_2*term_6
    term_12 = term_2*term_8
    term_13 = term*term_5
    term_14 = term*term_8
    term_15 = term*term_6
    term_16 = term_5*term_4
    term_17 = term_5**2
    term_18 = term_3*term_8
    term_19 = term_2*K5_xi
    term_20 = term_3*term_7
    term_21 = term_3*term_6
    x0 = term_2*term_3
    term_22 = term_8*x0
    term_23 = term_2*term_17
    term_24 = term_5*term_9
    term_25 = term_3*K5_xi
    term_26 = term_8*term_4
    term_27 = term_6*term_5
    term_28 = term_6*term_4
    term_29 = term_5*term_8
    term_30 = term*K5_xi
    term_31 = K5_xi*term_4
    term_32 = term_8*term_7
    term_33 = term_6*term_8
    term_34 = term*term_17
    term_35 = term_8**2
    term_36 = term*K6_xi
    term_37 = term_5*K5_xi
    term_38 = term_6**2
    term_39 = term_6*term_7
    term_40 = term_3*term_17
    term_41 = term_8*term_9
    term_42 = K5_xi*x0
    term_43 = term_3*K6_xi
    term_44 = term_8*(term_3**2)
    term_45 = term_4*term_10
    term_46 = term_6*term_9
    return (term, term_2, term_3, term_4, term_5, term_6, term_7, term_8, term_9, term_10, term_11, term_12, term_13, term_14, term_15, term_16, term_17, term_18, term_19, term_20, term_21, term_22, term_23, term_24, term_25, term_26, term_27, term_28, term_29, term_30, term_31, term_32, term_33, term_34, term_35, term_36, term_37, term_38, term_39, term_40, term_41, term_42, term_43, term_44, term_45, term_46)


def _expansion_q_integrands_xi_2(xp, field, A_xi, rho):
    """The integrands at a field: K2_xi, K1_xi, K1_xi^2, K1_xi*K2_xi, K3_xi, K2_xi^2, K1_xi*K3_xi, K4_xi,
    K1_xi^2*K2_xi, K1_xi*K4_xi, K2_xi*K3_xi, K1_xi^2*K3_xi and 34 more.
    """
    (term, term_2, term_5, term_8, K5_xi, K6_xi) = _K2_K1_K3_K4_K5_K6_of_xi(xp, A_xi, field, rho)
    term_3 = term_2**2
    term_4 = term_2*term
    term_6 = term**2
    term_7 = term_2*term_5
    term_9 = term_3*term
    term_10 = term_2*term_8
    term_11 = term*term_5
    term_12 = term_3*term_5
    term_13 = term_2*term_6
    term_14 = term*term_8
    term_15 = term*term_6
    term_16 = term_5*term_4
    term_17 = term_5**2
    term_18 = term_3*term_8
    term_19 = term_2*K5_xi
    term_20 = term_3*term_7
    term_21 = term_3*term_6
    term_22 = term_3*K5_xi
    term_23 = term_8*term_4
    term_24 = term_2*term_17
    term_25 = term_5*term_8
    term_26 = term*K5_xi
    term_27 = term_6*term_5
    x0 = term_2*term_3
    term_28 = term_8*x0
    term_29 = term_5*term_9
    term_30 = term_6*term_4
    term_31 = K5_xi*term_4
    term_32 = term_8*term_7
    term_33 = term_6*term_8
    term_34 = term*term_17
    term_35 = term_8**2
    term_36 = term*K6_xi
    term_37 = term_5*K5_xi
    term_38 = term_6**2
    term_39 = term_6*term_7
    term_40 = term_3*term_17
    term_41 = term_8*term_9
    term_42 = K5_xi*x0
    term_43 = term_3*K6_xi
    term_44 = term_8*(term_3**2)
    term_45 = term_4*term_12
    term_46 = term_6*term_9
    return (term, term_2, term_3, term_4, term_5, term_6, term_7, term_8, term_9, term_10, term_11, term_12, term_13, term_14, term_15, term_16, term_17, term_18, term_19, term_20, term_21, term_22, term_23, term_24, term_25, term_26, term_27, term_28, term_29, term_30, term_31, term_32, term_33, term_34, term_35, term_36, term_37, term_38, term_39, term_40, term_41, term_42, term_43, term_44, term_45, term_46)


def _expansion_m(xp, p, m, q, d, p_tau, m_tau, q_tau, d_tau, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The terms of order 0 to 3 in m, m_tau."""
    x34 = beta*d
    A_tau_0 = -x34
    D_tau_0 = 1 + omega_tau*A_tau_0
    x4 = 1/D_tau_0
    x5 = xp.sqrt(1 - omega_tau)
    c_tau_0 = x4*x5
    gamma_tau_0 = omega_tau*x4
    x0 = xp.ratio(1, 2)
    x29 = beta*alpha
    d_hat = x0*(d_tau - gamma_tau_0 - c_tau_0**2)*x29
    q_hat = q_tau*x29
    A_xi = q_hat - 2*d_hat
    p_hat = beta*omega_tau*p
    x3 = xp.sqrt(1 - omega_s)
    a_xi = p_hat*x3
    v_xi = q_hat + omega_s*(p_hat**2)
    (mean_value, mean_value_3, mean_value_5, mean_value_7, mean_value_8, mean_value_9, mean_value_10) = xp.means(_expansion_m_integrands_xi, a_xi, v_xi, (A_xi, rho), ((xp.log(1 + A_xi/rho)/2 - xp.log(rho) + xp.log(1 - rho), 0, -1/(2*rho*(1 + A_xi/rho))),), parities=(1, -1, 1, -1, 1, 1, 1))
    x10 = 1 - rho_hat
    x38 = x3*rho_hat
    K1_xi_s = mean_value_3*x38 + x3*x10*mean_value_3
    K2_xi = rho_hat*mean_value + mean_value*x10
    x36 = p_hat*omega_s
    new_p = K1_xi_s + K2_xi*x36
    x2 = xp.sqrt(beta*beta_hat)
    dm_hat_dt = alpha*m_tau*x2
    ddv_xi_2_dt_dt = 2*(dm_hat_dt**2)/rho_hat
    x35 = x0*ddv_xi_2_dt_dt
    ddmean_value_3_dt_dt = mean_value_7*x35
    ddK1_xi_s_dt_dt = ddmean_value_3_dt_dt*x38
    ddmean_value_dt_dt = mean_value_8*x35
    ddK2_xi_dt_dt = rho_hat*ddmean_value_dt_dt
    ddnew_p_dt_dt = ddK1_xi_s_dt_dt + ddK2_xi_dt_dt*x36
    order2 = x0*ddnew_p_dt_dt
    dnew_m_dt = dm_hat_dt*mean_value
    dddnew_m_dt_dt_dt = dm_hat_dt*ddmean_value_dt_dt*3
    x16 = xp.ratio(1, 6)
    order3 = x16*dddnew_m_dt_dt_dt
    K1sq_xi = rho_hat*mean_value_5 + x10*mean_value_5
    ddmean_value_5_dt_dt = ddv_xi_2_dt_dt*(mean_value_10 + mean_value_9)
    ddK1sq_xi_dt_dt = rho_hat*ddmean_value_5_dt_dt
    order2_2 = x0*ddK1sq_xi_dt_dt
    new_d = K2_xi + K1sq_xi
    ddnew_d_dt_dt = ddK2_xi_dt_dt + ddK1sq_xi_dt_dt
    order2_3 = x0*ddnew_d_dt_dt
    d_hat_tau = x0*x34
    q_hat_tau = beta*q
    A_tau = q_hat_tau - 2*d_hat_tau
    D_tau = 1 + omega_tau*A_tau
    x6 = 1/D_tau
    c_tau = x5*x6
    gamma_tau = omega_tau*x6
    p_hat_tau = p_tau*x29/rho
    a_tau = x3*c_tau*p_hat_tau
    x7 = c_tau**2
    x8 = p_hat_tau**2
    x37 = omega_s*x8
    x9 = q_hat_tau + x37
    v_tau = x7*x9
    (G2, G1, tanhsq, G3, G4, G5_2) = xp.logcosh_means(a_tau, v_tau, (2, 1, -1, 3, 4, 5))
    tanh_tau_s = x3*G1
    x24 = x7*G2
    x25 = omega_s*p_hat_tau
    new_p_tau = c_tau*tanh_tau_s + p_hat_tau*gamma_tau + x24*x25
    x1 = 1/(1 - beta_hat*omega_tau_hat)
    x19 = x1*xp.sqrt(1 - omega_tau_hat)
    dm_hat_tau_dt = x2*m
    x39 = c_tau*dm_hat_tau_dt
    da_tau_dt = x19*x39
    dG1_dt = G2*da_tau_dt
    dG1_2_dt = -dG1_dt
    x22 = x0*x3
    dtanh_tau_s_dt = dG1_2_dt*x22 + dG1_dt*x22
    dG2_dt = da_tau_dt*G3
    dtanhsq_dt = -dG2_dt
    dsech2_tau_dt = x0*dG2_dt + x0*dtanhsq_dt
    x21 = x7*dsech2_tau_dt
    dnew_p_tau_dt = c_tau*dtanh_tau_s_dt + x21*x25
    x18 = omega_tau_hat*x1
    x40 = (dm_hat_tau_dt**2)*x18
    ddv_tau_dt_dt = 2*x7*x40
    x30 = x0*ddv_tau_dt_dt
    x11 = G3*x30
    ddG1_2_dt_dt = x11 - da_tau_dt*dtanhsq_dt
    ddG1_dt_dt = da_tau_dt*dG2_dt + x11
    ddtanh_tau_s_dt_dt = ddG1_2_dt_dt*x22 + ddG1_dt_dt*x22
    dG3_dt = da_tau_dt*G4
    dG3_2_dt = -dG3_dt
    x12 = G4*x30
    ddG2_2_dt_dt = x12 - da_tau_dt*dG3_2_dt
    ddG2_dt_dt = da_tau_dt*dG3_dt + x12
    ddsech2_tau_dt_dt = x0*ddG2_2_dt_dt + x0*ddG2_dt_dt
    x27 = x7*ddsech2_tau_dt_dt
    ddnew_p_tau_dt_dt = c_tau*ddtanh_tau_s_dt_dt + x25*x27
    order2_4 = x0*ddnew_p_tau_dt_dt
    dddG1_2_dt_dt_dt = ddv_tau_dt_dt*dG3_2_dt - da_tau_dt*ddG2_2_dt_dt
    dddG1_dt_dt_dt = ddv_tau_dt_dt*dG3_dt + da_tau_dt*ddG2_dt_dt
    dddtanh_tau_s_dt_dt_dt = dddG1_2_dt_dt_dt*x22 + dddG1_dt_dt_dt*x22
    dG4_dt = da_tau_dt*G5_2
    dG4_2_dt = -dG4_dt
    x13 = G5_2*x30
    ddG3_2_dt_dt = x13 - da_tau_dt*dG4_2_dt
    dddG2_2_dt_dt_dt = ddv_tau_dt_dt*dG4_2_dt - da_tau_dt*ddG3_2_dt_dt
    ddG3_dt_dt = da_tau_dt*dG4_dt + x13
    dddG2_dt_dt_dt = ddv_tau_dt_dt*dG4_dt + da_tau_dt*ddG3_dt_dt
    dddsech2_tau_dt_dt_dt = x0*dddG2_2_dt_dt_dt + x0*dddG2_dt_dt_dt
    x31 = x7*dddsech2_tau_dt_dt_dt
    dddnew_p_tau_dt_dt_dt = c_tau*dddtanh_tau_s_dt_dt_dt + x25*x31
    order3_2 = x16*dddnew_p_tau_dt_dt_dt
    x23 = x0*x19
    dtanh_tau_tau_hat_dt = dG1_dt*x23 - dG1_2_dt*x23
    moment2_tau_hat = (x1**2)*(1 - beta_hat*(omega_tau_hat**2))
    x42 = x18*x24
    dnew_m_tau_dt = c_tau*dtanh_tau_tau_hat_dt + dm_hat_tau_dt*(gamma_tau*moment2_tau_hat + x42)
    ddtanh_tau_tau_hat_dt_dt = ddG1_dt_dt*x23 - ddG1_2_dt_dt*x23
    x32 = dm_hat_tau_dt*x18
    x43 = x21*x32
    ddnew_m_tau_dt_dt = c_tau*ddtanh_tau_tau_hat_dt_dt + 2*x43
    order2_5 = x0*ddnew_m_tau_dt_dt
    dddtanh_tau_tau_hat_dt_dt_dt = dddG1_dt_dt_dt*x23 - dddG1_2_dt_dt_dt*x23
    dddnew_m_tau_dt_dt_dt = c_tau*dddtanh_tau_tau_hat_dt_dt_dt + 3*x27*x32
    order3_3 = x16*dddnew_m_tau_dt_dt_dt
    x14 = gamma_tau**2
    x17 = 2*gamma_tau
    x28 = x9*x17
    x20 = c_tau*x17
    x26 = p_hat_tau*x20
    x44 = x7*tanhsq + tanh_tau_s*x26
    new_q_tau = x14*(q_hat_tau + x8) + x24*x28 + x44
    x45 = x21 + dtanh_tau_s_dt*x26
    dnew_q_tau_dt = x21*x28 + x45
    ddtanhsq_2_dt_dt = -ddG2_2_dt_dt
    ddtanhsq_dt_dt = -ddG2_dt_dt
    ddtanhsq_tau_dt_dt = x0*ddtanhsq_2_dt_dt + x0*ddtanhsq_dt_dt
    x33 = gamma_tau*4
    x41 = dtanh_tau_tau_hat_dt*x20
    x46 = (x7*ddtanhsq_tau_dt_dt + dm_hat_tau_dt*(dm_hat_tau_dt*(2*x14*moment2_tau_hat + x33*x42) + x41)) + (ddtanh_tau_s_dt_dt*x26 + dm_hat_tau_dt*x41)
    ddnew_q_tau_dt_dt = x27*x28 + x46
    order2_6 = x0*ddnew_q_tau_dt_dt
    dddtanhsq_2_dt_dt_dt = -dddG2_2_dt_dt_dt
    dddtanhsq_dt_dt_dt = -dddG2_dt_dt_dt
    dddtanhsq_tau_dt_dt_dt = x0*dddtanhsq_2_dt_dt_dt + x0*dddtanhsq_dt_dt_dt
    x47 = (dddtanh_tau_s_dt_dt_dt*x26 + ddtanh_tau_tau_hat_dt_dt*x33*x39) + (x21*x33*x40 + (x7*dddtanhsq_tau_dt_dt_dt + dm_hat_tau_dt*(ddtanh_tau_tau_hat_dt_dt*x20 + gamma_tau*8*x43)))
    dddnew_q_tau_dt_dt_dt = x28*x31 + x47
    order3_4 = x16*dddnew_q_tau_dt_dt_dt
    x15 = 1 + q_hat_tau*x17 + x17*x37
    new_d_tau = gamma_tau*(1 + q_hat_tau*gamma_tau + x8*gamma_tau) + x15*x24 + x44
    dnew_d_tau_dt = x15*x21 + x45
    ddnew_d_tau_dt_dt = x15*x27 + x46
    order2_7 = x0*ddnew_d_tau_dt_dt
    dddnew_d_tau_dt_dt_dt = x15*x31 + x47
    order3_5 = x16*dddnew_d_tau_dt_dt_dt
    return {'p': (new_p, 0, order2, 0), 'm': (0, dnew_m_dt, 0, order3), 'q': (K1sq_xi, 0, order2_2, 0), 'd': (new_d, 0, order2_3, 0), 'p_tau': (new_p_tau, dnew_p_tau_dt, order2_4, order3_2), 'm_tau': (0, dnew_m_tau_dt, order2_5, order3_3), 'q_tau': (new_q_tau, dnew_q_tau_dt, order2_6, order3_4), 'd_tau': (new_d_tau, dnew_d_tau_dt, order2_7, order3_5)}


def _K2_K1_K3_K4_of_xi(xp, A, h, rho):
    """Derivatives [2, 1, 3, 4] in h of log E exp(-A xi²/2 + h xi)."""
    x0 = 1/rho
    D = 1 + A*x0
    gamma = x0/D
    darg_3_dh = gamma*h
    arg = 1 - rho
    arg_2 = xp.log(arg)
    log_value = xp.log(D)
    log_value_2 = xp.log(rho)
    x1 = xp.ratio(1, 2)
    arg_3 = log_value_2 + x1*gamma*(h**2) - x1*log_value
    arg_4 = arg_3 - arg_2
    sigmoid_value = xp.sigmoid(arg_4)
    dK0_dh = darg_3_dh*sigmoid_value
    sigmoid_value_2 = xp.sigmoid(-arg_4)
    dsigmoid_value_dh = sigmoid_value_2*dK0_dh
    x2 = darg_3_dh*dsigmoid_value_dh
    x3 = gamma*sigmoid_value
    ddK0_dh_dh = x2 + x3
    x4 = darg_3_dh*sigmoid_value_2
    ddsigmoid_value_dh_dh = dsigmoid_value_dh*x4 + sigmoid_value_2*x3 - dsigmoid_value_dh*dK0_dh
    dddK0_dh_dh_dh = darg_3_dh*ddsigmoid_value_dh_dh + gamma*dsigmoid_value_dh*2
    dddsigmoid_value_dh_dh_dh = gamma*(sigmoid_value_2*dsigmoid_value_dh - sigmoid_value*dsigmoid_value_dh) - ddsigmoid_value_dh_dh*(dK0_dh - x4) - dsigmoid_value_dh*(x2 - gamma*sigmoid_value_2) - dsigmoid_value_dh*ddK0_dh_dh
    ddddK0_dh_dh_dh_dh = darg_3_dh*dddsigmoid_value_dh_dh_dh + gamma*ddsigmoid_value_dh_dh*3
    return (ddK0_dh_dh, dK0_dh, dddK0_dh_dh_dh, ddddK0_dh_dh_dh_dh)


def _expansion_m_integrands_xi(xp, field, A_xi, rho):
    """The integrands at a field: K2_xi, K1_xi, K1_xi^2, K3_xi, K4_xi, K2_xi^2, K1_xi*K3_xi."""
    (term, term_2, term_4, term_5) = _K2_K1_K3_K4_of_xi(xp, A_xi, field, rho)
    term_3 = term_2**2
    term_6 = term**2
    term_7 = term_2*term_4
    return (term, term_2, term_3, term_4, term_5, term_6, term_7)


def _prior_of_tau_hat_exists(xp, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """Positive where the prior of tau_hat exists."""
    gap = 1 - beta_hat*omega_tau_hat
    return gap


def _P_residuals(xp, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The residuals of the branch P, their Jacobian, what must stay positive, and the gradients of that."""
    D_tau_0 = 1 - beta*omega_tau
    return ((), (), (D_tau_0,), ((),))


def _P_outputs(xp, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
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
    moment2_tau_hat = ((1/(1 - beta_hat*omega_tau_hat))**2)*(1 - beta_hat*(omega_tau_hat**2))
    x8 = (beta*beta_hat)*(alpha*moment2_tau_hat)
    margin_m = 1 - gamma_tau_0*x8 - x2*x8
    x6 = alpha*(beta**2)
    margin_q = 1 - (x2**2)*x6 - (gamma_tau_0**2)*x6 - gamma_tau_0*x2*2*x6
    d_hat_tau_2 = beta*x3
    return ((), {'p': 0, 'm': 0, 'q': 0, 'd': 1, 'p_tau': 0, 'm_tau': 0, 'q_tau': 0, 'd_tau': d_tau, 'cosine': 0, 'phi': phi, 'phi_bare': phi_bare, 'energy': xp.nan}, {'p': D_tau_0, 'm': margin_m, 'q': margin_q, 'replicon': margin_q}, (), {'p_hat': 0, 'm_hat': 0, 'q_hat': 0, 'd_hat': 0, 'p_hat_tau': 0, 'm_hat_tau': 0, 'q_hat_tau': 0, 'd_hat_tau': d_hat_tau_2})


def _SG_residuals(xp, chi_d, q, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The residuals of the branch SG, their Jacobian, what must stay positive, and the gradients of that."""
    d = q + chi_d
    x25 = beta*d
    A_tau_0 = -x25
    D_tau_0 = 1 + A_tau_0*omega_tau
    x1 = 1/D_tau_0
    x2 = xp.sqrt(1 - omega_tau)
    c_tau_0 = x1*x2
    q_hat_tau = beta*q
    x0 = xp.ratio(1, 2)
    d_hat_tau = x0*x25
    x32 = 2*d_hat_tau
    A_tau = q_hat_tau - x32
    D_tau = 1 + omega_tau*A_tau
    x3 = 1/D_tau
    gamma_tau = omega_tau*x3
    c_tau = x2*x3
    x4 = c_tau**2
    v_tau = q_hat_tau*x4
    (tanhsq_tau, sech2_tau, G4) = xp.logcosh_means(0, v_tau, (-1, 2, 4))
    x22 = q_hat_tau*2
    x7 = gamma_tau*x22
    x39 = 1 + x7
    x28 = x4*x39
    x31 = q_hat_tau*gamma_tau
    x6 = x4*tanhsq_tau
    d_tau = x6 + gamma_tau*(1 + x31) + sech2_tau*x28
    gamma_tau_0 = omega_tau*x1
    x21 = beta*alpha
    x23 = x0*x21
    d_hat = (d_tau - gamma_tau_0 - c_tau_0**2)*x23
    x24 = x4*gamma_tau
    x29 = x22*x24
    x5 = gamma_tau**2
    q_tau = q_hat_tau*x5 + x6 + sech2_tau*x29
    q_hat = q_tau*x21
    A_xi = q_hat - 2*d_hat
    (K2_xi, K1sq_xi, K2sq_xi, mean_value, mean_value_2, mean_value_3) = xp.means(_SG_residuals_integrands_xi, 0, q_hat, (A_xi, rho), ((xp.log(1 + A_xi/rho)/2 - xp.log(rho) + xp.log(1 - rho), 0, -1/(2*rho*(1 + A_xi/rho))),), parities=(1, 1, 1, 1, 1, 1))
    residual_chi_d = K2_xi - chi_d
    residual_q = K1sq_xi - q
    dd_hat_tau_dchi_d = beta*x0
    x34 = 2*dd_hat_tau_dchi_d
    dA_tau_dchi_d = -x34
    dD_tau_dchi_d = omega_tau*dA_tau_dchi_d
    x10 = x3**2
    x36 = x2*x10
    dc_tau_dchi_d = -dD_tau_dchi_d*x36
    x35 = omega_tau*x10
    dgamma_tau_dchi_d = -dD_tau_dchi_d*x35
    x37 = c_tau*x22
    dv_tau_dchi_d = dc_tau_dchi_d*x37
    x30 = x0*G4
    dsech2_tau_dchi_d = dv_tau_dchi_d*x30
    x33 = 2*c_tau
    x11 = tanhsq_tau*x33
    x12 = x11 + sech2_tau*x39*x33
    x13 = x4*sech2_tau*x22
    x14 = x13 + x39
    x15 = x4*dsech2_tau_dchi_d
    dd_tau_dchi_d = dc_tau_dchi_d*x12 + dgamma_tau_dchi_d*x14 + dsech2_tau_dchi_d*x28 - x15
    x9 = beta*omega_tau
    dD_tau_0_dchi_d = -x9
    x38 = dD_tau_0_dchi_d*(x1**2)
    dc_tau_0_dchi_d = -x2*x38
    dgamma_tau_0_dchi_d = -omega_tau*x38
    x40 = dgamma_tau_0_dchi_d*x23 + c_tau_0*dc_tau_0_dchi_d*x21
    dd_hat_dchi_d = dd_tau_dchi_d*x23 - x40
    x16 = x11 + c_tau*sech2_tau*4*x31
    x17 = x7 + x13
    dq_tau_dchi_d = dc_tau_dchi_d*x16 + dgamma_tau_dchi_d*x17 + dsech2_tau_dchi_d*x29 - x15
    dq_hat_dchi_d = dq_tau_dchi_d*x21
    dA_xi_dchi_d = dq_hat_dchi_d - 2*dd_hat_dchi_d
    x26 = x0*mean_value_2
    x41 = K2sq_xi + mean_value
    x18 = x26 + x41
    dK2_xi_dchi_d = dq_hat_dchi_d*x26 - dA_xi_dchi_d*x18
    dresidual_chi_d_dchi_d = dK2_xi_dchi_d - 1
    dA_tau_dq = beta - x34
    dD_tau_dq = omega_tau*dA_tau_dq
    dc_tau_dq = -dD_tau_dq*x36
    dgamma_tau_dq = -dD_tau_dq*x35
    dv_tau_dq = beta*x4 + dc_tau_dq*x37
    dsech2_tau_dq = dv_tau_dq*x30
    x42 = beta*(x5 + 2*sech2_tau*x24) - x4*dsech2_tau_dq
    dd_tau_dq = x12*dc_tau_dq + x14*dgamma_tau_dq + dsech2_tau_dq*x28 + x42
    dd_hat_dq = dd_tau_dq*x23 - x40
    dq_tau_dq = x16*dc_tau_dq + x17*dgamma_tau_dq + dsech2_tau_dq*x29 + x42
    dq_hat_dq = dq_tau_dq*x21
    dA_xi_dq = dq_hat_dq - 2*dd_hat_dq
    dK2_xi_dq = dq_hat_dq*x26 - x18*dA_xi_dq
    x19 = mean_value + 2*mean_value_3
    dK1sq_xi_dchi_d = dq_hat_dchi_d*x41 - dA_xi_dchi_d*x19
    dK1sq_xi_dq = x41*dq_hat_dq - x19*dA_xi_dq
    dresidual_q_dq = dK1sq_xi_dq - 1
    guard0 = 1 + q_hat_tau*omega_tau - omega_tau*x32
    x8 = 1/rho
    x27 = 2*x8
    guard2 = 1 + q_hat*x8 - d_hat*x27
    guard4 = 1 - omega_tau*x25
    x20 = omega_tau*x34
    dguard0_dchi_d = -x20
    dguard0_dq = x9 - x20
    dguard2_dchi_d = x8*dq_hat_dchi_d - dd_hat_dchi_d*x27
    dguard2_dq = x8*dq_hat_dq - dd_hat_dq*x27
    return ((residual_chi_d, residual_q), ((dresidual_chi_d_dchi_d, dK2_xi_dq), (dK1sq_xi_dchi_d, dresidual_q_dq)), (guard0, q_hat_tau, guard2, q_hat, guard4), ((dguard0_dchi_d, dguard0_dq), (0, beta), (dguard2_dchi_d, dguard2_dq), (dq_hat_dchi_d, dq_hat_dq), (dD_tau_0_dchi_d, dD_tau_0_dchi_d)))


def _SG_residuals_integrands_xi(xp, field, A_xi, rho):
    """The integrands at a field: K2_xi, K1_xi^2, K2_xi^2, K1_xi*K3_xi, K4_xi, K1_xi^2*K2_xi."""
    (term, K1_xi, K3_xi, term_5) = _K2_K1_K3_K4_of_xi(xp, A_xi, field, rho)
    term_2 = K1_xi**2
    term_3 = term**2
    term_4 = K1_xi*K3_xi
    term_6 = term_2*term
    return (term, term_2, term_3, term_4, term_5, term_6)


def _SG_outputs(xp, chi_d, q, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The residuals of the branch SG, its outputs, margins of stability, what must vanish, and conjugates."""
    d = q + chi_d
    x10_2 = beta*d
    A_tau_0 = -x10_2
    x14_2 = A_tau_0*omega_tau
    D_tau_0 = 1 + x14_2
    x1_2 = 1/D_tau_0
    x2_2 = xp.sqrt(1 - omega_tau)
    c_tau_0 = x1_2*x2_2
    x0_2 = xp.ratio(1, 2)
    d_hat_tau = x0_2*x10_2
    q_hat_tau = beta*q
    A_tau = q_hat_tau - 2*d_hat_tau
    x15_2 = omega_tau*A_tau
    D_tau = 1 + x15_2
    x3_2 = 1/D_tau
    gamma_tau = omega_tau*x3_2
    x8_2 = q_hat_tau*gamma_tau
    x13_2 = 2*x8_2
    c_tau = x2_2*x3_2
    x4_2 = c_tau**2
    v_tau = q_hat_tau*x4_2
    (tanhsq_tau, sech2_tau, logcosh_tau, G4) = xp.logcosh_means(0, v_tau, (-1, 2, 0, 4))
    x6_2 = x4_2*tanhsq_tau
    x9_2 = x4_2*sech2_tau
    d_tau = x6_2 + gamma_tau*(1 + x8_2) + (1 + x13_2)*x9_2
    gamma_tau_0 = omega_tau*x1_2
    x7_2 = x0_2*alpha
    d_hat = beta*(d_tau - gamma_tau_0 - c_tau_0**2)*x7_2
    x5_2 = gamma_tau**2
    q_tau = q_hat_tau*x5_2 + x6_2 + x9_2*x13_2
    x11_2 = beta*alpha
    q_hat = q_tau*x11_2
    A_xi = q_hat - 2*d_hat
    (K2_xi, K1sq_xi, K0_xi, K2sq_xi) = xp.means(_SG_outputs_integrands_xi, 0, q_hat, (A_xi, rho), ((xp.log(1 + A_xi/rho)/2 - xp.log(rho) + xp.log(1 - rho), 0, -1/(2*rho*(1 + A_xi/rho))),), parities=(1, 1, 1, 1))
    residual_chi_d = K2_xi - chi_d
    residual_q = K1sq_xi - q
    log_value = xp.log(D_tau_0)
    x16_2 = x1_2*x7_2
    log_value_2 = xp.log(D_tau)
    x17_2 = x3_2*x7_2
    x18_2 = q_tau*x7_2
    x20_2 = ((A_tau*x17_2 - x15_2*x17_2) - (d_tau*x7_2*x10_2 - q_hat_tau*x18_2)) - (((K0_xi + alpha*logcosh_tau) + (q*x0_2*q_hat - d*d_hat)) - ((log_value_2*x7_2 - x7_2*x8_2) - (q_hat_tau*x18_2 - d_hat_tau*alpha*d_tau)))
    phi = log_value*x7_2 + A_tau_0*x16_2 - x14_2*x16_2 - x20_2
    phi_bare = -x20_2
    margin_p = 1 - beta*omega_tau*K2_xi
    moment2_tau_hat = ((1/(1 - beta_hat*omega_tau_hat))**2)*(1 - beta_hat*(omega_tau_hat**2))
    x19_2 = (beta_hat*K2_xi)*(moment2_tau_hat*x11_2)
    margin_m = 1 - gamma_tau*x19_2 - x9_2*x19_2
    sech2sq_tau = (xp.ratio(2, 3))*sech2_tau - (xp.ratio(1, 6))*G4
    x12_2 = (beta**2)*(alpha*K2sq_xi)
    margin_replicon = 1 - x5_2*x12_2 - sech2sq_tau*(x4_2**2)*x12_2 - 2*gamma_tau*x9_2*x12_2
    return ((residual_chi_d, residual_q), {'p': 0, 'm': 0, 'q': q, 'd': d, 'p_tau': 0, 'm_tau': 0, 'q_tau': q_tau, 'd_tau': d_tau, 'cosine': 0, 'phi': phi, 'phi_bare': phi_bare, 'energy': xp.nan}, {'p': margin_p, 'm': margin_m, 'replicon': margin_replicon}, (), {'p_hat': 0, 'm_hat': 0, 'q_hat': q_hat, 'd_hat': d_hat, 'p_hat_tau': 0, 'm_hat_tau': 0, 'q_hat_tau': q_hat_tau, 'd_hat_tau': d_hat_tau})


def _K2_K1_K0_of_xi(xp, A, h, rho):
    """Derivatives [2, 1, 0] in h of log E exp(-A xi²/2 + h xi)."""
    x0 = 1/rho
    D = 1 + A*x0
    gamma = x0/D
    darg_3_dh = gamma*h
    arg = 1 - rho
    arg_2 = xp.log(arg)
    log_value = xp.log(D)
    log_value_2 = xp.log(rho)
    x1 = xp.ratio(1, 2)
    arg_3 = log_value_2 + x1*gamma*(h**2) - x1*log_value
    arg_4 = arg_3 - arg_2
    sigmoid_value = xp.sigmoid(arg_4)
    dK0_dh = darg_3_dh*sigmoid_value
    sigmoid_value_2 = xp.sigmoid(-arg_4)
    dsigmoid_value_dh = sigmoid_value_2*dK0_dh
    ddK0_dh_dh = darg_3_dh*dsigmoid_value_dh + gamma*sigmoid_value
    K0 = xp.logaddexp(arg_2, arg_3)
    return (ddK0_dh_dh, dK0_dh, K0)


def _SG_outputs_integrands_xi(xp, field, A_xi, rho):
    """The integrands at a field: K2_xi, K1_xi^2, K0_xi, K2_xi^2."""
    (term, K1_xi, term_3) = _K2_K1_K0_of_xi(xp, A_xi, field, rho)
    term_2 = K1_xi**2
    term_4 = term**2
    return (term, term_2, term_3, term_4)


def _sR_residuals(xp, chi_d, q, m, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The residuals of the branch sR, their Jacobian, what must stay positive, and the gradients of that."""
    d = q + chi_d
    x43 = beta*d
    A_tau_0 = -x43
    D_tau_0 = 1 + A_tau_0*omega_tau
    x2 = 1/D_tau_0
    x3 = xp.sqrt(1 - omega_tau)
    c_tau_0 = x2*x3
    q_hat_tau = beta*q
    x1 = xp.ratio(1, 2)
    d_hat_tau = x1*x43
    x50 = 2*d_hat_tau
    A_tau = q_hat_tau - x50
    D_tau = 1 + omega_tau*A_tau
    x4 = 1/D_tau
    gamma_tau = omega_tau*x4
    x27 = 2*gamma_tau
    x0 = 1/(1 - beta_hat*omega_tau_hat)
    x28 = omega_tau_hat*x0
    dm_hat_tau_dm = xp.sqrt(beta*beta_hat)
    m_hat_tau = m*dm_hat_tau_dm
    x6 = m_hat_tau**2
    x47 = x6*x28
    x10 = 1 + q_hat_tau*x27 + x27*x47
    x30 = x0*xp.sqrt(1 - omega_tau_hat)
    c_tau = x3*x4
    x32 = c_tau*m_hat_tau
    a_tau = x30*x32
    x5 = c_tau**2
    x7 = q_hat_tau + x47
    v_tau = x5*x7
    (sech2_tau, G1, tanhsq_tau, G4, G3) = xp.logcosh_means(a_tau, v_tau, (2, 1, -1, 4, 3))
    x31 = x5*sech2_tau
    tanh_tau_tau_hat = G1*x30
    x42 = x27*x32
    x63 = x5*tanhsq_tau + tanh_tau_tau_hat*x42
    moment2_tau_hat = (x0**2)*(1 - beta_hat*(omega_tau_hat**2))
    x57 = x6*moment2_tau_hat
    x64 = gamma_tau*x57 + (1 + q_hat_tau*gamma_tau)
    d_tau = gamma_tau*x64 + x10*x31 + x63
    gamma_tau_0 = omega_tau*x2
    x29 = beta*alpha
    x34 = x1*x29
    d_hat = (d_tau - gamma_tau_0 - c_tau_0**2)*x34
    x58 = x7*x31
    x8 = gamma_tau**2
    x9 = q_hat_tau + x57
    q_tau = x8*x9 + x27*x58 + x63
    q_hat = q_tau*x29
    A_xi = q_hat - 2*d_hat
    x40 = m_hat_tau*moment2_tau_hat
    x55 = c_tau*tanh_tau_tau_hat
    x33 = m_hat_tau*x28
    x62 = x31*x33
    m_tau = x55 + gamma_tau*x40 + x62
    x35 = dm_hat_tau_dm*alpha
    m_hat = m_tau*x35
    x11 = 1/rho_hat
    v_xi = q_hat + (m_hat**2)*x11
    (mean_value, mean_value_3, mean_value_7, mean_value_9, mean_value_10, mean_value_13) = xp.means(_SG_residuals_integrands_xi, 0, v_xi, (A_xi, rho), ((xp.log(1 + A_xi/rho)/2 - xp.log(rho) + xp.log(1 - rho), 0, -1/(2*rho*(1 + A_xi/rho))),), parities=(1, 1, 1, 1, 1, 1))
    (mean_value_2, mean_value_4, mean_value_8, mean_value_11, mean_value_12, mean_value_14) = xp.means(_SG_residuals_integrands_xi, 0, q_hat, (A_xi, rho), ((xp.log(1 + A_xi/rho)/2 - xp.log(rho) + xp.log(1 - rho), 0, -1/(2*rho*(1 + A_xi/rho))),), parities=(1, 1, 1, 1, 1, 1))
    x12 = 1 - rho_hat
    K2_xi = rho_hat*mean_value + mean_value_2*x12
    residual_chi_d = K2_xi - chi_d
    K1sq_xi = rho_hat*mean_value_3 + x12*mean_value_4
    residual_q = K1sq_xi - q
    residual_m = m_hat*mean_value - m
    dd_hat_tau_dchi_d = beta*x1
    x51 = 2*dd_hat_tau_dchi_d
    dA_tau_dchi_d = -x51
    dD_tau_dchi_d = omega_tau*dA_tau_dchi_d
    x15 = x4**2
    x54 = x3*x15
    dc_tau_dchi_d = -dD_tau_dchi_d*x54
    x53 = omega_tau*x15
    dgamma_tau_dchi_d = -dD_tau_dchi_d*x53
    x56 = m_hat_tau*x30
    da_tau_dchi_d = dc_tau_dchi_d*x56
    x38 = 2*c_tau
    x59 = x7*x38
    dv_tau_dchi_d = dc_tau_dchi_d*x59
    x45 = x1*G4
    dsech2_tau_dchi_d = G3*da_tau_dchi_d + dv_tau_dchi_d*x45
    x65 = tanhsq_tau*x38 + m_hat_tau*tanh_tau_tau_hat*x27
    x16 = sech2_tau*x10*x38 + x65
    x52 = 2*x32
    x17 = tanh_tau_tau_hat*x52
    x18 = gamma_tau*x9 + (q_hat_tau*2 + 2*x47)*x31 + x17 + x64
    x46 = x5*x10
    x44 = x1*G3
    dG1_dchi_d = sech2_tau*da_tau_dchi_d + dv_tau_dchi_d*x44
    dtanh_tau_tau_hat_dchi_d = dG1_dchi_d*x30
    dtanhsq_tau_dchi_d = -dsech2_tau_dchi_d
    x66 = x5*dtanhsq_tau_dchi_d + dtanh_tau_tau_hat_dchi_d*x42
    dd_tau_dchi_d = dc_tau_dchi_d*x16 + dgamma_tau_dchi_d*x18 + dsech2_tau_dchi_d*x46 + x66
    x14 = beta*omega_tau
    dD_tau_0_dchi_d = -x14
    x61 = dD_tau_0_dchi_d*(x2**2)
    dc_tau_0_dchi_d = -x3*x61
    dgamma_tau_0_dchi_d = -omega_tau*x61
    x67 = dgamma_tau_0_dchi_d*x34 + c_tau_0*dc_tau_0_dchi_d*x29
    dd_hat_dchi_d = dd_tau_dchi_d*x34 - x67
    x60 = gamma_tau*4
    x19 = c_tau*x7*sech2_tau*x60 + x65
    x20 = x17 + x9*x27 + 2*x58
    x49 = x27*v_tau
    dq_tau_dchi_d = dc_tau_dchi_d*x19 + dgamma_tau_dchi_d*x20 + dsech2_tau_dchi_d*x49 + x66
    dq_hat_dchi_d = dq_tau_dchi_d*x29
    dA_xi_dchi_d = dq_hat_dchi_d - 2*dd_hat_dchi_d
    x37 = x1*mean_value_12
    x69 = mean_value_11 + mean_value_8
    x23 = x37 + x69
    dmean_value_2_dchi_d = dq_hat_dchi_d*x37 - dA_xi_dchi_d*x23
    x21 = tanh_tau_tau_hat + sech2_tau*x28*x52
    x41 = x5*x33
    dm_tau_dchi_d = c_tau*dtanh_tau_tau_hat_dchi_d + dc_tau_dchi_d*x21 + dgamma_tau_dchi_d*x40 + dsech2_tau_dchi_d*x41
    dm_hat_dchi_d = dm_tau_dchi_d*x35
    x48 = x11*(2*m_hat)
    dv_xi_dchi_d = dq_hat_dchi_d + dm_hat_dchi_d*x48
    x36 = x1*mean_value_10
    x68 = mean_value_7 + mean_value_9
    x22 = x36 + x68
    dmean_value_dchi_d = dv_xi_dchi_d*x36 - dA_xi_dchi_d*x22
    dK2_xi_dchi_d = x12*dmean_value_2_dchi_d + rho_hat*dmean_value_dchi_d
    dresidual_chi_d_dchi_d = dK2_xi_dchi_d - 1
    dA_tau_dq = beta - x51
    dD_tau_dq = omega_tau*dA_tau_dq
    dc_tau_dq = -dD_tau_dq*x54
    dgamma_tau_dq = -dD_tau_dq*x53
    da_tau_dq = dc_tau_dq*x56
    dv_tau_dq = beta*x5 + dc_tau_dq*x59
    dsech2_tau_dq = G3*da_tau_dq + dv_tau_dq*x45
    dG1_dq = sech2_tau*da_tau_dq + dv_tau_dq*x44
    dtanh_tau_tau_hat_dq = dG1_dq*x30
    dtanhsq_tau_dq = -dsech2_tau_dq
    x70 = dtanh_tau_tau_hat_dq*x42 + (beta*(x8 + x27*x31) + x5*dtanhsq_tau_dq)
    dd_tau_dq = x16*dc_tau_dq + x18*dgamma_tau_dq + dsech2_tau_dq*x46 + x70
    dd_hat_dq = dd_tau_dq*x34 - x67
    dq_tau_dq = x19*dc_tau_dq + x20*dgamma_tau_dq + dsech2_tau_dq*x49 + x70
    dq_hat_dq = dq_tau_dq*x29
    dA_xi_dq = dq_hat_dq - 2*dd_hat_dq
    dmean_value_2_dq = dq_hat_dq*x37 - x23*dA_xi_dq
    dm_tau_dq = c_tau*dtanh_tau_tau_hat_dq + x21*dc_tau_dq + dgamma_tau_dq*x40 + dsech2_tau_dq*x41
    dm_hat_dq = dm_tau_dq*x35
    dv_xi_dq = dq_hat_dq + dm_hat_dq*x48
    dmean_value_dq = dv_xi_dq*x36 - x22*dA_xi_dq
    dK2_xi_dq = x12*dmean_value_2_dq + rho_hat*dmean_value_dq
    da_tau_dm = c_tau*dm_hat_tau_dm*x30
    dv_tau_dm = 2*dm_hat_tau_dm*x41
    dsech2_tau_dm = G3*da_tau_dm + dv_tau_dm*x45
    dG1_dm = sech2_tau*da_tau_dm + dv_tau_dm*x44
    dtanh_tau_tau_hat_dm = dG1_dm*x30
    dtanhsq_tau_dm = -dsech2_tau_dm
    x71 = dtanh_tau_tau_hat_dm*x42 + (dm_hat_tau_dm*(x27*x55 + 2*x8*x40 + x60*x62) + x5*dtanhsq_tau_dm)
    dd_tau_dm = dsech2_tau_dm*x46 + x71
    dd_hat_dm = dd_tau_dm*x34
    dq_tau_dm = dsech2_tau_dm*x49 + x71
    dq_hat_dm = dq_tau_dm*x29
    dA_xi_dm = dq_hat_dm - 2*dd_hat_dm
    dmean_value_2_dm = dq_hat_dm*x37 - x23*dA_xi_dm
    dm_tau_dm = c_tau*dtanh_tau_tau_hat_dm + dm_hat_tau_dm*(gamma_tau*moment2_tau_hat + x28*x31) + dsech2_tau_dm*x41
    dm_hat_dm = dm_tau_dm*x35
    dv_xi_dm = dq_hat_dm + dm_hat_dm*x48
    dmean_value_dm = dv_xi_dm*x36 - x22*dA_xi_dm
    dK2_xi_dm = x12*dmean_value_2_dm + rho_hat*dmean_value_dm
    x24 = mean_value_9 + 2*mean_value_13
    dmean_value_3_dchi_d = dv_xi_dchi_d*x68 - dA_xi_dchi_d*x24
    x25 = mean_value_11 + 2*mean_value_14
    dmean_value_4_dchi_d = dq_hat_dchi_d*x69 - dA_xi_dchi_d*x25
    dK1sq_xi_dchi_d = rho_hat*dmean_value_3_dchi_d + x12*dmean_value_4_dchi_d
    dmean_value_3_dq = x68*dv_xi_dq - x24*dA_xi_dq
    dmean_value_4_dq = x69*dq_hat_dq - x25*dA_xi_dq
    dK1sq_xi_dq = rho_hat*dmean_value_3_dq + x12*dmean_value_4_dq
    dresidual_q_dq = dK1sq_xi_dq - 1
    dmean_value_3_dm = x68*dv_xi_dm - x24*dA_xi_dm
    dmean_value_4_dm = x69*dq_hat_dm - x25*dA_xi_dm
    dK1sq_xi_dm = rho_hat*dmean_value_3_dm + x12*dmean_value_4_dm
    dresidual_m_dchi_d = mean_value*dm_hat_dchi_d + m_hat*dmean_value_dchi_d
    dresidual_m_dq = mean_value*dm_hat_dq + m_hat*dmean_value_dq
    dresidual_m_dm = mean_value*dm_hat_dm + m_hat*dmean_value_dm - 1
    guard0 = 1 + q_hat_tau*omega_tau - omega_tau*x50
    x13 = 1/rho
    x39 = 2*x13
    guard2 = 1 + q_hat*x13 - d_hat*x39
    guard4 = 1 - omega_tau*x43
    x26 = omega_tau*x51
    dguard0_dchi_d = -x26
    dguard0_dq = x14 - x26
    dguard2_dchi_d = x13*dq_hat_dchi_d - dd_hat_dchi_d*x39
    dguard2_dq = x13*dq_hat_dq - dd_hat_dq*x39
    dguard2_dm = x13*dq_hat_dm - dd_hat_dm*x39
    return ((residual_chi_d, residual_q, residual_m), ((dresidual_chi_d_dchi_d, dK2_xi_dq, dK2_xi_dm), (dK1sq_xi_dchi_d, dresidual_q_dq, dK1sq_xi_dm), (dresidual_m_dchi_d, dresidual_m_dq, dresidual_m_dm)), (guard0, q_hat_tau, guard2, q_hat, guard4), ((dguard0_dchi_d, dguard0_dq, 0), (0, beta, 0), (dguard2_dchi_d, dguard2_dq, dguard2_dm), (dq_hat_dchi_d, dq_hat_dq, dq_hat_dm), (dD_tau_0_dchi_d, dD_tau_0_dchi_d, 0)))


def _sR_outputs(xp, chi_d, q, m, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The residuals of the branch sR, its outputs, margins of stability, what must vanish, and conjugates."""
    d = q + chi_d
    x14_2 = beta*d
    A_tau_0 = -x14_2
    x21_2 = A_tau_0*omega_tau
    D_tau_0 = 1 + x21_2
    x3_2 = 1/D_tau_0
    x4_2 = xp.sqrt(1 - omega_tau)
    c_tau_0 = x3_2*x4_2
    x2_2 = xp.ratio(1, 2)
    d_hat_tau = x2_2*x14_2
    q_hat_tau = beta*q
    A_tau = q_hat_tau - 2*d_hat_tau
    x22_2 = omega_tau*A_tau
    D_tau = 1 + x22_2
    x5_2 = 1/D_tau
    gamma_tau = omega_tau*x5_2
    x12_2 = 2*gamma_tau
    x1_2 = 1/(1 - beta_hat*omega_tau_hat)
    x19_2 = x1_2*xp.sqrt(1 - omega_tau_hat)
    c_tau = x4_2*x5_2
    x0_2 = xp.sqrt(beta*beta_hat)
    m_hat_tau = m*x0_2
    x25_2 = c_tau*m_hat_tau
    a_tau = x19_2*x25_2
    x6_2 = c_tau**2
    x15_2 = omega_tau_hat*x1_2
    x7_2 = m_hat_tau**2
    x26_2 = x7_2*x15_2
    x8_2 = q_hat_tau + x26_2
    v_tau = x6_2*x8_2
    (sech2_tau, G1, tanhsq_tau, logcosh_tau, G4) = xp.logcosh_means(a_tau, v_tau, (2, 1, -1, 0, 4))
    x13_2 = x6_2*sech2_tau
    x20_2 = q_hat_tau*gamma_tau
    moment2_tau_hat = (x1_2**2)*(1 - beta_hat*(omega_tau_hat**2))
    x16_2 = x7_2*moment2_tau_hat
    x27_2 = gamma_tau*x16_2
    tanh_tau_tau_hat = G1*x19_2
    x30_2 = x6_2*tanhsq_tau + tanh_tau_tau_hat*x12_2*x25_2
    d_tau = gamma_tau*(1 + x20_2 + x27_2) + (1 + q_hat_tau*x12_2 + x12_2*x26_2)*x13_2 + x30_2
    gamma_tau_0 = omega_tau*x3_2
    x11_2 = x2_2*alpha
    d_hat = beta*(d_tau - gamma_tau_0 - c_tau_0**2)*x11_2
    x29_2 = x12_2*x13_2
    x9_2 = gamma_tau**2
    q_tau = x9_2*(q_hat_tau + x16_2) + x8_2*x29_2 + x30_2
    q_hat = beta*alpha*q_tau
    A_xi = q_hat - 2*d_hat
    m_tau = c_tau*tanh_tau_tau_hat + m_hat_tau*gamma_tau*moment2_tau_hat + m_hat_tau*x13_2*x15_2
    x17_2 = alpha*m_tau
    m_hat = x0_2*x17_2
    v_xi = q_hat + (m_hat**2)/rho_hat
    (mean_value, mean_value_3, mean_value_5, mean_value_7) = xp.means(_SG_outputs_integrands_xi, 0, v_xi, (A_xi, rho), ((xp.log(1 + A_xi/rho)/2 - xp.log(rho) + xp.log(1 - rho), 0, -1/(2*rho*(1 + A_xi/rho))),), parities=(1, 1, 1, 1))
    (mean_value_2, mean_value_4, mean_value_6, mean_value_8) = xp.means(_SG_outputs_integrands_xi, 0, q_hat, (A_xi, rho), ((xp.log(1 + A_xi/rho)/2 - xp.log(rho) + xp.log(1 - rho), 0, -1/(2*rho*(1 + A_xi/rho))),), parities=(1, 1, 1, 1))
    x10_2 = 1 - rho_hat
    K2_xi = rho_hat*mean_value + mean_value_2*x10_2
    residual_chi_d = K2_xi - chi_d
    K1sq_xi = rho_hat*mean_value_3 + x10_2*mean_value_4
    residual_q = K1sq_xi - q
    residual_m = m_hat*mean_value - m
    cosine = m/xp.sqrt(d)
    log_value = xp.log(D_tau_0)
    K0_xi = rho_hat*mean_value_5 + x10_2*mean_value_6
    log_value_2 = xp.log(D_tau)
    x24_2 = x5_2*x11_2
    x28_2 = q_tau*x11_2
    phi_bare = (((K0_xi + alpha*logcosh_tau) + (q*x2_2*q_hat - d*d_hat)) - ((m*m_hat + log_value_2*x11_2) - (x11_2*x20_2 + q_hat_tau*x28_2))) - (((d_hat_tau*alpha*d_tau + m_hat_tau*x17_2) + (A_tau*x24_2 - x17_2*m_hat_tau)) - ((x22_2*x24_2 + d_tau*x11_2*x14_2) + (x11_2*x27_2 - q_hat_tau*x28_2)))
    x23_2 = x3_2*x11_2
    phi = log_value*x11_2 + A_tau_0*x23_2 + phi_bare - x21_2*x23_2
    margin_p = 1 - beta*omega_tau*K2_xi
    sech2sq_tau = (xp.ratio(2, 3))*sech2_tau - (xp.ratio(1, 6))*G4
    K2sq_xi = rho_hat*mean_value_7 + x10_2*mean_value_8
    x18_2 = (beta**2)*(alpha*K2sq_xi)
    margin_replicon = 1 - x9_2*x18_2 - sech2sq_tau*(x6_2**2)*x18_2 - x18_2*x29_2
    return ((residual_chi_d, residual_q, residual_m), {'p': 0, 'm': m, 'q': q, 'd': d, 'p_tau': 0, 'm_tau': m_tau, 'q_tau': q_tau, 'd_tau': d_tau, 'cosine': cosine, 'phi': phi, 'phi_bare': phi_bare, 'energy': xp.nan}, {'p': margin_p, 'replicon': margin_replicon}, (), {'p_hat': 0, 'm_hat': m_hat, 'q_hat': q_hat, 'd_hat': d_hat, 'p_hat_tau': 0, 'm_hat_tau': m_hat_tau, 'q_hat_tau': q_hat_tau, 'd_hat_tau': d_hat_tau})


def _eR_residuals(xp, chi_d, q, p, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The residuals of the branch eR, their Jacobian, what must stay positive, and the gradients of that."""
    d = q + chi_d
    A_tau_0 = -beta*d
    D_tau_0 = 1 + omega_tau*A_tau_0
    x2 = 1/D_tau_0
    x3 = xp.sqrt(1 - omega_tau)
    c_tau_0 = x2*x3
    x1 = xp.ratio(1, 2)
    dd_hat_tau_dchi_d = beta*x1
    d_hat_tau = d*dd_hat_tau_dchi_d
    q_hat_tau = beta*q
    A_tau = q_hat_tau - 2*d_hat_tau
    D_tau = 1 + omega_tau*A_tau
    x4 = 1/D_tau
    gamma_tau = omega_tau*x4
    c_tau = x3*x4
    x5 = c_tau**2
    v_tau = q_hat_tau*x5
    (tanhsq_tau, sech2_tau, G4) = xp.logcosh_means(0, v_tau, (-1, 2, 4))
    x24 = q_hat_tau*2
    x8 = gamma_tau*x24
    x42 = 1 + x8
    x32 = x5*x42
    x37 = q_hat_tau*gamma_tau
    x7 = x5*tanhsq_tau
    d_tau = x7 + gamma_tau*(1 + x37) + sech2_tau*x32
    gamma_tau_0 = omega_tau*x2
    x23 = beta*alpha
    x28 = x1*x23
    d_hat = (d_tau - gamma_tau_0 - c_tau_0**2)*x28
    x29 = x5*gamma_tau
    x33 = x24*x29
    x6 = gamma_tau**2
    q_tau = q_hat_tau*x6 + x7 + sech2_tau*x33
    q_hat = q_tau*x23
    A_xi = q_hat - 2*d_hat
    x30 = beta*omega_tau
    p_hat = p*x30
    x0 = xp.sqrt(1 - omega_s)
    a_xi = p_hat*x0
    v_xi = q_hat + omega_s*(p_hat**2)
    (K2_xi, K1sq_xi, mean_value, K2sq_xi, mean_value_2, mean_value_3, mean_value_4, mean_value_5, mean_value_6) = xp.means(_eR_residuals_integrands_xi, a_xi, v_xi, (A_xi, rho), ((xp.log(1 + A_xi/rho)/2 - xp.log(rho) + xp.log(1 - rho), 0, -1/(2*rho*(1 + A_xi/rho))),), parities=(1, 1, -1, 1, 1, 1, 1, -1, -1))
    residual_chi_d = K2_xi - chi_d
    residual_q = K1sq_xi - q
    K1_xi_s = x0*mean_value
    x25 = p_hat*omega_s
    residual_p = K1_xi_s + K2_xi*x25 - p
    x10 = 2*dd_hat_tau_dchi_d
    dA_tau_dchi_d = -x10
    dD_tau_dchi_d = omega_tau*dA_tau_dchi_d
    x11 = x4**2
    x39 = x3*x11
    dc_tau_dchi_d = -dD_tau_dchi_d*x39
    x35 = omega_tau*x11
    dgamma_tau_dchi_d = -dD_tau_dchi_d*x35
    x40 = c_tau*x24
    dv_tau_dchi_d = dc_tau_dchi_d*x40
    x36 = x1*G4
    dsech2_tau_dchi_d = dv_tau_dchi_d*x36
    x38 = 2*c_tau
    x12 = tanhsq_tau*x38
    x13 = x12 + sech2_tau*x42*x38
    x14 = x5*sech2_tau*x24
    x15 = x14 + x42
    x16 = x5*dsech2_tau_dchi_d
    dd_tau_dchi_d = dc_tau_dchi_d*x13 + dgamma_tau_dchi_d*x15 + dsech2_tau_dchi_d*x32 - x16
    dD_tau_0_dchi_d = -x30
    x41 = dD_tau_0_dchi_d*(x2**2)
    dc_tau_0_dchi_d = -x3*x41
    dgamma_tau_0_dchi_d = -omega_tau*x41
    x43 = dgamma_tau_0_dchi_d*x28 + c_tau_0*dc_tau_0_dchi_d*x23
    dd_hat_dchi_d = dd_tau_dchi_d*x28 - x43
    x17 = x12 + c_tau*sech2_tau*4*x37
    x18 = x8 + x14
    dq_tau_dchi_d = dc_tau_dchi_d*x17 + dgamma_tau_dchi_d*x18 + dsech2_tau_dchi_d*x33 - x16
    dq_hat_dchi_d = dq_tau_dchi_d*x23
    dA_xi_dchi_d = dq_hat_dchi_d - 2*dd_hat_dchi_d
    x26 = x1*mean_value_3
    x44 = K2sq_xi + mean_value_2
    x19 = x26 + x44
    dK2_xi_dchi_d = dq_hat_dchi_d*x26 - dA_xi_dchi_d*x19
    dresidual_chi_d_dchi_d = dK2_xi_dchi_d - 1
    dA_tau_dq = beta - x10
    dD_tau_dq = omega_tau*dA_tau_dq
    dc_tau_dq = -dD_tau_dq*x39
    dgamma_tau_dq = -dD_tau_dq*x35
    dv_tau_dq = beta*x5 + dc_tau_dq*x40
    dsech2_tau_dq = dv_tau_dq*x36
    x45 = beta*(x6 + 2*sech2_tau*x29) - x5*dsech2_tau_dq
    dd_tau_dq = x13*dc_tau_dq + x15*dgamma_tau_dq + dsech2_tau_dq*x32 + x45
    dd_hat_dq = dd_tau_dq*x28 - x43
    dq_tau_dq = x17*dc_tau_dq + x18*dgamma_tau_dq + dsech2_tau_dq*x33 + x45
    dq_hat_dq = dq_tau_dq*x23
    dA_xi_dq = dq_hat_dq - 2*dd_hat_dq
    dK2_xi_dq = dq_hat_dq*x26 - x19*dA_xi_dq
    da_xi_dp = -x0*dD_tau_0_dchi_d
    dv_xi_dp = -2*dD_tau_0_dchi_d*x25
    dK2_xi_dp = mean_value_6*da_xi_dp + dv_xi_dp*x26
    x20 = mean_value_2 + 2*mean_value_4
    dK1sq_xi_dchi_d = dq_hat_dchi_d*x44 - dA_xi_dchi_d*x20
    dK1sq_xi_dq = x44*dq_hat_dq - x20*dA_xi_dq
    dresidual_q_dq = dK1sq_xi_dq - 1
    dK1sq_xi_dp = x44*dv_xi_dp + 2*mean_value_5*da_xi_dp
    x27 = x1*mean_value_6
    x21 = mean_value_5 + x27
    dmean_value_dchi_d = dq_hat_dchi_d*x27 - dA_xi_dchi_d*x21
    dK1_xi_s_dchi_d = x0*dmean_value_dchi_d
    dresidual_p_dchi_d = dK1_xi_s_dchi_d + dK2_xi_dchi_d*x25
    dmean_value_dq = dq_hat_dq*x27 - x21*dA_xi_dq
    dK1_xi_s_dq = x0*dmean_value_dq
    dresidual_p_dq = dK1_xi_s_dq + dK2_xi_dq*x25
    dmean_value_dp = K2_xi*da_xi_dp + dv_xi_dp*x27
    dK1_xi_s_dp = x0*dmean_value_dp
    dresidual_p_dp = dK1_xi_s_dp + dK2_xi_dp*x25 - 1 - omega_s*K2_xi*dD_tau_0_dchi_d
    x34 = omega_tau*2
    guard0 = 1 + omega_tau*q_hat_tau - d_hat_tau*x34
    x9 = 1/rho
    x31 = 2*x9
    guard2 = 1 + q_hat*x9 - d_hat*x31
    guard4 = 1 - d*x30
    x22 = dd_hat_tau_dchi_d*x34
    dguard0_dchi_d = -x22
    dguard0_dq = x30 - x22
    dguard2_dchi_d = x9*dq_hat_dchi_d - dd_hat_dchi_d*x31
    dguard2_dq = x9*dq_hat_dq - dd_hat_dq*x31
    return ((residual_chi_d, residual_q, residual_p), ((dresidual_chi_d_dchi_d, dK2_xi_dq, dK2_xi_dp), (dK1sq_xi_dchi_d, dresidual_q_dq, dK1sq_xi_dp), (dresidual_p_dchi_d, dresidual_p_dq, dresidual_p_dp)), (guard0, q_hat_tau, guard2, q_hat, guard4), ((dguard0_dchi_d, dguard0_dq, 0), (0, beta, 0), (dguard2_dchi_d, dguard2_dq, 0), (dq_hat_dchi_d, dq_hat_dq, 0), (dD_tau_0_dchi_d, dD_tau_0_dchi_d, 0)))


def _eR_residuals_integrands_xi(xp, field, A_xi, rho):
    """The integrands at a field: K2_xi, K1_xi^2, K1_xi, K2_xi^2, K1_xi*K3_xi, K4_xi, K1_xi^2*K2_xi, K1_xi*K2_xi,
    K3_xi.
    """
    (term, K1_xi, K3_xi, term_5) = _K2_K1_K3_K4_of_xi(xp, A_xi, field, rho)
    term_2 = K1_xi**2
    term_3 = term**2
    term_4 = K1_xi*K3_xi
    term_6 = term_2*term
    term_7 = K1_xi*term
    return (term, term_2, K1_xi, term_3, term_4, term_5, term_6, term_7, K3_xi)


def _eR_outputs(xp, chi_d, q, p, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The residuals of the branch eR, its outputs, margins of stability, what must vanish, and conjugates."""
    d = q + chi_d
    x11_2 = beta*d
    A_tau_0 = -x11_2
    x15_2 = omega_tau*A_tau_0
    D_tau_0 = 1 + x15_2
    x2_2 = 1/D_tau_0
    x3_2 = xp.sqrt(1 - omega_tau)
    c_tau_0 = x2_2*x3_2
    x1_2 = xp.ratio(1, 2)
    d_hat_tau = x1_2*x11_2
    q_hat_tau = beta*q
    A_tau = q_hat_tau - 2*d_hat_tau
    x16_2 = omega_tau*A_tau
    D_tau = 1 + x16_2
    x4_2 = 1/D_tau
    gamma_tau = omega_tau*x4_2
    c_tau = x3_2*x4_2
    x5_2 = c_tau**2
    v_tau = q_hat_tau*x5_2
    (tanhsq_tau, sech2_tau, logcosh_tau, G4) = xp.logcosh_means(0, v_tau, (-1, 2, 0, 4))
    x10_2 = x5_2*sech2_tau
    x9_2 = q_hat_tau*gamma_tau
    x17_2 = 2*x9_2
    x7_2 = x5_2*tanhsq_tau
    d_tau = x7_2 + gamma_tau*(1 + x9_2) + (1 + x17_2)*x10_2
    gamma_tau_0 = omega_tau*x2_2
    x8_2 = x1_2*alpha
    d_hat = beta*(d_tau - gamma_tau_0 - c_tau_0**2)*x8_2
    x6_2 = gamma_tau**2
    q_tau = q_hat_tau*x6_2 + x7_2 + x10_2*x17_2
    x12_2 = beta*alpha
    q_hat = q_tau*x12_2
    A_xi = q_hat - 2*d_hat
    x14_2 = beta*omega_tau
    p_hat = p*x14_2
    x0_2 = xp.sqrt(1 - omega_s)
    a_xi = p_hat*x0_2
    v_xi = q_hat + omega_s*(p_hat**2)
    (K2_xi, K1sq_xi, mean_value, K0_xi, K2sq_xi) = xp.means(_eR_outputs_integrands_xi, a_xi, v_xi, (A_xi, rho), ((xp.log(1 + A_xi/rho)/2 - xp.log(rho) + xp.log(1 - rho), 0, -1/(2*rho*(1 + A_xi/rho))),), parities=(1, 1, -1, 1, 1))
    residual_chi_d = K2_xi - chi_d
    residual_q = K1sq_xi - q
    K1_xi_s = x0_2*mean_value
    residual_p = K1_xi_s + p_hat*omega_s*K2_xi - p
    log_value = xp.log(D_tau_0)
    log_value_2 = xp.log(D_tau)
    x19_2 = x4_2*x8_2
    x20_2 = q_tau*x8_2
    phi_bare = ((d_tau*x8_2*x11_2 - q_hat_tau*x20_2) + ((K0_xi + alpha*logcosh_tau) + (q*x1_2*q_hat - d*d_hat))) - (((p*p_hat + log_value_2*x8_2) - (x8_2*x9_2 + q_hat_tau*x20_2)) - ((x1_2*(p**2)*x14_2 - d_hat_tau*alpha*d_tau) - (A_tau*x19_2 - x16_2*x19_2)))
    x18_2 = x2_2*x8_2
    phi = log_value*x8_2 + A_tau_0*x18_2 + phi_bare - x15_2*x18_2
    moment2_tau_hat = ((1/(1 - beta_hat*omega_tau_hat))**2)*(1 - beta_hat*(omega_tau_hat**2))
    x21_2 = (beta_hat*K2_xi)*(moment2_tau_hat*x12_2)
    margin_m = 1 - gamma_tau*x21_2 - x10_2*x21_2
    sech2sq_tau = (xp.ratio(2, 3))*sech2_tau - (xp.ratio(1, 6))*G4
    x13_2 = (beta**2)*(alpha*K2sq_xi)
    margin_replicon = 1 - x6_2*x13_2 - sech2sq_tau*(x5_2**2)*x13_2 - 2*gamma_tau*x10_2*x13_2
    return ((residual_chi_d, residual_q, residual_p), {'p': p, 'm': 0, 'q': q, 'd': d, 'p_tau': 0, 'm_tau': 0, 'q_tau': q_tau, 'd_tau': d_tau, 'cosine': 0, 'phi': phi, 'phi_bare': phi_bare, 'energy': xp.nan}, {'m': margin_m, 'replicon': margin_replicon}, (), {'p_hat': p_hat, 'm_hat': 0, 'q_hat': q_hat, 'd_hat': d_hat, 'p_hat_tau': 0, 'm_hat_tau': 0, 'q_hat_tau': q_hat_tau, 'd_hat_tau': d_hat_tau})


def _eR_outputs_integrands_xi(xp, field, A_xi, rho):
    """The integrands at a field: K2_xi, K1_xi^2, K1_xi, K0_xi, K2_xi^2."""
    (term, K1_xi, term_3) = _K2_K1_K0_of_xi(xp, A_xi, field, rho)
    term_2 = K1_xi**2
    term_4 = term**2
    return (term, term_2, K1_xi, term_3, term_4)


solver = Solver(
    name='rbm_sparse',
    fingerprint='50b720c8c92dc449',
    parameters=(
        Parameter('alpha', '0', 'inf'),
        Parameter('beta', '0', 'inf', inverse='T'),
        Parameter('beta_hat', '0', 'inf', inverse='T_hat'),
        Parameter('omega_tau', '0', '1', default='0'),
        Parameter('omega_tau_hat', '0', '1', default='0'),
        Parameter('omega_s', '0', '1', default='0'),
        Parameter('rho', '0', '1', open_low=True),
        Parameter('rho_hat', '0', '1', open_low=True),
    ),
    outputs=('p', 'm', 'q', 'd', 'p_tau', 'm_tau', 'q_tau', 'd_tau', 'cosine', 'phi', 'phi_bare', 'energy'),
    formulas=Formulas(('p', 'm', 'q', 'd', 'p_tau', 'm_tau', 'q_tau', 'd_tau'), _free_energy, _equations, _jacobian, {'q': _expansion_q, 'm': _expansion_m}),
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
        Line('sR-spinodal', 'spinodal', 'sR', '', (), ()),
        Line('sR-coexistence', 'coexistence', 'sR', '', (), ()),
        Line('cusp', 'cusp', '', '', ('sR-spinodal',), ('rho', 'alpha')),
    ),
    regimes=(
        Regime({}, {
            'P': System(_P_residuals, _P_outputs, starts={}, lead=False, strict=(True,)),
            'SG': System(_SG_residuals, _SG_outputs, starts={'chi_d': 0.0, 'q': 1.0}, lead=True, strict=(True, False, True, False, True)),
            'sR': System(_sR_residuals, _sR_outputs, starts={'chi_d': 0.0, 'q': 1.0, 'm': 1.0}, lead=True, strict=(True, False, True, False, True)),
            'eR': System(_eR_residuals, _eR_outputs, starts={'chi_d': 0.0, 'q': 1.0, 'p': 1.0}, lead=True, strict=(True, False, True, False, True), switches=('beta', 'omega_tau')),
        }),
    ),
    example={'alpha': '1', 'T': '5/4', 'beta_hat': '4/5', 'omega_tau': '0', 'rho': '3/100', 'rho_hat': '3/100'},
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
# free energy := alpha**2*beta*p_tau**2*TailVariance(xi)/2 + alpha*beta*d*d_tau/2 - alpha*beta*q*q_tau/2 - alpha*d_hat_tau*d_tau + alpha*m*m_tau*sqrt(beta*beta_hat) - alpha*m_hat_tau*m_tau - alpha*p_hat_tau*p_tau + alpha*q_hat_tau*q_tau/2 + alpha*E[K0_tau(-2*d_hat_tau + q_hat_tau, m_hat_tau*tau_hat + p_hat_tau*s + sqrt(q_hat_tau)*z)]_(s, tau_hat, z) - alpha*K0_tau(-beta*d, 0) + beta*p**2*TailVariance(tau)/2 - d*d_hat - m*m_hat - p*p_hat + q*q_hat/2 + E[K0_xi(-2*d_hat + q_hat, m_hat*xi_hat + p_hat*s + sqrt(q_hat)*z)]_(s, xi_hat, z)
# parameter alpha := [0, oo]
# parameter beta := [0, oo], inverse T
# parameter beta_hat := [0, oo], inverse T_hat
# parameter omega_tau := [0, 1], default 0
# parameter omega_tau_hat := [0, 1], default 0
# parameter omega_s := [0, 1], default 0
# parameter rho := (0, 1]
# parameter rho_hat := (0, 1]
# prior of xi := mixture((1 - rho, 0, 0), (rho, 0, 1/rho))
# prior of tau := mixture((1/2, sqrt(1 - omega_tau), omega_tau), (1/2, -sqrt(1 - omega_tau), omega_tau))
# prior of xi_hat := mixture((1 - rho_hat, 0, 0), (rho_hat, 0, 1/rho_hat))
# prior of tau_hat := mixture((1/2, sqrt(1 - omega_tau_hat)/(-beta_hat*omega_tau_hat + 1), omega_tau_hat/(-beta_hat*omega_tau_hat + 1)), (1/2, -sqrt(1 - omega_tau_hat)/(-beta_hat*omega_tau_hat + 1), omega_tau_hat/(-beta_hat*omega_tau_hat + 1)))
# prior of s := mixture((1/2, sqrt(1 - omega_s), omega_s), (1/2, -sqrt(1 - omega_s), omega_s))
# prior of z := mixture((1, 0, 1))
# equation for p_hat := beta*omega_tau*p
# equation for m_hat := alpha*m_tau*sqrt(beta*beta_hat)
# equation for q_hat := alpha*beta*q_tau
# equation for d_hat := alpha*beta*d_tau/2 - alpha*beta*K2_tau(-beta*d, 0)/2
# equation for p_hat_tau := alpha*beta*p_tau/rho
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
# output cosine := m/sqrt(d)
# branch P := vanishing(p, m, q)
# branch SG := vanishing(p, m)
# branch sR := vanishing(p)
# branch eR := vanishing(m)
# line P-SG := instability P q [025c50fb76a9]
# line P-sR := instability P m [14bc2d8a3365]
# line triple := meeting P-SG P-sR [907128b5aae9]
# line SG-sR := instability SG m [c7840870c6fb]
# line eR-spinodal := spinodal eR [0f2ca86abebb]
# line eR-coexistence := coexistence eR [501da48f74bb]
# line AT := replicon sR [10d445e809d1]
# line sR-spinodal := spinodal sR [c84b826223a2]
# line sR-coexistence := coexistence sR [501da48f74bb]
# line cusp := cusp sR-spinodal [c84b826223a2]
