"""A generated module against the free energy as typed, before it is written or cached."""
