# Written by rbmsym. Do not edit: change the model file and derive it again.
# source: derivations/rbm_1rsb.py
# fingerprint: 11c4dfaa593d8256
# format: 1
# remake: rbmsym derive rbm_1rsb
"""A solver for one replica free energy: solve, line, free_energy, equations, jacobian, expansion.

Each function below works on NumPy arrays of float64 or of any precision, whichever `xp` provides. Gn is
the Gaussian mean of the n-th derivative of log cosh, Kn a unit's n-th cumulant, dA_dB a derivative, and
x0, x1, ... are common subexpressions. The equations come first. Each branch then has its own reduced form of
them, in the fewest unknowns, and another at zero temperature or where a unit turns binary.
"""

from rbmsym.format1 import (
    Branch,
    Breaking,
    Levels,
    Line,
    Parameter,
    Regime,
    Requirement,
    Seed,
    Solver,
    System,
    level_formulas,
)


def _conditions(xp, p, m, q, d, p_tau, m_tau, q_tau, d_tau, x, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """-βf, bare and its normalization, and the right-hand sides of the stationary conditions."""
    t25 = beta*q
    t13 = alpha*beta
    t0 = xp.top(q)
    t1 = beta*omega_tau
    t19 = beta**2
    t21 = alpha**2
    t26 = xp.top(q_tau)
    t41 = omega_tau**2
    t52 = alpha*m_tau
    t58 = p**2
    t62 = alpha/2
    t68 = d**2
    t12 = xp.sqrt(1 - omega_s)
    t51 = xp.sqrt(1 - omega_xi_hat)
    t6 = beta*beta_hat
    t45 = d*omega_xi
    t9 = 1/(1 - beta_hat*omega_tau_hat)
    t61 = -alpha*q_tau*t25
    t67 = d*t13
    t14 = omega_xi*t13
    t3 = d*t1
    t35 = alpha*t1
    t2 = t0*t1
    t55 = p*t1
    t20 = omega_s*t19
    t22 = t21*p_tau**2
    t70 = t12/4
    t74 = t51/4
    t7 = xp.sqrt(t6)
    t46 = 4*t45
    t64 = 8*t45
    t10 = t9*xp.sqrt(1 - omega_tau_hat)
    t18 = omega_tau_hat*t9
    t28 = d_tau*t14
    t27 = t14*t26
    t15 = p_tau*t14
    t33 = 1 - t3
    t29 = 2*t3
    t39 = omega_xi*t35
    t4 = 1 + t2 - t3
    t72 = omega_s*t55
    t56 = t12*t55
    t59 = t20*t41*t58 + omega_xi_hat*t21*t6*m_tau**2
    t8 = m*t7
    t53 = t52*t7
    t80 = t10/4
    t23 = t18*t6*m**2 + t20*t22*omega_xi**2
    t78 = omega_s*t15
    t16 = t12*t15
    t34 = 1/t33
    t63 = 1/(2 - t29 + 2*t2)
    t30 = 2 - t29
    t5 = 1/t4
    t73 = t72/4
    t81 = t18*t8
    t11 = t10*t8
    t75 = omega_xi_hat*t53
    t54 = t51*t53
    t79 = t78/4
    t36 = t34*t35
    t31 = 1/t30
    t42 = 1/t30**2
    t82 = t81/4
    t17 = t11 + t16
    t24 = t16 - t11
    t76 = t75/4
    t57 = t54 + t56
    t60 = t54 - t56
    t37 = omega_xi*t36
    t38 = 2*t31
    t69 = -t31*t67 + alpha*t3*t31
    t32 = t14*t31
    t43 = alpha*t19*t42
    site_tau = xp.simple_site(False, [omega_tau*t5, t5*xp.sqrt(1 - omega_tau)], [[xp.ratio(1, 4), t17, t23], [xp.ratio(1, 4), -t24, t23], [xp.ratio(1, 4), t24, t23], [xp.ratio(1, 4), -t17, t23]], t25, x)
    t40 = t38*t39
    t44 = t41*t43
    t48 = omega_tau*t43
    t77 = site_tau.curvatures[0]/4
    t47 = t44*t46
    t65 = 1/(2 - 2*t28 + 2*t27 + 2*t37 + 4*t32 + t48*t64 - t44*t64 - 4*t31*t39)
    t49 = 1 + t27 + t37 - t28 - t40 - t47 + 2*t32 + t46*t48
    t66 = t13*t65
    t50 = 1/t49
    site_xi = xp.simple_site(False, [omega_xi*t50, t50*xp.sqrt(1 - omega_xi)], [[xp.ratio(1, 4), t57, t59], [xp.ratio(1, 4), t60, t59], [xp.ratio(1, 4), -t60, t59], [xp.ratio(1, 4), -t57, t59]], q_tau*t13, x)
    t71 = site_xi.curvatures[0]/4
    return [[site_xi.free + xp.stairs(x, t61)/2 - t69 - xp.log(t49)/2 + alpha*site_tau.free - t26*t66 - t28*t65 - t36*t65 - t38*t66 - t40*t65 - t47*t65 - t52*t8 - t62*xp.log(t4) - 2*t44*t68 - d_tau*t67/2 - t1*t58/2 - alpha*t3*t63 - t0*t13*t63 - 4*d*t48*t65 - beta*omega_xi*t22/2 + alpha*beta*d*t63 + alpha*beta*d_tau*t65 + alpha*beta*t0*t26/2 + alpha*beta*omega_tau*t0*t63 + alpha*beta*omega_xi*t26*t65 + alpha*beta*d*omega_tau*t34/2 + 2*alpha*beta*omega_tau*t31*t65 + 2*alpha*beta*omega_xi*t31*t65 + 2*alpha*omega_tau*t19*t42*t68 + alpha*beta*omega_tau*omega_xi*t34*t65 + 4*alpha*d*t19*t41*t42*t65 + 4*alpha*d*omega_tau*omega_xi*t19*t42*t65, t69 + t62*xp.log(t33)], [site_xi.curvatures[1]*t73 + site_xi.curvatures[2]*t73 + site_xi.curvatures[3]*t73 + site_xi.means[0]*t70 + site_xi.means[2]*t70 + t71*t72 - site_xi.means[1]*t70 - site_xi.means[3]*t70, site_xi.curvatures[1]*t76 + site_xi.curvatures[2]*t76 + site_xi.curvatures[3]*t76 + site_xi.means[0]*t74 + site_xi.means[1]*t74 + t71*t75 - site_xi.means[2]*t74 - site_xi.means[3]*t74, site_xi.overlap, site_xi.susceptibility + xp.top(site_xi.overlap), site_tau.curvatures[1]*t79 + site_tau.curvatures[2]*t79 + site_tau.curvatures[3]*t79 + site_tau.means[0]*t70 + site_tau.means[2]*t70 + t77*t78 - site_tau.means[1]*t70 - site_tau.means[3]*t70, site_tau.curvatures[1]*t82 + site_tau.curvatures[2]*t82 + site_tau.curvatures[3]*t82 + site_tau.means[0]*t80 + site_tau.means[1]*t80 + t77*t81 - site_tau.means[2]*t80 - site_tau.means[3]*t80, site_tau.overlap, site_tau.susceptibility + xp.top(site_tau.overlap), site_xi.drive + x + xp.rise(t61)/2 + alpha*site_tau.drive]]


def _prior_of_tau_hat_exists(xp, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """Positive where the prior of tau_hat exists."""
    gap = 1 - beta_hat*omega_tau_hat
    return gap


def _levels_at_zero_T_omega_xi_0_omega_tau_0_residuals(xp, p, m, q, x, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals at zero T, omega_xi = 0, omega_tau = 0 of the scalars, the overlaps and the block sizes, and
    what must stay positive.
    """
    t16 = xp.sqrt(1 - omega_s)
    t8 = xp.sqrt(1 - omega_xi_hat)
    t0 = beta_hat*omega_tau_hat
    t3 = xp.sqrt(beta_hat)
    t17 = t16/4
    t18 = t8/4
    t1 = 1/(1 - t0)
    t4 = m*t3
    t6 = t0*t1*m**2
    t2 = t1*xp.sqrt(1 - omega_tau_hat)
    t15 = omega_tau_hat*t1*t4/4
    t5 = t2*t4
    t14 = t2/4
    t7 = -t5
    site_tau = xp.simple_site(True, [0, 1], [[xp.ratio(1, 4), t5, t6], [xp.ratio(1, 4), t5, t6], [xp.ratio(1, 4), t7, t6], [xp.ratio(1, 4), t7, t6]], q, x)
    q_tau = site_tau.overlap
    m_tau = site_tau.curvatures[0]*t15 + site_tau.curvatures[1]*t15 + site_tau.curvatures[2]*t15 + site_tau.curvatures[3]*t15 + site_tau.means[0]*t14 + site_tau.means[1]*t14 - site_tau.means[2]*t14 - site_tau.means[3]*t14
    t13 = alpha*q_tau
    t11 = beta_hat*omega_xi_hat*alpha**2*m_tau**2
    t9 = alpha*m_tau*t3
    t19 = omega_xi_hat*t9/4
    t10 = t8*t9
    t12 = -t10
    site_xi = xp.simple_site(True, [0, 1], [[xp.ratio(1, 4), t10, t11], [xp.ratio(1, 4), t10, t11], [xp.ratio(1, 4), t12, t11], [xp.ratio(1, 4), t12, t11]], t13, x)
    t20 = site_xi.overlap - q
    return [[-p - site_xi.means[1]*t17 - site_xi.means[3]*t17 + site_xi.means[0]*t16/4 + site_xi.means[2]*t16/4, -m + site_xi.curvatures[0]*t19 + site_xi.curvatures[1]*t19 + site_xi.curvatures[2]*t19 + site_xi.curvatures[3]*t19 + site_xi.means[0]*t18 + site_xi.means[1]*t18 - site_xi.means[2]*t18 - site_xi.means[3]*t18], [t20], (xp.rise(q*t13)/2 - site_xi.drive + xp.middle(t20)*xp.rise(t13)/2 - alpha*site_tau.drive)/(site_xi.scale + site_tau.scale*abs(alpha)), []]


def _levels_at_zero_T_omega_xi_0_omega_tau_0_outputs(xp, p, m, q, x, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals at zero T, omega_xi = 0, omega_tau = 0, the outputs, the conjugates, and the matrix of the
    replicon at each level.
    """
    t0 = xp.sqrt(beta_hat)
    t16 = xp.sqrt(1 - omega_s)
    t8 = xp.sqrt(1 - omega_xi_hat)
    t22 = xp.level(0, q)
    t2 = beta_hat*omega_tau_hat
    t1 = m*t0
    t17 = t16/4
    t18 = t8/4
    t3 = 1/(1 - t2)
    t15 = omega_tau_hat*t1*t3/4
    t6 = t2*t3*m**2
    t4 = t3*xp.sqrt(1 - omega_tau_hat)
    t14 = t4/4
    t5 = t1*t4
    t7 = -t5
    site_tau = xp.simple_site(True, [0, 1], [[xp.ratio(1, 4), t5, t6], [xp.ratio(1, 4), t5, t6], [xp.ratio(1, 4), t7, t6], [xp.ratio(1, 4), t7, t6]], q, x)
    m_tau = site_tau.curvatures[0]*t15 + site_tau.curvatures[1]*t15 + site_tau.curvatures[2]*t15 + site_tau.curvatures[3]*t15 + site_tau.means[0]*t14 + site_tau.means[1]*t14 - site_tau.means[2]*t14 - site_tau.means[3]*t14
    q_tau = site_tau.overlap
    t9 = alpha*m_tau*t0
    t11 = beta_hat*omega_xi_hat*alpha**2*m_tau**2
    t13 = alpha*q_tau
    t23 = xp.level(0, q_tau)
    t19 = omega_xi_hat*t9/4
    t10 = t8*t9
    t21 = q*t13
    t12 = -t10
    site_xi = xp.simple_site(True, [0, 1], [[xp.ratio(1, 4), t10, t11], [xp.ratio(1, 4), t10, t11], [xp.ratio(1, 4), t12, t11], [xp.ratio(1, 4), t12, t11]], t13, x)
    t20 = site_xi.overlap - q
    return [[-p - site_xi.means[1]*t17 - site_xi.means[3]*t17 + site_xi.means[0]*t16/4 + site_xi.means[2]*t16/4, -m + site_xi.curvatures[0]*t19 + site_xi.curvatures[1]*t19 + site_xi.curvatures[2]*t19 + site_xi.curvatures[3]*t19 + site_xi.means[0]*t18 + site_xi.means[1]*t18 - site_xi.means[2]*t18 - site_xi.means[3]*t18], [t20], (xp.rise(t21)/2 - site_xi.drive + xp.middle(t20)*xp.rise(t13)/2 - alpha*site_tau.drive)/(site_xi.scale + site_tau.scale*abs(alpha)), {'p': p, 'm': m, 'q0': t22, 'q1': 1, 'd': 1, 'p_tau': 0, 'm_tau': m_tau, 'q0_tau': t23, 'q1_tau': 1, 'd_tau': 1, 'x': 0, 'y': xp.level(0, x), 'cosine': m, 'phi': xp.nan, 'phi_bare': xp.nan, 'energy': -site_xi.free - xp.stairs(x, -t21)/2 - alpha*site_tau.free + alpha*m*m_tau*t0}, {'p_hat': 0, 'm_hat': xp.divergent(t9), 'q0_hat': xp.divergent(alpha*t23), 'q1_hat': xp.divergent(alpha), 'd_hat': 0, 'p_hat_tau': 0, 'm_hat_tau': xp.divergent(t1), 'q0_hat_tau': xp.divergent(t22), 'q1_hat_tau': xp.divergent(1), 'd_hat_tau': xp.divergent(xp.ratio(1, 2))}, [[1 - alpha*site_tau.response*site_xi.response]]]


def _SG_at_zero_T_omega_xi_0_omega_tau_0_start(xp, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """A start for the branch SG at zero T, omega_xi = 0, omega_tau = 0, from a root of its replica-symmetric
    equations.
    """
    return (0, 0, 1)


def _sR_at_zero_T_omega_xi_0_omega_tau_0_start(xp, m, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """A start for the branch sR at zero T, omega_xi = 0, omega_tau = 0, from a root of its replica-symmetric
    equations.
    """
    return (0, m, 1)


def _levels_at_zero_T_omega_xi_0_residuals(xp, p, m, mu, r, x, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals at zero T, omega_xi = 0 of the scalars, the overlaps and the block sizes, and what must stay
    positive.
    """
    t16 = omega_s*omega_tau**2*p**2 + beta_hat*omega_xi_hat*alpha**2*mu**2
    t18 = alpha*r
    t9 = xp.sqrt(1 - omega_s)
    t10 = omega_tau*p
    t12 = xp.sqrt(1 - omega_xi_hat)
    t1 = beta_hat*omega_tau_hat
    t4 = xp.sqrt(beta_hat)
    t19 = t9/4
    t21 = omega_s*t10
    t11 = t10*t9
    t23 = t12/4
    t2 = 1/(1 - t1)
    t13 = alpha*mu*t4
    t5 = m*t4
    t22 = t21/4
    t7 = t1*t2*m**2
    t3 = t2*xp.sqrt(1 - omega_tau_hat)
    t24 = omega_xi_hat*t13
    t14 = t12*t13
    t27 = omega_tau_hat*t2*t5/4
    t26 = t3/4
    t6 = t3*t5
    t25 = t24/4
    t15 = t11 + t14
    t17 = t14 - t11
    t8 = -t6
    site_xi = xp.simple_site(True, [0, 1], [[xp.ratio(1, 4), t15, t16], [xp.ratio(1, 4), t17, t16], [xp.ratio(1, 4), -t17, t16], [xp.ratio(1, 4), -t15, t16]], t18, x)
    q = site_xi.overlap
    t20 = site_xi.curvatures[0]/4
    C = site_xi.susceptibility
    t0 = 1 - C*omega_tau
    site_tau = xp.simple_site(True, [omega_tau/t0, 0], [[xp.ratio(1, 4), t6, t7], [xp.ratio(1, 4), t6, t7], [xp.ratio(1, 4), t8, t7], [xp.ratio(1, 4), t8, t7]], q, x)
    return [[-p + site_xi.curvatures[1]*t22 + site_xi.curvatures[2]*t22 + site_xi.curvatures[3]*t22 + site_xi.means[0]*t19 + site_xi.means[2]*t19 + t20*t21 - site_xi.means[1]*t19 - site_xi.means[3]*t19, -m + site_xi.curvatures[1]*t25 + site_xi.curvatures[2]*t25 + site_xi.curvatures[3]*t25 + site_xi.means[0]*t23 + site_xi.means[1]*t23 + t20*t24 - site_xi.means[2]*t23 - site_xi.means[3]*t23, -mu + site_tau.curvatures[0]*t27 + site_tau.curvatures[1]*t27 + site_tau.curvatures[2]*t27 + site_tau.curvatures[3]*t27 + site_tau.means[0]*t26 + site_tau.means[1]*t26 - site_tau.means[2]*t26 - site_tau.means[3]*t26], [site_tau.overlap - r], (xp.rise(q*t18)/2 - site_xi.drive + xp.middle(-t18 + alpha*site_tau.overlap)*xp.rise(q)/2 - alpha*site_tau.drive)/(site_xi.scale + site_tau.scale*abs(alpha)), [t0, site_tau.room]]


def _levels_at_zero_T_omega_xi_0_outputs(xp, p, m, mu, r, x, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals at zero T, omega_xi = 0, the outputs, the conjugates, and the matrix of the replicon at each
    level.
    """
    t19 = alpha*r
    t0 = xp.sqrt(beta_hat)
    t12 = alpha*mu
    t16 = p**2
    t8 = xp.sqrt(1 - omega_s)
    t9 = omega_tau*p
    t11 = xp.sqrt(1 - omega_xi_hat)
    t31 = xp.level(0, r)
    t32 = xp.top(r)
    t2 = beta_hat*omega_tau_hat
    t1 = m*t0
    t13 = t0*t12
    t17 = omega_s*t16*omega_tau**2 + beta_hat*omega_xi_hat*alpha**2*mu**2
    t20 = t8/4
    t22 = omega_s*t9
    t10 = t8*t9
    t24 = t11/4
    t33 = alpha*t32
    t3 = 1/(1 - t2)
    t25 = omega_xi_hat*t13
    t14 = t11*t13
    t23 = t22/4
    t28 = omega_tau_hat*t1*t3/4
    t6 = t2*t3*m**2
    t4 = t3*xp.sqrt(1 - omega_tau_hat)
    t26 = t25/4
    t15 = t10 + t14
    t18 = t14 - t10
    t27 = t4/4
    t5 = t1*t4
    site_xi = xp.simple_site(True, [0, 1], [[xp.ratio(1, 4), t15, t17], [xp.ratio(1, 4), t18, t17], [xp.ratio(1, 4), -t18, t17], [xp.ratio(1, 4), -t15, t17]], t19, x)
    t7 = -t5
    C = site_xi.susceptibility
    q = site_xi.overlap
    t21 = site_xi.curvatures[0]/4
    site_tau = xp.simple_site(True, [omega_tau/(1 - C*omega_tau), 0], [[xp.ratio(1, 4), t5, t6], [xp.ratio(1, 4), t5, t6], [xp.ratio(1, 4), t7, t6], [xp.ratio(1, 4), t7, t6]], q, x)
    t29 = q*t19
    t30 = xp.level(0, q)
    d_tau = xp.top(site_tau.overlap)
    return [[-p + site_xi.curvatures[1]*t23 + site_xi.curvatures[2]*t23 + site_xi.curvatures[3]*t23 + site_xi.means[0]*t20 + site_xi.means[2]*t20 + t21*t22 - site_xi.means[1]*t20 - site_xi.means[3]*t20, -m + site_xi.curvatures[1]*t26 + site_xi.curvatures[2]*t26 + site_xi.curvatures[3]*t26 + site_xi.means[0]*t24 + site_xi.means[1]*t24 + t21*t25 - site_xi.means[2]*t24 - site_xi.means[3]*t24, -mu + site_tau.curvatures[0]*t28 + site_tau.curvatures[1]*t28 + site_tau.curvatures[2]*t28 + site_tau.curvatures[3]*t28 + site_tau.means[0]*t27 + site_tau.means[1]*t27 - site_tau.means[2]*t27 - site_tau.means[3]*t27], [site_tau.overlap - r], (xp.rise(t29)/2 - site_xi.drive + xp.middle(-t19 + alpha*site_tau.overlap)*xp.rise(q)/2 - alpha*site_tau.drive)/(site_xi.scale + site_tau.scale*abs(alpha)), {'p': p, 'm': m, 'q0': t30, 'q1': 1, 'd': 1, 'p_tau': 0, 'm_tau': xp.divergent(mu), 'q0_tau': xp.divergent(t31), 'q1_tau': xp.divergent(t32), 'd_tau': xp.divergent(d_tau), 'x': 0, 'y': xp.level(0, x), 'cosine': m, 'phi': xp.nan, 'phi_bare': xp.nan, 'energy': -site_xi.free - xp.stairs(x, -t29)/2 + t1*t12 + C*t33/2 + omega_tau*t16/2 - alpha*site_tau.free}, {'p_hat': xp.divergent(t9), 'm_hat': xp.divergent(t13), 'q0_hat': xp.divergent(alpha*t31), 'q1_hat': xp.divergent(t33), 'd_hat': xp.divergent(alpha*d_tau/2), 'p_hat_tau': 0, 'm_hat_tau': xp.divergent(t1), 'q0_hat_tau': xp.divergent(t30), 'q1_hat_tau': xp.divergent(1), 'd_hat_tau': xp.divergent(xp.ratio(1, 2))}, [[1 - alpha*site_tau.response*site_xi.response]]]


def _SG_at_zero_T_omega_xi_0_start(xp, C, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """A start for the branch SG at zero T, omega_xi = 0, from a root of its replica-symmetric equations."""
    r = (omega_tau**2)*((1/(1 - omega_tau*C))**2)
    return (0, 0, 0, r)


def _sR_at_zero_T_omega_xi_0_start(xp, C, m, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """A start for the branch sR at zero T, omega_xi = 0, from a root of its replica-symmetric equations."""
    x0 = 1/(1 - omega_tau*C)
    x1 = (1/(1 - beta_hat*omega_tau_hat))**2
    x2 = omega_tau_hat**2
    mu = m*omega_tau*xp.sqrt(beta_hat)*x0*x1*(1 - beta_hat*x2)
    x3 = x1*(m**2)
    r = (omega_tau**2)*(x0**2)*(1 + beta_hat*x3 - x2*(beta_hat**2)*x3)
    return (0, m, mu, r)


def _eR_at_zero_T_omega_xi_0_start(xp, C, p, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """A start for the branch eR at zero T, omega_xi = 0, from a root of its replica-symmetric equations."""
    r = (omega_tau**2)*((1/(1 - omega_tau*C))**2)
    return (p, 0, 0, r)


def _levels_at_omega_xi_0_residuals(xp, p, m, q, x, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals at omega_xi = 0 of the scalars, the overlaps and the block sizes, and what must stay positive."""
    t12 = beta*q
    t0 = beta*omega_tau
    t16 = xp.sqrt(1 - omega_s)
    t13 = xp.sqrt(1 - omega_xi_hat)
    t5 = beta*beta_hat
    t3 = 1/(1 - beta_hat*omega_tau_hat)
    t1 = 1 - t0 + t0*xp.top(q)
    t17 = p*t0
    t26 = t16/4
    t30 = t13/4
    t6 = xp.sqrt(t5)
    t9 = omega_tau_hat*t3
    t4 = t3*xp.sqrt(1 - omega_tau_hat)
    t2 = 1/t1
    t28 = omega_s*t17
    t18 = t16*t17
    t7 = m*t6
    t10 = t5*t9*m**2
    t24 = t4/4
    t29 = t28/4
    t8 = t4*t7
    t25 = t7*t9/4
    t11 = -t8
    site_tau = xp.simple_site(False, [omega_tau*t2, t2*xp.sqrt(1 - omega_tau)], [[xp.ratio(1, 4), t8, t10], [xp.ratio(1, 4), t8, t10], [xp.ratio(1, 4), t11, t10], [xp.ratio(1, 4), t11, t10]], t12, x)
    q_tau = site_tau.overlap
    m_tau = site_tau.curvatures[0]*t25 + site_tau.curvatures[1]*t25 + site_tau.curvatures[2]*t25 + site_tau.curvatures[3]*t25 + site_tau.means[0]*t24 + site_tau.means[1]*t24 - site_tau.means[2]*t24 - site_tau.means[3]*t24
    t22 = alpha*q_tau
    t20 = omega_s*beta**2*omega_tau**2*p**2 + omega_xi_hat*t5*alpha**2*m_tau**2
    t14 = alpha*m_tau*t6
    t23 = beta*t22
    t31 = omega_xi_hat*t14
    t15 = t13*t14
    t32 = t31/4
    t19 = t15 + t18
    t21 = t15 - t18
    site_xi = xp.simple_site(False, [0, 1], [[xp.ratio(1, 4), t19, t20], [xp.ratio(1, 4), t21, t20], [xp.ratio(1, 4), -t21, t20], [xp.ratio(1, 4), -t19, t20]], t23, x)
    t27 = site_xi.curvatures[0]/4
    t33 = site_xi.overlap - q
    return [[-p + site_xi.curvatures[1]*t29 + site_xi.curvatures[2]*t29 + site_xi.curvatures[3]*t29 + site_xi.means[0]*t26 + site_xi.means[2]*t26 + t27*t28 - site_xi.means[1]*t26 - site_xi.means[3]*t26, -m + site_xi.curvatures[1]*t32 + site_xi.curvatures[2]*t32 + site_xi.curvatures[3]*t32 + site_xi.means[0]*t30 + site_xi.means[1]*t30 + t27*t31 - site_xi.means[2]*t30 - site_xi.means[3]*t30], [t33], (-site_xi.drive - xp.rise(-t12*t22)/2 + xp.middle(t33)*xp.rise(t23)/2 - alpha*site_tau.drive)/(site_xi.scale + site_tau.scale*abs(alpha)), [t1, site_tau.room]]


def _levels_at_omega_xi_0_outputs(xp, p, m, q, x, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals at omega_xi = 0, the outputs, the conjugates, and the matrix of the replicon at each level."""
    t14 = beta*q
    t0 = beta*omega_tau
    t1 = xp.top(q)
    t24 = beta**2
    t28 = alpha*beta
    t19 = xp.sqrt(1 - omega_s)
    t15 = xp.sqrt(1 - omega_xi_hat)
    t41 = xp.level(0, q)
    t45 = alpha/2
    t52 = beta/2
    t23 = p**2
    t5 = beta*beta_hat
    t8 = 1/(1 - beta_hat*omega_tau_hat)
    t20 = p*t0
    t44 = 1 - t0
    t49 = alpha*t0
    t46 = 2*t0
    t54 = beta*t1
    t2 = t0*t1
    t25 = t24*omega_tau**2
    t57 = alpha*t24
    t32 = t19/4
    t36 = t15/4
    t53 = alpha*t52
    t6 = xp.sqrt(t5)
    t9 = t8*xp.sqrt(1 - omega_tau_hat)
    t11 = omega_tau_hat*t8
    t34 = omega_s*t20
    t21 = t19*t20
    t47 = 2 - t46
    t3 = 1 + t2 - t0
    t51 = 1/(2 - t46 + 2*t2)
    t7 = m*t6
    t30 = t9/4
    t12 = t11*t5*m**2
    t35 = t34/4
    t58 = 2/t47**2
    t48 = 1/t47
    t4 = 1/t3
    t55 = alpha*t51
    t31 = t11*t7/4
    t10 = t7*t9
    t50 = t48*t49 - t28*t48
    t13 = -t10
    site_tau = xp.simple_site(False, [omega_tau*t4, t4*xp.sqrt(1 - omega_tau)], [[xp.ratio(1, 4), t10, t12], [xp.ratio(1, 4), t10, t12], [xp.ratio(1, 4), t13, t12], [xp.ratio(1, 4), t13, t12]], t14, x)
    d_tau = site_tau.susceptibility + xp.top(site_tau.overlap)
    m_tau = site_tau.curvatures[0]*t31 + site_tau.curvatures[1]*t31 + site_tau.curvatures[2]*t31 + site_tau.curvatures[3]*t31 + site_tau.means[0]*t30 + site_tau.means[1]*t30 - site_tau.means[2]*t30 - site_tau.means[3]*t30
    q_tau = site_tau.overlap
    t26 = omega_s*t23*t25 + omega_xi_hat*t5*alpha**2*m_tau**2
    t16 = alpha*m_tau
    t29 = q_tau*t28
    t40 = -alpha*q_tau*t14
    t42 = xp.level(0, q_tau)
    t43 = xp.top(q_tau)
    t17 = t16*t6
    t37 = omega_xi_hat*t17
    t18 = t15*t17
    t38 = t37/4
    t22 = t18 + t21
    t27 = t18 - t21
    site_xi = xp.simple_site(False, [0, 1], [[xp.ratio(1, 4), t22, t26], [xp.ratio(1, 4), t27, t26], [xp.ratio(1, 4), -t27, t26], [xp.ratio(1, 4), -t22, t26]], t29, x)
    t33 = site_xi.curvatures[0]/4
    t39 = site_xi.overlap - q
    t56 = site_xi.free + xp.stairs(x, t40)/2 + alpha*site_tau.free + t2*t55 + t28*t51 - t16*t7 - t43*t53 - t45*xp.log(t3) - t49*t51 - t54*t55 - t0*t23/2 + t43*t45*t54
    return [[-p + site_xi.curvatures[1]*t35 + site_xi.curvatures[2]*t35 + site_xi.curvatures[3]*t35 + site_xi.means[0]*t32 + site_xi.means[2]*t32 + t33*t34 - site_xi.means[1]*t32 - site_xi.means[3]*t32, -m + site_xi.curvatures[1]*t38 + site_xi.curvatures[2]*t38 + site_xi.curvatures[3]*t38 + site_xi.means[0]*t36 + site_xi.means[1]*t36 + t33*t37 - site_xi.means[2]*t36 - site_xi.means[3]*t36], [t39], (-site_xi.drive - xp.rise(t40)/2 + xp.middle(t39)*xp.rise(t29)/2 - alpha*site_tau.drive)/(site_xi.scale + site_tau.scale*abs(alpha)), {'p': p, 'm': m, 'q0': t41, 'q1': t1, 'd': 1, 'p_tau': 0, 'm_tau': m_tau, 'q0_tau': t42, 'q1_tau': t43, 'd_tau': d_tau, 'x': xp.level(0, x), 'y': xp.nan, 'cosine': m, 'phi': t50 + t56 + t45*xp.log(t44), 'phi_bare': t56, 'energy': xp.nan}, {'p_hat': t20, 'm_hat': t17, 'q0_hat': t28*t42, 'q1_hat': t28*t43, 'd_hat': t50 + d_tau*t53 + alpha*t25*t58 - omega_tau*t57*t58 - t0*t45/t44, 'p_hat_tau': 0, 'm_hat_tau': t7, 'q0_hat_tau': beta*t41, 'q1_hat_tau': t54, 'd_hat_tau': t52}, [[1 - site_tau.response*site_xi.response*t57]]]


def _SG_at_omega_xi_0_start(xp, q, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """A start for the branch SG at omega_xi = 0, from a root of its replica-symmetric equations."""
    return (0, 0, q)


def _sR_at_omega_xi_0_start(xp, q, m, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """A start for the branch sR at omega_xi = 0, from a root of its replica-symmetric equations."""
    return (0, m, q)


def _eR_at_omega_xi_0_start(xp, q, p, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """A start for the branch eR at omega_xi = 0, from a root of its replica-symmetric equations."""
    return (p, 0, q)


def _levels_residuals(xp, p, m, chi_d, q, x, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals of the scalars, the overlaps and the block sizes, and what must stay positive."""
    t14 = beta*q
    t17 = xp.top(q)
    t15 = alpha*beta
    t34 = xp.sqrt(1 - omega_s)
    t31 = xp.sqrt(1 - omega_xi_hat)
    t7 = beta*beta_hat
    t0 = beta*omega_tau
    t22 = alpha*omega_xi
    t24 = beta**2
    t5 = 1/(1 - beta_hat*omega_tau_hat)
    t16 = omega_xi*t15
    t43 = t34/4
    t47 = t31/4
    t8 = xp.sqrt(t7)
    t18 = t0*t17
    t35 = p*t0
    t1 = chi_d*t0
    t23 = t0*t22
    t25 = t24*omega_tau**2
    t6 = t5*xp.sqrt(1 - omega_tau_hat)
    t11 = omega_tau_hat*t5
    t9 = m*t8
    t45 = omega_s*t35
    t36 = t34*t35
    t2 = -1 + t1
    t19 = 2 - 2*t1 - 2*t18
    t41 = t6/4
    t12 = t11*t7*m**2
    t10 = t6*t9
    t42 = t11*t9/4
    t46 = t45/4
    t21 = -t18 - t2
    t3 = -t2
    t20 = 2/t19
    t26 = 4*t22/t19**2
    t13 = -t10
    t4 = 1/t3
    t27 = t25*t26
    t28 = omega_tau*t24*t26
    site_tau = xp.simple_site(False, [omega_tau*t4, t4*xp.sqrt(1 - omega_tau)], [[xp.ratio(1, 4), t10, t12], [xp.ratio(1, 4), t10, t12], [xp.ratio(1, 4), t13, t12], [xp.ratio(1, 4), t13, t12]], t14, x)
    q_tau = site_tau.overlap
    d_tau = site_tau.susceptibility + xp.top(site_tau.overlap)
    m_tau = site_tau.curvatures[0]*t42 + site_tau.curvatures[1]*t42 + site_tau.curvatures[2]*t42 + site_tau.curvatures[3]*t42 + site_tau.means[0]*t41 + site_tau.means[1]*t41 - site_tau.means[2]*t41 - site_tau.means[3]*t41
    t40 = q_tau*t15
    t29 = 1 + chi_d*t28 + t16*t20 + t16*xp.top(q_tau) + t17*t28 + t23/t21 - chi_d*t27 - d_tau*t16 - t17*t27 - t20*t23
    t38 = omega_s*t25*p**2 + omega_xi_hat*t7*alpha**2*m_tau**2
    t32 = alpha*m_tau*t8
    t30 = 1/t29
    t48 = omega_xi_hat*t32
    t33 = t31*t32
    t49 = t48/4
    t37 = t33 + t36
    t39 = t33 - t36
    site_xi = xp.simple_site(False, [omega_xi*t30, t30*xp.sqrt(1 - omega_xi)], [[xp.ratio(1, 4), t37, t38], [xp.ratio(1, 4), t39, t38], [xp.ratio(1, 4), -t39, t38], [xp.ratio(1, 4), -t37, t38]], t40, x)
    t44 = site_xi.curvatures[0]/4
    t50 = site_xi.overlap - q
    return [[-p + site_xi.curvatures[1]*t46 + site_xi.curvatures[2]*t46 + site_xi.curvatures[3]*t46 + site_xi.means[0]*t43 + site_xi.means[2]*t43 + t44*t45 - site_xi.means[1]*t43 - site_xi.means[3]*t43, -m + site_xi.curvatures[1]*t49 + site_xi.curvatures[2]*t49 + site_xi.curvatures[3]*t49 + site_xi.means[0]*t47 + site_xi.means[1]*t47 + t44*t48 - site_xi.means[2]*t47 - site_xi.means[3]*t47, site_xi.susceptibility - chi_d], [t50], (-site_xi.drive - xp.rise(-alpha*q_tau*t14)/2 + xp.middle(t50)*xp.rise(t40)/2 - alpha*site_tau.drive)/(site_xi.scale + site_tau.scale*abs(alpha)), [t29, t3, t21, site_tau.room, site_xi.room]]


def _levels_outputs(xp, p, m, chi_d, q, x, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """The residuals, the outputs, the conjugates, and the matrix of the replicon at each level."""
    t14 = beta*q
    t0 = beta*omega_tau
    t104 = chi_d**2
    t21 = xp.top(q)
    t16 = alpha*beta
    t33 = alpha*omega_xi
    t41 = beta**2
    t42 = omega_tau**2
    t59 = xp.sqrt(1 - omega_s)
    t55 = xp.sqrt(1 - omega_xi_hat)
    t78 = xp.level(0, q)
    t83 = alpha/2
    t63 = p**2
    t96 = chi_d/2
    t5 = beta*beta_hat
    t8 = 1/(1 - beta_hat*omega_tau_hat)
    t1 = chi_d*t0
    t60 = p*t0
    t109 = t21**2
    t22 = beta*t21
    t79 = chi_d + t21
    t48 = alpha*t41
    t43 = t41*t42
    t69 = t59/4
    t73 = t55/4
    t85 = t0*t63/2
    t6 = xp.sqrt(t5)
    t9 = t8*xp.sqrt(1 - omega_tau_hat)
    t11 = omega_tau_hat*t8
    t2 = -1 + t1
    t24 = -2 + 2*t1
    t71 = omega_s*t60
    t61 = t59*t60
    t23 = omega_tau*t22
    t91 = t22*t83
    t49 = omega_tau*t48
    t107 = alpha*t43
    t44 = t33*t43
    t7 = m*t6
    t67 = t9/4
    t12 = t11*t5*m**2
    t3 = -t2
    t86 = -1/t24
    t72 = t71/4
    t30 = -t2 - t23
    t25 = -t24 - 2*t23
    t50 = omega_xi*t49
    t68 = t11*t7/4
    t10 = t7*t9
    t84 = t83*xp.log(t3)
    t4 = 1/t3
    t100 = alpha*t1*t86
    t31 = 1/t30
    t26 = 1/t25
    t38 = 1/t25**2
    t13 = -t10
    t32 = t0*t31
    t99 = t31*t83
    t27 = t16*t26
    t35 = alpha*t26
    t105 = 2*t38
    t39 = 4*t38
    t87 = 8*t38
    site_tau = xp.simple_site(False, [omega_tau*t4, t4*xp.sqrt(1 - omega_tau)], [[xp.ratio(1, 4), t10, t12], [xp.ratio(1, 4), t10, t12], [xp.ratio(1, 4), t13, t12], [xp.ratio(1, 4), t13, t12]], t14, x)
    t34 = t32*t33
    t28 = omega_xi*t27
    t36 = t0*t35
    t106 = t104*t105
    t110 = t105*t109
    t121 = t105*t49
    t122 = t105*t107
    t40 = chi_d*t39
    t46 = t21*t39
    t88 = t44*t87
    t89 = t50*t87
    d_tau = site_tau.susceptibility + xp.top(site_tau.overlap)
    m_tau = site_tau.curvatures[0]*t68 + site_tau.curvatures[1]*t68 + site_tau.curvatures[2]*t68 + site_tau.curvatures[3]*t68 + site_tau.means[0]*t67 + site_tau.means[1]*t67 - site_tau.means[2]*t67 - site_tau.means[3]*t67
    q_tau = site_tau.overlap
    t29 = 2*t28
    t37 = omega_xi*t36
    t108 = t106*t107
    t111 = t107*t110
    t114 = t21*t40
    t51 = t40*t50
    t45 = t40*t44
    t52 = t46*t50
    t47 = t44*t46
    t19 = d_tau*t16
    t98 = d_tau*t91
    t64 = omega_s*t43*t63 + omega_xi_hat*t5*alpha**2*m_tau**2
    t56 = alpha*m_tau
    t15 = xp.top(q_tau)
    t66 = q_tau*t16
    t77 = -alpha*q_tau*t14
    t80 = xp.level(0, q_tau)
    t115 = t107*t114
    t97 = t19*t96
    t20 = omega_xi*t19
    t57 = t56*t6
    t93 = t56*t7
    t17 = t15*t16
    t81 = xp.stairs(x, t77)
    t74 = omega_xi_hat*t57
    t58 = t55*t57
    t18 = omega_xi*t17
    t75 = t74/4
    t62 = t58 + t61
    t65 = t58 - t61
    t90 = 1/(2 - 4*t37 - 2*t20 + 2*t18 + 2*t34 + 4*t28 + chi_d*t89 + t21*t89 - chi_d*t88 - t21*t88)
    t53 = 1 + t18 + t29 + t34 + t51 + t52 - t20 - t45 - t47 - 2*t37
    t101 = t20*t90
    t119 = t45*t90
    t120 = t47*t90
    t92 = t17*t90
    t94 = 2*t90
    t102 = alpha*t90
    t112 = t49*t90
    t82 = xp.log(t53)/2
    t54 = 1/t53
    t117 = t37*t94
    t95 = t27*t94
    t103 = t102*t32
    t118 = t102*t43
    t113 = t112*t40
    t116 = t112*t46
    site_xi = xp.simple_site(False, [omega_xi*t54, t54*xp.sqrt(1 - omega_xi)], [[xp.ratio(1, 4), t62, t64], [xp.ratio(1, 4), t65, t64], [xp.ratio(1, 4), -t65, t64], [xp.ratio(1, 4), -t62, t64]], t66, x)
    t70 = site_xi.curvatures[0]/4
    t76 = site_xi.overlap - q
    return [[-p + site_xi.curvatures[1]*t72 + site_xi.curvatures[2]*t72 + site_xi.curvatures[3]*t72 + site_xi.means[0]*t69 + site_xi.means[2]*t69 + t70*t71 - site_xi.means[1]*t69 - site_xi.means[3]*t69, -m + site_xi.curvatures[1]*t75 + site_xi.curvatures[2]*t75 + site_xi.curvatures[3]*t75 + site_xi.means[0]*t73 + site_xi.means[1]*t73 + t70*t74 - site_xi.means[2]*t73 - site_xi.means[3]*t73, site_xi.susceptibility - chi_d], [t76], (-site_xi.drive - xp.rise(t77)/2 + xp.middle(t76)*xp.rise(t66)/2 - alpha*site_tau.drive)/(site_xi.scale + site_tau.scale*abs(alpha)), {'p': p, 'm': m, 'q0': t78, 'q1': t21, 'd': t79, 'p_tau': 0, 'm_tau': m_tau, 'q0_tau': t80, 'q1_tau': t15, 'd_tau': d_tau, 'x': xp.level(0, x), 'y': xp.nan, 'cosine': m/xp.sqrt(t79), 'phi': site_xi.free + t81/2 - t100 - t101 - t103 - t108 - t111 - t113 - t115 - t116 - t117 - t119 - t120 - t82 - t84 - t85 - t92 - t93 - t95 - t97 - t98 + alpha*site_tau.free + t1*t99 + t106*t49 + t110*t49 + t114*t49 + t118*t40 + t118*t46 + t15*t91 + t18*t90 + t19*t90 + t23*t99 + t29*t90 + t34*t90 + t36*t94 + t51*t90 + t52*t90 + t83*xp.log(t30) + chi_d*t16*t86, 'phi_bare': site_xi.free + t81/2 - t100 - t101 - t103 - t108 - t111 - t113 - t115 - t116 - t117 - t119 - t120 - t82 - t84 - t85 - t92 - t93 - t95 - t97 - t98 + alpha*site_tau.free - t1*t35 - t23*t35 + alpha*beta*chi_d*t26 + alpha*beta*chi_d*t86 + alpha*beta*d_tau*t90 + alpha*beta*t21*t26 + alpha*beta*t15*t21/2 + alpha*beta*omega_xi*t15*t90 + alpha*beta*chi_d*omega_tau*t31/2 + alpha*beta*omega_tau*t21*t31/2 + 2*alpha*beta*omega_tau*t26*t90 + 2*alpha*beta*omega_xi*t26*t90 + 2*alpha*omega_tau*t104*t38*t41 + 2*alpha*omega_tau*t109*t38*t41 + alpha*beta*omega_tau*omega_xi*t31*t90 + 4*alpha*chi_d*omega_tau*t21*t38*t41 + 4*alpha*chi_d*t38*t41*t42*t90 + 4*alpha*t21*t38*t41*t42*t90 + 4*alpha*chi_d*omega_tau*omega_xi*t38*t41*t90 + 4*alpha*omega_tau*omega_xi*t21*t38*t41*t90, 'energy': xp.nan}, {'p_hat': t60, 'm_hat': t57, 'q0_hat': t16*t80, 'q1_hat': t17, 'd_hat': t36 + t19/2 - t27 + chi_d*t122 + t122*t21 - chi_d*t121 - t121*t21 - t32*t83, 'p_hat_tau': 0, 'm_hat_tau': t7, 'q0_hat_tau': beta*t78, 'q1_hat_tau': t22, 'd_hat_tau': t22/2 + beta*t96}, [[1 - site_tau.response*site_xi.response*t48]]]


def _SG_start(xp, chi_d, q, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """A start for the branch SG, from a root of its replica-symmetric equations."""
    return (0, 0, chi_d, q)


def _sR_start(xp, chi_d, q, m, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """A start for the branch sR, from a root of its replica-symmetric equations."""
    return (0, m, chi_d, q)


def _eR_start(xp, chi_d, q, p, alpha, beta, beta_hat, omega_xi, omega_tau, omega_xi_hat, omega_tau_hat, omega_s):
    """A start for the branch eR, from a root of its replica-symmetric equations."""
    return (p, 0, chi_d, q)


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


solver = Solver(
    name='rbm_1rsb',
    fingerprint='11c4dfaa593d8256',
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
    outputs=('p', 'm', 'q0', 'q1', 'd', 'p_tau', 'm_tau', 'q0_tau', 'q1_tau', 'd_tau', 'x', 'y', 'cosine', 'phi', 'phi_bare', 'energy'),
    formulas=level_formulas(_conditions, (('p',), ('m',), ('q0', 'q1'), ('d',), ('p_tau',), ('m_tau',), ('q0_tau', 'q1_tau'), ('d_tau',), ('x',))),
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
        Regime({'omega_xi': '0', 'omega_tau': '0', 'beta': 'inf'}, {}),
        Regime({'omega_xi': '0', 'beta': 'inf'}, {}),
        Regime({'omega_xi': '0'}, {}),
        Regime({}, {}),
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
            'SG': Seed(_SG_at_zero_T_omega_xi_0_omega_tau_0_start),
            'sR': Seed(_sR_at_zero_T_omega_xi_0_omega_tau_0_start),
        },
        {
            'SG': Seed(_SG_at_zero_T_omega_xi_0_start),
            'sR': Seed(_sR_at_zero_T_omega_xi_0_start),
            'eR': Seed(_eR_at_zero_T_omega_xi_0_start),
        },
        {
            'SG': Seed(_SG_at_omega_xi_0_start),
            'sR': Seed(_sR_at_omega_xi_0_start),
            'eR': Seed(_eR_at_omega_xi_0_start),
        },
        {
            'SG': Seed(_SG_start),
            'sR': Seed(_sR_start),
            'eR': Seed(_eR_start),
        },
    ), outputs={'p': 'p', 'm': 'm', 'q0': 'q', 'q1': 'q', 'd': 'd', 'p_tau': 'p_tau', 'm_tau': 'm_tau', 'q0_tau': 'q_tau', 'q1_tau': 'q_tau', 'd_tau': 'd_tau', 'cosine': 'cosine', 'phi': 'phi', 'phi_bare': 'phi_bare', 'energy': 'energy'}, levels=(
        {
            'SG': Levels(_levels_at_zero_T_omega_xi_0_omega_tau_0_residuals, _levels_at_zero_T_omega_xi_0_omega_tau_0_outputs, scalars=('p', 'm'), overlaps=('q',), implicit=(), poles=0, held=(('p', 'p'), ('m', 'm'))),
            'sR': Levels(_levels_at_zero_T_omega_xi_0_omega_tau_0_residuals, _levels_at_zero_T_omega_xi_0_omega_tau_0_outputs, scalars=('p', 'm'), overlaps=('q',), implicit=(), poles=0, held=(('p', 'p'),), lead='m'),
        },
        {
            'SG': Levels(_levels_at_zero_T_omega_xi_0_residuals, _levels_at_zero_T_omega_xi_0_outputs, scalars=('p', 'm', 'mu'), overlaps=('r',), implicit=(), poles=2, held=(('p', 'p'), ('m', 'm'))),
            'sR': Levels(_levels_at_zero_T_omega_xi_0_residuals, _levels_at_zero_T_omega_xi_0_outputs, scalars=('p', 'm', 'mu'), overlaps=('r',), implicit=(), poles=2, held=(('p', 'p'),), lead='m'),
            'eR': Levels(_levels_at_zero_T_omega_xi_0_residuals, _levels_at_zero_T_omega_xi_0_outputs, scalars=('p', 'm', 'mu'), overlaps=('r',), implicit=(), poles=2, held=(('m', 'm'),), lead='p'),
        },
        {
            'SG': Levels(_levels_at_omega_xi_0_residuals, _levels_at_omega_xi_0_outputs, scalars=('p', 'm'), overlaps=('q',), implicit=(), poles=2, held=(('p', 'p'), ('m', 'm'))),
            'sR': Levels(_levels_at_omega_xi_0_residuals, _levels_at_omega_xi_0_outputs, scalars=('p', 'm'), overlaps=('q',), implicit=(), poles=2, held=(('p', 'p'),), lead='m'),
            'eR': Levels(_levels_at_omega_xi_0_residuals, _levels_at_omega_xi_0_outputs, scalars=('p', 'm'), overlaps=('q',), implicit=(), poles=2, held=(('m', 'm'),), lead='p'),
        },
        {
            'SG': Levels(_levels_residuals, _levels_outputs, scalars=('p', 'm', 'chi_d'), overlaps=('q',), implicit=(), poles=5, held=(('p', 'p'), ('m', 'm')), differences=(('chi_d', 'q'),)),
            'sR': Levels(_levels_residuals, _levels_outputs, scalars=('p', 'm', 'chi_d'), overlaps=('q',), implicit=(), poles=5, held=(('p', 'p'),), lead='m', differences=(('chi_d', 'q'),)),
            'eR': Levels(_levels_residuals, _levels_outputs, scalars=('p', 'm', 'chi_d'), overlaps=('q',), implicit=(), poles=5, held=(('m', 'm'),), lead='p', differences=(('chi_d', 'q'),)),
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
# equation for p := beta*omega_s*omega_tau*p*site_xi.curvatures[0]/4 + beta*omega_s*omega_tau*p*site_xi.curvatures[1]/4 + beta*omega_s*omega_tau*p*site_xi.curvatures[2]/4 + beta*omega_s*omega_tau*p*site_xi.curvatures[3]/4 + site_xi.means[0]*sqrt(1 - omega_s)/4 - site_xi.means[1]*sqrt(1 - omega_s)/4 + site_xi.means[2]*sqrt(1 - omega_s)/4 - site_xi.means[3]*sqrt(1 - omega_s)/4
# equation for m := alpha*m_tau*omega_xi_hat*site_xi.curvatures[0]*sqrt(beta*beta_hat)/4 + alpha*m_tau*omega_xi_hat*site_xi.curvatures[1]*sqrt(beta*beta_hat)/4 + alpha*m_tau*omega_xi_hat*site_xi.curvatures[2]*sqrt(beta*beta_hat)/4 + alpha*m_tau*omega_xi_hat*site_xi.curvatures[3]*sqrt(beta*beta_hat)/4 + site_xi.means[0]*sqrt(1 - omega_xi_hat)/4 + site_xi.means[1]*sqrt(1 - omega_xi_hat)/4 - site_xi.means[2]*sqrt(1 - omega_xi_hat)/4 - site_xi.means[3]*sqrt(1 - omega_xi_hat)/4
# equation for q := site_xi.overlap
# equation for d := site_xi.susceptibility + Top(site_xi.overlap)
# equation for p_tau := alpha*beta*omega_s*omega_xi*p_tau*site_tau.curvatures[0]/4 + alpha*beta*omega_s*omega_xi*p_tau*site_tau.curvatures[1]/4 + alpha*beta*omega_s*omega_xi*p_tau*site_tau.curvatures[2]/4 + alpha*beta*omega_s*omega_xi*p_tau*site_tau.curvatures[3]/4 + site_tau.means[0]*sqrt(1 - omega_s)/4 - site_tau.means[1]*sqrt(1 - omega_s)/4 + site_tau.means[2]*sqrt(1 - omega_s)/4 - site_tau.means[3]*sqrt(1 - omega_s)/4
# equation for m_tau := m*omega_tau_hat*site_tau.curvatures[0]*sqrt(beta*beta_hat)/(4*(-beta_hat*omega_tau_hat + 1)) + m*omega_tau_hat*site_tau.curvatures[1]*sqrt(beta*beta_hat)/(4*(-beta_hat*omega_tau_hat + 1)) + m*omega_tau_hat*site_tau.curvatures[2]*sqrt(beta*beta_hat)/(4*(-beta_hat*omega_tau_hat + 1)) + m*omega_tau_hat*site_tau.curvatures[3]*sqrt(beta*beta_hat)/(4*(-beta_hat*omega_tau_hat + 1)) + site_tau.means[0]*sqrt(1 - omega_tau_hat)/(4*(-beta_hat*omega_tau_hat + 1)) + site_tau.means[1]*sqrt(1 - omega_tau_hat)/(4*(-beta_hat*omega_tau_hat + 1)) - site_tau.means[2]*sqrt(1 - omega_tau_hat)/(4*(-beta_hat*omega_tau_hat + 1)) - site_tau.means[3]*sqrt(1 - omega_tau_hat)/(4*(-beta_hat*omega_tau_hat + 1))
# equation for q_tau := site_tau.overlap
# equation for d_tau := site_tau.susceptibility + Top(site_tau.overlap)
# equation for x := alpha*site_tau.drive + site_xi.drive + x + Rise(-alpha*beta*q*q_tau)/2
# output cosine := m/sqrt(d)
# branch SG := vanishing(p, m)
# branch sR := vanishing(p)
# branch eR := vanishing(m)
# line SG-sR := instability SG m [6465c372f04e]
# line eR-spinodal := spinodal eR [6465c372f04e]
# line eR-coexistence := coexistence eR [6465c372f04e]
