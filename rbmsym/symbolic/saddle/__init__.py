"""From the free energy to the saddle-point equations of each branch, their domain, limits and stability."""
