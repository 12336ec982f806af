# Written by rbmsym. Do not edit: change the model file and derive it again.
# source: derivations/sk_1rsb.py
# fingerprint: 518c8c660731047c
# format: 1
# remake: rbmsym derive sk_1rsb
"""A solver for one replica free energy: solve, line, free_energy, equations, jacobian, expansion.

Each function below works on NumPy arrays of float64 or of any precision, whichever `xp` provides. Gn is
the Gaussian mean of the n-th derivative of log cosh, Kn a unit's n-th cumulant, dA_dB a derivative, and
x0, x1, ... are common subexpressions. The equations come first. Each branch then has its own reduced form of
them, in the fewest unknowns, and another at zero temperature or where a unit turns binary.
"""

from rbmsym.format1 import Branch, Breaking, Formulas, Line, Parameter, Regime, Seed, Solver, System


def _equations(xp, m, q0, q1, x, beta, h, J0):
    """The right-hand sides of the stationary conditions, as `rbmsym show --part explicit` prints them."""
    w_s = beta**2*(q1 - q0)
    centre = beta*(h + J0*m)
    variance = beta**2*q0
    (new_m, new_q0, mean_value, mean_value_2, mean_value_3) = xp.means(_equations_integrands_2, centre, variance, (w_s, x), ((0, 2*xp.sqrt((1 + w_s*x**2)/(1 + w_s)), 0),), parities=(-1, 1, 1, 1, 1))
    new_q1 = 1 - mean_value
    new_x = x + beta**2*q0**2/4 - beta**2*q1**2/4 + mean_value_2/x - mean_value_3/x**2
    return {'m': new_m, 'q0': new_q0, 'q1': new_q1, 'x': new_x}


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


def _free_energy(xp, m, q0, q1, x, beta, h, J0):
    """-βf: bare, and its normalization."""
    log_value = xp.log(2)
    a_s = beta*(h + J0*m)
    x0 = beta**2
    v_s = x0*q0
    x4 = q1*x0
    w_s = x4 - v_s
    (logblock_s,) = xp.means(_free_energy_integrands_2, a_s, v_s, (w_s, x), ((0, 2*xp.sqrt((1 + w_s*x**2)/(1 + w_s)), 0),), parities=(1,))
    x1 = xp.ratio(1, 2)
    x2 = q1**2
    x3 = x0*(xp.ratio(1, 4))
    x5 = x*x3
    phi_bare = log_value + x3 + logblock_s/x + x2*x3 + (q0**2)*x5 - x1*x4 - beta*J0*x1*(m**2) - x2*x5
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


def _jacobian(xp, m, q0, q1, x, beta, h, J0):
    """The derivative of each right-hand side (a row) in each variable (a column)."""
    a_s = beta*(h + J0*m)
    dv_s_dq0 = beta**2
    v_s = dv_s_dq0*q0
    x19 = q1*dv_s_dq0
    w_s = x19 - v_s
    (blocktanh_s, blocktanhsq_s, blocksech2_s, blocklogcosh_s, logblock_s, mean_value, mean_value_2, mean_value_3, mean_value_4, mean_value_5, mean_value_6, mean_value_7, mean_value_8, mean_value_9, mean_value_10, mean_value_11, mean_value_12, mean_value_13, mean_value_14, mean_value_15, mean_value_16) = xp.means(_jacobian_integrands_2, a_s, v_s, (w_s, x), ((0, 2*xp.sqrt((1 + w_s*x**2)/(1 + w_s)), 0),), parities=(-1, 1, 1, 1, 1, -1, -1, -1, -1, -1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1))
    da_s_dm = beta*J0
    x0 = 1 - x
    x23 = x - x*blocktanhsq_s
    dblocktanh_s_dm = da_s_dm*(blocksech2_s*x0 + x23)
    x4 = x**2
    x5 = xp.ratio(1, 2)
    x7 = x4*x5
    x8 = x7 - x*x5
    x6 = xp.ratio(3, 2)
    x9 = x*x6
    dblocktanh_s_dq1 = dv_s_dq0*(mean_value*x8 - mean_value_3*(1 + x7 - x9))
    x14 = x*x0
    x24 = x - 2
    x17 = x24*x5
    dblocktanh_s_dq0 = dv_s_dq0*(mean_value_2*x4 + x0*mean_value_3*x17 - blocktanh_s*x4 - mean_value*x6*x14) - dblocktanh_s_dq1
    dblocktanh_s_dx = mean_value_4 - mean_value_5
    x16 = x*2
    x1 = 2 - x16
    dblocktanhsq_s_dm = da_s_dm*(mean_value*x1 + blocktanh_s*x16 - mean_value_2*x16)
    x10 = x*x1
    x11 = dv_s_dq0*(mean_value_6*(x - x4) + mean_value_8*(2 + x4 - x*3))
    x15 = blocksech2_s*x5
    x20 = blocktanhsq_s*x4
    x22 = x24*mean_value_8
    dblocktanhsq_s_dq0 = dv_s_dq0*(x4 + (x10 + 2*x14)*x15 + x4*3*mean_value_7 + x0*x22 + x0*x1*x5*mean_value_9 - x5*mean_value_6*(x10 + 8*x14) - 4*x20) + x11
    dblocktanhsq_s_dq1 = -x11
    dblocktanhsq_s_dx = 2*mean_value_12 - 2*mean_value_11
    dblocksech2_s_dm = da_s_dm*(mean_value_3*x24 - x*mean_value)
    slope = -dblocksech2_s_dm
    x12 = x*x17
    x13 = dv_s_dq0*(blocksech2_s*(x7 + x24 - x12) - mean_value_10*(x9 - 3 - x12) - x8*mean_value_9)
    x18 = x5*x14
    dblocksech2_s_dq0 = dv_s_dq0*(x4*mean_value_6 - (x4 - x24**2)*x15 - mean_value_10*(x - 3)*x17 - x*x22 - mean_value_9*x18) + x13
    slope_2 = -dblocksech2_s_dq0
    dblocksech2_s_dq1 = -x13
    slope_3 = -dblocksech2_s_dq1
    dblocksech2_s_dx = mean_value_13 - mean_value_14
    slope_4 = -dblocksech2_s_dx
    dblocklogcosh_s_dm = da_s_dm*(blocktanh_s + x*mean_value_4 - x*mean_value_5)
    dlogblock_s_dm = da_s_dm*x*blocktanh_s
    x2 = 1/x
    x3 = x2**2
    dnew_x_dm = dblocklogcosh_s_dm*x2 - dlogblock_s_dm*x3
    dblocklogcosh_s_dq1 = dv_s_dq0*(x + x8*mean_value_14 - blocksech2_s*(x - x5) - x8*mean_value_13)
    dblocklogcosh_s_dq0 = dv_s_dq0*(x4*mean_value_11 + (1 - x16)*x15 + mean_value_13*x18 + x23 - x4*mean_value_12 - mean_value_14*x18) - dblocklogcosh_s_dq1
    dlogblock_s_dq1 = dv_s_dq0*(x7 - blocksech2_s*x8)
    dlogblock_s_dq0 = dv_s_dq0*(x7 + x14*x15 - x5*x20) - dlogblock_s_dq1
    dnew_x_dq0 = x2*dblocklogcosh_s_dq0 + x5*v_s - x3*dlogblock_s_dq0
    dnew_x_dq1 = x2*dblocklogcosh_s_dq1 - x3*dlogblock_s_dq1 - x5*x19
    dblocklogcosh_s_dx = mean_value_16 - mean_value_15
    x21 = 2*x3
    dnew_x_dx = 1 + x2*dblocklogcosh_s_dx + x2*logblock_s*x21 - blocklogcosh_s*x21
    return ((dblocktanh_s_dm, dblocktanh_s_dq0, dblocktanh_s_dq1, dblocktanh_s_dx), (dblocktanhsq_s_dm, dblocktanhsq_s_dq0, dblocktanhsq_s_dq1, dblocktanhsq_s_dx), (slope, slope_2, slope_3, slope_4), (dnew_x_dm, dnew_x_dq0, dnew_x_dq1, dnew_x_dx))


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


