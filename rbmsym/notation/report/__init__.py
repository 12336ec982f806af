"""The write-up of a derivation."""
