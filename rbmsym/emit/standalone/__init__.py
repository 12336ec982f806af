"""One module that needs only NumPy and SciPy, for a paper's supplement."""
