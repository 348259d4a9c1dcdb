"""The index file. No other part of ladderdb knows SQL."""
