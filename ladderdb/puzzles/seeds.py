"""Random choices that depend only on a seed and a text, so are the same on any machine."""

from hashlib import sha256


def seeded_hash(seed: int, text: str) -> int:
    """Return a number of 64 bits, for choosing among texts or shuffling them."""
    return int.from_bytes(sha256(f"{seed} {text}".encode()).digest()[:8], "big")


def seeded_fraction(seed: int, text: str) -> float:
    """Return the same as a fraction from 0 to 1."""
    return (seeded_hash(seed, text) >> 32) / 2**32
