"""A set of puzzles as a sheet to print."""
