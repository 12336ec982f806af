"""Parisi's recursion, and the arithmetic in which the equations of a broken model are evaluated."""
