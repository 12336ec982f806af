"""Solutions with broken replica symmetry."""
