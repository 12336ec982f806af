# Written by rbmsym. Do not edit: change the model file and derive it again.
# source: derivations/perceptron.py
# fingerprint: 388a9b94894565a2
# format: 1
# remake: rbmsym derive perceptron
"""A solver for one replica free energy: solve, line, free_energy, equations, jacobian, expansion.

Each function below works on NumPy arrays of float64 or of any precision, whichever `xp` provides. Gn is
the Gaussian mean of the n-th derivative of log cosh, Kn a unit's n-th cumulant, dA_dB a derivative, and
x0, x1, ... are common subexpressions. The equations come first. Each branch then has its own reduced form of
them, in the fewest unknowns, and another at zero temperature or where a unit turns binary.
"""

from rbmsym.format1 import Branch, Formulas, Line, Parameter, Regime, Solver, System


def _equations(xp, q_hat, q, alpha, kappa):
    """The right-hand sides of the stationary conditions, as `rbmsym show --part explicit` prints them."""
    centre = kappa/xp.sqrt(1 - q)
    variance = q/(1 - q)
    (mean_value, mean_value_2) = xp.means(_equations_integrands, centre, variance, (), ((0, 1, 0),))
    # new_q_hat = -alpha*E_z[(log H)''(kappa/sqrt(1 - q) + sqrt(q/(1 - q))*z)]/(1 - q)^2
    #             - alpha*kappa*E_z[(log H)'(kappa/sqrt(1 - q) + sqrt(q/(1 - q))*z)]/(1 - q)^(3/2)
    new_q_hat = -alpha*mean_value/(1 - q)**2 - alpha*kappa*mean_value_2/xp.power(1 - q, xp.ratio(3, 2))
    # new_q = E_z[tanh(sqrt(q_hat)*z)^2]
    (new_q,) = xp.logcosh_means(0, q_hat, (-1,))
    return {'q_hat': new_q_hat, 'q': new_q}


def _equations_integrands(xp, field):
    """The integrands at a field: logtail, logtail."""
    (term, term_2) = xp.log_tail(field, (2, 1))
    return (term, term_2)


def _free_energy(xp, q_hat, q, alpha, kappa):
    """-βf: bare, and its normalization."""
    log_value = xp.log(2)
    (logcosh,) = xp.logcosh_means(0, q_hat, (0,))
    x0 = 1 - q
    a = kappa/xp.sqrt(x0)
    v = q/x0
    (mean,) = xp.means(_free_energy_integrands, a, v, (), ((0, 1, 0),))
    x1 = (xp.ratio(1, 2))*q_hat
    phi_bare = log_value + logcosh + alpha*mean + q*x1 - x1
    return (phi_bare, 0)


def _free_energy_integrands(xp, field):
    """The integrands at a field: logtail."""
    (term,) = xp.log_tail(field, (0,))
    return (term,)


def _jacobian(xp, q_hat, q, alpha, kappa):
    """The derivative of each right-hand side (a row) in each variable (a column)."""
    x0 = 1 - q
    x1 = 1/xp.sqrt(x0)
    a = kappa*x1
    x3 = xp.ratio(1, 2)
    x4 = x1**2
    x7 = x4*a
    da_dq = x3*x7
    x2 = 1/x0
    v = q*x2
    (mean, mean_2, mean_value, mean_value_2) = xp.means(_jacobian_integrands, a, v, (), ((0, 1, 0),))
    x5 = x2**2
    dv_dq = x2 + q*x5
    x6 = x3*dv_dq
    dmean_2_dq = da_dq*mean + mean_value*x6
    dmean_dq = da_dq*mean_value + mean_value_2*x6
    x8 = x5*alpha
    dnew_q_hat_dq = -dmean_dq*x8 - x2*mean*2*x8 - alpha*dmean_2_dq*x7 - alpha*(xp.ratio(3, 2))*mean_2*(x4**2)*a
    (G4,) = xp.logcosh_means(0, q_hat, (4,))
    dtanhsq_dq_hat = -x3*G4
    return ((0, dnew_q_hat_dq), (dtanhsq_dq_hat, 0))


def _jacobian_integrands(xp, field):
    """The integrands at a field: logtail, logtail, logtail, logtail."""
    (term, term_2, term_3, term_4) = xp.log_tail(field, (2, 1, 3, 4))
    return (term, term_2, term_3, term_4)


