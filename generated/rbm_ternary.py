# Written by rbmsym. Do not edit: change the model file and derive it again.
# source: derivations/rbm_ternary.py
# fingerprint: 7598ed4ba406de95
# format: 1
# remake: rbmsym derive rbm_ternary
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
    # h = sqrt(alpha*beta*q_tau + beta^2*omega_s*omega_tau^2*p^2)*z
    #     + beta*omega_tau*sqrt(1 - omega_s)*p*eps_s
    # K2_xi = E_{eps_s,z}[K_xi_2(A_xi, h)]
    # h_2 = alpha*sqrt(beta*beta_hat)*m_tau/sqrt(rho_hat)
    #       + sqrt(alpha*beta*q_tau + beta^2*omega_s*omega_tau^2*p^2)*z
    #       + beta*omega_tau*sqrt(1 - omega_s)*p*eps_s
    # K2_xi_2 = E_{eps_s,z}[K_xi_2(A_xi, h_2)]
    # h_3 = sqrt(alpha*beta*q_tau + beta^2*omega_s*omega_tau^2*p^2)*z
    #       - alpha*sqrt(beta*beta_hat)*m_tau/sqrt(rho_hat) + beta*omega_tau*sqrt(1 - omega_s)*p*eps_s
    # K2_xi_3 = E_{eps_s,z}[K_xi_2(A_xi, h_3)]
    (K2_xi, K2_xi_2, K2_xi_3, average_value, average_value_2, average_value_3, average_value_4, average_value_5, average_value_6, average_value_7, average_value_8) = xp.sign_means(_equations_at_eps_s, 1, (A_xi, alpha, beta, beta_hat, m_tau, omega_s, omega_tau, p, q_tau, rho, rho_hat))
    gamma_tau = omega_tau/(1 + beta*omega_tau*(q - d))
    c_tau = xp.sqrt(1 - omega_tau)/(1 + beta*omega_tau*(q - d))
    # h_tau = c_tau*(sqrt(beta*q + beta*beta_hat*omega_tau_hat*m^2/(1 - beta_hat*omega_tau_hat))*z
    #         + sqrt(beta*beta_hat)*sqrt(1 - omega_tau_hat)*m*eps_tau_hat/(1 - beta_hat*omega_tau_hat))
    # one_minus_q_bar_tau = E_{eps_s,eps_tau_hat,z}[sech(h_tau)^2]
    # p_bar_tau = E_{eps_s,eps_tau_hat,z}[eps_s*tanh(h_tau)]
    # m_bar_tau = E_{eps_s,eps_tau_hat,z}[eps_tau_hat*tanh(h_tau)]
    # q_bar_tau = E_{eps_s,eps_tau_hat,z}[tanh(h_tau)^2]
    (one_minus_q_bar_tau, p_bar_tau, m_bar_tau, q_bar_tau) = xp.sign_means(_equations_at_eps_s_eps_tau_hat, 2, (beta, beta_hat, c_tau, m, omega_tau_hat, q))
    d_tau_hat = (1 - beta_hat*omega_tau_hat**2)/(1 - beta_hat*omega_tau_hat)**2
    # new_p = rho_hat*sqrt(1 - omega_s)*E_{eps_s,z}[eps_s*K_xi_1(A_xi, h_2)]/2
    #         + rho_hat*sqrt(1 - omega_s)*E_{eps_s,z}[eps_s*K_xi_1(A_xi, h_3)]/2
    #         + sqrt(1 - omega_s)*(1 - rho_hat)*E_{eps_s,z}[eps_s*K_xi_1(A_xi, h)]
    #         + beta*omega_s*omega_tau*rho_hat*K2_xi_2*p/2 + beta*omega_s*omega_tau*rho_hat*K2_xi_3*p/2
    #         + beta*omega_s*omega_tau*K2_xi*p*(1 - rho_hat)
    new_p = (rho_hat*xp.sqrt(1 - omega_s)*average_value_7/2 + rho_hat*xp.sqrt(1 - omega_s)*average_value_8/2
             + xp.sqrt(1 - omega_s)*average_value_6*(1 - rho_hat) + beta*omega_s*omega_tau*rho_hat*K2_xi_2*p/2
             + beta*omega_s*omega_tau*rho_hat*K2_xi_3*p/2 + beta*omega_s*omega_tau*K2_xi*p*(1 - rho_hat))
    # new_m = sqrt(rho_hat)*E_{eps_s,z}[K_xi_1(A_xi, h_2)]/2
    #         - sqrt(rho_hat)*E_{eps_s,z}[K_xi_1(A_xi, h_3)]/2
    new_m = xp.sqrt(rho_hat)*average_value/2 - xp.sqrt(rho_hat)*average_value_2/2
    # new_q = rho_hat*E_{eps_s,z}[K_xi_1(A_xi, h_2)^2]/2 + rho_hat*E_{eps_s,z}[K_xi_1(A_xi, h_3)^2]/2
    #         + (1 - rho_hat)*E_{eps_s,z}[K_xi_1(A_xi, h)^2]
    new_q = rho_hat*average_value_4/2 + rho_hat*average_value_5/2 + average_value_3*(1 - rho_hat)
    new_d = new_q + rho_hat*K2_xi_2/2 + rho_hat*K2_xi_3/2 + K2_xi*(1 - rho_hat)
    new_p_tau = xp.sqrt(1 - omega_s)*c_tau*p_bar_tau
    new_m_tau = (gamma_tau*xp.sqrt(beta*beta_hat)*d_tau_hat*m
                 + xp.sqrt(1 - omega_tau_hat)*c_tau*m_bar_tau/(1 - beta_hat*omega_tau_hat)
                 + omega_tau_hat*xp.sqrt(beta*beta_hat)*c_tau**2*m*one_minus_q_bar_tau/(1 - beta_hat*omega_tau_hat))
    new_q_tau = (c_tau**2*q_bar_tau + beta*gamma_tau**2*(q + beta_hat*d_tau_hat*m**2)
                 + 2*beta*gamma_tau*c_tau**2*one_minus_q_bar_tau
                 *(q + beta_hat*omega_tau_hat*m**2/(1 - beta_hat*omega_tau_hat))
                 + 2*gamma_tau*xp.sqrt(beta*beta_hat)*xp.sqrt(1 - omega_tau_hat)*c_tau*m*m_bar_tau
                 /(1 - beta_hat*omega_tau_hat))
    new_d_tau = gamma_tau + new_q_tau + c_tau**2*one_minus_q_bar_tau
    return {'p': new_p, 'm': new_m, 'q': new_q, 'd': new_d, 'p_tau': new_p_tau, 'm_tau': new_m_tau, 'q_tau': new_q_tau, 'd_tau': new_d_tau}


def _equations_at_eps_s_eps_tau_hat(xp, eps_s, eps_tau_hat, beta, beta_hat, c_tau, m, omega_tau_hat, q):
    """The means over the field, at given eps_s and eps_tau_hat."""
    centre = eps_tau_hat*xp.sqrt(beta*beta_hat)*xp.sqrt(1 - omega_tau_hat)*c_tau*m/(1 - beta_hat*omega_tau_hat)
    variance = beta*c_tau**2*(q + beta_hat*omega_tau_hat*m**2/(1 - beta_hat*omega_tau_hat))
    (term, G1, term_4) = xp.logcosh_means(centre, variance, (2, 1, -1))
    term_2 = eps_s*G1
    term_3 = eps_tau_hat*G1
    return (term, term_2, term_3, term_4)


def _K2_K1_of_xi(xp, A, h, rho):
    """Derivatives [2, 1] in h of log E exp(-A xi²/2 + h xi)."""
    c = 1/xp.sqrt(rho)
    arg_3 = c*h
    sech2_value = xp.sech2(arg_3)
    dtanh_value_dh = c*sech2_value
    ddlogcosh_value_dh_dh = c*dtanh_value_dh
    tanh_value = xp.tanh(arg_3)
    dlogcosh_value_dh = c*tanh_value
    arg = 1 - rho
    arg_2 = xp.log(arg)
    log_value = xp.log(rho)
    logcosh_value = xp.logcosh(arg_3)
    arg_4 = log_value + logcosh_value - (xp.ratio(1, 2))*A/rho
    arg_5 = arg_4 - arg_2
    sigmoid_value = xp.sigmoid(arg_5)
    dK0_dh = dlogcosh_value_dh*sigmoid_value
    sigmoid_value_2 = xp.sigmoid(-arg_5)
    dsigmoid_value_dh = sigmoid_value_2*dK0_dh
    ddK0_dh_dh = sigmoid_value*ddlogcosh_value_dh_dh + dlogcosh_value_dh*dsigmoid_value_dh
    return (ddK0_dh_dh, dK0_dh)


def _equations_integrands_xi(xp, field, A_xi, rho):
    """The integrands at a field: K2_xi, K1_xi^2, K1_xi."""
    (term, K1_xi) = _K2_K1_of_xi(xp, A_xi, field, rho)
    term_2 = K1_xi**2
    return (term, term_2, K1_xi)


def _equations_integrands_xi_2(xp, field, A_xi, rho):
    """The integrands at a field: K2_xi, K1_xi, K1_xi^2."""
    (term, term_2) = _K2_K1_of_xi(xp, A_xi, field, rho)
    term_3 = term_2**2
    return (term, term_2, term_3)


def _equations_at_eps_s(xp, eps_s, A_xi, alpha, beta, beta_hat, m_tau, omega_s, omega_tau, p, q_tau, rho, rho_hat):
    """The means over the field, at given eps_s."""
    centre = beta*eps_s*omega_tau*xp.sqrt(1 - omega_s)*p
    variance = alpha*beta*q_tau + beta**2*omega_s*omega_tau**2*p**2
    (term, term_6, mean_value) = xp.means(_equations_integrands_xi, centre, variance, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)), parities=(1, 1, -1))
    centre_2 = alpha*xp.sqrt(beta*beta_hat)*m_tau/xp.sqrt(rho_hat) + beta*eps_s*omega_tau*xp.sqrt(1 - omega_s)*p
    (term_2, term_4, term_7) = xp.means(_equations_integrands_xi_2, centre_2, variance, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)), parities=(1, -1, 1))
    centre_3 = beta*eps_s*omega_tau*xp.sqrt(1 - omega_s)*p - alpha*xp.sqrt(beta*beta_hat)*m_tau/xp.sqrt(rho_hat)
    (term_3, term_5, term_8) = xp.means(_equations_integrands_xi_2, centre_3, variance, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)), parities=(1, -1, 1))
    term_9 = eps_s*mean_value
    term_10 = eps_s*term_4
    term_11 = eps_s*term_5
    return (term, term_2, term_3, term_4, term_5, term_6, term_7, term_8, term_9, term_10, term_11)


def _free_energy(xp, p, m, q, d, p_tau, m_tau, q_tau, d_tau, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """-βf: bare, and its normalization."""
    x1 = xp.ratio(1, 2)
    x10 = beta*d
    d_hat_tau = x1*x10
    q_hat_tau = beta*q
    A_tau = q_hat_tau - 2*d_hat_tau
    A_tau_0 = -x10
    D_tau_0 = 1 + omega_tau*A_tau_0
    x4 = 1/D_tau_0
    x5 = omega_tau - 1
    x6 = xp.sqrt(-x5)
    c_tau_0 = x4*x6
    gamma_tau_0 = omega_tau*x4
    x9 = alpha*x1
    d_hat = beta*(d_tau - gamma_tau_0 - c_tau_0**2)*x9
    x13 = beta*q_tau
    q_hat = alpha*x13
    A_xi = q_hat - 2*d_hat
    x12 = beta*omega_tau
    p_hat = p*x12
    a_xi = p_hat*xp.sqrt(1 - omega_s)
    v_xi = q_hat + omega_s*(p_hat**2)
    (mean_value,) = xp.means(_free_energy_integrands_xi, a_xi, v_xi, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)), parities=(1,))
    x0 = xp.sqrt(beta*beta_hat)
    x11 = alpha*m_tau
    m_hat = x0*x11
    x3 = m_hat/xp.sqrt(rho_hat)
    a_xi_2 = a_xi + x3
    (mean_value_2,) = xp.means(_free_energy_integrands_xi, a_xi_2, v_xi, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)), parities=(1,))
    a_xi_3 = a_xi - x3
    (mean_value_3,) = xp.means(_free_energy_integrands_xi, a_xi_3, v_xi, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)), parities=(1,))
    x15 = x1*rho_hat
    K0_xi = mean_value*(1 - rho_hat) + mean_value_2*x15 + mean_value_3*x15
    x14 = omega_tau*A_tau
    D_tau = 1 + x14
    x7 = 1/D_tau
    gamma_tau = omega_tau*x7
    log_value = xp.log(D_tau)
    c_tau = x6*x7
    m_hat_tau = x0*m
    x2 = 1/(1 - beta_hat*omega_tau_hat)
    a_tau = x2*c_tau*m_hat_tau*xp.sqrt(1 - omega_tau_hat)
    x8 = m_hat_tau**2
    v_tau = (c_tau**2)*(q_hat_tau + omega_tau_hat*x2*x8)
    (G0,) = xp.logcosh_means(a_tau, v_tau, (0,))
    a_tau_2 = -a_tau
    (G0_2,) = xp.logcosh_means(a_tau_2, v_tau, (0,))
    logcosh_tau = x1*G0 + x1*G0_2
    moment2_tau_hat = (x2**2)*(1 - beta_hat*(omega_tau_hat**2))
    x16 = q_hat_tau*x9
    x17 = x7*x9
    phi_bare = K0_xi + alpha*logcosh_tau + q*x1*q_hat + gamma_tau*x16 + q_tau*x16 + x1*(p**2)*x12 + x11*m_hat_tau + x14*x17 + d_tau*x9*x10 + x8*gamma_tau*moment2_tau_hat*x9 - d*d_hat - m*m_hat - p*p_hat - log_value*x9 - alpha*d_hat_tau*d_tau - m_hat_tau*x11 - A_tau*x17 - q*x9*x13
    arg = 1 - omega_tau*x10
    log_value_2 = xp.log(D_tau_0)
    arg_2 = alpha*(x1*log_value_2 - x1*A_tau_0*x4*x5)
    normalization = xp.if_positive(arg, arg_2)
    return (phi_bare, normalization)


def _K0_of_xi(xp, A, h, rho):
    """Derivatives [0] in h of log E exp(-A xi²/2 + h xi)."""
    arg = 1 - rho
    arg_2 = xp.log(arg)
    log_value = xp.log(rho)
    c = 1/xp.sqrt(rho)
    arg_3 = c*h
    logcosh_value = xp.logcosh(arg_3)
    arg_4 = log_value + logcosh_value - (xp.ratio(1, 2))*A/rho
    K0 = xp.logaddexp(arg_2, arg_4)
    return (K0,)


def _free_energy_integrands_xi(xp, field, A_xi, rho):
    """The integrands at a field: K0_xi."""
    (term,) = _K0_of_xi(xp, A_xi, field, rho)
    return (term,)


