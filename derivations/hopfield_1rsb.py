"""The Hopfield model with one step of replica symmetry breaking."""

from rbmsym.derivations.actions.hopfield import action
from rbmsym.replicas import one_step

model = one_step(action)
