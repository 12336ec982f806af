"""The calculus of quenched averages: their normal form, and the Gaussian means that they reduce to."""
