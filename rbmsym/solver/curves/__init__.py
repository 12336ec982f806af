"""Lines and branches followed as whole curves across a window of parameters."""