def _RS_residuals(xp, q, alpha, kappa):
    """The residuals of the branch RS, their Jacobian, what must stay positive, and the gradients of that."""
    guard0 = 1 - q
    x0 = 1/xp.sqrt(guard0)
    x3 = x0**2
    a = kappa*x0
    x1 = 1/guard0
    v = q*x1
    (mean, mean_2, mean_value, mean_value_2) = xp.means(_jacobian_integrands, a, v, (), ((0, 1, 0),))
    x2 = x1**2
    x5 = alpha*x2
    x7 = mean*x5
    x6 = alpha*a
    x8 = mean_2*x6
    q_hat = -x7 - x3*x8
    (tanhsq, G4) = xp.logcosh_means(0, q_hat, (-1, 4))
    residual_q = tanhsq - q
    x4 = xp.ratio(1, 2)
    da_dq = x3*x4*a
    dv_dq = x1 + q*x2
    x9 = x4*dv_dq
    dmean_2_dq = mean*da_dq + mean_value*x9
    dmean_dq = da_dq*mean_value + mean_value_2*x9
    dq_hat_dq = -dmean_dq*x5 - x1*2*x7 - x3*dmean_2_dq*x6 - (xp.ratio(3, 2))*(x3**2)*x8
    dtanhsq_dq = -x4*G4*dq_hat_dq
    dresidual_q_dq = dtanhsq_dq - 1
    return ((residual_q,), ((dresidual_q_dq,),), (guard0, q, q_hat), ((-1,), (1,), (dq_hat_dq,)))


def _RS_outputs(xp, q, alpha, kappa):
    """The residuals of the branch RS, its outputs, margins of stability, what must vanish, and conjugates."""
    x0_2 = 1 - q
    x1_2 = 1/xp.sqrt(x0_2)
    a = kappa*x1_2
    x2_2 = 1/x0_2
    v = q*x2_2
    (mean, mean_2, mean_3, meansq) = xp.means(_RS_outputs_integrands, a, v, (), ((0, 1, 0),))
    x3_2 = alpha*(x2_2**2)
    q_hat = -mean*x3_2 - alpha*mean_2*(x1_2**2)*a
    (tanhsq, logcosh, G4, G2) = xp.logcosh_means(0, q_hat, (-1, 0, 4, 2))
    residual_q = tanhsq - q
    log_value = xp.log(2)
    x4_2 = (xp.ratio(1, 2))*q_hat
    phi = log_value + logcosh + alpha*mean_3 + q*x4_2 - x4_2
    sech2sq = (xp.ratio(2, 3))*G2 - (xp.ratio(1, 6))*G4
    margin_replicon = 1 - meansq*sech2sq*x3_2
    return ((residual_q,), {'q': q, 'phi': phi}, {'replicon': margin_replicon}, (), {'q_hat': q_hat})


def _RS_outputs_integrands(xp, field):
    """The integrands at a field: logtail, logtail, logtail, logtail^2."""
    (term, term_2, term_3) = xp.log_tail(field, (2, 1, 0))
    term_4 = term**2
    return (term, term_2, term_3, term_4)


solver = Solver(
    name='perceptron',
    fingerprint='388a9b94894565a2',
    parameters=(
        Parameter('alpha', '0', 'inf'),
        Parameter('kappa', '-inf', 'inf'),
    ),
    outputs=('q', 'phi'),
    formulas=Formulas(('q_hat', 'q'), _free_energy, _equations, _jacobian, {}),
    requirements=(),
    branches=(
        Branch('RS'),
    ),
    lines=(
        Line('capacity', 'zero', 'RS', 'phi', (), ()),
        Line('AT', 'replicon', 'RS', '', (), ()),
    ),
    regimes=(
        Regime({}, {
            'RS': System(_RS_residuals, _RS_outputs, starts={'q': 1.0}, lead=False, strict=(True, False, False)),
        }),
    ),
    example={'alpha': '1/2', 'kappa': '0'},
    overlaps=('q', 'q_hat'),
    conjugates=('q_hat',),
)
solve = solver.solve
line = solver.line
free_energy = solver.free_energy
equations = solver.equations
jacobian = solver.jacobian
expansion = solver.expansion

__all__ = ["equations", "expansion", "free_energy", "jacobian", "line", "solve", "solver"]

# What this module solves. After an edit, `rbmsym derive` compares these rows with the new ones.
# free energy := alpha*E[log(erfc(sqrt(2)*(kappa - sqrt(q)*z)/(2*sqrt(1 - q)))/2)]_(z) - q_hat*(1 - q)/2 + E[log(2*cosh(sqrt(q_hat)*z))]_(z)
# parameter alpha := [0, oo]
# parameter kappa := [-oo, oo]
# prior of z := mixture((1, 0, 1))
# equation for q_hat := -alpha*kappa*E[log_H'((kappa - sqrt(q)*z)/sqrt(1 - q))]_(z)/(1 - q)**(3/2) - alpha*E[log_H''((kappa - sqrt(q)*z)/sqrt(1 - q))]_(z)/(q - 1)**2
# equation for q := E[tanh(sqrt(q_hat)*z)**2]_(z)
# branch RS := vanishing()
# line capacity := zero RS phi [1fb3da2d6c75]
# line AT := replicon RS [4dd705896efe]