def _jacobian(xp, p, m, q, d, p_tau, m_tau, q_tau, d_tau, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The derivative of each right-hand side (a row) in each variable (a column)."""
    A_tau_0 = -beta*d
    D_tau_0 = 1 + omega_tau*A_tau_0
    x6 = 1/D_tau_0
    x7 = xp.sqrt(1 - omega_tau)
    c_tau_0 = x6*x7
    dq_hat_dq_tau = beta*alpha
    x0 = xp.ratio(1, 2)
    dd_hat_dd_tau = x0*dq_hat_dq_tau
    gamma_tau_0 = omega_tau*x6
    d_hat = (d_tau - gamma_tau_0 - c_tau_0**2)*dd_hat_dd_tau
    q_hat = q_tau*dq_hat_dq_tau
    A_xi = q_hat - 2*d_hat
    dp_hat_dp = beta*omega_tau
    p_hat = p*dp_hat_dp
    x2 = xp.sqrt(1 - omega_s)
    a_xi = p_hat*x2
    v_xi = q_hat + omega_s*(p_hat**2)
    (mean_value, mean_value_10, mean_value_13, mean_value_16, mean_value_17, mean_value_18, mean_value_25) = xp.means(_jacobian_integrands_xi, a_xi, v_xi, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)), parities=(1, -1, 1, -1, 1, 1, 1))
    dm_hat_tau_dm = xp.sqrt(beta*beta_hat)
    dm_hat_dm_tau = alpha*dm_hat_tau_dm
    m_hat = m_tau*dm_hat_dm_tau
    x3 = xp.sqrt(rho_hat)
    x4 = 1/x3
    x5 = m_hat*x4
    a_xi_2 = a_xi + x5
    (mean_value_2, mean_value_11, mean_value_14, mean_value_19, mean_value_20, mean_value_21, mean_value_26) = xp.means(_jacobian_integrands_xi, a_xi_2, v_xi, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)), parities=(1, -1, 1, -1, 1, 1, 1))
    a_xi_3 = a_xi - x5
    (mean_value_3, mean_value_12, mean_value_15, mean_value_22, mean_value_23, mean_value_24, mean_value_27) = xp.means(_jacobian_integrands_xi, a_xi_3, v_xi, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)), parities=(1, -1, 1, -1, 1, 1, 1))
    x12 = 1 - rho_hat
    x33 = x0*rho_hat
    K2_xi = mean_value*x12 + mean_value_2*x33 + mean_value_3*x33
    da_xi_dp = x2*dp_hat_dp
    x43 = p_hat*omega_s
    dv_xi_dp = 2*dp_hat_dp*x43
    x41 = x0*dv_xi_dp
    dmean_value_4_dp = mean_value*da_xi_dp + mean_value_10*x41
    dmean_value_5_dp = mean_value_2*da_xi_dp + mean_value_11*x41
    dmean_value_6_dp = mean_value_3*da_xi_dp + mean_value_12*x41
    x38 = x2*x33
    x50 = x2*x12
    dK1_xi_s_dp = dmean_value_4_dp*x50 + dmean_value_5_dp*x38 + dmean_value_6_dp*x38
    dmean_value_2_dp = da_xi_dp*mean_value_11 + mean_value_14*x41
    dmean_value_3_dp = da_xi_dp*mean_value_12 + mean_value_15*x41
    dmean_value_dp = da_xi_dp*mean_value_10 + mean_value_13*x41
    dK2_xi_dp = x12*dmean_value_dp + dmean_value_2_dp*x33 + dmean_value_3_dp*x33
    dnew_p_dp = dK1_xi_s_dp + omega_s*dp_hat_dp*K2_xi + dK2_xi_dp*x43
    x23 = x6**2
    x61 = x7*dp_hat_dp
    dc_tau_0_dd = x23*x61
    x59 = omega_tau*dp_hat_dp
    dgamma_tau_0_dd = x23*x59
    dd_hat_dd = -dgamma_tau_0_dd*dd_hat_dd_tau - c_tau_0*dc_tau_0_dd*dq_hat_dq_tau
    dA_xi_dd = -2*dd_hat_dd
    x24 = mean_value_16 + x0*mean_value_10
    dmean_value_4_dd = -dA_xi_dd*x24
    x25 = mean_value_19 + x0*mean_value_11
    dmean_value_5_dd = -dA_xi_dd*x25
    x26 = mean_value_22 + x0*mean_value_12
    dmean_value_6_dd = -dA_xi_dd*x26
    dK1_xi_s_dd = dmean_value_4_dd*x50 + dmean_value_5_dd*x38 + dmean_value_6_dd*x38
    x70 = mean_value_20 + mean_value_21
    x28 = x0*mean_value_14 + x70
    dmean_value_2_dd = -dA_xi_dd*x28
    x71 = mean_value_23 + mean_value_24
    x29 = x0*mean_value_15 + x71
    dmean_value_3_dd = -dA_xi_dd*x29
    x69 = mean_value_17 + mean_value_18
    x27 = x0*mean_value_13 + x69
    dmean_value_dd = -dA_xi_dd*x27
    dK2_xi_dd = x12*dmean_value_dd + dmean_value_2_dd*x33 + dmean_value_3_dd*x33
    dnew_p_dd = dK1_xi_s_dd + dK2_xi_dd*x43
    da_xi_2_dm_tau = x4*dm_hat_dm_tau
    dmean_value_5_dm_tau = mean_value_2*da_xi_2_dm_tau
    dmean_value_6_dm_tau = -mean_value_3*da_xi_2_dm_tau
    dK1_xi_s_dm_tau = dmean_value_5_dm_tau*x38 + dmean_value_6_dm_tau*x38
    dmean_value_2_dm_tau = mean_value_11*da_xi_2_dm_tau
    dmean_value_3_dm_tau = -mean_value_12*da_xi_2_dm_tau
    dK2_xi_dm_tau = dmean_value_2_dm_tau*x33 + dmean_value_3_dm_tau*x33
    dnew_p_dm_tau = dK1_xi_s_dm_tau + dK2_xi_dm_tau*x43
    x42 = x0*dq_hat_dq_tau
    dmean_value_4_dq_tau = mean_value_10*x42 - x24*dq_hat_dq_tau
    dmean_value_5_dq_tau = mean_value_11*x42 - x25*dq_hat_dq_tau
    dmean_value_6_dq_tau = mean_value_12*x42 - x26*dq_hat_dq_tau
    dK1_xi_s_dq_tau = dmean_value_4_dq_tau*x50 + dmean_value_5_dq_tau*x38 + dmean_value_6_dq_tau*x38
    dmean_value_2_dq_tau = mean_value_14*x42 - x28*dq_hat_dq_tau
    dmean_value_3_dq_tau = mean_value_15*x42 - x29*dq_hat_dq_tau
    dmean_value_dq_tau = mean_value_13*x42 - x27*dq_hat_dq_tau
    dK2_xi_dq_tau = x12*dmean_value_dq_tau + dmean_value_2_dq_tau*x33 + dmean_value_3_dq_tau*x33
    dnew_p_dq_tau = dK1_xi_s_dq_tau + dK2_xi_dq_tau*x43
    dA_xi_dd_tau = -2*dd_hat_dd_tau
    dmean_value_4_dd_tau = -x24*dA_xi_dd_tau
    dmean_value_5_dd_tau = -x25*dA_xi_dd_tau
    dmean_value_6_dd_tau = -x26*dA_xi_dd_tau
    dK1_xi_s_dd_tau = dmean_value_4_dd_tau*x50 + dmean_value_5_dd_tau*x38 + dmean_value_6_dd_tau*x38
    dmean_value_2_dd_tau = -x28*dA_xi_dd_tau
    dmean_value_3_dd_tau = -x29*dA_xi_dd_tau
    dmean_value_dd_tau = -x27*dA_xi_dd_tau
    dK2_xi_dd_tau = x12*dmean_value_dd_tau + dmean_value_2_dd_tau*x33 + dmean_value_3_dd_tau*x33
    dnew_p_dd_tau = dK1_xi_s_dd_tau + dK2_xi_dd_tau*x43
    x36 = x0*x3
    dK1_xi_xi_hat_dp = dmean_value_5_dp*x36 - dmean_value_6_dp*x36
    dK1_xi_xi_hat_dd = dmean_value_5_dd*x36 - dmean_value_6_dd*x36
    dK1_xi_xi_hat_dm_tau = dmean_value_5_dm_tau*x36 - dmean_value_6_dm_tau*x36
    dK1_xi_xi_hat_dq_tau = dmean_value_5_dq_tau*x36 - dmean_value_6_dq_tau*x36
    dK1_xi_xi_hat_dd_tau = dmean_value_5_dd_tau*x36 - dmean_value_6_dd_tau*x36
    x52 = 2*da_xi_dp
    dmean_value_7_dp = dv_xi_dp*x69 + mean_value_16*x52
    dmean_value_8_dp = dv_xi_dp*x70 + mean_value_19*x52
    dmean_value_9_dp = dv_xi_dp*x71 + mean_value_22*x52
    dK1sq_xi_dp = x12*dmean_value_7_dp + dmean_value_8_dp*x33 + dmean_value_9_dp*x33
    x30 = mean_value_18 + 2*mean_value_25
    dmean_value_7_dd = -dA_xi_dd*x30
    x31 = mean_value_21 + 2*mean_value_26
    dmean_value_8_dd = -dA_xi_dd*x31
    x32 = mean_value_24 + 2*mean_value_27
    dmean_value_9_dd = -dA_xi_dd*x32
    dK1sq_xi_dd = x12*dmean_value_7_dd + dmean_value_8_dd*x33 + dmean_value_9_dd*x33
    x60 = 2*da_xi_2_dm_tau
    dmean_value_8_dm_tau = mean_value_19*x60
    dmean_value_9_dm_tau = -mean_value_22*x60
    dK1sq_xi_dm_tau = dmean_value_8_dm_tau*x33 + dmean_value_9_dm_tau*x33
    dmean_value_7_dq_tau = x69*dq_hat_dq_tau - x30*dq_hat_dq_tau
    dmean_value_8_dq_tau = x70*dq_hat_dq_tau - x31*dq_hat_dq_tau
    dmean_value_9_dq_tau = x71*dq_hat_dq_tau - x32*dq_hat_dq_tau
    dK1sq_xi_dq_tau = x12*dmean_value_7_dq_tau + dmean_value_8_dq_tau*x33 + dmean_value_9_dq_tau*x33
    dmean_value_7_dd_tau = -x30*dA_xi_dd_tau
    dmean_value_8_dd_tau = -x31*dA_xi_dd_tau
    dmean_value_9_dd_tau = -x32*dA_xi_dd_tau
    dK1sq_xi_dd_tau = x12*dmean_value_7_dd_tau + dmean_value_8_dd_tau*x33 + dmean_value_9_dd_tau*x33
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
    x8 = 1/D_tau
    c_tau = x7*x8
    x1 = 1/(1 - beta_hat*omega_tau_hat)
    x34 = x1*xp.sqrt(1 - omega_tau_hat)
    m_hat_tau = dm_hat_tau_dm*m
    x51 = c_tau*m_hat_tau
    a_tau = x34*x51
    a_tau_2 = -a_tau
    x10 = m_hat_tau**2
    x37 = omega_tau_hat*x1
    x56 = x10*x37
    x11 = q_hat_tau + x56
    x9 = c_tau**2
    v_tau = x9*x11
    (G2_2, G1_2, tanhsq_2, G3_2, G4_2) = xp.logcosh_means(a_tau_2, v_tau, (2, 1, -1, 3, 4))
    da_tau_dm = c_tau*dm_hat_tau_dm*x34
    x45 = m_hat_tau*x37
    x46 = x9*x45
    dv_tau_dm = 2*dm_hat_tau_dm*x46
    x47 = x0*dv_tau_dm
    dG1_2_dm = G3_2*x47 - G2_2*da_tau_dm
    (G2, G1, tanhsq, G3, G4) = xp.logcosh_means(a_tau, v_tau, (2, 1, -1, 3, 4))
    dG1_dm = G2*da_tau_dm + G3*x47
    x39 = x0*x2
    dtanh_tau_s_dm = dG1_2_dm*x39 + dG1_dm*x39
    dnew_p_tau_dm = c_tau*dtanh_tau_s_dm
    x15 = x8**2
    dc_tau_dq = -x15*x61
    x63 = m_hat_tau*x34
    da_tau_dq = dc_tau_dq*x63
    x44 = 2*c_tau
    x65 = x11*x44
    dv_tau_dq = beta*x9 + dc_tau_dq*x65
    x48 = x0*dv_tau_dq
    dG1_2_dq = G3_2*x48 - G2_2*da_tau_dq
    dG1_dq = G2*da_tau_dq + G3*x48
    dtanh_tau_s_dq = dG1_2_dq*x39 + dG1_dq*x39
    tanh_tau_s = G1*x39 + G1_2*x39
    dnew_p_tau_dq = c_tau*dtanh_tau_s_dq + dc_tau_dq*tanh_tau_s
    dA_tau_dd = -2*dd_hat_tau_dd
    dD_tau_dd = omega_tau*dA_tau_dd
    x68 = x15*dD_tau_dd
    dc_tau_dd = -x7*x68
    da_tau_dd = dc_tau_dd*x63
    dv_tau_dd = dc_tau_dd*x65
    x49 = x0*dv_tau_dd
    dG1_2_dd = G3_2*x49 - G2_2*da_tau_dd
    dG1_dd = G2*da_tau_dd + G3*x49
    dtanh_tau_s_dd = dG1_2_dd*x39 + dG1_dd*x39
    dnew_p_tau_dd = c_tau*dtanh_tau_s_dd + tanh_tau_s*dc_tau_dd
    dG2_2_dm = G4_2*x47 - da_tau_dm*G3_2
    dG2_dm = da_tau_dm*G3 + G4*x47
    dsech2_tau_dm = x0*dG2_2_dm + x0*dG2_dm
    x40 = x0*x34
    dtanh_tau_tau_hat_dm = dG1_dm*x40 - dG1_2_dm*x40
    gamma_tau = omega_tau*x8
    moment2_tau_hat = (x1**2)*(1 - beta_hat*(omega_tau_hat**2))
    sech2_tau = x0*G2 + x0*G2_2
    x54 = x9*sech2_tau
    dnew_m_tau_dm = c_tau*dtanh_tau_tau_hat_dm + dm_hat_tau_dm*(gamma_tau*moment2_tau_hat + x37*x54) + dsech2_tau_dm*x46
    dgamma_tau_dq = -x15*x59
    dG2_2_dq = G4_2*x48 - G3_2*da_tau_dq
    dG2_dq = G3*da_tau_dq + G4*x48
    dsech2_tau_dq = x0*dG2_2_dq + x0*dG2_dq
    dtanh_tau_tau_hat_dq = dG1_dq*x40 - dG1_2_dq*x40
    tanh_tau_tau_hat = G1*x40 - G1_2*x40
    x66 = sech2_tau*x44
    x16 = tanh_tau_tau_hat + x45*x66
    x53 = m_hat_tau*moment2_tau_hat
    dnew_m_tau_dq = c_tau*dtanh_tau_tau_hat_dq + dc_tau_dq*x16 + dgamma_tau_dq*x53 + dsech2_tau_dq*x46
    dgamma_tau_dd = -omega_tau*x68
    dG2_2_dd = G4_2*x49 - G3_2*da_tau_dd
    dG2_dd = G3*da_tau_dd + G4*x49
    dsech2_tau_dd = x0*dG2_2_dd + x0*dG2_dd
    dtanh_tau_tau_hat_dd = dG1_dd*x40 - dG1_2_dd*x40
    dnew_m_tau_dd = c_tau*dtanh_tau_tau_hat_dd + x16*dc_tau_dd + dgamma_tau_dd*x53 + dsech2_tau_dd*x46
    x35 = 2*gamma_tau
    x57 = x35*v_tau
    dtanhsq_2_dm = -dG2_2_dm
    dtanhsq_dm = -dG2_dm
    dtanhsq_tau_dm = x0*dtanhsq_2_dm + x0*dtanhsq_dm
    x13 = gamma_tau**2
    x58 = x35*x51
    x67 = 4*(gamma_tau*sech2_tau)
    x72 = dtanh_tau_tau_hat_dm*x58 + (dm_hat_tau_dm*(c_tau*tanh_tau_tau_hat*x35 + 2*x13*x53 + x46*x67) + x9*dtanhsq_tau_dm)
    dnew_q_tau_dm = dsech2_tau_dm*x57 + x72
    tanhsq_tau = x0*tanhsq + x0*tanhsq_2
    x62 = m_hat_tau*tanh_tau_tau_hat
    x73 = tanhsq_tau*x44 + x35*x62
    x17 = c_tau*x11*x67 + x73
    x64 = x10*moment2_tau_hat
    x18 = q_hat_tau + x64
    x19 = x44*x62
    x20 = x18*x35 + x19 + 2*sech2_tau*v_tau
    dtanhsq_2_dq = -dG2_2_dq
    dtanhsq_dq = -dG2_dq
    dtanhsq_tau_dq = x0*dtanhsq_2_dq + x0*dtanhsq_dq
    x74 = dtanh_tau_tau_hat_dq*x58 + (beta*(x13 + x35*x54) + x9*dtanhsq_tau_dq)
    dnew_q_tau_dq = dc_tau_dq*x17 + dgamma_tau_dq*x20 + dsech2_tau_dq*x57 + x74
    dtanhsq_2_dd = -dG2_2_dd
    dtanhsq_dd = -dG2_dd
    dtanhsq_tau_dd = x0*dtanhsq_2_dd + x0*dtanhsq_dd
    x75 = x9*dtanhsq_tau_dd + dtanh_tau_tau_hat_dd*x58
    dnew_q_tau_dd = x17*dc_tau_dd + x20*dgamma_tau_dd + dsech2_tau_dd*x57 + x75
    x14 = 1 + q_hat_tau*x35 + x35*x56
    x55 = x9*x14
    dnew_d_tau_dm = dsech2_tau_dm*x55 + x72
    x21 = x14*x66 + x73
    x22 = 1 + x19 + q_hat_tau*gamma_tau + gamma_tau*x18 + gamma_tau*x64 + (q_hat_tau*2 + 2*x56)*x54
    dnew_d_tau_dq = dc_tau_dq*x21 + dgamma_tau_dq*x22 + dsech2_tau_dq*x55 + x74
    dnew_d_tau_dd = x21*dc_tau_dd + x22*dgamma_tau_dd + dsech2_tau_dd*x55 + x75
    return ((dnew_p_dp, 0, 0, dnew_p_dd, 0, dnew_p_dm_tau, dnew_p_dq_tau, dnew_p_dd_tau), (dK1_xi_xi_hat_dp, 0, 0, dK1_xi_xi_hat_dd, 0, dK1_xi_xi_hat_dm_tau, dK1_xi_xi_hat_dq_tau, dK1_xi_xi_hat_dd_tau), (dK1sq_xi_dp, 0, 0, dK1sq_xi_dd, 0, dK1sq_xi_dm_tau, dK1sq_xi_dq_tau, dK1sq_xi_dd_tau), (dnew_d_dp, 0, 0, dnew_d_dd, 0, dnew_d_dm_tau, dnew_d_dq_tau, dnew_d_dd_tau), (0, dnew_p_tau_dm, dnew_p_tau_dq, dnew_p_tau_dd, 0, 0, 0, 0), (0, dnew_m_tau_dm, dnew_m_tau_dq, dnew_m_tau_dd, 0, 0, 0, 0), (0, dnew_q_tau_dm, dnew_q_tau_dq, dnew_q_tau_dd, 0, 0, 0, 0), (0, dnew_d_tau_dm, dnew_d_tau_dq, dnew_d_tau_dd, 0, 0, 0, 0))


def _K2_K3_K4_K1_of_xi(xp, A, h, rho):
    """Derivatives [2, 3, 4, 1] in h of log E exp(-A xi²/2 + h xi)."""
    c = 1/xp.sqrt(rho)
    arg_3 = c*h
    sech2_value = xp.sech2(arg_3)
    dtanh_value_dh = c*sech2_value
    ddlogcosh_value_dh_dh = c*dtanh_value_dh
    arg = 1 - rho
    arg_2 = xp.log(arg)
    log_value = xp.log(rho)
    logcosh_value = xp.logcosh(arg_3)
    arg_4 = log_value + logcosh_value - (xp.ratio(1, 2))*A/rho
    arg_5 = arg_4 - arg_2
    sigmoid_value = xp.sigmoid(arg_5)
    tanh_value = xp.tanh(arg_3)
    dlogcosh_value_dh = c*tanh_value
    dK0_dh = dlogcosh_value_dh*sigmoid_value
    sigmoid_value_2 = xp.sigmoid(-arg_5)
    dsigmoid_value_dh = sigmoid_value_2*dK0_dh
    x0 = dlogcosh_value_dh*dsigmoid_value_dh
    ddK0_dh_dh = sigmoid_value*ddlogcosh_value_dh_dh + x0
    x3 = 2*dlogcosh_value_dh
    dsech2_value_dh = -sech2_value*x3
    ddtanh_value_dh_dh = c*dsech2_value_dh
    dddlogcosh_value_dh_dh_dh = c*ddtanh_value_dh_dh
    x1 = dlogcosh_value_dh*sigmoid_value_2
    x2 = sigmoid_value*sigmoid_value_2
    ddsigmoid_value_dh_dh = ddlogcosh_value_dh_dh*x2 + dsigmoid_value_dh*x1 - dsigmoid_value_dh*dK0_dh
    dddK0_dh_dh_dh = sigmoid_value*dddlogcosh_value_dh_dh_dh + dlogcosh_value_dh*ddsigmoid_value_dh_dh + ddlogcosh_value_dh_dh*dsigmoid_value_dh*2
    ddsech2_value_dh_dh = -dsech2_value_dh*x3 - dtanh_value_dh*2*dtanh_value_dh
    dddtanh_value_dh_dh_dh = c*ddsech2_value_dh_dh
    ddddlogcosh_value_dh_dh_dh_dh = c*dddtanh_value_dh_dh_dh
    dddsigmoid_value_dh_dh_dh = ddlogcosh_value_dh_dh*(sigmoid_value_2*dsigmoid_value_dh - sigmoid_value*dsigmoid_value_dh) + dddlogcosh_value_dh_dh_dh*x2 - ddsigmoid_value_dh_dh*(dK0_dh - x1) - dsigmoid_value_dh*(x0 - sigmoid_value_2*ddlogcosh_value_dh_dh) - dsigmoid_value_dh*ddK0_dh_dh
    ddddK0_dh_dh_dh_dh = sigmoid_value*ddddlogcosh_value_dh_dh_dh_dh + dlogcosh_value_dh*dddsigmoid_value_dh_dh_dh + dsigmoid_value_dh*dddlogcosh_value_dh_dh_dh*3 + ddlogcosh_value_dh_dh*ddsigmoid_value_dh_dh*3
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
    x120 = beta*d
    A_tau_0 = -x120
    D_tau_0 = 1 + omega_tau*A_tau_0
    x6 = 1/D_tau_0
    x7 = xp.sqrt(1 - omega_tau)
    c_tau_0 = x6*x7
    gamma_tau_0 = omega_tau*x6
    x1 = xp.ratio(1, 2)
    x119 = beta*alpha
    d_hat = x1*(d_tau - gamma_tau_0 - c_tau_0**2)*x119
    A_xi = -2*d_hat
    p_hat = beta*omega_tau*p
    x3 = xp.sqrt(1 - omega_s)
    a_xi = p_hat*x3
    v_xi = omega_s*(p_hat**2)
    (mean_value, mean_value_4, mean_value_7, mean_value_10, mean_value_11, mean_value_16, mean_value_17, mean_value_18, mean_value_25, mean_value_28, mean_value_29, mean_value_30, mean_value_31, mean_value_57, mean_value_58, mean_value_59, mean_value_60, mean_value_61, mean_value_62, mean_value_64, mean_value_65, mean_value_70, mean_value_71, mean_value_72, mean_value_73, mean_value_74, mean_value_75, mean_value_76, mean_value_78, mean_value_79, mean_value_128, mean_value_129, mean_value_130, mean_value_131, mean_value_132, mean_value_133, mean_value_134, mean_value_135, mean_value_136, mean_value_137, mean_value_138, mean_value_139, mean_value_140, mean_value_142, mean_value_143, mean_value_144) = xp.means(_expansion_q_integrands_xi, a_xi, v_xi, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)), parities=(1, -1, 1, -1, -1, 1, 1, 1, 1, -1, -1, -1, -1, 1, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1))
    x0 = xp.sqrt(beta*beta_hat)
    m_hat = alpha*m_tau*x0
    x4 = xp.sqrt(rho_hat)
    x5 = m_hat/x4
    a_xi_2 = a_xi + x5
    (mean_value_2, mean_value_5, mean_value_8, mean_value_12, mean_value_13, mean_value_19, mean_value_20, mean_value_21, mean_value_26, mean_value_33, mean_value_34, mean_value_35, mean_value_36, mean_value_43, mean_value_44, mean_value_45, mean_value_46, mean_value_47, mean_value_48, mean_value_66, mean_value_67, mean_value_80, mean_value_81, mean_value_82, mean_value_83, mean_value_84, mean_value_85, mean_value_86, mean_value_88, mean_value_89, mean_value_100, mean_value_101, mean_value_102, mean_value_103, mean_value_104, mean_value_105, mean_value_106, mean_value_107, mean_value_108, mean_value_109, mean_value_110, mean_value_111, mean_value_112, mean_value_145, mean_value_146, mean_value_147) = xp.means(_expansion_q_integrands_xi, a_xi_2, v_xi, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)), parities=(1, -1, 1, -1, -1, 1, 1, 1, 1, -1, -1, -1, -1, 1, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1))
    a_xi_3 = a_xi - x5
    (mean_value_3, mean_value_6, mean_value_9, mean_value_14, mean_value_15, mean_value_22, mean_value_23, mean_value_24, mean_value_27, mean_value_38, mean_value_39, mean_value_40, mean_value_41, mean_value_50, mean_value_51, mean_value_52, mean_value_53, mean_value_54, mean_value_55, mean_value_68, mean_value_69, mean_value_90, mean_value_91, mean_value_92, mean_value_93, mean_value_94, mean_value_95, mean_value_96, mean_value_98, mean_value_99, mean_value_114, mean_value_115, mean_value_116, mean_value_117, mean_value_118, mean_value_119, mean_value_120, mean_value_121, mean_value_122, mean_value_123, mean_value_124, mean_value_125, mean_value_126, mean_value_148, mean_value_149, mean_value_150) = xp.means(_expansion_q_integrands_xi, a_xi_3, v_xi, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)), parities=(1, -1, 1, -1, -1, 1, 1, 1, 1, -1, -1, -1, -1, 1, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1))
    x69 = x1*rho_hat
    x83 = x3*x69
    x14 = 1 - rho_hat
    x96 = x3*x14
    K1_xi_s = mean_value_4*x96 + mean_value_5*x83 + mean_value_6*x83
    K2_xi = mean_value*x14 + mean_value_2*x69 + mean_value_3*x69
    x95 = p_hat*omega_s
    new_p = K1_xi_s + K2_xi*x95
    dq_hat_dt = q_tau*x119
    x86 = x1*dq_hat_dt
    dmean_value_4_dt = mean_value_11*x86 - dq_hat_dt*(mean_value_10 + x1*mean_value_11)
    dmean_value_5_dt = mean_value_13*x86 - dq_hat_dt*(mean_value_12 + x1*mean_value_13)
    dmean_value_6_dt = mean_value_15*x86 - dq_hat_dt*(mean_value_14 + x1*mean_value_15)
    dK1_xi_s_dt = dmean_value_4_dt*x96 + dmean_value_5_dt*x83 + dmean_value_6_dt*x83
    x136 = mean_value_19 + mean_value_20
    dmean_value_2_dt = mean_value_21*x86 - dq_hat_dt*(x1*mean_value_21 + x136)
    x137 = mean_value_22 + mean_value_23
    dmean_value_3_dt = mean_value_24*x86 - dq_hat_dt*(x1*mean_value_24 + x137)
    x135 = mean_value_16 + mean_value_17
    dmean_value_dt = mean_value_18*x86 - dq_hat_dt*(x1*mean_value_18 + x135)
    dK2_xi_dt = x14*dmean_value_dt + dmean_value_2_dt*x69 + dmean_value_3_dt*x69
    dnew_p_dt = dK1_xi_s_dt + dK2_xi_dt*x95
    x15 = x1*mean_value_30
    x16 = xp.ratio(3, 2)
    dmean_value_10_dt = dq_hat_dt*(x15 + x16*mean_value_31) - dq_hat_dt*(x15 + mean_value_28 + 2*mean_value_29 + x1*mean_value_31)
    ddmean_value_4_dt_dt = -dq_hat_dt*dmean_value_10_dt
    x17 = x1*mean_value_35
    dmean_value_12_dt = dq_hat_dt*(x17 + x16*mean_value_36) - dq_hat_dt*(x17 + mean_value_33 + 2*mean_value_34 + x1*mean_value_36)
    ddmean_value_5_dt_dt = -dq_hat_dt*dmean_value_12_dt
    x18 = x1*mean_value_40
    dmean_value_14_dt = dq_hat_dt*(x18 + x16*mean_value_41) - dq_hat_dt*(x18 + mean_value_38 + 2*mean_value_39 + x1*mean_value_41)
    ddmean_value_6_dt_dt = -dq_hat_dt*dmean_value_14_dt
    ddK1_xi_s_dt_dt = ddmean_value_4_dt_dt*x96 + ddmean_value_5_dt_dt*x83 + ddmean_value_6_dt_dt*x83
    x138 = x1*mean_value_46 + x1*mean_value_48
    dmean_value_20_dt = dq_hat_dt*(mean_value_43 + x138) - dq_hat_dt*(mean_value_47 + 4*mean_value_45 + x138)
    dmean_value_19_dt = dq_hat_dt*(mean_value_43 + mean_value_46) - dq_hat_dt*(mean_value_43 + 2*mean_value_44 + 2*mean_value_45)
    x40 = dq_hat_dt*dmean_value_19_dt
    ddmean_value_2_dt_dt = -x40 - dq_hat_dt*dmean_value_20_dt
    x139 = x1*mean_value_53 + x1*mean_value_55
    dmean_value_23_dt = dq_hat_dt*(mean_value_50 + x139) - dq_hat_dt*(mean_value_54 + 4*mean_value_52 + x139)
    dmean_value_22_dt = dq_hat_dt*(mean_value_50 + mean_value_53) - dq_hat_dt*(mean_value_50 + 2*mean_value_51 + 2*mean_value_52)
    x41 = dq_hat_dt*dmean_value_22_dt
    ddmean_value_3_dt_dt = -x41 - dq_hat_dt*dmean_value_23_dt
    x140 = x1*mean_value_60 + x1*mean_value_62
    dmean_value_17_dt = dq_hat_dt*(mean_value_57 + x140) - dq_hat_dt*(mean_value_61 + 4*mean_value_59 + x140)
    dmean_value_16_dt = dq_hat_dt*(mean_value_57 + mean_value_60) - dq_hat_dt*(mean_value_57 + 2*mean_value_58 + 2*mean_value_59)
    x42 = dq_hat_dt*dmean_value_16_dt
    ddmean_value_dt_dt = -x42 - dq_hat_dt*dmean_value_17_dt
    ddK2_xi_dt_dt = x14*ddmean_value_dt_dt + ddmean_value_2_dt_dt*x69 + ddmean_value_3_dt_dt*x69
    ddnew_p_dt_dt = ddK1_xi_s_dt_dt + ddK2_xi_dt_dt*x95
    order2 = x1*ddnew_p_dt_dt
    x141 = mean_value_71 + x1*mean_value_73
    dmean_value_28_dt = dq_hat_dt*(mean_value_75 + 2*mean_value_74 + x141) - dq_hat_dt*(mean_value_70 + 5*mean_value_72 + x141)
    x142 = mean_value_71 + mean_value_74
    x22 = xp.ratio(5, 2)
    dmean_value_29_dt = dq_hat_dt*(mean_value_75*x22 + x142) - dq_hat_dt*(mean_value_74 + 3*mean_value_76 + 2*mean_value_72 + x1*mean_value_75)
    x23 = x1*mean_value_79
    dmean_value_31_dt = dq_hat_dt*(x23 + x16*mean_value_78) - dq_hat_dt*(x23 + 4*mean_value_75 + x1*mean_value_78 + x142)
    x74 = 2*dq_hat_dt
    ddmean_value_10_dt_dt = dq_hat_dt*dmean_value_31_dt - dq_hat_dt*dmean_value_28_dt - dmean_value_29_dt*x74
    dddmean_value_4_dt_dt_dt = -dq_hat_dt*ddmean_value_10_dt_dt
    x143 = mean_value_81 + x1*mean_value_83
    dmean_value_33_dt = dq_hat_dt*(mean_value_85 + 2*mean_value_84 + x143) - dq_hat_dt*(mean_value_80 + 5*mean_value_82 + x143)
    x144 = mean_value_81 + mean_value_84
    dmean_value_34_dt = dq_hat_dt*(x22*mean_value_85 + x144) - dq_hat_dt*(mean_value_84 + 3*mean_value_86 + 2*mean_value_82 + x1*mean_value_85)
    x24 = x1*mean_value_89
    dmean_value_36_dt = dq_hat_dt*(x24 + x16*mean_value_88) - dq_hat_dt*(x24 + 4*mean_value_85 + x1*mean_value_88 + x144)
    ddmean_value_12_dt_dt = dq_hat_dt*dmean_value_36_dt - dq_hat_dt*dmean_value_33_dt - dmean_value_34_dt*x74
    dddmean_value_5_dt_dt_dt = -dq_hat_dt*ddmean_value_12_dt_dt
    x145 = mean_value_91 + x1*mean_value_93
    dmean_value_38_dt = dq_hat_dt*(mean_value_95 + 2*mean_value_94 + x145) - dq_hat_dt*(mean_value_90 + 5*mean_value_92 + x145)
    x146 = mean_value_91 + mean_value_94
    dmean_value_39_dt = dq_hat_dt*(x22*mean_value_95 + x146) - dq_hat_dt*(mean_value_94 + 3*mean_value_96 + 2*mean_value_92 + x1*mean_value_95)
    x25 = x1*mean_value_99
    dmean_value_41_dt = dq_hat_dt*(x25 + x16*mean_value_98) - dq_hat_dt*(x25 + 4*mean_value_95 + x1*mean_value_98 + x146)
    ddmean_value_14_dt_dt = dq_hat_dt*dmean_value_41_dt - dq_hat_dt*dmean_value_38_dt - dmean_value_39_dt*x74
    dddmean_value_6_dt_dt_dt = -dq_hat_dt*ddmean_value_14_dt_dt
    dddK1_xi_s_dt_dt_dt = dddmean_value_4_dt_dt_dt*x96 + dddmean_value_5_dt_dt_dt*x83 + dddmean_value_6_dt_dt_dt*x83
    x147 = x1*mean_value_104 + x1*mean_value_105
    x26 = 3*mean_value_103
    dmean_value_43_dt = dq_hat_dt*(mean_value_106 + x147) - dq_hat_dt*(mean_value_100 + mean_value_101 + 5*mean_value_102 + x26 + x147)
    x149 = 5*mean_value_108 + (mean_value_109 + mean_value_110)
    x29 = x1*mean_value_100
    dmean_value_45_dt = dq_hat_dt*(mean_value_102 + x29 + x16*mean_value_101 + x16*mean_value_103) - dq_hat_dt*(x29 + x1*mean_value_101 + x1*mean_value_103 + x149)
    x148 = mean_value_101 + x1*mean_value_112
    dmean_value_47_dt = dq_hat_dt*(mean_value_102 + 2*mean_value_100 + x148) - dq_hat_dt*(mean_value_111 + 6*mean_value_110 + 3*mean_value_109 + x148)
    x110 = 4*dq_hat_dt
    ddmean_value_20_dt_dt = dq_hat_dt*dmean_value_43_dt - dq_hat_dt*dmean_value_47_dt - dmean_value_45_dt*x110
    x27 = x16*mean_value_102
    x28 = 3*mean_value_108
    dmean_value_44_dt = dq_hat_dt*(x26 + x27) - dq_hat_dt*(x27 + 3*mean_value_107 + x28)
    dmean_value_46_dt = dq_hat_dt*(mean_value_106 + mean_value_104) - dq_hat_dt*(mean_value_106 + 6*mean_value_103 + 2*mean_value_101)
    x43 = dmean_value_45_dt*x74
    ddmean_value_19_dt_dt = dq_hat_dt*dmean_value_46_dt - dmean_value_44_dt*x74 - x43
    x50 = dq_hat_dt*ddmean_value_19_dt_dt
    dddmean_value_2_dt_dt_dt = -x50 - dq_hat_dt*ddmean_value_20_dt_dt
    x150 = x1*mean_value_118 + x1*mean_value_119
    x30 = 3*mean_value_117
    dmean_value_50_dt = dq_hat_dt*(mean_value_120 + x150) - dq_hat_dt*(mean_value_114 + mean_value_115 + 5*mean_value_116 + x30 + x150)
    x152 = 5*mean_value_122 + (mean_value_123 + mean_value_124)
    x33 = x1*mean_value_114
    dmean_value_52_dt = dq_hat_dt*(mean_value_116 + x33 + x16*mean_value_115 + x16*mean_value_117) - dq_hat_dt*(x33 + x1*mean_value_115 + x1*mean_value_117 + x152)
    x151 = mean_value_115 + x1*mean_value_126
    dmean_value_54_dt = dq_hat_dt*(mean_value_116 + 2*mean_value_114 + x151) - dq_hat_dt*(mean_value_125 + 6*mean_value_124 + 3*mean_value_123 + x151)
    ddmean_value_23_dt_dt = dq_hat_dt*dmean_value_50_dt - dq_hat_dt*dmean_value_54_dt - dmean_value_52_dt*x110
    x31 = x16*mean_value_116
    x32 = 3*mean_value_122
    dmean_value_51_dt = dq_hat_dt*(x30 + x31) - dq_hat_dt*(x31 + 3*mean_value_121 + x32)
    dmean_value_53_dt = dq_hat_dt*(mean_value_120 + mean_value_118) - dq_hat_dt*(mean_value_120 + 6*mean_value_117 + 2*mean_value_115)
    x44 = dmean_value_52_dt*x74
    ddmean_value_22_dt_dt = dq_hat_dt*dmean_value_53_dt - dmean_value_51_dt*x74 - x44
    x51 = dq_hat_dt*ddmean_value_22_dt_dt
    dddmean_value_3_dt_dt_dt = -x51 - dq_hat_dt*ddmean_value_23_dt_dt
    x153 = x1*mean_value_132 + x1*mean_value_133
    x34 = 3*mean_value_131
    dmean_value_57_dt = dq_hat_dt*(mean_value_134 + x153) - dq_hat_dt*(mean_value_128 + mean_value_129 + 5*mean_value_130 + x34 + x153)
    x155 = 5*mean_value_136 + (mean_value_137 + mean_value_138)
    x37 = x1*mean_value_128
    dmean_value_59_dt = dq_hat_dt*(mean_value_130 + x37 + x16*mean_value_129 + x16*mean_value_131) - dq_hat_dt*(x37 + x1*mean_value_129 + x1*mean_value_131 + x155)
    x154 = mean_value_129 + x1*mean_value_140
    dmean_value_61_dt = dq_hat_dt*(mean_value_130 + 2*mean_value_128 + x154) - dq_hat_dt*(mean_value_139 + 6*mean_value_138 + 3*mean_value_137 + x154)
    ddmean_value_17_dt_dt = dq_hat_dt*dmean_value_57_dt - dq_hat_dt*dmean_value_61_dt - dmean_value_59_dt*x110
    x35 = x16*mean_value_130
    x36 = 3*mean_value_136
    dmean_value_58_dt = dq_hat_dt*(x34 + x35) - dq_hat_dt*(x35 + 3*mean_value_135 + x36)
    dmean_value_60_dt = dq_hat_dt*(mean_value_134 + mean_value_132) - dq_hat_dt*(mean_value_134 + 6*mean_value_131 + 2*mean_value_129)
    x45 = dmean_value_59_dt*x74
    ddmean_value_16_dt_dt = dq_hat_dt*dmean_value_60_dt - dmean_value_58_dt*x74 - x45
    x52 = dq_hat_dt*ddmean_value_16_dt_dt
    dddmean_value_dt_dt_dt = -x52 - dq_hat_dt*ddmean_value_17_dt_dt
    dddK2_xi_dt_dt_dt = x14*dddmean_value_dt_dt_dt + dddmean_value_2_dt_dt_dt*x69 + dddmean_value_3_dt_dt_dt*x69
    dddnew_p_dt_dt_dt = dddK1_xi_s_dt_dt_dt + dddK2_xi_dt_dt_dt*x95
    x64 = xp.ratio(1, 6)
    order3 = x64*dddnew_p_dt_dt_dt
    x80 = x1*x4
    K1_xi_xi_hat = mean_value_5*x80 - mean_value_6*x80
    dK1_xi_xi_hat_dt = dmean_value_5_dt*x80 - dmean_value_6_dt*x80
    ddK1_xi_xi_hat_dt_dt = ddmean_value_5_dt_dt*x80 - ddmean_value_6_dt_dt*x80
    order2_2 = x1*ddK1_xi_xi_hat_dt_dt
    dddK1_xi_xi_hat_dt_dt_dt = dddmean_value_5_dt_dt_dt*x80 - dddmean_value_6_dt_dt_dt*x80
    order3_2 = x64*dddK1_xi_xi_hat_dt_dt_dt
    K1sq_xi = x14*mean_value_7 + mean_value_8*x69 + mean_value_9*x69
    dmean_value_7_dt = dq_hat_dt*x135 - dq_hat_dt*(mean_value_17 + 2*mean_value_25)
    dmean_value_8_dt = dq_hat_dt*x136 - dq_hat_dt*(mean_value_20 + 2*mean_value_26)
    dmean_value_9_dt = dq_hat_dt*x137 - dq_hat_dt*(mean_value_23 + 2*mean_value_27)
    dK1sq_xi_dt = x14*dmean_value_7_dt + dmean_value_8_dt*x69 + dmean_value_9_dt*x69
    x19 = x1*mean_value_61
    dmean_value_25_dt = dq_hat_dt*(mean_value_58 + x19 + mean_value_59*3) - dq_hat_dt*(mean_value_59 + x19 + mean_value_64 + 3*mean_value_65)
    ddmean_value_7_dt_dt = x42 - dmean_value_25_dt*x74
    x20 = x1*mean_value_47
    dmean_value_26_dt = dq_hat_dt*(mean_value_44 + x20 + mean_value_45*3) - dq_hat_dt*(mean_value_45 + x20 + mean_value_66 + 3*mean_value_67)
    ddmean_value_8_dt_dt = x40 - dmean_value_26_dt*x74
    x21 = x1*mean_value_54
    dmean_value_27_dt = dq_hat_dt*(mean_value_51 + x21 + mean_value_52*3) - dq_hat_dt*(mean_value_52 + x21 + mean_value_68 + 3*mean_value_69)
    ddmean_value_9_dt_dt = x41 - dmean_value_27_dt*x74
    ddK1sq_xi_dt_dt = x14*ddmean_value_7_dt_dt + ddmean_value_8_dt_dt*x69 + ddmean_value_9_dt_dt*x69
    order2_3 = x1*ddK1sq_xi_dt_dt
    x156 = x1*mean_value_139 + x16*mean_value_137
    dmean_value_64_dt = dq_hat_dt*(x36 + 3*mean_value_138 + x156) - dq_hat_dt*(mean_value_142 + 6*mean_value_143 + x156)
    dmean_value_65_dt = dq_hat_dt*(mean_value_135 + x155) - dq_hat_dt*(mean_value_136 + mean_value_138 + 4*mean_value_144 + 2*mean_value_143)
    x112 = dq_hat_dt*3
    ddmean_value_25_dt_dt = x45 + dq_hat_dt*dmean_value_58_dt - dq_hat_dt*dmean_value_64_dt - dmean_value_65_dt*x112
    dddmean_value_7_dt_dt_dt = x52 - ddmean_value_25_dt_dt*x74
    x157 = x1*mean_value_111 + x16*mean_value_109
    dmean_value_66_dt = dq_hat_dt*(x28 + 3*mean_value_110 + x157) - dq_hat_dt*(mean_value_145 + 6*mean_value_146 + x157)
    dmean_value_67_dt = dq_hat_dt*(mean_value_107 + x149) - dq_hat_dt*(mean_value_108 + mean_value_110 + 4*mean_value_147 + 2*mean_value_146)
    ddmean_value_26_dt_dt = x43 + dq_hat_dt*dmean_value_44_dt - dq_hat_dt*dmean_value_66_dt - dmean_value_67_dt*x112
    dddmean_value_8_dt_dt_dt = x50 - ddmean_value_26_dt_dt*x74
    x158 = x1*mean_value_125 + x16*mean_value_123
    dmean_value_68_dt = dq_hat_dt*(x32 + 3*mean_value_124 + x158) - dq_hat_dt*(mean_value_148 + 6*mean_value_149 + x158)
    dmean_value_69_dt = dq_hat_dt*(mean_value_121 + x152) - dq_hat_dt*(mean_value_122 + mean_value_124 + 4*mean_value_150 + 2*mean_value_149)
    ddmean_value_27_dt_dt = x44 + dq_hat_dt*dmean_value_51_dt - dq_hat_dt*dmean_value_68_dt - dmean_value_69_dt*x112
    dddmean_value_9_dt_dt_dt = x51 - ddmean_value_27_dt_dt*x74
    dddK1sq_xi_dt_dt_dt = x14*dddmean_value_7_dt_dt_dt + dddmean_value_8_dt_dt_dt*x69 + dddmean_value_9_dt_dt_dt*x69
    order3_3 = dddK1sq_xi_dt_dt_dt*x64
    new_d = K2_xi + K1sq_xi
    dnew_d_dt = dK2_xi_dt + dK1sq_xi_dt
    ddnew_d_dt_dt = ddK2_xi_dt_dt + ddK1sq_xi_dt_dt
    order2_4 = x1*ddnew_d_dt_dt
    dddnew_d_dt_dt_dt = dddK2_xi_dt_dt_dt + dddK1sq_xi_dt_dt_dt
    order3_4 = x64*dddnew_d_dt_dt_dt
    d_hat_tau = x1*x120
    A_tau = -2*d_hat_tau
    D_tau = 1 + omega_tau*A_tau
    x8 = 1/D_tau
    c_tau = x7*x8
    m_hat_tau = x0*m
    x2 = 1/(1 - beta_hat*omega_tau_hat)
    x75 = x2*xp.sqrt(1 - omega_tau_hat)
    x101 = m_hat_tau*x75
    a_tau = c_tau*x101
    x11 = c_tau**2
    x12 = m_hat_tau**2
    x65 = omega_tau_hat*x2
    x66 = x12*x65
    v_tau = x11*x66
    (G2, G1, tanhsq, G3, G4, G5_2, G6_2, G7_2, G8_2) = xp.logcosh_means(a_tau, v_tau, (2, 1, -1, 3, 4, 5, 6, 7, 8))
    a_tau_2 = -a_tau
    (G2_2, G1_2, tanhsq_2, G3_2, G4_2, G5, G6, G7, G8) = xp.logcosh_means(a_tau_2, v_tau, (2, 1, -1, 3, 4, 5, 6, 7, 8))
    x79 = x1*x3
    tanh_tau_s = G1*x79 + G1_2*x79
    new_p_tau = c_tau*tanh_tau_s
    dq_hat_tau_dt = beta*q
    dD_tau_dt = omega_tau*dq_hat_tau_dt
    x128 = x7*dD_tau_dt
    x9 = x8**2
    dc_tau_dt = -x9*x128
    da_tau_dt = dc_tau_dt*x101
    x67 = 2*c_tau
    x90 = dc_tau_dt*x67
    dv_tau_dt = dq_hat_tau_dt*x11 + x66*x90
    x70 = x1*dv_tau_dt
    dG1_2_dt = G3_2*x70 - da_tau_dt*G2_2
    dG1_dt = G2*da_tau_dt + G3*x70
    dtanh_tau_s_dt = dG1_2_dt*x79 + dG1_dt*x79
    dnew_p_tau_dt = c_tau*dtanh_tau_s_dt + dc_tau_dt*tanh_tau_s
    x10 = dD_tau_dt**2
    x129 = x10*(2*x9)
    ddc_tau_dt_dt = c_tau*x129
    dG2_2_dt = G4_2*x70 - da_tau_dt*G3_2
    dG3_2_dt = G5*x70 - da_tau_dt*G4_2
    dda_tau_dt_dt = ddc_tau_dt_dt*x101
    x103 = ddc_tau_dt_dt*x67
    x77 = 2*dc_tau_dt
    ddv_tau_dt_dt = dc_tau_dt*(dq_hat_tau_dt*x67 + x66*x77) + dq_hat_tau_dt*x90 + x66*x103
    x81 = x1*ddv_tau_dt_dt
    ddG1_2_dt_dt = G3_2*x81 + dG3_2_dt*x70 - G2_2*dda_tau_dt_dt - da_tau_dt*dG2_2_dt
    dG2_dt = da_tau_dt*G3 + G4*x70
    dG3_dt = da_tau_dt*G4 + G5_2*x70
    ddG1_dt_dt = G2*dda_tau_dt_dt + da_tau_dt*dG2_dt + G3*x81 + dG3_dt*x70
    ddtanh_tau_s_dt_dt = ddG1_2_dt_dt*x79 + ddG1_dt_dt*x79
    ddnew_p_tau_dt_dt = c_tau*ddtanh_tau_s_dt_dt + ddc_tau_dt_dt*tanh_tau_s + dtanh_tau_s_dt*x77
    order2_5 = x1*ddnew_p_tau_dt_dt
    x130 = (x9**2)*(x10*6)
    dddc_tau_dt_dt_dt = -x128*x130
    dG4_2_dt = G6*x70 - da_tau_dt*G5
    ddG2_2_dt_dt = G4_2*x81 + dG4_2_dt*x70 - G3_2*dda_tau_dt_dt - da_tau_dt*dG3_2_dt
    dG5_dt = G7*x70 - da_tau_dt*G6
    ddG3_2_dt_dt = G5*x81 + dG5_dt*x70 - G4_2*dda_tau_dt_dt - da_tau_dt*dG4_2_dt
    ddda_tau_dt_dt_dt = dddc_tau_dt_dt_dt*x101
    x122 = 2*ddc_tau_dt_dt
    x123 = 2*(dc_tau_dt**2)
    x13 = x123 + x103
    x78 = dc_tau_dt*4
    x68 = c_tau*4
    x99 = dq_hat_tau_dt*x68
    dddv_tau_dt_dt_dt = dc_tau_dt*(dq_hat_tau_dt*x78 + x66*x122) + ddc_tau_dt_dt*(x99 + x66*x78) + dq_hat_tau_dt*x13 + dddc_tau_dt_dt_dt*x66*x67
    x94 = x1*dddv_tau_dt_dt_dt
    x97 = 2*dda_tau_dt_dt
    dddG1_2_dt_dt_dt = ddv_tau_dt_dt*dG3_2_dt + G3_2*x94 + ddG3_2_dt_dt*x70 - G2_2*ddda_tau_dt_dt_dt - da_tau_dt*ddG2_2_dt_dt - dG2_2_dt*x97
    dG4_dt = da_tau_dt*G5_2 + G6_2*x70
    ddG2_dt_dt = G3*dda_tau_dt_dt + da_tau_dt*dG3_dt + G4*x81 + dG4_dt*x70
    dG5_2_dt = da_tau_dt*G6_2 + G7_2*x70
    ddG3_dt_dt = G4*dda_tau_dt_dt + da_tau_dt*dG4_dt + G5_2*x81 + dG5_2_dt*x70
    dddG1_dt_dt_dt = G2*ddda_tau_dt_dt_dt + ddv_tau_dt_dt*dG3_dt + da_tau_dt*ddG2_dt_dt + G3*x94 + ddG3_dt_dt*x70 + dG2_dt*x97
    dddtanh_tau_s_dt_dt_dt = dddG1_2_dt_dt_dt*x79 + dddG1_dt_dt_dt*x79
    dddnew_p_tau_dt_dt_dt = c_tau*dddtanh_tau_s_dt_dt_dt + dddc_tau_dt_dt_dt*tanh_tau_s + dc_tau_dt*3*ddtanh_tau_s_dt_dt + ddc_tau_dt_dt*3*dtanh_tau_s_dt
    order3_5 = x64*dddnew_p_tau_dt_dt_dt
    moment2_tau_hat = (x2**2)*(1 - beta_hat*(omega_tau_hat**2))
    x82 = x1*x75
    tanh_tau_tau_hat = G1*x82 - G1_2*x82
    gamma_tau = omega_tau*x8
    x76 = m_hat_tau*gamma_tau
    sech2_tau = x1*G2 + x1*G2_2
    x72 = m_hat_tau*x65
    x91 = sech2_tau*x72
    new_m_tau = c_tau*tanh_tau_tau_hat + moment2_tau_hat*x76 + x11*x91
    dtanh_tau_tau_hat_dt = dG1_dt*x82 - dG1_2_dt*x82
    x121 = omega_tau*dD_tau_dt
    dgamma_tau_dt = -x9*x121
    x100 = m_hat_tau*dgamma_tau_dt
    dsech2_tau_dt = x1*dG2_2_dt + x1*dG2_dt
    x104 = dsech2_tau_dt*x72
    x46 = tanh_tau_tau_hat + x67*x91
    dnew_m_tau_dt = c_tau*dtanh_tau_tau_hat_dt + dc_tau_dt*x46 + moment2_tau_hat*x100 + x11*x104
    ddgamma_tau_dt_dt = gamma_tau*x129
    ddtanh_tau_tau_hat_dt_dt = ddG1_dt_dt*x82 - ddG1_2_dt_dt*x82
    ddsech2_tau_dt_dt = x1*ddG2_2_dt_dt + x1*ddG2_dt_dt
    x116 = ddsech2_tau_dt_dt*x72
    x131 = m_hat_tau*moment2_tau_hat
    ddnew_m_tau_dt_dt = c_tau*ddtanh_tau_tau_hat_dt_dt + dc_tau_dt*dtanh_tau_tau_hat_dt + dc_tau_dt*(dtanh_tau_tau_hat_dt + x67*x104 + x77*x91) + ddc_tau_dt_dt*x46 + ddgamma_tau_dt_dt*x131 + x11*x116 + x90*x104
    order2_6 = x1*ddnew_m_tau_dt_dt
    dddgamma_tau_dt_dt_dt = -x121*x130
    dG6_dt = G8*x70 - da_tau_dt*G7
    ddG4_2_dt_dt = G6*x81 + dG6_dt*x70 - G5*dda_tau_dt_dt - da_tau_dt*dG5_dt
    dddG2_2_dt_dt_dt = ddv_tau_dt_dt*dG4_2_dt + G4_2*x94 + ddG4_2_dt_dt*x70 - G3_2*ddda_tau_dt_dt_dt - da_tau_dt*ddG3_2_dt_dt - dG3_2_dt*x97
    dG6_2_dt = da_tau_dt*G7_2 + G8_2*x70
    ddG4_dt_dt = G5_2*dda_tau_dt_dt + da_tau_dt*dG5_2_dt + G6_2*x81 + dG6_2_dt*x70
    dddG2_dt_dt_dt = G3*ddda_tau_dt_dt_dt + ddv_tau_dt_dt*dG4_dt + da_tau_dt*ddG3_dt_dt + G4*x94 + ddG4_dt_dt*x70 + dG3_dt*x97
    dddsech2_tau_dt_dt_dt = x1*dddG2_2_dt_dt_dt + x1*dddG2_dt_dt_dt
    dddtanh_tau_tau_hat_dt_dt_dt = dddG1_dt_dt_dt*x82 - dddG1_2_dt_dt_dt*x82
    x84 = dc_tau_dt*x68
    x92 = dsech2_tau_dt*x68
    dddnew_m_tau_dt_dt_dt = c_tau*dddtanh_tau_tau_hat_dt_dt_dt + dc_tau_dt*(ddtanh_tau_tau_hat_dt_dt + x67*x116 + x91*x122 + x78*x104) + ddc_tau_dt_dt*dtanh_tau_tau_hat_dt + ddc_tau_dt_dt*(2*dtanh_tau_tau_hat_dt + x72*x92 + x78*x91) + dddc_tau_dt_dt_dt*x46 + dsech2_tau_dt*(x72*x123 + x72*x103) + ddtanh_tau_tau_hat_dt_dt*x77 + dddgamma_tau_dt_dt_dt*x131 + x11*dddsech2_tau_dt_dt_dt*x72 + x84*x116
    order3_6 = x64*dddnew_m_tau_dt_dt_dt
    x71 = 2*x11
    x73 = gamma_tau*x66
    x106 = x71*x73
    tanhsq_tau = x1*tanhsq + x1*tanhsq_2
    x105 = x67*x76
    x159 = x11*tanhsq_tau + tanh_tau_tau_hat*x105
    x38 = gamma_tau**2
    x87 = x12*moment2_tau_hat
    new_q_tau = x38*x87 + sech2_tau*x106 + x159
    x108 = m_hat_tau*x67
    x124 = 2*gamma_tau
    x93 = x66*x71
    x161 = sech2_tau*x93 + (tanh_tau_tau_hat*x108 + x87*x124)
    dtanhsq_2_dt = -dG2_2_dt
    dtanhsq_dt = -dG2_dt
    dtanhsq_tau_dt = x1*dtanhsq_2_dt + x1*dtanhsq_dt
    x85 = gamma_tau*sech2_tau
    x162 = dtanh_tau_tau_hat_dt*x105 + (dq_hat_tau_dt*(x38 + x71*x85) + x11*dtanhsq_tau_dt)
    x117 = x68*x73
    x98 = 2*x76
    x160 = tanhsq_tau*x67 + tanh_tau_tau_hat*x98
    x47 = sech2_tau*x117 + x160
    dnew_q_tau_dt = dc_tau_dt*x47 + dgamma_tau_dt*x161 + dsech2_tau_dt*x106 + x162
    x113 = gamma_tau*x71
    x163 = dq_hat_tau_dt*x113 + dgamma_tau_dt*x93
    x114 = sech2_tau*x66
    x55 = 2*m_hat_tau*tanh_tau_tau_hat + x68*x114
    x167 = (dgamma_tau_dt*x55 + dtanhsq_tau_dt*x67) + (dtanh_tau_tau_hat_dt*x98 + x85*x99)
    ddtanhsq_2_dt_dt = -ddG2_2_dt_dt
    ddtanhsq_dt_dt = -ddG2_dt_dt
    ddtanhsq_tau_dt_dt = x1*ddtanhsq_2_dt_dt + x1*ddtanhsq_dt_dt
    x56 = x124 + sech2_tau*x71
    x126 = dq_hat_tau_dt*x56
    x88 = 2*dgamma_tau_dt
    x89 = m_hat_tau*dtanh_tau_tau_hat_dt
    x168 = (dtanhsq_tau_dt*x90 + ddtanh_tau_tau_hat_dt_dt*x105) + ((x11*ddtanhsq_tau_dt_dt + dgamma_tau_dt*(dc_tau_dt*x55 + x126 + x67*x89 + x87*x88 + dsech2_tau_dt*x93)) + (dq_hat_tau_dt*(dgamma_tau_dt*x56 + dsech2_tau_dt*x113 + x84*x85) + dtanh_tau_tau_hat_dt*(x67*x100 + x76*x77)))
    x111 = 4*x73
    x53 = 2*tanhsq_tau
    x54 = x53 + sech2_tau*x111
    ddnew_q_tau_dt_dt = dc_tau_dt*(dc_tau_dt*x54 + x73*x92 + x167) + ddc_tau_dt_dt*x47 + x161*ddgamma_tau_dt_dt + dsech2_tau_dt*(x73*x84 + x163) + ddsech2_tau_dt_dt*x106 + x168
    order2_7 = x1*ddnew_q_tau_dt_dt
    x107 = c_tau*8
    x134 = x73*x107
    x127 = dq_hat_tau_dt*x85
    x132 = 4*dgamma_tau_dt
    x164 = x114*x132 + (2*dtanhsq_tau_dt + 4*x127)
    x109 = x11*4
    x133 = dgamma_tau_dt*x66
    x165 = dq_hat_tau_dt*gamma_tau*x109 + x109*x133
    x62 = dq_hat_tau_dt*x71 + x66*x84
    x63 = dgamma_tau_dt*x71 + gamma_tau*x84
    x166 = ddgamma_tau_dt_dt*x93 + (dgamma_tau_dt*x62 + dq_hat_tau_dt*x63)
    x58 = 2*x89 + sech2_tau*x99 + x66*x92 + x78*x114
    x59 = sech2_tau*dgamma_tau_dt*x68 + gamma_tau*x92 + x78*x85
    x169 = (x88*x89 + (ddgamma_tau_dt_dt*x55 + dgamma_tau_dt*x58)) + ((dq_hat_tau_dt*x59 + ddtanhsq_tau_dt_dt*x67) + (dtanhsq_tau_dt*x77 + ddtanh_tau_tau_hat_dt_dt*x98))
    x170 = (x55*x88 + dtanhsq_tau_dt*x68) + (4*dtanh_tau_tau_hat_dt*x76 + x107*x127)
    dddtanhsq_2_dt_dt_dt = -dddG2_2_dt_dt_dt
    dddtanhsq_dt_dt_dt = -dddG2_dt_dt_dt
    dddtanhsq_tau_dt_dt_dt = x1*dddtanhsq_2_dt_dt_dt + x1*dddtanhsq_dt_dt_dt
    x61 = x88 + dsech2_tau_dt*x71 + sech2_tau*x84
    x171 = ((ddtanh_tau_tau_hat_dt_dt*(x68*x100 + x76*x78) + dgamma_tau_dt*(dc_tau_dt*x58 + ddc_tau_dt_dt*x55 + dq_hat_tau_dt*x61 + dsech2_tau_dt*x62 + dq_hat_tau_dt*x88 + ddtanh_tau_tau_hat_dt_dt*x108 + x77*x89 + 2*ddgamma_tau_dt_dt*x87 + ddsech2_tau_dt_dt*x93)) + (dq_hat_tau_dt*(dc_tau_dt*x59 + ddgamma_tau_dt_dt*x56 + dgamma_tau_dt*x61 + dsech2_tau_dt*x63 + ddsech2_tau_dt_dt*x113 + ddc_tau_dt_dt*x68*x85) + dtanh_tau_tau_hat_dt*(ddgamma_tau_dt_dt*x108 + ddc_tau_dt_dt*x98 + x78*x100))) + ((x13*dtanhsq_tau_dt + ddtanhsq_tau_dt_dt*x84) + (dddtanh_tau_tau_hat_dt_dt_dt*x105 + (x11*dddtanhsq_tau_dt_dt_dt + ddgamma_tau_dt_dt*(x55*x77 + 2*x126 + x68*x89 + x87*x132 + dsech2_tau_dt*x66*x109))))
    x118 = gamma_tau*x99 + x68*x133
    x60 = x73*x78 + x118
    dddnew_q_tau_dt_dt_dt = dc_tau_dt*(dc_tau_dt*(dsech2_tau_dt*x111 + x164) + ddc_tau_dt_dt*x54 + dsech2_tau_dt*x60 + ddsech2_tau_dt_dt*x117 + x169) + ddc_tau_dt_dt*(x54*x77 + dsech2_tau_dt*x134 + x170) + dddc_tau_dt_dt_dt*x47 + x161*dddgamma_tau_dt_dt_dt + ddsech2_tau_dt_dt*(dc_tau_dt*x134 + x165) + dsech2_tau_dt*(dc_tau_dt*x60 + ddc_tau_dt_dt*x117 + x166) + dddsech2_tau_dt_dt_dt*x106 + x171
    order3_7 = x64*dddnew_q_tau_dt_dt_dt
    x39 = 1 + 2*x73
    x102 = x11*x39
    new_d_tau = gamma_tau*(1 + gamma_tau*x87) + sech2_tau*x102 + x159
    x115 = x39*x67
    x48 = sech2_tau*x115 + x160
    x49 = 1 + x161
    dnew_d_tau_dt = dc_tau_dt*x48 + dgamma_tau_dt*x49 + dsech2_tau_dt*x102 + x162
    x125 = 2*x39
    x57 = x53 + sech2_tau*x125
    ddnew_d_tau_dt_dt = dc_tau_dt*(dc_tau_dt*x57 + dsech2_tau_dt*x115 + x167) + ddc_tau_dt_dt*x48 + x49*ddgamma_tau_dt_dt + dsech2_tau_dt*(x39*x90 + x163) + ddsech2_tau_dt_dt*x102 + x168
    order2_8 = x1*ddnew_d_tau_dt_dt
    dddnew_d_tau_dt_dt_dt = dc_tau_dt*(dc_tau_dt*(dsech2_tau_dt*x125 + x164) + ddc_tau_dt_dt*x57 + dsech2_tau_dt*(x39*x77 + x118) + ddsech2_tau_dt_dt*x115 + x169) + ddc_tau_dt_dt*(x57*x77 + x39*x92 + x170) + dddc_tau_dt_dt_dt*x48 + x49*dddgamma_tau_dt_dt_dt + ddsech2_tau_dt_dt*(x39*x84 + x165) + dsech2_tau_dt*(dc_tau_dt*(dc_tau_dt*(2 + x111) + x118) + x39*x103 + x166) + dddsech2_tau_dt_dt_dt*x102 + x171
    order3_8 = x64*dddnew_d_tau_dt_dt_dt
    return {'p': (new_p, dnew_p_dt, order2, order3), 'm': (K1_xi_xi_hat, dK1_xi_xi_hat_dt, order2_2, order3_2), 'q': (K1sq_xi, dK1sq_xi_dt, order2_3, order3_3), 'd': (new_d, dnew_d_dt, order2_4, order3_4), 'p_tau': (new_p_tau, dnew_p_tau_dt, order2_5, order3_5), 'm_tau': (new_m_tau, dnew_m_tau_dt, order2_6, order3_6), 'q_tau': (new_q_tau, dnew_q_tau_dt, order2_7, order3_7), 'd_tau': (new_d_tau, dnew_d_tau_dt, order2_8, order3_8)}


def _K2_K1_K3_K4_K5_K6_of_xi(xp, A, h, rho):
    """Derivatives [2, 1, 3, 4, 5, 6] in h of log E exp(-A xi²/2 + h xi)."""
    c = 1/xp.sqrt(rho)
    arg_3 = c*h
    sech2_value = xp.sech2(arg_3)
    dtanh_value_dh = c*sech2_value
    ddlogcosh_value_dh_dh = c*dtanh_value_dh
    arg = 1 - rho
    arg_2 = xp.log(arg)
    log_value = xp.log(rho)
    logcosh_value = xp.logcosh(arg_3)
    arg_4 = log_value + logcosh_value - (xp.ratio(1, 2))*A/rho
    arg_5 = arg_4 - arg_2
    sigmoid_value = xp.sigmoid(arg_5)
    x0 = sigmoid_value*ddlogcosh_value_dh_dh
    tanh_value = xp.tanh(arg_3)
    dlogcosh_value_dh = c*tanh_value
    sigmoid_value_2 = xp.sigmoid(-arg_5)
    x11 = sigmoid_value*sigmoid_value_2
    dsigmoid_value_dh = dlogcosh_value_dh*x11
    x10 = dlogcosh_value_dh*dsigmoid_value_dh
    ddK0_dh_dh = x0 + x10
    dK0_dh = dlogcosh_value_dh*sigmoid_value
    x9 = c*2
    x12 = tanh_value*x9
    dsech2_value_dh = -sech2_value*x12
    ddtanh_value_dh_dh = c*dsech2_value_dh
    dddlogcosh_value_dh_dh_dh = c*ddtanh_value_dh_dh
    x1 = sigmoid_value*dddlogcosh_value_dh_dh_dh
    ddsigmoid_value_dh_dh = ddlogcosh_value_dh_dh*x11 + sigmoid_value_2*x10 - sigmoid_value*x10
    x17 = ddlogcosh_value_dh_dh*dsigmoid_value_dh
    x20 = dlogcosh_value_dh*ddsigmoid_value_dh_dh + 2*x17
    dddK0_dh_dh_dh = x1 + x20
    x14 = sech2_value*x9
    ddsech2_value_dh_dh = -dsech2_value_dh*x12 - dtanh_value_dh*x14
    dddtanh_value_dh_dh_dh = c*ddsech2_value_dh_dh
    ddddlogcosh_value_dh_dh_dh_dh = c*dddtanh_value_dh_dh_dh
    x13 = sigmoid_value*dsigmoid_value_dh
    x15 = sigmoid_value_2*dsigmoid_value_dh
    x2 = dK0_dh - dlogcosh_value_dh*sigmoid_value_2
    x3 = sigmoid_value_2*ddlogcosh_value_dh_dh
    dddsigmoid_value_dh_dh_dh = ddlogcosh_value_dh_dh*(x15 - x13) + dddlogcosh_value_dh_dh_dh*x11 - ddsigmoid_value_dh_dh*x2 - dsigmoid_value_dh*(x10 - x3) - dsigmoid_value_dh*ddK0_dh_dh
    x21 = ddlogcosh_value_dh_dh*ddsigmoid_value_dh_dh*3 + (dlogcosh_value_dh*dddsigmoid_value_dh_dh_dh + dsigmoid_value_dh*dddlogcosh_value_dh_dh_dh*3)
    ddddK0_dh_dh_dh_dh = sigmoid_value*ddddlogcosh_value_dh_dh_dh_dh + x21
    dddsech2_value_dh_dh_dh = -dsech2_value_dh*4*ddlogcosh_value_dh_dh - ddsech2_value_dh_dh*x12 - ddtanh_value_dh_dh*x14
    ddddtanh_value_dh_dh_dh_dh = c*dddsech2_value_dh_dh_dh
    dddddlogcosh_value_dh_dh_dh_dh_dh = c*ddddtanh_value_dh_dh_dh_dh
    x5 = sigmoid_value - sigmoid_value_2
    x18 = ddlogcosh_value_dh_dh*x5
    x19 = x0 - x3
    x4 = dsigmoid_value_dh**2
    x6 = ddsigmoid_value_dh_dh*x5
    x7 = sigmoid_value_2*dddlogcosh_value_dh_dh_dh
    ddddsigmoid_value_dh_dh_dh_dh = ddddlogcosh_value_dh_dh_dh_dh*x11 - dddlogcosh_value_dh_dh_dh*(2*x13 - 2*x15) - x2*dddsigmoid_value_dh_dh_dh - ddlogcosh_value_dh_dh*(2*x4 + x6) - ddsigmoid_value_dh_dh*(x18 + 4*x10 + x19) - dsigmoid_value_dh*(x20 - x7) - dsigmoid_value_dh*dddK0_dh_dh_dh
    x16 = ddsigmoid_value_dh_dh*6
    dddddK0_dh_dh_dh_dh_dh = sigmoid_value*dddddlogcosh_value_dh_dh_dh_dh_dh + dlogcosh_value_dh*ddddsigmoid_value_dh_dh_dh_dh + dsigmoid_value_dh*ddddlogcosh_value_dh_dh_dh_dh*4 + ddlogcosh_value_dh_dh*dddsigmoid_value_dh_dh_dh*4 + dddlogcosh_value_dh_dh_dh*x16
    ddddsech2_value_dh_dh_dh_dh = -ddsech2_value_dh_dh*6*ddlogcosh_value_dh_dh - ddtanh_value_dh_dh*6*ddtanh_value_dh_dh - dddsech2_value_dh_dh_dh*x12 - dddtanh_value_dh_dh_dh*x14
    dddddtanh_value_dh_dh_dh_dh_dh = c*ddddsech2_value_dh_dh_dh_dh
    ddddddlogcosh_value_dh_dh_dh_dh_dh_dh = c*dddddtanh_value_dh_dh_dh_dh_dh
    x8 = sigmoid_value*2 - sigmoid_value_2*2
    dddddsigmoid_value_dh_dh_dh_dh_dh = dddddlogcosh_value_dh_dh_dh_dh_dh*x11 - ddddlogcosh_value_dh_dh_dh_dh*(3*x13 - 3*x15) - x2*ddddsigmoid_value_dh_dh_dh_dh - dddlogcosh_value_dh_dh_dh*(x6 + x4*6 + ddsigmoid_value_dh_dh*x8) - dddsigmoid_value_dh_dh_dh*(6*x10 + 2*x18 + x19) - ddlogcosh_value_dh_dh*(dddsigmoid_value_dh_dh_dh*x5 + dsigmoid_value_dh*x16) - ddsigmoid_value_dh_dh*(x1 + dddlogcosh_value_dh_dh_dh*x8 + 12*x17 + dlogcosh_value_dh*x16 - x7) - dsigmoid_value_dh*(x21 - sigmoid_value_2*ddddlogcosh_value_dh_dh_dh_dh) - dsigmoid_value_dh*ddddK0_dh_dh_dh_dh
    ddddddK0_dh_dh_dh_dh_dh_dh = sigmoid_value*ddddddlogcosh_value_dh_dh_dh_dh_dh_dh + dlogcosh_value_dh*dddddsigmoid_value_dh_dh_dh_dh_dh + dsigmoid_value_dh*dddddlogcosh_value_dh_dh_dh_dh_dh*5 + ddlogcosh_value_dh_dh*ddddsigmoid_value_dh_dh_dh_dh*5 + ddsigmoid_value_dh_dh*ddddlogcosh_value_dh_dh_dh_dh*10 + dddlogcosh_value_dh_dh_dh*dddsigmoid_value_dh_dh_dh*10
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


def _expansion_m(xp, p, m, q, d, p_tau, m_tau, q_tau, d_tau, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The terms of order 0 to 3 in m, m_tau."""
    x30 = beta*d
    A_tau_0 = -x30
    D_tau_0 = 1 + omega_tau*A_tau_0
    x5 = 1/D_tau_0
    x6 = xp.sqrt(1 - omega_tau)
    c_tau_0 = x5*x6
    gamma_tau_0 = omega_tau*x5
    x0 = xp.ratio(1, 2)
    x29 = beta*alpha
    d_hat = x0*(d_tau - gamma_tau_0 - c_tau_0**2)*x29
    q_hat = q_tau*x29
    A_xi = q_hat - 2*d_hat
    p_hat = beta*omega_tau*p
    x3 = xp.sqrt(1 - omega_s)
    a_xi = p_hat*x3
    v_xi = q_hat + omega_s*(p_hat**2)
    (mean_value, mean_value_4, mean_value_7, mean_value_10, mean_value_12, mean_value_14, mean_value_16, mean_value_17, mean_value_20, mean_value_22, mean_value_23) = xp.means(_expansion_m_integrands_xi, a_xi, v_xi, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)), parities=(1, -1, 1, -1, -1, 1, 1, 1, -1, -1, -1))
    x31 = x3*mean_value_4
    x9 = 1 - rho_hat
    K1_xi_s = rho_hat*x31 + x9*x31
    K2_xi = rho_hat*mean_value + mean_value*x9
    x24 = p_hat*omega_s
    new_p = K1_xi_s + K2_xi*x24
    x2 = xp.sqrt(beta*beta_hat)
    dm_hat_dt = alpha*m_tau*x2
    x4 = xp.sqrt(rho_hat)
    da_xi_2_dt = dm_hat_dt/x4
    dmean_value_5_dt = da_xi_2_dt*mean_value
    dmean_value_6_dt = -dmean_value_5_dt
    x15 = x0*rho_hat
    x17 = x3*x15
    dK1_xi_s_dt = dmean_value_5_dt*x17 + dmean_value_6_dt*x17
    dmean_value_2_dt = da_xi_2_dt*mean_value_10
    dmean_value_3_dt = -dmean_value_2_dt
    dK2_xi_dt = dmean_value_2_dt*x15 + dmean_value_3_dt*x15
    dnew_p_dt = dK1_xi_s_dt + dK2_xi_dt*x24
    ddmean_value_5_dt_dt = da_xi_2_dt*dmean_value_2_dt
    ddmean_value_6_dt_dt = -da_xi_2_dt*dmean_value_3_dt
    ddK1_xi_s_dt_dt = ddmean_value_5_dt_dt*x17 + ddmean_value_6_dt_dt*x17
    dmean_value_10_dt = da_xi_2_dt*mean_value_14
    ddmean_value_2_dt_dt = da_xi_2_dt*dmean_value_10_dt
    dmean_value_11_dt = -dmean_value_10_dt
    ddmean_value_3_dt_dt = -da_xi_2_dt*dmean_value_11_dt
    ddK2_xi_dt_dt = ddmean_value_2_dt_dt*x15 + ddmean_value_3_dt_dt*x15
    ddnew_p_dt_dt = ddK1_xi_s_dt_dt + ddK2_xi_dt_dt*x24
    order2 = x0*ddnew_p_dt_dt
    dddmean_value_5_dt_dt_dt = da_xi_2_dt*ddmean_value_2_dt_dt
    dddmean_value_6_dt_dt_dt = -da_xi_2_dt*ddmean_value_3_dt_dt
    dddK1_xi_s_dt_dt_dt = dddmean_value_5_dt_dt_dt*x17 + dddmean_value_6_dt_dt_dt*x17
    dmean_value_14_dt = da_xi_2_dt*mean_value_20
    ddmean_value_10_dt_dt = da_xi_2_dt*dmean_value_14_dt
    dddmean_value_2_dt_dt_dt = da_xi_2_dt*ddmean_value_10_dt_dt
    dmean_value_15_dt = -dmean_value_14_dt
    ddmean_value_11_dt_dt = -da_xi_2_dt*dmean_value_15_dt
    dddmean_value_3_dt_dt_dt = -da_xi_2_dt*ddmean_value_11_dt_dt
    dddK2_xi_dt_dt_dt = dddmean_value_2_dt_dt_dt*x15 + dddmean_value_3_dt_dt_dt*x15
    dddnew_p_dt_dt_dt = dddK1_xi_s_dt_dt_dt + dddK2_xi_dt_dt_dt*x24
    x14 = xp.ratio(1, 6)
    order3 = x14*dddnew_p_dt_dt_dt
    x16 = x0*x4
    dK1_xi_xi_hat_dt = dmean_value_5_dt*x16 - dmean_value_6_dt*x16
    ddK1_xi_xi_hat_dt_dt = ddmean_value_5_dt_dt*x16 - ddmean_value_6_dt_dt*x16
    order2_2 = x0*ddK1_xi_xi_hat_dt_dt
    dddK1_xi_xi_hat_dt_dt_dt = dddmean_value_5_dt_dt_dt*x16 - dddmean_value_6_dt_dt_dt*x16
    order3_2 = x14*dddK1_xi_xi_hat_dt_dt_dt
    K1sq_xi = rho_hat*mean_value_7 + x9*mean_value_7
    x18 = 2*da_xi_2_dt
    dmean_value_8_dt = mean_value_12*x18
    dmean_value_9_dt = -dmean_value_8_dt
    dK1sq_xi_dt = dmean_value_8_dt*x15 + dmean_value_9_dt*x15
    dmean_value_12_dt = da_xi_2_dt*(mean_value_16 + mean_value_17)
    ddmean_value_8_dt_dt = dmean_value_12_dt*x18
    dmean_value_13_dt = -dmean_value_12_dt
    ddmean_value_9_dt_dt = -dmean_value_13_dt*x18
    ddK1sq_xi_dt_dt = ddmean_value_8_dt_dt*x15 + ddmean_value_9_dt_dt*x15
    order2_3 = x0*ddK1sq_xi_dt_dt
    dmean_value_16_dt = mean_value_22*x18
    dmean_value_17_dt = da_xi_2_dt*(mean_value_22 + mean_value_23)
    ddmean_value_12_dt_dt = da_xi_2_dt*dmean_value_16_dt + da_xi_2_dt*dmean_value_17_dt
    dddmean_value_8_dt_dt_dt = ddmean_value_12_dt_dt*x18
    dmean_value_18_dt = -dmean_value_16_dt
    dmean_value_19_dt = -dmean_value_17_dt
    ddmean_value_13_dt_dt = -da_xi_2_dt*dmean_value_18_dt - da_xi_2_dt*dmean_value_19_dt
    dddmean_value_9_dt_dt_dt = -ddmean_value_13_dt_dt*x18
    dddK1sq_xi_dt_dt_dt = dddmean_value_8_dt_dt_dt*x15 + dddmean_value_9_dt_dt_dt*x15
    order3_3 = dddK1sq_xi_dt_dt_dt*x14
    new_d = K2_xi + K1sq_xi
    dnew_d_dt = dK2_xi_dt + dK1sq_xi_dt
    ddnew_d_dt_dt = ddK2_xi_dt_dt + ddK1sq_xi_dt_dt
    order2_4 = x0*ddnew_d_dt_dt
    dddnew_d_dt_dt_dt = dddK2_xi_dt_dt_dt + dddK1sq_xi_dt_dt_dt
    order3_4 = x14*dddnew_d_dt_dt_dt
    d_hat_tau = x0*x30
    q_hat_tau = beta*q
    A_tau = q_hat_tau - 2*d_hat_tau
    D_tau = 1 + omega_tau*A_tau
    x7 = 1/D_tau
    c_tau = x6*x7
    x8 = c_tau**2
    v_tau = q_hat_tau*x8
    (G2, tanhsq, G4) = xp.logcosh_means(0, v_tau, (2, -1, 4))
    dm_hat_tau_dt = x2*m
    x1 = 1/(1 - beta_hat*omega_tau_hat)
    x19 = x1*xp.sqrt(1 - omega_tau_hat)
    da_tau_dt = c_tau*dm_hat_tau_dt*x19
    dG1_dt = G2*da_tau_dt
    dG1_2_dt = -dG1_dt
    x21 = x0*x3
    dtanh_tau_s_dt = dG1_2_dt*x21 + dG1_dt*x21
    dnew_p_tau_dt = c_tau*dtanh_tau_s_dt
    dG3_dt = da_tau_dt*G4
    dG3_2_dt = -dG3_dt
    x23 = omega_tau_hat*x1
    ddv_tau_dt_dt = 2*x8*(dm_hat_tau_dt**2)*x23
    x10 = x0*G4*ddv_tau_dt_dt
    ddG2_2_dt_dt = x10 - da_tau_dt*dG3_2_dt
    dddG1_2_dt_dt_dt = ddv_tau_dt_dt*dG3_2_dt - da_tau_dt*ddG2_2_dt_dt
    ddG2_dt_dt = da_tau_dt*dG3_dt + x10
    dddG1_dt_dt_dt = dG3_dt*ddv_tau_dt_dt + da_tau_dt*ddG2_dt_dt
    dddtanh_tau_s_dt_dt_dt = dddG1_2_dt_dt_dt*x21 + dddG1_dt_dt_dt*x21
    dddnew_p_tau_dt_dt_dt = c_tau*dddtanh_tau_s_dt_dt_dt
    order3_5 = x14*dddnew_p_tau_dt_dt_dt
    gamma_tau = omega_tau*x7
    moment2_tau_hat = (x1**2)*(1 - beta_hat*(omega_tau_hat**2))
    x22 = x0*x19
    dtanh_tau_tau_hat_dt = dG1_dt*x22 - dG1_2_dt*x22
    x27 = c_tau*dtanh_tau_tau_hat_dt
    x25 = x8*G2
    x33 = x23*x25
    dnew_m_tau_dt = x27 + dm_hat_tau_dt*(gamma_tau*moment2_tau_hat + x33)
    dddtanh_tau_tau_hat_dt_dt_dt = dddG1_dt_dt_dt*x22 - dddG1_2_dt_dt_dt*x22
    ddsech2_tau_dt_dt = x0*ddG2_2_dt_dt + x0*ddG2_dt_dt
    x28 = x8*ddsech2_tau_dt_dt
    dddnew_m_tau_dt_dt_dt = c_tau*dddtanh_tau_tau_hat_dt_dt_dt + dm_hat_tau_dt*3*x23*x28
    order3_6 = x14*dddnew_m_tau_dt_dt_dt
    x11 = gamma_tau**2
    x12 = x8*tanhsq
    x20 = 2*gamma_tau
    x26 = q_hat_tau*x20
    new_q_tau = q_hat_tau*x11 + x12 + x25*x26
    ddtanhsq_2_dt_dt = -ddG2_2_dt_dt
    ddtanhsq_dt_dt = -ddG2_dt_dt
    ddtanhsq_tau_dt_dt = x0*ddtanhsq_2_dt_dt + x0*ddtanhsq_dt_dt
    x32 = x20*x27
    x34 = dm_hat_tau_dt*x32 + (x8*ddtanhsq_tau_dt_dt + dm_hat_tau_dt*(dm_hat_tau_dt*(2*x11*moment2_tau_hat + gamma_tau*4*x33) + x32))
    ddnew_q_tau_dt_dt = x26*x28 + x34
    order2_5 = x0*ddnew_q_tau_dt_dt
    x13 = 1 + x26
    new_d_tau = x12 + gamma_tau*(1 + q_hat_tau*gamma_tau) + x13*x25
    ddnew_d_tau_dt_dt = x13*x28 + x34
    order2_6 = x0*ddnew_d_tau_dt_dt
    return {'p': (new_p, dnew_p_dt, order2, order3), 'm': (0, dK1_xi_xi_hat_dt, order2_2, order3_2), 'q': (K1sq_xi, dK1sq_xi_dt, order2_3, order3_3), 'd': (new_d, dnew_d_dt, order2_4, order3_4), 'p_tau': (0, dnew_p_tau_dt, 0, order3_5), 'm_tau': (0, dnew_m_tau_dt, 0, order3_6), 'q_tau': (new_q_tau, 0, order2_5, 0), 'd_tau': (new_d_tau, 0, order2_6, 0)}