def _SG_at_zero_T_residuals(xp, gap, y, beta, h, J0):
    """The residuals of the branch SG at zero T, their Jacobian, what must stay positive, and the gradients of that."""
    variance = 1 - gap
    (mean_value, mean_value_2, mean_value_3, mean_value_4, mean_value_5, mean_value_6, mean_value_7, mean_value_8, mean_value_10, mean_value_11, mean_value_12) = xp.means(_SG_at_zero_T_residuals_integrands, h, variance, (gap, y), ((0, 2*xp.sqrt(1/gap + y**2), 0),), parities=(1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1))
    residual_gap = variance - mean_value
    x0 = 1/y
    x5 = gap*mean_value_4
    x1 = x0**2
    x8 = mean_value_2*x1
    residual_y = x8 - x0*mean_value_3 - gap*(xp.ratio(1, 4))*(gap + 2) - x0*x5
    x2 = y**2
    x7 = mean_value*x2
    dmean_value_dgap = 4*x7 + y*4*mean_value_5 - mean_value_8 - x2 - x2*3*mean_value_7 - y*2*mean_value_4
    dresidual_gap_dgap = -1 - dmean_value_dgap
    dmean_value_dy = mean_value_3*2 - 2*mean_value_10 - gap*2*mean_value_5
    slope = -dmean_value_dy
    x3 = xp.ratio(1, 2)
    dmean_value_2_dgap = x3*x7
    x9 = y*mean_value_6
    dmean_value_3_dgap = mean_value*y + mean_value_3*x2 + x9 - y - mean_value_4 - x2*mean_value_10
    x4 = 1/gap
    dmean_value_4_dgap = mean_value_4*x3*(x2 + x4) - mean_value_4*(x3*x4 + x2*x3) - x2*mean_value_5 - x4*x9
    x6 = gap*x0
    dresidual_y_dgap = x1*dmean_value_2_dgap - x3 - gap*x3 - x0*dmean_value_3_dgap - x0*mean_value_4 - dmean_value_4_dgap*x6
    dmean_value_2_dy = mean_value_3 + x5 + gap*y
    dmean_value_3_dy = mean_value_12 - mean_value_11 - gap*mean_value_6
    dmean_value_4_dy = -mean_value_6 - gap*mean_value_8 - y*x5
    dresidual_y_dy = x1*dmean_value_2_dy + x1*mean_value_3 + x1*x5 - x0*dmean_value_3_dy - x0*2*x8 - dmean_value_4_dy*x6
    return ((residual_gap, residual_y), ((dresidual_gap_dgap, slope), (dresidual_y_dgap, dresidual_y_dy)), (gap, y, variance), ((1, 0), (0, 1), (-1, 0)))


def _SG_at_zero_T_residuals_block_means(xp, field, gap, y):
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


def _SG_at_zero_T_residuals_integrands(xp, field, gap, y):
    """The integrands at a field: kinktilt^2, kinktilt, field1*kinktilt, kinktilt, kinktilt^2*kinktilt,
    field1*kinktilt*kinktilt, kinktilt^4, kinktilt^2, field1*kinktilt^3, field1^2*kinktilt^2, field1^2.
    """
    (kinktilt_value, term_2, term_4) = _SG_at_zero_T_residuals_block_means(xp, field, gap, y)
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


