"""Replicated actions, and the ansätze that turn one into an ordinary model."""

from rbmsym.replicas.action import Action
from rbmsym.replicas.ansatz import k_step, one_step, replica_symmetric
from rbmsym.replicas.terms import a, b, over_pairs, over_replicas, replicated, single_site, trace_log

__all__ = [
    "Action",
    "a",
    "b",
    "k_step",
    "one_step",
    "over_pairs",
    "over_replicas",
    "replica_symmetric",
    "replicated",
    "single_site",
    "trace_log",
]
