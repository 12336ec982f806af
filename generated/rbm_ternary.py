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
    arg_6 = -arg_5
    sigmoid_value_2 = xp.sigmoid(arg_6)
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
    (term, term_6, mean_value) = xp.means(_equations_integrands_xi, centre, variance, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)))
    centre_2 = alpha*xp.sqrt(beta*beta_hat)*m_tau/xp.sqrt(rho_hat) + beta*eps_s*omega_tau*xp.sqrt(1 - omega_s)*p
    (term_2, term_4, term_7) = xp.means(_equations_integrands_xi_2, centre_2, variance, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)))
    centre_3 = beta*eps_s*omega_tau*xp.sqrt(1 - omega_s)*p - alpha*xp.sqrt(beta*beta_hat)*m_tau/xp.sqrt(rho_hat)
    (term_3, term_5, term_8) = xp.means(_equations_integrands_xi_2, centre_3, variance, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)))
    term_9 = eps_s*mean_value
    term_10 = eps_s*term_4
    term_11 = eps_s*term_5
    return (term, term_2, term_3, term_4, term_5, term_6, term_7, term_8, term_9, term_10, term_11)


def _free_energy(xp, p, m, q, d, p_tau, m_tau, q_tau, d_tau, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """-βf: bare, and its normalization."""
    x1 = xp.ratio(1, 2)
    x11 = beta*d
    d_hat_tau = x1*x11
    q_hat_tau = beta*q
    A_tau = q_hat_tau - 2*d_hat_tau
    A_tau_0 = -x11
    D_tau_0 = 1 + omega_tau*A_tau_0
    x4 = 1/D_tau_0
    x5 = omega_tau - 1
    x6 = xp.sqrt(-x5)
    c_tau_0 = x4*x6
    gamma_tau_0 = omega_tau*x4
    x10 = alpha*x1
    d_hat = beta*(d_tau - gamma_tau_0 - c_tau_0**2)*x10
    x15 = beta*q_tau
    q_hat = alpha*x15
    A_xi = q_hat - 2*d_hat
    x14 = beta*omega_tau
    p_hat = p*x14
    a_xi = p_hat*xp.sqrt(1 - omega_s)
    v_xi = q_hat + omega_s*(p_hat**2)
    (mean_value,) = xp.means(_free_energy_integrands_xi, a_xi, v_xi, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)))
    centre = -a_xi
    (mean_value_2,) = xp.means(_free_energy_integrands_xi, centre, v_xi, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)))
    x0 = xp.sqrt(beta*beta_hat)
    x13 = alpha*m_tau
    m_hat = x0*x13
    x3 = m_hat/xp.sqrt(rho_hat)
    a_xi_2 = a_xi + x3
    (mean_value_3,) = xp.means(_free_energy_integrands_xi, a_xi_2, v_xi, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)))
    a_xi_3 = a_xi - x3
    (mean_value_4,) = xp.means(_free_energy_integrands_xi, a_xi_3, v_xi, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)))
    centre_2 = -a_xi_2
    (mean_value_5,) = xp.means(_free_energy_integrands_xi, centre_2, v_xi, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)))
    centre_3 = -a_xi_3
    (mean_value_6,) = xp.means(_free_energy_integrands_xi, centre_3, v_xi, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)))
    x12 = rho_hat*(xp.ratio(1, 4))
    x9 = x1 - x1*rho_hat
    K0_xi = mean_value*x9 + x9*mean_value_2 + mean_value_3*x12 + mean_value_4*x12 + mean_value_5*x12 + mean_value_6*x12
    x16 = omega_tau*A_tau
    D_tau = 1 + x16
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
    x17 = q_hat_tau*x10
    x18 = x7*x10
    phi_bare = K0_xi + alpha*logcosh_tau + q*x1*q_hat + gamma_tau*x17 + q_tau*x17 + x1*(p**2)*x14 + x13*m_hat_tau + x16*x18 + d_tau*x10*x11 + x8*gamma_tau*moment2_tau_hat*x10 - d*d_hat - m*m_hat - p*p_hat - log_value*x10 - alpha*d_hat_tau*d_tau - m_hat_tau*x13 - A_tau*x18 - q*x10*x15
    arg = 1 - omega_tau*x11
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
    (mean_value, mean_value_22, mean_value_25, mean_value_31, mean_value_32, mean_value_33, mean_value_49) = xp.means(_jacobian_integrands_xi, a_xi, v_xi, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)))
    centre = -a_xi
    (mean_value_2, mean_value_23, mean_value_26, mean_value_34, mean_value_35, mean_value_36, mean_value_50) = xp.means(_jacobian_integrands_xi, centre, v_xi, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)))
    dm_hat_tau_dm = xp.sqrt(beta*beta_hat)
    dm_hat_dm_tau = alpha*dm_hat_tau_dm
    m_hat = m_tau*dm_hat_dm_tau
    x3 = xp.sqrt(rho_hat)
    x4 = 1/x3
    x5 = m_hat*x4
    a_xi_2 = a_xi + x5
    (mean_value_3, mean_value_20, mean_value_27, mean_value_37, mean_value_38, mean_value_39, mean_value_51) = xp.means(_jacobian_integrands_xi, a_xi_2, v_xi, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)))
    a_xi_3 = a_xi - x5
    (mean_value_4, mean_value_21, mean_value_28, mean_value_40, mean_value_41, mean_value_42, mean_value_52) = xp.means(_jacobian_integrands_xi, a_xi_3, v_xi, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)))
    centre_2 = -a_xi_2
    (mean_value_5, mean_value_24, mean_value_29, mean_value_43, mean_value_44, mean_value_45, mean_value_53) = xp.means(_jacobian_integrands_xi, centre_2, v_xi, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)))
    centre_3 = -a_xi_3
    (mean_value_6, mean_value_19, mean_value_30, mean_value_46, mean_value_47, mean_value_48, mean_value_54) = xp.means(_jacobian_integrands_xi, centre_3, v_xi, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)))
    x12 = x0 - x0*rho_hat
    x13 = xp.ratio(1, 4)
    x42 = rho_hat*x13
    K2_xi = mean_value*x12 + x12*mean_value_2 + mean_value_3*x42 + mean_value_4*x42 + mean_value_5*x42 + mean_value_6*x42
    da_xi_3_dp = x2*dp_hat_dp
    dcentre_3_dp = -da_xi_3_dp
    x53 = p_hat*omega_s
    dv_xi_dp = 2*dp_hat_dp*x53
    x46 = x0*dv_xi_dp
    dmean_value_10_dp = mean_value_6*dcentre_3_dp + mean_value_19*x46
    dmean_value_11_dp = mean_value_3*da_xi_3_dp + mean_value_20*x46
    dmean_value_12_dp = mean_value_4*da_xi_3_dp + mean_value_21*x46
    dmean_value_7_dp = mean_value*da_xi_3_dp + mean_value_22*x46
    dmean_value_8_dp = mean_value_2*dcentre_3_dp + mean_value_23*x46
    dmean_value_9_dp = mean_value_5*dcentre_3_dp + mean_value_24*x46
    x43 = x2*x42
    x45 = x0*x2
    x52 = (1 - rho_hat)*x45
    dK1_xi_s_dp = dmean_value_7_dp*x52 + dmean_value_11_dp*x43 + dmean_value_12_dp*x43 - dmean_value_8_dp*x52 - dmean_value_10_dp*x43 - dmean_value_9_dp*x43
    dmean_value_2_dp = dcentre_3_dp*mean_value_23 + mean_value_26*x46
    dmean_value_3_dp = da_xi_3_dp*mean_value_20 + mean_value_27*x46
    dmean_value_4_dp = da_xi_3_dp*mean_value_21 + mean_value_28*x46
    dmean_value_5_dp = dcentre_3_dp*mean_value_24 + mean_value_29*x46
    dmean_value_6_dp = dcentre_3_dp*mean_value_19 + mean_value_30*x46
    dmean_value_dp = da_xi_3_dp*mean_value_22 + mean_value_25*x46
    dK2_xi_dp = x12*dmean_value_2_dp + x12*dmean_value_dp + dmean_value_3_dp*x42 + dmean_value_4_dp*x42 + dmean_value_5_dp*x42 + dmean_value_6_dp*x42
    dnew_p_dp = dK1_xi_s_dp + omega_s*dp_hat_dp*K2_xi + dK2_xi_dp*x53
    dA_tau_0_dd = -beta
    dD_tau_0_dd = omega_tau*dA_tau_0_dd
    x77 = dD_tau_0_dd*(x6**2)
    dc_tau_0_dd = -x7*x77
    dgamma_tau_0_dd = -omega_tau*x77
    dd_hat_dd = -dgamma_tau_0_dd*dd_hat_dd_tau - c_tau_0*dc_tau_0_dd*dq_hat_dq_tau
    dA_xi_dd = -2*dd_hat_dd
    x24 = mean_value_46 + x0*mean_value_19
    dmean_value_10_dd = -dA_xi_dd*x24
    x25 = mean_value_37 + x0*mean_value_20
    dmean_value_11_dd = -dA_xi_dd*x25
    x26 = mean_value_40 + x0*mean_value_21
    dmean_value_12_dd = -dA_xi_dd*x26
    x27 = mean_value_31 + x0*mean_value_22
    dmean_value_7_dd = -dA_xi_dd*x27
    x28 = mean_value_34 + x0*mean_value_23
    dmean_value_8_dd = -dA_xi_dd*x28
    x29 = mean_value_43 + x0*mean_value_24
    dmean_value_9_dd = -dA_xi_dd*x29
    dK1_xi_s_dd = dmean_value_7_dd*x52 + dmean_value_11_dd*x43 + dmean_value_12_dd*x43 - dmean_value_8_dd*x52 - dmean_value_10_dd*x43 - dmean_value_9_dd*x43
    x79 = mean_value_35 + mean_value_36
    x31 = x0*mean_value_26 + x79
    dmean_value_2_dd = -dA_xi_dd*x31
    x80 = mean_value_38 + mean_value_39
    x32 = x0*mean_value_27 + x80
    dmean_value_3_dd = -dA_xi_dd*x32
    x81 = mean_value_41 + mean_value_42
    x33 = x0*mean_value_28 + x81
    dmean_value_4_dd = -dA_xi_dd*x33
    x82 = mean_value_44 + mean_value_45
    x34 = x0*mean_value_29 + x82
    dmean_value_5_dd = -dA_xi_dd*x34
    x83 = mean_value_47 + mean_value_48
    x35 = x0*mean_value_30 + x83
    dmean_value_6_dd = -dA_xi_dd*x35
    x78 = mean_value_32 + mean_value_33
    x30 = x0*mean_value_25 + x78
    dmean_value_dd = -dA_xi_dd*x30
    dK2_xi_dd = x12*dmean_value_2_dd + x12*dmean_value_dd + dmean_value_3_dd*x42 + dmean_value_4_dd*x42 + dmean_value_5_dd*x42 + dmean_value_6_dd*x42
    dnew_p_dd = dK1_xi_s_dd + dK2_xi_dd*x53
    da_xi_2_dm_tau = x4*dm_hat_dm_tau
    da_xi_3_dm_tau = -da_xi_2_dm_tau
    dcentre_3_dm_tau = -da_xi_3_dm_tau
    dmean_value_10_dm_tau = mean_value_6*dcentre_3_dm_tau
    dmean_value_11_dm_tau = mean_value_3*da_xi_2_dm_tau
    dmean_value_12_dm_tau = mean_value_4*da_xi_3_dm_tau
    dcentre_2_dm_tau = -da_xi_2_dm_tau
    dmean_value_9_dm_tau = mean_value_5*dcentre_2_dm_tau
    dK1_xi_s_dm_tau = dmean_value_11_dm_tau*x43 + dmean_value_12_dm_tau*x43 - dmean_value_10_dm_tau*x43 - dmean_value_9_dm_tau*x43
    dmean_value_3_dm_tau = mean_value_20*da_xi_2_dm_tau
    dmean_value_4_dm_tau = mean_value_21*da_xi_3_dm_tau
    dmean_value_5_dm_tau = mean_value_24*dcentre_2_dm_tau
    dmean_value_6_dm_tau = mean_value_19*dcentre_3_dm_tau
    dK2_xi_dm_tau = dmean_value_3_dm_tau*x42 + dmean_value_4_dm_tau*x42 + dmean_value_5_dm_tau*x42 + dmean_value_6_dm_tau*x42
    dnew_p_dm_tau = dK1_xi_s_dm_tau + dK2_xi_dm_tau*x53
    x47 = x0*dq_hat_dq_tau
    dmean_value_10_dq_tau = mean_value_19*x47 - x24*dq_hat_dq_tau
    dmean_value_11_dq_tau = mean_value_20*x47 - x25*dq_hat_dq_tau
    dmean_value_12_dq_tau = mean_value_21*x47 - x26*dq_hat_dq_tau
    dmean_value_7_dq_tau = mean_value_22*x47 - x27*dq_hat_dq_tau
    dmean_value_8_dq_tau = mean_value_23*x47 - x28*dq_hat_dq_tau
    dmean_value_9_dq_tau = mean_value_24*x47 - x29*dq_hat_dq_tau
    dK1_xi_s_dq_tau = dmean_value_7_dq_tau*x52 + dmean_value_11_dq_tau*x43 + dmean_value_12_dq_tau*x43 - dmean_value_8_dq_tau*x52 - dmean_value_10_dq_tau*x43 - dmean_value_9_dq_tau*x43
    dmean_value_2_dq_tau = mean_value_26*x47 - x31*dq_hat_dq_tau
    dmean_value_3_dq_tau = mean_value_27*x47 - x32*dq_hat_dq_tau
    dmean_value_4_dq_tau = mean_value_28*x47 - x33*dq_hat_dq_tau
    dmean_value_5_dq_tau = mean_value_29*x47 - x34*dq_hat_dq_tau
    dmean_value_6_dq_tau = mean_value_30*x47 - x35*dq_hat_dq_tau
    dmean_value_dq_tau = mean_value_25*x47 - x30*dq_hat_dq_tau
    dK2_xi_dq_tau = x12*dmean_value_2_dq_tau + x12*dmean_value_dq_tau + dmean_value_3_dq_tau*x42 + dmean_value_4_dq_tau*x42 + dmean_value_5_dq_tau*x42 + dmean_value_6_dq_tau*x42
    dnew_p_dq_tau = dK1_xi_s_dq_tau + dK2_xi_dq_tau*x53
    dA_xi_dd_tau = -2*dd_hat_dd_tau
    dmean_value_10_dd_tau = -x24*dA_xi_dd_tau
    dmean_value_11_dd_tau = -x25*dA_xi_dd_tau
    dmean_value_12_dd_tau = -x26*dA_xi_dd_tau
    dmean_value_7_dd_tau = -x27*dA_xi_dd_tau
    dmean_value_8_dd_tau = -x28*dA_xi_dd_tau
    dmean_value_9_dd_tau = -x29*dA_xi_dd_tau
    dK1_xi_s_dd_tau = dmean_value_7_dd_tau*x52 + dmean_value_11_dd_tau*x43 + dmean_value_12_dd_tau*x43 - dmean_value_8_dd_tau*x52 - dmean_value_10_dd_tau*x43 - dmean_value_9_dd_tau*x43
    dmean_value_2_dd_tau = -x31*dA_xi_dd_tau
    dmean_value_3_dd_tau = -x32*dA_xi_dd_tau
    dmean_value_4_dd_tau = -x33*dA_xi_dd_tau
    dmean_value_5_dd_tau = -x34*dA_xi_dd_tau
    dmean_value_6_dd_tau = -x35*dA_xi_dd_tau
    dmean_value_dd_tau = -x30*dA_xi_dd_tau
    dK2_xi_dd_tau = x12*dmean_value_2_dd_tau + x12*dmean_value_dd_tau + dmean_value_3_dd_tau*x42 + dmean_value_4_dd_tau*x42 + dmean_value_5_dd_tau*x42 + dmean_value_6_dd_tau*x42
    dnew_p_dd_tau = dK1_xi_s_dd_tau + dK2_xi_dd_tau*x53
    x44 = x3*x13
    dK1_xi_xi_hat_dp = dmean_value_10_dp*x44 + dmean_value_11_dp*x44 - dmean_value_12_dp*x44 - dmean_value_9_dp*x44
    dK1_xi_xi_hat_dd = dmean_value_10_dd*x44 + dmean_value_11_dd*x44 - dmean_value_12_dd*x44 - dmean_value_9_dd*x44
    dK1_xi_xi_hat_dm_tau = dmean_value_10_dm_tau*x44 + dmean_value_11_dm_tau*x44 - dmean_value_12_dm_tau*x44 - dmean_value_9_dm_tau*x44
    dK1_xi_xi_hat_dq_tau = dmean_value_10_dq_tau*x44 + dmean_value_11_dq_tau*x44 - dmean_value_12_dq_tau*x44 - dmean_value_9_dq_tau*x44
    dK1_xi_xi_hat_dd_tau = dmean_value_10_dd_tau*x44 + dmean_value_11_dd_tau*x44 - dmean_value_12_dd_tau*x44 - dmean_value_9_dd_tau*x44
    x61 = 2*da_xi_3_dp
    dmean_value_13_dp = dv_xi_dp*x78 + mean_value_31*x61
    x62 = 2*dcentre_3_dp
    dmean_value_14_dp = dv_xi_dp*x79 + mean_value_34*x62
    dmean_value_15_dp = dv_xi_dp*x80 + mean_value_37*x61
    dmean_value_16_dp = dv_xi_dp*x81 + mean_value_40*x61
    dmean_value_17_dp = dv_xi_dp*x82 + mean_value_43*x62
    dmean_value_18_dp = dv_xi_dp*x83 + mean_value_46*x62
    dK1sq_xi_dp = x12*dmean_value_13_dp + x12*dmean_value_14_dp + dmean_value_15_dp*x42 + dmean_value_16_dp*x42 + dmean_value_17_dp*x42 + dmean_value_18_dp*x42
    x36 = mean_value_33 + 2*mean_value_49
    dmean_value_13_dd = -dA_xi_dd*x36
    x37 = mean_value_36 + 2*mean_value_50
    dmean_value_14_dd = -dA_xi_dd*x37
    x38 = mean_value_39 + 2*mean_value_51
    dmean_value_15_dd = -dA_xi_dd*x38
    x39 = mean_value_42 + 2*mean_value_52
    dmean_value_16_dd = -dA_xi_dd*x39
    x40 = mean_value_45 + 2*mean_value_53
    dmean_value_17_dd = -dA_xi_dd*x40
    x41 = mean_value_48 + 2*mean_value_54
    dmean_value_18_dd = -dA_xi_dd*x41
    dK1sq_xi_dd = x12*dmean_value_13_dd + x12*dmean_value_14_dd + dmean_value_15_dd*x42 + dmean_value_16_dd*x42 + dmean_value_17_dd*x42 + dmean_value_18_dd*x42
    dmean_value_15_dm_tau = 2*mean_value_37*da_xi_2_dm_tau
    dmean_value_16_dm_tau = 2*mean_value_40*da_xi_3_dm_tau
    dmean_value_17_dm_tau = 2*mean_value_43*dcentre_2_dm_tau
    dmean_value_18_dm_tau = 2*mean_value_46*dcentre_3_dm_tau
    dK1sq_xi_dm_tau = dmean_value_15_dm_tau*x42 + dmean_value_16_dm_tau*x42 + dmean_value_17_dm_tau*x42 + dmean_value_18_dm_tau*x42
    dmean_value_13_dq_tau = x78*dq_hat_dq_tau - x36*dq_hat_dq_tau
    dmean_value_14_dq_tau = x79*dq_hat_dq_tau - x37*dq_hat_dq_tau
    dmean_value_15_dq_tau = x80*dq_hat_dq_tau - x38*dq_hat_dq_tau
    dmean_value_16_dq_tau = x81*dq_hat_dq_tau - x39*dq_hat_dq_tau
    dmean_value_17_dq_tau = x82*dq_hat_dq_tau - x40*dq_hat_dq_tau
    dmean_value_18_dq_tau = x83*dq_hat_dq_tau - x41*dq_hat_dq_tau
    dK1sq_xi_dq_tau = x12*dmean_value_13_dq_tau + x12*dmean_value_14_dq_tau + dmean_value_15_dq_tau*x42 + dmean_value_16_dq_tau*x42 + dmean_value_17_dq_tau*x42 + dmean_value_18_dq_tau*x42
    dmean_value_13_dd_tau = -x36*dA_xi_dd_tau
    dmean_value_14_dd_tau = -x37*dA_xi_dd_tau
    dmean_value_15_dd_tau = -x38*dA_xi_dd_tau
    dmean_value_16_dd_tau = -x39*dA_xi_dd_tau
    dmean_value_17_dd_tau = -x40*dA_xi_dd_tau
    dmean_value_18_dd_tau = -x41*dA_xi_dd_tau
    dK1sq_xi_dd_tau = x12*dmean_value_13_dd_tau + x12*dmean_value_14_dd_tau + dmean_value_15_dd_tau*x42 + dmean_value_16_dd_tau*x42 + dmean_value_17_dd_tau*x42 + dmean_value_18_dd_tau*x42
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
    x48 = x1*xp.sqrt(1 - omega_tau_hat)
    m_hat_tau = dm_hat_tau_dm*m
    x60 = c_tau*m_hat_tau
    a_tau = x48*x60
    a_tau_2 = -a_tau
    x10 = m_hat_tau**2
    x50 = omega_tau_hat*x1
    x66 = x10*x50
    x11 = q_hat_tau + x66
    x9 = c_tau**2
    v_tau = x9*x11
    (G2_2, G1_2, tanhsq_2, G3_2, G4_2) = xp.logcosh_means(a_tau_2, v_tau, (2, 1, -1, 3, 4))
    da_tau_dm = c_tau*dm_hat_tau_dm*x48
    da_tau_2_dm = -da_tau_dm
    x55 = m_hat_tau*x50
    x56 = x9*x55
    dv_tau_dm = 2*dm_hat_tau_dm*x56
    x57 = x0*dv_tau_dm
    dG1_2_dm = G2_2*da_tau_2_dm + G3_2*x57
    (G2, G1, tanhsq, G3, G4) = xp.logcosh_means(a_tau, v_tau, (2, 1, -1, 3, 4))
    dG1_dm = G2*da_tau_dm + G3*x57
    dtanh_tau_s_dm = dG1_2_dm*x45 + dG1_dm*x45
    dnew_p_tau_dm = c_tau*dtanh_tau_s_dm
    x16 = x8**2
    x70 = x7*x16
    dc_tau_dq = -dp_hat_dp*x70
    x72 = m_hat_tau*x48
    da_tau_dq = dc_tau_dq*x72
    da_tau_2_dq = -da_tau_dq
    x54 = 2*c_tau
    x74 = x11*x54
    dv_tau_dq = beta*x9 + dc_tau_dq*x74
    x58 = x0*dv_tau_dq
    dG1_2_dq = G2_2*da_tau_2_dq + G3_2*x58
    dG1_dq = G2*da_tau_dq + G3*x58
    dtanh_tau_s_dq = dG1_2_dq*x45 + dG1_dq*x45
    tanh_tau_s = G1*x45 + G1_2*x45
    dnew_p_tau_dq = c_tau*dtanh_tau_s_dq + dc_tau_dq*tanh_tau_s
    dA_tau_dd = -2*dd_hat_tau_dd
    dD_tau_dd = omega_tau*dA_tau_dd
    dc_tau_dd = -dD_tau_dd*x70
    da_tau_dd = dc_tau_dd*x72
    da_tau_2_dd = -da_tau_dd
    dv_tau_dd = dc_tau_dd*x74
    x59 = x0*dv_tau_dd
    dG1_2_dd = G2_2*da_tau_2_dd + G3_2*x59
    dG1_dd = G2*da_tau_dd + G3*x59
    dtanh_tau_s_dd = dG1_2_dd*x45 + dG1_dd*x45
    dnew_p_tau_dd = c_tau*dtanh_tau_s_dd + tanh_tau_s*dc_tau_dd
    dG2_2_dm = da_tau_2_dm*G3_2 + G4_2*x57
    dG2_dm = da_tau_dm*G3 + G4*x57
    dsech2_tau_dm = x0*dG2_2_dm + x0*dG2_dm
    x51 = x0*x48
    dtanh_tau_tau_hat_dm = dG1_dm*x51 - dG1_2_dm*x51
    gamma_tau = omega_tau*x8
    moment2_tau_hat = (x1**2)*(1 - beta_hat*(omega_tau_hat**2))
    sech2_tau = x0*G2 + x0*G2_2
    x64 = x9*sech2_tau
    dnew_m_tau_dm = c_tau*dtanh_tau_tau_hat_dm + dm_hat_tau_dm*(gamma_tau*moment2_tau_hat + x50*x64) + dsech2_tau_dm*x56
    x69 = omega_tau*x16
    dgamma_tau_dq = -dp_hat_dp*x69
    dG2_2_dq = G3_2*da_tau_2_dq + G4_2*x58
    dG2_dq = G3*da_tau_dq + G4*x58
    dsech2_tau_dq = x0*dG2_2_dq + x0*dG2_dq
    dtanh_tau_tau_hat_dq = dG1_dq*x51 - dG1_2_dq*x51
    tanh_tau_tau_hat = G1*x51 - G1_2*x51
    x75 = sech2_tau*x54
    x17 = tanh_tau_tau_hat + x55*x75
    x63 = m_hat_tau*moment2_tau_hat
    dnew_m_tau_dq = c_tau*dtanh_tau_tau_hat_dq + dc_tau_dq*x17 + dgamma_tau_dq*x63 + dsech2_tau_dq*x56
    dgamma_tau_dd = -dD_tau_dd*x69
    dG2_2_dd = G3_2*da_tau_2_dd + G4_2*x59
    dG2_dd = G3*da_tau_dd + G4*x59
    dsech2_tau_dd = x0*dG2_2_dd + x0*dG2_dd
    dtanh_tau_tau_hat_dd = dG1_dd*x51 - dG1_2_dd*x51
    dnew_m_tau_dd = c_tau*dtanh_tau_tau_hat_dd + x17*dc_tau_dd + dgamma_tau_dd*x63 + dsech2_tau_dd*x56
    x49 = 2*gamma_tau
    x67 = x49*v_tau
    dtanhsq_2_dm = -dG2_2_dm
    dtanhsq_dm = -dG2_dm
    dtanhsq_tau_dm = x0*dtanhsq_2_dm + x0*dtanhsq_dm
    x14 = gamma_tau**2
    x68 = x49*x60
    x76 = 4*(gamma_tau*sech2_tau)
    x84 = dtanh_tau_tau_hat_dm*x68 + (dm_hat_tau_dm*(c_tau*tanh_tau_tau_hat*x49 + 2*x14*x63 + x56*x76) + x9*dtanhsq_tau_dm)
    dnew_q_tau_dm = dsech2_tau_dm*x67 + x84
    tanhsq_tau = x0*tanhsq + x0*tanhsq_2
    x71 = m_hat_tau*tanh_tau_tau_hat
    x85 = tanhsq_tau*x54 + x49*x71
    x18 = c_tau*x11*x76 + x85
    x73 = x10*moment2_tau_hat
    x19 = q_hat_tau + x73
    x20 = x54*x71
    x21 = x19*x49 + x20 + 2*sech2_tau*v_tau
    dtanhsq_2_dq = -dG2_2_dq
    dtanhsq_dq = -dG2_dq
    dtanhsq_tau_dq = x0*dtanhsq_2_dq + x0*dtanhsq_dq
    x86 = dtanh_tau_tau_hat_dq*x68 + (beta*(x14 + x49*x64) + x9*dtanhsq_tau_dq)
    dnew_q_tau_dq = dc_tau_dq*x18 + dgamma_tau_dq*x21 + dsech2_tau_dq*x67 + x86
    dtanhsq_2_dd = -dG2_2_dd
    dtanhsq_dd = -dG2_dd
    dtanhsq_tau_dd = x0*dtanhsq_2_dd + x0*dtanhsq_dd
    x87 = x9*dtanhsq_tau_dd + dtanh_tau_tau_hat_dd*x68
    dnew_q_tau_dd = x18*dc_tau_dd + x21*dgamma_tau_dd + dsech2_tau_dd*x67 + x87
    x15 = 1 + q_hat_tau*x49 + x49*x66
    x65 = x9*x15
    dnew_d_tau_dm = dsech2_tau_dm*x65 + x84
    x22 = x15*x75 + x85
    x23 = 1 + x20 + q_hat_tau*gamma_tau + gamma_tau*x19 + gamma_tau*x73 + (q_hat_tau*2 + 2*x66)*x64
    dnew_d_tau_dq = dc_tau_dq*x22 + dgamma_tau_dq*x23 + dsech2_tau_dq*x65 + x86
    dnew_d_tau_dd = x22*dc_tau_dd + x23*dgamma_tau_dd + dsech2_tau_dd*x65 + x87
    return ((dnew_p_dp, 0, 0, dnew_p_dd, 0, dnew_p_dm_tau, dnew_p_dq_tau, dnew_p_dd_tau), (dK1_xi_xi_hat_dp, 0, 0, dK1_xi_xi_hat_dd, 0, dK1_xi_xi_hat_dm_tau, dK1_xi_xi_hat_dq_tau, dK1_xi_xi_hat_dd_tau), (dK1sq_xi_dp, 0, 0, dK1sq_xi_dd, 0, dK1sq_xi_dm_tau, dK1sq_xi_dq_tau, dK1sq_xi_dd_tau), (dnew_d_dp, 0, 0, dnew_d_dd, 0, dnew_d_dm_tau, dnew_d_dq_tau, dnew_d_dd_tau), (0, dnew_p_tau_dm, dnew_p_tau_dq, dnew_p_tau_dd, 0, 0, 0, 0), (0, dnew_m_tau_dm, dnew_m_tau_dq, dnew_m_tau_dd, 0, 0, 0, 0), (0, dnew_q_tau_dm, dnew_q_tau_dq, dnew_q_tau_dd, 0, 0, 0, 0), (0, dnew_d_tau_dm, dnew_d_tau_dq, dnew_d_tau_dd, 0, 0, 0, 0))


