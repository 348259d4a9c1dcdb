"""Checksums for the values inside which SQLite itself would notice no damage."""

import zlib


def checksum(*values: object) -> int:
    """The CRC-32 of the values, one after another. Any that is not bytes counts as its text."""
    crc = 0
    for value in values:
        crc = zlib.crc32(value if isinstance(value, bytes) else str(value).encode(), crc)
    return crc
