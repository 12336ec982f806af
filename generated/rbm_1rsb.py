# Written by rbmsym. Do not edit: change the model file and derive it again.
# source: derivations/rbm_1rsb.py
# fingerprint: ccf3604dc6df6e21
# format: 1
# remake: rbmsym derive rbm_1rsb
"""A solver for one replica free energy: solve, line, free_energy, equations, jacobian, expansion.

Each function below works on NumPy arrays of float64 or of any precision, whichever `xp` provides. Gn is
the Gaussian mean of the n-th derivative of log cosh, Kn a unit's n-th cumulant, dA_dB a derivative, and
x0, x1, ... are common subexpressions. The equations come first. Each branch then has its own reduced form of
them, in the fewest unknowns, and another at zero temperature or where a unit turns binary.
"""

from rbmsym.format1 import Branch, Breaking, Formulas, Line, Parameter, Regime, Requirement, Seed, Solver, System


def _equations(xp, p, m, q0, q1, d, p_tau, m_tau, q0_tau, q1_tau, d_tau, x, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The right-hand sides of the stationary conditions, as `rbmsym show --part explicit` prints them."""
    d_tau_0 = (1 - beta*omega_tau**2*d)/(1 - beta*omega_tau*d)**2
    gamma_xi = omega_xi/(1 + alpha*beta*omega_xi*(d_tau_0 - d_tau + q1_tau))
    c_xi = xp.sqrt(1 - omega_xi)/(1 + alpha*beta*omega_xi*(d_tau_0 - d_tau + q1_tau))
    B_xi = 1 - alpha*beta*gamma_xi*x*(q1_tau - q0_tau)
    w_xi = alpha*beta*(q1_tau - q0_tau)/B_xi
    w_xi_2 = c_xi**2*w_xi
    (q1_bar, q0_bar, p_bar, m_bar, average_value, average_value_2) = xp.sign_means(_equations_at_eps_s_eps_xi_hat, 2, (B_xi, alpha, beta, beta_hat, c_xi, m_tau, omega_s, omega_tau, omega_xi_hat, p, q0_tau, w_xi_2, x))
    gamma_tau = omega_tau/(1 + beta*omega_tau*(q1 - d))
    c_tau = xp.sqrt(1 - omega_tau)/(1 + beta*omega_tau*(q1 - d))
    B_tau = 1 - beta*gamma_tau*x*(q1 - q0)
    w_tau = beta*(q1 - q0)/B_tau
    w_tau_2 = c_tau**2*w_tau
    (q1_bar_tau, q0_bar_tau, p_bar_tau, m_bar_tau, average_value_3, average_value_4) = xp.sign_means(_equations_at_eps_s_eps_tau_hat, 2, (B_tau, alpha, beta, beta_hat, c_tau, m, omega_s, omega_tau_hat, omega_xi, p_tau, q0, w_tau_2, x))
    new_p = (xp.sqrt(1 - omega_s)*c_xi*p_bar*(1 + gamma_xi*w_xi*x)
             + beta*omega_tau*p*(gamma_xi + omega_s*c_xi**2*x + gamma_xi*omega_s*c_xi**2*w_xi*x**2)/B_xi
             + beta*omega_s*omega_tau*c_xi**2*p*q1_bar*(1 - x + gamma_xi*w_xi*x - gamma_xi*w_xi*x**2)/B_xi
             - beta*omega_s*omega_tau*c_xi**2*p*q0_bar*x*(1 + gamma_xi*w_xi*x)/B_xi)
    new_m = (xp.sqrt(1 - omega_xi_hat)*c_xi*m_bar*(1 + gamma_xi*w_xi*x)
             + alpha*xp.sqrt(beta*beta_hat)*m_tau
             *(gamma_xi + omega_xi_hat*c_xi**2*x + gamma_xi*omega_xi_hat*c_xi**2*w_xi*x**2)/B_xi
             + alpha*omega_xi_hat*xp.sqrt(beta*beta_hat)*c_xi**2*m_tau*q1_bar
             *(1 - x + gamma_xi*w_xi*x - gamma_xi*w_xi*x**2)/B_xi
             - alpha*omega_xi_hat*xp.sqrt(beta*beta_hat)*c_xi**2*m_tau*q0_bar*x*(1 + gamma_xi*w_xi*x)/B_xi)
    new_q0 = (gamma_xi*(beta**2*gamma_xi*omega_tau**2*p**2 + alpha**2*beta*beta_hat*gamma_xi*m_tau**2
              - beta**2*gamma_xi*omega_s*omega_tau**2*p**2 - alpha**2*beta*beta_hat*gamma_xi*omega_xi_hat*m_tau**2
              + gamma_xi
              *(alpha*beta*q0_tau + beta**2*omega_s*omega_tau**2*p**2 + alpha**2*beta*beta_hat*omega_xi_hat*m_tau**2)
              + 2*c_xi**2*x
              *(alpha*beta*q0_tau + beta**2*omega_s*omega_tau**2*p**2 + alpha**2*beta*beta_hat*omega_xi_hat*m_tau**2)
              + 2*gamma_xi*c_xi**2*w_xi*x**2
              *(alpha*beta*q0_tau + beta**2*omega_s*omega_tau**2*p**2 + alpha**2*beta*beta_hat*omega_xi_hat*m_tau**2))
              /B_xi**2 + c_xi**2*q0_bar*(1 + gamma_xi**2*w_xi**2*x**2 + 2*gamma_xi*w_xi*x
              - 2*gamma_xi*x
              *(alpha*beta*q0_tau + beta**2*omega_s*omega_tau**2*p**2 + alpha**2*beta*beta_hat*omega_xi_hat*m_tau**2)
              /B_xi**2 - 2*gamma_xi**2*w_xi*x**2
              *(alpha*beta*q0_tau + beta**2*omega_s*omega_tau**2*p**2 + alpha**2*beta*beta_hat*omega_xi_hat*m_tau**2)
              /B_xi**2) + 2*beta*gamma_xi*omega_tau*xp.sqrt(1 - omega_s)*c_xi*p*p_bar*(1 + gamma_xi*w_xi*x)/B_xi
              + 2*alpha*gamma_xi*xp.sqrt(beta*beta_hat)*xp.sqrt(1 - omega_xi_hat)*c_xi*m_bar*m_tau
              *(1 + gamma_xi*w_xi*x)/B_xi + 2*gamma_xi*c_xi**2*q1_bar
              *(alpha*beta*q0_tau + beta**2*omega_s*omega_tau**2*p**2 + alpha**2*beta*beta_hat*omega_xi_hat*m_tau**2)
              *(1 - x + gamma_xi*w_xi*x - gamma_xi*w_xi*x**2)/B_xi**2)
    new_d = (c_xi**2 + gamma_xi + gamma_xi**2*w_xi + gamma_xi**2*c_xi**2*w_xi**2*x**2 + 2*gamma_xi*c_xi**2*w_xi*x
             + beta**2*gamma_xi**2*omega_tau**2*p**2/B_xi**2 + alpha**2*beta*beta_hat*gamma_xi**2*m_tau**2/B_xi**2
             - beta**2*gamma_xi**2*omega_s*omega_tau**2*p**2/B_xi**2
             - alpha**2*beta*beta_hat*gamma_xi**2*omega_xi_hat*m_tau**2/B_xi**2
             + gamma_xi**2
             *(alpha*beta*q0_tau + beta**2*omega_s*omega_tau**2*p**2 + alpha**2*beta*beta_hat*omega_xi_hat*m_tau**2)
             /B_xi**2 + 2*gamma_xi*c_xi**2*x
             *(alpha*beta*q0_tau + beta**2*omega_s*omega_tau**2*p**2 + alpha**2*beta*beta_hat*omega_xi_hat*m_tau**2)
             /B_xi**2 + gamma_xi*c_xi**2*q1_bar*(2*w_xi - 2*w_xi*x + gamma_xi*w_xi**2*x - gamma_xi*w_xi**2*x**2
             + 2
             *(alpha*beta*q0_tau + beta**2*omega_s*omega_tau**2*p**2 + alpha**2*beta*beta_hat*omega_xi_hat*m_tau**2)
             /B_xi**2 - 2*x
             *(alpha*beta*q0_tau + beta**2*omega_s*omega_tau**2*p**2 + alpha**2*beta*beta_hat*omega_xi_hat*m_tau**2)
             /B_xi**2 - 2*gamma_xi*w_xi*x**2
             *(alpha*beta*q0_tau + beta**2*omega_s*omega_tau**2*p**2 + alpha**2*beta*beta_hat*omega_xi_hat*m_tau**2)
             /B_xi**2 + 2*gamma_xi*w_xi*x
             *(alpha*beta*q0_tau + beta**2*omega_s*omega_tau**2*p**2 + alpha**2*beta*beta_hat*omega_xi_hat*m_tau**2)
             /B_xi**2) + 2*gamma_xi**2*c_xi**2*w_xi*x**2
             *(alpha*beta*q0_tau + beta**2*omega_s*omega_tau**2*p**2 + alpha**2*beta*beta_hat*omega_xi_hat*m_tau**2)
             /B_xi**2 + 2*beta*gamma_xi*omega_tau*xp.sqrt(1 - omega_s)*c_xi*p*p_bar*(1 + gamma_xi*w_xi*x)/B_xi
             + 2*alpha*gamma_xi*xp.sqrt(beta*beta_hat)*xp.sqrt(1 - omega_xi_hat)*c_xi*m_bar*m_tau
             *(1 + gamma_xi*w_xi*x)/B_xi - 2*gamma_xi*c_xi**2*q0_bar*x*(1 + gamma_xi*w_xi*x)
             *(alpha*beta*q0_tau + beta**2*omega_s*omega_tau**2*p**2 + alpha**2*beta*beta_hat*omega_xi_hat*m_tau**2)
             /B_xi**2)
    new_q1 = new_d - gamma_xi - c_xi**2*q1_bar
    new_p_tau = (xp.sqrt(1 - omega_s)*c_tau*p_bar_tau*(1 + gamma_tau*w_tau*x)
                 + alpha*beta*omega_xi*p_tau*(gamma_tau + omega_s*c_tau**2*x + gamma_tau*omega_s*c_tau**2*w_tau*x**2)
                 /B_tau + alpha*beta*omega_s*omega_xi*c_tau**2*p_tau*q1_bar_tau
                 *(1 - x + gamma_tau*w_tau*x - gamma_tau*w_tau*x**2)/B_tau
                 - alpha*beta*omega_s*omega_xi*c_tau**2*p_tau*q0_bar_tau*x*(1 + gamma_tau*w_tau*x)/B_tau)
    new_m_tau = (xp.sqrt(1 - omega_tau_hat)*c_tau*m_bar_tau*(1 + gamma_tau*w_tau*x)/(1 - beta_hat*omega_tau_hat)
                 + xp.sqrt(beta*beta_hat)*m*(gamma_tau*omega_tau_hat + gamma_tau/(1 - beta_hat*omega_tau_hat)
                 + omega_tau_hat*c_tau**2*x - gamma_tau*omega_tau_hat/(1 - beta_hat*omega_tau_hat)
                 + gamma_tau*omega_tau_hat*c_tau**2*w_tau*x**2)/(B_tau*(1 - beta_hat*omega_tau_hat))
                 - omega_tau_hat*xp.sqrt(beta*beta_hat)*c_tau**2*m*q0_bar_tau*x*(1 + gamma_tau*w_tau*x)
                 /(B_tau*(1 - beta_hat*omega_tau_hat))
                 + omega_tau_hat*xp.sqrt(beta*beta_hat)*c_tau**2*m*q1_bar_tau*(1 - x)*(1 + gamma_tau*w_tau*x)
                 /(B_tau*(1 - beta_hat*omega_tau_hat)))
    new_q0_tau = (gamma_tau*(alpha**2*beta**2*gamma_tau*omega_xi**2*p_tau**2
                  - alpha**2*beta**2*gamma_tau*omega_s*omega_xi**2*p_tau**2
                  + beta*beta_hat*gamma_tau*m**2/(1 - beta_hat*omega_tau_hat)**2
                  + gamma_tau*(beta*q0 + alpha**2*beta**2*omega_s*omega_xi**2*p_tau**2
                  + beta*beta_hat*omega_tau_hat*m**2/(1 - beta_hat*omega_tau_hat))
                  - beta*beta_hat*gamma_tau*omega_tau_hat*m**2/(1 - beta_hat*omega_tau_hat)**2
                  + 2*c_tau**2*x*(beta*q0 + alpha**2*beta**2*omega_s*omega_xi**2*p_tau**2
                  + beta*beta_hat*omega_tau_hat*m**2/(1 - beta_hat*omega_tau_hat))
                  + 2*gamma_tau*c_tau**2*w_tau*x**2*(beta*q0 + alpha**2*beta**2*omega_s*omega_xi**2*p_tau**2
                  + beta*beta_hat*omega_tau_hat*m**2/(1 - beta_hat*omega_tau_hat)))/B_tau**2
                  + c_tau**2*q0_bar_tau*(1 + gamma_tau**2*w_tau**2*x**2 + 2*gamma_tau*w_tau*x
                  - 2*gamma_tau*x*(beta*q0 + alpha**2*beta**2*omega_s*omega_xi**2*p_tau**2
                  + beta*beta_hat*omega_tau_hat*m**2/(1 - beta_hat*omega_tau_hat))/B_tau**2
                  - 2*gamma_tau**2*w_tau*x**2*(beta*q0 + alpha**2*beta**2*omega_s*omega_xi**2*p_tau**2
                  + beta*beta_hat*omega_tau_hat*m**2/(1 - beta_hat*omega_tau_hat))/B_tau**2)
                  + 2*gamma_tau*c_tau**2*q1_bar_tau*(beta*q0 + alpha**2*beta**2*omega_s*omega_xi**2*p_tau**2
                  + beta*beta_hat*omega_tau_hat*m**2/(1 - beta_hat*omega_tau_hat))
                  *(1 - x + gamma_tau*w_tau*x - gamma_tau*w_tau*x**2)/B_tau**2
                  + 2*alpha*beta*gamma_tau*omega_xi*xp.sqrt(1 - omega_s)*c_tau*p_bar_tau*p_tau*(1 + gamma_tau*w_tau*x)
                  /B_tau + 2*gamma_tau*xp.sqrt(beta*beta_hat)*xp.sqrt(1 - omega_tau_hat)*c_tau*m*m_bar_tau
                  *(1 + gamma_tau*w_tau*x)/(B_tau*(1 - beta_hat*omega_tau_hat)))
    new_d_tau = (c_tau**2 + gamma_tau + gamma_tau**2*w_tau + gamma_tau**2*c_tau**2*w_tau**2*x**2
                 + 2*gamma_tau*c_tau**2*w_tau*x + alpha**2*beta**2*gamma_tau**2*omega_xi**2*p_tau**2/B_tau**2
                 - alpha**2*beta**2*gamma_tau**2*omega_s*omega_xi**2*p_tau**2/B_tau**2
                 + beta*beta_hat*gamma_tau**2*m**2/(B_tau**2*(1 - beta_hat*omega_tau_hat)**2)
                 + gamma_tau**2*(beta*q0 + alpha**2*beta**2*omega_s*omega_xi**2*p_tau**2
                 + beta*beta_hat*omega_tau_hat*m**2/(1 - beta_hat*omega_tau_hat))/B_tau**2
                 - beta*beta_hat*gamma_tau**2*omega_tau_hat*m**2/(B_tau**2*(1 - beta_hat*omega_tau_hat)**2)
                 + 2*gamma_tau*c_tau**2*x*(beta*q0 + alpha**2*beta**2*omega_s*omega_xi**2*p_tau**2
                 + beta*beta_hat*omega_tau_hat*m**2/(1 - beta_hat*omega_tau_hat))/B_tau**2
                 + gamma_tau*c_tau**2*q1_bar_tau*(2*w_tau - 2*w_tau*x + gamma_tau*w_tau**2*x - gamma_tau*w_tau**2*x**2
                 + 2*(beta*q0 + alpha**2*beta**2*omega_s*omega_xi**2*p_tau**2
                 + beta*beta_hat*omega_tau_hat*m**2/(1 - beta_hat*omega_tau_hat))/B_tau**2
                 - 2*x*(beta*q0 + alpha**2*beta**2*omega_s*omega_xi**2*p_tau**2
                 + beta*beta_hat*omega_tau_hat*m**2/(1 - beta_hat*omega_tau_hat))/B_tau**2
                 - 2*gamma_tau*w_tau*x**2*(beta*q0 + alpha**2*beta**2*omega_s*omega_xi**2*p_tau**2
                 + beta*beta_hat*omega_tau_hat*m**2/(1 - beta_hat*omega_tau_hat))/B_tau**2
                 + 2*gamma_tau*w_tau*x*(beta*q0 + alpha**2*beta**2*omega_s*omega_xi**2*p_tau**2
                 + beta*beta_hat*omega_tau_hat*m**2/(1 - beta_hat*omega_tau_hat))/B_tau**2)
                 + 2*gamma_tau**2*c_tau**2*w_tau*x**2*(beta*q0 + alpha**2*beta**2*omega_s*omega_xi**2*p_tau**2
                 + beta*beta_hat*omega_tau_hat*m**2/(1 - beta_hat*omega_tau_hat))/B_tau**2
                 + 2*alpha*beta*gamma_tau*omega_xi*xp.sqrt(1 - omega_s)*c_tau*p_bar_tau*p_tau*(1 + gamma_tau*w_tau*x)
                 /B_tau - 2*gamma_tau*c_tau**2*q0_bar_tau*x*(1 + gamma_tau*w_tau*x)
                 *(beta*q0 + alpha**2*beta**2*omega_s*omega_xi**2*p_tau**2
                 + beta*beta_hat*omega_tau_hat*m**2/(1 - beta_hat*omega_tau_hat))/B_tau**2
                 + 2*gamma_tau*xp.sqrt(beta*beta_hat)*xp.sqrt(1 - omega_tau_hat)*c_tau*m*m_bar_tau
                 *(1 + gamma_tau*w_tau*x)/(B_tau*(1 - beta_hat*omega_tau_hat)))
    new_q1_tau = new_d_tau - gamma_tau - c_tau**2*q1_bar_tau
    log_value = xp.log(B_xi)
    log_value_2 = xp.log(B_tau)
    new_x = (x - average_value_2/x**2 + average_value/x + log_value/(2*x**2) + alpha*average_value_3/x
             - alpha*average_value_4/x**2 + alpha*log_value_2/(2*x**2) + gamma_xi*w_xi/(2*x) + alpha*beta*q0*q0_tau/2
             - alpha*beta*q1*q1_tau/2 + alpha*gamma_tau*w_tau/(2*x) + gamma_xi*c_xi**2*w_xi**2*x/2
             + alpha*gamma_tau*c_tau**2*w_tau**2*x/2 + beta**2*gamma_xi*omega_tau**2*p**2/(2*B_xi**2*x)
             - beta**2*gamma_xi*omega_tau**2*p**2/(2*B_xi*x)
             + alpha**3*beta**2*gamma_tau*omega_xi**2*p_tau**2/(2*B_tau**2*x)
             - alpha**3*beta**2*gamma_tau*omega_xi**2*p_tau**2/(2*B_tau*x)
             + alpha**2*beta*beta_hat*gamma_xi*m_tau**2/(2*B_xi**2*x)
             - alpha**2*beta*beta_hat*gamma_xi*m_tau**2/(2*B_xi*x)
             + beta**2*gamma_xi*omega_s*omega_tau**2*p**2/(2*B_xi*x)
             - beta**2*gamma_xi*omega_s*omega_tau**2*p**2/(2*B_xi**2*x)
             + alpha**3*beta**2*gamma_tau*omega_s*omega_xi**2*p_tau**2/(2*B_tau*x)
             - alpha**3*beta**2*gamma_tau*omega_s*omega_xi**2*p_tau**2/(2*B_tau**2*x)
             + alpha**2*beta*beta_hat*gamma_xi*omega_xi_hat*m_tau**2/(2*B_xi*x)
             - alpha**2*beta*beta_hat*gamma_xi*omega_xi_hat*m_tau**2/(2*B_xi**2*x)
             + gamma_xi
             *(alpha*beta*q0_tau + beta**2*omega_s*omega_tau**2*p**2 + alpha**2*beta*beta_hat*omega_xi_hat*m_tau**2)
             /(2*B_xi**2*x) - gamma_xi
             *(alpha*beta*q0_tau + beta**2*omega_s*omega_tau**2*p**2 + alpha**2*beta*beta_hat*omega_xi_hat*m_tau**2)
             /(2*B_xi*x) + alpha*beta*beta_hat*gamma_tau*m**2/(2*B_tau**2*x*(1 - beta_hat*omega_tau_hat)**2)
             - alpha*beta*beta_hat*gamma_tau*m**2/(2*B_tau*x*(1 - beta_hat*omega_tau_hat)**2)
             + alpha*gamma_tau*(beta*q0 + alpha**2*beta**2*omega_s*omega_xi**2*p_tau**2
             + beta*beta_hat*omega_tau_hat*m**2/(1 - beta_hat*omega_tau_hat))/(2*B_tau**2*x)
             - alpha*gamma_tau*(beta*q0 + alpha**2*beta**2*omega_s*omega_xi**2*p_tau**2
             + beta*beta_hat*omega_tau_hat*m**2/(1 - beta_hat*omega_tau_hat))/(2*B_tau*x)
             + beta*gamma_xi*omega_tau*xp.sqrt(1 - omega_s)*c_xi*p*p_bar*w_xi/B_xi
             + alpha*beta*beta_hat*gamma_tau*omega_tau_hat*m**2/(2*B_tau*x*(1 - beta_hat*omega_tau_hat)**2)
             - alpha*beta*beta_hat*gamma_tau*omega_tau_hat*m**2/(2*B_tau**2*x*(1 - beta_hat*omega_tau_hat)**2)
             + alpha**2*beta*gamma_tau*omega_xi*xp.sqrt(1 - omega_s)*c_tau*p_bar_tau*p_tau*w_tau/B_tau
             + alpha*gamma_xi*xp.sqrt(beta*beta_hat)*xp.sqrt(1 - omega_xi_hat)*c_xi*m_bar*m_tau*w_xi/B_xi
             + gamma_xi*c_xi**2*w_xi*x
             *(alpha*beta*q0_tau + beta**2*omega_s*omega_tau**2*p**2 + alpha**2*beta*beta_hat*omega_xi_hat*m_tau**2)
             /B_xi**2 + gamma_xi*c_xi**2*q1_bar*w_xi*(w_xi/2 - w_xi*x/2
             + (alpha*beta*q0_tau + beta**2*omega_s*omega_tau**2*p**2 + alpha**2*beta*beta_hat*omega_xi_hat*m_tau**2)
             /B_xi**2 - x
             *(alpha*beta*q0_tau + beta**2*omega_s*omega_tau**2*p**2 + alpha**2*beta*beta_hat*omega_xi_hat*m_tau**2)
             /B_xi**2) + alpha*gamma_tau*c_tau**2*w_tau*x*(beta*q0 + alpha**2*beta**2*omega_s*omega_xi**2*p_tau**2
             + beta*beta_hat*omega_tau_hat*m**2/(1 - beta_hat*omega_tau_hat))/B_tau**2
             - gamma_xi*c_xi**2*q0_bar*w_xi*x
             *(alpha*beta*q0_tau + beta**2*omega_s*omega_tau**2*p**2 + alpha**2*beta*beta_hat*omega_xi_hat*m_tau**2)
             /B_xi**2 + alpha*gamma_tau*c_tau**2*q1_bar_tau*w_tau*(w_tau/2 - w_tau*x/2
             + (beta*q0 + alpha**2*beta**2*omega_s*omega_xi**2*p_tau**2
             + beta*beta_hat*omega_tau_hat*m**2/(1 - beta_hat*omega_tau_hat))/B_tau**2
             - x*(beta*q0 + alpha**2*beta**2*omega_s*omega_xi**2*p_tau**2
             + beta*beta_hat*omega_tau_hat*m**2/(1 - beta_hat*omega_tau_hat))/B_tau**2)
             - alpha*gamma_tau*c_tau**2*q0_bar_tau*w_tau*x*(beta*q0 + alpha**2*beta**2*omega_s*omega_xi**2*p_tau**2
             + beta*beta_hat*omega_tau_hat*m**2/(1 - beta_hat*omega_tau_hat))/B_tau**2
             + alpha*gamma_tau*xp.sqrt(beta*beta_hat)*xp.sqrt(1 - omega_tau_hat)*c_tau*m*m_bar_tau*w_tau
             /(B_tau*(1 - beta_hat*omega_tau_hat)))
    return {'p': new_p, 'm': new_m, 'q0': new_q0, 'q1': new_q1, 'd': new_d, 'p_tau': new_p_tau, 'm_tau': new_m_tau, 'q0_tau': new_q0_tau, 'q1_tau': new_q1_tau, 'd_tau': new_d_tau, 'x': new_x}


def _equations_integrands(xp, field, level, x):
    """The integrands at a field: exp, sech2*exp, tanh*exp, logcosh*exp."""
    logcosh_value = xp.logcosh(field)
    arg = logcosh_value*x - level
    term = xp.exp(arg)
    sech2_value = xp.sech2(field)
    term_2 = sech2_value*term
    tanh_value = xp.tanh(field)
    term_3 = term*tanh_value
    term_4 = logcosh_value*term
    return (term, term_2, term_3, term_4)


def _equations_block_means(xp, field, w_tau_2, x):
    """Means over the field within a block."""
    logcosh_value = xp.logcosh(field)
    level = logcosh_value*x
    (mean_value, mean_value_2, mean_value_3, mean_value_4) = xp.means(_equations_integrands, field, w_tau_2, (level, x), ((0, 2, 0),), parities=(1, 1, -1, 1))
    x0 = 1/mean_value
    block = mean_value_2*x0
    block_2 = x0*mean_value_3
    block_3 = x0*mean_value_4
    log_value = xp.log(mean_value)
    block_4 = level + log_value
    return (block, block_2, block_3, block_4)


def _equations_integrands_2(xp, field, w_tau_2, x):
    """The integrands at a field: tilted, tilted^2, tilted, tilted, logmean."""
    (term, tilted_value, term_3, term_4) = _equations_block_means(xp, field, w_tau_2, x)
    term_2 = tilted_value**2
    return (term, term_2, tilted_value, term_3, term_4)


def _equations_at_eps_s_eps_tau_hat(xp, eps_s, eps_tau_hat, B_tau, alpha, beta, beta_hat, c_tau, m, omega_s, omega_tau_hat, omega_xi, p_tau, q0, w_tau_2, x):
    """The means over the field, at given eps_s and eps_tau_hat."""
    centre = (c_tau*(alpha*beta*eps_s*omega_xi*xp.sqrt(1 - omega_s)*p_tau
              + eps_tau_hat*xp.sqrt(beta*beta_hat)*xp.sqrt(1 - omega_tau_hat)*m/(1 - beta_hat*omega_tau_hat))/B_tau)
    variance = (c_tau**2*(beta*q0 + alpha**2*beta**2*omega_s*omega_xi**2*p_tau**2
                + beta*beta_hat*omega_tau_hat*m**2/(1 - beta_hat*omega_tau_hat))/B_tau**2)
    (term, term_2, mean_value, term_5, term_6) = xp.means(_equations_integrands_2, centre, variance, (w_tau_2, x), ((0, 2*xp.sqrt((1 + w_tau_2*x**2)/(1 + w_tau_2)), 0),), parities=(1, 1, -1, 1, 1))
    term_3 = eps_s*mean_value
    term_4 = eps_tau_hat*mean_value
    return (term, term_2, term_3, term_4, term_5, term_6)


def _equations_block_means_2(xp, field, w_xi_2, x):
    """Means over the field within a block."""
    logcosh_value = xp.logcosh(field)
    level = logcosh_value*x
    (mean_value, mean_value_2, mean_value_3, mean_value_4) = xp.means(_equations_integrands, field, w_xi_2, (level, x), ((0, 2, 0),), parities=(1, 1, -1, 1))
    x0 = 1/mean_value
    block = mean_value_2*x0
    block_2 = x0*mean_value_3
    block_3 = x0*mean_value_4
    log_value = xp.log(mean_value)
    block_4 = level + log_value
    return (block, block_2, block_3, block_4)


def _equations_integrands_3(xp, field, w_xi_2, x):
    """The integrands at a field: tilted, tilted^2, tilted, tilted, logmean."""
    (term, tilted_value, term_3, term_4) = _equations_block_means_2(xp, field, w_xi_2, x)
    term_2 = tilted_value**2
    return (term, term_2, tilted_value, term_3, term_4)


def _equations_at_eps_s_eps_xi_hat(xp, eps_s, eps_xi_hat, B_xi, alpha, beta, beta_hat, c_xi, m_tau, omega_s, omega_tau, omega_xi_hat, p, q0_tau, w_xi_2, x):
    """The means over the field, at given eps_s and eps_xi_hat."""
    centre = (c_xi*(beta*eps_s*omega_tau*xp.sqrt(1 - omega_s)*p
              + alpha*eps_xi_hat*xp.sqrt(beta*beta_hat)*xp.sqrt(1 - omega_xi_hat)*m_tau)/B_xi)
    variance = (c_xi**2
                *(alpha*beta*q0_tau + beta**2*omega_s*omega_tau**2*p**2 + alpha**2*beta*beta_hat*omega_xi_hat*m_tau**2)
                /B_xi**2)
    (term, term_2, mean_value, term_5, term_6) = xp.means(_equations_integrands_3, centre, variance, (w_xi_2, x), ((0, 2*xp.sqrt((1 + w_xi_2*x**2)/(1 + w_xi_2)), 0),), parities=(1, 1, -1, 1, 1))
    term_3 = eps_s*mean_value
    term_4 = eps_xi_hat*mean_value
    return (term, term_2, term_3, term_4, term_5, term_6)


def _free_energy(xp, p, m, q0, q1, d, p_tau, m_tau, q0_tau, q1_tau, d_tau, x, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """-βf: bare, and its normalization."""
    x1 = xp.ratio(1, 2)
    x28 = beta*x1
    d_hat_tau = d*x28
    q1_hat_tau = beta*q1
    A_tau = q1_hat_tau - 2*d_hat_tau
    x9 = omega_tau - 1
    x10 = xp.sqrt(-x9)
    A_tau_0 = -beta*d
    D_tau_0 = 1 + omega_tau*A_tau_0
    x8 = 1/D_tau_0
    c_tau_0 = x8*x10
    gamma_tau_0 = omega_tau*x8
    x21 = alpha*x1
    x22 = beta*x21
    d_hat = (d_tau - gamma_tau_0 - c_tau_0**2)*x22
    x24 = beta*alpha
    q1_hat = q1_tau*x24
    A_xi = q1_hat - 2*d_hat
    p_hat_tau = omega_xi*p_tau*x24
    x3 = xp.sqrt(1 - omega_s)
    x5 = x3*p_hat_tau
    x0 = xp.sqrt(beta*beta_hat)
    m_hat_tau = x0*m
    x6 = 1/(1 - beta_hat*omega_tau_hat)
    x7 = m_hat_tau*xp.sqrt(1 - omega_tau_hat)*x6
    a_tau = x5 + x7
    a_tau_2 = x5 - x7
    x25 = alpha*m_tau
    m_hat = x0*x25
    x2 = m_hat*xp.sqrt(1 - omega_xi_hat)
    x23 = beta*omega_tau
    p_hat = p*x23
    x4 = p_hat*x3
    a_xi = x2 + x4
    a_xi_2 = x4 - x2
    x31 = omega_xi*A_xi
    D_xi = 1 + x31
    log_value = xp.log(D_xi)
    x29 = omega_tau*A_tau
    D_tau = 1 + x29
    log_value_2 = xp.log(D_tau)
    x15 = 1/D_xi
    gamma_xi = omega_xi*x15
    q0_hat = q0_tau*x24
    x16 = q0_hat - q1_hat
    B_xi = 1 + x*gamma_xi*x16
    log_value_3 = xp.log(B_xi)
    x11 = 1/D_tau
    gamma_tau = omega_tau*x11
    q0_hat_tau = beta*q0
    x12 = q0_hat_tau - q1_hat_tau
    B_tau = 1 + gamma_tau*x*x12
    log_value_4 = xp.log(B_tau)
    c_tau = x10*x11
    x13 = 1/B_tau
    x35 = x13*c_tau
    centre = a_tau*x35
    v_tau = q0_hat_tau + omega_s*(p_hat_tau**2) + omega_tau_hat*x6*(m_hat_tau**2)
    x14 = c_tau**2
    variance = x14*v_tau*(x13**2)
    w_tau = -x12*x13
    w_tau_2 = w_tau*x14
    (mean_value,) = xp.means(_free_energy_integrands_2, centre, variance, (w_tau_2, x), ((0, 2*xp.sqrt((1 + w_tau_2*x**2)/(1 + w_tau_2)), 0),), parities=(1,))
    centre_2 = a_tau_2*x35
    (mean_value_2,) = xp.means(_free_energy_integrands_2, centre_2, variance, (w_tau_2, x), ((0, 2*xp.sqrt((1 + w_tau_2*x**2)/(1 + w_tau_2)), 0),), parities=(1,))
    logblock_tau = x1*mean_value + x1*mean_value_2
    c_xi = x15*xp.sqrt(1 - omega_xi)
    x17 = 1/B_xi
    x36 = x17*c_xi
    centre_3 = a_xi*x36
    v_xi = q0_hat + omega_s*(p_hat**2) + omega_xi_hat*(m_hat**2)
    x18 = c_xi**2
    variance_2 = x18*v_xi*(x17**2)
    w_xi = -x16*x17
    w_xi_2 = w_xi*x18
    (mean_value_3,) = xp.means(_free_energy_integrands_3, centre_3, variance_2, (w_xi_2, x), ((0, 2*xp.sqrt((1 + w_xi_2*x**2)/(1 + w_xi_2)), 0),), parities=(1,))
    centre_4 = a_xi_2*x36
    (mean_value_4,) = xp.means(_free_energy_integrands_3, centre_4, variance_2, (w_xi_2, x), ((0, 2*xp.sqrt((1 + w_xi_2*x**2)/(1 + w_xi_2)), 0),), parities=(1,))
    logblock_xi = x1*mean_value_3 + x1*mean_value_4
    x19 = 1/x
    x26 = gamma_tau*x13
    x27 = gamma_xi*x17
    x30 = q0_tau*x
    x32 = x1*x15
    x33 = x11*x21
    x34 = q1_hat*(q1*x1)
    x20 = xp.ratio(1, 4)
    x37 = x20*x27
    x38 = x21*(q1_tau*q1_hat_tau)
    x39 = x22*(q1_tau*q1)
    x40 = x26*(alpha*x20)
    phi_bare = logblock_xi*x19 + x34 + alpha*x19*logblock_tau + x31*x32 + x38 + x1*(p**2)*x23 + x1*v_xi*x27 + q0*x1*q0_hat*x + (a_xi**2)*x37 + (a_xi_2**2)*x37 + x25*m_hat_tau + x29*x33 + d*d_tau*x22 + v_tau*x21*x26 + q0_hat_tau*x21*x30 + omega_xi*(alpha**2)*(p_tau**2)*x28 + (a_tau**2)*x40 + (a_tau_2**2)*x40 + x*x39 - x1*log_value - d*d_hat - m*m_hat - p*p_hat - A_xi*x32 - log_value_2*x21 - x1*x19*log_value_3 - alpha*d_hat_tau*d_tau - m_hat_tau*x25 - alpha*p_tau*p_hat_tau - A_tau*x33 - x19*log_value_4*x21 - x*x34 - x39 - x*x38 - q0*x22*x30
    arg = 1 - d*x23
    log_value_5 = xp.log(D_tau_0)
    arg_2 = alpha*(x1*log_value_5 - x1*A_tau_0*x8*x9)
    normalization = xp.if_positive(arg, arg_2)
    return (phi_bare, normalization)


def _free_energy_integrands(xp, field, level, x):
    """The integrands at a field: exp."""
    logcosh_value = xp.logcosh(field)
    arg = logcosh_value*x - level
    term = xp.exp(arg)
    return (term,)


def _free_energy_block_means(xp, field, w_tau_2, x):
    """Means over the field within a block."""
    logcosh_value = xp.logcosh(field)
    level = logcosh_value*x
    (arg,) = xp.means(_free_energy_integrands, field, w_tau_2, (level, x), ((0, 2, 0),), parities=(1,))
    log_value = xp.log(arg)
    block = level + log_value
    return (block,)


def _free_energy_integrands_2(xp, field, w_tau_2, x):
    """The integrands at a field: logmean."""
    (term,) = _free_energy_block_means(xp, field, w_tau_2, x)
    return (term,)


def _free_energy_block_means_2(xp, field, w_xi_2, x):
    """Means over the field within a block."""
    logcosh_value = xp.logcosh(field)
    level = logcosh_value*x
    (arg,) = xp.means(_free_energy_integrands, field, w_xi_2, (level, x), ((0, 2, 0),), parities=(1,))
    log_value = xp.log(arg)
    block = level + log_value
    return (block,)


def _free_energy_integrands_3(xp, field, w_xi_2, x):
    """The integrands at a field: logmean."""
    (term,) = _free_energy_block_means_2(xp, field, w_xi_2, x)
    return (term,)


def _jacobian(xp, p, m, q0, q1, d, p_tau, m_tau, q0_tau, q1_tau, d_tau, x, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The derivative of each right-hand side (a row) in each variable (a column)."""
    dp_hat_dp = beta*omega_tau
    x3 = xp.sqrt(1 - omega_s)
    da_xi_dp = x3*dp_hat_dp
    x10 = xp.sqrt(1 - omega_tau)
    A_tau_0 = -beta*d
    D_tau_0 = 1 + omega_tau*A_tau_0
    x9 = 1/D_tau_0
    c_tau_0 = x9*x10
    x0 = xp.ratio(1, 2)
    x213 = alpha*x0
    dd_hat_dd_tau = beta*x213
    gamma_tau_0 = omega_tau*x9
    d_hat = (d_tau - gamma_tau_0 - c_tau_0**2)*dd_hat_dd_tau
    dq0_hat_dq0_tau = beta*alpha
    q1_hat = q1_tau*dq0_hat_dq0_tau
    A_xi = q1_hat - 2*d_hat
    D_xi = 1 + omega_xi*A_xi
    x15 = 1/D_xi
    x16 = xp.sqrt(1 - omega_xi)
    c_xi = x15*x16
    q0_hat = q0_tau*dq0_hat_dq0_tau
    x20 = q0_hat - q1_hat
    gamma_xi = omega_xi*x15
    x291 = x*gamma_xi
    B_xi = 1 + x20*x291
    x21 = 1/B_xi
    x205 = x21*c_xi
    dcentre_3_dp = da_xi_dp*x205
    p_hat = p*dp_hat_dp
    x215 = p_hat*omega_s
    dv_xi_dp = 2*dp_hat_dp*x215
    x22 = c_xi**2
    x23 = x21**2
    x267 = x22*x23
    dvariance_2_dp = dv_xi_dp*x267
    dm_hat_tau_dm = xp.sqrt(beta*beta_hat)
    dm_hat_dm_tau = alpha*dm_hat_tau_dm
    m_hat = m_tau*dm_hat_dm_tau
    x1 = xp.sqrt(1 - omega_xi_hat)
    x2 = m_hat*x1
    x4 = p_hat*x3
    a_xi = x2 + x4
    centre_3 = a_xi*x205
    v_xi = q0_hat + omega_s*(p_hat**2) + omega_xi_hat*(m_hat**2)
    variance_2 = v_xi*x267
    w_xi = -x20*x21
    w_xi_2 = w_xi*x22
    (mean_value_11, mean_value_13, mean_value_15, mean_value_17, mean_value_19, mean_value_21, mean_value_22, mean_value_23, mean_value_24, mean_value_25, mean_value_26, mean_value_33, mean_value_35, mean_value_37, mean_value_38, mean_value_39, mean_value_40, mean_value_41, mean_value_42, mean_value_81, mean_value_82) = xp.means(_jacobian_integrands_3, centre_3, variance_2, (w_xi_2, x), ((0, 2*xp.sqrt((1 + w_xi_2*x**2)/(1 + w_xi_2)), 0),), parities=(1, 1, -1, 1, 1, -1, -1, 1, 1, 1, 1, -1, 1, -1, -1, 1, 1, 1, 1, 1, 1))
    x503 = 2 - x
    x26 = mean_value_21*x503 + x*mean_value_22
    x204 = x0*x
    x412 = 1 - x
    x236 = x412*x204
    x27 = x**2
    x28 = x27 - x503**2
    x309 = x0*mean_value_11
    x337 = x*x503
    x350 = (x - 3)*(x0*x503)
    x29 = mean_value_23*x27 + mean_value_24*x350 + mean_value_25*x337 - x28*x309 - mean_value_26*x236
    dmean_value_11_dp = dvariance_2_dp*x29 - dcentre_3_dp*x26
    a_xi_2 = x4 - x2
    centre_4 = a_xi_2*x205
    (mean_value_12, mean_value_14, mean_value_16, mean_value_18, mean_value_20, mean_value_27, mean_value_28, mean_value_29, mean_value_30, mean_value_31, mean_value_32, mean_value_34, mean_value_36, mean_value_43, mean_value_44, mean_value_45, mean_value_46, mean_value_47, mean_value_48, mean_value_83, mean_value_84) = xp.means(_jacobian_integrands_3, centre_4, variance_2, (w_xi_2, x), ((0, 2*xp.sqrt((1 + w_xi_2*x**2)/(1 + w_xi_2)), 0),), parities=(1, 1, -1, 1, 1, -1, -1, 1, 1, 1, 1, -1, 1, -1, -1, 1, 1, 1, 1, 1, 1))
    x30 = x503*mean_value_27 + x*mean_value_28
    x310 = x0*mean_value_12
    x31 = x27*mean_value_29 + mean_value_30*x350 + mean_value_31*x337 - x28*x310 - mean_value_32*x236
    dmean_value_12_dp = dvariance_2_dp*x31 - dcentre_3_dp*x30
    dblocksech2_xi_dp = x0*dmean_value_11_dp + x0*dmean_value_12_dp
    x504 = x - x*mean_value_13
    x32 = mean_value_11*x412 + x504
    x260 = x0*x412
    x345 = x503*x260
    x315 = x*x412
    x33 = xp.ratio(3, 2)
    x352 = x33*x315
    x34 = x27*mean_value_33 - mean_value_15*x27 - mean_value_21*x345 - mean_value_22*x352
    dmean_value_15_dp = dcentre_3_dp*x32 + dvariance_2_dp*x34
    x505 = x - x*mean_value_14
    x35 = mean_value_12*x412 + x505
    x36 = x27*mean_value_34 - mean_value_16*x27 - mean_value_27*x345 - mean_value_28*x352
    dmean_value_16_dp = dcentre_3_dp*x35 + dvariance_2_dp*x36
    x212 = x0*x3
    dblocktanh_xi_s_dp = dmean_value_15_dp*x212 + dmean_value_16_dp*x212
    x209 = 2*x
    x415 = 2 - x209
    x37 = mean_value_22*x415 + mean_value_15*x209 - mean_value_33*x209
    x38 = x*x415
    x332 = x0*(x38 + 8*x315)
    x344 = x503*x412
    x346 = x27*3
    x347 = x27*4
    x353 = x415*x260
    x39 = x38 + x412*x209
    x40 = x27 + x39*x309 + mean_value_35*x346 + mean_value_26*x353 - mean_value_23*x332 - mean_value_13*x347 - mean_value_25*x344
    dmean_value_13_dp = dcentre_3_dp*x37 + dvariance_2_dp*x40
    x41 = mean_value_28*x415 + mean_value_16*x209 - mean_value_34*x209
    x42 = x27 + x39*x310 + mean_value_36*x346 + mean_value_32*x353 - mean_value_29*x332 - mean_value_14*x347 - mean_value_31*x344
    dmean_value_14_dp = dcentre_3_dp*x41 + dvariance_2_dp*x42
    dblocktanhsq_xi_dp = x0*dmean_value_13_dp + x0*dmean_value_14_dp
    x210 = gamma_xi*w_xi
    x338 = x*x210
    x44 = 1 + x338
    x243 = c_xi*x44
    x206 = x21*x22
    x223 = x206*x215
    x390 = x27*x210
    x508 = x338 - x390
    x43 = x412 + x508
    x282 = x43*x223
    x231 = x*x44
    x285 = x223*x231
    x294 = gamma_xi*x21
    blocksech2_xi = x309 + x310
    x297 = blocksech2_xi*x43
    x336 = x*x22
    x228 = x22*x210
    x348 = x27*x228
    blocktanhsq_xi = x0*mean_value_13 + x0*mean_value_14
    x357 = blocktanhsq_xi*x231
    x434 = omega_s*x206
    dnew_p_dp = dp_hat_dp*(x21*(omega_s*gamma_xi + omega_s*x336 + omega_s*x348) + x297*x434 - x357*x434) + dblocktanh_xi_s_dp*x243 + x3*da_xi_dp*x294 + dblocksech2_xi_dp*x282 - dblocktanhsq_xi_dp*x285
    x151 = x9**2
    x439 = x10*dp_hat_dp
    dc_tau_0_dd = x151*x439
    x426 = omega_tau*dp_hat_dp
    dgamma_tau_0_dd = x151*x426
    dd_hat_dd = -dgamma_tau_0_dd*dd_hat_dd_tau - c_tau_0*dc_tau_0_dd*dq0_hat_dq0_tau
    dA_xi_dd = -2*dd_hat_dd
    dD_xi_dd = omega_xi*dA_xi_dd
    x152 = x15**2
    x363 = omega_xi*x152
    dgamma_xi_dd = -dD_xi_dd*x363
    x369 = x*x20
    dB_xi_dd = dgamma_xi_dd*x369
    x378 = x16*x152
    dc_xi_dd = -dD_xi_dd*x378
    x226 = c_xi*x23
    x322 = a_xi*x226
    x382 = x21*a_xi
    dcentre_3_dd = dc_xi_dd*x382 - dB_xi_dd*x322
    x262 = 2*v_xi
    x331 = x262*(x23*x206)
    x410 = x226*x262
    dvariance_2_dd = dc_xi_dd*x410 - dB_xi_dd*x331
    x320 = x20*x23
    dw_xi_dd = dB_xi_dd*x320
    x255 = 2*c_xi
    x385 = w_xi*x255
    dw_xi_2_dd = x22*dw_xi_dd + dc_xi_dd*x385
    x311 = x0*x27
    x94 = x503*x204
    x95 = x503 - x311 - x94
    x96 = x*x33
    x97 = 3 - x94 - x96
    x98 = x311 - x204
    x153 = mean_value_11*x95 + mean_value_26*x98 - mean_value_24*x97
    dmean_value_11_dd = x29*dvariance_2_dd + dw_xi_2_dd*x153 - x26*dcentre_3_dd
    x323 = a_xi_2*x226
    x383 = x21*a_xi_2
    dcentre_4_dd = dc_xi_dd*x383 - dB_xi_dd*x323
    x154 = mean_value_12*x95 + mean_value_32*x98 - mean_value_30*x97
    dmean_value_12_dd = x31*dvariance_2_dd + dw_xi_2_dd*x154 - x30*dcentre_4_dd
    dblocksech2_xi_dd = x0*dmean_value_11_dd + x0*dmean_value_12_dd
    x101 = 1 + x311 - x96
    x155 = mean_value_21*x101 - mean_value_22*x98
    dmean_value_15_dd = x32*dcentre_3_dd + x34*dvariance_2_dd - dw_xi_2_dd*x155
    x156 = mean_value_27*x101 - mean_value_28*x98
    dmean_value_16_dd = x35*dcentre_4_dd + x36*dvariance_2_dd - dw_xi_2_dd*x156
    dblocktanh_xi_s_dd = dmean_value_15_dd*x212 + dmean_value_16_dd*x212
    x104 = x - x27
    x105 = 2 + x27 - x*3
    x157 = mean_value_23*x104 + mean_value_25*x105
    dmean_value_13_dd = x37*dcentre_3_dd + x40*dvariance_2_dd - dw_xi_2_dd*x157
    x158 = mean_value_29*x104 + mean_value_31*x105
    dmean_value_14_dd = x41*dcentre_4_dd + x42*dvariance_2_dd - dw_xi_2_dd*x158
    dblocktanhsq_xi_dd = x0*dmean_value_13_dd + x0*dmean_value_14_dd
    x457 = gamma_xi*a_xi
    x458 = gamma_xi*a_xi_2
    x494 = x215*x267
    x159 = x23*(gamma_xi*x215 + x212*x457 + x212*x458 + x215*x336 + x215*x348) + x297*x494 - x357*x494
    blocktanh_xi_s = mean_value_15*x212 + mean_value_16*x212
    x409 = x209*x215
    x257 = x44*x205
    x474 = blocktanhsq_xi*x257
    x499 = x255*x390
    x501 = x297*(2*x205)
    x160 = x44*blocktanh_xi_s + x21*(c_xi*x409 + x215*x499) + x215*x501 - x409*x474
    x277 = w_xi*x27
    x370 = x*w_xi
    x161 = x370 - x277
    x356 = blocktanhsq_xi*x223
    x386 = c_xi*blocktanh_xi_s
    x389 = x22*x277
    x393 = blocksech2_xi*x223
    x162 = x21*(x215 + a_xi*x212 + a_xi_2*x212 + x215*x389) + x370*x386 + x161*x393 - x277*x356
    x319 = gamma_xi*x27
    x163 = x291 - x319
    x164 = x291*x386 + x163*x393 + x223*x319 - x319*x356
    dnew_p_dd = dc_xi_dd*x160 + dgamma_xi_dd*x162 + dw_xi_dd*x164 + dblocktanh_xi_s_dd*x243 + dblocksech2_xi_dd*x282 - dB_xi_dd*x159 - dblocktanhsq_xi_dd*x285
    da_xi_dm_tau = x1*dm_hat_dm_tau
    dcentre_3_dm_tau = da_xi_dm_tau*x205
    x214 = m_hat*omega_xi_hat
    dv_xi_dm_tau = 2*dm_hat_dm_tau*x214
    dvariance_2_dm_tau = dv_xi_dm_tau*x267
    dmean_value_11_dm_tau = x29*dvariance_2_dm_tau - x26*dcentre_3_dm_tau
    dmean_value_12_dm_tau = x31*dvariance_2_dm_tau + x30*dcentre_3_dm_tau
    dblocksech2_xi_dm_tau = x0*dmean_value_11_dm_tau + x0*dmean_value_12_dm_tau
    dmean_value_15_dm_tau = x32*dcentre_3_dm_tau + x34*dvariance_2_dm_tau
    dmean_value_16_dm_tau = x36*dvariance_2_dm_tau - x35*dcentre_3_dm_tau
    dblocktanh_xi_s_dm_tau = dmean_value_15_dm_tau*x212 + dmean_value_16_dm_tau*x212
    dmean_value_13_dm_tau = x37*dcentre_3_dm_tau + x40*dvariance_2_dm_tau
    dmean_value_14_dm_tau = x42*dvariance_2_dm_tau - x41*dcentre_3_dm_tau
    dblocktanhsq_xi_dm_tau = x0*dmean_value_13_dm_tau + x0*dmean_value_14_dm_tau
    dnew_p_dm_tau = dblocktanh_xi_s_dm_tau*x243 + dblocksech2_xi_dm_tau*x282 - dblocktanhsq_xi_dm_tau*x285
    dB_xi_dq0_tau = dq0_hat_dq0_tau*x291
    dcentre_3_dq0_tau = -dB_xi_dq0_tau*x322
    dvariance_2_dq0_tau = dq0_hat_dq0_tau*x267 - dB_xi_dq0_tau*x331
    x200 = x21*dq0_hat_dq0_tau
    dw_xi_dq0_tau = dB_xi_dq0_tau*x320 - x200
    dw_xi_2_dq0_tau = x22*dw_xi_dq0_tau
    dmean_value_11_dq0_tau = x29*dvariance_2_dq0_tau + x153*dw_xi_2_dq0_tau - x26*dcentre_3_dq0_tau
    dcentre_4_dq0_tau = -dB_xi_dq0_tau*x323
    dmean_value_12_dq0_tau = x31*dvariance_2_dq0_tau + x154*dw_xi_2_dq0_tau - x30*dcentre_4_dq0_tau
    dblocksech2_xi_dq0_tau = x0*dmean_value_11_dq0_tau + x0*dmean_value_12_dq0_tau
    dmean_value_15_dq0_tau = x32*dcentre_3_dq0_tau + x34*dvariance_2_dq0_tau - x155*dw_xi_2_dq0_tau
    dmean_value_16_dq0_tau = x35*dcentre_4_dq0_tau + x36*dvariance_2_dq0_tau - x156*dw_xi_2_dq0_tau
    dblocktanh_xi_s_dq0_tau = dmean_value_15_dq0_tau*x212 + dmean_value_16_dq0_tau*x212
    dmean_value_13_dq0_tau = x37*dcentre_3_dq0_tau + x40*dvariance_2_dq0_tau - x157*dw_xi_2_dq0_tau
    dmean_value_14_dq0_tau = x41*dcentre_4_dq0_tau + x42*dvariance_2_dq0_tau - x158*dw_xi_2_dq0_tau
    dblocktanhsq_xi_dq0_tau = x0*dmean_value_13_dq0_tau + x0*dmean_value_14_dq0_tau
    dnew_p_dq0_tau = x164*dw_xi_dq0_tau + dblocktanh_xi_s_dq0_tau*x243 + dblocksech2_xi_dq0_tau*x282 - x159*dB_xi_dq0_tau - dblocktanhsq_xi_dq0_tau*x285
    dD_xi_dq1_tau = omega_xi*dq0_hat_dq0_tau
    dgamma_xi_dq1_tau = -dD_xi_dq1_tau*x363
    dB_xi_dq1_tau = dgamma_xi_dq1_tau*x369 - dB_xi_dq0_tau
    dc_xi_dq1_tau = -dD_xi_dq1_tau*x378
    dcentre_3_dq1_tau = dc_xi_dq1_tau*x382 - dB_xi_dq1_tau*x322
    dvariance_2_dq1_tau = dc_xi_dq1_tau*x410 - dB_xi_dq1_tau*x331
    dw_xi_dq1_tau = x200 + dB_xi_dq1_tau*x320
    dw_xi_2_dq1_tau = x22*dw_xi_dq1_tau + dc_xi_dq1_tau*x385
    dmean_value_11_dq1_tau = x29*dvariance_2_dq1_tau + x153*dw_xi_2_dq1_tau - x26*dcentre_3_dq1_tau
    dcentre_4_dq1_tau = dc_xi_dq1_tau*x383 - dB_xi_dq1_tau*x323
    dmean_value_12_dq1_tau = x31*dvariance_2_dq1_tau + x154*dw_xi_2_dq1_tau - x30*dcentre_4_dq1_tau
    dblocksech2_xi_dq1_tau = x0*dmean_value_11_dq1_tau + x0*dmean_value_12_dq1_tau
    dmean_value_15_dq1_tau = x32*dcentre_3_dq1_tau + x34*dvariance_2_dq1_tau - x155*dw_xi_2_dq1_tau
    dmean_value_16_dq1_tau = x35*dcentre_4_dq1_tau + x36*dvariance_2_dq1_tau - x156*dw_xi_2_dq1_tau
    dblocktanh_xi_s_dq1_tau = dmean_value_15_dq1_tau*x212 + dmean_value_16_dq1_tau*x212
    dmean_value_13_dq1_tau = x37*dcentre_3_dq1_tau + x40*dvariance_2_dq1_tau - x157*dw_xi_2_dq1_tau
    dmean_value_14_dq1_tau = x41*dcentre_4_dq1_tau + x42*dvariance_2_dq1_tau - x158*dw_xi_2_dq1_tau
    dblocktanhsq_xi_dq1_tau = x0*dmean_value_13_dq1_tau + x0*dmean_value_14_dq1_tau
    dnew_p_dq1_tau = x160*dc_xi_dq1_tau + x162*dgamma_xi_dq1_tau + x164*dw_xi_dq1_tau + dblocktanh_xi_s_dq1_tau*x243 + dblocksech2_xi_dq1_tau*x282 - x159*dB_xi_dq1_tau - dblocktanhsq_xi_dq1_tau*x285
    dA_xi_dd_tau = -2*dd_hat_dd_tau
    dD_xi_dd_tau = omega_xi*dA_xi_dd_tau
    dgamma_xi_dd_tau = -dD_xi_dd_tau*x363
    dB_xi_dd_tau = dgamma_xi_dd_tau*x369
    dc_xi_dd_tau = -dD_xi_dd_tau*x378
    dcentre_3_dd_tau = dc_xi_dd_tau*x382 - dB_xi_dd_tau*x322
    dvariance_2_dd_tau = dc_xi_dd_tau*x410 - dB_xi_dd_tau*x331
    dw_xi_dd_tau = dB_xi_dd_tau*x320
    dw_xi_2_dd_tau = x22*dw_xi_dd_tau + dc_xi_dd_tau*x385
    dmean_value_11_dd_tau = x29*dvariance_2_dd_tau + x153*dw_xi_2_dd_tau - x26*dcentre_3_dd_tau
    dcentre_4_dd_tau = dc_xi_dd_tau*x383 - dB_xi_dd_tau*x323
    dmean_value_12_dd_tau = x31*dvariance_2_dd_tau + x154*dw_xi_2_dd_tau - x30*dcentre_4_dd_tau
    dblocksech2_xi_dd_tau = x0*dmean_value_11_dd_tau + x0*dmean_value_12_dd_tau
    dmean_value_15_dd_tau = x32*dcentre_3_dd_tau + x34*dvariance_2_dd_tau - x155*dw_xi_2_dd_tau
    dmean_value_16_dd_tau = x35*dcentre_4_dd_tau + x36*dvariance_2_dd_tau - x156*dw_xi_2_dd_tau
    dblocktanh_xi_s_dd_tau = dmean_value_15_dd_tau*x212 + dmean_value_16_dd_tau*x212
    dmean_value_13_dd_tau = x37*dcentre_3_dd_tau + x40*dvariance_2_dd_tau - x157*dw_xi_2_dd_tau
    dmean_value_14_dd_tau = x41*dcentre_4_dd_tau + x42*dvariance_2_dd_tau - x158*dw_xi_2_dd_tau
    dblocktanhsq_xi_dd_tau = x0*dmean_value_13_dd_tau + x0*dmean_value_14_dd_tau
    dnew_p_dd_tau = x160*dc_xi_dd_tau + x162*dgamma_xi_dd_tau + x164*dw_xi_dd_tau + dblocktanh_xi_s_dd_tau*x243 + dblocksech2_xi_dd_tau*x282 - x159*dB_xi_dd_tau - dblocktanhsq_xi_dd_tau*x285
    dB_xi_dx = gamma_xi*x20
    dcentre_3_dx = -dB_xi_dx*x322
    dvariance_2_dx = -dB_xi_dx*x331
    dw_xi_dx = dB_xi_dx*x320
    dw_xi_2_dx = x22*dw_xi_dx
    dmean_value_11_dx = mean_value_41 + x29*dvariance_2_dx + x153*dw_xi_2_dx - mean_value_42 - x26*dcentre_3_dx
    dcentre_4_dx = -dB_xi_dx*x323
    dmean_value_12_dx = mean_value_47 + x31*dvariance_2_dx + x154*dw_xi_2_dx - mean_value_48 - x30*dcentre_4_dx
    dblocksech2_xi_dx = x0*dmean_value_11_dx + x0*dmean_value_12_dx
    dmean_value_15_dx = mean_value_37 + x32*dcentre_3_dx + x34*dvariance_2_dx - mean_value_38 - x155*dw_xi_2_dx
    dmean_value_16_dx = mean_value_43 + x35*dcentre_4_dx + x36*dvariance_2_dx - mean_value_44 - x156*dw_xi_2_dx
    dblocktanh_xi_s_dx = dmean_value_15_dx*x212 + dmean_value_16_dx*x212
    dmean_value_13_dx = 2*mean_value_40 + x37*dcentre_3_dx + x40*dvariance_2_dx - 2*mean_value_39 - x157*dw_xi_2_dx
    dmean_value_14_dx = 2*mean_value_46 + x41*dcentre_4_dx + x42*dvariance_2_dx - 2*mean_value_45 - x158*dw_xi_2_dx
    dblocktanhsq_xi_dx = x0*dmean_value_13_dx + x0*dmean_value_14_dx
    x48 = x209*x210
    x413 = 1 + x48
    x203 = x413 - x210
    dnew_p_dx = x164*dw_xi_dx + x21*(x22*x215 + x228*x409) + dblocktanh_xi_s_dx*x243 + x210*x386 + dblocksech2_xi_dx*x282 - x159*dB_xi_dx - x203*x393 - x44*x356 - dblocktanhsq_xi_dx*x285 - x338*x356
    x224 = x0*x1
    dblocktanh_xi_xi_hat_dp = dmean_value_15_dp*x224 - dmean_value_16_dp*x224
    x222 = x206*x214
    x281 = x43*x222
    x284 = x222*x231
    dnew_m_dp = dblocktanh_xi_xi_hat_dp*x243 + dblocksech2_xi_dp*x281 - dblocktanhsq_xi_dp*x284
    dblocktanh_xi_xi_hat_dd = dmean_value_15_dd*x224 - dmean_value_16_dd*x224
    x493 = x214*x267
    x165 = x23*(gamma_xi*x214 + x224*x457 + x214*x336 + x214*x348 - x224*x458) + x297*x493 - x357*x493
    blocktanh_xi_xi_hat = mean_value_15*x224 - mean_value_16*x224
    x408 = x209*x214
    x166 = x44*blocktanh_xi_xi_hat + x21*(c_xi*x408 + x214*x499) + x214*x501 - x408*x474
    x355 = blocktanhsq_xi*x222
    x387 = c_xi*blocktanh_xi_xi_hat
    x392 = blocksech2_xi*x222
    x167 = x21*(x214 + a_xi*x224 + x214*x389 - a_xi_2*x224) + x370*x387 + x161*x392 - x277*x355
    x168 = x291*x387 + x163*x392 + x222*x319 - x319*x355
    dnew_m_dd = dc_xi_dd*x166 + dgamma_xi_dd*x167 + dw_xi_dd*x168 + dblocktanh_xi_xi_hat_dd*x243 + dblocksech2_xi_dd*x281 - dB_xi_dd*x165 - dblocktanhsq_xi_dd*x284
    dblocktanh_xi_xi_hat_dm_tau = dmean_value_15_dm_tau*x224 - dmean_value_16_dm_tau*x224
    x433 = omega_xi_hat*x206
    dnew_m_dm_tau = dm_hat_dm_tau*(x21*(omega_xi_hat*gamma_xi + omega_xi_hat*x336 + omega_xi_hat*x348) + x297*x433 - x357*x433) + dblocktanh_xi_xi_hat_dm_tau*x243 + x1*da_xi_dm_tau*x294 + dblocksech2_xi_dm_tau*x281 - dblocktanhsq_xi_dm_tau*x284
    dblocktanh_xi_xi_hat_dq0_tau = dmean_value_15_dq0_tau*x224 - dmean_value_16_dq0_tau*x224
    dnew_m_dq0_tau = x168*dw_xi_dq0_tau + dblocktanh_xi_xi_hat_dq0_tau*x243 + dblocksech2_xi_dq0_tau*x281 - x165*dB_xi_dq0_tau - dblocktanhsq_xi_dq0_tau*x284
    dblocktanh_xi_xi_hat_dq1_tau = dmean_value_15_dq1_tau*x224 - dmean_value_16_dq1_tau*x224
    dnew_m_dq1_tau = x166*dc_xi_dq1_tau + x167*dgamma_xi_dq1_tau + x168*dw_xi_dq1_tau + dblocktanh_xi_xi_hat_dq1_tau*x243 + dblocksech2_xi_dq1_tau*x281 - x165*dB_xi_dq1_tau - dblocktanhsq_xi_dq1_tau*x284
    dblocktanh_xi_xi_hat_dd_tau = dmean_value_15_dd_tau*x224 - dmean_value_16_dd_tau*x224
    dnew_m_dd_tau = x166*dc_xi_dd_tau + x167*dgamma_xi_dd_tau + x168*dw_xi_dd_tau + dblocktanh_xi_xi_hat_dd_tau*x243 + dblocksech2_xi_dd_tau*x281 - x165*dB_xi_dd_tau - dblocktanhsq_xi_dd_tau*x284
    dblocktanh_xi_xi_hat_dx = dmean_value_15_dx*x224 - dmean_value_16_dx*x224
    dnew_m_dx = x168*dw_xi_dx + x21*(x22*x214 + x228*x408) + dblocktanh_xi_xi_hat_dx*x243 + x210*x387 + dblocksech2_xi_dx*x281 - x165*dB_xi_dx - x203*x392 - x44*x355 - dblocktanhsq_xi_dx*x284 - x338*x355
    x46 = gamma_xi**2
    x47 = w_xi**2
    x324 = x46*x47
    x471 = x27*x324
    x509 = x471 + x413
    x278 = x22*x509
    x218 = x0*v_xi
    x24 = x*x205
    x25 = x205 - x24
    x235 = x25*x218
    x227 = v_xi*x204
    x237 = x205*x227
    x265 = x0*a_xi
    x266 = x0*a_xi_2
    x430 = x0*mean_value_15
    x431 = x0*mean_value_16
    x487 = x204*x205
    x45 = x24 + x25*x309 + x25*x310 - mean_value_13*x487 - mean_value_14*x487
    dmeanblocktanh_xi_dp = dv_xi_dp*x45 + dmean_value_15_dp*x265 + dmean_value_16_dp*x266 + da_xi_dp*x430 + da_xi_dp*x431 + dmean_value_11_dp*x235 + dmean_value_12_dp*x235 - dmean_value_13_dp*x237 - dmean_value_14_dp*x237
    x253 = x23*x46
    x240 = 2*gamma_xi
    x286 = x240*x257
    x464 = a_xi*x253
    x466 = a_xi_2*x253
    x422 = (dv_xi_dp*x253 + da_xi_dp*x464) + (da_xi_dp*x466 + dmeanblocktanh_xi_dp*x286)
    dnew_q0_dp = dblocktanhsq_xi_dp*x278 + x422
    x173 = a_xi**2
    x174 = a_xi_2**2
    x175 = v_xi + x0*x173 + x0*x174
    x475 = x44*x240
    x371 = x*v_xi
    meanblocktanh_xi = mean_value_15*x265 + mean_value_16*x266 + mean_value_11*x235 + mean_value_12*x235 + x205*x371 - mean_value_13*x237 - mean_value_14*x237
    x486 = meanblocktanh_xi*x226
    x176 = x475*x486
    x343 = x21*x253
    x177 = 2*x175*x343 + x176
    x459 = x21*meanblocktanh_xi
    x178 = x459*x475
    x179 = blocktanhsq_xi*x509*x255 + x178
    x388 = x22*blocktanhsq_xi
    x268 = x205*x210
    x418 = 2*meanblocktanh_xi*x257 + meanblocktanh_xi*x209*x268
    x465 = x23*x240
    x384 = w_xi*x209
    x469 = x27*x240
    x518 = x384 + x47*x469
    x180 = x518*x388 + x175*x465 + x418
    x359 = meanblocktanh_xi*x205
    x476 = x46*x209
    x181 = x359*x476
    x365 = 2*x46
    x380 = gamma_xi*x209
    x519 = x380 + x277*x365
    x182 = x519*x388 + x181
    x169 = x226 - x*x226
    x467 = mean_value_11*x218
    x468 = mean_value_12*x218
    x495 = x226*x227
    x170 = x169*x467 + x169*x468 + x226*x371 - mean_value_13*x495 - mean_value_14*x495
    x171 = x21 - x*x21
    x460 = x21*x227
    x172 = x21*x371 + x171*x467 + x171*x468 - mean_value_13*x460 - mean_value_14*x460
    dmeanblocktanh_xi_dd = dc_xi_dd*x172 + dmean_value_15_dd*x265 + dmean_value_16_dd*x266 + dmean_value_11_dd*x235 + dmean_value_12_dd*x235 - dB_xi_dd*x170 - dmean_value_13_dd*x237 - dmean_value_14_dd*x237
    x183 = dmeanblocktanh_xi_dd*x286
    dnew_q0_dd = dc_xi_dd*x179 + dgamma_xi_dd*x180 + dw_xi_dd*x182 + dblocktanhsq_xi_dd*x278 + x183 - dB_xi_dd*x177
    dmeanblocktanh_xi_dm_tau = x45*dv_xi_dm_tau + dmean_value_15_dm_tau*x265 + dmean_value_16_dm_tau*x266 + da_xi_dm_tau*x430 + dmean_value_11_dm_tau*x235 + dmean_value_12_dm_tau*x235 - da_xi_dm_tau*x431 - dmean_value_13_dm_tau*x237 - dmean_value_14_dm_tau*x237
    x425 = (dv_xi_dm_tau*x253 + da_xi_dm_tau*x464) - (da_xi_dm_tau*x466 - dmeanblocktanh_xi_dm_tau*x286)
    dnew_q0_dm_tau = dblocktanhsq_xi_dm_tau*x278 + x425
    dmeanblocktanh_xi_dq0_tau = x45*dq0_hat_dq0_tau + dmean_value_15_dq0_tau*x265 + dmean_value_16_dq0_tau*x266 + dmean_value_11_dq0_tau*x235 + dmean_value_12_dq0_tau*x235 - x170*dB_xi_dq0_tau - dmean_value_13_dq0_tau*x237 - dmean_value_14_dq0_tau*x237
    x419 = dq0_hat_dq0_tau*x253 + dmeanblocktanh_xi_dq0_tau*x286
    dnew_q0_dq0_tau = x182*dw_xi_dq0_tau + dblocktanhsq_xi_dq0_tau*x278 + x419 - x177*dB_xi_dq0_tau
    dmeanblocktanh_xi_dq1_tau = x172*dc_xi_dq1_tau + dmean_value_15_dq1_tau*x265 + dmean_value_16_dq1_tau*x266 + dmean_value_11_dq1_tau*x235 + dmean_value_12_dq1_tau*x235 - x170*dB_xi_dq1_tau - dmean_value_13_dq1_tau*x237 - dmean_value_14_dq1_tau*x237
    x201 = dmeanblocktanh_xi_dq1_tau*x286
    dnew_q0_dq1_tau = x179*dc_xi_dq1_tau + x180*dgamma_xi_dq1_tau + x182*dw_xi_dq1_tau + dblocktanhsq_xi_dq1_tau*x278 + x201 - x177*dB_xi_dq1_tau
    dmeanblocktanh_xi_dd_tau = x172*dc_xi_dd_tau + dmean_value_15_dd_tau*x265 + dmean_value_16_dd_tau*x266 + dmean_value_11_dd_tau*x235 + dmean_value_12_dd_tau*x235 - x170*dB_xi_dd_tau - dmean_value_13_dd_tau*x237 - dmean_value_14_dd_tau*x237
    x202 = dmeanblocktanh_xi_dd_tau*x286
    dnew_q0_dd_tau = x179*dc_xi_dd_tau + x180*dgamma_xi_dd_tau + x182*dw_xi_dd_tau + dblocktanhsq_xi_dd_tau*x278 + x202 - x177*dB_xi_dd_tau
    x360 = x205*x218
    dmeanblocktanh_xi_dx = dmean_value_15_dx*x265 + dmean_value_16_dx*x266 + v_xi*x205 + dmean_value_11_dx*x235 + dmean_value_12_dx*x235 - x170*dB_xi_dx - mean_value_11*x360 - mean_value_12*x360 - mean_value_13*x360 - mean_value_14*x360 - dmean_value_13_dx*x237 - dmean_value_14_dx*x237
    x462 = w_xi*x359
    x420 = dmeanblocktanh_xi_dx*x286 + x365*x462
    x49 = 2*x210
    x510 = x49 + x209*x324
    dnew_q0_dx = x182*dw_xi_dx + x510*x388 + dblocktanhsq_xi_dx*x278 + x420 - x177*dB_xi_dx
    x50 = x509 - x49 - x*x324
    x279 = x22*x50
    dnew_q1_dp = x422 - dblocksech2_xi_dp*x279
    x473 = blocksech2_xi*x255
    x528 = (x178 + x255) + (x255*x471 + c_xi*4*x338)
    x185 = x528 - x50*x473
    x321 = x22*blocksech2_xi
    x246 = x22*x47
    x318 = gamma_xi*x23
    x532 = (x418 + (x49 + x173*x318)) + ((x174*x318 + v_xi*x465) + (x22*x384 + x246*x469))
    x186 = x532 - (x518 - 2*w_xi - x47*x380)*x321
    x525 = (x46 + x181) + (x22*x380 + x365*x389)
    x187 = x525 - (x519 - x240 - x46*x384)*x321
    x184 = x176 + x173*x343 + x174*x343 + x262*x343
    x520 = x183 - dB_xi_dd*x184
    dnew_q1_dd = dc_xi_dd*x185 + dgamma_xi_dd*x186 + dw_xi_dd*x187 + x520 - dblocksech2_xi_dd*x279
    dnew_q1_dm_tau = x425 - dblocksech2_xi_dm_tau*x279
    x522 = x184*dB_xi_dq0_tau - x419
    dnew_q1_dq0_tau = x187*dw_xi_dq0_tau - dblocksech2_xi_dq0_tau*x279 - x522
    x523 = x201 - x184*dB_xi_dq1_tau
    dnew_q1_dq1_tau = x185*dc_xi_dq1_tau + x186*dgamma_xi_dq1_tau + x187*dw_xi_dq1_tau + x523 - dblocksech2_xi_dq1_tau*x279
    x524 = x202 - x184*dB_xi_dd_tau
    dnew_q1_dd_tau = x185*dc_xi_dd_tau + x186*dgamma_xi_dd_tau + x187*dw_xi_dd_tau + x524 - dblocksech2_xi_dd_tau*x279
    x529 = (x184*dB_xi_dx - 2*x228) - (x246*x476 + x420)
    dnew_q1_dx = x187*dw_xi_dx - (x510 - x324)*x321 - dblocksech2_xi_dx*x279 - x529
    x51 = x415 + x508
    x283 = x51*x228
    dnew_d_dp = dblocksech2_xi_dp*x283 + x422
    x188 = x51*x210*x473 + x528
    x354 = blocksech2_xi*x228
    x477 = x51*x321
    x189 = 1 + w_xi*x477 + x161*x354 + x532
    x190 = gamma_xi*x477 + x163*x354 + x525
    dnew_d_dd = dc_xi_dd*x188 + dgamma_xi_dd*x189 + dw_xi_dd*x190 + dblocksech2_xi_dd*x283 + x520
    dnew_d_dm_tau = dblocksech2_xi_dm_tau*x283 + x425
    dnew_d_dq0_tau = x190*dw_xi_dq0_tau + dblocksech2_xi_dq0_tau*x283 - x522
    dnew_d_dq1_tau = x188*dc_xi_dq1_tau + x189*dgamma_xi_dq1_tau + x190*dw_xi_dq1_tau + dblocksech2_xi_dq1_tau*x283 + x523
    dnew_d_dd_tau = x188*dc_xi_dd_tau + x189*dgamma_xi_dd_tau + x190*dw_xi_dd_tau + dblocksech2_xi_dd_tau*x283 + x524
    dnew_d_dx = x190*dw_xi_dx + dblocksech2_xi_dx*x283 - (2 + x48 - x210)*x354 - x529
    x6 = xp.sqrt(1 - omega_tau_hat)
    x7 = 1/(1 - beta_hat*omega_tau_hat)
    x435 = x6*x7
    da_tau_dm = dm_hat_tau_dm*x435
    dd_hat_tau_dd = beta*x0
    d_hat_tau = d*dd_hat_tau_dd
    q1_hat_tau = beta*q1
    A_tau = q1_hat_tau - 2*d_hat_tau
    D_tau = 1 + omega_tau*A_tau
    x11 = 1/D_tau
    c_tau = x10*x11
    q0_hat_tau = beta*q0
    x12 = q0_hat_tau - q1_hat_tau
    gamma_tau = omega_tau*x11
    x272 = gamma_tau*x
    B_tau = 1 + x12*x272
    x13 = 1/B_tau
    x207 = x13*c_tau
    dcentre_dm = da_tau_dm*x207
    m_hat_tau = dm_hat_tau_dm*m
    x216 = m_hat_tau*omega_tau_hat
    x219 = x7*x216
    dv_tau_dm = 2*dm_hat_tau_dm*x219
    x14 = c_tau**2
    x17 = x13**2
    x276 = x14*x17
    dvariance_dm = dv_tau_dm*x276
    dp_hat_tau_dp_tau = omega_xi*dq0_hat_dq0_tau
    p_hat_tau = p_tau*dp_hat_tau_dp_tau
    x5 = x3*p_hat_tau
    x8 = m_hat_tau*x435
    a_tau_2 = x5 - x8
    centre_2 = a_tau_2*x207
    x364 = omega_tau_hat*x7
    v_tau = q0_hat_tau + omega_s*(p_hat_tau**2) + (m_hat_tau**2)*x364
    x252 = v_tau*x17
    variance = x14*x252
    w_tau = -x12*x13
    w_tau_2 = w_tau*x14
    (mean_value_2, mean_value_4, mean_value_6, mean_value_8, mean_value_10, mean_value_55, mean_value_56, mean_value_57, mean_value_58, mean_value_59, mean_value_60, mean_value_62, mean_value_64, mean_value_71, mean_value_72, mean_value_73, mean_value_74, mean_value_75, mean_value_76, mean_value_79, mean_value_80) = xp.means(_jacobian_integrands_2, centre_2, variance, (w_tau_2, x), ((0, 2*xp.sqrt((1 + w_tau_2*x**2)/(1 + w_tau_2)), 0),), parities=(1, 1, -1, 1, 1, -1, -1, 1, 1, 1, 1, -1, 1, -1, -1, 1, 1, 1, 1, 1, 1))
    x308 = x0*mean_value_2
    x66 = x27*mean_value_57 + mean_value_58*x350 + mean_value_59*x337 - x28*x308 - mean_value_60*x236
    x67 = x503*mean_value_55 + x*mean_value_56
    dmean_value_2_dm = dvariance_dm*x66 + dcentre_dm*x67
    a_tau = x5 + x8
    centre = a_tau*x207
    (mean_value, mean_value_3, mean_value_5, mean_value_7, mean_value_9, mean_value_49, mean_value_50, mean_value_51, mean_value_52, mean_value_53, mean_value_54, mean_value_61, mean_value_63, mean_value_65, mean_value_66, mean_value_67, mean_value_68, mean_value_69, mean_value_70, mean_value_77, mean_value_78) = xp.means(_jacobian_integrands_2, centre, variance, (w_tau_2, x), ((0, 2*xp.sqrt((1 + w_tau_2*x**2)/(1 + w_tau_2)), 0),), parities=(1, 1, -1, 1, 1, -1, -1, 1, 1, 1, 1, -1, 1, -1, -1, 1, 1, 1, 1, 1, 1))
    x64 = x503*mean_value_49 + x*mean_value_50
    x307 = x0*mean_value
    x65 = x27*mean_value_51 + mean_value_52*x350 + mean_value_53*x337 - x28*x307 - mean_value_54*x236
    dmean_value_dm = dvariance_dm*x65 - dcentre_dm*x64
    dblocksech2_tau_dm = x0*dmean_value_2_dm + x0*dmean_value_dm
    x506 = x - x*mean_value_3
    x68 = mean_value*x412 + x506
    x69 = x27*mean_value_61 - mean_value_5*x27 - mean_value_49*x345 - mean_value_50*x352
    dmean_value_5_dm = dcentre_dm*x68 + dvariance_dm*x69
    x70 = x27*mean_value_62 - mean_value_6*x27 - mean_value_55*x345 - mean_value_56*x352
    x507 = x - x*mean_value_4
    x71 = mean_value_2*x412 + x507
    dmean_value_6_dm = dvariance_dm*x70 - dcentre_dm*x71
    dblocktanh_tau_s_dm = dmean_value_5_dm*x212 + dmean_value_6_dm*x212
    x72 = x415*mean_value_50 + mean_value_5*x209 - mean_value_61*x209
    x73 = x27 + x39*x307 + mean_value_63*x346 + mean_value_54*x353 - mean_value_51*x332 - mean_value_3*x347 - mean_value_53*x344
    dmean_value_3_dm = dcentre_dm*x72 + dvariance_dm*x73
    x74 = x27 + x39*x308 + mean_value_64*x346 + mean_value_60*x353 - mean_value_57*x332 - mean_value_4*x347 - mean_value_59*x344
    x75 = x415*mean_value_56 + mean_value_6*x209 - mean_value_62*x209
    dmean_value_4_dm = dvariance_dm*x74 - dcentre_dm*x75
    dblocktanhsq_tau_dm = x0*dmean_value_3_dm + x0*dmean_value_4_dm
    x211 = gamma_tau*w_tau
    x339 = x*x211
    x76 = 1 + x339
    x248 = c_tau*x76
    x208 = x13*x14
    x217 = omega_s*p_hat_tau
    x247 = x208*x217
    x391 = x27*x211
    x511 = x339 - x391
    x77 = x412 + x511
    x298 = x77*x247
    x220 = x76*x208
    x241 = x*x220
    x303 = x217*x241
    dnew_p_tau_dm = dblocktanh_tau_s_dm*x248 + dblocksech2_tau_dm*x298 - dblocktanhsq_tau_dm*x303
    dB_tau_dq0 = beta*x272
    x234 = c_tau*x17
    x342 = a_tau_2*x234
    dcentre_2_dq0 = -dB_tau_dq0*x342
    x313 = 2*x252
    x362 = x208*x313
    dvariance_dq0 = beta*x276 - dB_tau_dq0*x362
    x340 = x12*x17
    x93 = beta*x13
    dw_tau_dq0 = dB_tau_dq0*x340 - x93
    dw_tau_2_dq0 = x14*dw_tau_dq0
    x100 = mean_value_2*x95 + mean_value_60*x98 - mean_value_58*x97
    dmean_value_2_dq0 = x66*dvariance_dq0 + dw_tau_2_dq0*x100 - x67*dcentre_2_dq0
    x341 = a_tau*x234
    dcentre_dq0 = -dB_tau_dq0*x341
    x99 = mean_value*x95 + mean_value_54*x98 - mean_value_52*x97
    dmean_value_dq0 = x65*dvariance_dq0 + dw_tau_2_dq0*x99 - x64*dcentre_dq0
    dblocksech2_tau_dq0 = x0*dmean_value_2_dq0 + x0*dmean_value_dq0
    x102 = mean_value_49*x101 - mean_value_50*x98
    dmean_value_5_dq0 = x68*dcentre_dq0 + x69*dvariance_dq0 - dw_tau_2_dq0*x102
    x103 = mean_value_55*x101 - mean_value_56*x98
    dmean_value_6_dq0 = x71*dcentre_2_dq0 + x70*dvariance_dq0 - dw_tau_2_dq0*x103
    dblocktanh_tau_s_dq0 = dmean_value_5_dq0*x212 + dmean_value_6_dq0*x212
    x106 = mean_value_51*x104 + mean_value_53*x105
    dmean_value_3_dq0 = x72*dcentre_dq0 + x73*dvariance_dq0 - dw_tau_2_dq0*x106
    x107 = mean_value_57*x104 + mean_value_59*x105
    dmean_value_4_dq0 = x75*dcentre_2_dq0 + x74*dvariance_dq0 - dw_tau_2_dq0*x107
    dblocktanhsq_tau_dq0 = x0*dmean_value_3_dq0 + x0*dmean_value_4_dq0
    x335 = x*x14
    x232 = x14*x211
    x349 = x27*x232
    blocksech2_tau = x307 + x308
    x398 = x77*blocksech2_tau
    blocktanhsq_tau = x0*mean_value_3 + x0*mean_value_4
    x401 = blocktanhsq_tau*x217
    x440 = gamma_tau*a_tau
    x441 = gamma_tau*a_tau_2
    x397 = x76*x276
    x443 = x*x397
    x108 = x17*(gamma_tau*x217 + x212*x440 + x212*x441 + x217*x335 + x217*x349) + x217*x276*x398 - x401*x443
    x314 = gamma_tau*x27
    x109 = x272 - x314
    blocktanh_tau_s = mean_value_5*x212 + mean_value_6*x212
    x374 = c_tau*blocktanh_tau_s
    x400 = blocksech2_tau*x247
    x402 = blocktanhsq_tau*x247
    x110 = x272*x374 + x109*x400 + x247*x314 - x314*x402
    dnew_p_tau_dq0 = dw_tau_dq0*x110 + dblocktanh_tau_s_dq0*x248 + dblocksech2_tau_dq0*x298 - dB_tau_dq0*x108 - dblocktanhsq_tau_dq0*x303
    x133 = x11**2
    dgamma_tau_dq1 = -x133*x426
    x442 = x*x12
    dB_tau_dq1 = dgamma_tau_dq1*x442 - dB_tau_dq0
    dc_tau_dq1 = -x133*x439
    x446 = x13*a_tau_2
    dcentre_2_dq1 = dc_tau_dq1*x446 - dB_tau_dq1*x342
    x497 = x234*(2*v_tau)
    dvariance_dq1 = dc_tau_dq1*x497 - dB_tau_dq1*x362
    dw_tau_dq1 = x93 + dB_tau_dq1*x340
    x261 = 2*c_tau
    x449 = w_tau*x261
    dw_tau_2_dq1 = x14*dw_tau_dq1 + dc_tau_dq1*x449
    dmean_value_2_dq1 = x66*dvariance_dq1 + x100*dw_tau_2_dq1 - x67*dcentre_2_dq1
    x444 = x13*a_tau
    dcentre_dq1 = dc_tau_dq1*x444 - dB_tau_dq1*x341
    dmean_value_dq1 = x65*dvariance_dq1 + x99*dw_tau_2_dq1 - x64*dcentre_dq1
    dblocksech2_tau_dq1 = x0*dmean_value_2_dq1 + x0*dmean_value_dq1
    dmean_value_5_dq1 = x68*dcentre_dq1 + x69*dvariance_dq1 - x102*dw_tau_2_dq1
    dmean_value_6_dq1 = x71*dcentre_2_dq1 + x70*dvariance_dq1 - x103*dw_tau_2_dq1
    dblocktanh_tau_s_dq1 = dmean_value_5_dq1*x212 + dmean_value_6_dq1*x212
    dmean_value_3_dq1 = x72*dcentre_dq1 + x73*dvariance_dq1 - x106*dw_tau_2_dq1
    dmean_value_4_dq1 = x75*dcentre_2_dq1 + x74*dvariance_dq1 - x107*dw_tau_2_dq1
    dblocktanhsq_tau_dq1 = x0*dmean_value_3_dq1 + x0*dmean_value_4_dq1
    x437 = 2*x217
    x450 = c_tau*x209
    x259 = x76*x207
    x491 = x209*x259
    x500 = x261*x391
    x134 = x76*blocktanh_tau_s + x13*(x217*x450 + x217*x500) + x207*x398*x437 - x401*x491
    x275 = w_tau*x27
    x334 = x*w_tau
    x135 = x334 - x275
    x377 = x14*x275
    x136 = x13*(x217 + a_tau*x212 + a_tau_2*x212 + x217*x377) + x334*x374 + x135*x400 - x275*x402
    dnew_p_tau_dq1 = dc_tau_dq1*x134 + dgamma_tau_dq1*x136 + x110*dw_tau_dq1 + dblocktanh_tau_s_dq1*x248 + dblocksech2_tau_dq1*x298 - x108*dB_tau_dq1 - dblocktanhsq_tau_dq1*x303
    dA_tau_dd = -2*dd_hat_tau_dd
    dD_tau_dd = omega_tau*dA_tau_dd
    x485 = x133*dD_tau_dd
    dgamma_tau_dd = -omega_tau*x485
    dB_tau_dd = dgamma_tau_dd*x442
    dc_tau_dd = -x10*x485
    dcentre_2_dd = dc_tau_dd*x446 - dB_tau_dd*x342
    dvariance_dd = dc_tau_dd*x497 - dB_tau_dd*x362
    dw_tau_dd = dB_tau_dd*x340
    dw_tau_2_dd = x14*dw_tau_dd + dc_tau_dd*x449
    dmean_value_2_dd = x66*dvariance_dd + x100*dw_tau_2_dd - x67*dcentre_2_dd
    dcentre_dd = dc_tau_dd*x444 - dB_tau_dd*x341
    dmean_value_dd = x65*dvariance_dd + x99*dw_tau_2_dd - x64*dcentre_dd
    dblocksech2_tau_dd = x0*dmean_value_2_dd + x0*dmean_value_dd
    dmean_value_5_dd = x68*dcentre_dd + x69*dvariance_dd - x102*dw_tau_2_dd
    dmean_value_6_dd = x71*dcentre_2_dd + x70*dvariance_dd - x103*dw_tau_2_dd
    dblocktanh_tau_s_dd = dmean_value_5_dd*x212 + dmean_value_6_dd*x212
    dmean_value_3_dd = x72*dcentre_dd + x73*dvariance_dd - x106*dw_tau_2_dd
    dmean_value_4_dd = x75*dcentre_2_dd + x74*dvariance_dd - x107*dw_tau_2_dd
    dblocktanhsq_tau_dd = x0*dmean_value_3_dd + x0*dmean_value_4_dd
    dnew_p_tau_dd = x134*dc_tau_dd + x136*dgamma_tau_dd + x110*dw_tau_dd + dblocktanh_tau_s_dd*x248 + dblocksech2_tau_dd*x298 - x108*dB_tau_dd - dblocktanhsq_tau_dd*x303
    da_tau_dp_tau = x3*dp_hat_tau_dp_tau
    dcentre_dp_tau = da_tau_dp_tau*x207
    dv_tau_dp_tau = dp_hat_tau_dp_tau*x437
    dvariance_dp_tau = dv_tau_dp_tau*x276
    dmean_value_2_dp_tau = x66*dvariance_dp_tau - x67*dcentre_dp_tau
    dmean_value_dp_tau = x65*dvariance_dp_tau - x64*dcentre_dp_tau
    dblocksech2_tau_dp_tau = x0*dmean_value_2_dp_tau + x0*dmean_value_dp_tau
    dmean_value_5_dp_tau = x68*dcentre_dp_tau + x69*dvariance_dp_tau
    dmean_value_6_dp_tau = x71*dcentre_dp_tau + x70*dvariance_dp_tau
    dblocktanh_tau_s_dp_tau = dmean_value_5_dp_tau*x212 + dmean_value_6_dp_tau*x212
    dmean_value_3_dp_tau = x72*dcentre_dp_tau + x73*dvariance_dp_tau
    dmean_value_4_dp_tau = x75*dcentre_dp_tau + x74*dvariance_dp_tau
    dblocktanhsq_tau_dp_tau = x0*dmean_value_3_dp_tau + x0*dmean_value_4_dp_tau
    x333 = gamma_tau*x13
    x480 = blocktanhsq_tau*x241
    dnew_p_tau_dp_tau = dp_hat_tau_dp_tau*(x13*(omega_s*gamma_tau + omega_s*x335 + omega_s*x349) + omega_s*x208*x398 - omega_s*x480) + dblocktanh_tau_s_dp_tau*x248 + x3*da_tau_dp_tau*x333 + dblocksech2_tau_dp_tau*x298 - dblocktanhsq_tau_dp_tau*x303
    dB_tau_dx = gamma_tau*x12
    dcentre_2_dx = -dB_tau_dx*x342
    dvariance_dx = -dB_tau_dx*x362
    dw_tau_dx = dB_tau_dx*x340
    dw_tau_2_dx = x14*dw_tau_dx
    dmean_value_2_dx = mean_value_75 + x66*dvariance_dx + x100*dw_tau_2_dx - mean_value_76 - x67*dcentre_2_dx
    dcentre_dx = -dB_tau_dx*x341
    dmean_value_dx = mean_value_69 + x65*dvariance_dx + x99*dw_tau_2_dx - mean_value_70 - x64*dcentre_dx
    dblocksech2_tau_dx = x0*dmean_value_2_dx + x0*dmean_value_dx
    dmean_value_5_dx = mean_value_65 + x68*dcentre_dx + x69*dvariance_dx - mean_value_66 - x102*dw_tau_2_dx
    dmean_value_6_dx = mean_value_71 + x71*dcentre_2_dx + x70*dvariance_dx - mean_value_72 - x103*dw_tau_2_dx
    dblocktanh_tau_s_dx = dmean_value_5_dx*x212 + dmean_value_6_dx*x212
    dmean_value_3_dx = 2*mean_value_68 + x72*dcentre_dx + x73*dvariance_dx - 2*mean_value_67 - x106*dw_tau_2_dx
    dmean_value_4_dx = 2*mean_value_74 + x75*dcentre_2_dx + x74*dvariance_dx - 2*mean_value_73 - x107*dw_tau_2_dx
    dblocktanhsq_tau_dx = x0*dmean_value_3_dx + x0*dmean_value_4_dx
    x489 = x209*x211
    x414 = 1 + x489
    x490 = x209*x232
    dnew_p_tau_dx = x110*dw_tau_dx + x13*(x14*x217 + x217*x490) + dblocktanh_tau_s_dx*x248 + x211*x374 + dblocksech2_tau_dx*x298 - x108*dB_tau_dx - (x414 - x211)*x400 - x220*x401 - dblocktanhsq_tau_dx*x303 - x339*x402
    x229 = x0*x6
    x239 = x7*x229
    dblocktanh_tau_tau_hat_dm = dmean_value_5_dm*x239 - dmean_value_6_dm*x239
    x304 = x219*x241
    x254 = x412*x219
    x305 = x220*x254
    x312 = x7*x13
    x351 = x412*blocksech2_tau
    dnew_m_tau_dm = dm_hat_tau_dm*((omega_tau_hat*gamma_tau + omega_tau_hat*x335 + omega_tau_hat*x349)*x312 + x220*x351*x364 - x364*x480) + dblocktanh_tau_tau_hat_dm*x248 + x6*gamma_tau*da_tau_dm*x312 + dblocksech2_tau_dm*x305 - dblocktanhsq_tau_dm*x304
    dblocktanh_tau_tau_hat_dq0 = dmean_value_5_dq0*x239 - dmean_value_6_dq0*x239
    x299 = blocktanhsq_tau*x219
    x326 = blocksech2_tau*x254
    x111 = x7*x17*(gamma_tau*x216 + x229*x440 + x216*x335 + x216*x349 - x229*x441) + x326*x397 - x299*x443
    blocktanh_tau_tau_hat = mean_value_5*x239 - mean_value_6*x239
    x375 = c_tau*blocktanh_tau_tau_hat
    x406 = x208*x299
    x407 = x208*x326
    x112 = x272*x375 + x208*x219*x314 + x272*x407 - x314*x406
    dnew_m_tau_dq0 = dw_tau_dq0*x112 + dblocktanh_tau_tau_hat_dq0*x248 + dblocksech2_tau_dq0*x305 - dB_tau_dq0*x111 - dblocktanhsq_tau_dq0*x304
    dblocktanh_tau_tau_hat_dq1 = dmean_value_5_dq1*x239 - dmean_value_6_dq1*x239
    x438 = 2*x259
    x137 = x76*blocktanh_tau_tau_hat + (x216*x450 + x216*x500)*x312 + x326*x438 - x299*x491
    x138 = (x216 + a_tau*x229 + x216*x377 - a_tau_2*x229)*x312 + x334*x375 + x334*x407 - x275*x406
    dnew_m_tau_dq1 = dc_tau_dq1*x137 + dgamma_tau_dq1*x138 + x112*dw_tau_dq1 + dblocktanh_tau_tau_hat_dq1*x248 + dblocksech2_tau_dq1*x305 - x111*dB_tau_dq1 - dblocktanhsq_tau_dq1*x304
    dblocktanh_tau_tau_hat_dd = dmean_value_5_dd*x239 - dmean_value_6_dd*x239
    dnew_m_tau_dd = x137*dc_tau_dd + x138*dgamma_tau_dd + x112*dw_tau_dd + dblocktanh_tau_tau_hat_dd*x248 + dblocksech2_tau_dd*x305 - x111*dB_tau_dd - dblocktanhsq_tau_dd*x304
    dblocktanh_tau_tau_hat_dp_tau = dmean_value_5_dp_tau*x239 - dmean_value_6_dp_tau*x239
    dnew_m_tau_dp_tau = dblocktanh_tau_tau_hat_dp_tau*x248 + dblocksech2_tau_dp_tau*x305 - dblocktanhsq_tau_dp_tau*x304
    dblocktanh_tau_tau_hat_dx = dmean_value_5_dx*x239 - dmean_value_6_dx*x239
    dnew_m_tau_dx = x112*dw_tau_dx + dblocktanh_tau_tau_hat_dx*x248 + (x14*x216 + x216*x490)*x312 + x211*x375 + dblocksech2_tau_dx*x305 + x211*x407 - x111*dB_tau_dx - blocksech2_tau*x219*x220 - x220*x299 - dblocktanhsq_tau_dx*x304 - x339*x406
    x79 = gamma_tau**2
    x80 = w_tau**2
    x327 = x79*x80
    x472 = x27*x327
    x512 = x472 + x414
    x292 = x14*x512
    x18 = x*x207
    x19 = x207 - x18
    x221 = x0*v_tau
    x242 = x19*x221
    x233 = v_tau*x204
    x244 = x207*x233
    x270 = x0*a_tau
    x271 = x0*a_tau_2
    x428 = x0*mean_value_5
    x429 = x0*mean_value_6
    x488 = x204*x207
    x78 = x18 + x19*x307 + x19*x308 - mean_value_3*x488 - mean_value_4*x488
    dmeanblocktanh_tau_dm = dv_tau_dm*x78 + dmean_value_5_dm*x270 + dmean_value_6_dm*x271 + da_tau_dm*x428 + dmean_value_2_dm*x242 + dmean_value_dm*x242 - da_tau_dm*x429 - dmean_value_3_dm*x244 - dmean_value_4_dm*x244
    x256 = x17*x79
    x245 = 2*gamma_tau
    x306 = x245*x259
    x451 = a_tau*x256
    x454 = a_tau_2*x256
    x423 = (dv_tau_dm*x256 + da_tau_dm*x451) - (da_tau_dm*x454 - dmeanblocktanh_tau_dm*x306)
    dnew_q0_tau_dm = dblocktanhsq_tau_dm*x292 + x423
    x115 = a_tau**2
    x116 = a_tau_2**2
    x117 = v_tau + x0*x115 + x0*x116
    x368 = x*v_tau
    meanblocktanh_tau = mean_value_5*x270 + mean_value_6*x271 + mean_value*x242 + mean_value_2*x242 + x207*x368 - mean_value_3*x244 - mean_value_4*x244
    x498 = x245*(x76*meanblocktanh_tau)
    x118 = x234*x498
    x372 = x13*x256
    x119 = 2*x117*x372 + x118
    x405 = meanblocktanh_tau*x207
    x481 = x79*x209
    x120 = x405*x481
    x376 = x14*blocktanhsq_tau
    x366 = 2*x79
    x367 = gamma_tau*x209
    x514 = x367 + x275*x366
    x121 = x514*x376 + x120
    x113 = x234 - x*x234
    x455 = mean_value*x221
    x456 = mean_value_2*x221
    x496 = x233*x234
    x114 = x113*x455 + x113*x456 + x234*x368 - mean_value_3*x496 - mean_value_4*x496
    dmeanblocktanh_tau_dq0 = beta*x78 + dmean_value_5_dq0*x270 + dmean_value_6_dq0*x271 + dmean_value_2_dq0*x242 + dmean_value_dq0*x242 - dB_tau_dq0*x114 - dmean_value_3_dq0*x244 - dmean_value_4_dq0*x244
    x416 = beta*x256 + dmeanblocktanh_tau_dq0*x306
    dnew_q0_tau_dq0 = dw_tau_dq0*x121 + dblocktanhsq_tau_dq0*x292 + x416 - dB_tau_dq0*x119
    x141 = x13*x498
    x142 = blocktanhsq_tau*x512*x261 + x141
    x417 = meanblocktanh_tau*x438 + x405*x489
    x373 = w_tau*x209
    x470 = x27*x245
    x516 = x373 + x80*x470
    x143 = x516*x376 + x17*x117*x245 + x417
    x139 = x13 - x*x13
    x447 = x13*x233
    x140 = x13*x368 + x139*x455 + x139*x456 - mean_value_3*x447 - mean_value_4*x447
    dmeanblocktanh_tau_dq1 = dc_tau_dq1*x140 + dmean_value_5_dq1*x270 + dmean_value_6_dq1*x271 + dmean_value_2_dq1*x242 + dmean_value_dq1*x242 - x114*dB_tau_dq1 - dmean_value_3_dq1*x244 - dmean_value_4_dq1*x244
    x144 = dmeanblocktanh_tau_dq1*x306
    dnew_q0_tau_dq1 = dc_tau_dq1*x142 + dgamma_tau_dq1*x143 + x121*dw_tau_dq1 + dblocktanhsq_tau_dq1*x292 + x144 - x119*dB_tau_dq1
    dmeanblocktanh_tau_dd = x140*dc_tau_dd + dmean_value_5_dd*x270 + dmean_value_6_dd*x271 + dmean_value_2_dd*x242 + dmean_value_dd*x242 - x114*dB_tau_dd - dmean_value_3_dd*x244 - dmean_value_4_dd*x244
    x191 = dmeanblocktanh_tau_dd*x306
    dnew_q0_tau_dd = x142*dc_tau_dd + x143*dgamma_tau_dd + x121*dw_tau_dd + dblocktanhsq_tau_dd*x292 + x191 - x119*dB_tau_dd
    dmeanblocktanh_tau_dp_tau = x78*dv_tau_dp_tau + dmean_value_5_dp_tau*x270 + dmean_value_6_dp_tau*x271 + da_tau_dp_tau*x428 + da_tau_dp_tau*x429 + dmean_value_2_dp_tau*x242 + dmean_value_dp_tau*x242 - dmean_value_3_dp_tau*x244 - dmean_value_4_dp_tau*x244
    x424 = (dv_tau_dp_tau*x256 + da_tau_dp_tau*x451) + (da_tau_dp_tau*x454 + dmeanblocktanh_tau_dp_tau*x306)
    dnew_q0_tau_dp_tau = dblocktanhsq_tau_dp_tau*x292 + x424
    x361 = x207*x221
    dmeanblocktanh_tau_dx = dmean_value_5_dx*x270 + dmean_value_6_dx*x271 + v_tau*x207 + dmean_value_2_dx*x242 + dmean_value_dx*x242 - x114*dB_tau_dx - mean_value*x361 - mean_value_2*x361 - mean_value_3*x361 - mean_value_4*x361 - dmean_value_3_dx*x244 - dmean_value_4_dx*x244
    x421 = dmeanblocktanh_tau_dx*x306 + w_tau*x366*x405
    x81 = 2*x211
    x513 = x81 + x209*x327
    dnew_q0_tau_dx = x121*dw_tau_dx + x513*x376 + dblocktanhsq_tau_dx*x292 + x421 - x119*dB_tau_dx
    x82 = x512 - x81 - x*x327
    x293 = x14*x82
    dnew_q1_tau_dm = x423 - dblocksech2_tau_dm*x293
    x317 = x14*blocksech2_tau
    x526 = (x79 + x120) + (x14*x367 + x366*x377)
    x123 = x526 - (x514 - x245 - x79*x373)*x317
    x122 = x118 + x115*x372 + x116*x372 + x13*x79*x313
    x515 = dB_tau_dq0*x122 - x416
    dnew_q1_tau_dq0 = dw_tau_dq0*x123 - dblocksech2_tau_dq0*x293 - x515
    x479 = blocksech2_tau*x261
    x527 = (x141 + x261) + (x261*x472 + c_tau*4*x339)
    x145 = x527 - x82*x479
    x249 = x14*x80
    x288 = gamma_tau*x17
    x403 = x115*x288
    x404 = x116*x288
    x531 = (x417 + (x81 + x403)) + ((x404 + x245*x252) + (x14*x373 + x249*x470))
    x146 = x531 - (x516 - 2*w_tau - x80*x367)*x317
    x517 = x144 - x122*dB_tau_dq1
    dnew_q1_tau_dq1 = dc_tau_dq1*x145 + dgamma_tau_dq1*x146 + x123*dw_tau_dq1 + x517 - dblocksech2_tau_dq1*x293
    x521 = x191 - x122*dB_tau_dd
    dnew_q1_tau_dd = x145*dc_tau_dd + x146*dgamma_tau_dd + x123*dw_tau_dd + x521 - dblocksech2_tau_dd*x293
    dnew_q1_tau_dp_tau = x424 - dblocksech2_tau_dp_tau*x293
    x530 = (x122*dB_tau_dx - 2*x232) - (x249*x481 + x421)
    dnew_q1_tau_dx = x123*dw_tau_dx - (x513 - x327)*x317 - dblocksech2_tau_dx*x293 - x530
    x83 = x415 + x511
    x300 = x83*x232
    dnew_d_tau_dm = dblocksech2_tau_dm*x300 + x423
    x399 = blocksech2_tau*x232
    x483 = x83*x317
    x124 = gamma_tau*x483 + x109*x399 + x526
    dnew_d_tau_dq0 = dw_tau_dq0*x124 + dblocksech2_tau_dq0*x300 - x515
    x147 = x83*x211*x479 + x527
    x148 = 1 + w_tau*x483 + x135*x399 + x531
    dnew_d_tau_dq1 = dc_tau_dq1*x147 + dgamma_tau_dq1*x148 + x124*dw_tau_dq1 + dblocksech2_tau_dq1*x300 + x517
    dnew_d_tau_dd = x147*dc_tau_dd + x148*dgamma_tau_dd + x124*dw_tau_dd + dblocksech2_tau_dd*x300 + x521
    dnew_d_tau_dp_tau = dblocksech2_tau_dp_tau*x300 + x424
    dnew_d_tau_dx = x124*dw_tau_dx + dblocksech2_tau_dx*x300 - (2 + x489 - x211)*x399 - x530
    x52 = mean_value_15 + x*mean_value_37 - x*mean_value_38
    x53 = 1 - x209
    x54 = x27*mean_value_39 + x53*x309 + mean_value_41*x236 + x504 - x27*mean_value_40 - mean_value_42*x236
    dmean_value_17_dp = dcentre_3_dp*x52 + dvariance_2_dp*x54
    x55 = mean_value_16 + x*mean_value_43 - x*mean_value_44
    x56 = x27*mean_value_45 + x53*x310 + mean_value_47*x236 + x505 - x27*mean_value_46 - mean_value_48*x236
    dmean_value_18_dp = dcentre_3_dp*x55 + dvariance_2_dp*x56
    dblocklogcosh_xi_dp = x0*dmean_value_17_dp + x0*dmean_value_18_dp
    x273 = x*mean_value_15
    x57 = x311 + mean_value_11*x236 - mean_value_13*x311
    dmean_value_19_dp = dvariance_2_dp*x57 + dcentre_3_dp*x273
    x274 = x*mean_value_16
    x58 = x311 + mean_value_12*x236 - mean_value_14*x311
    dmean_value_20_dp = dvariance_2_dp*x58 + dcentre_3_dp*x274
    dlogblock_xi_dp = x0*dmean_value_19_dp + x0*dmean_value_20_dp
    x230 = x0*gamma_xi
    x263 = x230*x246
    x280 = x412*x263
    x59 = 1/x
    x250 = x23*x59
    x330 = x230*x250
    x295 = x21*x59
    x411 = x230*x295
    x60 = a_xi*x330 - a_xi*x411
    x61 = a_xi_2*x330 - a_xi_2*x411
    x62 = x330 - x411
    x63 = x59**2
    dnew_x_dp = da_xi_dp*x60 + da_xi_dp*x61 + x59*dblocklogcosh_xi_dp + dv_xi_dp*x62 + dmeanblocktanh_xi_dp*x268 + dblocksech2_xi_dp*x280 - dlogblock_xi_dp*x63
    x84 = mean_value_5 + x*mean_value_65 - x*mean_value_66
    x85 = x27*mean_value_67 + x53*x307 + mean_value_69*x236 + x506 - x27*mean_value_68 - mean_value_70*x236
    dmean_value_7_dm = dcentre_dm*x84 + dvariance_dm*x85
    x86 = x27*mean_value_73 + x53*x308 + mean_value_75*x236 + x507 - x27*mean_value_74 - mean_value_76*x236
    x87 = mean_value_6 + x*mean_value_71 - x*mean_value_72
    dmean_value_8_dm = dvariance_dm*x86 - dcentre_dm*x87
    dblocklogcosh_tau_dm = x0*dmean_value_7_dm + x0*dmean_value_8_dm
    x290 = x*mean_value_6
    x88 = x311 + mean_value_2*x236 - mean_value_4*x311
    dmean_value_10_dm = dvariance_dm*x88 - dcentre_dm*x290
    x289 = x*mean_value_5
    x89 = x311 + mean_value*x236 - mean_value_3*x311
    dmean_value_9_dm = dvariance_dm*x89 + dcentre_dm*x289
    dlogblock_tau_dm = x0*dmean_value_10_dm + x0*dmean_value_9_dm
    x238 = alpha*x59
    x251 = alpha*x63
    x225 = gamma_tau*x213
    x269 = x225*x249
    x296 = x412*x269
    x264 = alpha*x207
    x302 = x211*x264
    x258 = x59*x225
    x316 = x13*x258
    x379 = x17*x258
    x90 = a_tau*x379 - a_tau*x316
    x91 = x379 - x316
    x92 = a_tau_2*x379 - a_tau_2*x316
    dnew_x_dm = da_tau_dm*x90 + dv_tau_dm*x91 + dblocklogcosh_tau_dm*x238 + dmeanblocktanh_tau_dm*x302 + dblocksech2_tau_dm*x296 - da_tau_dm*x92 - dlogblock_tau_dm*x251
    x125 = x0 - x
    x126 = x + mean_value*x125 + mean_value_70*x98 - mean_value_69*x98
    dmean_value_7_dq0 = x84*dcentre_dq0 + x85*dvariance_dq0 + dw_tau_2_dq0*x126
    x127 = x + mean_value_2*x125 + mean_value_76*x98 - mean_value_75*x98
    dmean_value_8_dq0 = x87*dcentre_2_dq0 + x86*dvariance_dq0 + dw_tau_2_dq0*x127
    dblocklogcosh_tau_dq0 = x0*dmean_value_7_dq0 + x0*dmean_value_8_dq0
    dlog_value_2_dq0 = x13*dB_tau_dq0
    x128 = x311 - mean_value_2*x98
    dmean_value_10_dq0 = x88*dvariance_dq0 + dw_tau_2_dq0*x128 + dcentre_2_dq0*x290
    x129 = x311 - mean_value*x98
    dmean_value_9_dq0 = x89*dvariance_dq0 + dw_tau_2_dq0*x129 + dcentre_dq0*x289
    dlogblock_tau_dq0 = x0*dmean_value_10_dq0 + x0*dmean_value_9_dq0
    x130 = xp.ratio(1, 4)
    x301 = x130*x238
    x452 = x17*x115
    x453 = x17*x116
    x492 = x211*(alpha*meanblocktanh_tau)
    x131 = x252*x258 + x301*x403 + x301*x404 - x238*x252*x333 - x316*x452 - x316*x453 - x234*x492
    x427 = alpha*x232
    x484 = meanblocktanh_tau*x264
    x132 = x258 + gamma_tau*x484 + x*x427 + x351*x427
    x325 = x63*x213
    dnew_x_dq0 = x0*q0_hat + beta*x91 + dB_tau_dq0*x131 + dw_tau_dq0*x132 + dblocklogcosh_tau_dq0*x238 + dlog_value_2_dq0*x325 + dmeanblocktanh_tau_dq0*x302 + dblocksech2_tau_dq0*x296 - dlogblock_tau_dq0*x251
    dmean_value_7_dq1 = x84*dcentre_dq1 + x85*dvariance_dq1 + x126*dw_tau_2_dq1
    dmean_value_8_dq1 = x87*dcentre_2_dq1 + x86*dvariance_dq1 + x127*dw_tau_2_dq1
    dblocklogcosh_tau_dq1 = x0*dmean_value_7_dq1 + x0*dmean_value_8_dq1
    dlog_value_2_dq1 = x13*dB_tau_dq1
    dmean_value_10_dq1 = x88*dvariance_dq1 + x128*dw_tau_2_dq1 + dcentre_2_dq1*x290
    dmean_value_9_dq1 = x89*dvariance_dq1 + x129*dw_tau_2_dq1 + dcentre_dq1*x289
    dlogblock_tau_dq1 = x0*dmean_value_10_dq1 + x0*dmean_value_9_dq1
    x482 = x80*(alpha*c_tau)
    x149 = x272*x482 + x13*x492 + gamma_tau*x351*x482
    x394 = x59*x213
    x445 = x13*v_tau
    x448 = x13*x301
    x150 = w_tau*x394 + x252*x394 + alpha*x204*x249 + x301*x452 + x301*x453 + w_tau*x484 + x213*x249*x351 - x394*x445 - x115*x448 - x116*x448
    dnew_x_dq1 = x131*dB_tau_dq1 + dc_tau_dq1*x149 + dgamma_tau_dq1*x150 + x132*dw_tau_dq1 + dblocklogcosh_tau_dq1*x238 + dlog_value_2_dq1*x325 + dmeanblocktanh_tau_dq1*x302 + dblocksech2_tau_dq1*x296 - x0*q1_hat - dlogblock_tau_dq1*x251
    dmean_value_7_dd = x84*dcentre_dd + x85*dvariance_dd + x126*dw_tau_2_dd
    dmean_value_8_dd = x87*dcentre_2_dd + x86*dvariance_dd + x127*dw_tau_2_dd
    dblocklogcosh_tau_dd = x0*dmean_value_7_dd + x0*dmean_value_8_dd
    x192 = x + mean_value_11*x125 + mean_value_42*x98 - mean_value_41*x98
    dmean_value_17_dd = x52*dcentre_3_dd + x54*dvariance_2_dd + dw_xi_2_dd*x192
    x193 = x + mean_value_12*x125 + mean_value_48*x98 - mean_value_47*x98
    dmean_value_18_dd = x55*dcentre_4_dd + x56*dvariance_2_dd + dw_xi_2_dd*x193
    dblocklogcosh_xi_dd = x0*dmean_value_17_dd + x0*dmean_value_18_dd
    dlog_value_2_dd = x13*dB_tau_dd
    dlog_value_dd = x21*dB_xi_dd
    dmean_value_10_dd = x88*dvariance_dd + x128*dw_tau_2_dd + dcentre_2_dd*x290
    dmean_value_9_dd = x89*dvariance_dd + x129*dw_tau_2_dd + dcentre_dd*x289
    dlogblock_tau_dd = x0*dmean_value_10_dd + x0*dmean_value_9_dd
    x194 = x311 - mean_value_11*x98
    dmean_value_19_dd = x57*dvariance_2_dd + dw_xi_2_dd*x194 + dcentre_3_dd*x273
    x195 = x311 - mean_value_12*x98
    dmean_value_20_dd = x58*dvariance_2_dd + dw_xi_2_dd*x195 + dcentre_4_dd*x274
    dlogblock_xi_dd = x0*dmean_value_19_dd + x0*dmean_value_20_dd
    x328 = x130*x173
    x329 = x130*x174
    x381 = gamma_xi*x250
    x461 = x21*x330
    x196 = x218*x381 + x328*x381 + x329*x381 - v_xi*x250*x294 - x173*x461 - x174*x461 - x210*x486
    x463 = c_xi*x47
    x197 = x291*x463 + x210*x459 + gamma_xi*x412*blocksech2_xi*x463
    x198 = x0*w_xi*x59 + x218*x250 + x204*x246 + x250*x328 + x250*x329 + x462 + blocksech2_xi*x246*x260 - x218*x295 - x295*x328 - x295*x329
    x199 = x59*x230 + gamma_xi*x359 + x*x228 + x412*x354
    x287 = x0*x63
    dnew_x_dd = x131*dB_tau_dd + dB_xi_dd*x196 + x59*dblocklogcosh_xi_dd + x149*dc_tau_dd + dc_xi_dd*x197 + x150*dgamma_tau_dd + dgamma_xi_dd*x198 + x132*dw_tau_dd + dw_xi_dd*x199 + dlog_value_dd*x287 + dblocklogcosh_tau_dd*x238 + dlog_value_2_dd*x325 + dmeanblocktanh_xi_dd*x268 + dblocksech2_xi_dd*x280 + dmeanblocktanh_tau_dd*x302 + dblocksech2_tau_dd*x296 - x63*dlogblock_xi_dd - dlogblock_tau_dd*x251
    dmean_value_7_dp_tau = x84*dcentre_dp_tau + x85*dvariance_dp_tau
    dmean_value_8_dp_tau = x87*dcentre_dp_tau + x86*dvariance_dp_tau
    dblocklogcosh_tau_dp_tau = x0*dmean_value_7_dp_tau + x0*dmean_value_8_dp_tau
    dmean_value_10_dp_tau = x88*dvariance_dp_tau + dcentre_dp_tau*x290
    dmean_value_9_dp_tau = x89*dvariance_dp_tau + dcentre_dp_tau*x289
    dlogblock_tau_dp_tau = x0*dmean_value_10_dp_tau + x0*dmean_value_9_dp_tau
    dnew_x_dp_tau = x90*da_tau_dp_tau + x92*da_tau_dp_tau + x91*dv_tau_dp_tau + dblocklogcosh_tau_dp_tau*x238 + dmeanblocktanh_tau_dp_tau*x302 + dblocksech2_tau_dp_tau*x296 - dlogblock_tau_dp_tau*x251
    dmean_value_17_dm_tau = x52*dcentre_3_dm_tau + x54*dvariance_2_dm_tau
    dmean_value_18_dm_tau = x56*dvariance_2_dm_tau - x55*dcentre_3_dm_tau
    dblocklogcosh_xi_dm_tau = x0*dmean_value_17_dm_tau + x0*dmean_value_18_dm_tau
    dmean_value_19_dm_tau = x57*dvariance_2_dm_tau + dcentre_3_dm_tau*x273
    dmean_value_20_dm_tau = x58*dvariance_2_dm_tau - dcentre_3_dm_tau*x274
    dlogblock_xi_dm_tau = x0*dmean_value_19_dm_tau + x0*dmean_value_20_dm_tau
    dnew_x_dm_tau = x60*da_xi_dm_tau + x59*dblocklogcosh_xi_dm_tau + x62*dv_xi_dm_tau + dmeanblocktanh_xi_dm_tau*x268 + dblocksech2_xi_dm_tau*x280 - x61*da_xi_dm_tau - x63*dlogblock_xi_dm_tau
    dmean_value_17_dq0_tau = x52*dcentre_3_dq0_tau + x54*dvariance_2_dq0_tau + x192*dw_xi_2_dq0_tau
    dmean_value_18_dq0_tau = x55*dcentre_4_dq0_tau + x56*dvariance_2_dq0_tau + x193*dw_xi_2_dq0_tau
    dblocklogcosh_xi_dq0_tau = x0*dmean_value_17_dq0_tau + x0*dmean_value_18_dq0_tau
    dlog_value_dq0_tau = x21*dB_xi_dq0_tau
    dmean_value_19_dq0_tau = x57*dvariance_2_dq0_tau + x194*dw_xi_2_dq0_tau + dcentre_3_dq0_tau*x273
    dmean_value_20_dq0_tau = x58*dvariance_2_dq0_tau + x195*dw_xi_2_dq0_tau + dcentre_4_dq0_tau*x274
    dlogblock_xi_dq0_tau = x0*dmean_value_19_dq0_tau + x0*dmean_value_20_dq0_tau
    x432 = x0*dq0_hat_dq0_tau
    dnew_x_dq0_tau = x196*dB_xi_dq0_tau + x59*dblocklogcosh_xi_dq0_tau + x62*dq0_hat_dq0_tau + x199*dw_xi_dq0_tau + q0_hat_tau*x213 + dlog_value_dq0_tau*x287 + q0*x432 + dmeanblocktanh_xi_dq0_tau*x268 + dblocksech2_xi_dq0_tau*x280 - x63*dlogblock_xi_dq0_tau - q0*dd_hat_dd_tau
    dmean_value_17_dq1_tau = x52*dcentre_3_dq1_tau + x54*dvariance_2_dq1_tau + x192*dw_xi_2_dq1_tau
    dmean_value_18_dq1_tau = x55*dcentre_4_dq1_tau + x56*dvariance_2_dq1_tau + x193*dw_xi_2_dq1_tau
    dblocklogcosh_xi_dq1_tau = x0*dmean_value_17_dq1_tau + x0*dmean_value_18_dq1_tau
    dlog_value_dq1_tau = x21*dB_xi_dq1_tau
    dmean_value_19_dq1_tau = x57*dvariance_2_dq1_tau + x194*dw_xi_2_dq1_tau + dcentre_3_dq1_tau*x273
    dmean_value_20_dq1_tau = x58*dvariance_2_dq1_tau + x195*dw_xi_2_dq1_tau + dcentre_4_dq1_tau*x274
    dlogblock_xi_dq1_tau = x0*dmean_value_19_dq1_tau + x0*dmean_value_20_dq1_tau
    dnew_x_dq1_tau = x196*dB_xi_dq1_tau + x59*dblocklogcosh_xi_dq1_tau + x197*dc_xi_dq1_tau + x198*dgamma_xi_dq1_tau + x199*dw_xi_dq1_tau + dlog_value_dq1_tau*x287 + q1*dd_hat_dd_tau + dmeanblocktanh_xi_dq1_tau*x268 + dblocksech2_xi_dq1_tau*x280 - x63*dlogblock_xi_dq1_tau - q1_hat_tau*x213 - q1*x432
    dmean_value_17_dd_tau = x52*dcentre_3_dd_tau + x54*dvariance_2_dd_tau + x192*dw_xi_2_dd_tau
    dmean_value_18_dd_tau = x55*dcentre_4_dd_tau + x56*dvariance_2_dd_tau + x193*dw_xi_2_dd_tau
    dblocklogcosh_xi_dd_tau = x0*dmean_value_17_dd_tau + x0*dmean_value_18_dd_tau
    dlog_value_dd_tau = x21*dB_xi_dd_tau
    dmean_value_19_dd_tau = x57*dvariance_2_dd_tau + x194*dw_xi_2_dd_tau + dcentre_3_dd_tau*x273
    dmean_value_20_dd_tau = x58*dvariance_2_dd_tau + x195*dw_xi_2_dd_tau + dcentre_4_dd_tau*x274
    dlogblock_xi_dd_tau = x0*dmean_value_19_dd_tau + x0*dmean_value_20_dd_tau
    dnew_x_dd_tau = x196*dB_xi_dd_tau + x59*dblocklogcosh_xi_dd_tau + x197*dc_xi_dd_tau + x198*dgamma_xi_dd_tau + x199*dw_xi_dd_tau + dlog_value_dd_tau*x287 + dmeanblocktanh_xi_dd_tau*x268 + dblocksech2_xi_dd_tau*x280 - x63*dlogblock_xi_dd_tau
    blocklogcosh_tau = x0*mean_value_7 + x0*mean_value_8
    blocklogcosh_xi = x0*mean_value_17 + x0*mean_value_18
    dmean_value_7_dx = mean_value_78 + x84*dcentre_dx + x85*dvariance_dx + x126*dw_tau_2_dx - mean_value_77
    dmean_value_8_dx = mean_value_80 + x87*dcentre_2_dx + x86*dvariance_dx + x127*dw_tau_2_dx - mean_value_79
    dblocklogcosh_tau_dx = x0*dmean_value_7_dx + x0*dmean_value_8_dx
    dmean_value_17_dx = mean_value_82 + x52*dcentre_3_dx + x54*dvariance_2_dx + x192*dw_xi_2_dx - mean_value_81
    dmean_value_18_dx = mean_value_84 + x55*dcentre_4_dx + x56*dvariance_2_dx + x193*dw_xi_2_dx - mean_value_83
    dblocklogcosh_xi_dx = x0*dmean_value_17_dx + x0*dmean_value_18_dx
    dlog_value_2_dx = x13*dB_tau_dx
    dlog_value_dx = x21*dB_xi_dx
    dmean_value_10_dx = mean_value_8 + x88*dvariance_dx + x128*dw_tau_2_dx + dcentre_2_dx*x290
    dmean_value_9_dx = mean_value_7 + x89*dvariance_dx + x129*dw_tau_2_dx + dcentre_dx*x289
    dlogblock_tau_dx = x0*dmean_value_10_dx + x0*dmean_value_9_dx
    dmean_value_19_dx = mean_value_17 + x57*dvariance_2_dx + x194*dw_xi_2_dx + dcentre_3_dx*x273
    dmean_value_20_dx = mean_value_18 + x58*dvariance_2_dx + x195*dw_xi_2_dx + dcentre_4_dx*x274
    dlogblock_xi_dx = x0*dmean_value_19_dx + x0*dmean_value_20_dx
    log_value = xp.log(B_xi)
    log_value_2 = xp.log(B_tau)
    logblock_tau = x0*mean_value_10 + x0*mean_value_9
    logblock_xi = x0*mean_value_19 + x0*mean_value_20
    x358 = x130*x251
    x395 = x63*x294
    x396 = x63*x318
    x436 = 2*x63
    x478 = x63*x225
    x502 = x333*x358
    dnew_x_dx = 1 + x131*dB_tau_dx + x196*dB_xi_dx + x59*dblocklogcosh_xi_dx + x132*dw_tau_dx + x199*dw_xi_dx + dlog_value_dx*x287 + x59*logblock_xi*x436 + dblocklogcosh_tau_dx*x238 + dlog_value_2_dx*x325 + x263 + logblock_tau*x238*x436 + x269 + x218*x395 + x328*x395 + x329*x395 + dmeanblocktanh_xi_dx*x268 + x445*x478 + dblocksech2_xi_dx*x280 + x115*x502 + x116*x502 + dmeanblocktanh_tau_dx*x302 + dblocksech2_tau_dx*x296 - x63*blocklogcosh_xi - x63*dlogblock_xi_dx - x59*x63*log_value - blocklogcosh_tau*x251 - dlogblock_tau_dx*x251 - x63*log_value_2*x238 - x210*x287 - x211*x325 - blocksech2_xi*x263 - x218*x396 - x328*x396 - x329*x396 - blocksech2_tau*x269 - x252*x478 - x358*x403 - x358*x404
    return ((dnew_p_dp, 0, 0, 0, dnew_p_dd, 0, dnew_p_dm_tau, dnew_p_dq0_tau, dnew_p_dq1_tau, dnew_p_dd_tau, dnew_p_dx), (dnew_m_dp, 0, 0, 0, dnew_m_dd, 0, dnew_m_dm_tau, dnew_m_dq0_tau, dnew_m_dq1_tau, dnew_m_dd_tau, dnew_m_dx), (dnew_q0_dp, 0, 0, 0, dnew_q0_dd, 0, dnew_q0_dm_tau, dnew_q0_dq0_tau, dnew_q0_dq1_tau, dnew_q0_dd_tau, dnew_q0_dx), (dnew_q1_dp, 0, 0, 0, dnew_q1_dd, 0, dnew_q1_dm_tau, dnew_q1_dq0_tau, dnew_q1_dq1_tau, dnew_q1_dd_tau, dnew_q1_dx), (dnew_d_dp, 0, 0, 0, dnew_d_dd, 0, dnew_d_dm_tau, dnew_d_dq0_tau, dnew_d_dq1_tau, dnew_d_dd_tau, dnew_d_dx), (0, dnew_p_tau_dm, dnew_p_tau_dq0, dnew_p_tau_dq1, dnew_p_tau_dd, dnew_p_tau_dp_tau, 0, 0, 0, 0, dnew_p_tau_dx), (0, dnew_m_tau_dm, dnew_m_tau_dq0, dnew_m_tau_dq1, dnew_m_tau_dd, dnew_m_tau_dp_tau, 0, 0, 0, 0, dnew_m_tau_dx), (0, dnew_q0_tau_dm, dnew_q0_tau_dq0, dnew_q0_tau_dq1, dnew_q0_tau_dd, dnew_q0_tau_dp_tau, 0, 0, 0, 0, dnew_q0_tau_dx), (0, dnew_q1_tau_dm, dnew_q1_tau_dq0, dnew_q1_tau_dq1, dnew_q1_tau_dd, dnew_q1_tau_dp_tau, 0, 0, 0, 0, dnew_q1_tau_dx), (0, dnew_d_tau_dm, dnew_d_tau_dq0, dnew_d_tau_dq1, dnew_d_tau_dd, dnew_d_tau_dp_tau, 0, 0, 0, 0, dnew_d_tau_dx), (dnew_x_dp, dnew_x_dm, dnew_x_dq0, dnew_x_dq1, dnew_x_dd, dnew_x_dp_tau, dnew_x_dm_tau, dnew_x_dq0_tau, dnew_x_dq1_tau, dnew_x_dd_tau, dnew_x_dx))


def _jacobian_integrands(xp, field, level, x):
    """The integrands at a field: exp, sech2*exp, tanh*exp, logcosh*exp, tanh*sech2*exp, sech2^2*exp,
    tanh*logcosh*exp, logcosh*sech2*exp, logcosh^2*exp.
    """
    logcosh_value = xp.logcosh(field)
    arg = logcosh_value*x - level
    term = xp.exp(arg)
    sech2_value = xp.sech2(field)
    term_2 = sech2_value*term
    tanh_value = xp.tanh(field)
    term_3 = term*tanh_value
    term_4 = logcosh_value*term
    term_5 = tanh_value*term_2
    term_6 = term*(sech2_value**2)
    term_7 = tanh_value*term_4
    term_8 = sech2_value*term_4
    term_9 = term*(logcosh_value**2)
    return (term, term_2, term_3, term_4, term_5, term_6, term_7, term_8, term_9)


def _jacobian_block_means(xp, field, w_tau_2, x):
    """Means over the field within a block."""
    logcosh_value = xp.logcosh(field)
    level = logcosh_value*x
    (mean_value, mean_value_2, mean_value_3, mean_value_4, mean_value_5, mean_value_6, mean_value_7, mean_value_8, mean_value_9) = xp.means(_jacobian_integrands, field, w_tau_2, (level, x), ((0, 2, 0),), parities=(1, 1, -1, 1, -1, 1, -1, 1, 1))
    x0 = 1/mean_value
    block = mean_value_2*x0
    block_2 = x0*mean_value_3
    block_3 = x0*mean_value_4
    log_value = xp.log(mean_value)
    block_4 = level + log_value
    block_5 = x0*mean_value_5
    block_6 = x0*mean_value_6
    block_7 = x0*mean_value_7
    block_8 = x0*mean_value_8
    block_9 = x0*mean_value_9
    return (block, block_2, block_3, block_4, block_5, block_6, block_7, block_8, block_9)


def _jacobian_integrands_2(xp, field, w_tau_2, x):
    """The integrands at a field: tilted, tilted^2, tilted, tilted, logmean, tilted, tilted*tilted, tilted^2*tilted,
    tilted, tilted*tilted, tilted^2, tilted^3 and 9 more.
    """
    (term, tilted_value, term_3, term_4, term_5, term_8, term_13, term_17, term_20) = _jacobian_block_means(xp, field, w_tau_2, x)
    term_2 = tilted_value**2
    term_6 = tilted_value*term
    term_7 = term_2*term
    term_9 = tilted_value*term_5
    term_10 = term**2
    term_11 = tilted_value*term_2
    term_12 = term_2**2
    term_14 = tilted_value*term_3
    term_15 = term_2*term_3
    term_16 = tilted_value*term_13
    term_18 = term*term_3
    term_19 = term_3**2
    return (term, term_2, tilted_value, term_3, term_4, term_5, term_6, term_7, term_8, term_9, term_10, term_11, term_12, term_13, term_14, term_15, term_16, term_17, term_18, term_19, term_20)


def _jacobian_block_means_2(xp, field, w_xi_2, x):
    """Means over the field within a block."""
    logcosh_value = xp.logcosh(field)
    level = logcosh_value*x
    (mean_value, mean_value_2, mean_value_3, mean_value_4, mean_value_5, mean_value_6, mean_value_7, mean_value_8, mean_value_9) = xp.means(_jacobian_integrands, field, w_xi_2, (level, x), ((0, 2, 0),), parities=(1, 1, -1, 1, -1, 1, -1, 1, 1))
    x0 = 1/mean_value
    block = mean_value_2*x0
    block_2 = x0*mean_value_3
    block_3 = x0*mean_value_4
    log_value = xp.log(mean_value)
    block_4 = level + log_value
    block_5 = x0*mean_value_5
    block_6 = x0*mean_value_6
    block_7 = x0*mean_value_7
    block_8 = x0*mean_value_8
    block_9 = x0*mean_value_9
    return (block, block_2, block_3, block_4, block_5, block_6, block_7, block_8, block_9)


def _jacobian_integrands_3(xp, field, w_xi_2, x):
    """The integrands at a field: tilted, tilted^2, tilted, tilted, logmean, tilted, tilted*tilted, tilted^2*tilted,
    tilted, tilted*tilted, tilted^2, tilted^3 and 9 more.
    """
    (term, tilted_value, term_3, term_4, term_5, term_8, term_13, term_17, term_20) = _jacobian_block_means_2(xp, field, w_xi_2, x)
    term_2 = tilted_value**2
    term_6 = tilted_value*term
    term_7 = term_2*term
    term_9 = tilted_value*term_5
    term_10 = term**2
    term_11 = tilted_value*term_2
    term_12 = term_2**2
    term_14 = tilted_value*term_3
    term_15 = term_2*term_3
    term_16 = tilted_value*term_13
    term_18 = term*term_3
    term_19 = term_3**2
    return (term, term_2, tilted_value, term_3, term_4, term_5, term_6, term_7, term_8, term_9, term_10, term_11, term_12, term_13, term_14, term_15, term_16, term_17, term_18, term_19, term_20)


def _prior_of_tau_hat_exists(xp, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """Positive where the prior of tau_hat exists."""
    gap = 1 - beta_hat*omega_tau_hat
    return gap


def _SG_at_zero_T_omega_xi_0_omega_tau_0_residuals(xp, gap, y, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch SG at zero T, omega_xi = 0, omega_tau = 0, their Jacobian, what must stay
    positive, and the gradients of that.
    """
    variance = 1 - gap
    (mean_value, mean_value_5, mean_value_6, mean_value_7, mean_value_9, mean_value_10, mean_value_11, mean_value_12, mean_value_20, mean_value_23, mean_value_24) = xp.means(_SG_at_zero_T_omega_xi_0_omega_tau_0_residuals_integrands, 0, variance, (gap, y), ((0, 2*xp.sqrt(1/gap + y**2), 0),), parities=(1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1))
    gap_q_tau = 1 - mean_value
    variance_2 = alpha*(1 - gap_q_tau)
    (mean_value_2, mean_value_3, mean_value_4, mean_value_8, mean_value_13, mean_value_14, mean_value_15, mean_value_16, mean_value_17, mean_value_18, mean_value_21, mean_value_22) = xp.means(_SG_at_zero_T_omega_xi_0_omega_tau_0_residuals_integrands_2, 0, variance_2, (alpha, gap_q_tau, y), ((0, 2*xp.sqrt(y**2 + 1/(alpha*gap_q_tau)), 0),), parities=(1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1))
    residual_gap = variance - mean_value_2
    x0 = 1/y
    x16 = alpha*x0
    x2 = xp.ratio(1, 2)
    x17 = alpha*x2
    x1 = x0**2
    x18 = alpha*x1
    x20 = gap*mean_value_7
    x23 = gap_q_tau*x16
    x27 = mean_value_3*x1
    residual_y = x27 + mean_value_5*x18 - x0*mean_value_4 - (gap + gap_q_tau + gap*gap_q_tau)*x17 - mean_value_6*x16 - x16*x20 - mean_value_8*x23
    x3 = y**2
    x32 = x3*3
    x33 = x3*4
    dmean_value_dgap = mean_value*x33 + y*4*mean_value_9 - mean_value_12 - x3 - mean_value_11*x32 - y*mean_value_7*2
    dvariance_2_dgap = alpha*dmean_value_dgap
    x4 = 1/alpha
    x5 = 1/gap_q_tau
    x19 = x4*x5
    x21 = y*mean_value_8
    x29 = y*mean_value_14
    x6 = x3 + mean_value_16 + 2*x21 + mean_value_15*x32 - 5*x29 - mean_value_2*x33 - mean_value_13*x19
    x7 = mean_value_13*x5 + alpha*x29
    dmean_value_2_dgap = dvariance_2_dgap*x6 + dmean_value_dgap*x7
    dresidual_gap_dgap = -1 - dmean_value_2_dgap
    dmean_value_dy = mean_value_6*2 - 2*mean_value_20 - gap*2*mean_value_9
    dvariance_2_dy = alpha*dmean_value_dy
    guard2 = alpha*gap_q_tau
    dmean_value_2_dy = mean_value_4*2 + x6*dvariance_2_dy + x7*dmean_value_dy - 2*mean_value_18 - 2*mean_value_14*guard2
    slope_2 = -dmean_value_2_dy
    x25 = x2*x3
    x8 = x25 + x2*x21 - mean_value_2*x25
    x9 = x3*x17 + x17*x21
    dmean_value_3_dgap = dvariance_2_dgap*x8 - dmean_value_dgap*x9
    x22 = x2*mean_value_17
    x24 = y*mean_value_13
    x10 = y + mean_value_8 + x3*mean_value_18 - mean_value_2*y - mean_value_4*x3 - (xp.ratio(3, 2))*x24 - x19*x22
    x11 = x5*x22 + x17*x24
    dmean_value_4_dgap = dvariance_2_dgap*x10 + dmean_value_dgap*x11
    dmean_value_5_dgap = mean_value*x25
    x30 = y*mean_value_10
    dmean_value_6_dgap = mean_value*y + x30 + mean_value_6*x3 - y - mean_value_7 - x3*mean_value_20
    x12 = 1/gap
    dmean_value_7_dgap = x2*mean_value_7*(x3 + x12) - mean_value_7*(x25 + x2*x12) - x3*mean_value_9 - x12*x30
    x28 = y*mean_value_16
    x34 = (x5**2)*x22
    x13 = x3*mean_value_14 + (x4**2)*x34 + x19*x24 - x2*mean_value_8*(x3 + x19) - x2*x28
    x14 = alpha*mean_value_8*(x25 + x2*x19) + x17*x28 - x4*x34
    dmean_value_8_dgap = dvariance_2_dgap*x13 + dmean_value_dgap*x14
    x15 = (1 + gap)*x17 + mean_value_8*x16
    x26 = gap*x16
    dresidual_y_dgap = x1*dmean_value_3_dgap + dmean_value_dgap*x15 + dmean_value_5_dgap*x18 - x0*dmean_value_4_dgap - (1 + gap_q_tau)*x17 - dmean_value_6_dgap*x16 - mean_value_7*x16 - dmean_value_7_dgap*x26 - dmean_value_8_dgap*x23
    x31 = mean_value_8*guard2
    dmean_value_3_dy = mean_value_4 + x8*dvariance_2_dy + x31 + y*guard2 - x9*dmean_value_dy
    dmean_value_4_dy = mean_value_22 + x10*dvariance_2_dy + x11*dmean_value_dy - mean_value_21 - mean_value_13*guard2
    dmean_value_5_dy = mean_value_6 + x20 + gap*y
    dmean_value_6_dy = mean_value_24 - mean_value_23 - gap*mean_value_10
    dmean_value_7_dy = -mean_value_10 - gap*mean_value_12 - y*x20
    dmean_value_8_dy = x13*dvariance_2_dy + x14*dmean_value_dy - mean_value_13 - mean_value_16*guard2 - guard2*x21
    dresidual_y_dy = x1*dmean_value_3_dy + x1*mean_value_4 + x15*dmean_value_dy + dmean_value_5_dy*x18 + mean_value_6*x18 + x18*x20 + x1*x31 - x0*dmean_value_4_dy - x0*2*x27 - dmean_value_6_dy*x16 - x1*mean_value_5*2*x16 - dmean_value_7_dy*x26 - dmean_value_8_dy*x23
    slope = -dvariance_2_dgap
    slope_3 = -dvariance_2_dy
    return ((residual_gap, residual_y), ((dresidual_gap_dgap, slope_2), (dresidual_y_dgap, dresidual_y_dy)), (gap, y, guard2, variance_2, variance), ((1, 0), (0, 1), (slope, slope_3), (dvariance_2_dgap, dvariance_2_dy), (-1, 0)))


def _SG_at_zero_T_omega_xi_0_omega_tau_0_residuals_block_means(xp, field, gap, y):
    """Means over the field within a block."""
    x0 = 1/xp.sqrt(gap)
    x1 = gap*y
    arg = -x0*(field + x1)
    (logtail_value,) = xp.log_tail(arg, (0,))
    arg_2 = x0*(field - x1)
    (logtail_value_2,) = xp.log_tail(arg_2, (0,))
    x2 = xp.ratio(1, 2)
    x3 = field*y
    arg_3 = x2*logtail_value + x3 - x2*logtail_value_2
    block = xp.tanh(arg_3)
    arg_4 = logtail_value + x3
    arg_5 = logtail_value_2 - x3
    logaddexp_value = xp.logaddexp(arg_4, arg_5)
    block_2 = logaddexp_value + gap*x2*(y**2)
    x4 = 1/gap
    arg_6 = -x2*(field**2)*x4 - block_2
    exp_value = xp.exp(arg_6)
    block_3 = exp_value*xp.sqrt(2)*xp.sqrt(x4)/xp.sqrt(xp.pi)
    return (block, block_2, block_3)


def _SG_at_zero_T_omega_xi_0_omega_tau_0_residuals_integrands(xp, field, gap, y):
    """The integrands at a field: kinktilt^2, kinktilt, field1*kinktilt, kinktilt, kinktilt^2*kinktilt,
    field1*kinktilt*kinktilt, kinktilt^4, kinktilt^2, field1*kinktilt^3, field1^2*kinktilt^2, field1^2.
    """
    (kinktilt_value, term_2, term_4) = _SG_at_zero_T_omega_xi_0_omega_tau_0_residuals_block_means(xp, field, gap, y)
    term = kinktilt_value**2
    term_3 = kinktilt_value*field
    term_5 = term*term_4
    term_6 = term_4*term_3
    term_7 = term**2
    term_8 = term_4**2
    term_9 = term*term_3
    term_11 = field**2
    term_10 = term*term_11
    return (term, term_2, term_3, term_4, term_5, term_6, term_7, term_8, term_9, term_10, term_11)


def _SG_at_zero_T_omega_xi_0_omega_tau_0_residuals_block_means_2(xp, arg, field, y):
    """Means over the field within a block."""
    x0 = 1/xp.sqrt(arg)
    x1 = arg*y
    arg_2 = -x0*(field + x1)
    (logtail_value,) = xp.log_tail(arg_2, (0,))
    arg_3 = x0*(field - x1)
    (logtail_value_2,) = xp.log_tail(arg_3, (0,))
    x2 = xp.ratio(1, 2)
    x3 = field*y
    arg_4 = x2*logtail_value + x3 - x2*logtail_value_2
    block = xp.tanh(arg_4)
    arg_5 = logtail_value + x3
    arg_6 = logtail_value_2 - x3
    logaddexp_value = xp.logaddexp(arg_5, arg_6)
    block_2 = logaddexp_value + arg*x2*(y**2)
    x4 = 1/arg
    arg_7 = -x2*x4*(field**2) - block_2
    exp_value = xp.exp(arg_7)
    block_3 = exp_value*xp.sqrt(2)*xp.sqrt(x4)/xp.sqrt(xp.pi)
    return (block, block_2, block_3)


def _SG_at_zero_T_omega_xi_0_omega_tau_0_residuals_integrands_2(xp, field, alpha, gap_q_tau, y):
    """The integrands at a field: kinktilt^2, kinktilt, field1*kinktilt, kinktilt, field1*kinktilt*kinktilt,
    kinktilt^2*kinktilt, kinktilt^4, kinktilt^2, field1^2*kinktilt, field1*kinktilt^3, field1^2*kinktilt^2,
    field1^2.
    """
    arg = alpha*gap_q_tau
    (kinktilt_value, term_2, term_4) = _SG_at_zero_T_omega_xi_0_omega_tau_0_residuals_block_means_2(xp, arg, field, y)
    term = kinktilt_value**2
    term_3 = kinktilt_value*field
    term_5 = term_4*term_3
    term_6 = term*term_4
    term_7 = term**2
    term_8 = term_4**2
    term_12 = field**2
    term_9 = term_4*term_12
    term_10 = term*term_3
    term_11 = term*term_12
    return (term, term_2, term_3, term_4, term_5, term_6, term_7, term_8, term_9, term_10, term_11, term_12)


def _SG_at_zero_T_omega_xi_0_omega_tau_0_outputs(xp, gap, y, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch SG at zero T, omega_xi = 0, omega_tau = 0, its outputs, margins of stability, what
    must vanish, and conjugates.
    """
    variance = 1 - gap
    (mean_value, mean_value_5, mean_value_6, mean_value_7) = xp.means(_SG_at_zero_T_omega_xi_0_omega_tau_0_outputs_integrands, 0, variance, (gap, y), ((0, 2*xp.sqrt(1/gap + y**2), 0),), parities=(1, 1, 1, 1))
    gap_q_tau = 1 - mean_value
    q0_tau_2 = 1 - gap_q_tau
    variance_2 = alpha*q0_tau_2
    (mean_value_2, mean_value_3, mean_value_4, mean_value_8) = xp.means(_SG_at_zero_T_omega_xi_0_omega_tau_0_outputs_integrands_2, 0, variance_2, (alpha, gap_q_tau, y), ((0, 2*xp.sqrt(y**2 + 1/(alpha*gap_q_tau)), 0),), parities=(1, 1, 1, 1))
    residual_gap = variance - mean_value_2
    x0_2 = 1/y
    x12_2 = alpha*(xp.ratio(1, 2))
    x15_2 = gap + gap_q_tau
    x1_2 = x0_2**2
    x2_2 = gap*gap_q_tau
    x8_2 = alpha*x0_2
    residual_y = mean_value_3*x1_2 + alpha*x1_2*mean_value_5 - x0_2*mean_value_4 - (x2_2 + x15_2)*x12_2 - mean_value_6*x8_2 - gap*mean_value_7*x8_2 - gap_q_tau*mean_value_8*x8_2
    energy = y*(x15_2 - x2_2)*x12_2 - mean_value_3*x0_2 - mean_value_5*x8_2
    x3_2 = y**2
    x4_2 = omega_tau_hat**2
    x5_2 = alpha*((1/(1 - beta_hat*omega_tau_hat))**2)
    x6_2 = beta_hat*x5_2
    x7_2 = (1 - beta_hat*x4_2)*x6_2
    x10_2 = x3_2*x7_2
    x11_2 = mean_value*x10_2
    x9_2 = y*x7_2
    x13_2 = mean_value_7*x9_2
    x14_2 = mean_value_8*x9_2
    margin_m = 1 + x3_2*(beta_hat**2)*x4_2*x5_2 + x11_2 + mean_value_2*x10_2 + mean_value*x14_2 + mean_value_2*x13_2 - x3_2*x6_2 - mean_value_7*mean_value_8*x7_2 - x13_2 - x14_2 - mean_value_2*x11_2
    return ((residual_gap, residual_y), {'p': 0, 'm': 0, 'q0': variance, 'q1': 1, 'd': 1, 'p_tau': 0, 'm_tau': 0, 'q0_tau': q0_tau_2, 'q1_tau': 1, 'd_tau': 1, 'x': 0, 'cosine': 0, 'phi': xp.nan, 'phi_bare': xp.nan, 'energy': energy}, {'m': margin_m}, (), {})


def _SG_at_zero_T_omega_xi_0_omega_tau_0_outputs_integrands(xp, field, gap, y):
    """The integrands at a field: kinktilt^2, kinktilt, field1*kinktilt, kinktilt."""
    (kinktilt_value, term_2, term_4) = _SG_at_zero_T_omega_xi_0_omega_tau_0_residuals_block_means(xp, field, gap, y)
    term = kinktilt_value**2
    term_3 = kinktilt_value*field
    return (term, term_2, term_3, term_4)


def _SG_at_zero_T_omega_xi_0_omega_tau_0_outputs_integrands_2(xp, field, alpha, gap_q_tau, y):
    """The integrands at a field: kinktilt^2, kinktilt, field1*kinktilt, kinktilt."""
    arg = alpha*gap_q_tau
    (kinktilt_value, term_2, term_4) = _SG_at_zero_T_omega_xi_0_omega_tau_0_residuals_block_means_2(xp, arg, field, y)
    term = kinktilt_value**2
    term_3 = kinktilt_value*field
    return (term, term_2, term_3, term_4)


def _sR_at_zero_T_omega_xi_0_omega_tau_0_residuals(xp, gap, y, m, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch sR at zero T, omega_xi = 0, omega_tau = 0, their Jacobian, what must stay
    positive, and the gradients of that.
    """
    guard4 = 1 - gap
    x1 = xp.sqrt(1 - omega_tau_hat)
    x0 = xp.sqrt(beta_hat)
    x52 = beta_hat*omega_tau_hat
    x2 = 1/(1 - x52)
    x31 = x0*x2
    dcentre_dm = x1*x31
    centre = m*dcentre_dm
    x61 = x2*x52
    variance = (m**2)*x61 + guard4
    (mean_value, mean_value_2, mean_value_3, mean_value_7, mean_value_8, mean_value_11, mean_value_12, mean_value_13, mean_value_14, mean_value_15, mean_value_16, mean_value_17, mean_value_18, mean_value_30, mean_value_31, mean_value_32, mean_value_35, mean_value_36) = xp.means(_sR_at_zero_T_omega_xi_0_omega_tau_0_residuals_integrands, centre, variance, (gap, y), ((0, 2*xp.sqrt(1/gap + y**2), 0),), parities=(-1, 1, 1, 1, 1, -1, -1, -1, 1, 1, 1, 1, 1, 1, -1, -1, 1, 1))
    x33 = omega_tau_hat*x31
    x35 = m*x33
    x41 = y*x35
    x44 = x1*x2
    m_tau = mean_value*x44 + mean_value_2*x35 + x41 - mean_value_3*x41
    x3 = xp.sqrt(1 - omega_xi_hat)
    x30 = x0*alpha
    x49 = x3*x30
    centre_2 = m_tau*x49
    gap_q_tau = 1 - mean_value_3
    guard3 = alpha*(1 - gap_q_tau)
    x43 = beta_hat*(alpha**2)
    variance_2 = guard3 + omega_xi_hat*(m_tau**2)*x43
    (mean_value_4, mean_value_5, mean_value_6, mean_value_9, mean_value_10, mean_value_19, mean_value_20, mean_value_21, mean_value_22, mean_value_23, mean_value_24, mean_value_25, mean_value_26, mean_value_27, mean_value_28, mean_value_29, mean_value_33, mean_value_34) = xp.means(_sR_at_zero_T_omega_xi_0_omega_tau_0_residuals_integrands_2, centre_2, variance_2, (alpha, gap_q_tau, y), ((0, 2*xp.sqrt(y**2 + 1/(alpha*gap_q_tau)), 0),), parities=(1, 1, 1, 1, -1, -1, -1, 1, 1, 1, 1, -1, -1, -1, 1, 1, 1, 1))
    residual_gap = guard4 - mean_value_4
    x4 = 1/y
    x32 = alpha*x4
    x5 = x4**2
    x40 = alpha*x5
    x45 = gap*mean_value_2
    x6 = xp.ratio(1, 2)
    x47 = alpha*x6
    x50 = gap_q_tau*x32
    x67 = mean_value_5*x5
    residual_y = x67 + mean_value_7*x40 - x4*mean_value_6 - (gap + gap_q_tau + gap*gap_q_tau)*x47 - mean_value_8*x32 - x32*x45 - mean_value_9*x50
    x34 = m_tau*omega_xi_hat
    x36 = x30*x34
    x42 = y*x36
    residual_m = x3*mean_value_10 + mean_value_9*x36 + x42 - m - mean_value_4*x42
    x7 = y**2
    x56 = x6*x7
    x9 = 1/gap
    x57 = x6*x9
    x65 = y*mean_value_17
    x74 = x9*x65 + (x7*mean_value_16 - mean_value_2*x6*(x7 + x9))
    dmean_value_2_dgap = -mean_value_2*(x57 + x56) - x74
    x64 = y*mean_value_16
    x39 = y*2
    x69 = x7*3
    x70 = x7*4
    x77 = (mean_value_18*x69 + mean_value_2*x39) - (mean_value_3*x70 - (x7 + mean_value_15))
    dmean_value_3_dgap = 4*x64 - x77
    x73 = mean_value*x7 - x7*mean_value_13
    x8 = y*mean_value_11
    dmean_value_dgap = x8 + x73
    dm_tau_dgap = dmean_value_dgap*x44 + dmean_value_2_dgap*x35 - dmean_value_3_dgap*x41
    dcentre_2_dgap = dm_tau_dgap*x49
    x10 = alpha*dmean_value_3_dgap
    x59 = x43*(2*x34)
    dvariance_2_dgap = x10 + dm_tau_dgap*x59
    x11 = 2*mean_value_19 + mean_value_10*x39 - mean_value_20*x39
    x66 = y*mean_value_22
    x12 = 1/alpha
    x13 = 1/gap_q_tau
    x38 = x12*x13
    x71 = mean_value_21*x38
    x14 = x7 + mean_value_24 + mean_value_9*x39 + mean_value_23*x69 - 5*x66 - mean_value_4*x70 - x71
    x15 = mean_value_21*x13 + alpha*x66
    dmean_value_4_dgap = dcentre_2_dgap*x11 + dvariance_2_dgap*x14 + dmean_value_3_dgap*x15
    dresidual_gap_dgap = -1 - dmean_value_4_dgap
    dmean_value_2_dy = -mean_value_17 - gap*mean_value_15 - y*x45
    dmean_value_3_dy = mean_value_8*2 - 2*mean_value_30 - gap*mean_value_16*2
    dmean_value_dy = mean_value_32 - mean_value_31 - gap*mean_value_11
    dm_tau_dy = dmean_value_dy*x44 + x35 + dmean_value_2_dy*x35 - mean_value_3*x35 - dmean_value_3_dy*x41
    dcentre_2_dy = dm_tau_dy*x49
    x28 = alpha*dmean_value_3_dy
    dvariance_2_dy = x28 + dm_tau_dy*x59
    guard2 = alpha*gap_q_tau
    dmean_value_4_dy = mean_value_6*2 + x11*dcentre_2_dy + x14*dvariance_2_dy + x15*dmean_value_3_dy - 2*mean_value_29 - 2*mean_value_22*guard2
    slope_2 = -dmean_value_4_dy
    dvariance_dm = m*2*x61
    x37 = y*x6
    dmean_value_2_dm = dvariance_dm*(x6*mean_value_14*(x9**2) + x74 - mean_value_15*x37) - dcentre_dm*(x8 + x9*mean_value_12)
    dmean_value_3_dm = dcentre_dm*(mean_value_11*2 + mean_value*x39 - mean_value_13*x39) + dvariance_dm*(x77 - x9*mean_value_17 - 5*x64)
    x46 = y*(xp.ratio(3, 2))
    x62 = y*mean_value_3
    x60 = x62 - (mean_value_2 + y)
    dmean_value_dm = dcentre_dm*(-x60) - dvariance_dm*(mean_value_11*x46 + mean_value_12*x57 + x73)
    dm_tau_dm = dmean_value_dm*x44 + mean_value_2*x33 + y*x33 + dmean_value_2_dm*x35 - x33*x62 - dmean_value_3_dm*x41
    dcentre_2_dm = dm_tau_dm*x49
    x29 = alpha*dmean_value_3_dm
    dvariance_2_dm = x29 + dm_tau_dm*x59
    dmean_value_4_dm = x11*dcentre_2_dm + x14*dvariance_2_dm + x15*dmean_value_3_dm
    slope_4 = -dmean_value_4_dm
    x16 = x56 + mean_value_9*x37 - mean_value_4*x56
    x48 = alpha*x37
    x17 = x7*x47 + mean_value_9*x48
    x54 = y*mean_value_10
    dmean_value_5_dgap = dvariance_2_dgap*x16 + dcentre_2_dgap*x54 - dmean_value_3_dgap*x17
    x18 = mean_value_10 + mean_value_27 + y*mean_value_25 - y*mean_value_26
    x51 = x6*mean_value_28
    x63 = y*mean_value_4
    x75 = x63 - (y + mean_value_9)
    x19 = x7*mean_value_29 - mean_value_6*x7 - mean_value_21*x46 - x38*x51 - x75
    x20 = x13*x51 + mean_value_21*x48
    dmean_value_6_dgap = dcentre_2_dgap*x18 + dvariance_2_dgap*x19 + dmean_value_3_dgap*x20
    dmean_value_7_dgap = mean_value_3*x56
    x76 = x60 + (mean_value_8*x7 - x7*mean_value_30)
    dmean_value_8_dgap = x65 + x76
    x21 = y*mean_value_19 + mean_value_27*x38
    x72 = (x13**2)*x51
    x22 = x7*mean_value_22 + (x12**2)*x72 + y*x71 - x6*mean_value_9*(x7 + x38) - mean_value_24*x37
    x23 = alpha*mean_value_9*(x56 + x6*x38) + mean_value_24*x48 - x12*x72
    dmean_value_9_dgap = dvariance_2_dgap*x22 + dmean_value_3_dgap*x23 - dcentre_2_dgap*x21
    x24 = (1 + gap)*x47 + mean_value_9*x32
    x53 = gap*x32
    dresidual_y_dgap = x5*dmean_value_5_dgap + dmean_value_3_dgap*x24 + dmean_value_7_dgap*x40 - x4*dmean_value_6_dgap - (1 + gap_q_tau)*x47 - dmean_value_8_dgap*x32 - mean_value_2*x32 - dmean_value_2_dgap*x53 - dmean_value_9_dgap*x50
    x58 = mean_value_9*guard2
    dmean_value_5_dy = mean_value_6 + x16*dvariance_2_dy + x58 + y*guard2 + dcentre_2_dy*x54 - x17*dmean_value_3_dy
    dmean_value_6_dy = mean_value_34 + x18*dcentre_2_dy + x19*dvariance_2_dy + x20*dmean_value_3_dy - mean_value_33 - mean_value_21*guard2
    dmean_value_7_dy = mean_value_8 + x45 + gap*y
    dmean_value_8_dy = mean_value_36 - mean_value_35 - gap*mean_value_17
    dmean_value_9_dy = x22*dvariance_2_dy + x23*dmean_value_3_dy - mean_value_21 - x21*dcentre_2_dy - mean_value_24*guard2 - y*x58
    dresidual_y_dy = x5*dmean_value_5_dy + x5*mean_value_6 + x24*dmean_value_3_dy + dmean_value_7_dy*x40 + mean_value_8*x40 + x40*x45 + x5*x58 - x4*dmean_value_6_dy - x4*2*x67 - dmean_value_8_dy*x32 - x5*mean_value_7*2*x32 - dmean_value_2_dy*x53 - dmean_value_9_dy*x50
    dmean_value_5_dm = x16*dvariance_2_dm + dcentre_2_dm*x54 - x17*dmean_value_3_dm
    dmean_value_6_dm = x18*dcentre_2_dm + x19*dvariance_2_dm + x20*dmean_value_3_dm
    dmean_value_7_dm = dvariance_dm*(x56 + mean_value_2*x37 - dmean_value_7_dgap) + mean_value*y*dcentre_dm
    dmean_value_8_dm = dcentre_dm*(mean_value + mean_value_12 + y*mean_value_32 - y*mean_value_31) + dvariance_dm*(-mean_value_17*x46 - mean_value_14*x57 - x76)
    dmean_value_9_dm = x22*dvariance_2_dm + x23*dmean_value_3_dm - x21*dcentre_2_dm
    dresidual_y_dm = x5*dmean_value_5_dm + x24*dmean_value_3_dm + dmean_value_7_dm*x40 - x4*dmean_value_6_dm - dmean_value_8_dm*x32 - dmean_value_2_dm*x53 - dmean_value_9_dm*x50
    x68 = x6*mean_value_27
    x25 = x7*mean_value_20 - mean_value_10*x7 - mean_value_19*x46 - x38*x68
    x26 = x13*x68 + mean_value_19*x48
    dmean_value_10_dgap = dcentre_2_dgap*(-x75) + dvariance_2_dgap*x25 + dmean_value_3_dgap*x26
    x55 = omega_xi_hat*x30
    x27 = mean_value_9*x55 + y*x55 - x55*x63
    dresidual_m_dgap = dm_tau_dgap*x27 + x3*dmean_value_10_dgap + dmean_value_9_dgap*x36 - dmean_value_4_dgap*x42
    dmean_value_10_dy = mean_value_25 + (-x75)*dcentre_2_dy + x25*dvariance_2_dy + x26*dmean_value_3_dy - mean_value_26 - mean_value_19*guard2
    dresidual_m_dy = x27*dm_tau_dy + x3*dmean_value_10_dy + x36 + dmean_value_9_dy*x36 - mean_value_4*x36 - dmean_value_4_dy*x42
    dmean_value_10_dm = (-x75)*dcentre_2_dm + x25*dvariance_2_dm + x26*dmean_value_3_dm
    dresidual_m_dm = x27*dm_tau_dm + x3*dmean_value_10_dm + dmean_value_9_dm*x36 - 1 - dmean_value_4_dm*x42
    dguard2_dgap = -x10
    dguard2_dy = -x28
    dguard2_dm = -x29
    slope = -dguard2_dgap
    slope_3 = -dguard2_dy
    slope_5 = -dguard2_dm
    return ((residual_gap, residual_y, residual_m), ((dresidual_gap_dgap, slope_2, slope_4), (dresidual_y_dgap, dresidual_y_dy, dresidual_y_dm), (dresidual_m_dgap, dresidual_m_dy, dresidual_m_dm)), (gap, y, guard2, guard3, guard4), ((1, 0, 0), (0, 1, 0), (dguard2_dgap, dguard2_dy, dguard2_dm), (slope, slope_3, slope_5), (-1, 0, 0)))


def _sR_at_zero_T_omega_xi_0_omega_tau_0_residuals_block_means(xp, field, gap, y):
    """Means over the field within a block."""
    x0 = 1/xp.sqrt(gap)
    x1 = gap*y
    arg = -x0*(field + x1)
    (logtail_value,) = xp.log_tail(arg, (0,))
    arg_2 = x0*(field - x1)
    (logtail_value_2,) = xp.log_tail(arg_2, (0,))
    x2 = xp.ratio(1, 2)
    x3 = field*y
    arg_3 = x2*logtail_value + x3 - x2*logtail_value_2
    block = xp.tanh(arg_3)
    arg_4 = logtail_value + x3
    arg_5 = logtail_value_2 - x3
    logaddexp_value = xp.logaddexp(arg_4, arg_5)
    block_3 = logaddexp_value + gap*x2*(y**2)
    x4 = 1/gap
    arg_6 = -x2*(field**2)*x4 - block_3
    exp_value = xp.exp(arg_6)
    block_2 = exp_value*xp.sqrt(2)*xp.sqrt(x4)/xp.sqrt(xp.pi)
    return (block, block_2, block_3)


def _sR_at_zero_T_omega_xi_0_omega_tau_0_residuals_integrands(xp, field, gap, y):
    """The integrands at a field: kinktilt, kinktilt, kinktilt^2, kinktilt, field1*kinktilt, kinktilt*kinktilt,
    field1*kinktilt, kinktilt^3, field1^2*kinktilt, kinktilt^2, kinktilt^2*kinktilt, field1*kinktilt*kinktilt and
    6 more.
    """
    (term, term_2, term_4) = _sR_at_zero_T_omega_xi_0_omega_tau_0_residuals_block_means(xp, field, gap, y)
    term_3 = term**2
    term_5 = term*field
    term_6 = term*term_2
    term_7 = field*term_2
    term_8 = term*term_3
    term_17 = field**2
    term_9 = term_2*term_17
    term_10 = term_2**2
    term_11 = term_3*term_2
    term_12 = term_2*term_5
    term_13 = term_3**2
    term_14 = term_3*term_5
    term_15 = term_3*field
    term_16 = term_3*term_17
    return (term, term_2, term_3, term_4, term_5, term_6, term_7, term_8, term_9, term_10, term_11, term_12, term_13, term_14, term_15, field, term_16, term_17)


def _sR_at_zero_T_omega_xi_0_omega_tau_0_residuals_integrands_2(xp, field, alpha, gap_q_tau, y):
    """The integrands at a field: kinktilt^2, kinktilt, field1*kinktilt, kinktilt, kinktilt, kinktilt*kinktilt,
    kinktilt^3, field1*kinktilt*kinktilt, kinktilt^2*kinktilt, kinktilt^4, kinktilt^2, field1 and 6 more.
    """
    arg = alpha*gap_q_tau
    (kinktilt_value, term_2, term_4) = _SG_at_zero_T_omega_xi_0_omega_tau_0_residuals_block_means_2(xp, arg, field, y)
    term = kinktilt_value**2
    term_3 = kinktilt_value*field
    term_5 = kinktilt_value*term_4
    term_6 = kinktilt_value*term
    term_7 = term_4*term_3
    term_8 = term*term_4
    term_9 = term**2
    term_10 = term_4**2
    term_11 = term*field
    term_12 = field*term_4
    term_16 = field**2
    term_13 = term_4*term_16
    term_14 = term*term_3
    term_15 = term*term_16
    return (term, term_2, term_3, term_4, kinktilt_value, term_5, term_6, term_7, term_8, term_9, term_10, field, term_11, term_12, term_13, term_14, term_15, term_16)


def _sR_at_zero_T_omega_xi_0_omega_tau_0_outputs(xp, gap, y, m, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch sR at zero T, omega_xi = 0, omega_tau = 0, its outputs, margins of stability, what
    must vanish, and conjugates.
    """
    guard4 = 1 - gap
    x2_2 = xp.sqrt(1 - omega_xi_hat)
    x1_2 = 1/(1 - beta_hat*omega_tau_hat)
    x13_2 = xp.sqrt(1 - omega_tau_hat)*x1_2
    x0_2 = xp.sqrt(beta_hat)
    x6_2 = m*x0_2
    centre = x6_2*x13_2
    x7_2 = omega_tau_hat*x1_2
    variance = beta_hat*(m**2)*x7_2 + guard4
    (mean_value, mean_value_2, mean_value_3, mean_value_7, mean_value_8) = xp.means(_sR_at_zero_T_omega_xi_0_omega_tau_0_outputs_integrands, centre, variance, (gap, y), ((0, 2*xp.sqrt(1/gap + y**2), 0),), parities=(-1, 1, 1, 1, 1))
    x12_2 = x6_2*x7_2
    x16_2 = y*x12_2
    m_tau = mean_value*x13_2 + mean_value_2*x12_2 + x16_2 - mean_value_3*x16_2
    x9_2 = m_tau*(x0_2*alpha)
    centre_2 = x2_2*x9_2
    gap_q_tau = 1 - mean_value_3
    q0_tau_2 = 1 - gap_q_tau
    variance_2 = alpha*q0_tau_2 + beta_hat*omega_xi_hat*(alpha**2)*(m_tau**2)
    (mean_value_4, mean_value_5, mean_value_6, mean_value_9, mean_value_10) = xp.means(_sR_at_zero_T_omega_xi_0_omega_tau_0_outputs_integrands_2, centre_2, variance_2, (alpha, gap_q_tau, y), ((0, 2*xp.sqrt(y**2 + 1/(alpha*gap_q_tau)), 0),), parities=(1, 1, 1, 1, -1))
    residual_gap = guard4 - mean_value_4
    x14_2 = gap*gap_q_tau
    x3_2 = 1/y
    x4_2 = x3_2**2
    x5_2 = xp.ratio(1, 2)
    x8_2 = alpha*x3_2
    residual_y = mean_value_5*x4_2 + alpha*x4_2*mean_value_7 - x3_2*mean_value_6 - alpha*x5_2*(gap + gap_q_tau + x14_2) - mean_value_8*x8_2 - gap*mean_value_2*x8_2 - gap_q_tau*mean_value_9*x8_2
    x11_2 = omega_xi_hat*x9_2
    x15_2 = y*x11_2
    residual_m = x2_2*mean_value_10 + mean_value_9*x11_2 + x15_2 - m - mean_value_4*x15_2
    x10_2 = y*x5_2
    energy = alpha*(gap*x10_2 + gap_q_tau*x10_2 + m_tau*x6_2 - x10_2*x14_2) - mean_value_5*x3_2 - mean_value_7*x8_2
    return ((residual_gap, residual_y, residual_m), {'p': 0, 'm': m, 'q0': guard4, 'q1': 1, 'd': 1, 'p_tau': 0, 'm_tau': m_tau, 'q0_tau': q0_tau_2, 'q1_tau': 1, 'd_tau': 1, 'x': 0, 'cosine': m, 'phi': xp.nan, 'phi_bare': xp.nan, 'energy': energy}, {}, (), {})


def _sR_at_zero_T_omega_xi_0_omega_tau_0_outputs_integrands(xp, field, gap, y):
    """The integrands at a field: kinktilt, kinktilt, kinktilt^2, kinktilt, field1*kinktilt."""
    (term, term_2, term_4) = _sR_at_zero_T_omega_xi_0_omega_tau_0_residuals_block_means(xp, field, gap, y)
    term_3 = term**2
    term_5 = term*field
    return (term, term_2, term_3, term_4, term_5)


def _sR_at_zero_T_omega_xi_0_omega_tau_0_outputs_integrands_2(xp, field, alpha, gap_q_tau, y):
    """The integrands at a field: kinktilt^2, kinktilt, field1*kinktilt, kinktilt, kinktilt."""
    arg = alpha*gap_q_tau
    (kinktilt_value, term_2, term_4) = _SG_at_zero_T_omega_xi_0_omega_tau_0_residuals_block_means_2(xp, arg, field, y)
    term = kinktilt_value**2
    term_3 = kinktilt_value*field
    return (term, term_2, term_3, term_4, kinktilt_value)


def _SG_at_zero_T_omega_xi_0_residuals(xp, C, gap, y, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch SG at zero T, omega_xi = 0, their Jacobian, what must stay positive, and the
    gradients of that.
    """
    x0 = omega_tau**2
    guard5 = 1 - omega_tau*C
    x2 = 1/guard5
    x51 = x0*x2
    x36 = omega_tau*y
    x3 = 1/(guard5 - gap*x36)
    x54 = gap*x3
    gap_q_tau = x51*x54
    guard6 = 1 - gap
    x1 = 1/(guard6*x36 + guard5 - x36)
    x41 = beta_hat*omega_tau_hat
    x34 = (x1**2)*(x0*((1/(1 - x41))**2))
    x56 = (beta_hat**2)*(omega_tau_hat**2)
    x58 = 2*x41
    x67 = x56 - x58
    r0 = (gap*x58 + guard6 + x67 - gap*x56)*x34
    variance = alpha*r0
    (mean_value, mean_value_2, mean_value_3, mean_value_4, mean_value_5, mean_value_6, mean_value_7, mean_value_8, mean_value_9, mean_value_10, mean_value_11, mean_value_12) = xp.means(_SG_at_zero_T_omega_xi_0_residuals_integrands, 0, variance, (alpha, gap_q_tau, y), ((0, 2*xp.sqrt(y**2 + 1/(alpha*gap_q_tau)), 0),), parities=(1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1))
    residual_C = mean_value - C
    residual_gap = guard6 - mean_value_2
    x28 = x0*(x2**2)
    x27 = omega_tau*x2
    x43 = y*x27
    arg = 1 + guard6*x43 - x43
    x8 = 1/arg
    x9 = x8**2
    x30 = x9*x28
    x10 = gap*x30
    x6 = xp.ratio(1, 2)
    x29 = alpha*x6
    x31 = gap*x27
    guard2 = alpha*gap_q_tau
    x4 = 1/y
    x38 = x4*guard2
    x47 = x4*x8
    x5 = x4**2
    x62 = mean_value_3*x5
    log_value = xp.log(arg)
    x63 = x5*log_value
    x7 = gap**2
    residual_y = x62 - (gap_q_tau + x63 + x10 + x31*x47 - gap*r0 - x7*x30)*x29 - x4*mean_value_4 - mean_value*x38
    x40 = x0*(x3**2)
    dgap_q_tau_dC = x31*x40 + omega_tau*x28*x54
    x50 = r0*(x1*2)
    dr0_dC = omega_tau*x50
    dvariance_dC = alpha*dr0_dC
    x11 = y**2
    x12 = x6*x11
    x13 = 1/alpha
    x14 = 1/gap_q_tau
    x35 = x13*x14
    x52 = y*mean_value_6
    x59 = alpha*mean_value
    x39 = x6*mean_value_5
    x65 = (x14**2)*x39
    x15 = (x12 + x6*x35)*x59 + x29*x52 - x13*x65
    x42 = y*mean_value_8
    x16 = x11*mean_value_7 + (x13**2)*x65 + x35*x42 - mean_value*x6*(x11 + x35) - x6*x52
    dmean_value_dC = dvariance_dC*x16 - dgap_q_tau_dC*x15
    dresidual_C_dC = dmean_value_dC - 1
    x45 = y*x31
    dgap_q_tau_dgap = x3*x51 + x40*x45
    dr0_dgap = x36*x50 - (1 + x67)*x34
    dvariance_dgap = alpha*dr0_dgap
    dmean_value_dgap = x16*dvariance_dgap - x15*dgap_q_tau_dgap
    x64 = x7*x27
    dgap_q_tau_dy = x40*x64
    dr0_dy = (omega_tau - omega_tau*guard6)*x50
    dvariance_dy = alpha*dr0_dy
    x37 = y*mean_value
    dmean_value_dy = x16*dvariance_dy - mean_value_8 - x15*dgap_q_tau_dy - mean_value_6*guard2 - guard2*x37
    x53 = y*mean_value_7
    x17 = x14*mean_value_8 + alpha*x53
    x61 = mean_value_2*x11
    x18 = x11 + mean_value_6 + 2*x37 + x11*3*mean_value_9 - 5*x53 - 4*x61 - mean_value_8*x35
    dmean_value_2_dC = dvariance_dC*x18 - dgap_q_tau_dC*x17
    slope = -dmean_value_2_dC
    dmean_value_2_dgap = x18*dvariance_dgap - x17*dgap_q_tau_dgap
    dresidual_gap_dgap = -1 - dmean_value_2_dgap
    dmean_value_2_dy = 2*mean_value_4 + x18*dvariance_dy - 2*mean_value_10 - x17*dgap_q_tau_dy - 2*mean_value_7*guard2
    slope_3 = -dmean_value_2_dy
    x44 = y*x28
    x19 = x44 - guard6*x44
    darg_dC = -x19
    x20 = 1/arg
    dlog_value_dC = darg_dC*x20
    x21 = x11*x29 + x29*x37
    x22 = x12 + x6*x37 - x6*x61
    dmean_value_3_dC = dgap_q_tau_dC*x21 + dvariance_dC*x22
    x23 = x14*x39 + x29*x42
    x24 = y + mean_value + x11*mean_value_10 - y*mean_value_2 - mean_value_4*x11 - (xp.ratio(3, 2))*x42 - x35*x39
    dmean_value_4_dC = dvariance_dC*x24 - dgap_q_tau_dC*x23
    x25 = x29 + x4*x59
    x32 = 2*x30
    x46 = gap*x29
    x48 = x5*x29
    x33 = x8*x32
    x49 = x7*x33
    x55 = gap*x33
    x66 = x31*(x4*x9)
    dresidual_y_dC = x5*dmean_value_3_dC + dr0_dC*x46 - dgap_q_tau_dC*x25 - (x31*x32 + gap*x28*x47 + x19*x55 + x19*x66 - x32*x64 - x19*x49)*x29 - x4*dmean_value_4_dC - dlog_value_dC*x48 - dmean_value_dC*x38
    darg_dgap = -x43
    dlog_value_dgap = x20*darg_dgap
    dmean_value_3_dgap = x21*dgap_q_tau_dgap + x22*dvariance_dgap
    dmean_value_4_dgap = x24*dvariance_dgap - x23*dgap_q_tau_dgap
    dresidual_y_dgap = x5*dmean_value_3_dgap + (r0 + x10 + x43*x49 - x30 - x27*x47 - x33*x45)*x29 + dr0_dgap*x46 - x25*dgap_q_tau_dgap - x4*dmean_value_4_dgap - dlog_value_dgap*x48 - dmean_value_dgap*x38
    x26 = x27 - guard6*x27
    darg_dy = -x26
    dlog_value_dy = x20*darg_dy
    x60 = mean_value*guard2
    dmean_value_3_dy = mean_value_4 + x21*dgap_q_tau_dy + x22*dvariance_dy + x60 + y*guard2
    dmean_value_4_dy = mean_value_12 + x24*dvariance_dy - mean_value_11 - x23*dgap_q_tau_dy - mean_value_8*guard2
    x57 = 2*x4
    dresidual_y_dy = x5*dmean_value_3_dy + x5*mean_value_4 + (x57*x63 + x5*x8*x31 + x26*x49 - x26*x55 - x26*x66)*x29 + dr0_dy*x46 + x5*x60 - x25*dgap_q_tau_dy - x4*dmean_value_4_dy - x57*x62 - dlog_value_dy*x48 - dmean_value_dy*x38
    guard4 = 1 - x45
    dguard2_dC = alpha*dgap_q_tau_dC
    dguard2_dgap = alpha*dgap_q_tau_dgap
    dguard2_dy = alpha*dgap_q_tau_dy
    dguard4_dC = -gap*x44
    dguard4_dy = -x31
    slope_2 = -omega_tau
    return ((residual_C, residual_gap, residual_y), ((dresidual_C_dC, dmean_value_dgap, dmean_value_dy), (slope, dresidual_gap_dgap, slope_3), (dresidual_y_dC, dresidual_y_dgap, dresidual_y_dy)), (gap, y, guard2, variance, guard4, guard5, guard6), ((0, 1, 0), (0, 0, 1), (dguard2_dC, dguard2_dgap, dguard2_dy), (dvariance_dC, dvariance_dgap, dvariance_dy), (dguard4_dC, darg_dgap, dguard4_dy), (slope_2, 0, 0), (0, -1, 0)))


def _SG_at_zero_T_omega_xi_0_residuals_block_means(xp, arg, field, y):
    """Means over the field within a block."""
    x0 = 1/xp.sqrt(arg)
    x1 = arg*y
    arg_2 = -x0*(field + x1)
    (logtail_value,) = xp.log_tail(arg_2, (0,))
    x2 = field*y
    arg_3 = logtail_value + x2
    arg_4 = x0*(field - x1)
    (logtail_value_2,) = xp.log_tail(arg_4, (0,))
    arg_5 = logtail_value_2 - x2
    logaddexp_value = xp.logaddexp(arg_3, arg_5)
    x3 = xp.ratio(1, 2)
    block_3 = logaddexp_value + arg*x3*(y**2)
    x4 = 1/arg
    arg_6 = -x3*x4*(field**2) - block_3
    exp_value = xp.exp(arg_6)
    block = exp_value*xp.sqrt(2)*xp.sqrt(x4)/xp.sqrt(xp.pi)
    arg_7 = x2 + logtail_value*x3 - logtail_value_2*x3
    block_2 = xp.tanh(arg_7)
    return (block, block_2, block_3)


def _SG_at_zero_T_omega_xi_0_residuals_integrands(xp, field, alpha, gap_q_tau, y):
    """The integrands at a field: kinktilt, kinktilt^2, kinktilt, field1*kinktilt, field1^2*kinktilt, kinktilt^2,
    kinktilt^2*kinktilt, field1*kinktilt*kinktilt, kinktilt^4, field1*kinktilt^3, field1^2*kinktilt^2, field1^2.
    """
    arg = alpha*gap_q_tau
    (term, kinktilt_value, term_3) = _SG_at_zero_T_omega_xi_0_residuals_block_means(xp, arg, field, y)
    term_2 = kinktilt_value**2
    term_4 = kinktilt_value*field
    term_12 = field**2
    term_5 = term*term_12
    term_6 = term**2
    term_7 = term_2*term
    term_8 = term*term_4
    term_9 = term_2**2
    term_10 = term_2*term_4
    term_11 = term_2*term_12
    return (term, term_2, term_3, term_4, term_5, term_6, term_7, term_8, term_9, term_10, term_11, term_12)


def _SG_at_zero_T_omega_xi_0_outputs(xp, C, gap, y, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch SG at zero T, omega_xi = 0, its outputs, margins of stability, what must vanish,
    and conjugates.
    """
    x14_2 = 1 - omega_tau*C
    x0_2 = omega_tau**2
    x16_2 = x0_2*gap
    x3_2 = 1/x14_2
    x8_2 = omega_tau*y
    gap_q_tau = x3_2*x16_2/(x14_2 - gap*x8_2)
    guard6 = 1 - gap
    x20_2 = guard6*x8_2
    x21_2 = (beta_hat**2)*(omega_tau_hat**2)
    x10_2 = beta_hat*omega_tau_hat
    x22_2 = 2*x10_2
    x1_2 = 1/(1 - x10_2)
    x2_2 = x1_2**2
    r0 = x0_2*x2_2*((1/(x20_2 + x14_2 - x8_2))**2)*(x21_2 + gap*x22_2 + guard6 - x22_2 - gap*x21_2)
    variance = alpha*r0
    (mean_value, mean_value_2, mean_value_3, mean_value_4) = xp.means(_SG_at_zero_T_omega_xi_0_outputs_integrands, 0, variance, (alpha, gap_q_tau, y), ((0, 2*xp.sqrt(y**2 + 1/(alpha*gap_q_tau)), 0),), parities=(1, 1, 1, 1))
    residual_C = mean_value - C
    residual_gap = guard6 - mean_value_2
    arg = 1 + x3_2*x20_2 - x3_2*x8_2
    log_value = xp.log(arg)
    x18_2 = gap*r0
    x6_2 = 1/arg
    x9_2 = x3_2*x6_2
    x13_2 = omega_tau*x9_2
    x19_2 = gap*x13_2
    x23_2 = alpha*(xp.ratio(1, 2))
    x24_2 = (x3_2**2)*(x6_2**2)
    x4_2 = 1/y
    x5_2 = x4_2**2
    residual_y = mean_value_3*x5_2 - (gap_q_tau + x5_2*log_value + x16_2*x24_2 + x4_2*x19_2 - x18_2 - x0_2*(gap**2)*x24_2)*x23_2 - x4_2*mean_value_4 - alpha*mean_value*x4_2*gap_q_tau
    q0_tau_2 = xp.divergent(r0)
    arg_2 = r0 + gap_q_tau
    q1_tau_2 = xp.divergent(arg_2)
    energy = (C*gap_q_tau + C*r0 + y*gap_q_tau + x4_2*log_value + y*x18_2 + x19_2 - x13_2)*x23_2 - mean_value_3*x4_2
    x15_2 = omega_tau*mean_value
    x7_2 = 1/(1 - omega_s*x8_2)
    margin_p = x7_2*(1 - x8_2) + mean_value_2*x7_2*x8_2 - x7_2*x15_2
    x11_2 = alpha*x9_2
    x12_2 = x8_2*x11_2
    x17_2 = x2_2*x12_2
    x25_2 = (omega_tau_hat + x1_2 - omega_tau_hat*x1_2)*(beta_hat*x1_2)
    margin_m = 1 + x10_2*x17_2 + mean_value_2*x12_2*x25_2 - beta_hat*x17_2 - x11_2*x15_2*x25_2 - x1_2*x10_2*x12_2
    return ((residual_C, residual_gap, residual_y), {'p': 0, 'm': 0, 'q0': guard6, 'q1': 1, 'd': 1, 'p_tau': 0, 'm_tau': 0, 'q0_tau': q0_tau_2, 'q1_tau': q1_tau_2, 'd_tau': xp.nan, 'x': 0, 'cosine': 0, 'phi': xp.nan, 'phi_bare': xp.nan, 'energy': energy}, {'p': margin_p, 'm': margin_m}, (), {})


def _SG_at_zero_T_omega_xi_0_outputs_integrands(xp, field, alpha, gap_q_tau, y):
    """The integrands at a field: kinktilt, kinktilt^2, kinktilt, field1*kinktilt."""
    arg = alpha*gap_q_tau
    (term, kinktilt_value, term_3) = _SG_at_zero_T_omega_xi_0_residuals_block_means(xp, arg, field, y)
    term_2 = kinktilt_value**2
    term_4 = kinktilt_value*field
    return (term, term_2, term_3, term_4)


def _sR_at_zero_T_omega_xi_0_residuals(xp, C, gap, y, m, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch sR at zero T, omega_xi = 0, their Jacobian, what must stay positive, and the
    gradients of that.
    """
    guard6 = 1 - gap
    guard5 = 1 - omega_tau*C
    x1 = 1/guard5
    x41 = omega_tau*x1
    x95 = y*x41
    arg = 1 + guard6*x95 - x95
    x3 = 1/arg
    x50 = x3*x41
    x59 = beta_hat*omega_tau_hat
    x2 = 1/(1 - x59)
    x53 = m*x2
    x0 = xp.sqrt(beta_hat)
    x54 = x0*(omega_tau_hat + x2 - omega_tau_hat*x2)
    x66 = x53*x54
    mu = x50*x66
    x44 = x0*alpha
    x9 = xp.sqrt(1 - omega_xi_hat)
    x63 = x9*x44
    centre = mu*x63
    x4 = omega_tau**2
    x89 = x1*x4
    x76 = omega_tau*y
    x8 = 1/(guard5 - gap*x76)
    x97 = gap*x8
    gap_q_tau = x89*x97
    x43 = beta_hat*2
    x49 = omega_tau_hat*x43
    x70 = (beta_hat**2)*(omega_tau_hat**2)
    x112 = x70 - x49
    x5 = x2**2
    x6 = 1/(guard6*x76 + guard5 - x76)
    x58 = (x6**2)*(x4*x5)
    x7 = m**2
    r0 = (beta_hat*x7 + gap*x49 + guard6 + x112 - gap*x70 - x7*x70)*x58
    guard3 = alpha*r0
    x10 = alpha**2
    variance = guard3 + beta_hat*omega_xi_hat*x10*(mu**2)
    (mean_value, mean_value_2, mean_value_3, mean_value_4, mean_value_5, mean_value_6, mean_value_7, mean_value_8, mean_value_9, mean_value_10, mean_value_11, mean_value_12, mean_value_13, mean_value_14, mean_value_15, mean_value_16, mean_value_17, mean_value_18) = xp.means(_sR_at_zero_T_omega_xi_0_residuals_integrands, centre, variance, (alpha, gap_q_tau, y), ((0, 2*xp.sqrt(y**2 + 1/(alpha*gap_q_tau)), 0),), parities=(1, 1, 1, 1, -1, -1, -1, 1, 1, 1, 1, -1, 1, -1, -1, 1, 1, 1))
    residual_C = mean_value - C
    residual_gap = guard6 - mean_value_2
    x11 = 1/y
    x12 = x11**2
    x104 = mean_value_3*x12
    log_value = xp.log(arg)
    x105 = x12*log_value
    x15 = x3**2
    x39 = x4*(x1**2)
    x40 = x15*x39
    x42 = gap*x40
    x13 = xp.ratio(1, 2)
    x45 = alpha*x13
    x47 = x7*x42
    x51 = x5*x47
    x60 = x2*x47
    guard2 = alpha*gap_q_tau
    x64 = x11*guard2
    x14 = gap**2
    x65 = x14*x40
    x98 = gap*x11
    residual_y = x104 - (gap_q_tau + x105 + x42 + x50*x98 + beta_hat*x51 + x59*x60 - gap*r0 - x65 - x51*x59)*x45 - x11*mean_value_4 - mean_value*x64
    x46 = mu*omega_xi_hat
    x48 = x44*x46
    x56 = y*x48
    residual_m = x9*mean_value_5 + mean_value*x48 + x56 - m - mean_value_2*x56
    x111 = x66*(x15*x41)
    x77 = y*x39
    x16 = x77 - guard6*x77
    x99 = x3*x39
    dmu_dC = x66*x99 + x16*x111
    dcentre_dC = dmu_dC*x63
    x57 = gap*x41
    x79 = x4*(x8**2)
    dgap_q_tau_dC = x57*x79 + omega_tau*x39*x97
    x80 = x6*r0
    x88 = omega_tau*x80
    dr0_dC = 2*x88
    dguard3_dC = alpha*dr0_dC
    x73 = x46*(x10*x43)
    dvariance_dC = dguard3_dC + dmu_dC*x73
    x17 = 1/alpha
    x18 = 1/gap_q_tau
    x52 = x17*x18
    x92 = y*mean_value_6
    x19 = x92 + mean_value_7*x52
    x102 = alpha*mean_value
    x71 = x13*mean_value_8
    x107 = (x18**2)*x71
    x20 = y**2
    x21 = x13*x20
    x68 = y*x45
    x22 = (x21 + x13*x52)*x102 + mean_value_9*x68 - x17*x107
    x91 = y*x13
    x94 = y*mean_value_11
    x23 = x20*mean_value_10 + (x17**2)*x107 + x52*x94 - mean_value*x13*(x20 + x52) - mean_value_9*x91
    dmean_value_dC = dvariance_dC*x23 - dcentre_dC*x19 - dgap_q_tau_dC*x22
    dresidual_C_dC = dmean_value_dC - 1
    dmu_dgap = y*x40*x66
    dcentre_dgap = dmu_dgap*x63
    x96 = y*x57
    dgap_q_tau_dgap = x8*x89 + x79*x96
    x55 = y*2
    dr0_dgap = x55*x88 - (1 + x112)*x58
    dguard3_dgap = alpha*dr0_dgap
    dvariance_dgap = dguard3_dgap + dmu_dgap*x73
    dmean_value_dgap = x23*dvariance_dgap - x19*dcentre_dgap - x22*dgap_q_tau_dgap
    x38 = x41 - guard6*x41
    dmu_dy = x38*x111
    dcentre_dy = dmu_dy*x63
    dgap_q_tau_dy = x14*x41*x79
    dr0_dy = 2*(omega_tau - omega_tau*guard6)*x80
    dguard3_dy = alpha*dr0_dy
    dvariance_dy = dguard3_dy + dmu_dy*x73
    x85 = mean_value*guard2
    dmean_value_dy = x23*dvariance_dy - mean_value_11 - x19*dcentre_dy - x22*dgap_q_tau_dy - mean_value_9*guard2 - y*x85
    dmu_dm = x2*x50*x54
    dcentre_dm = dmu_dm*x63
    dr0_dm = (m*x43 - m*2*x70)*x58
    dguard3_dm = alpha*dr0_dm
    dvariance_dm = dguard3_dm + dmu_dm*x73
    dmean_value_dm = x23*dvariance_dm - x19*dcentre_dm
    x24 = 2*mean_value_6 + mean_value_5*x55 - mean_value_12*x55
    x93 = y*mean_value_10
    x25 = x18*mean_value_11 + alpha*x93
    x103 = mean_value_2*x20
    x26 = x20 + mean_value_9 + mean_value*x55 + x20*3*mean_value_13 - 5*x93 - 4*x103 - mean_value_11*x52
    dmean_value_2_dC = dcentre_dC*x24 + dvariance_dC*x26 - dgap_q_tau_dC*x25
    slope = -dmean_value_2_dC
    dmean_value_2_dgap = x24*dcentre_dgap + x26*dvariance_dgap - x25*dgap_q_tau_dgap
    dresidual_gap_dgap = -1 - dmean_value_2_dgap
    dmean_value_2_dy = 2*mean_value_4 + x24*dcentre_dy + x26*dvariance_dy - 2*mean_value_16 - x25*dgap_q_tau_dy - 2*mean_value_10*guard2
    slope_3 = -dmean_value_2_dy
    dmean_value_2_dm = x24*dcentre_dm + x26*dvariance_dm
    slope_4 = -dmean_value_2_dm
    darg_dC = -x16
    x27 = 1/arg
    dlog_value_dC = darg_dC*x27
    x28 = x20*x45 + mean_value*x68
    x29 = x21 + mean_value*x91 - x13*x103
    x67 = y*mean_value_5
    dmean_value_3_dC = dgap_q_tau_dC*x28 + dvariance_dC*x29 + dcentre_dC*x67
    x30 = mean_value_5 + mean_value_7 + y*mean_value_14 - y*mean_value_15
    x31 = x18*x71 + mean_value_11*x68
    x90 = y*mean_value_2
    x113 = x90 - (y + mean_value)
    x32 = xp.ratio(3, 2)
    x33 = x20*mean_value_16 - mean_value_4*x20 - x32*x94 - x52*x71 - x113
    dmean_value_4_dC = dcentre_dC*x30 + dvariance_dC*x33 - dgap_q_tau_dC*x31
    x110 = x57*(x11*x15)
    x34 = x45 + x11*x102
    x61 = x3*x16
    x69 = gap*x45
    x72 = x43*x51
    x74 = x49*x51
    x75 = x49*x60
    x82 = 2*x42
    x83 = 2*x65
    x86 = x12*x45
    dresidual_y_dC = x12*dmean_value_3_dC + dr0_dC*x69 - dgap_q_tau_dC*x34 - (x41*x82 + x98*x99 + x61*x82 + x16*x110 + x41*x72 + x41*x75 + x61*x72 + x61*x75 - x41*x83 - x61*x83 - x41*x74 - x61*x74)*x45 - x11*dmean_value_4_dC - dlog_value_dC*x86 - dmean_value_dC*x64
    darg_dgap = -x95
    dlog_value_dgap = x27*darg_dgap
    dmean_value_3_dgap = x28*dgap_q_tau_dgap + x29*dvariance_dgap + dcentre_dgap*x67
    dmean_value_4_dgap = x30*dcentre_dgap + x33*dvariance_dgap - x31*dgap_q_tau_dgap
    x81 = x7*x40
    x100 = x5*x81
    x109 = x50*x55
    x78 = y*x50
    dresidual_y_dgap = x12*dmean_value_3_dgap + (r0 + x42 + x65*x109 + x59*x100 + x74*x78 - x40 - x11*x50 - x42*x109 - beta_hat*x100 - x2*x59*x81 - x72*x78 - x75*x78)*x45 + dr0_dgap*x69 - x34*dgap_q_tau_dgap - x11*dmean_value_4_dgap - dlog_value_dgap*x86 - dmean_value_dgap*x64
    darg_dy = -x38
    dlog_value_dy = x27*darg_dy
    dmean_value_3_dy = mean_value_4 + x28*dgap_q_tau_dy + x29*dvariance_dy + x85 + y*guard2 + dcentre_dy*x67
    dmean_value_4_dy = mean_value_18 + x30*dcentre_dy + x33*dvariance_dy - mean_value_17 - x31*dgap_q_tau_dy - mean_value_11*guard2
    x101 = 2*x11
    x62 = x3*x38
    dresidual_y_dy = x12*dmean_value_3_dy + x12*mean_value_4 + (x101*x105 + gap*x12*x50 + x62*x83 + x62*x74 - x62*x82 - x38*x110 - x62*x72 - x62*x75)*x45 + dr0_dy*x69 + x12*x85 - x34*dgap_q_tau_dy - x11*dmean_value_4_dy - x101*x104 - dlog_value_dy*x86 - dmean_value_dy*x64
    dmean_value_3_dm = x29*dvariance_dm + dcentre_dm*x67
    dmean_value_4_dm = x30*dcentre_dm + x33*dvariance_dm
    x108 = x42*x49
    x87 = m*x5
    dresidual_y_dm = x12*dmean_value_3_dm + dr0_dm*x69 - (x42*x43*x87 + x53*x108 - x87*x108)*x45 - x11*dmean_value_4_dm - dmean_value_dm*x64
    x106 = x13*mean_value_7
    x35 = x18*x106 + mean_value_6*x68
    x36 = x20*mean_value_12 - mean_value_5*x20 - x32*x92 - x52*x106
    dmean_value_5_dC = dcentre_dC*(-x113) + dvariance_dC*x36 - dgap_q_tau_dC*x35
    x84 = omega_xi_hat*x44
    x37 = mean_value*x84 + y*x84 - x84*x90
    dresidual_m_dC = x9*dmean_value_5_dC + dmu_dC*x37 + dmean_value_dC*x48 - dmean_value_2_dC*x56
    dmean_value_5_dgap = (-x113)*dcentre_dgap + x36*dvariance_dgap - x35*dgap_q_tau_dgap
    dresidual_m_dgap = x9*dmean_value_5_dgap + x37*dmu_dgap + dmean_value_dgap*x48 - dmean_value_2_dgap*x56
    dmean_value_5_dy = mean_value_14 + (-x113)*dcentre_dy + x36*dvariance_dy - mean_value_15 - x35*dgap_q_tau_dy - mean_value_6*guard2
    dresidual_m_dy = x9*dmean_value_5_dy + x37*dmu_dy + x48 + dmean_value_dy*x48 - mean_value_2*x48 - dmean_value_2_dy*x56
    dmean_value_5_dm = (-x113)*dcentre_dm + x36*dvariance_dm
    dresidual_m_dm = x9*dmean_value_5_dm + x37*dmu_dm + dmean_value_dm*x48 - 1 - dmean_value_2_dm*x56
    guard4 = 1 - x96
    dguard2_dC = alpha*dgap_q_tau_dC
    dguard2_dgap = alpha*dgap_q_tau_dgap
    dguard2_dy = alpha*dgap_q_tau_dy
    dguard4_dC = -gap*x77
    dguard4_dy = -x57
    slope_2 = -omega_tau
    return ((residual_C, residual_gap, residual_y, residual_m), ((dresidual_C_dC, dmean_value_dgap, dmean_value_dy, dmean_value_dm), (slope, dresidual_gap_dgap, slope_3, slope_4), (dresidual_y_dC, dresidual_y_dgap, dresidual_y_dy, dresidual_y_dm), (dresidual_m_dC, dresidual_m_dgap, dresidual_m_dy, dresidual_m_dm)), (gap, y, guard2, guard3, guard4, guard5, guard6), ((0, 1, 0, 0), (0, 0, 1, 0), (dguard2_dC, dguard2_dgap, dguard2_dy, 0), (dguard3_dC, dguard3_dgap, dguard3_dy, dguard3_dm), (dguard4_dC, darg_dgap, dguard4_dy, 0), (slope_2, 0, 0, 0), (0, -1, 0, 0)))


def _sR_at_zero_T_omega_xi_0_residuals_integrands(xp, field, alpha, gap_q_tau, y):
    """The integrands at a field: kinktilt, kinktilt^2, kinktilt, field1*kinktilt, kinktilt, kinktilt*kinktilt,
    field1*kinktilt, field1^2*kinktilt, kinktilt^2, kinktilt^2*kinktilt, field1*kinktilt*kinktilt, kinktilt^3 and
    6 more.
    """
    arg = alpha*gap_q_tau
    (term, kinktilt_value, term_3) = _SG_at_zero_T_omega_xi_0_residuals_block_means(xp, arg, field, y)
    term_2 = kinktilt_value**2
    term_4 = kinktilt_value*field
    term_5 = kinktilt_value*term
    term_6 = field*term
    term_16 = field**2
    term_7 = term*term_16
    term_8 = term**2
    term_9 = term_2*term
    term_10 = term*term_4
    term_11 = kinktilt_value*term_2
    term_12 = term_2**2
    term_13 = term_2*field
    term_14 = term_2*term_4
    term_15 = term_2*term_16
    return (term, term_2, term_3, term_4, kinktilt_value, term_5, term_6, term_7, term_8, term_9, term_10, term_11, term_12, field, term_13, term_14, term_15, term_16)


def _sR_at_zero_T_omega_xi_0_outputs(xp, C, gap, y, m, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch sR at zero T, omega_xi = 0, its outputs, margins of stability, what must vanish,
    and conjugates.
    """
    x0_2 = xp.sqrt(beta_hat)
    x25_2 = 1 - omega_tau*C
    x1_2 = 1/x25_2
    x12_2 = omega_tau*x1_2
    guard6 = 1 - gap
    x30_2 = y*x12_2
    arg = 1 + guard6*x30_2 - x30_2
    x3_2 = 1/arg
    x14_2 = x3_2*x12_2
    x13_2 = beta_hat*omega_tau_hat
    x2_2 = 1/(1 - x13_2)
    mu = m*x0_2*x2_2*(omega_tau_hat + x2_2 - omega_tau_hat*x2_2)*x14_2
    x16_2 = x0_2*mu
    x21_2 = alpha*x16_2
    x7_2 = xp.sqrt(1 - omega_xi_hat)
    centre = x7_2*x21_2
    x15_2 = omega_tau*y
    x4_2 = omega_tau**2
    x17_2 = gap*x4_2
    gap_q_tau = x1_2*x17_2/(x25_2 - gap*x15_2)
    x23_2 = (beta_hat**2)*(omega_tau_hat**2)
    x33_2 = 2*x13_2
    x5_2 = x2_2**2
    x6_2 = m**2
    r0 = x4_2*x5_2*((1/(guard6*x15_2 + x25_2 - x15_2))**2)*(beta_hat*x6_2 + x23_2 + gap*x33_2 + guard6 - x33_2 - gap*x23_2 - x6_2*x23_2)
    variance = alpha*r0 + beta_hat*omega_xi_hat*(alpha**2)*(mu**2)
    (mean_value, mean_value_2, mean_value_3, mean_value_4, mean_value_5) = xp.means(_sR_at_zero_T_omega_xi_0_outputs_integrands, centre, variance, (alpha, gap_q_tau, y), ((0, 2*xp.sqrt(y**2 + 1/(alpha*gap_q_tau)), 0),), parities=(1, 1, 1, 1, -1))
    residual_C = mean_value - C
    residual_gap = guard6 - mean_value_2
    log_value = xp.log(arg)
    x10_2 = xp.ratio(1, 2)
    x19_2 = (x1_2**2)*(x3_2**2)
    x20_2 = x5_2*x6_2
    x22_2 = x17_2*x19_2
    x26_2 = beta_hat*x20_2
    x28_2 = x2_2*x6_2
    x32_2 = gap*r0
    x35_2 = x13_2*x22_2
    x8_2 = 1/y
    x9_2 = x8_2**2
    residual_y = mean_value_3*x9_2 - alpha*x10_2*(gap_q_tau + x9_2*log_value + x22_2 + gap*x8_2*x14_2 + x22_2*x26_2 + x28_2*x35_2 - x32_2 - x4_2*(gap**2)*x19_2 - x20_2*x35_2) - x8_2*mean_value_4 - alpha*mean_value*x8_2*gap_q_tau
    x24_2 = omega_xi_hat*x21_2
    x31_2 = y*x24_2
    residual_m = x7_2*mean_value_5 + mean_value*x24_2 + x31_2 - m - mean_value_2*x31_2
    m_tau_2 = xp.divergent(mu)
    q0_tau_2 = xp.divergent(r0)
    arg_2 = r0 + gap_q_tau
    q1_tau_2 = xp.divergent(arg_2)
    x18_2 = x10_2*x14_2
    x27_2 = C*x10_2
    x29_2 = y*x10_2
    x34_2 = x13_2*x18_2
    energy = alpha*(gap_q_tau*x27_2 + r0*x27_2 + gap_q_tau*x29_2 + x8_2*x10_2*log_value + m*x16_2 + x29_2*x32_2 + gap*x18_2 + x20_2*x34_2 - x18_2 - x18_2*x26_2 - x28_2*x34_2) - mean_value_3*x8_2
    x11_2 = 1/(1 - omega_s*x15_2)
    margin_p = x11_2*(1 - x15_2) + mean_value_2*x11_2*x15_2 - omega_tau*mean_value*x11_2
    return ((residual_C, residual_gap, residual_y, residual_m), {'p': 0, 'm': m, 'q0': guard6, 'q1': 1, 'd': 1, 'p_tau': 0, 'm_tau': m_tau_2, 'q0_tau': q0_tau_2, 'q1_tau': q1_tau_2, 'd_tau': xp.nan, 'x': 0, 'cosine': m, 'phi': xp.nan, 'phi_bare': xp.nan, 'energy': energy}, {'p': margin_p}, (), {})


def _sR_at_zero_T_omega_xi_0_outputs_integrands(xp, field, alpha, gap_q_tau, y):
    """The integrands at a field: kinktilt, kinktilt^2, kinktilt, field1*kinktilt, kinktilt."""
    arg = alpha*gap_q_tau
    (term, kinktilt_value, term_3) = _SG_at_zero_T_omega_xi_0_residuals_block_means(xp, arg, field, y)
    term_2 = kinktilt_value**2
    term_4 = kinktilt_value*field
    return (term, term_2, term_3, term_4, kinktilt_value)


def _eR_at_zero_T_omega_xi_0_residuals(xp, C, gap, y, p, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch eR at zero T, omega_xi = 0, their Jacobian, what must stay positive, and the
    gradients of that.
    """
    x4 = xp.sqrt(1 - omega_s)
    dcentre_dp = omega_tau*x4
    centre = p*dcentre_dp
    x0 = omega_tau**2
    guard5 = 1 - omega_tau*C
    x2 = 1/guard5
    x65 = x0*x2
    x48 = omega_tau*y
    x3 = 1/(guard5 - gap*x48)
    x69 = gap*x3
    gap_q_tau = x65*x69
    guard6 = 1 - gap
    x1 = 1/(guard6*x48 + guard5 - x48)
    x53 = beta_hat*omega_tau_hat
    x45 = (x1**2)*(x0*((1/(1 - x53))**2))
    x71 = (beta_hat**2)*(omega_tau_hat**2)
    x73 = 2*x53
    x84 = x71 - x73
    r0 = (gap*x73 + guard6 + x84 - gap*x71)*x45
    guard3 = alpha*r0
    variance = guard3 + x0*omega_s*(p**2)
    (mean_value, mean_value_2, mean_value_3, mean_value_4, mean_value_5, mean_value_6, mean_value_7, mean_value_8, mean_value_9, mean_value_10, mean_value_11, mean_value_12, mean_value_13, mean_value_14, mean_value_15, mean_value_16, mean_value_17, mean_value_18) = xp.means(_eR_at_zero_T_omega_xi_0_residuals_integrands, centre, variance, (alpha, gap_q_tau, y), ((0, 2*xp.sqrt(y**2 + 1/(alpha*gap_q_tau)), 0),), parities=(1, 1, 1, 1, -1, 1, 1, 1, 1, 1, 1, -1, -1, -1, 1, 1, -1, -1))
    residual_C = mean_value - C
    residual_gap = guard6 - mean_value_2
    x33 = omega_tau*x2
    x57 = y*x33
    arg = 1 + guard6*x57 - x57
    x9 = 1/arg
    x10 = x9**2
    x34 = x0*(x2**2)
    x39 = x10*x34
    x11 = gap*x39
    x7 = xp.ratio(1, 2)
    x35 = alpha*x7
    x40 = gap*x33
    guard2 = alpha*gap_q_tau
    x5 = 1/y
    x47 = x5*guard2
    x61 = x5*x9
    x6 = x5**2
    x77 = mean_value_3*x6
    log_value = xp.log(arg)
    x78 = x6*log_value
    x8 = gap**2
    residual_y = x77 - (gap_q_tau + x78 + x11 + x40*x61 - gap*r0 - x8*x39)*x35 - x5*mean_value_4 - mean_value*x47
    x36 = omega_tau*omega_s
    x12 = 1/(1 - y*x36)
    x37 = x12*x36
    x38 = p*x37
    x44 = y*x38
    x46 = x4*x12
    residual_p = mean_value_5*x46 + mean_value*x38 - p - mean_value_2*x44
    x52 = x0*(x3**2)
    dgap_q_tau_dC = x40*x52 + omega_tau*x34*x69
    x64 = r0*(x1*2)
    dr0_dC = omega_tau*x64
    dvariance_dC = alpha*dr0_dC
    x13 = y**2
    x14 = x7*x13
    x15 = 1/alpha
    x16 = 1/gap_q_tau
    x42 = x15*x16
    x67 = y*mean_value_7
    x74 = alpha*mean_value
    x50 = x7*mean_value_6
    x81 = (x16**2)*x50
    x17 = (x14 + x7*x42)*x74 + x35*x67 - x15*x81
    x55 = y*mean_value_9
    x18 = x13*mean_value_8 + (x15**2)*x81 + x42*x55 - mean_value*x7*(x13 + x42) - x7*x67
    dmean_value_dC = dvariance_dC*x18 - dgap_q_tau_dC*x17
    dresidual_C_dC = dmean_value_dC - 1
    x59 = y*x40
    dgap_q_tau_dgap = x3*x65 + x52*x59
    dr0_dgap = x48*x64 - (1 + x84)*x45
    dvariance_dgap = alpha*dr0_dgap
    dmean_value_dgap = x18*dvariance_dgap - x17*dgap_q_tau_dgap
    x80 = x8*x33
    dgap_q_tau_dy = x52*x80
    dr0_dy = (omega_tau - omega_tau*guard6)*x64
    dvariance_dy = alpha*dr0_dy
    x49 = y*mean_value
    dmean_value_dy = x18*dvariance_dy - mean_value_9 - x17*dgap_q_tau_dy - mean_value_7*guard2 - guard2*x49
    x51 = x0*p
    dvariance_dp = 2*omega_s*x51
    x56 = y*mean_value_13
    dmean_value_dp = x18*dvariance_dp - dcentre_dp*(x56 + mean_value_12*x42)
    x68 = y*mean_value_8
    x19 = x16*mean_value_9 + alpha*x68
    x76 = mean_value_2*x13
    x20 = x13 + mean_value_7 + 2*x49 + x13*3*mean_value_10 - 5*x68 - 4*x76 - mean_value_9*x42
    dmean_value_2_dC = dvariance_dC*x20 - dgap_q_tau_dC*x19
    slope = -dmean_value_2_dC
    dmean_value_2_dgap = x20*dvariance_dgap - x19*dgap_q_tau_dgap
    dresidual_gap_dgap = -1 - dmean_value_2_dgap
    dmean_value_2_dy = 2*mean_value_4 + x20*dvariance_dy - 2*mean_value_11 - x19*dgap_q_tau_dy - 2*mean_value_8*guard2
    slope_3 = -dmean_value_2_dy
    x66 = y*2
    dmean_value_2_dp = dcentre_dp*(2*mean_value_13 + mean_value_5*x66 - mean_value_14*x66) + x20*dvariance_dp
    slope_4 = -dmean_value_2_dp
    x58 = y*x34
    x21 = x58 - guard6*x58
    darg_dC = -x21
    x22 = 1/arg
    dlog_value_dC = darg_dC*x22
    x23 = x13*x35 + x35*x49
    x24 = x14 + x7*x49 - x7*x76
    dmean_value_3_dC = dgap_q_tau_dC*x23 + dvariance_dC*x24
    x25 = x16*x50 + x35*x55
    x26 = xp.ratio(3, 2)
    x54 = y*mean_value_2
    x85 = x54 - (y + mean_value)
    x27 = x13*mean_value_11 - mean_value_4*x13 - x26*x55 - x42*x50 - x85
    dmean_value_4_dC = dvariance_dC*x27 - dgap_q_tau_dC*x25
    x28 = x35 + x5*x74
    x41 = 2*x39
    x60 = gap*x35
    x62 = x6*x35
    x43 = x9*x41
    x63 = x8*x43
    x70 = gap*x43
    x82 = x40*(x5*x10)
    dresidual_y_dC = x6*dmean_value_3_dC + dr0_dC*x60 - dgap_q_tau_dC*x28 - (x40*x41 + gap*x34*x61 + x21*x70 + x21*x82 - x41*x80 - x21*x63)*x35 - x5*dmean_value_4_dC - dlog_value_dC*x62 - dmean_value_dC*x47
    darg_dgap = -x57
    dlog_value_dgap = x22*darg_dgap
    dmean_value_3_dgap = x23*dgap_q_tau_dgap + x24*dvariance_dgap
    dmean_value_4_dgap = x27*dvariance_dgap - x25*dgap_q_tau_dgap
    dresidual_y_dgap = x6*dmean_value_3_dgap + (r0 + x11 + x57*x63 - x39 - x33*x61 - x43*x59)*x35 + dr0_dgap*x60 - x28*dgap_q_tau_dgap - x5*dmean_value_4_dgap - dlog_value_dgap*x62 - dmean_value_dgap*x47
    x31 = x33 - guard6*x33
    darg_dy = -x31
    dlog_value_dy = x22*darg_dy
    x75 = mean_value*guard2
    dmean_value_3_dy = mean_value_4 + x23*dgap_q_tau_dy + x24*dvariance_dy + x75 + y*guard2
    dmean_value_4_dy = mean_value_16 + x27*dvariance_dy - mean_value_15 - x25*dgap_q_tau_dy - mean_value_9*guard2
    x72 = 2*x5
    dresidual_y_dy = x6*dmean_value_3_dy + x6*mean_value_4 + (x72*x78 + x6*x9*x40 + x31*x63 - x31*x70 - x31*x82)*x35 + dr0_dy*x60 + x6*x75 - x28*dgap_q_tau_dy - x5*dmean_value_4_dy - x72*x77 - dlog_value_dy*x62 - dmean_value_dy*x47
    dmean_value_3_dp = x24*dvariance_dp + y*mean_value_5*dcentre_dp
    dmean_value_4_dp = dcentre_dp*(mean_value_5 + mean_value_12 + y*mean_value_18 - y*mean_value_17) + x27*dvariance_dp
    dresidual_y_dp = x6*dmean_value_3_dp - x5*dmean_value_4_dp - dmean_value_dp*x47
    x79 = x7*mean_value_12
    x29 = x16*x79 + x35*x56
    x30 = x13*mean_value_14 - mean_value_5*x13 - x26*x56 - x42*x79
    dmean_value_5_dC = dvariance_dC*x30 - dgap_q_tau_dC*x29
    dresidual_p_dC = dmean_value_5_dC*x46 + dmean_value_dC*x38 - dmean_value_2_dC*x44
    dmean_value_5_dgap = x30*dvariance_dgap - x29*dgap_q_tau_dgap
    dresidual_p_dgap = dmean_value_5_dgap*x46 + dmean_value_dgap*x38 - dmean_value_2_dgap*x44
    dmean_value_5_dy = mean_value_18 + x30*dvariance_dy - mean_value_17 - x29*dgap_q_tau_dy - mean_value_13*guard2
    x32 = x12**2
    x83 = x51*((omega_s**2)*x32)
    dresidual_p_dy = dmean_value_5_dy*x46 + mean_value*x83 + x4*mean_value_5*x32*x36 + dmean_value_dy*x38 - mean_value_2*x38 - dmean_value_2_dy*x44 - x54*x83
    dmean_value_5_dp = dcentre_dp*(-x85) + x30*dvariance_dp
    dresidual_p_dp = dmean_value_5_dp*x46 + mean_value*x37 + dmean_value_dp*x38 - 1 - x37*x54 - dmean_value_2_dp*x44
    guard4 = 1 - x59
    dguard2_dC = alpha*dgap_q_tau_dC
    dguard2_dgap = alpha*dgap_q_tau_dgap
    dguard2_dy = alpha*dgap_q_tau_dy
    dguard4_dC = -gap*x58
    dguard4_dy = -x40
    slope_2 = -omega_tau
    return ((residual_C, residual_gap, residual_y, residual_p), ((dresidual_C_dC, dmean_value_dgap, dmean_value_dy, dmean_value_dp), (slope, dresidual_gap_dgap, slope_3, slope_4), (dresidual_y_dC, dresidual_y_dgap, dresidual_y_dy, dresidual_y_dp), (dresidual_p_dC, dresidual_p_dgap, dresidual_p_dy, dresidual_p_dp)), (gap, y, guard2, guard3, guard4, guard5, guard6), ((0, 1, 0, 0), (0, 0, 1, 0), (dguard2_dC, dguard2_dgap, dguard2_dy, 0), (dvariance_dC, dvariance_dgap, dvariance_dy, 0), (dguard4_dC, darg_dgap, dguard4_dy, 0), (slope_2, 0, 0, 0), (0, -1, 0, 0)))


def _eR_at_zero_T_omega_xi_0_residuals_integrands(xp, field, alpha, gap_q_tau, y):
    """The integrands at a field: kinktilt, kinktilt^2, kinktilt, field1*kinktilt, kinktilt, field1^2*kinktilt,
    kinktilt^2, kinktilt^2*kinktilt, field1*kinktilt*kinktilt, kinktilt^4, field1*kinktilt^3, field1*kinktilt and
    6 more.
    """
    arg = alpha*gap_q_tau
    (term, kinktilt_value, term_3) = _SG_at_zero_T_omega_xi_0_residuals_block_means(xp, arg, field, y)
    term_2 = kinktilt_value**2
    term_4 = kinktilt_value*field
    term_15 = field**2
    term_5 = term*term_15
    term_6 = term**2
    term_7 = term_2*term
    term_8 = term*term_4
    term_9 = term_2**2
    term_10 = term_2*term_4
    term_11 = field*term
    term_12 = kinktilt_value*term
    term_13 = kinktilt_value*term_2
    term_14 = term_2*term_15
    term_16 = term_2*field
    return (term, term_2, term_3, term_4, kinktilt_value, term_5, term_6, term_7, term_8, term_9, term_10, term_11, term_12, term_13, term_14, term_15, term_16, field)


def _eR_at_zero_T_omega_xi_0_outputs(xp, C, gap, y, p, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch eR at zero T, omega_xi = 0, its outputs, margins of stability, what must vanish,
    and conjugates.
    """
    x19_2 = omega_tau*p
    x4_2 = xp.sqrt(1 - omega_s)
    centre = x4_2*x19_2
    x11_2 = omega_tau*y
    x18_2 = 1 - omega_tau*C
    x0_2 = omega_tau**2
    x20_2 = x0_2*gap
    x3_2 = 1/x18_2
    gap_q_tau = x3_2*x20_2/(x18_2 - gap*x11_2)
    guard6 = 1 - gap
    x26_2 = guard6*x11_2
    x27_2 = (beta_hat**2)*(omega_tau_hat**2)
    x14_2 = beta_hat*omega_tau_hat
    x28_2 = 2*x14_2
    x1_2 = 1/(1 - x14_2)
    x2_2 = x1_2**2
    r0 = x0_2*x2_2*((1/(x26_2 + x18_2 - x11_2))**2)*(x27_2 + gap*x28_2 + guard6 - x28_2 - gap*x27_2)
    x5_2 = p**2
    variance = alpha*r0 + x0_2*omega_s*x5_2
    (mean_value, mean_value_2, mean_value_3, mean_value_4, mean_value_5) = xp.means(_sR_at_zero_T_omega_xi_0_outputs_integrands, centre, variance, (alpha, gap_q_tau, y), ((0, 2*xp.sqrt(y**2 + 1/(alpha*gap_q_tau)), 0),), parities=(1, 1, 1, 1, -1))
    residual_C = mean_value - C
    residual_gap = guard6 - mean_value_2
    arg = 1 + x3_2*x26_2 - x3_2*x11_2
    log_value = xp.log(arg)
    x8_2 = xp.ratio(1, 2)
    x13_2 = alpha*x8_2
    x24_2 = gap*r0
    x9_2 = 1/arg
    x12_2 = x3_2*x9_2
    x17_2 = omega_tau*x12_2
    x25_2 = gap*x17_2
    x30_2 = (x3_2**2)*(x9_2**2)
    x6_2 = 1/y
    x7_2 = x6_2**2
    residual_y = mean_value_3*x7_2 - (gap_q_tau + x7_2*log_value + x20_2*x30_2 + x6_2*x25_2 - x24_2 - x0_2*(gap**2)*x30_2)*x13_2 - x6_2*mean_value_4 - alpha*mean_value*x6_2*gap_q_tau
    x10_2 = 1/(1 - omega_s*x11_2)
    x29_2 = omega_s*x10_2
    residual_p = x4_2*mean_value_5*x10_2 + mean_value*x19_2*x29_2 - p - p*mean_value_2*x11_2*x29_2
    q0_tau_2 = xp.divergent(r0)
    arg_2 = r0 + gap_q_tau
    q1_tau_2 = xp.divergent(arg_2)
    x22_2 = C*x13_2
    x23_2 = y*x13_2
    energy = omega_tau*x5_2*x8_2 + gap_q_tau*x22_2 + r0*x22_2 + gap_q_tau*x23_2 + x6_2*log_value*x13_2 + x23_2*x24_2 + x13_2*x25_2 - mean_value_3*x6_2 - x13_2*x17_2
    x15_2 = alpha*x12_2
    x16_2 = x11_2*x15_2
    x21_2 = x2_2*x16_2
    x31_2 = (omega_tau_hat + x1_2 - omega_tau_hat*x1_2)*(beta_hat*x1_2)
    margin_m = 1 + x14_2*x21_2 + mean_value_2*x16_2*x31_2 - beta_hat*x21_2 - omega_tau*mean_value*x15_2*x31_2 - x1_2*x14_2*x16_2
    return ((residual_C, residual_gap, residual_y, residual_p), {'p': p, 'm': 0, 'q0': guard6, 'q1': 1, 'd': 1, 'p_tau': 0, 'm_tau': 0, 'q0_tau': q0_tau_2, 'q1_tau': q1_tau_2, 'd_tau': xp.nan, 'x': 0, 'cosine': 0, 'phi': xp.nan, 'phi_bare': xp.nan, 'energy': energy}, {'m': margin_m}, (), {})


def _SG_at_omega_xi_0_residuals(xp, q0, gap, x, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch SG at omega_xi = 0, their Jacobian, what must stay positive, and the gradients of
    that.
    """
    gap_q_hat_tau = beta*gap
    q0_hat_tau = beta*q0
    x0 = beta - gap_q_hat_tau - q0_hat_tau
    A_tau = -x0
    D_tau = 1 + A_tau*omega_tau
    x1 = 1/D_tau
    gamma_tau = omega_tau*x1
    x88 = gap_q_hat_tau*x
    B_tau = 1 - gamma_tau*x88
    x3 = 1/B_tau
    w_tau = gap_q_hat_tau*x3
    x10 = x**2
    x9 = w_tau**2
    x110 = x9*x10
    x69 = gamma_tau*2
    x75 = x*w_tau
    x117 = x69*x75
    x8 = gamma_tau**2
    x149 = x117 + (1 + x8*x110)
    x2 = xp.sqrt(1 - omega_tau)
    c_tau = x1*x2
    x4 = c_tau**2
    x5 = x3**2
    x71 = q0_hat_tau*x5
    variance = x4*x71
    w_tau_2 = w_tau*x4
    (blocktanhsq_tau, mean_value, logblock_tau, blocklogcosh_tau, mean_value_2, mean_value_3, mean_value_4, mean_value_5, mean_value_6, mean_value_12, mean_value_13, mean_value_14, mean_value_15, mean_value_20, mean_value_21) = xp.means(_SG_at_omega_xi_0_residuals_integrands_2, 0, variance, (w_tau_2, x), ((0, 2*xp.sqrt((1 + w_tau_2*x**2)/(1 + w_tau_2)), 0),), parities=(1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1))
    x98 = x4*blocktanhsq_tau
    x11 = x149*x98
    x73 = x4*x9
    x136 = x10*x73
    x13 = w_tau*x69
    x95 = x*x9
    x14 = x149 - x13 - x8*x95
    x93 = x4*mean_value
    gap_q_tau = x4 + w_tau*x8 + x8*x136 + x4*x117 - x11 - x14*x93
    x77 = beta*alpha
    gap_q_hat = gap_q_tau*x77
    x68 = x3*c_tau
    x78 = q0_hat_tau*x68
    x90 = x*blocktanhsq_tau
    x6 = x*x68
    x7 = x68 - x6
    x94 = q0_hat_tau*x7
    x96 = x*x78
    meanblocktanh_tau = mean_value*x94 + x96 - x78*x90
    x79 = meanblocktanh_tau*x68
    x124 = gamma_tau*x75
    x12 = 1 + x124
    x86 = x12*x69
    q0_tau = x11 + x8*x71 + x79*x86
    q0_hat = q0_tau*x77
    (blocktanhsq_xi, blocksech2_xi, logblock_xi, blocklogcosh_xi, mean_value_7, mean_value_8, mean_value_9, mean_value_10, mean_value_11, mean_value_16, mean_value_17, mean_value_18, mean_value_19, mean_value_22, mean_value_23) = xp.means(_SG_at_omega_xi_0_residuals_integrands_4, 0, q0_hat, (gap_q_hat, x), ((0, 2*xp.sqrt((1 + gap_q_hat*x**2)/(1 + gap_q_hat)), 0),), parities=(1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1))
    residual_q0 = blocktanhsq_xi - q0
    residual_gap = 1 - gap - blocktanhsq_xi - blocksech2_xi
    log_value = xp.log(B_tau)
    x15 = 1/x
    x100 = alpha*x15
    x16 = x15**2
    x17 = xp.ratio(1, 2)
    x67 = alpha*x17
    x101 = x16*x67
    x19 = 1 - x
    x70 = gamma_tau*x67
    x84 = x70*x73
    x102 = x19*x84
    x81 = beta*x67
    x103 = gap*x81
    x105 = gap_q_hat_tau*x67
    x120 = q0*x17
    x121 = q0*x81
    x123 = q0_hat_tau*x67
    x139 = logblock_xi*x16
    x83 = alpha*x16
    x141 = logblock_tau*x83
    x87 = x15*x70
    x18 = x71*x87
    x72 = gamma_tau*alpha
    x82 = w_tau*x72
    x85 = gap*x17
    x89 = q0_hat_tau*x3
    residual_x = x139 + gap_q_hat*x85 + q0_hat*x85 + gap_q_hat*x120 + x141 + gap_q_tau*x105 + q0_tau*x105 + gap_q_tau*x123 + x87*x89 - x15*blocklogcosh_xi - blocklogcosh_tau*x100 - log_value*x101 - gap_q_tau*x103 - q0_tau*x103 - gap_q_tau*x121 - w_tau*x87 - x18 - x*x84 - mean_value*x102 - x79*x82
    dD_tau_dq0 = beta*omega_tau
    x143 = dD_tau_dq0*(x1**2)
    dgamma_tau_dq0 = -omega_tau*x143
    x21 = dgamma_tau_dq0*x88
    dB_tau_dq0 = -x21
    x91 = x3*x71
    x99 = x4*2
    x118 = x91*x99
    x119 = beta*x5
    dc_tau_dq0 = -x2*x143
    x92 = c_tau*2
    x144 = dc_tau_dq0*x92
    x22 = x71*x144
    dvariance_dq0 = x4*x119 + x22 - dB_tau_dq0*x118
    x104 = gap_q_hat_tau*x5
    dw_tau_dq0 = -dB_tau_dq0*x104
    x23 = w_tau*x144
    dw_tau_2_dq0 = x4*dw_tau_dq0 + x23
    x109 = mean_value*x17
    x148 = x - 2
    x126 = x*x148
    x146 = (x - 3)*(x17*x148)
    x31 = x10 - x148**2
    x74 = x*x17
    x80 = x19*x74
    x32 = x10*mean_value_2 - x31*x109 - mean_value_6*x146 - mean_value_4*x126 - mean_value_5*x80
    x111 = x10*x17
    x33 = x148*x74
    x34 = x111 + x148 - x33
    x35 = x111 - x74
    x36 = 3 + x33 - x*(xp.ratio(3, 2))
    x37 = mean_value*x34 + mean_value_6*x36 - mean_value_5*x35
    dmean_value_dq0 = dvariance_dq0*x32 - dw_tau_2_dq0*x37
    x108 = x4*x14
    x152 = 2*x75 + x69*x110
    x38 = blocktanhsq_tau*x149*x92
    x39 = x152*x98
    x76 = x8*2
    x151 = dc_tau_dq0*(x92 + c_tau*x76*x110 + c_tau*4*x124 - x38 - mean_value*x14*x92) + dgamma_tau_dq0*(x13 + (w_tau*2 + x69*x95 - x152)*x93 + x75*x99 + x69*x136 - x39)
    x127 = x*x69
    x130 = w_tau*x76
    x153 = x127 + x10*x130
    x40 = x153*x98
    x41 = x8 + (x69 + x75*x76 - x153)*x93 + x4*x127 + x10*x76*w_tau_2 - x40
    x134 = x10*4
    x135 = x10*3
    x125 = x*2
    x24 = 2 - x125
    x25 = x*x24
    x140 = x17*(x25 + x*x19*8)
    x142 = x19*x148
    x145 = x24*(x17*x19)
    x26 = x25 + x19*x125
    x27 = x10 + x26*x109 + mean_value_3*x135 + mean_value_4*x142 + mean_value_5*x145 - mean_value_2*x140 - blocktanhsq_tau*x134
    x28 = x - x10
    x29 = x10 + 2 - x*3
    x30 = mean_value_2*x28 + mean_value_4*x29
    dblocktanhsq_tau_dq0 = dvariance_dq0*x27 - dw_tau_2_dq0*x30
    x107 = x4*x149
    x42 = dblocktanhsq_tau_dq0*x107
    dgap_q_tau_dq0 = dw_tau_dq0*x41 + x151 - dmean_value_dq0*x108 - x42
    dgap_q_hat_dq0 = dgap_q_tau_dq0*x77
    x122 = q0_hat_tau*mean_value
    x131 = c_tau*x71
    x97 = c_tau*x5
    x43 = (x97 - x*x97)*x122 + x*x131 - x90*x131
    x44 = dc_tau_dq0*((x3 - x*x3)*x122 + x*x89 - x89*x90)
    dmeanblocktanh_tau_dq0 = beta*(x6 + mean_value*x7 - x68*x90) + x44 + dmean_value_dq0*x94 - dB_tau_dq0*x43 - dblocktanhsq_tau_dq0*x96
    x116 = x68*x86
    x129 = x3*meanblocktanh_tau
    x154 = dc_tau_dq0*(x38 + x86*x129) + dgamma_tau_dq0*(x39 + x69*x71 + 2*x12*x79 + x79*x117)
    x138 = meanblocktanh_tau*x97
    x45 = x76*x91 + x86*x138
    x46 = x40 + x*x76*x79
    dq0_tau_dq0 = x42 + dw_tau_dq0*x46 + x8*x119 + dmeanblocktanh_tau_dq0*x116 + x154 - dB_tau_dq0*x45
    dq0_hat_dq0 = dq0_tau_dq0*x77
    x47 = x28*mean_value_7 + x29*mean_value_8
    x112 = blocksech2_xi*x17
    x48 = x10 + x26*x112 + mean_value_9*x135 + mean_value_8*x142 + mean_value_10*x145 - mean_value_7*x140 - blocktanhsq_xi*x134
    dblocktanhsq_xi_dq0 = dq0_hat_dq0*x48 - dgap_q_hat_dq0*x47
    dresidual_q0_dq0 = dblocktanhsq_xi_dq0 - 1
    dB_tau_dgap = -x21 - beta*gamma_tau*x
    dvariance_dgap = x22 - dB_tau_dgap*x118
    dw_tau_dgap = beta*x3 - dB_tau_dgap*x104
    dw_tau_2_dgap = x23 + x4*dw_tau_dgap
    dmean_value_dgap = x32*dvariance_dgap - x37*dw_tau_2_dgap
    dblocktanhsq_tau_dgap = x27*dvariance_dgap - x30*dw_tau_2_dgap
    x66 = dblocktanhsq_tau_dgap*x107
    dgap_q_tau_dgap = x41*dw_tau_dgap + x151 - dmean_value_dgap*x108 - x66
    dgap_q_hat_dgap = dgap_q_tau_dgap*x77
    dmeanblocktanh_tau_dgap = x44 + dmean_value_dgap*x94 - x43*dB_tau_dgap - dblocktanhsq_tau_dgap*x96
    dq0_tau_dgap = x66 + x46*dw_tau_dgap + dmeanblocktanh_tau_dgap*x116 + x154 - x45*dB_tau_dgap
    dq0_hat_dgap = dq0_tau_dgap*x77
    dblocktanhsq_xi_dgap = x48*dq0_hat_dgap - x47*dgap_q_hat_dgap
    dB_tau_dx = -gap_q_hat_tau*gamma_tau
    dvariance_dx = -dB_tau_dx*x118
    dw_tau_dx = -dB_tau_dx*x104
    dw_tau_2_dx = x4*dw_tau_dx
    dmean_value_dx = mean_value_14 + x32*dvariance_dx - mean_value_15 - x37*dw_tau_2_dx
    x128 = x*x73
    x150 = x13 + x76*x95
    dblocktanhsq_tau_dx = 2*mean_value_13 + x27*dvariance_dx - 2*mean_value_12 - x30*dw_tau_2_dx
    x156 = x150*x98 + dblocktanhsq_tau_dx*x107
    dgap_q_tau_dx = x41*dw_tau_dx + x69*w_tau_2 + x76*x128 - dmean_value_dx*x108 - (x150 - x8*x9)*x93 - x156
    dgap_q_hat_dx = dgap_q_tau_dx*x77
    dmeanblocktanh_tau_dx = x78 + dmean_value_dx*x94 - x43*dB_tau_dx - blocktanhsq_tau*x78 - mean_value*x78 - dblocktanhsq_tau_dx*x96
    dq0_tau_dx = x46*dw_tau_dx + dmeanblocktanh_tau_dx*x116 + x79*x130 + x156 - x45*dB_tau_dx
    dq0_hat_dx = dq0_tau_dx*x77
    dblocktanhsq_xi_dx = 2*mean_value_19 + x48*dq0_hat_dx - 2*mean_value_18 - x47*dgap_q_hat_dx
    x49 = blocksech2_xi*x34 + x36*mean_value_11 - x35*mean_value_10
    x50 = x10*mean_value_7 - x31*x112 - mean_value_11*x146 - mean_value_8*x126 - mean_value_10*x80
    dblocksech2_xi_dq0 = dq0_hat_dq0*x50 - dgap_q_hat_dq0*x49
    dresidual_gap_dq0 = -dblocktanhsq_xi_dq0 - dblocksech2_xi_dq0
    dblocksech2_xi_dgap = x50*dq0_hat_dgap - x49*dgap_q_hat_dgap
    dresidual_gap_dgap = -1 - dblocksech2_xi_dgap - dblocktanhsq_xi_dgap
    dblocksech2_xi_dx = mean_value_16 + x50*dq0_hat_dx - mean_value_17 - x49*dgap_q_hat_dx
    dresidual_gap_dx = -dblocksech2_xi_dx - dblocktanhsq_xi_dx
    x51 = 1 - x125
    x52 = x + x10*mean_value_12 + x51*x109 + mean_value_14*x80 - x90 - x10*mean_value_13 - mean_value_15*x80
    x53 = x - x17
    x54 = x + x35*mean_value_15 - mean_value*x53 - x35*mean_value_14
    dblocklogcosh_tau_dq0 = dvariance_dq0*x52 + dw_tau_2_dq0*x54
    x55 = x + x35*mean_value_17 - blocksech2_xi*x53 - x35*mean_value_16
    x56 = x + x10*mean_value_18 + x51*x112 + mean_value_16*x80 - x*blocktanhsq_xi - x10*mean_value_19 - mean_value_17*x80
    dblocklogcosh_xi_dq0 = dgap_q_hat_dq0*x55 + dq0_hat_dq0*x56
    dlog_value_dq0 = x3*dB_tau_dq0
    x57 = x111 + mean_value*x80 - blocktanhsq_tau*x111
    x58 = x111 - mean_value*x35
    dlogblock_tau_dq0 = dvariance_dq0*x57 + dw_tau_2_dq0*x58
    x59 = x111 - blocksech2_xi*x35
    x60 = x111 + blocksech2_xi*x80 - blocktanhsq_xi*x111
    dlogblock_xi_dq0 = dgap_q_hat_dq0*x59 + dq0_hat_dq0*x60
    x115 = x68*x82
    x155 = x105 - x103
    x113 = x15*x67
    x132 = c_tau*x72
    x133 = mean_value*x19
    x157 = (x17*gap_q_hat - dc_tau_dq0*(x95*x132 + x82*x129 + x9*x132*x133)) - (dgamma_tau_dq0*(w_tau*x113 + x71*x113 + x67*x128 + x67*x73*x133 + w_tau*alpha*x79 - x89*x113) + gap_q_tau*x81)
    x61 = gap_q_tau*x67
    x62 = x18 - x15*x72*x91 - x82*x138
    x63 = x85 + x120
    x64 = x123 + x155 - x121
    x65 = x87 + x72*x79 + x4*x72*x75 + x19*x82*x93
    dresidual_x_dq0 = beta*(x61 + x3*x87 - x5*x87) + dgap_q_hat_dq0*x63 + dgap_q_tau_dq0*x64 + x16*dlogblock_xi_dq0 + dq0_tau_dq0*x155 + dq0_hat_dq0*x85 + dlogblock_tau_dq0*x83 + x157 - dB_tau_dq0*x62 - dw_tau_dq0*x65 - x15*dblocklogcosh_xi_dq0 - dblocklogcosh_tau_dq0*x100 - dlog_value_dq0*x101 - dmean_value_dq0*x102 - dmeanblocktanh_tau_dq0*x115
    dblocklogcosh_tau_dgap = x52*dvariance_dgap + x54*dw_tau_2_dgap
    dblocklogcosh_xi_dgap = x55*dgap_q_hat_dgap + x56*dq0_hat_dgap
    dlog_value_dgap = x3*dB_tau_dgap
    dlogblock_tau_dgap = x57*dvariance_dgap + x58*dw_tau_2_dgap
    dlogblock_xi_dgap = x59*dgap_q_hat_dgap + x60*dq0_hat_dgap
    dresidual_x_dgap = x17*q0_hat + beta*(x61 + q0_tau*x67) + x63*dgap_q_hat_dgap + x64*dgap_q_tau_dgap + x16*dlogblock_xi_dgap + x155*dq0_tau_dgap + dq0_hat_dgap*x85 + dlogblock_tau_dgap*x83 + x157 - x62*dB_tau_dgap - x65*dw_tau_dgap - x15*dblocklogcosh_xi_dgap - dblocklogcosh_tau_dgap*x100 - q0_tau*x81 - dlog_value_dgap*x101 - dmean_value_dgap*x102 - dmeanblocktanh_tau_dgap*x115
    dblocklogcosh_tau_dx = mean_value_21 + x52*dvariance_dx + x54*dw_tau_2_dx - mean_value_20
    dblocklogcosh_xi_dx = mean_value_23 + x55*dgap_q_hat_dx + x56*dq0_hat_dx - mean_value_22
    dlog_value_dx = x3*dB_tau_dx
    dlogblock_tau_dx = blocklogcosh_tau + x57*dvariance_dx + x58*dw_tau_2_dx
    dlogblock_xi_dx = blocklogcosh_xi + x59*dgap_q_hat_dx + x60*dq0_hat_dx
    x114 = x16*x70
    x137 = 2*x15
    dresidual_x_dx = x16*blocklogcosh_xi + x63*dgap_q_hat_dx + x64*dgap_q_tau_dx + x16*dlogblock_xi_dx + x155*dq0_tau_dx + dq0_hat_dx*x85 + blocklogcosh_tau*x83 + dlogblock_tau_dx*x83 + x15*log_value*x83 + w_tau*x114 + mean_value*x84 + x71*x114 - x62*dB_tau_dx - x65*dw_tau_dx - x15*dblocklogcosh_xi_dx - x137*x139 - dblocklogcosh_tau_dx*x100 - x137*x141 - dlog_value_dx*x101 - x84 - x89*x114 - dmean_value_dx*x102 - dmeanblocktanh_tau_dx*x115
    x20 = 1/(1 - x0*omega_tau)
    x106 = omega_tau*x20
    guard5 = 1 - x88*x106
    guard6 = 1 + gap_q_hat_tau*omega_tau + q0_hat_tau*omega_tau - dD_tau_dq0
    x147 = x88*((omega_tau**2)*(x20**2))
    dguard5_dq0 = beta*x147
    dguard5_dgap = -beta*(x*x106 - x147)
    dguard5_dx = -gap_q_hat_tau*x106
    return ((residual_q0, residual_gap, residual_x), ((dresidual_q0_dq0, dblocktanhsq_xi_dgap, dblocktanhsq_xi_dx), (dresidual_gap_dq0, dresidual_gap_dgap, dresidual_gap_dx), (dresidual_x_dq0, dresidual_x_dgap, dresidual_x_dx)), (gap, x, gap_q_hat, q0_hat, gap_q_hat_tau, guard5, guard6, q0_hat_tau), ((0, 1, 0), (0, 0, 1), (dgap_q_hat_dq0, dgap_q_hat_dgap, dgap_q_hat_dx), (dq0_hat_dq0, dq0_hat_dgap, dq0_hat_dx), (0, beta, 0), (dguard5_dq0, dguard5_dgap, dguard5_dx), (dD_tau_dq0, dD_tau_dq0, 0), (beta, 0, 0)))


def _SG_at_omega_xi_0_residuals_integrands(xp, field, level, x):
    """The integrands at a field: exp, tanh*exp, sech2*exp, logcosh*exp, tanh*sech2*exp, sech2^2*exp,
    tanh*logcosh*exp, logcosh*sech2*exp, logcosh^2*exp.
    """
    logcosh_value = xp.logcosh(field)
    arg = logcosh_value*x - level
    term = xp.exp(arg)
    tanh_value = xp.tanh(field)
    term_2 = tanh_value*term
    sech2_value = xp.sech2(field)
    term_3 = term*sech2_value
    term_4 = logcosh_value*term
    term_5 = sech2_value*term_2
    term_6 = term*(sech2_value**2)
    term_7 = tanh_value*term_4
    term_8 = sech2_value*term_4
    term_9 = term*(logcosh_value**2)
    return (term, term_2, term_3, term_4, term_5, term_6, term_7, term_8, term_9)


def _SG_at_omega_xi_0_residuals_block_means(xp, field, w_tau_2, x):
    """Means over the field within a block."""
    logcosh_value = xp.logcosh(field)
    level = logcosh_value*x
    (mean_value, mean_value_2, mean_value_3, mean_value_4, mean_value_5, mean_value_6, mean_value_7, mean_value_8, mean_value_9) = xp.means(_SG_at_omega_xi_0_residuals_integrands, field, w_tau_2, (level, x), ((0, 2, 0),), parities=(1, -1, 1, 1, -1, 1, -1, 1, 1))
    x0 = 1/mean_value
    block = mean_value_2*x0
    block_2 = x0*mean_value_3
    log_value = xp.log(mean_value)
    block_3 = level + log_value
    block_4 = x0*mean_value_4
    block_5 = x0*mean_value_5
    block_6 = x0*mean_value_6
    block_7 = x0*mean_value_7
    block_8 = x0*mean_value_8
    block_9 = x0*mean_value_9
    return (block, block_2, block_3, block_4, block_5, block_6, block_7, block_8, block_9)


def _SG_at_omega_xi_0_residuals_integrands_2(xp, field, w_tau_2, x):
    """The integrands at a field: tilted^2, tilted, logmean, tilted, tilted^2*tilted, tilted^4, tilted*tilted,
    tilted^2, tilted, tilted^2*tilted, tilted*tilted, tilted and 3 more.
    """
    (tilted_value, term_2, term_3, term_4, tilted_value_2, term_9, tilted_value_3, term_12, term_15) = _SG_at_omega_xi_0_residuals_block_means(xp, field, w_tau_2, x)
    term = tilted_value**2
    term_5 = term*term_2
    term_6 = term**2
    term_7 = tilted_value*tilted_value_2
    term_8 = term_2**2
    term_10 = term*term_4
    term_11 = tilted_value*tilted_value_3
    term_13 = term_2*term_4
    term_14 = term_4**2
    return (term, term_2, term_3, term_4, term_5, term_6, term_7, term_8, term_9, term_10, term_11, term_12, term_13, term_14, term_15)


def _SG_at_omega_xi_0_residuals_integrands_3(xp, field, level, x):
    """The integrands at a field: exp, tanh*exp, sech2*exp, logcosh*exp, tanh*sech2*exp, sech2^2*exp,
    logcosh*sech2*exp, tanh*logcosh*exp, logcosh^2*exp.
    """
    logcosh_value = xp.logcosh(field)
    arg = logcosh_value*x - level
    term = xp.exp(arg)
    tanh_value = xp.tanh(field)
    term_2 = tanh_value*term
    sech2_value = xp.sech2(field)
    term_3 = term*sech2_value
    term_4 = logcosh_value*term
    term_5 = sech2_value*term_2
    term_6 = term*(sech2_value**2)
    term_7 = sech2_value*term_4
    term_8 = tanh_value*term_4
    term_9 = term*(logcosh_value**2)
    return (term, term_2, term_3, term_4, term_5, term_6, term_7, term_8, term_9)


def _SG_at_omega_xi_0_residuals_block_means_2(xp, field, gap_q_hat, x):
    """Means over the field within a block."""
    logcosh_value = xp.logcosh(field)
    level = logcosh_value*x
    (mean_value, mean_value_2, mean_value_3, mean_value_4, mean_value_5, mean_value_6, mean_value_7, mean_value_8, mean_value_9) = xp.means(_SG_at_omega_xi_0_residuals_integrands_3, field, gap_q_hat, (level, x), ((0, 2, 0),), parities=(1, -1, 1, 1, -1, 1, 1, -1, 1))
    x0 = 1/mean_value
    block = mean_value_2*x0
    block_2 = x0*mean_value_3
    log_value = xp.log(mean_value)
    block_3 = level + log_value
    block_4 = x0*mean_value_4
    block_5 = x0*mean_value_5
    block_6 = x0*mean_value_6
    block_7 = x0*mean_value_7
    block_8 = x0*mean_value_8
    block_9 = x0*mean_value_9
    return (block, block_2, block_3, block_4, block_5, block_6, block_7, block_8, block_9)


def _SG_at_omega_xi_0_residuals_integrands_4(xp, field, gap_q_hat, x):
    """The integrands at a field: tilted^2, tilted, logmean, tilted, tilted^2*tilted, tilted*tilted, tilted^4,
    tilted^2, tilted, tilted, tilted*tilted, tilted^2*tilted and 3 more.
    """
    (tilted_value, term_2, term_3, term_4, tilted_value_2, term_9, term_10, tilted_value_3, term_15) = _SG_at_omega_xi_0_residuals_block_means_2(xp, field, gap_q_hat, x)
    term = tilted_value**2
    term_5 = term*term_2
    term_6 = tilted_value*tilted_value_2
    term_7 = term**2
    term_8 = term_2**2
    term_11 = term_2*term_4
    term_12 = term*term_4
    term_13 = tilted_value*tilted_value_3
    term_14 = term_4**2
    return (term, term_2, term_3, term_4, term_5, term_6, term_7, term_8, term_9, term_10, term_11, term_12, term_13, term_14, term_15)


def _SG_at_omega_xi_0_outputs(xp, q0, gap, x, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch SG at omega_xi = 0, its outputs, margins of stability, what must vanish, and
    conjugates.
    """
    q0_hat_tau = beta*q0
    gap_q_hat_tau = beta*gap
    A_tau = gap_q_hat_tau + q0_hat_tau - beta
    x49_2 = omega_tau*A_tau
    D_tau = 1 + x49_2
    x3_2 = 1/D_tau
    gamma_tau = omega_tau*x3_2
    x39_2 = gamma_tau*x
    B_tau = 1 - gap_q_hat_tau*x39_2
    x4_2 = 1/B_tau
    x6_2 = x4_2**2
    x50_2 = q0_hat_tau*x6_2
    x1_2 = 1 - omega_tau
    x2_2 = xp.sqrt(x1_2)
    c_tau = x2_2*x3_2
    x5_2 = c_tau**2
    variance = x5_2*x50_2
    w_tau = gap_q_hat_tau*x4_2
    w_tau_2 = w_tau*x5_2
    (blocktanhsq_tau, mean_value, logblock_tau, blocklogcosh_tau) = xp.means(_SG_at_omega_xi_0_outputs_integrands_2, 0, variance, (w_tau_2, x), ((0, 2*xp.sqrt((1 + w_tau_2*x**2)/(1 + w_tau_2)), 0),), parities=(1, 1, 1, 1))
    x18_2 = gamma_tau*w_tau
    x23_2 = 2*x18_2
    x7_2 = gamma_tau**2
    x8_2 = w_tau**2
    x21_2 = x7_2*x8_2
    x9_2 = x**2
    x33_2 = x9_2*x21_2
    x38_2 = x*x23_2 + (1 + x33_2)
    x42_2 = blocktanhsq_tau*x38_2
    x10_2 = x5_2*x42_2
    x32_2 = x5_2*mean_value
    x20_2 = x*x5_2
    x26_2 = x5_2*x9_2
    x31_2 = w_tau*x7_2
    x69_2 = (x5_2 + x31_2) + (x21_2*x26_2 + x20_2*x23_2)
    gap_q_tau = x69_2 - x10_2 - (x38_2 - x23_2 - x*x21_2)*x32_2
    x17_2 = beta*alpha
    gap_q_hat = gap_q_tau*x17_2
    x11_2 = x*x18_2
    x25_2 = x4_2*c_tau
    x41_2 = x*x25_2
    x51_2 = q0_hat_tau*x41_2
    meanblocktanh_tau = q0_hat_tau*mean_value*(x25_2 - x41_2) + x51_2 - blocktanhsq_tau*x51_2
    x61_2 = meanblocktanh_tau*x25_2
    x68_2 = x7_2*x50_2 + gamma_tau*2*(1 + x11_2)*x61_2
    q0_tau = x10_2 + x68_2
    q0_hat = q0_tau*x17_2
    (blocktanhsq_xi, blocksech2_xi, logblock_xi, blocklogcosh_xi) = xp.means(_SG_at_omega_xi_0_outputs_integrands_3, 0, q0_hat, (gap_q_hat, x), ((0, 2*xp.sqrt((1 + gap_q_hat*x**2)/(1 + gap_q_hat)), 0),), parities=(1, 1, 1, 1))
    residual_q0 = blocktanhsq_xi - q0
    residual_gap = 1 - gap - blocktanhsq_xi - blocksech2_xi
    log_value = xp.log(B_tau)
    x13_2 = 1/x
    x14_2 = x13_2**2
    x15_2 = 1 - x
    x12_2 = xp.ratio(1, 2)
    x16_2 = alpha*x12_2
    x24_2 = q0_hat_tau*x16_2
    x40_2 = gamma_tau*x24_2
    x27_2 = x12_2*gap_q_hat
    x30_2 = gap_q_hat_tau*x16_2
    x22_2 = beta*x16_2
    x35_2 = gap_q_tau*x22_2
    x36_2 = x12_2*q0_hat
    x43_2 = q0_tau*x22_2
    x63_2 = q0_tau*x30_2
    x47_2 = ((q0*x27_2 + gap_q_tau*x30_2) + (x63_2 + gap_q_tau*x24_2)) - ((gap*x35_2 + gap*x43_2) + (q0*x35_2 - (gap*x27_2 + gap*x36_2)))
    x56_2 = x4_2*x40_2
    x62_2 = alpha*x13_2
    x65_2 = x13_2*x16_2
    x66_2 = x16_2*(gamma_tau*x8_2)
    residual_x = logblock_xi*x14_2 + alpha*x14_2*logblock_tau + x13_2*x56_2 + x47_2 - x13_2*blocklogcosh_xi - blocklogcosh_tau*x62_2 - x14_2*log_value*x16_2 - x18_2*x65_2 - x6_2*x13_2*x40_2 - x20_2*x66_2 - x15_2*x32_2*x66_2 - alpha*x18_2*x61_2
    q1_2 = q0 + gap
    q1_tau_2 = q0_tau + gap_q_tau
    x53_2 = x*2
    x59_2 = x9_2*x18_2
    d_tau = gamma_tau + (2 + x11_2 - x53_2 - x59_2)*x18_2*x32_2 + x68_2 + x69_2
    x28_2 = beta*omega_tau
    D_tau_0 = 1 - x28_2
    log_value_3 = xp.log(D_tau_0)
    x0_2 = 1/D_tau_0
    arg = (log_value_3 - beta*x0_2*x1_2)*x16_2
    ifpositive_value = xp.if_positive(D_tau_0, arg)
    log_value_2 = xp.log(D_tau)
    x29_2 = gap*x
    x48_2 = q0*x
    x52_2 = x3_2*x16_2
    x54_2 = x*gap_q_tau
    phi_bare = (((x49_2*x52_2 + x56_2) - (q0*x43_2 + x30_2*x54_2)) - ((x*x63_2 + x24_2*x54_2) - (x29_2*x35_2 + x29_2*x43_2))) + (((x35_2*x48_2 + x47_2) - ((x27_2 + x36_2) - (logblock_xi*x13_2 + q0*x36_2))) - (((log_value_2*x16_2 - logblock_tau*x62_2) - (q0_tau*x24_2 - A_tau*x52_2)) + ((log_value*x65_2 + x27_2*x29_2) + (x29_2*x36_2 + x27_2*x48_2))))
    phi = ifpositive_value + phi_bare
    x55_2 = x*blocktanhsq_xi
    margin_p = 1 + x28_2*x55_2 - x*x28_2 - blocksech2_xi*x15_2*x28_2
    moment2_tau_hat = ((1/(1 - beta_hat*omega_tau_hat))**2)*(1 - beta_hat*(omega_tau_hat**2))
    x19_2 = x17_2*(beta_hat*moment2_tau_hat)
    x34_2 = x9_2*x23_2
    x37_2 = x19_2*x20_2
    x44_2 = (x9_2**2)*x21_2
    x45_2 = (x38_2 - x - x*x33_2 - x34_2)*x37_2
    x46_2 = x19_2*x26_2
    x57_2 = x5_2*x44_2
    x58_2 = mean_value*x45_2
    x60_2 = x9_2*x31_2
    x64_2 = blocksech2_xi*x19_2
    x67_2 = x42_2*x46_2
    x70_2 = (x*x31_2 + x20_2*x33_2) + (x23_2*x26_2 + (gamma_tau + x20_2))
    margin_m = 1 + x70_2*x19_2*x55_2 + x67_2 + blocktanhsq_tau*blocksech2_xi*x45_2 + blocktanhsq_xi*x58_2 - (x70_2 - x39_2 - x26_2 - x60_2 - x57_2 - x20_2*x34_2)*x64_2 - x19_2*x39_2 - x46_2 - x19_2*x60_2 - (x9_2 + x44_2 + x*x34_2 + x38_2 - x53_2 - x33_2*x53_2 - 4*x59_2)*x32_2*x64_2 - x58_2 - x19_2*x57_2 - x34_2*x37_2 - blocktanhsq_xi*x67_2
    c_tau_0 = x0_2*x2_2
    gamma_tau_0 = omega_tau*x0_2
    d_hat = (d_tau - gamma_tau_0 - c_tau_0**2)*x22_2
    d_hat_tau_2 = beta*x12_2
    return ((residual_q0, residual_gap, residual_x), {'p': 0, 'm': 0, 'q0': q0, 'q1': q1_2, 'd': 1, 'p_tau': 0, 'm_tau': 0, 'q0_tau': q0_tau, 'q1_tau': q1_tau_2, 'd_tau': d_tau, 'x': x, 'cosine': 0, 'phi': phi, 'phi_bare': phi_bare, 'energy': xp.nan}, {'p': margin_p, 'm': margin_m}, (), {'p_hat': 0, 'm_hat': 0, 'q0_hat': q0_hat, 'd_hat': d_hat, 'p_hat_tau': 0, 'm_hat_tau': 0, 'q0_hat_tau': q0_hat_tau, 'd_hat_tau': d_hat_tau_2})


def _SG_at_omega_xi_0_outputs_integrands(xp, field, level, x):
    """The integrands at a field: exp, tanh*exp, sech2*exp, logcosh*exp."""
    logcosh_value = xp.logcosh(field)
    arg = logcosh_value*x - level
    term = xp.exp(arg)
    tanh_value = xp.tanh(field)
    term_2 = tanh_value*term
    sech2_value = xp.sech2(field)
    term_3 = term*sech2_value
    term_4 = logcosh_value*term
    return (term, term_2, term_3, term_4)


def _SG_at_omega_xi_0_outputs_block_means(xp, field, w_tau_2, x):
    """Means over the field within a block."""
    logcosh_value = xp.logcosh(field)
    level = logcosh_value*x
    (mean_value, mean_value_2, mean_value_3, mean_value_4) = xp.means(_SG_at_omega_xi_0_outputs_integrands, field, w_tau_2, (level, x), ((0, 2, 0),), parities=(1, -1, 1, 1))
    x0 = 1/mean_value
    block = mean_value_2*x0
    block_2 = x0*mean_value_3
    log_value = xp.log(mean_value)
    block_3 = level + log_value
    block_4 = x0*mean_value_4
    return (block, block_2, block_3, block_4)


def _SG_at_omega_xi_0_outputs_integrands_2(xp, field, w_tau_2, x):
    """The integrands at a field: tilted^2, tilted, logmean, tilted."""
    (tilted_value, term_2, term_3, term_4) = _SG_at_omega_xi_0_outputs_block_means(xp, field, w_tau_2, x)
    term = tilted_value**2
    return (term, term_2, term_3, term_4)


def _SG_at_omega_xi_0_outputs_block_means_2(xp, field, gap_q_hat, x):
    """Means over the field within a block."""
    logcosh_value = xp.logcosh(field)
    level = logcosh_value*x
    (mean_value, mean_value_2, mean_value_3, mean_value_4) = xp.means(_SG_at_omega_xi_0_outputs_integrands, field, gap_q_hat, (level, x), ((0, 2, 0),), parities=(1, -1, 1, 1))
    x0 = 1/mean_value
    block = mean_value_2*x0
    block_2 = x0*mean_value_3
    log_value = xp.log(mean_value)
    block_3 = level + log_value
    block_4 = x0*mean_value_4
    return (block, block_2, block_3, block_4)


def _SG_at_omega_xi_0_outputs_integrands_3(xp, field, gap_q_hat, x):
    """The integrands at a field: tilted^2, tilted, logmean, tilted."""
    (tilted_value, term_2, term_3, term_4) = _SG_at_omega_xi_0_outputs_block_means_2(xp, field, gap_q_hat, x)
    term = tilted_value**2
    return (term, term_2, term_3, term_4)


def _sR_at_omega_xi_0_residuals(xp, q0, gap, x, m, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch sR at omega_xi = 0, their Jacobian, what must stay positive, and the gradients of
    that.
    """
    dm_hat_tau_dm = xp.sqrt(beta*beta_hat)
    m_hat_tau = m*dm_hat_tau_dm
    x0 = xp.sqrt(1 - omega_tau_hat)
    x1 = 1/(1 - beta_hat*omega_tau_hat)
    x120 = x0*x1
    a_tau = m_hat_tau*x120
    gap_q_hat_tau = beta*gap
    q0_hat_tau = beta*q0
    x2 = beta - q0_hat_tau - gap_q_hat_tau
    A_tau = -x2
    D_tau = 1 + A_tau*omega_tau
    x3 = 1/D_tau
    x4 = xp.sqrt(1 - omega_tau)
    c_tau = x3*x4
    gamma_tau = omega_tau*x3
    x129 = gap_q_hat_tau*x
    B_tau = 1 - gamma_tau*x129
    x5 = 1/B_tau
    x96 = x5*c_tau
    centre = a_tau*x96
    v_tau = q0_hat_tau + omega_tau_hat*x1*(m_hat_tau**2)
    x7 = x5**2
    x108 = v_tau*x7
    x6 = c_tau**2
    variance = x6*x108
    w_tau = gap_q_hat_tau*x5
    w_tau_2 = w_tau*x6
    (blocksech2_tau, blocktanhsq_tau, mean_value, logblock_tau, blocklogcosh_tau, mean_value_3, mean_value_4, mean_value_5, mean_value_6, mean_value_7, mean_value_8, mean_value_9, mean_value_10, mean_value_19, mean_value_20, mean_value_21, mean_value_22, mean_value_23, mean_value_24, mean_value_31, mean_value_32) = xp.means(_sR_at_omega_xi_0_residuals_integrands, centre, variance, (w_tau_2, x), ((0, 2*xp.sqrt((1 + w_tau_2*x**2)/(1 + w_tau_2)), 0),), parities=(1, 1, -1, 1, 1, -1, -1, 1, 1, 1, 1, -1, 1, -1, -1, 1, 1, 1, 1, 1, 1))
    blocktanh_tau_tau_hat = mean_value*x120
    x97 = x1*x5
    x95 = m_hat_tau*omega_tau_hat
    x98 = x6*x95
    x102 = x97*x98
    x99 = gamma_tau*w_tau
    x16 = 1 + x*x99
    x106 = x16*x102
    x18 = 1 - x
    x111 = blocksech2_tau*x18
    x112 = x*blocktanhsq_tau
    x134 = c_tau*x16
    x13 = x**2
    x172 = x13*x99
    x177 = x0*gamma_tau
    x17 = a_tau*x177 + gamma_tau*x95 + x*x98 + x98*x172
    m_tau = blocktanh_tau_tau_hat*x134 + x17*x97 + x106*x111 - x106*x112
    x128 = dm_hat_tau_dm*alpha
    m_hat = m_tau*x128
    x21 = xp.sqrt(1 - omega_xi_hat)
    a_xi = m_hat*x21
    x10 = gamma_tau**2
    x133 = w_tau*x10
    x11 = 2*x99
    x12 = w_tau**2
    x140 = x10*x12
    x100 = x*2
    x158 = x99*x100
    x198 = x13*x140
    x222 = x158 + (1 + x198)
    x14 = x222 - x11 - x*x140
    x136 = x6*x14
    x137 = x6*x222
    x15 = blocktanhsq_tau*x137
    x105 = x6*x12
    x197 = x13*x105
    gap_q_tau = x6 + x133 + x10*x197 + x6*x158 - blocksech2_tau*x136 - x15
    x110 = beta*alpha
    gap_q_hat = gap_q_tau*x110
    x113 = v_tau*x96
    x131 = x*x113
    x8 = x*x96
    x9 = x96 - x8
    x138 = v_tau*x9
    meanblocktanh_tau = a_tau*mean_value + blocksech2_tau*x138 + x131 - x112*x113
    x139 = x7*x10
    x107 = gamma_tau*2
    x115 = x16*x96
    x144 = x107*x115
    x19 = a_tau**2
    x20 = v_tau + x19
    q0_tau = x15 + x20*x139 + meanblocktanh_tau*x144
    q0_hat = q0_tau*x110
    v_xi = q0_hat + omega_xi_hat*(m_hat**2)
    (blocktanhsq_xi, blocksech2_xi, logblock_xi, blocklogcosh_xi, mean_value_2, mean_value_11, mean_value_12, mean_value_13, mean_value_14, mean_value_15, mean_value_16, mean_value_17, mean_value_18, mean_value_25, mean_value_26, mean_value_27, mean_value_28, mean_value_29, mean_value_30, mean_value_33, mean_value_34) = xp.means(_sR_at_omega_xi_0_residuals_integrands_2, a_xi, v_xi, (gap_q_hat, x), ((0, 2*xp.sqrt((1 + gap_q_hat*x**2)/(1 + gap_q_hat)), 0),), parities=(1, 1, 1, 1, -1, -1, -1, 1, 1, 1, 1, -1, 1, -1, -1, 1, 1, 1, 1, 1, 1))
    residual_q0 = blocktanhsq_xi - q0
    residual_gap = 1 - gap - blocktanhsq_xi - blocksech2_xi
    log_value = xp.log(B_tau)
    x22 = 1/x
    x109 = alpha*x22
    x114 = alpha*x99
    x24 = xp.ratio(1, 2)
    x94 = alpha*x24
    x101 = gamma_tau*x94
    x117 = x101*x105
    x119 = gap*x24
    x123 = x22*x101
    x125 = meanblocktanh_tau*x96
    x23 = x22**2
    x126 = alpha*x23
    x127 = x22*x94
    x132 = x5*v_tau
    x142 = x23*x94
    x150 = x5*x19
    x118 = beta*x94
    x159 = gap*x118
    x163 = gap_q_hat_tau*x94
    x175 = q0*x24
    x176 = q0*x118
    x178 = q0_hat_tau*x94
    x170 = x7*x19
    x223 = x108*x123 + x123*x170
    residual_x = logblock_xi*x23 + gap_q_hat*x119 + q0_hat*x119 + gap_q_hat*x175 + logblock_tau*x126 + gap_q_tau*x163 + q0_tau*x163 + gap_q_tau*x178 + x123*x132 + x123*x150 - x22*blocklogcosh_xi - blocklogcosh_tau*x109 - log_value*x142 - gap_q_tau*x159 - q0_tau*x159 - gap_q_tau*x176 - x99*x127 - x*x117 - x111*x117 - x114*x125 - x223
    blocktanh_xi_xi_hat = x21*mean_value_2
    x103 = m_hat*omega_xi_hat
    x124 = x*x103
    x141 = x18*x103
    residual_m = blocktanh_xi_xi_hat + x124 + blocksech2_xi*x141 - m - blocktanhsq_xi*x124
    dD_tau_dq0 = beta*omega_tau
    x208 = dD_tau_dq0*(x3**2)
    dgamma_tau_dq0 = -omega_tau*x208
    x26 = dgamma_tau_dq0*x129
    dB_tau_dq0 = -x26
    x121 = c_tau*x7
    x169 = a_tau*x121
    dc_tau_dq0 = -x4*x208
    x182 = x5*a_tau
    x27 = dc_tau_dq0*x182
    dcentre_dq0 = x27 - dB_tau_dq0*x169
    x135 = x6*2
    x151 = x5*x108
    x174 = x135*x151
    x185 = x6*x7
    x122 = c_tau*2
    x209 = dc_tau_dq0*x122
    x28 = x108*x209
    dvariance_dq0 = beta*x185 + x28 - dB_tau_dq0*x174
    x162 = gap_q_hat_tau*x7
    dw_tau_dq0 = -dB_tau_dq0*x162
    x29 = w_tau*x209
    dw_tau_2_dq0 = x6*dw_tau_dq0 + x29
    x218 = x - 2
    x30 = mean_value_3*x218 - x*mean_value_4
    x104 = x*x18
    x116 = x24*x104
    x171 = blocksech2_tau*x24
    x181 = x*x218
    x143 = x24*x218
    x210 = (x - 3)*x143
    x31 = x13 - x218**2
    x32 = x13*mean_value_5 - x31*x171 - mean_value_6*x210 - mean_value_7*x181 - mean_value_8*x116
    x33 = x13*x24
    x34 = x*x143
    x35 = x33 + x218 - x34
    x36 = xp.ratio(3, 2)
    x37 = x*x36
    x38 = 3 + x34 - x37
    x39 = x33 - x*x24
    x40 = blocksech2_tau*x35 + mean_value_6*x38 - mean_value_8*x39
    dblocksech2_tau_dq0 = dcentre_dq0*x30 + dvariance_dq0*x32 - dw_tau_2_dq0*x40
    x219 = x - x112
    x41 = x111 + x219
    x203 = x18*x143
    x211 = x36*x104
    x42 = x13*mean_value_9 + mean_value_3*x203 - mean_value*x13 - mean_value_4*x211
    x43 = 1 + x33 - x37
    x44 = mean_value_3*x43 - mean_value_4*x39
    dmean_value_dq0 = dcentre_dq0*x41 + dvariance_dq0*x42 - dw_tau_2_dq0*x44
    dblocktanh_tau_tau_hat_dq0 = dmean_value_dq0*x120
    x45 = 2 - x100
    x46 = mean_value_4*x45 + mean_value*x100 - mean_value_9*x100
    x152 = blocktanhsq_tau*x13
    x196 = x13*3
    x202 = x18*x218
    x47 = x*x45
    x207 = x24*(x47 + 8*x104)
    x212 = x45*(x18*x24)
    x48 = x47 + x18*x100
    x49 = x13 + x48*x171 + mean_value_10*x196 + mean_value_7*x202 + mean_value_8*x212 - mean_value_5*x207 - 4*x152
    x50 = x - x13
    x51 = 2 + x13 - x*3
    x52 = mean_value_5*x50 + mean_value_7*x51
    dblocktanhsq_tau_dq0 = dcentre_dq0*x46 + dvariance_dq0*x49 - dw_tau_2_dq0*x52
    x149 = x*x106
    x154 = x18*x106
    x161 = x1*x95
    x184 = w_tau*x102
    x189 = blocksech2_tau*x104
    x192 = 2*x115
    x130 = x*c_tau
    x199 = blocktanh_tau_tau_hat*x130
    x224 = dc_tau_dq0*(blocktanh_tau_tau_hat*x16 + (c_tau*x95*x100 + x95*x122*x172)*x97 + x111*x161*x192 - blocktanhsq_tau*x100*x115*x161) + dgamma_tau_dq0*((x0*a_tau + x95 + w_tau*x13*x98)*x97 + w_tau*x199 + x184*x189 - x152*x184)
    x160 = x1*x7
    x217 = x160*(x16*x98)
    x53 = x17*x160 + x111*x217 - x112*x217
    x166 = gamma_tau*x102
    x54 = gamma_tau*x199 + x13*x166 + x166*x189 - x152*x166
    dm_tau_dq0 = dw_tau_dq0*x54 + dblocktanh_tau_tau_hat_dq0*x134 + dblocksech2_tau_dq0*x154 + x224 - dB_tau_dq0*x53 - dblocktanhsq_tau_dq0*x149
    dm_hat_dq0 = dm_tau_dq0*x128
    da_xi_dq0 = x21*dm_hat_dq0
    x165 = gamma_tau*x12
    x167 = x6*blocksech2_tau
    x226 = w_tau*x100 + x12*x13*x107
    x55 = blocktanhsq_tau*x222*x122
    x168 = x6*blocktanhsq_tau
    x56 = x226*x168
    x225 = dc_tau_dq0*(x122 + x122*x198 + 4*x99*x130 - x55 - blocksech2_tau*x14*x122) + dgamma_tau_dq0*(x11 + (w_tau*2 + x100*x165 - x226)*x167 + x100*w_tau_2 + x107*x197 - x56)
    x179 = gamma_tau*x100
    x193 = 2*x133
    x227 = x179 + x13*x193
    x57 = x227*x168
    x58 = x10 + (x107 + x100*x133 - x227)*x167 + x6*x179 + x13*x133*x135 - x57
    x59 = dblocktanhsq_tau_dq0*x137
    dgap_q_tau_dq0 = dw_tau_dq0*x58 + x225 - dblocksech2_tau_dq0*x136 - x59
    dgap_q_hat_dq0 = dgap_q_tau_dq0*x110
    x60 = x8 + blocksech2_tau*x9 - x96*x112
    x187 = v_tau*blocksech2_tau
    x61 = (x121 - x*x121)*x187 + x108*x130 - c_tau*x108*x112
    x62 = dc_tau_dq0*((x5 - x*x5)*x187 + x*x132 - x112*x132)
    dmeanblocktanh_tau_dq0 = a_tau*dmean_value_dq0 + beta*x60 + x62 + dblocksech2_tau_dq0*x138 - dB_tau_dq0*x61 - dblocktanhsq_tau_dq0*x131
    x183 = x5*meanblocktanh_tau
    x200 = x16*x107
    x228 = dc_tau_dq0*(x55 + x183*x200) + dgamma_tau_dq0*(x56 + x7*x20*x107 + meanblocktanh_tau*x192 + x125*x158)
    x194 = 2*x139
    x204 = meanblocktanh_tau*x121
    x63 = x5*x20*x194 + x200*x204
    x190 = x10*x100
    x64 = x57 + x125*x190
    dq0_tau_dq0 = x59 + dw_tau_dq0*x64 + beta*x139 + dmeanblocktanh_tau_dq0*x144 + x228 - dB_tau_dq0*x63
    dq0_hat_dq0 = dq0_tau_dq0*x110
    x153 = 2*x103
    dv_xi_dq0 = dq0_hat_dq0 + dm_hat_dq0*x153
    x65 = x45*mean_value_11 + mean_value_2*x100 - mean_value_12*x100
    x66 = x50*mean_value_13 + x51*mean_value_14
    x173 = blocksech2_xi*x24
    x195 = x13*blocktanhsq_xi
    x67 = x13 + x48*x173 + mean_value_15*x196 + mean_value_14*x202 + mean_value_16*x212 - mean_value_13*x207 - 4*x195
    dblocktanhsq_xi_dq0 = da_xi_dq0*x65 + dv_xi_dq0*x67 - dgap_q_hat_dq0*x66
    dresidual_q0_dq0 = dblocktanhsq_xi_dq0 - 1
    dB_tau_dgap = -x26 - beta*gamma_tau*x
    dcentre_dgap = x27 - dB_tau_dgap*x169
    dvariance_dgap = x28 - dB_tau_dgap*x174
    dw_tau_dgap = beta*x5 - dB_tau_dgap*x162
    dw_tau_2_dgap = x29 + x6*dw_tau_dgap
    dblocksech2_tau_dgap = x30*dcentre_dgap + x32*dvariance_dgap - x40*dw_tau_2_dgap
    dmean_value_dgap = x41*dcentre_dgap + x42*dvariance_dgap - x44*dw_tau_2_dgap
    dblocktanh_tau_tau_hat_dgap = dmean_value_dgap*x120
    dblocktanhsq_tau_dgap = x46*dcentre_dgap + x49*dvariance_dgap - x52*dw_tau_2_dgap
    dm_tau_dgap = x54*dw_tau_dgap + dblocktanh_tau_tau_hat_dgap*x134 + dblocksech2_tau_dgap*x154 + x224 - x53*dB_tau_dgap - dblocktanhsq_tau_dgap*x149
    dm_hat_dgap = dm_tau_dgap*x128
    da_xi_dgap = x21*dm_hat_dgap
    x92 = dblocktanhsq_tau_dgap*x137
    dgap_q_tau_dgap = x58*dw_tau_dgap + x225 - dblocksech2_tau_dgap*x136 - x92
    dgap_q_hat_dgap = dgap_q_tau_dgap*x110
    dmeanblocktanh_tau_dgap = x62 + a_tau*dmean_value_dgap + dblocksech2_tau_dgap*x138 - x61*dB_tau_dgap - dblocktanhsq_tau_dgap*x131
    dq0_tau_dgap = x92 + x64*dw_tau_dgap + dmeanblocktanh_tau_dgap*x144 + x228 - x63*dB_tau_dgap
    dq0_hat_dgap = dq0_tau_dgap*x110
    dv_xi_dgap = dq0_hat_dgap + dm_hat_dgap*x153
    dblocktanhsq_xi_dgap = x65*da_xi_dgap + x67*dv_xi_dgap - x66*dgap_q_hat_dgap
    dB_tau_dx = -gap_q_hat_tau*gamma_tau
    dcentre_dx = -dB_tau_dx*x169
    dvariance_dx = -dB_tau_dx*x174
    dw_tau_dx = -dB_tau_dx*x162
    dw_tau_2_dx = x6*dw_tau_dx
    dblocksech2_tau_dx = mean_value_23 + x30*dcentre_dx + x32*dvariance_dx - mean_value_24 - x40*dw_tau_2_dx
    dmean_value_dx = mean_value_19 + x41*dcentre_dx + x42*dvariance_dx - mean_value_20 - x44*dw_tau_2_dx
    dblocktanh_tau_tau_hat_dx = dmean_value_dx*x120
    dblocktanhsq_tau_dx = 2*mean_value_22 + x46*dcentre_dx + x49*dvariance_dx - 2*mean_value_21 - x52*dw_tau_2_dx
    x214 = x99*x102
    dm_tau_dx = x54*dw_tau_dx + dblocktanh_tau_tau_hat_dx*x134 + (x98 + x98*x158)*x97 + c_tau*blocktanh_tau_tau_hat*x99 + dblocksech2_tau_dx*x154 + x111*x214 - x53*dB_tau_dx - blocksech2_tau*x106 - blocktanhsq_tau*x106 - dblocktanhsq_tau_dx*x149 - x112*x214
    dm_hat_dx = dm_tau_dx*x128
    da_xi_dx = x21*dm_hat_dx
    x221 = x11 + x100*x140
    x231 = x221*x168 + dblocktanhsq_tau_dx*x137
    dgap_q_tau_dx = x58*dw_tau_dx + x99*x135 + x105*x190 - (x221 - x140)*x167 - dblocksech2_tau_dx*x136 - x231
    dgap_q_hat_dx = dgap_q_tau_dx*x110
    dmeanblocktanh_tau_dx = a_tau*dmean_value_dx + x113 + dblocksech2_tau_dx*x138 - x61*dB_tau_dx - blocksech2_tau*x113 - blocktanhsq_tau*x113 - dblocktanhsq_tau_dx*x131
    dq0_tau_dx = x64*dw_tau_dx + dmeanblocktanh_tau_dx*x144 + x125*x193 + x231 - x63*dB_tau_dx
    dq0_hat_dx = dq0_tau_dx*x110
    dv_xi_dx = dq0_hat_dx + dm_hat_dx*x153
    dblocktanhsq_xi_dx = 2*mean_value_30 + x65*da_xi_dx + x67*dv_xi_dx - 2*mean_value_29 - x66*dgap_q_hat_dx
    da_tau_dm = dm_hat_tau_dm*x120
    dcentre_dm = da_tau_dm*x96
    dv_tau_dm = 2*dm_hat_tau_dm*x161
    dvariance_dm = dv_tau_dm*x185
    dblocksech2_tau_dm = x30*dcentre_dm + x32*dvariance_dm
    dmean_value_dm = x41*dcentre_dm + x42*dvariance_dm
    dblocktanh_tau_tau_hat_dm = dmean_value_dm*x120
    dblocktanhsq_tau_dm = x46*dcentre_dm + x49*dvariance_dm
    x145 = omega_tau_hat*x6
    x216 = x145*(x16*x97)
    dm_tau_dm = dm_hat_tau_dm*((omega_tau_hat*gamma_tau + x*x145 + x145*x172)*x97 + x111*x216 - x112*x216) + dblocktanh_tau_tau_hat_dm*x134 + da_tau_dm*x97*x177 + dblocksech2_tau_dm*x154 - dblocktanhsq_tau_dm*x149
    dm_hat_dm = dm_tau_dm*x128
    da_xi_dm = x21*dm_hat_dm
    x93 = dblocktanhsq_tau_dm*x137
    dgap_q_tau_dm = -dblocksech2_tau_dm*x136 - x93
    dgap_q_hat_dm = dgap_q_tau_dm*x110
    dmeanblocktanh_tau_dm = a_tau*dmean_value_dm + mean_value*da_tau_dm + x60*dv_tau_dm + dblocksech2_tau_dm*x138 - dblocktanhsq_tau_dm*x131
    dq0_tau_dm = x93 + dv_tau_dm*x139 + a_tau*da_tau_dm*x194 + dmeanblocktanh_tau_dm*x144
    dq0_hat_dm = dq0_tau_dm*x110
    dv_xi_dm = dq0_hat_dm + dm_hat_dm*x153
    dblocktanhsq_xi_dm = x65*da_xi_dm + x67*dv_xi_dm - x66*dgap_q_hat_dm
    x68 = x218*mean_value_17 - x*mean_value_11
    x69 = blocksech2_xi*x35 + x38*mean_value_18 - x39*mean_value_16
    x70 = x13*mean_value_13 - x31*x173 - mean_value_18*x210 - mean_value_14*x181 - mean_value_16*x116
    dblocksech2_xi_dq0 = da_xi_dq0*x68 + dv_xi_dq0*x70 - dgap_q_hat_dq0*x69
    dresidual_gap_dq0 = -dblocktanhsq_xi_dq0 - dblocksech2_xi_dq0
    dblocksech2_xi_dgap = x68*da_xi_dgap + x70*dv_xi_dgap - x69*dgap_q_hat_dgap
    dresidual_gap_dgap = -1 - dblocksech2_xi_dgap - dblocktanhsq_xi_dgap
    dblocksech2_xi_dx = mean_value_27 + x68*da_xi_dx + x70*dv_xi_dx - mean_value_28 - x69*dgap_q_hat_dx
    dresidual_gap_dx = -dblocksech2_xi_dx - dblocktanhsq_xi_dx
    dblocksech2_xi_dm = x68*da_xi_dm + x70*dv_xi_dm - x69*dgap_q_hat_dm
    dresidual_gap_dm = -dblocksech2_xi_dm - dblocktanhsq_xi_dm
    x71 = mean_value + x*mean_value_19 - x*mean_value_20
    x72 = 1 - x100
    x73 = x13*mean_value_21 + x72*x171 + mean_value_23*x116 + x219 - x13*mean_value_22 - mean_value_24*x116
    x74 = x - x24
    x75 = x + x39*mean_value_24 - blocksech2_tau*x74 - x39*mean_value_23
    dblocklogcosh_tau_dq0 = dcentre_dq0*x71 + dvariance_dq0*x73 + dw_tau_2_dq0*x75
    x76 = mean_value_2 + x*mean_value_25 - x*mean_value_26
    x77 = x + x39*mean_value_28 - blocksech2_xi*x74 - x39*mean_value_27
    x220 = x - x*blocktanhsq_xi
    x78 = x13*mean_value_29 + x72*x173 + mean_value_27*x116 + x220 - x13*mean_value_30 - mean_value_28*x116
    dblocklogcosh_xi_dq0 = da_xi_dq0*x76 + dgap_q_hat_dq0*x77 + dv_xi_dq0*x78
    dlog_value_dq0 = x5*dB_tau_dq0
    x147 = x*mean_value
    x79 = x33 + blocksech2_tau*x116 - x24*x152
    x80 = x33 - blocksech2_tau*x39
    dlogblock_tau_dq0 = dvariance_dq0*x79 + dw_tau_2_dq0*x80 + dcentre_dq0*x147
    x148 = x*mean_value_2
    x81 = x33 - blocksech2_xi*x39
    x82 = x33 + blocksech2_xi*x116 - x24*x195
    dlogblock_xi_dq0 = dgap_q_hat_dq0*x81 + dv_xi_dq0*x82 + da_xi_dq0*x148
    x155 = x18*x117
    x157 = x96*x114
    x205 = alpha*x125
    x206 = alpha*x165
    x213 = x94*x105
    x229 = dgamma_tau_dq0*(w_tau*x127 + x108*x127 + x*x213 + x127*x170 + x111*x213 + w_tau*x205 - x127*x132 - x127*x150) - (x24*gap_q_hat - dc_tau_dq0*(x130*x206 + x114*x183 + c_tau*x111*x206))
    x230 = x163 - x159
    x83 = x5*x123 - x7*x123
    x146 = gamma_tau*x109
    x188 = x7*x146
    x84 = x223 - x146*x151 - x150*x188 - x114*x204
    x85 = x119 + x175
    x86 = x178 + x230 - x176
    x186 = x6*x114
    x87 = x123 + gamma_tau*x205 + x*x186 + x111*x186
    dresidual_x_dq0 = beta*x83 + dgap_q_hat_dq0*x85 + dgap_q_tau_dq0*x86 + x23*dlogblock_xi_dq0 + dq0_tau_dq0*x230 + dq0_hat_dq0*x119 + dlogblock_tau_dq0*x126 - dB_tau_dq0*x84 - dw_tau_dq0*x87 - x22*dblocklogcosh_xi_dq0 - dblocklogcosh_tau_dq0*x109 - dlog_value_dq0*x142 - dblocksech2_tau_dq0*x155 - dmeanblocktanh_tau_dq0*x157 - x229
    dblocklogcosh_tau_dgap = x71*dcentre_dgap + x73*dvariance_dgap + x75*dw_tau_2_dgap
    dblocklogcosh_xi_dgap = x76*da_xi_dgap + x77*dgap_q_hat_dgap + x78*dv_xi_dgap
    dlog_value_dgap = x5*dB_tau_dgap
    dlogblock_tau_dgap = x79*dvariance_dgap + x80*dw_tau_2_dgap + dcentre_dgap*x147
    dlogblock_xi_dgap = x81*dgap_q_hat_dgap + x82*dv_xi_dgap + da_xi_dgap*x148
    dresidual_x_dgap = q0_hat*x24 + beta*(gap_q_tau*x94 + q0_tau*x94) + x85*dgap_q_hat_dgap + x86*dgap_q_tau_dgap + x23*dlogblock_xi_dgap + x230*dq0_tau_dgap + dq0_hat_dgap*x119 + dlogblock_tau_dgap*x126 - x84*dB_tau_dgap - x87*dw_tau_dgap - x22*dblocklogcosh_xi_dgap - dblocklogcosh_tau_dgap*x109 - gap_q_tau*x118 - q0_tau*x118 - dlog_value_dgap*x142 - dblocksech2_tau_dgap*x155 - dmeanblocktanh_tau_dgap*x157 - x229
    dblocklogcosh_tau_dx = mean_value_32 + x71*dcentre_dx + x73*dvariance_dx + x75*dw_tau_2_dx - mean_value_31
    dblocklogcosh_xi_dx = mean_value_34 + x76*da_xi_dx + x77*dgap_q_hat_dx + x78*dv_xi_dx - mean_value_33
    dlog_value_dx = x5*dB_tau_dx
    dlogblock_tau_dx = blocklogcosh_tau + x79*dvariance_dx + x80*dw_tau_2_dx + dcentre_dx*x147
    dlogblock_xi_dx = blocklogcosh_xi + x81*dgap_q_hat_dx + x82*dv_xi_dx + da_xi_dx*x148
    x156 = x23*x101
    x191 = 2*x23
    dresidual_x_dx = x23*blocklogcosh_xi + x85*dgap_q_hat_dx + x86*dgap_q_tau_dx + x23*dlogblock_xi_dx + x230*dq0_tau_dx + dq0_hat_dx*x119 + blocklogcosh_tau*x126 + dlogblock_tau_dx*x126 + x23*log_value*x109 + x99*x142 + blocksech2_tau*x117 + x108*x156 + x156*x170 - x84*dB_tau_dx - x87*dw_tau_dx - x22*dblocklogcosh_xi_dx - logblock_xi*x22*x191 - dblocklogcosh_tau_dx*x109 - logblock_tau*x109*x191 - dlog_value_dx*x142 - x117 - x132*x156 - x150*x156 - dblocksech2_tau_dx*x155 - dmeanblocktanh_tau_dx*x157
    dblocklogcosh_tau_dm = x71*dcentre_dm + x73*dvariance_dm
    dblocklogcosh_xi_dm = x76*da_xi_dm + x77*dgap_q_hat_dm + x78*dv_xi_dm
    dlogblock_tau_dm = x79*dvariance_dm + dcentre_dm*x147
    dlogblock_xi_dm = x81*dgap_q_hat_dm + x82*dv_xi_dm + da_xi_dm*x148
    dresidual_x_dm = da_tau_dm*(x146*x182 - a_tau*x188) + x85*dgap_q_hat_dm + x86*dgap_q_tau_dm + x23*dlogblock_xi_dm + x230*dq0_tau_dm + x83*dv_tau_dm + dq0_hat_dm*x119 + dlogblock_tau_dm*x126 - x22*dblocklogcosh_xi_dm - dblocklogcosh_tau_dm*x109 - dblocksech2_tau_dm*x155 - dmeanblocktanh_tau_dm*x157
    x201 = x18*blocksech2_xi
    x88 = x201 + x220
    x89 = x39*mean_value_11 - x43*mean_value_17
    x90 = x13*mean_value_12 + mean_value_17*x203 - x13*mean_value_2 - mean_value_11*x211
    dmean_value_2_dq0 = da_xi_dq0*x88 + dgap_q_hat_dq0*x89 + dv_xi_dq0*x90
    dblocktanh_xi_xi_hat_dq0 = x21*dmean_value_2_dq0
    x180 = x*omega_xi_hat
    x91 = x180 + omega_xi_hat*x201 - blocktanhsq_xi*x180
    dresidual_m_dq0 = dblocktanh_xi_xi_hat_dq0 + dm_hat_dq0*x91 + dblocksech2_xi_dq0*x141 - dblocktanhsq_xi_dq0*x124
    dmean_value_2_dgap = x88*da_xi_dgap + x89*dgap_q_hat_dgap + x90*dv_xi_dgap
    dblocktanh_xi_xi_hat_dgap = x21*dmean_value_2_dgap
    dresidual_m_dgap = dblocktanh_xi_xi_hat_dgap + x91*dm_hat_dgap + dblocksech2_xi_dgap*x141 - dblocktanhsq_xi_dgap*x124
    dmean_value_2_dx = mean_value_25 + x88*da_xi_dx + x89*dgap_q_hat_dx + x90*dv_xi_dx - mean_value_26
    dblocktanh_xi_xi_hat_dx = x21*dmean_value_2_dx
    dresidual_m_dx = dblocktanh_xi_xi_hat_dx + x91*dm_hat_dx + x103 + dblocksech2_xi_dx*x141 - blocksech2_xi*x103 - blocktanhsq_xi*x103 - dblocktanhsq_xi_dx*x124
    dmean_value_2_dm = x88*da_xi_dm + x89*dgap_q_hat_dm + x90*dv_xi_dm
    dblocktanh_xi_xi_hat_dm = x21*dmean_value_2_dm
    dresidual_m_dm = dblocktanh_xi_xi_hat_dm + x91*dm_hat_dm + dblocksech2_xi_dm*x141 - 1 - dblocktanhsq_xi_dm*x124
    x25 = 1/(1 - x2*omega_tau)
    x164 = omega_tau*x25
    guard5 = 1 - x129*x164
    guard6 = 1 + gap_q_hat_tau*omega_tau + q0_hat_tau*omega_tau - dD_tau_dq0
    x215 = x129*((omega_tau**2)*(x25**2))
    dguard5_dq0 = beta*x215
    dguard5_dgap = -beta*(x*x164 - x215)
    dguard5_dx = -gap_q_hat_tau*x164
    return ((residual_q0, residual_gap, residual_x, residual_m), ((dresidual_q0_dq0, dblocktanhsq_xi_dgap, dblocktanhsq_xi_dx, dblocktanhsq_xi_dm), (dresidual_gap_dq0, dresidual_gap_dgap, dresidual_gap_dx, dresidual_gap_dm), (dresidual_x_dq0, dresidual_x_dgap, dresidual_x_dx, dresidual_x_dm), (dresidual_m_dq0, dresidual_m_dgap, dresidual_m_dx, dresidual_m_dm)), (gap, x, gap_q_hat, q0_hat, gap_q_hat_tau, guard5, guard6, q0_hat_tau), ((0, 1, 0, 0), (0, 0, 1, 0), (dgap_q_hat_dq0, dgap_q_hat_dgap, dgap_q_hat_dx, dgap_q_hat_dm), (dq0_hat_dq0, dq0_hat_dgap, dq0_hat_dx, dq0_hat_dm), (0, beta, 0, 0), (dguard5_dq0, dguard5_dgap, dguard5_dx, 0), (dD_tau_dq0, dD_tau_dq0, 0, 0), (beta, 0, 0, 0)))


def _sR_at_omega_xi_0_residuals_block_means(xp, field, w_tau_2, x):
    """Means over the field within a block."""
    logcosh_value = xp.logcosh(field)
    level = logcosh_value*x
    (mean_value, mean_value_2, mean_value_3, mean_value_4, mean_value_5, mean_value_6, mean_value_7, mean_value_8, mean_value_9) = xp.means(_jacobian_integrands, field, w_tau_2, (level, x), ((0, 2, 0),), parities=(1, 1, -1, 1, -1, 1, -1, 1, 1))
    x0 = 1/mean_value
    block = mean_value_2*x0
    block_2 = x0*mean_value_3
    log_value = xp.log(mean_value)
    block_3 = level + log_value
    block_4 = x0*mean_value_4
    block_5 = x0*mean_value_5
    block_6 = x0*mean_value_6
    block_7 = x0*mean_value_7
    block_8 = x0*mean_value_8
    block_9 = x0*mean_value_9
    return (block, block_2, block_3, block_4, block_5, block_6, block_7, block_8, block_9)


def _sR_at_omega_xi_0_residuals_integrands(xp, field, w_tau_2, x):
    """The integrands at a field: tilted, tilted^2, tilted, logmean, tilted, tilted, tilted*tilted, tilted^2*tilted,
    tilted, tilted*tilted, tilted^2, tilted^3 and 9 more.
    """
    (term, tilted_value, term_3, term_4, term_5, term_8, term_13, term_17, term_20) = _sR_at_omega_xi_0_residuals_block_means(xp, field, w_tau_2, x)
    term_2 = tilted_value**2
    term_6 = tilted_value*term
    term_7 = term_2*term
    term_9 = tilted_value*term_5
    term_10 = term**2
    term_11 = tilted_value*term_2
    term_12 = term_2**2
    term_14 = tilted_value*term_4
    term_15 = term_2*term_4
    term_16 = tilted_value*term_13
    term_18 = term*term_4
    term_19 = term_4**2
    return (term, term_2, tilted_value, term_3, term_4, term_5, term_6, term_7, term_8, term_9, term_10, term_11, term_12, term_13, term_14, term_15, term_16, term_17, term_18, term_19, term_20)


def _sR_at_omega_xi_0_residuals_block_means_2(xp, field, gap_q_hat, x):
    """Means over the field within a block."""
    logcosh_value = xp.logcosh(field)
    level = logcosh_value*x
    (mean_value, mean_value_2, mean_value_3, mean_value_4, mean_value_5, mean_value_6, mean_value_7, mean_value_8, mean_value_9) = xp.means(_SG_at_omega_xi_0_residuals_integrands, field, gap_q_hat, (level, x), ((0, 2, 0),), parities=(1, -1, 1, 1, -1, 1, -1, 1, 1))
    x0 = 1/mean_value
    block = mean_value_2*x0
    block_2 = x0*mean_value_3
    log_value = xp.log(mean_value)
    block_3 = level + log_value
    block_4 = x0*mean_value_4
    block_5 = x0*mean_value_5
    block_6 = x0*mean_value_6
    block_7 = x0*mean_value_7
    block_8 = x0*mean_value_8
    block_9 = x0*mean_value_9
    return (block, block_2, block_3, block_4, block_5, block_6, block_7, block_8, block_9)


def _sR_at_omega_xi_0_residuals_integrands_2(xp, field, gap_q_hat, x):
    """The integrands at a field: tilted^2, tilted, logmean, tilted, tilted, tilted*tilted, tilted^3,
    tilted^2*tilted, tilted*tilted, tilted^4, tilted^2, tilted and 9 more.
    """
    (tilted_value, term_2, term_3, term_4, tilted_value_2, term_11, term_12, term_14, term_19) = _sR_at_omega_xi_0_residuals_block_means_2(xp, field, gap_q_hat, x)
    term = tilted_value**2
    term_5 = tilted_value*term_2
    term_6 = tilted_value*term
    term_7 = term*term_2
    term_8 = tilted_value*tilted_value_2
    term_9 = term**2
    term_10 = term_2**2
    term_13 = tilted_value*term_4
    term_15 = term_2*term_4
    term_16 = term*term_4
    term_17 = tilted_value*term_12
    term_18 = term_4**2
    return (term, term_2, term_3, term_4, tilted_value, term_5, term_6, term_7, term_8, term_9, term_10, tilted_value_2, term_11, term_12, term_13, term_14, term_15, term_16, term_17, term_18, term_19)


def _sR_at_omega_xi_0_outputs(xp, q0, gap, x, m, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch sR at omega_xi = 0, its outputs, margins of stability, what must vanish, and
    conjugates.
    """
    x0_2 = xp.sqrt(beta*beta_hat)
    m_hat_tau = m*x0_2
    x1_2 = xp.sqrt(1 - omega_tau_hat)
    x2_2 = 1/(1 - beta_hat*omega_tau_hat)
    x51_2 = x1_2*x2_2
    a_tau = m_hat_tau*x51_2
    x4_2 = 1 - omega_tau
    x5_2 = xp.sqrt(x4_2)
    gap_q_hat_tau = beta*gap
    q0_hat_tau = beta*q0
    A_tau = q0_hat_tau + gap_q_hat_tau - beta
    x50_2 = omega_tau*A_tau
    D_tau = 1 + x50_2
    x6_2 = 1/D_tau
    c_tau = x5_2*x6_2
    gamma_tau = omega_tau*x6_2
    B_tau = 1 - gap_q_hat_tau*gamma_tau*x
    x7_2 = 1/B_tau
    x27_2 = x7_2*c_tau
    centre = a_tau*x27_2
    v_tau = q0_hat_tau + omega_tau_hat*x2_2*(m_hat_tau**2)
    x9_2 = x7_2**2
    x41_2 = v_tau*x9_2
    x8_2 = c_tau**2
    variance = x8_2*x41_2
    w_tau = gap_q_hat_tau*x7_2
    w_tau_2 = w_tau*x8_2
    (blocksech2_tau, blocktanhsq_tau, mean_value, logblock_tau, blocklogcosh_tau) = xp.means(_sR_at_omega_xi_0_outputs_integrands, centre, variance, (w_tau_2, x), ((0, 2*xp.sqrt((1 + w_tau_2*x**2)/(1 + w_tau_2)), 0),), parities=(1, 1, -1, 1, 1))
    blocktanh_tau_tau_hat = mean_value*x51_2
    x24_2 = gamma_tau*w_tau
    x14_2 = x*x24_2
    x15_2 = 1 + x14_2
    x28_2 = m_hat_tau*omega_tau_hat
    x33_2 = x*x8_2
    x38_2 = x2_2*x7_2
    x12_2 = x**2
    x55_2 = x8_2*x12_2
    x16_2 = 1 - x
    x35_2 = x8_2*blocksech2_tau
    x61_2 = x16_2*x35_2
    x67_2 = x38_2*(x15_2*x28_2)
    m_tau = c_tau*blocktanh_tau_tau_hat*x15_2 + (x1_2*gamma_tau*a_tau + gamma_tau*x28_2 + x28_2*x33_2 + x24_2*x28_2*x55_2)*x38_2 + x61_2*x67_2 - blocktanhsq_tau*x33_2*x67_2
    x44_2 = alpha*m_tau
    m_hat = x0_2*x44_2
    x20_2 = xp.sqrt(1 - omega_xi_hat)
    a_xi = m_hat*x20_2
    x10_2 = gamma_tau**2
    x11_2 = w_tau**2
    x42_2 = x10_2*x11_2
    x43_2 = 2*x24_2
    x68_2 = x*x43_2 + (1 + x12_2*x42_2)
    x13_2 = x8_2*blocktanhsq_tau*x68_2
    x69_2 = (x8_2 + w_tau*x10_2) + (x42_2*x55_2 + x33_2*x43_2)
    gap_q_tau = x69_2 - (x68_2 - x43_2 - x*x42_2)*x35_2 - x13_2
    x48_2 = beta*alpha
    gap_q_hat = gap_q_tau*x48_2
    x17_2 = a_tau**2
    x40_2 = x*x27_2
    x57_2 = v_tau*x40_2
    meanblocktanh_tau = a_tau*mean_value + v_tau*blocksech2_tau*(x27_2 - x40_2) + x57_2 - blocktanhsq_tau*x57_2
    x63_2 = meanblocktanh_tau*x27_2
    x18_2 = gamma_tau*2*x15_2*x63_2
    x58_2 = x9_2*x10_2
    q0_tau = x13_2 + (v_tau + x17_2)*x58_2 + x18_2
    q0_hat = q0_tau*x48_2
    v_xi = q0_hat + omega_xi_hat*(m_hat**2)
    (blocktanhsq_xi, blocksech2_xi, logblock_xi, blocklogcosh_xi, mean_value_2) = xp.means(_sR_at_omega_xi_0_outputs_integrands_2, a_xi, v_xi, (gap_q_hat, x), ((0, 2*xp.sqrt((1 + gap_q_hat*x**2)/(1 + gap_q_hat)), 0),), parities=(1, 1, 1, 1, -1))
    residual_q0 = blocktanhsq_xi - q0
    residual_gap = 1 - gap - blocktanhsq_xi - blocksech2_xi
    log_value = xp.log(B_tau)
    x21_2 = 1/x
    x22_2 = x21_2**2
    x19_2 = xp.ratio(1, 2)
    x23_2 = alpha*x19_2
    x26_2 = gamma_tau*x23_2
    x34_2 = x7_2*x26_2
    x29_2 = x19_2*gap_q_hat
    x32_2 = gap_q_hat_tau*x23_2
    x25_2 = beta*x23_2
    x36_2 = gap_q_tau*x25_2
    x37_2 = x19_2*q0_hat
    x39_2 = q0_hat_tau*x23_2
    x45_2 = q0_tau*x25_2
    x65_2 = q0_tau*x32_2
    x47_2 = ((q0*x29_2 + gap_q_tau*x32_2) + (x65_2 + gap_q_tau*x39_2)) - ((gap*x36_2 + gap*x45_2) + (q0*x36_2 - (gap*x29_2 + gap*x37_2)))
    x56_2 = v_tau*x34_2
    x59_2 = x11_2*x26_2
    x62_2 = x17_2*x21_2
    x64_2 = alpha*x21_2
    x66_2 = x21_2*x23_2
    residual_x = logblock_xi*x22_2 + alpha*x22_2*logblock_tau + x21_2*x56_2 + x34_2*x62_2 + x47_2 - x21_2*blocklogcosh_xi - blocklogcosh_tau*x64_2 - x22_2*log_value*x23_2 - x24_2*x66_2 - x21_2*x26_2*x41_2 - x33_2*x59_2 - x9_2*x26_2*x62_2 - x59_2*x61_2 - alpha*x24_2*x63_2
    blocktanh_xi_xi_hat = x20_2*mean_value_2
    x46_2 = m_hat*omega_xi_hat
    x54_2 = x*blocktanhsq_xi
    x60_2 = x16_2*blocksech2_xi
    residual_m = blocktanh_xi_xi_hat + x*x46_2 + x46_2*x60_2 - m - x46_2*x54_2
    q1_2 = q0 + gap
    q1_tau_2 = gap_q_tau + q0_tau
    d_tau = gamma_tau + x18_2 + x10_2*x41_2 + x17_2*x58_2 + (2 + x14_2 - x*2 - x12_2*x24_2)*x24_2*x35_2 + x69_2
    x30_2 = beta*omega_tau
    D_tau_0 = 1 - x30_2
    log_value_3 = xp.log(D_tau_0)
    x3_2 = 1/D_tau_0
    arg = (log_value_3 - beta*x3_2*x4_2)*x23_2
    ifpositive_value = xp.if_positive(D_tau_0, arg)
    log_value_2 = xp.log(D_tau)
    x31_2 = gap*x
    x49_2 = q0*x
    x52_2 = x6_2*x23_2
    x53_2 = x*gap_q_tau
    x70_2 = (((x*x65_2 + x39_2*x53_2) - (x31_2*x36_2 + x31_2*x45_2)) - ((x36_2*x49_2 + x47_2) - ((x29_2 + x37_2) - (logblock_xi*x21_2 + q0*x37_2)))) + ((((m*m_hat + log_value_2*x23_2) - (logblock_tau*x64_2 + q0_tau*x39_2)) + ((m_hat_tau*x44_2 + A_tau*x52_2) + (log_value*x66_2 + x29_2*x31_2))) + (((x31_2*x37_2 + x29_2*x49_2) - (x44_2*m_hat_tau + x50_2*x52_2)) - ((x56_2 + x17_2*x34_2) - (q0*x45_2 + x32_2*x53_2))))
    phi = ifpositive_value - x70_2
    phi_bare = -x70_2
    margin_p = 1 + x30_2*x54_2 - x*x30_2 - x30_2*x60_2
    c_tau_0 = x3_2*x5_2
    gamma_tau_0 = omega_tau*x3_2
    d_hat = (d_tau - gamma_tau_0 - c_tau_0**2)*x25_2
    d_hat_tau_2 = beta*x19_2
    return ((residual_q0, residual_gap, residual_x, residual_m), {'p': 0, 'm': m, 'q0': q0, 'q1': q1_2, 'd': 1, 'p_tau': 0, 'm_tau': m_tau, 'q0_tau': q0_tau, 'q1_tau': q1_tau_2, 'd_tau': d_tau, 'x': x, 'cosine': m, 'phi': phi, 'phi_bare': phi_bare, 'energy': xp.nan}, {'p': margin_p}, (), {'p_hat': 0, 'm_hat': m_hat, 'q0_hat': q0_hat, 'd_hat': d_hat, 'p_hat_tau': 0, 'm_hat_tau': m_hat_tau, 'q0_hat_tau': q0_hat_tau, 'd_hat_tau': d_hat_tau_2})


def _sR_at_omega_xi_0_outputs_block_means(xp, field, w_tau_2, x):
    """Means over the field within a block."""
    logcosh_value = xp.logcosh(field)
    level = logcosh_value*x
    (mean_value, mean_value_2, mean_value_3, mean_value_4) = xp.means(_equations_integrands, field, w_tau_2, (level, x), ((0, 2, 0),), parities=(1, 1, -1, 1))
    x0 = 1/mean_value
    block = mean_value_2*x0
    block_2 = x0*mean_value_3
    log_value = xp.log(mean_value)
    block_3 = level + log_value
    block_4 = x0*mean_value_4
    return (block, block_2, block_3, block_4)


def _sR_at_omega_xi_0_outputs_integrands(xp, field, w_tau_2, x):
    """The integrands at a field: tilted, tilted^2, tilted, logmean, tilted."""
    (term, tilted_value, term_3, term_4) = _sR_at_omega_xi_0_outputs_block_means(xp, field, w_tau_2, x)
    term_2 = tilted_value**2
    return (term, term_2, tilted_value, term_3, term_4)


def _sR_at_omega_xi_0_outputs_integrands_2(xp, field, gap_q_hat, x):
    """The integrands at a field: tilted^2, tilted, logmean, tilted, tilted."""
    (tilted_value, term_2, term_3, term_4) = _SG_at_omega_xi_0_outputs_block_means_2(xp, field, gap_q_hat, x)
    term = tilted_value**2
    return (term, term_2, term_3, term_4, tilted_value)


def _eR_at_omega_xi_0_residuals(xp, q0, gap, x, p, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch eR at omega_xi = 0, their Jacobian, what must stay positive, and the gradients of
    that.
    """
    dD_tau_dq0 = beta*omega_tau
    p_hat = p*dD_tau_dq0
    x0 = xp.sqrt(1 - omega_s)
    a_xi = p_hat*x0
    gap_q_hat_tau = beta*gap
    q0_hat_tau = beta*q0
    x1 = beta - gap_q_hat_tau - q0_hat_tau
    A_tau = -x1
    D_tau = 1 + omega_tau*A_tau
    x2 = 1/D_tau
    gamma_tau = omega_tau*x2
    x95 = gap_q_hat_tau*x
    B_tau = 1 - gamma_tau*x95
    x4 = 1/B_tau
    w_tau = gap_q_hat_tau*x4
    x3 = xp.sqrt(1 - omega_tau)
    c_tau = x2*x3
    x5 = c_tau**2
    x6 = x4**2
    x77 = q0_hat_tau*x6
    variance = x5*x77
    w_tau_2 = w_tau*x5
    (blocktanhsq_tau, mean_value, logblock_tau, blocklogcosh_tau, mean_value_3, mean_value_4, mean_value_5, mean_value_6, mean_value_7, mean_value_13, mean_value_14, mean_value_15, mean_value_16, mean_value_24, mean_value_25) = xp.means(_SG_at_omega_xi_0_residuals_integrands_2, 0, variance, (w_tau_2, x), ((0, 2*xp.sqrt((1 + w_tau_2*x**2)/(1 + w_tau_2)), 0),), parities=(1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1))
    x100 = x5*mean_value
    x106 = x5*blocktanhsq_tau
    x10 = w_tau**2
    x11 = x**2
    x120 = x10*x11
    x74 = gamma_tau*2
    x81 = x*w_tau
    x127 = x74*x81
    x9 = gamma_tau**2
    x161 = x127 + (1 + x9*x120)
    x12 = x161*x106
    x79 = x5*x10
    x146 = x11*x79
    x103 = x*x10
    x14 = w_tau*x74
    x15 = x161 - x14 - x9*x103
    gap_q_tau = x5 + w_tau*x9 + x9*x146 + x5*x127 - x12 - x15*x100
    x83 = beta*alpha
    gap_q_hat = gap_q_tau*x83
    x73 = x4*c_tau
    x7 = x*x73
    x8 = x73 - x7
    x102 = q0_hat_tau*x8
    x84 = q0_hat_tau*x73
    x104 = x*x84
    x97 = x*blocktanhsq_tau
    meanblocktanh_tau = mean_value*x102 + x104 - x84*x97
    x85 = meanblocktanh_tau*x73
    x135 = gamma_tau*x81
    x13 = 1 + x135
    x93 = x13*x74
    q0_tau = x12 + x9*x77 + x85*x93
    q0_hat = q0_tau*x83
    v_xi = q0_hat + omega_s*(p_hat**2)
    (blocktanhsq_xi, blocksech2_xi, logblock_xi, blocklogcosh_xi, mean_value_2, mean_value_8, mean_value_9, mean_value_10, mean_value_11, mean_value_12, mean_value_17, mean_value_18, mean_value_19, mean_value_20, mean_value_21, mean_value_22, mean_value_23, mean_value_26, mean_value_27, mean_value_28, mean_value_29) = xp.means(_eR_at_omega_xi_0_residuals_integrands, a_xi, v_xi, (gap_q_hat, x), ((0, 2*xp.sqrt((1 + gap_q_hat*x**2)/(1 + gap_q_hat)), 0),), parities=(1, 1, 1, 1, -1, 1, 1, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, 1, 1, -1, -1))
    residual_q0 = blocktanhsq_xi - q0
    residual_gap = 1 - gap - blocktanhsq_xi - blocksech2_xi
    log_value = xp.log(B_tau)
    x16 = 1/x
    x108 = alpha*x16
    x17 = x16**2
    x18 = xp.ratio(1, 2)
    x72 = alpha*x18
    x109 = x17*x72
    x20 = 1 - x
    x75 = gamma_tau*x72
    x90 = x75*x79
    x111 = x20*x90
    x87 = beta*x72
    x113 = gap*x87
    x115 = gap_q_hat_tau*x72
    x130 = q0*x18
    x131 = q0*x87
    x134 = q0_hat_tau*x72
    x150 = logblock_xi*x17
    x89 = alpha*x17
    x152 = logblock_tau*x89
    x94 = x16*x75
    x19 = x77*x94
    x78 = gamma_tau*alpha
    x88 = w_tau*x78
    x91 = gap*x18
    x96 = q0_hat_tau*x4
    residual_x = x150 + gap_q_hat*x91 + q0_hat*x91 + gap_q_hat*x130 + x152 + gap_q_tau*x115 + q0_tau*x115 + gap_q_tau*x134 + x94*x96 - x16*blocklogcosh_xi - blocklogcosh_tau*x108 - log_value*x109 - gap_q_tau*x113 - q0_tau*x113 - gap_q_tau*x131 - w_tau*x94 - x19 - x*x90 - mean_value*x111 - x85*x88
    blocktanh_xi_s = x0*mean_value_2
    x76 = p_hat*omega_s
    x101 = x20*x76
    x92 = x*x76
    residual_p = blocktanh_xi_s + x92 + blocksech2_xi*x101 - p - blocktanhsq_xi*x92
    x154 = dD_tau_dq0*(x2**2)
    dgamma_tau_dq0 = -omega_tau*x154
    x22 = dgamma_tau_dq0*x95
    dB_tau_dq0 = -x22
    x107 = x5*2
    x98 = x4*x77
    x128 = x98*x107
    x129 = beta*x6
    dc_tau_dq0 = -x3*x154
    x99 = c_tau*2
    x155 = dc_tau_dq0*x99
    x23 = x77*x155
    dvariance_dq0 = x5*x129 + x23 - dB_tau_dq0*x128
    x114 = gap_q_hat_tau*x6
    dw_tau_dq0 = -dB_tau_dq0*x114
    x24 = w_tau*x155
    dw_tau_2_dq0 = x5*dw_tau_dq0 + x24
    x119 = mean_value*x18
    x159 = x - 2
    x136 = x*x159
    x110 = x18*x159
    x157 = (x - 3)*x110
    x32 = x11 - x159**2
    x80 = x*x20
    x86 = x18*x80
    x33 = x11*mean_value_3 - x32*x119 - mean_value_7*x157 - mean_value_5*x136 - mean_value_6*x86
    x121 = x11*x18
    x34 = x*x110
    x35 = x121 + x159 - x34
    x36 = x121 - x*x18
    x37 = xp.ratio(3, 2)
    x38 = x*x37
    x39 = 3 + x34 - x38
    x40 = mean_value*x35 + mean_value_7*x39 - mean_value_6*x36
    dmean_value_dq0 = dvariance_dq0*x33 - dw_tau_2_dq0*x40
    x118 = x5*x15
    x164 = 2*x81 + x74*x120
    x41 = blocktanhsq_tau*x161*x99
    x42 = x164*x106
    x82 = x9*2
    x163 = dc_tau_dq0*(x99 + c_tau*x82*x120 + c_tau*4*x135 - x41 - mean_value*x15*x99) + dgamma_tau_dq0*(x14 + (w_tau*2 + x74*x103 - x164)*x100 + x81*x107 + x74*x146 - x42)
    x137 = x*x74
    x140 = w_tau*x82
    x165 = x137 + x11*x140
    x43 = x165*x106
    x44 = x9 + (x74 + x81*x82 - x165)*x100 + x5*x137 + x11*x82*w_tau_2 - x43
    x144 = x11*4
    x145 = x11*3
    x116 = x*2
    x25 = 2 - x116
    x26 = x*x25
    x151 = x18*(x26 + 8*x80)
    x153 = x20*x159
    x156 = x25*(x18*x20)
    x27 = x26 + 2*x80
    x28 = x11 + x27*x119 + mean_value_4*x145 + mean_value_5*x153 + mean_value_6*x156 - mean_value_3*x151 - blocktanhsq_tau*x144
    x29 = x - x11
    x30 = x11 + 2 - x*3
    x31 = mean_value_3*x29 + mean_value_5*x30
    dblocktanhsq_tau_dq0 = dvariance_dq0*x28 - dw_tau_2_dq0*x31
    x117 = x5*x161
    x45 = dblocktanhsq_tau_dq0*x117
    dgap_q_tau_dq0 = dw_tau_dq0*x44 + x163 - dmean_value_dq0*x118 - x45
    dgap_q_hat_dq0 = dgap_q_tau_dq0*x83
    x105 = c_tau*x6
    x133 = q0_hat_tau*mean_value
    x141 = c_tau*x77
    x46 = (x105 - x*x105)*x133 + x*x141 - x97*x141
    x47 = dc_tau_dq0*((x4 - x*x4)*x133 + x*x96 - x96*x97)
    dmeanblocktanh_tau_dq0 = beta*(x7 + mean_value*x8 - x73*x97) + x47 + dmean_value_dq0*x102 - dB_tau_dq0*x46 - dblocktanhsq_tau_dq0*x104
    x126 = x73*x93
    x139 = x4*meanblocktanh_tau
    x166 = dc_tau_dq0*(x41 + x93*x139) + dgamma_tau_dq0*(x42 + x74*x77 + 2*x13*x85 + x85*x127)
    x148 = meanblocktanh_tau*x105
    x48 = x82*x98 + x93*x148
    x49 = x43 + x*x82*x85
    dq0_tau_dq0 = x45 + dw_tau_dq0*x49 + x9*x129 + dmeanblocktanh_tau_dq0*x126 + x166 - dB_tau_dq0*x48
    dq0_hat_dq0 = dq0_tau_dq0*x83
    x50 = x29*mean_value_8 + x30*mean_value_9
    x122 = blocksech2_xi*x18
    x51 = x11 + x27*x122 + mean_value_10*x145 + mean_value_9*x153 + mean_value_11*x156 - mean_value_8*x151 - blocktanhsq_xi*x144
    dblocktanhsq_xi_dq0 = dq0_hat_dq0*x51 - dgap_q_hat_dq0*x50
    dresidual_q0_dq0 = dblocktanhsq_xi_dq0 - 1
    dB_tau_dgap = -x22 - beta*gamma_tau*x
    dvariance_dgap = x23 - dB_tau_dgap*x128
    dw_tau_dgap = beta*x4 - dB_tau_dgap*x114
    dw_tau_2_dgap = x24 + x5*dw_tau_dgap
    dmean_value_dgap = x33*dvariance_dgap - x40*dw_tau_2_dgap
    dblocktanhsq_tau_dgap = x28*dvariance_dgap - x31*dw_tau_2_dgap
    x71 = dblocktanhsq_tau_dgap*x117
    dgap_q_tau_dgap = x44*dw_tau_dgap + x163 - dmean_value_dgap*x118 - x71
    dgap_q_hat_dgap = dgap_q_tau_dgap*x83
    dmeanblocktanh_tau_dgap = x47 + dmean_value_dgap*x102 - x46*dB_tau_dgap - dblocktanhsq_tau_dgap*x104
    dq0_tau_dgap = x71 + x49*dw_tau_dgap + dmeanblocktanh_tau_dgap*x126 + x166 - x48*dB_tau_dgap
    dq0_hat_dgap = dq0_tau_dgap*x83
    dblocktanhsq_xi_dgap = x51*dq0_hat_dgap - x50*dgap_q_hat_dgap
    dB_tau_dx = -gap_q_hat_tau*gamma_tau
    dvariance_dx = -dB_tau_dx*x128
    dw_tau_dx = -dB_tau_dx*x114
    dw_tau_2_dx = x5*dw_tau_dx
    dmean_value_dx = mean_value_15 + x33*dvariance_dx - mean_value_16 - x40*dw_tau_2_dx
    x138 = x*x79
    x162 = x14 + x82*x103
    dblocktanhsq_tau_dx = 2*mean_value_14 + x28*dvariance_dx - 2*mean_value_13 - x31*dw_tau_2_dx
    x168 = x162*x106 + dblocktanhsq_tau_dx*x117
    dgap_q_tau_dx = x44*dw_tau_dx + x74*w_tau_2 + x82*x138 - dmean_value_dx*x118 - (x162 - x9*x10)*x100 - x168
    dgap_q_hat_dx = dgap_q_tau_dx*x83
    dmeanblocktanh_tau_dx = x84 + dmean_value_dx*x102 - x46*dB_tau_dx - blocktanhsq_tau*x84 - mean_value*x84 - dblocktanhsq_tau_dx*x104
    dq0_tau_dx = x49*dw_tau_dx + dmeanblocktanh_tau_dx*x126 + x85*x140 + x168 - x48*dB_tau_dx
    dq0_hat_dx = dq0_tau_dx*x83
    dblocktanhsq_xi_dx = 2*mean_value_20 + x51*dq0_hat_dx - 2*mean_value_19 - x50*dgap_q_hat_dx
    da_xi_dp = x0*dD_tau_dq0
    dv_xi_dp = 2*dD_tau_dq0*x76
    dblocktanhsq_xi_dp = da_xi_dp*(x25*mean_value_21 + mean_value_2*x116 - mean_value_23*x116) + x51*dv_xi_dp
    x52 = blocksech2_xi*x35 + x39*mean_value_12 - x36*mean_value_11
    x53 = x11*mean_value_8 - x32*x122 - mean_value_12*x157 - mean_value_9*x136 - mean_value_11*x86
    dblocksech2_xi_dq0 = dq0_hat_dq0*x53 - dgap_q_hat_dq0*x52
    dresidual_gap_dq0 = -dblocktanhsq_xi_dq0 - dblocksech2_xi_dq0
    dblocksech2_xi_dgap = x53*dq0_hat_dgap - x52*dgap_q_hat_dgap
    dresidual_gap_dgap = -1 - dblocksech2_xi_dgap - dblocktanhsq_xi_dgap
    dblocksech2_xi_dx = mean_value_17 + x53*dq0_hat_dx - mean_value_18 - x52*dgap_q_hat_dx
    dresidual_gap_dx = -dblocksech2_xi_dx - dblocktanhsq_xi_dx
    dblocksech2_xi_dp = da_xi_dp*(x159*mean_value_22 - x*mean_value_21) + x53*dv_xi_dp
    dresidual_gap_dp = -dblocksech2_xi_dp - dblocktanhsq_xi_dp
    x54 = 1 - x116
    x55 = x + x11*mean_value_13 + x54*x119 + mean_value_15*x86 - x97 - x11*mean_value_14 - mean_value_16*x86
    x56 = x - x18
    x57 = x + x36*mean_value_16 - mean_value*x56 - x36*mean_value_15
    dblocklogcosh_tau_dq0 = dvariance_dq0*x55 + dw_tau_2_dq0*x57
    x58 = x + x36*mean_value_18 - blocksech2_xi*x56 - x36*mean_value_17
    x160 = x - x*blocktanhsq_xi
    x59 = x11*mean_value_19 + x54*x122 + mean_value_17*x86 + x160 - x11*mean_value_20 - mean_value_18*x86
    dblocklogcosh_xi_dq0 = dgap_q_hat_dq0*x58 + dq0_hat_dq0*x59
    dlog_value_dq0 = x4*dB_tau_dq0
    x60 = x121 + mean_value*x86 - blocktanhsq_tau*x121
    x61 = x121 - mean_value*x36
    dlogblock_tau_dq0 = dvariance_dq0*x60 + dw_tau_2_dq0*x61
    x62 = x121 - blocksech2_xi*x36
    x63 = x121 + blocksech2_xi*x86 - blocktanhsq_xi*x121
    dlogblock_xi_dq0 = dgap_q_hat_dq0*x62 + dq0_hat_dq0*x63
    x125 = x73*x88
    x167 = x115 - x113
    x123 = x16*x72
    x142 = c_tau*x78
    x143 = mean_value*x20
    x169 = (x18*gap_q_hat - dc_tau_dq0*(x103*x142 + x88*x139 + x10*x142*x143)) - (dgamma_tau_dq0*(w_tau*x123 + x77*x123 + x72*x138 + x72*x79*x143 + w_tau*alpha*x85 - x96*x123) + gap_q_tau*x87)
    x64 = gap_q_tau*x72
    x65 = x19 - x16*x78*x98 - x88*x148
    x66 = x91 + x130
    x67 = x134 + x167 - x131
    x68 = x94 + x78*x85 + x5*x78*x81 + x20*x88*x100
    dresidual_x_dq0 = beta*(x64 + x4*x94 - x6*x94) + dgap_q_hat_dq0*x66 + dgap_q_tau_dq0*x67 + x17*dlogblock_xi_dq0 + dq0_tau_dq0*x167 + dq0_hat_dq0*x91 + dlogblock_tau_dq0*x89 + x169 - dB_tau_dq0*x65 - dw_tau_dq0*x68 - x16*dblocklogcosh_xi_dq0 - dblocklogcosh_tau_dq0*x108 - dlog_value_dq0*x109 - dmean_value_dq0*x111 - dmeanblocktanh_tau_dq0*x125
    dblocklogcosh_tau_dgap = x55*dvariance_dgap + x57*dw_tau_2_dgap
    dblocklogcosh_xi_dgap = x58*dgap_q_hat_dgap + x59*dq0_hat_dgap
    dlog_value_dgap = x4*dB_tau_dgap
    dlogblock_tau_dgap = x60*dvariance_dgap + x61*dw_tau_2_dgap
    dlogblock_xi_dgap = x62*dgap_q_hat_dgap + x63*dq0_hat_dgap
    dresidual_x_dgap = q0_hat*x18 + beta*(x64 + q0_tau*x72) + x66*dgap_q_hat_dgap + x67*dgap_q_tau_dgap + x17*dlogblock_xi_dgap + x167*dq0_tau_dgap + dq0_hat_dgap*x91 + dlogblock_tau_dgap*x89 + x169 - x65*dB_tau_dgap - x68*dw_tau_dgap - x16*dblocklogcosh_xi_dgap - dblocklogcosh_tau_dgap*x108 - q0_tau*x87 - dlog_value_dgap*x109 - dmean_value_dgap*x111 - dmeanblocktanh_tau_dgap*x125
    dblocklogcosh_tau_dx = mean_value_25 + x55*dvariance_dx + x57*dw_tau_2_dx - mean_value_24
    dblocklogcosh_xi_dx = mean_value_27 + x58*dgap_q_hat_dx + x59*dq0_hat_dx - mean_value_26
    dlog_value_dx = x4*dB_tau_dx
    dlogblock_tau_dx = blocklogcosh_tau + x60*dvariance_dx + x61*dw_tau_2_dx
    dlogblock_xi_dx = blocklogcosh_xi + x62*dgap_q_hat_dx + x63*dq0_hat_dx
    x124 = x17*x75
    x147 = 2*x16
    dresidual_x_dx = x17*blocklogcosh_xi + x66*dgap_q_hat_dx + x67*dgap_q_tau_dx + x17*dlogblock_xi_dx + x167*dq0_tau_dx + dq0_hat_dx*x91 + blocklogcosh_tau*x89 + dlogblock_tau_dx*x89 + x16*log_value*x89 + w_tau*x124 + mean_value*x90 + x77*x124 - x65*dB_tau_dx - x68*dw_tau_dx - x16*dblocklogcosh_xi_dx - x147*x150 - dblocklogcosh_tau_dx*x108 - x147*x152 - dlog_value_dx*x109 - x90 - x96*x124 - dmean_value_dx*x111 - dmeanblocktanh_tau_dx*x125
    dblocklogcosh_xi_dp = da_xi_dp*(mean_value_2 + x*mean_value_29 - x*mean_value_28) + x59*dv_xi_dp
    dlogblock_xi_dp = x63*dv_xi_dp + x*mean_value_2*da_xi_dp
    dresidual_x_dp = x17*dlogblock_xi_dp - x16*dblocklogcosh_xi_dp
    x69 = x36*mean_value_21 - mean_value_22*(1 + x121 - x38)
    x70 = x11*mean_value_23 + x20*mean_value_22*x110 - x11*mean_value_2 - x37*mean_value_21*x80
    dmean_value_2_dq0 = dgap_q_hat_dq0*x69 + dq0_hat_dq0*x70
    dblocktanh_xi_s_dq0 = x0*dmean_value_2_dq0
    dresidual_p_dq0 = dblocktanh_xi_s_dq0 + dblocksech2_xi_dq0*x101 - dblocktanhsq_xi_dq0*x92
    dmean_value_2_dgap = x69*dgap_q_hat_dgap + x70*dq0_hat_dgap
    dblocktanh_xi_s_dgap = x0*dmean_value_2_dgap
    dresidual_p_dgap = dblocktanh_xi_s_dgap + dblocksech2_xi_dgap*x101 - dblocktanhsq_xi_dgap*x92
    dmean_value_2_dx = mean_value_29 + x69*dgap_q_hat_dx + x70*dq0_hat_dx - mean_value_28
    dblocktanh_xi_s_dx = x0*dmean_value_2_dx
    dresidual_p_dx = dblocktanh_xi_s_dx + x76 + dblocksech2_xi_dx*x101 - blocksech2_xi*x76 - blocktanhsq_xi*x76 - dblocktanhsq_xi_dx*x92
    x149 = blocksech2_xi*x20
    dmean_value_2_dp = da_xi_dp*(x149 + x160) + x70*dv_xi_dp
    dblocktanh_xi_s_dp = x0*dmean_value_2_dp
    x132 = omega_s*x
    dresidual_p_dp = dblocktanh_xi_s_dp + dD_tau_dq0*(x132 + omega_s*x149 - blocktanhsq_xi*x132) + dblocksech2_xi_dp*x101 - 1 - dblocktanhsq_xi_dp*x92
    x21 = 1/(1 - omega_tau*x1)
    x112 = omega_tau*x21
    guard5 = 1 - x95*x112
    guard6 = 1 + omega_tau*gap_q_hat_tau + omega_tau*q0_hat_tau - dD_tau_dq0
    x158 = x95*((omega_tau**2)*(x21**2))
    dguard5_dq0 = beta*x158
    dguard5_dgap = -beta*(x*x112 - x158)
    dguard5_dx = -gap_q_hat_tau*x112
    return ((residual_q0, residual_gap, residual_x, residual_p), ((dresidual_q0_dq0, dblocktanhsq_xi_dgap, dblocktanhsq_xi_dx, dblocktanhsq_xi_dp), (dresidual_gap_dq0, dresidual_gap_dgap, dresidual_gap_dx, dresidual_gap_dp), (dresidual_x_dq0, dresidual_x_dgap, dresidual_x_dx, dresidual_x_dp), (dresidual_p_dq0, dresidual_p_dgap, dresidual_p_dx, dresidual_p_dp)), (gap, x, gap_q_hat, q0_hat, gap_q_hat_tau, guard5, guard6, q0_hat_tau), ((0, 1, 0, 0), (0, 0, 1, 0), (dgap_q_hat_dq0, dgap_q_hat_dgap, dgap_q_hat_dx, 0), (dq0_hat_dq0, dq0_hat_dgap, dq0_hat_dx, 0), (0, beta, 0, 0), (dguard5_dq0, dguard5_dgap, dguard5_dx, 0), (dD_tau_dq0, dD_tau_dq0, 0, 0), (beta, 0, 0, 0)))


def _eR_at_omega_xi_0_residuals_integrands(xp, field, gap_q_hat, x):
    """The integrands at a field: tilted^2, tilted, logmean, tilted, tilted, tilted^2*tilted, tilted*tilted,
    tilted^4, tilted^2, tilted, tilted, tilted*tilted and 9 more.
    """
    (tilted_value, term_2, term_3, term_4, tilted_value_2, term_9, term_10, tilted_value_3, term_17) = _SG_at_omega_xi_0_residuals_block_means_2(xp, field, gap_q_hat, x)
    term = tilted_value**2
    term_5 = term*term_2
    term_6 = tilted_value*tilted_value_2
    term_7 = term**2
    term_8 = term_2**2
    term_11 = term_2*term_4
    term_12 = term*term_4
    term_13 = tilted_value*tilted_value_3
    term_14 = tilted_value*term_2
    term_15 = tilted_value*term
    term_16 = term_4**2
    term_18 = tilted_value*term_4
    return (term, term_2, term_3, term_4, tilted_value, term_5, term_6, term_7, term_8, term_9, term_10, term_11, term_12, term_13, term_14, tilted_value_2, term_15, term_16, term_17, term_18, tilted_value_3)


def _eR_at_omega_xi_0_outputs(xp, q0, gap, x, p, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch eR at omega_xi = 0, its outputs, margins of stability, what must vanish, and
    conjugates.
    """
    x39_2 = beta*omega_tau
    p_hat = p*x39_2
    x0_2 = xp.sqrt(1 - omega_s)
    a_xi = p_hat*x0_2
    q0_hat_tau = beta*q0
    gap_q_hat_tau = beta*gap
    A_tau = gap_q_hat_tau + q0_hat_tau - beta
    x51_2 = omega_tau*A_tau
    D_tau = 1 + x51_2
    x4_2 = 1/D_tau
    gamma_tau = omega_tau*x4_2
    x41_2 = gamma_tau*x
    B_tau = 1 - gap_q_hat_tau*x41_2
    x5_2 = 1/B_tau
    x7_2 = x5_2**2
    x52_2 = q0_hat_tau*x7_2
    x2_2 = omega_tau - 1
    x3_2 = xp.sqrt(-x2_2)
    c_tau = x3_2*x4_2
    x6_2 = c_tau**2
    variance = x6_2*x52_2
    w_tau = gap_q_hat_tau*x5_2
    w_tau_2 = w_tau*x6_2
    (blocktanhsq_tau, mean_value, logblock_tau, blocklogcosh_tau) = xp.means(_SG_at_omega_xi_0_outputs_integrands_2, 0, variance, (w_tau_2, x), ((0, 2*xp.sqrt((1 + w_tau_2*x**2)/(1 + w_tau_2)), 0),), parities=(1, 1, 1, 1))
    x19_2 = gamma_tau*w_tau
    x24_2 = 2*x19_2
    x10_2 = x**2
    x8_2 = gamma_tau**2
    x9_2 = w_tau**2
    x22_2 = x8_2*x9_2
    x33_2 = x10_2*x22_2
    x38_2 = x*x24_2 + (1 + x33_2)
    x44_2 = blocktanhsq_tau*x38_2
    x11_2 = x6_2*x44_2
    x32_2 = x6_2*mean_value
    x21_2 = x*x6_2
    x27_2 = x6_2*x10_2
    x31_2 = w_tau*x8_2
    x71_2 = (x6_2 + x31_2) + (x22_2*x27_2 + x21_2*x24_2)
    gap_q_tau = x71_2 - x11_2 - (x38_2 - x24_2 - x*x22_2)*x32_2
    x18_2 = beta*alpha
    gap_q_hat = gap_q_tau*x18_2
    x12_2 = x*x19_2
    x26_2 = x5_2*c_tau
    x43_2 = x*x26_2
    x53_2 = q0_hat_tau*x43_2
    meanblocktanh_tau = q0_hat_tau*mean_value*(x26_2 - x43_2) + x53_2 - blocktanhsq_tau*x53_2
    x63_2 = meanblocktanh_tau*x26_2
    x70_2 = x8_2*x52_2 + gamma_tau*2*(1 + x12_2)*x63_2
    q0_tau = x11_2 + x70_2
    q0_hat = q0_tau*x18_2
    v_xi = q0_hat + omega_s*(p_hat**2)
    (blocktanhsq_xi, blocksech2_xi, logblock_xi, blocklogcosh_xi, mean_value_2) = xp.means(_sR_at_omega_xi_0_outputs_integrands_2, a_xi, v_xi, (gap_q_hat, x), ((0, 2*xp.sqrt((1 + gap_q_hat*x**2)/(1 + gap_q_hat)), 0),), parities=(1, 1, 1, 1, -1))
    residual_q0 = blocktanhsq_xi - q0
    residual_gap = 1 - gap - blocktanhsq_xi - blocksech2_xi
    log_value = xp.log(B_tau)
    x14_2 = 1/x
    x15_2 = x14_2**2
    x16_2 = 1 - x
    x13_2 = xp.ratio(1, 2)
    x17_2 = alpha*x13_2
    x25_2 = q0_hat_tau*x17_2
    x42_2 = gamma_tau*x25_2
    x28_2 = x13_2*gap_q_hat
    x30_2 = gap_q_hat_tau*x17_2
    x23_2 = beta*x17_2
    x35_2 = gap_q_tau*x23_2
    x36_2 = x13_2*q0_hat
    x45_2 = q0_tau*x23_2
    x65_2 = q0_tau*x30_2
    x49_2 = ((q0*x28_2 + gap_q_tau*x30_2) + (x65_2 + gap_q_tau*x25_2)) - ((gap*x35_2 + gap*x45_2) + (q0*x35_2 - (gap*x28_2 + gap*x36_2)))
    x58_2 = x5_2*x42_2
    x64_2 = alpha*x14_2
    x67_2 = x14_2*x17_2
    x68_2 = x17_2*(gamma_tau*x9_2)
    residual_x = logblock_xi*x15_2 + alpha*x15_2*logblock_tau + x14_2*x58_2 + x49_2 - x14_2*blocklogcosh_xi - blocklogcosh_tau*x64_2 - x15_2*log_value*x17_2 - x19_2*x67_2 - x7_2*x14_2*x42_2 - x21_2*x68_2 - x16_2*x32_2*x68_2 - alpha*x19_2*x63_2
    blocktanh_xi_s = x0_2*mean_value_2
    x40_2 = p_hat*omega_s
    x57_2 = x*blocktanhsq_xi
    residual_p = blocktanh_xi_s + x*x40_2 + blocksech2_xi*x16_2*x40_2 - p - x40_2*x57_2
    q1_2 = q0 + gap
    q1_tau_2 = q0_tau + gap_q_tau
    x55_2 = x*2
    x61_2 = x10_2*x19_2
    d_tau = gamma_tau + (2 + x12_2 - x55_2 - x61_2)*x19_2*x32_2 + x70_2 + x71_2
    D_tau_0 = 1 - x39_2
    log_value_3 = xp.log(D_tau_0)
    x1_2 = 1/D_tau_0
    arg = (log_value_3 + beta*x1_2*x2_2)*x17_2
    ifpositive_value = xp.if_positive(D_tau_0, arg)
    log_value_2 = xp.log(D_tau)
    x29_2 = gap*x
    x50_2 = q0*x
    x54_2 = x4_2*x17_2
    x56_2 = x*gap_q_tau
    x73_2 = (((q0*x45_2 + x30_2*x56_2) + (x*x65_2 + x25_2*x56_2)) - ((x29_2*x35_2 + x29_2*x45_2) + (x35_2*x50_2 + x49_2))) + ((((x28_2 + x36_2) - (logblock_xi*x14_2 + q0*x36_2)) + ((p*p_hat + log_value_2*x17_2) - (logblock_tau*x64_2 + q0_tau*x25_2))) - (((x13_2*(p**2)*x39_2 - A_tau*x54_2) - (log_value*x67_2 + x28_2*x29_2)) - ((x29_2*x36_2 + x28_2*x50_2) - (x51_2*x54_2 + x58_2))))
    phi = ifpositive_value - x73_2
    phi_bare = -x73_2
    moment2_tau_hat = ((1/(1 - beta_hat*omega_tau_hat))**2)*(1 - beta_hat*(omega_tau_hat**2))
    x20_2 = x18_2*(beta_hat*moment2_tau_hat)
    x34_2 = x10_2*x24_2
    x37_2 = x20_2*x21_2
    x46_2 = (x10_2**2)*x22_2
    x47_2 = (x38_2 - x - x*x33_2 - x34_2)*x37_2
    x48_2 = x20_2*x27_2
    x59_2 = x6_2*x46_2
    x60_2 = mean_value*x47_2
    x62_2 = x10_2*x31_2
    x66_2 = blocksech2_xi*x20_2
    x69_2 = x44_2*x48_2
    x72_2 = (x*x31_2 + x21_2*x33_2) + (x24_2*x27_2 + (gamma_tau + x21_2))
    margin_m = 1 + x72_2*x20_2*x57_2 + x69_2 + blocktanhsq_tau*blocksech2_xi*x47_2 + blocktanhsq_xi*x60_2 - (x72_2 - x41_2 - x27_2 - x62_2 - x59_2 - x21_2*x34_2)*x66_2 - x20_2*x41_2 - x48_2 - x20_2*x62_2 - (x10_2 + x46_2 + x*x34_2 + x38_2 - x55_2 - x33_2*x55_2 - 4*x61_2)*x32_2*x66_2 - x60_2 - x20_2*x59_2 - x34_2*x37_2 - blocktanhsq_xi*x69_2
    c_tau_0 = x1_2*x3_2
    gamma_tau_0 = omega_tau*x1_2
    d_hat = (d_tau - gamma_tau_0 - c_tau_0**2)*x23_2
    d_hat_tau_2 = beta*x13_2
    return ((residual_q0, residual_gap, residual_x, residual_p), {'p': p, 'm': 0, 'q0': q0, 'q1': q1_2, 'd': 1, 'p_tau': 0, 'm_tau': 0, 'q0_tau': q0_tau, 'q1_tau': q1_tau_2, 'd_tau': d_tau, 'x': x, 'cosine': 0, 'phi': phi, 'phi_bare': phi_bare, 'energy': xp.nan}, {'m': margin_m}, (), {'p_hat': p_hat, 'm_hat': 0, 'q0_hat': q0_hat, 'd_hat': d_hat, 'p_hat_tau': 0, 'm_hat_tau': 0, 'q0_hat_tau': q0_hat_tau, 'd_hat_tau': d_hat_tau_2})


def _SG_residuals(xp, chi_d, q0, gap, x, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch SG, their Jacobian, what must stay positive, and the gradients of that."""
    d = q0 + gap + chi_d
    x209 = beta*d
    A_tau_0 = -x209
    D_tau_0 = 1 + A_tau_0*omega_tau
    x1 = 1/D_tau_0
    x2 = xp.sqrt(1 - omega_tau)
    c_tau_0 = x1*x2
    gap_q_hat_tau = beta*gap
    q0_hat_tau = beta*q0
    x0 = xp.ratio(1, 2)
    d_hat_tau = x0*x209
    x237 = 2*d_hat_tau
    A_tau = gap_q_hat_tau + q0_hat_tau - x237
    D_tau = 1 + omega_tau*A_tau
    x3 = 1/D_tau
    gamma_tau = omega_tau*x3
    x157 = gap_q_hat_tau*x
    B_tau = 1 - gamma_tau*x157
    x4 = 1/B_tau
    x6 = x4**2
    x132 = q0_hat_tau*x6
    c_tau = x2*x3
    x5 = c_tau**2
    variance = x5*x132
    w_tau = gap_q_hat_tau*x4
    w_tau_2 = w_tau*x5
    (blocktanhsq_tau, mean_value, logblock_tau, blocklogcosh_tau, mean_value_2, mean_value_3, mean_value_4, mean_value_5, mean_value_6, mean_value_12, mean_value_13, mean_value_14, mean_value_15, mean_value_20, mean_value_21) = xp.means(_SG_residuals_integrands_2, 0, variance, (w_tau_2, x), ((0, 2*xp.sqrt((1 + w_tau_2*x**2)/(1 + w_tau_2)), 0),), parities=(1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1))
    x134 = x5*mean_value
    x125 = gamma_tau*w_tau
    x11 = x**2
    x13 = x*x125
    x124 = 2*x
    x278 = 2 - x124
    x17 = x13 + x278 - x11*x125
    x162 = x17*x125
    x126 = x4*c_tau
    x142 = q0_hat_tau*x126
    x159 = x*x142
    x7 = x*x126
    x8 = x126 - x7
    x170 = q0_hat_tau*x8
    meanblocktanh_tau = mean_value*x170 + x159 - blocktanhsq_tau*x159
    x151 = meanblocktanh_tau*x126
    x138 = 2*gamma_tau
    x14 = 1 + x13
    x155 = x14*x138
    x9 = gamma_tau**2
    x280 = x9*x132 + x151*x155
    x10 = w_tau**2
    x140 = x5*x10
    x174 = w_tau*x9
    x223 = x5*x124
    x303 = (x5 + x174) + (x9*x11*x140 + x125*x223)
    d_tau = gamma_tau + x134*x162 + x280 + x303
    gamma_tau_0 = omega_tau*x1
    x123 = x0*alpha
    x135 = beta*x123
    d_hat = (d_tau - gamma_tau_0 - c_tau_0**2)*x135
    x176 = x9*x10
    x255 = x11*x176
    x270 = x124*x125
    x279 = x270 + (1 + x255)
    x175 = x5*x279
    x12 = blocktanhsq_tau*x175
    x15 = 2*x125
    x16 = x279 - x15 - x*x176
    gap_q_tau = x303 - x12 - x16*x134
    x137 = beta*alpha
    gap_q_hat = gap_q_tau*x137
    q0_tau = x12 + x280
    q0_hat = q0_tau*x137
    A_xi = gap_q_hat + q0_hat - 2*d_hat
    D_xi = 1 + A_xi*omega_xi
    x18 = 1/D_xi
    gamma_xi = omega_xi*x18
    x139 = x*gap_q_hat
    B_xi = 1 - gamma_xi*x139
    x20 = 1/B_xi
    x22 = x20**2
    x128 = q0_hat*x22
    x19 = xp.sqrt(1 - omega_xi)
    c_xi = x18*x19
    x21 = c_xi**2
    variance_2 = x21*x128
    w_xi = gap_q_hat*x20
    w_xi_2 = w_xi*x21
    (blocksech2_xi, blocktanhsq_xi, logblock_xi, blocklogcosh_xi, mean_value_7, mean_value_8, mean_value_9, mean_value_10, mean_value_11, mean_value_16, mean_value_17, mean_value_18, mean_value_19, mean_value_22, mean_value_23) = xp.means(_SG_residuals_integrands_4, 0, variance_2, (w_xi_2, x), ((0, 2*xp.sqrt((1 + w_xi_2*x**2)/(1 + w_xi_2)), 0),), parities=(1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1))
    x146 = x21*blocksech2_xi
    residual_chi_d = gamma_xi + x146 - chi_d
    x127 = x20*c_xi
    x145 = q0_hat*x127
    x160 = x*x145
    x23 = x*x127
    x24 = x127 - x23
    x178 = q0_hat*x24
    meanblocktanh_xi = blocksech2_xi*x178 + x160 - blocktanhsq_xi*x160
    x153 = meanblocktanh_xi*x127
    x149 = 2*gamma_xi
    x129 = gamma_xi*w_xi
    x246 = x*x129
    x28 = 1 + x246
    x166 = x28*x149
    x25 = gamma_xi**2
    x26 = w_xi**2
    x156 = x25*x26
    x225 = x11*x156
    x271 = x124*x129
    x282 = x271 + (1 + x225)
    x181 = x21*x282
    x27 = blocktanhsq_xi*x181
    residual_q0 = x27 + x25*x128 + x153*x166 - q0
    x180 = w_xi*x25
    x196 = x21*x124
    x29 = 2*x129
    x30 = x282 - x29 - x*x156
    residual_gap = x21 + x180 + x21*x225 + x129*x196 - gap - x27 - x30*x146
    log_value = xp.log(B_xi)
    log_value_2 = xp.log(B_tau)
    x133 = gamma_tau*x123
    x136 = gamma_xi*x26
    x31 = 1/x
    x141 = x0*x31
    x144 = alpha*x125
    x32 = x31**2
    x148 = x0*x32
    x152 = alpha*x31
    x163 = alpha*x32
    x165 = x21*x136
    x167 = x32*x123
    x168 = x133*x140
    x169 = q0_hat_tau*x4
    x177 = q0_hat*x20
    x179 = gamma_xi*x141
    x183 = x31*x133
    x185 = x0*x
    x198 = x31*x123
    x210 = gap*x0
    x211 = gap*x135
    x215 = gap_q_hat_tau*x123
    x232 = q0*x0
    x233 = q0*x135
    x236 = q0_hat_tau*x123
    x224 = x10*x134
    x34 = 1 - x
    x266 = x34*x224
    x131 = x0*x34
    x273 = x131*x146
    x33 = x128*x179
    x35 = x132*x183
    residual_x = logblock_xi*x32 + gap_q_hat*x210 + q0_hat*x210 + gap_q_hat*x232 + logblock_tau*x163 + gap_q_tau*x215 + q0_tau*x215 + gap_q_tau*x236 + x177*x179 + x169*x183 - x31*blocklogcosh_xi - log_value*x148 - blocklogcosh_tau*x152 - log_value_2*x167 - x129*x141 - gap_q_tau*x211 - q0_tau*x211 - gap_q_tau*x233 - x125*x198 - x33 - x165*x185 - x136*x273 - x129*x153 - x35 - x*x168 - x133*x266 - x144*x151
    dd_hat_tau_dchi_d = beta*x0
    x239 = 2*dd_hat_tau_dchi_d
    dA_tau_dchi_d = -x239
    dD_tau_dchi_d = omega_tau*dA_tau_dchi_d
    x39 = x3**2
    x243 = x2*x39
    dc_tau_dchi_d = -dD_tau_dchi_d*x243
    x242 = omega_tau*x39
    dgamma_tau_dchi_d = -dD_tau_dchi_d*x242
    dB_tau_dchi_d = -dgamma_tau_dchi_d*x157
    x158 = 2*x5
    x161 = x4*x132
    x208 = x158*x161
    x143 = 2*c_tau
    x274 = x132*x143
    dvariance_dchi_d = dc_tau_dchi_d*x274 - dB_tau_dchi_d*x208
    x186 = gap_q_hat_tau*x6
    dw_tau_dchi_d = -dB_tau_dchi_d*x186
    x248 = w_tau*x143
    dw_tau_2_dchi_d = x5*dw_tau_dchi_d + dc_tau_dchi_d*x248
    x150 = x*x131
    x212 = x0*mean_value
    x277 = 2 - x
    x245 = x*x277
    x268 = (x - 3)*(x0*x277)
    x40 = x11 - x277**2
    x41 = x11*mean_value_2 + mean_value_3*x268 + mean_value_4*x245 - x40*x212 - mean_value_5*x150
    x213 = x0*x11
    x42 = x277*x185
    x43 = x277 - x213 - x42
    x44 = 3 - x42 - x*(xp.ratio(3, 2))
    x45 = x213 - x185
    x46 = mean_value*x43 + mean_value_5*x45 - mean_value_3*x44
    dmean_value_dchi_d = dvariance_dchi_d*x41 + dw_tau_2_dchi_d*x46
    x189 = x5*x162
    x47 = x*x278
    x234 = x0*(x47 + x*x34*8)
    x251 = x11*3
    x252 = x11*4
    x265 = x34*x277
    x269 = x278*x131
    x48 = x47 + x34*x124
    x49 = x11 + x48*x212 + mean_value_6*x251 + mean_value_5*x269 - mean_value_2*x234 - blocktanhsq_tau*x252 - mean_value_4*x265
    x50 = x - x11
    x51 = 2 + x11 - x*3
    x52 = mean_value_2*x50 + mean_value_4*x51
    dblocktanhsq_tau_dchi_d = dvariance_dchi_d*x49 - dw_tau_2_dchi_d*x52
    x172 = x*c_tau
    x221 = c_tau*x6
    x235 = q0_hat_tau*mean_value
    x275 = x132*x172
    x53 = (x221 - x6*x172)*x235 + x275 - blocktanhsq_tau*x275
    x219 = x*blocktanhsq_tau
    x54 = (x4 - x*x4)*x235 + x*x169 - x169*x219
    dmeanblocktanh_tau_dchi_d = dc_tau_dchi_d*x54 + dmean_value_dchi_d*x170 - dB_tau_dchi_d*x53 - dblocktanhsq_tau_dchi_d*x159
    x201 = x126*x155
    x256 = meanblocktanh_tau*x221
    x55 = 2*x9*x161 + x155*x256
    x284 = dB_tau_dchi_d*x55 - dmeanblocktanh_tau_dchi_d*x201
    x249 = mean_value*x143
    x285 = 4*x125*x172 + (x143 + x143*x255)
    x247 = x4*meanblocktanh_tau
    x56 = x155*x247
    x57 = x56 + x162*x249 + x285
    x229 = x125*x134
    x257 = x17*x134
    x253 = x11*x138
    x286 = x140*x253 + (x15 + w_tau*x223)
    x240 = 2*x151
    x287 = x151*x270 + (x132*x138 + x14*x240)
    x58 = 1 + w_tau*x257 + (x*w_tau - w_tau*x11)*x229 + x286 + x287
    x244 = gamma_tau*x
    x288 = x11*x158*x174 + (x9 + gamma_tau*x223)
    x250 = x9*x124
    x59 = x151*x250
    x60 = gamma_tau*x257 + (x244 - gamma_tau*x11)*x229 + x59 + x288
    dd_tau_dchi_d = dc_tau_dchi_d*x57 + dgamma_tau_dchi_d*x58 + dw_tau_dchi_d*x60 + dmean_value_dchi_d*x189 - x284
    x38 = beta*omega_tau
    dD_tau_0_dchi_d = -x38
    x267 = dD_tau_0_dchi_d*(x1**2)
    dc_tau_0_dchi_d = -x2*x267
    dgamma_tau_0_dchi_d = -omega_tau*x267
    x230 = dgamma_tau_0_dchi_d*x135 + c_tau_0*dc_tau_0_dchi_d*x137
    dd_hat_dchi_d = dd_tau_dchi_d*x135 - x230
    x188 = x5*x16
    x61 = blocktanhsq_tau*x279*x143
    x62 = x285 - x61 - x16*x249
    x218 = gamma_tau*x10
    x289 = w_tau*x124 + x10*x253
    x222 = x5*blocktanhsq_tau
    x63 = x289*x222
    x64 = (2*w_tau + x124*x218 - x289)*x134 + x286 - x63
    x216 = 2*x11
    x290 = gamma_tau*x124 + x174*x216
    x65 = x290*x222
    x66 = (x138 + x124*x174 - x290)*x134 + x288 - x65
    x67 = dblocktanhsq_tau_dchi_d*x175
    dgap_q_tau_dchi_d = dc_tau_dchi_d*x62 + dgamma_tau_dchi_d*x64 + dw_tau_dchi_d*x66 - dmean_value_dchi_d*x188 - x67
    dgap_q_hat_dchi_d = dgap_q_tau_dchi_d*x137
    x68 = x56 + x61
    x69 = x63 + x287
    x70 = x59 + x65
    dq0_tau_dchi_d = x67 + dc_tau_dchi_d*x68 + dgamma_tau_dchi_d*x69 + dw_tau_dchi_d*x70 - x284
    dq0_hat_dchi_d = dq0_tau_dchi_d*x137
    dA_xi_dchi_d = dgap_q_hat_dchi_d + dq0_hat_dchi_d - 2*dd_hat_dchi_d
    dD_xi_dchi_d = omega_xi*dA_xi_dchi_d
    x71 = x18**2
    x191 = omega_xi*x71
    dgamma_xi_dchi_d = -dD_xi_dchi_d*x191
    x187 = x*gamma_xi
    dB_xi_dchi_d = -dgamma_xi_dchi_d*x139 - dgap_q_hat_dchi_d*x187
    x192 = x19*x71
    dc_xi_dchi_d = -dD_xi_dchi_d*x192
    x194 = x21*x22
    x130 = 2*c_xi
    x204 = x128*x130
    x154 = 2*x21
    x164 = x20*x128
    x207 = x154*x164
    dvariance_2_dchi_d = dq0_hat_dchi_d*x194 + dc_xi_dchi_d*x204 - dB_xi_dchi_d*x207
    x190 = gap_q_hat*x22
    dw_xi_dchi_d = x20*dgap_q_hat_dchi_d - dB_xi_dchi_d*x190
    x193 = w_xi*x130
    dw_xi_2_dchi_d = x21*dw_xi_dchi_d + dc_xi_dchi_d*x193
    x214 = x0*blocksech2_xi
    x72 = x11*mean_value_7 + mean_value_8*x268 + mean_value_9*x245 - x40*x214 - mean_value_10*x150
    x73 = blocksech2_xi*x43 + x45*mean_value_10 - x44*mean_value_8
    dblocksech2_xi_dchi_d = dvariance_2_dchi_d*x72 + dw_xi_2_dchi_d*x73
    x182 = blocksech2_xi*x130
    dresidual_chi_d_dchi_d = dgamma_xi_dchi_d + x21*dblocksech2_xi_dchi_d + dc_xi_dchi_d*x182 - 1
    dA_tau_dq0 = beta - x239
    dD_tau_dq0 = omega_tau*dA_tau_dq0
    dgamma_tau_dq0 = -dD_tau_dq0*x242
    x114 = dgamma_tau_dq0*x157
    dB_tau_dq0 = -x114
    dc_tau_dq0 = -dD_tau_dq0*x243
    x115 = dc_tau_dq0*x274
    x231 = beta*x6
    dvariance_dq0 = x5*x231 + x115 - dB_tau_dq0*x208
    dw_tau_dq0 = -dB_tau_dq0*x186
    x116 = dc_tau_dq0*x248
    dw_tau_2_dq0 = x5*dw_tau_dq0 + x116
    dmean_value_dq0 = x41*dvariance_dq0 + x46*dw_tau_2_dq0
    x294 = x57*dc_tau_dq0 + x58*dgamma_tau_dq0
    dblocktanhsq_tau_dq0 = x49*dvariance_dq0 - x52*dw_tau_2_dq0
    x117 = x54*dc_tau_dq0
    dmeanblocktanh_tau_dq0 = beta*(x7 + mean_value*x8 - x126*x219) + x117 + dmean_value_dq0*x170 - x53*dB_tau_dq0 - dblocktanhsq_tau_dq0*x159
    x295 = dmeanblocktanh_tau_dq0*x201 - (x55*dB_tau_dq0 - x9*x231)
    dd_tau_dq0 = x60*dw_tau_dq0 + dmean_value_dq0*x189 + x294 + x295
    dd_hat_dq0 = dd_tau_dq0*x135 - x230
    x118 = dblocktanhsq_tau_dq0*x175
    x296 = x62*dc_tau_dq0 + x64*dgamma_tau_dq0
    dgap_q_tau_dq0 = x66*dw_tau_dq0 + x296 - dmean_value_dq0*x188 - x118
    dgap_q_hat_dq0 = dgap_q_tau_dq0*x137
    x297 = x68*dc_tau_dq0 + x69*dgamma_tau_dq0
    dq0_tau_dq0 = x118 + x70*dw_tau_dq0 + x295 + x297
    dq0_hat_dq0 = dq0_tau_dq0*x137
    dA_xi_dq0 = dgap_q_hat_dq0 + dq0_hat_dq0 - 2*dd_hat_dq0
    dD_xi_dq0 = omega_xi*dA_xi_dq0
    dgamma_xi_dq0 = -dD_xi_dq0*x191
    dB_xi_dq0 = -dgamma_xi_dq0*x139 - dgap_q_hat_dq0*x187
    dc_xi_dq0 = -dD_xi_dq0*x192
    dvariance_2_dq0 = dq0_hat_dq0*x194 + dc_xi_dq0*x204 - dB_xi_dq0*x207
    dw_xi_dq0 = x20*dgap_q_hat_dq0 - dB_xi_dq0*x190
    dw_xi_2_dq0 = x21*dw_xi_dq0 + dc_xi_dq0*x193
    dblocksech2_xi_dq0 = x72*dvariance_2_dq0 + x73*dw_xi_2_dq0
    dresidual_chi_d_dq0 = dgamma_xi_dq0 + x21*dblocksech2_xi_dq0 + dc_xi_dq0*x182
    dB_tau_dgap = -x114 - beta*x244
    dvariance_dgap = x115 - dB_tau_dgap*x208
    dw_tau_dgap = beta*x4 - dB_tau_dgap*x186
    dw_tau_2_dgap = x116 + x5*dw_tau_dgap
    dmean_value_dgap = x41*dvariance_dgap + x46*dw_tau_2_dgap
    dblocktanhsq_tau_dgap = x49*dvariance_dgap - x52*dw_tau_2_dgap
    dmeanblocktanh_tau_dgap = x117 + dmean_value_dgap*x170 - x53*dB_tau_dgap - dblocktanhsq_tau_dgap*x159
    x298 = x55*dB_tau_dgap - dmeanblocktanh_tau_dgap*x201
    dd_tau_dgap = x60*dw_tau_dgap + dmean_value_dgap*x189 + x294 - x298
    dd_hat_dgap = dd_tau_dgap*x135 - x230
    x121 = dblocktanhsq_tau_dgap*x175
    dgap_q_tau_dgap = x66*dw_tau_dgap + x296 - dmean_value_dgap*x188 - x121
    dgap_q_hat_dgap = dgap_q_tau_dgap*x137
    dq0_tau_dgap = x121 + x70*dw_tau_dgap + x297 - x298
    dq0_hat_dgap = dq0_tau_dgap*x137
    dA_xi_dgap = dgap_q_hat_dgap + dq0_hat_dgap - 2*dd_hat_dgap
    dD_xi_dgap = omega_xi*dA_xi_dgap
    dgamma_xi_dgap = -dD_xi_dgap*x191
    dB_xi_dgap = -dgamma_xi_dgap*x139 - dgap_q_hat_dgap*x187
    dc_xi_dgap = -dD_xi_dgap*x192
    dvariance_2_dgap = dq0_hat_dgap*x194 + dc_xi_dgap*x204 - dB_xi_dgap*x207
    dw_xi_dgap = x20*dgap_q_hat_dgap - dB_xi_dgap*x190
    dw_xi_2_dgap = x21*dw_xi_dgap + dc_xi_dgap*x193
    dblocksech2_xi_dgap = x72*dvariance_2_dgap + x73*dw_xi_2_dgap
    dresidual_chi_d_dgap = dgamma_xi_dgap + x21*dblocksech2_xi_dgap + dc_xi_dgap*x182
    dB_tau_dx = -gap_q_hat_tau*gamma_tau
    dvariance_dx = -dB_tau_dx*x208
    dw_tau_dx = -dB_tau_dx*x186
    dw_tau_2_dx = x5*dw_tau_dx
    dmean_value_dx = mean_value_14 + x41*dvariance_dx + x46*dw_tau_2_dx - mean_value_15
    x299 = x125*x158 + x140*x250
    dblocktanhsq_tau_dx = 2*mean_value_13 + x49*dvariance_dx - 2*mean_value_12 - x52*dw_tau_2_dx
    dmeanblocktanh_tau_dx = x142 + dmean_value_dx*x170 - x53*dB_tau_dx - blocktanhsq_tau*x142 - mean_value*x142 - dblocktanhsq_tau_dx*x159
    x300 = x174*x240 - (x55*dB_tau_dx - dmeanblocktanh_tau_dx*x201)
    dd_tau_dx = x60*dw_tau_dx + dmean_value_dx*x189 + x299 + x300 - (2 + x270 - x125)*x229
    dd_hat_dx = dd_tau_dx*x135
    x281 = x15 + x124*x176
    x301 = x281*x222 + dblocktanhsq_tau_dx*x175
    dgap_q_tau_dx = x66*dw_tau_dx + x299 - dmean_value_dx*x188 - (x281 - x176)*x134 - x301
    dgap_q_hat_dx = dgap_q_tau_dx*x137
    dq0_tau_dx = x70*dw_tau_dx + x300 + x301
    dq0_hat_dx = dq0_tau_dx*x137
    dA_xi_dx = dgap_q_hat_dx + dq0_hat_dx - 2*dd_hat_dx
    dD_xi_dx = omega_xi*dA_xi_dx
    dgamma_xi_dx = -dD_xi_dx*x191
    dB_xi_dx = -gap_q_hat*gamma_xi - dgamma_xi_dx*x139 - dgap_q_hat_dx*x187
    dc_xi_dx = -dD_xi_dx*x192
    dvariance_2_dx = dq0_hat_dx*x194 + dc_xi_dx*x204 - dB_xi_dx*x207
    dw_xi_dx = x20*dgap_q_hat_dx - dB_xi_dx*x190
    dw_xi_2_dx = x21*dw_xi_dx + dc_xi_dx*x193
    dblocksech2_xi_dx = mean_value_18 + x72*dvariance_2_dx + x73*dw_xi_2_dx - mean_value_19
    dresidual_chi_d_dx = dgamma_xi_dx + x21*dblocksech2_xi_dx + dc_xi_dx*x182
    x74 = x11 + x48*x214 + mean_value_11*x251 + mean_value_10*x269 - mean_value_7*x234 - blocktanhsq_xi*x252 - mean_value_9*x265
    x75 = x50*mean_value_7 + x51*mean_value_9
    dblocktanhsq_xi_dchi_d = dvariance_2_dchi_d*x74 - dw_xi_2_dchi_d*x75
    x173 = x*c_xi
    x260 = q0_hat*blocksech2_xi
    x263 = c_xi*x22
    x272 = x128*x173
    x76 = (x263 - x22*x173)*x260 + x272 - blocktanhsq_xi*x272
    x220 = x*blocktanhsq_xi
    x77 = (x20 - x*x20)*x260 + x*x177 - x177*x220
    x78 = x23 + blocksech2_xi*x24 - x127*x220
    dmeanblocktanh_xi_dchi_d = dc_xi_dchi_d*x77 + dq0_hat_dchi_d*x78 + dblocksech2_xi_dchi_d*x178 - dB_xi_dchi_d*x76 - dblocktanhsq_xi_dchi_d*x160
    x197 = x22*x25
    x203 = x127*x166
    x79 = 2*x25*x164 + gamma_xi*x22*meanblocktanh_xi*x28*x130
    x262 = x20*meanblocktanh_xi
    x80 = blocktanhsq_xi*x282*x130
    x81 = x80 + x166*x262
    x241 = 2*x153
    x227 = x21*blocktanhsq_xi
    x291 = w_xi*x124 + x136*x216
    x82 = x291*x227
    x83 = x82 + x128*x149 + x28*x241 + x153*x271
    x292 = gamma_xi*x124 + x180*x216
    x84 = x292*x227
    x85 = x84 + x25*x124*x153
    x86 = dblocktanhsq_xi_dchi_d*x181
    dresidual_q0_dchi_d = dc_xi_dchi_d*x81 + dgamma_xi_dchi_d*x83 + dw_xi_dchi_d*x85 + x86 + dq0_hat_dchi_d*x197 + dmeanblocktanh_xi_dchi_d*x203 - dB_xi_dchi_d*x79
    dblocktanhsq_xi_dq0 = x74*dvariance_2_dq0 - x75*dw_xi_2_dq0
    dmeanblocktanh_xi_dq0 = x77*dc_xi_dq0 + x78*dq0_hat_dq0 + dblocksech2_xi_dq0*x178 - x76*dB_xi_dq0 - dblocktanhsq_xi_dq0*x160
    x119 = dblocktanhsq_xi_dq0*x181
    dresidual_q0_dq0 = x81*dc_xi_dq0 + x83*dgamma_xi_dq0 + x85*dw_xi_dq0 + x119 + dq0_hat_dq0*x197 + dmeanblocktanh_xi_dq0*x203 - 1 - x79*dB_xi_dq0
    dblocktanhsq_xi_dgap = x74*dvariance_2_dgap - x75*dw_xi_2_dgap
    dmeanblocktanh_xi_dgap = x77*dc_xi_dgap + x78*dq0_hat_dgap + dblocksech2_xi_dgap*x178 - x76*dB_xi_dgap - dblocktanhsq_xi_dgap*x160
    x122 = dblocktanhsq_xi_dgap*x181
    dresidual_q0_dgap = x81*dc_xi_dgap + x83*dgamma_xi_dgap + x85*dw_xi_dgap + x122 + dq0_hat_dgap*x197 + dmeanblocktanh_xi_dgap*x203 - x79*dB_xi_dgap
    dblocktanhsq_xi_dx = 2*mean_value_17 + x74*dvariance_2_dx - 2*mean_value_16 - x75*dw_xi_2_dx
    dmeanblocktanh_xi_dx = x77*dc_xi_dx + x78*dq0_hat_dx + x145 + dblocksech2_xi_dx*x178 - x76*dB_xi_dx - blocksech2_xi*x145 - blocktanhsq_xi*x145 - dblocktanhsq_xi_dx*x160
    x283 = x29 + x124*x156
    x302 = x283*x227 + dblocktanhsq_xi_dx*x181
    dresidual_q0_dx = x81*dc_xi_dx + x83*dgamma_xi_dx + x85*dw_xi_dx + dq0_hat_dx*x197 + dmeanblocktanh_xi_dx*x203 + x180*x241 + x302 - x79*dB_xi_dx
    x195 = x21*x30
    x87 = x80 + x30*x182 - x130 - x130*x225 - 4*x129*x173
    x254 = x11*x154
    x88 = x29 + w_xi*x196 + x136*x254 - x82 - (x291 - 2*w_xi - x124*x136)*x146
    x89 = x25 + gamma_xi*x196 + x180*x254 - x84 - (x292 - x149 - x124*x180)*x146
    dresidual_gap_dchi_d = dgamma_xi_dchi_d*x88 + dw_xi_dchi_d*x89 - x86 - dc_xi_dchi_d*x87 - dblocksech2_xi_dchi_d*x195
    dresidual_gap_dq0 = x88*dgamma_xi_dq0 + x89*dw_xi_dq0 - x119 - x87*dc_xi_dq0 - dblocksech2_xi_dq0*x195
    dresidual_gap_dgap = x88*dgamma_xi_dgap + x89*dw_xi_dgap - 1 - x122 - x87*dc_xi_dgap - dblocksech2_xi_dgap*x195
    dresidual_gap_dx = x88*dgamma_xi_dx + x89*dw_xi_dx + x129*x154 + x156*x196 - x87*dc_xi_dx - (x283 - x156)*x146 - dblocksech2_xi_dx*x195 - x302
    x90 = 1 - x124
    x91 = x + x11*mean_value_12 + x90*x212 + mean_value_14*x150 - x219 - x11*mean_value_13 - mean_value_15*x150
    x92 = x0 - x
    x93 = x + mean_value*x92 + x45*mean_value_15 - x45*mean_value_14
    dblocklogcosh_tau_dchi_d = dvariance_dchi_d*x91 + dw_tau_2_dchi_d*x93
    x94 = x + x11*mean_value_16 + x90*x214 + mean_value_18*x150 - x220 - x11*mean_value_17 - mean_value_19*x150
    x95 = x + blocksech2_xi*x92 + x45*mean_value_19 - x45*mean_value_18
    dblocklogcosh_xi_dchi_d = dvariance_2_dchi_d*x94 + dw_xi_2_dchi_d*x95
    dlog_value_2_dchi_d = x4*dB_tau_dchi_d
    dlog_value_dchi_d = x20*dB_xi_dchi_d
    x96 = x213 + mean_value*x150 - blocktanhsq_tau*x213
    x97 = x213 - mean_value*x45
    dlogblock_tau_dchi_d = dvariance_dchi_d*x96 + dw_tau_2_dchi_d*x97
    x98 = x213 + blocksech2_xi*x150 - blocktanhsq_xi*x213
    x99 = x213 - blocksech2_xi*x45
    dlogblock_xi_dchi_d = dvariance_2_dchi_d*x98 + dw_xi_2_dchi_d*x99
    x100 = x35 - gamma_tau*x152*x161 - x144*x256
    x101 = x33 - gamma_xi*x31*x164 - meanblocktanh_xi*x129*x263
    x259 = alpha*x218
    x102 = x172*x259 + x144*x247 + c_tau*mean_value*x34*x259
    x103 = x136*x173 + x129*x262 + c_xi*blocksech2_xi*x34*x136
    x258 = alpha*x151
    x104 = w_tau*x198 + x132*x198 + x*x123*x140 + x123*x266 + w_tau*x258 - x169*x198
    x105 = w_xi*x141 + x128*x141 + x21*x26*x185 + x26*x273 + w_xi*x153 - x141*x177
    x106 = x210 + x232
    x293 = x215 - x211
    x107 = x236 + x293 - x233
    x108 = x210 + x20*x179 - x22*x179
    x109 = x183 + gamma_tau*x258 + x*x5*x144 + x34*x134*x144
    x110 = x179 + gamma_xi*x153 + x21*x246 + x34*x129*x146
    x199 = x34*x168
    x200 = x126*x144
    x202 = x127*x129
    x205 = x131*x165
    dresidual_x_dchi_d = dgap_q_hat_dchi_d*x106 + dgap_q_tau_dchi_d*x107 + x32*dlogblock_xi_dchi_d + dq0_hat_dchi_d*x108 + dq0_tau_dchi_d*x293 + dlogblock_tau_dchi_d*x163 - dB_tau_dchi_d*x100 - dB_xi_dchi_d*x101 - dc_tau_dchi_d*x102 - dc_xi_dchi_d*x103 - dgamma_tau_dchi_d*x104 - dgamma_xi_dchi_d*x105 - dw_tau_dchi_d*x109 - dw_xi_dchi_d*x110 - x31*dblocklogcosh_xi_dchi_d - dlog_value_dchi_d*x148 - dblocklogcosh_tau_dchi_d*x152 - dlog_value_2_dchi_d*x167 - dblocksech2_xi_dchi_d*x205 - dmeanblocktanh_xi_dchi_d*x202 - dmean_value_dchi_d*x199 - dmeanblocktanh_tau_dchi_d*x200
    dblocklogcosh_tau_dq0 = x91*dvariance_dq0 + x93*dw_tau_2_dq0
    dblocklogcosh_xi_dq0 = x94*dvariance_2_dq0 + x95*dw_xi_2_dq0
    dlog_value_2_dq0 = x4*dB_tau_dq0
    dlog_value_dq0 = x20*dB_xi_dq0
    dlogblock_tau_dq0 = x96*dvariance_dq0 + x97*dw_tau_2_dq0
    dlogblock_xi_dq0 = x98*dvariance_2_dq0 + x99*dw_xi_2_dq0
    x120 = gap_q_tau*x123
    x304 = (x0*gap_q_hat - x102*dc_tau_dq0) - (x104*dgamma_tau_dq0 + gap_q_tau*x135)
    dresidual_x_dq0 = beta*(x120 + x4*x183 - x6*x183) + x106*dgap_q_hat_dq0 + x107*dgap_q_tau_dq0 + x32*dlogblock_xi_dq0 + x108*dq0_hat_dq0 + x293*dq0_tau_dq0 + dlogblock_tau_dq0*x163 + x304 - x100*dB_tau_dq0 - x101*dB_xi_dq0 - x103*dc_xi_dq0 - x105*dgamma_xi_dq0 - x109*dw_tau_dq0 - x110*dw_xi_dq0 - x31*dblocklogcosh_xi_dq0 - dlog_value_dq0*x148 - dblocklogcosh_tau_dq0*x152 - dlog_value_2_dq0*x167 - dblocksech2_xi_dq0*x205 - dmeanblocktanh_xi_dq0*x202 - dmean_value_dq0*x199 - dmeanblocktanh_tau_dq0*x200
    dblocklogcosh_tau_dgap = x91*dvariance_dgap + x93*dw_tau_2_dgap
    dblocklogcosh_xi_dgap = x94*dvariance_2_dgap + x95*dw_xi_2_dgap
    dlog_value_2_dgap = x4*dB_tau_dgap
    dlog_value_dgap = x20*dB_xi_dgap
    dlogblock_tau_dgap = x96*dvariance_dgap + x97*dw_tau_2_dgap
    dlogblock_xi_dgap = x98*dvariance_2_dgap + x99*dw_xi_2_dgap
    dresidual_x_dgap = x0*q0_hat + beta*(x120 + q0_tau*x123) + x106*dgap_q_hat_dgap + x107*dgap_q_tau_dgap + x32*dlogblock_xi_dgap + x108*dq0_hat_dgap + x293*dq0_tau_dgap + dlogblock_tau_dgap*x163 + x304 - x100*dB_tau_dgap - x101*dB_xi_dgap - x103*dc_xi_dgap - x105*dgamma_xi_dgap - x109*dw_tau_dgap - x110*dw_xi_dgap - x31*dblocklogcosh_xi_dgap - dlog_value_dgap*x148 - dblocklogcosh_tau_dgap*x152 - q0_tau*x135 - dlog_value_2_dgap*x167 - dblocksech2_xi_dgap*x205 - dmeanblocktanh_xi_dgap*x202 - dmean_value_dgap*x199 - dmeanblocktanh_tau_dgap*x200
    dblocklogcosh_tau_dx = mean_value_21 + x91*dvariance_dx + x93*dw_tau_2_dx - mean_value_20
    dblocklogcosh_xi_dx = mean_value_23 + x94*dvariance_2_dx + x95*dw_xi_2_dx - mean_value_22
    dlog_value_2_dx = x4*dB_tau_dx
    dlog_value_dx = x20*dB_xi_dx
    dlogblock_tau_dx = blocklogcosh_tau + x96*dvariance_dx + x97*dw_tau_2_dx
    dlogblock_xi_dx = blocklogcosh_xi + x98*dvariance_2_dx + x99*dw_xi_2_dx
    x238 = 2*x32
    x261 = gamma_xi*x148
    x264 = x32*x133
    dresidual_x_dx = x32*blocklogcosh_xi + x106*dgap_q_hat_dx + x107*dgap_q_tau_dx + x32*dlogblock_xi_dx + x108*dq0_hat_dx + x293*dq0_tau_dx + x31*x32*log_value + blocklogcosh_tau*x163 + dlogblock_tau_dx*x163 + x32*log_value_2*x152 + x129*x148 + x125*x167 + x0*x136*x146 + x128*x261 + x133*x224 + x132*x264 - x100*dB_tau_dx - x101*dB_xi_dx - x103*dc_xi_dx - x105*dgamma_xi_dx - x109*dw_tau_dx - x110*dw_xi_dx - x31*dblocklogcosh_xi_dx - logblock_xi*x31*x238 - dlog_value_dx*x148 - dblocklogcosh_tau_dx*x152 - logblock_tau*x152*x238 - dlog_value_2_dx*x167 - x0*x165 - x168 - x177*x261 - dblocksech2_xi_dx*x205 - dmeanblocktanh_xi_dx*x202 - x169*x264 - dmean_value_dx*x199 - dmeanblocktanh_tau_dx*x200
    x36 = 1/(1 + A_xi*omega_xi)
    x226 = omega_xi*x36
    guard3 = 1 - x139*x226
    x171 = 2*omega_xi
    guard4 = 1 + gap_q_hat*omega_xi + q0_hat*omega_xi - d_hat*x171
    x37 = 1/(1 + A_tau*omega_tau)
    x217 = omega_tau*x37
    guard7 = 1 - x157*x217
    guard8 = 1 + gap_q_hat_tau*omega_tau + q0_hat_tau*omega_tau - omega_tau*x237
    guard10 = 1 - omega_tau*x209
    x147 = (omega_xi**2)*(x36**2)
    x184 = x139*x147
    x111 = x*x226 - x184
    x206 = x147*(gap_q_hat*x124)
    dguard3_dchi_d = dq0_hat_dchi_d*x184 - dgap_q_hat_dchi_d*x111 - dd_hat_dchi_d*x206
    dguard3_dq0 = dq0_hat_dq0*x184 - x111*dgap_q_hat_dq0 - dd_hat_dq0*x206
    dguard3_dgap = dq0_hat_dgap*x184 - x111*dgap_q_hat_dgap - dd_hat_dgap*x206
    dguard3_dx = dq0_hat_dx*x184 - x111*dgap_q_hat_dx - gap_q_hat*x226 - dd_hat_dx*x206
    dguard4_dchi_d = omega_xi*dgap_q_hat_dchi_d + omega_xi*dq0_hat_dchi_d - dd_hat_dchi_d*x171
    dguard4_dq0 = omega_xi*dgap_q_hat_dq0 + omega_xi*dq0_hat_dq0 - dd_hat_dq0*x171
    dguard4_dgap = omega_xi*dgap_q_hat_dgap + omega_xi*dq0_hat_dgap - dd_hat_dgap*x171
    dguard4_dx = omega_xi*dgap_q_hat_dx + omega_xi*dq0_hat_dx - dd_hat_dx*x171
    x228 = (omega_tau**2)*(x37**2)
    x112 = gap_q_hat_tau*dd_hat_tau_dchi_d*x124*x228
    dguard7_dchi_d = -x112
    x276 = x157*x228
    dguard7_dq0 = beta*x276 - x112
    dguard7_dgap = -x112 - beta*(x*x217 - x276)
    dguard7_dx = -gap_q_hat_tau*x217
    x113 = omega_tau*x239
    dguard8_dchi_d = -x113
    dguard8_dq0 = x38 - x113
    return ((residual_chi_d, residual_q0, residual_gap, residual_x), ((dresidual_chi_d_dchi_d, dresidual_chi_d_dq0, dresidual_chi_d_dgap, dresidual_chi_d_dx), (dresidual_q0_dchi_d, dresidual_q0_dq0, dresidual_q0_dgap, dresidual_q0_dx), (dresidual_gap_dchi_d, dresidual_gap_dq0, dresidual_gap_dgap, dresidual_gap_dx), (dresidual_x_dchi_d, dresidual_x_dq0, dresidual_x_dgap, dresidual_x_dx)), (gap, x, gap_q_hat, guard3, guard4, q0_hat, gap_q_hat_tau, guard7, guard8, q0_hat_tau, guard10), ((0, 0, 1, 0), (0, 0, 0, 1), (dgap_q_hat_dchi_d, dgap_q_hat_dq0, dgap_q_hat_dgap, dgap_q_hat_dx), (dguard3_dchi_d, dguard3_dq0, dguard3_dgap, dguard3_dx), (dguard4_dchi_d, dguard4_dq0, dguard4_dgap, dguard4_dx), (dq0_hat_dchi_d, dq0_hat_dq0, dq0_hat_dgap, dq0_hat_dx), (0, 0, beta, 0), (dguard7_dchi_d, dguard7_dq0, dguard7_dgap, dguard7_dx), (dguard8_dchi_d, dguard8_dq0, dguard8_dq0, 0), (0, beta, 0, 0), (dD_tau_0_dchi_d, dD_tau_0_dchi_d, dD_tau_0_dchi_d, 0)))


def _SG_residuals_integrands(xp, field, level, x):
    """The integrands at a field: exp, tanh*exp, sech2*exp, logcosh*exp, sech2^2*exp, tanh*sech2*exp,
    tanh*logcosh*exp, logcosh*sech2*exp, logcosh^2*exp.
    """
    logcosh_value = xp.logcosh(field)
    arg = logcosh_value*x - level
    term = xp.exp(arg)
    tanh_value = xp.tanh(field)
    term_2 = tanh_value*term
    sech2_value = xp.sech2(field)
    term_3 = term*sech2_value
    term_4 = logcosh_value*term
    term_5 = term*(sech2_value**2)
    term_6 = sech2_value*term_2
    term_7 = tanh_value*term_4
    term_8 = sech2_value*term_4
    term_9 = term*(logcosh_value**2)
    return (term, term_2, term_3, term_4, term_5, term_6, term_7, term_8, term_9)


def _SG_residuals_block_means(xp, field, w_tau_2, x):
    """Means over the field within a block."""
    logcosh_value = xp.logcosh(field)
    level = logcosh_value*x
    (mean_value, mean_value_2, mean_value_3, mean_value_4, mean_value_5, mean_value_6, mean_value_7, mean_value_8, mean_value_9) = xp.means(_SG_residuals_integrands, field, w_tau_2, (level, x), ((0, 2, 0),), parities=(1, -1, 1, 1, 1, -1, -1, 1, 1))
    x0 = 1/mean_value
    block = mean_value_2*x0
    block_2 = x0*mean_value_3
    log_value = xp.log(mean_value)
    block_3 = level + log_value
    block_4 = x0*mean_value_4
    block_5 = x0*mean_value_5
    block_6 = x0*mean_value_6
    block_7 = x0*mean_value_7
    block_8 = x0*mean_value_8
    block_9 = x0*mean_value_9
    return (block, block_2, block_3, block_4, block_5, block_6, block_7, block_8, block_9)


def _SG_residuals_integrands_2(xp, field, w_tau_2, x):
    """The integrands at a field: tilted^2, tilted, logmean, tilted, tilted^2*tilted, tilted, tilted*tilted,
    tilted^2, tilted^4, tilted^2*tilted, tilted*tilted, tilted and 3 more.
    """
    (tilted_value, term_2, term_3, term_4, term_6, tilted_value_2, tilted_value_3, term_12, term_15) = _SG_residuals_block_means(xp, field, w_tau_2, x)
    term = tilted_value**2
    term_5 = term*term_2
    term_7 = tilted_value*tilted_value_2
    term_8 = term_2**2
    term_9 = term**2
    term_10 = term*term_4
    term_11 = tilted_value*tilted_value_3
    term_13 = term_2*term_4
    term_14 = term_4**2
    return (term, term_2, term_3, term_4, term_5, term_6, term_7, term_8, term_9, term_10, term_11, term_12, term_13, term_14, term_15)


def _SG_residuals_integrands_3(xp, field, level, x):
    """The integrands at a field: exp, sech2*exp, tanh*exp, logcosh*exp, sech2^2*exp, tanh*sech2*exp,
    tanh*logcosh*exp, logcosh*sech2*exp, logcosh^2*exp.
    """
    logcosh_value = xp.logcosh(field)
    arg = logcosh_value*x - level
    term = xp.exp(arg)
    sech2_value = xp.sech2(field)
    term_2 = sech2_value*term
    tanh_value = xp.tanh(field)
    term_3 = term*tanh_value
    term_4 = logcosh_value*term
    term_5 = term*(sech2_value**2)
    term_6 = tanh_value*term_2
    term_7 = tanh_value*term_4
    term_8 = sech2_value*term_4
    term_9 = term*(logcosh_value**2)
    return (term, term_2, term_3, term_4, term_5, term_6, term_7, term_8, term_9)


def _SG_residuals_block_means_2(xp, field, w_xi_2, x):
    """Means over the field within a block."""
    logcosh_value = xp.logcosh(field)
    level = logcosh_value*x
    (mean_value, mean_value_2, mean_value_3, mean_value_4, mean_value_5, mean_value_6, mean_value_7, mean_value_8, mean_value_9) = xp.means(_SG_residuals_integrands_3, field, w_xi_2, (level, x), ((0, 2, 0),), parities=(1, 1, -1, 1, 1, -1, -1, 1, 1))
    x0 = 1/mean_value
    block = mean_value_2*x0
    block_2 = x0*mean_value_3
    log_value = xp.log(mean_value)
    block_3 = level + log_value
    block_4 = x0*mean_value_4
    block_5 = x0*mean_value_5
    block_6 = x0*mean_value_6
    block_7 = x0*mean_value_7
    block_8 = x0*mean_value_8
    block_9 = x0*mean_value_9
    return (block, block_2, block_3, block_4, block_5, block_6, block_7, block_8, block_9)


def _SG_residuals_integrands_4(xp, field, w_xi_2, x):
    """The integrands at a field: tilted, tilted^2, logmean, tilted, tilted^2*tilted, tilted, tilted*tilted,
    tilted^2, tilted^4, tilted^2*tilted, tilted*tilted, tilted and 3 more.
    """
    (term, tilted_value, term_3, term_4, term_6, tilted_value_2, tilted_value_3, term_12, term_15) = _SG_residuals_block_means_2(xp, field, w_xi_2, x)
    term_2 = tilted_value**2
    term_5 = term_2*term
    term_7 = tilted_value*tilted_value_2
    term_8 = term**2
    term_9 = term_2**2
    term_10 = term_2*term_4
    term_11 = tilted_value*tilted_value_3
    term_13 = term*term_4
    term_14 = term_4**2
    return (term, term_2, term_3, term_4, term_5, term_6, term_7, term_8, term_9, term_10, term_11, term_12, term_13, term_14, term_15)


def _SG_outputs(xp, chi_d, q0, gap, x, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch SG, its outputs, margins of stability, what must vanish, and conjugates."""
    q1_2 = q0 + gap
    d = chi_d + q1_2
    x88_2 = beta*d
    A_tau_0 = -x88_2
    x95_2 = A_tau_0*omega_tau
    D_tau_0 = 1 + x95_2
    x1_2 = 1/D_tau_0
    x2_2 = xp.sqrt(1 - omega_tau)
    c_tau_0 = x1_2*x2_2
    x0_2 = xp.ratio(1, 2)
    d_hat_tau = x0_2*x88_2
    gap_q_hat_tau = beta*gap
    q0_hat_tau = beta*q0
    A_tau = gap_q_hat_tau + q0_hat_tau - 2*d_hat_tau
    x96_2 = omega_tau*A_tau
    D_tau = 1 + x96_2
    x3_2 = 1/D_tau
    gamma_tau = omega_tau*x3_2
    x70_2 = gamma_tau*x
    B_tau = 1 - gap_q_hat_tau*x70_2
    x4_2 = 1/B_tau
    w_tau = gap_q_hat_tau*x4_2
    x24_2 = gamma_tau*w_tau
    x11_2 = x*x24_2
    c_tau = x2_2*x3_2
    x5_2 = c_tau**2
    x6_2 = x4_2**2
    x92_2 = q0_hat_tau*x6_2
    variance = x5_2*x92_2
    w_tau_2 = w_tau*x5_2
    (blocktanhsq_tau, mean_value, logblock_tau, blocklogcosh_tau) = xp.means(_SG_at_omega_xi_0_outputs_integrands_2, 0, variance, (w_tau_2, x), ((0, 2*xp.sqrt((1 + w_tau_2*x**2)/(1 + w_tau_2)), 0),), parities=(1, 1, 1, 1))
    x52_2 = x4_2*c_tau
    x73_2 = x*x52_2
    x93_2 = q0_hat_tau*x73_2
    meanblocktanh_tau = q0_hat_tau*mean_value*(x52_2 - x73_2) + x93_2 - blocktanhsq_tau*x93_2
    x104_2 = meanblocktanh_tau*x52_2
    x7_2 = gamma_tau**2
    x124_2 = x7_2*x92_2 + 2*gamma_tau*(1 + x11_2)*x104_2
    x8_2 = w_tau**2
    x27_2 = x7_2*x8_2
    x31_2 = 2*x24_2
    x38_2 = w_tau*x7_2
    x51_2 = x*x5_2
    x9_2 = x**2
    x59_2 = x5_2*x9_2
    x126_2 = (x5_2 + x38_2) + (x27_2*x59_2 + x31_2*x51_2)
    x75_2 = x5_2*mean_value
    x94_2 = 2*x
    d_tau = gamma_tau + (2 + x11_2 - x94_2 - x9_2*x24_2)*x24_2*x75_2 + x124_2 + x126_2
    gamma_tau_0 = omega_tau*x1_2
    x23_2 = beta*alpha
    x42_2 = x0_2*x23_2
    d_hat = (d_tau - gamma_tau_0 - c_tau_0**2)*x42_2
    x103_2 = x9_2*x27_2
    x61_2 = x103_2 + x*x31_2
    x123_2 = 1 + x61_2
    x10_2 = x5_2*blocktanhsq_tau*x123_2
    gap_q_tau = x126_2 - x10_2 - (x123_2 - x31_2 - x*x27_2)*x75_2
    gap_q_hat = gap_q_tau*x23_2
    q0_tau = x10_2 + x124_2
    q0_hat = q0_tau*x23_2
    A_xi = gap_q_hat + q0_hat - 2*d_hat
    D_xi = 1 + A_xi*omega_xi
    x12_2 = 1/D_xi
    gamma_xi = omega_xi*x12_2
    x58_2 = x*gamma_xi
    B_xi = 1 - gap_q_hat*x58_2
    x13_2 = 1/B_xi
    x15_2 = x13_2**2
    x107_2 = q0_hat*x15_2
    c_xi = x12_2*xp.sqrt(1 - omega_xi)
    x14_2 = c_xi**2
    variance_2 = x14_2*x107_2
    w_xi = gap_q_hat*x13_2
    w_xi_2 = w_xi*x14_2
    (blocksech2_xi, blocktanhsq_xi, logblock_xi, blocklogcosh_xi) = xp.means(_SG_outputs_integrands, 0, variance_2, (w_xi_2, x), ((0, 2*xp.sqrt((1 + w_xi_2*x**2)/(1 + w_xi_2)), 0),), parities=(1, 1, 1, 1))
    x54_2 = x14_2*blocksech2_xi
    residual_chi_d = gamma_xi + x54_2 - chi_d
    x53_2 = x13_2*c_xi
    x74_2 = x*x53_2
    x108_2 = q0_hat*x74_2
    meanblocktanh_xi = q0_hat*blocksech2_xi*(x53_2 - x74_2) + x108_2 - blocktanhsq_xi*x108_2
    x114_2 = meanblocktanh_xi*x53_2
    x16_2 = gamma_xi**2
    x17_2 = w_xi**2
    x26_2 = x16_2*x17_2
    x102_2 = x9_2*x26_2
    x25_2 = gamma_xi*w_xi
    x30_2 = 2*x25_2
    x56_2 = x*x30_2 + (1 + x102_2)
    x112_2 = blocktanhsq_xi*x56_2
    x18_2 = x14_2*x112_2
    residual_q0 = x18_2 + x16_2*x107_2 + 2*gamma_xi*(1 + x*x25_2)*x114_2 - q0
    x35_2 = x*x14_2
    x37_2 = w_xi*x16_2
    x39_2 = x9_2*x14_2
    residual_gap = x14_2 + x37_2 + x26_2*x39_2 + x30_2*x35_2 - gap - x18_2 - (x56_2 - x30_2 - x*x26_2)*x54_2
    log_value = xp.log(B_xi)
    log_value_2 = xp.log(B_tau)
    x33_2 = x0_2*alpha
    x50_2 = q0_hat_tau*x33_2
    x71_2 = gamma_tau*x50_2
    x100_2 = x4_2*x71_2
    x19_2 = 1/x
    x105_2 = alpha*x19_2
    x49_2 = x0_2*q0_hat
    x79_2 = gamma_xi*x49_2
    x110_2 = x13_2*x79_2
    x113_2 = x17_2*(x0_2*gamma_xi)
    x115_2 = x19_2*x33_2
    x120_2 = x33_2*(gamma_tau*x8_2)
    x20_2 = x19_2**2
    x21_2 = 1 - x
    x64_2 = gap_q_hat_tau*x33_2
    x106_2 = q0_tau*x64_2
    x63_2 = x0_2*gap_q_hat
    x66_2 = gap_q_tau*x42_2
    x78_2 = q0_tau*x42_2
    x87_2 = ((q0*x63_2 + gap_q_tau*x64_2) + (x106_2 + gap_q_tau*x50_2)) - ((gap*x66_2 + gap*x78_2) + (q0*x66_2 - (gap*x63_2 + gap*x49_2)))
    x91_2 = x0_2*x19_2
    residual_x = logblock_xi*x20_2 + alpha*x20_2*logblock_tau + x19_2*x110_2 + x19_2*x100_2 + x87_2 - x19_2*blocklogcosh_xi - x0_2*x20_2*log_value - blocklogcosh_tau*x105_2 - x20_2*log_value_2*x33_2 - x25_2*x91_2 - x24_2*x115_2 - x15_2*x19_2*x79_2 - x35_2*x113_2 - x21_2*x54_2*x113_2 - x25_2*x114_2 - x6_2*x19_2*x71_2 - x51_2*x120_2 - x21_2*x75_2*x120_2 - alpha*x24_2*x104_2
    q1_tau_2 = q0_tau + gap_q_tau
    log_value_4 = xp.log(D_tau_0)
    log_value_3 = xp.log(D_xi)
    log_value_5 = xp.log(D_tau)
    x62_2 = gap*x
    x89_2 = q0*x
    x90_2 = x0_2*A_xi
    x98_2 = x3_2*x33_2
    x99_2 = x*gap_q_tau
    phi_bare = (((x62_2*x66_2 + x62_2*x78_2) + (x66_2*x89_2 + x87_2)) - (((x0_2*log_value_3 - logblock_xi*x19_2) - (q0*x49_2 - d*d_hat)) + ((x12_2*x90_2 + log_value_5*x33_2) + (log_value*x91_2 - logblock_tau*x105_2)))) + ((((x90_2*gamma_xi + q0_tau*x50_2) + (x110_2 - d_hat_tau*alpha*d_tau)) - ((A_tau*x98_2 + log_value_2*x115_2) + (x62_2*x63_2 + x49_2*x62_2))) - (((x63_2*x89_2 - x96_2*x98_2) - (d*d_tau*x42_2 + x100_2)) + ((q0*x78_2 + x64_2*x99_2) + (x*x106_2 + x50_2*x99_2))))
    x97_2 = x1_2*x33_2
    phi = log_value_4*x33_2 + A_tau_0*x97_2 + phi_bare - x95_2*x97_2
    x45_2 = beta*omega_tau
    x122_2 = x35_2*x45_2
    x28_2 = x*x9_2
    x55_2 = x26_2*x28_2
    x76_2 = x9_2*x30_2
    x125_2 = x76_2 + (x + x55_2)
    x72_2 = x*x37_2
    x40_2 = x14_2*x28_2
    x81_2 = x26_2*x40_2
    x83_2 = x30_2*x39_2
    margin_p = 1 + x112_2*x122_2 - gamma_xi*x45_2 - x122_2 - (x56_2 - x125_2)*x45_2*x54_2 - x45_2*x72_2 - x45_2*x81_2 - x45_2*x83_2
    moment2_tau_hat = ((1/(1 - beta_hat*omega_tau_hat))**2)*(1 - beta_hat*(omega_tau_hat**2))
    x29_2 = x23_2*(beta_hat*moment2_tau_hat)
    x34_2 = x5_2*x29_2
    x101_2 = mean_value*x34_2
    x109_2 = gamma_xi*x34_2
    x111_2 = x14_2*x34_2
    x116_2 = 4*x25_2
    x41_2 = 4*x24_2
    x44_2 = x25_2*x41_2
    x118_2 = x28_2*x44_2
    x22_2 = x9_2**2
    x32_2 = x22_2*x26_2
    x43_2 = x27_2*x32_2
    x46_2 = x27_2*x28_2
    x36_2 = x22_2*x27_2
    x47_2 = x30_2*x36_2
    x48_2 = x31_2*x32_2
    x65_2 = x9_2*x31_2
    x69_2 = x34_2*x35_2
    x86_2 = (x56_2 + x61_2) + ((x43_2 + x9_2*x44_2) + (x31_2*x55_2 + x30_2*x46_2))
    x117_2 = (x86_2 - x46_2 - x65_2 - x*x43_2 - x118_2 - x48_2 - x47_2 - x125_2)*x69_2
    x119_2 = x31_2*x40_2
    x121_2 = x34_2*x37_2
    x127_2 = ((x5_2*x47_2 + (gamma_tau + x51_2)) + ((x*x38_2 + gamma_tau*x102_2) + (x5_2*x46_2 + x5_2*x55_2))) + (((x30_2*x70_2 + x31_2*x59_2) + (x30_2*x59_2 + x38_2*x55_2)) + ((x38_2*x76_2 + x43_2*x51_2) + (x5_2*x118_2 + x5_2*x48_2)))
    x128_2 = ((x14_2*x47_2 + (gamma_xi + x35_2)) + ((x72_2 + gamma_xi*x103_2) + (x27_2*x40_2 + x81_2))) + (((x31_2*x58_2 + x31_2*x39_2) + (x83_2 + x37_2*x46_2)) + ((x37_2*x65_2 + x35_2*x43_2) + (x40_2*x44_2 + x14_2*x48_2)))
    x57_2 = gamma_tau*x29_2
    x60_2 = x29_2*x38_2
    x67_2 = x22_2*x44_2
    x68_2 = x28_2*x31_2
    x77_2 = x9_2*x37_2
    x80_2 = x14_2*x32_2
    x82_2 = x28_2*x30_2
    x84_2 = x30_2*x40_2
    x85_2 = x34_2*x39_2
    margin_m = 1 + x*blocktanhsq_tau*x128_2*x34_2 + blocktanhsq_xi*x127_2*x29_2*x35_2 + blocktanhsq_tau*blocksech2_xi*x117_2 + mean_value*blocktanhsq_xi*x117_2 - gamma_xi*x57_2 - (x127_2 - x70_2 - x59_2 - x9_2*x38_2 - gamma_tau*x55_2 - x5_2*x36_2 - x5_2*x32_2 - gamma_tau*x76_2 - x5_2*x68_2 - x5_2*x82_2 - x32_2*x38_2 - x38_2*x82_2 - x43_2*x59_2 - x48_2*x51_2 - x47_2*x51_2 - x5_2*x67_2)*x29_2*x54_2 - (x128_2 - x58_2 - x39_2 - x77_2 - gamma_xi*x46_2 - x14_2*x36_2 - x80_2 - gamma_xi*x65_2 - x119_2 - x84_2 - x36_2*x37_2 - x37_2*x68_2 - x39_2*x43_2 - x35_2*x48_2 - x35_2*x47_2 - x14_2*x67_2)*x101_2 - x35_2*x57_2 - x34_2*x58_2 - x85_2 - x57_2*x72_2 - x58_2*x60_2 - x39_2*x60_2 - x34_2*x77_2 - (x9_2 + x36_2 + x32_2 + x68_2 + x82_2 + x9_2*x43_2 + x67_2 + x*x48_2 + x*x47_2 + x86_2 - x94_2 - 2*x46_2 - 2*x55_2 - x9_2*x41_2 - x9_2*x116_2 - x43_2*x94_2 - x32_2*x41_2 - x36_2*x116_2 - 8*x24_2*x25_2*x28_2)*x54_2*x101_2 - x57_2*x81_2 - x46_2*x109_2 - x60_2*x77_2 - x36_2*x111_2 - x34_2*x80_2 - x65_2*x109_2 - x57_2*x83_2 - x34_2*x119_2 - x34_2*x84_2 - blocktanhsq_tau*blocktanhsq_xi*x86_2*x85_2 - x60_2*x80_2 - x36_2*x121_2 - x68_2*x121_2 - x60_2*x84_2 - x43_2*x85_2 - x67_2*x111_2 - x48_2*x69_2 - x47_2*x69_2
    return ((residual_chi_d, residual_q0, residual_gap, residual_x), {'p': 0, 'm': 0, 'q0': q0, 'q1': q1_2, 'd': d, 'p_tau': 0, 'm_tau': 0, 'q0_tau': q0_tau, 'q1_tau': q1_tau_2, 'd_tau': d_tau, 'x': x, 'cosine': 0, 'phi': phi, 'phi_bare': phi_bare, 'energy': xp.nan}, {'p': margin_p, 'm': margin_m}, (), {'p_hat': 0, 'm_hat': 0, 'q0_hat': q0_hat, 'd_hat': d_hat, 'p_hat_tau': 0, 'm_hat_tau': 0, 'q0_hat_tau': q0_hat_tau, 'd_hat_tau': d_hat_tau})


def _SG_outputs_block_means(xp, field, w_xi_2, x):
    """Means over the field within a block."""
    logcosh_value = xp.logcosh(field)
    level = logcosh_value*x
    (mean_value, mean_value_2, mean_value_3, mean_value_4) = xp.means(_equations_integrands, field, w_xi_2, (level, x), ((0, 2, 0),), parities=(1, 1, -1, 1))
    x0 = 1/mean_value
    block = mean_value_2*x0
    block_2 = x0*mean_value_3
    log_value = xp.log(mean_value)
    block_3 = level + log_value
    block_4 = x0*mean_value_4
    return (block, block_2, block_3, block_4)


def _SG_outputs_integrands(xp, field, w_xi_2, x):
    """The integrands at a field: tilted, tilted^2, logmean, tilted."""
    (term, tilted_value, term_3, term_4) = _SG_outputs_block_means(xp, field, w_xi_2, x)
    term_2 = tilted_value**2
    return (term, term_2, term_3, term_4)


def _sR_residuals(xp, chi_d, q0, gap, x, m, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch sR, their Jacobian, what must stay positive, and the gradients of that."""
    d = q0 + gap + chi_d
    x289 = beta*d
    A_tau_0 = -x289
    D_tau_0 = 1 + A_tau_0*omega_tau
    x3 = 1/D_tau_0
    x4 = xp.sqrt(1 - omega_tau)
    c_tau_0 = x3*x4
    gap_q_hat_tau = beta*gap
    q0_hat_tau = beta*q0
    x2 = xp.ratio(1, 2)
    d_hat_tau = x2*x289
    x328 = 2*d_hat_tau
    A_tau = q0_hat_tau + gap_q_hat_tau - x328
    D_tau = 1 + omega_tau*A_tau
    x5 = 1/D_tau
    gamma_tau = omega_tau*x5
    dm_hat_tau_dm = xp.sqrt(beta*beta_hat)
    m_hat_tau = m*dm_hat_tau_dm
    x0 = xp.sqrt(1 - omega_tau_hat)
    x1 = 1/(1 - beta_hat*omega_tau_hat)
    x204 = x0*x1
    a_tau = m_hat_tau*x204
    c_tau = x4*x5
    x224 = gap_q_hat_tau*x
    B_tau = 1 - gamma_tau*x224
    x6 = 1/B_tau
    x167 = x6*c_tau
    centre = a_tau*x167
    v_tau = q0_hat_tau + omega_tau_hat*x1*(m_hat_tau**2)
    x8 = x6**2
    x178 = v_tau*x8
    x7 = c_tau**2
    variance = x7*x178
    w_tau = gap_q_hat_tau*x6
    w_tau_2 = w_tau*x7
    (blocksech2_tau, blocktanhsq_tau, mean_value, logblock_tau, blocklogcosh_tau, mean_value_3, mean_value_4, mean_value_5, mean_value_6, mean_value_7, mean_value_8, mean_value_9, mean_value_10, mean_value_19, mean_value_20, mean_value_21, mean_value_22, mean_value_23, mean_value_24, mean_value_31, mean_value_32) = xp.means(_sR_at_omega_xi_0_residuals_integrands, centre, variance, (w_tau_2, x), ((0, 2*xp.sqrt((1 + w_tau_2*x**2)/(1 + w_tau_2)), 0),), parities=(1, 1, -1, 1, 1, -1, -1, 1, 1, 1, 1, -1, 1, -1, -1, 1, 1, 1, 1, 1, 1))
    x195 = v_tau*x167
    x198 = x*blocktanhsq_tau
    x226 = x*x195
    x9 = x*x167
    x10 = x167 - x9
    x230 = v_tau*x10
    meanblocktanh_tau = a_tau*mean_value + blocksech2_tau*x230 + x226 - x195*x198
    x181 = 2*gamma_tau
    x165 = gamma_tau*w_tau
    x17 = x*x165
    x18 = 1 + x17
    x200 = x18*x167
    x244 = x181*x200
    x22 = meanblocktanh_tau*x244
    x14 = x**2
    x307 = x14*x165
    x162 = 2*x
    x391 = 2 - x162
    x23 = x17 + x391 - x307
    x179 = x7*blocksech2_tau
    x287 = x165*x179
    x11 = gamma_tau**2
    x349 = x11*x178
    x20 = a_tau**2
    x214 = x8*x11
    x361 = x20*x214
    x13 = w_tau**2
    x190 = x7*x13
    x208 = x7*x165
    x252 = w_tau*x11
    x420 = (x7 + x252) + (x11*x14*x190 + x162*x208)
    d_tau = gamma_tau + x22 + x349 + x361 + x23*x287 + x420
    gamma_tau_0 = omega_tau*x3
    x161 = x2*alpha
    x180 = beta*x161
    d_hat = (d_tau - gamma_tau_0 - c_tau_0**2)*x180
    x12 = 2*x165
    x255 = x11*x13
    x317 = x162*x165
    x354 = x14*x255
    x395 = x317 + (1 + x354)
    x15 = x395 - x12 - x*x255
    x229 = x7*x395
    x16 = blocktanhsq_tau*x229
    gap_q_tau = x420 - x15*x179 - x16
    x184 = beta*alpha
    gap_q_hat = gap_q_tau*x184
    x21 = v_tau + x20
    x362 = x21*x214
    q0_tau = x16 + x362 + x22
    q0_hat = q0_tau*x184
    A_xi = q0_hat + gap_q_hat - 2*d_hat
    D_xi = 1 + A_xi*omega_xi
    x25 = 1/D_xi
    gamma_xi = omega_xi*x25
    blocktanh_tau_tau_hat = mean_value*x204
    x169 = x1*x6
    x166 = m_hat_tau*omega_tau_hat
    x170 = x7*x166
    x173 = x169*x170
    x182 = x18*x173
    x324 = x0*gamma_tau
    x19 = a_tau*x324 + gamma_tau*x166 + x*x170 + x170*x307
    x389 = 1 - x
    x209 = blocksech2_tau*x389
    x228 = c_tau*x18
    m_tau = blocktanh_tau_tau_hat*x228 + x19*x169 + x182*x209 - x182*x198
    x222 = dm_hat_tau_dm*alpha
    m_hat = m_tau*x222
    x24 = xp.sqrt(1 - omega_xi_hat)
    a_xi = m_hat*x24
    x26 = xp.sqrt(1 - omega_xi)
    c_xi = x25*x26
    x186 = x*gap_q_hat
    B_xi = 1 - gamma_xi*x186
    x27 = 1/B_xi
    x164 = x27*c_xi
    centre_2 = a_xi*x164
    v_xi = q0_hat + omega_xi_hat*(m_hat**2)
    x29 = x27**2
    x177 = v_xi*x29
    x28 = c_xi**2
    variance_2 = x28*x177
    w_xi = gap_q_hat*x27
    w_xi_2 = w_xi*x28
    (blocksech2_xi, blocktanhsq_xi, mean_value_2, logblock_xi, blocklogcosh_xi, mean_value_11, mean_value_12, mean_value_13, mean_value_14, mean_value_15, mean_value_16, mean_value_17, mean_value_18, mean_value_25, mean_value_26, mean_value_27, mean_value_28, mean_value_29, mean_value_30, mean_value_33, mean_value_34) = xp.means(_sR_residuals_integrands, centre_2, variance_2, (w_xi_2, x), ((0, 2*xp.sqrt((1 + w_xi_2*x**2)/(1 + w_xi_2)), 0),), parities=(1, 1, -1, 1, 1, -1, -1, 1, 1, 1, 1, -1, 1, -1, -1, 1, 1, 1, 1, 1, 1))
    x236 = x28*blocksech2_xi
    residual_chi_d = gamma_xi + x236 - chi_d
    x197 = v_xi*x164
    x199 = x*blocktanhsq_xi
    x227 = x*x197
    x30 = x*x164
    x31 = x164 - x30
    x238 = v_xi*x31
    meanblocktanh_xi = a_xi*mean_value_2 + blocksech2_xi*x238 + x227 - x197*x199
    x210 = meanblocktanh_xi*x164
    x35 = a_xi**2
    x216 = x29*x35
    x187 = 2*gamma_xi
    x171 = gamma_xi*w_xi
    x339 = x*x171
    x36 = 1 + x339
    x218 = x36*x187
    x32 = gamma_xi**2
    x285 = x162*x171
    x319 = 1 + x285
    x33 = w_xi**2
    x268 = x32*x33
    x355 = x14*x268
    x396 = x355 + x319
    x237 = x28*x396
    x34 = blocktanhsq_xi*x237
    residual_q0 = x34 + x32*x177 + x32*x216 + x210*x218 - q0
    x183 = x28*x33
    x353 = x14*x183
    x331 = 2*x171
    x37 = x396 - x331 - x*x268
    residual_gap = x28 + w_xi*x32 + x32*x353 + x28*x285 - gap - x34 - x37*x236
    log_value = xp.log(B_xi)
    log_value_2 = xp.log(B_tau)
    x38 = 1/x
    x188 = alpha*x38
    x196 = alpha*x165
    x174 = x2*gamma_xi
    x202 = x174*x183
    x203 = gap*x2
    x39 = x38**2
    x211 = x2*x39
    x215 = alpha*x39
    x219 = x38*x174
    x176 = gamma_tau*x161
    x220 = x38*x176
    x221 = x176*x190
    x223 = x2*x38
    x231 = x389*x202
    x232 = meanblocktanh_tau*x167
    x240 = x38*x161
    x241 = x39*x161
    x251 = x6*v_tau
    x263 = x27*v_xi
    x281 = x389*x179
    x290 = gap*x180
    x296 = gap_q_hat_tau*x161
    x303 = x6*x20
    x310 = x27*x35
    x321 = q0*x2
    x322 = q0*x180
    x325 = q0_hat_tau*x161
    x350 = x13*x176
    x398 = x177*x219 + x216*x219
    x254 = x8*x20
    x399 = x178*x220 + x220*x254
    residual_x = logblock_xi*x39 + gap_q_hat*x203 + q0_hat*x203 + gap_q_hat*x321 + logblock_tau*x215 + gap_q_tau*x296 + q0_tau*x296 + gap_q_tau*x325 + x219*x263 + x219*x310 + x220*x251 + x220*x303 - x38*blocklogcosh_xi - log_value*x211 - blocklogcosh_tau*x188 - log_value_2*x241 - x171*x223 - gap_q_tau*x290 - q0_tau*x290 - gap_q_tau*x322 - x165*x240 - x*x202 - blocksech2_xi*x231 - x171*x210 - x*x221 - x281*x350 - x196*x232 - x398 - x399
    blocktanh_xi_xi_hat = x24*mean_value_2
    x163 = m_hat*omega_xi_hat
    x168 = x27*x28
    x172 = x163*x168
    x191 = gamma_xi*x27
    x217 = x36*x172
    x233 = x24*x191
    x235 = c_xi*x36
    x280 = x14*x171
    x40 = x339 + x389 - x280
    x242 = x40*x172
    residual_m = blocktanh_xi_xi_hat*x235 + a_xi*x233 + x163*x191 + x*x172 + blocksech2_xi*x242 + x172*x280 - m - x199*x217
    dd_hat_tau_dchi_d = beta*x2
    x330 = 2*dd_hat_tau_dchi_d
    dA_tau_dchi_d = -x330
    dD_tau_dchi_d = omega_tau*dA_tau_dchi_d
    x44 = x5**2
    x333 = omega_tau*x44
    dgamma_tau_dchi_d = -dD_tau_dchi_d*x333
    dB_tau_dchi_d = -dgamma_tau_dchi_d*x224
    x334 = x4*x44
    dc_tau_dchi_d = -dD_tau_dchi_d*x334
    x207 = c_tau*x8
    x278 = a_tau*x207
    x302 = x6*a_tau
    dcentre_dchi_d = dc_tau_dchi_d*x302 - dB_tau_dchi_d*x278
    x212 = 2*x6
    x288 = x212*variance
    x193 = 2*c_tau
    x385 = x178*x193
    dvariance_dchi_d = dc_tau_dchi_d*x385 - dB_tau_dchi_d*x288
    x275 = gap_q_hat_tau*x8
    dw_tau_dchi_d = -dB_tau_dchi_d*x275
    x343 = w_tau*x193
    dw_tau_2_dchi_d = x7*dw_tau_dchi_d + dc_tau_dchi_d*x343
    x390 = 2 - x
    x378 = mean_value_3*x390
    x45 = x378 + x*mean_value_4
    x185 = x2*x389
    x206 = x*x185
    x294 = x2*blocksech2_tau
    x338 = x*x390
    x380 = (x - 3)*(x2*x390)
    x46 = x14 - x390**2
    x47 = x14*mean_value_5 + mean_value_6*x380 + mean_value_7*x338 - x46*x294 - mean_value_8*x206
    x326 = x2*x14
    x293 = x2*x
    x48 = x390*x293
    x49 = x390 - x326 - x48
    x50 = xp.ratio(3, 2)
    x51 = x*x50
    x52 = 3 - x48 - x51
    x53 = x326 - x293
    x54 = blocksech2_tau*x49 + mean_value_8*x53 - mean_value_6*x52
    dblocksech2_tau_dchi_d = dvariance_dchi_d*x47 + dw_tau_2_dchi_d*x54 - dcentre_dchi_d*x45
    x259 = x23*x208
    x358 = x18*x181
    x363 = meanblocktanh_tau*x207
    x68 = x358*x363
    x69 = x212*x349 + x212*x361 + x68
    x347 = blocksech2_tau*x193
    x337 = x*c_tau
    x400 = 4*x165*x337 + (x193 + x193*x354)
    x340 = x6*meanblocktanh_tau
    x70 = x340*x358
    x71 = x70 + x23*x165*x347 + x400
    x300 = x*w_tau
    x342 = w_tau*x14
    x364 = x23*x179
    x332 = 2*x200
    x401 = meanblocktanh_tau*x332 + x232*x317
    x352 = x14*x181
    x402 = x190*x352 + (x12 + x162*w_tau_2)
    x72 = 1 + x178*x181 + x181*x254 + w_tau*x364 + (x300 - x342)*x287 + x401 + x402
    x246 = gamma_tau*x
    x335 = gamma_tau*x14
    x299 = gamma_tau*x162
    x297 = 2*x252
    x356 = x14*x297
    x403 = x7*x356 + (x11 + x7*x299)
    x348 = x11*x162
    x73 = x232*x348
    x74 = gamma_tau*x364 + (x246 - x335)*x287 + x73 + x403
    x55 = mean_value_4*x391 + mean_value*x162 - mean_value_9*x162
    x279 = blocktanhsq_tau*x14
    x301 = x*x389
    x56 = x*x391
    x327 = x2*(x56 + 8*x301)
    x351 = x14*3
    x360 = x389*x390
    x382 = x391*x185
    x57 = x56 + x389*x162
    x58 = x14 + x57*x294 + mean_value_10*x351 + mean_value_8*x382 - mean_value_5*x327 - 4*x279 - mean_value_7*x360
    x59 = x - x14
    x60 = 2 + x14 - x*3
    x61 = mean_value_5*x59 + mean_value_7*x60
    dblocktanhsq_tau_dchi_d = dcentre_dchi_d*x55 + dvariance_dchi_d*x58 - dw_tau_2_dchi_d*x61
    x392 = x - x198
    x62 = x209 + x392
    x381 = x50*x301
    x63 = x14*mean_value_9 - mean_value*x14 - x185*x378 - mean_value_4*x381
    x64 = 1 + x326 - x51
    x65 = mean_value_3*x64 - mean_value_4*x53
    dmean_value_dchi_d = dcentre_dchi_d*x62 + dvariance_dchi_d*x63 - dw_tau_2_dchi_d*x65
    x346 = v_tau*blocksech2_tau
    x66 = (x207 - x*x207)*x346 + x178*x337 - c_tau*x178*x198
    x67 = (x6 - x*x6)*x346 + x*x251 - x198*x251
    dmeanblocktanh_tau_dchi_d = a_tau*dmean_value_dchi_d + dc_tau_dchi_d*x67 + dblocksech2_tau_dchi_d*x230 - dB_tau_dchi_d*x66 - dblocktanhsq_tau_dchi_d*x226
    x75 = dmeanblocktanh_tau_dchi_d*x244
    dd_tau_dchi_d = dc_tau_dchi_d*x71 + dgamma_tau_dchi_d*x72 + dw_tau_dchi_d*x74 + dblocksech2_tau_dchi_d*x259 + x75 - dB_tau_dchi_d*x69
    x43 = beta*omega_tau
    dD_tau_0_dchi_d = -x43
    x377 = dD_tau_0_dchi_d*(x3**2)
    dc_tau_0_dchi_d = -x4*x377
    dgamma_tau_0_dchi_d = -omega_tau*x377
    x320 = dgamma_tau_0_dchi_d*x180 + c_tau_0*dc_tau_0_dchi_d*x184
    dd_hat_dchi_d = dd_tau_dchi_d*x180 - x320
    x253 = x7*x15
    x76 = blocktanhsq_tau*x395*x193
    x77 = x400 - x76 - x15*x347
    x404 = w_tau*x162 + x13*x352
    x305 = x7*blocktanhsq_tau
    x78 = x404*x305
    x79 = (2*w_tau + x13*x299 - x404)*x179 + x402 - x78
    x405 = x299 + x356
    x80 = x405*x305
    x81 = (x181 + x162*x252 - x405)*x179 + x403 - x80
    x82 = dblocktanhsq_tau_dchi_d*x229
    dgap_q_tau_dchi_d = dc_tau_dchi_d*x77 + dgamma_tau_dchi_d*x79 + dw_tau_dchi_d*x81 - dblocksech2_tau_dchi_d*x253 - x82
    dgap_q_hat_dchi_d = dgap_q_tau_dchi_d*x184
    x83 = x68 + x212*x362
    x84 = x70 + x76
    x85 = x78 + x8*x21*x181 + x401
    x86 = x73 + x80
    dq0_tau_dchi_d = x75 + x82 + dc_tau_dchi_d*x84 + dgamma_tau_dchi_d*x85 + dw_tau_dchi_d*x86 - dB_tau_dchi_d*x83
    dq0_hat_dchi_d = dq0_tau_dchi_d*x184
    dA_xi_dchi_d = dgap_q_hat_dchi_d + dq0_hat_dchi_d - 2*dd_hat_dchi_d
    dD_xi_dchi_d = omega_xi*dA_xi_dchi_d
    x87 = x25**2
    x261 = omega_xi*x87
    dgamma_xi_dchi_d = -dD_xi_dchi_d*x261
    x205 = x*gamma_xi
    dB_xi_dchi_d = -dgamma_xi_dchi_d*x186 - dgap_q_hat_dchi_d*x205
    dblocktanh_tau_tau_hat_dchi_d = dmean_value_dchi_d*x204
    x249 = x*x182
    x257 = x389*x182
    x291 = x1*x8
    x388 = x291*(x18*x170)
    x88 = x19*x291 + x209*x388 - x198*x388
    x292 = x1*x166
    x89 = blocktanh_tau_tau_hat*x18 + (c_tau*x162*x166 + x166*x193*x307)*x169 + x209*x292*x332 - blocktanhsq_tau*x162*x200*x292
    x304 = c_tau*blocktanh_tau_tau_hat
    x318 = x173*x209
    x384 = x173*x279
    x90 = (x0*a_tau + x166 + x170*x342)*x169 + x300*x304 + x300*x318 - w_tau*x384
    x91 = x246*x304 + x173*x335 + x246*x318 - gamma_tau*x384
    dm_tau_dchi_d = dc_tau_dchi_d*x89 + dgamma_tau_dchi_d*x90 + dw_tau_dchi_d*x91 + dblocktanh_tau_tau_hat_dchi_d*x228 + dblocksech2_tau_dchi_d*x257 - dB_tau_dchi_d*x88 - dblocktanhsq_tau_dchi_d*x249
    dm_hat_dchi_d = dm_tau_dchi_d*x222
    da_xi_dchi_d = x24*dm_hat_dchi_d
    x262 = x26*x87
    dc_xi_dchi_d = -dD_xi_dchi_d*x262
    x234 = x27*a_xi
    x189 = a_xi*x29
    x265 = c_xi*x189
    dcentre_2_dchi_d = dc_xi_dchi_d*x234 + da_xi_dchi_d*x164 - dB_xi_dchi_d*x265
    x213 = 2*x163
    dv_xi_dchi_d = dq0_hat_dchi_d + dm_hat_dchi_d*x213
    x201 = x28*x29
    x175 = 2*c_xi
    x271 = x175*x177
    x272 = x177*(2*x168)
    dvariance_2_dchi_d = dv_xi_dchi_d*x201 + dc_xi_dchi_d*x271 - dB_xi_dchi_d*x272
    x260 = gap_q_hat*x29
    dw_xi_dchi_d = x27*dgap_q_hat_dchi_d - dB_xi_dchi_d*x260
    x264 = w_xi*x175
    dw_xi_2_dchi_d = x28*dw_xi_dchi_d + dc_xi_dchi_d*x264
    x379 = x390*mean_value_11
    x92 = x379 + x*mean_value_12
    x295 = x2*blocksech2_xi
    x93 = x14*mean_value_13 + mean_value_14*x380 + mean_value_15*x338 - x46*x295 - mean_value_16*x206
    x94 = blocksech2_xi*x49 + x53*mean_value_16 - x52*mean_value_14
    dblocksech2_xi_dchi_d = dvariance_2_dchi_d*x93 + dw_xi_2_dchi_d*x94 - dcentre_2_dchi_d*x92
    x239 = blocksech2_xi*x175
    dresidual_chi_d_dchi_d = dgamma_xi_dchi_d + x28*dblocksech2_xi_dchi_d + dc_xi_dchi_d*x239 - 1
    dA_tau_dq0 = beta - x330
    dD_tau_dq0 = omega_tau*dA_tau_dq0
    dgamma_tau_dq0 = -dD_tau_dq0*x333
    x147 = dgamma_tau_dq0*x224
    dB_tau_dq0 = -x147
    dc_tau_dq0 = -dD_tau_dq0*x334
    x148 = dc_tau_dq0*x302
    dcentre_dq0 = x148 - dB_tau_dq0*x278
    x149 = dc_tau_dq0*x385
    x345 = x7*x8
    dvariance_dq0 = beta*x345 + x149 - dB_tau_dq0*x288
    dw_tau_dq0 = -dB_tau_dq0*x275
    x150 = dc_tau_dq0*x343
    dw_tau_2_dq0 = x7*dw_tau_dq0 + x150
    dblocksech2_tau_dq0 = x47*dvariance_dq0 + x54*dw_tau_2_dq0 - x45*dcentre_dq0
    x409 = x71*dc_tau_dq0 + x72*dgamma_tau_dq0
    dblocktanhsq_tau_dq0 = x55*dcentre_dq0 + x58*dvariance_dq0 - x61*dw_tau_2_dq0
    dmean_value_dq0 = x62*dcentre_dq0 + x63*dvariance_dq0 - x65*dw_tau_2_dq0
    x151 = x9 + blocksech2_tau*x10 - x167*x198
    x152 = x67*dc_tau_dq0
    dmeanblocktanh_tau_dq0 = a_tau*dmean_value_dq0 + beta*x151 + x152 + dblocksech2_tau_dq0*x230 - x66*dB_tau_dq0 - dblocktanhsq_tau_dq0*x226
    x410 = beta*x214 + dmeanblocktanh_tau_dq0*x244
    dd_tau_dq0 = x74*dw_tau_dq0 + dblocksech2_tau_dq0*x259 + x409 + x410 - x69*dB_tau_dq0
    dd_hat_dq0 = dd_tau_dq0*x180 - x320
    x153 = dblocktanhsq_tau_dq0*x229
    x411 = x77*dc_tau_dq0 + x79*dgamma_tau_dq0
    dgap_q_tau_dq0 = x81*dw_tau_dq0 + x411 - dblocksech2_tau_dq0*x253 - x153
    dgap_q_hat_dq0 = dgap_q_tau_dq0*x184
    x412 = x84*dc_tau_dq0 + x85*dgamma_tau_dq0
    dq0_tau_dq0 = x153 + x86*dw_tau_dq0 + x410 + x412 - x83*dB_tau_dq0
    dq0_hat_dq0 = dq0_tau_dq0*x184
    dA_xi_dq0 = dgap_q_hat_dq0 + dq0_hat_dq0 - 2*dd_hat_dq0
    dD_xi_dq0 = omega_xi*dA_xi_dq0
    dgamma_xi_dq0 = -dD_xi_dq0*x261
    dB_xi_dq0 = -dgamma_xi_dq0*x186 - dgap_q_hat_dq0*x205
    dblocktanh_tau_tau_hat_dq0 = dmean_value_dq0*x204
    x413 = x89*dc_tau_dq0 + x90*dgamma_tau_dq0
    dm_tau_dq0 = x91*dw_tau_dq0 + dblocktanh_tau_tau_hat_dq0*x228 + dblocksech2_tau_dq0*x257 + x413 - x88*dB_tau_dq0 - dblocktanhsq_tau_dq0*x249
    dm_hat_dq0 = dm_tau_dq0*x222
    da_xi_dq0 = x24*dm_hat_dq0
    dc_xi_dq0 = -dD_xi_dq0*x262
    dcentre_2_dq0 = dc_xi_dq0*x234 + da_xi_dq0*x164 - dB_xi_dq0*x265
    dv_xi_dq0 = dq0_hat_dq0 + dm_hat_dq0*x213
    dvariance_2_dq0 = dv_xi_dq0*x201 + dc_xi_dq0*x271 - dB_xi_dq0*x272
    dw_xi_dq0 = x27*dgap_q_hat_dq0 - dB_xi_dq0*x260
    dw_xi_2_dq0 = x28*dw_xi_dq0 + dc_xi_dq0*x264
    dblocksech2_xi_dq0 = x93*dvariance_2_dq0 + x94*dw_xi_2_dq0 - x92*dcentre_2_dq0
    dresidual_chi_d_dq0 = dgamma_xi_dq0 + x28*dblocksech2_xi_dq0 + dc_xi_dq0*x239
    dB_tau_dgap = -x147 - beta*x246
    dcentre_dgap = x148 - dB_tau_dgap*x278
    dvariance_dgap = x149 - dB_tau_dgap*x288
    dw_tau_dgap = beta*x6 - dB_tau_dgap*x275
    dw_tau_2_dgap = x150 + x7*dw_tau_dgap
    dblocksech2_tau_dgap = x47*dvariance_dgap + x54*dw_tau_2_dgap - x45*dcentre_dgap
    dblocktanhsq_tau_dgap = x55*dcentre_dgap + x58*dvariance_dgap - x61*dw_tau_2_dgap
    dmean_value_dgap = x62*dcentre_dgap + x63*dvariance_dgap - x65*dw_tau_2_dgap
    dmeanblocktanh_tau_dgap = x152 + a_tau*dmean_value_dgap + dblocksech2_tau_dgap*x230 - x66*dB_tau_dgap - dblocktanhsq_tau_dgap*x226
    x156 = dmeanblocktanh_tau_dgap*x244
    dd_tau_dgap = x74*dw_tau_dgap + dblocksech2_tau_dgap*x259 + x156 + x409 - x69*dB_tau_dgap
    dd_hat_dgap = dd_tau_dgap*x180 - x320
    x157 = dblocktanhsq_tau_dgap*x229
    dgap_q_tau_dgap = x81*dw_tau_dgap + x411 - dblocksech2_tau_dgap*x253 - x157
    dgap_q_hat_dgap = dgap_q_tau_dgap*x184
    dq0_tau_dgap = x156 + x157 + x86*dw_tau_dgap + x412 - x83*dB_tau_dgap
    dq0_hat_dgap = dq0_tau_dgap*x184
    dA_xi_dgap = dgap_q_hat_dgap + dq0_hat_dgap - 2*dd_hat_dgap
    dD_xi_dgap = omega_xi*dA_xi_dgap
    dgamma_xi_dgap = -dD_xi_dgap*x261
    dB_xi_dgap = -dgamma_xi_dgap*x186 - dgap_q_hat_dgap*x205
    dblocktanh_tau_tau_hat_dgap = dmean_value_dgap*x204
    dm_tau_dgap = x91*dw_tau_dgap + dblocktanh_tau_tau_hat_dgap*x228 + dblocksech2_tau_dgap*x257 + x413 - x88*dB_tau_dgap - dblocktanhsq_tau_dgap*x249
    dm_hat_dgap = dm_tau_dgap*x222
    da_xi_dgap = x24*dm_hat_dgap
    dc_xi_dgap = -dD_xi_dgap*x262
    dcentre_2_dgap = dc_xi_dgap*x234 + da_xi_dgap*x164 - dB_xi_dgap*x265
    dv_xi_dgap = dq0_hat_dgap + dm_hat_dgap*x213
    dvariance_2_dgap = dv_xi_dgap*x201 + dc_xi_dgap*x271 - dB_xi_dgap*x272
    dw_xi_dgap = x27*dgap_q_hat_dgap - dB_xi_dgap*x260
    dw_xi_2_dgap = x28*dw_xi_dgap + dc_xi_dgap*x264
    dblocksech2_xi_dgap = x93*dvariance_2_dgap + x94*dw_xi_2_dgap - x92*dcentre_2_dgap
    dresidual_chi_d_dgap = dgamma_xi_dgap + x28*dblocksech2_xi_dgap + dc_xi_dgap*x239
    dB_tau_dx = -gap_q_hat_tau*gamma_tau
    dcentre_dx = -dB_tau_dx*x278
    dvariance_dx = -dB_tau_dx*x288
    dw_tau_dx = -dB_tau_dx*x275
    dw_tau_2_dx = x7*dw_tau_dx
    dblocksech2_tau_dx = mean_value_23 + x47*dvariance_dx + x54*dw_tau_2_dx - mean_value_24 - x45*dcentre_dx
    x415 = 2*x208 + x190*x348
    dblocktanhsq_tau_dx = 2*mean_value_22 + x55*dcentre_dx + x58*dvariance_dx - 2*mean_value_21 - x61*dw_tau_2_dx
    dmean_value_dx = mean_value_19 + x62*dcentre_dx + x63*dvariance_dx - mean_value_20 - x65*dw_tau_2_dx
    dmeanblocktanh_tau_dx = a_tau*dmean_value_dx + x195 + dblocksech2_tau_dx*x230 - x66*dB_tau_dx - blocksech2_tau*x195 - blocktanhsq_tau*x195 - dblocktanhsq_tau_dx*x226
    x416 = dmeanblocktanh_tau_dx*x244 + x232*x297
    dd_tau_dx = x74*dw_tau_dx + dblocksech2_tau_dx*x259 + x415 + x416 - x69*dB_tau_dx - (2 + x317 - x165)*x287
    dd_hat_dx = dd_tau_dx*x180
    x394 = x12 + x162*x255
    x417 = x394*x305 + dblocktanhsq_tau_dx*x229
    dgap_q_tau_dx = x81*dw_tau_dx + x415 - (x394 - x255)*x179 - dblocksech2_tau_dx*x253 - x417
    dgap_q_hat_dx = dgap_q_tau_dx*x184
    dq0_tau_dx = x86*dw_tau_dx + x416 + x417 - x83*dB_tau_dx
    dq0_hat_dx = dq0_tau_dx*x184
    dA_xi_dx = dgap_q_hat_dx + dq0_hat_dx - 2*dd_hat_dx
    dD_xi_dx = omega_xi*dA_xi_dx
    dgamma_xi_dx = -dD_xi_dx*x261
    dB_xi_dx = -gap_q_hat*gamma_xi - dgamma_xi_dx*x186 - dgap_q_hat_dx*x205
    dblocktanh_tau_tau_hat_dx = dmean_value_dx*x204
    dm_tau_dx = x91*dw_tau_dx + dblocktanh_tau_tau_hat_dx*x228 + (x170 + x170*x317)*x169 + x165*x304 + dblocksech2_tau_dx*x257 + x165*x318 - x88*dB_tau_dx - blocksech2_tau*x182 - blocktanhsq_tau*x182 - dblocktanhsq_tau_dx*x249 - x165*x173*x198
    dm_hat_dx = dm_tau_dx*x222
    da_xi_dx = x24*dm_hat_dx
    dc_xi_dx = -dD_xi_dx*x262
    dcentre_2_dx = dc_xi_dx*x234 + da_xi_dx*x164 - dB_xi_dx*x265
    dv_xi_dx = dq0_hat_dx + dm_hat_dx*x213
    dvariance_2_dx = dv_xi_dx*x201 + dc_xi_dx*x271 - dB_xi_dx*x272
    dw_xi_dx = x27*dgap_q_hat_dx - dB_xi_dx*x260
    dw_xi_2_dx = x28*dw_xi_dx + dc_xi_dx*x264
    dblocksech2_xi_dx = mean_value_29 + x93*dvariance_2_dx + x94*dw_xi_2_dx - mean_value_30 - x92*dcentre_2_dx
    dresidual_chi_d_dx = dgamma_xi_dx + x28*dblocksech2_xi_dx + dc_xi_dx*x239
    da_tau_dm = dm_hat_tau_dm*x204
    dcentre_dm = da_tau_dm*x167
    dv_tau_dm = 2*dm_hat_tau_dm*x292
    dvariance_dm = dv_tau_dm*x345
    dblocksech2_tau_dm = x47*dvariance_dm - x45*dcentre_dm
    dblocktanhsq_tau_dm = x55*dcentre_dm + x58*dvariance_dm
    dmean_value_dm = x62*dcentre_dm + x63*dvariance_dm
    dmeanblocktanh_tau_dm = a_tau*dmean_value_dm + mean_value*da_tau_dm + x151*dv_tau_dm + dblocksech2_tau_dm*x230 - dblocktanhsq_tau_dm*x226
    x419 = dmeanblocktanh_tau_dm*x244 + (dv_tau_dm*x214 + 2*a_tau*da_tau_dm*x214)
    dd_tau_dm = dblocksech2_tau_dm*x259 + x419
    dd_hat_dm = dd_tau_dm*x180
    x159 = dblocktanhsq_tau_dm*x229
    dgap_q_tau_dm = -dblocksech2_tau_dm*x253 - x159
    dgap_q_hat_dm = dgap_q_tau_dm*x184
    dq0_tau_dm = x159 + x419
    dq0_hat_dm = dq0_tau_dm*x184
    dA_xi_dm = dgap_q_hat_dm + dq0_hat_dm - 2*dd_hat_dm
    dD_xi_dm = omega_xi*dA_xi_dm
    dgamma_xi_dm = -dD_xi_dm*x261
    dB_xi_dm = -dgamma_xi_dm*x186 - dgap_q_hat_dm*x205
    dblocktanh_tau_tau_hat_dm = dmean_value_dm*x204
    x323 = omega_tau_hat*x7
    x357 = x18*x169
    dm_tau_dm = dm_hat_tau_dm*((omega_tau_hat*gamma_tau + x*x323 + omega_tau_hat*x14*x208)*x169 + omega_tau_hat*x281*x357 - x198*x323*x357) + dblocktanh_tau_tau_hat_dm*x228 + da_tau_dm*x169*x324 + dblocksech2_tau_dm*x257 - dblocktanhsq_tau_dm*x249
    dm_hat_dm = dm_tau_dm*x222
    da_xi_dm = x24*dm_hat_dm
    dc_xi_dm = -dD_xi_dm*x262
    dcentre_2_dm = dc_xi_dm*x234 + da_xi_dm*x164 - dB_xi_dm*x265
    dv_xi_dm = dq0_hat_dm + dm_hat_dm*x213
    dvariance_2_dm = dv_xi_dm*x201 + dc_xi_dm*x271 - dB_xi_dm*x272
    dw_xi_dm = x27*dgap_q_hat_dm - dB_xi_dm*x260
    dw_xi_2_dm = x28*dw_xi_dm + dc_xi_dm*x264
    dblocksech2_xi_dm = x93*dvariance_2_dm + x94*dw_xi_2_dm - x92*dcentre_2_dm
    dresidual_chi_d_dm = dgamma_xi_dm + x28*dblocksech2_xi_dm + dc_xi_dm*x239
    x95 = x391*mean_value_12 + mean_value_2*x162 - mean_value_17*x162
    x96 = x14 + x57*x295 + mean_value_18*x351 + mean_value_16*x382 - mean_value_13*x327 - x14*blocktanhsq_xi*4 - mean_value_15*x360
    x97 = x59*mean_value_13 + x60*mean_value_15
    dblocktanhsq_xi_dchi_d = dcentre_2_dchi_d*x95 + dvariance_2_dchi_d*x96 - dw_xi_2_dchi_d*x97
    x100 = x64*mean_value_11 - x53*mean_value_12
    x359 = x389*blocksech2_xi
    x393 = x - x199
    x98 = x359 + x393
    x99 = x14*mean_value_17 - x14*mean_value_2 - x185*x379 - mean_value_12*x381
    dmean_value_2_dchi_d = dcentre_2_dchi_d*x98 + dvariance_2_dchi_d*x99 - dw_xi_2_dchi_d*x100
    x277 = x*c_xi
    x370 = c_xi*x29
    x373 = v_xi*blocksech2_xi
    x101 = (x370 - x29*x277)*x373 + x177*x277 - c_xi*x177*x199
    x102 = (x27 - x*x27)*x373 + x*x263 - x199*x263
    x103 = x30 + blocksech2_xi*x31 - x164*x199
    dmeanblocktanh_xi_dchi_d = a_xi*dmean_value_2_dchi_d + mean_value_2*da_xi_dchi_d + dc_xi_dchi_d*x102 + dv_xi_dchi_d*x103 + dblocksech2_xi_dchi_d*x238 - dB_xi_dchi_d*x101 - dblocktanhsq_xi_dchi_d*x227
    x365 = gamma_xi*x29
    x194 = 2*x32
    x368 = x27*x194
    x104 = x177*x368 + x216*x368 + meanblocktanh_xi*x36*x175*x365
    x105 = blocktanhsq_xi*x396*x175
    x367 = x27*meanblocktanh_xi
    x106 = x105 + x218*x367
    x312 = x28*blocktanhsq_xi
    x311 = w_xi*x162
    x406 = x311 + x14*x33*x187
    x107 = x406*x312
    x108 = x107 + x177*x187 + x187*x216 + 2*x36*x210 + x210*x285
    x309 = gamma_xi*x162
    x256 = x14*w_xi
    x386 = x194*x256
    x407 = x309 + x386
    x109 = x407*x312
    x375 = x32*x162
    x110 = x109 + x210*x375
    x111 = dblocktanhsq_xi_dchi_d*x237
    x267 = x29*x32
    x269 = x164*x218
    x273 = x189*x194
    dresidual_q0_dchi_d = dc_xi_dchi_d*x106 + dgamma_xi_dchi_d*x108 + dw_xi_dchi_d*x110 + x111 + dv_xi_dchi_d*x267 + da_xi_dchi_d*x273 + dmeanblocktanh_xi_dchi_d*x269 - dB_xi_dchi_d*x104
    dblocktanhsq_xi_dq0 = x95*dcentre_2_dq0 + x96*dvariance_2_dq0 - x97*dw_xi_2_dq0
    dmean_value_2_dq0 = x98*dcentre_2_dq0 + x99*dvariance_2_dq0 - x100*dw_xi_2_dq0
    dmeanblocktanh_xi_dq0 = a_xi*dmean_value_2_dq0 + mean_value_2*da_xi_dq0 + x102*dc_xi_dq0 + x103*dv_xi_dq0 + dblocksech2_xi_dq0*x238 - x101*dB_xi_dq0 - dblocktanhsq_xi_dq0*x227
    x154 = dblocktanhsq_xi_dq0*x237
    dresidual_q0_dq0 = x106*dc_xi_dq0 + x108*dgamma_xi_dq0 + x110*dw_xi_dq0 + x154 + dv_xi_dq0*x267 + da_xi_dq0*x273 + dmeanblocktanh_xi_dq0*x269 - 1 - x104*dB_xi_dq0
    dblocktanhsq_xi_dgap = x95*dcentre_2_dgap + x96*dvariance_2_dgap - x97*dw_xi_2_dgap
    dmean_value_2_dgap = x98*dcentre_2_dgap + x99*dvariance_2_dgap - x100*dw_xi_2_dgap
    dmeanblocktanh_xi_dgap = a_xi*dmean_value_2_dgap + mean_value_2*da_xi_dgap + x102*dc_xi_dgap + x103*dv_xi_dgap + dblocksech2_xi_dgap*x238 - x101*dB_xi_dgap - dblocktanhsq_xi_dgap*x227
    x158 = dblocktanhsq_xi_dgap*x237
    dresidual_q0_dgap = x106*dc_xi_dgap + x108*dgamma_xi_dgap + x110*dw_xi_dgap + x158 + dv_xi_dgap*x267 + da_xi_dgap*x273 + dmeanblocktanh_xi_dgap*x269 - x104*dB_xi_dgap
    dblocktanhsq_xi_dx = 2*mean_value_28 + x95*dcentre_2_dx + x96*dvariance_2_dx - 2*mean_value_27 - x97*dw_xi_2_dx
    dmean_value_2_dx = mean_value_25 + x98*dcentre_2_dx + x99*dvariance_2_dx - mean_value_26 - x100*dw_xi_2_dx
    dmeanblocktanh_xi_dx = a_xi*dmean_value_2_dx + mean_value_2*da_xi_dx + x102*dc_xi_dx + x103*dv_xi_dx + x197 + dblocksech2_xi_dx*x238 - x101*dB_xi_dx - blocksech2_xi*x197 - blocktanhsq_xi*x197 - dblocktanhsq_xi_dx*x227
    x369 = w_xi*x210
    x397 = x331 + x162*x268
    x418 = x397*x312 + dblocktanhsq_xi_dx*x237
    dresidual_q0_dx = x106*dc_xi_dx + x108*dgamma_xi_dx + x110*dw_xi_dx + dv_xi_dx*x267 + da_xi_dx*x273 + dmeanblocktanh_xi_dx*x269 + x194*x369 + x418 - x104*dB_xi_dx
    dblocktanhsq_xi_dm = x95*dcentre_2_dm + x96*dvariance_2_dm - x97*dw_xi_2_dm
    dmean_value_2_dm = x98*dcentre_2_dm + x99*dvariance_2_dm - x100*dw_xi_2_dm
    dmeanblocktanh_xi_dm = a_xi*dmean_value_2_dm + mean_value_2*da_xi_dm + x102*dc_xi_dm + x103*dv_xi_dm + dblocksech2_xi_dm*x238 - x101*dB_xi_dm - dblocktanhsq_xi_dm*x227
    x160 = dblocktanhsq_xi_dm*x237
    dresidual_q0_dm = x106*dc_xi_dm + x108*dgamma_xi_dm + x110*dw_xi_dm + x160 + dv_xi_dm*x267 + da_xi_dm*x273 + dmeanblocktanh_xi_dm*x269 - x104*dB_xi_dm
    x112 = x105 + x37*x239 - x175 - x175*x355 - 4*x171*x277
    x113 = x331 + x28*x311 + x187*x353 - x107 - (x406 - 2*w_xi - x33*x309)*x236
    x114 = x32 + x28*x309 + x28*x386 - x109 - (x407 - x187 - x32*x311)*x236
    x266 = x28*x37
    dresidual_gap_dchi_d = dgamma_xi_dchi_d*x113 + dw_xi_dchi_d*x114 - x111 - dc_xi_dchi_d*x112 - dblocksech2_xi_dchi_d*x266
    dresidual_gap_dq0 = x113*dgamma_xi_dq0 + x114*dw_xi_dq0 - x154 - x112*dc_xi_dq0 - dblocksech2_xi_dq0*x266
    dresidual_gap_dgap = x113*dgamma_xi_dgap + x114*dw_xi_dgap - 1 - x158 - x112*dc_xi_dgap - dblocksech2_xi_dgap*x266
    dresidual_gap_dx = x113*dgamma_xi_dx + x114*dw_xi_dx + x28*x331 + x183*x375 - x112*dc_xi_dx - (x397 - x268)*x236 - dblocksech2_xi_dx*x266 - x418
    dresidual_gap_dm = x113*dgamma_xi_dm + x114*dw_xi_dm - x160 - x112*dc_xi_dm - dblocksech2_xi_dm*x266
    x115 = mean_value + x*mean_value_19 - x*mean_value_20
    x116 = 1 - x162
    x117 = x14*mean_value_21 + x116*x294 + mean_value_23*x206 + x392 - x14*mean_value_22 - mean_value_24*x206
    x118 = x2 - x
    x119 = x + blocksech2_tau*x118 + x53*mean_value_24 - x53*mean_value_23
    dblocklogcosh_tau_dchi_d = dcentre_dchi_d*x115 + dvariance_dchi_d*x117 + dw_tau_2_dchi_d*x119
    x120 = mean_value_2 + x*mean_value_25 - x*mean_value_26
    x121 = x14*mean_value_27 + x116*x295 + mean_value_29*x206 + x393 - x14*mean_value_28 - mean_value_30*x206
    x122 = x + blocksech2_xi*x118 + x53*mean_value_30 - x53*mean_value_29
    dblocklogcosh_xi_dchi_d = dcentre_2_dchi_d*x120 + dvariance_2_dchi_d*x121 + dw_xi_2_dchi_d*x122
    dlog_value_2_dchi_d = x6*dB_tau_dchi_d
    dlog_value_dchi_d = x27*dB_xi_dchi_d
    x123 = x326 + blocksech2_tau*x206 - x2*x279
    x124 = x326 - blocksech2_tau*x53
    x247 = x*mean_value
    dlogblock_tau_dchi_d = dvariance_dchi_d*x123 + dw_tau_2_dchi_d*x124 + dcentre_dchi_d*x247
    x125 = x326 + blocksech2_xi*x206 - blocktanhsq_xi*x326
    x126 = x326 - blocksech2_xi*x53
    x248 = x*mean_value_2
    dlogblock_xi_dchi_d = dvariance_2_dchi_d*x125 + dw_xi_2_dchi_d*x126 + dcentre_2_dchi_d*x248
    x276 = gamma_tau*x188
    x341 = x6*x276
    x127 = x399 - x178*x341 - x254*x341 - x196*x363
    x315 = x38*x191
    x128 = x398 - x177*x315 - x216*x315 - meanblocktanh_xi*x171*x370
    x366 = gamma_xi*x189
    x129 = a_xi*x315 - x38*x366
    x336 = gamma_tau*alpha
    x344 = c_tau*x13
    x130 = alpha*x246*x344 + x196*x340 + x209*x336*x344
    x371 = c_xi*x33
    x131 = x205*x371 + x171*x367 + gamma_xi*x359*x371
    x132 = w_tau*x240 + x178*x240 + x*x161*x190 + x240*x254 + x13*x161*x281 + w_tau*alpha*x232 - x240*x251 - x240*x303
    x133 = w_xi*x223 + x177*x223 + x183*x293 + x216*x223 + blocksech2_xi*x183*x185 + x369 - x223*x263 - x223*x310
    x134 = x203 + x321
    x408 = x296 - x290
    x135 = x325 + x408 - x322
    x136 = x27*x219 - x29*x219
    x137 = x220 + x232*x336 + x*x7*x196 + x196*x281
    x138 = x219 + gamma_xi*x210 + x28*x339 + x389*x171*x236
    x243 = x164*x171
    x258 = x389*x221
    x270 = x167*x196
    dresidual_x_dchi_d = da_xi_dchi_d*x129 + dgap_q_hat_dchi_d*x134 + dgap_q_tau_dchi_d*x135 + x39*dlogblock_xi_dchi_d + dq0_tau_dchi_d*x408 + dv_xi_dchi_d*x136 + dq0_hat_dchi_d*x203 + dlogblock_tau_dchi_d*x215 - dB_tau_dchi_d*x127 - dB_xi_dchi_d*x128 - dc_tau_dchi_d*x130 - dc_xi_dchi_d*x131 - dgamma_tau_dchi_d*x132 - dgamma_xi_dchi_d*x133 - dw_tau_dchi_d*x137 - dw_xi_dchi_d*x138 - x38*dblocklogcosh_xi_dchi_d - dlog_value_dchi_d*x211 - dblocklogcosh_tau_dchi_d*x188 - dlog_value_2_dchi_d*x241 - dblocksech2_xi_dchi_d*x231 - dmeanblocktanh_xi_dchi_d*x243 - dblocksech2_tau_dchi_d*x258 - dmeanblocktanh_tau_dchi_d*x270
    dblocklogcosh_tau_dq0 = x115*dcentre_dq0 + x117*dvariance_dq0 + x119*dw_tau_2_dq0
    dblocklogcosh_xi_dq0 = x120*dcentre_2_dq0 + x121*dvariance_2_dq0 + x122*dw_xi_2_dq0
    dlog_value_2_dq0 = x6*dB_tau_dq0
    dlog_value_dq0 = x27*dB_xi_dq0
    dlogblock_tau_dq0 = x123*dvariance_dq0 + x124*dw_tau_2_dq0 + dcentre_dq0*x247
    dlogblock_xi_dq0 = x125*dvariance_2_dq0 + x126*dw_xi_2_dq0 + dcentre_2_dq0*x248
    x155 = x6*x220 - x8*x220
    x414 = x132*dgamma_tau_dq0 - (x2*gap_q_hat - x130*dc_tau_dq0)
    dresidual_x_dq0 = beta*x155 + x129*da_xi_dq0 + x134*dgap_q_hat_dq0 + x135*dgap_q_tau_dq0 + x39*dlogblock_xi_dq0 + x408*dq0_tau_dq0 + x136*dv_xi_dq0 + dq0_hat_dq0*x203 + dlogblock_tau_dq0*x215 - x127*dB_tau_dq0 - x128*dB_xi_dq0 - x131*dc_xi_dq0 - x133*dgamma_xi_dq0 - x137*dw_tau_dq0 - x138*dw_xi_dq0 - x38*dblocklogcosh_xi_dq0 - dlog_value_dq0*x211 - dblocklogcosh_tau_dq0*x188 - dlog_value_2_dq0*x241 - dblocksech2_xi_dq0*x231 - dmeanblocktanh_xi_dq0*x243 - dblocksech2_tau_dq0*x258 - dmeanblocktanh_tau_dq0*x270 - x414
    dblocklogcosh_tau_dgap = x115*dcentre_dgap + x117*dvariance_dgap + x119*dw_tau_2_dgap
    dblocklogcosh_xi_dgap = x120*dcentre_2_dgap + x121*dvariance_2_dgap + x122*dw_xi_2_dgap
    dlog_value_2_dgap = x6*dB_tau_dgap
    dlog_value_dgap = x27*dB_xi_dgap
    dlogblock_tau_dgap = x123*dvariance_dgap + x124*dw_tau_2_dgap + dcentre_dgap*x247
    dlogblock_xi_dgap = x125*dvariance_2_dgap + x126*dw_xi_2_dgap + dcentre_2_dgap*x248
    dresidual_x_dgap = x2*q0_hat + beta*(gap_q_tau*x161 + q0_tau*x161) + x129*da_xi_dgap + x134*dgap_q_hat_dgap + x135*dgap_q_tau_dgap + x39*dlogblock_xi_dgap + x408*dq0_tau_dgap + x136*dv_xi_dgap + dq0_hat_dgap*x203 + dlogblock_tau_dgap*x215 - x127*dB_tau_dgap - x128*dB_xi_dgap - x131*dc_xi_dgap - x133*dgamma_xi_dgap - x137*dw_tau_dgap - x138*dw_xi_dgap - x38*dblocklogcosh_xi_dgap - dlog_value_dgap*x211 - dblocklogcosh_tau_dgap*x188 - gap_q_tau*x180 - q0_tau*x180 - dlog_value_2_dgap*x241 - dblocksech2_xi_dgap*x231 - dmeanblocktanh_xi_dgap*x243 - dblocksech2_tau_dgap*x258 - dmeanblocktanh_tau_dgap*x270 - x414
    dblocklogcosh_tau_dx = mean_value_32 + x115*dcentre_dx + x117*dvariance_dx + x119*dw_tau_2_dx - mean_value_31
    dblocklogcosh_xi_dx = mean_value_34 + x120*dcentre_2_dx + x121*dvariance_2_dx + x122*dw_xi_2_dx - mean_value_33
    dlog_value_2_dx = x6*dB_tau_dx
    dlog_value_dx = x27*dB_xi_dx
    dlogblock_tau_dx = blocklogcosh_tau + x123*dvariance_dx + x124*dw_tau_2_dx + dcentre_dx*x247
    dlogblock_xi_dx = blocklogcosh_xi + x125*dvariance_2_dx + x126*dw_xi_2_dx + dcentre_2_dx*x248
    x283 = x39*x174
    x284 = x39*x176
    x329 = 2*x39
    dresidual_x_dx = x39*blocklogcosh_xi + x129*da_xi_dx + x134*dgap_q_hat_dx + x135*dgap_q_tau_dx + x39*dlogblock_xi_dx + x408*dq0_tau_dx + x136*dv_xi_dx + x38*x39*log_value + dq0_hat_dx*x203 + blocklogcosh_tau*x215 + dlogblock_tau_dx*x215 + x39*log_value_2*x188 + x171*x211 + x165*x241 + blocksech2_xi*x202 + x177*x283 + x216*x283 + x179*x350 + x178*x284 + x254*x284 - x127*dB_tau_dx - x128*dB_xi_dx - x131*dc_xi_dx - x133*dgamma_xi_dx - x137*dw_tau_dx - x138*dw_xi_dx - x38*dblocklogcosh_xi_dx - logblock_xi*x38*x329 - dlog_value_dx*x211 - dblocklogcosh_tau_dx*x188 - logblock_tau*x188*x329 - dlog_value_2_dx*x241 - x202 - x221 - x263*x283 - x283*x310 - dblocksech2_xi_dx*x231 - dmeanblocktanh_xi_dx*x243 - x251*x284 - x284*x303 - dblocksech2_tau_dx*x258 - dmeanblocktanh_tau_dx*x270
    dblocklogcosh_tau_dm = x115*dcentre_dm + x117*dvariance_dm
    dblocklogcosh_xi_dm = x120*dcentre_2_dm + x121*dvariance_2_dm + x122*dw_xi_2_dm
    dlog_value_dm = x27*dB_xi_dm
    dlogblock_tau_dm = x123*dvariance_dm + dcentre_dm*x247
    dlogblock_xi_dm = x125*dvariance_2_dm + x126*dw_xi_2_dm + dcentre_2_dm*x248
    dresidual_x_dm = da_tau_dm*(x276*x302 - a_tau*x8*x276) + x129*da_xi_dm + x134*dgap_q_hat_dm + x135*dgap_q_tau_dm + x39*dlogblock_xi_dm + x408*dq0_tau_dm + x155*dv_tau_dm + x136*dv_xi_dm + dq0_hat_dm*x203 + dlogblock_tau_dm*x215 - x128*dB_xi_dm - x131*dc_xi_dm - x133*dgamma_xi_dm - x138*dw_xi_dm - x38*dblocklogcosh_xi_dm - dlog_value_dm*x211 - dblocklogcosh_tau_dm*x188 - dblocksech2_xi_dm*x231 - dmeanblocktanh_xi_dm*x243 - dblocksech2_tau_dm*x258 - dmeanblocktanh_tau_dm*x270
    dblocktanh_xi_xi_hat_dchi_d = x24*dmean_value_2_dchi_d
    x286 = x163*x201
    x313 = blocksech2_xi*x40
    x376 = x36*x199
    x139 = x24*x366 + x163*x365 + x*x286 + x286*x313 + x280*x286 - x286*x376
    x383 = x164*(x162*x163)
    x140 = x36*blocktanh_xi_xi_hat + x383 + x164*x213*x313 + x14*x213*x243 - blocktanhsq_xi*x36*x383
    x314 = blocksech2_xi*x172
    x374 = blocktanhsq_xi*x172
    x141 = x24*x234 + x27*x163 + w_xi*blocktanh_xi_xi_hat*x277 + (x*w_xi - x256)*x314 + x172*x256 - x256*x374
    x282 = omega_xi_hat*x168
    x142 = omega_xi_hat*x191 + x*x282 + x282*x313 + x280*x282 - x282*x376
    x306 = x14*gamma_xi
    x372 = c_xi*blocktanh_xi_xi_hat
    x143 = x205*x372 + (x205 - x306)*x314 + x172*x306 - x306*x374
    x250 = x*x217
    dresidual_m_dchi_d = dc_xi_dchi_d*x140 + dgamma_xi_dchi_d*x141 + dm_hat_dchi_d*x142 + dw_xi_dchi_d*x143 + dblocktanh_xi_xi_hat_dchi_d*x235 + da_xi_dchi_d*x233 + dblocksech2_xi_dchi_d*x242 - dB_xi_dchi_d*x139 - dblocktanhsq_xi_dchi_d*x250
    dblocktanh_xi_xi_hat_dq0 = x24*dmean_value_2_dq0
    dresidual_m_dq0 = x140*dc_xi_dq0 + x141*dgamma_xi_dq0 + x142*dm_hat_dq0 + x143*dw_xi_dq0 + dblocktanh_xi_xi_hat_dq0*x235 + da_xi_dq0*x233 + dblocksech2_xi_dq0*x242 - x139*dB_xi_dq0 - dblocktanhsq_xi_dq0*x250
    dblocktanh_xi_xi_hat_dgap = x24*dmean_value_2_dgap
    dresidual_m_dgap = x140*dc_xi_dgap + x141*dgamma_xi_dgap + x142*dm_hat_dgap + x143*dw_xi_dgap + dblocktanh_xi_xi_hat_dgap*x235 + da_xi_dgap*x233 + dblocksech2_xi_dgap*x242 - x139*dB_xi_dgap - dblocktanhsq_xi_dgap*x250
    dblocktanh_xi_xi_hat_dx = x24*dmean_value_2_dx
    dresidual_m_dx = x140*dc_xi_dx + x141*dgamma_xi_dx + x142*dm_hat_dx + x143*dw_xi_dx + dblocktanh_xi_xi_hat_dx*x235 + x171*x372 + da_xi_dx*x233 + x172 + dblocksech2_xi_dx*x242 + x172*x285 - x139*dB_xi_dx - (x319 - x171)*x314 - blocktanhsq_xi*x217 - dblocktanhsq_xi_dx*x250 - x171*x172*x199
    dblocktanh_xi_xi_hat_dm = x24*dmean_value_2_dm
    dresidual_m_dm = x140*dc_xi_dm + x141*dgamma_xi_dm + x142*dm_hat_dm + x143*dw_xi_dm + dblocktanh_xi_xi_hat_dm*x235 + da_xi_dm*x233 + dblocksech2_xi_dm*x242 - 1 - x139*dB_xi_dm - dblocktanhsq_xi_dm*x250
    x41 = 1/(1 + A_xi*omega_xi)
    x308 = omega_xi*x41
    guard3 = 1 - x186*x308
    x225 = 2*omega_xi
    guard4 = 1 + gap_q_hat*omega_xi + q0_hat*omega_xi - d_hat*x225
    x42 = 1/(1 + A_tau*omega_tau)
    x298 = omega_tau*x42
    guard7 = 1 - x224*x298
    guard8 = 1 + gap_q_hat_tau*omega_tau + q0_hat_tau*omega_tau - omega_tau*x328
    guard10 = 1 - omega_tau*x289
    x192 = (omega_xi**2)*(x41**2)
    x245 = x186*x192
    x144 = x*x308 - x245
    x274 = x192*(gap_q_hat*x162)
    dguard3_dchi_d = dq0_hat_dchi_d*x245 - dgap_q_hat_dchi_d*x144 - dd_hat_dchi_d*x274
    dguard3_dq0 = dq0_hat_dq0*x245 - x144*dgap_q_hat_dq0 - dd_hat_dq0*x274
    dguard3_dgap = dq0_hat_dgap*x245 - x144*dgap_q_hat_dgap - dd_hat_dgap*x274
    dguard3_dx = dq0_hat_dx*x245 - x144*dgap_q_hat_dx - gap_q_hat*x308 - dd_hat_dx*x274
    dguard3_dm = dq0_hat_dm*x245 - x144*dgap_q_hat_dm - dd_hat_dm*x274
    dguard4_dchi_d = omega_xi*dgap_q_hat_dchi_d + omega_xi*dq0_hat_dchi_d - dd_hat_dchi_d*x225
    dguard4_dq0 = omega_xi*dgap_q_hat_dq0 + omega_xi*dq0_hat_dq0 - dd_hat_dq0*x225
    dguard4_dgap = omega_xi*dgap_q_hat_dgap + omega_xi*dq0_hat_dgap - dd_hat_dgap*x225
    dguard4_dx = omega_xi*dgap_q_hat_dx + omega_xi*dq0_hat_dx - dd_hat_dx*x225
    dguard4_dm = omega_xi*dgap_q_hat_dm + omega_xi*dq0_hat_dm - dd_hat_dm*x225
    x316 = (omega_tau**2)*(x42**2)
    x145 = gap_q_hat_tau*dd_hat_tau_dchi_d*x162*x316
    dguard7_dchi_d = -x145
    x387 = x224*x316
    dguard7_dq0 = beta*x387 - x145
    dguard7_dgap = -x145 - beta*(x*x298 - x387)
    dguard7_dx = -gap_q_hat_tau*x298
    x146 = omega_tau*x330
    dguard8_dchi_d = -x146
    dguard8_dq0 = x43 - x146
    return ((residual_chi_d, residual_q0, residual_gap, residual_x, residual_m), ((dresidual_chi_d_dchi_d, dresidual_chi_d_dq0, dresidual_chi_d_dgap, dresidual_chi_d_dx, dresidual_chi_d_dm), (dresidual_q0_dchi_d, dresidual_q0_dq0, dresidual_q0_dgap, dresidual_q0_dx, dresidual_q0_dm), (dresidual_gap_dchi_d, dresidual_gap_dq0, dresidual_gap_dgap, dresidual_gap_dx, dresidual_gap_dm), (dresidual_x_dchi_d, dresidual_x_dq0, dresidual_x_dgap, dresidual_x_dx, dresidual_x_dm), (dresidual_m_dchi_d, dresidual_m_dq0, dresidual_m_dgap, dresidual_m_dx, dresidual_m_dm)), (gap, x, gap_q_hat, guard3, guard4, q0_hat, gap_q_hat_tau, guard7, guard8, q0_hat_tau, guard10), ((0, 0, 1, 0, 0), (0, 0, 0, 1, 0), (dgap_q_hat_dchi_d, dgap_q_hat_dq0, dgap_q_hat_dgap, dgap_q_hat_dx, dgap_q_hat_dm), (dguard3_dchi_d, dguard3_dq0, dguard3_dgap, dguard3_dx, dguard3_dm), (dguard4_dchi_d, dguard4_dq0, dguard4_dgap, dguard4_dx, dguard4_dm), (dq0_hat_dchi_d, dq0_hat_dq0, dq0_hat_dgap, dq0_hat_dx, dq0_hat_dm), (0, 0, beta, 0, 0), (dguard7_dchi_d, dguard7_dq0, dguard7_dgap, dguard7_dx, 0), (dguard8_dchi_d, dguard8_dq0, dguard8_dq0, 0, 0), (0, beta, 0, 0, 0), (dD_tau_0_dchi_d, dD_tau_0_dchi_d, dD_tau_0_dchi_d, 0, 0)))


def _sR_residuals_block_means(xp, field, w_xi_2, x):
    """Means over the field within a block."""
    logcosh_value = xp.logcosh(field)
    level = logcosh_value*x
    (mean_value, mean_value_2, mean_value_3, mean_value_4, mean_value_5, mean_value_6, mean_value_7, mean_value_8, mean_value_9) = xp.means(_jacobian_integrands, field, w_xi_2, (level, x), ((0, 2, 0),), parities=(1, 1, -1, 1, -1, 1, -1, 1, 1))
    x0 = 1/mean_value
    block = mean_value_2*x0
    block_2 = x0*mean_value_3
    log_value = xp.log(mean_value)
    block_3 = level + log_value
    block_4 = x0*mean_value_4
    block_5 = x0*mean_value_5
    block_6 = x0*mean_value_6
    block_7 = x0*mean_value_7
    block_8 = x0*mean_value_8
    block_9 = x0*mean_value_9
    return (block, block_2, block_3, block_4, block_5, block_6, block_7, block_8, block_9)


def _sR_residuals_integrands(xp, field, w_xi_2, x):
    """The integrands at a field: tilted, tilted^2, tilted, logmean, tilted, tilted, tilted*tilted, tilted^2*tilted,
    tilted, tilted*tilted, tilted^2, tilted^3 and 9 more.
    """
    (term, tilted_value, term_3, term_4, term_5, term_8, term_13, term_17, term_20) = _sR_residuals_block_means(xp, field, w_xi_2, x)
    term_2 = tilted_value**2
    term_6 = tilted_value*term
    term_7 = term_2*term
    term_9 = tilted_value*term_5
    term_10 = term**2
    term_11 = tilted_value*term_2
    term_12 = term_2**2
    term_14 = tilted_value*term_4
    term_15 = term_2*term_4
    term_16 = tilted_value*term_13
    term_18 = term*term_4
    term_19 = term_4**2
    return (term, term_2, tilted_value, term_3, term_4, term_5, term_6, term_7, term_8, term_9, term_10, term_11, term_12, term_13, term_14, term_15, term_16, term_17, term_18, term_19, term_20)


def _sR_outputs(xp, chi_d, q0, gap, x, m, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch sR, its outputs, margins of stability, what must vanish, and conjugates."""
    q1_2 = q0 + gap
    d = chi_d + q1_2
    x71_2 = beta*d
    A_tau_0 = -x71_2
    x76_2 = A_tau_0*omega_tau
    D_tau_0 = 1 + x76_2
    x4_2 = 1/D_tau_0
    x5_2 = xp.sqrt(1 - omega_tau)
    c_tau_0 = x4_2*x5_2
    x3_2 = xp.ratio(1, 2)
    d_hat_tau = x3_2*x71_2
    gap_q_hat_tau = beta*gap
    q0_hat_tau = beta*q0
    A_tau = q0_hat_tau + gap_q_hat_tau - 2*d_hat_tau
    x77_2 = omega_tau*A_tau
    D_tau = 1 + x77_2
    x6_2 = 1/D_tau
    gamma_tau = omega_tau*x6_2
    B_tau = 1 - gap_q_hat_tau*gamma_tau*x
    x7_2 = 1/B_tau
    w_tau = gap_q_hat_tau*x7_2
    x10_2 = gamma_tau**2
    c_tau = x5_2*x6_2
    x8_2 = c_tau**2
    x49_2 = x*x8_2
    x34_2 = gamma_tau*w_tau
    x59_2 = 2*x34_2
    x11_2 = w_tau**2
    x64_2 = x10_2*x11_2
    x12_2 = x**2
    x81_2 = x8_2*x12_2
    x106_2 = (x8_2 + w_tau*x10_2) + (x64_2*x81_2 + x49_2*x59_2)
    x14_2 = x*x34_2
    x0_2 = xp.sqrt(beta*beta_hat)
    m_hat_tau = m*x0_2
    x1_2 = xp.sqrt(1 - omega_tau_hat)
    x2_2 = 1/(1 - beta_hat*omega_tau_hat)
    x73_2 = x1_2*x2_2
    a_tau = m_hat_tau*x73_2
    x16_2 = a_tau**2
    x15_2 = 1 + x14_2
    x39_2 = x7_2*c_tau
    centre = a_tau*x39_2
    v_tau = q0_hat_tau + omega_tau_hat*x2_2*(m_hat_tau**2)
    x9_2 = x7_2**2
    x63_2 = v_tau*x9_2
    variance = x8_2*x63_2
    w_tau_2 = w_tau*x8_2
    (blocksech2_tau, blocktanhsq_tau, mean_value, logblock_tau, blocklogcosh_tau) = xp.means(_sR_at_omega_xi_0_outputs_integrands, centre, variance, (w_tau_2, x), ((0, 2*xp.sqrt((1 + w_tau_2*x**2)/(1 + w_tau_2)), 0),), parities=(1, 1, -1, 1, 1))
    x61_2 = x*x39_2
    x83_2 = v_tau*x61_2
    meanblocktanh_tau = a_tau*mean_value + v_tau*blocksech2_tau*(x39_2 - x61_2) + x83_2 - blocktanhsq_tau*x83_2
    x89_2 = meanblocktanh_tau*x39_2
    x17_2 = 2*gamma_tau*x15_2*x89_2
    x52_2 = x8_2*blocksech2_tau
    x84_2 = x9_2*x10_2
    d_tau = gamma_tau + x17_2 + x10_2*x63_2 + x16_2*x84_2 + (2 + x14_2 - 2*x - x12_2*x34_2)*x34_2*x52_2 + x106_2
    gamma_tau_0 = omega_tau*x4_2
    x31_2 = x3_2*alpha
    x33_2 = beta*x31_2
    d_hat = (d_tau - gamma_tau_0 - c_tau_0**2)*x33_2
    x105_2 = x*x59_2 + (1 + x12_2*x64_2)
    x13_2 = x8_2*blocktanhsq_tau*x105_2
    gap_q_tau = x106_2 - (x105_2 - x59_2 - x*x64_2)*x52_2 - x13_2
    x72_2 = beta*alpha
    gap_q_hat = gap_q_tau*x72_2
    q0_tau = x13_2 + (v_tau + x16_2)*x84_2 + x17_2
    q0_hat = q0_tau*x72_2
    A_xi = q0_hat + gap_q_hat - 2*d_hat
    D_xi = 1 + A_xi*omega_xi
    x19_2 = 1/D_xi
    gamma_xi = omega_xi*x19_2
    blocktanh_tau_tau_hat = mean_value*x73_2
    x41_2 = m_hat_tau*omega_tau_hat
    x57_2 = x2_2*x7_2
    x103_2 = x57_2*(x15_2*x41_2)
    x68_2 = 1 - x
    x87_2 = x68_2*x52_2
    m_tau = c_tau*blocktanh_tau_tau_hat*x15_2 + (x1_2*gamma_tau*a_tau + gamma_tau*x41_2 + x41_2*x49_2 + x34_2*x41_2*x81_2)*x57_2 + x87_2*x103_2 - blocktanhsq_tau*x49_2*x103_2
    x65_2 = alpha*m_tau
    m_hat = x0_2*x65_2
    x18_2 = xp.sqrt(1 - omega_xi_hat)
    a_xi = m_hat*x18_2
    c_xi = x19_2*xp.sqrt(1 - omega_xi)
    x60_2 = x*gap_q_hat
    B_xi = 1 - gamma_xi*x60_2
    x20_2 = 1/B_xi
    x40_2 = x20_2*c_xi
    centre_2 = a_xi*x40_2
    x21_2 = c_xi**2
    v_xi = q0_hat + omega_xi_hat*(m_hat**2)
    x22_2 = x20_2**2
    x66_2 = v_xi*x22_2
    variance_2 = x21_2*x66_2
    w_xi = gap_q_hat*x20_2
    w_xi_2 = w_xi*x21_2
    (blocksech2_xi, blocktanhsq_xi, mean_value_2, logblock_xi, blocklogcosh_xi) = xp.means(_sR_outputs_integrands, centre_2, variance_2, (w_xi_2, x), ((0, 2*xp.sqrt((1 + w_xi_2*x**2)/(1 + w_xi_2)), 0),), parities=(1, 1, -1, 1, 1))
    x44_2 = x21_2*blocksech2_xi
    residual_chi_d = gamma_xi + x44_2 - chi_d
    x23_2 = gamma_xi**2
    x32_2 = gamma_xi*w_xi
    x42_2 = 2*x32_2
    x24_2 = w_xi**2
    x45_2 = x23_2*x24_2
    x53_2 = x12_2*x45_2
    x69_2 = x53_2 + x*x42_2
    x104_2 = 1 + x69_2
    x96_2 = blocktanhsq_xi*x104_2
    x25_2 = x21_2*x96_2
    x27_2 = x*x32_2
    x28_2 = 1 + x27_2
    x26_2 = a_xi**2
    x95_2 = x22_2*x26_2
    x62_2 = x*x40_2
    x94_2 = v_xi*x62_2
    meanblocktanh_xi = a_xi*mean_value_2 + v_xi*blocksech2_xi*(x40_2 - x62_2) + x94_2 - blocktanhsq_xi*x94_2
    x99_2 = meanblocktanh_xi*x40_2
    residual_q0 = x25_2 + x23_2*x66_2 + x23_2*x95_2 + 2*gamma_xi*x28_2*x99_2 - q0
    x38_2 = x*x21_2
    x92_2 = w_xi*x23_2
    residual_gap = x21_2 + x92_2 + x21_2*x53_2 + x38_2*x42_2 - gap - x25_2 - (x104_2 - x42_2 - x*x45_2)*x44_2
    log_value = xp.log(B_xi)
    log_value_2 = xp.log(B_tau)
    x29_2 = 1/x
    x100_2 = x29_2*x31_2
    x35_2 = x3_2*gamma_xi
    x101_2 = x29_2*x35_2
    x30_2 = x29_2**2
    x36_2 = gamma_tau*x31_2
    x51_2 = x7_2*x36_2
    x46_2 = gap*x3_2
    x47_2 = gap*x33_2
    x48_2 = gap_q_hat_tau*x31_2
    x55_2 = q0*x3_2
    x56_2 = q0*x33_2
    x58_2 = q0_hat_tau*x31_2
    x91_2 = q0_hat*x46_2
    x70_2 = ((gap_q_hat*x55_2 + gap_q_tau*x48_2) + (q0_tau*x48_2 + gap_q_tau*x58_2)) - ((gap_q_tau*x47_2 + q0_tau*x47_2) + (gap_q_tau*x56_2 - (gap_q_hat*x46_2 + x91_2)))
    x75_2 = x3_2*x29_2
    x82_2 = v_tau*x51_2
    x85_2 = x11_2*x36_2
    x88_2 = x16_2*x29_2
    x90_2 = alpha*x29_2
    x54_2 = x20_2*x35_2
    x93_2 = v_xi*x54_2
    x97_2 = x24_2*x35_2
    x98_2 = x26_2*x54_2
    residual_x = logblock_xi*x30_2 + alpha*x30_2*logblock_tau + x29_2*x93_2 + x29_2*x98_2 + x29_2*x82_2 + x51_2*x88_2 + x70_2 - x29_2*blocklogcosh_xi - x3_2*x30_2*log_value - blocklogcosh_tau*x90_2 - x30_2*log_value_2*x31_2 - x32_2*x75_2 - x34_2*x100_2 - x66_2*x101_2 - x38_2*x97_2 - x95_2*x101_2 - x68_2*x44_2*x97_2 - x32_2*x99_2 - x29_2*x36_2*x63_2 - x49_2*x85_2 - x9_2*x36_2*x88_2 - x85_2*x87_2 - alpha*x34_2*x89_2
    blocktanh_xi_xi_hat = x18_2*mean_value_2
    x43_2 = x20_2*(m_hat*omega_xi_hat)
    x102_2 = x38_2*x43_2
    x86_2 = x12_2*x21_2
    residual_m = c_xi*x28_2*blocktanh_xi_xi_hat + x18_2*gamma_xi*x20_2*a_xi + gamma_xi*x43_2 + x102_2 + (x27_2 + x68_2 - x12_2*x32_2)*x43_2*x44_2 + x32_2*x43_2*x86_2 - m - blocktanhsq_xi*x28_2*x102_2
    q1_tau_2 = gap_q_tau + q0_tau
    cosine = m/xp.sqrt(d)
    log_value_4 = xp.log(D_tau_0)
    log_value_3 = xp.log(D_xi)
    log_value_5 = xp.log(D_tau)
    x50_2 = x*gap_q_tau
    x74_2 = x3_2*A_xi
    x79_2 = x6_2*x31_2
    x80_2 = x*q0_tau
    phi_bare = ((((q0_hat*x55_2 - d*d_hat) - (m*m_hat + x19_2*x74_2)) - ((log_value_5*x31_2 + log_value*x75_2) - (logblock_tau*x90_2 + x74_2*gamma_xi))) + (((q0_tau*x58_2 + x93_2) + (x98_2 - d_hat_tau*alpha*d_tau)) - ((m_hat_tau*x65_2 + A_tau*x79_2) + (log_value_2*x100_2 + x46_2*x60_2)))) - ((((x*x91_2 + x55_2*x60_2) - (x65_2*m_hat_tau + x77_2*x79_2)) - ((d*d_tau*x33_2 + x82_2) + (x16_2*x51_2 - q0_tau*x56_2))) + (((x48_2*x50_2 + x48_2*x80_2) + (x50_2*x58_2 - x47_2*x50_2)) - ((x47_2*x80_2 + x50_2*x56_2) + (x70_2 - (x3_2*log_value_3 - logblock_xi*x29_2)))))
    x78_2 = x4_2*x31_2
    phi = log_value_4*x31_2 + A_tau_0*x78_2 + phi_bare - x76_2*x78_2
    x37_2 = beta*omega_tau
    x67_2 = x37_2*x38_2
    margin_p = 1 + x67_2*x96_2 - gamma_xi*x37_2 - x67_2 - (x68_2 + x69_2 - x*x53_2 - x12_2*x42_2)*x37_2*x44_2 - x*x37_2*x92_2 - x53_2*x67_2 - x37_2*x42_2*x86_2
    return ((residual_chi_d, residual_q0, residual_gap, residual_x, residual_m), {'p': 0, 'm': m, 'q0': q0, 'q1': q1_2, 'd': d, 'p_tau': 0, 'm_tau': m_tau, 'q0_tau': q0_tau, 'q1_tau': q1_tau_2, 'd_tau': d_tau, 'x': x, 'cosine': cosine, 'phi': phi, 'phi_bare': phi_bare, 'energy': xp.nan}, {'p': margin_p}, (), {'p_hat': 0, 'm_hat': m_hat, 'q0_hat': q0_hat, 'd_hat': d_hat, 'p_hat_tau': 0, 'm_hat_tau': m_hat_tau, 'q0_hat_tau': q0_hat_tau, 'd_hat_tau': d_hat_tau})


def _sR_outputs_integrands(xp, field, w_xi_2, x):
    """The integrands at a field: tilted, tilted^2, tilted, logmean, tilted."""
    (term, tilted_value, term_3, term_4) = _SG_outputs_block_means(xp, field, w_xi_2, x)
    term_2 = tilted_value**2
    return (term, term_2, tilted_value, term_3, term_4)


def _eR_residuals(xp, chi_d, q0, gap, x, p, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch eR, their Jacobian, what must stay positive, and the gradients of that."""
    d = q0 + gap + chi_d
    A_tau_0 = -beta*d
    D_tau_0 = 1 + omega_tau*A_tau_0
    x2 = 1/D_tau_0
    x3 = xp.sqrt(1 - omega_tau)
    c_tau_0 = x2*x3
    x1 = xp.ratio(1, 2)
    dd_hat_tau_dchi_d = beta*x1
    d_hat_tau = d*dd_hat_tau_dchi_d
    gap_q_hat_tau = beta*gap
    q0_hat_tau = beta*q0
    A_tau = gap_q_hat_tau + q0_hat_tau - 2*d_hat_tau
    D_tau = 1 + omega_tau*A_tau
    x4 = 1/D_tau
    gamma_tau = omega_tau*x4
    x180 = gap_q_hat_tau*x
    B_tau = 1 - gamma_tau*x180
    x5 = 1/B_tau
    x7 = x5**2
    x148 = q0_hat_tau*x7
    c_tau = x3*x4
    x6 = c_tau**2
    variance = x6*x148
    w_tau = gap_q_hat_tau*x5
    w_tau_2 = w_tau*x6
    (blocktanhsq_tau, mean_value, logblock_tau, blocklogcosh_tau, mean_value_3, mean_value_4, mean_value_5, mean_value_6, mean_value_7, mean_value_16, mean_value_17, mean_value_18, mean_value_19, mean_value_26, mean_value_27) = xp.means(_SG_residuals_integrands_2, 0, variance, (w_tau_2, x), ((0, 2*xp.sqrt((1 + w_tau_2*x**2)/(1 + w_tau_2)), 0),), parities=(1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1))
    x150 = x6*mean_value
    x141 = gamma_tau*w_tau
    x12 = x**2
    x14 = x*x141
    x139 = 2*x
    x331 = 2 - x139
    x18 = x14 + x331 - x12*x141
    x185 = x18*x141
    x10 = gamma_tau**2
    x142 = x5*c_tau
    x160 = q0_hat_tau*x142
    x183 = x*x160
    x8 = x*x142
    x9 = x142 - x8
    x198 = q0_hat_tau*x9
    meanblocktanh_tau = mean_value*x198 + x183 - blocktanhsq_tau*x183
    x168 = meanblocktanh_tau*x142
    x15 = 1 + x14
    x156 = 2*gamma_tau
    x175 = x15*x156
    x334 = x10*x148 + x168*x175
    x11 = w_tau**2
    x158 = x6*x11
    x204 = w_tau*x10
    x254 = x6*x139
    x358 = (x6 + x204) + (x10*x12*x158 + x141*x254)
    d_tau = gamma_tau + x150*x185 + x334 + x358
    gamma_tau_0 = omega_tau*x2
    x136 = x1*alpha
    x152 = beta*x136
    d_hat = (d_tau - gamma_tau_0 - c_tau_0**2)*x152
    x206 = x10*x11
    x297 = x12*x206
    x323 = x139*x141
    x333 = x323 + (1 + x297)
    x205 = x6*x333
    x13 = blocktanhsq_tau*x205
    x16 = 2*x141
    x17 = x333 - x16 - x*x206
    gap_q_tau = x358 - x13 - x17*x150
    x155 = beta*alpha
    gap_q_hat = gap_q_tau*x155
    q0_tau = x13 + x334
    q0_hat = q0_tau*x155
    A_xi = q0_hat + gap_q_hat - 2*d_hat
    D_xi = 1 + A_xi*omega_xi
    x19 = 1/D_xi
    gamma_xi = omega_xi*x19
    x239 = beta*omega_tau
    p_hat = p*x239
    x0 = xp.sqrt(1 - omega_s)
    a_xi = p_hat*x0
    x20 = xp.sqrt(1 - omega_xi)
    c_xi = x19*x20
    x157 = x*gap_q_hat
    B_xi = 1 - gamma_xi*x157
    x21 = 1/B_xi
    x138 = x21*c_xi
    centre = a_xi*x138
    v_xi = q0_hat + omega_s*(p_hat**2)
    x23 = x21**2
    x146 = v_xi*x23
    x22 = c_xi**2
    variance_2 = x22*x146
    w_xi = gap_q_hat*x21
    w_xi_2 = w_xi*x22
    (blocksech2_xi, blocktanhsq_xi, mean_value_2, logblock_xi, blocklogcosh_xi, mean_value_8, mean_value_9, mean_value_10, mean_value_11, mean_value_12, mean_value_13, mean_value_14, mean_value_15, mean_value_20, mean_value_21, mean_value_22, mean_value_23, mean_value_24, mean_value_25, mean_value_28, mean_value_29) = xp.means(_sR_residuals_integrands, centre, variance_2, (w_xi_2, x), ((0, 2*xp.sqrt((1 + w_xi_2*x**2)/(1 + w_xi_2)), 0),), parities=(1, 1, -1, 1, 1, -1, -1, 1, 1, 1, 1, -1, 1, -1, -1, 1, 1, 1, 1, 1, 1))
    x189 = x22*blocksech2_xi
    residual_chi_d = gamma_xi + x189 - chi_d
    x26 = gamma_xi**2
    x171 = x23*x26
    x159 = v_xi*x138
    x162 = x*blocktanhsq_xi
    x182 = x*x159
    x24 = x*x138
    x25 = x138 - x24
    x191 = v_xi*x25
    meanblocktanh_xi = a_xi*mean_value_2 + blocksech2_xi*x191 + x182 - x159*x162
    x172 = meanblocktanh_xi*x138
    x154 = 2*gamma_xi
    x143 = gamma_xi*w_xi
    x287 = x*x143
    x30 = 1 + x287
    x178 = x30*x154
    x232 = x139*x143
    x268 = 1 + x232
    x27 = w_xi**2
    x211 = x26*x27
    x298 = x12*x211
    x336 = x298 + x268
    x190 = x22*x336
    x28 = blocktanhsq_xi*x190
    x29 = a_xi**2
    residual_q0 = x28 + x26*x146 + x29*x171 + x172*x178 - q0
    x151 = x22*x27
    x294 = x12*x151
    x280 = 2*x143
    x31 = x336 - x280 - x*x211
    residual_gap = x22 + w_xi*x26 + x26*x294 + x22*x232 - gap - x28 - x31*x189
    log_value = xp.log(B_xi)
    log_value_2 = xp.log(B_tau)
    x145 = x1*gamma_xi
    x149 = gamma_tau*x136
    x163 = alpha*x141
    x166 = x145*x151
    x32 = 1/x
    x169 = alpha*x32
    x173 = gap*x1
    x33 = x32**2
    x179 = x1*x33
    x186 = alpha*x33
    x192 = x33*x136
    x329 = 1 - x
    x193 = x329*x166
    x196 = x149*x158
    x197 = q0_hat_tau*x5
    x212 = x32*x149
    x216 = x1*x32
    x227 = x32*x136
    x241 = gap*x152
    x246 = gap_q_hat_tau*x136
    x170 = x21*x32
    x265 = x29*x170
    x271 = q0*x1
    x272 = q0*x152
    x278 = q0_hat_tau*x136
    x311 = v_xi*x170
    x255 = x11*x150
    x318 = x329*x255
    x226 = x23*x29
    x228 = x32*x145
    x338 = x146*x228 + x226*x228
    x34 = x148*x212
    residual_x = logblock_xi*x33 + gap_q_hat*x173 + q0_hat*x173 + gap_q_hat*x271 + logblock_tau*x186 + gap_q_tau*x246 + q0_tau*x246 + gap_q_tau*x278 + x145*x311 + x145*x265 + x197*x212 - x32*blocklogcosh_xi - log_value*x179 - blocklogcosh_tau*x169 - log_value_2*x192 - x143*x216 - gap_q_tau*x241 - q0_tau*x241 - gap_q_tau*x272 - x141*x227 - x*x166 - blocksech2_xi*x193 - x143*x172 - x34 - x*x196 - x149*x318 - x163*x168 - x338
    blocktanh_xi_s = x0*mean_value_2
    x137 = p_hat*omega_s
    x140 = x21*x22
    x144 = x137*x140
    x177 = x30*x144
    x188 = c_xi*x30
    x220 = x12*x143
    x35 = x287 + x329 - x220
    x194 = x35*x144
    x258 = gamma_xi*x21
    x187 = x21*a_xi
    x275 = x0*x187
    residual_p = blocktanh_xi_s*x188 + gamma_xi*x275 + x137*x258 + x*x144 + blocksech2_xi*x194 + x144*x220 - p - x162*x177
    x38 = 2*dd_hat_tau_dchi_d
    dA_tau_dchi_d = -x38
    dD_tau_dchi_d = omega_tau*dA_tau_dchi_d
    x39 = x4**2
    x283 = x3*x39
    dc_tau_dchi_d = -dD_tau_dchi_d*x283
    x274 = omega_tau*x39
    dgamma_tau_dchi_d = -dD_tau_dchi_d*x274
    dB_tau_dchi_d = -dgamma_tau_dchi_d*x180
    x181 = 2*x6
    x184 = x5*x148
    x238 = x181*x184
    x161 = 2*c_tau
    x325 = x148*x161
    dvariance_dchi_d = dc_tau_dchi_d*x325 - dB_tau_dchi_d*x238
    x217 = gap_q_hat_tau*x7
    dw_tau_dchi_d = -dB_tau_dchi_d*x217
    x289 = w_tau*x161
    dw_tau_2_dchi_d = x6*dw_tau_dchi_d + dc_tau_dchi_d*x289
    x153 = x1*x329
    x167 = x*x153
    x243 = x1*mean_value
    x330 = 2 - x
    x286 = x*x330
    x321 = (x - 3)*(x1*x330)
    x40 = x12 - x330**2
    x41 = x12*mean_value_3 + mean_value_4*x321 + mean_value_5*x286 - x40*x243 - mean_value_6*x167
    x244 = x1*x12
    x242 = x1*x
    x42 = x330*x242
    x43 = x330 - x244 - x42
    x44 = xp.ratio(3, 2)
    x45 = x*x44
    x46 = 3 - x42 - x45
    x47 = x244 - x242
    x48 = mean_value*x43 + mean_value_6*x47 - mean_value_4*x46
    dmean_value_dchi_d = dvariance_dchi_d*x41 + dw_tau_2_dchi_d*x48
    x219 = x6*x185
    x285 = x*x329
    x49 = x*x331
    x276 = x1*(x49 + 8*x285)
    x292 = x12*3
    x293 = x12*4
    x317 = x329*x330
    x322 = x331*x153
    x50 = x49 + x329*x139
    x51 = x12 + x50*x243 + mean_value_7*x292 + mean_value_6*x322 - mean_value_3*x276 - blocktanhsq_tau*x293 - mean_value_5*x317
    x52 = x - x12
    x53 = 2 + x12 - x*3
    x54 = mean_value_3*x52 + mean_value_5*x53
    dblocktanhsq_tau_dchi_d = dvariance_dchi_d*x51 - dw_tau_2_dchi_d*x54
    x201 = x*c_tau
    x252 = c_tau*x7
    x277 = q0_hat_tau*mean_value
    x326 = x148*x201
    x55 = (x252 - x7*x201)*x277 + x326 - blocktanhsq_tau*x326
    x250 = x*blocktanhsq_tau
    x56 = (x5 - x*x5)*x277 + x*x197 - x197*x250
    dmeanblocktanh_tau_dchi_d = dc_tau_dchi_d*x56 + dmean_value_dchi_d*x198 - dB_tau_dchi_d*x55 - dblocktanhsq_tau_dchi_d*x183
    x235 = x142*x175
    x299 = meanblocktanh_tau*x252
    x57 = 2*x10*x184 + x175*x299
    x339 = dB_tau_dchi_d*x57 - dmeanblocktanh_tau_dchi_d*x235
    x290 = mean_value*x161
    x340 = 4*x141*x201 + (x161 + x161*x297)
    x288 = x5*meanblocktanh_tau
    x58 = x175*x288
    x59 = x58 + x185*x290 + x340
    x267 = x141*x150
    x300 = x18*x150
    x295 = x12*x156
    x341 = x158*x295 + (x16 + w_tau*x254)
    x281 = 2*x168
    x342 = x168*x323 + (x148*x156 + x15*x281)
    x60 = 1 + w_tau*x300 + (x*w_tau - w_tau*x12)*x267 + x341 + x342
    x284 = gamma_tau*x
    x296 = x12*x204
    x343 = x181*x296 + (x10 + gamma_tau*x254)
    x291 = x10*x139
    x61 = x168*x291
    x62 = gamma_tau*x300 + (x284 - gamma_tau*x12)*x267 + x61 + x343
    dd_tau_dchi_d = dc_tau_dchi_d*x59 + dgamma_tau_dchi_d*x60 + dw_tau_dchi_d*x62 + dmean_value_dchi_d*x219 - x339
    dD_tau_0_dchi_d = -x239
    x319 = dD_tau_0_dchi_d*(x2**2)
    dc_tau_0_dchi_d = -x3*x319
    dgamma_tau_0_dchi_d = -omega_tau*x319
    x269 = dgamma_tau_0_dchi_d*x152 + c_tau_0*dc_tau_0_dchi_d*x155
    dd_hat_dchi_d = dd_tau_dchi_d*x152 - x269
    x218 = x6*x17
    x63 = blocktanhsq_tau*x333*x161
    x64 = x340 - x63 - x17*x290
    x249 = gamma_tau*x11
    x344 = w_tau*x139 + x11*x295
    x253 = x6*blocktanhsq_tau
    x65 = x344*x253
    x66 = (2*w_tau + x139*x249 - x344)*x150 + x341 - x65
    x345 = gamma_tau*x139 + 2*x296
    x67 = x345*x253
    x68 = (x156 + x139*x204 - x345)*x150 + x343 - x67
    x69 = dblocktanhsq_tau_dchi_d*x205
    dgap_q_tau_dchi_d = dc_tau_dchi_d*x64 + dgamma_tau_dchi_d*x66 + dw_tau_dchi_d*x68 - dmean_value_dchi_d*x218 - x69
    dgap_q_hat_dchi_d = dgap_q_tau_dchi_d*x155
    x70 = x58 + x63
    x71 = x65 + x342
    x72 = x61 + x67
    dq0_tau_dchi_d = x69 + dc_tau_dchi_d*x70 + dgamma_tau_dchi_d*x71 + dw_tau_dchi_d*x72 - x339
    dq0_hat_dchi_d = dq0_tau_dchi_d*x155
    dA_xi_dchi_d = dgap_q_hat_dchi_d + dq0_hat_dchi_d - 2*dd_hat_dchi_d
    dD_xi_dchi_d = omega_xi*dA_xi_dchi_d
    x73 = x19**2
    x222 = omega_xi*x73
    dgamma_xi_dchi_d = -dD_xi_dchi_d*x222
    x174 = x*gamma_xi
    dB_xi_dchi_d = -dgamma_xi_dchi_d*x157 - dgap_q_hat_dchi_d*x174
    x223 = x20*x73
    dc_xi_dchi_d = -dD_xi_dchi_d*x223
    x176 = c_xi*x23
    x225 = a_xi*x176
    dcentre_dchi_d = dc_xi_dchi_d*x187 - dB_xi_dchi_d*x225
    x164 = x22*x23
    x200 = 2*x146
    x233 = x140*x200
    x147 = 2*c_xi
    x236 = x146*x147
    dvariance_2_dchi_d = dq0_hat_dchi_d*x164 + dc_xi_dchi_d*x236 - dB_xi_dchi_d*x233
    x221 = gap_q_hat*x23
    dw_xi_dchi_d = x21*dgap_q_hat_dchi_d - dB_xi_dchi_d*x221
    x224 = w_xi*x147
    dw_xi_2_dchi_d = x22*dw_xi_dchi_d + dc_xi_dchi_d*x224
    x320 = x330*mean_value_8
    x74 = x320 + x*mean_value_9
    x245 = x1*blocksech2_xi
    x75 = x12*mean_value_10 + mean_value_11*x321 + mean_value_12*x286 - x40*x245 - mean_value_13*x167
    x76 = blocksech2_xi*x43 + x47*mean_value_13 - x46*mean_value_11
    dblocksech2_xi_dchi_d = dvariance_2_dchi_d*x75 + dw_xi_2_dchi_d*x76 - dcentre_dchi_d*x74
    x210 = blocksech2_xi*x147
    dresidual_chi_d_dchi_d = dgamma_xi_dchi_d + x22*dblocksech2_xi_dchi_d + dc_xi_dchi_d*x210 - 1
    dA_tau_dq0 = beta - x38
    dD_tau_dq0 = omega_tau*dA_tau_dq0
    dgamma_tau_dq0 = -dD_tau_dq0*x274
    x126 = dgamma_tau_dq0*x180
    dB_tau_dq0 = -x126
    dc_tau_dq0 = -dD_tau_dq0*x283
    x127 = dc_tau_dq0*x325
    x270 = beta*x7
    dvariance_dq0 = x6*x270 + x127 - dB_tau_dq0*x238
    dw_tau_dq0 = -dB_tau_dq0*x217
    x128 = dc_tau_dq0*x289
    dw_tau_2_dq0 = x6*dw_tau_dq0 + x128
    dmean_value_dq0 = x41*dvariance_dq0 + x48*dw_tau_2_dq0
    x349 = x59*dc_tau_dq0 + x60*dgamma_tau_dq0
    dblocktanhsq_tau_dq0 = x51*dvariance_dq0 - x54*dw_tau_2_dq0
    x129 = x56*dc_tau_dq0
    dmeanblocktanh_tau_dq0 = beta*(x8 + mean_value*x9 - x142*x250) + x129 + dmean_value_dq0*x198 - x55*dB_tau_dq0 - dblocktanhsq_tau_dq0*x183
    x350 = dmeanblocktanh_tau_dq0*x235 - (x57*dB_tau_dq0 - x10*x270)
    dd_tau_dq0 = x62*dw_tau_dq0 + dmean_value_dq0*x219 + x349 + x350
    dd_hat_dq0 = dd_tau_dq0*x152 - x269
    x130 = dblocktanhsq_tau_dq0*x205
    x351 = x64*dc_tau_dq0 + x66*dgamma_tau_dq0
    dgap_q_tau_dq0 = x68*dw_tau_dq0 + x351 - dmean_value_dq0*x218 - x130
    dgap_q_hat_dq0 = dgap_q_tau_dq0*x155
    x352 = x70*dc_tau_dq0 + x71*dgamma_tau_dq0
    dq0_tau_dq0 = x130 + x72*dw_tau_dq0 + x350 + x352
    dq0_hat_dq0 = dq0_tau_dq0*x155
    dA_xi_dq0 = dgap_q_hat_dq0 + dq0_hat_dq0 - 2*dd_hat_dq0
    dD_xi_dq0 = omega_xi*dA_xi_dq0
    dgamma_xi_dq0 = -dD_xi_dq0*x222
    dB_xi_dq0 = -dgamma_xi_dq0*x157 - dgap_q_hat_dq0*x174
    dc_xi_dq0 = -dD_xi_dq0*x223
    dcentre_dq0 = dc_xi_dq0*x187 - dB_xi_dq0*x225
    dvariance_2_dq0 = dq0_hat_dq0*x164 + dc_xi_dq0*x236 - dB_xi_dq0*x233
    dw_xi_dq0 = x21*dgap_q_hat_dq0 - dB_xi_dq0*x221
    dw_xi_2_dq0 = x22*dw_xi_dq0 + dc_xi_dq0*x224
    dblocksech2_xi_dq0 = x75*dvariance_2_dq0 + x76*dw_xi_2_dq0 - x74*dcentre_dq0
    dresidual_chi_d_dq0 = dgamma_xi_dq0 + x22*dblocksech2_xi_dq0 + dc_xi_dq0*x210
    dB_tau_dgap = -x126 - beta*x284
    dvariance_dgap = x127 - dB_tau_dgap*x238
    dw_tau_dgap = beta*x5 - dB_tau_dgap*x217
    dw_tau_2_dgap = x128 + x6*dw_tau_dgap
    dmean_value_dgap = x41*dvariance_dgap + x48*dw_tau_2_dgap
    dblocktanhsq_tau_dgap = x51*dvariance_dgap - x54*dw_tau_2_dgap
    dmeanblocktanh_tau_dgap = x129 + dmean_value_dgap*x198 - x55*dB_tau_dgap - dblocktanhsq_tau_dgap*x183
    x353 = x57*dB_tau_dgap - dmeanblocktanh_tau_dgap*x235
    dd_tau_dgap = x62*dw_tau_dgap + dmean_value_dgap*x219 + x349 - x353
    dd_hat_dgap = dd_tau_dgap*x152 - x269
    x133 = dblocktanhsq_tau_dgap*x205
    dgap_q_tau_dgap = x68*dw_tau_dgap + x351 - dmean_value_dgap*x218 - x133
    dgap_q_hat_dgap = dgap_q_tau_dgap*x155
    dq0_tau_dgap = x133 + x72*dw_tau_dgap + x352 - x353
    dq0_hat_dgap = dq0_tau_dgap*x155
    dA_xi_dgap = dgap_q_hat_dgap + dq0_hat_dgap - 2*dd_hat_dgap
    dD_xi_dgap = omega_xi*dA_xi_dgap
    dgamma_xi_dgap = -dD_xi_dgap*x222
    dB_xi_dgap = -dgamma_xi_dgap*x157 - dgap_q_hat_dgap*x174
    dc_xi_dgap = -dD_xi_dgap*x223
    dcentre_dgap = dc_xi_dgap*x187 - dB_xi_dgap*x225
    dvariance_2_dgap = dq0_hat_dgap*x164 + dc_xi_dgap*x236 - dB_xi_dgap*x233
    dw_xi_dgap = x21*dgap_q_hat_dgap - dB_xi_dgap*x221
    dw_xi_2_dgap = x22*dw_xi_dgap + dc_xi_dgap*x224
    dblocksech2_xi_dgap = x75*dvariance_2_dgap + x76*dw_xi_2_dgap - x74*dcentre_dgap
    dresidual_chi_d_dgap = dgamma_xi_dgap + x22*dblocksech2_xi_dgap + dc_xi_dgap*x210
    dB_tau_dx = -gap_q_hat_tau*gamma_tau
    dvariance_dx = -dB_tau_dx*x238
    dw_tau_dx = -dB_tau_dx*x217
    dw_tau_2_dx = x6*dw_tau_dx
    dmean_value_dx = mean_value_18 + x41*dvariance_dx + x48*dw_tau_2_dx - mean_value_19
    x354 = x141*x181 + x158*x291
    dblocktanhsq_tau_dx = 2*mean_value_17 + x51*dvariance_dx - 2*mean_value_16 - x54*dw_tau_2_dx
    dmeanblocktanh_tau_dx = x160 + dmean_value_dx*x198 - x55*dB_tau_dx - blocktanhsq_tau*x160 - mean_value*x160 - dblocktanhsq_tau_dx*x183
    x355 = x204*x281 - (x57*dB_tau_dx - dmeanblocktanh_tau_dx*x235)
    dd_tau_dx = x62*dw_tau_dx + dmean_value_dx*x219 + x354 + x355 - (2 + x323 - x141)*x267
    dd_hat_dx = dd_tau_dx*x152
    x335 = x16 + x139*x206
    x356 = x335*x253 + dblocktanhsq_tau_dx*x205
    dgap_q_tau_dx = x68*dw_tau_dx + x354 - dmean_value_dx*x218 - (x335 - x206)*x150 - x356
    dgap_q_hat_dx = dgap_q_tau_dx*x155
    dq0_tau_dx = x72*dw_tau_dx + x355 + x356
    dq0_hat_dx = dq0_tau_dx*x155
    dA_xi_dx = dgap_q_hat_dx + dq0_hat_dx - 2*dd_hat_dx
    dD_xi_dx = omega_xi*dA_xi_dx
    dgamma_xi_dx = -dD_xi_dx*x222
    dB_xi_dx = -gap_q_hat*gamma_xi - dgamma_xi_dx*x157 - dgap_q_hat_dx*x174
    dc_xi_dx = -dD_xi_dx*x223
    dcentre_dx = dc_xi_dx*x187 - dB_xi_dx*x225
    dvariance_2_dx = dq0_hat_dx*x164 + dc_xi_dx*x236 - dB_xi_dx*x233
    dw_xi_dx = x21*dgap_q_hat_dx - dB_xi_dx*x221
    dw_xi_2_dx = x22*dw_xi_dx + dc_xi_dx*x224
    dblocksech2_xi_dx = mean_value_24 + x75*dvariance_2_dx + x76*dw_xi_2_dx - mean_value_25 - x74*dcentre_dx
    dresidual_chi_d_dx = dgamma_xi_dx + x22*dblocksech2_xi_dx + dc_xi_dx*x210
    da_xi_dp = -x0*dD_tau_0_dchi_d
    dcentre_dp = da_xi_dp*x138
    x248 = 2*x137
    dv_xi_dp = -dD_tau_0_dchi_d*x248
    dvariance_2_dp = dv_xi_dp*x164
    dblocksech2_xi_dp = x75*dvariance_2_dp - x74*dcentre_dp
    dresidual_chi_d_dp = x22*dblocksech2_xi_dp
    x77 = x331*mean_value_9 + mean_value_2*x139 - mean_value_14*x139
    x78 = x12 + x50*x245 + mean_value_15*x292 + mean_value_13*x322 - mean_value_10*x276 - blocktanhsq_xi*x293 - mean_value_12*x317
    x79 = x52*mean_value_10 + x53*mean_value_12
    dblocktanhsq_xi_dchi_d = dcentre_dchi_d*x77 + dvariance_2_dchi_d*x78 - dw_xi_2_dchi_d*x79
    x312 = blocksech2_xi*x329
    x332 = x - x162
    x80 = x312 + x332
    x81 = x12*mean_value_14 - x12*mean_value_2 - x153*x320 - x44*mean_value_9*x285
    x82 = mean_value_8*(1 + x244 - x45) - x47*mean_value_9
    dmean_value_2_dchi_d = dcentre_dchi_d*x80 + dvariance_2_dchi_d*x81 - dw_xi_2_dchi_d*x82
    x251 = x*c_xi
    x310 = v_xi*blocksech2_xi
    x83 = (x176 - x*x176)*x310 + x146*x251 - c_xi*x146*x162
    x260 = x21*v_xi
    x84 = (x21 - x*x21)*x310 + x*x260 - x162*x260
    x85 = x24 + blocksech2_xi*x25 - x138*x162
    dmeanblocktanh_xi_dchi_d = a_xi*dmean_value_2_dchi_d + dc_xi_dchi_d*x84 + dq0_hat_dchi_d*x85 + dblocksech2_xi_dchi_d*x191 - dB_xi_dchi_d*x83 - dblocktanhsq_xi_dchi_d*x182
    x213 = x138*x178
    x208 = gamma_xi*x23
    x282 = 2*x171
    x304 = x21*x29
    x86 = x21*x26*x200 + x282*x304 + meanblocktanh_xi*x30*x147*x208
    x305 = x21*meanblocktanh_xi
    x87 = blocktanhsq_xi*x336*x147
    x88 = x87 + x178*x305
    x262 = x22*blocktanhsq_xi
    x261 = w_xi*x139
    x346 = x261 + x12*x27*x154
    x89 = x346*x262
    x90 = x89 + x146*x154 + x154*x226 + 2*x30*x172 + x172*x232
    x314 = x26*x139
    x259 = gamma_xi*x139
    x207 = x12*w_xi
    x247 = 2*x26
    x328 = x207*x247
    x347 = x259 + x328
    x91 = x347*x262
    x92 = x91 + x172*x314
    x93 = dblocktanhsq_xi_dchi_d*x190
    dresidual_q0_dchi_d = dc_xi_dchi_d*x88 + dgamma_xi_dchi_d*x90 + dw_xi_dchi_d*x92 + x93 + dq0_hat_dchi_d*x171 + dmeanblocktanh_xi_dchi_d*x213 - dB_xi_dchi_d*x86
    dblocktanhsq_xi_dq0 = x77*dcentre_dq0 + x78*dvariance_2_dq0 - x79*dw_xi_2_dq0
    dmean_value_2_dq0 = x80*dcentre_dq0 + x81*dvariance_2_dq0 - x82*dw_xi_2_dq0
    dmeanblocktanh_xi_dq0 = a_xi*dmean_value_2_dq0 + x84*dc_xi_dq0 + x85*dq0_hat_dq0 + dblocksech2_xi_dq0*x191 - x83*dB_xi_dq0 - dblocktanhsq_xi_dq0*x182
    x131 = dblocktanhsq_xi_dq0*x190
    dresidual_q0_dq0 = x88*dc_xi_dq0 + x90*dgamma_xi_dq0 + x92*dw_xi_dq0 + x131 + dq0_hat_dq0*x171 + dmeanblocktanh_xi_dq0*x213 - 1 - x86*dB_xi_dq0
    dblocktanhsq_xi_dgap = x77*dcentre_dgap + x78*dvariance_2_dgap - x79*dw_xi_2_dgap
    dmean_value_2_dgap = x80*dcentre_dgap + x81*dvariance_2_dgap - x82*dw_xi_2_dgap
    dmeanblocktanh_xi_dgap = a_xi*dmean_value_2_dgap + x84*dc_xi_dgap + x85*dq0_hat_dgap + dblocksech2_xi_dgap*x191 - x83*dB_xi_dgap - dblocktanhsq_xi_dgap*x182
    x134 = dblocktanhsq_xi_dgap*x190
    dresidual_q0_dgap = x88*dc_xi_dgap + x90*dgamma_xi_dgap + x92*dw_xi_dgap + x134 + dq0_hat_dgap*x171 + dmeanblocktanh_xi_dgap*x213 - x86*dB_xi_dgap
    dblocktanhsq_xi_dx = 2*mean_value_23 + x77*dcentre_dx + x78*dvariance_2_dx - 2*mean_value_22 - x79*dw_xi_2_dx
    dmean_value_2_dx = mean_value_20 + x80*dcentre_dx + x81*dvariance_2_dx - mean_value_21 - x82*dw_xi_2_dx
    dmeanblocktanh_xi_dx = a_xi*dmean_value_2_dx + x84*dc_xi_dx + x85*dq0_hat_dx + x159 + dblocksech2_xi_dx*x191 - x83*dB_xi_dx - blocksech2_xi*x159 - blocktanhsq_xi*x159 - dblocktanhsq_xi_dx*x182
    x306 = w_xi*x172
    x337 = x280 + x139*x211
    x357 = x337*x262 + dblocktanhsq_xi_dx*x190
    dresidual_q0_dx = x88*dc_xi_dx + x90*dgamma_xi_dx + x92*dw_xi_dx + dq0_hat_dx*x171 + dmeanblocktanh_xi_dx*x213 + x247*x306 + x357 - x86*dB_xi_dx
    dblocktanhsq_xi_dp = x77*dcentre_dp + x78*dvariance_2_dp
    dmean_value_2_dp = x80*dcentre_dp + x81*dvariance_2_dp
    dmeanblocktanh_xi_dp = a_xi*dmean_value_2_dp + mean_value_2*da_xi_dp + x85*dv_xi_dp + dblocksech2_xi_dp*x191 - dblocktanhsq_xi_dp*x182
    x135 = dblocktanhsq_xi_dp*x190
    dresidual_q0_dp = x135 + dv_xi_dp*x171 + a_xi*da_xi_dp*x282 + dmeanblocktanh_xi_dp*x213
    x209 = x22*x31
    x94 = x87 + x31*x210 - x147 - x147*x298 - 4*x143*x251
    x95 = x280 + x22*x261 + x154*x294 - x89 - (x346 - 2*w_xi - x27*x259)*x189
    x96 = x26 + x22*x259 + x22*x328 - x91 - (x347 - x154 - x26*x261)*x189
    dresidual_gap_dchi_d = dgamma_xi_dchi_d*x95 + dw_xi_dchi_d*x96 - x93 - dc_xi_dchi_d*x94 - dblocksech2_xi_dchi_d*x209
    dresidual_gap_dq0 = x95*dgamma_xi_dq0 + x96*dw_xi_dq0 - x131 - x94*dc_xi_dq0 - dblocksech2_xi_dq0*x209
    dresidual_gap_dgap = x95*dgamma_xi_dgap + x96*dw_xi_dgap - 1 - x134 - x94*dc_xi_dgap - dblocksech2_xi_dgap*x209
    dresidual_gap_dx = x95*dgamma_xi_dx + x96*dw_xi_dx + x22*x280 + x151*x314 - x94*dc_xi_dx - (x337 - x211)*x189 - dblocksech2_xi_dx*x209 - x357
    dresidual_gap_dp = -x135 - dblocksech2_xi_dp*x209
    x99 = x1 - x
    x100 = x + mean_value*x99 + x47*mean_value_19 - x47*mean_value_18
    x97 = 1 - x139
    x98 = x + x12*mean_value_16 + x97*x243 + mean_value_18*x167 - x250 - x12*mean_value_17 - mean_value_19*x167
    dblocklogcosh_tau_dchi_d = dvariance_dchi_d*x98 + dw_tau_2_dchi_d*x100
    x101 = mean_value_2 + x*mean_value_20 - x*mean_value_21
    x102 = x12*mean_value_22 + x97*x245 + mean_value_24*x167 + x332 - x12*mean_value_23 - mean_value_25*x167
    x103 = x + blocksech2_xi*x99 + x47*mean_value_25 - x47*mean_value_24
    dblocklogcosh_xi_dchi_d = dcentre_dchi_d*x101 + dvariance_2_dchi_d*x102 + dw_xi_2_dchi_d*x103
    dlog_value_2_dchi_d = x5*dB_tau_dchi_d
    dlog_value_dchi_d = x21*dB_xi_dchi_d
    x104 = x244 + mean_value*x167 - blocktanhsq_tau*x244
    x105 = x244 - mean_value*x47
    dlogblock_tau_dchi_d = dvariance_dchi_d*x104 + dw_tau_2_dchi_d*x105
    x106 = x244 + blocksech2_xi*x167 - blocktanhsq_xi*x244
    x107 = x244 - blocksech2_xi*x47
    x202 = x*mean_value_2
    dlogblock_xi_dchi_d = dvariance_2_dchi_d*x106 + dw_xi_2_dchi_d*x107 + dcentre_dchi_d*x202
    x108 = x34 - gamma_tau*x169*x184 - x163*x299
    x303 = gamma_xi*x170
    x109 = x338 - x146*x303 - x208*x265 - meanblocktanh_xi*x143*x176
    x302 = alpha*x249
    x110 = x201*x302 + x163*x288 + c_tau*mean_value*x329*x302
    x307 = c_xi*x27
    x111 = x174*x307 + x143*x305 + gamma_xi*x307*x312
    x301 = alpha*x168
    x112 = w_tau*x227 + x148*x227 + x*x136*x158 + x136*x318 + w_tau*x301 - x197*x227
    x113 = w_xi*x216 + x146*x216 + x151*x242 + x216*x226 + blocksech2_xi*x151*x153 + x306 - x1*x311 - x1*x265
    x114 = x173 + x271
    x348 = x246 - x241
    x115 = x278 + x348 - x272
    x116 = x145*x170 - x23*x228
    x117 = x212 + gamma_tau*x301 + x*x6*x163 + x329*x150*x163
    x118 = x228 + gamma_xi*x172 + x22*x287 + x329*x143*x189
    x195 = x138*x143
    x230 = x329*x196
    x234 = x142*x163
    dresidual_x_dchi_d = dgap_q_hat_dchi_d*x114 + dgap_q_tau_dchi_d*x115 + x33*dlogblock_xi_dchi_d + dq0_hat_dchi_d*x116 + dq0_tau_dchi_d*x348 + dq0_hat_dchi_d*x173 + dlogblock_tau_dchi_d*x186 - dB_tau_dchi_d*x108 - dB_xi_dchi_d*x109 - dc_tau_dchi_d*x110 - dc_xi_dchi_d*x111 - dgamma_tau_dchi_d*x112 - dgamma_xi_dchi_d*x113 - dw_tau_dchi_d*x117 - dw_xi_dchi_d*x118 - x32*dblocklogcosh_xi_dchi_d - dlog_value_dchi_d*x179 - dblocklogcosh_tau_dchi_d*x169 - dlog_value_2_dchi_d*x192 - dblocksech2_xi_dchi_d*x193 - dmeanblocktanh_xi_dchi_d*x195 - dmean_value_dchi_d*x230 - dmeanblocktanh_tau_dchi_d*x234
    dblocklogcosh_tau_dq0 = x98*dvariance_dq0 + x100*dw_tau_2_dq0
    dblocklogcosh_xi_dq0 = x101*dcentre_dq0 + x102*dvariance_2_dq0 + x103*dw_xi_2_dq0
    dlog_value_2_dq0 = x5*dB_tau_dq0
    dlog_value_dq0 = x21*dB_xi_dq0
    dlogblock_tau_dq0 = x104*dvariance_dq0 + x105*dw_tau_2_dq0
    dlogblock_xi_dq0 = x106*dvariance_2_dq0 + x107*dw_xi_2_dq0 + dcentre_dq0*x202
    x132 = gap_q_tau*x136
    x359 = (x1*gap_q_hat - x110*dc_tau_dq0) - (x112*dgamma_tau_dq0 + gap_q_tau*x152)
    dresidual_x_dq0 = beta*(x132 + x5*x212 - x7*x212) + x114*dgap_q_hat_dq0 + x115*dgap_q_tau_dq0 + x33*dlogblock_xi_dq0 + x116*dq0_hat_dq0 + x348*dq0_tau_dq0 + dq0_hat_dq0*x173 + dlogblock_tau_dq0*x186 + x359 - x108*dB_tau_dq0 - x109*dB_xi_dq0 - x111*dc_xi_dq0 - x113*dgamma_xi_dq0 - x117*dw_tau_dq0 - x118*dw_xi_dq0 - x32*dblocklogcosh_xi_dq0 - dlog_value_dq0*x179 - dblocklogcosh_tau_dq0*x169 - dlog_value_2_dq0*x192 - dblocksech2_xi_dq0*x193 - dmeanblocktanh_xi_dq0*x195 - dmean_value_dq0*x230 - dmeanblocktanh_tau_dq0*x234
    dblocklogcosh_tau_dgap = x98*dvariance_dgap + x100*dw_tau_2_dgap
    dblocklogcosh_xi_dgap = x101*dcentre_dgap + x102*dvariance_2_dgap + x103*dw_xi_2_dgap
    dlog_value_2_dgap = x5*dB_tau_dgap
    dlog_value_dgap = x21*dB_xi_dgap
    dlogblock_tau_dgap = x104*dvariance_dgap + x105*dw_tau_2_dgap
    dlogblock_xi_dgap = x106*dvariance_2_dgap + x107*dw_xi_2_dgap + dcentre_dgap*x202
    dresidual_x_dgap = x1*q0_hat + beta*(x132 + q0_tau*x136) + x114*dgap_q_hat_dgap + x115*dgap_q_tau_dgap + x33*dlogblock_xi_dgap + x116*dq0_hat_dgap + x348*dq0_tau_dgap + dq0_hat_dgap*x173 + dlogblock_tau_dgap*x186 + x359 - x108*dB_tau_dgap - x109*dB_xi_dgap - x111*dc_xi_dgap - x113*dgamma_xi_dgap - x117*dw_tau_dgap - x118*dw_xi_dgap - x32*dblocklogcosh_xi_dgap - dlog_value_dgap*x179 - dblocklogcosh_tau_dgap*x169 - q0_tau*x152 - dlog_value_2_dgap*x192 - dblocksech2_xi_dgap*x193 - dmeanblocktanh_xi_dgap*x195 - dmean_value_dgap*x230 - dmeanblocktanh_tau_dgap*x234
    dblocklogcosh_tau_dx = mean_value_27 + x98*dvariance_dx + x100*dw_tau_2_dx - mean_value_26
    dblocklogcosh_xi_dx = mean_value_29 + x101*dcentre_dx + x102*dvariance_2_dx + x103*dw_xi_2_dx - mean_value_28
    dlog_value_2_dx = x5*dB_tau_dx
    dlog_value_dx = x21*dB_xi_dx
    dlogblock_tau_dx = blocklogcosh_tau + x104*dvariance_dx + x105*dw_tau_2_dx
    dlogblock_xi_dx = blocklogcosh_xi + x106*dvariance_2_dx + x107*dw_xi_2_dx + dcentre_dx*x202
    x229 = x33*x145
    x279 = 2*x33
    x316 = x33*x149
    dresidual_x_dx = x33*blocklogcosh_xi + x114*dgap_q_hat_dx + x115*dgap_q_tau_dx + x33*dlogblock_xi_dx + x116*dq0_hat_dx + x348*dq0_tau_dx + x32*x33*log_value + dq0_hat_dx*x173 + blocklogcosh_tau*x186 + dlogblock_tau_dx*x186 + x33*log_value_2*x169 + x143*x179 + x141*x192 + blocksech2_xi*x166 + x146*x229 + x226*x229 + x149*x255 + x148*x316 - x108*dB_tau_dx - x109*dB_xi_dx - x111*dc_xi_dx - x113*dgamma_xi_dx - x117*dw_tau_dx - x118*dw_xi_dx - x32*dblocklogcosh_xi_dx - logblock_xi*x32*x279 - dlog_value_dx*x179 - dblocklogcosh_tau_dx*x169 - logblock_tau*x169*x279 - dlog_value_2_dx*x192 - x166 - x196 - x229*x260 - x229*x304 - dblocksech2_xi_dx*x193 - dmeanblocktanh_xi_dx*x195 - x197*x316 - dmean_value_dx*x230 - dmeanblocktanh_tau_dx*x234
    dblocklogcosh_xi_dp = x101*dcentre_dp + x102*dvariance_2_dp
    dlogblock_xi_dp = x106*dvariance_2_dp + dcentre_dp*x202
    x309 = a_xi*x208
    dresidual_x_dp = da_xi_dp*(a_xi*x303 - x32*x309) + x33*dlogblock_xi_dp + x116*dv_xi_dp - x32*dblocklogcosh_xi_dp - dblocksech2_xi_dp*x193 - dmeanblocktanh_xi_dp*x195
    dblocktanh_xi_s_dchi_d = x0*dmean_value_2_dchi_d
    x231 = x137*x164
    x263 = blocksech2_xi*x35
    x315 = x30*x162
    x119 = x0*x309 + x137*x208 + x*x231 + x231*x263 + x220*x231 - x231*x315
    x324 = x139*(x137*x138)
    x120 = x30*blocktanh_xi_s + x324 + x138*x248*x263 + x12*x195*x248 - blocktanhsq_xi*x30*x324
    x264 = blocksech2_xi*x144
    x313 = blocktanhsq_xi*x144
    x121 = x275 + x21*x137 + w_xi*blocktanh_xi_s*x251 + (x*w_xi - x207)*x264 + x144*x207 - x207*x313
    x256 = x12*gamma_xi
    x308 = c_xi*blocktanh_xi_s
    x122 = x174*x308 + (x174 - x256)*x264 + x144*x256 - x256*x313
    x203 = x*x177
    dresidual_p_dchi_d = dc_xi_dchi_d*x120 + dgamma_xi_dchi_d*x121 + dw_xi_dchi_d*x122 + dblocktanh_xi_s_dchi_d*x188 + dblocksech2_xi_dchi_d*x194 - dB_xi_dchi_d*x119 - dblocktanhsq_xi_dchi_d*x203
    dblocktanh_xi_s_dq0 = x0*dmean_value_2_dq0
    dresidual_p_dq0 = x120*dc_xi_dq0 + x121*dgamma_xi_dq0 + x122*dw_xi_dq0 + dblocktanh_xi_s_dq0*x188 + dblocksech2_xi_dq0*x194 - x119*dB_xi_dq0 - dblocktanhsq_xi_dq0*x203
    dblocktanh_xi_s_dgap = x0*dmean_value_2_dgap
    dresidual_p_dgap = x120*dc_xi_dgap + x121*dgamma_xi_dgap + x122*dw_xi_dgap + dblocktanh_xi_s_dgap*x188 + dblocksech2_xi_dgap*x194 - x119*dB_xi_dgap - dblocktanhsq_xi_dgap*x203
    dblocktanh_xi_s_dx = x0*dmean_value_2_dx
    dresidual_p_dx = x120*dc_xi_dx + x121*dgamma_xi_dx + x122*dw_xi_dx + dblocktanh_xi_s_dx*x188 + x143*x308 + x144 + dblocksech2_xi_dx*x194 + x144*x232 - x119*dB_xi_dx - (x268 - x143)*x264 - blocktanhsq_xi*x177 - dblocktanhsq_xi_dx*x203 - x143*x144*x162
    dblocktanh_xi_s_dp = x0*dmean_value_2_dp
    x215 = omega_s*x140
    dresidual_p_dp = dblocktanh_xi_s_dp*x188 + x0*da_xi_dp*x258 + dblocksech2_xi_dp*x194 - 1 - dD_tau_0_dchi_d*(omega_s*x258 + x*x215 + x215*x263 + x215*x220 - x215*x315) - dblocktanhsq_xi_dp*x203
    x36 = 1/(1 + A_xi*omega_xi)
    x257 = omega_xi*x36
    guard3 = 1 - x157*x257
    x199 = 2*omega_xi
    guard4 = 1 + gap_q_hat*omega_xi + q0_hat*omega_xi - d_hat*x199
    x37 = 1/(1 + omega_tau*A_tau)
    x240 = omega_tau*x37
    guard7 = 1 - x180*x240
    x273 = omega_tau*2
    guard8 = 1 + omega_tau*gap_q_hat_tau + omega_tau*q0_hat_tau - d_hat_tau*x273
    guard10 = 1 - d*x239
    x165 = (omega_xi**2)*(x36**2)
    x214 = x157*x165
    x123 = x*x257 - x214
    x237 = x165*(gap_q_hat*x139)
    dguard3_dchi_d = dq0_hat_dchi_d*x214 - dgap_q_hat_dchi_d*x123 - dd_hat_dchi_d*x237
    dguard3_dq0 = dq0_hat_dq0*x214 - x123*dgap_q_hat_dq0 - dd_hat_dq0*x237
    dguard3_dgap = dq0_hat_dgap*x214 - x123*dgap_q_hat_dgap - dd_hat_dgap*x237
    dguard3_dx = dq0_hat_dx*x214 - x123*dgap_q_hat_dx - gap_q_hat*x257 - dd_hat_dx*x237
    dguard4_dchi_d = omega_xi*dgap_q_hat_dchi_d + omega_xi*dq0_hat_dchi_d - dd_hat_dchi_d*x199
    dguard4_dq0 = omega_xi*dgap_q_hat_dq0 + omega_xi*dq0_hat_dq0 - dd_hat_dq0*x199
    dguard4_dgap = omega_xi*dgap_q_hat_dgap + omega_xi*dq0_hat_dgap - dd_hat_dgap*x199
    dguard4_dx = omega_xi*dgap_q_hat_dx + omega_xi*dq0_hat_dx - dd_hat_dx*x199
    x266 = (omega_tau**2)*(x37**2)
    x124 = gap_q_hat_tau*dd_hat_tau_dchi_d*x139*x266
    dguard7_dchi_d = -x124
    x327 = x180*x266
    dguard7_dq0 = beta*x327 - x124
    dguard7_dgap = -x124 - beta*(x*x240 - x327)
    dguard7_dx = -gap_q_hat_tau*x240
    x125 = dd_hat_tau_dchi_d*x273
    dguard8_dchi_d = -x125
    dguard8_dq0 = x239 - x125
    return ((residual_chi_d, residual_q0, residual_gap, residual_x, residual_p), ((dresidual_chi_d_dchi_d, dresidual_chi_d_dq0, dresidual_chi_d_dgap, dresidual_chi_d_dx, dresidual_chi_d_dp), (dresidual_q0_dchi_d, dresidual_q0_dq0, dresidual_q0_dgap, dresidual_q0_dx, dresidual_q0_dp), (dresidual_gap_dchi_d, dresidual_gap_dq0, dresidual_gap_dgap, dresidual_gap_dx, dresidual_gap_dp), (dresidual_x_dchi_d, dresidual_x_dq0, dresidual_x_dgap, dresidual_x_dx, dresidual_x_dp), (dresidual_p_dchi_d, dresidual_p_dq0, dresidual_p_dgap, dresidual_p_dx, dresidual_p_dp)), (gap, x, gap_q_hat, guard3, guard4, q0_hat, gap_q_hat_tau, guard7, guard8, q0_hat_tau, guard10), ((0, 0, 1, 0, 0), (0, 0, 0, 1, 0), (dgap_q_hat_dchi_d, dgap_q_hat_dq0, dgap_q_hat_dgap, dgap_q_hat_dx, 0), (dguard3_dchi_d, dguard3_dq0, dguard3_dgap, dguard3_dx, 0), (dguard4_dchi_d, dguard4_dq0, dguard4_dgap, dguard4_dx, 0), (dq0_hat_dchi_d, dq0_hat_dq0, dq0_hat_dgap, dq0_hat_dx, 0), (0, 0, beta, 0, 0), (dguard7_dchi_d, dguard7_dq0, dguard7_dgap, dguard7_dx, 0), (dguard8_dchi_d, dguard8_dq0, dguard8_dq0, 0, 0), (0, beta, 0, 0, 0), (dD_tau_0_dchi_d, dD_tau_0_dchi_d, dD_tau_0_dchi_d, 0, 0)))


def _eR_outputs(xp, chi_d, q0, gap, x, p, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch eR, its outputs, margins of stability, what must vanish, and conjugates."""
    q1_2 = q0 + gap
    d = chi_d + q1_2
    x94_2 = beta*d
    A_tau_0 = -x94_2
    x95_2 = omega_tau*A_tau_0
    D_tau_0 = 1 + x95_2
    x2_2 = 1/D_tau_0
    x3_2 = xp.sqrt(1 - omega_tau)
    c_tau_0 = x2_2*x3_2
    x1_2 = xp.ratio(1, 2)
    d_hat_tau = x1_2*x94_2
    gap_q_hat_tau = beta*gap
    q0_hat_tau = beta*q0
    A_tau = gap_q_hat_tau + q0_hat_tau - 2*d_hat_tau
    x96_2 = omega_tau*A_tau
    D_tau = 1 + x96_2
    x4_2 = 1/D_tau
    gamma_tau = omega_tau*x4_2
    x80_2 = gamma_tau*x
    B_tau = 1 - gap_q_hat_tau*x80_2
    x5_2 = 1/B_tau
    w_tau = gap_q_hat_tau*x5_2
    x27_2 = gamma_tau*w_tau
    x105_2 = x*x27_2
    c_tau = x3_2*x4_2
    x6_2 = c_tau**2
    x7_2 = x5_2**2
    x99_2 = q0_hat_tau*x7_2
    variance = x6_2*x99_2
    w_tau_2 = w_tau*x6_2
    (blocktanhsq_tau, mean_value, logblock_tau, blocklogcosh_tau) = xp.means(_SG_at_omega_xi_0_outputs_integrands_2, 0, variance, (w_tau_2, x), ((0, 2*xp.sqrt((1 + w_tau_2*x**2)/(1 + w_tau_2)), 0),), parities=(1, 1, 1, 1))
    x58_2 = x5_2*c_tau
    x84_2 = x*x58_2
    x100_2 = q0_hat_tau*x84_2
    meanblocktanh_tau = q0_hat_tau*mean_value*(x58_2 - x84_2) + x100_2 - blocktanhsq_tau*x100_2
    x112_2 = meanblocktanh_tau*x58_2
    x8_2 = gamma_tau**2
    x134_2 = x8_2*x99_2 + 2*gamma_tau*(1 + x105_2)*x112_2
    x41_2 = w_tau*x8_2
    x10_2 = x**2
    x9_2 = w_tau**2
    x29_2 = x8_2*x9_2
    x44_2 = x10_2*x29_2
    x32_2 = 2*x
    x50_2 = x27_2*x32_2
    x135_2 = (x6_2 + x41_2) + (x6_2*x44_2 + x6_2*x50_2)
    x37_2 = x10_2*x27_2
    x85_2 = x6_2*mean_value
    d_tau = gamma_tau + (2 + x105_2 - x32_2 - x37_2)*x27_2*x85_2 + x134_2 + x135_2
    gamma_tau_0 = omega_tau*x2_2
    x26_2 = beta*alpha
    x45_2 = x1_2*x26_2
    d_hat = (d_tau - gamma_tau_0 - c_tau_0**2)*x45_2
    x64_2 = x50_2 + (1 + x44_2)
    x11_2 = x6_2*blocktanhsq_tau*x64_2
    x69_2 = 2*x27_2
    gap_q_tau = x135_2 - x11_2 - (x64_2 - x69_2 - x*x29_2)*x85_2
    gap_q_hat = gap_q_tau*x26_2
    q0_tau = x11_2 + x134_2
    q0_hat = q0_tau*x26_2
    A_xi = q0_hat + gap_q_hat - 2*d_hat
    D_xi = 1 + A_xi*omega_xi
    x12_2 = 1/D_xi
    gamma_xi = omega_xi*x12_2
    x93_2 = beta*omega_tau
    p_hat = p*x93_2
    x0_2 = xp.sqrt(1 - omega_s)
    a_xi = p_hat*x0_2
    c_xi = x12_2*xp.sqrt(1 - omega_xi)
    x57_2 = x*gamma_xi
    B_xi = 1 - gap_q_hat*x57_2
    x13_2 = 1/B_xi
    x49_2 = x13_2*c_xi
    centre = a_xi*x49_2
    x14_2 = c_xi**2
    v_xi = q0_hat + omega_s*(p_hat**2)
    x15_2 = x13_2**2
    x88_2 = v_xi*x15_2
    variance_2 = x14_2*x88_2
    w_xi = gap_q_hat*x13_2
    w_xi_2 = w_xi*x14_2
    (blocksech2_xi, blocktanhsq_xi, mean_value_2, logblock_xi, blocklogcosh_xi) = xp.means(_sR_outputs_integrands, centre, variance_2, (w_xi_2, x), ((0, 2*xp.sqrt((1 + w_xi_2*x**2)/(1 + w_xi_2)), 0),), parities=(1, 1, -1, 1, 1))
    x61_2 = x14_2*blocksech2_xi
    residual_chi_d = gamma_xi + x61_2 - chi_d
    x19_2 = a_xi**2
    x120_2 = x15_2*x19_2
    x83_2 = x*x49_2
    x119_2 = v_xi*x83_2
    meanblocktanh_xi = a_xi*mean_value_2 + v_xi*blocksech2_xi*(x49_2 - x83_2) + x119_2 - blocktanhsq_xi*x119_2
    x123_2 = meanblocktanh_xi*x49_2
    x16_2 = gamma_xi**2
    x17_2 = w_xi**2
    x30_2 = x16_2*x17_2
    x38_2 = x10_2*x30_2
    x28_2 = gamma_xi*w_xi
    x90_2 = x28_2*x32_2
    x65_2 = x38_2 + x90_2
    x133_2 = 1 + x65_2
    x18_2 = x14_2*blocktanhsq_xi*x133_2
    x20_2 = x*x28_2
    x21_2 = 1 + x20_2
    residual_q0 = x18_2 + x16_2*x88_2 + x16_2*x120_2 + 2*gamma_xi*x21_2*x123_2 - q0
    x42_2 = w_xi*x16_2
    residual_gap = x14_2 + x42_2 + x14_2*x38_2 + x14_2*x90_2 - gap - x18_2 - (x133_2 - 2*x28_2 - x*x30_2)*x61_2
    log_value = xp.log(B_xi)
    log_value_2 = xp.log(B_tau)
    x34_2 = x1_2*alpha
    x53_2 = q0_hat_tau*x34_2
    x81_2 = gamma_tau*x53_2
    x107_2 = x5_2*x81_2
    x22_2 = 1/x
    x113_2 = alpha*x22_2
    x47_2 = x1_2*gamma_xi
    x71_2 = x13_2*x47_2
    x118_2 = v_xi*x71_2
    x121_2 = x17_2*x47_2
    x122_2 = x19_2*x71_2
    x124_2 = x22_2*x34_2
    x125_2 = x22_2*x47_2
    x127_2 = x34_2*(gamma_tau*x9_2)
    x132_2 = 1 - x
    x23_2 = x22_2**2
    x40_2 = x*x14_2
    x56_2 = x*x6_2
    x66_2 = gap*x1_2
    x114_2 = q0_hat*x66_2
    x67_2 = gap*x45_2
    x68_2 = gap_q_hat_tau*x34_2
    x77_2 = q0*x1_2
    x78_2 = q0*x45_2
    x92_2 = ((gap_q_hat*x77_2 + gap_q_tau*x68_2) + (q0_tau*x68_2 + gap_q_tau*x53_2)) - ((gap_q_tau*x67_2 + q0_tau*x67_2) + (gap_q_tau*x78_2 - (gap_q_hat*x66_2 + x114_2)))
    x98_2 = x1_2*x22_2
    residual_x = logblock_xi*x23_2 + alpha*x23_2*logblock_tau + x22_2*x118_2 + x22_2*x122_2 + x22_2*x107_2 + x92_2 - x22_2*blocklogcosh_xi - x1_2*x23_2*log_value - blocklogcosh_tau*x113_2 - x23_2*log_value_2*x34_2 - x28_2*x98_2 - x27_2*x124_2 - x88_2*x125_2 - x40_2*x121_2 - x120_2*x125_2 - x132_2*x61_2*x121_2 - x28_2*x123_2 - x7_2*x22_2*x81_2 - x56_2*x127_2 - x132_2*x85_2*x127_2 - alpha*x27_2*x112_2
    blocktanh_xi_s = x0_2*mean_value_2
    x36_2 = x10_2*x28_2
    x60_2 = x13_2*(p_hat*omega_s)
    x89_2 = blocktanhsq_xi*x40_2
    residual_p = c_xi*x21_2*blocktanh_xi_s + x0_2*gamma_xi*x13_2*a_xi + gamma_xi*x60_2 + x40_2*x60_2 + (x20_2 + x132_2 - x36_2)*x60_2*x61_2 + x14_2*x36_2*x60_2 - p - x21_2*x60_2*x89_2
    q1_tau_2 = q0_tau + gap_q_tau
    log_value_4 = xp.log(D_tau_0)
    log_value_3 = xp.log(D_xi)
    log_value_5 = xp.log(D_tau)
    x102_2 = x4_2*x34_2
    x103_2 = x*q0_tau
    x104_2 = x*gap_q_hat
    x70_2 = x*gap_q_tau
    x97_2 = x1_2*A_xi
    phi_bare = (((x92_2 - (x1_2*log_value_3 - logblock_xi*x22_2)) + ((q0_hat*x77_2 - d*d_hat) - (p*p_hat + x12_2*x97_2))) - (((log_value_5*x34_2 + log_value*x98_2) - (logblock_tau*x113_2 + x97_2*gamma_xi)) - ((q0_tau*x53_2 + x1_2*(p**2)*x93_2) + (x118_2 + x122_2)))) - ((((d_hat_tau*alpha*d_tau + A_tau*x102_2) + (log_value_2*x124_2 + x66_2*x104_2)) + ((x*x114_2 + x77_2*x104_2) - (x96_2*x102_2 + d*d_tau*x45_2))) - (((x107_2 - q0_tau*x78_2) - (x68_2*x70_2 + x68_2*x103_2)) - ((x53_2*x70_2 - x67_2*x70_2) - (x67_2*x103_2 + x70_2*x78_2))))
    x101_2 = x2_2*x34_2
    phi = log_value_4*x34_2 + A_tau_0*x101_2 + phi_bare - x95_2*x101_2
    moment2_tau_hat = ((1/(1 - beta_hat*omega_tau_hat))**2)*(1 - beta_hat*(omega_tau_hat**2))
    x31_2 = x26_2*(beta_hat*moment2_tau_hat)
    x35_2 = x6_2*x31_2
    x108_2 = mean_value*x35_2
    x109_2 = blocktanhsq_tau*x35_2
    x110_2 = x10_2*x14_2
    x43_2 = x14_2*x35_2
    x111_2 = x10_2*x43_2
    x55_2 = 2*x37_2
    x115_2 = gamma_xi*x55_2
    x51_2 = x32_2*x36_2
    x116_2 = x14_2*x51_2
    x54_2 = 2*x36_2
    x117_2 = x14_2*x54_2
    x24_2 = x10_2**2
    x33_2 = x24_2*x29_2
    x126_2 = x33_2*x42_2
    x128_2 = x35_2*x57_2
    x129_2 = x38_2*x40_2
    x39_2 = x24_2*x30_2
    x130_2 = x39_2*x43_2
    x52_2 = x32_2*x37_2
    x131_2 = x42_2*x52_2
    x106_2 = x*x38_2
    x62_2 = x30_2*x33_2
    x46_2 = 4*x27_2
    x75_2 = x36_2*x46_2
    x48_2 = x28_2*x33_2
    x79_2 = 2*x48_2
    x86_2 = x6_2*x39_2
    x136_2 = ((x6_2*x79_2 + (gamma_tau + x56_2)) + ((x*x41_2 + gamma_tau*x38_2) + (x44_2*x56_2 + x38_2*x56_2))) + (((gamma_tau*x90_2 + x6_2*x55_2) + (x6_2*x54_2 + x41_2*x106_2)) + ((x41_2*x54_2 + x56_2*x62_2) + (x56_2*x75_2 + x69_2*x86_2)))
    x72_2 = x14_2*x39_2
    x82_2 = x*x42_2
    x137_2 = ((x14_2*x79_2 + (gamma_xi + x40_2)) + ((x82_2 + gamma_xi*x44_2) + (x40_2*x44_2 + x129_2))) + (((gamma_xi*x50_2 + x14_2*x55_2) + (x117_2 + x44_2*x82_2)) + ((x42_2*x55_2 + x40_2*x62_2) + (x40_2*x75_2 + x69_2*x72_2)))
    x91_2 = (x64_2 + x65_2) + ((x62_2 + x75_2) + (x30_2*x52_2 + x29_2*x51_2))
    x25_2 = x91_2 - x - x*x44_2 - x106_2 - x55_2 - x54_2 - x*x62_2 - x*x75_2 - x39_2*x69_2 - x79_2
    x59_2 = gamma_tau*x31_2
    x63_2 = x31_2*x41_2
    x73_2 = x32_2*x48_2
    x74_2 = x33_2*x38_2
    x76_2 = x46_2*(x24_2*x28_2)
    x87_2 = x10_2*x42_2
    margin_m = 1 + x*x137_2*x109_2 + x136_2*x31_2*x89_2 + blocksech2_xi*x25_2*x40_2*x109_2 + x25_2*x89_2*x108_2 - gamma_xi*x59_2 - (x136_2 - x80_2 - x6_2*x10_2 - x10_2*x41_2 - x38_2*x80_2 - x6_2*x33_2 - x86_2 - gamma_tau*x54_2 - x6_2*x52_2 - x6_2*x51_2 - x39_2*x41_2 - x41_2*x51_2 - x6_2*x74_2 - x50_2*x86_2 - x6_2*x73_2 - x6_2*x76_2)*x31_2*x61_2 - (x137_2 - x57_2 - x110_2 - x87_2 - x44_2*x57_2 - x14_2*x33_2 - x72_2 - x115_2 - x14_2*x52_2 - x116_2 - x126_2 - x131_2 - x14_2*x74_2 - x50_2*x72_2 - x14_2*x73_2 - x14_2*x76_2)*x108_2 - x40_2*x59_2 - x128_2 - x111_2 - x59_2*x82_2 - x57_2*x63_2 - x63_2*x110_2 - x35_2*x87_2 - mean_value*blocksech2_xi*(x10_2 + x33_2 + x39_2 + x52_2 + x51_2 + x74_2 + x76_2 + x39_2*x50_2 + x73_2 + x91_2 - x32_2 - x32_2*x44_2 - x32_2*x38_2 - 4*x37_2 - 4*x36_2 - x32_2*x62_2 - x39_2*x46_2 - 4*x48_2 - 8*x36_2*x105_2)*x43_2 - x59_2*x129_2 - x44_2*x128_2 - x63_2*x87_2 - x33_2*x43_2 - x130_2 - x35_2*x115_2 - x59_2*x117_2 - x43_2*x52_2 - x43_2*x51_2 - blocktanhsq_tau*blocktanhsq_xi*x91_2*x111_2 - x63_2*x72_2 - x35_2*x126_2 - x35_2*x131_2 - x63_2*x116_2 - x43_2*x74_2 - x43_2*x76_2 - x50_2*x130_2 - x43_2*x73_2
    return ((residual_chi_d, residual_q0, residual_gap, residual_x, residual_p), {'p': p, 'm': 0, 'q0': q0, 'q1': q1_2, 'd': d, 'p_tau': 0, 'm_tau': 0, 'q0_tau': q0_tau, 'q1_tau': q1_tau_2, 'd_tau': d_tau, 'x': x, 'cosine': 0, 'phi': phi, 'phi_bare': phi_bare, 'energy': xp.nan}, {'m': margin_m}, (), {'p_hat': p_hat, 'm_hat': 0, 'q0_hat': q0_hat, 'd_hat': d_hat, 'p_hat_tau': 0, 'm_hat_tau': 0, 'q0_hat_tau': q0_hat_tau, 'd_hat_tau': d_hat_tau})


def _RS_SG_at_zero_T_omega_xi_0_omega_tau_0_residuals(xp, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch RS SG at zero T, omega_xi = 0, omega_tau = 0, their Jacobian, what must stay
    positive, and the gradients of that.
    """
    return ((), (), (), ())


def _RS_SG_at_zero_T_omega_xi_0_omega_tau_0_outputs(xp, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch RS SG at zero T, omega_xi = 0, omega_tau = 0, its outputs, margins of stability,
    what must vanish, and conjugates.
    """
    (kinkmean_value, kinkmean_value_4) = xp.kink_means(0, alpha, (0, 2))
    (kinkmean_value_2, kinkmean_value_3) = xp.kink_means(0, 1, (0, 2))
    energy = -kinkmean_value - alpha*kinkmean_value_2
    x0 = kinkmean_value_4*(alpha*kinkmean_value_3)
    margin_m = 1 - beta_hat*((1/(1 - beta_hat*omega_tau_hat))**2)*(1 - beta_hat*(omega_tau_hat**2))*x0
    arg = (xp.ratio(4, 9))*x0
    divergent_value = xp.divergent(arg)
    margin_replicon = 1 - divergent_value
    return ((), {'p': 0, 'm': 0, 'q': 1, 'd': 1, 'p_tau': 0, 'm_tau': 0, 'q_tau': 1, 'd_tau': 1, 'cosine': 0, 'phi': xp.nan, 'phi_bare': xp.nan, 'energy': energy}, {'m': margin_m, 'replicon': margin_replicon}, (), {})


def _RS_sR_at_zero_T_omega_xi_0_omega_tau_0_residuals(xp, m, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch RS sR at zero T, omega_xi = 0, omega_tau = 0, their Jacobian, what must stay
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


def _RS_sR_at_zero_T_omega_xi_0_omega_tau_0_outputs(xp, m, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch RS sR at zero T, omega_xi = 0, omega_tau = 0, its outputs, margins of stability,
    what must vanish, and conjugates.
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
    return ((residual_m,), {'p': 0, 'm': m, 'q': 1, 'd': 1, 'p_tau': 0, 'm_tau': m_tau, 'q_tau': 1, 'd_tau': 1, 'cosine': m, 'phi': xp.nan, 'phi_bare': xp.nan, 'energy': energy}, {'replicon': margin_replicon}, (), {})


def _RS_SG_at_zero_T_omega_xi_0_residuals(xp, C, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch RS SG at zero T, omega_xi = 0, their Jacobian, what must stay positive, and the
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


def _RS_SG_at_zero_T_omega_xi_0_outputs(xp, C, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch RS SG at zero T, omega_xi = 0, its outputs, margins of stability, what must
    vanish, and conjugates.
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
    return ((residual_C,), {'p': 0, 'm': 0, 'q': 1, 'd': 1, 'p_tau': 0, 'm_tau': 0, 'q_tau': q_tau_2, 'd_tau': xp.nan, 'cosine': 0, 'phi': xp.nan, 'phi_bare': xp.nan, 'energy': energy}, {'p': margin_p, 'm': margin_m, 'replicon': margin_replicon}, (), {})


def _RS_sR_at_zero_T_omega_xi_0_residuals(xp, C, m, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch RS sR at zero T, omega_xi = 0, their Jacobian, what must stay positive, and the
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


def _RS_sR_at_zero_T_omega_xi_0_outputs(xp, C, m, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch RS sR at zero T, omega_xi = 0, its outputs, margins of stability, what must
    vanish, and conjugates.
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
    return ((residual_C, residual_m), {'p': 0, 'm': m, 'q': 1, 'd': 1, 'p_tau': 0, 'm_tau': m_tau_2, 'q_tau': q_tau_2, 'd_tau': xp.nan, 'cosine': m, 'phi': xp.nan, 'phi_bare': xp.nan, 'energy': energy}, {'p': margin_p, 'replicon': margin_replicon}, (), {})


def _RS_eR_at_zero_T_omega_xi_0_residuals(xp, C, p, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch RS eR at zero T, omega_xi = 0, their Jacobian, what must stay positive, and the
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


def _RS_eR_at_zero_T_omega_xi_0_outputs(xp, C, p, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch RS eR at zero T, omega_xi = 0, its outputs, margins of stability, what must
    vanish, and conjugates.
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
    return ((residual_C, residual_p), {'p': p, 'm': 0, 'q': 1, 'd': 1, 'p_tau': 0, 'm_tau': 0, 'q_tau': q_tau_2, 'd_tau': xp.nan, 'cosine': 0, 'phi': xp.nan, 'phi_bare': xp.nan, 'energy': energy}, {'m': margin_m, 'replicon': margin_replicon}, (), {})


def _RS_P_at_omega_xi_0_residuals(xp, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch RS P at omega_xi = 0, their Jacobian, what must stay positive, and the gradients
    of that.
    """
    D_tau_0 = 1 - beta*omega_tau
    return ((), (), (D_tau_0,), ((),))


def _RS_P_at_omega_xi_0_outputs(xp, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch RS P at omega_xi = 0, its outputs, margins of stability, what must vanish, and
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
    moment2_tau_hat = ((1/(1 - beta_hat*omega_tau_hat))**2)*(1 - beta_hat*(omega_tau_hat**2))
    x8 = (beta*beta_hat)*(alpha*moment2_tau_hat)
    margin_m = 1 - gamma_tau_0*x8 - x2*x8
    x6 = alpha*(beta**2)
    margin_q = 1 - (x2**2)*x6 - (gamma_tau_0**2)*x6 - gamma_tau_0*x2*2*x6
    d_hat_tau_2 = beta*x3
    return ((), {'p': 0, 'm': 0, 'q': 0, 'd': 1, 'p_tau': 0, 'm_tau': 0, 'q_tau': 0, 'd_tau': d_tau, 'cosine': 0, 'phi': phi, 'phi_bare': phi_bare, 'energy': xp.nan}, {'p': D_tau_0, 'm': margin_m, 'q': margin_q, 'replicon': margin_q}, (), {'p_hat': 0, 'm_hat': 0, 'q_hat': 0, 'd_hat': 0, 'p_hat_tau': 0, 'm_hat_tau': 0, 'q_hat_tau': 0, 'd_hat_tau': d_hat_tau_2})


def _RS_SG_at_omega_xi_0_residuals(xp, q, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch RS SG at omega_xi = 0, their Jacobian, what must stay positive, and the gradients
    of that.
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


def _RS_SG_at_omega_xi_0_outputs(xp, q, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch RS SG at omega_xi = 0, its outputs, margins of stability, what must vanish, and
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


def _RS_sR_at_omega_xi_0_residuals(xp, q, m, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch RS sR at omega_xi = 0, their Jacobian, what must stay positive, and the gradients
    of that.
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


def _RS_sR_at_omega_xi_0_outputs(xp, q, m, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch RS sR at omega_xi = 0, its outputs, margins of stability, what must vanish, and
    conjugates.
    """
    x0_2 = xp.sqrt(beta*beta_hat)
    x3_2 = 1 - omega_tau
    x4_2 = xp.sqrt(x3_2)
    q_hat_tau = beta*q
    A_tau = q_hat_tau - beta
    x23_2 = omega_tau*A_tau
    D_tau = 1 + x23_2
    x5_2 = 1/D_tau
    c_tau = x4_2*x5_2
    gamma_tau = omega_tau*x5_2
    m_hat_tau = m*x0_2
    x1_2 = 1/(1 - beta_hat*omega_tau_hat)
    moment2_tau_hat = (x1_2**2)*(1 - beta_hat*(omega_tau_hat**2))
    x22_2 = x1_2*xp.sqrt(1 - omega_tau_hat)
    x26_2 = c_tau*m_hat_tau
    a_tau = x22_2*x26_2
    x6_2 = c_tau**2
    x17_2 = omega_tau_hat*x1_2
    x7_2 = m_hat_tau**2
    x27_2 = x7_2*x17_2
    x8_2 = q_hat_tau + x27_2
    v_tau = x6_2*x8_2
    (sech2_tau, G1, tanhsq_tau, logcosh_tau, G4) = xp.logcosh_means(a_tau, v_tau, (2, 1, -1, 0, 4))
    tanh_tau_tau_hat = G1*x22_2
    x16_2 = x6_2*sech2_tau
    m_tau = c_tau*tanh_tau_tau_hat + m_hat_tau*gamma_tau*moment2_tau_hat + m_hat_tau*x16_2*x17_2
    x19_2 = alpha*m_tau
    m_hat = x0_2*x19_2
    x13_2 = xp.sqrt(1 - omega_xi_hat)
    a_xi = m_hat*x13_2
    x11_2 = gamma_tau**2
    x18_2 = x7_2*moment2_tau_hat
    x15_2 = gamma_tau*2
    x31_2 = x15_2*x16_2
    x32_2 = x6_2*tanhsq_tau + tanh_tau_tau_hat*x15_2*x26_2
    q_tau = x11_2*(q_hat_tau + x18_2) + x8_2*x31_2 + x32_2
    q_hat = beta*alpha*q_tau
    v_xi = q_hat + omega_xi_hat*(m_hat**2)
    (tanhsq_xi, sech2_xi, G1_2, logcosh_xi, G4_2) = xp.logcosh_means(a_xi, v_xi, (-1, 2, 1, 0, 4))
    residual_q = tanhsq_xi - q
    tanh_xi_xi_hat = x13_2*G1_2
    residual_m = tanh_xi_xi_hat + m_hat*omega_xi_hat*sech2_xi - m
    x24_2 = q_hat_tau*gamma_tau
    x28_2 = gamma_tau*x18_2
    d_tau = gamma_tau*(1 + x24_2 + x28_2) + (1 + q_hat_tau*x15_2 + x15_2*x27_2)*x16_2 + x32_2
    x21_2 = beta*omega_tau
    D_tau_0 = 1 - x21_2
    log_value_2 = xp.log(D_tau_0)
    x12_2 = xp.ratio(1, 2)
    x14_2 = alpha*x12_2
    x2_2 = 1/D_tau_0
    arg = (log_value_2 - beta*x2_2*x3_2)*x14_2
    ifpositive_value = xp.if_positive(D_tau_0, arg)
    log_value = xp.log(D_tau)
    x25_2 = x5_2*x14_2
    x29_2 = q_tau*x14_2
    x30_2 = x12_2*q_hat
    phi_bare = ((x14_2*x28_2 - q_hat_tau*x29_2) + ((logcosh_xi - x30_2) + (alpha*logcosh_tau + q*x30_2))) - (((m*m_hat + log_value*x14_2) - (x14_2*x24_2 + q_hat_tau*x29_2)) + ((m_hat_tau*x19_2 + A_tau*x25_2) - (x19_2*m_hat_tau + x23_2*x25_2)))
    phi = ifpositive_value + phi_bare
    margin_p = 1 - sech2_xi*x21_2
    x10_2 = xp.ratio(2, 3)
    x9_2 = xp.ratio(1, 6)
    sech2sq_tau = x10_2*sech2_tau - x9_2*G4
    sech2sq_xi = x10_2*sech2_xi - x9_2*G4_2
    x20_2 = (beta**2)*(alpha*sech2sq_xi)
    margin_replicon = 1 - x11_2*x20_2 - sech2sq_tau*(x6_2**2)*x20_2 - x20_2*x31_2
    c_tau_0 = x2_2*x4_2
    gamma_tau_0 = omega_tau*x2_2
    d_hat = beta*(d_tau - gamma_tau_0 - c_tau_0**2)*x14_2
    d_hat_tau_2 = beta*x12_2
    return ((residual_q, residual_m), {'p': 0, 'm': m, 'q': q, 'd': 1, 'p_tau': 0, 'm_tau': m_tau, 'q_tau': q_tau, 'd_tau': d_tau, 'cosine': m, 'phi': phi, 'phi_bare': phi_bare, 'energy': xp.nan}, {'p': margin_p, 'replicon': margin_replicon}, (), {'p_hat': 0, 'm_hat': m_hat, 'q_hat': q_hat, 'd_hat': d_hat, 'p_hat_tau': 0, 'm_hat_tau': m_hat_tau, 'q_hat_tau': q_hat_tau, 'd_hat_tau': d_hat_tau_2})


def _RS_eR_at_omega_xi_0_residuals(xp, q, p, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch RS eR at omega_xi = 0, their Jacobian, what must stay positive, and the gradients
    of that.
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


def _RS_eR_at_omega_xi_0_outputs(xp, q, p, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch RS eR at omega_xi = 0, its outputs, margins of stability, what must vanish, and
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


def _RS_P_residuals(xp, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch RS P, their Jacobian, what must stay positive, and the gradients of that."""
    D_tau_0 = 1 - beta*omega_tau
    return ((), (), (D_tau_0,), ((),))


def _RS_P_outputs(xp, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch RS P, its outputs, margins of stability, what must vanish, and conjugates."""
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


def _RS_SG_residuals(xp, chi_d, q, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch RS SG, their Jacobian, what must stay positive, and the gradients of that."""
    d = q + chi_d
    x34 = beta*d
    A_tau_0 = -x34
    D_tau_0 = 1 + A_tau_0*omega_tau
    x1 = 1/D_tau_0
    x2 = xp.sqrt(1 - omega_tau)
    c_tau_0 = x1*x2
    q_hat_tau = beta*q
    x0 = xp.ratio(1, 2)
    d_hat_tau = x0*x34
    x43 = 2*d_hat_tau
    A_tau = q_hat_tau - x43
    D_tau = 1 + omega_tau*A_tau
    x3 = 1/D_tau
    gamma_tau = omega_tau*x3
    c_tau = x2*x3
    x4 = c_tau**2
    v_tau = q_hat_tau*x4
    (tanhsq_tau, sech2_tau, G4) = xp.logcosh_means(0, v_tau, (-1, 2, 4))
    x29 = q_hat_tau*2
    x7 = gamma_tau*x29
    x55 = 1 + x7
    x37 = x4*x55
    x42 = q_hat_tau*gamma_tau
    x6 = x4*tanhsq_tau
    d_tau = x6 + gamma_tau*(1 + x42) + sech2_tau*x37
    gamma_tau_0 = omega_tau*x1
    x28 = beta*alpha
    x31 = x0*x28
    d_hat = (d_tau - gamma_tau_0 - c_tau_0**2)*x31
    x32 = x4*gamma_tau
    x38 = x29*x32
    x5 = gamma_tau**2
    q_tau = q_hat_tau*x5 + x6 + sech2_tau*x38
    q_hat = q_tau*x28
    A_xi = q_hat - 2*d_hat
    D_xi = 1 + A_xi*omega_xi
    x8 = 1/D_xi
    gamma_xi = omega_xi*x8
    x9 = xp.sqrt(1 - omega_xi)
    c_xi = x8*x9
    x10 = c_xi**2
    v_xi = q_hat*x10
    (sech2_xi, tanhsq_xi, G4_2) = xp.logcosh_means(0, v_xi, (2, -1, 4))
    x52 = x10*sech2_xi
    residual_chi_d = gamma_xi + x52 - chi_d
    x11 = gamma_xi**2
    x30 = 2*q_hat
    x33 = x10*gamma_xi
    x39 = x30*x33
    residual_q = q_hat*x11 + x10*tanhsq_xi + sech2_xi*x39 - q
    dd_hat_tau_dchi_d = beta*x0
    x45 = 2*dd_hat_tau_dchi_d
    dA_tau_dchi_d = -x45
    dD_tau_dchi_d = omega_tau*dA_tau_dchi_d
    x13 = x3**2
    x47 = x2*x13
    dc_tau_dchi_d = -dD_tau_dchi_d*x47
    x46 = omega_tau*x13
    dgamma_tau_dchi_d = -dD_tau_dchi_d*x46
    x48 = c_tau*x29
    dv_tau_dchi_d = dc_tau_dchi_d*x48
    x40 = x0*G4
    dsech2_tau_dchi_d = dv_tau_dchi_d*x40
    x44 = 2*c_tau
    x14 = tanhsq_tau*x44
    x15 = x14 + sech2_tau*x55*x44
    x16 = x4*sech2_tau*x29
    x17 = x16 + x55
    x18 = x4*dsech2_tau_dchi_d
    dd_tau_dchi_d = dc_tau_dchi_d*x15 + dgamma_tau_dchi_d*x17 + dsech2_tau_dchi_d*x37 - x18
    x12 = beta*omega_tau
    dD_tau_0_dchi_d = -x12
    x54 = dD_tau_0_dchi_d*(x1**2)
    dc_tau_0_dchi_d = -x2*x54
    dgamma_tau_0_dchi_d = -omega_tau*x54
    x56 = dgamma_tau_0_dchi_d*x31 + c_tau_0*dc_tau_0_dchi_d*x28
    dd_hat_dchi_d = dd_tau_dchi_d*x31 - x56
    x19 = x14 + c_tau*sech2_tau*4*x42
    x20 = x7 + x16
    dq_tau_dchi_d = dc_tau_dchi_d*x19 + dgamma_tau_dchi_d*x20 + dsech2_tau_dchi_d*x38 - x18
    dq_hat_dchi_d = dq_tau_dchi_d*x28
    dA_xi_dchi_d = dq_hat_dchi_d - 2*dd_hat_dchi_d
    dD_xi_dchi_d = omega_xi*dA_xi_dchi_d
    x21 = x8**2
    x50 = x9*x21
    dc_xi_dchi_d = -dD_xi_dchi_d*x50
    x49 = omega_xi*x21
    dgamma_xi_dchi_d = -dD_xi_dchi_d*x49
    x51 = c_xi*x30
    dv_xi_dchi_d = x10*dq_hat_dchi_d + dc_xi_dchi_d*x51
    x41 = x0*G4_2
    dsech2_xi_dchi_d = dv_xi_dchi_d*x41
    x22 = x10*dsech2_xi_dchi_d
    x36 = 2*c_xi
    x53 = sech2_xi*x36
    dresidual_chi_d_dchi_d = dgamma_xi_dchi_d + x22 + dc_xi_dchi_d*x53 - 1
    dA_tau_dq = beta - x45
    dD_tau_dq = omega_tau*dA_tau_dq
    dc_tau_dq = -dD_tau_dq*x47
    dgamma_tau_dq = -dD_tau_dq*x46
    dv_tau_dq = beta*x4 + dc_tau_dq*x48
    dsech2_tau_dq = dv_tau_dq*x40
    x57 = beta*(x5 + 2*sech2_tau*x32) - x4*dsech2_tau_dq
    dd_tau_dq = x15*dc_tau_dq + x17*dgamma_tau_dq + dsech2_tau_dq*x37 + x57
    dd_hat_dq = dd_tau_dq*x31 - x56
    dq_tau_dq = x19*dc_tau_dq + x20*dgamma_tau_dq + dsech2_tau_dq*x38 + x57
    dq_hat_dq = dq_tau_dq*x28
    dA_xi_dq = dq_hat_dq - 2*dd_hat_dq
    dD_xi_dq = omega_xi*dA_xi_dq
    dc_xi_dq = -dD_xi_dq*x50
    dgamma_xi_dq = -dD_xi_dq*x49
    dv_xi_dq = x10*dq_hat_dq + dc_xi_dq*x51
    dsech2_xi_dq = dv_xi_dq*x41
    x27 = x10*dsech2_xi_dq
    dresidual_chi_d_dq = dgamma_xi_dq + x27 + dc_xi_dq*x53
    x23 = tanhsq_xi*x36 + q_hat*c_xi*gamma_xi*sech2_xi*4
    x24 = gamma_xi*x30 + x30*x52
    x25 = x11 + 2*sech2_xi*x33
    dresidual_q_dchi_d = dc_xi_dchi_d*x23 + dgamma_xi_dchi_d*x24 + dq_hat_dchi_d*x25 + dsech2_xi_dchi_d*x39 - x22
    dresidual_q_dq = x23*dc_xi_dq + x24*dgamma_xi_dq + x25*dq_hat_dq + dsech2_xi_dq*x39 - 1 - x27
    guard0 = 1 + q_hat_tau*omega_tau - omega_tau*x43
    x35 = 2*omega_xi
    guard2 = 1 + q_hat*omega_xi - d_hat*x35
    guard4 = 1 - omega_tau*x34
    x26 = omega_tau*x45
    dguard0_dchi_d = -x26
    dguard0_dq = x12 - x26
    dguard2_dchi_d = omega_xi*dq_hat_dchi_d - dd_hat_dchi_d*x35
    dguard2_dq = omega_xi*dq_hat_dq - dd_hat_dq*x35
    return ((residual_chi_d, residual_q), ((dresidual_chi_d_dchi_d, dresidual_chi_d_dq), (dresidual_q_dchi_d, dresidual_q_dq)), (guard0, q_hat_tau, guard2, q_hat, guard4), ((dguard0_dchi_d, dguard0_dq), (0, beta), (dguard2_dchi_d, dguard2_dq), (dq_hat_dchi_d, dq_hat_dq), (dD_tau_0_dchi_d, dD_tau_0_dchi_d)))


def _RS_SG_outputs(xp, chi_d, q, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch RS SG, its outputs, margins of stability, what must vanish, and conjugates."""
    d = q + chi_d
    x21_2 = beta*d
    A_tau_0 = -x21_2
    x29_2 = A_tau_0*omega_tau
    D_tau_0 = 1 + x29_2
    x1_2 = 1/D_tau_0
    x2_2 = xp.sqrt(1 - omega_tau)
    c_tau_0 = x1_2*x2_2
    x0_2 = xp.ratio(1, 2)
    d_hat_tau = x0_2*x21_2
    q_hat_tau = beta*q
    A_tau = q_hat_tau - 2*d_hat_tau
    x30_2 = omega_tau*A_tau
    D_tau = 1 + x30_2
    x3_2 = 1/D_tau
    gamma_tau = omega_tau*x3_2
    c_tau = x2_2*x3_2
    x4_2 = c_tau**2
    v_tau = q_hat_tau*x4_2
    (tanhsq_tau, sech2_tau, logcosh_tau, G4) = xp.logcosh_means(0, v_tau, (-1, 2, 0, 4))
    x15_2 = x4_2*sech2_tau
    x17_2 = q_hat_tau*gamma_tau
    x28_2 = 2*x17_2
    x8_2 = x4_2*tanhsq_tau
    d_tau = x8_2 + gamma_tau*(1 + x17_2) + (1 + x28_2)*x15_2
    gamma_tau_0 = omega_tau*x1_2
    x12_2 = x0_2*alpha
    d_hat = beta*(d_tau - gamma_tau_0 - c_tau_0**2)*x12_2
    x7_2 = gamma_tau**2
    q_tau = q_hat_tau*x7_2 + x8_2 + x15_2*x28_2
    x16_2 = beta*alpha
    q_hat = q_tau*x16_2
    A_xi = q_hat - 2*d_hat
    D_xi = 1 + A_xi*omega_xi
    x9_2 = 1/D_xi
    gamma_xi = omega_xi*x9_2
    c_xi = x9_2*xp.sqrt(1 - omega_xi)
    x10_2 = c_xi**2
    v_xi = q_hat*x10_2
    (sech2_xi, tanhsq_xi, logcosh_xi, G4_2) = xp.logcosh_means(0, v_xi, (2, -1, 0, 4))
    x14_2 = x10_2*sech2_xi
    residual_chi_d = gamma_xi + x14_2 - chi_d
    x11_2 = gamma_xi**2
    x19_2 = gamma_xi*x14_2
    residual_q = q_hat*x11_2 + x10_2*tanhsq_xi + 2*q_hat*x19_2 - q
    log_value_2 = xp.log(D_tau_0)
    log_value = xp.log(D_xi)
    log_value_3 = xp.log(D_tau)
    x26_2 = x0_2*q_hat
    x27_2 = x0_2*A_xi
    x32_2 = x3_2*x12_2
    x35_2 = q_tau*x12_2
    phi_bare = (((logcosh_xi - x0_2*log_value) + (alpha*logcosh_tau + gamma_xi*x26_2)) + ((q*x26_2 - d*d_hat) - (x9_2*x27_2 + log_value_3*x12_2))) + (((x27_2*gamma_xi + x12_2*x17_2) + (q_hat_tau*x35_2 - d_hat_tau*alpha*d_tau)) - ((A_tau*x32_2 - x30_2*x32_2) - (d_tau*x12_2*x21_2 - q_hat_tau*x35_2)))
    x31_2 = x1_2*x12_2
    phi = log_value_2*x12_2 + A_tau_0*x31_2 + phi_bare - x29_2*x31_2
    x25_2 = beta*omega_tau
    margin_p = 1 - gamma_xi*x25_2 - x14_2*x25_2
    moment2_tau_hat = ((1/(1 - beta_hat*omega_tau_hat))**2)*(1 - beta_hat*(omega_tau_hat**2))
    x20_2 = x16_2*(beta_hat*moment2_tau_hat)
    x33_2 = gamma_tau*x20_2
    x37_2 = x15_2*x20_2
    margin_m = 1 - gamma_xi*x33_2 - x14_2*x33_2 - gamma_xi*x37_2 - x14_2*x37_2
    x13_2 = alpha*(beta**2)
    x22_2 = gamma_tau*x15_2
    x5_2 = xp.ratio(1, 6)
    x6_2 = xp.ratio(2, 3)
    sech2sq_tau = x6_2*sech2_tau - x5_2*G4
    x23_2 = sech2sq_tau*(x4_2**2)
    sech2sq_xi = x6_2*sech2_xi - x5_2*G4_2
    x24_2 = sech2sq_xi*(x10_2**2)
    x34_2 = x7_2*x13_2
    x36_2 = x13_2*x23_2
    x18_2 = 2*x13_2
    x38_2 = x18_2*x19_2
    x39_2 = x18_2*x22_2
    margin_replicon = 1 - x11_2*x34_2 - x11_2*x36_2 - x24_2*x34_2 - x24_2*x36_2 - x11_2*x39_2 - x7_2*x38_2 - x24_2*x39_2 - x23_2*x38_2 - 4*x13_2*x19_2*x22_2
    return ((residual_chi_d, residual_q), {'p': 0, 'm': 0, 'q': q, 'd': d, 'p_tau': 0, 'm_tau': 0, 'q_tau': q_tau, 'd_tau': d_tau, 'cosine': 0, 'phi': phi, 'phi_bare': phi_bare, 'energy': xp.nan}, {'p': margin_p, 'm': margin_m, 'replicon': margin_replicon}, (), {'p_hat': 0, 'm_hat': 0, 'q_hat': q_hat, 'd_hat': d_hat, 'p_hat_tau': 0, 'm_hat_tau': 0, 'q_hat_tau': q_hat_tau, 'd_hat_tau': d_hat_tau})


def _RS_sR_residuals(xp, chi_d, q, m, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch RS sR, their Jacobian, what must stay positive, and the gradients of that."""
    d = q + chi_d
    x58 = beta*d
    A_tau_0 = -x58
    D_tau_0 = 1 + A_tau_0*omega_tau
    x2 = 1/D_tau_0
    x3 = xp.sqrt(1 - omega_tau)
    c_tau_0 = x2*x3
    q_hat_tau = beta*q
    x1 = xp.ratio(1, 2)
    d_hat_tau = x1*x58
    x71 = 2*d_hat_tau
    A_tau = q_hat_tau - x71
    D_tau = 1 + omega_tau*A_tau
    x4 = 1/D_tau
    gamma_tau = omega_tau*x4
    x34 = 2*gamma_tau
    x0 = 1/(1 - beta_hat*omega_tau_hat)
    x36 = omega_tau_hat*x0
    dm_hat_tau_dm = xp.sqrt(beta*beta_hat)
    m_hat_tau = m*dm_hat_tau_dm
    x6 = m_hat_tau**2
    x64 = x6*x36
    x10 = 1 + q_hat_tau*x34 + x34*x64
    x40 = x0*xp.sqrt(1 - omega_tau_hat)
    c_tau = x3*x4
    x42 = c_tau*m_hat_tau
    a_tau = x40*x42
    x5 = c_tau**2
    x7 = q_hat_tau + x64
    v_tau = x5*x7
    (sech2_tau, G1, tanhsq_tau, G4, G3) = xp.logcosh_means(a_tau, v_tau, (2, 1, -1, 4, 3))
    x41 = x5*sech2_tau
    tanh_tau_tau_hat = G1*x40
    x55 = x34*x42
    x88 = x5*tanhsq_tau + tanh_tau_tau_hat*x55
    moment2_tau_hat = (x0**2)*(1 - beta_hat*(omega_tau_hat**2))
    x79 = x6*moment2_tau_hat
    x89 = gamma_tau*x79 + (1 + q_hat_tau*gamma_tau)
    d_tau = gamma_tau*x89 + x10*x41 + x88
    gamma_tau_0 = omega_tau*x2
    x37 = beta*alpha
    x45 = x1*x37
    d_hat = (d_tau - gamma_tau_0 - c_tau_0**2)*x45
    x8 = gamma_tau**2
    x80 = x7*x41
    x9 = q_hat_tau + x79
    q_tau = x8*x9 + x34*x80 + x88
    q_hat = q_tau*x37
    A_xi = q_hat - 2*d_hat
    D_xi = 1 + A_xi*omega_xi
    x11 = 1/D_xi
    gamma_xi = omega_xi*x11
    x51 = m_hat_tau*moment2_tau_hat
    x77 = c_tau*tanh_tau_tau_hat
    x43 = m_hat_tau*x36
    x87 = x41*x43
    m_tau = x77 + gamma_tau*x51 + x87
    x48 = dm_hat_tau_dm*alpha
    m_hat = m_tau*x48
    x12 = xp.sqrt(1 - omega_xi)
    c_xi = x11*x12
    x13 = xp.sqrt(1 - omega_xi_hat)
    x53 = c_xi*x13
    a_xi = m_hat*x53
    x14 = c_xi**2
    x15 = m_hat**2
    x16 = q_hat + omega_xi_hat*x15
    v_xi = x14*x16
    (sech2_xi, tanhsq_xi, G1_2, G4_2, G3_2) = xp.logcosh_means(a_xi, v_xi, (2, -1, 1, 4, 3))
    x83 = x14*sech2_xi
    residual_chi_d = gamma_xi + x83 - chi_d
    tanh_xi_xi_hat = x13*G1_2
    x17 = gamma_xi**2
    x35 = 2*c_xi
    x44 = m_hat*gamma_xi
    x56 = x35*x44
    x38 = 2*x14
    x47 = x16*gamma_xi
    x57 = x38*x47
    residual_q = q_hat*x17 + x14*tanhsq_xi + x15*x17 + tanh_xi_xi_hat*x56 + sech2_xi*x57 - q
    x39 = m_hat*omega_xi_hat
    x46 = x14*x39
    residual_m = c_xi*tanh_xi_xi_hat + x44 + sech2_xi*x46 - m
    dd_hat_tau_dchi_d = beta*x1
    x73 = 2*dd_hat_tau_dchi_d
    dA_tau_dchi_d = -x73
    dD_tau_dchi_d = omega_tau*dA_tau_dchi_d
    x19 = x4**2
    x76 = x3*x19
    dc_tau_dchi_d = -dD_tau_dchi_d*x76
    x75 = omega_tau*x19
    dgamma_tau_dchi_d = -dD_tau_dchi_d*x75
    x78 = m_hat_tau*x40
    da_tau_dchi_d = dc_tau_dchi_d*x78
    x49 = 2*c_tau
    x81 = x7*x49
    dv_tau_dchi_d = dc_tau_dchi_d*x81
    x60 = x1*G4
    dsech2_tau_dchi_d = G3*da_tau_dchi_d + dv_tau_dchi_d*x60
    x90 = tanhsq_tau*x49 + m_hat_tau*tanh_tau_tau_hat*x34
    x20 = sech2_tau*x10*x49 + x90
    x74 = 2*x42
    x21 = tanh_tau_tau_hat*x74
    x22 = gamma_tau*x9 + (q_hat_tau*2 + 2*x64)*x41 + x21 + x89
    x63 = x5*x10
    x59 = x1*G3
    dG1_dchi_d = sech2_tau*da_tau_dchi_d + dv_tau_dchi_d*x59
    dtanh_tau_tau_hat_dchi_d = dG1_dchi_d*x40
    dtanhsq_tau_dchi_d = -dsech2_tau_dchi_d
    x91 = x5*dtanhsq_tau_dchi_d + dtanh_tau_tau_hat_dchi_d*x55
    dd_tau_dchi_d = dc_tau_dchi_d*x20 + dgamma_tau_dchi_d*x22 + dsech2_tau_dchi_d*x63 + x91
    x18 = beta*omega_tau
    dD_tau_0_dchi_d = -x18
    x86 = dD_tau_0_dchi_d*(x2**2)
    dc_tau_0_dchi_d = -x3*x86
    dgamma_tau_0_dchi_d = -omega_tau*x86
    x92 = dgamma_tau_0_dchi_d*x45 + c_tau_0*dc_tau_0_dchi_d*x37
    dd_hat_dchi_d = dd_tau_dchi_d*x45 - x92
    x82 = gamma_tau*4
    x23 = c_tau*x7*sech2_tau*x82 + x90
    x24 = x21 + x9*x34 + 2*x80
    x69 = x34*v_tau
    dq_tau_dchi_d = dc_tau_dchi_d*x23 + dgamma_tau_dchi_d*x24 + dsech2_tau_dchi_d*x69 + x91
    dq_hat_dchi_d = dq_tau_dchi_d*x37
    dA_xi_dchi_d = dq_hat_dchi_d - 2*dd_hat_dchi_d
    dD_xi_dchi_d = omega_xi*dA_xi_dchi_d
    x25 = x11**2
    x66 = x12*x25
    dc_xi_dchi_d = -dD_xi_dchi_d*x66
    x65 = omega_xi*x25
    dgamma_xi_dchi_d = -dD_xi_dchi_d*x65
    x26 = tanh_tau_tau_hat + sech2_tau*x36*x74
    x52 = x5*x43
    dm_tau_dchi_d = c_tau*dtanh_tau_tau_hat_dchi_d + dc_tau_dchi_d*x26 + dgamma_tau_dchi_d*x51 + dsech2_tau_dchi_d*x52
    dm_hat_dchi_d = dm_tau_dchi_d*x48
    x67 = m_hat*x13
    da_xi_dchi_d = dm_hat_dchi_d*x53 + dc_xi_dchi_d*x67
    x68 = x16*x35
    x70 = x38*x39
    dv_xi_dchi_d = x14*dq_hat_dchi_d + dc_xi_dchi_d*x68 + dm_hat_dchi_d*x70
    x62 = x1*G4_2
    dsech2_xi_dchi_d = G3_2*da_xi_dchi_d + dv_xi_dchi_d*x62
    x54 = sech2_xi*x35
    dresidual_chi_d_dchi_d = dgamma_xi_dchi_d + x14*dsech2_xi_dchi_d + dc_xi_dchi_d*x54 - 1
    dA_tau_dq = beta - x73
    dD_tau_dq = omega_tau*dA_tau_dq
    dc_tau_dq = -dD_tau_dq*x76
    dgamma_tau_dq = -dD_tau_dq*x75
    da_tau_dq = dc_tau_dq*x78
    dv_tau_dq = beta*x5 + dc_tau_dq*x81
    dsech2_tau_dq = G3*da_tau_dq + dv_tau_dq*x60
    dG1_dq = sech2_tau*da_tau_dq + dv_tau_dq*x59
    dtanh_tau_tau_hat_dq = dG1_dq*x40
    dtanhsq_tau_dq = -dsech2_tau_dq
    x93 = dtanh_tau_tau_hat_dq*x55 + (beta*(x8 + x34*x41) + x5*dtanhsq_tau_dq)
    dd_tau_dq = x20*dc_tau_dq + x22*dgamma_tau_dq + dsech2_tau_dq*x63 + x93
    dd_hat_dq = dd_tau_dq*x45 - x92
    dq_tau_dq = x23*dc_tau_dq + x24*dgamma_tau_dq + dsech2_tau_dq*x69 + x93
    dq_hat_dq = dq_tau_dq*x37
    dA_xi_dq = dq_hat_dq - 2*dd_hat_dq
    dD_xi_dq = omega_xi*dA_xi_dq
    dc_xi_dq = -dD_xi_dq*x66
    dgamma_xi_dq = -dD_xi_dq*x65
    dm_tau_dq = c_tau*dtanh_tau_tau_hat_dq + x26*dc_tau_dq + dgamma_tau_dq*x51 + dsech2_tau_dq*x52
    dm_hat_dq = dm_tau_dq*x48
    da_xi_dq = dm_hat_dq*x53 + dc_xi_dq*x67
    dv_xi_dq = x14*dq_hat_dq + dc_xi_dq*x68 + dm_hat_dq*x70
    dsech2_xi_dq = G3_2*da_xi_dq + dv_xi_dq*x62
    dresidual_chi_d_dq = dgamma_xi_dq + x14*dsech2_xi_dq + dc_xi_dq*x54
    da_tau_dm = c_tau*dm_hat_tau_dm*x40
    dv_tau_dm = 2*dm_hat_tau_dm*x52
    dsech2_tau_dm = G3*da_tau_dm + dv_tau_dm*x60
    dG1_dm = sech2_tau*da_tau_dm + dv_tau_dm*x59
    dtanh_tau_tau_hat_dm = dG1_dm*x40
    dtanhsq_tau_dm = -dsech2_tau_dm
    x94 = dtanh_tau_tau_hat_dm*x55 + (dm_hat_tau_dm*(x34*x77 + 2*x8*x51 + x82*x87) + x5*dtanhsq_tau_dm)
    dd_tau_dm = dsech2_tau_dm*x63 + x94
    dd_hat_dm = dd_tau_dm*x45
    dq_tau_dm = dsech2_tau_dm*x69 + x94
    dq_hat_dm = dq_tau_dm*x37
    dA_xi_dm = dq_hat_dm - 2*dd_hat_dm
    dD_xi_dm = omega_xi*dA_xi_dm
    dc_xi_dm = -dD_xi_dm*x66
    dgamma_xi_dm = -dD_xi_dm*x65
    dm_tau_dm = c_tau*dtanh_tau_tau_hat_dm + dm_hat_tau_dm*(gamma_tau*moment2_tau_hat + x36*x41) + dsech2_tau_dm*x52
    dm_hat_dm = dm_tau_dm*x48
    da_xi_dm = dm_hat_dm*x53 + dc_xi_dm*x67
    dv_xi_dm = x14*dq_hat_dm + dc_xi_dm*x68 + dm_hat_dm*x70
    dsech2_xi_dm = G3_2*da_xi_dm + dv_xi_dm*x62
    dresidual_chi_d_dm = dgamma_xi_dm + x14*dsech2_xi_dm + dc_xi_dm*x54
    x61 = x1*G3_2
    dG1_2_dchi_d = sech2_xi*da_xi_dchi_d + dv_xi_dchi_d*x61
    dtanh_xi_xi_hat_dchi_d = x13*dG1_2_dchi_d
    dtanhsq_xi_dchi_d = -dsech2_xi_dchi_d
    x27 = tanhsq_xi*x35 + 2*tanh_xi_xi_hat*x44 + c_xi*sech2_xi*4*x47
    x72 = 2*gamma_xi
    x85 = tanh_xi_xi_hat*x35
    x28 = q_hat*x72 + x15*x72 + m_hat*x85 + x16*sech2_xi*x38
    x84 = gamma_xi*sech2_xi
    x29 = 2*m_hat*x17 + gamma_xi*x85 + 4*x46*x84
    x30 = x17 + x38*x84
    dresidual_q_dchi_d = dc_xi_dchi_d*x27 + dgamma_xi_dchi_d*x28 + dm_hat_dchi_d*x29 + dq_hat_dchi_d*x30 + x14*dtanhsq_xi_dchi_d + dtanh_xi_xi_hat_dchi_d*x56 + dsech2_xi_dchi_d*x57
    dG1_2_dq = sech2_xi*da_xi_dq + dv_xi_dq*x61
    dtanh_xi_xi_hat_dq = x13*dG1_2_dq
    dtanhsq_xi_dq = -dsech2_xi_dq
    dresidual_q_dq = x27*dc_xi_dq + x28*dgamma_xi_dq + x29*dm_hat_dq + x30*dq_hat_dq + x14*dtanhsq_xi_dq + dtanh_xi_xi_hat_dq*x56 + dsech2_xi_dq*x57 - 1
    dG1_2_dm = sech2_xi*da_xi_dm + dv_xi_dm*x61
    dtanh_xi_xi_hat_dm = x13*dG1_2_dm
    dtanhsq_xi_dm = -dsech2_xi_dm
    dresidual_q_dm = x27*dc_xi_dm + x28*dgamma_xi_dm + x29*dm_hat_dm + x30*dq_hat_dm + x14*dtanhsq_xi_dm + dtanh_xi_xi_hat_dm*x56 + dsech2_xi_dm*x57
    x31 = tanh_xi_xi_hat + x39*x54
    x32 = gamma_xi + omega_xi_hat*x83
    dresidual_m_dchi_d = c_xi*dtanh_xi_xi_hat_dchi_d + dc_xi_dchi_d*x31 + m_hat*dgamma_xi_dchi_d + dm_hat_dchi_d*x32 + dsech2_xi_dchi_d*x46
    dresidual_m_dq = c_xi*dtanh_xi_xi_hat_dq + x31*dc_xi_dq + m_hat*dgamma_xi_dq + x32*dm_hat_dq + dsech2_xi_dq*x46
    dresidual_m_dm = c_xi*dtanh_xi_xi_hat_dm + x31*dc_xi_dm + m_hat*dgamma_xi_dm + x32*dm_hat_dm + dsech2_xi_dm*x46 - 1
    guard0 = 1 + q_hat_tau*omega_tau - omega_tau*x71
    x50 = 2*omega_xi
    guard2 = 1 + q_hat*omega_xi - d_hat*x50
    guard4 = 1 - omega_tau*x58
    x33 = omega_tau*x73
    dguard0_dchi_d = -x33
    dguard0_dq = x18 - x33
    dguard2_dchi_d = omega_xi*dq_hat_dchi_d - dd_hat_dchi_d*x50
    dguard2_dq = omega_xi*dq_hat_dq - dd_hat_dq*x50
    dguard2_dm = omega_xi*dq_hat_dm - dd_hat_dm*x50
    return ((residual_chi_d, residual_q, residual_m), ((dresidual_chi_d_dchi_d, dresidual_chi_d_dq, dresidual_chi_d_dm), (dresidual_q_dchi_d, dresidual_q_dq, dresidual_q_dm), (dresidual_m_dchi_d, dresidual_m_dq, dresidual_m_dm)), (guard0, q_hat_tau, guard2, q_hat, guard4), ((dguard0_dchi_d, dguard0_dq, 0), (0, beta, 0), (dguard2_dchi_d, dguard2_dq, dguard2_dm), (dq_hat_dchi_d, dq_hat_dq, dq_hat_dm), (dD_tau_0_dchi_d, dD_tau_0_dchi_d, 0)))


def _RS_sR_outputs(xp, chi_d, q, m, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch RS sR, its outputs, margins of stability, what must vanish, and conjugates."""
    d = q + chi_d
    x24_2 = beta*d
    A_tau_0 = -x24_2
    x38_2 = A_tau_0*omega_tau
    D_tau_0 = 1 + x38_2
    x3_2 = 1/D_tau_0
    x4_2 = xp.sqrt(1 - omega_tau)
    c_tau_0 = x3_2*x4_2
    x2_2 = xp.ratio(1, 2)
    d_hat_tau = x2_2*x24_2
    q_hat_tau = beta*q
    A_tau = q_hat_tau - 2*d_hat_tau
    x39_2 = omega_tau*A_tau
    D_tau = 1 + x39_2
    x5_2 = 1/D_tau
    gamma_tau = omega_tau*x5_2
    x21_2 = 2*gamma_tau
    x1_2 = 1/(1 - beta_hat*omega_tau_hat)
    x34_2 = x1_2*xp.sqrt(1 - omega_tau_hat)
    c_tau = x4_2*x5_2
    x0_2 = xp.sqrt(beta*beta_hat)
    m_hat_tau = m*x0_2
    x42_2 = c_tau*m_hat_tau
    a_tau = x34_2*x42_2
    x6_2 = c_tau**2
    x25_2 = omega_tau_hat*x1_2
    x7_2 = m_hat_tau**2
    x43_2 = x7_2*x25_2
    x8_2 = q_hat_tau + x43_2
    v_tau = x6_2*x8_2
    (sech2_tau, G1, tanhsq_tau, logcosh_tau, G4) = xp.logcosh_means(a_tau, v_tau, (2, 1, -1, 0, 4))
    x22_2 = x6_2*sech2_tau
    x37_2 = q_hat_tau*gamma_tau
    moment2_tau_hat = (x1_2**2)*(1 - beta_hat*(omega_tau_hat**2))
    x26_2 = x7_2*moment2_tau_hat
    x44_2 = gamma_tau*x26_2
    tanh_tau_tau_hat = G1*x34_2
    x48_2 = x6_2*tanhsq_tau + tanh_tau_tau_hat*x21_2*x42_2
    d_tau = gamma_tau*(1 + x37_2 + x44_2) + (1 + q_hat_tau*x21_2 + x21_2*x43_2)*x22_2 + x48_2
    gamma_tau_0 = omega_tau*x3_2
    x18_2 = x2_2*alpha
    d_hat = beta*(d_tau - gamma_tau_0 - c_tau_0**2)*x18_2
    x11_2 = gamma_tau**2
    q_tau = x11_2*(q_hat_tau + x26_2) + x8_2*x21_2*x22_2 + x48_2
    q_hat = beta*alpha*q_tau
    A_xi = q_hat - 2*d_hat
    D_xi = 1 + A_xi*omega_xi
    x12_2 = 1/D_xi
    gamma_xi = omega_xi*x12_2
    x13_2 = xp.sqrt(1 - omega_xi_hat)
    c_xi = x12_2*xp.sqrt(1 - omega_xi)
    m_tau = c_tau*tanh_tau_tau_hat + m_hat_tau*gamma_tau*moment2_tau_hat + m_hat_tau*x22_2*x25_2
    x28_2 = alpha*m_tau
    m_hat = x0_2*x28_2
    x46_2 = c_xi*m_hat
    a_xi = x13_2*x46_2
    x14_2 = c_xi**2
    x15_2 = m_hat**2
    x16_2 = q_hat + omega_xi_hat*x15_2
    v_xi = x14_2*x16_2
    (sech2_xi, tanhsq_xi, G1_2, logcosh_xi, G4_2) = xp.logcosh_means(a_xi, v_xi, (2, -1, 1, 0, 4))
    x20_2 = x14_2*sech2_xi
    residual_chi_d = gamma_xi + x20_2 - chi_d
    tanh_xi_xi_hat = x13_2*G1_2
    x17_2 = gamma_xi**2
    x23_2 = 2*gamma_xi
    x32_2 = x20_2*x23_2
    residual_q = q_hat*x17_2 + x14_2*tanhsq_xi + x15_2*x17_2 + tanh_xi_xi_hat*x23_2*x46_2 + x16_2*x32_2 - q
    residual_m = c_xi*tanh_xi_xi_hat + m_hat*gamma_xi + m_hat*omega_xi_hat*x20_2 - m
    cosine = m/xp.sqrt(d)
    log_value_2 = xp.log(D_tau_0)
    log_value = xp.log(D_xi)
    log_value_3 = xp.log(D_tau)
    x35_2 = x2_2*q_hat
    x36_2 = x2_2*A_xi
    x41_2 = x5_2*x18_2
    x45_2 = q_tau*x18_2
    phi_bare = (((x36_2*gamma_xi + x18_2*x37_2) + (q_hat_tau*x45_2 - d_hat_tau*alpha*d_tau)) - ((m_hat_tau*x28_2 + A_tau*x41_2) - (x28_2*m_hat_tau + x39_2*x41_2))) + (((d_tau*x18_2*x24_2 + x18_2*x44_2) - (q_hat_tau*x45_2 - (logcosh_xi - x2_2*log_value))) + (((alpha*logcosh_tau + gamma_xi*x35_2) + (x2_2*x15_2*gamma_xi + q*x35_2)) - ((d*d_hat + m*m_hat) + (x12_2*x36_2 + log_value_3*x18_2))))
    x40_2 = x3_2*x18_2
    phi = log_value_2*x18_2 + A_tau_0*x40_2 + phi_bare - x38_2*x40_2
    x33_2 = beta*omega_tau
    margin_p = 1 - gamma_xi*x33_2 - x20_2*x33_2
    x19_2 = alpha*(beta**2)
    x27_2 = x11_2*x19_2
    x10_2 = xp.ratio(2, 3)
    x9_2 = xp.ratio(1, 6)
    sech2sq_xi = x10_2*sech2_xi - x9_2*G4_2
    x29_2 = sech2sq_xi*(x14_2**2)
    x30_2 = x19_2*x22_2
    sech2sq_tau = x10_2*sech2_tau - x9_2*G4
    x31_2 = x19_2*(sech2sq_tau*(x6_2**2))
    x47_2 = x21_2*x30_2
    margin_replicon = 1 - x17_2*x27_2 - x17_2*x31_2 - x27_2*x29_2 - x29_2*x31_2 - x17_2*x47_2 - x27_2*x32_2 - x29_2*x47_2 - x31_2*x32_2 - gamma_tau*gamma_xi*4*x20_2*x30_2
    return ((residual_chi_d, residual_q, residual_m), {'p': 0, 'm': m, 'q': q, 'd': d, 'p_tau': 0, 'm_tau': m_tau, 'q_tau': q_tau, 'd_tau': d_tau, 'cosine': cosine, 'phi': phi, 'phi_bare': phi_bare, 'energy': xp.nan}, {'p': margin_p, 'replicon': margin_replicon}, (), {'p_hat': 0, 'm_hat': m_hat, 'q_hat': q_hat, 'd_hat': d_hat, 'p_hat_tau': 0, 'm_hat_tau': m_hat_tau, 'q_hat_tau': q_hat_tau, 'd_hat_tau': d_hat_tau})


def _RS_eR_residuals(xp, chi_d, q, p, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch RS eR, their Jacobian, what must stay positive, and the gradients of that."""
    d = q + chi_d
    A_tau_0 = -beta*d
    D_tau_0 = 1 + omega_tau*A_tau_0
    x1 = 1/D_tau_0
    x2 = xp.sqrt(1 - omega_tau)
    c_tau_0 = x1*x2
    x0 = xp.ratio(1, 2)
    dd_hat_tau_dchi_d = beta*x0
    d_hat_tau = d*dd_hat_tau_dchi_d
    q_hat_tau = beta*q
    A_tau = q_hat_tau - 2*d_hat_tau
    D_tau = 1 + omega_tau*A_tau
    x3 = 1/D_tau
    gamma_tau = omega_tau*x3
    c_tau = x2*x3
    x4 = c_tau**2
    v_tau = q_hat_tau*x4
    (tanhsq_tau, sech2_tau, G4) = xp.logcosh_means(0, v_tau, (-1, 2, 4))
    x32 = q_hat_tau*2
    x7 = gamma_tau*x32
    x66 = 1 + x7
    x45 = x4*x66
    x52 = q_hat_tau*gamma_tau
    x6 = x4*tanhsq_tau
    d_tau = x6 + gamma_tau*(1 + x52) + sech2_tau*x45
    gamma_tau_0 = omega_tau*x1
    x31 = beta*alpha
    x37 = x0*x31
    d_hat = (d_tau - gamma_tau_0 - c_tau_0**2)*x37
    x38 = x4*gamma_tau
    x48 = x32*x38
    x5 = gamma_tau**2
    q_tau = q_hat_tau*x5 + x6 + sech2_tau*x48
    q_hat = q_tau*x31
    A_xi = q_hat - 2*d_hat
    D_xi = 1 + A_xi*omega_xi
    x8 = 1/D_xi
    gamma_xi = omega_xi*x8
    x10 = xp.sqrt(1 - omega_s)
    x9 = xp.sqrt(1 - omega_xi)
    c_xi = x8*x9
    x41 = beta*omega_tau
    p_hat = p*x41
    x36 = c_xi*p_hat
    a_xi = x10*x36
    x11 = c_xi**2
    x12 = p_hat**2
    x13 = q_hat + omega_s*x12
    v_xi = x11*x13
    (sech2_xi, tanhsq_xi, G1, G4_2, G3) = xp.logcosh_means(a_xi, v_xi, (2, -1, 1, 4, 3))
    x35 = x11*sech2_xi
    residual_chi_d = gamma_xi + x35 - chi_d
    tanh_xi_s = x10*G1
    x14 = gamma_xi**2
    x30 = 2*gamma_xi
    x40 = x30*x36
    x62 = x13*x35
    residual_q = q_hat*x14 + x11*tanhsq_xi + x12*x14 + tanh_xi_s*x40 + x30*x62 - q
    x58 = c_xi*tanh_xi_s
    x34 = p_hat*omega_s
    x65 = x34*x35
    residual_p = x58 + p_hat*gamma_xi + x65 - p
    x15 = 2*dd_hat_tau_dchi_d
    dA_tau_dchi_d = -x15
    dD_tau_dchi_d = omega_tau*dA_tau_dchi_d
    x16 = x3**2
    x54 = x2*x16
    dc_tau_dchi_d = -dD_tau_dchi_d*x54
    x50 = omega_tau*x16
    dgamma_tau_dchi_d = -dD_tau_dchi_d*x50
    x55 = c_tau*x32
    dv_tau_dchi_d = dc_tau_dchi_d*x55
    x51 = x0*G4
    dsech2_tau_dchi_d = dv_tau_dchi_d*x51
    x53 = 2*c_tau
    x17 = tanhsq_tau*x53
    x18 = x17 + sech2_tau*x66*x53
    x19 = x4*sech2_tau*x32
    x20 = x19 + x66
    x21 = x4*dsech2_tau_dchi_d
    dd_tau_dchi_d = dc_tau_dchi_d*x18 + dgamma_tau_dchi_d*x20 + dsech2_tau_dchi_d*x45 - x21
    dD_tau_0_dchi_d = -x41
    x64 = dD_tau_0_dchi_d*(x1**2)
    dc_tau_0_dchi_d = -x2*x64
    dgamma_tau_0_dchi_d = -omega_tau*x64
    x67 = dgamma_tau_0_dchi_d*x37 + c_tau_0*dc_tau_0_dchi_d*x31
    dd_hat_dchi_d = dd_tau_dchi_d*x37 - x67
    x22 = x17 + c_tau*sech2_tau*4*x52
    x23 = x7 + x19
    dq_tau_dchi_d = dc_tau_dchi_d*x22 + dgamma_tau_dchi_d*x23 + dsech2_tau_dchi_d*x48 - x21
    dq_hat_dchi_d = dq_tau_dchi_d*x31
    dA_xi_dchi_d = dq_hat_dchi_d - 2*dd_hat_dchi_d
    dD_xi_dchi_d = omega_xi*dA_xi_dchi_d
    x24 = x8**2
    x57 = x9*x24
    dc_xi_dchi_d = -dD_xi_dchi_d*x57
    x56 = omega_xi*x24
    dgamma_xi_dchi_d = -dD_xi_dchi_d*x56
    x59 = p_hat*x10
    da_xi_dchi_d = dc_xi_dchi_d*x59
    x33 = 2*c_xi
    x61 = x13*x33
    dv_xi_dchi_d = x11*dq_hat_dchi_d + dc_xi_dchi_d*x61
    x43 = x0*G4_2
    dsech2_xi_dchi_d = G3*da_xi_dchi_d + dv_xi_dchi_d*x43
    x46 = sech2_xi*x33
    dresidual_chi_d_dchi_d = dgamma_xi_dchi_d + x11*dsech2_xi_dchi_d + dc_xi_dchi_d*x46 - 1
    dA_tau_dq = beta - x15
    dD_tau_dq = omega_tau*dA_tau_dq
    dc_tau_dq = -dD_tau_dq*x54
    dgamma_tau_dq = -dD_tau_dq*x50
    dv_tau_dq = beta*x4 + dc_tau_dq*x55
    dsech2_tau_dq = dv_tau_dq*x51
    x68 = beta*(x5 + 2*sech2_tau*x38) - x4*dsech2_tau_dq
    dd_tau_dq = x18*dc_tau_dq + x20*dgamma_tau_dq + dsech2_tau_dq*x45 + x68
    dd_hat_dq = dd_tau_dq*x37 - x67
    dq_tau_dq = x22*dc_tau_dq + x23*dgamma_tau_dq + dsech2_tau_dq*x48 + x68
    dq_hat_dq = dq_tau_dq*x31
    dA_xi_dq = dq_hat_dq - 2*dd_hat_dq
    dD_xi_dq = omega_xi*dA_xi_dq
    dc_xi_dq = -dD_xi_dq*x57
    dgamma_xi_dq = -dD_xi_dq*x56
    da_xi_dq = dc_xi_dq*x59
    dv_xi_dq = x11*dq_hat_dq + dc_xi_dq*x61
    dsech2_xi_dq = G3*da_xi_dq + dv_xi_dq*x43
    dresidual_chi_d_dq = dgamma_xi_dq + x11*dsech2_xi_dq + dc_xi_dq*x46
    da_xi_dp = -c_xi*x10*dD_tau_0_dchi_d
    x39 = x11*x34
    dv_xi_dp = -2*dD_tau_0_dchi_d*x39
    dsech2_xi_dp = G3*da_xi_dp + dv_xi_dp*x43
    dresidual_chi_d_dp = x11*dsech2_xi_dp
    x42 = x0*G3
    dG1_dchi_d = sech2_xi*da_xi_dchi_d + dv_xi_dchi_d*x42
    dtanh_xi_s_dchi_d = x10*dG1_dchi_d
    dtanhsq_xi_dchi_d = -dsech2_xi_dchi_d
    x60 = p_hat*tanh_xi_s
    x63 = gamma_xi*4
    x25 = tanhsq_xi*x33 + x30*x60 + c_xi*x13*sech2_xi*x63
    x26 = q_hat*x30 + x12*x30 + x33*x60 + 2*x62
    x27 = x14 + x30*x35
    x47 = x30*v_xi
    dresidual_q_dchi_d = dc_xi_dchi_d*x25 + dgamma_xi_dchi_d*x26 + dq_hat_dchi_d*x27 + x11*dtanhsq_xi_dchi_d + dtanh_xi_s_dchi_d*x40 + dsech2_xi_dchi_d*x47
    dG1_dq = sech2_xi*da_xi_dq + dv_xi_dq*x42
    dtanh_xi_s_dq = x10*dG1_dq
    dtanhsq_xi_dq = -dsech2_xi_dq
    dresidual_q_dq = x25*dc_xi_dq + x26*dgamma_xi_dq + x27*dq_hat_dq + x11*dtanhsq_xi_dq + dtanh_xi_s_dq*x40 + dsech2_xi_dq*x47 - 1
    dG1_dp = sech2_xi*da_xi_dp + dv_xi_dp*x42
    dtanh_xi_s_dp = x10*dG1_dp
    dtanhsq_xi_dp = -dsech2_xi_dp
    dresidual_q_dp = x11*dtanhsq_xi_dp + dtanh_xi_s_dp*x40 + dsech2_xi_dp*x47 - dD_tau_0_dchi_d*(2*p_hat*x14 + x30*x58 + x63*x65)
    x28 = tanh_xi_s + x34*x46
    dresidual_p_dchi_d = c_xi*dtanh_xi_s_dchi_d + dc_xi_dchi_d*x28 + p_hat*dgamma_xi_dchi_d + dsech2_xi_dchi_d*x39
    dresidual_p_dq = c_xi*dtanh_xi_s_dq + x28*dc_xi_dq + p_hat*dgamma_xi_dq + dsech2_xi_dq*x39
    dresidual_p_dp = c_xi*dtanh_xi_s_dp + dsech2_xi_dp*x39 - 1 - dD_tau_0_dchi_d*(gamma_xi + omega_s*x35)
    x49 = omega_tau*2
    guard0 = 1 + omega_tau*q_hat_tau - d_hat_tau*x49
    x44 = 2*omega_xi
    guard2 = 1 + q_hat*omega_xi - d_hat*x44
    guard4 = 1 - d*x41
    x29 = dd_hat_tau_dchi_d*x49
    dguard0_dchi_d = -x29
    dguard0_dq = x41 - x29
    dguard2_dchi_d = omega_xi*dq_hat_dchi_d - dd_hat_dchi_d*x44
    dguard2_dq = omega_xi*dq_hat_dq - dd_hat_dq*x44
    return ((residual_chi_d, residual_q, residual_p), ((dresidual_chi_d_dchi_d, dresidual_chi_d_dq, dresidual_chi_d_dp), (dresidual_q_dchi_d, dresidual_q_dq, dresidual_q_dp), (dresidual_p_dchi_d, dresidual_p_dq, dresidual_p_dp)), (guard0, q_hat_tau, guard2, q_hat, guard4), ((dguard0_dchi_d, dguard0_dq, 0), (0, beta, 0), (dguard2_dchi_d, dguard2_dq, 0), (dq_hat_dchi_d, dq_hat_dq, 0), (dD_tau_0_dchi_d, dD_tau_0_dchi_d, 0)))


def _RS_eR_outputs(xp, chi_d, q, p, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the branch RS eR, its outputs, margins of stability, what must vanish, and conjugates."""
    d = q + chi_d
    x23_2 = beta*d
    A_tau_0 = -x23_2
    x31_2 = omega_tau*A_tau_0
    D_tau_0 = 1 + x31_2
    x1_2 = 1/D_tau_0
    x2_2 = xp.sqrt(1 - omega_tau)
    c_tau_0 = x1_2*x2_2
    x0_2 = xp.ratio(1, 2)
    d_hat_tau = x0_2*x23_2
    q_hat_tau = beta*q
    A_tau = q_hat_tau - 2*d_hat_tau
    x32_2 = omega_tau*A_tau
    D_tau = 1 + x32_2
    x3_2 = 1/D_tau
    gamma_tau = omega_tau*x3_2
    c_tau = x2_2*x3_2
    x4_2 = c_tau**2
    v_tau = q_hat_tau*x4_2
    (tanhsq_tau, sech2_tau, logcosh_tau, G4) = xp.logcosh_means(0, v_tau, (-1, 2, 0, 4))
    x18_2 = x4_2*sech2_tau
    x20_2 = q_hat_tau*gamma_tau
    x8_2 = x4_2*tanhsq_tau
    d_tau = x8_2 + gamma_tau*(1 + x20_2) + (1 + 2*x20_2)*x18_2
    gamma_tau_0 = omega_tau*x1_2
    x15_2 = x0_2*alpha
    d_hat = beta*(d_tau - gamma_tau_0 - c_tau_0**2)*x15_2
    x24_2 = 2*x18_2
    x7_2 = gamma_tau**2
    q_tau = q_hat_tau*x7_2 + x8_2 + x20_2*x24_2
    x19_2 = beta*alpha
    q_hat = q_tau*x19_2
    A_xi = q_hat - 2*d_hat
    D_xi = 1 + A_xi*omega_xi
    x9_2 = 1/D_xi
    gamma_xi = omega_xi*x9_2
    x10_2 = xp.sqrt(1 - omega_s)
    c_xi = x9_2*xp.sqrt(1 - omega_xi)
    x30_2 = beta*omega_tau
    p_hat = p*x30_2
    x39_2 = c_xi*p_hat
    a_xi = x10_2*x39_2
    x11_2 = c_xi**2
    x12_2 = p_hat**2
    x13_2 = q_hat + omega_s*x12_2
    v_xi = x11_2*x13_2
    (sech2_xi, tanhsq_xi, G1, logcosh_xi, G4_2) = xp.logcosh_means(a_xi, v_xi, (2, -1, 1, 0, 4))
    x17_2 = x11_2*sech2_xi
    residual_chi_d = gamma_xi + x17_2 - chi_d
    tanh_xi_s = x10_2*G1
    x14_2 = gamma_xi**2
    x21_2 = 2*gamma_xi
    x29_2 = x17_2*x21_2
    residual_q = q_hat*x14_2 + x11_2*tanhsq_xi + x12_2*x14_2 + tanh_xi_s*x21_2*x39_2 + x13_2*x29_2 - q
    residual_p = c_xi*tanh_xi_s + p_hat*gamma_xi + p_hat*omega_s*x17_2 - p
    log_value_2 = xp.log(D_tau_0)
    x35_2 = x1_2*x15_2
    log_value = xp.log(D_xi)
    log_value_3 = xp.log(D_tau)
    x33_2 = x0_2*q_hat
    x34_2 = x0_2*A_xi
    x36_2 = x3_2*x15_2
    x38_2 = q_tau*x15_2
    x42_2 = (((d*d_hat + p*p_hat) + (x9_2*x34_2 + log_value_3*x15_2)) - ((x34_2*gamma_xi + x15_2*x20_2) + (q_hat_tau*x38_2 + x0_2*(p**2)*x30_2))) + (((d_hat_tau*alpha*d_tau + A_tau*x36_2) - (x32_2*x36_2 + d_tau*x15_2*x23_2)) + ((q_hat_tau*x38_2 - (logcosh_xi - x0_2*log_value)) - ((alpha*logcosh_tau + gamma_xi*x33_2) + (x0_2*x12_2*gamma_xi + q*x33_2))))
    phi = log_value_2*x15_2 + A_tau_0*x35_2 - x31_2*x35_2 - x42_2
    phi_bare = -x42_2
    moment2_tau_hat = ((1/(1 - beta_hat*omega_tau_hat))**2)*(1 - beta_hat*(omega_tau_hat**2))
    x22_2 = x19_2*(beta_hat*moment2_tau_hat)
    x37_2 = gamma_tau*x22_2
    x40_2 = gamma_xi*x18_2
    margin_m = 1 - gamma_xi*x37_2 - x17_2*x37_2 - x22_2*x40_2 - x17_2*x18_2*x22_2
    x16_2 = alpha*(beta**2)
    x25_2 = gamma_tau*x16_2
    x26_2 = x7_2*x16_2
    x5_2 = xp.ratio(1, 6)
    x6_2 = xp.ratio(2, 3)
    sech2sq_xi = x6_2*sech2_xi - x5_2*G4_2
    x27_2 = sech2sq_xi*(x11_2**2)
    sech2sq_tau = x6_2*sech2_tau - x5_2*G4
    x28_2 = x16_2*(sech2sq_tau*(x4_2**2))
    x41_2 = x24_2*x25_2
    margin_replicon = 1 - x14_2*x26_2 - x14_2*x28_2 - x26_2*x27_2 - x27_2*x28_2 - x14_2*x41_2 - x26_2*x29_2 - x27_2*x41_2 - x28_2*x29_2 - 4*x17_2*x25_2*x40_2
    return ((residual_chi_d, residual_q, residual_p), {'p': p, 'm': 0, 'q': q, 'd': d, 'p_tau': 0, 'm_tau': 0, 'q_tau': q_tau, 'd_tau': d_tau, 'cosine': 0, 'phi': phi, 'phi_bare': phi_bare, 'energy': xp.nan}, {'m': margin_m, 'replicon': margin_replicon}, (), {'p_hat': p_hat, 'm_hat': 0, 'q_hat': q_hat, 'd_hat': d_hat, 'p_hat_tau': 0, 'm_hat_tau': 0, 'q_hat_tau': q_hat_tau, 'd_hat_tau': d_hat_tau})


def _SG_at_zero_T_omega_xi_0_omega_tau_0_start(xp, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """A start for the branch SG at zero T, omega_xi = 0, omega_tau = 0, from a root of its replica-symmetric
    equations.
    """
    return (0, 1)


def _sR_at_zero_T_omega_xi_0_omega_tau_0_start(xp, m, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """A start for the branch sR at zero T, omega_xi = 0, omega_tau = 0, from a root of its replica-symmetric
    equations.
    """
    return (0, 1, m)


def _SG_at_zero_T_omega_xi_0_start(xp, C, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """A start for the branch SG at zero T, omega_xi = 0, from a root of its replica-symmetric equations."""
    return (C, 0, 1)


def _sR_at_zero_T_omega_xi_0_start(xp, C, m, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """A start for the branch sR at zero T, omega_xi = 0, from a root of its replica-symmetric equations."""
    return (C, 0, 1, m)


def _eR_at_zero_T_omega_xi_0_start(xp, C, p, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """A start for the branch eR at zero T, omega_xi = 0, from a root of its replica-symmetric equations."""
    return (C, 0, 1, p)


def _SG_at_omega_xi_0_start(xp, q, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """A start for the branch SG at omega_xi = 0, from a root of its replica-symmetric equations."""
    return (q, 0, 1)


def _sR_at_omega_xi_0_start(xp, q, m, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """A start for the branch sR at omega_xi = 0, from a root of its replica-symmetric equations."""
    return (q, 0, 1, m)


def _eR_at_omega_xi_0_start(xp, q, p, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """A start for the branch eR at omega_xi = 0, from a root of its replica-symmetric equations."""
    return (q, 0, 1, p)


def _SG_start(xp, chi_d, q, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """A start for the branch SG, from a root of its replica-symmetric equations."""
    return (chi_d, q, 0, 1)


def _sR_start(xp, chi_d, q, m, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """A start for the branch sR, from a root of its replica-symmetric equations."""
    return (chi_d, q, 0, 1, m)


def _eR_start(xp, chi_d, q, p, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """A start for the branch eR, from a root of its replica-symmetric equations."""
    return (chi_d, q, 0, 1, p)


solver = Solver(
    name='rbm_1rsb',
    fingerprint='ccf3604dc6df6e21',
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
    outputs=('p', 'm', 'q0', 'q1', 'd', 'p_tau', 'm_tau', 'q0_tau', 'q1_tau', 'd_tau', 'x', 'cosine', 'phi', 'phi_bare', 'energy'),
    formulas=Formulas(('p', 'm', 'q0', 'q1', 'd', 'p_tau', 'm_tau', 'q0_tau', 'q1_tau', 'd_tau', 'x'), _free_energy, _equations, _jacobian, {}),
    requirements=(
        Requirement(_prior_of_tau_hat_exists, 'the prior of tau_hat exists only where -beta_hat*omega_tau_hat + 1 > 0', ('beta_hat', 'omega_tau_hat')),
    ),
    branches=(
        Branch('SG', held=('p', 'm')),
        Branch('sR', 'm', ('SG',), held=('p',)),
        Branch('eR', 'p', ('SG',), held=('m',)),
    ),
    lines=(
        Line('SG-sR', 'instability', 'SG', 'm', (), ()),
        Line('eR-spinodal', 'spinodal', 'eR', '', (), ()),
        Line('eR-coexistence', 'coexistence', 'eR', '', (), ()),
    ),
    regimes=(
        Regime({'omega_xi': '0', 'omega_tau': '0', 'beta': 'inf'}, {
            'SG': System(_SG_at_zero_T_omega_xi_0_omega_tau_0_residuals, _SG_at_zero_T_omega_xi_0_omega_tau_0_outputs, starts={'gap': 0.5, 'y': 0.5}, lead=False, strict=(True, True, False, False, False), implicit=('y',)),
            'sR': System(_sR_at_zero_T_omega_xi_0_omega_tau_0_residuals, _sR_at_zero_T_omega_xi_0_omega_tau_0_outputs, starts={'gap': 0.5, 'y': 0.5, 'm': 1.0}, lead=True, strict=(True, True, False, False, False), implicit=('y',)),
        }),
        Regime({'omega_xi': '0', 'beta': 'inf'}, {
            'SG': System(_SG_at_zero_T_omega_xi_0_residuals, _SG_at_zero_T_omega_xi_0_outputs, starts={'C': 0.0, 'gap': 0.5, 'y': 0.5}, lead=False, strict=(True, True, False, False, True, True, False), implicit=('y',)),
            'sR': System(_sR_at_zero_T_omega_xi_0_residuals, _sR_at_zero_T_omega_xi_0_outputs, starts={'C': 0.0, 'gap': 0.5, 'y': 0.5, 'm': 1.0}, lead=True, strict=(True, True, False, False, True, True, False), implicit=('y',)),
            'eR': System(_eR_at_zero_T_omega_xi_0_residuals, _eR_at_zero_T_omega_xi_0_outputs, starts={'C': 0.0, 'gap': 0.5, 'y': 0.5, 'p': 1.0}, lead=True, strict=(True, True, False, False, True, True, False), implicit=('y',)),
        }),
        Regime({'omega_xi': '0'}, {
            'SG': System(_SG_at_omega_xi_0_residuals, _SG_at_omega_xi_0_outputs, starts={'q0': 1.0, 'gap': 0.5, 'x': 0.5}, lead=False, strict=(True, True, False, False, False, True, True, False), implicit=('x',), nested=True),
            'sR': System(_sR_at_omega_xi_0_residuals, _sR_at_omega_xi_0_outputs, starts={'q0': 1.0, 'gap': 0.5, 'x': 0.5, 'm': 1.0}, lead=True, strict=(True, True, False, False, False, True, True, False), implicit=('x',), nested=True),
            'eR': System(_eR_at_omega_xi_0_residuals, _eR_at_omega_xi_0_outputs, starts={'q0': 1.0, 'gap': 0.5, 'x': 0.5, 'p': 1.0}, lead=True, strict=(True, True, False, False, False, True, True, False), implicit=('x',), nested=True, switches=('beta', 'omega_tau')),
        }),
        Regime({}, {
            'SG': System(_SG_residuals, _SG_outputs, starts={'chi_d': 0.0, 'q0': 1.0, 'gap': 0.5, 'x': 0.5}, lead=False, strict=(True, True, False, True, True, False, False, True, True, False, True), implicit=('x',), nested=True),
            'sR': System(_sR_residuals, _sR_outputs, starts={'chi_d': 0.0, 'q0': 1.0, 'gap': 0.5, 'x': 0.5, 'm': 1.0}, lead=True, strict=(True, True, False, True, True, False, False, True, True, False, True), implicit=('x',), nested=True),
            'eR': System(_eR_residuals, _eR_outputs, starts={'chi_d': 0.0, 'q0': 1.0, 'gap': 0.5, 'x': 0.5, 'p': 1.0}, lead=True, strict=(True, True, False, True, True, False, False, True, True, False, True), implicit=('x',), nested=True, switches=('beta', 'omega_tau')),
        }),
    ),
    example={'alpha': '2', 'T': '2/5', 'beta_hat': '4/5', 'omega_tau': '0'},
    overlaps=('q', 'q_tau', 'q_hat', 'q_hat_tau'),
    conjugates=('p_hat', 'm_hat', 'q0_hat', 'q1_hat', 'd_hat', 'p_hat_tau', 'm_hat_tau', 'q0_hat_tau', 'q1_hat_tau', 'd_hat_tau'),
    breaking=Breaking(regimes=(
        Regime({'omega_xi': '0', 'omega_tau': '0', 'beta': 'inf'}, {
            'SG': System(_RS_SG_at_zero_T_omega_xi_0_omega_tau_0_residuals, _RS_SG_at_zero_T_omega_xi_0_omega_tau_0_outputs, starts={}, lead=False, strict=()),
            'sR': System(_RS_sR_at_zero_T_omega_xi_0_omega_tau_0_residuals, _RS_sR_at_zero_T_omega_xi_0_omega_tau_0_outputs, starts={'m': 1.0}, lead=True, strict=()),
        }),
        Regime({'omega_xi': '0', 'beta': 'inf'}, {
            'SG': System(_RS_SG_at_zero_T_omega_xi_0_residuals, _RS_SG_at_zero_T_omega_xi_0_outputs, starts={'C': 0.0}, lead=False, strict=(True, False)),
            'sR': System(_RS_sR_at_zero_T_omega_xi_0_residuals, _RS_sR_at_zero_T_omega_xi_0_outputs, starts={'C': 0.0, 'm': 1.0}, lead=True, strict=(True, False)),
            'eR': System(_RS_eR_at_zero_T_omega_xi_0_residuals, _RS_eR_at_zero_T_omega_xi_0_outputs, starts={'C': 0.0, 'p': 1.0}, lead=True, strict=(True, False)),
        }),
        Regime({'omega_xi': '0'}, {
            'P': System(_RS_P_at_omega_xi_0_residuals, _RS_P_at_omega_xi_0_outputs, starts={}, lead=False, strict=(True,)),
            'SG': System(_RS_SG_at_omega_xi_0_residuals, _RS_SG_at_omega_xi_0_outputs, starts={'q': 1.0}, lead=True, strict=(True, False, False), switches=('beta',)),
            'sR': System(_RS_sR_at_omega_xi_0_residuals, _RS_sR_at_omega_xi_0_outputs, starts={'q': 1.0, 'm': 1.0}, lead=True, strict=(True, False, False)),
            'eR': System(_RS_eR_at_omega_xi_0_residuals, _RS_eR_at_omega_xi_0_outputs, starts={'q': 1.0, 'p': 1.0}, lead=True, strict=(True, False, False), switches=('beta', 'omega_tau')),
        }),
        Regime({}, {
            'P': System(_RS_P_residuals, _RS_P_outputs, starts={}, lead=False, strict=(True,)),
            'SG': System(_RS_SG_residuals, _RS_SG_outputs, starts={'chi_d': 0.0, 'q': 1.0}, lead=True, strict=(True, False, True, False, True)),
            'sR': System(_RS_sR_residuals, _RS_sR_outputs, starts={'chi_d': 0.0, 'q': 1.0, 'm': 1.0}, lead=True, strict=(True, False, True, False, True)),
            'eR': System(_RS_eR_residuals, _RS_eR_outputs, starts={'chi_d': 0.0, 'q': 1.0, 'p': 1.0}, lead=True, strict=(True, False, True, False, True), switches=('beta', 'omega_tau')),
        }),
    ), branches=(
        Branch('P', held=('p', 'm', 'q')),
        Branch('SG', 'q', ('P',), held=('p', 'm')),
        Branch('sR', 'm', ('SG', 'P'), held=('p',)),
        Branch('eR', 'p', ('SG', 'P'), held=('m',)),
    ), seeds=(
        {
            'SG': Seed(_SG_at_zero_T_omega_xi_0_omega_tau_0_start, gap='gap', parisi='y', lower=None),
            'sR': Seed(_sR_at_zero_T_omega_xi_0_omega_tau_0_start, gap='gap', parisi='y', lower=None),
        },
        {
            'SG': Seed(_SG_at_zero_T_omega_xi_0_start, gap='gap', parisi='y', lower=None),
            'sR': Seed(_sR_at_zero_T_omega_xi_0_start, gap='gap', parisi='y', lower=None),
            'eR': Seed(_eR_at_zero_T_omega_xi_0_start, gap='gap', parisi='y', lower=None),
        },
        {
            'SG': Seed(_SG_at_omega_xi_0_start, gap='gap', parisi='x', lower='q0'),
            'sR': Seed(_sR_at_omega_xi_0_start, gap='gap', parisi='x', lower='q0'),
            'eR': Seed(_eR_at_omega_xi_0_start, gap='gap', parisi='x', lower='q0'),
        },
        {
            'SG': Seed(_SG_start, gap='gap', parisi='x', lower='q0'),
            'sR': Seed(_sR_start, gap='gap', parisi='x', lower='q0'),
            'eR': Seed(_eR_start, gap='gap', parisi='x', lower='q0'),
        },
    ), outputs={'p': 'p', 'm': 'm', 'q0': 'q', 'q1': 'q', 'd': 'd', 'p_tau': 'p_tau', 'm_tau': 'm_tau', 'q0_tau': 'q_tau', 'q1_tau': 'q_tau', 'd_tau': 'd_tau', 'cosine': 'cosine', 'phi': 'phi', 'phi_bare': 'phi_bare', 'energy': 'energy'}),
)
solve = solver.solve
line = solver.line
free_energy = solver.free_energy
equations = solver.equations
jacobian = solver.jacobian
expansion = solver.expansion

__all__ = ["equations", "expansion", "free_energy", "jacobian", "line", "solve", "solver"]

# What this module solves. After an edit, `rbmsym derive` compares these rows with the new ones.
# free energy := alpha*(beta*d*d_tau/2 + m*m_tau*sqrt(beta*beta_hat)) - alpha*(d_hat_tau*d_tau + m_hat_tau*m_tau + p_hat_tau*p_tau) + alpha*E[log(E[exp(x*K0_tau(-2*d_hat_tau + q1_hat_tau, m_hat_tau*tau_hat + p_hat_tau*s + sqrt(q0_hat_tau)*z + u*sqrt(-q0_hat_tau + q1_hat_tau)))]_(u))/x]_(s, tau_hat, z) - alpha*K0_tau(-beta*d, 0) + beta*(alpha**2*p_tau**2*TailVariance(xi) + p**2*TailVariance(tau))/2 - d*d_hat - m*m_hat - p*p_hat - x*(alpha*beta*q0*q0_tau - alpha*q0_hat_tau*q0_tau - q0*q0_hat)/2 + (x - 1)*(alpha*beta*q1*q1_tau - alpha*q1_hat_tau*q1_tau - q1*q1_hat)/2 + E[log(E[exp(x*K0_xi(-2*d_hat + q1_hat, m_hat*xi_hat + p_hat*s + sqrt(q0_hat)*z + u*sqrt(-q0_hat + q1_hat)))]_(u))/x]_(s, xi_hat, z)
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
# prior of u := mixture((1, 0, 1))
# equation for p_hat := beta*omega_tau*p
# equation for m_hat := alpha*m_tau*sqrt(beta*beta_hat)
# equation for q0_hat := alpha*beta*q0_tau
# equation for q1_hat := alpha*beta*q1_tau
# equation for d_hat := alpha*beta*d_tau/2 - alpha*beta*K2_tau(-beta*d, 0)/2
# equation for p_hat_tau := alpha*beta*omega_xi*p_tau
# equation for m_hat_tau := m*sqrt(beta*beta_hat)
# equation for q0_hat_tau := beta*q0
# equation for q1_hat_tau := beta*q1
# equation for d_hat_tau := beta*d/2
# equation for p := E[s*(E[exp(x*K0_xi(-2*d_hat + q1_hat, m_hat*xi_hat + p_hat*s + sqrt(q0_hat)*z + u*sqrt(-q0_hat + q1_hat)))*K1_xi(-2*d_hat + q1_hat, m_hat*xi_hat + p_hat*s + sqrt(q0_hat)*z + u*sqrt(-q0_hat + q1_hat))]_(u)/E[exp(x*K0_xi(-2*d_hat + q1_hat, m_hat*xi_hat + p_hat*s + sqrt(q0_hat)*z + u*sqrt(-q0_hat + q1_hat)))]_(u))]_(s, xi_hat, z)
# equation for m := E[xi_hat*(E[exp(x*K0_xi(-2*d_hat + q1_hat, m_hat*xi_hat + p_hat*s + sqrt(q0_hat)*z + u*sqrt(-q0_hat + q1_hat)))*K1_xi(-2*d_hat + q1_hat, m_hat*xi_hat + p_hat*s + sqrt(q0_hat)*z + u*sqrt(-q0_hat + q1_hat))]_(u)/E[exp(x*K0_xi(-2*d_hat + q1_hat, m_hat*xi_hat + p_hat*s + sqrt(q0_hat)*z + u*sqrt(-q0_hat + q1_hat)))]_(u))]_(s, xi_hat, z)
# equation for q0 := E[(E[exp(x*K0_xi(-2*d_hat + q1_hat, m_hat*xi_hat + p_hat*s + sqrt(q0_hat)*z + u*sqrt(-q0_hat + q1_hat)))*K1_xi(-2*d_hat + q1_hat, m_hat*xi_hat + p_hat*s + sqrt(q0_hat)*z + u*sqrt(-q0_hat + q1_hat))]_(u)/E[exp(x*K0_xi(-2*d_hat + q1_hat, m_hat*xi_hat + p_hat*s + sqrt(q0_hat)*z + u*sqrt(-q0_hat + q1_hat)))]_(u))**2]_(s, xi_hat, z)
# equation for q1 := E[(E[exp(x*K0_xi(-2*d_hat + q1_hat, m_hat*xi_hat + p_hat*s + sqrt(q0_hat)*z + u*sqrt(-q0_hat + q1_hat)))*K1_xi(-2*d_hat + q1_hat, m_hat*xi_hat + p_hat*s + sqrt(q0_hat)*z + u*sqrt(-q0_hat + q1_hat))**2]_(u)/E[exp(x*K0_xi(-2*d_hat + q1_hat, m_hat*xi_hat + p_hat*s + sqrt(q0_hat)*z + u*sqrt(-q0_hat + q1_hat)))]_(u))]_(s, xi_hat, z)
# equation for d := E[(E[exp(x*K0_xi(-2*d_hat + q1_hat, m_hat*xi_hat + p_hat*s + sqrt(q0_hat)*z + u*sqrt(-q0_hat + q1_hat)))*K1_xi(-2*d_hat + q1_hat, m_hat*xi_hat + p_hat*s + sqrt(q0_hat)*z + u*sqrt(-q0_hat + q1_hat))**2]_(u)/E[exp(x*K0_xi(-2*d_hat + q1_hat, m_hat*xi_hat + p_hat*s + sqrt(q0_hat)*z + u*sqrt(-q0_hat + q1_hat)))]_(u))]_(s, xi_hat, z) + E[(E[exp(x*K0_xi(-2*d_hat + q1_hat, m_hat*xi_hat + p_hat*s + sqrt(q0_hat)*z + u*sqrt(-q0_hat + q1_hat)))*K2_xi(-2*d_hat + q1_hat, m_hat*xi_hat + p_hat*s + sqrt(q0_hat)*z + u*sqrt(-q0_hat + q1_hat))]_(u)/E[exp(x*K0_xi(-2*d_hat + q1_hat, m_hat*xi_hat + p_hat*s + sqrt(q0_hat)*z + u*sqrt(-q0_hat + q1_hat)))]_(u))]_(s, xi_hat, z)
# equation for p_tau := E[s*(E[exp(x*K0_tau(-2*d_hat_tau + q1_hat_tau, m_hat_tau*tau_hat + p_hat_tau*s + sqrt(q0_hat_tau)*z + u*sqrt(-q0_hat_tau + q1_hat_tau)))*K1_tau(-2*d_hat_tau + q1_hat_tau, m_hat_tau*tau_hat + p_hat_tau*s + sqrt(q0_hat_tau)*z + u*sqrt(-q0_hat_tau + q1_hat_tau))]_(u)/E[exp(x*K0_tau(-2*d_hat_tau + q1_hat_tau, m_hat_tau*tau_hat + p_hat_tau*s + sqrt(q0_hat_tau)*z + u*sqrt(-q0_hat_tau + q1_hat_tau)))]_(u))]_(s, tau_hat, z)
# equation for m_tau := E[tau_hat*(E[exp(x*K0_tau(-2*d_hat_tau + q1_hat_tau, m_hat_tau*tau_hat + p_hat_tau*s + sqrt(q0_hat_tau)*z + u*sqrt(-q0_hat_tau + q1_hat_tau)))*K1_tau(-2*d_hat_tau + q1_hat_tau, m_hat_tau*tau_hat + p_hat_tau*s + sqrt(q0_hat_tau)*z + u*sqrt(-q0_hat_tau + q1_hat_tau))]_(u)/E[exp(x*K0_tau(-2*d_hat_tau + q1_hat_tau, m_hat_tau*tau_hat + p_hat_tau*s + sqrt(q0_hat_tau)*z + u*sqrt(-q0_hat_tau + q1_hat_tau)))]_(u))]_(s, tau_hat, z)
# equation for q0_tau := E[(E[exp(x*K0_tau(-2*d_hat_tau + q1_hat_tau, m_hat_tau*tau_hat + p_hat_tau*s + sqrt(q0_hat_tau)*z + u*sqrt(-q0_hat_tau + q1_hat_tau)))*K1_tau(-2*d_hat_tau + q1_hat_tau, m_hat_tau*tau_hat + p_hat_tau*s + sqrt(q0_hat_tau)*z + u*sqrt(-q0_hat_tau + q1_hat_tau))]_(u)/E[exp(x*K0_tau(-2*d_hat_tau + q1_hat_tau, m_hat_tau*tau_hat + p_hat_tau*s + sqrt(q0_hat_tau)*z + u*sqrt(-q0_hat_tau + q1_hat_tau)))]_(u))**2]_(s, tau_hat, z)
# equation for q1_tau := E[(E[exp(x*K0_tau(-2*d_hat_tau + q1_hat_tau, m_hat_tau*tau_hat + p_hat_tau*s + sqrt(q0_hat_tau)*z + u*sqrt(-q0_hat_tau + q1_hat_tau)))*K1_tau(-2*d_hat_tau + q1_hat_tau, m_hat_tau*tau_hat + p_hat_tau*s + sqrt(q0_hat_tau)*z + u*sqrt(-q0_hat_tau + q1_hat_tau))**2]_(u)/E[exp(x*K0_tau(-2*d_hat_tau + q1_hat_tau, m_hat_tau*tau_hat + p_hat_tau*s + sqrt(q0_hat_tau)*z + u*sqrt(-q0_hat_tau + q1_hat_tau)))]_(u))]_(s, tau_hat, z)
# equation for d_tau := E[(E[exp(x*K0_tau(-2*d_hat_tau + q1_hat_tau, m_hat_tau*tau_hat + p_hat_tau*s + sqrt(q0_hat_tau)*z + u*sqrt(-q0_hat_tau + q1_hat_tau)))*K1_tau(-2*d_hat_tau + q1_hat_tau, m_hat_tau*tau_hat + p_hat_tau*s + sqrt(q0_hat_tau)*z + u*sqrt(-q0_hat_tau + q1_hat_tau))**2]_(u)/E[exp(x*K0_tau(-2*d_hat_tau + q1_hat_tau, m_hat_tau*tau_hat + p_hat_tau*s + sqrt(q0_hat_tau)*z + u*sqrt(-q0_hat_tau + q1_hat_tau)))]_(u))]_(s, tau_hat, z) + E[(E[exp(x*K0_tau(-2*d_hat_tau + q1_hat_tau, m_hat_tau*tau_hat + p_hat_tau*s + sqrt(q0_hat_tau)*z + u*sqrt(-q0_hat_tau + q1_hat_tau)))*K2_tau(-2*d_hat_tau + q1_hat_tau, m_hat_tau*tau_hat + p_hat_tau*s + sqrt(q0_hat_tau)*z + u*sqrt(-q0_hat_tau + q1_hat_tau))]_(u)/E[exp(x*K0_tau(-2*d_hat_tau + q1_hat_tau, m_hat_tau*tau_hat + p_hat_tau*s + sqrt(q0_hat_tau)*z + u*sqrt(-q0_hat_tau + q1_hat_tau)))]_(u))]_(s, tau_hat, z)
# equation for x := alpha*E[(E[exp(x*K0_tau(-2*d_hat_tau + q1_hat_tau, m_hat_tau*tau_hat + p_hat_tau*s + sqrt(q0_hat_tau)*z + u*sqrt(-q0_hat_tau + q1_hat_tau)))*K0_tau(-2*d_hat_tau + q1_hat_tau, m_hat_tau*tau_hat + p_hat_tau*s + sqrt(q0_hat_tau)*z + u*sqrt(-q0_hat_tau + q1_hat_tau))]_(u)/E[exp(x*K0_tau(-2*d_hat_tau + q1_hat_tau, m_hat_tau*tau_hat + p_hat_tau*s + sqrt(q0_hat_tau)*z + u*sqrt(-q0_hat_tau + q1_hat_tau)))]_(u))]_(s, tau_hat, z)/x - alpha*E[log(E[exp(x*K0_tau(-2*d_hat_tau + q1_hat_tau, m_hat_tau*tau_hat + p_hat_tau*s + sqrt(q0_hat_tau)*z + u*sqrt(-q0_hat_tau + q1_hat_tau)))]_(u))]_(s, tau_hat, z)/x**2 + x + (-alpha*beta*q0*q0_tau + alpha*beta*q1*q1_tau + alpha*q0_hat_tau*q0_tau - alpha*q1_hat_tau*q1_tau + q0*q0_hat - q1*q1_hat)/2 + E[(E[exp(x*K0_xi(-2*d_hat + q1_hat, m_hat*xi_hat + p_hat*s + sqrt(q0_hat)*z + u*sqrt(-q0_hat + q1_hat)))*K0_xi(-2*d_hat + q1_hat, m_hat*xi_hat + p_hat*s + sqrt(q0_hat)*z + u*sqrt(-q0_hat + q1_hat))]_(u)/E[exp(x*K0_xi(-2*d_hat + q1_hat, m_hat*xi_hat + p_hat*s + sqrt(q0_hat)*z + u*sqrt(-q0_hat + q1_hat)))]_(u))]_(s, xi_hat, z)/x - E[log(E[exp(x*K0_xi(-2*d_hat + q1_hat, m_hat*xi_hat + p_hat*s + sqrt(q0_hat)*z + u*sqrt(-q0_hat + q1_hat)))]_(u))]_(s, xi_hat, z)/x**2
# output cosine := m/sqrt(d)
# branch SG := vanishing(p, m)
# branch sR := vanishing(p)
# branch eR := vanishing(m)
# line SG-sR := instability SG m [2b7d6ee1680f]
# line eR-spinodal := spinodal eR [f1cc161e3ccb]
# line eR-coexistence := coexistence eR [808af356da53]
