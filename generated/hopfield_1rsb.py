# Written by rbmsym. Do not edit: change the model file and derive it again.
# source: derivations/hopfield_1rsb.py
# fingerprint: 377483396a0ddcfa
# format: 1
# remake: rbmsym derive hopfield_1rsb
"""A solver for one replica free energy: solve, line, free_energy, equations, jacobian, expansion.

Each function below works on NumPy arrays of float64 or of any precision, whichever `xp` provides. Gn is
the Gaussian mean of the n-th derivative of log cosh, Kn a unit's n-th cumulant, dA_dB a derivative, and
x0, x1, ... are common subexpressions. The equations come first. Each branch then has its own reduced form of
them, in the fewest unknowns, and another at zero temperature or where a unit turns binary.
"""

from rbmsym.format1 import Branch, Breaking, Formulas, Line, Parameter, Regime, Seed, Solver, System


def _equations(xp, m, q0, q1, r0, r1, x, alpha, beta):
    """The right-hand sides of the stationary conditions, as `rbmsym show --part explicit` prints them."""
    w_s = alpha*beta**2*(r1 - r0)
    centre = beta*m
    variance = alpha*beta**2*r0
    (new_m, new_q0, mean_value, mean_value_2, mean_value_3) = xp.means(_equations_integrands_2, centre, variance, (w_s, x), ((0, 2*xp.sqrt((1 + w_s*x**2)/(1 + w_s)), 0),), parities=(-1, 1, 1, 1, 1))
    new_q1 = 1 - mean_value
    new_r0 = q0/(1 - beta + beta*q1 + beta*q0*x - beta*q1*x)**2
    new_r1 = ((q1 + beta*q1**2 - beta*q1 - beta*q0**2*x - beta*q1**2*x + 2*beta*q0*q1*x)
              /((1 - beta + beta*q1)*(1 - beta + beta*q1 + beta*q0*x - beta*q1*x)**2))
    arg = 1 - beta + beta*q1 + beta*x*(q0 - q1)
    log_value = xp.log(arg)
    arg_2 = 1 - beta + beta*q1
    log_value_2 = xp.log(arg_2)
    new_x = (x + mean_value_2/x - mean_value_3/x**2 - alpha*log_value_2/(2*x**2) + alpha*log_value/(2*x**2)
             + alpha*beta**2*q0*r0/2 - alpha*beta**2*q1*r1/2
             - alpha*beta**2*q0**2/(2*(1 - beta + beta*q1 + beta*x*(q0 - q1))**2)
             + alpha*beta**2*q0*q1/(2*(1 - beta + beta*q1 + beta*x*(q0 - q1))**2)
             - alpha*beta*q0/(2*x*(1 - beta + beta*q1 + beta*x*(q0 - q1)))
             + alpha*beta*q1/(2*x*(1 - beta + beta*q1 + beta*x*(q0 - q1))))
    return {'m': new_m, 'q0': new_q0, 'q1': new_q1, 'r0': new_r0, 'r1': new_r1, 'x': new_x}


def _equations_integrands(xp, field, level, x):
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


def _equations_block_means(xp, field, w_s, x):
    """Means over the field within a block."""
    logcosh_value = xp.logcosh(field)
    level = logcosh_value*x
    (mean_value, mean_value_2, mean_value_3, mean_value_4) = xp.means(_equations_integrands, field, w_s, (level, x), ((0, 2, 0),), parities=(1, -1, 1, 1))
    x0 = 1/mean_value
    block = mean_value_2*x0
    block_2 = x0*mean_value_3
    block_3 = x0*mean_value_4
    log_value = xp.log(mean_value)
    block_4 = level + log_value
    return (block, block_2, block_3, block_4)


def _equations_integrands_2(xp, field, w_s, x):
    """The integrands at a field: tilted, tilted^2, tilted, tilted, logmean."""
    (term, term_3, term_4, term_5) = _equations_block_means(xp, field, w_s, x)
    term_2 = term**2
    return (term, term_2, term_3, term_4, term_5)


def _free_energy(xp, m, q0, q1, r0, r1, x, alpha, beta):
    """-βf: bare, and its normalization."""
    arg = beta*q1 - (beta - 1)
    log_value = xp.log(arg)
    x1 = beta*x*(q1 - q0) - arg
    arg_2 = -x1
    log_value_2 = xp.log(arg_2)
    log_value_3 = xp.log(2)
    a_s = beta*m
    x0 = beta**2
    x8 = x0*r0
    v_s = alpha*x8
    x5 = r1*x0
    w_s = alpha*x5 - v_s
    (logblock_s,) = xp.means(_free_energy_integrands_2, a_s, v_s, (w_s, x), ((0, 2*xp.sqrt((1 + w_s*x**2)/(1 + w_s)), 0),), parities=(1,))
    x2 = 1/x
    x3 = xp.ratio(1, 2)
    x4 = alpha*x3
    x10 = x2*x4
    x6 = x4*x5
    x7 = beta*x4
    x9 = q1*x6
    phi_bare = log_value_3 + logblock_s*x2 + log_value*x10 + x9 + x*q0*x4*x8 - x7 - log_value*x4 - beta*x3*(m**2) - log_value_2*x10 - x6 - q0*x7/x1 - x*x9
    return (phi_bare, 0)


def _free_energy_integrands(xp, field, level, x):
    """The integrands at a field: exp."""
    logcosh_value = xp.logcosh(field)
    arg = logcosh_value*x - level
    term = xp.exp(arg)
    return (term,)


def _free_energy_block_means(xp, field, w_s, x):
    """Means over the field within a block."""
    logcosh_value = xp.logcosh(field)
    level = logcosh_value*x
    (arg,) = xp.means(_free_energy_integrands, field, w_s, (level, x), ((0, 2, 0),), parities=(1,))
    log_value = xp.log(arg)
    block = level + log_value
    return (block,)


def _free_energy_integrands_2(xp, field, w_s, x):
    """The integrands at a field: logmean."""
    (term,) = _free_energy_block_means(xp, field, w_s, x)
    return (term,)


