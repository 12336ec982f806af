"""What a generated module of format 1 imports. These names and their arguments never change."""

from rbmsym.solver.records import Branch, Breaking, Formulas, Levels, Line, Parameter, Regime, Requirement, Seed, System
from rbmsym.solver.rsb.formulas import level_formulas
from rbmsym.solver.solver import Solver

__all__ = [
    "Branch",
    "Breaking",
    "Formulas",
    "Levels",
    "Line",
    "Parameter",
    "Regime",
    "Requirement",
    "Seed",
    "Solver",
    "System",
    "level_formulas",
]
