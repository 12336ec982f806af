"""The solutions of each branch at given parameters, and the equilibrium among them."""
