"""Mark ladders that people made."""