def _SG_at_zero_T_outputs(xp, gap, y, beta, h, J0):
    """The residuals of the branch SG at zero T, its outputs, margins of stability, what must vanish, and conjugates."""
    variance = 1 - gap
    (mean_value, mean_value_2, mean_value_3, mean_value_4, closure0) = xp.means(_SG_at_zero_T_outputs_integrands, h, variance, (gap, y), ((0, 2*xp.sqrt(1/gap + y**2), 0),), parities=(1, 1, 1, 1, -1))
    residual_gap = variance - mean_value
    x0_2 = 1/y
    x1_2 = gap*(xp.ratio(1, 4))
    residual_y = mean_value_2*(x0_2**2) - x0_2*mean_value_3 - (gap + 2)*x1_2 - gap*x0_2*mean_value_4
    energy = -mean_value_2*x0_2 - y*(gap - 2)*x1_2
    x2_2 = y*J0
    margin_m = 1 + mean_value*x2_2 - mean_value_4*J0 - x2_2
    return ((residual_gap, residual_y), {'m': 0, 'q0': variance, 'q1': 1, 'x': 0, 'phi': xp.nan, 'energy': energy}, {'m': margin_m}, (closure0,), {})


def _SG_at_zero_T_outputs_integrands(xp, field, gap, y):
    """The integrands at a field: kinktilt^2, kinktilt, field1*kinktilt, kinktilt, kinktilt."""
    (kinktilt_value, term_2, term_4) = _SG_at_zero_T_residuals_block_means(xp, field, gap, y)
    term = kinktilt_value**2
    term_3 = kinktilt_value*field
    return (term, term_2, term_3, term_4, kinktilt_value)


def _F_at_zero_T_residuals(xp, gap, y, m, beta, h, J0):
    """The residuals of the branch F at zero T, their Jacobian, what must stay positive, and the gradients of that."""
    centre = h + J0*m
    variance = 1 - gap
    (mean_value, mean_value_2, mean_value_3, mean_value_4, mean_value_5, mean_value_6, mean_value_7, mean_value_8, mean_value_9, mean_value_11, mean_value_12, mean_value_13, mean_value_14, mean_value_15, mean_value_16, mean_value_17, mean_value_18) = xp.means(_F_at_zero_T_residuals_integrands, centre, variance, (gap, y), ((0, 2*xp.sqrt(1/gap + y**2), 0),), parities=(1, 1, 1, 1, -1, 1, 1, 1, 1, 1, -1, -1, -1, 1, 1, -1, -1))
    residual_gap = variance - mean_value
    x0 = 1/y
    x1 = x0**2
    x10 = mean_value_2*x1
    x6 = gap*x0
    residual_y = x10 - x0*mean_value_3 - gap*(xp.ratio(1, 4))*(gap + 2) - mean_value_4*x6
    residual_m = mean_value_5 - m
    x2 = y**2
    x8 = y*2
    x9 = mean_value*x2
    dmean_value_dgap = 4*x9 + y*4*mean_value_6 - mean_value_9 - x2 - x2*3*mean_value_8 - mean_value_4*x8
    dresidual_gap_dgap = -1 - dmean_value_dgap
    dmean_value_dy = mean_value_3*2 - 2*mean_value_11 - gap*2*mean_value_6
    slope = -dmean_value_dy
    dmean_value_dm = J0*(2*mean_value_12 + mean_value_5*x8 - mean_value_14*x8)
    slope_2 = -dmean_value_dm
    x3 = xp.ratio(1, 2)
    dmean_value_2_dgap = x3*x9
    x11 = y*mean_value_7
    x12 = mean_value*y - (y + mean_value_4)
    dmean_value_3_dgap = mean_value_3*x2 + x11 + x12 - x2*mean_value_11
    x4 = 1/gap
    dmean_value_4_dgap = mean_value_4*x3*(x2 + x4) - mean_value_4*(x3*x4 + x2*x3) - x2*mean_value_6 - x4*x11
    dresidual_y_dgap = x1*dmean_value_2_dgap - x3 - gap*x3 - x0*dmean_value_3_dgap - x0*mean_value_4 - dmean_value_4_dgap*x6
    x7 = gap*mean_value_4
    dmean_value_2_dy = mean_value_3 + x7 + gap*y
    dmean_value_3_dy = mean_value_16 - mean_value_15 - gap*mean_value_7
    dmean_value_4_dy = -mean_value_7 - gap*mean_value_9 - y*x7
    dresidual_y_dy = x1*dmean_value_2_dy + x1*mean_value_3 + x1*x7 - x0*dmean_value_3_dy - x0*2*x10 - dmean_value_4_dy*x6
    dmean_value_2_dm = J0*y*mean_value_5
    dmean_value_3_dm = J0*(mean_value_5 + mean_value_13 + y*mean_value_18 - y*mean_value_17)
    x5 = y*mean_value_12
    dmean_value_4_dm = -J0*(x5 + x4*mean_value_13)
    dresidual_y_dm = x1*dmean_value_2_dm - x0*dmean_value_3_dm - dmean_value_4_dm*x6
    dmean_value_5_dgap = x5 + mean_value_5*x2 - x2*mean_value_14
    dmean_value_5_dy = mean_value_18 - mean_value_17 - gap*mean_value_12
    dmean_value_5_dm = J0*(-x12)
    dresidual_m_dm = dmean_value_5_dm - 1
    return ((residual_gap, residual_y, residual_m), ((dresidual_gap_dgap, slope, slope_2), (dresidual_y_dgap, dresidual_y_dy, dresidual_y_dm), (dmean_value_5_dgap, dmean_value_5_dy, dresidual_m_dm)), (gap, y, variance), ((1, 0, 0), (0, 1, 0), (-1, 0, 0)))