def _K2_K3_K4_K1_of_xi(xp, A, h, rho):
    """Derivatives [2, 3, 4, 1] in h of log E exp(-A xi²/2 + h xi)."""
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
    arg_6 = -arg_5
    sigmoid_value_2 = xp.sigmoid(arg_6)
    dsigmoid_value_dh = sigmoid_value_2*dK0_dh
    ddK0_dh_dh = sigmoid_value*ddlogcosh_value_dh_dh + dlogcosh_value_dh*dsigmoid_value_dh
    x3 = 2*dlogcosh_value_dh
    dsech2_value_dh = -sech2_value*x3
    ddtanh_value_dh_dh = c*dsech2_value_dh
    dddlogcosh_value_dh_dh_dh = c*ddtanh_value_dh_dh
    arg_7 = -arg_6
    sigmoid_value_3 = xp.sigmoid(arg_7)
    darg_6_dh = -dlogcosh_value_dh
    x2 = sigmoid_value_2*darg_6_dh
    dsigmoid_value_2_dh = sigmoid_value_3*x2
    x0 = dlogcosh_value_dh*sigmoid_value_2
    x1 = sigmoid_value*sigmoid_value_2
    ddsigmoid_value_dh_dh = ddlogcosh_value_dh_dh*x1 + dsigmoid_value_2_dh*dK0_dh + dsigmoid_value_dh*x0
    dddK0_dh_dh_dh = sigmoid_value*dddlogcosh_value_dh_dh_dh + dlogcosh_value_dh*ddsigmoid_value_dh_dh + ddlogcosh_value_dh_dh*dsigmoid_value_dh*2
    ddsech2_value_dh_dh = -dsech2_value_dh*x3 - dtanh_value_dh*2*dtanh_value_dh
    dddtanh_value_dh_dh_dh = c*ddsech2_value_dh_dh
    ddddlogcosh_value_dh_dh_dh_dh = c*dddtanh_value_dh_dh_dh
    ddarg_6_dh_dh = -ddlogcosh_value_dh_dh
    darg_7_dh = -darg_6_dh
    arg_8 = -arg_7
    sigmoid_value_4 = xp.sigmoid(arg_8)
    dsigmoid_value_3_dh = sigmoid_value_3*darg_7_dh*sigmoid_value_4
    ddsigmoid_value_2_dh_dh = darg_6_dh*sigmoid_value_3*dsigmoid_value_2_dh + dsigmoid_value_3_dh*x2 + sigmoid_value_2*sigmoid_value_3*ddarg_6_dh_dh
    dddsigmoid_value_dh_dh_dh = ddlogcosh_value_dh_dh*(sigmoid_value*dsigmoid_value_2_dh + sigmoid_value_2*dsigmoid_value_dh) + ddK0_dh_dh*dsigmoid_value_2_dh + dsigmoid_value_dh*(sigmoid_value_2*ddlogcosh_value_dh_dh + dlogcosh_value_dh*dsigmoid_value_2_dh) + dddlogcosh_value_dh_dh_dh*x1 + ddsigmoid_value_2_dh_dh*dK0_dh + ddsigmoid_value_dh_dh*x0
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
    x150 = beta*d
    A_tau_0 = -x150
    D_tau_0 = 1 + omega_tau*A_tau_0
    x6 = 1/D_tau_0
    x7 = xp.sqrt(1 - omega_tau)
    c_tau_0 = x6*x7
    gamma_tau_0 = omega_tau*x6
    x1 = xp.ratio(1, 2)
    x149 = beta*alpha
    d_hat = x1*(d_tau - gamma_tau_0 - c_tau_0**2)*x149
    A_xi = -2*d_hat
    p_hat = beta*omega_tau*p
    x3 = xp.sqrt(1 - omega_s)
    a_xi = p_hat*x3
    x0 = xp.sqrt(beta*beta_hat)
    m_hat = alpha*m_tau*x0
    x4 = xp.sqrt(rho_hat)
    x5 = m_hat/x4
    a_xi_3 = a_xi - x5
    centre_3 = -a_xi_3
    v_xi = omega_s*(p_hat**2)
    (mean_value_6, mean_value_10, mean_value_18, mean_value_19, mean_value_20, mean_value_46, mean_value_47, mean_value_48, mean_value_54, mean_value_55, mean_value_56, mean_value_57, mean_value_58, mean_value_113, mean_value_114, mean_value_115, mean_value_116, mean_value_117, mean_value_118, mean_value_137, mean_value_138, mean_value_139, mean_value_140, mean_value_141, mean_value_142, mean_value_143, mean_value_144, mean_value_145, mean_value_147, mean_value_148, mean_value_255, mean_value_256, mean_value_257, mean_value_258, mean_value_259, mean_value_260, mean_value_261, mean_value_262, mean_value_263, mean_value_264, mean_value_265, mean_value_266, mean_value_267, mean_value_298, mean_value_299, mean_value_300) = xp.means(_expansion_q_integrands_xi, centre_3, v_xi, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)))
    a_xi_2 = a_xi + x5
    (mean_value_3, mean_value_11, mean_value_15, mean_value_21, mean_value_22, mean_value_37, mean_value_38, mean_value_39, mean_value_51, mean_value_60, mean_value_61, mean_value_62, mean_value_63, mean_value_92, mean_value_93, mean_value_94, mean_value_95, mean_value_96, mean_value_97, mean_value_131, mean_value_132, mean_value_149, mean_value_150, mean_value_151, mean_value_152, mean_value_153, mean_value_154, mean_value_155, mean_value_157, mean_value_158, mean_value_213, mean_value_214, mean_value_215, mean_value_216, mean_value_217, mean_value_218, mean_value_219, mean_value_220, mean_value_221, mean_value_222, mean_value_223, mean_value_224, mean_value_225, mean_value_289, mean_value_290, mean_value_291) = xp.means(_expansion_q_integrands_xi, a_xi_2, v_xi, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)))
    (mean_value_4, mean_value_12, mean_value_16, mean_value_23, mean_value_24, mean_value_40, mean_value_41, mean_value_42, mean_value_52, mean_value_65, mean_value_66, mean_value_67, mean_value_68, mean_value_99, mean_value_100, mean_value_101, mean_value_102, mean_value_103, mean_value_104, mean_value_133, mean_value_134, mean_value_159, mean_value_160, mean_value_161, mean_value_162, mean_value_163, mean_value_164, mean_value_165, mean_value_167, mean_value_168, mean_value_227, mean_value_228, mean_value_229, mean_value_230, mean_value_231, mean_value_232, mean_value_233, mean_value_234, mean_value_235, mean_value_236, mean_value_237, mean_value_238, mean_value_239, mean_value_292, mean_value_293, mean_value_294) = xp.means(_expansion_q_integrands_xi_2, a_xi_3, v_xi, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)))
    (mean_value, mean_value_7, mean_value_13, mean_value_25, mean_value_26, mean_value_31, mean_value_32, mean_value_33, mean_value_49, mean_value_70, mean_value_71, mean_value_72, mean_value_73, mean_value_120, mean_value_121, mean_value_122, mean_value_123, mean_value_124, mean_value_125, mean_value_127, mean_value_128, mean_value_169, mean_value_170, mean_value_171, mean_value_172, mean_value_173, mean_value_174, mean_value_175, mean_value_177, mean_value_178, mean_value_269, mean_value_270, mean_value_271, mean_value_272, mean_value_273, mean_value_274, mean_value_275, mean_value_276, mean_value_277, mean_value_278, mean_value_279, mean_value_280, mean_value_281, mean_value_283, mean_value_284, mean_value_285) = xp.means(_expansion_q_integrands_xi, a_xi, v_xi, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)))
    centre = -a_xi
    (mean_value_2, mean_value_8, mean_value_14, mean_value_27, mean_value_28, mean_value_34, mean_value_35, mean_value_36, mean_value_50, mean_value_75, mean_value_76, mean_value_77, mean_value_78, mean_value_85, mean_value_86, mean_value_87, mean_value_88, mean_value_89, mean_value_90, mean_value_129, mean_value_130, mean_value_179, mean_value_180, mean_value_181, mean_value_182, mean_value_183, mean_value_184, mean_value_185, mean_value_187, mean_value_188, mean_value_199, mean_value_200, mean_value_201, mean_value_202, mean_value_203, mean_value_204, mean_value_205, mean_value_206, mean_value_207, mean_value_208, mean_value_209, mean_value_210, mean_value_211, mean_value_286, mean_value_287, mean_value_288) = xp.means(_expansion_q_integrands_xi, centre, v_xi, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)))
    centre_2 = -a_xi_2
    (mean_value_5, mean_value_9, mean_value_17, mean_value_29, mean_value_30, mean_value_43, mean_value_44, mean_value_45, mean_value_53, mean_value_80, mean_value_81, mean_value_82, mean_value_83, mean_value_106, mean_value_107, mean_value_108, mean_value_109, mean_value_110, mean_value_111, mean_value_135, mean_value_136, mean_value_189, mean_value_190, mean_value_191, mean_value_192, mean_value_193, mean_value_194, mean_value_195, mean_value_197, mean_value_198, mean_value_241, mean_value_242, mean_value_243, mean_value_244, mean_value_245, mean_value_246, mean_value_247, mean_value_248, mean_value_249, mean_value_250, mean_value_251, mean_value_252, mean_value_253, mean_value_295, mean_value_296, mean_value_297) = xp.means(_expansion_q_integrands_xi, centre_2, v_xi, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)))
    x15 = xp.ratio(1, 4)
    x97 = rho_hat*x15
    x105 = x3*x97
    x104 = x1*x3
    x117 = (1 - rho_hat)*x104
    K1_xi_s = mean_value_7*x117 + mean_value_11*x105 + mean_value_12*x105 - mean_value_8*x117 - mean_value_10*x105 - mean_value_9*x105
    x14 = x1 - x1*rho_hat
    K2_xi = mean_value*x14 + x14*mean_value_2 + mean_value_3*x97 + mean_value_4*x97 + mean_value_5*x97 + mean_value_6*x97
    x129 = p_hat*omega_s
    new_p = K1_xi_s + K2_xi*x129
    dq_hat_dt = q_tau*x149
    x109 = x1*dq_hat_dt
    dmean_value_10_dt = mean_value_20*x109 - dq_hat_dt*(mean_value_19 + x1*mean_value_20)
    dmean_value_11_dt = mean_value_22*x109 - dq_hat_dt*(mean_value_21 + x1*mean_value_22)
    dmean_value_12_dt = mean_value_24*x109 - dq_hat_dt*(mean_value_23 + x1*mean_value_24)
    dmean_value_7_dt = mean_value_26*x109 - dq_hat_dt*(mean_value_25 + x1*mean_value_26)
    dmean_value_8_dt = mean_value_28*x109 - dq_hat_dt*(mean_value_27 + x1*mean_value_28)
    dmean_value_9_dt = mean_value_30*x109 - dq_hat_dt*(mean_value_29 + x1*mean_value_30)
    dK1_xi_s_dt = dmean_value_7_dt*x117 + dmean_value_11_dt*x105 + dmean_value_12_dt*x105 - dmean_value_8_dt*x117 - dmean_value_10_dt*x105 - dmean_value_9_dt*x105
    x168 = mean_value_34 + mean_value_35
    dmean_value_2_dt = mean_value_36*x109 - dq_hat_dt*(x1*mean_value_36 + x168)
    x169 = mean_value_37 + mean_value_38
    dmean_value_3_dt = mean_value_39*x109 - dq_hat_dt*(x1*mean_value_39 + x169)
    x170 = mean_value_40 + mean_value_41
    dmean_value_4_dt = mean_value_42*x109 - dq_hat_dt*(x1*mean_value_42 + x170)
    x171 = mean_value_43 + mean_value_44
    dmean_value_5_dt = mean_value_45*x109 - dq_hat_dt*(x1*mean_value_45 + x171)
    x172 = mean_value_46 + mean_value_47
    dmean_value_6_dt = mean_value_48*x109 - dq_hat_dt*(x1*mean_value_48 + x172)
    x167 = mean_value_31 + mean_value_32
    dmean_value_dt = mean_value_33*x109 - dq_hat_dt*(x1*mean_value_33 + x167)
    dK2_xi_dt = x14*dmean_value_2_dt + x14*dmean_value_dt + dmean_value_3_dt*x97 + dmean_value_4_dt*x97 + dmean_value_5_dt*x97 + dmean_value_6_dt*x97
    dnew_p_dt = dK1_xi_s_dt + dK2_xi_dt*x129
    x16 = x1*mean_value_57
    x17 = xp.ratio(3, 2)
    dmean_value_19_dt = dq_hat_dt*(x16 + x17*mean_value_58) - dq_hat_dt*(x16 + mean_value_55 + 2*mean_value_56 + x1*mean_value_58)
    ddmean_value_10_dt_dt = -dq_hat_dt*dmean_value_19_dt
    x18 = x1*mean_value_62
    dmean_value_21_dt = dq_hat_dt*(x18 + x17*mean_value_63) - dq_hat_dt*(x18 + mean_value_60 + 2*mean_value_61 + x1*mean_value_63)
    ddmean_value_11_dt_dt = -dq_hat_dt*dmean_value_21_dt
    x19 = x1*mean_value_67
    dmean_value_23_dt = dq_hat_dt*(x19 + x17*mean_value_68) - dq_hat_dt*(x19 + mean_value_65 + 2*mean_value_66 + x1*mean_value_68)
    ddmean_value_12_dt_dt = -dq_hat_dt*dmean_value_23_dt
    x20 = x1*mean_value_72
    dmean_value_25_dt = dq_hat_dt*(x20 + x17*mean_value_73) - dq_hat_dt*(x20 + mean_value_70 + 2*mean_value_71 + x1*mean_value_73)
    ddmean_value_7_dt_dt = -dq_hat_dt*dmean_value_25_dt
    x21 = x1*mean_value_77
    dmean_value_27_dt = dq_hat_dt*(x21 + x17*mean_value_78) - dq_hat_dt*(x21 + mean_value_75 + 2*mean_value_76 + x1*mean_value_78)
    ddmean_value_8_dt_dt = -dq_hat_dt*dmean_value_27_dt
    x22 = x1*mean_value_82
    dmean_value_29_dt = dq_hat_dt*(x22 + x17*mean_value_83) - dq_hat_dt*(x22 + mean_value_80 + 2*mean_value_81 + x1*mean_value_83)
    ddmean_value_9_dt_dt = -dq_hat_dt*dmean_value_29_dt
    ddK1_xi_s_dt_dt = ddmean_value_7_dt_dt*x117 + ddmean_value_11_dt_dt*x105 + ddmean_value_12_dt_dt*x105 - ddmean_value_8_dt_dt*x117 - ddmean_value_10_dt_dt*x105 - ddmean_value_9_dt_dt*x105
    x173 = x1*mean_value_88 + x1*mean_value_90
    dmean_value_35_dt = dq_hat_dt*(mean_value_85 + x173) - dq_hat_dt*(mean_value_89 + 4*mean_value_87 + x173)
    dmean_value_34_dt = dq_hat_dt*(mean_value_85 + mean_value_88) - dq_hat_dt*(mean_value_85 + 2*mean_value_86 + 2*mean_value_87)
    x62 = dq_hat_dt*dmean_value_34_dt
    ddmean_value_2_dt_dt = -x62 - dq_hat_dt*dmean_value_35_dt
    x174 = x1*mean_value_95 + x1*mean_value_97
    dmean_value_38_dt = dq_hat_dt*(mean_value_92 + x174) - dq_hat_dt*(mean_value_96 + 4*mean_value_94 + x174)
    dmean_value_37_dt = dq_hat_dt*(mean_value_92 + mean_value_95) - dq_hat_dt*(mean_value_92 + 2*mean_value_93 + 2*mean_value_94)
    x63 = dq_hat_dt*dmean_value_37_dt
    ddmean_value_3_dt_dt = -x63 - dq_hat_dt*dmean_value_38_dt
    x175 = x1*mean_value_102 + x1*mean_value_104
    dmean_value_41_dt = dq_hat_dt*(mean_value_99 + x175) - dq_hat_dt*(mean_value_103 + 4*mean_value_101 + x175)
    dmean_value_40_dt = dq_hat_dt*(mean_value_102 + mean_value_99) - dq_hat_dt*(mean_value_99 + 2*mean_value_100 + 2*mean_value_101)
    x64 = dq_hat_dt*dmean_value_40_dt
    ddmean_value_4_dt_dt = -x64 - dq_hat_dt*dmean_value_41_dt
    x176 = x1*mean_value_109 + x1*mean_value_111
    dmean_value_44_dt = dq_hat_dt*(mean_value_106 + x176) - dq_hat_dt*(mean_value_110 + 4*mean_value_108 + x176)
    dmean_value_43_dt = dq_hat_dt*(mean_value_106 + mean_value_109) - dq_hat_dt*(mean_value_106 + 2*mean_value_107 + 2*mean_value_108)
    x65 = dq_hat_dt*dmean_value_43_dt
    ddmean_value_5_dt_dt = -x65 - dq_hat_dt*dmean_value_44_dt
    x177 = x1*mean_value_116 + x1*mean_value_118
    dmean_value_47_dt = dq_hat_dt*(mean_value_113 + x177) - dq_hat_dt*(mean_value_117 + 4*mean_value_115 + x177)
    dmean_value_46_dt = dq_hat_dt*(mean_value_113 + mean_value_116) - dq_hat_dt*(mean_value_113 + 2*mean_value_114 + 2*mean_value_115)
    x66 = dq_hat_dt*dmean_value_46_dt
    ddmean_value_6_dt_dt = -x66 - dq_hat_dt*dmean_value_47_dt
    x178 = x1*mean_value_123 + x1*mean_value_125
    dmean_value_32_dt = dq_hat_dt*(mean_value_120 + x178) - dq_hat_dt*(mean_value_124 + 4*mean_value_122 + x178)
    dmean_value_31_dt = dq_hat_dt*(mean_value_120 + mean_value_123) - dq_hat_dt*(mean_value_120 + 2*mean_value_121 + 2*mean_value_122)
    x67 = dq_hat_dt*dmean_value_31_dt
    ddmean_value_dt_dt = -x67 - dq_hat_dt*dmean_value_32_dt
    ddK2_xi_dt_dt = x14*ddmean_value_2_dt_dt + x14*ddmean_value_dt_dt + ddmean_value_3_dt_dt*x97 + ddmean_value_4_dt_dt*x97 + ddmean_value_5_dt_dt*x97 + ddmean_value_6_dt_dt*x97
    ddnew_p_dt_dt = ddK1_xi_s_dt_dt + ddK2_xi_dt_dt*x129
    order2 = x1*ddnew_p_dt_dt
    x179 = mean_value_140 + x1*mean_value_142
    dmean_value_55_dt = dq_hat_dt*(mean_value_144 + 2*mean_value_143 + x179) - dq_hat_dt*(mean_value_139 + 5*mean_value_141 + x179)
    x180 = mean_value_140 + mean_value_143
    x29 = xp.ratio(5, 2)
    dmean_value_56_dt = dq_hat_dt*(mean_value_144*x29 + x180) - dq_hat_dt*(mean_value_143 + 3*mean_value_145 + 2*mean_value_141 + x1*mean_value_144)
    x30 = x1*mean_value_148
    dmean_value_58_dt = dq_hat_dt*(x30 + x17*mean_value_147) - dq_hat_dt*(x30 + 4*mean_value_144 + x1*mean_value_147 + x180)
    x99 = 2*dq_hat_dt
    ddmean_value_19_dt_dt = dq_hat_dt*dmean_value_58_dt - dq_hat_dt*dmean_value_55_dt - dmean_value_56_dt*x99
    dddmean_value_10_dt_dt_dt = -dq_hat_dt*ddmean_value_19_dt_dt
    x181 = mean_value_150 + x1*mean_value_152
    dmean_value_60_dt = dq_hat_dt*(mean_value_154 + 2*mean_value_153 + x181) - dq_hat_dt*(mean_value_149 + 5*mean_value_151 + x181)
    x182 = mean_value_150 + mean_value_153
    dmean_value_61_dt = dq_hat_dt*(x29*mean_value_154 + x182) - dq_hat_dt*(mean_value_153 + 3*mean_value_155 + 2*mean_value_151 + x1*mean_value_154)
    x31 = x1*mean_value_158
    dmean_value_63_dt = dq_hat_dt*(x31 + x17*mean_value_157) - dq_hat_dt*(x31 + 4*mean_value_154 + x1*mean_value_157 + x182)
    ddmean_value_21_dt_dt = dq_hat_dt*dmean_value_63_dt - dq_hat_dt*dmean_value_60_dt - dmean_value_61_dt*x99
    dddmean_value_11_dt_dt_dt = -dq_hat_dt*ddmean_value_21_dt_dt
    x183 = mean_value_160 + x1*mean_value_162
    dmean_value_65_dt = dq_hat_dt*(mean_value_164 + 2*mean_value_163 + x183) - dq_hat_dt*(mean_value_159 + 5*mean_value_161 + x183)
    x184 = mean_value_160 + mean_value_163
    dmean_value_66_dt = dq_hat_dt*(x29*mean_value_164 + x184) - dq_hat_dt*(mean_value_163 + 3*mean_value_165 + 2*mean_value_161 + x1*mean_value_164)
    x32 = x1*mean_value_168
    dmean_value_68_dt = dq_hat_dt*(x32 + x17*mean_value_167) - dq_hat_dt*(x32 + 4*mean_value_164 + x1*mean_value_167 + x184)
    ddmean_value_23_dt_dt = dq_hat_dt*dmean_value_68_dt - dq_hat_dt*dmean_value_65_dt - dmean_value_66_dt*x99
    dddmean_value_12_dt_dt_dt = -dq_hat_dt*ddmean_value_23_dt_dt
    x185 = mean_value_170 + x1*mean_value_172
    dmean_value_70_dt = dq_hat_dt*(mean_value_174 + 2*mean_value_173 + x185) - dq_hat_dt*(mean_value_169 + 5*mean_value_171 + x185)
    x186 = mean_value_170 + mean_value_173
    dmean_value_71_dt = dq_hat_dt*(x29*mean_value_174 + x186) - dq_hat_dt*(mean_value_173 + 3*mean_value_175 + 2*mean_value_171 + x1*mean_value_174)
    x33 = x1*mean_value_178
    dmean_value_73_dt = dq_hat_dt*(x33 + x17*mean_value_177) - dq_hat_dt*(x33 + 4*mean_value_174 + x1*mean_value_177 + x186)
    ddmean_value_25_dt_dt = dq_hat_dt*dmean_value_73_dt - dq_hat_dt*dmean_value_70_dt - dmean_value_71_dt*x99
    dddmean_value_7_dt_dt_dt = -dq_hat_dt*ddmean_value_25_dt_dt
    x187 = mean_value_180 + x1*mean_value_182
    dmean_value_75_dt = dq_hat_dt*(mean_value_184 + 2*mean_value_183 + x187) - dq_hat_dt*(mean_value_179 + 5*mean_value_181 + x187)
    x188 = mean_value_180 + mean_value_183
    dmean_value_76_dt = dq_hat_dt*(x29*mean_value_184 + x188) - dq_hat_dt*(mean_value_183 + 3*mean_value_185 + 2*mean_value_181 + x1*mean_value_184)
    x34 = x1*mean_value_188
    dmean_value_78_dt = dq_hat_dt*(x34 + x17*mean_value_187) - dq_hat_dt*(x34 + 4*mean_value_184 + x1*mean_value_187 + x188)
    ddmean_value_27_dt_dt = dq_hat_dt*dmean_value_78_dt - dq_hat_dt*dmean_value_75_dt - dmean_value_76_dt*x99
    dddmean_value_8_dt_dt_dt = -dq_hat_dt*ddmean_value_27_dt_dt
    x189 = mean_value_190 + x1*mean_value_192
    dmean_value_80_dt = dq_hat_dt*(mean_value_194 + 2*mean_value_193 + x189) - dq_hat_dt*(mean_value_189 + 5*mean_value_191 + x189)
    x190 = mean_value_190 + mean_value_193
    dmean_value_81_dt = dq_hat_dt*(x29*mean_value_194 + x190) - dq_hat_dt*(mean_value_193 + 3*mean_value_195 + 2*mean_value_191 + x1*mean_value_194)
    x35 = x1*mean_value_198
    dmean_value_83_dt = dq_hat_dt*(x35 + x17*mean_value_197) - dq_hat_dt*(x35 + 4*mean_value_194 + x1*mean_value_197 + x190)
    ddmean_value_29_dt_dt = dq_hat_dt*dmean_value_83_dt - dq_hat_dt*dmean_value_80_dt - dmean_value_81_dt*x99
    dddmean_value_9_dt_dt_dt = -dq_hat_dt*ddmean_value_29_dt_dt
    dddK1_xi_s_dt_dt_dt = dddmean_value_7_dt_dt_dt*x117 + dddmean_value_11_dt_dt_dt*x105 + dddmean_value_12_dt_dt_dt*x105 - dddmean_value_8_dt_dt_dt*x117 - dddmean_value_10_dt_dt_dt*x105 - dddmean_value_9_dt_dt_dt*x105
    x191 = x1*mean_value_203 + x1*mean_value_204
    x36 = 3*mean_value_202
    dmean_value_85_dt = dq_hat_dt*(mean_value_205 + x191) - dq_hat_dt*(mean_value_199 + mean_value_200 + 5*mean_value_201 + x36 + x191)
    x193 = 5*mean_value_207 + (mean_value_208 + mean_value_209)
    x39 = x1*mean_value_199
    dmean_value_87_dt = dq_hat_dt*(mean_value_201 + x39 + x17*mean_value_200 + x17*mean_value_202) - dq_hat_dt*(x39 + x1*mean_value_200 + x1*mean_value_202 + x193)
    x192 = mean_value_200 + x1*mean_value_211
    dmean_value_89_dt = dq_hat_dt*(mean_value_201 + 2*mean_value_199 + x192) - dq_hat_dt*(mean_value_210 + 6*mean_value_209 + 3*mean_value_208 + x192)
    x120 = 4*dq_hat_dt
    ddmean_value_35_dt_dt = dq_hat_dt*dmean_value_85_dt - dq_hat_dt*dmean_value_89_dt - dmean_value_87_dt*x120
    x37 = x17*mean_value_201
    x38 = 3*mean_value_207
    dmean_value_86_dt = dq_hat_dt*(x36 + x37) - dq_hat_dt*(x37 + 3*mean_value_206 + x38)
    dmean_value_88_dt = dq_hat_dt*(mean_value_205 + mean_value_203) - dq_hat_dt*(mean_value_205 + 6*mean_value_202 + 2*mean_value_200)
    x68 = dmean_value_87_dt*x99
    ddmean_value_34_dt_dt = dq_hat_dt*dmean_value_88_dt - dmean_value_86_dt*x99 - x68
    x78 = dq_hat_dt*ddmean_value_34_dt_dt
    dddmean_value_2_dt_dt_dt = -x78 - dq_hat_dt*ddmean_value_35_dt_dt
    x194 = x1*mean_value_217 + x1*mean_value_218
    x40 = 3*mean_value_216
    dmean_value_92_dt = dq_hat_dt*(mean_value_219 + x194) - dq_hat_dt*(mean_value_213 + mean_value_214 + 5*mean_value_215 + x40 + x194)
    x196 = 5*mean_value_221 + (mean_value_222 + mean_value_223)
    x43 = x1*mean_value_213
    dmean_value_94_dt = dq_hat_dt*(mean_value_215 + x43 + x17*mean_value_214 + x17*mean_value_216) - dq_hat_dt*(x43 + x1*mean_value_214 + x1*mean_value_216 + x196)
    x195 = mean_value_214 + x1*mean_value_225
    dmean_value_96_dt = dq_hat_dt*(mean_value_215 + 2*mean_value_213 + x195) - dq_hat_dt*(mean_value_224 + 6*mean_value_223 + 3*mean_value_222 + x195)
    ddmean_value_38_dt_dt = dq_hat_dt*dmean_value_92_dt - dq_hat_dt*dmean_value_96_dt - dmean_value_94_dt*x120
    x41 = x17*mean_value_215
    x42 = 3*mean_value_221
    dmean_value_93_dt = dq_hat_dt*(x40 + x41) - dq_hat_dt*(x41 + 3*mean_value_220 + x42)
    dmean_value_95_dt = dq_hat_dt*(mean_value_219 + mean_value_217) - dq_hat_dt*(mean_value_219 + 6*mean_value_216 + 2*mean_value_214)
    x69 = dmean_value_94_dt*x99
    ddmean_value_37_dt_dt = dq_hat_dt*dmean_value_95_dt - dmean_value_93_dt*x99 - x69
    x79 = dq_hat_dt*ddmean_value_37_dt_dt
    dddmean_value_3_dt_dt_dt = -x79 - dq_hat_dt*ddmean_value_38_dt_dt
    x198 = 5*mean_value_228 + (mean_value_231 + mean_value_232)
    x47 = x1*mean_value_233
    dmean_value_101_dt = dq_hat_dt*(mean_value_229 + x47 + x17*mean_value_230 + x17*mean_value_234) - dq_hat_dt*(x47 + x1*mean_value_230 + x1*mean_value_234 + x198)
    x197 = mean_value_234 + x1*mean_value_239
    dmean_value_103_dt = dq_hat_dt*(mean_value_229 + 2*mean_value_233 + x197) - dq_hat_dt*(mean_value_238 + 6*mean_value_232 + 3*mean_value_231 + x197)
    x199 = x1*mean_value_236 + x1*mean_value_237
    x44 = 3*mean_value_230
    dmean_value_99_dt = dq_hat_dt*(mean_value_235 + x199) - dq_hat_dt*(x44 + mean_value_233 + mean_value_234 + 5*mean_value_229 + x199)
    ddmean_value_41_dt_dt = dq_hat_dt*dmean_value_99_dt - dq_hat_dt*dmean_value_103_dt - dmean_value_101_dt*x120
    x45 = x17*mean_value_229
    x46 = 3*mean_value_228
    dmean_value_100_dt = dq_hat_dt*(x44 + x45) - dq_hat_dt*(x45 + 3*mean_value_227 + x46)
    dmean_value_102_dt = dq_hat_dt*(mean_value_235 + mean_value_236) - dq_hat_dt*(mean_value_235 + 6*mean_value_230 + 2*mean_value_234)
    x70 = dmean_value_101_dt*x99
    ddmean_value_40_dt_dt = dq_hat_dt*dmean_value_102_dt - dmean_value_100_dt*x99 - x70
    x80 = dq_hat_dt*ddmean_value_40_dt_dt
    dddmean_value_4_dt_dt_dt = -x80 - dq_hat_dt*ddmean_value_41_dt_dt
    x200 = x1*mean_value_245 + x1*mean_value_246
    x48 = 3*mean_value_244
    dmean_value_106_dt = dq_hat_dt*(mean_value_247 + x200) - dq_hat_dt*(mean_value_241 + mean_value_242 + 5*mean_value_243 + x48 + x200)
    x202 = 5*mean_value_249 + (mean_value_250 + mean_value_251)
    x51 = x1*mean_value_241
    dmean_value_108_dt = dq_hat_dt*(mean_value_243 + x51 + x17*mean_value_242 + x17*mean_value_244) - dq_hat_dt*(x51 + x1*mean_value_242 + x1*mean_value_244 + x202)
    x201 = mean_value_242 + x1*mean_value_253
    dmean_value_110_dt = dq_hat_dt*(mean_value_243 + 2*mean_value_241 + x201) - dq_hat_dt*(mean_value_252 + 6*mean_value_251 + 3*mean_value_250 + x201)
    ddmean_value_44_dt_dt = dq_hat_dt*dmean_value_106_dt - dq_hat_dt*dmean_value_110_dt - dmean_value_108_dt*x120
    x49 = x17*mean_value_243
    x50 = 3*mean_value_249
    dmean_value_107_dt = dq_hat_dt*(x48 + x49) - dq_hat_dt*(x49 + 3*mean_value_248 + x50)
    dmean_value_109_dt = dq_hat_dt*(mean_value_247 + mean_value_245) - dq_hat_dt*(mean_value_247 + 6*mean_value_244 + 2*mean_value_242)
    x71 = dmean_value_108_dt*x99
    ddmean_value_43_dt_dt = dq_hat_dt*dmean_value_109_dt - dmean_value_107_dt*x99 - x71
    x81 = dq_hat_dt*ddmean_value_43_dt_dt
    dddmean_value_5_dt_dt_dt = -x81 - dq_hat_dt*ddmean_value_44_dt_dt
    x203 = x1*mean_value_259 + x1*mean_value_260
    x52 = 3*mean_value_258
    dmean_value_113_dt = dq_hat_dt*(mean_value_261 + x203) - dq_hat_dt*(mean_value_255 + mean_value_256 + 5*mean_value_257 + x52 + x203)
    x205 = 5*mean_value_263 + (mean_value_264 + mean_value_265)
    x55 = x1*mean_value_255
    dmean_value_115_dt = dq_hat_dt*(mean_value_257 + x55 + x17*mean_value_256 + x17*mean_value_258) - dq_hat_dt*(x55 + x1*mean_value_256 + x1*mean_value_258 + x205)
    x204 = mean_value_256 + x1*mean_value_267
    dmean_value_117_dt = dq_hat_dt*(mean_value_257 + 2*mean_value_255 + x204) - dq_hat_dt*(mean_value_266 + 6*mean_value_265 + 3*mean_value_264 + x204)
    ddmean_value_47_dt_dt = dq_hat_dt*dmean_value_113_dt - dq_hat_dt*dmean_value_117_dt - dmean_value_115_dt*x120
    x53 = x17*mean_value_257
    x54 = 3*mean_value_263
    dmean_value_114_dt = dq_hat_dt*(x52 + x53) - dq_hat_dt*(x53 + 3*mean_value_262 + x54)
    dmean_value_116_dt = dq_hat_dt*(mean_value_261 + mean_value_259) - dq_hat_dt*(mean_value_261 + 6*mean_value_258 + 2*mean_value_256)
    x72 = dmean_value_115_dt*x99
    ddmean_value_46_dt_dt = dq_hat_dt*dmean_value_116_dt - dmean_value_114_dt*x99 - x72
    x82 = dq_hat_dt*ddmean_value_46_dt_dt
    dddmean_value_6_dt_dt_dt = -x82 - dq_hat_dt*ddmean_value_47_dt_dt
    x206 = x1*mean_value_273 + x1*mean_value_274
    x56 = 3*mean_value_272
    dmean_value_120_dt = dq_hat_dt*(mean_value_275 + x206) - dq_hat_dt*(mean_value_269 + mean_value_270 + 5*mean_value_271 + x56 + x206)
    x208 = 5*mean_value_277 + (mean_value_278 + mean_value_279)
    x59 = x1*mean_value_269
    dmean_value_122_dt = dq_hat_dt*(mean_value_271 + x59 + x17*mean_value_270 + x17*mean_value_272) - dq_hat_dt*(x59 + x1*mean_value_270 + x1*mean_value_272 + x208)
    x207 = mean_value_270 + x1*mean_value_281
    dmean_value_124_dt = dq_hat_dt*(mean_value_271 + 2*mean_value_269 + x207) - dq_hat_dt*(mean_value_280 + 6*mean_value_279 + 3*mean_value_278 + x207)
    ddmean_value_32_dt_dt = dq_hat_dt*dmean_value_120_dt - dq_hat_dt*dmean_value_124_dt - dmean_value_122_dt*x120
    x57 = x17*mean_value_271
    x58 = 3*mean_value_277
    dmean_value_121_dt = dq_hat_dt*(x56 + x57) - dq_hat_dt*(x57 + 3*mean_value_276 + x58)
    dmean_value_123_dt = dq_hat_dt*(mean_value_275 + mean_value_273) - dq_hat_dt*(mean_value_275 + 6*mean_value_272 + 2*mean_value_270)
    x73 = dmean_value_122_dt*x99
    ddmean_value_31_dt_dt = dq_hat_dt*dmean_value_123_dt - dmean_value_121_dt*x99 - x73
    x83 = dq_hat_dt*ddmean_value_31_dt_dt
    dddmean_value_dt_dt_dt = -x83 - dq_hat_dt*ddmean_value_32_dt_dt
    dddK2_xi_dt_dt_dt = x14*dddmean_value_2_dt_dt_dt + x14*dddmean_value_dt_dt_dt + dddmean_value_3_dt_dt_dt*x97 + dddmean_value_4_dt_dt_dt*x97 + dddmean_value_5_dt_dt_dt*x97 + dddmean_value_6_dt_dt_dt*x97
    dddnew_p_dt_dt_dt = dddK1_xi_s_dt_dt_dt + dddK2_xi_dt_dt_dt*x129
    x95 = xp.ratio(1, 6)
    order3 = x95*dddnew_p_dt_dt_dt
    x106 = x4*x15
    K1_xi_xi_hat = mean_value_10*x106 + mean_value_11*x106 - mean_value_12*x106 - mean_value_9*x106
    dK1_xi_xi_hat_dt = dmean_value_10_dt*x106 + dmean_value_11_dt*x106 - dmean_value_12_dt*x106 - dmean_value_9_dt*x106
    ddK1_xi_xi_hat_dt_dt = ddmean_value_10_dt_dt*x106 + ddmean_value_11_dt_dt*x106 - ddmean_value_12_dt_dt*x106 - ddmean_value_9_dt_dt*x106
    order2_2 = x1*ddK1_xi_xi_hat_dt_dt
    dddK1_xi_xi_hat_dt_dt_dt = dddmean_value_10_dt_dt_dt*x106 + dddmean_value_11_dt_dt_dt*x106 - dddmean_value_12_dt_dt_dt*x106 - dddmean_value_9_dt_dt_dt*x106
    order3_2 = x95*dddK1_xi_xi_hat_dt_dt_dt
    K1sq_xi = x14*mean_value_13 + x14*mean_value_14 + mean_value_15*x97 + mean_value_16*x97 + mean_value_17*x97 + mean_value_18*x97
    dmean_value_13_dt = dq_hat_dt*x167 - dq_hat_dt*(mean_value_32 + 2*mean_value_49)
    dmean_value_14_dt = dq_hat_dt*x168 - dq_hat_dt*(mean_value_35 + 2*mean_value_50)
    dmean_value_15_dt = dq_hat_dt*x169 - dq_hat_dt*(mean_value_38 + 2*mean_value_51)
    dmean_value_16_dt = dq_hat_dt*x170 - dq_hat_dt*(mean_value_41 + 2*mean_value_52)
    dmean_value_17_dt = dq_hat_dt*x171 - dq_hat_dt*(mean_value_44 + 2*mean_value_53)
    dmean_value_18_dt = dq_hat_dt*x172 - dq_hat_dt*(mean_value_47 + 2*mean_value_54)
    dK1sq_xi_dt = x14*dmean_value_13_dt + x14*dmean_value_14_dt + dmean_value_15_dt*x97 + dmean_value_16_dt*x97 + dmean_value_17_dt*x97 + dmean_value_18_dt*x97
    x23 = x1*mean_value_124
    dmean_value_49_dt = dq_hat_dt*(mean_value_121 + x23 + mean_value_122*3) - dq_hat_dt*(mean_value_122 + x23 + mean_value_127 + 3*mean_value_128)
    ddmean_value_13_dt_dt = x67 - dmean_value_49_dt*x99
    x24 = x1*mean_value_89
    dmean_value_50_dt = dq_hat_dt*(mean_value_86 + x24 + mean_value_87*3) - dq_hat_dt*(mean_value_87 + x24 + mean_value_129 + 3*mean_value_130)
    ddmean_value_14_dt_dt = x62 - dmean_value_50_dt*x99
    x25 = x1*mean_value_96
    dmean_value_51_dt = dq_hat_dt*(mean_value_93 + x25 + mean_value_94*3) - dq_hat_dt*(mean_value_94 + x25 + mean_value_131 + 3*mean_value_132)
    ddmean_value_15_dt_dt = x63 - dmean_value_51_dt*x99
    x26 = x1*mean_value_103
    dmean_value_52_dt = dq_hat_dt*(mean_value_100 + x26 + mean_value_101*3) - dq_hat_dt*(mean_value_101 + x26 + mean_value_133 + 3*mean_value_134)
    ddmean_value_16_dt_dt = x64 - dmean_value_52_dt*x99
    x27 = x1*mean_value_110
    dmean_value_53_dt = dq_hat_dt*(mean_value_107 + x27 + mean_value_108*3) - dq_hat_dt*(mean_value_108 + x27 + mean_value_135 + 3*mean_value_136)
    ddmean_value_17_dt_dt = x65 - dmean_value_53_dt*x99
    x28 = x1*mean_value_117
    dmean_value_54_dt = dq_hat_dt*(mean_value_114 + x28 + mean_value_115*3) - dq_hat_dt*(mean_value_115 + x28 + mean_value_137 + 3*mean_value_138)
    ddmean_value_18_dt_dt = x66 - dmean_value_54_dt*x99
    ddK1sq_xi_dt_dt = x14*ddmean_value_13_dt_dt + x14*ddmean_value_14_dt_dt + ddmean_value_15_dt_dt*x97 + ddmean_value_16_dt_dt*x97 + ddmean_value_17_dt_dt*x97 + ddmean_value_18_dt_dt*x97
    order2_3 = x1*ddK1sq_xi_dt_dt
    x209 = x1*mean_value_280 + x17*mean_value_278
    dmean_value_127_dt = dq_hat_dt*(x58 + 3*mean_value_279 + x209) - dq_hat_dt*(mean_value_283 + 6*mean_value_284 + x209)
    dmean_value_128_dt = dq_hat_dt*(mean_value_276 + x208) - dq_hat_dt*(mean_value_277 + mean_value_279 + 4*mean_value_285 + 2*mean_value_284)
    x121 = dq_hat_dt*3
    ddmean_value_49_dt_dt = x73 + dq_hat_dt*dmean_value_121_dt - dq_hat_dt*dmean_value_127_dt - dmean_value_128_dt*x121
    dddmean_value_13_dt_dt_dt = x83 - ddmean_value_49_dt_dt*x99
    x210 = x1*mean_value_210 + x17*mean_value_208
    dmean_value_129_dt = dq_hat_dt*(x38 + 3*mean_value_209 + x210) - dq_hat_dt*(mean_value_286 + 6*mean_value_287 + x210)
    dmean_value_130_dt = dq_hat_dt*(mean_value_206 + x193) - dq_hat_dt*(mean_value_207 + mean_value_209 + 4*mean_value_288 + 2*mean_value_287)
    ddmean_value_50_dt_dt = x68 + dq_hat_dt*dmean_value_86_dt - dq_hat_dt*dmean_value_129_dt - dmean_value_130_dt*x121
    dddmean_value_14_dt_dt_dt = x78 - ddmean_value_50_dt_dt*x99
    x211 = x1*mean_value_224 + x17*mean_value_222
    dmean_value_131_dt = dq_hat_dt*(x42 + 3*mean_value_223 + x211) - dq_hat_dt*(mean_value_289 + 6*mean_value_290 + x211)
    dmean_value_132_dt = dq_hat_dt*(mean_value_220 + x196) - dq_hat_dt*(mean_value_221 + mean_value_223 + 4*mean_value_291 + 2*mean_value_290)
    ddmean_value_51_dt_dt = x69 + dq_hat_dt*dmean_value_93_dt - dq_hat_dt*dmean_value_131_dt - dmean_value_132_dt*x121
    dddmean_value_15_dt_dt_dt = x79 - ddmean_value_51_dt_dt*x99
    x212 = x1*mean_value_238 + x17*mean_value_231
    dmean_value_133_dt = dq_hat_dt*(x46 + 3*mean_value_232 + x212) - dq_hat_dt*(mean_value_292 + 6*mean_value_293 + x212)
    dmean_value_134_dt = dq_hat_dt*(mean_value_227 + x198) - dq_hat_dt*(mean_value_228 + mean_value_232 + 4*mean_value_294 + 2*mean_value_293)
    ddmean_value_52_dt_dt = x70 + dq_hat_dt*dmean_value_100_dt - dq_hat_dt*dmean_value_133_dt - dmean_value_134_dt*x121
    dddmean_value_16_dt_dt_dt = x80 - ddmean_value_52_dt_dt*x99
    x213 = x1*mean_value_252 + x17*mean_value_250
    dmean_value_135_dt = dq_hat_dt*(x50 + 3*mean_value_251 + x213) - dq_hat_dt*(mean_value_295 + 6*mean_value_296 + x213)
    dmean_value_136_dt = dq_hat_dt*(mean_value_248 + x202) - dq_hat_dt*(mean_value_249 + mean_value_251 + 4*mean_value_297 + 2*mean_value_296)
    ddmean_value_53_dt_dt = x71 + dq_hat_dt*dmean_value_107_dt - dq_hat_dt*dmean_value_135_dt - dmean_value_136_dt*x121
    dddmean_value_17_dt_dt_dt = x81 - ddmean_value_53_dt_dt*x99
    x214 = x1*mean_value_266 + x17*mean_value_264
    dmean_value_137_dt = dq_hat_dt*(x54 + 3*mean_value_265 + x214) - dq_hat_dt*(mean_value_298 + 6*mean_value_299 + x214)
    dmean_value_138_dt = dq_hat_dt*(mean_value_262 + x205) - dq_hat_dt*(mean_value_263 + mean_value_265 + 4*mean_value_300 + 2*mean_value_299)
    ddmean_value_54_dt_dt = x72 + dq_hat_dt*dmean_value_114_dt - dq_hat_dt*dmean_value_137_dt - dmean_value_138_dt*x121
    dddmean_value_18_dt_dt_dt = x82 - ddmean_value_54_dt_dt*x99
    dddK1sq_xi_dt_dt_dt = x14*dddmean_value_13_dt_dt_dt + x14*dddmean_value_14_dt_dt_dt + dddmean_value_15_dt_dt_dt*x97 + dddmean_value_16_dt_dt_dt*x97 + dddmean_value_17_dt_dt_dt*x97 + dddmean_value_18_dt_dt_dt*x97
    order3_3 = dddK1sq_xi_dt_dt_dt*x95
    new_d = K2_xi + K1sq_xi
    dnew_d_dt = dK2_xi_dt + dK1sq_xi_dt
    ddnew_d_dt_dt = ddK2_xi_dt_dt + ddK1sq_xi_dt_dt
    order2_4 = x1*ddnew_d_dt_dt
    dddnew_d_dt_dt_dt = dddK2_xi_dt_dt_dt + dddK1sq_xi_dt_dt_dt
    order3_4 = x95*dddnew_d_dt_dt_dt
    d_hat_tau = x1*x150
    A_tau = -2*d_hat_tau
    D_tau = 1 + omega_tau*A_tau
    x8 = 1/D_tau
    c_tau = x7*x8
    m_hat_tau = x0*m
    x2 = 1/(1 - beta_hat*omega_tau_hat)
    x110 = x2*xp.sqrt(1 - omega_tau_hat)
    x133 = m_hat_tau*x110
    a_tau = c_tau*x133
    x11 = c_tau**2
    x12 = m_hat_tau**2
    x96 = omega_tau_hat*x2
    x98 = x12*x96
    v_tau = x11*x98
    (G2, G1, tanhsq, G3, G4, G5_2, G6_2, G7_2, G8_2) = xp.logcosh_means(a_tau, v_tau, (2, 1, -1, 3, 4, 5, 6, 7, 8))
    a_tau_2 = -a_tau
    (G2_2, G1_2, tanhsq_2, G3_2, G4_2, G5, G6, G7, G8) = xp.logcosh_means(a_tau_2, v_tau, (2, 1, -1, 3, 4, 5, 6, 7, 8))
    tanh_tau_s = G1*x104 + G1_2*x104
    new_p_tau = c_tau*tanh_tau_s
    dq_hat_tau_dt = beta*q
    dD_tau_dt = omega_tau*dq_hat_tau_dt
    x160 = x7*dD_tau_dt
    x9 = x8**2
    dc_tau_dt = -x9*x160
    da_tau_dt = dc_tau_dt*x133
    da_tau_2_dt = -da_tau_dt
    x100 = 2*c_tau
    x124 = dc_tau_dt*x100
    dv_tau_dt = dq_hat_tau_dt*x11 + x98*x124
    x102 = x1*dv_tau_dt
    dG1_2_dt = G2_2*da_tau_2_dt + G3_2*x102
    dG1_dt = G2*da_tau_dt + G3*x102
    dtanh_tau_s_dt = dG1_2_dt*x104 + dG1_dt*x104
    dnew_p_tau_dt = c_tau*dtanh_tau_s_dt + dc_tau_dt*tanh_tau_s
    x10 = dD_tau_dt**2
    x161 = x10*(2*x9)
    ddc_tau_dt_dt = c_tau*x161
    dG2_2_dt = da_tau_2_dt*G3_2 + G4_2*x102
    dG3_2_dt = da_tau_2_dt*G4_2 + G5*x102
    dda_tau_dt_dt = ddc_tau_dt_dt*x133
    dda_tau_2_dt_dt = -dda_tau_dt_dt
    x112 = 2*dc_tau_dt
    x135 = ddc_tau_dt_dt*x100
    ddv_tau_dt_dt = dc_tau_dt*(dq_hat_tau_dt*x100 + x98*x112) + dq_hat_tau_dt*x124 + x98*x135
    x114 = x1*ddv_tau_dt_dt
    ddG1_2_dt_dt = G2_2*dda_tau_2_dt_dt + da_tau_2_dt*dG2_2_dt + G3_2*x114 + dG3_2_dt*x102
    dG2_dt = da_tau_dt*G3 + G4*x102
    dG3_dt = da_tau_dt*G4 + G5_2*x102
    ddG1_dt_dt = G2*dda_tau_dt_dt + da_tau_dt*dG2_dt + G3*x114 + dG3_dt*x102
    ddtanh_tau_s_dt_dt = ddG1_2_dt_dt*x104 + ddG1_dt_dt*x104
    ddnew_p_tau_dt_dt = c_tau*ddtanh_tau_s_dt_dt + ddc_tau_dt_dt*tanh_tau_s + dtanh_tau_s_dt*x112
    order2_5 = x1*ddnew_p_tau_dt_dt
    x162 = (x9**2)*(x10*6)
    dddc_tau_dt_dt_dt = -x160*x162
    dG4_2_dt = da_tau_2_dt*G5 + G6*x102
    ddG2_2_dt_dt = G3_2*dda_tau_2_dt_dt + da_tau_2_dt*dG3_2_dt + G4_2*x114 + dG4_2_dt*x102
    dG5_dt = da_tau_2_dt*G6 + G7*x102
    ddG3_2_dt_dt = G4_2*dda_tau_2_dt_dt + da_tau_2_dt*dG4_2_dt + G5*x114 + dG5_dt*x102
    ddda_tau_dt_dt_dt = dddc_tau_dt_dt_dt*x133
    ddda_tau_2_dt_dt_dt = -ddda_tau_dt_dt_dt
    x113 = dc_tau_dt*4
    x153 = 2*(dc_tau_dt**2)
    x13 = x153 + x135
    x101 = c_tau*4
    x131 = dq_hat_tau_dt*x101
    x152 = 2*ddc_tau_dt_dt
    dddv_tau_dt_dt_dt = dc_tau_dt*(dq_hat_tau_dt*x113 + x98*x152) + ddc_tau_dt_dt*(x131 + x98*x113) + dq_hat_tau_dt*x13 + dddc_tau_dt_dt_dt*x98*x100
    x128 = x1*dddv_tau_dt_dt_dt
    x157 = 2*dda_tau_2_dt_dt
    dddG1_2_dt_dt_dt = G2_2*ddda_tau_2_dt_dt_dt + ddv_tau_dt_dt*dG3_2_dt + da_tau_2_dt*ddG2_2_dt_dt + G3_2*x128 + ddG3_2_dt_dt*x102 + dG2_2_dt*x157
    dG4_dt = da_tau_dt*G5_2 + G6_2*x102
    ddG2_dt_dt = G3*dda_tau_dt_dt + da_tau_dt*dG3_dt + G4*x114 + dG4_dt*x102
    dG5_2_dt = da_tau_dt*G6_2 + G7_2*x102
    ddG3_dt_dt = G4*dda_tau_dt_dt + da_tau_dt*dG4_dt + G5_2*x114 + dG5_2_dt*x102
    x154 = 2*dda_tau_dt_dt
    dddG1_dt_dt_dt = G2*ddda_tau_dt_dt_dt + ddv_tau_dt_dt*dG3_dt + da_tau_dt*ddG2_dt_dt + G3*x128 + ddG3_dt_dt*x102 + dG2_dt*x154
    dddtanh_tau_s_dt_dt_dt = dddG1_2_dt_dt_dt*x104 + dddG1_dt_dt_dt*x104
    dddnew_p_tau_dt_dt_dt = c_tau*dddtanh_tau_s_dt_dt_dt + dddc_tau_dt_dt_dt*tanh_tau_s + dc_tau_dt*3*ddtanh_tau_s_dt_dt + ddc_tau_dt_dt*3*dtanh_tau_s_dt
    order3_5 = x95*dddnew_p_tau_dt_dt_dt
    moment2_tau_hat = (x2**2)*(1 - beta_hat*(omega_tau_hat**2))
    x115 = x1*x110
    tanh_tau_tau_hat = G1*x115 - G1_2*x115
    gamma_tau = omega_tau*x8
    x111 = m_hat_tau*gamma_tau
    sech2_tau = x1*G2 + x1*G2_2
    x107 = m_hat_tau*x96
    x125 = sech2_tau*x107
    new_m_tau = c_tau*tanh_tau_tau_hat + moment2_tau_hat*x111 + x11*x125
    dtanh_tau_tau_hat_dt = dG1_dt*x115 - dG1_2_dt*x115
    x151 = omega_tau*dD_tau_dt
    dgamma_tau_dt = -x9*x151
    x132 = m_hat_tau*dgamma_tau_dt
    dsech2_tau_dt = x1*dG2_2_dt + x1*dG2_dt
    x136 = dsech2_tau_dt*x107
    x74 = tanh_tau_tau_hat + x100*x125
    dnew_m_tau_dt = c_tau*dtanh_tau_tau_hat_dt + dc_tau_dt*x74 + moment2_tau_hat*x132 + x11*x136
    ddgamma_tau_dt_dt = gamma_tau*x161
    ddtanh_tau_tau_hat_dt_dt = ddG1_dt_dt*x115 - ddG1_2_dt_dt*x115
    ddsech2_tau_dt_dt = x1*ddG2_2_dt_dt + x1*ddG2_dt_dt
    x146 = ddsech2_tau_dt_dt*x107
    x163 = m_hat_tau*moment2_tau_hat
    ddnew_m_tau_dt_dt = c_tau*ddtanh_tau_tau_hat_dt_dt + dc_tau_dt*dtanh_tau_tau_hat_dt + dc_tau_dt*(dtanh_tau_tau_hat_dt + x100*x136 + x112*x125) + ddc_tau_dt_dt*x74 + ddgamma_tau_dt_dt*x163 + x11*x146 + x124*x136
    order2_6 = x1*ddnew_m_tau_dt_dt
    dddgamma_tau_dt_dt_dt = -x151*x162
    dG6_dt = da_tau_2_dt*G7 + G8*x102
    ddG4_2_dt_dt = G5*dda_tau_2_dt_dt + da_tau_2_dt*dG5_dt + G6*x114 + dG6_dt*x102
    dddG2_2_dt_dt_dt = G3_2*ddda_tau_2_dt_dt_dt + ddv_tau_dt_dt*dG4_2_dt + da_tau_2_dt*ddG3_2_dt_dt + G4_2*x128 + ddG4_2_dt_dt*x102 + dG3_2_dt*x157
    dG6_2_dt = da_tau_dt*G7_2 + G8_2*x102
    ddG4_dt_dt = G5_2*dda_tau_dt_dt + da_tau_dt*dG5_2_dt + G6_2*x114 + dG6_2_dt*x102
    dddG2_dt_dt_dt = G3*ddda_tau_dt_dt_dt + ddv_tau_dt_dt*dG4_dt + da_tau_dt*ddG3_dt_dt + G4*x128 + ddG4_dt_dt*x102 + dG3_dt*x154
    dddsech2_tau_dt_dt_dt = x1*dddG2_2_dt_dt_dt + x1*dddG2_dt_dt_dt
    dddtanh_tau_tau_hat_dt_dt_dt = dddG1_dt_dt_dt*x115 - dddG1_2_dt_dt_dt*x115
    x116 = dc_tau_dt*x101
    x126 = dsech2_tau_dt*x101
    dddnew_m_tau_dt_dt_dt = c_tau*dddtanh_tau_tau_hat_dt_dt_dt + dc_tau_dt*(ddtanh_tau_tau_hat_dt_dt + x100*x146 + x125*x152 + x113*x136) + ddc_tau_dt_dt*dtanh_tau_tau_hat_dt + ddc_tau_dt_dt*(2*dtanh_tau_tau_hat_dt + x107*x126 + x113*x125) + dddc_tau_dt_dt_dt*x74 + dsech2_tau_dt*(x107*x153 + x107*x135) + ddtanh_tau_tau_hat_dt_dt*x112 + dddgamma_tau_dt_dt_dt*x163 + x11*dddsech2_tau_dt_dt_dt*x107 + x116*x146
    order3_6 = x95*dddnew_m_tau_dt_dt_dt
    x119 = x12*moment2_tau_hat
    x103 = 2*x11
    x108 = gamma_tau*x98
    x138 = x103*x108
    tanhsq_tau = x1*tanhsq + x1*tanhsq_2
    x137 = x100*x111
    x215 = x11*tanhsq_tau + tanh_tau_tau_hat*x137
    x60 = gamma_tau**2
    new_q_tau = x60*x119 + sech2_tau*x138 + x215
    x127 = x98*x103
    x140 = m_hat_tau*x100
    x155 = 2*gamma_tau
    x217 = sech2_tau*x127 + (tanh_tau_tau_hat*x140 + x119*x155)
    dtanhsq_2_dt = -dG2_2_dt
    dtanhsq_dt = -dG2_dt
    dtanhsq_tau_dt = x1*dtanhsq_2_dt + x1*dtanhsq_dt
    x118 = gamma_tau*sech2_tau
    x218 = dtanh_tau_tau_hat_dt*x137 + (dq_hat_tau_dt*(x60 + x103*x118) + x11*dtanhsq_tau_dt)
    x147 = x101*x108
    x130 = 2*x111
    x216 = tanhsq_tau*x100 + tanh_tau_tau_hat*x130
    x75 = sech2_tau*x147 + x216
    dnew_q_tau_dt = dc_tau_dt*x75 + dgamma_tau_dt*x217 + dsech2_tau_dt*x138 + x218
    x143 = gamma_tau*x103
    x219 = dq_hat_tau_dt*x143 + dgamma_tau_dt*x127
    x144 = sech2_tau*x98
    x86 = 2*m_hat_tau*tanh_tau_tau_hat + x101*x144
    x223 = (dgamma_tau_dt*x86 + dtanhsq_tau_dt*x100) + (dtanh_tau_tau_hat_dt*x130 + x118*x131)
    ddtanhsq_2_dt_dt = -ddG2_2_dt_dt
    ddtanhsq_dt_dt = -ddG2_dt_dt
    ddtanhsq_tau_dt_dt = x1*ddtanhsq_2_dt_dt + x1*ddtanhsq_dt_dt
    x122 = 2*dgamma_tau_dt
    x123 = m_hat_tau*dtanh_tau_tau_hat_dt
    x87 = x155 + sech2_tau*x103
    x158 = dq_hat_tau_dt*x87
    x224 = (dtanhsq_tau_dt*x124 + ddtanh_tau_tau_hat_dt_dt*x137) + ((x11*ddtanhsq_tau_dt_dt + dgamma_tau_dt*(dc_tau_dt*x86 + x158 + x100*x123 + x119*x122 + dsech2_tau_dt*x127)) + (dq_hat_tau_dt*(dgamma_tau_dt*x87 + dsech2_tau_dt*x143 + x116*x118) + dtanh_tau_tau_hat_dt*(x100*x132 + x111*x112)))
    x142 = 4*x108
    x84 = 2*tanhsq_tau
    x85 = x84 + sech2_tau*x142
    ddnew_q_tau_dt_dt = dc_tau_dt*(dc_tau_dt*x85 + x108*x126 + x223) + ddc_tau_dt_dt*x75 + x217*ddgamma_tau_dt_dt + dsech2_tau_dt*(x108*x116 + x219) + ddsech2_tau_dt_dt*x138 + x224
    order2_7 = x1*ddnew_q_tau_dt_dt
    x139 = c_tau*8
    x166 = x108*x139
    x159 = dq_hat_tau_dt*x118
    x164 = 4*dgamma_tau_dt
    x220 = x144*x164 + (2*dtanhsq_tau_dt + 4*x159)
    x141 = x11*4
    x165 = dgamma_tau_dt*x98
    x221 = dq_hat_tau_dt*gamma_tau*x141 + x141*x165
    x93 = dq_hat_tau_dt*x103 + x98*x116
    x94 = dgamma_tau_dt*x103 + gamma_tau*x116
    x222 = ddgamma_tau_dt_dt*x127 + (dgamma_tau_dt*x93 + dq_hat_tau_dt*x94)
    x89 = 2*x123 + sech2_tau*x131 + x98*x126 + x113*x144
    x90 = sech2_tau*dgamma_tau_dt*x101 + gamma_tau*x126 + x113*x118
    x225 = (x122*x123 + (ddgamma_tau_dt_dt*x86 + dgamma_tau_dt*x89)) + ((dq_hat_tau_dt*x90 + ddtanhsq_tau_dt_dt*x100) + (dtanhsq_tau_dt*x112 + ddtanh_tau_tau_hat_dt_dt*x130))
    x226 = (x86*x122 + dtanhsq_tau_dt*x101) + (4*dtanh_tau_tau_hat_dt*x111 + x139*x159)
    dddtanhsq_2_dt_dt_dt = -dddG2_2_dt_dt_dt
    dddtanhsq_dt_dt_dt = -dddG2_dt_dt_dt
    dddtanhsq_tau_dt_dt_dt = x1*dddtanhsq_2_dt_dt_dt + x1*dddtanhsq_dt_dt_dt
    x92 = x122 + dsech2_tau_dt*x103 + sech2_tau*x116
    x227 = ((ddtanh_tau_tau_hat_dt_dt*(x101*x132 + x111*x113) + dgamma_tau_dt*(dc_tau_dt*x89 + ddc_tau_dt_dt*x86 + dq_hat_tau_dt*x92 + dsech2_tau_dt*x93 + dq_hat_tau_dt*x122 + ddtanh_tau_tau_hat_dt_dt*x140 + x112*x123 + 2*ddgamma_tau_dt_dt*x119 + ddsech2_tau_dt_dt*x127)) + (dq_hat_tau_dt*(dc_tau_dt*x90 + ddgamma_tau_dt_dt*x87 + dgamma_tau_dt*x92 + dsech2_tau_dt*x94 + ddsech2_tau_dt_dt*x143 + ddc_tau_dt_dt*x101*x118) + dtanh_tau_tau_hat_dt*(ddgamma_tau_dt_dt*x140 + ddc_tau_dt_dt*x130 + x113*x132))) + ((x13*dtanhsq_tau_dt + ddtanhsq_tau_dt_dt*x116) + (dddtanh_tau_tau_hat_dt_dt_dt*x137 + (x11*dddtanhsq_tau_dt_dt_dt + ddgamma_tau_dt_dt*(x86*x112 + 2*x158 + x101*x123 + x119*x164 + dsech2_tau_dt*x98*x141))))
    x148 = gamma_tau*x131 + x101*x165
    x91 = x108*x113 + x148
    dddnew_q_tau_dt_dt_dt = dc_tau_dt*(dc_tau_dt*(dsech2_tau_dt*x142 + x220) + ddc_tau_dt_dt*x85 + dsech2_tau_dt*x91 + ddsech2_tau_dt_dt*x147 + x225) + ddc_tau_dt_dt*(x85*x112 + dsech2_tau_dt*x166 + x226) + dddc_tau_dt_dt_dt*x75 + x217*dddgamma_tau_dt_dt_dt + ddsech2_tau_dt_dt*(dc_tau_dt*x166 + x221) + dsech2_tau_dt*(dc_tau_dt*x91 + ddc_tau_dt_dt*x147 + x222) + dddsech2_tau_dt_dt_dt*x138 + x227
    order3_7 = x95*dddnew_q_tau_dt_dt_dt
    x61 = 1 + 2*x108
    x134 = x11*x61
    new_d_tau = gamma_tau*(1 + gamma_tau*x119) + sech2_tau*x134 + x215
    x145 = x61*x100
    x76 = sech2_tau*x145 + x216
    x77 = 1 + x217
    dnew_d_tau_dt = dc_tau_dt*x76 + dgamma_tau_dt*x77 + dsech2_tau_dt*x134 + x218
    x156 = 2*x61
    x88 = x84 + sech2_tau*x156
    ddnew_d_tau_dt_dt = dc_tau_dt*(dc_tau_dt*x88 + dsech2_tau_dt*x145 + x223) + ddc_tau_dt_dt*x76 + x77*ddgamma_tau_dt_dt + dsech2_tau_dt*(x61*x124 + x219) + ddsech2_tau_dt_dt*x134 + x224
    order2_8 = x1*ddnew_d_tau_dt_dt
    dddnew_d_tau_dt_dt_dt = dc_tau_dt*(dc_tau_dt*(dsech2_tau_dt*x156 + x220) + ddc_tau_dt_dt*x88 + dsech2_tau_dt*(x61*x112 + x148) + ddsech2_tau_dt_dt*x145 + x225) + ddc_tau_dt_dt*(x88*x112 + x61*x126 + x226) + dddc_tau_dt_dt_dt*x76 + x77*dddgamma_tau_dt_dt_dt + ddsech2_tau_dt_dt*(x61*x116 + x221) + dsech2_tau_dt*(dc_tau_dt*(dc_tau_dt*(2 + x142) + x148) + x61*x135 + x222) + dddsech2_tau_dt_dt_dt*x134 + x227
    order3_8 = x95*dddnew_d_tau_dt_dt_dt
    return {'p': (new_p, dnew_p_dt, order2, order3), 'm': (K1_xi_xi_hat, dK1_xi_xi_hat_dt, order2_2, order3_2), 'q': (K1sq_xi, dK1sq_xi_dt, order2_3, order3_3), 'd': (new_d, dnew_d_dt, order2_4, order3_4), 'p_tau': (new_p_tau, dnew_p_tau_dt, order2_5, order3_5), 'm_tau': (new_m_tau, dnew_m_tau_dt, order2_6, order3_6), 'q_tau': (new_q_tau, dnew_q_tau_dt, order2_7, order3_7), 'd_tau': (new_d_tau, dnew_d_tau_dt, order2_8, order3_8)}


