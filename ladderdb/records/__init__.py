"""A dictionary's statistics, its hardest pairs and its longest ladders."""
