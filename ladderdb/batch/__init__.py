"""Solve many pairs at once."""