def _jacobian(xp, m, q0, q1, r0, r1, x, alpha, beta):
    """The derivative of each right-hand side (a row) in each variable (a column)."""
    a_s = beta*m
    dv_s_dr0 = alpha*(beta**2)
    v_s = r0*dv_s_dr0
    w_s = r1*dv_s_dr0 - v_s
    (blocktanh_s, blocktanhsq_s, blocksech2_s, blocklogcosh_s, logblock_s, mean_value, mean_value_2, mean_value_3, mean_value_4, mean_value_5, mean_value_6, mean_value_7, mean_value_8, mean_value_9, mean_value_10, mean_value_11, mean_value_12, mean_value_13, mean_value_14, mean_value_15, mean_value_16) = xp.means(_jacobian_integrands_2, a_s, v_s, (w_s, x), ((0, 2*xp.sqrt((1 + w_s*x**2)/(1 + w_s)), 0),), parities=(-1, 1, 1, 1, 1, -1, -1, -1, -1, -1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1))
    x2 = 1 - x
    x59 = x - x*blocktanhsq_s
    dblocktanh_s_dm = beta*(blocksech2_s*x2 + x59)
    x14 = xp.ratio(1, 2)
    x17 = x**2
    x19 = x14*x17
    x20 = x19 - x*x14
    x18 = xp.ratio(3, 2)
    x21 = x*x18
    dblocktanh_s_dr1 = dv_s_dr0*(mean_value*x20 - mean_value_3*(1 + x19 - x21))
    x29 = x*x2
    x60 = x - 2
    x42 = x60*x14
    dblocktanh_s_dr0 = dv_s_dr0*(mean_value_2*x17 + x2*mean_value_3*x42 - blocktanh_s*x17 - mean_value*x18*x29) - dblocktanh_s_dr1
    dblocktanh_s_dx = mean_value_4 - mean_value_5
    x40 = x*2
    x3 = 2 - x40
    dblocktanhsq_s_dm = beta*(mean_value*x3 + blocktanh_s*x40 - mean_value_2*x40)
    x22 = x*x3
    x23 = dv_s_dr0*(mean_value_6*(x - x17) + mean_value_8*(2 + x17 - x*3))
    x36 = blocksech2_s*x14
    x55 = blocktanhsq_s*x17
    x56 = x60*mean_value_8
    dblocktanhsq_s_dr0 = dv_s_dr0*(x17 + (x22 + 2*x29)*x36 + x17*3*mean_value_7 + x2*x56 + x2*x3*x14*mean_value_9 - x14*mean_value_6*(x22 + 8*x29) - 4*x55) + x23
    dblocktanhsq_s_dr1 = -x23
    dblocktanhsq_s_dx = 2*mean_value_12 - 2*mean_value_11
    dblocksech2_s_dm = beta*(mean_value_3*x60 - x*mean_value)
    slope = -dblocksech2_s_dm
    x24 = x*x42
    x25 = dv_s_dr0*(blocksech2_s*(x19 + x60 - x24) - mean_value_10*(x21 - 3 - x24) - x20*mean_value_9)
    x48 = x14*x29
    dblocksech2_s_dr0 = dv_s_dr0*(x17*mean_value_6 - (x17 - x60**2)*x36 - mean_value_10*(x - 3)*x42 - x*x56 - mean_value_9*x48) + x25
    slope_2 = -dblocksech2_s_dr0
    dblocksech2_s_dr1 = -x25
    slope_3 = -dblocksech2_s_dr1
    dblocksech2_s_dx = mean_value_13 - mean_value_14
    slope_4 = -dblocksech2_s_dx
    darg_dq0 = beta*x
    x31 = q0*2
    x30 = beta*q1
    x38 = beta - 1
    arg_2 = x30 - x38
    x35 = q1*darg_dq0
    x6 = 1/(x35 - q0*darg_dq0 - arg_2)
    x7 = x6**2
    x33 = x6*x7
    x49 = x31*x33
    dnew_r0_dq0 = x7 + darg_dq0*x49
    darg_dq1 = beta - darg_dq0
    dnew_r0_dq1 = darg_dq1*x49
    x39 = beta*q0
    x26 = x30 - x39
    dnew_r0_dx = -x26*x49
    x8 = 1/(-arg_2)
    x45 = x7*x8
    x9 = q1**2
    x10 = beta*x9
    x11 = q0**2
    x12 = q1 + x10 + x31*x35 - x30 - x11*darg_dq0 - x9*darg_dq0
    x50 = (2*x8)*(x12*x33)
    x61 = darg_dq0*x31 - 2*x35
    dnew_r1_dq0 = x61*x45 - darg_dq0*x50
    dnew_r1_dq1 = (x38 - 2*x30 - x61)*x45 - beta*x7*x12*(x8**2) - darg_dq1*x50
    dnew_r1_dx = (x10 + beta*x11 - x30*x31)*x45 + x26*x50
    dblocklogcosh_s_dm = beta*(blocktanh_s + x*mean_value_4 - x*mean_value_5)
    dlogblock_s_dm = blocktanh_s*darg_dq0
    x4 = 1/x
    x5 = x4**2
    dnew_x_dm = dblocklogcosh_s_dm*x4 - dlogblock_s_dm*x5
    x0 = q1 - q0
    x1 = x0*darg_dq0 - arg_2
    arg = -x1
    x13 = 1/arg
    dlog_value_dq0 = darg_dq0*x13
    x27 = alpha*x14
    x32 = x5*x27
    x37 = x14*dv_s_dr0
    x15 = 1/x1
    x16 = x15**2
    x28 = x16*dv_s_dr0
    x34 = x15*x28
    x41 = q0*x34
    x46 = x11*x34
    x44 = x4*x27
    x47 = x14*x28
    x53 = q0*x47
    x62 = beta*x15*x44 - x53
    dnew_x_dq0 = dlog_value_dq0*x32 + r0*x37 + x35*x41 + x62 - darg_dq0*x46
    dlog_value_2_dq1 = beta/arg_2
    dlog_value_dq1 = x13*darg_dq1
    x58 = x44*(x16*darg_dq1)
    dnew_x_dq1 = dlog_value_dq1*x32 + x39*x58 + q1*darg_dq1*x41 - dlog_value_2_dq1*x32 - r1*x37 - darg_dq1*x46 - x30*x58 - x62
    dblocklogcosh_s_dr1 = dv_s_dr0*(x + x20*mean_value_14 - blocksech2_s*(x - x14) - x20*mean_value_13)
    dblocklogcosh_s_dr0 = dv_s_dr0*(x17*mean_value_11 + (1 - x40)*x36 + mean_value_13*x48 + x59 - x17*mean_value_12 - mean_value_14*x48) - dblocklogcosh_s_dr1
    dlogblock_s_dr1 = dv_s_dr0*(x19 - blocksech2_s*x20)
    dlogblock_s_dr0 = dv_s_dr0*(x19 + x29*x36 - x14*x55) - dlogblock_s_dr1
    dnew_x_dr0 = x4*dblocklogcosh_s_dr0 + q0*x37 - x5*dlogblock_s_dr0
    dnew_x_dr1 = x4*dblocklogcosh_s_dr1 - x5*dlogblock_s_dr1 - q1*x37
    dblocklogcosh_s_dx = mean_value_16 - mean_value_15
    x52 = beta*x0
    darg_dx = -x52
    dlog_value_dx = x13*darg_dx
    log_value = xp.log(arg)
    log_value_2 = xp.log(arg_2)
    x43 = x4*x5
    x51 = alpha*x43
    x54 = x0*x4
    x57 = x15*x32
    dnew_x_dx = 1 + x4*dblocklogcosh_s_dx + 2*logblock_s*x43 + log_value_2*x51 + dlog_value_dx*x32 + x46*x52 + x30*x57 + q1*x47*x54 - 2*x5*blocklogcosh_s - log_value*x51 - x39*x57 - x53*x54 - x0*x30*x41
    return ((dblocktanh_s_dm, 0, 0, dblocktanh_s_dr0, dblocktanh_s_dr1, dblocktanh_s_dx), (dblocktanhsq_s_dm, 0, 0, dblocktanhsq_s_dr0, dblocktanhsq_s_dr1, dblocktanhsq_s_dx), (slope, 0, 0, slope_2, slope_3, slope_4), (0, dnew_r0_dq0, dnew_r0_dq1, 0, 0, dnew_r0_dx), (0, dnew_r1_dq0, dnew_r1_dq1, 0, 0, dnew_r1_dx), (dnew_x_dm, dnew_x_dq0, dnew_x_dq1, dnew_x_dr0, dnew_x_dr1, dnew_x_dx))


