"""The conditions of transition lines, as a paper would print them."""
