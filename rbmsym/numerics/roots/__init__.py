"""All roots of a few equations, with no guess and in any units. `census` explains the method."""