def _jacobian_integrands(xp, field, level, x):
    """The integrands at a field: exp, tanh*exp, sech2*exp, logcosh*exp, tanh*sech2*exp, tanh*logcosh*exp,
    sech2^2*exp, logcosh*sech2*exp, logcosh^2*exp.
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
    term_6 = tanh_value*term_4
    term_7 = term*(sech2_value**2)
    term_8 = sech2_value*term_4
    term_9 = term*(logcosh_value**2)
    return (term, term_2, term_3, term_4, term_5, term_6, term_7, term_8, term_9)


def _jacobian_block_means(xp, field, w_s, x):
    """Means over the field within a block."""
    logcosh_value = xp.logcosh(field)
    level = logcosh_value*x
    (mean_value, mean_value_2, mean_value_3, mean_value_4, mean_value_5, mean_value_6, mean_value_7, mean_value_8, mean_value_9) = xp.means(_jacobian_integrands, field, w_s, (level, x), ((0, 2, 0),), parities=(1, -1, 1, 1, -1, -1, 1, 1, 1))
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


def _jacobian_integrands_2(xp, field, w_s, x):
    """The integrands at a field: tilted, tilted^2, tilted, tilted, logmean, tilted*tilted, tilted^3, tilted, tilted,
    tilted*tilted, tilted^2*tilted, tilted^4 and 9 more.
    """
    (term, term_3, term_4, term_5, term_8, term_9, term_15, term_18, term_21) = _jacobian_block_means(xp, field, w_s, x)
    term_2 = term**2
    term_6 = term*term_3
    term_7 = term*term_2
    term_10 = term*term_4
    term_11 = term_2*term_3
    term_12 = term_2**2
    term_13 = term*term_8
    term_14 = term_3**2
    term_16 = term_2*term_4
    term_17 = term*term_9
    term_19 = term_3*term_4
    term_20 = term_4**2
    return (term, term_2, term_3, term_4, term_5, term_6, term_7, term_8, term_9, term_10, term_11, term_12, term_13, term_14, term_15, term_16, term_17, term_18, term_19, term_20, term_21)


def _SG_at_zero_T_residuals(xp, C, gap, y, alpha, beta):
    """The residuals of the branch SG at zero T, their Jacobian, what must stay positive, and the gradients of that."""
    arg = 1 - C
    x2 = 1/arg
    x38 = gap*y
    guard5 = arg - x38
    x0 = 1/guard5
    x32 = gap*x0
    gap_r = x2*x32
    x1 = x0**2
    x49 = 1 - gap
    r0 = x1*x49
    variance = alpha*r0
    (mean_value, mean_value_2, mean_value_3, mean_value_4, mean_value_5, mean_value_6, mean_value_7, mean_value_8, mean_value_9, mean_value_10, mean_value_11, mean_value_12) = xp.means(_SG_at_zero_T_residuals_integrands, 0, variance, (alpha, gap_r, y), ((0, 2*xp.sqrt(y**2 + 1/(alpha*gap_r)), 0),), parities=(1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1))
    residual_C = mean_value - C
    residual_gap = x49 - mean_value_2
    log_value = xp.log(arg)
    arg_2 = y*x49 + arg - y
    log_value_2 = xp.log(arg_2)
    x5 = xp.ratio(1, 2)
    x24 = alpha*x5
    x7 = 1/arg_2
    x25 = gap*x7
    x6 = gap**2
    x8 = x7**2
    x26 = x6*x8
    guard2 = alpha*gap_r
    x3 = 1/y
    x29 = x3*guard2
    x39 = gap*x8
    x4 = x3**2
    residual_y = mean_value_3*x4 - (gap_r + x39 + x4*log_value_2 + x3*x25 - gap*r0 - x4*log_value - x26)*x24 - x3*mean_value_4 - mean_value*x29
    x36 = x1*x2
    dgap_r_dC = gap*x36 + (x2**2)*x32
    x42 = x0*r0
    dr0_dC = 2*x42
    dvariance_dC = alpha*dr0_dC
    x9 = y**2
    x10 = x5*x9
    x11 = 1/alpha
    x12 = 1/gap_r
    x27 = x11*x12
    x40 = y*mean_value_6
    x43 = alpha*mean_value
    x31 = x5*mean_value_5
    x48 = (x12**2)*x31
    x13 = (x10 + x5*x27)*x43 + x24*x40 - x11*x48
    x35 = y*mean_value_8
    x14 = x9*mean_value_7 + (x11**2)*x48 + x27*x35 - mean_value*x5*(x9 + x27) - x5*x40
    dmean_value_dC = dvariance_dC*x14 - dgap_r_dC*x13
    dresidual_C_dC = dmean_value_dC - 1
    dgap_r_dgap = x0*x2 + x36*x38
    x34 = y*2
    dr0_dgap = x34*x42 - x1
    dvariance_dgap = alpha*dr0_dgap
    dmean_value_dgap = x14*dvariance_dgap - x13*dgap_r_dgap
    dgap_r_dy = x6*x36
    dr0_dy = 2*r0*x32
    dvariance_dy = alpha*dr0_dy
    x28 = y*mean_value
    dmean_value_dy = x14*dvariance_dy - mean_value_8 - x13*dgap_r_dy - mean_value_6*guard2 - guard2*x28
    x41 = y*mean_value_7
    x15 = x12*mean_value_8 + alpha*x41
    x45 = mean_value_2*x9
    x16 = x9 + mean_value_6 + 2*x28 + x9*3*mean_value_9 - 5*x41 - 4*x45 - mean_value_8*x27
    dmean_value_2_dC = dvariance_dC*x16 - dgap_r_dC*x15
    slope = -dmean_value_2_dC
    dmean_value_2_dgap = x16*dvariance_dgap - x15*dgap_r_dgap
    dresidual_gap_dgap = -1 - dmean_value_2_dgap
    dmean_value_2_dy = mean_value_4*2 + x16*dvariance_dy - 2*mean_value_10 - x15*dgap_r_dy - 2*mean_value_7*guard2
    slope_3 = -dmean_value_2_dy
    x17 = 1/arg_2
    dlog_value_2_dC = -x17
    dlog_value_dC = -1/arg
    x18 = x9*x24 + x24*x28
    x19 = x10 + x5*x28 - x5*x45
    dmean_value_3_dC = dgap_r_dC*x18 + dvariance_dC*x19
    x20 = x12*x31 + x24*x35
    x21 = y + mean_value + x9*mean_value_10 - y*mean_value_2 - mean_value_4*x9 - (xp.ratio(3, 2))*x35 - x27*x31
    dmean_value_4_dC = dvariance_dC*x21 - dgap_r_dC*x20
    x22 = x24 + x3*x43
    x46 = x7*x26
    x23 = 2*x46
    x30 = x4*x24
    x33 = gap*x24
    x47 = x8*x25
    dresidual_y_dC = x4*dmean_value_3_dC + dlog_value_dC*x30 + dr0_dC*x33 - dgap_r_dC*x22 - (2*x47 + x3*x39 - x23)*x24 - x3*dmean_value_4_dC - dlog_value_2_dC*x30 - dmean_value_dC*x29
    dlog_value_2_dgap = -y*x17
    dmean_value_3_dgap = x18*dgap_r_dgap + x19*dvariance_dgap
    dmean_value_4_dgap = x21*dvariance_dgap - x20*dgap_r_dgap
    dresidual_y_dgap = x4*dmean_value_3_dgap + (r0 + x39 + x34*x46 - x8 - x3*x7 - x34*x47)*x24 + dr0_dgap*x33 - x22*dgap_r_dgap - x3*dmean_value_4_dgap - dlog_value_2_dgap*x30 - dmean_value_dgap*x29
    dlog_value_2_dy = -gap*x17
    x44 = mean_value*guard2
    dmean_value_3_dy = mean_value_4 + x18*dgap_r_dy + x19*dvariance_dy + x44 + y*guard2
    dmean_value_4_dy = mean_value_12 + x21*dvariance_dy - mean_value_11 - x20*dgap_r_dy - mean_value_8*guard2
    x37 = 2*(x3*x4)
    dresidual_y_dy = x4*dmean_value_3_dy + x4*mean_value_4 + dr0_dy*x33 + x4*x44 - x22*dgap_r_dy - (x23 + log_value*x37 + x3*x26 - log_value_2*x37 - 2*x25*x26 - x4*x25)*x24 - x3*dmean_value_4_dy - mean_value_3*x37 - dlog_value_2_dy*x30 - dmean_value_dy*x29
    dguard2_dC = alpha*dgap_r_dC
    dguard2_dgap = alpha*dgap_r_dgap
    dguard2_dy = alpha*dgap_r_dy
    slope_2 = -y
    slope_4 = -gap
    return ((residual_C, residual_gap, residual_y), ((dresidual_C_dC, dmean_value_dgap, dmean_value_dy), (slope, dresidual_gap_dgap, slope_3), (dresidual_y_dC, dresidual_y_dgap, dresidual_y_dy)), (gap, y, guard2, variance, arg, guard5), ((0, 1, 0), (0, 0, 1), (dguard2_dC, dguard2_dgap, dguard2_dy), (dvariance_dC, dvariance_dgap, dvariance_dy), (-1, 0, 0), (-1, slope_2, slope_4)))


def _SG_at_zero_T_residuals_block_means(xp, arg, field, y):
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


def _SG_at_zero_T_residuals_integrands(xp, field, alpha, gap_r, y):
    """The integrands at a field: kinktilt, kinktilt^2, kinktilt, field1*kinktilt, field1^2*kinktilt, kinktilt^2,
    kinktilt^2*kinktilt, field1*kinktilt*kinktilt, kinktilt^4, field1*kinktilt^3, field1^2*kinktilt^2, field1^2.
    """
    arg = alpha*gap_r
    (term, kinktilt_value, term_3) = _SG_at_zero_T_residuals_block_means(xp, arg, field, y)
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


def _SG_at_zero_T_outputs(xp, C, gap, y, alpha, beta):
    """The residuals of the branch SG at zero T, its outputs, margins of stability, what must vanish, and conjugates."""
    arg = 1 - C
    x5_2 = gap*y
    x0_2 = 1/(arg - x5_2)
    gap_r = gap*x0_2/arg
    q0_2 = 1 - gap
    r0 = (x0_2**2)*q0_2
    variance = alpha*r0
    (mean_value, mean_value_2, mean_value_3, mean_value_4) = xp.means(_SG_at_zero_T_outputs_integrands, 0, variance, (alpha, gap_r, y), ((0, 2*xp.sqrt(y**2 + 1/(alpha*gap_r)), 0),), parities=(1, 1, 1, 1))
    residual_C = mean_value - C
    residual_gap = q0_2 - mean_value_2
    log_value = xp.log(arg)
    arg_2 = y*q0_2 + arg - y
    log_value_2 = xp.log(arg_2)
    x1_2 = 1/y
    x2_2 = x1_2**2
    x3_2 = 1/arg_2
    x4_2 = x3_2**2
    x6_2 = gap*x3_2
    x7_2 = alpha*(xp.ratio(1, 2))
    residual_y = mean_value_3*x2_2 - (gap_r + gap*x4_2 + x2_2*log_value_2 + x1_2*x6_2 - gap*r0 - x2_2*log_value - (gap**2)*x4_2)*x7_2 - x1_2*mean_value_4 - alpha*mean_value*x1_2*gap_r
    r1_2 = r0 + gap_r
    energy = (1 + C*gap_r + C*r0 + x6_2 + y*gap_r + x1_2*log_value_2 + r0*x5_2 - x3_2 - x1_2*log_value)*x7_2 - mean_value_3*x1_2
    margin_m = 1 + y*mean_value_2 - y - mean_value
    return ((residual_C, residual_gap, residual_y), {'m': 0, 'q0': q0_2, 'q1': 1, 'r0': r0, 'r1': r1_2, 'x': 0, 'phi': xp.nan, 'energy': energy}, {'m': margin_m}, (), {})


def _SG_at_zero_T_outputs_integrands(xp, field, alpha, gap_r, y):
    """The integrands at a field: kinktilt, kinktilt^2, kinktilt, field1*kinktilt."""
    arg = alpha*gap_r
    (term, kinktilt_value, term_3) = _SG_at_zero_T_residuals_block_means(xp, arg, field, y)
    term_2 = kinktilt_value**2
    term_4 = kinktilt_value*field
    return (term, term_2, term_3, term_4)


def _R_at_zero_T_residuals(xp, C, gap, y, m, alpha, beta):
    """The residuals of the branch R at zero T, their Jacobian, what must stay positive, and the gradients of that."""
    arg = 1 - C
    x2 = 1/arg
    x41 = gap*y
    guard5 = arg - x41
    x0 = 1/guard5
    x36 = gap*x0
    gap_r = x2*x36
    x1 = x0**2
    x54 = 1 - gap
    r0 = x1*x54
    variance = alpha*r0
    (mean_value, mean_value_2, mean_value_3, mean_value_4, mean_value_5, mean_value_6, mean_value_7, mean_value_8, mean_value_9, mean_value_10, mean_value_11, mean_value_12, mean_value_13, mean_value_14, mean_value_15, mean_value_16, mean_value_17, mean_value_18) = xp.means(_R_at_zero_T_residuals_integrands, m, variance, (alpha, gap_r, y), ((0, 2*xp.sqrt(y**2 + 1/(alpha*gap_r)), 0),), parities=(1, 1, 1, 1, -1, 1, 1, 1, 1, 1, 1, -1, -1, -1, 1, 1, -1, -1))
    residual_C = mean_value - C
    residual_gap = x54 - mean_value_2
    log_value = xp.log(arg)
    arg_2 = y*x54 + arg - y
    log_value_2 = xp.log(arg_2)
    x5 = xp.ratio(1, 2)
    x27 = alpha*x5
    x3 = 1/y
    x7 = 1/arg_2
    x30 = gap*x7
    guard2 = alpha*gap_r
    x31 = x3*guard2
    x6 = gap**2
    x8 = x7**2
    x32 = x6*x8
    x4 = x3**2
    x42 = gap*x8
    residual_y = mean_value_3*x4 - (gap_r + x42 + x4*log_value_2 + x3*x30 - gap*r0 - x4*log_value - x32)*x27 - x3*mean_value_4 - mean_value*x31
    residual_m = mean_value_5 - m
    x38 = x1*x2
    dgap_r_dC = gap*x38 + (x2**2)*x36
    x47 = x0*r0
    dr0_dC = 2*x47
    dvariance_dC = alpha*dr0_dC
    x9 = y**2
    x10 = x5*x9
    x11 = 1/alpha
    x12 = 1/gap_r
    x28 = x11*x12
    x33 = y*x27
    x48 = alpha*mean_value
    x35 = x5*mean_value_6
    x53 = (x12**2)*x35
    x13 = (x10 + x5*x28)*x48 + mean_value_7*x33 - x11*x53
    x43 = y*x5
    x45 = y*mean_value_9
    x14 = x9*mean_value_8 + (x11**2)*x53 + x28*x45 - mean_value*x5*(x9 + x28) - mean_value_7*x43
    dmean_value_dC = dvariance_dC*x14 - dgap_r_dC*x13
    dresidual_C_dC = dmean_value_dC - 1
    dgap_r_dgap = x0*x2 + x38*x41
    x29 = y*2
    dr0_dgap = x29*x47 - x1
    dvariance_dgap = alpha*dr0_dgap
    dmean_value_dgap = x14*dvariance_dgap - x13*dgap_r_dgap
    dgap_r_dy = x6*x38
    dr0_dy = 2*r0*x36
    dvariance_dy = alpha*dr0_dy
    x39 = mean_value*guard2
    dmean_value_dy = x14*dvariance_dy - mean_value_9 - x13*dgap_r_dy - mean_value_7*guard2 - y*x39
    x46 = y*mean_value_13
    dmean_value_dm = -x46 - mean_value_12*x28
    x44 = y*mean_value_8
    x15 = x12*mean_value_9 + alpha*x44
    x49 = mean_value_2*x9
    x16 = x9 + mean_value_7 + mean_value*x29 + x9*3*mean_value_10 - 5*x44 - 4*x49 - mean_value_9*x28
    dmean_value_2_dC = dvariance_dC*x16 - dgap_r_dC*x15
    slope = -dmean_value_2_dC
    dmean_value_2_dgap = x16*dvariance_dgap - x15*dgap_r_dgap
    dresidual_gap_dgap = -1 - dmean_value_2_dgap
    dmean_value_2_dy = mean_value_4*2 + x16*dvariance_dy - 2*mean_value_11 - x15*dgap_r_dy - 2*mean_value_8*guard2
    slope_3 = -dmean_value_2_dy
    dmean_value_2_dm = 2*mean_value_13 + mean_value_5*x29 - mean_value_14*x29
    slope_5 = -dmean_value_2_dm
    x17 = 1/arg_2
    dlog_value_2_dC = -x17
    dlog_value_dC = -1/arg
    x18 = x9*x27 + mean_value*x33
    x19 = x10 + mean_value*x43 - x5*x49
    dmean_value_3_dC = dgap_r_dC*x18 + dvariance_dC*x19
    x20 = x12*x35 + mean_value_9*x33
    x21 = xp.ratio(3, 2)
    x55 = y*mean_value_2 - (y + mean_value)
    x22 = x9*mean_value_11 - mean_value_4*x9 - x21*x45 - x28*x35 - x55
    dmean_value_4_dC = dvariance_dC*x22 - dgap_r_dC*x20
    x23 = x27 + x3*x48
    x51 = x7*x32
    x24 = 2*x51
    x34 = x4*x27
    x37 = gap*x27
    x52 = x8*x30
    dresidual_y_dC = x4*dmean_value_3_dC + dlog_value_dC*x34 + dr0_dC*x37 - dgap_r_dC*x23 - (2*x52 + x3*x42 - x24)*x27 - x3*dmean_value_4_dC - dlog_value_2_dC*x34 - dmean_value_dC*x31
    dlog_value_2_dgap = -y*x17
    dmean_value_3_dgap = x18*dgap_r_dgap + x19*dvariance_dgap
    dmean_value_4_dgap = x22*dvariance_dgap - x20*dgap_r_dgap
    dresidual_y_dgap = x4*dmean_value_3_dgap + (r0 + x42 + x29*x51 - x8 - x3*x7 - x29*x52)*x27 + dr0_dgap*x37 - x23*dgap_r_dgap - x3*dmean_value_4_dgap - dlog_value_2_dgap*x34 - dmean_value_dgap*x31
    dlog_value_2_dy = -gap*x17
    dmean_value_3_dy = mean_value_4 + x18*dgap_r_dy + x19*dvariance_dy + x39 + y*guard2
    dmean_value_4_dy = mean_value_16 + x22*dvariance_dy - mean_value_15 - x20*dgap_r_dy - mean_value_9*guard2
    x40 = 2*(x3*x4)
    dresidual_y_dy = x4*dmean_value_3_dy + x4*mean_value_4 + dr0_dy*x37 + x4*x39 - x23*dgap_r_dy - (x24 + log_value*x40 + x3*x32 - log_value_2*x40 - 2*x30*x32 - x4*x30)*x27 - x3*dmean_value_4_dy - mean_value_3*x40 - dlog_value_2_dy*x34 - dmean_value_dy*x31
    dmean_value_3_dm = y*mean_value_5
    dmean_value_4_dm = mean_value_5 + mean_value_12 + y*mean_value_18 - y*mean_value_17
    dresidual_y_dm = x4*dmean_value_3_dm - x3*dmean_value_4_dm - dmean_value_dm*x31
    x50 = x5*mean_value_12
    x25 = x12*x50 + mean_value_13*x33
    x26 = x9*mean_value_14 - mean_value_5*x9 - x21*x46 - x28*x50
    dmean_value_5_dC = dvariance_dC*x26 - dgap_r_dC*x25
    dmean_value_5_dgap = x26*dvariance_dgap - x25*dgap_r_dgap
    dmean_value_5_dy = mean_value_18 + x26*dvariance_dy - mean_value_17 - x25*dgap_r_dy - mean_value_13*guard2
    dmean_value_5_dm = -x55
    dresidual_m_dm = dmean_value_5_dm - 1
    dguard2_dC = alpha*dgap_r_dC
    dguard2_dgap = alpha*dgap_r_dgap
    dguard2_dy = alpha*dgap_r_dy
    slope_2 = -y
    slope_4 = -gap
    return ((residual_C, residual_gap, residual_y, residual_m), ((dresidual_C_dC, dmean_value_dgap, dmean_value_dy, dmean_value_dm), (slope, dresidual_gap_dgap, slope_3, slope_5), (dresidual_y_dC, dresidual_y_dgap, dresidual_y_dy, dresidual_y_dm), (dmean_value_5_dC, dmean_value_5_dgap, dmean_value_5_dy, dresidual_m_dm)), (gap, y, guard2, variance, arg, guard5), ((0, 1, 0, 0), (0, 0, 1, 0), (dguard2_dC, dguard2_dgap, dguard2_dy, 0), (dvariance_dC, dvariance_dgap, dvariance_dy, 0), (-1, 0, 0, 0), (-1, slope_2, slope_4, 0)))


def _R_at_zero_T_residuals_integrands(xp, field, alpha, gap_r, y):
    """The integrands at a field: kinktilt, kinktilt^2, kinktilt, field1*kinktilt, kinktilt, field1^2*kinktilt,
    kinktilt^2, kinktilt^2*kinktilt, field1*kinktilt*kinktilt, kinktilt^4, field1*kinktilt^3, field1*kinktilt and
    6 more.
    """
    arg = alpha*gap_r
    (term, kinktilt_value, term_3) = _SG_at_zero_T_residuals_block_means(xp, arg, field, y)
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


def _R_at_zero_T_outputs(xp, C, gap, y, m, alpha, beta):
    """The residuals of the branch R at zero T, its outputs, margins of stability, what must vanish, and conjugates."""
    arg = 1 - C
    x8_2 = gap*y
    x0_2 = 1/(arg - x8_2)
    gap_r = gap*x0_2/arg
    q0_2 = 1 - gap
    r0 = (x0_2**2)*q0_2
    variance = alpha*r0
    (mean_value, mean_value_2, mean_value_3, mean_value_4, mean_value_5) = xp.means(_R_at_zero_T_outputs_integrands, m, variance, (alpha, gap_r, y), ((0, 2*xp.sqrt(y**2 + 1/(alpha*gap_r)), 0),), parities=(1, 1, 1, 1, -1))
    residual_C = mean_value - C
    residual_gap = q0_2 - mean_value_2
    log_value = xp.log(arg)
    arg_2 = y*q0_2 + arg - y
    log_value_2 = xp.log(arg_2)
    x1_2 = 1/y
    x2_2 = x1_2**2
    x4_2 = 1/arg_2
    x5_2 = x4_2**2
    x3_2 = xp.ratio(1, 2)
    x6_2 = alpha*x3_2
    x9_2 = gap*x4_2
    residual_y = mean_value_3*x2_2 - (gap_r + gap*x5_2 + x2_2*log_value_2 + x1_2*x9_2 - gap*r0 - x2_2*log_value - (gap**2)*x5_2)*x6_2 - x1_2*mean_value_4 - alpha*mean_value*x1_2*gap_r
    residual_m = mean_value_5 - m
    r1_2 = r0 + gap_r
    x10_2 = x1_2*x6_2
    x7_2 = C*x6_2
    energy = x6_2 + x3_2*(m**2) + gap_r*x7_2 + r0*x7_2 + x6_2*x9_2 + y*gap_r*x6_2 + log_value_2*x10_2 + r0*x6_2*x8_2 - mean_value_3*x1_2 - x4_2*x6_2 - log_value*x10_2
    return ((residual_C, residual_gap, residual_y, residual_m), {'m': m, 'q0': q0_2, 'q1': 1, 'r0': r0, 'r1': r1_2, 'x': 0, 'phi': xp.nan, 'energy': energy}, {}, (), {})


def _R_at_zero_T_outputs_integrands(xp, field, alpha, gap_r, y):
    """The integrands at a field: kinktilt, kinktilt^2, kinktilt, field1*kinktilt, kinktilt."""
    arg = alpha*gap_r
    (term, kinktilt_value, term_3) = _SG_at_zero_T_residuals_block_means(xp, arg, field, y)
    term_2 = kinktilt_value**2
    term_4 = kinktilt_value*field
    return (term, term_2, term_3, term_4, kinktilt_value)


def _SG_residuals(xp, q0, gap, x, alpha, beta):
    """The residuals of the branch SG, their Jacobian, what must stay positive, and the gradients of that."""
    x0 = q0 + gap
    x1 = beta*x0
    x41 = 1 - beta
    arg = x1 + x41
    x45 = beta*x
    x2 = 1/(q0*x45 + arg - x0*x45)
    x3 = x2**2
    r0 = q0*x3
    x8 = beta**2
    x36 = alpha*x8
    v_s = r0*x36
    x37 = beta*gap
    x4 = q0*beta
    guard4 = x41 + (x37 + x4)
    x5 = 1/guard4
    x6 = x*x37
    guard5 = guard4 - x6
    x7 = 1/guard5
    x54 = x5*x7
    gap_r = gap*x54
    w_s = gap_r*x36
    (blocktanhsq_s, blocksech2_s, logblock_s, blocklogcosh_s, mean_value, mean_value_2, mean_value_3, mean_value_4, mean_value_5, mean_value_6, mean_value_7, mean_value_8, mean_value_9, mean_value_10, mean_value_11) = xp.means(_SG_residuals_integrands_2, 0, v_s, (w_s, x), ((0, 2*xp.sqrt((1 + w_s*x**2)/(1 + w_s)), 0),), parities=(1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1))
    residual_q0 = blocktanhsq_s - q0
    residual_gap = 1 - gap - blocktanhsq_s - blocksech2_s
    log_value = xp.log(arg)
    arg_2 = arg - x6
    log_value_2 = xp.log(arg_2)
    x9 = 1/x
    x10 = x9**2
    x12 = 1/arg_2
    x11 = xp.ratio(1, 2)
    x34 = alpha*x11
    x35 = gap*x8
    x13 = x12**2
    x40 = x13*x35
    x44 = q0*x8
    x56 = x9*x37
    residual_x = logblock_s*x10 + (x10*log_value + gap_r*x35 + r0*x35 + gap_r*x44 - x10*log_value_2 - x12*x56 - q0*x40)*x34 - x9*blocklogcosh_s
    x38 = q0*2
    x52 = x38*(x2*x3)
    dr0_dq0 = x3 - beta*x52
    dv_s_dq0 = dr0_dq0*x36
    x14 = x7*(x5**2)*x37
    x47 = x5*(x7**2)
    dgap_r_dq0 = -x14 - x37*x47
    dw_s_dq0 = dgap_r_dq0*x36
    x15 = x**2
    x53 = x*2
    x16 = 2 - x53
    x17 = x*x16
    x18 = 1 - x
    x48 = blocksech2_s*x11
    x55 = blocktanhsq_s*x15
    x60 = x - 2
    x57 = mean_value_3*x60
    x19 = x15 + (x17 + x18*x53)*x48 + x15*3*mean_value_2 + x18*x57 + x11*x16*x18*mean_value_4 - x11*mean_value*(x17 + x*x18*8) - 4*x55
    x20 = mean_value*(x - x15) + mean_value_3*(2 + x15 - x*3)
    dblocktanhsq_s_dq0 = dv_s_dq0*x19 - dw_s_dq0*x20
    dresidual_q0_dq0 = dblocktanhsq_s_dq0 - 1
    darg_2_dgap = beta - x45
    dr0_dgap = -darg_2_dgap*x52
    dv_s_dgap = dr0_dgap*x36
    dgap_r_dgap = x54 - x14 - gap*darg_2_dgap*x47
    dw_s_dgap = dgap_r_dgap*x36
    dblocktanhsq_s_dgap = x19*dv_s_dgap - x20*dw_s_dgap
    dr0_dx = (x1 - x4)*x52
    dv_s_dx = dr0_dx*x36
    x33 = gap**2
    dgap_r_dx = beta*x33*x47
    dw_s_dx = dgap_r_dx*x36
    dblocktanhsq_s_dx = 2*mean_value_7 + x19*dv_s_dx - 2*mean_value_6 - x20*dw_s_dx
    x39 = x*x11
    x43 = x18*x39
    x21 = x15*mean_value - (x15 - x60**2)*x48 - x11*x60*mean_value_5*(x - 3) - x*x57 - mean_value_4*x43
    x22 = x11*x15
    x23 = x60*x39
    x24 = x22 - x39
    x25 = blocksech2_s*(x22 + x60 - x23) + mean_value_5*(3 + x23 - x*(xp.ratio(3, 2))) - mean_value_4*x24
    dblocksech2_s_dq0 = dv_s_dq0*x21 - dw_s_dq0*x25
    dresidual_gap_dq0 = -dblocktanhsq_s_dq0 - dblocksech2_s_dq0
    dblocksech2_s_dgap = x21*dv_s_dgap - x25*dw_s_dgap
    dresidual_gap_dgap = -1 - dblocksech2_s_dgap - dblocktanhsq_s_dgap
    dblocksech2_s_dx = mean_value_8 + x21*dv_s_dx - mean_value_9 - x25*dw_s_dx
    dresidual_gap_dx = -dblocksech2_s_dx - dblocktanhsq_s_dx
    x26 = x + x15*mean_value_6 + (1 - x53)*x48 + mean_value_8*x43 - x*blocktanhsq_s - x15*mean_value_7 - mean_value_9*x43
    x27 = x + x24*mean_value_9 - blocksech2_s*(x - x11) - x24*mean_value_8
    dblocklogcosh_s_dq0 = dv_s_dq0*x26 + dw_s_dq0*x27
    x28 = 1/arg_2
    dlog_value_2_dq0 = beta*x28
    x29 = x22 + blocksech2_s*x43 - x11*x55
    x30 = x22 - blocksech2_s*x24
    dlogblock_s_dq0 = dv_s_dq0*x29 + dw_s_dq0*x30
    x31 = x8*gap_r
    dlog_value_dq0 = beta/arg
    x42 = x10*x34
    x32 = dlog_value_dq0*x42
    x46 = beta*x12
    x50 = (x35 + x44)*x34
    x51 = x34*x35
    x59 = x38*x40
    dresidual_x_dq0 = x10*dlogblock_s_dq0 + (x31 + x9*x40 + x46*x59 - x40)*x34 + dgap_r_dq0*x50 + x32 + dr0_dq0*x51 - x9*dblocklogcosh_s_dq0 - dlog_value_2_dq0*x42
    dblocklogcosh_s_dgap = x26*dv_s_dgap + x27*dw_s_dgap
    dlog_value_2_dgap = x28*darg_2_dgap
    dlogblock_s_dgap = x29*dv_s_dgap + x30*dw_s_dgap
    dresidual_x_dgap = x32 + x10*dlogblock_s_dgap + (x31 + r0*x8 + x13*darg_2_dgap*x56 + x12*darg_2_dgap*x59 - x9*x46 - x13*x44)*x34 + dgap_r_dgap*x50 + dr0_dgap*x51 - x9*dblocklogcosh_s_dgap - dlog_value_2_dgap*x42
    dblocklogcosh_s_dx = mean_value_11 + x26*dv_s_dx + x27*dw_s_dx - mean_value_10
    darg_2_dx = -x37
    dlog_value_2_dx = x28*darg_2_dx
    dlogblock_s_dx = blocklogcosh_s + x29*dv_s_dx + x30*dw_s_dx
    x49 = 2*(x9*x10)
    x58 = x33*(x8*x13)
    dresidual_x_dx = x10*blocklogcosh_s + x10*dlogblock_s_dx + dgap_r_dx*x50 + dr0_dx*x51 - (log_value*x49 + x9*x58 + x38*x46*x58 - log_value_2*x49 - x10*x12*x37)*x34 - x9*dblocklogcosh_s_dx - logblock_s*x49 - dlog_value_2_dx*x42
    guard3 = alpha*r0
    dguard3_dq0 = alpha*dr0_dq0
    dguard3_dgap = alpha*dr0_dgap
    dguard3_dx = alpha*dr0_dx
    return ((residual_q0, residual_gap, residual_x), ((dresidual_q0_dq0, dblocktanhsq_s_dgap, dblocktanhsq_s_dx), (dresidual_gap_dq0, dresidual_gap_dgap, dresidual_gap_dx), (dresidual_x_dq0, dresidual_x_dgap, dresidual_x_dx)), (gap, x, w_s, guard3, guard4, guard5), ((0, 1, 0), (0, 0, 1), (dw_s_dq0, dw_s_dgap, dw_s_dx), (dguard3_dq0, dguard3_dgap, dguard3_dx), (beta, beta, 0), (beta, darg_2_dgap, darg_2_dx)))


def _SG_residuals_integrands(xp, field, level, x):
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


def _SG_residuals_block_means(xp, field, w_s, x):
    """Means over the field within a block."""
    logcosh_value = xp.logcosh(field)
    level = logcosh_value*x
    (mean_value, mean_value_2, mean_value_3, mean_value_4, mean_value_5, mean_value_6, mean_value_7, mean_value_8, mean_value_9) = xp.means(_SG_residuals_integrands, field, w_s, (level, x), ((0, 2, 0),), parities=(1, -1, 1, 1, -1, 1, -1, 1, 1))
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


def _SG_residuals_integrands_2(xp, field, w_s, x):
    """The integrands at a field: tilted^2, tilted, logmean, tilted, tilted^2*tilted, tilted^4, tilted*tilted,
    tilted^2, tilted, tilted^2*tilted, tilted*tilted, tilted and 3 more.
    """
    (tilted_value, term_2, term_3, term_4, tilted_value_2, term_9, tilted_value_3, term_12, term_15) = _SG_residuals_block_means(xp, field, w_s, x)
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


def _SG_outputs(xp, q0, gap, x, alpha, beta):
    """The residuals of the branch SG, its outputs, margins of stability, what must vanish, and conjugates."""
    q1_2 = q0 + gap
    x9_2 = 1 - beta
    arg = beta*q1_2 + x9_2
    x7_2 = beta*x
    r0 = q0*((1/(q0*x7_2 + arg - q1_2*x7_2))**2)
    x1_2 = beta**2
    x16_2 = alpha*x1_2
    v_s = r0*x16_2
    x0_2 = gap*x7_2
    x12_2 = q0*beta
    x14_2 = beta*gap
    x18_2 = x9_2 + (x14_2 + x12_2)
    gap_r = gap/x18_2/(x18_2 - x0_2)
    w_s = gap_r*x16_2
    (blocktanhsq_s, blocksech2_s, logblock_s, blocklogcosh_s) = xp.means(_SG_outputs_integrands, 0, v_s, (w_s, x), ((0, 2*xp.sqrt((1 + w_s*x**2)/(1 + w_s)), 0),), parities=(1, 1, 1, 1))
    residual_q0 = blocktanhsq_s - q0
    residual_gap = 1 - gap - blocktanhsq_s - blocksech2_s
    log_value = xp.log(arg)
    arg_2 = arg - x0_2
    log_value_2 = xp.log(arg_2)
    x11_2 = gap*x1_2
    x2_2 = 1/x
    x3_2 = x2_2**2
    x4_2 = 1/arg_2
    x5_2 = alpha*(xp.ratio(1, 2))
    residual_x = logblock_s*x3_2 + (x3_2*log_value + gap_r*x11_2 + r0*x11_2 + q0*x1_2*gap_r - x3_2*log_value_2 - x2_2*x4_2*x14_2 - q0*(x4_2**2)*x11_2)*x5_2 - x2_2*blocklogcosh_s
    r1_2 = r0 + gap_r
    log_value_3 = xp.log(2)
    x6_2 = x1_2*x5_2
    x10_2 = r0*x6_2
    x8_2 = gap_r*x6_2
    x13_2 = q0*x8_2
    x15_2 = gap*x
    x17_2 = x2_2*x5_2
    phi = log_value_3 + logblock_s*x2_2 + log_value*x17_2 + x4_2*x5_2*x12_2 + gap*x8_2 + gap*x10_2 + x13_2 + q0*x10_2 - beta*x5_2 - log_value*x5_2 - x8_2 - log_value_2*x17_2 - x10_2 - x8_2*x15_2 - x10_2*x15_2 - x*x13_2
    margin_m = 1 + blocktanhsq_s*x7_2 - x7_2 - beta*blocksech2_s*(1 - x)
    return ((residual_q0, residual_gap, residual_x), {'m': 0, 'q0': q0, 'q1': q1_2, 'r0': r0, 'r1': r1_2, 'x': x, 'phi': phi, 'energy': xp.nan}, {'m': margin_m}, (), {})


def _SG_outputs_block_means(xp, field, w_s, x):
    """Means over the field within a block."""
    logcosh_value = xp.logcosh(field)
    level = logcosh_value*x
    (mean_value, mean_value_2, mean_value_3, mean_value_4) = xp.means(_equations_integrands, field, w_s, (level, x), ((0, 2, 0),), parities=(1, -1, 1, 1))
    x0 = 1/mean_value
    block = mean_value_2*x0
    block_2 = x0*mean_value_3
    log_value = xp.log(mean_value)
    block_3 = level + log_value
    block_4 = x0*mean_value_4
    return (block, block_2, block_3, block_4)


def _SG_outputs_integrands(xp, field, w_s, x):
    """The integrands at a field: tilted^2, tilted, logmean, tilted."""
    (tilted_value, term_2, term_3, term_4) = _SG_outputs_block_means(xp, field, w_s, x)
    term = tilted_value**2
    return (term, term_2, term_3, term_4)


def _R_residuals(xp, q0, gap, x, m, alpha, beta):
    """The residuals of the branch R, their Jacobian, what must stay positive, and the gradients of that."""
    a_s = beta*m
    x0 = q0 + gap
    x1 = beta*x0
    x45 = 1 - beta
    arg = x1 + x45
    x46 = beta*x
    x2 = 1/(q0*x46 + arg - x0*x46)
    x3 = x2**2
    r0 = q0*x3
    x8 = beta**2
    x40 = alpha*x8
    v_s = r0*x40
    x4 = q0*beta
    x41 = beta*gap
    guard4 = x45 + (x41 + x4)
    x5 = 1/guard4
    x6 = x*x41
    guard5 = guard4 - x6
    x7 = 1/guard5
    x59 = x5*x7
    gap_r = gap*x59
    w_s = gap_r*x40
    (blocktanhsq_s, blocksech2_s, logblock_s, blocklogcosh_s, blocktanh_s, mean_value, mean_value_2, mean_value_3, mean_value_4, mean_value_5, mean_value_6, mean_value_7, mean_value_8, mean_value_9, mean_value_10, mean_value_11, mean_value_12, mean_value_13, mean_value_14, mean_value_15, mean_value_16) = xp.means(_R_residuals_integrands, a_s, v_s, (w_s, x), ((0, 2*xp.sqrt((1 + w_s*x**2)/(1 + w_s)), 0),), parities=(1, 1, 1, 1, -1, 1, 1, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, 1, 1, -1, -1))
    residual_q0 = blocktanhsq_s - q0
    residual_gap = 1 - gap - blocktanhsq_s - blocksech2_s
    log_value = xp.log(arg)
    arg_2 = arg - x6
    log_value_2 = xp.log(arg_2)
    x9 = 1/x
    x10 = x9**2
    x12 = 1/arg_2
    x11 = xp.ratio(1, 2)
    x38 = alpha*x11
    x39 = gap*x8
    x13 = x12**2
    x44 = x13*x39
    x49 = q0*x8
    x61 = x9*x41
    residual_x = logblock_s*x10 + (x10*log_value + gap_r*x39 + r0*x39 + gap_r*x49 - x10*log_value_2 - x12*x61 - q0*x44)*x38 - x9*blocklogcosh_s
    residual_m = blocktanh_s - m
    x43 = q0*2
    x58 = x43*(x2*x3)
    dr0_dq0 = x3 - beta*x58
    dv_s_dq0 = dr0_dq0*x40
    x14 = x7*(x5**2)*x41
    x52 = x5*(x7**2)
    dgap_r_dq0 = -x14 - x41*x52
    dw_s_dq0 = dgap_r_dq0*x40
    x15 = x**2
    x51 = x*2
    x16 = 2 - x51
    x17 = x*x16
    x18 = 1 - x
    x42 = x*x18
    x47 = blocksech2_s*x11
    x60 = blocktanhsq_s*x15
    x65 = x - 2
    x62 = mean_value_3*x65
    x19 = x15 + (x17 + 2*x42)*x47 + x15*3*mean_value_2 + x18*x62 + x11*x16*x18*mean_value_4 - x11*mean_value*(x17 + 8*x42) - 4*x60
    x20 = mean_value*(x - x15) + mean_value_3*(2 + x15 - x*3)
    dblocktanhsq_s_dq0 = dv_s_dq0*x19 - dw_s_dq0*x20
    dresidual_q0_dq0 = dblocktanhsq_s_dq0 - 1
    darg_2_dgap = beta - x46
    dr0_dgap = -darg_2_dgap*x58
    dv_s_dgap = dr0_dgap*x40
    dgap_r_dgap = x59 - x14 - gap*darg_2_dgap*x52
    dw_s_dgap = dgap_r_dgap*x40
    dblocktanhsq_s_dgap = x19*dv_s_dgap - x20*dw_s_dgap
    dr0_dx = (x1 - x4)*x58
    dv_s_dx = dr0_dx*x40
    x37 = gap**2
    dgap_r_dx = beta*x37*x52
    dw_s_dx = dgap_r_dx*x40
    dblocktanhsq_s_dx = 2*mean_value_7 + x19*dv_s_dx - 2*mean_value_6 - x20*dw_s_dx
    dblocktanhsq_s_dm = beta*(x16*mean_value_12 + blocktanh_s*x51 - mean_value_10*x51)
    x53 = x11*x65
    x54 = x11*x42
    x21 = x15*mean_value - (x15 - x65**2)*x47 - mean_value_5*(x - 3)*x53 - x*x62 - mean_value_4*x54
    x22 = x11*x15
    x23 = x*x53
    x24 = x22 - x*x11
    x25 = xp.ratio(3, 2)
    x26 = x*x25
    x27 = blocksech2_s*(x22 + x65 - x23) + mean_value_5*(3 + x23 - x26) - mean_value_4*x24
    dblocksech2_s_dq0 = dv_s_dq0*x21 - dw_s_dq0*x27
    dresidual_gap_dq0 = -dblocktanhsq_s_dq0 - dblocksech2_s_dq0
    dblocksech2_s_dgap = x21*dv_s_dgap - x27*dw_s_dgap
    dresidual_gap_dgap = -1 - dblocksech2_s_dgap - dblocktanhsq_s_dgap
    dblocksech2_s_dx = mean_value_8 + x21*dv_s_dx - mean_value_9 - x27*dw_s_dx
    dresidual_gap_dx = -dblocksech2_s_dx - dblocktanhsq_s_dx
    dblocksech2_s_dm = beta*(x65*mean_value_11 - x*mean_value_12)
    dresidual_gap_dm = -dblocksech2_s_dm - dblocktanhsq_s_dm
    x66 = x - x*blocktanhsq_s
    x28 = x15*mean_value_6 + (1 - x51)*x47 + mean_value_8*x54 + x66 - x15*mean_value_7 - mean_value_9*x54
    x29 = x + x24*mean_value_9 - blocksech2_s*(x - x11) - x24*mean_value_8
    dblocklogcosh_s_dq0 = dv_s_dq0*x28 + dw_s_dq0*x29
    x30 = 1/arg_2
    dlog_value_2_dq0 = beta*x30
    x31 = x22 + x42*x47 - x11*x60
    x32 = x22 - blocksech2_s*x24
    dlogblock_s_dq0 = dv_s_dq0*x31 + dw_s_dq0*x32
    x33 = x8*gap_r
    dlog_value_dq0 = beta/arg
    x48 = x10*x38
    x34 = dlog_value_dq0*x48
    x50 = beta*x12
    x56 = (x39 + x49)*x38
    x57 = x38*x39
    x64 = x43*x44
    dresidual_x_dq0 = x10*dlogblock_s_dq0 + (x33 + x9*x44 + x50*x64 - x44)*x38 + dgap_r_dq0*x56 + x34 + dr0_dq0*x57 - x9*dblocklogcosh_s_dq0 - dlog_value_2_dq0*x48
    dblocklogcosh_s_dgap = x28*dv_s_dgap + x29*dw_s_dgap
    dlog_value_2_dgap = x30*darg_2_dgap
    dlogblock_s_dgap = x31*dv_s_dgap + x32*dw_s_dgap
    dresidual_x_dgap = x34 + x10*dlogblock_s_dgap + (x33 + r0*x8 + x13*darg_2_dgap*x61 + x12*darg_2_dgap*x64 - x9*x50 - x13*x49)*x38 + dgap_r_dgap*x56 + dr0_dgap*x57 - x9*dblocklogcosh_s_dgap - dlog_value_2_dgap*x48
    dblocklogcosh_s_dx = mean_value_14 + x28*dv_s_dx + x29*dw_s_dx - mean_value_13
    darg_2_dx = -x41
    dlog_value_2_dx = x30*darg_2_dx
    dlogblock_s_dx = blocklogcosh_s + x31*dv_s_dx + x32*dw_s_dx
    x55 = 2*(x9*x10)
    x63 = x37*(x8*x13)
    dresidual_x_dx = x10*blocklogcosh_s + x10*dlogblock_s_dx + dgap_r_dx*x56 + dr0_dx*x57 - (log_value*x55 + x9*x63 + x43*x50*x63 - log_value_2*x55 - x10*x12*x41)*x38 - x9*dblocklogcosh_s_dx - logblock_s*x55 - dlog_value_2_dx*x48
    dblocklogcosh_s_dm = beta*(blocktanh_s + x*mean_value_16 - x*mean_value_15)
    dlogblock_s_dm = blocktanh_s*x46
    dresidual_x_dm = x10*dlogblock_s_dm - x9*dblocklogcosh_s_dm
    x35 = x15*mean_value_10 + x18*mean_value_11*x53 - blocktanh_s*x15 - x25*mean_value_12*x42
    x36 = mean_value_11*(1 + x22 - x26) - x24*mean_value_12
    dblocktanh_s_dq0 = dv_s_dq0*x35 - dw_s_dq0*x36
    dblocktanh_s_dgap = x35*dv_s_dgap - x36*dw_s_dgap
    dblocktanh_s_dx = mean_value_16 + x35*dv_s_dx - mean_value_15 - x36*dw_s_dx
    dblocktanh_s_dm = beta*(blocksech2_s*x18 + x66)
    dresidual_m_dm = dblocktanh_s_dm - 1
    guard3 = alpha*r0
    dguard3_dq0 = alpha*dr0_dq0
    dguard3_dgap = alpha*dr0_dgap
    dguard3_dx = alpha*dr0_dx
    return ((residual_q0, residual_gap, residual_x, residual_m), ((dresidual_q0_dq0, dblocktanhsq_s_dgap, dblocktanhsq_s_dx, dblocktanhsq_s_dm), (dresidual_gap_dq0, dresidual_gap_dgap, dresidual_gap_dx, dresidual_gap_dm), (dresidual_x_dq0, dresidual_x_dgap, dresidual_x_dx, dresidual_x_dm), (dblocktanh_s_dq0, dblocktanh_s_dgap, dblocktanh_s_dx, dresidual_m_dm)), (gap, x, w_s, guard3, guard4, guard5), ((0, 1, 0, 0), (0, 0, 1, 0), (dw_s_dq0, dw_s_dgap, dw_s_dx, 0), (dguard3_dq0, dguard3_dgap, dguard3_dx, 0), (beta, beta, 0, 0), (beta, darg_2_dgap, darg_2_dx, 0)))


def _R_residuals_integrands(xp, field, w_s, x):
    """The integrands at a field: tilted^2, tilted, logmean, tilted, tilted, tilted^2*tilted, tilted^4,
    tilted*tilted, tilted^2, tilted, tilted^2*tilted, tilted*tilted and 9 more.
    """
    (tilted_value, term_2, term_3, term_4, tilted_value_2, term_9, tilted_value_3, term_12, term_17) = _SG_residuals_block_means(xp, field, w_s, x)
    term = tilted_value**2
    term_5 = term*term_2
    term_6 = term**2
    term_7 = tilted_value*tilted_value_2
    term_8 = term_2**2
    term_10 = term*term_4
    term_11 = tilted_value*tilted_value_3
    term_13 = term_2*term_4
    term_14 = tilted_value*term
    term_15 = tilted_value*term_2
    term_16 = term_4**2
    term_18 = tilted_value*term_4
    return (term, term_2, term_3, term_4, tilted_value, term_5, term_6, term_7, term_8, term_9, term_10, term_11, term_12, term_13, term_14, tilted_value_2, term_15, term_16, term_17, term_18, tilted_value_3)


def _R_outputs(xp, q0, gap, x, m, alpha, beta):
    """The residuals of the branch R, its outputs, margins of stability, what must vanish, and conjugates."""
    a_s = beta*m
    q1_2 = q0 + gap
    x15_2 = beta*q1_2
    x9_2 = 1 - beta
    arg = x15_2 + x9_2
    x11_2 = q0*beta
    r0 = q0*((1/(x*x11_2 + arg - x*x15_2))**2)
    x1_2 = beta**2
    x17_2 = alpha*x1_2
    v_s = r0*x17_2
    x12_2 = beta*gap
    x0_2 = x*x12_2
    x19_2 = x9_2 + (x12_2 + x11_2)
    gap_r = gap/x19_2/(x19_2 - x0_2)
    w_s = gap_r*x17_2
    (blocktanhsq_s, blocksech2_s, logblock_s, blocklogcosh_s, blocktanh_s) = xp.means(_R_outputs_integrands, a_s, v_s, (w_s, x), ((0, 2*xp.sqrt((1 + w_s*x**2)/(1 + w_s)), 0),), parities=(1, 1, 1, 1, -1))
    residual_q0 = blocktanhsq_s - q0
    residual_gap = 1 - gap - blocktanhsq_s - blocksech2_s
    log_value = xp.log(arg)
    arg_2 = arg - x0_2
    log_value_2 = xp.log(arg_2)
    x13_2 = gap*x1_2
    x2_2 = 1/x
    x3_2 = x2_2**2
    x5_2 = 1/arg_2
    x4_2 = xp.ratio(1, 2)
    x6_2 = alpha*x4_2
    residual_x = logblock_s*x3_2 + (x3_2*log_value + gap_r*x13_2 + r0*x13_2 + q0*x1_2*gap_r - x3_2*log_value_2 - x2_2*x5_2*x12_2 - q0*(x5_2**2)*x13_2)*x6_2 - x2_2*blocklogcosh_s
    residual_m = blocktanh_s - m
    r1_2 = r0 + gap_r
    log_value_3 = xp.log(2)
    x7_2 = x1_2*x6_2
    x10_2 = r0*x7_2
    x8_2 = gap_r*x7_2
    x14_2 = q0*x8_2
    x16_2 = gap*x
    x18_2 = x2_2*x6_2
    phi = log_value_3 + logblock_s*x2_2 + log_value*x18_2 + x5_2*x6_2*x11_2 + gap*x8_2 + gap*x10_2 + x14_2 + q0*x10_2 - beta*x6_2 - log_value*x6_2 - beta*x4_2*(m**2) - x8_2 - log_value_2*x18_2 - x10_2 - x8_2*x16_2 - x10_2*x16_2 - x*x14_2
    return ((residual_q0, residual_gap, residual_x, residual_m), {'m': m, 'q0': q0, 'q1': q1_2, 'r0': r0, 'r1': r1_2, 'x': x, 'phi': phi, 'energy': xp.nan}, {}, (), {})


def _R_outputs_integrands(xp, field, w_s, x):
    """The integrands at a field: tilted^2, tilted, logmean, tilted, tilted."""
    (tilted_value, term_2, term_3, term_4) = _SG_outputs_block_means(xp, field, w_s, x)
    term = tilted_value**2
    return (term, term_2, term_3, term_4, tilted_value)


def _RS_SG_at_zero_T_residuals(xp, C, alpha, beta):
    """The residuals of the branch RS SG at zero T, their Jacobian, what must stay positive, and the gradients of
    that.
    """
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


def _RS_SG_at_zero_T_outputs(xp, C, alpha, beta):
    """The residuals of the branch RS SG at zero T, its outputs, margins of stability, what must vanish, and
    conjugates.
    """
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


def _RS_R_at_zero_T_residuals(xp, C, m, alpha, beta):
    """The residuals of the branch RS R at zero T, their Jacobian, what must stay positive, and the gradients of
    that.
    """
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


def _RS_R_at_zero_T_outputs(xp, C, m, alpha, beta):
    """The residuals of the branch RS R at zero T, its outputs, margins of stability, what must vanish, and
    conjugates.
    """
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


def _RS_P_residuals(xp, alpha, beta):
    """The residuals of the branch RS P, their Jacobian, what must stay positive, and the gradients of that."""
    guard0 = 1 - beta
    return ((), (), (guard0,), ((),))


def _RS_P_outputs(xp, alpha, beta):
    """The residuals of the branch RS P, its outputs, margins of stability, what must vanish, and conjugates."""
    guard0 = 1 - beta
    log_value = xp.log(guard0)
    log_value_2 = xp.log(2)
    x0 = (xp.ratio(1, 2))*alpha
    phi = log_value_2 - beta*x0 - log_value*x0
    margin_q = 1 - alpha*(beta**2)*((1/guard0)**2)
    return ((), {'m': 0, 'q': 0, 'r': 0, 'phi': phi, 'energy': xp.nan}, {'m': guard0, 'q': margin_q, 'replicon': margin_q}, (), {})


def _RS_SG_residuals(xp, q, alpha, beta):
    """The residuals of the branch RS SG, their Jacobian, what must stay positive, and the gradients of that."""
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


def _RS_SG_outputs(xp, q, alpha, beta):
    """The residuals of the branch RS SG, its outputs, margins of stability, what must vanish, and conjugates."""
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


def _RS_R_residuals(xp, q, m, alpha, beta):
    """The residuals of the branch RS R, their Jacobian, what must stay positive, and the gradients of that."""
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


def _RS_R_outputs(xp, q, m, alpha, beta):
    """The residuals of the branch RS R, its outputs, margins of stability, what must vanish, and conjugates."""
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


def _SG_at_zero_T_start(xp, C, alpha, beta):
    """A start for the branch SG at zero T, from a root of its replica-symmetric equations."""
    return (C, 0, 1)


def _R_at_zero_T_start(xp, C, m, alpha, beta):
    """A start for the branch R at zero T, from a root of its replica-symmetric equations."""
    return (C, 0, 1, m)


def _SG_start(xp, q, alpha, beta):
    """A start for the branch SG, from a root of its replica-symmetric equations."""
    return (q, 0, 1)


def _R_start(xp, q, m, alpha, beta):
    """A start for the branch R, from a root of its replica-symmetric equations."""
    return (q, 0, 1, m)


solver = Solver(
    name='hopfield_1rsb',
    fingerprint='377483396a0ddcfa',
    parameters=(
        Parameter('alpha', '0', 'inf'),
        Parameter('beta', '0', 'inf', inverse='T'),
    ),
    outputs=('m', 'q0', 'q1', 'r0', 'r1', 'x', 'phi', 'energy'),
    formulas=Formulas(('m', 'q0', 'q1', 'r0', 'r1', 'x'), _free_energy, _equations, _jacobian, {}),
    requirements=(),
    branches=(
        Branch('SG', held=('m',)),
        Branch('R', 'm', ('SG',)),
    ),
    lines=(
        Line('R-spinodal', 'spinodal', 'R', '', (), ()),
        Line('R-coexistence', 'coexistence', 'R', '', (), ()),
    ),
    regimes=(
        Regime({'beta': 'inf'}, {
            'SG': System(_SG_at_zero_T_residuals, _SG_at_zero_T_outputs, starts={'C': 0.0, 'gap': 0.5, 'y': 0.5}, lead=False, strict=(True, True, False, False, True, True), implicit=('y',)),
            'R': System(_R_at_zero_T_residuals, _R_at_zero_T_outputs, starts={'C': 0.0, 'gap': 0.5, 'y': 0.5, 'm': 1.0}, lead=True, strict=(True, True, False, False, True, True), implicit=('y',)),
        }),
        Regime({}, {
            'SG': System(_SG_residuals, _SG_outputs, starts={'q0': 1.0, 'gap': 0.5, 'x': 0.5}, lead=False, strict=(True, True, False, False, True, True), implicit=('x',), nested=True),
            'R': System(_R_residuals, _R_outputs, starts={'q0': 1.0, 'gap': 0.5, 'x': 0.5, 'm': 1.0}, lead=True, strict=(True, True, False, False, True, True), implicit=('x',), nested=True),
        }),
    ),
    example={'alpha': '1/10', 'T': '0'},
    overlaps=('q', 'r'),
    breaking=Breaking(regimes=(
        Regime({'beta': 'inf'}, {
            'SG': System(_RS_SG_at_zero_T_residuals, _RS_SG_at_zero_T_outputs, starts={'C': 0.0}, lead=False, strict=(True, False)),
            'R': System(_RS_R_at_zero_T_residuals, _RS_R_at_zero_T_outputs, starts={'C': 0.0, 'm': 1.0}, lead=True, strict=(True, False)),
        }),
        Regime({}, {
            'P': System(_RS_P_residuals, _RS_P_outputs, starts={}, lead=False, strict=(True,)),
            'SG': System(_RS_SG_residuals, _RS_SG_outputs, starts={'q': 1.0}, lead=True, strict=(True, False)),
            'R': System(_RS_R_residuals, _RS_R_outputs, starts={'q': 1.0, 'm': 1.0}, lead=True, strict=(True, False)),
        }),
    ), branches=(
        Branch('P', held=('m', 'q')),
        Branch('SG', 'q', ('P',), held=('m',)),
        Branch('R', 'm', ('SG', 'P')),
    ), seeds=(
        {
            'SG': Seed(_SG_at_zero_T_start, gap='gap', parisi='y', lower=None),
            'R': Seed(_R_at_zero_T_start, gap='gap', parisi='y', lower=None),
        },
        {
            'SG': Seed(_SG_start, gap='gap', parisi='x', lower='q0'),
            'R': Seed(_R_start, gap='gap', parisi='x', lower='q0'),
        },
    ), outputs={'m': 'm', 'q0': 'q', 'q1': 'q', 'r0': 'r', 'r1': 'r', 'phi': 'phi', 'energy': 'energy'}),
)
solve = solver.solve
line = solver.line
free_energy = solver.free_energy
equations = solver.equations
jacobian = solver.jacobian
expansion = solver.expansion

__all__ = ["equations", "expansion", "free_energy", "jacobian", "line", "solve", "solver"]

# What this module solves. After an edit, `rbmsym derive` compares these rows with the new ones.
# free energy := -alpha*beta**2*(-q0*r0*x + q1*r1*(x - 1))/2 - alpha*beta/2 - alpha*(-beta*q0/(beta*q1 - beta + x*(beta*q0 - beta*q1) + 1) + (1 - 1/x)*log(beta*q1 - beta + 1) + log(beta*q1 - beta + x*(beta*q0 - beta*q1) + 1)/x)/2 - beta*m**2/2 + E[log(E[exp(x*K0_s(alpha*beta**2*r1, beta*m + beta*u*sqrt(alpha*(-r0 + r1)) + beta*z*sqrt(alpha*r0)))]_(u))/x]_(z) + log(2)
# parameter alpha := [0, oo]
# parameter beta := [0, oo], inverse T
# prior of z := mixture((1, 0, 1))
# prior of s := mixture((1/2, 1, 0), (1/2, -1, 0))
# prior of u := mixture((1, 0, 1))
# equation for m := E[(E[exp(x*K0_s(0, beta*m + beta*z*sqrt(alpha*r0) + u*sqrt(-alpha*beta**2*r0 + alpha*beta**2*r1)))*K1_s(0, beta*m + beta*z*sqrt(alpha*r0) + u*sqrt(-alpha*beta**2*r0 + alpha*beta**2*r1))]_(u)/E[exp(x*K0_s(0, beta*m + beta*z*sqrt(alpha*r0) + u*sqrt(-alpha*beta**2*r0 + alpha*beta**2*r1)))]_(u))]_(z)
# equation for q0 := E[(E[exp(x*K0_s(0, beta*m + beta*z*sqrt(alpha*r0) + u*sqrt(-alpha*beta**2*r0 + alpha*beta**2*r1)))*K1_s(0, beta*m + beta*z*sqrt(alpha*r0) + u*sqrt(-alpha*beta**2*r0 + alpha*beta**2*r1))]_(u)/E[exp(x*K0_s(0, beta*m + beta*z*sqrt(alpha*r0) + u*sqrt(-alpha*beta**2*r0 + alpha*beta**2*r1)))]_(u))**2]_(z)
# equation for q1 := E[(E[exp(x*K0_s(0, beta*m + beta*z*sqrt(alpha*r0) + u*sqrt(-alpha*beta**2*r0 + alpha*beta**2*r1)))*K1_s(0, beta*m + beta*z*sqrt(alpha*r0) + u*sqrt(-alpha*beta**2*r0 + alpha*beta**2*r1))**2]_(u)/E[exp(x*K0_s(0, beta*m + beta*z*sqrt(alpha*r0) + u*sqrt(-alpha*beta**2*r0 + alpha*beta**2*r1)))]_(u))]_(z)
# equation for r0 := q0/(beta*q0*x - beta*q1*x + beta*q1 - beta + 1)**2
# equation for r1 := -(beta*q0**2*x - 2*beta*q0*q1*x + beta*q1**2*x - beta*q1**2 + beta*q1 - q1)/((beta*q1 - beta + 1)*(beta*q0*x - beta*q1*x + beta*q1 - beta + 1)**2)
# equation for x := alpha*(-beta**2*q0**2/(beta*q1 + beta*x*(q0 - q1) - beta + 1)**2 + beta**2*q0*q1/(beta*q1 + beta*x*(q0 - q1) - beta + 1)**2 + beta**2*q0*r0 - beta**2*q1*r1 - beta*q0/(x*(beta*q1 + beta*x*(q0 - q1) - beta + 1)) + beta*q1/(x*(beta*q1 + beta*x*(q0 - q1) - beta + 1)) - log(beta*q1 - beta + 1)/x**2 + log(beta*q1 + beta*x*(q0 - q1) - beta + 1)/x**2)/2 + x + E[(E[exp(x*K0_s(0, beta*m + beta*z*sqrt(alpha*r0) + u*sqrt(-alpha*beta**2*r0 + alpha*beta**2*r1)))*K0_s(0, beta*m + beta*z*sqrt(alpha*r0) + u*sqrt(-alpha*beta**2*r0 + alpha*beta**2*r1))]_(u)/E[exp(x*K0_s(0, beta*m + beta*z*sqrt(alpha*r0) + u*sqrt(-alpha*beta**2*r0 + alpha*beta**2*r1)))]_(u))]_(z)/x - E[log(E[exp(x*K0_s(0, beta*m + beta*z*sqrt(alpha*r0) + u*sqrt(-alpha*beta**2*r0 + alpha*beta**2*r1)))]_(u))]_(z)/x**2
# branch SG := vanishing(m)
# branch R := vanishing()
# line R-spinodal := spinodal R [393b5ab2d211]
# line R-coexistence := coexistence R [17c0c1975818]