def _K2_K1_K3_K4_K5_of_xi(xp, A, h, rho):
    """Derivatives [2, 1, 3, 4, 5] in h of log E exp(-A xi²/2 + h xi)."""
    c = 1/xp.sqrt(rho)
    arg_3 = c*h
    sech2_value = xp.sech2(arg_3)
    dtanh_value_dh = c*sech2_value
    ddlogcosh_value_dh_dh = c*dtanh_value_dh
    arg = 1 - rho
    arg_2 = xp.log(arg)
    log_value = xp.log(rho)
    logcosh_value = xp.logcosh(arg_3)
    arg_4 = log_value + logcosh_value - (xp.ratio(1, 2))*A/rho
    arg_5 = arg_4 - arg_2
    sigmoid_value = xp.sigmoid(arg_5)
    x0 = sigmoid_value*ddlogcosh_value_dh_dh
    tanh_value = xp.tanh(arg_3)
    dlogcosh_value_dh = c*tanh_value
    sigmoid_value_2 = xp.sigmoid(-arg_5)
    x6 = sigmoid_value*sigmoid_value_2
    dsigmoid_value_dh = dlogcosh_value_dh*x6
    x5 = dlogcosh_value_dh*dsigmoid_value_dh
    ddK0_dh_dh = x0 + x5
    dK0_dh = dlogcosh_value_dh*sigmoid_value
    x4 = c*2
    x7 = tanh_value*x4
    dsech2_value_dh = -sech2_value*x7
    ddtanh_value_dh_dh = c*dsech2_value_dh
    dddlogcosh_value_dh_dh_dh = c*ddtanh_value_dh_dh
    ddsigmoid_value_dh_dh = ddlogcosh_value_dh_dh*x6 + sigmoid_value_2*x5 - sigmoid_value*x5
    x8 = dsigmoid_value_dh*2
    x10 = dlogcosh_value_dh*ddsigmoid_value_dh_dh + ddlogcosh_value_dh_dh*x8
    dddK0_dh_dh_dh = sigmoid_value*dddlogcosh_value_dh_dh_dh + x10
    x9 = sech2_value*x4
    ddsech2_value_dh_dh = -dsech2_value_dh*x7 - dtanh_value_dh*x9
    dddtanh_value_dh_dh_dh = c*ddsech2_value_dh_dh
    ddddlogcosh_value_dh_dh_dh_dh = c*dddtanh_value_dh_dh_dh
    x1 = dK0_dh - dlogcosh_value_dh*sigmoid_value_2
    x2 = sigmoid_value_2*ddlogcosh_value_dh_dh
    dddsigmoid_value_dh_dh_dh = ddlogcosh_value_dh_dh*(sigmoid_value_2*dsigmoid_value_dh - sigmoid_value*dsigmoid_value_dh) + dddlogcosh_value_dh_dh_dh*x6 - ddsigmoid_value_dh_dh*x1 - dsigmoid_value_dh*(x5 - x2) - dsigmoid_value_dh*ddK0_dh_dh
    ddddK0_dh_dh_dh_dh = sigmoid_value*ddddlogcosh_value_dh_dh_dh_dh + dlogcosh_value_dh*dddsigmoid_value_dh_dh_dh + dsigmoid_value_dh*dddlogcosh_value_dh_dh_dh*3 + ddlogcosh_value_dh_dh*ddsigmoid_value_dh_dh*3
    dddsech2_value_dh_dh_dh = -dsech2_value_dh*4*ddlogcosh_value_dh_dh - ddsech2_value_dh_dh*x7 - ddtanh_value_dh_dh*x9
    ddddtanh_value_dh_dh_dh_dh = c*dddsech2_value_dh_dh_dh
    dddddlogcosh_value_dh_dh_dh_dh_dh = c*ddddtanh_value_dh_dh_dh_dh
    x3 = sigmoid_value - sigmoid_value_2
    ddddsigmoid_value_dh_dh_dh_dh = ddddlogcosh_value_dh_dh_dh_dh*x6 - dddlogcosh_value_dh_dh_dh*(sigmoid_value*x8 - sigmoid_value_2*x8) - x1*dddsigmoid_value_dh_dh_dh - ddlogcosh_value_dh_dh*(2*(dsigmoid_value_dh**2) + ddsigmoid_value_dh_dh*x3) - ddsigmoid_value_dh_dh*(x0 + ddlogcosh_value_dh_dh*x3 + 4*x5 - x2) - dsigmoid_value_dh*(x10 - sigmoid_value_2*dddlogcosh_value_dh_dh_dh) - dsigmoid_value_dh*dddK0_dh_dh_dh
    dddddK0_dh_dh_dh_dh_dh = sigmoid_value*dddddlogcosh_value_dh_dh_dh_dh_dh + dlogcosh_value_dh*ddddsigmoid_value_dh_dh_dh_dh + dsigmoid_value_dh*ddddlogcosh_value_dh_dh_dh_dh*4 + ddlogcosh_value_dh_dh*dddsigmoid_value_dh_dh_dh*4 + dddlogcosh_value_dh_dh_dh*ddsigmoid_value_dh_dh*6
    return (ddK0_dh_dh, dK0_dh, dddK0_dh_dh_dh, ddddK0_dh_dh_dh_dh, dddddK0_dh_dh_dh_dh_dh)


