"""A solver's lines and solutions, confirmed and sought anew by a route that reads nothing but the free energy."""
