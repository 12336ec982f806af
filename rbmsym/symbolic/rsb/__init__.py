"""The saddle-point equations of a broken model, written once for all levels and so for any number of steps."""