def _expansion_m_integrands_xi(xp, field, A_xi, rho):
    """The integrands at a field: K2_xi, K1_xi, K1_xi^2, K3_xi, K1_xi*K2_xi, K4_xi, K2_xi^2, K1_xi*K3_xi, K5_xi,
    K2_xi*K3_xi, K1_xi*K4_xi.
    """
    (term, term_2, term_4, term_6, term_9) = _K2_K1_K3_K4_K5_of_xi(xp, A_xi, field, rho)
    term_3 = term_2**2
    term_5 = term_2*term
    term_7 = term**2
    term_8 = term_2*term_4
    term_10 = term*term_4
    term_11 = term_2*term_6
    return (term, term_2, term_3, term_4, term_5, term_6, term_7, term_8, term_9, term_10, term_11)


def _prior_of_tau_hat_exists(xp, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """Positive where the prior of tau_hat exists."""
    gap = 1 - beta_hat*omega_tau_hat
    return gap


def _SG_at_zero_T_rho_1_omega_tau_0_residuals(xp, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The residuals of the branch SG at zero T, rho = 1, omega_tau = 0, their Jacobian, what must stay positive, and
    the gradients of that.
    """
    return ((), (), (), ())


def _SG_at_zero_T_rho_1_omega_tau_0_outputs(xp, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The residuals of the branch SG at zero T, rho = 1, omega_tau = 0, its outputs, margins of stability, what must
    vanish, and conjugates.
    """
    (kinkmean_value, kinkmean_value_4) = xp.kink_means(0, alpha, (0, 2))
    (kinkmean_value_2, kinkmean_value_3) = xp.kink_means(0, 1, (0, 2))
    energy = -kinkmean_value - alpha*kinkmean_value_2
    x1 = kinkmean_value_3*kinkmean_value_4
    margin_m = 1 - alpha*beta_hat*((1/(1 - beta_hat*omega_tau_hat))**2)*(1 - beta_hat*(omega_tau_hat**2))*x1
    x0 = alpha*(xp.ratio(4, 9))
    x2 = rho_hat*x0
    arg = (x0 - x2)*x1 + x1*x2
    divergent_value = xp.divergent(arg)
    margin_replicon = 1 - divergent_value
    return ((), {'p': 0, 'm': 0, 'q': 1, 'd': 1, 'p_tau': 0, 'm_tau': 0, 'q_tau': 1, 'd_tau': 1, 'cosine': 0, 'phi': xp.nan, 'phi_bare': xp.nan, 'energy': energy}, {'m': margin_m, 'replicon': margin_replicon}, (), {})


def _sR_at_zero_T_rho_1_omega_tau_0_residuals(xp, m, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The residuals of the branch sR at zero T, rho = 1, omega_tau = 0, their Jacobian, what must stay positive, and
    the gradients of that.
    """
    x1 = xp.sqrt(1 - omega_tau_hat)
    x0 = xp.sqrt(beta_hat)
    x6 = beta_hat*omega_tau_hat
    x2 = 1/(1 - x6)
    x4 = x0*x2
    dcentre_dm = x1*x4
    centre = m*dcentre_dm
    variance = 1 + x2*(m**2)*x6
    (kinkmean_value, kinkmean_value_2, kinkmean_value_9, kinkmean_value_10) = xp.kink_means(centre, variance, (1, 2, 3, 4))
    x5 = m*omega_tau_hat
    x7 = x1*x2
    x8 = kinkmean_value_2*x4
    m_tau = kinkmean_value*x7 + x5*x8
    x3 = xp.sqrt(rho_hat)
    x9 = (x0*alpha)/x3
    centre_2 = m_tau*x9
    (kinkmean_value_3, kinkmean_value_8) = xp.kink_means(centre_2, alpha, (1, 2))
    residual_m = x3*kinkmean_value_3 - m
    dvariance_dm = beta_hat*x2*2*x5
    x10 = (xp.ratio(1, 2))*dvariance_dm
    dkinkmean_value_2_dm = dcentre_dm*kinkmean_value_9 + kinkmean_value_10*x10
    dkinkmean_value_dm = kinkmean_value_2*dcentre_dm + kinkmean_value_9*x10
    dm_tau_dm = dkinkmean_value_dm*x7 + omega_tau_hat*x8 + dkinkmean_value_2_dm*x4*x5
    dcentre_2_dm = dm_tau_dm*x9
    dkinkmean_value_3_dm = dcentre_2_dm*kinkmean_value_8
    dresidual_m_dm = x3*dkinkmean_value_3_dm - 1
    return ((residual_m,), ((dresidual_m_dm,),), (), ())


def _sR_at_zero_T_rho_1_omega_tau_0_outputs(xp, m, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The residuals of the branch sR at zero T, rho = 1, omega_tau = 0, its outputs, margins of stability, what must
    vanish, and conjugates.
    """
    x0_2 = xp.sqrt(beta_hat)
    x2_2 = xp.sqrt(rho_hat)
    x3_2 = m*x0_2
    x5_2 = beta_hat*omega_tau_hat
    x1_2 = 1/(1 - x5_2)
    x6_2 = xp.sqrt(1 - omega_tau_hat)*x1_2
    centre = x3_2*x6_2
    variance = 1 + x1_2*(m**2)*x5_2
    (kinkmean_value, kinkmean_value_2, kinkmean_value_5) = xp.kink_means(centre, variance, (1, 2, 0))
    m_tau = kinkmean_value*x6_2 + omega_tau_hat*x1_2*kinkmean_value_2*x3_2
    x7_2 = alpha*m_tau
    centre_2 = x0_2*x7_2/x2_2
    (kinkmean_value_3, kinkmean_value_6, kinkmean_value_8) = xp.kink_means(centre_2, alpha, (1, 0, 2))
    residual_m = x2_2*kinkmean_value_3 - m
    (kinkmean_value_4, kinkmean_value_7) = xp.kink_means(0, alpha, (0, 2))
    energy = x3_2*x7_2 - kinkmean_value_4*(1 - rho_hat) - alpha*kinkmean_value_5 - rho_hat*kinkmean_value_6
    x4_2 = alpha*(xp.ratio(4, 9))
    x8_2 = rho_hat*x4_2
    arg = kinkmean_value_2*kinkmean_value_7*(x4_2 - x8_2) + kinkmean_value_2*kinkmean_value_8*x8_2
    divergent_value = xp.divergent(arg)
    margin_replicon = 1 - divergent_value
    return ((residual_m,), {'p': 0, 'm': m, 'q': 1, 'd': 1, 'p_tau': 0, 'm_tau': m_tau, 'q_tau': 1, 'd_tau': 1, 'cosine': m, 'phi': xp.nan, 'phi_bare': xp.nan, 'energy': energy}, {'replicon': margin_replicon}, (), {})


def _SG_at_zero_T_rho_1_residuals(xp, C, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The residuals of the branch SG at zero T, rho = 1, their Jacobian, what must stay positive, and the gradients
    of that.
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


def _SG_at_zero_T_rho_1_outputs(xp, C, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The residuals of the branch SG at zero T, rho = 1, its outputs, margins of stability, what must vanish, and
    conjugates.
    """
    x0_2 = 1/(1 - omega_tau*C)
    r = (omega_tau**2)*(x0_2**2)
    variance = alpha*r
    (kinkmean_value, kinkmean_value_2) = xp.kink_means(0, variance, (2, 0))
    residual_C = kinkmean_value - C
    q_tau_2 = xp.divergent(r)
    x2 = omega_tau*x0_2
    energy = alpha*(xp.ratio(1, 2))*(C*r - x2) - kinkmean_value_2
    margin_p = 1 - omega_tau*kinkmean_value
    margin_m = 1 - alpha*kinkmean_value*beta_hat*((1/(1 - beta_hat*omega_tau_hat))**2)*(1 - beta_hat*(omega_tau_hat**2))*x2
    x1 = r*(alpha*(xp.ratio(2, 3)))
    x3 = rho_hat*x1
    arg = kinkmean_value*(x1 - x3) + kinkmean_value*x3
    divergent_value = xp.divergent(arg)
    margin_replicon = 1 - divergent_value
    return ((residual_C,), {'p': 0, 'm': 0, 'q': 1, 'd': 1, 'p_tau': 0, 'm_tau': 0, 'q_tau': q_tau_2, 'd_tau': xp.nan, 'cosine': 0, 'phi': xp.nan, 'phi_bare': xp.nan, 'energy': energy}, {'p': margin_p, 'm': margin_m, 'replicon': margin_replicon}, (), {})


def _sR_at_zero_T_rho_1_residuals(xp, C, m, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The residuals of the branch sR at zero T, rho = 1, their Jacobian, what must stay positive, and the gradients
    of that.
    """
    x0 = xp.sqrt(beta_hat)
    x3 = omega_tau_hat**2
    x10 = x0*(1 - beta_hat*x3)
    x2 = (1/(1 - beta_hat*omega_tau_hat))**2
    x7 = m*x2
    x17 = x7*x10
    guard0 = 1 - omega_tau*C
    x1 = 1/guard0
    x9 = omega_tau*x1
    mu = x9*x17
    x4 = xp.sqrt(rho_hat)
    x11 = (x0*alpha)/x4
    centre = mu*x11
    x14 = x2*(m**2)
    x15 = x3*(beta_hat**2)
    x8 = (omega_tau**2)*(x1**2)
    r = (1 + beta_hat*x14 - x14*x15)*x8
    variance = alpha*r
    (kinkmean_value, kinkmean_value_3, kinkmean_value_6, kinkmean_value_7) = xp.kink_means(centre, variance, (2, 1, 3, 4))
    (kinkmean_value_2, kinkmean_value_8) = xp.kink_means(0, variance, (2, 4))
    x5 = 1 - rho_hat
    residual_C = rho_hat*kinkmean_value + kinkmean_value_2*x5 - C
    residual_m = x4*kinkmean_value_3 - m
    dr_dC = 2*x9*r
    dvariance_dC = alpha*dr_dC
    x6 = xp.ratio(1, 2)
    x12 = x6*dvariance_dC
    dkinkmean_value_2_dC = kinkmean_value_8*x12
    dmu_dC = x8*x17
    dcentre_dC = dmu_dC*x11
    dkinkmean_value_dC = dcentre_dC*kinkmean_value_6 + kinkmean_value_7*x12
    dresidual_C_dC = x5*dkinkmean_value_2_dC + rho_hat*dkinkmean_value_dC - 1
    x16 = 2*x7
    dr_dm = (beta_hat*x16 - x15*x16)*x8
    dvariance_dm = alpha*dr_dm
    x13 = x6*dvariance_dm
    dkinkmean_value_2_dm = kinkmean_value_8*x13
    dmu_dm = x2*x9*x10
    dcentre_dm = dmu_dm*x11
    dkinkmean_value_dm = kinkmean_value_6*dcentre_dm + kinkmean_value_7*x13
    dresidual_C_dm = x5*dkinkmean_value_2_dm + rho_hat*dkinkmean_value_dm
    dkinkmean_value_3_dC = kinkmean_value*dcentre_dC + kinkmean_value_6*x12
    dresidual_m_dC = x4*dkinkmean_value_3_dC
    dkinkmean_value_3_dm = kinkmean_value*dcentre_dm + kinkmean_value_6*x13
    dresidual_m_dm = x4*dkinkmean_value_3_dm - 1
    slope = -omega_tau
    return ((residual_C, residual_m), ((dresidual_C_dC, dresidual_C_dm), (dresidual_m_dC, dresidual_m_dm)), (guard0, variance), ((slope, 0), (dvariance_dC, dvariance_dm)))


def _sR_at_zero_T_rho_1_outputs(xp, C, m, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The residuals of the branch sR at zero T, rho = 1, its outputs, margins of stability, what must vanish, and
    conjugates.
    """
    x0_2 = xp.sqrt(beta_hat)
    x13_2 = m*x0_2
    x2_2 = (1/(1 - beta_hat*omega_tau_hat))**2
    x3_2 = omega_tau_hat**2
    x1_2 = 1/(1 - omega_tau*C)
    x7_2 = omega_tau*x1_2
    mu = x2_2*(1 - beta_hat*x3_2)*x7_2*x13_2
    x4_2 = xp.sqrt(rho_hat)
    centre = x0_2*alpha*mu/x4_2
    x8_2 = x2_2*(m**2)
    x14_2 = beta_hat*x8_2
    x16_2 = x8_2*(x3_2*(beta_hat**2))
    x9_2 = (omega_tau**2)*(x1_2**2)
    r = (1 + x14_2 - x16_2)*x9_2
    variance = alpha*r
    (kinkmean_value, kinkmean_value_3, kinkmean_value_5) = xp.kink_means(centre, variance, (2, 1, 0))
    x10_2 = rho_hat*kinkmean_value
    (kinkmean_value_2, kinkmean_value_4) = xp.kink_means(0, variance, (2, 0))
    x5_2 = 1 - rho_hat
    x15_2 = kinkmean_value_2*x5_2
    residual_C = x10_2 + x15_2 - C
    residual_m = x4_2*kinkmean_value_3 - m
    m_tau_2 = xp.divergent(mu)
    q_tau_2 = xp.divergent(r)
    x6_2 = xp.ratio(1, 2)
    x11_2 = x6_2*x7_2
    energy = alpha*(C*r*x6_2 + mu*x13_2 + x11_2*x16_2 - x11_2 - x11_2*x14_2) - x5_2*kinkmean_value_4 - rho_hat*kinkmean_value_5
    margin_p = 1 - omega_tau*x15_2 - omega_tau*x10_2
    x12_2 = x9_2*(alpha*(xp.ratio(2, 3)))
    arg = kinkmean_value_2*(x12_2 - rho_hat*x12_2) + x10_2*x12_2
    divergent_value = xp.divergent(arg)
    margin_replicon = 1 - divergent_value
    return ((residual_C, residual_m), {'p': 0, 'm': m, 'q': 1, 'd': 1, 'p_tau': 0, 'm_tau': m_tau_2, 'q_tau': q_tau_2, 'd_tau': xp.nan, 'cosine': m, 'phi': xp.nan, 'phi_bare': xp.nan, 'energy': energy}, {'p': margin_p, 'replicon': margin_replicon}, (), {})


def _eR_at_zero_T_rho_1_residuals(xp, C, p, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The residuals of the branch eR at zero T, rho = 1, their Jacobian, what must stay positive, and the gradients
    of that.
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


def _eR_at_zero_T_rho_1_outputs(xp, C, p, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The residuals of the branch eR at zero T, rho = 1, its outputs, margins of stability, what must vanish, and
    conjugates.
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
    x8_2 = alpha*(omega_tau*x1_2)
    energy = omega_tau*x3_2*x4_2 + C*x4_2*x7_2 - kinkmean_value_3 - x4_2*x8_2
    margin_m = 1 - kinkmean_value*beta_hat*((1/(1 - beta_hat*omega_tau_hat))**2)*(1 - beta_hat*(omega_tau_hat**2))*x8_2
    x5_2 = r*(alpha*(xp.ratio(2, 3)))
    x9 = rho_hat*x5_2
    arg = kinkmean_value*(x5_2 - x9) + kinkmean_value*x9
    divergent_value = xp.divergent(arg)
    margin_replicon = 1 - divergent_value
    return ((residual_C, residual_p), {'p': p, 'm': 0, 'q': 1, 'd': 1, 'p_tau': 0, 'm_tau': 0, 'q_tau': q_tau_2, 'd_tau': xp.nan, 'cosine': 0, 'phi': xp.nan, 'phi_bare': xp.nan, 'energy': energy}, {'m': margin_m, 'replicon': margin_replicon}, (), {})


def _P_at_rho_1_residuals(xp, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The residuals of the branch P at rho = 1, their Jacobian, what must stay positive, and the gradients of that."""
    D_tau_0 = 1 - beta*omega_tau
    return ((), (), (D_tau_0,), ((),))


def _P_at_rho_1_outputs(xp, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The residuals of the branch P at rho = 1, its outputs, margins of stability, what must vanish, and conjugates."""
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


def _SG_at_rho_1_residuals(xp, q, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The residuals of the branch SG at rho = 1, their Jacobian, what must stay positive, and the gradients of that."""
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


def _SG_at_rho_1_outputs(xp, q, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The residuals of the branch SG at rho = 1, its outputs, margins of stability, what must vanish, and
    conjugates.
    """
    q_hat_tau = beta*q
    x1_2 = 1 - omega_tau
    x2_2 = xp.sqrt(x1_2)
    A_tau = q_hat_tau - beta
    x16 = omega_tau*A_tau
    D_tau = 1 + x16
    x3_2 = 1/D_tau
    c_tau = x2_2*x3_2
    x4_2 = c_tau**2
    v_tau = q_hat_tau*x4_2
    (tanhsq_tau, sech2_tau, logcosh_tau, G4) = xp.logcosh_means(0, v_tau, (-1, 2, 0, 4))
    x12 = x4_2*sech2_tau
    gamma_tau = omega_tau*x3_2
    x11 = q_hat_tau*gamma_tau
    x18 = 2*x11
    x7_2 = gamma_tau**2
    x8_2 = x4_2*tanhsq_tau
    q_tau = q_hat_tau*x7_2 + x8_2 + x12*x18
    x13 = beta*alpha
    q_hat = q_tau*x13
    (tanhsq_xi, logcosh_xi, sech2_xi, G4_2) = xp.logcosh_means(0, q_hat, (-1, 0, 2, 4))
    residual_q = tanhsq_xi - q
    d_tau = x8_2 + gamma_tau*(1 + x11) + (1 + x18)*x12
    x15 = beta*omega_tau
    D_tau_0 = 1 - x15
    log_value_2 = xp.log(D_tau_0)
    x0_2 = 1/D_tau_0
    x9_2 = xp.ratio(1, 2)
    x10 = alpha*x9_2
    arg = (log_value_2 - beta*x0_2*x1_2)*x10
    ifpositive_value = xp.if_positive(D_tau_0, arg)
    log_value = xp.log(D_tau)
    x17 = x3_2*x10
    x19 = q_tau*x10
    x20 = x9_2*q_hat
    x22 = ((log_value*x10 - x10*x11) - (q_hat_tau*x19 - A_tau*x17)) - ((x16*x17 - q_hat_tau*x19) + ((logcosh_xi - x20) + (alpha*logcosh_tau + q*x20)))
    phi = ifpositive_value - x22
    phi_bare = -x22
    margin_p = 1 - sech2_xi*x15
    moment2_tau_hat = ((1/(1 - beta_hat*omega_tau_hat))**2)*(1 - beta_hat*(omega_tau_hat**2))
    x21 = (beta_hat*sech2_xi)*(moment2_tau_hat*x13)
    margin_m = 1 - gamma_tau*x21 - x12*x21
    x5_2 = xp.ratio(1, 6)
    x6_2 = xp.ratio(2, 3)
    sech2sq_tau = x6_2*sech2_tau - x5_2*G4
    sech2sq_xi = x6_2*sech2_xi - x5_2*G4_2
    x14 = (beta**2)*(alpha*sech2sq_xi)
    margin_replicon = 1 - x7_2*x14 - sech2sq_tau*(x4_2**2)*x14 - gamma_tau*2*x12*x14
    c_tau_0 = x0_2*x2_2
    gamma_tau_0 = omega_tau*x0_2
    d_hat = beta*(d_tau - gamma_tau_0 - c_tau_0**2)*x10
    d_hat_tau_2 = beta*x9_2
    return ((residual_q,), {'p': 0, 'm': 0, 'q': q, 'd': 1, 'p_tau': 0, 'm_tau': 0, 'q_tau': q_tau, 'd_tau': d_tau, 'cosine': 0, 'phi': phi, 'phi_bare': phi_bare, 'energy': xp.nan}, {'p': margin_p, 'm': margin_m, 'replicon': margin_replicon}, (), {'p_hat': 0, 'm_hat': 0, 'q_hat': q_hat, 'd_hat': d_hat, 'p_hat_tau': 0, 'm_hat_tau': 0, 'q_hat_tau': q_hat_tau, 'd_hat_tau': d_hat_tau_2})


def _sR_at_rho_1_residuals(xp, q, m, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The residuals of the branch sR at rho = 1, their Jacobian, what must stay positive, and the gradients of that."""
    q_hat_tau = beta*q
    A_tau = q_hat_tau - beta
    D_tau = 1 + A_tau*omega_tau
    x1 = 1/D_tau
    x2 = xp.sqrt(1 - omega_tau)
    c_tau = x1*x2
    gamma_tau = omega_tau*x1
    x0 = 1/(1 - beta_hat*omega_tau_hat)
    x14 = x0*xp.sqrt(1 - omega_tau_hat)
    dm_hat_tau_dm = xp.sqrt(beta*beta_hat)
    m_hat_tau = m*dm_hat_tau_dm
    x15 = c_tau*m_hat_tau
    a_tau = x14*x15
    x3 = c_tau**2
    x13 = omega_tau_hat*x0
    x4 = m_hat_tau**2
    x5 = q_hat_tau + x4*x13
    v_tau = x3*x5
    (sech2_tau, G1, tanhsq_tau, G4, G3) = xp.logcosh_means(a_tau, v_tau, (2, 1, -1, 4, 3))
    tanh_tau_tau_hat = G1*x14
    moment2_tau_hat = (x0**2)*(1 - beta_hat*(omega_tau_hat**2))
    x20 = m_hat_tau*moment2_tau_hat
    x16 = x3*sech2_tau
    x17 = m_hat_tau*x13
    x34 = x16*x17
    m_tau = c_tau*tanh_tau_tau_hat + gamma_tau*x20 + x34
    x19 = dm_hat_tau_dm*alpha
    m_hat = m_tau*x19
    x8 = xp.sqrt(rho_hat)
    x9 = 1/x8
    a_xi = m_hat*x9
    x12 = gamma_tau*2
    x22 = tanh_tau_tau_hat*x12
    x26 = x5*x16
    x6 = gamma_tau**2
    x7 = q_hat_tau + x4*moment2_tau_hat
    q_tau = x3*tanhsq_tau + x6*x7 + x15*x22 + x12*x26
    x18 = beta*alpha
    q_hat = q_tau*x18
    (tanhsq, G1_2, G2, G4_3, G3_2) = xp.logcosh_means(a_xi, q_hat, (-1, 1, 2, 4, 3))
    (tanhsq_2, G4_2) = xp.logcosh_means(0, q_hat, (-1, 4))
    x10 = 1 - rho_hat
    tanhsq_xi = rho_hat*tanhsq + tanhsq_2*x10
    residual_q = tanhsq_xi - q
    tanh_xi_xi_hat = x8*G1_2
    residual_m = tanh_xi_xi_hat - m
    dD_tau_dq = beta*omega_tau
    x29 = dD_tau_dq*(x1**2)
    dc_tau_dq = -x2*x29
    dgamma_tau_dq = -omega_tau*x29
    da_tau_dq = m_hat_tau*dc_tau_dq*x14
    x25 = c_tau*x5
    dv_tau_dq = beta*x3 + 2*dc_tau_dq*x25
    x11 = xp.ratio(1, 2)
    x31 = x11*G4
    dsech2_tau_dq = G3*da_tau_dq + dv_tau_dq*x31
    x30 = G3*x11
    dG1_dq = sech2_tau*da_tau_dq + dv_tau_dq*x30
    dtanh_tau_tau_hat_dq = dG1_dq*x14
    dtanhsq_tau_dq = -dsech2_tau_dq
    x27 = gamma_tau*4
    x28 = 2*x15
    x32 = x12*x15
    x33 = x12*v_tau
    dq_tau_dq = beta*(x6 + x12*x16) + dc_tau_dq*(c_tau*tanhsq_tau*2 + m_hat_tau*x22 + sech2_tau*x25*x27) + dgamma_tau_dq*(x7*x12 + tanh_tau_tau_hat*x28 + 2*x26) + x3*dtanhsq_tau_dq + dtanh_tau_tau_hat_dq*x32 + dsech2_tau_dq*x33
    dq_hat_dq = dq_tau_dq*x18
    x23 = x11*dq_hat_dq
    dtanhsq_2_dq = -G4_2*x23
    x21 = x3*x17
    dm_tau_dq = c_tau*dtanh_tau_tau_hat_dq + dc_tau_dq*(tanh_tau_tau_hat + sech2_tau*x13*x28) + dgamma_tau_dq*x20 + dsech2_tau_dq*x21
    dm_hat_dq = dm_tau_dq*x19
    da_xi_dq = x9*dm_hat_dq
    dtanhsq_dq = -G3_2*da_xi_dq - G4_3*x23
    dtanhsq_xi_dq = x10*dtanhsq_2_dq + rho_hat*dtanhsq_dq
    dresidual_q_dq = dtanhsq_xi_dq - 1
    da_tau_dm = c_tau*dm_hat_tau_dm*x14
    dv_tau_dm = 2*dm_hat_tau_dm*x21
    dsech2_tau_dm = G3*da_tau_dm + dv_tau_dm*x31
    dG1_dm = sech2_tau*da_tau_dm + dv_tau_dm*x30
    dtanh_tau_tau_hat_dm = dG1_dm*x14
    dtanhsq_tau_dm = -dsech2_tau_dm
    dq_tau_dm = dm_hat_tau_dm*(c_tau*x22 + x6*2*x20 + x27*x34) + x3*dtanhsq_tau_dm + dtanh_tau_tau_hat_dm*x32 + dsech2_tau_dm*x33
    dq_hat_dm = dq_tau_dm*x18
    x24 = x11*dq_hat_dm
    dtanhsq_2_dm = -G4_2*x24
    dm_tau_dm = c_tau*dtanh_tau_tau_hat_dm + dm_hat_tau_dm*(gamma_tau*moment2_tau_hat + x13*x16) + dsech2_tau_dm*x21
    dm_hat_dm = dm_tau_dm*x19
    da_xi_dm = x9*dm_hat_dm
    dtanhsq_dm = -G3_2*da_xi_dm - G4_3*x24
    dtanhsq_xi_dm = x10*dtanhsq_2_dm + rho_hat*dtanhsq_dm
    dG1_2_dq = da_xi_dq*G2 + G3_2*x23
    dtanh_xi_xi_hat_dq = x8*dG1_2_dq
    dG1_2_dm = G2*da_xi_dm + G3_2*x24
    dtanh_xi_xi_hat_dm = x8*dG1_2_dm
    dresidual_m_dm = dtanh_xi_xi_hat_dm - 1
    guard0 = 1 + q_hat_tau*omega_tau - dD_tau_dq
    return ((residual_q, residual_m), ((dresidual_q_dq, dtanhsq_xi_dm), (dtanh_xi_xi_hat_dq, dresidual_m_dm)), (guard0, q_hat_tau, q_hat), ((dD_tau_dq, 0), (beta, 0), (dq_hat_dq, dq_hat_dm)))


def _sR_at_rho_1_outputs(xp, q, m, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The residuals of the branch sR at rho = 1, its outputs, margins of stability, what must vanish, and
    conjugates.
    """
    x0_2 = xp.sqrt(beta*beta_hat)
    x3_2 = 1 - omega_tau
    x4_2 = xp.sqrt(x3_2)
    q_hat_tau = beta*q
    A_tau = q_hat_tau - beta
    x24_2 = omega_tau*A_tau
    D_tau = 1 + x24_2
    x5_2 = 1/D_tau
    c_tau = x4_2*x5_2
    gamma_tau = omega_tau*x5_2
    m_hat_tau = m*x0_2
    x1_2 = 1/(1 - beta_hat*omega_tau_hat)
    moment2_tau_hat = (x1_2**2)*(1 - beta_hat*(omega_tau_hat**2))
    x23_2 = x1_2*xp.sqrt(1 - omega_tau_hat)
    x27_2 = c_tau*m_hat_tau
    a_tau = x23_2*x27_2
    x6_2 = c_tau**2
    x18_2 = omega_tau_hat*x1_2
    x7_2 = m_hat_tau**2
    x28_2 = x7_2*x18_2
    x8_2 = q_hat_tau + x28_2
    v_tau = x6_2*x8_2
    (sech2_tau, G1, tanhsq_tau, logcosh_tau, G4) = xp.logcosh_means(a_tau, v_tau, (2, 1, -1, 0, 4))
    tanh_tau_tau_hat = G1*x23_2
    x17_2 = x6_2*sech2_tau
    m_tau = c_tau*tanh_tau_tau_hat + m_hat_tau*gamma_tau*moment2_tau_hat + m_hat_tau*x17_2*x18_2
    x20_2 = alpha*m_tau
    m_hat = x0_2*x20_2
    x13_2 = xp.sqrt(rho_hat)
    a_xi = m_hat/x13_2
    x11_2 = gamma_tau**2
    x19_2 = x7_2*moment2_tau_hat
    x16_2 = gamma_tau*2
    x34_2 = x16_2*x17_2
    x35 = x6_2*tanhsq_tau + tanh_tau_tau_hat*x16_2*x27_2
    q_tau = x11_2*(q_hat_tau + x19_2) + x8_2*x34_2 + x35
    q_hat = beta*alpha*q_tau
    (tanhsq, G1_2, G0, G2, G4_3) = xp.logcosh_means(a_xi, q_hat, (-1, 1, 0, 2, 4))
    (tanhsq_2, G0_2, G2_2, G4_2) = xp.logcosh_means(0, q_hat, (-1, 0, 2, 4))
    x14_2 = 1 - rho_hat
    tanhsq_xi = rho_hat*tanhsq + tanhsq_2*x14_2
    residual_q = tanhsq_xi - q
    tanh_xi_xi_hat = x13_2*G1_2
    residual_m = tanh_xi_xi_hat - m
    x25_2 = q_hat_tau*gamma_tau
    x31_2 = gamma_tau*x19_2
    d_tau = gamma_tau*(1 + x25_2 + x31_2) + (1 + q_hat_tau*x16_2 + x16_2*x28_2)*x17_2 + x35
    x22_2 = beta*omega_tau
    D_tau_0 = 1 - x22_2
    log_value_2 = xp.log(D_tau_0)
    x12_2 = xp.ratio(1, 2)
    x15_2 = alpha*x12_2
    x2_2 = 1/D_tau_0
    arg = (log_value_2 - beta*x2_2*x3_2)*x15_2
    ifpositive_value = xp.if_positive(D_tau_0, arg)
    log_value = xp.log(D_tau)
    logcosh_xi = rho_hat*G0 + x14_2*G0_2
    x26_2 = x5_2*x15_2
    x32_2 = q_tau*x15_2
    x33_2 = x12_2*q_hat
    phi_bare = ((x15_2*x31_2 - q_hat_tau*x32_2) + ((logcosh_xi - x33_2) + (alpha*logcosh_tau + q*x33_2))) - (((m*m_hat + log_value*x15_2) - (x15_2*x25_2 + q_hat_tau*x32_2)) + ((m_hat_tau*x20_2 + A_tau*x26_2) - (x20_2*m_hat_tau + x24_2*x26_2)))
    phi = ifpositive_value + phi_bare
    sech2_xi = rho_hat*G2 + x14_2*G2_2
    margin_p = 1 - sech2_xi*x22_2
    x10_2 = xp.ratio(2, 3)
    x9_2 = xp.ratio(1, 6)
    sech2sq_tau = x10_2*sech2_tau - x9_2*G4
    x29_2 = x9_2*rho_hat
    x30_2 = x10_2*rho_hat
    sech2sq_xi = G2_2*(x10_2 - x30_2) + G2*x30_2 - G4_2*(x9_2 - x29_2) - G4_3*x29_2
    x21_2 = (beta**2)*(alpha*sech2sq_xi)
    margin_replicon = 1 - x11_2*x21_2 - sech2sq_tau*(x6_2**2)*x21_2 - x21_2*x34_2
    c_tau_0 = x2_2*x4_2
    gamma_tau_0 = omega_tau*x2_2
    d_hat = beta*(d_tau - gamma_tau_0 - c_tau_0**2)*x15_2
    d_hat_tau_2 = beta*x12_2
    return ((residual_q, residual_m), {'p': 0, 'm': m, 'q': q, 'd': 1, 'p_tau': 0, 'm_tau': m_tau, 'q_tau': q_tau, 'd_tau': d_tau, 'cosine': m, 'phi': phi, 'phi_bare': phi_bare, 'energy': xp.nan}, {'p': margin_p, 'replicon': margin_replicon}, (), {'p_hat': 0, 'm_hat': m_hat, 'q_hat': q_hat, 'd_hat': d_hat, 'p_hat_tau': 0, 'm_hat_tau': m_hat_tau, 'q_hat_tau': q_hat_tau, 'd_hat_tau': d_hat_tau_2})


def _eR_at_rho_1_residuals(xp, q, p, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The residuals of the branch eR at rho = 1, their Jacobian, what must stay positive, and the gradients of that."""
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


def _eR_at_rho_1_outputs(xp, q, p, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The residuals of the branch eR at rho = 1, its outputs, margins of stability, what must vanish, and
    conjugates.
    """
    x14 = beta*omega_tau
    p_hat = p*x14
    x0_2 = xp.sqrt(1 - omega_s)
    a_xi = p_hat*x0_2
    q_hat_tau = beta*q
    x2_2 = omega_tau - 1
    x3_2 = xp.sqrt(-x2_2)
    A_tau = q_hat_tau - beta
    x17 = omega_tau*A_tau
    D_tau = 1 + x17
    x4_2 = 1/D_tau
    c_tau = x3_2*x4_2
    x5_2 = c_tau**2
    v_tau = q_hat_tau*x5_2
    (tanhsq_tau, sech2_tau, logcosh_tau, G4) = xp.logcosh_means(0, v_tau, (-1, 2, 0, 4))
    x13_2 = x5_2*sech2_tau
    gamma_tau = omega_tau*x4_2
    x12_2 = q_hat_tau*gamma_tau
    x19 = 2*x12_2
    x8_2 = gamma_tau**2
    x9_2 = x5_2*tanhsq_tau
    q_tau = q_hat_tau*x8_2 + x9_2 + x13_2*x19
    x15 = beta*alpha
    q_hat = q_tau*x15
    v_xi = q_hat + omega_s*(p_hat**2)
    (tanhsq_xi, sech2_xi, G1, logcosh_xi, G4_2) = xp.logcosh_means(a_xi, v_xi, (-1, 2, 1, 0, 4))
    residual_q = tanhsq_xi - q
    tanh_xi_s = x0_2*G1
    residual_p = tanh_xi_s + p_hat*omega_s*sech2_xi - p
    d_tau = x9_2 + gamma_tau*(1 + x12_2) + (1 + x19)*x13_2
    D_tau_0 = 1 - x14
    log_value_2 = xp.log(D_tau_0)
    x10_2 = xp.ratio(1, 2)
    x11_2 = alpha*x10_2
    x1_2 = 1/D_tau_0
    arg = (log_value_2 + beta*x1_2*x2_2)*x11_2
    ifpositive_value = xp.if_positive(D_tau_0, arg)
    log_value = xp.log(D_tau)
    x18 = x4_2*x11_2
    x20 = q_tau*x11_2
    x21 = x10_2*q_hat
    phi_bare = ((x10_2*(p**2)*x14 - A_tau*x18) + (x17*x18 - q_hat_tau*x20)) + (((logcosh_xi - x21) + (alpha*logcosh_tau + q*x21)) - ((p*p_hat + log_value*x11_2) - (x11_2*x12_2 + q_hat_tau*x20)))
    phi = ifpositive_value + phi_bare
    moment2_tau_hat = ((1/(1 - beta_hat*omega_tau_hat))**2)*(1 - beta_hat*(omega_tau_hat**2))
    x22 = (beta_hat*sech2_xi)*(moment2_tau_hat*x15)
    margin_m = 1 - gamma_tau*x22 - x13_2*x22
    x6_2 = xp.ratio(1, 6)
    x7_2 = xp.ratio(2, 3)
    sech2sq_tau = x7_2*sech2_tau - x6_2*G4
    sech2sq_xi = x7_2*sech2_xi - x6_2*G4_2
    x16 = (beta**2)*(alpha*sech2sq_xi)
    margin_replicon = 1 - x8_2*x16 - sech2sq_tau*(x5_2**2)*x16 - gamma_tau*2*x13_2*x16
    c_tau_0 = x1_2*x3_2
    gamma_tau_0 = omega_tau*x1_2
    d_hat = beta*(d_tau - gamma_tau_0 - c_tau_0**2)*x11_2
    d_hat_tau_2 = beta*x10_2
    return ((residual_q, residual_p), {'p': p, 'm': 0, 'q': q, 'd': 1, 'p_tau': 0, 'm_tau': 0, 'q_tau': q_tau, 'd_tau': d_tau, 'cosine': 0, 'phi': phi, 'phi_bare': phi_bare, 'energy': xp.nan}, {'m': margin_m, 'replicon': margin_replicon}, (), {'p_hat': p_hat, 'm_hat': 0, 'q_hat': q_hat, 'd_hat': d_hat, 'p_hat_tau': 0, 'm_hat_tau': 0, 'q_hat_tau': q_hat_tau, 'd_hat_tau': d_hat_tau_2})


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
    x24 = beta*d
    A_tau_0 = -x24
    D_tau_0 = 1 + A_tau_0*omega_tau
    x1 = 1/D_tau_0
    x2 = xp.sqrt(1 - omega_tau)
    c_tau_0 = x1*x2
    q_hat_tau = beta*q
    x0 = xp.ratio(1, 2)
    d_hat_tau = x0*x24
    x30 = 2*d_hat_tau
    A_tau = q_hat_tau - x30
    D_tau = 1 + omega_tau*A_tau
    x3 = 1/D_tau
    gamma_tau = omega_tau*x3
    c_tau = x2*x3
    x4 = c_tau**2
    v_tau = q_hat_tau*x4
    (tanhsq_tau, sech2_tau, G4) = xp.logcosh_means(0, v_tau, (-1, 2, 4))
    x21 = q_hat_tau*2
    x7 = gamma_tau*x21
    x37 = 1 + x7
    x26 = x4*x37
    x29 = q_hat_tau*gamma_tau
    x6 = x4*tanhsq_tau
    d_tau = x6 + gamma_tau*(1 + x29) + sech2_tau*x26
    gamma_tau_0 = omega_tau*x1
    x20 = beta*alpha
    x22 = x0*x20
    d_hat = (d_tau - gamma_tau_0 - c_tau_0**2)*x22
    x23 = x4*gamma_tau
    x27 = x21*x23
    x5 = gamma_tau**2
    q_tau = q_hat_tau*x5 + x6 + sech2_tau*x27
    q_hat = q_tau*x20
    A_xi = q_hat - 2*d_hat
    (K2_xi, K1sq_xi, K2sq_xi, mean_value, mean_value_2, mean_value_3) = xp.means(_SG_residuals_integrands_xi, 0, q_hat, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)), parities=(1, 1, 1, 1, 1, 1))
    residual_chi_d = K2_xi - chi_d
    residual_q = K1sq_xi - q
    dd_hat_tau_dchi_d = beta*x0
    x32 = 2*dd_hat_tau_dchi_d
    dA_tau_dchi_d = -x32
    dD_tau_dchi_d = omega_tau*dA_tau_dchi_d
    x9 = x3**2
    x34 = x2*x9
    dc_tau_dchi_d = -dD_tau_dchi_d*x34
    x33 = omega_tau*x9
    dgamma_tau_dchi_d = -dD_tau_dchi_d*x33
    x35 = c_tau*x21
    dv_tau_dchi_d = dc_tau_dchi_d*x35
    x28 = x0*G4
    dsech2_tau_dchi_d = dv_tau_dchi_d*x28
    x31 = 2*c_tau
    x10 = tanhsq_tau*x31
    x11 = x10 + sech2_tau*x37*x31
    x12 = x4*sech2_tau*x21
    x13 = x12 + x37
    x14 = x4*dsech2_tau_dchi_d
    dd_tau_dchi_d = dc_tau_dchi_d*x11 + dgamma_tau_dchi_d*x13 + dsech2_tau_dchi_d*x26 - x14
    x8 = beta*omega_tau
    dD_tau_0_dchi_d = -x8
    x36 = dD_tau_0_dchi_d*(x1**2)
    dc_tau_0_dchi_d = -x2*x36
    dgamma_tau_0_dchi_d = -omega_tau*x36
    x38 = dgamma_tau_0_dchi_d*x22 + c_tau_0*dc_tau_0_dchi_d*x20
    dd_hat_dchi_d = dd_tau_dchi_d*x22 - x38
    x15 = x10 + c_tau*sech2_tau*4*x29
    x16 = x7 + x12
    dq_tau_dchi_d = dc_tau_dchi_d*x15 + dgamma_tau_dchi_d*x16 + dsech2_tau_dchi_d*x27 - x14
    dq_hat_dchi_d = dq_tau_dchi_d*x20
    dA_xi_dchi_d = dq_hat_dchi_d - 2*dd_hat_dchi_d
    x25 = x0*mean_value_2
    x39 = K2sq_xi + mean_value
    x17 = x25 + x39
    dK2_xi_dchi_d = dq_hat_dchi_d*x25 - dA_xi_dchi_d*x17
    dresidual_chi_d_dchi_d = dK2_xi_dchi_d - 1
    dA_tau_dq = beta - x32
    dD_tau_dq = omega_tau*dA_tau_dq
    dc_tau_dq = -dD_tau_dq*x34
    dgamma_tau_dq = -dD_tau_dq*x33
    dv_tau_dq = beta*x4 + dc_tau_dq*x35
    dsech2_tau_dq = dv_tau_dq*x28
    x40 = beta*(x5 + 2*sech2_tau*x23) - x4*dsech2_tau_dq
    dd_tau_dq = x11*dc_tau_dq + x13*dgamma_tau_dq + dsech2_tau_dq*x26 + x40
    dd_hat_dq = dd_tau_dq*x22 - x38
    dq_tau_dq = x15*dc_tau_dq + x16*dgamma_tau_dq + dsech2_tau_dq*x27 + x40
    dq_hat_dq = dq_tau_dq*x20
    dA_xi_dq = dq_hat_dq - 2*dd_hat_dq
    dK2_xi_dq = dq_hat_dq*x25 - x17*dA_xi_dq
    x18 = mean_value + 2*mean_value_3
    dK1sq_xi_dchi_d = dq_hat_dchi_d*x39 - dA_xi_dchi_d*x18
    dK1sq_xi_dq = x39*dq_hat_dq - x18*dA_xi_dq
    dresidual_q_dq = dK1sq_xi_dq - 1
    guard0 = 1 + q_hat_tau*omega_tau - omega_tau*x30
    guard3 = 1 - omega_tau*x24
    x19 = omega_tau*x32
    dguard0_dchi_d = -x19
    dguard0_dq = x8 - x19
    return ((residual_chi_d, residual_q), ((dresidual_chi_d_dchi_d, dK2_xi_dq), (dK1sq_xi_dchi_d, dresidual_q_dq)), (guard0, q_hat_tau, q_hat, guard3), ((dguard0_dchi_d, dguard0_dq), (0, beta), (dq_hat_dchi_d, dq_hat_dq), (dD_tau_0_dchi_d, dD_tau_0_dchi_d)))


def _K2_K1_K3_K4_of_xi(xp, A, h, rho):
    """Derivatives [2, 1, 3, 4] in h of log E exp(-A xi²/2 + h xi)."""
    c = 1/xp.sqrt(rho)
    arg_3 = c*h
    sech2_value = xp.sech2(arg_3)
    dtanh_value_dh = c*sech2_value
    ddlogcosh_value_dh_dh = c*dtanh_value_dh
    arg = 1 - rho
    arg_2 = xp.log(arg)
    log_value = xp.log(rho)
    logcosh_value = xp.logcosh(arg_3)
    arg_4 = log_value + logcosh_value - (xp.ratio(1, 2))*A/rho
    arg_5 = arg_4 - arg_2
    sigmoid_value = xp.sigmoid(arg_5)
    tanh_value = xp.tanh(arg_3)
    dlogcosh_value_dh = c*tanh_value
    dK0_dh = dlogcosh_value_dh*sigmoid_value
    sigmoid_value_2 = xp.sigmoid(-arg_5)
    dsigmoid_value_dh = sigmoid_value_2*dK0_dh
    x0 = dlogcosh_value_dh*dsigmoid_value_dh
    ddK0_dh_dh = sigmoid_value*ddlogcosh_value_dh_dh + x0
    x3 = 2*dlogcosh_value_dh
    dsech2_value_dh = -sech2_value*x3
    ddtanh_value_dh_dh = c*dsech2_value_dh
    dddlogcosh_value_dh_dh_dh = c*ddtanh_value_dh_dh
    x1 = dlogcosh_value_dh*sigmoid_value_2
    x2 = sigmoid_value*sigmoid_value_2
    ddsigmoid_value_dh_dh = ddlogcosh_value_dh_dh*x2 + dsigmoid_value_dh*x1 - dsigmoid_value_dh*dK0_dh
    dddK0_dh_dh_dh = sigmoid_value*dddlogcosh_value_dh_dh_dh + dlogcosh_value_dh*ddsigmoid_value_dh_dh + ddlogcosh_value_dh_dh*dsigmoid_value_dh*2
    ddsech2_value_dh_dh = -dsech2_value_dh*x3 - dtanh_value_dh*2*dtanh_value_dh
    dddtanh_value_dh_dh_dh = c*ddsech2_value_dh_dh
    ddddlogcosh_value_dh_dh_dh_dh = c*dddtanh_value_dh_dh_dh
    dddsigmoid_value_dh_dh_dh = ddlogcosh_value_dh_dh*(sigmoid_value_2*dsigmoid_value_dh - sigmoid_value*dsigmoid_value_dh) + dddlogcosh_value_dh_dh_dh*x2 - ddsigmoid_value_dh_dh*(dK0_dh - x1) - dsigmoid_value_dh*(x0 - sigmoid_value_2*ddlogcosh_value_dh_dh) - dsigmoid_value_dh*ddK0_dh_dh
    ddddK0_dh_dh_dh_dh = sigmoid_value*ddddlogcosh_value_dh_dh_dh_dh + dlogcosh_value_dh*dddsigmoid_value_dh_dh_dh + dsigmoid_value_dh*dddlogcosh_value_dh_dh_dh*3 + ddlogcosh_value_dh_dh*ddsigmoid_value_dh_dh*3
    return (ddK0_dh_dh, dK0_dh, dddK0_dh_dh_dh, ddddK0_dh_dh_dh_dh)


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
    (K2_xi, K1sq_xi, K0_xi, K2sq_xi) = xp.means(_SG_outputs_integrands_xi, 0, q_hat, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)), parities=(1, 1, 1, 1))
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
    c = 1/xp.sqrt(rho)
    arg_3 = c*h
    sech2_value = xp.sech2(arg_3)
    dtanh_value_dh = c*sech2_value
    ddlogcosh_value_dh_dh = c*dtanh_value_dh
    tanh_value = xp.tanh(arg_3)
    dlogcosh_value_dh = c*tanh_value
    arg = 1 - rho
    arg_2 = xp.log(arg)
    log_value = xp.log(rho)
    logcosh_value = xp.logcosh(arg_3)
    arg_4 = log_value + logcosh_value - (xp.ratio(1, 2))*A/rho
    arg_5 = arg_4 - arg_2
    sigmoid_value = xp.sigmoid(arg_5)
    dK0_dh = dlogcosh_value_dh*sigmoid_value
    sigmoid_value_2 = xp.sigmoid(-arg_5)
    dsigmoid_value_dh = sigmoid_value_2*dK0_dh
    ddK0_dh_dh = sigmoid_value*ddlogcosh_value_dh_dh + dlogcosh_value_dh*dsigmoid_value_dh
    K0 = xp.logaddexp(arg_2, arg_4)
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
    x44 = beta*d
    A_tau_0 = -x44
    D_tau_0 = 1 + A_tau_0*omega_tau
    x2 = 1/D_tau_0
    x3 = xp.sqrt(1 - omega_tau)
    c_tau_0 = x2*x3
    q_hat_tau = beta*q
    x1 = xp.ratio(1, 2)
    d_hat_tau = x1*x44
    x51 = 2*d_hat_tau
    A_tau = q_hat_tau - x51
    D_tau = 1 + omega_tau*A_tau
    x4 = 1/D_tau
    gamma_tau = omega_tau*x4
    x28 = 2*gamma_tau
    x0 = 1/(1 - beta_hat*omega_tau_hat)
    x29 = omega_tau_hat*x0
    dm_hat_tau_dm = xp.sqrt(beta*beta_hat)
    m_hat_tau = m*dm_hat_tau_dm
    x6 = m_hat_tau**2
    x49 = x6*x29
    x10 = 1 + q_hat_tau*x28 + x28*x49
    x31 = x0*xp.sqrt(1 - omega_tau_hat)
    c_tau = x3*x4
    x33 = c_tau*m_hat_tau
    a_tau = x31*x33
    x5 = c_tau**2
    x7 = q_hat_tau + x49
    v_tau = x5*x7
    (sech2_tau, G1, tanhsq_tau, G4, G3) = xp.logcosh_means(a_tau, v_tau, (2, 1, -1, 4, 3))
    x32 = x5*sech2_tau
    tanh_tau_tau_hat = G1*x31
    x43 = x28*x33
    x64 = x5*tanhsq_tau + tanh_tau_tau_hat*x43
    moment2_tau_hat = (x0**2)*(1 - beta_hat*(omega_tau_hat**2))
    x58 = x6*moment2_tau_hat
    x65 = gamma_tau*x58 + (1 + q_hat_tau*gamma_tau)
    d_tau = gamma_tau*x65 + x10*x32 + x64
    gamma_tau_0 = omega_tau*x2
    x30 = beta*alpha
    x35 = x1*x30
    d_hat = (d_tau - gamma_tau_0 - c_tau_0**2)*x35
    x59 = x7*x32
    x8 = gamma_tau**2
    x9 = q_hat_tau + x58
    q_tau = x8*x9 + x28*x59 + x64
    q_hat = q_tau*x30
    A_xi = q_hat - 2*d_hat
    x41 = m_hat_tau*moment2_tau_hat
    x56 = c_tau*tanh_tau_tau_hat
    x34 = m_hat_tau*x29
    x63 = x32*x34
    m_tau = x56 + gamma_tau*x41 + x63
    x36 = dm_hat_tau_dm*alpha
    m_hat = m_tau*x36
    x11 = xp.sqrt(rho_hat)
    x12 = 1/x11
    a_xi = m_hat*x12
    (mean_value, mean_value_3, mean_value_5, mean_value_8, mean_value_10, mean_value_11, mean_value_12, mean_value_15, mean_value_16) = xp.means(_sR_residuals_integrands_xi, a_xi, q_hat, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)), parities=(1, 1, -1, 1, 1, 1, -1, 1, -1))
    (mean_value_2, mean_value_4, mean_value_9, mean_value_13, mean_value_14, mean_value_17) = xp.means(_SG_residuals_integrands_xi, 0, q_hat, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)), parities=(1, 1, 1, 1, 1, 1))
    x13 = 1 - rho_hat
    K2_xi = rho_hat*mean_value + mean_value_2*x13
    residual_chi_d = K2_xi - chi_d
    K1sq_xi = rho_hat*mean_value_3 + x13*mean_value_4
    residual_q = K1sq_xi - q
    K1_xi_xi_hat = x11*mean_value_5
    residual_m = K1_xi_xi_hat - m
    dd_hat_tau_dchi_d = beta*x1
    x52 = 2*dd_hat_tau_dchi_d
    dA_tau_dchi_d = -x52
    dD_tau_dchi_d = omega_tau*dA_tau_dchi_d
    x15 = x4**2
    x55 = x3*x15
    dc_tau_dchi_d = -dD_tau_dchi_d*x55
    x54 = omega_tau*x15
    dgamma_tau_dchi_d = -dD_tau_dchi_d*x54
    x57 = m_hat_tau*x31
    da_tau_dchi_d = dc_tau_dchi_d*x57
    x40 = 2*c_tau
    x60 = x7*x40
    dv_tau_dchi_d = dc_tau_dchi_d*x60
    x46 = x1*G4
    dsech2_tau_dchi_d = G3*da_tau_dchi_d + dv_tau_dchi_d*x46
    x66 = tanhsq_tau*x40 + m_hat_tau*tanh_tau_tau_hat*x28
    x16 = sech2_tau*x10*x40 + x66
    x53 = 2*x33
    x17 = tanh_tau_tau_hat*x53
    x18 = gamma_tau*x9 + (q_hat_tau*2 + 2*x49)*x32 + x17 + x65
    x48 = x5*x10
    x45 = x1*G3
    dG1_dchi_d = sech2_tau*da_tau_dchi_d + dv_tau_dchi_d*x45
    dtanh_tau_tau_hat_dchi_d = dG1_dchi_d*x31
    dtanhsq_tau_dchi_d = -dsech2_tau_dchi_d
    x67 = x5*dtanhsq_tau_dchi_d + dtanh_tau_tau_hat_dchi_d*x43
    dd_tau_dchi_d = dc_tau_dchi_d*x16 + dgamma_tau_dchi_d*x18 + dsech2_tau_dchi_d*x48 + x67
    x14 = beta*omega_tau
    dD_tau_0_dchi_d = -x14
    x62 = dD_tau_0_dchi_d*(x2**2)
    dc_tau_0_dchi_d = -x3*x62
    dgamma_tau_0_dchi_d = -omega_tau*x62
    x68 = dgamma_tau_0_dchi_d*x35 + c_tau_0*dc_tau_0_dchi_d*x30
    dd_hat_dchi_d = dd_tau_dchi_d*x35 - x68
    x61 = gamma_tau*4
    x19 = c_tau*x7*sech2_tau*x61 + x66
    x20 = x17 + x9*x28 + 2*x59
    x50 = x28*v_tau
    dq_tau_dchi_d = dc_tau_dchi_d*x19 + dgamma_tau_dchi_d*x20 + dsech2_tau_dchi_d*x50 + x67
    dq_hat_dchi_d = dq_tau_dchi_d*x30
    dA_xi_dchi_d = dq_hat_dchi_d - 2*dd_hat_dchi_d
    x39 = x1*mean_value_14
    x70 = mean_value_13 + mean_value_9
    x23 = x39 + x70
    dmean_value_2_dchi_d = dq_hat_dchi_d*x39 - dA_xi_dchi_d*x23
    x21 = tanh_tau_tau_hat + sech2_tau*x29*x53
    x42 = x5*x34
    dm_tau_dchi_d = c_tau*dtanh_tau_tau_hat_dchi_d + dc_tau_dchi_d*x21 + dgamma_tau_dchi_d*x41 + dsech2_tau_dchi_d*x42
    dm_hat_dchi_d = dm_tau_dchi_d*x36
    da_xi_dchi_d = x12*dm_hat_dchi_d
    x37 = x1*mean_value_11
    x69 = mean_value_10 + mean_value_8
    x22 = x37 + x69
    dmean_value_dchi_d = da_xi_dchi_d*mean_value_12 + dq_hat_dchi_d*x37 - dA_xi_dchi_d*x22
    dK2_xi_dchi_d = x13*dmean_value_2_dchi_d + rho_hat*dmean_value_dchi_d
    dresidual_chi_d_dchi_d = dK2_xi_dchi_d - 1
    dA_tau_dq = beta - x52
    dD_tau_dq = omega_tau*dA_tau_dq
    dc_tau_dq = -dD_tau_dq*x55
    dgamma_tau_dq = -dD_tau_dq*x54
    da_tau_dq = dc_tau_dq*x57
    dv_tau_dq = beta*x5 + dc_tau_dq*x60
    dsech2_tau_dq = G3*da_tau_dq + dv_tau_dq*x46
    dG1_dq = sech2_tau*da_tau_dq + dv_tau_dq*x45
    dtanh_tau_tau_hat_dq = dG1_dq*x31
    dtanhsq_tau_dq = -dsech2_tau_dq
    x71 = dtanh_tau_tau_hat_dq*x43 + (beta*(x8 + x28*x32) + x5*dtanhsq_tau_dq)
    dd_tau_dq = x16*dc_tau_dq + x18*dgamma_tau_dq + dsech2_tau_dq*x48 + x71
    dd_hat_dq = dd_tau_dq*x35 - x68
    dq_tau_dq = x19*dc_tau_dq + x20*dgamma_tau_dq + dsech2_tau_dq*x50 + x71
    dq_hat_dq = dq_tau_dq*x30
    dA_xi_dq = dq_hat_dq - 2*dd_hat_dq
    dmean_value_2_dq = dq_hat_dq*x39 - x23*dA_xi_dq
    dm_tau_dq = c_tau*dtanh_tau_tau_hat_dq + x21*dc_tau_dq + dgamma_tau_dq*x41 + dsech2_tau_dq*x42
    dm_hat_dq = dm_tau_dq*x36
    da_xi_dq = x12*dm_hat_dq
    dmean_value_dq = mean_value_12*da_xi_dq + dq_hat_dq*x37 - x22*dA_xi_dq
    dK2_xi_dq = x13*dmean_value_2_dq + rho_hat*dmean_value_dq
    da_tau_dm = c_tau*dm_hat_tau_dm*x31
    dv_tau_dm = 2*dm_hat_tau_dm*x42
    dsech2_tau_dm = G3*da_tau_dm + dv_tau_dm*x46
    dG1_dm = sech2_tau*da_tau_dm + dv_tau_dm*x45
    dtanh_tau_tau_hat_dm = dG1_dm*x31
    dtanhsq_tau_dm = -dsech2_tau_dm
    x72 = dtanh_tau_tau_hat_dm*x43 + (dm_hat_tau_dm*(x28*x56 + 2*x8*x41 + x61*x63) + x5*dtanhsq_tau_dm)
    dd_tau_dm = dsech2_tau_dm*x48 + x72
    dd_hat_dm = dd_tau_dm*x35
    dq_tau_dm = dsech2_tau_dm*x50 + x72
    dq_hat_dm = dq_tau_dm*x30
    dA_xi_dm = dq_hat_dm - 2*dd_hat_dm
    dmean_value_2_dm = dq_hat_dm*x39 - x23*dA_xi_dm
    dm_tau_dm = c_tau*dtanh_tau_tau_hat_dm + dm_hat_tau_dm*(gamma_tau*moment2_tau_hat + x29*x32) + dsech2_tau_dm*x42
    dm_hat_dm = dm_tau_dm*x36
    da_xi_dm = x12*dm_hat_dm
    dmean_value_dm = mean_value_12*da_xi_dm + dq_hat_dm*x37 - x22*dA_xi_dm
    dK2_xi_dm = x13*dmean_value_2_dm + rho_hat*dmean_value_dm
    x24 = mean_value_10 + 2*mean_value_15
    x47 = 2*mean_value_16
    dmean_value_3_dchi_d = dq_hat_dchi_d*x69 + da_xi_dchi_d*x47 - dA_xi_dchi_d*x24
    x25 = mean_value_13 + 2*mean_value_17
    dmean_value_4_dchi_d = dq_hat_dchi_d*x70 - dA_xi_dchi_d*x25
    dK1sq_xi_dchi_d = rho_hat*dmean_value_3_dchi_d + x13*dmean_value_4_dchi_d
    dmean_value_3_dq = x69*dq_hat_dq + da_xi_dq*x47 - x24*dA_xi_dq
    dmean_value_4_dq = x70*dq_hat_dq - x25*dA_xi_dq
    dK1sq_xi_dq = rho_hat*dmean_value_3_dq + x13*dmean_value_4_dq
    dresidual_q_dq = dK1sq_xi_dq - 1
    dmean_value_3_dm = x69*dq_hat_dm + da_xi_dm*x47 - x24*dA_xi_dm
    dmean_value_4_dm = x70*dq_hat_dm - x25*dA_xi_dm
    dK1sq_xi_dm = rho_hat*dmean_value_3_dm + x13*dmean_value_4_dm
    x38 = x1*mean_value_12
    x26 = mean_value_16 + x38
    dmean_value_5_dchi_d = mean_value*da_xi_dchi_d + dq_hat_dchi_d*x38 - dA_xi_dchi_d*x26
    dK1_xi_xi_hat_dchi_d = x11*dmean_value_5_dchi_d
    dmean_value_5_dq = mean_value*da_xi_dq + dq_hat_dq*x38 - x26*dA_xi_dq
    dK1_xi_xi_hat_dq = x11*dmean_value_5_dq
    dmean_value_5_dm = mean_value*da_xi_dm + dq_hat_dm*x38 - x26*dA_xi_dm
    dK1_xi_xi_hat_dm = x11*dmean_value_5_dm
    dresidual_m_dm = dK1_xi_xi_hat_dm - 1
    guard0 = 1 + q_hat_tau*omega_tau - omega_tau*x51
    guard3 = 1 - omega_tau*x44
    x27 = omega_tau*x52
    dguard0_dchi_d = -x27
    dguard0_dq = x14 - x27
    return ((residual_chi_d, residual_q, residual_m), ((dresidual_chi_d_dchi_d, dK2_xi_dq, dK2_xi_dm), (dK1sq_xi_dchi_d, dresidual_q_dq, dK1sq_xi_dm), (dK1_xi_xi_hat_dchi_d, dK1_xi_xi_hat_dq, dresidual_m_dm)), (guard0, q_hat_tau, q_hat, guard3), ((dguard0_dchi_d, dguard0_dq, 0), (0, beta, 0), (dq_hat_dchi_d, dq_hat_dq, dq_hat_dm), (dD_tau_0_dchi_d, dD_tau_0_dchi_d, 0)))


def _sR_residuals_integrands_xi(xp, field, A_xi, rho):
    """The integrands at a field: K2_xi, K1_xi^2, K1_xi, K2_xi^2, K1_xi*K3_xi, K4_xi, K3_xi, K1_xi^2*K2_xi,
    K1_xi*K2_xi.
    """
    (term, K1_xi, K3_xi, term_5) = _K2_K1_K3_K4_of_xi(xp, A_xi, field, rho)
    term_2 = K1_xi**2
    term_3 = term**2
    term_4 = K1_xi*K3_xi
    term_6 = term_2*term
    term_7 = K1_xi*term
    return (term, term_2, K1_xi, term_3, term_4, term_5, K3_xi, term_6, term_7)


def _sR_outputs(xp, chi_d, q, m, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The residuals of the branch sR, its outputs, margins of stability, what must vanish, and conjugates."""
    d = q + chi_d
    x15_2 = beta*d
    A_tau_0 = -x15_2
    x22_2 = A_tau_0*omega_tau
    D_tau_0 = 1 + x22_2
    x3_2 = 1/D_tau_0
    x4_2 = xp.sqrt(1 - omega_tau)
    c_tau_0 = x3_2*x4_2
    x2_2 = xp.ratio(1, 2)
    d_hat_tau = x2_2*x15_2
    q_hat_tau = beta*q
    A_tau = q_hat_tau - 2*d_hat_tau
    x23_2 = omega_tau*A_tau
    D_tau = 1 + x23_2
    x5_2 = 1/D_tau
    gamma_tau = omega_tau*x5_2
    x13_2 = 2*gamma_tau
    x1_2 = 1/(1 - beta_hat*omega_tau_hat)
    x20_2 = x1_2*xp.sqrt(1 - omega_tau_hat)
    c_tau = x4_2*x5_2
    x0_2 = xp.sqrt(beta*beta_hat)
    m_hat_tau = m*x0_2
    x26_2 = c_tau*m_hat_tau
    a_tau = x20_2*x26_2
    x6_2 = c_tau**2
    x16_2 = omega_tau_hat*x1_2
    x7_2 = m_hat_tau**2
    x27_2 = x7_2*x16_2
    x8_2 = q_hat_tau + x27_2
    v_tau = x6_2*x8_2
    (sech2_tau, G1, tanhsq_tau, logcosh_tau, G4) = xp.logcosh_means(a_tau, v_tau, (2, 1, -1, 0, 4))
    x14_2 = x6_2*sech2_tau
    x21_2 = q_hat_tau*gamma_tau
    moment2_tau_hat = (x1_2**2)*(1 - beta_hat*(omega_tau_hat**2))
    x17_2 = x7_2*moment2_tau_hat
    x28_2 = gamma_tau*x17_2
    tanh_tau_tau_hat = G1*x20_2
    x31_2 = x6_2*tanhsq_tau + tanh_tau_tau_hat*x13_2*x26_2
    d_tau = gamma_tau*(1 + x21_2 + x28_2) + (1 + q_hat_tau*x13_2 + x13_2*x27_2)*x14_2 + x31_2
    gamma_tau_0 = omega_tau*x3_2
    x12_2 = x2_2*alpha
    d_hat = beta*(d_tau - gamma_tau_0 - c_tau_0**2)*x12_2
    x30_2 = x13_2*x14_2
    x9_2 = gamma_tau**2
    q_tau = x9_2*(q_hat_tau + x17_2) + x8_2*x30_2 + x31_2
    q_hat = beta*alpha*q_tau
    A_xi = q_hat - 2*d_hat
    m_tau = c_tau*tanh_tau_tau_hat + m_hat_tau*gamma_tau*moment2_tau_hat + m_hat_tau*x14_2*x16_2
    x18_2 = alpha*m_tau
    m_hat = x0_2*x18_2
    x10_2 = xp.sqrt(rho_hat)
    a_xi = m_hat/x10_2
    (mean_value, mean_value_3, mean_value_5, mean_value_6, mean_value_8) = xp.means(_sR_outputs_integrands_xi, a_xi, q_hat, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)), parities=(1, 1, -1, 1, 1))
    (mean_value_2, mean_value_4, mean_value_7, mean_value_9) = xp.means(_SG_outputs_integrands_xi, 0, q_hat, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)), parities=(1, 1, 1, 1))
    x11_2 = 1 - rho_hat
    K2_xi = rho_hat*mean_value + mean_value_2*x11_2
    residual_chi_d = K2_xi - chi_d
    K1sq_xi = rho_hat*mean_value_3 + x11_2*mean_value_4
    residual_q = K1sq_xi - q
    K1_xi_xi_hat = x10_2*mean_value_5
    residual_m = K1_xi_xi_hat - m
    cosine = m/xp.sqrt(d)
    log_value = xp.log(D_tau_0)
    K0_xi = rho_hat*mean_value_6 + x11_2*mean_value_7
    log_value_2 = xp.log(D_tau)
    x25_2 = x5_2*x12_2
    x29_2 = q_tau*x12_2
    phi_bare = (((K0_xi + alpha*logcosh_tau) + (q*x2_2*q_hat - d*d_hat)) - ((m*m_hat + log_value_2*x12_2) - (x12_2*x21_2 + q_hat_tau*x29_2))) - (((d_hat_tau*alpha*d_tau + m_hat_tau*x18_2) + (A_tau*x25_2 - x18_2*m_hat_tau)) - ((x23_2*x25_2 + d_tau*x12_2*x15_2) + (x12_2*x28_2 - q_hat_tau*x29_2)))
    x24_2 = x3_2*x12_2
    phi = log_value*x12_2 + A_tau_0*x24_2 + phi_bare - x22_2*x24_2
    margin_p = 1 - beta*omega_tau*K2_xi
    sech2sq_tau = (xp.ratio(2, 3))*sech2_tau - (xp.ratio(1, 6))*G4
    K2sq_xi = rho_hat*mean_value_8 + x11_2*mean_value_9
    x19_2 = (beta**2)*(alpha*K2sq_xi)
    margin_replicon = 1 - x9_2*x19_2 - sech2sq_tau*(x6_2**2)*x19_2 - x19_2*x30_2
    return ((residual_chi_d, residual_q, residual_m), {'p': 0, 'm': m, 'q': q, 'd': d, 'p_tau': 0, 'm_tau': m_tau, 'q_tau': q_tau, 'd_tau': d_tau, 'cosine': cosine, 'phi': phi, 'phi_bare': phi_bare, 'energy': xp.nan}, {'p': margin_p, 'replicon': margin_replicon}, (), {'p_hat': 0, 'm_hat': m_hat, 'q_hat': q_hat, 'd_hat': d_hat, 'p_hat_tau': 0, 'm_hat_tau': m_hat_tau, 'q_hat_tau': q_hat_tau, 'd_hat_tau': d_hat_tau})


def _sR_outputs_integrands_xi(xp, field, A_xi, rho):
    """The integrands at a field: K2_xi, K1_xi^2, K1_xi, K0_xi, K2_xi^2."""
    (term, K1_xi, term_3) = _K2_K1_K0_of_xi(xp, A_xi, field, rho)
    term_2 = K1_xi**2
    term_4 = term**2
    return (term, term_2, K1_xi, term_3, term_4)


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
    x23 = q_hat_tau*2
    x8 = gamma_tau*x23
    x40 = 1 + x8
    x30 = x5*x40
    x35 = q_hat_tau*gamma_tau
    x7 = x5*tanhsq_tau
    d_tau = x7 + gamma_tau*(1 + x35) + sech2_tau*x30
    gamma_tau_0 = omega_tau*x2
    x22 = beta*alpha
    x27 = x1*x22
    d_hat = (d_tau - gamma_tau_0 - c_tau_0**2)*x27
    x28 = x5*gamma_tau
    x31 = x23*x28
    x6 = gamma_tau**2
    q_tau = q_hat_tau*x6 + x7 + sech2_tau*x31
    q_hat = q_tau*x22
    A_xi = q_hat - 2*d_hat
    x29 = beta*omega_tau
    p_hat = p*x29
    x0 = xp.sqrt(1 - omega_s)
    a_xi = p_hat*x0
    v_xi = q_hat + omega_s*(p_hat**2)
    (K2_xi, K1sq_xi, mean_value, K2sq_xi, mean_value_2, mean_value_3, mean_value_4, mean_value_5, mean_value_6) = xp.means(_eR_residuals_integrands_xi, a_xi, v_xi, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)), parities=(1, 1, -1, 1, 1, 1, 1, -1, -1))
    residual_chi_d = K2_xi - chi_d
    residual_q = K1sq_xi - q
    K1_xi_s = x0*mean_value
    x24 = p_hat*omega_s
    residual_p = K1_xi_s + K2_xi*x24 - p
    x9 = 2*dd_hat_tau_dchi_d
    dA_tau_dchi_d = -x9
    dD_tau_dchi_d = omega_tau*dA_tau_dchi_d
    x10 = x4**2
    x37 = x3*x10
    dc_tau_dchi_d = -dD_tau_dchi_d*x37
    x33 = omega_tau*x10
    dgamma_tau_dchi_d = -dD_tau_dchi_d*x33
    x38 = c_tau*x23
    dv_tau_dchi_d = dc_tau_dchi_d*x38
    x34 = x1*G4
    dsech2_tau_dchi_d = dv_tau_dchi_d*x34
    x36 = 2*c_tau
    x11 = tanhsq_tau*x36
    x12 = x11 + sech2_tau*x40*x36
    x13 = x5*sech2_tau*x23
    x14 = x13 + x40
    x15 = x5*dsech2_tau_dchi_d
    dd_tau_dchi_d = dc_tau_dchi_d*x12 + dgamma_tau_dchi_d*x14 + dsech2_tau_dchi_d*x30 - x15
    dD_tau_0_dchi_d = -x29
    x39 = dD_tau_0_dchi_d*(x2**2)
    dc_tau_0_dchi_d = -x3*x39
    dgamma_tau_0_dchi_d = -omega_tau*x39
    x41 = dgamma_tau_0_dchi_d*x27 + c_tau_0*dc_tau_0_dchi_d*x22
    dd_hat_dchi_d = dd_tau_dchi_d*x27 - x41
    x16 = x11 + c_tau*sech2_tau*4*x35
    x17 = x8 + x13
    dq_tau_dchi_d = dc_tau_dchi_d*x16 + dgamma_tau_dchi_d*x17 + dsech2_tau_dchi_d*x31 - x15
    dq_hat_dchi_d = dq_tau_dchi_d*x22
    dA_xi_dchi_d = dq_hat_dchi_d - 2*dd_hat_dchi_d
    x25 = x1*mean_value_3
    x42 = K2sq_xi + mean_value_2
    x18 = x25 + x42
    dK2_xi_dchi_d = dq_hat_dchi_d*x25 - dA_xi_dchi_d*x18
    dresidual_chi_d_dchi_d = dK2_xi_dchi_d - 1
    dA_tau_dq = beta - x9
    dD_tau_dq = omega_tau*dA_tau_dq
    dc_tau_dq = -dD_tau_dq*x37
    dgamma_tau_dq = -dD_tau_dq*x33
    dv_tau_dq = beta*x5 + dc_tau_dq*x38
    dsech2_tau_dq = dv_tau_dq*x34
    x43 = beta*(x6 + 2*sech2_tau*x28) - x5*dsech2_tau_dq
    dd_tau_dq = x12*dc_tau_dq + x14*dgamma_tau_dq + dsech2_tau_dq*x30 + x43
    dd_hat_dq = dd_tau_dq*x27 - x41
    dq_tau_dq = x16*dc_tau_dq + x17*dgamma_tau_dq + dsech2_tau_dq*x31 + x43
    dq_hat_dq = dq_tau_dq*x22
    dA_xi_dq = dq_hat_dq - 2*dd_hat_dq
    dK2_xi_dq = dq_hat_dq*x25 - x18*dA_xi_dq
    da_xi_dp = -x0*dD_tau_0_dchi_d
    dv_xi_dp = -2*dD_tau_0_dchi_d*x24
    dK2_xi_dp = mean_value_6*da_xi_dp + dv_xi_dp*x25
    x19 = mean_value_2 + 2*mean_value_4
    dK1sq_xi_dchi_d = dq_hat_dchi_d*x42 - dA_xi_dchi_d*x19
    dK1sq_xi_dq = x42*dq_hat_dq - x19*dA_xi_dq
    dresidual_q_dq = dK1sq_xi_dq - 1
    dK1sq_xi_dp = x42*dv_xi_dp + 2*mean_value_5*da_xi_dp
    x26 = x1*mean_value_6
    x20 = mean_value_5 + x26
    dmean_value_dchi_d = dq_hat_dchi_d*x26 - dA_xi_dchi_d*x20
    dK1_xi_s_dchi_d = x0*dmean_value_dchi_d
    dresidual_p_dchi_d = dK1_xi_s_dchi_d + dK2_xi_dchi_d*x24
    dmean_value_dq = dq_hat_dq*x26 - x20*dA_xi_dq
    dK1_xi_s_dq = x0*dmean_value_dq
    dresidual_p_dq = dK1_xi_s_dq + dK2_xi_dq*x24
    dmean_value_dp = K2_xi*da_xi_dp + dv_xi_dp*x26
    dK1_xi_s_dp = x0*dmean_value_dp
    dresidual_p_dp = dK1_xi_s_dp + dK2_xi_dp*x24 - 1 - omega_s*K2_xi*dD_tau_0_dchi_d
    x32 = omega_tau*2
    guard0 = 1 + omega_tau*q_hat_tau - d_hat_tau*x32
    guard3 = 1 - d*x29
    x21 = dd_hat_tau_dchi_d*x32
    dguard0_dchi_d = -x21
    dguard0_dq = x29 - x21
    return ((residual_chi_d, residual_q, residual_p), ((dresidual_chi_d_dchi_d, dK2_xi_dq, dK2_xi_dp), (dK1sq_xi_dchi_d, dresidual_q_dq, dK1sq_xi_dp), (dresidual_p_dchi_d, dresidual_p_dq, dresidual_p_dp)), (guard0, q_hat_tau, q_hat, guard3), ((dguard0_dchi_d, dguard0_dq, 0), (0, beta, 0), (dq_hat_dchi_d, dq_hat_dq, 0), (dD_tau_0_dchi_d, dD_tau_0_dchi_d, 0)))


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
    (K2_xi, K1sq_xi, mean_value, K0_xi, K2sq_xi) = xp.means(_sR_outputs_integrands_xi, a_xi, v_xi, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)), parities=(1, 1, -1, 1, 1))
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


solver = Solver(
    name='rbm_ternary',
    fingerprint='7598ed4ba406de95',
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
        Regime({'rho': '1', 'omega_tau': '0', 'beta': 'inf'}, {
            'SG': System(_SG_at_zero_T_rho_1_omega_tau_0_residuals, _SG_at_zero_T_rho_1_omega_tau_0_outputs, starts={}, lead=False, strict=()),
            'sR': System(_sR_at_zero_T_rho_1_omega_tau_0_residuals, _sR_at_zero_T_rho_1_omega_tau_0_outputs, starts={'m': 1.0}, lead=True, strict=()),
        }),
        Regime({'rho': '1', 'beta': 'inf'}, {
            'SG': System(_SG_at_zero_T_rho_1_residuals, _SG_at_zero_T_rho_1_outputs, starts={'C': 0.0}, lead=False, strict=(True, False)),
            'sR': System(_sR_at_zero_T_rho_1_residuals, _sR_at_zero_T_rho_1_outputs, starts={'C': 0.0, 'm': 1.0}, lead=True, strict=(True, False)),
            'eR': System(_eR_at_zero_T_rho_1_residuals, _eR_at_zero_T_rho_1_outputs, starts={'C': 0.0, 'p': 1.0}, lead=True, strict=(True, False)),
        }),
        Regime({'rho': '1'}, {
            'P': System(_P_at_rho_1_residuals, _P_at_rho_1_outputs, starts={}, lead=False, strict=(True,)),
            'SG': System(_SG_at_rho_1_residuals, _SG_at_rho_1_outputs, starts={'q': 1.0}, lead=True, strict=(True, False, False), switches=('beta',)),
            'sR': System(_sR_at_rho_1_residuals, _sR_at_rho_1_outputs, starts={'q': 1.0, 'm': 1.0}, lead=True, strict=(True, False, False)),
            'eR': System(_eR_at_rho_1_residuals, _eR_at_rho_1_outputs, starts={'q': 1.0, 'p': 1.0}, lead=True, strict=(True, False, False), switches=('beta', 'omega_tau')),
        }),
        Regime({}, {
            'P': System(_P_residuals, _P_outputs, starts={}, lead=False, strict=(True,)),
            'SG': System(_SG_residuals, _SG_outputs, starts={'chi_d': 0.0, 'q': 1.0}, lead=True, strict=(True, False, False, True)),
            'sR': System(_sR_residuals, _sR_outputs, starts={'chi_d': 0.0, 'q': 1.0, 'm': 1.0}, lead=True, strict=(True, False, False, True)),
            'eR': System(_eR_residuals, _eR_outputs, starts={'chi_d': 0.0, 'q': 1.0, 'p': 1.0}, lead=True, strict=(True, False, False, True), switches=('beta', 'omega_tau')),
        }),
    ),
    example={'alpha': '1', 'T': '1', 'beta_hat': '4/5', 'omega_tau': '0', 'rho': '3/100', 'rho_hat': '3/100'},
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
# prior of xi := mixture((1 - rho, 0, 0), (rho/2, 1/sqrt(rho), 0), (rho/2, -1/sqrt(rho), 0))
# prior of tau := mixture((1/2, sqrt(1 - omega_tau), omega_tau), (1/2, -sqrt(1 - omega_tau), omega_tau))
# prior of xi_hat := mixture((1 - rho_hat, 0, 0), (rho_hat/2, 1/sqrt(rho_hat), 0), (rho_hat/2, -1/sqrt(rho_hat), 0))
# prior of tau_hat := mixture((1/2, sqrt(1 - omega_tau_hat)/(-beta_hat*omega_tau_hat + 1), omega_tau_hat/(-beta_hat*omega_tau_hat + 1)), (1/2, -sqrt(1 - omega_tau_hat)/(-beta_hat*omega_tau_hat + 1), omega_tau_hat/(-beta_hat*omega_tau_hat + 1)))
# prior of s := mixture((1/2, sqrt(1 - omega_s), omega_s), (1/2, -sqrt(1 - omega_s), omega_s))
# prior of z := mixture((1, 0, 1))
# equation for p_hat := beta*omega_tau*p
# equation for m_hat := alpha*m_tau*sqrt(beta*beta_hat)
# equation for q_hat := alpha*beta*q_tau
# equation for d_hat := alpha*beta*d_tau/2 - alpha*beta*K2_tau(-beta*d, 0)/2
# equation for p_hat_tau := 0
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
# line SG-sR := instability SG m [1619eb6b6fc5]
# line eR-spinodal := spinodal eR [9f66ad084269]
# line eR-coexistence := coexistence eR [7089ca5f30fa]
# line AT := replicon sR [8ad9c866b3c8]
# line sR-spinodal := spinodal sR [5372c6c6b522]
# line sR-coexistence := coexistence sR [7089ca5f30fa]
# line cusp := cusp sR-spinodal [5372c6c6b522]
