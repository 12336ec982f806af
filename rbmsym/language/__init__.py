"""The words that a model file is written in."""

from rbmsym.language.averages import average, log_z, tail_variance
from rbmsym.language.densities import density
from rbmsym.language.extrema import max_over, min_over
from rbmsym.language.model import Model
from rbmsym.language.parameters import between, fraction, nonnegative, positive, real
from rbmsym.language.phases import (
    coexistence,
    cusp,
    declared,
    dynamic,
    gardner,
    instability,
    meeting,
    replicon,
    spinodal,
    tricritical,
    vanishing,
    zero_of,
    zero_temperature,
)
from rbmsym.language.priors import binary, gaussian, interpolating, log_partition, mixture
from rbmsym.language.special import gaussian_tail
from rbmsym.language.vectors import exchangeable, joint, vector

__all__ = [
    "Model",
    "average",
    "between",
    "binary",
    "coexistence",
    "cusp",
    "declared",
    "density",
    "dynamic",
    "exchangeable",
    "fraction",
    "gardner",
    "gaussian",
    "gaussian_tail",
    "instability",
    "interpolating",
    "joint",
    "log_partition",
    "log_z",
    "max_over",
    "meeting",
    "min_over",
    "mixture",
    "nonnegative",
    "positive",
    "real",
    "replicon",
    "spinodal",
    "tail_variance",
    "tricritical",
    "vanishing",
    "vector",
    "zero_of",
    "zero_temperature",
]