def _F_at_zero_T_residuals_integrands(xp, field, gap, y):
    """The integrands at a field: kinktilt^2, kinktilt, field1*kinktilt, kinktilt, kinktilt, kinktilt^2*kinktilt,
    field1*kinktilt*kinktilt, kinktilt^4, kinktilt^2, field1*kinktilt^3, kinktilt*kinktilt, field1*kinktilt and 5
    more.
    """
    (kinktilt_value, term_2, term_4) = _SG_at_zero_T_residuals_block_means(xp, field, gap, y)
    term = kinktilt_value**2
    term_3 = kinktilt_value*field
    term_5 = term*term_4
    term_6 = term_4*term_3
    term_7 = term**2
    term_8 = term_4**2
    term_9 = term*term_3
    term_10 = kinktilt_value*term_4
    term_11 = field*term_4
    term_12 = kinktilt_value*term
    term_14 = field**2
    term_13 = term*term_14
    term_15 = term*field
    return (term, term_2, term_3, term_4, kinktilt_value, term_5, term_6, term_7, term_8, term_9, term_10, term_11, term_12, term_13, term_14, term_15, field)


def _F_at_zero_T_outputs(xp, gap, y, m, beta, h, J0):
    """The residuals of the branch F at zero T, its outputs, margins of stability, what must vanish, and conjugates."""
    centre = h + J0*m
    variance = 1 - gap
    (mean_value, mean_value_2, mean_value_3, mean_value_4, mean_value_5) = xp.means(_SG_at_zero_T_outputs_integrands, centre, variance, (gap, y), ((0, 2*xp.sqrt(1/gap + y**2), 0),), parities=(1, 1, 1, 1, -1))
    residual_gap = variance - mean_value
    x0_2 = 1/y
    x1_2 = xp.ratio(1, 4)
    residual_y = mean_value_2*(x0_2**2) - x0_2*mean_value_3 - gap*x1_2*(gap + 2) - gap*x0_2*mean_value_4
    residual_m = mean_value_5 - m
    x2_2 = xp.ratio(1, 2)
    energy = J0*x2_2*(m**2) + gap*y*x2_2 - mean_value_2*x0_2 - y*x1_2*(gap**2)
    return ((residual_gap, residual_y, residual_m), {'m': m, 'q0': variance, 'q1': 1, 'x': 0, 'phi': xp.nan, 'energy': energy}, {}, (), {})


def _SG_residuals(xp, q0, gap, x, beta, h, J0):
    """The residuals of the branch SG, their Jacobian, what must stay positive, and the gradients of that."""
    a_s = beta*h
    dv_s_dq0 = beta**2
    v_s = dv_s_dq0*q0
    w_s = gap*dv_s_dq0
    (blocktanhsq_s, blocksech2_s, logblock_s, blocklogcosh_s, mean_value, mean_value_2, mean_value_3, mean_value_4, mean_value_5, mean_value_6, mean_value_7, mean_value_8, mean_value_9, mean_value_10, mean_value_11) = xp.means(_SG_residuals_integrands_2, a_s, v_s, (w_s, x), ((0, 2*xp.sqrt((1 + w_s*x**2)/(1 + w_s)), 0),), parities=(1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1))
    residual_q0 = blocktanhsq_s - q0
    residual_gap = 1 - gap - blocktanhsq_s - blocksech2_s
    x0 = 1/x
    x1 = x0**2
    x15 = logblock_s*x1
    x2 = xp.ratio(1, 4)
    x17 = x2*(gap + q0*2)
    residual_x = x15 + w_s*x17 - x0*blocklogcosh_s
    x4 = xp.ratio(1, 2)
    x13 = blocksech2_s*x4
    x3 = x**2
    x14 = blocktanhsq_s*x3
    x16 = x*2
    x19 = x - 2
    x18 = mean_value_3*x19
    x5 = 2 - x16
    x6 = x*x5
    x7 = 1 - x
    dblocktanhsq_s_dq0 = dv_s_dq0*(x3 + (x6 + x7*x16)*x13 + x3*3*mean_value_2 + x7*x18 + x4*x5*x7*mean_value_4 - x4*mean_value*(x6 + x*x7*8) - 4*x14)
    dresidual_q0_dq0 = dblocktanhsq_s_dq0 - 1
    dblocktanhsq_s_dgap = -dv_s_dq0*(mean_value*(x - x3) + mean_value_3*(2 + x3 - x*3))
    dblocktanhsq_s_dx = 2*mean_value_7 - 2*mean_value_6
    x11 = x*x4
    x12 = x7*x11
    dblocksech2_s_dq0 = dv_s_dq0*(x3*mean_value - (x3 - x19**2)*x13 - x4*x19*mean_value_5*(x - 3) - x*x18 - mean_value_4*x12)
    dresidual_gap_dq0 = -dblocktanhsq_s_dq0 - dblocksech2_s_dq0
    x8 = x3*x4
    x10 = x8 - x11
    x9 = x19*x11
    dblocksech2_s_dgap = -dv_s_dq0*(blocksech2_s*(x8 + x19 - x9) + mean_value_5*(3 + x9 - x*(xp.ratio(3, 2))) - mean_value_4*x10)
    dresidual_gap_dgap = -1 - dblocksech2_s_dgap - dblocktanhsq_s_dgap
    dblocksech2_s_dx = mean_value_8 - mean_value_9
    dresidual_gap_dx = -dblocksech2_s_dx - dblocktanhsq_s_dx
    dblocklogcosh_s_dq0 = dv_s_dq0*(x + x3*mean_value_6 + (1 - x16)*x13 + mean_value_8*x12 - blocktanhsq_s*x - x3*mean_value_7 - mean_value_9*x12)
    dlogblock_s_dq0 = dv_s_dq0*(x8 + blocksech2_s*x12 - x4*x14)
    dresidual_x_dq0 = x1*dlogblock_s_dq0 + x4*w_s - x0*dblocklogcosh_s_dq0
    dblocklogcosh_s_dgap = dv_s_dq0*(x + mean_value_9*x10 - blocksech2_s*(x - x4) - mean_value_8*x10)
    dlogblock_s_dgap = dv_s_dq0*(x8 - blocksech2_s*x10)
    dresidual_x_dgap = x1*dlogblock_s_dgap + x2*w_s + dv_s_dq0*x17 - x0*dblocklogcosh_s_dgap
    dblocklogcosh_s_dx = mean_value_11 - mean_value_10
    dresidual_x_dx = x1*blocklogcosh_s*2 - x0*dblocklogcosh_s_dx - x0*2*x15
    return ((residual_q0, residual_gap, residual_x), ((dresidual_q0_dq0, dblocktanhsq_s_dgap, dblocktanhsq_s_dx), (dresidual_gap_dq0, dresidual_gap_dgap, dresidual_gap_dx), (dresidual_x_dq0, dresidual_x_dgap, dresidual_x_dx)), (gap, x, w_s, q0), ((0, 1, 0), (0, 0, 1), (0, dv_s_dq0, 0), (1, 0, 0)))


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


