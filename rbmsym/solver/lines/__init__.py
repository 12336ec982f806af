"""The points at which a cut through parameter space crosses a transition line."""
