"""Rank-one estimation of a signal with the density exp(-|x|)/2, whose variance is 2."""

from sympy import Abs, exp

from rbmsym.derivations import low_rank
from rbmsym.language import density

model = low_rank.model.variant(
    priors={low_rank.x: density(exp(-Abs(low_rank.x)), low_rank.x)},
    lines={"F-spinodal": None, "F-coexistence": None},
    example={"Delta": 2},
)