def _SG_outputs(xp, q0, gap, x, beta, h, J0):
    """The residuals of the branch SG, its outputs, margins of stability, what must vanish, and conjugates."""
    a_s = beta*h
    x0_2 = beta**2
    v_s = x0_2*q0
    w_s = gap*x0_2
    (blocktanhsq_s, blocksech2_s, logblock_s, blocklogcosh_s, blocktanh_s) = xp.means(_SG_outputs_integrands, a_s, v_s, (w_s, x), ((0, 2*xp.sqrt((1 + w_s*x**2)/(1 + w_s)), 0),), parities=(1, 1, 1, 1, -1))
    residual_q0 = blocktanhsq_s - q0
    residual_gap = 1 - gap - blocktanhsq_s - blocksech2_s
    x1_2 = 1/x
    x2_2 = xp.ratio(1, 4)
    residual_x = logblock_s*(x1_2**2) + x2_2*(gap + q0*2)*w_s - x1_2*blocklogcosh_s
    q1_2 = gap + q0
    log_value = xp.log(2)
    x3_2 = xp.ratio(1, 2)
    x4_2 = x0_2*x2_2
    x6_2 = q0*x3_2
    x8_2 = (gap**2)*x4_2
    x9_2 = w_s*x6_2
    phi = log_value + x4_2 + logblock_s*x1_2 + x8_2 + (q0**2)*x4_2 + x9_2 - x3_2*w_s - x0_2*x6_2 - x*x8_2 - x*x9_2
    x5_2 = beta*J0
    x7_2 = x*x5_2
    margin_m = 1 + blocktanhsq_s*x7_2 - x7_2 - blocksech2_s*(1 - x)*x5_2
    return ((residual_q0, residual_gap, residual_x), {'m': 0, 'q0': q0, 'q1': q1_2, 'x': x, 'phi': phi, 'energy': xp.nan}, {'m': margin_m}, (blocktanh_s,), {})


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
    """The integrands at a field: tilted^2, tilted, logmean, tilted, tilted."""
    (tilted_value, term_2, term_3, term_4) = _SG_outputs_block_means(xp, field, w_s, x)
    term = tilted_value**2
    return (term, term_2, term_3, term_4, tilted_value)


