"""A second search for solutions and crossings, by brute force. It shares the derived equations with the solver, and
nothing of its method. What it finds counts against the solver only once the free energy as typed has confirmed it.
"""