def _K2_K1_K3_K4_K5_K6_of_xi(xp, A, h, rho):
    """Derivatives [2, 1, 3, 4, 5, 6] in h of log E exp(-A xi²/2 + h xi)."""
    c = 1/xp.sqrt(rho)
    arg_3 = c*h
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
    arg_6 = -arg_5
    sigmoid_value_2 = xp.sigmoid(arg_6)
    dsigmoid_value_dh = sigmoid_value_2*dK0_dh
    x14 = dlogcosh_value_dh*dsigmoid_value_dh
    sech2_value = xp.sech2(arg_3)
    dtanh_value_dh = c*sech2_value
    ddlogcosh_value_dh_dh = c*dtanh_value_dh
    x15 = sigmoid_value*ddlogcosh_value_dh_dh
    ddK0_dh_dh = x15 + x14
    x1 = c*2
    x2 = tanh_value*x1
    dsech2_value_dh = -sech2_value*x2
    ddtanh_value_dh_dh = c*dsech2_value_dh
    dddlogcosh_value_dh_dh_dh = c*ddtanh_value_dh_dh
    arg_7 = -arg_6
    sigmoid_value_3 = xp.sigmoid(arg_7)
    darg_6_dh = -dlogcosh_value_dh
    x8 = sigmoid_value_2*darg_6_dh
    dsigmoid_value_2_dh = sigmoid_value_3*x8
    x3 = dlogcosh_value_dh*sigmoid_value_2
    x5 = sigmoid_value*sigmoid_value_2
    ddsigmoid_value_dh_dh = ddlogcosh_value_dh_dh*x5 + dsigmoid_value_2_dh*dK0_dh + dsigmoid_value_dh*x3
    x16 = ddlogcosh_value_dh_dh*dsigmoid_value_dh
    dddK0_dh_dh_dh = sigmoid_value*dddlogcosh_value_dh_dh_dh + dlogcosh_value_dh*ddsigmoid_value_dh_dh + 2*x16
    x10 = sech2_value*x1
    ddsech2_value_dh_dh = -dsech2_value_dh*x2 - dtanh_value_dh*x10
    dddtanh_value_dh_dh_dh = c*ddsech2_value_dh_dh
    ddddlogcosh_value_dh_dh_dh_dh = c*dddtanh_value_dh_dh_dh
    ddarg_6_dh_dh = -ddlogcosh_value_dh_dh
    arg_8 = -arg_7
    sigmoid_value_4 = xp.sigmoid(arg_8)
    darg_7_dh = -darg_6_dh
    x13 = sigmoid_value_3*darg_7_dh
    dsigmoid_value_3_dh = sigmoid_value_4*x13
    x11 = sigmoid_value_2*sigmoid_value_3
    x12 = darg_6_dh*sigmoid_value_3
    ddsigmoid_value_2_dh_dh = dsigmoid_value_2_dh*x12 + dsigmoid_value_3_dh*x8 + ddarg_6_dh_dh*x11
    dddsigmoid_value_dh_dh_dh = ddlogcosh_value_dh_dh*(sigmoid_value*dsigmoid_value_2_dh + sigmoid_value_2*dsigmoid_value_dh) + ddK0_dh_dh*dsigmoid_value_2_dh + dsigmoid_value_dh*(sigmoid_value_2*ddlogcosh_value_dh_dh + dlogcosh_value_dh*dsigmoid_value_2_dh) + dddlogcosh_value_dh_dh_dh*x5 + ddsigmoid_value_2_dh_dh*dK0_dh + ddsigmoid_value_dh_dh*x3
    x17 = ddlogcosh_value_dh_dh*3
    x18 = dsigmoid_value_dh*3
    ddddK0_dh_dh_dh_dh = sigmoid_value*ddddlogcosh_value_dh_dh_dh_dh + dlogcosh_value_dh*dddsigmoid_value_dh_dh_dh + dddlogcosh_value_dh_dh_dh*x18 + ddsigmoid_value_dh_dh*x17
    dddsech2_value_dh_dh_dh = -dsech2_value_dh*4*ddlogcosh_value_dh_dh - ddsech2_value_dh_dh*x2 - ddtanh_value_dh_dh*x10
    ddddtanh_value_dh_dh_dh_dh = c*dddsech2_value_dh_dh_dh
    dddddlogcosh_value_dh_dh_dh_dh_dh = c*ddddtanh_value_dh_dh_dh_dh
    dddarg_6_dh_dh_dh = -dddlogcosh_value_dh_dh_dh
    ddarg_7_dh_dh = -ddarg_6_dh_dh
    arg_9 = -arg_8
    sigmoid_value_5 = xp.sigmoid(arg_9)
    darg_8_dh = -darg_7_dh
    x25 = sigmoid_value_4*darg_8_dh
    dsigmoid_value_4_dh = sigmoid_value_5*x25
    x20 = sigmoid_value_3*sigmoid_value_4
    x24 = darg_7_dh*sigmoid_value_4
    ddsigmoid_value_3_dh_dh = dsigmoid_value_3_dh*x24 + dsigmoid_value_4_dh*x13 + ddarg_7_dh_dh*x20
    x21 = sigmoid_value_3*ddarg_6_dh_dh
    dddsigmoid_value_2_dh_dh_dh = ddarg_6_dh_dh*(sigmoid_value_3*dsigmoid_value_2_dh + sigmoid_value_2*dsigmoid_value_3_dh) + dsigmoid_value_2_dh*(darg_6_dh*dsigmoid_value_3_dh + x21) + dsigmoid_value_3_dh*(darg_6_dh*dsigmoid_value_2_dh + sigmoid_value_2*ddarg_6_dh_dh) + ddsigmoid_value_2_dh_dh*x12 + ddsigmoid_value_3_dh_dh*x8 + dddarg_6_dh_dh_dh*x11
    x0 = 2*dsigmoid_value_2_dh
    x7 = sigmoid_value_2*2
    ddddsigmoid_value_dh_dh_dh_dh = dddlogcosh_value_dh_dh_dh*(sigmoid_value*x0 + dsigmoid_value_dh*x7) + ddlogcosh_value_dh_dh*(sigmoid_value*ddsigmoid_value_2_dh_dh + sigmoid_value_2*ddsigmoid_value_dh_dh + dsigmoid_value_dh*x0) + ddsigmoid_value_2_dh_dh*(2*x15 + 2*x14) + ddsigmoid_value_dh_dh*(ddlogcosh_value_dh_dh*x7 + dlogcosh_value_dh*x0) + dsigmoid_value_2_dh*dddK0_dh_dh_dh + dsigmoid_value_dh*(sigmoid_value_2*dddlogcosh_value_dh_dh_dh + dlogcosh_value_dh*ddsigmoid_value_2_dh_dh + ddlogcosh_value_dh_dh*x0) + ddddlogcosh_value_dh_dh_dh_dh*x5 + dddsigmoid_value_2_dh_dh_dh*dK0_dh + dddsigmoid_value_dh_dh_dh*x3
    dddddK0_dh_dh_dh_dh_dh = sigmoid_value*dddddlogcosh_value_dh_dh_dh_dh_dh + dlogcosh_value_dh*ddddsigmoid_value_dh_dh_dh_dh + dsigmoid_value_dh*ddddlogcosh_value_dh_dh_dh_dh*4 + ddlogcosh_value_dh_dh*dddsigmoid_value_dh_dh_dh*4 + dddlogcosh_value_dh_dh_dh*ddsigmoid_value_dh_dh*6
    ddddsech2_value_dh_dh_dh_dh = -ddsech2_value_dh_dh*6*ddlogcosh_value_dh_dh - ddtanh_value_dh_dh*6*ddtanh_value_dh_dh - dddsech2_value_dh_dh_dh*x2 - dddtanh_value_dh_dh_dh*x10
    dddddtanh_value_dh_dh_dh_dh_dh = c*ddddsech2_value_dh_dh_dh_dh
    ddddddlogcosh_value_dh_dh_dh_dh_dh_dh = c*dddddtanh_value_dh_dh_dh_dh_dh
    ddddarg_6_dh_dh_dh_dh = -ddddlogcosh_value_dh_dh_dh_dh
    dddarg_7_dh_dh_dh = -dddarg_6_dh_dh_dh
    ddarg_8_dh_dh = -ddarg_7_dh_dh
    darg_9_dh = -darg_8_dh
    arg_10 = -arg_9
    sigmoid_value_6 = xp.sigmoid(arg_10)
    dsigmoid_value_5_dh = sigmoid_value_5*darg_9_dh*sigmoid_value_6
    ddsigmoid_value_4_dh_dh = darg_8_dh*sigmoid_value_5*dsigmoid_value_4_dh + dsigmoid_value_5_dh*x25 + sigmoid_value_4*sigmoid_value_5*ddarg_8_dh_dh
    dddsigmoid_value_3_dh_dh_dh = ddarg_7_dh_dh*(sigmoid_value_4*dsigmoid_value_3_dh + sigmoid_value_3*dsigmoid_value_4_dh) + dsigmoid_value_3_dh*(darg_7_dh*dsigmoid_value_4_dh + sigmoid_value_4*ddarg_7_dh_dh) + dsigmoid_value_4_dh*(darg_7_dh*dsigmoid_value_3_dh + sigmoid_value_3*ddarg_7_dh_dh) + ddsigmoid_value_3_dh_dh*x24 + ddsigmoid_value_4_dh_dh*x13 + dddarg_7_dh_dh_dh*x20
    x19 = 2*dsigmoid_value_3_dh
    ddddsigmoid_value_2_dh_dh_dh_dh = ddarg_6_dh_dh*(sigmoid_value_3*ddsigmoid_value_2_dh_dh + sigmoid_value_2*ddsigmoid_value_3_dh_dh + dsigmoid_value_3_dh*x0) + dddarg_6_dh_dh_dh*(sigmoid_value_3*x0 + dsigmoid_value_3_dh*x7) + ddsigmoid_value_2_dh_dh*(darg_6_dh*x19 + 2*x21) + ddsigmoid_value_3_dh_dh*(darg_6_dh*x0 + ddarg_6_dh_dh*x7) + dsigmoid_value_2_dh*(darg_6_dh*ddsigmoid_value_3_dh_dh + sigmoid_value_3*dddarg_6_dh_dh_dh + ddarg_6_dh_dh*x19) + dsigmoid_value_3_dh*(darg_6_dh*ddsigmoid_value_2_dh_dh + sigmoid_value_2*dddarg_6_dh_dh_dh + ddarg_6_dh_dh*x0) + dddsigmoid_value_2_dh_dh_dh*x12 + dddsigmoid_value_3_dh_dh_dh*x8 + ddddarg_6_dh_dh_dh_dh*x11
    x22 = dsigmoid_value_2_dh*3
    x23 = dsigmoid_value_2_dh*6
    x4 = dlogcosh_value_dh*3
    x6 = sigmoid_value*3
    x9 = sigmoid_value_2*3
    dddddsigmoid_value_dh_dh_dh_dh_dh = ddddlogcosh_value_dh_dh_dh_dh*(dsigmoid_value_2_dh*x6 + dsigmoid_value_dh*x9) + dddlogcosh_value_dh_dh_dh*(ddsigmoid_value_2_dh_dh*x6 + ddsigmoid_value_dh_dh*x9 + dsigmoid_value_dh*x23) + dddsigmoid_value_2_dh_dh_dh*(ddlogcosh_value_dh_dh*x6 + dsigmoid_value_dh*x4) + dddsigmoid_value_dh_dh_dh*(ddlogcosh_value_dh_dh*x9 + dsigmoid_value_2_dh*x4) + ddlogcosh_value_dh_dh*(sigmoid_value*dddsigmoid_value_2_dh_dh_dh + sigmoid_value_2*dddsigmoid_value_dh_dh_dh + ddsigmoid_value_2_dh_dh*x18 + ddsigmoid_value_dh_dh*x22) + ddsigmoid_value_2_dh_dh*(dddlogcosh_value_dh_dh_dh*x6 + ddsigmoid_value_dh_dh*x4 + 6*x16) + ddsigmoid_value_dh_dh*(dddlogcosh_value_dh_dh_dh*x9 + ddsigmoid_value_2_dh_dh*x4 + ddlogcosh_value_dh_dh*x23) + dsigmoid_value_2_dh*ddddK0_dh_dh_dh_dh + dsigmoid_value_dh*(sigmoid_value_2*ddddlogcosh_value_dh_dh_dh_dh + dlogcosh_value_dh*dddsigmoid_value_2_dh_dh_dh + dddlogcosh_value_dh_dh_dh*x22 + ddsigmoid_value_2_dh_dh*x17) + dddddlogcosh_value_dh_dh_dh_dh_dh*x5 + ddddsigmoid_value_2_dh_dh_dh_dh*dK0_dh + ddddsigmoid_value_dh_dh_dh_dh*x3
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