def _F_residuals(xp, q0, gap, x, m, beta, h, J0):
    """The residuals of the branch F, their Jacobian, what must stay positive, and the gradients of that."""
    a_s = beta*(h + J0*m)
    dv_s_dq0 = beta**2
    v_s = dv_s_dq0*q0
    w_s = gap*dv_s_dq0
    (blocktanhsq_s, blocksech2_s, logblock_s, blocklogcosh_s, blocktanh_s, mean_value, mean_value_2, mean_value_3, mean_value_4, mean_value_5, mean_value_6, mean_value_7, mean_value_8, mean_value_9, mean_value_10, mean_value_11, mean_value_12, mean_value_13, mean_value_14, mean_value_15, mean_value_16) = xp.means(_F_residuals_integrands, a_s, v_s, (w_s, x), ((0, 2*xp.sqrt((1 + w_s*x**2)/(1 + w_s)), 0),), parities=(1, 1, 1, 1, -1, 1, 1, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, 1, 1, -1, -1))
    residual_q0 = blocktanhsq_s - q0
    residual_gap = 1 - gap - blocktanhsq_s - blocksech2_s
    x0 = 1/x
    x1 = x0**2
    x19 = logblock_s*x1
    x2 = xp.ratio(1, 4)
    x20 = x2*(gap + q0*2)
    residual_x = x19 + w_s*x20 - x0*blocklogcosh_s
    residual_m = blocktanh_s - m
    x7 = 1 - x
    x13 = x*x7
    x4 = xp.ratio(1, 2)
    x14 = blocksech2_s*x4
    x3 = x**2
    x18 = blocktanhsq_s*x3
    x22 = x - 2
    x21 = mean_value_3*x22
    x15 = x*2
    x5 = 2 - x15
    x6 = x*x5
    dblocktanhsq_s_dq0 = dv_s_dq0*(x3 + (x6 + 2*x13)*x14 + x3*3*mean_value_2 + x7*x21 + x4*x5*x7*mean_value_4 - x4*mean_value*(x6 + 8*x13) - 4*x18)
    dresidual_q0_dq0 = dblocktanhsq_s_dq0 - 1
    dblocktanhsq_s_dgap = -dv_s_dq0*(mean_value*(x - x3) + mean_value_3*(2 + x3 - x*3))
    dblocktanhsq_s_dx = 2*mean_value_7 - 2*mean_value_6
    da_s_dm = beta*J0
    dblocktanhsq_s_dm = da_s_dm*(x5*mean_value_12 + blocktanh_s*x15 - mean_value_10*x15)
    x16 = x4*x22
    x17 = x4*x13
    dblocksech2_s_dq0 = dv_s_dq0*(x3*mean_value - (x3 - x22**2)*x14 - mean_value_5*(x - 3)*x16 - x*x21 - mean_value_4*x17)
    dresidual_gap_dq0 = -dblocktanhsq_s_dq0 - dblocksech2_s_dq0
    x10 = x*x16
    x8 = x3*x4
    x11 = x8 - x*x4
    x9 = xp.ratio(3, 2)
    x12 = x*x9
    dblocksech2_s_dgap = -dv_s_dq0*(blocksech2_s*(x8 + x22 - x10) + mean_value_5*(3 + x10 - x12) - mean_value_4*x11)
    dresidual_gap_dgap = -1 - dblocksech2_s_dgap - dblocktanhsq_s_dgap
    dblocksech2_s_dx = mean_value_8 - mean_value_9
    dresidual_gap_dx = -dblocksech2_s_dx - dblocktanhsq_s_dx
    dblocksech2_s_dm = da_s_dm*(x22*mean_value_11 - x*mean_value_12)
    dresidual_gap_dm = -dblocksech2_s_dm - dblocktanhsq_s_dm
    x23 = x - blocktanhsq_s*x
    dblocklogcosh_s_dq0 = dv_s_dq0*(x3*mean_value_6 + (1 - x15)*x14 + mean_value_8*x17 + x23 - x3*mean_value_7 - mean_value_9*x17)
    dlogblock_s_dq0 = dv_s_dq0*(x8 + x13*x14 - x4*x18)
    dresidual_x_dq0 = x1*dlogblock_s_dq0 + x4*w_s - x0*dblocklogcosh_s_dq0
    dblocklogcosh_s_dgap = dv_s_dq0*(x + mean_value_9*x11 - blocksech2_s*(x - x4) - mean_value_8*x11)
    dlogblock_s_dgap = dv_s_dq0*(x8 - blocksech2_s*x11)
    dresidual_x_dgap = x1*dlogblock_s_dgap + x2*w_s + dv_s_dq0*x20 - x0*dblocklogcosh_s_dgap
    dblocklogcosh_s_dx = mean_value_14 - mean_value_13
    dresidual_x_dx = x1*blocklogcosh_s*2 - x0*dblocklogcosh_s_dx - x0*2*x19
    dblocklogcosh_s_dm = da_s_dm*(blocktanh_s + x*mean_value_16 - x*mean_value_15)
    dlogblock_s_dm = x*blocktanh_s*da_s_dm
    dresidual_x_dm = x1*dlogblock_s_dm - x0*dblocklogcosh_s_dm
    dblocktanh_s_dq0 = dv_s_dq0*(x3*mean_value_10 + x7*mean_value_11*x16 - blocktanh_s*x3 - x9*mean_value_12*x13)
    dblocktanh_s_dgap = -dv_s_dq0*(mean_value_11*(1 + x8 - x12) - mean_value_12*x11)
    dblocktanh_s_dx = mean_value_16 - mean_value_15
    dblocktanh_s_dm = da_s_dm*(blocksech2_s*x7 + x23)
    dresidual_m_dm = dblocktanh_s_dm - 1
    return ((residual_q0, residual_gap, residual_x, residual_m), ((dresidual_q0_dq0, dblocktanhsq_s_dgap, dblocktanhsq_s_dx, dblocktanhsq_s_dm), (dresidual_gap_dq0, dresidual_gap_dgap, dresidual_gap_dx, dresidual_gap_dm), (dresidual_x_dq0, dresidual_x_dgap, dresidual_x_dx, dresidual_x_dm), (dblocktanh_s_dq0, dblocktanh_s_dgap, dblocktanh_s_dx, dresidual_m_dm)), (gap, x, w_s, q0), ((0, 1, 0, 0), (0, 0, 1, 0), (0, dv_s_dq0, 0, 0), (1, 0, 0, 0)))


def _F_residuals_integrands(xp, field, w_s, x):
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


def _F_outputs(xp, q0, gap, x, m, beta, h, J0):
    """The residuals of the branch F, its outputs, margins of stability, what must vanish, and conjugates."""
    a_s = beta*(h + J0*m)
    x0_2 = beta**2
    v_s = x0_2*q0
    w_s = gap*x0_2
    (blocktanhsq_s, blocksech2_s, logblock_s, blocklogcosh_s, blocktanh_s) = xp.means(_SG_outputs_integrands, a_s, v_s, (w_s, x), ((0, 2*xp.sqrt((1 + w_s*x**2)/(1 + w_s)), 0),), parities=(1, 1, 1, 1, -1))
    residual_q0 = blocktanhsq_s - q0
    residual_gap = 1 - gap - blocktanhsq_s - blocksech2_s
    x1_2 = 1/x
    x2_2 = xp.ratio(1, 4)
    residual_x = logblock_s*(x1_2**2) + x2_2*(gap + q0*2)*w_s - x1_2*blocklogcosh_s
    residual_m = blocktanh_s - m
    q1_2 = gap + q0
    log_value = xp.log(2)
    x3_2 = xp.ratio(1, 2)
    x4_2 = x0_2*x2_2
    x5_2 = q0*x3_2
    x6_2 = (gap**2)*x4_2
    x7_2 = w_s*x5_2
    phi = log_value + x4_2 + logblock_s*x1_2 + x6_2 + (q0**2)*x4_2 + x7_2 - x3_2*w_s - x0_2*x5_2 - beta*J0*x3_2*(m**2) - x*x6_2 - x*x7_2
    return ((residual_q0, residual_gap, residual_x, residual_m), {'m': m, 'q0': q0, 'q1': q1_2, 'x': x, 'phi': phi, 'energy': xp.nan}, {}, (), {})


