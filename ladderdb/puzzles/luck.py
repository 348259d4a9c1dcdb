"""Choices that look random, but follow from a seed.

They come from a hash of what is being chosen, so a seed gives the same puzzles on any machine.
"""

from hashlib import sha256


def luck(seed: int, text: str) -> int:
    """A number of 64 bits, for choosing among texts or shuffling them."""
    return int.from_bytes(sha256(f"{seed} {text}".encode()).digest()[:8], "big")


def chance(seed: int, text: str) -> float:
    """The same as a fraction from 0 to 1."""
    return (luck(seed, text) >> 32) / 2**32