def _expansion_q_integrands_xi_2(xp, field, A_xi, rho):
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
    term_31 = term_6**2
    term_32 = term_6*term_7
    term_33 = term_6*term_8
    term_34 = term*term_17
    term_35 = term_3*term_17
    term_36 = term_8*term_9
    term_37 = K5_xi*term_4
    term_38 = term_8*term_7
    term_39 = term_5*K5_xi
    term_40 = term_8**2
    term_41 = term*K6_xi
    term_42 = K5_xi*x0
    term_43 = term_3*K6_xi
    term_44 = term_8*(term_3**2)
    term_45 = term_4*term_10
    term_46 = term_6*term_9
    return (term, term_2, term_3, term_4, term_5, term_6, term_7, term_8, term_9, term_10, term_11, term_12, term_13, term_14, term_15, term_16, term_17, term_18, term_19, term_20, term_21, term_22, term_23, term_24, term_25, term_26, term_27, term_28, term_29, term_30, term_31, term_32, term_33, term_34, term_35, term_36, term_37, term_38, term_39, term_40, term_41, term_42, term_43, term_44, term_45, term_46)


def _expansion_m(xp, p, m, q, d, p_tau, m_tau, q_tau, d_tau, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The terms of order 0 to 3 in m, m_tau."""
    x39 = beta*d
    A_tau_0 = -x39
    D_tau_0 = 1 + omega_tau*A_tau_0
    x5 = 1/D_tau_0
    x6 = xp.sqrt(1 - omega_tau)
    c_tau_0 = x5*x6
    gamma_tau_0 = omega_tau*x5
    x0 = xp.ratio(1, 2)
    x38 = beta*alpha
    d_hat = x0*(d_tau - gamma_tau_0 - c_tau_0**2)*x38
    q_hat = q_tau*x38
    A_xi = q_hat - 2*d_hat
    p_hat = beta*omega_tau*p
    x3 = xp.sqrt(1 - omega_s)
    a_xi = p_hat*x3
    v_xi = q_hat + omega_s*(p_hat**2)
    (mean_value, mean_value_7, mean_value_13, mean_value_19, mean_value_23, mean_value_27, mean_value_31, mean_value_32, mean_value_39, mean_value_43, mean_value_44) = xp.means(_expansion_m_integrands_xi, a_xi, v_xi, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)))
    centre = -a_xi
    (mean_value_2, mean_value_8, mean_value_14, mean_value_21, mean_value_25, mean_value_29, mean_value_35, mean_value_36, mean_value_41, mean_value_47, mean_value_48) = xp.means(_expansion_m_integrands_xi, centre, v_xi, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)))
    x23 = x0*x3
    x40 = rho_hat*x23
    x41 = (1 - rho_hat)*x23
    K1_xi_s = mean_value_7*x40 + mean_value_7*x41 - mean_value_8*x40 - mean_value_8*x41
    x24 = x0*rho_hat
    x9 = x0 - x24
    K2_xi = mean_value*x9 + mean_value_2*x9 + mean_value*x24 + mean_value_2*x24
    x29 = p_hat*omega_s
    new_p = K1_xi_s + K2_xi*x29
    x2 = xp.sqrt(beta*beta_hat)
    dm_hat_dt = alpha*m_tau*x2
    x4 = xp.sqrt(rho_hat)
    da_xi_2_dt = dm_hat_dt/x4
    da_xi_3_dt = -da_xi_2_dt
    dcentre_3_dt = -da_xi_3_dt
    dmean_value_10_dt = mean_value_2*dcentre_3_dt
    dmean_value_11_dt = da_xi_2_dt*mean_value
    dmean_value_12_dt = da_xi_3_dt*mean_value
    dcentre_2_dt = -da_xi_2_dt
    dmean_value_9_dt = dcentre_2_dt*mean_value_2
    x18 = xp.ratio(1, 4)
    x20 = rho_hat*x18
    x21 = x3*x20
    dK1_xi_s_dt = dmean_value_11_dt*x21 + dmean_value_12_dt*x21 - dmean_value_10_dt*x21 - dmean_value_9_dt*x21
    dmean_value_3_dt = da_xi_2_dt*mean_value_19
    dmean_value_4_dt = da_xi_3_dt*mean_value_19
    dmean_value_5_dt = dcentre_2_dt*mean_value_21
    dmean_value_6_dt = dcentre_3_dt*mean_value_21
    dK2_xi_dt = dmean_value_3_dt*x20 + dmean_value_4_dt*x20 + dmean_value_5_dt*x20 + dmean_value_6_dt*x20
    dnew_p_dt = dK1_xi_s_dt + dK2_xi_dt*x29
    ddmean_value_10_dt_dt = dcentre_3_dt*dmean_value_6_dt
    ddmean_value_11_dt_dt = da_xi_2_dt*dmean_value_3_dt
    ddmean_value_12_dt_dt = da_xi_3_dt*dmean_value_4_dt
    ddmean_value_9_dt_dt = dcentre_2_dt*dmean_value_5_dt
    ddK1_xi_s_dt_dt = ddmean_value_11_dt_dt*x21 + ddmean_value_12_dt_dt*x21 - ddmean_value_10_dt_dt*x21 - ddmean_value_9_dt_dt*x21
    dmean_value_19_dt = da_xi_2_dt*mean_value_27
    ddmean_value_3_dt_dt = da_xi_2_dt*dmean_value_19_dt
    dmean_value_20_dt = da_xi_3_dt*mean_value_27
    ddmean_value_4_dt_dt = da_xi_3_dt*dmean_value_20_dt
    dmean_value_21_dt = dcentre_2_dt*mean_value_29
    ddmean_value_5_dt_dt = dcentre_2_dt*dmean_value_21_dt
    dmean_value_22_dt = dcentre_3_dt*mean_value_29
    ddmean_value_6_dt_dt = dcentre_3_dt*dmean_value_22_dt
    ddK2_xi_dt_dt = ddmean_value_3_dt_dt*x20 + ddmean_value_4_dt_dt*x20 + ddmean_value_5_dt_dt*x20 + ddmean_value_6_dt_dt*x20
    ddnew_p_dt_dt = ddK1_xi_s_dt_dt + ddK2_xi_dt_dt*x29
    order2 = x0*ddnew_p_dt_dt
    dddmean_value_10_dt_dt_dt = dcentre_3_dt*ddmean_value_6_dt_dt
    dddmean_value_11_dt_dt_dt = da_xi_2_dt*ddmean_value_3_dt_dt
    dddmean_value_12_dt_dt_dt = da_xi_3_dt*ddmean_value_4_dt_dt
    dddmean_value_9_dt_dt_dt = dcentre_2_dt*ddmean_value_5_dt_dt
    dddK1_xi_s_dt_dt_dt = dddmean_value_11_dt_dt_dt*x21 + dddmean_value_12_dt_dt_dt*x21 - dddmean_value_10_dt_dt_dt*x21 - dddmean_value_9_dt_dt_dt*x21
    dmean_value_27_dt = da_xi_2_dt*mean_value_39
    ddmean_value_19_dt_dt = da_xi_2_dt*dmean_value_27_dt
    dddmean_value_3_dt_dt_dt = da_xi_2_dt*ddmean_value_19_dt_dt
    dmean_value_28_dt = da_xi_3_dt*mean_value_39
    ddmean_value_20_dt_dt = da_xi_3_dt*dmean_value_28_dt
    dddmean_value_4_dt_dt_dt = da_xi_3_dt*ddmean_value_20_dt_dt
    dmean_value_29_dt = dcentre_2_dt*mean_value_41
    ddmean_value_21_dt_dt = dcentre_2_dt*dmean_value_29_dt
    dddmean_value_5_dt_dt_dt = dcentre_2_dt*ddmean_value_21_dt_dt
    dmean_value_30_dt = dcentre_3_dt*mean_value_41
    ddmean_value_22_dt_dt = dcentre_3_dt*dmean_value_30_dt
    dddmean_value_6_dt_dt_dt = dcentre_3_dt*ddmean_value_22_dt_dt
    dddK2_xi_dt_dt_dt = dddmean_value_3_dt_dt_dt*x20 + dddmean_value_4_dt_dt_dt*x20 + dddmean_value_5_dt_dt_dt*x20 + dddmean_value_6_dt_dt_dt*x20
    dddnew_p_dt_dt_dt = dddK1_xi_s_dt_dt_dt + dddK2_xi_dt_dt_dt*x29
    x19 = xp.ratio(1, 6)
    order3 = x19*dddnew_p_dt_dt_dt
    x22 = x4*x18
    dK1_xi_xi_hat_dt = dmean_value_10_dt*x22 + dmean_value_11_dt*x22 - dmean_value_12_dt*x22 - dmean_value_9_dt*x22
    ddK1_xi_xi_hat_dt_dt = ddmean_value_10_dt_dt*x22 + ddmean_value_11_dt_dt*x22 - ddmean_value_12_dt_dt*x22 - ddmean_value_9_dt_dt*x22
    order2_2 = x0*ddK1_xi_xi_hat_dt_dt
    dddK1_xi_xi_hat_dt_dt_dt = dddmean_value_10_dt_dt_dt*x22 + dddmean_value_11_dt_dt_dt*x22 - dddmean_value_12_dt_dt_dt*x22 - dddmean_value_9_dt_dt_dt*x22
    order3_2 = x19*dddK1_xi_xi_hat_dt_dt_dt
    K1sq_xi = x9*mean_value_13 + x9*mean_value_14 + mean_value_13*x24 + mean_value_14*x24
    x31 = 2*da_xi_2_dt
    dmean_value_15_dt = mean_value_23*x31
    x30 = 2*da_xi_3_dt
    dmean_value_16_dt = mean_value_23*x30
    x32 = 2*dcentre_2_dt
    dmean_value_17_dt = mean_value_25*x32
    x33 = 2*dcentre_3_dt
    dmean_value_18_dt = mean_value_25*x33
    dK1sq_xi_dt = dmean_value_15_dt*x20 + dmean_value_16_dt*x20 + dmean_value_17_dt*x20 + dmean_value_18_dt*x20
    x10 = mean_value_31 + mean_value_32
    dmean_value_23_dt = da_xi_2_dt*x10
    ddmean_value_15_dt_dt = dmean_value_23_dt*x31
    dmean_value_24_dt = da_xi_3_dt*x10
    ddmean_value_16_dt_dt = dmean_value_24_dt*x30
    x11 = mean_value_35 + mean_value_36
    dmean_value_25_dt = dcentre_2_dt*x11
    ddmean_value_17_dt_dt = dmean_value_25_dt*x32
    dmean_value_26_dt = dcentre_3_dt*x11
    ddmean_value_18_dt_dt = dmean_value_26_dt*x33
    ddK1sq_xi_dt_dt = ddmean_value_15_dt_dt*x20 + ddmean_value_16_dt_dt*x20 + ddmean_value_17_dt_dt*x20 + ddmean_value_18_dt_dt*x20
    order2_3 = x0*ddK1sq_xi_dt_dt
    dmean_value_31_dt = mean_value_43*x31
    x12 = mean_value_43 + mean_value_44
    dmean_value_32_dt = da_xi_2_dt*x12
    ddmean_value_23_dt_dt = da_xi_2_dt*dmean_value_31_dt + da_xi_2_dt*dmean_value_32_dt
    dddmean_value_15_dt_dt_dt = ddmean_value_23_dt_dt*x31
    dmean_value_33_dt = mean_value_43*x30
    dmean_value_34_dt = da_xi_3_dt*x12
    ddmean_value_24_dt_dt = da_xi_3_dt*dmean_value_33_dt + da_xi_3_dt*dmean_value_34_dt
    dddmean_value_16_dt_dt_dt = ddmean_value_24_dt_dt*x30
    dmean_value_35_dt = mean_value_47*x32
    x13 = mean_value_47 + mean_value_48
    dmean_value_36_dt = dcentre_2_dt*x13
    ddmean_value_25_dt_dt = dcentre_2_dt*dmean_value_35_dt + dcentre_2_dt*dmean_value_36_dt
    dddmean_value_17_dt_dt_dt = ddmean_value_25_dt_dt*x32
    dmean_value_37_dt = mean_value_47*x33
    dmean_value_38_dt = dcentre_3_dt*x13
    ddmean_value_26_dt_dt = dcentre_3_dt*dmean_value_37_dt + dcentre_3_dt*dmean_value_38_dt
    dddmean_value_18_dt_dt_dt = ddmean_value_26_dt_dt*x33
    dddK1sq_xi_dt_dt_dt = dddmean_value_15_dt_dt_dt*x20 + dddmean_value_16_dt_dt_dt*x20 + dddmean_value_17_dt_dt_dt*x20 + dddmean_value_18_dt_dt_dt*x20
    order3_3 = dddK1sq_xi_dt_dt_dt*x19
    new_d = K2_xi + K1sq_xi
    dnew_d_dt = dK2_xi_dt + dK1sq_xi_dt
    ddnew_d_dt_dt = ddK2_xi_dt_dt + ddK1sq_xi_dt_dt
    order2_4 = x0*ddnew_d_dt_dt
    dddnew_d_dt_dt_dt = dddK2_xi_dt_dt_dt + dddK1sq_xi_dt_dt_dt
    order3_4 = x19*dddnew_d_dt_dt_dt
    d_hat_tau = x0*x39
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
    x25 = x1*xp.sqrt(1 - omega_tau_hat)
    da_tau_dt = c_tau*dm_hat_tau_dt*x25
    da_tau_2_dt = -da_tau_dt
    dG1_2_dt = G2*da_tau_2_dt
    dG1_dt = G2*da_tau_dt
    dtanh_tau_s_dt = dG1_2_dt*x23 + dG1_dt*x23
    dnew_p_tau_dt = c_tau*dtanh_tau_s_dt
    dG3_2_dt = G4*da_tau_2_dt
    x28 = omega_tau_hat*x1
    ddv_tau_dt_dt = 2*x8*(dm_hat_tau_dt**2)*x28
    x14 = x0*G4*ddv_tau_dt_dt
    ddG2_2_dt_dt = x14 + da_tau_2_dt*dG3_2_dt
    dddG1_2_dt_dt_dt = ddv_tau_dt_dt*dG3_2_dt + da_tau_2_dt*ddG2_2_dt_dt
    dG3_dt = da_tau_dt*G4
    ddG2_dt_dt = da_tau_dt*dG3_dt + x14
    dddG1_dt_dt_dt = dG3_dt*ddv_tau_dt_dt + da_tau_dt*ddG2_dt_dt
    dddtanh_tau_s_dt_dt_dt = dddG1_2_dt_dt_dt*x23 + dddG1_dt_dt_dt*x23
    dddnew_p_tau_dt_dt_dt = c_tau*dddtanh_tau_s_dt_dt_dt
    order3_5 = x19*dddnew_p_tau_dt_dt_dt
    gamma_tau = omega_tau*x7
    moment2_tau_hat = (x1**2)*(1 - beta_hat*(omega_tau_hat**2))
    x27 = x0*x25
    dtanh_tau_tau_hat_dt = dG1_dt*x27 - dG1_2_dt*x27
    x36 = c_tau*dtanh_tau_tau_hat_dt
    x34 = x8*G2
    x43 = x28*x34
    dnew_m_tau_dt = x36 + dm_hat_tau_dt*(gamma_tau*moment2_tau_hat + x43)
    dddtanh_tau_tau_hat_dt_dt_dt = dddG1_dt_dt_dt*x27 - dddG1_2_dt_dt_dt*x27
    ddsech2_tau_dt_dt = x0*ddG2_2_dt_dt + x0*ddG2_dt_dt
    x37 = x8*ddsech2_tau_dt_dt
    dddnew_m_tau_dt_dt_dt = c_tau*dddtanh_tau_tau_hat_dt_dt_dt + dm_hat_tau_dt*3*x28*x37
    order3_6 = x19*dddnew_m_tau_dt_dt_dt
    x15 = gamma_tau**2
    x16 = x8*tanhsq
    x26 = 2*gamma_tau
    x35 = q_hat_tau*x26
    new_q_tau = q_hat_tau*x15 + x16 + x34*x35
    ddtanhsq_2_dt_dt = -ddG2_2_dt_dt
    ddtanhsq_dt_dt = -ddG2_dt_dt
    ddtanhsq_tau_dt_dt = x0*ddtanhsq_2_dt_dt + x0*ddtanhsq_dt_dt
    x42 = x26*x36
    x44 = dm_hat_tau_dt*x42 + (x8*ddtanhsq_tau_dt_dt + dm_hat_tau_dt*(dm_hat_tau_dt*(2*x15*moment2_tau_hat + gamma_tau*4*x43) + x42))
    ddnew_q_tau_dt_dt = x35*x37 + x44
    order2_5 = x0*ddnew_q_tau_dt_dt
    x17 = 1 + x35
    new_d_tau = x16 + gamma_tau*(1 + q_hat_tau*gamma_tau) + x17*x34
    ddnew_d_tau_dt_dt = x17*x37 + x44
    order2_6 = x0*ddnew_d_tau_dt_dt
    return {'p': (new_p, dnew_p_dt, order2, order3), 'm': (0, dK1_xi_xi_hat_dt, order2_2, order3_2), 'q': (K1sq_xi, dK1sq_xi_dt, order2_3, order3_3), 'd': (new_d, dnew_d_dt, order2_4, order3_4), 'p_tau': (0, dnew_p_tau_dt, 0, order3_5), 'm_tau': (0, dnew_m_tau_dt, 0, order3_6), 'q_tau': (new_q_tau, 0, order2_5, 0), 'd_tau': (new_d_tau, 0, order2_6, 0)}


def _K2_K1_K3_K4_K5_of_xi(xp, A, h, rho):
    """Derivatives [2, 1, 3, 4, 5] in h of log E exp(-A xi²/2 + h xi)."""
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
    arg_6 = -arg_5
    sigmoid_value_2 = xp.sigmoid(arg_6)
    dsigmoid_value_dh = sigmoid_value_2*dK0_dh
    ddK0_dh_dh = sigmoid_value*ddlogcosh_value_dh_dh + dlogcosh_value_dh*dsigmoid_value_dh
    x0 = c*2
    x2 = tanh_value*x0
    dsech2_value_dh = -sech2_value*x2
    ddtanh_value_dh_dh = c*dsech2_value_dh
    dddlogcosh_value_dh_dh_dh = c*ddtanh_value_dh_dh
    arg_7 = -arg_6
    sigmoid_value_3 = xp.sigmoid(arg_7)
    darg_6_dh = -dlogcosh_value_dh
    x5 = sigmoid_value_2*darg_6_dh
    dsigmoid_value_2_dh = sigmoid_value_3*x5
    x3 = dlogcosh_value_dh*sigmoid_value_2
    x4 = sigmoid_value*sigmoid_value_2
    ddsigmoid_value_dh_dh = ddlogcosh_value_dh_dh*x4 + dsigmoid_value_2_dh*dK0_dh + dsigmoid_value_dh*x3
    x1 = ddlogcosh_value_dh_dh*2
    dddK0_dh_dh_dh = sigmoid_value*dddlogcosh_value_dh_dh_dh + dlogcosh_value_dh*ddsigmoid_value_dh_dh + dsigmoid_value_dh*x1
    x9 = sech2_value*x0
    ddsech2_value_dh_dh = -dsech2_value_dh*x2 - dtanh_value_dh*x9
    dddtanh_value_dh_dh_dh = c*ddsech2_value_dh_dh
    ddddlogcosh_value_dh_dh_dh_dh = c*dddtanh_value_dh_dh_dh
    ddarg_6_dh_dh = -ddlogcosh_value_dh_dh
    arg_8 = -arg_7
    sigmoid_value_4 = xp.sigmoid(arg_8)
    darg_7_dh = -darg_6_dh
    x12 = sigmoid_value_3*darg_7_dh
    dsigmoid_value_3_dh = sigmoid_value_4*x12
    x10 = sigmoid_value_2*sigmoid_value_3
    x11 = darg_6_dh*sigmoid_value_3
    ddsigmoid_value_2_dh_dh = dsigmoid_value_2_dh*x11 + dsigmoid_value_3_dh*x5 + ddarg_6_dh_dh*x10
    x7 = dlogcosh_value_dh*dsigmoid_value_2_dh
    x8 = sigmoid_value*dsigmoid_value_2_dh
    dddsigmoid_value_dh_dh_dh = ddlogcosh_value_dh_dh*(x8 + sigmoid_value_2*dsigmoid_value_dh) + ddK0_dh_dh*dsigmoid_value_2_dh + dsigmoid_value_dh*(sigmoid_value_2*ddlogcosh_value_dh_dh + x7) + dddlogcosh_value_dh_dh_dh*x4 + ddsigmoid_value_2_dh_dh*dK0_dh + ddsigmoid_value_dh_dh*x3
    ddddK0_dh_dh_dh_dh = sigmoid_value*ddddlogcosh_value_dh_dh_dh_dh + dlogcosh_value_dh*dddsigmoid_value_dh_dh_dh + dsigmoid_value_dh*dddlogcosh_value_dh_dh_dh*3 + ddlogcosh_value_dh_dh*ddsigmoid_value_dh_dh*3
    dddsech2_value_dh_dh_dh = -dsech2_value_dh*4*ddlogcosh_value_dh_dh - ddsech2_value_dh_dh*x2 - ddtanh_value_dh_dh*x9
    ddddtanh_value_dh_dh_dh_dh = c*dddsech2_value_dh_dh_dh
    dddddlogcosh_value_dh_dh_dh_dh_dh = c*ddddtanh_value_dh_dh_dh_dh
    dddarg_6_dh_dh_dh = -dddlogcosh_value_dh_dh_dh
    ddarg_7_dh_dh = -ddarg_6_dh_dh
    darg_8_dh = -darg_7_dh
    arg_9 = -arg_8
    sigmoid_value_5 = xp.sigmoid(arg_9)
    dsigmoid_value_4_dh = sigmoid_value_4*darg_8_dh*sigmoid_value_5
    ddsigmoid_value_3_dh_dh = darg_7_dh*sigmoid_value_4*dsigmoid_value_3_dh + dsigmoid_value_4_dh*x12 + sigmoid_value_3*sigmoid_value_4*ddarg_7_dh_dh
    dddsigmoid_value_2_dh_dh_dh = ddarg_6_dh_dh*(sigmoid_value_3*dsigmoid_value_2_dh + sigmoid_value_2*dsigmoid_value_3_dh) + dsigmoid_value_2_dh*(darg_6_dh*dsigmoid_value_3_dh + sigmoid_value_3*ddarg_6_dh_dh) + dsigmoid_value_3_dh*(darg_6_dh*dsigmoid_value_2_dh + sigmoid_value_2*ddarg_6_dh_dh) + ddsigmoid_value_2_dh_dh*x11 + ddsigmoid_value_3_dh_dh*x5 + dddarg_6_dh_dh_dh*x10
    x6 = dsigmoid_value_dh*2
    ddddsigmoid_value_dh_dh_dh_dh = dddlogcosh_value_dh_dh_dh*(2*x8 + sigmoid_value_2*x6) + ddlogcosh_value_dh_dh*(sigmoid_value*ddsigmoid_value_2_dh_dh + sigmoid_value_2*ddsigmoid_value_dh_dh + dsigmoid_value_2_dh*x6) + ddsigmoid_value_2_dh_dh*(sigmoid_value*x1 + dlogcosh_value_dh*x6) + ddsigmoid_value_dh_dh*(sigmoid_value_2*x1 + 2*x7) + dsigmoid_value_2_dh*dddK0_dh_dh_dh + dsigmoid_value_dh*(sigmoid_value_2*dddlogcosh_value_dh_dh_dh + dlogcosh_value_dh*ddsigmoid_value_2_dh_dh + dsigmoid_value_2_dh*x1) + ddddlogcosh_value_dh_dh_dh_dh*x4 + dddsigmoid_value_2_dh_dh_dh*dK0_dh + dddsigmoid_value_dh_dh_dh*x3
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
    """The residuals of the branch SG at zero T, rho = 1, omega_tau = 0, its outputs, its margins of stability, and
    what must vanish on it.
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
    return ((), {'p': 0, 'm': 0, 'q': 1, 'd': 1, 'p_tau': 0, 'm_tau': 0, 'q_tau': 1, 'd_tau': 1, 'cosine': 0, 'phi': xp.nan, 'phi_bare': xp.nan, 'energy': energy}, {'m': margin_m, 'replicon': margin_replicon}, ())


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
    """The residuals of the branch sR at zero T, rho = 1, omega_tau = 0, its outputs, its margins of stability, and
    what must vanish on it.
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
    return ((residual_m,), {'p': 0, 'm': m, 'q': 1, 'd': 1, 'p_tau': 0, 'm_tau': m_tau, 'q_tau': 1, 'd_tau': 1, 'cosine': m, 'phi': xp.nan, 'phi_bare': xp.nan, 'energy': energy}, {'replicon': margin_replicon}, ())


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
    dguard0_dC = -omega_tau
    return ((residual_C,), ((dresidual_C_dC,),), (guard0, variance), ((dguard0_dC,), (dvariance_dC,)))


def _SG_at_zero_T_rho_1_outputs(xp, C, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The residuals of the branch SG at zero T, rho = 1, its outputs, its margins of stability, and what must vanish
    on it.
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
    return ((residual_C,), {'p': 0, 'm': 0, 'q': 1, 'd': 1, 'p_tau': 0, 'm_tau': 0, 'q_tau': q_tau_2, 'd_tau': xp.nan, 'cosine': 0, 'phi': xp.nan, 'phi_bare': xp.nan, 'energy': energy}, {'p': margin_p, 'm': margin_m, 'replicon': margin_replicon}, ())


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
    dguard0_dC = -omega_tau
    return ((residual_C, residual_m), ((dresidual_C_dC, dresidual_C_dm), (dresidual_m_dC, dresidual_m_dm)), (guard0, variance), ((dguard0_dC, 0), (dvariance_dC, dvariance_dm)))


def _sR_at_zero_T_rho_1_outputs(xp, C, m, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The residuals of the branch sR at zero T, rho = 1, its outputs, its margins of stability, and what must vanish
    on it.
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
    return ((residual_C, residual_m), {'p': 0, 'm': m, 'q': 1, 'd': 1, 'p_tau': 0, 'm_tau': m_tau_2, 'q_tau': q_tau_2, 'd_tau': xp.nan, 'cosine': m, 'phi': xp.nan, 'phi_bare': xp.nan, 'energy': energy}, {'p': margin_p, 'replicon': margin_replicon}, ())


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
    dguard0_dC = -omega_tau
    return ((residual_C, residual_p), ((dresidual_C_dC, dkinkmean_value_dp), (dresidual_p_dC, dresidual_p_dp)), (guard0, guard1), ((dguard0_dC, 0), (dvariance_dC, 0)))


def _eR_at_zero_T_rho_1_outputs(xp, C, p, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The residuals of the branch eR at zero T, rho = 1, its outputs, its margins of stability, and what must vanish
    on it.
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
    return ((residual_C, residual_p), {'p': p, 'm': 0, 'q': 1, 'd': 1, 'p_tau': 0, 'm_tau': 0, 'q_tau': q_tau_2, 'd_tau': xp.nan, 'cosine': 0, 'phi': xp.nan, 'phi_bare': xp.nan, 'energy': energy}, {'m': margin_m, 'replicon': margin_replicon}, ())


def _P_at_rho_1_residuals(xp, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The residuals of the branch P at rho = 1, their Jacobian, what must stay positive, and the gradients of that."""
    D_tau_0 = 1 - beta*omega_tau
    return ((), (), (D_tau_0,), ((),))


def _P_at_rho_1_outputs(xp, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The residuals of the branch P at rho = 1, its outputs, its margins of stability, and what must vanish on it."""
    D_tau_0 = 1 - beta*omega_tau
    x0 = 1/D_tau_0
    gamma_tau_0 = omega_tau*x0
    x1 = 1 - omega_tau
    c_tau_0 = x0*xp.sqrt(x1)
    x2 = c_tau_0**2
    d_tau = gamma_tau_0 + x2
    log_value = xp.log(D_tau_0)
    x3 = beta*x0
    x4 = (xp.ratio(1, 2))*alpha
    arg = (log_value - x1*x3)*x4
    ifpositive_value = xp.if_positive(D_tau_0, arg)
    x6 = omega_tau*x3
    phi = ifpositive_value + x3*x4 - log_value*x4 - x4*x6
    phi_bare = -(log_value + x6 - x3)*x4
    moment2_tau_hat = ((1/(1 - beta_hat*omega_tau_hat))**2)*(1 - beta_hat*(omega_tau_hat**2))
    x7 = (beta*beta_hat)*(alpha*moment2_tau_hat)
    margin_m = 1 - gamma_tau_0*x7 - x2*x7
    x5 = alpha*(beta**2)
    margin_q = 1 - (x2**2)*x5 - (gamma_tau_0**2)*x5 - gamma_tau_0*x2*2*x5
    return ((), {'p': 0, 'm': 0, 'q': 0, 'd': 1, 'p_tau': 0, 'm_tau': 0, 'q_tau': 0, 'd_tau': d_tau, 'cosine': 0, 'phi': phi, 'phi_bare': phi_bare, 'energy': xp.nan}, {'p': D_tau_0, 'm': margin_m, 'q': margin_q, 'replicon': margin_q}, ())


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
    dtanhsq_tau_dq = -dsech2_tau_dq
    dq_tau_dq = beta*(x3 + 2*sech2_tau*x6) + dc_tau_dq*(c_tau*tanhsq_tau*2 + q_hat_tau*c_tau*gamma_tau*sech2_tau*4) + dgamma_tau_dq*(gamma_tau*x5 + x2*x8) + x2*dtanhsq_tau_dq + dsech2_tau_dq*x5*x6
    dq_hat_dq = dq_tau_dq*x7
    dtanhsq_xi_dq = -x4*G4_2*dq_hat_dq
    dresidual_q_dq = dtanhsq_xi_dq - 1
    guard0 = 1 + q_hat_tau*omega_tau - dD_tau_dq
    return ((residual_q,), ((dresidual_q_dq,),), (guard0, q_hat_tau, q_hat), ((dD_tau_dq,), (beta,), (dq_hat_dq,)))


def _SG_at_rho_1_outputs(xp, q, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The residuals of the branch SG at rho = 1, its outputs, its margins of stability, and what must vanish on it."""
    q_hat_tau = beta*q
    A_tau = q_hat_tau - beta
    x14 = omega_tau*A_tau
    D_tau = 1 + x14
    x0_2 = 1/D_tau
    x1_2 = 1 - omega_tau
    c_tau = x0_2*xp.sqrt(x1_2)
    x2_2 = c_tau**2
    v_tau = q_hat_tau*x2_2
    (tanhsq_tau, sech2_tau, logcosh_tau, G4) = xp.logcosh_means(0, v_tau, (-1, 2, 0, 4))
    x10 = x2_2*sech2_tau
    gamma_tau = omega_tau*x0_2
    x9_2 = q_hat_tau*gamma_tau
    x16 = 2*x9_2
    x5_2 = gamma_tau**2
    x6_2 = x2_2*tanhsq_tau
    q_tau = q_hat_tau*x5_2 + x6_2 + x10*x16
    x11 = beta*alpha
    q_hat = q_tau*x11
    (tanhsq_xi, logcosh_xi, sech2_xi, G4_2) = xp.logcosh_means(0, q_hat, (-1, 0, 2, 4))
    residual_q = tanhsq_xi - q
    d_tau = x6_2 + gamma_tau*(1 + x9_2) + (1 + x16)*x10
    x13 = beta*omega_tau
    D_tau_0 = 1 - x13
    log_value_2 = xp.log(D_tau_0)
    x7_2 = xp.ratio(1, 2)
    x8_2 = alpha*x7_2
    arg = (log_value_2 - beta*x1_2/D_tau_0)*x8_2
    ifpositive_value = xp.if_positive(D_tau_0, arg)
    log_value = xp.log(D_tau)
    x15 = x0_2*x8_2
    x17 = q_tau*x8_2
    x18 = x7_2*q_hat
    x20 = ((log_value*x8_2 - x8_2*x9_2) - (q_hat_tau*x17 - A_tau*x15)) - ((x14*x15 - q_hat_tau*x17) + ((logcosh_xi - x18) + (alpha*logcosh_tau + q*x18)))
    phi = ifpositive_value - x20
    phi_bare = -x20
    margin_p = 1 - sech2_xi*x13
    moment2_tau_hat = ((1/(1 - beta_hat*omega_tau_hat))**2)*(1 - beta_hat*(omega_tau_hat**2))
    x19 = (beta_hat*sech2_xi)*(moment2_tau_hat*x11)
    margin_m = 1 - gamma_tau*x19 - x10*x19
    x3_2 = xp.ratio(1, 6)
    x4_2 = xp.ratio(2, 3)
    sech2sq_tau = x4_2*sech2_tau - x3_2*G4
    sech2sq_xi = x4_2*sech2_xi - x3_2*G4_2
    x12 = (beta**2)*(alpha*sech2sq_xi)
    margin_replicon = 1 - x5_2*x12 - sech2sq_tau*(x2_2**2)*x12 - gamma_tau*2*x10*x12
    return ((residual_q,), {'p': 0, 'm': 0, 'q': q, 'd': 1, 'p_tau': 0, 'm_tau': 0, 'q_tau': q_tau, 'd_tau': d_tau, 'cosine': 0, 'phi': phi, 'phi_bare': phi_bare, 'energy': xp.nan}, {'p': margin_p, 'm': margin_m, 'replicon': margin_replicon}, ())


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
    """The residuals of the branch sR at rho = 1, its outputs, its margins of stability, and what must vanish on it."""
    x0_2 = xp.sqrt(beta*beta_hat)
    q_hat_tau = beta*q
    A_tau = q_hat_tau - beta
    x22_2 = omega_tau*A_tau
    D_tau = 1 + x22_2
    x2_2 = 1/D_tau
    x3_2 = 1 - omega_tau
    c_tau = x2_2*xp.sqrt(x3_2)
    gamma_tau = omega_tau*x2_2
    m_hat_tau = m*x0_2
    x1_2 = 1/(1 - beta_hat*omega_tau_hat)
    moment2_tau_hat = (x1_2**2)*(1 - beta_hat*(omega_tau_hat**2))
    x21_2 = x1_2*xp.sqrt(1 - omega_tau_hat)
    x25_2 = c_tau*m_hat_tau
    a_tau = x21_2*x25_2
    x4_2 = c_tau**2
    x16_2 = omega_tau_hat*x1_2
    x5_2 = m_hat_tau**2
    x26_2 = x5_2*x16_2
    x6_2 = q_hat_tau + x26_2
    v_tau = x4_2*x6_2
    (sech2_tau, G1, tanhsq_tau, logcosh_tau, G4) = xp.logcosh_means(a_tau, v_tau, (2, 1, -1, 0, 4))
    tanh_tau_tau_hat = G1*x21_2
    x15_2 = x4_2*sech2_tau
    m_tau = c_tau*tanh_tau_tau_hat + m_hat_tau*gamma_tau*moment2_tau_hat + m_hat_tau*x15_2*x16_2
    x18_2 = alpha*m_tau
    m_hat = x0_2*x18_2
    x10_2 = xp.sqrt(rho_hat)
    a_xi = m_hat/x10_2
    x17_2 = x5_2*moment2_tau_hat
    x14_2 = gamma_tau*2
    x32_2 = x14_2*x15_2
    x33_2 = x4_2*tanhsq_tau + tanh_tau_tau_hat*x14_2*x25_2
    x9_2 = gamma_tau**2
    q_tau = x9_2*(q_hat_tau + x17_2) + x6_2*x32_2 + x33_2
    q_hat = beta*alpha*q_tau
    (tanhsq, G1_2, G0, G2, G4_3) = xp.logcosh_means(a_xi, q_hat, (-1, 1, 0, 2, 4))
    (tanhsq_2, G0_2, G2_2, G4_2) = xp.logcosh_means(0, q_hat, (-1, 0, 2, 4))
    x11_2 = 1 - rho_hat
    tanhsq_xi = rho_hat*tanhsq + tanhsq_2*x11_2
    residual_q = tanhsq_xi - q
    tanh_xi_xi_hat = x10_2*G1_2
    residual_m = tanh_xi_xi_hat - m
    x23_2 = q_hat_tau*gamma_tau
    x29_2 = gamma_tau*x17_2
    d_tau = gamma_tau*(1 + x23_2 + x29_2) + (1 + q_hat_tau*x14_2 + x14_2*x26_2)*x15_2 + x33_2
    x20_2 = beta*omega_tau
    D_tau_0 = 1 - x20_2
    log_value_2 = xp.log(D_tau_0)
    x12_2 = xp.ratio(1, 2)
    x13_2 = alpha*x12_2
    arg = (log_value_2 - beta*x3_2/D_tau_0)*x13_2
    ifpositive_value = xp.if_positive(D_tau_0, arg)
    log_value = xp.log(D_tau)
    logcosh_xi = rho_hat*G0 + x11_2*G0_2
    x24_2 = x2_2*x13_2
    x30_2 = q_tau*x13_2
    x31_2 = x12_2*q_hat
    phi_bare = ((x13_2*x29_2 - q_hat_tau*x30_2) + ((logcosh_xi - x31_2) + (alpha*logcosh_tau + q*x31_2))) - (((m*m_hat + log_value*x13_2) - (x13_2*x23_2 + q_hat_tau*x30_2)) + ((m_hat_tau*x18_2 + A_tau*x24_2) - (x18_2*m_hat_tau + x22_2*x24_2)))
    phi = ifpositive_value + phi_bare
    sech2_xi = rho_hat*G2 + x11_2*G2_2
    margin_p = 1 - sech2_xi*x20_2
    x7_2 = xp.ratio(1, 6)
    x8_2 = xp.ratio(2, 3)
    sech2sq_tau = x8_2*sech2_tau - x7_2*G4
    x27_2 = x7_2*rho_hat
    x28_2 = x8_2*rho_hat
    sech2sq_xi = G2_2*(x8_2 - x28_2) + G2*x28_2 - G4_2*(x7_2 - x27_2) - G4_3*x27_2
    x19_2 = (beta**2)*(alpha*sech2sq_xi)
    margin_replicon = 1 - x9_2*x19_2 - sech2sq_tau*(x4_2**2)*x19_2 - x19_2*x32_2
    return ((residual_q, residual_m), {'p': 0, 'm': m, 'q': q, 'd': 1, 'p_tau': 0, 'm_tau': m_tau, 'q_tau': q_tau, 'd_tau': d_tau, 'cosine': m, 'phi': phi, 'phi_bare': phi_bare, 'energy': xp.nan}, {'p': margin_p, 'replicon': margin_replicon}, ())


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
    dtanhsq_tau_dq = -dsech2_tau_dq
    dq_tau_dq = beta*(x4 + 2*sech2_tau*x8) + dc_tau_dq*(c_tau*tanhsq_tau*2 + q_hat_tau*c_tau*gamma_tau*sech2_tau*4) + dgamma_tau_dq*(gamma_tau*x6 + x3*x10) + x3*dtanhsq_tau_dq + dsech2_tau_dq*x6*x8
    dq_hat_dq = dq_tau_dq*x9
    x12 = x5*G4_2
    dsech2_xi_dq = dq_hat_dq*x12
    dtanhsq_xi_dq = -dsech2_xi_dq
    dresidual_q_dq = dtanhsq_xi_dq - 1
    da_xi_dp = x0*dD_tau_dq
    dv_xi_dp = 2*dD_tau_dq*x7
    dsech2_xi_dp = G3*da_xi_dp + dv_xi_dp*x12
    dtanhsq_xi_dp = -dsech2_xi_dp
    x13 = x5*G3
    dG1_dq = dq_hat_dq*x13
    dtanh_xi_s_dq = x0*dG1_dq
    dresidual_p_dq = dtanh_xi_s_dq + dsech2_xi_dq*x7
    dG1_dp = sech2_xi*da_xi_dp + dv_xi_dp*x13
    dtanh_xi_s_dp = x0*dG1_dp
    dresidual_p_dp = dtanh_xi_s_dp + omega_s*sech2_xi*dD_tau_dq + dsech2_xi_dp*x7 - 1
    guard0 = 1 + omega_tau*q_hat_tau - dD_tau_dq
    return ((residual_q, residual_p), ((dresidual_q_dq, dtanhsq_xi_dp), (dresidual_p_dq, dresidual_p_dp)), (guard0, q_hat_tau, q_hat), ((dD_tau_dq, 0), (beta, 0), (dq_hat_dq, 0)))


def _eR_at_rho_1_outputs(xp, q, p, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The residuals of the branch eR at rho = 1, its outputs, its margins of stability, and what must vanish on it."""
    x12_2 = beta*omega_tau
    p_hat = p*x12_2
    x0_2 = xp.sqrt(1 - omega_s)
    a_xi = p_hat*x0_2
    q_hat_tau = beta*q
    A_tau = q_hat_tau - beta
    x15 = omega_tau*A_tau
    D_tau = 1 + x15
    x1_2 = 1/D_tau
    x2_2 = omega_tau - 1
    c_tau = x1_2*xp.sqrt(-x2_2)
    x3_2 = c_tau**2
    v_tau = q_hat_tau*x3_2
    (tanhsq_tau, sech2_tau, logcosh_tau, G4) = xp.logcosh_means(0, v_tau, (-1, 2, 0, 4))
    x11_2 = x3_2*sech2_tau
    gamma_tau = omega_tau*x1_2
    x10_2 = q_hat_tau*gamma_tau
    x17 = 2*x10_2
    x6_2 = gamma_tau**2
    x7_2 = x3_2*tanhsq_tau
    q_tau = q_hat_tau*x6_2 + x7_2 + x11_2*x17
    x13_2 = beta*alpha
    q_hat = q_tau*x13_2
    v_xi = q_hat + omega_s*(p_hat**2)
    (tanhsq_xi, sech2_xi, G1, logcosh_xi, G4_2) = xp.logcosh_means(a_xi, v_xi, (-1, 2, 1, 0, 4))
    residual_q = tanhsq_xi - q
    tanh_xi_s = x0_2*G1
    residual_p = tanh_xi_s + p_hat*omega_s*sech2_xi - p
    d_tau = x7_2 + gamma_tau*(1 + x10_2) + (1 + x17)*x11_2
    D_tau_0 = 1 - x12_2
    log_value_2 = xp.log(D_tau_0)
    x8_2 = xp.ratio(1, 2)
    x9_2 = alpha*x8_2
    arg = (log_value_2 + beta*x2_2/D_tau_0)*x9_2
    ifpositive_value = xp.if_positive(D_tau_0, arg)
    log_value = xp.log(D_tau)
    x16 = x1_2*x9_2
    x18 = q_tau*x9_2
    x19 = q_hat*x8_2
    phi_bare = ((x8_2*(p**2)*x12_2 - A_tau*x16) + (x15*x16 - q_hat_tau*x18)) + (((logcosh_xi - x19) + (alpha*logcosh_tau + q*x19)) - ((p*p_hat + log_value*x9_2) - (x9_2*x10_2 + q_hat_tau*x18)))
    phi = ifpositive_value + phi_bare
    moment2_tau_hat = ((1/(1 - beta_hat*omega_tau_hat))**2)*(1 - beta_hat*(omega_tau_hat**2))
    x20 = (beta_hat*sech2_xi)*(moment2_tau_hat*x13_2)
    margin_m = 1 - gamma_tau*x20 - x11_2*x20
    x4_2 = xp.ratio(1, 6)
    x5_2 = xp.ratio(2, 3)
    sech2sq_tau = x5_2*sech2_tau - x4_2*G4
    sech2sq_xi = x5_2*sech2_xi - x4_2*G4_2
    x14 = (beta**2)*(alpha*sech2sq_xi)
    margin_replicon = 1 - x6_2*x14 - sech2sq_tau*(x3_2**2)*x14 - gamma_tau*2*x11_2*x14
    return ((residual_q, residual_p), {'p': p, 'm': 0, 'q': q, 'd': 1, 'p_tau': 0, 'm_tau': 0, 'q_tau': q_tau, 'd_tau': d_tau, 'cosine': 0, 'phi': phi, 'phi_bare': phi_bare, 'energy': xp.nan}, {'m': margin_m, 'replicon': margin_replicon}, ())


def _P_residuals(xp, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The residuals of the branch P, their Jacobian, what must stay positive, and the gradients of that."""
    D_tau_0 = 1 - beta*omega_tau
    return ((), (), (D_tau_0,), ((),))


def _P_outputs(xp, alpha, beta, beta_hat, omega_tau, omega_tau_hat, omega_s, rho, rho_hat):
    """The residuals of the branch P, its outputs, its margins of stability, and what must vanish on it."""
    D_tau_0 = 1 - beta*omega_tau
    x0 = 1/D_tau_0
    gamma_tau_0 = omega_tau*x0
    x1 = 1 - omega_tau
    c_tau_0 = x0*xp.sqrt(x1)
    x2 = c_tau_0**2
    d_tau = gamma_tau_0 + x2
    log_value = xp.log(D_tau_0)
    x3 = beta*x0
    x4 = (xp.ratio(1, 2))*alpha
    arg = (log_value - x1*x3)*x4
    ifpositive_value = xp.if_positive(D_tau_0, arg)
    x6 = omega_tau*x3
    phi = ifpositive_value + x3*x4 - log_value*x4 - x4*x6
    phi_bare = -(log_value + x6 - x3)*x4
    moment2_tau_hat = ((1/(1 - beta_hat*omega_tau_hat))**2)*(1 - beta_hat*(omega_tau_hat**2))
    x7 = (beta*beta_hat)*(alpha*moment2_tau_hat)
    margin_m = 1 - gamma_tau_0*x7 - x2*x7
    x5 = alpha*(beta**2)
    margin_q = 1 - (x2**2)*x5 - (gamma_tau_0**2)*x5 - gamma_tau_0*x2*2*x5
    return ((), {'p': 0, 'm': 0, 'q': 0, 'd': 1, 'p_tau': 0, 'm_tau': 0, 'q_tau': 0, 'd_tau': d_tau, 'cosine': 0, 'phi': phi, 'phi_bare': phi_bare, 'energy': xp.nan}, {'p': D_tau_0, 'm': margin_m, 'q': margin_q, 'replicon': margin_q}, ())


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
    (K2_xi, K1sq_xi, K2sq_xi, mean_value, mean_value_2, mean_value_3) = xp.means(_SG_residuals_integrands_xi, 0, q_hat, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)))
    residual_chi_d = K2_xi - chi_d
    residual_q = K1sq_xi - q
    dd_hat_tau_dchi_d = beta*x0
    x32 = 2*dd_hat_tau_dchi_d
    dA_tau_dchi_d = -x32
    dD_tau_dchi_d = omega_tau*dA_tau_dchi_d
    x8 = x3**2
    x34 = x2*x8
    dc_tau_dchi_d = -dD_tau_dchi_d*x34
    x33 = omega_tau*x8
    dgamma_tau_dchi_d = -dD_tau_dchi_d*x33
    x35 = c_tau*x21
    dv_tau_dchi_d = dc_tau_dchi_d*x35
    x28 = x0*G4
    dsech2_tau_dchi_d = dv_tau_dchi_d*x28
    x31 = 2*c_tau
    x9 = tanhsq_tau*x31
    x10 = x9 + sech2_tau*x37*x31
    x11 = x4*sech2_tau*x21
    x12 = x11 + x37
    dtanhsq_tau_dchi_d = -dsech2_tau_dchi_d
    x13 = x4*dtanhsq_tau_dchi_d
    dd_tau_dchi_d = dc_tau_dchi_d*x10 + dgamma_tau_dchi_d*x12 + x13 + dsech2_tau_dchi_d*x26
    dA_tau_0_dchi_d = -beta
    dD_tau_0_dchi_d = omega_tau*dA_tau_0_dchi_d
    x36 = dD_tau_0_dchi_d*(x1**2)
    dc_tau_0_dchi_d = -x2*x36
    dgamma_tau_0_dchi_d = -omega_tau*x36
    x38 = dgamma_tau_0_dchi_d*x22 + c_tau_0*dc_tau_0_dchi_d*x20
    dd_hat_dchi_d = dd_tau_dchi_d*x22 - x38
    x14 = x9 + c_tau*sech2_tau*4*x29
    x15 = x7 + x11
    dq_tau_dchi_d = x13 + dc_tau_dchi_d*x14 + dgamma_tau_dchi_d*x15 + dsech2_tau_dchi_d*x27
    dq_hat_dchi_d = dq_tau_dchi_d*x20
    dA_xi_dchi_d = dq_hat_dchi_d - 2*dd_hat_dchi_d
    x25 = x0*mean_value_2
    x39 = K2sq_xi + mean_value
    x16 = x25 + x39
    dK2_xi_dchi_d = dq_hat_dchi_d*x25 - dA_xi_dchi_d*x16
    dresidual_chi_d_dchi_d = dK2_xi_dchi_d - 1
    dA_tau_dq = beta - x32
    dD_tau_dq = omega_tau*dA_tau_dq
    dc_tau_dq = -dD_tau_dq*x34
    dgamma_tau_dq = -dD_tau_dq*x33
    dv_tau_dq = beta*x4 + dc_tau_dq*x35
    dsech2_tau_dq = dv_tau_dq*x28
    dtanhsq_tau_dq = -dsech2_tau_dq
    x40 = beta*(x5 + 2*sech2_tau*x23) + x4*dtanhsq_tau_dq
    dd_tau_dq = x10*dc_tau_dq + x12*dgamma_tau_dq + dsech2_tau_dq*x26 + x40
    dd_hat_dq = dd_tau_dq*x22 - x38
    dq_tau_dq = x14*dc_tau_dq + x15*dgamma_tau_dq + dsech2_tau_dq*x27 + x40
    dq_hat_dq = dq_tau_dq*x20
    dA_xi_dq = dq_hat_dq - 2*dd_hat_dq
    dK2_xi_dq = dq_hat_dq*x25 - x16*dA_xi_dq
    x17 = mean_value + 2*mean_value_3
    dK1sq_xi_dchi_d = dq_hat_dchi_d*x39 - dA_xi_dchi_d*x17
    dK1sq_xi_dq = x39*dq_hat_dq - x17*dA_xi_dq
    dresidual_q_dq = dK1sq_xi_dq - 1
    guard0 = 1 + q_hat_tau*omega_tau - omega_tau*x30
    guard3 = 1 - omega_tau*x24
    x18 = omega_tau*x32
    dguard0_dchi_d = -x18
    x19 = beta*omega_tau
    dguard0_dq = x19 - x18
    dguard3_dchi_d = -x19
    return ((residual_chi_d, residual_q), ((dresidual_chi_d_dchi_d, dK2_xi_dq), (dK1sq_xi_dchi_d, dresidual_q_dq)), (guard0, q_hat_tau, q_hat, guard3), ((dguard0_dchi_d, dguard0_dq), (0, beta), (dq_hat_dchi_d, dq_hat_dq), (dguard3_dchi_d, dguard3_dchi_d)))


def _K2_K1_K3_K4_of_xi(xp, A, h, rho):
    """Derivatives [2, 1, 3, 4] in h of log E exp(-A xi²/2 + h xi)."""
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
    arg_6 = -arg_5
    sigmoid_value_2 = xp.sigmoid(arg_6)
    dsigmoid_value_dh = sigmoid_value_2*dK0_dh
    ddK0_dh_dh = sigmoid_value*ddlogcosh_value_dh_dh + dlogcosh_value_dh*dsigmoid_value_dh
    x3 = 2*dlogcosh_value_dh
    dsech2_value_dh = -sech2_value*x3
    ddtanh_value_dh_dh = c*dsech2_value_dh
    dddlogcosh_value_dh_dh_dh = c*ddtanh_value_dh_dh
    arg_7 = -arg_6
    sigmoid_value_3 = xp.sigmoid(arg_7)
    darg_6_dh = -dlogcosh_value_dh
    x2 = sigmoid_value_2*darg_6_dh
    dsigmoid_value_2_dh = sigmoid_value_3*x2
    x0 = dlogcosh_value_dh*sigmoid_value_2
    x1 = sigmoid_value*sigmoid_value_2
    ddsigmoid_value_dh_dh = ddlogcosh_value_dh_dh*x1 + dsigmoid_value_2_dh*dK0_dh + dsigmoid_value_dh*x0
    dddK0_dh_dh_dh = sigmoid_value*dddlogcosh_value_dh_dh_dh + dlogcosh_value_dh*ddsigmoid_value_dh_dh + ddlogcosh_value_dh_dh*dsigmoid_value_dh*2
    ddsech2_value_dh_dh = -dsech2_value_dh*x3 - dtanh_value_dh*2*dtanh_value_dh
    dddtanh_value_dh_dh_dh = c*ddsech2_value_dh_dh
    ddddlogcosh_value_dh_dh_dh_dh = c*dddtanh_value_dh_dh_dh
    ddarg_6_dh_dh = -ddlogcosh_value_dh_dh
    darg_7_dh = -darg_6_dh
    arg_8 = -arg_7
    sigmoid_value_4 = xp.sigmoid(arg_8)
    dsigmoid_value_3_dh = sigmoid_value_3*darg_7_dh*sigmoid_value_4
    ddsigmoid_value_2_dh_dh = darg_6_dh*sigmoid_value_3*dsigmoid_value_2_dh + dsigmoid_value_3_dh*x2 + sigmoid_value_2*sigmoid_value_3*ddarg_6_dh_dh
    dddsigmoid_value_dh_dh_dh = ddlogcosh_value_dh_dh*(sigmoid_value*dsigmoid_value_2_dh + sigmoid_value_2*dsigmoid_value_dh) + ddK0_dh_dh*dsigmoid_value_2_dh + dsigmoid_value_dh*(sigmoid_value_2*ddlogcosh_value_dh_dh + dlogcosh_value_dh*dsigmoid_value_2_dh) + dddlogcosh_value_dh_dh_dh*x1 + ddsigmoid_value_2_dh_dh*dK0_dh + ddsigmoid_value_dh_dh*x0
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
    """The residuals of the branch SG, its outputs, its margins of stability, and what must vanish on it."""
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
    (K2_xi, K1sq_xi, K0_xi, K2sq_xi) = xp.means(_SG_outputs_integrands_xi, 0, q_hat, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)))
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
    return ((residual_chi_d, residual_q), {'p': 0, 'm': 0, 'q': q, 'd': d, 'p_tau': 0, 'm_tau': 0, 'q_tau': q_tau, 'd_tau': d_tau, 'cosine': 0, 'phi': phi, 'phi_bare': phi_bare, 'energy': xp.nan}, {'p': margin_p, 'm': margin_m, 'replicon': margin_replicon}, ())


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
    arg_6 = -arg_5
    sigmoid_value_2 = xp.sigmoid(arg_6)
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
    x49 = beta*d
    A_tau_0 = -x49
    D_tau_0 = 1 + A_tau_0*omega_tau
    x2 = 1/D_tau_0
    x3 = xp.sqrt(1 - omega_tau)
    c_tau_0 = x2*x3
    q_hat_tau = beta*q
    x1 = xp.ratio(1, 2)
    d_hat_tau = x1*x49
    x57 = 2*d_hat_tau
    A_tau = q_hat_tau - x57
    D_tau = 1 + omega_tau*A_tau
    x4 = 1/D_tau
    gamma_tau = omega_tau*x4
    x32 = 2*gamma_tau
    x0 = 1/(1 - beta_hat*omega_tau_hat)
    x33 = omega_tau_hat*x0
    dm_hat_tau_dm = xp.sqrt(beta*beta_hat)
    m_hat_tau = m*dm_hat_tau_dm
    x6 = m_hat_tau**2
    x55 = x6*x33
    x10 = 1 + q_hat_tau*x32 + x32*x55
    x35 = x0*xp.sqrt(1 - omega_tau_hat)
    c_tau = x3*x4
    x38 = c_tau*m_hat_tau
    a_tau = x35*x38
    x5 = c_tau**2
    x7 = q_hat_tau + x55
    v_tau = x5*x7
    (sech2_tau, G1, tanhsq_tau, G4, G3) = xp.logcosh_means(a_tau, v_tau, (2, 1, -1, 4, 3))
    x37 = x5*sech2_tau
    tanh_tau_tau_hat = G1*x35
    x48 = x32*x38
    x70 = x5*tanhsq_tau + tanh_tau_tau_hat*x48
    moment2_tau_hat = (x0**2)*(1 - beta_hat*(omega_tau_hat**2))
    x64 = x6*moment2_tau_hat
    x71 = gamma_tau*x64 + (1 + q_hat_tau*gamma_tau)
    d_tau = gamma_tau*x71 + x10*x37 + x70
    gamma_tau_0 = omega_tau*x2
    x34 = beta*alpha
    x43 = x1*x34
    d_hat = (d_tau - gamma_tau_0 - c_tau_0**2)*x43
    x65 = x7*x37
    x8 = gamma_tau**2
    x9 = q_hat_tau + x64
    q_tau = x8*x9 + x32*x65 + x70
    q_hat = q_tau*x34
    A_xi = q_hat - 2*d_hat
    (mean_value, mean_value_4, mean_value_12, mean_value_15, mean_value_16, mean_value_23) = xp.means(_SG_residuals_integrands_xi, 0, q_hat, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)))
    x46 = m_hat_tau*moment2_tau_hat
    x62 = c_tau*tanh_tau_tau_hat
    x39 = m_hat_tau*x33
    x69 = x37*x39
    m_tau = x62 + gamma_tau*x46 + x69
    x44 = dm_hat_tau_dm*alpha
    m_hat = m_tau*x44
    x11 = xp.sqrt(rho_hat)
    x12 = 1/x11
    a_xi = m_hat*x12
    (mean_value_2, mean_value_5, mean_value_7, mean_value_13, mean_value_17, mean_value_18, mean_value_19, mean_value_24, mean_value_25) = xp.means(_sR_residuals_integrands_xi, a_xi, q_hat, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)))
    centre = -a_xi
    (mean_value_3, mean_value_6, mean_value_8, mean_value_14, mean_value_20, mean_value_21, mean_value_22, mean_value_26, mean_value_27) = xp.means(_sR_residuals_integrands_xi, centre, q_hat, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)))
    x13 = 1 - rho_hat
    x31 = x1*rho_hat
    K2_xi = mean_value*x13 + mean_value_2*x31 + mean_value_3*x31
    residual_chi_d = K2_xi - chi_d
    K1sq_xi = x13*mean_value_4 + mean_value_5*x31 + mean_value_6*x31
    residual_q = K1sq_xi - q
    x36 = x1*x11
    K1_xi_xi_hat = mean_value_7*x36 - mean_value_8*x36
    residual_m = K1_xi_xi_hat - m
    dd_hat_tau_dchi_d = beta*x1
    x58 = 2*dd_hat_tau_dchi_d
    dA_tau_dchi_d = -x58
    dD_tau_dchi_d = omega_tau*dA_tau_dchi_d
    x14 = x4**2
    x61 = x3*x14
    dc_tau_dchi_d = -dD_tau_dchi_d*x61
    x60 = omega_tau*x14
    dgamma_tau_dchi_d = -dD_tau_dchi_d*x60
    x63 = m_hat_tau*x35
    da_tau_dchi_d = dc_tau_dchi_d*x63
    x45 = 2*c_tau
    x66 = x7*x45
    dv_tau_dchi_d = dc_tau_dchi_d*x66
    x51 = x1*G4
    dsech2_tau_dchi_d = G3*da_tau_dchi_d + dv_tau_dchi_d*x51
    x72 = tanhsq_tau*x45 + m_hat_tau*tanh_tau_tau_hat*x32
    x15 = sech2_tau*x10*x45 + x72
    x59 = 2*x38
    x16 = tanh_tau_tau_hat*x59
    x17 = gamma_tau*x9 + (q_hat_tau*2 + 2*x55)*x37 + x16 + x71
    x54 = x5*x10
    x50 = x1*G3
    dG1_dchi_d = sech2_tau*da_tau_dchi_d + dv_tau_dchi_d*x50
    dtanh_tau_tau_hat_dchi_d = dG1_dchi_d*x35
    dtanhsq_tau_dchi_d = -dsech2_tau_dchi_d
    x73 = x5*dtanhsq_tau_dchi_d + dtanh_tau_tau_hat_dchi_d*x48
    dd_tau_dchi_d = dc_tau_dchi_d*x15 + dgamma_tau_dchi_d*x17 + dsech2_tau_dchi_d*x54 + x73
    dA_tau_0_dchi_d = -beta
    dD_tau_0_dchi_d = omega_tau*dA_tau_0_dchi_d
    x68 = dD_tau_0_dchi_d*(x2**2)
    dc_tau_0_dchi_d = -x3*x68
    dgamma_tau_0_dchi_d = -omega_tau*x68
    x74 = dgamma_tau_0_dchi_d*x43 + c_tau_0*dc_tau_0_dchi_d*x34
    dd_hat_dchi_d = dd_tau_dchi_d*x43 - x74
    x67 = gamma_tau*4
    x18 = c_tau*x7*sech2_tau*x67 + x72
    x19 = x16 + x9*x32 + 2*x65
    x56 = x32*v_tau
    dq_tau_dchi_d = dc_tau_dchi_d*x18 + dgamma_tau_dchi_d*x19 + dsech2_tau_dchi_d*x56 + x73
    dq_hat_dchi_d = dq_tau_dchi_d*x34
    dA_xi_dchi_d = dq_hat_dchi_d - 2*dd_hat_dchi_d
    x21 = tanh_tau_tau_hat + sech2_tau*x33*x59
    x47 = x5*x39
    dm_tau_dchi_d = c_tau*dtanh_tau_tau_hat_dchi_d + dc_tau_dchi_d*x21 + dgamma_tau_dchi_d*x46 + dsech2_tau_dchi_d*x47
    dm_hat_dchi_d = dm_tau_dchi_d*x44
    da_xi_dchi_d = x12*dm_hat_dchi_d
    x76 = mean_value_13 + mean_value_17
    x22 = x1*mean_value_18 + x76
    x40 = x1*dq_hat_dchi_d
    dmean_value_2_dchi_d = da_xi_dchi_d*mean_value_19 + mean_value_18*x40 - dA_xi_dchi_d*x22
    dcentre_dchi_d = -da_xi_dchi_d
    x77 = mean_value_14 + mean_value_20
    x23 = x1*mean_value_21 + x77
    dmean_value_3_dchi_d = dcentre_dchi_d*mean_value_22 + mean_value_21*x40 - dA_xi_dchi_d*x23
    x75 = mean_value_12 + mean_value_15
    x20 = x1*mean_value_16 + x75
    dmean_value_dchi_d = mean_value_16*x40 - dA_xi_dchi_d*x20
    dK2_xi_dchi_d = x13*dmean_value_dchi_d + dmean_value_2_dchi_d*x31 + dmean_value_3_dchi_d*x31
    dresidual_chi_d_dchi_d = dK2_xi_dchi_d - 1
    dA_tau_dq = beta - x58
    dD_tau_dq = omega_tau*dA_tau_dq
    dc_tau_dq = -dD_tau_dq*x61
    dgamma_tau_dq = -dD_tau_dq*x60
    da_tau_dq = dc_tau_dq*x63
    dv_tau_dq = beta*x5 + dc_tau_dq*x66
    dsech2_tau_dq = G3*da_tau_dq + dv_tau_dq*x51
    dG1_dq = sech2_tau*da_tau_dq + dv_tau_dq*x50
    dtanh_tau_tau_hat_dq = dG1_dq*x35
    dtanhsq_tau_dq = -dsech2_tau_dq
    x78 = dtanh_tau_tau_hat_dq*x48 + (beta*(x8 + x32*x37) + x5*dtanhsq_tau_dq)
    dd_tau_dq = x15*dc_tau_dq + x17*dgamma_tau_dq + dsech2_tau_dq*x54 + x78
    dd_hat_dq = dd_tau_dq*x43 - x74
    dq_tau_dq = x18*dc_tau_dq + x19*dgamma_tau_dq + dsech2_tau_dq*x56 + x78
    dq_hat_dq = dq_tau_dq*x34
    dA_xi_dq = dq_hat_dq - 2*dd_hat_dq
    dm_tau_dq = c_tau*dtanh_tau_tau_hat_dq + x21*dc_tau_dq + dgamma_tau_dq*x46 + dsech2_tau_dq*x47
    dm_hat_dq = dm_tau_dq*x44
    da_xi_dq = x12*dm_hat_dq
    x41 = x1*dq_hat_dq
    dmean_value_2_dq = mean_value_19*da_xi_dq + mean_value_18*x41 - x22*dA_xi_dq
    dcentre_dq = -da_xi_dq
    dmean_value_3_dq = mean_value_22*dcentre_dq + mean_value_21*x41 - x23*dA_xi_dq
    dmean_value_dq = mean_value_16*x41 - x20*dA_xi_dq
    dK2_xi_dq = x13*dmean_value_dq + dmean_value_2_dq*x31 + dmean_value_3_dq*x31
    da_tau_dm = c_tau*dm_hat_tau_dm*x35
    dv_tau_dm = 2*dm_hat_tau_dm*x47
    dsech2_tau_dm = G3*da_tau_dm + dv_tau_dm*x51
    dG1_dm = sech2_tau*da_tau_dm + dv_tau_dm*x50
    dtanh_tau_tau_hat_dm = dG1_dm*x35
    dtanhsq_tau_dm = -dsech2_tau_dm
    x79 = dtanh_tau_tau_hat_dm*x48 + (dm_hat_tau_dm*(x32*x62 + 2*x8*x46 + x67*x69) + x5*dtanhsq_tau_dm)
    dd_tau_dm = dsech2_tau_dm*x54 + x79
    dd_hat_dm = dd_tau_dm*x43
    dq_tau_dm = dsech2_tau_dm*x56 + x79
    dq_hat_dm = dq_tau_dm*x34
    dA_xi_dm = dq_hat_dm - 2*dd_hat_dm
    dm_tau_dm = c_tau*dtanh_tau_tau_hat_dm + dm_hat_tau_dm*(gamma_tau*moment2_tau_hat + x33*x37) + dsech2_tau_dm*x47
    dm_hat_dm = dm_tau_dm*x44
    da_xi_dm = x12*dm_hat_dm
    x42 = x1*dq_hat_dm
    dmean_value_2_dm = mean_value_19*da_xi_dm + mean_value_18*x42 - x22*dA_xi_dm
    dcentre_dm = -da_xi_dm
    dmean_value_3_dm = mean_value_22*dcentre_dm + mean_value_21*x42 - x23*dA_xi_dm
    dmean_value_dm = mean_value_16*x42 - x20*dA_xi_dm
    dK2_xi_dm = x13*dmean_value_dm + dmean_value_2_dm*x31 + dmean_value_3_dm*x31
    x24 = mean_value_15 + 2*mean_value_23
    dmean_value_4_dchi_d = dq_hat_dchi_d*x75 - dA_xi_dchi_d*x24
    x25 = mean_value_17 + 2*mean_value_24
    x52 = 2*mean_value_25
    dmean_value_5_dchi_d = dq_hat_dchi_d*x76 + da_xi_dchi_d*x52 - dA_xi_dchi_d*x25
    x26 = mean_value_20 + 2*mean_value_26
    x53 = 2*mean_value_27
    dmean_value_6_dchi_d = dq_hat_dchi_d*x77 + dcentre_dchi_d*x53 - dA_xi_dchi_d*x26
    dK1sq_xi_dchi_d = x13*dmean_value_4_dchi_d + dmean_value_5_dchi_d*x31 + dmean_value_6_dchi_d*x31
    dmean_value_4_dq = x75*dq_hat_dq - x24*dA_xi_dq
    dmean_value_5_dq = x76*dq_hat_dq + da_xi_dq*x52 - x25*dA_xi_dq
    dmean_value_6_dq = x77*dq_hat_dq + dcentre_dq*x53 - x26*dA_xi_dq
    dK1sq_xi_dq = x13*dmean_value_4_dq + dmean_value_5_dq*x31 + dmean_value_6_dq*x31
    dresidual_q_dq = dK1sq_xi_dq - 1
    dmean_value_4_dm = x75*dq_hat_dm - x24*dA_xi_dm
    dmean_value_5_dm = x76*dq_hat_dm + da_xi_dm*x52 - x25*dA_xi_dm
    dmean_value_6_dm = x77*dq_hat_dm + dcentre_dm*x53 - x26*dA_xi_dm
    dK1sq_xi_dm = x13*dmean_value_4_dm + dmean_value_5_dm*x31 + dmean_value_6_dm*x31
    x27 = mean_value_25 + x1*mean_value_19
    dmean_value_7_dchi_d = mean_value_2*da_xi_dchi_d + mean_value_19*x40 - dA_xi_dchi_d*x27
    x28 = mean_value_27 + x1*mean_value_22
    dmean_value_8_dchi_d = mean_value_3*dcentre_dchi_d + mean_value_22*x40 - dA_xi_dchi_d*x28
    dK1_xi_xi_hat_dchi_d = dmean_value_7_dchi_d*x36 - dmean_value_8_dchi_d*x36
    dmean_value_7_dq = mean_value_2*da_xi_dq + mean_value_19*x41 - x27*dA_xi_dq
    dmean_value_8_dq = mean_value_3*dcentre_dq + mean_value_22*x41 - x28*dA_xi_dq
    dK1_xi_xi_hat_dq = dmean_value_7_dq*x36 - dmean_value_8_dq*x36
    dmean_value_7_dm = mean_value_2*da_xi_dm + mean_value_19*x42 - x27*dA_xi_dm
    dmean_value_8_dm = mean_value_3*dcentre_dm + mean_value_22*x42 - x28*dA_xi_dm
    dK1_xi_xi_hat_dm = dmean_value_7_dm*x36 - dmean_value_8_dm*x36
    dresidual_m_dm = dK1_xi_xi_hat_dm - 1
    guard0 = 1 + q_hat_tau*omega_tau - omega_tau*x57
    guard3 = 1 - omega_tau*x49
    x29 = omega_tau*x58
    dguard0_dchi_d = -x29
    x30 = beta*omega_tau
    dguard0_dq = x30 - x29
    dguard3_dchi_d = -x30
    return ((residual_chi_d, residual_q, residual_m), ((dresidual_chi_d_dchi_d, dK2_xi_dq, dK2_xi_dm), (dK1sq_xi_dchi_d, dresidual_q_dq, dK1sq_xi_dm), (dK1_xi_xi_hat_dchi_d, dK1_xi_xi_hat_dq, dresidual_m_dm)), (guard0, q_hat_tau, q_hat, guard3), ((dguard0_dchi_d, dguard0_dq, 0), (0, beta, 0), (dq_hat_dchi_d, dq_hat_dq, dq_hat_dm), (dguard3_dchi_d, dguard3_dchi_d, 0)))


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
    """The residuals of the branch sR, its outputs, its margins of stability, and what must vanish on it."""
    d = q + chi_d
    x16_2 = beta*d
    A_tau_0 = -x16_2
    x24_2 = A_tau_0*omega_tau
    D_tau_0 = 1 + x24_2
    x3_2 = 1/D_tau_0
    x4_2 = xp.sqrt(1 - omega_tau)
    c_tau_0 = x3_2*x4_2
    x2_2 = xp.ratio(1, 2)
    d_hat_tau = x2_2*x16_2
    q_hat_tau = beta*q
    A_tau = q_hat_tau - 2*d_hat_tau
    x25_2 = omega_tau*A_tau
    D_tau = 1 + x25_2
    x5_2 = 1/D_tau
    gamma_tau = omega_tau*x5_2
    x14_2 = 2*gamma_tau
    x1_2 = 1/(1 - beta_hat*omega_tau_hat)
    x21_2 = x1_2*xp.sqrt(1 - omega_tau_hat)
    c_tau = x4_2*x5_2
    x0_2 = xp.sqrt(beta*beta_hat)
    m_hat_tau = m*x0_2
    x28_2 = c_tau*m_hat_tau
    a_tau = x21_2*x28_2
    x6_2 = c_tau**2
    x17_2 = omega_tau_hat*x1_2
    x7_2 = m_hat_tau**2
    x29_2 = x7_2*x17_2
    x8_2 = q_hat_tau + x29_2
    v_tau = x6_2*x8_2
    (sech2_tau, G1, tanhsq_tau, logcosh_tau, G4) = xp.logcosh_means(a_tau, v_tau, (2, 1, -1, 0, 4))
    x15_2 = x6_2*sech2_tau
    x23_2 = q_hat_tau*gamma_tau
    moment2_tau_hat = (x1_2**2)*(1 - beta_hat*(omega_tau_hat**2))
    x18_2 = x7_2*moment2_tau_hat
    x30_2 = gamma_tau*x18_2
    tanh_tau_tau_hat = G1*x21_2
    x33_2 = x6_2*tanhsq_tau + tanh_tau_tau_hat*x14_2*x28_2
    d_tau = gamma_tau*(1 + x23_2 + x30_2) + (1 + q_hat_tau*x14_2 + x14_2*x29_2)*x15_2 + x33_2
    gamma_tau_0 = omega_tau*x3_2
    x12_2 = x2_2*alpha
    d_hat = beta*(d_tau - gamma_tau_0 - c_tau_0**2)*x12_2
    x32_2 = x14_2*x15_2
    x9_2 = gamma_tau**2
    q_tau = x9_2*(q_hat_tau + x18_2) + x8_2*x32_2 + x33_2
    q_hat = beta*alpha*q_tau
    A_xi = q_hat - 2*d_hat
    (mean_value, mean_value_4, mean_value_9, mean_value_12) = xp.means(_SG_outputs_integrands_xi, 0, q_hat, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)))
    m_tau = c_tau*tanh_tau_tau_hat + m_hat_tau*gamma_tau*moment2_tau_hat + m_hat_tau*x15_2*x17_2
    x19_2 = alpha*m_tau
    m_hat = x0_2*x19_2
    x10_2 = xp.sqrt(rho_hat)
    a_xi = m_hat/x10_2
    (mean_value_2, mean_value_5, mean_value_7, mean_value_10, mean_value_13) = xp.means(_sR_outputs_integrands_xi, a_xi, q_hat, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)))
    centre = -a_xi
    (mean_value_3, mean_value_6, mean_value_8, mean_value_11, mean_value_14) = xp.means(_sR_outputs_integrands_xi, centre, q_hat, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)))
    x11_2 = 1 - rho_hat
    x13_2 = x2_2*rho_hat
    K2_xi = mean_value*x11_2 + mean_value_2*x13_2 + mean_value_3*x13_2
    residual_chi_d = K2_xi - chi_d
    K1sq_xi = x11_2*mean_value_4 + mean_value_5*x13_2 + mean_value_6*x13_2
    residual_q = K1sq_xi - q
    x22_2 = x2_2*x10_2
    K1_xi_xi_hat = mean_value_7*x22_2 - mean_value_8*x22_2
    residual_m = K1_xi_xi_hat - m
    cosine = m/xp.sqrt(d)
    log_value = xp.log(D_tau_0)
    K0_xi = x11_2*mean_value_9 + mean_value_10*x13_2 + mean_value_11*x13_2
    log_value_2 = xp.log(D_tau)
    x27_2 = x5_2*x12_2
    x31_2 = q_tau*x12_2
    phi_bare = (((K0_xi + alpha*logcosh_tau) + (q*x2_2*q_hat - d*d_hat)) - ((m*m_hat + log_value_2*x12_2) - (x12_2*x23_2 + q_hat_tau*x31_2))) - (((d_hat_tau*alpha*d_tau + m_hat_tau*x19_2) + (A_tau*x27_2 - x19_2*m_hat_tau)) - ((x25_2*x27_2 + d_tau*x12_2*x16_2) + (x12_2*x30_2 - q_hat_tau*x31_2)))
    x26_2 = x3_2*x12_2
    phi = log_value*x12_2 + A_tau_0*x26_2 + phi_bare - x24_2*x26_2
    margin_p = 1 - beta*omega_tau*K2_xi
    sech2sq_tau = (xp.ratio(2, 3))*sech2_tau - (xp.ratio(1, 6))*G4
    K2sq_xi = x11_2*mean_value_12 + mean_value_13*x13_2 + mean_value_14*x13_2
    x20_2 = (beta**2)*(alpha*K2sq_xi)
    margin_replicon = 1 - x9_2*x20_2 - sech2sq_tau*(x6_2**2)*x20_2 - x20_2*x32_2
    return ((residual_chi_d, residual_q, residual_m), {'p': 0, 'm': m, 'q': q, 'd': d, 'p_tau': 0, 'm_tau': m_tau, 'q_tau': q_tau, 'd_tau': d_tau, 'cosine': cosine, 'phi': phi, 'phi_bare': phi_bare, 'energy': xp.nan}, {'p': margin_p, 'replicon': margin_replicon}, ())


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
    x27 = q_hat_tau*2
    x8 = gamma_tau*x27
    x44 = 1 + x8
    x34 = x5*x44
    x39 = q_hat_tau*gamma_tau
    x7 = x5*tanhsq_tau
    d_tau = x7 + gamma_tau*(1 + x39) + sech2_tau*x34
    gamma_tau_0 = omega_tau*x2
    x25 = beta*alpha
    x32 = x1*x25
    d_hat = (d_tau - gamma_tau_0 - c_tau_0**2)*x32
    x33 = x5*gamma_tau
    x35 = x27*x33
    x6 = gamma_tau**2
    q_tau = q_hat_tau*x6 + x7 + sech2_tau*x35
    q_hat = q_tau*x25
    A_xi = q_hat - 2*d_hat
    dp_hat_dp = beta*omega_tau
    p_hat = p*dp_hat_dp
    x0 = xp.sqrt(1 - omega_s)
    a_xi = p_hat*x0
    v_xi = q_hat + omega_s*(p_hat**2)
    (mean_value, mean_value_3, mean_value_5, mean_value_9, mean_value_11, mean_value_12, mean_value_15, mean_value_17, mean_value_18) = xp.means(_eR_residuals_integrands_xi, a_xi, v_xi, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)))
    centre = -a_xi
    (mean_value_2, mean_value_4, mean_value_6, mean_value_10, mean_value_13, mean_value_14, mean_value_16, mean_value_19, mean_value_20) = xp.means(_eR_residuals_integrands_xi, centre, v_xi, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)))
    K2_xi = x1*mean_value + x1*mean_value_2
    residual_chi_d = K2_xi - chi_d
    K1sq_xi = x1*mean_value_3 + x1*mean_value_4
    residual_q = K1sq_xi - q
    x26 = x0*x1
    K1_xi_s = mean_value_5*x26 - mean_value_6*x26
    x28 = p_hat*omega_s
    residual_p = K1_xi_s + K2_xi*x28 - p
    x9 = 2*dd_hat_tau_dchi_d
    dA_tau_dchi_d = -x9
    dD_tau_dchi_d = omega_tau*dA_tau_dchi_d
    x10 = x4**2
    x41 = x3*x10
    dc_tau_dchi_d = -dD_tau_dchi_d*x41
    x37 = omega_tau*x10
    dgamma_tau_dchi_d = -dD_tau_dchi_d*x37
    x42 = c_tau*x27
    dv_tau_dchi_d = dc_tau_dchi_d*x42
    x38 = x1*G4
    dsech2_tau_dchi_d = dv_tau_dchi_d*x38
    x40 = 2*c_tau
    x11 = tanhsq_tau*x40
    x12 = x11 + sech2_tau*x44*x40
    x13 = x5*sech2_tau*x27
    x14 = x13 + x44
    dtanhsq_tau_dchi_d = -dsech2_tau_dchi_d
    x15 = x5*dtanhsq_tau_dchi_d
    dd_tau_dchi_d = dc_tau_dchi_d*x12 + dgamma_tau_dchi_d*x14 + x15 + dsech2_tau_dchi_d*x34
    dA_tau_0_dchi_d = -beta
    dD_tau_0_dchi_d = omega_tau*dA_tau_0_dchi_d
    x43 = dD_tau_0_dchi_d*(x2**2)
    dc_tau_0_dchi_d = -x3*x43
    dgamma_tau_0_dchi_d = -omega_tau*x43
    x45 = dgamma_tau_0_dchi_d*x32 + c_tau_0*dc_tau_0_dchi_d*x25
    dd_hat_dchi_d = dd_tau_dchi_d*x32 - x45
    x16 = x11 + c_tau*sech2_tau*4*x39
    x17 = x8 + x13
    dq_tau_dchi_d = x15 + dc_tau_dchi_d*x16 + dgamma_tau_dchi_d*x17 + dsech2_tau_dchi_d*x35
    dq_hat_dchi_d = dq_tau_dchi_d*x25
    dA_xi_dchi_d = dq_hat_dchi_d - 2*dd_hat_dchi_d
    x47 = mean_value_10 + mean_value_13
    x19 = x1*mean_value_14 + x47
    x29 = x1*dq_hat_dchi_d
    dmean_value_2_dchi_d = mean_value_14*x29 - dA_xi_dchi_d*x19
    x46 = mean_value_11 + mean_value_9
    x18 = x1*mean_value_12 + x46
    dmean_value_dchi_d = mean_value_12*x29 - dA_xi_dchi_d*x18
    dK2_xi_dchi_d = x1*dmean_value_2_dchi_d + x1*dmean_value_dchi_d
    dresidual_chi_d_dchi_d = dK2_xi_dchi_d - 1
    dA_tau_dq = beta - x9
    dD_tau_dq = omega_tau*dA_tau_dq
    dc_tau_dq = -dD_tau_dq*x41
    dgamma_tau_dq = -dD_tau_dq*x37
    dv_tau_dq = beta*x5 + dc_tau_dq*x42
    dsech2_tau_dq = dv_tau_dq*x38
    dtanhsq_tau_dq = -dsech2_tau_dq
    x48 = beta*(x6 + 2*sech2_tau*x33) + x5*dtanhsq_tau_dq
    dd_tau_dq = x12*dc_tau_dq + x14*dgamma_tau_dq + dsech2_tau_dq*x34 + x48
    dd_hat_dq = dd_tau_dq*x32 - x45
    dq_tau_dq = x16*dc_tau_dq + x17*dgamma_tau_dq + dsech2_tau_dq*x35 + x48
    dq_hat_dq = dq_tau_dq*x25
    dA_xi_dq = dq_hat_dq - 2*dd_hat_dq
    x30 = x1*dq_hat_dq
    dmean_value_2_dq = mean_value_14*x30 - x19*dA_xi_dq
    dmean_value_dq = mean_value_12*x30 - x18*dA_xi_dq
    dK2_xi_dq = x1*dmean_value_2_dq + x1*dmean_value_dq
    da_xi_dp = x0*dp_hat_dp
    dcentre_dp = -da_xi_dp
    dv_xi_dp = 2*dp_hat_dp*x28
    x31 = x1*dv_xi_dp
    dmean_value_2_dp = mean_value_20*dcentre_dp + mean_value_14*x31
    dmean_value_dp = mean_value_18*da_xi_dp + mean_value_12*x31
    dK2_xi_dp = x1*dmean_value_2_dp + x1*dmean_value_dp
    x20 = mean_value_11 + 2*mean_value_15
    dmean_value_3_dchi_d = dq_hat_dchi_d*x46 - dA_xi_dchi_d*x20
    x21 = mean_value_13 + 2*mean_value_16
    dmean_value_4_dchi_d = dq_hat_dchi_d*x47 - dA_xi_dchi_d*x21
    dK1sq_xi_dchi_d = x1*dmean_value_3_dchi_d + x1*dmean_value_4_dchi_d
    dmean_value_3_dq = x46*dq_hat_dq - x20*dA_xi_dq
    dmean_value_4_dq = x47*dq_hat_dq - x21*dA_xi_dq
    dK1sq_xi_dq = x1*dmean_value_3_dq + x1*dmean_value_4_dq
    dresidual_q_dq = dK1sq_xi_dq - 1
    dmean_value_3_dp = x46*dv_xi_dp + 2*mean_value_17*da_xi_dp
    dmean_value_4_dp = x47*dv_xi_dp + 2*mean_value_19*dcentre_dp
    dK1sq_xi_dp = x1*dmean_value_3_dp + x1*dmean_value_4_dp
    x22 = mean_value_17 + x1*mean_value_18
    dmean_value_5_dchi_d = mean_value_18*x29 - dA_xi_dchi_d*x22
    x23 = mean_value_19 + x1*mean_value_20
    dmean_value_6_dchi_d = mean_value_20*x29 - dA_xi_dchi_d*x23
    dK1_xi_s_dchi_d = dmean_value_5_dchi_d*x26 - dmean_value_6_dchi_d*x26
    dresidual_p_dchi_d = dK1_xi_s_dchi_d + dK2_xi_dchi_d*x28
    dmean_value_5_dq = mean_value_18*x30 - x22*dA_xi_dq
    dmean_value_6_dq = mean_value_20*x30 - x23*dA_xi_dq
    dK1_xi_s_dq = dmean_value_5_dq*x26 - dmean_value_6_dq*x26
    dresidual_p_dq = dK1_xi_s_dq + dK2_xi_dq*x28
    dmean_value_5_dp = mean_value*da_xi_dp + mean_value_18*x31
    dmean_value_6_dp = mean_value_2*dcentre_dp + mean_value_20*x31
    dK1_xi_s_dp = dmean_value_5_dp*x26 - dmean_value_6_dp*x26
    dresidual_p_dp = dK1_xi_s_dp + omega_s*K2_xi*dp_hat_dp + dK2_xi_dp*x28 - 1
    x36 = omega_tau*2
    guard0 = 1 + omega_tau*q_hat_tau - d_hat_tau*x36
    guard3 = 1 - d*dp_hat_dp
    x24 = dd_hat_tau_dchi_d*x36
    dguard0_dchi_d = -x24
    dguard0_dq = dp_hat_dp - x24
    dguard3_dchi_d = -dp_hat_dp
    return ((residual_chi_d, residual_q, residual_p), ((dresidual_chi_d_dchi_d, dK2_xi_dq, dK2_xi_dp), (dK1sq_xi_dchi_d, dresidual_q_dq, dK1sq_xi_dp), (dresidual_p_dchi_d, dresidual_p_dq, dresidual_p_dp)), (guard0, q_hat_tau, q_hat, guard3), ((dguard0_dchi_d, dguard0_dq, 0), (0, beta, 0), (dq_hat_dchi_d, dq_hat_dq, 0), (dguard3_dchi_d, dguard3_dchi_d, 0)))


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
    """The residuals of the branch eR, its outputs, its margins of stability, and what must vanish on it."""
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
    x18_2 = 2*x9_2
    x7_2 = x5_2*tanhsq_tau
    d_tau = x7_2 + gamma_tau*(1 + x9_2) + (1 + x18_2)*x10_2
    gamma_tau_0 = omega_tau*x2_2
    x8_2 = x1_2*alpha
    d_hat = beta*(d_tau - gamma_tau_0 - c_tau_0**2)*x8_2
    x6_2 = gamma_tau**2
    q_tau = q_hat_tau*x6_2 + x7_2 + x10_2*x18_2
    x12_2 = beta*alpha
    q_hat = q_tau*x12_2
    A_xi = q_hat - 2*d_hat
    x14_2 = beta*omega_tau
    p_hat = p*x14_2
    x0_2 = xp.sqrt(1 - omega_s)
    a_xi = p_hat*x0_2
    v_xi = q_hat + omega_s*(p_hat**2)
    (mean_value, mean_value_3, mean_value_5, mean_value_7, mean_value_9) = xp.means(_sR_outputs_integrands_xi, a_xi, v_xi, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)))
    centre = -a_xi
    (mean_value_2, mean_value_4, mean_value_6, mean_value_8, mean_value_10) = xp.means(_sR_outputs_integrands_xi, centre, v_xi, (A_xi, rho), ((-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), -1/xp.sqrt(rho), 0), (-xp.log(rho) + A_xi/(2*rho) + xp.log(2) + xp.log(1 - rho), 1/xp.sqrt(rho), 0), (0, 2/xp.sqrt(rho), 0)))
    K2_xi = x1_2*mean_value + x1_2*mean_value_2
    residual_chi_d = K2_xi - chi_d
    K1sq_xi = x1_2*mean_value_3 + x1_2*mean_value_4
    residual_q = K1sq_xi - q
    x17_2 = x0_2*x1_2
    K1_xi_s = mean_value_5*x17_2 - mean_value_6*x17_2
    residual_p = K1_xi_s + p_hat*omega_s*K2_xi - p
    log_value = xp.log(D_tau_0)
    K0_xi = x1_2*mean_value_7 + x1_2*mean_value_8
    log_value_2 = xp.log(D_tau)
    x20_2 = x4_2*x8_2
    x21_2 = q_tau*x8_2
    phi_bare = ((d_tau*x8_2*x11_2 - q_hat_tau*x21_2) + ((K0_xi + alpha*logcosh_tau) + (q*x1_2*q_hat - d*d_hat))) - (((p*p_hat + log_value_2*x8_2) - (x8_2*x9_2 + q_hat_tau*x21_2)) - ((x1_2*(p**2)*x14_2 - d_hat_tau*alpha*d_tau) - (A_tau*x20_2 - x16_2*x20_2)))
    x19_2 = x2_2*x8_2
    phi = log_value*x8_2 + A_tau_0*x19_2 + phi_bare - x15_2*x19_2
    moment2_tau_hat = ((1/(1 - beta_hat*omega_tau_hat))**2)*(1 - beta_hat*(omega_tau_hat**2))
    x22_2 = (beta_hat*K2_xi)*(moment2_tau_hat*x12_2)
    margin_m = 1 - gamma_tau*x22_2 - x10_2*x22_2
    sech2sq_tau = (xp.ratio(2, 3))*sech2_tau - (xp.ratio(1, 6))*G4
    K2sq_xi = x1_2*mean_value_10 + x1_2*mean_value_9
    x13_2 = (beta**2)*(alpha*K2sq_xi)
    margin_replicon = 1 - x6_2*x13_2 - sech2sq_tau*(x5_2**2)*x13_2 - 2*gamma_tau*x10_2*x13_2
    return ((residual_chi_d, residual_q, residual_p), {'p': p, 'm': 0, 'q': q, 'd': d, 'p_tau': 0, 'm_tau': 0, 'q_tau': q_tau, 'd_tau': d_tau, 'cosine': 0, 'phi': phi, 'phi_bare': phi_bare, 'energy': xp.nan}, {'m': margin_m, 'replicon': margin_replicon}, ())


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
            'SG': System(_SG_at_rho_1_residuals, _SG_at_rho_1_outputs, starts={'q': 1.0}, lead=True, strict=(True, False, False)),
            'sR': System(_sR_at_rho_1_residuals, _sR_at_rho_1_outputs, starts={'q': 1.0, 'm': 1.0}, lead=True, strict=(True, False, False)),
            'eR': System(_eR_at_rho_1_residuals, _eR_at_rho_1_outputs, starts={'q': 1.0, 'p': 1.0}, lead=True, strict=(True, False, False)),
        }),
        Regime({}, {
            'P': System(_P_residuals, _P_outputs, starts={}, lead=False, strict=(True,)),
            'SG': System(_SG_residuals, _SG_outputs, starts={'chi_d': 0.0, 'q': 1.0}, lead=True, strict=(True, False, False, True)),
            'sR': System(_sR_residuals, _sR_outputs, starts={'chi_d': 0.0, 'q': 1.0, 'm': 1.0}, lead=True, strict=(True, False, False, True)),
            'eR': System(_eR_residuals, _eR_outputs, starts={'chi_d': 0.0, 'q': 1.0, 'p': 1.0}, lead=True, strict=(True, False, False, True)),
        }),
    ),
    example={'alpha': '1', 'T': '1', 'beta_hat': '4/5', 'omega_tau': '0', 'rho': '3/100', 'rho_hat': '3/100'},
    overlaps=('q', 'q_tau', 'q_hat', 'q_hat_tau'),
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