def _RS_SG_at_zero_T_residuals(xp, beta, h, J0):
    """The residuals of the branch RS SG at zero T, their Jacobian, what must stay positive, and the gradients of
    that.
    """
    return ((), (), (), ())


def _RS_SG_at_zero_T_outputs(xp, beta, h, J0):
    """The residuals of the branch RS SG at zero T, its outputs, margins of stability, what must vanish, and
    conjugates.
    """
    (kinkmean_value, kinkmean_value_2, closure0) = xp.kink_means(h, 1, (0, 2, 1))
    energy = -kinkmean_value
    margin_m = 1 - J0*kinkmean_value_2
    arg = kinkmean_value_2*(xp.ratio(2, 3))
    divergent_value = xp.divergent(arg)
    margin_replicon = 1 - divergent_value
    return ((), {'m': 0, 'q': 1, 'phi': xp.nan, 'energy': energy}, {'m': margin_m, 'replicon': margin_replicon}, (closure0,), {})


def _RS_F_at_zero_T_residuals(xp, m, beta, h, J0):
    """The residuals of the branch RS F at zero T, their Jacobian, what must stay positive, and the gradients of
    that.
    """
    centre = h + J0*m
    (kinkmean_value, kinkmean_value_3) = xp.kink_means(centre, 1, (1, 2))
    residual_m = kinkmean_value - m
    dkinkmean_value_dm = J0*kinkmean_value_3
    dresidual_m_dm = dkinkmean_value_dm - 1
    return ((residual_m,), ((dresidual_m_dm,),), (), ())


def _RS_F_at_zero_T_outputs(xp, m, beta, h, J0):
    """The residuals of the branch RS F at zero T, its outputs, margins of stability, what must vanish, and
    conjugates.
    """
    centre = h + J0*m
    (kinkmean_value, kinkmean_value_2, kinkmean_value_3) = xp.kink_means(centre, 1, (1, 0, 2))
    residual_m = kinkmean_value - m
    energy = J0*(xp.ratio(1, 2))*(m**2) - kinkmean_value_2
    arg = (xp.ratio(2, 3))*kinkmean_value_3
    divergent_value = xp.divergent(arg)
    margin_replicon = 1 - divergent_value
    return ((residual_m,), {'m': m, 'q': 1, 'phi': xp.nan, 'energy': energy}, {'replicon': margin_replicon}, (), {})


def _RS_P_residuals(xp, beta, h, J0):
    """The residuals of the branch RS P, their Jacobian, what must stay positive, and the gradients of that."""
    return ((), (), (), ())


def _RS_P_outputs(xp, beta, h, J0):
    """The residuals of the branch RS P, its outputs, margins of stability, what must vanish, and conjugates."""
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


def _RS_SG_residuals(xp, q, beta, h, J0):
    """The residuals of the branch RS SG, their Jacobian, what must stay positive, and the gradients of that."""
    a = beta*h
    dv_dq = beta**2
    v = q*dv_dq
    (tanhsq, G4) = xp.logcosh_means(a, v, (-1, 4))
    residual_q = tanhsq - q
    dtanhsq_dq = -(xp.ratio(1, 2))*G4*dv_dq
    dresidual_q_dq = dtanhsq_dq - 1
    return ((residual_q,), ((dresidual_q_dq,),), (q,), ((1,),))


def _RS_SG_outputs(xp, q, beta, h, J0):
    """The residuals of the branch RS SG, its outputs, margins of stability, what must vanish, and conjugates."""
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


def _RS_F_residuals(xp, q, m, beta, h, J0):
    """The residuals of the branch RS F, their Jacobian, what must stay positive, and the gradients of that."""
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


def _RS_F_outputs(xp, q, m, beta, h, J0):
    """The residuals of the branch RS F, its outputs, margins of stability, what must vanish, and conjugates."""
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


def _SG_at_zero_T_start(xp, beta, h, J0):
    """A start for the branch SG at zero T, from a root of its replica-symmetric equations."""
    return (0, 1)


def _F_at_zero_T_start(xp, m, beta, h, J0):
    """A start for the branch F at zero T, from a root of its replica-symmetric equations."""
    return (0, 1, m)


def _SG_start(xp, q, beta, h, J0):
    """A start for the branch SG, from a root of its replica-symmetric equations."""
    return (q, 0, 1)


def _F_start(xp, q, m, beta, h, J0):
    """A start for the branch F, from a root of its replica-symmetric equations."""
    return (q, 0, 1, m)


