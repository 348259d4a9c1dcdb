"""Set fair puzzles, and print them."""