solver = Solver(
    name='sk_1rsb',
    fingerprint='518c8c660731047c',
    parameters=(
        Parameter('beta', '0', 'inf', inverse='T'),
        Parameter('h', '0', 'inf', default='0'),
        Parameter('J0', '0', 'inf', default='0'),
    ),
    outputs=('m', 'q0', 'q1', 'x', 'phi', 'energy'),
    formulas=Formulas(('m', 'q0', 'q1', 'x'), _free_energy, _equations, _jacobian, {}),
    requirements=(),
    branches=(
        Branch('SG', held=('m',)),
        Branch('F', 'm', ('SG',)),
    ),
    lines=(
        Line('SG-F', 'instability', 'SG', 'm', (), ()),
    ),
    regimes=(
        Regime({'beta': 'inf'}, {
            'SG': System(_SG_at_zero_T_residuals, _SG_at_zero_T_outputs, starts={'gap': 0.5, 'y': 0.5}, lead=False, strict=(True, True, False), implicit=('y',)),
            'F': System(_F_at_zero_T_residuals, _F_at_zero_T_outputs, starts={'gap': 0.5, 'y': 0.5, 'm': 1.0}, lead=True, strict=(True, True, False), implicit=('y',)),
        }),
        Regime({}, {
            'SG': System(_SG_residuals, _SG_outputs, starts={'q0': 1.0, 'gap': 0.5, 'x': 0.5}, lead=False, strict=(True, True, False, False), implicit=('x',), nested=True),
            'F': System(_F_residuals, _F_outputs, starts={'q0': 1.0, 'gap': 0.5, 'x': 0.5, 'm': 1.0}, lead=True, strict=(True, True, False, False), implicit=('x',), nested=True),
        }),
    ),
    example={'T': '1/2', 'J0': '101/100'},
    overlaps=('q',),
    breaking=Breaking(regimes=(
        Regime({'beta': 'inf'}, {
            'SG': System(_RS_SG_at_zero_T_residuals, _RS_SG_at_zero_T_outputs, starts={}, lead=False, strict=()),
            'F': System(_RS_F_at_zero_T_residuals, _RS_F_at_zero_T_outputs, starts={'m': 1.0}, lead=True, strict=()),
        }),
        Regime({}, {
            'P': System(_RS_P_residuals, _RS_P_outputs, starts={}, lead=False, strict=()),
            'SG': System(_RS_SG_residuals, _RS_SG_outputs, starts={'q': 1.0}, lead=True, strict=(False,)),
            'F': System(_RS_F_residuals, _RS_F_outputs, starts={'q': 1.0, 'm': 1.0}, lead=True, strict=(False,)),
        }),
    ), branches=(
        Branch('P', held=('m', 'q')),
        Branch('SG', 'q', ('P',), held=('m',)),
        Branch('F', 'm', ('SG', 'P')),
    ), seeds=(
        {
            'SG': Seed(_SG_at_zero_T_start, gap='gap', parisi='y', lower=None),
            'F': Seed(_F_at_zero_T_start, gap='gap', parisi='y', lower=None),
        },
        {
            'SG': Seed(_SG_start, gap='gap', parisi='x', lower='q0'),
            'F': Seed(_F_start, gap='gap', parisi='x', lower='q0'),
        },
    ), outputs={'m': 'm', 'q0': 'q', 'q1': 'q', 'phi': 'phi', 'energy': 'energy'}),
)
solve = solver.solve
line = solver.line
free_energy = solver.free_energy
equations = solver.equations
jacobian = solver.jacobian
expansion = solver.expansion

__all__ = ["equations", "expansion", "free_energy", "jacobian", "line", "solve", "solver"]

# What this module solves. After an edit, `rbmsym derive` compares these rows with the new ones.
# free energy := -J0*beta*m**2/2 - beta**2*(-q0**2*x + q1**2*(x - 1))/4 + beta**2/4 + E[log(E[exp(x*K0_s(beta**2*q1, beta*sqrt(q0)*z + beta*u*sqrt(-q0 + q1) + beta*(J0*m + h)))]_(u))/x]_(z) + log(2)
# parameter beta := [0, oo], inverse T
# parameter h := [0, oo], default 0
# parameter J0 := [0, oo], default 0
# prior of z := mixture((1, 0, 1))
# prior of s := mixture((1/2, 1, 0), (1/2, -1, 0))
# prior of u := mixture((1, 0, 1))
# equation for m := E[(E[exp(x*K0_s(0, beta*sqrt(q0)*z + beta*(J0*m + h) + u*sqrt(-beta**2*q0 + beta**2*q1)))*K1_s(0, beta*sqrt(q0)*z + beta*(J0*m + h) + u*sqrt(-beta**2*q0 + beta**2*q1))]_(u)/E[exp(x*K0_s(0, beta*sqrt(q0)*z + beta*(J0*m + h) + u*sqrt(-beta**2*q0 + beta**2*q1)))]_(u))]_(z)
# equation for q0 := E[(E[exp(x*K0_s(0, beta*sqrt(q0)*z + beta*(J0*m + h) + u*sqrt(-beta**2*q0 + beta**2*q1)))*K1_s(0, beta*sqrt(q0)*z + beta*(J0*m + h) + u*sqrt(-beta**2*q0 + beta**2*q1))]_(u)/E[exp(x*K0_s(0, beta*sqrt(q0)*z + beta*(J0*m + h) + u*sqrt(-beta**2*q0 + beta**2*q1)))]_(u))**2]_(z)
# equation for q1 := E[(E[exp(x*K0_s(0, beta*sqrt(q0)*z + beta*(J0*m + h) + u*sqrt(-beta**2*q0 + beta**2*q1)))*K1_s(0, beta*sqrt(q0)*z + beta*(J0*m + h) + u*sqrt(-beta**2*q0 + beta**2*q1))**2]_(u)/E[exp(x*K0_s(0, beta*sqrt(q0)*z + beta*(J0*m + h) + u*sqrt(-beta**2*q0 + beta**2*q1)))]_(u))]_(z)
# equation for x := beta**2*(q0**2 - q1**2)/4 + x + E[(E[exp(x*K0_s(0, beta*sqrt(q0)*z + beta*(J0*m + h) + u*sqrt(-beta**2*q0 + beta**2*q1)))*K0_s(0, beta*sqrt(q0)*z + beta*(J0*m + h) + u*sqrt(-beta**2*q0 + beta**2*q1))]_(u)/E[exp(x*K0_s(0, beta*sqrt(q0)*z + beta*(J0*m + h) + u*sqrt(-beta**2*q0 + beta**2*q1)))]_(u))]_(z)/x - E[log(E[exp(x*K0_s(0, beta*sqrt(q0)*z + beta*(J0*m + h) + u*sqrt(-beta**2*q0 + beta**2*q1)))]_(u))]_(z)/x**2
# branch SG := vanishing(m)
# branch F := vanishing()
# line SG-F := instability SG m [ba31815925f8]
